/* Whole battles, flown by the AI: what must not matter, and what must add up. */
#include "arena.h"

#include <stdlib.h>

TestSuite(battles, .fini = close_arena);

static void field_fleets(uint32_t ships, double hull_points)
{
    vh_id classes[3];
    for (uint32_t kind = 0; kind < 3; kind++) {
        vh_weapon_def weapon = weapon_def(kind, 10, 150, 300);
        weapon.spread = 2;
        weapon.reload = 0.5;
        weapon.blast_radius = kind == VH_WEAPON_GUIDED ? 5 : 0;
        vh_class_def hull = hull_def();
        hull.hull = hull_points;
        hull.length = kind == VH_WEAPON_BEAM ? 6 : 0;
        classes[kind] = add_class(&hull, add_weapon(&weapon), 90);
    }
    for (uint32_t i = 0; i < ships; i++) {
        uint32_t row = i / 9 % 9, layer = i / 81;
        vh_ship_def def = ship_def(classes[i % 3], i % 2 ? arena.red : arena.blue,
                                   vh_scale(vh_vec(i % 9, row, layer), 45));
        add_ship(&def);
    }
}

static void run_backward(void *context, vh_job_fn job, void *job_context, uint32_t count)
{
    *(uint32_t *)context += count > 1;
    while (count--)
        job(job_context, count);
}

static uint64_t hash_of_battle(const vh_world_def *world, uint32_t report)
{
    open_arena(world);
    vh_sim_def def = rules();
    def.report = report;
    def.tick_rate = 20;
    set_rules(&def);
    field_fleets(600, 40);
    play(3);
    CHECK(stats_of(VH_STATS_BY_FACTION, arena.red, 0).losses > 0);
    return vh_sim_hash(arena.sim);
}

Test(battles, only_the_seed_changes_the_hash)
{
    vh_world_def def = world_defaults();
    uint64_t hash = hash_of_battle(&def, VH_SIM_REPORT_ALL);
    CHECK(hash_of_battle(&def, 0) == hash);
    uint32_t shared_out = 0;
    def.parallel_for = run_backward;
    def.context = &shared_out;
    CHECK(hash_of_battle(&def, 0) == hash && shared_out > 0);
    def.seed++;
    CHECK(hash_of_battle(&def, 0) != hash);
    close_arena();
}

Test(battles, the_stats_agree_with_the_events)
{
    open_arena(NULL);
    field_fleets(60, 60);
    play(20);
    vh_sim_stats sums[3] = {{0}}, rows[16];
    for (uint32_t by = 0; by < 3; by++) {
        uint32_t count = 0;
        OK(vh_sim_read_stats(arena.sim, by, rows, 16, sizeof *rows, &count));
        EQUAL(count, by == VH_STATS_BY_FACTION ? 3 : 6);
        for (uint32_t i = 0; i < count; i++) {
            CHECK(rows[i].ships == rows[i].survivors + rows[i].losses);
            CHECK(rows[i].hits <= rows[i].shots);
            sums[by].shots += rows[i].shots;
            sums[by].losses += rows[i].losses;
            sums[by].damage_dealt += rows[i].damage_dealt;
        }
        EQUAL(sums[by].shots, count_events(VH_SIM_EVENT_FIRED, 0));
        NEAR(sums[by].damage_dealt, sums[0].damage_dealt, 1e-6);
    }
    CHECK(sums[0].losses > 10);
    EQUAL(sums[0].losses, count_events(VH_SIM_EVENT_DESTROYED, 0));
    uint32_t flying = 0, launched = 0;
    OK(vh_sim_read_shots(arena.sim, NULL, 0, 0, &flying));
    for (uint32_t i = 0; i < arena.event_count; i++) {
        vh_weapon_def weapon = {0};
        if (arena.events[i].kind == VH_SIM_EVENT_FIRED)
            OK(vh_weapon_get(arena.world, arena.events[i].weapon, &weapon, sizeof weapon));
        launched += weapon.kind != VH_WEAPON_BEAM;
    }
    EQUAL(launched, flying + count_events(VH_SIM_EVENT_SHOT_ENDED, 0));
}

/* Two ships flown by hand: one shoots the other, and then runs into it. */
static double hull_after_crash(double scale, vh_vec3 origin)
{
    vh_world_def def = world_defaults();
    def.length_scale = scale;
    open_arena(&def);
    vh_weapon_def weapon = weapon_def(VH_WEAPON_PROJECTILE, 10, 200 * scale, 300 * scale);
    vh_class_def hull = hull_def();
    hull.radius *= scale;
    hull.max_speed *= scale;
    hull.acceleration *= scale;
    vh_id ship_class = add_class(&hull, add_weapon(&weapon), 30);
    vh_id one = add_player_ship(ship_class, arena.blue, origin, STILL);
    vh_id other = add_player_ship(ship_class, arena.red,
                                  vh_add_scaled(origin, vh_vec(150, 1, 0), scale), STILL);
    steer((vh_command){.ship = one, .throttle = 1});
    shoot(one, AHEAD, other);
    play(4);
    CHECK(count_events(VH_SIM_EVENT_HIT, other) == 1 &&
          count_events(VH_SIM_EVENT_COLLIDED, 0) >= 1);
    return condition_of(other).hull;
}

Test(battles, neither_the_unit_of_length_nor_the_origin_matters)
{
    double hull = hull_after_crash(1, ORIGIN);
    NEAR(hull_after_crash(1e-4, ORIGIN), hull, 1e-6);
    NEAR(hull_after_crash(1e5, ORIGIN), hull, 1e-6);
    NEAR(hull_after_crash(1, vh_vec(1e9, -1e9, 1e9)), hull, 1e-3);
}

static struct {
    int64_t bytes, calls;
    int64_t failing_call; /* or 0 */
} memory;

static void *allocate(void *context, void *block, uint64_t old_size, uint64_t new_size)
{
    (void)context;
    if (new_size && ++memory.calls == memory.failing_call)
        return NULL;
    memory.bytes += (int64_t)new_size - (int64_t)old_size;
    if (new_size)
        return realloc(block, new_size);
    free(block);
    return NULL;
}

static void open_counted_arena(void)
{
    vh_world_def def = world_defaults();
    def.allocate = allocate;
    open_arena(&def);
}

Test(battles, a_steady_tick_allocates_nothing)
{
    open_counted_arena();
    field_fleets(60, 1e6);
    play(10);
    int64_t calls = memory.calls;
    uint32_t hits = count_events(VH_SIM_EVENT_HIT, 0);
    play(10);
    CHECK(count_events(VH_SIM_EVENT_HIT, 0) > hits + 100);
    EQUAL(memory.calls, calls);
}

Test(battles, any_allocation_can_fail_without_a_crash_or_a_leak)
{
    vh_status status = VH_ERROR_MEMORY;
    int64_t failing = 0;
    while (memory.failing_call <= memory.calls) {
        memory.failing_call = 0;
        open_counted_arena();
        field_fleets(20, 10);
        vh_sim_destroy(arena.sim);
        memory.failing_call = memory.calls + ++failing;
        status = vh_sim_create(arena.world, NULL, 0, &arena.sim);
        for (int tick = 0; !status && tick < 40; tick++)
            status = vh_sim_step(arena.sim);
        CHECK(status == VH_OK || status == VH_ERROR_MEMORY);
        close_arena();
        EQUAL(memory.bytes, 0);
    }
    CHECK(status == VH_OK && failing > 15);
}
