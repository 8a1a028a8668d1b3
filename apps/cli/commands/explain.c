/* voidhelm explain: stops a battle at a moment, and asks a ship, a squad, a commander or the
 * mission what it is doing and why. */
#include "commands/battle_flags.h"
#include "commands/explain_fleet.h"
#include "commands/explain_orders.h"
#include "commands/explain_text.h"
#include "support/progress.h"

#include "voidhelm/voidhelm.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { SHIP, SQUAD, COMMANDER, MISSION, AT, SEED, DURATION, SET, JITTER, FLAG_COUNT };

static const flag flags[FLAG_COUNT] = {
    [SHIP] = {"ship", FLAG_TEXT, "NAME", .meaning = "The ship to ask"},
    [SQUAD] = {"squad", FLAG_TEXT, "NAME", .meaning = "Or the squad"},
    [COMMANDER] = {"commander", FLAG_TEXT, "FACTION", .meaning = "Or that side's commander"},
    [MISSION] = {"mission", FLAG_SWITCH, .meaning = "Or the objectives and the script"},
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
    unsigned subject; /* the flag that says what is asked, from SHIP to MISSION */
    const char *name;
    double at;
    battle fight;
    vh_id ship;    /* 0 if something else is asked */
    bool has_left; /* and `ship` is the one that replaces it */
} query;

static exit_status begin(query *asked)
{
    exit_status status = battle_start(&asked->fight, asked->scenario, &asked->plan);
    if (status != EXIT_DONE || asked->subject != SHIP)
        return status;
    vh_world *world = asked->fight.world;
    asked->ship = vh_world_find(world, VH_ID_SHIP, asked->name);
    if (asked->ship)
        return EXIT_DONE;
    /* As in a script's steps, a squad may stand where a ship does. A commander has yet to
     * form its squads, so they are known by the pattern of their names. */
    if (vh_world_find(world, VH_ID_SQUAD, asked->name) || strstr(asked->name, "-squad-"))
        asked->subject = SQUAD;
    else if (vh_world_find(world, VH_ID_FACTION, asked->name))
        asked->subject = COMMANDER;
    else
        return refuse_unknown(world, VH_ID_SHIP, "ship", asked->name);
    return EXIT_DONE;
}

static bool is_gone(const query *asked)
{
    return asked->ship && !vh_world_has(asked->fight.world, asked->ship);
}

/* A ship that returns is replaced at once by another of its name, which waits out of play. */
static void follow_replacement(query *asked, vh_sim_event *departure)
{
    if (!is_gone(asked))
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
           vh_sim_outcome(sim) == VH_SIM_RUNNING && !is_gone(asked)) {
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
        return lack_memory_to_explain();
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
        double due = vh_scenario_arrival(asked->scenario, asked->name);
        if (due < VH_MAX_MAGNITUDE)
            printf(" has not arrived; it is due at %.15g s.\n", due);
        else
            puts(" has not arrived; it waits for a condition, which --mission shows.");
        return EXIT_DONE;
    }
    putchar('\n');
    print_state(world, asked->ship, &ship);
    vh_id squad = 0;
    if (vh_ship_get_squad(world, asked->ship, &squad) == VH_OK && squad) {
        print_name("  Squad       ", world, squad);
        putchar('\n');
    }
    if (!print_orders(world, asked->ship))
        return lack_memory_to_explain();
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
    if (is_gone(asked))
        return print_last_moment(asked, before, &departure);
    const vh_sim *sim = asked->fight.sim;
    if (vh_sim_time(sim) + time_slack < asked->at)
        printf("The battle ended at %.2f s (%s), before %.15g s. This is its last moment.\n\n",
               vh_sim_time(sim), vh_sim_outcome_name(vh_sim_outcome(sim)), asked->at);
    if (asked->subject == SQUAD)
        return print_squad(asked->fight.world, asked->name, vh_sim_time(sim));
    if (asked->subject == COMMANDER)
        return print_commander(asked->fight.world, asked->name, vh_sim_time(sim));
    return asked->ship ? print_ship(asked) : print_mission(asked->fight.world, vh_sim_time(sim));
}

static exit_status explain(const arguments *given)
{
    const flag_value *values = given->flags;
    unsigned subject = SHIP, subjects = 0;
    for (unsigned each = SHIP; each <= MISSION; each++) {
        subject = values[each].given ? each : subject;
        subjects += values[each].given;
    }
    if (subjects != 1 || !values[AT].given) {
        complain("explain needs %s",
                 subjects == 1
                     ? "a moment: --at S"
                     : "one of --ship NAME, --squad NAME, --commander FACTION and --mission");
        return EXIT_BAD_INPUT;
    }
    vh_scenario *scenario = NULL;
    exit_status status =
        load_edited_scenario(given->operand, values[SET].items, values[SET].count, &scenario);
    if (status != EXIT_DONE)
        return status;
    query asked = {.scenario = scenario,
                   .plan = plan_battle(scenario, given->operand),
                   .subject = subject,
                   .name = values[subject].text,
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
    .summary = "Say what a ship, squad or commander is doing, and why",
    .examples = "  voidhelm explain scenarios/skirmish.yaml --ship Resolute --at 45\n"
                "  voidhelm explain scenarios/fleet_action.yaml --commander union --at 30\n",
    .flags = flags,
    .flag_count = FLAG_COUNT,
    .run = explain,
};
