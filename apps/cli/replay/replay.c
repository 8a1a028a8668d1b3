/* Splits a trace into lines, thins the replay until it fits its size limit, and writes the page. */
#include "replay/replay.h"

#include "replay/lines.h"
#include "replay/pack.h"
#include "support/json.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

/* cmake/BundleViewer.cmake generates these: the page as a string, or else null and the reason. */
const char *viewer_page(void);
const char *viewer_absence(void);

enum { MEGABYTE = 1000000, DEFAULT_MEGABYTES = 20, LONGEST_LINE = 64 * MEGABYTE, NOTE_SIZE = 400 };

static const char placeholder[] = "__VOIDHELM_BATTLE__";

/* Definitions and names cannot be thinned, so past this many times the page size they cannot fit.
 */
enum { PACKING_RATIO = 4 };

/* The bytes that each log may hold, for each byte of the page. Rows shrink about fourfold when
 * packed. */
static const double log_shares[LOG_COUNT] = {
    [FRAME_LOG] = 2.5, [FIRE_LOG] = 0.5, [DECISION_LOG] = 0.5, [MILESTONE_LOG] = 0.15};

exit_status replay_open(replay **state, const char *page_path, const char *source, double megabytes)
{
    *state = NULL;
    if (!viewer_page()) {
        complain("--html needs the viewer, which this program was built without: %s",
                 viewer_absence());
        return EXIT_FAILED;
    }
    replay *made = *state = calloc(1, sizeof *made);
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
    made->refitted = json_object();
    if (!made->definitions || !made->names || !made->changed || !made->refitted)
        replay_lacks_memory(made);
    for (size_t r = 0; r < LOG_COUNT; r++)
        made->logs[r].budget = (size_t)(log_shares[r] * (double)made->size_limit);
    made->logs[FRAME_LOG].keeps_last = true;
    return output_open(&made->page, page_path);
}

void replay_release(replay *state)
{
    if (!state)
        return;
    output_discard(&state->page);
    bytes_release(&state->line);
    bytes_release(&state->record);
    bytes_release(&state->kept);
    for (size_t r = 0; r < LOG_COUNT; r++)
        bytes_release(&state->logs[r].records);
    json_t *held[] = {state->definitions, state->names, state->changed, state->refitted};
    for (size_t i = 0; i < sizeof held / sizeof(json_t *); i++)
        json_decref(held[i]);
    free(state);
}

const output *replay_output(const replay *state)
{
    return &state->page;
}

static bool is_blank(const bytes *line)
{
    size_t at = byte_order_mark_length(line->data, line->length);
    while (at < line->length && line->data[at] && strchr(" \t\r", line->data[at]))
        at++;
    return at == line->length;
}

/* `is_cut` says that the text ended in this line, with no line end. */
static void parse_line(replay *state, bool is_cut)
{
    json_error_t error;
    const bytes *text = &state->line;
    size_t mark = byte_order_mark_length(text->data, text->length);
    json_t *line = json_loadb((const char *)text->data + mark, text->length - mark, 0, &error);
    if (line) {
        replay_take_line(state, line);
        json_decref(line);
    } else if (json_error_code(&error) == json_error_out_of_memory) {
        replay_lacks_memory(state);
    } else if (is_utf16(text->data, text->length)) {
        replay_refuse(state, "the trace is in UTF-16; save it as UTF-8");
    } else {
        const char *meaning = !state->has_header ? "this is not a trace, which `run --trace` writes"
                              : is_cut           ? "the trace is cut short"
                                                 : "the line is not JSON";
        replay_refuse(state, "%s: %s", meaning, error.text);
        state->fault_column = error.column > 0 ? (size_t)error.column : 1;
    }
    if (state->fixed_size > PACKING_RATIO * state->size_limit)
        replay_refuse(state, "the trace names more than a page of this size can hold; raise "
                             "--html-size");
}

bool replay_read(replay *state, const void *text, size_t length)
{
    const char *at = text, *end = at + length;
    while (state->status == EXIT_DONE && at < end) {
        const char *line_end = memchr(at, '\n', (size_t)(end - at));
        bytes_add(&state->line, at, (size_t)((line_end ? line_end : end) - at));
        if (state->line.failed)
            return replay_lacks_memory(state);
        if (state->line.length > LONGEST_LINE)
            return replay_refuse(state, "the line is longer than %d MB", LONGEST_LINE / MEGABYTE);
        if (!line_end)
            break;
        if (!is_blank(&state->line))
            parse_line(state, false);
        state->line.length = 0;
        state->line_number += state->status == EXIT_DONE;
        at = line_end + 1;
    }
    return state->status == EXIT_DONE;
}

static void add_clause(char *note, const char *before, unsigned level, const char *things)
{
    size_t length = strlen(note);
    if (level)
        snprintf(note + length, NOTE_SIZE - length, "%s 1 in %" PRIu64 " %s,", before,
                 (uint64_t)1 << level, things);
}

/* Empty if nothing has been left out. */
static void describe_thinning(const replay *state, char *note)
{
    const thinned_log *logs = state->logs;
    unsigned decisions = logs[DECISION_LOG].level;
    size_t opening = (size_t)snprintf(note, NOTE_SIZE, "Thinned to stay under %g MB: it shows",
                                      (double)state->size_limit / MEGABYTE);
    add_clause(note, "", logs[FRAME_LOG].level, "frames");
    add_clause(note, " about", logs[FIRE_LOG].level, "shots");
    if (decisions) {
        snprintf(note + strlen(note), NOTE_SIZE - strlen(note), " no decisions on fire or course,");
        add_clause(note, "", decisions - 1, "other decisions");
    }
    add_clause(note, "", logs[MILESTONE_LOG].level, "kills, orders and other events");
    size_t length = strlen(note);
    note[length - 1] = '.';
    if (length == opening)
        note[0] = '\0';
}

/* Thins the log that has used most of its share, of those that can be thinned. */
static bool thin_fullest(replay *state)
{
    double fullness[LOG_COUNT];
    for (size_t r = 0; r < LOG_COUNT; r++)
        fullness[r] = (double)state->logs[r].records.length / log_shares[r];
    for (size_t tries = 0; tries < LOG_COUNT; tries++) {
        size_t fullest = 0;
        for (size_t r = 1; r < LOG_COUNT; r++)
            fullest = fullness[r] > fullness[fullest] ? r : fullest;
        if (thinned_log_thin(&state->logs[fullest]))
            return true;
        fullness[fullest] = -1;
    }
    return false;
}

static void pack_to_fit(replay *state, bytes *packed, char *note)
{
    size_t viewer_size = strlen(viewer_page()) - strlen(placeholder);
    do {
        describe_thinning(state, note);
        if (!replay_pack(state, note, packed)) {
            replay_lacks_memory(state);
            return;
        }
        if (viewer_size + (packed->length + 2) / 3 * 4 <= state->size_limit)
            return;
    } while (thin_fullest(state));
    replay_refuse(state,
                  "even two frames of this battle do not fit in the page; raise --html-size");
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

static exit_status write_page(replay *state, const bytes *packed)
{
    const char *page = viewer_page(), *gap = strstr(page, placeholder);
    const char *rest = gap + strlen(placeholder);
    output_write(&state->page, page, (size_t)(gap - page));
    write_base64(&state->page, packed);
    output_write(&state->page, rest, strlen(rest));
    return output_commit(&state->page);
}

static exit_status report_fault(const replay *state)
{
    if (state->status == EXIT_FAILED) {
        complain("there is no memory for the replay");
        return EXIT_FAILED;
    }
    print_safely(stderr, state->source);
    fprintf(stderr, ":%" PRIu64 ":%zu: ", state->line_number, state->fault_column);
    print_safely(stderr, state->fault);
    fputc('\n', stderr);
    return EXIT_BAD_INPUT;
}

exit_status replay_finish(replay *state)
{
    if (state->status == EXIT_DONE && !is_blank(&state->line))
        parse_line(state, true);
    if (!state->has_result)
        replay_refuse(state, state->has_header ? "the trace is cut short: it has no result line"
                                               : "the trace is empty");
    bytes packed = {0};
    char note[NOTE_SIZE] = "";
    if (state->status == EXIT_DONE)
        pack_to_fit(state, &packed, note);
    exit_status status =
        state->status == EXIT_DONE ? write_page(state, &packed) : report_fault(state);
    if (status == EXIT_DONE && *note)
        fprintf(stderr, "%s\n", note);
    bytes_release(&packed);
    return status;
}
