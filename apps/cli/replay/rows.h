/* Turns entries of a trace into rows of rounded whole numbers. */
#ifndef VOIDHELM_CLI_REPLAY_ROWS_H
#define VOIDHELM_CLI_REPLAY_ROWS_H

#include "replay/state.h"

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

enum { MAX_ALIASES = 6, MAX_COLUMNS = 27, VECTOR = 3 };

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

enum {
    FRAME_ROWS,
    SHIP_ROWS,
    OBJECT_ROWS,
    SHOT_ROWS,
    SHAPE_ROWS,
    SQUAD_ROWS,
    TASK_ROWS,
    EVENT_ROWS,
    TABLE_COUNT
};
extern const replay_table replay_tables[TABLE_COUNT];

/* Adds to `record` the table's number, a mask of the columns that have values, and the values. */
bool replay_add_row(replay *state, unsigned table, const json_t *entry);

/* The number of stored steps in one unit of the trace. */
double replay_steps(const replay *state, const replay_column *column);

#endif
