/* The parts of each built ship, with their hit points, kept in step with the world's layouts. */
#include "sim/state/builds.h"

#include "sim/state/condition.h"
#include "sim/state/errors.h"

#include <string.h>

/* Parts that add up to the ship's hull to within this share are left as they are. */
static const double hull_tolerance = 1e-12;

static sim_part whole_part(const vh_sim *sim, uint32_t ship, vh_placement place)
{
    vh_part_def def = {0};
    vh_part_get(sim->world, place.part, &def, sizeof def);
    bool lies_along = place.facing % 180 == 0;
    return (sim_part){.place = {place.part, place.x, place.y, place.facing, 0},
                      .hull = def.hull,
                      .whole = def.hull,
                      .thrust = def.role == VH_ROLE_ENGINE ? def.thrust : 0,
                      .torque = def.torque,
                      .wide = (int32_t)(lies_along ? def.along : def.across),
                      .high = (int32_t)(lies_along ? def.across : def.along),
                      .ship = ship};
}

static void free_run(vh_sim *sim, uint32_t first, uint32_t count)
{
    for (uint32_t i = first; i < first + count; i++)
        sim->parts.at[i].ship = SIM_NONE;
    sim->spare_parts += count;
}

static void close_gaps(vh_sim *sim)
{
    uint32_t kept = 0, previous = SIM_NONE;
    for (uint32_t i = 0; i < sim->parts.count; i++) {
        uint32_t ship = sim->parts.at[i].ship;
        if (ship == SIM_NONE)
            continue;
        if (ship != previous)
            sim->builds.at[ship].first = kept;
        previous = ship;
        sim->parts.at[kept++] = sim->parts.at[i];
    }
    sim->parts.count = kept;
    sim->spare_parts = 0;
}

/* For a new run of that length at the end of `parts`. Every run may move. */
static bool make_room(vh_sim *sim, uint32_t count)
{
    if (sim->spare_parts > sim->parts.count / 2)
        close_gaps(sim);
    uint64_t needed = (uint64_t)sim->parts.count + count;
    return VH_RESERVE(&sim->allocator, sim->parts, needed) &&
           VH_RESERVE(&sim->allocator, sim->throttles, needed) &&
           VH_RESERVE(&sim->allocator, sim->layout, count + 1) &&
           VH_RESERVE(&sim->allocator, sim->flood_queue, count);
}

static void adopt_new_run(vh_sim *sim, uint32_t ship, uint32_t count)
{
    sim_build *build = &sim->builds.at[ship];
    free_run(sim, build->first, build->count);
    build->first = sim->parts.count;
    build->count = count;
    sim->parts.count += count;
}

vh_placement *vhs_layout_of(vh_sim *sim, uint32_t ship)
{
    const sim_part *parts = sim_parts_of(sim, ship);
    for (uint32_t i = 0; i < sim->builds.at[ship].count; i++)
        sim->layout.at[i] = parts[i].place;
    return sim->layout.at;
}

static vh_status measure(vh_sim *sim, uint32_t ship, double *whole_hull)
{
    sim_build *build = &sim->builds.at[ship];
    vh_layout_figures figures = {0};
    vh_status status = vh_layout_measure(sim->world, vhs_layout_of(sim, ship), build->count,
                                         sizeof(vh_placement), &figures, sizeof figures);
    build->centre = figures.centre;
    build->mass = figures.mass;
    build->inertia = figures.inertia;
    build->acceleration = figures.acceleration;
    build->thrust = 0;
    for (uint32_t i = 0; i < build->count; i++)
        build->thrust += sim_parts_of(sim, ship)[i].thrust;
    *whole_hull = figures.hull;
    return status;
}

/* Returns the hull that the ship has when all its parts are whole. */
static double remeasure(vh_sim *sim, uint32_t ship)
{
    double whole_hull = 0;
    vhs_expect(sim, measure(sim, ship, &whole_hull));
    return whole_hull;
}

/* An invalid layout is not an error here: it cannot match the world's, which the loader checks. */
bool vhs_remake_parts(vh_sim *sim, uint32_t ship)
{
    sim_part *parts = sim_parts_of(sim, ship);
    uint32_t count = sim->builds.at[ship].count;
    for (uint32_t i = 0; i < count; i++) {
        double hull = parts[i].hull;
        parts[i] = whole_part(sim, ship, parts[i].place);
        parts[i].hull = hull;
    }
    double whole_hull = 0;
    return VH_RESERVE(&sim->allocator, sim->layout, count + 1) &&
           VH_RESERVE(&sim->allocator, sim->flood_queue, count) &&
           measure(sim, ship, &whole_hull) != VH_ERROR_MEMORY;
}

static bool is_same_place(const vh_placement *one, const vh_placement *other)
{
    return one->part == other->part && one->x == other->x && one->y == other->y &&
           one->facing == other->facing;
}

static bool has_layout(const vh_sim *sim, uint32_t ship, const vh_placement *layout, uint32_t count)
{
    bool is_same = count == sim->builds.at[ship].count;
    for (uint32_t i = 0; is_same && i < count; i++)
        is_same = is_same_place(&sim_parts_of(sim, ship)[i].place, &layout[i]);
    return is_same;
}

bool vhs_has_worlds_layout(vh_sim *sim, uint32_t ship)
{
    uint32_t count = ship < sim->builds.count ? sim->builds.at[ship].count : 0;
    if (!count || !sim_is(sim, ship, SIM_BUILT))
        return !count && !sim_is(sim, ship, SIM_BUILT);
    return !vh_world_read_layout(sim->world, sim->bodies.at[ship].id, sim->layout.at, count,
                                 sizeof(vh_placement), &count) &&
           has_layout(sim, ship, sim->layout.at, count);
}

/* Takes the layout in `layout`. Parts that stay where they were keep their damage. */
static bool take_layout(vh_sim *sim, uint32_t ship, uint32_t count)
{
    if (!make_room(sim, count))
        return false;
    const sim_part *old = sim_parts_of(sim, ship);
    sim_part *made = sim->parts.at + sim->parts.count;
    for (uint32_t i = 0; i < count; i++) {
        made[i] = whole_part(sim, ship, sim->layout.at[i]);
        for (uint32_t k = 0; k < sim->builds.at[ship].count; k++) {
            if (is_same_place(&old[k].place, &made[i].place))
                made[i].hull = old[k].hull;
        }
    }
    adopt_new_run(sim, ship, count);
    remeasure(sim, ship);
    return true;
}

bool vhs_sync_layout(vh_sim *sim, uint32_t ship)
{
    if (!sim_is(sim, ship, SIM_BUILT)) {
        vhs_drop_build(sim, ship);
        return true;
    }
    vh_id id = sim->bodies.at[ship].id;
    uint32_t count = 0;
    vh_world_read_layout(sim->world, id, NULL, 0, sizeof(vh_placement), &count);
    if (!VH_EXTEND(&sim->allocator, sim->builds, ship + 1) ||
        !VH_RESERVE(&sim->allocator, sim->layout, count + 1))
        return false;
    vh_world_read_layout(sim->world, id, sim->layout.at, count, sizeof(vh_placement), &count);
    if (!has_layout(sim, ship, sim->layout.at, count) && !take_layout(sim, ship, count))
        return false;
    vhs_spread_hull(sim, ship);
    return true;
}

void vhs_drop_build(vh_sim *sim, uint32_t ship)
{
    if (ship >= sim->builds.count)
        return;
    free_run(sim, sim->builds.at[ship].first, sim->builds.at[ship].count);
    sim->builds.at[ship] = (sim_build){0};
}

/* Repairs are shared in proportion to each part's damage, and losses to its hit points. */
void vhs_spread_hull(vh_sim *sim, uint32_t ship)
{
    sim_part *parts = sim_parts_of(sim, ship);
    uint32_t count = sim->builds.at[ship].count;
    double wanted = sim->records.at[ship].hull, sum = 0, whole = 0;
    for (uint32_t i = 0; i < count; i++) {
        sum += parts[i].hull;
        whole += parts[i].whole;
    }
    if (fabs(wanted - sum) <= hull_tolerance * whole)
        return;
    for (uint32_t i = 0; i < count; i++) {
        if (wanted < sum)
            parts[i].hull *= wanted / sum;
        else if (sum < whole)
            parts[i].hull +=
                (parts[i].whole - parts[i].hull) * vh_min(1, (wanted - sum) / (whole - sum));
    }
}

bool vhs_append_part(vh_sim *sim, uint32_t ship, vh_placement place, double health)
{
    uint32_t count = sim->builds.at[ship].count;
    if (!make_room(sim, count + 1))
        return false;
    sim_part *made = sim->parts.at + sim->parts.count;
    memcpy(made, sim_parts_of(sim, ship), count * sizeof *made);
    made[count] = whole_part(sim, ship, place);
    made[count].hull *= health;
    adopt_new_run(sim, ship, count + 1);
    return true;
}

void vhs_drop_lost_parts(vh_sim *sim, uint32_t ship)
{
    sim_build *build = &sim->builds.at[ship];
    sim_part *parts = sim_parts_of(sim, ship);
    uint32_t kept = 0;
    for (uint32_t i = 0; i < build->count; i++) {
        if (!parts[i].loss)
            parts[kept++] = parts[i];
    }
    free_run(sim, build->first + kept, build->count - kept);
    build->count = kept;
    build->is_broken = false;
}

/* A ship's position is its centre of mass. When that shifts, so must the position, or the parts
 * would jump. */
void vhs_publish_layout(vh_sim *sim, uint32_t ship)
{
    const sim_build *build = &sim->builds.at[ship];
    vh_body *body = &sim->bodies.at[ship];
    vh_vec3 before = build->centre;
    double whole = remeasure(sim, ship), hull = 0;
    if (!vhs_expect(sim, vh_ship_set_layout(sim->world, body->id, vhs_layout_of(sim, ship),
                                            build->count, sizeof(vh_placement))))
        return;
    vh_vec3 shift = sim_out_of_ship(sim, body, vh_sub(build->centre, before));
    body->position = sim_within_bounds(vh_add(body->position, shift));
    vhs_expect(sim, vh_world_set_bodies(sim->world, body, 1, sizeof *body));
    for (uint32_t i = 0; i < build->count; i++)
        hull += sim_parts_of(sim, ship)[i].hull;
    sim->records.at[ship].hull = vh_min(hull, whole);
    vhs_mark_changed(sim, ship);
}
