/* Turns the reels' rows into columns of small differences, which compress far better.
 *
 * The result is one zlib stream: the length of a JSON text, that text, and then the lanes of each
 * table that it describes. A table's first lane has each row's mask of present columns. Each column
 * then has a lane, or three for a vector, which skips the rows that lack it. */
#include "replay_parts.h"

#include <stdlib.h>
#include <string.h>
#include <zlib.h>

/* Keys share this many memories of earlier values. A clash costs only compression. */
enum { KEY_SLOTS = 4096 };

typedef struct memory {
    int64_t value, change;
} memory;

typedef struct lane {
    bytes coded;
    memory memories[KEY_SLOTS];
} lane;

typedef struct packed_table {
    json_int_t rows;
    bytes masks;
    lane lanes[MAX_COLUMNS][VECTOR];
} packed_table;

static void code_number(lane *into, column_guess guess, size_t slot, int64_t value)
{
    memory *earlier = &into->memories[guess == GUESS_ROW_BEFORE ? 0 : slot];
    bytes_add_number(&into->coded, value - earlier->value - earlier->change);
    if (guess == GUESS_TREND)
        earlier->change = value - earlier->value;
    if (guess != GUESS_NOTHING)
        earlier->value = value;
}

static void code_row(packed_table *tables, const unsigned char **at)
{
    int64_t number = bytes_take_number(at), present = bytes_take_number(at);
    const replay_table *form = &replay_tables[number];
    packed_table *table = &tables[number];
    size_t slot = 0;
    table->rows++;
    bytes_add_number(&table->masks, present);
    for (size_t c = 0; c < form->column_count; c++) {
        const replay_column *column = &form->columns[c];
        for (size_t i = 0; (present >> c & 1) && i < column->width; i++) {
            int64_t value = bytes_take_number(at);
            code_number(&table->lanes[c][i], column->guess, slot, value);
            if (c == 0)
                slot = (size_t)(value % KEY_SLOTS);
            if (column->type == COLUMN_TEXT || column->type == COLUMN_LIST) {
                bytes_add(&table->lanes[c][i].coded, *at, (size_t)value);
                *at += value;
            }
        }
    }
}

static void code_reel(packed_table *tables, const reel *film)
{
    const unsigned char *at, *end;
    for (size_t next = 0; reel_next(film, &next, &at, &end);)
        while (at < end)
            code_row(tables, &at);
}

/* Moves the lane to the end of `body`, behind its length. */
static void move_lane(bytes *body, bytes *coded)
{
    bytes_add_number(body, (int64_t)coded->length);
    bytes_add(body, coded->data, coded->length);
    body->failed |= coded->failed;
    bytes_release(coded);
}

/* Takes over `item`. Returns the list, or null, having released it, if there is no memory. */
static json_t *appended(json_t *list, json_t *item)
{
    if (json_array_append_new(list, item) == 0)
        return list;
    json_decref(list);
    return NULL;
}

static json_t *describe_table(const replay *film, const replay_table *form, json_int_t rows)
{
    static const char *const guesses[] = {"nothing", "row_before", "same_key", "trend"};
    json_t *columns = json_array();
    for (size_t c = 0; c < form->column_count; c++) {
        const replay_column *column = &form->columns[c];
        columns = appended(columns,
                           json_pack("{sssbsisfss}", "name", column->keys[0], "text",
                                     column->type == COLUMN_TEXT || column->type == COLUMN_LIST,
                                     "width", (int)column->width, "steps",
                                     replay_steps(film, column), "guess", guesses[column->guess]));
    }
    return json_pack("{sssIso}", "name", form->name, "rows", rows, "columns", columns);
}

/* As lists, because a page's objects put keys that look like numbers out of order. */
static json_t *list_of(json_t *by_name, bool keys)
{
    json_t *list = json_array();
    for (void *at = json_object_iter(by_name); at; at = json_object_iter_next(by_name, at))
        list = appended(list, keys ? json_string(json_object_iter_key(at))
                                   : json_incref(json_object_iter_value(at)));
    return list;
}

static json_t *defined(const replay *film, const char *list)
{
    return list_of(json_object_get(film->definitions, list), false);
}

static void add_description(bytes *body, const replay *film, const char *thinning,
                            const packed_table *tables)
{
    json_t *forms = json_array();
    for (size_t t = 0; t < TABLE_COUNT; t++)
        forms = appended(forms, describe_table(film, &replay_tables[t], tables[t].rows));
    json_t *all =
        json_pack("{sO so sO sO sO ss so so so so so so si so}", "refits", film->refits, "parts",
                  defined(film, "parts"), "header", film->header, "result", film->result, "gone",
                  film->gone, "thinning", thinning, "factions", defined(film, "factions"),
                  "weapons", defined(film, "weapons"), "classes", defined(film, "classes"), "ships",
                  defined(film, "ships"), "objects", defined(film, "objects"), "names",
                  list_of(film->names, true), "slots", KEY_SLOTS, "tables", forms);
    char *text = json_dumps(all, JSON_COMPACT | JSON_REAL_PRECISION(15));
    bytes description = {.failed = !text};
    bytes_add(&description, text, text ? strlen(text) : 0);
    move_lane(body, &description);
    free(text);
    json_decref(all);
}

static bool deflate_into(bytes *packed, const bytes *body)
{
    uLongf length = compressBound(body->length);
    packed->length = 0;
    unsigned char *room = bytes_room(packed, length);
    if (!room || compress(room, &length, body->data, body->length) != Z_OK)
        return false;
    packed->length = length;
    return true;
}

bool replay_pack(const replay *film, const char *thinning, bytes *packed)
{
    packed_table *tables = calloc(TABLE_COUNT, sizeof *tables);
    if (!tables)
        return false;
    bytes body = {0};
    for (size_t r = 0; r < REEL_COUNT; r++) {
        code_reel(tables, &film->reels[r]);
        body.failed |= film->reels[r].records.failed;
    }
    add_description(&body, film, thinning, tables);
    for (size_t t = 0; t < TABLE_COUNT; t++) {
        move_lane(&body, &tables[t].masks);
        for (size_t c = 0; c < replay_tables[t].column_count; c++)
            for (size_t i = 0; i < replay_tables[t].columns[c].width; i++)
                move_lane(&body, &tables[t].lanes[c][i].coded);
    }
    free(tables);
    bool done = !body.failed && deflate_into(packed, &body);
    bytes_release(&body);
    return done;
}
