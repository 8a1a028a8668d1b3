/* The calls that draw building strategies, and that choose a ship's next part. */
#include "core/api/shipwright.h"

#include "core/api/layouts.h"
#include "core/shipwright/shipwright.h"

enum { WEIGHT_STREAM = 0, DEFAULT_MAX_PARTS = 24 };

/* A strategy without a playstyle gets each of the three rarer symmetries once in this many
 * draws. */
static const double SYMMETRY_ODDS = 12;

/* Each weight is drawn from 0.5 to 1.5 times its value here. */
typedef struct playstyle_def {
    const char *name, *meaning;
    double speed, damage, range, defence, size;
    double direction[4];
} playstyle_def;

static const playstyle_def NO_PLAYSTYLE = {"", "", 1, 1, 1, 1, 1, {1, 1, 1, 1}};

static const playstyle_def PLAYSTYLES[] = {
    {"raider", "fast and light, with its guns forward", 4, 1, 0.3, 0.5, 0.3, {1.5, 0.8, 0.8, 0.6}},
    {"fortress", "slow, large and thickly armoured", 0.3, 1, 0.5, 5, 2, {0.8, 1.2, 1.2, 1}},
    {"sniper", "long and slim, with far-reaching guns", 0.8, 0.3, 4, 0.8, 0.7, {2, 0.6, 0.6, 1}},
    {"brawler", "as many guns forward as it can carry", 1, 4, 0.2, 1.2, 0.7, {1.5, 1, 1, 0.5}},
    {"galleon", "a long hull with guns on both flanks", 0.8, 1.5, 1, 1.8, 1, {0.3, 2, 2, 0.3}},
};

enum { PLAYSTYLE_COUNT = sizeof PLAYSTYLES / sizeof *PLAYSTYLES };

static double draw_about(uint64_t *stream, double middle)
{
    return middle * (0.5 + vh_random(stream));
}

static vh_strategy draw_strategy(const playstyle_def *style, uint64_t seed)
{
    uint64_t stream = vh_random_stream(seed, WEIGHT_STREAM);
    vh_strategy strategy = {.seed = seed, .max_parts = DEFAULT_MAX_PARTS};
    strategy.speed = draw_about(&stream, style->speed);
    strategy.damage = draw_about(&stream, style->damage);
    strategy.range = draw_about(&stream, style->range);
    strategy.defence = draw_about(&stream, style->defence);
    strategy.size = draw_about(&stream, style->size);
    strategy.symmetry = draw_about(&stream, 1);
    for (int side = 0; side < 4; side++)
        strategy.direction[side] = draw_about(&stream, style->direction[side]);
    strategy.random_part = draw_about(&stream, 1);
    uint32_t draw = (uint32_t)(SYMMETRY_ODDS * vh_random(&stream));
    /* A playstyle's directions speak of a bow and flanks, which only x_axis has. */
    if (style == &NO_PLAYSTYLE && draw <= VH_SYMMETRY_BEND)
        strategy.preferred_symmetry = draw;
    return strategy;
}

void vh_strategy_init(vh_strategy *strategy, uint32_t size, uint64_t seed)
{
    vh_strategy drawn = draw_strategy(&NO_PLAYSTYLE, seed);
    vh_copy_out(strategy, size, &drawn, sizeof drawn);
}

vh_status vh_strategy_init_playstyle(vh_strategy *strategy, uint32_t size, uint64_t seed,
                                     const char *playstyle)
{
    for (uint32_t i = 0; strategy && playstyle && i < PLAYSTYLE_COUNT; i++) {
        if (strcmp(playstyle, PLAYSTYLES[i].name) == 0) {
            vh_strategy drawn = draw_strategy(&PLAYSTYLES[i], seed);
            vh_copy_out(strategy, size, &drawn, sizeof drawn);
            return VH_OK;
        }
    }
    return VH_ERROR_ARGUMENT;
}

const char *vh_playstyle_name(uint32_t index)
{
    return index < PLAYSTYLE_COUNT ? PLAYSTYLES[index].name : "";
}

const char *vh_playstyle_meaning(uint32_t index)
{
    return index < PLAYSTYLE_COUNT ? PLAYSTYLES[index].meaning : "";
}

const char *vh_symmetry_name(uint32_t symmetry)
{
    static const char *const NAMES[] = {"x_axis", "y_axis", "both_axis", "bend"};
    return VH_NAME_IN(NAMES, symmetry);
}

const char *vh_motive_name(uint32_t motive)
{
    static const char *const NAMES[] = {"none", "speed",    "damage",   "range",  "defence",
                                        "size", "symmetry", "handling", "unarmed"};
    return VH_NAME_IN(NAMES, motive);
}

const char *vh_motive_text(uint32_t motive)
{
    static const char *const TEXTS[] = {
        [VH_MOTIVE_NONE] = "the ship is full, or nothing on offer fits",
        [VH_MOTIVE_SPEED] = "it wanted more thrust",
        [VH_MOTIVE_DAMAGE] = "it wanted more firepower",
        [VH_MOTIVE_RANGE] = "it wanted more range",
        [VH_MOTIVE_DEFENCE] = "it wanted more armour",
        [VH_MOTIVE_SIZE] = "it wanted a larger ship",
        [VH_MOTIVE_SYMMETRY] = "it mirrors a part that the ship has",
        [VH_MOTIVE_HANDLING] = "it could not yet travel or turn both ways",
        [VH_MOTIVE_UNARMED] = "it had too few weapons"};
    return VH_NAME_IN(TEXTS, motive);
}

bool vh_read_strategy(vh_check *check, const vh_strategy *given, uint32_t size, vh_strategy *whole)
{
    if (!vh_check_struct(check, given, size))
        return false;
    uint64_t seed = 0;
    vh_copy_in(&seed, sizeof seed, given, size);
    *whole = draw_strategy(&NO_PLAYSTYLE, seed);
    vh_copy_in(whole, sizeof *whole, given, size);
    for (int side = 0; side < 4; side++)
        if (!vh_check_amount(check, "direction", whole->direction[side]))
            return false;
    if (whole->max_parts == 0)
        return vh_fail(check, VH_ERROR_ARGUMENT,
                       "max_parts is 0, but must be from 1 to %d; if the struct was zeroed, start "
                       "from vh_strategy_init()",
                       VH_MAX_PARTS);
    return vh_check_amount(check, "speed", whole->speed) &&
           vh_check_amount(check, "damage", whole->damage) &&
           vh_check_amount(check, "range", whole->range) &&
           vh_check_amount(check, "defence", whole->defence) &&
           vh_check_amount(check, "size", whole->size) &&
           vh_check_amount(check, "symmetry", whole->symmetry) &&
           vh_check_amount(check, "random_part", whole->random_part) &&
           vh_check_range(check, "preferred_symmetry", whole->preferred_symmetry, 0,
                          VH_SYMMETRY_BEND) &&
           vh_check_range(check, "max_parts", whole->max_parts, 1, VH_MAX_PARTS);
}

static bool check_offer(vh_check *check, const vh_id *offer, uint32_t count)
{
    if (!vh_check_array(check, offer, count, sizeof *offer))
        return false;
    for (check->entry = 0; check->entry < count; check->entry++)
        if (!vh_check_id(check, "part", offer[check->entry], VH_ID_PART))
            return false;
    return true;
}

vh_status vh_shipwright_choose(vh_world *world, const vh_strategy *strategy, uint32_t strategy_size,
                               const vh_placement *layout, uint32_t count, uint32_t size,
                               const vh_id *offer, uint32_t offer_count, vh_build_step *step,
                               uint32_t step_size)
{
    vh_check check = vh_checking(world, "step");
    if (!vh_check_struct(&check, step, step_size))
        return check.status;
    vh_strategy whole;
    check = vh_checking(world, "strategy");
    if (!vh_read_strategy(&check, strategy, strategy_size, &whole))
        return check.status;
    vh_layout_draft draft;
    check = vh_checking(world, "layout");
    if (!vh_read_layout(&check, layout, count, size, &draft) ||
        !vh_check_sound(&check, &draft.layout))
        return check.status;
    check = vh_checking(world, "offer");
    if (!check_offer(&check, offer, offer_count))
        return check.status;
    vh_build_step chosen;
    if (!vh_choose_part(&world->workshop, &world->allocator, &world->part_ids, &whole,
                        &draft.layout, offer, offer_count, &chosen))
        return vh_refuse_memory(world);
    vh_copy_out(step, step_size, &chosen, sizeof chosen);
    return VH_OK;
}
