/* Ships that are built from parts: what the files that fly, hurt and change them share. */
#ifndef VOIDHELM_SIM_BUILDS_H
#define VOIDHELM_SIM_BUILDS_H

#include "phases.h"

static inline sim_part *sim_parts_of(const vh_sim *sim, uint32_t ship)
{
    return sim->parts.items + sim->builds.items[ship].first;
}

static inline vh_vec3 sim_port_of(const vh_sim *sim, const vh_body *body)
{
    return vh_scale(vh_cross(body->up, body->forward), sim->hand);
}

/* Between the host's axes and the ship's: x to the bow, y to port and z up. */
static inline vh_vec3 sim_into_ship(const vh_sim *sim, const vh_body *body, vh_vec3 v)
{
    return vh_vec(vh_dot(v, body->forward), vh_dot(v, sim_port_of(sim, body)), vh_dot(v, body->up));
}

static inline vh_vec3 sim_out_of_ship(const vh_sim *sim, const vh_body *body, vh_vec3 v)
{
    return vh_add_scaled(vh_scale(body->forward, v.x), sim_port_of(sim, body), v.y);
}

/* From the ship's centre of mass, in its own axes. */
static inline vh_vec3 sim_part_middle(const vh_sim *sim, const sim_build *build,
                                      const sim_part *part)
{
    double cell = sim->host.cell_size;
    return vh_vec((part->place.x + (part->wide - 1) / 2.0) * cell - build->centre.x,
                  (part->place.y + (part->high - 1) / 2.0) * cell - build->centre.y, 0);
}

/* builds.c. Those that return a bool return false for want of memory. */
bool vhs_follow_layout(vh_sim *sim, uint32_t ship);
void vhs_drop_build(vh_sim *sim, uint32_t ship);
void vhs_spread_hull(vh_sim *sim, uint32_t ship); /* makes the parts add up to the ship's hull */
bool vhs_append_part(vh_sim *sim, uint32_t ship, vh_placement place, double health);
void vhs_drop_lost_parts(vh_sim *sim, uint32_t ship);
void vhs_publish_layout(vh_sim *sim, uint32_t ship);

/* For a ship that is being loaded: the first works out the rest from its parts' places and hulls,
 * and returns false for want of memory. */
bool vhs_remake_parts(vh_sim *sim, uint32_t ship);
bool vhs_has_worlds_layout(vh_sim *sim, uint32_t ship);

/* The ship's placements, in `layout`, which always has room for them and for one more. */
vh_placement *vhs_layout_of(vh_sim *sim, uint32_t ship);

/* built_flight.c. The second returns the ship's mean velocity over the tick. */
void vhs_open_throttles(vh_sim *sim);
vh_vec3 vhs_fly_built(const vh_sim *sim, uint32_t ship, vh_body *body);

/* part_hits.c. The first is as sim_sweep_ball(), with `centre` the ship's. The second deals the
 * damage from `offset`, which runs from the ship's centre, and returns how much was taken. */
double vhs_sweep_parts(const vh_sim *sim, uint32_t ship, vh_vec3 step, vh_vec3 centre);
double vhs_wound_parts(vh_sim *sim, uint32_t ship, vh_vec3 offset, double damage, vh_id by);

/* scrap.c. The first two return whether the world has something new for the roster. */
bool vhs_break_ships(vh_sim *sim);
bool vhs_fit_parts(vh_sim *sim);
void vhs_scatter_parts(vh_sim *sim, uint32_t ship);
void vhs_queue_fit(vh_sim *sim, const vh_event *request);
double vhs_scrap_mass(const vh_sim *sim, uint32_t scrap);
vh_vec3 vhs_slow_scrap(const vh_sim *sim, vh_vec3 velocity);

#endif
