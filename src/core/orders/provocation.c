/* Chooses the foe that a ship reacts to, and calls its base for help. */
#include "core/orders/provocation.h"

#include "core/sense/attention.h"
#include "core/sense/shot_weight.h"
#include "core/sense/sight.h"
#include "core/world/priorities.h"

/* A shield below this share is down, even if it regains a point between two hits. */
static const double SHIELD_DOWN_SHARE = 0.05;

/* The enemy that the ship is busy with: the foe that it is reacting to, or else its own target. */
static const vh_entity *current_enemy(const vh_ship *ship, const vh_entity *own_target)
{
    const vh_entity *foe =
        ship->mind->reaction ? vh_entity_in_play(ship->world, ship->mind->foe) : NULL;
    return foe ? foe : own_target;
}

static double weight_of(const vh_ship *ship, const vh_entity *enemy)
{
    return vh_shot_weight(ship, enemy) * vh_priority_share(ship, enemy);
}

static double weighted_range(const vh_ship *ship, const vh_entity *enemy)
{
    return vh_weighted_range(vh_range_to(ship, enemy), weight_of(ship, enemy));
}

static bool is_better(const vh_ship *ship, const vh_entity *candidate, const vh_entity *lock)
{
    return !lock || candidate == lock ||
           weighted_range(ship, candidate) < vh_range_to_beat(ship, weighted_range(ship, lock));
}

/* Makes this the ship's foe. A chase that passes from one foe to the next keeps its leash anchor.
 */
static void set_foe(const vh_ship *ship, const vh_entity *foe, uint8_t cause)
{
    vh_mind *mind = ship->mind;
    if (mind->foe != foe->id)
        mind->causes = mind->reaction == VH_REACTION_CHASE ? VH_HAS_CHASED : 0;
    mind->foe = foe->id;
    mind->causes |= cause;
    *(cause == VH_CAUSE_THREAT ? &ship->memory->threatened_at : &ship->memory->provoked_at) =
        ship->now;
}

static bool is_enemy_in_sight(const vh_ship *ship, const vh_entity *other)
{
    return other && vh_is_enemy(ship, other) && vh_sees(ship, other, vh_range_to(ship, other));
}

/* The attacker, or its carrier if the attacker is unseen; null if neither can be seen. */
static const vh_entity *visible_attacker(const vh_ship *ship, const vh_entity *attacker)
{
    if (is_enemy_in_sight(ship, attacker))
        return attacker;
    const vh_entity *carrier =
        vh_entity_in_play(ship->world, vh_record_of(ship->world, attacker)->carrier);
    return is_enemy_in_sight(ship, carrier) ? carrier : NULL;
}

static void call_base(const vh_engagement_rules *rules, const vh_entity *foe, bool is_locked)
{
    const vh_ship *ship = rules->ship;
    vh_queued_order *queued = rules->queued;
    if (!rules->base || rules->attack_overridden ||
        (is_locked && (rules->traits & VH_ONLY_UNLOCKED)))
        return;
    bool is_second_hit = ship->mind->enemy_hits > 1 ||
                         !vh_is_due(ship, queued->last_hit_at + ship->settings->grudge_time);
    bool calls =
        (rules->traits & VH_CALLS) || ((rules->traits & VH_CALLS_ON_SECOND_HIT) && is_second_hit);
    queued->last_hit_at = ship->now;
    if (!calls || !vh_is_due(ship, queued->called_at + ship->settings->call_interval))
        return;
    queued->called_at = ship->now;
    queued->call_foe = foe->id;
    ship->mind->news |= VH_NEWS_CALL;
}

/* Why the ship ignores this attacker, or VH_REASON_NONE if it reacts. */
static uint32_t reason_to_ignore(const vh_engagement_rules *rules, const vh_entity *foe,
                                 const vh_entity *lock, uint32_t reaction)
{
    const vh_ship *ship = rules->ship;
    uint32_t traits = rules->attack_overridden ? 0 : rules->traits;
    if (reaction == VH_REACTION_NONE)
        return VH_REASON_IGNORING_ATTACK;
    if (vh_spares(ship, foe))
        return VH_REASON_SPARING_ATTACKER;
    if (foe == lock)
        return VH_REASON_NONE;
    if (!is_better(ship, foe, lock) || (lock && (traits & VH_ONLY_UNLOCKED)))
        return VH_REASON_NO_BETTER_FOE;
    /* Some orders react only by chance, with one roll for each hit. */
    bool ignores =
        (traits & VH_REACTS_BY_CHANCE) || (lock && (traits & VH_REACTS_BY_CHANCE_IF_LOCKED));
    for (uint32_t hit = 0; ignores && (hit == 0 || hit < ship->mind->enemy_hits); hit++)
        ignores = vh_draw_random(ship) >= ship->settings->hit_chance;
    return ignores ? VH_REASON_NOT_THIS_HIT : VH_REASON_NONE;
}

static void consider_attacker(const vh_engagement_rules *rules, vh_id attacker_id,
                              const vh_entity *own_target, uint8_t cause)
{
    const vh_ship *ship = rules->ship;
    const vh_entity *attacker = vh_entity_in_play(ship->world, attacker_id);
    if (!attacker)
        return;
    const vh_entity *foe = visible_attacker(ship, attacker),
                    *lock = current_enemy(ship, own_target);
    uint32_t reaction = rules->when_attacked;
    if (cause == VH_CAUSE_CALL && !rules->attack_overridden && (rules->traits & VH_CHASES_ON_CALL))
        reaction = VH_REACTION_CHASE;
    if (foe && cause == VH_CAUSE_ATTACK)
        call_base(rules, foe, lock != NULL);
    uint32_t ignored_because =
        foe ? reason_to_ignore(rules, foe, lock, reaction) : VH_REASON_UNSEEN_ATTACKER;
    if (!ignored_because) {
        set_foe(ship, foe, cause);
    } else if (!ship->mind->reaction && attacker != own_target) {
        vh_decision_record why = vh_because(ignored_because, attacker->id);
        why.other = lock ? lock->id : 0;
        vh_decide_reaction(rules, why, VH_REACTION_NONE, rules->attack_overridden);
    }
}

/* A pilot takes its reaction time to notice a hit, except by the foe that it is answering. */
static bool notices_attacker(const vh_ship *ship)
{
    bool is_hit = ship->mind->enemy_hits > 0;
    if (!ship->pilot || (is_hit && ship->memory->attacker == ship->mind->foe))
        return is_hit;
    double *moment = &ship->pilot->attention.attacker_at;
    if ((!is_hit && *moment == 0) || !vh_has_noticed(ship, moment))
        return false;
    *moment = 0;
    return true;
}

void vh_notice_attacks(const vh_engagement_rules *rules, const vh_entity *own_target)
{
    const vh_ship *ship = rules->ship;
    if (notices_attacker(ship))
        consider_attacker(rules, ship->memory->attacker, own_target, VH_CAUSE_ATTACK);
    if (!rules->base || !(rules->traits & VH_HEARS_CALLS))
        return;
    const vh_record *base = vh_record_of(ship->world, rules->base);
    if (base->alarm_at > rules->queued->heard_at) {
        rules->queued->heard_at = base->alarm_at;
        consider_attacker(rules, base->alarm_foe, own_target, VH_CAUSE_CALL);
    }
}

static double cost_of_threat(const vh_ship *ship, vh_sighting enemy, const void *context)
{
    const vh_engagement_rules *rules = context;
    double range = vh_threat_range(rules);
    bool is_threat = (vh_watches_self(rules) && enemy.range <= range) ||
                     (vh_watches_base(rules) &&
                      vh_gap_to(ship->world, rules->base->position, enemy.entity) <= range);
    return is_threat ? vh_weighted_range(enemy.range, weight_of(ship, enemy.entity)) : VH_ENDLESS;
}

static const vh_entity *nearest_threat(const vh_engagement_rules *rules)
{
    const vh_ship *ship = rules->ship;
    double reach = vh_threat_range(rules);
    if (vh_watches_base(rules))
        reach += vh_distance(ship->self->position, rules->base->position);
    return vh_find_enemy(ship, (vh_enemy_query){vh_enemy_categories(ship, VH_CATEGORY_MEMBER),
                                                reach, cost_of_threat, rules, true})
        .entity;
}

static bool is_shield_down(const vh_engagement_rules *rules)
{
    const vh_ship *ship = rules->ship;
    return !rules->threat_overridden && (rules->traits & VH_NEEDS_SHIELD) &&
           ship->spec->shield > 0 &&
           vh_record_of(ship->world, ship->self)->shield < SHIELD_DOWN_SHARE * ship->spec->shield;
}

void vh_notice_threats(const vh_engagement_rules *rules, const vh_entity *own_target)
{
    const vh_ship *ship = rules->ship;
    const vh_entity *threat = nearest_threat(rules), *lock = current_enemy(ship, own_target);
    if (ship->pilot && !threat)
        ship->pilot->attention.threat_at = 0;
    if (!threat || (ship->pilot && !vh_has_noticed(ship, &ship->pilot->attention.threat_at)))
        return;
    uint32_t ignored_because = is_shield_down(rules) ? VH_REASON_SHIELD_DOWN : VH_REASON_NONE;
    if (rules->on_threat == VH_REACTION_NONE)
        ignored_because = VH_REASON_IGNORING_THREAT;
    if (ignored_because) {
        if (!ship->mind->reaction && !own_target &&
            vh_is_due(ship, ship->memory->hit_at + ship->settings->deter_time))
            vh_decide_reaction(rules, vh_because(ignored_because, threat->id), VH_REACTION_NONE,
                               rules->threat_overridden);
        return;
    }
    if (is_better(ship, threat, lock))
        set_foe(ship, threat, VH_CAUSE_THREAT);
    else if (lock->id == ship->mind->foe &&
             cost_of_threat(ship, (vh_sighting){lock, vh_range_to(ship, lock)}, rules) < VH_ENDLESS)
        set_foe(ship, lock, VH_CAUSE_THREAT);
}
