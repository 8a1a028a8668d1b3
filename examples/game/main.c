/* Reads the game's options, and runs its main loop. */
#include "draw.h"

#include <SDL.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { WATCH_INTERVAL = 500 }; /* milliseconds between looks at ships.yaml */

void game_tick(Game *game)
{
    ai_think(game);
    player_update(game);
    wing_update(game);
    physics_step(game);
    combat_update(game);
    mission_update(game);
}

static bool read_seed(const char *text, uint64_t *seed)
{
    char *end;
    *seed = strtoull(text, &end, 10);
    return end != text && *end == '\0';
}

static bool read_pilot(const char *text, int *difficulty)
{
    *difficulty = difficulty_named(text);
    return *difficulty < DIFFICULTIES;
}

static bool read_options(Game *game, char **word)
{
    for (; *word; word++) {
        if (strcmp(*word, "--paused") == 0)
            game->paused = true;
        else if (strcmp(*word, "--easy") == 0)
            game->easy = true;
        else if (strcmp(*word, "--save") == 0 && word[1])
            game->save_path = *++word;
        else if (strcmp(*word, "--ships") == 0 && word[1])
            game->ships_path = *++word;
        else if (word[1] &&
                 ((strcmp(*word, "--seed") == 0 && read_seed(word[1], &game->seed)) ||
                  (strcmp(*word, "--pilot") == 0 && read_pilot(word[1], &game->state.difficulty))))
            word++;
        else
            return false;
    }
    return true;
}

/* Ticks are of one length, however long a frame takes. A slow machine slows the game down. */
static void play(Game *game)
{
    double owed = 0;
    for (Uint64 last = SDL_GetTicks64(), watched = last; !game->quitting;) {
        Uint64 now = SDL_GetTicks64();
        bool is_still = game->paused || game->in_menu;
        owed = is_still ? 0 : fmin(owed + (double)(now - last) / 1000, 0.1);
        last = now;
        if (now - watched >= WATCH_INTERVAL) {
            ships_watch(game);
            watched = now;
        }
        while (owed >= TICK) {
            game_tick(game);
            owed -= TICK;
        }
        canvas_begin();
        draw_scene(game);
        draw_hud(game);
        canvas_show();
        SDL_WaitEventTimeout(NULL, is_still ? WATCH_INTERVAL : 2);
        input_poll(game);
    }
}

int main(int argc, char **argv)
{
    static Game game = {.seed = 1, .save_path = "rockfall.save", .ships_path = SHIPS_PATH};
    game.state.difficulty = difficulty_named("regular");
    if (argc < 1 || !read_options(&game, argv + 1)) {
        fputs("Usage: voidhelm-game [--seed NUMBER] [--save FILE] [--easy] [--paused]\n"
              "                     [--pilot basic|rookie|regular|veteran|ace] [--ships FILE]\n",
              stderr);
        return 2;
    }
    if (!ships_open(&game)) {
        fprintf(stderr, "Cannot use %s: %s\n", game.ships_path, game.mistake);
        return 1;
    }
    if (!canvas_open("Rockfall")) {
        fprintf(stderr, "Cannot open a window: %s\n", SDL_GetError());
        return 1;
    }
    mission_start(&game);
    play(&game);
    physics_free(&game);
    vh_world_destroy(game.world);
    vh_scenario_destroy(game.ships);
    canvas_close();
    return 0;
}
