/* The world and the classes on which the benchmarks build. */
#include "bench.h"

#include <stdlib.h>

enum { WALL_THICKNESS = 4 };

static void *count_allocation(void *context, void *block, uint64_t old_size, uint64_t new_size)
{
    bench_memory *memory = &((bench_scene *)context)->memory;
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

vh_id bench_add_gun(vh_world *world, double damage, double reload, double range, double spread)
{
    vh_weapon_def def;
    vh_weapon_def_init(&def, sizeof def);
    def.kind = VH_WEAPON_PROJECTILE;
    def.damage = damage;
    def.reload = reload;
    def.range = range;
    def.speed = 400;
    def.spread = spread;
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

static void add_classes(bench_scene *scene)
{
    vh_id cannon = bench_add_gun(scene->world, 5, 0.25, 120, 0),
          railgun = bench_add_gun(scene->world, 30, 2, 250, 0);
    scene->cannon = cannon;
    const vh_hardpoint_def nose = {.weapon = cannon, .arc = 20};
    const vh_hardpoint_def batteries[] = {{.weapon = railgun, .facing = 90, .arc = 90},
                                          {.weapon = railgun, .facing = 270, .arc = 90},
                                          {.weapon = cannon, .arc = 360, .secondary = 1}};
    vh_class_def def;
    vh_class_def_init(&def, sizeof def);
    def.radius = 2;
    def.max_speed = def.acceleration = 60;
    def.turn_rate = 220;
    scene->fighter = add_class(scene->world, &def, &nose, 1);
    def.pursuit_class = VH_PURSUIT_CAPITAL;
    def.flight = VH_FLIGHT_NAVAL;
    def.radius = 12;
    def.max_speed = 18;
    def.acceleration = 5;
    def.turn_rate = 9;
    scene->frigate = add_class(scene->world, &def, batteries, 3);
}

void bench_open_hooked(bench_scene *scene, uint32_t dimensions, vh_parallel_for_fn parallel_for)
{
    *scene = (bench_scene){.clock = bench_processor_nanoseconds};
    vh_world_def def;
    vh_world_def_init(&def, sizeof def);
    def.dimensions = dimensions;
    def.allocate = count_allocation;
    def.parallel_for = parallel_for;
    def.context = scene;
    bench_check(vh_world_create(&def, sizeof def, &scene->world), "cannot make the world");
    vh_world *world = scene->world;
    bench_check(vh_faction_add(world, "blue", &scene->factions[0]), vh_world_error(world));
    bench_check(vh_faction_add(world, "red", &scene->factions[1]), vh_world_error(world));
    bench_check(vh_faction_set_relation(world, scene->factions[0], scene->factions[1], VH_ENEMY),
                vh_world_error(world));
    add_classes(scene);
}

void bench_open(bench_scene *scene, uint32_t dimensions)
{
    bench_open_hooked(scene, dimensions, NULL);
}

void bench_make_peace(bench_scene *scene)
{
    bench_check(
        vh_faction_set_relation(scene->world, scene->factions[0], scene->factions[1], VH_NEUTRAL),
        vh_world_error(scene->world));
}

static void set_class_sensors(vh_world *world, vh_id ship_class, double range)
{
    vh_class_def def;
    bench_check(vh_class_get(world, ship_class, &def, sizeof def), vh_world_error(world));
    def.sensor_range = range;
    bench_check(vh_class_update(world, ship_class, &def, sizeof def), vh_world_error(world));
}

void bench_set_sensors(bench_scene *scene, double range)
{
    set_class_sensors(scene->world, scene->fighter, range);
    set_class_sensors(scene->world, scene->frigate, range);
}

void bench_add_object(bench_scene *scene, uint32_t kind, vh_vec3 position, double radius)
{
    vh_object_def def;
    vh_object_def_init(&def, sizeof def);
    def.kind = kind;
    def.position = position;
    def.radius = radius;
    if (kind == VH_OBJECT_WALL) {
        def.size = (vh_vec3){2 * radius, 2 * radius, WALL_THICKNESS};
        def.heading = position.x; /* any angle will do */
    }
    vh_id object = 0;
    bench_check(vh_object_add(scene->world, &def, sizeof def, &object),
                vh_world_error(scene->world));
}

vh_id *bench_list_ships(const bench_scene *scene)
{
    vh_id *ships = bench_allocate(scene->ships, sizeof *ships);
    uint32_t count = 0;
    bench_check(vh_world_list(scene->world, VH_ID_SHIP, ships, scene->ships, &count),
                vh_world_error(scene->world));
    return ships;
}

vh_id bench_add_ship(bench_scene *scene, vh_id ship_class, uint32_t side, vh_vec3 position)
{
    vh_ship_def def;
    vh_ship_def_init(&def, sizeof def);
    def.ship_class = ship_class;
    def.faction = scene->factions[side];
    def.position = position;
    vh_id ship = 0;
    bench_check(vh_ship_add(scene->world, &def, sizeof def, &ship), vh_world_error(scene->world));
    scene->ships++;
    return ship;
}

void bench_give(bench_scene *scene, vh_id ship, const vh_order *order)
{
    bench_check(vh_ship_give_orders(scene->world, ship, VH_QUEUE_REPLACE, order, 1, sizeof *order),
                vh_world_error(scene->world));
}
