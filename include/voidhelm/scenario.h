/* The scenario reader: YAML or JSON in, a world and a battle out. docs/reference/scenarios.md
 * describes the format. It is a library of its own, which needs libyaml.
 *
 *     vh_scenario_load_file("duel.yaml", &scenario, &error, sizeof error);
 *     vh_world_def_init(&def, sizeof def);
 *     vh_scenario_world_def(scenario, &def, sizeof def);
 *     vh_world_create(&def, sizeof def, &world);
 *     vh_scenario_populate(scenario, world, &error, sizeof error);
 *     vh_scenario_create_sim(scenario, world, -1, &sim, &error, sizeof error);
 *
 * A game on its own physics leaves out the last call. A loaded scenario is fully checked and never
 * changes, so any number of threads may start battles from it at once. */
#ifndef VOIDHELM_SCENARIO_H
#define VOIDHELM_SCENARIO_H

#include "voidhelm/base.h"
#include "voidhelm/shipwright.h"
#include "voidhelm/world.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef struct vh_scenario vh_scenario;
struct vh_sim; /* see sim.h */

/* Why a call was refused. Every call takes null for it, if the cause is of no interest. */
typedef struct vh_scenario_error {
    uint32_t line;   /* from 1; 0 if the fault has no place in a document */
    uint32_t column; /* from 1, in characters */
    char file[1024]; /* the document at fault, which may be an included one; or "" */
    char cause[1024];
    char message[2080]; /* "FILE:LINE:COLUMN: cause", less whatever is unknown */
} vh_scenario_error;

/* Included files are found relative to the file that names them. Returns VH_ERROR_IO if `path`
 * cannot be read, VH_ERROR_LIMIT for input past a limit and VH_ERROR_FORMAT for other mistakes.
 * Paths are UTF-8, on Windows too. */
VH_API vh_status vh_scenario_load_file(const char *path, vh_scenario **scenario,
                                       vh_scenario_error *error, uint32_t error_size);

/* Supplies an included document, or returns a status other than VH_OK. `path` is the name in the
 * `include` list, joined to the folder of the including document's name. The bytes must stay valid
 * until the next call, or until loading ends. */
typedef vh_status (*vh_include_fn)(void *context, const char *path, const void **bytes,
                                   uint64_t *length);

typedef struct vh_scenario_source {
    const char *name;      /* for messages, and the base of includes; null is "scenario" */
    const void *bytes;     /* UTF-8, or UTF-16 */
    uint64_t length;       /* in bytes */
    vh_include_fn include; /* null: only embedded documents can be included */
    void *context;         /* handed to `include` */
} vh_scenario_source;

VH_API vh_status vh_scenario_load(const vh_scenario_source *source, uint32_t size,
                                  vh_scenario **scenario, vh_scenario_error *error,
                                  uint32_t error_size);

/* As the two above, but with changes to what the documents say. Each edit is "PATH=VALUE", such as
 * "classes.frigate.hull=600", where VALUE is YAML; they apply in order. A mistake in one has the
 * edit as its error's `file`, and no line. */
VH_API vh_status vh_scenario_load_file_edited(const char *path, const char *const *edits,
                                              uint32_t edit_count, vh_scenario **scenario,
                                              vh_scenario_error *error, uint32_t error_size);
VH_API vh_status vh_scenario_load_edited(const vh_scenario_source *source, uint32_t size,
                                         const char *const *edits, uint32_t edit_count,
                                         vh_scenario **scenario, vh_scenario_error *error,
                                         uint32_t error_size);

/* Worlds and simulators that were made from it live on. Takes null. */
VH_API void vh_scenario_destroy(vh_scenario *scenario);

typedef struct vh_scenario_info {
    uint64_t seed;
    double duration;  /* seconds */
    double tick_rate; /* ticks a second */
    uint32_t dimensions;
    uint32_t factions;
    uint32_t weapons; /* included ones too */
    uint32_t classes; /* included ones too, but not the armaments of stations */
    uint32_t objects;
    uint32_t ships;      /* with every `count` multiplied out, late arrivals too */
    uint32_t late_ships; /* those that arrive after time 0 */
    uint32_t script_steps;
    const char *name; /* "" if it has none; lasts as long as the scenario */
    const void *spare;
} vh_scenario_info;

VH_API vh_status vh_scenario_describe(const vh_scenario *scenario, vh_scenario_info *info,
                                      uint32_t size);

/* The path of each document that was read, the scenario's own first and embedded ones left out;
 * null past the last. It lasts as long as the scenario. */
VH_API const char *vh_scenario_document(const vh_scenario *scenario, uint32_t index);

/* Sets `seed`, `dimensions`, `length_scale`, `light_second` and `cell_size` in a def that
 * vh_world_def_init() has prepared, and leaves the rest. Change `seed` afterwards for another
 * battle. A scenario that gives no scale, and has no ship that can move and no distance in `ls`,
 * leaves `length_scale` as it is, for the game or its ships to decide. */
VH_API vh_status vh_scenario_world_def(const vh_scenario *scenario, vh_world_def *def,
                                       uint32_t size);

/* Adds the settings, factions, weapons, parts, classes, objects and ships, with their orders, each
 * kind in the order of the file. Positions are turned into the world's own axes. A ship that
 * arrives later is added out of play, and undocked. A docked ship without a position is put in the
 * middle of its host, for the simulator or the game to move out. The world may hold other things
 * already; a refusal leaves it with only those. The world's seed scatters fields of scrap, and
 * draws the strategy of each built ship.
 *
 * A scenario that has a condition, or a step that vh_sim_schedule_*() lacks, is a mission. Its
 * arrivals, script and objectives go into the world too (see missions.h), timed from now. */
VH_API vh_status vh_scenario_populate(const vh_scenario *scenario, vh_world *world,
                                      vh_scenario_error *error, uint32_t error_size);

/* Brings a running world up to date with an edited file. `previous` is the scenario that the world
 * was last filled or reloaded from, and only what differs between the two is touched: weapons,
 * parts, classes, factions and objects change in place, found by name, and new definitions are
 * added. A setting, priority, tag or relation that the edit removed is cleared. If `previous` is
 * null, every definition and setting is put in, and nothing is cleared.
 *
 * No ship or object is added or removed. Ships keep their places, orders and ammunition, and their
 * shares of hull and shield. A simulator follows at its next step. A refusal changes nothing, since
 * the work is done on a copy of the world. */
VH_API vh_status vh_scenario_reload(const vh_scenario *scenario, vh_world *world,
                                    const vh_scenario *previous, vh_scenario_error *error,
                                    uint32_t error_size);

/* When the ship of this name arrives: 0 if it is there from the start, and negative if the scenario
 * has no such ship. A game on its own physics calls vh_ship_set_in_play() at that time. It is
 * VH_MAX_MAGNITUDE if the ship waits for a condition, which VH_EVENT_ARRIVAL_DUE then reports. */
VH_API double vh_scenario_arrival(const vh_scenario *scenario, const char *ship);

/* Makes a simulator, with the scenario's tick rate, arrivals, returns, script and end condition,
 * over a world that vh_scenario_populate() has filled. A negative `duration` is the scenario's own.
 * The caller destroys the simulator, and then the world. */
VH_API vh_status vh_scenario_create_sim(const vh_scenario *scenario, vh_world *world,
                                        double duration, struct vh_sim **sim,
                                        vh_scenario_error *error, uint32_t error_size);

/* What the top-level `pile` and `shipwright` say. Names last as long as the scenario. */
typedef struct vh_scenario_yard {
    uint32_t reach;        /* parts on offer at a time */
    uint32_t heaps;        /* kinds of part in the pile */
    const char *core;      /* the part from which to start; "" if none has that role */
    const char *playstyle; /* "" if it has none */
} vh_scenario_yard;

VH_API vh_status vh_scenario_describe_yard(const vh_scenario *scenario, vh_scenario_yard *yard,
                                           uint32_t size);

/* The name of one kind of part in the pile, and how many there are; null past the last. */
VH_API const char *vh_scenario_heap(const vh_scenario *scenario, uint32_t index, uint32_t *count);

/* The strategy of the top-level `shipwright`, with whatever it leaves open drawn from `seed`. */
VH_API vh_status vh_scenario_strategy(const vh_scenario *scenario, uint64_t seed,
                                      vh_strategy *strategy, uint32_t size);

/* Writes the JSON Schema (draft 7) of a scenario, terminated and cut to `capacity` bytes. Returns
 * its whole length, without the terminator; with a null `text` it only measures. Returns 0 if
 * memory ran out. */
VH_API uint32_t vh_scenario_schema(char *text, uint32_t capacity);

/* How many letters must be added, dropped, changed or swapped to make one word into the other: the
 * measure behind the reader's "did you mean". As in keys, case, underscores, hyphens and spaces do
 * not count; nor do letters after the 63rd. */
VH_API uint32_t vh_scenario_edit_distance(const char *one, const char *other);

/* The YAML that `include: [standard]` reads. It lasts for ever. */
VH_API const char *vh_scenario_standard_fleet(void);

/* The same for `include: [standard_parts]`. */
VH_API const char *vh_scenario_standard_parts(void);

#ifdef __cplusplus
}
#endif
#endif
