/* The calls that create, step and destroy a world, and that look up its ids, names and tags. */
#include "core/api/checks.h"
#include "core/base/text.h"
#include "core/snapshot/snapshot.h"
#include "core/think/think.h"
#include "core/world/magazines.h"
#include "core/world/profiles.h"
#include "core/world/squad.h"
#include "shared/length_scale.h"

#include <stdio.h>

static const vh_world_def DEFAULT_WORLD = {.seed = 1, .dimensions = 3, .max_events = 1U << 22};

/* Rates are worked out by dividing by the step, and would overflow. */
static const double SHORTEST_STEP = 1e-12;

void vh_world_def_init(vh_world_def *def, uint32_t size)
{
    vh_copy_out(def, size, &DEFAULT_WORLD, sizeof DEFAULT_WORLD);
}

static bool check_world(vh_check *check, const vh_world_def *def)
{
    return (def->length_scale == 0 ||
            vh_check_positive(check, "length_scale", def->length_scale)) &&
           vh_check_amount(check, "light_second", def->light_second) &&
           vh_check_amount(check, "cell_size", def->cell_size) &&
           vh_check_range(check, "dimensions", def->dimensions, 2, 3) &&
           vh_check_range(check, "up_axis", def->up_axis, VH_UP_Z, VH_UP_Y) &&
           vh_check_range(check, "handedness", def->handedness, VH_RIGHT_HANDED, VH_LEFT_HANDED) &&
           vh_check_range(check, "max_events", def->max_events, 1, 1U << 30);
}

vh_status vh_world_create(const vh_world_def *def, uint32_t size, vh_world **world)
{
    vh_world draft = {
        .def = DEFAULT_WORLD, .all_profiles_stale = true, .has_avx2 = vh_detect_avx2()};
    vh_check check = vh_checking_def(&draft, "world", "vh_world_def_init");
    if (def && !vh_check_struct(&check, def, size))
        return check.status;
    if (def)
        vh_copy_in(&draft.def, sizeof draft.def, def, size);
    if (!vh_check_pointer(&check, world) || !check_world(&check, &draft.def))
        return check.status;
    if (draft.def.cell_size == 0)
        draft.def.cell_size = VH_DEFAULT_CELL_SIZE * vh_lengths_of(&draft).scale;
    draft.allocator = (vh_allocator){draft.def.allocate, draft.def.context};

    vh_world *made = vh_reallocate(&draft.allocator, NULL, 0, sizeof *made);
    if (!made)
        return vh_refuse_memory(&draft);
    *made = draft;
    vh_resolve_settings(made, 0, &made->settings);
    *world = made;
    return VH_OK;
}

vh_status vh_world_def_check(const vh_world_def *def, uint32_t size, char *text, uint32_t capacity,
                             uint32_t *length)
{
    vh_world draft = {.def = DEFAULT_WORLD};
    vh_world_def whole = DEFAULT_WORLD;
    vh_check check = vh_checking_def(&draft, "world", "vh_world_def_init");
    if (!length)
        return VH_ERROR_ARGUMENT;
    if (def && vh_check_struct(&check, def, size)) {
        vh_copy_in(&whole, sizeof whole, def, size);
        check_world(&check, &whole);
    }
    vh_text cause = {text, capacity, 0};
    vh_write(&cause, draft.error);
    vh_end_text(&cause);
    *length = cause.length;
    return text && cause.length >= capacity ? VH_ERROR_CAPACITY : VH_OK;
}

void vh_world_destroy(vh_world *world)
{
    if (world)
        vh_world_release(world);
}

vh_status vh_world_get(vh_world *world, vh_world_def *def, uint32_t size)
{
    vh_check check = vh_checking(world, "world");
    if (!vh_check_struct(&check, def, size))
        return check.status;
    vh_lengths lengths = vh_lengths_of(world);
    vh_world_def in_force = world->def;
    in_force.length_scale = lengths.scale;
    in_force.light_second = lengths.light_second;
    vh_copy_out(def, size, &in_force, sizeof in_force);
    return VH_OK;
}

const char *vh_world_error(const vh_world *world)
{
    return world ? world->error : "the world is null";
}

vh_status vh_world_report_error(vh_world *world, const char *message)
{
    vh_check check = vh_checking(world, "error");
    if (!vh_check_pointer(&check, message))
        return check.status;
    /* The message may be the world's own. */
    char copy[sizeof world->error];
    (void)snprintf(copy, sizeof copy, "%s", message);
    return vh_refuse(world, VH_OK, "%s", copy);
}

/* A paused host still reads the triggers in every frame, and would fire the last ones again. */
static void release_triggers(vh_world *world)
{
    for (uint32_t slot = 0; slot < vh_slot_count(world); slot++)
        world->triggers.at[slot] = 0;
}

vh_status vh_world_think(vh_world *world, double dt)
{
    vh_check check = vh_checking(world, "think");
    if (!vh_check_pointer(&check, world) || !vh_check_range(&check, "dt", dt, 0, 1))
        return check.status;
    if (dt < SHORTEST_STEP) {
        release_triggers(world);
        return VH_OK;
    }
    vh_status status = world->mission.is_updated ? VH_OK : vh_mission_update(world);
    if (status)
        return status;
    world->mission.is_updated = false;
    if (!vh_think(world, dt))
        return vh_refuse_memory(world);
    vh_end_overdue_reloads(world);
    return VH_OK;
}

double vh_world_time(const vh_world *world)
{
    return world ? world->time : 0;
}

uint64_t vh_world_hash(const vh_world *world)
{
    return world ? vh_world_digest(world) : 0;
}

uint64_t vh_world_revision(const vh_world *world)
{
    return world ? world->revision : 0;
}

static const vh_slots *slots_of_kind(const vh_world *world, uint32_t kind)
{
    if (kind == VH_ID_FACTION)
        return &world->faction_ids;
    if (kind == VH_ID_WEAPON)
        return &world->weapon_ids;
    if (kind == VH_ID_PART)
        return &world->part_ids;
    if (kind == VH_ID_SQUAD)
        return &world->squad_ids;
    return kind == VH_ID_CLASS ? &world->class_ids : &world->entity_ids;
}

vh_status vh_world_list(vh_world *world, uint32_t kind, vh_id *ids, uint32_t capacity,
                        uint32_t *count)
{
    vh_check check = vh_checking(world, "ids");
    if (!vh_check_pointer(&check, count) ||
        !vh_check_range(&check, "kind", kind, VH_ID_FACTION, VH_ID_SQUAD))
        return check.status;
    const vh_slots *table = slots_of_kind(world, kind);
    *count = 0;
    for (uint32_t i = 0; i < table->slots.count; i++) {
        vh_id id = vh_slots_owner(table, i);
        if (vh_kind_of(id) == kind && (*count)++ < capacity && ids)
            ids[*count - 1] = id;
    }
    return vh_finish_list(&check, ids, capacity, *count);
}

uint32_t vh_world_has(const vh_world *world, vh_id id)
{
    return world && vh_id_exists(world, id);
}

const char *vh_world_name(const vh_world *world, vh_id id)
{
    uint32_t kind = vh_kind_of(id), index = vh_index_of(id);
    if (!world || !vh_slots_remember(slots_of_kind(world, kind), id))
        return "";
    if (kind == VH_ID_FACTION)
        return vh_text_of(world, world->factions.at[index].name);
    if (kind == VH_ID_WEAPON)
        return vh_text_of(world, world->weapons.at[index].name);
    if (kind == VH_ID_CLASS)
        return vh_text_of(world, world->classes.at[vh_origin_of(world, index)].name);
    if (kind == VH_ID_PART)
        return vh_text_of(world, world->parts.at[index].name);
    if (kind == VH_ID_SQUAD)
        return vh_text_of(world, world->squads.at[index].name);
    return vh_text_of(world, world->records.at[index].name);
}

uint64_t vh_world_tag(const vh_world *world, vh_id id)
{
    bool is_entity = vh_kind_of(id) == VH_ID_SHIP || vh_kind_of(id) == VH_ID_OBJECT;
    return world && is_entity && vh_slots_remember(&world->entity_ids, id)
               ? world->tags.at[vh_index_of(id)]
               : 0;
}

vh_id vh_world_find(const vh_world *world, uint32_t kind, const char *name)
{
    if (!world || !name || !*name)
        return 0;
    const vh_slots *table = slots_of_kind(world, kind);
    for (uint32_t i = 0; i < table->slots.count; i++) {
        vh_id id = vh_slots_owner(table, i);
        if (vh_kind_of(id) != kind || strcmp(vh_world_name(world, id), name) != 0)
            continue;
        /* A class that one ship has to itself only borrows its name. */
        if (kind != VH_ID_CLASS || !world->classes.at[i].origin)
            return id;
    }
    return 0;
}

vh_id vh_world_find_tag(const vh_world *world, uint64_t tag)
{
    for (uint32_t slot = 0; world && tag && slot < vh_slot_count(world); slot++)
        if (world->entities.at[slot].id && world->tags.at[slot] == tag)
            return world->entities.at[slot].id;
    return 0;
}
