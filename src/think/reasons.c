#include "think/reasons.h"

#include "voidhelm/decisions.h"

#include <stddef.h>

static const vh_phrase PHRASES[] = {
    {VH_REASON_NONE, ""},
    {VH_REASON_ORDER_BEGUN, "order_begun"},
    {VH_REASON_ARRIVED, "arrived"},
    {VH_REASON_TIME_UP, "time_up"},
    {VH_REASON_TARGET_GONE, "target_gone"},
    {VH_REASON_DISTANCE_FLOWN, "distance_flown"},
    {VH_REASON_CANNOT_MOVE, "cannot_move"},
    {VH_REASON_OUT_OF_AMMUNITION, "out_of_ammunition"},
    {VH_REASON_REPLACED, "replaced"},
    {VH_REASON_INTERRUPTED, "interrupted"},
    {VH_REASON_NEAREST, "nearest"},
    {VH_REASON_NEARER_IS_FULL, "nearer_is_full"},
    {VH_REASON_MUCH_NEARER, "much_nearer"},
    {VH_REASON_LARGE_HULL, "large_hull"},
    {VH_REASON_CAME_CLOSE, "came_close"},
    {VH_REASON_LEAST_CONTESTED, "least_contested"},
    {VH_REASON_ORDERED, "ordered"},
    {VH_REASON_ATTACKED_BY, "attacked_by"},
    {VH_REASON_LOCK_GONE, "lock_gone"},
    {VH_REASON_LOST_SIGHT, "lost_sight"},
    {VH_REASON_NO_PROGRESS, "no_progress"},
    {VH_REASON_MOVED_AWAY, "moved_away"},
    {VH_REASON_STOOD_DOWN, "stood_down"},
    {VH_REASON_NO_LONGER_ENEMY, "no_longer_enemy"},
    {VH_REASON_NOTHING_TO_DO, "nothing_to_do"},
    {VH_REASON_UNDER_ORDERS, "under_orders"},
    {VH_REASON_GUNS_AHEAD, "guns_ahead"},
    {VH_REASON_GUNS_ABEAM, "guns_abeam"},
    {VH_REASON_STYLE_CHOSEN, "style_chosen"},
    {VH_REASON_BREAKING_OFF, "breaking_off"},
    {VH_REASON_STANDING_GROUND, "standing_ground"},
    {VH_REASON_CLEARING_LINE, "clearing_line"},
    {VH_REASON_ALL_FULL, "all_full"},
    {VH_REASON_LOOKING_FOR, "looking_for"},
    {VH_REASON_SHELTERING, "sheltering"},
    {VH_REASON_NO_SHELTER, "no_shelter"},
    {VH_REASON_SPENT_DRONE, "spent_drone"},
    {VH_REASON_RANGE_CHOSEN, "range_chosen"},
    {VH_REASON_NEARER_STATION, "nearer_station"},
    {VH_REASON_LESS_TURNING, "less_turning"},
    {VH_REASON_ONLY_ARMED_FLANK, "only_armed_flank"},
    {VH_REASON_FLANK_BATTERED, "flank_battered"},
    {VH_REASON_CAME_ABOUT, "came_about"},
    {VH_REASON_FIRING, "firing"},
    {VH_REASON_INTERCEPTING, "intercepting"},
    {VH_REASON_OUT_OF_REACH, "out_of_reach"},
    {VH_REASON_OUT_OF_ARC, "out_of_arc"},
    {VH_REASON_LINE_BLOCKED, "line_blocked"},
    {VH_REASON_BLAST_ENDANGERS, "blast_endangers"},
    {VH_REASON_OVERKILL, "overkill"},
    {VH_REASON_WOULD_OUTRUN, "would_outrun"},
    {VH_REASON_WAY_CLEAR, "way_clear"},
    {VH_REASON_GOING_ROUND, "going_round"},
};

const vh_phrase *vh_phrase_for(uint32_t reason)
{
    for (size_t i = 0; i < sizeof PHRASES / sizeof *PHRASES; i++)
        if (PHRASES[i].reason == reason)
            return &PHRASES[i];
    return &PHRASES[0];
}
