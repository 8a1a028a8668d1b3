/* Handles the keys. They act in the order in which they came, so a paused game can be played
 * exactly. */
#include "game.h"

#include <SDL.h>

static void set_control(Controls *controls, SDL_Keycode key, bool down)
{
    if (key == SDLK_UP)
        controls->thrust = down;
    else if (key == SDLK_DOWN)
        controls->brake = down;
    else if (key == SDLK_LEFT)
        controls->left = down;
    else if (key == SDLK_RIGHT)
        controls->right = down;
    else if (key == SDLK_SPACE)
        controls->fire = down;
}

static void select_next_ship(Game *game)
{
    const State *state = &game->state;
    for (int step = 1; step <= state->thing_count; step++) {
        int next = (game->selected + step) % state->thing_count;
        if (state->things[next].present && is_ship(&state->things[next])) {
            game->selected = next;
            return;
        }
    }
}

static void play_one_second(Game *game)
{
    game->paused = true;
    for (int i = 0; i < TICK_RATE; i++)
        game_tick(game);
    report_ships(game);
}

static void choose_difficulty(Game *game, int difficulty)
{
    difficulty_set(game, difficulty);
    report_news(game, "Difficulty: %s", difficulty_name(difficulty));
}

static void press_in_menu(Game *game, SDL_Keycode key)
{
    int difficulty = game->state.difficulty;
    if (key >= SDLK_1 && key < SDLK_1 + DIFFICULTIES) {
        choose_difficulty(game, key - SDLK_1);
        game->in_menu = false;
    } else if (key == SDLK_UP && difficulty > 0) {
        choose_difficulty(game, difficulty - 1);
    } else if (key == SDLK_DOWN && difficulty + 1 < DIFFICULTIES) {
        choose_difficulty(game, difficulty + 1);
    } else if (key == SDLK_RETURN || key == SDLK_ESCAPE || key == SDLK_d) {
        game->in_menu = false;
    }
}

static void press(Game *game, SDL_Keycode key)
{
    if (game->in_menu)
        press_in_menu(game, key);
    else if (key == SDLK_d)
        game->in_menu = true;
    else if (key >= SDLK_1 && key <= SDLK_1 + SCREEN)
        wing_give_order(game, (WingOrder)(key - SDLK_1));
    else if (key >= SDLK_6 && key <= SDLK_6 + STRIKE)
        militia_give_order(game, (SquadOrder)(key - SDLK_6));
    else if (key == SDLK_TAB)
        player_next_target(game);
    else if (key == SDLK_e)
        game->explaining = !game->explaining;
    else if (key == SDLK_s)
        select_next_ship(game);
    else if (key == SDLK_F5)
        save_write(game);
    else if (key == SDLK_F9)
        save_read(game);
    else if (key == SDLK_p)
        game->paused = !game->paused;
    else if (key == SDLK_PERIOD)
        play_one_second(game);
    else if (key == SDLK_r)
        mission_start(game);
    else if (key == SDLK_ESCAPE)
        game->quitting = true;
}

void input_poll(Game *game)
{
    SDL_Event event;
    while (SDL_PollEvent(&event)) {
        if (event.type == SDL_QUIT)
            game->quitting = true;
        if (event.type == SDL_WINDOWEVENT && event.window.event == SDL_WINDOWEVENT_FOCUS_GAINED)
            report(game, "listening");
        if (event.type == SDL_KEYDOWN || event.type == SDL_KEYUP)
            set_control(&game->controls, event.key.keysym.sym, event.type == SDL_KEYDOWN);
        if (event.type == SDL_KEYDOWN && !event.key.repeat)
            press(game, event.key.keysym.sym);
    }
}
