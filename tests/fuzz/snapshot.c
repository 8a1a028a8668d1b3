/* A snapshot whose checksums are right must be refused with a cause, or else load into a simulator
 * that can step, explain itself and be saved again. An input is not a snapshot but a list of edits
 * to one of a few real ones, which keeps the corpus small and good for later formats too. */
#include "voidhelm/scenario.h"
#include "voidhelm/sim.h"
#include "voidhelm/state.h"
#include "voidhelm/voidhelm.h"

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { CHUNKS = 2, STEPS = 8, MOST_EDITS = 16, MOST_LISTED = 256 };

static const char *const tags[CHUNKS] = {"VHWD", "VHSM"};

static const struct {
    const char *path;
    double time;
} moments[] = {
    {"tests/fixtures/format-1/battle.yaml", 1},
    {"tests/fixtures/format-1/battle.yaml", 7.5},
    {"tests/fixtures/format-1/battle.yaml", 8.5},
    {"scenarios/carrier.yaml", 40},
    {"scenarios/living_system.yaml", 60},
    {"scenarios/dogfight.yaml", 15},
    {"scenarios/cave.yaml", 15},
    {"scenarios/boarding.yaml", 25},
};
/* The small ones come first. The rest are slow, and few inputs choose them. */
enum { MOMENTS = sizeof moments / sizeof *moments, SMALL_MOMENTS = 3 };

typedef struct snapshot {
    char *bytes;
    uint64_t length;
} snapshot;

static snapshot originals[MOMENTS];

typedef struct edit {
    uint8_t chunk, action, place[3], value[3];
} edit;

static void require(bool holds, const char *rule, const char *detail)
{
    if (holds)
        return;
    (void)fprintf(stderr, "broken: %s (%s)\n", rule, detail);
    abort();
}

static vh_sim *open_empty(void)
{
    vh_world *world = NULL;
    vh_sim *sim = NULL;
    require(!vh_world_create(NULL, 0, &world) && !vh_sim_create(world, NULL, 0, &sim),
            "it makes a simulator", "");
    return sim;
}

static void close_sim(vh_sim *sim)
{
    vh_world *world = vh_sim_world(sim);
    vh_sim_destroy(sim);
    vh_world_destroy(world);
}

static snapshot save(vh_sim *sim)
{
    snapshot saved = {NULL, 0};
    vh_sim_save(sim, NULL, 0, &saved.length);
    saved.bytes = malloc(saved.length);
    require(saved.bytes && !vh_sim_save(sim, saved.bytes, saved.length, &saved.length), "it saves",
            vh_sim_error(sim));
    return saved;
}

static snapshot play_and_save(const char *path, double time)
{
    static const char *const slow[] = {"tick_rate=10"};
    vh_scenario *scenario = NULL;
    vh_scenario_error error = {0};
    vh_world_def def;
    vh_world *world = NULL;
    vh_sim *sim = NULL;
    vh_world_def_init(&def, sizeof def);
    require(!vh_scenario_load_file_edited(path, slow, 1, &scenario, &error, sizeof error) &&
                !vh_scenario_world_def(scenario, &def, sizeof def) &&
                !vh_world_create(&def, sizeof def, &world) &&
                !vh_scenario_populate(scenario, world, &error, sizeof error) &&
                !vh_scenario_create_sim(scenario, world, -1, &sim, &error, sizeof error),
            "it runs from the top of the checkout", error.message);
    while (vh_sim_time(sim) < time && !vh_sim_outcome(sim)) {
        vh_sim_event event;
        while (vh_sim_next_event(sim, &event, sizeof event))
            continue;
        require(!vh_sim_step(sim), "it steps", vh_sim_error(sim));
    }
    snapshot saved = save(sim);
    close_sim(sim);
    vh_scenario_destroy(scenario);
    return saved;
}

static uint32_t three_bytes(const uint8_t bytes[3])
{
    return bytes[0] | (uint32_t)bytes[1] << 8 | (uint32_t)bytes[2] << 16;
}

/* Returns the payload's new length. */
static uint64_t apply(const edit *change, char *payload, uint64_t length)
{
    static const double reals[] = {0,    1,   -1,   0.5,   5e-324, 1e-30,
                                   1e-9, 1e6, 1e12, -1e12, 1e59,   1e89};
    static const uint32_t wholes[] = {0, 1, 2, 3, 8, 64, 255, 4096, INT32_MAX, UINT32_MAX};
    if (length <= sizeof(double))
        return length;
    uint32_t value = three_bytes(change->value);
    char *at = payload + three_bytes(change->place) % (length - sizeof(double));
    switch (change->action % 16) {
    case 0:
        return (uint64_t)(at - payload);
    case 1:
    case 2:
        memmove(at, payload + value % (length - sizeof(double)), sizeof(double));
        break;
    case 3:
    case 4:
    case 5:
        memcpy(at, &reals[value % (sizeof reals / sizeof *reals)], sizeof *reals);
        break;
    case 6:
    case 7:
    case 8:
        memcpy(at, &wholes[value % (sizeof wholes / sizeof *wholes)], sizeof *wholes);
        break;
    case 9:
    case 10:
        *at = (char)(*at + (value & 1 ? 1 : -1));
        break;
    case 11:
        *at = (char)value;
        break;
    default:
        *at = (char)(*at ^ 1 << value % 8);
    }
    return length;
}

static snapshot apply_edits(const snapshot *original, const uint8_t *edits, size_t count)
{
    snapshot edited = {malloc(original->length), 0};
    require(edited.bytes, "there is memory", "");
    for (uint32_t i = 0; i < CHUNKS; i++) {
        vh_chunk chunk;
        vh_chunk_find(original->bytes, original->length, tags[i], &chunk, sizeof chunk);
        char *start = edited.bytes + edited.length;
        memcpy(start + VH_CHUNK_HEAD, original->bytes + chunk.offset, chunk.length);
        for (size_t k = 0; k < count && k < MOST_EDITS; k++) {
            edit change;
            memcpy(&change, edits + k * sizeof change, sizeof change);
            if (change.chunk % CHUNKS == i)
                chunk.length = apply(&change, start + VH_CHUNK_HEAD, chunk.length);
        }
        vh_chunk_seal(start, tags[i], chunk.version, chunk.length);
        edited.length += vh_chunk_size(chunk.length);
    }
    return edited;
}

static void ask_everything(vh_sim *sim)
{
    static vh_id ships[MOST_LISTED];
    static vh_shape shapes[MOST_LISTED];
    static vh_sim_shot shots[MOST_LISTED];
    static vh_sim_stats rows[MOST_LISTED];
    vh_world *world = vh_sim_world(sim);
    uint32_t ship_count = 0, count = 0;
    char text[2048];
    if (vh_world_list(world, VH_ID_SHIP, ships, MOST_LISTED, &ship_count))
        ship_count = 0;
    for (uint32_t i = 0; i < ship_count; i++) {
        vh_ship_explain(world, ships[i], text, sizeof text, &count);
        vh_world_draw(world, ships[i], 2 * VH_LAYER_TACTICS - 1, shapes, MOST_LISTED,
                      sizeof *shapes, &count);
    }
    vh_sim_read_shots(sim, shots, MOST_LISTED, sizeof *shots, &count);
    vh_sim_read_stats(sim, VH_STATS_BY_FACTION, rows, MOST_LISTED, sizeof *rows, &count);
}

static void use(vh_sim *sim)
{
    vh_sim *replica = open_empty();
    snapshot again = save(sim);
    require(!vh_sim_load(replica, again.bytes, again.length) &&
                vh_sim_hash(replica) == vh_sim_hash(sim),
            "what was loaded can be saved and loaded again", vh_sim_error(replica));
    free(again.bytes);
    close_sim(replica);
    for (int i = 0; i < STEPS; i++)
        vh_sim_step(sim);
    ask_everything(sim);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    if (!size)
        return 0;
    uint32_t moment = data[0] < MOMENTS ? data[0] : data[0] % SMALL_MOMENTS;
    snapshot *original = &originals[moment];
    if (!original->bytes)
        *original = play_and_save(moments[moment].path, moments[moment].time);
    snapshot edited = apply_edits(original, data + 1, (size - 1) / sizeof(edit));
    vh_sim *sim = open_empty();
    uint64_t before = vh_sim_hash(sim);
    vh_status status = vh_sim_load(sim, edited.bytes, edited.length);
    free(edited.bytes);
    if (status == VH_OK)
        use(sim);
    else
        require(status == VH_ERROR_FORMAT && *vh_sim_error(sim) && vh_sim_hash(sim) == before,
                "a refusal has a cause, and changes nothing", vh_sim_error(sim));
    close_sim(sim);
    return 0;
}
