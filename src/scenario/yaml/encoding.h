/* Turns a file as it was saved into UTF-8 that libyaml takes, with every character on the line and
 * in the column where its author sees it. */
#ifndef VH_SCENARIO_YAML_ENCODING_H
#define VH_SCENARIO_YAML_ENCODING_H

#include "scenario/yaml/fault.h"

#include <stddef.h>

typedef struct vhr_text {
    char *bytes; /* terminated; the caller frees it, after a fault too */
    size_t length;
} vhr_text;

/* Whether a byte of UTF-8 is other than the first of its character. */
static inline bool vhr_is_continuation(char byte)
{
    return (byte & 0xC0) == 0x80;
}

/* Line ends become "\n". A pair of JSON surrogate escapes, which libyaml refuses, becomes the
 * equally long `\UXXXXXXXX\0`: whoever reads the scalar drops that NUL. */
bool vhr_decode(vhr_fault *fault, const char *file, const void *bytes, size_t length,
                vhr_text *text);

#endif
