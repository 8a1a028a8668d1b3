/* The parts of each built ship, with their hit points, kept in step with the world's layouts. */
#ifndef VOIDHELM_SIM_STATE_BUILDS_H
#define VOIDHELM_SIM_STATE_BUILDS_H

#include "sim/state/state.h"

static inline sim_part *sim_parts_of(const vh_sim *sim, uint32_t ship)
{
    return sim->parts.at + sim->builds.at[ship].first;
}

static inline vh_vec3 sim_port_of(const vh_sim *sim, const vh_body *body)
{
    return vh_scale(vh_cross(body->up, body->forward), sim->handedness);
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

/* The ship's placements, in `layout`, which always has room for them and for one more. */
vh_placement *vhs_layout_of(vh_sim *sim, uint32_t ship);

/* For a loaded ship: works out the rest from its parts' places and hit points. False if out of
 * memory. */
bool vhs_remake_parts(vh_sim *sim, uint32_t ship);

/* Whether the world has the same layout for the ship. */
bool vhs_has_worlds_layout(vh_sim *sim, uint32_t ship);

/* Takes the ship's layout from the world. False if out of memory. */
bool vhs_sync_layout(vh_sim *sim, uint32_t ship);

void vhs_drop_build(vh_sim *sim, uint32_t ship);

/* Makes the parts' hit points add up to the ship's hull. */
void vhs_spread_hull(vh_sim *sim, uint32_t ship);

/* `health` is from 0 to 1. False if out of memory. */
bool vhs_append_part(vh_sim *sim, uint32_t ship, vh_placement place, double health);

void vhs_drop_lost_parts(vh_sim *sim, uint32_t ship);

/* Gives the ship's changed layout to the world. */
void vhs_publish_layout(vh_sim *sim, uint32_t ship);

#endif
