/* A field of rocks for the tests of routes and trails, which measure their distances to it
 * themselves. Rock n is called rockn. */
#ifndef TESTS_CORE_SUPPORT_ROCK_FIELD_H
#define TESTS_CORE_SUPPORT_ROCK_FIELD_H

#include "support/battle.h"

#include <stdbool.h>

void field_clear(void);
void field_add(vh_vec3 centre, double radius);
/* Rocks that overlap, from one end to the other. */
void field_wall(vh_vec3 from, vh_vec3 to, double radius);
/* A part of a ring round the origin, between two bearings in degrees. */
void field_arc(double ring, int from, int to, double radius);

/* The key `objects` of a scenario. More entries may follow it. */
const char *field_text(void);

/* From a segment to the nearest surface. */
double field_gap(vh_vec3 from, vh_vec3 to);

/* Floods a fine lattice in the plane z = 0, which reaches `half` each way from the origin. */
bool field_has_way(vh_vec3 from, vh_vec3 to, double clearance, double half);

/* Plays until the ship's order ends, and returns the least gap between its hull and the rocks. */
double field_cross(const char *ship, double radius, double length, double most);

double field_draw(uint64_t *stream, double low, double high);
vh_vec3 field_point(uint64_t *stream, vh_vec3 corner);

#endif
