/* The course that a ship projects, and what it does about those who cross it. */
#include "think/pen.h"

void vh_sketch_course(const vh_pen *with, const vh_ship *ship)
{
    vh_pen_line(with, ship->self->position, vh_add(ship->self->position, ship->steering->velocity));
}

void vh_sketch_giving_way(const vh_pen *with, const vh_ship *ship)
{
    const vh_entity *other = vh_entity_in_play(ship->world, ship->memory->traffic.gives_way_to);
    if (other)
        vh_pen_line(with, ship->self->position, other->position);
}
