#include "stage.h"

#include <stdlib.h>
#include <string.h>

bool vhr_stage_open(vhr_stage *stage, const vh_scenario *scenario, vh_world *world)
{
    *stage = (vhr_stage){.scenario = scenario, .world = world};
    if (!scenario || !world)
        return VHR_FAIL(&stage->fault, VH_ERROR_ARGUMENT, VHR_NOWHERE,
                        "the scenario or the world is null");
    size_t longest =
        scenario->orders.count < VH_MAX_ORDERS ? scenario->orders.count : VH_MAX_ORDERS;
    stage->bodies =
        calloc((size_t)scenario->objects.count + scenario->ship_count + 1, sizeof(vh_id));
    stage->queue = calloc(longest + 1, sizeof(vh_order));
    stage->waypoints = calloc((size_t)scenario->waypoints.count + 1, sizeof(vh_waypoint));
    if (!stage->bodies || !stage->queue || !stage->waypoints)
        return VHR_NO_MEMORY(&stage->fault);
    return vhr_accepted(stage, VHR_NOWHERE, vh_world_get(world, &stage->axes, sizeof stage->axes));
}

vh_status vhr_stage_close(vhr_stage *stage, vh_scenario_error *error, uint32_t error_size)
{
    free(stage->bodies);
    free(stage->queue);
    free(stage->waypoints);
    return vhr_deliver(&stage->fault, error, error_size);
}

bool vhr_accepted(vhr_stage *stage, vhr_place place, vh_status status)
{
    return status == VH_OK ||
           VHR_FAIL(&stage->fault, status, place, "%s", vh_world_error(stage->world));
}

vh_vec3 vhr_to_world(const vhr_stage *stage, vh_vec3 v)
{
    bool y_is_up = stage->axes.up_axis == VH_UP_Y;
    bool mirrored = y_is_up != (stage->axes.handedness == VH_LEFT_HANDED);
    double across = mirrored ? 0 - v.y : v.y;
    return y_is_up ? (vh_vec3){v.x, v.z, across} : (vh_vec3){v.x, across, v.z};
}

vh_id vhr_body_id(const vhr_stage *stage, uint32_t body)
{
    return body == VHR_NONE ? 0 : stage->bodies[body];
}

static void prepare_path(vhr_stage *stage, vhr_span path, vh_order *order)
{
    for (uint32_t i = path.first; i < path.first + path.count; i++) {
        const vhr_waypoint *point = &stage->scenario->waypoints.items[i];
        stage->waypoints[i] =
            (vh_waypoint){vhr_body_id(stage, point->body), vhr_to_world(stage, point->position)};
    }
    order->path = stage->waypoints + path.first;
    order->path_count = path.count;
    order->path_size = sizeof *order->path;
}

void vhr_prepare_queue(vhr_stage *stage, vhr_span orders)
{
    for (uint32_t i = 0; i < orders.count; i++) {
        const vhr_order *order = &stage->scenario->orders.items[orders.first + i];
        stage->queue[i] = order->def;
        stage->queue[i].target = vhr_body_id(stage, order->target);
        stage->queue[i].position = vhr_to_world(stage, order->def.position);
        if (order->path.count)
            prepare_path(stage, order->path, &stage->queue[i]);
    }
}

vh_placement *vhr_layout_in(const vh_scenario *scenario, vhr_span layout, const vh_id *parts)
{
    vh_placement *placed = calloc((size_t)layout.count + 1, sizeof *placed);
    for (uint32_t i = 0; placed && i < layout.count; i++) {
        const vhr_placement *own = &scenario->placements.items[layout.first + i];
        placed[i] = (vh_placement){.part = parts[own->part],
                                   .x = own->cell[0],
                                   .y = own->cell[1],
                                   .facing = (uint32_t)own->facing};
    }
    return placed;
}

vh_id *vhr_list_ids(vh_world *world, uint32_t kind, uint32_t *count)
{
    *count = 0;
    vh_world_list(world, kind, NULL, 0, count);
    vh_id *ids = calloc((size_t)*count + 1, sizeof *ids);
    if (!ids || vh_world_list(world, kind, ids, *count, count) != VH_OK)
        *count = 0;
    return ids;
}
