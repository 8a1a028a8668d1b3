/* Reads an object's definition. This is where a rule finds any field of vh_object_def. */
#ifndef VH_WORLD_OBJECTS_H
#define VH_WORLD_OBJECTS_H

#include "core/world/world.h"

/* As the object is now, in the library's axes and without its name. */
vh_object_def vh_definition_of_object(const vh_world *world, const vh_entity *object);

/* How an object lies by its definition, which is in the library's axes. */
void vh_orient_object(const vh_object_def *def, vh_attitude *attitude);

/* Whether the two differ by more than rounding. */
bool vh_has_turned(const vh_attitude *before, const vh_attitude *now);

#endif
