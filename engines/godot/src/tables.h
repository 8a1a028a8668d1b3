/* The form of the tables that describe the C API to Godot. `make api` fills them, in tables.c. */
#ifndef VHG_TABLES_H
#define VHG_TABLES_H

#include <stdbool.h>
#include <stddef.h>

#include "voidhelm/scenario.h"
#include "voidhelm/sim.h"
#include "voidhelm/trace.h"
#include "voidhelm/voidhelm.h"

/* Every table ends with an entry that has no name. */

typedef enum vhg_type {
    VHG_STATUS, /* the result of a call that gives nothing else: a Godot Error */
    VHG_DOUBLE,
    VHG_INT32,
    VHG_UINT32,
    VHG_UINT64,
    VHG_SWITCH,
    VHG_ENUM,
    VHG_FLAGS,
    VHG_STRING, /* a pointer to text */
    VHG_CHARS,  /* text in a buffer */
    VHG_BYTES,
    VHG_VECTOR,
    VHG_STRUCT,
    VHG_HANDLE,
    VHG_DICTIONARY, /* a result that the method makes itself */
    VHG_VARIANT     /* that the method reads or makes itself */
} vhg_type;

typedef enum vhg_form {
    VHG_ONE,
    VHG_LIST,
    VHG_COLUMNS /* a list of structs, as a Dictionary with a packed array for each field */
} vhg_form;

/* A field, a parameter or a result. */
typedef struct vhg_value {
    const char *name;
    const char *help; /* of a field; may be null */
    const void *of;   /* its vhg_enum, vhg_struct or vhg_class */
    vhg_type type;
    vhg_form form;
    bool is_optional;       /* a parameter may be null or left out; a result may be null */
    int8_t default_value;   /* of an optional number or switch */
    uint16_t offset;        /* of a field */
    uint16_t length;        /* of a list that lies in the struct itself */
    uint16_t count_offset;  /* of the field that counts any other list */
    uint16_t stride_offset; /* of the field that has the size of its entries; or 0 */
} vhg_value;

typedef struct vhg_member {
    const char *name, *word;
    int64_t value;
    const char *help;
} vhg_member;

typedef struct vhg_enum {
    const char *name; /* "" for plain constants */
    const vhg_member *members;
    const struct vhg_enum *includes; /* whose words it takes too; or null */
    bool is_flags;
} vhg_enum;

typedef struct vhg_struct {
    const char *name;
    size_t size;
    const vhg_value *fields;
    void (*init)(void *item); /* or null, if the defaults are zero */
    const char *init_field;   /* on which the other fields' defaults depend; or null */
} vhg_struct;

typedef struct vhg_call vhg_call;

typedef struct vhg_method {
    const char *name;
    vh_status (*run)(vhg_call *call);
    vhg_value result;
    const vhg_value *parameters; /* or null */
    bool is_static;
    const char *help; /* for the editor; may be null */
} vhg_method;

#define VHG_VALUE(label, ...)                                                                      \
    {                                                                                              \
        .name = label, .type = __VA_ARGS__                                                         \
    }
#define VHG_VALUES(...)                                                                            \
    (const vhg_value[])                                                                            \
    {                                                                                              \
        __VA_ARGS__,                                                                               \
        {                                                                                          \
            0                                                                                      \
        }                                                                                          \
    }
#define VHG_GIVES(...) .result = {.type = __VA_ARGS__}
#define VHG_TAKES(...) .parameters = VHG_VALUES(__VA_ARGS__)
#define VHG_METHOD(label, ...)                                                                     \
    {                                                                                              \
        .name = label, .run = __VA_ARGS__                                                          \
    }

typedef struct vhg_handle vhg_handle;

/* A class that scripts see. */
typedef struct vhg_class {
    const char *name, *help;
    const vhg_method *generated, *by_hand; /* the first may be null */
    void (*destroy)(vhg_handle *handle);
    const char *(*error)(const vhg_handle *handle); /* the cause of its latest refusal; or null */
} vhg_class;

extern const vhg_class vhg_library_class, vhg_world_class, vhg_simulator_class, vhg_scenario_class,
    vhg_trace_class, vhg_bodies_class;

extern const vhg_method vhg_library_methods[], vhg_world_methods[], vhg_simulator_methods[],
    vhg_scenario_methods[], vhg_trace_methods[];

/* These two end with null. */
extern const vhg_enum *const vhg_enums[];
extern const vhg_struct *const vhg_structs[];

/* The structs that hand-written methods take or give. */
extern const vhg_struct vhg_class_def, vhg_command, vhg_event, vhg_order, vhg_placement,
    vhg_sim_def, vhg_sim_event, vhg_strategy, vhg_throttle, vhg_trace_def, vhg_trace_event,
    vhg_world_def;

#endif
