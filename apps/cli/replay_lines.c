/* What each line of a trace adds to a replay, and which lines go first when it must be thinned. */
#include "replay_parts.h"

#include "voidhelm/trace.h"

#include <string.h>

static const char *text_of(const json_t *entry, const char *key)
{
    const char *text = json_string_value(json_object_get(entry, key));
    return text ? text : "";
}

static bool is_among(const char *word, const char *const *list)
{
    while (*list && strcmp(word, *list) != 0)
        list++;
    return *list != NULL;
}

/* Takes over `value`, which may be null for want of memory. */
static bool put(replay *film, json_t *object, const char *key, json_t *value)
{
    return json_object_set_new(object, key, value) == 0 || replay_lacks_memory(film);
}

/* A list that is left out counts as empty. */
static bool read_list(replay *film, const json_t *line, const char *key, json_t **list)
{
    *list = json_object_get(line, key);
    return !*list || json_is_array(*list) || replay_refuse(film, "`%s` must be a list", key);
}

bool replay_check_defined(replay *film, const char *list, const json_t *entry, const char *key)
{
    if (!json_is_string(json_object_get(entry, key)))
        return replay_refuse(film, "an entry lacks a `%s` that names one of the `%s`", key, list);
    return json_object_get(json_object_get(film->definitions, list), text_of(entry, key)) ||
           replay_refuse(film, "'%s' is not among the `%s` of the header or of a `defined` event",
                         text_of(entry, key), list);
}

/* An object keeps the state in which it appeared; a later one is a change like any other. */
static bool date_object(replay *film, json_t *object, json_t *earlier)
{
    if (!replay_add_row(film, OBJECT_ROWS, object))
        return false;
    if (earlier)
        return put(film, film->changed, text_of(object, "name"), json_copy(object)) &&
               put(film, object, "first", json_incref(json_object_get(earlier, "first")));
    return put(film, object, "first",
               json_pack("{sfsOsO*sO*sO*}", "time", film->time, "position",
                         json_object_get(object, "position"), "velocity",
                         json_object_get(object, "velocity"), "hull",
                         json_object_get(object, "hull"), "cargo",
                         json_object_get(object, "cargo")));
}

/* The page shows what it was until then, and so keeps that definition. */
static bool mark_wrecked(replay *film, json_t *object)
{
    return !object || json_object_get(object, "wrecked_at") ||
           put(film, object, "wrecked_at", json_real(film->time));
}

static bool is_wreck(const json_t *object)
{
    return strcmp(text_of(object, "kind"), "wreck") == 0;
}

static bool define(replay *film, const char *list, json_t *entry)
{
    if (!json_is_string(json_object_get(entry, "name")))
        return replay_refuse(film, "an entry of `%s` has no `name`", list);
    const char *name = text_of(entry, "name");
    json_t *known = json_object_get(film->definitions, list);
    json_t *earlier = json_object_get(known, name);
    if (strcmp(list, "ships") == 0 && !replay_check_defined(film, "classes", entry, "class"))
        return false;
    if (strcmp(list, "classes") == 0 && !replay_check_layout(film, entry))
        return false;
    if (strcmp(list, "objects") == 0 && !date_object(film, entry, earlier))
        return false;
    if (earlier && strcmp(list, "objects") == 0 && is_wreck(entry) && !is_wreck(earlier))
        return mark_wrecked(film, earlier);
    if (!earlier)
        film->fixed_size += json_dumpb(entry, NULL, 0, JSON_COMPACT);
    return put(film, known, name, json_incref(entry));
}

static bool take_definitions(replay *film, const json_t *line)
{
    static const char *const lists[] = {"factions", "weapons", "parts", "classes",
                                        "ships",    "objects", NULL};
    for (const char *const *key = lists; *key; key++) {
        json_t *list;
        if (!read_list(film, line, *key, &list) ||
            (!json_object_get(film->definitions, *key) &&
             !put(film, film->definitions, *key, json_object())))
            return false;
        for (size_t i = 0; i < json_array_size(list); i++)
            if (!define(film, *key, json_array_get(list, i)))
                return false;
    }
    return true;
}

static bool take_header(replay *film, json_t *line)
{
    double format = json_number_value(json_object_get(line, "format"));
    if (format != VH_TRACE_FORMAT)
        return replay_refuse(film, "the header's `format` must be %d, which this version reads",
                             VH_TRACE_FORMAT);
    const json_t *scale = json_object_get(line, "length_scale");
    film->length_scale = scale ? json_number_value(scale) : 1;
    if (!(film->length_scale >= 1e-15 && film->length_scale <= 1e15))
        return replay_refuse(film, "`length_scale` must be a number from 1e-15 to 1e15");
    film->header = json_pack(
        "{sssssssOsfsf}", "name", text_of(line, "name"), "seed", text_of(line, "seed"), "version",
        text_of(line, "version"), "flat",
        json_boolean(json_number_value(json_object_get(line, "dimensions")) == 2), "length_scale",
        film->length_scale, "cell_size", json_number_value(json_object_get(line, "cell_size")));
    return film->header ? take_definitions(film, line) : replay_lacks_memory(film);
}

static bool add_shape(replay *film, const json_t *shape)
{
    if (json_array_size(shape) < 5 || !json_is_string(json_array_get(shape, 0)))
        return replay_refuse(film, "a shape must be a list of its kind, layer, ship, position, "
                                   "and end, radius or text");
    const char *kind = json_string_value(json_array_get(shape, 0));
    const char *last = strcmp(kind, "line") == 0     ? "end"
                       : strcmp(kind, "circle") == 0 ? "radius"
                       : strcmp(kind, "label") == 0  ? "text"
                                                     : "unknown";
    json_t *entry = json_pack("{sssOsOsOsO}", "kind", kind, "layer", json_array_get(shape, 1),
                              "ship", json_array_get(shape, 2), "position",
                              json_array_get(shape, 3), last, json_array_get(shape, 4));
    bool added = entry ? replay_add_row(film, SHAPE_ROWS, entry) : replay_lacks_memory(film);
    json_decref(entry);
    return added;
}

/* A frame of the trace has only what changed since the last, which thinning may drop. So a frame
 * of the replay repeats every object that has ever changed; repeats compress to next to nothing. */
static bool add_objects(replay *film, const json_t *changes)
{
    for (size_t i = 0; i < json_array_size(changes); i++) {
        json_t *change = json_array_get(changes, i);
        if (!replay_check_defined(film, "objects", change, "name") ||
            !put(film, film->changed, text_of(change, "name"), json_incref(change)))
            return false;
    }
    for (void *at = json_object_iter(film->changed); at;
         at = json_object_iter_next(film->changed, at))
        if (!replay_add_row(film, OBJECT_ROWS, json_object_iter_value(at)))
            return false;
    return true;
}

static bool take_frame(replay *film, const json_t *line)
{
    json_t *ships, *objects, *shots, *shapes;
    bool good = read_list(film, line, "ships", &ships) && read_list(film, line, "shots", &shots) &&
                read_list(film, line, "objects", &objects) &&
                read_list(film, line, "shapes", &shapes) && add_objects(film, objects);
    if (!good)
        return false;
    for (size_t i = 0; good && i < json_array_size(ships); i++)
        good = replay_check_defined(film, "ships", json_array_get(ships, i), "name") &&
               replay_add_row(film, SHIP_ROWS, json_array_get(ships, i)) &&
               replay_take_layout(film, json_array_get(ships, i));
    film->lacks_events = false;
    for (size_t i = 0; good && i < json_array_size(shots); i++)
        good = replay_add_row(film, SHOT_ROWS, json_array_get(shots, i));
    for (size_t i = 0; good && i < json_array_size(shapes); i++)
        good = add_shape(film, json_array_get(shapes, i));
    json_t *counts =
        json_pack("{sfsisisisi}", "time", film->time, "ships", (int)json_array_size(ships),
                  "objects", (int)json_object_size(film->changed), "shots",
                  (int)json_array_size(shots), "shapes", (int)json_array_size(shapes));
    good = good && (counts ? replay_add_row(film, FRAME_ROWS, counts) : replay_lacks_memory(film));
    json_decref(counts);
    reel *frames = &film->reels[FRAME_REEL];
    if (good)
        reel_add(frames, reel_rank(frames->offered), &film->record);
    return good;
}

/* The events of one shot stay or go together. Keys are scrambled, or guns that take turns would
 * lose all of their shots or none. */
static unsigned rank_of_fire(const reel *fire, const json_t *event)
{
    uint64_t key = (uint64_t)json_number_value(json_object_get(event, "shot"));
    uint64_t mixed = (key ? key : fire->offered + 1) * 0x9E3779B97F4A7C15U;
    return reel_rank(mixed >> 32 | (uint64_t)1 << 32);
}

static void file_event(replay *film, unsigned place, const json_t *event)
{
    static const char *const fleeting_topics[] = {"fire", "course", NULL};
    reel *events = &film->reels[place];
    unsigned rank = reel_rank(events->offered);
    if (place == FIRE_REEL)
        rank = rank_of_fire(events, event);
    else if (place == DECISION_REEL)
        rank = is_among(text_of(event, "topic"), fleeting_topics) ? 0 : rank + 1;
    reel_add(events, rank, &film->record);
}

static bool take_event(replay *film, const json_t *line)
{
    static const char *const fire[] = {"fired", "shot_ended", "blast", "hit", NULL};
    static const char *const decisions[] = {"decided",    "lock_changed", "rolled",
                                            "requested",  "gave_way",     "cargo",
                                            "part_added", "part_lost",    NULL};
    static const char *const refits[] = {"part_added", "part_lost", NULL};
    static const char *const departures[] = {"destroyed", "gated", "removed", NULL};
    static const char *const others[] = {"collided",    "rammed",      "arrived", "order_started",
                                         "order_ended", "events_lost", "docked",  "undocked",
                                         "message",     "blacklisted", "",        NULL};
    const char *kind = text_of(line, "event"), *ship = text_of(line, "ship");
    if (strcmp(kind, "defined") == 0)
        return take_definitions(film, line);
    if (is_among(kind, refits) && !replay_take_part_event(film, line))
        return false;
    film->lacks_events |= strcmp(kind, "events_lost") == 0;
    unsigned place = is_among(kind, fire)        ? FIRE_REEL
                     : is_among(kind, decisions) ? DECISION_REEL
                                                 : MILESTONE_REEL;
    bool departs = is_among(kind, departures);
    if (!replay_add_row(film, EVENT_ROWS, line)) {
        /* An event from a later version may give a member another meaning, and is then skipped. */
        bool known = place != MILESTONE_REEL || departs || is_among(kind, others);
        if (!known && film->status == EXIT_BAD_INPUT)
            film->status = EXIT_DONE;
        return film->status == EXIT_DONE;
    }
    file_event(film, place, line);
    if (!departs)
        return true;
    if (json_is_true(json_object_get(line, "wrecked")))
        return mark_wrecked(film,
                            json_object_get(json_object_get(film->definitions, "objects"), ship));
    json_object_del(film->changed, ship);
    return put(film, film->gone, ship, json_real(film->time));
}

static bool take_result(replay *film, const json_t *line)
{
    if (!film->reels[FRAME_REEL].offered)
        return replay_refuse(film, "the trace has no frame, so there is nothing to show");
    film->result = json_pack("{sfsssO?}", "time", film->time, "outcome", text_of(line, "outcome"),
                             "winner", json_object_get(line, "winner"));
    return film->result || replay_lacks_memory(film);
}

static bool read_time(replay *film, const json_t *line)
{
    const json_t *time = json_object_get(line, "time");
    if (!json_is_number(time))
        return replay_refuse(film, "`time` must be a number");
    if (json_number_value(time) < film->time)
        return replay_refuse(film, "time runs backward, from %.15g to %.15g", film->time,
                             json_number_value(time));
    film->time = json_number_value(time);
    return true;
}

bool replay_take_line(replay *film, json_t *line)
{
    const char *type = text_of(line, "type");
    bool is_header = strcmp(type, "header") == 0;
    film->record.length = 0;
    if (!film->header)
        return is_header ? take_header(film, line)
                         : replay_refuse(film, "a trace starts with a line whose `type` is header");
    if (film->result)
        return replay_refuse(film, "the trace goes on after its result");
    if (is_header || !*type)
        return replay_refuse(film, is_header ? "the trace has a second header"
                                             : "the line has no `type`");
    if (strcmp(type, "frame") == 0)
        return read_time(film, line) && take_frame(film, line);
    if (strcmp(type, "event") == 0)
        return read_time(film, line) && take_event(film, line);
    return strcmp(type, "result") != 0 || (read_time(film, line) && take_result(film, line));
}
