/* One call from a script: its arguments as C values, its result, and why it failed. */
#ifndef VHG_CALL_H
#define VHG_CALL_H

#include "engine.h"
#include "tables.h"

enum { VHG_MAX_PARAMETERS = 8, VHG_MAX_MESSAGE = 2200 };

/* What a method returns, in place of a status, to give null. */
enum { VHG_NOTHING = -1 };

/* The C side of an object that a script holds. */
struct vhg_handle {
    const vhg_class *type;
    gd_object *object;
    void *self;       /* the vh_world, vh_sim and so on */
    gd_variant world; /* that it keeps alive; or null */
    bool is_threaded; /* of a world */
    char *bytes;      /* of a trace: what no script has taken yet */
    size_t length, capacity;
};

typedef struct vhg_argument {
    union {
        double number;
        uint32_t u32;
        uint64_t u64;
        const char *text;
        void *data; /* a struct, a list, bytes or a variant; or a handle's `self` */
    };
    uint32_t count;     /* of a list, or of bytes */
    vhg_handle *handle; /* or null */
} vhg_argument;

struct vhg_call {
    const vhg_method *method;
    vhg_handle *handle; /* null in a static method */
    void *self;
    vhg_argument in[VHG_MAX_PARAMETERS];
    void *out; /* room for `capacity` results, of which the method gives `count` */
    uint32_t capacity, count;
    uint64_t length;        /* in place of `count`, for bytes */
    gd_variant result;      /* a handle, or whatever else the method makes itself */
    struct vhg_block *kept; /* see vhg_allocate() */
    char *message;
};

/* What Godot calls for every method. `context` is the vhg_method. */
void vhg_call_with_variants(const void *context, void *instance, const gd_variant *const *arguments,
                            int64_t count, gd_variant *result, gd_call_error *error);
void vhg_call_with_pointers(const void *context, void *instance, const void *const *arguments,
                            void *result);

/* Gives the call its message, and returns `status`. */
vh_status vhg_fail(vhg_call *call, vh_status status, const char *format, ...);

/* Zeroed memory that lasts until the call ends, or null. */
void *vhg_allocate(vhg_call *call, size_t count, size_t size);

/* Makes room in `out` for that many results, and keeps those that it has. */
bool vhg_reserve(vhg_call *call, uint64_t count);

const char *vhg_last_error(void);
void vhg_set_printing_errors(bool on);

/* Makes the call's result a new object, which keeps `world` alive unless that is null. The caller
 * sets its `self`. Returns null if memory ran out. */
vhg_handle *vhg_give_handle(vhg_call *call, const vhg_class *type, const vhg_handle *world);

/* Null if the variant holds no object of that class. */
vhg_handle *vhg_handle_in(const gd_variant *variant, const vhg_class *type);

#endif
