/* Checks the arguments of exported functions, and words the message when one is refused. */
#include "core/api/checks.h"

#include "core/world/events.h"
#include "core/world/fields.h"

#include <stdarg.h>
#include <stdio.h>

#define ZERO_ADVICE "; set it, or if the struct was zeroed, start from %s()"

vh_status vh_refuse(vh_world *world, vh_status status, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(world->error, sizeof world->error, format, arguments);
    va_end(arguments);
    vh_log(world, VH_LOG_ERROR, world->error);
    return status;
}

vh_status vh_refuse_memory(vh_world *world)
{
    return vh_refuse(world, VH_ERROR_MEMORY, "out of memory");
}

bool vh_fail(vh_check *check, vh_status status, const char *format, ...)
{
    char cause[200];
    check->status = status;
    if (!check->world)
        return false;
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(cause, sizeof cause, format, arguments);
    va_end(arguments);
    if (check->entry == VH_NO_INDEX)
        vh_refuse(check->world, status, "%s: %s", check->what, cause);
    else
        vh_refuse(check->world, status, "%s[%u]: %s", check->what, (unsigned)check->entry, cause);
    return false;
}

bool vh_fail_as_zeroed(vh_check *check, const char *field, const char *consequence)
{
    return vh_fail(check, VH_ERROR_ARGUMENT,
                   "%s is 0, so %s; the struct was zeroed, and should start from %s()", field,
                   consequence, check->init);
}

bool vh_check_pointer(vh_check *check, const void *pointer)
{
    if (check->world && pointer)
        return true;
    vh_fail(check, VH_ERROR_ARGUMENT, "a pointer is null");
    return false;
}

bool vh_check_struct(vh_check *check, const void *pointer, uint32_t size)
{
    return vh_check_pointer(check, pointer) &&
           ((size >= 8 && size % 4 == 0) ||
            vh_fail(check, VH_ERROR_ARGUMENT, "%u is not the size of the struct", (unsigned)size));
}

bool vh_check_array(vh_check *check, const void *pointer, uint32_t count, uint32_t size)
{
    return count ? vh_check_struct(check, pointer, size) : vh_check_pointer(check, check->world);
}

bool vh_check_list(vh_check *check, const void *pointer, uint32_t size, const uint32_t *count)
{
    return vh_check_pointer(check, count) && (!pointer || vh_check_struct(check, pointer, size));
}

vh_status vh_finish_list(vh_check *check, const void *pointer, uint32_t capacity, uint32_t count)
{
    if (pointer && count > capacity)
        vh_fail(check, VH_ERROR_CAPACITY, "there are %u, but room for only %u", (unsigned)count,
                (unsigned)capacity);
    return check->status;
}

bool vh_check_range(vh_check *check, const char *field, double value, double least, double most)
{
    if (value >= least && value <= most)
        return true;
    if (!isfinite(value))
        return vh_fail(check, VH_ERROR_ARGUMENT, "%s is %s", field,
                       isnan(value) ? "NaN" : "infinite");
    if (value == 0 && check->init)
        return vh_fail(check, VH_ERROR_ARGUMENT,
                       "%s is 0, but must be from %.10g to %.10g" ZERO_ADVICE, field, least, most,
                       check->init);
    return vh_fail(check, fabs(value) > VH_MAX_MAGNITUDE ? VH_ERROR_LIMIT : VH_ERROR_ARGUMENT,
                   "%s is %.15g, but must be from %g to %g", field, value, least, most);
}

bool vh_check_amount(vh_check *check, const char *field, double value)
{
    return vh_check_range(check, field, value, 0, VH_MAX_MAGNITUDE);
}

bool vh_check_positive(vh_check *check, const char *field, double value)
{
    if (value == 0 && check->init)
        return vh_fail(check, VH_ERROR_ARGUMENT, "%s is 0, but must be above 0" ZERO_ADVICE, field,
                       check->init);
    if (value <= 0)
        return vh_fail(check, VH_ERROR_ARGUMENT, "%s is %g, but must be above 0", field, value);
    return vh_check_range(check, field, value, VH_LEAST_POSITIVE, VH_MAX_MAGNITUDE);
}

bool vh_check_number(vh_check *check, const char *field, double value)
{
    return vh_check_range(check, field, value, -VH_MAX_MAGNITUDE, VH_MAX_MAGNITUDE);
}

bool vh_check_vector(vh_check *check, const char *field, vh_vec3 value)
{
    return vh_check_number(check, field, value.x) && vh_check_number(check, field, value.y) &&
           vh_check_number(check, field, value.z);
}

bool vh_check_room(vh_check *check, uint32_t count, uint32_t most, const char *things)
{
    return count <= most ||
           vh_fail(check, VH_ERROR_LIMIT, "the limit is %u %s", (unsigned)most, things);
}

bool vh_id_exists(const vh_world *world, vh_id id)
{
    switch (vh_kind_of(id)) {
    case VH_ID_FACTION:
        return vh_slots_have(&world->faction_ids, id);
    case VH_ID_WEAPON:
        return vh_slots_have(&world->weapon_ids, id);
    case VH_ID_CLASS:
        return vh_slots_have(&world->class_ids, id);
    case VH_ID_PART:
        return vh_slots_have(&world->part_ids, id);
    case VH_ID_SQUAD:
        return vh_slots_have(&world->squad_ids, id);
    default:
        return vh_entity_of(world, id) != NULL;
    }
}

bool vh_check_setting_value(vh_check *check, uint32_t key, double value)
{
    const vh_setting_info *row = vh_setting_row(key);
    return vh_check_range(check, row->name, value, row->minimum, row->maximum) &&
           (row->type > VH_SETTING_COUNT || value == floor(value) ||
            vh_fail(check, VH_ERROR_ARGUMENT, "%s is %g, but must be a whole number", row->name,
                    value));
}

bool vh_check_id(vh_check *check, const char *field, vh_id id, uint32_t kind)
{
    static const char *const KINDS[] = {[VH_ID_FACTION] = "a faction",
                                        [VH_ID_WEAPON] = "a weapon",
                                        [VH_ID_CLASS] = "a class",
                                        [VH_ID_SHIP] = "a ship",
                                        [VH_ID_OBJECT] = "an object",
                                        [VH_ID_PART] = "a part",
                                        [VH_ID_SQUAD] = "a squad or a group",
                                        [VH_ID_ENTITY] = "a ship or an object"};
    if (!vh_check_pointer(check, check->world))
        return false;
    uint32_t actual = vh_kind_of(id);
    bool is_entity = actual == VH_ID_SHIP || actual == VH_ID_OBJECT;
    if (actual != kind && !(kind == VH_ID_ENTITY && is_entity))
        return vh_fail(check, VH_ERROR_ID, "%s (%.0f) is not the id of %s", field, (double)id,
                       VH_NAME_IN(KINDS, kind));
    return vh_id_exists(check->world, id) ||
           vh_fail(check, VH_ERROR_ID, "%s (%.0f) is stale: it was removed, or never added", field,
                   (double)id);
}

bool vh_check_scope(vh_check *check, vh_id scope)
{
    uint32_t kind = vh_kind_of(scope);
    const vh_entity *entity = vh_entity_of(check->world, scope);
    if (scope == 0 || (entity && (entity->flags & VH_THINKS)))
        return true;
    return vh_check_id(check, "the scope", scope,
                       kind == VH_ID_FACTION || kind == VH_ID_CLASS ? kind : VH_ID_SHIP);
}

bool vh_check_hardpoint(vh_check *check, vh_id ship, uint32_t hardpoint)
{
    return vh_check_id(check, "ship", ship, VH_ID_ENTITY) &&
           (hardpoint < check->world->minds.at[vh_index_of(ship)].mounts.count ||
            vh_fail(check, VH_ERROR_ARGUMENT, "the ship has no hardpoint %u", (unsigned)hardpoint));
}

bool vh_check_name(vh_check *check, const char *name, vh_name_copy copy)
{
    size_t length = 0;
    for (; name && name[length]; length++) {
        if (length == VH_MAX_NAME)
            return vh_fail(check, VH_ERROR_LIMIT, "the name is over %d bytes long", VH_MAX_NAME);
        copy[length] = name[length];
    }
    copy[length] = '\0';
    return true;
}

static bool check_field_value(vh_check *check, const vh_field_info *field, double value)
{
    if ((field->flags & VH_FIELD_AUTOMATIC) && value < 0)
        return vh_check_number(check, field->name, value);
    if ((field->flags & VH_FIELD_POSITIVE) && value <= 0)
        return vh_check_positive(check, field->name, value);
    if ((field->flags & VH_FIELD_BELOW_MAXIMUM) && value == field->maximum)
        return vh_fail(check, VH_ERROR_ARGUMENT, "%s must be below %g", field->name, value);
    double least = field->flags & VH_FIELD_UNLIMITED ? -1 : field->minimum;
    return vh_check_range(check, field->name, value, least, field->maximum);
}

static bool check_field_vector(vh_check *check, const vh_field_info *field, vh_vec3 vector)
{
    return check_field_value(check, field, vector.x) && check_field_value(check, field, vector.y) &&
           check_field_value(check, field, vector.z);
}

static bool check_field_id(vh_check *check, const vh_field_info *field, vh_id id)
{
    if (field->parameter == VH_PARAMETER_TARGET && vh_kind_of(id) == VH_ID_SQUAD)
        return vh_check_id(check, field->name, id, VH_ID_SQUAD);
    return (!id && !(field->flags & VH_FIELD_REQUIRED)) ||
           vh_check_id(check, field->name, id, field->id_kind ? field->id_kind : VH_ID_ENTITY);
}

static bool check_field(vh_check *check, const vh_field_info *field, const void *member)
{
    switch (field->type) {
    case VH_TYPE_CHOICE:
    case VH_TYPE_COUNT:
        return check_field_value(check, field, *(const uint32_t *)member);
    case VH_TYPE_INTEGER:
        return check_field_value(check, field, *(const int32_t *)member);
    case VH_TYPE_NUMBER:
    case VH_TYPE_DISTANCE:
        return check_field_value(check, field, *(const double *)member);
    case VH_TYPE_POSITION:
    case VH_TYPE_VELOCITY:
    case VH_TYPE_OFFSET:
        return check_field_vector(check, field, *(const vh_vec3 *)member);
    case VH_TYPE_ID:
        return check_field_id(check, field, *(const vh_id *)member);
    default:
        return true;
    }
}

bool vh_check_fields(vh_check *check, uint32_t table, const void *def)
{
    vh_field_table fields = vh_table_of_fields(table);
    for (const vh_field_info *field = fields.rows; field < fields.rows + fields.count; field++)
        if (!check_field(check, field, (const char *)def + field->offset))
            return false;
    return true;
}

void vh_copy_def_in(uint32_t table, void *ours, const void *theirs, uint32_t size)
{
    vh_set_defaults(table, ours);
    vh_copy_in(ours, vh_table_of_fields(table).struct_size, theirs, size);
}

vh_status vh_finish_text(vh_check *check, vh_text *text, uint32_t *length)
{
    vh_end_text(text);
    *length = text->length;
    if (text->buffer && text->length >= text->capacity)
        vh_fail(check, VH_ERROR_CAPACITY, "it takes %u bytes, but there is room for only %u",
                (unsigned)text->length + 1, (unsigned)text->capacity);
    return check->status;
}
