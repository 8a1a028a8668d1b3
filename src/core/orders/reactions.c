/* Decides what a ship does about the foe that provoked it, and when it stands down. */
#include "core/orders/reactions.h"

#include "core/orders/defaults.h"
#include "core/orders/provocation.h"
#include "core/sense/sight.h"
#include "core/world/pilot.h"
#include "core/world/priorities.h"

/* Once a foe has got beyond the leash, it must come this far inside to be chased again. */
static const double LEASH_HYSTERESIS = 0.9;

/* A ship that holds its ground keeps facing a foe out to this many times its weapons' reach, since
 * it has nothing else to do. */
static const double HOLD_GROUND_REACH = 2;

typedef struct response {
    uint32_t reaction, reason;
    bool is_overridden; /* by a setting */
} response;

static bool is_grudge_over(const vh_engagement_rules *rules)
{
    const vh_ship *ship = rules->ship;
    uint32_t traits = rules->attack_overridden ? 0 : rules->traits;
    if (traits & VH_BEARS_GRUDGE)
        return vh_is_due(ship, ship->memory->provoked_at + ship->settings->grudge_time);
    if (ship->mind->reaction == VH_REACTION_CHASE ||
        ((traits & VH_HOLDS_GROUND) && ship->settings->aggressor))
        return false;
    return vh_is_due(ship, ship->memory->provoked_at + ship->settings->deter_time);
}

static void expire_causes(const vh_engagement_rules *rules)
{
    const vh_ship *ship = rules->ship;
    vh_mind *mind = ship->mind;
    if (is_grudge_over(rules))
        mind->causes &= (uint8_t) ~(VH_CAUSE_ATTACK | VH_CAUSE_CALL);
    if (mind->reaction != VH_REACTION_CHASE &&
        vh_is_due(ship, ship->memory->threatened_at + ship->settings->deter_time))
        mind->causes &= (uint8_t)~VH_CAUSE_THREAT;
}

/* Where several causes apply, the strongest answer wins. */
static response strongest_response(const vh_engagement_rules *rules)
{
    uint32_t causes = rules->ship->mind->causes;
    response best = {VH_REACTION_NONE, VH_REASON_NONE, false};
    if (causes & (VH_CAUSE_ATTACK | VH_CAUSE_CALL))
        best = (response){rules->when_attacked,
                          causes & VH_CAUSE_ATTACK ? VH_REASON_ANSWERING_ATTACK
                                                   : VH_REASON_ANSWERING_CALL,
                          rules->attack_overridden};
    if ((causes & VH_CAUSE_CALL) && !rules->attack_overridden &&
        (rules->traits & VH_CHASES_ON_CALL))
        best = (response){VH_REACTION_CHASE, VH_REASON_ANSWERING_CALL, false};
    if ((causes & VH_CAUSE_THREAT) && rules->on_threat > best.reaction)
        best = (response){rules->on_threat, VH_REASON_ANSWERING_THREAT, rules->threat_overridden};
    return best;
}

/* The escort of a group goes after whatever is hitting its leader or itself, from however far. */
static bool is_hitting_group(const vh_engagement_rules *rules, const vh_entity *foe)
{
    const vh_ship *ship = rules->ship;
    if (!rules->base || !rules->queued->group || !(rules->traits & VH_HEARS_CALLS))
        return false;
    const vh_record *base = vh_record_of(ship->world, rules->base);
    double since = ship->now - ship->settings->grudge_time;
    return (base->alarm_foe == foe->id && base->alarm_at > since) ||
           (ship->memory->attacker == foe->id && ship->memory->hit_at > since);
}

static bool is_within_leash(const vh_engagement_rules *rules, const vh_entity *foe)
{
    const vh_ship *ship = rules->ship;
    if (is_hitting_group(rules, foe))
        return true;
    if (!rules->attack_overridden && (rules->traits & VH_HITS_SUSPEND_LEASH) &&
        !vh_is_due(ship, ship->memory->hit_at + ship->settings->leash_grace))
        return true;
    vh_leash leash = vh_leash_of(rules);
    bool has_broken_off =
        (ship->mind->causes & VH_HAS_CHASED) && ship->mind->reaction != VH_REACTION_CHASE;
    return vh_gap_to(ship->world, leash.anchor, foe) <=
           leash.length * (has_broken_off ? LEASH_HYSTERESIS : 1);
}

/* Secondaries alone pick no fight. A spent ship does not even turn, as it is on its way to safety;
 * one that never had a main weapon chases only if a setting says so. */
static response limit_by_weapons(const vh_ship *ship, response wanted)
{
    const vh_arms *arms = &ship->mind->arms;
    if (arms->is_spent && wanted.reaction > VH_REACTION_SECONDARIES)
        wanted.reaction = VH_REACTION_SECONDARIES;
    else if (!arms->has_mains && wanted.reaction == VH_REACTION_CHASE && !wanted.is_overridden)
        wanted.reaction = VH_REACTION_DETER;
    return wanted;
}

/* Weakens a response by distance: beyond the leash a chase becomes deterring, and beyond the
 * weapons' reach deterring ends. */
static response limit_by_distance(const vh_engagement_rules *rules, const vh_entity *foe,
                                  response wanted)
{
    const vh_ship *ship = rules->ship;
    if (wanted.reaction == VH_REACTION_CHASE && !is_within_leash(rules, foe)) {
        wanted.reaction = VH_REACTION_DETER;
        wanted.reason = VH_REASON_BEYOND_LEASH;
    }
    double reach =
        ship->mind->arms.reach *
        (!wanted.is_overridden && (rules->traits & VH_HOLDS_GROUND) ? HOLD_GROUND_REACH : 1);
    if (wanted.reaction == VH_REACTION_DETER && vh_range_to(ship, foe) > reach)
        wanted.reaction = rules->queued ? VH_REACTION_NONE : VH_REACTION_MARK;
    return wanted;
}

static void chase(const vh_ship *ship, const vh_entity *foe, vh_intent *intent)
{
    if (!(ship->mind->causes & VH_HAS_CHASED))
        ship->memory->anchor = ship->self->position;
    ship->mind->causes |= VH_HAS_CHASED;
    vh_reset_motion(ship, &intent->motion);
    intent->port = 0;
    intent->hunts = intent->hunts && foe->id == ship->mind->lock;
}

/* Writes the response into the intent. A ship that has a fight of its own keeps that foe unless it
 * gives chase, and treats this one as a second target. */
static void apply_response(const vh_ship *ship, const vh_entity *foe, response chosen,
                           vh_intent *intent)
{
    bool has_own_fight =
        intent->foe ? intent->foe != foe : ship->mind->hunts_by_order && ship->mind->lock;
    if (chosen.reaction == VH_REACTION_CHASE) {
        chase(ship, foe, intent);
    } else if (chosen.reaction == VH_REACTION_SECONDARIES || has_own_fight) {
        intent->side_target = foe;
        intent->faces_side_target = chosen.reaction == VH_REACTION_DETER;
        return;
    }
    /* A hunting ship leaves its lock to the targeting stage. */
    if (intent->foe != foe && !intent->hunts)
        intent->lock_reason = chosen.reason == VH_REASON_ANSWERING_ATTACK ? VH_REASON_ATTACKED_BY
                                                                          : VH_REASON_REACTING;
    if (intent->foe != foe || chosen.reaction > intent->engagement)
        intent->engagement = (vh_engagement)chosen.reaction;
    intent->foe = foe;
    intent->withholds = 0;
}

static void stand_down(const vh_engagement_rules *rules)
{
    vh_mind *mind = rules->ship->mind;
    if (mind->reaction)
        vh_decide_reaction(rules, vh_because(VH_REASON_REACTION_OVER, mind->foe), VH_REACTION_NONE,
                           false);
    mind->foe = 0;
    mind->reaction = mind->causes = 0;
}

static bool can_react_to(const vh_ship *ship, const vh_entity *foe)
{
    if (!foe || !ship->mind->arms.aiming_gun || ship->settings->non_combatant ||
        vh_is_object(ship->world, foe, VH_OBJECT_WRECK))
        return false;
    return !ship->scans || (vh_is_enemy(ship, foe) && !vh_spares(ship, foe) &&
                            vh_sees(ship, foe, vh_range_to(ship, foe)));
}

static void respond(const vh_engagement_rules *rules, vh_intent *intent)
{
    const vh_ship *ship = rules->ship;
    const vh_entity *foe = vh_entity_in_play(ship->world, ship->mind->foe);
    expire_causes(rules);
    response chosen = strongest_response(rules);
    if (chosen.reaction == VH_REACTION_NONE || !can_react_to(ship, foe)) {
        stand_down(rules);
        return;
    }
    chosen = limit_by_distance(rules, foe, limit_by_weapons(ship, chosen));
    vh_decision_record why = vh_because(chosen.reaction || chosen.reason == VH_REASON_BEYOND_LEASH
                                            ? chosen.reason
                                            : VH_REASON_TOO_FAR_TO_DETER,
                                        foe->id);
    if (chosen.reason == VH_REASON_ANSWERING_CALL && rules->queued)
        why.other = rules->base ? rules->base->id : rules->queued->group;
    vh_decide_reaction(rules, why, chosen.reaction, chosen.is_overridden);
    ship->mind->reaction = (uint8_t)chosen.reaction;
    if (chosen.reaction != VH_REACTION_NONE)
        apply_response(ship, foe, chosen, intent);
}

void vh_react(const vh_ship *ship, vh_queued_order *queued, vh_intent *intent)
{
    vh_mind *mind = ship->mind;
    /* With no order, a ship does not react if it is passive or already in a fight of its own. */
    if (!queued && (!intent->is_free || (intent->hunts && mind->lock))) {
        mind->foe = 0;
        mind->reaction = mind->causes = 0;
        if (ship->pilot)
            ship->pilot->attention.attacker_at = 0;
        return;
    }
    /* Between scans only a hit, a call from its order's target or a foe needs an answer. */
    if (!ship->scans && !mind->enemy_hits && !intent->target && !mind->foe && !ship->pilot)
        return;
    vh_engagement_rules rules =
        vh_engagement_rules_of(ship, queued, intent->target, intent->when_attacked);
    const vh_entity *own_target =
        intent->hunts ? vh_entity_in_play(ship->world, mind->lock) : intent->foe;
    vh_notice_attacks(&rules, own_target);
    /* Threats that a setting has it ignore are still looked for, so that the log can say so. */
    bool ignores_threats =
        vh_rules_of(queued ? queued->order.kind : 0)->info.on_threat && !rules.on_threat;
    if (ship->scans && (rules.on_threat || (ignores_threats && mind->arms.aiming_gun)))
        vh_notice_threats(&rules, own_target);
    if (mind->foe)
        respond(&rules, intent);
}
