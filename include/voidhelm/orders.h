/* The order queue. A ship carries out its first order; with none, it follows its stance. */
#ifndef VOIDHELM_ORDERS_H
#define VOIDHELM_ORDERS_H

#include "voidhelm/routes.h"

#ifdef __cplusplus
extern "C" {
#endif

enum {
    VH_ORDER_NONE = 0,
    VH_ORDER_WAIT = 1,        /* stops and stays */
    VH_ORDER_GOTO_POS = 2,    /* flies to `position`, and stops within `radius` of it */
    VH_ORDER_ATTACK = 3,      /* fights `target` until it is gone */
    VH_ORDER_HOLD_COURSE = 4, /* flies straight on `heading`, for `distance` */
    VH_ORDER_NAV_PATH = 5 /* flies through `path`, and stops within `radius` of its last point */
};

/* An order ignores the fields that are not its parameters. */
typedef struct vh_order {
    uint32_t kind; /* VH_ORDER_* */
    uint32_t reserved;
    double duration; /* seconds after which it is done; negative, the default, is never */
    double speed;    /* a cap on cruising, above 0; negative, the default, is none */
    vh_id target;
    vh_vec3 position;
    double radius;           /* above 0; negative, the default, is the order's own */
    double heading;          /* degrees */
    double distance;         /* negative, the default, is the order's own */
    const vh_waypoint *path; /* null when read back: see vh_ship_read_path() */
    uint32_t path_count;
    uint32_t path_size; /* sizeof *path */
} vh_order;

VH_API void vh_order_init(vh_order *order, uint32_t size, uint32_t kind);

enum {
    VH_QUEUE_APPEND = 0,    /* after the orders that it has */
    VH_QUEUE_INTERRUPT = 1, /* before them; the present one starts again afterwards */
    VH_QUEUE_REPLACE = 2    /* instead of them; a count of 0 clears the queue */
};

VH_API vh_status vh_ship_give_orders(vh_world *world, vh_id ship, uint32_t how,
                                     const vh_order *orders, uint32_t count, uint32_t size);

/* The queue, from the present order on. */
VH_API vh_status vh_ship_read_orders(vh_world *world, vh_id ship, vh_order *orders,
                                     uint32_t capacity, uint32_t size, uint32_t *count);

/* The path of the order at `index` in the queue. */
VH_API vh_status vh_ship_read_path(vh_world *world, vh_id ship, uint32_t index,
                                   vh_waypoint *waypoints, uint32_t capacity, uint32_t size,
                                   uint32_t *count);

/* The fields of vh_order, as flags. Every order takes a duration and a speed. */
enum {
    VH_PARAMETER_DURATION = 1,
    VH_PARAMETER_SPEED = 2,
    VH_PARAMETER_TARGET = 4,
    VH_PARAMETER_POSITION = 8,
    VH_PARAMETER_RADIUS = 16,
    VH_PARAMETER_HEADING = 32,
    VH_PARAMETER_DISTANCE = 64,
    VH_PARAMETER_PATH = 128
};

/* The strings are the library's own, and last for ever. */
typedef struct vh_order_info {
    uint32_t parameters; /* VH_PARAMETER_* flags: those that it takes */
    uint32_t required;   /* those among them that have no default */
    uint32_t targets_ships;
    uint32_t target_objects; /* 1 << VH_OBJECT_* for each kind that can be its target */
    const char *name;
    const char *meaning;
} vh_order_info;

/* Kinds run from 1 up to and including this. */
VH_API uint32_t vh_order_kind_count(void);
VH_API vh_status vh_order_describe(uint32_t kind, vh_order_info *info, uint32_t size);

/* "goto_pos" and so on; "" for VH_ORDER_NONE and for a value that is not listed. */
VH_API const char *vh_order_name(uint32_t kind);

#ifdef __cplusplus
}
#endif
#endif
