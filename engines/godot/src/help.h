/* The editor's help for the classes of the C layer. */
#ifndef VHG_HELP_H
#define VHG_HELP_H

#include "tables.h"

/* Call it only in a build of Godot that has the editor. */
void vhg_give_help(const vhg_class *type);

#endif
