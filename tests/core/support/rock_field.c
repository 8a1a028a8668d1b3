/* Lays out rocks, and measures gaps and paths among them by brute force. */
#include "support/rock_field.h"

#include <stdio.h>
#include <string.h>

enum { MOST_ROCKS = 256, LATTICE = 160 };

static struct {
    vh_vec3 centres[MOST_ROCKS];
    double radii[MOST_ROCKS];
    uint32_t count;
} field;

void field_clear(void)
{
    field.count = 0;
}

void field_add(vh_vec3 centre, double radius)
{
    if (field.count == MOST_ROCKS)
        cr_assert_fail("too many rocks");
    field.centres[field.count] = centre;
    field.radii[field.count++] = radius;
}

void field_wall(vh_vec3 from, vh_vec3 to, double radius)
{
    int steps = (int)(vh_distance(from, to) / (1.4 * radius)) + 1;
    for (int i = 0; i <= steps; i++)
        field_add(vh_add_scaled(from, vh_sub(to, from), (double)i / steps), radius);
}

void field_arc(double ring, int from, int to, double radius)
{
    for (int degrees = from; degrees <= to; degrees += 10) {
        double sine, cosine;
        vh_sin_cos(vh_radians(degrees), &sine, &cosine);
        field_add(vh_vec(ring * cosine, ring * sine, 0), radius);
    }
}

const char *field_text(void)
{
    static char text[MOST_ROCKS * 120];
    int length = snprintf(text, sizeof text, "objects:\n");
    for (uint32_t i = 0; i < field.count; i++)
        length +=
            snprintf(text + length, sizeof text - (size_t)length,
                     "- {name: rock%u, kind: asteroid, position: [%.12g, %.12g, %.12g], "
                     "radius: %.12g}\n",
                     i, field.centres[i].x, field.centres[i].y, field.centres[i].z, field.radii[i]);
    return text;
}

double field_gap(vh_vec3 from, vh_vec3 to)
{
    vh_vec3 span = vh_sub(to, from);
    double least = INFINITY;
    for (uint32_t i = 0; i < field.count; i++) {
        vh_vec3 offset = vh_sub(field.centres[i], from);
        vh_vec3 nearest = vh_scale(span, vh_nearest_share(span, offset));
        least = vh_min(least, vh_distance(offset, nearest) - field.radii[i]);
    }
    return least;
}

static int cell_at(vh_vec3 point, double half)
{
    return (int)((point.y / half + 1) * LATTICE / 2) * LATTICE +
           (int)((point.x / half + 1) * LATTICE / 2);
}

static vh_vec3 middle_of(int cell, double half)
{
    int column = cell % LATTICE, row = cell / LATTICE;
    return vh_vec(((2.0 * column + 1) / LATTICE - 1) * half, ((2.0 * row + 1) / LATTICE - 1) * half,
                  0);
}

bool field_has_way(vh_vec3 from, vh_vec3 to, double clearance, double half)
{
    static bool is_reached[LATTICE * LATTICE];
    static int queue[LATTICE * LATTICE];
    int count = 1, goal = cell_at(to, half);
    memset(is_reached, 0, sizeof is_reached);
    queue[0] = cell_at(from, half);
    is_reached[queue[0]] = true;
    for (int i = 0; i < count && !is_reached[goal]; i++) {
        int cell = queue[i], column = cell % LATTICE;
        const int next[] = {column > 0 ? cell - 1 : -1, column + 1 < LATTICE ? cell + 1 : -1,
                            cell - LATTICE, cell + LATTICE};
        for (int j = 0; j < 4; j++) {
            if (next[j] < 0 || next[j] >= LATTICE * LATTICE || is_reached[next[j]] ||
                field_gap(middle_of(cell, half), middle_of(next[j], half)) < clearance)
                continue;
            is_reached[next[j]] = true;
            queue[count++] = next[j];
        }
    }
    return is_reached[goal];
}

double field_cross(const char *ship, double radius, double length, double most)
{
    double least = INFINITY;
    uint32_t ended = events_of(VH_EVENT_ORDER_ENDED, ship, NULL);
    for (int tenths = 0; tenths < 10 * most && events_of(VH_EVENT_ORDER_ENDED, ship, NULL) == ended;
         tenths++) {
        play(0.1);
        vh_body body = body_named(ship);

        least = vh_min(least, field_gap(vh_add_scaled(body.position, body.forward, -length / 2),
                                        vh_add_scaled(body.position, body.forward, length / 2)));
    }
    return least - radius;
}

double field_draw(uint64_t *stream, double low, double high)
{
    return low + (high - low) * vh_random(stream);
}

vh_vec3 field_point(uint64_t *stream, vh_vec3 corner)
{
    vh_vec3 point;
    point.x = field_draw(stream, -corner.x, corner.x);
    point.y = field_draw(stream, -corner.y, corner.y);
    point.z = field_draw(stream, -corner.z, corner.z);
    return point;
}
