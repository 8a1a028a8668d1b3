/* The words for each reason. */
#ifndef VH_EXPLAIN_REASONS_H
#define VH_EXPLAIN_REASONS_H

#include <stdint.h>

/* In a sentence, {s} and {o} stand for the names of the subject and the other, {0} to {2} for the
 * values, {order}, {side} and {style} for the first value as a word, and {target} for the subject,
 * if there is one. {rule attack}, {rule threat} and {reaction} word the values of a reaction. {2
 * hit} is a value with its noun, in the plural if need be. */
typedef struct vh_phrase {
    uint32_t reason;
    const char *name;
    const char *sentence;
} vh_phrase;

/* Never null: an unknown reason has empty words. */
const vh_phrase *vh_phrase_for(uint32_t reason);

#endif
