/* Says why a ship that has no traffic in its way is not simply flying to its goal. */
#include "core/navigate/course_reason.h"

#include "core/world/arena.h"

static const uint32_t BOOST_REASONS[] = {[VH_BOOST_TO_CATCH] = VH_REASON_BOOSTING_TO_CATCH,
                                         [VH_BOOST_TO_FLEE] = VH_REASON_BOOSTING_TO_FLEE,
                                         [VH_BOOST_TO_DODGE] = VH_REASON_BOOSTING_TO_DODGE,
                                         [VH_BOOST_TO_BREAK] = VH_REASON_BOOSTING_TO_BREAK};

static const uint32_t JET_REASONS[] = {[VH_JET_CIRCLING] = VH_REASON_HOLDING_PATTERN,
                                       [VH_JET_RUNNING_IN] = VH_REASON_MAKING_PASS,
                                       [VH_JET_EXTENDING] = VH_REASON_OPENING_RANGE,
                                       [VH_JET_DOWNWIND] = VH_REASON_LINING_UP,
                                       [VH_JET_ON_FINAL] = VH_REASON_FINAL_APPROACH};

vh_decision_record vh_reason_for_course(const vh_ship *ship, bool is_at_edge)
{
    const vh_own_flight *own = vh_own_flight_of(ship->world, ship->self);
    if (own && own->is_boosting && own->boost_use != VH_BOOST_OFF)
        return vh_because_of(BOOST_REASONS[own->boost_use], 0, own->reserve, 0);
    if (is_at_edge)
        return vh_because(vh_is_in_arena(ship->world, ship->self->position)
                              ? VH_REASON_AT_THE_EDGE
                              : VH_REASON_COMING_INSIDE,
                          0);
    if (own && own->jet_phase != VH_JET_UNDER_WAY)
        return vh_because_of(JET_REASONS[own->jet_phase], 0, ship->handling->min_speed, 0);
    return vh_because(VH_REASON_WAY_CLEAR, 0);
}
