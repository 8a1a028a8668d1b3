/* A replay from start to end: splitting the trace into lines, and fitting the page to its size. */
#include "replay_parts.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

enum { MEGABYTE = 1000000, DEFAULT_MEGABYTES = 20, LONGEST_LINE = 64 * MEGABYTE, NOTE_SIZE = 400 };

static const char placeholder[] = "__VOIDHELM_BATTLE__";

/* What each reel may hold, for each byte of the page. Rows shrink about fourfold when packed. */
static const double reel_shares[REEL_COUNT] = {
    [FRAME_REEL] = 2.5, [FIRE_REEL] = 0.5, [DECISION_REEL] = 0.5, [MILESTONE_REEL] = 0.15};

bool replay_refuse(replay *film, const char *format, ...)
{
    if (film->status != EXIT_DONE)
        return false;
    va_list values;
    va_start(values, format);
    vsnprintf(film->fault, sizeof film->fault, format, values);
    va_end(values);
    film->status = EXIT_BAD_INPUT;
    film->fault_column = 1;
    return false;
}

bool replay_lacks_memory(replay *film)
{
    if (film->status == EXIT_DONE)
        film->status = EXIT_FAILED;
    return false;
}

exit_status replay_open(replay **film, const char *page_path, const char *source, double megabytes)
{
    *film = NULL;
    if (!viewer_page()) {
        complain("--html needs the viewer, which this program was built without: %s",
                 viewer_absence());
        return EXIT_FAILED;
    }
    replay *made = *film = calloc(1, sizeof *made);
    if (!made) {
        complain("there is no memory for the replay");
        return EXIT_FAILED;
    }
    made->source = source;
    made->size_limit = (size_t)((megabytes > 0 ? megabytes : DEFAULT_MEGABYTES) * MEGABYTE);
    made->line_number = 1;
    made->definitions = json_object();
    made->names = json_object();
    made->changed = json_object();
    made->gone = json_object();
    made->refits = json_array();
    made->refitted = json_object();
    if (!made->definitions || !made->names || !made->changed || !made->gone || !made->refits ||
        !made->refitted)
        replay_lacks_memory(made);
    for (size_t r = 0; r < REEL_COUNT; r++)
        made->reels[r].budget = (size_t)(reel_shares[r] * (double)made->size_limit);
    made->reels[FRAME_REEL].keeps_last = true;
    return output_open(&made->page, page_path);
}

void replay_release(replay *film)
{
    if (!film)
        return;
    output_discard(&film->page);
    bytes_release(&film->line);
    bytes_release(&film->record);
    for (size_t r = 0; r < REEL_COUNT; r++)
        bytes_release(&film->reels[r].records);
    json_t *held[] = {film->header,  film->result, film->definitions, film->names,
                      film->changed, film->gone,   film->refits,      film->refitted};
    for (size_t i = 0; i < sizeof held / sizeof(json_t *); i++)
        json_decref(held[i]);
    free(film);
}

const output *replay_output(const replay *film)
{
    return &film->page;
}

static bool is_blank(const bytes *line)
{
    size_t at = 0;
    while (at < line->length && line->data[at] && strchr(" \t\r", line->data[at]))
        at++;
    return at == line->length;
}

/* `is_cut` says that the text ended in this line, with no line end. */
static void parse_line(replay *film, bool is_cut)
{
    json_error_t error;
    json_t *line = json_loadb((const char *)film->line.data, film->line.length, 0, &error);
    if (line) {
        replay_take_line(film, line);
        json_decref(line);
    } else if (json_error_code(&error) == json_error_out_of_memory) {
        replay_lacks_memory(film);
    } else {
        const char *meaning = !film->header ? "this is not a trace, which `run --trace` writes"
                              : is_cut      ? "the trace is cut short"
                                            : "the line is not JSON";
        replay_refuse(film, "%s: %s", meaning, error.text);
        film->fault_column = error.column > 0 ? (size_t)error.column : 1;
    }
    if (film->fixed_size > 4 * film->size_limit)
        replay_refuse(film, "the trace names more than a page of this size can hold; raise "
                            "--html-size");
}

bool replay_read(replay *film, const void *text, size_t length)
{
    const char *at = text, *end = at + length;
    while (film->status == EXIT_DONE && at < end) {
        const char *line_end = memchr(at, '\n', (size_t)(end - at));
        bytes_add(&film->line, at, (size_t)((line_end ? line_end : end) - at));
        if (film->line.failed)
            return replay_lacks_memory(film);
        if (film->line.length > LONGEST_LINE)
            return replay_refuse(film, "the line is longer than %d MB", LONGEST_LINE / MEGABYTE);
        if (!line_end)
            break;
        if (!is_blank(&film->line))
            parse_line(film, false);
        film->line.length = 0;
        film->line_number += film->status == EXIT_DONE;
        at = line_end + 1;
    }
    return film->status == EXIT_DONE;
}

static void add_clause(char *note, const char *before, unsigned level, const char *things)
{
    size_t length = strlen(note);
    if (level)
        snprintf(note + length, NOTE_SIZE - length, "%s 1 in %" PRIu64 " %s,", before,
                 (uint64_t)1 << level, things);
}

/* Empty if nothing has been left out. */
static void describe_thinning(const replay *film, char *note)
{
    const reel *reels = film->reels;
    unsigned decisions = reels[DECISION_REEL].level;
    size_t opening = (size_t)snprintf(note, NOTE_SIZE, "Thinned to stay under %g MB: it shows",
                                      (double)film->size_limit / MEGABYTE);
    add_clause(note, "", reels[FRAME_REEL].level, "frames");
    add_clause(note, " about", reels[FIRE_REEL].level, "shots");
    if (decisions) {
        snprintf(note + strlen(note), NOTE_SIZE - strlen(note), " no decisions on fire or course,");
        add_clause(note, "", decisions - 1, "other decisions");
    }
    add_clause(note, "", reels[MILESTONE_REEL].level, "kills, orders and other events");
    size_t length = strlen(note);
    note[length - 1] = '.';
    if (length == opening)
        note[0] = '\0';
}

/* Thins the reel that has used most of its share, of those that can be thinned. */
static bool thin_fullest(replay *film)
{
    double fullness[REEL_COUNT];
    for (size_t r = 0; r < REEL_COUNT; r++)
        fullness[r] = (double)film->reels[r].records.length / reel_shares[r];
    for (size_t tries = 0; tries < REEL_COUNT; tries++) {
        size_t fullest = 0;
        for (size_t r = 1; r < REEL_COUNT; r++)
            fullest = fullness[r] > fullness[fullest] ? r : fullest;
        if (reel_thin(&film->reels[fullest]))
            return true;
        fullness[fullest] = -1;
    }
    return false;
}

static void pack_to_fit(replay *film, bytes *packed, char *note)
{
    size_t viewer_size = strlen(viewer_page()) - strlen(placeholder);
    do {
        describe_thinning(film, note);
        if (!replay_pack(film, note, packed)) {
            replay_lacks_memory(film);
            return;
        }
        if (viewer_size + (packed->length + 2) / 3 * 4 <= film->size_limit)
            return;
    } while (thin_fullest(film));
    replay_refuse(film, "even two frames of this battle do not fit in the page; raise --html-size");
}

static void write_base64(output *page, const bytes *packed)
{
    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    for (size_t at = 0; at < packed->length; at += 3) {
        size_t count = packed->length - at < 3 ? packed->length - at : 3;
        uint32_t bits = 0;
        char group[] = "====";
        for (size_t i = 0; i < count; i++)
            bits |= (uint32_t)packed->data[at + i] << (16 - 8 * i);
        for (size_t i = 0; i <= count; i++)
            group[i] = digits[bits >> (18 - 6 * i) & 63];
        output_write(page, group, 4);
    }
}

static exit_status write_page(replay *film, const bytes *packed)
{
    const char *page = viewer_page(), *gap = strstr(page, placeholder);
    const char *rest = gap + strlen(placeholder);
    output_write(&film->page, page, (size_t)(gap - page));
    write_base64(&film->page, packed);
    output_write(&film->page, rest, strlen(rest));
    return output_commit(&film->page);
}

static exit_status report_fault(const replay *film)
{
    if (film->status == EXIT_FAILED) {
        complain("there is no memory for the replay");
        return EXIT_FAILED;
    }
    print_safely(stderr, film->source);
    fprintf(stderr, ":%" PRIu64 ":%zu: ", film->line_number, film->fault_column);
    print_safely(stderr, film->fault);
    fputc('\n', stderr);
    return EXIT_BAD_INPUT;
}

exit_status replay_finish(replay *film)
{
    if (film->status == EXIT_DONE && !is_blank(&film->line))
        parse_line(film, true);
    if (!film->result)
        replay_refuse(film, film->header ? "the trace is cut short: it has no result line"
                                         : "the trace is empty");
    bytes packed = {0};
    char note[NOTE_SIZE] = "";
    if (film->status == EXIT_DONE)
        pack_to_fit(film, &packed, note);
    exit_status status = film->status == EXIT_DONE ? write_page(film, &packed) : report_fault(film);
    if (status == EXIT_DONE && *note)
        fprintf(stderr, "%s\n", note);
    bytes_release(&packed);
    return status;
}
