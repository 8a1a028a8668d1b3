/* The life of a ship or an object: its slot, its class and its faction. */
#ifndef VH_WORLD_ENTITIES_H
#define VH_WORLD_ENTITIES_H

#include "core/world/world.h"

/* The text must not lie in the pool, which this may move. */
bool vh_store_name(vh_world *world, const char *text, vh_slice *name);

/* After this, one more entity with a name and that many hardpoints cannot fail to be added, and
 * thinking needs no more memory for it. */
bool vh_reserve_entity(vh_world *world, uint32_t hardpoints);

/* Returns the slot of a blank entity that is out of play. */
uint32_t vh_add_entity(vh_world *world, uint32_t id_kind, const char *name);
void vh_remove_entity(vh_world *world, uint32_t slot);

/* `faction` may be VH_NO_FACTION. */
void vh_set_faction(vh_world *world, uint32_t slot, uint32_t faction);

/* Fits the entity out as its new class, or as none with VH_NO_INDEX. Mounts carry over where the
 * weapon is that of `old_hardpoints`. The pool must have room for the new mounts. */
void vh_set_class(vh_world *world, uint32_t slot, uint32_t ship_class, vh_slice old_hardpoints);

/* Frees the class's pool slices, except its settings. */
void vh_release_class_slices(vh_world *world, vh_class *ship_class);

/* The hardpoints of the entity's class; an empty slice if it has none. */
vh_slice vh_hardpoints_of(const vh_world *world, uint32_t slot);

/* The ship must have a hardpoint of this index. */
const vh_hardpoint *vh_hardpoint_of(const vh_world *world, vh_id ship, uint32_t index);
vh_mount *vh_mount_of(const vh_world *world, vh_id ship, uint32_t index);

void vh_set_in_play(vh_world *world, uint32_t slot, bool in_play);

/* Takes the first order off the queue. */
void vh_pop_order(vh_world *world, uint32_t slot);

#endif
