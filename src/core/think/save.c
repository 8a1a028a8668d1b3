#include "core/base/digest.h"
#include "core/think/snapshot.h"

typedef struct scribe {
    const vh_pool *pool;
    char *payload; /* or null */
    uint64_t length;
} scribe;

static void put_bytes(scribe *out, const void *bytes, uint32_t size)
{
    if (out->payload)
        memcpy(out->payload + out->length, bytes, size);
    out->length += size;
}

static void put_number(scribe *out, uint32_t number)
{
    put_bytes(out, &number, sizeof number);
}

static void put_directory(scribe *out)
{
    put_number(out, VH_FORM_COUNT);
    for (uint32_t i = 0; i < VH_FORM_COUNT; i++) {
        const vh_form *form = vh_form_at(i);
        uint32_t saved = 0;
        for (uint32_t j = 0; j < form->field_count; j++)
            saved += form->fields[j].kind != VH_FIELD_DERIVED;
        put_number(out, vh_name_code(form->name));
        put_number(out, saved);
        for (const vh_field *field = form->fields; field < form->fields + form->field_count;
             field++) {
            if (field->kind == VH_FIELD_DERIVED)
                continue;
            put_number(out, vh_name_code(field->name));
            put_number(out, field->kind > VH_FIELD_ARRAY ? field->size : 0);
        }
    }
}

static void put_all(scribe *out, const vh_form *form, const char *first, uint32_t count);

/* The next of a linked list comes after its owner, so that a long queue needs no deep recursion. */
static const char *put_one(scribe *out, const vh_form *form, const char *owner)
{
    const char *next = NULL;
    for (const vh_field *field = form->fields; field < form->fields + form->field_count; field++) {
        if (field->kind > VH_FIELD_ARRAY) {
            put_bytes(out, owner + field->offset, field->size);
        } else if (field->kind == VH_FIELD_ARRAY) {
            put_number(out, vh_count_in_array(field, owner));
            put_all(out, vh_form_at(field->child), vh_array_at(owner, field->offset).at,
                    vh_count_in_array(field, owner));
        } else if (field->kind == VH_FIELD_RUN) {
            vh_slice run = vh_slice_in(field, owner);
            put_number(out, run.count);
            if (vh_form_at(field->child) == form)
                next = vh_pool_at(out->pool, run);
            else
                put_all(out, vh_form_at(field->child), vh_pool_at(out->pool, run), run.count);
        }
    }
    return next;
}

static void put_all(scribe *out, const vh_form *form, const char *first, uint32_t count)
{
    for (uint32_t i = 0; i < count; i++)
        for (const char *owner = first + (size_t)i * form->size; owner;)
            owner = put_one(out, form, owner);
}

uint64_t vh_write_world(const vh_world *world, char *payload)
{
    scribe out = {&world->pool, payload, 0};
    put_directory(&out);
    put_one(&out, vh_form_at(VH_FORM_WORLD), (const char *)world);
    return out.length;
}
