/* Judges a ship's own chases: when one has stalled, and which enemies it then leaves alone. */
#include "core/combat/chase.h"

#include "core/combat/bait.h"
#include "core/flight/handling.h"
#include "core/world/frame.h"

/* Closing at this share of the top speed always counts as progress. Otherwise a slow ship would
 * give up on any distant target. */
static const double LEAST_PROGRESS = 0.1;

/* A chase is worth taking up again if it promises this many times the least progress, so that a
 * target on the borderline is not dropped and chased by turns. */
static const double RESUME_PROGRESS = 1.5;

/* A target is coming back when it heads within 45 degrees of the ship. This is the cosine. */
static const double COMING_BACK = 0.707;

/* A target is running when it opens the range at this share of its own top speed. */
static const double RUNNING = 0.6;

/* A pilot with `finishing` needs only this share of its patience to see that a runner is too fast,
 * once that is this many times its reach away. Nearer, it may be extending for another pass. */
static const double RUNNER_PATIENCE = 0.2, WELL_CLEAR = 2.5;

/* A chase is not judged until the ship has had time to turn round and gather speed. */
static double time_to_get_going(const vh_ship *ship)
{
    const vh_handling *handling = ship->handling;
    if (!handling->can_move)
        return 0;
    double turn = handling->turn_rate > 0 ? vh_turn_time(ship, VH_PI) : 0;
    return turn + handling->max_speed / vh_forward_thrust(handling);
}

void vh_begin_chase(const vh_ship *ship)
{
    ship->memory->best_chase_range = 0;
    ship->memory->progressed_at = ship->now + time_to_get_going(ship);
}

/* How much nearer the ship must get within its patience. */
static double least_gain(const vh_ship *ship, double range)
{
    return vh_min(ship->settings->chase_progress * range,
                  LEAST_PROGRESS * ship->handling->max_speed * ship->settings->chase_patience);
}

/* From one boost to the next; 0 for a ship that has none. */
static double boost_cycle(const vh_ship *ship)
{
    return vh_has_boost(ship->spec) ? ship->spec->boost_duration + ship->spec->boost_recharge : 0;
}

/* Its top speed, averaged over a boost and the rest after it. */
static double sustained_speed(const vh_ship *ship)
{
    const vh_class_def *spec = ship->spec;
    double share = vh_has_boost(spec) ? spec->boost_duration / boost_cycle(ship) : 0;
    return ship->handling->max_speed * (1 + (spec->boost_factor - 1) * share);
}

/* The speed of a target on which the ship would only just gain enough. */
static double fastest_prey(const vh_ship *ship, double range)
{
    const vh_queued_order *queued = vh_current_order(ship);
    double speed = sustained_speed(ship);
    if (queued && queued->order.speed > 0)
        speed = vh_min(speed, queued->order.speed);
    double gain = vh_ratio(least_gain(ship, range), ship->settings->chase_patience);
    return vh_max(0, speed - RESUME_PROGRESS * gain);
}

static bool is_too_fast(const vh_ship *ship, vh_sighting enemy)
{
    return ship->handling->can_move &&
           vh_length(enemy.entity->velocity) > fastest_prey(ship, enemy.range);
}

static bool is_coming_back(const vh_ship *ship, const vh_entity *enemy)
{
    vh_vec3 offset = vh_sub(ship->self->position, enemy->position);
    return vh_dot(enemy->velocity, offset) >
           COMING_BACK * vh_length(enemy->velocity) * vh_length(offset);
}

bool vh_is_running(const vh_ship *ship, const vh_entity *enemy)
{
    vh_vec3 line = vh_unit_or(vh_sub(enemy->position, ship->self->position), VH_ZERO);
    double top = vh_min(vh_handling_of(ship->world, enemy)->max_speed, ship->world->fastest);
    return top > 0 && vh_dot(enemy->velocity, line) > RUNNING * top;
}

static bool is_outrun(const vh_ship *ship, vh_sighting lock)
{
    double patience = RUNNER_PATIENCE * ship->settings->chase_patience;
    return ship->settings->finishing && patience > 0 &&
           lock.range > WELL_CLEAR * ship->mind->arms.reach &&
           vh_is_due(ship, ship->memory->progressed_at + patience) && is_too_fast(ship, lock) &&
           vh_is_running(ship, lock.entity);
}

static bool has_stalled(const vh_ship *ship, vh_sighting lock)
{
    double range = lock.range;
    vh_memory *memory = ship->memory;
    double patience = ship->settings->chase_patience;
    if (range <= ship->mind->arms.reach) {
        vh_begin_chase(ship);
        /* Once the one that got away is caught or gone, the ship forgets it at its next fight. */
        if (memory->given_up == ship->mind->lock || !vh_entity_of(ship->world, memory->given_up))
            memory->given_up = 0;
    }
    /* The way through a maze may lead far from the target before it gets any nearer. */
    if (ship->mind->routing.seeks_line && ship->mind->routing.way == VH_WAY_ROUTE)
        vh_begin_chase(ship);
    if (ship->now <= memory->progressed_at || memory->best_chase_range == 0) {
        memory->best_chase_range = range;
    } else if (range < memory->best_chase_range - least_gain(ship, range)) {
        memory->best_chase_range = range;
        memory->progressed_at = ship->now;
    }
    if (patience == 0 || !vh_is_due(ship, memory->progressed_at + patience + boost_cycle(ship)))
        return false;
    /* A ship that can catch its target may be turning to brake, or standing off from it. */
    return is_too_fast(ship, lock) ||
           vh_is_due(ship, memory->progressed_at + patience + 2 * time_to_get_going(ship));
}

/* If the target's speed was the trouble, the ship can see when that ends. If anything else was, it
 * can only wait and try again. */
uint32_t vh_reason_to_give_up(const vh_ship *ship, vh_sighting lock)
{
    bool is_stalled = has_stalled(ship, lock);
    if (!is_stalled && !(ship->pilot && is_outrun(ship, lock)))
        return VH_REASON_NONE;
    ship->memory->given_up = lock.entity->id;
    ship->memory->given_up_until =
        ship->now + (is_too_fast(ship, lock) ? 0 : ship->settings->give_up_time);
    return is_stalled ? VH_REASON_NO_PROGRESS : VH_REASON_OUTRUN;
}

/* A pilot looks along its aiming gun, and loses only a small craft that is close behind that. One
 * that is further off is a dot that hardly moves, and a turret's gunner sees all round. */
static bool is_out_of_view(const vh_ship *ship, vh_sighting lock)
{
    const vh_arms *arms = &ship->mind->arms;
    if (!arms->aiming_gun || (lock.entity->flags & VH_IS_LARGE_HULL) || lock.range > arms->reach)
        return false;
    const vh_hardpoint *gun = &ship->hardpoints[arms->aiming_gun - 1];
    vh_vec3 offset = vh_sub(lock.entity->position, ship->self->position);
    return gun->def.arc < 180 && vh_dot(gun->axis, vh_into_ship_frame(ship->attitude, offset)) < 0;
}

bool vh_is_shaken_off(const vh_ship *ship, vh_sighting lock)
{
    vh_attention *attention = &ship->pilot->attention;
    double time = ship->settings->shake_off_time;
    if (time == 0 || !is_out_of_view(ship, lock)) {
        attention->loses_lock_at = 0;
        return false;
    }
    if (attention->loses_lock_at == 0)
        attention->loses_lock_at = ship->now + time;
    if (!vh_is_due(ship, attention->loses_lock_at))
        return false;
    attention->target_at = ship->now + time + ship->settings->reaction_time;
    return true;
}

/* Having given up on one, a ship also leaves alone the others that it could not catch. Otherwise it
 * would follow a fleeing group for ever, one member at a time. */
bool vh_is_given_up(const vh_ship *ship, vh_sighting enemy)
{
    const vh_memory *memory = ship->memory;
    if (vh_is_bait(ship, enemy))
        return true;
    if (!memory->given_up || enemy.range <= ship->mind->arms.reach)
        return false;
    vh_vec3 offset = vh_sub(enemy.entity->position, ship->self->position);
    if (enemy.entity->id == memory->given_up)
        return ship->now < memory->given_up_until ||
               (is_too_fast(ship, enemy) && !is_coming_back(ship, enemy.entity));
    return is_too_fast(ship, enemy) &&
           vh_intercept_time(offset, enemy.entity->velocity, fastest_prey(ship, enemy.range)) < 0;
}
