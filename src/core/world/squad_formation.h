/* The state of a squad's formation, and of each member's slot in it. */
#ifndef VH_WORLD_SQUAD_FORMATION_H
#define VH_WORLD_SQUAD_FORMATION_H

#include "core/world/routing.h"
#include "core/world/wing.h"

/* A slot, and the ship that holds it. */
typedef struct vh_held_slot {
    vh_vec3 offset; /* ahead, to port and above */
    vh_vec3 position, velocity;
    vh_vec3 ship_at;
    vh_id ship;
    uint32_t tier, reserved;
} vh_held_slot;

/* How far slots lie from the formation's position. */
typedef struct vh_footprint {
    double front, back, side, radius;
} vh_footprint;

/* All zero in a new squad. */
typedef struct vh_squad_formation {
    vh_vec3 position; /* about which the slots lie */
    vh_vec3 course;   /* the direction in which that moves */
    vh_vec3 heading;  /* which way the shape faces; it is level, and follows the course slowly */
    double speed, spin;
    vh_slice slots; /* of vh_held_slot */

    /* What follows from its hulls and its shape. */
    double spacing;
    double clearance;           /* that the largest hull needs from an obstacle */
    vh_footprint full, present; /* of its own shape, and of the one that it has now */

    vh_slice route;      /* of vh_route_point, from where it was planned to where it stops */
    vh_vec3 planned_for; /* the goal at that time */
    double planned_at, measured_at;
    double least_cost; /* of the ways that the plan in hand has found */
    double progress;   /* along the route */
    double room;       /* between the route and the nearest obstacle, in the stretch that matters */

    double pace;         /* on a straight way, with every member in its slot */
    double closing_time; /* in which all members are to reach their slots */
    double least_error;  /* the nearest that they have come to that, since the formation stopped */
    double improved_at;

    uint32_t revision; /* the squad's, when the slots were laid out */
    uint32_t files;    /* to which it has narrowed; or 0 */
    uint32_t next_to_uncross;
    uint8_t has_arrived;  /* at the squad's goal; cleared whenever that is a new one */
    uint8_t has_no_route; /* to the goal; cleared likewise */
    uint8_t wants_route, is_under_way;
    uint8_t bends;    /* each slot follows the route, in place of keeping a rigid shape */
    uint8_t is_loose; /* it is laid out for a fight */
    uint8_t is_flat;
    uint8_t reserved[5];
} vh_squad_formation;

/* All zero in a ship that has just joined. */
typedef struct vh_squad_slot {
    uint32_t number; /* from 1 */
    uint32_t tier;
} vh_squad_slot;

/* How many ships fit abreast with this much room to each side of the route. */
static inline uint32_t vh_files_in(const vh_squad_formation *formation, double room)
{
    /* A square of files and layers has to fit in a circle. */
    double width = (formation->is_flat ? 2 : sqrt(2)) * (room - formation->clearance);
    return 1 +
           (uint32_t)vh_min(vh_ratio(vh_max(0, width), formation->spacing), formation->slots.count);
}

/* The length of the column that it then makes. */
static inline double vh_column_length(const vh_squad_formation *formation, uint32_t files)
{
    double abreast = formation->is_flat ? files : (double)files * files;
    return formation->spacing * ceil(formation->slots.count / abreast);
}

#endif
