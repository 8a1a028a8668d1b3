/* One look at the traffic: the few bodies that matter most, and the ship's way among them.
 * Everything is measured from where the ship is now. */
#ifndef VH_NAVIGATE_NEIGHBOURS_H
#define VH_NAVIGATE_NEIGHBOURS_H

#include "core/flight/handling.h"
#include "core/world/intent.h"

enum { VH_MOST_NEIGHBOURS = 16 };

typedef struct vh_neighbour {
    vh_vec3 offset, velocity;
    double contact; /* the two radii */
    double margin;  /* the room that the ship would like beyond that */
    double gap;     /* that there is now */
    const vh_entity *entity;
    bool must_be_avoided; /* else it can be left to keep clear by itself */
} vh_neighbour;

typedef struct vh_neighbourhood {
    const vh_ship *ship;
    const vh_intent *intent;
    double horizon; /* of the dodge, in seconds */
    bool keeps_rules;
    uint32_t count;
    vh_neighbour neighbours[VH_MOST_NEIGHBOURS];
} vh_neighbourhood;

/* neighbours.c */
void vh_find_neighbours(const vh_ship *ship, const vh_intent *intent, const vh_course *course,
                        vh_neighbourhood *nearby);

/* give_way.c. The verdict has no reason if there is nobody to give way to or to stand on for. */
vh_decision_record vh_consider_giving_way(const vh_neighbourhood *nearby, const vh_course *course);
void vh_give_way(const vh_ship *ship, vh_course *course);

/* Asks for what the rules will read, so that it comes while the ship looks round. */
static inline void vh_prefetch_for_rules(const vh_ship *ship)
{
    VH_PREFETCH(&vh_record_of(ship->world, ship->self)->wing.first);
    VH_PREFETCH(&ship->memory->traffic.crowded_until);
    VH_PREFETCH(&ship->decision_log->latest[VH_TOPIC_COURSE]);
}

/* avoidance.c. The verdict has no reason if the course will do. */
vh_decision_record vh_consider_avoiding(const vh_neighbourhood *nearby, const vh_course *course);
void vh_avoid(const vh_ship *ship, vh_course *course);

/* Where a ship is bound, at the end of any route. */
typedef struct vh_destination {
    vh_vec3 place;
    double tolerance;
} vh_destination;

/* stuck.c */
void vh_watch_headway(const vh_neighbourhood *nearby, vh_destination destination, vh_id in_the_way);
void vh_get_free(const vh_ship *ship, vh_course *course);

/* How long the ship needs to get clear of something that it sees now, by swerving or stopping. */
double vh_avoidance_horizon(const vh_ship *ship, double speed);

#endif
