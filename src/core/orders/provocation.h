/* Noticing what provokes a ship: a hit, a call for help from its base or leader, or an enemy that
 * comes near. */
#ifndef VH_ORDERS_PROVOCATION_H
#define VH_ORDERS_PROVOCATION_H

#include "core/orders/engagement.h"

/* Each may give the ship a new foe, or one more cause to fight its present foe. `own_target` is the
 * enemy that its order or its hunt already gives it, or null. */
void vh_notice_attacks(const vh_engagement_rules *rules, const vh_entity *own_target);
void vh_notice_threats(const vh_engagement_rules *rules, const vh_entity *own_target);

#endif
