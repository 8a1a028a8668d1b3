/* Running in at a foe, and breaking off in time to miss it. */
#include "core/combat/flyby_legs.h"

#include "core/flight/handling.h"

/* A naval swerve starts with a turn of about this many radians, which takes time to begin. */
static const double SWERVE_ANGLE = 0.25;

/* A sideways drift under this share of the top speed is too small to decide the side to pass on. */
static const double LEAST_DRIFT = 0.02;

double vh_time_to_swerve(const vh_ship *ship, double room, double speed)
{
    const vh_handling *handling = ship->handling;
    if (handling->is_naval)
        return vh_turn_time(ship, SWERVE_ANGLE) + vh_ratio(room, speed) +
               sqrt(vh_ratio(2 * room, speed * handling->turn_rate));
    double turning = vh_turn_time(ship, VH_PI / 2) + sqrt(2 * room / vh_forward_thrust(handling));
    return vh_min(turning, sqrt(vh_ratio(2 * room, handling->strafe)));
}

vh_vec3 vh_side_to_pass(const vh_ship *ship, const vh_contact *foe)
{
    vh_vec3 drift = vh_across(foe->velocity, foe->direction);
    bool is_drifting = vh_length(drift) > LEAST_DRIFT * vh_working_speed(ship);
    return is_drifting ? vh_unit_or(drift, VH_ZERO) : vh_right_of(foe->direction);
}

void vh_run_in(const vh_ship *ship, const vh_contact *foe, vh_vec3 way, double speed,
               vh_motion *motion)
{
    vh_bring_to_bear(ship, foe, motion);
    vh_vec3 base_velocity = ship->handling->is_naval ? VH_ZERO : foe->entity->velocity;
    motion->goal = foe->entity->position;
    motion->velocity = vh_add_scaled(base_velocity, way, speed);
    if (ship->handling->is_naval)
        motion->velocity = vh_add_scaled(motion->velocity, foe->direction,
                                         vh_max(0, vh_dot(foe->entity->velocity, foe->direction)));
    motion->slack = (ship->handling->is_naval ? VH_NAVAL_RUN_SLACK : VH_INERTIAL_RUN_SLACK) *
                    vh_length(motion->velocity);
}

void vh_break_off(const vh_ship *ship, const vh_contact *foe, vh_vec3 way, double speed,
                  vh_motion *motion)
{
    vh_vec3 base_velocity = ship->handling->is_naval ? VH_ZERO : foe->entity->velocity;
    motion->velocity =
        vh_add_scaled(base_velocity, way, ship->handling->is_naval ? motion->cruise : speed);
    motion->goal = vh_add_scaled(ship->self->position, way, ship->mind->plan.range);
    motion->facing = way;
    vh_set_activity(ship, VH_ACTIVITY_FLYBY,
                    vh_because_of(VH_REASON_BREAKING_OFF, foe->entity->id, foe->range, 0));
}

double vh_room_to_pass(const vh_ship *ship, const vh_contact *foe, double reach)
{
    double touching = vh_extent(foe->entity) + vh_extent(ship->self);
    double liked = ship->settings->flyby_margin * (touching + vh_extent(ship->self));
    return reach > touching ? vh_min(liked, (touching + reach) / 2) : liked;
}
