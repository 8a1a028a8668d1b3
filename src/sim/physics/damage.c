/* Takes damage off shields, hulls and parts, and recharges shields. */
#include "sim/physics/damage.h"

#include "sim/physics/part_hits.h"
#include "sim/physics/shape.h"
#include "sim/state/builds.h"
#include "sim/state/condition.h"

double vhs_apply_damage(vh_sim *sim, uint32_t body, vh_vec3 offset, double damage, vh_id by,
                        uint32_t faction)
{
    if (damage <= 0 || !sim_is(sim, body, SIM_BREAKABLE))
        return 0;
    sim_record *record = &sim->records.at[body];
    double absorbed = vh_min(record->shield, damage);
    double pierced = damage - absorbed;
    bool is_built = sim_is(sim, body, SIM_BUILT);
    if (is_built)
        pierced = vhs_damage_parts(sim, body, offset, pierced, by);
    pierced = vh_min(record->hull, pierced);
    record->shield -= absorbed;
    record->hull -= pierced;
    vhs_mark_changed(sim, body);
    if (record->tally != SIM_NONE)
        sim->tallies.at[record->tally].damage_taken += absorbed + pierced;
    if (sim->outcome.last_damage >= 0)
        sim->outcome.last_damage = sim->now;
    if (record->hull <= 0 || (is_built && sim_parts_of(sim, body)->loss))
        vhs_mark_dying(sim, body, by, faction);
    return absorbed + pierced;
}

vh_vec3 vhs_side_toward(const vh_sim *sim, uint32_t victim, uint32_t other)
{
    const vh_body *body = &sim->bodies.at[victim];
    vh_vec3 line = vh_sub(sim->bodies.at[other].position, body->position);
    return sim_rim_offset(sim, victim, vh_unit_or(line, body->forward));
}

void vhs_collision_damage(vh_sim *sim, uint32_t victim, uint32_t other, double damage)
{
    vhs_apply_damage(sim, victim, vhs_side_toward(sim, victim, other), damage,
                     sim->bodies.at[other].id, sim->records.at[other].faction);
}

bool vhs_is_recharging(const vh_sim *sim, uint32_t body)
{
    if (!sim_is(sim, body, SIM_SHIP) || !sim_is(sim, body, SIM_IN_PLAY))
        return false;
    const sim_class *ship_class = sim_class_of(sim, body);
    return ship_class->shield_regen > 0 && sim->records.at[body].shield < ship_class->shield;
}

void vhs_recharge_shields(vh_sim *sim)
{
    for (uint32_t i = 0; i < sim->changed.count; i++) {
        uint32_t body = sim->changed.at[i];
        if (!vhs_is_recharging(sim, body))
            continue;
        const sim_class *ship_class = sim_class_of(sim, body);
        double *shield = &sim->records.at[body].shield;
        *shield = vh_min(ship_class->shield, *shield + ship_class->shield_regen * sim->dt);
    }
}
