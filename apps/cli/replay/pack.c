/* Turns the logs' rows into columns of small differences, which compress far better.
 *
 * The result is one zlib stream: the length of a JSON text, that text, and then the byte streams of
 * each table that it describes. A table's first stream has each row's mask of present columns. Each
 * column then has a stream, or three for a vector, which skips the rows that lack it. */
#include "replay/pack.h"

#include "replay/rows.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <zlib.h>

/* Keys share this many predictors. Two keys in one slot only compress less well. */
enum { KEY_SLOTS = 4096 };

typedef struct predictor {
    int64_t value, change;
} predictor;

typedef struct byte_stream {
    bytes coded;
    predictor predictors[KEY_SLOTS];
} byte_stream;

typedef struct packed_table {
    json_int_t rows;
    bytes masks;
    byte_stream streams[MAX_COLUMNS][VECTOR];
} packed_table;

static void code_number(byte_stream *into, column_guess guess, size_t slot, int64_t value)
{
    predictor *earlier = &into->predictors[guess == GUESS_ROW_BEFORE ? 0 : slot];
    bytes_add_number(&into->coded, value - earlier->value - earlier->change);
    if (guess == GUESS_TREND)
        earlier->change = value - earlier->value;
    if (guess != GUESS_NOTHING)
        earlier->value = value;
}

static void code_row(packed_table *tables, const unsigned char **at)
{
    int64_t number = bytes_take_number(at), present = bytes_take_number(at);
    const replay_table *spec = &replay_tables[number];
    packed_table *table = &tables[number];
    size_t slot = 0;
    table->rows++;
    bytes_add_number(&table->masks, present);
    for (size_t c = 0; c < spec->column_count; c++) {
        const replay_column *column = &spec->columns[c];
        for (size_t i = 0; (present >> c & 1) && i < column->width; i++) {
            int64_t value = bytes_take_number(at);
            code_number(&table->streams[c][i], column->guess, slot, value);
            if (c == 0)
                slot = (size_t)(value % KEY_SLOTS);
            if (column->type == COLUMN_TEXT || column->type == COLUMN_LIST) {
                bytes_add(&table->streams[c][i].coded, *at, (size_t)value);
                *at += value;
            }
        }
    }
}

static void code_log(packed_table *tables, const thinned_log *log)
{
    const unsigned char *at, *end;
    for (size_t next = 0; thinned_log_next(log, &next, &at, &end);)
        while (at < end)
            code_row(tables, &at);
}

/* Appends the length of `coded` and then its bytes to `body`, and releases it. */
static void move_stream(bytes *body, bytes *coded)
{
    bytes_add_number(body, (int64_t)coded->length);
    bytes_add(body, coded->data, coded->length);
    body->failed |= coded->failed;
    bytes_release(coded);
}

static json_t *describe_table(const replay *state, const replay_table *spec, json_int_t rows)
{
    static const char *const guesses[] = {"nothing", "row_before", "same_key", "trend"};
    static const char *const types[] = {
        [COLUMN_NAME] = "name",     [COLUMN_WHOLE] = "number", [COLUMN_NUMBER] = "number",
        [COLUMN_LENGTH] = "number", [COLUMN_TEXT] = "text",    [COLUMN_LIST] = "list",
        [COLUMN_JSON] = "json"};
    json_t *columns = json_array();
    for (size_t c = 0; c < spec->column_count; c++) {
        const replay_column *column = &spec->columns[c];
        columns = array_with(columns, json_pack("{sssssisfss}", "name", column->keys[0], "type",
                                                types[column->type], "width", (int)column->width,
                                                "steps", replay_steps(state, column), "guess",
                                                guesses[column->guess]));
    }
    return json_pack("{sssIso}", "name", spec->name, "rows", rows, "columns", columns);
}

/* A list keeps its order, whereas a JavaScript object reorders keys that look like numbers. */
static json_t *list_names(json_t *by_name)
{
    json_t *list = json_array();
    for (void *at = json_object_iter(by_name); at; at = json_object_iter_next(by_name, at))
        list = array_with(list, json_string(json_object_iter_key(at)));
    return list;
}

static void add_description(bytes *body, const replay *state, const char *thinning,
                            const packed_table *tables)
{
    json_t *specs = json_array();
    for (size_t t = 0; t < TABLE_COUNT; t++)
        specs = array_with(specs, describe_table(state, &replay_tables[t], tables[t].rows));
    json_t *all = json_pack("{ss so si so}", "thinning", thinning, "names",
                            list_names(state->names), "slots", KEY_SLOTS, "tables", specs);
    char *text = json_dumps(all, JSON_COMPACT | JSON_REAL_PRECISION(15));
    bytes description = {.failed = !text};
    bytes_add(&description, text, text ? strlen(text) : 0);
    move_stream(body, &description);
    free(text);
    json_decref(all);
}

static bool deflate_into(bytes *packed, const bytes *body)
{
    /* zlib counts in longs, which have 32 bits on Windows. */
    if (body->length > LONG_MAX)
        return false;
    uLongf length = compressBound((uLong)body->length);
    packed->length = 0;
    unsigned char *room = bytes_room(packed, length);
    if (!room || compress(room, &length, body->data, (uLong)body->length) != Z_OK)
        return false;
    packed->length = length;
    return true;
}

bool replay_pack(const replay *state, const char *thinning, bytes *packed)
{
    packed_table *tables = calloc(TABLE_COUNT, sizeof *tables);
    if (!tables)
        return false;
    bytes body = {0};
    for (size_t r = 0; r < LOG_COUNT; r++) {
        code_log(tables, &state->logs[r]);
        body.failed |= state->logs[r].records.failed;
    }
    add_description(&body, state, thinning, tables);
    bytes_add_number(&body, (int64_t)state->kept.length);
    bytes_add(&body, state->kept.data, state->kept.length);
    for (size_t t = 0; t < TABLE_COUNT; t++) {
        move_stream(&body, &tables[t].masks);
        for (size_t c = 0; c < replay_tables[t].column_count; c++)
            for (size_t i = 0; i < replay_tables[t].columns[c].width; i++)
                move_stream(&body, &tables[t].streams[c][i].coded);
    }
    free(tables);
    bool done = !body.failed && deflate_into(packed, &body);
    bytes_release(&body);
    return done;
}
