/* Rebuilds the grids when they are stale, and with them the summaries that need a pass over all
 * entities: top speeds, each faction's biggest capitals, and the damage in flight. */
#include "core/world/spatial_index.h"

#include "core/world/salvos.h"
#include "core/world/shape.h"

/* Bodies are sorted again when one has moved this share of a cell. Sorting less often would widen
 * every search by more than it saves. */
static const double MOST_DRIFT = 0.125;

/* The cells for unguided shots grow to hold the longest flight, since a search of rows is much
 * quicker than one of large bodies; but to no more than this many of the usual size. */
static const double COARSEST_SHOT_CELL = 8;

static void add_item(const vh_world *world, vh_grid *grid, uint32_t slot, uint64_t categories)
{
    const vh_entity *entity = &world->entities.at[slot];
    float extent = (float)(vh_extent(entity) * (1 + FLT_EPSILON));
    grid->items.at[grid->items.count++] =
        (vh_grid_item){entity->position, categories, extent, slot};
}

static uint64_t categories_of_ship(const vh_world *world, const vh_entity *ship)
{
    uint64_t open = world->factions.at[ship->faction].enemy_bits & ~(uint32_t)ship->full_for;
    uint64_t categories =
        (uint64_t)vh_faction_bit(ship->faction) << VH_CATEGORY_MEMBER | open << VH_CATEGORY_OPEN;
    return ship->flags & VH_IS_LARGE_HULL ? categories | categories << VH_CATEGORY_LARGE_MEMBER
                                          : categories;
}

bool vh_is_bigger(const vh_world *world, const vh_entity *one, const vh_entity *other)
{
    if (!other || vh_half_width(one) != vh_half_width(other))
        return !other || vh_half_width(one) > vh_half_width(other);
    return world->classes.at[one->ship_class].def.hull >
           world->classes.at[other->ship_class].def.hull;
}

static void rank_capital(vh_world *world, const vh_entity *capital)
{
    vh_id *biggest = world->factions.at[capital->faction].biggest_capitals;
    if (vh_is_bigger(world, capital, vh_entity_of(world, biggest[0]))) {
        biggest[1] = biggest[0];
        biggest[0] = capital->id;
    } else if (vh_is_bigger(world, capital, vh_entity_of(world, biggest[1]))) {
        biggest[1] = capital->id;
    }
}

static void sort_ships(vh_world *world, double cell)
{
    double squared[VH_AGILITIES] = {0};
    world->ship_grid.items.count = world->revealed.count = 0;
    for (uint32_t i = 0; i < world->faction_ids.slots.count; i++)
        world->factions.at[i].biggest_capitals[0] = world->factions.at[i].biggest_capitals[1] = 0;
    for (uint32_t slot = 0; slot < vh_slot_count(world); slot++) {
        const vh_entity *ship = &world->entities.at[slot];
        if (!(ship->flags & VH_IS_SHIP) || !(ship->flags & VH_IN_PLAY))
            continue;
        uint32_t agility = vh_agility_of(world, ship);
        add_item(world, &world->ship_grid, slot,
                 categories_of_ship(world, ship) | vh_agility_category(agility));
        world->attitudes.at[slot].sorted_at = ship->position;
        squared[agility] = vh_max(squared[agility], vh_length_squared(ship->velocity));
        if (ship->flags & VH_IS_CAPITAL)
            rank_capital(world, ship);
        if (ship->flags & VH_HAS_SIGHT_RULES)
            world->revealed.at[world->revealed.count++] = slot;
    }
    vh_grid_build(&world->ship_grid, cell, world->has_avx2);
    world->fastest = 0;
    for (uint32_t agility = 0; agility < VH_AGILITIES; agility++) {
        world->fastest_of[agility] = sqrt(squared[agility]);
        world->fastest = vh_max(world->fastest, world->fastest_of[agility]);
    }
    world->ships_unsorted = false;
    world->next_sort = world->time + world->settings.scan_interval;
}

/* The room was reserved when the objects were added, unless they have come from a snapshot. */
static void measure_objects(const vh_world *world, vh_grid *grid, bool has_boxes)
{
    has_boxes = has_boxes && VH_RESERVE(&world->allocator, grid->halves, grid->items.count);
    grid->halves.count = has_boxes ? grid->items.count : 0;
    for (uint32_t i = 0; i < grid->halves.count; i++) {
        const vh_entity *object = &world->entities.at[grid->items.at[i].index];
        double radius = grid->items.at[i].radius;
        grid->halves.at[i] = vh_vec(radius, radius, radius);
        if (vh_is_box(object)) {
            vh_box box = vh_box_of(world, object);
            grid->halves.at[i] = vh_scale(vh_box_bounds(&box, radius), 1 + FLT_EPSILON);
        }
    }
}

void vh_fill_object_grid(const vh_world *world, vh_grid *grid, double cell)
{
    grid->items.count = 0;
    uint64_t all = 0;
    for (uint32_t slot = 0; world->object_count > 0 && slot < vh_slot_count(world); slot++) {
        const vh_entity *object = &world->entities.at[slot];
        if ((object->flags & VH_IS_SHIP) || !(object->flags & VH_IN_PLAY))
            continue;
        uint32_t kind = world->records.at[slot].object_kind;
        uint64_t categories = VH_CATEGORY_ANY | (uint64_t)VH_CATEGORY_KIND << kind;
        if (object->flags & VH_IS_SOLID)
            categories |= VH_CATEGORY_SOLID;
        if (kind == VH_OBJECT_ASTEROID || kind == VH_OBJECT_PLANET || kind == VH_OBJECT_WALL)
            categories |= VH_CATEGORY_OPAQUE;
        if (world->records.at[slot].cargo > 0 &&
            (kind == VH_OBJECT_ASTEROID || kind == VH_OBJECT_WRECK))
            categories |= kind == VH_OBJECT_ASTEROID ? VH_CATEGORY_ORE : VH_CATEGORY_LOOT;
        if (world->records.at[slot].part)
            categories |= VH_CATEGORY_PART;
        if (vh_is_box(object))
            categories |= VH_CATEGORY_BOX;
        all |= categories;
        add_item(world, grid, slot, categories);
    }
    measure_objects(world, grid, all & VH_CATEGORY_BOX);
    vh_grid_build(grid, cell, world->has_avx2);
}

static void sort_objects(vh_world *world, double cell)
{
    vh_fill_object_grid(world, &world->object_grid, cell);
    world->fastest_object = 0;
    for (uint32_t i = 0; i < world->object_grid.items.count; i++) {
        uint32_t slot = world->object_grid.items.at[i].index;
        const vh_entity *object = &world->entities.at[slot];
        world->attitudes.at[slot].sorted_at = object->position;
        world->fastest_object = vh_max(world->fastest_object, vh_length(object->velocity));
    }
    world->objects_unsorted = false;
}

static void sort_missiles(vh_world *world, double cell)
{
    vh_grid *grid = &world->missile_grid;
    grid->items.count = 0;
    for (uint32_t i = 0; i < world->missiles.count; i++) {
        const vh_missile *missile = &world->missiles.at[i];
        uint32_t faction = (uint32_t)missile->faction;
        grid->items.at[grid->items.count++] =
            (vh_grid_item){missile->position, vh_faction_bit(faction), 0, i};
    }
    vh_grid_build(grid, cell, world->has_avx2);
}

/* Only pilots who evade search this grid. */
static void sort_projectiles(vh_world *world, double cell)
{
    vh_grid *grid = &world->projectile_grid;
    double longest = 0;
    grid->items.count = 0;
    for (uint32_t i = 0; world->has_evaders && i < world->projectiles.count; i++) {
        const vh_projectile *shot = &world->projectiles.at[i];
        double life = shot->life > 0 ? shot->life : VH_ENDLESS;
        vh_vec3 half = vh_scale(shot->velocity, vh_min(life, VH_PROJECTILE_HORIZON) / 2);
        uint64_t category = (uint64_t)vh_faction_bit((uint32_t)shot->faction)
                            << (life <= VH_BRIEF_FLIGHT ? VH_CATEGORY_BRIEF : VH_CATEGORY_MEMBER);
        grid->items.at[grid->items.count++] = (vh_grid_item){
            vh_add(shot->position, half), category, (float)(vh_length(half) + shot->radius), i};
        longest = vh_max(longest, 2 * (double)grid->items.at[i].radius);
    }
    vh_grid_build(grid, vh_clamp(longest, cell, COARSEST_SHOT_CELL * cell), world->has_avx2);
}

void vh_refresh_spatial_index(vh_world *world)
{
    double cell = vh_max(world->settings.grid_cell, 1 / VH_ENDLESS);
    if (world->ships_unsorted || world->time >= world->next_sort ||
        world->ship_grid.drift > MOST_DRIFT * cell)
        sort_ships(world, cell);
    if (world->objects_unsorted || world->object_grid.drift > MOST_DRIFT * cell)
        sort_objects(world, cell);
    sort_missiles(world, cell);
    sort_projectiles(world, cell);
    vh_recount_salvos(world);
}
