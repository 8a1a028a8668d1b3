/* What lies over the scene: names, the lead marker, the radar, the keys, and one ship's decisions.
 */
#include "draw.h"

#include <stdio.h>
#include <string.h>

enum { MARGIN = 14, RADAR_RADIUS = 72, RADAR_RANGE = 900, MIND_COLUMNS = 58, MAX_SHAPES = 512 };

static void draw_bar(cpVect corner, cpVect size, const Thing *ship)
{
    canvas_box(corner, size, faded(GREY, 0.3));
    canvas_box(corner, cpv(size.x * ship->hull / ship->full_hull, size.y), colour_of(ship->kind));
}

static void draw_names(const Game *game)
{
    for (int i = THE_PLAYER + 1; i < game->state.thing_count; i++) {
        const Thing *thing = &game->state.things[i];
        if (!thing->present || thing->kind == ROCK)
            continue;
        cpVect below = cpvadd(on_screen(game, thing->position), cpv(0, thing->radius * ZOOM + 12));
        if (is_ship(thing))
            draw_bar(cpv(below.x - 13, below.y - 2), cpv(26, 2), thing);
        draw_centred(cpv(below.x, below.y + 5), 0.85, colour_of(thing->kind), name_of(game, i));
    }
}

/* A target that is off the screen gets its mark at the edge. */
static void draw_target(const Game *game)
{
    const State *state = &game->state;
    if (state->target == NOBODY)
        return;
    cpVect at = on_screen(game, state->things[state->target].position), lead;
    at = cpv(cpfclamp(at.x, 24, WIDTH - 24), cpfclamp(at.y, 24, HEIGHT - 89));
    cpVect diamond[] = {{at.x - 19, at.y}, {at.x, at.y - 19}, {at.x + 19, at.y}, {at.x, at.y + 19}};
    canvas_outline(diamond, 4, 1.3, AMBER);
    if (player_lead(game, &lead)) {
        canvas_line(at, on_screen(game, lead), 1, faded(AMBER, 0.4));
        canvas_ring(on_screen(game, lead), 5, 1.5, AMBER);
    }
    const Thing *player = &state->things[THE_PLAYER];
    vh_ship_status status = {0};
    if (player->present)
        vh_ship_get_status(game->world, player->id, &status, sizeof status);
    for (int dot = 1; dot <= 6; dot++) {
        cpVect ahead = cpvmult(cpvforangle(player->angle), status.ideal_range * dot / 6);
        canvas_disc(on_screen(game, cpvadd(player->position, ahead)), 2, CYAN, faded(CYAN, 0));
    }
}

static void draw_radar(const Game *game)
{
    const State *state = &game->state;
    cpVect middle = cpv(WIDTH - MARGIN - RADAR_RADIUS, MARGIN + RADAR_RADIUS);
    canvas_disc(middle, RADAR_RADIUS, PANEL, PANEL);
    canvas_ring(middle, RADAR_RADIUS, 1, faded(GREY, 0.6));
    for (int i = state->thing_count - 1; i >= 0; i--) {
        const Thing *thing = &state->things[i];
        cpVect offset = cpvsub(thing->position, state->things[THE_PLAYER].position);
        if (!thing->present || (thing->kind == ROCK && cpvlength(offset) > RADAR_RANGE))
            continue;
        offset = cpvmult(cpvclamp(offset, RADAR_RANGE), (RADAR_RADIUS - 4.0) / RADAR_RANGE);
        Colour colour = faded(colour_of(thing->kind), thing->kind == ROCK ? 0.4 : 1);
        canvas_disc(cpv(middle.x + offset.x, middle.y - offset.y),
                    is_ship(thing) ? 2 : 0.6 + thing->radius / 12, colour, colour);
    }
}

/* Moves `at` on to the place for the next. */
static void draw_key(cpVect *at, int digit, const char *order, bool is_chosen)
{
    char text[48];
    int length = snprintf(text, sizeof text, "%d %s", digit, order);
    draw_text(*at, 1, is_chosen ? GREEN : GREY, text);
    at->x += (length + 4) * LETTER_WIDTH;
}

static void draw_keys(const Game *game)
{
    canvas_box(cpv(0, HEIGHT - 65), cpv(WIDTH, 65), PANEL);
    cpVect wing = cpv(MARGIN + 9 * LETTER_WIDTH, HEIGHT - 56), militia = cpv(wing.x, HEIGHT - 37);
    draw_text(cpv(MARGIN, wing.y), 1, WHITE, "wing");
    for (WingOrder order = FORM_UP; order <= SCREEN; order++)
        draw_key(&wing, (int)order + 1, wing_order_name(order), order == game->state.wing_order);
    draw_text(cpv(MARGIN, militia.y), 1, WHITE, "militia");
    for (SquadOrder order = STAND_DOWN; order <= STRIKE; order++)
        draw_key(&militia, (int)order + 6, militia_order_name(order),
                 order == game->state.squad_order);
    draw_text(
        cpv(MARGIN, HEIGHT - 18), 1, GREY,
        "arrows: fly  space: fire  tab: target  D: difficulty  E: explain  S: select  F5: save  "
        "F9: load  P: pause  R: restart  esc: quit");
}

static void draw_status(const Game *game)
{
    const State *state = &game->state;
    char text[64];
    snprintf(text, sizeof text, "wave %d   pirates %d   %s%s", state->wave,
             mission_pirates_left(state), difficulty_name(state->difficulty),
             game->paused ? "   paused" : "");
    draw_bar(cpv(MARGIN, MARGIN), cpv(200, 8), &state->things[THE_PLAYER]);
    draw_text(cpv(MARGIN, MARGIN + LINE_HEIGHT), 1, WHITE, text);
    draw_centred(cpv(WIDTH / 2.0, MARGIN), 1.2, AMBER, game->news);
    if (state->outcome != PLAYING)
        draw_centred(cpv(WIDTH / 2.0, HEIGHT / 4.0), 4, state->outcome == WON ? GREEN : RED,
                     state->outcome == WON ? "the field is clear" : "ship lost");
}

static void draw_menu(const Game *game)
{
    enum { ROW = 2 * LINE_HEIGHT, MENU_WIDTH = 460, MENU_HEIGHT = (DIFFICULTIES + 3) * ROW };
    cpVect corner = cpv((WIDTH - MENU_WIDTH) / 2.0, (HEIGHT - MENU_HEIGHT) / 2.0);
    canvas_box(corner, cpv(MENU_WIDTH, MENU_HEIGHT), PANEL);
    draw_centred(cpv(WIDTH / 2.0, corner.y + MARGIN), 1.5, WHITE, "difficulty");
    for (int i = 0; i < DIFFICULTIES; i++) {
        char text[64];
        bool is_chosen = i == game->state.difficulty;
        cpVect row = cpv(corner.x, corner.y + (i + 1.5) * ROW);
        snprintf(text, sizeof text, "%d  %-9s%s", i + 1, difficulty_name(i), difficulty_hint(i));
        if (is_chosen)
            canvas_box(row, cpv(MENU_WIDTH, ROW), faded(AMBER, 0.15));
        draw_text(cpv(row.x + 2 * MARGIN, row.y + ROW / 3.0), 1, is_chosen ? AMBER : WHITE, text);
    }
    draw_centred(cpv(WIDTH / 2.0, corner.y + MENU_HEIGHT - ROW), 1, GREY,
                 "up, down or a number: choose   enter: play");
}

static void draw_debug_shapes(const Game *game, vh_id ship)
{
    static vh_shape shapes[MAX_SHAPES];
    uint32_t count;
    if (vh_world_draw(game->world, ship, UINT32_MAX, shapes, MAX_SHAPES, sizeof *shapes, &count))
        return;
    for (const vh_shape *shape = shapes; shape < shapes + count; shape++) {
        cpVect at = on_screen(game, to_cp(shape->position));
        Colour colour = faded(shape->layer == VH_LAYER_LOCK ? RED : VIOLET, 0.6);
        if (shape->kind == VH_SHAPE_LINE)
            canvas_line(at, on_screen(game, to_cp(shape->end)), 1, colour);
        else if (shape->kind == VH_SHAPE_CIRCLE)
            canvas_ring(at, shape->radius * ZOOM, 1, colour);
        else
            draw_centred(cpv(at.x, at.y - 32), 0.85, WHITE, shape->text);
    }
}

/* How much of the text goes on the next line. */
static int line_length(const char *text)
{
    int length = (int)strcspn(text, "\n");
    if (length <= MIND_COLUMNS)
        return length;
    for (length = MIND_COLUMNS; length > 1 && text[length] != ' ';)
        length--;
    return length;
}

static void draw_paragraph(cpVect corner, Colour colour, const char *text)
{
    char line[MIND_COLUMNS + 1];
    for (const char *rest = text; *rest; rest += strspn(rest, " \n")) {
        int taken = line_length(rest);
        snprintf(line, sizeof line, "%.*s", taken, rest);
        canvas_box(cpv(corner.x - 5, corner.y - 4),
                   cpv(MIND_COLUMNS * LETTER_WIDTH * 0.9 + 10, LINE_HEIGHT), PANEL);
        draw_text(corner, 0.9, colour, line);
        corner.y += LINE_HEIGHT;
        rest += taken;
    }
}

static void draw_explanation(const Game *game, vh_id ship, double top)
{
    char why[2048];
    uint32_t length;
    vh_ship_explain(game->world, ship, why, sizeof why, &length);
    draw_paragraph(cpv(MARGIN, top), WHITE, why);
}

static void draw_mistake(const Game *game)
{
    char text[sizeof game->mistake + 64];
    snprintf(text, sizeof text, "The ships were not reloaded.\n%s", game->mistake);
    draw_paragraph(cpv(WIDTH / 2.0 - 60, 60), RED, text);
}

void draw_hud(const Game *game)
{
    const Thing *selected = &game->state.things[game->selected];
    draw_names(game);
    draw_target(game);
    if (game->explaining && selected->present) {
        canvas_ring(on_screen(game, selected->position), 15, 1, WHITE);
        draw_debug_shapes(game, selected->id);
        draw_explanation(game, selected->id, 60);
        if (selected->kind == MILITIA)
            draw_explanation(game, game->state.militia, HEIGHT * 0.6);
    }
    draw_radar(game);
    draw_keys(game);
    draw_status(game);
    if (game->mistake[0])
        draw_mistake(game);
    if (game->in_menu)
        draw_menu(game);
}
