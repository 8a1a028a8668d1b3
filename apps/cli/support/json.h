/* Small helpers for reading and building JSON with Jansson. */
#ifndef VOIDHELM_CLI_SUPPORT_JSON_H
#define VOIDHELM_CLI_SUPPORT_JSON_H

#include <jansson.h>
#include <stdbool.h>

/* The bytes to skip at the start of a JSON text: those of UTF-8's byte-order mark, or none. */
size_t byte_order_mark_length(const void *start, size_t length);

/* Whether a JSON text that starts so is in UTF-16, which Windows PowerShell's `>` writes. */
bool is_utf16(const void *start, size_t length);

/* Anything that is missing reads as "", 0 or null. */
const char *text_at(const json_t *object, const char *key);
double number_at(const json_t *object, const char *key);
json_t *item_at(const json_t *object, const char *key, size_t index);

/* Each takes ownership of its JSON arguments and returns the first. On any failure it frees them
 * and returns null. It also accepts null, so a chain of calls needs only one check, at its end. */
json_t *array_with(json_t *list, json_t *item);
json_t *object_with(json_t *object, const char *key, json_t *value);
json_t *object_merged(json_t *object, json_t *more);

#endif
