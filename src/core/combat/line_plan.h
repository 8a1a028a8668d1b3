/* The choices that a capital in line of battle makes, about once a second. */
#ifndef VH_COMBAT_LINE_PLAN_H
#define VH_COMBAT_LINE_PLAN_H

#include "core/sense/contact.h"
#include "core/world/pilot.h"

/* The phases of the style. A raking ship is engaged, and lies where few of the foe's guns bear. */
enum { VH_COMING_UP, VH_GUNS_BEARING, VH_RAKING };

/* Sets `plan.range`, at the start of each manoeuvre. */
void vh_choose_line_range(const vh_ship *ship, const vh_contact *foe);

/* Sets `pilot->line`, and the way, flank and juke of `mind->plan`. */
void vh_plan_line(const vh_ship *ship, const vh_contact *foe);

/* Whether an enemy of a kind that has been running is out of reach, too fast to catch, and not
 * coming. */
bool vh_is_eluding(const vh_ship *ship, const vh_contact *enemy);

/* Whether a large enemy nearby has a shield to refill, so that it may not be gone for good. */
bool vh_will_come_back(const vh_ship *ship, const vh_contact *enemy);

/* The level unit vector round the enemy, on the way that the ship has chosen. */
static inline vh_vec3 vh_way_round(const vh_ship *ship, const vh_contact *enemy)
{
    return vh_scale(vh_right_of(enemy->direction), ship->mind->plan.way < 0 ? -1 : 1);
}

#endif
