/* Lists every array of a simulator, and the fields that a snapshot keeps, under keys that never
 * change. */
#ifndef VOIDHELM_SIM_SNAPSHOT_SCHEMA_H
#define VOIDHELM_SIM_SNAPSHOT_SCHEMA_H

#include "sim/state/state.h"

#include <string.h>

enum { SIM_FIELD_BITS, SIM_FIELD_WHOLE, SIM_FIELD_REAL };
enum { SIM_MOST_FIELDS = 32 };

/* A real field may be a row of numbers, each within the limits. */
typedef struct sim_field {
    const char *name;
    uint32_t kind, offset, size;
    double least, most;
} sim_field;

typedef struct sim_table {
    const char *name;
    uint32_t offset, item_size; /* of the array in a vh_sim, and of one of its items */
    const sim_field *fields;    /* null if a snapshot leaves the array out */
    uint32_t field_count;
    bool is_scratch;     /* only its capacity matters between steps */
    bool follows_bodies; /* it has an item for each of `bodies` */
} sim_table;

/* The arrays, and null past the last. */
const sim_table *vhs_table(uint32_t index);

/* The simulator's own fields, as a table of one item. */
const sim_table *vhs_own_table(void);

/* How a snapshot names a table or a field. */
uint32_t vhs_name_code(const char *name);

typedef SIM_ARRAY(char) sim_any_array;

static inline sim_any_array sim_array_of(const vh_sim *sim, const sim_table *table)
{
    sim_any_array array;
    memcpy(&array, (const char *)sim + table->offset, sizeof array);
    return array;
}

static inline void sim_put_array(vh_sim *sim, const sim_table *table, sim_any_array array)
{
    memcpy((char *)sim + table->offset, &array, sizeof array);
}

/* How many items at the head of the array are spent: the events that have been read. */
static inline uint32_t sim_spent_items(const vh_sim *sim, const sim_table *table)
{
    return table->offset == offsetof(vh_sim, events) ? sim->events_read : 0;
}

void vhs_free_arrays(vh_sim *sim);

#endif
