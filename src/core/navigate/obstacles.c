#include "core/navigate/obstacles.h"

enum { COST_OF_SEARCH = 40, MOST_PUSHES = 12 };

/* Ships slower than this share of their top speed count as at rest. */
static const double AT_REST = 0.05;

/* The obstacles near a line: objects, and then ships. */
typedef struct survey {
    vh_obstacles *obstacles;
    vh_vec3 from, span;
    double reach;
    bool has_ships_left;
    vh_search search;
} survey;

static void open_grid(survey *near, const vh_grid *grid, uint64_t categories)
{
    vh_search_begin(&near->search, grid, near->from, near->span, near->reach, categories, 0);
    near->search.work = INT32_MAX;
}

static void begin_survey(survey *near, vh_obstacles *obstacles, vh_vec3 from, vh_vec3 span,
                         double reach)
{
    near->obstacles = obstacles;
    near->from = from;
    near->span = span;
    near->reach = reach;
    near->has_ships_left = obstacles->among_ships != 0;
    open_grid(near, obstacles->objects, VH_CATEGORY_SOLID);
}

static bool is_obstacle(const vh_obstacles *obstacles, const vh_entity *entity)
{
    if (!(entity->flags & VH_IN_PLAY) || !(entity->flags & VH_IS_SOLID) ||
        entity->id == obstacles->ignored)
        return false;
    if (!(entity->flags & VH_IS_SHIP))
        return true;
    double slow = AT_REST * vh_handling_of(obstacles->world, entity)->max_speed;
    return obstacles->among_ships && entity->id != obstacles->among_ships &&
           vh_length_squared(entity->velocity) <= slow * slow;
}

static const vh_entity *next_obstacle(survey *near)
{
    vh_obstacles *obstacles = near->obstacles;
    for (;;) {
        for (uint32_t index; vh_search_next(&near->search, &index);)
            if (is_obstacle(obstacles, &obstacles->world->entities.at[index]))
                return &obstacles->world->entities.at[index];
        obstacles->work += COST_OF_SEARCH + (uint64_t)((int64_t)INT32_MAX - near->search.work);
        if (!near->has_ships_left)
            return NULL;
        near->has_ships_left = false;
        open_grid(near, &obstacles->world->ship_grid, VH_ALL_CATEGORIES);
    }
}

typedef struct ray {
    vh_vec3 from, direction;
    double length, clearance;
    vh_ending ending;
} ray;

/* How far along it the ray enters the obstacle's clearance; endless if it may pass. */
static double entry_into(const ray *line, const vh_entity *obstacle)
{
    double entry = vh_ray_entry(line->from, line->direction, obstacle, line->clearance);
    if (entry >= line->length)
        return VH_ENDLESS;
    double along = vh_dot(vh_sub(obstacle->position, line->from), line->direction);
    return line->ending == VH_END_ANYWHERE && along >= line->length ? VH_ENDLESS : entry;
}

/* A long line is searched in growing pieces, since the first blocker is most often near. */
static const vh_entity *cast(vh_obstacles *obstacles, const ray *line, double *entry)
{
    const vh_entity *first = NULL;
    double begun = 0, piece = vh_max(2 * obstacles->objects->cell, 1e-4 * line->length);
    *entry = VH_ENDLESS;
    while (begun < line->length && *entry >= begun) {
        double ended = line->length - begun < 1.5 * piece ? line->length : begun + piece;
        survey near;
        begin_survey(&near, obstacles, vh_add_scaled(line->from, line->direction, begun),
                     vh_scale(line->direction, ended - begun), line->clearance);
        for (const vh_entity *obstacle; (obstacle = next_obstacle(&near));) {
            double at = entry_into(line, obstacle);
            if (at < *entry || (at == *entry && first && obstacle->id < first->id)) {
                first = obstacle;
                *entry = at;
            }
        }
        begun = ended;
        piece *= 4;
    }
    return first;
}

static ray ray_between(vh_vec3 from, vh_vec3 to, double clearance, vh_ending ending)
{
    vh_vec3 span = vh_sub(to, from);
    double length = vh_length(span);
    return (ray){from, length > 1e-100 ? vh_scale(span, 1 / length) : VH_ZERO, length, clearance,
                 ending};
}

const vh_entity *vh_first_blocker(vh_obstacles *obstacles, vh_vec3 from, vh_vec3 to,
                                  double clearance, vh_ending ending)
{
    ray line = ray_between(from, to, clearance, ending);
    double entry;
    return cast(obstacles, &line, &entry);
}

static const vh_entity *nearest_to(vh_obstacles *obstacles, vh_vec3 from, vh_vec3 span, double *gap)
{
    const vh_entity *nearest = NULL;
    survey near;
    begin_survey(&near, obstacles, from, span, *gap);
    for (const vh_entity *obstacle; (obstacle = next_obstacle(&near));) {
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
    nearest_to(obstacles, from, vh_sub(to, from), &most);
    return most;
}

/* Out of one object after another. Between two that overlap, that leads out along their seam. */
static bool push_out(vh_obstacles *obstacles, vh_vec3 from, vh_vec3 *spot, double clearance)
{
    vh_vec3 back = vh_unit_or(vh_sub(from, *spot), vh_vec(1, 0, 0));
    for (uint32_t pushes = 0; pushes < MOST_PUSHES; pushes++) {
        double gap = clearance;
        const vh_entity *object = nearest_to(obstacles, *spot, VH_ZERO, &gap);
        if (!object)
            return true;
        vh_vec3 out = vh_unit_or(vh_sub(*spot, object->position), back);
        double spare = 0.01 * clearance + 1e-6 * vh_half_width(object);
        *spot = vh_add_scaled(*spot, out, clearance - gap + spare);
        if (pushes > 0)
            *spot = vh_add_scaled(*spot, back, 0.25 * (clearance - gap));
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
    /* Stopping short needs no way round, so it is worth a little more distance. */
    ray line = ray_between(from, *goal, clearance, VH_END_CLEAR);
    cast(obstacles, &line, &entry);
    double short_by = line.length - vh_clamp(entry, 0, line.length);
    is_free = is_free && shift <= tolerance;
    if (entry < VH_ENDLESS && short_by <= (is_free ? vh_min(tolerance, 2 * shift) : tolerance))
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
    /* A ship that is to stop within the tolerance needs some of it for its own errors. */
    bool is_found = find_spot(&objects, from, goal, clearance, 0.7 * tolerance) ||
                    find_spot(&objects, from, goal, least, tolerance);
    obstacles->work = objects.work;
    return is_found;
}
