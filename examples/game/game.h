/* Rockfall: a small game in which Chipmunk2D moves everything, Voidhelm decides for every ship but
 * the player's, and SDL2 draws. Start reading at main.c, then ai.c. */
#ifndef GAME_H
#define GAME_H

#include <chipmunk/chipmunk.h>
#include <stdbool.h>
#include <voidhelm/scenario.h>
#include <voidhelm/vector.h>
#include <voidhelm/voidhelm.h>

enum { TICK_RATE = 60, MAX_THINGS = 128, MAX_BOLTS = 256, MAX_BURSTS = 64, DIFFICULTIES = 5 };
#define TICK (1.0 / TICK_RATE)
#define MILITIA_HOME cpv(-210, 40)

typedef enum { PLAYER, WINGMAN, MILITIA, PIRATE, ROCK, STATION, GATE } Kind;
typedef enum { PLAYING, WON, LOST } Outcome;
typedef enum { FORM_UP, ATTACK, HOLD, GO_HOME, SCREEN } WingOrder;

typedef enum { STAND_DOWN, COME_HERE, SWEEP, STRIKE } SquadOrder;

/* What the physics needs of a ship's class. Angles are in radians. */
typedef struct {
    double max_speed, acceleration, turn_rate, turn_acceleration, drag;
} Engine;

/* A ship or an object. Its index in State.things is its tag in Voidhelm. */
typedef struct {
    Kind kind;
    vh_id id;
    bool present;
    bool docked;
    int wave; /* in which a pirate arrives */
    double radius, hull, full_hull;
    Engine engine;
    cpVect home; /* about which a rock drifts */
    cpVect position, velocity;
    double angle, spin;
    double throttle; /* for its flame */
} Thing;

typedef struct {
    int shooter;
    double damage;
    double life; /* seconds left; 0 is a free slot */
    cpVect position, velocity;
} Bolt;

typedef struct {
    cpVect position;
    double size, born;
    bool jump;
} Burst;

/* All that a save needs beside the world. It has no pointers, so it is saved byte for byte. */
typedef struct {
    Thing things[MAX_THINGS];
    Bolt bolts[MAX_BOLTS];
    Burst bursts[MAX_BURSTS];
    int thing_count, bolts_fired, bursts_made;
    vh_id guard, pirates; /* the factions */
    vh_id militia;        /* the squad */
    int difficulty;
    int wave;
    int target; /* the player's; or NOBODY */
    WingOrder wing_order;
    SquadOrder squad_order;
    Outcome outcome;
    uint32_t ships_checksum; /* of the file that the world's definitions came from */
} State;

/* Fixed places in State.things. */
enum { NOBODY = -1, THE_PLAYER, THE_STATION, THE_GATE };

typedef struct {
    bool thrust, brake, left, right, fire;
} Controls;

typedef struct {
    State state;
    vh_world *world;
    cpSpace *space;
    cpBody *bodies[MAX_THINGS]; /* null for what is not present */
    Controls controls;
    uint64_t seed;
    const char *save_path, *ships_path;
    vh_scenario *ships; /* the last version of that file without a mistake */
    uint32_t checksum_in_use, checksum_seen;
    char mistake[448]; /* in the latest version; or empty */
    int selected;      /* the ship whose decisions are shown */
    bool easy, explaining, in_menu, paused, quitting;
    char news[128]; /* the latest, for the HUD */
} Game;

static inline bool is_ship(const Thing *thing)
{
    return thing->kind <= PIRATE;
}

static inline vh_vec3 to_vh(cpVect v)
{
    return (vh_vec3){v.x, v.y, 0};
}

static inline cpVect to_cp(vh_vec3 v)
{
    return cpv(v.x, v.y);
}

/* main.c */
void game_tick(Game *game);

/* mission.c: who is where, and how it ends */
void mission_start(Game *game);
void mission_update(Game *game);
int mission_pirates_left(const State *state);

/* ships.c: ships.yaml */
bool ships_open(Game *game);
void ships_define(Game *game); /* in a world that is new, or loaded from a save */
void ships_take_figures(const Game *game, Thing *ship);
void ships_watch(Game *game);

/* difficulty.c: the pirates' pilot */
void difficulty_set(Game *game, int difficulty);
int difficulty_named(const char *name); /* DIFFICULTIES if there is none */
const char *difficulty_name(int difficulty);
const char *difficulty_hint(int difficulty);

/* physics.c: Chipmunk */
void physics_rebuild(Game *game);
void physics_free(Game *game);
void physics_add(Game *game, int index);
void physics_remove(Game *game, int index);
void physics_push(Game *game, int index, cpVect acceleration, double spin_acceleration);
void physics_step(Game *game);
int physics_sweep(const Game *game, int ignored, cpVect from, cpVect *to);

/* ai.c: Voidhelm, each tick */
void ai_think(Game *game);

/* player.c */
void player_update(Game *game);
void player_next_target(Game *game);
bool player_lead(const Game *game, cpVect *point);

/* wing.c: orders to the wingmen */
void wing_give_order(Game *game, WingOrder order);
void wing_update(Game *game);
const char *wing_order_name(WingOrder order);

/* militia.c: orders to a squad */
void militia_form(Game *game);
void militia_give_order(Game *game, SquadOrder order);
void militia_hear(Game *game, const vh_event *event);
const char *militia_order_name(SquadOrder order);

/* combat.c: bolts, damage and repair */
void combat_fire(Game *game, const vh_aim *aim);
void combat_hurt(Game *game, int victim, double damage);
void combat_repair(Thing *ship);
void combat_remove(Game *game, int index, bool jumped);
void combat_update(Game *game);

/* save.c */
void save_write(Game *game);
void save_read(Game *game);

/* input.c */
void input_poll(Game *game);

/* report.c: lines on standard output */
void report(const Game *game, const char *format, ...);
void report_news(Game *game, const char *format, ...);
void report_ships(const Game *game);
const char *name_of(const Game *game, int index);

#endif
