/* Draws a ship's predicted course, and a line to the ship that it gives way to. */
#include "core/explain/draw_traffic.h"

#include "core/explain/draw_limits.h"
#include "core/flight/forces.h"
#include "core/navigate/trajectory.h"

/* An avoiding course is drawn with one line for this many steps, which is enough to show its curve.
 */
enum { CURVE_STRIDE = 2 };

static void draw_trajectory(const vh_canvas *canvas, const vh_ship *ship)
{
    double speed = vh_max(vh_length(ship->self->velocity), vh_length(ship->steering->velocity));
    if (!(ship->self->flags & VH_IS_SHIP) || !ship->handling->can_move ||
        speed <= vh_rest_speed(ship))
        return;
    vh_draw_limits(canvas, ship);
    vh_neighbourhood nearby = {.ship = ship, .horizon = vh_avoidance_horizon(ship, speed)};
    vh_helm_model model = vh_model_helm(&nearby);
    vh_trajectory path;
    vh_predict_trajectory(
        &model, &(vh_course){.velocity = ship->steering->velocity, .most_acceleration = VH_ENDLESS},
        &path);
    /* A course that is nearly straight is drawn as one line. */
    uint32_t stride = ship->mind->avoidance.is_avoiding ? CURVE_STRIDE : VH_TRAJECTORY_STEPS;
    for (uint32_t i = 0; i < VH_TRAJECTORY_STEPS; i += stride)
        vh_draw_line(canvas, vh_add(ship->self->position, vh_trajectory_point(&path, i)),
                     vh_add(ship->self->position, vh_trajectory_point(&path, i + stride)));
}

/* A line as long as the ship would fall in a second, and the nearest wells that are too deep. */
static void draw_forces(const vh_canvas *canvas, const vh_ship *ship)
{
    vh_vec3 here = ship->self->position;
    if (!vh_is_zero(ship->forces->pull))
        vh_draw_line(canvas, here, vh_add_scaled(here, ship->forces->pull, 0.5));
    vh_deep_well wells[VH_MOST_DEEP_WELLS];
    uint32_t count = vh_find_deep_wells(ship->world, here, ship->spec->sensor_range,
                                        vh_strongest_safe_pull(ship), wells);
    for (uint32_t i = 0; i < count; i++)
        vh_draw_circle(canvas, wells[i].object->position, wells[i].radius);
}

void vh_draw_course(const vh_canvas *canvas, const vh_ship *ship)
{
    vh_ship felt = *ship;
    vh_forces forces;
    vh_feel_forces(&felt, &forces);
    draw_trajectory(canvas, &felt);
    if (felt.forces)
        draw_forces(canvas, &felt);
}

void vh_draw_giving_way(const vh_canvas *canvas, const vh_ship *ship)
{
    const vh_entity *other = vh_entity_in_play(ship->world, ship->memory->traffic.gives_way_to);
    if (other && ship->mind->avoidance.is_giving_way)
        vh_draw_line(canvas, ship->self->position, other->position);
}
