/* Changes to the layouts of built ships. Each builds on the last, so none is ever thinned away. */
#include "replay/refits.h"

static bool check_placement(replay *state, const json_t *placement)
{
    const json_t *cell = json_object_get(placement, "cell");
    if (!replay_check_defined(state, "parts", placement, "part"))
        return false;
    if (json_array_size(cell) != 2 || !json_is_number(json_array_get(cell, 0)) ||
        !json_is_number(json_array_get(cell, 1)))
        return replay_refuse(state, "`cell` of a part must be a list of two numbers");
    return true;
}

bool replay_check_layout(replay *state, const json_t *entry)
{
    const json_t *layout = json_object_get(entry, "layout");
    if (layout && !json_is_null(layout) && !json_is_array(layout))
        return replay_refuse(state, "`layout` must be a list");
    for (size_t i = 0; i < json_array_size(layout); i++)
        if (!check_placement(state, json_array_get(layout, i)))
            return false;
    return true;
}

bool replay_take_part_event(replay *state, const json_t *event)
{
    if (!replay_check_defined(state, "ships", event, "ship") || !check_placement(state, event))
        return false;
    json_t *ship = json_object_get(event, "ship");
    if (json_object_set_new(state->refitted, json_string_value(ship), json_true()) != 0)
        return replay_lacks_memory(state);
    return replay_keep(
        state,
        json_pack("{sssfsOsOsOsOsO*sO*}", "type", "event", "time", state->time, "ship", ship,
                  "event", json_object_get(event, "event"), "part", json_object_get(event, "part"),
                  "cell", json_object_get(event, "cell"), "facing",
                  json_object_get(event, "facing"), "scrap", json_object_get(event, "scrap")));
}

bool replay_take_layout(replay *state, const json_t *ship)
{
    json_t *name = json_object_get(ship, "name"), *layout = json_object_get(ship, "layout");
    bool had_event = json_object_del(state->refitted, json_string_value(name)) == 0;
    if (!replay_check_layout(state, ship))
        return false;
    /* Prefer the part events, which are far smaller than a layout and give the exact tick. */
    if (!json_is_array(layout) || (had_event && !state->lacks_events))
        return true;
    return replay_keep(state, json_pack("{sssfs[{sOsO}]}", "type", "frame", "time", state->time,
                                        "ships", "name", name, "layout", layout));
}
