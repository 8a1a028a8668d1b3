#include "yard.h"

#include "text.h"

#include "voidhelm/voidhelm.h"

#include <inttypes.h>
#include <stdlib.h>

/* Far from the streams with which a strategy is drawn from the same seed. */
#define SHUFFLE_STREAM ((uint64_t)0xC101 << 48)

static exit_status out_of_memory(void)
{
    complain("out of memory");
    return EXIT_FAILED;
}

static exit_status refused(const yard *site, vh_status status)
{
    complain("cannot build: %s", vh_world_error(site->world));
    return status == VH_ERROR_MEMORY ? EXIT_FAILED : EXIT_BAD_INPUT;
}

static bool has_role(const yard *site, uint32_t role)
{
    for (uint32_t i = 0; i < site->kind_count; i++)
        if (site->kinds[i].def.role == role)
            return true;
    return false;
}

static exit_status list_kinds(yard *site)
{
    site->kinds = calloc(site->rules.heaps + 1, sizeof *site->kinds);
    if (!site->kinds)
        return out_of_memory();
    site->kind_count = site->rules.heaps + 1;
    for (uint32_t i = 0; i < site->kind_count; i++) {
        part_kind *kind = &site->kinds[i];
        kind->name = i ? vh_scenario_heap(site->scenario, i - 1, &kind->stock) : site->rules.core;
        kind->id = vh_world_find(site->world, VH_ID_PART, kind->name);
        vh_status status = vh_part_get(site->world, kind->id, &kind->def, sizeof kind->def);
        if (status != VH_OK)
            return refused(site, status);
    }
    return EXIT_DONE;
}

static exit_status cannot_build(const char *cause)
{
    complain("cannot build a working ship: %s", cause);
    return EXIT_BAD_INPUT;
}

exit_status yard_open(yard *site, const vh_scenario *scenario)
{
    site->scenario = scenario;
    vh_scenario_describe_yard(scenario, &site->rules, sizeof site->rules);
    if (!*site->rules.core)
        return cannot_build("there is no core; give one of the `parts` the `role` core, or "
                            "`include: [standard_parts]`");
    if (!site->rules.heaps)
        return cannot_build("the `pile` is missing or empty, so there is no engine to move it");
    exit_status status = create_populated_world(scenario, &site->world);
    if (status == EXIT_DONE)
        status = list_kinds(site);
    if (status != EXIT_DONE)
        return status;
    vh_world_get(site->world, &site->scale, sizeof site->scale);
    if (!has_role(site, VH_ROLE_ENGINE))
        return cannot_build("the `pile` has no engine to move it");
    if (!has_role(site, VH_ROLE_WEAPON))
        complain("warning: the `pile` has no weapon, so its ships are unarmed");
    return EXIT_DONE;
}

/* A shuffled pile. Drawing at random from what is left deals the same orders as shuffling first,
 * and costs nothing for the parts that are never reached. */
typedef struct dealer {
    uint64_t stream;
    uint32_t *left; /* beside the kinds */
    uint32_t total;
    vh_id *offer;
    uint32_t *offered_kinds;
    uint32_t offered;
} dealer;

/* Fills one place of the offer with the next part, or closes the gap if there is none. */
static void deal(dealer *pile, const yard *site, uint32_t place)
{
    uint32_t kind = 0;
    if (pile->total) {
        uint32_t pick = (uint32_t)(vh_random(&pile->stream) * pile->total--);
        for (; pick >= pile->left[kind]; kind++)
            pick -= pile->left[kind];
        pile->left[kind]--;
    } else {
        kind = pile->offered_kinds[--pile->offered];
    }
    pile->offered_kinds[place] = kind;
    pile->offer[place] = site->kinds[kind].id;
}

static void shuffle(dealer *pile, const yard *site, uint64_t seed)
{
    pile->stream = vh_random_stream(seed, SHUFFLE_STREAM);
    pile->total = pile->offered = 0;
    for (uint32_t i = 0; i < site->kind_count; i++) {
        pile->left[i] = site->kinds[i].stock;
        pile->total += pile->left[i];
    }
    while (pile->total && pile->offered < site->rules.reach)
        deal(pile, site, pile->offered++);
}

static void add_step(yard *site, design *ship, vh_build_step step, uint32_t kind)
{
    site->kinds[kind].used = true;
    ship->kinds[ship->count] = kind;
    ship->steps[ship->count++] = step;
}

static vh_status assemble(yard *site, design *ship, dealer *pile)
{
    const vh_placement *layout = (const vh_placement *)(const void *)ship->steps;
    add_step(site, ship, (vh_build_step){.part = site->kinds[0].id}, 0);
    while (pile->offered && ship->count < ship->strategy.max_parts) {
        vh_build_step step;
        vh_status status = vh_shipwright_choose(site->world, &ship->strategy, sizeof ship->strategy,
                                                layout, ship->count, sizeof *ship->steps,
                                                pile->offer, pile->offered, &step, sizeof step);
        if (status != VH_OK)
            return status;
        if (step.motive == VH_MOTIVE_NONE)
            break;
        add_step(site, ship, step, pile->offered_kinds[step.offered]);
        deal(pile, site, step.offered);
    }
    return vh_layout_measure(site->world, layout, ship->count, sizeof *ship->steps, &ship->figures,
                             sizeof ship->figures);
}

static exit_status build_one(yard *site, design *ship, dealer *pile)
{
    vh_scenario_strategy(site->scenario, ship->seed, &ship->strategy, sizeof ship->strategy);
    ship->steps = calloc(ship->strategy.max_parts, sizeof *ship->steps);
    ship->kinds = calloc(ship->strategy.max_parts, sizeof *ship->kinds);
    if (!ship->steps || !ship->kinds)
        return out_of_memory();
    shuffle(pile, site, ship->seed);
    vh_status status = assemble(site, ship, pile);
    if (status != VH_OK)
        return refused(site, status);
    if (!ship->figures.engines)
        complain("warning: the ship of seed %" PRIu64 " got no engine; raise `max_parts` or "
                 "`reach`, or put more engines in the `pile`",
                 ship->seed);
    return EXIT_DONE;
}

exit_status yard_build(yard *site, uint64_t seed, uint32_t count)
{
    dealer pile = {.left = calloc(site->kind_count, sizeof *pile.left),
                   .offer = calloc(site->rules.reach, sizeof *pile.offer),
                   .offered_kinds = calloc(site->rules.reach, sizeof *pile.offered_kinds)};
    site->ships = calloc(count, sizeof *site->ships);
    exit_status status =
        site->ships && pile.left && pile.offer && pile.offered_kinds ? EXIT_DONE : out_of_memory();
    while (status == EXIT_DONE && site->ship_count < count) {
        design *ship = &site->ships[site->ship_count++];
        ship->seed = seed++;
        status = build_one(site, ship, &pile);
    }
    free(pile.left);
    free(pile.offer);
    free(pile.offered_kinds);
    return status;
}

void yard_close(yard *site)
{
    for (uint32_t i = 0; i < site->ship_count; i++) {
        free(site->ships[i].steps);
        free(site->ships[i].kinds);
    }
    free(site->ships);
    free(site->kinds);
    vh_world_destroy(site->world);
}

ship_name yard_ship_name(const yard *site, const design *ship)
{
    ship_name name;
    if (site->ship_count == 1)
        snprintf(name.text, sizeof name.text, "%s", site->name);
    else
        snprintf(name.text, sizeof name.text, "%s-%u", site->name,
                 (unsigned)(ship - site->ships) + 1);
    return name;
}
