/* Answers a request to board: the ship changes sides, and is patched up enough to fly. */
#include "sim/services/boarding.h"

#include "sim/services/sync.h"
#include "sim/state/errors.h"
#include "sim/state/events.h"

/* The share of its hull by which a boarded ship is above being disabled. */
static const double repair_margin = 0.01;

/* A built ship that has too few parts left to fly gets those of its design back. */
static bool patch_up(vh_sim *sim, uint32_t prize)
{
    vh_id id = sim->bodies.at[prize].id;
    vh_ship_def ship = {0};
    vh_class_def spec = {0};
    double needed = sim_class_of(sim, prize)->disabled_hull;
    vh_ship_get(sim->world, id, &ship, sizeof ship);
    if (sim_class_of(sim, prize)->hull < needed) {
        vh_class_get_origin(sim->world, ship.ship_class, &ship.ship_class);
        if (!vhs_expect(sim, vh_ship_set_class(sim->world, id, ship.ship_class)))
            return false;
    }
    vh_class_get(sim->world, ship.ship_class, &spec, sizeof spec);
    const sim_record *record = &sim->records.at[prize];
    vh_condition condition = {id, vh_min(spec.hull, needed + repair_margin * spec.hull),
                              record->shield, record->cargo};
    return vhs_expect(sim, vh_world_set_conditions(sim->world, &condition, 1, sizeof condition));
}

static void hand_over(vh_sim *sim, uint32_t prize, uint32_t faction)
{
    sim_record *record = &sim->records.at[prize];
    vh_id id = sim->bodies.at[prize].id;
    if (record->faction != faction) {
        sim->factions.at[record->faction].captured++;
        sim->factions.at[record->faction].hull_captured += sim_class_of(sim, prize)->hull;
        record->respawn = 0;
        vhs_expect(sim, vh_ship_set_carrier(sim->world, id, 0));
        vhs_expect(sim, vh_ship_set_faction(sim->world, id, sim->factions.at[faction].id));
    }
    if (patch_up(sim, prize) && !vhs_sync_body(sim, id))
        vhs_run_out_of_memory(sim);
    sim->bvh.is_stale = true;
    sim->outcome.recount = true;
    if (sim->outcome.last_damage >= 0)
        sim->outcome.last_damage = sim->now;
}

void vhs_answer_boarding(vh_sim *sim, uint32_t boarder, uint32_t prize)
{
    bool agreed = prize != SIM_NONE && sim_is_disabled(sim, prize) &&
                  !sim_is(sim, prize, SIM_DYING) && !sim_is(sim, boarder, SIM_DYING);
    if (vh_ship_answer(sim->world, sim->bodies.at[boarder].id, agreed) || !agreed)
        return;
    vh_sim_event *event = vhs_emit(sim, VH_SIM_REPORT_BODIES, VH_SIM_EVENT_BOARDED, boarder);
    if (event)
        event->other = sim->bodies.at[prize].id;
    hand_over(sim, prize, sim->records.at[boarder].faction);
}
