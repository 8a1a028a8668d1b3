/* The course that a ship projects, and what it does about those who cross it. */
#include "core/navigate/dodge_path.h"
#include "core/think/pen.h"

void vh_sketch_course(const vh_pen *with, const vh_ship *ship)
{
    double speed = vh_max(vh_length(ship->self->velocity), vh_length(ship->steering->velocity));
    if (!(ship->self->flags & VH_IS_SHIP) || !ship->handling->can_move ||
        speed <= vh_rest_speed(ship))
        return;
    vh_look look = {.ship = ship, .horizon = vh_dodge_horizon(ship, speed)};
    vh_helm_model model = vh_model_helm(&look);
    vh_path path;
    vh_foresee(&model,
               &(vh_course){.velocity = ship->steering->velocity, .most_acceleration = VH_ENDLESS},
               &path);
    /* A course that is nearly straight is drawn as one line. */
    uint32_t stride = ship->mind->pilot.is_dodging ? 2 : VH_PATH_STEPS;
    for (uint32_t i = 0; i < VH_PATH_STEPS; i += stride)
        vh_pen_line(with, vh_add(ship->self->position, vh_place_on(&path, i)),
                    vh_add(ship->self->position, vh_place_on(&path, i + stride)));
}

void vh_sketch_giving_way(const vh_pen *with, const vh_ship *ship)
{
    const vh_entity *other = vh_entity_in_play(ship->world, ship->memory->traffic.gives_way_to);
    if (other && ship->mind->pilot.is_giving_way)
        vh_pen_line(with, ship->self->position, other->position);
}
