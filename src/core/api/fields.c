/* Describing the field tables to a host. */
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
