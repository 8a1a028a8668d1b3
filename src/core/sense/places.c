/* Finds the nearest object of a kind in the object grid. */
#include "core/sense/places.h"

#include "core/world/spatial_index.h"

const vh_entity *vh_nearest_in_category(const vh_ship *ship, uint64_t categories, double reach,
                                        vh_place_fn *suits)
{
    const vh_entity *nearest = NULL;
    vh_search search;
    vh_search_begin(&search, &ship->world->object_grid, ship->self->position, VH_ZERO, reach,
                    categories, 0);
    for (uint32_t index; vh_search_next(&search, &index);) {
        const vh_entity *object = &ship->world->entities.at[index];
        double range = vh_max(0, vh_range_to(ship, object));
        if ((object->flags & VH_IN_PLAY) && range <= search.reach &&
            (!suits || suits(ship, object))) {
            nearest = object;
            search.reach = range;
        }
    }
    return nearest;
}

const vh_entity *vh_nearest_object(const vh_ship *ship, uint32_t kinds, double reach,
                                   vh_place_fn *suits)
{
    return vh_nearest_in_category(ship, (uint64_t)kinds * VH_CATEGORY_KIND, reach, suits);
}
