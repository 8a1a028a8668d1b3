/* The part of Godot's GDExtension interface that the add-on uses, all of which Godot 4.3 has. The
 * layouts are those of a 64-bit engine with single-precision vectors. */
#ifndef VHG_ENGINE_H
#define VHG_ENGINE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Variant.Type. */
typedef enum gd_type {
    GD_NIL = 0,
    GD_BOOL = 1,
    GD_INT = 2,
    GD_FLOAT = 3,
    GD_STRING = 4,
    GD_VECTOR2 = 5,
    GD_VECTOR3 = 9,
    GD_STRING_NAME = 21,
    GD_OBJECT = 24,
    GD_DICTIONARY = 27,
    GD_ARRAY = 28, /* every later type is a packed array */
    GD_BYTES = 29,
    GD_INT64_ARRAY = 31,
    GD_FLOAT64_ARRAY = 33,
    GD_STRING_ARRAY = 34,
    GD_VECTOR3_ARRAY = 36,
    GD_TYPE_COUNT = 37
} gd_type;

typedef struct gd_object gd_object;
typedef struct gd_method gd_method;

/* All zero is null. */
typedef struct gd_variant {
    uint64_t opaque[3];
} gd_variant;

/* A String or a StringName. All zero is empty. */
typedef struct gd_string {
    void *opaque;
} gd_string;

typedef struct gd_bytes {
    uint64_t opaque[2];
} gd_bytes;

enum { GD_TOO_MANY_ARGUMENTS = 3, GD_TOO_FEW_ARGUMENTS = 4 };

typedef struct gd_call_error {
    int32_t error, argument, expected;
} gd_call_error;

enum { GD_USAGE_DEFAULT = 6, GD_USAGE_ENUM = 1 << 16, GD_USAGE_ANY_TYPE = 1 << 17 };

typedef struct gd_property_info {
    gd_type type;
    gd_string *name, *class_name;
    uint32_t hint;
    gd_string *hint_string;
    uint32_t usage;
} gd_property_info;

enum { GD_METHOD_NORMAL = 1, GD_METHOD_STATIC = 32 };

typedef struct gd_method_info {
    gd_string *name;
    const void *context;
    void (*call)(const void *context, void *instance, const gd_variant *const *arguments,
                 int64_t count, gd_variant *result, gd_call_error *error);
    void (*ptrcall)(const void *context, void *instance, const void *const *arguments,
                    void *result);
    uint32_t flags;
    bool has_result;
    gd_property_info *result;
    int32_t result_metadata;
    uint32_t argument_count;
    gd_property_info *arguments;
    int32_t *argument_metadata;
    uint32_t default_count;
    gd_variant **defaults;
} gd_method_info;

/* GDExtensionClassCreationInfo2. */
typedef struct gd_class_info {
    bool is_virtual, is_abstract, is_exposed;
    void *unused_before[12];
    void (*free_instance)(void *context, void *instance);
    void *unused_after[6];
} gd_class_info;

enum { GD_LEVEL_SCENE = 2, GD_LEVEL_EDITOR = 3 };

typedef struct gd_initialization {
    int32_t minimum_level;
    void *context;
    void (*initialize)(void *context, int32_t level);
    void (*deinitialize)(void *context, int32_t level);
} gd_initialization;

typedef void (*gd_function)(void);
typedef gd_function (*gd_lookup)(const char *name);
typedef void (*gd_converter)(void *to, const void *from);
typedef void (*gd_destructor)(void *value);
typedef void (*gd_utility)(void *result, const void *const *arguments, int32_t count);

/* Each function's result, name and parameters. */
/* clang-format off */
#define GD_INTERFACE(X) \
    X(void, print_error, const char *, const char *, const char *, int32_t, bool) \
    X(gd_converter, get_variant_from_type_constructor, gd_type) \
    X(gd_converter, get_variant_to_type_constructor, gd_type) \
    X(gd_destructor, variant_get_ptr_destructor, gd_type) \
    X(gd_utility, variant_get_ptr_utility_function, const gd_string *, int64_t) \
    X(void, variant_construct, gd_type, gd_variant *, const gd_variant *const *, int32_t, gd_call_error *) \
    X(void, variant_new_copy, gd_variant *, const gd_variant *) \
    X(void, variant_destroy, gd_variant *) \
    X(gd_type, variant_get_type, const gd_variant *) \
    X(void, variant_get_type_name, gd_type, gd_string *) \
    X(void, variant_stringify, const gd_variant *, gd_string *) \
    X(void, variant_call, const gd_variant *, const gd_string *, const gd_variant *const *, int64_t, gd_variant *, gd_call_error *) \
    X(void, variant_get_keyed, const gd_variant *, const gd_variant *, gd_variant *, bool *) \
    X(void, variant_set_keyed, gd_variant *, const gd_variant *, const gd_variant *, bool *) \
    X(void, variant_get_indexed, const gd_variant *, int64_t, gd_variant *, bool *, bool *) \
    X(void, variant_set_indexed, gd_variant *, int64_t, const gd_variant *, bool *, bool *) \
    X(void, string_new_with_utf8_chars, gd_string *, const char *) \
    X(int64_t, string_to_utf8_chars, const gd_string *, char *, int64_t) \
    X(void, string_name_new_with_utf8_chars, gd_string *, const char *) \
    X(uint8_t *, packed_byte_array_operator_index, gd_bytes *, int64_t) \
    X(const uint8_t *, packed_byte_array_operator_index_const, const gd_bytes *, int64_t) \
    X(gd_object *, global_get_singleton, const gd_string *) \
    X(void, object_method_bind_ptrcall, const gd_method *, gd_object *, const void *const *, void *) \
    X(gd_object *, object_get_instance_from_id, uint64_t) \
    X(uint64_t, object_get_instance_id, const gd_object *) \
    X(gd_object *, object_cast_to, const gd_object *, void *) \
    X(void, object_set_instance, gd_object *, const gd_string *, void *) \
    X(void, object_set_instance_binding, gd_object *, void *, void *, const gd_function *) \
    X(void *, object_get_instance_binding, gd_object *, void *, const gd_function *) \
    X(void, ref_set_object, void *, gd_object *) \
    X(gd_object *, classdb_construct_object, const gd_string *) \
    X(void *, classdb_get_class_tag, const gd_string *) \
    X(const gd_method *, classdb_get_method_bind, const gd_string *, const gd_string *, int64_t) \
    X(void, classdb_register_extension_class2, void *, const gd_string *, const gd_string *, const gd_class_info *) \
    X(void, classdb_register_extension_class_method, void *, const gd_string *, const gd_method_info *) \
    X(void, classdb_register_extension_class_integer_constant, void *, const gd_string *, const gd_string *, const gd_string *, int64_t, bool) \
    X(void, classdb_unregister_extension_class, void *, const gd_string *) \
    X(int64_t, worker_thread_pool_add_native_group_task, gd_object *, void (*)(void *, uint32_t), void *, int32_t, int32_t, bool, const gd_string *)
/* clang-format on */

#define GD_DECLARE(result, name, ...) result (*name)(__VA_ARGS__);

typedef struct gd_interface {
    GD_INTERFACE(GD_DECLARE)
    gd_lookup lookup; /* for what only the editor has */
    void *library;    /* Godot's token for this extension */
} gd_interface;

extern gd_interface vhg_godot;

/* Returns false if the engine lacks one of the functions. */
bool gd_load_interface(gd_lookup lookup, void *library);
void gd_start(void);
void gd_stop(void);

/* The caller frees every variant, string and name that it is given. */
gd_variant gd_wrap(gd_type type, const void *value);
void gd_unwrap(gd_type type, const gd_variant *variant, void *value);
void gd_free(gd_type type, void *value);

gd_variant gd_empty(gd_type type);
gd_variant gd_int(int64_t value);
gd_variant gd_text(const char *text);
gd_variant gd_copy_bytes(const void *bytes, uint64_t length);
gd_string gd_name(const char *text);

/* Any variant as UTF-8, terminated and cut to fit. Returns the whole length. */
size_t gd_print(const gd_variant *variant, char *text, size_t capacity);

/* Null if the variant holds no object, or one that has been freed. */
gd_object *gd_live_object(const gd_variant *variant);

/* Arrays of any kind, and dictionaries. The setters free the value that they are given. */
gd_variant gd_list(gd_type type, uint64_t length);
int64_t gd_length(const gd_variant *list);
gd_variant gd_item(const gd_variant *list, int64_t index);
void gd_set_item(gd_variant *list, int64_t index, gd_variant value);
gd_variant gd_keys(const gd_variant *dictionary);
gd_variant gd_entry(const gd_variant *dictionary, const gd_variant *key);
void gd_set_entry(gd_variant *dictionary, const char *key, gd_variant value);

/* `hash` stands for the method's signature, as `godot --dump-extension-api` lists it. */
const gd_method *gd_find_method(const char *class_name, const char *name, int64_t hash);
void *gd_find_class(const char *name);
gd_object *gd_find_singleton(const char *name);

/* Calls a method that has at most one parameter. */
static inline void gd_call(const gd_method *method, gd_object *object, const void *argument,
                           void *result)
{
    vhg_godot.object_method_bind_ptrcall(method, object, &argument, result);
}

#endif
