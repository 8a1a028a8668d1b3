/* The field tables (shared/field_tables.h) as arrays, and reading and writing a field by its row.
 */
#ifndef VH_WORLD_FIELDS_H
#define VH_WORLD_FIELDS_H

#include "voidhelm/fields.h"

#include <stddef.h>

typedef struct vh_field_table {
    const vh_field_info *rows;
    uint32_t count;
    uint32_t struct_size;
} vh_field_table;

/* Empty for a value that is no VH_TABLE_*. */
vh_field_table vh_table_of_fields(uint32_t table);

/* The word of a choice; "" for a value that is not listed. */
const char *vh_word_of_field(uint32_t table, size_t offset, uint32_t value);

size_t vh_size_of_field(const vh_field_info *field);

/* Gives every field of the table's struct its default, and zeroes the other members. */
void vh_set_defaults(uint32_t table, void *def);

/* Passes each position and velocity in the table's struct through `convert`. */
void vh_convert_vectors(const vh_world *world, uint32_t table, void *def,
                        vh_vec3 (*convert)(const vh_world *world, vh_vec3 vector));

#endif
