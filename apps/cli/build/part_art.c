/* Draws cores, engines, weapons and armour as SVG shapes. The numbers here are coordinates. */
#include "build/part_art.h"

#include "voidhelm/weapons.h"

#include <math.h>
#include <stdbool.h>

void draw_palette(FILE *stream)
{
    fputs("<style>text,tspan{font-family:system-ui,sans-serif;text-anchor:middle;fill:#8593ab;"
          "font-size:11px;font-weight:400}.name{fill:#e6edf7;font-size:13px;font-weight:600}"
          ".hull{fill:#39455a;stroke:#39455a;stroke-width:.7;stroke-linejoin:round}"
          ".fairing{fill:currentColor;fill-opacity:.62}"
          ".plate{fill:#8794aa}.face{fill:#b9c4d4}.steel{fill:#5e6c85}.dark{fill:#161c29}"
          ".trim{fill:currentColor}.barrel{fill:#e3e9f2;stroke:#161c29;stroke-width:.4}"
          ".shot{fill:#ff6a55}.beam{fill:#6dffb5}.glow{fill:#dffaff}</style>\n"
          "<linearGradient id=\"flame\" x1=\"1\" x2=\"0\"><stop stop-color=\"#fff\"/>"
          "<stop offset=\".25\" stop-color=\"#6fd6ff\" stop-opacity=\".9\"/>"
          "<stop offset=\"1\" stop-color=\"#2a5cff\" stop-opacity=\"0\"/></linearGradient>\n",
          stream);
}

/* A rectangle about the x axis with its corners cut off. */
static void slab(FILE *stream, const char *style, double back, double front, double half,
                 double cut)
{
    fprintf(stream, "<path class=\"%s\" d=\"M%g %gH%gL%g %gV%gL%g %gH%gL%g %gV%gZ\"/>", style,
            back + cut, -half, front - cut, front, cut - half, half - cut, front - cut, half,
            back + cut, back, half - cut, cut - half);
}

static void bar(FILE *stream, const char *style, double back, double front, double y, double half)
{
    fprintf(stream, "<path class=\"%s\" d=\"M%g %gH%gV%gH%gZ\"/>", style, back, y - half, front,
            y + half, back);
}

static void disc(FILE *stream, const char *style, double x, double radius)
{
    fprintf(stream, "<circle class=\"%s\" cx=\"%g\" r=\"%g\"/>", style, x, radius);
}

/* In all of these, `x` and `y` are half the part's length and width. */
static void draw_armour(FILE *stream, double x, double y)
{
    slab(stream, "plate", 0.3 - x, x - 0.3, y - 0.3, 1.2);
    slab(stream, "face", 1.6 - x, x - 1.6, y - 1.6, 0.9);
    if (fmin(x, y) < CELL)
        return;
    slab(stream, "plate", 5 - x, x - 5, y - 5, 2);
    slab(stream, "trim", 7 - x, x - 7, y - 7, 1.2);
}

static void draw_core(FILE *stream, double x, double y)
{
    double radius = fmin(x, y);
    slab(stream, "trim", 0.2 - x, x - 0.2, y - 0.2, 2);
    disc(stream, "dark", 0, 0.76 * radius);
    disc(stream, "trim", 0, 0.56 * radius);
    disc(stream, "glow", 0, 0.38 * radius);
}

static void draw_engine(FILE *stream, double x, double y)
{
    double mouth = 0.74 * y, flame = fmin(7 + 1.2 * x, 2 * CELL);
    fprintf(stream, "<path fill=\"url(#flame)\" d=\"M%g %gq%g 0 %g %gq%g %g %g %gZ\"/>", -x, -mouth,
            -flame / 2, -flame, mouth, flame / 2, mouth, flame, mouth);
    fprintf(stream, "<path class=\"barrel\" d=\"M%g %gL%g %gV%gL%g %gZ\"/>", 3.5 - x, -0.45 * y,
            -0.6 - x, -0.86 * y, 0.86 * y, 3.5 - x, 0.45 * y);
    slab(stream, "steel", 2.6 - x, x - 0.3, y - 0.6, 1.5);
    bar(stream, "trim", x - 3.4, x - 1.9, 0, y - 0.6);
    for (int vent = 0; 2 * vent + 8 < 2 * x; vent++)
        bar(stream, "dark", 4.2 - x + 2 * vent, 5 - x + 2 * vent, 0, y - 2);
}

/* A gun has twin barrels, and a beam one with a lens. */
static void draw_weapon(FILE *stream, double x, double y, bool is_beam)
{
    double pivot = fmin(y, x) - x - 0.6, muzzle = x + 4.5, radius = 0.68 * fmin(x, y);
    slab(stream, "steel", 0.4 - x, x - 0.8, y - 0.6, 2.2);
    int barrels = is_beam ? 1 : 2;
    for (int i = 0; i < barrels; i++) {
        double side = is_beam ? 0 : (i - 0.5) * 0.56 * y, half = (is_beam ? 0.26 : 0.18) * y;
        bar(stream, "barrel", pivot, muzzle, side, half);
        bar(stream, is_beam ? "beam" : "shot", muzzle - 1.4, muzzle + 0.2, side, half);
    }
    for (int ring = 1; 6 * ring + 3 < x - pivot; ring++)
        bar(stream, "dark", pivot + 6 * ring, pivot + 6 * ring + 1.4, 0, 0.58 * y);
    disc(stream, "dark", pivot, radius);
    disc(stream, is_beam ? "beam" : "shot", pivot, 0.5 * radius);
}

void draw_part(FILE *stream, vh_world *world, const vh_part_def *def)
{
    double x = def->along * CELL / 2.0, y = def->across * CELL / 2.0;
    vh_weapon_def weapon;
    if (def->role == VH_ROLE_CORE)
        draw_core(stream, x, y);
    else if (def->role == VH_ROLE_ENGINE)
        draw_engine(stream, x, y);
    else if (def->weapon && vh_weapon_get(world, def->weapon, &weapon, sizeof weapon) == VH_OK)
        draw_weapon(stream, x, y, weapon.kind == VH_WEAPON_BEAM);
    else
        draw_armour(stream, x, y);
}
