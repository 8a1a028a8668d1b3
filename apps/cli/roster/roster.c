/* Finds a scenario's priced classes, and measures them. */
#include "roster/roster.h"

#include "support/json.h"

#include "voidhelm/voidhelm.h"

#include <math.h>
#include <stdlib.h>

static exit_status add_class(roster *all, vh_world *world, vh_id id)
{
    if (all->count == MAX_ROSTER) {
        complain("a roster may have %d classes, and '%s' prices more; choose some with --class",
                 MAX_ROSTER, all->request.file);
        return EXIT_BAD_INPUT;
    }
    snprintf(all->classes[all->count++].name, VH_MAX_NAME + 1, "%s", vh_world_name(world, id));
    return EXIT_DONE;
}

static bool is_priced(vh_world *world, vh_id id)
{
    vh_class_def def = {0};
    vh_class_get(world, id, &def, sizeof def);
    return def.cost > 0;
}

static exit_status add_priced_classes(roster *all, vh_world *world)
{
    uint32_t count = 0;
    vh_world_list(world, VH_ID_CLASS, NULL, 0, &count);
    vh_id *ids = calloc((size_t)count + 1, sizeof *ids);
    if (!ids)
        return out_of_memory();
    vh_world_list(world, VH_ID_CLASS, ids, count, &count);
    exit_status status = EXIT_DONE;
    for (uint32_t i = 0; status == EXIT_DONE && i < count; i++)
        if (is_priced(world, ids[i]))
            status = add_class(all, world, ids[i]);
    free(ids);
    return status;
}

static exit_status add_named_class(roster *all, vh_world *world, const char *name)
{
    vh_id id = vh_world_find(world, VH_ID_CLASS, name);
    bool is_repeated = false;
    for (uint32_t i = 0; i < all->count; i++)
        is_repeated |= vh_world_find(world, VH_ID_CLASS, all->classes[i].name) == id;
    if (!id)
        complain("--class: '%s' has no class '%s'", all->request.file, name);
    else if (!is_priced(world, id))
        complain("--class: '%s' has no `cost`", name);
    else if (is_repeated)
        complain("--class names '%s' twice", name);
    else
        return add_class(all, world, id);
    return EXIT_BAD_INPUT;
}

static exit_status choose_classes(roster *all, const flag_value *wanted)
{
    vh_world *world = NULL;
    exit_status status = create_populated_world(all->survey.base, &world);
    if (status == EXIT_DONE && !wanted->given)
        status = add_priced_classes(all, world);
    for (size_t i = 0; status == EXIT_DONE && i < wanted->count; i++)
        status = add_named_class(all, world, wanted->items[i]);
    vh_world_destroy(world);
    if (status != EXIT_DONE || all->count >= 2)
        return status;
    if (wanted->given)
        complain("a roster needs two classes or more, so repeat --class");
    else
        complain("a roster needs two classes or more with a `cost`, such as `cost: 10`, and '%s' "
                 "has %s",
                 all->request.file, all->count ? "only one" : "none");
    return EXIT_BAD_INPUT;
}

static void measure_class(roster_class *entry, vh_world *world)
{
    vh_id id = vh_world_find(world, VH_ID_CLASS, entry->name);
    vh_class_def def = {0};
    vh_class_get(world, id, &def, sizeof def);
    entry->cost = def.cost;
    entry->size = 2 * def.radius + def.length;
    entry->sensor_range = def.sensor_range;
    entry->moves = def.max_speed > 0;
    for (uint32_t i = 0; i < def.hardpoint_count; i++) {
        vh_hardpoint_def mount;
        vh_weapon_def weapon;
        vh_class_get_hardpoint(world, id, i, &mount, sizeof mount);
        vh_weapon_get(world, mount.weapon, &weapon, sizeof weapon);
        entry->range = fmax(entry->range, weapon.damage > 0 ? weapon.range : 0);
    }
    if (entry->range == 0 && !def.drone)
        entry->role = ROLE_UNARMED;
    else if (def.pursuit_class == VH_PURSUIT_UTILITY)
        entry->role = ROLE_PASSIVE;
}

exit_status add_ships_variant(study *work, const roster *all, const study_request *request,
                              json_t *ships, double jitter)
{
    /* JSON is YAML too, whatever the names hold. */
    char *text = json_dumps(ships, JSON_REAL_PRECISION(6));
    json_t *values = object_with(json_copy(all->edits), "ships", json_string(text));
    free(text);
    json_decref(ships);
    return add_variant(work, request, values, jitter);
}

static json_t *one_ship_of_each(const roster *all)
{
    json_t *ships = json_array();
    for (uint32_t i = 0; i < all->count; i++)
        ships = array_with(ships, json_pack("{so ss ss s[ii]}", "name", json_sprintf("ship %u", i),
                                            "class", all->classes[i].name, "faction", "blue",
                                            "position", 0, 0));
    return ships;
}

/* A scale that the file leaves out comes from the ships in play. It is fixed at that of the whole
 * roster, or a class would have other settings and ranges against each opponent. */
static exit_status survey_classes(roster *all)
{
    vh_world *world = NULL;
    exit_status status =
        add_ships_variant(&all->survey, all, &all->request, one_ship_of_each(all), 0);
    if (status == EXIT_DONE)
        status = create_populated_world(all->survey.variants[0].scenario, &world);
    if (status == EXIT_DONE) {
        vh_world_def space;
        vh_world_get(world, &space, sizeof space);
        all->dimensions = space.dimensions;
        for (uint32_t i = 0; i < all->count; i++)
            measure_class(&all->classes[i], world);
        all->edits =
            object_with(all->edits, "length_scale", json_sprintf("%.15g", space.length_scale));
        all->edits = object_with(all->edits, "cell_size", json_sprintf("%.15g", space.cell_size));
    }
    vh_world_destroy(world);
    return status;
}

exit_status roster_read(roster *all, const flag_value *wanted)
{
    all->edits = json_pack("{ss ss ss ss ss ss}", "factions", "{blue: {enemies: [red]}, red: {}}",
                           "objects", "null", "script", "null", "objectives", "null", "bounds",
                           "null", "until", "victory");
    exit_status status = open_study(&all->survey, &all->request, 1);
    if (status == EXIT_DONE)
        status = choose_classes(all, wanted);
    return status == EXIT_DONE ? survey_classes(all) : status;
}

void roster_release(roster *all)
{
    study_release(&all->survey);
    json_decref(all->edits);
}
