/* The course that a ship projects, and what it does about those who cross it. */
#include "core/explain/canvas.h"
#include "core/navigate/trajectory.h"

void vh_draw_course(const vh_canvas *with, const vh_ship *ship)
{
    double speed = vh_max(vh_length(ship->self->velocity), vh_length(ship->steering->velocity));
    if (!(ship->self->flags & VH_IS_SHIP) || !ship->handling->can_move ||
        speed <= vh_rest_speed(ship))
        return;
    vh_neighbourhood nearby = {.ship = ship, .horizon = vh_avoidance_horizon(ship, speed)};
    vh_helm_model model = vh_model_helm(&nearby);
    vh_trajectory path;
    vh_predict(&model,
               &(vh_course){.velocity = ship->steering->velocity, .most_acceleration = VH_ENDLESS},
               &path);
    /* A course that is nearly straight is drawn as one line. */
    uint32_t stride = ship->mind->avoidance.is_avoiding ? 2 : VH_TRAJECTORY_STEPS;
    for (uint32_t i = 0; i < VH_TRAJECTORY_STEPS; i += stride)
        vh_draw_line(with, vh_add(ship->self->position, vh_place_on(&path, i)),
                     vh_add(ship->self->position, vh_place_on(&path, i + stride)));
}

void vh_draw_giving_way(const vh_canvas *with, const vh_ship *ship)
{
    const vh_entity *other = vh_entity_in_play(ship->world, ship->memory->traffic.gives_way_to);
    if (other && ship->mind->avoidance.is_giving_way)
        vh_draw_line(with, ship->self->position, other->position);
}
