/* A world or a scenario that gives no length_scale takes it from its ships. */
#include "../support/battle.h"
#include "../support/game.h"

#include <stdlib.h>
#include <voidhelm/scenario.h>
#include <voidhelm/state.h>

TestSuite(length_scale, .fini = game_close);

static vh_id add_hull(double radius, double max_speed)
{
    vh_class_def def = game_fighter_def();
    def.radius = radius, def.max_speed = max_speed, def.acceleration = max_speed / 2;
    return game_ship_of(game_class(def), game.blue, game_point(1000 * radius));
}

static vh_world_def def_of(vh_world *world)
{
    vh_world_def def;
    cr_assert(vh_world_get(world, &def, sizeof def) == VH_OK);
    return def;
}

static double setting_of(vh_world *world, const char *name)
{
    double value = 0;
    cr_assert(vh_setting_get(world, 0, name, &value) == VH_OK);
    return value;
}

static void expect_scale(vh_world *world, double scale)
{
    vh_world_def def = def_of(world);
    cr_assert(def.length_scale == scale, "the scale is %g, not %g", def.length_scale, scale);
    HOLDS(def.light_second == 10 * scale && def.cell_size == 2);
    HOLDS(setting_of(world, "grid_cell") == 120 * scale);
    HOLDS(setting_of(world, "threat_range") == 30 * def.light_second);
}

Test(length_scale, one_class_in_another_unit_gives_that_unit)
{
    static const double hulls[][2] = {{1.5, 55}, {2.5, 60}, {5, 20}, {12, 20}, {13, 15}};
    static const double scales[] = {0.001, 0.01, 0.1, 1, 10, 100, 1000, 1e6};
    for (size_t h = 0; h < sizeof hulls / sizeof *hulls; h++) {
        for (size_t s = 0; s < sizeof scales / sizeof *scales; s++) {
            game_open_plain();
            add_hull(hulls[h][0] * scales[s], hulls[h][1] * scales[s]);
            expect_scale(game.world, scales[s]);
            game_ponder(0.1);
            expect_scale(game.world, scales[s]);
        }
    }
}

Test(length_scale, unusual_ships_in_the_usual_unit_leave_the_defaults_alone)
{
    static const double hulls[][2] = {{2000, 16}, {0.05, 55}, {2, 500}, {10, 2}, {2, 4}, {5000, 0}};
    for (size_t h = 0; h < sizeof hulls / sizeof *hulls; h++) {
        game_open_plain();
        add_hull(hulls[h][0], hulls[h][1]);
        game_ponder(0.1);
        expect_scale(game.world, 1);
    }
    game_open_plain();
    add_hull(900, 400);
    add_hull(2, 60);
    expect_scale(game.world, 1);
}

Test(length_scale, the_median_class_decides_in_any_order)
{
    static const double scales[] = {1, 50, 100, 200, 1e5};
    for (size_t first = 0; first < 5; first++) {
        game_open_plain();
        for (size_t i = first; i < first + 5; i++)
            add_hull(2.4 * scales[i % 5], 60 * scales[i % 5]);
        for (int i = 0; i < 10; i++)
            game_ship(game.red, 10 * i, 0);
        ACCEPTED(vh_ship_remove(game.world, add_hull(0.02, 0.6)));
        add_hull(2400, 60000);
        game_ponder(0.1);
        expect_scale(game.world, 100);
    }
}

static void save_and_load(void)
{
    uint64_t length = 0, hash = vh_world_hash(game.world);
    ACCEPTED(vh_world_save(game.world, NULL, 0, &length));
    void *snapshot = malloc(length);
    ACCEPTED(vh_world_save(game.world, snapshot, length, &length));
    game_open_plain();
    ACCEPTED(vh_world_load(game.world, snapshot, length));
    free(snapshot);
    HOLDS(vh_world_hash(game.world) == hash);
}

Test(length_scale, the_first_ships_to_think_fix_it_for_good)
{
    game_open_plain();
    add_hull(30, 0);
    game_ponder(0.1);
    save_and_load();
    vh_id first = add_hull(200, 6000);
    game_ponder(0.1);
    ACCEPTED(vh_ship_remove(game.world, first));
    add_hull(2, 60);
    game_ponder(0.1);
    expect_scale(game.world, 100);
    save_and_load();
    expect_scale(game.world, 100);
}

Test(length_scale, what_the_host_gives_rules)
{
    vh_world_def def = game_world_def();
    def.length_scale = 1;
    game_open(def);
    add_hull(200, 6000);
    game_ponder(0.1);
    expect_scale(game.world, 1);

    def.length_scale = 0, def.light_second = 7;
    game_open(def);
    add_hull(200, 6000);
    game_ponder(0.1);
    HOLDS(setting_of(game.world, "docking_range") == 7);
    HOLDS(setting_of(game.world, "close_range") == 5000);
}

static const double SCALES[] = {1, 0.01, 20, 1000};

static void expect_as_quick(double seconds, double *usual)
{
    *usual = *usual > 0 ? *usual : seconds;
    cr_expect(seconds < 60 && fabs(seconds - *usual) < 0.5, "%g s, not %g", seconds, *usual);
}

Test(length_scale, a_scenario_docks_as_quickly_in_any_unit)
{
    double usual = 0;
    for (size_t i = 0; i < sizeof SCALES / sizeof *SCALES; i++) {
        double s = SCALES[i];
        load_battle("classes: {tug: {extends: barge, radius: %g, max_speed: %g, acceleration: %g,\n"
                    "                sensor_range: 100 ls}}\n"
                    "objects: [{name: port, kind: station, position: [0, 0], radius: 2 ls}]\n"
                    "ships: [{name: a, class: tug, faction: blue, position: [-30 ls, 0],\n"
                    "         orders: [{order: dock, target: port}]}]",
                    8 * s, 18 * s, 5 * s);
        expect_scale(battle_world(), s);
        HOLDS(body_named("a").position.x == -setting_of(battle_world(), "threat_range"));
        expect_as_quick(play_order("a", 60), &usual);
    }
}

Test(length_scale, a_simulator_made_before_the_ships_follows_them)
{
    double usual = 0;
    for (size_t i = 0; i < sizeof SCALES / sizeof *SCALES; i++) {
        double s = SCALES[i];
        game_open_plain();
        vh_sim *sim = NULL;
        ACCEPTED(vh_sim_create(game.world, NULL, 0, &sim));
        vh_class_def hull = game_fighter_def();
        hull.radius = 2.4 * s, hull.max_speed *= s, hull.acceleration *= s;
        vh_id pair[2], ship_class = game_class(hull);
        for (int k = 0; k < 2; k++) {
            pair[k] = game_ship_of(ship_class, game.blue, vh_vec(5 * s * k, 0, 0));
            vh_body body = game_body(pair[k]);
            body.velocity.x = 20 * s * (1 - k);
            ACCEPTED(vh_world_set_bodies(game.world, &body, 1, sizeof body));
        }
        for (int tick = 0; tick < 5; tick++)
            ACCEPTED(vh_sim_step(sim));
        vh_condition left;
        ACCEPTED(vh_world_get_condition(game.world, pair[0], &left, sizeof left));
        double damage = hull.hull - left.hull;
        usual = i == 0 ? damage : usual;
        cr_expect(damage > 5 && fabs(damage - usual) < 0.01, "%g, not %g", damage, usual);
        vh_sim_destroy(sim);
    }
}

static double scale_given_by(const char *yaml)
{
    vh_scenario_source source = {.bytes = yaml, .length = strlen(yaml)};
    vh_scenario *scenario = NULL;
    vh_world_def def = game_world_def();
    cr_assert(vh_scenario_load(&source, sizeof source, &scenario, NULL, 0) == VH_OK, "%s", yaml);
    vh_scenario_world_def(scenario, &def, sizeof def);
    vh_scenario_destroy(scenario);
    return def.length_scale;
}

#define GIANT                                                                                      \
    "factions: {a: {}}\nclasses: {giant: {radius: 240, hull: 1, max_speed: 6000,\n"                \
    "  acceleration: 1, turn_rate: 1, sensor_range: 1}}\n"
#define LATE_GIANT "ships: [{name: g, class: giant, faction: a, position: [0, 0], arrives: 9}]\n"

Test(length_scale, a_scenario_goes_by_its_ships_and_without_any_leaves_it_to_the_game)
{
    HOLDS(scale_given_by("include: [standard]\n" GIANT LATE_GIANT) == 100);
    HOLDS(scale_given_by("length_scale: 1\n" GIANT LATE_GIANT) == 1);
    HOLDS(scale_given_by(GIANT) == 0);
    HOLDS(scale_given_by(GIANT "ai: {threat_range: 5 ls}") == 100);
}
