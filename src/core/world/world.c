/* What is done to all of a world's arrays at once. */
#include "core/world/world.h"

#include <string.h>

typedef struct array_row {
    size_t offset, element_size;
    size_t count_offset; /* of the number of elements that mean something; 0 in scratch */
} array_row;

/* NOLINTBEGIN(bugprone-macro-parentheses): a member's name cannot go in brackets. */
#define ARRAY_ROW(array, count)                                                                    \
    {                                                                                              \
        offsetof(vh_world, array), sizeof *((vh_world *)0)->array.at, count                        \
    }
#define COUNTED(array) ARRAY_ROW(array, offsetof(vh_world, array.count))
#define BESIDE(array, ids) ARRAY_ROW(array, offsetof(vh_world, ids.slots.count))
#define SCRATCH(array) ARRAY_ROW(array, 0)
#define GRID(grid)                                                                                 \
    COUNTED(grid.items), COUNTED(grid.order), COUNTED(grid.nodes), COUNTED(grid.children),         \
        COUNTED(grid.rows.packs), COUNTED(grid.rows.indices),                                      \
        COUNTED(grid.rows.shared_categories), COUNTED(grid.rows.starts), SCRATCH(grid.keys),       \
        SCRATCH(grid.table), SCRATCH(grid.parents)
/* NOLINTEND(bugprone-macro-parentheses) */

static const array_row ARRAYS[] = {COUNTED(pool.words),
                                   COUNTED(faction_ids.slots),
                                   COUNTED(weapon_ids.slots),
                                   COUNTED(class_ids.slots),
                                   COUNTED(part_ids.slots),
                                   COUNTED(entity_ids.slots),
                                   BESIDE(factions, faction_ids),
                                   BESIDE(weapons, weapon_ids),
                                   BESIDE(classes, class_ids),
                                   BESIDE(parts, part_ids),
                                   BESIDE(entities, entity_ids),
                                   BESIDE(attitudes, entity_ids),
                                   BESIDE(records, entity_ids),
                                   BESIDE(minds, entity_ids),
                                   BESIDE(memories, entity_ids),
                                   BESIDE(decision_logs, entity_ids),
                                   BESIDE(steerings, entity_ids),
                                   BESIDE(tags, entity_ids),
                                   BESIDE(triggers, entity_ids),
                                   COUNTED(profiles),
                                   COUNTED(profile_of_layers.entries),
                                   COUNTED(revealed),
                                   COUNTED(claims),
                                   COUNTED(lock_counts.entries),
                                   COUNTED(missiles),
                                   COUNTED(salvos),
                                   COUNTED(events),
                                   COUNTED(route_queue.queue),
                                   COUNTED(route_queue.planner.legs),
                                   COUNTED(route_queue.planner.heap),
                                   COUNTED(route_queue.planner.keys),
                                   COUNTED(route_queue.planner.seen.entries),
                                   COUNTED(route_queue.planner.beacons),
                                   COUNTED(route_queue.planner.route),
                                   GRID(ship_grid),
                                   GRID(object_grid),
                                   GRID(missile_grid),
                                   SCRATCH(outboxes),
                                   SCRATCH(escorts),
                                   SCRATCH(thrusters),
                                   SCRATCH(workshop.words)};
enum { ARRAY_COUNT = sizeof ARRAYS / sizeof *ARRAYS };

void vh_world_release(vh_world *world)
{
    vh_allocator allocator = world->allocator;
    for (size_t i = 0; i < ARRAY_COUNT; i++) {
        vh_any_array array = vh_array_at(world, ARRAYS[i].offset);
        vh_release(&allocator, array.at, array.capacity, ARRAYS[i].element_size);
    }
    vh_release(&allocator, world, 1, sizeof *world);
}

/* A world counts on the room that it has reserved, so a copy needs as much. It gets no more, or two
 * worlds that are copied to and fro would outgrow each other for ever. */
static bool match_room(vh_world *to, const vh_world *from, const array_row *row)
{
    vh_any_array own = vh_array_at(to, row->offset), other = vh_array_at(from, row->offset);
    if (own.capacity >= other.capacity)
        return true;
    own.at = vh_reallocate(&to->allocator, own.at, (uint64_t)own.capacity * row->element_size,
                           (uint64_t)other.capacity * row->element_size);
    own.capacity = other.capacity;
    if (own.at)
        vh_put_array(to, row->offset, own);
    return own.at != NULL;
}

bool vh_copy_world(vh_world *to, const vh_world *from)
{
    for (size_t i = 0; i < ARRAY_COUNT; i++)
        if (!match_room(to, from, &ARRAYS[i]))
            return false;
    vh_world old = *to;
    *to = *from;
    to->allocator = old.allocator;
    to->def.allocate = old.def.allocate;
    to->def.log = old.def.log;
    to->def.parallel_for = old.def.parallel_for;
    to->def.context = old.def.context;
    for (const array_row *row = ARRAYS; row < ARRAYS + ARRAY_COUNT; row++) {
        vh_any_array own = vh_array_at(&old, row->offset), other = vh_array_at(from, row->offset);
        uint32_t used = 0;
        if (row->count_offset)
            memcpy(&used, (const char *)from + row->count_offset, sizeof used);
        if (used > 0)
            memcpy(own.at, other.at, used * row->element_size);
        own.count = other.count;
        vh_put_array(to, row->offset, own);
    }
    return true;
}
