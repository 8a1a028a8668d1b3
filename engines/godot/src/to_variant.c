/* Turns C values into Godot's variants, and says which type each becomes. */
#include "values.h"

/* A C value's size, its type in Godot, and the type of a list of them. */
static const struct {
    size_t size;
    gd_type one, many;
} types[] = {
    [VHG_STATUS] = {0, GD_INT, GD_NIL},
    [VHG_DOUBLE] = {sizeof(double), GD_FLOAT, GD_FLOAT64_ARRAY},
    [VHG_INT32] = {sizeof(int32_t), GD_INT, GD_INT64_ARRAY},
    [VHG_UINT32] = {sizeof(uint32_t), GD_INT, GD_INT64_ARRAY},
    [VHG_UINT64] = {sizeof(uint64_t), GD_INT, GD_INT64_ARRAY},
    [VHG_SWITCH] = {sizeof(vh_switch), GD_BOOL, GD_INT64_ARRAY},
    [VHG_ENUM] = {sizeof(uint32_t), GD_INT, GD_INT64_ARRAY},
    [VHG_FLAGS] = {sizeof(uint32_t), GD_INT, GD_INT64_ARRAY},
    [VHG_STRING] = {sizeof(char *), GD_STRING, GD_STRING_ARRAY},
    [VHG_CHARS] = {1, GD_STRING, GD_STRING_ARRAY},
    [VHG_BYTES] = {1, GD_BYTES, GD_NIL},
    [VHG_VECTOR] = {sizeof(vh_vec3), GD_VECTOR3, GD_VECTOR3_ARRAY},
    [VHG_STRUCT] = {0, GD_DICTIONARY, GD_ARRAY},
    [VHG_HANDLE] = {0, GD_OBJECT, GD_NIL},
    [VHG_DICTIONARY] = {0, GD_DICTIONARY, GD_NIL},
    [VHG_VARIANT] = {0, GD_NIL, GD_NIL},
};

size_t vhg_size_of(const vhg_value *value)
{
    const vhg_struct *layout = value->of;
    return value->type == VHG_STRUCT ? layout->size : types[value->type].size;
}

gd_type vhg_result_type(const vhg_value *result)
{
    if (result->is_optional)
        return GD_NIL;
    return result->form == VHG_LIST ? types[result->type].many : types[result->type].one;
}

gd_type vhg_parameter_type(const vhg_value *parameter)
{
    vhg_type type = parameter->type;
    bool has_choice = type == VHG_ENUM || type == VHG_FLAGS || type == VHG_VECTOR ||
                      parameter->form != VHG_ONE || (type == VHG_STRUCT && parameter->is_optional);
    return has_choice ? GD_NIL : types[type].one;
}

uint32_t vhg_parameter_count(const vhg_method *method)
{
    uint32_t count = 0;
    while (method->parameters && method->parameters[count].name)
        count++;
    return count;
}

gd_variant vhg_default_of(const vhg_value *parameter)
{
    gd_type type = parameter->form == VHG_ONE ? types[parameter->type].one : GD_ARRAY;
    if (type == GD_FLOAT)
        return gd_wrap(type, &(double){parameter->default_value});
    if (type == GD_BOOL)
        return gd_wrap(type, &(bool){parameter->default_value != 0});
    return gd_empty(type == GD_VECTOR3 || type == GD_OBJECT ? GD_NIL : type);
}

static gd_variant from_field(const vhg_value *field, const char *item)
{
    const void *data = item + field->offset;
    if (field->form == VHG_ONE || field->length)
        return vhg_to_variant(field, data, field->length);
    const void *list = *(const void *const *)data;
    const void *count = item + field->count_offset;
    return list ? vhg_to_variant(field, list, *(const uint32_t *)count)
                : gd_empty(types[field->type].many);
}

static gd_variant from_struct(const vhg_struct *layout, const void *item)
{
    gd_variant dictionary = gd_empty(GD_DICTIONARY);
    for (const vhg_value *field = layout->fields; field->name; field++)
        gd_set_entry(&dictionary, field->name, from_field(field, item));
    return dictionary;
}

static gd_variant from_one(const vhg_value *value, const void *data)
{
    const vh_vec3 *vector = data;
    switch (value->type) {
    case VHG_DOUBLE:
        return gd_wrap(GD_FLOAT, data);
    case VHG_INT32:
        return gd_int(*(const int32_t *)data);
    case VHG_UINT64:
        return gd_wrap(GD_INT, data);
    case VHG_SWITCH:
        return gd_wrap(GD_BOOL, &(bool){*(const vh_switch *)data != 0});
    case VHG_STRING:
        return gd_text(*(const char *const *)data);
    case VHG_CHARS:
        return gd_text(data);
    case VHG_VECTOR:
        return gd_wrap(GD_VECTOR3, (float[]){(float)vector->x, (float)vector->y, (float)vector->z});
    case VHG_STRUCT:
        return from_struct(value->of, data);
    default:
        return gd_int(*(const uint32_t *)data);
    }
}

static gd_variant from_list(const vhg_value *value, const char *first, size_t stride,
                            uint64_t count)
{
    /* No packed array holds booleans. */
    const vhg_value *entry = value->type == VHG_SWITCH ? &(vhg_value){.type = VHG_UINT32} : value;
    gd_variant list = gd_list(types[value->type].many, count);
    for (uint64_t i = 0; i < count; i++)
        gd_set_item(&list, (int64_t)i, from_one(entry, first + i * stride));
    return list;
}

static gd_variant from_columns(const vhg_struct *layout, const char *items, uint64_t count)
{
    gd_variant columns = gd_empty(GD_DICTIONARY);
    for (const vhg_value *field = layout->fields; field->name; field++)
        gd_set_entry(&columns, field->name,
                     count ? from_list(field, items + field->offset, layout->size, count)
                           : gd_empty(types[field->type].many));
    return columns;
}

gd_variant vhg_to_variant(const vhg_value *value, const void *data, uint64_t count)
{
    if (value->form == VHG_COLUMNS)
        return from_columns(value->of, data, count);
    if (value->form == VHG_LIST)
        return from_list(value, data, vhg_size_of(value), count);
    return value->type == VHG_BYTES ? gd_copy_bytes(data, count) : from_one(value, data);
}
