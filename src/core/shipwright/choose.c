/* Scores every sound place and facing of every kind of part on offer, and takes the best. */
#include "core/base/digest.h"
#include "core/shipwright/appearance.h"
#include "core/shipwright/mirror.h"
#include "core/shipwright/needs.h"
#include "core/shipwright/worth.h"
#include "voidhelm/maths.h"

/* Beside a part's worth, of which the first of a kind has about 1. */
static const double PLACE_WEIGHT = 1.0;  /* of all that depends on the place */
static const double SYMMETRY_WEIGHT = 7; /* within that */

enum { NOISE_STREAM = 2 };

/* A ship of this many parts must work, even if it may grow further. */
enum { GROWN = 20 };

typedef struct search {
    const vh_strategy *strategy;
    const vh_layout *layout;
    const vh_id *offer;
    uint32_t offer_count;
    vh_site site;
    vh_appearance appearance;
    vh_tastes tastes;
    vh_mirrors mirrors;
    vh_needs needs;
    double unit;    /* of looks, symmetry and noise: it shrinks as the returns on parts do */
    double stake;   /* more than any weight can offer */
    double urgency; /* what a lack costs now */
    double lack;    /* of handling, before this step */
    vh_build_step best;
} search;

/* One kind of part on offer, and what does not depend on its place. */
typedef struct open_leg {
    const vh_part *part;
    uint32_t offered, counterparts;
    uint64_t noise;
    vh_worth worth;
    double for_arms, for_balance;
} open_leg;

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

static void set_stakes(search *s)
{
    const vh_strategy *strategy = s->strategy;
    double richest = 0;
    for (uint32_t i = 0; i < s->offer_count; i++)
        if (may_be_added(s, part_offered(s, i)))
            richest = vh_max(richest, vh_worth_of(&s->tastes, part_offered(s, i)).sum);
    s->unit = PLACE_WEIGHT / sqrt(s->layout->count + 3);
    s->stake = 4 * (richest + s->unit * (5 + 12 * strategy->symmetry + strategy->random_part));
    double progress = vh_min((s->layout->count + 3) / vh_min(strategy->max_parts, GROWN), 1);
    double late = progress * progress * progress;
    s->urgency = 0.3 * s->unit + s->stake * late * late;
    s->lack = vh_lack_of_handling(&s->needs, NULL);
}

static double noise_at(const open_leg *p, const vh_positioned_part *placed)
{
    uint64_t place = (uint64_t)(uint32_t)placed->cells.x << 32 | (uint32_t)placed->cells.y;
    uint64_t bits = vh_scramble(vh_digest_word(p->noise + placed->side, place));
    return (double)(uint32_t)(bits >> 32) / UINT32_MAX;
}

static uint32_t motive_for(const open_leg *p, double for_symmetry, double for_handling)
{
    bool is_weapon = p->part->role == VH_ROLE_WEAPON;
    double for_arms = p->for_arms + (is_weapon ? p->for_balance : 0);
    for_handling += is_weapon ? 0 : p->for_balance;
    double most = vh_max(vh_max(for_arms, for_handling), for_symmetry);
    if (most <= p->worth.largest)
        return p->worth.motive;
    if (most == for_symmetry)
        return VH_MOTIVE_SYMMETRY;
    return most == for_arms ? VH_MOTIVE_UNARMED : VH_MOTIVE_HANDLING;
}

static void try_placement(search *s, const open_leg *p, const vh_positioned_part *placed)
{
    double for_symmetry = SYMMETRY_WEIGHT * s->unit * s->strategy->symmetry *
                          vh_mirror_merit(&s->mirrors, &s->site, placed, p->counterparts);
    double score = p->worth.sum + p->for_arms + p->for_balance + for_symmetry +
                   s->unit * (vh_appearance_merit(&s->appearance, &s->site, placed) +
                              0.4 * s->strategy->random_part * noise_at(p, placed));
    /* Handling is the dear term, and can at most make up the whole lack. */
    if (s->best.motive && score + s->urgency * s->lack <= s->best.score)
        return;
    double for_handling = s->urgency * (s->lack - vh_lack_of_handling(&s->needs, placed));
    score += for_handling;
    if (s->best.motive && score <= s->best.score)
        return;
    s->best = (vh_build_step){.part = s->offer[p->offered],
                              .x = placed->cells.x,
                              .y = placed->cells.y,
                              .facing = 90 * placed->side,
                              .offered = p->offered,
                              .motive = motive_for(p, for_symmetry, for_handling),
                              .score = score};
}

static void try_cells(search *s, const open_leg *p, vh_cells cells, uint32_t side)
{
    if (!vh_site_is_free(&s->site, cells) || !vh_site_contact(&s->site, VH_SITE_FILLED, cells))
        return;
    for (; side < (vh_has_lane(p->part) ? 4U : 2U); side += 2) {
        vh_positioned_part placed = {p->part, cells, side};
        if (vh_lane_is_clear(&s->site, &placed))
            try_placement(s, p, &placed);
    }
}

/* Facing `side`, or the opposite way, which covers the same cells. */
static void try_everywhere(search *s, const open_leg *p, uint32_t side)
{
    vh_cells size = vh_cells_of(p->part, &(vh_placement){.facing = 90 * side});
    vh_cells ship = s->site.ship, window = s->site.window;
    int32_t first_x = (int32_t)vh_max(ship.x - size.end_x, window.x);
    int32_t first_y = (int32_t)vh_max(ship.y - size.end_y, window.y);
    for (int32_t y = first_y; y <= ship.end_y && y < window.end_y; y++)
        for (int32_t x = first_x; x <= ship.end_x && x < window.end_x; x++)
            try_cells(s, p, (vh_cells){x, y, x + size.end_x, y + size.end_y}, side);
}

static void try_kind(search *s, uint32_t offered)
{
    const vh_part *part = part_offered(s, offered);
    uint32_t kind = vh_index_of(s->offer[offered]), others = 0;
    for (uint32_t i = offered + 1; i < s->offer_count; i++)
        others += s->offer[i] == s->offer[offered];
    uint32_t owed = vh_debts_of_kind(&s->mirrors, kind);
    uint64_t noise = vh_random_stream(s->strategy->seed, NOISE_STREAM);
    open_leg p = {.part = part,
                  .offered = offered,
                  .counterparts = others > owed ? others - owed : 0,
                  .noise = vh_digest_word(vh_digest_word(noise, s->layout->count), kind),
                  .worth = vh_worth_of(&s->tastes, part),
                  .for_arms = s->urgency *
                              (vh_lack_of_arms(&s->needs, NULL) - vh_lack_of_arms(&s->needs, part)),
                  .for_balance =
                      s->stake * (vh_imbalance(&s->needs, NULL) - vh_imbalance(&s->needs, part))};
    try_everywhere(s, &p, VH_DIRECTION_FORE);
    if (vh_has_lane(part) || part->along != part->across)
        try_everywhere(s, &p, VH_DIRECTION_PORT);
}

static bool is_first_of_its_kind(const vh_id *offer, uint32_t index)
{
    for (uint32_t i = index; i-- > 0;)
        if (offer[i] == offer[index])
            return false;
    return true;
}

bool vh_choose_part(vh_workshop *workshop, const vh_allocator *allocator, const vh_slots *kinds,
                    const vh_strategy *strategy, const vh_layout *layout, const vh_id *offer,
                    uint32_t offer_count, vh_build_step *step)
{
    *step = (vh_build_step){.motive = VH_MOTIVE_NONE};
    if (!offer_count || layout->count >= strategy->max_parts || layout->count >= VH_MAX_PARTS)
        return true;
    search s = {.strategy = strategy,
                .layout = layout,
                .offer = offer,
                .offer_count = offer_count,
                .appearance = vh_appearance_for(strategy, layout),
                .tastes = vh_tastes_of(strategy, kinds, layout)};
    if (!vh_survey_site(&s.site, workshop, allocator, layout, &s.appearance.outline,
                        longest_offered(&s)))
        return false;
    vh_find_debts(&s.mirrors, &s.site, layout, strategy);
    vh_assess_needs(&s.needs, kinds, layout);
    set_stakes(&s);
    for (uint32_t i = 0; i < offer_count; i++)
        if (may_be_added(&s, part_offered(&s, i)) && is_first_of_its_kind(offer, i))
            try_kind(&s, i);
    *step = s.best;
    return true;
}
