/* Reads the payload of a snapshot's chunk. */
#include "shared/schema_read.h"

#include "shared/digest.h"

/* A stored record counts as at least this fraction of one in memory, so that a short snapshot
 * cannot ask for much memory. */
enum { MOST_GROWTH = 16 };

static const char LISTED_TWICE[] = "it is damaged: a field comes twice";

static bool skip_bytes(vh_reader *in, uint32_t size)
{
    if (size > in->left)
        return vh_reject(in->fault, "it is cut short", in->format->root->key);
    in->at += size;
    in->left -= size;
    return true;
}

bool vh_read_bytes(vh_reader *in, void *bytes, uint32_t size)
{
    if (!skip_bytes(in, size))
        return false;
    memcpy(bytes, in->at - size, size);
    return true;
}

static vh_stored_schema *stored_for(vh_reader *in, const vh_schema *schema)
{
    uint32_t index = 0;
    while (in->schemas.at[index] != schema)
        index++;
    return &in->stored[index];
}

/* Each returns VH_NO_INDEX if no key has that code. */
static uint32_t find_member(const vh_reader *in, const vh_schema *schema, uint32_t code)
{
    for (uint32_t i = 0; i < schema->count; i++)
        if (schema->members[i].key && in->code_of(schema->members[i].key) == code)
            return i;
    return VH_NO_INDEX;
}

static uint32_t find_migration(const vh_reader *in, const vh_schema *schema, uint32_t code)
{
    const vh_migration *migrations = in->format->migrations;
    for (uint32_t i = 0; migrations[i].schema; i++)
        if (strcmp(migrations[i].schema, schema->key) == 0 &&
            in->code_of(migrations[i].key) == code)
            return i;
    return VH_NO_INDEX;
}

static bool is_listed(const vh_stored_schema *stored, uint32_t index)
{
    for (uint32_t i = 0; i < stored->count; i++)
        if (stored->members[i].index == index)
            return true;
    return false;
}

static bool list_member(vh_reader *in, const vh_schema *schema, uint32_t index, uint32_t size)
{
    vh_stored_schema *stored = stored_for(in, schema);
    if (is_listed(stored, index) || in->directory_count == VH_MAX_DIRECTORY)
        return vh_reject(in->fault, LISTED_TWICE, schema->key);
    in->directory[in->directory_count++] = (vh_stored_member){(uint16_t)index, (uint16_t)size};
    stored->count++;
    stored->has_migrations |= index >= schema->count;
    stored->least_size +=
        index < schema->count && schema->members[index].element ? (uint32_t)sizeof(uint32_t) : size;
    return true;
}

/* A member may have been shorter in the snapshot, as when a fixed array has since grown. */
static bool read_directory_entry(vh_reader *in, const vh_schema *schema)
{
    struct {
        uint32_t code, size;
    } entry;
    if (!vh_read_bytes(in, &entry, sizeof entry))
        return false;
    uint32_t index = find_member(in, schema, entry.code);
    if (index != VH_NO_INDEX && entry.size <= schema->members[index].size)
        return list_member(in, schema, index, entry.size);
    uint32_t migration =
        index == VH_NO_INDEX ? find_migration(in, schema, entry.code) : VH_NO_INDEX;
    if (migration != VH_NO_INDEX && entry.size == in->format->migrations[migration].old_size)
        return list_member(in, schema, schema->count + migration, entry.size);
    return vh_reject(in->fault, VH_TOO_NEW, schema->key);
}

/* Notes whether defaults are needed, and lists the migrations for members that are missing. */
static bool note_missing_members(vh_reader *in, const vh_schema *schema)
{
    vh_stored_schema *stored = stored_for(in, schema);
    stored->is_complete = true;
    for (uint32_t i = 0; i < stored->count; i++) {
        vh_stored_member entry = stored->members[i];
        if (entry.index < schema->count && vh_holds_numbers(&schema->members[entry.index]))
            stored->is_complete &= entry.size == schema->members[entry.index].size;
    }
    for (uint32_t i = 0; i < schema->count; i++) {
        if (!vh_holds_numbers(&schema->members[i]) || is_listed(stored, i))
            continue;
        stored->is_complete = false;
        uint32_t migration = find_migration(in, schema, in->code_of(schema->members[i].key));
        if (migration != VH_NO_INDEX && !list_member(in, schema, schema->count + migration, 0))
            return false;
    }
    return true;
}

bool vh_read_schema(vh_reader *in, const vh_schema *schema, uint32_t member_count)
{
    vh_stored_schema *stored = stored_for(in, schema);
    if (stored->members)
        return vh_reject(in->fault, LISTED_TWICE, schema->key);
    stored->members = in->directory + in->directory_count;
    for (uint32_t i = 0; i < member_count; i++)
        if (!read_directory_entry(in, schema))
            return false;
    return note_missing_members(in, schema);
}

static bool read_directory(vh_reader *in)
{
    uint32_t count = 0;
    if (!vh_read_bytes(in, &count, sizeof count))
        return false;
    while (count-- > 0) {
        struct {
            uint32_t code, member_count;
        } entry;
        if (!vh_read_bytes(in, &entry, sizeof entry))
            return false;
        uint32_t index = 0;
        while (index < in->schemas.count && in->code_of(in->schemas.at[index]->key) != entry.code)
            index++;
        if (index == in->schemas.count)
            return vh_reject(in->fault, VH_TOO_NEW, "a kind of record");
        if (!vh_read_schema(in, in->schemas.at[index], entry.member_count))
            return false;
    }
    return true;
}

static void migrate(const vh_reader *in, const vh_schema *schema, const vh_stored_schema *stored,
                    void *record)
{
    for (uint32_t i = 0; stored->has_migrations && i < stored->count; i++) {
        vh_stored_member entry = stored->members[i];
        if (entry.index < schema->count)
            continue;
        uint32_t index = entry.index - schema->count;
        if (in->format->migrations[index].apply)
            in->format->migrations[index].apply(record, entry.size ? in->old_values[index] : NULL);
    }
}

static bool check_ranges(vh_reader *in, const vh_schema *schema, const void *record)
{
    for (uint32_t i = 0; i < schema->count; i++)
        if (!vh_require(in->fault, vh_is_in_range(&schema->members[i], record),
                        schema->members[i].key))
            return false;
    return true;
}

static bool read_members(vh_reader *in, const vh_schema *schema, const vh_stored_schema *stored,
                         char *record, vh_slice *next);

/* `record` is zeroed. `next` gets the slice for the next record of a linked list, if any. */
static bool read_record(vh_reader *in, const vh_schema *schema, const vh_stored_schema *stored,
                        char *record, vh_slice *next)
{
    if (!stored->is_complete)
        vh_apply_defaults(schema, record);
    if (!read_members(in, schema, stored, record, next))
        return false;
    migrate(in, schema, stored, record);
    return check_ranges(in, schema, record);
}

/* Nothing is allocated for more elements than the rest of the snapshot could hold. */
static bool check_count(vh_reader *in, const vh_member *member, uint32_t count)
{
    uint64_t stored = stored_for(in, member->element)->least_size;
    uint64_t least = member->element->size / MOST_GROWTH + 1;
    return vh_require(
        in->fault, count <= member->most && count * (stored > least ? stored : least) <= in->left,
        member->key);
}

/* Reading a record may move the pool, so each is put together outside it. */
static bool fill_slice(vh_reader *in, const vh_schema *schema, vh_slice slice)
{
    const vh_stored_schema *stored = slice.count ? stored_for(in, schema) : NULL;
    for (uint32_t links = 0; slice.count > 0; links++) {
        vh_slice next = {0, 0};
        if (!vh_require(in->fault, links == 0 || links < schema->longest_chain, schema->key))
            return false;
        for (size_t i = 0; i < slice.count; i++) {
            _Alignas(double) char record[VH_MAX_RECORD_SIZE];
            memset(record, 0, schema->size);
            if (!read_record(in, schema, stored, record, &next))
                return false;
            memcpy((char *)vh_pool_at(in->pool, slice) + i * schema->size, record, schema->size);
        }
        slice = next;
    }
    return true;
}

static bool read_slice(vh_reader *in, const vh_schema *schema, const vh_member *member,
                       char *record, vh_slice *next)
{
    uint32_t count = 0;
    vh_slice slice;
    if (!vh_read_bytes(in, &count, sizeof count) || (count && !check_count(in, member, count)) ||
        !vh_pool_take(in->pool, in->allocator, count, member->element->size, &slice))
        return false;
    memcpy(record + member->offset, &slice, sizeof slice);
    if (member->element != schema)
        return fill_slice(in, member->element, slice);
    *next = slice;
    return true;
}

/* Gives an empty array of the root that many zeroed elements. */
static bool allocate_array(vh_reader *in, const vh_member *member, uint32_t count)
{
    vh_any_array array = vh_array_at(in->state, member->offset);
    if (!vh_extend(in->allocator, &array.at, &array.count, &array.capacity, count, member->width))
        return false;
    vh_put_array(in->state, member->offset, array);
    return true;
}

bool vh_read_array(vh_reader *in, const vh_member *array, uint32_t count)
{
    if (!check_count(in, array, count) || !allocate_array(in, array, count))
        return false;
    const vh_stored_schema *stored = stored_for(in, array->element);
    char *records = vh_array_at(in->state, array->offset).at;
    vh_slice unused;
    for (size_t i = 0; i < count; i++)
        if (!read_record(in, array->element, stored, records + i * array->width, &unused))
            return false;
    return true;
}

static bool read_member(vh_reader *in, const vh_schema *schema, vh_stored_member entry,
                        char *record, vh_slice *next)
{
    if (entry.index >= schema->count) {
        in->old_values[entry.index - schema->count] = in->at;
        return skip_bytes(in, entry.size);
    }
    const vh_member *member = &schema->members[entry.index];
    if (member->kind == VH_MEMBER_SLICE)
        return read_slice(in, schema, member, record, next);
    if (member->kind == VH_MEMBER_ARRAY) {
        uint32_t count = 0;
        return vh_read_bytes(in, &count, sizeof count) && vh_read_array(in, member, count);
    }
    /* An integer that has been widened must not keep the upper bytes of its default. */
    if (entry.size < member->width)
        memset(record + member->offset, 0, member->width);
    return vh_read_bytes(in, record + member->offset, entry.size);
}

static bool read_members(vh_reader *in, const vh_schema *schema, const vh_stored_schema *stored,
                         char *record, vh_slice *next)
{
    for (uint32_t i = 0; i < stored->count; i++)
        if (!read_member(in, schema, stored->members[i], record, next))
            return false;
    return true;
}

/* A parallel array is as long as the one that it follows. If the snapshot has none, it is made. */
static bool complete_parallel_array(vh_reader *in, const vh_member *member)
{
    uint32_t count = vh_array_at(in->state, member->offset).count;
    uint32_t wanted = vh_count_in_array(member, in->state);
    if (count > 0)
        return vh_require(in->fault, count == wanted, member->key);
    if (!allocate_array(in, member, wanted))
        return false;
    char *records = vh_array_at(in->state, member->offset).at;
    for (size_t i = 0; i < wanted; i++)
        vh_apply_defaults(member->element, records + i * member->width);
    return true;
}

void vh_begin_reading(vh_reader *in, uint32_t (*code_of)(const char *key))
{
    in->code_of = code_of;
    vh_list_schemas(&in->schemas, in->format->root);
    vh_apply_defaults(in->format->root, in->state);
}

bool vh_read_root(vh_reader *in)
{
    vh_slice unused;
    const vh_schema *root = in->format->root;
    return read_members(in, root, stored_for(in, root), in->state, &unused);
}

bool vh_finish_reading(vh_reader *in)
{
    const vh_schema *root = in->format->root;
    if (!vh_require(in->fault, in->left == 0 && stored_for(in, root)->members, "its length"))
        return false;
    for (uint32_t i = 0; i < root->count; i++)
        if (root->members[i].count_offset && !complete_parallel_array(in, &root->members[i]))
            return false;
    migrate(in, root, stored_for(in, root), in->state);
    return check_ranges(in, root, in->state);
}

bool vh_read_state(vh_reader *in)
{
    vh_begin_reading(in, vh_name_code);
    return read_directory(in) && vh_read_root(in) && vh_finish_reading(in);
}
