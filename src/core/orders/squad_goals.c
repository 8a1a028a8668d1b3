/* Works out where a squad's order takes it, when it fights, and when the order is over. */
#include "core/orders/squad_goals.h"

#include "core/orders/fight.h"
#include "core/orders/squad_queue.h"
#include "core/orders/squad_rules.h"
#include "core/sense/places.h"
#include "core/world/arena.h"

/* The whole squad fights once one in this many of its armed members is near enough to. */
enum { ENGAGED_ONE_IN = 3 };

/* A fight is over when no member has had a foe for this many seconds, which outlasts a scan. */
static const double QUIET_SECONDS = 2;

/* A formation cannot catch a foe that draws away at this share of its slowest member's speed, so
 * the quick members go ahead. */
static const double ESCAPING_SHARE = 0.6;

/* A squad breaks up to dock or jump this many seconds' flight before it gets there. */
static const double DISPERSAL_SECONDS = 5;

/* On a ring it makes for the point this many degrees further round. */
static const double RING_STEP = 30;

/* An endless course is flown in legs of this many seconds. */
static const double LEG_SECONDS = 60;

static const vh_order_end GOES_ON = {VH_OUTCOME_NONE, VH_REASON_NONE};

typedef struct squad_tick {
    vh_world *world;
    vh_squad *squad;
    vh_queued_order *queued; /* or null */
    const vh_muster *muster;
    const vh_entity *target; /* or null */
} squad_tick;

static void set_goal(const squad_tick *tick, vh_squad_goal goal)
{
    vh_squad *squad = tick->squad;
    goal.speed = tick->queued ? vh_max(tick->queued->order.speed, 0) : 0;
    goal.is_new |=
        squad->goal.is_new || goal.kind != squad->goal.kind || goal.body != squad->goal.body;
    if (goal.is_new)
        squad->formation.has_arrived = squad->formation.has_no_route = false;
    squad->goal = goal;
}

static void say(const squad_tick *tick, uint32_t reason, vh_id subject, vh_vec3 place)
{
    vh_decide_for_squad(tick->world, tick->squad,
                        vh_because_of(reason, subject, tick->muster->count,
                                      vh_distance(tick->squad->centre, place)));
}

static double arrival_radius_of(const squad_tick *tick)
{
    double given = tick->queued->order.radius;
    return given > 0 ? given : tick->muster->first.settings->arrival_radius;
}

static vh_squad_goal goal_at_body(const vh_entity *body, double radius)
{
    return (vh_squad_goal){.kind = VH_GOAL_STOP_AT,
                           .position = body->position,
                           .velocity = body->velocity,
                           .radius = radius,
                           .body = body->id};
}

static void stand(const squad_tick *tick, uint32_t reason, vh_id subject)
{
    set_goal(tick, (vh_squad_goal){.kind = VH_GOAL_STAND, .position = tick->squad->post});
    say(tick, reason, subject, tick->squad->centre);
}

static vh_order_end travel(const squad_tick *tick, vh_squad_goal goal, uint32_t reason)
{
    set_goal(tick, goal);
    say(tick, VH_REASON_SQUAD_UNDER_WAY, 0, goal.position);
    if (tick->squad->formation.has_arrived)
        return (vh_order_end){VH_OUTCOME_DONE, reason};
    if (tick->squad->formation.has_no_route)
        return (vh_order_end){VH_OUTCOME_FAILED, VH_REASON_NO_ROUTE};
    return tick->muster->slowest > 0 ? GOES_ON
                                     : (vh_order_end){VH_OUTCOME_FAILED, VH_REASON_CANNOT_MOVE};
}

static vh_order_end travel_to(const squad_tick *tick, vh_vec3 place, uint32_t reason)
{
    return travel(tick,
                  (vh_squad_goal){.kind = VH_GOAL_STOP_AT,
                                  .position = place,
                                  .radius = arrival_radius_of(tick)},
                  reason);
}

static bool has_reached_goal(const vh_squad *squad)
{
    return squad->formation.has_arrived && !squad->goal.is_new;
}

/* A point whose ship or object is gone is left out, unless it is the last. */
static vh_order_end follow_path(const squad_tick *tick)
{
    vh_queued_order *queued = tick->queued;
    const vh_waypoint *path = vh_pool_at(&tick->world->pool, queued->path);
    uint32_t last = queued->path.count - 1;
    while (queued->step < last &&
           (has_reached_goal(tick->squad) ||
            (path[queued->step].id && !vh_entity_of(tick->world, path[queued->step].id)))) {
        queued->step++;
        tick->squad->goal.is_new = true;
    }
    const vh_entity *mark = vh_entity_in_play(tick->world, path[queued->step].id);
    vh_squad_goal goal = {.position = path[queued->step].position,
                          .radius = arrival_radius_of(tick)};
    if (mark)
        goal = goal_at_body(mark, goal.radius);
    goal.kind = queued->step == last ? VH_GOAL_STOP_AT : VH_GOAL_PASS;
    return travel(tick, goal, VH_REASON_ARRIVED);
}

/* `step` counts the legs of an endless course, which is flown as far as the edge. */
static vh_order_end keep_course(const squad_tick *tick)
{
    vh_squad *squad = tick->squad;
    vh_queued_order *queued = tick->queued;
    vh_vec3 heading = vh_heading(queued->order.heading);
    vh_squad_goal goal = {
        .kind = VH_GOAL_PASS, .position = squad->goal.position, .radius = arrival_radius_of(tick)};
    if (queued->order.distance >= 0) {
        goal.position = vh_add_scaled(squad->post, heading, queued->order.distance);
    } else if (!vh_is_in_arena(tick->world,
                               vh_add_scaled(squad->centre, heading, 2 * squad->spread))) {
        return (vh_order_end){VH_OUTCOME_FAILED, VH_REASON_OUT_OF_BOUNDS};
    } else if (queued->step == 0 || has_reached_goal(squad) || squad->formation.has_no_route) {
        goal.position = vh_add_scaled(queued->step++ ? goal.position : squad->post, heading,
                                      LEG_SECONDS * tick->muster->slowest + goal.radius);
        goal.is_new = true;
    }
    return travel(tick, goal, VH_REASON_DISTANCE_FLOWN);
}

/* It flies the ring as a polygon, whose corners `step` counts from the heading in `until`.  */
static vh_order_end circle_target(const squad_tick *tick)
{
    vh_queued_order *queued = tick->queued;
    const vh_entity *centre = tick->target;
    if (queued->step == 0) {
        vh_vec3 offset = vh_sub(tick->squad->centre, centre->position);
        queued->until = vh_atan2(offset.y, offset.x) / vh_radians(1);
    }
    if (queued->step == 0 || tick->squad->formation.has_arrived ||
        tick->squad->formation.has_no_route) {
        queued->step++;
        tick->squad->goal.is_new = true;
    }
    double radius = queued->order.radius > 0 ? queued->order.radius
                                             : tick->muster->first.settings->patrol_radius;
    radius = vh_max(radius, tick->squad->spread + 2 * vh_extent(centre));
    vh_vec3 corner = vh_add_scaled(centre->position,
                                   vh_heading(queued->until + RING_STEP * queued->step), radius);
    return travel(tick,
                  (vh_squad_goal){.kind = VH_GOAL_PASS,
                                  .position = corner,
                                  .velocity = centre->velocity,
                                  .radius = radius * vh_radians(RING_STEP) / 2},
                  VH_REASON_NONE);
}

static vh_order_end move_in_formation(const squad_tick *tick)
{
    uint32_t kind = tick->queued->order.kind;
    if (tick->target)
        return kind == VH_ORDER_ORBIT || kind == VH_ORDER_PATROL
                   ? circle_target(tick)
                   : travel(tick, goal_at_body(tick->target, arrival_radius_of(tick)),
                            VH_REASON_ARRIVED);
    if (kind == VH_ORDER_GOTO_POS)
        return travel_to(tick, tick->queued->order.position, VH_REASON_ARRIVED);
    if (kind == VH_ORDER_NAV_PATH)
        return follow_path(tick);
    if (kind == VH_ORDER_HOLD_COURSE)
        return keep_course(tick);
    stand(tick, VH_REASON_SQUAD_IN_PLACE, 0);
    return GOES_ON;
}

static bool is_escaping(const squad_tick *tick, const vh_entity *foe)
{
    vh_vec3 away = vh_unit_or(vh_sub(foe->position, tick->squad->centre), VH_ZERO);
    return vh_dot(foe->velocity, away) >= ESCAPING_SHARE * tick->muster->slowest;
}

/* The formation makes for the foe, and loosens when enough of it is near, or `must_fight`. */
static void close_on(const squad_tick *tick, const vh_entity *foe, bool must_fight)
{
    vh_squad *squad = tick->squad;
    const vh_muster *muster = tick->muster;
    squad->foe = foe->id;
    set_goal(tick, goal_at_body(foe, squad->formed_spread));
    squad->is_fighting |=
        must_fight || squad->formation.has_arrived || squad->formation.has_no_route ||
        (muster->engaged > 0 && ENGAGED_ONE_IN * muster->engaged >= muster->armed);
    say(tick, squad->is_fighting ? VH_REASON_SQUAD_FIGHTING : VH_REASON_SQUAD_CLOSING, foe->id,
        foe->position);
}

/* With nobody near the new foe, the squad forms up again to get there. */
static void form_up_between_foes(const squad_tick *tick, const vh_entity *foe)
{
    if (tick->squad->foe != foe->id && tick->muster->engaged == 0 && !tick->muster->is_under_fire)
        tick->squad->is_fighting = false;
}

/* Returns whether the squad is busy with an enemy. */
static bool deal_with_enemies(const squad_tick *tick)
{
    vh_squad *squad = tick->squad;
    const vh_entity *met = tick->muster->armed > 0 ? tick->muster->met : NULL;
    if (met) {
        squad->foe_met_at = tick->world->time;
        form_up_between_foes(tick, met);
        close_on(tick, met, tick->muster->is_under_fire || is_escaping(tick, met));
        return true;
    }
    if (squad->foe && tick->world->time < squad->foe_met_at + QUIET_SECONDS)
        return true;
    squad->foe = 0;
    squad->is_fighting = false;
    return false;
}

/* A squad that was moved returns to its post after a fight. */
static void idle(const squad_tick *tick)
{
    vh_squad *squad = tick->squad;
    bool is_back =
        !squad->goal.body && (squad->formation.has_arrived || squad->formation.has_no_route);
    if (!squad->was_moved) {
        squad->post = squad->goal.kind == VH_GOAL_STAND ? squad->post : squad->centre;
        stand(tick, VH_REASON_SQUAD_IN_PLACE, 0);
    } else if (squad->goal.kind == VH_GOAL_STAND || squad->goal.is_new || is_back) {
        stand(tick, VH_REASON_SQUAD_STAYING, 0);
    } else {
        set_goal(tick, (vh_squad_goal){.kind = VH_GOAL_STOP_AT,
                                       .position = squad->post,
                                       .radius = tick->muster->first.settings->arrival_radius});
        say(tick, VH_REASON_SQUAD_UNDER_WAY, 0, squad->post);
    }
}

static vh_order_end fight_on_the_way(const squad_tick *tick)
{
    if (deal_with_enemies(tick))
        return GOES_ON;
    if (!tick->queued) {
        idle(tick);
        return GOES_ON;
    }
    if (tick->queued->order.kind == VH_ORDER_ATTACK_MOVE)
        return travel_to(tick, tick->queued->order.position, VH_REASON_ARRIVED);
    stand(tick, VH_REASON_SQUAD_IN_PLACE, 0);
    bool is_quiet = tick->world->time >= tick->squad->foe_met_at + QUIET_SECONDS;
    return is_quiet ? (vh_order_end){VH_OUTCOME_DONE, VH_REASON_NONE_LEFT} : GOES_ON;
}

/* The members know how to look for a hidden target; the formation must not give its place away. */
static void close_to_fight(const squad_tick *tick)
{
    const vh_entity *target = tick->target;
    form_up_between_foes(tick, target);
    if (!vh_is_hidden(&tick->muster->first, target)) {
        close_on(tick, target, is_escaping(tick, target));
        return;
    }
    tick->squad->is_fighting = true;
    set_goal(tick, (vh_squad_goal){.kind = VH_GOAL_DISPERSED, .position = tick->squad->centre});
    say(tick, VH_REASON_TARGET_HIDDEN, target->id, tick->squad->centre);
}

static void disperse(const squad_tick *tick)
{
    set_goal(tick, (vh_squad_goal){.kind = VH_GOAL_DISPERSED, .position = tick->squad->centre});
    vh_decide_for_squad(
        tick->world, tick->squad,
        vh_because_of(VH_REASON_SQUAD_DISPERSED, 0, tick->queued->order.kind, tick->muster->count));
}

static double dispersal_range(const squad_tick *tick)
{
    const vh_ship *first = &tick->muster->first;
    bool clears_area = tick->queued->order.kind == VH_ORDER_ATTACK_AREA;
    return 2 * tick->squad->spread + DISPERSAL_SECONDS * tick->muster->slowest +
           (clears_area ? vh_area_radius(first, tick->queued) : 0);
}

/* `phase` is set once the squad has broken up. */
static void close_to_visit(const squad_tick *tick)
{
    vh_queued_order *queued = tick->queued;
    const vh_squad *squad = tick->squad;
    if (!tick->target && !queued->phase && !vh_entity_in_play(tick->world, queued->subject)) {
        const vh_entity *gate =
            vh_nearest_object(&tick->muster->first, 1 << VH_OBJECT_GATE, VH_ENDLESS, NULL);
        queued->subject = gate ? gate->id : 0;
    }
    const vh_entity *place =
        tick->target ? tick->target : vh_entity_in_play(tick->world, queued->subject);
    if (!queued->phase && place && !is_escaping(tick, place) &&
        vh_gap_to(tick->world, squad->centre, place) > dispersal_range(tick) &&
        !travel(tick, goal_at_body(place, 0), VH_REASON_ARRIVED).outcome)
        return;
    queued->phase = true;
    disperse(tick);
}

static vh_order_end ending_by_members(const squad_tick *tick, vh_squad_manner manner)
{
    const vh_squad *squad = tick->squad;
    bool needs_only_one = manner == VH_UNTIL_ONE_IS_DONE || manner == VH_CLOSES_TO_FIGHT ||
                          tick->queued->order.kind == VH_ORDER_BOARD;
    bool is_over = tick->muster->unfinished == 0 ||
                   (needs_only_one && squad->share_outcome == VH_OUTCOME_DONE);
    return is_over ? (vh_order_end){squad->share_outcome, squad->share_reason} : GOES_ON;
}

vh_order_end vh_steer_squad(vh_world *world, vh_squad *squad, vh_queued_order *queued,
                            const vh_muster *muster)
{
    squad_tick tick = {world, squad, queued, muster,
                       queued ? vh_entity_in_play(world, queued->order.target) : NULL};
    vh_squad_manner manner = vh_squad_manner_of(queued ? queued->order.kind : VH_ORDER_NONE);
    if (!queued || manner == VH_FIGHTS_ON_THE_WAY)
        return fight_on_the_way(&tick);
    if (manner == VH_SINGLY || manner == VH_UNTIL_ONE_IS_DONE)
        disperse(&tick);
    else if (queued->order.target && !tick.target)
        stand(&tick, VH_REASON_SQUAD_AWAITING, vh_given_target(queued));
    else if (manner == VH_IN_FORMATION)
        return move_in_formation(&tick);
    else if (manner == VH_CLOSES_TO_FIGHT && tick.target)
        close_to_fight(&tick);
    else
        close_to_visit(&tick);
    return ending_by_members(&tick, manner);
}
