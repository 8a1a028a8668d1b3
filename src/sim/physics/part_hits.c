/* Finds the part of a built ship that a shot meets, and the parts that take damage. */
#include "sim/physics/part_hits.h"

#include "shared/box.h"
#include "sim/physics/geometry.h"
#include "sim/state/builds.h"

/* In 3D a part reaches this many cells above and below the ship's plane. */
static const double half_height = 1;

static vh_vec3 half_size(const vh_sim *sim, const sim_part *part)
{
    return vh_scale(vh_vec(part->wide / 2.0, part->high / 2.0, half_height), sim->host.cell_size);
}

double vhs_sweep_parts(const vh_sim *sim, uint32_t ship, vh_vec3 step, vh_vec3 centre)
{
    const sim_build *build = &sim->builds.at[ship];
    const sim_part *parts = sim_parts_of(sim, ship);
    step = sim_into_ship(sim, &sim->bodies.at[ship], step);
    centre = sim_into_ship(sim, &sim->bodies.at[ship], centre);
    double share = SIM_MISS;
    for (uint32_t i = 0; i < build->count; i++) {
        vh_vec3 middle = vh_add(centre, sim_part_middle(sim, build, &parts[i]));
        vh_vec3 half = half_size(sim, &parts[i]);
        double first = 0, last = 1;
        if (vh_clip_to_slab(step.x, middle.x, half.x, &first, &last) &&
            vh_clip_to_slab(step.y, middle.y, half.y, &first, &last) &&
            vh_clip_to_slab(step.z, middle.z, half.z, &first, &last))
            share = vh_min(share, first);
    }
    return share;
}

/* Lost parts are skipped. A tie goes to the later part, so the core, which is first, is hurt last.
 */
static sim_part *nearest_part(const vh_sim *sim, uint32_t ship, vh_vec3 point)
{
    const sim_build *build = &sim->builds.at[ship];
    sim_part *parts = sim_parts_of(sim, ship), *nearest = parts;
    double least = HUGE_VAL;
    for (uint32_t i = 0; i < build->count; i++) {
        vh_vec3 offset = vh_sub(point, sim_part_middle(sim, build, &parts[i]));
        vh_vec3 half = half_size(sim, &parts[i]);
        double x = vh_max(0, fabs(offset.x) - half.x), y = vh_max(0, fabs(offset.y) - half.y);
        if (!parts[i].loss && x * x + y * y <= least) {
            least = x * x + y * y;
            nearest = &parts[i];
        }
    }
    return nearest;
}

vh_vec3 vhs_nearest_part_offset(const vh_sim *sim, uint32_t ship, vh_vec3 offset)
{
    const vh_body *body = &sim->bodies.at[ship];
    const sim_part *part = nearest_part(sim, ship, sim_into_ship(sim, body, offset));
    return sim_out_of_ship(sim, body, sim_part_middle(sim, &sim->builds.at[ship], part));
}

/* What one part cannot take goes on to the next nearest. */
double vhs_damage_parts(vh_sim *sim, uint32_t ship, vh_vec3 offset, double damage, vh_id by)
{
    vh_vec3 point = sim_into_ship(sim, &sim->bodies.at[ship], offset);
    const sim_part *core = sim_parts_of(sim, ship);
    double left = damage;
    while (left > 0 && !core->loss) {
        sim_part *part = nearest_part(sim, ship, point);
        double taken = vh_min(part->hull, left);
        part->hull -= taken;
        left -= taken;
        if (part->hull <= 0) {
            part->loss = VH_PART_DESTROYED;
            sim->builds.at[ship].is_broken = true;
            sim->builds.at[ship].broken_by = by;
        }
    }
    return damage - left;
}
