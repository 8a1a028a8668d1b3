/* The style stand_off: fight bow first, and back away from a foe that comes too near. */
#include "core/combat/hold_range.h"
#include "core/combat/style.h"
#include "core/combat/style_line.h"

static void fly(const vh_ship *ship, const vh_contact *foe, vh_motion *motion)
{
    bool has_room = foe->range > ship->settings->stand_off_flight * ship->mind->plan.range;
    if (has_room && vh_fights_in_line(ship)) {
        vh_fight_under_way(ship, foe, motion);
        ship->choice->activity = VH_ACTIVITY_STAND_OFF;
    } else {
        vh_hold_range(ship, foe, VH_BACKS_AWAY, motion);
    }
}

const vh_style vh_style_stand_off = {.activity = VH_ACTIVITY_STAND_OFF, .fly = fly};
