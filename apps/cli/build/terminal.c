/* Draws built ships in text for a terminal, bow up, with their figures. */
#include "build/cells.h"
#include "build/formats.h"
#include "support/text.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>

static const char *const side_names[] = {"fore", "port", "aft", "starboard"};

static const char *glyph_of(const build_job *job, const design *ship, int32_t step)
{
    static const char *const glyphs[][4] = {[VH_ROLE_ARMOUR] = {"##", "##", "##", "##"},
                                            [VH_ROLE_CORE] = {"()", "()", "()", "()"},
                                            [VH_ROLE_ENGINE] = {"^^", "<<", "vv", ">>"},
                                            [VH_ROLE_WEAPON] = {"/\\", "<-", "\\/", "->"}};
    return glyphs[job->kinds[ship->kinds[step]].def.role][ship->steps[step].facing / 90];
}

static bool draw(FILE *stream, const build_job *job, const design *ship)
{
    cell_map map;
    if (!cell_map_make(&map, job, ship))
        return false;
    for (int32_t x = map.box.x + map.box.length; x-- > map.box.x;) {
        int gap = 4;
        for (int32_t y = map.box.y + map.box.width; y-- > map.box.y;) {
            int32_t step = cell_map_at(&map, x, y);
            if (step >= 0)
                fprintf(stream, "%*s%s", gap, "", glyph_of(job, ship, step));
            gap = step >= 0 ? 0 : gap + 2;
        }
        fputc('\n', stream);
    }
    free(map.steps);
    return true;
}

static void list_parts(FILE *stream, const build_job *job, const design *ship)
{
    fprintf(stream, "  Parts         %u:", ship->count);
    for (uint32_t kind = 0; kind < job->kind_count; kind++) {
        uint32_t count = 0;
        for (uint32_t i = 0; i < ship->count; i++)
            count += ship->kinds[i] == kind;
        if (!count)
            continue;
        fprintf(stream, "%s %u ", kind ? "," : "", count);
        print_safely(stream, job->kinds[kind].name);
    }
    fputc('\n', stream);
}

/* Three figures, but no exponent for a number of ordinary size. */
static void print_figure(FILE *stream, const char *before, double value)
{
    if (value >= 100)
        fprintf(stream, "%s%.0f", before, value);
    else
        fprintf(stream, "%s%.3g", before, value < 1e-9 ? 0 : value);
}

static void list_figures(FILE *stream, const vh_layout_figures *figures)
{
    print_figure(stream, "  Mass          ", figures->mass);
    print_figure(stream, "\n  Hull          ", figures->hull);
    print_figure(stream, " hit points, in a radius of ", figures->radius);
    print_figure(stream, "\n  Acceleration  ", figures->acceleration);
    fprintf(stream, " units/s^2 at best, %ld degrees from the bow",
            (lround(figures->best_direction) + 360) % 360);
    print_figure(stream, "; at worst ", figures->strafe);
    print_figure(stream, "\n  Turning       ", figures->turn_left);
    print_figure(stream, " degrees/s^2 to port, ", figures->turn_right);
    fputs(" to starboard\n  Firepower    ", stream);
    for (uint32_t side = 0; side < 4; side++) {
        fprintf(stream, "%s %s", side ? "," : "", side_names[side]);
        print_figure(stream, " ", figures->firepower[side]);
    }
    fputs(" damage/s", stream);
    if (figures->weapons)
        fprintf(stream, "; its best side is %s", side_names[figures->best_side]);
    fputc('\n', stream);
}

static void list_strategy(FILE *stream, const vh_strategy *strategy)
{
    fprintf(stream,
            "  Strategy      speed %.2f, damage %.2f, range %.2f, defence %.2f, size %.2f\n",
            strategy->speed, strategy->damage, strategy->range, strategy->defence, strategy->size);
}

static void list_motives(FILE *stream, const build_job *job, const design *ship)
{
    size_t widest = 0;
    for (uint32_t i = 1; i < ship->count; i++) {
        size_t width = print_safely(NULL, job->kinds[ship->kinds[i]].name);
        widest = width > widest ? width : widest;
    }
    fputc('\n', stream);
    for (uint32_t i = 1; i < ship->count; i++) {
        const vh_build_step *step = &ship->steps[i];
        fprintf(stream, "  %4u  ", i);
        size_t width = print_safely(stream, job->kinds[ship->kinds[i]].name);
        fprintf(stream, "%*s  at %3d,%3d  facing %-9s  %s: %s\n", (int)(widest - width), "",
                step->x, step->y, side_names[step->facing / 90], vh_motive_name(step->motive),
                vh_motive_text(step->motive));
    }
}

bool write_ships_as_text(FILE *stream, const build_job *job)
{
    for (const design *ship = job->ships; ship < job->ships + job->ship_count; ship++) {
        print_safely(stream, build_job_ship_name(job, ship).text);
        fprintf(stream, ": seed %" PRIu64 ", %s%s%s symmetry\n\n", ship->seed, job->rules.playstyle,
                *job->rules.playstyle ? ", " : "",
                vh_symmetry_name(ship->strategy.preferred_symmetry));
        if (!draw(stream, job, ship))
            return false;
        fputc('\n', stream);
        list_parts(stream, job, ship);
        list_figures(stream, &ship->figures);
        list_strategy(stream, &ship->strategy);
        if (job->with_motives)
            list_motives(stream, job, ship);
        fputc('\n', stream);
    }
    fputs("The bow is up.  () core  ## armour  /\\ <- -> \\/ weapon fires  "
          "^^ << >> vv engine pushes\n",
          stream);
    return true;
}
