/* Searches the rows. The packs to read are listed first, so that the test is one long loop, and not
 * many short ones whose ends the processor would mispredict. */
#include "core/world/rows_find.h"

#include "shared/prefetch.h"
#include "shared/simd_float.h"

/* Beyond so many cells of reach, rows or packs, the tree is quicker. */
enum { MOST_CELLS = 12, MOST_ROWS = 64, MOST_PACKS = 192 };

/* So many packs are written for every range, needed or not, which is quicker than a branch. */
enum { USUAL_PACKS = 4 };

_Static_assert((int)VH_PACK == (int)VHF_BLOCK, "a pack fills one batch of lanes");

/* Most of the box round a long segment is far from it, so such a query gets fewer rows. Long means
 * that the square of its half length is over this many times that of its reach. */
static const double LONG_SEGMENT = 4;
enum { MOST_ROWS_IF_LONG = MOST_ROWS / 4 };

/* The reach is widened by so many fixed-point units, and by a share of the coordinates. That covers
 * the rounding of both positions, and a segment too short to have a direction. */
static const double ROUNDING_UNITS = 6, RELATIVE_ROUNDING = 1e-15;

/* A query in the rows' fixed-point units. */
typedef struct row_query {
    uint32_t centre[3];
    vh_vec3 half; /* of the segment */
    double reach;
    uint32_t kinds; /* as in a pack's traits */
} row_query;

/* The cells that a query covers on one axis of the block. Those that have wrapped round its end
 * come first, so that packs are met in rising order, and none is listed twice. */
typedef struct cell_range {
    uint32_t first, count, wrapped;
} cell_range;

typedef struct pack_list {
    uint32_t count, next; /* `next` is the first pack after those listed */
    uint32_t packs[MOST_PACKS + USUAL_PACKS];
} pack_list;

VH_INLINE bool find_cell_range(const vh_rows *rows, const row_query *query, int axis, double half,
                               cell_range *cells)
{
    const uint32_t cell = 1U << VH_ROW_FRACTION, length = 1U << rows->bits[axis];
    double units = fabs(half) + query->reach + rows->largest * rows->scale;
    if (!(units < MOST_CELLS * cell))
        return false;
    uint32_t from = query->centre[axis] - (uint32_t)units;
    uint32_t count = (from % cell + 2 * (uint32_t)units) / cell + 1;
    cells->first = from / cell & (length - 1);
    cells->count = count < length ? count : length;
    uint32_t end = cells->first + cells->count;
    cells->wrapped = end > length ? end - length : 0;
    return true;
}

VH_INLINE uint32_t cell_in(cell_range cells, uint32_t number)
{
    return number < cells.wrapped ? number : cells.first + number - cells.wrapped;
}

VH_INLINE bool list_range(pack_list *list, uint32_t begin, uint32_t end)
{
    uint32_t first = begin / VH_PACK > list->next ? begin / VH_PACK : list->next;
    uint32_t count = ((end + VH_PACK - 1) / VH_PACK - first) & (0U - (end > begin));
    uint32_t *packs = list->packs + list->count;
    list->count += count;
    list->next = first + count;
    if (list->count > MOST_PACKS)
        return false;
    for (uint32_t i = 0; i < USUAL_PACKS; i++)
        packs[i] = first + i;
    for (uint32_t i = USUAL_PACKS; i < count; i++)
        packs[i] = first + i;
    return true;
}

VH_INLINE bool list_packs(const vh_rows *rows, const row_query *query, pack_list *list)
{
    cell_range x, y, z;
    if (!find_cell_range(rows, query, 0, query->half.x, &x) ||
        !find_cell_range(rows, query, 1, query->half.y, &y) ||
        !find_cell_range(rows, query, 2, query->half.z, &z))
        return false;
    bool is_long = vh_length_squared(query->half) > LONG_SEGMENT * query->reach * query->reach;
    uint32_t count = y.count * z.count;
    if (count > (is_long ? MOST_ROWS_IF_LONG : MOST_ROWS))
        return false;
    /* In a large world each row is a cache miss, and its packs another. So all the rows are fetched
     * before any is read, and each row's packs while the next rows are listed. */
    const uint32_t *starts[MOST_ROWS];
    for (uint32_t i = 0, across = 0, layer = 0; i < count; i++) {
        uint32_t number = cell_in(z, layer) << rows->bits[1] | cell_in(y, across);
        starts[i] = rows->starts.at + (number << rows->bits[0]);
        VH_PREFETCH(starts[i] + x.first);
        uint32_t ends_layer = ++across == y.count;
        layer += ends_layer;
        across &= ends_layer - 1;
    }
    list->count = list->next = 0;
    for (uint32_t i = 0; i < count; i++) {
        const uint32_t *row = starts[i];
        const vh_row_pack *pack = &rows->packs.at[row[x.first] / VH_PACK];
        VH_PREFETCH(pack->along[0]);
        VH_PREFETCH(pack->along[2]);
        if ((x.wrapped && !list_range(list, row[0], row[x.wrapped])) ||
            !list_range(list, row[x.first], row[x.first + x.count - x.wrapped]))
            return false;
    }
    return true;
}

/* Keeps only the packs that have a body within reach. Each entry becomes the pack's number, shifted
 * up, with a low bit for every such body. */
VH_INLINE void test_packs(const vh_rows *rows, const row_query *query, bool is_segment,
                          pack_list *list)
{
    vhf_vec3 half = vhf_of3(query->half);
    float per_squared = is_segment ? (float)(1 / vh_length_squared(query->half)) : 0;
    float reach = (float)query->reach;
    uint32_t kept = 0, x = query->centre[0], y = query->centre[1], z = query->centre[2];
    for (uint32_t i = 0, count = list->count; i < count; i++) {
        uint32_t number = list->packs[i], within = 0;
        const vh_row_pack *pack = &rows->packs.at[number];
        VH_PREFETCH(&rows->indices.at[(size_t)number * VH_PACK]);
        for (uint32_t lane = 0; lane < VH_PACK; lane += VHF_LANES) {
            vhf_vec3 apart = {vhf_of_signed(vhf_words_at(pack->along[0] + lane) - x),
                              vhf_of_signed(vhf_words_at(pack->along[1] + lane) - y),
                              vhf_of_signed(vhf_words_at(pack->along[2] + lane) - z)};
            if (is_segment)
                apart = vhf_sub_scaled(apart, half,
                                       vhf_clamp(vhf_dot(apart, half) * per_squared, -1, 1));
            vhf_word traits = vhf_words_at(pack->traits + lane);
            vhf_real room = reach + vhf_of_signed(traits & ((1U << VH_ROW_FRACTION) - 1));
            within |=
                vhf_bits((vhf_dot(apart, apart) <= room * room) & ((traits & query->kinds) != 0))
                << lane;
        }
        list->packs[kept] = number << VH_PACK | within;
        kept += within != 0;
    }
    list->count = kept;
}

/* Only the last kind mixes categories, so only its bodies need the exact test. */
static bool is_in_categories(const vh_rows *rows, uint32_t slot, uint64_t categories)
{
    bool is_shared = rows->packs.at[slot / VH_PACK].traits[slot % VH_PACK] >> 31;
    return !is_shared || (rows->shared_categories.at[slot] & categories);
}

VH_INLINE bool collect_indices(const vh_rows *rows, pack_list *list, uint64_t categories,
                               vh_row_results *row_results)
{
    uint32_t count = 0;
    for (uint32_t i = 0; i < list->count;) {
        uint32_t entry = list->packs[i];
        uint32_t slot = (entry >> VH_PACK) * VH_PACK + vh_lowest_bit(entry);
        if (count == VH_MOST_FINDS)
            return false;
        row_results->indices[count] = rows->indices.at[slot];
        count += rows->shared_categories.count == 0 || is_in_categories(rows, slot, categories);
        list->packs[i] = entry &= entry - 1;
        i += entry % (1U << VH_PACK) == 0;
    }
    row_results->count = count;
    return true;
}

bool VH_KERNEL(vh_rows_find)(const vh_rows *rows, vh_vec3 start, vh_vec3 span, double reach,
                             uint64_t categories, vh_row_results *row_results)
{
    vh_vec3 centre = vh_add_scaled(start, span, 0.5);
    double tolerance = ROUNDING_UNITS + RELATIVE_ROUNDING * rows->scale *
                                            (fabs(centre.x) + fabs(centre.y) + fabs(centre.z));
    row_query query = {{vh_row_units(rows, centre.x) + rows->shift, vh_row_units(rows, centre.y),
                        vh_row_units(rows, centre.z)},
                       vh_scale(span, 0.5 * rows->scale),
                       vh_max(reach, 0) * rows->scale + tolerance,
                       0};
    for (uint32_t kind = rows->kind_count; kind-- > 0;)
        query.kinds = 2 * query.kinds + ((rows->kinds[kind] & categories) != 0);
    query.kinds <<= VH_ROW_FRACTION;
    pack_list list;
    row_results->count = row_results->read = 0;
    if (!list_packs(rows, &query, &list))
        return false;
    row_results->read = 2 * list.count;
    if (vh_length_squared(query.half) > 1)
        test_packs(rows, &query, true, &list);
    else
        test_packs(rows, &query, false, &list);
    return collect_indices(rows, &list, categories, row_results);
}
