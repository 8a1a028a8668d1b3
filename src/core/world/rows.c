/* Builds the rows, with a counting sort of the bodies by cell. */
#include "core/world/rows.h"

#include "shared/bounds.h"

#include <string.h>

enum { CELL_BITS = 32 - VH_ROW_FRACTION };

static uint32_t bits_for(uint64_t cells)
{
    uint32_t bits = 0;
    while (bits < 63 && (uint64_t)1 << bits < cells)
        bits++;
    return bits;
}

bool vh_rows_reserve(vh_rows *rows, const vh_allocator *allocator, uint32_t items)
{
    return VH_RESERVE(allocator, rows->packs, items / VH_PACK + 1) &&
           VH_RESERVE(allocator, rows->indices, items) &&
           VH_RESERVE(allocator, rows->shared_categories, items) &&
           VH_RESERVE(allocator, rows->starts, 4 * (uint64_t)items + 2);
}

void vh_rows_release(vh_rows *rows, const vh_allocator *allocator)
{
    VH_RELEASE(allocator, rows->packs);
    VH_RELEASE(allocator, rows->indices);
    VH_RELEASE(allocator, rows->shared_categories);
    VH_RELEASE(allocator, rows->starts);
}

/* Sizes the block to the spread of the bodies, and then halves its longest axis until there are
 * under four cells for each body. */
static void size_block(vh_rows *rows, const vh_grid_item *items, const uint32_t *chosen,
                       uint32_t count, double cell)
{
    vh_vec3 low = items[chosen[0]].position, high = low;
    rows->largest = 0;
    for (uint32_t i = 0; i < count; i++) {
        vh_vec3 at = items[chosen[i]].position;
        low = vh_low_corner(low, at);
        high = vh_high_corner(high, at);
        rows->largest = vh_max(rows->largest, items[chosen[i]].radius);
    }
    const double spread[] = {high.x - low.x, high.y - low.y, high.z - low.z};
    uint32_t *bits = rows->bits,
             most_bits = count > 2 * VH_PACK ? bits_for(2 * (uint64_t)count) : 0;
    for (int axis = 0; axis < 3; axis++)
        bits[axis] = bits_for((uint64_t)vh_min(spread[axis] / cell + 1, 1 << CELL_BITS));
    for (uint32_t most = CELL_BITS; most-- > 0;)
        for (int axis = 2; axis >= 0 && bits[0] + bits[1] + bits[2] > most_bits; axis--)
            bits[axis] = bits[axis] < most ? bits[axis] : most;
    /* With the bodies in the middle of the rows, few searches have to wrap round an end. */
    rows->shift =
        (1U << VH_ROW_FRACTION << bits[0] >> 1) - vh_row_units(rows, (low.x + high.x) / 2);
}

static uint32_t wrapped_cell(const vh_rows *rows, int axis, uint32_t units)
{
    return units >> VH_ROW_FRACTION & ((1U << rows->bits[axis]) - 1);
}

static uint32_t cell_of(const vh_rows *rows, vh_vec3 at)
{
    uint32_t row = wrapped_cell(rows, 2, vh_row_units(rows, at.z)) << rows->bits[1] |
                   wrapped_cell(rows, 1, vh_row_units(rows, at.y));
    return row << rows->bits[0] | wrapped_cell(rows, 0, vh_row_units(rows, at.x) + rows->shift);
}

static uint32_t kind_of(vh_rows *rows, uint64_t categories)
{
    uint32_t kind = 0;
    while (kind < rows->kind_count && rows->kinds[kind] != categories && kind < VH_ROW_KINDS - 1)
        kind++;
    if (kind == rows->kind_count)
        rows->kinds[rows->kind_count++] = 0;
    rows->kinds[kind] |= categories;
    return kind;
}

static void store_item(vh_rows *rows, uint32_t place, const vh_grid_item *item)
{
    vh_row_pack *pack = &rows->packs.at[place / VH_PACK];
    uint32_t lane = place % VH_PACK, kind = kind_of(rows, item->categories);
    pack->along[0][lane] = vh_row_units(rows, item->position.x) + rows->shift;
    pack->along[1][lane] = vh_row_units(rows, item->position.y);
    pack->along[2][lane] = vh_row_units(rows, item->position.z);
    pack->traits[lane] = (vh_row_units(rows, item->radius) + 1) | 1U << VH_ROW_FRACTION << kind;
    rows->indices.at[place] = item->index;
    if (kind == VH_ROW_KINDS - 1) {
        rows->shared_categories.at[place] = item->categories;
        rows->shared_categories.count = rows->indices.count;
    }
}

void vh_rows_build(vh_rows *rows, const vh_grid_item *items, const uint32_t *chosen, uint32_t count,
                   double cell, uint32_t *scratch)
{
    rows->packs.count = rows->indices.count = rows->shared_categories.count = rows->starts.count =
        0;
    rows->largest = 0;
    rows->kind_count = 0;
    if (count == 0)
        return;
    rows->scale = (1 << VH_ROW_FRACTION) / cell;
    size_block(rows, items, chosen, count, cell);
    uint32_t cells = 1U << (rows->bits[0] + rows->bits[1] + rows->bits[2]);
    uint32_t *starts = rows->starts.at;
    rows->starts.count = cells + 1;
    rows->packs.count = count / VH_PACK + 1;
    rows->indices.count = count;
    /* The last pack is read whole, though it is not full. */
    rows->packs.at[count / VH_PACK] = (vh_row_pack){.traits = {0}};
    memset(starts, 0, rows->starts.count * sizeof *starts);
    for (uint32_t i = 0; i < count; i++)
        starts[scratch[i] = cell_of(rows, items[chosen[i]].position)]++;
    for (uint32_t i = 1; i <= cells; i++)
        starts[i] += starts[i - 1];
    for (uint32_t i = count; i-- > 0;)
        store_item(rows, --starts[scratch[i]], &items[chosen[i]]);
}
