#include "arena.h"

struct arena arena;

void arena_expect(vh_status status, vh_status wanted, const char *call, const char *file, int line)
{
    if (status != wanted)
        cr_assert_fail("%s:%d: %s gave %d, not %d (world: %s; simulator: %s)", file, line, call,
                       status, wanted, arena.world ? vh_world_error(arena.world) : "",
                       vh_sim_error(arena.sim));
}

void arena_near(double value, double wanted, double within, const char *what, const char *file,
                int line)
{
    if (!(fabs(value - wanted) <= within))
        cr_assert_fail("%s:%d: %s is %.12g, not %.12g", file, line, what, value, wanted);
}

vh_world_def world_defaults(void)
{
    vh_world_def def;
    vh_world_def_init(&def, sizeof def);
    return def;
}

void close_arena(void)
{
    vh_sim_destroy(arena.sim);
    if (arena.world)
        vh_world_destroy(arena.world);
    arena.sim = NULL;
    arena.world = NULL;
    arena.event_count = 0;
}

void open_arena(const vh_world_def *def)
{
    close_arena();
    OK(vh_world_create(def, sizeof *def, &arena.world));
    OK(vh_faction_add(arena.world, "blue", &arena.blue));
    OK(vh_faction_add(arena.world, "red", &arena.red));
    OK(vh_faction_add(arena.world, "grey", &arena.grey));
    OK(vh_faction_set_relation(arena.world, arena.blue, arena.red, VH_ENEMY));
    vh_sim_def endless;
    vh_sim_def_init(&endless, sizeof endless);
    endless.until = VH_UNTIL_DURATION;
    endless.duration = -1;
    OK(vh_sim_create(arena.world, &endless, sizeof endless, &arena.sim));
}

vh_sim_def rules(void)
{
    vh_sim_def def;
    OK(vh_sim_get(arena.sim, &def, sizeof def));
    return def;
}

void set_rules(const vh_sim_def *def)
{
    OK(vh_sim_update(arena.sim, def, sizeof *def));
}

void set_tick_rate(double rate)
{
    vh_sim_def def = rules();
    def.tick_rate = rate;
    set_rules(&def);
}

vh_weapon_def weapon_def(uint32_t kind, double damage, double range, double speed)
{
    vh_weapon_def def;
    vh_weapon_def_init(&def, sizeof def);
    def.kind = kind;
    def.damage = damage;
    def.range = range;
    def.speed = speed;
    return def;
}

vh_id add_weapon(const vh_weapon_def *def)
{
    vh_id weapon = 0;
    OK(vh_weapon_add(arena.world, def, sizeof *def, &weapon));
    return weapon;
}

vh_class_def hull_def(void)
{
    vh_class_def def;
    vh_class_def_init(&def, sizeof def);
    def.radius = 2;
    def.hull = 1000;
    def.max_speed = 100;
    def.acceleration = 50;
    def.turn_rate = 90;
    def.sensor_range = 2000;
    return def;
}

vh_id add_class(const vh_class_def *def, vh_id weapon, double arc)
{
    vh_hardpoint_def hardpoint = {.weapon = weapon, .arc = arc};
    vh_class_def armed = *def;
    if (weapon) {
        armed.hardpoints = &hardpoint;
        armed.hardpoint_count = 1;
        armed.hardpoint_size = sizeof hardpoint;
    }
    vh_id ship_class = 0;
    OK(vh_class_add(arena.world, &armed, sizeof armed, &ship_class));
    return ship_class;
}

vh_id plain_class(void)
{
    vh_class_def def = hull_def();
    return add_class(&def, 0, 0);
}

vh_id turret_class(const vh_weapon_def *weapon)
{
    vh_class_def def = hull_def();
    return add_class(&def, add_weapon(weapon), 360);
}

vh_ship_def ship_def(vh_id ship_class, vh_id faction, vh_vec3 position)
{
    vh_ship_def def;
    vh_ship_def_init(&def, sizeof def);
    def.ship_class = ship_class;
    def.faction = faction;
    def.position = position;
    return def;
}

vh_id add_ship(const vh_ship_def *def)
{
    vh_id ship = 0;
    OK(vh_ship_add(arena.world, def, sizeof *def, &ship));
    return ship;
}

vh_id add_player_ship(vh_id ship_class, vh_id faction, vh_vec3 position, vh_vec3 velocity)
{
    vh_ship_def def = ship_def(ship_class, faction, position);
    def.velocity = velocity;
    def.host_control = VH_HOST_HELM | VH_HOST_TRIGGERS;
    return add_ship(&def);
}

vh_id add_rock(vh_vec3 position, double radius, vh_vec3 velocity)
{
    vh_object_def def;
    vh_object_def_init(&def, sizeof def);
    def.position = position;
    def.radius = radius;
    def.velocity = velocity;
    vh_id rock = 0;
    OK(vh_object_add(arena.world, &def, sizeof def, &rock));
    return rock;
}

void steer(vh_command command)
{
    OK(vh_sim_steer(arena.sim, &command, sizeof command));
}

void shoot(vh_id ship, vh_vec3 direction, vh_id target)
{
    vh_aim aim = {.ship = ship, .direction = direction, .target = target};
    OK(vh_sim_fire(arena.sim, &aim, sizeof aim));
}

void step(void)
{
    OK(vh_sim_step(arena.sim));
    vh_sim_event event;
    while (vh_sim_next_event(arena.sim, &event, sizeof event)) {
        CHECK(arena.event_count < ARENA_MAX_EVENTS && event.time <= vh_sim_time(arena.sim));
        CHECK(!arena.event_count || event.time >= arena.events[arena.event_count - 1].time);
        arena.events[arena.event_count++] = event;
    }
}

void play(double seconds)
{
    double end = vh_sim_time(arena.sim) + seconds - 1e-9;
    while (vh_sim_time(arena.sim) < end && vh_sim_outcome(arena.sim) == VH_SIM_RUNNING)
        step();
}

static int is_such(const vh_sim_event *event, uint32_t kind, vh_id ship)
{
    return event->kind == kind && (!ship || event->ship == ship);
}

uint32_t count_events(uint32_t kind, vh_id ship)
{
    uint32_t count = 0;
    for (uint32_t i = 0; i < arena.event_count; i++)
        count += (uint32_t)is_such(&arena.events[i], kind, ship);
    return count;
}

const vh_sim_event *event_of(uint32_t kind, vh_id ship)
{
    for (uint32_t i = 0; i < arena.event_count; i++) {
        if (is_such(&arena.events[i], kind, ship))
            return &arena.events[i];
    }
    cr_assert_fail("no event of kind %u", kind);
    return arena.events;
}

vh_body body_of(vh_id id)
{
    vh_body body;
    OK(vh_world_get_body(arena.world, id, &body, sizeof body));
    return body;
}

vh_condition condition_of(vh_id id)
{
    vh_condition condition;
    OK(vh_world_get_condition(arena.world, id, &condition, sizeof condition));
    return condition;
}

vh_sim_stats stats_of(uint32_t by, vh_id faction, vh_id class_or_weapon)
{
    vh_sim_stats rows[32];
    uint32_t count = 0;
    OK(vh_sim_read_stats(arena.sim, by, rows, 32, sizeof *rows, &count));
    for (uint32_t i = 0; i < count; i++) {
        if (rows[i].faction == faction && (rows[i].ship_class | rows[i].weapon) == class_or_weapon)
            return rows[i];
    }
    cr_assert_fail("no such row of stats");
    return (vh_sim_stats){0};
}
