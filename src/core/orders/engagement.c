/* Works out the rules of engagement from the order's row in the table and the ship's settings. */
#include "core/orders/engagement.h"

#include "core/orders/circle.h"
#include "core/orders/fight.h"
#include "core/orders/roles.h"

static const uint8_t REACTIONS[] = {[VH_REACT_CHASE] = VH_REACTION_CHASE,
                                    [VH_REACT_DETER] = VH_REACTION_DETER,
                                    [VH_REACT_SECONDARIES] = VH_REACTION_SECONDARIES,
                                    [VH_REACT_NONE] = VH_REACTION_NONE};

vh_engagement_rules vh_engagement_rules_of(const vh_ship *ship, vh_queued_order *queued,
                                           const vh_entity *base, uint32_t when_attacked)
{
    const vh_settings *settings = ship->settings;
    const vh_order_rules *row = vh_rules_of(queued ? queued->order.kind : VH_ORDER_NONE);
    vh_engagement_rules rules = {ship,
                                 queued,
                                 base,
                                 row->traits,
                                 when_attacked,
                                 row->info.on_threat,
                                 settings->react_to_attack != VH_REACT_DEFAULT,
                                 settings->react_to_threat != VH_REACT_DEFAULT};
    if (rules.attack_overridden)
        rules.when_attacked = REACTIONS[settings->react_to_attack];
    if (rules.threat_overridden)
        rules.on_threat = REACTIONS[settings->react_to_threat];
    else if (settings->no_attack_on_threat || vh_is_utility(ship))
        rules.on_threat = VH_REACTION_NONE;
    return rules;
}

double vh_threat_range(const vh_engagement_rules *rules)
{
    const vh_ship *ship = rules->ship;
    bool looks_further =
        !rules->threat_overridden && (rules->traits & VH_HOLDS_GROUND) && ship->settings->aggressor;
    return vh_max(ship->settings->threat_range, looks_further ? ship->mind->arms.reach : 0);
}

bool vh_watches_base(const vh_engagement_rules *rules)
{
    return rules->base && !rules->threat_overridden && (rules->traits & VH_WATCHES_TARGET);
}

bool vh_watches_self(const vh_engagement_rules *rules)
{
    return !vh_watches_base(rules) || (rules->traits & VH_WATCHES_SELF_TOO);
}

vh_leash vh_leash_of(const vh_engagement_rules *rules)
{
    const vh_ship *ship = rules->ship;
    vh_leash leash = {ship->mind->causes & VH_HAS_CHASED ? ship->memory->anchor
                                                         : ship->self->position,
                      ship->settings->threat_range};
    if (!rules->base)
        return leash;
    if ((rules->traits & VH_LEASHED_TO_AREA) && !rules->attack_overridden &&
        !rules->threat_overridden)
        return (vh_leash){rules->base->position, vh_area_radius(ship, rules->queued)};
    if (rules->traits & VH_LEASHED_TO_TARGET)
        leash.anchor = rules->base->position;
    if (rules->traits & VH_LEASH_BEYOND_RING)
        leash.length += vh_orbit_radius(ship, rules->queued);
    return leash;
}

void vh_decide_reaction(const vh_engagement_rules *rules, vh_decision_record why, uint32_t reaction,
                        bool is_overridden)
{
    const vh_ship *ship = rules->ship;
    why.values[0] = (float)(rules->queued ? rules->queued->order.kind : VH_ORDER_NONE);
    why.values[1] = (float)reaction;
    why.values[2] = is_overridden;
    (reaction && reaction != ship->mind->reaction ? vh_decide_anew
                                                  : vh_decide)(ship, VH_TOPIC_REACTION, why);
}
