/* An instance is a scenario as it is put into one world. Populating the world, reloading it and
 * starting its simulator each use one. */
#ifndef VH_SCENARIO_POPULATE_INSTANCE_H
#define VH_SCENARIO_POPULATE_INSTANCE_H

#include "scenario/read/model.h"

/* Random streams of the world's seed, far from those that the library numbers from 0. */
#define VHR_STRATEGY_STREAMS ((uint64_t)0x5C01 << 48)
#define VHR_SCATTER_STREAMS ((uint64_t)0x5C02 << 48)

typedef struct vhr_instance {
    vhr_fault fault;
    const vh_scenario *scenario;
    vh_world *world;
    vh_world_def world_def;
    /* The id of each of the scenario's bodies and records, or 0 if it is not in the world. */
    vh_id *bodies, *factions, *weapons, *parts, *classes;
    vh_order *queue;        /* room for the longest queue of orders */
    vh_waypoint *waypoints; /* one for each of the scenario's */

    /* These three are only for a reload. */
    struct vhr_instance *previous;   /* the scenario before the edit, in the same world; or null */
    vhr_index names[VH_ID_PART + 1]; /* of the definitions of each kind */
    vh_vec3 origin;                  /* where the file's zero lies, after the world's shifts */
} vhr_instance;

/* Close the instance whether or not it opened. */
bool vhr_instance_open(vhr_instance *instance, const vh_scenario *scenario, vh_world *world);
vh_status vhr_instance_close(vhr_instance *instance, vh_scenario_error *error, uint32_t error_size);

/* Turns a refusal by the world into a fault at the place of what it refused. */
bool vhr_accepted(vhr_instance *instance, vhr_place place, vh_status status);

/* From a scenario's axes, z up and right-handed, to the world's. */
vh_vec3 vhr_to_world(const vhr_instance *instance, vh_vec3 v);

/* The id of a body, or 0 for VHR_NONE. */
vh_id vhr_body_id(const vhr_instance *instance, uint32_t body);

/* Puts a struct of that VH_TABLE_* into the world's ids and axes. */
void vhr_translate(const vhr_instance *instance, uint32_t table, void *def);

/* `now` and `was` are structs of that VH_TABLE_* from the scenario and the previous one. The first
 * call says whether a field differs between them. The second also changes each such field in `def`,
 * which is in the world's terms: a position by as much as the edit moved it. */
bool vhr_is_edited(const vhr_instance *instance, uint32_t table, const void *now, const void *was);
bool vhr_merge_edits(const vhr_instance *instance, uint32_t table, const void *now, const void *was,
                     void *def);

/* The instance's ids for a VH_ID_*; those of its bodies for any kind but the four definitions. */
vh_id *vhr_ids_of(const vhr_instance *instance, uint32_t kind);

/* Every id of a kind, in an array that the caller frees; null if memory ran out. */
vh_id *vhr_list_ids(vh_world *world, uint32_t kind, uint32_t *count);

/* Fills `queue` with the orders, in the world's ids and axes. */
void vhr_prepare_queue(vhr_instance *instance, vhr_span orders);

typedef struct vhr_sphere {
    vh_vec3 centre;
    double radius;
} vhr_sphere;

/* scatter.c: `spheres` has one for each body, in the scenario's axes. Moves those of each field of
 * scrap to places that are clear of all the others. */
bool vhr_scatter(vhr_instance *instance, vhr_sphere *spheres);

/* squads.c: the first adds the squads and groups, once every ship is there. The second finds them
 * by name in a world that has them already. */
bool vhr_add_squads(vhr_instance *instance);
bool vhr_find_squads(vhr_instance *instance);

/* squads.c: sets the formation, spacing and slots. */
bool vhr_shape_squad(vhr_instance *instance, const vhr_squad *squad, vh_id id);

/* populate.c: vh_scenario_populate(), for the reader's own use. */
bool vhr_populate(vhr_fault *fault, const vh_scenario *scenario, vh_world *world);

/* populate.c: whether every scrap field has room for its pieces, so that loading can refuse it. */
bool vhr_try_scatter(vhr_fault *fault, const vh_scenario *scenario);

#endif
