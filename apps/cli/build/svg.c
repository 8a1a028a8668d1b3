/* Built ships as an SVG sheet, bow up and all at one scale. */
#include "build/cells.h"
#include "build/formats.h"
#include "build/part_art.h"
#include "support/unicode.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { SHEET_TILE = 240, LONE_TILE = 480, CAPTION = 44, MARGIN_CELLS = 4 };

static void put_escaped(FILE *stream, const char *text)
{
    while (*text) {
        character next = read_character(text);
        /* XML has no way to write most control characters. */
        if (next.width < 0)
            fputs("&#xfffd;", stream);
        else if (strchr("<>&\"'", *text))
            fprintf(stream, "&#%d;", *text);
        else
            fwrite(text, 1, (size_t)next.length, stream);
        text += next.length;
    }
}

static void define_parts(FILE *stream, const build_job *job)
{
    fputs("<defs>", stream);
    draw_palette(stream);
    for (uint32_t i = 0; i < job->kind_count; i++) {
        if (!job->kinds[i].used)
            continue;
        fprintf(stream, "<g id=\"p%u\"><title>", i);
        put_escaped(stream, job->kinds[i].name);
        fputs("</title>", stream);
        draw_part(stream, job->world, &job->kinds[i].def);
        fputs("</g>\n", stream);
    }
    fputs("</defs>\n", stream);
}

typedef struct drawing {
    FILE *stream;
    const build_job *job;
    const design *ship;
    cell_map map;
} drawing;

/* Whether the part beside an empty cell, one step (dx, dy) away, shows it a muzzle or a nozzle. */
static bool opens_onto(const drawing *d, int32_t x, int32_t y, int32_t dx, int32_t dy)
{
    int32_t step = cell_map_at(&d->map, x + dx, y + dy);
    if (step < 0)
        return false;
    uint32_t role = d->job->kinds[d->ship->kinds[step]].def.role;
    uint32_t away = (uint32_t)(dx ? 90 - 90 * dx : 180 - 90 * dy);
    uint32_t facing = d->ship->steps[step].facing;
    return (role == VH_ROLE_ENGINE && facing == away) ||
           (role == VH_ROLE_WEAPON && facing == (away + 180) % 360);
}

/* Half of an empty cell in an inner corner is filled, which turns a staircase into a swept edge. */
static void put_fairing(const drawing *d, int32_t x, int32_t y)
{
    const cell_map *map = &d->map;
    int32_t dx = (cell_map_at(map, x + 1, y) >= 0) - (cell_map_at(map, x - 1, y) >= 0);
    int32_t dy = (cell_map_at(map, x, y + 1) >= 0) - (cell_map_at(map, x, y - 1) >= 0);
    if (cell_map_at(map, x, y) >= 0 || !dx || !dy || opens_onto(d, x, y, dx, 0) ||
        opens_onto(d, x, y, 0, dy))
        return;
    fprintf(d->stream, "M%d %dh%dl%d %dz", x * CELL + dx * CELL / 2, y * CELL + dy * CELL / 2,
            -dx * CELL, dx * CELL, -dy * CELL);
}

static void put_hull(const drawing *d)
{
    cell_box box = d->map.box;
    fputs("<path class=\"fairing\" d=\"M0 0", d->stream);
    for (int32_t x = box.x; x < box.x + box.length; x++)
        for (int32_t y = box.y; y < box.y + box.width; y++)
            put_fairing(d, x, y);
    fputs("\"/><path class=\"hull\" d=\"", d->stream);
    for (uint32_t i = 0; i < d->ship->count; i++) {
        cell_box part = box_of_part(d->job, d->ship, i);
        fprintf(d->stream, "M%d %dh%dv%dh%dz", part.x * CELL - CELL / 2, part.y * CELL - CELL / 2,
                part.length * CELL, part.width * CELL, -part.length * CELL);
    }
    fputs("\"/>\n", d->stream);
}

/* The middle of a row of cells, in picture units. */
static int32_t middle(int32_t start, int32_t extent)
{
    return start * CELL + (extent - 1) * CELL / 2;
}

static void put_parts(const drawing *d)
{
    for (uint32_t i = 0; i < d->ship->count; i++) {
        cell_box part = box_of_part(d->job, d->ship, i);
        fprintf(d->stream, "<use href=\"#p%u\" transform=\"translate(%d %d)", d->ship->kinds[i],
                middle(part.x, part.length), middle(part.y, part.width));
        if (d->ship->steps[i].facing)
            fprintf(d->stream, " rotate(%u)", d->ship->steps[i].facing);
        fputs("\"/>", d->stream);
    }
}

static void put_caption(const drawing *d, uint32_t tile)
{
    const vh_layout_figures *figures = &d->ship->figures;
    fprintf(d->stream, "<text class=\"name\" y=\"%u\">", tile / 2 + 10);
    put_escaped(d->stream, build_job_ship_name(d->job, d->ship).text);
    fprintf(d->stream, " <tspan>seed %" PRIu64 "</tspan></text>", d->ship->seed);
    fprintf(d->stream, "<text y=\"%u\">hull %.0f &#183; accel %.3g &#183; fire %.3g</text>",
            tile / 2 + 27, figures->hull, figures->acceleration,
            figures->firepower[figures->best_side]);
}

/* Draws about the origin. The matrix turns the bow up and port to the left. */
static bool put_ship(drawing *d, uint32_t tile, double scale)
{
    static const char *const liveries[] = {"#f2a33c", "#4aa8ff", "#e8566d", "#3fc9a5",
                                           "#b083f5", "#e6cf4f", "#f07f4a"};
    if (!cell_map_make(&d->map, d->job, d->ship))
        return false;
    cell_box box = d->map.box;
    fprintf(d->stream, "<g color=\"%s\" transform=\"matrix(0 %.4g %.4g 0 0 0) translate(%d %d)\">",
            liveries[d->ship->seed % (sizeof liveries / sizeof *liveries)], -scale, -scale,
            -middle(box.x, box.length), -middle(box.y, box.width));
    put_hull(d);
    put_parts(d);
    fputs("</g>\n", d->stream);
    put_caption(d, tile);
    free(d->map.steps);
    return true;
}

static double common_scale(const build_job *job, uint32_t tile)
{
    double longest = 0;
    for (uint32_t i = 0; i < job->ship_count; i++) {
        cell_box box = box_of_ship(job, &job->ships[i]);
        longest = fmax(longest, fmax(box.length, box.width));
    }
    return tile / ((longest + MARGIN_CELLS) * CELL);
}

bool write_ships_as_svg(FILE *stream, const build_job *job)
{
    uint32_t tile = job->ship_count > 1 ? SHEET_TILE : LONE_TILE;
    uint32_t columns = (uint32_t)ceil(sqrt(job->ship_count));
    uint32_t width = columns * tile;
    uint32_t height = (job->ship_count + columns - 1) / columns * (tile + CAPTION);
    double scale = common_scale(job, tile);
    fprintf(stream,
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%u\" height=\"%u\" "
            "viewBox=\"0 0 %u %u\"><title>",
            width, height, width, height);
    put_escaped(stream, job->name);
    fputs("</title>\n", stream);
    define_parts(stream, job);
    fputs("<rect width=\"100%\" height=\"100%\" fill=\"#0a0e18\"/>\n", stream);
    for (uint32_t i = 0; i < job->ship_count; i++) {
        drawing d = {.stream = stream, .job = job, .ship = &job->ships[i]};
        fprintf(stream, "<g transform=\"translate(%u %u)\">", i % columns * tile + tile / 2,
                i / columns * (tile + CAPTION) + tile / 2);
        if (!put_ship(&d, tile, scale))
            return false;
        fputs("</g>\n", stream);
    }
    fputs("</svg>\n", stream);
    return true;
}
