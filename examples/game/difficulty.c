/* Difficulty is one setting, `pilot`, on the pirates' faction. It can change at any time. */
#include "game.h"

#include <string.h>

static const struct {
    const char *pilot, *hint;
} LADDER[DIFFICULTIES] = {
    {"basic", "no tactics, but never misses"},
    {"rookie", "slow to notice, and sprays"},
    {"regular", "dogfights, and keeps with its wing"},
    {"veteran", "also dodges, and gangs up"},
    {"ace", "all of that at its best"},
};

const char *difficulty_name(int difficulty)
{
    return LADDER[difficulty].pilot;
}

const char *difficulty_hint(int difficulty)
{
    return LADDER[difficulty].hint;
}

int difficulty_named(const char *name)
{
    int difficulty = 0;
    while (difficulty < DIFFICULTIES && strcmp(difficulty_name(difficulty), name) != 0)
        difficulty++;
    return difficulty;
}

/* The wingmen do not improve with the pirates, or the game would get no harder. */
void difficulty_set(Game *game, int difficulty)
{
    State *state = &game->state;
    state->difficulty = difficulty;
    vh_setting_set_word(game->world, state->pirates, "pilot", difficulty_name(difficulty));
    vh_setting_set_word(game->world, state->guard, "pilot", difficulty ? "regular" : "basic");
}
