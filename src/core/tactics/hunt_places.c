/* Picks cover to look behind, and lays out a sweep: shells of growing size round its origin. A
 * shell is one level ring in 2D, and a stack of them from pole to pole in 3D. */
#include "core/tactics/hunt_places.h"

#include "core/sense/surroundings.h"
#include "core/world/arena.h"
#include "core/world/spatial_index.h"

/* A ship with hardly any sensors sweeps as if it saw this many of its extents, so that it has room
 * to turn. */
static const double LEAST_SIGHT = 10;

/* Rings and shells are at most this many sights apart. Under the root of 2, no point between them
 * goes unseen. */
static const double RING_SPACING = 1.3;

/* The outer shell lies at this share of roam_range, so that the ship's turns stay within that. */
static const double OUTER_SHELL = 0.9;

/* However short its sight, a sweep has no more shells than this. A ring has at least so many steps,
 * or the ship would cut across it. */
enum { MOST_SHELLS = 200, FEWEST_STEPS = 6, MOST_STEPS = 8 * MOST_SHELLS };

/* Ships in neighbouring slots set out this many degrees apart, which spreads any number evenly. */
static const double GOLDEN_ANGLE = 137.50776405003785;

/* A place is reached within this share of the ship's sight or of roam_range, or of the radius of
 * the cover; but always within so many of its own extents. */
static const double ARRIVAL_SHARE = 0.15, LEAST_ARRIVAL = 3;

/* It looks from this share of the cover's radius behind it, and at least so many of its own
 * extents. */
static const double BEHIND_SHARE = 0.5, LEAST_BEHIND = 6;

/* A sweep starts this many sights from the edges of an arena, or at its middle, so that its rings
 * are whole. */
static const double CENTRED_SIGHTS = 10;

double vh_hunting_sight(const vh_ship *ship)
{
    return vh_max(ship->spec->sensor_range, LEAST_SIGHT * vh_extent(ship->self));
}

double vh_hunting_arrival_radius(const vh_ship *ship)
{
    const vh_hunt *hunt = &ship->pilot->hunt;
    const vh_entity *cover =
        hunt->leg == VH_HUNT_COVER ? vh_entity_of(ship->world, hunt->subject) : NULL;
    double size =
        vh_min(vh_hunting_sight(ship), cover ? vh_half_width(cover) : ship->settings->roam_range);
    return vh_max(ARRIVAL_SHARE * size, LEAST_ARRIVAL * vh_extent(ship->self));
}

/* A tracked friend that hunts when it sees no enemy; or null. */
static const vh_entity *fellow_hunter(const vh_ship *ship, uint32_t index)
{
    const vh_world *world = ship->world;
    const vh_entity *other = vh_tracked_friend(ship, index);
    if (!other || !(other->flags & VH_IS_SHIP) || vh_record_of(world, other)->order_count > 0)
        return NULL;
    const vh_settings *settings =
        &world->profiles.at[world->minds.at[vh_index_of(other->id)].profile];
    return settings->hunt && settings->stance == VH_STANCE_AGGRESSIVE &&
                   vh_handling_of(world, other)->can_move
               ? other
               : NULL;
}

double vh_hunting_range(const vh_ship *ship)
{
    const vh_arena *arena = &ship->world->arena;
    if (!arena->exists)
        return ship->settings->roam_range;
    vh_vec3 below = vh_sub(ship->pilot->hunt.origin, arena->low),
            above = vh_sub(arena->high, ship->pilot->hunt.origin);
    vh_vec3 corner =
        vh_vec(vh_max(below.x, above.x), vh_max(below.y, above.y), vh_max(below.z, above.z));
    return vh_min(vh_length(corner), MOST_SHELLS * RING_SPACING * vh_hunting_sight(ship));
}

/* Cover is left to the hunter that is nearest to it. */
static bool needs_a_look(const vh_ship *ship, const vh_entity *cover)
{
    const vh_hunt *hunt = &ship->pilot->hunt;
    for (uint32_t i = 0; i < VH_COVERS_REMEMBERED; i++)
        if (hunt->covers[i] == cover->id)
            return false;
    double range = vh_range_to(ship, cover);
    for (uint32_t i = 0; i < ship->pilot->surroundings.friend_count; i++) {
        const vh_entity *other = fellow_hunter(ship, i);
        if (other && vh_gap_to(ship->world, other->position, cover) < range)
            return false;
    }
    return range <= ship->spec->sensor_range &&
           vh_gap_to(ship->world, hunt->origin, cover) <= vh_hunting_range(ship) &&
           vh_is_in_arena(ship->world, cover->position);
}

const vh_entity *vh_largest_cover(const vh_ship *ship, double least_radius)
{
    double largest_size = 0;
    const vh_entity *largest = NULL;
    if (!ship->settings->line_of_sight)
        return NULL;
    vh_search search;
    vh_search_begin(&search, &ship->world->object_grid, ship->self->position, VH_ZERO,
                    ship->spec->sensor_range, VH_CATEGORY_OPAQUE, 0);
    for (uint32_t slot; vh_search_next(&search, &slot);) {
        const vh_entity *cover = &ship->world->entities.at[slot];
        double size =
            vh_ratio(vh_extent(cover), vh_distance(cover->position, ship->self->position));
        if ((cover->flags & VH_IN_PLAY) && size > largest_size && vh_extent(cover) > least_radius &&
            needs_a_look(ship, cover)) {
            largest = cover;
            largest_size = size;
        }
    }
    return largest;
}

vh_vec3 vh_place_behind(const vh_ship *ship, const vh_entity *cover)
{
    vh_vec3 onward =
        vh_unit_or(vh_sub(cover->position, ship->self->position), ship->attitude->forward);
    double gap = vh_max(BEHIND_SHARE * vh_min(vh_half_width(cover), vh_hunting_sight(ship)),
                        LEAST_BEHIND * vh_extent(ship->self));
    return vh_place_beside(ship->world, cover, onward, gap);
}

bool vh_is_in_the_open(const vh_ship *ship, vh_vec3 place, double room)
{
    vh_search search;
    vh_search_begin(&search, &ship->world->object_grid, place, VH_ZERO, room, VH_CATEGORY_SOLID, 0);
    for (uint32_t slot; vh_search_next(&search, &slot);) {
        const vh_entity *object = &ship->world->entities.at[slot];
        if ((object->flags & VH_IN_PLAY) && vh_gap_to(ship->world, place, object) < room)
            return false;
    }
    return true;
}

static vh_vec3 origin_of_sweep(const vh_ship *ship)
{
    const vh_arena *arena = &ship->world->arena;
    if (!arena->exists)
        return ship->self->position;
    double margin = CENTRED_SIGHTS * vh_hunting_sight(ship);
    vh_vec3 inset = vh_clamp_each(vh_vec(margin, margin, margin), VH_ZERO,
                                  vh_scale(vh_sub(arena->high, arena->low), 0.5));
    return vh_clamp_each(ship->self->position, vh_add(arena->low, inset),
                         vh_sub(arena->high, inset));
}

void vh_begin_sweep(const vh_ship *ship)
{
    vh_hunt *hunt = &ship->pilot->hunt;
    hunt->origin = origin_of_sweep(ship);
    hunt->ring = hunt->step = 0;
    hunt->looks = hunt->passes = 0;
    hunt->hunters = 1;
    memset(hunt->covers, 0, sizeof hunt->covers);
    for (uint32_t i = 0; i < ship->pilot->surroundings.friend_count; i++) {
        const vh_entity *other = fellow_hunter(ship, i);
        if (!other)
            continue;
        hunt->hunters++;
        hunt->ring += vh_index_of(other->id) < vh_index_of(ship->self->id);
    }
}

typedef struct ring {
    double radius, height;
    uint32_t steps;
    uint32_t in_sweep; /* how many rings there are in all */
} ring;

/* How many rings a shell has above its equator, the pole included. It has as many below. */
static uint32_t levels_of_shell(const vh_ship *ship, double radius)
{
    double levels = ceil(VH_PI / 2 * radius / (RING_SPACING * vh_hunting_sight(ship)));
    return ship->world->def.dimensions == 3 ? (uint32_t)vh_min(levels, MOST_SHELLS) : 0;
}

/* The equator is ring 0 of a shell. Those above it come next, and then those below. */
static ring ring_of_shell(const vh_ship *ship, double radius, uint32_t number)
{
    uint32_t levels = levels_of_shell(ship, radius);
    uint32_t level = number > levels ? number - levels : number;
    vh_vec3 tilt = vh_heading(level ? 90.0 * level / levels : 0);
    double steps = ceil(2 * VH_PI * radius * tilt.x / vh_hunting_sight(ship));
    bool is_pole = level > 0 && level == levels;
    return (ring){.radius = radius * tilt.x,
                  .height = radius * (number > levels ? 0 - tilt.y : tilt.y),
                  .steps = is_pole ? 1 : (uint32_t)vh_clamp(steps, FEWEST_STEPS, MOST_STEPS)};
}

/* Rings are numbered from the innermost shell outward. A number past the last wraps round. */
static ring present_ring(const vh_ship *ship)
{
    double reach = OUTER_SHELL * vh_hunting_range(ship);
    /* It must see into the corners of an arena. */
    if (ship->world->arena.exists)
        reach = vh_max(reach, vh_hunting_range(ship) - vh_hunting_sight(ship) / 2);
    uint32_t shells =
        (uint32_t)vh_clamp(ceil(reach / (RING_SPACING * vh_hunting_sight(ship))), 1, MOST_SHELLS);
    double spacing = reach / shells;
    uint32_t in_sweep = 1 + 2 * levels_of_shell(ship, spacing * shells);
    for (uint32_t shell = 1; shell < shells; shell++)
        in_sweep += 1 + 2 * levels_of_shell(ship, spacing * shell);
    uint32_t number = ship->pilot->hunt.ring % in_sweep, shell = 1;
    for (; number > 2 * levels_of_shell(ship, spacing * shell); shell++)
        number -= 2 * levels_of_shell(ship, spacing * shell) + 1;
    ring found = ring_of_shell(ship, spacing * shell, number);
    found.in_sweep = in_sweep;
    return found;
}

vh_vec3 vh_place_in_sweep(const vh_ship *ship)
{
    const vh_hunt *hunt = &ship->pilot->hunt;
    ring now = present_ring(ship);
    double bearing = GOLDEN_ANGLE * vh_index_of(ship->self->id) + 360.0 * hunt->step / now.steps;
    vh_vec3 place = vh_add_scaled(hunt->origin, vh_heading(bearing), now.radius);
    place.z += now.height;
    return place;
}

/* Of N hunters each flies every Nth ring. It then takes the next one's share, in case that one is
 * gone. */
void vh_advance_sweep(const vh_ship *ship)
{
    vh_hunt *hunt = &ship->pilot->hunt;
    ring now = present_ring(ship);
    if (++hunt->step < now.steps || hunt->hunters == 0)
        return;
    hunt->step = 0;
    hunt->ring += hunt->hunters;
    if (hunt->ring < now.in_sweep)
        return;
    hunt->ring = (hunt->ring + 1) % hunt->hunters;
    if (hunt->passes < hunt->hunters)
        hunt->passes++;
}
