/* Draws hulls, weapons and surroundings from all of a game's own keys at once. Each ship has to
 * beat another such hull, cross to the far side of a wall, and dock, without touching anything. */
#include "loading.h"
#include "voidhelm/vector.h"

enum { SEEDS = 100, ORDERS = 3, EDGE = 700 };

typedef struct voyage {
    uint64_t random;
    text yaml;
    int dimensions;
    double weakest_thrust, widest_hull;
    bool has_gravity, has_bounds, foe_can_be_disabled;
} voyage;

static double between(voyage *v, double least, double most)
{
    v->random = v->random * 6364136223846793005U + 1442695040888963407U;
    return least + (most - least) * (double)(v->random >> 40) / (1 << 24);
}

static bool one_in(voyage *v, int cases)
{
    return between(v, 0, cases) < 1;
}

/* One draw to a call, since C leaves the order of a call's arguments open. */
static double draw(voyage *v, const char *key, double least, double most)
{
    double value = round(100 * between(v, least, most)) / 100;
    append(&v->yaml, ", %s: %g", key, value);
    return value;
}

static void draw_weapons(voyage *v)
{
    append(&v->yaml, "weapons:\n  gun: {damage: 5, reload: 0.3, energy: 4, heat: 5, kind: %s",
           one_in(v, 2) ? "beam" : "projectile, speed: 400");
    draw(v, "range", 110, 220);
    if (one_in(v, 2)) {
        append(&v->yaml, ", magazine: %d", (int)between(v, 2, 9));
        draw(v, "magazine_reload", 1, 3);
    }
    if (one_in(v, 2)) {
        append(&v->yaml, ", versus: {armoured: 0.7");
        draw(v, "shield", 0.5, 3);
        draw(v, "hull", 0.5, 2);
        append(&v->yaml, "}");
    }
    append(&v->yaml, "}\n  flak: {kind: beam, damage: 1, reload: 0.4, range: 60, energy: 1,"
                     " point_defence: true}\n"
                     "  missile: {kind: guided, damage: 10, reload: 3, range: 300, speed: 130,"
                     " turn_rate: 150, ammo: 4, energy: 8, versus: {shield: 0.5}");
    draw(v, "lock_time", 0, 2);
    draw(v, "hull", 0, 4);
    append(&v->yaml, "}\n");
}

static void draw_flight(voyage *v, double pace)
{
    double speed = draw(v, "max_speed", 35 * pace, 70 * pace);
    double thrust = draw(v, "acceleration", 20, 60);
    v->weakest_thrust = vh_min(v->weakest_thrust, thrust);
    draw(v, "turn_rate", 50, 220);
    if (one_in(v, 3)) {
        append(&v->yaml, ", flight: naval");
        if (!one_in(v, 3))
            draw(v, "min_speed", 0.2 * speed, 0.6 * speed);
    } else {
        if (one_in(v, 2))
            draw(v, "drag", 0.05, thrust / speed);
        if (one_in(v, 2))
            draw(v, "reverse", 0, thrust);
        if (one_in(v, 2))
            draw(v, "lateral", 0, thrust / 2);
    }
    if (one_in(v, 2)) {
        append(&v->yaml, ", boost: {recharge: 6");
        draw(v, "factor", 1.3, 2.5);
        draw(v, "duration", 1, 4);
        append(&v->yaml, "}");
    }
}

static void draw_arms(voyage *v)
{
    if (one_in(v, 2)) {
        draw(v, "energy", 10, 60);
        draw(v, "energy_regen", 5, 15);
    }
    if (one_in(v, 2)) {
        draw(v, "heat_limit", 15, 60);
        draw(v, "cooling", 6, 20);
    }
    append(&v->yaml, ",\n    hardpoints: [{weapon: gun, arc: %d}", one_in(v, 4) ? 360 : 30);
    if (one_in(v, 2))
        append(&v->yaml, ", {weapon: missile, arc: 60}");
    if (one_in(v, 3))
        append(&v->yaml, ", {weapon: flak, arc: 360, secondary: true}");
    append(&v->yaml, "]");
}

/* The foe is the slower and the frailer, so the fight can always be won. */
static void draw_class(voyage *v, const char *name, bool is_foe)
{
    append(&v->yaml, "  %s: {sensor_range: 3000, tags: [armoured], shield: 20, hull: %d", name,
           is_foe ? 60 : 100000);
    double width = 2 * draw(v, "radius", 1.5, 5);
    v->widest_hull = vh_max(v->widest_hull, width + (one_in(v, 3) ? draw(v, "length", 3, 14) : 0));
    append(&v->yaml, ", shield_sides: %d", 1 << (int)between(v, 0, 3));
    v->foe_can_be_disabled = one_in(v, 2) && draw(v, "disabled_below", 0.35, 0.5) > 0;
    append(&v->yaml, ",\n    pursuit_class: fighter");
    draw_flight(v, is_foe ? 0.5 : 1);
    draw_arms(v);
    append(&v->yaml, "}\n");
}

/* A wall with a door parts the arena. The fight and a moon are to its west, and the port east. */
static void draw_surroundings(voyage *v)
{
    bool is_pulled_down = one_in(v, 3), has_moon = one_in(v, 3);
    v->has_gravity = is_pulled_down || has_moon;
    if (is_pulled_down)
        append(&v->yaml, "gravity: [0, %s%.1f]\n", v->dimensions == 3 ? "0, " : "",
               -between(v, 0.05, 0.4) * v->weakest_thrust);
    v->has_bounds = one_in(v, 2);
    if (v->has_bounds)
        append(&v->yaml, "bounds: {min: [%d, %d, %d], max: [%d, %d, %d]}\n", -EDGE, -EDGE,
               v->dimensions == 3 ? -EDGE : 0, EDGE, EDGE, v->dimensions == 3 ? EDGE : 0);
    append(&v->yaml, "objects:\n- {name: port, kind: station, faction: blue, hull: 1e9, radius: 20,"
                     " position: [350, -200]}\n");
    if (has_moon)
        append(&v->yaml,
               "- {name: moon, kind: planet, radius: 70, position: [-250, -250], gravity: %.1f}\n",
               between(v, 0.2, 1.5) * v->weakest_thrust);
    if (one_in(v, 3))
        return;
    double door = between(v, -250, 250), half = between(v, 1.5, 5) * v->widest_hull;
    for (int side = -1; side <= 1; side += 2)
        append(&v->yaml,
               "- {name: wall%d, kind: wall, position: [0, %.0f], size: [12, 1000, 1500]}\n",
               side + 1, door + side * (half + 500));
}

static void draw_ship(voyage *v, const char *name, const char *faction, double x, double y)
{
    append(&v->yaml, "- {name: %s, class: %s, faction: %s, position: [%g, %g, %.0f]", name, name,
           faction, x, y, v->dimensions == 3 ? between(v, -100, 100) : 0);
    draw(v, "heading", 0, 360);
    append(&v->yaml, ", ai: {pilot: %s}", one_in(v, 2) ? "basic" : "ace");
}

static voyage draw_voyage(uint64_t seed)
{
    voyage v = {.random = seed * 0x9E3779B97F4A7C15U, .weakest_thrust = 1e9};
    v.dimensions = one_in(&v, 2) ? 2 : 3;
    append(&v.yaml,
           "seed: %d\ndimensions: %d\ntick_rate: %d\nduration: 400\nuntil: duration\n"
           "factions: {blue: {enemies: [red]}, red: {}}\n",
           (int)seed, v.dimensions, one_in(&v, 4) ? 60 : 30);
    draw_weapons(&v);
    append(&v.yaml, "classes:\n");
    draw_class(&v, "hero", false);
    draw_class(&v, "foe", true);
    draw_surroundings(&v);
    append(&v.yaml, "ships:\n");
    draw_ship(&v, "foe", "red", -150, 250);
    append(&v.yaml, "}\n");
    draw_ship(&v, "hero", "blue", -450, 100);
    /* A disabled foe would fall out of reach, so under gravity that is victory enough. */
    bool disables = v.foe_can_be_disabled && (one_in(&v, 2) || v.has_gravity || v.has_bounds);
    append(&v.yaml,
           ",\n  orders: [{order: %s, target: foe}, {order: goto_pos, position: [200, %.0f]},"
           " {order: dock, target: port}]}\n",
           disables ? "disable" : "attack", between(&v, -50, 400));
    return v;
}

/* A disabled foe cannot help what it drifts into, unless that is the hero. */
static const char *fault_in(const vh_sim_event *event, vh_id hero, bool is_foe_adrift)
{
    bool is_hero = event->ship == hero || event->other == hero;
    if (event->kind == VH_SIM_EVENT_COLLIDED && (is_hero || !is_foe_adrift))
        return is_hero ? "the hero touched something" : "the foe touched something";
    if (event->kind == VH_EVENT_OVERHEATED)
        return "a ship overheated";
    if (event->kind == VH_EVENT_ORDER_ENDED && is_hero && event->outcome != VH_OUTCOME_DONE)
        return "an order failed";
    return NULL;
}

static bool is_outside(battle b, vh_id ship)
{
    vh_body body = {0};
    vh_world_get_body(b.world, ship, &body, sizeof body);
    return vh_max(fabs(body.position.x), vh_max(fabs(body.position.y), fabs(body.position.z))) >
           EDGE;
}

/* Returns what went wrong, or null. */
static const char *fly(const voyage *v, battle b, int *done)
{
    vh_id hero = named(b, VH_ID_SHIP, "hero");
    bool is_foe_adrift = false;
    while (*done < ORDERS) {
        if (vh_sim_step(b.sim) != VH_OK || vh_sim_outcome(b.sim) != VH_SIM_RUNNING)
            return "time ran out";
        if (v->has_bounds && is_outside(b, hero))
            return "the hero left the arena";
        for (vh_sim_event event; vh_sim_next_event(b.sim, &event, sizeof event);) {
            const char *fault = fault_in(&event, hero, is_foe_adrift);
            if (fault)
                return fault;
            is_foe_adrift |= event.kind == VH_EVENT_DISABLED;
            *done += event.kind == VH_EVENT_ORDER_ENDED && event.ship == hero;
        }
    }
    return NULL;
}

Test(random_hulls, fight_arrive_and_dock_without_touching_anything)
{
    /* Each of these once failed in a way of its own. */
    static const int hard[] = {1015, 1134, 1236, 1462, 2057};
    for (int i = 0; i < SEEDS + (int)COUNT_OF(hard); i++) {
        int seed = i < SEEDS ? i + 1 : hard[i - SEEDS];
        voyage v = draw_voyage((uint64_t)seed);
        battle b = begin(load(v.yaml.bytes));
        int done = 0;
        const char *fault = fly(&v, b, &done);
        cr_expect_null(fault, "Seed %d: %s at %.1f s, in order %d of this scenario:\n%s", seed,
                       fault, vh_sim_time(b.sim), done + 1, v.yaml.bytes);
        end(b);
        free(v.yaml.bytes);
    }
}
