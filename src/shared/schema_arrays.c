/* Copies and frees all the arrays that a root schema lists. */
#include "shared/schema_arrays.h"

void vh_list_arrays(const vh_schema *root, vh_array_list *arrays)
{
    const vh_member *end = root->members + root->count;
    uint32_t count = 0;
    for (const vh_member *member = root->members; member < end; member++) {
        arrays->at[count] = member;
        count += member->kind == VH_MEMBER_ARRAY;
    }
    arrays->root = root;
    arrays->count = count;
}

void vh_free_arrays(const vh_schema *root, const vh_allocator *allocator, void *state)
{
    for (const vh_member *member = root->members; member < root->members + root->count; member++) {
        if (member->kind != VH_MEMBER_ARRAY)
            continue;
        vh_any_array array = vh_array_at(state, member->offset);
        vh_release(allocator, array.at, array.capacity, member->width);
    }
}

/* An array gets no spare room, or two states that are copied to and fro would grow for ever. */
bool vh_match_capacities(const vh_array_list *arrays, const vh_allocator *allocator, void *to,
                         const void *from)
{
    for (uint32_t i = 0; i < arrays->count; i++) {
        const vh_member *member = arrays->at[i];
        vh_any_array array = vh_array_at(to, member->offset);
        uint32_t wanted = vh_array_at(from, member->offset).capacity;
        if (array.capacity >= wanted)
            continue;
        array.at = vh_reallocate(allocator, array.at, (uint64_t)array.capacity * member->width,
                                 (uint64_t)wanted * member->width);
        if (!array.at)
            return false;
        array.capacity = wanted;
        vh_put_array(to, member->offset, array);
    }
    return true;
}

void vh_copy_state(const vh_array_list *arrays, void *to, const void *from)
{
    vh_any_array own[VH_MAX_MEMBERS];
    uint32_t count = arrays->count;
    for (uint32_t i = 0; i < count; i++)
        own[i] = vh_array_at(to, arrays->at[i]->offset);
    memcpy(to, from, arrays->root->size);
    for (uint32_t i = 0; i < count; i++) {
        const vh_member *member = arrays->at[i];
        vh_any_array source = vh_array_at(from, member->offset);
        /* A parallel array may not keep its own count, or may have been extended ahead of the
         * other. */
        uint32_t used = vh_count_in_array(member, from);
        used = source.count > used ? source.count : used;
        if (used > 0 && !member->is_scratch)
            memcpy(own[i].at, source.at, (size_t)used * member->width);
        vh_put_array(to, member->offset, (vh_any_array){own[i].at, source.count, own[i].capacity});
    }
}
