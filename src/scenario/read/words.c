/* Compares words without regard to case or separators, and suggests the nearest to a wrong one. */
#include "scenario/read/words.h"

#include "voidhelm/scenario.h"

#include <stdio.h>
#include <string.h>

/* Comparisons of letters that one guess may make, so that a refusal is quick among any number of
 * long, similar names. */
enum { GUESS_WORK = 40 * 1000 * 1000 };

/* A shorter word is found inside too many others by chance. One that is found counts as this far.
 */
enum { SHORTEST_SUBSTRING = 4, SUBSTRING_DISTANCE = 2 };

/* A misspelling has one wrong letter, and one more for each so many that it has. */
enum { LETTERS_PER_TYPO = 4 };

static bool ends_with(const vhr_word *word, const char *ending)
{
    size_t length = strlen(ending);
    return word->length >= length && !memcmp(word->letters + word->length - length, ending, length);
}

void vhr_fold(const char *text, vhr_word *word)
{
    word->length = 0;
    for (; *text && word->length < VHR_WORD_SIZE - 1; text++) {
        char letter = (char)(*text >= 'A' && *text <= 'Z' ? *text - 'A' + 'a' : *text);
        if (letter == '_' || letter == '-' || letter == ' ')
            continue;
        if (letter == 'r' && ends_with(word, "armou"))
            word->length--;
        if (letter == 'e' && ends_with(word, "defenc"))
            word->letters[word->length - 1] = 's';
        word->letters[word->length++] = letter;
    }
    word->letters[word->length] = 0;
}

bool vhr_word_is(const vhr_word *word, const char *known)
{
    if (word->letters[0] != known[0])
        return false;
    vhr_word folded;
    vhr_fold(known, &folded);
    return !strcmp(word->letters, folded.letters);
}

bool vhr_text_is(const char *text, const char *known)
{
    vhr_word word;
    vhr_fold(text, &word);
    return vhr_word_is(&word, known);
}

static size_t least(size_t a, size_t b)
{
    return a < b ? a : b;
}

/* Letters to add, drop, change or swap with a neighbour. */
static size_t edit_distance(const vhr_word *from, const vhr_word *to)
{
    const char *a = from->letters, *b = to->letters;
    size_t rows[3][VHR_WORD_SIZE];
    for (size_t j = 0; j <= to->length; j++)
        rows[0][j] = j;
    for (size_t i = 1; i <= from->length; i++) {
        size_t *row = rows[i % 3];
        const size_t *above = rows[(i + 2) % 3], *two_above = rows[(i + 1) % 3];
        row[0] = i;
        for (size_t j = 1; j <= to->length; j++) {
            row[j] = least(least(row[j - 1], above[j]) + 1, above[j - 1] + (a[i - 1] != b[j - 1]));
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                row[j] = least(row[j], two_above[j - 2] + 1);
        }
    }
    return rows[from->length % 3][to->length];
}

uint32_t vh_scenario_edit_distance(const char *one, const char *other)
{
    vhr_word from, to;
    vhr_fold(one ? one : "", &from);
    vhr_fold(other ? other : "", &to);
    return (uint32_t)edit_distance(&from, &to);
}

/* As `speed` is of `max_speed`. */
static bool is_part_of(const vhr_word *part, const vhr_word *whole)
{
    return part->length >= SHORTEST_SUBSTRING && strstr(whole->letters, part->letters);
}

void vhr_guess_start(vhr_guess *guess, const char *wrong)
{
    *guess = (vhr_guess){.work_left = GUESS_WORK};
    vhr_fold(wrong, &guess->wrong);
    /* Anything this far off or farther is another word, and not a misspelling. */
    guess->distance = 2 + guess->wrong.length / LETTERS_PER_TYPO;
}

static void add_to_list(vhr_guess *guess, const char *right)
{
    size_t used = strlen(guess->list), room = sizeof guess->list - used;
    int written = snprintf(guess->list + used, room, "%s%s", used ? ", " : "", right);
    guess->list_overflowed = (size_t)written >= room;
}

void vhr_guess_consider(vhr_guess *guess, const char *right)
{
    if (!guess->list_overflowed)
        add_to_list(guess, right);
    if (!guess->work_left)
        return;
    vhr_word word;
    vhr_fold(right, &word);
    guess->work_left -= least(guess->work_left, (word.length + 1) * (guess->wrong.length + 1));
    size_t distance = edit_distance(&guess->wrong, &word);
    if (is_part_of(&guess->wrong, &word) || is_part_of(&word, &guess->wrong))
        distance = least(distance, SUBSTRING_DISTANCE);
    if (distance < guess->distance) {
        guess->distance = distance;
        guess->nearest = right;
    }
}

const char *vhr_guess_advice(vhr_guess *guess)
{
    if (guess->nearest)
        (void)snprintf(guess->advice, sizeof guess->advice, "; did you mean `%s`?", guess->nearest);
    else if (guess->list[0] && !guess->list_overflowed)
        (void)snprintf(guess->advice, sizeof guess->advice, "; choose from %s", guess->list);
    return guess->advice;
}
