/* Lists the members of a trace that reach the page and their precision, and encodes them as rows.
 */
#include "replay/rows.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { REQUIRED = true, OPTIONAL = false };

static const replay_column frame_columns[] = {
    {{"time"}, COLUMN_NUMBER, 1, 1e6, GUESS_ROW_BEFORE, REQUIRED},
    {{"ships"}, COLUMN_WHOLE, 1, 1, GUESS_ROW_BEFORE, REQUIRED},
    {{"objects"}, COLUMN_WHOLE, 1, 1, GUESS_ROW_BEFORE, REQUIRED},
    {{"shots"}, COLUMN_WHOLE, 1, 1, GUESS_ROW_BEFORE, REQUIRED},
    {{"shapes"}, COLUMN_WHOLE, 1, 1, GUESS_ROW_BEFORE, REQUIRED},
    {{"squads"}, COLUMN_WHOLE, 1, 1, GUESS_ROW_BEFORE, REQUIRED},
    {{"tasks"}, COLUMN_WHOLE, 1, 1, GUESS_ROW_BEFORE, REQUIRED},
};

static const replay_column ship_columns[] = {
    {{"name"}, COLUMN_NAME, 1, 1, GUESS_ROW_BEFORE, REQUIRED},
    {{"position"}, COLUMN_LENGTH, VECTOR, 32, GUESS_TREND, REQUIRED},
    {{"velocity"}, COLUMN_LENGTH, VECTOR, 8, GUESS_TREND, REQUIRED},
    {{"forward"}, COLUMN_NUMBER, VECTOR, 512, GUESS_TREND, REQUIRED},
    {{"up"}, COLUMN_NUMBER, VECTOR, 256, GUESS_SAME_KEY, REQUIRED},
    {{"goal"}, COLUMN_LENGTH, VECTOR, 4, GUESS_SAME_KEY, OPTIONAL},
    {{"hull"}, COLUMN_NUMBER, 1, 1000, GUESS_SAME_KEY, REQUIRED},
    {{"shield"}, COLUMN_NUMBER, 1, 1000, GUESS_SAME_KEY, OPTIONAL},
    {{"throttle"}, COLUMN_NUMBER, 1, 10, GUESS_SAME_KEY, OPTIONAL},
    {{"order"}, COLUMN_NAME, 1, 1, GUESS_SAME_KEY, OPTIONAL},
    {{"activity"}, COLUMN_NAME, 1, 1, GUESS_SAME_KEY, OPTIONAL},
    {{"target"}, COLUMN_NAME, 1, 1, GUESS_SAME_KEY, OPTIONAL},
    {{"ammo"}, COLUMN_LIST, 1, 1, GUESS_NOTHING, OPTIONAL},
    {{"docked"}, COLUMN_NAME, 1, 1, GUESS_SAME_KEY, OPTIONAL},
    {{"cargo"}, COLUMN_NUMBER, 1, 1000, GUESS_SAME_KEY, OPTIONAL},
    {{"queue"}, COLUMN_JSON, 1, 1, GUESS_SAME_KEY, OPTIONAL},
    {{"more_orders"}, COLUMN_WHOLE, 1, 1, GUESS_SAME_KEY, OPTIONAL},
    {{"repeats"}, COLUMN_JSON, 1, 1, GUESS_SAME_KEY, OPTIONAL},
    {{"engines"}, COLUMN_LIST, 1, 1, GUESS_NOTHING, OPTIONAL},
    {{"energy"}, COLUMN_NUMBER, 1, 100, GUESS_SAME_KEY, OPTIONAL},
    {{"heat"}, COLUMN_NUMBER, 1, 100, GUESS_SAME_KEY, OPTIONAL},
    {{"boost"}, COLUMN_NUMBER, 1, 100, GUESS_SAME_KEY, OPTIONAL},
    {{"shield_sides"}, COLUMN_LIST, 1, 1, GUESS_NOTHING, OPTIONAL},
    {{"loaded"}, COLUMN_LIST, 1, 1, GUESS_NOTHING, OPTIONAL},
    {{"overheated"}, COLUMN_JSON, 1, 1, GUESS_SAME_KEY, OPTIONAL},
    {{"boosting"}, COLUMN_JSON, 1, 1, GUESS_SAME_KEY, OPTIONAL},
    {{"squad"}, COLUMN_NAME, 1, 1, GUESS_SAME_KEY, OPTIONAL},
};

static const replay_column object_columns[] = {
    {{"name"}, COLUMN_NAME, 1, 1, GUESS_ROW_BEFORE, REQUIRED},
    {{"position"}, COLUMN_LENGTH, VECTOR, 32, GUESS_TREND, REQUIRED},
    {{"velocity"}, COLUMN_LENGTH, VECTOR, 32, GUESS_SAME_KEY, OPTIONAL},
    {{"hull"}, COLUMN_NUMBER, 1, 1000, GUESS_SAME_KEY, OPTIONAL},
    {{"cargo"}, COLUMN_NUMBER, 1, 1000, GUESS_SAME_KEY, OPTIONAL},
    {{"forward"}, COLUMN_NUMBER, VECTOR, 1e5, GUESS_SAME_KEY, OPTIONAL},
    {{"up"}, COLUMN_NUMBER, VECTOR, 1e5, GUESS_SAME_KEY, OPTIONAL},
};

static const replay_column shot_columns[] = {
    {{"shot"}, COLUMN_WHOLE, 1, 1, GUESS_ROW_BEFORE, REQUIRED},
    {{"ship"}, COLUMN_NAME, 1, 1, GUESS_SAME_KEY, OPTIONAL},
    {{"faction"}, COLUMN_NAME, 1, 1, GUESS_SAME_KEY, OPTIONAL},
    {{"weapon"}, COLUMN_NAME, 1, 1, GUESS_SAME_KEY, OPTIONAL},
    {{"target"}, COLUMN_NAME, 1, 1, GUESS_SAME_KEY, OPTIONAL},
    {{"position"}, COLUMN_LENGTH, VECTOR, 16, GUESS_TREND, REQUIRED},
    {{"velocity"}, COLUMN_LENGTH, VECTOR, 4, GUESS_SAME_KEY, REQUIRED},
};

static const replay_column shape_columns[] = {
    {{"ship"}, COLUMN_NAME, 1, 1, GUESS_ROW_BEFORE, OPTIONAL},
    {{"kind"}, COLUMN_NAME, 1, 1, GUESS_NOTHING, REQUIRED},
    {{"layer"}, COLUMN_NAME, 1, 1, GUESS_NOTHING, REQUIRED},
    {{"position"}, COLUMN_LENGTH, VECTOR, 4, GUESS_SAME_KEY, REQUIRED},
    {{"end"}, COLUMN_LENGTH, VECTOR, 4, GUESS_SAME_KEY, OPTIONAL},
    {{"radius"}, COLUMN_LENGTH, 1, 4, GUESS_SAME_KEY, OPTIONAL},
    {{"text"}, COLUMN_TEXT, 1, 1, GUESS_NOTHING, OPTIONAL},
};

static const replay_column squad_columns[] = {
    {{"name"}, COLUMN_NAME, 1, 1, GUESS_ROW_BEFORE, REQUIRED},
    {{"faction"}, COLUMN_NAME, 1, 1, GUESS_SAME_KEY, OPTIONAL},
    {{"formation"}, COLUMN_NAME, 1, 1, GUESS_SAME_KEY, OPTIONAL},
    {{"order"}, COLUMN_NAME, 1, 1, GUESS_SAME_KEY, OPTIONAL},
    {{"fighting"}, COLUMN_JSON, 1, 1, GUESS_SAME_KEY, OPTIONAL},
    {{"foe"}, COLUMN_NAME, 1, 1, GUESS_SAME_KEY, OPTIONAL},
    {{"queue"}, COLUMN_JSON, 1, 1, GUESS_SAME_KEY, OPTIONAL},
    {{"more_orders"}, COLUMN_WHOLE, 1, 1, GUESS_SAME_KEY, OPTIONAL},
    {{"repeats"}, COLUMN_JSON, 1, 1, GUESS_SAME_KEY, OPTIONAL},
};

static const replay_column task_columns[] = {
    {{"squad"}, COLUMN_NAME, 1, 1, GUESS_ROW_BEFORE, REQUIRED},
    {{"task"}, COLUMN_NAME, 1, 1, GUESS_SAME_KEY, REQUIRED},
    {{"role"}, COLUMN_NAME, 1, 1, GUESS_SAME_KEY, OPTIONAL},
    {{"target"}, COLUMN_NAME, 1, 1, GUESS_SAME_KEY, OPTIONAL},
    {{"position"}, COLUMN_LENGTH, VECTOR, 1, GUESS_SAME_KEY, OPTIONAL},
};

static const replay_column event_columns[] = {
    {{"ship"}, COLUMN_NAME, 1, 1, GUESS_NOTHING, OPTIONAL},
    {{"time"}, COLUMN_NUMBER, 1, 1e6, GUESS_ROW_BEFORE, REQUIRED},
    {{"event"}, COLUMN_NAME, 1, 1, GUESS_NOTHING, REQUIRED},
    {{"target", "by", "with", "subject", "to"}, COLUMN_NAME, 1, 1, GUESS_SAME_KEY, OPTIONAL},
    {{"weapon"}, COLUMN_NAME, 1, 1, GUESS_NOTHING, OPTIONAL},
    {{"shot"}, COLUMN_WHOLE, 1, 1, GUESS_ROW_BEFORE, OPTIONAL},
    {{"damage", "radius", "speed", "count", "amount"},
     COLUMN_NUMBER,
     1,
     1000,
     GUESS_NOTHING,
     OPTIONAL},
    {{"hardpoint"}, COLUMN_WHOLE, 1, 1, GUESS_NOTHING, OPTIONAL},
    {{"position"}, COLUMN_LENGTH, VECTOR, 8, GUESS_SAME_KEY, OPTIONAL},
    {{"velocity"}, COLUMN_LENGTH, VECTOR, 4, GUESS_SAME_KEY, OPTIONAL},
    {{"end"}, COLUMN_LENGTH, VECTOR, 8, GUESS_SAME_KEY, OPTIONAL},
    {{"how", "side", "order", "request", "topic", "message"},
     COLUMN_NAME,
     1,
     1,
     GUESS_NOTHING,
     OPTIONAL},
    {{"part"}, COLUMN_NAME, 1, 1, GUESS_NOTHING, OPTIONAL},
    {{"outcome", "state"}, COLUMN_NAME, 1, 1, GUESS_NOTHING, OPTIONAL},
    {{"reason"}, COLUMN_NAME, 1, 1, GUESS_NOTHING, OPTIONAL},
    {{"text", "name"}, COLUMN_TEXT, 1, 1, GUESS_NOTHING, OPTIONAL},
    {{"squad"}, COLUMN_NAME, 1, 1, GUESS_NOTHING, OPTIONAL},
    {{"faction"}, COLUMN_NAME, 1, 1, GUESS_NOTHING, OPTIONAL},
};

#define COLUMNS(list) (list), sizeof(list) / sizeof *(list)

const replay_table replay_tables[TABLE_COUNT] = {
    [FRAME_ROWS] = {"frames", "a frame", COLUMNS(frame_columns)},
    [SHIP_ROWS] = {"ships", "a ship", COLUMNS(ship_columns)},
    [OBJECT_ROWS] = {"objects", "an object", COLUMNS(object_columns)},
    [SHOT_ROWS] = {"shots", "a shot", COLUMNS(shot_columns)},
    [SHAPE_ROWS] = {"shapes", "a shape", COLUMNS(shape_columns)},
    [SQUAD_ROWS] = {"squads", "a squad", COLUMNS(squad_columns)},
    [TASK_ROWS] = {"tasks", "a task", COLUMNS(task_columns)},
    [EVENT_ROWS] = {"events", "an event", COLUMNS(event_columns)},
};

double replay_steps(const replay *state, const replay_column *column)
{
    return column->type == COLUMN_LENGTH ? column->steps / state->length_scale : column->steps;
}

/* Null if the entry has no value for the column. `key` gets the name that was found. */
static const json_t *find_value(const json_t *entry, const replay_column *column, const char **key)
{
    *key = column->keys[0];
    for (size_t i = 0; i < MAX_ALIASES && column->keys[i]; i++) {
        const json_t *value = json_object_get(entry, column->keys[i]);
        if (value && !json_is_null(value)) {
            *key = column->keys[i];
            return value;
        }
    }
    return NULL;
}

static bool is_list_of_numbers(const json_t *list, bool or_nulls)
{
    for (size_t i = 0; i < json_array_size(list); i++) {
        const json_t *item = json_array_get(list, i);
        if (!json_is_number(item) && !(or_nulls && json_is_null(item)))
            return false;
    }
    return json_is_array(list);
}

/* What the value should have been, or null if it is that. */
static const char *expected_type(const replay_column *column, const json_t *value)
{
    double number = json_number_value(value);
    if (column->width == VECTOR)
        return json_array_size(value) == VECTOR && is_list_of_numbers(value, false)
                   ? NULL
                   : "a list of three numbers";
    switch (column->type) {
    case COLUMN_NAME:
    case COLUMN_TEXT:
        return json_is_string(value) ? NULL : "a string";
    case COLUMN_JSON:
        return NULL;
    case COLUMN_LIST:
        return is_list_of_numbers(value, true) ? NULL : "a list of numbers and nulls";
    case COLUMN_WHOLE:
        return json_is_number(value) && number >= 0 && number <= 0x1p53 && number == floor(number)
                   ? NULL
                   : "a whole number from 0 to 2^53";
    default:
        return json_is_number(value) ? NULL : "a number";
    }
}

static void add_name(replay *state, const char *name)
{
    const json_t *known = json_object_get(state->names, name);
    json_int_t number =
        known ? json_integer_value(known) : (json_int_t)json_object_size(state->names);
    if (!known) {
        state->fixed_size += strlen(name) + sizeof number;
        state->record.failed |= json_object_set_new(state->names, name, json_integer(number)) != 0;
    }
    bytes_add_number(&state->record, number);
}

static void add_text(bytes *record, const char *text)
{
    bytes_add_number(record, (int64_t)strlen(text));
    bytes_add(record, text, strlen(text));
}

static void add_list(bytes *record, const json_t *list)
{
    char *text = json_dumps(list, JSON_COMPACT);
    if (text)
        add_text(record, text);
    record->failed |= !text;
    free(text);
}

static void add_json(replay *state, const json_t *value)
{
    char *text = json_dumps(value, JSON_COMPACT | JSON_ENCODE_ANY);
    if (text)
        add_name(state, text);
    state->record.failed |= !text;
    free(text);
}

/* Clamps the number, so that the page's doubles can add and subtract it exactly. */
static void add_rounded(bytes *record, const json_t *number, double steps)
{
    double scaled = fmax(-0x1p50, fmin(0x1p50, json_number_value(number) * steps));
    bytes_add_number(record, llround(scaled));
}

static void add_value(replay *state, const replay_column *column, const json_t *value)
{
    if (column->width == VECTOR)
        for (size_t i = 0; i < VECTOR; i++)
            add_rounded(&state->record, json_array_get(value, i), replay_steps(state, column));
    else if (column->type == COLUMN_NAME)
        add_name(state, json_string_value(value));
    else if (column->type == COLUMN_TEXT)
        add_text(&state->record, json_string_value(value));
    else if (column->type == COLUMN_LIST)
        add_list(&state->record, value);
    else if (column->type == COLUMN_JSON)
        add_json(state, value);
    else if (column->type == COLUMN_WHOLE)
        bytes_add_number(&state->record, (int64_t)json_number_value(value));
    else
        add_rounded(&state->record, value, replay_steps(state, column));
}

bool replay_add_row(replay *state, unsigned table, const json_t *entry)
{
    const replay_table *spec = &replay_tables[table];
    const json_t *values[MAX_COLUMNS] = {0};
    int64_t present = 0;
    for (size_t i = 0; i < spec->column_count; i++) {
        const char *key;
        values[i] = find_value(entry, &spec->columns[i], &key);
        if (!values[i] && !spec->columns[i].required)
            continue;
        const char *expected = expected_type(&spec->columns[i], values[i]);
        if (expected)
            return replay_refuse(state, "`%s` of %s must be %s", key, spec->entry, expected);
        present |= (int64_t)1 << i;
    }
    bytes_add_number(&state->record, table);
    bytes_add_number(&state->record, present);
    for (size_t i = 0; i < spec->column_count; i++)
        if (values[i])
            add_value(state, &spec->columns[i], values[i]);
    return !state->record.failed || replay_lacks_memory(state);
}
