/* Decides when a ship returns to its carrier for ammunition, and when it has enough. */
#include "core/orders/rearm.h"

#include "core/orders/defaults.h"
#include "core/orders/dock.h"
#include "core/orders/outcome.h"
#include "core/orders/roles.h"
#include "core/orders/rules.h"

/* The seconds for which a docked ship that has some ammunition again waits for the rest. */
static const double LONGEST_REARMING = 30;

const vh_entity *vh_carrier_of(const vh_ship *ship)
{
    vh_id carrier = vh_record_of(ship->world, ship->self)->carrier;
    bool can_return =
        ship->settings->fall_back && ship->handling->can_move && !vh_is_gone(ship->world, carrier);
    const vh_entity *entity = can_return ? vh_entity_in_play(ship->world, carrier) : NULL;
    return entity && vh_ports_of(ship->world, entity) > 0 ? entity : NULL;
}

static bool is_rearmed(const vh_ship *ship)
{
    if (ship->mind->arms.needs_rearming)
        return false;
    if (!(ship->self->flags & VH_IS_DOCKED) ||
        vh_is_due(ship, vh_claim_of(ship->world, ship->self)->since + LONGEST_REARMING))
        return true;
    for (uint32_t i = 0; i < ship->mount_count; i++)
        if (ship->mounts[i].ammo >= 0 &&
            ship->mounts[i].ammo < vh_weapon_of(ship->world, &ship->hardpoints[i])->def.ammo)
            return false;
    return true;
}

/* Only a ship whose order or stance is about fighting breaks off to rearm. */
static bool has_combat_duty(const vh_ship *ship, const vh_intent *intent)
{
    const vh_queued_order *queued = vh_current_order(ship);
    if (!queued)
        return intent->is_free;
    const vh_order_rules *rules = vh_rules_of(queued->order.kind);
    return !queued->is_leaving_by_gate &&
           ((rules->traits & VH_NEEDS_WEAPONS) || rules->info.on_threat);
}

void vh_rearm(const vh_ship *ship, vh_intent *intent)
{
    const vh_entity *carrier = vh_carrier_of(ship);
    const vh_entity *foe =
        intent->foe ? intent->foe : vh_entity_in_play(ship->world, ship->mind->lock);
    ship->mind->is_rearming = carrier && has_combat_duty(ship, intent) && !is_rearmed(ship) &&
                              !(foe && vh_would_ram(ship, foe));
    if (!ship->mind->is_rearming)
        return;
    vh_reset_intent(ship, intent);
    if (vh_dock_with(ship, carrier, VH_PORT_ERRAND, intent) == VH_REASON_NO_PORT &&
        vh_claim_of(ship->world, ship->self)->state == VH_CLAIM_CLEARED)
        intent->port = 0;
    intent->motion.must_arrive = false;
    vh_set_activity(ship, ship->choice->activity, vh_because(VH_REASON_REARMING, carrier->id));
}
