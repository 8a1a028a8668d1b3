/* Checks that every index in a loaded simulator is in range, so that no step can leave its arrays.
 * */
#include "sim/snapshot/audit.h"

#include "sim/physics/bvh.h"
#include "sim/snapshot/draft.h"
#include "sim/state/rules.h"

/* Far more than rounding can do to the squared length of a unit vector. */
static const double unit_tolerance = 1e-3;

static bool is_run_within(uint32_t first, uint32_t count, uint32_t total)
{
    return (uint64_t)first + count <= total;
}

static bool is_unit(vh_vec3 v)
{
    return fabs(vh_length_squared(v) - 1) < unit_tolerance;
}

static bool is_ship_at(const vh_sim *sim, uint32_t body)
{
    return body < sim->bodies.count && vh_id_kind(sim->bodies.at[body].id) == VH_ID_SHIP;
}

static bool are_factions_sound(const vh_sim *sim)
{
    for (uint32_t i = 0; i < sim->factions.count; i++) {
        vh_id id = sim->factions.at[i].id;
        if (id && (vh_id_kind(id) != VH_ID_FACTION || vh_id_index(id) != i))
            return false;
    }
    for (uint32_t i = 0; i < sim->tallies.count; i++) {
        vh_id id = sim->tallies.at[i].faction;
        if (vh_id_kind(id) != VH_ID_FACTION || vh_id_index(id) >= sim->factions.count)
            return false;
    }
    return sim->factions.count <= VH_MAX_FACTIONS;
}

static bool is_body_sound(const vh_sim *sim, uint32_t index)
{
    const vh_body *body = &sim->bodies.at[index];
    const sim_record *record = &sim->records.at[index];
    if (vh_id_index(body->id) != index || !is_unit(body->forward) || !is_unit(body->up))
        return false;
    if (vh_id_kind(body->id) == VH_ID_SHIP)
        return record->tally < sim->tallies.count && record->respawn <= sim->respawns.count;
    return vh_id_kind(body->id) == VH_ID_OBJECT && !record->respawn &&
           (record->tally < sim->tallies.count || record->tally == SIM_NONE);
}

static bool are_bodies_sound(const vh_sim *sim)
{
    for (uint32_t body = 0; body < sim->bodies.count; body++) {
        const sim_neighbours *list = &sim->neighbours.at[body];
        if ((sim->bodies.at[body].id && !is_body_sound(sim, body)) || list->touching >> list->count)
            return false;
        for (uint32_t i = 0; i < list->count; i++) {
            if (list->bodies[i] >= sim->bodies.count || list->bodies[i] == body)
                return false;
        }
    }
    return sim->box_halves.count <= sim->bodies.count;
}

/* Children come after their parent, and divide its spheres. Each is given its depth here. */
static bool is_branch_sound(sim_bvh *tree, uint32_t index)
{
    const sim_node *node = &tree->nodes.at[index];
    if (node->child <= index || !is_run_within(node->child, 2, tree->nodes.count) ||
        node->depth + 2 >= SIM_BVH_STACK)
        return false;
    sim_node *children = &tree->nodes.at[node->child];
    bool had_parent = children[0].depth || children[1].depth;
    children[0].depth = children[1].depth = node->depth + 1;
    return !had_parent && children[0].begin == node->begin &&
           children[0].end == children[1].begin && children[1].end == node->end;
}

static bool is_tree_sound(vh_sim *sim)
{
    sim_bvh *tree = &sim->bvh;
    for (uint32_t i = 0; i < tree->spheres.count; i++) {
        if (tree->spheres.at[i].body >= sim->bodies.count)
            return false;
    }
    for (uint32_t i = 0; i < tree->nodes.count; i++) {
        const sim_node *node = &tree->nodes.at[i];
        if (node->begin >= node->end || node->end > tree->spheres.count || (i && !node->depth) ||
            !(node->child ? is_branch_sound(tree, i) : node->end - node->begin <= SIM_LEAF_SIZE))
            return false;
    }
    return tree->fitted <= sim->tick && tree->spheres.count <= sim->bodies.count;
}

static bool are_shots_sound(const vh_sim *sim)
{
    uint64_t key = 0;
    for (uint32_t i = 0; i < sim->shots.count; i++) {
        const sim_shot *shot = &sim->shots.at[i];
        if (shot->key <= key || shot->kind == VH_WEAPON_BEAM ||
            shot->source.tally >= sim->tallies.count ||
            shot->source.weapon_tally >= sim->tallies.count)
            return false;
        for (uint32_t k = 0; k < shot->candidate_count && k < SIM_MAX_CANDIDATES; k++) {
            if (shot->candidates[k].body >= sim->bodies.count)
                return false;
        }
        key = shot->key;
    }
    return key <= sim->last_key;
}

static bool are_docks_sound(const vh_sim *sim)
{
    for (uint32_t i = 0; i < sim->docks.count; i++) {
        const sim_dock *dock = &sim->docks.at[i];
        if (!is_ship_at(sim, dock->ship) || !is_unit(dock->forward) || !is_unit(dock->up) ||
            dock->host == sim->bodies.at[dock->ship].id)
            return false;
    }
    return true;
}

static bool are_parts_sound(const vh_sim *sim)
{
    for (uint32_t i = 0; i < sim->parts.count; i++) {
        uint32_t ship = sim->parts.at[i].ship;
        if (ship != SIM_NONE && !is_ship_at(sim, ship))
            return false;
    }
    return true;
}

static bool is_cue_sound(const vh_sim *sim, const sim_cue *cue)
{
    bool takes_objects = cue->action == SIM_DO_HIT || cue->action == SIM_DO_DESTROY;
    return is_run_within(cue->first_order, cue->order_count, sim->script.orders.count) &&
           (takes_objects || vh_id_kind(cue->subject) == VH_ID_SHIP) &&
           (cue->action != SIM_DO_RESPAWN || (cue->respawn && cue->respawn <= sim->respawns.count));
}

static bool is_script_sound(const vh_sim *sim)
{
    const sim_script *script = &sim->script;
    for (uint32_t i = 0; i < script->cues.count; i++) {
        if (!is_cue_sound(sim, &script->cues.at[i]))
            return false;
    }
    for (uint32_t i = 0; i < script->orders.count; i++) {
        const sim_order *kept = &script->orders.at[i];
        uint32_t waypoints =
            i < script->lasting_orders ? script->lasting_waypoints : script->waypoints.count;
        if (kept->order.kind == VH_ORDER_NONE || kept->order.kind > vh_order_kind_count() ||
            !is_run_within(kept->first_waypoint, kept->waypoint_count, waypoints))
            return false;
    }
    return script->lasting_orders <= script->orders.count &&
           script->lasting_waypoints <= script->waypoints.count;
}

static bool are_respawns_sound(const vh_sim *sim)
{
    for (uint32_t i = 0; i < sim->respawns.count; i++) {
        const sim_respawn *respawn = &sim->respawns.at[i];
        if (vh_id_index(respawn->start.id) >= sim->bodies.count ||
            !is_run_within(respawn->first_order, respawn->order_count, sim->script.lasting_orders))
            return false;
    }
    return true;
}

bool vhs_audit(sim_draft *draft)
{
    vh_sim *sim = &draft->sim;
    const char *fault = vhs_check_rules(sim, &sim->def);
    return vh_require(&draft->fault, !fault, fault) &&
           vh_require(&draft->fault, are_factions_sound(sim), "factions") &&
           vh_require(&draft->fault, are_bodies_sound(sim), "bodies") &&
           vh_require(&draft->fault, is_tree_sound(sim), "tree") &&
           vh_require(&draft->fault, are_shots_sound(sim), "shots") &&
           vh_require(&draft->fault, are_docks_sound(sim), "docks") &&
           vh_require(&draft->fault, are_parts_sound(sim), "parts") &&
           vh_require(&draft->fault, is_script_sound(sim), "script") &&
           vh_require(&draft->fault, are_respawns_sound(sim), "respawns") &&
           vh_require(&draft->fault, sim->events_read <= sim->events.count, "events");
}
