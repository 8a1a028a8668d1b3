/* Draws a squad's task, which one of its members does for all, and a line to a ship's lock from the
 * friend that spots it. */
#include "core/explain/draw_plan.h"

#include "core/base/text.h"
#include "core/world/commander.h"
#include "core/world/picture.h"
#include "core/world/squad.h"

static void draw_spotter(const vh_canvas *canvas, const vh_ship *ship)
{
    const vh_world *world = ship->world;
    const vh_entity *lock = vh_entity_in_play(world, ship->mind->lock);
    if (!lock || !ship->settings->shared_sensors ||
        vh_range_to(ship, lock) <= ship->spec->sensor_range)
        return;
    const vh_entity *spotter =
        vh_entity_in_play(world, vh_spotter_of(world, ship->self->faction, lock->id));
    if (spotter)
        vh_draw_line(canvas, spotter->position, lock->position);
}

static void draw_task(const vh_canvas *canvas, const vh_ship *ship, const vh_assignment *led)
{
    const vh_entity *target = vh_entity_in_play(ship->world, led->task.target);
    vh_shape label = {.kind = VH_SHAPE_LABEL, .position = ship->self->position};
    vh_text text = {label.text, sizeof label.text, 0};
    vh_write(&text, vh_name_of_task(led->task.kind));
    vh_end_text(&text);
    vh_draw_shape(canvas, label);
    if (led->task.kind == VH_TASK_WAIT || led->task.kind == VH_TASK_OVERRULED)
        return;
    vh_vec3 goal =
        target && led->task.kind != VH_TASK_FLANK ? target->position : led->task.position;
    vh_draw_line(canvas, ship->self->position, goal);
    vh_draw_circle(canvas, goal, led->radius);
    if (target && led->task.kind == VH_TASK_FLANK)
        vh_draw_line(canvas, goal, target->position);
}

void vh_draw_plan(const vh_canvas *canvas, const vh_ship *ship)
{
    const vh_world *world = ship->world;
    draw_spotter(canvas, ship);
    const vh_commander *commander =
        vh_commander_of(world, vh_slots_owner(&world->faction_ids, ship->self->faction));
    const vh_squad *squad = vh_squad_of_ship(world, ship->self->id);
    const vh_assignment *led =
        commander && squad ? vh_assignment_of(world, commander, vh_id_of_squad(world, squad))
                           : NULL;
    if (led && led->sample == ship->self->id)
        draw_task(canvas, ship, led);
}
