/* What every exported function does with its arguments before it changes anything. The checks
 * return false after leaving their message in the world. */
#ifndef VH_API_CHECKS_H
#define VH_API_CHECKS_H

#include "core/base/text.h"
#include "core/world/world.h"
#include "shared/sized.h"

#include <string.h>

#if defined(__GNUC__) && !defined(_WIN32)
#define VH_PRINTF(text, first) __attribute__((format(printf, text, first)))
#else
#define VH_PRINTF(text, first)
#endif

/* Leaves the message in the world, logs it, and returns the status. */
vh_status vh_refuse(vh_world *world, vh_status status, const char *format, ...) VH_PRINTF(3, 4);
vh_status vh_refuse_memory(vh_world *world);

/* The argument that is being checked: `what` it is, and which entry of an array, if any. */
typedef struct vh_check {
    vh_world *world;
    const char *what;
    uint32_t entry;
    vh_status status; /* of the check that failed */
    const char *init; /* the call that gives the struct its defaults; or null */
} vh_check;

static inline vh_check vh_checking(vh_world *world, const char *what)
{
    return (vh_check){world, what, VH_NO_INDEX, VH_OK, NULL};
}

/* The same for a struct that has defaults. A 0 that is refused then gets the advice to call `init`.
 */
static inline vh_check vh_checking_def(vh_world *world, const char *what, const char *init)
{
    return (vh_check){world, what, VH_NO_INDEX, VH_OK, init};
}

bool vh_fail(vh_check *check, vh_status status, const char *format, ...) VH_PRINTF(3, 4);

/* Refuses a 0 that is in range, in a struct that shows that it was zeroed. */
bool vh_fail_as_zeroed(vh_check *check, const char *field, const char *consequence);

/* The world too must be there, so this comes first. */
bool vh_check_pointer(vh_check *check, const void *pointer);
bool vh_check_struct(vh_check *check, const void *pointer, uint32_t size);
bool vh_check_array(vh_check *check, const void *pointer, uint32_t count, uint32_t size);

/* For the calls that fill a list: a null array only asks for the count. */
bool vh_check_list(vh_check *check, const void *pointer, uint32_t size, const uint32_t *count);
vh_status vh_finish_list(vh_check *check, const void *pointer, uint32_t capacity, uint32_t count);

/* For the calls that give a text. */
vh_status vh_finish_text(vh_check *check, vh_text *text, uint32_t *length);

bool vh_check_setting_value(vh_check *check, uint32_t key, double value);
bool vh_check_range(vh_check *check, const char *field, double value, double least, double most);
bool vh_check_amount(vh_check *check, const char *field, double value); /* 0 or more */
bool vh_check_positive(vh_check *check, const char *field, double value);
bool vh_check_number(vh_check *check, const char *field, double value);
bool vh_check_vector(vh_check *check, const char *field, vh_vec3 value);
bool vh_check_room(vh_check *check, uint32_t count, uint32_t most, const char *things);

/* A ship or an object. */
enum { VH_ID_ENTITY = 8 };
bool vh_id_exists(const vh_world *world, vh_id id);
bool vh_check_id(vh_check *check, const char *field, vh_id id, uint32_t kind);

/* That it is 0 for the world, a faction, a class, a ship or an armed station. */
bool vh_check_scope(vh_check *check, vh_id scope);

/* That the ship or station exists, and has a hardpoint of this index. */
bool vh_check_hardpoint(vh_check *check, vh_id ship, uint32_t hardpoint);

/* Copies the name out, since it may lie in the world's own pool, which the call may move. */
typedef char vh_name_copy[VH_MAX_NAME + 1];
bool vh_check_name(vh_check *check, const char *name, vh_name_copy copy);

/* Checks every field of a struct against its row in the VH_TABLE_*. */
bool vh_check_fields(vh_check *check, uint32_t table, const void *def);

/* Copies the caller's struct of that VH_TABLE_*, with defaults for what its size leaves out. */
void vh_copy_def_in(uint32_t table, void *ours, const void *theirs, uint32_t size);

/* What vh_order_init() leaves in `position`, which has no default. No game means this number, and
 * it counts as 0 where a host sets only some of a position's coordinates. */
#define VH_NOT_GIVEN 1e-300

#define VH_NAME_IN(names, index)                                                                   \
    ((index) < sizeof(names) / sizeof *(names) && (names)[index] ? (names)[index] : "")

#endif
