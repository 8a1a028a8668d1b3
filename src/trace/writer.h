/* The state of a trace, and what its kinds of line share. */
#ifndef VH_TRACE_WRITER_H
#define VH_TRACE_WRITER_H

#include "voidhelm/trace.h"
#include "voidhelm/voidhelm.h"

#include "trace/json.h"
#include "trace/labels.h"

/* Enough for a replay to look exact, and few enough to keep the file small. */
enum { TIME_DECIMALS = 6, UNIT_VECTOR_DECIMALS = 5, AMOUNT_DECIMALS = 6, THROTTLE_DECIMALS = 2 };

struct vh_trace {
    vh_world *world;
    vh_world_def world_def;
    vh_trace_write_fn write;
    void *context;
    double frame_rate;
    int length_decimals;
    uint32_t layers;

    double time;         /* of the latest line */
    double next_frame;   /* in multiples of 1 / frame_rate */
    uint64_t revision;   /* of the world, when it was last described */
    uint64_t space;      /* the digest of the gravity and the arena, as last written; 0 for none */
    uint64_t objectives; /* the same for the objectives */
    bool finished;
    vh_status failure; /* one that ends the trace */
    const char *error;

    trace_memory memory;
    trace_buffer out; /* not yet handed to `write` */
    trace_labels labels;
    trace_buffer ids[VH_ID_PART + 1]; /* of vh_id: what exists of each kind, as of `revision` */
    trace_buffer commands;            /* of vh_command */
    trace_buffer throttles;           /* of vh_throttle */
    trace_buffer layout;              /* of vh_placement: room for one */
    trace_buffer orders;              /* of vh_order: room for one queue */
    trace_buffer squads;              /* of vh_id: room for the world's */
    trace_buffer tasks;               /* of vh_squad_task: room for one plan */
    trace_buffer shapes;              /* of vh_shape: room for the world's */
    trace_buffer drawn;               /* the text of the shapes for the next frame */
    trace_buffer sentence;            /* room for a decision's text */
};

/* lines.c */

vh_status vht_refuse(vh_trace *trace, const char *cause);

/* VH_OK if more can be written. */
vh_status vht_check_open(vh_trace *trace);

/* Passes the text to `write` if there are more than `threshold` bytes. Returns the trace's status.
 */
vh_status vht_drain(vh_trace *trace, size_t threshold);
enum { TRACE_BLOCK = 1 << 16 }; /* bytes: the usual threshold, so that `write` is called seldom */

/* Copies a caller's struct of any version over `whole`, which holds the defaults. */
void vht_read_struct(void *whole, size_t whole_size, const void *given, uint32_t size);

bool vht_is_time(double time);
bool vht_is_finite(vh_vec3 vector);

/* Whether the weapon exists and is of that VH_WEAPON_* kind. */
bool vht_weapon_is(const vh_trace *trace, vh_id weapon, uint32_t kind);

void vht_begin_line(vh_trace *trace, const char *type, double time);

/* If `ship` is a squad, the line calls it `squad`. */
void vht_begin_event(vh_trace *trace, const char *event, double time, vh_id ship);

/* As those of json.h: the id's label or null, and the host's vectors in the trace's axes. */
void vht_name(vh_trace *trace, const char *before, vh_id id);
void vht_vector(vh_trace *trace, const char *before, vh_vec3 vector);
void vht_direction(vh_trace *trace, const char *before, vh_vec3 direction);

/* Measured from the world's first origin, so that a shift does not show in a replay. */
vh_vec3 vht_place_of(const vh_trace *trace, vh_vec3 position);
void vht_position(vh_trace *trace, const char *before, vh_vec3 position);

static inline const vh_id *vht_ids(const vh_trace *trace, uint32_t kind, size_t *count)
{
    *count = trace->ids[kind].length / sizeof(vh_id);
    return trace->ids[kind].data;
}

/* decisions.c */

/* The decision in words, valid until this is next called; null if it cannot be had. */
const char *vht_sentence(vh_trace *trace, const vh_decision *decision);

/* Ends an event's line with the member `text`. */
void vht_end_decision(vh_trace *trace, const vh_decision *decision);

/* Whether the text from `start` on differs from what was last written of that TRACE_*_DECISION. */
bool vht_is_news(vh_trace *trace, vh_id owner, unsigned decision, size_t start);

/* queues.c */

/* Appends the members `queue`, `repeats` and `more_orders` of a ship or a squad. */
void vht_put_queue(vh_trace *trace, const vh_order *orders, uint32_t count, bool repeats);

/* squads.c and plans.c */

/* These write an event for each decision that has changed since the last frame. */
void vht_write_squad_decisions(vh_trace *trace, double time);
void vht_write_commander_decisions(vh_trace *trace, double time);

/* These append a frame's members `squads` and `tasks`, if there are any. */
void vht_put_squads(vh_trace *trace);
void vht_put_tasks(vh_trace *trace);

/* objectives.c */

/* Appends the members `name`, `faction` and `state` of one. */
void vht_put_objective(vh_trace *trace, const char *before, uint32_t number);

/* Appends the member `objectives`, if it differs from what was last written. */
void vht_put_objectives(vh_trace *trace);

/* shapes.c */

/* Every layer that has a name. */
uint32_t vht_known_layers(void);

/* Appends a frame's member `shapes`, if there are any. */
void vht_put_shapes(vh_trace *trace);

/* space.c */

/* Appends the members `gravity` and `bounds`, if either differs from what was last written. */
void vht_put_space(vh_trace *trace);

/* gauges.c */

/* Appends what a frame says of those stores that the ship's class has. */
void vht_put_gauges(vh_trace *trace, vh_id ship, vh_id ship_class);

/* builds.c */

typedef struct trace_throttles {
    const vh_throttle *items;
    uint32_t count, next;
} trace_throttles;

/* The class under which a trace knows ships of this one. */
vh_id vht_origin(const vh_trace *trace, vh_id ship_class);
void vht_put_placement(vh_trace *trace, const char *before, const vh_placement *place);

/* Appends the member `layout` of a class or a ship and returns its digest; 0 if it is not built. */
uint64_t vht_put_layout(vh_trace *trace, vh_id id);

/* The second appends what a frame says of a built ship. Ships must come by rising index. */
trace_throttles vht_read_throttles(vh_trace *trace);
void vht_put_build(vh_trace *trace, vh_id ship, vh_id ship_class, trace_throttles *throttles);

/* definitions.c */

void vht_write_header(vh_trace *trace, const char *name);

/* Writes events for whatever was added, changed or removed since the world was last described. */
void vht_catch_up(vh_trace *trace, double time);

/* Appends the members that say where an object is and what hull and cargo it has, and returns
 * whether they differ from those last written. */
bool vht_object_state(vh_trace *trace, vh_id object);

#endif
