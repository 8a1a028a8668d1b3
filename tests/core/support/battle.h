/* One battle at a time, written as YAML and played in the simulator, with collisions off. It may
 * use the weapons and classes of battle.c; blue and red are enemies, and grey is neutral. */
#ifndef TESTS_CORE_SUPPORT_BATTLE_H
#define TESTS_CORE_SUPPORT_BATTLE_H

#include <criterion/criterion.h>
#include <math.h>

#include "voidhelm/maths.h"
#include "voidhelm/sim.h"
#include "voidhelm/vector.h"
#include "voidhelm/voidhelm.h"

#define EXPECT_BETWEEN(value, low, high) expect_between(value, low, high, #value, __LINE__)
#define EXPECT_IS(value, wanted) expect_between(value, wanted, wanted, #value, __LINE__)
#define EXPECT_AT_LEAST(value, low) expect_between(value, low, INFINITY, #value, __LINE__)
#define EXPECT_AT_MOST(value, high) expect_between(value, -INFINITY, high, #value, __LINE__)
#define EXPECT_LOCK(ship, target) expect_lock(ship, target, __LINE__)

/* A failure prints the battle, so that it can be told from the others of a loop. */
void expect_between(double value, double low, double high, const char *what, int line);
/* `target` is "" for no lock. */
void expect_lock(const char *ship, const char *target, int line);

__attribute__((format(printf, 1, 2))) void load_battle(const char *format, ...);
void turn_collisions_on(void);
void play(double seconds);
/* Returns the time at which the ship's next order ended, or infinity after `most` seconds. */
double play_order(const char *ship, double most);

typedef struct extremes {
    double least, most;
} extremes;

typedef struct flight_log {
    extremes distance; /* between the centres of the two ships */
    extremes altitude; /* of the ship over the other */
    extremes speed;
    double turned; /* degrees that the bow swung, in all */
} flight_log;

flight_log play_and_log(const char *ship, const char *other, double seconds);

vh_world *battle_world(void);
/* For a test that steps the battle and reads its events itself. */
vh_sim *battle_sim(void);
vh_id id_named(const char *name);
vh_body body_named(const char *name);
vh_ship_status status_named(const char *name);
uint32_t reason_on(const char *ship, uint32_t topic);
double distance_between(const char *one, const char *other);
double speed_named(const char *name);
uint32_t locks_held_on(const char *target);

/* Events so far. `other` may be null for any. */
uint32_t events_of(uint32_t kind, const char *ship, const char *other);
vh_sim_event latest_event(uint32_t kind, const char *ship);
uint32_t shots_by(const char *ship);
uint32_t shots_from(const char *ship, uint32_t hardpoint, const char *target);
uint32_t hits_on(const char *ship);

#endif
