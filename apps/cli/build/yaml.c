/* Built ships as classes, with their parts and weapons: a file that any scenario can include. */
#include "build/formats.h"
#include "support/unicode.h"

#include "voidhelm/weapons.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

/* A class needs these, and a layout does not give them. They are multiplied by the length scale. */
enum { MAX_SPEED = 40, SENSOR_RANGE = 3000 };

static bool needs_no_quotes(const char *name)
{
    static const char *const reserved[] = {"null", "true", "false", "yes", "no",
                                           "on",   "off",  "y",     "n"};
    for (size_t i = 0; i < sizeof reserved / sizeof *reserved; i++)
        if (strcasecmp(name, reserved[i]) == 0)
            return false;
    for (const char *c = name; *c; c++)
        if (!isalnum((unsigned char)*c) && *c != '_' && *c != '-')
            return false;
    return isalpha((unsigned char)*name);
}

static void put_name(FILE *stream, const char *before, const char *name)
{
    if (needs_no_quotes(name)) {
        fprintf(stream, "%s%s", before, name);
        return;
    }
    fprintf(stream, "%s\"", before);
    while (*name) {
        character next = read_character(name);
        if (!next.is_valid)
            fprintf(stream, "\\x%02x", next.code);
        else if (next.width <= 0)
            fprintf(stream, "\\U%08x", next.code);
        else
            fprintf(stream, "%s%.*s", strchr("\"\\", *name) ? "\\" : "", next.length, name);
        name += next.length;
    }
    fputc('"', stream);
}

/* Uses the fewest digits that read back as the same number. */
static void put_number(FILE *stream, const char *before, double value)
{
    char text[32];
    for (int digits = 15; digits <= 17; digits++) {
        snprintf(text, sizeof text, "%.*g", digits, value);
        if (strtod(text, NULL) == value)
            break;
    }
    fprintf(stream, "%s%s", before, text);
}

static void put_unless(FILE *stream, const char *before, double value, double usual)
{
    if (value != usual)
        put_number(stream, before, value);
}

static void put_weapon(FILE *stream, vh_world *world, vh_id id)
{
    static const char *const kinds[] = {[VH_WEAPON_BEAM] = "beam",
                                        [VH_WEAPON_PROJECTILE] = "projectile",
                                        [VH_WEAPON_GUIDED] = "guided"};
    vh_weapon_def def, usual;
    vh_weapon_def_init(&usual, sizeof usual);
    vh_weapon_get(world, id, &def, sizeof def);
    put_name(stream, "  ", vh_world_name(world, id));
    fprintf(stream, ": {kind: %s", kinds[def.kind]);
    put_number(stream, ", damage: ", def.damage);
    put_number(stream, ", reload: ", def.reload);
    put_number(stream, ", range: ", def.range);
    put_unless(stream, ", speed: ", def.speed, 0);
    put_unless(stream, ", spread: ", def.spread, usual.spread);
    put_unless(stream, ", turn_rate: ", def.turn_rate, usual.turn_rate);
    put_unless(stream, ", ammo: ", def.ammo, usual.ammo);
    put_unless(stream, ", blast_radius: ", def.blast_radius, usual.blast_radius);
    fprintf(stream, "%s%s}\n", def.inherits_velocity ? "" : ", inherits_velocity: false",
            def.point_defence ? ", point_defence: true" : "");
}

static void put_weapons(FILE *stream, const build_job *job)
{
    const char *heading = "\nweapons:\n";
    for (const part_kind *kind = job->kinds; kind < job->kinds + job->kind_count; kind++) {
        const part_kind *first = job->kinds;
        while (first < kind && !(first->used && first->def.weapon == kind->def.weapon))
            first++;
        if (!kind->used || !kind->def.weapon || first < kind)
            continue;
        fputs(heading, stream);
        heading = "";
        put_weapon(stream, job->world, kind->def.weapon);
    }
}

static void put_part(FILE *stream, vh_world *world, const part_kind *kind)
{
    const vh_part_def *def = &kind->def;
    put_name(stream, "  ", kind->name);
    fprintf(stream, ": {role: %s", vh_role_name(def->role));
    if (def->along > 1 || def->across > 1)
        fprintf(stream, ", size: [%u, %u]", def->along, def->across);
    put_number(stream, ", mass: ", def->mass);
    put_number(stream, ", hull: ", def->hull);
    put_unless(stream, ", thrust: ", def->thrust, 0);
    put_unless(stream, ", torque: ", def->torque, 0);
    if (def->weapon) {
        put_name(stream, ", weapon: ", vh_world_name(world, def->weapon));
        put_number(stream, ", arc: ", def->arc);
        fputs(def->secondary ? ", secondary: true" : "", stream);
    }
    fputs("}\n", stream);
}

static void put_class(FILE *stream, const build_job *job, const design *ship)
{
    put_name(stream, "  ", build_job_ship_name(job, ship).text);
    fprintf(stream, ": # seed %" PRIu64, ship->seed);
    put_number(stream, "\n    max_speed: ", MAX_SPEED * job->scale.length_scale);
    put_number(stream, "\n    sensor_range: ", SENSOR_RANGE * job->scale.length_scale);
    fputs("\n    layout:\n", stream);
    for (uint32_t i = 0; i < ship->count; i++) {
        const vh_build_step *step = &ship->steps[i];
        put_name(stream, "      - {part: ", job->kinds[ship->kinds[i]].name);
        fprintf(stream, ", cell: [%d, %d], facing: %u}\n", step->x, step->y, step->facing);
    }
}

bool write_ships_as_yaml(FILE *stream, const build_job *job)
{
    put_number(stream, "# Made by `voidhelm build`, for a scenario to include.\ncell_size: ",
               job->scale.cell_size);
    fputc('\n', stream);
    put_weapons(stream, job);
    fputs("\nparts:\n", stream);
    for (uint32_t i = 0; i < job->kind_count; i++)
        if (job->kinds[i].used)
            put_part(stream, job->world, &job->kinds[i]);
    fputs("\nclasses:\n", stream);
    for (uint32_t i = 0; i < job->ship_count; i++)
        put_class(stream, job, &job->ships[i]);
    return true;
}
