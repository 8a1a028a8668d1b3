/* Changes to the layouts of built ships. Each builds on the last, so none is ever thinned away. */
#include "replay_parts.h"

/* Takes over `refit`, which may be null for want of memory. */
static bool keep(replay *film, json_t *refit)
{
    if (json_array_append_new(film->refits, refit) != 0)
        return replay_lacks_memory(film);
    film->fixed_size += json_dumpb(refit, NULL, 0, JSON_COMPACT);
    return true;
}

static bool check_placement(replay *film, const json_t *placement)
{
    const json_t *cell = json_object_get(placement, "cell");
    if (!replay_check_defined(film, "parts", placement, "part"))
        return false;
    if (json_array_size(cell) != 2 || !json_is_number(json_array_get(cell, 0)) ||
        !json_is_number(json_array_get(cell, 1)))
        return replay_refuse(film, "`cell` of a part must be a list of two numbers");
    return true;
}

bool replay_check_layout(replay *film, const json_t *entry)
{
    const json_t *layout = json_object_get(entry, "layout");
    if (layout && !json_is_null(layout) && !json_is_array(layout))
        return replay_refuse(film, "`layout` must be a list");
    for (size_t i = 0; i < json_array_size(layout); i++)
        if (!check_placement(film, json_array_get(layout, i)))
            return false;
    return true;
}

bool replay_take_part_event(replay *film, const json_t *event)
{
    if (!replay_check_defined(film, "ships", event, "ship") || !check_placement(film, event))
        return false;
    json_t *ship = json_object_get(event, "ship");
    if (json_object_set_new(film->refitted, json_string_value(ship), json_true()) != 0)
        return replay_lacks_memory(film);
    return keep(film,
                json_pack("{sfsOsOsOsOsO*sO*}", "time", film->time, "ship", ship, "event",
                          json_object_get(event, "event"), "part", json_object_get(event, "part"),
                          "cell", json_object_get(event, "cell"), "facing",
                          json_object_get(event, "facing"), "scrap",
                          json_object_get(event, "scrap")));
}

bool replay_take_layout(replay *film, const json_t *ship)
{
    json_t *name = json_object_get(ship, "name"), *layout = json_object_get(ship, "layout");
    bool was_told = json_object_del(film->refitted, json_string_value(name)) == 0;
    if (!replay_check_layout(film, ship))
        return false;
    /* Events say the same in far less room, and at the very tick. */
    if (!json_is_array(layout) || (was_told && !film->lacks_events))
        return true;
    return keep(film, json_pack("{sfsOsO}", "time", film->time, "ship", name, "layout", layout));
}
