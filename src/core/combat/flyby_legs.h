/* The parts that a plain pass and an attack run have in common. */
#ifndef VH_COMBAT_FLYBY_LEGS_H
#define VH_COMBAT_FLYBY_LEGS_H

#include "core/combat/bearing.h"

/* The error of velocity that a ship accepts on its run to keep its guns on, as a share of its
 * speed. */
#define VH_NAVAL_RUN_SLACK 0.7
#define VH_INERTIAL_RUN_SLACK 0.3

/* Within reach a ship flies so slowly that it needs only this share of the stretch from its
 * reach to its passing distance to swerve. That leaves the rest for firing. */
#define VH_FIRING_STRETCH 0.6

/* That stretch counts as at least this share of its reach, so that it never crawls. */
#define VH_SHORTEST_STRETCH 0.2

/* It turns back after flying this many ranges, since a pursuer as fast as itself would never let it
 * get out of range. */
#define VH_LONGEST_RETREAT 3

/* How long the ship needs to get `room` to the side of its line. */
double vh_time_to_swerve(const vh_ship *ship, double room, double speed);

/* The side to which the ship is already drifting, or else starboard. */
vh_vec3 vh_side_to_pass(const vh_ship *ship, const vh_contact *foe);

void vh_run_in(const vh_ship *ship, const vh_contact *foe, vh_vec3 way, double speed,
               vh_motion *motion);

/* Past the target's side until it is abeam, and then straight on. */
void vh_break_off(const vh_ship *ship, const vh_contact *foe, vh_vec3 way, double speed,
                  vh_motion *motion);

/* The distance between centres at which the ship passes. A large hull with short guns leaves less
 * room than it would like, or it would break off before they reach. */
double vh_room_to_pass(const vh_ship *ship, const vh_contact *foe, double reach);

#endif
