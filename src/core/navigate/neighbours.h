/* The neighbour query behind giving way and avoidance: the few nearby bodies that matter most to a
 * ship. Offsets are measured from where the ship is now. */
#ifndef VH_NAVIGATE_NEIGHBOURS_H
#define VH_NAVIGATE_NEIGHBOURS_H

#include "core/flight/handling.h"
#include "core/world/intent.h"

enum { VH_MOST_NEIGHBOURS = 16 };

typedef struct vh_neighbour {
    vh_vec3 offset, velocity;
    double contact; /* the sum of the two half widths */
    double margin;  /* the room that the ship would like beyond that */
    double gap;     /* between the two surfaces now */
    const vh_entity *entity;
    bool must_be_avoided; /* false if the other can be left to keep clear */
} vh_neighbour;

typedef struct vh_neighbourhood {
    const vh_ship *ship;
    const vh_intent *intent;
    double horizon;   /* of avoidance, in seconds */
    bool keeps_rules; /* whether the rules of the road bind the ship now */
    uint32_t count;
    vh_neighbour neighbours[VH_MOST_NEIGHBOURS];
} vh_neighbourhood;

/* Fills `nearby` for a ship that wants to fly `course`. */
void vh_find_neighbours(const vh_ship *ship, const vh_intent *intent, const vh_course *course,
                        vh_neighbourhood *nearby);

/* How long the ship needs to get clear of something that it sees now, by swerving or stopping. */
double vh_avoidance_horizon(const vh_ship *ship, double speed);

#endif
