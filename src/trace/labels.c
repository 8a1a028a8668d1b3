/* Gives each id a unique name in the trace, and finds it again by hash tables. */
#include "trace/labels.h"

#include "trace/json.h"

#include <stdio.h>

enum { FIRST_SLOT_COUNT = 64 }; /* enough for a small battle */

void vht_labels_init(trace_labels *labels, trace_memory *memory)
{
    trace_buffer empty = {.memory = memory};
    *labels = (trace_labels){.entries = empty, .text = empty, .slots = empty};
}

void vht_labels_release(trace_labels *labels)
{
    vht_release(&labels->entries);
    vht_release(&labels->text);
    vht_release(&labels->slots);
}

static size_t label_count(const trace_labels *labels)
{
    return labels->entries.length / sizeof(trace_label);
}

/* The slot that holds the key, or the free one where it belongs. Two names with one digest count
 * as equal, so at worst the second gets a suffix that it did not need. */
static uint32_t *slot_for(const trace_labels *labels, uint64_t key, bool by_name)
{
    const trace_label *entries = labels->entries.data;
    uint32_t *slots = (uint32_t *)labels->slots.data + (by_name ? labels->slot_count : 0);
    size_t at = (size_t)((key ^ key >> 32) * 0x9e3779b97f4a7c15U >> 32);
    for (;; at++) {
        uint32_t *slot = &slots[at & (labels->slot_count - 1)];
        if (!*slot || key == (by_name ? entries[*slot - 1].name_digest : entries[*slot - 1].id))
            return slot;
    }
}

static void enter(trace_labels *labels, const trace_label *label, size_t index)
{
    *slot_for(labels, label->id, false) = (uint32_t)index + 1;
    *slot_for(labels, label->name_digest, true) = (uint32_t)index + 1;
}

/* Keeps the tables at most half full. */
static bool make_room(trace_labels *labels)
{
    if (label_count(labels) < labels->slot_count / 2)
        return true;
    size_t slot_count = labels->slot_count ? labels->slot_count * 2 : FIRST_SLOT_COUNT;
    size_t size = slot_count * 2 * sizeof(uint32_t);
    void *slots = vht_room(&labels->slots, size);
    if (!slots)
        return false;
    memset(slots, 0, size);
    labels->slot_count = slot_count;
    const trace_label *entries = labels->entries.data;
    for (size_t i = 0; entries && i < label_count(labels); i++)
        enter(labels, &entries[i], i);
    return true;
}

trace_label *vht_find_label(const trace_labels *labels, vh_id id)
{
    uint32_t place = labels->slot_count ? *slot_for(labels, id, false) : 0;
    return place ? (trace_label *)labels->entries.data + (place - 1) : NULL;
}

/* Tries a name for the label, and says whether it is free. */
static bool try_name(trace_labels *labels, trace_label *label, const char *name)
{
    /* Events name ships, objects and squads in the same fields, so they must not share a name. */
    uint32_t kind = vh_id_kind(label->id);
    bool is_target = kind == VH_ID_OBJECT || kind == VH_ID_SQUAD;
    labels->text.length = label->start;
    vht_string(&labels->text, "", name);
    label->length = (uint32_t)(labels->text.length - label->start);
    label->name_digest = vht_digest(&labels->text, label->start) + (is_target ? VH_ID_SHIP : kind);
    return labels->text.memory->failed || !*slot_for(labels, label->name_digest, true);
}

static void choose_name(trace_labels *labels, trace_label *label, const char *given)
{
    static const char *const kinds[] = {"unknown", "faction", "weapon", "class",
                                        "ship",    "object",  "part",   "squad"};
    if (*given && try_name(labels, label, given))
        return;
    uint32_t kind = vh_id_kind(label->id);
    const char *stem = *given ? given : kinds[kind <= VH_ID_SQUAD ? kind : 0];
    char name[VH_MAX_NAME + 24];
    unsigned long serial = (unsigned long)label_count(labels);
    /* The second of a name is NAME#2, which reads well for a ship that returns. */
    if (*given) {
        trace_label *entries = labels->entries.data;
        serial = ++entries[*slot_for(labels, label->name_digest, true) - 1].duplicates;
    }
    do
        snprintf(name, sizeof name, "%.*s#%lu", VH_MAX_NAME, stem, ++serial);
    while (!try_name(labels, label, name));
}

trace_label *vht_label(trace_labels *labels, const vh_world *world, vh_id id)
{
    trace_label *known = vht_find_label(labels, id);
    if (known || !make_room(labels))
        return known;
    trace_label *label = vht_room(&labels->entries, sizeof *label);
    if (!label)
        return NULL;
    *label = (trace_label){.id = id, .start = labels->text.length};
    choose_name(labels, label, vh_world_name(world, id));
    if (labels->text.memory->failed)
        return NULL;
    enter(labels, label, label_count(labels));
    labels->entries.length += sizeof *label;
    return label;
}
