/* A squad's slots: laying them out, sharing them among the members, and moving them along. All but
 * the first two calls are for the serial step. */
#ifndef VH_ORDERS_SQUAD_FORMATION_H
#define VH_ORDERS_SQUAD_FORMATION_H

#include "core/world/squad.h"

/* In spacings: how well a member holds its slot, and within what it counts as in formation. */
#define VH_HOLDING_ERROR 0.1
#define VH_FORMED_ERROR 0.3

/* Members close on their slots at up to this share of their speed. */
#define VH_FORMING_SPEED 0.45

/* Null if the ship has none. */
const vh_held_slot *vh_slot_held_by(const vh_world *world, const vh_squad *squad, vh_id ship);

/* The direction of the route so far along it, rounded off at the corners. */
vh_vec3 vh_route_direction(const vh_world *world, const vh_squad_formation *formation,
                           double distance);

/* Whether every member that can keep a slot has one, and nobody else has. */
bool vh_are_slots_current(const vh_world *world, const vh_squad *squad);

/* Members keep their slots where they can. If memory runs out, there are no slots. */
void vh_lay_out_squad(vh_world *world, vh_squad *squad);

/* Puts the formation where its members are. */
void vh_centre_on_members(const vh_world *world, vh_squad *squad);

/* Narrows or widens it to suit the room beside its route. */
void vh_fit_squad_to_room(vh_world *world, vh_squad *squad);

/* Brings the slots' positions and velocities up to date, and swaps some whose paths cross. */
void vh_place_slots(const vh_world *world, vh_squad *squad);

/* Moves each slot on at its velocity, which is near enough between two reviews of a fight. */
void vh_carry_slots(const vh_world *world, vh_squad *squad);

#endif
