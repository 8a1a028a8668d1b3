/* What a capital's guns ask of it: the range to fight at, and the bearings on which they fire. */
#ifndef VH_COMBAT_LINE_GUNS_H
#define VH_COMBAT_LINE_GUNS_H

#include "core/sense/contact.h"

/* The bearings on one side of the hull on which most firepower bears. They are angles from the bow
 * toward `side`, which is a unit vector in the ship frame, square to the bow. */
typedef struct vh_field_of_fire {
    vh_vec3 side;
    double fore, aft;
    double firepower;
    double reach; /* of all the guns that matter, on all those bearings */
} vh_field_of_fire;

/* Of the guns that reach `range`. `way` is 1 for the port side and -1 for starboard. */
vh_field_of_fire vh_field_of_fire_on(const vh_ship *ship, int way, double range);

/* The nearest that a capital chooses to come. */
double vh_least_range(const vh_ship *ship);

/* Its top speed; or, for an inertial hull that is faster, the most that it can turn round within
 * its fighting range. */
double vh_fighting_speed(const vh_ship *ship);

/* The range at which the ship's fire most exceeds the foe's. */
typedef struct vh_exchange {
    double range, given, taken;
} vh_exchange;

vh_exchange vh_best_exchange(const vh_ship *ship, const vh_entity *foe);

#endif
