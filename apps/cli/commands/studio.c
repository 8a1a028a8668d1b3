/* voidhelm studio: writes the studio's page, with a scenario's files inside.
 *
 * Each file takes two lines of the page, its path and its bytes, the scenario's own first. A byte
 * that is not printable ASCII, a `<` and a `%` are written as `%` and two hexadecimal digits. */
#include "support/bytes.h"
#include "support/output.h"
#include "support/text.h"
#include "system/files.h"

#include "voidhelm/scenario.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

/* cmake/BundleStudio.cmake generates these: the page in pieces that end with a null, or else null
 * and the reason. The placeholder is a piece of its own. */
const char *const *studio_page(void);
const char *studio_absence(void);

static const char placeholder[] = "__VOIDHELM_SOURCE__";

enum { LARGEST_PAGE = 5000000 };

enum { HTML, FLAG_COUNT };

static const flag flags[FLAG_COUNT] = {
    [HTML] = {"html", FLAG_TEXT, "OUT", .meaning = "The page to write; - is standard output"},
};

typedef struct gathering {
    const char *scenario_path, *page_path;
    bytes lines;  /* for the page */
    bytes latest; /* the included file that the reader is parsing */
    bool would_overwrite;
} gathering;

/* Stops past the largest page, since a pipe or a device need never end. Sets errno. */
static bool read_file(const char *path, bytes *content)
{
    FILE *stream = open_to_read(path);
    if (!stream)
        return false;
    char block[1 << 14];
    for (content->length = 0; content->length <= LARGEST_PAGE && !content->failed;) {
        size_t length = fread(block, 1, sizeof block, stream);
        if (length == 0)
            break;
        bytes_add(content, block, length);
    }
    int cause = content->failed ? ENOMEM : ferror(stream) ? errno : 0;
    fclose(stream);
    errno = cause;
    return cause == 0;
}

static void add_line(bytes *lines, const void *text, size_t length)
{
    for (size_t i = 0; i < length; i++) {
        unsigned char byte = ((const unsigned char *)text)[i];
        if (byte < ' ' || byte > '~' || byte == '<' || byte == '%')
            bytes_print(lines, "%%%02X", byte);
        else
            bytes_add(lines, &byte, 1);
    }
    bytes_add(lines, "\n", 1);
}

static void add_file(gathering *all, const char *name, const char *path, const bytes *content)
{
    add_line(&all->lines, name, strlen(name));
    add_line(&all->lines, content->data, content->length);
    all->would_overwrite |= strcmp(all->page_path, "-") != 0 && is_same_file(path, all->page_path);
}

/* A vh_include_fn. Names count from the scenario's folder, so the page does not say where that is.
 */
static vh_status include_file(void *context, const char *name, const void **text, uint64_t *length)
{
    gathering *all = context;
    bool is_absolute = name[0] == '/' || (name[0] && name[1] == ':');
    char *path = path_beside(is_absolute ? "" : all->scenario_path, name);
    bool was_read = path && all->lines.length <= LARGEST_PAGE && read_file(path, &all->latest);
    if (was_read)
        add_file(all, name, path, &all->latest);
    free(path);
    *text = all->latest.data;
    *length = all->latest.length;
    return was_read ? VH_OK : VH_ERROR_IO;
}

/* The reader itself finds the included files. Returns whether it met any. */
static bool add_includes(gathering *all, const void *text, size_t length, vh_scenario_error *error)
{
    const vh_scenario_source source = {.name = file_name_of(all->scenario_path),
                                       .bytes = text,
                                       .length = length,
                                       .include = include_file,
                                       .context = all};
    size_t before = all->lines.length;
    vh_scenario *scenario;
    vh_scenario_load(&source, sizeof source, &scenario, error, sizeof *error);
    vh_scenario_destroy(scenario);
    return all->lines.length > before;
}

/* For a text that cannot be parsed as a whole: the lines of its `include` may still be sound. */
static void add_includes_by_key(gathering *all, const char *text)
{
    const char *start =
        strncmp(text, "include:", strlen("include:")) == 0 ? text : strstr(text, "\ninclude:");
    if (!start)
        return;
    const char *end = start + 1;
    do {
        end += strcspn(end, "\n");
        end += *end == '\n';
    } while (*end && strchr(" \r\n-#]", *end));
    vh_scenario_error ignored;
    add_includes(all, start, (size_t)(end - start), &ignored);
}

/* A mistake is only mentioned, since the studio is the place to mend it. */
static exit_status gather(gathering *all)
{
    const char *path = all->scenario_path;
    bytes text = {0};
    if (!read_file(path, &text)) {
        complain("cannot read '%s': %s", path, strerror(errno));
        bytes_release(&text);
        return EXIT_BAD_INPUT;
    }
    add_file(all, file_name_of(path), path, &text);
    vh_scenario_error error = {0};
    if (all->lines.length <= LARGEST_PAGE && !add_includes(all, text.data, text.length, &error)) {
        bytes_add(&text, "", 1);
        if (*error.message && !text.failed)
            add_includes_by_key(all, (const char *)text.data);
    }
    if (*error.message && all->lines.length <= LARGEST_PAGE)
        complain("the studio will open at a mistake: %s", error.message);
    bytes_release(&text);
    return all->lines.failed ? out_of_memory() : EXIT_DONE;
}

static exit_status check_page(const gathering *all)
{
    size_t size = all->lines.length;
    for (const char *const *piece = studio_page(); *piece; piece++)
        size += strlen(*piece);
    if (all->would_overwrite)
        complain("will not overwrite '%s', which the scenario is read from", all->page_path);
    else if (size >= LARGEST_PAGE)
        complain("'%s' and its includes are too large for the studio, whose page is under %d MB",
                 all->scenario_path, LARGEST_PAGE / 1000000);
    else
        return EXIT_DONE;
    return EXIT_BAD_INPUT;
}

static exit_status write_page(const gathering *all)
{
    output page = {0};
    exit_status status = output_open(&page, all->page_path);
    if (status != EXIT_DONE)
        return status;
    for (const char *const *piece = studio_page(); *piece; piece++) {
        if (strcmp(*piece, placeholder) != 0)
            output_write(&page, *piece, strlen(*piece));
        else if (all->lines.length > 0)
            output_write(&page, all->lines.data, all->lines.length);
    }
    return output_commit(&page);
}

static exit_status studio(const arguments *given)
{
    gathering all = {.scenario_path = given->operand, .page_path = given->flags[HTML].text};
    if (!all.page_path) {
        complain("studio needs a page to write: --html OUT");
        return EXIT_BAD_INPUT;
    }
    if (!studio_page()) {
        complain("this program was built without the studio: %s", studio_absence());
        return EXIT_FAILED;
    }
    exit_status status = all.scenario_path ? gather(&all) : EXIT_DONE;
    if (status == EXIT_DONE && all.scenario_path)
        status = check_page(&all);
    if (status == EXIT_DONE)
        status = write_page(&all);
    bytes_release(&all.lines);
    bytes_release(&all.latest);
    return status;
}

const command studio_command = {
    .name = "studio",
    .operand = "[FILE]",
    .operand_is_optional = true,
    .summary = "Write a page in which to edit a battle and watch it live",
    .examples = "  voidhelm studio scenarios/duel.yaml --html studio.html\n",
    .flags = flags,
    .flag_count = FLAG_COUNT,
    .run = studio,
};
