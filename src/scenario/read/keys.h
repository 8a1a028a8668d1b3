/* The format of a scenario, as tables: one for each kind of mapping, with a row for each key.
 * Settings and kinds of order are not here; they come from the library's own tables. */
#ifndef VH_SCENARIO_READ_KEYS_H
#define VH_SCENARIO_READ_KEYS_H

#include <stddef.h>
#include <stdint.h>

enum { VHR_FORMAT_VERSION = 1, VHR_MAX_KEYS = 64 /* in one table */ };

/* What a value looks like, and beside it what is stored. */
typedef enum vhr_type {
    VHR_NUMBER,   /* double */
    VHR_DISTANCE, /* double; may be written in light-seconds */
    VHR_WHOLE,    /* int32_t */
    VHR_AMMO,     /* int32_t; a whole number or `unlimited` */
    VHR_SEED,     /* uint64_t */
    VHR_SWITCH,   /* uint32_t */
    VHR_CHOICE,   /* uint32_t: one of word(minimum), word(minimum + 1) and so on up to a "" */
    VHR_NAME,     /* const char * */
    VHR_POSITION, /* vh_vec3 of distances; flat in 2D */
    VHR_VELOCITY, /* vh_vec3; flat in 2D */
    VHR_OFFSET,   /* vh_vec3 of distances, in the ship frame */
    VHR_PAIR,     /* int32_t[2] */
    VHR_WEIGHT,   /* vhr_range: a number, or [low, high] */
    VHR_WEAPON,   /* uint32_t: the index of what it names, as for the next four */
    VHR_PART,
    VHR_CLASS,
    VHR_FACTION,
    VHR_BODY,

    /* The rest are left to the code that reads the table. */
    VHR_REFERENCE,   /* a name */
    VHR_REFERENCES,  /* a list of names */
    VHR_PATH,        /* a list of positions and names of bodies */
    VHR_PILE,        /* a mapping from names of parts to counts */
    VHR_SIDES,       /* a mapping by `table`, or a list of all its values */
    VHR_SETTINGS,    /* a mapping of the library's settings */
    VHR_ONE_SETTING, /* the setting that has the key's name */
    VHR_ENTRY,       /* a mapping by `table`, or a `word` if it has any */
    VHR_ENTRIES,     /* a list of those */
    VHR_DEFINITIONS  /* a mapping from names to mappings by `table` */
} vhr_type;

enum {
    VHR_REQUIRED = 1,
    VHR_POSITIVE = 2,  /* above 0 */
    VHR_NO_DEFAULT = 4 /* left out, it follows from other keys, or they make it required */
};

/* The smallest number that the library takes for above 0. */
#define VHR_LEAST_POSITIVE 1e-12

typedef struct vhr_key {
    const char *name;
    const char *unit; /* may be "" */
    const char *meaning;
    vhr_type type;
    uint32_t flags;
    size_t offset; /* in the table's record */
    double minimum, maximum;
    const char *(*word)(uint32_t value);
    const struct vhr_table *table;
    /* If not 0, only some entries take it: orders with this VH_PARAMETER_*, or steps whose
     * 1 << VHR_DO_* is among these bits. */
    uint32_t only_for;
} vhr_key;

typedef struct vhr_table {
    const char *noun; /* "a weapon" */
    const vhr_key *keys;
    uint32_t count;
} vhr_table;

extern const vhr_table vhr_scenario_table, vhr_until_table, vhr_weapon_table, vhr_class_table,
    vhr_hardpoint_table, vhr_faction_table, vhr_object_table, vhr_ship_table, vhr_order_table,
    vhr_step_table, vhr_part_table, vhr_placement_table, vhr_shipwright_table, vhr_strategy_table,
    vhr_direction_table;

#endif
