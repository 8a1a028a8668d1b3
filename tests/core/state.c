/* Saving, loading and copying a world, in the midst of each shipped scenario. */
#include <criterion/criterion.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "voidhelm/scenario.h"
#include "voidhelm/sim.h"
#include "voidhelm/voidhelm.h"

enum { TICKS = 1500 };

static const char *const SCENARIOS[] = {"carrier",  "chase",         "convoy",   "crossing",
                                        "junkyard", "living_system", "skirmish", "strike"};
enum { SCENARIO_COUNT = sizeof SCENARIOS / sizeof *SCENARIOS };

static uint64_t allocations, stream = 1;

static uint64_t below(uint64_t count)
{
    stream = stream * 6364136223846793005U + 1442695040888963407U;
    return (stream >> 20) % count;
}

static void *allocate(void *context, void *block, uint64_t old_size, uint64_t new_size)
{
    (void)context, (void)old_size;
    allocations++;
    if (new_size > 0)
        return realloc(block, new_size);
    free(block);
    return NULL;
}

static vh_world *empty_world(void)
{
    vh_world *world;
    vh_world_def def;
    vh_world_def_init(&def, sizeof def);
    def.allocate = allocate;
    cr_assert(vh_world_create(&def, sizeof def, &world) == VH_OK);
    return world;
}

static vh_sim *open_scenario(const char *name)
{
    const char *const edits[] = {"tick_rate=15"};
    char path[512];
    snprintf(path, sizeof path, "%s/scenarios/%s.yaml", VOIDHELM_SOURCE_DIR, name);
    vh_scenario *scenario;
    vh_scenario_error error = {0};
    vh_world_def def;
    vh_world *world;
    vh_sim *sim;
    vh_world_def_init(&def, sizeof def);
    bool is_open =
        vh_scenario_load_file_edited(path, edits, 1, &scenario, &error, sizeof error) == VH_OK &&
        vh_scenario_world_def(scenario, &def, sizeof def) == VH_OK &&
        vh_world_create(&def, sizeof def, &world) == VH_OK &&
        vh_scenario_populate(scenario, world, &error, sizeof error) == VH_OK &&
        vh_scenario_create_sim(scenario, world, 1000, &sim, &error, sizeof error) == VH_OK;
    cr_assert(is_open, "%s", error.message);
    vh_scenario_destroy(scenario);
    return sim;
}

static void close_scenario(vh_sim *sim)
{
    vh_world *world = vh_sim_world(sim);
    vh_sim_destroy(sim);
    vh_world_destroy(world);
}

static void step(vh_sim *sim, int ticks)
{
    for (vh_sim_event event; ticks > 0; ticks--) {
        if (vh_sim_step(sim) != VH_OK)
            cr_assert_fail("%s", vh_sim_error(sim));
        while (vh_sim_next_event(sim, &event, sizeof event))
            continue;
    }
}

typedef struct snapshot {
    unsigned char *bytes;
    uint64_t length;
} snapshot;

static snapshot save(vh_world *world)
{
    snapshot saved = {NULL, 0};
    vh_world_save(world, NULL, 0, &saved.length);
    saved.bytes = malloc(saved.length);
    if (vh_world_save(world, saved.bytes, saved.length, &saved.length) != VH_OK)
        cr_assert_fail("%s", vh_world_error(world));
    return saved;
}

static void reload(vh_world *world)
{
    snapshot first = save(world);
    if (vh_world_load(world, first.bytes, first.length) != VH_OK)
        cr_assert_fail("%s", vh_world_error(world));
    snapshot second = save(world);
    if (first.length != second.length || memcmp(first.bytes, second.bytes, first.length) != 0)
        cr_assert_fail("a loaded world saves otherwise");
    free(first.bytes);
    free(second.bytes);
}

static void copy_there_and_back(vh_world *world)
{
    vh_world *spare = empty_world(), *blank = empty_world();
    if (vh_world_copy(spare, world) || vh_world_copy(world, blank) || vh_world_copy(world, spare))
        cr_assert_fail("a copy failed");
    vh_world_destroy(spare);
    vh_world_destroy(blank);
}

static void expect_no_effect_of(void (*disturb)(vh_world *))
{
    for (int i = 0; i < SCENARIO_COUNT; i++) {
        vh_sim *straight = open_scenario(SCENARIOS[i]), *disturbed = open_scenario(SCENARIOS[i]);
        for (int tick = 0; tick < TICKS; tick++) {
            if (tick < 8 || below(40) == 0)
                disturb(vh_sim_world(disturbed));
            if (vh_sim_hash(straight) != vh_sim_hash(disturbed))
                cr_assert_fail("%s differs at tick %d", SCENARIOS[i], tick);
            step(straight, 1);
            step(disturbed, 1);
        }
        close_scenario(straight);
        close_scenario(disturbed);
    }
}

Test(state, a_loaded_world_goes_on_with_the_same_bits)
{
    expect_no_effect_of(reload);
}

Test(state, a_copied_world_goes_on_with_the_same_bits)
{
    expect_no_effect_of(copy_there_and_back);
}

Test(state, a_second_copy_allocates_nothing)
{
    vh_sim *sim = open_scenario("skirmish");
    vh_world *spare = empty_world();
    step(sim, 600);
    cr_assert(vh_world_copy(spare, vh_sim_world(sim)) == VH_OK);
    step(sim, 8);
    allocations = 0;
    cr_assert(vh_world_copy(spare, vh_sim_world(sim)) == VH_OK);
    cr_assert(allocations == 0);
    cr_assert(vh_world_hash(spare) == vh_world_hash(vh_sim_world(sim)));
    vh_world_destroy(spare);
    close_scenario(sim);
}

static void expect_refusal(vh_world *world, const void *bytes, uint64_t length, const char *cause)
{
    uint64_t hash = vh_world_hash(world);
    cr_assert(vh_world_load(world, bytes, length) == VH_ERROR_FORMAT);
    cr_assert(strstr(vh_world_error(world), cause), "%s", vh_world_error(world));
    cr_assert(vh_world_hash(world) == hash);
}

static uint64_t payload_length(snapshot saved)
{
    vh_chunk chunk;
    cr_assert(vh_chunk_find(saved.bytes, saved.length, "VHWD", &chunk, sizeof chunk) == VH_OK);
    return chunk.length;
}

Test(state, a_cut_damaged_or_newer_snapshot_is_refused_and_changes_nothing)
{
    vh_sim *sim = open_scenario("strike");
    vh_world *world = vh_sim_world(sim);
    snapshot saved = save(world);
    step(sim, 50);
    expect_refusal(world, saved.bytes, saved.length - 1, "cut short");
    expect_refusal(world, saved.bytes, saved.length / 2, "cut short");
    expect_refusal(world, "a text that is long enough to have a head", 41, "snapshot");
    saved.bytes[saved.length / 2] ^= 1;
    expect_refusal(world, saved.bytes, saved.length, "damaged");
    saved.bytes[saved.length / 2] ^= 1;
    vh_chunk_seal(saved.bytes, "VHWD", 1000, payload_length(saved));
    expect_refusal(world, saved.bytes, saved.length, "newer");

    uint64_t needed;
    cr_assert(vh_world_save(world, saved.bytes, 100, &needed) == VH_ERROR_CAPACITY);
    cr_assert(needed > 100);
    free(saved.bytes);
    close_scenario(sim);
}

Test(state, a_hosts_own_chunk_travels_with_the_world)
{
    vh_sim *sim = open_scenario("duel");
    snapshot saved = save(vh_sim_world(sim));
    uint64_t length = saved.length + vh_chunk_size(5);
    unsigned char *both = malloc(length);
    memcpy(both, saved.bytes, saved.length);
    vh_chunk_write(both + saved.length, "GAME", 3, "gold", 5);

    vh_chunk chunk;
    vh_world *world = empty_world();
    cr_assert(vh_world_load(world, both, length) == VH_OK);
    cr_assert(vh_world_hash(world) == vh_world_hash(vh_sim_world(sim)));
    cr_assert(vh_chunk_find(both, length, "GAME", &chunk, sizeof chunk) == VH_OK);
    cr_assert(chunk.version == 3 && chunk.length == 5);
    cr_assert_str_eq((const char *)both + chunk.offset, "gold");
    vh_world_destroy(world);
    free(both);
    free(saved.bytes);
    close_scenario(sim);
}

/* A world that was accepted must be able to think, and be sound again afterwards. */
static bool try_edited(vh_world *world, snapshot edited)
{
    vh_status status = vh_world_load(world, edited.bytes, edited.length);
    if (status != VH_OK && status != VH_ERROR_FORMAT)
        cr_assert_fail("%s", vh_world_error(world));
    for (int tick = 0; status == VH_OK && tick < 6; tick++)
        if (vh_world_think(world, 0.1) != VH_OK)
            cr_assert_fail("%s", vh_world_error(world));
    return status == VH_OK;
}

Test(state, damage_behind_the_checksum_is_refused_or_harmless)
{
    enum { EDITED_SNAPSHOTS = 150 };
    vh_world *world = empty_world();
    int accepted = 0;
    for (int i = 0; i < SCENARIO_COUNT; i++) {
        vh_sim *sim = open_scenario(SCENARIOS[i]);
        step(sim, 400);
        snapshot saved = save(vh_sim_world(sim));
        uint64_t length = payload_length(saved);
        for (int edit = 0; edit < EDITED_SNAPSHOTS; edit++) {
            unsigned char *byte = saved.bytes + VH_CHUNK_HEAD + below(length), before = *byte;
            *byte = (unsigned char)(below(2) ? below(256) : before ^ 1U << below(8));
            vh_chunk_seal(saved.bytes, "VHWD", 1, length);
            accepted += try_edited(world, saved);
            *byte = before;
        }
        free(saved.bytes);
        close_scenario(sim);
    }
    cr_assert(accepted > 0 && accepted < SCENARIO_COUNT * EDITED_SNAPSHOTS);
    vh_world_destroy(world);
}
