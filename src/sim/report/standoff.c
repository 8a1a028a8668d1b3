/* Warns of enemies that start within sensor range, and still will never fight. */
#include "sim/report/standoff.h"

#include "sim/physics/shape.h"
#include "sim/report/ships.h"
#include "sim/state/enemies.h"

/* Each pair of ships is tested against every object, so a larger battle is passed over. */
enum { SIM_MOST_STANDOFF_BODIES = 300 };

/* The causes of a SIM_NOTE_SIDES, beside those of sides.c. */
enum { CAUSE_COVER = 1000, CAUSE_OUT_OF_REACH };

typedef struct standoff {
    uint32_t cause;
    uint32_t ship, enemy, cover;
} standoff;

/* Returns false if the ship may attack this enemy. One that it cannot sense tells nothing. */
static bool is_kept_from(const vh_sim *sim, uint32_t ship, uint32_t enemy, standoff *found)
{
    double distance = vhs_distance_to(sim, sim->bodies.at[ship].position, enemy);
    if (distance > vhs_class_def_of(sim, ship).sensor_range)
        return true;
    uint32_t cover = vhs_find_cover(sim, ship, enemy);
    *found = (standoff){cover == SIM_NONE ? CAUSE_OUT_OF_REACH : CAUSE_COVER, ship, enemy, cover};
    return cover != SIM_NONE ||
           (vhs_is_fixed(sim, ship) &&
            distance - sim_bounding_radius(sim, ship) > vhs_ranges_of(sim, ship).any);
}

static bool find_standoff(const vh_sim *sim, standoff *found)
{
    for (uint32_t ship = 0; ship < sim->bodies.count; ship++) {
        if (!vhs_takes_part(sim, ship))
            continue;
        /* A station's guns and a ship that is yet to arrive are not foreseen. */
        if (!sim_is_ship_in_play(sim, ship))
            return false;
        for (uint32_t enemy = 0; enemy < sim->bodies.count; enemy++) {
            if (sim_is_ship_in_play(sim, enemy) &&
                sim_relation(sim, sim->records.at[ship].faction, sim->records.at[enemy].faction) ==
                    VH_ENEMY &&
                !is_kept_from(sim, ship, enemy, found))
                return false;
        }
    }
    return found->cause != 0;
}

void vhs_warn_of_standoff(vh_sim *sim, sim_notes *warnings)
{
    standoff found = {0};
    if (sim->bodies.count > SIM_MOST_STANDOFF_BODIES || !find_standoff(sim, &found))
        return;
    sim_note *note = vhs_count_case(sim, warnings, SIM_NOTE_SIDES, SIM_NONE, found.cause);
    sim_phrase ship = vhs_introduce(sim, found.ship), enemy = vhs_introduce(sim, found.enemy);
    if (found.cause == CAUSE_COVER)
        vhs_write_note(note, "Nobody will fire: %s hides %s from %s, and no order moves them.",
                       vhs_name(sim, sim->bodies.at[found.cover].id).text, enemy.text, ship.text);
    else
        vhs_write_note(note, "Nobody will fire: %s cannot move, and %s is beyond its weapons.",
                       ship.text, enemy.text);
}
