/* Scripts, endings, events and refusals. */
#include "arena.h"

#include <string.h>

TestSuite(runs, .fini = close_arena);

static void run_until(uint32_t until, vh_id target, double duration)
{
    vh_sim_def def = rules();
    def.until = until;
    def.until_target = target;
    def.duration = duration;
    def.stalemate = 5;
    set_rules(&def);
}

static vh_id add_idler(vh_id faction, double x)
{
    return add_player_ship(plain_class(), faction, vh_vec(x, 0, 0), STILL);
}

static vh_id add_latecomer(vh_id faction, double time)
{
    vh_ship_def def = ship_def(plain_class(), faction, vh_vec(0, 300, 0));
    def.in_play = 0;
    def.tag = 77;
    vh_id ship = add_ship(&def);
    OK(vh_sim_schedule_arrival(arena.sim, ship, time));
    return ship;
}

Test(runs, two_ships_that_kill_each_other_in_one_tick_draw)
{
    open_arena(NULL);
    vh_weapon_def beam = weapon_def(VH_WEAPON_BEAM, 5000, 200, 1);
    vh_id hull = turret_class(&beam);
    vh_id one = add_player_ship(hull, arena.blue, ORIGIN, STILL);
    vh_id other = add_player_ship(hull, arena.red, vh_vec(100, 0, 0), STILL);
    add_idler(arena.grey, -500);
    run_until(VH_UNTIL_VICTORY, 0, 60);
    shoot(one, AHEAD, other);
    shoot(other, vh_vec(-1, 0, 0), one);
    step();
    EQUAL(vh_sim_outcome(arena.sim), VH_SIM_DRAW);
    EQUAL(vh_sim_winner(arena.sim), 0);
    EQUAL(event_of(VH_SIM_EVENT_DESTROYED, one)->other, other);
    vh_sim_stats red = stats_of(VH_STATS_BY_CLASS, arena.red, hull);
    CHECK(red.losses == 1 && red.kills == 1 && red.damage_dealt == 1000 && red.survivors == 0);
}

Test(runs, victory_waits_for_late_arrivals)
{
    open_arena(NULL);
    add_idler(arena.blue, 0);
    vh_id first = add_idler(arena.red, 100), late = add_latecomer(arena.red, 8);
    OK(vh_sim_schedule_destroy(arena.sim, 9, late));
    OK(vh_sim_schedule_hit(arena.sim, 1, first, 0, 1000));
    run_until(VH_UNTIL_VICTORY, 0, 60);
    play(60);
    const vh_sim_event *arrived = event_of(VH_SIM_EVENT_ARRIVED, late);
    CHECK(arrived->time == 8 && arrived->tag == 77);
    EQUAL(vh_sim_outcome(arena.sim), VH_SIM_VICTORY);
    EQUAL(vh_sim_winner(arena.sim), arena.blue);
    NEAR(vh_sim_time(arena.sim), 9, 0.02);
    uint64_t hash = vh_sim_hash(arena.sim);
    step();
    CHECK(vh_sim_hash(arena.sim) == hash);
}

Test(runs, a_stalemate_counts_from_the_last_damage)
{
    open_arena(NULL);
    vh_id one = add_idler(arena.blue, 0), other = add_idler(arena.red, 100);
    OK(vh_sim_schedule_hit(arena.sim, 10, one, other, 1));
    OK(vh_sim_schedule_hit(arena.sim, 13, other, one, 1));
    run_until(VH_UNTIL_VICTORY, 0, 60);
    play(60);
    EQUAL(vh_sim_outcome(arena.sim), VH_SIM_DRAW);
    EQUAL(vh_sim_time(arena.sim), 18);
    NEAR(event_of(VH_SIM_EVENT_HIT, one)->vector.x, -1, 1e-12);
}

Test(runs, a_run_without_enemies_lasts_its_duration_and_can_be_extended)
{
    open_arena(NULL);
    add_idler(arena.blue, 0);
    OK(vh_sim_schedule_hit(arena.sim, 0, add_idler(arena.grey, 100), 0, 1));
    for (int duration = 7; duration <= 14; duration += 7) {
        run_until(VH_UNTIL_VICTORY, 0, duration + 0.1);
        play(60);
        EQUAL(vh_sim_outcome(arena.sim), VH_SIM_TIMEOUT);
        NEAR(vh_sim_time(arena.sim), duration + 0.1, 1e-9);
    }
    cr_assert_str_eq(vh_sim_outcome_name(VH_SIM_TIMEOUT), "timeout");
}

Test(runs, the_loss_of_a_named_ship_ends_the_run)
{
    open_arena(NULL);
    vh_id flagship = add_idler(arena.blue, 0), raider = add_idler(arena.red, 100);
    add_idler(arena.blue, -100);
    OK(vh_sim_schedule_hit(arena.sim, 2, flagship, raider, 1000));
    run_until(VH_UNTIL_DESTROYED, flagship, 60);
    play(60);
    EQUAL(vh_sim_winner(arena.sim), arena.red);
    NEAR(vh_sim_time(arena.sim), 2, 0.02);
}

Test(runs, script_steps_happen_by_time_then_in_the_order_given)
{
    open_arena(NULL);
    vh_id ship = add_idler(arena.blue, 0);
    uint64_t random = vh_random_stream(5, 0);
    for (int i = 1; i <= 200; i++)
        OK(vh_sim_schedule_hit(arena.sim, floor(vh_random(&random) * 10), ship, 0, i / 1000.0));
    play(10);
    EQUAL(count_events(VH_SIM_EVENT_HIT, ship), 200);
    vh_sim_event last = {0};
    for (uint32_t i = 0; i < arena.event_count; i++) {
        const vh_sim_event *event = &arena.events[i];
        if (event->kind != VH_SIM_EVENT_HIT)
            continue;
        EQUAL(event->time, floor(event->time));
        CHECK(event->time > last.time || event->amount > last.amount);
        last = *event;
    }
}

Test(runs, scripted_orders_replace_the_queue_and_skip_what_is_gone)
{
    open_arena(NULL);
    vh_ship_def def = ship_def(plain_class(), arena.blue, ORIGIN);
    vh_id ship = add_ship(&def), foe = add_idler(arena.red, 900);
    vh_order orders[2];
    vh_order_init(&orders[0], sizeof *orders, VH_ORDER_ATTACK);
    vh_order_init(&orders[1], sizeof *orders, VH_ORDER_WAIT);
    orders[0].target = foe;
    OK(vh_sim_schedule_destroy(arena.sim, 1, foe));
    OK(vh_sim_schedule_orders(arena.sim, 2, ship, VH_QUEUE_REPLACE, orders, 2, sizeof *orders));
    OK(vh_sim_schedule_orders(arena.sim, 2, foe, VH_QUEUE_REPLACE, orders + 1, 1, sizeof *orders));
    OK(vh_sim_schedule_hit(arena.sim, 2, ship, foe, 1));
    play(3);
    const vh_sim_event *started = event_of(VH_EVENT_ORDER_STARTED, ship);
    CHECK(started->detail == VH_ORDER_WAIT && started->time == 2);
    EQUAL(count_events(VH_SIM_EVENT_HIT, 0), 0);
}

static vh_order path_order(const vh_waypoint *path, uint32_t count)
{
    vh_order order;
    vh_order_init(&order, sizeof order, VH_ORDER_NAV_PATH);
    order.path = path;
    order.path_count = count;
    order.path_size = sizeof *path;
    return order;
}

Test(runs, a_scripted_path_is_copied_and_loses_what_is_gone)
{
    open_arena(NULL);
    vh_ship_def def = ship_def(plain_class(), arena.blue, ORIGIN);
    vh_id ship = add_ship(&def), lost = add_idler(arena.blue, 900);
    vh_waypoint path[] = {{.id = lost}, {.position = {500, 40, 0}}};
    const vh_order orders[] = {path_order(path, 1), path_order(path, 2)};
    OK(vh_sim_schedule_destroy(arena.sim, 1, lost));
    OK(vh_sim_schedule_orders(arena.sim, 2, ship, VH_QUEUE_REPLACE, orders, 2, sizeof *orders));
    path[1].position.y = 0;
    play(2.1);
    uint32_t count = 0;
    OK(vh_ship_read_path(arena.world, ship, 0, path, 2, sizeof *path, &count));
    CHECK(count == 1 && path[0].position.y == 40);
}

static uint64_t hash_with_path_to(double x)
{
    open_arena(NULL);
    vh_waypoint point = {.position = {x, 0, 0}}, stray = {.id = arena.red};
    vh_order orders[] = {path_order(&point, 1), path_order(&stray, 1)};
    vh_id ship = add_idler(arena.blue, 0);
    OK(vh_sim_schedule_orders(arena.sim, 2, ship, VH_QUEUE_REPLACE, orders, 1, sizeof *orders));
    uint64_t hash = vh_sim_hash(arena.sim);
    REFUSED(VH_ERROR_ID, vh_sim_schedule_orders(arena.sim, 2, ship, VH_QUEUE_REPLACE, orders, 2,
                                                sizeof *orders));
    orders[1] = path_order(NULL, 0);
    REFUSED(VH_ERROR_ARGUMENT, vh_sim_schedule_orders(arena.sim, 2, ship, VH_QUEUE_REPLACE, orders,
                                                      2, sizeof *orders));
    CHECK(vh_sim_hash(arena.sim) == hash);
    close_arena();
    return hash;
}

Test(runs, a_scripted_path_is_checked_and_hashed_by_value)
{
    uint64_t hash = hash_with_path_to(1);
    CHECK(hash == hash_with_path_to(1) && hash != hash_with_path_to(2));
}

static vh_id add_gate(vh_vec3 position)
{
    vh_object_def def;
    vh_object_def_init(&def, sizeof def);
    def.kind = VH_OBJECT_GATE;
    def.position = position;
    def.radius = 10;
    vh_id gate = 0;
    OK(vh_object_add(arena.world, &def, sizeof def, &gate));
    return gate;
}

Test(runs, a_ship_that_jumps_escapes_and_can_win_by_it)
{
    for (uint32_t wins = 0; wins < 2; wins++) {
        open_arena(NULL);
        vh_ship_def def = ship_def(plain_class(), arena.blue, ORIGIN);
        vh_id courier = add_ship(&def), gate = add_gate(vh_vec(200, 0, 0));
        add_idler(arena.red, -50);
        OK(vh_setting_set_word(arena.world, courier, "personality", "coward"));
        run_until(wins ? VH_UNTIL_GATED : VH_UNTIL_VICTORY, courier, 60);
        play(60);
        const vh_sim_event *jump = event_of(VH_SIM_EVENT_GATED, courier);
        CHECK(jump->other == gate && jump->time == vh_sim_time(arena.sim));
        NEAR(jump->position.x, 200, 15);
        CHECK(!vh_world_has(arena.world, courier) && !count_events(VH_SIM_EVENT_DESTROYED, 0));
        vh_sim_stats blue = stats_of(VH_STATS_BY_FACTION, arena.blue, 0);
        CHECK(blue.escaped == 1 && blue.losses == 0 && blue.survivors == 0);
        CHECK(vh_sim_winner(arena.sim) == (wins ? arena.blue : 0));
        close_arena();
    }
}

Test(runs, a_ship_that_was_to_gate_and_is_destroyed_loses)
{
    open_arena(NULL);
    vh_id courier = add_idler(arena.blue, 0), raider = add_idler(arena.red, 100);
    OK(vh_sim_schedule_hit(arena.sim, 2, courier, raider, 1000));
    run_until(VH_UNTIL_GATED, courier, 60);
    play(60);
    EQUAL(vh_sim_winner(arena.sim), arena.red);
    NEAR(vh_sim_time(arena.sim), 2, 0.02);
}

Test(runs, unread_events_beyond_the_limit_are_counted)
{
    open_arena(NULL);
    vh_sim_def def = rules();
    def.max_events = 3;
    def.report = VH_SIM_REPORT_HITS;
    set_rules(&def);
    vh_id ship = add_idler(arena.blue, 0);
    for (int i = 0; i < 10; i++)
        OK(vh_sim_schedule_hit(arena.sim, 0, ship, 0, 1));
    step();
    EQUAL(count_events(VH_SIM_EVENT_HIT, 0), 3);
    EQUAL(event_of(VH_EVENT_LOST, 0)->amount, 7);
}

Test(runs, a_ship_that_changes_sides_takes_its_count_along)
{
    open_arena(NULL);
    add_idler(arena.blue, 0);
    vh_id turncoat = add_idler(arena.red, 100);
    run_until(VH_UNTIL_VICTORY, 0, 60);
    step();
    OK(vh_ship_set_faction(arena.world, turncoat, arena.blue));
    step();
    EQUAL(stats_of(VH_STATS_BY_FACTION, arena.blue, 0).ships, 2);
    EQUAL(stats_of(VH_STATS_BY_FACTION, arena.red, 0).ships, 0);
    EQUAL(vh_sim_winner(arena.sim), arena.blue);
}

static void expect_cause(const char *word)
{
    cr_assert(strstr(vh_sim_error(arena.sim), word), "%s", vh_sim_error(arena.sim));
}

Test(runs, a_refusal_names_its_cause_and_changes_nothing)
{
    open_arena(NULL);
    vh_ship_def flown = ship_def(plain_class(), arena.blue, vh_vec(0, 90, 0));
    vh_id ship = add_ship(&flown), player = add_idler(arena.blue, 0);
    step();
    uint64_t hash = vh_sim_hash(arena.sim);
    vh_sim_def def = rules();
    def.tick_rate = 30;
    REFUSED(VH_ERROR_ARGUMENT, vh_sim_update(arena.sim, &def, sizeof def));
    expect_cause("tick_rate");
    def = rules();
    def.until = VH_UNTIL_DESTROYED;
    REFUSED(VH_ERROR_ID, vh_sim_update(arena.sim, &def, sizeof def));
    expect_cause("until_target");
    REFUSED(VH_ERROR_ARGUMENT, vh_sim_schedule_destroy(arena.sim, NAN, ship));
    expect_cause("time");
    REFUSED(VH_ERROR_ID, vh_sim_schedule_destroy(arena.sim, 1, arena.blue));
    REFUSED(VH_ERROR_ARGUMENT, vh_sim_schedule_hit(arena.sim, 1, ship, 0, -1));
    expect_cause("damage");
    REFUSED(VH_ERROR_ARGUMENT, vh_sim_schedule_arrival(arena.sim, ship, 1));
    expect_cause("in play");
    vh_command command = {.ship = ship};
    REFUSED(VH_ERROR_ARGUMENT, vh_sim_steer(arena.sim, &command, sizeof command));
    expect_cause("VH_HOST_HELM");
    command = (vh_command){.ship = player, .yaw = INFINITY};
    REFUSED(VH_ERROR_ARGUMENT, vh_sim_steer(arena.sim, &command, sizeof command));
    vh_aim aim = {.ship = player};
    REFUSED(VH_ERROR_ARGUMENT, vh_sim_fire(arena.sim, &aim, sizeof aim));
    expect_cause("hardpoint");
    vh_sim_stats row;
    uint32_t count = 0;
    REFUSED(VH_ERROR_CAPACITY,
            vh_sim_read_stats(arena.sim, VH_STATS_BY_FACTION, &row, 1, sizeof row, &count));
    EQUAL(count, 3);
    REFUSED(VH_ERROR_ARGUMENT, vh_sim_step(NULL));
    CHECK(vh_sim_hash(arena.sim) == hash);
}

Test(runs, a_short_definition_takes_the_defaults)
{
    open_arena(NULL);
    vh_sim_def def = {.tick_rate = 30};
    OK(vh_sim_update(arena.sim, &def, sizeof def.tick_rate));
    CHECK(rules().tick_rate == 30 && rules().duration == 600 && rules().collisions == 1);
}
