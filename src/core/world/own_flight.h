/* What is kept for a ship that has a boost, a least speed, or handling that the host has changed.
 * Other ships have none. */
#ifndef VH_WORLD_OWN_FLIGHT_H
#define VH_WORLD_OWN_FLIGHT_H

#include "core/world/catalogue.h"

/* What a jet, which is a ship with a least speed, is doing in place of stopping. */
enum {
    VH_JET_UNDER_WAY,
    VH_JET_CIRCLING,
    VH_JET_RUNNING_IN,
    VH_JET_EXTENDING,
    VH_JET_DOWNWIND,
    VH_JET_ON_FINAL
};

enum { VH_BOOST_OFF, VH_BOOST_TO_CATCH, VH_BOOST_TO_FLEE, VH_BOOST_TO_DODGE, VH_BOOST_TO_BREAK };

typedef struct vh_own_flight {
    vh_handling handling, boosted; /* they change only between ticks, so any ship may read them */
    double speed_factor, acceleration_factor, strafe_factor, turn_factor;
    double reserve; /* seconds of boost */
    vh_vec3 anchor; /* round which a jet circles */
    uint8_t is_held, is_boosting;
    uint8_t boost_use; /* VH_BOOST_* */
    uint8_t jet_phase; /* VH_JET_* */
    uint8_t reserved[4];
} vh_own_flight;

typedef struct vh_own_flight_link {
    vh_slice slice; /* one vh_own_flight; or none */
} vh_own_flight_link;

typedef struct vh_arena {
    vh_vec3 low, high;
    uint32_t exists, reserved;
} vh_arena;

static inline bool vh_has_boost(const vh_class_def *def)
{
    return def->boost_factor > 1 && def->boost_duration > 0;
}

/* What the net force of a built ship's engines is multiplied by in this tick. */
static inline double vh_force_factor(const vh_own_flight *own, const vh_class_def *def)
{
    return own->acceleration_factor * (own->is_boosting ? def->boost_factor : 1);
}

#endif
