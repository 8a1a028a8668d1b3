/* Creating a world, running its AI for a tick, and looking up ids, names and tags. */
#ifndef VOIDHELM_WORLD_H
#define VOIDHELM_WORLD_H

#include "voidhelm/base.h"

#ifdef __cplusplus
extern "C" {
#endif

enum { VH_UP_Z = 0, VH_UP_Y = 1 };
enum { VH_RIGHT_HANDED = 0, VH_LEFT_HANDED = 1 };
enum { VH_LOG_WARNING = 1, VH_LOG_ERROR = 2 };

/* Works as realloc does: `block` is null for a new block, and a `new_size` of 0 frees it. Returns
 * null, leaving the block alone, if it cannot. Blocks must be aligned to 8 bytes. */
typedef void *(*vh_allocate_fn)(void *context, void *block, uint64_t old_size, uint64_t new_size);

typedef void (*vh_log_fn)(void *context, uint32_t level, const char *message);

typedef void (*vh_job_fn)(void *job_context, uint32_t index);

/* Calls job(job_context, i) once for each i below `count`, in any order and on any threads, and
 * returns when all are done. The result does not depend on how the host shares them out. It serves
 * vh_world_think(), vh_world_set_bodies() and vh_world_read_commands(). */
typedef void (*vh_parallel_for_fn)(void *context, vh_job_fn job, void *job_context, uint32_t count);

/* Headings count from the host's +x, counter-clockwise as seen from above. In 2D the world is the
 * plane across the up axis; the library takes altitude to be 0 and `up` to be the up axis. So a 2D
 * game in the XY plane has z as its up axis, even if y is up on its screen. One that seems to lie
 * in another plane than its world gets a warning, in the log and from vh_ship_explain(). */
typedef struct vh_world_def {
    uint64_t seed; /* of every random choice; default 1 */
    /* Multiplies every default distance. 0, the default, takes it from the ships: 1 for ships of
     * the usual size and speed. The first think that has a ship that can move fixes it for good. */
    double length_scale;
    double light_second;     /* as a length; 0, the default, is 10 x length_scale */
    double cell_size;        /* the side of a built ship's cells; 0, the default, is 2 x a given
                                length_scale, or 2 */
    uint32_t dimensions;     /* 2 or 3; default 3 */
    uint32_t up_axis;        /* VH_UP_*; default z */
    uint32_t handedness;     /* VH_*_HANDED; default right */
    uint32_t max_events;     /* unread events to keep (see VH_EVENT_LOST); default 4,194,304 */
    vh_allocate_fn allocate; /* null: the C library's */
    vh_log_fn log;           /* null: no log. Gets refused calls and warnings */
    vh_parallel_for_fn parallel_for; /* null: everything runs on the calling thread */
    void *context;                   /* handed to all three */
} vh_world_def;

VH_API void vh_world_def_init(vh_world_def *def, uint32_t size);

/* `def` may be null for the defaults. vh_world_def_check() gives the cause of a refusal, as does
 * the def's logger. */
VH_API vh_status vh_world_create(const vh_world_def *def, uint32_t size, vh_world **world);
VH_API void vh_world_destroy(vh_world *world);

/* Why vh_world_create() refuses this definition; an empty text if it does not. The text is returned
 * as by vh_decision_text(), and is under 256 bytes long. It calls none of the def's hooks. */
VH_API vh_status vh_world_def_check(const vh_world_def *def, uint32_t size, char *text,
                                    uint32_t capacity, uint32_t *length);

/* The definition in force, with its three lengths resolved. */
VH_API vh_status vh_world_get(vh_world *world, vh_world_def *def, uint32_t size);

/* Why the latest refused call was refused. Valid until the next refusal. */
VH_API const char *vh_world_error(const vh_world *world);

/* Makes a text the world's latest error, and logs it. For a library that is built on the world, as
 * the simulator is, and has no object of its own yet in which to leave the cause of a refusal. */
VH_API vh_status vh_world_report_error(vh_world *world, const char *message);

/* Every ship decides what to do for the next `dt` seconds (0 to 1), and the clock moves on by as
 * much. Steps may be uneven. A `dt` of 0, or under 1e-12, is a pause: nothing is decided, the
 * commands stay as they were, and no hardpoint fires. */
VH_API vh_status vh_world_think(vh_world *world, double dt);

/* The acceleration that pulls inertial and built ships everywhere; zero by default. The library
 * only allows for it: the host's physics applies it. */
VH_API vh_status vh_world_set_gravity(vh_world *world, const vh_vec3 *gravity);
VH_API vh_status vh_world_get_gravity(vh_world *world, vh_vec3 *gravity);

/* Whether the world or any object has gravity. */
VH_API vh_status vh_world_has_gravity(vh_world *world, vh_switch *has_gravity);

/* The world's gravity plus that of its objects, as they stood at the latest think or
 * vh_world_has_gravity(). Straight after either it changes nothing, so the host's own jobs may call
 * it at the same time. Among more than 8 such objects, distant groups pull as one. */
VH_API vh_status vh_world_get_pull(vh_world *world, const vh_vec3 *position, vh_vec3 *pull);

/* Sets the corners of the arena, at any time. Ships stay inside it, but nothing enforces that. In
 * 2D their height is ignored. Two nulls remove it. Optional: `min`, `max`. */
VH_API vh_status vh_world_set_bounds(vh_world *world, const vh_vec3 *min, const vh_vec3 *max);

typedef struct vh_bounds {
    vh_vec3 min, max; /* zero if there is no arena */
    vh_switch has_bounds;
    uint32_t reserved;
} vh_bounds;

VH_API vh_status vh_world_get_bounds(vh_world *world, vh_bounds *bounds, uint32_t size);

/* Makes the point `origin` the new zero, by subtracting it from every position that the world
 * holds: bodies, shots, goals, paths, routes, trails, the arena and all that ships remember. The
 * host does the same to its own, between two ticks. It takes time in proportion to the world's
 * size, and allocates nothing. A shift that would put a body beyond VH_MAX_MAGNITUDE is refused. */
VH_API vh_status vh_world_shift_origin(vh_world *world, const vh_vec3 *origin);

/* Where the zero that the world had before any shift lies now. */
VH_API vh_status vh_world_get_first_origin(vh_world *world, vh_vec3 *position);

/* The sum of every `dt` so far. */
VH_API double vh_world_time(const vh_world *world);

/* A digest of everything that can affect a later decision. */
VH_API uint64_t vh_world_hash(const vh_world *world);

/* Lists the ids of one kind, by rising vh_id_index(). `kind` is a VH_ID_*. */
VH_API vh_status vh_world_list(vh_world *world, uint32_t kind, vh_id *ids, uint32_t capacity,
                               uint32_t *count);

/* Whether the id names something that exists now. */
VH_API vh_switch vh_world_has(const vh_world *world, vh_id id);

/* The name given to it, or "". A removed ship or object keeps its name until its index is reused.
 * Valid until the next call that adds, changes or removes something. */
VH_API const char *vh_world_name(const vh_world *world, vh_id id);

/* The host's tag of a ship or an object, or 0. Like the name, it outlasts a removal until the index
 * is reused, so it serves for an event's `other` too. */
VH_API uint64_t vh_world_tag(const vh_world *world, vh_id id);

/* The first id that has this name, or 0. `kind` is a VH_ID_*. The search is linear: to find many,
 * use vh_world_list() and vh_world_name(). */
VH_API vh_id vh_world_find(const vh_world *world, uint32_t kind, const char *name);

/* The first ship or object that has this tag, or 0; a tag of 0 is none. The search is linear. */
VH_API vh_id vh_world_find_tag(const vh_world *world, uint64_t tag);

/* Goes up whenever a faction, relation, weapon, class, ship or object is added, changed or
 * removed, or enters or leaves play, or a ship's handling starts or stops differing from its
 * class's or its top speed rises further above that, or the origin shifts, so that a host knows
 * when its own tables are out of date. */
VH_API uint64_t vh_world_revision(const vh_world *world);

#ifdef __cplusplus
}
#endif
#endif
