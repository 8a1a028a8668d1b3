/* A whole game, played once for each allocation that it makes, with that one refused. */
#include "support/allocator.h"
#include "support/game.h"

#include <voidhelm/scenario.h>
#include <voidhelm/sim.h>
#include <voidhelm/trace.h>

static const char BATTLE[] =
    "include: [standard_parts]\n"
    "dimensions: 2\n"
    "tick_rate: 10\n"
    "until: duration\n"
    "classes:\n"
    "  hulk: {layout: [{part: core, cell: [0, 0], facing: 0}], max_speed: 40, sensor_range: 900}\n"
    "factions: {blue: {enemies: [red]}, red: {}}\n"
    "objects:\n"
    "  - {name: port, kind: station, faction: blue, position: [0, 600], radius: 20}\n"
    "  - {name: rock, kind: asteroid, position: [0, -600], radius: 60}\n"
    "  - {name: door, kind: gate, position: [900, 900], radius: 20}\n"
    "  - {name: junk, kind: scrap, position: [-2000, 0], spread: 20, pile: {engine: 3, gun: 2}}\n"
    "ships:\n"
    "  - {name: builder, class: hulk, faction: blue, position: [-2000, 0], orders: [salvage]}\n"
    "  - {name: docker, class: fighter, faction: blue, position: [30, 600], carrier: port,\n"
    "     orders: [{order: dock, target: port}, {order: wait, duration: 90}]}\n"
    "  - {name: walker, class: fighter, faction: blue, position: [-120, -600],\n"
    "     orders: [{order: goto_pos, position: [900, -600]}, {order: dock, target: port}]}\n"
    "  - {name: leaver, class: fighter, faction: blue, position: [870, 900], orders: [gate]}\n"
    "  - {name: boat, class: missile_boat, faction: blue, position: [2000, 0], heading: 0}\n"
    "  - {name: raider, class: fighter, faction: red, position: [2100, 0], heading: 180}\n"
    "  - {name: late, class: bomber, faction: red, position: [2200, 90], arrives: 1}\n";

enum { STEPS = 60, STEPS_AFTER_FAILING = 5 };

enum { PLAYED, COPIED, LOADED, WORLDS };

static struct {
    vh_scenario *scenario;
    vh_world *worlds[WORLDS];
    vh_sim *sim, *loaded_sim, *copied_sim;
    vh_trace *trace;
    uint32_t seen; /* a bit for each VH_EVENT_* */
    bool has_built, has_fired, has_routed;
} run;

static vh_status discard(void *context, const void *bytes, uint64_t length)
{
    (void)context, (void)bytes, (void)length;
    return VH_OK;
}

static uint64_t hash_of_all(void)
{
    uint64_t hash =
        vh_sim_hash(run.sim) + 3 * vh_sim_hash(run.loaded_sim) + 5 * vh_sim_hash(run.copied_sim);
    for (int i = 0; i < WORLDS; i++)
        hash = 31 * hash + vh_world_hash(run.worlds[i]);
    return hash;
}

static bool succeeded(vh_status status, const char *call)
{
    if (status != VH_OK && (status != VH_ERROR_MEMORY || allocator.requests < allocator.failing))
        cr_assert_fail("request %d: %s: %s", (int)allocator.failing, call, vh_status_text(status));
    return status == VH_OK;
}

static bool must_retry(vh_status status, uint64_t hash, const char *call)
{
    if (succeeded(status, call))
        return false;
    if (hash_of_all() != hash)
        cr_assert_fail("request %d: %s was refused, but changed a world", (int)allocator.failing,
                       call);
    return true;
}

#define SUCCEEDS(call) succeeded(call, #call)
#define RETRIED(call)                                                                              \
    for (uint64_t hash = hash_of_all(); must_retry(call, hash, #call);)                            \
    continue

static uint32_t things_in(vh_world *world)
{
    uint32_t all = 0, count = 0;
    for (uint32_t kind = VH_ID_FACTION; kind <= VH_ID_PART; kind++, all += count)
        ACCEPTED(vh_world_list(world, kind, NULL, 0, &count));
    return all;
}

/* A refusal takes out what it had added. The ids stay used, so the hash is not as it was. */
static void populate(vh_world *world)
{
    while (!SUCCEEDS(vh_scenario_populate(run.scenario, world, NULL, 0)))
        HOLDS(things_in(world) == 0);
}

static void make_world(int which)
{
    vh_world_def def = game_world_def();
    def.allocate = allocate;
    ACCEPTED(vh_scenario_world_def(run.scenario, &def, sizeof def));
    RETRIED(vh_world_create(&def, sizeof def, &run.worlds[which]));
}

static void drop_world(int which)
{
    vh_world_destroy(run.worlds[which]);
    run.worlds[which] = NULL;
}

static void drop_all_but_played(void)
{
    vh_sim_destroy(run.loaded_sim);
    vh_sim_destroy(run.copied_sim);
    run.loaded_sim = run.copied_sim = NULL;
    drop_world(LOADED);
    drop_world(COPIED);
}

static void set_up(void)
{
    make_world(PLAYED);
    vh_world *world = run.worlds[PLAYED];
    populate(world);
    ACCEPTED(vh_world_set_decision_events(world, 1));
    RETRIED(vh_scenario_create_sim(run.scenario, world, -1, &run.sim, NULL, 0));
    vh_trace_def tracing;
    vh_trace_def_init(&tracing, sizeof tracing);
    tracing.write = discard;
    RETRIED(vh_trace_create(world, &tracing, sizeof tracing, &run.trace));
}

/* A trace or a simulator that has run out of memory stays so, but must be safe to call. */
static void play(void)
{
    vh_world *world = run.worlds[PLAYED];
    for (int step = 0, after = 0; step < STEPS && after < STEPS_AFTER_FAILING; step++) {
        after += allocator.requests >= allocator.failing;
        SUCCEEDS(vh_sim_step(run.sim));
        for (vh_sim_event event; vh_sim_next_event(run.sim, &event, sizeof event);) {
            run.seen |= event.kind < 32 ? 1U << event.kind : 0;
            run.has_built |= event.kind == VH_SIM_EVENT_PART_ADDED;
            run.has_fired |= event.kind == VH_SIM_EVENT_FIRED;
            SUCCEEDS(vh_trace_write_event(run.trace, (const void *)&event, sizeof event));
        }
        if (step % 20 == 0)
            SUCCEEDS(vh_trace_write_frame(run.trace, vh_sim_time(run.sim), NULL, 0, 0));
        uint32_t count = 0;
        ACCEPTED(vh_ship_read_route(world, vh_world_find(world, VH_ID_SHIP, "walker"), NULL, 0, 0,
                                    &count));
        run.has_routed |= count > 0;
    }
    vh_trace_result result = {.time = vh_sim_time(run.sim)};
    SUCCEEDS(vh_trace_finish(run.trace, &result, sizeof result));
}

static void save_load_and_copy(void)
{
    static char snapshot[1 << 20];
    vh_world *world = run.worlds[PLAYED];
    uint64_t length = 0, wanted = vh_world_hash(world);
    make_world(LOADED);
    make_world(COPIED);
    RETRIED(vh_world_save(world, snapshot, sizeof snapshot, &length));
    RETRIED(vh_world_load(run.worlds[LOADED], snapshot, length));
    RETRIED(vh_world_copy(run.worlds[COPIED], world));
    HOLDS(vh_world_hash(run.worlds[LOADED]) == wanted);
    HOLDS(vh_world_hash(run.worlds[COPIED]) == wanted);
    RETRIED(vh_world_think(run.worlds[LOADED], 0.1));
    RETRIED(vh_world_think(run.worlds[COPIED], 0.1));
    drop_all_but_played();
}

/* Each goes on for a step, as a run that is resumed would. */
static void resume_simulators(void)
{
    static char snapshot[1 << 20];
    uint64_t length = 0, wanted = vh_sim_hash(run.sim);
    make_world(LOADED);
    make_world(COPIED);
    RETRIED(vh_sim_save(run.sim, snapshot, sizeof snapshot, &length));
    RETRIED(vh_sim_create(run.worlds[LOADED], NULL, 0, &run.loaded_sim));
    RETRIED(vh_sim_create(run.worlds[COPIED], NULL, 0, &run.copied_sim));
    RETRIED(vh_sim_load(run.loaded_sim, snapshot, length));
    RETRIED(vh_sim_copy(run.copied_sim, run.sim));
    HOLDS(vh_sim_hash(run.loaded_sim) == wanted && vh_sim_hash(run.copied_sim) == wanted);
    SUCCEEDS(vh_sim_step(run.loaded_sim));
    SUCCEEDS(vh_sim_step(run.copied_sim));
    drop_all_but_played();
}

static void ask_and_transfer(void)
{
    /* The other tests fail what these calls allocate. */
    uint64_t failing = allocator.failing;
    allocator.failing = UINT64_MAX;
    make_world(LOADED);
    make_world(COPIED);
    vh_world *world = run.worlds[COPIED], *beyond = run.worlds[LOADED];
    ACCEPTED(vh_world_copy(world, run.worlds[PLAYED]));
    populate(beyond);
    allocator.requests = 0, allocator.failing = failing;

    vh_route_query query;
    vh_route_query_init(&query, sizeof query);
    query.start = vh_vec(-200, -600, 0), query.goal = vh_vec(200, -600, 0);
    uint32_t count = 0;
    RETRIED(vh_world_find_route(world, &query, sizeof query, NULL, 0, 0, &count));
    HOLDS(count > 1);
    vh_id ships[16], arrival = 0;
    ACCEPTED(vh_world_list(world, VH_ID_SHIP, ships, 16, &count));
    for (uint32_t i = 0; i < count; i++)
        RETRIED(vh_ship_transfer(world, ships[i], beyond, NULL, 0, &arrival));
    RETRIED(vh_world_think(beyond, 0.1));
    drop_all_but_played();
}

static void tear_down(void)
{
    vh_trace_destroy(run.trace);
    vh_sim_destroy(run.sim);
    run.trace = NULL, run.sim = NULL;
    drop_world(PLAYED);
}

static void whole_battle(void)
{
    set_up();
    play();
    tear_down();
}

/* The loop ends when a whole game makes too few allocations to reach the refused one. */
static void fail_each_request_of(void (*work)(void))
{
    uint64_t held = allocator.bytes;
    allocator.failing = 0;
    do {
        allocator.requests = 0, allocator.failing++;
        work();
        if (allocator.bytes != held)
            cr_assert_fail("request %d: %d bytes leaked", (int)allocator.failing,
                           (int)(allocator.bytes - held));
    } while (allocator.requests >= allocator.failing);
    HOLDS(allocator.requests > 5);
}

static void read_scenario(void)
{
    vh_scenario_source source = {.bytes = BATTLE, .length = sizeof BATTLE - 1};
    vh_scenario_error error;
    if (vh_scenario_load(&source, sizeof source, &run.scenario, &error, sizeof error))
        cr_assert_fail("%s", error.message);
    allocator.failing = UINT64_MAX;
}

static void drop_scenario(void)
{
    vh_scenario_destroy(run.scenario);
}

TestSuite(api_memory, .init = read_scenario, .fini = drop_scenario);

Test(api_memory, any_allocation_of_a_traced_battle_can_fail)
{
    fail_each_request_of(whole_battle);
    HOLDS(run.has_built && run.has_fired && run.has_routed);
    HOLDS(run.seen & (1U << VH_EVENT_DOCKED));
}

Test(api_memory, any_allocation_of_loading_copying_and_transfer_can_fail)
{
    set_up();
    play();
    fail_each_request_of(save_load_and_copy);
    fail_each_request_of(resume_simulators);
    fail_each_request_of(ask_and_transfer);
    tear_down();
    HOLDS(allocator.bytes == 0);
}
