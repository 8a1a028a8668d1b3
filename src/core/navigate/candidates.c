/* Ranks and selects a ship's candidate neighbours, several at a time in SIMD lanes. */
#include "core/navigate/candidates.h"

#include "core/world/spatial_index.h"
#include "shared/simd_double.h"

/* A rank is the lesser of the weighted gap now, and the predicted miss plus the weighted distance
 * that the ship could fly until then. So a near miss soon matters more than a hit much later, and
 * whatever is alongside matters too. */
static const double GAP_WEIGHT = 0.6, DELAY_WEIGHT = 0.3;

/* A carrier holds its course for those that dock with it. */
static bool is_docking_with(const vh_ship *ship, const vh_entity *other)
{
    const vh_claim *claim = vh_claim_of(ship->world, other);
    return claim && claim->dock == ship->self->id;
}

VH_INLINE bool is_in_the_way(const vh_candidates *candidates, const vh_entity *other)
{
    const vh_ship *ship = candidates->nearby->ship;
    if (ship->spec->ports > 0 && is_docking_with(ship, other))
        return false;
    return (other != ship->self) & (other != candidates->ignored) &
           ((other->flags & (VH_IN_PLAY | VH_IS_SOLID)) == (VH_IN_PLAY | VH_IS_SOLID));
}

/* Ranks one candidate in each lane. Returns a bit for each that the ship lies inside. */
VH_INLINE uint32_t rank_group(const vh_candidates *candidates, vh_candidate *group)
{
    const vh_ship *ship = candidates->nearby->ship;
    vhd_vec3 offset = vhd_sub(VHD_GET3(group, entity->position), vhd_of3(ship->self->position));
    vhd_vec3 relative = vhd_sub(VHD_GET3(group, entity->velocity), vhd_of3(candidates->velocity));
    vhd_real squared = vhd_length_squared(relative);
    vhd_real seconds = vhd_clamp(vhd_divide(squared > 0, -vhd_dot(offset, relative), squared),
                                 vhd_of(0), vhd_of(candidates->seconds));
    vhd_real overhangs = vh_overhang(ship->self) + VHD_OVERHANG(group, entity);
    vhd_real contact = vh_half_width(ship->self) + VHD_HALF_WIDTH(group, entity) + overhangs;
    vhd_real gap = vhd_length(offset) - contact;
    vhd_real miss = vhd_length(vhd_add_scaled(offset, relative, seconds)) - contact;
    VHD_PUT(group, gap, gap);
    VHD_PUT(group, rank,
            vhd_min(GAP_WEIGHT * gap, miss + DELAY_WEIGHT * ship->handling->max_speed * seconds));
    return vhd_bits((gap < 0) & (overhangs == 0));
}

VH_INLINE void rank_newcomers(vh_candidates *candidates, uint32_t count)
{
    vh_candidate *newcomers = candidates->at + candidates->count;
    uint32_t overlapped = 0;
    VHD_FILL_UP(newcomers, count);
    for (uint32_t i = 0; i < count; i += VHD_LANES)
        overlapped |= rank_group(candidates, newcomers + i) << i;
    for (overlapped &= (1U << count) - 1; overlapped; overlapped &= overlapped - 1)
        candidates->overlaps++;
    candidates->count += count;
}

uint32_t VH_KERNEL(vh_add_candidates)(vh_candidates *candidates, vh_search *search, uint32_t most)
{
    const vh_world *world = candidates->nearby->ship->world;
    uint32_t yielded = 0;
    vh_prefetch_results(world, search);
    for (bool has_more = true; has_more && yielded <= most && !vh_overlaps_too_many(candidates);) {
        if (candidates->count > VH_CANDIDATE_CAPACITY)
            VH_KERNEL(vh_keep_most_urgent)(candidates);
        uint32_t count = 0, index;
        for (uint32_t i = 0; i < VHF_BLOCK && (has_more = vh_search_next(search, &index)); i++) {
            candidates->at[candidates->count + count].entity = &world->entities.at[index];
            count += is_in_the_way(candidates, &world->entities.at[index]);
            yielded++;
        }
        rank_newcomers(candidates, count);
    }
    return yielded;
}

/* An integer that sorts as the rank does. Its low bits hold the index, which makes it unique. */
VH_INLINE uint32_t key_of(const vh_candidates *candidates, uint32_t index)
{
    const uint32_t index_bits = 2 * VH_CANDIDATE_CAPACITY - 1;
    float rank = (float)candidates->at[index].rank;
    uint32_t bits;
    memcpy(&bits, &rank, sizeof bits);
    return ((bits ^ (0U - (bits >> 31)) >> 1) & ~index_bits) | index;
}

/* A rank sort: each key's place is the number of smaller keys, which is counted without a
 * branch. */
void VH_KERNEL(vh_keep_most_urgent)(vh_candidates *candidates)
{
    uint32_t keys[VH_CANDIDATE_CAPACITY + 2 * VHF_BLOCK], places[VH_CANDIDATE_CAPACITY + VHF_BLOCK];
    const uint32_t count = candidates->count;
    for (uint32_t i = 0; i < count; i++)
        keys[i] = key_of(candidates, i);
    memset(keys + count, 0, VHF_BLOCK * sizeof *keys);
    for (uint32_t first = 0; first < count; first += VHF_LANES) {
        vhf_mask own = (vhf_mask)vhf_words_at(keys + first), before = {0};
        for (uint32_t i = 0; i < count; i++)
            before += (own > (int32_t)keys[i]) & 1;
        memcpy(places + first, &before, sizeof before);
    }
    uint32_t order[VH_CANDIDATE_CAPACITY + VHF_BLOCK];
    vh_candidate best[VH_MOST_NEIGHBOURS];
    for (uint32_t i = 0; i < count; i++)
        order[places[i]] = i;
    for (uint32_t i = 0; i < VH_MOST_NEIGHBOURS; i++)
        best[i] = candidates->at[order[i]];
    memcpy(candidates->at, best, sizeof best);
    candidates->count = VH_MOST_NEIGHBOURS;
}
