#include "core/navigate/follow.h"

#include "core/flight/corner.h"
#include "core/navigate/planner.h"

/* The turn that a roomy route lets a ship make at full speed, unless it is very clumsy. */
static const double USUAL_TURN = 0.4;

double vh_roomy_clearance(const vh_ship *ship)
{
    double extent = vh_extent(ship->self),
           liked = ship->settings->clearance * vh_half_width(ship->self);
    double needed = vh_room_to_turn(ship, USUAL_TURN, ship->handling->max_speed);
    return vh_max(vh_tight_clearance(ship), extent + vh_clamp(needed, liked, 3 * liked));
}

vh_way_points vh_points_of(const vh_world *world, const vh_routing *routing)
{
    vh_itinerary *itinerary = vh_pool_at(&world->pool, routing->itinerary);
    if (routing->way == VH_WAY_ROUTE)
        return (vh_way_points){vh_pool_at(&world->pool, itinerary->route), itinerary->route.count};
    if (routing->way == VH_WAY_DIRECT || routing->way == VH_WAY_TRAIL)
        return (vh_way_points){itinerary->near, routing->way == VH_WAY_TRAIL ? 3 : 2};
    return (vh_way_points){NULL, 0};
}

static double room_beside(const vh_ship *ship, const vh_route_point *leg_end)
{
    return vh_max(leg_end->gap - vh_least_clearance(ship), 0.2 * vh_half_width(ship->self));
}

static vh_corner corner_of(const vh_ship *ship, const vh_route_point *point)
{
    return vh_corner_at(point[-1].position, point->position, point[1].position,
                        vh_min(room_beside(ship, point), room_beside(ship, point + 1)));
}

void vh_pace_route(const vh_ship *ship, vh_way_points points)
{
    for (uint32_t i = points.count - 2; i > 0; i--) {
        vh_route_point *point = &points.at[i];
        vh_corner corner = corner_of(ship, point);
        double speed = vh_corner_speed(ship, &corner);
        /* It cannot count on slowing down while it turns. */
        double leg = vh_distance(point->position, point[1].position);
        leg = vh_max(0.25 * leg, leg - 2 * vh_corner_lead(ship, &corner, speed));
        point->speed = vh_min(speed, vh_speed_to_slow_in(ship, leg, point[1].speed));
    }
}

void vh_set_near_way(const vh_ship *ship, vh_obstacles *obstacles, vh_vec3 aim, vh_vec3 beyond)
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

/* Where the ship has got to, roughly, by the time that it is heading for `aim`. */
static vh_vec3 swing_of(const vh_ship *ship, vh_vec3 direction, double speed)
{
    const vh_handling *handling = ship->handling;
    vh_vec3 velocity = ship->self->velocity, bow = ship->attitude->forward;
    if (handling->is_naval) {
        double cosine = vh_dot(bow, direction), seconds = vh_time_to_face(ship, direction);
        double now = vh_length(velocity);
        speed = vh_max(now, vh_min(speed, now + handling->acceleration * seconds));
        /* It gathers no way until the goal is forward of the beam. */
        vh_vec3 run = cosine < 0 ? vh_stopping_run(ship, velocity) : VH_ZERO;
        vh_vec3 side = cosine < 0 ? vh_turn_toward(direction, bow, 0, 1) : bow;
        seconds = vh_min(seconds, vh_turn_time(ship, VH_PI / 2));
        return vh_add_scaled(run, side, 0.6 * speed * seconds);
    }
    vh_vec3 change = vh_sub(vh_scale(direction, speed), velocity);
    double size = vh_length(change);
    double seconds = vh_time_to_face(ship, vh_unit_or(change, bow)) +
                     vh_ratio(size, 2 * vh_forward_thrust(handling));
    return vh_scale(velocity, vh_min(seconds, vh_ratio(size, 2 * handling->strafe)));
}

bool vh_can_swing_to(const vh_ship *ship, vh_obstacles *obstacles, vh_vec3 aim, double speed)
{
    vh_vec3 here = ship->self->position, direction = vh_unit_or(vh_sub(aim, here), VH_ZERO);
    vh_vec3 swing = swing_of(ship, direction, speed);
    double clearance = vh_least_clearance(ship), slight = 0.1 * vh_half_width(ship->self);
    if (vh_length_squared(vh_across(swing, direction)) < slight * slight &&
        vh_dot(swing, direction) > -slight)
        return true;
    vh_vec3 turned = vh_add(here, swing);
    return !vh_first_blocker(obstacles, here, turned, clearance, VH_END_CLEAR) &&
           !vh_first_blocker(obstacles, turned, aim, clearance, VH_END_ANYWHERE);
}

void vh_measure_room_ahead(const vh_ship *ship, vh_obstacles *obstacles)
{
    if (ship->handling->is_naval || ship->handling->strafe > 0)
        return;
    vh_vec3 here = ship->self->position, run = vh_stopping_run(ship, ship->self->velocity);
    double wide = 4 * vh_extent(ship->self);
    vh_itinerary_of(ship)->is_in_the_open =
        vh_least_gap(obstacles, here, vh_add(here, run), wide) >= wide;
}

/* The most speed at which a ship that is not yet heading for the point stays beside its leg. */
static double speed_to_keep_in_lane(const vh_ship *ship, const vh_route_point *point)
{
    const vh_handling *handling = ship->handling;
    vh_vec3 here = ship->self->position, from = point[-1].position;
    vh_vec3 direction = vh_unit_or(vh_sub(point->position, here), VH_ZERO);
    vh_vec3 lane = vh_unit_or(vh_sub(point->position, from), direction);
    vh_vec3 heading = handling->is_naval ? ship->attitude->forward : ship->self->velocity;
    vh_vec3 aside = vh_across(heading, direction);
    double room = room_beside(ship, point);
    double strayed = vh_dot(vh_across(vh_sub(here, from), lane), vh_unit_or(aside, VH_ZERO));
    double left = vh_max(0.5 * room - strayed, 0.1 * room), along = vh_dot(heading, direction);
    if (handling->is_naval) {
        double angle = vh_max(vh_rough_angle(along), 1e-6);
        return vh_ratio(left * angle / vh_turn_time(ship, angle), vh_max(0, 1 - along));
    }
    /* A burn ahead mends the drift that it has caused, if there is room to let it run. */
    if (vh_itinerary_of(ship)->is_in_the_open && ship->steering->throttle > 0 &&
        vh_dot(ship->attitude->forward, direction) > 0.7 &&
        strayed + vh_length(aside) * vh_turn_time(ship, VH_PI / 4) < vh_extent(ship->self))
        return VH_ENDLESS;
    /* A burn that also gathers speed is that much longer in ending the drift, and draws the bow
     * away from where it would be needed if time ran short. */
    double drift = vh_length(aside);
    double turning = vh_min(1.5 * vh_turn_time(ship, VH_PI), vh_ratio(2 * drift, handling->strafe));
    double spare = vh_max(0, vh_ratio(left, drift) - turning);
    return vh_max(along, 0.5 * drift) + 2 * spare * vh_forward_thrust(handling);
}

static double distance_to_go(const vh_ship *ship, const vh_route_point *point)
{
    vh_vec3 lane = vh_unit_or(vh_sub(point->position, point[-1].position), VH_ZERO);
    return vh_dot(vh_sub(point->position, ship->self->position), lane);
}

static double lead_at(const vh_ship *ship, const vh_route_point *point)
{
    vh_corner corner = corner_of(ship, point);
    double speed = vh_min(vh_length(ship->self->velocity), point->speed);
    return vh_max(vh_corner_lead(ship, &corner, speed), 0.2 * corner.room);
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
    motion->exit_speed = vh_max(point->speed, 4 * vh_rest_speed(ship));
    motion->cruise =
        vh_min(motion->cruise, vh_speed_to_slow_in(ship, distance, motion->exit_speed));
}

/* The last leg is flown as the goal would have been, had it been in the clear. */
static void finish(const vh_ship *ship, const vh_itinerary *itinerary, const vh_route_point *end,
                   vh_intent *intent)
{
    vh_motion *motion = &intent->motion;
    if (motion->arrives && !itinerary->quarry) {
        double shift = vh_length(itinerary->shift);
        motion->goal = vh_add(motion->goal, itinerary->shift);
        /* Stopping anywhere within the tolerance could mean stopping in the obstacle. */
        motion->tolerance =
            vh_min(vh_max(motion->tolerance - shift,
                          0.1 * vh_min(motion->tolerance, vh_half_width(ship->self))),
                   2 * room_beside(ship, end));
    }
    if (intent->foe)
        return;
    motion->cruise = vh_min(motion->cruise, speed_to_keep_in_lane(ship, end));
    if (motion->arrives && ship->handling->strafe > 0) {
        double distance = vh_distance(end->position, ship->self->position);
        motion->cruise =
            vh_min(motion->cruise, vh_length(motion->velocity) +
                                       vh_speed_to_slow_in(ship, distance, motion->exit_speed));
    }
}

/* A chaser must be able to stop at its fighting range if the quarry does. */
static double speed_of_pursuit(const vh_ship *ship, const vh_entity *quarry)
{
    double range = ship->mind->plan.range;
    return vh_length(quarry->velocity) +
           vh_approach_speed(ship, vh_max(vh_range_to(ship, quarry) - range, 0.5 * range));
}

void vh_follow_way(const vh_ship *ship, vh_intent *intent)
{
    vh_routing *routing = &ship->mind->routing;
    vh_itinerary *itinerary = vh_itinerary_of(ship);
    vh_way_points points = vh_points_of(ship->world, routing);
    vh_motion *motion = &intent->motion;
    if (!points.at)
        return;
    bool is_trail = routing->way == VH_WAY_TRAIL;
    bool ends_at_goal = !is_trail && !(routing->way == VH_WAY_ROUTE && itinerary->leads_to_trail);
    if (ends_at_goal)
        points.at[points.count - 1].position = vh_add(motion->goal, itinerary->shift);

    double lead = 0;
    for (; !is_trail && itinerary->next + 1 < points.count; itinerary->next++) {
        lead = lead_at(ship, &points.at[itinerary->next]);
        if (distance_to_go(ship, &points.at[itinerary->next]) > lead)
            break;
    }
    const vh_route_point *point = &points.at[itinerary->next];
    bool is_last = is_trail || itinerary->next + 1 == points.count;
    if (is_last && ends_at_goal) {
        finish(ship, itinerary, point, intent);
        return;
    }
    if (is_last && distance_to_go(ship, point) <= vh_length(ship->self->velocity) * ship->dt +
                                                      0.5 * vh_half_width(ship->self)) {
        itinerary->spent = itinerary->aimed;
        routing->way = VH_WAY_AWAITED;
        routing->must_check = true;
    }
    if (intent->foe && itinerary->quarry)
        motion->cruise = vh_min(motion->cruise, speed_of_pursuit(ship, intent->foe));
    else if (!motion->arrives)
        motion->cruise = vh_min(motion->cruise, vh_length(motion->velocity));
    if (!intent->foe || ship->handling->is_naval)
        motion->facing = VH_ZERO;
    pass_through(ship, point, is_last ? 0 : lead, motion);
    motion->cruise = vh_min(motion->cruise, speed_to_keep_in_lane(ship, point));
}
