/* The state, field by field: what is saved, what is hashed, and what a loader may accept. A
 * snapshot names its fields, so they can be added (an older snapshot gives zero) and moved about
 * freely. One that is renamed, resized or dropped needs a migration. */
#ifndef VH_WORLD_FORMS_H
#define VH_WORLD_FORMS_H

#include "core/world/world.h"

typedef enum vh_field_kind {
    VH_FIELD_RUN,     /* in the pool. These and the next come first in a form */
    VH_FIELD_DERIVED, /* neither saved nor hashed: the loader works it out */
    VH_FIELD_ARRAY,   /* a VH_ARRAY */
    VH_FIELD_BITS,    /* anything */
    VH_FIELD_WHOLE,   /* unsigned numbers up to `most` */
    VH_FIELD_REAL,    /* doubles from `least` to `most` */
    VH_FIELD_SINGLE   /* finite floats */
} vh_field_kind;

typedef struct vh_field {
    const char *name;
    vh_field_kind kind;
    uint32_t offset, size;
    uint32_t width;      /* of one number */
    double least, most;  /* of a number; for a run or an array, `most` elements */
    uint32_t child;      /* the VH_FORM_* of those */
    uint32_t counted_by; /* the offset of an array's count, if it goes by a table of ids; else 0 */
    bool is_unhashed;    /* it affects no decision, or follows from what is hashed */
} vh_field;

typedef struct vh_form {
    const char *name;
    const vh_field *fields;
    uint32_t field_count, size;
    bool has_pointers; /* so it differs between platforms, and is hashed field by field */
} vh_form;

enum { VH_MOST_FIELDS = 128, VH_LARGEST_FORM = 1024 };

enum {
    VH_FORM_WORLD,
    VH_FORM_BYTE,
    VH_FORM_INDEX,
    VH_FORM_WORD,
    VH_FORM_SLOT,
    VH_FORM_OVERRIDE,
    VH_FORM_FACTION,
    VH_FORM_WEAPON,
    VH_FORM_HARDPOINT,
    VH_FORM_PLACEMENT,
    VH_FORM_THRUSTER,
    VH_FORM_CLASS,
    VH_FORM_PART,
    VH_FORM_ENTITY,
    VH_FORM_ATTITUDE,
    VH_FORM_STANDING,
    VH_FORM_BUILDER,
    VH_FORM_RECORD,
    VH_FORM_MOUNT,
    VH_FORM_WAYPOINT,
    VH_FORM_CUSTOM_ORDER,
    VH_FORM_ORDER,
    VH_FORM_ROUTE_POINT,
    VH_FORM_ITINERARY,
    VH_FORM_TRAIL,
    VH_FORM_MIND,
    VH_FORM_MEMORY,
    VH_FORM_JOURNAL,
    VH_FORM_STEERING,
    VH_FORM_CLAIM,
    VH_FORM_MISSILE,
    VH_FORM_EVENT,
    VH_FORM_GRID_ITEM,
    VH_FORM_LEG,
    VH_FORM_PROSPECT,
    VH_FORM_COUNT
};

const vh_form *vh_form_at(uint32_t index);

static inline uint32_t vh_count_in_array(const vh_field *field, const void *owner)
{
    uint32_t count = vh_array_at(owner, field->offset).count;
    if (field->counted_by)
        memcpy(&count, (const char *)owner + field->counted_by, sizeof count);
    return count;
}

static inline vh_slice vh_slice_in(const vh_field *field, const void *owner)
{
    vh_slice run;
    memcpy(&run, (const char *)owner + field->offset, sizeof run);
    return run;
}

#endif
