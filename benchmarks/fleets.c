/* The world, the classes and the melee on which the benchmarks build. */
#include "bench.h"

#include "voidhelm/vector.h"

#include <stdlib.h>

enum { SQUADRON = 10 };

static void *count_allocation(void *context, void *block, uint64_t old_size, uint64_t new_size)
{
    bench_memory *memory = context;
    void *moved = NULL;
    if (new_size) {
        moved = realloc(block, (size_t)new_size);
        if (!moved)
            return NULL;
        memory->allocations++;
    } else {
        free(block);
    }
    memory->bytes += new_size - old_size;
    if (memory->bytes > memory->peak_bytes)
        memory->peak_bytes = memory->bytes;
    return moved;
}

static vh_id add_gun(vh_world *world, double damage, double reload, double range)
{
    vh_weapon_def def;
    vh_weapon_def_init(&def, sizeof def);
    def.kind = VH_WEAPON_PROJECTILE;
    def.damage = damage;
    def.reload = reload;
    def.range = range;
    def.speed = 400;
    vh_id weapon = 0;
    bench_check(vh_weapon_add(world, &def, sizeof def, &weapon), vh_world_error(world));
    return weapon;
}

static vh_id add_class(vh_world *world, vh_class_def *def, const vh_hardpoint_def *hardpoints,
                       uint32_t count)
{
    def->hull = 1e6;
    def->sensor_range = 5000;
    def->hardpoints = hardpoints;
    def->hardpoint_count = count;
    def->hardpoint_size = sizeof *hardpoints;
    vh_id ship_class = 0;
    bench_check(vh_class_add(world, def, sizeof *def, &ship_class), vh_world_error(world));
    return ship_class;
}

static void add_classes(bench_stage *stage)
{
    vh_id cannon = add_gun(stage->world, 5, 0.25, 120), railgun = add_gun(stage->world, 30, 2, 250);
    const vh_hardpoint_def nose = {.weapon = cannon, .arc = 20};
    const vh_hardpoint_def batteries[] = {{.weapon = railgun, .facing = 90, .arc = 90},
                                          {.weapon = railgun, .facing = 270, .arc = 90},
                                          {.weapon = cannon, .arc = 360, .secondary = 1}};
    vh_class_def def;
    vh_class_def_init(&def, sizeof def);
    def.radius = 2;
    def.max_speed = def.acceleration = 60;
    def.turn_rate = 220;
    stage->fighter = add_class(stage->world, &def, &nose, 1);
    def.pursuit_class = VH_PURSUIT_CAPITAL;
    def.flight = VH_FLIGHT_NAVAL;
    def.radius = 12;
    def.max_speed = 18;
    def.acceleration = 5;
    def.turn_rate = 9;
    stage->frigate = add_class(stage->world, &def, batteries, 3);
}

void bench_open(bench_stage *stage, uint32_t dimensions)
{
    *stage = (bench_stage){0};
    vh_world_def def;
    vh_world_def_init(&def, sizeof def);
    def.dimensions = dimensions;
    def.allocate = count_allocation;
    def.context = &stage->memory;
    bench_check(vh_world_create(&def, sizeof def, &stage->world), "cannot make the world");
    vh_world *world = stage->world;
    bench_check(vh_faction_add(world, "blue", &stage->factions[0]), vh_world_error(world));
    bench_check(vh_faction_add(world, "red", &stage->factions[1]), vh_world_error(world));
    bench_check(vh_faction_set_relation(world, stage->factions[0], stage->factions[1], VH_ENEMY),
                vh_world_error(world));
    add_classes(stage);
}

vh_id bench_add_ship(bench_stage *stage, vh_id ship_class, uint32_t side, vh_vec3 position)
{
    vh_ship_def def;
    vh_ship_def_init(&def, sizeof def);
    def.ship_class = ship_class;
    def.faction = stage->factions[side];
    def.position = position;
    vh_id ship = 0;
    bench_check(vh_ship_add(stage->world, &def, sizeof def, &ship), vh_world_error(stage->world));
    stage->ships++;
    return ship;
}

void bench_give(bench_stage *stage, vh_id ship, const vh_order *order)
{
    bench_check(vh_ship_give_orders(stage->world, ship, VH_QUEUE_REPLACE, order, 1, sizeof *order),
                vh_world_error(stage->world));
}

static vh_vec3 cell_of(uint32_t place, uint32_t side)
{
    uint32_t row = place / side, layer = row / side;
    return vh_vec(place % side, row % side, layer);
}

/* Of the least cube that has this many cells. */
static uint32_t side_for(uint32_t cells)
{
    uint32_t side = 1;
    while (side * side * side < cells)
        side++;
    return side;
}

void bench_scatter(bench_stage *stage, uint32_t kind, uint32_t count, double radius)
{
    uint32_t side = side_for(stage->ships / SQUADRON);
    uint64_t random = vh_random_stream(2, count);
    vh_object_def def;
    vh_object_def_init(&def, sizeof def);
    def.kind = kind;
    def.radius = radius;
    for (uint32_t i = 0; i < count; i++) {
        vh_id object = 0;
        def.position =
            vh_scale(cell_of((uint32_t)(vh_random(&random) * side * side * side), side), 200);
        def.position.x += 200 * vh_random(&random);
        def.position.y += 200 * vh_random(&random);
        def.position.z += 120;
        bench_check(vh_object_add(stage->world, &def, sizeof def, &object),
                    vh_world_error(stage->world));
    }
}

void bench_add_melee(bench_stage *stage, uint32_t ships, vh_vec3 corner)
{
    uint32_t squadrons = (ships + SQUADRON - 1) / SQUADRON, side = side_for(squadrons);
    uint32_t cells = side * side * side, *places = malloc(cells * sizeof *places);
    if (!places) {
        bench_check(VH_ERROR_MEMORY, "cannot place the squadrons");
        return;
    }
    /* Shuffled, so that neighbours in space are not neighbours in memory. */
    uint64_t random = vh_random_stream(1, stage->ships);
    for (uint32_t i = 0; i < cells; i++) {
        uint32_t other = (uint32_t)(vh_random(&random) * (i + 1));
        places[i] = other < i ? places[other] : i;
        places[other] = i;
    }
    for (uint32_t i = 0; i < ships; i++) {
        uint32_t squadron = i / SQUADRON;
        vh_vec3 centre = vh_add_scaled(corner, cell_of(places[squadron], side), 200);
        bench_add_ship(stage, squadron % 5 ? stage->fighter : stage->frigate, squadron % 2,
                       vh_add_scaled(centre, cell_of(i % SQUADRON, 3), 40));
    }
    free(places);
}
