/* Records the first fault that a replay finds in its trace. */
#include "replay/state.h"

#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

bool replay_refuse(replay *state, const char *format, ...)
{
    if (state->status != EXIT_DONE)
        return false;
    va_list values;
    va_start(values, format);
    vsnprintf(state->fault, sizeof state->fault, format, values);
    va_end(values);
    state->status = EXIT_BAD_INPUT;
    state->fault_column = 1;
    return false;
}

bool replay_lacks_memory(replay *state)
{
    if (state->status == EXIT_DONE)
        state->status = EXIT_FAILED;
    return false;
}

bool replay_keep(replay *state, json_t *line)
{
    char *text = json_dumps(line, JSON_COMPACT | JSON_REAL_PRECISION(15));
    json_decref(line);
    if (!text)
        return replay_lacks_memory(state);
    bytes_add(&state->kept, text, strlen(text));
    bytes_add(&state->kept, "\n", 1);
    state->fixed_size += strlen(text);
    free(text);
    return !state->kept.failed || replay_lacks_memory(state);
}

bool replay_check_defined(replay *state, const char *list, const json_t *entry, const char *key)
{
    if (!json_is_string(json_object_get(entry, key)))
        return replay_refuse(state, "an entry lacks a `%s` that names one of the `%s`", key, list);
    return json_object_get(json_object_get(state->definitions, list), text_at(entry, key)) ||
           replay_refuse(state, "'%s' is not among the `%s` of the header or of a `defined` event",
                         text_at(entry, key), list);
}
