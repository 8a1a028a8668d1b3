/* The drag and mass of parts that are adrift as scrap. */
#include "sim/physics/loose_parts.h"

/* Scrap loses its drift with this time constant, and stops at this many cells a second. */
static const double drift_seconds = 5;
static const double resting_speed = 0.01;

vh_vec3 vhs_slow_scrap(const vh_sim *sim, vh_vec3 velocity)
{
    double least = resting_speed * sim->host.cell_size;
    if (vh_length_squared(velocity) < least * least)
        return vh_vec(0, 0, 0);
    return vh_scale(velocity, 1 / (1 + sim->dt / drift_seconds));
}

double vhs_scrap_mass(const vh_sim *sim, uint32_t scrap)
{
    vh_object_def object = {0};
    vh_part_def part = {0};
    vh_object_get(sim->world, sim->bodies.at[scrap].id, &object, sizeof object);
    vh_part_get(sim->world, object.part, &part, sizeof part);
    return part.mass;
}
