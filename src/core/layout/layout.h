/* A layout: the parts of a built ship, placed on a grid. This folder knows nothing of worlds, so a
 * layout carries a pointer to its catalogue of parts. */
#ifndef VH_LAYOUT_LAYOUT_H
#define VH_LAYOUT_LAYOUT_H

#include "core/base/geometry.h"
#include "core/base/ids.h"
#include "shared/pool.h"
#include "voidhelm/parts.h"

/* In cells: how much an engine needs clear behind it, and how far from the core a part may lie. */
enum { VH_EXHAUST_LENGTH = 3, VH_FURTHEST_CELL = 4096 };

/* A length in cells that reaches across any layout, as a line of fire does. */
enum { VH_ALL_THE_WAY = 4 * VH_FURTHEST_CELL };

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

static inline bool vh_cells_meet(vh_cells a, vh_cells b)
{
    return a.x < b.end_x && b.x < a.end_x && a.y < b.end_y && b.y < a.end_y;
}

/* Whether they overlap or share an edge. A corner is not enough. */
static inline bool vh_cells_touch(vh_cells a, vh_cells b)
{
    return vh_cells_meet((vh_cells){a.x - 1, a.y, a.end_x + 1, a.end_y}, b) ||
           vh_cells_meet((vh_cells){a.x, a.y - 1, a.end_x, a.end_y + 1}, b);
}

/* The unit vector for a facing of 0, 90, 180 or 270 degrees. */
static inline vh_vec3 vh_facing_vector(uint32_t facing)
{
    return vh_vec((facing == 0) - (facing == 180), (facing == 90) - (facing == 270), 0);
}

/* The centre of a part, in world units from the middle of the cell 0, 0. */
static inline vh_vec3 vh_middle_of(const vh_layout *layout, uint32_t index)
{
    vh_cells cells = vh_cells_of(vh_part_at(layout, index), &layout->at[index]);
    return vh_scale(vh_vec(cells.x + cells.end_x - 1, cells.y + cells.end_y - 1, 0),
                    layout->cell_size / 2);
}

/* What is wrong with one part: a VH_FLAW_*, or 0 for nothing, and the other part involved. */
typedef struct vh_part_flaw {
    uint16_t kind, other;
} vh_part_flaw;

/* Fills in an entry for each part, and returns how many have a flaw. */
uint32_t vh_find_flaws(const vh_layout *layout, vh_part_flaw flaws[VH_MAX_PARTS]);

#endif
