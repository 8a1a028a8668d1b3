/* How a pilot in a dogfight watches for enemies that aim at it, and decides to break. */
#ifndef VH_COMBAT_DOGFIGHT_DEFENCE_H
#define VH_COMBAT_DOGFIGHT_DEFENCE_H

#include "core/combat/dogfight_moves.h"
#include "core/sense/contact.h"

/* Notes the attacker, and counts the guns on the ship. It is for the ticks in which that scans. */
void vh_watch_for_attackers(const vh_ship *ship);

/* The attacker, once the pilot has had the time to react to it; or null. */
const vh_entity *vh_noticed_attacker(const vh_ship *ship);

/* Whether an enemy's shot has struck the ship just now. */
bool vh_is_being_hit(const vh_ship *ship);

/* Whether the pilot should begin a break, because this attacker is on its tail. */
bool vh_should_break(const vh_ship *ship, const vh_contact *foe, const vh_entity *attacker);

/* Whether a lone pilot that anticipates sees that it is about to lose a straight exchange with its
 * foe. A break is then its last chance. */
bool vh_is_losing_exchange(const vh_ship *ship, const vh_contact *foe);

void vh_begin_break(const vh_ship *ship, vh_vec3 side, double seconds);

#endif
