/* The stage that turns a course into controls, by the state that the host reports. */
#ifndef VH_HELM_HELM_H
#define VH_HELM_HELM_H

#include "flight/handling.h"
#include "world/intent.h"

/* First the engines, which may need the bow; then the turn. */
void vh_throttle_up(const vh_ship *ship, const vh_course *course);
void vh_steer(const vh_ship *ship, const vh_course *course);

/* Each flight model sets the throttles, and returns where the bow should point. */
vh_vec3 vh_drive_inertial(const vh_ship *ship, const vh_course *course);
vh_vec3 vh_drive_naval(const vh_ship *ship, const vh_course *course);
vh_vec3 vh_drive_built(const vh_ship *ship, const vh_course *course);

/* Once the rest of the steering is set: the same in the terms of a vh_thruster. */
vh_vec3 vh_effect_to_ask(const vh_ship *ship);
double vh_built_turn_rate(const vh_ship *ship, const vh_course *course);

/* An error of speed too small to spend thrust on. Chasing it would end in denormal numbers. */
static inline double vh_negligible_speed(const vh_ship *ship)
{
    return 1e-9 * ship->handling->max_speed;
}

static inline vh_vec3 vh_facing_or_hold(const vh_ship *ship, const vh_course *course)
{
    return vh_is_zero(course->facing) ? ship->attitude->forward : course->facing;
}

#endif
