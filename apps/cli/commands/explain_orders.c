/* Prints a ship's orders and their parameters. */
#include "commands/explain_orders.h"

#include "support/text.h"

#include "voidhelm/voidhelm.h"

#include <stdlib.h>

enum { MAX_ORDERS_SHOWN = 12 };

static void print_parameters(const vh_order *order, const vh_order_info *info)
{
    vh_order plain;
    vh_order_init(&plain, sizeof plain, order->kind);
    const struct {
        uint32_t parameter;
        const char *name;
        double value, unset;
    } numbers[] = {
        {VH_PARAMETER_RADIUS, "radius", order->radius, plain.radius},
        {VH_PARAMETER_HEADING, "heading", order->heading, plain.heading},
        {VH_PARAMETER_ANGLE, "angle", order->angle, plain.angle},
        {VH_PARAMETER_DISTANCE, "distance", order->distance, plain.distance},
        {VH_PARAMETER_PERIOD, "period", order->period, plain.period},
        {VH_PARAMETER_ECCENTRICITY, "eccentricity", order->eccentricity, plain.eccentricity},
        {VH_PARAMETER_PERIAPSIS, "periapsis", order->periapsis, plain.periapsis},
        {VH_PARAMETER_INCLINATION, "inclination", order->inclination, plain.inclination},
        {VH_PARAMETER_LEAVE_CHANCE, "leave_chance", order->leave_chance, plain.leave_chance},
        {VH_PARAMETER_CODE, "code", order->code, plain.code},
        {VH_PARAMETER_SPEED, "speed", order->speed, plain.speed},
        {VH_PARAMETER_DURATION, "duration", order->duration, plain.duration},
    };
    for (size_t i = 0; i < sizeof numbers / sizeof *numbers; i++)
        if (info->required & numbers[i].parameter ||
            (info->parameters & numbers[i].parameter && numbers[i].value != numbers[i].unset))
            printf(", %s %.10g", numbers[i].name, numbers[i].value);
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

bool print_orders(vh_world *world, vh_id ship)
{
    vh_ship_status status = {0};
    vh_ship_get_status(world, ship, &status, sizeof status);
    uint32_t count = status.order_count;
    vh_order *orders = calloc((size_t)count + 1, sizeof *orders);
    if (!orders)
        return false;
    if (vh_ship_read_orders(world, ship, orders, count, sizeof *orders, &count) != VH_OK)
        count = 0;
    fputs(count ? "" : "  Order       none\n", stdout);
    for (uint32_t i = 0; i < count && i < MAX_ORDERS_SHOWN; i++) {
        printf("  %-12s", i == 0 ? "Order" : i == 1 ? "Then" : "");
        print_order(world, &orders[i]);
    }
    if (count > MAX_ORDERS_SHOWN)
        printf("  %-12sand %u more\n", "", (unsigned)count - MAX_ORDERS_SHOWN);
    if (count && status.repeats)
        printf("  %-12sand from the start again\n", count > 1 ? "" : "Then");
    free(orders);
    return true;
}
