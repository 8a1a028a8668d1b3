/* Moving ships between two worlds. */
#include "support/builder.h"

/* The world that is not `game`'s at the moment. */
static struct game other;

static void change_world(void)
{
    struct game left = game;
    game = other;
    other = left;
}

static void close_both(void)
{
    game_close();
    change_world();
    game_close();
}

TestSuite(api_transfer, .fini = close_both);

/* A rock comes first in the far one, so that no id is the same in both. */
static void open_both(vh_world_def far)
{
    close_both();
    game_open(far);
    game_rock(vh_vec(-9000, 0, 0), 1);
    game_ponder(3);
    change_world();
    game_open_plain();
}

static vh_id add_object(const char *name, uint32_t kind, double x)
{
    vh_id id = 0;
    vh_object_def def = {kind, -1, .position = {x, 0, 0}, .radius = 10, .name = name};
    ACCEPTED(vh_object_add(game.world, &def, sizeof def, &id));
    return id;
}

static vh_id add_ship(const char *name, double x)
{
    vh_id id = 0;
    vh_ship_def def = {game.fighter, game.blue, 77, {x, 0, 0}, .in_play = 1, .name = name};
    ACCEPTED(vh_ship_add(game.world, &def, sizeof def, &id));
    return id;
}

static void append(vh_id ship, uint32_t kind, vh_id target)
{
    vh_order order = game_order(kind);
    order.target = target;
    game_give(ship, VH_QUEUE_APPEND, order);
}

static vh_id send(vh_id ship, const vh_transfer_def *def)
{
    vh_id arrival = 0;
    ACCEPTED(vh_ship_transfer(game.world, ship, other.world, def, sizeof *def, &arrival));
    HOLDS(!vh_world_has(game.world, ship) && vh_world_has(other.world, arrival));
    return arrival;
}

static void play_until_it_asks_to_jump(vh_id ship)
{
    vh_open_request request = {.kind = VH_REQUEST_NONE};
    for (int tick = 0; tick < 1200 && request.kind != VH_REQUEST_JUMP; tick++) {
        game_step(0.05);
        ACCEPTED(vh_ship_get_request(game.world, ship, &request, sizeof request));
    }
    HOLDS(request.kind == VH_REQUEST_JUMP && request.expires_in > 0);
}

static void check_that_it_saves(void)
{
    static char snapshot[1 << 18];
    uint64_t length = 0, hash = vh_world_hash(game.world);
    ACCEPTED(vh_world_save(game.world, snapshot, sizeof snapshot, &length));
    ACCEPTED(vh_world_load(game.world, snapshot, length));
    HOLDS(vh_world_hash(game.world) == hash);
}

Test(api_transfer, a_ship_jumps_through_a_gate_and_goes_on_with_its_queue)
{
    open_both(game_world_def());
    vh_id ship = add_ship("Tern", 0), gate = add_object("gate", VH_OBJECT_GATE, 300);
    append(ship, VH_ORDER_GATE, gate);
    append(ship, VH_ORDER_GOTO, add_object("only here", VH_OBJECT_BEACON, 900));
    append(ship, VH_ORDER_GOTO, add_object("depot", VH_OBJECT_BEACON, -900));
    play_until_it_asks_to_jump(ship);
    change_world();
    vh_id depot = add_object("depot", VH_OBJECT_BEACON, 5400);
    change_world();

    vh_id arrival = send(ship, &(vh_transfer_def){.relocates = 1, .position = {5000, 0, 0}});
    HOLDS(game_event(VH_EVENT_ORDER_ENDED).reason == VH_REASON_JUMPED);
    change_world();
    vh_event dropped = game_event(VH_EVENT_ORDER_ENDED);
    HOLDS(dropped.reason == VH_REASON_TARGET_GONE && dropped.ship == arrival && dropped.tag == 77);
    HOLDS(game_status(arrival).order_count == 1 && game_status(arrival).order_target == depot);
    game_play(30);
    HOLDS(game_event(VH_EVENT_ORDER_ENDED).reason == VH_REASON_ARRIVED);
    HOLDS(fabs(game_body(arrival).position.x - 5400) < 60);
}

Test(api_transfer, a_repeating_queue_shuttles_between_two_worlds)
{
    open_both(game_world_def());
    add_object("gate", VH_OBJECT_GATE, 200);
    change_world();
    add_object("gate", VH_OBJECT_GATE, -200);
    vh_id ship = add_ship("Ferry", 0);
    vh_order home = game_order(VH_ORDER_GOTO_POS);
    home.position = vh_vec(0, 0, 0);
    game_give(ship, VH_QUEUE_APPEND, home);
    append(ship, VH_ORDER_GATE, 0);
    ACCEPTED(vh_ship_set_repeat(game.world, ship, 1));
    for (int trip = 0; trip < 4; trip++) {
        play_until_it_asks_to_jump(ship);
        ship = send(ship, NULL);
        change_world();
        HOLDS(game_status(ship).order == VH_ORDER_GOTO_POS && game_status(ship).order_count == 2);
    }
}

Test(api_transfer, an_escort_follows_its_leader_across)
{
    open_both(game_world_def());
    vh_id leader = add_ship(NULL, 0), escort = add_ship(NULL, -60);
    append(leader, VH_ORDER_GATE, add_object("gate", VH_OBJECT_GATE, 300));
    append(escort, VH_ORDER_ESCORT, leader);
    play_until_it_asks_to_jump(leader);
    vh_id_pair pair = {leader, send(leader, NULL)};
    play_until_it_asks_to_jump(escort);
    escort =
        send(escort, &(vh_transfer_def){.pairs = &pair, .pair_count = 1, .pair_size = sizeof pair});
    change_world();
    game_play(1);
    HOLDS(game_status(escort).order == VH_ORDER_ESCORT);
    HOLDS(game_status(escort).order_target == pair.to);
}

static vh_id add_veteran(void)
{
    vh_id ship = add_ship("Tern", 0);
    vh_condition condition = {ship, 41, 5, 3};
    vh_hardpoint_state gun = {ship, 0, 7, 0.25};
    ACCEPTED(vh_world_set_conditions(game.world, &condition, 1, sizeof condition));
    ACCEPTED(vh_world_set_hardpoints(game.world, &gun, 1, sizeof gun));
    ACCEPTED(vh_setting_set(game.world, ship, "juke", 0.125));
    ACCEPTED(vh_ship_set_host_control(game.world, ship, VH_HOST_TRIGGERS));
    ACCEPTED(vh_ship_set_sight(game.world, ship, game.red, VH_SIGHT_HIDDEN));
    ACCEPTED(vh_ship_set_blacklisted(game.world, ship, game.red, 1));
    ACCEPTED(vh_ship_set_carrier(game.world, ship, add_object("home", VH_OBJECT_STATION, 500)));
    return ship;
}

Test(api_transfer, a_ship_keeps_its_state)
{
    open_both(game_world_def());
    vh_id ship = add_veteran();
    change_world();
    vh_id home = add_object("home", VH_OBJECT_STATION, 100);
    change_world();
    ship = send(ship, NULL);
    change_world();

    vh_ship_def def;
    vh_condition condition;
    vh_hardpoint_state gun;
    double juke = 0;
    uint32_t sight = 0, is_listed = 0;
    ACCEPTED(vh_ship_get(game.world, ship, &def, sizeof def));
    ACCEPTED(vh_world_get_condition(game.world, ship, &condition, sizeof condition));
    ACCEPTED(vh_world_get_hardpoint(game.world, ship, 0, &gun, sizeof gun));
    ACCEPTED(vh_setting_get(game.world, ship, "juke", &juke));
    ACCEPTED(vh_ship_get_sight(game.world, ship, game.red, &sight));
    ACCEPTED(vh_ship_get_blacklisted(game.world, ship, game.red, &is_listed));
    HOLDS(def.tag == 77 && !strcmp(def.name, "Tern") && def.host_control == VH_HOST_TRIGGERS);
    HOLDS(condition.hull == 41 && condition.shield == 5 && condition.cargo == 3);
    HOLDS(gun.ammo == 7 && fabs(gun.ready_in - 0.25) < 1e-9);
    HOLDS(juke == 0.125 && sight == VH_SIGHT_HIDDEN && is_listed);
    HOLDS(game_status(ship).carrier == home);
    check_that_it_saves();
}

static bool is_near(vh_vec3 one, vh_vec3 another)
{
    return vh_distance(one, another) < 1e-12;
}

/* Which way east, north and up lie for the host. */
static vh_vec3 in_axes_of(vh_world_def def, vh_vec3 v)
{
    double north = (def.handedness == VH_LEFT_HANDED) != (def.up_axis == VH_UP_Y) ? -v.y : v.y;
    double up = def.dimensions == 2 ? 0 : v.z;
    return def.up_axis == VH_UP_Y ? vh_vec(v.x, up, north) : vh_vec(v.x, north, up);
}

Test(api_transfer, places_are_turned_into_the_other_axes)
{
    for (uint32_t variant = 0; variant < 8; variant++) {
        vh_world_def far = game_world_def();
        far.up_axis = variant % 2, far.handedness = variant / 2 % 2;
        far.dimensions = 2 + variant / 4;
        open_both(far);
        vh_id ship = add_ship(NULL, 0);
        vh_body body = {ship, {1, 2, 3}, {4, 5, 6}, {0, 1, 0}, {0, 0, 1}, {0, 0, 0}};
        ACCEPTED(vh_world_set_bodies(game.world, &body, 1, sizeof body));
        vh_waypoint path[] = {{game_rock(vh_vec(90, 0, 0), 1), {0, 0, 0}}, {0, {7, 8, 9}}};
        vh_order order = game_order(VH_ORDER_NAV_PATH);
        order.path = path, order.path_count = 2, order.path_size = sizeof *path;
        game_give(ship, VH_QUEUE_APPEND, order);

        ship = send(ship, NULL);
        change_world();
        uint32_t count = 0;
        ACCEPTED(vh_ship_read_path(game.world, ship, 0, path, 2, sizeof *path, &count));
        HOLDS(count == 1 && is_near(path[0].position, in_axes_of(far, vh_vec(7, 8, 9))));
        HOLDS(is_near(game_body(ship).position, in_axes_of(far, body.position)));
        HOLDS(is_near(game_body(ship).velocity, in_axes_of(far, body.velocity)));
        HOLDS(is_near(game_body(ship).forward, in_axes_of(far, body.forward)));
    }
}

static vh_id add_hulk_class(void)
{
    vh_class_def def = game_fighter_def();
    def.name = "hulk";
    vh_id hulk = game_class(def);
    builder_clear();
    ACCEPTED(vh_class_set_layout(game.world, hulk, builder.ship, 1, sizeof *builder.ship));
    return hulk;
}

Test(api_transfer, a_built_ship_keeps_its_layout_and_strategy)
{
    static vh_placement kept[VH_MAX_PARTS];
    builder_open(1000);
    add_hulk_class();
    vh_id far[] = {builder.core,  builder.engine, builder.booster, builder.gun,
                   builder.lance, builder.plate,  builder.slab};
    change_world();
    builder_open(1000);
    vh_id ship = game_ship_of(add_hulk_class(), game.blue, vh_vec(0, 0, 0));
    builder_add_mixed_pile();
    builder_build(builder_strategy(5), 6);
    ACCEPTED(
        vh_ship_set_layout(game.world, ship, builder.ship, builder.count, sizeof *builder.ship));
    vh_strategy before, after;
    ACCEPTED(vh_ship_get_strategy(game.world, ship, &before, sizeof before));

    /* The parts have no names. */
    vh_id near[] = {builder.core,  builder.engine, builder.booster, builder.gun,
                    builder.lance, builder.plate,  builder.slab};
    vh_id_pair pairs[7];
    for (int i = 0; i < 7; i++)
        pairs[i] = (vh_id_pair){near[i], far[i]};
    REFUSED(vh_ship_transfer(game.world, ship, other.world, NULL, 0, &far[0]), VH_ERROR_ID,
            "a part without a name");
    ship =
        send(ship, &(vh_transfer_def){.pairs = pairs, .pair_count = 7, .pair_size = sizeof *pairs});
    change_world();
    uint32_t count = 0;
    ACCEPTED(vh_world_read_layout(game.world, ship, kept, VH_MAX_PARTS, sizeof *kept, &count));
    ACCEPTED(vh_ship_get_strategy(game.world, ship, &after, sizeof after));
    HOLDS(count > 10 && count == builder.count &&
          !memcmp(kept, builder.ship, count * sizeof *kept));
    HOLDS(after.seed == before.seed && after.speed == before.speed);
    HOLDS(is_near(game_body(ship).forward, vh_vec(1, 0, 0)));
    check_that_it_saves();
}

Test(api_transfer, a_refusal_changes_neither_world)
{
    open_both(game_world_def());
    vh_id ship = add_veteran(), arrival = 0;
    uint64_t far_hash = vh_world_hash(other.world);
    vh_id_pair pair = {game.fighter, 0};
    vh_transfer_def def = {.pairs = &pair, .pair_count = 1, .pair_size = sizeof pair};
#define SEND(id, to) vh_ship_transfer(game.world, id, to, &def, sizeof def, &arrival)
    REFUSED(SEND(ship, other.world), VH_ERROR_ID, "the class 'fighter' has no counterpart");
    HOLDS(strstr(vh_world_error(other.world), "fighter"));
    pair.to = other.blue;
    REFUSED(SEND(ship, other.world), VH_ERROR_ID, "is not the id of a class");
    pair.to = other.fighter;
    REFUSED(SEND(game.blue, other.world), VH_ERROR_ID, "is not the id of a ship");
    REFUSED(SEND(ship, game.world), VH_ERROR_ARGUMENT, "the same");
    REFUSED(SEND(ship, NULL), VH_ERROR_ARGUMENT, "null");
    def.relocates = 1, def.position.x = NAN;
    REFUSED(SEND(ship, other.world), VH_ERROR_ARGUMENT, "position is NaN");
    HOLDS(vh_world_hash(other.world) == far_hash && arrival == 0);
}
