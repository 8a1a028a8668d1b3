/* Walks a schema, and applies its defaults and limits to a record. */
#include "shared/schema.h"

#define INTEGER_SCHEMA(name, type)                                                                 \
    {                                                                                              \
        .key = (name), .count = 1, .size = sizeof(type),                                           \
        .members = &(const vh_member){                                                             \
            .key = "value", .kind = VH_MEMBER_BITS, .size = sizeof(type), .width = sizeof(type)},  \
    }

const vh_schema vh_uint8_schema = INTEGER_SCHEMA("BYTE", uint8_t);
const vh_schema vh_uint32_schema = INTEGER_SCHEMA("INDEX", uint32_t);
const vh_schema vh_uint64_schema = INTEGER_SCHEMA("WORD", uint64_t);

void vh_list_schemas(vh_schema_list *list, const vh_schema *schema)
{
    for (uint32_t i = 0; i < list->count; i++)
        if (list->at[i] == schema)
            return;
    if (list->count == VH_MAX_SCHEMAS)
        return;
    list->at[list->count++] = schema;
    for (uint32_t i = 0; i < schema->count; i++)
        if (schema->members[i].element)
            vh_list_schemas(list, schema->members[i].element);
}

static void put_number(const vh_member *member, char *at, double value)
{
    if (member->kind == VH_MEMBER_REAL) {
        memcpy(at, &value, sizeof value);
    } else if (member->kind == VH_MEMBER_SINGLE) {
        float single = (float)value;
        memcpy(at, &single, sizeof single);
    } else {
        int64_t whole = (int64_t)value;
        memcpy(at, &whole, member->width);
    }
}

void vh_apply_defaults(const vh_schema *schema, void *record)
{
    for (const vh_member *member = schema->members; member < schema->members + schema->count;
         member++)
        for (size_t i = 0; vh_holds_numbers(member) && i < member->size / member->width; i++)
            put_number(member, (char *)record + member->offset + i * member->width,
                       member->initial_values ? member->initial_values[i] : member->initial);
}

static double number_at(const vh_member *member, const char *at)
{
    union {
        uint64_t whole;
        int32_t integer;
        float single;
        double real;
    } number = {0};
    if (member->kind == VH_MEMBER_REAL) {
        memcpy(&number, at, sizeof number.real);
        return number.real;
    }
    memcpy(&number, at, member->width);
    if (member->kind == VH_MEMBER_SINGLE)
        return number.single;
    return member->kind == VH_MEMBER_SIGNED ? number.integer : (double)number.whole;
}

bool vh_is_in_range(const vh_member *member, const void *record)
{
    if (member->kind <= VH_MEMBER_BITS || member->is_unchecked)
        return true;
    for (uint32_t at = 0; at < member->size; at += member->width) {
        double number = number_at(member, (const char *)record + member->offset + at);
        if (!(number >= member->least && number <= member->most))
            return false;
    }
    return true;
}
