/* Gathering a document and everything that it includes, each once. */
#include "scenario/read/number.h"
#include "scenario/read/reader.h"
#include "scenario/read/words.h"

#include <errno.h>
#include <string.h>

/* Far more than any scenario needs. They keep a runaway chain of includes quick to refuse. */
enum { MOST_INCLUDES = 1000, MOST_NESTING = 32, LONGEST_PATH = 4096 };

typedef struct embedded {
    const char *name, *file;
    const char *(*text)(void);
} embedded;

static const embedded embedded_documents[] = {
    {"standard", "<standard>", vh_scenario_standard_fleet},
    {"standard_parts", "<standard_parts>", vh_scenario_standard_parts}};

/* By the address of its `file`, which no user's path shares; or null. */
static const embedded *embedded_at(const char *file)
{
    for (uint32_t i = 0; i < VHR_COUNT_OF(embedded_documents); i++)
        if (embedded_documents[i].file == file)
            return &embedded_documents[i];
    return NULL;
}

static const char *embedded_file(const char *name)
{
    for (uint32_t i = 0; i < VHR_COUNT_OF(embedded_documents); i++)
        if (vhr_text_is(name, embedded_documents[i].name))
            return embedded_documents[i].file;
    return NULL;
}

typedef struct gatherer {
    vhr_reader *reader;
    const vh_scenario_source *source;
    uint32_t count, mentions, depth;
    struct {
        const char *identity;
        bool is_open; /* its own includes are still being gathered */
    } seen[MOST_INCLUDES + 1];
} gatherer;

static bool is_separator(char c)
{
    return c == '/' || c == '\\';
}

static bool is_absolute(const char *path)
{
    return is_separator(path[0]) || (path[0] && path[1] == ':');
}

/* `name` as seen from the folder of `base`. A scenario written on Windows reads anywhere. */
static char *join_path(vhr_arena *arena, const char *base, const char *name)
{
    size_t folder = is_absolute(name) ? 0 : strlen(base), length = strlen(name);
    while (folder && !is_separator(base[folder - 1]))
        folder--;
    char *path = vhr_arena_take(arena, folder + length + 1);
    if (!path)
        return NULL;
    for (size_t i = 0; i < folder; i++)
        path[i] = base[i];
    for (size_t i = 0; i < length; i++)
        path[folder + i] = (char)(is_separator(name[i]) ? '/' : name[i]);
    return path;
}

/* The path with `.` and `..` worked out, so that two ways to one file compare equal. */
static const char *identity_of(vhr_arena *arena, const char *path)
{
    char *plain = vhr_arena_take(arena, strlen(path) + 3);
    if (!plain)
        return NULL;
    size_t length = 0, removable = 0;
    plain[length++] = is_separator(*path) ? '/' : '.';
    while (*path) {
        size_t step = strcspn(path, "/\\");
        bool is_up = step == 2 && !strncmp(path, "..", 2);
        if (is_up && removable) {
            removable--;
            while (plain[--length] != '/')
                continue;
        } else if (step > 1 || (step == 1 && *path != '.')) {
            removable += !is_up;
            plain[length++] = '/';
            memcpy(plain + length, path, step);
            length += step;
        }
        path += step + (path[step] != 0);
    }
    plain[length] = 0;
    return plain;
}

/* A later format may have keys that this one lacks, so its version is the first thing to report. */
static bool check_version(vhr_reader *reader, const vhr_node *document)
{
    const vhr_node *version = vhr_lookup(document, "voidhelm");
    double number = 0;
    if (version && (version->kind != VHR_SCALAR || !vhr_scan_number(version->text, &number) ||
                    number != VHR_FORMAT_VERSION))
        return VHR_MISTAKE(reader->fault, version->place,
                           "`voidhelm` gives the format version as %s, and only %d can be read",
                           vhr_show(version).text, VHR_FORMAT_VERSION);
    return true;
}

static bool include(gatherer *g, const vhr_node *name);

static bool add_document(gatherer *g, const char *file, const char *identity, const void *bytes,
                         uint64_t length)
{
    vhr_reader *reader = g->reader;
    vhr_node *root = NULL;
    if (!vhr_parse(reader->fault, &reader->forest, file, bytes, length, &root))
        return false;
    if (root->kind != VHR_MAPPING)
        return VHR_MISTAKE(reader->fault, root->place,
                           "a scenario must be a mapping of `key: value` pairs, not %s",
                           vhr_show(root).text);
    if (!check_version(reader, root))
        return false;
    if (!embedded_at(file) && !VHR_APPEND(reader->scenario->paths, file))
        return VHR_NO_MEMORY(reader->fault);
    uint32_t own = g->count++;
    g->seen[own].identity = identity;
    g->seen[own].is_open = true;
    g->depth++;
    const vhr_node *names = vhr_lookup(root, "include"), *document = root;
    for (uint32_t i = 0; i < vhr_item_count(names); i++)
        if (!include(g, vhr_item_at(names, i)))
            return false;
    g->depth--;
    g->seen[own].is_open = false;
    return VHR_APPEND(reader->documents, document) || VHR_NO_MEMORY(reader->fault);
}

static bool fetch(gatherer *g, const vhr_node *name, const char *path, const void **bytes,
                  uint64_t *length)
{
    vhr_fault *fault = g->reader->fault;
    const embedded *document = embedded_at(path);
    if (document) {
        *bytes = document->text();
        *length = strlen(*bytes);
        return true;
    }
    errno = 0;
    if (g->source->include && g->source->include(g->source->context, path, bytes, length) == VH_OK)
        return *bytes || !*length ||
               VHR_FAIL(fault, VH_ERROR_ARGUMENT, name->place, "the include callback gave null");
    const char *why = errno ? strerror(errno) : "it was not supplied";
    vhr_guess guess;
    vhr_guess_start(&guess, name->text);
    for (uint32_t i = 0; i < VHR_COUNT_OF(embedded_documents); i++)
        vhr_guess_consider(&guess, embedded_documents[i].name);
    return VHR_MISTAKE(fault, name->place, "cannot include `%.400s`: %s%s", path, why,
                       guess.nearest ? vhr_guess_advice(&guess) : "");
}

static bool include(gatherer *g, const vhr_node *name)
{
    vhr_reader *reader = g->reader;
    if (!vhr_expect_name(reader, name, "include"))
        return false;
    if (strlen(name->text) > LONGEST_PATH)
        return VHR_TOO_MUCH(reader->fault, name->place,
                            "a path to include can be at most %d bytes long", LONGEST_PATH);
    const char *path = embedded_file(name->text), *identity = path;
    if (!path) {
        path = join_path(&reader->scenario->strings, name->place.file, name->text);
        identity = path ? identity_of(&reader->forest.arena, path) : NULL;
    }
    if (!identity)
        return VHR_NO_MEMORY(reader->fault);
    if (++g->mentions > MOST_INCLUDES || g->depth == MOST_NESTING)
        return VHR_TOO_MUCH(reader->fault, name->place,
                            "more than %d includes, or includes nested %d deep", MOST_INCLUDES,
                            MOST_NESTING);
    for (uint32_t i = 0; i < g->count; i++)
        if (!strcmp(g->seen[i].identity, identity))
            return !g->seen[i].is_open ||
                   VHR_MISTAKE(reader->fault, name->place,
                               "`include` goes round in a circle: `%.400s` includes itself",
                               name->text);
    const void *bytes = NULL;
    uint64_t length = 0;
    return fetch(g, name, path, &bytes, &length) && add_document(g, path, identity, bytes, length);
}

bool vhr_gather(vhr_reader *reader, const vh_scenario_source *source)
{
    const char *name = source->name ? source->name : "scenario";
    const char *file = vhr_arena_text(&reader->scenario->strings, name, strlen(name));
    const char *identity = identity_of(&reader->forest.arena, name);
    if (!file || !identity)
        return VHR_NO_MEMORY(reader->fault);
    gatherer g = {.reader = reader, .source = source};
    return add_document(&g, file, identity, source->bytes, source->length);
}
