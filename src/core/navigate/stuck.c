/* Noticing that traffic has held a ship up for too long, and getting it free. */
#include "core/navigate/neighbours.h"
#include "core/navigate/routing.h"
#include "core/orders/execute.h"
#include "core/world/spatial_index.h"

/* After this many remedies without headway, there is no way. */
enum { MOST_TRIES = 8 };

static double patience_of(const vh_neighbourhood *nearby)
{
    const vh_ship *ship = nearby->ship;
    return ship->settings->stuck_time + vh_min(vh_turn_time(ship, VH_PI), 2 * nearby->horizon) +
           vh_ratio(4 * vh_extent(ship->self), 0.5 * ship->handling->max_speed);
}

static void start_afresh(const vh_ship *ship)
{
    ship->memory->traffic.held_at = ship->self->position;
    ship->memory->traffic.held_for = 0;
    ship->memory->traffic.times_stuck = 0;
    ship->mind->avoidance.remedy = VH_UNSTUCK;
    ship->mind->avoidance.is_watching_headway = false;
}

/* In a narrow place a ship dodges the walls too, but it is the ship beside it that holds it up. */
static vh_id ship_to_blame(const vh_neighbourhood *nearby, vh_id in_the_way)
{
    double least = 4 * vh_extent(nearby->ship->self);
    for (uint32_t i = 0; i < nearby->count; i++) {
        const vh_neighbour *other = &nearby->neighbours[i];
        if ((other->entity->flags & VH_IS_SHIP) && other->gap < least) {
            least = other->gap;
            in_the_way = other->entity->id;
        }
    }
    return in_the_way;
}

/* First it looks for another way and edges on. After that one of two ships has to make room: mostly
 * the younger, but not always, since that may be the one that cannot. */
static void try_remedy(const vh_neighbourhood *nearby, vh_id in_the_way)
{
    in_the_way = ship_to_blame(nearby, in_the_way);
    const vh_ship *ship = nearby->ship;
    vh_avoidance *avoidance = &ship->mind->avoidance;
    vh_traffic *traffic = &ship->memory->traffic;
    double chance = ship->self->id > in_the_way ? 0.8 : 0.15, patience = patience_of(nearby);
    const vh_entity *other = vh_entity_in_play(ship->world, in_the_way);
    bool can_move = other && (other->flags & VH_IS_SHIP) &&
                    vh_agility_of(ship->world, other) != VH_NOT_AVOIDING;
    bool backs_off = traffic->times_stuck > 0 && can_move && vh_draw_random(ship) < chance;
    traffic->times_stuck++;
    avoidance->remedy = backs_off ? VH_BACKS_OFF : VH_PRESSES_ON;
    traffic->remedy_until = ship->now + patience * (backs_off ? 0.5 * traffic->times_stuck : 1);
    traffic->held_for = 0;
    if (!backs_off)
        vh_ask_for_detour(ship);
    vh_decide_anew(ship, VH_TOPIC_COURSE,
                   vh_because_of(backs_off ? VH_REASON_BACKING_OFF : VH_REASON_PRESSING_ON,
                                 in_the_way, patience * traffic->times_stuck, 0));
}

/* A detour may lead a long way from the goal before it gets any nearer. */
static bool has_made_headway(const vh_ship *ship, vh_vec3 destination)
{
    vh_vec3 held_at = ship->memory->traffic.held_at, here = ship->self->position;
    double size = vh_extent(ship->self);
    return vh_distance(here, destination) < vh_distance(held_at, destination) - 3 * size ||
           vh_distance(here, held_at) > 40 * size;
}

void vh_watch_headway(const vh_neighbourhood *nearby, vh_destination destination, vh_id in_the_way)
{
    const vh_ship *ship = nearby->ship;
    vh_avoidance *avoidance = &ship->mind->avoidance;
    vh_traffic *traffic = &ship->memory->traffic;
    bool is_trying = ship->settings->stuck_time > 0 &&
                     vh_distance(ship->self->position, destination.place) > destination.tolerance;
    if (!is_trying || (ship->mind->news & VH_NEWS_ORDER_STARTED) ||
        !avoidance->is_watching_headway || has_made_headway(ship, destination.place))
        start_afresh(ship);
    if (avoidance->remedy != VH_UNSTUCK && vh_is_due(ship, traffic->remedy_until))
        avoidance->remedy = VH_UNSTUCK;
    avoidance->is_watching_headway |= is_trying && in_the_way;
    if (!avoidance->is_watching_headway || avoidance->remedy == VH_BACKS_OFF)
        return;
    /* A crowd is slow but clears by itself, and a way that is clear just now may stay so. */
    double share = in_the_way && vh_is_due(ship, traffic->crowded_until) ? 1 : 0.2;
    traffic->held_for += (float)(share * (avoidance->next_check - ship->now));
    if (!in_the_way || traffic->held_for < patience_of(nearby))
        return;
    if (traffic->times_stuck < MOST_TRIES) {
        try_remedy(nearby, in_the_way);
        return;
    }
    if (nearby->intent->motion.must_arrive)
        vh_end_order(ship, VH_OUTCOME_FAILED, VH_REASON_NO_ROUTE);
    start_afresh(ship);
}

/* Pressing on is slow, so that those at rest have time to make room. */
void vh_get_free(const vh_ship *ship, vh_course *course)
{
    double speed = vh_length(course->velocity), top = ship->handling->max_speed;
    vh_vec3 way = vh_unit_or(course->velocity, ship->attitude->forward);
    if (ship->mind->avoidance.remedy == VH_BACKS_OFF)
        course->velocity = vh_scale(way, -0.3 * top);
    else
        course->velocity =
            vh_scale(way, vh_min(speed, vh_max(0.15 * top, vh_extent(ship->self) /
                                                               vh_avoidance_horizon(ship, 0))));
    course->slack = vh_min(course->slack, 0.01 * top);
}
