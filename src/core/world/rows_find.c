/* Searching the rows. The packs to read are listed first, so that the test is one long loop, and
 * not many short ones whose ends cannot be foreseen. */
#include "core/world/rows.h"
#include "shared/prefetch.h"
#include "shared/simd_float.h"

/* Beyond these the tree of cells is the quicker way. */
enum { WIDEST = 12, MOST_ROWS = 64, MOST_PACKS = 192 };

/* So many are listed for every stretch, needed or not, which is quicker than a loop's end. */
enum { USUAL_PACKS = 4 };

_Static_assert((int)VH_PACK == (int)VHF_RUN, "a pack is tested as one run");

typedef struct probe {
    uint32_t centre[3];
    vh_vec3 half; /* of the segment */
    double reach;
    uint32_t kinds; /* as in a pack's traits */
} probe;

/* The cells that a search covers on one axis of the block. Those that have gone round its end come
 * first, so that packs are met in rising order, and none is listed twice. */
typedef struct extent {
    uint32_t first, count, wrapped;
} extent;

typedef struct reading {
    uint32_t count, next; /* the second is the first pack that is not yet behind it */
    uint32_t packs[MOST_PACKS + USUAL_PACKS];
} reading;

VH_INLINE bool cover(const vh_rows *rows, const probe *place, int axis, double half, extent *cells)
{
    const uint32_t cell = 1U << VH_ROW_FRACTION, length = 1U << rows->bits[axis];
    double units = fabs(half) + place->reach + rows->largest * rows->scale;
    if (!(units < WIDEST * cell))
        return false;
    uint32_t from = place->centre[axis] - (uint32_t)units;
    uint32_t count = (from % cell + 2 * (uint32_t)units) / cell + 1;
    cells->first = from / cell & (length - 1);
    cells->count = count < length ? count : length;
    uint32_t end = cells->first + cells->count;
    cells->wrapped = end > length ? end - length : 0;
    return true;
}

VH_INLINE uint32_t cell_in(extent cells, uint32_t number)
{
    return number < cells.wrapped ? number : cells.first + number - cells.wrapped;
}

VH_INLINE bool list_stretch(reading *list, uint32_t begin, uint32_t end)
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

VH_INLINE bool list_packs(const vh_rows *rows, const probe *place, reading *list)
{
    extent x, y, z;
    if (!cover(rows, place, 0, place->half.x, &x) || !cover(rows, place, 1, place->half.y, &y) ||
        !cover(rows, place, 2, place->half.z, &z))
        return false;
    /* Most of the box round a long line is far from it. */
    bool is_long = vh_length_squared(place->half) > 4 * place->reach * place->reach;
    uint32_t count = y.count * z.count;
    if (count > (is_long ? MOST_ROWS / 4 : MOST_ROWS))
        return false;
    list->count = list->next = 0;
    for (uint32_t across = 0, layer = 0; count > 0; count--) {
        uint32_t number = cell_in(z, layer) << rows->bits[1] | cell_in(y, across);
        const uint32_t *row = rows->starts.at + (number << rows->bits[0]);
        if ((x.wrapped && !list_stretch(list, row[0], row[x.wrapped])) ||
            !list_stretch(list, row[x.first], row[x.first + x.count - x.wrapped]))
            return false;
        uint32_t ends_layer = ++across == y.count;
        layer += ends_layer;
        across &= ends_layer - 1;
    }
    return true;
}

/* Leaves only the packs that have a body within reach, each shifted up to make room for a bit for
 * every such body. */
VH_INLINE void test_packs(const vh_rows *rows, const probe *place, bool is_segment, reading *list)
{
    vhf_vec3 half = vhf_of3(place->half);
    float per_squared = is_segment ? (float)(1 / vh_length_squared(place->half)) : 0;
    float reach = (float)place->reach;
    uint32_t kept = 0, x = place->centre[0], y = place->centre[1], z = place->centre[2];
    for (uint32_t i = 0, count = list->count; i < count; i++) {
        uint32_t number = list->packs[i], within = 0;
        const vh_row_pack *pack = &rows->packs.at[number];
        VH_PREFETCH(&rows->indices.at[(size_t)number * VH_PACK]);
        for (uint32_t lane = 0; lane < VH_PACK; lane += VHF_LANES) {
            vhf_vec3 apart = {vhf_of_signed(vhf_words_at(pack->along[0] + lane) - x),
                              vhf_of_signed(vhf_words_at(pack->along[1] + lane) - y),
                              vhf_of_signed(vhf_words_at(pack->along[2] + lane) - z)};
            if (is_segment)
                apart = vhf_less(apart, half, vhf_clamp(vhf_dot(apart, half) * per_squared, -1, 1));
            vhf_word traits = vhf_words_at(pack->traits + lane);
            vhf_real room = reach + vhf_of_signed(traits & ((1U << VH_ROW_FRACTION) - 1));
            within |=
                vhf_bits((vhf_dot(apart, apart) <= room * room) & ((traits & place->kinds) != 0))
                << lane;
        }
        list->packs[kept] = number << VH_PACK | within;
        kept += within != 0;
    }
    list->count = kept;
}

static bool has_mark(const vh_rows *rows, uint32_t place, uint64_t categories)
{
    bool is_shared = rows->packs.at[place / VH_PACK].traits[place % VH_PACK] >> 31;
    return !is_shared || (rows->shared_categories.at[place] & categories);
}

VH_INLINE bool name_bodies(const vh_rows *rows, reading *list, uint64_t categories, vh_finds *finds)
{
    uint32_t count = 0;
    for (uint32_t i = 0; i < list->count;) {
        uint32_t entry = list->packs[i];
        uint32_t place = (entry >> VH_PACK) * VH_PACK + vh_lowest_bit(entry);
        if (count == VH_MOST_FINDS)
            return false;
        finds->indices[count] = rows->indices.at[place];
        count += rows->shared_categories.count == 0 || has_mark(rows, place, categories);
        list->packs[i] = entry &= entry - 1;
        i += entry % (1U << VH_PACK) == 0;
    }
    finds->count = count;
    return true;
}

bool VH_KERNEL(vh_rows_find)(const vh_rows *rows, vh_vec3 start, vh_vec3 span, double reach,
                             uint64_t categories, vh_finds *finds)
{
    vh_vec3 centre = vh_add_scaled(start, span, 0.5);
    /* This covers the rounding of both positions, and a segment too short to have a direction. */
    double hair = 6 + 1e-15 * rows->scale * (fabs(centre.x) + fabs(centre.y) + fabs(centre.z));
    probe place = {{vh_row_units(rows, centre.x) + rows->shift, vh_row_units(rows, centre.y),
                    vh_row_units(rows, centre.z)},
                   vh_scale(span, 0.5 * rows->scale),
                   vh_max(reach, 0) * rows->scale + hair,
                   0};
    for (uint32_t kind = rows->kind_count; kind-- > 0;)
        place.kinds = 2 * place.kinds + ((rows->kinds[kind] & categories) != 0);
    place.kinds <<= VH_ROW_FRACTION;
    reading list;
    finds->count = finds->read = 0;
    if (!list_packs(rows, &place, &list))
        return false;
    finds->read = 2 * list.count;
    if (vh_length_squared(place.half) > 1)
        test_packs(rows, &place, true, &list);
    else
        test_packs(rows, &place, false, &list);
    return name_bodies(rows, &list, categories, finds);
}
