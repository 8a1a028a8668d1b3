/* The name and the sentence template of each reason code. */
#ifndef VH_EXPLAIN_REASONS_H
#define VH_EXPLAIN_REASONS_H

#include <stdint.h>

/* A sentence may hold these placeholders:
 *   {s}, {o}                      the name of the subject, or of the other
 *   {target}                      a space and the subject's name, if there is a subject
 *   {0} to {2}                    a value; {2 hit} adds a noun, in the plural if need be
 *   {order}, {side}, {style}      the first value as a word
 *   {reaction}, {motive}          the second value in words
 *   {rule attack}, {rule threat}  the order, stance or setting behind a reaction */
typedef struct vh_phrase {
    uint32_t reason;
    const char *name;
    const char *sentence;
} vh_phrase;

/* Never null: an unknown reason has empty words. */
const vh_phrase *vh_phrase_for(uint32_t reason);

#endif
