/* A trace knows things by name, but a host's names may be missing or repeat, and the world forgets
 * them. So each id gets a label that is its own for the whole trace. */
#ifndef VH_TRACE_LABELS_H
#define VH_TRACE_LABELS_H

#include "trace/buffer.h"

/* The decisions of a squad or a commander that a trace follows. */
enum { TRACE_ORDER_DECISION, TRACE_ACTIVITY_DECISION, TRACE_COMMANDER_DECISION, TRACE_DECISIONS };

typedef struct trace_label {
    vh_id id;
    uint64_t name_digest;
    uint64_t definition; /* a digest of what was last written of it; 0 if nothing was */
    uint64_t state;      /* the same for an object's place and condition, or a ship's layout */
    uint32_t decisions[TRACE_DECISIONS]; /* the same for each of those */
    size_t start;                        /* of its JSON string, in `text` */
    uint32_t length;
    uint32_t duplicates; /* later ids that were given its name */
    bool destroyed;
} trace_label;

typedef struct trace_labels {
    trace_buffer entries; /* of trace_label */
    trace_buffer text;
    trace_buffer slots; /* of uint32_t: a hash table by id, then one by name; 0 is free */
    size_t slot_count;  /* of each table: a power of two */
} trace_labels;

void vht_labels_init(trace_labels *labels, trace_memory *memory);
void vht_labels_release(trace_labels *labels);

/* Null if the id has no label yet. The pointer is valid until the next label is made. */
trace_label *vht_find_label(const trace_labels *labels, vh_id id);

/* The id's label, made now if it has none. Null only if there is no memory. */
trace_label *vht_label(trace_labels *labels, const vh_world *world, vh_id id);

#endif
