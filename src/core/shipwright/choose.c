/* Chooses a built ship's next part, greedily: scores every valid place and facing of every kind of
 * part on offer, and takes the best. */
#include "core/shipwright/appearance.h"
#include "core/shipwright/mirror.h"
#include "core/shipwright/needs.h"
#include "core/shipwright/worth.h"
#include "shared/digest.h"
#include "voidhelm/maths.h"

/* Weights beside a part's worth, which is about 1 for the first part of a kind. */
static const double PLACE_WEIGHT = 1.0;  /* of all that depends on the place */
static const double SYMMETRY_WEIGHT = 7; /* within that */

/* The number of this module's random stream, among those of a strategy's seed. */
enum { NOISE_STREAM = 2 };

/* A ship of this many parts must work, even if it may grow further. */
enum { GROWN = 20 };

/* The weight of the random term among those that depend on the place: enough to break near ties. */
static const double NOISE_WEIGHT = 0.4;

/* Added to the count of parts, so that the first few do not get extreme weights. */
static const double HEAD_START = 3;

/* About how far appearance and symmetry can move a score. A need has to beat every preference, so
 * its weight is this many times their sum. */
static const double APPEARANCE_SPAN = 5, SYMMETRY_SPAN = 12, DOMINANCE = 4;

/* The weight of a need at the start of a build, beside the place's. It then grows with the cube of
 * the progress. */
static const double EARLY_URGENCY = 0.3;

typedef struct search {
    const vh_strategy *strategy;
    const vh_layout *layout;
    const vh_id *offer;
    uint32_t offer_count;
    vh_site site;
    vh_appearance appearance;
    vh_preferences preferences;
    vh_mirrors mirrors;
    vh_needs needs;
    double place_weight; /* of appearance, symmetry and noise; it shrinks as parts' worth does */
    double need_weight;  /* a weight that beats every preference */
    double urgency;      /* the present weight of an unmet need */
    double lack;         /* of handling, before this step */
    vh_build_step best;
} search;

/* One kind of part on offer, and what does not depend on its place. */
typedef struct candidate {
    const vh_part *part;
    uint32_t offered, counterparts;
    uint64_t noise;
    vh_worth worth;
    double for_arms, for_balance;
} candidate;

static const vh_part *part_offered(const search *s, uint32_t index)
{
    return &s->layout->catalogue[vh_index_of(s->offer[index])];
}

static bool may_be_added(const search *s, const vh_part *part)
{
    return part->role != VH_ROLE_CORE &&
           (part->role != VH_ROLE_WEAPON || s->needs.weapon_count < VH_MAX_HARDPOINTS);
}

static int32_t longest_offered(const search *s)
{
    uint32_t longest = 1;
    for (uint32_t i = 0; i < s->offer_count; i++) {
        const vh_part *part = part_offered(s, i);
        longest = part->along > longest ? part->along : longest;
        longest = part->across > longest ? part->across : longest;
    }
    return (int32_t)longest;
}

static void set_weights(search *s)
{
    const vh_strategy *strategy = s->strategy;
    double richest = 0;
    for (uint32_t i = 0; i < s->offer_count; i++)
        if (may_be_added(s, part_offered(s, i)))
            richest = vh_max(richest, vh_worth_of(&s->preferences, part_offered(s, i)).sum);
    s->place_weight = PLACE_WEIGHT / sqrt(s->layout->count + HEAD_START);
    s->need_weight = DOMINANCE * (richest + s->place_weight * (APPEARANCE_SPAN +
                                                               SYMMETRY_SPAN * strategy->symmetry +
                                                               strategy->random_part));
    double progress =
        vh_min((s->layout->count + HEAD_START) / vh_min(strategy->max_parts, GROWN), 1);
    double late = progress * progress * progress;
    s->urgency = EARLY_URGENCY * s->place_weight + s->need_weight * late * late;
    s->lack = vh_lack_of_handling(&s->needs, NULL);
}

static double noise_at(const candidate *option, const vh_positioned_part *placed)
{
    uint64_t place = (uint64_t)(uint32_t)placed->cells.x << 32 | (uint32_t)placed->cells.y;
    uint64_t bits = vh_scramble(vh_digest_word(option->noise + placed->side, place));
    return (double)(uint32_t)(bits >> 32) / UINT32_MAX;
}

static uint32_t motive_for(const candidate *option, double for_symmetry, double for_handling)
{
    bool is_weapon = option->part->role == VH_ROLE_WEAPON;
    double for_arms = option->for_arms + (is_weapon ? option->for_balance : 0);
    for_handling += is_weapon ? 0 : option->for_balance;
    double most = vh_max(vh_max(for_arms, for_handling), for_symmetry);
    if (most <= option->worth.largest)
        return option->worth.motive;
    if (most == for_symmetry)
        return VH_MOTIVE_SYMMETRY;
    return most == for_arms ? VH_MOTIVE_UNARMED : VH_MOTIVE_HANDLING;
}

static void try_placement(search *s, const candidate *option, const vh_positioned_part *placed)
{
    double for_symmetry = SYMMETRY_WEIGHT * s->place_weight * s->strategy->symmetry *
                          vh_mirror_merit(&s->mirrors, &s->site, placed, option->counterparts);
    double score =
        option->worth.sum + option->for_arms + option->for_balance + for_symmetry +
        s->place_weight * (vh_appearance_merit(&s->appearance, &s->site, placed) +
                           NOISE_WEIGHT * s->strategy->random_part * noise_at(option, placed));
    /* Handling is the costliest term to compute. Skip it if even meeting the whole need could not
     * win. */
    if (s->best.motive && score + s->urgency * s->lack <= s->best.score)
        return;
    double for_handling = s->urgency * (s->lack - vh_lack_of_handling(&s->needs, placed));
    score += for_handling;
    if (s->best.motive && score <= s->best.score)
        return;
    s->best = (vh_build_step){.part = s->offer[option->offered],
                              .x = placed->cells.x,
                              .y = placed->cells.y,
                              .facing = 90 * placed->side,
                              .offered = option->offered,
                              .motive = motive_for(option, for_symmetry, for_handling),
                              .score = score};
}

static void try_cells(search *s, const candidate *option, vh_cells cells, uint32_t side)
{
    if (!vh_site_is_free(&s->site, cells) || !vh_site_contact(&s->site, VH_SITE_FILLED, cells))
        return;
    for (; side < (vh_has_lane(option->part) ? 4U : 2U); side += 2) {
        vh_positioned_part placed = {option->part, cells, side};
        if (vh_lane_is_clear(&s->site, &placed))
            try_placement(s, option, &placed);
    }
}

/* Facing `side`, or the opposite way, which covers the same cells. */
static void try_everywhere(search *s, const candidate *option, uint32_t side)
{
    vh_cells size = vh_cells_of(option->part, &(vh_placement){.facing = 90 * side});
    vh_cells ship = s->site.ship, window = s->site.window;
    int32_t first_x = (int32_t)vh_max(ship.x - size.end_x, window.x);
    int32_t first_y = (int32_t)vh_max(ship.y - size.end_y, window.y);
    for (int32_t y = first_y; y <= ship.end_y && y < window.end_y; y++)
        for (int32_t x = first_x; x <= ship.end_x && x < window.end_x; x++)
            try_cells(s, option, (vh_cells){x, y, x + size.end_x, y + size.end_y}, side);
}

static void try_kind(search *s, uint32_t offered)
{
    const vh_part *part = part_offered(s, offered);
    uint32_t kind = vh_index_of(s->offer[offered]), others = 0;
    for (uint32_t i = offered + 1; i < s->offer_count; i++)
        others += s->offer[i] == s->offer[offered];
    uint32_t missing = vh_missing_of_kind(&s->mirrors, kind);
    uint64_t noise = vh_random_stream(s->strategy->seed, NOISE_STREAM);
    candidate option = {.part = part,
                        .offered = offered,
                        .counterparts = others > missing ? others - missing : 0,
                        .noise = vh_digest_word(vh_digest_word(noise, s->layout->count), kind),
                        .worth = vh_worth_of(&s->preferences, part),
                        .for_arms = s->urgency * (vh_lack_of_arms(&s->needs, NULL) -
                                                  vh_lack_of_arms(&s->needs, part)),
                        .for_balance = s->need_weight * (vh_imbalance(&s->needs, NULL) -
                                                         vh_imbalance(&s->needs, part))};
    try_everywhere(s, &option, VH_DIRECTION_FORE);
    if (vh_has_lane(part) || part->along != part->across)
        try_everywhere(s, &option, VH_DIRECTION_PORT);
}

static bool is_first_of_its_kind(const vh_id *offer, uint32_t index)
{
    for (uint32_t i = index; i-- > 0;)
        if (offer[i] == offer[index])
            return false;
    return true;
}

bool vh_choose_part(vh_shipwright_scratch *workshop, const vh_allocator *allocator,
                    const vh_slots *kinds, const vh_strategy *strategy, const vh_layout *layout,
                    const vh_id *offer, uint32_t offer_count, vh_build_step *step)
{
    *step = (vh_build_step){.motive = VH_MOTIVE_NONE};
    if (!offer_count || layout->count >= strategy->max_parts || layout->count >= VH_MAX_PARTS)
        return true;
    search s = {.strategy = strategy,
                .layout = layout,
                .offer = offer,
                .offer_count = offer_count,
                .appearance = vh_appearance_for(strategy, layout),
                .preferences = vh_preferences_of(strategy, kinds, layout)};
    if (!vh_prepare_site(&s.site, workshop, allocator, layout, &s.appearance.outline,
                         longest_offered(&s)))
        return false;
    vh_find_missing_images(&s.mirrors, &s.site, layout, strategy);
    vh_assess_needs(&s.needs, kinds, layout);
    set_weights(&s);
    for (uint32_t i = 0; i < offer_count; i++)
        if (may_be_added(&s, part_offered(&s, i)) && is_first_of_its_kind(offer, i))
            try_kind(&s, i);
    *step = s.best;
    return true;
}
