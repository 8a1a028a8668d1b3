/* Describes the structs of a world or a simulator member by member. Saving, loading, hashing,
 * copying, freeing and shifting all go by this description. schema_rows.h has the macros that write
 * it. */
#ifndef VH_SHARED_SCHEMA_H
#define VH_SHARED_SCHEMA_H

#include "shared/pool.h"

/* The limits of a description, which tests/sim/schema.c checks. The root may be of any size. */
enum {
    VH_MAX_SCHEMAS = 96,
    VH_MAX_MEMBERS = 512,
    VH_MAX_RECORD_SIZE = 2048,
    VH_MAX_MIGRATIONS = 64
};

typedef enum vh_member_kind {
    VH_MEMBER_SLICE,   /* a vh_slice of records in the pool */
    VH_MEMBER_DERIVED, /* not stored: it is worked out on loading, or written before it is read */
    VH_MEMBER_ARRAY,   /* a VH_ARRAY; only the root has these */
    VH_MEMBER_PADDING, /* always zero */
    VH_MEMBER_BITS,    /* any value */
    VH_MEMBER_WHOLE,   /* unsigned integers */
    VH_MEMBER_SIGNED,  /* int32_t */
    VH_MEMBER_SINGLE,  /* floats */
    VH_MEMBER_REAL     /* doubles */
} vh_member_kind;

typedef struct vh_schema vh_schema;

typedef struct vh_member {
    const char *key; /* its name in snapshots, which never changes; null if it is not stored */
    vh_member_kind kind;
    uint32_t offset, size;
    uint32_t width;     /* of one number in it, or of one element of an array */
    double least, most; /* of each number; a slice or an array has up to `most` elements */
    double initial;     /* the default of each number, for a snapshot that lacks it */
    const double *initial_values; /* if not null, a default for each number in turn */
    const vh_schema *element;     /* of a slice or a stored array */
    uint32_t count_offset;        /* of another array's count, if this one runs parallel to that */
    bool is_unhashed;             /* it affects no decision, or follows from what is hashed */
    bool is_unchecked;            /* its limits do not apply */
    bool is_scratch;              /* an array of which only the capacity matters between calls */
    bool is_from_table;           /* its row is made from field_tables.h */
    bool is_shifted;              /* it holds positions, which move with the origin */
    bool is_unshifted;            /* it holds vectors of another kind */
} vh_member;

/* Slices, derived members and unhashed numbers must be listed first, so that the hash finds them
 * quickly. */
struct vh_schema {
    const char *key;
    const vh_member *members;
    uint32_t count, size;
    bool has_pointers;      /* its layout depends on the platform, so it is hashed by member */
    uint32_t longest_chain; /* if a slice in it holds the next record of a linked list */
    /* Whether the shifted member at that offset holds a position just now; null if each always
     * does. `state` is the root. */
    bool (*holds_position)(const void *state, const void *record, size_t offset);
};

/* Brings one record of an older snapshot up to date, after its members are read and before they are
 * checked. The root's migrations run last, so they can see and change everything.
 *
 * If the schema still has `key`, this runs when a snapshot lacks that number, with a null
 * `old_value`: use it where no constant default will do. If the schema no longer has `key`, this
 * runs when a snapshot holds it, and `old_value` points to its `old_size` unaligned bytes. */
typedef struct vh_migration {
    const char *schema, *key;
    uint32_t old_size;
    void (*apply)(void *record, const void *old_value); /* null just drops the old value */
} vh_migration;

/* All that is needed to read one kind of chunk. */
typedef struct vh_format {
    const vh_schema *root;
    const vh_migration *migrations; /* ends with a null `schema` */
} vh_format;

/* Arrays of plain integers have these as their elements. */
extern const vh_schema vh_uint8_schema, vh_uint32_schema, vh_uint64_schema;

typedef struct vh_schema_list {
    const vh_schema *at[VH_MAX_SCHEMAS];
    uint32_t count;
} vh_schema_list;

/* Adds `schema`, and every schema that it leads to, unless they are in the list already. */
void vh_list_schemas(vh_schema_list *list, const vh_schema *schema);

/* Sets every stored number of a record, and leaves its other members alone. */
void vh_apply_defaults(const vh_schema *schema, void *record);

/* Whether each number of the member lies within its limits. */
bool vh_is_in_range(const vh_member *member, const void *record);

static inline bool vh_holds_numbers(const vh_member *member)
{
    return member->kind >= VH_MEMBER_BITS;
}

/* Whether the hash passes over some or all of the member's own bytes. */
static inline bool vh_is_masked(const vh_member *member)
{
    return member->kind <= VH_MEMBER_DERIVED || member->is_unhashed;
}

/* How many elements of an array are in use. */
static inline uint32_t vh_count_in_array(const vh_member *member, const void *record)
{
    uint32_t count = vh_array_at(record, member->offset).count;
    if (member->count_offset)
        memcpy(&count, (const char *)record + member->count_offset, sizeof count);
    return count;
}

static inline vh_slice vh_slice_in(const vh_member *member, const void *record)
{
    vh_slice slice;
    memcpy(&slice, (const char *)record + member->offset, sizeof slice);
    return slice;
}

#endif
