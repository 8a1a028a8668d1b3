#include "fixture.h"

#include <stdlib.h>
#include <string.h>

recording tape;

static vh_id add_weapon(const char *name, uint32_t kind, int32_t ammo)
{
    vh_id id;
    vh_weapon_def def;
    vh_weapon_def_init(&def, sizeof def);
    def.name = name, def.kind = kind, def.ammo = ammo;
    def.damage = 4, def.range = 150, def.speed = 300;
    cr_assert_eq(vh_weapon_add(tape.world, &def, sizeof def, &id), VH_OK);
    return id;
}

void make_world(const vh_world_def *def)
{
    cr_assert_eq(vh_world_create(def, sizeof *def, &tape.world), VH_OK);
    vh_faction_add(tape.world, "blue", &tape.blue);
    vh_faction_add(tape.world, "red", &tape.red);
    vh_faction_set_relation(tape.world, tape.blue, tape.red, VH_ENEMY);
    tape.laser = add_weapon("laser", VH_WEAPON_BEAM, VH_UNLIMITED_AMMO);
    tape.cannon = add_weapon("cannon", VH_WEAPON_PROJECTILE, VH_UNLIMITED_AMMO);
    tape.torpedo = add_weapon("torpedo", VH_WEAPON_GUIDED, 6);

    vh_hardpoint_def mounts[2] = {{.weapon = tape.laser, .position = {1, 2, 3}, .arc = 30},
                                  {.weapon = tape.torpedo, .facing = 90, .arc = 360}};
    vh_class_def frigate;
    vh_class_def_init(&frigate, sizeof frigate);
    frigate.name = "frigate", frigate.radius = 4, frigate.length = 20, frigate.shield = 25;
    frigate.max_speed = 30, frigate.acceleration = 20, frigate.turn_rate = 90;
    frigate.sensor_range = 900;
    frigate.hardpoints = mounts, frigate.hardpoint_count = 2;
    frigate.hardpoint_size = sizeof *mounts;
    cr_assert_eq(vh_class_add(tape.world, &frigate, sizeof frigate, &tape.frigate), VH_OK);
}

vh_id add_ship(const char *name, vh_id faction, vh_vec3 position)
{
    vh_id id;
    vh_ship_def def;
    vh_ship_def_init(&def, sizeof def);
    def.name = name, def.ship_class = tape.frigate, def.faction = faction, def.position = position;
    cr_assert_eq(vh_ship_add(tape.world, &def, sizeof def, &id), VH_OK, "%s",
                 vh_world_error(tape.world));
    return id;
}

vh_id add_rock(const char *name, vh_vec3 position)
{
    vh_id id;
    vh_object_def def;
    vh_object_def_init(&def, sizeof def);
    def.name = name, def.position = position, def.radius = 35;
    cr_assert_eq(vh_object_add(tape.world, &def, sizeof def, &id), VH_OK);
    return id;
}

static vh_status keep(void *context, const void *bytes, uint64_t length)
{
    recording *into = context;
    if (into->room && into->length + length > into->room)
        return VH_ERROR_IO;
    char *text = realloc(into->text, into->length + length + 1);
    cr_assert_not_null(text);
    memcpy(text + into->length, bytes, length);
    into->length += length;
    text[into->length] = '\0';
    into->text = text;
    return VH_OK;
}

vh_status try_to_start(double frame_rate)
{
    vh_trace_def def = {.frame_rate = frame_rate,
                        .write = keep,
                        .context = &tape,
                        .name = "Test",
                        .layers = tape.layers};
    return vh_trace_create(tape.world, &def, sizeof def, &tape.trace);
}

void start(void)
{
    cr_assert_eq(try_to_start(10), VH_OK);
}

void tear_down(void)
{
    vh_trace_destroy(tape.trace);
    vh_world_destroy(tape.world);
    json_decref(tape.lines);
    free(tape.text);
    tape = (recording){0};
}

void write_frame(double time)
{
    cr_assert_eq(vh_trace_write_frame(tape.trace, time, NULL, 0, 0), VH_OK);
}

void write_event(vh_trace_event event)
{
    cr_assert_eq(vh_trace_write_event(tape.trace, &event, sizeof event), VH_OK);
}

/* Parses the lines that are new since the last call. */
static void read_lines(void)
{
    cr_assert_eq(vh_trace_flush(tape.trace), VH_OK);
    tape.lines = tape.lines ? tape.lines : json_array();
    size_t number = 0;
    for (const char *line = tape.text, *end; *line; line = end + 1) {
        end = strchr(line, '\n');
        cr_assert_not_null(end, "the last line has no end");
        if (number++ < json_array_size(tape.lines))
            continue;
        json_error_t error;
        json_t *parsed = json_loadb(line, (size_t)(end - line),
                                    JSON_REJECT_DUPLICATES | JSON_DECODE_INT_AS_REAL, &error);
        cr_assert_not_null(parsed, "%s in %.300s", error.text, line);
        json_array_append_new(tape.lines, parsed);
    }
}

static bool is_named(json_t *line, const char *name)
{
    json_t *event = at(line, "event");
    return strcmp(json_string_value(event ? event : at(line, "type")), name) == 0;
}

json_t *last(const char *name)
{
    read_lines();
    for (size_t i = json_array_size(tape.lines); i-- > 0;)
        if (is_named(json_array_get(tape.lines, i), name))
            return json_array_get(tape.lines, i);
    return NULL;
}

size_t count_of(const char *name)
{
    size_t count = 0;
    read_lines();
    for (size_t i = 0; i < json_array_size(tape.lines); i++)
        count += is_named(json_array_get(tape.lines, i), name);
    return count;
}

json_t *at(json_t *root, const char *path)
{
    size_t length = strcspn(path, ".");
    json_t *next = json_is_array(root) ? json_array_get(root, strtoul(path, NULL, 10))
                                       : json_object_getn(root, path, length);
    return path[length] ? at(next, path + length + 1) : next;
}

static bool matches(json_t *actual, json_t *wanted)
{
    bool same = actual && json_typeof(actual) == json_typeof(wanted) &&
                json_array_size(actual) == json_array_size(wanted);
    if (!json_is_array(wanted) && !json_is_object(wanted))
        return json_equal(actual, wanted);
    for (size_t i = 0; same && i < json_array_size(wanted); i++)
        same = matches(json_array_get(actual, i), json_array_get(wanted, i));
    for (void *it = json_object_iter(wanted); same && it; it = json_object_iter_next(wanted, it))
        same =
            matches(json_object_get(actual, json_object_iter_key(it)), json_object_iter_value(it));
    return same;
}

void expect(json_t *actual, const char *expected)
{
    char *text = strdup(expected);
    for (char *quote = strchr(text, '\''); quote; quote = strchr(quote, '\''))
        *quote = '"';
    json_t *wanted = json_loads(text, JSON_DECODE_ANY | JSON_DECODE_INT_AS_REAL, NULL);
    char *shown = json_dumps(actual, JSON_ENCODE_ANY | JSON_REAL_PRECISION(15));
    cr_assert_not_null(wanted, "not JSON: %s", text);
    cr_expect(matches(actual, wanted), "expected %s\n but got %s", text, shown ? shown : "nothing");
    json_decref(wanted);
    free(shown);
    free(text);
}
