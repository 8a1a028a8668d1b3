/* The settings that `voidhelm tune` searches, and a candidate: one value for each of them. */
#ifndef VOIDHELM_CLI_TUNE_CANDIDATES_H
#define VOIDHELM_CLI_TUNE_CANDIDATES_H

#include "support/command.h"

#include "voidhelm/settings.h"

enum { MAX_SEARCHED = 64 };

typedef struct searched_setting {
    const char *name;
    double low, high;
    bool is_whole;
} searched_setting;

typedef struct search_space {
    searched_setting settings[MAX_SEARCHED];
    uint32_t count;
} search_space;

typedef struct candidate {
    double values[MAX_SEARCHED]; /* in the order of the search_space */
} candidate;

/* Each item of `vary` is NAME or NAME=LOW..HIGH. With none, it is the ladder's numbers. */
exit_status read_search_space(search_space *space, const flag_value *vary);

/* `value` moved by a share of the setting's range, kept within that, and rounded to what the YAML
 * will say. */
double shifted(const searched_setting *setting, double value, double share);

/* The words of the setting `pilot`, from the lowest rung up; null past the last. */
const char *pilot_name(uint32_t rung);

/* Returns false if there is no such pilot. */
bool find_pilot(const char *name, uint32_t *rung);

#endif
