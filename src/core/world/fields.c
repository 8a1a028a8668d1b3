/* Expands the field tables into rows, and fills a struct with its table's defaults. */
#include "core/world/fields.h"

#include "shared/field_tables.h"

#include <string.h>

#define COUNT_OF_ROWS(rows) (sizeof(rows) / sizeof(vh_field_info))
#define SIZE_OF_TYPE(type)                                                                         \
    ((type) <= VH_TYPE_INTEGER                                ? sizeof(uint32_t)                   \
     : (type) >= VH_TYPE_POSITION && (type) <= VH_TYPE_OFFSET ? sizeof(vh_vec3)                    \
                                                              : sizeof(uint64_t))

/* The division does not compile if the member is not as large as the row's type says. */
#define OFFSET_OF_FIELD(member, type)                                                              \
    (offsetof(DEF, member) / (sizeof(((DEF *)0)->member) == SIZE_OF_TYPE(type)))

#define FIELD_ROW(member, kind, initial, least, most, traits, in_units, ...)                       \
    {.name = #member,                                                                              \
     .type = VH_TYPE_##kind,                                                                       \
     .offset = OFFSET_OF_FIELD(member, VH_TYPE_##kind),                                            \
     .default_value = (initial),                                                                   \
     .minimum = (least),                                                                           \
     .maximum = (most),                                                                            \
     .word_count = (uint32_t)(VH_TYPE_##kind == VH_TYPE_CHOICE ? (most) + 1.0 : 0),                \
     .flags = (traits),                                                                            \
     .unit = (in_units),                                                                           \
     .meaning = __VA_ARGS__},

#define DEF vh_weapon_def
static const vh_field_info WEAPON_ROWS[] = {VH_WEAPON_FIELDS(FIELD_ROW)};
#undef DEF
#define DEF vh_part_def
static const vh_field_info PART_ROWS[] = {VH_PART_FIELDS(FIELD_ROW)};
#undef DEF
#define DEF vh_hardpoint_def
static const vh_field_info HARDPOINT_ROWS[] = {VH_HARDPOINT_FIELDS(FIELD_ROW)};
#undef DEF
#define DEF vh_class_def
static const vh_field_info CLASS_ROWS[] = {VH_CLASS_FIELDS(FIELD_ROW)};
#undef DEF
#define DEF vh_object_def
static const vh_field_info OBJECT_ROWS[] = {VH_OBJECT_FIELDS(FIELD_ROW)};
#undef DEF
#define DEF vh_order
static const vh_field_info ORDER_ROWS[] = {VH_ORDER_FIELDS(FIELD_ROW)};
#undef DEF

vh_field_table vh_table_of_fields(uint32_t table)
{
    static const vh_field_table TABLES[] = {
        [VH_TABLE_WEAPON] = {WEAPON_ROWS, COUNT_OF_ROWS(WEAPON_ROWS), sizeof(vh_weapon_def)},
        [VH_TABLE_PART] = {PART_ROWS, COUNT_OF_ROWS(PART_ROWS), sizeof(vh_part_def)},
        [VH_TABLE_HARDPOINT] = {HARDPOINT_ROWS, COUNT_OF_ROWS(HARDPOINT_ROWS),
                                sizeof(vh_hardpoint_def)},
        [VH_TABLE_CLASS] = {CLASS_ROWS, COUNT_OF_ROWS(CLASS_ROWS), sizeof(vh_class_def)},
        [VH_TABLE_OBJECT] = {OBJECT_ROWS, COUNT_OF_ROWS(OBJECT_ROWS), sizeof(vh_object_def)},
        [VH_TABLE_ORDER] = {ORDER_ROWS, COUNT_OF_ROWS(ORDER_ROWS), sizeof(vh_order)}};
    return table < sizeof TABLES / sizeof *TABLES ? TABLES[table] : (vh_field_table){.count = 0};
}

const char *vh_word_of_field(uint32_t table, size_t offset, uint32_t value)
{
    vh_field_table fields = vh_table_of_fields(table);
    for (uint32_t i = 0; i < fields.count; i++)
        if (fields.rows[i].offset == offset && value < fields.rows[i].word_count)
            return fields.rows[i].words[value];
    return "";
}

size_t vh_size_of_field(const vh_field_info *field)
{
    return SIZE_OF_TYPE(field->type);
}

static void set_default(const vh_field_info *field, void *member)
{
    double value = field->default_value;
    if (field->type == VH_TYPE_INTEGER)
        *(int32_t *)member = (int32_t)value;
    else if (field->type <= VH_TYPE_COUNT)
        *(uint32_t *)member = (uint32_t)value;
    else if (field->type <= VH_TYPE_DISTANCE)
        *(double *)member = value;
    else if (field->type <= VH_TYPE_OFFSET)
        *(vh_vec3 *)member = (vh_vec3){value, value, value};
}

void vh_set_defaults(uint32_t table, void *def)
{
    vh_field_table fields = vh_table_of_fields(table);
    memset(def, 0, fields.struct_size);
    for (uint32_t i = 0; i < fields.count; i++)
        set_default(&fields.rows[i], (char *)def + fields.rows[i].offset);
}

void vh_convert_vectors(const vh_world *world, uint32_t table, void *def,
                        vh_vec3 (*convert)(const vh_world *world, vh_vec3 vector))
{
    vh_field_table fields = vh_table_of_fields(table);
    for (const vh_field_info *field = fields.rows; field < fields.rows + fields.count; field++) {
        if (field->type != VH_TYPE_POSITION && field->type != VH_TYPE_VELOCITY)
            continue;
        vh_vec3 *vector = (void *)((char *)def + field->offset);
        *vector = convert(world, *vector);
    }
}
