/* The calls that list debug shapes for the host to draw. */
#include "core/api/axes.h"
#include "core/api/checks.h"
#include "core/explain/debug_draw.h"
#include "core/explain/draw_mission.h"
#include "core/explain/draw_squads.h"

const char *vh_layer_name(uint32_t layer)
{
    static const char *const NAMES[] = {"lock",   "range",  "arcs",     "goal",  "route",
                                        "label",  "course", "give_way", "trail", "leash",
                                        "threat", "order",  "tactics",  "plan"};
    for (uint32_t i = 0; i < sizeof NAMES / sizeof *NAMES; i++)
        if (layer == 1U << i)
            return NAMES[i];
    return "";
}

typedef struct shape_list {
    const vh_world *world;
    vh_shape *shapes;
    uint32_t capacity, size, count;
} shape_list;

static void list_shape(void *context, const vh_shape *shape)
{
    shape_list *list = context;
    if (list->shapes && list->count < list->capacity) {
        vh_shape out = *shape;
        out.position = vh_vector_out(list->world, out.position);
        out.end = vh_vector_out(list->world, out.end);
        VH_WRITE_ENTRY(list->shapes, list->count, list->size, out);
    }
    list->count++;
}

vh_status vh_world_draw(vh_world *world, vh_id ship, uint32_t layers, vh_shape *shapes,
                        uint32_t capacity, uint32_t size, uint32_t *count)
{
    vh_check check = vh_checking(world, "shapes");
    bool is_squad = vh_kind_of(ship) == VH_ID_SQUAD;
    if (!vh_check_list(&check, shapes, size, count) ||
        (ship && !vh_check_id(&check, "the ship", ship, is_squad ? VH_ID_SQUAD : VH_ID_ENTITY)))
        return check.status;
    shape_list list = {world, shapes, capacity, size, 0};
    uint32_t first = vh_index_of(ship), end = ship ? first + 1 : vh_slot_count(world);
    for (uint32_t slot = first; !is_squad && slot < end; slot++) {
        uint32_t wanted = VH_THINKS | VH_HAS_THOUGHT;
        if ((world->entities.at[slot].flags & wanted) == wanted &&
            world->minds.at[slot].profile != VH_NO_INDEX)
            vh_debug_draw(world, slot, layers, list_shape, &list);
    }
    if ((layers & VH_LAYER_ORDER) && (is_squad || !ship))
        vh_draw_squads(world, ship, list_shape, &list);
    if (layers & VH_LAYER_ORDER)
        vh_draw_mission(world, ship, list_shape, &list);
    *count = list.count;
    return vh_finish_list(&check, shapes, capacity, list.count);
}
