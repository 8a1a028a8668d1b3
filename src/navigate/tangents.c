/* The corners of a ship's own way. Each lies a little past the point where a leg grazes an
 * obstacle's berth, so that the next can graze it too: they make a polygon round it. */
#include "navigate/frontier.h"

static const uint64_t ROUNDED = (uint64_t)1 << 63, BESIDE = (uint64_t)1 << 62;

/* The tangent of half the polygon's turn, such that corners stand out by a tenth of the berth. */
static double step_round(double radius, double berth)
{
    return vh_clamp(sqrt(0.2 * berth / radius), 0.04, 0.27);
}

static uint64_t cell_of(double component, double step)
{
    return (uint64_t)vh_clamp(component / step + 128.5, 0, 255);
}

static uint64_t spot_beside(const vh_entity *obstacle, vh_vec3 corner, double step)
{
    vh_vec3 out = vh_unit_or(vh_sub(corner, obstacle->position), VH_ZERO);
    return BESIDE | (uint64_t)vh_index_of(obstacle->id) << 24 | cell_of(out.x, step) << 16 |
           cell_of(out.y, step) << 8 | cell_of(out.z, step);
}

void vh_offer_tangents(vh_planning *job, uint32_t parent, const vh_entity *obstacle, vh_vec3 lean)
{
    static const double DIAGONAL = 0.7071067811865476;
    const double ring[] = {1, DIAGONAL, 0, -DIAGONAL, -1, -DIAGONAL, 0, DIAGONAL};
    if (!vh_see(job, ROUNDED | (uint64_t)parent << 24 | vh_index_of(obstacle->id)))
        return;
    vh_vec3 from = job->planner->legs.at[parent].end, offset = vh_sub(obstacle->position, from);
    double berth = job->progress->berth, distance = vh_length(offset);
    /* The hair's breadth keeps rounding from blocking a leg with the obstacle that it grazes. */
    double radius = (1 + 1e-6) * vh_extent(obstacle) + 1.01 * berth;
    double step = step_round(radius, berth), beyond = step * radius, ahead, aside;
    if (distance > radius) {
        double sine = radius / distance, cosine = vh_other_leg(sine);
        ahead = (distance * cosine + beyond) * cosine;
        aside = (distance * cosine + beyond) * sine;
    } else {
        aside = sqrt(radius * radius - distance * distance + beyond * beyond);
        ahead = -0.01 * aside;
    }
    bool is_flat = job->chart.world->def.dimensions == 2;
    vh_vec3 axis = vh_unit_or(offset, vh_vec(1, 0, 0));
    vh_vec3 first =
        is_flat ? vh_right_of(axis) : vh_turn_toward(axis, vh_unit_or(lean, axis), 0, 1);
    vh_vec3 second = vh_cross(axis, first), abreast = vh_add_scaled(from, axis, ahead);
    for (uint32_t i = 0; i < 8; i += is_flat ? 4 : 1) {
        vh_vec3 side = vh_add_scaled(vh_scale(first, ring[i]), second, ring[(i + 6) % 8]);
        vh_vec3 corner = vh_add_scaled(abreast, side, aside);
        vh_offer_leg(job, parent, corner, obstacle->id, spot_beside(obstacle, corner, step));
    }
}
