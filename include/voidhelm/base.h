/* What every part of the API shares: statuses, ids, vectors, limits and versions.
 *
 * Four rules hold for every call.
 *  - A call that can fail returns a vh_status. A refused call changes nothing, and
 *    vh_world_error() names the cause.
 *  - A struct travels with its size, so pass `sizeof` it. Structs grow only at the end: a field
 *    that the caller's size leaves out takes its default, and one that the library does not know
 *    is ignored going in and zero coming out. In an array the size is also the stride.
 *    Only vh_vec3, vh_shot, vh_placement and vh_event never grow, since other structs hold them.
 *  - Leave a field called `reserved` or `spare` at zero. It takes the place of padding.
 *  - The library copies what it is given, strings too, and keeps no pointer to it.
 *
 * A call that fills a list takes `capacity`, in entries, and gives the whole number in `count`. If
 * that is too many it fills what fits and returns VH_ERROR_CAPACITY; a null array gets only the
 * count. An argument that a comment lists as optional may be 0 or null.
 *
 * Lengths are in the host's own unit, times in seconds and angles in degrees. Only spin is in
 * radians a second, as physics engines have it. */
#ifndef VOIDHELM_BASE_H
#define VOIDHELM_BASE_H

#include <stdint.h>

#ifndef VH_API
#if defined(_WIN32) && defined(VH_BUILDING_SHARED)
#define VH_API __declspec(dllexport)
#elif defined(__GNUC__) && !defined(_WIN32)
#define VH_API __attribute__((visibility("default")))
#else
#define VH_API
#endif
#endif

#ifdef __cplusplus
extern "C" {
#endif

#define VH_VERSION "0.4.0"

/* Everything the AI knows. Worlds share nothing; one world takes one call at a time. */
typedef struct vh_world vh_world;

typedef int32_t vh_status;
enum {
    VH_OK = 0,
    VH_ERROR_ARGUMENT = 1, /* a null, a NaN, or a value outside its range */
    VH_ERROR_ID = 2,       /* an id that is stale, made up or of the wrong kind */
    VH_ERROR_LIMIT = 3,    /* more than the limits below allow */
    VH_ERROR_MEMORY = 4,   /* the allocator refused */
    VH_ERROR_IN_USE = 5,   /* something else still depends on what was to be removed */
    VH_ERROR_CAPACITY = 6, /* the caller's buffer is too small; the count says what it takes */
    VH_ERROR_IO = 7,       /* a file or a write callback failed (never from the core) */
    VH_ERROR_FORMAT = 8    /* a document is not what it should be */
};

/* Off if it is 0, and on otherwise. The bindings make it a boolean. */
typedef uint32_t vh_switch;

/* Names a faction, weapon, class, part, ship, object or squad. Below 2^53, so a double holds it
 * exactly. Zero is none. Once its owner is removed, an id stays stale. */
typedef uint64_t vh_id;

enum {
    VH_ID_NONE = 0,
    VH_ID_FACTION = 1,
    VH_ID_WEAPON = 2,
    VH_ID_CLASS = 3,
    VH_ID_SHIP = 4,
    VH_ID_OBJECT = 5,
    VH_ID_PART = 6,
    VH_ID_SQUAD = 7 /* or a group */
};

enum {
    VH_MAX_SHIPS = 1000000,
    VH_MAX_OBJECTS = 1000000,
    VH_MAX_FACTIONS = 256,
    VH_MAX_WEAPONS = 65536,
    VH_MAX_CLASSES = 65536,
    VH_MAX_HARDPOINTS = 64,  /* on one class */
    VH_MAX_ORDERS = 4096,    /* in one ship's queue */
    VH_MAX_WAYPOINTS = 4096, /* in one order's path */
    VH_MAX_PART_KINDS = 65536,
    VH_MAX_PARTS = 1024,   /* in one layout */
    VH_MAX_PART_SIDE = 16, /* cells */
    VH_MAX_GUIDED_SHOTS = 4000000,
    VH_MAX_UNGUIDED_SHOTS = 4000000,
    VH_MAX_TAGS = 64, /* that one thing carries, or that one scope gives weights to */
    VH_MAX_NAME = 255 /* bytes, without the terminator */
};

/* No coordinate, length, speed or other quantity may be larger than this. */
#define VH_MAX_MAGNITUDE 1e12

/* The greatest weight of a tag. */
#define VH_MAX_WEIGHT 1e6

/* In the host's own axes (see vh_world_def), unless a field says "ship frame": there x is the
 * bow, y is port and z is the ship's up, for every host. */
typedef struct vh_vec3 {
    double x, y, z;
} vh_vec3;

/* The version of the library that is linked, such as "1.2.0". */
VH_API const char *vh_version(void);

/* Equal input gives equal bits on every platform as long as this number is equal. */
VH_API uint32_t vh_behaviour_version(void);

/* A short text for a status, for when there is no world to give vh_world_error(). */
VH_API const char *vh_status_text(vh_status status);

/* Returns a VH_ID_*. */
VH_API uint32_t vh_id_kind(vh_id id);

/* A small number, for indexing the host's own arrays. It is unique among existing ids of its kind
 * (ships and objects count as one kind), and is reused after a removal. */
VH_API uint32_t vh_id_index(vh_id id);

#ifdef __cplusplus
}
#endif
#endif
