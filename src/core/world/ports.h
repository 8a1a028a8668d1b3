/* Docking ports: which ship has one, and which ships queue for one. A dock is the station, wreck or
 * carrier that has the ports. A ship keeps its claim only by asking for it in every tick, or by
 * being docked, so no port can leak. Claims never change while ships think in parallel. */
#ifndef VH_WORLD_PORTS_H
#define VH_WORLD_PORTS_H

#include "core/world/shape.h"

/* What a ship wants its port for. */
typedef enum vh_port_use {
    VH_PORT_STAY,       /* it was told to dock, and keeps the port for as long as it likes */
    VH_PORT_ERRAND,     /* to load, unload or rearm; after that it can spare the port */
    VH_PORT_SPARE,      /* nothing that matters: any other ship comes first */
    VH_PORT_LEAVING,    /* it has been asked to make room, and is not yet out of the way */
    VH_PORT_CASTING_OFF /* it has left of its own accord, and is not yet clear of the dock */
} vh_port_use;

/* Puts the ship at the back of the dock's queue; a dock of 0 only gives up its claim. Returns false
 * if memory runs out. */
bool vh_claim_port(vh_world *world, uint32_t slot, vh_id dock);

/* For a ship that is being removed: its port is free at once, without an event. */
void vh_drop_claim(vh_world *world, uint32_t slot);

/* The ship must have a claim. */
void vh_mark_docked(vh_world *world, uint32_t slot);

/* Drops the claims that have lapsed, and gives free ports to those who came first. If
 * there is none, it asks a ship that can spare its port to leave. */
void vh_update_ports(vh_world *world);

#endif
