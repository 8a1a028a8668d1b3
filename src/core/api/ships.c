/* The calls that add, remove, change and describe ships. */
#include "core/api/axes.h"
#include "core/api/checks.h"
#include "core/api/plane.h"
#include "core/command/mission_subjects.h"
#include "core/orders/queue.h"
#include "core/sense/arms.h"
#include "core/world/built.h"
#include "core/world/entities.h"
#include "core/world/profiles.h"

static const vh_ship_def DEFAULT_SHIP = {.in_play = 1, .is_initialised = 1};

void vh_ship_def_init(vh_ship_def *def, uint32_t size)
{
    vh_copy_out(def, size, &DEFAULT_SHIP, sizeof DEFAULT_SHIP);
}

static bool check_ship(vh_check *check, vh_id ship)
{
    return vh_check_id(check, "the id", ship, VH_ID_SHIP);
}

static bool check_host_control(vh_check *check, uint32_t flags)
{
    return vh_check_range(check, "host_control", flags, 0, VH_HOST_HELM | VH_HOST_TRIGGERS);
}

static void hand_over(vh_entity *entity, uint32_t host_control)
{
    uint32_t others = entity->flags & ~(uint32_t)(VH_HOST_STEERS | VH_HOST_FIRES);
    entity->flags = (uint16_t)(others | host_control * VH_HOST_STEERS);
}

static bool check_def(vh_check *check, const vh_ship_def *def)
{
    return vh_check_room(check, check->world->ship_count + 1, VH_MAX_SHIPS, "ships") &&
           vh_check_id(check, "ship_class", def->ship_class, VH_ID_CLASS) &&
           vh_check_id(check, "faction", def->faction, VH_ID_FACTION) &&
           vh_check_vector(check, "position", def->position) &&
           vh_check_vector(check, "velocity", def->velocity) &&
           vh_check_vector(check, "forward", def->forward) &&
           vh_check_vector(check, "up", def->up) && check_host_control(check, def->host_control) &&
           (def->in_play || def->is_initialised ||
            vh_fail_as_zeroed(check, "in_play", "the ship would do nothing"));
}

vh_status vh_ship_add(vh_world *world, const vh_ship_def *def, uint32_t size, vh_id *ship)
{
    vh_check check = vh_checking_def(world, "ship", "vh_ship_def_init");
    vh_ship_def whole = DEFAULT_SHIP;
    vh_name_copy name;
    if (!vh_check_pointer(&check, ship) || !vh_check_struct(&check, def, size))
        return check.status;
    vh_copy_in(&whole, sizeof whole, def, size);
    if (!check_def(&check, &whole) || !vh_check_name(&check, whole.name, name))
        return check.status;
    const vh_class_def *spec = &world->classes.at[vh_index_of(whole.ship_class)].def;
    if (!vh_reserve_entity(world, spec->hardpoint_count))
        return vh_refuse_memory(world);

    uint32_t slot = vh_add_entity(world, VH_ID_SHIP, name);
    vh_set_faction(world, slot, vh_index_of(whole.faction));
    vh_set_class(world, slot, vh_index_of(whole.ship_class), (vh_slice){0, 0});
    world->entities.at[slot].position = vh_vector_in(world, whole.position);
    world->entities.at[slot].velocity = vh_vector_in(world, whole.velocity);
    vh_orient(world, &world->attitudes.at[slot], whole.forward, whole.up);
    if (world->entities.at[slot].flags & VH_IS_BUILT)
        vh_face_engines(world, slot);
    world->tags.at[slot] = whole.tag;
    world->records.at[slot].hull = spec->hull;
    world->records.at[slot].shield = spec->shield;
    hand_over(&world->entities.at[slot], whole.host_control);
    vh_set_in_play(world, slot, whole.in_play != 0);
    *ship = world->entities.at[slot].id;
    vh_watch_place(world, *ship, whole.position, whole.forward);
    return VH_OK;
}

vh_status vh_ship_get(vh_world *world, vh_id ship, vh_ship_def *def, uint32_t size)
{
    vh_check check = vh_checking(world, "ship");
    if (!vh_check_struct(&check, def, size) || !check_ship(&check, ship))
        return check.status;
    uint32_t slot = vh_index_of(ship);
    const vh_entity *entity = &world->entities.at[slot];
    vh_ship_def whole = {
        .ship_class = vh_slots_owner(&world->class_ids, entity->ship_class),
        .faction = vh_slots_owner(&world->faction_ids, entity->faction),
        .tag = world->tags.at[slot],
        .position = vh_vector_out(world, entity->position),
        .velocity = vh_vector_out(world, entity->velocity),
        .forward = vh_vector_out(
            world, vh_bow_for_forward(world, entity, world->attitudes.at[slot].forward)),
        .up = vh_vector_out(world, world->attitudes.at[slot].up),
        .host_control = (entity->flags / VH_HOST_STEERS) & (VH_HOST_HELM | VH_HOST_TRIGGERS),
        .in_play = (entity->flags & VH_IN_PLAY) != 0,
        .name = vh_world_name(world, ship),
        .is_initialised = 1};
    vh_copy_out(def, size, &whole, sizeof whole);
    return VH_OK;
}

/* A player never asks to jump, but its escorts should follow it all the same. */
static void note_gate_of_player(vh_world *world, uint32_t slot)
{
    const vh_entity *ship = &world->entities.at[slot];
    if (!(ship->flags & VH_HOST_STEERS) || world->records.at[slot].hull <= 0)
        return;
    for (uint32_t i = 0; i < vh_slot_count(world); i++) {
        const vh_entity *gate = &world->entities.at[i];
        if (gate->id && vh_is_object(world, gate, VH_OBJECT_GATE) &&
            vh_gap_between(world, ship, gate) <= vh_extent(ship))
            world->records.at[slot].left_by = gate->id;
    }
}

vh_status vh_ship_remove(vh_world *world, vh_id ship)
{
    vh_check check = vh_checking(world, "ship");
    if (!check_ship(&check, ship))
        return check.status;
    note_gate_of_player(world, vh_index_of(ship));
    vh_note_removal(world, vh_index_of(ship));
    vh_remove_entity(world, vh_index_of(ship));
    return VH_OK;
}

vh_status vh_ship_set_class(vh_world *world, vh_id ship, vh_id ship_class)
{
    vh_check check = vh_checking(world, "ship");
    if (!check_ship(&check, ship) || !vh_check_id(&check, "ship_class", ship_class, VH_ID_CLASS))
        return check.status;
    uint32_t slot = vh_index_of(ship), index = vh_index_of(ship_class);
    if (!vh_pool_reserve(&world->pool, &world->allocator, 1,
                         world->classes.at[index].hardpoints.count, sizeof(vh_mount)))
        return vh_refuse_memory(world);
    vh_set_class(world, slot, index, vh_hardpoints_of(world, slot));
    return VH_OK;
}

vh_status vh_ship_set_faction(vh_world *world, vh_id ship, vh_id faction)
{
    vh_check check = vh_checking(world, "ship");
    if (!check_ship(&check, ship) || !vh_check_id(&check, "faction", faction, VH_ID_FACTION))
        return check.status;
    if (world->entities.at[vh_index_of(ship)].faction != vh_index_of(faction))
        vh_note_change_of_side(world, vh_index_of(ship));
    vh_set_faction(world, vh_index_of(ship), vh_index_of(faction));
    return VH_OK;
}

vh_status vh_ship_set_tag(vh_world *world, vh_id ship, uint64_t tag)
{
    vh_check check = vh_checking(world, "ship");
    if (!check_ship(&check, ship))
        return check.status;
    world->tags.at[vh_index_of(ship)] = tag;
    world->revision++;
    return VH_OK;
}

vh_status vh_ship_set_host_control(vh_world *world, vh_id ship, uint32_t flags)
{
    vh_check check = vh_checking(world, "ship");
    if (!check_ship(&check, ship) || !check_host_control(&check, flags))
        return check.status;
    hand_over(&world->entities.at[vh_index_of(ship)], flags);
    vh_wake(world, vh_index_of(ship));
    world->revision++;
    return VH_OK;
}

vh_status vh_ship_set_in_play(vh_world *world, vh_id ship, uint32_t in_play)
{
    vh_check check = vh_checking(world, "ship");
    if (check_ship(&check, ship))
        vh_set_in_play(world, vh_index_of(ship), in_play != 0);
    return check.status;
}

static double ideal_range_of(const vh_world *world, uint32_t slot)
{
    const vh_mind *mind = &world->minds.at[slot];
    if (mind->arms.is_current && mind->profile != VH_NO_INDEX && !world->all_profiles_stale)
        return mind->arms.ideal_range;
    vh_settings settings;
    vh_resolve_settings(world, world->entities.at[slot].id, &settings);
    return vh_summarise_arms(world, slot, &settings).ideal_range;
}

vh_status vh_ship_get_status(vh_world *world, vh_id ship, vh_ship_status *status, uint32_t size)
{
    vh_check check = vh_checking(world, "ship");
    if (!vh_check_struct(&check, status, size) || !check_ship(&check, ship))
        return check.status;
    uint32_t slot = vh_index_of(ship);
    const vh_entity *entity = &world->entities.at[slot];
    const vh_mind *mind = &world->minds.at[slot];
    const vh_queued_order *first = vh_first_order_shown(world, slot);
    const vh_memory *memory = &world->memories.at[slot];
    vh_id carrier = world->records.at[slot].carrier;
    bool fights = vh_entity_in_play(world, mind->plan.opponent) != NULL;
    vh_vec3 goal =
        entity->flags & VH_HAS_THOUGHT ? world->steerings.at[slot].goal : entity->position;
    vh_ship_status whole = {
        .lock = vh_entity_in_play(world, mind->lock) ? mind->lock : 0,
        .order = first ? first->order.kind : VH_ORDER_NONE,
        .activity = mind->activity,
        .flank = fights ? mind->plan.flank : VH_SIDE_NONE,
        .order_count = first ? world->records.at[slot].order_count : 0,
        .goal = vh_vector_out(world, goal),
        .ideal_range = ideal_range_of(world, slot),
        .fighting_range = fights ? mind->plan.range : 0,
        .skill = fights ? mind->plan.skill : 0,
        .docked = vh_entity_of(world, vh_dock_of(world, entity)) ? vh_dock_of(world, entity) : 0,
        .carrier = vh_entity_of(world, carrier) ? carrier : 0,
        .reaction = mind->reaction,
        .repeats = mind->repeats,
        .order_target = first ? vh_given_target(first) : 0,
        .order_code = first ? first->order.code : 0,
        .attacker = memory->attacker,
        .attacker_weapon = memory->hit_weapon,
        .attacked_at = memory->attacker ? memory->hit_at : 0};
    vh_copy_out(status, size, &whole, sizeof whole);
    return VH_OK;
}
