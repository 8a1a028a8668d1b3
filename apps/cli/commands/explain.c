/* voidhelm explain: stops a battle at a moment, and asks one ship what it is doing and why. */
#include "commands/battle_flags.h"
#include "commands/explain_orders.h"
#include "support/progress.h"

#include "voidhelm/voidhelm.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { SHIP, AT, SEED, DURATION, SET, JITTER, FLAG_COUNT };

static const flag flags[FLAG_COUNT] = {
    [SHIP] = {"ship", FLAG_TEXT, "NAME", .meaning = "The ship to ask"},
    [AT] = {"at", FLAG_NUMBER, "S", "The moment, in simulated seconds", .highest = MAX_SECONDS},
    [SEED] = SEED_FLAG,
    [DURATION] = DURATION_FLAG,
    [SET] = SET_FLAG,
    [JITTER] = JITTER_FLAG,
};

/* In seconds: more than time_slack, and less than any tick. */
static const double within_first_tick = 1e-6;

typedef struct query {
    const vh_scenario *scenario;
    battle_plan plan;
    const char *name;
    double at;
    battle fight;
    vh_id ship;
    bool has_left; /* and `ship` is the one that replaces it */
} query;

static exit_status lack_memory(void)
{
    complain("there is no memory for the explanation");
    return EXIT_FAILED;
}

static exit_status refuse_name(vh_world *world, const char *name)
{
    uint32_t count = 0;
    vh_world_list(world, VH_ID_SHIP, NULL, 0, &count);
    vh_id *ships = calloc(count + 1, sizeof *ships);
    if (!ships)
        return lack_memory();
    vh_world_list(world, VH_ID_SHIP, ships, count, &count);
    suggestion nearest = {.typed = name};
    for (uint32_t i = 0; i < count; i++)
        suggest(&nearest, vh_world_name(world, ships[i]));
    if (vh_world_find(world, VH_ID_OBJECT, name))
        complain("'%s' is an object, and only ships make decisions", name);
    else if (nearest.best)
        complain("there is no ship '%s'; did you mean '%s'?", name, nearest.best);
    else if (count)
        complain("there is no ship '%s'; the scenario's first is '%s'", name,
                 vh_world_name(world, ships[0]));
    else
        complain("there is no ship '%s', nor any other", name);
    free(ships);
    return EXIT_BAD_INPUT;
}

static exit_status begin(query *asked)
{
    exit_status status = battle_start(&asked->fight, asked->scenario, &asked->plan);
    if (status != EXIT_DONE)
        return status;
    asked->ship = vh_world_find(asked->fight.world, VH_ID_SHIP, asked->name);
    return asked->ship ? EXIT_DONE : refuse_name(asked->fight.world, asked->name);
}

/* A ship that returns is replaced at once by another of its name, which waits out of play. */
static void follow_replacement(query *asked, vh_sim_event *departure)
{
    if (vh_world_has(asked->fight.world, asked->ship))
        return;
    vh_id replacement = vh_world_find(asked->fight.world, VH_ID_SHIP, asked->name);
    if (replacement) {
        asked->ship = replacement;
        asked->has_left = true;
        *departure = (vh_sim_event){0};
    }
}

/* Stops at the first tick at or after `time`, or where the ship or the battle ends. Notes the time
 * of the tick before that, and the ship's `departure` if it went. */
static exit_status play_until(query *asked, double time, double *before, vh_sim_event *departure)
{
    vh_sim *sim = asked->fight.sim;
    progress bar = progress_start(time, "s");
    vh_status status = VH_OK;
    while (status == VH_OK && vh_sim_time(sim) + time_slack < time &&
           vh_sim_outcome(sim) == VH_SIM_RUNNING && vh_world_has(asked->fight.world, asked->ship)) {
        *before = vh_sim_time(sim);
        status = vh_sim_step(sim);
        for (vh_sim_event event; vh_sim_next_event(sim, &event, sizeof event);)
            if (event.ship == asked->ship && departure->kind != VH_SIM_EVENT_RAMMED &&
                (event.kind == VH_SIM_EVENT_DESTROYED || event.kind == VH_SIM_EVENT_RAMMED ||
                 event.kind == VH_SIM_EVENT_GATED))
                *departure = event;
        follow_replacement(asked, departure);
        progress_update(&bar, vh_sim_time(sim));
    }
    progress_end(&bar);
    return status == VH_OK ? EXIT_DONE : explain_stop(&asked->fight);
}

static void print_name(const char *before, const vh_world *world, vh_id id)
{
    fputs(before, stdout);
    print_safely(stdout, vh_world_name(world, id));
}

static void print_ammunition(vh_world *world, vh_id ship, vh_id ship_class, uint32_t hardpoints)
{
    bool any = false;
    for (uint32_t i = 0; i < hardpoints; i++) {
        vh_hardpoint_def mount = {0};
        vh_hardpoint_state state = {.ammo = VH_UNLIMITED_AMMO};
        vh_class_get_hardpoint(world, ship_class, i, &mount, sizeof mount);
        vh_world_get_hardpoint(world, ship, i, &state, sizeof state);
        if (state.ammo == VH_UNLIMITED_AMMO)
            continue;
        print_name(any ? ", " : "  Ammunition  ", world, mount.weapon);
        printf(" %lld", (long long)state.ammo);
        any = true;
    }
    fputs(any ? "\n" : "", stdout);
}

enum { MAX_WAYPOINTS_SHOWN = 8 };

static void print_waypoints(const vh_world *world, const vh_waypoint *points, uint32_t count)
{
    for (uint32_t i = 0; i < count && i < MAX_WAYPOINTS_SHOWN; i++) {
        vh_vec3 at = points[i].position;
        fputs(i ? " > " : "  Route       ", stdout);
        if (points[i].id)
            print_name("", world, points[i].id);
        else
            printf("(%.6g, %.6g, %.6g)", at.x, at.y, at.z);
    }
    if (count > MAX_WAYPOINTS_SHOWN)
        printf(" and %u more", (unsigned)count - MAX_WAYPOINTS_SHOWN);
    putchar('\n');
}

/* Prints nothing for a ship whose way is straight. */
static exit_status print_route(vh_world *world, vh_id ship)
{
    uint32_t count = 0;
    vh_ship_read_route(world, ship, NULL, 0, sizeof(vh_waypoint), &count);
    if (!count)
        return EXIT_DONE;
    vh_waypoint *points = calloc(count, sizeof *points);
    if (!points)
        return lack_memory();
    if (vh_ship_read_route(world, ship, points, count, sizeof *points, &count) == VH_OK)
        print_waypoints(world, points, count);
    free(points);
    return EXIT_DONE;
}

static void print_state(vh_world *world, vh_id id, const vh_ship_def *ship)
{
    vh_class_def model = {0};
    vh_condition condition = {0};
    vh_class_get(world, ship->ship_class, &model, sizeof model);
    vh_world_get_condition(world, id, &condition, sizeof condition);
    vh_vec3 at = ship->position, v = ship->velocity;
    printf("  Position    %.6g, %.6g, %.6g\n", at.x, at.y, at.z);
    printf("  Speed       %.4g of %.4g\n", sqrt(v.x * v.x + v.y * v.y + v.z * v.z),
           model.max_speed);
    printf("  Hull        %.6g of %.6g\n", condition.hull, model.hull);
    if (model.shield > 0)
        printf("  Shield      %.6g of %.6g\n", condition.shield, model.shield);
    print_ammunition(world, id, ship->ship_class, model.hardpoint_count);
    if (model.cargo_space > 0)
        printf("  Cargo       %.6g of %.6g\n", condition.cargo, model.cargo_space);
}

static void print_activity(vh_world *world, vh_id id)
{
    vh_ship_status status = {0};
    vh_ship_get_status(world, id, &status, sizeof status);
    printf("  Activity    %s", vh_activity_name(status.activity));
    if (status.docked)
        print_name("\n  Docked with ", world, status.docked);
    if (status.carrier)
        print_name("\n  Carrier     ", world, status.carrier);
    if (status.reaction != VH_REACTION_NONE)
        printf("\n  Reaction    %s", vh_reaction_name(status.reaction));
    putchar('\n');
    if (status.lock)
        print_name("  Lock        ", world, status.lock);
    puts(status.lock ? "" : "  Lock        none");
}

static exit_status print_reasons(vh_world *world, vh_id ship)
{
    uint32_t length = 0;
    vh_ship_explain(world, ship, NULL, 0, &length);
    char *text = malloc((size_t)length + 1);
    if (!text)
        return lack_memory();
    vh_status status = vh_ship_explain(world, ship, text, length + 1, &length);
    if (status == VH_OK) {
        puts(length ? "" : "\nIt has made no decision yet.");
        char *rest = NULL;
        for (char *line = strtok_r(text, "\n", &rest); line; line = strtok_r(NULL, "\n", &rest)) {
            print_safely(stdout, line);
            putchar('\n');
        }
    } else {
        complain("%s", vh_world_error(world));
    }
    free(text);
    return status == VH_OK ? EXIT_DONE : EXIT_FAILED;
}

static exit_status print_ship(const query *asked)
{
    vh_world *world = asked->fight.world;
    vh_ship_def ship = {0};
    vh_ship_get(world, asked->ship, &ship, sizeof ship);
    print_name("", world, asked->ship);
    print_name(" (", world, ship.ship_class);
    print_name(", ", world, ship.faction);
    printf(") at %.2f s", vh_sim_time(asked->fight.sim));
    if (!ship.in_play && asked->has_left) {
        puts(" has jumped out or been destroyed, and has yet to return.");
        return EXIT_DONE;
    }
    if (!ship.in_play) {
        printf(" has not arrived; it is due at %.15g s.\n",
               vh_scenario_arrival(asked->scenario, asked->name));
        return EXIT_DONE;
    }
    putchar('\n');
    print_state(world, asked->ship, &ship);
    if (!print_orders(world, asked->ship))
        return lack_memory();
    print_activity(world, asked->ship);
    exit_status status = print_route(world, asked->ship);
    return status == EXIT_DONE ? print_reasons(world, asked->ship) : status;
}

/* A ship that is gone can no longer be asked. Battles repeat exactly, so this plays the battle
 * again up to the ship's last tick. */
static exit_status print_last_moment(query *asked, double before, vh_sim_event *departure)
{
    print_safely(stdout, asked->name);
    if (departure->kind == VH_SIM_EVENT_RAMMED)
        print_name(" was destroyed ramming ", asked->fight.world, departure->other);
    else if (departure->kind == VH_SIM_EVENT_GATED)
        print_name(" jumped out through ", asked->fight.world, departure->other);
    else if (departure->other)
        print_name(" was destroyed by ", asked->fight.world, departure->other);
    else
        fputs(departure->kind ? " was destroyed" : " left the battle", stdout);
    printf(" at %.2f s. This is its last moment.\n\n", vh_sim_time(asked->fight.sim));
    battle_end(&asked->fight);
    exit_status status = begin(asked);
    if (status == EXIT_DONE)
        status = play_until(asked, before, &before, departure);
    return status == EXIT_DONE ? print_ship(asked) : status;
}

static exit_status answer(query *asked)
{
    double before = 0;
    vh_sim_event departure = {0};
    /* Ships first think in the first tick, so time 0 is answered after it. */
    exit_status status = play_until(asked, fmax(asked->at, within_first_tick), &before, &departure);
    if (status != EXIT_DONE)
        return status;
    if (!vh_world_has(asked->fight.world, asked->ship))
        return print_last_moment(asked, before, &departure);
    const vh_sim *sim = asked->fight.sim;
    if (vh_sim_time(sim) + time_slack < asked->at)
        printf("The battle ended at %.2f s (%s), before %.15g s. This is its last moment.\n\n",
               vh_sim_time(sim), vh_sim_outcome_name(vh_sim_outcome(sim)), asked->at);
    return print_ship(asked);
}

static exit_status explain(const arguments *given)
{
    const flag_value *values = given->flags;
    if (!values[SHIP].given || !values[AT].given) {
        complain("explain needs %s",
                 values[SHIP].given ? "a moment: --at S" : "a ship: --ship NAME");
        return EXIT_BAD_INPUT;
    }
    vh_scenario *scenario = NULL;
    exit_status status =
        load_edited_scenario(given->operand, values[SET].items, values[SET].count, &scenario);
    if (status != EXIT_DONE)
        return status;
    query asked = {.scenario = scenario,
                   .plan = plan_battle(scenario, given->operand),
                   .name = values[SHIP].text,
                   .at = values[AT].number};
    adjust_plan(&asked.plan, &values[SEED], &values[DURATION], &values[JITTER]);
    asked.plan.report = VH_SIM_REPORT_BODIES;
    status = begin(&asked);
    if (status == EXIT_DONE)
        status = answer(&asked);
    battle_end(&asked.fight);
    vh_scenario_destroy(scenario);
    return status;
}

const command explain_command = {
    .name = "explain",
    .operand = "FILE",
    .summary = "Say what one ship is doing at one moment, and why",
    .examples = "  voidhelm explain scenarios/skirmish.yaml --ship Resolute --at 45\n",
    .flags = flags,
    .flag_count = FLAG_COUNT,
    .run = explain,
};
