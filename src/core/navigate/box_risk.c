/* Ranks boxes among a ship's neighbours, and measures a predicted trajectory against one. */
#include "core/navigate/box_risk.h"

#include "core/world/boxes.h"

/* An object ranks by its gap now plus its predicted miss. This weight brings that to the scale of
 * the ships' ranks in candidates.c. */
static const double RANK_WEIGHT = 0.3;

void vh_add_candidates_among_boxes(vh_candidates *candidates, vh_search *search)
{
    const vh_ship *ship = candidates->nearby->ship;
    const vh_world *world = ship->world;
    vh_search_without_limit(search);
    for (uint32_t index; vh_search_next(search, &index);) {
        const vh_entity *other = &world->entities.at[index];
        if (!(other->flags & VH_IN_PLAY) || other == candidates->ignored)
            continue;
        if (candidates->count > VH_CANDIDATE_CAPACITY)
            VH_DISPATCH(world->has_avx2, vh_keep_most_urgent)(candidates);
        vh_vec3 run = vh_scale(vh_sub(candidates->velocity, other->velocity), candidates->seconds);
        double gap = vh_range_to(ship, other) - vh_extent(ship->self);
        double miss = vh_gap_along(world, ship->self->position, run, other) - vh_extent(ship->self);
        double rank = RANK_WEIGHT * (gap + vh_max(miss, 0));
        candidates->at[candidates->count++] = (vh_candidate){other, gap, rank};
    }
}

/* A long hull is nearest with one of its ends on the way, or with its side where it stops. */
static double gap_in_step(const vh_box *box, vh_vec3 start, vh_vec3 end, vh_vec3 half_spine)
{
    vh_vec3 span = vh_sub(end, start);
    double gap = vh_box_gap_along(box, vh_add(start, half_spine), span);
    if (vh_is_zero(half_spine))
        return gap;
    gap = vh_min(gap, vh_box_gap_along(box, vh_sub(start, half_spine), span));
    return vh_min(gap, vh_box_gap_along(box, vh_sub(end, half_spine), vh_scale(half_spine, 2)));
}

/* An inertial hull points wherever its engine or its guns need, so it keeps the room to turn round.
 */
static bool may_swing(const vh_ship *ship, const vh_entity *box)
{
    return !vh_is_round(ship->self) && !ship->handling->is_naval &&
           vh_range_to(ship, box) > vh_extent(ship->self);
}

void vh_measure_box(const vh_ship *ship, const vh_neighbour *other, const vh_trajectory *path,
                    double step, double near, double *squares)
{
    vh_box box = vh_box_of(ship->world, other->entity);
    box.centre = vh_sub(box.centre, ship->self->position);
    double depth = vh_half_width(other->entity), overhang = vh_overhang(ship->self);
    /* The whole box lies behind the plane that touches it nearest to the ship, which rules out most
     * steps cheaply. */
    vh_vec3 outward = vh_box_outward(&box, VH_ZERO), start = VH_ZERO;
    double height = vh_box_gap(&box, VH_ZERO) + depth - overhang;
    double swing = may_swing(ship, other->entity) ? overhang : 0;
    bool has_crashed = false;
    for (uint32_t i = 0; i < VH_TRAJECTORY_STEPS; i++) {
        vh_vec3 end =
            vh_add_scaled(vh_trajectory_point(path, i + 1), other->velocity, -step * (i + 1));
        double distance = height + vh_min(vh_dot(start, outward), vh_dot(end, outward));
        if (distance < near && !has_crashed) {
            vh_vec3 half_spine = overhang > swing ? vh_scale(path->bows[i + 1], overhang) : VH_ZERO;
            distance = depth + gap_in_step(&box, start, end, half_spine) - swing;
        }
        /* Else the quickest way through a thin wall would cost the least. */
        has_crashed = has_crashed || distance <= depth;
        squares[i] = has_crashed ? depth * depth : distance * distance;
        start = end;
    }
}
