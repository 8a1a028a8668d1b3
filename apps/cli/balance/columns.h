/* The columns and phrases that all formats of a study's report share. */
#ifndef VOIDHELM_CLI_BALANCE_COLUMNS_H
#define VOIDHELM_CLI_BALANCE_COLUMNS_H

#include "support/json.h"
#include "support/text.h"

typedef enum column_unit { UNIT_COUNT, UNIT_SHARE, UNIT_SECONDS } column_unit;

typedef struct column {
    const char *key, *heading;
    column_unit unit;
    const char *meaning;
} column;

/* A row has only some of these. The list ends with a null key. */
extern const column study_columns[];

typedef struct section {
    const char *key, *kind, *heading;
} section;

enum { SECTION_COUNT = 3 };
extern const section study_sections[SECTION_COUNT];

typedef struct phrase {
    char text[1024];
} phrase;

phrase say(const char *format, ...) PRINTF_LIKE(1);

phrase cell_phrase(const json_t *row, const column *field); /* "62%", "41.5 s" or "-" */
phrase rate_phrase(const json_t *rate);                     /* "62% (52-71%)" */
phrase signed_phrase(double margin);                        /* "+0.31" */
phrase margin_phrase(const json_t *margin);                 /* "+0.31 (+0.27 to +0.35)" or "-" */
phrase battles_phrase(const json_t *report);                /* "40 battles of each variant" */
phrase variant_phrase(const json_t *figures);               /* "PATH=VALUE, PATH=VALUE" */
phrase length_phrase(const json_t *figures);                /* "median 40 s; ..." */
phrase example_phrase(const json_t *example);               /* "blue wins after 40 s" */

#endif
