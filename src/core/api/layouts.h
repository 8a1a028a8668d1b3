/* Taking in layouts and strategies, for the calls that have to do with built ships. */
#ifndef VH_API_LAYOUTS_H
#define VH_API_LAYOUTS_H

#include "core/api/checks.h"
#include "core/world/built.h"

/* A caller's layout, copied. `layout` points into it. */
typedef struct vh_layout_draft {
    vh_layout layout;
    vh_placement placements[VH_MAX_PARTS];
} vh_layout_draft;

/* layouts.c: checks each entry, but not whether the whole is sound. */
bool vh_read_layout(vh_check *check, const vh_placement *given, uint32_t count, uint32_t size,
                    vh_layout_draft *draft);
bool vh_check_sound(vh_check *check, const vh_layout *layout);

/* built.c: a class's own layout, copied so that it outlasts a rebuild. */
void vh_copy_layout(const vh_world *world, const vh_class *ship_class, vh_layout_draft *draft);

/* parts.c: copies what the builder needs to know of the part's weapon. */
void vh_rate_weapon_of(const vh_world *world, vh_part *part);

/* built.c: gives a class a layout, and fits its ships out anew. The class keeps its name. */
bool vh_reserve_rebuild(vh_world *world, const vh_layout *layout, uint64_t members);
void vh_rebuild_class(vh_world *world, uint32_t index, const vh_layout *layout);

/* What that reserves in the pool. */
uint64_t vh_rebuild_words(const vh_layout *layout, uint64_t members);

#endif
