/* Squads, groups as targets and attack_move, flown whole in the simulator. */
#include "loading.h"
#include "voidhelm/vector.h"

#define HULLS                                                                                      \
    "until: duration\nduration: 900\nstalemate: 0\ntick_rate: 15\n"                                \
    "weapons: {gun: {kind: beam, damage: 5, reload: 0.3, range: 100}}\n"                           \
    "factions: {blue: {enemies: [red]}, red: {}}\n"                                                \
    "ai: {threat_range: 300}\n"                                                                    \
    "classes:\n"                                                                                   \
    "  dart: {radius: 2, hull: 1e5, max_speed: 60, acceleration: 60, turn_rate: 200,\n"            \
    "         sensor_range: 5000, hardpoints: [{weapon: gun}]}\n"                                  \
    "  boat: {extends: dart, flight: naval, radius: 4, max_speed: 30, turn_rate: 70}\n"            \
    "  van: {radius: 3, hull: 1e5, max_speed: 40, acceleration: 30, turn_rate: 90,\n"              \
    "        sensor_range: 5000}\n"                                                                \
    "  crate: {radius: 5, hull: 40, max_speed: 0, acceleration: 0, turn_rate: 0,\n"                \
    "          sensor_range: 1, disabled_below: 0.5}\n"                                            \
    "  block: {extends: crate, hull: 1e9, disabled_below: 0}\n"

#define FOUR "- {name: a, class: dart, faction: blue, position: [0, 0], count: 4, squad: red_one}\n"
#define SQUAD(orders) "squads: {red_one: {orders: [" orders "]}}\n"

/* What the events of a stretch of a battle showed. */
typedef struct tally {
    uint32_t started, done, failed, cancelled, last_reason; /* of the one that is watched */
    uint32_t others_orders, destroyed;
    vh_id last_target;
} tally;

static tally watch(battle b, vh_id watched, double seconds)
{
    tally seen = {0};
    for (int tick = 0; tick < 15 * seconds && vh_sim_step(b.sim) == VH_OK; tick++)
        for (vh_sim_event event; vh_sim_next_event(b.sim, &event, sizeof event);) {
            bool is_order =
                event.kind == VH_EVENT_ORDER_STARTED || event.kind == VH_EVENT_ORDER_ENDED;
            seen.destroyed += event.kind == VH_SIM_EVENT_DESTROYED;
            seen.others_orders += is_order && event.ship != watched;
            if (!is_order || event.ship != watched)
                continue;
            seen.started += event.kind == VH_EVENT_ORDER_STARTED;
            seen.done += event.outcome == VH_OUTCOME_DONE;
            seen.failed += event.outcome == VH_OUTCOME_FAILED;
            seen.cancelled += event.outcome == VH_OUTCOME_CANCELLED;
            seen.last_reason = event.reason;
            seen.last_target = event.other;
        }
    return seen;
}

static vh_id squad_of(battle b)
{
    return named(b, VH_ID_SQUAD, "red_one");
}

static vh_squad_status status_of(battle b)
{
    vh_squad_status status = {0};
    cr_assert_eq(vh_squad_get_status(b.world, squad_of(b), &status, sizeof status), VH_OK);
    return status;
}

static double distance_from(battle b, const char *name, double x, double y)
{
    vh_body body = {0};
    vh_world_get_body(b.world, named(b, VH_ID_SHIP, name), &body, sizeof body);
    return vh_distance(body.position, vh_vec(x, y, 0));
}

static double hull_of(battle b, const char *name)
{
    vh_condition condition = {0};
    vh_world_get_condition(b.world, named(b, VH_ID_SHIP, name), &condition, sizeof condition);
    return condition.hull;
}

static vh_order move_to(double x, double y)
{
    vh_order order;
    vh_order_init(&order, sizeof order, VH_ORDER_GOTO_POS);
    order.position = vh_vec(x, y, 0);
    return order;
}

static void expect_explained(battle b, vh_id id, const char *words)
{
    char said[2000];
    uint32_t length;
    cr_assert_eq(vh_ship_explain(b.world, id, said, sizeof said, &length), VH_OK);
    cr_expect(strstr(said, words), "no `%s` in: %s", words, said);
}

Test(squads, keep_their_queue_whoever_is_lost_and_announce_each_order_once)
{
    battle b = begin(load(
        HULLS SQUAD("{order: goto_pos, position: [600, 0]}, {order: nav_path, path: [[600, 400], "
                    "[200, 400]]}") "ships:\n" FOUR "script: [{at: 3, do: destroy, target: a-1}, "
                                    "{at: 9, do: destroy, target: a-2},\n"
                                    "         {at: 20, do: destroy, target: a-4}]\n"));
    tally seen = watch(b, squad_of(b), 90);
    cr_expect(seen.started == 2 && seen.done == 2 && seen.others_orders == 0);
    cr_expect_lt(distance_from(b, "a-3", 200, 400), 80);
    cr_expect_eq(status_of(b).member_count, 1);
    end(b);
}

Test(squads, obey_a_move_in_mid_fight_and_stay_where_they_were_sent)
{
    battle b = begin(load(HULLS SQUAD(
        "") "ships:\n" FOUR "- {name: t, class: block, faction: red, position: [500, 0]}\n"));
    watch(b, 0, 25);
    cr_assert(status_of(b).is_fighting && hull_of(b, "t") < 1e9);
    expect_explained(b, squad_of(b), "Fighting with 4 ships");
    vh_order away = move_to(100, 0);
    vh_squad_give_orders(b.world, squad_of(b), VH_QUEUE_REPLACE, &away, 1, sizeof away);
    cr_expect_eq(watch(b, squad_of(b), 35).done, 1);
    double hull = hull_of(b, "t");
    watch(b, 0, 30);
    cr_expect_eq(hull_of(b, "t"), hull);
    cr_expect_lt(vh_distance(status_of(b).position, away.position), 80);
    expect_explained(b, squad_of(b), "Staying where it was sent");
    end(b);
}

Test(squads, let_a_member_go_on_its_own_errand_and_take_it_back)
{
    battle b = begin(load(HULLS SQUAD("hold") "ships:\n" FOUR));
    vh_id ship = named(b, VH_ID_SHIP, "a-2");
    watch(b, 0, 1);
    vh_order errand = move_to(0, 500);
    vh_ship_give_orders(b.world, ship, VH_QUEUE_APPEND, &errand, 1, sizeof errand);
    watch(b, 0, 7);
    cr_expect(distance_from(b, "a-2", 0, 0) > 300 && distance_from(b, "a-1", 0, 0) < 100);
    expect_explained(b, ship, "away from red_one");
    cr_expect_eq(watch(b, ship, 40).done, 1);
    cr_expect_lt(distance_from(b, "a-2", 0, 0), 150);
    end(b);
}

Test(squads, take_in_late_arrivals_and_replacements)
{
    battle b = begin(load(HULLS SQUAD(
        "{order: goto_pos, position: [700, 0]}") "ships:\n" FOUR
                                                 "- {name: late, class: dart, faction: blue, "
                                                 "position: [0, 90], arrives: 6, squad: red_one}\n"
                                                 "- {name: again, class: dart, faction: blue, "
                                                 "position: [0, -90], returns: 3, squad: red_one}\n"
                                                 "script: [{at: 2, do: destroy, target: "
                                                 "again}]\n"));
    watch(b, 0, 60);
    cr_expect_eq(status_of(b).in_play_count, 6);
    cr_expect(distance_from(b, "late", 700, 0) < 200 && distance_from(b, "again", 700, 0) < 200);
    end(b);
}

#define ON_THE_WAY                                                                                 \
    "- {name: met, class: crate, faction: red, position: [700, 150], count: 2, spacing: 60}\n"     \
    "- {name: aside, class: block, faction: red, position: [700, 1500]}\n"
#define ADVANCE "{order: attack_move, position: [1400, 0]}"

Test(attack_move, fights_what_is_near_the_way_and_goes_on)
{
    static const char *const BATTLES[] = {
        HULLS SQUAD(
            ADVANCE) "ships:\n" FOUR ON_THE_WAY
                     "- {name: v, class: van, faction: blue, position: [-60, 0], squad: red_one}\n",
        HULLS "ships:\n- {name: a, class: dart, faction: blue, position: [0, 0], count: 2,\n"
              "   orders: [" ADVANCE ", wait]}\n" ON_THE_WAY,
        HULLS "dimensions: 2\nships:\n- {name: a, class: boat, faction: blue, position: [0, 0], "
              "count: 2,\n"
              "   orders: [" ADVANCE ", wait]}\n" ON_THE_WAY};
    for (size_t i = 0; i < COUNT_OF(BATTLES); i++) {
        char *yaml = replaced(BATTLES[i], ", disabled_below: 0.5", "");
        battle b = begin(load(yaml));
        tally seen = watch(b, i ? named(b, VH_ID_SHIP, "a-1") : squad_of(b), 110);
        cr_expect(seen.destroyed == 2 && seen.done == 1, "battle %zu: %u, %u", i, seen.destroyed,
                  seen.done);
        cr_expect(hull_of(b, "aside") == 1e9 && distance_from(b, "a-1", 1400, 0) < 150,
                  "battle %zu", i);
        free(yaml);
        end(b);
    }
}

Test(attack_move, keeps_nobody_in_reserve)
{
    battle b = begin(
        load(HULLS SQUAD(ADVANCE) "ships:\n"
                                  "- {name: a, class: dart, faction: blue, position: [0, 0], "
                                  "count: 8, squad: red_one}\n"
                                  "- {name: t, class: block, faction: red, position: [400, 0]}\n"));
    watch(b, 0, 25);
    for (char name[] = "a-1"; name[2] <= '8'; name[2]++) {
        vh_ship_status status = {0};
        vh_ship_get_status(b.world, named(b, VH_ID_SHIP, name), &status, sizeof status);
        cr_expect_eq(status.lock, named(b, VH_ID_SHIP, "t"), "%s", name);
    }
    end(b);
}

Test(attack_move, is_not_drawn_away_by_an_enemy_that_runs)
{
    battle b = begin(load(HULLS SQUAD(
        ADVANCE) "ships:\n" FOUR
                 "- {name: lone, class: dart, faction: blue, position: [0, 80], orders: [" ADVANCE
                 ", wait]}\n"
                 "- {name: bait, class: van, faction: red, position: [250, 100], heading: 90,\n"
                 "   orders: [{order: hold_course, heading: 90}]}\n"));
    cr_expect_eq(watch(b, squad_of(b), 100).done, 1);
    cr_expect(hull_of(b, "bait") < 1e5 && distance_from(b, "lone", 1400, 0) < 200);
    end(b);
}

Test(groups, are_attacked_or_disabled_to_the_last_and_nothing_else_is)
{
    static const char *const ORDERS[] = {"attack", "disable"};
    for (uint32_t i = 0; i < 4; i++) {
        text yaml = {0};
        append(
            &yaml,
            HULLS
            "squads: {red_one: {orders: [%s%s%swait]}}\nships:\n" FOUR
            "- {name: lone, class: dart, faction: blue, position: [0, 90], orders: [%s%s%swait]}\n"
            "- {name: crates, class: crate, faction: red, position: [400, 0], count: 5, spacing: "
            "150}\n"
            "- {name: other, class: block, faction: red, position: [-200, 0]}\n",
            i < 2 ? "{target: crates, order: " : "", i < 2 ? ORDERS[i] : "", i < 2 ? "}, " : "",
            i < 2 ? "" : "{target: crates, order: ", i < 2 ? "" : ORDERS[i % 2],
            i < 2 ? "" : "}, ");
        battle b = begin(load(yaml.bytes));
        tally seen = watch(b, i < 2 ? squad_of(b) : named(b, VH_ID_SHIP, "lone"), 80);
        cr_expect(seen.done == 1 && seen.destroyed == (i % 2 ? 0 : 5), "case %u: %u, %u", i,
                  seen.done, seen.destroyed);
        cr_expect_eq(hull_of(b, "other"), 1e9);
        for (int crate = 1; i % 2 && crate <= 5; crate++) {
            char name[24];
            (void)snprintf(name, sizeof name, "crates-%d", crate);
            cr_expect_leq(hull_of(b, name), 20, "case %u: %s", i, name);
        }
        free(yaml.bytes);
        end(b);
    }
}

Test(groups, are_all_protected_by_an_escort)
{
    for (int victim = '1'; victim <= '4'; victim++) {
        text yaml = {0};
        append(&yaml,
               HULLS
               "dimensions: 2\nships:\n"
               "- {name: vans, class: van, faction: blue, position: [0, 0], count: 4, spacing: "
               "900, orders: [wait]}\n"
               "- {name: guard, class: dart, faction: blue, position: [0, 0], orders: [{order: "
               "escort, target: vans}]}\n"
               "- {name: raider, class: boat, faction: red, position: [%d, %d], arrives: 10,\n"
               "   orders: [{order: attack, target: vans-%c}]}\n",
               (victim - '1') % 2 ? 600 : -600, victim > '2' ? 450 : -450, victim);
        battle b = begin(load(yaml.bytes));
        watch(b, 0, 45);
        cr_expect_lt(hull_of(b, "raider"), 1e5, "the guard let vans-%c be attacked", victim);
        free(yaml.bytes);
        end(b);
    }
}

Test(squads, end_the_orders_that_their_members_carry_out_singly)
{
    static const struct {
        const char *order;
        uint32_t reason;
    } CASES[] = {{"gate", VH_REASON_JUMPED},
                 {"{order: dock, target: port}", VH_REASON_DOCKED},
                 {"{order: turn_to, heading: 90}", VH_REASON_FACING},
                 {"wait_for_enemy", VH_REASON_SIGHTED},
                 {"attack_nearest_target", VH_REASON_NONE_LEFT},
                 {"{order: goto, target: port}", VH_REASON_ARRIVED},
                 {"{order: hold_course, heading: 180, distance: 300}", VH_REASON_DISTANCE_FLOWN},
                 {"{order: patrol, target: port, duration: 20}", VH_REASON_TIME_UP}};
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        text yaml = {0};
        append(&yaml,
               HULLS SQUAD(
                   "%s") "ships:\n" FOUR "- {name: t, class: dart, hull: 10, faction: red, "
                         "position: [0, -900], orders: [wait]}\n"
                         "objects: [{name: port, kind: station, faction: blue, position: [0, 700], "
                         "radius: 30, hull: 99, ports: 4},\n"
                         "          {name: exit, kind: gate, position: [700, 0], radius: 20}]\n",
               CASES[i].order);
        battle b = begin(load(yaml.bytes));
        tally seen = watch(b, squad_of(b), 60);
        cr_expect(seen.done == 1 && seen.last_reason == CASES[i].reason, "%s: %s", CASES[i].order,
                  vh_reason_name(seen.last_reason));
        free(yaml.bytes);
        end(b);
    }
}

Test(squads, go_on_alike_from_a_snapshot)
{
    battle b = begin(load(HULLS "squads: {red_one: {slots: [[0, 0], [-30, 30]], orders: [" ADVANCE
                                "]}}\nships:\n" FOUR ON_THE_WAY
                                "- {name: e, class: dart, faction: red, position: [900, 0], "
                                "orders: [{order: attack, target: red_one}]}\n"));
    vh_world *loaded = NULL;
    vh_world_def def;
    vh_world_get(b.world, &def, sizeof def);
    cr_assert_eq(vh_world_create(&def, sizeof def, &loaded), VH_OK);
    for (int i = 0; i < 6; i++) {
        static unsigned char bytes[1 << 18];
        uint64_t length = 0;
        watch(b, 0, 4);
        cr_assert_eq(vh_world_save(b.world, bytes, sizeof bytes, &length), VH_OK);
        cr_assert_eq(vh_world_load(loaded, bytes, length), VH_OK, "%s", vh_world_error(loaded));
        cr_assert_eq(vh_world_hash(loaded), vh_world_hash(b.world));
    }
    vh_world_think(loaded, 0.1);
    vh_world_think(b.world, 0.1);
    cr_expect_eq(vh_world_hash(loaded), vh_world_hash(b.world));
    vh_world_destroy(loaded);
    end(b);
}

#define REFUSES(call, words)                                                                       \
    cr_expect((call) != VH_OK && strstr(vh_world_error(b.world), words), "%s",                     \
              vh_world_error(b.world))

Test(squads, refuse_what_makes_no_sense)
{
    battle b = begin(load(HULLS SQUAD("hold") "ships:\n" FOUR));
    vh_id squad = squad_of(b), ship = named(b, VH_ID_SHIP, "a-1"), group = 0, found = 0;
    vh_group_add(b.world, "all", &group);
    vh_squad_add_member(b.world, group, ship);
    vh_ship_get_squad(b.world, ship, &found);
    cr_expect_eq(found, squad);
    REFUSES(vh_squad_order(b.world, squad, VH_ORDER_WANDER, 0), "cannot take the order wander");
    REFUSES(vh_squad_order(b.world, squad, VH_ORDER_ATTACK, squad), "its own target");
    REFUSES(vh_squad_order(b.world, squad, VH_ORDER_ESCORT, ship), "member cannot be its target");
    REFUSES(vh_squad_order(b.world, group, VH_ORDER_HOLD, 0), "a group has no orders");
    REFUSES(vh_ship_order(b.world, ship, VH_ORDER_GATE, squad), "cannot be a squad");
    REFUSES(vh_squad_set_formation(b.world, squad, 99, 0), "formation");
    cr_expect_eq(status_of(b).order, VH_ORDER_HOLD);
    vh_squad_remove(b.world, squad);
    REFUSES(vh_squad_add_member(b.world, squad, ship), "stale");
    end(b);
}

Test(squads, in_a_file_are_checked)
{
    static const char *const CASES[][2] = {
        {"squads: {red_ones: {}}\nships:\n" FOUR, "there is no squad `red_one`"},
        {"squads: {red_one: {}, spare: {}}\nships:\n" FOUR, "the squad `spare` is empty"},
        {"squads: {red_one: {}, a: {}}\nships:\n" FOUR, "has the name of a ship"},
        {SQUAD("wander") "ships:\n" FOUR, "cannot take the order `wander`"},
        {SQUAD("{order: attack, target: a-2}") "ships:\n" FOUR, "is in this squad"},
        {SQUAD("{order: attack, target: red_one}") "ships:\n" FOUR, "its own order"},
        {SQUAD("{order: attack, target: nobody}") "ships:\n" FOUR, "`nobody`"},
        {SQUAD("") "ships:\n" FOUR
                   "- {name: e, class: dart, faction: red, position: [300, 0], squad: red_one}\n",
         "`e` is an enemy of other ships in the squad `red_one`"},
        {"squads: {red_one: {slots: []}}\nships:\n" FOUR, "at least one offset"},
        {"squads: {red_one: {slots: [1, 2]}}\nships:\n" FOUR, "a list of offsets"}};
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        text yaml = {0};
        append(&yaml, PREAMBLE "%s", CASES[i][0]);
        vh_scenario_error error = refusal_of_bytes(yaml.bytes, yaml.length, VH_ERROR_FORMAT);
        cr_expect(strstr(error.message, CASES[i][1]), "%s", error.message);
        free(yaml.bytes);
    }
}

/* Whatever the host does to squads and groups, the world stays one that a snapshot's audit accepts.
 */
Test(squads, survive_random_changes)
{
    battle b = begin(load(
        HULLS SQUAD("") "ships:\n" FOUR
                        "- {name: e, class: boat, faction: red, position: [300, 0], count: 8}\n"));
    vh_id ships[12], squads[4] = {squad_of(b)};
    uint32_t count = 0, accepted = 0;
    uint64_t random = 7;
    vh_world_list(b.world, VH_ID_SHIP, ships, COUNT_OF(ships), &count);
    vh_squad_add(b.world, "", &squads[1]);
    vh_squad_add(b.world, "", &squads[2]);
    vh_group_add(b.world, "", &squads[3]);
    for (int i = 0; i < 400; i++) {
        static unsigned char bytes[1 << 18];
        uint64_t length = 0;
        vh_id *squad = &squads[(int)(4 * vh_random(&random))],
              ship = ships[(int)(12 * vh_random(&random))];
        vh_order order = move_to(500 * vh_random(&random), 0);
        order.kind = 1 + (uint32_t)(vh_order_kind_count() * vh_random(&random));
        order.target =
            vh_random(&random) < 0.7 ? squads[(int)(4 * vh_random(&random))] : ships[i % 12];
        uint32_t how = (uint32_t)(3 * vh_random(&random));
        double roll = vh_random(&random);
        if (roll < 0.3)
            vh_squad_add_member(b.world, *squad, ship);
        else if (roll < 0.8)
            accepted += !vh_squad_give_orders(b.world, *squad, how, &order, 1, sizeof order);
        else if (roll < 0.92)
            vh_ship_give_orders(b.world, ship, how, &order, i % 2 == 0, sizeof order);
        else if (roll < 0.97)
            vh_squad_remove_member(b.world, *squad, ship);
        else if (roll < 0.98)
            vh_ship_remove(b.world, ship);
        else if (!vh_squad_remove(b.world, *squad))
            vh_squad_add(b.world, "", squad);
        watch(b, 0, 0.1);
        if (i % 8)
            continue;
        cr_assert_eq(vh_world_save(b.world, bytes, sizeof bytes, &length), VH_OK);
        cr_assert_eq(vh_world_load(b.world, bytes, length), VH_OK, "%d: %s", i,
                     vh_world_error(b.world));
    }
    cr_expect_gt(accepted, 50);
    end(b);
}
