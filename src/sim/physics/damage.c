/* Takes damage off shields, hulls and parts, and recharges shields. */
#include "sim/physics/damage.h"

#include "sim/physics/part_hits.h"
#include "sim/physics/shape.h"
#include "sim/state/builds.h"
#include "sim/state/condition.h"
#include "sim/state/errors.h"

static bool has_sides(const vh_sim *sim, uint32_t body)
{
    return sim->records.at[body].shield > 0 && sim_is(sim, body, SIM_SHIP) &&
           sim_class_of(sim, body)->shield_sides > 1;
}

/* The world keeps the sides. */
static vh_gauges read_sides(const vh_sim *sim, uint32_t ship)
{
    vh_gauges sides = {0};
    vh_world_get_gauges(sim->world, sim->bodies.at[ship].id, &sides, sizeof sides);
    sides.given = VH_GAUGE_SHIELD_SIDES;
    return sides;
}

static void write_sides(vh_sim *sim, uint32_t ship, const vh_gauges *sides)
{
    vhs_expect(sim, vh_world_set_gauges(sim->world, sides, 1, sizeof *sides));
    sim->records.at[ship].shield =
        sides->shield_port + sides->shield_starboard + sides->shield_fore + sides->shield_aft;
}

static double *side_toward(const vh_sim *sim, uint32_t ship, vh_vec3 offset, vh_gauges *sides)
{
    vh_vec3 own = sim_into_ship(sim, &sim->bodies.at[ship], offset);
    if (sim_class_of(sim, ship)->shield_sides == 4 && fabs(own.x) > fabs(own.y))
        return own.x > 0 ? &sides->shield_fore : &sides->shield_aft;
    return own.y >= 0 ? &sides->shield_port : &sides->shield_starboard;
}

double vhs_shield_toward(const vh_sim *sim, uint32_t body, vh_vec3 offset)
{
    if (!has_sides(sim, body))
        return sim->records.at[body].shield;
    vh_gauges sides = read_sides(sim, body);
    return *side_toward(sim, body, offset, &sides);
}

/* Returns how much of the damage the shield took. */
static double drain_shield(vh_sim *sim, uint32_t body, vh_vec3 offset, double damage)
{
    if (!has_sides(sim, body)) {
        double absorbed = vh_min(sim->records.at[body].shield, damage);
        sim->records.at[body].shield -= absorbed;
        return absorbed;
    }
    vh_gauges sides = read_sides(sim, body);
    double *struck = side_toward(sim, body, offset, &sides), absorbed = vh_min(*struck, damage);
    *struck -= absorbed;
    write_sides(sim, body, &sides);
    return absorbed;
}

double vhs_apply_damage(vh_sim *sim, uint32_t body, vh_vec3 offset, double damage, vh_id by,
                        uint32_t faction)
{
    if (damage <= 0 || !sim_is(sim, body, SIM_BREAKABLE))
        return 0;
    sim_record *record = &sim->records.at[body];
    double absorbed = drain_shield(sim, body, offset, damage);
    double pierced = damage - absorbed;
    bool is_built = sim_is(sim, body, SIM_BUILT);
    if (is_built)
        pierced = vhs_damage_parts(sim, body, offset, pierced, by);
    pierced = vh_min(record->hull, pierced);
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

static void recharge(const vh_sim *sim, const sim_class *ship_class, double *side)
{
    double share = 1.0 / ship_class->shield_sides;
    *side = vh_min(share * ship_class->shield, *side + share * ship_class->shield_regen * sim->dt);
}

static void recharge_sides(vh_sim *sim, uint32_t ship)
{
    const sim_class *ship_class = sim_class_of(sim, ship);
    vh_gauges sides = read_sides(sim, ship);
    recharge(sim, ship_class, &sides.shield_port);
    recharge(sim, ship_class, &sides.shield_starboard);
    if (ship_class->shield_sides == 4) {
        recharge(sim, ship_class, &sides.shield_fore);
        recharge(sim, ship_class, &sides.shield_aft);
    }
    write_sides(sim, ship, &sides);
}

void vhs_recharge_shields(vh_sim *sim)
{
    for (uint32_t i = 0; i < sim->changed.count; i++) {
        uint32_t body = sim->changed.at[i];
        if (!vhs_is_recharging(sim, body))
            continue;
        if (sim_class_of(sim, body)->shield_sides > 1)
            recharge_sides(sim, body);
        else
            recharge(sim, sim_class_of(sim, body), &sim->records.at[body].shield);
    }
}
