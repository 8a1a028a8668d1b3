/* Reads ships' orders, by the library's table of orders. */
#include "scenario/read/number.h"
#include "scenario/read/reader.h"

/* With the orders of a group counted once for each of its ships, as a world stores them. */
enum { MOST_ORDERS_IN_ALL = 4000000 };

bool vhr_check_parameters(vhr_reader *reader, const vhr_pairs *pairs, const char *word,
                          uint32_t taken, uint32_t needed)
{
    for (uint32_t row = 0; row < pairs->table->count; row++) {
        const vhr_key *key = &pairs->table->keys[row];
        if (pairs->values[row] && key->only_for && !(key->only_for & taken))
            return VHR_MISTAKE(reader->fault, pairs->keys[row]->place, "`%s` takes no `%s`", word,
                               key->name);
        bool is_needed = key->only_for & (key->flags & VHR_REQUIRED ? taken : needed);
        if (is_needed && !pairs->values[row])
            return VHR_MISTAKE(reader->fault, pairs->place, "`%s` needs `%s`", word, key->name);
    }
    return true;
}

static bool check_target(vhr_reader *reader, const vhr_node *name, const vh_order_info *info,
                         uint32_t target, vhr_span ships)
{
    const vh_scenario *scenario = reader->scenario;
    bool is_ship = target >= scenario->objects.count;
    uint32_t kind = is_ship ? 0 : scenario->objects.items[target].def.kind;
    if (is_ship ? !info->targets_ships : !(info->target_objects >> kind & 1))
        return VHR_MISTAKE(reader->fault, name->place,
                           "the target of `%s` cannot be the %s `%.80s`", info->name,
                           is_ship ? "ship" : vh_object_kind_name(kind), name->text);
    if (target >= ships.first && target - ships.first < ships.count)
        return VHR_MISTAKE(reader->fault, name->place,
                           "`%.80s` cannot be the target of its own order", name->text);
    return true;
}

/* The squad that the bodies stand for, plus one; or 0 if they are ships. */
static uint32_t squad_among(const vh_scenario *scenario, vhr_span ships)
{
    uint32_t first = vhr_first_squad_body(scenario);
    return ships.count == 1 && ships.first >= first ? ships.first - first + 1 : 0;
}

static bool check_not_member(vhr_reader *reader, const vhr_node *name, uint32_t target,
                             vhr_span ships)
{
    uint32_t squad = squad_among(reader->scenario, ships);
    const vhr_ship *entry = target < vhr_first_squad_body(reader->scenario)
                                ? vhr_entry_of_body(reader->scenario, target)
                                : vhr_find_entry(reader->scenario, name->text);
    return !squad || !entry || entry->squad != squad ||
           VHR_MISTAKE(reader->fault, name->place,
                       "`%.80s` is in this squad, and so cannot be its target", name->text);
}

/* A group is no body, so `target` is taken out of the pairs before they are stored. */
static bool read_target(vhr_reader *reader, vhr_pairs *pairs, const vh_order_info *info,
                        vhr_span ships, vh_id *target)
{
    const vhr_node *name = vhr_value_of(pairs, "target");
    uint32_t body = VHR_NONE;
    if (!name)
        return true;
    pairs->values[vhr_row(pairs->table, "target")] = NULL;
    if (!vhr_find_group(reader, name, &body))
        return false;
    if (body != VHR_NONE && !info->targets_ships)
        return VHR_MISTAKE(reader->fault, name->place,
                           "the target of `%s` cannot be the ships `%.80s`", info->name,
                           name->text);
    if (body == VHR_NONE && !vhr_read_body(reader, name, "target", &body))
        return false;
    const vhr_ship *entry = vhr_find_entry(reader->scenario, name->text);
    bool is_own_entry =
        entry && entry->first_body == ships.first && (uint32_t)entry->count == ships.count;
    *target = vhr_id_for(body);
    return check_target(reader, name, info, is_own_entry ? ships.first : body, ships) &&
           check_not_member(reader, name, body, ships);
}

static bool read_waypoint(vhr_reader *reader, const vhr_node *node, vhr_span ships)
{
    vhr_waypoint point = {.body = VHR_NONE};
    const vhr_table *table = &reader->tables[VHR_ORDER_TABLE];
    vhr_key key = table->keys[vhr_row(table, "path")];
    key.type = VHR_POSITION;
    double number = 0;
    if (node->kind == VHR_LIST) {
        if (!vhr_read_value(reader, node, &key, &point.position))
            return false;
    } else if (node->kind != VHR_SCALAR ||
               (vhr_find_body(reader->scenario, node->text) == VHR_NONE &&
                vhr_scan_number(node->text, &number))) {
        return VHR_MISTAKE(reader->fault, node->place,
                           "a point of `path` must be a position or a name, not %s; write it as "
                           "[[100, 40], buoy]",
                           vhr_show(node).text);
    } else if (!vhr_read_body(reader, node, key.name, &point.body)) {
        return false;
    } else if (point.body >= ships.first && point.body - ships.first < ships.count) {
        return VHR_MISTAKE(reader->fault, node->place, "`%.80s` cannot be a point of its own path",
                           node->text);
    }
    return VHR_APPEND(reader->scenario->waypoints, point) || VHR_NO_MEMORY(reader->fault);
}

static bool read_stop(vhr_reader *reader, const vhr_node *node, vhr_span ships)
{
    const vh_scenario *scenario = reader->scenario;
    vhr_waypoint stop = {.body = VHR_NONE};
    if (!vhr_read_body(reader, node, "stops", &stop.body))
        return false;
    uint32_t kind = stop.body < scenario->objects.count
                        ? scenario->objects.items[stop.body].def.kind
                        : VH_OBJECT_STATION;
    if ((kind != VH_OBJECT_STATION && kind != VH_OBJECT_PLANET) ||
        !vhr_has_ports(scenario, stop.body))
        return VHR_MISTAKE(
            reader->fault, node->place,
            "a stop must be a station, a planet or a carrier with ports, and `%.80s` is not",
            node->text);
    if (stop.body >= ships.first && stop.body - ships.first < ships.count)
        return VHR_MISTAKE(reader->fault, node->place, "`%.80s` cannot be a stop of its own route",
                           node->text);
    return VHR_APPEND(reader->scenario->waypoints, stop) || VHR_NO_MEMORY(reader->fault);
}

/* No order takes both `path` and `stops`. */
static bool read_path(vhr_reader *reader, const vhr_pairs *pairs, vhr_span ships, vhr_span *path)
{
    const vhr_node *stops = vhr_value_of(pairs, "stops");
    const vhr_node *list = stops ? stops : vhr_value_of(pairs, "path");
    if (!list)
        return true;
    *path = (vhr_span){reader->scenario->waypoints.count, vhr_item_count(list)};
    if (!path->count)
        return VHR_MISTAKE(reader->fault, list->place, "%s",
                           stops ? "`stops` needs at least one name"
                                 : "`path` needs at least one point");
    if (path->count > VH_MAX_WAYPOINTS)
        return VHR_TOO_MUCH(reader->fault, vhr_item_at(list, VH_MAX_WAYPOINTS)->place,
                            "more than %d points in one path", VH_MAX_WAYPOINTS);
    reader->waypoints_given += (uint64_t)path->count * (ships.count ? ships.count : 1);
    if (reader->waypoints_given > VHR_MAX_WAYPOINTS_IN_ALL)
        return VHR_TOO_MUCH(reader->fault, list->place,
                            "more than %d points in paths, counting each ship of a group",
                            VHR_MAX_WAYPOINTS_IN_ALL);
    for (uint32_t i = 0; i < path->count; i++)
        if (!(stops ? read_stop : read_waypoint)(reader, vhr_item_at(list, i), ships))
            return false;
    return true;
}

static bool match_order(vhr_reader *reader, const vhr_node *node, vhr_pairs *pairs)
{
    if (node->kind == VHR_SCALAR)
        *pairs = (vhr_pairs){&reader->tables[VHR_ORDER_TABLE], node->place, .keys = {node},
                             .values = {node}};
    else if (!vhr_match(reader, node, &reader->tables[VHR_ORDER_TABLE], pairs))
        return false;
    return pairs->values[0] ||
           VHR_MISTAKE(reader->fault, node->place, "an order needs `order`, as in {order: wait}");
}

static bool read_order(vhr_reader *reader, const vhr_node *node, vhr_span ships)
{
    vhr_pairs pairs;
    uint32_t kind = 0;
    if (!match_order(reader, node, &pairs) ||
        !vhr_read_choice(reader, pairs.values[0], &reader->tables[VHR_ORDER_TABLE].keys[0], &kind))
        return false;
    if (squad_among(reader->scenario, ships) && !vh_order_suits_squads(kind))
        return VHR_MISTAKE(reader->fault, pairs.values[0]->place,
                           "a squad cannot take the order `%s`; give it to single ships",
                           vh_order_name(kind));
    vh_order_info info;
    vhr_order order = {.place = node->place};
    vh_order_describe(kind, &info, sizeof info);
    vh_order_init(&order.def, sizeof order.def, kind);
    return vhr_check_parameters(reader, &pairs, info.name, info.parameters, info.required) &&
           read_target(reader, &pairs, &info, ships, &order.def.target) &&
           vhr_store(reader, &pairs, &order) && read_path(reader, &pairs, ships, &order.path) &&
           (VHR_APPEND(reader->scenario->orders, order) || VHR_NO_MEMORY(reader->fault));
}

bool vhr_read_queue(vhr_reader *reader, const vhr_node *list, vhr_span ships, vhr_span *orders)
{
    *orders = (vhr_span){reader->scenario->orders.count, vhr_item_count(list)};
    if (orders->count > VH_MAX_ORDERS)
        return VHR_TOO_MUCH(reader->fault, vhr_item_at(list, VH_MAX_ORDERS)->place,
                            "more than %d orders in one queue", VH_MAX_ORDERS);
    /* A step that only clears the queues of a group is stored for each ship too. */
    reader->orders_given += (uint64_t)ships.count * (orders->count ? orders->count : 1);
    if (reader->orders_given > MOST_ORDERS_IN_ALL)
        return VHR_TOO_MUCH(reader->fault, list->place,
                            "more than %d orders, counting each ship of a group",
                            MOST_ORDERS_IN_ALL);
    for (uint32_t i = 0; i < orders->count; i++)
        if (!read_order(reader, vhr_item_at(list, i), ships))
            return false;
    return true;
}

static vhr_span bodies_of(const vhr_ship *entry)
{
    return (vhr_span){entry->first_body, (uint32_t)entry->count};
}

bool vhr_read_squad_orders(vhr_reader *reader)
{
    vh_scenario *scenario = reader->scenario;
    for (uint32_t i = 0; i < reader->squad_entries.count; i++) {
        const vhr_node *list = vhr_lookup(reader->squad_entries.items[i], "orders");
        vhr_span orders = {0, 0};
        if (list && !vhr_read_queue(reader, list, (vhr_span){vhr_first_squad_body(scenario) + i, 1},
                                    &orders))
            return false;
        scenario->squads.items[i].orders = orders;
    }
    return true;
}

bool vhr_read_ship_orders(vhr_reader *reader)
{
    for (uint32_t i = 0; i < reader->ship_entries.count; i++) {
        vhr_ship *entry = &reader->scenario->ships.items[i];
        const vhr_node *list = vhr_lookup(reader->ship_entries.items[i], "orders");
        if (list && !vhr_read_queue(reader, list, bodies_of(entry), &entry->orders))
            return false;
    }
    return true;
}
