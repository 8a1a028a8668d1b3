/* Shared sight, and what a commander does with a fleet. */
#include "loading.h"

#include "voidhelm/vector.h"

#define FLEET(blue)                                                                                \
    "dimensions: 2\nuntil: duration\ntick_rate: 20\n"                                              \
    "weapons:\n"                                                                                   \
    "  gun: {kind: beam, damage: 3, reload: 0.5, range: 100}\n"                                    \
    "  cannon: {kind: projectile, damage: 30, reload: 2, range: 200, speed: 250}\n"                \
    "  torpedo: {kind: guided, damage: 80, reload: 5, range: 250, speed: 100, ammo: 8}\n"          \
    "  mortar: {kind: beam, damage: 20, reload: 1, range: 600}\n"                                  \
    "classes:\n"                                                                                   \
    "  dart: {radius: 2, hull: 60, max_speed: 80, acceleration: 80, strafe: 20, turn_rate: 220,\n" \
    "         sensor_range: 3000, hardpoints: [{weapon: gun}]}\n"                                  \
    "  myope: {extends: dart, sensor_range: 300}\n"                                                \
    "  mule: {extends: dart, pursuit_class: bomber, max_speed: 50, hardpoints: [{weapon: "         \
    "torpedo}]}\n"                                                                                 \
    "  ram: {radius: 9, hull: 900, max_speed: 25, acceleration: 15, turn_rate: 45,\n"              \
    "        pursuit_class: capital, sensor_range: 3000, hardpoints: [{weapon: cannon, arc: "      \
    "360}]}\n"                                                                                     \
    "  fort: {extends: ram, max_speed: 0, hardpoints: [{weapon: mortar, arc: 360}]}\n"             \
    "  bunker: {extends: fort, sensor_range: 50}\n"                                                \
    "  barge: {extends: ram, pursuit_class: utility, sensor_range: 200, hardpoints: []}\n"         \
    "factions: {blue: {enemies: [red], ai: {" blue "}}, red: {}}\n"

#define LED FLEET("commander: balanced")
#define BLUE(name, kind, x, y, more) SHIP(name, kind, blue, x, y, more)
#define RED(name, kind, x, y, more) SHIP(name, kind, red, x, y, more)
#define SHIP(name, kind, side, x, y, more)                                                         \
    "- {name: " #name ", class: " #kind ", faction: " #side ", position: [" #x ", " #y "], " more  \
    "}\n"
#define STILL "ai: {stance: passive}"

static vh_id blue_of(battle b)
{
    return named(b, VH_ID_FACTION, "blue");
}

static vh_id ship_id(battle b, const char *name)
{
    return named(b, VH_ID_SHIP, name);
}

static vh_id squad_of(battle b, const char *ship)
{
    vh_id squad = 0;
    cr_assert_eq(vh_ship_get_squad(b.world, ship_id(b, ship), &squad), VH_OK);
    return squad;
}

static vh_squad_task task_of(battle b, const char *ship)
{
    vh_squad_task plan[64];
    uint32_t count = 0;
    cr_assert_eq(vh_commander_read_plan(b.world, blue_of(b), plan, 64, sizeof *plan, &count),
                 VH_OK);
    for (uint32_t i = 0; i < count; i++)
        if (plan[i].squad == squad_of(b, ship))
            return plan[i];
    cr_assert_fail("%s is in no squad that is led", ship);
    return plan[0];
}

static uint32_t aim_of(battle b)
{
    vh_decision aim;
    cr_assert_eq(vh_commander_get_decision(b.world, blue_of(b), 0, &aim, sizeof aim), VH_OK);
    return aim.reason;
}

static double hull_of(battle b, vh_id ship)
{
    vh_condition condition;
    return vh_world_get_condition(b.world, ship, &condition, sizeof condition) == VH_OK
               ? condition.hull
               : 0;
}

/* Plays until the ship's squad has a task of that kind, and returns the task. */
static vh_squad_task await_task(battle b, const char *ship, uint32_t kind, int most_seconds)
{
    for (int second = 2; second <= most_seconds; second++) {
        play(b, second);
        if (squad_of(b, ship) && task_of(b, ship).kind == kind)
            return task_of(b, ship);
    }
    cr_assert_fail("%s was never told to %s", ship, vh_task_name(kind));
    return task_of(b, ship);
}

static double damage_to_t(const char *yaml)
{
    battle b = begin(load(yaml));
    vh_id target = ship_id(b, "t");
    play(b, 5);
    double damage = 900 - hull_of(b, target);
    end(b);
    return damage;
}

#define SPOTTING "ships:\n" BLUE(a, bunker, 0, 0, "") RED(t, barge, 500, 0, "")

Test(shared_sight, a_scout_or_a_station_spots_for_artillery)
{
    cr_expect_eq(damage_to_t(FLEET("") SPOTTING BLUE(s, barge, 500, 150, "")), 0);
    cr_expect_gt(damage_to_t(FLEET("shared_sensors: true") SPOTTING BLUE(s, barge, 500, 150, "")),
                 50);
    cr_expect_eq(damage_to_t(FLEET("shared_sensors: true") SPOTTING BLUE(s, barge, 500, 250, "")),
                 0);
    cr_expect_eq(damage_to_t(FLEET("shared_sensors: true") SPOTTING BLUE(
                     s, barge, 500, 150,
                     "") "objects: [{name: o, kind: asteroid, position: [500, 75], radius: 30}]"),
                 0);
    cr_expect_gt(
        damage_to_t(
            FLEET("shared_sensors: true") SPOTTING
            "objects: [{name: o, kind: station, faction: blue, position: [500, 300], radius: 9,\n"
            "  hull: 99, sensor_range: 400, hardpoints: [{weapon: gun}]}]"),
        50);
}

Test(shared_sight, a_lost_enemy_leaves_a_place_for_a_ship_that_never_saw_it)
{
    battle b =
        begin(load(FLEET("shared_sensors: true") "ships:\n" BLUE(s, barge, 2000, 150, "")
                       BLUE(late, myope, 0, 0, "arrives: 3")
                           RED(t, barge, 2000, 0, "") "script: [{at: 1, do: destroy, target: s}]"));
    play(b, 12);
    vh_known_enemy known;
    uint32_t count = 0;
    cr_assert_eq(
        vh_faction_read_known_enemies(b.world, blue_of(b), &known, 1, sizeof known, &count), VH_OK);
    cr_expect(count == 1 && known.enemy == ship_id(b, "t") && !known.spotter && known.time < 1.5);
    expect_vector(known.position, 2000, 0, 0);
    cr_expect_gt(ship_named(b, "late").position.x, 400);
    end(b);
}

#define MIXED "ships:\n" BLUE(d, dart, 0, 200, "count: 4") BLUE(r, ram, 0, 0, "count: 2")

static double lead_of_darts(const char *yaml)
{
    battle b = begin(load(yaml));
    play(b, 25);
    double rams = ship_named(b, "r-1").position.x, lead = ship_named(b, "d-1").position.x - rams;
    cr_expect_gt(rams, 200);
    end(b);
    return lead;
}

Test(commander, brings_fast_and_slow_ships_to_the_fight_together)
{
    cr_expect_gt(lead_of_darts(FLEET("") MIXED RED(t, ram, 2000, 0, STILL)), 800);
    cr_expect_lt(fabs(lead_of_darts(LED MIXED RED(t, ram, 2000, 0, STILL))), 200);
}

Test(commander, a_defensive_one_holds_its_ground)
{
    battle b = begin(load(FLEET("commander: defensive") MIXED RED(t, ram, 2000, 0, STILL)));
    play(b, 20);
    cr_expect_eq(aim_of(b), VH_REASON_FLEET_HOLDING);
    cr_expect_lt(ship_named(b, "r-1").position.x, 150);
    end(b);
}

Test(commander, sends_fighters_at_bombers_and_bombers_at_capitals)
{
    battle b = begin(load(LED "ships:\n" BLUE(d, dart, 0, 0, "count: 4")
                              BLUE(m, mule, 0, 60, "count: 4") BLUE(r, ram, -100, 0, "")
                                  RED(big, ram, 200, 0, STILL) RED(small, mule, 260, 60, STILL)));
    cr_expect_eq(await_task(b, "d-1", VH_TASK_ATTACK, 3).target, ship_id(b, "small"));
    cr_expect_eq(task_of(b, "m-1").target, ship_id(b, "big"));
    cr_expect_eq(task_of(b, "m-1").role, VH_SQUAD_ROLE_BOMBER);
    char words[1000];
    uint32_t length = 0;
    cr_assert_eq(vh_commander_explain(b.world, blue_of(b), words, sizeof words, &length), VH_OK);
    cr_expect(strstr(words, "blue-bomber-squad-2: Attacking big"), "%s", words);
    cr_assert_eq(vh_world_draw(b.world, 0, VH_LAYER_PLAN, NULL, 0, sizeof(vh_shape), &length),
                 VH_OK);
    cr_expect_geq(length, 6);
    end(b);
}

Test(commander, goes_round_a_capital_to_get_at_artillery)
{
    battle b =
        begin(load(LED "ships:\n" BLUE(d, dart, 0, 0, "count: 4") BLUE(r, ram, -200, 0, "count: 6")
                       RED(cover, ram, 380, 0, STILL) RED(guns, fort, 750, 0, STILL)));
    vh_squad_task task = await_task(b, "d-1", VH_TASK_FLANK, 4);
    cr_expect_eq(task.target, ship_id(b, "guns"));
    cr_expect_gt(fabs(task.position.y), 200);
    end(b);
}

Test(commander, guards_an_unarmed_ship)
{
    battle b = begin(load(LED MIXED BLUE(e, dart, 0, -900, "count: 4") BLUE(
        cargo, barge, 0, -600, "orders: [{order: goto_pos, position: [0, -3000]}]")
                              RED(t, ram, 2500, 0, "")));
    cr_expect_eq(await_task(b, "e-1", VH_TASK_GUARD, 4).target, ship_id(b, "cargo"));
    play(b, 25);
    cr_expect_lt(vh_distance(ship_named(b, "e-1").position, ship_named(b, "cargo").position), 250);
    cr_expect_eq(task_of(b, "d-1").kind, VH_TASK_FORM_UP);
    end(b);
}

Test(commander, knows_nothing_of_an_unseen_enemy_and_scouts_for_it)
{
    battle one =
        begin(load(LED "ships:\n" BLUE(d, myope, 0, 0, "count: 2") RED(t, barge, -650, 0, "")));
    battle other =
        begin(load(LED "ships:\n" BLUE(d, myope, 0, 0, "count: 2") RED(t, barge, 0, -650, "")));
    vh_id target = ship_id(one, "t");
    await_task(one, "d-1", VH_TASK_SCOUT, 3);
    play(one, 5);
    play(other, 5);
    cr_expect_eq(vh_distance(ship_named(one, "d-1").position, ship_named(other, "d-1").position),
                 0);
    play(one, 90);
    cr_expect_lt(hull_of(one, target), 900);
    end(one);
    end(other);
}

Test(commander, pulls_out_of_a_hopeless_fight_only_if_it_can)
{
    battle b = begin(
        load(LED "ships:\n" BLUE(d, dart, 0, 0, "count: 2") RED(t, ram, 900, 0, "count: 12")));
    await_task(b, "d-1", VH_TASK_WITHDRAW, 4);
    play(b, 15);
    cr_expect_lt(ship_named(b, "d-1").position.x, -400);
    end(b);

#define SLOW LED "ships:\n" BLUE(r, ram, 0, 0, "") RED(t, dart, 1200, 0, "count: 40")
    b = begin(load(SLOW));
    await_task(b, "r", VH_TASK_ATTACK, 20);
    end(b);
    b = begin(load(SLOW "objects: [{name: exit, kind: gate, position: [-200, 0], radius: 20}]"));
    cr_expect_eq(await_task(b, "r", VH_TASK_WITHDRAW, 6).target, named(b, VH_ID_OBJECT, "exit"));
    end(b);
}

Test(commander, yields_to_the_host_and_leaves_no_squads_behind)
{
    battle b = begin(load(LED MIXED BLUE(own, dart, 0, 900, "orders: wait") BLUE(
        apart, dart, 0, -900, "ai: {commander: none}") RED(t, ram, 2500, 0, STILL)));
    play(b, 3);
    cr_expect(!squad_of(b, "own") && !squad_of(b, "apart"));
    vh_order order;
    vh_order_init(&order, sizeof order, VH_ORDER_GOTO_POS);
    order.position = vh_vec(-600, 200, 0);
    cr_assert_eq(vh_squad_give_orders(b.world, squad_of(b, "d-1"), VH_QUEUE_REPLACE, &order, 1,
                                      sizeof order),
                 VH_OK);
    play(b, 10);
    cr_expect_eq(task_of(b, "d-1").kind, VH_TASK_OVERRULED);
    cr_expect_lt(ship_named(b, "d-1").position.x, -100);
    play(b, 30);
    cr_expect_eq(task_of(b, "d-1").kind, VH_TASK_FORM_UP);
    cr_assert_eq(vh_setting_set_word(b.world, blue_of(b), "commander", "none"), VH_OK);
    play(b, 31);
    cr_expect(!squad_of(b, "d-1") && !squad_of(b, "r-1"));
    cr_expect_eq(aim_of(b), VH_REASON_NONE);
    end(b);
}

Test(commander, resumes_from_a_snapshot_with_the_same_hash)
{
    const char *yaml = FLEET("commander: aggressive, shared_sensors: true")
        MIXED RED(t, dart, 900, 0, "count: 5") RED(u, ram, 900, 200, "count: 2");
    for (int seconds = 1; seconds < 16; seconds += 7) {
        battle one = begin(load(yaml)), other = begin(load(yaml));
        play(one, seconds + 0.35);
        uint64_t length = 0;
        vh_sim_save(one.sim, NULL, 0, &length);
        void *snapshot = malloc(length);
        cr_assert_eq(vh_sim_save(one.sim, snapshot, length, &length), VH_OK);
        cr_assert_eq(vh_sim_load(other.sim, snapshot, length), VH_OK);
        play(one, 25);
        play(other, 25);
        cr_expect_eq(vh_sim_hash(one.sim), vh_sim_hash(other.sim));
        free(snapshot);
        end(one);
        end(other);
    }
}

static void *count_requests(void *context, void *block, uint64_t old_size, uint64_t new_size)
{
    (void)old_size;
    ++*(uint32_t *)context;
    if (new_size > 0)
        return realloc(block, new_size);
    free(block);
    return NULL;
}

Test(commander, allocates_nothing_once_its_squads_are_formed)
{
    uint32_t requests = 0;
    vh_scenario *scenario = load(LED MIXED RED(t, ram, 2000, 0, STILL));
    vh_scenario_error error;
    vh_world_def def;
    vh_world *world = NULL;
    vh_world_def_init(&def, sizeof def);
    cr_assert_eq(vh_scenario_world_def(scenario, &def, sizeof def), VH_OK);
    def.allocate = count_requests;
    def.context = &requests;
    cr_assert_eq(vh_world_create(&def, sizeof def, &world), VH_OK);
    cr_assert_eq(vh_scenario_populate(scenario, world, &error, sizeof error), VH_OK);
    vh_sim *sim = NULL;
    cr_assert_eq(vh_scenario_create_sim(scenario, world, -1, &sim, &error, sizeof error), VH_OK);
    for (int tick = 0; tick < 1000; tick++) {
        if (tick == 100)
            requests = 0;
        cr_assert_eq(vh_sim_step(sim), VH_OK);
        for (vh_sim_event event; vh_sim_next_event(sim, &event, sizeof event);)
            continue;
    }
    cr_expect_eq(requests, 0);
    /* So far takes more than one leg, and so new orders. */
    cr_expect_gt(ship_named((battle){world, sim}, "r-1").position.x, 750);
    vh_sim_destroy(sim);
    vh_world_destroy(world);
    vh_scenario_destroy(scenario);
}
