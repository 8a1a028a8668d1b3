#include "core/base/digest.h"
#include "core/think/snapshot.h"

static const char DAMAGED[] = "it is damaged: a value is out of range";
static const char TOO_NEW[] = "it holds something that needs a newer library";

/* A form as the snapshot has it. A field that is a row of values may have been shorter then. */
typedef struct stored_form {
    uint8_t fields[VH_MOST_FIELDS];
    uint16_t sizes[VH_MOST_FIELDS];
    uint32_t count, least_bytes;
} stored_form;

typedef struct loader {
    vh_world *world;
    vh_reading *reading;
    stored_form forms[VH_FORM_COUNT];
} loader;

static bool take_bytes(loader *in, void *bytes, uint32_t size)
{
    vh_reading *reading = in->reading;
    if (size > reading->left)
        return vh_reject(reading, "it is cut short", "in the world's chunk");
    memcpy(bytes, reading->at, size);
    reading->at += size;
    reading->left -= size;
    return true;
}

static bool take_field_entry(loader *in, const vh_form *form, stored_form *stored)
{
    uint32_t entry[2], index = 0;
    if (!take_bytes(in, entry, sizeof entry))
        return false;
    while (index < form->field_count && vh_name_code(form->fields[index].name) != entry[0])
        index++;
    if (index == form->field_count || form->fields[index].kind == VH_FIELD_DERIVED ||
        entry[1] > form->fields[index].size)
        return vh_reject(in->reading, TOO_NEW, form->name);
    if (memchr(stored->fields, (int)index, stored->count))
        return vh_reject(in->reading, "it is damaged: a field comes twice", form->name);
    stored->fields[stored->count] = (uint8_t)index;
    stored->sizes[stored->count++] = (uint16_t)entry[1];
    stored->least_bytes += form->fields[index].kind > VH_FIELD_ARRAY ? entry[1] : 4;
    return true;
}

static bool take_directory(loader *in)
{
    uint32_t forms = 0;
    if (!take_bytes(in, &forms, sizeof forms))
        return false;
    while (forms-- > 0) {
        uint32_t entry[2], index = 0;
        if (!take_bytes(in, entry, sizeof entry))
            return false;
        while (index < VH_FORM_COUNT && vh_name_code(vh_form_at(index)->name) != entry[0])
            index++;
        if (index == VH_FORM_COUNT)
            return vh_reject(in->reading, TOO_NEW, "a form");
        while (entry[1]-- > 0)
            if (!take_field_entry(in, vh_form_at(index), &in->forms[index]))
                return false;
    }
    return true;
}

static bool is_number_in_range(const vh_field *field, const char *at)
{
    if (field->kind == VH_FIELD_REAL) {
        double real;
        memcpy(&real, at, sizeof real);
        return real >= field->least && real <= field->most;
    }
    if (field->kind == VH_FIELD_SINGLE) {
        float single;
        memcpy(&single, at, sizeof single);
        return single >= -FLT_MAX && single <= FLT_MAX;
    }
    uint64_t whole = 0;
    memcpy(&whole, at, field->width);
    return (double)whole <= field->most;
}

/* A field that the snapshot lacks is zero, and must be allowed to be. */
static bool check_numbers(loader *in, const vh_form *form, const char *owner)
{
    for (const vh_field *field = form->fields; field < form->fields + form->field_count; field++)
        for (uint32_t at = 0; field->kind > VH_FIELD_BITS && at < field->size; at += field->width)
            if (!is_number_in_range(field, owner + field->offset + at))
                return vh_reject(in->reading, DAMAGED, field->name);
    return true;
}

/* Nothing is allocated for more elements than the rest of the snapshot could hold. */
static bool take_count(loader *in, const vh_field *field, uint32_t *count)
{
    if (!take_bytes(in, count, sizeof *count))
        return false;
    uint64_t least = in->forms[field->child].least_bytes;
    least =
        least * 4 > vh_form_at(field->child)->size ? least : vh_form_at(field->child)->size / 4 + 1;
    return (*count <= field->most && *count * least <= in->reading->left) ||
           vh_reject(in->reading, DAMAGED, field->name);
}

static bool run_out_of_memory(loader *in)
{
    in->reading->lacks_memory = true;
    return false;
}

static bool take_one(loader *in, uint32_t form_index, char *owner, vh_slice *next);

/* Reading an element may move the pool, so each is put together outside it. */
static bool fill_run(loader *in, uint32_t form_index, vh_slice run)
{
    const vh_form *form = vh_form_at(form_index);
    for (uint32_t links = 0; run.count > 0; links++) {
        vh_slice next = {0, 0};
        if (links == VH_MAX_ORDERS)
            return vh_reject(in->reading, DAMAGED, form->name);
        for (uint32_t i = 0; i < run.count; i++) {
            char element[VH_LARGEST_FORM];
            memset(element, 0, form->size);
            if (!take_one(in, form_index, element, &next))
                return false;
            memcpy((char *)vh_pool_at(&in->world->pool, run) + (size_t)i * form->size, element,
                   form->size);
        }
        run = next;
    }
    return true;
}

static bool take_run(loader *in, uint32_t form_index, const vh_field *field, char *owner,
                     vh_slice *next)
{
    uint32_t count = 0;
    vh_slice run;
    if (!take_count(in, field, &count))
        return false;
    if (!vh_pool_take(&in->world->pool, &in->world->allocator, count,
                      vh_form_at(field->child)->size, &run))
        return run_out_of_memory(in);
    memcpy(owner + field->offset, &run, sizeof run);
    if (field->child != form_index)
        return fill_run(in, field->child, run);
    *next = run;
    return true;
}

static bool take_array(loader *in, const vh_field *field, char *owner)
{
    vh_any_array array = {NULL, 0, 0};
    size_t size = vh_form_at(field->child)->size;
    if (!take_count(in, field, &array.count))
        return false;
    if (array.count == 0)
        return true;
    if (!vh_grow(&in->world->allocator, &array.at, &array.capacity, array.count, size))
        return run_out_of_memory(in);
    vh_put_array(owner, field->offset, array);
    memset(array.at, 0, array.count * size);
    vh_slice none;
    for (uint32_t i = 0; i < array.count; i++)
        if (!take_one(in, field->child, (char *)array.at + i * size, &none))
            return false;
    return true;
}

static bool take_one(loader *in, uint32_t form_index, char *owner, vh_slice *next)
{
    const vh_form *form = vh_form_at(form_index);
    const stored_form *stored = &in->forms[form_index];
    for (uint32_t i = 0; i < stored->count; i++) {
        const vh_field *field = &form->fields[stored->fields[i]];
        bool is_read = field->kind == VH_FIELD_RUN ? take_run(in, form_index, field, owner, next)
                       : field->kind == VH_FIELD_ARRAY
                           ? take_array(in, field, owner)
                           : take_bytes(in, owner + field->offset, stored->sizes[i]);
        if (!is_read)
            return false;
    }
    return check_numbers(in, form, owner);
}

/* An array that goes by a table of ids must be as long as that. */
static bool check_lengths(loader *in)
{
    const vh_form *form = vh_form_at(VH_FORM_WORLD);
    for (const vh_field *field = form->fields; field < form->fields + form->field_count; field++)
        if (field->counted_by &&
            vh_array_at(in->world, field->offset).count != vh_count_in_array(field, in->world))
            return vh_reject(in->reading, DAMAGED, field->name);
    return in->reading->left == 0 || vh_reject(in->reading, DAMAGED, "its length");
}

bool vh_read_world(vh_world *world, vh_reading *reading)
{
    loader in = {.world = world, .reading = reading};
    vh_slice none;
    return take_directory(&in) && take_one(&in, VH_FORM_WORLD, (char *)world, &none) &&
           check_lengths(&in);
}
