/* Factions, and who is whose enemy. */
#ifndef VOIDHELM_FACTIONS_H
#define VOIDHELM_FACTIONS_H

#include "voidhelm/base.h"

#ifdef __cplusplus
extern "C" {
#endif

enum { VH_NEUTRAL = 0, VH_ENEMY = 1, VH_FRIEND = 2 };

/* A new faction is its own friend, and neutral to all others. */
VH_API vh_status vh_faction_add(vh_world *world, const char *name, vh_id *faction);

/* Refused while a ship or an object belongs to it. */
VH_API vh_status vh_faction_remove(vh_world *world, vh_id faction);

/* Relations are mutual. A faction's relation to itself cannot change. */
VH_API vh_status vh_faction_set_relation(vh_world *world, vh_id one, vh_id other,
                                         uint32_t relation);
VH_API vh_status vh_faction_get_relation(vh_world *world, vh_id one, vh_id other,
                                         uint32_t *relation);

#ifdef __cplusplus
}
#endif
#endif
