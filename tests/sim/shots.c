#include "arena.h"

#include <stdbool.h>

TestSuite(shots, .fini = close_arena);

static vh_id add_gunner(const vh_weapon_def *weapon, vh_vec3 velocity)
{
    return add_player_ship(turret_class(weapon), arena.blue, ORIGIN, velocity);
}

static vh_id add_target(vh_id faction, vh_vec3 position)
{
    return add_player_ship(plain_class(), faction, position, STILL);
}

Test(shots, the_first_body_in_the_path_takes_the_hit)
{
    for (uint32_t kind = VH_WEAPON_BEAM; kind <= VH_WEAPON_GUIDED; kind++) {
        open_arena(NULL);
        set_tick_rate(10);
        vh_weapon_def weapon = weapon_def(kind, 7, 300, 2000);
        vh_id foe = add_target(arena.red, vh_vec(120, 0, 0)), gunner = add_gunner(&weapon, STILL);
        vh_id friend = add_target(arena.blue, vh_vec(100, 0, 0));
        shoot(gunner, AHEAD, foe);
        play(1);
        EQUAL(condition_of(friend).hull, 993);
        EQUAL(condition_of(foe).hull + condition_of(gunner).hull, 2000);
        const vh_sim_event *hit = event_of(VH_SIM_EVENT_HIT, friend);
        const vh_sim_event *fired = event_of(VH_SIM_EVENT_FIRED, gunner);
        NEAR(hit->position.x, 98, 1e-9);
        CHECK(hit->other == gunner && hit->shot == fired->shot && fired->other == foe);
        NEAR(fired->vector.x, kind == VH_WEAPON_BEAM ? 98 : 2000, 1e-9);
        EQUAL(count_events(VH_SIM_EVENT_SHOT_ENDED, gunner), kind != VH_WEAPON_BEAM);
        vh_sim_stats row = stats_of(VH_STATS_BY_WEAPON, arena.blue, fired->weapon);
        CHECK(row.shots == 1 && row.hits == 0 && row.friendly_hits == 1 && row.damage_dealt == 0);
    }
}

Test(shots, range_runs_to_the_surface)
{
    for (int beyond = 0; beyond < 2; beyond++) {
        open_arena(NULL);
        vh_weapon_def beam = weapon_def(VH_WEAPON_BEAM, 1, 100, 1);
        vh_id foe = add_target(arena.red, vh_vec(102 + 0.01 * beyond, 0, 0));
        shoot(add_gunner(&beam, STILL), AHEAD, foe);
        step();
        EQUAL(count_events(VH_SIM_EVENT_HIT, foe), !beyond);
    }
}

Test(shots, no_kind_of_shot_flies_beyond_its_range_from_the_muzzle)
{
    for (uint32_t i = 0; i < 6; i++) {
        open_arena(NULL);
        vh_weapon_def weapon = weapon_def(i / 2, 1, 100, 170);
        vh_hardpoint_def rim = {.weapon = add_weapon(&weapon), .position = {-30, 0, 0}, .arc = 360};
        vh_class_def hull = hull_def();
        hull.hardpoints = &rim;
        hull.hardpoint_count = 1;
        hull.hardpoint_size = sizeof rim;
        vh_id foe = add_target(arena.red, vh_vec(72 + 0.01 * (i % 2), 0, 0));
        shoot(add_player_ship(add_class(&hull, 0, 0), arena.blue, ORIGIN, STILL), AHEAD, foe);
        play(3);
        EQUAL(count_events(VH_SIM_EVENT_HIT, foe), i % 2 == 0);
    }
}

Test(shots, a_capsule_is_hit_along_its_length_and_missed_beside_it)
{
    const double offsets[][3] = {{29, 0, 1}, {31.9, 0, 1}, {32.1, 0, 0}, {10, 2.1, 0}};
    for (uint32_t i = 0; i < 8; i++) {
        open_arena(NULL);
        vh_weapon_def weapon = weapon_def(i / 4, 1, 200, 900);
        vh_class_def hull = hull_def();
        hull.length = 60;
        const double *offset = offsets[i % 4];
        add_player_ship(add_class(&hull, 0, 0), arena.red, vh_vec(offset[0], 100, offset[1]),
                        STILL);
        shoot(add_gunner(&weapon, STILL), vh_vec(0, 1, 0), 0);
        play(1);
        EQUAL(count_events(VH_SIM_EVENT_HIT, 0), offset[2]);
    }
}

static vh_vec3 random_vector(uint64_t *random, double most)
{
    vh_vec3 v;
    v.x = vh_random(random) - 0.5;
    v.y = vh_random(random) - 0.5;
    v.z = vh_random(random) - 0.5;
    return vh_scale(vh_unit_or(v, AHEAD), most * vh_random(random));
}

Test(shots, a_well_led_projectile_hits_only_if_its_flight_is_within_its_range)
{
    uint64_t random = vh_random_stream(2, 0);
    for (uint32_t round = 0; round < 100; round++) {
        open_arena(NULL);
        set_tick_rate(round % 3 ? 10 : 60);
        vh_weapon_def weapon = weapon_def(VH_WEAPON_PROJECTILE, 1, 200, 230);
        weapon.inherits_velocity = round % 2;
        vh_vec3 own = random_vector(&random, 100), velocity = random_vector(&random, 100);
        vh_vec3 line = vh_unit_or(random_vector(&random, 1), AHEAD);
        vh_vec3 relative = round % 2 ? vh_sub(velocity, own) : velocity;
        vh_vec3 crossing = vh_across(relative, line);
        double along = sqrt(weapon.speed * weapon.speed - vh_length_squared(crossing));
        double gap = (along - vh_dot(relative, line)) * weapon.range / weapon.speed;
        bool is_beyond = round % 4 < 2;
        vh_vec3 place = vh_scale(line, 2 + gap * (is_beyond ? 1.001 : 0.999));
        vh_id foe = add_player_ship(plain_class(), arena.red, place, velocity);
        shoot(add_gunner(&weapon, own), vh_add_scaled(crossing, line, along), foe);
        play(2);
        EQUAL(count_events(VH_SIM_EVENT_HIT, foe), !is_beyond);
    }
}

/* The tree and the cached candidates must find what trying every body at every tick finds. */
Test(shots, a_shot_through_a_moving_field_strikes_what_it_meets_first)
{
    enum { ROCKS = 300 };
    uint64_t random = vh_random_stream(3, 0);
    uint32_t struck = 0;
    for (int round = 0; round < 30; round++) {
        open_arena(NULL);
        vh_weapon_def weapon = weapon_def(VH_WEAPON_PROJECTILE, 1, 400, 250);
        vh_vec3 velocity = vh_vec(250, 0, 0);
        vh_id first = 0;
        double soonest = weapon.range / weapon.speed;
        for (int i = 0; i < ROCKS; i++) {
            vh_vec3 place = vh_add(random_vector(&random, 250), vh_vec(280, 0, 0));
            vh_vec3 drift = random_vector(&random, round % 2 ? 150 : 20);
            double radius = 0.5 + 4 * vh_random(&random);
            vh_id rock = add_rock(place, radius, drift);
            vh_vec3 closing = vh_sub(velocity, drift);
            double squared = vh_length_squared(closing), toward = vh_dot(place, closing);
            double root = toward * toward - squared * (vh_length_squared(place) - radius * radius);
            if (root >= 0 && (toward - sqrt(root)) / squared < soonest) {
                soonest = (toward - sqrt(root)) / squared;
                first = rock;
            }
        }
        /* Outliers make the upper boxes so large that single precision blurs the whole field. */
        for (int i = 0; i < round % 3 * 6; i++)
            add_rock(random_vector(&random, 9e11), 1, STILL);
        shoot(add_gunner(&weapon, STILL), AHEAD, 0);
        play(2.1);
        const vh_sim_event *end = event_of(VH_SIM_EVENT_SHOT_ENDED, 0);
        EQUAL(end->other, first);
        EQUAL(end->detail, first ? VH_SHOT_STRUCK : VH_SHOT_EXPIRED);
        NEAR(end->position.x, 250 * soonest, 1e-4);
        struck += first != 0;
    }
    CHECK(struck >= 10);
}

Test(shots, spread_fills_its_cone_and_keeps_to_the_plane_in_2d)
{
    for (uint32_t dimensions = 2; dimensions <= 3; dimensions++) {
        vh_world_def def = world_defaults();
        def.dimensions = dimensions;
        open_arena(&def);
        vh_weapon_def weapon = weapon_def(VH_WEAPON_PROJECTILE, 1, 1000, 100);
        weapon.spread = 20;
        weapon.reload = 0.005;
        vh_id gunner = add_gunner(&weapon, STILL);
        for (int tick = 0; tick < 200; tick++) {
            shoot(gunner, AHEAD, 0);
            step();
        }
        vh_sim_shot flying[700];
        uint32_t count = 0;
        OK(vh_sim_read_shots(arena.sim, flying, 700, sizeof *flying, &count));
        CHECK(count >= 200);
        double widest = 0, highest = 0;
        vh_vec3 sum = STILL;
        for (uint32_t i = 0; i < count; i++) {
            vh_vec3 v = flying[i].velocity;
            NEAR(vh_length(v), 100, 1e-9);
            widest = vh_max(widest, vh_atan2(vh_length(vh_across(v, AHEAD)), v.x));
            highest = vh_max(highest, v.z);
            sum = vh_add(sum, v);
        }
        NEAR(widest, vh_radians(9.75), vh_radians(0.25));
        NEAR(vh_length(vh_across(sum, AHEAD)) / count, 0, 2);
        EQUAL(highest > 0, dimensions == 3);
    }
}

Test(shots, a_guided_shot_turns_at_its_rate_and_runs_out_of_fuel)
{
    for (int agile = 0; agile < 2; agile++) {
        open_arena(NULL);
        vh_weapon_def weapon = weapon_def(VH_WEAPON_GUIDED, 1, 600, 120);
        weapon.turn_rate = agile ? 90 : 6;
        vh_id foe = add_player_ship(plain_class(), arena.red, vh_vec(-300, 0, 0), vh_vec(0, 40, 0));
        shoot(add_gunner(&weapon, STILL), AHEAD, foe);
        play(1);
        vh_sim_shot shot;
        uint32_t count = 0;
        OK(vh_sim_read_shots(arena.sim, &shot, 1, sizeof shot, &count));
        NEAR(vh_atan2(shot.velocity.y, shot.velocity.x), vh_radians(weapon.turn_rate), 1e-9);
        CHECK(count == 1 && shot.target == foe && shot.faction == arena.blue);
        play(20);
        const vh_sim_event *end = event_of(VH_SIM_EVENT_SHOT_ENDED, 0);
        EQUAL(end->detail, agile ? VH_SHOT_STRUCK : VH_SHOT_EXPIRED);
        CHECK(agile || fabs(end->time - 5) < 0.02);
    }
}

Test(shots, point_defence_shoots_a_guided_shot_down)
{
    for (uint32_t kind = VH_WEAPON_BEAM; kind <= VH_WEAPON_GUIDED; kind++) {
        open_arena(NULL);
        vh_weapon_def torpedo = weapon_def(VH_WEAPON_GUIDED, 50, 600, 100);
        vh_weapon_def flak = weapon_def(kind, 1, 100, 400);
        flak.point_defence = 1;
        vh_id foe = add_player_ship(turret_class(&flak), arena.red, vh_vec(300, 0, 0), STILL);
        vh_id gunner = add_gunner(&torpedo, STILL);
        shoot(gunner, AHEAD, foe);
        play(2.2);
        vh_aim aim = {.ship = foe,
                      .guided_shot = event_of(VH_SIM_EVENT_FIRED, gunner)->shot,
                      .direction = {-1, 0, 0}};
        OK(vh_sim_fire(arena.sim, &aim, sizeof aim));
        play(3);
        const vh_sim_event *end = event_of(VH_SIM_EVENT_SHOT_ENDED, gunner);
        CHECK(end->detail == VH_SHOT_INTERCEPTED && end->other == foe);
        EQUAL(count_events(VH_SIM_EVENT_HIT, 0), 0);
        EQUAL(stats_of(VH_STATS_BY_FACTION, arena.red, 0).hits, 1);
    }
}

Test(shots, a_blast_damages_each_hull_in_its_radius_once)
{
    open_arena(NULL);
    vh_weapon_def shell = weapon_def(VH_WEAPON_PROJECTILE, 10, 300, 400);
    shell.blast_radius = 20;
    vh_id struck = add_target(arena.red, vh_vec(102, 0, 0));
    vh_id inside = add_target(arena.red, vh_vec(100, 21.9, 0));
    vh_id outside = add_target(arena.red, vh_vec(100, -22.1, 0));
    shoot(add_gunner(&shell, STILL), AHEAD, struck);
    play(1);
    EQUAL(condition_of(struck).hull, 990);
    EQUAL(condition_of(inside).hull, 990);
    EQUAL(condition_of(outside).hull, 1000);
    EQUAL(event_of(VH_SIM_EVENT_BLAST, 0)->amount, 20);
    vh_sim_stats blue = stats_of(VH_STATS_BY_FACTION, arena.blue, 0);
    CHECK(blue.hits == 1 && blue.damage_dealt == 20);
}

Test(shots, a_shield_is_lost_first_and_comes_back)
{
    open_arena(NULL);
    vh_class_def hull = hull_def();
    hull.shield = 30;
    hull.shield_regen = 10;
    vh_id ship = add_player_ship(add_class(&hull, 0, 0), arena.red, ORIGIN, STILL);
    OK(vh_sim_schedule_hit(arena.sim, 0, ship, 0, 50));
    play(1);
    NEAR(condition_of(ship).shield, 10, 1e-9);
    play(5);
    EQUAL(condition_of(ship).shield, 30);
    EQUAL(condition_of(ship).hull, 980);
}

Test(shots, a_player_is_held_to_arc_reload_and_ammunition)
{
    open_arena(NULL);
    vh_weapon_def weapon = weapon_def(VH_WEAPON_PROJECTILE, 1, 100, 100);
    weapon.ammo = 4;
    vh_class_def hull = hull_def();
    vh_id ship =
        add_player_ship(add_class(&hull, add_weapon(&weapon), 60), arena.blue, ORIGIN, STILL);
    for (int tick = 1; tick <= 600; tick++) {
        shoot(ship, vh_vec(0, 1, 0), 0);
        step();
        if (tick == 150)
            EQUAL(count_events(VH_SIM_EVENT_FIRED, ship), 3);
    }
    EQUAL(count_events(VH_SIM_EVENT_FIRED, ship), 4);
    NEAR(event_of(VH_SIM_EVENT_FIRED, ship)->vector.y, 50, 1e-9);
}

Test(shots, an_armed_station_fires_and_can_be_destroyed)
{
    open_arena(NULL);
    vh_weapon_def beam = weapon_def(VH_WEAPON_BEAM, 60, 200, 1);
    vh_object_def def;
    vh_object_def_init(&def, sizeof def);
    def.kind = VH_OBJECT_STATION;
    def.faction = arena.red;
    def.armament = turret_class(&beam);
    def.position = vh_vec(100, 0, 0);
    def.radius = 20;
    def.hull = 100;
    vh_id station = 0, raider = add_gunner(&beam, STILL);
    OK(vh_object_add(arena.world, &def, sizeof def, &station));
    for (int i = 0; i < 2; i++) {
        shoot(raider, AHEAD, station);
        play(2);
    }
    EQUAL(event_of(VH_SIM_EVENT_HIT, raider)->other, station);
    EQUAL(event_of(VH_SIM_EVENT_DESTROYED, station)->other, raider);
    vh_sim_stats red = stats_of(VH_STATS_BY_CLASS, arena.red, def.armament);
    CHECK(red.ships == 0 && red.hits > 0 && red.damage_taken == 100);
    EQUAL(stats_of(VH_STATS_BY_FACTION, arena.blue, 0).kills, 1);
}
