/* The allocator and the parallel_for that a host lends to a world. */
#include "support/allocator.h"
#include "support/game.h"

TestSuite(api_hooks, .fini = game_close);

static void add_fleets(int ships)
{
    for (int i = 0; i < ships; i++)
        game_ship_of(game.fighter, i % 2 ? game.red : game.blue, game_point(400));
    for (int i = 0; i < 10; i++)
        game_rock(game_point(400), 20);
}

Test(api_hooks, a_steady_tick_allocates_nothing)
{
    vh_world_def def = game_world_def();
    def.allocate = allocate;
    game_open(def);
    add_fleets(200);
    game_step(0.1);
    uint64_t requests = allocator.requests;
    for (int tick = 0; tick < 100; tick++) {
        game_event(0);
        game_step(0.1);
    }
    HOLDS(allocator.requests == requests && game_command_count() < 190);
    game_close();
    HOLDS(allocator.bytes == 0);
}

static uint32_t refusals;

static bool lacked_memory(vh_status status, uint64_t hash)
{
    if (status != VH_OK)
        HOLDS(status == VH_ERROR_MEMORY && vh_world_hash(game.world) == hash);
    refusals += status != VH_OK;
    return status != VH_OK;
}

#define RETRIED(call)                                                                              \
    for (uint64_t hash = vh_world_hash(game.world); lacked_memory(call, hash);)                    \
    continue

static void add_one_of_each(int round)
{
    vh_world *world = game.world;
    vh_id faction, ship, station, ship_class;
    RETRIED(vh_faction_add(world, "a faction", &faction));
    game.blue = round ? game.blue : faction;
    ACCEPTED(vh_faction_set_relation(world, game.blue, faction, round ? VH_ENEMY : VH_FRIEND));
    vh_weapon_def gun = game_gun_def();
    RETRIED(vh_weapon_add(world, &gun, sizeof gun, &game.gun));
    vh_class_def spec = game_fighter_def();
    RETRIED(vh_class_add(world, &spec, sizeof spec, &ship_class));
    vh_ship_def def = {ship_class, faction, .position = {20.0 * round, 0, 0}, .in_play = 1};
    RETRIED(vh_ship_add(world, &def, sizeof def, &ship));
    vh_object_def base = {VH_OBJECT_STATION, 0, faction, ship_class, .radius = 3};
    RETRIED(vh_object_add(world, &base, sizeof base, &station));
    RETRIED(vh_object_update(world, station, &base, sizeof base));
    RETRIED(vh_class_update(world, ship_class, &spec, sizeof spec));
    RETRIED(vh_ship_set_class(world, ship, ship_class));
    RETRIED(vh_ship_set_sight(world, ship, game.blue, VH_SIGHT_REVEALED));
    RETRIED(vh_setting_set(world, round % 2 ? ship : faction, "juke", 0.01 * round));
    vh_order order = game_order(VH_ORDER_HOLD_COURSE);
    RETRIED(vh_ship_give_orders(world, ship, VH_QUEUE_APPEND, &order, 1, sizeof order));
    vh_guided_shot shot = {.key = 1, .faction = faction, .target = ship};
    RETRIED(vh_world_set_guided_shots(world, &shot, 1, sizeof shot));
    RETRIED(vh_world_think(world, 0.1));
}

/* Tries each refused call again, and returns the hash at the end. */
static uint64_t build_while_failing(uint64_t request)
{
    allocator.requests = 0, allocator.failing = request;
    vh_world_def def = game_world_def();
    def.allocate = allocate;
    RETRIED(vh_world_create(&def, sizeof def, &game.world));
    for (int round = 0; round < 12; round++)
        add_one_of_each(round);
    uint64_t hash = vh_world_hash(game.world);
    game_close();
    HOLDS(allocator.bytes == 0);
    return hash;
}

Test(api_hooks, any_allocation_can_fail_without_a_leak_or_a_trace)
{
    uint64_t hash = build_while_failing(0), requests = allocator.requests;
    for (uint64_t request = 1; request <= requests; request++)
        HOLDS(build_while_failing(request) == hash);
    HOLDS(requests > 50 && refusals == requests);
}

static uint32_t jobs_run;

static void run_backwards(void *context, vh_job_fn job, void *job_context, uint32_t count)
{
    (void)context;
    for (jobs_run += count; count-- > 0;)
        job(job_context, count);
}

static uint64_t hash_of_battle(vh_parallel_for_fn parallel_for, uint64_t seed)
{
    vh_world_def def = game_world_def();
    def.parallel_for = parallel_for, def.seed = seed;
    game_open(def);
    game.random = 1;
    add_fleets(1100); /* enough for bodies and commands to be shared out too */
    for (int tick = 0; tick < 80; tick++)
        game_step(0.1);
    HOLDS(game_command_count() < 1080);
    uint64_t hash = vh_world_hash(game.world);
    for (vh_event event; vh_world_next_event(game.world, &event, sizeof event);)
        hash = hash * 31 + event.ship + event.other;
    return hash;
}

Test(api_hooks, the_order_of_jobs_changes_nothing)
{
    uint64_t serial = hash_of_battle(NULL, 1);
    HOLDS(hash_of_battle(run_backwards, 1) == serial && jobs_run > 200);
    HOLDS(hash_of_battle(NULL, 2) != serial);
}
