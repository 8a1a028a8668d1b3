/* Shields with sides, disabled ships, and the orders disable and board. */
#include "arena.h"

#include <math.h>
#include <string.h>

TestSuite(prizes, .fini = close_arena);

static void open_in(uint32_t dimensions, uint64_t seed)
{
    vh_world_def def = world_defaults();
    def.dimensions = dimensions;
    def.seed = seed;
    open_arena(&def);
}

static vh_id launch(vh_id ship_class, vh_id faction, vh_vec3 position, vh_vec3 velocity)
{
    vh_ship_def def = ship_def(ship_class, faction, position);
    def.velocity = velocity;
    return add_ship(&def);
}

static vh_id gun(uint32_t kind, double damage, double reload)
{
    vh_weapon_def def = weapon_def(kind, damage, 300, kind == VH_WEAPON_BEAM ? 0 : 150);
    def.reload = reload;
    return add_weapon(&def);
}

static vh_id gunboat(vh_id faction, vh_vec3 position, vh_id weapon)
{
    vh_class_def def = hull_def();
    return launch(add_class(&def, weapon, 60), faction, position, STILL);
}

/* It has 200 hit points, and is disabled under 50. */
static vh_class_def merchant_def(void)
{
    vh_class_def def = hull_def();
    def.hull = 200;
    def.radius = 5;
    def.max_speed = 20;
    def.disabled_below = 0.25;
    return def;
}

static vh_id merchant(vh_vec3 position, vh_id weapon)
{
    vh_class_def def = merchant_def();
    return launch(add_class(&def, weapon, 360), arena.red, position, STILL);
}

static vh_ship_status status_of(vh_id ship)
{
    vh_ship_status status;
    OK(vh_ship_get_status(arena.world, ship, &status, sizeof status));
    return status;
}

static vh_gauges sides_of(vh_id ship)
{
    vh_gauges gauges;
    OK(vh_world_get_gauges(arena.world, ship, &gauges, sizeof gauges));
    return gauges;
}

static void cripple(vh_id ship)
{
    OK(vh_sim_schedule_hit(arena.sim, vh_sim_time(arena.sim), ship, 0, 160));
    play(0.1);
}

static void expect_end(vh_id ship, uint32_t outcome, uint32_t reason)
{
    EQUAL(event_of(VH_EVENT_ORDER_ENDED, ship)->outcome, outcome);
    EQUAL(event_of(VH_EVENT_ORDER_ENDED, ship)->reason, reason);
}

static void end_on_victory(void)
{
    vh_sim_def def = rules();
    def.until = VH_UNTIL_VICTORY;
    set_rules(&def);
}

Test(prizes, values_out_of_range_are_refused)
{
    open_arena(NULL);
    vh_class_def def = hull_def();
    vh_id id;
    def.shield_sides = 3;
    REFUSED(VH_ERROR_ARGUMENT, vh_class_add(arena.world, &def, sizeof def, &id));
    CHECK(strstr(vh_world_error(arena.world), "1, 2 or 4"));
    def.shield_sides = 4;
    def.disabled_below = 1;
    REFUSED(VH_ERROR_ARGUMENT, vh_class_add(arena.world, &def, sizeof def, &id));
    CHECK(strstr(vh_world_error(arena.world), "disabled_below"));
}

Test(prizes, a_hit_drains_the_side_that_it_strikes_in_any_axes)
{
    for (uint32_t handedness = VH_RIGHT_HANDED; handedness <= VH_LEFT_HANDED; handedness++) {
        vh_world_def world = world_defaults();
        world.handedness = handedness;
        open_arena(&world);
        vh_class_def def = hull_def();
        def.shield = 400;
        def.shield_regen = 40;
        def.shield_sides = 4;
        vh_id ship = add_player_ship(add_class(&def, 0, 0), arena.blue, ORIGIN, STILL);
        double port = handedness == VH_RIGHT_HANDED ? 1 : -1;
        vh_id foe = add_player_ship(plain_class(), arena.red, vh_vec(40, 50 * port, 0), STILL);
        OK(vh_sim_schedule_hit(arena.sim, 0, ship, foe, 130));
        play(2);
        NEAR(condition_of(ship).hull, 970, 1e-9);
        NEAR(sides_of(ship).shield_port, 20, 0.5);
        EQUAL(sides_of(ship).shield_starboard + sides_of(ship).shield_fore, 200);
        NEAR(condition_of(ship).shield, 320, 0.5);
    }
}

typedef struct exchange {
    double hull_lost, dealt;
    uint32_t rolls;
} exchange;

typedef struct duel {
    uint32_t dimensions;
    const char *pilot;
    double facing, arc; /* of a pair of guns */
    double incoming;    /* damage a second */
} duel;

static exchange trade_fire(duel setup, bool rolls)
{
    open_in(setup.dimensions, 1);
    set_tick_rate(20);
    vh_id weapon = gun(VH_WEAPON_BEAM, 10, 1);
    const vh_hardpoint_def guns[] = {{.weapon = weapon, .facing = setup.facing, .arc = setup.arc},
                                     {.weapon = weapon, .facing = -setup.facing, .arc = setup.arc}};
    vh_class_def def = hull_def();
    def.flight = setup.facing > 0 ? VH_FLIGHT_NAVAL : VH_FLIGHT_INERTIAL;
    def.max_speed = 20;
    def.turn_rate = 40;
    def.shield = 300;
    def.shield_regen = 12;
    def.shield_sides = 2;
    def.hardpoints = guns;
    def.hardpoint_count = 2;
    def.hardpoint_size = sizeof *guns;
    vh_id ship = launch(add_class(&def, 0, 0), arena.blue, vh_vec(-200, 5, 0), STILL);
    OK(vh_setting_set_word(arena.world, ship, "pilot", setup.pilot));
    OK(vh_setting_set(arena.world, ship, "evasive_roll", rolls));
    vh_class_def fort = hull_def();
    fort.max_speed = 0;
    fort.hull = 1e6;
    fort.radius = 10;
    vh_weapon_def longer = weapon_def(VH_WEAPON_BEAM, setup.incoming, 500, 0);
    vh_id foe = launch(add_class(&fort, add_weapon(&longer), 360), arena.red, ORIGIN, STILL);
    OK(vh_ship_order(arena.world, ship, VH_ORDER_ATTACK, foe));
    play(100);
    return (exchange){1000 - condition_of(ship).hull, 1e6 - condition_of(foe).hull,
                      count_events(VH_EVENT_ROLLED, ship)};
}

Test(prizes, a_ship_shows_its_strong_side_and_keeps_firing)
{
    const duel duels[] = {{2, "basic", 90, 90, 10}, {3, "basic", 90, 90, 10},
                          {2, "ace", 90, 90, 10},   {3, "ace", 90, 90, 10},
                          {2, "basic", 0, 360, 10}, {3, "basic", 0, 20, 10}};
    for (size_t i = 0; i < sizeof duels / sizeof *duels; i++) {
        exchange still = trade_fire(duels[i], false), rolling = trade_fire(duels[i], true);
        cr_expect(still.hull_lost > 150 && rolling.hull_lost < 30, "duel %zu: %g and %g lost", i,
                  still.hull_lost, rolling.hull_lost);
        cr_expect(rolling.dealt > 0.85 * still.dealt && rolling.rolls <= 4,
                  "duel %zu: %g of %g dealt, %u rolls", i, rolling.dealt, still.dealt,
                  rolling.rolls);
    }
}

Test(prizes, a_ship_whose_shield_holds_does_not_roll)
{
    EQUAL(trade_fire((duel){3, "basic", 90, 90, 5}, true).rolls, 0);
}

Test(prizes, a_disabled_ship_drifts_and_gives_up_its_order_and_lock)
{
    for (uint32_t flight = VH_FLIGHT_INERTIAL; flight <= VH_FLIGHT_NAVAL; flight++) {
        open_in(3, 1);
        vh_class_def def = merchant_def();
        def.flight = flight;
        vh_id ship = launch(add_class(&def, gun(VH_WEAPON_BEAM, 1, 0.5), 360), arena.red, ORIGIN,
                            vh_vec(10, 0, 0));
        vh_id foe = add_player_ship(plain_class(), arena.blue, vh_vec(200, 150, 0), STILL);
        OK(vh_ship_order(arena.world, ship, VH_ORDER_ATTACK, foe));
        play(1);
        cripple(ship);
        uint32_t shots = count_events(VH_SIM_EVENT_FIRED, ship);
        vh_vec3 drift = body_of(ship).velocity;
        play(3);
        CHECK(shots > 0 && count_events(VH_SIM_EVENT_FIRED, ship) == shots);
        NEAR(vh_distance(body_of(ship).velocity, drift), 0, 1e-9);
        EQUAL(count_events(VH_EVENT_DISABLED, ship), 1);
        CHECK(!status_of(ship).lock && status_of(ship).activity == VH_ACTIVITY_DISABLED);
        expect_end(ship, VH_OUTCOME_FAILED, VH_REASON_DISABLED);
    }
}

Test(prizes, a_disabled_player_neither_thrusts_nor_fires)
{
    open_in(2, 1);
    vh_class_def def = merchant_def();
    vh_id ship =
        add_player_ship(add_class(&def, gun(VH_WEAPON_BEAM, 1, 1), 360), arena.red, ORIGIN, STILL);
    cripple(ship);
    steer((vh_command){.ship = ship, .throttle = 1});
    shoot(ship, AHEAD, 0);
    play(1);
    EQUAL(vh_length(body_of(ship).velocity) + count_events(VH_SIM_EVENT_FIRED, ship), 0);
}

Test(prizes, a_disabled_ship_frees_its_port)
{
    open_in(2, 1);
    vh_class_def def = hull_def();
    def.ports = 1;
    vh_id carrier = launch(add_class(&def, 0, 0), arena.red, ORIGIN, STILL);
    vh_id first = merchant(vh_vec(10, 0, 0), 0), second = merchant(vh_vec(-60, 0, 0), 0);
    OK(vh_ship_set_docked(arena.world, first, carrier));
    OK(vh_ship_order(arena.world, second, VH_ORDER_DOCK, carrier));
    cripple(first);
    play(20);
    CHECK(!status_of(first).docked && status_of(second).docked == carrier);
}

Test(prizes, active_enemies_come_first)
{
    open_in(2, 1);
    vh_id ship = gunboat(arena.blue, ORIGIN, gun(VH_WEAPON_BEAM, 100, 1));
    vh_id hulk = merchant(vh_vec(0, 80, 0), 0);
    vh_id active = add_player_ship(plain_class(), arena.red, vh_vec(600, 0, 0), STILL);
    cripple(hulk);
    play(40);
    CHECK(event_of(VH_SIM_EVENT_DESTROYED, active)->time <
          event_of(VH_SIM_EVENT_DESTROYED, hulk)->time);
    EQUAL(status_of(ship).lock, 0);
}

Test(prizes, others_steer_round_a_disabled_ship)
{
    open_in(2, 1);
    vh_class_def def = merchant_def();
    def.turn_rate = 360;
    vh_id hulk = launch(add_class(&def, 0, 0), arena.blue, vh_vec(300, 0, 0), vh_vec(-15, 0, 0));
    def.radius = 15;
    def.turn_rate = 20;
    launch(add_class(&def, 0, 0), arena.blue, ORIGIN, STILL);
    cripple(hulk);
    play(30);
    CHECK(body_of(hulk).position.x < -100 && !count_events(VH_SIM_EVENT_COLLIDED, 0));
}

Test(prizes, a_side_with_only_disabled_ships_has_lost)
{
    open_in(2, 1);
    end_on_victory();
    gunboat(arena.blue, ORIGIN, gun(VH_WEAPON_BEAM, 20, 0.5));
    vh_id prize = merchant(vh_vec(200, 0, 0), 0);
    play(30);
    CHECK(vh_sim_winner(arena.sim) == arena.blue && condition_of(prize).hull == 40);
}

static double draw(uint64_t *random, double least, double most)
{
    return least + (most - least) * vh_random(random);
}

/* Their slow shots together are many times what the prize can take. */
static vh_id send_a_wing(uint64_t seed, uint32_t order, vh_id *leader)
{
    uint64_t random = vh_random_stream(seed, 1);
    open_in(2 + (uint32_t)(seed % 2), seed);
    set_tick_rate(20);
    OK(vh_setting_set_word(arena.world, 0, "pilot", seed % 3 ? "basic" : "ace"));
    vh_class_def def = merchant_def();
    def.flight = seed % 4 < 2 ? VH_FLIGHT_NAVAL : VH_FLIGHT_INERTIAL;
    def.shield = draw(&random, 0, 200);
    def.shield_sides = 1U << (seed % 3);
    vh_id prize = launch(add_class(&def, 0, 0), arena.red, vh_vec(350, 0, 0), STILL);
    vh_order course;
    vh_order_init(&course, sizeof course, VH_ORDER_HOLD_COURSE);
    course.heading = draw(&random, 0, 360);
    OK(vh_ship_give_orders(arena.world, prize, VH_QUEUE_REPLACE, &course, 1, sizeof course));
    *leader = gunboat(arena.blue, ORIGIN, gun(VH_WEAPON_PROJECTILE, draw(&random, 10, 40), 0.3));
    for (uint32_t i = 1; i <= 4; i++) {
        vh_id wingman = gunboat(arena.blue, vh_vec(0, 60.0 * i - 150, 0),
                                gun(i % 3, draw(&random, 30, 250), draw(&random, 0.2, 1)));
        if (i == 1)
            OK(vh_ship_order(arena.world, wingman, VH_ORDER_ATTACK, prize));
    }
    OK(vh_ship_order(arena.world, *leader, order, prize));
    return prize;
}

Test(prizes, a_wing_disables_its_prize_and_then_leaves_it)
{
    for (uint64_t seed = 0; seed < 12; seed++) {
        vh_id leader, prize = send_a_wing(seed, VH_ORDER_DISABLE, &leader);
        play(50);
        cr_assert(vh_world_has(arena.world, prize), "seed %d", (int)seed);
        expect_end(leader, VH_OUTCOME_DONE, VH_REASON_TARGET_DISABLED);
        OK(vh_ship_order(arena.world, leader, VH_ORDER_ATTACK, prize));
        play(30);
        cr_assert(!vh_world_has(arena.world, prize), "seed %d: a new order is obeyed", (int)seed);
    }
}

Test(prizes, a_boarded_ship_changes_sides_and_can_fly)
{
    for (uint64_t seed = 0; seed < 12; seed++) {
        vh_id leader, prize = send_a_wing(seed, VH_ORDER_BOARD, &leader);
        end_on_victory();
        play(120);
        expect_end(leader, VH_OUTCOME_DONE, VH_REASON_BOARDED);
        const vh_sim_event *boarded = event_of(VH_SIM_EVENT_BOARDED, leader);
        CHECK(boarded->other == prize &&
              boarded->time > event_of(VH_EVENT_DISABLED, prize)->time + 5);
        vh_ship_def def;
        OK(vh_ship_get(arena.world, prize, &def, sizeof def));
        CHECK(def.faction == arena.blue && vh_sim_winner(arena.sim) == arena.blue);
        NEAR(condition_of(prize).hull, 52, 1e-9);
        EQUAL(count_events(VH_SIM_EVENT_COLLIDED, 0), 0);
    }
}

Test(prizes, a_blast_meant_for_another_spares_the_prize)
{
    open_in(2, 1);
    vh_weapon_def shell = weapon_def(VH_WEAPON_PROJECTILE, 100, 300, 200);
    shell.blast_radius = 40;
    vh_id prize = merchant(vh_vec(200, 25, 0), 0);
    add_player_ship(plain_class(), arena.red, vh_vec(200, 0, 0), STILL);
    cripple(prize);
    OK(vh_ship_order(arena.world, gunboat(arena.blue, vh_vec(0, 200, 0), 0), VH_ORDER_DISABLE,
                     prize));
    gunboat(arena.blue, ORIGIN, add_weapon(&shell));
    play(15);
    EQUAL(condition_of(prize).hull, 40);
}

Test(prizes, a_target_that_cannot_be_disabled_fails_the_order)
{
    open_in(2, 1);
    vh_id ship = gunboat(arena.blue, ORIGIN, gun(VH_WEAPON_BEAM, 100, 1));
    vh_id foe = add_player_ship(plain_class(), arena.red, vh_vec(200, 0, 0), STILL);
    OK(vh_ship_order(arena.world, ship, VH_ORDER_BOARD, foe));
    play(1);
    expect_end(ship, VH_OUTCOME_FAILED, VH_REASON_NEVER_DISABLED);

    open_in(2, 1);
    ship = gunboat(arena.blue, ORIGIN, gun(VH_WEAPON_BEAM, 100, 1));
    OK(vh_ship_order(arena.world, ship, VH_ORDER_DISABLE, merchant(vh_vec(200, 0, 0), 0)));
    OK(vh_ship_append_order(arena.world, ship, VH_ORDER_WAIT, 0));
    play(30);
    expect_end(ship, VH_OUTCOME_FAILED, VH_REASON_CANNOT_DISABLE);
    EQUAL(count_events(VH_SIM_EVENT_FIRED, ship), 1);
}

/* A game with no simulator. Returns how the order ended; a negative answer is none. */
static vh_event board_in_a_game(int answer)
{
    open_in(2, 1);
    vh_id ship = gunboat(arena.blue, ORIGIN, 0), prize = merchant(vh_vec(8, 0, 0), 0);
    vh_condition hurt = {prize, 49, 0, 0};
    OK(vh_world_set_conditions(arena.world, &hurt, 1, sizeof hurt));
    vh_event event;
    CHECK(vh_world_next_event(arena.world, &event, sizeof event) &&
          event.kind == VH_EVENT_DISABLED);
    OK(vh_setting_set(arena.world, ship, "boarding_time", 3));
    OK(vh_ship_order(arena.world, ship, VH_ORDER_BOARD, prize));
    while (event.kind != VH_EVENT_ORDER_ENDED && vh_world_time(arena.world) < 20) {
        if (!vh_world_next_event(arena.world, &event, sizeof event)) {
            OK(vh_world_think(arena.world, 0.05));
        } else if (event.kind == VH_EVENT_REQUEST && answer >= 0) {
            CHECK(event.detail == VH_REQUEST_BOARD && event.other == prize);
            NEAR(event.time, 3, 0.2);
            OK(vh_ship_answer(arena.world, ship, (vh_switch)answer));
        }
    }
    return event;
}

Test(prizes, a_game_decides_whether_a_boarding_succeeds)
{
    EQUAL(board_in_a_game(1).reason, VH_REASON_BOARDED);
    EQUAL(board_in_a_game(0).reason, VH_REASON_REFUSED);
    EQUAL(board_in_a_game(-1).reason, VH_REASON_UNANSWERED);
}

Test(prizes, a_capture_resumes_from_any_second)
{
    static char saved[1 << 20];
    vh_id leader;
    send_a_wing(1, VH_ORDER_BOARD, &leader);
    while (!count_events(VH_SIM_EVENT_BOARDED, 0)) {
        uint64_t length = 0;
        OK(vh_sim_save(arena.sim, saved, sizeof saved, &length));
        for (int i = 0; i < 20; i++)
            OK(vh_sim_step(arena.sim));
        uint64_t hash = vh_sim_hash(arena.sim);
        OK(vh_sim_load(arena.sim, saved, length));
        for (int i = 0; i < 20; i++)
            step();
        CHECK(vh_sim_hash(arena.sim) == hash && vh_sim_time(arena.sim) < 120);
    }
}
