/* Keeps the simulator's ships and objects in step with the world's. */
#ifndef VOIDHELM_SIM_SERVICES_SYNC_H
#define VOIDHELM_SIM_SERVICES_SYNC_H

#include "sim/state/state.h"

/* What the simulator takes from the world's definition of a ship or an object. */
typedef struct sim_body_def {
    uint32_t flags, ship_class; /* as in sim_role */
    uint32_t object_kind, ports;
    vh_id faction, tallied_class;
    double radius, half_length;
    vh_vec3 box_half; /* zero unless it is a box */
    bool has_host_helm;
} sim_body_def;

/* False if out of memory. */
bool vhs_reserve_battle_arrays(vh_sim *sim);

sim_body_def vhs_read_body_def(const vh_sim *sim, vh_id id);
void vhs_apply_body_def(vh_sim *sim, uint32_t body, const sim_body_def *body_def);

/* Reads one ship or object from the world. False if out of memory. */
bool vhs_sync_body(vh_sim *sim, vh_id id);

/* Drops a body from the simulator's arrays, but not from the world. */
void vhs_drop_body(vh_sim *sim, uint32_t body, bool destroyed);

/* Reads everything again if the world has changed. `call` names the caller in an error. */
vh_status vhs_sync_world(vh_sim *sim, const char *call);

/* Brings a ship into play, docked with `host` unless that is 0. */
void vhs_arrive(vh_sim *sim, uint32_t ship, vh_id host);

#endif
