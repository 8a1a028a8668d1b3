/* Parts on a grid. This layer knows nothing of worlds: a layout brings its catalogue with it. */
#ifndef VH_LAYOUT_LAYOUT_H
#define VH_LAYOUT_LAYOUT_H

#include "core/base/geometry.h"
#include "core/base/ids.h"
#include "core/base/pool.h"
#include "voidhelm/parts.h"

enum { VH_EXHAUST_LENGTH = 3, VH_FURTHEST_CELL = 4096 };

typedef struct vh_part {
    uint32_t role, along, across, secondary;
    double mass, hull, thrust, torque, arc;
    vh_id weapon;
    double damage_rate, range; /* of that weapon */
    vh_slice name;
} vh_part;

typedef struct vh_layout {
    const vh_part *catalogue; /* by the index of a part's id */
    const vh_placement *at;
    uint32_t count;
    double cell_size;
} vh_layout;

/* The cells from `x`, `y` up to but not including `end_x`, `end_y`. */
typedef struct vh_cells {
    int32_t x, y, end_x, end_y;
} vh_cells;

static inline const vh_part *vh_part_at(const vh_layout *layout, uint32_t index)
{
    return &layout->catalogue[vh_index_of(layout->at[index].part)];
}

static inline vh_cells vh_cells_of(const vh_part *part, const vh_placement *placed)
{
    bool lies_along = placed->facing % 180 == 0;
    return (vh_cells){placed->x, placed->y,
                      placed->x + (int32_t)(lies_along ? part->along : part->across),
                      placed->y + (int32_t)(lies_along ? part->across : part->along)};
}

static inline vh_vec3 vh_way_of(uint32_t facing)
{
    return vh_vec((facing == 0) - (facing == 180), (facing == 90) - (facing == 270), 0);
}

/* From the middle of the cell 0, 0. */
static inline vh_vec3 vh_middle_of(const vh_layout *layout, uint32_t index)
{
    vh_cells cells = vh_cells_of(vh_part_at(layout, index), &layout->at[index]);
    return vh_scale(vh_vec(cells.x + cells.end_x - 1, cells.y + cells.end_y - 1, 0),
                    layout->cell_size / 2);
}

/* soundness.c: a flaw for each part, whose kind is 0 if it has none. Returns how many have one. */
typedef struct vh_part_flaw {
    uint16_t kind, other;
} vh_part_flaw;

uint32_t vh_find_flaws(const vh_layout *layout, vh_part_flaw flaws[VH_MAX_PARTS]);

/* figures.c: only the mass, hull, cells, centre, inertia and radius. */
vh_layout_figures vh_weigh_layout(const vh_layout *layout);

#endif
