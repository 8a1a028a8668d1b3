#include "arena.h"

TestSuite(flight, .fini = close_arena);

static double degrees_between(vh_vec3 a, vh_vec3 b)
{
    return vh_atan2(vh_length(vh_cross(a, b)), vh_dot(a, b)) * 180 / VH_PI;
}

Test(flight, full_thrust_covers_the_textbook_distance_at_any_tick_rate)
{
    for (int rate = 10; rate <= 240; rate += 115) {
        open_arena(NULL);
        set_tick_rate(rate);
        vh_id ship = add_player_ship(plain_class(), arena.blue, ORIGIN, STILL);
        steer((vh_command){.ship = ship, .throttle = 1});
        play(1);
        NEAR(body_of(ship).position.x, 25, 1e-9);
        play(2);
        NEAR(body_of(ship).position.x, 200, 1e-9);
        NEAR(body_of(ship).velocity.x, 100, 1e-9);
        EQUAL(vh_sim_time(arena.sim), 3);
    }
}

Test(flight, a_platform_stays_and_a_hulk_coasts)
{
    open_arena(NULL);
    vh_class_def fixed = hull_def(), engineless = hull_def();
    fixed.max_speed = 0;
    engineless.acceleration = 0;
    vh_id platform = add_player_ship(add_class(&fixed, 0, 0), arena.blue, ORIGIN, vh_vec(5, 0, 0));
    vh_id hulk = add_player_ship(add_class(&engineless, 0, 0), arena.blue, vh_vec(0, 50, 0), AHEAD);
    steer((vh_command){.ship = platform, .throttle = 1, .yaw = 1});
    steer((vh_command){.ship = hulk, .throttle = 1, .yaw = 1});
    play(1);
    EQUAL(vh_length(body_of(platform).position), 0);
    NEAR(body_of(platform).forward.y, 1, 1e-9);
    NEAR(vh_distance(body_of(hulk).position, vh_vec(1, 50, 0)), 0, 1e-9);
}

Test(flight, controls_mean_the_same_for_every_host)
{
    const vh_vec3 ports[] = {{0, 1, 0}, {0, -1, 0}, {0, 0, -1}, {0, 0, 1}};
    for (uint32_t host = 0; host < 4; host++) {
        vh_world_def def = world_defaults();
        def.up_axis = host / 2;
        def.handedness = host % 2;
        open_arena(&def);
        vh_vec3 port = ports[host], up = host / 2 ? vh_vec(0, 1, 0) : vh_vec(0, 0, 1);
        vh_class_def hull = hull_def();
        hull.strafe = 10;
        vh_id ship_class = add_class(&hull, 0, 0), ships[4];
        for (int i = 0; i < 4; i++)
            ships[i] = add_player_ship(ship_class, arena.blue, vh_vec(50 * i, 0, 0), STILL);
        steer((vh_command){.ship = ships[0], .yaw = 1});
        steer((vh_command){.ship = ships[1], .pitch = 1});
        steer((vh_command){.ship = ships[2], .roll = 1});
        steer((vh_command){.ship = ships[3], .strafe = {0, 1, 0}});
        play(1);
        NEAR(vh_dot(body_of(ships[0]).forward, port), 1, 1e-9);
        NEAR(vh_dot(body_of(ships[1]).forward, up), 1, 1e-9);
        NEAR(vh_dot(body_of(ships[2]).up, port), -1, 1e-9);
        NEAR(vh_dot(body_of(ships[3]).velocity, port), 10, 1e-9);
    }
}

static void check_limits(const vh_class_def *hull, const vh_body *a, const vh_body *b, double dt)
{
    const double slack = 1 + 1e-6;
    vh_vec3 change = vh_sub(b->velocity, a->velocity);
    double speed = vh_length(b->velocity);
    CHECK(speed <= hull->max_speed * slack);
    CHECK(degrees_between(a->forward, b->forward) <= hull->turn_rate * dt * slack);
    CHECK(fabs(vh_dot(b->spin, b->forward)) <= vh_radians(hull->roll_rate) * slack);
    if (hull->turn_acceleration > 0)
        CHECK(vh_length(vh_across(vh_sub(b->spin, a->spin), a->forward)) <=
              vh_radians(hull->turn_acceleration) * dt * slack);
    if (hull->flight == VH_FLIGHT_NAVAL) {
        CHECK(fabs(speed - vh_length(a->velocity)) <= hull->acceleration * dt * slack);
        NEAR(vh_dot(b->velocity, b->forward), speed, 1e-6);
    } else {
        CHECK(vh_length(change) <= (hull->acceleration + hull->strafe) * dt * slack);
        CHECK(speed > hull->max_speed / slack ||
              vh_length(vh_across(change, a->forward)) <= hull->strafe * dt * slack + 1e-9);
    }
    vh_vec3 mean = vh_scale(vh_add(a->velocity, b->velocity), dt / 2);
    NEAR(vh_distance(vh_sub(b->position, a->position), mean), 0, 1e-6);
}

static double wild(uint64_t *random)
{
    return 6 * vh_random(random) - 3;
}

Test(flight, no_controls_break_the_limits_of_a_class)
{
    uint64_t random = vh_random_stream(1, 0);
    for (uint32_t round = 0; round < 32; round++) {
        vh_world_def def = world_defaults();
        def.dimensions = 2 + round % 2;
        open_arena(&def);
        double rate = 10 + floor(100 * vh_random(&random));
        set_tick_rate(rate);
        vh_class_def hull = hull_def();
        hull.flight = round / 2 % 2;
        hull.strafe = round / 4 % 2 && !hull.flight ? 20 : 0;
        hull.turn_acceleration = round / 8 % 2 ? 100 : 0;
        hull.turn_rate = 5 + 400 * vh_random(&random);
        hull.roll_rate = 200 * vh_random(&random);
        vh_id ship = add_player_ship(add_class(&hull, 0, 0), arena.blue, ORIGIN, STILL);
        for (int tick = 0; tick < 300; tick++) {
            vh_command command = {.ship = ship, .throttle = wild(&random) + 1};
            double *sticks[] = {&command.strafe.x, &command.strafe.y, &command.strafe.z,
                                &command.yaw,      &command.pitch,    &command.roll};
            for (int i = 0; i < 6; i++)
                *sticks[i] = wild(&random);
            if (tick % 10 == 0)
                steer(command);
            vh_body before = body_of(ship);
            step();
            vh_body after = body_of(ship);
            check_limits(&hull, &before, &after, 1 / rate);
            CHECK(def.dimensions == 3 || after.position.z == 0);
        }
        CHECK(vh_length(body_of(ship).position) > 0);
    }
}

Test(flight, it_follows_what_the_caller_changes)
{
    open_arena(NULL);
    vh_id ship_class = plain_class();
    vh_id ship = add_player_ship(ship_class, arena.blue, ORIGIN, STILL);
    steer((vh_command){.ship = ship, .throttle = 1});
    play(1);
    vh_class_def slow = hull_def();
    slow.max_speed = 10;
    OK(vh_class_update(arena.world, ship_class, &slow, sizeof slow));
    vh_id rock = add_rock(vh_vec(0, 500, 0), 5, vh_vec(0, 3, 0));
    play(1);
    NEAR(body_of(ship).position.x, 35, 1e-9);
    NEAR(body_of(rock).position.y, 503, 1e-9);

    vh_body moved = body_of(ship);
    moved.position = vh_vec(-900, 0, 0);
    OK(vh_world_set_bodies(arena.world, &moved, 1, sizeof moved));
    OK(vh_sim_refresh(arena.sim, ship));
    play(1);
    NEAR(body_of(ship).position.x, -890, 1e-9);

    /* The newcomer gets the same index, and must not get the controls with it. */
    OK(vh_ship_remove(arena.world, ship));
    vh_id replacement = add_player_ship(ship_class, arena.blue, ORIGIN, STILL);
    play(1);
    EQUAL(body_of(replacement).position.x, 0);
    vh_sim_stats blue = stats_of(VH_STATS_BY_FACTION, arena.blue, 0);
    CHECK(blue.ships == 2 && blue.survivors == 1 && blue.escaped == 1 && blue.losses == 0);
}
