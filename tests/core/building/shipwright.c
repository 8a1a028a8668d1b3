/* The parts that the shipwright chooses, and where it places them. */
#include "support/builder.h"

static vh_layout_figures figures(void)
{
    vh_layout_figures measured;
    ACCEPTED(vh_layout_measure(game.world, builder.ship, builder.count, sizeof *builder.ship,
                               &measured, sizeof measured));
    return measured;
}

static bool works(void)
{
    vh_layout_figures ship = figures();
    return ship.acceleration > 3 && ship.turn_left > 3 && ship.turn_right > 3 && ship.weapons > 0;
}

static void build_mixed(vh_strategy strategy, uint32_t reach)
{
    builder_clear();
    builder_add_mixed_pile();
    builder_build(strategy, reach);
    HOLDS(builder_is_sound());
}

static vh_strategy even_strategy(uint64_t seed)
{
    vh_strategy strategy = builder_strategy(seed);
    strategy.speed = strategy.damage = strategy.range = strategy.defence = strategy.size = 1;
    return strategy;
}

static vh_id random_part(uint32_t role, uint32_t longest, double scale)
{
    vh_part_def def = {.role = role,
                       .along = 1 + game_below(longest),
                       .across = 1 + game_below(longest),
                       .mass = scale * exp(game_between(-3, 3)),
                       .hull = exp(game_between(0, 8)),
                       .torque = game_below(4) ? 0 : scale * game_between(0, 5000)};
    if (role == VH_ROLE_ENGINE)
        def.thrust = scale * exp(game_between(2, 8));
    if (role == VH_ROLE_WEAPON)
        def.weapon = builder_weapon(game_between(0, 90), exp(game_between(0, 9)));
    return builder_part(def);
}

Test(shipwright, ten_thousand_ships_of_random_catalogues_are_sound, .fini = game_close)
{
    static const uint32_t ROLES[] = {VH_ROLE_ENGINE, VH_ROLE_WEAPON, VH_ROLE_ARMOUR};
    uint32_t parts = 0;
    game_open_plain();
    for (uint32_t catalogue = 0; catalogue < 200; catalogue++) {
        uint32_t longest = catalogue % 100 ? 1 + game_below(3) : VH_MAX_PART_SIDE;
        double scale = exp(game_between(-10, 10));
        vh_id kinds[6];
        builder.core = random_part(VH_ROLE_CORE, longest, scale);
        for (uint32_t i = 0; i < 6; i++)
            kinds[i] = random_part(ROLES[i % 3], longest, scale);
        for (uint32_t ship = 0; ship < 50; ship++) {
            builder_clear();
            for (uint32_t i = 0; i < 6; i++)
                builder_add_to_pile(kinds[i], game_below(6));
            vh_strategy strategy = builder_strategy(50 * catalogue + ship);
            strategy.preferred_symmetry = ship % 4;
            strategy.max_parts = ship % 25 ? 4 + game_below(5) : 24;
            builder_build(strategy, 1 + game_below(4));
            HOLDS(builder_is_sound());
            parts += builder.count;
        }
        for (uint32_t i = 0; i < 6; i++)
            ACCEPTED(vh_part_remove(game.world, kinds[i]));
    }
    HOLDS(parts > 60000);
}

Test(shipwright, a_seed_repeats_its_ship_and_another_seed_does_not, .fini = game_close)
{
    builder_open(1000);
    vh_placement first[24];
    for (uint64_t seed = 0; seed < 20; seed++) {
        build_mixed(builder_strategy(seed), 8);
        HOLDS(builder.count == 24);
        memcpy(first, builder.ship, sizeof first);
        build_mixed(builder_strategy(seed), 8);
        HOLDS(memcmp(first, builder.ship, sizeof first) == 0);
        build_mixed(builder_strategy(seed + 100), 8);
        HOLDS(memcmp(first, builder.ship, sizeof first) != 0);
    }
}

Test(shipwright, each_symmetry_shows_in_cells_and_facings, .fini = game_close)
{
    builder_open(1000);
    for (uint32_t symmetry = 0; symmetry < 4; symmetry++) {
        double share = 0;
        for (uint64_t seed = 0; seed < 30; seed++) {
            vh_strategy strategy = builder_strategy(seed);
            strategy.preferred_symmetry = symmetry;
            build_mixed(strategy, 8);
            share += builder_mirrored(symmetry) / 30;
        }
        HOLDS(share > (symmetry == VH_SYMMETRY_BOTH_AXIS ? 0.75 : 0.9));
    }
}

Test(shipwright, ships_work_without_a_wheel_whatever_their_builder_loves, .fini = game_close)
{
    builder_open(0);
    for (uint64_t seed = 0; seed < 120; seed++) {
        vh_strategy strategy = builder_strategy(seed);
        double *loves[] = {&strategy.speed,   &strategy.damage, &strategy.range,
                           &strategy.defence, &strategy.size,   &strategy.random_part,
                           &strategy.symmetry};
        *loves[seed % 7] = seed % 5 ? 10 : 1e6;
        strategy.max_parts = 6 + game_below(25);
        build_mixed(strategy, 90);
        HOLDS(works());
        HOLDS(builder_count(VH_ROLE_WEAPON) <= 2 * builder_count(VH_ROLE_ENGINE) + 2);
    }
}

Test(shipwright, a_lopsided_wreck_gets_the_engine_that_it_lacks, .fini = game_close)
{
    builder_open(0);
    builder.ship[builder.count++] = (vh_placement){.part = builder.gun, .x = 1};
    builder.ship[builder.count++] = (vh_placement){.part = builder.engine, .y = 1};
    HOLDS(!works());
    builder_add_mixed_pile();
    vh_strategy strategy = even_strategy(1);
    strategy.damage = 100;
    strategy.max_parts = 4;
    builder_build(strategy, 90);
    HOLDS(works() && builder.motives[3] == VH_MOTIVE_HANDLING);
}

Test(shipwright, a_taste_shows_in_the_mix_of_parts, .fini = game_close)
{
    static const uint32_t ROLES[] = {VH_ROLE_ENGINE, VH_ROLE_WEAPON, VH_ROLE_ARMOUR};
    builder_open(1000);
    double counts[3][3] = {{0}};
    for (uint64_t seed = 0; seed < 60; seed++) {
        vh_strategy strategy = even_strategy(seed / 3);
        double *tastes[] = {&strategy.speed, &strategy.damage, &strategy.defence};
        *tastes[seed % 3] = 2;
        builder_clear();
        builder_add_to_pile(builder.engine, 24), builder_add_to_pile(builder.gun, 24),
            builder_add_to_pile(builder.plate, 24);
        builder_build(strategy, 72);
        for (int role = 0; role < 3; role++)
            counts[seed % 3][role] += builder_count(ROLES[role]);
    }
    for (int taste = 0; taste < 3; taste++)
        HOLDS(counts[taste][taste] >
              1.2 * vh_max(counts[(taste + 1) % 3][taste], counts[(taste + 2) % 3][taste]));
}

Test(shipwright, returns_diminish_with_the_square_root, .fini = game_close)
{
    builder_open(1000);
    builder.ship[builder.count++] = (vh_placement){.part = builder.plate, .x = 1};
    builder.ship[builder.count++] = (vh_placement){.part = builder.plate, .x = -1};
    /* This weight is so large that the placement's own score hardly counts. A slab is 4 plates of
     * armour and 4 cells. */
    vh_strategy strategy = even_strategy(1);
    strategy.defence = 1e9;
    vh_build_step step = builder_choose(&strategy, &builder.slab, 1);
    HOLDS(step.motive == VH_MOTIVE_DEFENCE && fabs(step.score / 1e9 - sqrt(6) + sqrt(2)) < 1e-6);
    strategy.defence = 1, strategy.size = 1e9;
    step = builder_choose(&strategy, &builder.slab, 1);
    HOLDS(step.motive == VH_MOTIVE_SIZE && fabs(step.score / 1e9 - sqrt(7) + sqrt(3)) < 1e-6);
}

Test(shipwright, weapons_point_the_favoured_way, .fini = game_close)
{
    builder_open(1000);
    for (uint32_t side = 0; side < 4; side++) {
        double firepower[4] = {0};
        for (uint64_t seed = 0; seed < 12; seed++) {
            vh_strategy strategy = builder_strategy(seed);
            strategy.direction[side] = 6;
            strategy.preferred_symmetry = side % 2 ? VH_SYMMETRY_Y_AXIS : VH_SYMMETRY_X_AXIS;
            build_mixed(strategy, 8);
            for (int i = 0; i < 4; i++)
                firepower[i] += figures().firepower[i];
        }
        for (uint32_t other = 1; other < 4; other++)
            HOLDS(firepower[side] > 1.5 * firepower[(side + other) % 4]);
    }
}

Test(shipwright, playstyles_live_up_to_their_names, .fini = game_close)
{
    enum { RAIDER, FORTRESS, SNIPER, BRAWLER, GALLEON, STYLES };
    builder_open(1000);
    double pace[STYLES] = {0}, hull[STYLES] = {0}, lances[STYLES] = {0}, fore[STYLES] = {0},
           flank[STYLES] = {0};
    vh_strategy strategy;
    for (uint32_t seed = 0; seed < 30 * STYLES; seed++) {
        uint32_t style = seed % STYLES;
        ACCEPTED(
            vh_strategy_init_playstyle(&strategy, sizeof strategy, seed, vh_playstyle_name(style)));
        build_mixed(strategy, 30);
        vh_layout_figures ship = figures();
        pace[style] += ship.acceleration, hull[style] += ship.hull;
        fore[style] += ship.firepower[VH_DIRECTION_FORE],
            flank[style] += ship.firepower[VH_DIRECTION_PORT];
        for (uint32_t i = 0; i < builder.count; i++)
            lances[style] += builder.ship[i].part == builder.lance;
    }
    for (int style = 0; style < STYLES; style++) {
        HOLDS(pace[RAIDER] >= pace[style]);
        HOLDS(hull[FORTRESS] >= hull[style]);
        HOLDS(lances[SNIPER] >= lances[style]);
        HOLDS(fore[BRAWLER] >= fore[style]);
        HOLDS(flank[GALLEON] >= flank[style]);
    }
    HOLDS(!*vh_playstyle_name(STYLES) && *vh_playstyle_meaning(GALLEON));
    HOLDS(vh_strategy_init_playstyle(&strategy, sizeof strategy, 1, "yacht") == VH_ERROR_ARGUMENT);
}

Test(shipwright, a_huge_ship_stops_at_the_most_weapons, .fini = game_close)
{
    builder_open(1000);
    builder_add_to_pile(builder.gun, 100), builder_add_to_pile(builder.engine, 40),
        builder_add_to_pile(builder.plate, 60);
    vh_strategy strategy = builder_strategy(3);
    strategy.max_parts = VH_MAX_PARTS;
    builder_build(strategy, 200);
    HOLDS(builder_is_sound() && builder_count(VH_ROLE_WEAPON) == VH_MAX_HARDPOINTS);
}

Test(shipwright, a_gun_at_the_end_of_a_very_long_boom_keeps_its_line, .fini = game_close)
{
    builder_open(1000);
    vh_id girder = builder_part((vh_part_def){.along = 16, .mass = 1, .hull = 1});
    for (int i = 0; i < 50; i++)
        builder.ship[builder.count++] = (vh_placement){.part = girder, .x = 1 + 16 * i};
    builder.ship[builder.count++] =
        (vh_placement){.part = builder.gun, .x = 800, .y = 1, .facing = 180};
    builder_add_mixed_pile();
    vh_strategy strategy = builder_strategy(2);
    strategy.max_parts = 70;
    strategy.preferred_symmetry = VH_SYMMETRY_X_AXIS;
    builder_build(strategy, 8);
    HOLDS(builder.count == 70 && builder_is_sound());
}

Test(shipwright, nothing_is_chosen_from_nothing_or_from_cores, .fini = game_close)
{
    builder_open(1000);
    vh_strategy strategy = {.max_parts = 2};
    HOLDS(builder_choose(&strategy, NULL, 0).motive == VH_MOTIVE_NONE);
    HOLDS(builder_choose(&strategy, &builder.core, 1).motive == VH_MOTIVE_NONE);
    HOLDS(builder_choose(&strategy, &builder.plate, 1).part == builder.plate);
    strategy.max_parts = 1;
    HOLDS(builder_choose(&strategy, &builder.plate, 1).motive == VH_MOTIVE_NONE);
}

static vh_status choose(vh_strategy strategy, vh_id offer)
{
    vh_build_step step;
    return vh_shipwright_choose(game.world, &strategy, sizeof strategy, builder.ship, builder.count,
                                sizeof *builder.ship, &offer, 1, &step, sizeof step);
}

Test(shipwright, bad_input_is_refused_by_name, .fini = game_close)
{
    builder_open(1000);
    vh_strategy good = builder_strategy(1), bad = good;
    bad.defence = NAN;
    REFUSED(choose(bad, builder.gun), VH_ERROR_ARGUMENT, "defence");
    bad = good, bad.direction[VH_DIRECTION_AFT] = -1;
    REFUSED(choose(bad, builder.gun), VH_ERROR_ARGUMENT, "direction");
    bad = good, bad.preferred_symmetry = 4;
    REFUSED(choose(bad, builder.gun), VH_ERROR_ARGUMENT, "preferred_symmetry");
    REFUSED(choose(good, game.blue), VH_ERROR_ID, "offer");
    builder.ship[builder.count++] = (vh_placement){.part = builder.plate, .x = 5};
    REFUSED(choose(good, builder.gun), VH_ERROR_ARGUMENT, "layout");
}
