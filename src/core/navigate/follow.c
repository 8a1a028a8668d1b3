/* Turns the points of a way into the motion for this tick: which point to steer for, and how
 * fast. */
#include "core/navigate/follow.h"

#include "core/flight/corner.h"
#include "core/navigate/planner.h"

/* A roomy route lets a ship turn by this many radians at full speed, unless that would take more
 * than this many times its usual clearance. */
static const double USUAL_TURN = 0.4, MOST_CLEARANCES = 3;

/* The room beside a leg counts as at least this many half widths, so that a ship never has to
 * stop. */
static const double LEAST_SIDE_ROOM = 0.2;

/* A ship cannot count on braking while it turns, but at least this share of a leg is left for
 * it. */
static const double LEAST_BRAKING_SHARE = 0.25;

/* A naval ship gets about this share of its turn's length ahead (2 / pi for a quarter circle). */
static const double TURN_ADVANCE = 0.6;

/* A drift of fewer half widths than this during a turn is not worth testing for obstacles. */
static const double SLIGHT_DRIFT = 0.1;

/* A ship is in the open if no obstacle is within this many extents of its stopping run. */
static const double OPEN_EXTENTS = 4;

/* A ship may stray over this share of the room beside its leg. Once it has, it is still allowed a
 * little, so that it keeps moving. */
static const double LANE_SHARE = 0.5, LEAST_LANE_SHARE = 0.1;

/* In radians. It keeps a division by the time of a turn from being 0 / 0. */
static const double LEAST_ANGLE = 1e-6;

/* A burn counts as toward the point above this cosine, which is about 45 degrees. */
static const double BURN_AHEAD_COSINE = 0.7;

/* Cancelling a drift is allowed the time of this many half turns. A drifting ship may always fly at
 * this share of its drift, so that it does not stop. */
static const double DRIFT_TURNS = 1.5, LEAST_DRIFT_SPEED = 0.5;

/* A ship turns for the next point at least this share of the corner's room early, and passes a
 * corner at no less than this many times its rest speed, so that the helm does not take it for a
 * stop. */
static const double LEAST_LEAD = 0.2, LEAST_CORNER_SPEED = 4;

/* Beside an obstacle, the tolerance of arrival shrinks, but not below this share, which the helm
 * can still meet. */
static const double LEAST_TOLERANCE = 0.1;

/* A chaser always allows itself this share of its fighting range to stop in, so that it keeps
 * up. */
static const double LEAST_PURSUIT_ROOM = 0.5;

/* The end of a trail's leg counts as reached within this many half widths, plus one tick's flight.
 */
static const double REACHED_HALF_WIDTHS = 0.5;

double vh_roomy_clearance(const vh_ship *ship)
{
    double extent = vh_extent(ship->self),
           usual = ship->settings->clearance * vh_half_width(ship->self);
    double needed = vh_room_to_turn(ship, USUAL_TURN, ship->handling->max_speed);
    return vh_max(vh_tight_clearance(ship),
                  extent + vh_clamp(needed, usual, MOST_CLEARANCES * usual));
}

vh_route_points vh_route_points_of(const vh_world *world, const vh_routing *routing)
{
    vh_itinerary *itinerary = vh_pool_at(&world->pool, routing->itinerary);
    if (routing->way == VH_WAY_ROUTE)
        return (vh_route_points){vh_pool_at(&world->pool, itinerary->route),
                                 itinerary->route.count};
    if (routing->way == VH_WAY_DIRECT || routing->way == VH_WAY_TRAIL)
        return (vh_route_points){itinerary->near, routing->way == VH_WAY_TRAIL ? 3 : 2};
    return (vh_route_points){NULL, 0};
}

const vh_entity *vh_barrier_in_the_way(const vh_ship *ship)
{
    const vh_entity *blocker = ship->mind->routing.avoids_resting_ships
                                   ? vh_entity_in_play(ship->world, vh_itinerary_of(ship)->blocker)
                                   : NULL;
    return blocker && vh_is_barrier(ship->world, ship->self, blocker) ? blocker : NULL;
}

static double room_beside(const vh_ship *ship, const vh_route_point *leg_end)
{
    return vh_max(leg_end->gap - vh_least_clearance(ship),
                  LEAST_SIDE_ROOM * vh_half_width(ship->self));
}

static vh_corner corner_of(const vh_ship *ship, const vh_route_point *point)
{
    return vh_corner_at(point[-1].position, point->position, point[1].position,
                        vh_min(room_beside(ship, point), room_beside(ship, point + 1)));
}

void vh_set_corner_speeds(const vh_ship *ship, vh_route_points points)
{
    for (uint32_t i = points.count - 2; i > 0; i--) {
        vh_route_point *point = &points.at[i];
        vh_corner corner = corner_of(ship, point);
        double speed = vh_corner_speed(ship, &corner);
        double leg = vh_distance(point->position, point[1].position);
        /* The turns at both ends of the leg take up some of it. */
        leg = vh_max(LEAST_BRAKING_SHARE * leg, leg - 2 * vh_corner_lead(ship, &corner, speed));
        point->speed = vh_min(speed, vh_speed_to_slow_in(ship, leg, point[1].speed));
    }
}

void vh_set_single_leg(const vh_ship *ship, vh_obstacles *obstacles, vh_vec3 aim, vh_vec3 beyond)
{
    vh_itinerary *itinerary = vh_itinerary_of(ship);
    vh_vec3 here = ship->self->position;
    double gap = vh_least_gap(obstacles, here, aim, vh_widest_gap(vh_roomy_clearance(ship)));
    itinerary->near[0] = (vh_route_point){.position = here};
    itinerary->near[1] = (vh_route_point){.position = aim, .gap = gap};
    itinerary->near[2] = (vh_route_point){.position = beyond, .gap = gap};
    vh_corner corner = corner_of(ship, &itinerary->near[1]);
    /* The next sample may be very near, but the ship does not have to pass through it. */
    corner.leg = VH_ENDLESS;
    itinerary->near[1].speed = vh_corner_speed(ship, &corner);
    itinerary->next = 1;
}

/* Roughly how far the ship moves before it is flying in `direction`. */
static vh_vec3 drift_while_turning(const vh_ship *ship, vh_vec3 direction, double speed)
{
    const vh_handling *handling = ship->handling;
    vh_vec3 velocity = ship->self->velocity, bow = ship->attitude->forward;
    if (handling->is_naval) {
        double cosine = vh_dot(bow, direction), seconds = vh_time_to_face(ship, direction);
        double now = vh_length(velocity);
        speed = vh_max(now, vh_min(speed, now + handling->acceleration * seconds));
        /* It does not accelerate until the goal is less than a right angle off its bow. */
        vh_vec3 stopping_run = cosine < 0 ? vh_stopping_offset(ship, velocity) : VH_ZERO;
        vh_vec3 side = cosine < 0 ? vh_turn_toward(direction, bow, 0, 1) : bow;
        seconds = vh_min(seconds, vh_turn_time(ship, VH_PI / 2));
        return vh_add_scaled(stopping_run, side, TURN_ADVANCE * speed * seconds);
    }
    vh_vec3 change = vh_sub(vh_scale(direction, speed), velocity);
    double size = vh_length(change);
    /* The old velocity fades evenly during the burn, so half of that time counts. */
    double seconds = vh_time_to_face(ship, vh_unit_or(change, bow)) +
                     vh_ratio(size, 2 * vh_forward_thrust(handling));
    return vh_scale(velocity, vh_min(seconds, vh_ratio(size, 2 * handling->strafe)));
}

bool vh_can_turn_to(const vh_ship *ship, vh_obstacles *obstacles, vh_vec3 aim, double speed)
{
    vh_vec3 here = ship->self->position, direction = vh_unit_or(vh_sub(aim, here), VH_ZERO);
    vh_vec3 drift = drift_while_turning(ship, direction, speed);
    double clearance = vh_least_clearance(ship), slight = SLIGHT_DRIFT * vh_half_width(ship->self);
    if (vh_length_squared(vh_across(drift, direction)) < slight * slight &&
        vh_dot(drift, direction) > -slight)
        return true;
    vh_vec3 turned = vh_add(here, drift);
    return !vh_first_blocker(obstacles, here, turned, clearance, VH_END_CLEAR) &&
           !vh_first_blocker(obstacles, turned, aim, clearance, VH_END_ANYWHERE);
}

void vh_measure_room_ahead(const vh_ship *ship, vh_obstacles *obstacles)
{
    if (ship->handling->is_naval || ship->handling->strafe > 0)
        return;
    vh_vec3 here = ship->self->position,
            stopping_run = vh_stopping_offset(ship, ship->self->velocity);
    double wide = OPEN_EXTENTS * vh_extent(ship->self);
    vh_itinerary_of(ship)->is_in_the_open =
        vh_least_gap(obstacles, here, vh_add(here, stopping_run), wide) >= wide;
}

/* The highest speed at which a ship that is not yet heading for the point stays beside its leg. */
static double speed_to_keep_in_lane(const vh_ship *ship, const vh_route_point *point,
                                    vh_vec3 lane_velocity)
{
    const vh_handling *handling = ship->handling;
    vh_vec3 here = ship->self->position, from = point[-1].position;
    vh_vec3 direction = vh_unit_or(vh_sub(point->position, here), VH_ZERO);
    vh_vec3 lane = vh_unit_or(vh_sub(point->position, from), direction);
    vh_vec3 heading = vh_sub(ship->self->velocity, lane_velocity);
    if (handling->is_naval)
        heading =
            vh_is_zero(lane_velocity) ? ship->attitude->forward : vh_unit_or(heading, direction);
    vh_vec3 aside = vh_across(heading, direction);
    double room = room_beside(ship, point);
    double strayed = vh_dot(vh_across(vh_sub(here, from), lane), vh_unit_or(aside, VH_ZERO));
    double room_left = vh_max(LANE_SHARE * room - strayed, LEAST_LANE_SHARE * room),
           along = vh_dot(heading, direction);
    if (handling->is_naval) {
        double angle = vh_max(vh_rough_angle(along), LEAST_ANGLE);
        return vh_ratio(room_left * angle / vh_turn_time(ship, angle), vh_max(0, 1 - along));
    }
    /* A burn toward the point corrects the drift by itself, if there is room to let it run. */
    if (vh_itinerary_of(ship)->is_in_the_open && ship->steering->throttle > 0 &&
        vh_dot(ship->attitude->forward, direction) > BURN_AHEAD_COSINE &&
        strayed + vh_length(aside) * vh_turn_time(ship, VH_PI / 4) < vh_extent(ship->self))
        return VH_ENDLESS;
    /* A burn that also gains speed takes longer to cancel the drift, and turns the bow away from
     * where it would be needed in a hurry. So only the spare time may be used to gain speed. */
    double drift = vh_length(aside);
    double turning =
        vh_min(DRIFT_TURNS * vh_turn_time(ship, VH_PI), vh_ratio(2 * drift, handling->strafe));
    double spare = vh_max(0, vh_ratio(room_left, drift) - turning);
    return vh_max(along, LEAST_DRIFT_SPEED * drift) + 2 * spare * vh_forward_thrust(handling);
}

static double distance_to_go(const vh_ship *ship, const vh_route_point *point)
{
    vh_vec3 lane = vh_unit_or(vh_sub(point->position, point[-1].position), VH_ZERO);
    return vh_dot(vh_sub(point->position, ship->self->position), lane);
}

/* How far before the point the ship begins its turn. */
static double lead_at(const vh_ship *ship, const vh_route_point *point)
{
    vh_corner corner = corner_of(ship, point);
    double speed = vh_min(vh_length(ship->self->velocity), point->speed);
    return vh_max(vh_corner_lead(ship, &corner, speed), LEAST_LEAD * corner.room);
}

static void pass_through(const vh_ship *ship, const vh_route_point *point, double lead,
                         vh_motion *motion)
{
    double distance = vh_distance(point->position, ship->self->position) - lead;
    if (!motion->arrives)
        motion->facing = VH_ZERO;
    motion->arrives = true;
    motion->keeps_way = false;
    motion->goal = point->position;
    motion->velocity = VH_ZERO;
    motion->tolerance = room_beside(ship, point);
    motion->slack = 0;
    motion->exit_speed = vh_max(point->speed, LEAST_CORNER_SPEED * vh_rest_speed(ship));
    motion->cruise =
        vh_min(motion->cruise, vh_speed_to_slow_in(ship, distance, motion->exit_speed));
}

/* The last leg is flown as the goal would have been, had it been in the clear. */
static void fly_last_leg(const vh_ship *ship, const vh_itinerary *itinerary,
                         const vh_route_point *end, vh_intent *intent)
{
    vh_motion *motion = &intent->motion;
    if (motion->arrives && !itinerary->quarry) {
        double shift = vh_length(itinerary->shift);
        motion->goal = vh_add(motion->goal, itinerary->shift);
        /* Stopping anywhere within the tolerance could mean stopping in the obstacle. The helm aims
         * for half of the tolerance, so that may be twice the room. */
        motion->tolerance =
            vh_min(vh_max(motion->tolerance - shift,
                          LEAST_TOLERANCE * vh_min(motion->tolerance, vh_half_width(ship->self))),
                   2 * room_beside(ship, end));
    }
    if (intent->foe)
        return;
    /* The lane is fixed in space, so keeping to it would leave the ship behind a moving dock. */
    if (!motion->alongside || vh_is_zero(motion->velocity))
        motion->cruise = vh_min(motion->cruise, speed_to_keep_in_lane(ship, end, VH_ZERO));
    if (motion->arrives && ship->handling->strafe > 0) {
        double distance = vh_distance(end->position, ship->self->position);
        motion->cruise =
            vh_min(motion->cruise, vh_length(motion->velocity) +
                                       vh_speed_to_slow_in(ship, distance, motion->exit_speed));
    }
}

/* A chaser must be able to stop at its fighting range if its target stops. */
static double speed_of_pursuit(const vh_ship *ship, const vh_entity *quarry)
{
    double range = ship->mind->plan.range;
    return vh_length(quarry->velocity) +
           vh_approach_speed(ship,
                             vh_max(vh_range_to(ship, quarry) - range, LEAST_PURSUIT_ROOM * range));
}

/* The corners of a route round a drifting hull drift with it. Returns their velocity. */
static vh_vec3 move_with_barrier(const vh_ship *ship, vh_route_points points)
{
    const vh_entity *hull = vh_barrier_in_the_way(ship);
    if (ship->mind->routing.way != VH_WAY_ROUTE || !hull)
        return VH_ZERO;
    for (vh_route_point *point = points.at; point < points.at + points.count - 1; point++)
        if (!point->beacon)
            point->position =
                vh_add_scaled(point->position, hull->velocity, vh_time_since_decision(ship));
    return hull->velocity;
}

void vh_follow_way(const vh_ship *ship, vh_intent *intent)
{
    vh_routing *routing = &ship->mind->routing;
    vh_itinerary *itinerary = vh_itinerary_of(ship);
    vh_route_points points = vh_route_points_of(ship->world, routing);
    vh_motion *motion = &intent->motion;
    if (!points.at)
        return;
    bool is_trail = routing->way == VH_WAY_TRAIL;
    bool ends_at_goal = !is_trail && !(routing->way == VH_WAY_ROUTE && itinerary->leads_to_trail);
    if (ends_at_goal)
        points.at[points.count - 1].position = vh_add(motion->goal, itinerary->shift);

    vh_vec3 drift = move_with_barrier(ship, points);
    double lead = 0;
    for (; !is_trail && itinerary->next + 1 < points.count; itinerary->next++) {
        lead = lead_at(ship, &points.at[itinerary->next]);
        if (distance_to_go(ship, &points.at[itinerary->next]) > lead)
            break;
    }
    const vh_route_point *point = &points.at[itinerary->next];
    bool is_last = is_trail || itinerary->next + 1 == points.count;
    if (is_last && ends_at_goal) {
        fly_last_leg(ship, itinerary, point, intent);
        return;
    }
    if (is_last &&
        distance_to_go(ship, point) <= vh_length(ship->self->velocity) * ship->dt +
                                           REACHED_HALF_WIDTHS * vh_half_width(ship->self)) {
        itinerary->reached_sample = itinerary->aimed_sample;
        routing->way = VH_WAY_AWAITED;
        routing->must_check = true;
    }
    if (intent->foe && itinerary->quarry)
        motion->cruise = vh_min(motion->cruise, speed_of_pursuit(ship, intent->foe));
    else if (!motion->arrives)
        motion->cruise = vh_min(motion->cruise, vh_length(motion->velocity));
    if (!intent->foe || ship->handling->is_naval)
        motion->facing = VH_ZERO;
    double most = motion->cruise;
    pass_through(ship, point, is_last ? 0 : lead, motion);
    motion->cruise = vh_min(motion->cruise, speed_to_keep_in_lane(ship, point, drift));
    motion->velocity = drift;
    motion->cruise = vh_min(most, motion->cruise + vh_length(drift));
}
