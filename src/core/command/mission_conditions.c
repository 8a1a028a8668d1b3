/* Counts the ships of a subject of which a condition is true. */
#include "core/command/mission_conditions.h"

#include "core/command/mission_subjects.h"
#include "core/sense/sight.h"
#include "core/world/profiles.h"
#include "core/world/shape.h"

/* The clock is a sum of steps, which drifts. This part of a step keeps a time from coming late. */
static const double CLOCK_TOLERANCE = 1e-3;

/* The pairs of ships that one condition tests in an update: so many, and so many more for each
 * ship. Fleets of up to 49 a side take one update, and no cost grows with the square of a fleet. */
enum { FREE_PAIRS = 2048, PAIRS_PER_SHIP = 4 };

bool vh_has_time_come(const vh_world *world, double time)
{
    return world->time >= time - CLOCK_TOLERANCE * world->last_dt;
}

static bool is_enough(const vh_condition_state *condition, vh_share share)
{
    return condition->count ? share.found >= condition->count
                            : share.found > 0 && share.found >= share.total;
}

/* The parts that a built ship has lost count as lost hull. */
static bool is_hull_below(const vh_world *world, uint32_t slot, double share)
{
    const vh_entity *entity = &world->entities.at[slot];
    double whole = world->records.at[slot].whole_hull;
    if (entity->flags & VH_IS_SHIP)
        whole = vh_max(world->classes.at[entity->ship_class].def.hull,
                       world->classes.at[vh_origin_of(world, entity->ship_class)].def.hull);
    return world->records.at[slot].hull < share * whole;
}

/* Nobody should have to destroy a ship that has come over, so that one is left out. */
static vh_share count_history(const vh_world *world, const vh_condition_state *condition)
{
    const vh_subject *subject = &world->mission.subjects.at[condition->subject - 1];
    const bool is_about_hull = condition->kind == VH_WHEN_HULL_BELOW;
    const uint32_t what = is_about_hull ? VH_WHEN_DESTROYED : condition->kind;
    uint32_t *slots = world->mission.slots.at;
    uint32_t count = vh_list_members(world, subject->id, subject->side, slots);
    vh_share share = {subject->fates[what - 1], count + subject->removed};
    if (what != VH_WHEN_DESTROYED)
        share.total += subject->changed_sides;
    for (uint32_t i = 0; i < count; i++)
        share.found += vh_has_happened(world, subject, slots[i], what) ||
                       (is_about_hull && is_hull_below(world, slots[i], condition->amount));
    return share;
}

/* Those that a ship may be near to, or seen by, and a box outside which it is neither. */
typedef struct onlookers {
    const uint32_t *slots;
    uint32_t count;
    vh_vec3 low, high;
} onlookers;

static bool is_onlooker(const vh_entity *entity, const vh_condition_state *condition)
{
    if (condition->kind == VH_WHEN_NEAR)
        return entity->flags & VH_IN_PLAY;
    return (entity->flags & (VH_IN_PLAY | VH_THINKS | VH_IS_DISABLED)) == (VH_IN_PLAY | VH_THINKS);
}

static uint32_t list_sensors(const vh_world *world, vh_id faction, uint32_t *slots)
{
    uint32_t count = 0;
    for (uint32_t slot = 0; slot < vh_slot_count(world); slot++)
        if (world->entities.at[slot].faction == vh_index_of(faction))
            slots[count++] = slot;
    return vh_slots_have(&world->faction_ids, faction) ? count : 0;
}

static onlookers find_onlookers(const vh_world *world, const vh_condition_state *condition)
{
    uint32_t *slots = world->mission.other_slots.at;
    onlookers found = {slots, 0, vh_vec(VH_ENDLESS, VH_ENDLESS, VH_ENDLESS),
                       vh_vec(-VH_ENDLESS, -VH_ENDLESS, -VH_ENDLESS)};
    if (!condition->other)
        return found;
    const vh_subject *other = &world->mission.subjects.at[condition->other - 1];
    const bool by_sight = condition->kind == VH_WHEN_SEEN;
    uint32_t count = by_sight ? list_sensors(world, other->id, slots)
                              : vh_list_members(world, other->id, other->side, slots);
    for (uint32_t i = 0; i < count; i++) {
        const vh_entity *entity = &world->entities.at[slots[i]];
        if (!is_onlooker(entity, condition))
            continue;
        slots[found.count++] = slots[i];
        double reach = by_sight ? world->classes.at[entity->ship_class].def.sensor_range
                                : condition->amount + vh_extent(entity);
        vh_vec3 at = entity->position;
        found.low = vh_vec(vh_min(found.low.x, at.x - reach), vh_min(found.low.y, at.y - reach),
                           vh_min(found.low.z, at.z - reach));
        found.high = vh_vec(vh_max(found.high.x, at.x + reach), vh_max(found.high.y, at.y + reach),
                            vh_max(found.high.z, at.z + reach));
    }
    return found;
}

/* A ship that has sight rules may be revealed at any distance. */
static bool is_out_of_reach(const onlookers *others, const vh_entity *entity)
{
    vh_vec3 at = entity->position, low = others->low, high = others->high;
    double margin = vh_extent(entity);
    return !(entity->flags & VH_HAS_SIGHT_RULES) &&
           (at.x < low.x - margin || at.y < low.y - margin || at.z < low.z - margin ||
            at.x > high.x + margin || at.y > high.y + margin || at.z > high.z + margin);
}

static bool is_pair(const vh_world *world, const vh_condition_state *condition,
                    const vh_entity *entity, uint32_t other)
{
    const vh_entity *onlooker = &world->entities.at[other];
    if (condition->kind == VH_WHEN_NEAR)
        return onlooker != entity &&
               vh_gap_to(world, entity->position, onlooker) <= condition->amount;
    vh_ship ship;
    vh_ship_at(world, other, &ship);
    return vh_sees(&ship, entity, vh_gap_to(world, onlooker->position, entity));
}

static bool is_near_or_seen(const vh_world *world, const vh_condition_state *condition,
                            const vh_entity *entity, const onlookers *others, uint32_t *pairs)
{
    if (!(entity->flags & VH_IN_PLAY))
        return false;
    if (!condition->other)
        return vh_length(vh_sub(entity->position, condition->position)) <= condition->amount;
    if (is_out_of_reach(others, entity))
        return false;
    for (uint32_t i = 0; i < others->count; i++) {
        ++*pairs;
        if (is_pair(world, condition, entity, others->slots[i]))
            return true;
    }
    return false;
}

/* Goes on from where the last update stopped. The old answer stands until there is a new one. */
static void sweep_members(const vh_world *world, vh_condition_state *condition)
{
    const vh_subject *subject = &world->mission.subjects.at[condition->subject - 1];
    uint32_t *slots = world->mission.slots.at;
    uint32_t count = vh_list_members(world, subject->id, subject->side, slots), pairs = 0;
    onlookers others = find_onlookers(world, condition);
    const uint32_t budget = FREE_PAIRS + PAIRS_PER_SHIP * (count + others.count);
    vh_share *sweep = &condition->sweep;
    for (; sweep->total < count && pairs < budget; sweep->total++)
        sweep->found += is_near_or_seen(world, condition, &world->entities.at[slots[sweep->total]],
                                        &others, &pairs);
    if (sweep->total >= count) {
        condition->share = *sweep;
        *sweep = (vh_share){0, 0};
    } else if (condition->count && sweep->found >= condition->count) {
        condition->share = (vh_share){sweep->found, count};
    }
}

/* Sight goes by each ship's settings, and by the grid of what may be in the way. */
static bool prepare_sight(vh_world *world)
{
    if (!vh_refresh_profiles(world))
        return false;
    if (world->objects_unsorted)
        vh_refresh_spatial_index(world);
    return true;
}

bool vh_test_condition(vh_world *world, vh_condition_state *condition)
{
    if (condition->kind == VH_WHEN_TIME) {
        condition->holds = vh_has_time_come(world, condition->amount);
        return true;
    }
    if (condition->kind == VH_WHEN_SEEN && !prepare_sight(world))
        return false;
    if (condition->kind >= VH_WHEN_NEAR)
        sweep_members(world, condition);
    else
        condition->share = count_history(world, condition);
    condition->holds = is_enough(condition, condition->share);
    return true;
}
