/* Reading the rules of engagement: the table's row, and the settings that replace its cells. */
#include "core/orders/execute.h"
#include "core/orders/orders.h"
#include "core/orders/reactions.h"

static const uint8_t REACTIONS[] = {[VH_REACT_CHASE] = VH_REACTION_CHASE,
                                    [VH_REACT_DETER] = VH_REACTION_DETER,
                                    [VH_REACT_SECONDARIES] = VH_REACTION_SECONDARIES,
                                    [VH_REACT_NONE] = VH_REACTION_NONE};

vh_rules_in_force vh_rules_for(const vh_ship *ship, vh_queued_order *queued, const vh_entity *base,
                               uint32_t when_attacked)
{
    const vh_settings *settings = ship->settings;
    const vh_order_rules *row = vh_rules_of(queued ? queued->order.kind : VH_ORDER_NONE);
    vh_rules_in_force rules = {ship,
                               queued,
                               base,
                               row->traits,
                               when_attacked,
                               row->info.on_threat,
                               settings->react_to_attack != VH_REACT_DEFAULT,
                               settings->react_to_threat != VH_REACT_DEFAULT};
    if (rules.attack_is_set)
        rules.when_attacked = REACTIONS[settings->react_to_attack];
    if (rules.threat_is_set)
        rules.on_threat = REACTIONS[settings->react_to_threat];
    else if (settings->no_attack_on_threat || vh_is_utility(ship))
        rules.on_threat = VH_REACTION_NONE;
    return rules;
}

double vh_threat_range(const vh_rules_in_force *rules)
{
    const vh_ship *ship = rules->ship;
    bool looks_further =
        !rules->threat_is_set && (rules->traits & VH_HOLDS_GROUND) && ship->settings->aggressor;
    return vh_max(ship->settings->threat_range, looks_further ? ship->mind->arms.reach : 0);
}

bool vh_watches_base(const vh_rules_in_force *rules)
{
    return rules->base && !rules->threat_is_set && (rules->traits & VH_WATCHES_TARGET);
}

bool vh_watches_self(const vh_rules_in_force *rules)
{
    return !vh_watches_base(rules) || (rules->traits & VH_WATCHES_SELF_TOO);
}

vh_leash vh_leash_of(const vh_rules_in_force *rules)
{
    const vh_ship *ship = rules->ship;
    vh_leash leash = {ship->mind->causes & VH_HAS_CHASED ? ship->memory->anchor
                                                         : ship->self->position,
                      ship->settings->threat_range};
    if (!rules->base)
        return leash;
    if ((rules->traits & VH_LEASHED_TO_AREA) && !rules->attack_is_set && !rules->threat_is_set)
        return (vh_leash){rules->base->position, vh_area_radius(ship, rules->queued)};
    if (rules->traits & VH_LEASHED_TO_TARGET)
        leash.anchor = rules->base->position;
    if (rules->traits & VH_LEASH_BEYOND_RING)
        leash.length += vh_orbit_radius(ship, rules->queued);
    return leash;
}

void vh_decide_reaction(const vh_rules_in_force *rules, vh_decision_record why, uint32_t reaction,
                        bool is_set)
{
    const vh_ship *ship = rules->ship;
    why.values[0] = (float)(rules->queued ? rules->queued->order.kind : VH_ORDER_NONE);
    why.values[1] = (float)reaction;
    why.values[2] = is_set;
    (reaction && reaction != ship->mind->reaction ? vh_decide_anew
                                                  : vh_decide)(ship, VH_TOPIC_REACTION, why);
}
