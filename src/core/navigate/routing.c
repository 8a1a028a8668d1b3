/* A ship looks at its way on its scans, and at once when its goal is new. In between it only flies
 * what it has chosen. Routes are asked of the serial step, in route_queue.c. */
#include "core/navigate/routing.h"

#include "core/flight/handling.h"
#include "core/navigate/trail.h"
#include "core/orders/execute.h"

/* A goal that moves by this share of its distance is as good as a new one. */
static const double FAR_MOVED = 0.25;

/* Beacons lie on a chaser's way if the chain is no more than this much longer than the line. */
static const double ON_THE_WAY = 2;

typedef struct way_check {
    const vh_ship *ship;
    const vh_intent *intent;
    vh_routing *routing;
    vh_itinerary *itinerary;
    vh_obstacles obstacles;
    vh_vec3 here, end;
    const vh_entity *quarry; /* if it is after one that is behind an obstacle */
} way_check;

static void choose(const vh_ship *ship, uint8_t way, vh_decision_record why)
{
    ship->mind->routing.way = way;
    vh_decide(ship, VH_TOPIC_ROUTE, why);
}

static void go_straight(const vh_ship *ship)
{
    vh_routing *routing = &ship->mind->routing;
    routing->wants_plan = routing->counts_ships = false;
    if (routing->way != VH_WAY_STRAIGHT)
        choose(ship, VH_WAY_STRAIGHT, vh_because(VH_REASON_STRAIGHT, 0));
}

/* A motion that is only a velocity may be a circling or a retreat, and not a way to its goal. */
static bool makes_for_goal(const vh_ship *ship, const vh_motion *motion)
{
    if (motion->arrives)
        return true;
    vh_vec3 offset = vh_sub(motion->goal, ship->self->position);
    double along = vh_dot(offset, motion->velocity), squared = vh_length_squared(offset);
    return along > 0 && squared > motion->tolerance * motion->tolerance &&
           along * along > 0.25 * squared * vh_length_squared(motion->velocity);
}

static bool has_moved_far(const vh_ship *ship, vh_vec3 before, vh_vec3 now)
{
    double squared = vh_length_squared(vh_sub(now, before)), extent = vh_extent(ship->self);
    return squared > extent * extent &&
           squared > FAR_MOVED * FAR_MOVED * vh_length_squared(vh_sub(now, ship->self->position));
}

static const vh_entity *blocker_to(way_check *view, vh_vec3 to, double clearance, vh_ending ending)
{
    return vh_first_blocker(&view->obstacles, view->here, to, clearance, ending);
}

/* What lies further off than it could need to stop can wait for a later look. */
static const vh_entity *hazard_ahead(way_check *view)
{
    const vh_ship *ship = view->ship;
    vh_vec3 span = vh_sub(view->intent->motion.goal, view->here);
    double top = ship->handling->max_speed;
    double seconds = vh_longest_stop(ship, top, ship->settings->braking_share) +
                     2 * (ship->settings->scan_interval + vh_response_time(ship));
    vh_vec3 end = vh_add(view->here, vh_limit(span, vh_min(top * seconds, VH_MAX_MAGNITUDE) +
                                                        vh_roomy_clearance(ship)));
    return blocker_to(view, end, vh_least_clearance(ship), VH_END_CLEAR);
}

static vh_id id_of(const vh_entity *entity)
{
    return entity ? entity->id : 0;
}

static void aim_chain(way_check *view, vh_route_request *request)
{
    const vh_trail *trail = view->quarry ? vh_trail_of(view->ship->world, view->quarry->id) : NULL;
    double detour = view->ship->settings->beacon_detour;
    request->chain_goal = view->end;
    if (trail && trail->taken > 0 && view->itinerary->spent <= vh_oldest_sample(trail)) {
        vh_vec3 oldest = vh_sample(trail, vh_oldest_sample(trail));
        /* The start of a trail that lies behind the chaser leads it nowhere. */
        if (vh_distance(oldest, view->end) < vh_distance(view->here, view->end))
            request->chain_goal = oldest;
    }
    request->longest_chain = (view->intent->foe ? vh_min(detour, ON_THE_WAY) : detour) *
                             vh_distance(view->here, request->chain_goal);
}

static void ask_for_route(way_check *view)
{
    const vh_ship *ship = view->ship;
    vh_route_request *request = &view->itinerary->request;
    request->goal = view->end;
    request->tight = vh_tight_clearance(ship);
    request->roomy = vh_roomy_clearance(ship);
    request->ignored = view->obstacles.ignored;
    request->among_ships = view->obstacles.among_ships;
    request->means = VH_ROUTE_BY_BEACONS | VH_ROUTE_OWN_WAY;
    aim_chain(view, request);
    if (!view->routing->wants_plan) {
        view->routing->wants_plan = true;
        ship->mind->news |= VH_NEWS_ROUTE;
    }
}

static bool is_leg_clear(way_check *view, vh_way_points points, uint32_t end)
{
    const vh_route_point *point = &points.at[end];
    const vh_entity *beacon = vh_entity_in_play(view->ship->world, point->beacon);
    double clearance = vh_least_clearance(view->ship);
    if (point->beacon &&
        (!beacon || vh_distance(beacon->position, point->position) > 2 * clearance))
        return false;
    return !vh_first_blocker(&view->obstacles, point[-1].position, point->position, clearance,
                             VH_END_ANYWHERE);
}

static bool is_worth_replanning(const way_check *view, bool has_goal_moved)
{
    const vh_ship *ship = view->ship;
    const vh_grid *objects = &ship->world->object_grid;
    return vh_is_due(ship, view->itinerary->planned_at + ship->settings->route_refresh) &&
           (has_goal_moved || objects->changes != view->itinerary->scenery || objects->drift > 0);
}

static bool has_goal_moved(const way_check *view)
{
    return vh_distance(view->itinerary->planned_goal, view->end) > vh_extent(view->ship->self);
}

/* Each look checks the stretch ahead, the last leg if that moves, and one more leg in turn. */
static bool does_route_hold(way_check *view)
{
    vh_itinerary *itinerary = view->itinerary;
    vh_way_points points = vh_points_of(view->ship->world, view->routing);
    uint32_t last = points.count - 1;
    bool has_moved = has_goal_moved(view);
    if (!itinerary->leads_to_trail)
        points.at[last].position = view->end;
    itinerary->hazard = id_of(blocker_to(view, points.at[itinerary->next].position,
                                         vh_least_clearance(view->ship), VH_END_ANYWHERE));
    itinerary->audit = itinerary->audit >= itinerary->next && itinerary->audit < last
                           ? itinerary->audit + 1
                           : itinerary->next;
    return !itinerary->hazard && !is_worth_replanning(view, has_moved) &&
           !has_moved_far(view->ship, itinerary->planned_goal, view->end) &&
           is_leg_clear(view, points, itinerary->audit) &&
           (!has_moved || itinerary->next == last || is_leg_clear(view, points, last));
}

/* Where the way is to end: at the quarry, or as near to the goal as the hull fits. */
static bool find_end(way_check *view)
{
    const vh_ship *ship = view->ship;
    const vh_motion *motion = &view->intent->motion;
    double clearance = vh_tight_clearance(ship),
           touching = vh_extent(ship->self) + 0.05 * vh_half_width(ship->self);
    view->end = view->quarry ? view->quarry->position : motion->goal;
    if (motion->must_arrive)
        return vh_find_free_spot(&view->obstacles, view->here, &view->end, clearance, touching,
                                 motion->tolerance);
    /* A course that only leads through an obstacle goes on from its far side. */
    if (!motion->arrives && !view->intent->foe &&
        vh_least_gap(&view->obstacles, view->end, view->end, clearance) < clearance) {
        const vh_entity *blocker = vh_entity_of(ship->world, view->itinerary->blocker);
        view->end = vh_add_scaled(view->end, vh_unit_or(motion->velocity, VH_ZERO),
                                  2 * (vh_extent(blocker) + clearance));
    }
    return vh_find_free_spot(&view->obstacles, view->here, &view->end, clearance, touching,
                             VH_ENDLESS);
}

static const vh_entity *hidden_quarry(way_check *view)
{
    const vh_intent *intent = view->intent;
    bool chases = intent->foe && intent->engagement == VH_ENGAGE_CHASE &&
                  (intent->foe->flags & VH_IS_SHIP) && !view->ship->mind->is_clearing_line;
    return chases && blocker_to(view, intent->foe->position, vh_tight_clearance(view->ship),
                                VH_END_ANYWHERE)
               ? intent->foe
               : NULL;
}

static bool try_trail(way_check *view)
{
    vh_itinerary *itinerary = view->itinerary;
    if (itinerary->quarry != id_of(view->quarry))
        itinerary->aimed = itinerary->spent = 0;
    itinerary->quarry = id_of(view->quarry);
    /* A route of its own is seen through, or the ship would go back to where the trail failed. */
    bool is_on_own = view->routing->way == VH_WAY_ROUTE && !itinerary->leads_to_trail;
    if (!view->quarry || !view->ship->settings->follow_trails || is_on_own ||
        view->routing->counts_ships || !vh_take_trail(view->ship, &view->obstacles, view->quarry))
        return false;
    const vh_trail *trail = vh_trail_of(view->ship->world, itinerary->quarry);
    vh_decision_record why = vh_because_of(VH_REASON_BY_TRAIL, itinerary->blocker,
                                           trail->taken - vh_oldest_sample(trail), 0);
    why.other = itinerary->quarry;
    view->routing->wants_plan = false;
    choose(view->ship, VH_WAY_TRAIL, why);
    return true;
}

/* A traveller wants room; a ship in a fight only wants to get there. */
static double clearance_for_straight(const vh_ship *ship, const vh_intent *intent)
{
    if (!intent->foe)
        return vh_roomy_clearance(ship);
    return ship->mind->routing.way == VH_WAY_STRAIGHT ? vh_least_clearance(ship)
                                                      : vh_tight_clearance(ship);
}

static void choose_way(way_check *view, double clearance)
{
    const vh_ship *ship = view->ship;
    vh_itinerary *itinerary = view->itinerary;
    uint8_t way = view->routing->way;
    if (way == VH_WAY_ROUTE) {
        if (!does_route_hold(view))
            ask_for_route(view);
        return;
    }
    if (!blocker_to(view, view->end, way == VH_WAY_DIRECT ? vh_least_clearance(ship) : clearance,
                    VH_END_ANYWHERE)) {
        if (way != VH_WAY_DIRECT || has_goal_moved(view)) {
            vh_set_near_way(ship, &view->obstacles, view->end, view->end);
            itinerary->planned_goal = view->end;
        }
        view->routing->wants_plan = false;
        choose(ship, VH_WAY_DIRECT, vh_because(VH_REASON_STRAIGHT, 0));
        return;
    }
    itinerary->hazard = id_of(hazard_ahead(view));
    if (way == VH_WAY_NONE && !is_worth_replanning(view, has_goal_moved(view)))
        return;
    /* Most routes come in the same tick, so only a longer wait is worth telling of. */
    if (way != VH_WAY_NONE && view->routing->wants_plan)
        vh_decide(ship, VH_TOPIC_ROUTE, vh_because(VH_REASON_AWAITING_ROUTE, itinerary->blocker));
    if (way != VH_WAY_NONE)
        view->routing->way = VH_WAY_AWAITED;
    ask_for_route(view);
}

static vh_obstacles obstacles_for(const vh_ship *ship, const vh_intent *intent)
{
    const vh_entity *foe = intent->foe;
    bool is_goal = foe && vh_gap_to(ship->world, intent->motion.goal, foe) < 0;
    vh_routing *routing = &ship->mind->routing;
    vh_obstacles objects = {ship->world, &ship->world->object_grid, is_goal ? foe->id : 0, 0, 0};
    if (!routing->counts_ships)
        return objects;
    /* No detour leads to a goal on which a ship lies. */
    vh_obstacles all = objects;
    vh_vec3 goal = intent->motion.goal;
    all.among_ships = ship->self->id;
    routing->counts_ships = vh_least_gap(&all, goal, goal, vh_extent(ship->self)) >=
                            vh_least_gap(&objects, goal, goal, vh_extent(ship->self));
    return routing->counts_ships ? all : objects;
}

/* A ship that is to pass through its goal must be able to stop short of what lies behind it. */
static void look_past_goal(way_check *view)
{
    const vh_ship *ship = view->ship;
    vh_vec3 goal = view->intent->motion.goal,
            onward = vh_unit_or(vh_sub(goal, view->here), VH_ZERO);
    double top = ship->handling->max_speed, clearance = vh_least_clearance(ship);
    double run = vh_length(vh_stopping_run(ship, vh_scale(onward, top)));
    const vh_entity *behind = vh_first_blocker(
        &view->obstacles, goal, vh_add_scaled(goal, onward, run), clearance, VH_END_CLEAR);
    double speed =
        behind
            ? vh_approach_speed(ship, vh_max(0, vh_gap_to(ship->world, goal, behind) - clearance))
            : top;
    view->routing->exit_loss = (uint8_t)vh_clamp(255 * (1 - speed / top), 0, 250);
}

/* The last stretch of a chain of beacons is not cut, though its goal may be in sight. */
static bool keeps_to_beacons(const way_check *view)
{
    vh_way_points points = vh_points_of(view->ship->world, view->routing);
    return !view->intent->foe && view->routing->way == VH_WAY_ROUTE &&
           points.at[view->itinerary->next].beacon;
}

/* In the queue for a route, thousands would else cast all the way to their goals on every scan. */
static bool only_watches_ahead(const way_check *view)
{
    const vh_routing *routing = view->routing;
    return routing->way == VH_WAY_AWAITED && routing->wants_plan && !routing->must_check &&
           view->itinerary && !view->intent->foe && vh_tick_hash(view->ship) % 4 != 0;
}

/* Returns what the ship must be able to stop short of, if it has nowhere to note that yet. */
static const vh_entity *check_way(const vh_ship *ship, const vh_intent *intent)
{
    const vh_motion *motion = &intent->motion;
    way_check view = {ship,
                      intent,
                      &ship->mind->routing,
                      vh_itinerary_of(ship),
                      obstacles_for(ship, intent),
                      ship->self->position,
                      motion->goal,
                      NULL};
    if (only_watches_ahead(&view)) {
        view.itinerary->hazard = id_of(hazard_ahead(&view));
        return NULL;
    }
    double clearance = clearance_for_straight(ship, intent);
    const vh_entity *blocker = blocker_to(&view, motion->goal, clearance, VH_END_CLEAR);
    view.routing->must_check = false;
    if (motion->exit_speed > 0)
        look_past_goal(&view);
    if (!blocker && !keeps_to_beacons(&view) &&
        (intent->foe || vh_can_swing_to(ship, &view.obstacles, motion->goal, motion->cruise))) {
        go_straight(ship);
        return NULL;
    }
    if (!view.itinerary) {
        ship->mind->news |= VH_NEWS_ROUTE;
        view.routing->way = VH_WAY_AWAITED;
        view.routing->must_check = true;
        return blocker ? blocker_to(&view, motion->goal, vh_least_clearance(ship), VH_END_CLEAR)
                       : NULL;
    }
    view.itinerary->hazard = 0;
    vh_measure_room_ahead(ship, &view.obstacles);
    if (blocker || view.routing->way != VH_WAY_ROUTE)
        view.itinerary->blocker = id_of(blocker);
    view.quarry = hidden_quarry(&view);
    if (try_trail(&view))
        return NULL;
    if (blocker && !find_end(&view)) {
        view.itinerary->hazard = blocker->id;
        choose(ship, VH_WAY_NONE, vh_because(VH_REASON_NO_WAY, blocker->id));
        return NULL;
    }
    view.itinerary->shift = vh_sub(view.end, motion->goal);
    choose_way(&view, clearance);
    return NULL;
}

static void stop_short_of(const vh_ship *ship, const vh_entity *hazard, vh_motion *motion)
{
    double gap = vh_range_to(ship, hazard) - vh_roomy_clearance(ship);
    motion->cruise = vh_min(motion->cruise, vh_approach_speed(ship, vh_max(gap, 0)));
    motion->slack = vh_min(motion->slack, 0.1 * motion->cruise);
}

static void start_afresh(const vh_ship *ship)
{
    vh_routing *routing = &ship->mind->routing;
    routing->must_check = true;
    routing->wants_plan = false;
    routing->counts_ships = routing->wants_detour;
    routing->wants_detour = false;
    if (routing->way != VH_WAY_STRAIGHT)
        routing->way = VH_WAY_AWAITED;
}

static void fly(const vh_ship *ship, const vh_itinerary *itinerary, vh_intent *intent)
{
    uint8_t way = ship->mind->routing.way;
    const vh_entity *hazard = vh_entity_in_play(ship->world, itinerary->hazard);
    if (way == VH_WAY_NONE && intent->motion.must_arrive)
        vh_end_order(ship, VH_OUTCOME_FAILED, VH_REASON_NO_ROUTE);
    if (way == VH_WAY_TRAIL || (way == VH_WAY_ROUTE && itinerary->leads_to_trail)) {
        vh_decision_record why = vh_because(VH_REASON_ON_THE_TRAIL, itinerary->quarry);
        why.other = itinerary->blocker;
        if (!ship->mind->is_clearing_line)
            vh_set_activity(ship, VH_ACTIVITY_TRAIL, why);
    }
    vh_follow_way(ship, intent);
    if (hazard)
        stop_short_of(ship, hazard, &intent->motion);
}

/* An inertial ship bears a drift round its target. Among obstacles that would only carry it into
 * one, so it stops when its quarry has. */
static void stop_with_quarry(const vh_ship *ship, vh_intent *intent)
{
    const vh_entity *foe = intent->foe;
    double slow = 0.05 * ship->handling->max_speed;
    if (ship->handling->is_naval || ship->choice->activity != VH_ACTIVITY_HEAD_ON ||
        vh_length_squared(foe->velocity) > slow * slow)
        return;
    vh_vec3 toward = vh_unit_or(vh_sub(foe->position, ship->self->position), VH_ZERO);
    intent->motion.velocity = vh_scale(toward, vh_dot(intent->motion.velocity, toward));
}

void vh_find_way(const vh_ship *ship, vh_intent *intent)
{
    vh_routing *routing = &ship->mind->routing;
    const vh_motion *motion = &intent->motion;
    if (routing->way == VH_WAY_STRAIGHT && !routing->wants_detour &&
        !vh_grid_holds(&ship->world->object_grid, VH_CATEGORY_SOLID))
        return;
    if (intent->foe && !motion->arrives)
        stop_with_quarry(ship, intent);
    if (!makes_for_goal(ship, motion)) {
        routing->must_check = !intent->foe;
        routing->wants_detour = false;
        go_straight(ship);
        return;
    }
    vh_itinerary *itinerary = vh_itinerary_of(ship);
    vh_vec3 before = itinerary && routing->way ? itinerary->goal : ship->steering->goal;
    if ((ship->mind->news & VH_NEWS_ORDER_STARTED) || routing->wants_detour ||
        has_moved_far(ship, before, motion->goal))
        start_afresh(ship);
    const vh_entity *hazard = ship->scans || routing->must_check ? check_way(ship, intent) : NULL;
    if (hazard)
        stop_short_of(ship, hazard, &intent->motion);
    if (motion->exit_speed > 0)
        intent->motion.exit_speed = vh_min(
            motion->exit_speed, ship->handling->max_speed * (255 - routing->exit_loss) / 255);
    if (itinerary && routing->way != VH_WAY_STRAIGHT) {
        itinerary->goal = motion->goal;
        fly(ship, itinerary, intent);
    }
}

void vh_ask_for_detour(const vh_ship *ship)
{
    ship->mind->routing.wants_detour = true;
}
