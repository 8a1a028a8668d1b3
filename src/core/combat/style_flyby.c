/* The style flyby: attack runs. The ship runs in firing, breaks off to one side, flies out of range
 * and turns for another run. */
#include "core/combat/style.h"
#include "core/flight/handling.h"

enum { RUNNING_IN, BREAKING_OFF };

/* A naval swerve starts with a turn of about this many radians, which takes time to begin. */
static const double SWERVE_ANGLE = 0.25;

/* A sideways drift under this share of the top speed is too small to decide the side to pass on. */
static const double LEAST_DRIFT = 0.02;

/* The error of velocity that a ship accepts on its run to keep its guns on, as a share of its
 * speed. */
static const double NAVAL_RUN_SLACK = 0.7, INERTIAL_RUN_SLACK = 0.3;

/* Within reach a ship flies so slowly that it needs only this share of the stretch from its
 * reach to its passing distance to swerve. That leaves the rest for firing. */
static const double FIRING_STRETCH = 0.6;

/* That stretch counts as at least this share of its reach, so that it never crawls. */
static const double SHORTEST_STRETCH = 0.2;

/* It turns back after flying this many ranges, since a pursuer as fast as itself would never let it
 * get out of range. */
static const double LONGEST_RETREAT = 3;

/* How long the ship needs to get `room` to the side of its line. */
static double time_to_swerve(const vh_ship *ship, double room, double speed)
{
    const vh_handling *handling = ship->handling;
    if (handling->is_naval)
        return vh_turn_time(ship, SWERVE_ANGLE) + vh_ratio(room, speed) +
               sqrt(vh_ratio(2 * room, speed * handling->turn_rate));
    double turning = vh_turn_time(ship, VH_PI / 2) + sqrt(2 * room / vh_forward_thrust(handling));
    return vh_min(turning, sqrt(vh_ratio(2 * room, handling->strafe)));
}

/* The side to which the ship is already drifting, or else starboard. */
static vh_vec3 side_to_pass(const vh_ship *ship, const vh_contact *foe)
{
    vh_vec3 drift = vh_across(foe->velocity, foe->direction);
    bool is_drifting = vh_length(drift) > LEAST_DRIFT * ship->handling->max_speed;
    return is_drifting ? vh_unit_or(drift, VH_ZERO) : vh_right_of(foe->direction);
}

static void run_in(const vh_ship *ship, const vh_contact *foe, double speed, vh_motion *motion)
{
    vh_bring_to_bear(ship, foe, motion);
    vh_vec3 base_velocity = ship->handling->is_naval ? VH_ZERO : foe->entity->velocity;
    motion->goal = foe->entity->position;
    motion->velocity = vh_add_scaled(base_velocity, foe->direction, speed);
    if (ship->handling->is_naval)
        motion->velocity = vh_add_scaled(motion->velocity, foe->direction,
                                         vh_max(0, vh_dot(foe->entity->velocity, foe->direction)));
    motion->slack = (ship->handling->is_naval ? NAVAL_RUN_SLACK : INERTIAL_RUN_SLACK) *
                    vh_length(motion->velocity);
}

/* Past the target's side until it is abeam, and then straight on. */
static void break_off(const vh_ship *ship, const vh_contact *foe, double speed, vh_motion *motion)
{
    vh_vec3 way = ship->mind->plan.direction;
    vh_vec3 base_velocity = ship->handling->is_naval ? VH_ZERO : foe->entity->velocity;
    motion->velocity =
        vh_add_scaled(base_velocity, way, ship->handling->is_naval ? motion->cruise : speed);
    motion->goal = vh_add_scaled(ship->self->position, way, ship->mind->plan.range);
    motion->facing = way;
}

/* The distance between centres at which the ship passes. A large hull with short guns leaves less
 * room than it would like, or it would break off before they reach. */
static double room_to_pass(const vh_ship *ship, const vh_contact *foe, double reach)
{
    double touching = vh_extent(foe->entity) + vh_extent(ship->self);
    double liked = ship->settings->flyby_margin * (touching + vh_extent(ship->self));
    return reach > touching ? vh_min(liked, (touching + reach) / 2) : liked;
}

static void fly(const vh_ship *ship, const vh_contact *foe, vh_motion *motion)
{
    vh_plan *plan = &ship->mind->plan;
    double turn_at = vh_max(ship->mind->arms.main_reach, plan->range);
    double reach = turn_at + foe->distance - foe->range;
    double room = room_to_pass(ship, foe, reach);
    double seconds = ship->settings->flyby_margin * time_to_swerve(ship, room, motion->cruise);

    double stretch = vh_max(reach - room, SHORTEST_STRETCH * turn_at);
    double speed = vh_max(FIRING_STRETCH * stretch, foe->range - turn_at) / seconds;
    speed = vh_min(speed, motion->cruise);
    motion->keeps_way = true;

    double clear = foe->distance - room;
    if (plan->phase == RUNNING_IN && foe->range < turn_at && clear <= foe->closing * seconds) {
        plan->phase = BREAKING_OFF;
        plan->direction = vh_unit_or(vh_add(foe->direction, side_to_pass(ship, foe)), VH_WORLD_UP);

        ship->memory->break_until = ship->now + seconds + LONGEST_RETREAT * turn_at / speed;
    } else if (plan->phase == BREAKING_OFF && ((foe->closing < 0 && foe->range >= turn_at) ||
                                               vh_is_due(ship, ship->memory->break_until))) {
        plan->phase = RUNNING_IN;
    }
    (plan->phase == RUNNING_IN ? run_in : break_off)(ship, foe, speed, motion);
    if (plan->phase == BREAKING_OFF)
        vh_set_activity(ship, VH_ACTIVITY_FLYBY,
                        vh_because_of(VH_REASON_BREAKING_OFF, foe->entity->id, foe->range, 0));
}

const vh_style vh_style_flyby = {.activity = VH_ACTIVITY_FLYBY, .fly = fly, .keeps_moving = true};
