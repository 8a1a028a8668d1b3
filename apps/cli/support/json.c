/* Reads and builds JSON values without a check at every step. */
#include "support/json.h"

#include <string.h>

size_t byte_order_mark_length(const void *start, size_t length)
{
    return length >= 3 && memcmp(start, "\xEF\xBB\xBF", 3) == 0 ? 3 : 0;
}

bool is_utf16(const void *start, size_t length)
{
    static const char openings[][2] = {{'\xFF', '\xFE'}, {'\xFE', '\xFF'}, {'{', 0}, {0, '{'}};
    for (size_t i = 0; length >= 2 && i < sizeof openings / sizeof *openings; i++)
        if (memcmp(start, openings[i], 2) == 0)
            return true;
    return false;
}

const char *text_at(const json_t *object, const char *key)
{
    const char *text = json_string_value(json_object_get(object, key));
    return text ? text : "";
}

double number_at(const json_t *object, const char *key)
{
    return json_number_value(json_object_get(object, key));
}

json_t *item_at(const json_t *object, const char *key, size_t index)
{
    return json_array_get(json_object_get(object, key), index);
}

json_t *array_with(json_t *list, json_t *item)
{
    if (json_array_append_new(list, item) == 0)
        return list;
    json_decref(list);
    return NULL;
}

json_t *object_with(json_t *object, const char *key, json_t *value)
{
    if (json_object_set_new(object, key, value) == 0)
        return object;
    json_decref(object);
    return NULL;
}

json_t *object_merged(json_t *object, json_t *more)
{
    if (json_object_update_new(object, more) == 0)
        return object;
    json_decref(object);
    return NULL;
}
