#include "arena.h"

TestSuite(contacts, .fini = close_arena);

Test(contacts, a_head_on_meeting_stops_both_and_hurts_by_closing_speed)
{
    for (int rate = 10; rate <= 240; rate += 115) {
        open_arena(NULL);
        set_tick_rate(rate);
        vh_id hull = plain_class();
        vh_id one = add_player_ship(hull, arena.blue, vh_vec(-57, 0, 0), vh_vec(100, 0, 0));
        vh_id other = add_player_ship(hull, arena.red, vh_vec(57, 0, 0), vh_vec(-100, 0, 0));
        play(2);
        EQUAL(count_events(VH_SIM_EVENT_COLLIDED, 0), 1);
        EQUAL(count_events(VH_SIM_EVENT_HIT, 0), 0);
        NEAR(event_of(VH_SIM_EVENT_COLLIDED, 0)->amount, 200, 1e-9);
        NEAR(event_of(VH_SIM_EVENT_COLLIDED, 0)->position.x, 0, 1e-9);
        NEAR(body_of(one).position.x, -2, 1e-6);
        NEAR(body_of(other).position.x, 2, 1e-6);
        NEAR(condition_of(one).hull, 900, 1e-9);
        NEAR(condition_of(other).hull, 900, 1e-9);
    }
}

Test(contacts, momentum_is_kept_and_the_lighter_suffers_more)
{
    open_arena(NULL);
    vh_class_def light = hull_def(), heavy = hull_def();
    light.mass = 1;
    heavy.mass = 3;
    vh_id one = add_player_ship(add_class(&light, 0, 0), arena.blue, ORIGIN, vh_vec(80, 0, 0));
    vh_id other = add_player_ship(add_class(&heavy, 0, 0), arena.blue, vh_vec(30, 0, 0), STILL);
    play(1);
    NEAR(body_of(one).velocity.x, 20, 1e-9);
    NEAR(body_of(other).velocity.x, 20, 1e-9);
    NEAR(condition_of(one).hull, 940, 1e-9);
    NEAR(condition_of(other).hull, 980, 1e-9);
}

Test(contacts, pressing_on_a_rock_is_one_contact_until_the_ship_leaves)
{
    for (uint32_t flight = VH_FLIGHT_INERTIAL; flight <= VH_FLIGHT_NAVAL; flight++) {
        open_arena(NULL);
        vh_class_def hull = hull_def();
        hull.flight = flight;
        vh_id rock = add_rock(vh_vec(100, 0, 0), 40, STILL);
        vh_id ship = add_player_ship(add_class(&hull, 0, 0), arena.blue, ORIGIN, STILL);
        steer((vh_command){.ship = ship, .throttle = 1});
        play(10);
        EQUAL(count_events(VH_SIM_EVENT_COLLIDED, 0), 1);
        EQUAL(event_of(VH_SIM_EVENT_COLLIDED, ship)->other, rock);
        NEAR(body_of(ship).position.x, 58, 1e-6);
        EQUAL(body_of(rock).position.x, 100);

        vh_body back = body_of(ship);
        back.position.x = 50;
        OK(vh_world_set_bodies(arena.world, &back, 1, sizeof back));
        OK(vh_sim_refresh(arena.sim, ship));
        play(2);
        EQUAL(count_events(VH_SIM_EVENT_COLLIDED, 0), 2);
    }
}

Test(contacts, a_moving_rock_shoves_a_ship_that_is_slower)
{
    open_arena(NULL);
    vh_class_def hull = hull_def();
    hull.max_speed = 5;
    vh_id ship = add_player_ship(add_class(&hull, 0, 0), arena.blue, vh_vec(50, 0, 0), STILL);
    add_rock(ORIGIN, 10, vh_vec(30, 0, 0));
    play(5);
    NEAR(body_of(ship).position.x, 162, 1e-6);
    EQUAL(count_events(VH_SIM_EVENT_COLLIDED, 0), 1);
}

Test(contacts, capsules_touch_by_their_surfaces)
{
    for (int clear = 0; clear < 2; clear++) {
        open_arena(NULL);
        set_tick_rate(10);
        vh_class_def hull = hull_def();
        hull.length = 60;
        vh_id capsule = add_class(&hull, 0, 0);
        add_player_ship(capsule, arena.blue, ORIGIN, STILL);
        add_player_ship(capsule, arena.blue, vh_vec(55, -97, clear ? 4.1 : 3.9), vh_vec(0, 100, 0));
        play(2);
        EQUAL(count_events(VH_SIM_EVENT_COLLIDED, 0), !clear);
    }
}

Test(contacts, a_capsule_in_close_formation_still_meets_the_next)
{
    for (int mover = 0; mover < 40; mover += 3) {
        open_arena(NULL);
        vh_class_def hull = hull_def();
        hull.length = 300;
        vh_id capsule = add_class(&hull, 0, 0);
        for (int i = 0; i < 41; i++)
            add_player_ship(capsule, arena.blue, vh_vec(0, 8 * i, 0),
                            vh_vec(0, i == mover ? 50 : 0, 0));
        play(0.1);
        EQUAL(count_events(VH_SIM_EVENT_COLLIDED, 0), 1);
    }
}

Test(contacts, hulls_pass_through_each_other_when_collisions_are_off)
{
    open_arena(NULL);
    vh_sim_def def = rules();
    def.collisions = 0;
    set_rules(&def);
    add_rock(vh_vec(50, 0, 0), 10, STILL);
    vh_id ship = add_player_ship(plain_class(), arena.blue, ORIGIN, vh_vec(100, 0, 0));
    play(1);
    NEAR(body_of(ship).position.x, 100, 1e-9);
    EQUAL(count_events(VH_SIM_EVENT_COLLIDED, 0), 0);
}

static int have_collided(vh_id one, vh_id other, uint32_t since)
{
    for (const vh_sim_event *e = arena.events + since; e < arena.events + arena.event_count; e++) {
        if (e->kind == VH_SIM_EVENT_COLLIDED &&
            (e->ship == one || e->other == one || e->ship == other || e->other == other))
            return 1;
    }
    return 0;
}

/* The cached neighbours must miss nothing that trying every pair finds. */
Test(contacts, no_pair_in_a_swarm_passes_through_unnoticed)
{
    enum { SHIPS = 120 };
    uint64_t random = vh_random_stream(4, 0);
    uint32_t meetings = 0;
    for (int round = 0; round < 4; round++) {
        vh_world_def def = world_defaults();
        def.dimensions = 2;
        open_arena(&def);
        double rate = round % 2 ? 10 : 60;
        set_tick_rate(rate);
        vh_class_def hull = hull_def();
        hull.max_speed = round / 2 ? 1e9 : 150;
        vh_id small = add_class(&hull, 0, 0), ships[SHIPS];
        hull.radius = 9;
        vh_id large = add_class(&hull, 0, 0);
        for (int i = 0; i < SHIPS; i++) {
            int row = i / 11;
            double across = 200 * vh_random(&random) - 100;
            ships[i] =
                add_player_ship(i % 7 ? small : large, arena.blue, vh_vec(i % 11 * 50, row * 50, 0),
                                vh_vec(across, 200 * vh_random(&random) - 100, 0));
        }
        while (vh_sim_time(arena.sim) < 2) {
            vh_body before[SHIPS];
            for (int i = 0; i < SHIPS; i++)
                before[i] = body_of(ships[i]);
            uint32_t since = arena.event_count;
            step();
            for (int i = 0; i < SHIPS * SHIPS; i++) {
                int one = i / SHIPS, other = i % SHIPS;
                vh_vec3 offset = vh_sub(before[other].position, before[one].position);
                vh_vec3 path =
                    vh_scale(vh_sub(before[one].velocity, before[other].velocity), 1 / rate);
                double radii = (one % 7 ? 2 : 9) + (other % 7 ? 2 : 9);
                if (one < other && vh_length(offset) > 1.3 * radii &&
                    vh_distance(vh_scale(path, vh_nearest_share(path, offset)), offset) < radii) {
                    CHECK(have_collided(ships[one], ships[other], since));
                    meetings++;
                }
            }
        }
    }
    CHECK(meetings > 50);
}

Test(contacts, a_pile_of_ships_stays_finite_and_stops_at_a_planet)
{
    enum { SHIPS = 400 };
    open_arena(NULL);
    vh_sim_def def = rules();
    def.report = 0;
    set_rules(&def);
    vh_id hull = plain_class(), ships[SHIPS];
    for (int i = 0; i < SHIPS; i++)
        ships[i] = add_player_ship(hull, arena.blue, ORIGIN, vh_vec(80, 0, 0));
    vh_vec3 centre = vh_vec(1e6 + 30, 0, 0);
    add_rock(centre, 1e6, STILL);
    play(1);
    for (int i = 0; i < SHIPS; i++)
        CHECK(vh_distance(body_of(ships[i]).position, centre) > 1e6 + 1);
}

Test(contacts, a_pile_of_ships_comes_apart)
{
    enum { SHIPS = 100 };
    open_arena(NULL);
    vh_sim_def def = rules();
    def.report = 0;
    set_rules(&def);
    uint64_t random = vh_random_stream(5, 0);
    vh_id hull = plain_class(), ships[SHIPS];
    for (int i = 0; i < SHIPS; i++) {
        vh_vec3 place = ORIGIN;
        place.x = vh_random(&random);
        place.y = vh_random(&random);
        place.z = vh_random(&random);
        ships[i] = add_player_ship(hull, arena.blue, place, STILL);
    }
    play(30);
    for (int i = 0; i < SHIPS; i++)
        for (int k = 0; k < i; k++)
            CHECK(vh_distance(body_of(ships[i]).position, body_of(ships[k]).position) > 3.6);
}

Test(contacts, a_spent_drone_rams_with_or_without_collisions)
{
    for (uint32_t collisions = 0; collisions < 2; collisions++) {
        open_arena(NULL);
        vh_sim_def def = rules();
        def.collisions = collisions;
        set_rules(&def);
        vh_weapon_def sting = weapon_def(VH_WEAPON_BEAM, 5, 150, 1);
        sting.ammo = 1;
        vh_class_def hull = hull_def();
        hull.drone = 1;
        vh_ship_def launched =
            ship_def(add_class(&hull, add_weapon(&sting), 30), arena.blue, ORIGIN);
        hull = hull_def();
        hull.pursuit_class = VH_PURSUIT_CAPITAL;
        hull.radius = 15;
        vh_id drone = add_ship(&launched);
        vh_id capital =
            add_player_ship(add_class(&hull, 0, 0), arena.red, vh_vec(300, 0, 0), STILL);
        play(30);
        EQUAL(event_of(VH_SIM_EVENT_RAMMED, drone)->other, capital);
        EQUAL(count_events(VH_SIM_EVENT_DESTROYED, drone), 1);
        EQUAL(count_events(VH_SIM_EVENT_COLLIDED, 0), 0);
        EQUAL(count_events(VH_SIM_EVENT_HIT, 0), 1);
        EQUAL(condition_of(capital).hull, 1000 - 5 - 80);
    }
}
