/* Debug drawing: the targets, routes and ranges of ships, as lines, circles and labels for the host
 * to draw. Asking for it changes nothing. */
#ifndef VOIDHELM_DRAW_H
#define VOIDHELM_DRAW_H

#include "voidhelm/base.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Layers, as flags. Later versions add more. */
enum {
    VH_LAYER_LOCK = 1,       /* a line to its lock */
    VH_LAYER_RANGE = 2,      /* its fighting range round its opponent, and its sensor range */
    VH_LAYER_ARCS = 4,       /* the edges of each weapon's arc, out to its range */
    VH_LAYER_GOAL = 8,       /* a line to the point that it steers for */
    VH_LAYER_ROUTE = 16,     /* the way that it has planned */
    VH_LAYER_LABEL = 32,     /* its activity */
    VH_LAYER_COURSE = 64,    /* the course that it projects, and its avoidance */
    VH_LAYER_GIVE_WAY = 128, /* a line to the ship to which it gives way */
    VH_LAYER_TRAIL = 256,    /* the samples of the trail that it follows */
    VH_LAYER_LEASH = 512,    /* how far from its anchor it chases */
    VH_LAYER_THREAT = 1024,  /* within which it answers a threat */
    VH_LAYER_ORDER = 2048,   /* the orbit, area, slot or port of its order; a squad's goal */
    VH_LAYER_TACTICS = 4096, /* what its pilot is flying for, and away from */
    VH_LAYER_PLAN = 8192     /* its squad's task, and who spots its lock for it */
};

enum {
    VH_SHAPE_LINE = 0,   /* from `position` to `end` */
    VH_SHAPE_CIRCLE = 1, /* of `radius` round `position`, level; in 3D it stands for a sphere */
    VH_SHAPE_LABEL = 2   /* `text` at `position` */
};

typedef struct vh_shape {
    uint32_t kind;  /* VH_SHAPE_* */
    uint32_t layer; /* one VH_LAYER_* */
    vh_id ship;     /* the ship or squad that it belongs to */
    vh_vec3 position;
    vh_vec3 end;
    double radius;
    char text[32]; /* in plain ASCII, with a terminator */
} vh_shape;

/* The shapes on `layers` of one ship or squad, or of all in play if `ship` is 0. Optional: `ship`.
 */
VH_API vh_status vh_world_draw(vh_world *world, vh_id ship, uint32_t layers, vh_shape *shapes,
                               uint32_t capacity, uint32_t size, uint32_t *count);

/* "lock" and so on, for one flag; "" for any other value. */
VH_API const char *vh_layer_name(uint32_t layer);

#ifdef __cplusplus
}
#endif
#endif
