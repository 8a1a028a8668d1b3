/* What a pilot learns of a target by watching it: for how long it has had it in its sights, and how
 * it accelerates. It watches its foe, and the nearest enemy, at which its other guns mostly fire.
 */
#ifndef VH_SENSE_TRACKING_H
#define VH_SENSE_TRACKING_H

#include "core/world/pilot.h"
#include "core/world/ship.h"

/* For a ship that has a pilot, in every tick. `foe` may be null. */
void vh_track_targets(const vh_ship *ship, const vh_entity *foe);

/* Null if the pilot is not watching that one. */
static inline const vh_target_track *vh_track_of(const vh_ship *ship, const vh_entity *target)
{
    const vh_pilot *pilot = ship->pilot;
    if (pilot->foe_track.target == target->id)
        return &pilot->foe_track;
    return pilot->nearest_track.target == target->id ? &pilot->nearest_track : NULL;
}

/* How far from its straight course the pilot expects the target to be after so many seconds. */
vh_vec3 vh_expected_swerve(const vh_ship *ship, const vh_entity *target, double seconds);

#endif
