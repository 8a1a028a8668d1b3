/* Checks whether a ship's way is still clear, and chooses another when it is not. Routes are
 * requested here, and planned by the serial step in route_queue.c. */
#include "core/navigate/way_check.h"

#include "core/flight/handling.h"
#include "core/navigate/narrows.h"
#include "core/navigate/trail.h"

/* A goal that moves by this share of its distance is as good as a new one. */
static const double NEW_GOAL_SHARE = 0.25;

/* Beacons lie on a chaser's way if the chain is no more than this much longer than the line. */
static const double LONGEST_CHASE_DETOUR = 2;

/* A route is stale when one of its beacons has moved by so many clearances. */
static const double BEACON_DRIFT = 2;

/* A ship watches for hazards over its stopping time plus so many of its reaction times. */
static const double REACTION_TIMES = 2;

/* If there is no roomier spot, a goal may lie within this many half widths of touching, or within
 * this share of its tolerance. The second is the lesser for a hull that dwarfs its docking range.
 */
static const double TOUCHING_GAP = 0.05, TOUCHING_TOLERANCE = 0.5;

/* The most that an obstacle past the goal takes off the exit speed, in 255ths. Some speed must be
 * left, since an exit speed of zero would mean stopping at the goal. */
static const double MOST_EXIT_LOSS = 250;

/* A ship that waits for a route makes a full check on one scan in so many. Otherwise thousands in
 * the queue would cast all the way to their goals on every scan. */
enum { SCANS_PER_FULL_CHECK = 4 };

typedef struct way_check {
    const vh_ship *ship;
    const vh_intent *intent;
    vh_routing *routing;
    vh_itinerary *itinerary;
    vh_obstacles obstacles;
    vh_vec3 here;
    vh_vec3 end;             /* the goal, or the nearest spot where the hull fits */
    const vh_entity *quarry; /* the ship that it chases, if an obstacle hides that; else null */
} way_check;

static void set_way(const vh_ship *ship, uint8_t way, vh_decision_record why)
{
    ship->mind->routing.way = way;
    vh_decide(ship, VH_TOPIC_ROUTE, why);
}

void vh_go_straight(const vh_ship *ship)
{
    vh_routing *routing = &ship->mind->routing;
    routing->wants_route = routing->avoids_resting_ships = false;
    if (routing->way != VH_WAY_STRAIGHT)
        set_way(ship, VH_WAY_STRAIGHT, vh_because(VH_REASON_STRAIGHT, 0));
}

bool vh_has_moved_far(const vh_ship *ship, vh_vec3 before, vh_vec3 now)
{
    double squared = vh_length_squared(vh_sub(now, before)), extent = vh_extent(ship->self);
    return squared > extent * extent &&
           squared > NEW_GOAL_SHARE * NEW_GOAL_SHARE *
                         vh_length_squared(vh_sub(now, ship->self->position));
}

static const vh_entity *blocker_to(way_check *check, vh_vec3 to, double clearance, vh_ending ending)
{
    return vh_first_blocker(&check->obstacles, check->here, to, clearance, ending);
}

/* The first obstacle toward the goal within stopping distance. Others can wait for a later
 * check. */
static const vh_entity *hazard_ahead(way_check *check)
{
    const vh_ship *ship = check->ship;
    vh_vec3 span = vh_sub(check->intent->motion.goal, check->here);
    double top_speed = ship->handling->max_speed;
    double seconds = vh_longest_stop(ship, top_speed, ship->settings->braking_share) +
                     REACTION_TIMES * (ship->settings->scan_interval + vh_response_time(ship));
    vh_vec3 end = vh_add(check->here, vh_limit(span, vh_min(top_speed * seconds, VH_MAX_MAGNITUDE) +
                                                         vh_roomy_clearance(ship)));
    return blocker_to(check, end, vh_least_clearance(ship), VH_END_CLEAR);
}

static vh_id id_of(const vh_entity *entity)
{
    return entity ? entity->id : 0;
}

/* Beacons may lead a chaser to the start of its target's trail, rather than to the target. */
static void set_beacon_goal(way_check *check, vh_route_request *request)
{
    const vh_trail *trail =
        check->quarry ? vh_trail_of(check->ship->world, check->quarry->id) : NULL;
    double detour = check->ship->settings->beacon_detour;
    request->beacon_goal = check->end;
    if (trail && trail->taken > 0 && check->itinerary->reached_sample <= vh_oldest_sample(trail)) {
        vh_vec3 oldest = vh_trail_sample(trail, vh_oldest_sample(trail));
        /* The start of a trail that lies behind the chaser leads it nowhere. */
        if (vh_distance(oldest, check->end) < vh_distance(check->here, check->end))
            request->beacon_goal = oldest;
    }
    request->longest_chain = (check->intent->foe ? vh_min(detour, LONGEST_CHASE_DETOUR) : detour) *
                             vh_distance(check->here, request->beacon_goal);
}

static void ask_for_route(way_check *check)
{
    const vh_ship *ship = check->ship;
    vh_route_request *request = &check->itinerary->request;
    request->goal = check->end;
    request->tight = vh_tight_clearance(ship);
    request->roomy = vh_roomy_clearance(ship);
    request->ignored = check->obstacles.ignored;
    request->among_ships = check->obstacles.among_ships;
    request->means = VH_ROUTE_BY_BEACONS | VH_ROUTE_OWN_WAY;
    if ((ship->self->flags & VH_IS_BUILT) && vh_has_boxes(ship->world))
        request->means |= VH_ROUTE_IN_PLANE;
    set_beacon_goal(check, request);
    if (!check->routing->wants_route) {
        check->routing->wants_route = true;
        ship->mind->news |= VH_NEWS_ROUTE;
    }
}

static bool is_leg_clear(way_check *check, vh_route_points points, uint32_t end)
{
    const vh_route_point *point = &points.at[end];
    const vh_entity *beacon = vh_entity_in_play(check->ship->world, point->beacon);
    double clearance = vh_least_clearance(check->ship);
    if (point->beacon &&
        (!beacon || vh_distance(beacon->position, point->position) > BEACON_DRIFT * clearance))
        return false;
    return !vh_first_blocker(&check->obstacles, point[-1].position, point->position, clearance,
                             VH_END_ANYWHERE);
}

static bool is_worth_replanning(const way_check *check, bool has_goal_moved)
{
    const vh_ship *ship = check->ship;
    const vh_grid *objects = &ship->world->object_grid;
    return vh_is_due(ship, check->itinerary->planned_at + ship->settings->route_refresh) &&
           (has_goal_moved || objects->changes != check->itinerary->grid_changes ||
            objects->drift > 0);
}

static bool has_goal_moved(const way_check *check)
{
    return vh_distance(check->itinerary->planned_goal, check->end) > vh_extent(check->ship->self);
}

/* Each check tests the stretch ahead, the last leg if the goal moved, and one more leg in turn. */
static bool is_route_valid(way_check *check)
{
    vh_itinerary *itinerary = check->itinerary;
    vh_route_points points = vh_route_points_of(check->ship->world, check->routing);
    uint32_t last = points.count - 1;
    bool has_moved = has_goal_moved(check);
    if (!itinerary->leads_to_trail)
        points.at[last].position = check->end;
    itinerary->hazard = id_of(blocker_to(check, points.at[itinerary->next].position,
                                         vh_least_clearance(check->ship), VH_END_ANYWHERE));
    itinerary->checked_leg =
        itinerary->checked_leg >= itinerary->next && itinerary->checked_leg < last
            ? itinerary->checked_leg + 1
            : itinerary->next;
    return !itinerary->hazard && !is_worth_replanning(check, has_moved) &&
           !vh_has_moved_far(check->ship, itinerary->planned_goal, check->end) &&
           is_leg_clear(check, points, itinerary->checked_leg) &&
           (!has_moved || itinerary->next == last || is_leg_clear(check, points, last));
}

/* Ends the way at the target, or as near to the goal as the hull fits. False if it fits nowhere. */
static bool find_end(way_check *check)
{
    const vh_ship *ship = check->ship;
    const vh_motion *motion = &check->intent->motion;
    double clearance = vh_tight_clearance(ship),
           touching = vh_extent(ship->self) + TOUCHING_GAP * vh_half_width(ship->self);
    check->end = check->quarry ? check->quarry->position : motion->goal;
    if (motion->must_arrive) {
        touching = vh_min(touching, vh_extent(ship->self) + TOUCHING_TOLERANCE * motion->tolerance);
        return vh_find_free_spot(&check->obstacles, check->here, &check->end, clearance, touching,
                                 motion->tolerance);
    }
    /* A course that only leads through an obstacle goes on from its far side. */
    if (!motion->arrives && !check->intent->foe &&
        vh_least_gap(&check->obstacles, check->end, check->end, clearance) < clearance) {
        const vh_entity *blocker = vh_entity_of(ship->world, check->itinerary->blocker);
        double depth = vh_is_box(blocker) ? vh_half_width(blocker) : vh_extent(blocker);
        check->end = vh_add_scaled(check->end, vh_unit_or(motion->velocity, VH_ZERO),
                                   2 * (depth + clearance));
    }
    return vh_find_free_spot(&check->obstacles, check->here, &check->end, clearance, touching,
                             VH_ENDLESS);
}

static const vh_entity *hidden_target(way_check *check)
{
    const vh_intent *intent = check->intent;
    bool chases = intent->foe && intent->engagement == VH_ENGAGE_CHASE &&
                  (intent->foe->flags & VH_IS_SHIP) && !check->ship->mind->is_clearing_line;
    return chases && blocker_to(check, intent->foe->position, vh_tight_clearance(check->ship),
                                VH_END_ANYWHERE)
               ? intent->foe
               : NULL;
}

static bool try_trail(way_check *check)
{
    vh_itinerary *itinerary = check->itinerary;
    if (itinerary->quarry != id_of(check->quarry))
        itinerary->aimed_sample = itinerary->reached_sample = 0;
    itinerary->quarry = id_of(check->quarry);
    /* A planned route is completed, or the ship would go back to where the trail failed. */
    bool is_on_planned_route = check->routing->way == VH_WAY_ROUTE && !itinerary->leads_to_trail;
    if (!check->quarry || !check->ship->settings->follow_trails || is_on_planned_route ||
        check->routing->avoids_resting_ships ||
        !vh_take_trail(check->ship, &check->obstacles, check->quarry))
        return false;
    const vh_trail *trail = vh_trail_of(check->ship->world, itinerary->quarry);
    vh_decision_record why = vh_because_of(VH_REASON_BY_TRAIL, itinerary->blocker,
                                           trail->taken - vh_oldest_sample(trail), 0);
    why.other = itinerary->quarry;
    check->routing->wants_route = false;
    set_way(check->ship, VH_WAY_TRAIL, why);
    return true;
}

/* The clearance that the straight way must have. A traveller wants room; a ship in a fight only
 * wants to get there. It needs less to stay straight than to go straight again, against
 * dithering. */
static double clearance_for_straight(const vh_ship *ship, const vh_intent *intent)
{
    if (!intent->foe)
        return vh_roomy_clearance(ship);
    return ship->mind->routing.way == VH_WAY_STRAIGHT ? vh_least_clearance(ship)
                                                      : vh_tight_clearance(ship);
}

static void choose_way(way_check *check, double clearance)
{
    const vh_ship *ship = check->ship;
    vh_itinerary *itinerary = check->itinerary;
    uint8_t way = check->routing->way;
    if (way == VH_WAY_ROUTE) {
        if (!is_route_valid(check))
            ask_for_route(check);
        return;
    }
    if (!blocker_to(check, check->end, way == VH_WAY_DIRECT ? vh_least_clearance(ship) : clearance,
                    VH_END_ANYWHERE)) {
        if (way != VH_WAY_DIRECT || has_goal_moved(check)) {
            vh_set_single_leg(ship, &check->obstacles, check->end, check->end);
            itinerary->planned_goal = check->end;
        }
        check->routing->wants_route = false;
        set_way(ship, VH_WAY_DIRECT, vh_because(VH_REASON_STRAIGHT, 0));
        return;
    }
    itinerary->hazard = id_of(hazard_ahead(check));
    if (way == VH_WAY_NONE && !is_worth_replanning(check, has_goal_moved(check)))
        return;
    /* Most routes come in the same tick, so only a longer wait is reported. */
    if (way != VH_WAY_NONE && check->routing->wants_route)
        vh_decide(ship, VH_TOPIC_ROUTE, vh_because(VH_REASON_AWAITING_ROUTE, itinerary->blocker));
    if (way != VH_WAY_NONE)
        check->routing->way = VH_WAY_AWAITED;
    ask_for_route(check);
}

/* The long hull that hides a chaser's target, or null. The chaser needs a route round that hull,
 * on whichever side of it its goal lies. */
static const vh_entity *barrier_to_target(const vh_ship *ship, const vh_intent *intent,
                                          vh_obstacles all)
{
    if (intent->engagement != VH_ENGAGE_CHASE || !intent->foe || !all.among_ships)
        return NULL;
    all.ignored = intent->foe->id;
    const vh_entity *blocker =
        vh_first_blocker(&all, ship->self->position, intent->foe->position, 0, VH_END_ANYWHERE);
    return blocker && (blocker->flags & VH_IS_SHIP) &&
                   vh_is_barrier(ship->world, ship->self, blocker)
               ? blocker
               : NULL;
}

static vh_obstacles obstacles_for(const vh_ship *ship, const vh_intent *intent)
{
    const vh_entity *foe = intent->foe;
    bool is_goal = foe && vh_gap_to(ship->world, intent->motion.goal, foe) < 0;
    vh_routing *routing = &ship->mind->routing;
    vh_obstacles objects = {ship->world, &ship->world->object_grid, is_goal ? foe->id : 0, 0, 0};
    if (!routing->avoids_resting_ships)
        return objects;
    /* No detour leads to a goal on which a ship lies. */
    vh_obstacles all = objects;
    vh_vec3 goal = intent->motion.goal;
    all.among_ships = ship->self->id;
    routing->avoids_resting_ships = vh_least_gap(&all, goal, goal, vh_extent(ship->self)) >=
                                        vh_least_gap(&objects, goal, goal, vh_extent(ship->self)) ||
                                    barrier_to_target(ship, intent, all);
    return routing->avoids_resting_ships ? all : objects;
}

/* A ship that is to pass through its goal must be able to stop short of what lies behind it. */
static void limit_exit_speed(way_check *check)
{
    const vh_ship *ship = check->ship;
    vh_vec3 goal = check->intent->motion.goal,
            onward = vh_unit_or(vh_sub(goal, check->here), VH_ZERO);
    double top_speed = ship->handling->max_speed, clearance = vh_least_clearance(ship);
    double stopping = vh_length(vh_stopping_offset(ship, vh_scale(onward, top_speed)));
    const vh_entity *behind = vh_first_blocker(
        &check->obstacles, goal, vh_add_scaled(goal, onward, stopping), clearance, VH_END_CLEAR);
    double speed =
        behind
            ? vh_approach_speed(ship, vh_max(0, vh_gap_to(ship->world, goal, behind) - clearance))
            : top_speed;
    check->routing->exit_loss =
        (uint8_t)vh_clamp(UINT8_MAX * (1 - speed / top_speed), 0, MOST_EXIT_LOSS);
}

/* A ship completes a chain of beacons, even when its goal comes into sight. */
static bool keeps_to_beacons(const way_check *check)
{
    vh_route_points points = vh_route_points_of(check->ship->world, check->routing);
    return !check->intent->foe && check->routing->way == VH_WAY_ROUTE &&
           points.at[check->itinerary->next].beacon;
}

static bool only_watches_ahead(const way_check *check)
{
    const vh_routing *routing = check->routing;
    return routing->way == VH_WAY_AWAITED && routing->wants_route && !routing->must_check &&
           check->itinerary && !check->intent->foe &&
           vh_tick_hash(check->ship) % SCANS_PER_FULL_CHECK != 0;
}

const vh_entity *vh_check_way(const vh_ship *ship, const vh_intent *intent)
{
    const vh_motion *motion = &intent->motion;
    way_check check = {ship,
                       intent,
                       &ship->mind->routing,
                       vh_itinerary_of(ship),
                       obstacles_for(ship, intent),
                       ship->self->position,
                       motion->goal,
                       NULL};
    if (only_watches_ahead(&check)) {
        check.itinerary->hazard = id_of(hazard_ahead(&check));
        return NULL;
    }
    double clearance = clearance_for_straight(ship, intent);
    const vh_entity *blocker = blocker_to(&check, motion->goal, clearance, VH_END_CLEAR);
    if (!blocker && !ship->mind->is_clearing_line)
        blocker = barrier_to_target(ship, intent, check.obstacles);
    check.routing->must_check = false;
    if (motion->exit_speed > 0)
        limit_exit_speed(&check);
    if (!blocker && !keeps_to_beacons(&check) &&
        (intent->foe || vh_can_turn_to(ship, &check.obstacles, motion->goal, motion->cruise))) {
        vh_go_straight(ship);
        return NULL;
    }
    if (!check.itinerary) {
        ship->mind->news |= VH_NEWS_ROUTE;
        check.routing->way = VH_WAY_AWAITED;
        check.routing->must_check = true;
        return blocker ? blocker_to(&check, motion->goal, vh_least_clearance(ship), VH_END_CLEAR)
                       : NULL;
    }
    check.itinerary->hazard = 0;
    vh_measure_room_ahead(ship, &check.obstacles);
    if (blocker || check.routing->way != VH_WAY_ROUTE)
        check.itinerary->blocker = id_of(blocker);
    check.quarry = hidden_target(&check);
    if (try_trail(&check))
        return NULL;
    if (blocker && !find_end(&check)) {
        check.itinerary->hazard = blocker->id;
        set_way(ship, VH_WAY_NONE, vh_because(VH_REASON_NO_WAY, blocker->id));
        return NULL;
    }
    check.itinerary->shift = vh_sub(check.end, motion->goal);
    choose_way(&check, clearance);
    if (!check.itinerary->hazard && vh_has_boxes(ship->world))
        check.itinerary->hazard = id_of(vh_oncoming_in_narrows(ship));
    return NULL;
}
