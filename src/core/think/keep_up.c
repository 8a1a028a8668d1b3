/* Between two decisions, flies the course of the last and fires at its targets. */
#include "core/think/keep_up.h"

#include "core/flight/forces.h"
#include "core/gunnery/gunnery.h"
#include "core/helm/helm.h"
#include "core/helm/measure.h"
#include "core/sense/arms.h"
#include "core/think/pace.h"
#include "core/think/prefetch.h"

static uint32_t short_id_of(const vh_entity *body)
{
    return body ? (uint32_t)body->id : VH_NO_INDEX;
}

/* Null if it has left play. */
static const vh_entity *body_of(const vh_world *world, uint32_t short_id)
{
    uint32_t slot = vh_index_of(short_id);
    if (slot >= vh_slot_count(world))
        return NULL;
    const vh_entity *body = &world->entities.at[slot];
    return (uint32_t)body->id == short_id && (body->flags & VH_IN_PLAY) ? body : NULL;
}

static bool is_lost(const vh_world *world, uint32_t short_id)
{
    return short_id != VH_NO_INDEX && !body_of(world, short_id);
}

void vh_wake_if_stale(const vh_world *world, uint32_t slot)
{
    const vh_pace *pace = &world->pacing.paces.at[slot];
    if (!(world->entities.at[slot].flags & VH_HAS_THOUGHT) || is_lost(world, pace->foe) ||
        is_lost(world, pace->side_target) || is_lost(world, pace->target))
        vh_wake(world, slot);
}

/* With no order, a fearless ship that is in a fight of its own reacts to nobody else. */
static bool ignores_hits(const vh_ship *ship, const vh_intent *intent)
{
    return !ship->mind->order.count && intent->hunts && ship->mind->lock &&
           ship->settings->personality == VH_FEARLESS;
}

void vh_keep_decision(const vh_ship *ship, const vh_intent *intent, const vh_course *course)
{
    vh_pace *pace = vh_pace_of(ship);
    pace->foe = short_id_of(intent->foe);
    pace->side_target = short_id_of(intent->side_target);
    pace->target = short_id_of(intent->target);
    pace->fires = (uint8_t)intent->fires;
    pace->withholds = (uint8_t)intent->withholds;
    pace->flags |= (ignores_hits(ship, intent) ? VH_PACE_IGNORES_HITS : 0) |
                   (intent->faces_side_target ? VH_PACE_FACES_SIDE_TARGET : 0) |
                   (intent->lock_reason == VH_REASON_ORDERED ? VH_PACE_FOE_IS_ORDERED : 0) |
                   (intent->foe && intent->engagement >= VH_ENGAGE_DETER ? VH_PACE_WATCHES_FOE : 0);
    if (!course)
        return;
    pace->facing[0] = (float)course->facing.x;
    pace->facing[1] = (float)course->facing.y;
    pace->facing[2] = (float)course->facing.z;
    pace->slack = (float)vh_min(course->slack, VH_ENDLESS);
    pace->most_acceleration = (float)vh_min(course->most_acceleration, VH_ENDLESS);
    pace->flags |= course->keeps_way ? VH_PACE_KEEPS_WAY : 0;
}

/* Turns a direction as far as the line to the foe has turned in so many seconds. */
static vh_vec3 turn_with_foe(const vh_ship *ship, const vh_entity *foe, vh_vec3 direction,
                             double seconds)
{
    vh_vec3 line = vh_sub(foe->position, ship->self->position);
    vh_vec3 before = vh_add_scaled(line, vh_sub(foe->velocity, ship->self->velocity), -seconds);
    vh_vec3 from = vh_unit_or(before, VH_ZERO), to = vh_unit_or(line, VH_ZERO);
    /* Two reflections make the rotation that takes `from` to `to`. */
    vh_vec3 halfway = vh_unit_or(vh_add(from, to), from);
    direction = vh_add_scaled(direction, from, -2 * vh_dot(direction, from));
    return vh_add_scaled(direction, halfway, -2 * vh_dot(direction, halfway));
}

static vh_course recall_course(const vh_ship *ship, const vh_pace *pace)
{
    vh_vec3 facing = vh_vec(pace->facing[0], pace->facing[1], pace->facing[2]);
    const vh_entity *foe = body_of(ship->world, pace->foe);
    if (foe && (pace->flags & VH_PACE_WATCHES_FOE))
        facing = turn_with_foe(ship, foe, facing, ship->now - pace->decided_at);
    return (vh_course){.velocity = ship->steering->velocity,
                       .most_acceleration = pace->most_acceleration < (float)VH_ENDLESS
                                                ? pace->most_acceleration
                                                : VH_ENDLESS,
                       .facing = vh_unit_or(facing, VH_ZERO),
                       .up = ship->self->flags & VH_IS_BUILT ? VH_ZERO : ship->steering->up,
                       .slack = pace->slack,
                       .keeps_way = pace->flags & VH_PACE_KEEPS_WAY};
}

/* A ship that is past its time waits for the budget. */
static double time_to_decision(const vh_ship *ship, const vh_pace *pace)
{
    return vh_max(0, pace->decided_at + pace->decides_after - ship->now) +
           ship->world->pacing.ticks_waited * ship->world->last_dt;
}

static void steer(const vh_ship *ships, uint32_t count)
{
    vh_ship due[VH_BATCH];
    vh_course courses[VH_BATCH];
    vh_forces forces[VH_BATCH];
    uint32_t listed = 0;
    for (const vh_ship *ship = ships; ship < ships + count; ship++) {
        const vh_pace *pace = vh_pace_of(ship);
        if (!vh_has_come(ship->world, pace, pace->steers_after))
            continue;
        due[listed] = *ship;
        due[listed].dt = vh_helm_step(ship, time_to_decision(ship, pace));
        vh_feel_forces(&due[listed], &forces[listed]);
        courses[listed++] = recall_course(ship, pace);
    }
    if (listed > 0)
        vh_work_helms(due, courses, listed);
    for (uint32_t i = 0; i < listed; i++)
        vh_schedule_helm(&due[i]);
}

/* Gunnery reads nothing of the intent's motion. */
static void fire(const vh_ship *ship)
{
    const vh_pace *pace = vh_pace_of(ship);
    vh_intent intent;
    intent.foe = body_of(ship->world, pace->foe);
    intent.side_target = body_of(ship->world, pace->side_target);
    intent.target = body_of(ship->world, pace->target);
    intent.fires = pace->fires;
    intent.withholds = pace->withholds;
    intent.faces_side_target = pace->flags & VH_PACE_FACES_SIDE_TARGET;
    intent.lock_reason = pace->flags & VH_PACE_FOE_IS_ORDERED ? VH_REASON_ORDERED : VH_REASON_NONE;
    vh_work_guns(ship, &intent);
}

void vh_keep_up(vh_ship *ships, uint32_t count)
{
    for (uint32_t i = 0; i < count; i++) {
        vh_prefetch_entity(ships[i].world, vh_index_of(ships[i].mind->lock));
        ships[i].mind->news = 0;
        vh_keep_arms_current(&ships[i]);
    }
    vh_prefetch_guns(ships, count);
    steer(ships, count);
    for (uint32_t i = 0; i < count; i++) {
        if (ships[i].world->force_estimates.count > 0)
            vh_measure_forces(&ships[i]);
        fire(&ships[i]);
        vh_set_alarm(&ships[i]);
    }
}
