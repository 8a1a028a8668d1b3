/* Capitals made of strokes, as on a plotter, so that the game needs no font file. */
#include "draw.h"

#include <ctype.h>
#include <string.h>

/* Each pair of digits is a point: x from 0 to 4, and y from 0 down to 6. A space lifts the pen. */
/* clang-format off */
static const char *const STROKES[128] = {
    ['A'] = "0602204246 0444",   ['B'] = "06003041423303 3344453606",
    ['C'] = "4130100105163645",  ['D'] = "00304145360600",  ['E'] = "40000646 0333",
    ['F'] = "400006 0333",       ['G'] = "41301001051636454323",
    ['H'] = "0006 4046 0343",    ['I'] = "1030 2026 1636",  ['J'] = "4045361605",
    ['K'] = "0006 401346 0313",  ['L'] = "000646",          ['M'] = "0600234046",
    ['N'] = "06004640",          ['O'] = "100105163645413010",
    ['P'] = "06003041423303",    ['Q'] = "100105163645413010 2446",
    ['R'] = "06003041423303 2346",                          ['S'] = "413010010213334445361605",
    ['T'] = "0040 2026",         ['U'] = "000516364540",    ['V'] = "002640",
    ['W'] = "0006234640",        ['X'] = "0046 4006",       ['Y'] = "002340 2326",
    ['Z'] = "00400646",          ['0'] = "100105163645413010 1432",
    ['1'] = "112026 1636",       ['2'] = "01103041420646",  ['3'] = "01103041423323 334445361605",
    ['4'] = "36300444",          ['5'] = "4000023243453606",
    ['6'] = "30100105163645443303",                         ['7'] = "004016",
    ['8'] = "130201103041423313040516364544 4433",          ['9'] = "16364541301001021343",
    ['.'] = "2526",  [','] = "2517",  [':'] = "2122 2526",  [';'] = "2122 2517",
    ['-'] = "1333",  ['_'] = "0646",  ['/'] = "0640",       ['\''] = "2022",
    ['('] = "30212536",          [')'] = "10212516",        ['%'] = "0640 0001 4546",
    ['['] = "30101636",          [']'] = "10303616",        ['='] = "0242 0444",
    ['`'] = "1021",              ['?'] = "011030414223 2526",
};
/* clang-format on */

static cpVect point_of(const char *digits, cpVect corner, double size)
{
    return cpvadd(corner, cpv((digits[0] - '0') * 1.25 * size, (digits[1] - '0') * 1.5 * size));
}

static void draw_letter(cpVect corner, double size, Colour colour, const char *pen)
{
    while (pen && pen[2] != '\0') {
        if (pen[2] != ' ')
            canvas_line(point_of(pen, corner, size), point_of(pen + 2, corner, size), 1.2 * size,
                        colour);
        pen += pen[2] == ' ' ? 3 : 2;
    }
}

void draw_text(cpVect corner, double size, Colour colour, const char *text)
{
    for (; *text; text++) {
        draw_letter(corner, size, colour, STROKES[toupper(*text & 127)]);
        corner.x += LETTER_WIDTH * size;
    }
}

void draw_centred(cpVect top, double size, Colour colour, const char *text)
{
    double width = (double)strlen(text) * LETTER_WIDTH * size;
    draw_text(cpv(top.x - width / 2, top.y), size, colour, text);
}
