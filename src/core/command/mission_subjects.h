/* The ships that a mission's conditions and steps are about, and what became of those that left. */
#ifndef VH_COMMAND_MISSION_SUBJECTS_H
#define VH_COMMAND_MISSION_SUBJECTS_H

#include "core/world/world.h"

/* Makes room for a history of every ship and object, and for lists of them. */
bool vh_reserve_mission(vh_world *world);

/* Fills `slots` with the ships and objects that an id stands for, in play or not, and returns how
 * many. A faction stands for its ships. Unless `side` is 0, only that faction's count. */
uint32_t vh_list_members(const vh_world *world, vh_id id, vh_id side, uint32_t *slots);

/* The number of the subject with this id, which is added if it is new; 0 if memory runs out. */
uint32_t vh_watch_subject(vh_world *world, vh_id id);

/* The `side` of the subject with this id; 0 if there is no such subject. */
vh_id vh_side_of_subject(const vh_world *world, vh_id id);

/* Whether `what`, one of the VH_WHEN_* up to VH_WHEN_ATTACKED, has happened to a member. */
bool vh_has_happened(const vh_world *world, const vh_subject *subject, uint32_t slot,
                     uint32_t what);

/* Call these just before a ship or an object is removed, and before a ship changes sides. */
void vh_note_removal(vh_world *world, uint32_t slot);
void vh_note_change_of_side(vh_world *world, uint32_t slot);

#endif
