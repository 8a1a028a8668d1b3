/* Draws a built ship's strategy from the `shipwright` mappings that apply to it. */
#include "scenario/populate/strategy.h"

/* Far from the streams with which the library draws a strategy from the same seed. */
#define RANGE_STREAMS ((uint64_t)0x5C03 << 48)

/* Draws whether or not it is given, so that setting one weight leaves the others as they were. */
static void draw(uint64_t *stream, vhr_range range, double *weight)
{
    double share = vh_random(stream);
    if (range.given)
        *weight = range.low + (range.high - range.low) * share;
}

static void apply_layer(vh_strategy *strategy, const vhr_shipwright *layer, uint64_t seed)
{
    uint64_t stream = vh_random_stream(seed, RANGE_STREAMS);
    draw(&stream, layer->speed, &strategy->speed);
    draw(&stream, layer->damage, &strategy->damage);
    draw(&stream, layer->range, &strategy->range);
    draw(&stream, layer->defence, &strategy->defence);
    draw(&stream, layer->size, &strategy->size);
    draw(&stream, layer->symmetry, &strategy->symmetry);
    draw(&stream, layer->random_part, &strategy->random_part);
    for (uint32_t side = 0; side < VHR_COUNT_OF(layer->direction); side++)
        draw(&stream, layer->direction[side], &strategy->direction[side]);
    if (layer->preferred_symmetry != VHR_NONE)
        strategy->preferred_symmetry = layer->preferred_symmetry;
    if (layer->max_parts)
        strategy->max_parts = (uint32_t)layer->max_parts;
}

vh_strategy vhr_draw_strategy(const vhr_shipwright *const *layers, uint32_t count, uint64_t seed)
{
    vh_strategy strategy;
    vh_strategy_init(&strategy, sizeof strategy, seed);
    for (uint32_t i = 0; i < count; i++)
        if (layers[i]->playstyle != VHR_NONE)
            vh_strategy_init_playstyle(&strategy, sizeof strategy, seed,
                                       vh_playstyle_name(layers[i]->playstyle));
    for (uint32_t i = 0; i < count; i++)
        apply_layer(&strategy, layers[i], seed);
    return strategy;
}
