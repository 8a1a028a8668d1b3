/* Taking a ship's orders into another world. */
#include "core/api/transfer.h"
#include "core/orders/queue.h"
#include "core/orders/rules.h"
#include "core/world/events.h"
#include "core/world/fields.h"

static const vh_queued_order *first_order(const vh_transfer_job *crossing)
{
    const vh_queued_order *first =
        vh_pool_at(&crossing->from->pool, crossing->from->minds.at[crossing->old_slot].order);
    /* A squad stays behind, and so does a ship's share of its order. */
    return first && first->duty == VH_DUTY_OWN ? first : NULL;
}

static const vh_queued_order *order_after(const vh_transfer_job *crossing,
                                          const vh_queued_order *queued)
{
    return vh_pool_at(&crossing->from->pool, queued->next);
}

uint64_t vh_queue_bytes(const vh_transfer_job *crossing)
{
    uint64_t bytes = 0;
    for (const vh_queued_order *queued = first_order(crossing); queued;
         queued = order_after(crossing, queued))
        bytes +=
            sizeof *queued + sizeof(vh_custom_order) + queued->path.count * sizeof(vh_waypoint);
    return bytes;
}

/* Null unless the order could have been given with it. */
static const vh_entity *target_across(const vh_transfer_job *crossing, const vh_order *order)
{
    const vh_world *to = crossing->to;
    const vh_order_rules *rules = vh_rules_of(order->kind);
    const vh_entity *target = vh_entity_of(to, vh_counterpart(crossing, order->target));
    if (!target || ((rules->traits & VH_NEEDS_PORTS) && vh_ports_of(to, target) == 0))
        return NULL;
    bool suits = target->flags & VH_IS_SHIP
                     ? rules->info.targets_ships
                     : (rules->info.target_objects >> vh_record_of(to, target)->object_kind) & 1;
    return suits ? target : NULL;
}

bool vh_follows_across(const vh_transfer_job *crossing)
{
    const vh_queued_order *queued = first_order(crossing);
    return queued &&
           (queued->order.kind == VH_ORDER_ESCORT || queued->order.kind == VH_ORDER_FOLLOW) &&
           target_across(crossing, &queued->order);
}

static vh_vec3 flatten_for(const vh_world *world, vh_vec3 place)
{
    return vh_vec(place.x, place.y, world->def.dimensions == 2 ? 0 : place.z);
}

static bool point_across(const vh_transfer_job *crossing, uint32_t kind, vh_waypoint *point)
{
    if (!point->id) {
        point->position = flatten_for(crossing->to, point->position);
        return true;
    }
    const vh_entity *mark = vh_entity_of(crossing->to, vh_counterpart(crossing, point->id));
    if (!mark || ((vh_rules_of(kind)->info.parameters & VH_PARAMETER_STOPS) &&
                  vh_ports_of(crossing->to, mark) == 0))
        return false;
    *point = (vh_waypoint){mark->id, mark->position};
    return true;
}

/* Counts the points that can be kept, and writes them unless `kept` is null. */
static uint32_t sift_path(const vh_transfer_job *crossing, const vh_queued_order *queued,
                          vh_waypoint *kept)
{
    const vh_waypoint *points = vh_pool_at(&crossing->from->pool, queued->path);
    uint32_t count = 0;
    for (uint32_t i = 0; i < queued->path.count; i++) {
        vh_waypoint point = points[i];
        if (!point_across(crossing, queued->order.kind, &point))
            continue;
        if (kept)
            kept[count] = point;
        count++;
    }
    return count;
}

static bool carry_order(const vh_transfer_job *crossing, const vh_queued_order *queued)
{
    vh_world *to = crossing->to;
    vh_order order = queued->order;
    const vh_entity *target = target_across(crossing, &order);
    uint32_t points = sift_path(crossing, queued, NULL);
    if ((order.target && !target) || (queued->path.count > 0 && points == 0))
        return false;
    order.target = target ? target->id : 0;
    vh_convert_vectors(to, VH_TABLE_ORDER, &order, flatten_for);
    vh_slice path;
    vh_pool_take(&to->pool, &to->allocator, points, sizeof(vh_waypoint), &path);
    sift_path(crossing, queued, vh_pool_at(&to->pool, path));
    vh_append_order(to, crossing->new_slot, &order, path);
    return true;
}

void vh_carry_orders(const vh_transfer_job *crossing)
{
    for (const vh_queued_order *queued = first_order(crossing); queued;
         queued = order_after(crossing, queued))
        if (!carry_order(crossing, queued))
            vh_emit(crossing->to, crossing->new_slot,
                    (vh_event){.kind = VH_EVENT_ORDER_ENDED,
                               .detail = queued->order.kind,
                               .outcome = VH_OUTCOME_FAILED,
                               .reason = VH_REASON_TARGET_GONE});
}
