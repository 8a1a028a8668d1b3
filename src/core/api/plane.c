/* Decides whether a 2D game lies in its world's plane, from the places that the host gives. */
#include "core/api/plane.h"

#include "core/api/axes.h"
#include "core/world/events.h"
#include "core/world/shape.h"

/* A model may bob by so many of its radii, and still count as keeping its height. */
static const double BOBBING_RADII = 2;

/* Heights that differ by less than this share of the game's width are layers, or a slope. */
static const double LEAST_HEIGHT_SHARE = 0.1;

const char *vh_wrong_plane_text(const vh_world *world)
{
    return world->def.up_axis == VH_UP_Y
               ? "this 2D world lies in XZ and drops y, but the game seems to lie in XY: if so, "
                 "create the world with z as its up_axis"
               : "this 2D world lies in XY and drops z, but the game seems to lie in XZ: if so, "
                 "create the world with y as its up_axis";
}

static void widen(vh_span *span, bool is_first, double middle, double slack)
{
    span->low = is_first ? middle + slack : vh_min(span->low, middle + slack);
    span->high = is_first ? middle - slack : vh_max(span->high, middle - slack);
}

static bool is_spread_in_height(const vh_plane_watch *plane)
{
    double width = vh_max(plane->width.high - plane->width.low, 0);
    return plane->height.high - plane->height.low > LEAST_HEIGHT_SHARE * width;
}

void vh_watch_place(vh_world *world, vh_id id, vh_vec3 position, vh_vec3 forward)
{
    const vh_entity *entity = vh_entity_of(world, id);
    if (!entity || !vh_watches_plane(world))
        return;
    vh_plane_watch *plane = &world->plane;
    vh_vec3 place = vh_axes_in(world, position), bow = vh_axes_in(world, forward);
    double slack = BOBBING_RADII * vh_extent(entity);
    bool is_first = plane->places++ == 0;
    widen(&plane->width, is_first, place.x, slack);
    widen(&plane->depth, is_first, place.y, slack);
    widen(&plane->height, is_first, place.z, slack);
    bool points_up = (entity->flags & VH_IS_SHIP) && fabs(bow.z) > fabs(bow.x) + fabs(bow.y);
    if (plane->depth.high > plane->depth.low) {
        plane->verdict = VH_PLANE_RIGHT;
    } else if (points_up || is_spread_in_height(plane)) {
        plane->verdict = VH_PLANE_WRONG;
        vh_log(world, VH_LOG_WARNING, vh_wrong_plane_text(world));
    }
}

/* A game whose ships fly at some height often leaves that out of their goals. */
void vh_watch_goal(vh_world *world, vh_id ship, vh_vec3 goal)
{
    if (vh_axes_in(world, goal).z != 0)
        vh_watch_place(world, ship, goal, VH_ZERO);
}
