/* A world with three factions and a simulator over it. Most tests fly their ships by hand, so that
 * they check the physics whatever the AI would do. */
#ifndef VOIDHELM_TESTS_SIM_ARENA_H
#define VOIDHELM_TESTS_SIM_ARENA_H

#include "voidhelm/sim.h"
#include "voidhelm/vector.h"
#include "voidhelm/voidhelm.h"

#include <criterion/criterion.h>

#define OK(call) arena_expect(call, VH_OK, #call, __FILE__, __LINE__)
#define REFUSED(status, call) arena_expect(call, status, #call, __FILE__, __LINE__)
#define NEAR(value, wanted, within) arena_near(value, wanted, within, #value, __FILE__, __LINE__)
#define EQUAL(value, wanted) NEAR((double)(value), (double)(wanted), 0)

/* Criterion reports every passed assertion to its runner, which is too slow for inner loops. */
#define CHECK(condition) EQUAL(!!(condition), 1)

void arena_expect(vh_status status, vh_status wanted, const char *call, const char *file, int line);
void arena_near(double value, double wanted, double within, const char *what, const char *file,
                int line);

enum { ARENA_MAX_EVENTS = 100000 };

/* Each test is a process of its own, and has one arena at a time. */
extern struct arena {
    vh_world *world;
    vh_sim *sim;
    vh_id blue, red, grey; /* the first two are enemies */
    uint32_t event_count;
    vh_sim_event events[ARENA_MAX_EVENTS];
} arena;

vh_world_def world_defaults(void);

/* Either may be null: the world's defaults, and a run with no end. */
void open_arena(const vh_world_def *def);
void close_arena(void);
vh_sim_def rules(void);
void set_rules(const vh_sim_def *def);
void set_tick_rate(double rate);

vh_weapon_def weapon_def(uint32_t kind, double damage, double range, double speed);
vh_id add_weapon(const vh_weapon_def *def);

/* Radius 2, hull 1,000, 100 units a second, 50 of acceleration and 90 degrees a second. */
vh_class_def hull_def(void);

/* With one hardpoint of that arc, unless `weapon` is 0. */
vh_id add_class(const vh_class_def *def, vh_id weapon, double arc);
vh_id plain_class(void);
vh_id turret_class(const vh_weapon_def *weapon);

vh_ship_def ship_def(vh_id ship_class, vh_id faction, vh_vec3 position);
vh_id add_ship(const vh_ship_def *def);

/* A ship whose helm and triggers the test holds. */
vh_id add_player_ship(vh_id ship_class, vh_id faction, vh_vec3 position, vh_vec3 velocity);
vh_id add_rock(vh_vec3 position, double radius, vh_vec3 velocity);

void steer(vh_command command);
void shoot(vh_id ship, vh_vec3 direction, vh_id target);

/* Both keep the events, and check that they come in order. `play` stops when the run ends. */
void step(void);
void play(double seconds);

/* `ship` may be 0 for any. The second returns the first such event, which must exist. */
uint32_t count_events(uint32_t kind, vh_id ship);
const vh_sim_event *event_of(uint32_t kind, vh_id ship);

vh_body body_of(vh_id id);
vh_condition condition_of(vh_id id);
vh_sim_stats stats_of(uint32_t by, vh_id faction, vh_id class_or_weapon);

#define STILL vh_vec(0, 0, 0)
#define ORIGIN vh_vec(0, 0, 0)
#define AHEAD vh_vec(1, 0, 0)

#endif
