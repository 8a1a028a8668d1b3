/* Gives a host the field tables, and structs that hold their defaults. */
#include "core/world/fields.h"
#include "core/api/checks.h"

uint32_t vh_field_count(uint32_t table)
{
    return vh_table_of_fields(table).count;
}

vh_status vh_field_describe(uint32_t table, uint32_t index, vh_field_info *info, uint32_t size)
{
    if (index >= vh_field_count(table) || !info)
        return VH_ERROR_ARGUMENT;
    vh_copy_out(info, size, &vh_table_of_fields(table).rows[index], sizeof *info);
    return VH_OK;
}

void vh_weapon_def_init(vh_weapon_def *def, uint32_t size)
{
    vh_weapon_def whole;
    vh_set_defaults(VH_TABLE_WEAPON, &whole);
    whole.is_initialised = 1;
    vh_copy_out(def, size, &whole, sizeof whole);
}

void vh_part_def_init(vh_part_def *def, uint32_t size)
{
    vh_part_def whole;
    vh_set_defaults(VH_TABLE_PART, &whole);
    vh_copy_out(def, size, &whole, sizeof whole);
}

void vh_hardpoint_def_init(vh_hardpoint_def *def, uint32_t size)
{
    vh_hardpoint_def whole;
    vh_set_defaults(VH_TABLE_HARDPOINT, &whole);
    vh_copy_out(def, size, &whole, sizeof whole);
}

void vh_class_def_init(vh_class_def *def, uint32_t size)
{
    vh_class_def whole;
    vh_set_defaults(VH_TABLE_CLASS, &whole);
    whole.is_initialised = 1;
    vh_copy_out(def, size, &whole, sizeof whole);
}

void vh_object_def_init(vh_object_def *def, uint32_t size)
{
    vh_object_def whole;
    vh_set_defaults(VH_TABLE_OBJECT, &whole);
    vh_copy_out(def, size, &whole, sizeof whole);
}

void vh_order_init(vh_order *order, uint32_t size, uint32_t kind)
{
    vh_order whole;
    vh_set_defaults(VH_TABLE_ORDER, &whole);
    whole.kind = kind;
    whole.position = (vh_vec3){VH_NOT_GIVEN, VH_NOT_GIVEN, VH_NOT_GIVEN};
    vh_copy_out(order, size, &whole, sizeof whole);
}

const char *vh_object_kind_name(uint32_t kind)
{
    return vh_word_of_field(VH_TABLE_OBJECT, offsetof(vh_object_def, kind), kind);
}

const char *vh_role_name(uint32_t role)
{
    return vh_word_of_field(VH_TABLE_PART, offsetof(vh_part_def, role), role);
}
