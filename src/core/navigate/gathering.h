/* The gathering at a ship's goal: the ships at rest there, and the spots of those on their way. */
#ifndef VH_NAVIGATE_GATHERING_H
#define VH_NAVIGATE_GATHERING_H

#include "core/world/search.h"
#include "core/world/spot.h"

/* A place is free while ships leave it this share of the usual room. */
#define VH_KEPT_ROOM 0.25

/* Where an order ends. */
typedef struct vh_goal {
    vh_vec3 centre, velocity;
    const vh_entity *body; /* beside which it ends; or null, if it ends at the centre */
} vh_goal;

typedef struct vh_gathering {
    const vh_ship *ship;
    vh_goal goal;
    double tolerance;   /* the order's radius */
    vh_vec3 place;      /* where the ship would stop if it were alone */
    double lead;        /* how far outside the gathering it needs its spot */
    double radius;      /* round `place` */
    bool is_taken;      /* whether another ship has `place` */
    bool expects_crowd; /* whether the ship has met others there, or been held up */
    bool has_company;   /* whether another ship on its way there has a spot */
    vh_vec3 side;       /* away from those ships */
    uint64_t work;
} vh_gathering;

/* False if the ship's order does not end at a goal. */
bool vh_survey_gathering(const vh_ship *ship, vh_gathering *gathering);

/* A place that another ship has or will have. */
typedef struct vh_occupant {
    vh_entity body;         /* a ship at rest; or a sphere that holds a ship at its spot */
    const vh_entity *ship;  /* where that ship is now */
    vh_queued_order *bound; /* the order that takes it to its spot; null if it is at rest */
    double clearance;       /* that the asking ship's centre keeps from the body's surface */
} vh_occupant;

/* An iterator over the occupants. */
typedef struct vh_occupants {
    vh_gathering *gathering;
    vh_search search;
    vh_occupant found;
} vh_occupants;

void vh_list_occupants(vh_gathering *gathering, vh_occupants *occupants);

/* The next that lies within the gathering's radius; or null. */
const vh_occupant *vh_next_occupant(vh_occupants *occupants);

#endif
