/* Least speed, boost, the arena and one ship's handling, flown whole in the simulator. */
#include "loading.h"
#include "voidhelm/vector.h"

#define CLASSES                                                                                    \
    "until: duration\nstalemate: 0\ntick_rate: 30\n"                                               \
    "weapons: {gun: {kind: beam, damage: 5, reload: 0.3, range: 130}}\n"                           \
    "parts: {core: {role: core, mass: 4, torque: 1500},\n"                                         \
    "        engine: {role: engine, mass: 2, thrust: 150}}\n"                                      \
    "factions: {blue: {enemies: [red]}, red: {}}\n"                                                \
    "classes:\n"                                                                                   \
    "  dart: {radius: 2, hull: 1e6, max_speed: 50, acceleration: 40, turn_rate: 150,\n"            \
    "         sensor_range: 3000, hardpoints: [{weapon: gun}]}\n"                                  \
    "  boat: {extends: dart, flight: naval, turn_rate: 60}\n"                                      \
    "  jet: {extends: boat, min_speed: 25}\n"                                                      \
    "  kit: {max_speed: 50, sensor_range: 3000, layout: [{part: core, cell: [0, 0]},\n"            \
    "        {part: engine, cell: [0, 1]}, {part: engine, cell: [0, -1]}]}\n"                      \
    "  hulk: {pursuit_class: utility, radius: 6, hull: 150, max_speed: 500, acceleration: 0,\n"    \
    "         turn_rate: 0, sensor_range: 1}\n"                                                    \
    "  carrier: {pursuit_class: capital, flight: naval, radius: 15, length: 50, hull: 900,\n"      \
    "            max_speed: 9, acceleration: 3, turn_rate: 8, sensor_range: 900, ports: 1}\n"

#define BOOSTED(base) "  quick: {extends: " base ", boost: {factor: 2, duration: 2, recharge: 4}}\n"

static const char *const HULLS[] = {"dart", "boat", "jet", "kit"};

/* What a stretch of a battle showed of one ship. */
typedef struct flight_log {
    double slowest, fastest, furthest; /* the last is from the origin, along any axis */
    double flown, boosted_for;
    uint32_t collisions, done, failure; /* the first two count every ship's */
} flight_log;

static battle begin_yaml(const char *format, const char *word, int dimensions)
{
    text yaml = {0};
    char *filled = replaced(format, "HULL", word);
    append(&yaml, "dimensions: %d\n%s", dimensions, filled);
    battle b = begin(load(yaml.bytes));
    free(filled);
    free(yaml.bytes);
    return b;
}

static vh_body body_named(battle b, const char *name)
{
    vh_body body = {0};
    vh_world_get_body(b.world, vh_world_find(b.world, VH_ID_SHIP, name), &body, sizeof body);
    return body;
}

static void count_events(battle b, flight_log *log)
{
    for (vh_sim_event event; vh_sim_next_event(b.sim, &event, sizeof event);) {
        log->collisions += event.kind == VH_SIM_EVENT_COLLIDED;
        log->done += event.kind == VH_EVENT_ORDER_ENDED && event.outcome == VH_OUTCOME_DONE;
        if (event.kind == VH_EVENT_ORDER_ENDED && event.outcome == VH_OUTCOME_FAILED)
            log->failure = event.reason;
    }
}

static flight_log watch(battle b, const char *name, int seconds)
{
    flight_log log = {.slowest = 1e9};
    for (int tick = 0; tick < 30 * seconds && vh_sim_step(b.sim) == VH_OK; tick++) {
        vh_body body = body_named(b, name);
        double speed = vh_length(body.velocity);
        log.slowest = vh_min(log.slowest, speed);
        log.fastest = vh_max(log.fastest, speed);
        log.furthest = vh_max(vh_max(log.furthest, fabs(body.position.x)),
                              vh_max(fabs(body.position.y), fabs(body.position.z)));
        log.flown += speed / 30;
        log.boosted_for += vh_ship_is_boosting(b.world, body.id) / 30.0;
        count_events(b, &log);
    }
    return log;
}

static uint32_t reason_of(battle b, const char *name)
{
    vh_decision decision = {0};
    vh_ship_get_decision(b.world, named(b, VH_ID_SHIP, name), VH_TOPIC_COURSE, &decision,
                         sizeof decision);
    return decision.reason;
}

static double reserve_of(battle b, vh_id ship)
{
    vh_gauges gauges = {0};
    cr_assert_eq(vh_world_get_gauges(b.world, ship, &gauges, sizeof gauges), VH_OK);
    return gauges.boost;
}

Test(jets, pass_through_any_goal_and_circle_there)
{
    for (int i = 0; i < 12; i++) {
        char goal[64];
        double distance = 12 + 4 * i * i, x = distance * cos(2.4 * i), y = distance * sin(2.4 * i);
        (void)snprintf(goal, sizeof goal, "%.0f, %.0f", -x, -y);
        battle b =
            begin_yaml(CLASSES "ships: [{name: a, class: jet, faction: blue, position: [HULL],\n"
                               "  orders: [{order: goto_pos, position: [0, 0]}, hold]}]\n",
                       goal, 2 + i % 2);
        flight_log there = watch(b, "a", 22), waiting = watch(b, "a", 15);
        cr_assert_eq(there.done, 1, "from %s", goal);
        cr_assert_gt(vh_min(there.slowest, waiting.slowest), 24.999);
        cr_assert_lt(waiting.furthest, 60);
        cr_assert_eq(reason_of(b, "a"), VH_REASON_HOLDING_PATTERN);
        end(b);
    }
}

Test(jets, of_one_fixed_speed_need_no_engine)
{
    battle b =
        begin_yaml(CLASSES "  fixed: {extends: jet, max_speed: 25, acceleration: 0}\n"
                           "ships: [{name: a, class: HULL, faction: blue, position: [200, 90],\n"
                           "  orders: [{order: goto_pos, position: [0, 0]}]}]\n",
                   "fixed", 2);
    cr_assert_eq(watch(b, "a", 20).done, 1);
    cr_assert_lt(watch(b, "a", 15).furthest, 60);
    end(b);
}

Test(jets, destroy_a_still_target_in_passes)
{
    for (int i = 0; i < 4; i++) {
        battle b = begin_yaml(
            CLASSES "ships:\n"
                    "- {name: a, class: jet, faction: blue, position: [0, 0], ai: {pilot: HULL}}\n"
                    "- {name: t, class: hulk, faction: red, position: [300, 40]}\n",
            i % 2 ? "ace" : "basic", 2 + i / 2);
        cr_assert_eq(watch(b, "a", 60).collisions, 0);
        cr_assert_eq(vh_world_find(b.world, VH_ID_SHIP, "t"), 0);
        end(b);
    }
}

Test(jets, escort_a_slow_carrier_and_take_turns_at_its_port)
{
    for (int dimensions = 2; dimensions <= 3; dimensions++) {
        battle b =
            begin_yaml(CLASSES "ships:\n"
                               "- {name: c, class: carrier, faction: blue, position: [0, 0],\n"
                               "   orders: [{order: hold_course, heading: 30}]}\n"
                               "- {name: j, class: HULL, faction: blue, position: [-200, 0], "
                               "count: 3, spacing: 40, orders:\n"
                               "   [{order: escort, target: c, duration: 20}, {order: dock, "
                               "target: c}, {order: escort, target: c}]}\n",
                       "jet", dimensions);
        flight_log log = watch(b, "j-1", 150);
        cr_assert_eq(log.done, 6);
        cr_assert_eq(log.collisions, 0);
        cr_assert_lt(vh_distance(body_named(b, "j-1").position, body_named(b, "c").position), 200);
        cr_assert_gt(vh_length(body_named(b, "j-1").velocity), 24.999);
        end(b);
    }
}

Test(bounds, a_coward_stays_inside_and_out_of_the_corners)
{
    for (int i = 0; i < 8; i++) {
        battle b =
            begin_yaml(CLASSES BOOSTED("HULL") "ships:\n"
                                               "- {name: a, class: quick, faction: blue, position: "
                                               "[60, 50], ai: {personality: coward}}\n"
                                               "- {name: t, class: boat, faction: red, position: "
                                               "[0, 0], orders: [wait], stance: passive}\n",
                       HULLS[i % 4], 2 + i / 4);
        vh_vec3 high = {300, 300, 300}, low = {-300, -300, -300};
        cr_assert_eq(vh_world_set_bounds(b.world, &low, &high), VH_OK);
        flight_log early = watch(b, "a", 20), late = watch(b, "a", 20);
        cr_assert(early.furthest > 200 && vh_max(early.furthest, late.furthest) < 300, "case %d",
                  i);
        cr_assert_gt(late.flown, 400, "case %d", i);
        end(b);
    }
}

Test(bounds, a_goal_outside_fails_and_a_ship_outside_comes_in)
{
    for (int i = 0; i < 4; i++) {
        battle b = begin_yaml(
            CLASSES "bounds: {min: [-400, -400], max: [400, 400]}\n"
                    "ships: [{name: a, class: HULL, faction: blue, position: [500, 450],\n"
                    "  orders: [{order: goto_pos, position: [410, 0]}]}]\n",
            HULLS[i], 2);
        cr_assert_eq(watch(b, "a", 20).failure, VH_REASON_OUT_OF_BOUNDS);
        cr_assert_lt(watch(b, "a", 10).furthest, 400, "%s", HULLS[i]);
        vh_vec3 high = {200, 200, 0}, low = {-200, -200, 0};
        cr_assert_eq(vh_world_set_bounds(b.world, &high, &low), VH_ERROR_ARGUMENT);
        cr_assert_eq(vh_world_set_bounds(b.world, &low, &high), VH_OK);
        watch(b, "a", 20);
        cr_assert_lt(watch(b, "a", 10).furthest, 200, "%s", HULLS[i]);
        end(b);
    }
}

Test(bounds, a_hunter_searches_every_corner)
{
    const char *const corners[] = {"570, 570", "-570, 570", "570, -570", "-570, -570"};
    for (int i = 0; i < 4; i++) {
        battle b = begin_yaml(CLASSES "  blind: {extends: dart, sensor_range: 200}\n"
                                      "bounds: {min: [-600, -600], max: [600, 600]}\nships:\n"
                                      "- {name: a, class: blind, faction: blue, position: [300, "
                                      "200], ai: {hunt: true, roam_range: 100}}\n"
                                      "- {name: t, class: hulk, faction: red, position: [HULL]}\n",
                              corners[i], 2);
        cr_assert_lt(watch(b, "a", 260).furthest, 600);
        cr_assert_eq(vh_world_find(b.world, VH_ID_SHIP, "t"), 0, "at %s", corners[i]);
        end(b);
    }
}

Test(boost, catches_a_ship_as_fast_within_its_reserve)
{
    for (int i = 0; i < 4; i++) {
        battle b =
            begin_yaml(CLASSES BOOSTED("HULL") "ships:\n"
                                               "- {name: a, class: quick, faction: blue, position: "
                                               "[0, 0], orders: [{order: follow, target: t}]}\n"
                                               "- {name: t, class: hulk, faction: blue, position: "
                                               "[400, 0], velocity: [50, 0]}\n",
                       HULLS[i], 2);
        flight_log log = watch(b, "a", 60);
        cr_assert(log.fastest > 80 && log.fastest < 100.001, "%s", HULLS[i]);
        cr_assert_lt(log.boosted_for, 2 + 60 / 3.0);
        cr_assert_lt(vh_distance(body_named(b, "a").position, body_named(b, "t").position), 150,
                     "%s", HULLS[i]);
        cr_assert_eq(log.collisions, 0);
        end(b);
    }
}

Test(boost, keeps_a_pilot_from_giving_up_while_it_recharges)
{
    for (int i = 0; i < 2; i++) {
        battle b = begin_yaml(
            CLASSES
            "  quick: {extends: dart, boost: {factor: 2, duration: 4, recharge: 25}}\n"
            "  runner: {extends: hulk, max_speed: 50, hull: 20}\nships:\n"
            "- {name: a, class: quick, faction: blue, position: [0, 0], ai: {pilot: HULL}}\n"
            "- {name: t, class: runner, faction: red, position: [500, 0], velocity: [50, 0]}\n",
            i ? "ace" : "basic", 2);
        watch(b, "a", 130);
        cr_assert_eq(vh_world_find(b.world, VH_ID_SHIP, "t"), 0, "case %d", i);
        end(b);
    }
}

/* A ship at rest at the origin, at full throttle in the test's hands. */
static vh_id take_helm(battle b, vh_switch boost)
{
    vh_id ship = named(b, VH_ID_SHIP, "a");
    cr_assert_eq(vh_ship_set_host_control(b.world, ship, VH_HOST_HELM), VH_OK);
    vh_command command = {.ship = ship, .throttle = 1, .boost = boost};
    cr_assert_eq(vh_sim_steer(b.sim, &command, sizeof command), VH_OK);
    return ship;
}

#define ALONE "ships: [{name: a, class: quick, faction: blue, position: [0, 0]}]\n"

Test(boost, of_a_player_runs_out_and_refills_only_at_rest)
{
    battle b = begin_yaml(CLASSES BOOSTED("HULL") ALONE, "dart", 2);
    vh_id ship = take_helm(b, 1);
    cr_assert_lt(fabs(watch(b, "a", 1).fastest - 80), 1e-9);
    cr_assert_lt(fabs(watch(b, "a", 4).boosted_for - 1), 1e-9);
    cr_assert_float_eq(vh_length(body_named(b, "a").velocity), 50, 1e-9);
    cr_assert_float_eq(reserve_of(b, ship), 0, 1e-9);
    take_helm(b, 0);
    watch(b, "a", 2);
    cr_assert_float_eq(reserve_of(b, ship), 1, 1e-9);
    vh_gauges reported = {.id = ship, .given = VH_GAUGE_BOOST, .boost = 0.5};
    cr_assert_eq(vh_world_set_gauges(b.world, &reported, 1, sizeof reported), VH_OK);
    take_helm(b, 1);
    cr_assert_lt(fabs(watch(b, "a", 2).boosted_for - 0.5), 1e-9);
    end(b);
}

Test(handling, of_one_ship_is_flown_and_planned_by)
{
    for (int i = 0; i < 4; i++) {
        battle b = begin_yaml(CLASSES "ships:\n"
                                      "- {name: a, class: HULL, faction: blue, position: [-900, "
                                      "0], orders: [{order: goto_pos, position: [0, 0]}]}\n"
                                      "- {name: b, class: HULL, faction: blue, position: [0, 900], "
                                      "orders: [{order: hold_course, heading: 0}]}\n",
                              HULLS[i], 2);
        vh_handling_factors list[2] = {{named(b, VH_ID_SHIP, "a"), 1.5, 0.25, 1, 0.5},
                                       {named(b, VH_ID_SHIP, "b"), -1, 1, 1, 1}};
        uint64_t hash = vh_world_hash(b.world);
        cr_assert_eq(vh_world_set_handling(b.world, list, 2, sizeof *list), VH_ERROR_ARGUMENT);
        cr_assert_eq(vh_world_hash(b.world), hash);
        cr_assert_eq(vh_world_set_handling(b.world, list, 1, sizeof *list), VH_OK);
        double gained = watch(b, "a", 1).fastest - (i == 2 ? 25 : 0);
        cr_assert(gained > 8 && gained < 10.001, "%s gained %g", HULLS[i], gained);
        flight_log log = watch(b, "a", 35);
        cr_assert(log.fastest > 60 && log.fastest < 75.001 && log.done == 1, "%s", HULLS[i]);
        cr_assert_lt(vh_length(body_named(b, "a").position), i == 2 ? 120 : 15, "%s", HULLS[i]);
        cr_assert_float_eq(vh_length(body_named(b, "b").velocity), 50, 0.5);
        end(b);
    }
}

Test(jets, resume_from_a_snapshot_with_the_same_hash)
{
    const char *yaml = CLASSES BOOSTED(
        "HULL") "bounds: {min: [-500, -500], max: [500, 500]}\nships:\n"
                "- {name: a, class: quick, faction: blue, position: [0, 0], ai: {personality: "
                "coward}}\n"
                "- {name: w, class: jet, faction: blue, position: [0, 200], orders: [wait]}\n"
                "- {name: t, class: quick, faction: red, position: [-200, 0]}\n";
    battle one = begin_yaml(yaml, "jet", 2), other = begin_yaml(yaml, "jet", 2);
    watch(one, "a", 1);
    vh_handling_factors damaged = {named(one, VH_ID_SHIP, "t"), 0.9, 0.5, 1, 0.8};
    cr_assert_eq(vh_world_set_handling(one.world, &damaged, 1, sizeof damaged), VH_OK);
    uint64_t length = 0;
    vh_sim_save(one.sim, NULL, 0, &length);
    void *snapshot = malloc(length);
    cr_assert_eq(vh_sim_save(one.sim, snapshot, length, &length), VH_OK);
    cr_assert_eq(vh_sim_load(other.sim, snapshot, length), VH_OK);
    cr_assert_gt(watch(one, "a", 30).boosted_for, 0);
    watch(other, "a", 30);
    cr_assert_eq(vh_sim_hash(one.sim), vh_sim_hash(other.sim));
    free(snapshot);
    end(one);
    end(other);
}

Test(jets, mistakes_name_their_cause)
{
    expect_mistake(PREAMBLE "bounds: {min: [0, 0], max: [9, 9]}\n", 5, 9, "along z");
    const char *hull =
        "classes:\n  a: {radius: 1, hull: 1, max_speed: 9, acceleration: 1, turn_rate: 1,\n"
        "      sensor_range: 1, flight: naval,\n      min_speed: 10}\n";
    expect_mistake(hull, 4, 18, "above `max_speed`");
    char *inertial = replaced(hull, "naval", "inertial");
    expect_mistake(inertial, 4, 18, "needs `flight: naval`");
    free(inertial);
}
