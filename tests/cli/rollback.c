/* Saving, loading and rolling back the shipped battles. The program plays each straight through and
 * saves its start; the library then has to reach the program's hash, however it is interrupted. */
#include "program.h"

#include "voidhelm/sim.h"
#include "voidhelm/vector.h"
#include "voidhelm/voidhelm.h"

#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>

TestSuite(rollback, .init = enter_folder, .fini = leave_folder, .timeout = 120);

/* Criterion reports every passed assertion to its runner, which is too slow for inner loops. */
#define REQUIRE(holds, ...)                                                                        \
    do {                                                                                           \
        if (!(holds))                                                                              \
            cr_assert_fail(__VA_ARGS__);                                                           \
    } while (0)

enum { MOST_TICKS = 2000, DEPTH = 8, MOST_LISTED = 512 };

static uint64_t allocations, hashes[MOST_TICKS + 1];

static void *count_allocation(void *context, void *block, uint64_t old_size, uint64_t new_size)
{
    (void)context, (void)old_size;
    allocations += new_size > 0;
    if (new_size)
        return realloc(block, (size_t)new_size);
    free(block);
    return NULL;
}

static vh_sim *open_empty(void)
{
    vh_world_def def;
    vh_world_def_init(&def, sizeof def);
    def.allocate = count_allocation;
    vh_world *world = NULL;
    vh_sim *sim = NULL;
    REQUIRE(!vh_world_create(&def, sizeof def, &world) && !vh_sim_create(world, NULL, 0, &sim),
            "no simulator");
    return sim;
}

static void close_sim(vh_sim *sim)
{
    vh_world *world = vh_sim_world(sim);
    vh_sim_destroy(sim);
    vh_world_destroy(world);
}

static vh_sim *open_start(void)
{
    struct stat about;
    cr_assert_eq(stat("start", &about), 0);
    vh_sim *sim = open_empty();
    REQUIRE(!vh_sim_load(sim, read_file("start"), (uint64_t)about.st_size), "%s",
            vh_sim_error(sim));
    return sim;
}

static void step_to(vh_sim *sim, uint32_t tick)
{
    REQUIRE(!vh_sim_step(sim), "%s", vh_sim_error(sim));
    REQUIRE(vh_sim_hash(sim) == hashes[tick], "the hash differs at tick %u", tick);
}

/* Fills `hashes`, and returns the number of ticks. */
static uint32_t play_straight(const char *scenario, int seconds)
{
    char command[1024];
    snprintf(command, sizeof command,
             "voidhelm run '%s/scenarios/%s.yaml' --set tick_rate=10 --duration %d --json "
             "--save start --save-at 0",
             VOIDHELM_SOURCE_DIR, scenario, seconds);
    const char *wanted = json_string_value(json_object_get(parse(output_of(command)), "hash"));
    vh_sim *sim = open_start();
    uint32_t ticks = 0;
    hashes[0] = vh_sim_hash(sim);
    while (!vh_sim_outcome(sim)) {
        REQUIRE(ticks < MOST_TICKS && !vh_sim_step(sim), "%s", vh_sim_error(sim));
        hashes[++ticks] = vh_sim_hash(sim);
    }
    close_sim(sim);
    cr_assert_eq(hashes[ticks], strtoull(wanted, NULL, 16));
    return ticks;
}

static void save_and_load(vh_sim *to, vh_sim *from)
{
    uint64_t length = 0;
    vh_sim_save(from, NULL, 0, &length);
    char *bytes = malloc((size_t)length);
    REQUIRE(!vh_sim_save(from, bytes, length, &length), "%s", vh_sim_error(from));
    REQUIRE(!vh_sim_load(to, bytes, length), "at %g s: %s", vh_sim_time(from), vh_sim_error(to));
    free(bytes);
}

static void play_with_saves(uint32_t ticks, uint64_t *random)
{
    vh_sim *sim = open_start(), *spare = open_empty();
    for (uint32_t tick = 0; tick < ticks; tick++) {
        if (vh_random(random) < 0.05) {
            vh_sim *saved = sim;
            save_and_load(spare, saved);
            sim = spare;
            spare = saved;
            REQUIRE(vh_sim_hash(sim) == hashes[tick], "loading changed the hash at tick %u", tick);
        }
        step_to(sim, tick + 1);
    }
    close_sim(sim);
    close_sim(spare);
}

static void ask_everything(vh_sim *sim)
{
    static vh_id ships[MOST_LISTED];
    static vh_shape shapes[MOST_LISTED];
    vh_world *world = vh_sim_world(sim);
    uint32_t ship_count = 0, count = 0;
    char text[4096];
    vh_decision decision;
    REQUIRE(!vh_world_list(world, VH_ID_SHIP, ships, MOST_LISTED, &ship_count), "too many ships");
    for (uint32_t i = 0; i < ship_count; i++) {
        vh_status status = vh_ship_explain(world, ships[i], text, sizeof text, &count);
        for (uint32_t topic = 0; !status && topic < vh_topic_count(); topic++)
            status = vh_ship_get_decision(world, ships[i], topic, &decision, sizeof decision);
        REQUIRE(!status && !vh_world_draw(world, ships[i], 2 * VH_LAYER_TACTICS - 1, shapes,
                                          MOST_LISTED, sizeof *shapes, &count),
                "%s", vh_world_error(world));
    }
}

static void play_with_rollbacks(vh_sim *sim, vh_sim *ring[DEPTH], uint32_t ticks, uint64_t *random)
{
    for (uint32_t tick = 0; tick < ticks; tick++) {
        if (tick >= DEPTH && vh_random(random) < 0.03) {
            uint64_t before = allocations;
            REQUIRE(!vh_sim_copy(sim, ring[tick % DEPTH]), "%s", vh_sim_error(sim));
            REQUIRE(allocations == before, "going back from tick %u allocated", tick);
            ask_everything(sim);
            before = allocations;
            for (uint32_t again = tick - DEPTH; again < tick; again++)
                step_to(sim, again + 1);
            REQUIRE(allocations == before, "playing up to tick %u again allocated", tick);
        }
        REQUIRE(!vh_sim_copy(ring[tick % DEPTH], sim), "no copy at tick %u", tick);
        step_to(sim, tick + 1);
    }
}

/* Once the ring has held the whole battle, copies to and fro need no more memory. */
static void expect_steady_copies(vh_sim *sim, vh_sim *ring[DEPTH])
{
    for (uint32_t i = 0; i < DEPTH; i++)
        cr_assert_eq(vh_sim_copy(ring[i], sim), VH_OK);
    uint64_t before = allocations;
    for (uint32_t i = 0; i < DEPTH; i++)
        cr_assert(!vh_sim_copy(sim, ring[i]) && !vh_sim_copy(ring[(i + 1) % DEPTH], sim));
    cr_expect_eq(allocations, before);
}

static void try_battle(const char *scenario, int seconds)
{
    uint64_t random = (uint64_t)seconds;
    uint32_t ticks = play_straight(scenario, seconds);
    play_with_saves(ticks, &random);
    vh_sim *sim = open_start(), *ring[DEPTH];
    for (uint32_t i = 0; i < DEPTH; i++)
        ring[i] = open_empty();
    play_with_rollbacks(sim, ring, ticks, &random);
    expect_steady_copies(sim, ring);
    for (uint32_t i = 0; i < DEPTH; i++)
        close_sim(ring[i]);
    close_sim(sim);
}

Test(rollback, trade_routes_gates_and_returning_ships)
{
    try_battle("living_system", 150);
}

Test(rollback, built_ships)
{
    try_battle("junkyard", 120);
}

Test(rollback, a_fleet_battle)
{
    try_battle("skirmish", 80);
}

Test(rollback, docking_and_guided_shots)
{
    try_battle("carrier", 100);
}
