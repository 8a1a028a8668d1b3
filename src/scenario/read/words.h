/* Matching keys and fixed words however they are spelt, and guessing what a misspelt one meant. */
#ifndef VH_SCENARIO_READ_WORDS_H
#define VH_SCENARIO_READ_WORDS_H

#include <stdbool.h>
#include <stddef.h>

enum { VHR_WORD_SIZE = 64 };

/* In lower case and American spelling, without underscores, hyphens or spaces. No key or fixed word
 * fills it, so a text that had to be cut matches none. */
typedef struct vhr_word {
    char letters[VHR_WORD_SIZE];
    size_t length;
} vhr_word;

void vhr_fold(const char *text, vhr_word *word);

/* `known` is one of the reader's or the library's own words, and so starts in lower case. */
bool vhr_word_is(const vhr_word *word, const char *known);
bool vhr_text_is(const char *text, const char *known);

/* A search for the nearest word: start it, pass it each valid word, then ask for its advice. */
typedef struct vhr_guess {
    vhr_word wrong;
    const char *nearest;
    size_t distance;
    size_t work_left;
    bool list_overflowed;
    char list[400];
    char advice[440];
} vhr_guess;

void vhr_guess_start(vhr_guess *guess, const char *wrong);

/* `right` must last until the advice is asked for. */
void vhr_guess_consider(vhr_guess *guess, const char *right);

/* "; did you mean `x`?", or else "; choose from a, b, c" if they are few, or else "". */
const char *vhr_guess_advice(vhr_guess *guess);

#endif
