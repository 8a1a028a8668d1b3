/* Answers the obstacle queries of routing from the spatial hash. */
#include "core/navigate/obstacles.h"

#include "core/world/capsule.h"

/* The fixed work of one grid search, in the units that the search itself counts. */
enum { COST_OF_SEARCH = 40 };

/* A spot that is not free after being pushed out of so many objects is given up. */
enum { MOST_PUSHES = 12 };

/* Ships slower than this share of their top speed count as at rest. */
static const double AT_REST = 0.05;

/* A barrier overhangs by more than this many extents of the ship that meets it, and moves at less
 * than this share of that ship's top speed. */
static const double BARRIER_EXTENTS = 2, BARRIER_SPEED = 0.5;

/* A long ray is cast in growing pieces, since the first blocker is most often near. The first is so
 * many cells, or a share of a very long ray. The last is stretched rather than leave a stub. */
static const double FIRST_PIECE_CELLS = 2, FIRST_PIECE_SHARE = 1e-4, PIECE_GROWTH = 4,
                    LAST_PIECE_STRETCH = 1.5;

/* A shorter ray has no direction, since dividing by its length could overflow. */
static const double SHORTEST_RAY = 1e-100;

/* A push overshoots by these shares of the clearance and of the object's size, against rounding.
 * Later pushes also lead back toward the ship by a share of the depth, so that they do not
 * cycle. */
static const double PUSH_OVERSHOOT = 0.01, PUSH_ROUNDING = 1e-6, PUSH_BACK = 0.25;

/* Stopping short of a goal needs no way round, so it may be this much further off than a push. */
static const double STOP_SHORT_FACTOR = 2;

/* A goal is first moved by only this share of its tolerance. The rest is for the ship's own
 * errors. */
static const double TOLERANCE_SHARE = 0.7;

/* An iterator over the obstacles near a segment: objects, and then ships. */
typedef struct obstacle_query {
    vh_obstacles *obstacles;
    vh_vec3 from, span;
    double reach;
    bool has_ships_left;
    vh_search search;
} obstacle_query;

static void search_grid(obstacle_query *query, const vh_grid *grid, uint64_t categories)
{
    vh_search_begin(&query->search, grid, query->from, query->span, query->reach, categories, 0);
    vh_search_without_limit(&query->search);
}

static void begin_query(obstacle_query *query, vh_obstacles *obstacles, vh_vec3 from, vh_vec3 span,
                        double reach)
{
    query->obstacles = obstacles;
    query->from = from;
    query->span = span;
    query->reach = reach;
    query->has_ships_left = obstacles->among_ships != 0;
    search_grid(query, obstacles->objects, VH_CATEGORY_SOLID);
}

bool vh_is_barrier(const vh_world *world, const vh_entity *ship, const vh_entity *other)
{
    double slow = BARRIER_SPEED * vh_handling_of(world, ship)->max_speed;
    return vh_overhang(other) > BARRIER_EXTENTS * vh_extent(ship) &&
           vh_length_squared(other->velocity) < slow * slow;
}

static bool is_obstacle(const vh_obstacles *obstacles, const vh_entity *entity)
{
    if (!(entity->flags & VH_IN_PLAY) || !(entity->flags & VH_IS_SOLID) ||
        entity->id == obstacles->ignored)
        return false;
    if (!(entity->flags & VH_IS_SHIP))
        return true;
    const vh_entity *asker = vh_entity_of(obstacles->world, obstacles->among_ships);
    double slow = AT_REST * vh_handling_of(obstacles->world, entity)->max_speed;
    return asker && entity != asker &&
           (vh_length_squared(entity->velocity) <= slow * slow ||
            vh_is_barrier(obstacles->world, asker, entity));
}

static const vh_entity *next_obstacle(obstacle_query *query)
{
    vh_obstacles *obstacles = query->obstacles;
    for (;;) {
        for (uint32_t index; vh_search_next(&query->search, &index);)
            if (is_obstacle(obstacles, &obstacles->world->entities.at[index]))
                return &obstacles->world->entities.at[index];
        obstacles->work += COST_OF_SEARCH + vh_search_work_done(&query->search);
        if (!query->has_ships_left)
            return NULL;
        query->has_ships_left = false;
        search_grid(query, &obstacles->world->ship_grid, VH_ALL_CATEGORIES);
    }
}

typedef struct ray {
    vh_vec3 from, direction;
    double length, clearance;
    vh_ending ending;
} ray;

/* A line that may end anywhere may come as near to the box as its end lies. */
static double entry_into_box(const vh_world *world, const ray *line, const vh_entity *obstacle)
{
    vh_box box = vh_box_of(world, obstacle);
    double clearance = line->clearance;
    if (line->ending == VH_END_ANYWHERE) {
        double gap = vh_box_gap(&box, vh_add_scaled(line->from, line->direction, line->length));
        clearance = vh_clamp(VH_KEPT_GAP * gap, 0, clearance);
    }
    return vh_box_entry(&box, line->from, line->direction, line->length, clearance);
}

/* How far along it the ray enters the obstacle's clearance; endless if it may pass. */
static double entry_into(const vh_world *world, const ray *line, const vh_entity *obstacle)
{
    if (vh_is_box(obstacle))
        return entry_into_box(world, line, obstacle);
    double entry =
        vh_is_round(obstacle)
            ? vh_ray_entry(line->from, line->direction, obstacle, line->clearance)
            : vh_hull_entry(world, line->from, line->direction, obstacle, line->clearance);
    if (entry >= line->length)
        return VH_ENDLESS;
    vh_vec3 passed = vh_centre_passed(world, line->from, line->direction, obstacle);
    double along = vh_dot(vh_sub(passed, line->from), line->direction);
    return line->ending == VH_END_ANYWHERE && along >= line->length ? VH_ENDLESS : entry;
}

/* The first obstacle on the ray, or null. Ties go to the lower id, whatever the grid's order. */
static const vh_entity *cast(vh_obstacles *obstacles, const ray *line, double *entry)
{
    const vh_entity *first = NULL;
    double begun = 0, piece = vh_max(FIRST_PIECE_CELLS * obstacles->objects->cell,
                                     FIRST_PIECE_SHARE * line->length);
    *entry = VH_ENDLESS;
    while (begun < line->length && *entry >= begun) {
        double ended =
            line->length - begun < LAST_PIECE_STRETCH * piece ? line->length : begun + piece;
        obstacle_query query;
        begin_query(&query, obstacles, vh_add_scaled(line->from, line->direction, begun),
                    vh_scale(line->direction, ended - begun), line->clearance);
        for (const vh_entity *obstacle; (obstacle = next_obstacle(&query));) {
            double at = entry_into(obstacles->world, line, obstacle);
            if (at < *entry || (at == *entry && first && obstacle->id < first->id)) {
                first = obstacle;
                *entry = at;
            }
        }
        begun = ended;
        piece *= PIECE_GROWTH;
    }
    return first;
}

static ray ray_between(vh_vec3 from, vh_vec3 to, double clearance, vh_ending ending)
{
    vh_vec3 span = vh_sub(to, from);
    double length = vh_length(span);
    return (ray){from, length > SHORTEST_RAY ? vh_scale(span, 1 / length) : VH_ZERO, length,
                 clearance, ending};
}

const vh_entity *vh_first_blocker(vh_obstacles *obstacles, vh_vec3 from, vh_vec3 to,
                                  double clearance, vh_ending ending)
{
    ray line = ray_between(from, to, clearance, ending);
    double entry;
    return cast(obstacles, &line, &entry);
}

double vh_first_box(vh_obstacles *obstacles, vh_vec3 from, vh_vec3 to, double clearance)
{
    ray line = ray_between(from, to, clearance, VH_END_ANYWHERE);
    double entry = VH_ENDLESS;
    obstacle_query query = {obstacles, from, vh_sub(to, from), clearance, .has_ships_left = false};
    search_grid(&query, obstacles->objects, VH_CATEGORY_BOX);
    for (const vh_entity *box; (box = next_obstacle(&query));)
        entry = vh_min(entry, entry_into(obstacles->world, &line, box));
    return entry;
}

/* How far the ray runs before it is within the obstacle's clearance, even if it leads away. */
static double free_run(const vh_world *world, const ray *line, const vh_entity *obstacle)
{
    if (vh_gap_to(world, line->from, obstacle) < line->clearance)
        return 0;
    return vh_hull_entry(world, line->from, line->direction, obstacle, line->clearance);
}

static void cut_from_stretches(vh_stretches *free, double start, double end)
{
    vh_stretches before = *free;
    free->count = 0;
    for (uint32_t i = 0; i < 2 * before.count && free->count < VH_MOST_STRETCHES; i++) {
        double low = before.at[i / 2].start, high = before.at[i / 2].end;
        free->at[free->count].start = i % 2 ? vh_max(low, end) : low;
        free->at[free->count].end = i % 2 ? high : vh_min(high, start);
        free->count += free->at[free->count].start < free->at[free->count].end;
    }
}

vh_stretches vh_free_stretches(vh_obstacles *obstacles, vh_vec3 from, vh_vec3 to, double clearance)
{
    ray there = ray_between(from, to, clearance, VH_END_CLEAR);
    ray back = ray_between(to, from, clearance, VH_END_CLEAR);
    vh_stretches free = {{{0, there.length}}, 1};
    obstacle_query query;
    begin_query(&query, obstacles, from, vh_sub(to, from), clearance);
    for (const vh_entity *obstacle; (obstacle = next_obstacle(&query));) {
        double start = free_run(obstacles->world, &there, obstacle);
        if (start >= there.length)
            continue;
        double end = there.length - free_run(obstacles->world, &back, obstacle);
        if (start < end)
            cut_from_stretches(&free, start, end);
    }
    return free;
}

const vh_entity *vh_nearest_obstacle(vh_obstacles *obstacles, vh_vec3 from, vh_vec3 span,
                                     double *gap)
{
    const vh_entity *nearest = NULL;
    obstacle_query query;
    begin_query(&query, obstacles, from, span, *gap);
    for (const vh_entity *obstacle; (obstacle = next_obstacle(&query));) {
        double own = vh_gap_along(obstacles->world, from, span, obstacle);
        if (own < *gap || (own == *gap && nearest && obstacle->id < nearest->id)) {
            nearest = obstacle;
            *gap = own;
        }
    }
    return nearest;
}

double vh_least_gap(vh_obstacles *obstacles, vh_vec3 from, vh_vec3 to, double most)
{
    vh_nearest_obstacle(obstacles, from, vh_sub(to, from), &most);
    return most;
}

/* Pushes the spot out of one object after another. Where two overlap, it slides out between
 * them. */
static bool push_out(vh_obstacles *obstacles, vh_vec3 from, vh_vec3 *spot, double clearance)
{
    vh_vec3 back = vh_unit_or(vh_sub(from, *spot), vh_vec(1, 0, 0));
    for (uint32_t pushes = 0; pushes < MOST_PUSHES; pushes++) {
        double gap = clearance;
        const vh_entity *object = vh_nearest_obstacle(obstacles, *spot, VH_ZERO, &gap);
        if (!object)
            return true;
        vh_vec3 out = vh_is_box(object) ? vh_away_from_box(obstacles->world, *spot, object)
                                        : vh_unit_or(vh_sub(*spot, object->position), back);
        double spare = PUSH_OVERSHOOT * clearance + PUSH_ROUNDING * vh_half_width(object);
        *spot = vh_add_scaled(*spot, out, clearance - gap + spare);
        if (pushes > 0)
            *spot = vh_add_scaled(*spot, back, PUSH_BACK * (clearance - gap));
    }
    return false;
}

static bool find_spot(vh_obstacles *obstacles, vh_vec3 from, vh_vec3 *goal, double clearance,
                      double tolerance)
{
    vh_vec3 pushed = *goal;
    bool is_free = push_out(obstacles, from, &pushed, clearance);
    double shift = vh_distance(pushed, *goal), entry;
    if (is_free && shift == 0)
        return true;
    ray line = ray_between(from, *goal, clearance, VH_END_CLEAR);
    cast(obstacles, &line, &entry);
    double short_by = line.length - vh_clamp(entry, 0, line.length);
    is_free = is_free && shift <= tolerance;
    if (entry < VH_ENDLESS &&
        short_by <= (is_free ? vh_min(tolerance, STOP_SHORT_FACTOR * shift) : tolerance))
        *goal = vh_add_scaled(*goal, line.direction, -short_by);
    else if (is_free)
        *goal = pushed;
    else
        return false;
    return true;
}

bool vh_find_free_spot(vh_obstacles *obstacles, vh_vec3 from, vh_vec3 *goal, double clearance,
                       double least, double tolerance)
{
    vh_obstacles objects = *obstacles;
    objects.among_ships = 0;
    bool is_found = find_spot(&objects, from, goal, clearance, TOLERANCE_SHARE * tolerance) ||
                    find_spot(&objects, from, goal, least, tolerance);
    obstacles->work = objects.work;
    return is_found;
}
