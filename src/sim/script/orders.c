/* The orders of the script: copied with their paths when scheduled, and given when due. */
#include "sim/script/orders.h"

#include "shared/sized.h"
#include "sim/services/respawn.h"
#include "sim/state/errors.h"

static uint32_t parameters_of(uint32_t kind)
{
    vh_order_info info = {0};
    vh_order_describe(kind, &info, sizeof info);
    return info.parameters;
}

static bool is_squad(const vh_sim *sim, vh_id id)
{
    return vh_id_kind(id) == VH_ID_SQUAD && vh_world_has(sim->world, id);
}

static vh_status keep_path(vh_sim *sim, const char *call, const vh_order *order)
{
    sim_script *script = &sim->script;
    if (!order->path_count || !order->path || !vhs_is_size(order->path_size))
        return vhs_refuse(sim, VH_ERROR_ARGUMENT, call,
                          "an order's path is empty, or path_size is not a waypoint's");
    if (order->path_count > VH_MAX_WAYPOINTS)
        return vhs_refuse(sim, VH_ERROR_LIMIT, call, "more waypoints than VH_MAX_WAYPOINTS");
    uint64_t needed = (uint64_t)script->waypoints.count + order->path_count;
    if (!VH_RESERVE(&sim->allocator, script->waypoints, needed) ||
        !VH_RESERVE(&sim->allocator, sim->paths, needed))
        return vhs_refuse_memory(sim, call);
    for (uint32_t i = 0; i < order->path_count; i++) {
        vh_waypoint point = {0};
        vh_copy_in(&point, sizeof point, (const char *)order->path + (size_t)i * order->path_size,
                   order->path_size);
        if (point.id && !sim_names_body(sim, point.id))
            return vhs_refuse(sim, VH_ERROR_ID, call, "a waypoint's id is no ship or object");
        if (point.id)
            point.position = vh_vec(0, 0, 0);
        if (!vhs_is_vector(point.position))
            return vhs_refuse(sim, VH_ERROR_ARGUMENT, call,
                              "a waypoint's position must be within 1e12");
        script->waypoints.at[script->waypoints.count++] = point;
    }
    return VH_OK;
}

static vh_status keep_order(vh_sim *sim, const char *call, const void *given, uint32_t size)
{
    vh_order order;
    vh_order_init(&order, sizeof order, VH_ORDER_NONE);
    vh_copy_in(&order, sizeof order, given, size);
    if (order.kind == VH_ORDER_NONE || order.kind > vh_order_kind_count())
        return vhs_refuse(sim, VH_ERROR_ARGUMENT, call, "an order's kind is not a VH_ORDER_*");
    uint32_t parameters = parameters_of(order.kind);
    bool has_path =
        parameters & VH_PARAMETER_PATH || (parameters & VH_PARAMETER_STOPS && order.path_count);
    sim_order kept = {order, sim->script.waypoints.count, has_path ? order.path_count : 0};
    kept.order.target = parameters & VH_PARAMETER_TARGET ? order.target : 0;
    kept.order.spare = kept.order.path = NULL;
    kept.order.path_count = kept.order.path_size = 0;
    if (kept.order.target && !sim_names_body(sim, kept.order.target) &&
        !is_squad(sim, kept.order.target))
        return vhs_refuse(sim, VH_ERROR_ID, call,
                          "an order's target is no ship, object, squad or group");
    sim->script.orders.at[sim->script.orders.count++] = kept;
    return has_path ? keep_path(sim, call, &order) : VH_OK;
}

vh_status vhs_keep_orders(vh_sim *sim, const char *call, sim_cue *cue, const vh_order *orders,
                          uint32_t size)
{
    sim_script *script = &sim->script;
    uint32_t count = cue->order_count, first_waypoint = script->waypoints.count;
    if (count && (!orders || !vhs_is_size(size)))
        return vhs_refuse(sim, VH_ERROR_ARGUMENT, call,
                          "orders is null, or size is not an order's");
    if (count > VH_MAX_ORDERS)
        return vhs_refuse(sim, VH_ERROR_LIMIT, call, "more orders than VH_MAX_ORDERS");
    if (!VH_RESERVE(&sim->allocator, script->orders, (uint64_t)script->orders.count + count) ||
        !VH_RESERVE(&sim->allocator, sim->queue, count))
        return vhs_refuse_memory(sim, call);
    cue->first_order = script->orders.count;
    vh_status status = VH_OK;
    for (uint32_t i = 0; !status && i < count; i++)
        status = keep_order(sim, call, (const char *)orders + (size_t)i * size, size);
    if (status) {
        script->orders.count = cue->first_order;
        script->waypoints.count = first_waypoint;
    }
    return status;
}

/* The id to use now for one that was stored: 0 if the body is gone, or is a wreck that the order
 * does not accept. */
static vh_id find_again(vh_sim *sim, const sim_cue *cue, vh_id id, bool takes_wrecks)
{
    if (is_squad(sim, id))
        return id;
    if (cue->action == SIM_DO_RESPAWN)
        id = vhs_replacement_of(sim, id);
    uint32_t body = sim_find(sim, id);
    bool is_wreck = body != SIM_NONE && sim->records.at[body].object_kind == VH_OBJECT_WRECK;
    return body == SIM_NONE || (is_wreck && !takes_wrecks) ? 0 : id;
}

static void attach_path(vh_sim *sim, const sim_cue *cue, const sim_order *kept, vh_order *order)
{
    bool takes_wrecks = !(parameters_of(kept->order.kind) & VH_PARAMETER_STOPS);
    vh_waypoint *path = sim->paths.at + kept->first_waypoint;
    order->path = path;
    order->path_size = sizeof *path;
    for (uint32_t i = 0; i < kept->waypoint_count; i++) {
        vh_waypoint point = sim->script.waypoints.at[kept->first_waypoint + i];
        vh_id id = find_again(sim, cue, point.id, takes_wrecks);
        if (!point.id || id)
            path[order->path_count++] = (vh_waypoint){id, point.position};
    }
}

/* Returns false if the order's target, or every point of its path, is gone. */
static bool restore_order(vh_sim *sim, const sim_cue *cue, const sim_order *kept, vh_order *order)
{
    *order = kept->order;
    vh_order_info info = {0};
    vh_order_describe(kept->order.kind, &info, sizeof info);
    order->target =
        find_again(sim, cue, kept->order.target, info.target_objects >> VH_OBJECT_WRECK & 1);
    if (kept->waypoint_count)
        attach_path(sim, cue, kept, order);
    return (!kept->order.target || order->target) && (!kept->waypoint_count || order->path_count);
}

vh_status vhs_give_orders(vh_sim *sim, const sim_cue *cue, uint32_t *given)
{
    vh_order *queue = sim->queue.at;
    *given = 0;
    for (uint32_t i = 0; i < cue->order_count; i++)
        *given +=
            restore_order(sim, cue, &sim->script.orders.at[cue->first_order + i], &queue[*given]);
    return vh_ship_give_orders(sim->world, cue->subject, cue->how, queue, *given, sizeof *queue);
}
