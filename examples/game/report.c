/* The log of the game, on standard output: a time, then what happened. test.sh reads it. */
#include "game.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>

const char *name_of(const Game *game, int index)
{
    return vh_world_name(game->world, game->state.things[index].id);
}

void report(const Game *game, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    printf("%.2f ", vh_world_time(game->world));
    vprintf(format, arguments);
    va_end(arguments);
    putchar('\n');
    fflush(stdout);
}

/* Logs a line, and also shows it on the HUD. */
void report_news(Game *game, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(game->news, sizeof game->news, format, arguments);
    va_end(arguments);
    report(game, "%s", game->news);
}

void report_ships(const Game *game)
{
    const State *state = &game->state;
    for (int i = 0; i < state->thing_count; i++) {
        const Thing *ship = &state->things[i];
        if (!ship->present || !is_ship(ship))
            continue;
        vh_ship_status status;
        vh_ship_get_status(game->world, ship->id, &status, sizeof status);
        report(
            game, "%s x=%.1f y=%.1f angle=%.2f speed=%.1f away=%.1f hull=%.0f activity=%s lock=%s",
            name_of(game, i), ship->position.x, ship->position.y, ship->angle,
            cpvlength(ship->velocity), cpvdist(ship->position, state->things[THE_PLAYER].position),
            ship->hull, vh_activity_name(status.activity), vh_world_name(game->world, status.lock));
    }
    double pilot = 0;
    vh_setting_get(game->world, state->pirates, "pilot", &pilot);
    report(game, "world hash=%016" PRIx64 " pilot=%s", vh_world_hash(game->world),
           difficulty_name((int)pilot));
}
