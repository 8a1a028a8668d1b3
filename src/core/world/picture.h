/* A faction's picture: the enemies that its members see, and where they last saw the others. */
#ifndef VH_WORLD_PICTURE_H
#define VH_WORLD_PICTURE_H

#include "core/world/world.h"

enum { VH_LOOKOUTS = 4, VH_LATEST_SEEN = 16 };

typedef struct vh_picture {
    vh_id faction;    /* any but its index's present owner means that the picture is not in use */
    vh_slice enemies; /* a vh_known_enemy for each slot */
    vh_id last_lost;  /* the enemy that last went out of sight */

    /* A search of the grid may run out of work in a crowd, so these are listed as well: the members
     * with the longest sensors, its armed stations, and some enemies in sight. */
    vh_id lookouts[VH_LOOKOUTS], stations[VH_LOOKOUTS], latest_seen[VH_LATEST_SEEN];
    vh_id last_spotter;
    uint32_t next_slot, rounds, sightings, seen_in_round;
} vh_picture;

/* Null if the faction keeps none. */
static inline const vh_picture *vh_picture_of(const vh_world *world, uint32_t faction)
{
    bool exists = faction < world->pictures.count && world->pictures.at[faction].faction;
    return exists ? &world->pictures.at[faction] : NULL;
}

/* Null if the faction has not seen that enemy. */
static inline const vh_known_enemy *vh_known(const vh_world *world, const vh_picture *picture,
                                             vh_id enemy)
{
    if (!enemy || vh_index_of(enemy) >= picture->enemies.count)
        return NULL;
    const vh_known_enemy *known = vh_pool_at(&world->pool, picture->enemies);
    return known[vh_index_of(enemy)].enemy == enemy ? &known[vh_index_of(enemy)] : NULL;
}

/* The member that sees the enemy; 0 if none does. */
static inline vh_id vh_spotter_of(const vh_world *world, uint32_t faction, vh_id enemy)
{
    const vh_picture *picture = vh_picture_of(world, faction);
    const vh_known_enemy *known = picture ? vh_known(world, picture, enemy) : NULL;
    return known ? known->spotter : 0;
}

#endif
