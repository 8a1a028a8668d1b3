/* Tests hulls, shots and blasts against boxes. */
#include "sim/physics/boxes.h"

#include "shared/box.h"
#include "sim/physics/bvh_search.h"

/* A shot bursts on a wall's surface, give or take rounding. So only what lies deeper than this
 * share of the wall's half thickness shields from the blast. */
static const double wall_skin = 0.01;

static vh_box box_at(const vh_sim *sim, uint32_t box, vh_vec3 centre)
{
    const vh_body *body = &sim->bodies.at[box];
    return vh_box_at(centre, body->forward, body->up, sim->box_halves.at[box]);
}

sim_box_gap vhs_gap_to_box(const vh_sim *sim, uint32_t box, vh_vec3 offset, vh_vec3 half_axis)
{
    vh_box shape = box_at(sim, box, offset);
    double share = vh_box_nearest_share(&shape, vh_scale(half_axis, -1), vh_scale(half_axis, 2));
    vh_vec3 point = vh_scale(half_axis, 2 * share - 1);
    return (sim_box_gap){point, vh_scale(vh_box_outward(&shape, point), -1),
                         vh_box_gap(&shape, point)};
}

double vhs_path_gap_to_box(const vh_sim *sim, uint32_t box, vh_vec3 offset, vh_vec3 path)
{
    vh_box shape = box_at(sim, box, offset);
    return vh_box_gap_along(&shape, vh_vec(0, 0, 0), path);
}

double vhs_sweep_box(const vh_sim *sim, uint32_t box, vh_vec3 offset, vh_vec3 half_axis,
                     double radius, vh_vec3 step)
{
    vh_box shape = box_at(sim, box, offset);
    return vh_box_sweep(&shape, vh_vec(0, 0, 0), half_axis, radius, step);
}

vh_vec3 vhs_bounds_of_box(const vh_sim *sim, uint32_t box)
{
    vh_box shape = box_at(sim, box, vh_vec(0, 0, 0));
    return vh_box_bounds(&shape, sim->sweeps.at[box].radius + sim->sweeps.at[box].half_length);
}

typedef struct sim_shielding {
    const vh_sim *sim;
    uint32_t victim;
} sim_shielding;

static void visit_to_shield(sim_search *search, const sim_sphere *sphere)
{
    const sim_shielding *shielding = search->context;
    const vh_sim *sim = shielding->sim;
    uint32_t wall = sphere->body;
    if (wall == shielding->victim || !sim_is_box(sim, wall) ||
        sim->records.at[wall].object_kind != VH_OBJECT_WALL)
        return;
    /* A wall that moves has to shield from wherever it was in the tick. */
    const sim_sweep *sweep = &sim->sweeps.at[wall];
    for (int ticks = 0; ticks < 2; ticks++) {
        vh_box shape = box_at(sim, wall, vh_add_scaled(sweep->start, sweep->step, ticks));
        double first = 0, last = 1;
        if (!vh_clip_to_box(&shape, search->start, search->span, -wall_skin * sweep->radius, &first,
                            &last))
            return;
    }
    search->last_share = -1;
}

bool vhs_is_behind_wall(const vh_sim *sim, uint32_t victim, vh_vec3 blast, vh_vec3 reach)
{
    sim_shielding shielding = {sim, victim};
    sim_search search = {.start = blast,
                         .span = reach,
                         .ticks = 1,
                         .last_share = 1,
                         .visit = visit_to_shield,
                         .context = &shielding};
    if (sim->box_halves.count)
        VH_DISPATCH(sim->has_avx2, vhs_search_bvh)(sim, &search, 1);
    return search.last_share < 0;
}
