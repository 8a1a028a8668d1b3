/* Answers questions about a body's hull, so that no rule depends on what shape it has. */
#include "sim/physics/shape.h"

#include "sim/physics/geometry.h"

/* The gap between a host and a ship that is placed beside it, in the ship's radii. */
static const double mooring_gap = 0.5;

/* Projecting back and forth between two axes this often comes close to their nearest points. */
enum { SIM_CONTACT_ITERATIONS = 4 };

static double gap_to_box(const vh_sim *sim, uint32_t hull, uint32_t box, vh_vec3 offset)
{
    return vhs_gap_to_box(sim, box, offset, sim_half_axis(sim, hull)).distance -
           sim->sweeps.at[hull].radius;
}

double vhs_surface_gap(const vh_sim *sim, uint32_t one, uint32_t other)
{
    vh_vec3 offset = vh_sub(sim->bodies.at[other].position, sim->bodies.at[one].position);
    if (sim_is_box(sim, one))
        return gap_to_box(sim, other, one, vh_scale(offset, -1));
    if (sim_is_box(sim, other))
        return gap_to_box(sim, one, other, offset);
    sim_pair pair = sim_pair_of(sim, one, other, offset);
    return vh_length(vhs_between_axes(&pair)) - pair.radii;
}

bool vhs_is_within_range(const vh_sim *sim, uint32_t body, vh_vec3 offset, double range,
                         vh_vec3 *outward)
{
    if (sim_is_box(sim, body)) {
        *outward = vh_add(offset, sim_homing_offset(sim, body, vh_scale(offset, -1)));
        return vhs_path_gap_to_box(sim, body, offset, vh_vec(0, 0, 0)) <= range;
    }
    sim_pair pair = {.offset = offset, .other_half_axis = sim_half_axis(sim, body)};
    *outward = vhs_between_axes(&pair);
    return vh_length(*outward) <= range + sim->sweeps.at[body].radius;
}

double vhs_closest_approach(const vh_sim *sim, uint32_t one, uint32_t other, vh_vec3 offset,
                            vh_vec3 path)
{
    if (!sim_are_round(sim, one, other)) {
        if (sim_is_box(sim, other))
            return vh_max(vhs_path_gap_to_box(sim, other, offset, path),
                          sim->sweeps.at[one].radius);
        sim_pair pair = sim_pair_of(sim, one, other, offset);
        offset = vhs_between_axes(&pair);
    }
    double nearest = vh_length(vh_add_scaled(offset, path, -vh_nearest_share(path, offset)));
    return vh_max(nearest - sim->sweeps.at[other].radius, sim->sweeps.at[one].radius);
}

vh_vec3 vhs_contact_point(const vh_sim *sim, uint32_t one, uint32_t other, double share,
                          vh_vec3 normal)
{
    const sim_sweep *own = &sim->sweeps.at[one], *theirs = &sim->sweeps.at[other];
    vh_vec3 half = sim_half_axis(sim, one), other_half = sim_half_axis(sim, other);
    if (sim_is_box(sim, other)) {
        vh_vec3 centre = vh_add_scaled(own->start, own->step, share);
        vh_vec3 offset = vh_sub(vh_add_scaled(theirs->start, theirs->step, share), centre);
        vh_vec3 nearest = vh_add(centre, vhs_gap_to_box(sim, other, offset, half).point);
        return vh_add_scaled(nearest, normal, own->radius);
    }
    vh_vec3 tail = vh_sub(vh_add_scaled(own->start, own->step, share), half);
    vh_vec3 other_tail = vh_sub(vh_add_scaled(theirs->start, theirs->step, share), other_half);
    vh_vec3 span = vh_scale(half, 2), other_span = vh_scale(other_half, 2), here = tail;
    for (int i = 0; i < SIM_CONTACT_ITERATIONS; i++) {
        double along = vh_nearest_share(other_span, vh_sub(here, other_tail));
        vh_vec3 there = vh_add_scaled(other_tail, other_span, along);
        here = vh_add_scaled(tail, span, vh_nearest_share(span, vh_sub(there, tail)));
    }
    return vh_add_scaled(here, normal, own->radius);
}

double vhs_relative_volume(const vh_sim *sim, uint32_t body)
{
    const sim_sweep *sweep = &sim->sweeps.at[body];
    if (sim_is_box(sim, body)) {
        vh_vec3 size = vh_scale(sim->box_halves.at[body], 2);
        return size.x * size.y * size.z / VH_PI;
    }
    return sweep->radius * sweep->radius * (4 * sweep->radius / 3 + 2 * sweep->half_length);
}

/* The van der Corput sequence, 0, 1/2, 1/4, 3/4, 1/8 and so on: any prefix is evenly spread. */
static double share_of_turn(uint32_t place)
{
    double share = 0, part = 1;
    for (; place; place /= 2) {
        part /= 2;
        share += part * (place % 2);
    }
    return share;
}

/* The point `share` of the way round a capsule's outline from the middle of its port side, and the
 * way out from there, both in the capsule's frame. */
static vh_vec3 point_on_outline(double half_length, double radius, double share, vh_vec3 *outward)
{
    double side = share < 0.5 ? 1 : -1, cap = VH_PI * radius, sine = 0, cosine = 0;
    double along = (share < 0.5 ? 2 * share : 2 * share - 1) * (2 * half_length + cap);
    double round = vh_clamp(along - half_length, 0, cap);
    vh_sin_cos(round / radius, &sine, &cosine);
    *outward = vh_vec(-side * sine, side * cosine, 0);
    double aft = half_length - fabs(along - round - half_length);
    return vh_add_scaled(vh_vec(-side * aft, 0, 0), *outward, radius);
}

/* The same for a box, `apart` from its level outline. The spots lie off its faces. */
static vh_vec3 point_off_box(vh_vec3 half, double apart, double share, vh_vec3 *outward)
{
    double side = share < 0.5 ? 1 : -1;
    double along = (share < 0.5 ? 2 * share : 2 * share - 1) * 2 * (half.x + half.y);
    double across = vh_clamp(along - half.x, 0, 2 * half.y);
    double aft = half.x - fabs(along - across - half.x);
    bool is_off_end = across > 0 && across < 2 * half.y;
    *outward = is_off_end ? vh_vec(-side, 0, 0) : vh_vec(0, across > 0 ? -side : side, 0);
    return vh_add_scaled(vh_vec(-side * aft, side * (half.y - across), 0), *outward, apart);
}

/* Spots that the first ring has no room for go on wider rings. */
vh_vec3 vhs_spot_beside(const vh_sim *sim, uint32_t ship, uint32_t host, uint32_t place,
                        vh_vec3 *outward)
{
    const sim_sweep *own = &sim->sweeps.at[ship], *theirs = &sim->sweeps.at[host];
    uint32_t room = 1;
    double gap = vh_min(mooring_gap * own->radius, sim->host.light_second / 2);
    double reach = own->radius + own->half_length, radius = theirs->radius + reach + gap;
    double outline = 4 * theirs->half_length + 2 * VH_PI * (radius - own->half_length);
    bool is_box = sim_is_box(sim, host);
    if (is_box)
        outline = 4 * (sim->box_halves.at[host].x + sim->box_halves.at[host].y);
    while (room <= place && 2.0 * room * (2 + mooring_gap) * own->radius <= outline)
        room *= 2;
    uint32_t ring_number = place / room;
    if (is_box)
        return point_off_box(sim->box_halves.at[host],
                             reach + gap + ring_number * (2 * reach + gap),
                             share_of_turn(place % room), outward);
    return point_on_outline(theirs->half_length, radius + ring_number * (2 * reach + gap),
                            share_of_turn(place % room), outward);
}
