/* Finds the side of a dock on which a ship has room to lie, and to turn round when it leaves. */
#include "core/world/port_sides.h"

#include "core/world/spatial_index.h"

/* How many sides are tried in one ring round the dock. */
enum { MAX_SIDES = 24 };

/* The half widths that ships keep between them in port: by choice, and at the least. The least is
 * a little more than a route needs to pass a hull. */
static const double ROOMY_SPACING = 1.5, TIGHT_SPACING = 0.6;

/* Long hulls point at a dock that lies still, and so lie side by side. At the tight spacing each is
 * counted shorter by this share of its overhang, which still lets one turn round between two. */
static const double NESTING = 0.25;

/* No port lies within about 53 degrees of a carrier's bow, since the carrier may be under way. */
static const double BOW_COSINE = 0.6;

/* Two sides closer than this are too nearly in line to define a plane. */
static const double IN_LINE_SINE = 0.01;

typedef struct side_search {
    const vh_world *world;
    const vh_entity *ship, *dock;
    vh_vec3 nearest;
    bool is_choosy; /* it wants the roomy spacing, and no other ship on the spot */
} side_search;

/* Evenly spaced sides, from `first` round toward `onward`, which is square to it. */
typedef struct ring {
    vh_vec3 first, onward;
    double count;
} ring;

vh_vec3 vh_side_toward(const vh_world *world, const vh_entity *ship, const vh_entity *dock)
{
    vh_vec3 offset = vh_sub(ship->position, dock->position);
    if (dock->flags & VH_IS_SHIP)
        offset = vh_into_ship_frame(vh_attitude_of(world, dock), offset);
    return vh_unit_or(offset, vh_vec(0, -1, 0));
}

static side_search search_for(const vh_world *world, const vh_claim *claim)
{
    const vh_entity *ship = vh_entity_of(world, claim->ship),
                    *dock = vh_entity_of(world, claim->dock);
    return (side_search){world, ship, dock, vh_side_toward(world, ship, dock), true};
}

static double port_height(const side_search *search, const vh_entity *ship)
{
    return vh_extent(ship) + search->world->settings.docking_range / 2;
}

static vh_vec3 port_place(const side_search *search, const vh_entity *ship, vh_vec3 side)
{
    return vh_place_beside(search->world, search->dock, side, port_height(search, ship));
}

/* Half the distance that two such ships keep between their centres. */
static double half_spacing(const side_search *search, const vh_entity *ship, bool is_roomy)
{
    if (is_roomy)
        return vh_extent(ship) + ROOMY_SPACING * vh_half_width(ship) / 2;
    bool can_nest = !(search->dock->flags & VH_IS_SHIP) && vh_is_zero(search->dock->velocity);
    return vh_extent(ship) + TIGHT_SPACING * vh_half_width(ship) / 2 -
           (can_nest ? NESTING * vh_overhang(ship) : 0);
}

static bool is_clear_of(const side_search *sides, const vh_grid *grid, uint64_t categories,
                        vh_vec3 place)
{
    double room = vh_extent(sides->ship) + vh_half_width(sides->ship);
    vh_search search;
    vh_search_begin(&search, grid, place, VH_ZERO, room, categories, 0);
    for (uint32_t index; vh_search_next(&search, &index);) {
        const vh_entity *other = &sides->world->entities.at[index];
        if (other != sides->dock && other != sides->ship && (other->flags & VH_IN_PLAY) &&
            vh_gap_to(sides->world, place, other) < room)
            return false;
    }
    return true;
}

bool vh_is_side_obstructed(const vh_world *world, const vh_claim *claim)
{
    side_search search = search_for(world, claim);
    return !is_clear_of(&search, &world->object_grid, VH_CATEGORY_SOLID,
                        port_place(&search, search.ship, claim->side));
}

/* The next claim, from `claim` on, of another ship that has a port at the dock; or null. */
static const vh_claim *next_holder(const side_search *search, const vh_claim *claim)
{
    for (; claim < search->world->claims.at + search->world->claims.count; claim++)
        if (claim->dock == search->dock->id && claim->ship != search->ship->id &&
            (claim->state == VH_CLAIM_CLEARED || claim->state == VH_CLAIM_DOCKED))
            return claim;
    return NULL;
}

/* A ship that lies ahead of a drifting object is run down if it slows. A naval one has to, in order
 * to turn. */
static bool is_in_path_of_dock(const side_search *search, vh_vec3 side)
{
    if (search->dock->flags & VH_IS_SHIP)
        return side.x >= BOW_COSINE;
    return (search->is_choosy || vh_handling_of(search->world, search->ship)->is_naval) &&
           vh_dot(side, vh_unit_or(search->dock->velocity, VH_ZERO)) >= BOW_COSINE;
}

static bool is_side_free(const side_search *search, const vh_claim *holder, vh_vec3 side)
{
    const vh_world *world = search->world;
    if (is_in_path_of_dock(search, side))
        return false;
    vh_vec3 place = port_place(search, search->ship, side);
    for (; holder; holder = next_holder(search, holder + 1)) {
        const vh_entity *other = vh_entity_of(world, holder->ship);
        vh_vec3 taken = holder->state == VH_CLAIM_DOCKED ? other->position
                                                         : port_place(search, other, holder->side);
        if (vh_distance(place, taken) < half_spacing(search, search->ship, search->is_choosy) +
                                            half_spacing(search, other, search->is_choosy))
            return false;
    }
    return is_clear_of(search, &world->object_grid, VH_CATEGORY_SOLID, place) &&
           (!search->is_choosy || is_clear_of(search, &world->ship_grid, VH_ALL_CATEGORIES, place));
}

/* How many such ships fit in one ring round the dock. */
static double room_in_ring(const side_search *search, bool is_roomy)
{
    double half_apart = half_spacing(search, search->ship, is_roomy);
    double sine = half_apart / (vh_extent(search->dock) + port_height(search, search->ship));
    return sine < 1 ? floor(vh_ratio(VH_PI, vh_atan2(sine, vh_cos_from_sin(sine)))) : 1;
}

/* Tries the sides of a ring, those nearest to the ship first. */
static bool try_ring(const side_search *search, const vh_claim *holder, ring sides, vh_vec3 *found)
{
    double step = 2 * VH_PI / sides.count;
    double start = floor(0.5 + vh_atan2(vh_dot(search->nearest, sides.onward),
                                        vh_dot(search->nearest, sides.first)) /
                                   step);
    for (int i = 0; i < MAX_SIDES && i < sides.count; i++) {
        int steps = i % 2 ? (i + 1) / 2 : -i / 2; /* 0, 1, -1, 2, -2 and so on */
        double sine, cosine;
        vh_sin_cos((start + steps) * step, &sine, &cosine);
        vh_vec3 side = vh_add_scaled(vh_scale(sides.first, cosine), sides.onward, sine);
        if (is_side_free(search, holder, side)) {
            *found = side;
            return true;
        }
    }
    return false;
}

static bool can_climb(const side_search *search)
{
    return search->world->def.dimensions == 3 && !(search->ship->flags & VH_IS_BUILT);
}

/* Ships that each took the side nearest to them would leave gaps too small to use. So where room is
 * short, they take evenly spaced sides, counted from that of the first to come. */
static bool try_even_spacing(side_search *search, const vh_claim *holder, uint32_t capacity,
                             vh_vec3 *found)
{
    double roomy = room_in_ring(search, true);
    if (!holder || (search->dock->flags & VH_IS_SHIP) || roomy >= vh_min(2.0 * capacity, MAX_SIDES))
        return false;
    double needed = capacity == UINT32_MAX ? roomy : capacity;
    vh_vec3 first =
        holder->state == VH_CLAIM_DOCKED
            ? vh_side_toward(search->world, vh_entity_of(search->world, holder->ship), search->dock)
            : holder->side;
    ring sides = {first, vh_right_of(first),
                  vh_max(roomy, vh_min(needed, room_in_ring(search, false)))};
    /* In 3D the ring is tilted to pass the ship, unless that lies in line with the first. */
    vh_vec3 aside = vh_across(search->nearest, first);
    if (can_climb(search) && vh_length(aside) > IN_LINE_SINE)
        sides.onward = vh_unit_or(aside, VH_ZERO);
    search->is_choosy = false;
    return try_ring(search, holder, sides, found);
}

static bool try_any_side(const side_search *search, const vh_claim *holder, vh_vec3 *found)
{
    ring level = {search->nearest, vh_right_of(search->nearest), MAX_SIDES}, close = level,
         upright = level;
    close.count = room_in_ring(search, true);
    upright.onward = vh_cross(level.onward, level.first);
    return (close.count > MAX_SIDES && try_ring(search, holder, close, found)) ||
           try_ring(search, holder, level, found) ||
           (can_climb(search) && try_ring(search, holder, upright, found));
}

bool vh_choose_side(const vh_world *world, vh_claim *claim, uint32_t capacity)
{
    side_search search = search_for(world, claim);
    const vh_claim *holder = next_holder(&search, world->claims.at);
    if (try_even_spacing(&search, holder, capacity, &claim->side))
        return true;
    search.is_choosy = true;
    if (try_any_side(&search, holder, &claim->side))
        return true;
    search.is_choosy = false;
    if (try_any_side(&search, holder, &claim->side))
        return true;
    /* With no other ship to wait for, it is left to routing to squeeze in or to report failure. */
    if (!holder && claim->state == VH_CLAIM_QUEUED)
        claim->side = search.nearest;
    return !holder;
}
