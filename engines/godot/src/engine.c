/* Loads Godot's interface, and shortens the common uses of its variants. */
#include "engine.h"

#include <string.h>

gd_interface vhg_godot;

static gd_converter wrappers[GD_TYPE_COUNT], unwrappers[GD_TYPE_COUNT];
static gd_string size_name, resize_name, keys_name;
static gd_utility is_instance_valid;

#define GD_LOAD(result, name, ...)                                                                 \
    vhg_godot.name = (result(*)(__VA_ARGS__))lookup(#name);                                        \
    is_whole = is_whole && vhg_godot.name;

bool gd_load_interface(gd_lookup lookup, void *library)
{
    bool is_whole = true;
    GD_INTERFACE(GD_LOAD)
    vhg_godot.lookup = lookup;
    vhg_godot.library = library;
    return is_whole;
}

void gd_start(void)
{
    for (gd_type type = GD_BOOL; type < GD_TYPE_COUNT; type++) {
        wrappers[type] = vhg_godot.get_variant_from_type_constructor(type);
        unwrappers[type] = vhg_godot.get_variant_to_type_constructor(type);
    }
    size_name = gd_name("size");
    resize_name = gd_name("resize");
    keys_name = gd_name("keys");
    gd_string name = gd_name("is_instance_valid");
    is_instance_valid = vhg_godot.variant_get_ptr_utility_function(&name, 996128841);
    gd_free(GD_STRING_NAME, &name);
}

void gd_stop(void)
{
    gd_free(GD_STRING_NAME, &size_name);
    gd_free(GD_STRING_NAME, &resize_name);
    gd_free(GD_STRING_NAME, &keys_name);
}

gd_variant gd_wrap(gd_type type, const void *value)
{
    gd_variant variant;
    wrappers[type](&variant, value);
    return variant;
}

void gd_unwrap(gd_type type, const gd_variant *variant, void *value)
{
    unwrappers[type](value, variant);
}

void gd_free(gd_type type, void *value)
{
    gd_destructor destroy = vhg_godot.variant_get_ptr_destructor(type);
    if (destroy)
        destroy(value);
}

gd_variant gd_empty(gd_type type)
{
    gd_variant variant;
    vhg_godot.variant_construct(type, &variant, NULL, 0, &(gd_call_error){0});
    return variant;
}

gd_variant gd_int(int64_t value)
{
    return gd_wrap(GD_INT, &value);
}

gd_variant gd_text(const char *text)
{
    gd_string string;
    vhg_godot.string_new_with_utf8_chars(&string, text ? text : "");
    gd_variant variant = gd_wrap(GD_STRING, &string);
    gd_free(GD_STRING, &string);
    return variant;
}

gd_variant gd_copy_bytes(const void *bytes, uint64_t length)
{
    gd_variant variant = gd_list(GD_BYTES, length);
    if (gd_length(&variant) == 0)
        return variant;
    gd_bytes array = {0};
    gd_unwrap(GD_BYTES, &variant, &array);
    vhg_godot.variant_destroy(&variant); /* with one owner, writing makes no copy */
    memcpy(vhg_godot.packed_byte_array_operator_index(&array, 0), bytes, length);
    variant = gd_wrap(GD_BYTES, &array);
    gd_free(GD_BYTES, &array);
    return variant;
}

gd_string gd_name(const char *text)
{
    gd_string name;
    vhg_godot.string_name_new_with_utf8_chars(&name, text);
    return name;
}

size_t gd_print(const gd_variant *variant, char *text, size_t capacity)
{
    gd_string string = {0};
    vhg_godot.variant_stringify(variant, &string);
    size_t length = (size_t)vhg_godot.string_to_utf8_chars(&string, text, (int64_t)capacity - 1);
    text[length < capacity ? length : capacity - 1] = '\0';
    gd_free(GD_STRING, &string);
    return length;
}

gd_object *gd_live_object(const gd_variant *variant)
{
    bool is_live = false;
    gd_object *object = NULL;
    is_instance_valid(&is_live, (const void *[]){variant}, 1);
    if (is_live)
        gd_unwrap(GD_OBJECT, variant, &object);
    return object;
}

/* `argument` may be null. */
static gd_variant call_built_in(const gd_variant *self, const gd_string *method,
                                const gd_variant *argument)
{
    gd_variant result;
    vhg_godot.variant_call(self, method, &argument, argument ? 1 : 0, &result, &(gd_call_error){0});
    return result;
}

gd_variant gd_list(gd_type type, uint64_t length)
{
    gd_variant list = gd_empty(type), size = gd_int((int64_t)length);
    if (length)
        call_built_in(&list, &resize_name, &size);
    return list;
}

int64_t gd_length(const gd_variant *list)
{
    gd_variant size = call_built_in(list, &size_name, NULL);
    int64_t length = 0;
    gd_unwrap(GD_INT, &size, &length);
    return length;
}

gd_variant gd_item(const gd_variant *list, int64_t index)
{
    gd_variant item;
    vhg_godot.variant_get_indexed(list, index, &item, &(bool){0}, &(bool){0});
    return item;
}

void gd_set_item(gd_variant *list, int64_t index, gd_variant value)
{
    vhg_godot.variant_set_indexed(list, index, &value, &(bool){0}, &(bool){0});
    vhg_godot.variant_destroy(&value);
}

gd_variant gd_keys(const gd_variant *dictionary)
{
    return call_built_in(dictionary, &keys_name, NULL);
}

gd_variant gd_entry(const gd_variant *dictionary, const gd_variant *key)
{
    gd_variant value;
    vhg_godot.variant_get_keyed(dictionary, key, &value, &(bool){0});
    return value;
}

void gd_set_entry(gd_variant *dictionary, const char *key, gd_variant value)
{
    gd_variant name = gd_text(key);
    vhg_godot.variant_set_keyed(dictionary, &name, &value, &(bool){0});
    vhg_godot.variant_destroy(&name);
    vhg_godot.variant_destroy(&value);
}

const gd_method *gd_find_method(const char *class_name, const char *name, int64_t hash)
{
    gd_string owner = gd_name(class_name), member = gd_name(name);
    const gd_method *method = vhg_godot.classdb_get_method_bind(&owner, &member, hash);
    gd_free(GD_STRING_NAME, &owner);
    gd_free(GD_STRING_NAME, &member);
    return method;
}

void *gd_find_class(const char *name)
{
    gd_string key = gd_name(name);
    void *tag = vhg_godot.classdb_get_class_tag(&key);
    gd_free(GD_STRING_NAME, &key);
    return tag;
}

gd_object *gd_find_singleton(const char *name)
{
    gd_string key = gd_name(name);
    gd_object *singleton = vhg_godot.global_get_singleton(&key);
    gd_free(GD_STRING_NAME, &key);
    return singleton;
}
