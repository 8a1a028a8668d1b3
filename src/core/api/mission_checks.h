/* The checks that the mission's calls share. */
#ifndef VH_API_MISSION_CHECKS_H
#define VH_API_MISSION_CHECKS_H

#include "core/api/checks.h"

/* That the id is a ship's, an object's, a squad's, a group's or a faction's. */
static inline bool vh_check_subject(vh_check *check, const char *field, vh_id id)
{
    uint32_t kind = vh_kind_of(id);
    if (kind == VH_ID_SHIP || kind == VH_ID_OBJECT || kind == VH_ID_SQUAD || kind == VH_ID_FACTION)
        return vh_check_id(check, field, id, kind);
    return vh_fail(check, VH_ERROR_ID,
                   "%s (%.0f) is not the id of a ship, an object, a squad or a faction", field,
                   (double)id);
}

/* That the number is that of one of the `count` conditions or objectives. */
static inline bool vh_check_numbered(vh_check *check, const char *noun, uint32_t number,
                                     uint32_t count)
{
    return (number >= 1 && number <= count) ||
           vh_fail(check, VH_ERROR_ID, "there is no %s %u; the mission has %u so far", noun,
                   (unsigned)number, (unsigned)count);
}

/* That the world is there, and the number is 0 or a condition's. */
static inline bool vh_check_when(vh_check *check, uint32_t when)
{
    return vh_check_pointer(check, check->world) &&
           (!when ||
            vh_check_numbered(check, "condition", when, check->world->mission.conditions.count));
}

#endif
