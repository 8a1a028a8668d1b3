/* The spheres within which the enemies' guns reach a ship, and how it keeps out of them. */
#ifndef VH_COMBAT_DANGER_ZONES_H
#define VH_COMBAT_DANGER_ZONES_H

#include "core/sense/contact.h"
#include "core/world/pilot.h"

typedef struct vh_danger_zone {
    vh_contact enemy;
    double reach;     /* of its guns, from its centre */
    double depth;     /* of the ship's hull inside that; negative outside */
    double top_speed; /* of the enemy */
} vh_danger_zone;

/* The nearest first, but for a foe that the pilot does not track, which comes last. */
typedef struct vh_danger_zones {
    vh_danger_zone at[VH_MOST_ENEMIES_TRACKED + 1];
    uint32_t count;
} vh_danger_zones;

vh_danger_zone vh_danger_zone_of(const vh_ship *ship, const vh_entity *enemy);

/* Those of the armed enemies that a pilot tracks, and of `foe`, which may be a station or null. */
void vh_find_danger_zones(const vh_ship *ship, const vh_entity *foe, vh_danger_zones *zones);

/* Whether the ship can gain on this enemy, or draw away from it, for certain. */
bool vh_outruns(const vh_ship *ship, const vh_danger_zone *zone);

/* The most speed that is of use against this enemy, which may be null. A hull with a very high top
 * speed, or none, could not turn within the fight at that. */
double vh_useful_speed(const vh_ship *ship, const vh_entity *enemy);

/* Whether one reach is so much longer than another that a ship can stay between the two. */
bool vh_outranges(double reach, double other);

/* Whether a hull can move the way that it wants with its bow on a foe. With thrusters of less than
 * a sixth of its engine's power that takes too long. */
static inline bool vh_has_ample_thrusters(const vh_handling *handling)
{
    return !handling->is_naval && 6 * handling->strafe > handling->acceleration;
}

/* The time that the ship loses in turning round and gathering that speed, with the delay until its
 * next scan. */
double vh_getaway_time(const vh_ship *ship, double speed);

/* The distance between centres at which the ship can still keep out of the zone if it goes now. */
double vh_safe_distance(const vh_ship *ship, const vh_danger_zone *zone, double speed);

/* The velocity of at most `speed` that is nearest to `wanted`, and takes or keeps the ship out of
 * the zones. If there is none, the one that comes nearest to that. */
vh_vec3 vh_keep_out_of(const vh_ship *ship, const vh_danger_zones *zones, vh_vec3 wanted,
                       double speed);

/* Whether the ship is free to fly as a fight demands: it chases a foe or would pick one, can move
 * and fire, and does not mean to ram. */
bool vh_may_manoeuvre(const vh_ship *ship, const vh_intent *intent);

/* Replaces the motion with that velocity. Routing looks a turn and a stop ahead along it. */
void vh_take_up_velocity(const vh_ship *ship, vh_vec3 velocity, double slack, vh_motion *motion);

/* The most radians from its bow at which the ship's aiming gun bears. It must have one. */
double vh_widest_bearing(const vh_ship *ship);

/* Turns a naval ship's velocity to the nearest heading on which that gun bears. One whose gun fires
 * ahead stops, unless it means to close. */
void vh_keep_gun_bearing(const vh_ship *ship, const vh_contact *foe, vh_motion *motion);

#endif
