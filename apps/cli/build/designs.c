/* Shuffles the pile of parts, and has the shipwright build each ship from it. */
#include "build/designs.h"

#include "support/text.h"

#include "voidhelm/voidhelm.h"

#include <inttypes.h>
#include <stdlib.h>

/* The shuffle's random stream, apart from those that draw a strategy from the same seed. */
#define SHUFFLE_STREAM ((uint64_t)0xC101 << 48)

static exit_status refused(const build_job *job, vh_status status)
{
    complain("cannot build: %s", vh_world_error(job->world));
    return status == VH_ERROR_MEMORY ? EXIT_FAILED : EXIT_BAD_INPUT;
}

static bool has_role(const build_job *job, uint32_t role)
{
    for (uint32_t i = 0; i < job->kind_count; i++)
        if (job->kinds[i].def.role == role)
            return true;
    return false;
}

static exit_status list_kinds(build_job *job)
{
    job->kinds = calloc(job->rules.heaps + 1, sizeof *job->kinds);
    if (!job->kinds)
        return out_of_memory();
    job->kind_count = job->rules.heaps + 1;
    for (uint32_t i = 0; i < job->kind_count; i++) {
        part_kind *kind = &job->kinds[i];
        kind->name = i ? vh_scenario_heap(job->scenario, i - 1, &kind->stock) : job->rules.core;
        kind->id = vh_world_find(job->world, VH_ID_PART, kind->name);
        vh_status status = vh_part_get(job->world, kind->id, &kind->def, sizeof kind->def);
        if (status != VH_OK)
            return refused(job, status);
    }
    return EXIT_DONE;
}

static exit_status cannot_build(const char *cause)
{
    complain("cannot build a working ship: %s", cause);
    return EXIT_BAD_INPUT;
}

exit_status build_job_open(build_job *job, const vh_scenario *scenario)
{
    job->scenario = scenario;
    vh_scenario_describe_yard(scenario, &job->rules, sizeof job->rules);
    if (!*job->rules.core)
        return cannot_build("there is no core; give one of the `parts` the `role` core, or "
                            "`include: [standard_parts]`");
    if (!job->rules.heaps)
        return cannot_build("the `pile` is missing or empty, so there is no engine to move it");
    exit_status status = create_populated_world(scenario, &job->world);
    if (status == EXIT_DONE)
        status = list_kinds(job);
    if (status != EXIT_DONE)
        return status;
    vh_world_get(job->world, &job->scale, sizeof job->scale);
    if (!has_role(job, VH_ROLE_ENGINE))
        return cannot_build("the `pile` has no engine to move it");
    if (!has_role(job, VH_ROLE_WEAPON))
        complain("warning: the `pile` has no weapon, so its ships are unarmed");
    return EXIT_DONE;
}

/* A shuffled pile. Drawing at random from what is left deals the same orders as shuffling first,
 * and costs nothing for the parts that are never reached. */
typedef struct shuffled_pile {
    uint64_t stream;
    uint32_t *left; /* for each kind of part */
    uint32_t total;
    vh_id *offer;
    uint32_t *offered_kinds;
    uint32_t offered;
} shuffled_pile;

/* Fills one place of the offer with the next part, or closes the gap if there is none. */
static void deal(shuffled_pile *pile, const build_job *job, uint32_t place)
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
    pile->offer[place] = job->kinds[kind].id;
}

static void shuffle(shuffled_pile *pile, const build_job *job, uint64_t seed)
{
    pile->stream = vh_random_stream(seed, SHUFFLE_STREAM);
    pile->total = pile->offered = 0;
    for (uint32_t i = 0; i < job->kind_count; i++) {
        pile->left[i] = job->kinds[i].stock;
        pile->total += pile->left[i];
    }
    while (pile->total && pile->offered < job->rules.reach)
        deal(pile, job, pile->offered++);
}

static void add_step(build_job *job, design *ship, vh_build_step step, uint32_t kind)
{
    job->kinds[kind].used = true;
    ship->kinds[ship->count] = kind;
    ship->steps[ship->count++] = step;
}

static vh_status assemble(build_job *job, design *ship, shuffled_pile *pile)
{
    const vh_placement *layout = (const vh_placement *)(const void *)ship->steps;
    add_step(job, ship, (vh_build_step){.part = job->kinds[0].id}, 0);
    while (pile->offered && ship->count < ship->strategy.max_parts) {
        vh_build_step step;
        vh_status status = vh_shipwright_choose(job->world, &ship->strategy, sizeof ship->strategy,
                                                layout, ship->count, sizeof *ship->steps,
                                                pile->offer, pile->offered, &step, sizeof step);
        if (status != VH_OK)
            return status;
        if (step.motive == VH_MOTIVE_NONE)
            break;
        add_step(job, ship, step, pile->offered_kinds[step.offered]);
        deal(pile, job, step.offered);
    }
    return vh_layout_measure(job->world, layout, ship->count, sizeof *ship->steps, &ship->figures,
                             sizeof ship->figures);
}

static exit_status build_one(build_job *job, design *ship, shuffled_pile *pile)
{
    vh_scenario_strategy(job->scenario, ship->seed, &ship->strategy, sizeof ship->strategy);
    ship->steps = calloc(ship->strategy.max_parts, sizeof *ship->steps);
    ship->kinds = calloc(ship->strategy.max_parts, sizeof *ship->kinds);
    if (!ship->steps || !ship->kinds)
        return out_of_memory();
    shuffle(pile, job, ship->seed);
    vh_status status = assemble(job, ship, pile);
    if (status != VH_OK)
        return refused(job, status);
    if (!ship->figures.engines)
        complain("warning: the ship of seed %" PRIu64 " got no engine; raise `max_parts` or "
                 "`reach`, or put more engines in the `pile`",
                 ship->seed);
    return EXIT_DONE;
}

exit_status build_job_run(build_job *job, uint64_t seed, uint32_t count)
{
    shuffled_pile pile = {.left = calloc(job->kind_count, sizeof *pile.left),
                          .offer = calloc(job->rules.reach, sizeof *pile.offer),
                          .offered_kinds = calloc(job->rules.reach, sizeof *pile.offered_kinds)};
    job->ships = calloc(count, sizeof *job->ships);
    exit_status status =
        job->ships && pile.left && pile.offer && pile.offered_kinds ? EXIT_DONE : out_of_memory();
    while (status == EXIT_DONE && job->ship_count < count) {
        design *ship = &job->ships[job->ship_count++];
        ship->seed = seed++;
        status = build_one(job, ship, &pile);
    }
    free(pile.left);
    free(pile.offer);
    free(pile.offered_kinds);
    return status;
}

void build_job_close(build_job *job)
{
    for (uint32_t i = 0; i < job->ship_count; i++) {
        free(job->ships[i].steps);
        free(job->ships[i].kinds);
    }
    free(job->ships);
    free(job->kinds);
    vh_world_destroy(job->world);
}

ship_name build_job_ship_name(const build_job *job, const design *ship)
{
    ship_name name;
    if (job->ship_count == 1)
        snprintf(name.text, sizeof name.text, "%s", job->name);
    else
        snprintf(name.text, sizeof name.text, "%s-%u", job->name,
                 (unsigned)(ship - job->ships) + 1);
    return name;
}
