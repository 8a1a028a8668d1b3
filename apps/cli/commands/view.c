/* voidhelm view: makes a replay page from any game's trace. */
#include "replay/replay.h"
#include "support/output.h"
#include "support/text.h"
#include "system/files.h"

#include <errno.h>
#include <string.h>

enum { HTML, HTML_SIZE, FLAG_COUNT };

static const flag flags[FLAG_COUNT] = {
    [HTML] = {"html", FLAG_TEXT, "OUT", .meaning = "The page to write; - is standard output"},
    [HTML_SIZE] = REPLAY_SIZE_FLAG,
};

static exit_status refuse_unreadable(const char *path)
{
    complain("cannot read '%s': %s", path, strerror(errno));
    return EXIT_BAD_INPUT;
}

static exit_status convert(FILE *trace, const char *source, const flag_value *values)
{
    replay *state;
    exit_status status = replay_open(&state, values[HTML].text, source, values[HTML_SIZE].number);
    char block[1 << 16];
    size_t length = sizeof block;
    while (status == EXIT_DONE && length == sizeof block) {
        length = fread(block, 1, sizeof block, trace);
        if (ferror(trace))
            status = refuse_unreadable(source);
        else if (!replay_read(state, block, length))
            break;
    }
    if (status == EXIT_DONE)
        status = replay_finish(state);
    replay_release(state);
    return status;
}

static exit_status view(const arguments *given)
{
    const char *path = given->operand, *page = given->flags[HTML].text;
    if (!page) {
        complain("view needs a page to write: --html OUT");
        return EXIT_BAD_INPUT;
    }
    bool is_piped = strcmp(path, "-") == 0;
    if (strcmp(page, "-") != 0 && (is_piped ? is_file_of(stdin, page) : is_same_file(path, page))) {
        complain("will not overwrite '%s', which the trace is read from", page);
        return EXIT_BAD_INPUT;
    }
    if (is_piped)
        return convert(stdin, "standard input", given->flags);
    FILE *trace = open_to_read(path);
    if (!trace)
        return refuse_unreadable(path);
    exit_status status = convert(trace, path, given->flags);
    fclose(trace);
    return status;
}

const command view_command = {
    .name = "view",
    .operand = "TRACE",
    .summary = "Make a replay page from a trace, this program's or a game's",
    .examples = "  voidhelm view battle.jsonl --html battle.html\n",
    .flags = flags,
    .flag_count = FLAG_COUNT,
    .run = view,
};
