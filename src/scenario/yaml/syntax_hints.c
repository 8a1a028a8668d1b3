/* Looks near a YAML syntax error for its likely cause, such as a tab or a Markdown fence. */
#include "scenario/yaml/syntax_hints.h"

#include <string.h>

static bool starts_with(const char *text, const char *start)
{
    return !strncmp(text, start, strlen(start));
}

static const char *hint_at(const char *at, bool starts_line, bool is_where_it_failed)
{
    if (*at == '\t' && is_where_it_failed)
        return "a tab cannot indent YAML; use spaces";
    if (starts_line && starts_with(at, "```"))
        return "a Markdown fence is not YAML; remove the lines of backticks";
    if (starts_line && (starts_with(at, "//") || starts_with(at, "/*")))
        return "a comment starts with `#` here, in JSON too";
    if (starts_with(at, VHR_NO_BREAK_SPACE) && (starts_line || at[-1] == ':' || at[-1] == '-'))
        return "this is a no-break space (U+00A0); type a plain space";
    return NULL;
}

const char *vhr_syntax_hint(const vhr_text *text, vhr_place *place)
{
    vhr_place here = {place->file, 1, 1};
    bool starts_line = true;
    for (const char *at = text->bytes; *at && here.line <= place->line; at++) {
        if (vhr_is_continuation(*at))
            continue;
        bool failed_here = here.line == place->line && here.column == place->column;
        const char *hint =
            here.line + 1 >= place->line ? hint_at(at, starts_line, failed_here) : NULL;
        if (hint) {
            *place = here;
            return hint;
        }
        starts_line = *at == '\n' || (starts_line && *at == ' ');
        here.line += *at == '\n';
        here.column = *at == '\n' ? 1 : here.column + 1;
    }
    return NULL;
}
