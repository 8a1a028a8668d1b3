/* A ship's rules of engagement: how its order answers attacks and threats, unless the settings
 * react_to_attack and react_to_threat override that. */
#ifndef VH_ORDERS_ENGAGEMENT_H
#define VH_ORDERS_ENGAGEMENT_H

#include "core/orders/rules.h"

typedef struct vh_engagement_rules {
    const vh_ship *ship;
    vh_queued_order *queued;           /* or null */
    const vh_entity *base;             /* the order's target; or null */
    uint32_t traits;                   /* the order's */
    uint32_t when_attacked, on_threat; /* VH_REACTION_* */
    /* Whether a setting chose that reaction, in which case the order's special cases do not apply.
     */
    bool attack_overridden, threat_overridden;
} vh_engagement_rules;

vh_engagement_rules vh_engagement_rules_of(const vh_ship *ship, vh_queued_order *queued,
                                           const vh_entity *base, uint32_t when_attacked);

/* An enemy is a threat when it is within this range of the base or the ship, whichever is watched.
 */
double vh_threat_range(const vh_engagement_rules *rules);
bool vh_watches_base(const vh_engagement_rules *rules);
bool vh_watches_self(const vh_engagement_rules *rules);

/* A ship chases a foe only while that is within `length` of `anchor`. */
typedef struct vh_leash {
    vh_vec3 anchor;
    double length;
} vh_leash;

vh_leash vh_leash_of(const vh_engagement_rules *rules);

/* Logs a reaction, with the order or the setting that called for it. */
void vh_decide_reaction(const vh_engagement_rules *rules, vh_decision_record why, uint32_t reaction,
                        bool is_overridden);

#endif
