/* Flies a built ship to useful scrap, and offers the pieces in range to the shipwright. */
#include "core/orders/salvage.h"

#include "core/orders/alongside.h"
#include "core/orders/execute.h"
#include "core/orders/outcome.h"
#include "core/sense/places.h"
#include "core/sense/sight.h"
#include "core/world/built.h"

enum {
    MAX_CANDIDATES = 32,   /* pieces put before the shipwright at once, which bounds its work */
    MAX_PER_PART = 4,      /* pieces of one part: enough to fill every mirror image of a place */
    MAX_FAILURES = 8,      /* in a row, before the order fails */
    DEFAULT_MAX_PARTS = 24 /* the size that a ship grows to until it has a strategy */
};

/* Scrap that drifts at over this share of the ship's top speed takes too long to catch. */
static const double MAX_SCRAP_SPEED = 0.8;

/* The ship aims for the first share of salvage_range and may miss by the second, so it ends up in
 * range. */
static const double GOAL_GAP = 0.6;
static const double GOAL_TOLERANCE = 0.35;

/* The part's bit in the order's `unfit_parts` mask. */
static uint64_t bit_of(vh_id part)
{
    return (uint64_t)1 << (vh_index_of(part) % 64);
}

static bool may_fit(const vh_ship *ship, const vh_entity *scrap)
{
    vh_id part = vh_record_of(ship->world, scrap)->part;
    return part && !(vh_current_order(ship)->unfit_parts & bit_of(part)) &&
           ship->world->parts.at[vh_index_of(part)].role != VH_ROLE_CORE;
}

static bool is_in_range(const vh_ship *ship, const vh_entity *scrap)
{
    return vh_range_to(ship, scrap) - vh_half_width(ship->self) <= ship->settings->salvage_range;
}

static bool is_worth_a_trip(const vh_ship *ship, const vh_entity *scrap)
{
    if (!may_fit(ship, scrap) || !vh_sees(ship, scrap, vh_range_to(ship, scrap)))
        return false;
    return is_in_range(ship, scrap) ||
           (scrap->id != vh_current_order(ship)->skipped && vh_can_catch(ship, scrap) &&
            vh_length(scrap->velocity) < MAX_SCRAP_SPEED * ship->handling->max_speed);
}

static uint32_t max_parts_of(const vh_ship *ship)
{
    const vh_builder *builder =
        vh_pool_at(&ship->world->pool, vh_record_of(ship->world, ship->self)->builder);
    return builder ? builder->strategy.max_parts : DEFAULT_MAX_PARTS;
}

/* Counts a refused part or a missing route, and returns the reason once the order should fail.
 * Another ship may have taken the part first, so one failure is not enough. */
static uint32_t note_failure(const vh_ship *ship, vh_queued_order *queued)
{
    uint32_t reason = queued->found_no_route ? VH_REASON_NO_ROUTE : VH_REASON_NONE;
    if (ship->memory->request == VH_REQUEST_FIT_PART)
        reason =
            vh_reason_of_answer(vh_ask(ship, VH_REQUEST_FIT_PART, ship->memory->request_target, 0));
    if (queued->found_no_route) {
        queued->skipped = queued->subject;
        queued->subject = 0;
        queued->found_no_route = false;
    }
    return reason && ++queued->failures >= MAX_FAILURES ? reason : VH_REASON_NONE;
}

static const vh_entity *scrap_to_fetch(const vh_ship *ship, vh_queued_order *queued)
{
    const vh_entity *scrap = vh_entity_in_play(ship->world, queued->subject);
    if (!scrap || !may_fit(ship, scrap))
        scrap = vh_nearest_in_category(ship, VH_CATEGORY_PART, ship->spec->sensor_range,
                                       is_worth_a_trip);
    else if (ship->scans && !is_in_range(ship, scrap)) {
        const vh_entity *nearer = vh_nearest_in_category(
            ship, VH_CATEGORY_PART, vh_range_to_beat(ship, vh_range_to(ship, scrap)),
            is_worth_a_trip);
        scrap = nearer ? nearer : scrap;
    }
    queued->subject = scrap ? scrap->id : 0;
    return scrap;
}

static void fetch(const vh_ship *ship, vh_queued_order *queued, const vh_entity *scrap,
                  vh_motion *motion)
{
    double range = ship->settings->salvage_range;
    vh_vec3 side = vh_unit_or(vh_sub(ship->self->position, scrap->position), VH_ZERO);
    if (is_in_range(ship, scrap)) {
        if (vh_is_due(ship, queued->until) && ship->memory->request != VH_REQUEST_FIT_PART)
            ship->mind->news |= VH_NEWS_SALVAGE;
        return;
    }
    motion->arrives = motion->must_arrive = true;
    motion->goal = vh_add_scaled(scrap->position, side,
                                 vh_extent(scrap) + vh_half_width(ship->self) + GOAL_GAP * range);
    motion->velocity = scrap->velocity;
    motion->tolerance = GOAL_TOLERANCE * range;
    if (!ship->handling->can_move)
        vh_fail_order(ship, VH_REASON_CANNOT_MOVE);
}

void vh_execute_salvage(const vh_ship *ship, vh_queued_order *queued, vh_intent *intent)
{
    uint32_t parts = vh_build_of(ship->world, ship->self)->layout.count;
    /* `step` holds the last count of parts. Once the ship has changed, anything may fit again. */
    if (parts != queued->step) {
        queued->step = parts;
        queued->unfit_parts = queued->failures = 0;
    }
    uint32_t failure = parts ? note_failure(ship, queued) : VH_REASON_NOT_BUILT;
    const vh_entity *scrap = failure ? NULL : scrap_to_fetch(ship, queued);
    if (failure) {
        vh_fail_order(ship, failure);
    } else if (parts >= max_parts_of(ship) || !scrap) {
        vh_complete_order(ship, scrap ? VH_REASON_FULLY_BUILT : VH_REASON_NO_SCRAP);
    } else {
        vh_set_activity(ship, VH_ACTIVITY_SALVAGE,
                        vh_because_of(VH_REASON_SALVAGING, scrap->id, parts, max_parts_of(ship)));
        fetch(ship, queued, scrap, &intent->motion);
    }
}

/* The pieces of scrap in range, for the shipwright to choose from. */
typedef struct candidates {
    vh_id parts[MAX_CANDIDATES], pieces[MAX_CANDIDATES];
    double ranges[MAX_CANDIDATES];
    uint32_t count;
} candidates;

/* Adds a piece. If there is no room for it, it replaces the furthest piece of the same part that is
 * further than itself. */
static void add_candidate(const vh_ship *ship, const vh_entity *scrap, candidates *found)
{

    vh_id part = vh_record_of(ship->world, scrap)->part;
    uint32_t alike = 0, index = found->count;
    double range = vh_range_to(ship, scrap), furthest = range;
    for (uint32_t i = 0; i < found->count; i++) {
        alike += found->parts[i] == part;
        if (found->parts[i] == part && found->ranges[i] > furthest) {
            furthest = found->ranges[i];
            index = i;
        }
    }
    if (alike < MAX_PER_PART && found->count < MAX_CANDIDATES)
        index = found->count++;
    if (index == found->count)
        return;
    found->parts[index] = part;
    found->pieces[index] = scrap->id;
    found->ranges[index] = range;
}

static void gather_candidates(const vh_ship *ship, candidates *found)
{
    vh_search search;
    found->count = 0;
    vh_search_begin(&search, &ship->world->object_grid, ship->self->position, VH_ZERO,
                    ship->settings->salvage_range + vh_half_width(ship->self), VH_CATEGORY_PART, 0);
    for (uint32_t index; vh_search_next(&search, &index);) {
        const vh_entity *scrap = &ship->world->entities.at[index];
        if ((scrap->flags & VH_IN_PLAY) && may_fit(ship, scrap) && is_in_range(ship, scrap))
            add_candidate(ship, scrap, found);
    }
}

static vh_id nearest_piece_of(const candidates *found, vh_id part)
{
    uint32_t nearest = VH_NO_INDEX;
    for (uint32_t i = 0; i < found->count; i++)
        if (found->parts[i] == part &&
            (nearest == VH_NO_INDEX || found->ranges[i] < found->ranges[nearest]))
            nearest = i;
    return found->pieces[nearest];
}

/* Gives the ship its builder state if it has none. Returns false if memory runs out. */
static bool ensure_builder(vh_world *world, uint32_t slot)
{
    vh_slice *slice = &world->records.at[slot].builder;
    if (slice->count)
        return true;
    vh_strategy strategy = vh_strategy_of(world, slot);
    if (!vh_pool_take(&world->pool, &world->allocator, 1, sizeof(vh_builder), slice))
        return false;
    vh_builder *builder = vh_pool_at(&world->pool, *slice);
    builder->strategy = strategy;
    return true;
}

/* If memory runs out, the ship asks again in the next tick. */
void vh_choose_salvage(vh_world *world, uint32_t slot)
{
    if (!ensure_builder(world, slot))
        return;
    vh_ship ship;
    vh_ship_at(world, slot, &ship);
    candidates found;
    gather_candidates(&ship, &found);
    vh_builder *builder = vh_pool_at(&world->pool, world->records.at[slot].builder);
    vh_layout layout = vh_layout_of(world, vh_build_of(world, ship.self));
    vh_queued_order *queued = vh_current_order(&ship);
    if (!vh_choose_part(&world->workshop, &world->allocator, &world->part_ids, &builder->strategy,
                        &layout, found.parts, found.count, &builder->step))
        return;
    queued->until = ship.now + ship.settings->salvage_time;
    for (uint32_t i = 0; !builder->step.part && i < found.count; i++)
        queued->unfit_parts |= bit_of(found.parts[i]);
    if (!builder->step.part)
        return;
    vh_id piece = nearest_piece_of(&found, builder->step.part);
    vh_request(&ship, VH_REQUEST_FIT_PART, piece, 0);
    vh_decide_anew(
        &ship, VH_TOPIC_ORDER,
        vh_because_of(VH_REASON_PART_CHOSEN, piece, VH_ORDER_SALVAGE, builder->step.motive));
}
