#include "orders/reactions.h"

#include "sense/sight.h"

static void notice_attacker(const vh_ship *ship)
{
    const vh_entity *attacker = vh_entity_in_play(ship->world, ship->memory->attacker);
    const vh_entity *foe = vh_entity_in_play(ship->world, ship->mind->foe);
    if (!attacker)
        return;
    if (attacker != foe) {
        double range = vh_range_to(ship, attacker);
        if (foe && range >= vh_range_to_beat(ship, vh_range_to(ship, foe)))
            return;
        if (!vh_sees(ship, attacker, range))
            return;
    }
    ship->mind->foe = attacker->id;
    ship->memory->provoked_at = ship->now;
}

static bool is_still_a_foe(const vh_ship *ship, const vh_entity *foe)
{
    if (!foe || vh_is_due(ship, ship->memory->provoked_at + ship->settings->deter_time))
        return false;
    return !ship->scans || (vh_is_enemy(ship, foe) && vh_sees(ship, foe, vh_range_to(ship, foe)));
}

void vh_react(const vh_ship *ship, vh_engagement when_attacked, vh_intent *intent)
{
    vh_mind *mind = ship->mind;
    bool was_hit = mind->was_hit;
    mind->was_hit = false;
    /* A ship that is busy with a fight of its own, or has no weapon, has no answer to give. */
    if (when_attacked == VH_ENGAGE_NONE || (intent->hunts && mind->lock) || !mind->arms.chief) {
        mind->foe = 0;
        return;
    }
    if (was_hit)
        notice_attacker(ship);
    const vh_entity *foe = vh_entity_in_play(ship->world, mind->foe);
    if (!is_still_a_foe(ship, foe)) {
        mind->foe = 0;
        return;
    }
    bool is_in_reach = vh_range_to(ship, foe) <= mind->arms.reach;
    intent->foe = foe;
    intent->engagement = is_in_reach ? when_attacked : VH_ENGAGE_MARK;
    /* A ship that picks its own fights locks only by the rules of the hunt. */
    intent->lock_reason = intent->hunts ? VH_REASON_NONE : VH_REASON_ATTACKED_BY;
}
