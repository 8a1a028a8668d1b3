/* The trace writer: records a battle as JSON Lines, for replays and for analysis. It is a library
 * apart (voidhelm::trace) that only reads the world, so any host can use it, and tracing never
 * changes a battle. docs/reference/trace.md describes the lines.
 *
 *     vh_trace_create(world, &def, sizeof def, &trace);
 *     each frame:  vh_trace_write_event(trace, &event, sizeof event);      for each event
 *                  if (vh_trace_frame_due(trace, time))
 *                      vh_trace_write_frame(trace, time, NULL, 0, 0);
 *     vh_trace_finish(trace, &result, sizeof result);
 *     vh_trace_destroy(trace);
 *
 * Vectors go in in the host's axes, and are written z-up and right-handed. Times are the host's, in
 * seconds from 0; one earlier than the line before it is written as that line's.
 *
 * A call with a bad argument writes nothing, and the trace goes on. Once `write` has failed or
 * memory has run out, every call returns that status. */
#ifndef VOIDHELM_TRACE_H
#define VOIDHELM_TRACE_H

#include "voidhelm/base.h"
#include "voidhelm/draw.h"
#include "voidhelm/parts.h"

#ifdef __cplusplus
extern "C" {
#endif

/* The header's `format`. It rises only when a field is removed or changes its meaning. */
enum { VH_TRACE_FORMAT = 1 };

typedef struct vh_trace vh_trace;

/* Takes the next bytes of the trace, which may end in mid-line. Returns VH_OK if it took all. */
typedef vh_status (*vh_trace_write_fn)(void *context, const void *bytes, uint64_t length);

typedef struct vh_trace_def {
    double frame_rate; /* frames a second, above 0 and at most 1,000,000; default 10 */
    vh_trace_write_fn write;
    void *context;    /* handed to `write` */
    const char *name; /* of the battle; may be null */
    /* The VH_LAYER_* whose shapes frames carry. The default is all but lock, range, arcs, goal and
     * label, which the viewer works out from the rest of a frame. */
    uint32_t layers;
    uint32_t reserved;
    const void *spare;
} vh_trace_def;

VH_API void vh_trace_def_init(vh_trace_def *def, uint32_t size);

/* Starts the trace with a header that describes the world as it is; what is added or changed later
 * is described as it comes. The allocator is the world's, and the world must outlive the trace.
 * vh_world_error() gives the cause of a refusal. */
VH_API vh_status vh_trace_create(vh_world *world, const vh_trace_def *def, uint32_t size,
                                 vh_trace **trace);

/* Writes nothing: call vh_trace_finish() or vh_trace_flush() first. Takes null. */
VH_API void vh_trace_destroy(vh_trace *trace);

/* Why the latest refused call was refused. Valid until the next refusal. */
VH_API const char *vh_trace_error(const vh_trace *trace);

/* A shot in flight. It has the layout of a vh_sim_shot, so an array of those can be cast. */
typedef struct vh_trace_shot {
    uint64_t key; /* as in the event that fired it */
    vh_id ship;   /* that fired it; may be stale, or 0 */
    vh_id faction;
    vh_id weapon; /* or 0 */
    vh_id target; /* or 0 */
    vh_vec3 position;
    vh_vec3 velocity;
} vh_trace_shot;

/* Whether there has been no frame yet, or `time` has reached a multiple of 1 / frame_rate since. */
VH_API vh_switch vh_trace_frame_due(const vh_trace *trace, double time);

/* Writes every ship in play, the objects that have changed, shapes, and `shots`, which may be null.
 * Shots of projectile weapons are left out, because their events say where they are. */
VH_API vh_status vh_trace_write_frame(vh_trace *trace, double time, const vh_trace_shot *shots,
                                      uint32_t count, uint32_t size);

/* Adds shapes of the host's own to the next frame, on a layer that the viewer offers under this
 * name. A shape's `layer` is not read, and its `ship` may be 0. */
VH_API vh_status vh_trace_draw(vh_trace *trace, const char *layer, const vh_shape *shapes,
                               uint32_t count, uint32_t size);

/* What happens on the host's side. Kinds below 1000 are the world's own VH_EVENT_*. */
enum {
    /* `ship` fired `weapon` from hardpoint `detail` at `other` (or 0). `position` is the muzzle;
     * `vector` is the shot's velocity, or the point where a beam ends. */
    VH_TRACE_FIRED = 1000,
    /* The shot ended at `position`. `detail` is a VH_TRACE_SHOT_*; `other` struck it, or it did. */
    VH_TRACE_SHOT_ENDED = 1001,
    VH_TRACE_BLAST = 1002,     /* a shot of `ship` burst at `position`; `amount` is the radius */
    VH_TRACE_HIT = 1003,       /* `ship` took `amount` from `other`; `vector` is the direction */
    VH_TRACE_DESTROYED = 1004, /* by `other`; `vector` is its velocity and `amount` its radius */
    VH_TRACE_COLLIDED = 1005,  /* with `other`, closing at `amount`; `vector` is the normal */
    VH_TRACE_RAMMED = 1006,    /* `ship` rammed `other` for `amount` damage */
    VH_TRACE_ARRIVED = 1007,   /* `ship` came into play; `vector` is its velocity */
    VH_TRACE_GATED = 1008,     /* `ship` left by the gate `other`; the rest as for destroyed */
    VH_TRACE_CARGO = 1009,     /* `ship` took `amount` from `other`; negative if it delivered */
    /* `ship` built `scrap` (or 0) in as `placement`, whose middle is at `position`. */
    VH_TRACE_PART_ADDED = 1010,
    /* It lost `placement` to `other`. `detail` is how, and `scrap` what the part has become. */
    VH_TRACE_PART_LOST = 1011,
    VH_TRACE_BOARDED = 1013 /* it boarded `other`, which is of its faction from now on */
};

enum { VH_TRACE_PART_DESTROYED = 1, VH_TRACE_PART_CUT_OFF = 2 };

enum { VH_TRACE_SHOT_STRUCK = 1, VH_TRACE_SHOT_EXPIRED = 2, VH_TRACE_SHOT_INTERCEPTED = 3 };

/* Zero it, and fill in what the kind needs. It begins as a vh_event does and has the layout and the
 * kinds of a vh_sim_event, so either can be cast and passed with its own size. Ids may be stale. */
typedef struct vh_trace_event {
    uint32_t kind; /* VH_TRACE_* or VH_EVENT_* */
    uint32_t detail;
    uint32_t outcome;
    uint32_t reason;
    double time;
    vh_id ship;
    uint64_t tag; /* not written */
    vh_id other;
    double amount;
    vh_id weapon;  /* or 0 */
    uint64_t shot; /* the host's key for the shot, below 2^53; or 0 */
    vh_vec3 position;
    vh_vec3 vector;
    vh_placement placement;
    vh_id scrap;
} vh_trace_event;

/* A kind that this version does not know is skipped. Write a VH_EVENT_DECISION before the world
 * thinks again: its text comes from the ship's record, which the next decision replaces. */
VH_API vh_status vh_trace_write_event(vh_trace *trace, const vh_trace_event *event, uint32_t size);

/* Hands every finished line to `write`, for a reader that follows the battle live. */
VH_API vh_status vh_trace_flush(vh_trace *trace);

typedef struct vh_trace_result {
    double time;
    vh_id winner;        /* a faction, or 0 */
    const char *outcome; /* "victory", "draw", "timeout" or the host's own word; may be null */
    /* The text of a JSON object, whose members are added to the line; may be null. Their names
     * must not be type, time, outcome or winner. */
    const char *more;
} vh_trace_result;

/* Writes the last line, and flushes. Nothing can be written after it. */
VH_API vh_status vh_trace_finish(vh_trace *trace, const vh_trace_result *result, uint32_t size);

#ifdef __cplusplus
}
#endif
#endif
