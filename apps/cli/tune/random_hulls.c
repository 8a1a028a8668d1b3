/* Draws the hulls and guns of a random battle, and writes them as a scenario. */
#include "tune/random_hulls.h"

#include "support/bytes.h"

#include "voidhelm/maths.h"

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

typedef struct interval {
    double low, high;
} interval;

/* The intervals lie round the standard fighter's and frigate's figures. */
typedef struct hull_size {
    const char *name, *pursuit_class;
    interval count, radius, speed, turn_rate, range, reload;
    interval time_to_top_speed, time_to_kill; /* seconds; the latter under one enemy's fire */
} hull_size;

/* clang-format off */
static const hull_size
    small = {"small", "fighter", {1, 6}, {1.5, 4}, {40, 110}, {90, 260}, {80, 220}, {0.15, 0.6},
             {0.8, 2.5}, {6, 16}},
    capital = {"capital", "capital", {1, 4}, {8, 16}, {12, 32}, {6, 24}, {220, 450}, {1.5, 4},
               {3, 6}, {30, 70}};
/* clang-format on */

/* The second fleet's speed and range differ from the first's by up to this share, so that some
 * battles have a faster or a longer-armed side. */
static const double most_difference = 0.2;
static const double hull_per_radius_squared = 10; /* hit points; as in the standard fleet */
static const double beam_chance = 0.25, turret_chance = 0.2;
static const interval shield_share = {0, 0.5}, strafe_share = {0, 0.5}; /* of hull, and of thrust */
static const interval flight_time = {0.25, 1}; /* seconds: from too quick to dodge, to easy */
static const double regen_share = 0.2; /* of one enemy's fire, so that every battle can end */
enum { LONGEST_BATTLE = 300 };         /* seconds: several times the longest time to kill */

static double draw(uint64_t *stream, interval within)
{
    return within.low + (within.high - within.low) * vh_random(stream);
}

/* One side's class of ship, with its gun. */
typedef struct design {
    const hull_size *size;
    char name[16];
    bool is_red, is_naval, has_beam, has_turret;
    int count;
    double radius, hull, shield, speed, acceleration, strafe, turn_rate;
    double damage, reload, range, shot_speed;
} design;

/* Both sides are given the same `stream`, and so draw alike. */
static design draw_design(uint64_t stream, const hull_size *size, bool is_naval, bool is_red)
{
    const interval difference = {1 - most_difference, 1 + most_difference};
    design made = {.size = size, .is_red = is_red, .is_naval = is_naval};
    snprintf(made.name, sizeof made.name, "%s-%s", is_red ? "red" : "blue", size->name);
    double faster = draw(&stream, difference), longer = draw(&stream, difference);
    made.has_beam = vh_random(&stream) < beam_chance;
    made.has_turret = vh_random(&stream) < turret_chance;
    made.count = (int)draw(&stream, size->count);
    made.radius = draw(&stream, size->radius);
    made.hull = hull_per_radius_squared * made.radius * made.radius;
    made.shield = made.hull * draw(&stream, shield_share);
    made.speed = draw(&stream, size->speed) * (is_red ? faster : 1);
    made.acceleration = made.speed / draw(&stream, size->time_to_top_speed);
    made.strafe = is_naval ? 0 : made.acceleration * draw(&stream, strafe_share);
    made.turn_rate = draw(&stream, size->turn_rate);
    made.reload = draw(&stream, size->reload);
    made.damage = made.hull * made.reload / draw(&stream, size->time_to_kill);
    made.range = draw(&stream, size->range) * (is_red ? longer : 1);
    made.shot_speed = size->speed.high + made.range / draw(&stream, flight_time);
    return made;
}

static void write_weapon(bytes *out, const design *ship)
{
    bytes_print(out, "  %s: {damage: %.2f, reload: %.2f, range: %.0f, ", ship->name, ship->damage,
                ship->reload, ship->range);
    if (ship->has_beam)
        bytes_print(out, "kind: beam}\n");
    else
        bytes_print(out, "kind: projectile, spread: 1, speed: %.0f}\n", ship->shot_speed);
}

static void write_class(bytes *out, const design *ship)
{
    bytes_print(out,
                "  %s: {pursuit_class: %s, flight: %s, radius: %.1f, hull: %.0f, shield: %.0f, "
                "shield_regen: %.2f, max_speed: %.0f, acceleration: %.1f, strafe: %.1f, "
                "turn_rate: %.0f, sensor_range: 4000, hardpoints: [{weapon: %s, ",
                ship->name, ship->size->pursuit_class, ship->is_naval ? "naval" : "inertial",
                ship->radius, ship->hull, ship->shield, regen_share * ship->damage / ship->reload,
                ship->speed, ship->acceleration, ship->strafe, ship->turn_rate, ship->name);
    if (ship->has_turret)
        bytes_print(out, "arc: 360}]}\n");
    else if (ship->size == &capital && ship->is_naval)
        bytes_print(out, "facing: 90, arc: 100}, {weapon: %s, facing: 270, arc: 100}]}\n",
                    ship->name);
    else
        bytes_print(out, "arc: %d}]}\n", ship->size == &capital ? 90 : 24);
}

/* The fleets start out of range, with the capitals to one side of the small craft. */
static void write_ships(bytes *out, const design *ship)
{
    double spacing = 10 * ship->size->radius.high;
    bytes_print(out,
                "  - {name: %s, class: %s, faction: %s, count: %d, spacing: %.0f, "
                "position: [%.0f, %d], heading: %d}\n",
                ship->name, ship->name, ship->is_red ? "red" : "blue", ship->count, spacing,
                (ship->is_red ? 1 : -1) * (ship->size->range.high + spacing),
                ship->size == &capital ? 400 : 0, ship->is_red ? 180 : 0);
}

enum { SMALL_INERTIAL, SMALL_NAVAL, CAPITAL_NAVAL, CAPITAL_INERTIAL, MIXED, KINDS };
enum { MAX_DESIGNS = 4 };

static size_t draw_designs(design *designs, uint64_t seed, uint32_t number)
{
    uint32_t kind = number % KINDS;
    size_t count = 0;
    for (int is_red = 0; is_red <= 1; is_red++) {
        if (kind != CAPITAL_NAVAL && kind != CAPITAL_INERTIAL)
            designs[count++] = draw_design(vh_random_stream(seed, 2 * (uint64_t)number), &small,
                                           kind == SMALL_NAVAL, is_red);
        if (kind != SMALL_INERTIAL && kind != SMALL_NAVAL)
            designs[count++] = draw_design(vh_random_stream(seed, 2 * (uint64_t)number + 1),
                                           &capital, kind != CAPITAL_INERTIAL, is_red);
    }
    return count;
}

char *random_hulls_scenario(uint64_t seed, uint32_t number)
{
    static const struct {
        const char *key;
        void (*write)(bytes *out, const design *ship);
    } sections[] = {{"weapons", write_weapon}, {"classes", write_class}, {"ships", write_ships}};
    design designs[MAX_DESIGNS];
    size_t count = draw_designs(designs, seed, number);
    bytes text = {0}, *out = &text;
    bytes_print(out, "dimensions: %u\nduration: %d\nfactions: {blue: {enemies: [red]}, red: {}}\n",
                2 + number % 2, LONGEST_BATTLE);
    for (size_t i = 0; i < sizeof sections / sizeof *sections; i++) {
        bytes_print(out, "%s:\n", sections[i].key);
        for (size_t k = 0; k < count; k++)
            sections[i].write(out, &designs[k]);
    }
    if (text.failed)
        bytes_release(&text);
    return (char *)text.data;
}
