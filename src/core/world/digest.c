/* The state hash. It goes by what runs hold and not by where they lie, so a world that was loaded
 * has the hash of the one that was saved. */
#include "core/base/digest.h"
#include "core/world/forms.h"

static void feed_all(vh_lanes *lanes, const vh_pool *pool, const vh_form *form, const char *first,
                     uint32_t count);

static void feed_by_field(vh_lanes *lanes, const vh_pool *pool, const vh_form *form,
                          const char *owner)
{
    for (const vh_field *field = form->fields; field < form->fields + form->field_count; field++) {
        if (field->is_unhashed)
            continue;
        if (field->kind != VH_FIELD_RUN && field->kind != VH_FIELD_ARRAY) {
            vh_feed(lanes, owner + field->offset, field->size);
            continue;
        }
        bool is_run = field->kind == VH_FIELD_RUN;
        uint32_t count = is_run ? vh_slice_in(field, owner).count : vh_count_in_array(field, owner);
        vh_feed(lanes, &count, sizeof count);
        feed_all(lanes, pool, vh_form_at(field->child),
                 is_run ? vh_pool_at(pool, vh_slice_in(field, owner))
                        : vh_array_at(owner, field->offset).at,
                 count);
    }
}

/* The struct as it lies, less what depends on the pool. Returns the next of a linked list, or null.
 */
static const char *feed_whole(vh_lanes *lanes, const vh_pool *pool, const vh_form *form,
                              const char *owner)
{
    char copy[VH_LARGEST_FORM];
    const char *next = NULL;
    memcpy(copy, owner, form->size);
    for (const vh_field *field = form->fields; field->kind <= VH_FIELD_DERIVED; field++) {
        memset(copy + field->offset, 0, sizeof(uint32_t));
        if (field->kind == VH_FIELD_DERIVED) {
            memset(copy + field->offset, 0, field->size);
            continue;
        }
        vh_slice run = vh_slice_in(field, owner);
        if (run.count > 0 && vh_form_at(field->child) == form)
            next = vh_pool_at(pool, run);
        else if (run.count > 0)
            feed_all(lanes, pool, vh_form_at(field->child), vh_pool_at(pool, run), run.count);
    }
    vh_feed(lanes, copy, form->size);
    return next;
}

static void feed_all(vh_lanes *lanes, const vh_pool *pool, const vh_form *form, const char *first,
                     uint32_t count)
{
    if (!form->has_pointers && form->fields[0].kind > VH_FIELD_DERIVED) {
        vh_feed(lanes, first, (size_t)count * form->size);
        return;
    }
    for (uint32_t i = 0; i < count; i++) {
        const char *owner = first + (size_t)i * form->size;
        if (form->has_pointers)
            feed_by_field(lanes, pool, form, owner);
        while (!form->has_pointers && owner)
            owner = feed_whole(lanes, pool, form, owner);
    }
}

uint64_t vh_world_digest(const vh_world *world)
{
    vh_lanes lanes = vh_open_lanes();
    feed_by_field(&lanes, &world->pool, vh_form_at(VH_FORM_WORLD), (const char *)world);
    return vh_close_lanes(&lanes);
}
