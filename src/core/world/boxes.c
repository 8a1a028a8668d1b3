/* Reads a box from its object's definition and attitude, and measures gaps and rays against it. */
#include "core/world/boxes.h"

/* A point this share of the box's size from its surface lies on it. */
static const double ON_SURFACE = 1e-7;

vh_box vh_box_of(const vh_world *world, const vh_entity *entity)
{
    const vh_object_def *def = vh_pool_at(&world->pool, vh_record_of(world, entity)->definition);
    const vh_attitude *attitude = vh_attitude_of(world, entity);
    return vh_box_at(entity->position, attitude->forward, attitude->up,
                     vh_box_half(def->size, world->def.dimensions == 2));
}

double vh_gap_to_box(const vh_world *world, vh_vec3 point, const vh_entity *entity)
{
    vh_box box = vh_box_of(world, entity);
    return vh_box_gap(&box, point);
}

double vh_gap_along_box(const vh_world *world, vh_vec3 start, vh_vec3 span, const vh_entity *entity)
{
    vh_box box = vh_box_of(world, entity);
    return vh_box_gap_along(&box, start, span);
}

vh_vec3 vh_away_from_box(const vh_world *world, vh_vec3 point, const vh_entity *entity)
{
    vh_box box = vh_box_of(world, entity);
    return vh_box_outward(&box, point);
}

double vh_box_entry(const vh_box *box, vh_vec3 from, vh_vec3 direction, double length,
                    double clearance)
{
    double gap = vh_box_gap(box, from);
    if (gap <= ON_SURFACE * (box->half.x + box->half.y))
        return vh_dot(direction, vh_box_outward(box, from)) < 0 ? 0 : VH_ENDLESS;
    length = vh_min(length, gap + 2 * vh_length(box->half));
    double share = vh_box_sweep(box, from, VH_ZERO, vh_min(clearance, VH_KEPT_GAP * gap),
                                vh_scale(direction, length));
    if (share > 1)
        return VH_ENDLESS;
    return gap < clearance ? 0 : share * length;
}

vh_vec3 vh_box_core_near(const vh_box *box, vh_vec3 from, vh_vec3 direction)
{
    vh_box core = *box;
    double least = vh_box_least_half(box->half);
    core.half = vh_sub(box->half, vh_vec(least, least, least));
    vh_vec3 half_line = vh_scale(direction, vh_length(core.half));
    vh_vec3 abeam = vh_add(box->centre, vh_across(vh_sub(from, box->centre), direction));
    vh_vec3 start = vh_sub(abeam, half_line), span = vh_scale(half_line, 2);
    vh_vec3 point = vh_add_scaled(start, span, vh_box_nearest_share(&core, start, span));
    vh_vec3 beyond = vh_beyond_box(core.half, vh_into_box(box, vh_sub(point, box->centre)));
    return vh_sub(point, vh_out_of_box(box, beyond));
}
