/* Checks one ship or object of a loaded world, and adds it to the world's counts. */
#include "core/snapshot/audit_ships.h"

#include "core/orders/rules.h"
#include "core/snapshot/audit_catalogue.h"
#include "core/world/built.h"
#include "core/world/entities.h"
#include "core/world/shape.h"

/* Far more than rounding can do to the axes of a ship. */
static const double AXES_TOLERANCE = 1e-3;

/* More than the quickest weapon fires in the longest tick. */
enum { MOST_SHOTS_IN_A_TICK = 1024 };

static bool is_owner(const vh_slots *table, uint32_t index)
{
    return index < table->slots.count && vh_slots_owner(table, index);
}

static bool are_flags_sound(const vh_world *world, uint32_t slot)
{
    const vh_entity *entity = &world->entities.at[slot];
    bool is_ship = entity->flags & VH_IS_SHIP, thinks = entity->flags & VH_THINKS;
    bool has_faction = is_owner(&world->faction_ids, entity->faction);
    if (is_ship != (vh_kind_of(entity->id) == VH_ID_SHIP) || (is_ship && !thinks) ||
        vh_half_width(entity) == 0)
        return false;
    if (thinks ? !has_faction || !is_owner(&world->class_ids, entity->ship_class)
               : !has_faction && entity->faction != VH_NO_FACTION)
        return false;
    bool is_built = is_ship && vh_build_of(world, entity)->layout.count > 0;
    return is_built == ((entity->flags & VH_IS_BUILT) != 0) &&
           world->records.at[slot].standing.count == ((entity->flags & VH_HAS_SIGHT_RULES) != 0) &&
           (!(entity->flags & VH_HAS_THOUGHT) ||
            ((entity->flags & VH_IN_PLAY) && world->last_dt > 0));
}

static bool is_orthonormal(const vh_attitude *attitude)
{
    return fabs(vh_length_squared(attitude->forward) - 1) +
               fabs(vh_length_squared(attitude->up) - 1) +
               fabs(vh_dot(attitude->forward, attitude->up)) <
           AXES_TOLERANCE;
}

static bool are_arms_sound(const vh_world *world, uint32_t slot)
{
    const vh_mind *mind = &world->minds.at[slot];
    const vh_mount *mounts = vh_pool_at(&world->pool, mind->mounts);
    uint32_t count = mind->mounts.count;
    for (uint32_t i = 0; i < count; i++)
        if (mounts[i].ammo < VH_AMMO_AWAITED || mounts[i].shots > MOST_SHOTS_IN_A_TICK)
            return false;
    /* A stale summary of its weapons needs no check: it is recomputed before it is read. */
    const uint8_t *flanks = mind->arms.flank_guns;
    bool is_stale = !mind->arms.is_current || mind->lacks_profile ||
                    !(world->entities.at[slot].flags & VH_THINKS);
    return count == vh_hardpoints_of(world, slot).count &&
           (count == 64 || world->triggers.at[slot] >> count == 0) &&
           (is_stale || (mind->arms.aiming_gun <= count && flanks[VH_SIDE_PORT] <= count &&
                         flanks[VH_SIDE_STARBOARD] <= count && !flanks[VH_SIDE_NONE]));
}

bool vh_is_order_sound(const vh_queued_order *queued)
{
    const vh_order *order = &queued->order;
    if (order->kind == VH_ORDER_NONE || order->kind > VH_LAST_ORDER)
        return false;
    const vh_order_info *info = &vh_rules_of(order->kind)->info;
    bool has_path = queued->path.count > 0;
    return queued->custom.count == (order->kind == VH_ORDER_CUSTOM) && order->period != 0 &&
           order->radius != 0 && (!queued->group || order->target) &&
           (order->target ? info->parameters & VH_PARAMETER_TARGET
                          : !(info->required & VH_PARAMETER_TARGET)) &&
           (has_path ? queued->step < queued->path.count : !(info->required & VH_PARAMETER_PATH));
}

static bool count_orders(vh_world *world, uint32_t slot)
{
    vh_record *record = &world->records.at[slot];
    vh_slice run = world->minds.at[slot].order;
    for (const vh_queued_order *queued; (queued = vh_pool_at(&world->pool, run));
         run = queued->next) {
        if (!vh_is_order_sound(queued) ||
            (queued->duty && (record->order_count || queued->next.count)) ||
            !(world->entities.at[slot].flags & VH_IS_SHIP))
            return false;
        record->last_order = run;
        record->order_count++;
    }
    return record->order_count > 0 || !world->minds.at[slot].has_begun_order;
}

static bool is_routing_sound(const vh_world *world, const vh_routing *routing)
{
    const vh_itinerary *itinerary = vh_pool_at(&world->pool, routing->itinerary);
    if (!itinerary)
        return routing->way <= VH_WAY_AWAITED && !routing->wants_route;
    if (routing->way == VH_WAY_ROUTE)
        return itinerary->next >= 1 && itinerary->next < itinerary->route.count;
    return (routing->way != VH_WAY_DIRECT && routing->way != VH_WAY_TRAIL) || itinerary->next == 1;
}

static void count_entity(vh_world *world, uint32_t slot)
{
    const vh_entity *entity = &world->entities.at[slot];
    const vh_routing *routing = &world->minds.at[slot].routing;
    *(entity->flags & VH_IS_SHIP ? &world->ship_count : &world->object_count) += 1;
    if (entity->faction != VH_NO_FACTION)
        world->factions.at[entity->faction].members++;
    if (entity->flags & VH_THINKS)
        world->classes.at[entity->ship_class].members++;
    world->route_queue.kept += routing->itinerary.count + routing->trail.count;
}

static bool is_vacant(const vh_world *world, uint32_t slot)
{
    const vh_mind *mind = &world->minds.at[slot];
    const vh_record *record = &world->records.at[slot];
    return !(world->entities.at[slot].flags | world->triggers.at[slot] | mind->order.count |
             mind->mounts.count | mind->pilot.count | record->counted_lock |
             record->standing.count | record->definition.count);
}

const char *vh_audit_entity(vh_world *world, uint32_t slot)
{
    const vh_entity *entity = &world->entities.at[slot];
    const vh_mind *mind = &world->minds.at[slot];
    vh_record *record = &world->records.at[slot];
    record->first_salvo = VH_NO_INDEX;
    if (entity->id != vh_slots_owner(&world->entity_ids, slot) || !vh_is_text(world, record->name))
        return "an id or a name";
    if (!entity->id)
        return is_vacant(world, slot) ? NULL : "a free slot";
    if (!are_flags_sound(world, slot) || !is_orthonormal(&world->attitudes.at[slot]) ||
        (record->part && !vh_slots_have(&world->part_ids, record->part)))
        return "a ship or an object";
    if (!(entity->flags & VH_IS_SHIP) && entity->shape.half_length > 0 && !record->definition.count)
        return "a box";
    bool thinks = entity->flags & VH_THINKS;
    if (!vh_audit_layer(world, record->overrides) ||
        (thinks && mind->lacks_profile && !world->some_profile_missing) ||
        (!thinks && mind->pilot.count))
        return "a ship's settings";
    if (!are_arms_sound(world, slot) || (!thinks && record->counted_lock) ||
        vh_kind_of(record->counted_lock) > VH_ID_OBJECT)
        return "a ship's weapons";
    if (!count_orders(world, slot))
        return "an order";
    if (!is_routing_sound(world, &mind->routing) ||
        (!(entity->flags & VH_IS_SHIP) && mind->routing.itinerary.count))
        return "a route";
    count_entity(world, slot);
    return NULL;
}
