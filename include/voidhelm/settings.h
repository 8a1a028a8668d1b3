/* Settings: every number and switch that the rules use. docs/reference/settings.md lists them.
 *
 * A `scope` is 0 for the whole world, or the id of a faction, a class or a ship; each overrides
 * those before it. A change takes effect at the next think. */
#ifndef VOIDHELM_SETTINGS_H
#define VOIDHELM_SETTINGS_H

#include "voidhelm/base.h"

#ifdef __cplusplus
extern "C" {
#endif

enum {
    VH_SETTING_SWITCH = 0, /* 0 or 1 */
    VH_SETTING_CHOICE = 1, /* the index of one of its words */
    VH_SETTING_COUNT = 2,  /* a whole number */
    VH_SETTING_NUMBER = 3,
    VH_SETTING_DISTANCE = 4,     /* its default is multiplied by the world's length_scale */
    VH_SETTING_LIGHT_SECONDS = 5 /* a distance whose default is given in light-seconds */
};

/* The strings are the library's own, and last for ever. */
typedef struct vh_setting_info {
    double default_value, minimum, maximum;
    uint32_t type;       /* VH_SETTING_* */
    uint32_t word_count; /* of a choice */
    const char *name;    /* in lower case, with underscores */
    const char *group;   /* the heading under which the reference lists it */
    const char *unit;    /* may be "" */
    const char *meaning;
    const char *const *words; /* of a choice */
    const void *spare;
} vh_setting_info;

VH_API uint32_t vh_setting_count(void);
VH_API vh_status vh_setting_describe(uint32_t index, vh_setting_info *info, uint32_t size);

/* The ladder: the value that a word of the setting `pilot` gives the setting `name`. Returns 0 if
 * there is no such pilot, or the pilots' rows leave that setting alone. */
VH_API vh_switch vh_pilot_get_setting(const char *pilot, const char *name, double *value);

/* A distance is set in the host's unit, and is not scaled. */
VH_API vh_status vh_setting_set(vh_world *world, vh_id scope, const char *name, double value);

/* Sets a choice by its word: vh_setting_set_word(world, ship, "stance", "defensive"). */
VH_API vh_status vh_setting_set_word(vh_world *world, vh_id scope, const char *name,
                                     const char *word);

/* Takes the scope's own value away, so that it inherits again. */
VH_API vh_status vh_setting_clear(vh_world *world, vh_id scope, const char *name);

/* The value in force at that scope. */
VH_API vh_status vh_setting_get(vh_world *world, vh_id scope, const char *name, double *value);

#ifdef __cplusplus
}
#endif
#endif
