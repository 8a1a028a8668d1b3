/* Says why a ship has never fired, from its settings and from the latest decisions that it made. */
#include "sim/report/unfired.h"

#include "sim/report/ships.h"
#include "sim/state/enemies.h"

/* A cause is a sim_handicap, one of these, or the reason of a decision, which is larger. */
enum {
    CAUSE_NOT_ARRIVED = SIM_HANDICAP_COUNT,
    CAUSE_DISARMED,
    CAUSE_DOCKED,
    CAUSE_PASSIVE,
    CAUSE_DEFENSIVE,
    CAUSE_NO_TARGET
};

typedef struct diagnosis {
    uint32_t cause;
    uint32_t order;       /* under which it found no target */
    vh_decision decision; /* if that is the cause */
} diagnosis;

void vhs_mark_shooters(vh_sim *sim, uint32_t first)
{
    for (uint32_t i = first; i < sim->shots.count; i++)
        sim->records.at[vh_id_index(sim->shots.at[i].source.ship)].has_fired = true;
}

/* Players choose for themselves, and a utility ship starts no fight. */
static bool is_meant_to_fight(const vh_sim *sim, uint32_t ship)
{
    /* Once every arrival is past, a ship out of play is only a replacement that awaits its turn. */
    if (!sim_is(sim, ship, SIM_IN_PLAY) && sim->script.last_arrival < sim_elapsed(sim))
        return false;
    vh_ship_def def = {0};
    vh_ship_get(sim->world, sim->bodies.at[ship].id, &def, sizeof def);
    return sim->factions.at[sim->records.at[ship].faction].has_met &&
           !(def.host_control & VH_HOST_TRIGGERS) &&
           (vhs_class_def_of(sim, ship).pursuit_class != VH_PURSUIT_UTILITY ||
            vhs_status_of(sim, ship).lock);
}

static bool explain_by(const vh_sim *sim, uint32_t ship, uint32_t topic, diagnosis *found)
{
    vh_ship_get_decision(sim->world, sim->bodies.at[ship].id, topic, &found->decision,
                         sizeof found->decision);
    /* A lock on a ship that has since gone would be told without a name, and explain nothing. */
    if (topic == VH_TOPIC_LOCK && !vh_world_has(sim->world, found->decision.subject))
        found->decision.reason = VH_REASON_NONE;
    found->cause = found->decision.reason;
    return found->cause != VH_REASON_NONE;
}

/* The class of a built ship changes as it loses parts. */
static bool began_armed(const vh_sim *sim, uint32_t ship)
{
    vh_ship_def def = {0};
    vh_class_def first = {0};
    vh_id origin = 0;
    vh_ship_get(sim->world, sim->bodies.at[ship].id, &def, sizeof def);
    vh_class_get_origin(sim->world, def.ship_class, &origin);
    vh_class_get(sim->world, origin, &first, sizeof first);
    return first.hardpoint_count > 0;
}

static diagnosis diagnose(const vh_sim *sim, uint32_t ship)
{
    diagnosis found = {0};
    if (!sim_is(sim, ship, SIM_IN_PLAY))
        return (diagnosis){.cause = CAUSE_NOT_ARRIVED};
    if (explain_by(sim, ship, VH_TOPIC_FIRE, &found))
        return found;
    sim_handicap handicap = vhs_handicap_of(sim, ship);
    if (handicap == SIM_UNARMED && began_armed(sim, ship))
        return (diagnosis){.cause = CAUSE_DISARMED};
    if (handicap)
        return (diagnosis){.cause = handicap};
    vh_ship_status status = vhs_status_of(sim, ship);
    if (status.docked)
        return (diagnosis){.cause = CAUSE_DOCKED};
    uint32_t topic = status.activity == VH_ACTIVITY_RESERVE ? VH_TOPIC_ACTIVITY : VH_TOPIC_LOCK;
    /* A platform's decisions tell of chases that it gave up, which would only mislead. */
    if (!vhs_is_fixed(sim, ship) && explain_by(sim, ship, topic, &found))
        return found;
    if (!status.order && vhs_has_choice(sim, ship, "stance", "passive"))
        return (diagnosis){.cause = CAUSE_PASSIVE};
    if (!status.order && vhs_has_choice(sim, ship, "stance", "defensive"))
        return (diagnosis){.cause = CAUSE_DEFENSIVE};
    return (diagnosis){.cause = CAUSE_NO_TARGET, .order = status.order};
}

static void write_why_left_alone(const vh_sim *sim, sim_note *note, uint32_t ship, uint32_t order,
                                 sim_nearest enemy)
{
    vh_class_def def = vhs_class_def_of(sim, ship);
    uint32_t cover = vhs_find_cover(sim, ship, enemy.body);
    sim_ranges ranges = vhs_ranges_of(sim, ship);
    bool is_fixed = vhs_is_fixed(sim, ship);
    if (enemy.distance > def.sensor_range)
        vhs_write_note(note, ", beyond its sensor_range of %s", vhs_figure(def.sensor_range).text);
    else if (cover != SIM_NONE)
        vhs_write_note(note, ", behind %s", vhs_name(sim, sim->bodies.at[cover].id).text);
    else if (ranges.main == 0)
        vhs_write_note(note, ", and it has only secondary weapons, which start no chase");
    else if ((order || is_fixed) && enemy.distance > ranges.any)
        vhs_write_note(note, ", beyond its weapons' range of %s%s", vhs_figure(ranges.any).text,
                       is_fixed ? ", and it cannot move" : "");
    else if (!order && !sim_is(sim, enemy.body, SIM_SHIP))
        vhs_write_note(note, ", and a station is attacked only under orders");
    else if (!order && def.pursuit_class != VH_PURSUIT_FIGHTER &&
             vhs_class_def_of(sim, enemy.body).pursuit_class < VH_PURSUIT_CAPITAL)
        vhs_write_note(note, ", and its pursuit_class does not chase small craft");
}

/* Only the first ship of a note comes here, so the searches cost little. */
static void write_no_target(const vh_sim *sim, sim_note *note, uint32_t ship, uint32_t order)
{
    vhs_write_note(note, "it found no target");
    if (order)
        vhs_write_note(note, " under the order %s", vh_order_name(order));
    sim_nearest enemy = vhs_nearest_enemy(sim, ship);
    if (enemy.body == SIM_NONE) {
        vhs_write_note(note, ", and no enemy was in play at the end.");
        return;
    }
    vhs_write_note(note, ". Its nearest enemy, %s, was %s away",
                   vhs_name(sim, sim->bodies.at[enemy.body].id).text,
                   vhs_figure(enemy.distance).text);
    write_why_left_alone(sim, note, ship, order, enemy);
    vhs_write_note(note, ".");
}

static void write_cause(vh_sim *sim, sim_note *note, uint32_t ship, const diagnosis *found)
{
    static const char *const texts[] = {
        [CAUSE_NOT_ARRIVED] = "it had yet to arrive",
        [CAUSE_DISARMED] = "its weapons had been shot off",
        [CAUSE_DOCKED] = "it was docked",
        [CAUSE_PASSIVE] = "its stance is passive",
        [CAUSE_DEFENSIVE] = "its stance is defensive, and no enemy came near enough"};
    if (found->decision.reason) {
        vhs_write_note(note, "at %s s it %s", vhs_figure(found->decision.time).text,
                       found->decision.topic == VH_TOPIC_LOCK ? "" : "was ");
        vhs_write_decision(sim, note, &found->decision);
    } else if (found->cause == CAUSE_NO_TARGET) {
        write_no_target(sim, note, ship, found->order);
    } else {
        vhs_write_note(note, "%s.",
                       found->cause < SIM_HANDICAP_COUNT
                           ? vhs_handicap_text((sim_handicap)found->cause)
                           : texts[found->cause]);
    }
}

void vhs_note_unfired(vh_sim *sim, sim_notes *notes, uint32_t ship)
{
    const sim_record *record = &sim->records.at[ship];
    if (record->has_fired || !is_meant_to_fight(sim, ship))
        return;
    diagnosis found = diagnose(sim, ship);
    uint32_t fate = sim_is(sim, ship, SIM_JUMPING) ? 2 : sim_is(sim, ship, SIM_DYING);
    static const char *const fates[] = {"never fired", "was destroyed before it fired",
                                        "left before it fired"};
    sim_note *note = vhs_count_case(sim, notes, SIM_NOTE_UNFIRED, record->tally,
                                    fate << 24 | found.order << 16 | found.cause);
    if (!note)
        return;
    vhs_write_note(note, "%s %s: ", vhs_introduce(sim, ship).text, fates[fate]);
    write_cause(sim, note, ship, &found);
}
