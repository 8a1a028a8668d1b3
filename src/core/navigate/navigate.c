/* Three layers, each with a shorter sight than the last: a route, the rules of the road, a dodge.
 */
#include "core/navigate/navigate.h"

#include "core/flight/arrival.h"
#include "core/navigate/look.h"
#include "core/navigate/way.h"
#include "core/orders/conduct.h"
#include "core/orders/orders.h"

/* Looks in each horizon; twice as many while something is in the way. */
enum { LOOKS = 8 };

/* A ship that looks seldom also looks when it has changed its mind. */
static bool should_look(const vh_ship *ship, const vh_course *course)
{
    const vh_pilot *pilot = &ship->mind->pilot;
    if (vh_is_due(ship, pilot->next_look) || (ship->mind->news & VH_NEWS_ORDER_STARTED))
        return true;
    if (ship->handling->agility == VH_NIMBLE)
        return false;
    vh_vec3 before = vh_vec(pilot->looked_along[0], pilot->looked_along[1], pilot->looked_along[2]);
    double most = 0.25 * ship->handling->max_speed;
    return vh_length_squared(vh_sub(course->velocity, before)) > most * most;
}

/* The time in which its own engine could take it a good part of the way to the nearest hull. */
static double time_to_lurch(const vh_look *look)
{
    double gap = VH_ENDLESS;
    for (uint32_t i = 0; i < look->count; i++)
        if (look->neighbours[i].is_dodged && look->neighbours[i].gap > 0)
            gap = vh_min(gap, look->neighbours[i].gap);
    return 0.4 * sqrt(gap / (look->ship->handling->acceleration + look->ship->handling->strafe));
}

static void time_next_look(const vh_look *look, const vh_course *wanted)
{
    const vh_ship *ship = look->ship;
    vh_pilot *pilot = &ship->mind->pilot;
    /* The jitter spreads a fleet's looks over the ticks, and keeps two ships from mirroring. */
    double share = (pilot->is_dodging || pilot->is_giving_way ? 0.5 : 1) *
                   (0.75 + 0.5 * vh_turn_of(ship) / UINT32_MAX);
    double interval = look->horizon / LOOKS;
    /* In a throng something is always near, and thousands would look in every tick. */
    bool is_thronged = vh_is_thronged(ship->mind->crowding);
    if (look->count > 0 && !vh_is_zero(wanted->velocity) && !is_thronged)
        interval = vh_clamp(time_to_lurch(look), interval / 4, interval);
    pilot->next_look = ship->now + vh_max(ship->dt, share * interval);
    pilot->looked_along[0] = (float)wanted->velocity.x;
    pilot->looked_along[1] = (float)wanted->velocity.y;
    pilot->looked_along[2] = (float)wanted->velocity.z;
}

static void reshape(const vh_ship *ship, vh_course *course)
{
    if (ship->mind->pilot.remedy != VH_UNSTUCK)
        vh_get_free(ship, course);
    if (ship->mind->pilot.is_giving_way)
        vh_give_way(ship, course);
}

static void take_a_look(const vh_ship *ship, const vh_intent *intent, const vh_course *wanted,
                        vh_destination destination)
{
    vh_pilot *pilot = &ship->mind->pilot;
    vh_course course = *wanted;
    vh_look look;
    uint32_t remedy = pilot->remedy;
    vh_look_round(ship, intent, wanted, &look);
    vh_verdict why = vh_consider_giving_way(&look, wanted), dodge = vh_because(VH_REASON_NONE, 0);
    reshape(ship, &course);
    if (look.count > 0 && ship->settings->dodge)
        dodge = vh_consider_dodging(&look, &course);
    pilot->is_dodging = dodge.reason != VH_REASON_NONE;
    if (pilot->is_dodging && !(ship->mind->news & VH_NEWS_GAVE_WAY))
        why = dodge;
    time_next_look(&look, wanted);
    bool is_held = pilot->is_dodging || pilot->is_giving_way;
    if (pilot->remedy == VH_UNSTUCK)
        vh_decide(ship, VH_TOPIC_COURSE, why.reason ? why : vh_because(VH_REASON_WAY_CLEAR, 0));
    if (is_held || pilot->is_watching_headway)
        vh_watch_headway(&look, destination, is_held ? why.subject : 0);
    if (pilot->remedy != remedy)
        pilot->next_look = ship->now;
}

/* A built ship cannot leave its plane, so it makes for the point of that which is nearest. */
static void keep_to_plane(const vh_ship *ship, vh_motion *motion)
{
    double height = motion->goal.z - ship->self->position.z;
    if (motion->must_arrive &&
        fabs(height) > motion->tolerance + (motion->alongside ? ship->self->radius : 0))
        vh_end_order(ship, VH_OUTCOME_FAILED, VH_REASON_NO_ROUTE);
    motion->goal.z = ship->self->position.z;
    motion->velocity.z = 0;
}

void vh_navigate(const vh_ship *ship, vh_intent *intent, vh_course *course)
{
    bool avoids = ship->settings->avoid_collisions && ship->handling->can_move &&
                  !(ship->self->flags & VH_IS_DOCKED);
    if (ship->self->flags & VH_IS_BUILT)
        keep_to_plane(ship, &intent->motion);
    vh_destination destination = {intent->motion.goal,
                                  intent->motion.arrives ? intent->motion.tolerance : VH_ENDLESS};
    if (avoids)
        vh_find_way(ship, intent);
    *course = vh_course_for(ship, &intent->motion);
    if (intent->shuns_stations)
        vh_shun_stations(ship, intent, course);
    ship->steering->goal = intent->motion.goal;
    if (!avoids) {
        ship->mind->pilot = (vh_pilot){.next_look = 0};
        return;
    }
    if (should_look(ship, course))
        take_a_look(ship, intent, course, destination);
    reshape(ship, course);
    if (ship->mind->pilot.is_dodging)
        vh_dodge(ship, course);
}
