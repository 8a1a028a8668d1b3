/* Generates the corners of a route round obstacles. Each lies a little past the point where a leg
 * is tangent to an obstacle's clearance, so that the next leg can be tangent too: together they
 * make a polygon round it. */
#include "core/navigate/tangents.h"

#include "core/navigate/box_corners.h"
#include "core/world/capsule.h"
#include "shared/digest.h"

/* The top bits of a key in the closed set say what it stands for: a corner beside an obstacle; an
 * obstacle as seen from one leg's end; or from one direction; or a pair of obstacles. */
static const uint64_t CORNER_KEY = (uint64_t)1 << 61, LEG_VIEW_KEY = (uint64_t)2 << 61,
                      DIRECTION_VIEW_KEY = (uint64_t)3 << 61, PAIR_KEY = (uint64_t)4 << 61;

/* These bits are added for the ends of a long hull. */
static const uint64_t BOW_KEY = (uint64_t)1 << 59, STERN_KEY = (uint64_t)1 << 60;

/* A step is the tangent of half the polygon's turn at a corner. These turn by about 5 and 30
 * degrees. */
static const double FINEST_STEP = 0.04, COARSEST_STEP = 0.27;

/* Within those limits, corners stand out from the clearance by half this share of it. */
static const double CORNER_BULGE = 0.2;

/* In 3D, views of an obstacle count as one if their directions agree to within this step, and they
 * are on the same side of this many radii from it. */
static const double VIEW_STEP = 0.7, FAR_VIEW_RADII = 1.3;

/* Below this squared sine two obstacles are in line, and have no distinct common tangents. */
static const double IN_LINE = 1e-12;

static double fine_step(const vh_planning *job, const vh_silhouette *outline)
{
    return vh_clamp(sqrt(CORNER_BULGE * job->progress->clearance / outline->radius), FINEST_STEP,
                    COARSEST_STEP);
}

/* The length of a tangent leg, up to the corner past the point where it touches. */
static double length_past(const vh_silhouette *outline, double step)
{
    double beyond = step * outline->radius;
    if (outline->distance > outline->radius)
        return outline->distance * outline->cosine + beyond;
    return sqrt(outline->radius * outline->radius - outline->distance * outline->distance +
                beyond * beyond);
}

/* Rounds a component of a unit vector to a byte. */
static uint64_t quantise(double component, double step)
{
    return (uint64_t)vh_clamp(component / step + 128.5, 0, 255);
}

/* A key for the obstacle and the rough direction of the point from it. */
static uint64_t direction_key(const vh_entity *obstacle, vh_vec3 point, double step)
{
    vh_vec3 out = vh_unit_or(vh_sub(point, obstacle->position), VH_ZERO);
    return (uint64_t)vh_index_of(obstacle->id) << 24 | quantise(out.x, step) << 16 |
           quantise(out.y, step) << 8 | quantise(out.z, step);
}

/* A ship built from parts cannot leave its plane. */
static bool is_2d(const vh_planning *job)
{
    const vh_entity *asker = vh_entity_of(job->obstacles.world, job->obstacles.among_ships);
    return job->obstacles.world->def.dimensions == 2 ||
           (job->progress->request.means & VH_ROUTE_IN_PLANE) ||
           (asker && (asker->flags & VH_IS_BUILT));
}

static uint64_t leg_view_key(uint32_t parent, const vh_entity *obstacle)
{
    return LEG_VIEW_KEY | (uint64_t)parent << 24 | vh_index_of(obstacle->id);
}

/* The key under which an obstacle's tangents are offered only once. A surface has far more corners
 * than an outline, so in 3D similar views share a key, or each would search a whole wall anew. */
static uint64_t view_key(const vh_planning *job, uint32_t parent, const vh_silhouette *outline)
{
    const vh_leg *leg = &job->planner->legs.at[parent];
    if (is_2d(job) || parent == 0 || leg->landmark == outline->obstacle->id)
        return leg_view_key(parent, outline->obstacle);
    uint64_t is_far = (uint64_t)(outline->distance > FAR_VIEW_RADII * outline->radius) << 48;
    return DIRECTION_VIEW_KEY | is_far | direction_key(outline->obstacle, leg->end, VIEW_STEP);
}

static void offer_corner(vh_planning *job, uint32_t parent, const vh_entity *sphere, vh_vec3 corner,
                         uint64_t spot)
{
    vh_offer_leg(job, (vh_leg){.end = corner,
                               .landmark = sphere->id,
                               .spot = CORNER_KEY | spot,
                               .parent = parent});
}

/* `part` tells the spheres of a long hull apart. */
static void offer_round(vh_planning *job, uint32_t parent, const vh_entity *sphere, uint64_t part,
                        vh_vec3 lean)
{
    vh_vec3 from = job->planner->legs.at[parent].end;
    vh_silhouette outline = vh_silhouette_of(sphere, from, job->progress->clearance);
    if (!vh_mark_seen(job, view_key(job, parent, &outline) | part))
        return;
    double step = is_2d(job) ? fine_step(job, &outline) : COARSEST_STEP;
    double length = length_past(&outline, step);
    vh_vec3 first = is_2d(job) ? vh_right_of(outline.axis)
                               : vh_turn_toward(outline.axis, vh_unit_or(lean, outline.axis), 0, 1);
    const vh_vec3 sides[] = {first, vh_cross(outline.axis, first)};
    vh_vec3 centre = vh_add_scaled(from, outline.axis, length * outline.cosine);
    for (uint32_t i = 0; i < (is_2d(job) ? 2U : 4U); i++) {
        vh_vec3 corner =
            vh_add_scaled(centre, sides[i / 2], (i % 2 ? -length : length) * outline.sine);
        offer_corner(job, parent, sphere, corner, part | direction_key(sphere, corner, step));
    }
}

/* In 3D a ship can pass over or under a long hull. A tangent to its cross-section stays one when
 * its corner slides along the hull, to where the ship means to cross. */
static void offer_across(vh_planning *job, uint32_t parent, const vh_entity *hull, vh_vec3 lean)
{
    const vh_world *world = job->obstacles.world;
    vh_vec3 from = job->planner->legs.at[parent].end;
    vh_vec3 axis = vh_unit_or(vh_half_spine(world, hull), VH_ZERO);
    vh_entity abeam =
        vh_section_at(hull, vh_add(from, vh_across(vh_sub(hull->position, from), axis)));
    vh_entity crossed =
        vh_section_at(hull, vh_centre_passed(world, from, vh_unit_or(lean, axis), hull));
    vh_silhouette outline = vh_silhouette_of(&abeam, from, job->progress->clearance);
    double length = length_past(&outline, COARSEST_STEP);
    vh_vec3 centre =
        vh_add_scaled(crossed.position, outline.axis, length * outline.cosine - outline.distance);
    for (int side = -1; side <= 1; side += 2) {
        vh_vec3 corner =
            vh_add_scaled(centre, vh_cross(outline.axis, axis), side * length * outline.sine);
        offer_corner(job, parent, hull, corner, direction_key(&crossed, corner, COARSEST_STEP));
    }
}

void vh_offer_tangents(vh_planning *job, uint32_t parent, const vh_entity *obstacle, vh_vec3 lean)
{
    if (vh_is_round(obstacle)) {
        offer_round(job, parent, obstacle, 0, lean);
        return;
    }
    if (!vh_mark_seen(job, leg_view_key(parent, obstacle)))
        return;
    if (vh_is_box(obstacle)) {
        vh_offer_box_corners(job, parent, obstacle, lean, is_2d(job));
        return;
    }
    vh_vec3 half = vh_half_spine(job->obstacles.world, obstacle);
    vh_entity bow = vh_section_at(obstacle, vh_add(obstacle->position, half));
    vh_entity stern = vh_section_at(obstacle, vh_sub(obstacle->position, half));
    offer_round(job, parent, &bow, BOW_KEY, lean);
    offer_round(job, parent, &stern, STERN_KEY, lean);
    if (!is_2d(job))
        offer_across(job, parent, obstacle, lean);
}

void vh_offer_common_tangents(vh_planning *job, uint32_t parent, vh_id grazed,
                              const vh_entity *blocker)
{
    const vh_entity *other = vh_entity_in_play(job->obstacles.world, grazed);
    if (is_2d(job) || !other || other == blocker || !vh_is_round(other) || !vh_is_round(blocker))
        return;
    vh_vec3 from = job->planner->legs.at[parent].end;
    vh_silhouette one = vh_silhouette_of(other, from, job->progress->clearance),
                  two = vh_silhouette_of(blocker, from, job->progress->clearance);
    double cosine = vh_dot(one.axis, two.axis), squared = 1 - cosine * cosine;
    if (squared < IN_LINE)
        return;
    vh_vec3 between =
        vh_add_scaled(vh_scale(one.axis, (one.cosine - cosine * two.cosine) / squared), two.axis,
                      (two.cosine - cosine * one.cosine) / squared);
    double squared_height = 1 - vh_length_squared(between);
    uint64_t pair =
        vh_scramble(view_key(job, parent, &one)) + vh_scramble(view_key(job, parent, &two));
    if (squared_height < 0 || !vh_mark_seen(job, PAIR_KEY | pair >> 3))
        return;
    double first = length_past(&one, fine_step(job, &one));
    double second = length_past(&two, fine_step(job, &two));
    const vh_entity *further = first > second ? other : blocker;
    vh_vec3 off = vh_scale(vh_cross(one.axis, two.axis), sqrt(squared_height / squared));
    for (int side = -1; side <= 1; side += 2) {
        vh_vec3 corner =
            vh_add_scaled(from, vh_add_scaled(between, off, side), vh_max(first, second));
        vh_offer_leg(job,
                     (vh_leg){.end = corner,
                              .landmark = further->id,
                              .second_obstacle = further == other ? blocker->id : other->id,
                              .spot = CORNER_KEY | direction_key(further, corner, COARSEST_STEP),
                              .parent = parent});
    }
}
