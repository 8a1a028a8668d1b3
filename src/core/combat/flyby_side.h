/* The side of a hull from which an attack run meets the fewest guns. */
#ifndef VH_COMBAT_FLYBY_SIDE_H
#define VH_COMBAT_FLYBY_SIDE_H

#include "core/sense/contact.h"

typedef struct vh_weak_side {
    vh_vec3 side;           /* in the foe's frame; zero if its fire is much the same all round */
    bool is_worth_a_detour; /* the ship now faces clearly more guns than it would there */
    bool is_dead_end;       /* and so it would on the far side, if it flew on past the foe */
} vh_weak_side;

/* For a run at that distance from the foe's centre, and at most `run_flanking` round it. */
vh_weak_side vh_find_weak_side(const vh_ship *ship, const vh_contact *foe, double distance);

/* The side of the pilot's present run, as a direction from the foe; without one, its own side. */
vh_vec3 vh_weak_side_in_world(const vh_ship *ship, const vh_contact *foe);

/* The velocity that takes the ship at `speed` to a point on the weak side, which turns with the
 * foe. The point is `slant` radians off that side, in the way that the ship drifts. */
vh_vec3 vh_velocity_along_side(const vh_ship *ship, const vh_contact *foe, double distance,
                               double slant, double speed);

/* Whether the ship is on its side of the foe, or its drift will carry it there as it turns in. */
bool vh_is_lined_up(const vh_ship *ship, const vh_contact *foe);

#endif
