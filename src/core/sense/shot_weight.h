/* How much use a ship's aiming gun can make of an enemy, for the rules that choose whom to fight.
 */
#ifndef VH_SENSE_SHOT_WEIGHT_H
#define VH_SENSE_SHOT_WEIGHT_H

#include "core/world/ship.h"

/* 1, or less for an enemy that is doomed or screened. Dividing its range by this makes it count as
 * further away. */
double vh_shot_weight(const vh_ship *ship, const vh_entity *enemy);

#endif
