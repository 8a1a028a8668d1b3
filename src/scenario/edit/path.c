/* The text of an edit: PATH=VALUE, where dots separate the steps of the path, and a step in double
 * quotes is taken as it stands. */
#include "scenario/edit/editor.h"
#include "scenario/read/number.h"

#include <string.h>

/* With its quotes, if it has them. */
static size_t step_length(const char *path, const char *enders)
{
    const char *close = *path == '"' ? strchr(path + 1, '"') : NULL;
    return close && strchr(enders, close[1]) ? (size_t)(close + 1 - path) : strcspn(path, enders);
}

static bool is_quoted(const char *step, size_t length)
{
    return length >= 2 && step[0] == '"' && step[length - 1] == '"';
}

static void set_places(vhr_node *node, vhr_place place)
{
    node->place = place;
    for (uint32_t i = 0; i < node->count * (node->kind == VHR_MAPPING ? 2 : 1); i++)
        set_places(node->items[i], place);
}

static bool parse_value(vhr_editor *e, const char *text)
{
    vhr_fault *fault = e->reader->fault, parsing = {0};
    if (strchr("#", text[strspn(text, " \t\r\n")]))
        return VHR_MISTAKE(fault, e->place, "no value follows the `=`; `null` leaves a key out");
    vhr_node *value = NULL;
    if (!vhr_parse(&parsing, &e->reader->forest, e->place.file, text, strlen(text), &value))
        return VHR_FAIL(fault, parsing.status, e->place, "%s", parsing.error.cause);
    set_places(value, e->place);
    e->value = value;
    return true;
}

bool vhr_editor_open(vhr_editor *e, vhr_reader *reader, const char *text)
{
    /* Records keep their places, so the text must last as long as the scenario. */
    const char *file = vhr_arena_text(&reader->scenario->strings, text, strlen(text));
    *e = (vhr_editor){.reader = reader, .place = {file, 0, 0}};
    if (!file)
        return VHR_NO_MEMORY(reader->fault);
    size_t length = step_length(text, ".=");
    while (text[length] == '.')
        length += 1 + step_length(text + length + 1, ".=");
    if (!length || !text[length])
        return VHR_MISTAKE(reader->fault, e->place,
                           "an edit is written PATH=VALUE, as in classes.frigate.hull=600");
    e->path = vhr_arena_text(&reader->forest.arena, text, length);
    return e->path ? parse_value(e, text + length + 1) : VHR_NO_MEMORY(reader->fault);
}

void vhr_skip_path(vhr_editor *e, size_t length)
{
    e->path = e->path[length] ? e->path + length + 1 : NULL;
}

const vhr_node *vhr_take_step(vhr_editor *e)
{
    const char *step = e->path;
    size_t length = step_length(step, ".");
    if (!length) {
        (void)VHR_MISTAKE(e->reader->fault, e->place, "the path has a dot too many");
        return NULL;
    }
    vhr_skip_path(e, length);
    return is_quoted(step, length) ? vhr_new_scalar(e, step + 1, length - 2)
                                   : vhr_new_scalar(e, step, length);
}

size_t vhr_name_length_in_path(const vhr_editor *e, const char *name)
{
    size_t length = strlen(name), step = step_length(e->path, ".");
    if (!strncmp(e->path, name, length) && strchr(".", e->path[length]))
        return length;
    return is_quoted(e->path, step) && step == length + 2 && !strncmp(e->path + 1, name, length)
               ? step
               : 0;
}

uint32_t vhr_index_of_step(const vhr_node *step)
{
    uint64_t index = 0;
    return vhr_scan_digits(step->text, &index) && index < VHR_NONE ? (uint32_t)index : VHR_NONE;
}
