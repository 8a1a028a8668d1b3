/* Draws a ring round each squad, its slots, and lines to its goal and its foe. */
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

/* Each slot with a line from its holder, and the route if that is not straight. */
static void draw_formation(const squad_canvas *canvas, const vh_world *world,
                           const vh_squad_formation *formation)
{
    const vh_held_slot *slots = vh_pool_at(&world->pool, formation->slots);
    const vh_route_point *points = vh_pool_at(&world->pool, formation->route);
    for (uint32_t i = 0; i < formation->slots.count; i++) {
        draw_ring(canvas, slots[i].position, formation->clearance);
        draw_link(canvas, slots[i].ship_at, slots[i].position);
    }
    for (uint32_t i = 1; i < formation->route.count && formation->route.count > 2; i++)
        draw_link(canvas, points[i - 1].position, points[i].position);
}

static void draw_squad(const squad_canvas *canvas, const vh_world *world, const vh_squad *squad)
{
    const vh_entity *foe = vh_entity_in_play(world, squad->foe);
    draw_ring(canvas, squad->centre, squad->spread);
    draw_formation(canvas, world, &squad->formation);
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
