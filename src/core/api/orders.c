/* Describes the kinds of order, checks the orders that a host gives, and reads queues back. */
#include "core/api/axes.h"
#include "core/api/checks.h"
#include "core/api/order_input.h"
#include "core/api/plane.h"
#include "core/orders/queue.h"
#include "core/orders/rules.h"
#include "core/orders/squad_queue.h"
#include "core/orders/squad_rules.h"
#include "core/world/fields.h"

_Static_assert(VH_LAST_ORDER < 64, "vh_field_info.orders has a bit for each kind");

uint32_t vh_order_kind_count(void)
{
    return VH_LAST_ORDER;
}

static bool is_order(uint32_t kind)
{
    return kind > VH_ORDER_NONE && kind <= VH_LAST_ORDER;
}

/* From the table of orders and the table of their parameters. */
static vh_order_info info_of_order(uint32_t kind)
{
    vh_order_info info = vh_rules_of(kind)->info;
    vh_field_table fields = vh_table_of_fields(VH_TABLE_ORDER);
    for (const vh_field_info *field = fields.rows; field < fields.rows + fields.count; field++) {
        uint32_t taken = field->orders >> kind & 1 ? field->parameter : 0;
        info.parameters |= taken;
        info.required |= field->flags & VH_FIELD_REQUIRED ? taken : 0;
    }
    return info;
}

vh_status vh_order_describe(uint32_t kind, vh_order_info *info, uint32_t size)
{
    if (!is_order(kind) || !info)
        return VH_ERROR_ARGUMENT;
    vh_order_info whole = info_of_order(kind);
    vh_copy_out(info, size, &whole, sizeof whole);
    return VH_OK;
}

vh_switch vh_order_suits_squads(uint32_t kind)
{
    return is_order(kind) && vh_squad_manner_of(kind) != VH_REFUSED_BY_SQUADS;
}

const char *vh_order_name(uint32_t kind)
{
    return is_order(kind) ? vh_rules_of(kind)->info.name : "";
}

/* The order in the library's axes, with defaults for the fields that are not its parameters. */
static vh_order keep_parameters(const vh_world *world, const vh_order *given)
{
    uint32_t takes = info_of_order(given->kind).parameters;
    vh_order order;
    vh_set_defaults(VH_TABLE_ORDER, &order);
    order.kind = given->kind;
    vh_field_table fields = vh_table_of_fields(VH_TABLE_ORDER);
    for (const vh_field_info *field = fields.rows; field < fields.rows + fields.count; field++)
        if (takes & field->parameter)
            memcpy((char *)&order + field->offset, (const char *)given + field->offset,
                   vh_size_of_field(field));
    vh_convert_vectors(world, VH_TABLE_ORDER, &order, vh_vector_in);
    if (takes & (VH_PARAMETER_PATH | VH_PARAMETER_STOPS)) {
        order.path = given->path;
        order.path_count = given->path_count;
        order.path_size = given->path_size;
    }
    return order;
}

static bool is_escort(uint32_t kind)
{
    return kind == VH_ORDER_ESCORT || kind == VH_ORDER_FOLLOW;
}

/* Whom the ship escorts or follows, now or next; or 0. */
static vh_id leader_of(const vh_world *world, vh_id ship)
{
    const vh_queued_order *queued =
        vh_pool_at(&world->pool, world->minds.at[vh_index_of(ship)].order);
    while (queued && !is_escort(queued->order.kind))
        queued = vh_pool_at(&world->pool, queued->next);
    return queued && vh_entity_of(world, queued->order.target) ? queued->order.target : 0;
}

static bool check_no_ring(vh_check *check, vh_id ship, vh_id leader)
{
    for (uint32_t steps = 0; leader && leader != ship && steps < check->world->ship_count; steps++)
        leader = leader_of(check->world, leader);
    return leader != ship || vh_fail(check, VH_ERROR_ARGUMENT,
                                     "that would make a ring of escorts: the target already "
                                     "escorts this ship, itself or through others");
}

static bool check_ports(vh_check *check, const char *field, vh_id host)
{
    return vh_ports_of(check->world, vh_entity_of(check->world, host)) > 0 ||
           vh_fail(check, VH_ERROR_ARGUMENT, "%s has no ports", field);
}

/* Its members may change, so only an order that no member of a squad could suit is refused. */
static bool check_group(vh_check *check, vh_id receiver, const vh_order *order)
{
    const vh_order_info *info = &vh_rules_of(order->kind)->info;
    if (!vh_check_id(check, "target", order->target, VH_ID_SQUAD))
        return false;
    if (order->target == receiver)
        return vh_fail(check, VH_ERROR_ARGUMENT, "a squad cannot be its own target");
    return info->targets_ships || vh_squad_of(check->world, order->target)->is_group ||
           vh_fail(check, VH_ERROR_ARGUMENT, "the target of %s cannot be a squad", info->name);
}

static bool check_target(vh_check *check, vh_id ship, const vh_order *order)
{
    const vh_order_info *info = &vh_rules_of(order->kind)->info;
    if (!order->target && !(info->required & VH_PARAMETER_TARGET))
        return true;
    if (vh_group_in(order))
        return check_group(check, ship, order);
    if (!vh_check_id(check, "target", order->target, VH_ID_ENTITY))
        return false;
    const vh_squad *squad = vh_squad_of(check->world, ship);
    if (squad && vh_has_member(check->world, squad, order->target))
        return vh_fail(check, VH_ERROR_ARGUMENT, "a squad's member cannot be its target");
    if (order->target == ship)
        return vh_fail(check, VH_ERROR_ARGUMENT, "a ship cannot be its own target");
    bool is_ship = vh_kind_of(order->target) == VH_ID_SHIP;
    uint32_t kind = check->world->records.at[vh_index_of(order->target)].object_kind;
    if (!(is_ship ? info->targets_ships : (info->target_objects >> kind) & 1))
        return vh_fail(check, VH_ERROR_ARGUMENT, "the target of %s cannot be of the kind %s",
                       info->name, is_ship ? "ship" : vh_object_kind_name(kind));
    if (vh_rules_of(order->kind)->traits & VH_NEEDS_PORTS)
        return check_ports(check, "the target", order->target);
    return squad || !ship || !is_escort(order->kind) || check_no_ring(check, ship, order->target);
}

static vh_waypoint waypoint_of(const vh_order *order, uint32_t index)
{
    vh_waypoint point = {.id = 0};
    VH_READ_ENTRY(point, order->path, index, order->path_size);
    return point;
}

static bool check_path(vh_check *check, vh_id ship, const vh_order *order)
{
    const vh_order_info *info = &vh_rules_of(order->kind)->info;
    if (order->path_count == 0)
        return !(info->required & VH_PARAMETER_PATH) ||
               vh_fail(check, VH_ERROR_ARGUMENT, "the path of %s is empty", info->name);
    if (order->path_size == 0)
        return vh_fail(check, VH_ERROR_ARGUMENT, "set path_size to sizeof(vh_waypoint)");
    if (!vh_check_room(check, order->path_count, VH_MAX_WAYPOINTS, "points in a path") ||
        !vh_check_array(check, order->path, order->path_count, order->path_size))
        return false;
    for (uint32_t i = 0; i < order->path_count; i++) {
        vh_waypoint point = waypoint_of(order, i);
        if ((info->parameters & VH_PARAMETER_STOPS) &&
            !(vh_check_id(check, "a stop", point.id, VH_ID_ENTITY) &&
              check_ports(check, "a stop", point.id)))
            return false;
        if (point.id && point.id == ship)
            return vh_fail(check, VH_ERROR_ARGUMENT, "a ship cannot be a point of its own path");
        if (point.id ? !vh_check_id(check, "a point of the path", point.id, VH_ID_ENTITY)
                     : !vh_check_vector(check, "a point of the path", point.position))
            return false;
    }
    return true;
}

vh_slice vh_store_path(vh_world *world, const vh_order *order)
{
    vh_slice run;
    vh_pool_take(&world->pool, &world->allocator, order->path_count, sizeof(vh_waypoint), &run);
    vh_waypoint *points = vh_pool_at(&world->pool, run);
    for (uint32_t i = 0; i < run.count; i++) {
        vh_waypoint point = waypoint_of(order, i);
        const vh_entity *mark = vh_entity_of(world, point.id);
        points[i] =
            (vh_waypoint){point.id, mark ? mark->position : vh_vector_in(world, point.position)};
    }
    return run;
}

/* Puts 0 in place of the mark that vh_order_init() left, and says whether the host had set it. */
static bool take_given(double *number)
{
    bool is_given = *number != VH_NOT_GIVEN;
    *number = is_given ? *number : 0;
    return is_given;
}

static bool check_position_given(vh_check *check, vh_order *order)
{
    vh_order_info info = info_of_order(order->kind);
    int coordinates = take_given(&order->position.x) + take_given(&order->position.y) +
                      take_given(&order->position.z);
    return coordinates > 0 || !(info.required & VH_PARAMETER_POSITION) ||
           vh_fail(check, VH_ERROR_ARGUMENT,
                   "%s needs a position: set it in a vh_order, for vh_ship_give_orders()",
                   info.name);
}

/* No order takes a period of 0, so with one a duration of 0 is not meant. */
static bool check_not_zeroed(vh_check *check, const vh_order *order)
{
    return order->duration != 0 || order->period != 0 ||
           vh_fail_as_zeroed(check, "duration", "the order would end at once");
}

bool vh_read_order(vh_check *check, vh_id receiver, const vh_order *orders, uint32_t size,
                   vh_order *order)
{
    vh_order given;
    vh_order_init(&given, sizeof given, VH_ORDER_NONE);
    VH_READ_ENTRY(given, orders, check->entry, size);
    if (!vh_check_range(check, "kind", given.kind, 1, VH_LAST_ORDER) ||
        !check_position_given(check, &given))
        return false;
    if (vh_kind_of(receiver) == VH_ID_SQUAD && !vh_order_suits_squads(given.kind))
        return vh_fail(check, VH_ERROR_ARGUMENT,
                       "a squad cannot take the order %s; give it to single ships",
                       vh_order_name(given.kind));
    *order = keep_parameters(check->world, &given);
    if (!vh_check_fields(check, VH_TABLE_ORDER, order) || !check_not_zeroed(check, &given) ||
        !check_target(check, receiver, order) || !check_path(check, receiver, order))
        return false;
    if (info_of_order(given.kind).parameters & VH_PARAMETER_POSITION)
        vh_watch_goal(check->world, receiver, given.position);
    return true;
}

/* `kind` is VH_ID_SHIP or VH_ID_SQUAD. */
static bool check_receiver(vh_check *check, vh_id id, uint32_t kind)
{
    if (!vh_check_id(check, kind == VH_ID_SHIP ? "the ship" : "the squad", id, kind))
        return false;
    return kind == VH_ID_SHIP || !vh_squad_of(check->world, id)->is_group ||
           vh_fail(check, VH_ERROR_ARGUMENT, "a group has no orders; only a squad does");
}

static const vh_queued_order *first_order_of(const vh_world *world, vh_id receiver)
{
    const vh_squad *squad = vh_squad_of(world, receiver);
    return squad ? vh_pool_at(&world->pool, squad->order)
                 : vh_first_order_shown(world, vh_index_of(receiver));
}

static uint32_t count_of_orders(const vh_world *world, vh_id receiver)
{
    const vh_squad *squad = vh_squad_of(world, receiver);
    if (squad)
        return squad->order_count;
    return first_order_of(world, receiver) ? world->records.at[vh_index_of(receiver)].order_count
                                           : 0;
}

/* The pool must have room. */
static void queue_order(vh_world *world, vh_id receiver, uint32_t how, vh_order order)
{
    vh_squad *squad = vh_squad_of(world, receiver);
    vh_slice path = vh_store_path(world, &order);
    order.path = NULL;
    order.path_count = order.path_size = 0;
    if (squad)
        vh_queue_squad_order(world, squad, how == VH_QUEUE_INTERRUPT ? how : VH_QUEUE_APPEND,
                             &order, path);
    else if (how == VH_QUEUE_INTERRUPT)
        vh_prepend_order(world, vh_index_of(receiver), &order, path);
    else
        vh_append_order(world, vh_index_of(receiver), &order, path);
}

static vh_status give_orders(vh_world *world, vh_id receiver, uint32_t kind, uint32_t how,
                             const vh_order *orders, uint32_t count, uint32_t size)
{
    vh_check check = vh_checking_def(world, "orders", "vh_order_init");
    vh_order order = {.kind = VH_ORDER_NONE};
    if (!vh_check_array(&check, orders, count, size) || !check_receiver(&check, receiver, kind) ||
        !vh_check_range(&check, "how", how, VH_QUEUE_APPEND, VH_QUEUE_REPLACE))
        return check.status;
    uint32_t kept = how == VH_QUEUE_REPLACE ? 0 : count_of_orders(world, receiver);
    if (!vh_check_room(&check, count, VH_MAX_ORDERS - kept, "more orders in this queue"))
        return check.status;
    uint64_t bytes = 0;
    for (check.entry = 0; check.entry < count; check.entry++) {
        if (!vh_read_order(&check, receiver, orders, size, &order))
            return check.status;
        bytes += sizeof(vh_queued_order) + sizeof(vh_custom_order) +
                 order.path_count * sizeof(vh_waypoint);
    }
    /* A slice takes less than twice what it holds, and a word has 8 bytes. */
    if (!VH_RESERVE(&world->allocator, world->pool.words, world->pool.words.count + bytes / 4))
        return vh_refuse_memory(world);

    if (how == VH_QUEUE_REPLACE && kind == VH_ID_SQUAD)
        vh_clear_squad_orders(world, vh_squad_of(world, receiver));
    else if (how == VH_QUEUE_REPLACE)
        vh_clear_orders(world, vh_index_of(receiver));
    for (uint32_t i = 0; i < count; i++) {
        check.entry = how == VH_QUEUE_INTERRUPT ? count - 1 - i : i;
        vh_read_order(&check, receiver, orders, size, &order);
        queue_order(world, receiver, how, order);
    }
    return VH_OK;
}

vh_status vh_ship_give_orders(vh_world *world, vh_id ship, uint32_t how, const vh_order *orders,
                              uint32_t count, uint32_t size)
{
    return give_orders(world, ship, VH_ID_SHIP, how, orders, count, size);
}

vh_status vh_squad_give_orders(vh_world *world, vh_id squad, uint32_t how, const vh_order *orders,
                               uint32_t count, uint32_t size)
{
    return give_orders(world, squad, VH_ID_SQUAD, how, orders, count, size);
}

static vh_order plain_order(uint32_t kind, vh_id target)
{
    vh_order order;
    vh_order_init(&order, sizeof order, kind);
    order.target = target;
    return order;
}

vh_status vh_ship_order(vh_world *world, vh_id ship, uint32_t kind, vh_id target)
{
    vh_order order = plain_order(kind, target);
    return vh_ship_give_orders(world, ship, VH_QUEUE_REPLACE, &order, 1, sizeof order);
}

vh_status vh_ship_append_order(vh_world *world, vh_id ship, uint32_t kind, vh_id target)
{
    vh_order order = plain_order(kind, target);
    return vh_ship_give_orders(world, ship, VH_QUEUE_APPEND, &order, 1, sizeof order);
}

vh_status vh_squad_order(vh_world *world, vh_id squad, uint32_t kind, vh_id target)
{
    vh_order order = plain_order(kind, target);
    return vh_squad_give_orders(world, squad, VH_QUEUE_REPLACE, &order, 1, sizeof order);
}

vh_status vh_squad_set_repeat(vh_world *world, vh_id squad, vh_switch on)
{
    vh_check check = vh_checking(world, "repeat");
    if (check_receiver(&check, squad, VH_ID_SQUAD))
        vh_squad_of(world, squad)->repeats = on != 0;
    return check.status;
}

static vh_status read_orders(vh_world *world, vh_id receiver, uint32_t kind, vh_order *orders,
                             uint32_t capacity, uint32_t size, uint32_t *count)
{
    vh_check check = vh_checking(world, "orders");
    if (!vh_check_list(&check, orders, size, count) || !check_receiver(&check, receiver, kind))
        return check.status;
    const vh_queued_order *queued = first_order_of(world, receiver);
    for (uint32_t i = 0; orders && queued && i < capacity; i++) {
        vh_order order = queued->order;
        order.target = vh_given_target(queued);
        order.path_count = queued->path.count;
        vh_convert_vectors(world, VH_TABLE_ORDER, &order, vh_vector_out);
        VH_WRITE_ENTRY(orders, i, size, order);
        queued = vh_pool_at(&world->pool, queued->next);
    }
    *count = count_of_orders(world, receiver);
    return vh_finish_list(&check, orders, capacity, *count);
}

vh_status vh_ship_read_orders(vh_world *world, vh_id ship, vh_order *orders, uint32_t capacity,
                              uint32_t size, uint32_t *count)
{
    return read_orders(world, ship, VH_ID_SHIP, orders, capacity, size, count);
}

vh_status vh_squad_read_orders(vh_world *world, vh_id squad, vh_order *orders, uint32_t capacity,
                               uint32_t size, uint32_t *count)
{
    return read_orders(world, squad, VH_ID_SQUAD, orders, capacity, size, count);
}

static vh_status read_path(vh_world *world, vh_id receiver, uint32_t kind, uint32_t index,
                           vh_waypoint *waypoints, uint32_t capacity, uint32_t size,
                           uint32_t *count)
{
    vh_check check = vh_checking(world, "path");
    if (!vh_check_list(&check, waypoints, size, count) || !check_receiver(&check, receiver, kind))
        return check.status;
    if (index >= count_of_orders(world, receiver))
        return vh_refuse(world, VH_ERROR_ARGUMENT, "path: the %s has no order %u",
                         kind == VH_ID_SHIP ? "ship" : "squad", (unsigned)index);
    const vh_queued_order *queued = first_order_of(world, receiver);
    while (index-- > 0)
        queued = vh_pool_at(&world->pool, queued->next);
    const vh_waypoint *points = vh_pool_at(&world->pool, queued->path);
    for (uint32_t i = 0; waypoints && i < queued->path.count && i < capacity; i++) {
        const vh_entity *mark = vh_entity_of(world, points[i].id);
        vh_waypoint point = {points[i].id,
                             vh_vector_out(world, mark ? mark->position : points[i].position)};
        VH_WRITE_ENTRY(waypoints, i, size, point);
    }
    *count = queued->path.count;
    return vh_finish_list(&check, waypoints, capacity, *count);
}

vh_status vh_ship_read_path(vh_world *world, vh_id ship, uint32_t index, vh_waypoint *waypoints,
                            uint32_t capacity, uint32_t size, uint32_t *count)
{
    return read_path(world, ship, VH_ID_SHIP, index, waypoints, capacity, size, count);
}

vh_status vh_squad_read_path(vh_world *world, vh_id squad, uint32_t index, vh_waypoint *waypoints,
                             uint32_t capacity, uint32_t size, uint32_t *count)
{
    return read_path(world, squad, VH_ID_SQUAD, index, waypoints, capacity, size, count);
}
