/* scenarios/living_system.yaml, left to itself for an hour. */
#include "support/battle.h"

#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

#include "voidhelm/scenario.h"

enum { TICK_RATE = 10, MOST_SHIPS = 64, MOST_BODIES = 256 };
enum { HOUR = 3600, QUARTER = HOUR / 4, LONGEST_STAY = 240 }; /* seconds */

static vh_world *world;
static vh_sim *sim;
static uint64_t bytes_held;

static void *allocate(void *context, void *block, uint64_t old_size, uint64_t new_size)
{
    (void)context;
    bytes_held += new_size - old_size;
    if (new_size > 0)
        return realloc(block, new_size);
    free(block);
    return NULL;
}

static void open_system(void)
{
    const char *const edits[] = {"tick_rate=10"};
    vh_scenario *scenario;
    vh_scenario_error error = {0};
    vh_world_def def;
    vh_world_def_init(&def, sizeof def);
    def.allocate = allocate;
    bool is_open =
        vh_scenario_load_file_edited(VOIDHELM_SOURCE_DIR "/scenarios/living_system.yaml", edits, 1,
                                     &scenario, &error, sizeof error) == VH_OK &&
        vh_scenario_world_def(scenario, &def, sizeof def) == VH_OK &&
        vh_world_create(&def, sizeof def, &world) == VH_OK &&
        vh_scenario_populate(scenario, world, &error, sizeof error) == VH_OK &&
        vh_scenario_create_sim(scenario, world, HOUR + 1, &sim, &error, sizeof error) == VH_OK;
    cr_assert(is_open, "%s", error.message);
    vh_scenario_destroy(scenario);
}

/* The number of wrecks peaks at a random time. With room made for them beforehand, only a leak can
 * take more memory later. */
static void make_room_for_wrecks(void)
{
    enum { SPARE = 32 };
    vh_id spare[SPARE];
    vh_object_def def;
    vh_object_def_init(&def, sizeof def);
    def.kind = VH_OBJECT_WRECK;
    def.radius = 1;
    for (int i = 0; i < SPARE; i++) {
        def.position = vh_vec(10 * i, 5000, 0);
        cr_assert(vh_object_add(world, &def, sizeof def, &spare[i]) == VH_OK);
    }
    cr_assert(vh_sim_step(sim) == VH_OK);
    for (int i = 0; i < SPARE; i++)
        cr_assert(vh_object_remove(world, spare[i]) == VH_OK);
}

/* The first of the result's notes also comes at a random time. A failed order brings it forward. */
static void make_room_for_notes(void)
{
    vh_id ships[MOST_SHIPS], spare, wreck;
    uint32_t count;
    vh_ship_def def;
    vh_object_def debris;
    vh_object_def_init(&debris, sizeof debris);
    debris.kind = VH_OBJECT_WRECK;
    debris.radius = 1;
    debris.position = vh_vec(0, 6000, 0);
    cr_assert(vh_world_list(world, VH_ID_SHIP, ships, MOST_SHIPS, &count) == VH_OK);
    cr_assert(vh_ship_get(world, ships[0], &def, sizeof def) == VH_OK);
    def.position = vh_vec(0, 5500, 0);
    def.name = NULL;
    cr_assert(vh_ship_add(world, &def, sizeof def, &spare) == VH_OK);
    cr_assert(vh_object_add(world, &debris, sizeof debris, &wreck) == VH_OK);
    cr_assert(vh_ship_order(world, spare, VH_ORDER_GOTO, wreck) == VH_OK);
    cr_assert(vh_object_remove(world, wreck) == VH_OK);
    cr_assert(vh_sim_step(sim) == VH_OK);
    cr_assert(vh_ship_remove(world, spare) == VH_OK);
}

/* Where each ship, by vh_id_index(), has been lingering, and since when. */
static struct stay {
    vh_id ship;
    vh_vec3 position;
    double since;
} stays[MOST_BODIES];

static bool is_at_its_post(vh_id ship)
{
    vh_ship_def def;
    vh_ship_status status;
    vh_ship_get(world, ship, &def, sizeof def);
    vh_ship_get_status(world, ship, &status, sizeof status);
    return !def.in_play || status.order == VH_ORDER_SENTRY ||
           (status.order == VH_ORDER_GUARD && status.docked);
}

static void check_that_it_moves(vh_id ship)
{
    if (vh_id_index(ship) >= MOST_BODIES)
        cr_assert_fail("bodies pile up");
    vh_body body;
    vh_world_get_body(world, ship, &body, sizeof body);
    struct stay *stay = &stays[vh_id_index(ship)];
    if (stay->ship != ship || vh_distance(stay->position, body.position) > 100 ||
        is_at_its_post(ship))
        *stay = (struct stay){ship, body.position, vh_sim_time(sim)};
    if (vh_sim_time(sim) <= stay->since + LONGEST_STAY)
        return;
    char why[2048];
    uint32_t length;
    vh_ship_explain(world, ship, why, sizeof why, &length);
    cr_assert_fail("%s is stuck since %.0f s\n%s", vh_world_name(world, ship), stay->since, why);
}

typedef struct bustle {
    uint32_t dockings, jumps, hits, loads_mined;
} bustle;

static void play_a_second(bustle *seen)
{
    for (int tick = 0; tick < TICK_RATE; tick++) {
        if (vh_sim_step(sim) != VH_OK || vh_sim_outcome(sim) != VH_SIM_RUNNING)
            cr_assert_fail("the run stopped: %s", vh_sim_error(sim));
        for (vh_sim_event event; vh_sim_next_event(sim, &event, sizeof event);) {
            /* A miner's whole round may lie within one small area. */
            if (event.kind == VH_EVENT_DOCKED && vh_id_index(event.ship) < MOST_BODIES)
                stays[vh_id_index(event.ship)].since = event.time;
            seen->dockings += event.kind == VH_EVENT_DOCKED;
            seen->jumps += event.kind == VH_SIM_EVENT_GATED;
            seen->hits += event.kind == VH_SIM_EVENT_HIT;
            seen->loads_mined += event.kind == VH_EVENT_DOCKED &&
                                 strncmp(vh_world_name(world, event.ship), "miner", 5) == 0;
        }
    }
    vh_id ships[MOST_SHIPS];
    uint32_t count;
    if (vh_world_list(world, VH_ID_SHIP, ships, MOST_SHIPS, &count) != VH_OK)
        cr_assert_fail("ships pile up");
    for (uint32_t i = 0; i < count; i++)
        check_that_it_moves(ships[i]);
}

Test(living_system, stays_busy_for_an_hour_in_the_same_memory)
{
    open_system();
    make_room_for_wrecks();
    make_room_for_notes();
    uint64_t held[4];
    for (int quarter = 0; quarter < 4; quarter++) {
        bustle seen = {0};
        for (int second = 0; second < QUARTER; second++)
            play_a_second(&seen);
        held[quarter] = bytes_held;
        cr_expect(seen.dockings >= 20 && seen.jumps >= 2 && seen.hits >= 20 &&
                      seen.loads_mined >= 3,
                  "quarter %d has %u dockings, %u jumps, %u hits and %u loads of ore", quarter + 1,
                  seen.dockings, seen.jumps, seen.hits, seen.loads_mined);
    }
    cr_expect(held[3] <= held[1], "bytes held after each quarter: %llu, %llu, %llu, %llu",
              (unsigned long long)held[0], (unsigned long long)held[1], (unsigned long long)held[2],
              (unsigned long long)held[3]);
    vh_sim_destroy(sim);
    vh_world_destroy(world);
    cr_expect(bytes_held == 0);
}
