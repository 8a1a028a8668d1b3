/* One look at the traffic: the few bodies that matter most, and the ship's way among them.
 * Everything is measured from where the ship is now. */
#ifndef VH_NAVIGATE_LOOK_H
#define VH_NAVIGATE_LOOK_H

#include "core/flight/handling.h"
#include "core/world/intent.h"

enum { VH_MOST_NEIGHBOURS = 16 };

typedef struct vh_neighbour {
    vh_vec3 offset, velocity;
    double contact; /* the two radii */
    double margin;  /* the room that the ship would like beyond that */
    double gap;     /* that there is now */
    const vh_entity *entity;
    bool is_dodged; /* else it can be left to keep clear by itself */
} vh_neighbour;

typedef struct vh_look {
    const vh_ship *ship;
    const vh_intent *intent;
    double horizon; /* of the dodge, in seconds */
    bool keeps_rules;
    uint32_t count;
    vh_neighbour neighbours[VH_MOST_NEIGHBOURS];
} vh_look;

/* look.c */
void vh_look_round(const vh_ship *ship, const vh_intent *intent, const vh_course *course,
                   vh_look *look);

/* give_way.c. The verdict has no reason if there is nobody to give way to or to stand on for. */
vh_verdict vh_consider_giving_way(const vh_look *look, const vh_course *course);
void vh_give_way(const vh_ship *ship, vh_course *course);

/* Asks for what the rules will read, so that it comes while the ship looks round. */
static inline void vh_fetch_for_rules(const vh_ship *ship)
{
    VH_PREFETCH(&vh_record_of(ship->world, ship->self)->wing.first);
    VH_PREFETCH(&ship->memory->traffic.crowded_until);
    VH_PREFETCH(&ship->journal->latest[VH_TOPIC_COURSE]);
}

/* dodge.c. The verdict has no reason if the course will do. */
vh_verdict vh_consider_dodging(const vh_look *look, const vh_course *course);
void vh_dodge(const vh_ship *ship, vh_course *course);

/* Where a ship is bound, at the end of any route. */
typedef struct vh_destination {
    vh_vec3 place;
    double tolerance;
} vh_destination;

/* stuck.c */
void vh_watch_headway(const vh_look *look, vh_destination destination, vh_id in_the_way);
void vh_get_free(const vh_ship *ship, vh_course *course);

/* How long the ship needs to get clear of something that it sees now, by swerving or stopping. */
double vh_dodge_horizon(const vh_ship *ship, double speed);

#endif
