#include "orders/rules.h"

#include "orders/conduct.h"

enum {
    M = VH_FIRES_MAINS,
    S = VH_FIRES_SECONDARIES | VH_FIRES_AT_MISSILES,

    ALWAYS = VH_PARAMETER_DURATION | VH_PARAMETER_SPEED,
    TARGET = VH_PARAMETER_TARGET,
    POSITION = VH_PARAMETER_POSITION,
    RADIUS = VH_PARAMETER_RADIUS,
    HEADING = VH_PARAMETER_HEADING,
    DISTANCE = VH_PARAMETER_DISTANCE,
    PATH = VH_PARAMETER_PATH,

    SOLIDS = 1 << VH_OBJECT_ASTEROID | 1 << VH_OBJECT_STATION | 1 << VH_OBJECT_WRECK |
             1 << VH_OBJECT_SCRAP | 1 << VH_OBJECT_PLANET
};

static const vh_order_rules RULES[VH_LAST_ORDER + 1] = {
    [VH_ORDER_WAIT] = {.info = {ALWAYS, .name = "wait", .meaning = "Stops and stays"},
                       .conduct = vh_conduct_wait},
    [VH_ORDER_GOTO_POS] = {.info = {ALWAYS | POSITION | RADIUS, POSITION, .name = "goto_pos",
                                    .meaning = "Flies to a position and stops there"},
                           .conduct = vh_conduct_goto_pos,
                           .fires = M | S,
                           .when_attacked = VH_ENGAGE_MARK},
    [VH_ORDER_ATTACK] = {.info = {ALWAYS | TARGET, TARGET, true, SOLIDS, "attack",
                                  "Fights the target until it is gone"},
                         .conduct = vh_conduct_attack,
                         .fires = S},
    [VH_ORDER_HOLD_COURSE] = {.info = {ALWAYS | HEADING | DISTANCE, HEADING, .name = "hold_course",
                                       .meaning = "Flies straight on a heading"},
                              .conduct = vh_conduct_hold_course,
                              .fires = M | S},
    [VH_ORDER_NAV_PATH] =
        {.info = {ALWAYS | PATH | RADIUS, PATH, .name = "nav_path",
                  .meaning = "Flies through the points of a path, and stops at the last"},
         .conduct = vh_conduct_nav_path,
         .fires = M | S,
         .when_attacked = VH_ENGAGE_MARK},
};

const vh_order_rules *vh_rules_of(uint32_t kind)
{
    return &RULES[kind];
}
