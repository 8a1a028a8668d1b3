/* Writes the payload of a snapshot's chunk. */
#include "shared/schema_write.h"

#include "shared/digest.h"

typedef struct writer {
    const vh_pool *pool;
    char *payload; /* or null */
    uint64_t length;
} writer;

static void write_bytes(writer *out, const void *bytes, uint32_t size)
{
    if (out->payload)
        memcpy(out->payload + out->length, bytes, size);
    out->length += size;
}

static void write_number(writer *out, uint32_t number)
{
    write_bytes(out, &number, sizeof number);
}

static void write_schema(writer *out, const vh_schema *schema)
{
    const vh_member *end = schema->members + schema->count;
    uint32_t stored = 0;
    for (const vh_member *member = schema->members; member < end; member++)
        stored += member->key != NULL;
    write_number(out, vh_name_code(schema->key));
    write_number(out, stored);
    for (const vh_member *member = schema->members; member < end; member++) {
        if (!member->key)
            continue;
        write_number(out, vh_name_code(member->key));
        write_number(out, vh_holds_numbers(member) ? member->size : 0);
    }
}

static void write_records(writer *out, const vh_schema *schema, const char *first, uint32_t count);

/* Returns the next record of a linked list, so that a long list needs no deep recursion. */
static const char *write_record(writer *out, const vh_schema *schema, const char *record)
{
    const char *next = NULL;
    for (const vh_member *member = schema->members; member < schema->members + schema->count;
         member++) {
        if (vh_holds_numbers(member)) {
            write_bytes(out, record + member->offset, member->size);
        } else if (member->kind == VH_MEMBER_SLICE) {
            vh_slice slice = vh_slice_in(member, record);
            write_number(out, slice.count);
            if (member->element == schema)
                next = vh_pool_at(out->pool, slice);
            else
                write_records(out, member->element, vh_pool_at(out->pool, slice), slice.count);
        } else if (member->key) {
            uint32_t count = vh_count_in_array(member, record);
            write_number(out, count);
            write_records(out, member->element, vh_array_at(record, member->offset).at, count);
        }
    }
    return next;
}

static void write_records(writer *out, const vh_schema *schema, const char *first, uint32_t count)
{
    for (uint32_t i = 0; i < count; i++)
        for (const char *record = first + (size_t)i * schema->size; record;)
            record = write_record(out, schema, record);
}

uint64_t vh_write_state(const vh_schema *root, const void *state, const vh_pool *pool,
                        char *payload)
{
    writer out = {.pool = pool};
    out.payload = payload;
    vh_schema_list schemas = {.count = 0};
    vh_list_schemas(&schemas, root);
    write_number(&out, schemas.count);
    for (uint32_t i = 0; i < schemas.count; i++)
        write_schema(&out, schemas.at[i]);
    write_record(&out, root, state);
    return out.length;
}
