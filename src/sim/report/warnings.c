/* Finds what will go wrong in a battle that has yet to be fought. It warns only of what is nearly
 * certain, since a warning that is often wrong goes unread. */
#include "sim/report/warnings.h"

#include "sim/physics/shape.h"
#include "sim/report/ships.h"
#include "sim/report/sides.h"
#include "sim/report/standoff.h"
#include "sim/report/tags.h"
#include "sim/state/enemies.h"
#include "sim/state/objectives.h"

/* The causes of a SIM_NOTE_SHIP. */
enum {
    CAUSE_CANNOT_ATTACK,
    CAUSE_CANNOT_TRAVEL,
    CAUSE_NO_GATE,
    CAUSE_NO_SENSORS,
    CAUSE_INSIDE_OBJECT,
    CAUSE_INSIDE_SHIP
};

/* Hulls that overlap by less than this share of the thinner one's radius merely touch. */
static const double touching_share = 0.1;

#define ORDER(name) ((uint64_t)1 << VH_ORDER_##name)

/* Sets of orders, with a bit for each kind. */
static const uint64_t attack_orders = ORDER(ATTACK) | ORDER(ATTACK_AREA) | ORDER(ATTACK_HOLD) |
                                      ORDER(ATTACK_NEAREST_TARGET) | ORDER(ATTACK_STATION) |
                                      ORDER(BOMBARD) | ORDER(HOLD_AND_ATTACK);
static const uint64_t travel_orders = ORDER(GOTO) | ORDER(GOTO_POS) | ORDER(NAV_PATH) |
                                      ORDER(HOLD_COURSE) | ORDER(GATE) | ORDER(PATROL) |
                                      ORDER(ORBIT) | ORDER(WANDER) | ORDER(MINE);
/* Under these a ship stays where it is for as long as it sees no enemy. */
static const uint64_t stationary_orders =
    ORDER(NONE) | ORDER(WAIT) | ORDER(HOLD) | ORDER(SENTRY) | ORDER(TURN_TO) | ORDER(GUARD) |
    ORDER(ATTACK_NEAREST_TARGET) | ORDER(WAIT_FOR_ENEMY) | ORDER(WAIT_FOR_THREAT);

static uint64_t bit_of_order(uint32_t kind)
{
    return kind < 64 ? (uint64_t)1 << kind : ORDER(CUSTOM);
}

/* A queue that is too long to read is judged by its first order. */
static uint64_t queued_orders(const vh_sim *sim, uint32_t ship)
{
    vh_order orders[SIM_ORDERS_READ];
    uint32_t count = 0;
    vh_ship_status status = vhs_status_of(sim, ship);
    if (status.order_count > SIM_ORDERS_READ)
        return bit_of_order(status.order) | ORDER(CUSTOM);
    vh_ship_read_orders(sim->world, sim->bodies.at[ship].id, orders, SIM_ORDERS_READ,
                        sizeof *orders, &count);
    uint64_t kinds = 0;
    for (uint32_t i = 0; i < count; i++)
        kinds |= bit_of_order(orders[i].kind);
    return kinds;
}

static void warn_of_ship(vh_sim *sim, sim_notes *warnings, uint32_t ship, uint32_t cause,
                         const char *trouble, const char *detail)
{
    sim_note *note =
        vhs_count_case(sim, warnings, SIM_NOTE_SHIP, sim->records.at[ship].tally, cause);
    if (note)
        vhs_write_note(note, "%s %s%s.", vhs_introduce(sim, ship).text, trouble, detail);
}

/* One without weapons may still ram, or build some in. */
static bool can_fight(const vh_sim *sim, uint32_t ship)
{
    return !vhs_handicap_of(sim, ship) || queued_orders(sim, ship) & ORDER(SALVAGE) ||
           vhs_class_def_of(sim, ship).drone ||
           vhs_has_choice(sim, ship, "personality", "suicidal");
}

static void check_orders(vh_sim *sim, sim_notes *warnings, uint32_t ship, uint64_t orders,
                         bool has_gate)
{
    if (orders & attack_orders && !can_fight(sim, ship))
        warn_of_ship(sim, warnings, ship, CAUSE_CANNOT_ATTACK, "is ordered to attack, but ",
                     vhs_handicap_text(vhs_handicap_of(sim, ship)));
    if (orders & travel_orders && vhs_is_fixed(sim, ship))
        warn_of_ship(sim, warnings, ship, CAUSE_CANNOT_TRAVEL, "is ordered to travel, but ",
                     sim_class_of(sim, ship)->max_speed <= 0 ? "its max_speed is 0"
                                                             : "its acceleration is 0");
    if (orders & ORDER(GATE) && !has_gate)
        warn_of_ship(sim, warnings, ship, CAUSE_NO_GATE, "is ordered to leave by a gate, but ",
                     "there is none");
}

static bool is_inside(const vh_sim *sim, uint32_t ship, uint32_t other)
{
    /* Two ships make one case. */
    if ((sim_is(sim, other, SIM_SHIP) && other >= ship) || !sim_is_solid(sim, other) ||
        sim_is(sim, other, SIM_DOCKED | SIM_LOOSE))
        return false;
    double distance = vh_distance(sim->bodies.at[ship].position, sim->bodies.at[other].position);
    double thinner = vh_min(sim->sweeps.at[ship].radius, sim->sweeps.at[other].radius);
    return distance < sim_bounding_radius(sim, ship) + sim_bounding_radius(sim, other) &&
           vhs_surface_gap(sim, ship, other) < -touching_share * thinner;
}

static void check_start(vh_sim *sim, sim_notes *warnings, uint32_t ship)
{
    for (uint32_t other = 0; other < sim->bodies.count; other++) {
        if (is_inside(sim, ship, other)) {
            warn_of_ship(sim, warnings, ship,
                         sim_is(sim, other, SIM_SHIP) ? CAUSE_INSIDE_SHIP : CAUSE_INSIDE_OBJECT,
                         "starts inside ", vhs_name(sim, sim->bodies.at[other].id).text);
            return;
        }
    }
}

static void check_script(vh_sim *sim, sim_notes *warnings, bool has_gate)
{
    const sim_script *script = &sim->script;
    for (uint32_t i = 0; i < script->cues.count; i++) {
        const sim_cue *cue = &script->cues.at[i];
        uint32_t body = sim_find(sim, cue->subject);
        if (body == SIM_NONE)
            continue;
        uint64_t orders = 0;
        for (uint32_t k = 0; k < cue->order_count; k++)
            orders |= bit_of_order(script->orders.at[cue->first_order + k].order.kind);
        if (orders)
            check_orders(sim, warnings, body, orders, has_gate);
        if (sim->def.duration < 0 || cue->time < sim->def.duration)
            continue;
        bool arrives = cue->action == SIM_DO_ARRIVE;
        sim_note *note =
            vhs_count_case(sim, warnings, SIM_NOTE_SCRIPT, sim->records.at[body].tally, arrives);
        if (note)
            vhs_write_note(note, "%s %s is due at %.10g s, but the run ends at %.10g s.",
                           arrives ? "The arrival of" : "A step of the script for",
                           vhs_introduce(sim, body).text, cue->time, sim->def.duration);
    }
}

static bool has_any_gate(const vh_sim *sim)
{
    for (uint32_t body = 0; body < sim->bodies.count; body++) {
        if (sim->bodies.at[body].id && sim->records.at[body].object_kind == VH_OBJECT_GATE)
            return true;
    }
    return false;
}

static bool hunts(const vh_sim *sim, uint32_t ship)
{
    double is_on = 0;
    vh_setting_get(sim->world, sim->bodies.at[ship].id, "hunt", &is_on);
    return is_on != 0 && !vhs_is_fixed(sim, ship);
}

/* Whether something may bring enemies within sight of each other. */
static bool may_meet(const vh_sim *sim)
{
    for (uint32_t body = 0; body < sim->bodies.count; body++) {
        if (!vhs_takes_part(sim, body))
            continue;
        if (vh_length_squared(sim->bodies.at[body].velocity) > 0 ||
            (sim_is(sim, body, SIM_SHIP) &&
             (queued_orders(sim, body) & ~stationary_orders || hunts(sim, body))))
            return true;
    }
    return sim->script.cues.count > 0 || vhs_mission(sim).steps_left > 0;
}

static bool can_anyone_fight(const vh_sim *sim)
{
    for (uint32_t body = 0; body < sim->bodies.count; body++) {
        if (!vhs_takes_part(sim, body))
            continue;
        if (!sim_is(sim, body, SIM_SHIP) ? sim->roles.at[body].ship_class != SIM_NONE
                                         : can_fight(sim, body))
            return true;
    }
    return false;
}

static void check_sides(vh_sim *sim, sim_notes *warnings)
{
    vhs_note_no_enemies(sim, warnings);
    if (!may_meet(sim)) {
        vhs_note_out_of_sight(sim, warnings);
        vhs_note_no_aggressor(sim, warnings);
        vhs_warn_of_standoff(sim, warnings);
    }
    vhs_note_unbreakable_shields(sim, warnings);
    if (sim->def.until == VH_UNTIL_VICTORY && vhs_is_contested(sim) && !can_anyone_fight(sim))
        vhs_write_note(vhs_count_case(sim, warnings, SIM_NOTE_UNFIRED, SIM_NONE, 0),
                       "Nobody will fire: every ship that has an enemy is without weapons or "
                       "ammunition, a non_combatant or a coward.");
}

void vhs_find_warnings(vh_sim *sim, sim_notes *warnings)
{
    bool has_gate = has_any_gate(sim);
    check_sides(sim, warnings);
    check_script(sim, warnings, has_gate);
    vhs_warn_of_unknown_tags(sim, warnings);
    for (uint32_t ship = 0; ship < sim->bodies.count; ship++) {
        if (!sim_is(sim, ship, SIM_SHIP))
            continue;
        check_orders(sim, warnings, ship, queued_orders(sim, ship), has_gate);
        if (sim_class_of(sim, ship)->hardpoint_count &&
            vhs_class_def_of(sim, ship).sensor_range <= 0)
            warn_of_ship(sim, warnings, ship, CAUSE_NO_SENSORS, "has weapons, but ",
                         "its sensor_range is 0");
        if (sim->def.collisions && ship % vhs_sample_step(sim) == 0 && sim_is_solid(sim, ship) &&
            !sim_is(sim, ship, SIM_DOCKED))
            check_start(sim, warnings, ship);
    }
}
