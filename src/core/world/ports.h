/* Who has which port. Never called while ships think in parallel. A ship keeps a claim only by
 * asking for it in every tick, or by being docked, so no port can leak. */
#ifndef VH_WORLD_PORTS_H
#define VH_WORLD_PORTS_H

#include "core/world/shape.h"

/* Puts the ship at the back of the host's queue, or with 0 out of any. False for want of memory. */
bool vh_claim_port(vh_world *world, uint32_t slot, vh_id dock);

/* For a ship that is being removed: its port is free at once, without an event. */
void vh_drop_claim(vh_world *world, uint32_t slot);

/* The ship must have a claim. */
void vh_mark_docked(vh_world *world, uint32_t slot);

/* Drops the claims that have lapsed, and gives free ports to those who came first. */
void vh_review_ports(vh_world *world);

/* Whether no solid object but the host lies where the ship would. */
bool vh_is_docking_spot_clear(const vh_world *world, const vh_entity *ship, vh_vec3 place,
                              const vh_entity *dock);

#endif
