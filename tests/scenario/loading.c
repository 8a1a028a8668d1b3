#include "loading.h"

#include <stdarg.h>

const char clean[] =
    "duration: 30\n"
    "weapons:\n"
    "  cannon: {kind: projectile, damage: 5, reload: 0.25, range: 120, speed: 400}\n"
    "classes:\n"
    "  dart:\n"
    "    pursuit_class: fighter\n"
    "    radius: 2\n"
    "    hull: 60\n"
    "    max_speed: 60\n"
    "    acceleration: 60\n"
    "    turn_rate: 220\n"
    "    sensor_range: 900\n"
    "    hardpoints: [{weapon: cannon}]\n"
    "factions:\n"
    "  blue: {enemies: [red]}\n"
    "  red: {}\n"
    "ships:\n"
    "  - {name: a, class: dart, faction: blue, position: [0, 0]}\n"
    "  - {name: b, class: dart, faction: red, position: [100, 40]}\n";

void append(text *to, const char *format, ...)
{
    for (;;) {
        size_t room = to->capacity - to->length;
        va_list arguments;
        va_start(arguments, format);
        size_t needed =
            (size_t)vsnprintf(room ? to->bytes + to->length : NULL, room, format, arguments);
        va_end(arguments);
        if (needed < room) {
            to->length += needed;
            return;
        }
        to->capacity = 2 * (to->length + needed + 1);
        char *larger = realloc(to->bytes, to->capacity);
        if (!larger)
            abort();
        to->bytes = larger;
    }
}

char *replaced(const char *original, const char *old, const char *with)
{
    text result = {0};
    cr_assert(strstr(original, old), "there is no `%s` to replace", old);
    for (const char *at; (at = strstr(original, old)); original = at + strlen(old))
        append(&result, "%.*s%s", (int)(at - original), original, with);
    append(&result, "%s", original);
    return result.bytes;
}

vh_scenario *load_bytes(const void *bytes, size_t length)
{
    vh_scenario_source source = {.name = "test.yaml", .bytes = bytes, .length = length};
    vh_scenario *scenario = NULL;
    vh_scenario_error error;
    vh_status status = vh_scenario_load(&source, sizeof source, &scenario, &error, sizeof error);
    cr_assert_eq(status, VH_OK, "%s", error.message);
    return scenario;
}

vh_scenario *load(const char *yaml)
{
    return load_bytes(yaml, strlen(yaml));
}

vh_scenario_error refusal_of_bytes(const void *bytes, size_t length, vh_status status)
{
    vh_scenario_source source = {.name = "test.yaml", .bytes = bytes, .length = length};
    vh_scenario *scenario = NULL;
    vh_scenario_error error;
    vh_status got = vh_scenario_load(&source, sizeof source, &scenario, &error, sizeof error);
    cr_assert_eq(got, status, "status %d (%s) for:\n%.700s", got, error.message,
                 (const char *)bytes);
    cr_assert_null(scenario);
    return error;
}

void expect_mistake(const char *yaml, uint32_t line, uint32_t column, const char *words)
{
    vh_scenario_error error = refusal_of_bytes(yaml, strlen(yaml), VH_ERROR_FORMAT);
    text message = {0};
    append(&message, "test.yaml:%u:%u: %s", line, column, error.cause);
    cr_expect_str_eq(error.message, message.bytes, "%s: expected at %u:%u", error.message, line,
                     column);
    cr_expect(strstr(error.cause, words), "\"%s\" lacks \"%s\"", error.message, words);
    free(message.bytes);
}

battle begin(vh_scenario *scenario)
{
    vh_scenario_info info;
    vh_scenario_describe(scenario, &info, sizeof info);
    return begin_with_seed(scenario, info.seed);
}

battle begin_with_seed(vh_scenario *scenario, uint64_t seed)
{
    battle b = {0};
    vh_scenario_error error;
    vh_world_def def;
    vh_world_def_init(&def, sizeof def);
    cr_assert_eq(vh_scenario_world_def(scenario, &def, sizeof def), VH_OK);
    def.seed = seed;
    cr_assert_eq(vh_world_create(&def, sizeof def, &b.world), VH_OK);
    vh_status status = vh_scenario_populate(scenario, b.world, &error, sizeof error);
    if (status == VH_OK)
        status = vh_scenario_create_sim(scenario, b.world, -1, &b.sim, &error, sizeof error);
    cr_assert_eq(status, VH_OK, "%s", error.message);
    vh_scenario_destroy(scenario);
    return b;
}

void play(battle b, double until)
{
    vh_status status = VH_OK;
    while (status == VH_OK && vh_sim_time(b.sim) < until && vh_sim_outcome(b.sim) == VH_SIM_RUNNING)
        status = vh_sim_step(b.sim);
    cr_assert_eq(status, VH_OK, "%s", vh_sim_error(b.sim));
}

void end(battle b)
{
    vh_sim_destroy(b.sim);
    vh_world_destroy(b.world);
}

uint64_t fingerprint(vh_scenario *scenario)
{
    battle b = begin(scenario);
    play(b, 3);
    uint64_t hash = vh_sim_hash(b.sim);
    end(b);
    return hash;
}

vh_id named(battle b, uint32_t kind, const char *name)
{
    vh_id id = vh_world_find(b.world, kind, name);
    cr_assert(id, "the world has no `%s`", name);
    return id;
}

vh_ship_def ship_named(battle b, const char *name)
{
    vh_ship_def def;
    cr_assert_eq(vh_ship_get(b.world, named(b, VH_ID_SHIP, name), &def, sizeof def), VH_OK);
    return def;
}

vh_class_def class_named(battle b, const char *name)
{
    vh_class_def def;
    cr_assert_eq(vh_class_get(b.world, named(b, VH_ID_CLASS, name), &def, sizeof def), VH_OK);
    return def;
}

vh_weapon_def weapon_named(battle b, const char *name)
{
    vh_weapon_def def;
    cr_assert_eq(vh_weapon_get(b.world, named(b, VH_ID_WEAPON, name), &def, sizeof def), VH_OK);
    return def;
}

double setting_of(battle b, vh_id scope, const char *name)
{
    double value = 0;
    cr_assert_eq(vh_setting_get(b.world, scope, name, &value), VH_OK);
    return value;
}

void expect_vector(vh_vec3 v, double x, double y, double z)
{
    cr_expect(v.x == x && v.y == y && v.z == z, "(%g, %g, %g) is not (%g, %g, %g)", v.x, v.y, v.z,
              x, y, z);
}
