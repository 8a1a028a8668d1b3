/* The window, and shapes made of SDL's triangles. */
#include "draw.h"

#include <SDL.h>

enum { CIRCLE_POINTS = 48 };

static SDL_Window *window;
static SDL_Renderer *renderer;
static SDL_Texture *sheet;
static int fineness; /* drawing larger and shrinking the result smooths the edges */

bool canvas_open(const char *title)
{
    if (SDL_Init(SDL_INIT_VIDEO) != 0)
        return false;
    window = SDL_CreateWindow(title, SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, WIDTH, HEIGHT,
                              SDL_WINDOW_RESIZABLE);
    renderer = window ? SDL_CreateRenderer(window, -1, SDL_RENDERER_PRESENTVSYNC) : NULL;
    SDL_RendererInfo info;
    if (!renderer || SDL_GetRendererInfo(renderer, &info) != 0)
        return false;
    fineness = info.flags & SDL_RENDERER_ACCELERATED ? 2 : 1;
    SDL_SetHint(SDL_HINT_RENDER_SCALE_QUALITY, "linear");
    sheet = SDL_CreateTexture(renderer, SDL_PIXELFORMAT_RGB888, SDL_TEXTUREACCESS_TARGET,
                              WIDTH * fineness, HEIGHT * fineness);
    SDL_RenderSetLogicalSize(renderer, WIDTH, HEIGHT);
    SDL_SetRenderDrawBlendMode(renderer, SDL_BLENDMODE_BLEND);
    SDL_SetRenderDrawColor(renderer, 5, 8, 18, 255);
    return sheet != NULL;
}

void canvas_close(void)
{
    SDL_DestroyRenderer(renderer);
    SDL_DestroyWindow(window);
    SDL_Quit();
}

void canvas_begin(void)
{
    SDL_SetRenderTarget(renderer, sheet);
    SDL_RenderClear(renderer);
}

void canvas_show(void)
{
    SDL_SetRenderTarget(renderer, NULL);
    SDL_RenderClear(renderer);
    SDL_RenderCopy(renderer, sheet, NULL, NULL);
    SDL_RenderPresent(renderer);
}

static SDL_Vertex vertex(cpVect point, Colour colour)
{
    return (SDL_Vertex){.position = {(float)(point.x * fineness), (float)(point.y * fineness)},
                        .color = {(Uint8)(colour >> 24), (Uint8)(colour >> 16),
                                  (Uint8)(colour >> 8), (Uint8)colour}};
}

void canvas_line(cpVect from, cpVect to, double width, Colour colour)
{
    static const int TRIANGLES[] = {0, 1, 2, 2, 1, 3};
    cpVect side = cpvmult(cpvperp(cpvnormalize(cpvsub(to, from))), width / 2);
    SDL_Vertex corners[] = {vertex(cpvadd(from, side), colour), vertex(cpvsub(from, side), colour),
                            vertex(cpvadd(to, side), colour), vertex(cpvsub(to, side), colour)};
    SDL_RenderGeometry(renderer, NULL, corners, 4, TRIANGLES, 6);
}

void canvas_box(cpVect corner, cpVect size, Colour colour)
{
    cpVect left = cpv(corner.x, corner.y + size.y / 2);
    canvas_line(left, cpv(left.x + size.x, left.y), size.y, colour);
}

void canvas_fan(cpVect middle, const cpVect *rim, int count, Colour inner, Colour outer)
{
    for (int i = 0; i < count; i++) {
        SDL_Vertex corners[] = {vertex(middle, inner), vertex(rim[i], outer),
                                vertex(rim[(i + 1) % count], outer)};
        SDL_RenderGeometry(renderer, NULL, corners, 3, NULL, 0);
    }
}

void canvas_outline(const cpVect *rim, int count, double width, Colour colour)
{
    for (int i = 0; i < count; i++)
        canvas_line(rim[i], rim[(i + 1) % count], width, colour);
}

static void make_circle(cpVect middle, double radius, cpVect *rim)
{
    for (int i = 0; i < CIRCLE_POINTS; i++)
        rim[i] = cpvadd(middle, cpvmult(cpvforangle(2 * CP_PI * i / CIRCLE_POINTS), radius));
}

void canvas_ring(cpVect middle, double radius, double width, Colour colour)
{
    cpVect rim[CIRCLE_POINTS];
    make_circle(middle, radius, rim);
    canvas_outline(rim, CIRCLE_POINTS, width, colour);
}

void canvas_disc(cpVect middle, double radius, Colour inner, Colour outer)
{
    cpVect rim[CIRCLE_POINTS];
    make_circle(middle, radius, rim);
    canvas_fan(middle, rim, CIRCLE_POINTS, inner, outer);
}
