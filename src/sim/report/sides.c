/* Finds what keeps whole factions from deciding a battle. */
#include "sim/report/sides.h"

#include "sim/report/ships.h"
#include "sim/state/enemies.h"

enum { CAUSE_NO_ENEMIES, CAUSE_OUT_OF_SIGHT, CAUSE_SHIELD, CAUSE_NO_AGGRESSOR };

/* A faction's ship that comes nearest to seeing an enemy. */
typedef struct lookout {
    uint32_t ship;
    float shortfall; /* by which its sensors fail to reach */
} lookout;

static bool has_declared_enemies(const vh_sim *sim)
{
    return sim->relations.count && memchr(sim->relations.at, VH_ENEMY, sim->relations.count);
}

static bool has_station_without_ships(const vh_sim *sim)
{
    for (uint32_t body = 0; body < sim->bodies.count; body++) {
        const sim_record *record = &sim->records.at[body];
        if (record->object_kind == VH_OBJECT_STATION && record->faction != SIM_NONE &&
            !sim->factions.at[record->faction].ships)
            return true;
    }
    return false;
}

/* Ships of a lone faction are on errands, and nobody expects them to win. */
void vhs_note_no_enemies(vh_sim *sim, sim_notes *notes)
{
    uint32_t fielded = 0;
    for (uint32_t i = 0; i < sim->factions.count; i++) {
        if (sim->factions.at[i].has_met)
            return;
        fielded += sim->factions.at[i].ships > 0;
    }
    bool has_enemies = has_declared_enemies(sim);
    if (sim->def.until != VH_UNTIL_VICTORY || (fielded < 2 && !has_enemies))
        return;
    sim_note *note = vhs_count_case(sim, notes, SIM_NOTE_SIDES, SIM_NONE, CAUSE_NO_ENEMIES);
    vhs_write_note(note, "Nobody can win: %s.",
                   has_enemies ? "no two factions that are enemies both have ships"
                               : "no faction has any enemies, so all are neutral or friends");
    if (has_enemies && has_station_without_ships(sim))
        vhs_write_note(note, " To fight over a station, use `until: {destroyed: NAME}`.");
}

static bool may_start_a_fight(const vh_sim *sim, uint32_t body)
{
    if (!sim_is(sim, body, SIM_SHIP))
        return sim->roles.at[body].ship_class != SIM_NONE;
    return vhs_class_def_of(sim, body).pursuit_class != VH_PURSUIT_UTILITY &&
           (vhs_status_of(sim, body).order || !vhs_has_choice(sim, body, "stance", "passive"));
}

void vhs_note_no_aggressor(vh_sim *sim, sim_notes *notes)
{
    if (sim->def.until != VH_UNTIL_VICTORY || sim->outcome.last_damage >= 0 ||
        !vhs_is_contested(sim))
        return;
    for (uint32_t body = 0; body < sim->bodies.count; body++) {
        if (vhs_takes_part(sim, body) && may_start_a_fight(sim, body))
            return;
    }
    vhs_write_note(vhs_count_case(sim, notes, SIM_NOTE_SIDES, SIM_NONE, CAUSE_NO_AGGRESSOR),
                   "Nobody starts a fight: every ship that has an enemy has the stance passive or "
                   "the pursuit_class utility.");
}

/* Returns whether the ship has an enemy within sensor range. */
static bool consider_lookout(const vh_sim *sim, lookout *lookouts, uint32_t ship)
{
    if (!sim_is_ship_in_play(sim, ship))
        return false;
    sim_nearest enemy = vhs_nearest_enemy(sim, ship);
    if (enemy.body == SIM_NONE)
        return false;
    double shortfall = enemy.distance - vhs_class_def_of(sim, ship).sensor_range;
    lookout *best = &lookouts[sim->records.at[ship].faction];
    if (best->ship == SIM_NONE || (float)shortfall < best->shortfall)
        *best = (lookout){ship, (float)shortfall};
    return shortfall <= 0;
}

/* Returns whether any ship has an enemy within sensor range. A sample may miss the front of a large
 * fleet, so the enemies nearest to the lookouts are tried as well. */
static bool find_lookouts(const vh_sim *sim, lookout *lookouts)
{
    for (uint32_t body = 0; body < sim->bodies.count; body += vhs_sample_step(sim)) {
        if (consider_lookout(sim, lookouts, body))
            return true;
    }
    for (uint32_t i = 0; i < sim->factions.count; i++) {
        if (lookouts[i].ship != SIM_NONE &&
            consider_lookout(sim, lookouts, vhs_nearest_enemy(sim, lookouts[i].ship).body))
            return true;
    }
    return false;
}

void vhs_note_out_of_sight(vh_sim *sim, sim_notes *notes)
{
    lookout lookouts[VH_MAX_FACTIONS];
    for (uint32_t i = 0; i < VH_MAX_FACTIONS; i++)
        lookouts[i] = (lookout){SIM_NONE, 0};
    if (!vhs_is_contested(sim) || find_lookouts(sim, lookouts))
        return;
    const char *how = "has no enemy in sensor range, and nothing brings one nearer";
    if (sim->tick)
        how = sim->outcome.last_damage < 0 ? "never met an enemy, and has none in sensor range"
                                           : "has no enemy in sensor range";
    for (uint32_t i = 0; i < sim->factions.count; i++) {
        uint32_t ship = lookouts[i].ship;
        if (ship == SIM_NONE)
            continue;
        sim_nearest enemy = vhs_nearest_enemy(sim, ship);
        vhs_write_note(vhs_count_case(sim, notes, SIM_NOTE_SIDES, sim->records.at[ship].tally,
                                      CAUSE_OUT_OF_SIGHT),
                       "The faction %s %s: %s has a sensor_range of %s, and %s is %s away.",
                       vhs_name(sim, sim->factions.at[i].id).text, how,
                       vhs_name(sim, sim->bodies.at[ship].id).text,
                       vhs_figure(vhs_class_def_of(sim, ship).sensor_range).text,
                       vhs_name(sim, sim->bodies.at[enemy.body].id).text,
                       vhs_figure(enemy.distance).text);
    }
}

/* What guns do if all of them hit. */
typedef struct firepower {
    double salvo, per_second;
    bool is_hostile; /* some are not on utility ships, which start no fight */
} firepower;

/* The most by which the weapon's `versus` can multiply its damage. */
static double greatest_factor(const vh_sim *sim, vh_id weapon)
{
    double product = 1, factor = 1;
    const char *what;
    for (uint32_t i = 0; *(what = vh_weapon_get_versus_name(sim->world, weapon, i)); i++) {
        vh_weapon_get_versus(sim->world, weapon, what, &factor);
        product = vh_min(product * vh_max(factor, 1), VH_MAX_MAGNITUDE);
    }
    return product;
}

static void add_guns(const vh_sim *sim, uint32_t body, firepower *sum)
{
    vh_id id = sim->bodies.at[body].id;
    vh_ship_def ship = {0};
    vh_object_def station = {0};
    if (sim_is(sim, body, SIM_SHIP))
        vh_ship_get(sim->world, id, &ship, sizeof ship);
    else
        vh_object_get(sim->world, id, &station, sizeof station);
    sum->is_hostile |=
        !ship.ship_class || vhs_class_def_of(sim, body).pursuit_class != VH_PURSUIT_UTILITY;
    /* There is no telling what it will build in. */
    if (sim_is(sim, body, SIM_BUILT) && vhs_status_of(sim, body).order == VH_ORDER_SALVAGE)
        sum->salvo = HUGE_VAL;
    vh_id armament = ship.ship_class ? ship.ship_class : station.armament;
    for (uint32_t i = 0; armament && i < sim_class_of(sim, body)->hardpoint_count; i++) {
        vh_hardpoint_def hardpoint = {0};
        vh_weapon_def weapon = {0};
        vh_class_get_hardpoint(sim->world, armament, i, &hardpoint, sizeof hardpoint);
        vh_weapon_get(sim->world, hardpoint.weapon, &weapon, sizeof weapon);
        double damage = weapon.damage * greatest_factor(sim, hardpoint.weapon);
        sum->salvo += damage;
        sum->per_second += damage / weapon.reload;
    }
}

static firepower firepower_against(const vh_sim *sim, const firepower *by_faction, uint32_t faction)
{
    firepower sum = {0};
    for (uint32_t other = 0; other < sim->factions.count; other++) {
        if (sim_relation(sim, faction, other) == VH_ENEMY) {
            sum.is_hostile |= by_faction[other].is_hostile;
            sum.salvo += by_faction[other].salvo;
            sum.per_second += by_faction[other].per_second;
        }
    }
    return sum;
}

void vhs_note_unbreakable_shields(vh_sim *sim, sim_notes *notes)
{
    firepower by_faction[VH_MAX_FACTIONS] = {{0}};
    for (uint32_t body = 0; body < sim->bodies.count; body++) {
        if (sim->bodies.at[body].id && sim->records.at[body].faction != SIM_NONE)
            add_guns(sim, body, &by_faction[sim->records.at[body].faction]);
    }
    for (uint32_t ship = 0; ship < sim->bodies.count; ship++) {
        if (!sim_is(sim, ship, SIM_SHIP) || sim_class_of(sim, ship)->shield_regen <= 0)
            continue;
        const sim_class *ship_class = sim_class_of(sim, ship);
        const sim_record *record = &sim->records.at[ship];
        firepower foes = firepower_against(sim, by_faction, record->faction);
        if (!foes.is_hostile || foes.salvo <= 0 ||
            foes.salvo > ship_class->shield / ship_class->shield_sides ||
            foes.per_second > ship_class->shield_regen / ship_class->shield_sides)
            continue;
        sim_note *note = vhs_count_case(sim, notes, SIM_NOTE_SIDES, record->tally, CAUSE_SHIELD);
        if (note)
            vhs_write_note(note,
                           "Guns cannot break the shield of %s: it regains %s a second, and all "
                           "its enemies together do %s.",
                           vhs_introduce(sim, ship).text, vhs_figure(ship_class->shield_regen).text,
                           vhs_figure(foes.per_second).text);
    }
}
