/* What the notes and the warnings both ask about a ship. */
#include "sim/report/ships.h"

#include "sim/physics/shape.h"

static double setting_of(const vh_sim *sim, uint32_t ship, const char *setting)
{
    double value = 0;
    vh_setting_get(sim->world, sim->bodies.at[ship].id, setting, &value);
    return value;
}

bool vhs_has_choice(const vh_sim *sim, uint32_t ship, const char *setting, const char *word)
{
    double value = setting_of(sim, ship, setting);
    /* This spares most ships the search. */
    if (value == 0)
        return false;
    vh_setting_info info;
    for (uint32_t i = 0; i < vh_setting_count(); i++) {
        vh_setting_describe(i, &info, sizeof info);
        if (!strcmp(info.name, setting))
            return !strcmp(info.words[(uint32_t)value], word);
    }
    return false;
}

bool vhs_takes_part(const vh_sim *sim, uint32_t body)
{
    uint32_t faction = sim->records.at[body].faction;
    return sim->bodies.at[body].id && faction != SIM_NONE && sim->factions.at[faction].has_met;
}

bool vhs_is_fixed(const vh_sim *sim, uint32_t ship)
{
    const sim_class *ship_class = sim_class_of(sim, ship);
    /* A built ship may yet find an engine. */
    return ship_class->max_speed <= 0 ||
           (ship_class->acceleration <= 0 && ship_class->min_speed <= 0 &&
            ship_class->strafe <= 0 && !sim_is(sim, ship, SIM_BUILT));
}

sim_ranges vhs_ranges_of(const vh_sim *sim, uint32_t ship)
{
    vh_ship_def def = {0};
    sim_ranges ranges = {0};
    vh_ship_get(sim->world, sim->bodies.at[ship].id, &def, sizeof def);
    for (uint32_t i = 0; i < sim_class_of(sim, ship)->hardpoint_count; i++) {
        vh_hardpoint_def hardpoint = {0};
        vh_class_get_hardpoint(sim->world, def.ship_class, i, &hardpoint, sizeof hardpoint);
        double range = sim->weapons.at[vh_id_index(hardpoint.weapon)].range;
        ranges.any = vh_max(ranges.any, range);
        if (!hardpoint.secondary)
            ranges.main = vh_max(ranges.main, range);
    }
    return ranges;
}

uint32_t vhs_find_cover(const vh_sim *sim, uint32_t ship, uint32_t enemy)
{
    if (setting_of(sim, ship, "line_of_sight") == 0)
        return SIM_NONE;
    vh_vec3 start = sim->bodies.at[ship].position;
    vh_vec3 line = vh_sub(sim->bodies.at[enemy].position, start);
    for (uint32_t body = 0; body < sim->bodies.count; body++) {
        uint32_t kind = sim->records.at[body].object_kind;
        if (sim->bodies.at[body].id && !sim_is(sim, body, SIM_SHIP) &&
            (kind == VH_OBJECT_ASTEROID || kind == VH_OBJECT_PLANET || kind == VH_OBJECT_WALL) &&
            sim_sweep_point(sim, body, line, vh_sub(sim->bodies.at[body].position, start), 1) <= 1)
            return body;
    }
    return SIM_NONE;
}

static bool has_ammunition(const vh_sim *sim, uint32_t ship)
{
    for (uint32_t i = 0; i < sim_class_of(sim, ship)->hardpoint_count; i++) {
        vh_hardpoint_state state = {0};
        vh_world_get_hardpoint(sim->world, sim->bodies.at[ship].id, i, &state, sizeof state);
        if (state.ammo)
            return true;
    }
    return false;
}

sim_handicap vhs_handicap_of(const vh_sim *sim, uint32_t ship)
{
    if (!sim_class_of(sim, ship)->hardpoint_count)
        return SIM_UNARMED;
    if (!has_ammunition(sim, ship))
        return SIM_NO_AMMUNITION;
    if (setting_of(sim, ship, "non_combatant") != 0)
        return SIM_NON_COMBATANT;
    return vhs_has_choice(sim, ship, "personality", "coward") ? SIM_COWARD : SIM_CAN_FIRE;
}

const char *vhs_handicap_text(sim_handicap handicap)
{
    static const char *const texts[SIM_HANDICAP_COUNT] = {
        [SIM_CAN_FIRE] = "",
        [SIM_UNARMED] = "it has no weapons",
        [SIM_NO_AMMUNITION] = "it has no ammunition",
        [SIM_NON_COMBATANT] = "it is a non_combatant",
        [SIM_COWARD] = "its personality is coward"};
    return texts[handicap];
}
