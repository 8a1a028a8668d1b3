/* Answering attacks and threats. A reaction lies over the order's intent, so the order goes on
 * under it, and every order reacts by the same code. */
#ifndef VH_ORDERS_REACTIONS_H
#define VH_ORDERS_REACTIONS_H

#include "core/orders/rules.h"

/* `queued` is null for a ship that follows its stance. */
void vh_react(const vh_ship *ship, vh_queued_order *queued, vh_intent *intent);

/* The rules in force for one ship: its order's, with its settings laid over them. */
typedef struct vh_rules_in_force {
    const vh_ship *ship;
    vh_queued_order *queued; /* or null */
    const vh_entity *base;   /* the order's target; or null */
    uint32_t traits;
    uint32_t when_attacked, on_threat; /* VH_REACTION_* */
    bool attack_is_set,
        threat_is_set; /* by a setting, so that the order's own fine print is void */
} vh_rules_in_force;

/* engagement.c */
vh_rules_in_force vh_rules_for(const vh_ship *ship, vh_queued_order *queued, const vh_entity *base,
                               uint32_t when_attacked);
double vh_threat_range(const vh_rules_in_force *rules);
bool vh_watches_base(const vh_rules_in_force *rules);
bool vh_watches_self(const vh_rules_in_force *rules);

typedef struct vh_leash {
    vh_vec3 anchor;
    double length;
} vh_leash;

vh_leash vh_leash_of(const vh_rules_in_force *rules);

/* Records a decision with the rule behind it. */
void vh_decide_reaction(const vh_rules_in_force *rules, vh_decision_record why, uint32_t reaction,
                        bool is_set);

/* provocation.c: these give the ship a new foe, or more cause against the one that it has.
 * `collider` is the target that its order or its hunt already gives it, or null. */
void vh_notice_attacks(const vh_rules_in_force *rules, const vh_entity *collider);
void vh_notice_threats(const vh_rules_in_force *rules, const vh_entity *collider);

#endif
