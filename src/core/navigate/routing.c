/* A ship's routing in each tick. It checks its way on its scans, and at once when its goal is new.
 * In between it only flies the way that it has chosen. */
#include "core/navigate/routing.h"

#include "core/flight/handling.h"
#include "core/navigate/follow.h"
#include "core/navigate/narrows.h"
#include "core/navigate/wall_fight.h"
#include "core/navigate/way_check.h"
#include "core/orders/orders.h"

/* A velocity leads to the goal if it points within 60 degrees of it. This is the squared cosine. */
static const double TOWARD_GOAL = 0.25;

/* The error of velocity that the helm may leave while stopping short, as a share of the speed. */
static const double VELOCITY_SLACK = 0.1;

/* A target below this share of the ship's top speed counts as stopped. */
static const double STOPPED_SHARE = 0.05;

/* A motion that is only a velocity may be a circling or a retreat, and not a way to its goal. */
static bool makes_for_goal(const vh_ship *ship, const vh_motion *motion)
{
    if (motion->arrives)
        return true;
    vh_vec3 offset = vh_sub(motion->goal, ship->self->position);
    double along = vh_dot(offset, motion->velocity), squared = vh_length_squared(offset);
    return along > 0 && squared > motion->tolerance * motion->tolerance &&
           along * along > TOWARD_GOAL * squared * vh_length_squared(motion->velocity);
}

static void stop_short_of(const vh_ship *ship, const vh_entity *hazard, vh_motion *motion)
{
    double gap = vh_range_to(ship, hazard) - vh_roomy_clearance(ship);
    if ((hazard->flags & VH_IS_SHIP) && vh_has_boxes(ship->world))
        gap = vh_room_before_meeting(ship, hazard);
    motion->cruise = vh_min(motion->cruise, vh_approach_speed(ship, vh_max(gap, 0)));
    motion->slack = vh_min(motion->slack, VELOCITY_SLACK * motion->cruise);
}

static void discard_way(const vh_ship *ship)
{
    vh_routing *routing = &ship->mind->routing;
    routing->must_check = true;
    routing->wants_route = false;
    routing->avoids_resting_ships = routing->wants_detour;
    routing->wants_detour = false;
    if (routing->way != VH_WAY_STRAIGHT)
        routing->way = VH_WAY_AWAITED;
}

static void fly_itinerary(const vh_ship *ship, const vh_itinerary *itinerary, vh_intent *intent)
{
    uint8_t way = ship->mind->routing.way;
    const vh_entity *hazard = vh_entity_in_play(ship->world, itinerary->hazard);
    if (way == VH_WAY_NONE && intent->motion.must_arrive)
        vh_report_no_route(ship);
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

/* An inertial ship normally lets itself drift round its target. Among obstacles that would carry it
 * into one, so it cancels the drift when its target has stopped. */
static void stop_with_target(const vh_ship *ship, vh_intent *intent)
{
    const vh_entity *foe = intent->foe;
    double slow = STOPPED_SHARE * ship->handling->max_speed;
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
    bool needs_no_route = vh_has_boxes(ship->world) && vh_fight_among_walls(ship, intent);
    if (intent->foe && !motion->arrives)
        stop_with_target(ship, intent);
    if (needs_no_route || !makes_for_goal(ship, motion)) {
        routing->must_check = !intent->foe;
        routing->wants_detour = false;
        vh_go_straight(ship);
        return;
    }
    vh_itinerary *itinerary = vh_itinerary_of(ship);
    vh_vec3 before = itinerary && routing->way ? itinerary->goal : ship->steering->goal;
    if ((ship->mind->news & VH_NEWS_ORDER_STARTED) || routing->wants_detour ||
        vh_has_moved_far(ship, before, motion->goal))
        discard_way(ship);
    const vh_entity *hazard =
        ship->scans || routing->must_check ? vh_check_way(ship, intent) : NULL;
    if (hazard)
        stop_short_of(ship, hazard, &intent->motion);
    if (motion->exit_speed > 0)
        intent->motion.exit_speed =
            vh_min(motion->exit_speed,
                   ship->handling->max_speed * (UINT8_MAX - routing->exit_loss) / UINT8_MAX);
    if (itinerary && routing->way != VH_WAY_STRAIGHT) {
        itinerary->goal = motion->goal;
        fly_itinerary(ship, itinerary, intent);
    }
}

void vh_ask_for_detour(const vh_ship *ship)
{
    ship->mind->routing.wants_detour = true;
}

/* No route leads to a goal that lies on the hull, but a chaser's route leads to its target. */
static bool must_go_round(const vh_ship *ship, const vh_intent *intent, const vh_entity *hull)
{
    const vh_world *world = ship->world;
    vh_vec3 here = ship->self->position, goal = intent->motion.goal;
    bool chases = intent->engagement == VH_ENGAGE_CHASE && intent->foe;
    if (chases && !ship->mind->is_clearing_line &&
        vh_gap_along(world, here, vh_sub(intent->foe->position, here), hull) < 0)
        return true;
    return vh_gap_along(world, here, vh_sub(goal, here), hull) < vh_half_width(ship->self) &&
           (chases || vh_gap_to(world, goal, hull) >= vh_extent(ship->self));
}

void vh_watch_for_barriers(const vh_neighbourhood *nearby)
{
    const vh_ship *ship = nearby->ship;
    const vh_intent *intent = nearby->intent;
    for (uint32_t i = 0; i < nearby->count; i++) {
        const vh_entity *other = nearby->neighbours[i].entity;
        if (!vh_is_round(other) && !vh_is_box(other) && other != intent->foe &&
            !ship->mind->routing.avoids_resting_ships &&
            vh_is_barrier(ship->world, ship->self, other) &&
            makes_for_goal(ship, &intent->motion) && must_go_round(ship, intent, other))
            vh_ask_for_detour(ship);
    }
}
