/* Generates the corners of a route round a box. Seen along one of its axes, the box's clearance
 * lies within an octagon, and each vertex of that is a line beside an edge. A route crosses such a
 * line where the way is shortest, within each stretch that other obstacles leave free. That is how
 * it finds a window between four walls. */
#include "core/navigate/box_corners.h"

#include "core/world/capsule.h"
#include "shared/digest.h"

enum { OCTAGON = 8 };

/* The top bits of these keys in the closed set differ from those of tangents.c. They stand for a
 * corner; for a line that lies wholly within other obstacles; and for one with one free stretch. */
static const uint64_t BOX_CORNER_KEY = (uint64_t)5 << 61, BURIED_KEY = (uint64_t)6 << 61,
                      UNBROKEN_KEY = (uint64_t)7 << 61;

/* The bits of a corner's key that hold its place on its line, and a place that none can reach. */
static const uint64_t PLACE_BITS = 0xffff00, BURIED_PLACE = 0xffff;

/* The tangent of 22.5 degrees: how far past a face a vertex lies, in clearances. */
static const double CHAMFER = 0.41421356237309503;

/* The octagon is larger by these shares of the clearance and of the box, so that rounding does not
 * block a leg with the very box that it grazes. A side counts as seen from this near its line. */
static const double OCTAGON_MARGIN = 1.01, BOX_ROUNDING = 1e-6, EDGE_ON = 1e-3;

/* Corners on one line count as one if they share a cell: this share of the line, and at least so
 * many clearances. */
static const double CELL_SHARE = 0.125, CELL_CLEARANCES = 12;

/* A ship that keeps to its plane passes only edges that rise from it by more than this sine. */
static const double LEAST_RISE = 0.1;

/* A corner is widened in this many steps. */
enum { WIDENING_STEPS = 8 };

/* The box seen along one axis. In its frame that axis is z. */
typedef struct box_view {
    vh_planning *job;
    uint32_t parent;
    vh_id id;
    uint64_t key; /* of the box and the axis */
    vh_box box;
    double room;
    vh_vec3 from, to;
    vh_vec3 vertices[OCTAGON];
} box_view;

static void lay_octagon(box_view *view)
{
    for (uint32_t i = 0; i < OCTAGON; i++) {
        bool is_off_end = i % 4 == 0 || i % 4 == 3;
        double x = view->box.half.x + view->room * (is_off_end ? 1 : CHAMFER);
        double y = view->box.half.y + view->room * (is_off_end ? CHAMFER : 1);
        view->vertices[i] = vh_vec(i >= 2 && i < 6 ? -x : x, i >= 4 ? -y : y, 0);
    }
}

/* A bit for each vertex on the outline that the ship sees; all of them if it is inside. */
static uint32_t outline_vertices(const box_view *view)
{
    const uint32_t all = (1U << OCTAGON) - 1;
    uint32_t seen = 0;
    for (uint32_t i = 0; i < OCTAGON; i++) {
        vh_vec3 side = vh_sub(view->vertices[(i + 1) % OCTAGON], view->vertices[i]);
        double height = vh_dot(vh_sub(view->from, view->vertices[i]), vh_right_of(side));
        seen |= (uint32_t)(height > -EDGE_ON * view->room) << i;
    }
    if (seen)
        return (seen ^ (seen << 1 | seen >> (OCTAGON - 1))) & all;
    return fabs(view->from.z) < view->box.half.z + (1 - EDGE_ON) * view->room ? all : 0;
}

static vh_vec3 point_beside(const box_view *view, uint32_t vertex, double along)
{
    vh_vec3 local = vh_vec(view->vertices[vertex].x, view->vertices[vertex].y, along);
    return vh_add(view->box.centre, vh_out_of_box(&view->box, local));
}

/* `place` tells the corners on one line apart, and is below 2^16. */
static void offer_beside(const box_view *view, uint32_t vertex, double along, uint64_t place)
{
    vh_offer_leg(view->job, (vh_leg){.end = point_beside(view, vertex, along),
                                     .landmark = view->id,
                                     .spot = BOX_CORNER_KEY | view->key | place << 8 | vertex,
                                     .parent = view->parent});
}

static void offer_in_plane(const box_view *view, uint32_t vertex)
{
    double level = view->job->planner->legs.at[view->parent].end.z;
    double along = (level - point_beside(view, vertex, 0).z) / view->box.axes[2].z;
    offer_beside(view, vertex, along, 0);
}

/* Where the shortest way crosses the line, found by unfolding its two legs into one plane. */
static double best_crossing(const box_view *view, uint32_t vertex)
{
    double before = vh_length(vh_across(vh_sub(view->from, view->vertices[vertex]), VH_WORLD_UP));
    double after = vh_length(vh_across(vh_sub(view->to, view->vertices[vertex]), VH_WORLD_UP));
    return vh_lerp(view->from.z, view->to.z, vh_ratio(before, before + after));
}

/* A leg to a buried line is sure to be blocked, but that is how the search finds the next wall. One
 * from each edge of another box is enough. */
static void offer_buried(const box_view *view, uint32_t vertex, double along)
{
    const vh_leg *parent = &view->job->planner->legs.at[view->parent];
    uint64_t from = (parent->spot & ~PLACE_BITS) | 1;
    if (vh_mark_seen(view->job,
                     BURIED_KEY | vh_scramble(vh_scramble(from) + (view->key | vertex)) >> 3))
        offer_beside(view, vertex, along, BURIED_PLACE);
}

static uint64_t place_on_line(const box_view *view, uint32_t stretch, double along)
{
    double length = 2 * (view->box.half.z + view->room);
    double cell = vh_max(CELL_SHARE * length, CELL_CLEARANCES * view->room);
    return (uint64_t)stretch << 8 | (uint64_t)vh_min(vh_ratio(along, cell), INT8_MAX) << 1;
}

/* A window cannot be entered at a slant. So where one draws a corner aside, the other vertex of the
 * same edge is offered too, which lies squarely in front of it. */
static void offer_in_space(const box_view *view, uint32_t vertex)
{
    vh_planning *job = view->job;
    const vh_map *seen = &job->planner->seen;
    uint64_t line = view->key | vertex;
    double reach = view->box.half.z + view->room;
    double best = vh_clamp(best_crossing(view, vertex) + reach, 0, 2 * reach);
    if (vh_map_get(seen, UNBROKEN_KEY | line) &&
        vh_map_get(seen, BOX_CORNER_KEY | line | place_on_line(view, 0, best) << 8))
        return;
    vh_stretches free = {.count = 0};
    if (!vh_map_get(seen, BURIED_KEY | line))
        free = vh_free_stretches(&job->obstacles, point_beside(view, vertex, -reach),
                                 point_beside(view, vertex, reach), job->progress->clearance);
    if (free.count <= 1)
        vh_mark_seen(job, (free.count ? UNBROKEN_KEY : BURIED_KEY) | line);
    if (free.count == 0)
        offer_buried(view, vertex, best - reach);
    for (uint32_t i = 0; i < free.count; i++) {
        double inset = vh_min(view->room, (free.at[i].end - free.at[i].start) / 2);
        double along = vh_clamp(best, free.at[i].start + inset, free.at[i].end - inset);
        uint64_t place = place_on_line(view, i, along);
        offer_beside(view, vertex, along - reach, place);
        if (along != best)
            offer_beside(view, vertex ^ 1, along - reach, place | 1);
    }
}

static vh_box with_axes_shifted(const vh_box *box)
{
    return (vh_box){box->centre,
                    {box->axes[1], box->axes[2], box->axes[0]},
                    vh_vec(box->half.y, box->half.z, box->half.x)};
}

void vh_offer_box_corners(vh_planning *job, uint32_t parent, const vh_entity *obstacle,
                          vh_vec3 lean, bool is_in_plane)
{
    box_view view = {.job = job,
                     .parent = parent,
                     .id = obstacle->id,
                     .box = vh_box_of(job->obstacles.world, obstacle),
                     .room = OCTAGON_MARGIN * job->progress->clearance +
                             BOX_ROUNDING * vh_extent(obstacle)};
    vh_vec3 offset = vh_sub(job->planner->legs.at[parent].end, view.box.centre);
    for (uint64_t axis = 0; axis < 3; axis++, view.box = with_axes_shifted(&view.box)) {
        if (is_in_plane && fabs(view.box.axes[2].z) < LEAST_RISE)
            continue;
        view.key = (uint64_t)vh_index_of(obstacle->id) << 24 | axis << 4;
        view.from = vh_into_box(&view.box, offset);
        view.to = vh_into_box(&view.box, vh_add(offset, lean));
        lay_octagon(&view);
        for (uint32_t rest = outline_vertices(&view); rest; rest &= rest - 1)
            (is_in_plane ? offer_in_plane : offer_in_space)(&view, vh_lowest_bit(rest));
    }
}

void vh_widen_corner(vh_planning *job, vh_route_point *corner)
{
    vh_obstacles *obstacles = &job->obstacles;
    double roomy = job->progress->request.roomy, tight = job->progress->found_clearance;
    double gap = roomy;
    const vh_entity *nearest = vh_nearest_obstacle(obstacles, corner->position, VH_ZERO, &gap);
    if (!nearest || !vh_is_box(nearest))
        return;
    vh_vec3 out = vh_away_from_box(obstacles->world, corner->position, nearest);
    if (job->progress->request.means & VH_ROUTE_IN_PLANE)
        out.z = 0;
    vh_vec3 step = vh_scale(out, (roomy - gap) / WIDENING_STEPS);
    for (uint32_t i = 0; i < WIDENING_STEPS; i++) {
        vh_vec3 moved = vh_add(corner->position, step);
        double wider = vh_least_gap(obstacles, moved, moved, roomy);
        if (wider <= gap ||
            vh_first_blocker(obstacles, corner[-1].position, moved, tight, VH_END_CLEAR) ||
            vh_first_blocker(obstacles, moved, corner[1].position, tight, VH_END_ANYWHERE))
            return;
        corner->position = moved;
        gap = wider;
    }
}
