/* What wings and squads share: the shapes of formations, who takes which slot, and how a slot is
 * kept. An offset's x is ahead, its y to port and its z above. */
#ifndef VH_ORDERS_FORMATION_H
#define VH_ORDERS_FORMATION_H

#include "core/flight/track.h"
#include "core/world/squad_formation.h"

/* A formation flies at this share of its slowest ship's speed, which leaves that one some to regain
 * its slot. */
#define VH_FORMATION_PACE 0.85

/* Slots are numbered from 1, tier by tier. */
typedef struct vh_formation {
    uint32_t shape; /* VH_FORMATION_* */
    uint32_t count;
    uint32_t files, layers; /* of a column that must be no wider and higher; else 0 */
    bool is_flat;
    bool has_leader; /* who takes up the centre */
    double distance; /* from the centre to the nearest slots */
    double spacing;
    uint32_t tier_counts[VH_TIERS];
    double tier_spacings[VH_TIERS];
} vh_formation;

vh_vec3 vh_offset_of_slot(const vh_formation *formation, uint32_t number);

/* How many slots the tiers before this one have. */
static inline uint32_t vh_slots_before(const vh_formation *formation, uint32_t tier)
{
    uint32_t count = 0;
    for (uint32_t i = 0; i < tier; i++)
        count += formation->tier_counts[i];
    return count;
}

static inline bool vh_is_in_tier(const vh_formation *formation, uint32_t number, uint32_t tier)
{
    uint32_t before = vh_slots_before(formation, tier);
    return number > before && number - before <= formation->tier_counts[tier];
}

/* What a ship's tier is judged against. Start with zeros, and add every ship of the formation. */
typedef struct vh_tier_scale {
    double largest, reach_of_largest; /* among the armed ships */
    double least_sturdy, most_sturdy;
} vh_tier_scale;

void vh_add_to_tier_scale(const vh_world *world, const vh_entity *ship, vh_tier_scale *scale);
uint32_t vh_tier_of(const vh_world *world, const vh_entity *ship, const vh_tier_scale *scale);

/* The longest range of the weapons of its class that do damage. */
double vh_class_reach(const vh_world *world, const vh_entity *ship);

const vh_settings *vh_settings_of_body(const vh_world *world, const vh_entity *entity);

/* The radius that a hull needs to itself. */
double vh_room_in_formation(const vh_world *world, const vh_entity *entity);

/* How fast a formation may turn, in radians a second, if a ship is to stay in a slot so far out. */
double vh_wheeling_rate(const vh_handling *handling, double top_speed, double distance);

/* Swaps the holder of one slot with those of later slots in its tier, wherever that lowers the sum
 * of their squared distances by more than `margin`. Once no swap is left, no two paths cross.
 * Returns whether it swapped any. */
bool vh_uncross_paths(vh_held_slot *slots, uint32_t count, uint32_t index, double margin);

/* Tracks a slot, with the bow along `heading` when the engine can spare it. */
void vh_hold_slot(const vh_ship *ship, const vh_moving_goal *slot, double tolerance,
                  vh_vec3 heading, vh_motion *motion);

#endif
