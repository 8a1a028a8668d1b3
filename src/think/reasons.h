/* The words for each reason. */
#ifndef VH_THINK_REASONS_H
#define VH_THINK_REASONS_H

#include <stdint.h>

typedef struct vh_phrase {
    uint32_t reason;
    const char *name;
} vh_phrase;

/* Never null: an unknown reason has empty words. */
const vh_phrase *vh_phrase_for(uint32_t reason);

#endif
