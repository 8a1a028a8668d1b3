/* Prints a ship's or a squad's orders and their parameters. */
#include "commands/explain_orders.h"

#include "support/text.h"

#include "voidhelm/fields.h"
#include "voidhelm/voidhelm.h"

#include <stdlib.h>
#include <string.h>

enum { MAX_ORDERS_SHOWN = 12 };

/* False if the field is not a single number. */
static bool read_number(const vh_order *order, const vh_field_info *field, double *value)
{
    const char *member = (const char *)order + field->offset;
    uint32_t whole;
    if (field->type == VH_TYPE_NUMBER || field->type == VH_TYPE_DISTANCE) {
        memcpy(value, member, sizeof *value);
        return true;
    }
    if (field->type != VH_TYPE_COUNT)
        return false;
    memcpy(&whole, member, sizeof whole);
    *value = whole;
    return true;
}

/* Prints those of the `wanted` VH_PARAMETER_* that are required, or differ from their defaults. */
static void print_numbers(const vh_order *order, const vh_order_info *info, uint32_t wanted)
{
    for (uint32_t i = 0; i < vh_field_count(VH_TABLE_ORDER); i++) {
        vh_field_info field;
        double value;
        vh_field_describe(VH_TABLE_ORDER, i, &field, sizeof field);
        if ((field.parameter & wanted & info->parameters) && read_number(order, &field, &value) &&
            ((field.parameter & info->required) || value != field.default_value))
            printf(", %s %.10g", field.name, value);
    }
}

/* What the order does comes first, and then how far, how fast and for how long. */
static void print_parameters(const vh_order *order, const vh_order_info *info)
{
    const uint32_t limits = VH_PARAMETER_DISTANCE | VH_PARAMETER_SPEED | VH_PARAMETER_DURATION;
    print_numbers(order, info, ~limits);
    print_numbers(order, info, VH_PARAMETER_DISTANCE);
    print_numbers(order, info, VH_PARAMETER_SPEED);
    print_numbers(order, info, VH_PARAMETER_DURATION);
}

static void print_order(const vh_world *world, const vh_order *order)
{
    vh_order_info info = {0};
    vh_order_describe(order->kind, &info, sizeof info);
    fputs(vh_order_name(order->kind), stdout);
    if (order->target) {
        putchar(' ');
        print_safely(stdout, vh_world_has(world, order->target)
                                 ? vh_world_name(world, order->target)
                                 : "(gone)");
    }
    if (info.parameters & VH_PARAMETER_POSITION)
        printf(" (%.6g, %.6g, %.6g)", order->position.x, order->position.y, order->position.z);
    if (order->path_count) {
        bool calls = info.parameters & VH_PARAMETER_STOPS;
        fputs(", ", stdout);
        print_count(order->path_count, calls ? "stop" : "point", calls ? "stops" : "points");
    }
    print_parameters(order, &info);
    putchar('\n');
}

static vh_status read_orders(vh_world *world, vh_id owner, vh_order *orders, uint32_t *count)
{
    return vh_id_kind(owner) == VH_ID_SQUAD
               ? vh_squad_read_orders(world, owner, orders, *count, sizeof *orders, count)
               : vh_ship_read_orders(world, owner, orders, *count, sizeof *orders, count);
}

static bool repeats(vh_world *world, vh_id owner)
{
    vh_ship_status ship = {0};
    vh_squad_status squad = {0};
    if (vh_id_kind(owner) == VH_ID_SQUAD)
        vh_squad_get_status(world, owner, &squad, sizeof squad);
    else
        vh_ship_get_status(world, owner, &ship, sizeof ship);
    return ship.repeats || squad.repeats;
}

bool print_orders(vh_world *world, vh_id owner)
{
    uint32_t count = 0;
    read_orders(world, owner, NULL, &count);
    vh_order *orders = calloc((size_t)count + 1, sizeof *orders);
    if (!orders)
        return false;
    if (read_orders(world, owner, orders, &count) != VH_OK)
        count = 0;
    fputs(count ? "" : "  Order       none\n", stdout);
    for (uint32_t i = 0; i < count && i < MAX_ORDERS_SHOWN; i++) {
        printf("  %-12s", i == 0 ? "Order" : i == 1 ? "Then" : "");
        print_order(world, &orders[i]);
    }
    if (count > MAX_ORDERS_SHOWN)
        printf("  %-12sand %u more\n", "", (unsigned)count - MAX_ORDERS_SHOWN);
    if (count && repeats(world, owner))
        printf("  %-12sand from the start again\n", count > 1 ? "" : "Then");
    free(orders);
    return true;
}
