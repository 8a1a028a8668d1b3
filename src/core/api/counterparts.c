/* Matches ids between two worlds: by the pairs that the host gives, or else by name. */
#include "core/api/counterparts.h"

#include <string.h>

static vh_id_pair pair_at(const vh_transfer_def *def, uint32_t index)
{
    vh_id_pair pair = {0, 0};
    VH_READ_ENTRY(pair, def->pairs, index, def->pair_size);
    return pair;
}

static bool find_pair(const vh_transfer_def *def, vh_id id, vh_id *other)
{
    for (uint32_t i = 0; i < def->pair_count; i++) {
        if (pair_at(def, i).from == id) {
            *other = pair_at(def, i).to;
            return true;
        }
    }
    return false;
}

vh_id vh_counterpart(const vh_transfer_job *crossing, vh_id id)
{
    vh_id other = 0;
    if (!id || find_pair(&crossing->def, id, &other))
        return other;
    return vh_world_find(crossing->to, vh_kind_of(id), vh_world_name(crossing->from, id));
}

bool vh_check_pairs(vh_check *check, const vh_transfer_def *def)
{
    if (def->pair_count > 0 && def->pair_size == 0)
        return vh_fail(check, VH_ERROR_ARGUMENT, "set pair_size to sizeof(vh_id_pair)");
    if (!vh_check_array(check, def->pairs, def->pair_count, def->pair_size))
        return false;
    for (check->entry = 0; check->entry < def->pair_count; check->entry++) {
        vh_id_pair pair = pair_at(def, check->entry);
        uint32_t kind = vh_id_kind(pair.from);
        if (kind == VH_ID_NONE)
            return vh_fail(check, VH_ERROR_ID, "from (%.0f) is not an id", (double)pair.from);
        if (kind == VH_ID_SHIP || kind == VH_ID_OBJECT)
            kind = VH_ID_ENTITY;
        if (pair.to && !vh_check_id(check, "to", pair.to, kind))
            return false;
    }
    check->entry = VH_NO_INDEX;
    return true;
}

bool vh_is_same_weapon(const vh_transfer_job *crossing, vh_id old, vh_id now)
{
    vh_id paired = 0;
    if (find_pair(&crossing->def, old, &paired))
        return paired == now;
    return !strcmp(vh_world_name(crossing->from, old), vh_world_name(crossing->to, now));
}
