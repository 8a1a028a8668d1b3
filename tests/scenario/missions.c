/* Missions that are read from a file and played by the simulator. */
#include "loading.h"

#include <math.h>

#define CAST                                                                                       \
    "tick_rate: 20\nduration: 40\ndimensions: 2\n"                                                 \
    "factions: {blue: {enemies: [red]}, red: {}, grey: {}}\n"                                      \
    "weapons: {gun: {kind: beam, damage: 5, reload: 0.5, range: 60}}\n"                            \
    "classes:\n"                                                                                   \
    "  tug: {pursuit_class: utility, radius: 2, hull: 100, max_speed: 50, acceleration: 50,\n"     \
    "        turn_rate: 200, sensor_range: 200, disabled_below: 0.2}\n"                            \
    "  dart: {extends: tug, pursuit_class: fighter, hardpoints: [{weapon: gun}]}\n"                \
    "squads: {pack: {formation: line}}\n"                                                          \
    "objects:\n"                                                                                   \
    "  - {name: exit, kind: gate, position: [0, 300], radius: 20}\n"                               \
    "  - {name: port, kind: station, faction: blue, position: [0, -300], radius: 20, hull: 99}\n"  \
    "ships:\n"                                                                                     \
    "  - {name: tugs, class: tug, faction: blue, position: [0, 0], count: 3, spacing: 30}\n"       \
    "  - {name: foes, class: tug, faction: red, position: [900, 0], count: 2, squad: pack}\n"

/* The line on which what follows the cast begins. */
enum { AFTER_CAST = 17 };

static vh_scenario *load_with(const char *more)
{
    text yaml = {0};
    append(&yaml, CAST "%s", more);
    vh_scenario *scenario = load(yaml.bytes);
    free(yaml.bytes);
    return scenario;
}

/* Plays until an event of that kind, and returns its time; -1 if the run ends first. */
static double time_of(battle b, uint32_t kind)
{
    vh_sim_event event;
    while (vh_sim_outcome(b.sim) == VH_SIM_RUNNING) {
        cr_assert_eq(vh_sim_step(b.sim), VH_OK);
        while (vh_sim_next_event(b.sim, &event, sizeof event))
            if (event.kind == kind)
                return event.time;
    }
    return -1;
}

#define KILL(time, name) "{at: " #time ", do: destroy, target: " name "},"
#define HURT(time, name, damage)                                                                   \
    "{at: " #time ", do: hit, target: " name ", by: foes-1, damage: " #damage "},"
#define SEND(name, order) "{at: 0, do: orders, ship: " name ", orders: [" order "]},"

Test(missions, each_condition_holds_when_it_should_and_no_sooner)
{
    static const struct {
        const char *condition, *steps;
        double earliest, latest; /* -1 for never */
    } cases[] = {
        {"{time: 1.5}", "", 1.5, 1.5},
        {"{destroyed: tugs-2}", KILL(1, "tugs-1") KILL(2, "tugs-2"), 2, 2.1},
        {"{destroyed: tugs, count: 2}", KILL(1, "tugs-1") KILL(3, "tugs-3"), 3, 3.1},
        {"{destroyed: tugs}", KILL(1, "tugs-1") KILL(3, "tugs-3"), -1, -1},
        {"{destroyed: pack}", KILL(1, "foes-1") KILL(2, "foes-2"), 2, 2.1},
        {"{destroyed: blue}", KILL(2, "tugs"), 2, 2.1},
        {"{destroyed: port}", KILL(2, "port"), 2, 2.1},
        {"{destroyed: tugs, count: 1}", SEND("tugs", "gate"), -1, -1},
        {"{gated: blue}", SEND("tugs", "gate"), 5, 15},
        {"{gated: tugs}", SEND("tugs", "gate") KILL(1, "tugs-1"), -1, -1},
        {"{docked: tugs-1}", SEND("tugs-1", "{order: dock, target: port}"), 5, 15},
        {"{attacked: tugs, count: 2}",
         HURT(1, "tugs-1", 1) HURT(2, "tugs-1", 1) KILL(3, "tugs-1") HURT(4, "tugs-2", 1), 4, 4.1},
        {"{attacked: tugs-1}", "{at: 1, do: hit, target: tugs-1, by: tugs-2, damage: 1},", -1, -1},
        {"{disabled: tugs-1}", HURT(1, "tugs-1", 50) HURT(2, "tugs-1", 40), 2, 2.1},
        {"{boarded: tugs, count: 1}",
         HURT(0, "tugs-1", 90) SEND("foes-1", "{order: board, target: tugs-1}"), 18, 40},
        {"{hull_below: 0.5, of: tugs-1}", HURT(1, "tugs-1", 40) HURT(2, "tugs-1", 20), 2, 2.1},
        {"{hull_below: 0.5, of: tugs, count: 2}", HURT(1, "tugs-1", 60) KILL(2, "tugs-2"), 2, 2.1},
        {"{hull_below: 0.5, of: port}", HURT(3, "port", 60), 3, 3.1},
        {"{near: tugs, of: exit, radius: 100, count: 1}", SEND("tugs-1", "gate"), 3.5, 5},
        {"{near: tugs, of: [0, 300], radius: 100}", SEND("tugs-1", "gate"), -1, -1},
        {"{near: pack, of: blue, radius: 300}",
         SEND("pack", "{order: goto_pos, position: [200, 0]}"), 11, 25},
        {"{near: tugs-1, of: tugs, radius: 5}", "", -1, -1},
        {"{seen: red, by: blue, count: 1}", SEND("foes-1", "{order: goto_pos, position: [150, 0]}"),
         13, 16},
        {"{all: [{time: 1}, {time: 2}]}", "", 2, 2},
        {"{any: [{time: 1}, {time: 2}]}", "", 1, 1},
        {"{not: {near: tugs-1, of: [0, 0], radius: 100}}", SEND("tugs-1", "gate"), 2, 4},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        text more = {0};
        append(&more, "until: duration\nscript: [%s {when: %s, do: say, text: Now}]\n",
               cases[i].steps, cases[i].condition);
        battle b = begin(load_with(more.bytes));
        double time = time_of(b, VH_EVENT_SAID);
        cr_expect(time >= cases[i].earliest - 1e-9 && time <= cases[i].latest + 1e-9,
                  "%s held at %g", cases[i].condition, time);
        cr_expect_lt(time_of(b, VH_EVENT_SAID), 0, "%s fired twice", cases[i].condition);
        end(b);
        free(more.bytes);
    }
}

Test(missions, a_timed_step_has_the_same_tick_with_or_without_conditions)
{
    uint64_t random = 7;
    for (int round = 0; round < 12; round++) {
        const int rate = 1 + (int)(vh_random(&random) * 70);
        const double at = floor(vh_random(&random) * 100) / 10;
        double times[2];
        for (int is_mission = 0; is_mission < 2; is_mission++) {
            text yaml = {0};
            append(&yaml,
                   PREAMBLE "tick_rate: %d\nships: {name: a, class: dart, faction: red, position: "
                            "[0, 0]}\nscript: [{at: %g, do: hit, target: a, damage: 1}%s]",
                   rate, at, is_mission ? ", {at: 99, do: say, text: Late}" : "");
            battle b = begin(load(yaml.bytes));
            times[is_mission] = time_of(b, VH_SIM_EVENT_HIT);
            end(b);
            free(yaml.bytes);
        }
        cr_expect(times[0] >= at - 1e-9 && times[0] == times[1], "at %g and %d Hz: %g, then %g", at,
                  rate, times[0], times[1]);
    }
}

Test(missions, steps_bring_ships_in_and_change_settings_and_relations)
{
    battle b = begin(load_with(
        "  - {name: late, class: dart, faction: grey, position: [0, 80], arrives: {time: 2}}\n"
        "script:\n"
        "  - {when: {seen: late, by: blue}, delay: 1, do: set, ship: pack, ai: {max_attackers: "
        "7}}\n"
        "  - {at: 4, do: set, faction: blue, ai: {max_attackers: 5, priorities: {big: 3}}}\n"
        "  - {at: 5, do: relation, factions: [grey, blue], relation: enemies}\n"));
    const double arrival = time_of(b, VH_SIM_EVENT_ARRIVED);
    cr_expect_float_eq(arrival, 2, 1e-9);
    const vh_id foe = named(b, VH_ID_SHIP, "foes-2"), tug = named(b, VH_ID_SHIP, "tugs-1");
    play(b, 2.9);
    cr_expect_neq(setting_of(b, foe, "max_attackers"), 7);
    play(b, 4.1);
    cr_expect_eq(setting_of(b, foe, "max_attackers"), 7);
    cr_expect_eq(setting_of(b, tug, "max_attackers"), 5);
    double weight = 0;
    vh_priority_get(b.world, tug, "big", &weight);
    cr_expect_eq(weight, 3);
    cr_expect_geq(time_of(b, VH_SIM_EVENT_HIT), 5);
    end(b);
}

static void expect_ending(const char *objectives, const char *winner, const char *words)
{
    text more = {0};
    append(&more, "until: objectives\nscript: [" KILL(2, "tugs-1") "]\nobjectives: [%s]\n",
           objectives);
    battle b = begin(load_with(more.bytes));
    time_of(b, 0);
    char reason[400];
    uint32_t length = 0;
    vh_sim_reason(b.sim, reason, sizeof reason, &length);
    cr_expect_str_eq(vh_world_name(b.world, vh_sim_winner(b.sim)), winner, "%s", objectives);
    cr_expect(strstr(reason, words), "%s", reason);
    end(b);
    free(more.bytes);
}

#define LOSS "{destroyed: tugs, count: 1}"

Test(missions, objectives_decide_the_run)
{
    expect_ending("{name: A, faction: blue, when: {time: 40}}", "blue", "\"A\" of blue was met");
    expect_ending("{name: A, faction: blue, when: {destroyed: tugs}}", "", "(no: 1 of 3)");
    expect_ending("{name: A, faction: blue, when: {time: 5}, fails_when: " LOSS "}", "red",
                  "with 1 of tugs destroyed");
    expect_ending("{name: A, faction: blue, when: " LOSS ", fails_when: " LOSS "},"
                  "{name: B, faction: red, when: {time: 9}}",
                  "", "failed at 2");
    expect_ending("{name: A, faction: blue, when: {time: 1}},"
                  "{name: B, faction: blue, fails_when: " LOSS "}",
                  "blue", "met at 1 s");
    expect_ending("{name: A, faction: blue, when: {time: 1}},"
                  "{name: B, faction: red, when: {time: 1}}",
                  "", "at the same time");
    /* B is met in the very tick in which A asks about it. */
    expect_ending("{name: A, faction: blue, when: {objective: B},"
                  " fails_when: {all: [{time: 3}, {not: {objective: B}}]}},"
                  "{name: B, faction: blue, when: {time: 3}}",
                  "blue", "met at 3 s");
}

Test(missions, a_snapshot_at_any_moment_goes_on_alike)
{
    static const char mission[] =
        "  - {name: late, class: dart, faction: red, position: [0, 200], count: 2,\n"
        "     arrives: {near: tugs, of: [0, 100], radius: 50, count: 1}}\n"
        "until: objectives\n"
        "objectives: [{name: Out, faction: blue, when: {gated: tugs, count: 2}}]\n"
        "script: [{at: 0, do: orders, ship: tugs, orders: [gate]},\n"
        "  {when: {seen: late, by: blue}, delay: 2, do: orders, ship: pack,\n"
        "   orders: [{order: nav_path, path: [exit, [5, 5]]}, wait]}]\n";
    static char snapshot[1 << 18];
    for (int moment = 0; moment < 7; moment += 2) {
        battle one = begin(load_with(mission)), other = begin(load_with(""));
        uint64_t length = 0;
        play(one, moment);
        cr_assert_eq(vh_sim_save(one.sim, snapshot, sizeof snapshot, &length), VH_OK);
        cr_assert_eq(vh_sim_load(other.sim, snapshot, length), VH_OK, "%s",
                     vh_sim_error(other.sim));
        time_of(one, 0);
        time_of(other, 0);
        cr_expect_eq(vh_sim_outcome(other.sim), VH_SIM_VICTORY);
        cr_expect_eq(vh_sim_hash(one.sim), vh_sim_hash(other.sim));
        end(one);
        end(other);
    }
}

Test(missions, mistakes_are_refused_at_their_place)
{
#define WHEN(condition) "script: [{when: " condition ", do: say, text: Hi}]"
#define LATE(name, condition)                                                                      \
    "  - {name: " name ", arrives: " condition ", class: tug, faction: red, position: [0, 0]}\n"
    static const struct {
        const char *yaml;
        uint32_t column;
        const char *words;
    } cases[] = {
        {WHEN("{gated: tuggs}"), 25, "did you mean `tugs`"},
        {WHEN("{objective: Win}"), 29, "there is no objective `Win`"},
        {WHEN("{gated: tugs, count: 4}"), 38, "`tugs` is only 3"},
        {WHEN("{gated: port}"), 25, "is an object"},
        {WHEN("{gated: tugs, time: 4}"), 31, "not both"},
        {WHEN("{near: tugs, of: exit}"), 17, "`near` needs `radius`"},
        {WHEN("{time: 4, count: 1}"), 27, "`time` takes no `count`"},
        {WHEN("{seen: tugs, by: reed}"), 34, "did you mean `red`"},
        {WHEN("{all: []}"), 23, "at least one"},
        {"script: [{do: say, text: Hi}]", 10, "needs `at` or `when`"},
        {"script: [{at: 1, do: relation, factions: [red], relation: friends}]", 42, "name two"},
        {"until: objectives", 8, "needs at least one entry"},
        {"objectives: [{name: A, faction: red, when: {objective: B}},"
         " {name: B, faction: red, fails_when: {not: {objective: A}}}]",
         103, "`B` and `A` depend on each other, in a circle"},
        {LATE("a", "{destroyed: b}") LATE("b", "{seen: a, by: blue}"), 24, "in a circle"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        text yaml = {0};
        append(&yaml, CAST "%s", cases[i].yaml);
        expect_mistake(yaml.bytes, AFTER_CAST, cases[i].column, cases[i].words);
        free(yaml.bytes);
    }
}
