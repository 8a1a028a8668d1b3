/* What the stages of a replay share. Lines of a trace (replay_lines.c) become rows of rounded
 * numbers (replay_rows.c) on reels. At the end the rows are turned into columns of differences and
 * compressed (replay_pack.c), and put in the page (replay.c). viewer/src/data decodes them. */
#ifndef VOIDHELM_CLI_REPLAY_PARTS_H
#define VOIDHELM_CLI_REPLAY_PARTS_H

#include "output.h"
#include "reel.h"
#include "replay.h"
#include "text.h"

#include <jansson.h>

typedef enum column_type {
    COLUMN_NAME, /* stored as its place in `names` */
    COLUMN_WHOLE,
    COLUMN_NUMBER,
    COLUMN_LENGTH, /* a number whose precision follows the world's length_scale */
    COLUMN_TEXT,
    COLUMN_LIST, /* stored as the text of its JSON */
    COLUMN_JSON  /* any value that seldom changes: its text, stored as a name is */
} column_type;

/* What is subtracted from a value, to leave something small. A row's key is its first column. */
typedef enum column_guess {
    GUESS_NOTHING,
    GUESS_ROW_BEFORE,
    GUESS_SAME_KEY, /* the value in the latest row of that key */
    GUESS_TREND     /* that, and the change that led to it */
} column_guess;

enum { MAX_ALIASES = 6, MAX_COLUMNS = 19, VECTOR = 3 };

typedef struct replay_column {
    const char *keys[MAX_ALIASES]; /* its names in the trace; the page knows it by the first */
    column_type type;
    unsigned width; /* 1 or VECTOR */
    double steps;   /* into which a unit is divided */
    column_guess guess;
    bool required;
} replay_column;

typedef struct replay_table {
    const char *name;
    const char *entry; /* what errors call one row */
    const replay_column *columns;
    size_t column_count;
} replay_table;

enum { FRAME_ROWS, SHIP_ROWS, OBJECT_ROWS, SHOT_ROWS, SHAPE_ROWS, EVENT_ROWS, TABLE_COUNT };
extern const replay_table replay_tables[TABLE_COUNT];

enum { FRAME_REEL, FIRE_REEL, DECISION_REEL, MILESTONE_REEL, REEL_COUNT };

struct replay {
    output page;
    const char *source;
    size_t size_limit; /* of the page, in bytes */

    bytes line; /* the part of the current line that has come so far */
    uint64_t line_number;
    exit_status status;
    size_t fault_column;
    char fault[512];

    json_t *header, *result;
    json_t *definitions; /* the header's six lists, each as an object by name */
    json_t *names;       /* each name's number */
    json_t *changed;     /* the latest state of each object that has ever changed, by name */
    json_t *gone;        /* when each ship or object was destroyed, gated or removed, by name */
    json_t *refits;      /* every change to a built ship's layout, in time order */
    json_t *refitted;    /* the ships that have had a part's event since their last frame */
    size_t fixed_size;   /* about what those take, which no thinning reduces */
    double length_scale, time;
    bool lacks_events; /* since the last frame, by the trace's own word */

    bytes record; /* being composed */
    reel reels[REEL_COUNT];
};

/* replay.c: each notes the first fault, and returns false. */
bool replay_refuse(replay *film, const char *format, ...) PRINTF_LIKE(2);
bool replay_lacks_memory(replay *film);

/* replay_lines.c */
bool replay_take_line(replay *film, json_t *line);

/* Refuses unless the entry's `key` names something in that list of definitions. */
bool replay_check_defined(replay *film, const char *list, const json_t *entry, const char *key);

/* replay_refits.c */

/* Of a class, or of a ship in a frame; it need not have one. */
bool replay_check_layout(replay *film, const json_t *entry);
bool replay_take_layout(replay *film, const json_t *ship);
bool replay_take_part_event(replay *film, const json_t *event);

/* replay_rows.c */

/* Adds to `record` the table's number, a mask of the columns that have values, and the values. */
bool replay_add_row(replay *film, unsigned table, const json_t *entry);

/* How many steps one of the trace's units is. */
double replay_steps(const replay *film, const replay_column *column);

/* replay_pack.c: returns false if there is no memory. `thinning` may be empty. */
bool replay_pack(const replay *film, const char *thinning, bytes *packed);

/* Made by viewer/embed.cmake: the page, with a terminator, or else null and the reason. */
const char *viewer_page(void);
const char *viewer_absence(void);

#endif
