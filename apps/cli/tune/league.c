/* Chooses the opponents, gives each side its pilot, and fights and scores the battles. */
#include "tune/league.h"

#include "system/process.h"

#include "voidhelm/vector.h"
#include "voidhelm/voidhelm.h"

#include <stdlib.h>
#include <string.h>

/* Health varies smoothly with skill, and so tells more than who won. The outcome counts too, or a
 * pilot could score well by hurting its enemy and never finishing. */
static const double outcome_weight = 0.25;

static bool find_opponent(const char *name, opponent *found)
{
    uint32_t rung;
    *found = (opponent){OPPONENT_RIVAL, name};
    for (uint32_t i = 0; rival_name(i); i++)
        if (strcmp(name, rival_name(i)) == 0)
            return true;
    if (find_pilot(name, &rung))
        found->kind = OPPONENT_RUNG;
    else if (strcmp(name, "start") == 0)
        found->kind = OPPONENT_START;
    else if (strcmp(name, "earlier") == 0)
        found->kind = OPPONENT_EARLIER;
    return found->kind != OPPONENT_RIVAL;
}

static exit_status add_opponent(league *rules, const char *name)
{
    for (uint32_t i = 0; i < rules->opponent_count; i++) {
        if (strcmp(name, rules->opponents[i].name) == 0) {
            complain("--against names '%s' twice", name);
            return EXIT_BAD_INPUT;
        }
    }
    if (find_opponent(name, &rules->opponents[rules->opponent_count++]))
        return EXIT_DONE;
    complain("--against takes start, earlier, a pilot such as veteran or a rival such as bait, "
             "not '%s'",
             name);
    return EXIT_BAD_INPUT;
}

exit_status read_opponents(league *rules, uint32_t rung, const flag_value *against)
{
    exit_status status = EXIT_DONE;
    for (size_t i = 0; status == EXIT_DONE && i < against->count; i++)
        status = add_opponent(rules, against->items[i]);
    if (against->given)
        return status;
    add_opponent(rules, "start");
    add_opponent(rules, "earlier");
    if (rung > 0)
        add_opponent(rules, pilot_name(rung - 1));
    for (uint32_t i = 0; rival_name(i); i++)
        add_opponent(rules, rival_name(i));
    return EXIT_DONE;
}

/* A faction that has the pilot already keeps the cells that the scenario overrides, so a search can
 * go on from an earlier result. */
static vh_status give_pilot(vh_world *world, vh_id faction, const char *pilot)
{
    double rung = 0;
    vh_setting_get(world, faction, "pilot", &rung);
    if (strcmp(pilot, pilot_name((uint32_t)rung)) == 0)
        return VH_OK;
    return vh_setting_set_word(world, faction, "pilot", pilot);
}

static vh_status give_candidate(const league *rules, vh_world *world, vh_id faction,
                                const candidate *chosen)
{
    vh_status status = give_pilot(world, faction, rules->pilot);
    for (uint32_t i = 0; status == VH_OK && i < rules->space.count; i++)
        status = vh_setting_set(world, faction, rules->space.settings[i].name, chosen->values[i]);
    return status;
}

static vh_status give_rung(vh_world *world, vh_id faction, const char *pilot)
{
    vh_setting_info info;
    double value;
    for (uint32_t i = 0; vh_setting_describe(i, &info, sizeof info) == VH_OK; i++)
        if (vh_pilot_get_setting(pilot, info.name, &value))
            vh_setting_clear(world, faction, info.name);
    return vh_setting_set_word(world, faction, "pilot", pilot);
}

exit_status read_start(league *rules, const fleet_list *fleets)
{
    const fleet *first = fleets->at;
    battle fight;
    exit_status status = battle_start(&fight, first->scenario, &first->plan);
    if (status == EXIT_DONE && give_pilot(fight.world, first->sides[0], rules->pilot) != VH_OK)
        status = out_of_memory();
    for (uint32_t i = 0; status == EXIT_DONE && i < rules->space.count; i++) {
        const searched_setting *setting = &rules->space.settings[i];
        vh_setting_get(fight.world, first->sides[0], setting->name, &rules->start.values[i]);
    }
    battle_end(&fight);
    return status;
}

/* The caller frees them. Null if there is no memory. */
static vh_id *list_ships(vh_world *world, uint32_t *count)
{
    vh_world_list(world, VH_ID_SHIP, NULL, 0, count);
    vh_id *ids = calloc((size_t)*count + 1, sizeof *ids);
    if (ids)
        vh_world_list(world, VH_ID_SHIP, ids, *count, count);
    return ids;
}

/* A class's or a ship's own settings override its faction's, and so hide a candidate. Returns
 * whether a change of any searched setting reaches any ship of the faction. */
static bool reaches_a_ship(const league *rules, vh_world *world, vh_id faction, const vh_id *ships,
                           uint32_t count)
{
    bool reaches = false;
    for (uint32_t i = 0; !reaches && i < count * rules->space.count; i++) {
        const searched_setting *setting = &rules->space.settings[i % rules->space.count];
        vh_id ship = ships[i / rules->space.count];
        double low = 0, high = 0;
        vh_setting_set(world, faction, setting->name, setting->low);
        vh_setting_get(world, ship, setting->name, &low);
        vh_setting_set(world, faction, setting->name, setting->high);
        vh_setting_get(world, ship, setting->name, &high);
        reaches = low != high;
    }
    return reaches;
}

exit_status check_fleets(const league *rules, const fleet_list *fleets)
{
    exit_status status = EXIT_DONE;
    for (uint32_t i = 0; status == EXIT_DONE && i < 2 * fleets->count; i++) {
        const fleet *setup = &fleets->at[i / 2];
        vh_world *world = NULL;
        uint32_t count = 0;
        status = create_populated_world(setup->scenario, &world);
        vh_id *ships = status == EXIT_DONE ? list_ships(world, &count) : NULL;
        if (status == EXIT_DONE && !ships)
            status = out_of_memory();
        if (ships && !reaches_a_ship(rules, world, setup->sides[i % 2], ships, count)) {
            complain("in '%s', the classes or ships of '%s' have their own pilot or settings, "
                     "which would override the tuned ones",
                     setup->plan.name, vh_world_name(world, setup->sides[i % 2]));
            status = EXIT_BAD_INPUT;
        }
        free(ships);
        vh_world_destroy(world);
    }
    return status;
}

match schedule_match(const league *rules, const fleet_list *fleets, uint64_t first_seed,
                     uint32_t number)
{
    /* Adding the opponent's place spreads even a short series over all the fleets. */
    uint32_t place = number % rules->opponent_count, lap = number / rules->opponent_count;
    const fleet *setup = &fleets->at[(lap + place) % fleets->count];
    return (match){.setup = setup,
                   .side = setup->sides[(lap / fleets->count + place) % 2],
                   .seed = first_seed + number,
                   .against = &rules->opponents[place],
                   .earlier = &rules->start};
}

/* The opponent flies every enemy of the tuned side. */
static const char *give_pilots(const league *rules, const match *game, battle *fight)
{
    vh_id factions[VH_MAX_FACTIONS];
    uint32_t count = 0;
    vh_world_list(fight->world, VH_ID_FACTION, factions, VH_MAX_FACTIONS, &count);
    opponent_kind kind = game->against->kind;
    if (kind == OPPONENT_RIVAL && rivals_create(fight->sim, NULL, 0, &fight->scripted) != EXIT_DONE)
        return "it could not start";
    vh_status status = give_candidate(rules, fight->world, game->side, &game->tuned);
    for (uint32_t i = 0; status == VH_OK && i < count; i++) {
        if (favour_of(fight->world, game->side, factions[i]) >= 0)
            continue;
        if (kind == OPPONENT_RIVAL)
            rivals_assign(fight->scripted, factions[i], game->against->name);
        else if (kind == OPPONENT_RUNG)
            status = give_rung(fight->world, factions[i], game->against->name);
        else
            status = give_candidate(rules, fight->world, factions[i],
                                    kind == OPPONENT_START ? &rules->start : game->earlier);
    }
    return status == VH_OK ? NULL : vh_status_text(status);
}

/* Adds up the hull and shield of the side's ships, and of its enemies'. */
static bool sum_health(vh_world *world, vh_id side, double *own, double *enemy)
{
    uint32_t count;
    vh_id *ships = list_ships(world, &count);
    for (uint32_t i = 0; ships && i < count; i++) {
        vh_ship_def ship;
        vh_condition condition;
        vh_ship_get(world, ships[i], &ship, sizeof ship);
        vh_world_get_condition(world, ships[i], &condition, sizeof condition);
        if (ship.faction == side)
            *own += condition.hull + condition.shield;
        else if (favour_of(world, side, ship.faction) < 0)
            *enemy += condition.hull + condition.shield;
    }
    bool listed = ships != NULL;
    free(ships);
    return listed;
}

static const char *play(match *game, const battle *fight)
{
    double own_start = 0, enemy_start = 0, own = 0, enemy = 0;
    vh_status status = VH_OK;
    if (!sum_health(fight->world, game->side, &own_start, &enemy_start))
        status = VH_ERROR_MEMORY;
    while (status == VH_OK && vh_sim_outcome(fight->sim) == VH_SIM_RUNNING && !is_interrupted())
        status = battle_step(fight);
    if (status == VH_OK && !sum_health(fight->world, game->side, &own, &enemy))
        status = VH_ERROR_MEMORY;
    if (status == VH_OK)
        status = vh_sim_margin(fight->sim, game->side, &game->margin);
    if (status != VH_OK)
        return vh_status_text(status);
    game->outcome = favour_of(fight->world, game->side, vh_sim_winner(fight->sim));
    double health = vh_min(own / own_start, 1) - vh_min(enemy / enemy_start, 1);
    game->score = outcome_weight * game->outcome + (1 - outcome_weight) * health;
    return NULL;
}

typedef struct match_jobs {
    const league *rules;
    batch *all;
    match *matches;
} match_jobs;

static void fight_match(void *context, uint32_t index)
{
    const match_jobs *jobs = context;
    match *game = &jobs->matches[index];
    if (atomic_load(&jobs->all->failed) || is_interrupted())
        return;
    battle_plan plan = game->setup->plan;
    plan.seed = game->seed;
    battle fight;
    const char *failure = battle_start(&fight, game->setup->scenario, &plan) == EXIT_DONE
                              ? give_pilots(jobs->rules, game, &fight)
                              : "it could not start";
    if (!failure)
        failure = play(game, &fight);
    battle_end(&fight);
    batch_count(jobs->all, game->seed, failure);
}

bool fight_matches(const league *rules, batch *all, match *matches, uint32_t count)
{
    pool_run(all->workers, fight_match, &(match_jobs){rules, all, matches}, count);
    return !atomic_load(&all->failed) && !is_interrupted();
}
