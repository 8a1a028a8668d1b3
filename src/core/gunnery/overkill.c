/* Weighs the guided damage in flight at a target against its hit points. */
#include "core/gunnery/overkill.h"

#include "core/gunnery/solution.h"
#include "core/world/salvos.h"
#include "core/world/spatial_index.h"

static double hit_points_of(const vh_world *world, const vh_entity *target)
{
    const vh_record *record = vh_record_of(world, target);
    bool is_unbreakable = !(target->flags & VH_IS_SHIP) && record->whole_hull == 0;
    return is_unbreakable ? VH_ENDLESS : record->hull + record->shield;
}

bool vh_is_overkill(const vh_ship *ship, const vh_entity *target)
{
    double coming = vh_damage_in_flight(ship->world, target->id, ship->self->faction);
    return ship->settings->avoid_overkill && coming > 0 &&
           coming >= hit_points_of(ship->world, target);
}

vh_decision_record vh_because_overkill(const vh_ship *ship, const vh_entity *target)
{
    return vh_because_of(VH_REASON_OVERKILL, target->id,
                         vh_damage_in_flight(ship->world, target->id, ship->self->faction),
                         hit_points_of(ship->world, target));
}

void vh_settle_launches(vh_world *world, const vh_ship *ship)
{
    for (uint32_t i = 0; i < ship->mount_count; i++) {
        vh_gun gun = vh_gun_at(ship, i);
        const vh_entity *target = vh_entity_of(world, gun.mount->target);
        if (!((*ship->triggers >> i) & 1) || gun.weapon->def.kind != VH_WEAPON_GUIDED || !target)
            continue;
        uint32_t granted = 0;
        for (; granted < gun.mount->shots && !vh_is_overkill(ship, target); granted++)
            vh_add_salvo(world, target->id, ship->self->faction, gun.weapon->def.damage);
        gun.mount->shots = granted;
        if (granted == 0)
            *ship->triggers &= ~((uint64_t)1 << i);
        if (!*ship->triggers)
            vh_decide(ship, VH_TOPIC_FIRE, vh_because_overkill(ship, target));
    }
}
