/* The format of a scenario, as tables: one for each kind of mapping, with a row for each key. The
 * rows of the library's own fields come from vh_field_describe(), and settings from
 * vh_setting_describe(). */
#ifndef VH_SCENARIO_READ_KEYS_H
#define VH_SCENARIO_READ_KEYS_H

#include "voidhelm/fields.h"
#include "voidhelm/settings.h"

#include <stddef.h>

enum { VHR_FORMAT_VERSION = 1, VHR_MAX_KEYS = 128 /* in one table */ };

/* What a value looks like, and beside it what is stored. */
typedef enum vhr_type {
    VHR_NUMBER,   /* double */
    VHR_DISTANCE, /* double; may be written in light-seconds */
    VHR_WHOLE,    /* int32_t or uint32_t */
    VHR_AMMO,     /* int32_t; a whole number or `unlimited` */
    VHR_SEED,     /* uint64_t */
    VHR_SWITCH,   /* uint32_t */
    VHR_CHOICE,   /* uint32_t: the index of a word, from `minimum` on */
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
    VHR_OFFSETS,     /* a list of offsets */
    VHR_PLACE,       /* a name or a position */
    VHR_PILE,        /* a mapping from names of parts to counts */
    VHR_PRIORITIES,  /* a mapping from tags to weights */
    VHR_SIDES,       /* a mapping by `table`, or a list of all its values */
    VHR_SETTINGS,    /* a mapping of the library's settings */
    VHR_ONE_SETTING, /* the setting that has the key's name */
    VHR_ENTRY,       /* a mapping by `table`, or a `word` or a number if it has those */
    VHR_ENTRIES,     /* a list of those */
    VHR_DEFINITIONS, /* a mapping from names to mappings by `table` */

    VHR_LIBRARY_FIELDS /* stands in keys.c for the rows of one of the library's tables */
} vhr_type;

enum {
    VHR_REQUIRED = 1,
    VHR_POSITIVE = 2,      /* above 0 */
    VHR_BELOW_MAXIMUM = 4, /* and not equal to it */
    VHR_NO_DEFAULT = 8,    /* left out, it follows from other keys, or they make it required */
    VHR_FROM_LAYOUT = 16,  /* a class that has a `layout` may not give it */
    VHR_AS_ID = 32         /* what it names is stored in a vh_id: see vhr_index_in() */
};

typedef enum vhr_table_id {
    VHR_SCENARIO_TABLE,
    VHR_UNTIL_TABLE,
    VHR_WEAPON_TABLE,
    VHR_CLASS_TABLE,
    VHR_HARDPOINT_TABLE,
    VHR_FACTION_TABLE,
    VHR_OBJECT_TABLE,
    VHR_SHIP_TABLE,
    VHR_SQUAD_TABLE,
    VHR_ORDER_TABLE,
    VHR_STEP_TABLE,
    VHR_CONDITION_TABLE,
    VHR_OBJECTIVE_TABLE,
    VHR_PART_TABLE,
    VHR_PLACEMENT_TABLE,
    VHR_SHIPWRIGHT_TABLE,
    VHR_STRATEGY_TABLE,
    VHR_DIRECTION_TABLE,
    VHR_BOOST_TABLE,
    VHR_BOUNDS_TABLE,
    VHR_TABLE_COUNT
} vhr_table_id;

typedef struct vhr_key {
    const char *name;
    const char *unit; /* may be "" */
    const char *meaning;
    vhr_type type;
    uint32_t flags;
    size_t offset; /* in the table's record */
    double minimum, maximum;
    double default_value; /* for the schema; the top level has vhr_header_init() instead */
    /* A choice has either a list of words or a function that names them. */
    const char *const *words;
    const char *(*word)(uint32_t value);
    uint32_t word_count;
    /* If not 0, only some entries take it: orders with this VH_PARAMETER_*, or steps and
     * conditions whose 1 << VHR_DO_* or 1 << VH_WHEN_* is among these bits. */
    uint32_t only_for;
    uint32_t table_id; /* from which `table` is set; a VH_TABLE_* for VHR_LIBRARY_FIELDS */
    const struct vhr_table *table;
} vhr_key;

typedef struct vhr_table {
    const char *name; /* in the JSON schema */
    const char *noun; /* "a weapon" */
    const vhr_key *keys;
    uint32_t count;
    vhr_table_id id;
} vhr_table;

/* The tables as keys.c writes them, by vhr_table_id. */
extern const vhr_table vhr_written_tables[VHR_TABLE_COUNT];

/* format.c */

/* The same with the library's fields filled in, and each `table` set. The caller frees the array;
 * null if memory ran out, or a table has outgrown VHR_MAX_KEYS. */
vhr_table *vhr_create_tables(void);

/* The row that a setting would have in a table. */
vhr_key vhr_key_of_setting(const vh_setting_info *info);

/* The key that stands under `ai` beside the settings. */
extern const vhr_key vhr_priorities_key;

/* The row that the weight of a tag would have in a table. */
vhr_key vhr_key_of_weight(const char *tag);

/* One word of a choice; "" past the last. */
const char *vhr_word_of(const vhr_key *key, uint32_t value);

#endif
