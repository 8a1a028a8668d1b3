/* Frees a ship that traffic holds up. It first plans a detour and creeps on, then backs off, and in
 * the end fails its order. */
#include "core/navigate/stuck.h"

#include "core/navigate/routing.h"
#include "core/orders/orders.h"
#include "core/world/spatial_index.h"

/* After this many remedies without progress, the ship gives up. */
enum { MOST_TRIES = 8 };

/* Beyond `stuck_time`, a ship is allowed the time to turn round (at most so many horizons), and to
 * fly so many extents at a share of its top speed. So a slow ship is not taken for a stuck one. */
static const double MOST_TURN_HORIZONS = 2, PATIENCE_EXTENTS = 4, PATIENCE_SPEED = 0.5;

/* Only a ship within so many extents can be what holds this one up. */
static const double BLAME_EXTENTS = 4;

/* The chance of backing off. Mostly the ship with the higher id does, but not always, since that
 * may be the one that has no room. Each try backs off for longer, by this share of the patience. */
static const double HIGHER_ID_CHANCE = 0.8, LOWER_ID_CHANCE = 0.15, BACK_OFF_TIME = 0.5;

/* Progress is getting so many extents nearer to the goal, or moving much further in any direction,
 * since a detour may lead a long way off before it gets any nearer. */
static const double PROGRESS_EXTENTS = 3, DETOUR_EXTENTS = 40;

/* Time counts at this rate in a crowd, which clears by itself, and while the way is briefly
 * clear. */
static const double SLOW_TIMER_RATE = 0.2;

/* Shares of top speed. Pressing on is slow, so that ships at rest have time to make room, and the
 * helm must then be exact. */
static const double BACK_OFF_SPEED = 0.3, PRESS_ON_SPEED = 0.15, VELOCITY_SLACK = 0.01;

static double patience_of(const vh_neighbourhood *nearby)
{
    const vh_ship *ship = nearby->ship;
    return ship->settings->stuck_time +
           vh_min(vh_turn_time(ship, VH_PI), MOST_TURN_HORIZONS * nearby->horizon) +
           vh_ratio(PATIENCE_EXTENTS * vh_extent(ship->self),
                    PATIENCE_SPEED * ship->handling->max_speed);
}

static void reset_stuck_timer(const vh_ship *ship)
{
    ship->memory->traffic.held_at = ship->self->position;
    ship->memory->traffic.held_for = 0;
    ship->memory->traffic.times_stuck = 0;
    ship->mind->avoidance.remedy = VH_NOT_STUCK;
    ship->mind->avoidance.is_timing_stuck = false;
}

/* In a narrow place a ship also avoids the walls, but it is the ship beside it that holds it up. */
static vh_id ship_to_blame(const vh_neighbourhood *nearby, vh_id in_the_way)
{
    double least = BLAME_EXTENTS * vh_extent(nearby->ship->self);
    for (uint32_t i = 0; i < nearby->count; i++) {
        const vh_neighbour *other = &nearby->neighbours[i];
        if ((other->entity->flags & VH_IS_SHIP) && other->gap < least) {
            least = other->gap;
            in_the_way = other->entity->id;
        }
    }
    return in_the_way;
}

/* The first remedy is always a detour. After that, one of the two ships has to make room. */
static void try_remedy(const vh_neighbourhood *nearby, vh_id in_the_way)
{
    in_the_way = ship_to_blame(nearby, in_the_way);
    const vh_ship *ship = nearby->ship;
    vh_avoidance *avoidance = &ship->mind->avoidance;
    vh_traffic *traffic = &ship->memory->traffic;
    double chance = ship->self->id > in_the_way ? HIGHER_ID_CHANCE : LOWER_ID_CHANCE,
           patience = patience_of(nearby);
    const vh_entity *other = vh_entity_in_play(ship->world, in_the_way);
    bool can_move = other && !vh_never_avoids(ship->world, other);
    bool backs_off = traffic->times_stuck > 0 && can_move && vh_draw_random(ship) < chance;
    traffic->times_stuck++;
    avoidance->remedy = backs_off ? VH_BACKS_OFF : VH_PRESSES_ON;
    traffic->remedy_until =
        ship->now + patience * (backs_off ? BACK_OFF_TIME * traffic->times_stuck : 1);
    traffic->held_for = 0;
    if (!backs_off)
        vh_ask_for_detour(ship);
    vh_decide_anew(ship, VH_TOPIC_COURSE,
                   vh_because_of(backs_off ? VH_REASON_BACKING_OFF : VH_REASON_PRESSING_ON,
                                 in_the_way, patience * traffic->times_stuck, 0));
}

static bool has_made_headway(const vh_ship *ship, vh_vec3 destination)
{
    vh_vec3 held_at = ship->memory->traffic.held_at, here = ship->self->position;
    double extent = vh_extent(ship->self);
    return vh_distance(here, destination) <
               vh_distance(held_at, destination) - PROGRESS_EXTENTS * extent ||
           vh_distance(here, held_at) > DETOUR_EXTENTS * extent;
}

void vh_watch_headway(const vh_neighbourhood *nearby, vh_destination destination, vh_id in_the_way)
{
    const vh_ship *ship = nearby->ship;
    vh_avoidance *avoidance = &ship->mind->avoidance;
    vh_traffic *traffic = &ship->memory->traffic;
    bool is_trying = ship->settings->stuck_time > 0 &&
                     vh_distance(ship->self->position, destination.place) > destination.tolerance;
    if (!is_trying || (ship->mind->news & VH_NEWS_ORDER_STARTED) || !avoidance->is_timing_stuck ||
        has_made_headway(ship, destination.place))
        reset_stuck_timer(ship);
    if (avoidance->remedy != VH_NOT_STUCK && vh_is_due(ship, traffic->remedy_until))
        avoidance->remedy = VH_NOT_STUCK;
    avoidance->is_timing_stuck |= is_trying && in_the_way;
    if (!avoidance->is_timing_stuck || avoidance->remedy == VH_BACKS_OFF)
        return;
    double share = in_the_way && vh_is_due(ship, traffic->crowded_until) ? 1 : SLOW_TIMER_RATE;
    traffic->held_for += (float)(share * (avoidance->next_check - ship->now));
    if (!in_the_way || traffic->held_for < patience_of(nearby))
        return;
    if (traffic->times_stuck < MOST_TRIES) {
        try_remedy(nearby, in_the_way);
        return;
    }
    if (nearby->intent->motion.must_arrive)
        vh_report_no_route(ship);
    reset_stuck_timer(ship);
}

void vh_get_free(const vh_ship *ship, vh_course *course)
{
    double speed = vh_length(course->velocity), top_speed = ship->handling->max_speed;
    vh_vec3 direction = vh_unit_or(course->velocity, ship->attitude->forward);
    if (ship->mind->avoidance.remedy == VH_BACKS_OFF)
        course->velocity = vh_scale(direction, -BACK_OFF_SPEED * top_speed);
    else
        course->velocity =
            vh_scale(direction,
                     vh_min(speed, vh_max(PRESS_ON_SPEED * top_speed,
                                          vh_extent(ship->self) / vh_avoidance_horizon(ship, 0))));
    course->slack = vh_min(course->slack, VELOCITY_SLACK * top_speed);
}
