/* Plays one battle and prints its hashes, for run.sh to compare between platforms.
 *
 * Usage: battle play FILE     fights, saves to FILE half way, and prints a hash every ten seconds
 *        battle resume FILE   fights the second half from FILE
 *        battle crowd         fights a large battle alone and through parallel_for, and compares */
#include "battle.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { TICK_RATE = 30, HALF_SECONDS = 40, FIGHTERS = 24, CROWD = 300 };

typedef enum deed {
    ORDER_DONE,
    ROUTE_PLANNED,
    GAVE_WAY,
    DOCKED,
    GUIDED_SHOT_BURST,
    SHOT_INTERCEPTED,
    SHIP_DESTROYED,
    PART_SALVAGED,
    PART_LOST,
    DOGFIGHT,
    EVADED,
    SHIP_DISABLED,
    SAID,
    DEED_COUNT
} deed;

static const char *const deed_names[DEED_COUNT] = {
    "orders done",       "routes planned",  "times given way", "dockings",   "guided shots burst",
    "shots intercepted", "ships destroyed", "parts salvaged",  "parts lost", "circles flown",
    "shots evaded",      "ships disabled",  "lines said"};

typedef struct run {
    vh_world *world;
    vh_sim *sim;
    unsigned deeds[DEED_COUNT];
} run;

_Noreturn static void fail(const char *what, const char *why)
{
    fprintf(stderr, "%s: %s\n", what, why);
    exit(1);
}

void must(vh_status status, const char *call)
{
    if (status != VH_OK)
        fail(call, vh_status_text(status));
}

static void print_message(void *context, uint32_t level, const char *message)
{
    (void)context, (void)level;
    fprintf(stderr, "%s\n", message);
}

/* With no fighters the world stays empty, for a snapshot to fill. */
static run open_run(uint32_t fighters, vh_parallel_for_fn parallel_for)
{
    run made = {0};
    vh_world_def world;
    vh_world_def_init(&world, sizeof world);
    world.log = print_message;
    world.parallel_for = parallel_for;
    MUST(vh_world_create(&world, sizeof world, &made.world));
    MUST(vh_world_set_decision_events(made.world, 1));
    if (fighters > 0)
        set_up_battle(made.world, fighters);

    vh_sim_def rules;
    vh_sim_def_init(&rules, sizeof rules);
    rules.tick_rate = TICK_RATE;
    rules.until = VH_UNTIL_DURATION;
    MUST(vh_sim_create(made.world, &rules, sizeof rules, &made.sim));
    return made;
}

static void close_run(run *finished)
{
    vh_sim_destroy(finished->sim);
    vh_world_destroy(finished->world);
}

static void count_deeds(run *going)
{
    vh_sim_event event;
    while (vh_sim_next_event(going->sim, &event, sizeof event)) {
        uint32_t kind = event.kind;
        unsigned *deeds = going->deeds;
        deeds[ORDER_DONE] += kind == VH_EVENT_ORDER_ENDED && event.outcome == VH_OUTCOME_DONE;
        deeds[ROUTE_PLANNED] += kind == VH_EVENT_DECISION && event.reason == VH_REASON_OWN_WAY;
        deeds[GAVE_WAY] += kind == VH_EVENT_GAVE_WAY;
        deeds[DOCKED] += kind == VH_EVENT_DOCKED;
        deeds[GUIDED_SHOT_BURST] += kind == VH_SIM_EVENT_BLAST;
        deeds[SHOT_INTERCEPTED] +=
            kind == VH_SIM_EVENT_SHOT_ENDED && event.detail == VH_SHOT_INTERCEPTED;
        deeds[SHIP_DESTROYED] += kind == VH_SIM_EVENT_DESTROYED;
        deeds[PART_SALVAGED] += kind == VH_SIM_EVENT_PART_ADDED;
        deeds[PART_LOST] += kind == VH_SIM_EVENT_PART_LOST;
        deeds[DOGFIGHT] += kind == VH_EVENT_DECISION && event.reason == VH_REASON_CIRCLE_STRAFING;
        deeds[EVADED] += kind == VH_EVENT_DECISION && event.reason == VH_REASON_SIDESTEPPING;
        deeds[SHIP_DISABLED] += kind == VH_EVENT_DISABLED;
        deeds[SAID] += kind == VH_EVENT_SAID;
    }
}

/* Equal hashes prove little about a battle in which nothing happens. */
static void demand_deeds(const run *finished)
{
    for (int i = 0; i < DEED_COUNT; i++)
        printf("%u %s\n", finished->deeds[i], deed_names[i]);
    for (int i = 0; i < DEED_COUNT; i++)
        if (finished->deeds[i] == 0)
            fail("The battle is too dull", deed_names[i]);
}

/* Returns a digest of every tick's hash, so that a difference that later disappears is seen too. */
static uint64_t fight(run *going, int seconds)
{
    uint64_t digest = 0;
    for (int tick = 0; tick < seconds * TICK_RATE; tick++) {
        MUST(vh_sim_step(going->sim));
        count_deeds(going);
        digest = digest * 0x100000001b3U + vh_sim_hash(going->sim);
    }
    return digest;
}

static void fight_half(run *going, const char *name)
{
    for (int second = 10; second <= HALF_SECONDS; second += 10)
        printf("%s half, %d s: %016" PRIx64 "\n", name, second, fight(going, 10));
}

static void save(const run *going, const char *path)
{
    uint64_t length;
    MUST(vh_sim_save(going->sim, NULL, 0, &length));
    void *snapshot = malloc((size_t)length);
    MUST(vh_sim_save(going->sim, snapshot, length, &length));
    FILE *file = fopen(path, "wb");
    if (!file || fwrite(snapshot, 1, (size_t)length, file) != length || fclose(file) != 0)
        fail(path, "cannot be written");
    free(snapshot);
}

static void load(const run *going, const char *path)
{
    FILE *file = fopen(path, "rb");
    long length = file && fseek(file, 0, SEEK_END) == 0 ? ftell(file) : 0;
    void *snapshot = length > 0 ? malloc((size_t)length) : NULL;
    if (!snapshot || fseek(file, 0, SEEK_SET) != 0 || !fread(snapshot, (size_t)length, 1, file))
        fail(path, "cannot be read");
    fclose(file);
    if (vh_sim_load(going->sim, snapshot, (uint64_t)length) != VH_OK)
        fail(path, vh_sim_error(going->sim));
    free(snapshot);
}

static void play(const char *path)
{
    run whole = open_run(FIGHTERS, NULL);
    fight_half(&whole, "first");
    save(&whole, path);
    fight_half(&whole, "second");
    demand_deeds(&whole);
    close_run(&whole);
}

static void resume(const char *path)
{
    run rest = open_run(0, NULL);
    load(&rest, path);
    fight_half(&rest, "second");
    close_run(&rest);
}

static void crowd(void)
{
    run alone = open_run(CROWD, NULL), shared = open_run(CROWD, share_jobs);
    if (fight(&alone, HALF_SECONDS) != fight(&shared, HALF_SECONDS))
        fail("The crowd", "parallel_for changed the battle");
    demand_deeds(&shared);
    close_run(&alone);
    close_run(&shared);
}

int main(int argc, char **argv)
{
    if (argc == 3 && strcmp(argv[1], "play") == 0)
        play(argv[2]);
    else if (argc == 3 && strcmp(argv[1], "resume") == 0)
        resume(argv[2]);
    else if (argc == 2 && strcmp(argv[1], "crowd") == 0)
        crowd();
    else
        fail("Usage", "battle play FILE | resume FILE | crowd");
    return 0;
}
