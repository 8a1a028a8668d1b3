/* A small game with physics of its own, on the core alone. Each test is a process, so one global
 * game serves. */
#ifndef TESTS_CORE_SUPPORT_GAME_H
#define TESTS_CORE_SUPPORT_GAME_H

#include <criterion/criterion.h>
#include <stdbool.h>
#include <string.h>
#include <voidhelm/vector.h>
#include <voidhelm/voidhelm.h>

enum { GAME_MOST = 2048 };

typedef struct game_physics {
    double drag;     /* the share of its velocity that a ship loses in a second */
    double spin_lag; /* seconds in which the spin follows the helm */
    bool is_uneven, by_throttles;
} game_physics;

extern struct game {
    vh_world *world;
    vh_world_def def;
    game_physics physics;
    vh_id blue, red, gun, fighter; /* the two factions are enemies */
    uint64_t random;
    uint32_t shots, hits;
} game;

/* Functions, because Criterion's own macros are slow to compile. */
void game_check(bool holds, const char *text, const char *file, int line);
void game_check_refusal(vh_status status, vh_status wanted, const char *words, uint64_t hash,
                        const char *file, int line);

#define HOLDS(condition) game_check(condition, #condition, __FILE__, __LINE__)
#define ACCEPTED(call) HOLDS((call) == VH_OK)

/* The call gives that status, with those words in its message, and changes nothing. */
#define REFUSED(call, status, words)                                                               \
    do {                                                                                           \
        uint64_t hash_before = vh_world_hash(game.world);                                          \
        game_check_refusal(call, status, words, hash_before, __FILE__, __LINE__);                  \
    } while (0)

vh_world_def game_world_def(void);
vh_weapon_def game_gun_def(void);
vh_class_def game_fighter_def(void); /* valid until the next call */

void game_open(vh_world_def def);
void game_open_plain(void);
void game_close(void);

double game_between(double least, double most);
uint32_t game_below(uint32_t count);
vh_vec3 game_point(double half_width);

vh_id game_class(vh_class_def def);
vh_id game_ship_of(vh_id ship_class, vh_id faction, vh_vec3 position);
vh_id game_ship(vh_id faction, double x, double y);
vh_id game_rock(vh_vec3 position, double radius);
vh_order game_order(uint32_t kind);
void game_give(vh_id ship, uint32_t how, vh_order order);

vh_body game_body(vh_id id);
vh_ship_status game_status(vh_id ship);
uint32_t game_command_count(void);

/* Skips events of other kinds. The result's kind is 0 if there is none. */
vh_event game_event(uint32_t kind);

/* Thinks while nothing moves. */
void game_ponder(double seconds);

/* Thinks, moves and shoots. A ship whose hull is gone is removed. */
void game_step(double dt);
void game_play(double seconds);

#endif
