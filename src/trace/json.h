/* JSON values as text, the same in every locale. Each goes after `before`, which is text that is
 * already JSON, such as ",\"hull\":". */
#ifndef VH_TRACE_JSON_H
#define VH_TRACE_JSON_H

#include "trace/buffer.h"

enum { TRACE_MAX_DECIMALS = 12 };

void vht_integer(trace_buffer *out, const char *before, uint64_t value);
void vht_boolean(trace_buffer *out, const char *before, bool value);

/* Rounded to `decimals`, without trailing zeros. The value must be finite. */
void vht_number(trace_buffer *out, const char *before, double value, int decimals);
void vht_triple(trace_buffer *out, const char *before, vh_vec3 value, int decimals);

/* Any bytes become a valid string: those that are not UTF-8 become U+FFFD. */
void vht_string(trace_buffer *out, const char *before, const char *text);

/* A string, or null in place of a null or empty one. */
void vht_word(trace_buffer *out, const char *before, const char *word);

/* A comma, unless a list or an object has just been opened. */
void vht_next_item(trace_buffer *out);

/* How many bytes the UTF-8 character at `text` takes; 0 if it is not well formed. */
size_t vht_character_length(const char *text);

/* That character as it stands inside a string. */
void vht_character(trace_buffer *out, const char *text, size_t length);

/* Appends the members of a JSON object, each after a comma and all on one line. Returns false,
 * appending nothing, if `object` is not one or has a member named in `reserved`, a list of quoted
 * names that ends with null. */
bool vht_members(trace_buffer *out, const char *object, const char *const *reserved);

#endif
