/* The corners of a ship's own way. Each lies a little past the point where a leg grazes an
 * obstacle's berth, so that the next can graze it too: they make a polygon round it. */
#include "core/navigate/frontier.h"

#include "core/base/digest.h"

/* The kinds of key that are seen. */
static const uint64_t BESIDE = (uint64_t)1 << 61, ROUNDED = (uint64_t)2 << 61,
                      VIEWED = (uint64_t)3 << 61, CREASED = (uint64_t)4 << 61;

/* Steps are tangents of half the polygon's turn. */
static const double FINEST_STEP = 0.04, COARSEST_STEP = 0.27;

/* Corners stand out by a tenth of the berth. */
static double fine_step(const vh_planning *job, const vh_silhouette *seen)
{
    return vh_clamp(sqrt(0.2 * job->progress->clearance / seen->radius), FINEST_STEP,
                    COARSEST_STEP);
}

static double length_past(const vh_silhouette *seen, double step)
{
    double beyond = step * seen->radius;
    if (seen->distance > seen->radius)
        return seen->distance * seen->cosine + beyond;
    return sqrt(seen->radius * seen->radius - seen->distance * seen->distance + beyond * beyond);
}

static uint64_t cell_of(double component, double step)
{
    return (uint64_t)vh_clamp(component / step + 128.5, 0, 255);
}

static uint64_t side_of(const vh_entity *obstacle, vh_vec3 point, double step)
{
    vh_vec3 out = vh_unit_or(vh_sub(point, obstacle->position), VH_ZERO);
    return (uint64_t)vh_index_of(obstacle->id) << 24 | cell_of(out.x, step) << 16 |
           cell_of(out.y, step) << 8 | cell_of(out.z, step);
}

static bool is_flat(const vh_planning *job)
{
    return job->obstacles.world->def.dimensions == 2;
}

/* A surface has so many more corners than an outline that in 3D those from which an obstacle looks
 * much the same count as one, or each would search the whole wall anew. */
static uint64_t view_of(const vh_planning *job, uint32_t parent, const vh_silhouette *seen)
{
    const vh_leg *leg = &job->planner->legs.at[parent];
    if (is_flat(job) || parent == 0 || leg->landmark == seen->obstacle->id)
        return ROUNDED | (uint64_t)parent << 24 | vh_index_of(seen->obstacle->id);
    uint64_t remoteness = (uint64_t)(seen->distance > 1.3 * seen->radius) << 48;
    return VIEWED | remoteness | side_of(seen->obstacle, leg->end, 0.7);
}

void vh_offer_tangents(vh_planning *job, uint32_t parent, const vh_entity *obstacle, vh_vec3 lean)
{
    vh_vec3 from = job->planner->legs.at[parent].end;
    vh_silhouette seen = vh_silhouette_of(obstacle, from, job->progress->clearance);
    if (!vh_see(job, view_of(job, parent, &seen)))
        return;
    double step = is_flat(job) ? fine_step(job, &seen) : COARSEST_STEP;
    double length = length_past(&seen, step);
    vh_vec3 first = is_flat(job) ? vh_right_of(seen.axis)
                                 : vh_turn_toward(seen.axis, vh_unit_or(lean, seen.axis), 0, 1);
    const vh_vec3 sides[] = {first, vh_cross(seen.axis, first)};
    vh_vec3 abreast = vh_add_scaled(from, seen.axis, length * seen.cosine);
    for (uint32_t i = 0; i < (is_flat(job) ? 2U : 4U); i++) {
        vh_vec3 corner =
            vh_add_scaled(abreast, sides[i / 2], (i % 2 ? -length : length) * seen.sine);
        vh_offer_leg(job, (vh_leg){.end = corner,
                                   .landmark = obstacle->id,
                                   .spot = BESIDE | side_of(obstacle, corner, step),
                                   .parent = parent});
    }
}

void vh_offer_creases(vh_planning *job, uint32_t parent, vh_id grazed, const vh_entity *blocker)
{
    const vh_entity *other = vh_entity_in_play(job->obstacles.world, grazed);
    if (is_flat(job) || !other || other == blocker)
        return;
    vh_vec3 from = job->planner->legs.at[parent].end;
    vh_silhouette one = vh_silhouette_of(other, from, job->progress->clearance),
                  two = vh_silhouette_of(blocker, from, job->progress->clearance);
    double cosine = vh_dot(one.axis, two.axis), squared = 1 - cosine * cosine;
    if (squared < 1e-12)
        return;
    vh_vec3 between =
        vh_add_scaled(vh_scale(one.axis, (one.cosine - cosine * two.cosine) / squared), two.axis,
                      (two.cosine - cosine * one.cosine) / squared);
    double left = 1 - vh_length_squared(between);
    uint64_t pair =
        vh_scramble(view_of(job, parent, &one)) + vh_scramble(view_of(job, parent, &two));
    if (left < 0 || !vh_see(job, CREASED | pair >> 3))
        return;
    double first = length_past(&one, fine_step(job, &one));
    double second = length_past(&two, fine_step(job, &two));
    const vh_entity *further = first > second ? other : blocker;
    vh_vec3 off = vh_scale(vh_cross(one.axis, two.axis), sqrt(left / squared));
    for (int side = -1; side <= 1; side += 2) {
        vh_vec3 corner =
            vh_add_scaled(from, vh_add_scaled(between, off, side), vh_max(first, second));
        vh_offer_leg(job, (vh_leg){.end = corner,
                                   .landmark = further->id,
                                   .also_grazes = further == other ? blocker->id : other->id,
                                   .spot = BESIDE | side_of(further, corner, COARSEST_STEP),
                                   .parent = parent});
    }
}
