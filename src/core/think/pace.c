/* Schedules each ship's decisions and the runs of its helm, in whole ticks. */
#include "core/think/pace.h"

/* The helm's answer stands for at most this many of its response times. It aims for where the ship
 * should be by then, so a steady turn or burn is flown as well as by an answer in every tick. */
static const double HELD_RESPONSES = 2;

/* The most seconds between the decisions of a ship in traffic. Any longer, and ships that dodge
 * each other in a crowded fight begin to collide. */
static const double ALERT_INTERVAL = 0.1;

/* A dodge that needs its next check within this share of that interval cannot wait for it. */
static const double CLOSE_CALL = 0.35;

/* A basic pilot that has a lock puts each scan off by this many of its think intervals, but by no
 * more than its scan_interval. */
static const double SCAN_DELAY = 2.5;

bool vh_reserve_paces(vh_world *world)
{
    vh_pacing *pacing = &world->pacing;
    uint32_t known = pacing->paces.count, slots = vh_slot_count(world);
    if (!world->has_think_intervals && pacing->points_of_interest.count == 0 &&
        world->settings.think_budget == 0) {
        pacing->paces.count = pacing->alarms.count = 0;
        return true;
    }
    if (!VH_RESERVE(&world->allocator, pacing->paces, world->entities.capacity) ||
        !VH_RESERVE(&world->allocator, pacing->alarms, world->entities.capacity))
        return false;
    for (uint32_t slot = known; slot < slots; slot++) {
        pacing->paces.at[slot] = (vh_pace){.decided_at = vh_max(0, world->time - world->last_dt),
                                           .foe = VH_NO_INDEX,
                                           .side_target = VH_NO_INDEX,
                                           .target = VH_NO_INDEX,
                                           .most_acceleration = (float)VH_ENDLESS};
        pacing->alarms.at[slot].time = 0;
    }
    pacing->paces.count = pacing->alarms.count = slots;
    return true;
}

double vh_think_interval_at(const vh_world *world, const vh_settings *settings, vh_vec3 position)
{
    const vh_pacing *pacing = &world->pacing;
    if (pacing->points_of_interest.count == 0)
        return settings->think_interval;
    double squared = VH_ENDLESS;
    for (uint32_t i = 0; i < pacing->points_of_interest.count; i++)
        squared =
            vh_min(squared,
                   vh_length_squared(vh_sub(pacing->points_of_interest.at[i].position, position)));
    double beyond = sqrt(squared) - settings->near_think_distance;
    if (beyond <= 0)
        return settings->think_interval;
    double span = settings->far_think_distance - settings->near_think_distance;
    return vh_lerp(settings->think_interval,
                   vh_max(settings->think_interval, settings->far_think_interval),
                   beyond >= span ? 1 : beyond / span);
}

/* The nearest whole number of ticks, and at least one, in seconds. */
static double in_whole_ticks(const vh_world *world, double seconds)
{
    return vh_max(1, floor(seconds / world->last_dt + 0.5)) * world->last_dt;
}

static double budget_wait(const vh_world *world)
{
    return world->pacing.ticks_waited * world->last_dt;
}

/* A built ship, and a hull that takes time to spin up, need the helm in every tick. */
static double longest_hold(const vh_ship *ship)
{
    bool spins_up = ship->handling->turn_acceleration < VH_ENDLESS ||
                    ship->mind->helm.turn_lag > 0 || (ship->self->flags & VH_IS_BUILT);
    return spins_up ? 0 : HELD_RESPONSES * ship->settings->helm_response;
}

/* A player's ship follows the player in every tick. Under gravity or drag, the course serves for
 * only one answer of the helm. */
static double decision_step(const vh_ship *ship)
{
    const vh_world *world = ship->world;
    if (ship->self->flags & VH_HOST_STEERS)
        return world->last_dt;
    double interval = vh_think_interval_at(world, ship->settings, ship->self->position);
    if (vh_pace_of(ship)->is_in_traffic)
        interval = vh_min(interval, ALERT_INTERVAL);
    if (ship->forces)
        interval = vh_min(interval, HELD_RESPONSES * ship->settings->helm_response);
    return in_whole_ticks(world, interval) + budget_wait(world);
}

/* A traffic check that would fall due long before the next decision is made with this one. */
void vh_pace_decision(vh_ship *ship)
{
    ship->dt = decision_step(ship);
    double *next_check = &ship->mind->avoidance.next_check;
    if (ship->dt > ALERT_INTERVAL + ship->world->last_dt && *next_check < ship->now + ship->dt)
        *next_check = vh_min(*next_check, ship->now);
}

double vh_helm_step(const vh_ship *ship, double left)
{
    return in_whole_ticks(ship->world, vh_min(left, longest_hold(ship)));
}

/* The seconds to its next regular decision. Each ship starts at a phase of its own, and keeps it
 * when it is woken, so that a fleet's decisions stay spread over the ticks. */
static double time_to_turn(const vh_ship *ship, const vh_pace *pace, double interval)
{
    if (!(pace->flags & VH_PACE_HAS_PHASE) || !(ship->self->flags & VH_HAS_THOUGHT)) {
        double ticks = floor(interval / ship->world->last_dt + 0.5);
        return (1 + floor(ticks * vh_tick_hash(ship) / (UINT32_MAX + 1.0))) * ship->world->last_dt;
    }
    if (vh_has_come(ship->world, pace, pace->decides_after))
        return interval;
    return vh_min(interval, pace->decided_at + pace->decides_after - ship->now);
}

/* Whether the ship wants to check again so soon that something must be very near. */
static bool is_close_call(const vh_ship *ship)
{
    const vh_avoidance *avoidance = &ship->mind->avoidance;
    return avoidance->is_avoiding &&
           avoidance->next_check - ship->now < CLOSE_CALL * ALERT_INTERVAL;
}

/* The seconds to the first thing that cannot wait for a regular decision. */
static double time_to_urgent_work(const vh_ship *ship)
{
    const vh_own_flight *own = vh_own_flight_of(ship->world, ship->self);
    if ((ship->mind->news & VH_NEWS_ORDER_ENDED) || (own && own->is_boosting))
        return 0;
    double seconds = VH_ENDLESS;
    const vh_avoidance *avoidance = &ship->mind->avoidance;
    if (avoidance->next_check >= ship->now)
        seconds =
            vh_max(avoidance->next_check - ship->now, is_close_call(ship) ? 0 : ALERT_INTERVAL);
    const vh_queued_order *queued = vh_current_order(ship);
    if (queued && queued->order.duration >= 0)
        seconds = vh_min(seconds, queued->began_at + queued->order.duration - ship->now);
    return seconds;
}

static void put_off_scan(const vh_ship *ship, double interval)
{
    double usual = ship->settings->scan_interval;
    if (ship->scans && ship->mind->lock && !ship->pilot)
        ship->mind->next_scan = vh_min(ship->mind->next_scan + vh_min(usual, SCAN_DELAY * interval),
                                       ship->now + 2 * usual);
}

double vh_schedule_decision(const vh_ship *ship)
{
    const vh_world *world = ship->world;
    vh_pace *pace = vh_pace_of(ship);
    double wait = ship->self->flags & VH_HOST_STEERS ? 0 : budget_wait(world);
    double interval = ship->dt - wait, seconds = world->last_dt;
    bool skips_ticks = interval > 1.5 * world->last_dt;
    if (skips_ticks) {
        seconds = vh_min(time_to_turn(ship, pace, interval), time_to_urgent_work(ship));
        seconds = in_whole_ticks(world, seconds);
        put_off_scan(ship, interval);
    }
    pace->steered_after = (float)(pace->decided_at + pace->steered_after - ship->now);
    pace->decided_at = ship->now;
    pace->decides_after = (float)seconds;
    pace->flags = skips_ticks ? VH_PACE_HAS_PHASE : 0;
    return vh_helm_step(ship, seconds + wait);
}

void vh_schedule_helm(const vh_ship *ship)
{
    vh_pace *pace = vh_pace_of(ship);
    pace->steered_after = (float)(ship->now - pace->decided_at);
    pace->steers_after = (float)(ship->now - pace->decided_at + ship->dt);
}

void vh_set_alarm(const vh_ship *ship)
{
    const vh_world *world = ship->world;
    const vh_pace *pace = vh_pace_of(ship);
    double alarm = vh_min(pace->decided_at + vh_min(pace->decides_after, pace->steers_after) -
                              world->last_dt / 2,
                          ship->mind->arms.rest_until);
    /* A trigger is pulled for one tick, and forces are measured from each tick to the next. */
    bool is_busy =
        *ship->triggers || (pace->flags & VH_PACE_IS_WOKEN) || world->force_estimates.count > 0;
    world->pacing.alarms.at[vh_index_of(ship->self->id)].time = is_busy ? 0 : alarm;
}
