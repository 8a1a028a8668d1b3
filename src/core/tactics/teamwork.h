/* Teamwork in flight: reaching the enemy with the wing, and dragging a chaser across its guns. */
#ifndef VH_TACTICS_TEAMWORK_H
#define VH_TACTICS_TEAMWORK_H

#include "core/sense/contact.h"

/* Returns whether the ship keeps level with its wing, which then sees to its going to the rear. */
bool vh_work_with_wing(const vh_ship *ship, const vh_contact *foe, vh_intent *intent);

#endif
