/* What the notes and the warnings both ask about a ship. */
#include "sim/report/ships.h"

vh_class_def vhs_class_def_of(const vh_sim *sim, uint32_t ship)
{
    vh_ship_def def = {0};
    vh_class_def class_def = {0};
    vh_ship_get(sim->world, sim->bodies.at[ship].id, &def, sizeof def);
    vh_class_get(sim->world, def.ship_class, &class_def, sizeof class_def);
    return class_def;
}

vh_ship_status vhs_status_of(const vh_sim *sim, uint32_t ship)
{
    vh_ship_status status = {0};
    vh_ship_get_status(sim->world, sim->bodies.at[ship].id, &status, sizeof status);
    return status;
}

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
