/* Parts, layouts, shipwrights and scrap. */
#include "loading.h"

#include "voidhelm/vector.h"

static const char built_fleet[] =
    "weapons: {gun: {kind: beam, damage: 5, reload: 1, range: 100}}\n"
    "parts:\n"
    "  core: {role: core, mass: 4, hull: 60, torque: 100}\n"
    "  engine: {role: engine, mass: 2, hull: 15, thrust: 300}\n"
    "  lance: {role: weapon, mass: 3, hull: 20, weapon: gun, size: [2, 1], arc: 20}\n"
    "  slab: {role: armor, mass: 7, hull: 300, size: [3, 4]}\n"
    "classes:\n"
    "  dart:\n"
    "    max_speed: 40\n"
    "    sensor_range: 900\n"
    "    layout:\n"
    "      - {part: core, cell: [0, 0]}\n"
    "      - {part: engine, cell: [-1, 0]}\n"
    "      - {part: lance, cell: [1, 0], facing: 0}\n"
    "factions: {blue: {}}\n"
    "ships: [{name: a, class: dart, faction: blue, position: [0, 0]}]\n"
    "pile: {engine: 3, slab: 0, lance: 2}\n"
    "objects: []\n";

static vh_scenario *load_with(const char *old, const char *with)
{
    char *yaml = replaced(built_fleet, old, with);
    vh_scenario *scenario = load(yaml);
    free(yaml);
    return scenario;
}

Test(parts, a_class_takes_its_figures_from_its_layout)
{
    battle b = begin(load_with("factions:", "  heir: {extends: dart, max_speed: 9}\nfactions:"));
    static const char *const names[] = {"dart", "heir"};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        vh_class_def def = class_named(b, names[i]);
        cr_expect(def.flight == VH_FLIGHT_BUILT && def.hardpoint_count == 1);
        cr_expect(def.mass == 9 && def.hull == 95);
        /* The centre of mass is 5/9 forward of the core, and the muzzle 5. */
        cr_expect_float_eq(def.radius, sqrt((5 - 5 / 9.0) * (5 - 5 / 9.0) + 1), 1e-9);
    }
    end(b);
}

Test(parts, a_layout_replaces_an_inherited_hull)
{
    battle b = begin(load("include: standard_parts\n"
                          "classes: {x: {extends: cruiser, layout: {part: core, cell: [0, 0]}}}"));
    vh_class_def def = class_named(b, "x");
    cr_expect(def.flight == VH_FLIGHT_BUILT && def.length == 0 && def.hardpoint_count == 0);
    cr_expect_eq(def.max_speed, class_named(b, "cruiser").max_speed);
    end(b);
}

Test(parts, cells_follow_the_length_scale_unless_given)
{
    static const struct {
        const char *keys;
        double times;
    } cases[] = {{"length_scale: 10", 10}, {"length_scale: 10\ncell_size: 1", 0.5}};
    battle usual = begin(load(built_fleet));
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        battle b = begin(load_with("objects: []", cases[i].keys));
        cr_expect_float_eq(class_named(b, "dart").radius,
                           cases[i].times * class_named(usual, "dart").radius, 1e-9);
        end(b);
    }
    end(usual);
}

Test(parts, mistakes_have_their_place)
{
    static const struct {
        const char *old, *with;
        uint32_t line, column;
        const char *words;
    } cases[] = {
        {"cell: [1, 0]", "cell: [5, 5]", 14, 9, "the layout is unsound"},
        {"cell: [1, 0]", "cell: [0, 0]", 14, 9, "overlap"},
        {"part: core", "part: slab", 12, 9, "core"},
        {"facing: 0", "facing: 45", 14, 45, "0, 90, 180 or 270"},
        {"part: lance", "part: lanse", 14, 16, "did you mean `lance`?"},
        {"[-1, 0]", "[-1.5, 0]", 13, 31, "a whole number"},
        {"max_speed: 40", "turn_rate: 40", 9, 5, "takes its `turn_rate` from its parts"},
        {"    max_speed: 40\n", "", 8, 3, "needs `max_speed`"},
        {", thrust: 300", "", 4, 3, "the part `engine` needs `thrust`"},
        {"torque: 100", "thrust: 100", 3, 49, "only for a part whose `role` is engine"},
        {"slab: 0", "core: 1", 17, 19, "leave it out of the pile"},
        {"objects: []", "shipwright: {core: slab}", 18, 20, "is not core"},
        {"objects: []", "shipwright: {strategy: {size: [2, 1]}}", 18, 31, "lower end"},
        {"objects: []", "shipwright: {strategy: {direction: 1}}", 18, 36, "four weights"},
        {"name: a", "name: a, shipwright: {reach: 2}", 16, 39, "top-level"},
        {"[]", "[{name: j, kind: wreck, position: [0, 0], part: slab}]", 18, 11, "only scrap"},
        {"[]", "[{name: j, kind: scrap, position: [0, 0], pile: {slab: 9}, spread: 9}]", 18, 11,
         "of these 9 pieces"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        char *yaml = replaced(built_fleet, cases[i].old, cases[i].with);
        expect_mistake(yaml, cases[i].line, cases[i].column, cases[i].words);
        free(yaml);
    }
}

Test(parts, a_strategy_keeps_what_is_given_and_draws_the_rest)
{
    vh_scenario *scenario =
        load_with("objects: []", "shipwright: {max_parts: 7, strategy: {damage: 2, speed: [3, 5],\n"
                                 "  direction: [9, [6, 7], 0, 1], preferredSymmetry: bend}}");
    double slowest = 5, fastest = 3;
    for (uint64_t seed = 0; seed < 100; seed++) {
        vh_strategy own, drawn;
        vh_strategy_init(&drawn, sizeof drawn, seed);
        cr_assert_eq(vh_scenario_strategy(scenario, seed, &own, sizeof own), VH_OK);
        cr_expect(own.damage == 2 && own.range == drawn.range && own.max_parts == 7);
        cr_expect(own.direction[VH_DIRECTION_FORE] == 9 &&
                  fabs(own.direction[VH_DIRECTION_PORT] - 6.5) <= 0.5);
        cr_expect_eq(own.preferred_symmetry, VH_SYMMETRY_BEND);
        slowest = vh_min(slowest, own.speed);
        fastest = vh_max(fastest, own.speed);
    }
    cr_expect(slowest >= 3 && slowest < 3.2 && fastest > 4.8 && fastest <= 5);
    vh_scenario_destroy(scenario);
}

Test(parts, a_pile_lists_what_it_holds)
{
    vh_scenario *scenario = load(built_fleet);
    vh_scenario_yard rules;
    uint32_t count = 0;
    cr_assert_eq(vh_scenario_describe_yard(scenario, &rules, sizeof rules), VH_OK);
    cr_expect(rules.reach == 8 && rules.heaps == 2 && !strcmp(rules.core, "core"));
    cr_expect_str_eq(vh_scenario_heap(scenario, 1, &count), "lance");
    cr_expect_eq(count, 2);
    cr_expect_null(vh_scenario_heap(scenario, 2, &count));
    vh_scenario_destroy(scenario);
}

enum { PIECES = 40, BODIES = 2 * PIECES + 2 };

/* The rock, both fields, and last the ship. */
static void scatter(uint64_t seed, vh_object_def *bodies)
{
    battle b = begin_with_seed(
        load_with("[]", "\n- {name: rock, kind: asteroid, position: [30, 0], radius: 20}"
                        "\n- {name: a-junk, kind: scrap, position: [0, 0], spread: 120,"
                        " pile: {slab: 10, engine: 30}}"
                        "\n- {name: b-junk, kind: scrap, position: [50, 0], pile: {lance: 40}}"),
        seed);
    for (int i = 0; i < BODIES - 1; i++) {
        char name[32] = "rock";
        if (i)
            snprintf(name, sizeof name, "%c-junk-%d", i > PIECES ? 'b' : 'a', (i - 1) % PIECES + 1);
        cr_assert_eq(
            vh_object_get(b.world, named(b, VH_ID_OBJECT, name), &bodies[i], sizeof *bodies),
            VH_OK);
    }
    cr_expect_eq(bodies[1].part, named(b, VH_ID_PART, "slab"));
    cr_expect(bodies[1].radius == 5 && bodies[1].hull == 300);
    bodies[BODIES - 1] = (vh_object_def){.radius = class_named(b, "dart").radius};
    end(b);
}

Test(parts, scrap_is_scattered_by_the_seed_and_overlaps_nothing)
{
    vh_object_def bodies[BODIES], again[BODIES];
    for (uint64_t seed = 1; seed <= 30; seed++) {
        scatter(seed, bodies);
        for (int i = 0; i < BODIES; i++)
            for (int j = 0; j < i; j++)
                cr_assert_geq(vh_length(vh_sub(bodies[i].position, bodies[j].position)),
                              bodies[i].radius + bodies[j].radius);
        for (int i = 1; i <= PIECES; i++)
            cr_assert_leq(vh_length(bodies[i].position), 120);
        scatter(seed, again);
        cr_expect_eq(bodies[1].position.x, again[1].position.x);
        scatter(seed + 1, again);
        cr_expect_neq(bodies[1].position.x, again[1].position.x);
    }
}
