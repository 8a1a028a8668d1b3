/* Loads a test battle from YAML, plays it, and keeps its events. */
#include "support/battle.h"

#include <stdarg.h>
#include <stdbool.h>
#include <stdio.h>
#include <string.h>

#include "voidhelm/scenario.h"

static const char FLEET[] =
    "factions: {blue: {enemies: [red]}, red: {}, grey: {}}\n"
    "weapons:\n"
    "  laser: {kind: beam, damage: 1, reload: 0.5, range: 150}\n"
    "  flak: {kind: beam, damage: 1, reload: 0.2, range: 100, point_defence: true}\n"
    "  cannon: {kind: projectile, damage: 1, reload: 0.5, range: 300, speed: 200}\n"
    "  missile: {kind: guided, damage: 40, reload: 1, range: 600, speed: 100, turn_rate: 180}\n"
    "  dart: {kind: beam, damage: 1, reload: 0.5, range: 150, ammo: 2}\n"
    "classes:\n"
    "  hulk: {radius: 3, hull: 1000000, max_speed: 60, acceleration: 40, turn_rate: 120,\n"
    "         sensor_range: 2000}\n"
    "  buoy: {extends: hulk, max_speed: 0, acceleration: 0}\n"
    "  barge: {extends: hulk, pursuit_class: capital, flight: naval, radius: 12, max_speed: 18,\n"
    "          acceleration: 5, turn_rate: 9}\n"
    "  fighter: {extends: hulk, hardpoints: [{weapon: laser}]}\n"
    "  tower: {extends: buoy, hardpoints: [{weapon: laser, arc: 360}]}\n"
    "  frigate: {extends: barge, hardpoints: [{weapon: cannon, facing: 90, arc: 90},\n"
    "                                         {weapon: cannon, facing: 270, arc: 90}]}\n";

enum { MOST_SHIPS = 1024, MOST_EVENTS = 1 << 15, LONGEST_NAME = 32 };

static struct {
    char text[32768];
    vh_world *world;
    vh_sim *sim;
    /* The world forgets the name of a ship that is destroyed. */
    vh_id ships[MOST_SHIPS];
    char names[MOST_SHIPS][LONGEST_NAME];
    uint32_t ship_count, event_count;
    vh_sim_event events[MOST_EVENTS];
} current;

void expect_between(double value, double low, double high, const char *what, int line)
{
    cr_expect(value >= low && value <= high, "line %d: %s is %g, not %g to %g, at %.2f s of\n%s",
              line, what, value, low, high, vh_sim_time(current.sim), current.text);
}

void expect_lock(const char *ship, const char *target, int line)
{
    vh_id lock = status_named(ship).lock;
    const char *name = lock ? vh_world_name(current.world, lock) : "";
    cr_expect(strcmp(name, target) == 0, "line %d: %s locks '%s', not '%s', in\n%s", line, ship,
              name, target, current.text);
}

static vh_status supply_fleet(void *context, const char *path, const void **bytes, uint64_t *length)
{
    (void)context;
    (void)path;
    *bytes = FLEET;
    *length = sizeof FLEET - 1;
    return VH_OK;
}

static void start(const vh_scenario *scenario)
{
    vh_scenario_error error = {0};
    vh_world_def def;
    vh_world_def_init(&def, sizeof def);
    bool has_started =
        vh_scenario_world_def(scenario, &def, sizeof def) == VH_OK &&
        vh_world_create(&def, sizeof def, &current.world) == VH_OK &&
        vh_scenario_populate(scenario, current.world, &error, sizeof error) == VH_OK &&
        vh_scenario_create_sim(scenario, current.world, -1, &current.sim, &error, sizeof error) ==
            VH_OK &&
        vh_world_list(current.world, VH_ID_SHIP, current.ships, MOST_SHIPS, &current.ship_count) ==
            VH_OK;
    cr_assert(has_started, "%s", error.message);
    for (uint32_t i = 0; i < current.ship_count; i++)
        snprintf(current.names[i], LONGEST_NAME, "%s",
                 vh_world_name(current.world, current.ships[i]));
    current.event_count = 0;
}

void load_battle(const char *format, ...)
{
    static const char HEAD[] =
        "include: [fleet]\ncollisions: false\nuntil: duration\nduration: 10000\n";
    vh_sim_destroy(current.sim);
    vh_world_destroy(current.world);
    memcpy(current.text, HEAD, sizeof HEAD);
    va_list values;
    va_start(values, format);
    vsnprintf(current.text + strlen(HEAD), sizeof current.text - sizeof HEAD, format, values);
    va_end(values);

    vh_scenario_source source = {
        .bytes = current.text, .length = strlen(current.text), .include = supply_fleet};
    vh_scenario *scenario;
    vh_scenario_error error;
    vh_status status = vh_scenario_load(&source, sizeof source, &scenario, &error, sizeof error);
    cr_assert(status == VH_OK, "%s\n%s", error.message, current.text);
    start(scenario);
    vh_scenario_destroy(scenario);
}

void turn_collisions_on(void)
{
    vh_sim_def def;
    vh_sim_get(current.sim, &def, sizeof def);
    def.collisions = 1;
    vh_sim_update(current.sim, &def, sizeof def);
}

/* Criterion is told only of failures here: a passed assertion in every tick would be slow. */
static void step(void)
{
    if (vh_sim_step(current.sim) != VH_OK || vh_sim_outcome(current.sim) != VH_SIM_RUNNING)
        cr_assert_fail("the battle stopped: %s", vh_sim_error(current.sim));
    while (
        vh_sim_next_event(current.sim, &current.events[current.event_count], sizeof(vh_sim_event)))
        if (++current.event_count == MOST_EVENTS)
            cr_assert_fail("too many events");
}

static bool is_before(double time)
{
    return vh_sim_time(current.sim) < time - 1e-9;
}

void play(double seconds)
{
    for (double end = vh_sim_time(current.sim) + seconds; is_before(end);)
        step();
}

double play_order(const char *ship, double most)
{
    uint32_t ended = events_of(VH_EVENT_ORDER_ENDED, ship, NULL);
    for (double end = vh_sim_time(current.sim) + most; is_before(end);) {
        uint32_t known = current.event_count;
        step();
        if (current.event_count > known && events_of(VH_EVENT_ORDER_ENDED, ship, NULL) > ended)
            return latest_event(VH_EVENT_ORDER_ENDED, ship).time;
    }
    return INFINITY;
}

static void widen(extremes *range, double value)
{
    if (!isfinite(value))
        cr_assert_fail("a body is not finite in\n%s", current.text);
    *range = (extremes){vh_min(range->least, value), vh_max(range->most, value)};
}

flight_log play_and_log(const char *ship, const char *other, double seconds)
{
    const extremes none = {INFINITY, -INFINITY};
    flight_log log = {none, none, none, 0};
    for (double end = vh_sim_time(current.sim) + seconds; is_before(end);) {
        vh_vec3 bow = body_named(ship).forward;
        step();
        vh_body body = body_named(ship);
        vh_vec3 offset = vh_sub(body.position, body_named(other).position);
        widen(&log.distance, vh_length(offset));
        widen(&log.altitude, offset.z);
        widen(&log.speed, vh_length(body.velocity));
        log.turned += vh_distance(bow, body.forward) / vh_radians(1);
    }
    return log;
}

vh_world *battle_world(void)
{
    return current.world;
}

vh_sim *battle_sim(void)
{
    return current.sim;
}

vh_id id_named(const char *name)
{
    for (uint32_t i = 0; i < current.ship_count; i++)
        if (strcmp(current.names[i], name) == 0)
            return current.ships[i];
    vh_id object = vh_world_find(current.world, VH_ID_OBJECT, name);
    if (!object)
        cr_assert_fail("nothing is called %s", name);
    return object;
}

static void require(vh_status status)
{
    if (status != VH_OK)
        cr_assert_fail("%s, in\n%s", vh_world_error(current.world), current.text);
}

vh_body body_named(const char *name)
{
    vh_body body;
    require(vh_world_get_body(current.world, id_named(name), &body, sizeof body));
    return body;
}

vh_ship_status status_named(const char *name)
{
    vh_ship_status status;
    require(vh_ship_get_status(current.world, id_named(name), &status, sizeof status));
    return status;
}

uint32_t reason_on(const char *ship, uint32_t topic)
{
    vh_decision decision;
    require(vh_ship_get_decision(current.world, id_named(ship), topic, &decision, sizeof decision));
    return decision.reason;
}

double distance_between(const char *one, const char *other)
{
    return vh_distance(body_named(one).position, body_named(other).position);
}

double speed_named(const char *name)
{
    return vh_length(body_named(name).velocity);
}

uint32_t locks_held_on(const char *target)
{
    uint32_t count = 0;
    for (uint32_t i = 0; i < current.ship_count; i++)
        count += vh_world_has(current.world, current.ships[i]) &&
                 status_named(current.names[i]).lock == id_named(target);
    return count;
}

uint32_t events_of(uint32_t kind, const char *ship, const char *other)
{
    vh_id own = id_named(ship), others = other ? id_named(other) : 0;
    uint32_t count = 0;
    for (const vh_sim_event *event = current.events; event < current.events + current.event_count;
         event++)
        count += event->kind == kind && event->ship == own && (!other || event->other == others);
    return count;
}

vh_sim_event latest_event(uint32_t kind, const char *ship)
{
    vh_id own = id_named(ship);
    for (uint32_t i = current.event_count; i-- > 0;)
        if (current.events[i].kind == kind && current.events[i].ship == own)
            return current.events[i];
    return (vh_sim_event){.time = INFINITY};
}

uint32_t shots_by(const char *ship)
{
    return events_of(VH_SIM_EVENT_FIRED, ship, NULL);
}

uint32_t shots_from(const char *ship, uint32_t hardpoint, const char *target)
{
    vh_id own = id_named(ship), aimed_at = id_named(target);
    uint32_t count = 0;
    for (const vh_sim_event *event = current.events; event < current.events + current.event_count;
         event++)
        count += event->kind == VH_SIM_EVENT_FIRED && event->ship == own &&
                 event->detail == hardpoint && event->other == aimed_at;
    return count;
}

uint32_t hits_on(const char *ship)
{
    return events_of(VH_SIM_EVENT_HIT, ship, NULL);
}
