/* What the reader's tests share. */
#ifndef VOIDHELM_TESTS_SCENARIO_LOADING_H
#define VOIDHELM_TESTS_SCENARIO_LOADING_H

#include "voidhelm/scenario.h"
#include "voidhelm/sim.h"
#include "voidhelm/voidhelm.h"

#include <criterion/criterion.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define COUNT_OF(array) (sizeof(array) / sizeof *(array))

/* Two fighters, in 19 lines. */
extern const char clean[];

/* Four lines that define the class `dart` and the enemies `blue` and `red`. */
#define PREAMBLE                                                                                   \
    "weapons: {gun: {kind: beam, damage: 5, reload: 1, range: 100}}\n"                             \
    "classes: {dart: {radius: 2, hull: 60, shield: 9, max_speed: 60, acceleration: 60,\n"          \
    "                 turn_rate: 220, sensor_range: 900, hardpoints: [{weapon: gun}]}}\n"          \
    "factions: {blue: {enemies: [red]}, red: {}}\n"

/* Text that grows. */
typedef struct text {
    char *bytes;
    size_t length, capacity;
} text;

void append(text *to, const char *format, ...) __attribute__((format(printf, 2, 3)));

/* A copy, for the caller to free, with every `old` replaced. There must be one. */
char *replaced(const char *original, const char *old, const char *with);

/* The document is named "test.yaml". Each of these fails the test if the reader disagrees. */
vh_scenario *load_bytes(const void *bytes, size_t length);
vh_scenario *load(const char *yaml);
vh_scenario_error refusal_of_bytes(const void *bytes, size_t length, vh_status status);
void expect_mistake(const char *yaml, uint32_t line, uint32_t column, const char *words);

typedef struct battle {
    vh_world *world;
    vh_sim *sim;
} battle;

/* Takes the scenario and destroys it, which a battle must survive. */
battle begin(vh_scenario *scenario);
battle begin_with_seed(vh_scenario *scenario, uint64_t seed);
void play(battle b, double until);
void end(battle b);

/* The hash of the scenario's first seconds. Destroys the scenario. */
uint64_t fingerprint(vh_scenario *scenario);

vh_id named(battle b, uint32_t kind, const char *name);
vh_ship_def ship_named(battle b, const char *name);
vh_class_def class_named(battle b, const char *name);
vh_weapon_def weapon_named(battle b, const char *name);
double setting_of(battle b, vh_id scope, const char *name);
void expect_vector(vh_vec3 v, double x, double y, double z);

#endif
