/* Hashes state by its schema. */
#include "shared/schema_hash.h"

#include "shared/digest.h"

static void hash_records(vh_lanes *lanes, const vh_pool *pool, const vh_schema *schema,
                         const char *first, uint32_t count);

static void hash_member(vh_lanes *lanes, const vh_pool *pool, const vh_member *member,
                        const char *record)
{
    if (vh_holds_numbers(member)) {
        vh_feed(lanes, record + member->offset, member->size);
        return;
    }
    bool is_slice = member->kind == VH_MEMBER_SLICE;
    uint32_t count =
        is_slice ? vh_slice_in(member, record).count : vh_count_in_array(member, record);
    vh_feed(lanes, &count, sizeof count);
    if (count > 0)
        hash_records(lanes, pool, member->element,
                     is_slice ? vh_pool_at(pool, vh_slice_in(member, record))
                              : vh_array_at(record, member->offset).at,
                     count);
}

static void hash_by_member(vh_lanes *lanes, const vh_pool *pool, const vh_schema *schema,
                           const char *first, uint32_t count)
{
    const vh_member *end = schema->members + schema->count;
    for (size_t i = 0; i < count; i++)
        for (const vh_member *member = schema->members; member < end; member++)
            if (member->key && !member->is_unhashed)
                hash_member(lanes, pool, member, first + i * schema->size);
}

/* Which bytes of a record count. The schema lists first the members that do not count whole. */
typedef struct record_mask {
    char bytes[VH_MAX_RECORD_SIZE];
    const vh_member *pointers;   /* these are cut out, since their size depends on the platform */
    const vh_member *slices_end; /* no slice is listed from here on */
} record_mask;

static void make_mask(const vh_schema *schema, record_mask *mask)
{
    mask->pointers = NULL;
    mask->slices_end = schema->members;
    char *bytes = memset(mask->bytes, UINT8_MAX, schema->size);
    for (const vh_member *member = schema->members;
         member < schema->members + schema->count && vh_is_masked(member); member++) {
        if (member->kind == VH_MEMBER_SLICE) {
            memset(bytes + member->offset + offsetof(vh_slice, start), 0, sizeof(uint32_t));
            mask->slices_end = member + 1;
        } else if (member->kind == VH_MEMBER_DERIVED && member->is_unhashed) {
            mask->pointers = member;
        } else {
            memset(bytes + member->offset, 0, member->size);
        }
    }
}

/* Returns the next record of a linked list, or null. */
static const char *hash_slices(vh_lanes *lanes, const vh_pool *pool, const vh_schema *schema,
                               const record_mask *mask, const char *record)
{
    const char *next = NULL;
    for (const vh_member *member = schema->members; member < mask->slices_end; member++) {
        if (member->kind != VH_MEMBER_SLICE)
            continue;
        vh_slice slice = vh_slice_in(member, record);
        if (member->element == schema)
            next = vh_pool_at(pool, slice);
        else if (slice.count > 0)
            hash_records(lanes, pool, member->element, vh_pool_at(pool, slice), slice.count);
    }
    return next;
}

/* Writes the bytes that count, and returns how many they are. */
static uint32_t copy_masked(char *copy, const char *record, uint32_t size, const record_mask *mask)
{
    uint32_t at = 0;
    for (; at + sizeof(uint64_t) <= size; at += sizeof(uint64_t)) {
        uint64_t word, kept;
        memcpy(&word, record + at, sizeof word);
        memcpy(&kept, mask->bytes + at, sizeof kept);
        word &= kept;
        memcpy(copy + at, &word, sizeof word);
    }
    for (; at < size; at++)
        copy[at] = (char)(record[at] & mask->bytes[at]);
    const vh_member *cut = mask->pointers;
    if (!cut)
        return size;
    memmove(copy + cut->offset, copy + cut->offset + cut->size, size - cut->offset - cut->size);
    return size - cut->size;
}

/* The quick way: each struct's bytes, with those that do not count zeroed. They are gathered into
 * batches, since the lanes are quick only over a long stretch. */
static void hash_masked(vh_lanes *lanes, const vh_pool *pool, const vh_schema *schema,
                        const char *first, uint32_t count)
{
    record_mask mask;
    make_mask(schema, &mask);
    char batch[2 * VH_MAX_RECORD_SIZE];
    uint32_t filled = 0;
    for (size_t i = 0; i < count; i++) {
        for (const char *record = first + i * schema->size; record;) {
            filled += copy_masked(batch + filled, record, schema->size, &mask);
            if (filled > VH_MAX_RECORD_SIZE) {
                vh_feed(lanes, batch, filled);
                filled = 0;
            }
            record = hash_slices(lanes, pool, schema, &mask, record);
        }
    }
    vh_feed(lanes, batch, filled);
}

static void hash_records(vh_lanes *lanes, const vh_pool *pool, const vh_schema *schema,
                         const char *first, uint32_t count)
{
    if (schema->has_pointers)
        hash_by_member(lanes, pool, schema, first, count);
    else if (vh_is_masked(&schema->members[0]))
        hash_masked(lanes, pool, schema, first, count);
    else
        vh_feed(lanes, first, (size_t)count * schema->size);
}

uint64_t vh_hash_state(const vh_schema *root, const void *state, const vh_pool *pool)
{
    vh_lanes lanes = vh_open_lanes();
    hash_by_member(&lanes, pool, root, state, 1);
    return vh_close_lanes(&lanes);
}
