/* The search is simultaneous perturbation: a pair of battles moves every setting at once, at random
 * and in opposite ways, so each pair is evidence about all of them. A setting takes a step only
 * when its evidence is more than chance, which leaves alone the ones that do not matter. */
#include "tune/search.h"

#include "voidhelm/maths.h"
#include "voidhelm/vector.h"

#include <math.h>
#include <stdlib.h>

/* As shares of a setting's range: how far a pair's two candidates lie to each side, and the first
 * and the least step. Battles are noisy, so the probe stays wide. */
static const double probe_share = 0.2, first_step = 0.2, least_step = 0.025;
/* In standard errors. It is above the usual 2 because the evidence is looked at in every round. */
static const double evidence_needed = 2.5;
/* The evidence is weighed after each round. A round is large enough to keep many cores busy. */
enum { MAX_ROUNDS = 48, MIN_ROUND_PAIRS = 8, MAX_ROUND_PAIRS = 4096 };
enum { CHECK_SHARE = 4 }; /* one battle in this many is kept for the check */
/* The check's seeds start this far beyond the search's, which no budget can reach. */
static const uint64_t check_seed_offset = UINT64_C(1) << 32;
static const uint64_t probe_stream = 0x74756e6500000000; /* none of a battle's own */

/* What the pairs have said about one setting since its last step. */
typedef struct evidence {
    double sum, squares; /* of the differences in score, positive where higher was better */
    double step;         /* the last, as a signed share of the range; 0 before the first */
} evidence;

typedef struct search {
    const search_plan *plan;
    search_result *result;
    batch all;
    match *matches;
    uint32_t round_pairs;
    uint64_t random;
    evidence seen[MAX_SEARCHED];
    candidate earlier[MAX_ROUNDS]; /* the start, and the latest of the bests since */
    uint32_t earlier_count;
} search;

static uint32_t smaller(uint32_t one, uint32_t other)
{
    return one < other ? one : other;
}

static void schedule_probe(search *state, uint32_t number, match pair[2])
{
    const search_plan *plan = state->plan;
    const search_space *space = &plan->rules.space;
    uint32_t kept = smaller(state->earlier_count, MAX_ROUNDS);
    pair[0] = schedule_match(&plan->rules, &plan->fleets, plan->seed, number);
    pair[0].earlier = &state->earlier[(uint32_t)(vh_random(&state->random) * kept)];
    pair[1] = pair[0];
    for (uint32_t i = 0; i < space->count; i++) {
        double share = vh_random(&state->random) < 0.5 ? probe_share : -probe_share;
        double value = state->result->best.values[i];
        pair[0].tuned.values[i] = shifted(&space->settings[i], value, share);
        pair[1].tuned.values[i] = shifted(&space->settings[i], value, -share);
    }
}

static void weigh_pair(search *state, const match pair[2])
{
    double difference = pair[0].score - pair[1].score;
    for (uint32_t i = 0; i < state->plan->rules.space.count; i++) {
        double first = pair[0].tuned.values[i], second = pair[1].tuned.values[i];
        state->seen[i].sum += difference * ((first > second) - (first < second));
        state->seen[i].squares += difference * difference;
    }
}

/* A setting that turns back has passed its best value, so its step is halved. */
static void take_steps(search *state)
{
    const search_space *space = &state->plan->rules.space;
    candidate *best = &state->result->best;
    bool has_moved = false;
    for (uint32_t i = 0; i < space->count; i++) {
        evidence *seen = &state->seen[i];
        if (fabs(seen->sum) <= evidence_needed * sqrt(seen->squares))
            continue;
        double size = seen->step == 0 ? first_step : fabs(seen->step);
        if (seen->step * seen->sum < 0 && size > least_step)
            size /= 2;
        *seen = (evidence){.step = copysign(size, seen->sum)};
        double value = shifted(&space->settings[i], best->values[i], seen->step);
        has_moved |= value != best->values[i];
        best->values[i] = value;
    }
    if (has_moved)
        state->earlier[state->earlier_count++ % MAX_ROUNDS] = *best;
}

static bool climb(search *state, uint32_t pairs)
{
    for (uint32_t done = 0; done < pairs; done += state->round_pairs) {
        uint32_t count = smaller(state->round_pairs, pairs - done);
        for (uint32_t i = 0; i < count; i++)
            schedule_probe(state, done + i, &state->matches[2 * (size_t)i]);
        if (!fight_matches(&state->plan->rules, &state->all, state->matches, 2 * count))
            return false;
        for (uint32_t i = 0; i < count; i++)
            weigh_pair(state, &state->matches[2 * (size_t)i]);
        take_steps(state);
        state->result->search_battles += 2 * count;
    }
    return true;
}

/* Earlier bests are the search's own, so in the check the start stands in for them. */
static void schedule_check(const search *state, uint32_t number, match pair[2])
{
    const search_plan *plan = state->plan;
    const fleet_list *fleets = plan->held_out.count ? &plan->held_out : &plan->fleets;
    pair[0] = pair[1] =
        schedule_match(&plan->rules, fleets, plan->seed + check_seed_offset, number);
    pair[0].tuned = plan->rules.start;
    pair[1].tuned = state->result->best;
}

static void note_match(record *records, const league *rules, const match *game)
{
    const opponent *row = game->against;
    for (uint32_t i = 0; row->kind == OPPONENT_EARLIER && i < rules->opponent_count; i++)
        if (rules->opponents[i].kind == OPPONENT_START)
            row = &rules->opponents[i];
    record *against = &records[row - rules->opponents];
    against->wins += game->outcome > 0;
    against->losses += game->outcome < 0;
    against->undecided += game->outcome == 0;
    sample_add(&against->margins, game->margin);
}

static void check(search *state, uint32_t pairs)
{
    const league *rules = &state->plan->rules;
    search_result *result = state->result;
    sample gains = {0};
    for (uint32_t done = 0; done < pairs; done += state->round_pairs) {
        uint32_t count = smaller(state->round_pairs, pairs - done);
        for (uint32_t i = 0; i < count; i++)
            schedule_check(state, done + i, &state->matches[2 * (size_t)i]);
        if (!fight_matches(rules, &state->all, state->matches, 2 * count))
            return;
        for (const match *pair = state->matches; count-- > 0; pair += 2) {
            sample_add(&gains, pair[1].score - pair[0].score);
            note_match(result->before, rules, &pair[0]);
            note_match(result->after, rules, &pair[1]);
        }
    }
    result->is_checked = true;
    result->check_pairs = pairs;
    result->gain = sample_mean(gains);
    result->gain_error = sample_error(gains);
}

exit_status run_search(const search_plan *plan, search_result *result)
{
    uint32_t check_pairs = plan->budget / 2 / CHECK_SHARE;
    uint32_t pairs = plan->budget / 2 - check_pairs;
    uint32_t round_pairs = smaller(pairs / MAX_ROUNDS, MAX_ROUND_PAIRS);
    *result = (search_result){.best = plan->rules.start};
    for (uint32_t i = 0; i < plan->rules.space.count; i++) {
        const searched_setting *setting = &plan->rules.space.settings[i];
        result->best.values[i] = vh_clamp(result->best.values[i], setting->low, setting->high);
    }
    search state = {.plan = plan,
                    .result = result,
                    .round_pairs = round_pairs < MIN_ROUND_PAIRS ? MIN_ROUND_PAIRS : round_pairs,
                    .random = vh_random_stream(plan->seed, probe_stream),
                    .earlier = {plan->rules.start},
                    .earlier_count = 1};
    state.matches = calloc(2 * (size_t)state.round_pairs, sizeof *state.matches);
    if (!state.matches)
        return out_of_memory();
    exit_status status = batch_start(&state.all, plan->threads, 2 * (pairs + check_pairs));
    if (status == EXIT_DONE) {
        if (climb(&state, pairs))
            check(&state, check_pairs);
        status = batch_end(&state.all);
    }
    free(state.matches);
    return status;
}
