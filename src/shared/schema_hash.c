/* Hashes state by its schema. */
#include "shared/schema_hash.h"

#include "shared/digest.h"

static void hash_records(vh_lanes *lanes, const vh_pool *pool, const vh_schema *schema,
                         const char *first, uint32_t count);

/* Lists the members that are hashed. Those from a field table go in the order of the struct, so
 * that sorting the table's rows for the manual does not change the hash. */
static uint32_t list_hashed_members(const vh_schema *schema, const vh_member **list)
{
    uint32_t count = 0;
    for (const vh_member *member = schema->members; member < schema->members + schema->count;
         member++) {
        if (!member->key || member->is_unhashed)
            continue;
        uint32_t place = count++;
        for (; member->is_from_table && place > 0 && list[place - 1]->is_from_table &&
               list[place - 1]->offset > member->offset;
             place--)
            list[place] = list[place - 1];
        list[place] = member;
    }
    return count;
}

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
    const vh_member *members[VH_MAX_MEMBERS];
    uint32_t member_count = list_hashed_members(schema, members);
    for (size_t i = 0; i < count; i++)
        for (uint32_t k = 0; k < member_count; k++)
            hash_member(lanes, pool, members[k], first + i * schema->size);
}

/* The quick way: the struct's bytes, with derived members and the places of slices zeroed. One of
 * those may be marked as unhashed, and is cut out. Returns the next of a linked list, or null. */
static const char *hash_bytes(vh_lanes *lanes, const vh_pool *pool, const vh_schema *schema,
                              const char *record)
{
    char copy[VH_MAX_RECORD_SIZE];
    const char *next = NULL;
    const vh_member *cut = NULL, *end = schema->members + schema->count;
    memcpy(copy, record, schema->size);
    for (const vh_member *member = schema->members;
         member < end && member->kind <= VH_MEMBER_DERIVED; member++) {
        if (member->is_unhashed) {
            cut = member;
        } else if (member->kind == VH_MEMBER_DERIVED) {
            memset(copy + member->offset, 0, member->size);
        } else {
            vh_slice slice = vh_slice_in(member, record);
            memset(copy + member->offset + offsetof(vh_slice, start), 0, sizeof slice.start);
            if (member->element == schema)
                next = vh_pool_at(pool, slice);
            else if (slice.count > 0)
                hash_records(lanes, pool, member->element, vh_pool_at(pool, slice), slice.count);
        }
    }
    if (cut)
        memmove(copy + cut->offset, copy + cut->offset + cut->size,
                schema->size - cut->offset - cut->size);
    vh_feed(lanes, copy, schema->size - (cut ? cut->size : 0));
    return next;
}

static void hash_records(vh_lanes *lanes, const vh_pool *pool, const vh_schema *schema,
                         const char *first, uint32_t count)
{
    if (schema->has_pointers) {
        hash_by_member(lanes, pool, schema, first, count);
    } else if (schema->members[0].kind > VH_MEMBER_DERIVED) {
        vh_feed(lanes, first, (size_t)count * schema->size);
    } else {
        for (size_t i = 0; i < count; i++)
            for (const char *record = first + i * schema->size; record;)
                record = hash_bytes(lanes, pool, schema, record);
    }
}

uint64_t vh_hash_state(const vh_schema *root, const void *state, const vh_pool *pool)
{
    vh_lanes lanes = vh_open_lanes();
    hash_records(&lanes, pool, root, state, 1);
    return vh_close_lanes(&lanes);
}
