/* Working out each ship's settings from the layers: world, faction, class, ship. */
#ifndef VH_WORLD_PROFILES_H
#define VH_WORLD_PROFILES_H

#include "core/world/world.h"

typedef struct vh_lengths {
    double scale, light_second;
} vh_lengths;

/* Those in force. The world's `def` holds 0 for a light-second that is not given, and for a
 * scale that is neither given nor fixed yet. */
vh_lengths vh_lengths_of(const vh_world *world);

/* The scope is 0, or the valid id of a faction, a class or an entity that thinks. */
void vh_resolve_settings(const vh_world *world, vh_id scope, vh_settings *settings);

/* For when the entity's own layer, class or faction has changed. */
void vh_forget_profile(vh_world *world, uint32_t slot);

/* Works the profiles out afresh, and changes nothing else. False if memory ran out. */
bool vh_rebuild_profiles(vh_world *world);

/* Gives every ship that lacks one its profile. False if memory ran out. */
bool vh_refresh_profiles(vh_world *world);

#endif
