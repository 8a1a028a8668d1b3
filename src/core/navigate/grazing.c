/* Keeps a fighting ship from grazing an obstacle. A course that curves round one looks safe at each
 * check, since the straight line that is predicted soon leads away. Yet it loses a little room each
 * time, until the hull scrapes along. */
#include "core/navigate/grazing.h"

/* A ship backs off from an obstacle once the gap is under this share of its margin. */
static const double GRAZING_MARGINS = 0.25;

/* It backs off fast enough to regain that gap within this share of its look-ahead time. */
static const double BACKING_HORIZONS = 0.5;

static double room_lacking(const vh_neighbour *other)
{
    return GRAZING_MARGINS * other->margin - other->gap;
}

const vh_neighbour *vh_grazed_obstacle(const vh_neighbourhood *nearby, vh_vec3 velocity)
{
    for (uint32_t i = 0; i < nearby->count; i++) {
        const vh_neighbour *other = &nearby->neighbours[i];
        if (!(other->entity->flags & VH_IS_SHIP) && vh_is_round(other->entity) &&
            other->entity != nearby->intent->foe && room_lacking(other) > 0 &&
            vh_dot(vh_sub(velocity, other->velocity), other->offset) > 0)
            return other;
    }
    return NULL;
}

vh_vec3 vh_back_off(const vh_neighbourhood *nearby, const vh_neighbour *obstacle, vh_vec3 velocity)
{
    vh_vec3 offset = obstacle->offset;
    if (nearby->ship->self->flags & VH_IS_BUILT)
        offset.z = 0;
    vh_vec3 toward = vh_unit_or(offset, VH_ZERO);
    double closing = vh_dot(vh_sub(velocity, obstacle->velocity), toward);
    double backing = room_lacking(obstacle) / (BACKING_HORIZONS * nearby->horizon);
    return vh_limit(vh_add_scaled(velocity, toward, -closing - backing),
                    nearby->ship->handling->max_speed);
}
