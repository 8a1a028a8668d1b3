/* What the classes that are made from a world share with VhWorld. */
#ifndef VHG_WORLD_H
#define VHG_WORLD_H

#include "call.h"

#define VHG_WORLD_PARAMETER VHG_VALUE("world", VHG_HANDLE, .of = &vhg_world_class)

/* Sets the axes that Godot has in the def's number of dimensions. */
void vhg_use_godot_axes(vh_world_def *def);

/* As vh_world_def_init(), but with Godot's axes, and keeping `dimensions` unless that is 0. */
void vhg_init_world_def(vh_world_def *def);

/* Returns `status`; if that is a failure, the world's error becomes the call's. */
vh_status vhg_check_world(vhg_call *call, const vh_world *world, vh_status status);

/* Makes room in the call's list for one more entry, and returns that; null if memory ran out. */
void *vhg_next_entry(vhg_call *call);

#endif
