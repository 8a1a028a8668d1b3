/* Reads the world's events, and answers ships that ask to dock, undock, move cargo, fit a part,
 * ram, board or jump. */
#include "sim/services/requests.h"

#include "sim/physics/shape.h"
#include "sim/services/boarding.h"
#include "sim/services/docking.h"
#include "sim/services/scrap.h"
#include "sim/state/condition.h"
#include "sim/state/cues.h"
#include "sim/state/disabled.h"
#include "sim/state/errors.h"
#include "sim/state/events.h"
#include "sim/state/notes.h"
#include "sim/weapons/hits.h"

#include <string.h>

static bool is_present(const vh_sim *sim, uint32_t body)
{
    return body != SIM_NONE && sim_is(sim, body, SIM_IN_PLAY) && !sim_is(sim, body, SIM_DYING);
}

static void answer_docking(vh_sim *sim, const vh_event *request, uint32_t ship, uint32_t host)
{
    bool agreed = request->detail == VH_REQUEST_UNDOCK || is_present(sim, host);
    if (!vh_ship_answer(sim->world, request->ship, agreed) && !vhs_sync_dock(sim, ship, true))
        vhs_run_out_of_memory(sim);
}

/* An object holds any amount. */
static double room_in(const vh_sim *sim, uint32_t body)
{
    if (!sim_is(sim, body, SIM_SHIP))
        return VH_MAX_MAGNITUDE - sim->records.at[body].cargo;
    return vh_max(0, sim_class_of(sim, body)->cargo_space - sim->records.at[body].cargo);
}

/* The world is told at once, since the answer that follows may end an order that depends on cargo.
 */
static void add_cargo(vh_sim *sim, uint32_t body, double amount)
{
    sim_record *record = &sim->records.at[body];
    bool fills = sim_is(sim, body, SIM_SHIP) && amount > 0 && amount == room_in(sim, body);
    /* A sum could round to just short of full. */
    record->cargo = fills ? sim_class_of(sim, body)->cargo_space : record->cargo + amount;
    vh_condition condition = {sim->bodies.at[body].id, record->hull, record->shield, record->cargo};
    vhs_expect(sim, vh_world_set_conditions(sim->world, &condition, 1, sizeof condition));
}

static void answer_cargo(vh_sim *sim, const vh_event *request, uint32_t ship, uint32_t other)
{
    bool takes = request->detail == VH_REQUEST_TAKE_CARGO;
    uint32_t from = takes ? other : ship, to = takes ? ship : other;
    bool agreed =
        is_present(sim, ship) && is_present(sim, other) && (takes || room_in(sim, to) > 0);
    double amount =
        agreed ? vh_min(request->amount, vh_min(sim->records.at[from].cargo, room_in(sim, to))) : 0;
    if (amount > 0) {
        add_cargo(sim, from, -amount);
        add_cargo(sim, to, amount);
        vh_sim_event *event = vhs_emit(sim, VH_SIM_REPORT_BODIES, VH_SIM_EVENT_CARGO, ship);
        if (event) {
            event->other = request->other;
            event->amount = takes ? amount : -amount;
        }
    }
    vh_ship_answer(sim->world, request->ship, agreed);
}

/* Ships docked with it are removed first, or removing their host would undock them. */
static void send_through(vh_sim *sim, uint32_t ship, vh_id gate)
{
    /* It is away, so nothing in the rest of the tick may touch it. */
    sim->roles.at[ship].flags |= SIM_JUMPING;
    sim_make_intangible(sim, ship);
    for (uint32_t i = 0; sim->records.at[ship].ports && i < sim->docks.count; i++) {
        const sim_dock *dock = &sim->docks.at[i];
        if (dock->host == sim->bodies.at[ship].id &&
            !sim_is(sim, dock->ship, SIM_DYING | SIM_JUMPING))
            send_through(sim, dock->ship, gate);
    }
    vhs_mark_dying(sim, ship, gate, SIM_NONE);
}

static void answer_jump(vh_sim *sim, const vh_event *request, uint32_t ship, uint32_t gate)
{
    bool agreed = gate != SIM_NONE && !sim_is(sim, ship, SIM_DYING);
    if (!vh_ship_answer(sim->world, request->ship, agreed) && agreed)
        send_through(sim, ship, request->other);
}

static void answer_request(vh_sim *sim, const vh_event *request)
{
    uint32_t ship = sim_find(sim, request->ship), other = sim_find(sim, request->other);
    if (ship == SIM_NONE)
        return;
    switch (request->detail) {
    case VH_REQUEST_RAM:
        vhs_ram(sim, request);
        break;
    case VH_REQUEST_JUMP:
        answer_jump(sim, request, ship, other);
        break;
    case VH_REQUEST_DOCK:
    case VH_REQUEST_UNDOCK:
        answer_docking(sim, request, ship, other);
        break;
    case VH_REQUEST_TAKE_CARGO:
    case VH_REQUEST_DELIVER_CARGO:
        answer_cargo(sim, request, ship, other);
        break;
    case VH_REQUEST_BOARD:
        vhs_answer_boarding(sim, ship, other);
        break;
    case VH_REQUEST_FIT_PART:
        vhs_queue_part_request(sim, request);
        break;
    default:
        break;
    }
}

/* Returns whether the event is the mission's business with its host, which goes no further. */
static bool serve_mission(vh_sim *sim, const vh_event *event)
{
    static const uint32_t ACTIONS[] = {SIM_DO_ARRIVE, SIM_DO_HIT, SIM_DO_DESTROY};
    if (event->kind < VH_EVENT_ARRIVAL_DUE || event->kind > VH_EVENT_STEP_FAILED)
        return false;
    if (event->kind == VH_EVENT_STEP_FAILED)
        vhs_note_failed_step(sim, event);
    else
        vhs_add_cue(sim, (sim_cue){.time = sim->now,
                                   .subject = event->ship,
                                   .other = event->other,
                                   .damage = event->amount,
                                   .action = ACTIONS[event->kind - VH_EVENT_ARRIVAL_DUE]});
    return true;
}

void vhs_read_world_events(vh_sim *sim)
{
    _Static_assert(offsetof(vh_sim_event, weapon) == sizeof(vh_event), "not an event's head");
    vh_event received;
    while (vh_world_next_event(sim->world, &received, sizeof received)) {
        if (serve_mission(sim, &received))
            continue;
        vh_sim_event *event = vhs_emit(sim, VH_SIM_REPORT_MINDS, received.kind, SIM_NONE);
        if (event) {
            memcpy(event, &received, sizeof received);
            /* The world's clock is a sum of steps, which drifts from tick / rate. */
            event->time = sim->now;
        }
        vhs_note_event(sim, &received);
        /* A battle may be waiting for an order that names a disabled ship. */
        if (received.kind == VH_EVENT_DISABLED ||
            (received.kind == VH_EVENT_ORDER_ENDED && vhs_can_disable(sim)))
            sim->outcome.recount = true;
        if (received.kind == VH_EVENT_REQUEST)
            answer_request(sim, &received);
        uint32_t ship = sim_find(sim, received.ship);
        if ((received.kind == VH_EVENT_DOCKED || received.kind == VH_EVENT_UNDOCKED) &&
            ship != SIM_NONE && !vhs_sync_dock(sim, ship, false))
            vhs_run_out_of_memory(sim);
    }
}
