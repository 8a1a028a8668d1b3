/* Turns a file as it was saved into UTF-8 that libyaml takes, with every character on the line and
 * in the column where its author sees it. */
#ifndef VOIDHELM_SCENARIO_ENCODING_H
#define VOIDHELM_SCENARIO_ENCODING_H

#include "fault.h"

#include <stddef.h>

typedef struct vhr_text {
    char *bytes; /* terminated; the caller frees it, after a fault too */
    size_t length;
} vhr_text;

/* Line ends become "\n". A pair of JSON surrogate escapes, which libyaml refuses, becomes the
 * equally long `\UXXXXXXXX\0`: whoever reads the scalar drops that NUL. */
bool vhr_decode(vhr_fault *fault, const char *file, const void *bytes, size_t length,
                vhr_text *text);

#endif
