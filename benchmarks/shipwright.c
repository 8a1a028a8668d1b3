/* What one building step costs beside a tick of a battle, and whether built ships beat ships of the
 * same parts that were put together by chance. */
#include "bench.h"

#include "voidhelm/vector.h"

#include <stdbool.h>
#include <stdio.h>
#include <time.h>

enum { KINDS = 6, REACH = 8, LARGE_SHIP = 50, DUEL_SHIP = 24, TIMED_SHIPS = 40, DESIGNS = 500 };

enum { GUN_SPREAD = 1 }; /* degrees */

typedef struct builder {
    bench_scene scene;
    vh_id core, kinds[KINDS];
    uint64_t random;
} builder;

typedef struct design {
    vh_placement layout[LARGE_SHIP + 1];
    uint32_t count;
} design;

static void check(const builder *maker, vh_status status)
{
    bench_check(status, vh_world_error(maker->scene.world));
}

static uint32_t draw(builder *maker, uint32_t count)
{
    return (uint32_t)(vh_random(&maker->random) * count);
}

/* Every builder hands out the same ids, so a design from one serves in another. */
static void open_builder(builder *maker, uint64_t seed)
{
    bench_open(&maker->scene, 2);
    maker->random = vh_random_stream(seed, 0);
    vh_id gun = bench_add_gun(maker->scene.world, 3, 0.25, 130, GUN_SPREAD),
          railgun = bench_add_gun(maker->scene.world, 28, 2.5, 300, GUN_SPREAD);
    const vh_part_def parts[KINDS + 1] = {
        {VH_ROLE_ENGINE, 1, 1, .mass = 2, .hull = 20, .thrust = 240, .arc = 30},
        {VH_ROLE_ENGINE, 2, 1, .mass = 4.5, .hull = 35, .thrust = 600, .arc = 30},
        {VH_ROLE_WEAPON, 1, 1, .mass = 1.5, .hull = 20, .arc = 40, .weapon = gun},
        {VH_ROLE_WEAPON, 2, 1, .mass = 4, .hull = 30, .arc = 24, .weapon = railgun},
        {VH_ROLE_ARMOUR, 1, 1, .mass = 2, .hull = 70, .arc = 30},
        {VH_ROLE_ARMOUR, 2, 2, .mass = 7, .hull = 260, .arc = 30},
        {VH_ROLE_CORE, 1, 1, .mass = 4, .hull = 120, .torque = 1800, .arc = 30}};
    for (int i = 0; i <= KINDS; i++)
        check(maker, vh_part_add(maker->scene.world, &parts[i], sizeof *parts,
                                 i < KINDS ? &maker->kinds[i] : &maker->core));
}

/* Three small parts to each large one. */
static vh_id next_in_pile(builder *maker)
{
    uint32_t role = draw(maker, KINDS / 2);
    return maker->kinds[2 * role + (draw(maker, 4) == 0)];
}

/* Returns the seconds that its last step took. */
static double build(builder *maker, uint64_t seed, uint32_t parts, design *ship)
{
    vh_strategy strategy;
    vh_strategy_init(&strategy, sizeof strategy, seed);
    strategy.max_parts = parts;
    vh_id offer[REACH];
    for (int i = 0; i < REACH; i++)
        offer[i] = next_in_pile(maker);
    *ship = (design){.layout = {{.part = maker->core}}, .count = 1};
    double seconds = 0;
    while (ship->count < parts) {
        vh_build_step step;
        clock_t start = clock();
        check(maker, vh_shipwright_choose(maker->scene.world, &strategy, sizeof strategy,
                                          ship->layout, ship->count, sizeof(vh_placement), offer,
                                          REACH, &step, sizeof step));
        seconds = (double)(clock() - start) / CLOCKS_PER_SEC;
        if (step.motive == VH_MOTIVE_NONE)
            break;
        ship->layout[ship->count++] = (vh_placement){step.part, step.x, step.y, step.facing, 0};
        offer[step.offered] = next_in_pile(maker);
    }
    return seconds;
}

/* Tries places near the parts that are there, with any facing, until one is sound. */
static bool place_by_chance(builder *maker, design *ship, vh_id part)
{
    for (int attempt = 0; attempt < 1000; attempt++) {
        vh_placement place = ship->layout[draw(maker, ship->count)];
        place.part = part;
        place.x += (int32_t)draw(maker, 5) - 2;
        place.y += (int32_t)draw(maker, 5) - 2;
        place.facing = 90 * draw(maker, 4);
        ship->layout[ship->count] = place;
        uint32_t flaws = 0;
        check(maker, vh_layout_check(maker->scene.world, ship->layout, ship->count + 1,
                                     sizeof place, NULL, 0, sizeof(vh_flaw), &flaws));
        if (!flaws) {
            ship->count++;
            return true;
        }
    }
    return false;
}

/* The same parts in a random order; it starts again if one finds no place. */
static design jumble(builder *maker, const design *model)
{
    design ship = {.layout = {model->layout[0]}}, left = {.count = 0};
    for (bool is_stuck = true; is_stuck || left.count > 1;) {
        if (is_stuck) {
            left = *model;
            ship.count = 1;
        }
        vh_placement *taken = &left.layout[1 + draw(maker, left.count - 1)];
        is_stuck = !place_by_chance(maker, &ship, taken->part);
        *taken = left.layout[--left.count];
    }
    return ship;
}

static vh_id launch(builder *maker, const design *ship, uint32_t side, vh_vec3 position)
{
    vh_class_def def;
    vh_class_def_init(&def, sizeof def);
    def.max_speed = 40;
    def.sensor_range = 3000;
    vh_id ship_class = 0;
    check(maker, vh_class_add(maker->scene.world, &def, sizeof def, &ship_class));
    check(maker, vh_class_set_layout(maker->scene.world, ship_class, ship->layout, ship->count,
                                     sizeof(vh_placement)));
    return bench_add_ship(&maker->scene, ship_class, side, position);
}

/* Returns the side that wins, or 2 if neither does. */
static uint32_t duel(const design *first, const design *second, uint64_t seed)
{
    builder maker;
    open_builder(&maker, seed);
    vh_vec3 place = {0, 0, 0};
    vh_sin_cos(2 * VH_PI * vh_random(&maker.random), &place.y, &place.x);
    const vh_id ships[] = {launch(&maker, first, 0, vh_scale(place, -300)),
                           launch(&maker, second, 1, vh_scale(place, 300))};
    for (int side = 0; side < 2; side++) {
        vh_order order;
        vh_order_init(&order, sizeof order, VH_ORDER_ATTACK);
        order.target = ships[1 - side];
        bench_give(&maker.scene, ships[side], &order);
    }
    vh_sim_def rules;
    vh_sim_def_init(&rules, sizeof rules);
    rules.tick_rate = 30;
    rules.duration = 300;
    rules.report = 0;
    vh_sim *sim = NULL;
    check(&maker, vh_sim_create(maker.scene.world, &rules, sizeof rules, &sim));
    while (vh_sim_outcome(sim) == VH_SIM_RUNNING)
        bench_check(vh_sim_step(sim), vh_sim_error(sim));
    vh_id winner = vh_sim_winner(sim);
    vh_sim_destroy(sim);
    vh_world_destroy(maker.scene.world);
    return winner ? winner == maker.scene.factions[1] : 2;
}

static double seconds_of_tick(uint32_t fleet)
{
    bench_scene scene;
    const bench_plan plan = BENCH_STEADY_FIGHT;
    bench_figures figures;
    bench_open(&scene, 3);
    bench_add_melee(&scene, fleet, (vh_vec3){0, 0, 0});
    bench_measure(&scene, &plan, 1, &figures);
    return figures.cost.mean * fleet / 1e9;
}

static void time_a_step(builder *maker, uint32_t fleet)
{
    double mean = 0, worst = 0;
    uint32_t timed = 0;
    for (uint64_t seed = 1; seed <= TIMED_SHIPS; seed++) {
        design ship;
        double seconds = build(maker, seed, LARGE_SHIP + 1, &ship);
        if (ship.count < LARGE_SHIP)
            continue;
        timed++;
        mean += seconds;
        worst = vh_max(worst, seconds);
    }
    double tick = seconds_of_tick(fleet);
    mean /= vh_max(timed, 1);
    printf("\nOne building step on %d parts with %d on offer, over %lu ships\n", LARGE_SHIP, REACH,
           (unsigned long)timed);
    printf("mean %.0f us, worst %.0f us; a tick of a melee of %lu ships %.0f us; ratio %.2f\n",
           mean * 1e6, worst * 1e6, (unsigned long)fleet, tick * 1e6, mean / tick);
    fflush(stdout);
}

static void fight_duels(builder *maker)
{
    int wins = 0, losses = 0, duels = 2 * DESIGNS;
    for (uint64_t seed = 1; seed <= DESIGNS; seed++) {
        design built;
        build(maker, seed, DUEL_SHIP, &built);
        design rival = jumble(maker, &built);
        uint32_t first = duel(&built, &rival, seed), second = duel(&rival, &built, seed);
        wins += (first == 0) + (second == 1);
        losses += (first == 1) + (second == 0);
    }
    printf("\nBuilt ships of %d parts against the same parts placed by chance, %d duels\n",
           DUEL_SHIP, duels);
    printf("won %d (%.1f%%), lost %d, drawn %d\n", wins, 100.0 * wins / duels, losses,
           duels - wins - losses);
}

void bench_shipwright(uint32_t ships)
{
    builder maker;
    open_builder(&maker, 1);
    time_a_step(&maker, ships ? ships : 2000);
    fight_duels(&maker);
    vh_world_destroy(maker.scene.world);
}
