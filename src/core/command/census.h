/* A commander's count of its own ships, and of the enemies that its side sees. */
#ifndef VH_COMMAND_CENSUS_H
#define VH_COMMAND_CENSUS_H

#include "core/world/commander.h"

/* Counts this tick's share of the slots, and finds a squad for each ship that needs one. Returns
 * whether that has completed a new `census`. */
bool vh_take_census(vh_world *world, vh_commander *commander);

/* The enemy, if the commander's side sees it and it is still a danger; else null. */
const vh_entity *vh_enemy_in_sight(const vh_world *world, const vh_commander *commander, vh_id id);

static inline double vh_health_of_side(const vh_strength *side)
{
    return side->health[VH_SMALL_CRAFT] + side->health[VH_LARGE_HULLS];
}

/* How many ships like its own the commander's side has for each of the enemy's, by Lanchester's
 * square law. */
double vh_odds_of(const vh_census *census);

/* The distance at which a fight with that enemy is about to begin, for guns of this reach. */
double vh_contact_range(const vh_entity *enemy, vh_vec3 from, double reach);

#endif
