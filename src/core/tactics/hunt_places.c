/* Picks cover to look behind, and lays out a sweep: level rings of growing size round its origin,
 * and in 3D further layers of rings above and below by turns. */
#include "core/tactics/hunt_places.h"

#include "core/sense/surroundings.h"
#include "core/world/spatial_index.h"

/* A ship with hardly any sensors sweeps as if it saw this many of its extents, so that it has room
 * to turn. */
static const double LEAST_SIGHT = 10;

/* Rings and layers are at most this many sights apart. Under the root of 2, no point between them
 * goes unseen. */
static const double RING_SPACING = 1.3;

/* The outer ring lies at this share of roam_range, so that the ship's turns stay within that. */
static const double OUTER_RING = 0.9;

/* However short its sight, a layer has no more rings than this. A ring has at least so many steps,
 * or the ship would cut across it. */
enum { MOST_RINGS = 1000, FEWEST_STEPS = 6, MOST_STEPS = 8 * MOST_RINGS };

/* Ships in neighbouring slots set out this many degrees apart, which spreads any number evenly. */
static const double GOLDEN_ANGLE = 137.50776405003785;

/* A place is reached within this share of the ship's sight or of roam_range, or of the radius of
 * the cover; but always within so many of its own extents. */
static const double ARRIVAL_SHARE = 0.15, LEAST_ARRIVAL = 3;

/* It looks from this share of the cover's radius behind it, and at least so many of its own
 * extents. */
static const double BEHIND_SHARE = 0.5, LEAST_BEHIND = 6;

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
        vh_min(vh_hunting_sight(ship), cover ? vh_extent(cover) : ship->settings->roam_range);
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
           vh_gap_to(ship->world, hunt->origin, cover) <= ship->settings->roam_range;
}

const vh_entity *vh_largest_cover(const vh_ship *ship, double least_size)
{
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
        if ((cover->flags & VH_IN_PLAY) && size > least_size &&
            vh_extent(cover) > vh_half_width(ship->self) && needs_a_look(ship, cover)) {
            largest = cover;
            least_size = size;
        }
    }
    return largest;
}

vh_vec3 vh_place_behind(const vh_ship *ship, const vh_entity *cover)
{
    vh_vec3 onward =
        vh_unit_or(vh_sub(cover->position, ship->self->position), ship->attitude->forward);
    double gap = vh_max(BEHIND_SHARE * vh_min(vh_extent(cover), vh_hunting_sight(ship)),
                        LEAST_BEHIND * vh_extent(ship->self));
    return vh_add_scaled(cover->position, onward, vh_extent(cover) + gap);
}

void vh_begin_sweep(const vh_ship *ship)
{
    vh_hunt *hunt = &ship->pilot->hunt;
    hunt->origin = ship->self->position;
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

/* Each layer but the first begins with its centre, as a ring of no size. */
static ring present_ring(const vh_ship *ship)
{
    double reach = OUTER_RING * ship->settings->roam_range, sight = vh_hunting_sight(ship);
    uint32_t rings = (uint32_t)vh_clamp(ceil(reach / (RING_SPACING * sight)), 1, MOST_RINGS);
    uint32_t layers = ship->world->def.dimensions == 3 ? 2 * rings + 1 : 1;
    ring found = {.in_sweep = layers * (rings + 1) - 1};
    uint32_t number = ship->pilot->hunt.ring % found.in_sweep + 1;
    uint32_t layer = number / (rings + 1), level = (layer + 1) / 2;
    double rise = (double)level / rings;
    found.height = reach * (layer % 2 ? rise : 0 - rise);
    found.radius = reach * sqrt(1 - rise * rise) * (number % (rings + 1)) / rings;
    double steps = vh_clamp(ceil(2 * VH_PI * found.radius / sight), FEWEST_STEPS, MOST_STEPS);
    found.steps = found.radius > 0 ? (uint32_t)steps : 1;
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
