/* A scenario being put into one world: what populating it and starting its simulator share. */
#ifndef VOIDHELM_SCENARIO_STAGE_H
#define VOIDHELM_SCENARIO_STAGE_H

#include "model.h"

/* Random streams of the world's seed, far from those that the library numbers from 0. */
#define VHR_STRATEGY_STREAMS ((uint64_t)0x5C01 << 48)
#define VHR_SCATTER_STREAMS ((uint64_t)0x5C02 << 48)

typedef struct vhr_stage {
    vhr_fault fault;
    const vh_scenario *scenario;
    vh_world *world;
    vh_world_def axes;
    vh_id *bodies;          /* the id of each of the scenario's bodies, or 0 */
    vh_order *queue;        /* room for the longest queue of orders */
    vh_waypoint *waypoints; /* beside the scenario's */
} vhr_stage;

/* Close the stage whether or not it opened. */
bool vhr_stage_open(vhr_stage *stage, const vh_scenario *scenario, vh_world *world);
vh_status vhr_stage_close(vhr_stage *stage, vh_scenario_error *error, uint32_t error_size);

/* Turns a refusal by the world into a fault at the place of what it refused. */
bool vhr_accepted(vhr_stage *stage, vhr_place place, vh_status status);

/* From a scenario's axes, z up and right-handed, to the world's. */
vh_vec3 vhr_to_world(const vhr_stage *stage, vh_vec3 v);

/* The id of a body, or 0 for VHR_NONE. */
vh_id vhr_body_id(const vhr_stage *stage, uint32_t body);

/* Fills `queue` with the orders, in the world's ids and axes. */
void vhr_prepare_queue(vhr_stage *stage, vhr_span orders);

/* A layout in a world's ids, which the caller frees; null if memory ran out. `parts` runs beside
 * the scenario's. */
vh_placement *vhr_layout_in(const vh_scenario *scenario, vhr_span layout, const vh_id *parts);

typedef struct vhr_ball {
    vh_vec3 centre;
    double radius;
} vhr_ball;

/* scatter.c: `balls` runs beside the scenario's bodies, in its axes. Moves those of each field of
 * scrap to places that are clear of all the others. */
bool vhr_scatter(vhr_stage *stage, vhr_ball *balls);

/* Every id of a kind, in an array that the caller frees; null if memory ran out. */
vh_id *vhr_list_ids(vh_world *world, uint32_t kind, uint32_t *count);

#endif
