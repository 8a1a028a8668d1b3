/* Turns a script's arguments into C values, and says what is wrong with any that do not fit. */
#include <math.h>
#include <stdio.h>
#include <string.h>

#include "values.h"

/* A key or a word with at most one wrong letter in this many is taken for a slip. */
enum { LETTERS_PER_SLIP = 3 };

enum { MAX_WORD = 64 };

/* Where a value lies within an argument, as in def.hardpoints[2].arc. */
typedef struct place {
    vhg_call *call;
    const struct place *parent;
    const char *name; /* null for an entry of a list */
    int64_t index;
} place;

static bool read_one(const place *at, const vhg_value *value, const gd_variant *variant, void *to);

static void write_place(const place *at, char *text, size_t capacity)
{
    if (at->parent)
        write_place(at->parent, text, capacity);
    size_t used = strlen(text);
    if (at->name)
        snprintf(text + used, capacity - used, "%s%s", at->parent ? "." : "", at->name);
    else
        snprintf(text + used, capacity - used, "[%lld]", (long long)at->index);
}

static bool refuse(const place *at, const char *fault)
{
    char path[256] = "";
    write_place(at, path, sizeof path);
    vhg_fail(at->call, VH_ERROR_ARGUMENT, "%s %s", path, fault);
    return false;
}

static bool expected(const place *at, const char *wanted, const gd_variant *variant)
{
    char given[MAX_WORD] = "null", fault[256];
    gd_type type = vhg_godot.variant_get_type(variant);
    if (type == GD_INT || type == GD_FLOAT) {
        gd_print(variant, given, sizeof given);
    } else if (type != GD_NIL) {
        gd_string name;
        vhg_godot.variant_get_type_name(type, &name);
        memset(given, 0, sizeof given);
        vhg_godot.string_to_utf8_chars(&name, given, sizeof given - 1);
        gd_free(GD_STRING, &name);
    }
    snprintf(fault, sizeof fault, "must be %s, not %s", wanted, given);
    return refuse(at, fault);
}

/* Keeps the known word that is nearest to an unknown one. */
typedef struct guess {
    const char *given, *nearest;
    uint32_t distance;
} guess;

static void consider(guess *best, const char *known)
{
    uint32_t distance = vh_scenario_edit_distance(best->given, known);
    bool is_near = distance <= strlen(best->given) / LETTERS_PER_SLIP;
    if (is_near && (!best->nearest || distance < best->distance))
        *best = (guess){best->given, known, distance};
}

static bool unknown(const place *at, const char *what, const guess *best)
{
    char fault[256];
    snprintf(fault, sizeof fault, "has the unknown %s \"%s\"%s%s%s", what, best->given,
             best->nearest ? "; did you mean \"" : "", best->nearest ? best->nearest : "",
             best->nearest ? "\"?" : "");
    return refuse(at, fault);
}

static bool is_text(gd_type type)
{
    return type == GD_STRING || type == GD_STRING_NAME;
}

static bool read_number(const gd_variant *variant, double *number)
{
    gd_type type = vhg_godot.variant_get_type(variant);
    int64_t whole = 0;
    if (type == GD_INT) {
        gd_unwrap(GD_INT, variant, &whole);
        *number = (double)whole;
    } else if (type == GD_FLOAT) {
        gd_unwrap(GD_FLOAT, variant, number);
    }
    return type == GD_INT || type == GD_FLOAT;
}

/* A float will do if it is whole, since JSON has no other numbers. */
static bool read_whole(const gd_variant *variant, int64_t least, int64_t most, int64_t *whole)
{
    double number = 0;
    if (vhg_godot.variant_get_type(variant) == GD_INT)
        gd_unwrap(GD_INT, variant, whole);
    else if (read_number(variant, &number) && number == floor(number) && fabs(number) <= 0x1p53)
        *whole = (int64_t)number;
    else
        return false;
    return *whole >= least && *whole <= most;
}

static bool read_uint32(const place *at, const char *wanted, const gd_variant *variant,
                        uint32_t *to)
{
    int64_t whole = 0;
    if (!read_whole(variant, 0, UINT32_MAX, &whole))
        return expected(at, wanted, variant);
    *to = (uint32_t)whole;
    return true;
}

static bool read_word(const place *at, const vhg_enum *group, const gd_variant *variant,
                      uint32_t *to)
{
    if (!is_text(vhg_godot.variant_get_type(variant)))
        return read_uint32(at, "a constant of Voidhelm or its word", variant, to);
    char word[MAX_WORD];
    gd_print(variant, word, sizeof word);
    for (const vhg_enum *part = group; part; part = part->includes)
        for (const vhg_member *member = part->members; member->name; member++)
            if (strcmp(member->word, word) == 0) {
                *to = (uint32_t)member->value;
                return true;
            }
    guess best = {.given = word};
    for (const vhg_enum *part = group; part; part = part->includes)
        for (const vhg_member *member = part->members; member->name; member++)
            consider(&best, member->word);
    return unknown(at, "word", &best);
}

static bool read_flags(const place *at, const vhg_enum *group, const gd_variant *variant,
                       uint32_t *to)
{
    if (vhg_godot.variant_get_type(variant) < GD_ARRAY)
        return read_word(at, group, variant, to);
    bool is_read = true;
    *to = 0;
    for (int64_t i = 0, count = gd_length(variant); is_read && i < count; i++) {
        gd_variant item = gd_item(variant, i);
        uint32_t flag = 0;
        is_read = read_word(&(place){at->call, at, NULL, i}, group, &item, &flag);
        *to |= flag;
        vhg_godot.variant_destroy(&item);
    }
    return is_read;
}

static bool read_switch(const place *at, const gd_variant *variant, vh_switch *to)
{
    if (vhg_godot.variant_get_type(variant) != GD_BOOL)
        return read_uint32(at, "true or false", variant, to);
    bool on = false;
    gd_unwrap(GD_BOOL, variant, &on);
    *to = on;
    return true;
}

static bool read_text(const place *at, const gd_variant *variant, const char **to)
{
    if (!is_text(vhg_godot.variant_get_type(variant)))
        return expected(at, "a String", variant);
    size_t size = gd_print(variant, (char[1]){0}, 1) + 1;
    char *text = vhg_allocate(at->call, size, 1);
    if (text)
        gd_print(variant, text, size);
    *to = text;
    return text != NULL;
}

static bool read_chars(const place *at, const gd_variant *variant, char *to, size_t capacity)
{
    if (!is_text(vhg_godot.variant_get_type(variant)))
        return expected(at, "a String", variant);
    return gd_print(variant, to, capacity) < capacity || refuse(at, "is too long");
}

static bool read_vector(const place *at, const gd_variant *variant, vh_vec3 *to)
{
    gd_type type = vhg_godot.variant_get_type(variant);
    if (type != GD_VECTOR2 && type != GD_VECTOR3)
        return expected(at, "a Vector2 or a Vector3", variant);
    float parts[3] = {0};
    gd_unwrap(type, variant, parts);
    *to = (vh_vec3){parts[0], parts[1], parts[2]};
    return true;
}

/* Reads the entries of a list that has `count` of them, `stride` bytes apart. */
static bool read_entries(const place *at, const vhg_value *value, const gd_variant *list,
                         char *first, size_t stride, int64_t count)
{
    if (vhg_godot.variant_get_type(list) < GD_ARRAY)
        return expected(at, "an array", list);
    if (gd_length(list) != count) {
        char fault[MAX_WORD];
        snprintf(fault, sizeof fault, "must have a size of %lld", (long long)count);
        return refuse(at, fault);
    }
    bool is_read = true;
    for (int64_t i = 0; is_read && i < count; i++) {
        gd_variant item = gd_item(list, i);
        is_read =
            read_one(&(place){at->call, at, NULL, i}, value, &item, first + (size_t)i * stride);
        vhg_godot.variant_destroy(&item);
    }
    return is_read;
}

static const vhg_value *find_field(const place *at, const vhg_struct *layout, const gd_variant *key)
{
    char name[MAX_WORD];
    gd_print(key, name, sizeof name);
    for (const vhg_value *field = layout->fields; field->name; field++)
        if (strcmp(field->name, name) == 0)
            return field;
    guess best = {.given = name};
    for (const vhg_value *field = layout->fields; field->name; field++)
        consider(&best, field->name);
    unknown(at, "key", &best);
    return NULL;
}

/* The structs that one Dictionary fills. */
typedef struct rows {
    const vhg_struct *layout;
    char *items;
    int64_t count;
    bool in_columns; /* else there is one struct */
} rows;

static bool read_list(const place *at, const vhg_value *value, const gd_variant *variant,
                      void **items, uint32_t *count);

static bool read_field(const place *parent, const vhg_value *field, const gd_variant *variant,
                       const rows *to)
{
    const place at = {parent->call, parent, field->name, 0};
    void *data = to->items + field->offset;
    if (to->in_columns && field->form != VHG_ONE)
        return refuse(&at, "is a list, and cannot be a column");
    if (to->in_columns)
        return read_entries(&at, field, variant, data, to->layout->size, to->count);
    if (field->form == VHG_ONE)
        return read_one(&at, field, variant, data);
    if (field->length)
        return read_entries(&at, field, variant, data, vhg_size_of(field), field->length);
    if (field->stride_offset)
        memcpy(to->items + field->stride_offset, &(uint32_t){(uint32_t)vhg_size_of(field)},
               sizeof(uint32_t));
    return read_list(&at, field, variant, data, (void *)(to->items + field->count_offset));
}

/* Reads every key, or just the one called `only`. */
static bool read_fields(const place *at, const gd_variant *dictionary, const rows *to,
                        const char *only)
{
    gd_variant keys = gd_keys(dictionary);
    bool is_read = true;
    for (int64_t i = 0, count = gd_length(&keys); is_read && i < count; i++) {
        gd_variant key = gd_item(&keys, i), entry = gd_entry(dictionary, &key);
        const vhg_value *field = find_field(at, to->layout, &key);
        is_read = field &&
                  ((only && strcmp(only, field->name) != 0) || read_field(at, field, &entry, to));
        vhg_godot.variant_destroy(&key);
        vhg_godot.variant_destroy(&entry);
    }
    vhg_godot.variant_destroy(&keys);
    return is_read;
}

static bool read_rows(const place *at, const gd_variant *dictionary, const rows *to)
{
    const vhg_struct *layout = to->layout;
    if (vhg_godot.variant_get_type(dictionary) != GD_DICTIONARY)
        return expected(at, "a Dictionary", dictionary);
    if (layout->init_field && !read_fields(at, dictionary, to, layout->init_field))
        return false;
    for (int64_t i = 0; layout->init && i < to->count; i++)
        layout->init(to->items + (size_t)i * layout->size);
    return read_fields(at, dictionary, to, NULL);
}

/* The length of the first column, or -1 if that is no array. */
static int64_t count_rows(const gd_variant *columns)
{
    if (gd_length(columns) == 0)
        return 0;
    gd_variant keys = gd_keys(columns), key = gd_item(&keys, 0), first = gd_entry(columns, &key);
    int64_t count = vhg_godot.variant_get_type(&first) < GD_ARRAY ? -1 : gd_length(&first);
    vhg_godot.variant_destroy(&first);
    vhg_godot.variant_destroy(&key);
    vhg_godot.variant_destroy(&keys);
    return count;
}

static bool read_list(const place *at, const vhg_value *value, const gd_variant *variant,
                      void **items, uint32_t *count)
{
    gd_type type = vhg_godot.variant_get_type(variant);
    bool in_columns = type == GD_DICTIONARY && value->type == VHG_STRUCT;
    int64_t length = in_columns ? count_rows(variant) : type >= GD_ARRAY ? gd_length(variant) : -1;
    if (length < 0)
        return expected(at, "an array", variant);
    if (length > UINT32_MAX)
        return refuse(at, "is too long");
    char *data = vhg_allocate(at->call, (size_t)length + 1, vhg_size_of(value));
    *items = length ? data : NULL;
    *count = (uint32_t)length;
    if (!data)
        return false;
    return in_columns ? read_rows(at, variant, &(rows){value->of, data, length, true})
                      : read_entries(at, value, variant, data, vhg_size_of(value), length);
}

static bool read_one(const place *at, const vhg_value *value, const gd_variant *variant, void *to)
{
    int64_t whole = 0;
    switch (value->type) {
    case VHG_DOUBLE:
        return read_number(variant, to) || expected(at, "a number", variant);
    case VHG_INT32:
        if (!read_whole(variant, INT32_MIN, INT32_MAX, &whole))
            return expected(at, "a whole number of 32 bits", variant);
        *(int32_t *)to = (int32_t)whole;
        return true;
    case VHG_UINT64:
        return read_whole(variant, INT64_MIN, INT64_MAX, to) || expected(at, "an int", variant);
    case VHG_SWITCH:
        return read_switch(at, variant, to);
    case VHG_ENUM:
        return read_word(at, value->of, variant, to);
    case VHG_FLAGS:
        return read_flags(at, value->of, variant, to);
    case VHG_STRING:
        return read_text(at, variant, to);
    case VHG_CHARS:
        return read_chars(at, variant, to, value->length);
    case VHG_VECTOR:
        return read_vector(at, variant, to);
    case VHG_STRUCT:
        return read_rows(at, variant, &(rows){value->of, to, 1, false});
    default:
        return read_uint32(at, "a whole number from 0 to 4294967295", variant, to);
    }
}

static bool read_bytes(const place *at, const gd_variant *variant, vhg_argument *to)
{
    if (vhg_godot.variant_get_type(variant) != GD_BYTES)
        return expected(at, "a PackedByteArray", variant);
    int64_t length = gd_length(variant);
    if (length > UINT32_MAX)
        return refuse(at, "is too long");
    gd_bytes bytes = {0};
    gd_unwrap(GD_BYTES, variant, &bytes);
    /* The variant shares the bytes, and outlasts the call. */
    to->data = length ? (void *)vhg_godot.packed_byte_array_operator_index_const(&bytes, 0) : "";
    to->count = (uint32_t)length;
    gd_free(GD_BYTES, &bytes);
    return true;
}

static bool read_handle(const place *at, const vhg_class *type, const gd_variant *variant,
                        vhg_argument *to)
{
    to->handle = vhg_handle_in(variant, type);
    if (!to->handle) {
        char wanted[MAX_WORD];
        snprintf(wanted, sizeof wanted, "a %s", type->name);
        return expected(at, wanted, variant);
    }
    to->data = to->handle->self;
    return true;
}

bool vhg_read_argument(vhg_call *call, const vhg_value *parameter, const gd_variant *variant,
                       vhg_argument *argument)
{
    const place at = {call, NULL, parameter->name, 0};
    gd_type type = vhg_godot.variant_get_type(variant);
    bool is_null = type == GD_NIL || (type == GD_OBJECT && !gd_live_object(variant));
    if (parameter->is_optional && is_null)
        return true;
    if (parameter->form == VHG_LIST)
        return read_list(&at, parameter, variant, &argument->data, &argument->count);
    switch (parameter->type) {
    case VHG_VARIANT:
        argument->data = (void *)variant;
        return true;
    case VHG_HANDLE:
        return read_handle(&at, parameter->of, variant, argument);
    case VHG_BYTES:
        return read_bytes(&at, variant, argument);
    case VHG_VECTOR:
    case VHG_STRUCT:
        argument->data = vhg_allocate(call, 1, vhg_size_of(parameter));
        return argument->data && read_one(&at, parameter, variant, argument->data);
    default:
        return read_one(&at, parameter, variant, argument);
    }
}
