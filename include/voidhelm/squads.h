/* Squads, which take orders as one, and groups, which only give a name to several ships. Both have
 * ids of the kind VH_ID_SQUAD, and either can be an order's `target`. A ship is in at most one
 * squad, and in any number of groups. Calls that say "or group" take both. */
#ifndef VOIDHELM_SQUADS_H
#define VOIDHELM_SQUADS_H

#include "voidhelm/decisions.h"
#include "voidhelm/orders.h"

#ifdef __cplusplus
extern "C" {
#endif

enum {
    VH_MAX_SQUADS = 65536, /* and groups, together */
    VH_MAX_SQUAD_SLOTS = 4096
};

enum {
    VH_FORMATION_WEDGE = 0,
    VH_FORMATION_LINE = 1,
    VH_FORMATION_RING = 2,
    VH_FORMATION_COLUMN = 3,
    VH_FORMATION_WALL = 4,
    VH_FORMATION_SPHERE = 5,
    VH_FORMATION_RANKS = 6 /* tough ships in front, long-ranged and unarmed ones behind */
};

/* An empty squad in a wedge. It lasts until it is removed, with or without members. Optional:
 * `name`. */
VH_API vh_status vh_squad_add(vh_world *world, const char *name, vh_id *squad);

/* An empty group. It may hold objects as well as ships. Optional: `name`. */
VH_API vh_status vh_group_add(vh_world *world, const char *name, vh_id *group);

/* Removes a squad or group. Its members stay, and orders that target it find it gone. */
VH_API vh_status vh_squad_remove(vh_world *world, vh_id squad);

/* Puts a ship in a squad or group, even before it is in play. To join a squad is to leave any
 * other. A ship that is removed from the world leaves by itself, and so does a squad's member that
 * changes faction. */
VH_API vh_status vh_squad_add_member(vh_world *world, vh_id squad, vh_id member);

/* Takes a ship out of a squad or group. */
VH_API vh_status vh_squad_remove_member(vh_world *world, vh_id squad, vh_id member);

/* The members of a squad or group, by rising id. vh_world_list() lists the squads and groups. */
VH_API vh_status vh_squad_read_members(vh_world *world, vh_id squad, vh_id *members,
                                       uint32_t capacity, uint32_t *count);

/* The squad that the ship is in; or 0. */
VH_API vh_status vh_ship_get_squad(vh_world *world, vh_id ship, vh_id *squad);

/* Puts `to` in the squad and the groups that `from` is in: for a ship that replaces another. */
VH_API vh_status vh_ship_copy_squads(vh_world *world, vh_id from, vh_id to);

/* `formation` is a VH_FORMATION_*. `spacing` is the distance between neighbours; 0 is what suits
 * the hulls. Optional: `spacing`. */
VH_API vh_status vh_squad_set_formation(vh_world *world, vh_id squad, uint32_t formation,
                                        double spacing);

/* A shape of the host's own, in place of the formation: offsets from the squad's position, in the
 * ship frame. A count of 0 brings the formation back. */
VH_API vh_status vh_squad_set_slots(vh_world *world, vh_id squad, const vh_vec3 *slots,
                                    uint32_t count);

/* As vh_ship_give_orders(). Events of these orders have the squad in `ship`. A member with orders
 * of its own does those first. `how` is a VH_QUEUE_*. Optional: `how`. */
VH_API vh_status vh_squad_give_orders(vh_world *world, vh_id squad, uint32_t how,
                                      const vh_order *orders, uint32_t count, uint32_t size);

/* As vh_ship_order(). `kind` is a VH_ORDER_*. Optional: `target`. */
VH_API vh_status vh_squad_order(vh_world *world, vh_id squad, uint32_t kind, vh_id target);

/* As vh_ship_set_repeat(). */
VH_API vh_status vh_squad_set_repeat(vh_world *world, vh_id squad, vh_switch on);

/* The queue, from the present order on. */
VH_API vh_status vh_squad_read_orders(vh_world *world, vh_id squad, vh_order *orders,
                                      uint32_t capacity, uint32_t size, uint32_t *count);

/* The path of the order at `index` in the queue. */
VH_API vh_status vh_squad_read_path(vh_world *world, vh_id squad, uint32_t index,
                                    vh_waypoint *waypoints, uint32_t capacity, uint32_t size,
                                    uint32_t *count);

/* Whether a squad can be given this order. `kind` is a VH_ORDER_*. */
VH_API vh_switch vh_order_suits_squads(uint32_t kind);

typedef struct vh_squad_status {
    vh_switch is_group;
    uint32_t formation; /* VH_FORMATION_* */
    uint32_t member_count;
    uint32_t in_play_count;
    uint32_t order; /* VH_ORDER_*: the present one */
    vh_switch is_fighting;
    vh_switch repeats;
    uint32_t order_count;
    double spacing;   /* as it was set */
    vh_vec3 position; /* the mean of its members in play */
    double radius;    /* from there to the furthest of them */
    vh_id faction;    /* of its first member; or 0 */
    vh_id foe;        /* that it fights, or closes on; or 0 */
} vh_squad_status;

/* The state of a squad or group. vh_ship_get_decision() and vh_ship_explain() take a squad too, and
 * say why it does what it does. */
VH_API vh_status vh_squad_get_status(vh_world *world, vh_id squad, vh_squad_status *status,
                                     uint32_t size);

/* "wedge" and so on; "" for a value that is not listed. */
VH_API const char *vh_formation_name(uint32_t formation);

#ifdef __cplusplus
}
#endif
#endif
