/* Reads the payload that schema_write.h describes, as this or any older version wrote it. Members
 * that it lacks take their defaults, migrations run, and every number is held to its limits. */
#ifndef VH_SHARED_SCHEMA_READ_H
#define VH_SHARED_SCHEMA_READ_H

#include "shared/schema.h"

/* Why a snapshot is refused. A load that fails with no cause has run out of memory. */
typedef struct vh_load_fault {
    const char *cause, *place;
} vh_load_fault;

#define VH_TOO_NEW "it holds something that needs a newer library"

static inline bool vh_reject(vh_load_fault *fault, const char *cause, const char *place)
{
    *fault = (vh_load_fault){cause, place};
    return false;
}

static inline bool vh_require(vh_load_fault *fault, bool is_valid, const char *place)
{
    return is_valid || vh_reject(fault, "it is damaged: a value is out of range", place);
}

/* One entry of a snapshot's directory. An index past the schema's members names a migration. */
typedef struct vh_stored_member {
    uint16_t index, size;
} vh_stored_member;

/* A schema as the snapshot has it. */
typedef struct vh_stored_schema {
    const vh_stored_member *members; /* null until the directory has listed it */
    uint32_t count;
    uint32_t least_size; /* of a record in the snapshot */
    bool is_complete;    /* no default is needed */
    bool has_migrations;
} vh_stored_schema;

enum { VH_MAX_DIRECTORY = 2048 };

/* The caller sets the first group of members, and zeroes the rest. */
typedef struct vh_reader {
    const vh_format *format;
    void *state; /* the root record, with no arrays yet. After a failure it may have some to free */
    const vh_allocator *allocator;
    vh_pool *pool; /* for the slices, if any */
    const char *at;
    uint64_t left;
    vh_load_fault *fault;

    uint32_t (*code_of)(const char *key);
    vh_schema_list schemas;
    vh_stored_schema stored[VH_MAX_SCHEMAS];
    vh_stored_member directory[VH_MAX_DIRECTORY];
    uint32_t directory_count;
    const char *old_values[VH_MAX_MIGRATIONS];
} vh_reader;

bool vh_read_state(vh_reader *in);

/* The steps of vh_read_state(), for a payload that has them in another order. */
void vh_begin_reading(vh_reader *in, uint32_t (*code_of)(const char *key));
bool vh_read_bytes(vh_reader *in, void *bytes, uint32_t size);
bool vh_read_schema(vh_reader *in, const vh_schema *schema, uint32_t member_count);
bool vh_read_root(vh_reader *in);
bool vh_read_array(vh_reader *in, const vh_member *array, uint32_t count);
bool vh_finish_reading(vh_reader *in);

#endif
