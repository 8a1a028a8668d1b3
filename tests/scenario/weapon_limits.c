/* Energy, heat, magazines, locks, `versus` and tough guided shots, from YAML to the battle. */
#include "loading.h"

#include <math.h>

#define BEAM "kind: beam, range: 200, "
#define MISSILE "kind: guided, range: 300, speed: 150, turn_rate: 200, "
#define TURRETS "hardpoints: [{weapon: one, arc: 360}, {weapon: two, arc: 360}]"
#define TURRET "hardpoints: [{weapon: one, arc: 360}]"
#define FIXED "max_speed: 0, "
#define HULK "hull: 1000000"

/* The ship `a` faces the fixed target `t`. Each part is the inside of a mapping. */
typedef struct setup {
    const char *one, *two; /* weapons */
    const char *shooter, *target;
    const char *ai, *more_ships;
    double distance, tick_rate;
} setup;

static battle stage(setup s)
{
    text yaml = {0};
    append(&yaml, "duration: 1000\ntick_rate: %g\nweapons: {one: {%s}, two: {%s}}\n",
           s.tick_rate > 0 ? s.tick_rate : 20, s.one, s.two ? s.two : "extends: one");
    append(&yaml,
           "classes:\n  shooter: {radius: 2, hull: 1000000, sensor_range: 5000, %s}\n"
           "  target: {radius: 8, max_speed: 0, sensor_range: 5000, %s}\n"
           "factions: {blue: {enemies: [red]}, red: {}}\nships:\n"
           "- {name: a, class: shooter, faction: blue, position: [0, 0], ai: {%s}}\n"
           "- {name: t, class: target, faction: red, position: [%g, 0], tags: [armoured]}\n%s",
           s.shooter, s.target ? s.target : HULK, s.ai ? s.ai : "",
           s.distance > 0 ? s.distance : 80, s.more_ships ? s.more_ships : "");
    battle b = begin(load(yaml.bytes));
    free(yaml.bytes);
    return b;
}

/* What `a` did and suffered. The arrays are by hardpoint. */
typedef struct tally {
    uint32_t shots[2], overheats, hits_taken, kills;
    double first_shot[2], damage;
} tally;

static tally fight(battle b, double until)
{
    tally sum = {0};
    vh_id a = named(b, VH_ID_SHIP, "a");
    play(b, until);
    for (vh_sim_event event; vh_sim_next_event(b.sim, &event, sizeof event);) {
        if (event.kind == VH_SIM_EVENT_FIRED && event.ship == a && !sum.shots[event.detail]++)
            sum.first_shot[event.detail] = event.time;
        sum.damage += event.kind == VH_SIM_EVENT_HIT && event.other == a ? event.amount : 0;
        sum.hits_taken += event.kind == VH_SIM_EVENT_HIT && event.ship == a;
        sum.overheats += event.kind == VH_EVENT_OVERHEATED;
        sum.kills += event.kind == VH_SIM_EVENT_DESTROYED;
    }
    return sum;
}

static tally outcome_of(setup s, double until)
{
    battle b = stage(s);
    tally sum = fight(b, until);
    end(b);
    return sum;
}

static vh_gauges gauges_of(battle b)
{
    vh_gauges gauges;
    cr_assert_eq(vh_world_get_gauges(b.world, named(b, VH_ID_SHIP, "a"), &gauges, sizeof gauges),
                 VH_OK);
    return gauges;
}

static uint32_t reason_of(battle b, uint32_t topic)
{
    vh_decision decision;
    vh_ship_get_decision(b.world, named(b, VH_ID_SHIP, "a"), topic, &decision, sizeof decision);
    return decision.reason;
}

static double draw(uint64_t *seed, double low, double high)
{
    *seed = *seed * 6364136223846793005U + 1442695040888963407U;
    return low + (high - low) * (double)(*seed >> 11) / 0x1p53;
}

/* The best that a store allows is to fill the better gun's demand first. */
Test(weapon_limits, any_two_guns_get_nearly_the_most_out_of_a_store)
{
    uint64_t seed = 7;
    for (int i = 0; i < 24; i++) {
        const char *key = i % 2 ? "heat" : "energy";
        double size = draw(&seed, 30, 60), refill = draw(&seed, 4, 20), seconds = 60;
        double damage[2], cost[2], reload[2];
        char guns[2][160], ship[200];
        for (int k = 0; k < 2; k++) {
            damage[k] = draw(&seed, 1, 50);
            cost[k] = draw(&seed, 1, 15);
            reload[k] = draw(&seed, 0.03, 1.5);
            snprintf(guns[k], sizeof guns[k], BEAM "damage: %.17g, reload: %.17g, %s: %.17g",
                     damage[k], reload[k], key, cost[k]);
        }
        snprintf(ship, sizeof ship, FIXED TURRETS ", %s: %.17g, %s: %.17g",
                 i % 2 ? "heat_limit" : "energy", size, i % 2 ? "cooling" : "energy_regen", refill);
        tally sum = outcome_of((setup){.one = guns[0], .two = guns[1], .shooter = ship}, seconds);
        int better = damage[1] / cost[1] > damage[0] / cost[0];
        double left = size + refill * seconds, best = 0;
        cr_expect_leq(sum.shots[0] * cost[0] + sum.shots[1] * cost[1], left + 1e-6, "case %d", i);
        for (int k = 0; k < 2; k++) {
            double shots = fmin(seconds / reload[k ^ better], left / cost[k ^ better]);
            best += shots * damage[k ^ better];
            left -= shots * cost[k ^ better];
        }
        cr_expect_geq(sum.damage, 0.93 * best, "case %d: %g of %g", i, sum.damage, best);
        cr_expect_eq(sum.overheats, 0);
    }
}

Test(weapon_limits, a_gun_that_heat_holds_back_still_gets_its_energy_first)
{
    tally sum = outcome_of((setup){.one = BEAM "damage: 5, reload: 0.1, energy: 2",
                                   .two = BEAM "damage: 50, reload: 0.5, energy: 4, heat: 20",
                                   .shooter = FIXED TURRETS
                                   ", energy: 30, energy_regen: 10, heat_limit: 40, cooling: 10"},
                           30);
    cr_expect_geq(sum.shots[1], 16);  /* 340 heat allows 17 */
    cr_expect_geq(sum.shots[0], 120); /* and the energy that is left, 131 */
}

Test(weapon_limits, a_better_gun_out_of_range_leaves_the_energy_to_the_other)
{
    battle b = stage((setup){.one = BEAM "damage: 1, reload: 0.1, energy: 5",
                             .two = "kind: beam, range: 20, damage: 90, reload: 1, energy: 20",
                             .shooter = FIXED TURRETS ", energy: 20, energy_regen: 2"});
    cr_expect_eq(fight(b, 22).shots[0], 9);
    cr_expect_eq(reason_of(b, VH_TOPIC_FIRE), VH_REASON_SAVING_ENERGY);
    end(b);
}

Test(weapon_limits, an_armed_station_keeps_within_its_heat)
{
    battle b = stage(
        (setup){.one = BEAM "damage: 1, reload: 0.1, heat: 5",
                .shooter = FIXED "shield: 0",
                .target = HULK ", pursuit_class: capital",
                .more_ships = "objects: [{name: fort, kind: station, faction: blue, position: [80, "
                              "150], heat_limit: 20, cooling: 5, " TURRET "}]\n"});
    play(b, 10.5);
    vh_condition left;
    vh_world_get_condition(b.world, named(b, VH_ID_SHIP, "t"), &left, sizeof left);
    cr_expect(left.hull <= 1000000 - 13 && left.hull >= 1000000 - 14, "%f", left.hull);
    end(b);
}

Test(weapon_limits, a_magazine_gives_the_same_shots_at_any_tick_rate)
{
    for (int rate = 5; rate <= 80; rate *= 4)
        cr_expect_eq(
            outcome_of(
                (setup){.one = BEAM "damage: 1, reload: 0.05, magazine: 7, magazine_reload: 1.7",
                        .shooter = FIXED TURRET,
                        .tick_rate = rate},
                19)
                .shots[0],
            70);
}

/* By their reloads alone the short gun does ten times the damage of the long one. */
Test(weapon_limits, the_range_to_fight_at_goes_by_the_rate_that_can_be_kept_up)
{
    static const char *const SHORT_GUNS[] = {
        "kind: beam, range: 40, damage: 10, reload: 0.1, magazine: 1, magazine_reload: 50",
        "kind: beam, range: 40, damage: 10, reload: 0.1, energy: 1"};
    for (size_t i = 0; i < COUNT_OF(SHORT_GUNS); i++) {
        battle b = stage((setup){
            .one = SHORT_GUNS[i],
            .two = BEAM "damage: 10, reload: 1",
            .distance = 300,
            .shooter = TURRETS
            ", max_speed: 40, acceleration: 40, turn_rate: 180, energy: 1, energy_regen: 0.02"});
        tally sum = fight(b, 20);
        cr_expect(sum.shots[0] == 0 && sum.shots[1] > 10, "case %zu", i);
        end(b);
    }
}

Test(weapon_limits, every_pilot_holds_its_target_until_it_has_a_lock)
{
    static const char *const PILOTS[] = {"combat_style: flyby", "combat_style: flyby, pilot: ace",
                                         "pilot: ace"};
    static const char *const HULLS[] = {
        "max_speed: 70, acceleration: 20, turn_rate: 60, hardpoints: [{weapon: one}]",
        "flight: naval, max_speed: 90, acceleration: 40, turn_rate: 80, hardpoints: [{weapon: "
        "one}]"};
    for (size_t i = 0; i < COUNT_OF(PILOTS) * COUNT_OF(HULLS); i++) {
        tally sum = outcome_of((setup){.one = MISSILE "damage: 9, reload: 3, lock_time: 7",
                                       .shooter = HULLS[i % 2],
                                       .ai = PILOTS[i / 2],
                                       .distance = 700},
                               35);
        cr_expect(sum.shots[0] > 0 && sum.first_shot[0] > 7 + 392.0 / 90, "case %zu: %g", i,
                  sum.first_shot[0]);
    }
}

Test(weapon_limits, a_lock_starts_again_when_the_target_leaves_the_range)
{
    battle b = stage(
        (setup){.one = MISSILE "damage: 9, reload: 1, lock_time: 3", .shooter = FIXED TURRET});
    cr_expect_eq(fight(b, 2).shots[0], 0);
    cr_expect_eq(reason_of(b, VH_TOPIC_FIRE), VH_REASON_LOCKING_ON);
    vh_weapon_def def = weapon_named(b, "one");
    for (int i = 0; i < 2; i++) {
        def.range = i ? 300 : 30;
        cr_assert_eq(vh_weapon_update(b.world, named(b, VH_ID_WEAPON, "one"), &def, sizeof def),
                     VH_OK);
        play(b, 2.5);
    }
    cr_expect_float_eq(fight(b, 7).first_shot[0], 5.6, 0.2);
    end(b);
}

Test(weapon_limits, a_shot_is_split_between_shield_and_hull_by_its_factors)
{
    battle b = stage((setup){.one = BEAM "damage: 10, reload: 1, versus: {shield: 4, hull: 0.5}",
                             .two = "extends: one, versus: {armoured: 0.5}",
                             .shooter = FIXED TURRET,
                             .target = "hull: 100, shield: 60"});
    vh_id target = named(b, VH_ID_SHIP, "t");
    double damage = 0;
    vh_weapon_get_damage(b.world, named(b, VH_ID_WEAPON, "two"), target, 10, 8, &damage);
    cr_expect_eq(damage, 8 + 6 * 0.25);
    cr_expect_eq(fight(b, 2.9).damage, 40 + (20 + 2.5) + 5);
    vh_condition left;
    vh_world_get_condition(b.world, target, &left, sizeof left);
    cr_expect(left.shield == 0 && left.hull == 92.5);
    end(b);
}

Test(weapon_limits, torpedoes_wait_for_the_shield_to_fall_while_the_ship_closes_to_strip_it)
{
    setup s = {.one =
                   "kind: beam, range: 60, damage: 10, reload: 0.5, versus: {shield: 3, hull: 0}",
               .two = MISSILE "damage: 100, reload: 1, ammo: 3, versus: {shield: 0.05}",
               .shooter = "max_speed: 50, acceleration: 50, turn_rate: 180, hardpoints: [{weapon: "
                          "one}, {weapon: two}]",
               .target = "hull: 190, shield: 500",
               .distance = 500};
    tally sum = outcome_of(s, 40);
    cr_expect(sum.kills == 1 && sum.shots[1] == 2 && sum.shots[0] == 17);
    s.shooter = FIXED "hardpoints: [{weapon: two}]";
    s.distance = 200;
    cr_expect_eq(outcome_of(s, 5).shots[0], 3, "with nothing to wait for, it fires");
}

Test(weapon_limits, overkill_goes_by_the_damage_after_versus)
{
    tally sum = outcome_of((setup){.one = MISSILE "damage: 10, reload: 0.1, versus: {hull: 4}",
                                   .shooter = FIXED TURRET,
                                   .target = "hull: 100",
                                   .distance = 280},
                           5);
    cr_expect(sum.kills == 1 && sum.shots[0] == 3);
}

Test(weapon_limits, a_ship_passes_over_a_nearer_target_that_it_hardly_hurts)
{
    tally sum = outcome_of(
        (setup){.one = BEAM "damage: 10, reload: 1, versus: {armoured: 0.1}",
                .shooter = FIXED TURRET,
                .more_ships = "- {name: soft, class: target, faction: red, position: [0, 190]}\n"},
        4.9);
    cr_expect(sum.shots[0] == 5 && sum.damage == 50, "%g", sum.damage);
}

Test(weapon_limits, point_defence_spends_just_the_shots_that_a_missile_takes)
{
    static const char *const DEFENCES[] = {
        BEAM "damage: 3, reload: 0.02, point_defence: true",
        "kind: projectile, range: 200, speed: 200, damage: 3, reload: 0.1, point_defence: true"};
    for (size_t i = 0; i < COUNT_OF(DEFENCES); i++) {
        tally sum = outcome_of(
            (setup){
                .one = DEFENCES[i],
                .two =
                    "kind: guided, range: 600, speed: 70, damage: 5, reload: 1, ammo: 3, hull: 13",
                .shooter = FIXED "hardpoints: [{weapon: one, arc: 360}, {weapon: one, arc: 360}]",
                .target = HULK ", hardpoints: [{weapon: two, arc: 360}]",
                .distance = 400},
            12);
        cr_expect(sum.shots[0] + sum.shots[1] == 3 * 5 && sum.hits_taken == 0, "case %zu", i);
    }
}

static const setup ALL_AT_ONCE = {
    .one = BEAM "damage: 5, reload: 0.1, energy: 2, heat: 9, magazine: 9, magazine_reload: 1",
    .two = MISSILE "damage: 9, reload: 1, energy: 5, lock_time: 2, hull: 3, versus: {hull: 2}",
    .shooter = FIXED TURRETS ", energy: 40, energy_regen: 4, heat_limit: 50, cooling: 10"};

Test(weapon_limits, the_hosts_report_overrides_the_count)
{
    battle b = stage(ALL_AT_ONCE);
    vh_gauges given = {.id = named(b, VH_ID_SHIP, "a"),
                       .given = VH_GAUGE_ENERGY | VH_GAUGE_HEAT,
                       .energy = 1,
                       .heat = 65};
    cr_assert_eq(vh_world_set_gauges(b.world, &given, 1, sizeof given), VH_OK);
    tally sum = fight(b, 3.9);
    cr_expect(sum.overheats == 1 && sum.shots[0] + sum.shots[1] == 0);
    cr_expect_eq(reason_of(b, VH_TOPIC_FIRE), VH_REASON_OVERHEATED);
    cr_expect_float_eq(gauges_of(b).energy, 1 + 4 * 3.9, 1e-6);
    cr_expect_float_eq(fight(b, 5).first_shot[1], 4, 0.01);

    given.heat = 3;
    vh_shot shot = {given.id, 0, 1};
    vh_world_set_gauges(b.world, &given, 1, sizeof given);
    vh_world_report_shots(b.world, &shot, 1, sizeof shot);
    cr_expect_eq(gauges_of(b).heat, 3, "the report has the last think's shots in it");
    given.heat = -1;
    cr_expect_eq(vh_world_set_gauges(b.world, &given, 1, sizeof given), VH_ERROR_ARGUMENT);
    cr_expect(strstr(vh_world_error(b.world), "heat"));
    end(b);
}

Test(weapon_limits, a_player_can_overheat_and_needs_a_lock)
{
    battle b = stage(ALL_AT_ONCE);
    vh_id a = named(b, VH_ID_SHIP, "a");
    cr_assert_eq(vh_ship_set_host_control(b.world, a, VH_HOST_TRIGGERS), VH_OK);
    while (vh_sim_time(b.sim) < 4) {
        for (uint32_t gun = vh_sim_time(b.sim) > 2; gun < 2; gun++) {
            vh_aim aim = {.ship = a,
                          .hardpoint = gun,
                          .target = named(b, VH_ID_SHIP, "t"),
                          .direction = {1, 0, 0}};
            vh_sim_fire(b.sim, &aim, sizeof aim);
        }
        vh_sim_step(b.sim);
    }
    /* Seven shots in 0.6 s make 57 heat, which takes 3.2 s to fall to 25. */
    tally sum = fight(b, 0);
    cr_expect(sum.shots[0] == 7 && sum.overheats == 1 && sum.shots[1] == 1);
    cr_expect_float_eq(sum.first_shot[1], 3.8, 0.06);
    vh_player_aim aim = {.ship = a, .hardpoint = 1};
    vh_shot_check check;
    vh_ship_check_shot(b.world, &aim, sizeof aim, &check, sizeof check);
    cr_expect(!check.is_ready && check.lock_in == 2);
    aim.hardpoint = 0;
    vh_ship_check_shot(b.world, &aim, sizeof aim, &check, sizeof check);
    cr_expect(check.is_ready && check.loaded == 2);
    end(b);
}

Test(weapon_limits, a_snapshot_resumes_in_mid_lock_and_mid_magazine)
{
    battle b = stage(ALL_AT_ONCE), resumed = stage(ALL_AT_ONCE);
    play(b, 1.3);
    uint64_t length = 0;
    vh_sim_save(b.sim, NULL, 0, &length);
    void *bytes = malloc(length);
    cr_assert_eq(vh_sim_save(b.sim, bytes, length, &length), VH_OK);
    cr_assert_eq(vh_sim_load(resumed.sim, bytes, length), VH_OK);
    free(bytes);
    cr_expect_gt(fight(b, 8).shots[1], 0);
    play(resumed, 8);
    cr_expect_eq(vh_sim_hash(b.sim), vh_sim_hash(resumed.sim));
    end(b);
    end(resumed);
}

Test(weapon_limits, values_in_conflict_are_refused)
{
    battle b = stage(ALL_AT_ONCE);
    vh_id added;
    vh_weapon_def beam = weapon_named(b, "one");
    beam.magazine = 0;
    cr_expect_eq(vh_weapon_add(b.world, &beam, sizeof beam, &added), VH_ERROR_ARGUMENT);
    cr_expect(strstr(vh_world_error(b.world), "no magazine"));
    beam.lock_time = 1;
    cr_expect_eq(vh_weapon_add(b.world, &beam, sizeof beam, &added), VH_ERROR_ARGUMENT);
    cr_expect(strstr(vh_world_error(b.world), "lock_time"));
    vh_class_def weak = class_named(b, "shooter");
    weak.energy = 4;
    cr_expect_eq(vh_class_update(b.world, named(b, VH_ID_CLASS, "shooter"), &weak, sizeof weak),
                 VH_ERROR_ARGUMENT);
    cr_expect(strstr(vh_world_error(b.world), "needs 5 energy"));
    cr_expect_eq(vh_weapon_set_versus(b.world, named(b, VH_ID_WEAPON, "one"), "hull", -1),
                 VH_ERROR_ARGUMENT);
    end(b);
}
