#include "world/rows.h"

#include <string.h>

enum { FRACTION_BITS = 12, CELL_BITS = 32 - FRACTION_BITS };

/* Beyond these the tree of cells is the quicker way. */
enum { WIDEST = 12, MOST_ROWS = 64, MOST_BODIES = 1024 };

/* So many are listed for every stretch, needed or not, which is quicker than a loop's end. */
enum { USUAL_PACKS = 8 };

static uint32_t bits_for(uint64_t cells)
{
    uint32_t bits = 0;
    while (bits < 63 && (uint64_t)1 << bits < cells)
        bits++;
    return bits;
}

bool vh_rows_reserve(vh_rows *rows, const vh_allocator *allocator, uint32_t items)
{
    return VH_RESERVE(allocator, rows->packs, items / VH_LANES + 1) &&
           VH_RESERVE(allocator, rows->labels, (uint64_t)items + VH_LANES) &&
           VH_RESERVE(allocator, rows->starts, 4 * (uint64_t)items + 2);
}

void vh_rows_release(vh_rows *rows, const vh_allocator *allocator)
{
    VH_RELEASE(allocator, rows->packs);
    VH_RELEASE(allocator, rows->labels);
    VH_RELEASE(allocator, rows->starts);
}

static inline uint32_t wrapped(const vh_rows *rows, double along)
{
    return (uint32_t)(uint64_t)(int64_t)vh_clamp(along * rows->scale, -4e18, 4e18);
}

/* As long on each axis as the bodies are spread, with the longest folded until there are under four
 * cells for each body. */
static void shape_block(vh_rows *rows, const vh_grid_item *items, const uint32_t *chosen,
                        uint32_t count, double cell)
{
    vh_vec3 low = items[chosen[0]].position, high = low;
    rows->largest = 0;
    for (uint32_t i = 0; i < count; i++) {
        vh_vec3 at = items[chosen[i]].position;
        low = vh_vec(vh_min(low.x, at.x), vh_min(low.y, at.y), vh_min(low.z, at.z));
        high = vh_vec(vh_max(high.x, at.x), vh_max(high.y, at.y), vh_max(high.z, at.z));
        rows->largest = vh_max(rows->largest, items[chosen[i]].radius);
    }
    const double spread[] = {high.x - low.x, high.y - low.y, high.z - low.z};
    uint32_t *bits = rows->bits, room = count > 4 * VH_LANES ? bits_for(2 * (uint64_t)count) : 0;
    for (int axis = 0; axis < 3; axis++)
        bits[axis] = bits_for((uint64_t)vh_min(spread[axis] / cell + 1, 1 << CELL_BITS));
    for (uint32_t most = CELL_BITS; most-- > 0;)
        for (int axis = 2; axis >= 0 && bits[0] + bits[1] + bits[2] > room; axis--)
            bits[axis] = bits[axis] < most ? bits[axis] : most;
    /* With the bodies in the middle of the rows, few searches have to go round an end. */
    rows->shift = (1U << FRACTION_BITS << bits[0] >> 1) - wrapped(rows, (low.x + high.x) / 2);
}

static inline uint32_t folded(const vh_rows *rows, int axis, uint32_t cell)
{
    return cell & ((1U << rows->bits[axis]) - 1);
}

static inline uint32_t row_at(const vh_rows *rows, uint32_t y, uint32_t z)
{
    return (folded(rows, 2, z) << rows->bits[1] | folded(rows, 1, y)) << rows->bits[0];
}

static uint32_t cell_of(const vh_rows *rows, vh_vec3 at)
{
    return row_at(rows, wrapped(rows, at.y) >> FRACTION_BITS,
                  wrapped(rows, at.z) >> FRACTION_BITS) |
           folded(rows, 0, (wrapped(rows, at.x) + rows->shift) >> FRACTION_BITS);
}

static void put(vh_rows *rows, uint32_t place, const vh_grid_item *item)
{
    vh_row_pack *pack = &rows->packs.at[place / VH_LANES];
    pack->along[0][place % VH_LANES] = wrapped(rows, item->position.x) + rows->shift;
    pack->along[1][place % VH_LANES] = wrapped(rows, item->position.y);
    pack->along[2][place % VH_LANES] = wrapped(rows, item->position.z);
    pack->radii[place % VH_LANES] = (float)(item->radius * rows->scale);
    rows->labels.at[place] = (vh_row_label){item->marks, item->index, 0};
}

void vh_rows_build(vh_rows *rows, const vh_grid_item *items, const uint32_t *chosen, uint32_t count,
                   double cell, uint32_t *scratch)
{
    rows->packs.count = rows->labels.count = rows->starts.count = 0;
    rows->largest = 0;
    if (count == 0)
        return;
    rows->scale = (1 << FRACTION_BITS) / cell;
    shape_block(rows, items, chosen, count, cell);
    uint32_t cells = 1U << (rows->bits[0] + rows->bits[1] + rows->bits[2]);
    uint32_t *starts = rows->starts.at;
    rows->starts.count = cells + 1;
    rows->packs.count = count / VH_LANES + 1;
    rows->labels.count = rows->packs.count * VH_LANES;
    /* The last pack is read whole, though it is not full. */
    rows->packs.at[count / VH_LANES] = (vh_row_pack){.radii = {0}};
    memset(rows->labels.at + count, 0, (rows->labels.count - count) * sizeof *rows->labels.at);
    memset(starts, 0, rows->starts.count * sizeof *starts);
    for (uint32_t i = 0; i < count; i++)
        starts[scratch[i] = cell_of(rows, items[chosen[i]].position)]++;
    for (uint32_t i = 1; i <= cells; i++)
        starts[i] += starts[i - 1];
    for (uint32_t i = count; i-- > 0;)
        put(rows, --starts[scratch[i]], &items[chosen[i]]);
}

/* The packs to read, each with a bit for its lanes that are in the stretch. They are listed first
 * so that the test is one long loop, and not many short ones whose ends cannot be foreseen. */
typedef struct reading {
    uint32_t count, bodies;
    uint32_t packs[MOST_BODIES / VH_LANES + 4 * MOST_ROWS + USUAL_PACKS];
} reading;

static inline void list_stretch(reading *list, uint32_t begin, uint32_t end)
{
    list->bodies += end - begin;
    if (list->bodies > MOST_BODIES)
        return;
    uint32_t first = begin / VH_LANES, *packs = list->packs + list->count;
    uint32_t count = end > begin ? (end - 1) / VH_LANES - first + 1 : 0;
    for (uint32_t i = 0; i < USUAL_PACKS; i++)
        packs[i] = (first + i) << VH_LANES | 15;
    for (uint32_t i = USUAL_PACKS; i < count; i++)
        packs[i] = (first + i) << VH_LANES | 15;
    packs[0] &= UINT32_MAX << begin % VH_LANES;
    packs[count - (count > 0)] &= ~15U | 15U >> (0 - end) % VH_LANES;
    list->count += count;
}

typedef struct probe {
    uint32_t centre[3];
    vh_vec3 half; /* of the segment */
    double reach;
} probe;

static bool list_packs(const vh_rows *rows, const probe *place, reading *list)
{
    const double halves[] = {place->half.x, place->half.y, place->half.z};
    uint32_t low[3], cells[3];
    for (int axis = 0; axis < 3; axis++) {
        double extent = fabs(halves[axis]) + place->reach + rows->largest * rows->scale;
        if (!(extent < WIDEST << FRACTION_BITS))
            return false;
        uint32_t from = place->centre[axis] - (uint32_t)extent, most = 1U << rows->bits[axis];
        low[axis] = from >> FRACTION_BITS;
        cells[axis] = ((from % (1U << FRACTION_BITS) + 2 * (uint32_t)extent) >> FRACTION_BITS) + 1;
        cells[axis] = cells[axis] < most ? cells[axis] : most;
    }
    /* Most of the box round a long line is far from it. */
    bool is_long = vh_length_squared(place->half) > 4 * place->reach * place->reach;
    if (cells[1] * cells[2] > (is_long ? MOST_ROWS / 4 : MOST_ROWS))
        return false;
    uint32_t length = 1U << rows->bits[0], first = folded(rows, 0, low[0]), end = first + cells[0];
    list->count = list->bodies = 0;
    for (uint32_t z = 0; z < cells[2]; z++)
        for (uint32_t y = 0; y < cells[1]; y++) {
            const uint32_t *row = rows->starts.at + row_at(rows, low[1] + y, low[2] + z);
            list_stretch(list, row[first], row[end < length ? end : length]);
            if (end > length)
                list_stretch(list, row[0], row[end - length]);
        }
    return list->bodies <= MOST_BODIES;
}

/* Leaves only the lanes that are within reach, and only the packs that have any. */
static inline void test_packs(const vh_rows *rows, const probe *place, bool is_segment,
                              reading *list)
{
    vh_quad3 half = vh_quad3_of(place->half.x, place->half.y, place->half.z);
    vh_quad per_squared = vh_quad_of(is_segment ? (float)(1 / vh_length_squared(place->half)) : 0);
    vh_quad reach = vh_quad_of((float)place->reach);
    uint32_t kept = 0, x = place->centre[0], y = place->centre[1], z = place->centre[2];
    for (uint32_t i = 0, count = list->count; i < count; i++) {
        uint32_t entry = list->packs[i];
        const vh_row_pack *pack = &rows->packs.at[entry >> VH_LANES];
        vh_quad3 apart = {vh_quad_past(pack->along[0], x), vh_quad_past(pack->along[1], y),
                          vh_quad_past(pack->along[2], z)};
        if (is_segment) {
            vh_quad share = vh_quad_mul(vh_quad3_dot(apart, half), per_squared);
            share = vh_quad_min(vh_quad_max(share, vh_quad_of(-1)), vh_quad_of(1));
            apart = vh_quad3_less(apart, half, share);
        }
        vh_quad room = vh_quad_add(reach, vh_quad_at(pack->radii));
        entry &= ~15U | vh_quad_at_most(vh_quad3_dot(apart, apart), vh_quad_mul(room, room));
        VH_PREFETCH(&rows->labels.at[(size_t)(entry >> VH_LANES) * VH_LANES * ((entry & 15) != 0)]);
        list->packs[kept] = entry;
        kept += (entry & 15) != 0;
    }
    list->count = kept;
}

static bool keep_marked(const vh_rows *rows, const reading *list, uint64_t marks, vh_finds *finds)
{
    uint32_t count = 0;
    for (uint32_t i = 0; i < list->count; i++) {
        uint32_t entry = list->packs[i];
        const vh_row_label *labels = rows->labels.at + (size_t)(entry >> VH_LANES) * VH_LANES;
        if (count > VH_MOST_FINDS - VH_LANES)
            return false;
        for (uint32_t lane = 0; lane < VH_LANES; lane++) {
            finds->indices[count] = labels[lane].index;
            count += (entry >> lane) & ((labels[lane].marks & marks) != 0);
        }
    }
    finds->count = count;
    return true;
}

bool vh_rows_find(const vh_rows *rows, vh_vec3 start, vh_vec3 span, double reach, uint64_t marks,
                  vh_finds *finds)
{
    vh_vec3 centre = vh_add_scaled(start, span, 0.5);
    /* This covers the rounding of both positions, and a segment too short to have a direction. */
    double hair = 6 + 1e-15 * rows->scale * (fabs(centre.x) + fabs(centre.y) + fabs(centre.z));
    probe place = {
        {wrapped(rows, centre.x) + rows->shift, wrapped(rows, centre.y), wrapped(rows, centre.z)},
        vh_scale(span, 0.5 * rows->scale),
        vh_max(reach, 0) * rows->scale + hair};
    reading list;
    finds->count = finds->read = 0;
    if (!list_packs(rows, &place, &list))
        return false;
    finds->read = list.count;
    if (vh_length_squared(place.half) > 1)
        test_packs(rows, &place, true, &list);
    else
        test_packs(rows, &place, false, &list);
    return keep_marked(rows, &list, marks, finds);
}
