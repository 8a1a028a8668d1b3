/* Drawing. Canvas points are pixels from the top left of a window of WIDTH by HEIGHT. */
#ifndef DRAW_H
#define DRAW_H

#include "game.h"

enum { WIDTH = 1120, HEIGHT = 630, LETTER_WIDTH = 8, LINE_HEIGHT = 16 };

typedef uint32_t Colour; /* 0xRRGGBBAA */

#define WHITE 0xe8f0ffffu
#define GREY 0x8492adffu
#define CYAN 0x5fd7ffffu
#define GREEN 0x74e8a0ffu
#define RED 0xff6b5effu
#define AMBER 0xffc15effu
#define VIOLET 0xb98cffffu
#define PANEL 0x0b1120e0u

static inline Colour faded(Colour colour, double share)
{
    return (colour & ~0xffu) | (Colour)((colour & 0xffu) * cpfclamp01(share));
}

static inline Colour colour_of(Kind kind)
{
    static const Colour COLOURS[] = {
        [PLAYER] = CYAN, [WINGMAN] = GREEN, [MILITIA] = WHITE, [PIRATE] = RED,
        [ROCK] = GREY,   [STATION] = CYAN,  [GATE] = VIOLET};
    return COLOURS[kind];
}

/* canvas.c: SDL */
bool canvas_open(const char *title);
void canvas_close(void);
void canvas_begin(void);
void canvas_show(void);
void canvas_line(cpVect from, cpVect to, double width, Colour colour);
void canvas_box(cpVect corner, cpVect size, Colour colour);
void canvas_fan(cpVect middle, const cpVect *rim, int count, Colour inner, Colour outer);
void canvas_outline(const cpVect *rim, int count, double width, Colour colour);
void canvas_ring(cpVect middle, double radius, double width, Colour colour);
void canvas_disc(cpVect middle, double radius, Colour inner, Colour outer);

/* font.c */
void draw_text(cpVect corner, double size, Colour colour, const char *text);
void draw_centred(cpVect top, double size, Colour colour, const char *text);

/* scene.c and hud.c */
cpVect on_screen(const Game *game, cpVect place);
void draw_scene(const Game *game);
void draw_hud(const Game *game);

#define ZOOM 2.1 /* pixels for each unit of the world */

#endif
