/* Turns lost parts into scrap, and builds scrap into ships. */
#include "sim/services/scrap.h"

#include "sim/services/sync.h"
#include "sim/state/builds.h"
#include "sim/state/errors.h"
#include "sim/state/events.h"

/* A piece leaves its ship at this many cells a second. */
static const double parting_speed = 2;

/* While there are this many wrecks and shed pieces, further parts vanish. */
enum { SIM_MOST_SCRAP = 4096 };

static vh_vec3 part_offset(const vh_sim *sim, uint32_t ship, const sim_part *part)
{
    return sim_out_of_ship(sim, &sim->bodies.at[ship],
                           sim_part_middle(sim, &sim->builds.at[ship], part));
}

/* Returns the piece of scrap, or 0 if there is no room for one. */
static vh_id shed(vh_sim *sim, uint32_t ship, const sim_part *part)
{
    if (sim->wrecks.count >= SIM_MOST_SCRAP || part->hull <= 0)
        return 0;
    if (!VH_RESERVE(&sim->allocator, sim->wrecks, sim->wrecks.count + 1)) {
        vhs_run_out_of_memory(sim);
        return 0;
    }
    const vh_body *body = &sim->bodies.at[ship];
    vh_vec3 offset = part_offset(sim, ship, part);
    vh_vec3 carried = vh_add(body->velocity, vh_cross(body->spin, offset));
    vh_object_def def;
    vh_object_def_init(&def, sizeof def);
    def.kind = VH_OBJECT_SCRAP;
    def.name = "scrap";
    def.part = part->place.part;
    def.position = sim_within_bounds(vh_add(body->position, offset));
    def.velocity = sim_within_bounds(vh_add_scaled(carried, vh_unit_or(offset, body->forward),
                                                   parting_speed * sim->host.cell_size));
    def.radius = vh_length(vh_vec(part->wide, part->high, 0)) * sim->host.cell_size / 2;
    def.hull = part->whole;
    sim_wreck piece = {.until = sim->now + sim->def.wreck_time};
    vh_status status = vh_object_add(sim->world, &def, sizeof def, &piece.id);
    if (status == VH_ERROR_LIMIT || !vhs_expect(sim, status))
        return 0;
    sim->wrecks.at[sim->wrecks.count++] = piece;
    vh_condition condition = {.id = piece.id, .hull = vh_min(part->hull, part->whole)};
    vhs_expect(sim, vh_world_set_conditions(sim->world, &condition, 1, sizeof condition));
    return piece.id;
}

void vhs_scatter_parts(vh_sim *sim, uint32_t ship)
{
    for (uint32_t i = 1; i < sim->builds.at[ship].count; i++)
        shed(sim, ship, &sim_parts_of(sim, ship)[i]);
}

static void announce(vh_sim *sim, uint32_t ship, const sim_part *part, vh_id scrap)
{
    uint32_t kind = part->loss ? VH_SIM_EVENT_PART_LOST : VH_SIM_EVENT_PART_ADDED;
    vh_sim_event *event = vhs_emit(sim, VH_SIM_REPORT_BODIES, kind, ship);
    if (!event)
        return;
    event->detail = part->loss;
    event->other = part->loss ? sim->builds.at[ship].broken_by : 0;
    event->position = vh_add(event->position, part_offset(sim, ship, part));
    event->placement = part->place;
    event->scrap = scrap;
}

static int32_t shared_cells(int32_t start, int32_t length, int32_t other, int32_t other_length)
{
    int32_t end = start + length, other_end = other + other_length;
    return (end < other_end ? end : other_end) - (start > other ? start : other);
}

static bool share_an_edge(const sim_part *one, const sim_part *other)
{
    int32_t x = shared_cells(one->place.x, one->wide, other->place.x, other->wide);
    int32_t y = shared_cells(one->place.y, one->high, other->place.y, other->high);
    return (x == 0 && y > 0) || (y == 0 && x > 0);
}

/* A flood fill from the core: the parts that it does not reach are cut off. */
static void mark_cut_off(vh_sim *sim, uint32_t ship)
{
    sim_part *parts = sim_parts_of(sim, ship);
    uint32_t count = sim->builds.at[ship].count, *flood_queue = sim->flood_queue.at, found = 1;
    for (uint32_t i = 1; i < count; i++)
        parts[i].loss = parts[i].loss ? parts[i].loss : VH_PART_CUT_OFF;
    flood_queue[0] = 0;
    for (uint32_t next = 0; next < found; next++) {
        for (uint32_t i = 1; i < count; i++) {
            if (parts[i].loss == VH_PART_CUT_OFF &&
                share_an_edge(&parts[flood_queue[next]], &parts[i])) {
                parts[i].loss = 0;
                flood_queue[found++] = i;
            }
        }
    }
}

static void break_ship(vh_sim *sim, uint32_t ship)
{
    mark_cut_off(sim, ship);
    for (uint32_t i = 1; i < sim->builds.at[ship].count; i++) {
        const sim_part *part = &sim_parts_of(sim, ship)[i];
        if (part->loss)
            announce(sim, ship, part, shed(sim, ship, part));
    }
    vhs_drop_lost_parts(sim, ship);
    vhs_publish_layout(sim, ship);
}

bool vhs_break_ships(vh_sim *sim)
{
    bool any = false;
    for (uint32_t i = 0; sim->parts.count && i < sim->changed.count; i++) {
        uint32_t ship = sim->changed.at[i];
        if (sim_is(sim, ship, SIM_BUILT) && !sim_is(sim, ship, SIM_DYING) &&
            sim->builds.at[ship].is_broken) {
            break_ship(sim, ship);
            any = true;
        }
    }
    return any;
}

void vhs_queue_part_request(vh_sim *sim, const vh_event *request)
{
    if (VH_RESERVE(&sim->allocator, sim->part_requests, (uint64_t)sim->part_requests.count + 1))
        sim->part_requests.at[sim->part_requests.count++] =
            (sim_part_request){request->ship, request->other};
    else
        vhs_run_out_of_memory(sim);
}

static bool is_there(const vh_sim *sim, uint32_t body, uint32_t flag)
{
    return body != SIM_NONE && sim_is(sim, body, flag) && !sim_is(sim, body, SIM_DYING) &&
           vh_world_has(sim->world, sim->bodies.at[body].id);
}

static bool still_fits(vh_sim *sim, uint32_t ship, vh_placement place)
{
    uint32_t count = sim->builds.at[ship].count, flaws = 0;
    vh_placement *layout = vhs_layout_of(sim, ship);
    layout[count] = place;
    return count < VH_MAX_PARTS &&
           vhs_expect(sim, vh_layout_check(sim->world, layout, count + 1, sizeof *layout, NULL, 0,
                                           sizeof(vh_flaw), &flaws)) &&
           flaws == 0;
}

static bool fit_part(vh_sim *sim, sim_part_request fit)
{
    uint32_t ship = sim_find(sim, fit.ship), scrap = sim_find(sim, fit.scrap);
    vh_build_step step = {0};
    if (!is_there(sim, ship, SIM_BUILT) ||
        vh_ship_get_build_step(sim->world, fit.ship, &step, sizeof step))
        return false;
    vh_placement place = {step.part, step.x, step.y, step.facing, 0};
    vh_object_def piece = {0};
    bool agreed = is_there(sim, scrap, SIM_LOOSE) &&
                  !vh_object_get(sim->world, fit.scrap, &piece, sizeof piece) &&
                  piece.part == step.part && still_fits(sim, ship, place);
    if (vh_ship_answer(sim->world, fit.ship, agreed) || !agreed)
        return false;
    double health = piece.hull > 0 ? sim->records.at[scrap].hull / piece.hull : 1;
    if (!vhs_append_part(sim, ship, place, health)) {
        vhs_run_out_of_memory(sim);
        return false;
    }
    vhs_drop_body(sim, scrap, false);
    vhs_expect(sim, vh_object_remove(sim->world, fit.scrap));
    vhs_publish_layout(sim, ship);
    announce(sim, ship, &sim_parts_of(sim, ship)[sim->builds.at[ship].count - 1], fit.scrap);
    return true;
}

bool vhs_fit_parts(vh_sim *sim)
{
    bool any = false;
    for (uint32_t i = 0; i < sim->part_requests.count; i++)
        any |= fit_part(sim, sim->part_requests.at[i]);
    sim->part_requests.count = 0;
    return any;
}
