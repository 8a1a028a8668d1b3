/* What each line of a trace adds to a replay, and which lines go first when it must be thinned. */
#include "replay/lines.h"

#include "replay/refits.h"
#include "replay/rows.h"

#include "voidhelm/trace.h"

#include <string.h>

static bool is_among(const char *word, const char *const *list)
{
    while (*list && strcmp(word, *list) != 0)
        list++;
    return *list != NULL;
}

/* Takes over `value`, which may be null for want of memory. */
static bool put(replay *state, json_t *object, const char *key, json_t *value)
{
    return json_object_set_new(object, key, value) == 0 || replay_lacks_memory(state);
}

/* A list that is left out counts as empty. */
static bool read_list(replay *state, const json_t *line, const char *key, json_t **list)
{
    *list = json_object_get(line, key);
    return !*list || json_is_array(*list) || replay_refuse(state, "`%s` must be a list", key);
}

/* A frame may change the gravity, the arena or the objectives, which hold from then on. */
static bool keep_conditions(replay *state, const json_t *frame)
{
    json_t *gravity = json_object_get(frame, "gravity"), *bounds = json_object_get(frame, "bounds");
    json_t *objectives = json_object_get(frame, "objectives");
    return !(gravity || bounds || objectives) ||
           replay_keep(state,
                       json_pack("{sssfsO*sO*sO*}", "type", "frame", "time", state->time, "gravity",
                                 gravity, "bounds", bounds, "objectives", objectives));
}

static bool define(replay *state, const char *list, const json_t *entry)
{
    if (!json_is_string(json_object_get(entry, "name")))
        return replay_refuse(state, "an entry of `%s` has no `name`", list);
    const char *name = text_at(entry, "name");
    if (strcmp(list, "ships") == 0 && !replay_check_defined(state, "classes", entry, "class"))
        return false;
    if (strcmp(list, "classes") == 0 && !replay_check_layout(state, entry))
        return false;
    if (strcmp(list, "objects") == 0) {
        /* The row is made only to check the state, which takes the place of any earlier one. */
        if (!replay_add_row(state, OBJECT_ROWS, entry))
            return false;
        json_object_del(state->changed, name);
    }
    return put(state, json_object_get(state->definitions, list), name, json_true());
}

static bool take_definitions(replay *state, json_t *line)
{
    static const char *const lists[] = {"factions", "weapons", "parts", "classes",
                                        "ships",    "objects", NULL};
    for (const char *const *key = lists; *key; key++) {
        json_t *list;
        if (!read_list(state, line, *key, &list) ||
            (!json_object_get(state->definitions, *key) &&
             !put(state, state->definitions, *key, json_object())))
            return false;
        for (size_t i = 0; i < json_array_size(list); i++)
            if (!define(state, *key, json_array_get(list, i)))
                return false;
    }
    return replay_keep(state, json_incref(line));
}

static bool take_header(replay *state, json_t *line)
{
    double format = json_number_value(json_object_get(line, "format"));
    if (format != VH_TRACE_FORMAT)
        return replay_refuse(state, "the header's `format` must be %d, which this version reads",
                             VH_TRACE_FORMAT);
    const json_t *scale = json_object_get(line, "length_scale");
    state->length_scale = scale ? json_number_value(scale) : 1;
    if (!(state->length_scale >= 1e-15 && state->length_scale <= 1e15))
        return replay_refuse(state, "`length_scale` must be a number from 1e-15 to 1e15");
    state->has_header = true;
    return take_definitions(state, line);
}

static bool add_shape(replay *state, const json_t *shape)
{
    if (json_array_size(shape) < 5 || !json_is_string(json_array_get(shape, 0)))
        return replay_refuse(state, "a shape must be a list of its kind, layer, ship, position, "
                                    "and end, radius or text");
    const char *kind = json_string_value(json_array_get(shape, 0));
    const char *last = strcmp(kind, "line") == 0     ? "end"
                       : strcmp(kind, "circle") == 0 ? "radius"
                       : strcmp(kind, "label") == 0  ? "text"
                                                     : "unknown";
    json_t *entry = json_pack("{sssOsOsOsO}", "kind", kind, "layer", json_array_get(shape, 1),
                              "ship", json_array_get(shape, 2), "position",
                              json_array_get(shape, 3), last, json_array_get(shape, 4));
    bool added = entry ? replay_add_row(state, SHAPE_ROWS, entry) : replay_lacks_memory(state);
    json_decref(entry);
    return added;
}

/* A frame of the trace has only what changed since the last, which thinning may drop. So a frame
 * of the replay repeats every object that has ever changed; repeats compress to next to nothing. */
static bool add_objects(replay *state, const json_t *changes)
{
    for (size_t i = 0; i < json_array_size(changes); i++) {
        json_t *change = json_array_get(changes, i);
        if (!replay_check_defined(state, "objects", change, "name") ||
            !put(state, state->changed, text_at(change, "name"), json_incref(change)))
            return false;
    }
    for (void *at = json_object_iter(state->changed); at;
         at = json_object_iter_next(state->changed, at))
        if (!replay_add_row(state, OBJECT_ROWS, json_object_iter_value(at)))
            return false;
    return true;
}

static bool add_rows(replay *state, unsigned table, const json_t *entries)
{
    for (size_t i = 0; i < json_array_size(entries); i++)
        if (!replay_add_row(state, table, json_array_get(entries, i)))
            return false;
    return true;
}

static bool take_frame(replay *state, const json_t *line)
{
    json_t *ships, *objects, *shots, *shapes, *squads, *tasks;
    bool good =
        read_list(state, line, "ships", &ships) && read_list(state, line, "shots", &shots) &&
        read_list(state, line, "objects", &objects) && read_list(state, line, "shapes", &shapes) &&
        read_list(state, line, "squads", &squads) && read_list(state, line, "tasks", &tasks) &&
        add_objects(state, objects) && keep_conditions(state, line);
    if (!good)
        return false;
    for (size_t i = 0; good && i < json_array_size(ships); i++)
        good = replay_check_defined(state, "ships", json_array_get(ships, i), "name") &&
               replay_add_row(state, SHIP_ROWS, json_array_get(ships, i)) &&
               replay_take_layout(state, json_array_get(ships, i));
    state->lacks_events = false;
    good = good && add_rows(state, SHOT_ROWS, shots) && add_rows(state, SQUAD_ROWS, squads) &&
           add_rows(state, TASK_ROWS, tasks);
    for (size_t i = 0; good && i < json_array_size(shapes); i++)
        good = add_shape(state, json_array_get(shapes, i));
    json_t *counts =
        json_pack("{sfsisisisisisi}", "time", state->time, "ships", (int)json_array_size(ships),
                  "objects", (int)json_object_size(state->changed), "shots",
                  (int)json_array_size(shots), "shapes", (int)json_array_size(shapes), "squads",
                  (int)json_array_size(squads), "tasks", (int)json_array_size(tasks));
    good =
        good && (counts ? replay_add_row(state, FRAME_ROWS, counts) : replay_lacks_memory(state));
    json_decref(counts);
    thinned_log *frames = &state->logs[FRAME_LOG];
    if (good)
        thinned_log_add(frames, thinned_log_rank(frames->offered), &state->record);
    return good;
}

/* The events of one shot stay or go together. The key is hashed, because otherwise guns that fire
 * in turn would lose all of their shots or none. */
static unsigned rank_of_fire(const thinned_log *fire, const json_t *event)
{
    uint64_t key = (uint64_t)json_number_value(json_object_get(event, "shot"));
    uint64_t mixed = (key ? key : fire->offered + 1) * 0x9E3779B97F4A7C15U;
    return thinned_log_rank(mixed >> 32 | (uint64_t)1 << 32);
}

static void log_event(replay *state, unsigned place, const json_t *event)
{
    static const char *const frequent_topics[] = {"fire", "course", NULL};
    thinned_log *events = &state->logs[place];
    unsigned rank = thinned_log_rank(events->offered);
    if (place == FIRE_LOG)
        rank = rank_of_fire(events, event);
    else if (place == DECISION_LOG)
        rank = is_among(text_at(event, "topic"), frequent_topics) ? 0 : rank + 1;
    thinned_log_add(events, rank, &state->record);
}

static bool take_event(replay *state, json_t *line)
{
    static const char *const fire[] = {"fired", "shot_ended", "blast", "hit", NULL};
    static const char *const decisions[] = {"decided",    "lock_changed", "rolled",     "requested",
                                            "gave_way",   "cargo",        "part_added", "part_lost",
                                            "overheated", "planned",      NULL};
    static const char *const refits[] = {"part_added", "part_lost", NULL};
    static const char *const departures[] = {"destroyed", "gated", "removed", NULL};
    static const char *const others[] = {"collided",    "rammed",      "arrived",  "order_started",
                                         "order_ended", "events_lost", "docked",   "undocked",
                                         "message",     "blacklisted", "disabled", "boarded",
                                         "said",        "objective",   "",         NULL};
    const char *kind = text_at(line, "event"), *ship = text_at(line, "ship");
    if (strcmp(kind, "defined") == 0)
        return take_definitions(state, line);
    if (is_among(kind, refits) && !replay_take_part_event(state, line))
        return false;
    state->lacks_events |= strcmp(kind, "events_lost") == 0;
    unsigned place = is_among(kind, fire)        ? FIRE_LOG
                     : is_among(kind, decisions) ? DECISION_LOG
                                                 : MILESTONE_LOG;
    bool departs = is_among(kind, departures);
    if (!replay_add_row(state, EVENT_ROWS, line)) {
        /* An event from a later version may give a member another meaning, and is then skipped. */
        bool known = place != MILESTONE_LOG || departs || is_among(kind, others);
        if (!known && state->status == EXIT_BAD_INPUT)
            state->status = EXIT_DONE;
        return state->status == EXIT_DONE;
    }
    log_event(state, place, line);
    if (!departs)
        return true;
    bool wrecked = json_is_true(json_object_get(line, "wrecked"));
    if (!wrecked)
        json_object_del(state->changed, ship);
    return replay_keep(state, json_pack("{sssfsssssb}", "type", "event", "time", state->time,
                                        "event", kind, "ship", ship, "wrecked", wrecked));
}

static bool take_result(replay *state, json_t *line)
{
    if (!state->logs[FRAME_LOG].offered)
        return replay_refuse(state, "the trace has no frame, so there is nothing to show");
    state->has_result = true;
    return replay_keep(state, json_incref(line));
}

static bool read_time(replay *state, const json_t *line)
{
    const json_t *time = json_object_get(line, "time");
    if (!json_is_number(time))
        return replay_refuse(state, "`time` must be a number");
    if (json_number_value(time) < state->time)
        return replay_refuse(state, "time runs backward, from %.15g to %.15g", state->time,
                             json_number_value(time));
    state->time = json_number_value(time);
    return true;
}

bool replay_take_line(replay *state, json_t *line)
{
    const char *type = text_at(line, "type");
    bool is_header = strcmp(type, "header") == 0;
    state->record.length = 0;
    if (!state->has_header)
        return is_header
                   ? take_header(state, line)
                   : replay_refuse(state, "a trace starts with a line whose `type` is header");
    if (state->has_result)
        return replay_refuse(state, "the trace goes on after its result");
    if (is_header || !*type)
        return replay_refuse(state, is_header ? "the trace has a second header"
                                              : "the line has no `type`");
    if (strcmp(type, "frame") == 0)
        return read_time(state, line) && take_frame(state, line);
    if (strcmp(type, "event") == 0)
        return read_time(state, line) && take_event(state, line);
    return strcmp(type, "result") != 0 || (read_time(state, line) && take_result(state, line));
}
