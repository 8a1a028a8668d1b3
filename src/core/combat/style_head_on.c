/* The style head_on: close bow first until in range, and stay there. It suits any ship. */
#include "core/combat/hold_range.h"
#include "core/combat/style.h"

static bool suits(const vh_ship *ship, const vh_contact *foe)
{
    (void)ship;
    (void)foe;
    return true;
}

static void fly(const vh_ship *ship, const vh_contact *foe, vh_motion *motion)
{
    vh_hold_range(ship, foe, VH_STANDS_GROUND, motion);
}

const vh_style vh_style_head_on = {
    .activity = VH_ACTIVITY_HEAD_ON, .suits = suits, .reason = VH_REASON_GUNS_AHEAD, .fly = fly};
