/* Lists a subject's members, and counts each ship's fate as it leaves its subjects. */
#include "core/command/mission_subjects.h"

#include "core/world/entities.h"
#include "core/world/squad.h"

bool vh_reserve_mission(vh_world *world)
{
    vh_mission *mission = &world->mission;
    uint32_t slots = vh_slot_count(world);
    return VH_EXTEND(&world->allocator, mission->histories, slots) &&
           VH_RESERVE(&world->allocator, mission->slots, slots) &&
           VH_RESERVE(&world->allocator, mission->other_slots, slots);
}

static vh_id side_of(const vh_world *world, const vh_entity *entity)
{
    return entity->faction == VH_NO_FACTION ? 0
                                            : vh_slots_owner(&world->faction_ids, entity->faction);
}

static bool is_on_side(const vh_world *world, const vh_entity *entity, vh_id side)
{
    return !side || side_of(world, entity) == side;
}

uint32_t vh_list_members(const vh_world *world, vh_id id, vh_id side, uint32_t *slots)
{
    uint32_t count = 0;
    const vh_squad *squad = vh_squad_of(world, id);
    if (vh_entity_of(world, id)) {
        slots[count++] = vh_index_of(id);
    } else if (squad) {
        for (uint32_t i = 0; i < squad->member_count; i++) {
            const vh_entity *member = vh_entity_of(world, vh_members_of(world, squad)[i]);
            if (member && is_on_side(world, member, side))
                slots[count++] = vh_index_of(member->id);
        }
    } else if (vh_slots_have(&world->faction_ids, id)) {
        for (uint32_t slot = 0; slot < vh_slot_count(world); slot++) {
            const vh_entity *ship = &world->entities.at[slot];
            if ((ship->flags & VH_IS_SHIP) && ship->faction == vh_index_of(id))
                slots[count++] = slot;
        }
    }
    return count;
}

/* 0 for one ship, which stays itself whatever its side, and for a group of several sides or with
 * objects in it. */
static vh_id common_side(const vh_world *world, vh_id id)
{
    if (!vh_squad_of(world, id))
        return vh_kind_of(id) == VH_ID_FACTION ? id : 0;
    const uint32_t *slots = world->mission.slots.at;
    uint32_t count = vh_list_members(world, id, 0, world->mission.slots.at);
    vh_id side = count ? side_of(world, &world->entities.at[slots[0]]) : 0;
    for (uint32_t i = 0; i < count; i++) {
        const vh_entity *member = &world->entities.at[slots[i]];
        if (!(member->flags & VH_IS_SHIP) || !is_on_side(world, member, side))
            return 0;
    }
    return side;
}

static vh_slice name_of(const vh_world *world, vh_id id)
{
    if (vh_kind_of(id) == VH_ID_FACTION)
        return world->factions.at[vh_index_of(id)].name;
    const vh_squad *squad = vh_squad_of(world, id);
    return squad ? squad->name : world->records.at[vh_index_of(id)].name;
}

static uint32_t find_subject(const vh_mission *mission, vh_id id)
{
    uint32_t number = mission->subjects.count;
    while (number && mission->subjects.at[number - 1].id != id)
        number--;
    return number;
}

vh_id vh_side_of_subject(const vh_world *world, vh_id id)
{
    uint32_t number = find_subject(&world->mission, id);
    return number ? world->mission.subjects.at[number - 1].side : 0;
}

uint32_t vh_watch_subject(vh_world *world, vh_id id)
{
    vh_mission *mission = &world->mission;
    uint32_t number = find_subject(mission, id);
    if (number)
        return number;
    vh_subject subject = {.id = id};
    vh_slice name = name_of(world, id);
    if (!vh_reserve_mission(world) ||
        !VH_RESERVE(&world->allocator, mission->subjects, mission->subjects.count + 1) ||
        !vh_pool_take(&world->pool, &world->allocator, name.count, 1, &subject.name))
        return 0;
    if (name.count)
        memcpy(vh_pool_at(&world->pool, subject.name), vh_text_of(world, name), name.count);
    subject.side = common_side(world, id);
    mission->subjects.at[mission->subjects.count++] = subject;
    return mission->subjects.count;
}

bool vh_has_happened(const vh_world *world, const vh_subject *subject, uint32_t slot, uint32_t what)
{
    if (slot >= world->mission.histories.count)
        return false;
    vh_history history = world->mission.histories.at[slot];
    return ((subject->side ? history.on_this_side : history.ever) >> what & 1) ||
           (what == VH_WHEN_DISABLED && (world->entities.at[slot].flags & VH_IS_DISABLED));
}

static bool is_in_subject(const vh_world *world, const vh_subject *subject, const vh_entity *entity)
{
    if (vh_kind_of(subject->id) == VH_ID_FACTION)
        return (entity->flags & VH_IS_SHIP) && side_of(world, entity) == subject->id;
    const vh_squad *squad = vh_squad_of(world, subject->id);
    return squad
               ? is_on_side(world, entity, subject->side) && vh_has_member(world, squad, entity->id)
               : subject->id == entity->id;
}

static void count_fates(const vh_world *world, vh_subject *subject, uint32_t slot)
{
    for (uint32_t what = VH_WHEN_DESTROYED; what <= VH_WHEN_ATTACKED; what++)
        subject->fates[what - 1] += vh_has_happened(world, subject, slot, what);
}

/* A ship that is docked leaves with its carrier. */
static bool has_jumped(const vh_world *world, const vh_entity *ship)
{
    while (ship && !vh_record_of(world, ship)->left_by)
        ship = vh_entity_of(world, vh_dock_of(world, ship));
    return ship != NULL;
}

void vh_note_removal(vh_world *world, uint32_t slot)
{
    vh_mission *mission = &world->mission;
    /* A ship that came after the last update has no history yet. */
    if (!mission->subjects.count || !VH_EXTEND(&world->allocator, mission->histories, slot + 1))
        return;
    const vh_entity *entity = &world->entities.at[slot];
    vh_note_history(mission, slot, has_jumped(world, entity) ? VH_WHEN_GATED : VH_WHEN_DESTROYED);
    for (uint32_t i = 0; i < mission->subjects.count; i++) {
        vh_subject *subject = &mission->subjects.at[i];
        if (!is_in_subject(world, subject, entity))
            continue;
        count_fates(world, subject, slot);
        subject->removed++;
    }
    mission->histories.at[slot] = (vh_history){0, 0};
}

void vh_note_change_of_side(vh_world *world, uint32_t slot)
{
    vh_mission *mission = &world->mission;
    if (!mission->subjects.count || !VH_EXTEND(&world->allocator, mission->histories, slot + 1))
        return;
    const vh_entity *ship = &world->entities.at[slot];
    if (ship->flags & VH_IS_DISABLED)
        vh_note_history(mission, slot, VH_WHEN_BOARDED);
    for (uint32_t i = 0; i < mission->subjects.count; i++) {
        vh_subject *subject = &mission->subjects.at[i];
        if (!subject->side || !is_in_subject(world, subject, ship))
            continue;
        count_fates(world, subject, slot);
        subject->changed_sides++;
    }
    mission->histories.at[slot].on_this_side = 0;
}
