/* Draws a ring round each squad, and lines to its goal and its foe. */
#include "core/explain/draw_squads.h"

#include "core/world/shape.h"
#include "core/world/squad.h"

typedef struct squad_canvas {
    vh_id squad;
    vh_shape_fn *emit;
    void *context;
} squad_canvas;

static void draw_ring(const squad_canvas *canvas, vh_vec3 centre, double radius)
{
    canvas->emit(canvas->context, &(vh_shape){.kind = VH_SHAPE_CIRCLE,
                                              .layer = VH_LAYER_ORDER,
                                              .ship = canvas->squad,
                                              .position = centre,
                                              .radius = radius});
}

static void draw_link(const squad_canvas *canvas, vh_vec3 from, vh_vec3 to)
{
    canvas->emit(canvas->context, &(vh_shape){.kind = VH_SHAPE_LINE,
                                              .layer = VH_LAYER_ORDER,
                                              .ship = canvas->squad,
                                              .position = from,
                                              .end = to});
}

static void draw_squad(const squad_canvas *canvas, const vh_world *world, const vh_squad *squad)
{
    const vh_entity *foe = vh_entity_in_play(world, squad->foe);
    draw_ring(canvas, squad->centre, squad->spread);
    if (foe) {
        draw_link(canvas, squad->centre, foe->position);
    } else if (squad->goal.kind == VH_GOAL_STOP_AT || squad->goal.kind == VH_GOAL_PASS) {
        draw_link(canvas, squad->centre, squad->goal.position);
        draw_ring(canvas, squad->goal.position, squad->goal.radius);
    }
}

void vh_draw_squads(const vh_world *world, vh_id only, vh_shape_fn *emit, void *context)
{
    uint32_t first = vh_index_of(only), end = only ? first + 1 : world->squads.count;
    for (uint32_t i = first; i < end; i++)
        if (world->squads.at[i].spread > 0)
            draw_squad(&(squad_canvas){vh_slots_owner(&world->squad_ids, i), emit, context}, world,
                       &world->squads.at[i]);
}
