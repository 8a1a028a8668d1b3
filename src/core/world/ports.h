/* Docking ports: which ship has one, and which ships queue for one. A dock is the station, wreck or
 * carrier that has the ports. A ship keeps its claim only by asking for it in every tick, or by
 * being docked, so no port can leak. Claims never change while ships think in parallel. */
#ifndef VH_WORLD_PORTS_H
#define VH_WORLD_PORTS_H

#include "core/world/shape.h"

/* Puts the ship at the back of the dock's queue; a dock of 0 only gives up its claim. Returns false
 * if memory runs out. */
bool vh_claim_port(vh_world *world, uint32_t slot, vh_id dock);

/* For a ship that is being removed: its port is free at once, without an event. */
void vh_drop_claim(vh_world *world, uint32_t slot);

/* The ship must have a claim. */
void vh_mark_docked(vh_world *world, uint32_t slot);

/* Drops the claims that have lapsed, and gives free ports to those who came first. */
void vh_update_ports(vh_world *world);

/* Whether the ship would be clear, at `place`, of every solid object but the dock. */
bool vh_is_docking_spot_clear(const vh_world *world, const vh_entity *ship, vh_vec3 place,
                              const vh_entity *dock);

/* The side of the dock that faces the ship. A side is a unit direction from the dock's centre: in
 * the dock's own frame if that is a ship, so that it turns with the hull. */
vh_vec3 vh_side_toward(const vh_world *world, const vh_entity *ship, const vh_entity *dock);

/* Counts 0, 1, -1, 2, -2 and so on, to try the sides nearest to a preferred one first. */
static inline int vh_alternating_step(int i)
{
    return i % 2 ? (i + 1) / 2 : -i / 2;
}

#endif
