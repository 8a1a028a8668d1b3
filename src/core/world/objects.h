/* Reads an object's definition. This is where a rule finds any field of vh_object_def. */
#ifndef VH_WORLD_OBJECTS_H
#define VH_WORLD_OBJECTS_H

#include "core/world/world.h"

/* As the object is now, in the library's axes and without its name. */
vh_object_def vh_definition_of_object(const vh_world *world, const vh_entity *object);

#endif
