/* The calls that set a ship's relationships: its carrier, where it is docked, and whether each
 * faction sees or has blacklisted it. */
#include "core/api/checks.h"
#include "core/sense/hits.h"
#include "core/world/ports.h"

static bool check_host(vh_check *check, const char *field, vh_id ship, vh_id dock)
{
    if (!vh_check_id(check, "the ship", ship, VH_ID_SHIP))
        return false;
    return !dock ||
           (vh_check_id(check, field, dock, VH_ID_ENTITY) &&
            (dock != ship || vh_fail(check, VH_ERROR_ARGUMENT, "%s is the ship itself", field)));
}

vh_status vh_ship_set_carrier(vh_world *world, vh_id ship, vh_id carrier)
{
    vh_check check = vh_checking(world, "carrier");
    if (check_host(&check, "the carrier", ship, carrier))
        world->records.at[vh_index_of(ship)].carrier = carrier;
    return check.status;
}

/* A ship that left play on its way in holds its port until the next think; null if there is none.
 */
static const vh_claim *lapsed_claim_at(const vh_world *world, vh_id dock)
{
    for (uint32_t i = 0; world->claims.at && i < world->claims.count; i++) {
        const vh_claim *claim = &world->claims.at[i];
        if (claim->dock == dock && claim->state == VH_CLAIM_CLEARED &&
            !(vh_entity_in_play(world, claim->ship) && vh_entity_in_play(world, dock)))
            return claim;
    }
    return NULL;
}

/* `*evicted` gets the ship whose lapsed claim has to make room, if one has to. */
static bool check_port(vh_check *check, const vh_entity *ship, const vh_entity *dock,
                       vh_id *evicted)
{
    const vh_world *world = check->world;
    for (const vh_entity *link = dock; link; link = vh_entity_of(world, vh_dock_of(world, link)))
        if (link == ship)
            return vh_fail(check, VH_ERROR_ARGUMENT, "the host is docked with the ship");
    const vh_claim *claim = vh_claim_of(world, ship);
    uint32_t ports = vh_ports_of(world, dock), taken = vh_record_of(world, dock)->ports_taken;
    if (ports == 0)
        return vh_fail(check, VH_ERROR_ARGUMENT, "the host has no ports");
    if (taken < ports || (claim && claim->dock == dock->id && claim->state != VH_CLAIM_QUEUED))
        return true;
    const vh_claim *lapsed = taken == ports ? lapsed_claim_at(world, dock->id) : NULL;
    *evicted = lapsed ? lapsed->ship : 0;
    return lapsed ||
           vh_fail(check, VH_ERROR_IN_USE, "all %u of the host's ports are taken", (unsigned)ports);
}

vh_status vh_ship_set_docked(vh_world *world, vh_id ship, vh_id dock)
{
    vh_check check = vh_checking(world, "docking");
    if (!check_host(&check, "the host", ship, dock))
        return check.status;
    const vh_entity *self = vh_entity_of(world, ship);
    if (vh_dock_of(world, self) == dock)
        return VH_OK;
    vh_id evicted = 0;
    if (dock && !check_port(&check, self, vh_entity_of(world, dock), &evicted))
        return check.status;
    if (!vh_claim_port(world, vh_index_of(ship), dock))
        return vh_refuse_memory(world);
    if (evicted)
        vh_drop_claim(world, vh_index_of(evicted));
    if (dock)
        vh_mark_docked(world, vh_index_of(ship));
    return VH_OK;
}

static bool check_pair(vh_check *check, vh_id ship, vh_id faction)
{
    return vh_check_id(check, "the ship", ship, VH_ID_SHIP) &&
           vh_check_id(check, "faction", faction, VH_ID_FACTION);
}

vh_status vh_ship_set_sight(vh_world *world, vh_id ship, vh_id faction, uint32_t sight)
{
    vh_check check = vh_checking(world, "sight");
    if (!check_pair(&check, ship, faction) ||
        !vh_check_range(&check, "sight", sight, VH_SIGHT_NORMAL, VH_SIGHT_REVEALED))
        return check.status;
    vh_standing *standing = vh_make_standing(world, vh_index_of(ship));
    if (!standing)
        return vh_refuse_memory(world);
    standing->sight[vh_index_of(faction)] = (uint8_t)sight;
    return VH_OK;
}

vh_status vh_ship_get_sight(vh_world *world, vh_id ship, vh_id faction, uint32_t *sight)
{
    vh_check check = vh_checking(world, "sight");
    if (!vh_check_pointer(&check, sight) || !check_pair(&check, ship, faction))
        return check.status;
    const vh_standing *standing = vh_standing_of(world, vh_entity_of(world, ship));
    *sight = standing ? standing->sight[vh_index_of(faction)] : VH_SIGHT_NORMAL;
    return VH_OK;
}

vh_status vh_ship_set_blacklisted(vh_world *world, vh_id ship, vh_id faction, uint32_t on)
{
    vh_check check = vh_checking(world, "blacklist");
    if (!check_pair(&check, ship, faction))
        return check.status;
    vh_standing *standing = vh_make_standing(world, vh_index_of(ship));
    if (!standing)
        return vh_refuse_memory(world);
    standing->is_blacklisted[vh_index_of(faction)] = on != 0;
    standing->friendly_hits = 0;
    world->has_blacklists |= on != 0;
    return VH_OK;
}

vh_status vh_ship_get_blacklisted(vh_world *world, vh_id ship, vh_id faction, uint32_t *on)
{
    vh_check check = vh_checking(world, "blacklist");
    if (vh_check_pointer(&check, on) && check_pair(&check, ship, faction))
        *on = vh_is_blacklisted(world, vh_entity_of(world, ship), vh_index_of(faction));
    return check.status;
}
