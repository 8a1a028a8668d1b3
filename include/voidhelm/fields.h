/* Describes the fields of weapons, parts, hardpoints, classes, objects and orders, so that an
 * editor, a file reader or a binding can handle them all without naming any:
 *
 *     vh_field_info field;
 *     for (uint32_t i = 0; i < vh_field_count(VH_TABLE_CLASS); i++) {
 *         vh_field_describe(VH_TABLE_CLASS, i, &field, sizeof field);
 *         if (field.type == VH_TYPE_NUMBER)
 *             printf("%s %g\n", field.name, *(double *)((char *)&class_def + field.offset));
 *     }
 *
 * Names, lists (`hardpoints`, `path`) and an order's `kind` are in no table. */
#ifndef VOIDHELM_FIELDS_H
#define VOIDHELM_FIELDS_H

#include "voidhelm/base.h"

#ifdef __cplusplus
extern "C" {
#endif

enum {
    VH_TABLE_WEAPON = 0,    /* vh_weapon_def */
    VH_TABLE_PART = 1,      /* vh_part_def */
    VH_TABLE_HARDPOINT = 2, /* vh_hardpoint_def */
    VH_TABLE_CLASS = 3,     /* vh_class_def */
    VH_TABLE_OBJECT = 4,    /* vh_object_def */
    VH_TABLE_ORDER = 5      /* vh_order */
};

enum {
    VH_TYPE_SWITCH = 0,   /* uint32_t; any but 0 is on */
    VH_TYPE_CHOICE = 1,   /* uint32_t: the index of one of its words */
    VH_TYPE_COUNT = 2,    /* uint32_t */
    VH_TYPE_INTEGER = 3,  /* int32_t */
    VH_TYPE_NUMBER = 4,   /* double */
    VH_TYPE_DISTANCE = 5, /* double */
    VH_TYPE_POSITION = 6, /* vh_vec3 in the host's axes */
    VH_TYPE_VELOCITY = 7, /* vh_vec3 in the host's axes */
    VH_TYPE_OFFSET = 8,   /* vh_vec3 in the ship frame */
    VH_TYPE_ID = 9,       /* vh_id; 0 is none */
    VH_TYPE_TAG = 10      /* uint64_t: the host's own */
};

/* The smallest number that a field takes for above 0. Smaller lengths and rates would underflow
 * when they are squared and multiplied. */
#define VH_LEAST_POSITIVE 1e-12

/* What else holds for a field, as flags. */
enum {
    VH_FIELD_REQUIRED = 1,      /* a scenario must give it; an id may not be 0 */
    VH_FIELD_POSITIVE = 2,      /* it must be above 0, so `minimum` is VH_LEAST_POSITIVE */
    VH_FIELD_BELOW_MAXIMUM = 4, /* `maximum` itself is refused */
    VH_FIELD_AUTOMATIC = 8,     /* a negative value is taken too, and leaves it to the library */
    VH_FIELD_UNLIMITED = 16,    /* -1 is taken too, and means no limit */
    VH_FIELD_FROM_LAYOUT = 32,  /* a built class takes it from its layout */
    VH_FIELD_WORKED_OUT = 64,   /* what the library works out for it may lie outside the range */
    VH_FIELD_API_ONLY = 128,    /* a scenario has no key of this name */
    VH_FIELD_UNHASHED = 256     /* it changes no battle, so the hash leaves it out */
};

/* The strings are the library's own, and last for ever. */
typedef struct vh_field_info {
    double default_value, minimum, maximum; /* of a vector: for each of its numbers */
    /* Of a field of vh_order: 1 << VH_ORDER_* for each kind that takes it. For `target` it is 0:
     * see vh_order_describe(). */
    uint64_t orders;
    uint32_t type;       /* VH_TYPE_* */
    uint32_t flags;      /* VH_FIELD_* flags */
    uint32_t offset;     /* in its struct, in bytes */
    uint32_t word_count; /* of a choice */
    uint32_t id_kind;    /* VH_ID_* of an id; VH_ID_NONE stands for a ship or an object */
    uint32_t parameter;  /* VH_PARAMETER_* of a field of vh_order */
    const char *name;    /* of the struct's member, and of the key in a scenario */
    const char *unit;    /* may be "" */
    const char *meaning;
    const char *default_text; /* what leaving it out does, where no value says that; else null */
    const char *const *words; /* of a choice */
    const void *spare;
} vh_field_info;

/* `table` is a VH_TABLE_*. Gives 0 for one that is not listed. */
VH_API uint32_t vh_field_count(uint32_t table);

/* `table` is a VH_TABLE_*. */
VH_API vh_status vh_field_describe(uint32_t table, uint32_t index, vh_field_info *info,
                                   uint32_t size);

#ifdef __cplusplus
}
#endif
#endif
