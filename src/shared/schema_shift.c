/* Walks a state by its schema, and moves the positions in it. */
#include "shared/schema_shift.h"

#include "voidhelm/vector.h"

typedef struct origin_shift {
    const void *state;
    const vh_pool *pool;
    vh_vec3 origin;
} origin_shift;

static double shifted_number(const vh_member *member, double number, double origin)
{
    double moved = number - origin;
    return member->is_unchecked ? moved : vh_clamp(moved, member->least, member->most);
}

/* The member may be an array of positions. */
static void shift_member(const vh_member *member, char *record, vh_vec3 origin)
{
    for (uint32_t at = member->offset; at < member->offset + member->size; at += sizeof origin) {
        vh_vec3 position;
        memcpy(&position, record + at, sizeof position);
        position = vh_vec(shifted_number(member, position.x, origin.x),
                          shifted_number(member, position.y, origin.y),
                          shifted_number(member, position.z, origin.z));
        memcpy(record + at, &position, sizeof position);
    }
}

static void shift_records(const origin_shift *shift, const vh_schema *schema, char *first,
                          uint32_t count);

/* Returns the next record of a linked list, or null. */
static char *shift_record(const origin_shift *shift, const vh_schema *schema, char *record)
{
    char *next = NULL;
    for (const vh_member *member = schema->members; member < schema->members + schema->count;
         member++) {
        if (member->is_shifted) {
            if (!schema->holds_position ||
                schema->holds_position(shift->state, record, member->offset))
                shift_member(member, record, shift->origin);
        } else if (member->element == schema) {
            next = vh_pool_at(shift->pool, vh_slice_in(member, record));
        } else if (member->kind == VH_MEMBER_SLICE) {
            vh_slice slice = vh_slice_in(member, record);
            shift_records(shift, member->element, vh_pool_at(shift->pool, slice), slice.count);
        } else if (member->element) {
            shift_records(shift, member->element, vh_array_at(record, member->offset).at,
                          vh_count_in_array(member, record));
        }
    }
    return next;
}

static void shift_records(const origin_shift *shift, const vh_schema *schema, char *first,
                          uint32_t count)
{
    for (size_t i = 0; i < count; i++)
        for (char *record = first + i * schema->size; record;)
            record = shift_record(shift, schema, record);
}

void vh_shift_state(const vh_schema *root, void *state, const vh_pool *pool, vh_vec3 origin)
{
    origin_shift shift = {state, pool, origin};
    shift_record(&shift, root, state);
}
