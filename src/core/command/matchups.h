/* What one ship can do to another, as a commander judges it from their classes. */
#ifndef VH_COMMAND_MATCHUPS_H
#define VH_COMMAND_MATCHUPS_H

#include "core/world/commander.h"

/* A ship or an armed station. Only of its own does a commander know which guns are empty. */
typedef struct vh_combatant {
    const vh_world *world;
    const vh_entity *body;
    const vh_hardpoint *hardpoints;
    const vh_mount *mounts; /* null for an enemy */
    uint32_t gun_count;
} vh_combatant;

vh_combatant vh_own_combatant(const vh_world *world, const vh_entity *body);
vh_combatant vh_enemy_combatant(const vh_world *world, const vh_entity *body);

/* A VH_SQUAD_ROLE_*. */
uint32_t vh_role_of(const vh_combatant *ship);

/* The range of its guns, weighted by their damage a second. */
double vh_fighting_reach(const vh_combatant *ship);

/* The damage a second that it can expect to do to that target in a fight. */
double vh_expected_firepower(const vh_combatant *ship, const vh_entity *target);

static inline uint32_t vh_hull_size_of(const vh_entity *body)
{
    bool is_small = (body->flags & (VH_IS_SHIP | VH_IS_LARGE_HULL)) == VH_IS_SHIP;
    return is_small ? VH_SMALL_CRAFT : VH_LARGE_HULLS;
}

static inline double vh_health_of(const vh_world *world, const vh_entity *body)
{
    return vh_max(0, vh_record_of(world, body)->hull + vh_record_of(world, body)->shield);
}

static inline double vh_top_speed_of(const vh_world *world, const vh_entity *body)
{
    const vh_handling *handling = vh_handling_of(world, body);
    if (!(body->flags & VH_IS_SHIP) || !handling->can_move)
        return 0;
    /* A hull with no top speed counts as having what it gains in so many seconds. */
    const double longest_burn = 20;
    return vh_min(handling->max_speed, longest_burn * vh_forward_thrust(handling));
}

#endif
