/* An object that is a box: where it lies, and the answers that shape.h gives for it. */
#ifndef VH_WORLD_BOXES_H
#define VH_WORLD_BOXES_H

#include "core/world/frame.h"
#include "shared/box.h"

/* A ray with an end within its clearance must keep this share of that end's gap. */
#define VH_KEPT_GAP 0.999

/* Whether there was any when the objects were last sorted. */
static inline bool vh_has_boxes(const vh_world *world)
{
    return world->object_grid.halves.count > 0;
}

vh_box vh_box_of(const vh_world *world, const vh_entity *entity);

double vh_gap_to_box(const vh_world *world, vh_vec3 point, const vh_entity *entity);
double vh_gap_along_box(const vh_world *world, vh_vec3 start, vh_vec3 span,
                        const vh_entity *entity);
vh_vec3 vh_away_from_box(const vh_world *world, vh_vec3 point, const vh_entity *entity);

/* How far a ray runs, up to `length`, before it comes within `clearance`; else VH_ENDLESS. One that
 * starts nearer than that may stay as near, and enters at 0 if it comes nearer still. */
double vh_box_entry(const vh_box *box, vh_vec3 from, vh_vec3 direction, double length,
                    double clearance);

/* Of the points that lie as deep in the box as any does, the one that is nearest to a line. */
vh_vec3 vh_box_core_near(const vh_box *box, vh_vec3 from, vh_vec3 direction);

#endif
