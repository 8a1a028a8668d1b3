#include "arena.h"

TestSuite(builds, .fini = close_arena);

enum { MOST_PARTS = 64 };

static struct {
    vh_id core, engine, plate, slab;
} kit;

static vh_id add_part(uint32_t role, uint32_t side, double mass, double hull)
{
    vh_part_def def;
    vh_part_def_init(&def, sizeof def);
    def.role = role;
    def.along = def.across = side;
    def.mass = mass;
    def.hull = hull;
    def.thrust = role == VH_ROLE_ENGINE ? 200 : 0;
    def.torque = role == VH_ROLE_CORE ? 500 : 0;
    vh_id part = 0;
    OK(vh_part_add(arena.world, &def, sizeof def, &part));
    return part;
}

static void open_yard(const vh_world_def *def)
{
    open_arena(def);
    kit.core = add_part(VH_ROLE_CORE, 1, 4, 60);
    kit.engine = add_part(VH_ROLE_ENGINE, 1, 2, 15);
    kit.plate = add_part(VH_ROLE_ARMOUR, 1, 2, 40);
    kit.slab = add_part(VH_ROLE_ARMOUR, 2, 7, 100);
}

static vh_id built_class(const vh_placement *layout, uint32_t count)
{
    vh_id ship_class = plain_class();
    OK(vh_class_set_layout(arena.world, ship_class, layout, count, sizeof *layout));
    return ship_class;
}

/* A core with an arm of three plates to port. Its centre of mass is at the origin, so the parts lie
 * at y = -2.4, -0.4, 1.6 and 3.6. */
static vh_id arm_class(void)
{
    const vh_placement layout[] = {{kit.core, 0, 0, 0, 0},
                                   {kit.plate, 0, 1, 0, 0},
                                   {kit.plate, 0, 2, 0, 0},
                                   {kit.plate, 0, 3, 0, 0}};
    return built_class(layout, 4);
}

static vh_id add_arm(void)
{
    return add_player_ship(arm_class(), arena.red, ORIGIN, STILL);
}

static uint32_t part_count(vh_id ship)
{
    uint32_t count = 0;
    OK(vh_world_read_layout(arena.world, ship, NULL, 0, sizeof(vh_placement), &count));
    return count;
}

static uint32_t object_count(void)
{
    uint32_t count = 0;
    OK(vh_world_list(arena.world, VH_ID_OBJECT, NULL, 0, &count));
    return count;
}

static vh_id add_scrap(vh_id part, vh_vec3 position, vh_vec3 velocity)
{
    vh_object_def def;
    vh_object_def_init(&def, sizeof def);
    def.kind = VH_OBJECT_SCRAP;
    def.part = part;
    def.position = position;
    def.velocity = velocity;
    def.hull = 40;
    vh_id scrap = 0;
    OK(vh_object_add(arena.world, &def, sizeof def, &scrap));
    return scrap;
}

static vh_id add_salvager(vh_id ship_class, vh_id faction, vh_vec3 position)
{
    vh_ship_def def = ship_def(ship_class, faction, position);
    vh_id ship = add_ship(&def);
    vh_order order;
    vh_order_init(&order, sizeof order, VH_ORDER_SALVAGE);
    OK(vh_ship_give_orders(arena.world, ship, VH_QUEUE_REPLACE, &order, 1, sizeof order));
    return ship;
}

static vh_id bare_core(void)
{
    return built_class(&(vh_placement){.part = kit.core}, 1);
}

/* Along +x, from far astern, at that y. */
static void fire_along(uint32_t kind, double y, double damage, double blast_radius)
{
    vh_weapon_def weapon = weapon_def(kind, damage, 200, 400);
    weapon.blast_radius = blast_radius;
    vh_id gunner = add_player_ship(turret_class(&weapon), arena.blue, vh_vec(-100, y, 0), STILL);
    shoot(gunner, AHEAD, 0);
    play(0.3);
    OK(vh_ship_remove(arena.world, gunner));
}

Test(builds, engines_and_wheels_move_a_rigid_body_for_either_hand)
{
    for (uint32_t hand = 0; hand < 2; hand++) {
        vh_world_def def = world_defaults();
        def.handedness = hand ? VH_LEFT_HANDED : VH_RIGHT_HANDED;
        open_yard(&def);
        const vh_placement layout[] = {{kit.core, 0, 0, 0, 0}, {kit.engine, -1, 0, 0, 0}};
        vh_id ship = add_player_ship(built_class(layout, 2), arena.blue, ORIGIN, STILL);
        steer((vh_command){.ship = ship, .throttle = 1});
        play(1);
        NEAR(body_of(ship).velocity.x, 200.0 / 6, 0.2);
        NEAR(body_of(ship).position.x, 100.0 / 6, 0.1);
        play(4);
        NEAR(vh_length(body_of(ship).velocity), 100, 1e-9);

        /* Each part's own inertia, and that of its place. */
        double inertia = 6 * 8.0 / 12 + 4 * 4.0 / 9 + 2 * 16.0 / 9;
        steer((vh_command){.ship = ship, .yaw = 1});
        step();
        double spin = body_of(ship).spin.z * (hand ? -1 : 1);
        CHECK(spin > 0 && spin <= 500 / inertia / 60 + 1e-9);
        CHECK(body_of(ship).forward.y * (hand ? -1 : 1) > 0);
    }
}

Test(builds, a_lopsided_ship_moves_only_as_its_engine_and_wheel_allow)
{
    open_yard(NULL);
    const vh_placement layout[] = {{kit.core, 0, 0, 0, 0}, {kit.engine, 0, 1, 0, 0}};
    vh_ship_def def = ship_def(built_class(layout, 2), arena.blue, ORIGIN);
    vh_id ship = add_ship(&def);
    vh_order order;
    vh_order_init(&order, sizeof order, VH_ORDER_GOTO_POS);
    order.position = vh_vec(0, 300, 0);
    OK(vh_ship_give_orders(arena.world, ship, VH_QUEUE_REPLACE, &order, 1, sizeof order));
    double inertia = 6 * 8.0 / 12 + 4 * 4.0 / 9 + 2 * 16.0 / 9, burnt = 0;
    for (int tick = 0; tick < 120; tick++) {
        vh_body before = body_of(ship);
        step();
        vh_body after = body_of(ship);
        vh_vec3 push = vh_scale(vh_sub(after.velocity, before.velocity), 6 * 60);
        double force = vh_dot(push, before.forward);
        NEAR(vh_length(vh_across(push, before.forward)), 0, 1e-9);
        NEAR(force, 100, 100 + 1e-9);
        /* The engine lies 4/3 to port of the centre of mass; the rest is the wheel's. */
        NEAR((after.spin.z - before.spin.z) * inertia * 60, -force * 4 / 3, 500 + 1e-9);
        burnt += force;
    }
    CHECK(burnt > 0);
}

Test(builds, a_shot_strikes_the_first_part_on_its_line_or_flies_on)
{
    const uint32_t kinds[] = {VH_WEAPON_BEAM, VH_WEAPON_PROJECTILE};
    for (int i = 0; i < 2; i++) {
        open_yard(NULL);
        vh_id ship = add_arm();
        fire_along(kinds[i], -4, 40, 0);
        EQUAL(count_events(VH_SIM_EVENT_HIT, ship), 0);
        fire_along(kinds[i], 3.6, 40, 0);
        NEAR(event_of(VH_SIM_EVENT_HIT, ship)->position.x, -1, 1e-9);
        const vh_sim_event *lost = event_of(VH_SIM_EVENT_PART_LOST, ship);
        CHECK(lost->placement.y == 3 && lost->detail == VH_PART_DESTROYED && !lost->scrap);
        EQUAL(part_count(ship), 3);
        EQUAL(object_count(), 0);
        NEAR(condition_of(ship).hull, 140, 1e-9);
        NEAR(body_of(ship).position.y, -2.4 + 1.5, 1e-9);
    }
}

Test(builds, parts_that_are_cut_off_drift_away_with_their_damage_and_come_to_rest)
{
    open_yard(NULL);
    vh_id ship = add_arm();
    fire_along(VH_WEAPON_BEAM, 3.6, 10, 0);
    fire_along(VH_WEAPON_BEAM, -0.4, 40, 0);
    EQUAL(count_events(VH_SIM_EVENT_PART_LOST, ship), 3);
    EQUAL(part_count(ship), 1);
    EQUAL(object_count(), 2);
    NEAR(condition_of(ship).hull, 60, 1e-9);
    vh_id tip = event_of(VH_SIM_EVENT_PART_LOST, ship)[2].scrap;
    vh_object_def def;
    OK(vh_object_get(arena.world, tip, &def, sizeof def));
    CHECK(def.kind == VH_OBJECT_SCRAP && def.part == kit.plate && def.velocity.y > 0);
    NEAR(condition_of(tip).hull, 30, 1e-9);
    play(40);
    EQUAL(vh_length(body_of(tip).velocity), 0);
    NEAR(body_of(tip).position.y, 3.6 + 20, 1);
    fire_along(VH_WEAPON_BEAM, body_of(tip).position.y, 30, 0);
    CHECK(!vh_world_has(arena.world, tip));
}

Test(builds, a_ship_dies_with_its_core_and_its_scrap_does_not_last_for_ever)
{
    open_yard(NULL);
    vh_sim_def def = rules();
    def.wreck_time = 20;
    set_rules(&def);
    vh_id ship_class = arm_class(), ship = add_player_ship(ship_class, arena.red, ORIGIN, STILL);
    fire_along(VH_WEAPON_BEAM, 3.6, 40, 0);
    fire_along(VH_WEAPON_BEAM, -2.4, 60, 0);
    EQUAL(count_events(VH_SIM_EVENT_DESTROYED, ship), 1);
    vh_sim_stats stats = stats_of(VH_STATS_BY_CLASS, arena.red, ship_class);
    CHECK(stats.ships == 1 && stats.losses == 1 && stats.damage_taken == 100);
    play(15);
    EQUAL(object_count(), 2);
    play(6);
    EQUAL(object_count(), 0);
}

Test(builds, scripted_hits_blasts_and_collisions_hurt_the_nearest_parts)
{
    open_yard(NULL);
    vh_id ship = add_arm(),
          attacker = add_player_ship(plain_class(), arena.blue, vh_vec(0, 90, 0), STILL);
    OK(vh_sim_schedule_hit(arena.sim, 0, ship, attacker, 90));
    step();
    EQUAL(part_count(ship), 2);
    NEAR(condition_of(ship).hull, 90, 1e-9);

    open_yard(NULL);
    ship = add_arm();
    add_rock(vh_vec(0, 12, 0), 1, STILL);
    fire_along(VH_WEAPON_PROJECTILE, 12, 40, 15);
    EQUAL(event_of(VH_SIM_EVENT_PART_LOST, ship)->placement.y, 3);

    open_yard(NULL);
    ship = add_player_ship(arm_class(), arena.red, ORIGIN, vh_vec(0, 50, 0));
    add_rock(vh_vec(0, 100, 0), 80, STILL);
    play(1);
    EQUAL(event_of(VH_SIM_EVENT_PART_LOST, ship)->placement.y, 3);
    EQUAL(part_count(ship), 3);
}

Test(builds, scrap_gives_way_by_its_mass)
{
    open_yard(NULL);
    vh_id ship = add_player_ship(arm_class(), arena.red, ORIGIN, vh_vec(12, 0, 0));
    vh_id scrap = add_scrap(kit.plate, vh_vec(10, 0, 0), STILL);
    while (!count_events(VH_SIM_EVENT_COLLIDED, ship) && vh_sim_time(arena.sim) < 1)
        step();
    NEAR(body_of(ship).velocity.x, 10, 1e-9);
    NEAR(body_of(scrap).velocity.x, 10, 1e-9);
    NEAR(condition_of(scrap).hull, 30, 1e-9);
}

Test(builds, a_port_repairs_parts_and_a_ship_that_returns_is_whole)
{
    open_yard(NULL);
    vh_id ship = add_arm();
    OK(vh_sim_schedule_return(arena.sim, ship, 1, 0, NULL, 0, 0));
    fire_along(VH_WEAPON_BEAM, 3.6, 30, 0);
    vh_class_def carrier = hull_def();
    carrier.ports = 1;
    vh_id host = add_player_ship(add_class(&carrier, 0, 0), arena.red, vh_vec(50, 0, 0), STILL);
    OK(vh_ship_set_docked(arena.world, ship, host));
    play(5);
    fire_along(VH_WEAPON_BEAM, 3.6, 30, 0);
    EQUAL(part_count(ship), 4);
    fire_along(VH_WEAPON_BEAM, 3.6, 30, 0);
    EQUAL(part_count(ship), 3);
    OK(vh_sim_schedule_destroy(arena.sim, 0, ship));
    play(1.1);
    vh_id replacement = event_of(VH_SIM_EVENT_ARRIVED, 0)->ship;
    EQUAL(part_count(replacement), 4);
    NEAR(condition_of(replacement).hull, 180, 1e-9);
}

Test(builds, one_piece_of_scrap_goes_to_one_of_two_ships)
{
    open_yard(NULL);
    vh_id core = bare_core(), scrap = add_scrap(kit.engine, ORIGIN, STILL);
    vh_id one = add_salvager(core, arena.blue, vh_vec(-15, 0, 0));
    vh_id other = add_salvager(core, arena.grey, vh_vec(15, 0, 0));
    play(5);
    EQUAL(count_events(VH_SIM_EVENT_PART_ADDED, 0), 1);
    const vh_sim_event *added = event_of(VH_SIM_EVENT_PART_ADDED, 0);
    CHECK(added->scrap == scrap && added->placement.part == kit.engine);
    CHECK(!vh_world_has(arena.world, scrap));
    EQUAL(part_count(one) + part_count(other), 3);
    NEAR(condition_of(added->ship).hull, 75, 1e-9);
}

/* Cores in a pile, under random hits. Returns the hash. */
static uint64_t play_scramble(uint64_t seed, uint32_t report)
{
    vh_world_def def = world_defaults();
    def.dimensions = 2 + seed % 2;
    open_yard(&def);
    vh_sim_def quiet = rules();
    quiet.report = report;
    quiet.tick_rate = 20;
    set_rules(&quiet);
    uint64_t random = vh_random_stream(seed, 0);
    const vh_id kinds[] = {kit.engine, kit.plate, kit.slab};
    for (int i = 0; i < 45; i++) {
        double x = 90 * vh_random(&random), y = 40 * vh_random(&random);
        add_scrap(kinds[i % 3], vh_vec(x, y, 0), STILL);
    }
    vh_id core = bare_core(), ships[3];
    for (int i = 0; i < 3; i++)
        ships[i] = add_salvager(core, arena.blue, vh_vec(15 + 30 * i, 20, 0));
    for (int i = 0; i < 24; i++)
        OK(vh_sim_schedule_hit(arena.sim, 5 + 15 * vh_random(&random), ships[i % 3],
                               ships[(i + 1) % 3], 50 * vh_random(&random)));
    for (int tick = 0; tick < 400; tick++) {
        step();
        uint32_t parts = object_count();
        for (int i = 0; i < 3; i++) {
            if (!vh_world_has(arena.world, ships[i]))
                continue;
            vh_placement layout[MOST_PARTS];
            uint32_t count = 0, flaws = 0;
            OK(vh_world_read_layout(arena.world, ships[i], layout, MOST_PARTS, sizeof *layout,
                                    &count));
            OK(vh_layout_check(arena.world, layout, count, sizeof *layout, NULL, 0, sizeof(vh_flaw),
                               &flaws));
            EQUAL(flaws, 0);
            parts += count - 1;
            if (report)
                EQUAL(count, 1 + count_events(VH_SIM_EVENT_PART_ADDED, ships[i]) -
                                 count_events(VH_SIM_EVENT_PART_LOST, ships[i]));
        }
        CHECK(parts <= 45);
    }
    CHECK(!report ||
          (count_events(VH_SIM_EVENT_PART_ADDED, 0) && count_events(VH_SIM_EVENT_PART_LOST, 0)));
    return vh_sim_hash(arena.sim);
}

Test(builds, ships_that_grow_and_break_stay_sound_and_repeat_exactly)
{
    for (uint64_t seed = 1; seed <= 6; seed++)
        CHECK(play_scramble(seed, VH_SIM_REPORT_BODIES) == play_scramble(seed, 0));
}
