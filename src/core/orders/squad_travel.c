/* Moves a squad's formation along its route as fast as its members can follow. */
#include "core/orders/squad_travel.h"

#include "core/flight/jet.h"
#include "core/orders/formation.h"
#include "core/orders/squad_formation.h"
#include "core/world/arena.h"

/* The formation speeds up and slows down on this share of the weakest thrust. Where a hull must
 * turn round to brake, a stop also lasts at least so many of its half turns. */
static const double SQUAD_THRUST_SHARE = 0.3, STOP_HALF_TURNS = 3;

/* It changes course on this share of the slowest naval turn rate, and wheels on this share of what
 * a wing may, since its flanks have to keep the pace too. */
static const double COURSE_TURN_SHARE = 0.6, WHEELING_SHARE = 0.6;

/* It turns about for a change of course of more than 110 degrees. */
static const double ABOUT_TURN_COSINE = -0.34;

/* The seconds in which it closes a small error of heading or position. */
static const double SQUAD_EASING = 2;

/* A member that is a spacing from its slot closes at this share of the slowest one's speed. */
static const double NEAR_FORMING_SPEED = 0.25;

/* The formation slows so that no member needs more than this share of its top speed, but not below
 * the second share of its pace, so that one ship cannot hold it up for ever. */
static const double MOST_EFFORT = 0.95, LEAST_PACE = 0.35;

/* With jets it keeps to this many times their least speed, if the others can. */
static const double JET_PACE = 1.2;

/* How near to its goal the formation stops, in spacings. */
static const double STOPPING_ERROR = 0.05;

/* A member has stopped below this share of the pace. */
static const double STOPPED_PACE = 0.15;

/* A jet that circles its slot stays within this many turning radii of it. */
static const double CIRCLING_RADII = 5;

/* At its goal, a squad gives up on a member that has come no nearer in this many seconds plus so
 * many of the slowest half turns. */
static const double PATIENCE = 10, PATIENT_HALF_TURNS = 2;

/* It has then failed, if most are more than this many spacings from their slots. */
static const double STRAY_SPACINGS = 3;

/* In a fight the formation waits at its longest range, but within this share of its shortest sight.
 */
static const double SIGHT_SHARE = 0.7;

/* What the members allow, and how well they keep their slots. */
typedef struct squad_limits {
    double slowest, least_speed, acceleration, turn_rate, wheeling, half_turn;
    double speed;       /* at which all can still reach their slots */
    double worst_error; /* beyond what counts as in formation */
    uint32_t strays;    /* members that are far from their slots */
    bool is_at_rest;
} squad_limits;

static bool is_busy_elsewhere(const vh_world *world, const vh_squad *squad, vh_id ship)
{
    const vh_mind *mind = &world->minds.at[vh_index_of(ship)];
    const vh_queued_order *queued = vh_pool_at(&world->pool, mind->order);
    bool may_fight = squad->is_fighting || (queued && queued->is_engaged);
    return mind->is_fleeing || mind->is_rearming ||
           (may_fight && mind->activity != VH_ACTIVITY_FORMATION);
}

static void allow_for_hull(const vh_handling *handling, double radius, squad_limits *limits)
{
    double half_turn = VH_PI * handling->seconds_per_radian;
    double thrust = SQUAD_THRUST_SHARE * vh_forward_thrust(handling);
    if (handling->is_naval)
        limits->turn_rate = vh_min(limits->turn_rate, COURSE_TURN_SHARE * handling->turn_rate);
    else
        thrust = vh_min(thrust, vh_max(SQUAD_THRUST_SHARE * handling->strafe,
                                       vh_ratio(handling->max_speed, STOP_HALF_TURNS * half_turn)));
    limits->acceleration = vh_min(limits->acceleration, thrust);
    limits->slowest = vh_min(limits->slowest, handling->max_speed);
    limits->least_speed = vh_max(limits->least_speed, JET_PACE * handling->min_speed);
    limits->wheeling = vh_min(
        limits->wheeling, WHEELING_SHARE * vh_wheeling_rate(handling, handling->max_speed, radius));
    if (handling->strafe == 0)
        limits->half_turn = vh_max(limits->half_turn, half_turn);
}

static double error_of_slot(const vh_handling *handling, const vh_held_slot *slot, double pace)
{
    bool circles = vh_length(slot->velocity) < VH_STATION_SPEED * handling->min_speed ||
                   pace < handling->min_speed;
    double circle = CIRCLING_RADII * handling->min_speed * handling->seconds_per_radian;
    return vh_max(0, vh_distance(slot->position, slot->ship_at) - (circles ? circle : 0));
}

/* All members close on their slots in the same time, so that the ones whose paths do not cross
 * never meet. One that is very far off is not waited for in that. */
static void set_closing_time(const vh_world *world, vh_squad *squad, double slowest)
{
    vh_squad_formation *formation = &squad->formation;
    const vh_held_slot *slots = vh_pool_at(&world->pool, formation->slots);
    double seconds = vh_ratio(formation->spacing, NEAR_FORMING_SPEED * slowest);
    double far = 2 * (formation->present.radius + formation->spacing);
    for (uint32_t i = 0; i < formation->slots.count; i++) {
        const vh_handling *handling = vh_handling_of(world, vh_entity_of(world, slots[i].ship));
        double error = vh_min(error_of_slot(handling, &slots[i], formation->pace), far);
        if (!is_busy_elsewhere(world, squad, slots[i].ship))
            seconds = vh_max(seconds, vh_ratio(error, VH_FORMING_SPEED * vh_min(handling->max_speed,
                                                                                2 * slowest)));
    }
    formation->closing_time = seconds;
}

static void allow_for_member(const vh_world *world, const vh_squad_formation *formation,
                             const vh_held_slot *slot, squad_limits *limits)
{
    const vh_entity *ship = vh_entity_of(world, slot->ship);
    const vh_handling *handling = vh_handling_of(world, ship);
    double error = error_of_slot(handling, slot, formation->pace),
           top = MOST_EFFORT * handling->max_speed;
    vh_vec3 closing = vh_limit(vh_sub(slot->position, slot->ship_at), error);
    vh_vec3 needed = vh_add_scaled(slot->velocity, closing, vh_ratio(1, formation->closing_time));
    vh_vec3 ahead = vh_unit_or(slot->velocity, formation->course);
    double spare = sqrt(vh_max(0, top * top - vh_length_squared(vh_across(needed, ahead)))) -
                   vh_dot(needed, ahead);
    limits->speed = vh_min(limits->speed, formation->speed + spare);
    limits->worst_error = vh_max(limits->worst_error, error - VH_FORMED_ERROR * formation->spacing);
    limits->strays += error > STRAY_SPACINGS * formation->spacing;
    limits->is_at_rest &= handling->min_speed > 0 || vh_distance(ship->velocity, slot->velocity) <=
                                                         STOPPED_PACE * formation->pace;
}

static squad_limits survey_members(const vh_world *world, vh_squad *squad)
{
    vh_squad_formation *formation = &squad->formation;
    const vh_held_slot *slots = vh_pool_at(&world->pool, formation->slots);
    squad_limits limits = {.slowest = VH_ENDLESS,
                           .acceleration = VH_ENDLESS,
                           .turn_rate = VH_ENDLESS,
                           .wheeling = VH_PI,
                           .speed = VH_ENDLESS,
                           .is_at_rest = true};
    for (uint32_t i = 0; i < formation->slots.count; i++)
        allow_for_hull(vh_handling_of(world, vh_entity_of(world, slots[i].ship)),
                       vh_length(slots[i].offset), &limits);
    formation->pace = vh_min(VH_FORMATION_PACE * limits.slowest,
                             squad->goal.speed > 0 ? squad->goal.speed : VH_ENDLESS);
    set_closing_time(world, squad, limits.slowest);
    for (uint32_t i = 0; i < formation->slots.count; i++)
        if (!is_busy_elsewhere(world, squad, slots[i].ship))
            allow_for_member(world, formation, &slots[i], &limits);
    /* Jets that cannot fly as slowly as the rest circle their slots. */
    if (limits.least_speed > JET_PACE * formation->pace / VH_STATION_SPEED)
        limits.least_speed = 0;
    limits.least_speed = vh_min(limits.least_speed, formation->pace);
    limits.speed = vh_clamp(limits.speed, vh_max(limits.least_speed, LEAST_PACE * formation->pace),
                            formation->pace);
    return limits;
}

static double fighting_distance(const vh_world *world, const vh_squad_formation *formation)
{
    const vh_held_slot *slots = vh_pool_at(&world->pool, formation->slots);
    double reach = 0, sight = VH_ENDLESS;
    for (uint32_t i = 0; i < formation->slots.count; i++) {
        double own = world->minds.at[vh_index_of(slots[i].ship)].arms.reach;
        uint32_t ship_class = vh_entity_of(world, slots[i].ship)->ship_class;
        reach = vh_max(reach, own);
        sight = own > 0 ? vh_min(sight, world->classes.at[ship_class].def.sensor_range) : sight;
    }
    return vh_min(reach + formation->present.front, SIGHT_SHARE * sight);
}

/* How far short of the route's end the formation stops. */
static double stopping_margin(const vh_world *world, const vh_squad *squad)
{
    const vh_squad_formation *formation = &squad->formation;
    const vh_entity *body = vh_entity_in_play(world, squad->goal.body);
    double margin = vh_max(0, squad->goal.radius - formation->spacing);
    if (!body)
        return margin;
    if (squad->is_fighting)
        return vh_extent(body) + fighting_distance(world, formation);
    return vh_extent(body) + vh_max(margin, formation->present.radius + formation->spacing / 2);
}

/* A route's end goes along with the goal, until that has moved far enough for a new plan. */
static void keep_route_current(const vh_world *world, vh_squad *squad)
{
    vh_squad_formation *formation = &squad->formation;
    vh_route_point *points = vh_pool_at(&world->pool, formation->route);
    double drift = vh_distance(squad->goal.position, formation->planned_for);
    formation->wants_route |=
        (formation->route.count < 2 && !formation->has_no_route) || vh_has_goal_drifted(squad);
    if (formation->route.count > 1 && drift > 0 && !formation->wants_route)
        points[formation->route.count - 1].position = squad->goal.position;
}

/* The direction in which to go, and the distance that is left. */
typedef struct way_ahead {
    vh_vec3 direction;
    double left;
} way_ahead;

static way_ahead look_along_route(const vh_world *world, vh_squad *squad,
                                  const squad_limits *limits)
{
    vh_squad_formation *formation = &squad->formation;
    const vh_route_point *points = vh_pool_at(&world->pool, formation->route);
    uint32_t count = formation->route.count;
    double length = vh_route_length(points, count);
    vh_vec3 along = vh_route_direction(world, formation, formation->progress);
    if (formation->bends)
        return (way_ahead){along, length - formation->progress};
    vh_vec3 beyond =
        vh_sub(formation->position, vh_along_route(points, count, formation->progress));
    formation->progress = vh_clamp(formation->progress + vh_dot(beyond, along), 0, length);
    double turning = vh_max(vh_ratio(formation->pace, limits->turn_rate),
                            vh_ratio(formation->speed * formation->speed, limits->acceleration));
    double aim =
        count == 2 ? length : vh_min(length, formation->progress + formation->spacing + turning);
    vh_vec3 way = vh_sub(vh_along_route(points, count, aim), formation->position);
    vh_vec3 direction = vh_unit_or(way, formation->course);
    /* A formation stays inside the arena, and so stops short of a goal at its edge. */
    if (world->arena.exists && aim == length) {
        vh_vec3 end = vh_place_in_arena(world, points[count - 1].position,
                                        formation->present.radius + formation->clearance);
        way = vh_sub(end, formation->position);
        direction = vh_unit_or(way, formation->course);
    }
    return (way_ahead){direction, vh_length(way) + length - aim};
}

/* Returns the angle that is left to turn. */
static double turn_by_up_to(vh_vec3 *direction, vh_vec3 wanted, double most)
{
    double angle = vh_rough_angle(vh_dot(*direction, wanted)), sine, cosine;
    if (angle <= most) {
        *direction = wanted;
        return 0;
    }
    vh_sin_cos(most, &sine, &cosine);
    *direction = vh_unit_or(vh_turn_toward(*direction, wanted, cosine, sine), wanted);
    return angle - most;
}

static void change_velocity(vh_squad_formation *formation, const squad_limits *limits,
                            vh_vec3 wanted, double left, double dt)
{
    double rate = vh_min(limits->turn_rate, vh_ratio(limits->acceleration, formation->speed));
    double speed = vh_length(wanted);
    vh_vec3 direction = vh_unit_or(wanted, formation->course);
    double angle =
        turn_by_up_to(&formation->course, direction, formation->bends ? VH_PI : rate * dt);
    double share = vh_max(LEAST_PACE, vh_dot(formation->course, direction));
    speed = vh_max(share * speed, vh_min(speed, limits->least_speed));
    /* Any faster, and it would circle its goal. */
    speed = vh_min(speed, vh_ratio(rate * left, 2 * vh_min(1, angle)));
    double step = limits->acceleration * dt;
    formation->speed = vh_clamp(speed, formation->speed - 2 * step, formation->speed + step);
}

/* The shape turns after the course, since its flanks have much further to go. */
static void wheel(vh_squad_formation *formation, const squad_limits *limits, vh_vec3 toward,
                  double dt)
{
    vh_vec3 before = formation->heading, wanted = vh_unit_or(vh_vec(toward.x, toward.y, 0), before);
    double rate = vh_min(limits->wheeling, vh_rough_angle(vh_dot(before, wanted)) / SQUAD_EASING);
    turn_by_up_to(&formation->heading, wanted, formation->bends ? VH_PI : rate * dt);
    formation->spin =
        formation->bends ? 0 : vh_cross(before, formation->heading).z * vh_ratio(1, dt);
}

/* A shape that is much the same from behind need not wheel half way round. Its members turn where
 * they are, and swap slots. */
static void turn_about_if_shorter(vh_squad *squad, vh_vec3 toward)
{
    bool has_front = squad->slots.count > 0 || squad->shape == VH_FORMATION_WEDGE ||
                     squad->shape == VH_FORMATION_RANKS;
    if (!has_front && vh_dot(squad->formation.heading, toward) < ABOUT_TURN_COSINE)
        squad->formation.heading = vh_scale(squad->formation.heading, -1);
}

static bool has_formed_up(const vh_world *world, vh_squad *squad, const squad_limits *limits)
{
    vh_squad_formation *formation = &squad->formation;
    double stir = VH_HOLDING_ERROR * formation->spacing;
    bool wheels = fabs(formation->spin) * SQUAD_EASING * formation->present.radius > stir;
    if (wheels || limits->worst_error < formation->least_error - stir) {
        formation->least_error = limits->worst_error;
        formation->improved_at = world->time;
    }
    return (!wheels && limits->worst_error == 0 && limits->is_at_rest) ||
           world->time - formation->improved_at > PATIENCE + PATIENT_HALF_TURNS * limits->half_turn;
}

static void make_for_goal(const vh_world *world, vh_squad *squad, const squad_limits *limits,
                          double dt)
{
    vh_squad_formation *formation = &squad->formation;
    const vh_squad_goal *goal = &squad->goal;
    way_ahead way = look_along_route(world, squad, limits);
    double left = vh_max(0, way.left - stopping_margin(world, squad));
    bool passes = goal->kind == VH_GOAL_PASS;
    bool is_there = left <= (passes ? formation->spacing
                                    : STOPPING_ERROR * formation->spacing +
                                          2 * SQUAD_EASING * vh_length(goal->velocity));
    double speed =
        passes ? limits->speed
               : vh_speed_to_stop_in(left, limits->acceleration, vh_max(SQUAD_EASING / 2, dt));
    if (left <= STOPPING_ERROR * formation->spacing)
        speed = 0;
    vh_vec3 drift = formation->bends || squad->is_fighting ? VH_ZERO : goal->velocity;
    vh_vec3 wanted =
        vh_limit(vh_add_scaled(drift, way.direction, vh_min(speed, limits->speed)), limits->speed);
    formation->is_under_way = !vh_is_zero(wanted);
    change_velocity(formation, limits, wanted, passes || !vh_is_zero(drift) ? VH_ENDLESS : way.left,
                    dt);
    vh_vec3 facing = left > formation->spacing || formation->bends
                         ? way.direction
                         : vh_unit_or(goal->facing, drift);
    turn_about_if_shorter(squad, facing);
    wheel(formation, limits, facing, dt);
    if (passes)
        is_there |= left <= vh_ratio(formation->speed, limits->turn_rate);
    if (!is_there)
        formation->least_error = VH_ENDLESS;
    formation->has_arrived = is_there && (passes || has_formed_up(world, squad, limits));
    if (formation->has_arrived && !passes && 2 * limits->strays > formation->slots.count) {
        formation->has_arrived = false;
        formation->has_no_route = true;
    }
}

static void advance_formation(const vh_world *world, vh_squad_formation *formation)
{
    double run = formation->speed * world->previous_dt;
    formation->position = vh_add_scaled(formation->position, formation->course, run);
    if (!formation->bends)
        return;
    formation->progress += run;
    formation->position = vh_along_route(vh_pool_at(&world->pool, formation->route),
                                         formation->route.count, formation->progress);
}

static void forget_route(vh_world *world, vh_squad_formation *formation)
{
    vh_pool_give_back(&world->pool, &formation->route, sizeof(vh_route_point));
    formation->bends = formation->wants_route = false;
    formation->files = 0;
}

/* Whether the formation is no longer where its members are, as after a chase or a jump. */
static bool has_lost_members(const vh_squad *squad)
{
    const vh_squad_formation *formation = &squad->formation;
    return squad->goal.is_new && vh_distance(squad->centre, formation->position) >
                                     formation->present.radius + 2 * formation->spacing;
}

static void review_slots(vh_world *world, vh_squad *squad)
{
    vh_squad_formation *formation = &squad->formation;
    bool starts_afresh = formation->slots.count == 0 ||
                         (formation->is_loose && !squad->is_fighting) || has_lost_members(squad);
    if (starts_afresh)
        forget_route(world, formation);
    if (starts_afresh || formation->is_loose != squad->is_fighting ||
        !vh_are_slots_current(world, squad)) {
        formation->is_loose = squad->is_fighting;
        vh_lay_out_squad(world, squad);
    }
    if (formation->slots.count == 0)
        return;
    if (starts_afresh)
        vh_centre_on_members(world, squad);
    vh_fit_squad_to_room(world, squad);
}

/* For a squad whose members fly singly, or cannot move at all. */
static void go_without_slots(vh_world *world, vh_squad *squad)
{
    vh_squad_formation *formation = &squad->formation;
    vh_pool_give_back(&world->pool, &formation->slots, sizeof(vh_held_slot));
    forget_route(world, formation);
    formation->position = squad->centre;
    bool is_anyone_present = false;
    for (uint32_t i = 0; i < squad->member_count && !is_anyone_present; i++)
        is_anyone_present = vh_present_member(world, squad, i) != NULL;
    if (!is_anyone_present || squad->goal.kind == VH_GOAL_DISPERSED ||
        squad->goal.kind == VH_GOAL_STAND)
        return;
    formation->has_arrived = vh_distance(squad->centre, squad->goal.position) <= squad->goal.radius;
    formation->has_no_route = !formation->has_arrived;
}

void vh_coast_squad(const vh_world *world, vh_squad *squad)
{
    if (squad->formation.slots.count == 0)
        return;
    advance_formation(world, &squad->formation);
    vh_carry_slots(world, squad);
}

void vh_move_squad(vh_world *world, vh_squad *squad, double dt)
{
    vh_squad_formation *formation = &squad->formation;
    bool travels = squad->goal.kind == VH_GOAL_STOP_AT || squad->goal.kind == VH_GOAL_PASS;
    if (squad->goal.is_new) {
        formation->has_arrived = formation->has_no_route = false;
        formation->wants_route = travels;
        formation->least_error = VH_ENDLESS;
    }
    if (squad->goal.kind != VH_GOAL_DISPERSED)
        review_slots(world, squad);
    if (squad->goal.kind == VH_GOAL_DISPERSED || formation->slots.count == 0) {
        go_without_slots(world, squad);
        return;
    }
    advance_formation(world, formation);
    vh_place_slots(world, squad);
    squad_limits limits = survey_members(world, squad);
    if (travels)
        keep_route_current(world, squad);
    /* Until a new route comes it keeps to the old one, or a stream of orders would hold it still.
     */
    if (travels && formation->route.count > 1 && !formation->has_no_route) {
        make_for_goal(world, squad, &limits, dt);
        formation->has_arrived &= !formation->wants_route;
        return;
    }
    formation->is_under_way = false;
    change_velocity(formation, &limits, VH_ZERO, VH_ENDLESS, dt);
    wheel(formation, &limits, travels || formation->bends ? VH_ZERO : squad->goal.facing, dt);
}
