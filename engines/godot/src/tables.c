/* Generated from include/voidhelm by `make api`. Do not edit. */
/* clang-format off */
#include "world.h"

static const vhg_enum IdKind = {"IdKind", (const vhg_member[]){
    {"ID_NONE", "none", 0, ""},
    {"ID_FACTION", "faction", 1, ""},
    {"ID_WEAPON", "weapon", 2, ""},
    {"ID_CLASS", "class", 3, ""},
    {"ID_SHIP", "ship", 4, ""},
    {"ID_OBJECT", "object", 5, ""},
    {"ID_PART", "part", 6, ""},
    {"ID_SQUAD", "squad", 7, "or a group"},
    {0}}, NULL, false};
static const vhg_enum vh_max_ships = {"", (const vhg_member[]){
    {"MAX_SHIPS", "", 1000000, ""},
    {"MAX_OBJECTS", "", 1000000, ""},
    {"MAX_FACTIONS", "", 256, ""},
    {"MAX_WEAPONS", "", 65536, ""},
    {"MAX_CLASSES", "", 65536, ""},
    {"MAX_HARDPOINTS", "", 64, "on one class"},
    {"MAX_ORDERS", "", 4096, "in one ship's queue"},
    {"MAX_WAYPOINTS", "", 4096, "in one order's path"},
    {"MAX_PART_KINDS", "", 65536, ""},
    {"MAX_PARTS", "", 1024, "in one layout"},
    {"MAX_PART_SIDE", "", 16, "cells"},
    {"MAX_GUIDED_SHOTS", "", 4000000, ""},
    {"MAX_UNGUIDED_SHOTS", "", 4000000, ""},
    {"MAX_TAGS", "", 64, "that one thing carries, or that one scope gives weights to"},
    {"MAX_NAME", "", 255, "bytes, without the terminator"},
    {0}}, NULL, false};
static const vhg_enum vh_max_magnitude = {"", (const vhg_member[]){
    {"MAX_MAGNITUDE", "", 1000000000000, "No coordinate, length, speed or other quantity may be larger than this."},
    {0}}, NULL, false};
static const vhg_enum vh_max_weight = {"", (const vhg_member[]){
    {"MAX_WEIGHT", "", 1000000, "The greatest weight of a tag."},
    {0}}, NULL, false};
static const vhg_enum Pursuit = {"Pursuit", (const vhg_member[]){
    {"PURSUIT_FIGHTER", "fighter", 0, "the nearest enemy"},
    {"PURSUIT_BOMBER", "bomber", 1, "capital and utility hulls; small craft only when they come close"},
    {"PURSUIT_CAPITAL", "capital", 2, "as a bomber"},
    {"PURSUIT_UTILITY", "utility", 3, "nothing"},
    {0}}, NULL, false};
static const vhg_enum Flight = {"Flight", (const vhg_member[]){
    {"FLIGHT_INERTIAL", "inertial", 0, "keeps its velocity, and turns round to brake"},
    {"FLIGHT_NAVAL", "naval", 1, "moves along its bow, like a boat"},
    {"FLIGHT_BUILT", "built", 2, "pushed by the engines of its layout: see vh_class_set_layout()"},
    {0}}, NULL, false};
static const vhg_enum Topic = {"Topic", (const vhg_member[]){
    {"TOPIC_ORDER", "order", 0, ""},
    {"TOPIC_LOCK", "lock", 1, ""},
    {"TOPIC_ACTIVITY", "activity", 2, ""},
    {"TOPIC_RANGE", "range", 3, ""},
    {"TOPIC_FLANK", "flank", 4, ""},
    {"TOPIC_FIRE", "fire", 5, ""},
    {"TOPIC_COURSE", "course", 6, "giving way and avoidance"},
    {"TOPIC_ROUTE", "route", 7, ""},
    {"TOPIC_REACTION", "reaction", 8, ""},
    {0}}, NULL, false};
static const vhg_enum Reason = {"Reason", (const vhg_member[]){
    {"REASON_NONE", "none", 0, ""},
    {"REASON_ORDER_BEGUN", "order_begun", 100, "the target; values: the Voidhelm.ORDER_* (as for all of these)"},
    {"REASON_ARRIVED", "arrived", 101, ""},
    {"REASON_TIME_UP", "time_up", 102, ""},
    {"REASON_TARGET_GONE", "target_gone", 103, "the target"},
    {"REASON_DISTANCE_FLOWN", "distance_flown", 104, ""},
    {"REASON_CANNOT_MOVE", "cannot_move", 105, ""},
    {"REASON_OUT_OF_AMMUNITION", "out_of_ammunition", 106, ""},
    {"REASON_REPLACED", "replaced", 107, ""},
    {"REASON_INTERRUPTED", "interrupted", 108, ""},
    {"REASON_NO_ROUTE", "no_route", 109, ""},
    {"REASON_DOCKED", "docked", 110, ""},
    {"REASON_JUMPED", "jumped", 111, ""},
    {"REASON_FACING", "facing", 112, ""},
    {"REASON_NONE_LEFT", "none_left", 113, ""},
    {"REASON_CARGO_TAKEN", "cargo_taken", 114, ""},
    {"REASON_CARGO_DELIVERED", "cargo_delivered", 115, ""},
    {"REASON_HOLD_FULL", "hold_full", 116, ""},
    {"REASON_SIGHTED", "sighted", 117, "other: whom"},
    {"REASON_WAS_ATTACKED", "was_attacked", 118, "other: by whom"},
    {"REASON_STATION_ALARMED", "station_alarmed", 119, ""},
    {"REASON_HAS_UNDOCKED", "has_undocked", 120, ""},
    {"REASON_NO_GATE", "no_gate", 121, ""},
    {"REASON_NO_PORT", "no_port", 122, "none came free in time"},
    {"REASON_REFUSED", "refused", 123, ""},
    {"REASON_UNANSWERED", "unanswered", 124, ""},
    {"REASON_ENDED_BY_HOST", "ended_by_host", 125, ""},
    {"REASON_CANNOT_TURN", "cannot_turn", 126, ""},
    {"REASON_CANNOT_CATCH", "cannot_catch", 127, ""},
    {"REASON_NOT_BUILT", "not_built", 128, ""},
    {"REASON_FULLY_BUILT", "fully_built", 129, ""},
    {"REASON_NO_SCRAP", "no_scrap", 130, ""},
    {"REASON_PART_CHOSEN", "part_chosen", 131, "the scrap; values: the order, the Voidhelm.MOTIVE_*"},
    {"REASON_CHANGED_SIDES", "changed_sides", 132, "the target"},
    {"REASON_ARRIVED_NEARBY", "arrived_nearby", 133, "other ships left no room any nearer"},
    {"REASON_DISABLED", "disabled", 150, "the ship itself is; also on the topics of lock and activity"},
    {"REASON_TARGET_DISABLED", "target_disabled", 151, ""},
    {"REASON_BOARDED", "boarded", 152, ""},
    {"REASON_NEVER_DISABLED", "never_disabled", 153, "the target's class has no `disabled_below`"},
    {"REASON_CANNOT_DISABLE", "cannot_disable", 154, "no shot would hurt the target without destroying it"},
    {"REASON_CANNOT_MATCH", "cannot_match", 155, "it cannot keep beside the target"},
    {"REASON_COMING_ALONGSIDE", "coming_alongside", 156, "the target; on the topic of activity"},
    {"REASON_BOARDING", "boarding", 157, "the same; values: boarding_time"},
    {"REASON_NEAREST", "nearest", 200, "the lock; values: its distance (as for all new locks)"},
    {"REASON_NEARER_IS_FULL", "nearer_is_full", 201, "other: the one passed over; values: its distance, locks"},
    {"REASON_MUCH_NEARER", "much_nearer", 202, "other: the old lock; values: its distance"},
    {"REASON_LARGE_HULL", "large_hull", 203, "the nearest capital or utility hull"},
    {"REASON_CAME_CLOSE", "came_close", 204, "small craft, while no larger hull is free"},
    {"REASON_LEAST_CONTESTED", "least_contested", 205, "values: the locks that it had"},
    {"REASON_ORDERED", "ordered", 206, ""},
    {"REASON_ATTACKED_BY", "attacked_by", 207, ""},
    {"REASON_LOCK_GONE", "lock_gone", 208, "the old lock (as for all dropped locks)"},
    {"REASON_LOST_SIGHT", "lost_sight", 209, ""},
    {"REASON_NO_PROGRESS", "no_progress", 210, "values: its distance, the seconds without progress"},
    {"REASON_MOVED_AWAY", "moved_away", 211, "small craft that left; values: its distance"},
    {"REASON_STOOD_DOWN", "stood_down", 212, "the ship's order, stance or ammunition ended the fight"},
    {"REASON_NO_LONGER_ENEMY", "no_longer_enemy", 213, ""},
    {"REASON_REACTING", "reacting", 214, "to a threat or a call; values: its distance"},
    {"REASON_ON_WATCH", "on_watch", 215, "a sentry's; values: the same"},
    {"REASON_CANNOT_HURT", "cannot_hurt", 216, "the old lock, which it left to a ship that can"},
    {"REASON_BETTER_SHOT", "better_shot", 217, "other: the old lock, which is doomed or screened"},
    {"REASON_CANNOT_ESCAPE", "cannot_escape", 218, "the pursuer; values: its distance"},
    {"REASON_SOONEST_KILL", "soonest_kill", 240, "the lock; values: its distance, the seconds to destroy it"},
    {"REASON_IGNORING_BAIT", "ignoring_bait", 241, "the lock; other: the bait; values: the lock's distance"},
    {"REASON_FRIENDS_CHASER", "friends_chaser", 242, "the lock; other: the friend; values: the same"},
    {"REASON_JOINING_IN", "joining_in", 243, "the lock; values: its distance, the locks that it had"},
    {"REASON_SHAKEN_OFF", "shaken_off", 244, "the old lock; values: its distance"},
    {"REASON_OUTRUN", "outrun", 245, "the same"},
    {"REASON_PRIORITY", "priority", 250, "other: the one passed over; values: the distance, both weights"},
    {"REASON_SPARED", "spared", 251, "the old lock"},
    {"REASON_IMMUNE", "immune", 260, "the old lock"},
    {"REASON_LOCK_DISABLED", "lock_disabled", 265, "the old lock"},
    {"REASON_NOTHING_TO_DO", "nothing_to_do", 300, ""},
    {"REASON_UNDER_ORDERS", "under_orders", 301, ""},
    {"REASON_GUNS_AHEAD", "guns_ahead", 302, "the one that it fights (as for most of these)"},
    {"REASON_GUNS_ABEAM", "guns_abeam", 303, ""},
    {"REASON_STYLE_CHOSEN", "style_chosen", 304, "values: the Voidhelm.ACTIVITY_*"},
    {"REASON_BREAKING_OFF", "breaking_off", 305, "values: its distance"},
    {"REASON_STANDING_GROUND", "standing_ground", 306, ""},
    {"REASON_CLEARING_LINE", "clearing_line", 307, "other: what is in the line"},
    {"REASON_ALL_FULL", "all_full", 308, "the nearest; values: its distance, its locks"},
    {"REASON_LOOKING_FOR", "looking_for", 309, ""},
    {"REASON_SHELTERING", "sheltering", 310, "the capital beside which it shelters"},
    {"REASON_NO_SHELTER", "no_shelter", 311, "the enemy from which it runs"},
    {"REASON_SPENT_DRONE", "spent_drone", 312, ""},
    {"REASON_SUICIDAL", "suicidal", 313, ""},
    {"REASON_COWARD", "coward", 314, "the enemy that it saw; other: the gate, if there is one"},
    {"REASON_WOUNDED", "wounded", 315, "the same; values: its hull, the hull below which it flees"},
    {"REASON_ON_THE_TRAIL", "on_the_trail", 316, "other: what is in the straight way"},
    {"REASON_AWAITING_PORT", "awaiting_port", 317, "the host (as for the next three); values: the ships ahead"},
    {"REASON_CLEARED_TO_DOCK", "cleared_to_dock", 318, ""},
    {"REASON_IN_PORT", "in_port", 319, ""},
    {"REASON_REARMING", "rearming", 320, ""},
    {"REASON_MINING", "mining", 321, "the asteroid"},
    {"REASON_CIRCLING", "circling", 322, "the centre; values: the radius"},
    {"REASON_KEEPING_SLOT", "keeping_slot", 323, "the leader; values: the slot's bearing and distance"},
    {"REASON_ROAMING", "roaming", 324, ""},
    {"REASON_BOUND_FOR", "bound_for", 325, "where"},
    {"REASON_AWAITING_WING", "awaiting_wing", 326, "values: the speed that it keeps to"},
    {"REASON_SALVAGING", "salvaging", 327, "the scrap; values: its parts, the most"},
    {"REASON_BEST_SIDE", "best_side", 328, ""},
    {"REASON_TARGET_HIDDEN", "target_hidden", 329, "the target"},
    {"REASON_MAKING_ROOM", "making_room", 330, "the dock that it has left"},
    {"REASON_BOUND_FOR_SPOT", "bound_for_spot", 331, "values: from the free spot to the goal"},
    {"REASON_SMALL_CRAFT", "small_craft", 340, "its foe (as for most of these)"},
    {"REASON_CIRCLE_STRAFING", "circle_strafing", 341, "values: the range that it keeps"},
    {"REASON_GIVING_GROUND", "giving_ground", 342, "the enemy that comes on; values: the same"},
    {"REASON_LEAD_PURSUIT", "lead_pursuit", 343, ""},
    {"REASON_PURE_PURSUIT", "pure_pursuit", 344, ""},
    {"REASON_LAG_PURSUIT", "lag_pursuit", 345, ""},
    {"REASON_BREAK_TURN", "break_turn", 346, "the enemy on its tail (as for the next two)"},
    {"REASON_FORCING_OVERSHOOT", "forcing_overshoot", 347, ""},
    {"REASON_SCISSORS", "scissors", 348, ""},
    {"REASON_EXTENDING", "extending", 349, ""},
    {"REASON_UNDER_WAY", "under_way", 350, "its foe (as for the next six); values: the range that it keeps"},
    {"REASON_IN_LINE", "in_line", 351, "other: the friend ahead; values: the same"},
    {"REASON_CROSSING_BOW", "crossing_bow", 352, "values: the foe's firepower on it, and at the foe's best"},
    {"REASON_COMING_UP", "coming_up", 353, "values: the range that it makes for"},
    {"REASON_BEST_RANGE", "best_range", 354, "values: the range, its own firepower there, the foe's"},
    {"REASON_PRESSING", "pressing", 355, "values: the range"},
    {"REASON_BETTER_SIDE", "better_side", 356, "values: the Voidhelm.SIDE_* presented"},
    {"REASON_REGROUPING", "regrouping", 357, "the enemy that it cannot catch"},
    {"REASON_SIDESTEPPING", "sidestepping", 360, ""},
    {"REASON_JINKING", "jinking", 361, "the ship that points at it"},
    {"REASON_TURNING_ACROSS_MISSILE", "turning_across_missile", 362, ""},
    {"REASON_KEEPING_WITH_WING", "keeping_with_wing", 370, "its foe; values: the speed that it keeps to"},
    {"REASON_DRAGGING", "dragging", 371, "the chaser; other: the friend"},
    {"REASON_RUNNING_DOWN", "running_down", 372, "its foe; values: its distance"},
    {"REASON_ENDING_STALEMATE", "ending_stalemate", 373, "the same"},
    {"REASON_YET_TO_NOTICE", "yet_to_notice", 374, ""},
    {"REASON_LEVEL_WITH_WING", "level_with_wing", 375, "its foe; values: the range that it keeps"},
    {"REASON_STALKING", "stalking", 376, "its foe"},
    {"REASON_HUNTING_QUARRY", "hunting_quarry", 380, "the enemy that it saw"},
    {"REASON_LOOKING_BEHIND", "looking_behind", 381, "the asteroid or planet"},
    {"REASON_SWEEPING", "sweeping", 382, "values: how far it may go"},
    {"REASON_SWEEPING_AGAIN", "sweeping_again", 383, "the same"},
    {"REASON_RECHARGING", "recharging", 390, "the enemy that it left; values: its shield, the most"},
    {"REASON_TO_THE_REAR", "to_the_rear", 391, "the same; other: the friend behind which it goes"},
    {"REASON_KITING", "kiting", 392, "its foe; values: its own reach, the foe's"},
    {"REASON_CLOSING_IN", "closing_in", 393, "the enemy that outranges it; values: the same"},
    {"REASON_TAKING_COVER", "taking_cover", 394, "the same; other: the obstacle"},
    {"REASON_REFUSING_CHASE", "refusing_chase", 395, "the same"},
    {"REASON_ATTACK_RUN", "attack_run", 396, "its foe"},
    {"REASON_COMING_ROUND", "coming_round", 397, "the same"},
    {"REASON_AWAITING_SALVO", "awaiting_salvo", 398, "the target; on the topic of fire"},
    {"REASON_RANGE_CHOSEN", "range_chosen", 400, "values: the fighting range, the ideal range, the skill"},
    {"REASON_NEARER_STATION", "nearer_station", 500, "values: the Voidhelm.SIDE_* presented (as for all of these)"},
    {"REASON_LESS_TURNING", "less_turning", 501, ""},
    {"REASON_ONLY_ARMED_FLANK", "only_armed_flank", 502, ""},
    {"REASON_FLANK_BATTERED", "flank_battered", 503, "values: the hits by which the other flank led"},
    {"REASON_CAME_ABOUT", "came_about", 504, "so that its engine slows its drift round the target"},
    {"REASON_SAME_WAY", "same_way", 505, "so that it runs beside a target that it has had to catch"},
    {"REASON_HEMMED_IN", "hemmed_in", 506, "it does not circle; other: the obstacle; no values"},
    {"REASON_STRONGER_SHIELD", "stronger_shield", 510, "values: the side, its shield, that of the side turned away"},
    {"REASON_FIRING", "firing", 600, "the target (as for all of these); values: its distance"},
    {"REASON_INTERCEPTING", "intercepting", 601, "values: the guided shot's distance"},
    {"REASON_OUT_OF_REACH", "out_of_reach", 602, "values: its distance, the weapon's range"},
    {"REASON_OUT_OF_ARC", "out_of_arc", 603, ""},
    {"REASON_LINE_BLOCKED", "line_blocked", 604, "other: what is in the line"},
    {"REASON_BLAST_ENDANGERS", "blast_endangers", 605, "other: what is in the blast"},
    {"REASON_OVERKILL", "overkill", 606, "values: the damage in flight, the hit points left"},
    {"REASON_WOULD_OUTRUN", "would_outrun", 607, "values: the target's speed, the shot's"},
    {"REASON_SAVING_TORPEDOES", "saving_torpedoes", 608, ""},
    {"REASON_FIRING_INSTEAD", "firing_instead", 609, "other: the one passed over; values: the distance"},
    {"REASON_FIRING_THROUGH_SCRAP", "firing_through_scrap", 610, "other: the scrap; values: the distance"},
    {"REASON_INTERCEPTOR_IN_FLIGHT", "interceptor_in_flight", 611, "values: the guided shot's distance"},
    {"REASON_IGNORING_STRAY", "ignoring_stray", 612, "values: the guided shot's distance"},
    {"REASON_SAVING_INTERCEPTORS", "saving_interceptors", 613, ""},
    {"REASON_TAKING_AIM", "taking_aim", 614, ""},
    {"REASON_LOW_ON_ENERGY", "low_on_energy", 620, "values: the energy that it has, that of a shot"},
    {"REASON_SAVING_ENERGY", "saving_energy", 621, "values: the same"},
    {"REASON_TOO_HOT", "too_hot", 622, "values: its heat, the limit"},
    {"REASON_SAVING_HEAT", "saving_heat", 623, "values: the same"},
    {"REASON_OVERHEATED", "overheated", 624, "values: the same"},
    {"REASON_LOCKING_ON", "locking_on", 625, "values: the seconds to go, the weapon's lock_time"},
    {"REASON_NO_EFFECT", "no_effect", 626, ""},
    {"REASON_SAVING_AMMUNITION", "saving_ammunition", 627, ""},
    {"REASON_HOLDING_LOCK", "holding_lock", 628, "an activity's: the target; values: the seconds to go"},
    {"REASON_WOULD_DESTROY", "would_destroy", 640, "a target that its side means to disable"},
    {"REASON_WAY_CLEAR", "way_clear", 700, ""},
    {"REASON_DODGING", "dodging", 701, "the other (as for all of these); values: the seconds to go"},
    {"REASON_CROSSING", "crossing", 702, "values: the seconds to go, the speed that it takes"},
    {"REASON_HEAD_ON", "head_on", 703, "values: the seconds to go, the degrees that it turns"},
    {"REASON_OVERTAKING", "overtaking", 704, "values: as for head-on (and for the next two)"},
    {"REASON_PASSING_STILL", "passing_still", 705, ""},
    {"REASON_CROWD", "crowd", 706, "values: the speed that it takes, the degrees that it turns"},
    {"REASON_STANDING_ON", "standing_on", 707, "values: the seconds to go"},
    {"REASON_PRESSING_ON", "pressing_on", 708, "values: the seconds for which it was stuck"},
    {"REASON_BACKING_OFF", "backing_off", 709, "values: the same"},
    {"REASON_PASSING_ASTERN", "passing_astern", 710, "values: as for head-on"},
    {"REASON_AGAINST_GRAVITY", "against_gravity", 720, "values: the pull, its percentage of the ship's thrust"},
    {"REASON_AGAINST_DRAG", "against_drag", 721, "values: the ship's real top speed"},
    {"REASON_MEASURED_FORCE", "measured_force", 722, "values: the push, the drag"},
    {"REASON_KEEPING_FROM_WELL", "keeping_from_well", 723, "the object; values: the distance from its centre"},
    {"REASON_COASTING_IN_ORBIT", "coasting_in_orbit", 724, "the object; values: the size of the orbit"},
    {"REASON_WELL_TOO_DEEP", "well_too_deep", 725, "the object; values: as for keeping from it"},
    {"REASON_OUT_OF_BOUNDS", "out_of_bounds", 730, "on the topic of the order; values: the Voidhelm.ORDER_*"},
    {"REASON_AT_THE_EDGE", "at_the_edge", 731, ""},
    {"REASON_COMING_INSIDE", "coming_inside", 732, ""},
    {"REASON_HOLDING_PATTERN", "holding_pattern", 733, "values: its least speed (as for the next four)"},
    {"REASON_MAKING_PASS", "making_pass", 734, ""},
    {"REASON_OPENING_RANGE", "opening_range", 735, ""},
    {"REASON_LINING_UP", "lining_up", 736, ""},
    {"REASON_FINAL_APPROACH", "final_approach", 737, ""},
    {"REASON_BOOSTING_TO_CATCH", "boosting_to_catch", 738, "values: its reserve (as for the next three)"},
    {"REASON_BOOSTING_TO_FLEE", "boosting_to_flee", 739, ""},
    {"REASON_BOOSTING_TO_DODGE", "boosting_to_dodge", 740, ""},
    {"REASON_BOOSTING_TO_BREAK", "boosting_to_break", 741, ""},
    {"REASON_STRAIGHT", "straight", 800, ""},
    {"REASON_AWAITING_ROUTE", "awaiting_route", 801, "what is in the straight way (as for all of these)"},
    {"REASON_BY_BEACONS", "by_beacons", 802, "values: the route's length, its waypoints"},
    {"REASON_OWN_WAY", "own_way", 803, "values: the same"},
    {"REASON_NO_WAY", "no_way", 804, ""},
    {"REASON_BY_TRAIL", "by_trail", 805, "other: whose; values: the samples in it"},
    {"REASON_BEACONS_TO_TRAIL", "beacons_to_trail", 806, "values: as for beacons"},
    {"REASON_SEEKING_LINE", "seeking_line", 820, "the target that a box hides"},
    {"REASON_ANSWERING_ATTACK", "answering_attack", 900, "The enemy; values: the Voidhelm.ORDER_* (0 for the stance), the Voidhelm.REACTION_*, and 1 if a setting chose that in place of the order's own rule (as for all of these)."},
    {"REASON_ANSWERING_THREAT", "answering_threat", 901, ""},
    {"REASON_ANSWERING_CALL", "answering_call", 902, "other: the base or the leader"},
    {"REASON_BEYOND_LEASH", "beyond_leash", 903, ""},
    {"REASON_IGNORING_ATTACK", "ignoring_attack", 904, ""},
    {"REASON_UNSEEN_ATTACKER", "unseen_attacker", 905, ""},
    {"REASON_NO_BETTER_FOE", "no_better_foe", 906, "other: the one that it has"},
    {"REASON_NOT_THIS_HIT", "not_this_hit", 907, "the rule answers one hit in three"},
    {"REASON_SHIELD_DOWN", "shield_down", 908, ""},
    {"REASON_REACTION_OVER", "reaction_over", 909, ""},
    {"REASON_IGNORING_THREAT", "ignoring_threat", 910, ""},
    {"REASON_TOO_FAR_TO_DETER", "too_far_to_deter", 911, ""},
    {"REASON_SPARING_ATTACKER", "sparing_attacker", 912, ""},
    {"REASON_SQUAD_IN_PLACE", "squad_in_place", 1000, "A squad's activity. values: its ships"},
    {"REASON_SQUAD_UNDER_WAY", "squad_under_way", 1001, "values: its ships, the distance left"},
    {"REASON_SQUAD_CLOSING", "squad_closing", 1002, "the foe; values: its ships, the foe's distance"},
    {"REASON_SQUAD_FIGHTING", "squad_fighting", 1003, "the same"},
    {"REASON_SQUAD_DISPERSED", "squad_dispersed", 1004, "values: the Voidhelm.ORDER_*, its ships"},
    {"REASON_SQUAD_ABSENT", "squad_absent", 1005, "no member is with it"},
    {"REASON_SQUAD_STAYING", "squad_staying", 1006, "after a move; values: its ships"},
    {"REASON_SQUAD_AWAITING", "squad_awaiting", 1007, "the target, which is not in play yet"},
    {"REASON_IN_FORMATION", "in_formation", 1030, "the squad; values: the slot's number, the squad's speed"},
    {"REASON_FORMING_UP", "forming_up", 1031, "the squad; values: the slot's number and distance"},
    {"REASON_NARROWING", "narrowing", 1032, "the squad; values: the ships abreast, the width of the gap"},
    {"REASON_FLEET_SCOUTING", "fleet_scouting", 1100, "A commander has these, for its whole fleet and then for one squad."},
    {"REASON_FLEET_SEARCHING", "fleet_searching", 1101, "the enemy that it saw last; values: the seconds since"},
    {"REASON_FLEET_ADVANCING", "fleet_advancing", 1102, "the nearest enemy; values: the odds, the fleet's pace"},
    {"REASON_FLEET_HOLDING", "fleet_holding", 1103, "the nearest enemy; values: the odds (also the next three)"},
    {"REASON_FLEET_ENGAGING", "fleet_engaging", 1104, ""},
    {"REASON_FLEET_PURSUING", "fleet_pursuing", 1105, ""},
    {"REASON_FLEET_OUTMATCHED", "fleet_outmatched", 1106, ""},
    {"REASON_FLEET_IDLE", "fleet_idle", 1107, ""},
    {"REASON_KEEPING_WITH_FLEET", "keeping_with_fleet", 1110, "values: its speed"},
    {"REASON_BEST_MATCH", "best_match", 1111, "the enemy; values: the seconds to destroy it, other squads"},
    {"REASON_FLANKING_ARTILLERY", "flanking_artillery", 1112, "the artillery; other: what covers it"},
    {"REASON_GUARDING_UNARMED", "guarding_unarmed", 1113, "the ship"},
    {"REASON_SCOUTING", "scouting", 1114, "values: how far from where the search began"},
    {"REASON_PULLING_OUT", "pulling_out", 1115, "the enemy that it outruns"},
    {"REASON_LEAVING_BY_GATE", "leaving_by_gate", 1116, "the gate"},
    {"REASON_STAYING_BEHIND", "staying_behind", 1117, ""},
    {"REASON_OVERRULED", "overruled", 1118, ""},
    {"REASON_COVERING_BOMBERS", "covering_bombers", 1119, "the target of the bombers"},
    {0}}, NULL, false};
static const vhg_enum SquadRole = {"SquadRole", (const vhg_member[]){
    {"SQUAD_ROLE_FIGHTER", "fighter", 0, "a small craft with guns"},
    {"SQUAD_ROLE_BOMBER", "bomber", 1, "a small craft that is armed against large hulls"},
    {"SQUAD_ROLE_CAPITAL", "capital", 2, "a large hull that fights at close range"},
    {"SQUAD_ROLE_ARTILLERY", "artillery", 3, "it stands off and fires from afar"},
    {"SQUAD_ROLE_UNARMED", "unarmed", 4, "it starts no fight, or has nothing left to fight with"},
    {0}}, NULL, false};
static const vhg_enum Task = {"Task", (const vhg_member[]){
    {"TASK_WAIT", "wait", 0, "it has no orders"},
    {"TASK_FORM_UP", "form_up", 1, "it keeps its place in the fleet, at `position`"},
    {"TASK_ATTACK", "attack", 2, "`target`, or the enemies round it"},
    {"TASK_FLANK", "flank", 3, "it goes by `position`, round the enemies that cover `target`"},
    {"TASK_GUARD", "guard", 4, "`target`"},
    {"TASK_SCOUT", "scout", 5, "toward `position`"},
    {"TASK_WITHDRAW", "withdraw", 6, "toward `position`, or through the gate `target`"},
    {"TASK_OVERRULED", "overruled", 7, "it has orders from the host, and is left alone until they are done"},
    {0}}, NULL, false};
static const vhg_enum Route = {"Route", (const vhg_member[]){
    {"ROUTE_BY_BEACONS", "by_beacons", 1, "the shortest chain of beacons whose legs are clear"},
    {"ROUTE_OWN_WAY", "own_way", 2, "a path planned round the solid objects"},
    {0}}, NULL, true};
static const vhg_enum OrderKind = {"OrderKind", (const vhg_member[]){
    {"ORDER_NONE", "none", 0, ""},
    {"ORDER_WAIT", "wait", 1, ""},
    {"ORDER_GOTO_POS", "goto_pos", 2, ""},
    {"ORDER_ATTACK", "attack", 3, ""},
    {"ORDER_HOLD_COURSE", "hold_course", 4, ""},
    {"ORDER_NAV_PATH", "nav_path", 5, ""},
    {"ORDER_AIM", "aim", 6, ""},
    {"ORDER_APPROACH", "approach", 7, ""},
    {"ORDER_ATTACK_AREA", "attack_area", 8, ""},
    {"ORDER_ATTACK_HOLD", "attack_hold", 9, ""},
    {"ORDER_ATTACK_NEAREST_TARGET", "attack_nearest_target", 10, ""},
    {"ORDER_ATTACK_STATION", "attack_station", 11, ""},
    {"ORDER_BOMBARD", "bombard", 12, ""},
    {"ORDER_DOCK", "dock", 13, ""},
    {"ORDER_ESCORT", "escort", 14, ""},
    {"ORDER_FOLLOW", "follow", 15, ""},
    {"ORDER_GATE", "gate", 16, ""},
    {"ORDER_GATE_ON_STATION_DESTROYED", "gate_on_station_destroyed", 17, ""},
    {"ORDER_GATE_ON_THREAT", "gate_on_threat", 18, ""},
    {"ORDER_GOTO", "goto", 19, ""},
    {"ORDER_GUARD", "guard", 20, ""},
    {"ORDER_HOLD", "hold", 21, ""},
    {"ORDER_HOLD_AND_ATTACK", "hold_and_attack", 22, ""},
    {"ORDER_LOOT", "loot", 23, ""},
    {"ORDER_MINE", "mine", 24, ""},
    {"ORDER_ORBIT", "orbit", 25, ""},
    {"ORDER_ORBIT_EXACT", "orbit_exact", 26, ""},
    {"ORDER_ORBIT_PATROL", "orbit_patrol", 27, ""},
    {"ORDER_PATROL", "patrol", 28, ""},
    {"ORDER_SCAVENGE", "scavenge", 29, ""},
    {"ORDER_SENTRY", "sentry", 30, ""},
    {"ORDER_TRADE_ROUTE", "trade_route", 31, ""},
    {"ORDER_TURN_TO", "turn_to", 32, ""},
    {"ORDER_WAIT_FOR_ENEMY", "wait_for_enemy", 33, ""},
    {"ORDER_WAIT_FOR_TARGET", "wait_for_target", 34, ""},
    {"ORDER_WAIT_FOR_THREAT", "wait_for_threat", 35, ""},
    {"ORDER_WAIT_FOR_UNDOCK", "wait_for_undock", 36, ""},
    {"ORDER_WANDER", "wander", 37, ""},
    {"ORDER_CUSTOM", "custom", 38, "the host's own: see custom.h"},
    {"ORDER_SALVAGE", "salvage", 39, ""},
    {"ORDER_DISABLE", "disable", 40, ""},
    {"ORDER_BOARD", "board", 41, ""},
    {"ORDER_ATTACK_MOVE", "attack_move", 42, ""},
    {0}}, NULL, false};
static const vhg_enum vh_any_angle = {"", (const vhg_member[]){
    {"ANY_ANGLE", "", -1000000, ""},
    {0}}, NULL, false};
static const vhg_enum Queueing = {"Queueing", (const vhg_member[]){
    {"QUEUE_APPEND", "append", 0, "after the orders that it has"},
    {"QUEUE_INTERRUPT", "interrupt", 1, "before them; the present one starts again afterwards"},
    {"QUEUE_REPLACE", "replace", 2, "instead of them; a count of 0 clears the queue"},
    {0}}, NULL, false};
static const vhg_enum Parameter = {"Parameter", (const vhg_member[]){
    {"PARAMETER_DURATION", "duration", 1, ""},
    {"PARAMETER_SPEED", "speed", 2, ""},
    {"PARAMETER_TARGET", "target", 4, ""},
    {"PARAMETER_POSITION", "position", 8, ""},
    {"PARAMETER_RADIUS", "radius", 16, ""},
    {"PARAMETER_HEADING", "heading", 32, ""},
    {"PARAMETER_DISTANCE", "distance", 64, ""},
    {"PARAMETER_PATH", "path", 128, ""},
    {"PARAMETER_ANGLE", "angle", 256, ""},
    {"PARAMETER_PERIOD", "period", 512, ""},
    {"PARAMETER_ECCENTRICITY", "eccentricity", 1024, ""},
    {"PARAMETER_PERIAPSIS", "periapsis", 2048, ""},
    {"PARAMETER_INCLINATION", "inclination", 4096, ""},
    {"PARAMETER_STOPS", "stops", 8192, "`path`, in which each point is a station, a planet or a carrier"},
    {"PARAMETER_LEAVE_CHANCE", "leave_chance", 16384, ""},
    {"PARAMETER_CODE", "code", 32768, ""},
    {0}}, NULL, true};
static const vhg_enum Reaction = {"Reaction", (const vhg_member[]){
    {"REACTION_NONE", "none", 0, ""},
    {"REACTION_MARK", "mark", 1, "locks it, and fires what bears"},
    {"REACTION_SECONDARIES", "secondaries", 2, "fires its secondaries at it"},
    {"REACTION_DETER", "deter", 3, "turns to shoot, without closing"},
    {"REACTION_CHASE", "chase", 4, ""},
    {0}}, NULL, false};
static const vhg_enum Passing = {"Passing", (const vhg_member[]){
    {"PASSING_MAINS", "mains", 1, "at the nearest enemy, when they happen to bear"},
    {"PASSING_SECONDARIES", "secondaries", 2, "at targets of opportunity"},
    {0}}, NULL, true};
static const vhg_enum Move = {"Move", (const vhg_member[]){
    {"MOVE_STOP", "stop", 0, ""},
    {"MOVE_TO", "to", 1, "to `position`, which moves on at `velocity`, and stays within `radius`"},
    {"MOVE_ALONG", "along", 2, "at `velocity`"},
    {0}}, NULL, false};
static const vhg_enum vh_max_points_of_interest = {"", (const vhg_member[]){
    {"MAX_POINTS_OF_INTEREST", "", 64, ""},
    {0}}, NULL, false};
static const vhg_enum Layer = {"Layer", (const vhg_member[]){
    {"LAYER_LOCK", "lock", 1, "a line to its lock"},
    {"LAYER_RANGE", "range", 2, "its fighting range round its opponent, and its sensor range"},
    {"LAYER_ARCS", "arcs", 4, "the edges of each weapon's arc, out to its range"},
    {"LAYER_GOAL", "goal", 8, "a line to the point that it steers for"},
    {"LAYER_ROUTE", "route", 16, "the way that it has planned"},
    {"LAYER_LABEL", "label", 32, "its activity"},
    {"LAYER_COURSE", "course", 64, "the course that it projects, and its avoidance"},
    {"LAYER_GIVE_WAY", "give_way", 128, "a line to the ship to which it gives way"},
    {"LAYER_TRAIL", "trail", 256, "the samples of the trail that it follows"},
    {"LAYER_LEASH", "leash", 512, "how far from its anchor it chases"},
    {"LAYER_THREAT", "threat", 1024, "within which it answers a threat"},
    {"LAYER_ORDER", "order", 2048, "the orbit, area, slot or port of its order; a squad's goal"},
    {"LAYER_TACTICS", "tactics", 4096, "what its pilot is flying for, and away from"},
    {"LAYER_PLAN", "plan", 8192, "its squad's task, and who spots its lock for it"},
    {0}}, NULL, true};
static const vhg_enum ShapeKind = {"ShapeKind", (const vhg_member[]){
    {"SHAPE_LINE", "line", 0, "from `position` to `end`"},
    {"SHAPE_CIRCLE", "circle", 1, "of `radius` round `position`, level; in 3D it stands for a sphere"},
    {"SHAPE_LABEL", "label", 2, "`text` at `position`"},
    {0}}, NULL, false};
static const vhg_enum EventKind = {"EventKind", (const vhg_member[]){
    {"EVENT_LOST", "lost", 1, "`amount` events were dropped here, beyond max_events unread"},
    {"EVENT_ORDER_STARTED", "order_started", 2, "`detail` is the Voidhelm.ORDER_*, `other` its target"},
    {"EVENT_ORDER_ENDED", "order_ended", 3, "`detail` is the Voidhelm.ORDER_*; also `other`, `outcome`, `reason`"},
    {"EVENT_LOCK_CHANGED", "lock_changed", 4, "`other` is the new lock or 0, with `reason`"},
    {"EVENT_ROLLED", "rolled", 5, "`detail` is the Voidhelm.SIDE_* now presented"},
    {"EVENT_REQUEST", "request", 6, "`detail` is the Voidhelm.REQUEST_*; see vh_ship_answer()"},
    {"EVENT_DECISION", "decision", 7, "`detail` is the Voidhelm.TOPIC_*; see vh_world_set_decision_events()"},
    {"EVENT_GAVE_WAY", "gave_way", 8, "to `other`; `reason` says by which rule"},
    {"EVENT_DOCKED", "docked", 9, "with `other`"},
    {"EVENT_UNDOCKED", "undocked", 10, "from `other`, which may be gone"},
    {"EVENT_MESSAGE", "message", 11, "to `other`; `detail` is the Voidhelm.MESSAGE_*"},
    {"EVENT_BLACKLISTED", "blacklisted", 12, "by the faction `other`, for hitting its ships"},
    {"EVENT_DISABLED", "disabled", 13, "Its hull is under its class's `disabled_below`. `other` is the last enemy to hit it, or 0."},
    {"EVENT_OVERHEATED", "overheated", 14, "`amount` is its heat; its weapons are dead until half the limit"},
    {"EVENT_SAID", "said", 30, "The mission's step number `detail` speaks: see vh_mission_step_text(). `ship` may be 0."},
    {"EVENT_OBJECTIVE", "objective", 31, "The objective number `detail`, of the faction `other`, has the `outcome` done or failed."},
    {"EVENT_ARRIVAL_DUE", "arrival_due", 32, "The mission asks the host to bring the ship into play, docked with `other` unless that is 0 or gone. In this and the next three, `detail` numbers the step."},
    {"EVENT_HIT_DUE", "hit_due", 33, "it asks for `amount` damage to `ship`, from `other` or 0"},
    {"EVENT_DESTRUCTION_DUE", "destruction_due", 34, "it asks the host to destroy `ship`, which may be an object"},
    {"EVENT_STEP_FAILED", "step_failed", 35, "A step for `other` was not carried out in full: vh_mission_step_text() says why."},
    {0}}, NULL, false};
static const vhg_enum Message = {"Message", (const vhg_member[]){
    {"MESSAGE_ATTACK_DETER", "attack_deter", 1, ""},
    {0}}, NULL, false};
static const vhg_enum Outcome = {"Outcome", (const vhg_member[]){
    {"OUTCOME_NONE", "none", 0, ""},
    {"OUTCOME_DONE", "done", 1, ""},
    {"OUTCOME_FAILED", "failed", 2, ""},
    {"OUTCOME_CANCELLED", "cancelled", 3, ""},
    {0}}, NULL, false};
static const vhg_enum Request = {"Request", (const vhg_member[]){
    {"REQUEST_NONE", "none", 0, ""},
    {"REQUEST_RAM", "ram", 1, "The ship is about to strike `other`. A host that confirms does `amount` damage to that, and removes the ship."},
    {"REQUEST_JUMP", "jump", 2, "The ship touches the gate `other`. A host that confirms then takes it out of the world."},
    {"REQUEST_DOCK", "dock", 3, "The ship has a port at `other`, and lies beside it nearly at rest. From when the host confirms, it counts as docked; the host holds it there, and repairs and rearms it."},
    {"REQUEST_UNDOCK", "undock", 4, ""},
    {"REQUEST_TAKE_CARGO", "take_cargo", 5, "A host that confirms moves up to `amount` of cargo from `other` to the ship, or the other way, and reports both holds through vh_world_set_conditions()."},
    {"REQUEST_DELIVER_CARGO", "deliver_cargo", 6, ""},
    {"REQUEST_FIT_PART", "fit_part", 7, "The ship would build the scrap `other` in, as vh_ship_get_build_step() says. A host that confirms then removes the scrap, and calls vh_ship_set_layout() with the step added."},
    {"REQUEST_BOARD", "board", 8, "The ship has lain beside the disabled ship `other` for boarding_time. A host that confirms decides what becomes of that, such as with vh_ship_set_faction()."},
    {0}}, NULL, false};
static const vhg_enum Relation = {"Relation", (const vhg_member[]){
    {"NEUTRAL", "neutral", 0, ""},
    {"ENEMY", "enemy", 1, ""},
    {"FRIEND", "friend", 2, ""},
    {0}}, NULL, false};
static const vhg_enum Gauge = {"Gauge", (const vhg_member[]){
    {"GAUGE_ENERGY", "energy", 1, ""},
    {"GAUGE_HEAT", "heat", 2, ""},
    {"GAUGE_BOOST", "boost", 4, ""},
    {"GAUGE_SHIELD_SIDES", "shield_sides", 8, ""},
    {0}}, NULL, true};
static const vhg_enum FieldTable = {"FieldTable", (const vhg_member[]){
    {"TABLE_WEAPON", "weapon", 0, "vh_weapon_def"},
    {"TABLE_PART", "part", 1, "vh_part_def"},
    {"TABLE_HARDPOINT", "hardpoint", 2, "vh_hardpoint_def"},
    {"TABLE_CLASS", "class", 3, "vh_class_def"},
    {"TABLE_OBJECT", "object", 4, "vh_object_def"},
    {"TABLE_ORDER", "order", 5, "vh_order"},
    {0}}, NULL, false};
static const vhg_enum FieldType = {"FieldType", (const vhg_member[]){
    {"TYPE_SWITCH", "switch", 0, "uint32_t; any but 0 is on"},
    {"TYPE_CHOICE", "choice", 1, "uint32_t: the index of one of its words"},
    {"TYPE_COUNT", "count", 2, "uint32_t"},
    {"TYPE_INTEGER", "integer", 3, "int32_t"},
    {"TYPE_NUMBER", "number", 4, "double"},
    {"TYPE_DISTANCE", "distance", 5, "double"},
    {"TYPE_POSITION", "position", 6, "vh_vec3 in the host's axes"},
    {"TYPE_VELOCITY", "velocity", 7, "vh_vec3 in the host's axes"},
    {"TYPE_OFFSET", "offset", 8, "vh_vec3 in the ship frame"},
    {"TYPE_ID", "id", 9, "vh_id; 0 is none"},
    {"TYPE_TAG", "tag", 10, "uint64_t: the host's own"},
    {0}}, NULL, false};
static const vhg_enum FieldFlags = {"FieldFlags", (const vhg_member[]){
    {"FIELD_REQUIRED", "required", 1, "a scenario must give it; an id may not be 0"},
    {"FIELD_POSITIVE", "positive", 2, "it must be above 0, so `minimum` is Voidhelm.LEAST_POSITIVE"},
    {"FIELD_BELOW_MAXIMUM", "below_maximum", 4, "`maximum` itself is refused"},
    {"FIELD_AUTOMATIC", "automatic", 8, "a negative value is taken too, and leaves it to the library"},
    {"FIELD_UNLIMITED", "unlimited", 16, "-1 is taken too, and means no limit"},
    {"FIELD_FROM_LAYOUT", "from_layout", 32, "a built class takes it from its layout"},
    {"FIELD_WORKED_OUT", "worked_out", 64, "what the library works out for it may lie outside the range"},
    {"FIELD_API_ONLY", "api_only", 128, "a scenario has no key of this name"},
    {"FIELD_UNHASHED", "unhashed", 256, "it changes no battle, so the hash leaves it out"},
    {0}}, NULL, true};
static const vhg_enum vh_max_factor = {"", (const vhg_member[]){
    {"MAX_FACTOR", "", 1000, ""},
    {0}}, NULL, false};
static const vhg_enum vh_max_conditions = {"", (const vhg_member[]){
    {"MAX_CONDITIONS", "", 65536, ""},
    {"MAX_STEPS", "", 1000000, ""},
    {"MAX_OBJECTIVES", "", 256, ""},
    {"MAX_SPEECH", "", 4096, "bytes that one step says, without the terminator"},
    {0}}, NULL, false};
static const vhg_enum ConditionKind = {"ConditionKind", (const vhg_member[]){
    {"WHEN_DESTROYED", "destroyed", 1, "it was removed, but not at a gate; or it has become a wreck"},
    {"WHEN_GATED", "gated", 2, "it was removed after a jump, its own or its carrier's"},
    {"WHEN_DOCKED", "docked", 3, "a ship that only started docked has not"},
    {"WHEN_DISABLED", "disabled", 4, ""},
    {"WHEN_BOARDED", "boarded", 5, "a boarding was confirmed, or it changed sides while disabled"},
    {"WHEN_ATTACKED", "attacked", 6, "it was hit, and not by a friend"},
    {"WHEN_HULL_BELOW", "hull_below", 7, "under the share `amount` of its hull is left, or it is destroyed"},
    {"WHEN_NEAR", "near", 8, "within `amount` of `other`, or of `position` if that is 0"},
    {"WHEN_SEEN", "seen", 9, "by a ship or an armed station of the faction `other`"},
    {"WHEN_TIME", "time", 10, "vh_world_time() has reached `amount`"},
    {"WHEN_OBJECTIVE", "objective", 11, "`objective` is met"},
    {"WHEN_ALL", "all", 12, "these three are made by vh_mission_combine()"},
    {"WHEN_ANY", "any", 13, ""},
    {"WHEN_NOT", "not", 14, ""},
    {0}}, NULL, false};
static const vhg_enum ObjectiveState = {"ObjectiveState", (const vhg_member[]){
    {"OBJECTIVE_OPEN", "open", 0, ""},
    {"OBJECTIVE_MET", "met", 1, ""},
    {"OBJECTIVE_FAILED", "failed", 2, ""},
    {0}}, NULL, false};
static const vhg_enum ObjectKind = {"ObjectKind", (const vhg_member[]){
    {"OBJECT_ASTEROID", "asteroid", 0, ""},
    {"OBJECT_PLANET", "planet", 1, ""},
    {"OBJECT_STATION", "station", 2, ""},
    {"OBJECT_GATE", "gate", 3, ""},
    {"OBJECT_BEACON", "beacon", 4, ""},
    {"OBJECT_WRECK", "wreck", 5, ""},
    {"OBJECT_SCRAP", "scrap", 6, ""},
    {"OBJECT_WALL", "wall", 7, "a box that also shields from blasts"},
    {0}}, NULL, false};
static const vhg_enum Role = {"Role", (const vhg_member[]){
    {"ROLE_ARMOUR", "armour", 0, ""},
    {"ROLE_CORE", "core", 1, ""},
    {"ROLE_ENGINE", "engine", 2, ""},
    {"ROLE_WEAPON", "weapon", 3, ""},
    {0}}, NULL, false};
static const vhg_enum FlawKind = {"FlawKind", (const vhg_member[]){
    {"FLAW_NO_CORE", "no_core", 1, "the first part is not a core at 0, 0"},
    {"FLAW_SECOND_CORE", "second_core", 2, ""},
    {"FLAW_OVERLAP", "overlap", 3, "with `other`"},
    {"FLAW_LOOSE", "loose", 4, "it is not joined to the core, edge to edge"},
    {"FLAW_IN_LINE_OF_FIRE", "in_line_of_fire", 5, "of the weapon `other`"},
    {"FLAW_IN_EXHAUST", "in_exhaust", 6, "in the 3 cells behind the engine `other`"},
    {"FLAW_TOO_MANY_WEAPONS", "too_many_weapons", 7, ""},
    {0}}, NULL, false};
static const vhg_enum Direction = {"Direction", (const vhg_member[]){
    {"DIRECTION_FORE", "fore", 0, ""},
    {"DIRECTION_PORT", "port", 1, ""},
    {"DIRECTION_AFT", "aft", 2, ""},
    {"DIRECTION_STARBOARD", "starboard", 3, ""},
    {0}}, NULL, false};
static const vhg_enum Symmetry = {"Symmetry", (const vhg_member[]){
    {"SYMMETRY_X_AXIS", "x_axis", 0, "y to -y"},
    {"SYMMETRY_Y_AXIS", "y_axis", 1, "x to -x"},
    {"SYMMETRY_BOTH_AXIS", "both_axis", 2, ""},
    {"SYMMETRY_BEND", "bend", 3, "x and y swap"},
    {0}}, NULL, false};
static const vhg_enum Motive = {"Motive", (const vhg_member[]){
    {"MOTIVE_NONE", "none", 0, "nothing was chosen: the ship is full, or nothing on offer fits"},
    {"MOTIVE_SPEED", "speed", 1, ""},
    {"MOTIVE_DAMAGE", "damage", 2, ""},
    {"MOTIVE_RANGE", "range", 3, ""},
    {"MOTIVE_DEFENCE", "defence", 4, ""},
    {"MOTIVE_SIZE", "size", 5, ""},
    {"MOTIVE_SYMMETRY", "symmetry", 6, ""},
    {"MOTIVE_HANDLING", "handling", 7, "it could not yet travel, or turn both ways"},
    {"MOTIVE_UNARMED", "unarmed", 8, ""},
    {0}}, NULL, false};
static const vhg_enum UpAxis = {"UpAxis", (const vhg_member[]){
    {"UP_Z", "z", 0, ""},
    {"UP_Y", "y", 1, ""},
    {0}}, NULL, false};
static const vhg_enum Handedness = {"Handedness", (const vhg_member[]){
    {"RIGHT_HANDED", "right_handed", 0, ""},
    {"LEFT_HANDED", "left_handed", 1, ""},
    {0}}, NULL, false};
static const vhg_enum LogLevel = {"LogLevel", (const vhg_member[]){
    {"LOG_WARNING", "warning", 1, ""},
    {"LOG_ERROR", "error", 2, ""},
    {0}}, NULL, false};
static const vhg_enum SettingType = {"SettingType", (const vhg_member[]){
    {"SETTING_SWITCH", "switch", 0, "0 or 1"},
    {"SETTING_CHOICE", "choice", 1, "the index of one of its words"},
    {"SETTING_COUNT", "count", 2, "a whole number"},
    {"SETTING_NUMBER", "number", 3, ""},
    {"SETTING_DISTANCE", "distance", 4, "its default is multiplied by the world's length_scale"},
    {"SETTING_LIGHT_SECONDS", "light_seconds", 5, "a distance whose default is given in light-seconds"},
    {0}}, NULL, false};
static const vhg_enum HostControl = {"HostControl", (const vhg_member[]){
    {"HOST_HELM", "helm", 1, "the ship gets no vh_command"},
    {"HOST_TRIGGERS", "triggers", 2, "its hardpoints aim, but never fire"},
    {0}}, NULL, true};
static const vhg_enum Sight = {"Sight", (const vhg_member[]){
    {"SIGHT_NORMAL", "normal", 0, ""},
    {"SIGHT_HIDDEN", "hidden", 1, "never seen"},
    {"SIGHT_REVEALED", "revealed", 2, "seen at any range, and through anything"},
    {0}}, NULL, false};
static const vhg_enum Activity = {"Activity", (const vhg_member[]){
    {"ACTIVITY_IDLE", "idle", 0, ""},
    {"ACTIVITY_TRAVEL", "travel", 1, ""},
    {"ACTIVITY_HEAD_ON", "head_on", 2, ""},
    {"ACTIVITY_BROADSIDE", "broadside", 3, ""},
    {"ACTIVITY_FLYBY", "flyby", 4, ""},
    {"ACTIVITY_STAND_OFF", "stand_off", 5, ""},
    {"ACTIVITY_DETER", "deter", 6, "turning to shoot, without closing"},
    {"ACTIVITY_CLEAR_SHOT", "clear_shot", 7, "moving until nothing is in its line of fire"},
    {"ACTIVITY_RESERVE", "reserve", 8, ""},
    {"ACTIVITY_SEARCH", "search", 9, ""},
    {"ACTIVITY_SHELTER", "shelter", 10, ""},
    {"ACTIVITY_FLEE", "flee", 11, ""},
    {"ACTIVITY_RAM", "ram", 12, ""},
    {"ACTIVITY_TRAIL", "trail", 13, "following its target's trail"},
    {"ACTIVITY_QUEUE", "queue", 14, "waiting for a port"},
    {"ACTIVITY_DOCKING", "docking", 15, ""},
    {"ACTIVITY_DOCKED", "docked", 16, ""},
    {"ACTIVITY_MINING", "mining", 17, ""},
    {"ACTIVITY_ORBIT", "orbit", 18, ""},
    {"ACTIVITY_FORMATION", "formation", 19, ""},
    {"ACTIVITY_ROAM", "roam", 20, ""},
    {"ACTIVITY_SALVAGE", "salvage", 21, ""},
    {"ACTIVITY_DOGFIGHT", "dogfight", 22, ""},
    {"ACTIVITY_LINE", "line", 23, "in a line of battle"},
    {"ACTIVITY_KITE", "kite", 24, ""},
    {"ACTIVITY_EVADE", "evade", 25, ""},
    {"ACTIVITY_RECHARGE", "recharge", 26, "out of the fight, until its shield is up"},
    {"ACTIVITY_DRAG", "drag", 27, "leading its chaser across the guns of its friends"},
    {"ACTIVITY_HUNT", "hunt", 28, ""},
    {"ACTIVITY_DISABLED", "disabled", 29, ""},
    {"ACTIVITY_BOARDING", "boarding", 30, ""},
    {0}}, NULL, false};
static const vhg_enum Side = {"Side", (const vhg_member[]){
    {"SIDE_NONE", "none", 0, ""},
    {"SIDE_PORT", "port", 1, ""},
    {"SIDE_STARBOARD", "starboard", 2, ""},
    {"SIDE_FORE", "fore", 3, ""},
    {"SIDE_AFT", "aft", 4, ""},
    {0}}, NULL, false};
static const vhg_enum Until = {"Until", (const vhg_member[]){
    {"UNTIL_VICTORY", "victory", 0, "no two enemy factions both have ships left or still to arrive"},
    {"UNTIL_DURATION", "duration", 1, "nothing"},
    {"UNTIL_DESTROYED", "destroyed", 2, "`until_target` is gone; if by a gate, its faction wins"},
    {"UNTIL_GATED", "gated", 3, "the same, for a ship that is meant to reach a gate"},
    {"UNTIL_OBJECTIVES", "objectives", 4, "A faction has met all its objectives (see missions.h), and wins. Or one has failed, and the strongest enemy that has none of its own wins."},
    {0}}, NULL, false};
static const vhg_enum SimReport = {"SimReport", (const vhg_member[]){
    {"SIM_REPORT_SHOTS", "shots", 1, "fired, shot ended and blast"},
    {"SIM_REPORT_HITS", "hits", 2, "hit"},
    {"SIM_REPORT_BODIES", "bodies", 4, "destroyed, collided, rammed, arrived, gated, cargo, parts"},
    {"SIM_REPORT_MINDS", "minds", 8, "the world's own Voidhelm.EVENT_*"},
    {"SIM_REPORT_ALL", "all", 15, ""},
    {0}}, NULL, true};
static const vhg_enum SimEventKind = {"SimEventKind", (const vhg_member[]){
    {"SIM_EVENT_FIRED", "fired", 1000, "`ship` fired `weapon` from hardpoint `detail` at `other` (0 for a guided shot, or for nothing). `position` is the muzzle; `vector` is the shot's velocity, or where a beam ends."},
    {"SIM_EVENT_SHOT_ENDED", "shot_ended", 1001, "A projectile or a guided shot of `ship` ended at `position`. `detail` is the Voidhelm.SHOT_*, and `other` what it struck or who shot it down. A beam has no such event."},
    {"SIM_EVENT_BLAST", "blast", 1002, "A shot of `ship` burst at `position`; `amount` is the radius."},
    {"SIM_EVENT_HIT", "hit", 1003, "`ship` took `amount` damage from `other` at `position`. `vector` is the shot's direction. A scripted hit has no weapon and no shot."},
    {"SIM_EVENT_DESTROYED", "destroyed", 1004, "`ship` was destroyed by `other` (or 0) at `position`, moving at `vector`; `amount` is its radius. Its id is stale, but vh_world_name() knows it until something is added. A station keeps its id, and is a wreck from then on."},
    {"SIM_EVENT_COLLIDED", "collided", 1005, "`ship` and `other` began to touch at `position`; `amount` is the closing speed, and `vector` the unit normal toward `other`. Once for the pair."},
    {"SIM_EVENT_RAMMED", "rammed", 1006, "`ship`, at `position`, rammed `other` for `amount` damage; in place of hit and collided."},
    {"SIM_EVENT_ARRIVED", "arrived", 1007, "`ship` came into play at `position`, moving at `vector`."},
    {"SIM_EVENT_GATED", "gated", 1008, "`ship` jumped out through the gate `other` at `position`, moving at `vector`; `amount` is its radius. Its id is stale, as after Voidhelm.SIM_EVENT_DESTROYED."},
    {"SIM_EVENT_CARGO", "cargo", 1009, "`ship` took `amount` of cargo from `other`; or, if that is negative, delivered it."},
    {"SIM_EVENT_PART_ADDED", "part_added", 1010, "`ship` built `scrap` in as `placement`, now the last of its layout, whose middle is at `position`. The scrap's id is stale."},
    {"SIM_EVENT_PART_LOST", "part_lost", 1011, "`ship` lost `placement` to `other` (or 0) at `position`. `detail` is the Voidhelm.PART_*, and `scrap` what the part has become, or 0. A ship that is destroyed has no such events."},
    {"SIM_EVENT_BOARDED", "boarded", 1013, "`ship` boarded `other`, which is of its faction from now on."},
    {0}}, &EventKind, false};
static const vhg_enum PartLoss = {"PartLoss", (const vhg_member[]){
    {"PART_DESTROYED", "destroyed", 1, ""},
    {"PART_CUT_OFF", "cut_off", 2, ""},
    {0}}, NULL, false};
static const vhg_enum ShotEnd = {"ShotEnd", (const vhg_member[]){
    {"SHOT_STRUCK", "struck", 1, ""},
    {"SHOT_EXPIRED", "expired", 2, ""},
    {"SHOT_INTERCEPTED", "intercepted", 3, ""},
    {0}}, NULL, false};
static const vhg_enum SimOutcome = {"SimOutcome", (const vhg_member[]){
    {"SIM_RUNNING", "running", 0, ""},
    {"SIM_VICTORY", "victory", 1, ""},
    {"SIM_DRAW", "draw", 2, ""},
    {"SIM_TIMEOUT", "timeout", 3, ""},
    {0}}, NULL, false};
static const vhg_enum StatsBy = {"StatsBy", (const vhg_member[]){
    {"STATS_BY_FACTION", "faction", 0, "a row for every faction, its stations' fire included"},
    {"STATS_BY_CLASS", "class", 1, "a row for each faction and class that it has fielded"},
    {"STATS_BY_WEAPON", "weapon", 2, "a row for each faction and weapon that it has carried"},
    {0}}, NULL, false};
static const vhg_enum vh_max_squads = {"", (const vhg_member[]){
    {"MAX_SQUADS", "", 65536, "and groups, together"},
    {"MAX_SQUAD_SLOTS", "", 4096, ""},
    {0}}, NULL, false};
static const vhg_enum Formation = {"Formation", (const vhg_member[]){
    {"FORMATION_WEDGE", "wedge", 0, ""},
    {"FORMATION_LINE", "line", 1, ""},
    {"FORMATION_RING", "ring", 2, ""},
    {"FORMATION_COLUMN", "column", 3, ""},
    {"FORMATION_WALL", "wall", 4, ""},
    {"FORMATION_SPHERE", "sphere", 5, ""},
    {"FORMATION_RANKS", "ranks", 6, "tough ships in front, long-ranged and unarmed ones behind"},
    {0}}, NULL, false};
static const vhg_enum vh_chunk_head = {"", (const vhg_member[]){
    {"CHUNK_HEAD", "", 24, ""},
    {0}}, NULL, false};
static const vhg_enum vh_trace_format = {"", (const vhg_member[]){
    {"TRACE_FORMAT", "", 1, ""},
    {0}}, NULL, false};
static const vhg_enum TraceEventKind = {"TraceEventKind", (const vhg_member[]){
    {"TRACE_FIRED", "fired", 1000, "`ship` fired `weapon` from hardpoint `detail` at `other` (or 0). `position` is the muzzle; `vector` is the shot's velocity, or the point where a beam ends."},
    {"TRACE_SHOT_ENDED", "shot_ended", 1001, "The shot ended at `position`. `detail` is a Voidhelm.TRACE_SHOT_*; `other` struck it, or it did."},
    {"TRACE_BLAST", "blast", 1002, "a shot of `ship` burst at `position`; `amount` is the radius"},
    {"TRACE_HIT", "hit", 1003, "`ship` took `amount` from `other`; `vector` is the direction"},
    {"TRACE_DESTROYED", "destroyed", 1004, "by `other`; `vector` is its velocity and `amount` its radius"},
    {"TRACE_COLLIDED", "collided", 1005, "with `other`, closing at `amount`; `vector` is the normal"},
    {"TRACE_RAMMED", "rammed", 1006, "`ship` rammed `other` for `amount` damage"},
    {"TRACE_ARRIVED", "arrived", 1007, "`ship` came into play; `vector` is its velocity"},
    {"TRACE_GATED", "gated", 1008, "`ship` left by the gate `other`; the rest as for destroyed"},
    {"TRACE_CARGO", "cargo", 1009, "`ship` took `amount` from `other`; negative if it delivered"},
    {"TRACE_PART_ADDED", "part_added", 1010, "`ship` built `scrap` (or 0) in as `placement`, whose middle is at `position`."},
    {"TRACE_PART_LOST", "part_lost", 1011, "It lost `placement` to `other`. `detail` is how, and `scrap` what the part has become."},
    {"TRACE_BOARDED", "boarded", 1013, "it boarded `other`, which is of its faction from now on"},
    {0}}, &EventKind, false};
static const vhg_enum TracePart = {"TracePart", (const vhg_member[]){
    {"TRACE_PART_DESTROYED", "destroyed", 1, ""},
    {"TRACE_PART_CUT_OFF", "cut_off", 2, ""},
    {0}}, NULL, false};
static const vhg_enum TraceShotKind = {"TraceShotKind", (const vhg_member[]){
    {"TRACE_SHOT_STRUCK", "struck", 1, ""},
    {"TRACE_SHOT_EXPIRED", "expired", 2, ""},
    {"TRACE_SHOT_INTERCEPTED", "intercepted", 3, ""},
    {0}}, NULL, false};
static const vhg_enum WeaponKind = {"WeaponKind", (const vhg_member[]){
    {"WEAPON_BEAM", "beam", 0, ""},
    {"WEAPON_PROJECTILE", "projectile", 1, ""},
    {"WEAPON_GUIDED", "guided", 2, ""},
    {0}}, NULL, false};
static const vhg_enum vh_unlimited_ammo = {"", (const vhg_member[]){
    {"UNLIMITED_AMMO", "", -1, ""},
    {0}}, NULL, false};

const vhg_enum *const vhg_enums[] = {
    &IdKind,
    &vh_max_ships,
    &vh_max_magnitude,
    &vh_max_weight,
    &Pursuit,
    &Flight,
    &Topic,
    &Reason,
    &SquadRole,
    &Task,
    &Route,
    &OrderKind,
    &vh_any_angle,
    &Queueing,
    &Parameter,
    &Reaction,
    &Passing,
    &Move,
    &vh_max_points_of_interest,
    &Layer,
    &ShapeKind,
    &EventKind,
    &Message,
    &Outcome,
    &Request,
    &Relation,
    &Gauge,
    &FieldTable,
    &FieldType,
    &FieldFlags,
    &vh_max_factor,
    &vh_max_conditions,
    &ConditionKind,
    &ObjectiveState,
    &ObjectKind,
    &Role,
    &FlawKind,
    &Direction,
    &Symmetry,
    &Motive,
    &UpAxis,
    &Handedness,
    &LogLevel,
    &SettingType,
    &HostControl,
    &Sight,
    &Activity,
    &Side,
    &Until,
    &SimReport,
    &SimEventKind,
    &PartLoss,
    &ShotEnd,
    &SimOutcome,
    &StatsBy,
    &vh_max_squads,
    &Formation,
    &vh_chunk_head,
    &vh_trace_format,
    &TraceEventKind,
    &TracePart,
    &TraceShotKind,
    &WeaponKind,
    &vh_unlimited_ammo,
    NULL};

static void init_hardpoint_def(void *item) { vh_hardpoint_def_init(item, sizeof(vh_hardpoint_def)); }
const vhg_struct vhg_hardpoint_def = {"hardpoint_def", sizeof(vh_hardpoint_def), VHG_VALUES(
    VHG_VALUE("weapon", VHG_UINT64, .offset = offsetof(vh_hardpoint_def, weapon)),
    VHG_VALUE("position", VHG_VECTOR, .offset = offsetof(vh_hardpoint_def, position), .help = "of the muzzle, in the ship frame"),
    VHG_VALUE("facing", VHG_DOUBLE, .offset = offsetof(vh_hardpoint_def, facing), .help = "degrees from the bow: 90 is port, 270 starboard"),
    VHG_VALUE("elevation", VHG_DOUBLE, .offset = offsetof(vh_hardpoint_def, elevation), .help = "degrees above the ship's plane, -90 to 90"),
    VHG_VALUE("arc", VHG_DOUBLE, .offset = offsetof(vh_hardpoint_def, arc), .help = "degrees: the cone's whole width; 360 is a turret; default 30"),
    VHG_VALUE("traverse_rate", VHG_DOUBLE, .offset = offsetof(vh_hardpoint_def, traverse_rate), .help = "degrees a second; 0, the default, aims at once"),
    VHG_VALUE("secondary", VHG_SWITCH, .offset = offsetof(vh_hardpoint_def, secondary), .help = "it picks its own targets; a main weapon fires at the lock")),
    init_hardpoint_def, NULL};
static void init_class_def(void *item) { vh_class_def_init(item, sizeof(vh_class_def)); }
const vhg_struct vhg_class_def = {"class_def", sizeof(vh_class_def), VHG_VALUES(
    VHG_VALUE("pursuit_class", VHG_ENUM, .of = &Pursuit, .offset = offsetof(vh_class_def, pursuit_class), .help = "Voidhelm.PURSUIT_*; default fighter"),
    VHG_VALUE("flight", VHG_ENUM, .of = &Flight, .offset = offsetof(vh_class_def, flight), .help = "Voidhelm.FLIGHT_*; default inertial"),
    VHG_VALUE("drone", VHG_SWITCH, .offset = offsetof(vh_class_def, drone), .help = "out of ammunition, it rams a capital"),
    VHG_VALUE("ports", VHG_UINT32, .offset = offsetof(vh_class_def, ports), .help = "ships that can dock with it at once"),
    VHG_VALUE("radius", VHG_DOUBLE, .offset = offsetof(vh_class_def, radius), .help = "above 0; default 1"),
    VHG_VALUE("length", VHG_DOUBLE, .offset = offsetof(vh_class_def, length), .help = "above 0 the hull is a capsule: a spine this long, plus radius"),
    VHG_VALUE("mass", VHG_DOUBLE, .offset = offsetof(vh_class_def, mass), .help = "for the host's collisions; 0, the default, goes by volume"),
    VHG_VALUE("hull", VHG_DOUBLE, .offset = offsetof(vh_class_def, hull), .help = "hit points; above 0; default 100"),
    VHG_VALUE("shield", VHG_DOUBLE, .offset = offsetof(vh_class_def, shield), .help = "hit points that are lost first"),
    VHG_VALUE("shield_regen", VHG_DOUBLE, .offset = offsetof(vh_class_def, shield_regen), .help = "hit points a second"),
    VHG_VALUE("max_speed", VHG_DOUBLE, .offset = offsetof(vh_class_def, max_speed), .help = "0 makes a fixed platform"),
    VHG_VALUE("acceleration", VHG_DOUBLE, .offset = offsetof(vh_class_def, acceleration), .help = "of the main engine"),
    VHG_VALUE("strafe", VHG_DOUBLE, .offset = offsetof(vh_class_def, strafe), .help = "acceleration of an inertial ship in any direction"),
    VHG_VALUE("turn_rate", VHG_DOUBLE, .offset = offsetof(vh_class_def, turn_rate), .help = "degrees a second"),
    VHG_VALUE("roll_rate", VHG_DOUBLE, .offset = offsetof(vh_class_def, roll_rate), .help = "degrees a second; negative, the default, is turn_rate"),
    VHG_VALUE("turn_acceleration", VHG_DOUBLE, .offset = offsetof(vh_class_def, turn_acceleration), .help = "degrees a second squared; 0, the default, is unlimited"),
    VHG_VALUE("sensor_range", VHG_DOUBLE, .offset = offsetof(vh_class_def, sensor_range), .help = "From the centre to the other's surface. At 0 it sees only what the host reveals. Negative, the default, is the longest of: 8 times its longest weapon's range, 15 s of flight, and 10 times the hull's whole length."),
    VHG_VALUE("cargo_space", VHG_DOUBLE, .offset = offsetof(vh_class_def, cargo_space)),
    VHG_VALUE("name", VHG_STRING, .offset = offsetof(vh_class_def, name), .help = "may be null"),
    VHG_VALUE("hardpoints", VHG_STRUCT, .of = &vhg_hardpoint_def, .offset = offsetof(vh_class_def, hardpoints), .count_offset = offsetof(vh_class_def, hardpoint_count), .stride_offset = offsetof(vh_class_def, hardpoint_size), .form = VHG_LIST, .help = "null when read back: see vh_class_get_hardpoint()"),
    VHG_VALUE("is_initialised", VHG_SWITCH, .offset = offsetof(vh_class_def, is_initialised), .help = "vh_class_def_init() turns it on. Without it, weapons with a `sensor_range` of 0 are taken for a mistake."),
    VHG_VALUE("shield_sides", VHG_UINT32, .offset = offsetof(vh_class_def, shield_sides), .help = "1, the default; 2 for port and starboard; 4 for fore and aft too. They share `shield` and `shield_regen` equally."),
    VHG_VALUE("disabled_below", VHG_DOUBLE, .offset = offsetof(vh_class_def, disabled_below), .help = "under this share of its hull a ship drifts, and does not fire"),
    VHG_VALUE("energy", VHG_DOUBLE, .offset = offsetof(vh_class_def, energy), .help = "the store from which shots draw; at 0, the default, they are free"),
    VHG_VALUE("energy_regen", VHG_DOUBLE, .offset = offsetof(vh_class_def, energy_regen), .help = "energy a second"),
    VHG_VALUE("heat_limit", VHG_DOUBLE, .offset = offsetof(vh_class_def, heat_limit), .help = "past it, the weapons are dead until the heat is at half; 0 is none"),
    VHG_VALUE("cooling", VHG_DOUBLE, .offset = offsetof(vh_class_def, cooling), .help = "heat a second"),
    VHG_VALUE("drag", VHG_DOUBLE, .offset = offsetof(vh_class_def, drag), .help = "Of an inertial or built ship: the share of its velocity that it loses each second."),
    VHG_VALUE("reverse", VHG_DOUBLE, .offset = offsetof(vh_class_def, reverse), .help = "An inertial ship's acceleration astern, and sideways or vertically. Negative, the default, is `strafe`."),
    VHG_VALUE("lateral", VHG_DOUBLE, .offset = offsetof(vh_class_def, lateral), .help = "An inertial ship's acceleration astern, and sideways or vertically. Negative, the default, is `strafe`."),
    VHG_VALUE("min_speed", VHG_DOUBLE, .offset = offsetof(vh_class_def, min_speed), .help = "a naval ship never flies slower, unless docked; at most max_speed"),
    VHG_VALUE("boost_factor", VHG_DOUBLE, .offset = offsetof(vh_class_def, boost_factor), .help = "A boost multiplies acceleration and max_speed by `boost_factor` (default 1: none) for up to `boost_duration` seconds, and refills from empty in `boost_recharge` seconds of rest."),
    VHG_VALUE("boost_duration", VHG_DOUBLE, .offset = offsetof(vh_class_def, boost_duration)),
    VHG_VALUE("boost_recharge", VHG_DOUBLE, .offset = offsetof(vh_class_def, boost_recharge)),
    VHG_VALUE("cost", VHG_DOUBLE, .offset = offsetof(vh_class_def, cost), .help = "What one ship is worth, in any unit; 0, the default, is unpriced. It changes no battle, and weighs vh_sim_margin().")),
    init_class_def, NULL};
const vhg_struct vhg_decision = {"decision", sizeof(vh_decision), VHG_VALUES(
    VHG_VALUE("topic", VHG_ENUM, .of = &Topic, .offset = offsetof(vh_decision, topic), .help = "Voidhelm.TOPIC_*"),
    VHG_VALUE("reason", VHG_ENUM, .of = &Reason, .offset = offsetof(vh_decision, reason), .help = "Voidhelm.REASON_*; none if the ship has nothing to say on the topic"),
    VHG_VALUE("time", VHG_DOUBLE, .offset = offsetof(vh_decision, time), .help = "when it was made"),
    VHG_VALUE("subject", VHG_UINT64, .offset = offsetof(vh_decision, subject), .help = "or 0; may be stale"),
    VHG_VALUE("other", VHG_UINT64, .offset = offsetof(vh_decision, other), .help = "or 0; may be stale"),
    VHG_VALUE("values", VHG_DOUBLE, .offset = offsetof(vh_decision, values), .form = VHG_LIST, .length = 3)),
    NULL, NULL};
const vhg_struct vhg_known_enemy = {"known_enemy", sizeof(vh_known_enemy), VHG_VALUES(
    VHG_VALUE("enemy", VHG_UINT64, .offset = offsetof(vh_known_enemy, enemy)),
    VHG_VALUE("spotter", VHG_UINT64, .offset = offsetof(vh_known_enemy, spotter), .help = "a member that sees it; the faction if it is revealed; 0 if it is lost"),
    VHG_VALUE("position", VHG_VECTOR, .offset = offsetof(vh_known_enemy, position), .help = "where it was last seen"),
    VHG_VALUE("time", VHG_DOUBLE, .offset = offsetof(vh_known_enemy, time), .help = "when that was")),
    NULL, NULL};
const vhg_struct vhg_squad_task = {"squad_task", sizeof(vh_squad_task), VHG_VALUES(
    VHG_VALUE("kind", VHG_ENUM, .of = &Task, .offset = offsetof(vh_squad_task, kind), .help = "Voidhelm.TASK_*"),
    VHG_VALUE("role", VHG_ENUM, .of = &SquadRole, .offset = offsetof(vh_squad_task, role), .help = "Voidhelm.SQUAD_ROLE_*"),
    VHG_VALUE("squad", VHG_UINT64, .offset = offsetof(vh_squad_task, squad)),
    VHG_VALUE("target", VHG_UINT64, .offset = offsetof(vh_squad_task, target), .help = "or 0; may be stale"),
    VHG_VALUE("position", VHG_VECTOR, .offset = offsetof(vh_squad_task, position))),
    NULL, NULL};
const vhg_struct vhg_command = {"command", sizeof(vh_command), VHG_VALUES(
    VHG_VALUE("ship", VHG_UINT64, .offset = offsetof(vh_command, ship)),
    VHG_VALUE("tag", VHG_UINT64, .offset = offsetof(vh_command, tag)),
    VHG_VALUE("throttle", VHG_DOUBLE, .offset = offsetof(vh_command, throttle), .help = "As a pilot's controls, each from -1 to 1 of what the class can do. A built ship's are in vh_world_read_throttles() instead. the main engine; only a naval ship goes below 0, to shed speed"),
    VHG_VALUE("strafe", VHG_VECTOR, .offset = offsetof(vh_command, strafe), .help = "In the ship frame, and at most 1 long. Forward it is a share of the class's `strafe`, astern of its `reverse`, and across of its `lateral`."),
    VHG_VALUE("yaw", VHG_DOUBLE, .offset = offsetof(vh_command, yaw), .help = "of turn_rate; positive swings the bow to port"),
    VHG_VALUE("pitch", VHG_DOUBLE, .offset = offsetof(vh_command, pitch), .help = "of turn_rate; positive lifts the bow. With yaw, at most 1 long"),
    VHG_VALUE("roll", VHG_DOUBLE, .offset = offsetof(vh_command, roll), .help = "of roll_rate; positive lifts the port side"),
    VHG_VALUE("acceleration", VHG_VECTOR, .offset = offsetof(vh_command, acceleration), .help = "As the motion that those controls give, within the class's limits. A naval ship's velocity swings round with its bow; `acceleration` is only its change of speed. It is the thrust alone: the host adds drag and gravity."),
    VHG_VALUE("spin", VHG_VECTOR, .offset = offsetof(vh_command, spin), .help = "radians a second, as in vh_body"),
    VHG_VALUE("spin_acceleration", VHG_VECTOR, .offset = offsetof(vh_command, spin_acceleration), .help = "radians a second squared, toward that spin"),
    VHG_VALUE("velocity", VHG_VECTOR, .offset = offsetof(vh_command, velocity), .help = "As what the ship is trying to reach, for a host with a controller of its own."),
    VHG_VALUE("forward", VHG_VECTOR, .offset = offsetof(vh_command, forward)),
    VHG_VALUE("up", VHG_VECTOR, .offset = offsetof(vh_command, up)),
    VHG_VALUE("boost", VHG_SWITCH, .offset = offsetof(vh_command, boost), .help = "One more control. While it is on, the ship's acceleration and max_speed are multiplied by its boost_factor: `throttle` is a share of that, and `acceleration` includes it.")),
    NULL, NULL};
const vhg_struct vhg_aim = {"aim", sizeof(vh_aim), VHG_VALUES(
    VHG_VALUE("ship", VHG_UINT64, .offset = offsetof(vh_aim, ship)),
    VHG_VALUE("hardpoint", VHG_UINT32, .offset = offsetof(vh_aim, hardpoint)),
    VHG_VALUE("shots", VHG_UINT32, .offset = offsetof(vh_aim, shots), .help = "to fire now; above 1 only when the reload is shorter than the tick"),
    VHG_VALUE("tag", VHG_UINT64, .offset = offsetof(vh_aim, tag), .help = "the ship's"),
    VHG_VALUE("weapon", VHG_UINT64, .offset = offsetof(vh_aim, weapon)),
    VHG_VALUE("target", VHG_UINT64, .offset = offsetof(vh_aim, target), .help = "a ship or an object; or 0"),
    VHG_VALUE("guided_shot", VHG_UINT64, .offset = offsetof(vh_aim, guided_shot), .help = "the key of the guided shot that it aims at instead; or 0"),
    VHG_VALUE("muzzle", VHG_VECTOR, .offset = offsetof(vh_aim, muzzle), .help = "where the shot starts"),
    VHG_VALUE("direction", VHG_VECTOR, .offset = offsetof(vh_aim, direction), .help = "unit, within the arc, and leading the target"),
    VHG_VALUE("spread", VHG_DOUBLE, .offset = offsetof(vh_aim, spread), .help = "Degrees: the whole width of the cone round `direction` in which the host is to scatter each shot. The library adds no scatter, but allows for it when it keeps shots clear of friends.")),
    NULL, NULL};
const vhg_struct vhg_waypoint = {"waypoint", sizeof(vh_waypoint), VHG_VALUES(
    VHG_VALUE("id", VHG_UINT64, .offset = offsetof(vh_waypoint, id), .help = "or 0"),
    VHG_VALUE("position", VHG_VECTOR, .offset = offsetof(vh_waypoint, position), .help = "going in, ignored if there is an id")),
    NULL, NULL};
static void init_route_query(void *item) { vh_route_query_init(item, sizeof(vh_route_query)); }
const vhg_struct vhg_route_query = {"route_query", sizeof(vh_route_query), VHG_VALUES(
    VHG_VALUE("start", VHG_VECTOR, .offset = offsetof(vh_route_query, start)),
    VHG_VALUE("goal", VHG_VECTOR, .offset = offsetof(vh_route_query, goal)),
    VHG_VALUE("berth", VHG_DOUBLE, .offset = offsetof(vh_route_query, berth), .help = "the clearance to keep from every solid object's surface"),
    VHG_VALUE("tolerance", VHG_DOUBLE, .offset = offsetof(vh_route_query, tolerance), .help = "how far from a goal that is too near an object the route may end"),
    VHG_VALUE("means", VHG_FLAGS, .of = &Route, .offset = offsetof(vh_route_query, means), .help = "Voidhelm.ROUTE_* flags; default both")),
    init_route_query, NULL};
static void init_order(void *item) { vh_order_init(item, sizeof(vh_order), ((vh_order *)item)->kind); }
const vhg_struct vhg_order = {"order", sizeof(vh_order), VHG_VALUES(
    VHG_VALUE("kind", VHG_ENUM, .of = &OrderKind, .offset = offsetof(vh_order, kind), .help = "Voidhelm.ORDER_*"),
    VHG_VALUE("code", VHG_UINT32, .offset = offsetof(vh_order, code), .help = "the host's own, to tell its custom orders apart"),
    VHG_VALUE("duration", VHG_DOUBLE, .offset = offsetof(vh_order, duration), .help = "seconds after which it is done; negative, the default, is never"),
    VHG_VALUE("speed", VHG_DOUBLE, .offset = offsetof(vh_order, speed), .help = "a cap on cruising, above 0; negative, the default, is none"),
    VHG_VALUE("target", VHG_UINT64, .offset = offsetof(vh_order, target), .help = "a ship, an object, a squad or a group"),
    VHG_VALUE("position", VHG_VECTOR, .offset = offsetof(vh_order, position)),
    VHG_VALUE("radius", VHG_DOUBLE, .offset = offsetof(vh_order, radius), .help = "above 0; negative, the default, is the order's own"),
    VHG_VALUE("heading", VHG_DOUBLE, .offset = offsetof(vh_order, heading), .help = "degrees"),
    VHG_VALUE("distance", VHG_DOUBLE, .offset = offsetof(vh_order, distance), .help = "negative, the default, is the order's own"),
    VHG_VALUE("angle", VHG_DOUBLE, .offset = offsetof(vh_order, angle), .help = "Degrees: an escort's bearing from its leader's bow (90 is port), or an orbit's mean anomaly at time 0. Voidhelm.ANY_ANGLE, the default, shares the slots out; an orbit takes it for 0."),
    VHG_VALUE("period", VHG_DOUBLE, .offset = offsetof(vh_order, period), .help = "seconds for one orbit; negative, the default, is what suits the ship"),
    VHG_VALUE("eccentricity", VHG_DOUBLE, .offset = offsetof(vh_order, eccentricity), .help = "from 0 up to but not including 1"),
    VHG_VALUE("periapsis", VHG_DOUBLE, .offset = offsetof(vh_order, periapsis), .help = "degrees: the heading from the target to the orbit's nearest point"),
    VHG_VALUE("inclination", VHG_DOUBLE, .offset = offsetof(vh_order, inclination), .help = "degrees by which the orbit is tilted about its long axis; 3D only"),
    VHG_VALUE("leave_chance", VHG_DOUBLE, .offset = offsetof(vh_order, leave_chance), .help = "from 0 to 1, after each stop"),
    VHG_VALUE("path", VHG_STRUCT, .of = &vhg_waypoint, .offset = offsetof(vh_order, path), .count_offset = offsetof(vh_order, path_count), .stride_offset = offsetof(vh_order, path_size), .form = VHG_LIST, .help = "The points of a path, or the stops of a tour. Null when read back: see vh_ship_read_path().")),
    init_order, "kind"};
const vhg_struct vhg_order_info = {"order_info", sizeof(vh_order_info), VHG_VALUES(
    VHG_VALUE("parameters", VHG_FLAGS, .of = &Parameter, .offset = offsetof(vh_order_info, parameters), .help = "Voidhelm.PARAMETER_* flags: those that it takes"),
    VHG_VALUE("required", VHG_FLAGS, .of = &Parameter, .offset = offsetof(vh_order_info, required), .help = "Voidhelm.PARAMETER_* flags: those among them that have no default"),
    VHG_VALUE("targets_ships", VHG_SWITCH, .offset = offsetof(vh_order_info, targets_ships)),
    VHG_VALUE("target_objects", VHG_UINT32, .offset = offsetof(vh_order_info, target_objects), .help = "1 << Voidhelm.OBJECT_* for each kind that can be its target"),
    VHG_VALUE("fires", VHG_FLAGS, .of = &Passing, .offset = offsetof(vh_order_info, fires), .help = "Voidhelm.PASSING_* flags"),
    VHG_VALUE("when_attacked", VHG_ENUM, .of = &Reaction, .offset = offsetof(vh_order_info, when_attacked), .help = "Voidhelm.REACTION_*: the most that it does by default"),
    VHG_VALUE("on_threat", VHG_ENUM, .of = &Reaction, .offset = offsetof(vh_order_info, on_threat), .help = "Voidhelm.REACTION_*: the same, before it is attacked"),
    VHG_VALUE("name", VHG_STRING, .offset = offsetof(vh_order_info, name)),
    VHG_VALUE("meaning", VHG_STRING, .offset = offsetof(vh_order_info, meaning)),
    VHG_VALUE("done_when", VHG_STRING, .offset = offsetof(vh_order_info, done_when), .help = "\"\" if only its duration ends it"),
    VHG_VALUE("attack_rule", VHG_STRING, .offset = offsetof(vh_order_info, attack_rule), .help = "its default answers in words; \"\" for none"),
    VHG_VALUE("threat_rule", VHG_STRING, .offset = offsetof(vh_order_info, threat_rule)),
    VHG_VALUE("defaults", VHG_STRING, .offset = offsetof(vh_order_info, defaults), .help = "of its parameters, in words; may be \"\"")),
    NULL, NULL};
const vhg_struct vhg_custom_intent = {"custom_intent", sizeof(vh_custom_intent), VHG_VALUES(
    VHG_VALUE("move", VHG_ENUM, .of = &Move, .offset = offsetof(vh_custom_intent, move), .help = "Voidhelm.MOVE_*"),
    VHG_VALUE("fires", VHG_FLAGS, .of = &Passing, .offset = offsetof(vh_custom_intent, fires), .help = "Voidhelm.PASSING_* flags"),
    VHG_VALUE("engagement", VHG_ENUM, .of = &Reaction, .offset = offsetof(vh_custom_intent, engagement), .help = "Voidhelm.REACTION_*: what it does about `target`; a chase overrides `move`"),
    VHG_VALUE("when_attacked", VHG_ENUM, .of = &Reaction, .offset = offsetof(vh_custom_intent, when_attacked), .help = "Voidhelm.REACTION_*, unless react_to_attack says otherwise"),
    VHG_VALUE("target", VHG_UINT64, .offset = offsetof(vh_custom_intent, target), .help = "A ship or an object; or 0. It counts as 0 once it is gone, while it is hidden, and while it is less hostile than it has been since this intent was set."),
    VHG_VALUE("position", VHG_VECTOR, .offset = offsetof(vh_custom_intent, position)),
    VHG_VALUE("velocity", VHG_VECTOR, .offset = offsetof(vh_custom_intent, velocity)),
    VHG_VALUE("facing", VHG_VECTOR, .offset = offsetof(vh_custom_intent, facing), .help = "for the bow, while thrust needs no other; or zero"),
    VHG_VALUE("radius", VHG_DOUBLE, .offset = offsetof(vh_custom_intent, radius), .help = "0 is the setting arrival_radius")),
    NULL, NULL};
const vhg_struct vhg_shape = {"shape", sizeof(vh_shape), VHG_VALUES(
    VHG_VALUE("kind", VHG_ENUM, .of = &ShapeKind, .offset = offsetof(vh_shape, kind), .help = "Voidhelm.SHAPE_*"),
    VHG_VALUE("layer", VHG_ENUM, .of = &Layer, .offset = offsetof(vh_shape, layer), .help = "one Voidhelm.LAYER_*"),
    VHG_VALUE("ship", VHG_UINT64, .offset = offsetof(vh_shape, ship), .help = "the ship or squad that it belongs to"),
    VHG_VALUE("position", VHG_VECTOR, .offset = offsetof(vh_shape, position)),
    VHG_VALUE("end", VHG_VECTOR, .offset = offsetof(vh_shape, end)),
    VHG_VALUE("radius", VHG_DOUBLE, .offset = offsetof(vh_shape, radius)),
    VHG_VALUE("text", VHG_CHARS, .offset = offsetof(vh_shape, text), .length = 32, .help = "in plain ASCII, with a terminator")),
    NULL, NULL};
const vhg_struct vhg_event = {"event", sizeof(vh_event), VHG_VALUES(
    VHG_VALUE("kind", VHG_ENUM, .of = &EventKind, .offset = offsetof(vh_event, kind), .help = "Voidhelm.EVENT_*"),
    VHG_VALUE("detail", VHG_UINT32, .offset = offsetof(vh_event, detail)),
    VHG_VALUE("outcome", VHG_ENUM, .of = &Outcome, .offset = offsetof(vh_event, outcome), .help = "Voidhelm.OUTCOME_*"),
    VHG_VALUE("reason", VHG_ENUM, .of = &Reason, .offset = offsetof(vh_event, reason), .help = "Voidhelm.REASON_*"),
    VHG_VALUE("time", VHG_DOUBLE, .offset = offsetof(vh_event, time)),
    VHG_VALUE("ship", VHG_UINT64, .offset = offsetof(vh_event, ship), .help = "or the squad, for its orders and decisions"),
    VHG_VALUE("tag", VHG_UINT64, .offset = offsetof(vh_event, tag), .help = "the ship's"),
    VHG_VALUE("other", VHG_UINT64, .offset = offsetof(vh_event, other)),
    VHG_VALUE("amount", VHG_DOUBLE, .offset = offsetof(vh_event, amount))),
    NULL, NULL};
const vhg_struct vhg_open_request = {"open_request", sizeof(vh_open_request), VHG_VALUES(
    VHG_VALUE("kind", VHG_ENUM, .of = &Request, .offset = offsetof(vh_open_request, kind), .help = "Voidhelm.REQUEST_*; none, with all else 0, if the ship awaits no answer"),
    VHG_VALUE("other", VHG_UINT64, .offset = offsetof(vh_open_request, other)),
    VHG_VALUE("amount", VHG_DOUBLE, .offset = offsetof(vh_open_request, amount)),
    VHG_VALUE("expires_in", VHG_DOUBLE, .offset = offsetof(vh_open_request, expires_in), .help = "seconds until it counts as refused")),
    NULL, NULL};
const vhg_struct vhg_body = {"body", sizeof(vh_body), VHG_VALUES(
    VHG_VALUE("id", VHG_UINT64, .offset = offsetof(vh_body, id)),
    VHG_VALUE("position", VHG_VECTOR, .offset = offsetof(vh_body, position)),
    VHG_VALUE("velocity", VHG_VECTOR, .offset = offsetof(vh_body, velocity)),
    VHG_VALUE("forward", VHG_VECTOR, .offset = offsetof(vh_body, forward), .help = "along the bow; ignored for a round object. Zero leaves a box as it lies"),
    VHG_VALUE("up", VHG_VECTOR, .offset = offsetof(vh_body, up), .help = "ignored in 2D, and for a round object"),
    VHG_VALUE("spin", VHG_VECTOR, .offset = offsetof(vh_body, spin), .help = "Radians a second, such that `forward` changes at cross(spin, forward). Left at zero, it is worked out from how `forward` and `up` changed.")),
    NULL, NULL};
const vhg_struct vhg_condition = {"condition", sizeof(vh_condition), VHG_VALUES(
    VHG_VALUE("id", VHG_UINT64, .offset = offsetof(vh_condition, id)),
    VHG_VALUE("hull", VHG_DOUBLE, .offset = offsetof(vh_condition, hull), .help = "a ship at 0 fights on until the host removes it"),
    VHG_VALUE("shield", VHG_DOUBLE, .offset = offsetof(vh_condition, shield)),
    VHG_VALUE("cargo", VHG_DOUBLE, .offset = offsetof(vh_condition, cargo))),
    NULL, NULL};
const vhg_struct vhg_gauges = {"gauges", sizeof(vh_gauges), VHG_VALUES(
    VHG_VALUE("id", VHG_UINT64, .offset = offsetof(vh_gauges, id)),
    VHG_VALUE("given", VHG_FLAGS, .of = &Gauge, .offset = offsetof(vh_gauges, given), .help = "Voidhelm.GAUGE_*: the members that count. When read, those that it has"),
    VHG_VALUE("is_overheated", VHG_SWITCH, .offset = offsetof(vh_gauges, is_overheated), .help = "it goes with `heat`: the weapons are dead until that is at half"),
    VHG_VALUE("energy", VHG_DOUBLE, .offset = offsetof(vh_gauges, energy)),
    VHG_VALUE("heat", VHG_DOUBLE, .offset = offsetof(vh_gauges, heat)),
    VHG_VALUE("boost", VHG_DOUBLE, .offset = offsetof(vh_gauges, boost), .help = "the seconds of it that are left"),
    VHG_VALUE("shield_port", VHG_DOUBLE, .offset = offsetof(vh_gauges, shield_port)),
    VHG_VALUE("shield_starboard", VHG_DOUBLE, .offset = offsetof(vh_gauges, shield_starboard)),
    VHG_VALUE("shield_fore", VHG_DOUBLE, .offset = offsetof(vh_gauges, shield_fore)),
    VHG_VALUE("shield_aft", VHG_DOUBLE, .offset = offsetof(vh_gauges, shield_aft))),
    NULL, NULL};
const vhg_struct vhg_hit = {"hit", sizeof(vh_hit), VHG_VALUES(
    VHG_VALUE("victim", VHG_UINT64, .offset = offsetof(vh_hit, victim)),
    VHG_VALUE("attacker", VHG_UINT64, .offset = offsetof(vh_hit, attacker), .help = "or 0. A shot can outlive its shooter, so a stale id counts as 0"),
    VHG_VALUE("damage", VHG_DOUBLE, .offset = offsetof(vh_hit, damage)),
    VHG_VALUE("direction", VHG_VECTOR, .offset = offsetof(vh_hit, direction), .help = "in which the shot travelled; zero: straight from the attacker"),
    VHG_VALUE("weapon", VHG_UINT64, .offset = offsetof(vh_hit, weapon), .help = "that made it; or 0. It may have been removed since"),
    VHG_VALUE("offset", VHG_VECTOR, .offset = offsetof(vh_hit, offset), .help = "Where it struck, from the victim's centre. It tells which flank was hit; zero leaves that to `direction`.")),
    NULL, NULL};
const vhg_struct vhg_shot = {"shot", sizeof(vh_shot), VHG_VALUES(
    VHG_VALUE("ship", VHG_UINT64, .offset = offsetof(vh_shot, ship)),
    VHG_VALUE("hardpoint", VHG_UINT32, .offset = offsetof(vh_shot, hardpoint)),
    VHG_VALUE("shots", VHG_UINT32, .offset = offsetof(vh_shot, shots))),
    NULL, NULL};
const vhg_struct vhg_hardpoint_state = {"hardpoint_state", sizeof(vh_hardpoint_state), VHG_VALUES(
    VHG_VALUE("ship", VHG_UINT64, .offset = offsetof(vh_hardpoint_state, ship)),
    VHG_VALUE("hardpoint", VHG_UINT32, .offset = offsetof(vh_hardpoint_state, hardpoint)),
    VHG_VALUE("ammo", VHG_INT32, .offset = offsetof(vh_hardpoint_state, ammo), .help = "or Voidhelm.UNLIMITED_AMMO"),
    VHG_VALUE("ready_in", VHG_DOUBLE, .offset = offsetof(vh_hardpoint_state, ready_in), .help = "seconds until it can fire; 0 if it can now")),
    NULL, NULL};
const vhg_struct vhg_guided_shot = {"guided_shot", sizeof(vh_guided_shot), VHG_VALUES(
    VHG_VALUE("key", VHG_UINT64, .offset = offsetof(vh_guided_shot, key), .help = "the host's own id for it: not 0, and the same for its whole flight"),
    VHG_VALUE("faction", VHG_UINT64, .offset = offsetof(vh_guided_shot, faction), .help = "that launched it"),
    VHG_VALUE("target", VHG_UINT64, .offset = offsetof(vh_guided_shot, target), .help = "or 0; a stale id counts as 0"),
    VHG_VALUE("position", VHG_VECTOR, .offset = offsetof(vh_guided_shot, position)),
    VHG_VALUE("velocity", VHG_VECTOR, .offset = offsetof(vh_guided_shot, velocity)),
    VHG_VALUE("damage", VHG_DOUBLE, .offset = offsetof(vh_guided_shot, damage)),
    VHG_VALUE("hull", VHG_DOUBLE, .offset = offsetof(vh_guided_shot, hull), .help = "the hit points that it has left; at 0, any hit stops it"),
    VHG_VALUE("weapon", VHG_UINT64, .offset = offsetof(vh_guided_shot, weapon), .help = "whose `versus` applies to its damage; or 0. A stale id counts as 0")),
    NULL, NULL};
const vhg_struct vhg_unguided_shot = {"unguided_shot", sizeof(vh_unguided_shot), VHG_VALUES(
    VHG_VALUE("faction", VHG_UINT64, .offset = offsetof(vh_unguided_shot, faction), .help = "that fired it"),
    VHG_VALUE("position", VHG_VECTOR, .offset = offsetof(vh_unguided_shot, position)),
    VHG_VALUE("velocity", VHG_VECTOR, .offset = offsetof(vh_unguided_shot, velocity)),
    VHG_VALUE("damage", VHG_DOUBLE, .offset = offsetof(vh_unguided_shot, damage)),
    VHG_VALUE("radius", VHG_DOUBLE, .offset = offsetof(vh_unguided_shot, radius), .help = "within which it strikes a hull; 0 is a point"),
    VHG_VALUE("life", VHG_DOUBLE, .offset = offsetof(vh_unguided_shot, life), .help = "the seconds for which it flies on; 0 if that is not known")),
    NULL, NULL};
const vhg_struct vhg_field_info = {"field_info", sizeof(vh_field_info), VHG_VALUES(
    VHG_VALUE("default_value", VHG_DOUBLE, .offset = offsetof(vh_field_info, default_value), .help = "of a vector: for each of its numbers"),
    VHG_VALUE("minimum", VHG_DOUBLE, .offset = offsetof(vh_field_info, minimum), .help = "of a vector: for each of its numbers"),
    VHG_VALUE("maximum", VHG_DOUBLE, .offset = offsetof(vh_field_info, maximum), .help = "of a vector: for each of its numbers"),
    VHG_VALUE("orders", VHG_UINT64, .offset = offsetof(vh_field_info, orders), .help = "Of a field of vh_order: 1 << Voidhelm.ORDER_* for each kind that takes it. For `target` it is 0: see vh_order_describe()."),
    VHG_VALUE("type", VHG_ENUM, .of = &FieldType, .offset = offsetof(vh_field_info, type), .help = "Voidhelm.TYPE_*"),
    VHG_VALUE("flags", VHG_FLAGS, .of = &FieldFlags, .offset = offsetof(vh_field_info, flags), .help = "Voidhelm.FIELD_* flags"),
    VHG_VALUE("offset", VHG_UINT32, .offset = offsetof(vh_field_info, offset), .help = "in its struct, in bytes"),
    VHG_VALUE("word_count", VHG_UINT32, .offset = offsetof(vh_field_info, word_count), .help = "of a choice"),
    VHG_VALUE("id_kind", VHG_ENUM, .of = &IdKind, .offset = offsetof(vh_field_info, id_kind), .help = "Voidhelm.ID_* of an id; Voidhelm.ID_NONE stands for a ship or an object"),
    VHG_VALUE("parameter", VHG_FLAGS, .of = &Parameter, .offset = offsetof(vh_field_info, parameter), .help = "Voidhelm.PARAMETER_* of a field of vh_order"),
    VHG_VALUE("name", VHG_STRING, .offset = offsetof(vh_field_info, name), .help = "of the struct's member, and of the key in a scenario"),
    VHG_VALUE("unit", VHG_STRING, .offset = offsetof(vh_field_info, unit), .help = "may be \"\""),
    VHG_VALUE("meaning", VHG_STRING, .offset = offsetof(vh_field_info, meaning)),
    VHG_VALUE("default_text", VHG_STRING, .offset = offsetof(vh_field_info, default_text), .help = "what leaving it out does, where no value says that; else null"),
    VHG_VALUE("words", VHG_STRING, .offset = offsetof(vh_field_info, words), .count_offset = offsetof(vh_field_info, word_count), .form = VHG_LIST, .help = "of a choice")),
    NULL, NULL};
static void init_handling_factors(void *item) { vh_handling_factors_init(item, sizeof(vh_handling_factors)); }
const vhg_struct vhg_handling_factors = {"handling_factors", sizeof(vh_handling_factors), VHG_VALUES(
    VHG_VALUE("ship", VHG_UINT64, .offset = offsetof(vh_handling_factors, ship)),
    VHG_VALUE("max_speed", VHG_DOUBLE, .offset = offsetof(vh_handling_factors, max_speed), .help = "a min_speed above the result is lowered to it"),
    VHG_VALUE("acceleration", VHG_DOUBLE, .offset = offsetof(vh_handling_factors, acceleration), .help = "of the main engine; of a built ship, its net force in any direction"),
    VHG_VALUE("strafe", VHG_DOUBLE, .offset = offsetof(vh_handling_factors, strafe), .help = "also `reverse` and `lateral`; a built ship ignores it"),
    VHG_VALUE("turn_rate", VHG_DOUBLE, .offset = offsetof(vh_handling_factors, turn_rate), .help = "also roll_rate and turn_acceleration; of a built ship, its net torque")),
    init_handling_factors, NULL};
const vhg_struct vhg_mission_condition = {"mission_condition", sizeof(vh_mission_condition), VHG_VALUES(
    VHG_VALUE("kind", VHG_ENUM, .of = &ConditionKind, .offset = offsetof(vh_mission_condition, kind), .help = "Voidhelm.WHEN_*"),
    VHG_VALUE("count", VHG_UINT32, .offset = offsetof(vh_mission_condition, count), .help = "of the subject's ships of which it must be true; 0 is all"),
    VHG_VALUE("subject", VHG_UINT64, .offset = offsetof(vh_mission_condition, subject), .help = "a ship, an object, a squad, a group or a faction"),
    VHG_VALUE("other", VHG_UINT64, .offset = offsetof(vh_mission_condition, other)),
    VHG_VALUE("position", VHG_VECTOR, .offset = offsetof(vh_mission_condition, position)),
    VHG_VALUE("amount", VHG_DOUBLE, .offset = offsetof(vh_mission_condition, amount)),
    VHG_VALUE("objective", VHG_UINT32, .offset = offsetof(vh_mission_condition, objective))),
    NULL, NULL};
const vhg_struct vhg_objective = {"objective", sizeof(vh_objective), VHG_VALUES(
    VHG_VALUE("faction", VHG_UINT64, .offset = offsetof(vh_objective, faction)),
    VHG_VALUE("time", VHG_DOUBLE, .offset = offsetof(vh_objective, time), .help = "at which it was met or failed; negative while it is open"),
    VHG_VALUE("state", VHG_ENUM, .of = &ObjectiveState, .offset = offsetof(vh_objective, state), .help = "Voidhelm.OBJECTIVE_*"),
    VHG_VALUE("when", VHG_UINT32, .offset = offsetof(vh_objective, when)),
    VHG_VALUE("fails_when", VHG_UINT32, .offset = offsetof(vh_objective, fails_when)),
    VHG_VALUE("name", VHG_STRING, .offset = offsetof(vh_objective, name), .help = "valid until the world next changes")),
    NULL, NULL};
const vhg_struct vhg_mission_info = {"mission_info", sizeof(vh_mission_info), VHG_VALUES(
    VHG_VALUE("conditions", VHG_UINT32, .offset = offsetof(vh_mission_info, conditions)),
    VHG_VALUE("steps", VHG_UINT32, .offset = offsetof(vh_mission_info, steps)),
    VHG_VALUE("objectives", VHG_UINT32, .offset = offsetof(vh_mission_info, objectives)),
    VHG_VALUE("steps_left", VHG_UINT32, .offset = offsetof(vh_mission_info, steps_left), .help = "that have yet to happen"),
    VHG_VALUE("last_arrival", VHG_DOUBLE, .offset = offsetof(vh_mission_info, last_arrival), .help = "the latest time for which an arrival is set; 0 if there is none")),
    NULL, NULL};
static void init_object_def(void *item) { vh_object_def_init(item, sizeof(vh_object_def)); }
const vhg_struct vhg_object_def = {"object_def", sizeof(vh_object_def), VHG_VALUES(
    VHG_VALUE("kind", VHG_ENUM, .of = &ObjectKind, .offset = offsetof(vh_object_def, kind), .help = "Voidhelm.OBJECT_*; default asteroid"),
    VHG_VALUE("ports", VHG_INT32, .offset = offsetof(vh_object_def, ports), .help = "negative, the default: 4 on a station or a planet, 1 on a wreck, else 0"),
    VHG_VALUE("faction", VHG_UINT64, .offset = offsetof(vh_object_def, faction), .help = "or 0"),
    VHG_VALUE("armament", VHG_UINT64, .offset = offsetof(vh_object_def, armament), .help = "A class whose hardpoints and sensor range a station uses, with +x as its bow; or 0. An armed station needs a faction, and appears in vh_aim as a ship does."),
    VHG_VALUE("part", VHG_UINT64, .offset = offsetof(vh_object_def, part), .help = "that a piece of scrap is, for ships that salvage; or 0"),
    VHG_VALUE("tag", VHG_UINT64, .offset = offsetof(vh_object_def, tag), .help = "the host's own"),
    VHG_VALUE("position", VHG_VECTOR, .offset = offsetof(vh_object_def, position)),
    VHG_VALUE("velocity", VHG_VECTOR, .offset = offsetof(vh_object_def, velocity)),
    VHG_VALUE("radius", VHG_DOUBLE, .offset = offsetof(vh_object_def, radius), .help = "above 0; default 1. A box ignores it, and reports half its shortest edge"),
    VHG_VALUE("hull", VHG_DOUBLE, .offset = offsetof(vh_object_def, hull), .help = "hit points when whole; 0, the default, cannot be destroyed"),
    VHG_VALUE("cargo", VHG_DOUBLE, .offset = offsetof(vh_object_def, cargo)),
    VHG_VALUE("name", VHG_STRING, .offset = offsetof(vh_object_def, name), .help = "may be null"),
    VHG_VALUE("size", VHG_VECTOR, .offset = offsetof(vh_object_def, size), .help = "The full edges of a box: along its `forward`, across, and along its `up`, which 2D ignores. Zero, the default, is a sphere. A wall needs it; a station, an asteroid or a wreck may have it."),
    VHG_VALUE("forward", VHG_VECTOR, .offset = offsetof(vh_object_def, forward), .help = "Its axes, which need not be unit or exactly perpendicular. Zero, the default, is +x and the world's up."),
    VHG_VALUE("up", VHG_VECTOR, .offset = offsetof(vh_object_def, up), .help = "Its axes, which need not be unit or exactly perpendicular. Zero, the default, is +x and the world's up."),
    VHG_VALUE("heading", VHG_DOUBLE, .offset = offsetof(vh_object_def, heading), .help = "degrees by which those are then turned to port, about the world's up"),
    VHG_VALUE("gravity", VHG_DOUBLE, .offset = offsetof(vh_object_def, gravity), .help = "the pull at `radius`; it falls with the square of the distance")),
    init_object_def, NULL};
static void init_part_def(void *item) { vh_part_def_init(item, sizeof(vh_part_def)); }
const vhg_struct vhg_part_def = {"part_def", sizeof(vh_part_def), VHG_VALUES(
    VHG_VALUE("role", VHG_ENUM, .of = &Role, .offset = offsetof(vh_part_def, role), .help = "Voidhelm.ROLE_*; default armour"),
    VHG_VALUE("along", VHG_UINT32, .offset = offsetof(vh_part_def, along), .help = "cells, along and across its facing; default 1"),
    VHG_VALUE("across", VHG_UINT32, .offset = offsetof(vh_part_def, across), .help = "cells, along and across its facing; default 1"),
    VHG_VALUE("secondary", VHG_SWITCH, .offset = offsetof(vh_part_def, secondary), .help = "a weapon's, as for a hardpoint"),
    VHG_VALUE("mass", VHG_DOUBLE, .offset = offsetof(vh_part_def, mass), .help = "above 0; default 1"),
    VHG_VALUE("hull", VHG_DOUBLE, .offset = offsetof(vh_part_def, hull), .help = "hit points; above 0; default 10"),
    VHG_VALUE("thrust", VHG_DOUBLE, .offset = offsetof(vh_part_def, thrust), .help = "an engine's force, at its middle and toward its facing"),
    VHG_VALUE("torque", VHG_DOUBLE, .offset = offsetof(vh_part_def, torque), .help = "of a reaction wheel in it: force times distance, either way round"),
    VHG_VALUE("arc", VHG_DOUBLE, .offset = offsetof(vh_part_def, arc), .help = "a weapon's, in degrees; default 30"),
    VHG_VALUE("weapon", VHG_UINT64, .offset = offsetof(vh_part_def, weapon), .help = "a weapon's"),
    VHG_VALUE("name", VHG_STRING, .offset = offsetof(vh_part_def, name), .help = "may be null")),
    init_part_def, NULL};
const vhg_struct vhg_placement = {"placement", sizeof(vh_placement), VHG_VALUES(
    VHG_VALUE("part", VHG_UINT64, .offset = offsetof(vh_placement, part)),
    VHG_VALUE("x", VHG_INT32, .offset = offsetof(vh_placement, x), .help = "its lowest cell, each within 4,096 of 0"),
    VHG_VALUE("y", VHG_INT32, .offset = offsetof(vh_placement, y), .help = "its lowest cell, each within 4,096 of 0"),
    VHG_VALUE("facing", VHG_UINT32, .offset = offsetof(vh_placement, facing), .help = "0, 90, 180 or 270 degrees from the bow. A weapon fires and an engine pushes that way")),
    NULL, NULL};
const vhg_struct vhg_flaw = {"flaw", sizeof(vh_flaw), VHG_VALUES(
    VHG_VALUE("kind", VHG_ENUM, .of = &FlawKind, .offset = offsetof(vh_flaw, kind), .help = "Voidhelm.FLAW_*"),
    VHG_VALUE("part", VHG_UINT32, .offset = offsetof(vh_flaw, part), .help = "indices in the layout"),
    VHG_VALUE("other", VHG_UINT32, .offset = offsetof(vh_flaw, other), .help = "indices in the layout"),
    VHG_VALUE("text", VHG_CHARS, .offset = offsetof(vh_flaw, text), .length = 192, .help = "the same in English, cut to fit")),
    NULL, NULL};
const vhg_struct vhg_layout_figures = {"layout_figures", sizeof(vh_layout_figures), VHG_VALUES(
    VHG_VALUE("mass", VHG_DOUBLE, .offset = offsetof(vh_layout_figures, mass)),
    VHG_VALUE("inertia", VHG_DOUBLE, .offset = offsetof(vh_layout_figures, inertia)),
    VHG_VALUE("hull", VHG_DOUBLE, .offset = offsetof(vh_layout_figures, hull)),
    VHG_VALUE("radius", VHG_DOUBLE, .offset = offsetof(vh_layout_figures, radius), .help = "from the centre of mass to the furthest corner"),
    VHG_VALUE("centre", VHG_VECTOR, .offset = offsetof(vh_layout_figures, centre), .help = "of mass, from the middle of the cell 0, 0"),
    VHG_VALUE("acceleration", VHG_DOUBLE, .offset = offsetof(vh_layout_figures, acceleration), .help = "Without turning: the most that it has, which way that is in degrees from the bow, and what it has in its worst direction."),
    VHG_VALUE("best_direction", VHG_DOUBLE, .offset = offsetof(vh_layout_figures, best_direction), .help = "Without turning: the most that it has, which way that is in degrees from the bow, and what it has in its worst direction."),
    VHG_VALUE("strafe", VHG_DOUBLE, .offset = offsetof(vh_layout_figures, strafe), .help = "Without turning: the most that it has, which way that is in degrees from the bow, and what it has in its worst direction."),
    VHG_VALUE("turn_left", VHG_DOUBLE, .offset = offsetof(vh_layout_figures, turn_left), .help = "degrees a second squared"),
    VHG_VALUE("turn_right", VHG_DOUBLE, .offset = offsetof(vh_layout_figures, turn_right), .help = "degrees a second squared"),
    VHG_VALUE("firepower", VHG_DOUBLE, .offset = offsetof(vh_layout_figures, firepower), .form = VHG_LIST, .length = 4, .help = "damage a second, by Voidhelm.DIRECTION_*"),
    VHG_VALUE("cells", VHG_UINT32, .offset = offsetof(vh_layout_figures, cells)),
    VHG_VALUE("engines", VHG_UINT32, .offset = offsetof(vh_layout_figures, engines)),
    VHG_VALUE("weapons", VHG_UINT32, .offset = offsetof(vh_layout_figures, weapons)),
    VHG_VALUE("best_side", VHG_ENUM, .of = &Direction, .offset = offsetof(vh_layout_figures, best_side), .help = "Voidhelm.DIRECTION_*: from which it fights")),
    NULL, NULL};
const vhg_struct vhg_throttle = {"throttle", sizeof(vh_throttle), VHG_VALUES(
    VHG_VALUE("ship", VHG_UINT64, .offset = offsetof(vh_throttle, ship), .help = "0 from vh_layout_steer()"),
    VHG_VALUE("part", VHG_UINT32, .offset = offsetof(vh_throttle, part), .help = "its index in the layout"),
    VHG_VALUE("thrust", VHG_DOUBLE, .offset = offsetof(vh_throttle, thrust), .help = "0 to 1"),
    VHG_VALUE("torque", VHG_DOUBLE, .offset = offsetof(vh_throttle, torque), .help = "-1 to 1 of its wheel; positive turns to port"),
    VHG_VALUE("tag", VHG_UINT64, .offset = offsetof(vh_throttle, tag), .help = "the ship's")),
    NULL, NULL};
const vhg_struct vhg_player_aim = {"player_aim", sizeof(vh_player_aim), VHG_VALUES(
    VHG_VALUE("ship", VHG_UINT64, .offset = offsetof(vh_player_aim, ship)),
    VHG_VALUE("hardpoint", VHG_UINT32, .offset = offsetof(vh_player_aim, hardpoint)),
    VHG_VALUE("target", VHG_UINT64, .offset = offsetof(vh_player_aim, target), .help = "a ship or an object; or 0. One that is gone counts as 0"),
    VHG_VALUE("direction", VHG_VECTOR, .offset = offsetof(vh_player_aim, direction), .help = "of any length; zero is the middle of the arc")),
    NULL, NULL};
const vhg_struct vhg_shot_check = {"shot_check", sizeof(vh_shot_check), VHG_VALUES(
    VHG_VALUE("is_ready", VHG_SWITCH, .offset = offsetof(vh_shot_check, is_ready), .help = "It has reloaded, has ammunition, energy and a lock, and is not overheated."),
    VHG_VALUE("in_arc", VHG_SWITCH, .offset = offsetof(vh_shot_check, in_arc), .help = "the lead on the target is; with no target, the direction"),
    VHG_VALUE("in_reach", VHG_SWITCH, .offset = offsetof(vh_shot_check, in_reach), .help = "the target is within the weapon's range; off with no target"),
    VHG_VALUE("in_the_way", VHG_UINT64, .offset = offsetof(vh_shot_check, in_the_way), .help = "The first ship or solid object, other than the target, that a straight shot would strike before it got there or ran out of range; 0 if the line is clear."),
    VHG_VALUE("muzzle", VHG_VECTOR, .offset = offsetof(vh_shot_check, muzzle), .help = "as vh_ship_fire() would give them"),
    VHG_VALUE("direction", VHG_VECTOR, .offset = offsetof(vh_shot_check, direction), .help = "as vh_ship_fire() would give them"),
    VHG_VALUE("lock_in", VHG_DOUBLE, .offset = offsetof(vh_shot_check, lock_in), .help = "seconds for which the target must still be held, by the `lock_time`"),
    VHG_VALUE("loaded", VHG_UINT32, .offset = offsetof(vh_shot_check, loaded), .help = "shots left before the weapon's next `magazine_reload`; 0 if it has none"),
    VHG_VALUE("unused", VHG_UINT32, .offset = offsetof(vh_shot_check, unused))),
    NULL, NULL};
static void init_strategy(void *item) { vh_strategy_init(item, sizeof(vh_strategy), ((vh_strategy *)item)->seed); }
const vhg_struct vhg_strategy = {"strategy", sizeof(vh_strategy), VHG_VALUES(
    VHG_VALUE("seed", VHG_UINT64, .offset = offsetof(vh_strategy, seed), .help = "of its random noise: equal strategies make equal choices"),
    VHG_VALUE("speed", VHG_DOUBLE, .offset = offsetof(vh_strategy, speed)),
    VHG_VALUE("damage", VHG_DOUBLE, .offset = offsetof(vh_strategy, damage)),
    VHG_VALUE("range", VHG_DOUBLE, .offset = offsetof(vh_strategy, range)),
    VHG_VALUE("defence", VHG_DOUBLE, .offset = offsetof(vh_strategy, defence)),
    VHG_VALUE("size", VHG_DOUBLE, .offset = offsetof(vh_strategy, size), .help = "more and larger parts"),
    VHG_VALUE("symmetry", VHG_DOUBLE, .offset = offsetof(vh_strategy, symmetry)),
    VHG_VALUE("direction", VHG_DOUBLE, .offset = offsetof(vh_strategy, direction), .form = VHG_LIST, .length = 4, .help = "by Voidhelm.DIRECTION_*: where the ship grows and points its weapons"),
    VHG_VALUE("random_part", VHG_DOUBLE, .offset = offsetof(vh_strategy, random_part), .help = "noise in the score"),
    VHG_VALUE("preferred_symmetry", VHG_ENUM, .of = &Symmetry, .offset = offsetof(vh_strategy, preferred_symmetry), .help = "Voidhelm.SYMMETRY_*"),
    VHG_VALUE("max_parts", VHG_UINT32, .offset = offsetof(vh_strategy, max_parts), .help = "the core included; default 24")),
    init_strategy, "seed"};
const vhg_struct vhg_build_step = {"build_step", sizeof(vh_build_step), VHG_VALUES(
    VHG_VALUE("part", VHG_UINT64, .offset = offsetof(vh_build_step, part), .help = "Its first fields are a vh_placement."),
    VHG_VALUE("x", VHG_INT32, .offset = offsetof(vh_build_step, x)),
    VHG_VALUE("y", VHG_INT32, .offset = offsetof(vh_build_step, y)),
    VHG_VALUE("facing", VHG_UINT32, .offset = offsetof(vh_build_step, facing)),
    VHG_VALUE("offered", VHG_UINT32, .offset = offsetof(vh_build_step, offered), .help = "the part's index in the offer"),
    VHG_VALUE("motive", VHG_ENUM, .of = &Motive, .offset = offsetof(vh_build_step, motive), .help = "Voidhelm.MOTIVE_*"),
    VHG_VALUE("score", VHG_DOUBLE, .offset = offsetof(vh_build_step, score))),
    NULL, NULL};
static void init_world_def(void *item) { vhg_init_world_def(item); }
const vhg_struct vhg_world_def = {"world_def", sizeof(vh_world_def), VHG_VALUES(
    VHG_VALUE("seed", VHG_UINT64, .offset = offsetof(vh_world_def, seed), .help = "of every random choice; default 1"),
    VHG_VALUE("length_scale", VHG_DOUBLE, .offset = offsetof(vh_world_def, length_scale), .help = "Multiplies every default distance. 0, the default, takes it from the ships: 1 for ships of the usual size and speed. The first think that has a ship that can move fixes it for good."),
    VHG_VALUE("light_second", VHG_DOUBLE, .offset = offsetof(vh_world_def, light_second), .help = "as a length; 0, the default, is 10 x length_scale"),
    VHG_VALUE("cell_size", VHG_DOUBLE, .offset = offsetof(vh_world_def, cell_size), .help = "the side of a built ship's cells; 0, the default, is 2 x a given length_scale, or 2"),
    VHG_VALUE("dimensions", VHG_UINT32, .offset = offsetof(vh_world_def, dimensions), .help = "2 or 3; default 3"),
    VHG_VALUE("up_axis", VHG_ENUM, .of = &UpAxis, .offset = offsetof(vh_world_def, up_axis), .help = "Voidhelm.UP_*; default z"),
    VHG_VALUE("handedness", VHG_ENUM, .of = &Handedness, .offset = offsetof(vh_world_def, handedness), .help = "Voidhelm.*_HANDED; default right"),
    VHG_VALUE("max_events", VHG_UINT32, .offset = offsetof(vh_world_def, max_events), .help = "unread events to keep (see Voidhelm.EVENT_LOST); default 4,194,304")),
    init_world_def, "dimensions"};
const vhg_struct vhg_bounds = {"bounds", sizeof(vh_bounds), VHG_VALUES(
    VHG_VALUE("min", VHG_VECTOR, .offset = offsetof(vh_bounds, min), .help = "zero if there is no arena"),
    VHG_VALUE("max", VHG_VECTOR, .offset = offsetof(vh_bounds, max), .help = "zero if there is no arena"),
    VHG_VALUE("has_bounds", VHG_SWITCH, .offset = offsetof(vh_bounds, has_bounds))),
    NULL, NULL};
const vhg_struct vhg_scenario_info = {"scenario_info", sizeof(vh_scenario_info), VHG_VALUES(
    VHG_VALUE("seed", VHG_UINT64, .offset = offsetof(vh_scenario_info, seed)),
    VHG_VALUE("duration", VHG_DOUBLE, .offset = offsetof(vh_scenario_info, duration), .help = "seconds"),
    VHG_VALUE("tick_rate", VHG_DOUBLE, .offset = offsetof(vh_scenario_info, tick_rate), .help = "ticks a second"),
    VHG_VALUE("dimensions", VHG_UINT32, .offset = offsetof(vh_scenario_info, dimensions)),
    VHG_VALUE("factions", VHG_UINT32, .offset = offsetof(vh_scenario_info, factions)),
    VHG_VALUE("weapons", VHG_UINT32, .offset = offsetof(vh_scenario_info, weapons), .help = "included ones too"),
    VHG_VALUE("classes", VHG_UINT32, .offset = offsetof(vh_scenario_info, classes), .help = "included ones too, but not the armaments of stations"),
    VHG_VALUE("objects", VHG_UINT32, .offset = offsetof(vh_scenario_info, objects)),
    VHG_VALUE("ships", VHG_UINT32, .offset = offsetof(vh_scenario_info, ships), .help = "with every `count` multiplied out, late arrivals too"),
    VHG_VALUE("late_ships", VHG_UINT32, .offset = offsetof(vh_scenario_info, late_ships), .help = "those that arrive after time 0"),
    VHG_VALUE("script_steps", VHG_UINT32, .offset = offsetof(vh_scenario_info, script_steps)),
    VHG_VALUE("name", VHG_STRING, .offset = offsetof(vh_scenario_info, name), .help = "\"\" if it has none; lasts as long as the scenario")),
    NULL, NULL};
const vhg_struct vhg_scenario_yard = {"scenario_yard", sizeof(vh_scenario_yard), VHG_VALUES(
    VHG_VALUE("reach", VHG_UINT32, .offset = offsetof(vh_scenario_yard, reach), .help = "parts on offer at a time"),
    VHG_VALUE("heaps", VHG_UINT32, .offset = offsetof(vh_scenario_yard, heaps), .help = "kinds of part in the pile"),
    VHG_VALUE("core", VHG_STRING, .offset = offsetof(vh_scenario_yard, core), .help = "the part from which to start; \"\" if none has that role"),
    VHG_VALUE("playstyle", VHG_STRING, .offset = offsetof(vh_scenario_yard, playstyle), .help = "\"\" if it has none")),
    NULL, NULL};
const vhg_struct vhg_setting_info = {"setting_info", sizeof(vh_setting_info), VHG_VALUES(
    VHG_VALUE("default_value", VHG_DOUBLE, .offset = offsetof(vh_setting_info, default_value)),
    VHG_VALUE("minimum", VHG_DOUBLE, .offset = offsetof(vh_setting_info, minimum)),
    VHG_VALUE("maximum", VHG_DOUBLE, .offset = offsetof(vh_setting_info, maximum)),
    VHG_VALUE("type", VHG_ENUM, .of = &SettingType, .offset = offsetof(vh_setting_info, type), .help = "Voidhelm.SETTING_*"),
    VHG_VALUE("word_count", VHG_UINT32, .offset = offsetof(vh_setting_info, word_count), .help = "of a choice"),
    VHG_VALUE("name", VHG_STRING, .offset = offsetof(vh_setting_info, name), .help = "in lower case, with underscores"),
    VHG_VALUE("group", VHG_STRING, .offset = offsetof(vh_setting_info, group), .help = "the heading under which the reference lists it"),
    VHG_VALUE("unit", VHG_STRING, .offset = offsetof(vh_setting_info, unit), .help = "may be \"\""),
    VHG_VALUE("meaning", VHG_STRING, .offset = offsetof(vh_setting_info, meaning)),
    VHG_VALUE("words", VHG_STRING, .offset = offsetof(vh_setting_info, words), .count_offset = offsetof(vh_setting_info, word_count), .form = VHG_LIST, .help = "of a choice")),
    NULL, NULL};
static void init_ship_def(void *item) { vh_ship_def_init(item, sizeof(vh_ship_def)); }
const vhg_struct vhg_ship_def = {"ship_def", sizeof(vh_ship_def), VHG_VALUES(
    VHG_VALUE("ship_class", VHG_UINT64, .offset = offsetof(vh_ship_def, ship_class)),
    VHG_VALUE("faction", VHG_UINT64, .offset = offsetof(vh_ship_def, faction)),
    VHG_VALUE("tag", VHG_UINT64, .offset = offsetof(vh_ship_def, tag), .help = "the host's own; it comes back in commands and events"),
    VHG_VALUE("position", VHG_VECTOR, .offset = offsetof(vh_ship_def, position)),
    VHG_VALUE("velocity", VHG_VECTOR, .offset = offsetof(vh_ship_def, velocity)),
    VHG_VALUE("forward", VHG_VECTOR, .offset = offsetof(vh_ship_def, forward), .help = "zero, the default, is +x"),
    VHG_VALUE("up", VHG_VECTOR, .offset = offsetof(vh_ship_def, up), .help = "zero, the default, is as upright as `forward` allows"),
    VHG_VALUE("host_control", VHG_FLAGS, .of = &HostControl, .offset = offsetof(vh_ship_def, host_control), .help = "Voidhelm.HOST_* flags"),
    VHG_VALUE("in_play", VHG_SWITCH, .offset = offsetof(vh_ship_def, in_play), .help = "default 1; see vh_ship_set_in_play()"),
    VHG_VALUE("name", VHG_STRING, .offset = offsetof(vh_ship_def, name), .help = "for explanations; may be null"),
    VHG_VALUE("is_initialised", VHG_SWITCH, .offset = offsetof(vh_ship_def, is_initialised), .help = "vh_ship_def_init() turns it on. Without it an `in_play` of 0 is taken for a mistake.")),
    init_ship_def, NULL};
const vhg_struct vhg_ship_status = {"ship_status", sizeof(vh_ship_status), VHG_VALUES(
    VHG_VALUE("lock", VHG_UINT64, .offset = offsetof(vh_ship_status, lock), .help = "or 0"),
    VHG_VALUE("order", VHG_ENUM, .of = &OrderKind, .offset = offsetof(vh_ship_status, order), .help = "Voidhelm.ORDER_*"),
    VHG_VALUE("activity", VHG_ENUM, .of = &Activity, .offset = offsetof(vh_ship_status, activity), .help = "Voidhelm.ACTIVITY_*"),
    VHG_VALUE("flank", VHG_ENUM, .of = &Side, .offset = offsetof(vh_ship_status, flank), .help = "Voidhelm.SIDE_*: the one that it presents in a broadside"),
    VHG_VALUE("order_count", VHG_UINT32, .offset = offsetof(vh_ship_status, order_count), .help = "in its queue, the present one included"),
    VHG_VALUE("goal", VHG_VECTOR, .offset = offsetof(vh_ship_status, goal), .help = "the point that it steers for; its own position if none"),
    VHG_VALUE("ideal_range", VHG_DOUBLE, .offset = offsetof(vh_ship_status, ideal_range), .help = "of the weapons that still have ammunition; 0 if none has"),
    VHG_VALUE("fighting_range", VHG_DOUBLE, .offset = offsetof(vh_ship_status, fighting_range), .help = "what it keeps from the surface of the one it fights; else 0"),
    VHG_VALUE("skill", VHG_DOUBLE, .offset = offsetof(vh_ship_status, skill), .help = "against the one it fights; else 0"),
    VHG_VALUE("docked", VHG_UINT64, .offset = offsetof(vh_ship_status, docked), .help = "the ship or object that it is docked with; or 0"),
    VHG_VALUE("carrier", VHG_UINT64, .offset = offsetof(vh_ship_status, carrier), .help = "or 0"),
    VHG_VALUE("reaction", VHG_ENUM, .of = &Reaction, .offset = offsetof(vh_ship_status, reaction), .help = "Voidhelm.REACTION_*: what it is doing about an attack or a threat"),
    VHG_VALUE("repeats", VHG_SWITCH, .offset = offsetof(vh_ship_status, repeats), .help = "see vh_ship_set_repeat()"),
    VHG_VALUE("order_target", VHG_UINT64, .offset = offsetof(vh_ship_status, order_target), .help = "of the present order; or 0. May be stale"),
    VHG_VALUE("order_code", VHG_UINT32, .offset = offsetof(vh_ship_status, order_code), .help = "of the present order, if that is a custom one"),
    VHG_VALUE("attacker", VHG_UINT64, .offset = offsetof(vh_ship_status, attacker), .help = "the last enemy to hit it; or 0. May be stale"),
    VHG_VALUE("attacker_weapon", VHG_UINT64, .offset = offsetof(vh_ship_status, attacker_weapon), .help = "with which, if the vh_hit said; or 0. May be stale"),
    VHG_VALUE("attacked_at", VHG_DOUBLE, .offset = offsetof(vh_ship_status, attacked_at), .help = "as vh_world_time(); 0 with no attacker")),
    NULL, NULL};
static void init_sim_def(void *item) { vh_sim_def_init(item, sizeof(vh_sim_def)); }
const vhg_struct vhg_sim_def = {"sim_def", sizeof(vh_sim_def), VHG_VALUES(
    VHG_VALUE("tick_rate", VHG_DOUBLE, .offset = offsetof(vh_sim_def, tick_rate), .help = "steps a second, 1 to 10,000; default 60"),
    VHG_VALUE("duration", VHG_DOUBLE, .offset = offsetof(vh_sim_def, duration), .help = "seconds; negative is endless; default 600"),
    VHG_VALUE("stalemate", VHG_DOUBLE, .offset = offsetof(vh_sim_def, stalemate), .help = "Under Voidhelm.UNTIL_VICTORY, the seconds without damage, after the first hit and the last arrival, that make a draw once no ship is closing with an enemy; 0 is never; default 120."),
    VHG_VALUE("collision_damage", VHG_DOUBLE, .offset = offsetof(vh_sim_def, collision_damage), .help = "Hit points that each of two equal masses loses for each length_scale a second of closing speed. Between unequal masses the lighter takes more of the same total. Default 0.5."),
    VHG_VALUE("until", VHG_ENUM, .of = &Until, .offset = offsetof(vh_sim_def, until), .help = "Voidhelm.UNTIL_*; default victory"),
    VHG_VALUE("collisions", VHG_SWITCH, .offset = offsetof(vh_sim_def, collisions), .help = "default 1; 0 lets hulls pass through each other"),
    VHG_VALUE("until_target", VHG_UINT64, .offset = offsetof(vh_sim_def, until_target), .help = "a ship; under Voidhelm.UNTIL_DESTROYED it may be an object"),
    VHG_VALUE("report", VHG_FLAGS, .of = &SimReport, .offset = offsetof(vh_sim_def, report), .help = "Voidhelm.SIM_REPORT_* flags; default all"),
    VHG_VALUE("max_events", VHG_UINT32, .offset = offsetof(vh_sim_def, max_events), .help = "unread events to keep (see Voidhelm.EVENT_LOST); default 1,048,576"),
    VHG_VALUE("repair_rate", VHG_DOUBLE, .offset = offsetof(vh_sim_def, repair_rate), .help = "At a friendly port: the share of its whole hull that a ship regains in a second (default 0.05), and the seconds after which its ammunition is refilled (default 5)."),
    VHG_VALUE("rearm_time", VHG_DOUBLE, .offset = offsetof(vh_sim_def, rearm_time)),
    VHG_VALUE("wreck_time", VHG_DOUBLE, .offset = offsetof(vh_sim_def, wreck_time), .help = "seconds for which a laden ship's wreck or a shed part lasts; default 600")),
    init_sim_def, NULL};
const vhg_struct vhg_sim_event = {"sim_event", sizeof(vh_sim_event), VHG_VALUES(
    VHG_VALUE("kind", VHG_ENUM, .of = &SimEventKind, .offset = offsetof(vh_sim_event, kind), .help = "Voidhelm.SIM_EVENT_* or Voidhelm.EVENT_*"),
    VHG_VALUE("detail", VHG_UINT32, .offset = offsetof(vh_sim_event, detail)),
    VHG_VALUE("outcome", VHG_ENUM, .of = &Outcome, .offset = offsetof(vh_sim_event, outcome)),
    VHG_VALUE("reason", VHG_ENUM, .of = &Reason, .offset = offsetof(vh_sim_event, reason)),
    VHG_VALUE("time", VHG_DOUBLE, .offset = offsetof(vh_sim_event, time), .help = "as vh_sim_time(): the start or the end of a tick; never falls"),
    VHG_VALUE("ship", VHG_UINT64, .offset = offsetof(vh_sim_event, ship)),
    VHG_VALUE("tag", VHG_UINT64, .offset = offsetof(vh_sim_event, tag), .help = "the ship's; 0 for a shooter that is gone"),
    VHG_VALUE("other", VHG_UINT64, .offset = offsetof(vh_sim_event, other)),
    VHG_VALUE("amount", VHG_DOUBLE, .offset = offsetof(vh_sim_event, amount)),
    VHG_VALUE("weapon", VHG_UINT64, .offset = offsetof(vh_sim_event, weapon), .help = "or 0"),
    VHG_VALUE("shot", VHG_UINT64, .offset = offsetof(vh_sim_event, shot), .help = "the shot's key, which no other shot of the run has; or 0"),
    VHG_VALUE("position", VHG_VECTOR, .offset = offsetof(vh_sim_event, position)),
    VHG_VALUE("vector", VHG_VECTOR, .offset = offsetof(vh_sim_event, vector)),
    VHG_VALUE("placement", VHG_STRUCT, .of = &vhg_placement, .offset = offsetof(vh_sim_event, placement)),
    VHG_VALUE("scrap", VHG_UINT64, .offset = offsetof(vh_sim_event, scrap))),
    NULL, NULL};
const vhg_struct vhg_sim_shot = {"sim_shot", sizeof(vh_sim_shot), VHG_VALUES(
    VHG_VALUE("key", VHG_UINT64, .offset = offsetof(vh_sim_shot, key)),
    VHG_VALUE("ship", VHG_UINT64, .offset = offsetof(vh_sim_shot, ship), .help = "that fired it; may be stale"),
    VHG_VALUE("faction", VHG_UINT64, .offset = offsetof(vh_sim_shot, faction)),
    VHG_VALUE("weapon", VHG_UINT64, .offset = offsetof(vh_sim_shot, weapon)),
    VHG_VALUE("target", VHG_UINT64, .offset = offsetof(vh_sim_shot, target), .help = "that a guided shot pursues; else 0"),
    VHG_VALUE("position", VHG_VECTOR, .offset = offsetof(vh_sim_shot, position)),
    VHG_VALUE("velocity", VHG_VECTOR, .offset = offsetof(vh_sim_shot, velocity))),
    NULL, NULL};
const vhg_struct vhg_sim_stats = {"sim_stats", sizeof(vh_sim_stats), VHG_VALUES(
    VHG_VALUE("faction", VHG_UINT64, .offset = offsetof(vh_sim_stats, faction)),
    VHG_VALUE("ship_class", VHG_UINT64, .offset = offsetof(vh_sim_stats, ship_class), .help = "by class; else 0. A station counts under its armament, as no ship, and a built ship under vh_class_get_origin()"),
    VHG_VALUE("weapon", VHG_UINT64, .offset = offsetof(vh_sim_stats, weapon), .help = "by weapon; else 0"),
    VHG_VALUE("ships", VHG_UINT64, .offset = offsetof(vh_sim_stats, ships), .help = "survivors + escaped + losses"),
    VHG_VALUE("survivors", VHG_UINT64, .offset = offsetof(vh_sim_stats, survivors), .help = "still in the world, those yet to arrive included"),
    VHG_VALUE("escaped", VHG_UINT64, .offset = offsetof(vh_sim_stats, escaped), .help = "left the world undestroyed, by a gate, or removed by the caller"),
    VHG_VALUE("losses", VHG_UINT64, .offset = offsetof(vh_sim_stats, losses)),
    VHG_VALUE("kills", VHG_UINT64, .offset = offsetof(vh_sim_stats, kills), .help = "enemy ships and objects to which it dealt the last blow"),
    VHG_VALUE("shots", VHG_UINT64, .offset = offsetof(vh_sim_stats, shots)),
    VHG_VALUE("hits", VHG_UINT64, .offset = offsetof(vh_sim_stats, hits), .help = "shots that struck an enemy or its guided shot, each counted once"),
    VHG_VALUE("friendly_hits", VHG_UINT64, .offset = offsetof(vh_sim_stats, friendly_hits), .help = "shots that struck a friend, each counted once"),
    VHG_VALUE("damage_dealt", VHG_DOUBLE, .offset = offsetof(vh_sim_stats, damage_dealt), .help = "to enemies, by shots and rams"),
    VHG_VALUE("damage_taken", VHG_DOUBLE, .offset = offsetof(vh_sim_stats, damage_taken), .help = "from any cause")),
    NULL, NULL};
const vhg_struct vhg_squad_status = {"squad_status", sizeof(vh_squad_status), VHG_VALUES(
    VHG_VALUE("is_group", VHG_SWITCH, .offset = offsetof(vh_squad_status, is_group)),
    VHG_VALUE("formation", VHG_ENUM, .of = &Formation, .offset = offsetof(vh_squad_status, formation), .help = "Voidhelm.FORMATION_*"),
    VHG_VALUE("member_count", VHG_UINT32, .offset = offsetof(vh_squad_status, member_count)),
    VHG_VALUE("in_play_count", VHG_UINT32, .offset = offsetof(vh_squad_status, in_play_count)),
    VHG_VALUE("order", VHG_ENUM, .of = &OrderKind, .offset = offsetof(vh_squad_status, order), .help = "Voidhelm.ORDER_*: the present one"),
    VHG_VALUE("is_fighting", VHG_SWITCH, .offset = offsetof(vh_squad_status, is_fighting)),
    VHG_VALUE("repeats", VHG_SWITCH, .offset = offsetof(vh_squad_status, repeats)),
    VHG_VALUE("order_count", VHG_UINT32, .offset = offsetof(vh_squad_status, order_count)),
    VHG_VALUE("spacing", VHG_DOUBLE, .offset = offsetof(vh_squad_status, spacing), .help = "as it was set"),
    VHG_VALUE("position", VHG_VECTOR, .offset = offsetof(vh_squad_status, position), .help = "the mean of its members in play"),
    VHG_VALUE("radius", VHG_DOUBLE, .offset = offsetof(vh_squad_status, radius), .help = "from there to the furthest of them"),
    VHG_VALUE("faction", VHG_UINT64, .offset = offsetof(vh_squad_status, faction), .help = "of its first member; or 0"),
    VHG_VALUE("foe", VHG_UINT64, .offset = offsetof(vh_squad_status, foe), .help = "that it fights, or closes on; or 0")),
    NULL, NULL};
static void init_trace_def(void *item) { vh_trace_def_init(item, sizeof(vh_trace_def)); }
const vhg_struct vhg_trace_def = {"trace_def", sizeof(vh_trace_def), VHG_VALUES(
    VHG_VALUE("frame_rate", VHG_DOUBLE, .offset = offsetof(vh_trace_def, frame_rate), .help = "frames a second, above 0 and at most 1,000,000; default 10"),
    VHG_VALUE("name", VHG_STRING, .offset = offsetof(vh_trace_def, name), .help = "of the battle; may be null"),
    VHG_VALUE("layers", VHG_FLAGS, .of = &Layer, .offset = offsetof(vh_trace_def, layers), .help = "The Voidhelm.LAYER_* whose shapes frames carry. The default is all but lock, range, arcs, goal and label, which the viewer works out from the rest of a frame.")),
    init_trace_def, NULL};
const vhg_struct vhg_trace_shot = {"trace_shot", sizeof(vh_trace_shot), VHG_VALUES(
    VHG_VALUE("key", VHG_UINT64, .offset = offsetof(vh_trace_shot, key), .help = "as in the event that fired it"),
    VHG_VALUE("ship", VHG_UINT64, .offset = offsetof(vh_trace_shot, ship), .help = "that fired it; may be stale, or 0"),
    VHG_VALUE("faction", VHG_UINT64, .offset = offsetof(vh_trace_shot, faction)),
    VHG_VALUE("weapon", VHG_UINT64, .offset = offsetof(vh_trace_shot, weapon), .help = "or 0"),
    VHG_VALUE("target", VHG_UINT64, .offset = offsetof(vh_trace_shot, target), .help = "or 0"),
    VHG_VALUE("position", VHG_VECTOR, .offset = offsetof(vh_trace_shot, position)),
    VHG_VALUE("velocity", VHG_VECTOR, .offset = offsetof(vh_trace_shot, velocity))),
    NULL, NULL};
const vhg_struct vhg_trace_event = {"trace_event", sizeof(vh_trace_event), VHG_VALUES(
    VHG_VALUE("kind", VHG_ENUM, .of = &TraceEventKind, .offset = offsetof(vh_trace_event, kind), .help = "Voidhelm.TRACE_* or Voidhelm.EVENT_*"),
    VHG_VALUE("detail", VHG_UINT32, .offset = offsetof(vh_trace_event, detail)),
    VHG_VALUE("outcome", VHG_ENUM, .of = &Outcome, .offset = offsetof(vh_trace_event, outcome)),
    VHG_VALUE("reason", VHG_ENUM, .of = &Reason, .offset = offsetof(vh_trace_event, reason)),
    VHG_VALUE("time", VHG_DOUBLE, .offset = offsetof(vh_trace_event, time)),
    VHG_VALUE("ship", VHG_UINT64, .offset = offsetof(vh_trace_event, ship)),
    VHG_VALUE("tag", VHG_UINT64, .offset = offsetof(vh_trace_event, tag), .help = "not written"),
    VHG_VALUE("other", VHG_UINT64, .offset = offsetof(vh_trace_event, other)),
    VHG_VALUE("amount", VHG_DOUBLE, .offset = offsetof(vh_trace_event, amount)),
    VHG_VALUE("weapon", VHG_UINT64, .offset = offsetof(vh_trace_event, weapon), .help = "or 0"),
    VHG_VALUE("shot", VHG_UINT64, .offset = offsetof(vh_trace_event, shot), .help = "the host's key for the shot, below 2^53; or 0"),
    VHG_VALUE("position", VHG_VECTOR, .offset = offsetof(vh_trace_event, position)),
    VHG_VALUE("vector", VHG_VECTOR, .offset = offsetof(vh_trace_event, vector)),
    VHG_VALUE("placement", VHG_STRUCT, .of = &vhg_placement, .offset = offsetof(vh_trace_event, placement)),
    VHG_VALUE("scrap", VHG_UINT64, .offset = offsetof(vh_trace_event, scrap))),
    NULL, NULL};
const vhg_struct vhg_trace_result = {"trace_result", sizeof(vh_trace_result), VHG_VALUES(
    VHG_VALUE("time", VHG_DOUBLE, .offset = offsetof(vh_trace_result, time)),
    VHG_VALUE("winner", VHG_UINT64, .offset = offsetof(vh_trace_result, winner), .help = "a faction, or 0"),
    VHG_VALUE("outcome", VHG_STRING, .offset = offsetof(vh_trace_result, outcome), .help = "\"victory\", \"draw\", \"timeout\" or the host's own word; may be null"),
    VHG_VALUE("more", VHG_STRING, .offset = offsetof(vh_trace_result, more), .help = "The text of a JSON object, whose members are added to the line; may be null. Their names must not be type, time, outcome or winner.")),
    NULL, NULL};
const vhg_struct vhg_id_pair = {"id_pair", sizeof(vh_id_pair), VHG_VALUES(
    VHG_VALUE("from", VHG_UINT64, .offset = offsetof(vh_id_pair, from), .help = "may be stale, as is the id of a leader that went first"),
    VHG_VALUE("to", VHG_UINT64, .offset = offsetof(vh_id_pair, to), .help = "of the same kind, ships and objects counting as one; or 0 for nothing")),
    NULL, NULL};
const vhg_struct vhg_transfer_def = {"transfer_def", sizeof(vh_transfer_def), VHG_VALUES(
    VHG_VALUE("relocates", VHG_SWITCH, .offset = offsetof(vh_transfer_def, relocates), .help = "0 keeps the ship's place and motion. Otherwise it gets the four vectors below, which are in the other world's axes and work as in vh_ship_def."),
    VHG_VALUE("position", VHG_VECTOR, .offset = offsetof(vh_transfer_def, position)),
    VHG_VALUE("velocity", VHG_VECTOR, .offset = offsetof(vh_transfer_def, velocity)),
    VHG_VALUE("forward", VHG_VECTOR, .offset = offsetof(vh_transfer_def, forward)),
    VHG_VALUE("up", VHG_VECTOR, .offset = offsetof(vh_transfer_def, up)),
    VHG_VALUE("pairs", VHG_STRUCT, .of = &vhg_id_pair, .offset = offsetof(vh_transfer_def, pairs), .count_offset = offsetof(vh_transfer_def, pair_count), .stride_offset = offsetof(vh_transfer_def, pair_size), .form = VHG_LIST, .help = "what these do not list is found as by vh_world_find()")),
    NULL, NULL};
static void init_weapon_def(void *item) { vh_weapon_def_init(item, sizeof(vh_weapon_def)); }
const vhg_struct vhg_weapon_def = {"weapon_def", sizeof(vh_weapon_def), VHG_VALUES(
    VHG_VALUE("kind", VHG_ENUM, .of = &WeaponKind, .offset = offsetof(vh_weapon_def, kind), .help = "Voidhelm.WEAPON_*; default beam"),
    VHG_VALUE("ammo", VHG_INT32, .offset = offsetof(vh_weapon_def, ammo), .help = "shots for each hardpoint; default Voidhelm.UNLIMITED_AMMO"),
    VHG_VALUE("inherits_velocity", VHG_SWITCH, .offset = offsetof(vh_weapon_def, inherits_velocity), .help = "a projectile adds the shooter's velocity; default 1"),
    VHG_VALUE("point_defence", VHG_SWITCH, .offset = offsetof(vh_weapon_def, point_defence), .help = "it shoots guided shots down; default 0"),
    VHG_VALUE("damage", VHG_DOUBLE, .offset = offsetof(vh_weapon_def, damage), .help = "of one shot"),
    VHG_VALUE("reload", VHG_DOUBLE, .offset = offsetof(vh_weapon_def, reload), .help = "seconds between shots; at least 0.001; default 1"),
    VHG_VALUE("range", VHG_DOUBLE, .offset = offsetof(vh_weapon_def, range), .help = "how far a shot flies from the muzzle; above 0"),
    VHG_VALUE("speed", VHG_DOUBLE, .offset = offsetof(vh_weapon_def, speed), .help = "of a projectile or a guided shot; above 0"),
    VHG_VALUE("spread", VHG_DOUBLE, .offset = offsetof(vh_weapon_def, spread), .help = "degrees: the whole width of the cone in which shots scatter"),
    VHG_VALUE("turn_rate", VHG_DOUBLE, .offset = offsetof(vh_weapon_def, turn_rate), .help = "degrees a second, of a guided shot; default 90"),
    VHG_VALUE("blast_radius", VHG_DOUBLE, .offset = offsetof(vh_weapon_def, blast_radius), .help = "it damages every hull this near to where it strikes"),
    VHG_VALUE("name", VHG_STRING, .offset = offsetof(vh_weapon_def, name), .help = "may be null"),
    VHG_VALUE("is_initialised", VHG_SWITCH, .offset = offsetof(vh_weapon_def, is_initialised), .help = "vh_weapon_def_init() turns it on. Without it an `ammo` of 0 is taken for a mistake."),
    VHG_VALUE("energy", VHG_DOUBLE, .offset = offsetof(vh_weapon_def, energy), .help = "that a shot takes from a ship whose class has `energy`"),
    VHG_VALUE("heat", VHG_DOUBLE, .offset = offsetof(vh_weapon_def, heat), .help = "that a shot adds to a ship whose class has a `heat_limit`"),
    VHG_VALUE("magazine_reload", VHG_DOUBLE, .offset = offsetof(vh_weapon_def, magazine_reload), .help = "seconds from the last shot of a magazine to the first of the next"),
    VHG_VALUE("lock_time", VHG_DOUBLE, .offset = offsetof(vh_weapon_def, lock_time), .help = "seconds for which a guided weapon must hold its target first"),
    VHG_VALUE("hull", VHG_DOUBLE, .offset = offsetof(vh_weapon_def, hull), .help = "hit points of a guided shot; at 0, the default, any hit stops it"),
    VHG_VALUE("magazine", VHG_UINT32, .offset = offsetof(vh_weapon_def, magazine), .help = "shots between two pauses; 0, the default, never pauses"),
    VHG_VALUE("unused", VHG_UINT32, .offset = offsetof(vh_weapon_def, unused))),
    init_weapon_def, NULL};

const vhg_struct *const vhg_structs[] = {
    &vhg_hardpoint_def,
    &vhg_class_def,
    &vhg_decision,
    &vhg_known_enemy,
    &vhg_squad_task,
    &vhg_command,
    &vhg_aim,
    &vhg_waypoint,
    &vhg_route_query,
    &vhg_order,
    &vhg_order_info,
    &vhg_custom_intent,
    &vhg_shape,
    &vhg_event,
    &vhg_open_request,
    &vhg_body,
    &vhg_condition,
    &vhg_gauges,
    &vhg_hit,
    &vhg_shot,
    &vhg_hardpoint_state,
    &vhg_guided_shot,
    &vhg_unguided_shot,
    &vhg_field_info,
    &vhg_handling_factors,
    &vhg_mission_condition,
    &vhg_objective,
    &vhg_mission_info,
    &vhg_object_def,
    &vhg_part_def,
    &vhg_placement,
    &vhg_flaw,
    &vhg_layout_figures,
    &vhg_throttle,
    &vhg_player_aim,
    &vhg_shot_check,
    &vhg_strategy,
    &vhg_build_step,
    &vhg_world_def,
    &vhg_bounds,
    &vhg_scenario_info,
    &vhg_scenario_yard,
    &vhg_setting_info,
    &vhg_ship_def,
    &vhg_ship_status,
    &vhg_sim_def,
    &vhg_sim_event,
    &vhg_sim_shot,
    &vhg_sim_stats,
    &vhg_squad_status,
    &vhg_trace_def,
    &vhg_trace_shot,
    &vhg_trace_event,
    &vhg_trace_result,
    &vhg_id_pair,
    &vhg_transfer_def,
    &vhg_weapon_def,
    NULL};

static vh_status run_version(vhg_call *c) { *(const char * *)c->out = vh_version(); return VH_OK; }
static vh_status run_behaviour_version(vhg_call *c) { *(uint32_t *)c->out = vh_behaviour_version(); return VH_OK; }
static vh_status run_id_kind(vhg_call *c) { *(uint32_t *)c->out = vh_id_kind(c->in[0].u64); return VH_OK; }
static vh_status run_id_index(vhg_call *c) { *(uint32_t *)c->out = vh_id_index(c->in[0].u64); return VH_OK; }
static vh_status run_class_add(vhg_call *c) { return vh_class_add(c->self, c->in[0].data, sizeof(vh_class_def), c->out); }
static vh_status run_class_update(vhg_call *c) { return vh_class_update(c->self, c->in[0].u64, c->in[1].data, sizeof(vh_class_def)); }
static vh_status run_class_get_hardpoint(vhg_call *c) { return vh_class_get_hardpoint(c->self, c->in[0].u64, c->in[1].u32, c->out, sizeof(vh_hardpoint_def)); }
static vh_status run_class_remove(vhg_call *c) { return vh_class_remove(c->self, c->in[0].u64); }
static vh_status run_topic_count(vhg_call *c) { *(uint32_t *)c->out = vh_topic_count(); return VH_OK; }
static vh_status run_ship_get_decision(vhg_call *c) { return vh_ship_get_decision(c->self, c->in[0].u64, c->in[1].u32, c->out, sizeof(vh_decision)); }
static vh_status run_decision_text(vhg_call *c) { return vh_decision_text(c->self, c->in[0].data, sizeof(vh_decision), c->out, c->capacity, &c->count); }
static vh_status run_ship_explain(vhg_call *c) { return vh_ship_explain(c->self, c->in[0].u64, c->out, c->capacity, &c->count); }
static vh_status run_world_set_decision_events(vhg_call *c) { return vh_world_set_decision_events(c->self, c->in[0].u32); }
static vh_status run_topic_name(vhg_call *c) { *(const char * *)c->out = vh_topic_name(c->in[0].u32); return VH_OK; }
static vh_status run_reason_name(vhg_call *c) { *(const char * *)c->out = vh_reason_name(c->in[0].u32); return VH_OK; }
static vh_status run_faction_read_known_enemies(vhg_call *c) { return vh_faction_read_known_enemies(c->self, c->in[0].u64, c->out, c->capacity, sizeof(vh_known_enemy), &c->count); }
static vh_status run_commander_read_plan(vhg_call *c) { return vh_commander_read_plan(c->self, c->in[0].u64, c->out, c->capacity, sizeof(vh_squad_task), &c->count); }
static vh_status run_commander_get_decision(vhg_call *c) { return vh_commander_get_decision(c->self, c->in[0].u64, c->in[1].u64, c->out, sizeof(vh_decision)); }
static vh_status run_commander_explain(vhg_call *c) { return vh_commander_explain(c->self, c->in[0].u64, c->out, c->capacity, &c->count); }
static vh_status run_squad_role_name(vhg_call *c) { *(const char * *)c->out = vh_squad_role_name(c->in[0].u32); return VH_OK; }
static vh_status run_task_name(vhg_call *c) { *(const char * *)c->out = vh_task_name(c->in[0].u32); return VH_OK; }
static vh_status run_world_read_commands(vhg_call *c) { return vh_world_read_commands(c->self, c->out, c->capacity, sizeof(vh_command), &c->count); }
static vh_status run_world_read_command_range(vhg_call *c) { return vh_world_read_command_range(c->self, c->in[0].u32, c->in[1].u32, c->out, c->capacity, sizeof(vh_command), &c->count); }
static vh_status run_world_read_triggers(vhg_call *c) { return vh_world_read_triggers(c->self, c->out, c->capacity, sizeof(vh_aim), &c->count); }
static vh_status run_world_read_aims(vhg_call *c) { return vh_world_read_aims(c->self, c->out, c->capacity, sizeof(vh_aim), &c->count); }
static vh_status run_ship_read_aims(vhg_call *c) { return vh_ship_read_aims(c->self, c->in[0].u64, c->out, c->capacity, sizeof(vh_aim), &c->count); }
static vh_status run_ship_get_lead(vhg_call *c) { return vh_ship_get_lead(c->self, c->in[0].u64, c->in[1].u32, c->in[2].u64, c->out); }
static vh_status run_world_find_route(vhg_call *c) { return vh_world_find_route(c->self, c->in[0].data, sizeof(vh_route_query), c->out, c->capacity, sizeof(vh_waypoint), &c->count); }
static vh_status run_ship_read_route(vhg_call *c) { return vh_ship_read_route(c->self, c->in[0].u64, c->out, c->capacity, sizeof(vh_waypoint), &c->count); }
static vh_status run_ship_read_trail(vhg_call *c) { return vh_ship_read_trail(c->self, c->in[0].u64, c->out, c->capacity, sizeof(vh_waypoint), &c->count); }
static vh_status run_ship_give_orders(vhg_call *c) { return vh_ship_give_orders(c->self, c->in[0].u64, c->in[1].u32, c->in[2].data, c->in[2].count, sizeof(vh_order)); }
static vh_status run_ship_order(vhg_call *c) { return vh_ship_order(c->self, c->in[0].u64, c->in[1].u32, c->in[2].u64); }
static vh_status run_ship_append_order(vhg_call *c) { return vh_ship_append_order(c->self, c->in[0].u64, c->in[1].u32, c->in[2].u64); }
static vh_status run_ship_set_repeat(vhg_call *c) { return vh_ship_set_repeat(c->self, c->in[0].u64, c->in[1].u32); }
static vh_status run_ship_end_order(vhg_call *c) { return vh_ship_end_order(c->self, c->in[0].u64, c->in[1].u32); }
static vh_status run_ship_read_path(vhg_call *c) { return vh_ship_read_path(c->self, c->in[0].u64, c->in[1].u32, c->out, c->capacity, sizeof(vh_waypoint), &c->count); }
static vh_status run_order_kind_count(vhg_call *c) { *(uint32_t *)c->out = vh_order_kind_count(); return VH_OK; }
static vh_status run_order_describe(vhg_call *c) { return vh_order_describe(c->in[0].u32, c->out, sizeof(vh_order_info)); }
static vh_status run_order_name(vhg_call *c) { *(const char * *)c->out = vh_order_name(c->in[0].u32); return VH_OK; }
static vh_status run_reaction_name(vhg_call *c) { *(const char * *)c->out = vh_reaction_name(c->in[0].u32); return VH_OK; }
static vh_status run_ship_set_intent(vhg_call *c) { return vh_ship_set_intent(c->self, c->in[0].u64, c->in[1].data, sizeof(vh_custom_intent)); }
static vh_status run_world_set_points_of_interest(vhg_call *c) { return vh_world_set_points_of_interest(c->self, c->in[0].data, c->in[0].count); }
static vh_status run_world_get_points_of_interest(vhg_call *c) { return vh_world_get_points_of_interest(c->self, c->out, c->capacity, &c->count); }
static vh_status run_ship_wake(vhg_call *c) { return vh_ship_wake(c->self, c->in[0].u64); }
static vh_status run_ship_get_decision_time(vhg_call *c) { return vh_ship_get_decision_time(c->self, c->in[0].u64, c->out); }
static vh_status run_world_draw(vhg_call *c) { return vh_world_draw(c->self, c->in[0].u64, c->in[1].u32, c->out, c->capacity, sizeof(vh_shape), &c->count); }
static vh_status run_layer_name(vhg_call *c) { *(const char * *)c->out = vh_layer_name(c->in[0].u32); return VH_OK; }
static vh_status run_world_next_event(vhg_call *c) { return vh_world_next_event(c->self, c->out, sizeof(vh_event)) ? VH_OK : VHG_NOTHING; }
static vh_status run_event_get_decision(vhg_call *c) { return vh_event_get_decision(c->self, c->in[0].data, sizeof(vh_event), c->out, sizeof(vh_decision)); }
static vh_status run_ship_get_request(vhg_call *c) { return vh_ship_get_request(c->self, c->in[0].u64, c->out, sizeof(vh_open_request)); }
static vh_status run_ship_answer(vhg_call *c) { return vh_ship_answer(c->self, c->in[0].u64, c->in[1].u32); }
static vh_status run_outcome_name(vhg_call *c) { *(const char * *)c->out = vh_outcome_name(c->in[0].u32); return VH_OK; }
static vh_status run_request_name(vhg_call *c) { *(const char * *)c->out = vh_request_name(c->in[0].u32); return VH_OK; }
static vh_status run_message_name(vhg_call *c) { *(const char * *)c->out = vh_message_name(c->in[0].u32); return VH_OK; }
static vh_status run_faction_add(vhg_call *c) { return vh_faction_add(c->self, c->in[0].text, c->out); }
static vh_status run_faction_remove(vhg_call *c) { return vh_faction_remove(c->self, c->in[0].u64); }
static vh_status run_faction_set_relation(vhg_call *c) { return vh_faction_set_relation(c->self, c->in[0].u64, c->in[1].u64, c->in[2].u32); }
static vh_status run_faction_get_relation(vhg_call *c) { return vh_faction_get_relation(c->self, c->in[0].u64, c->in[1].u64, c->out); }
static vh_status run_world_set_bodies(vhg_call *c) { return vh_world_set_bodies(c->self, c->in[0].data, c->in[0].count, sizeof(vh_body)); }
static vh_status run_world_get_body(vhg_call *c) { return vh_world_get_body(c->self, c->in[0].u64, c->out, sizeof(vh_body)); }
static vh_status run_world_set_conditions(vhg_call *c) { return vh_world_set_conditions(c->self, c->in[0].data, c->in[0].count, sizeof(vh_condition)); }
static vh_status run_world_get_condition(vhg_call *c) { return vh_world_get_condition(c->self, c->in[0].u64, c->out, sizeof(vh_condition)); }
static vh_status run_world_set_gauges(vhg_call *c) { return vh_world_set_gauges(c->self, c->in[0].data, c->in[0].count, sizeof(vh_gauges)); }
static vh_status run_world_get_gauges(vhg_call *c) { return vh_world_get_gauges(c->self, c->in[0].u64, c->out, sizeof(vh_gauges)); }
static vh_status run_world_report_hit(vhg_call *c) { return vh_world_report_hit(c->self, c->in[0].data, sizeof(vh_hit)); }
static vh_status run_world_report_hits(vhg_call *c) { return vh_world_report_hits(c->self, c->in[0].data, c->in[0].count, sizeof(vh_hit)); }
static vh_status run_world_report_shots(vhg_call *c) { return vh_world_report_shots(c->self, c->in[0].data, c->in[0].count, sizeof(vh_shot)); }
static vh_status run_world_set_hardpoints(vhg_call *c) { return vh_world_set_hardpoints(c->self, c->in[0].data, c->in[0].count, sizeof(vh_hardpoint_state)); }
static vh_status run_world_get_hardpoint(vhg_call *c) { return vh_world_get_hardpoint(c->self, c->in[0].u64, c->in[1].u32, c->out, sizeof(vh_hardpoint_state)); }
static vh_status run_world_set_guided_shots(vhg_call *c) { return vh_world_set_guided_shots(c->self, c->in[0].data, c->in[0].count, sizeof(vh_guided_shot)); }
static vh_status run_world_set_unguided_shots(vhg_call *c) { return vh_world_set_unguided_shots(c->self, c->in[0].data, c->in[0].count, sizeof(vh_unguided_shot)); }
static vh_status run_world_wants_unguided_shots(vhg_call *c) { *(vh_switch *)c->out = vh_world_wants_unguided_shots(c->self); return VH_OK; }
static vh_status run_field_count(vhg_call *c) { *(uint32_t *)c->out = vh_field_count(c->in[0].u32); return VH_OK; }
static vh_status run_field_describe(vhg_call *c) { return vh_field_describe(c->in[0].u32, c->in[1].u32, c->out, sizeof(vh_field_info)); }
static vh_status run_world_set_handling(vhg_call *c) { return vh_world_set_handling(c->self, c->in[0].data, c->in[0].count, sizeof(vh_handling_factors)); }
static vh_status run_world_get_handling(vhg_call *c) { return vh_world_get_handling(c->self, c->in[0].u64, c->out, sizeof(vh_handling_factors)); }
static vh_status run_ship_hold_boost(vhg_call *c) { return vh_ship_hold_boost(c->self, c->in[0].u64, c->in[1].u32); }
static vh_status run_ship_is_boosting(vhg_call *c) { *(vh_switch *)c->out = vh_ship_is_boosting(c->self, c->in[0].u64); return VH_OK; }
static vh_status run_atan2(vhg_call *c) { *(double *)c->out = vh_atan2(c->in[0].number, c->in[1].number); return VH_OK; }
static vh_status run_exp(vhg_call *c) { *(double *)c->out = vh_exp(c->in[0].number); return VH_OK; }
static vh_status run_random_stream(vhg_call *c) { *(uint64_t *)c->out = vh_random_stream(c->in[0].u64, c->in[1].u64); return VH_OK; }
static vh_status run_mission_add_condition(vhg_call *c) { return vh_mission_add_condition(c->self, c->in[0].data, sizeof(vh_mission_condition), c->out); }
static vh_status run_mission_combine(vhg_call *c) { return vh_mission_combine(c->self, c->in[0].u32, c->in[1].data, c->in[1].count, c->out); }
static vh_status run_mission_holds(vhg_call *c) { *(vh_switch *)c->out = vh_mission_holds(c->self, c->in[0].u32); return VH_OK; }
static vh_status run_mission_schedule_arrival(vhg_call *c) { return vh_mission_schedule_arrival(c->self, c->in[0].u32, c->in[1].number, c->in[2].u64, c->in[3].u64); }
static vh_status run_mission_schedule_orders(vhg_call *c) { return vh_mission_schedule_orders(c->self, c->in[0].u32, c->in[1].number, c->in[2].u64, c->in[3].u32, c->in[4].data, c->in[4].count, sizeof(vh_order)); }
static vh_status run_mission_schedule_hit(vhg_call *c) { return vh_mission_schedule_hit(c->self, c->in[0].u32, c->in[1].number, c->in[2].u64, c->in[3].u64, c->in[4].number); }
static vh_status run_mission_schedule_destroy(vhg_call *c) { return vh_mission_schedule_destroy(c->self, c->in[0].u32, c->in[1].number, c->in[2].u64); }
static vh_status run_mission_schedule_setting(vhg_call *c) { return vh_mission_schedule_setting(c->self, c->in[0].u32, c->in[1].number, c->in[2].u64, c->in[3].text, c->in[4].number); }
static vh_status run_mission_schedule_priority(vhg_call *c) { return vh_mission_schedule_priority(c->self, c->in[0].u32, c->in[1].number, c->in[2].u64, c->in[3].text, c->in[4].number); }
static vh_status run_mission_schedule_relation(vhg_call *c) { return vh_mission_schedule_relation(c->self, c->in[0].u32, c->in[1].number, c->in[2].u64, c->in[3].u64, c->in[4].u32); }
static vh_status run_mission_schedule_say(vhg_call *c) { return vh_mission_schedule_say(c->self, c->in[0].u32, c->in[1].number, c->in[2].text, c->in[3].u64); }
static vh_status run_mission_step_text(vhg_call *c) { *(const char * *)c->out = vh_mission_step_text(c->self, c->in[0].u32); return VH_OK; }
static vh_status run_mission_add_objective(vhg_call *c) { return vh_mission_add_objective(c->self, c->in[0].text, c->in[1].u64, c->out); }
static vh_status run_mission_set_objective(vhg_call *c) { return vh_mission_set_objective(c->self, c->in[0].u32, c->in[1].u32, c->in[2].u32); }
static vh_status run_mission_get_objective(vhg_call *c) { return vh_mission_get_objective(c->self, c->in[0].u32, c->out, sizeof(vh_objective)); }
static vh_status run_objective_state_name(vhg_call *c) { *(const char * *)c->out = vh_objective_state_name(c->in[0].u32); return VH_OK; }
static vh_status run_mission_faction_state(vhg_call *c) { *(uint32_t *)c->out = vh_mission_faction_state(c->self, c->in[0].u64); return VH_OK; }
static vh_status run_mission_get(vhg_call *c) { return vh_mission_get(c->self, c->out, sizeof(vh_mission_info)); }
static vh_status run_mission_update(vhg_call *c) { return vh_mission_update(c->self); }
static vh_status run_mission_clear(vhg_call *c) { return vh_mission_clear(c->self); }
static vh_status run_mission_explain_condition(vhg_call *c) { return vh_mission_explain_condition(c->self, c->in[0].u32, c->out, c->capacity, &c->count); }
static vh_status run_mission_explain_objective(vhg_call *c) { return vh_mission_explain_objective(c->self, c->in[0].u32, c->out, c->capacity, &c->count); }
static vh_status run_mission_explain(vhg_call *c) { return vh_mission_explain(c->self, c->out, c->capacity, &c->count); }
static vh_status run_object_add(vhg_call *c) { return vh_object_add(c->self, c->in[0].data, sizeof(vh_object_def), c->out); }
static vh_status run_object_update(vhg_call *c) { return vh_object_update(c->self, c->in[0].u64, c->in[1].data, sizeof(vh_object_def)); }
static vh_status run_object_get(vhg_call *c) { return vh_object_get(c->self, c->in[0].u64, c->out, sizeof(vh_object_def)); }
static vh_status run_object_remove(vhg_call *c) { return vh_object_remove(c->self, c->in[0].u64); }
static vh_status run_object_kind_name(vhg_call *c) { *(const char * *)c->out = vh_object_kind_name(c->in[0].u32); return VH_OK; }
static vh_status run_object_kind_is_solid(vhg_call *c) { *(vh_switch *)c->out = vh_object_kind_is_solid(c->in[0].u32); return VH_OK; }
static vh_status run_part_add(vhg_call *c) { return vh_part_add(c->self, c->in[0].data, sizeof(vh_part_def), c->out); }
static vh_status run_part_get(vhg_call *c) { return vh_part_get(c->self, c->in[0].u64, c->out, sizeof(vh_part_def)); }
static vh_status run_part_update(vhg_call *c) { return vh_part_update(c->self, c->in[0].u64, c->in[1].data, sizeof(vh_part_def)); }
static vh_status run_part_remove(vhg_call *c) { return vh_part_remove(c->self, c->in[0].u64); }
static vh_status run_role_name(vhg_call *c) { *(const char * *)c->out = vh_role_name(c->in[0].u32); return VH_OK; }
static vh_status run_layout_check(vhg_call *c) { return vh_layout_check(c->self, c->in[0].data, c->in[0].count, sizeof(vh_placement), c->out, c->capacity, sizeof(vh_flaw), &c->count); }
static vh_status run_layout_measure(vhg_call *c) { return vh_layout_measure(c->self, c->in[0].data, c->in[0].count, sizeof(vh_placement), c->out, sizeof(vh_layout_figures)); }
static vh_status run_world_read_throttles(vhg_call *c) { return vh_world_read_throttles(c->self, c->out, c->capacity, sizeof(vh_throttle), &c->count); }
static vh_status run_class_set_layout(vhg_call *c) { return vh_class_set_layout(c->self, c->in[0].u64, c->in[1].data, c->in[1].count, sizeof(vh_placement)); }
static vh_status run_ship_set_layout(vhg_call *c) { return vh_ship_set_layout(c->self, c->in[0].u64, c->in[1].data, c->in[1].count, sizeof(vh_placement)); }
static vh_status run_world_read_layout(vhg_call *c) { return vh_world_read_layout(c->self, c->in[0].u64, c->out, c->capacity, sizeof(vh_placement), &c->count); }
static vh_status run_class_get_origin(vhg_call *c) { return vh_class_get_origin(c->self, c->in[0].u64, c->out); }
static vh_status run_ship_fire(vhg_call *c) { return vh_ship_fire(c->self, c->in[0].data, sizeof(vh_player_aim), c->out, sizeof(vh_aim)); }
static vh_status run_ship_check_shot(vhg_call *c) { return vh_ship_check_shot(c->self, c->in[0].data, sizeof(vh_player_aim), c->out, sizeof(vh_shot_check)); }
static vh_status run_ship_turn_toward(vhg_call *c) { return vh_ship_turn_toward(c->self, c->in[0].u64, c->in[1].data, c->in[2].number, c->out, sizeof(vh_command)); }
static vh_status run_world_add_tag(vhg_call *c) { return vh_world_add_tag(c->self, c->in[0].u64, c->in[1].text); }
static vh_status run_world_remove_tag(vhg_call *c) { return vh_world_remove_tag(c->self, c->in[0].u64, c->in[1].text); }
static vh_status run_world_has_tag(vhg_call *c) { *(vh_switch *)c->out = vh_world_has_tag(c->self, c->in[0].u64, c->in[1].text); return VH_OK; }
static vh_status run_world_own_tag(vhg_call *c) { *(const char * *)c->out = vh_world_own_tag(c->self, c->in[0].u64, c->in[1].u32); return VH_OK; }
static vh_status run_priority_set(vhg_call *c) { return vh_priority_set(c->self, c->in[0].u64, c->in[1].text, c->in[2].number); }
static vh_status run_priority_clear(vhg_call *c) { return vh_priority_clear(c->self, c->in[0].u64, c->in[1].text); }
static vh_status run_priority_get(vhg_call *c) { return vh_priority_get(c->self, c->in[0].u64, c->in[1].text, c->out); }
static vh_status run_priority_get_tag(vhg_call *c) { *(const char * *)c->out = vh_priority_get_tag(c->self, c->in[0].u64, c->in[1].u32); return VH_OK; }
static vh_status run_world_weigh_target(vhg_call *c) { return vh_world_weigh_target(c->self, c->in[0].u64, c->in[1].u64, c->out); }
static vh_status run_playstyle_name(vhg_call *c) { *(const char * *)c->out = vh_playstyle_name(c->in[0].u32); return VH_OK; }
static vh_status run_playstyle_meaning(vhg_call *c) { *(const char * *)c->out = vh_playstyle_meaning(c->in[0].u32); return VH_OK; }
static vh_status run_symmetry_name(vhg_call *c) { *(const char * *)c->out = vh_symmetry_name(c->in[0].u32); return VH_OK; }
static vh_status run_shipwright_choose(vhg_call *c) { return vh_shipwright_choose(c->self, c->in[0].data, sizeof(vh_strategy), c->in[1].data, c->in[1].count, sizeof(vh_placement), c->in[2].data, c->in[2].count, c->out, sizeof(vh_build_step)); }
static vh_status run_motive_name(vhg_call *c) { *(const char * *)c->out = vh_motive_name(c->in[0].u32); return VH_OK; }
static vh_status run_motive_text(vhg_call *c) { *(const char * *)c->out = vh_motive_text(c->in[0].u32); return VH_OK; }
static vh_status run_ship_set_strategy(vhg_call *c) { return vh_ship_set_strategy(c->self, c->in[0].u64, c->in[1].data, sizeof(vh_strategy)); }
static vh_status run_ship_get_strategy(vhg_call *c) { return vh_ship_get_strategy(c->self, c->in[0].u64, c->out, sizeof(vh_strategy)); }
static vh_status run_ship_get_build_step(vhg_call *c) { return vh_ship_get_build_step(c->self, c->in[0].u64, c->out, sizeof(vh_build_step)); }
static vh_status run_world_def_check(vhg_call *c) { return vh_world_def_check(c->in[0].data, sizeof(vh_world_def), c->out, c->capacity, &c->count); }
static vh_status run_world_get(vhg_call *c) { return vh_world_get(c->self, c->out, sizeof(vh_world_def)); }
static vh_status run_world_report_error(vhg_call *c) { return vh_world_report_error(c->self, c->in[0].text); }
static vh_status run_world_think(vhg_call *c) { return vh_world_think(c->self, c->in[0].number); }
static vh_status run_world_set_gravity(vhg_call *c) { return vh_world_set_gravity(c->self, c->in[0].data); }
static vh_status run_world_get_gravity(vhg_call *c) { return vh_world_get_gravity(c->self, c->out); }
static vh_status run_world_has_gravity(vhg_call *c) { return vh_world_has_gravity(c->self, c->out); }
static vh_status run_world_get_pull(vhg_call *c) { return vh_world_get_pull(c->self, c->in[0].data, c->out); }
static vh_status run_world_set_bounds(vhg_call *c) { return vh_world_set_bounds(c->self, c->in[0].data, c->in[1].data); }
static vh_status run_world_get_bounds(vhg_call *c) { return vh_world_get_bounds(c->self, c->out, sizeof(vh_bounds)); }
static vh_status run_world_shift_origin(vhg_call *c) { return vh_world_shift_origin(c->self, c->in[0].data); }
static vh_status run_world_get_first_origin(vhg_call *c) { return vh_world_get_first_origin(c->self, c->out); }
static vh_status run_world_time(vhg_call *c) { *(double *)c->out = vh_world_time(c->self); return VH_OK; }
static vh_status run_world_hash(vhg_call *c) { *(uint64_t *)c->out = vh_world_hash(c->self); return VH_OK; }
static vh_status run_world_list(vhg_call *c) { return vh_world_list(c->self, c->in[0].u32, c->out, c->capacity, &c->count); }
static vh_status run_world_has(vhg_call *c) { *(vh_switch *)c->out = vh_world_has(c->self, c->in[0].u64); return VH_OK; }
static vh_status run_world_name(vhg_call *c) { *(const char * *)c->out = vh_world_name(c->self, c->in[0].u64); return VH_OK; }
static vh_status run_world_tag(vhg_call *c) { *(uint64_t *)c->out = vh_world_tag(c->self, c->in[0].u64); return VH_OK; }
static vh_status run_world_find(vhg_call *c) { *(vh_id *)c->out = vh_world_find(c->self, c->in[0].u32, c->in[1].text); return VH_OK; }
static vh_status run_world_find_tag(vhg_call *c) { *(vh_id *)c->out = vh_world_find_tag(c->self, c->in[0].u64); return VH_OK; }
static vh_status run_world_revision(vhg_call *c) { *(uint64_t *)c->out = vh_world_revision(c->self); return VH_OK; }
static vh_status run_scenario_describe(vhg_call *c) { return vh_scenario_describe(c->self, c->out, sizeof(vh_scenario_info)); }
static vh_status run_scenario_document(vhg_call *c) { *(const char * *)c->out = vh_scenario_document(c->self, c->in[0].u32); return VH_OK; }
static vh_status run_scenario_arrival(vhg_call *c) { *(double *)c->out = vh_scenario_arrival(c->self, c->in[0].text); return VH_OK; }
static vh_status run_scenario_describe_yard(vhg_call *c) { return vh_scenario_describe_yard(c->self, c->out, sizeof(vh_scenario_yard)); }
static vh_status run_scenario_strategy(vhg_call *c) { return vh_scenario_strategy(c->self, c->in[0].u64, c->out, sizeof(vh_strategy)); }
static vh_status run_scenario_edit_distance(vhg_call *c) { *(uint32_t *)c->out = vh_scenario_edit_distance(c->in[0].text, c->in[1].text); return VH_OK; }
static vh_status run_scenario_standard_fleet(vhg_call *c) { *(const char * *)c->out = vh_scenario_standard_fleet(); return VH_OK; }
static vh_status run_scenario_standard_parts(vhg_call *c) { *(const char * *)c->out = vh_scenario_standard_parts(); return VH_OK; }
static vh_status run_setting_count(vhg_call *c) { *(uint32_t *)c->out = vh_setting_count(); return VH_OK; }
static vh_status run_setting_describe(vhg_call *c) { return vh_setting_describe(c->in[0].u32, c->out, sizeof(vh_setting_info)); }
static vh_status run_pilot_get_setting(vhg_call *c) { return vh_pilot_get_setting(c->in[0].text, c->in[1].text, c->out) ? VH_OK : VHG_NOTHING; }
static vh_status run_setting_set(vhg_call *c) { return vh_setting_set(c->self, c->in[0].u64, c->in[1].text, c->in[2].number); }
static vh_status run_setting_set_word(vhg_call *c) { return vh_setting_set_word(c->self, c->in[0].u64, c->in[1].text, c->in[2].text); }
static vh_status run_setting_clear(vhg_call *c) { return vh_setting_clear(c->self, c->in[0].u64, c->in[1].text); }
static vh_status run_setting_get(vhg_call *c) { return vh_setting_get(c->self, c->in[0].u64, c->in[1].text, c->out); }
static vh_status run_ship_add(vhg_call *c) { return vh_ship_add(c->self, c->in[0].data, sizeof(vh_ship_def), c->out); }
static vh_status run_ship_get(vhg_call *c) { return vh_ship_get(c->self, c->in[0].u64, c->out, sizeof(vh_ship_def)); }
static vh_status run_ship_remove(vhg_call *c) { return vh_ship_remove(c->self, c->in[0].u64); }
static vh_status run_ship_set_class(vhg_call *c) { return vh_ship_set_class(c->self, c->in[0].u64, c->in[1].u64); }
static vh_status run_ship_set_faction(vhg_call *c) { return vh_ship_set_faction(c->self, c->in[0].u64, c->in[1].u64); }
static vh_status run_ship_set_tag(vhg_call *c) { return vh_ship_set_tag(c->self, c->in[0].u64, c->in[1].u64); }
static vh_status run_ship_set_host_control(vhg_call *c) { return vh_ship_set_host_control(c->self, c->in[0].u64, c->in[1].u32); }
static vh_status run_ship_set_carrier(vhg_call *c) { return vh_ship_set_carrier(c->self, c->in[0].u64, c->in[1].u64); }
static vh_status run_ship_set_docked(vhg_call *c) { return vh_ship_set_docked(c->self, c->in[0].u64, c->in[1].u64); }
static vh_status run_ship_set_blacklisted(vhg_call *c) { return vh_ship_set_blacklisted(c->self, c->in[0].u64, c->in[1].u64, c->in[2].u32); }
static vh_status run_ship_get_blacklisted(vhg_call *c) { return vh_ship_get_blacklisted(c->self, c->in[0].u64, c->in[1].u64, c->out); }
static vh_status run_ship_set_in_play(vhg_call *c) { return vh_ship_set_in_play(c->self, c->in[0].u64, c->in[1].u32); }
static vh_status run_ship_set_sight(vhg_call *c) { return vh_ship_set_sight(c->self, c->in[0].u64, c->in[1].u64, c->in[2].u32); }
static vh_status run_ship_get_sight(vhg_call *c) { return vh_ship_get_sight(c->self, c->in[0].u64, c->in[1].u64, c->out); }
static vh_status run_activity_name(vhg_call *c) { *(const char * *)c->out = vh_activity_name(c->in[0].u32); return VH_OK; }
static vh_status run_side_name(vhg_call *c) { *(const char * *)c->out = vh_side_name(c->in[0].u32); return VH_OK; }
static vh_status run_ship_get_status(vhg_call *c) { return vh_ship_get_status(c->self, c->in[0].u64, c->out, sizeof(vh_ship_status)); }
static vh_status run_sim_get(vhg_call *c) { return vh_sim_get(c->self, c->out, sizeof(vh_sim_def)); }
static vh_status run_sim_update(vhg_call *c) { return vh_sim_update(c->self, c->in[0].data, sizeof(vh_sim_def)); }
static vh_status run_sim_step(vhg_call *c) { return vh_sim_step(c->self); }
static vh_status run_sim_time(vhg_call *c) { *(double *)c->out = vh_sim_time(c->self); return VH_OK; }
static vh_status run_sim_hash(vhg_call *c) { *(uint64_t *)c->out = vh_sim_hash(c->self); return VH_OK; }
static vh_status run_sim_save(vhg_call *c) { return vh_sim_save(c->self, c->out, c->capacity, &c->length); }
static vh_status run_sim_load(vhg_call *c) { return vh_sim_load(c->self, c->in[0].data, c->in[0].count); }
static vh_status run_sim_copy(vhg_call *c) { return vh_sim_copy(c->self, c->in[0].data); }
static vh_status run_sim_refresh(vhg_call *c) { return vh_sim_refresh(c->self, c->in[0].u64); }
static vh_status run_sim_shift_origin(vhg_call *c) { return vh_sim_shift_origin(c->self, c->in[0].data); }
static vh_status run_sim_schedule_arrival(vhg_call *c) { return vh_sim_schedule_arrival(c->self, c->in[0].u64, c->in[1].number); }
static vh_status run_sim_schedule_docked_arrival(vhg_call *c) { return vh_sim_schedule_docked_arrival(c->self, c->in[0].u64, c->in[1].number, c->in[2].u64); }
static vh_status run_sim_schedule_orders(vhg_call *c) { return vh_sim_schedule_orders(c->self, c->in[0].number, c->in[1].u64, c->in[2].u32, c->in[3].data, c->in[3].count, sizeof(vh_order)); }
static vh_status run_sim_schedule_hit(vhg_call *c) { return vh_sim_schedule_hit(c->self, c->in[0].number, c->in[1].u64, c->in[2].u64, c->in[3].number); }
static vh_status run_sim_schedule_destroy(vhg_call *c) { return vh_sim_schedule_destroy(c->self, c->in[0].number, c->in[1].u64); }
static vh_status run_sim_schedule_return(vhg_call *c) { return vh_sim_schedule_return(c->self, c->in[0].u64, c->in[1].number, c->in[2].u64, c->in[3].data, c->in[3].count, sizeof(vh_order)); }
static vh_status run_sim_schedule_regrowth(vhg_call *c) { return vh_sim_schedule_regrowth(c->self, c->in[0].u64, c->in[1].number, c->in[2].number); }
static vh_status run_sim_steer(vhg_call *c) { return vh_sim_steer(c->self, c->in[0].data, sizeof(vh_command)); }
static vh_status run_sim_fire(vhg_call *c) { return vh_sim_fire(c->self, c->in[0].data, sizeof(vh_aim)); }
static vh_status run_sim_next_event(vhg_call *c) { return vh_sim_next_event(c->self, c->out, sizeof(vh_sim_event)) ? VH_OK : VHG_NOTHING; }
static vh_status run_sim_read_shots(vhg_call *c) { return vh_sim_read_shots(c->self, c->out, c->capacity, sizeof(vh_sim_shot), &c->count); }
static vh_status run_sim_outcome(vhg_call *c) { *(uint32_t *)c->out = vh_sim_outcome(c->self); return VH_OK; }
static vh_status run_sim_winner(vhg_call *c) { *(vh_id *)c->out = vh_sim_winner(c->self); return VH_OK; }
static vh_status run_sim_margin(vhg_call *c) { return vh_sim_margin(c->self, c->in[0].u64, c->out); }
static vh_status run_sim_outcome_name(vhg_call *c) { *(const char * *)c->out = vh_sim_outcome_name(c->in[0].u32); return VH_OK; }
static vh_status run_sim_reason(vhg_call *c) { return vh_sim_reason(c->self, c->out, c->capacity, &c->count); }
static vh_status run_sim_notes(vhg_call *c) { return vh_sim_notes(c->self, c->out, c->capacity, &c->count); }
static vh_status run_sim_warnings(vhg_call *c) { return vh_sim_warnings(c->self, c->out, c->capacity, &c->count); }
static vh_status run_sim_read_stats(vhg_call *c) { return vh_sim_read_stats(c->self, c->in[0].u32, c->out, c->capacity, sizeof(vh_sim_stats), &c->count); }
static vh_status run_squad_add(vhg_call *c) { return vh_squad_add(c->self, c->in[0].text, c->out); }
static vh_status run_group_add(vhg_call *c) { return vh_group_add(c->self, c->in[0].text, c->out); }
static vh_status run_squad_remove(vhg_call *c) { return vh_squad_remove(c->self, c->in[0].u64); }
static vh_status run_squad_add_member(vhg_call *c) { return vh_squad_add_member(c->self, c->in[0].u64, c->in[1].u64); }
static vh_status run_squad_remove_member(vhg_call *c) { return vh_squad_remove_member(c->self, c->in[0].u64, c->in[1].u64); }
static vh_status run_squad_read_members(vhg_call *c) { return vh_squad_read_members(c->self, c->in[0].u64, c->out, c->capacity, &c->count); }
static vh_status run_ship_get_squad(vhg_call *c) { return vh_ship_get_squad(c->self, c->in[0].u64, c->out); }
static vh_status run_ship_copy_squads(vhg_call *c) { return vh_ship_copy_squads(c->self, c->in[0].u64, c->in[1].u64); }
static vh_status run_squad_set_formation(vhg_call *c) { return vh_squad_set_formation(c->self, c->in[0].u64, c->in[1].u32, c->in[2].number); }
static vh_status run_squad_set_slots(vhg_call *c) { return vh_squad_set_slots(c->self, c->in[0].u64, c->in[1].data, c->in[1].count); }
static vh_status run_squad_give_orders(vhg_call *c) { return vh_squad_give_orders(c->self, c->in[0].u64, c->in[1].u32, c->in[2].data, c->in[2].count, sizeof(vh_order)); }
static vh_status run_squad_order(vhg_call *c) { return vh_squad_order(c->self, c->in[0].u64, c->in[1].u32, c->in[2].u64); }
static vh_status run_squad_set_repeat(vhg_call *c) { return vh_squad_set_repeat(c->self, c->in[0].u64, c->in[1].u32); }
static vh_status run_squad_read_path(vhg_call *c) { return vh_squad_read_path(c->self, c->in[0].u64, c->in[1].u32, c->out, c->capacity, sizeof(vh_waypoint), &c->count); }
static vh_status run_order_suits_squads(vhg_call *c) { *(vh_switch *)c->out = vh_order_suits_squads(c->in[0].u32); return VH_OK; }
static vh_status run_squad_get_status(vhg_call *c) { return vh_squad_get_status(c->self, c->in[0].u64, c->out, sizeof(vh_squad_status)); }
static vh_status run_formation_name(vhg_call *c) { *(const char * *)c->out = vh_formation_name(c->in[0].u32); return VH_OK; }
static vh_status run_world_save(vhg_call *c) { return vh_world_save(c->self, c->out, c->capacity, &c->length); }
static vh_status run_world_load(vhg_call *c) { return vh_world_load(c->self, c->in[0].data, c->in[0].count); }
static vh_status run_world_copy(vhg_call *c) { return vh_world_copy(c->self, c->in[0].data); }
static vh_status run_trace_frame_due(vhg_call *c) { *(vh_switch *)c->out = vh_trace_frame_due(c->self, c->in[0].number); return VH_OK; }
static vh_status run_trace_write_frame(vhg_call *c) { return vh_trace_write_frame(c->self, c->in[0].number, c->in[1].data, c->in[1].count, sizeof(vh_trace_shot)); }
static vh_status run_trace_draw(vhg_call *c) { return vh_trace_draw(c->self, c->in[0].text, c->in[1].data, c->in[1].count, sizeof(vh_shape)); }
static vh_status run_trace_write_event(vhg_call *c) { return vh_trace_write_event(c->self, c->in[0].data, sizeof(vh_trace_event)); }
static vh_status run_trace_flush(vhg_call *c) { return vh_trace_flush(c->self); }
static vh_status run_trace_finish(vhg_call *c) { return vh_trace_finish(c->self, c->in[0].data, sizeof(vh_trace_result)); }
static vh_status run_ship_transfer(vhg_call *c) { return vh_ship_transfer(c->self, c->in[0].u64, c->in[1].data, c->in[2].data, sizeof(vh_transfer_def), c->out); }
static vh_status run_weapon_add(vhg_call *c) { return vh_weapon_add(c->self, c->in[0].data, sizeof(vh_weapon_def), c->out); }
static vh_status run_weapon_update(vhg_call *c) { return vh_weapon_update(c->self, c->in[0].u64, c->in[1].data, sizeof(vh_weapon_def)); }
static vh_status run_weapon_get(vhg_call *c) { return vh_weapon_get(c->self, c->in[0].u64, c->out, sizeof(vh_weapon_def)); }
static vh_status run_weapon_remove(vhg_call *c) { return vh_weapon_remove(c->self, c->in[0].u64); }
static vh_status run_weapon_set_versus(vhg_call *c) { return vh_weapon_set_versus(c->self, c->in[0].u64, c->in[1].text, c->in[2].number); }
static vh_status run_weapon_get_versus(vhg_call *c) { return vh_weapon_get_versus(c->self, c->in[0].u64, c->in[1].text, c->out); }
static vh_status run_weapon_get_versus_name(vhg_call *c) { *(const char * *)c->out = vh_weapon_get_versus_name(c->self, c->in[0].u64, c->in[1].u32); return VH_OK; }
static vh_status run_weapon_get_damage(vhg_call *c) { return vh_weapon_get_damage(c->self, c->in[0].u64, c->in[1].u64, c->in[2].number, c->in[3].number, c->out); }

const vhg_method vhg_library_methods[] = {
    VHG_METHOD("version", run_version, VHG_GIVES(VHG_STRING), .is_static = true, .help = "The version of the library that is linked, such as \"1.2.0\"."),
    VHG_METHOD("behaviour_version", run_behaviour_version, VHG_GIVES(VHG_UINT32), .is_static = true, .help = "Equal input gives equal bits on every platform as long as this number is equal."),
    VHG_METHOD("id_kind", run_id_kind, VHG_GIVES(VHG_ENUM, .of = &IdKind), VHG_TAKES(VHG_VALUE("id", VHG_UINT64)), .is_static = true, .help = "Returns a Voidhelm.ID_*."),
    VHG_METHOD("id_index", run_id_index, VHG_GIVES(VHG_UINT32), VHG_TAKES(VHG_VALUE("id", VHG_UINT64)), .is_static = true, .help = "A small number, for indexing the host's own arrays. It is unique among existing ids of its kind (ships and objects count as one kind), and is reused after a removal."),
    VHG_METHOD("topic_count", run_topic_count, VHG_GIVES(VHG_UINT32), .is_static = true, .help = "Topics run from 0 up to but not including this."),
    VHG_METHOD("topic_name", run_topic_name, VHG_GIVES(VHG_STRING), VHG_TAKES(VHG_VALUE("topic", VHG_ENUM, .of = &Topic)), .is_static = true, .help = "\"lock\", \"target_gone\" and so on; \"\" for a value that is not listed."),
    VHG_METHOD("reason_name", run_reason_name, VHG_GIVES(VHG_STRING), VHG_TAKES(VHG_VALUE("reason", VHG_ENUM, .of = &Reason)), .is_static = true),
    VHG_METHOD("squad_role_name", run_squad_role_name, VHG_GIVES(VHG_STRING), VHG_TAKES(VHG_VALUE("role", VHG_ENUM, .of = &SquadRole)), .is_static = true, .help = "\"bomber\", \"form_up\" and so on; \"\" for a value that is not listed."),
    VHG_METHOD("task_name", run_task_name, VHG_GIVES(VHG_STRING), VHG_TAKES(VHG_VALUE("kind", VHG_ENUM, .of = &Task)), .is_static = true),
    VHG_METHOD("order_kind_count", run_order_kind_count, VHG_GIVES(VHG_UINT32), .is_static = true, .help = "Kinds run from 1 up to and including this."),
    VHG_METHOD("describe_order", run_order_describe, VHG_GIVES(VHG_STRUCT, .of = &vhg_order_info), VHG_TAKES(VHG_VALUE("kind", VHG_ENUM, .of = &OrderKind)), .is_static = true),
    VHG_METHOD("order_name", run_order_name, VHG_GIVES(VHG_STRING), VHG_TAKES(VHG_VALUE("kind", VHG_ENUM, .of = &OrderKind)), .is_static = true, .help = "\"goto_pos\" and so on; \"\" for Voidhelm.ORDER_NONE and for a value that is not listed."),
    VHG_METHOD("reaction_name", run_reaction_name, VHG_GIVES(VHG_STRING), VHG_TAKES(VHG_VALUE("reaction", VHG_ENUM, .of = &Reaction)), .is_static = true, .help = "\"deter\" and so on; \"\" for a value that is not listed."),
    VHG_METHOD("layer_name", run_layer_name, VHG_GIVES(VHG_STRING), VHG_TAKES(VHG_VALUE("layer", VHG_ENUM, .of = &Layer)), .is_static = true, .help = "\"lock\" and so on, for one flag; \"\" for any other value."),
    VHG_METHOD("outcome_name", run_outcome_name, VHG_GIVES(VHG_STRING), VHG_TAKES(VHG_VALUE("outcome", VHG_ENUM, .of = &Outcome)), .is_static = true, .help = "\"done\" and so on; \"\" for a value that is not listed."),
    VHG_METHOD("request_name", run_request_name, VHG_GIVES(VHG_STRING), VHG_TAKES(VHG_VALUE("request", VHG_ENUM, .of = &Request)), .is_static = true),
    VHG_METHOD("message_name", run_message_name, VHG_GIVES(VHG_STRING), VHG_TAKES(VHG_VALUE("message", VHG_ENUM, .of = &Message)), .is_static = true),
    VHG_METHOD("field_count", run_field_count, VHG_GIVES(VHG_UINT32), VHG_TAKES(VHG_VALUE("table", VHG_ENUM, .of = &FieldTable)), .is_static = true, .help = "`table` is a Voidhelm.TABLE_*. Gives 0 for one that is not listed."),
    VHG_METHOD("field_describe", run_field_describe, VHG_GIVES(VHG_STRUCT, .of = &vhg_field_info), VHG_TAKES(VHG_VALUE("table", VHG_ENUM, .of = &FieldTable), VHG_VALUE("index", VHG_UINT32)), .is_static = true, .help = "`table` is a Voidhelm.TABLE_*."),
    VHG_METHOD("atan2", run_atan2, VHG_GIVES(VHG_DOUBLE), VHG_TAKES(VHG_VALUE("y", VHG_DOUBLE), VHG_VALUE("x", VHG_DOUBLE)), .is_static = true),
    VHG_METHOD("exp", run_exp, VHG_GIVES(VHG_DOUBLE), VHG_TAKES(VHG_VALUE("x", VHG_DOUBLE)), .is_static = true),
    VHG_METHOD("random_stream", run_random_stream, VHG_GIVES(VHG_UINT64), VHG_TAKES(VHG_VALUE("seed", VHG_UINT64), VHG_VALUE("stream", VHG_UINT64)), .is_static = true, .help = "The start of one of the many independent random streams that a seed has."),
    VHG_METHOD("objective_state_name", run_objective_state_name, VHG_GIVES(VHG_STRING), VHG_TAKES(VHG_VALUE("state", VHG_ENUM, .of = &ObjectiveState)), .is_static = true, .help = "\"open\", \"met\" or \"failed\"; \"\" for a value that is not listed. `state` is a Voidhelm.OBJECTIVE_*."),
    VHG_METHOD("object_kind_name", run_object_kind_name, VHG_GIVES(VHG_STRING), VHG_TAKES(VHG_VALUE("kind", VHG_ENUM, .of = &ObjectKind)), .is_static = true, .help = "\"asteroid\" and so on; \"\" for a value that is not listed."),
    VHG_METHOD("object_kind_is_solid", run_object_kind_is_solid, VHG_GIVES(VHG_SWITCH), VHG_TAKES(VHG_VALUE("kind", VHG_ENUM, .of = &ObjectKind)), .is_static = true),
    VHG_METHOD("role_name", run_role_name, VHG_GIVES(VHG_STRING), VHG_TAKES(VHG_VALUE("role", VHG_ENUM, .of = &Role)), .is_static = true, .help = "\"engine\" and so on; \"\" for a value that is not listed."),
    VHG_METHOD("playstyle_name", run_playstyle_name, VHG_GIVES(VHG_STRING), VHG_TAKES(VHG_VALUE("index", VHG_UINT32)), .is_static = true, .help = "From index 0 up; \"\" past the last."),
    VHG_METHOD("playstyle_meaning", run_playstyle_meaning, VHG_GIVES(VHG_STRING), VHG_TAKES(VHG_VALUE("index", VHG_UINT32)), .is_static = true),
    VHG_METHOD("symmetry_name", run_symmetry_name, VHG_GIVES(VHG_STRING), VHG_TAKES(VHG_VALUE("symmetry", VHG_ENUM, .of = &Symmetry)), .is_static = true),
    VHG_METHOD("motive_name", run_motive_name, VHG_GIVES(VHG_STRING), VHG_TAKES(VHG_VALUE("motive", VHG_ENUM, .of = &Motive)), .is_static = true, .help = "\"handling\", and \"it could not yet travel or turn both ways\"; \"\" for a value that is not listed."),
    VHG_METHOD("motive_text", run_motive_text, VHG_GIVES(VHG_STRING), VHG_TAKES(VHG_VALUE("motive", VHG_ENUM, .of = &Motive)), .is_static = true),
    VHG_METHOD("check_world_def", run_world_def_check, VHG_GIVES(VHG_CHARS), VHG_TAKES(VHG_VALUE("def", VHG_STRUCT, .of = &vhg_world_def)), .is_static = true, .help = "Why vh_world_create() refuses this definition; an empty text if it does not. The text is returned as by vh_decision_text(), and is under 256 bytes long. It calls none of the def's hooks."),
    VHG_METHOD("scenario_edit_distance", run_scenario_edit_distance, VHG_GIVES(VHG_UINT32), VHG_TAKES(VHG_VALUE("one", VHG_STRING), VHG_VALUE("other", VHG_STRING)), .is_static = true, .help = "How many letters must be added, dropped, changed or swapped to make one word into the other: the measure behind the reader's \"did you mean\". As in keys, case, underscores, hyphens and spaces do not count; nor do letters after the 63rd."),
    VHG_METHOD("scenario_standard_fleet", run_scenario_standard_fleet, VHG_GIVES(VHG_STRING), .is_static = true, .help = "The YAML that `include: [standard]` reads. It lasts for ever."),
    VHG_METHOD("scenario_standard_parts", run_scenario_standard_parts, VHG_GIVES(VHG_STRING), .is_static = true, .help = "The same for `include: [standard_parts]`."),
    VHG_METHOD("setting_count", run_setting_count, VHG_GIVES(VHG_UINT32), .is_static = true),
    VHG_METHOD("describe_setting", run_setting_describe, VHG_GIVES(VHG_STRUCT, .of = &vhg_setting_info), VHG_TAKES(VHG_VALUE("index", VHG_UINT32)), .is_static = true),
    VHG_METHOD("pilot_get_setting", run_pilot_get_setting, VHG_GIVES(VHG_DOUBLE, .is_optional = true), VHG_TAKES(VHG_VALUE("pilot", VHG_STRING), VHG_VALUE("name", VHG_STRING)), .is_static = true, .help = "The ladder: the value that a word of the setting `pilot` gives the setting `name`. Returns 0 if there is no such pilot, or the pilots' rows leave that setting alone."),
    VHG_METHOD("activity_name", run_activity_name, VHG_GIVES(VHG_STRING), VHG_TAKES(VHG_VALUE("activity", VHG_ENUM, .of = &Activity)), .is_static = true, .help = "\"broadside\", \"port\" and so on; \"\" for a value that is not listed."),
    VHG_METHOD("side_name", run_side_name, VHG_GIVES(VHG_STRING), VHG_TAKES(VHG_VALUE("side", VHG_ENUM, .of = &Side)), .is_static = true),
    VHG_METHOD("sim_outcome_name", run_sim_outcome_name, VHG_GIVES(VHG_STRING), VHG_TAKES(VHG_VALUE("outcome", VHG_ENUM, .of = &SimOutcome)), .is_static = true, .help = "\"running\", \"victory\", \"draw\" or \"timeout\"; \"\" for a value that is not listed. `outcome` is a Voidhelm.SIM_*."),
    VHG_METHOD("order_suits_squads", run_order_suits_squads, VHG_GIVES(VHG_SWITCH), VHG_TAKES(VHG_VALUE("kind", VHG_ENUM, .of = &OrderKind)), .is_static = true, .help = "Whether a squad can be given this order. `kind` is a Voidhelm.ORDER_*."),
    VHG_METHOD("formation_name", run_formation_name, VHG_GIVES(VHG_STRING), VHG_TAKES(VHG_VALUE("formation", VHG_ENUM, .of = &Formation)), .is_static = true, .help = "\"wedge\" and so on; \"\" for a value that is not listed."),
    {0}};

const vhg_method vhg_world_methods[] = {
    VHG_METHOD("add_class", run_class_add, VHG_GIVES(VHG_UINT64), VHG_TAKES(VHG_VALUE("def", VHG_STRUCT, .of = &vhg_class_def))),
    VHG_METHOD("update_class", run_class_update, VHG_GIVES(VHG_STATUS), VHG_TAKES(VHG_VALUE("ship_class", VHG_UINT64), VHG_VALUE("def", VHG_STRUCT, .of = &vhg_class_def)), .help = "Changes every ship of the class. A hardpoint that keeps its index and its weapon keeps its ammunition and readiness; any other starts full. With `hardpoints` null and `hardpoint_count` unchanged, as vh_class_get() gives them, the class keeps its hardpoints. A built class keeps its layout, and all that follows from that."),
    VHG_METHOD("get_class_hardpoint", run_class_get_hardpoint, VHG_GIVES(VHG_STRUCT, .of = &vhg_hardpoint_def), VHG_TAKES(VHG_VALUE("ship_class", VHG_UINT64), VHG_VALUE("index", VHG_UINT32))),
    VHG_METHOD("remove_class", run_class_remove, VHG_GIVES(VHG_STATUS), VHG_TAKES(VHG_VALUE("ship_class", VHG_UINT64)), .help = "Refused while a ship or a station has it."),
    VHG_METHOD("get_ship_decision", run_ship_get_decision, VHG_GIVES(VHG_STRUCT, .of = &vhg_decision), VHG_TAKES(VHG_VALUE("ship", VHG_UINT64), VHG_VALUE("topic", VHG_ENUM, .of = &Topic))),
    VHG_METHOD("decision_text", run_decision_text, VHG_GIVES(VHG_CHARS), VHG_TAKES(VHG_VALUE("decision", VHG_STRUCT, .of = &vhg_decision)), .help = "One decision as a sentence in English, such as \"Locked red-4 at 312: red-2 is nearer (240) but has 3 attackers.\" It is made from the record alone, and is UTF-8 if the names are. `length` gets the text's length without its terminator. If that does not fit in `capacity` the call returns Voidhelm.ERROR_CAPACITY, with as many whole characters as fit; a null `text` gets only the length."),
    VHG_METHOD("explain", run_ship_explain, VHG_GIVES(VHG_CHARS), VHG_TAKES(VHG_VALUE("ship", VHG_UINT64)), .help = "What the ship is doing and why: its latest decision on each topic that still matters, one a line, each with the time at which it was made. The text is returned as by vh_decision_text()."),
    VHG_METHOD("set_decision_events", run_world_set_decision_events, VHG_GIVES(VHG_STATUS), VHG_TAKES(VHG_VALUE("on", VHG_SWITCH)), .help = "Turns Voidhelm.EVENT_DECISION on or off: one for each new decision. It starts off."),
    VHG_METHOD("read_known_enemies", run_faction_read_known_enemies, VHG_GIVES(VHG_STRUCT, .of = &vhg_known_enemy, .form = VHG_LIST), VHG_TAKES(VHG_VALUE("faction", VHG_UINT64)), .help = "Empty for a faction that has neither shared sensors nor a commander."),
    VHG_METHOD("read_commander_plan", run_commander_read_plan, VHG_GIVES(VHG_STRUCT, .of = &vhg_squad_task, .form = VHG_LIST), VHG_TAKES(VHG_VALUE("faction", VHG_UINT64)), .help = "A task for each squad that the faction's commander leads; empty if it has no commander."),
    VHG_METHOD("get_commander_decision", run_commander_get_decision, VHG_GIVES(VHG_STRUCT, .of = &vhg_decision), VHG_TAKES(VHG_VALUE("faction", VHG_UINT64), VHG_VALUE("squad", VHG_UINT64, .is_optional = true)), .help = "Why the commander gave that squad its task or, if `squad` is 0, what it means to do with the whole fleet. The topic is Voidhelm.TOPIC_ORDER. There is no reason if it does not lead the squad. Optional: `squad`."),
    VHG_METHOD("explain_commander", run_commander_explain, VHG_GIVES(VHG_CHARS), VHG_TAKES(VHG_VALUE("faction", VHG_UINT64)), .help = "All of those decisions, one a line. The text is returned as by vh_decision_text()."),
    VHG_METHOD("read_commands", run_world_read_commands, VHG_GIVES(VHG_STRUCT, .of = &vhg_command, .form = VHG_LIST), .help = "One for each ship that was in play at the latest think, unless it has Voidhelm.HOST_HELM."),
    VHG_METHOD("read_commands_packed", run_world_read_commands, VHG_GIVES(VHG_STRUCT, .of = &vhg_command, .form = VHG_COLUMNS), .help = "One for each ship that was in play at the latest think, unless it has Voidhelm.HOST_HELM."),
    VHG_METHOD("read_command_range", run_world_read_command_range, VHG_GIVES(VHG_STRUCT, .of = &vhg_command, .form = VHG_LIST), VHG_TAKES(VHG_VALUE("begin_index", VHG_UINT32), VHG_VALUE("end_index", VHG_UINT32)), .help = "The same for the ships whose vh_id_index() is at least `begin_index` and below `end_index`, so that a large fleet can be read through a small buffer. It starts no jobs, and unless it refuses it changes nothing, so the host's own jobs may call it at the same time."),
    VHG_METHOD("read_triggers", run_world_read_triggers, VHG_GIVES(VHG_STRUCT, .of = &vhg_aim, .form = VHG_LIST), .help = "The hardpoints that fire now."),
    VHG_METHOD("read_triggers_packed", run_world_read_triggers, VHG_GIVES(VHG_STRUCT, .of = &vhg_aim, .form = VHG_COLUMNS), .help = "The hardpoints that fire now."),
    VHG_METHOD("read_aims", run_world_read_aims, VHG_GIVES(VHG_STRUCT, .of = &vhg_aim, .form = VHG_LIST), .help = "Every hardpoint in play, firing or not: for drawing turrets, and for a player's guns."),
    VHG_METHOD("read_aims_packed", run_world_read_aims, VHG_GIVES(VHG_STRUCT, .of = &vhg_aim, .form = VHG_COLUMNS), .help = "Every hardpoint in play, firing or not: for drawing turrets, and for a player's guns."),
    VHG_METHOD("read_ship_aims", run_ship_read_aims, VHG_GIVES(VHG_STRUCT, .of = &vhg_aim, .form = VHG_LIST), VHG_TAKES(VHG_VALUE("ship", VHG_UINT64)), .help = "The same for one ship or station."),
    VHG_METHOD("get_ship_lead", run_ship_get_lead, VHG_GIVES(VHG_VECTOR), VHG_TAKES(VHG_VALUE("ship", VHG_UINT64), VHG_VALUE("hardpoint", VHG_UINT32), VHG_VALUE("target", VHG_UINT64)), .help = "Where the hardpoint must aim to hit a ship or an object, whatever its arc and range: the place for a player's lead marker."),
    VHG_METHOD("find_route", run_world_find_route, VHG_GIVES(VHG_STRUCT, .of = &vhg_waypoint, .form = VHG_LIST), VHG_TAKES(VHG_VALUE("query", VHG_STRUCT, .of = &vhg_route_query)), .help = "Plans a whole route at once, among the objects where they are now. The waypoints run from the first after the start to the goal; a beacon has its id. `count` is 0 if there is no way, or none within the setting route_effort. A start that is nearer to an object than `berth` may stay as near to that one."),
    VHG_METHOD("read_ship_route", run_ship_read_route, VHG_GIVES(VHG_STRUCT, .of = &vhg_waypoint, .form = VHG_LIST), VHG_TAKES(VHG_VALUE("ship", VHG_UINT64)), .help = "What is left of the route that the ship is flying; empty if it flies straight to its goal."),
    VHG_METHOD("read_ship_trail", run_ship_read_trail, VHG_GIVES(VHG_STRUCT, .of = &vhg_waypoint, .form = VHG_LIST), VHG_TAKES(VHG_VALUE("ship", VHG_UINT64)), .help = "The samples that chasers can follow, oldest first. A ship leaves a trail from the time that it is first locked in a world that has solid objects."),
    VHG_METHOD("give_orders", run_ship_give_orders, VHG_GIVES(VHG_STATUS), VHG_TAKES(VHG_VALUE("ship", VHG_UINT64), VHG_VALUE("how", VHG_ENUM, .of = &Queueing, .is_optional = true), VHG_VALUE("orders", VHG_STRUCT, .of = &vhg_order, .form = VHG_LIST)), .help = "`how` is a Voidhelm.QUEUE_*. Optional: `how`."),
    VHG_METHOD("order_ship", run_ship_order, VHG_GIVES(VHG_STATUS), VHG_TAKES(VHG_VALUE("ship", VHG_UINT64), VHG_VALUE("kind", VHG_ENUM, .of = &OrderKind), VHG_VALUE("target", VHG_UINT64, .is_optional = true)), .help = "Replaces the queue by one order with its defaults. `target` is 0 for an order that takes none. An order that needs a position or a path is refused. Optional: `target`."),
    VHG_METHOD("append_order", run_ship_append_order, VHG_GIVES(VHG_STATUS), VHG_TAKES(VHG_VALUE("ship", VHG_UINT64), VHG_VALUE("kind", VHG_ENUM, .of = &OrderKind), VHG_VALUE("target", VHG_UINT64, .is_optional = true)), .help = "The same, but after the orders that the ship has. Optional: `target`."),
    VHG_METHOD("set_ship_repeat", run_ship_set_repeat, VHG_GIVES(VHG_STATUS), VHG_TAKES(VHG_VALUE("ship", VHG_UINT64), VHG_VALUE("on", VHG_SWITCH)), .help = "While this is on, an order that is done goes to the back of the queue, unless its target is gone. One that fails is dropped all the same. It starts off."),
    VHG_METHOD("end_order", run_ship_end_order, VHG_GIVES(VHG_STATUS), VHG_TAKES(VHG_VALUE("ship", VHG_UINT64), VHG_VALUE("outcome", VHG_ENUM, .of = &Outcome)), .help = "Ends the present order, which must have begun, as Voidhelm.OUTCOME_DONE, _FAILED or _CANCELLED."),
    VHG_METHOD("read_ship_path", run_ship_read_path, VHG_GIVES(VHG_STRUCT, .of = &vhg_waypoint, .form = VHG_LIST), VHG_TAKES(VHG_VALUE("ship", VHG_UINT64), VHG_VALUE("index", VHG_UINT32)), .help = "The path of the order at `index` in the queue."),
    VHG_METHOD("set_ship_intent", run_ship_set_intent, VHG_GIVES(VHG_STATUS), VHG_TAKES(VHG_VALUE("ship", VHG_UINT64), VHG_VALUE("intent", VHG_STRUCT, .of = &vhg_custom_intent)), .help = "Refused unless the first order in the ship's queue is Voidhelm.ORDER_CUSTOM."),
    VHG_METHOD("set_points_of_interest", run_world_set_points_of_interest, VHG_GIVES(VHG_STATUS), VHG_TAKES(VHG_VALUE("points", VHG_VECTOR, .form = VHG_LIST)), .help = "Names the places that matter, such as the game's cameras, in place of those named before. A ship decides by its `think_interval` near one, and by its `far_think_interval` far from all. With none, as at first, every ship counts as near. It is cheap enough to call in every tick."),
    VHG_METHOD("get_points_of_interest", run_world_get_points_of_interest, VHG_GIVES(VHG_VECTOR, .form = VHG_LIST)),
    VHG_METHOD("wake_ship", run_ship_wake, VHG_GIVES(VHG_STATUS), VHG_TAKES(VHG_VALUE("ship", VHG_UINT64)), .help = "Has the ship decide in the next think, for a reason that only the game knows of."),
    VHG_METHOD("get_ship_decision_time", run_ship_get_decision_time, VHG_GIVES(VHG_DOUBLE), VHG_TAKES(VHG_VALUE("ship", VHG_UINT64)), .help = "The world's time at the start of the think in which the ship last decided; -1 if it has not since it entered play."),
    VHG_METHOD("draw", run_world_draw, VHG_GIVES(VHG_STRUCT, .of = &vhg_shape, .form = VHG_LIST), VHG_TAKES(VHG_VALUE("ship", VHG_UINT64, .is_optional = true), VHG_VALUE("layers", VHG_FLAGS, .of = &Layer)), .help = "The shapes on `layers` of one ship or squad, or of all in play if `ship` is 0. Optional: `ship`."),
    VHG_METHOD("draw_packed", run_world_draw, VHG_GIVES(VHG_STRUCT, .of = &vhg_shape, .form = VHG_COLUMNS), VHG_TAKES(VHG_VALUE("ship", VHG_UINT64, .is_optional = true), VHG_VALUE("layers", VHG_FLAGS, .of = &Layer)), .help = "The shapes on `layers` of one ship or squad, or of all in play if `ship` is 0. Optional: `ship`."),
    VHG_METHOD("next_event", run_world_next_event, VHG_GIVES(VHG_STRUCT, .of = &vhg_event, .is_optional = true), .help = "Takes the oldest unread event. Returns 0 if there is none."),
    VHG_METHOD("get_event_decision", run_event_get_decision, VHG_GIVES(VHG_STRUCT, .of = &vhg_decision), VHG_TAKES(VHG_VALUE("event", VHG_STRUCT, .of = &vhg_event)), .help = "The details of an event: the decision behind it, with its numbers, for vh_decision_text(). Events of orders, locks, rolls, giving way and decisions have one. A ship keeps only its latest on each topic, so ask before the next think. The decision's `reason` is none if there is no such decision, or a later one has replaced it; that of an order's start or end is never lost."),
    VHG_METHOD("get_ship_request", run_ship_get_request, VHG_GIVES(VHG_STRUCT, .of = &vhg_open_request), VHG_TAKES(VHG_VALUE("ship", VHG_UINT64)), .help = "What the ship's latest Voidhelm.EVENT_REQUEST asked, while that is unanswered: for a host that answers later, or has just loaded a snapshot."),
    VHG_METHOD("answer", run_ship_answer, VHG_GIVES(VHG_STATUS), VHG_TAKES(VHG_VALUE("ship", VHG_UINT64), VHG_VALUE("confirmed", VHG_SWITCH)), .help = "Confirms or refuses the ship's open request. One that stays unanswered for the setting request_timeout counts as refused. A refusal fails the order that asked."),
    VHG_METHOD("add_faction", run_faction_add, VHG_GIVES(VHG_UINT64), VHG_TAKES(VHG_VALUE("name", VHG_STRING)), .help = "A new faction is its own friend, and neutral to all others."),
    VHG_METHOD("remove_faction", run_faction_remove, VHG_GIVES(VHG_STATUS), VHG_TAKES(VHG_VALUE("faction", VHG_UINT64)), .help = "Refused while a ship or an object belongs to it."),
    VHG_METHOD("set_faction_relation", run_faction_set_relation, VHG_GIVES(VHG_STATUS), VHG_TAKES(VHG_VALUE("one", VHG_UINT64), VHG_VALUE("other", VHG_UINT64), VHG_VALUE("relation", VHG_ENUM, .of = &Relation)), .help = "Relations are mutual. A faction's relation to itself cannot change."),
    VHG_METHOD("get_faction_relation", run_faction_get_relation, VHG_GIVES(VHG_ENUM, .of = &Relation), VHG_TAKES(VHG_VALUE("one", VHG_UINT64), VHG_VALUE("other", VHG_UINT64))),
    VHG_METHOD("set_bodies", run_world_set_bodies, VHG_GIVES(VHG_STATUS), VHG_TAKES(VHG_VALUE("bodies", VHG_STRUCT, .of = &vhg_body, .form = VHG_LIST))),
    VHG_METHOD("get_body", run_world_get_body, VHG_GIVES(VHG_STRUCT, .of = &vhg_body), VHG_TAKES(VHG_VALUE("id", VHG_UINT64))),
    VHG_METHOD("set_conditions", run_world_set_conditions, VHG_GIVES(VHG_STATUS), VHG_TAKES(VHG_VALUE("conditions", VHG_STRUCT, .of = &vhg_condition, .form = VHG_LIST))),
    VHG_METHOD("get_condition", run_world_get_condition, VHG_GIVES(VHG_STRUCT, .of = &vhg_condition), VHG_TAKES(VHG_VALUE("id", VHG_UINT64))),
    VHG_METHOD("set_gauges", run_world_set_gauges, VHG_GIVES(VHG_STATUS), VHG_TAKES(VHG_VALUE("gauges", VHG_STRUCT, .of = &vhg_gauges, .form = VHG_LIST)), .help = "Overrides the library's count, which goes on from there by the class's rates and the shots that are reported. The values are those after the shots of the last think, whichever of the two is reported first. A gauge that the class lacks is ignored."),
    VHG_METHOD("get_gauges", run_world_get_gauges, VHG_GIVES(VHG_STRUCT, .of = &vhg_gauges), VHG_TAKES(VHG_VALUE("id", VHG_UINT64))),
    VHG_METHOD("report_hit", run_world_report_hit, VHG_GIVES(VHG_STATUS), VHG_TAKES(VHG_VALUE("hit", VHG_STRUCT, .of = &vhg_hit)), .help = "Tells the victim of a hit, so that it can react. Report its new hull and shield with vh_world_set_conditions()."),
    VHG_METHOD("report_hits", run_world_report_hits, VHG_GIVES(VHG_STATUS), VHG_TAKES(VHG_VALUE("hits", VHG_STRUCT, .of = &vhg_hit, .form = VHG_LIST)), .help = "The same for many, which is quicker in a large battle."),
    VHG_METHOD("report_shots", run_world_report_shots, VHG_GIVES(VHG_STATUS), VHG_TAKES(VHG_VALUE("shots", VHG_STRUCT, .of = &vhg_shot, .form = VHG_LIST)), .help = "Shots that were really fired since the last think, a player's too. The library counts ammunition and reloading from them; a hardpoint whose shot is not reported stays ready. While a `ready_in` that the host gave is running, a shot changes neither that nor the ammunition."),
    VHG_METHOD("set_hardpoints", run_world_set_hardpoints, VHG_GIVES(VHG_STATUS), VHG_TAKES(VHG_VALUE("states", VHG_STRUCT, .of = &vhg_hardpoint_state, .form = VHG_LIST)), .help = "Overrides the library's count, for a host with its own rules of heat, energy or rearming. An `ammo` of 0 with a `ready_in` above 0 is a magazine that is being reloaded, and the ship fights on. It counts as spent if no ammunition is reported by 1 s after that time."),
    VHG_METHOD("get_hardpoint", run_world_get_hardpoint, VHG_GIVES(VHG_STRUCT, .of = &vhg_hardpoint_state), VHG_TAKES(VHG_VALUE("ship", VHG_UINT64), VHG_VALUE("hardpoint", VHG_UINT32))),
    VHG_METHOD("set_guided_shots", run_world_set_guided_shots, VHG_GIVES(VHG_STATUS), VHG_TAKES(VHG_VALUE("shots", VHG_STRUCT, .of = &vhg_guided_shot, .form = VHG_LIST)), .help = "Replaces the list of guided shots in flight, which point defence shoots at and launchers count so as not to overkill."),
    VHG_METHOD("set_unguided_shots", run_world_set_unguided_shots, VHG_GIVES(VHG_STATUS), VHG_TAKES(VHG_VALUE("shots", VHG_STRUCT, .of = &vhg_unguided_shot, .form = VHG_LIST)), .help = "Replaces the list of unguided shots in flight, which pilots with `evasion` sidestep. A host that reports them does so before every think, also when there are none. Until the first call, pilots go by who is pointing at them."),
    VHG_METHOD("wants_unguided_shots", run_world_wants_unguided_shots, VHG_GIVES(VHG_SWITCH), .help = "Whether some ship may have `evasion`, as of the last think. If none has, the host can save itself the work of reporting unguided shots."),
    VHG_METHOD("set_handling", run_world_set_handling, VHG_GIVES(VHG_STATUS), VHG_TAKES(VHG_VALUE("factors", VHG_STRUCT, .of = &vhg_handling_factors, .form = VHG_LIST)), .help = "The pilots plan by the new figures from the next think on, and the controls in their commands are shares of them. One bad entry refuses the whole call."),
    VHG_METHOD("get_handling", run_world_get_handling, VHG_GIVES(VHG_STRUCT, .of = &vhg_handling_factors), VHG_TAKES(VHG_VALUE("ship", VHG_UINT64)), .help = "Unless it refuses it changes nothing, so the host's own jobs may call it at the same time."),
    VHG_METHOD("hold_ship_boost", run_ship_hold_boost, VHG_GIVES(VHG_STATUS), VHG_TAKES(VHG_VALUE("ship", VHG_UINT64), VHG_VALUE("on", VHG_SWITCH)), .help = "Works the boost of a ship that has Voidhelm.HOST_HELM; any other ship's pilot does that. The control stays as it is set, and while it is held the reserve does not refill. Each think counts the reserve down or up, and vh_world_set_gauges() overrides the count. Under the simulator, use vh_sim_steer() instead."),
    VHG_METHOD("is_ship_boosting", run_ship_is_boosting, VHG_GIVES(VHG_SWITCH), VHG_TAKES(VHG_VALUE("ship", VHG_UINT64)), .help = "Whether it boosts in the tick of the latest think: the control is on, and it has the reserve."),
    VHG_METHOD("add_mission_condition", run_mission_add_condition, VHG_GIVES(VHG_UINT32), VHG_TAKES(VHG_VALUE("def", VHG_STRUCT, .of = &vhg_mission_condition))),
    VHG_METHOD("combine_mission_conditions", run_mission_combine, VHG_GIVES(VHG_UINT32), VHG_TAKES(VHG_VALUE("kind", VHG_ENUM, .of = &ConditionKind), VHG_VALUE("conditions", VHG_UINT32, .form = VHG_LIST)), .help = "Adds a condition that holds when all, any or none of these earlier ones do. `kind` is a Voidhelm.WHEN_*: one of the last three."),
    VHG_METHOD("mission_condition_holds", run_mission_holds, VHG_GIVES(VHG_SWITCH), VHG_TAKES(VHG_VALUE("condition", VHG_UINT32)), .help = "As of the latest update. False for a number that is no condition's."),
    VHG_METHOD("schedule_mission_arrival", run_mission_schedule_arrival, VHG_GIVES(VHG_STATUS), VHG_TAKES(VHG_VALUE("when", VHG_UINT32), VHG_VALUE("delay", VHG_DOUBLE), VHG_VALUE("subject", VHG_UINT64), VHG_VALUE("host", VHG_UINT64, .is_optional = true)), .help = "Asks the host to bring ships that are out of play into it, docked with `host` unless that is 0. Optional: `host`."),
    VHG_METHOD("schedule_mission_orders", run_mission_schedule_orders, VHG_GIVES(VHG_STATUS), VHG_TAKES(VHG_VALUE("when", VHG_UINT32), VHG_VALUE("delay", VHG_DOUBLE), VHG_VALUE("subject", VHG_UINT64), VHG_VALUE("how", VHG_ENUM, .of = &Queueing, .is_optional = true), VHG_VALUE("orders", VHG_STRUCT, .of = &vhg_order, .form = VHG_LIST)), .help = "A squad gets the orders itself. Paths are copied. A waypoint whose ship or object is gone by then is left out, and so is an order whose target or whole path is gone. `how` is a Voidhelm.QUEUE_*. Optional: `how`."),
    VHG_METHOD("schedule_mission_hit", run_mission_schedule_hit, VHG_GIVES(VHG_STATUS), VHG_TAKES(VHG_VALUE("when", VHG_UINT32), VHG_VALUE("delay", VHG_DOUBLE), VHG_VALUE("subject", VHG_UINT64), VHG_VALUE("attacker", VHG_UINT64), VHG_VALUE("damage", VHG_DOUBLE)), .help = "Asks the host for a hit, as if `attacker`, which may be 0, had fired from where it is."),
    VHG_METHOD("schedule_mission_destroy", run_mission_schedule_destroy, VHG_GIVES(VHG_STATUS), VHG_TAKES(VHG_VALUE("when", VHG_UINT32), VHG_VALUE("delay", VHG_DOUBLE), VHG_VALUE("subject", VHG_UINT64))),
    VHG_METHOD("schedule_mission_setting", run_mission_schedule_setting, VHG_GIVES(VHG_STATUS), VHG_TAKES(VHG_VALUE("when", VHG_UINT32), VHG_VALUE("delay", VHG_DOUBLE), VHG_VALUE("scope", VHG_UINT64), VHG_VALUE("name", VHG_STRING), VHG_VALUE("value", VHG_DOUBLE)), .help = "As vh_setting_set() and vh_priority_set(). A faction gets it itself, and so its later ships do."),
    VHG_METHOD("schedule_mission_priority", run_mission_schedule_priority, VHG_GIVES(VHG_STATUS), VHG_TAKES(VHG_VALUE("when", VHG_UINT32), VHG_VALUE("delay", VHG_DOUBLE), VHG_VALUE("scope", VHG_UINT64), VHG_VALUE("tag", VHG_STRING), VHG_VALUE("weight", VHG_DOUBLE))),
    VHG_METHOD("schedule_mission_relation", run_mission_schedule_relation, VHG_GIVES(VHG_STATUS), VHG_TAKES(VHG_VALUE("when", VHG_UINT32), VHG_VALUE("delay", VHG_DOUBLE), VHG_VALUE("one", VHG_UINT64), VHG_VALUE("other", VHG_UINT64), VHG_VALUE("relation", VHG_ENUM, .of = &Relation)), .help = "As vh_faction_set_relation()."),
    VHG_METHOD("schedule_mission_say", run_mission_schedule_say, VHG_GIVES(VHG_STATUS), VHG_TAKES(VHG_VALUE("when", VHG_UINT32), VHG_VALUE("delay", VHG_DOUBLE), VHG_VALUE("text", VHG_STRING), VHG_VALUE("speaker", VHG_UINT64, .is_optional = true)), .help = "Sends Voidhelm.EVENT_SAID. A `speaker` is a ship or an object, and says nothing once it is gone. Optional: `speaker`."),
    VHG_METHOD("mission_step_text", run_mission_step_text, VHG_GIVES(VHG_STRING), VHG_TAKES(VHG_VALUE("step", VHG_UINT32)), .help = "What a step says, or why it failed; else the name of its setting or tag, or \"\". Valid until the world next changes."),
    VHG_METHOD("add_mission_objective", run_mission_add_objective, VHG_GIVES(VHG_UINT32), VHG_TAKES(VHG_VALUE("name", VHG_STRING), VHG_VALUE("faction", VHG_UINT64)), .help = "It stays open until vh_mission_set_objective() has given it conditions."),
    VHG_METHOD("set_mission_objective", run_mission_set_objective, VHG_GIVES(VHG_STATUS), VHG_TAKES(VHG_VALUE("objective", VHG_UINT32), VHG_VALUE("when", VHG_UINT32), VHG_VALUE("fails_when", VHG_UINT32, .is_optional = true)), .help = "It is met once `when` holds, and fails if `fails_when` holds before or with that. One of the two may be 0; without `when` it is met with the last of its faction's other objectives. Conditions that lead back to the objective are refused. Optional: `fails_when`."),
    VHG_METHOD("get_mission_objective", run_mission_get_objective, VHG_GIVES(VHG_STRUCT, .of = &vhg_objective), VHG_TAKES(VHG_VALUE("objective", VHG_UINT32))),
    VHG_METHOD("mission_faction_state", run_mission_faction_state, VHG_GIVES(VHG_ENUM, .of = &ObjectiveState), VHG_TAKES(VHG_VALUE("faction", VHG_UINT64)), .help = "Failed if one of the faction's objectives has, and met if it has some and all are. Returns a Voidhelm.OBJECTIVE_*."),
    VHG_METHOD("get_mission", run_mission_get, VHG_GIVES(VHG_STRUCT, .of = &vhg_mission_info)),
    VHG_METHOD("update_mission", run_mission_update, VHG_GIVES(VHG_STATUS), .help = "Tests the conditions, settles objectives and plays the steps that are due. vh_world_think() does this first, unless it has been done since the last think. Call it yourself to answer its events before ships think."),
    VHG_METHOD("clear_mission", run_mission_clear, VHG_GIVES(VHG_STATUS), .help = "Removes every condition, step and objective. Numbers start from 1 again."),
    VHG_METHOD("explain_mission_condition", run_mission_explain_condition, VHG_GIVES(VHG_CHARS), VHG_TAKES(VHG_VALUE("condition", VHG_UINT32)), .help = "Why a condition holds or not, or how an objective stands, as of the latest update: a sentence in English. The last gives a line for each objective, and for each step that has yet to happen. The text is returned as by vh_ship_explain()."),
    VHG_METHOD("explain_mission_objective", run_mission_explain_objective, VHG_GIVES(VHG_CHARS), VHG_TAKES(VHG_VALUE("objective", VHG_UINT32))),
    VHG_METHOD("explain_mission", run_mission_explain, VHG_GIVES(VHG_CHARS)),
    VHG_METHOD("add_object", run_object_add, VHG_GIVES(VHG_UINT64), VHG_TAKES(VHG_VALUE("def", VHG_STRUCT, .of = &vhg_object_def))),
    VHG_METHOD("update_object", run_object_update, VHG_GIVES(VHG_STATUS), VHG_TAKES(VHG_VALUE("object", VHG_UINT64), VHG_VALUE("def", VHG_STRUCT, .of = &vhg_object_def)), .help = "Keeps the id, and the damage that it has taken."),
    VHG_METHOD("get_object", run_object_get, VHG_GIVES(VHG_STRUCT, .of = &vhg_object_def), VHG_TAKES(VHG_VALUE("object", VHG_UINT64))),
    VHG_METHOD("remove_object", run_object_remove, VHG_GIVES(VHG_STATUS), VHG_TAKES(VHG_VALUE("object", VHG_UINT64))),
    VHG_METHOD("add_part", run_part_add, VHG_GIVES(VHG_UINT64), VHG_TAKES(VHG_VALUE("def", VHG_STRUCT, .of = &vhg_part_def))),
    VHG_METHOD("get_part", run_part_get, VHG_GIVES(VHG_STRUCT, .of = &vhg_part_def), VHG_TAKES(VHG_VALUE("part", VHG_UINT64))),
    VHG_METHOD("update_part", run_part_update, VHG_GIVES(VHG_STATUS), VHG_TAKES(VHG_VALUE("part", VHG_UINT64), VHG_VALUE("def", VHG_STRUCT, .of = &vhg_part_def)), .help = "Changes every class that has the part, as vh_class_set_layout() would. Its role and its size, on which a layout's soundness depends, can change only while no class and no piece of scrap has it."),
    VHG_METHOD("remove_part", run_part_remove, VHG_GIVES(VHG_STATUS), VHG_TAKES(VHG_VALUE("part", VHG_UINT64)), .help = "Refused while a class or a piece of scrap has it."),
    VHG_METHOD("check_layout", run_layout_check, VHG_GIVES(VHG_STRUCT, .of = &vhg_flaw, .form = VHG_LIST), VHG_TAKES(VHG_VALUE("layout", VHG_STRUCT, .of = &vhg_placement, .form = VHG_LIST)), .help = "Lists what is unsound, at most one flaw a part; a sound layout gives a `flaw_count` of 0."),
    VHG_METHOD("measure_layout", run_layout_measure, VHG_GIVES(VHG_STRUCT, .of = &vhg_layout_figures), VHG_TAKES(VHG_VALUE("layout", VHG_STRUCT, .of = &vhg_placement, .form = VHG_LIST))),
    VHG_METHOD("read_throttles", run_world_read_throttles, VHG_GIVES(VHG_STRUCT, .of = &vhg_throttle, .form = VHG_LIST), .help = "One for each engine and wheel of each built ship that has a vh_command, as in commands.h."),
    VHG_METHOD("set_class_layout", run_class_set_layout, VHG_GIVES(VHG_STATUS), VHG_TAKES(VHG_VALUE("ship_class", VHG_UINT64), VHG_VALUE("layout", VHG_STRUCT, .of = &vhg_placement, .form = VHG_LIST)), .help = "Makes the class a built one, or changes its layout. From then on its flight, mass, hull, radius, handling and hardpoints (its weapons, in layout order) follow from the layout, which must be sound."),
    VHG_METHOD("set_ship_layout", run_ship_set_layout, VHG_GIVES(VHG_STATUS), VHG_TAKES(VHG_VALUE("ship", VHG_UINT64), VHG_VALUE("layout", VHG_STRUCT, .of = &vhg_placement, .form = VHG_LIST)), .help = "For one built ship that has won or lost parts. It gets a class of its own, which goes with it: see vh_class_get_origin(). Weapons that stay keep their ammunition. The host moves the ship by as much as its centre of mass has moved, and reports its hull."),
    VHG_METHOD("read_layout", run_world_read_layout, VHG_GIVES(VHG_STRUCT, .of = &vhg_placement, .form = VHG_LIST), VHG_TAKES(VHG_VALUE("id", VHG_UINT64)), .help = "Of a class or a ship; nothing if it is not built."),
    VHG_METHOD("get_class_origin", run_class_get_origin, VHG_GIVES(VHG_UINT64), VHG_TAKES(VHG_VALUE("ship_class", VHG_UINT64)), .help = "The class from which one ship's own was made, whose name and settings it has; else the class itself."),
    VHG_METHOD("fire", run_ship_fire, VHG_GIVES(VHG_STRUCT, .of = &vhg_aim), VHG_TAKES(VHG_VALUE("wanted", VHG_STRUCT, .of = &vhg_player_aim)), .help = "Pulls the trigger of a ship that has Voidhelm.HOST_TRIGGERS: call it in each frame in which the button is down. The host fires `aim->shots`, which is 0 while the hardpoint is reloading or empty, and does not report them, for they are counted already. Under the simulator, use vh_sim_fire() instead."),
    VHG_METHOD("check_shot", run_ship_check_shot, VHG_GIVES(VHG_STRUCT, .of = &vhg_shot_check), VHG_TAKES(VHG_VALUE("wanted", VHG_STRUCT, .of = &vhg_player_aim)), .help = "What a shot would do, for a gunsight or a safety catch. It works for any ship or armed station, and changes nothing. The search for what is in the way is linear."),
    VHG_METHOD("turn_toward", run_ship_turn_toward, VHG_GIVES(VHG_STRUCT, .of = &vhg_command), VHG_TAKES(VHG_VALUE("ship", VHG_UINT64), VHG_VALUE("forward", VHG_VECTOR), VHG_VALUE("dt", VHG_DOUBLE)), .help = "The command with which the ship's own helm would, over the next `dt` seconds, swing its bow toward `forward` and roll upright: for steering by mouse or stick. A zero `forward` stops the turn. It has no thrust, so add the player's own. It can go to vh_sim_steer(). It changes nothing."),
    VHG_METHOD("add_tag", run_world_add_tag, VHG_GIVES(VHG_STATUS), VHG_TAKES(VHG_VALUE("owner", VHG_UINT64), VHG_VALUE("tag", VHG_STRING)), .help = "`owner` is a class, a ship or an object. A tag is a name that is not empty, and an owner has up to Voidhelm.MAX_TAGS. Adding one twice, or removing one that is not there, changes nothing."),
    VHG_METHOD("remove_tag", run_world_remove_tag, VHG_GIVES(VHG_STATUS), VHG_TAKES(VHG_VALUE("owner", VHG_UINT64), VHG_VALUE("tag", VHG_STRING))),
    VHG_METHOD("has_tag", run_world_has_tag, VHG_GIVES(VHG_SWITCH), VHG_TAKES(VHG_VALUE("owner", VHG_UINT64), VHG_VALUE("tag", VHG_STRING)), .help = "Whether a class, ship or object carries the tag. Beside its own, a ship carries the tags and the name of its class, and the name of its pursuit class. An `owner` of 0 asks whether anything does."),
    VHG_METHOD("own_tag", run_world_own_tag, VHG_GIVES(VHG_STRING), VHG_TAKES(VHG_VALUE("owner", VHG_UINT64), VHG_VALUE("index", VHG_UINT32)), .help = "One of the tags that were added to the owner itself; \"\" past the last. It lasts until the world next changes."),
    VHG_METHOD("set_priority", run_priority_set, VHG_GIVES(VHG_STATUS), VHG_TAKES(VHG_VALUE("scope", VHG_UINT64), VHG_VALUE("tag", VHG_STRING), VHG_VALUE("weight", VHG_DOUBLE)), .help = "A target that carries the tag counts as `weight` times as near, up to Voidhelm.MAX_WEIGHT. 0 spares it, unless an order names it. The weights of a target's tags are multiplied. `scope` is 0, a faction, a class or a ship, as for a setting, and each overrides those before it tag by tag. It may also be a weapon, whose weights then multiply those of the ship for each hardpoint that has it. A scope gives weights to up to Voidhelm.MAX_TAGS tags."),
    VHG_METHOD("clear_priority", run_priority_clear, VHG_GIVES(VHG_STATUS), VHG_TAKES(VHG_VALUE("scope", VHG_UINT64), VHG_VALUE("tag", VHG_STRING)), .help = "Takes the scope's own weight away, so that it inherits again."),
    VHG_METHOD("get_priority", run_priority_get, VHG_GIVES(VHG_DOUBLE), VHG_TAKES(VHG_VALUE("scope", VHG_UINT64), VHG_VALUE("tag", VHG_STRING)), .help = "The weight in force at that scope; 1 if none was set."),
    VHG_METHOD("get_priority_tag", run_priority_get_tag, VHG_GIVES(VHG_STRING), VHG_TAKES(VHG_VALUE("scope", VHG_UINT64), VHG_VALUE("index", VHG_UINT32)), .help = "One of the tags to which the scope itself gives a weight; \"\" past the last. It lasts until the world next changes."),
    VHG_METHOD("weigh_target", run_world_weigh_target, VHG_GIVES(VHG_DOUBLE), VHG_TAKES(VHG_VALUE("scope", VHG_UINT64), VHG_VALUE("target", VHG_UINT64)), .help = "The product of the weights in force at that scope, over the tags of a ship or an object. It leaves out the target's setting `attraction`."),
    VHG_METHOD("choose_part", run_shipwright_choose, VHG_GIVES(VHG_STRUCT, .of = &vhg_build_step), VHG_TAKES(VHG_VALUE("strategy", VHG_STRUCT, .of = &vhg_strategy), VHG_VALUE("layout", VHG_STRUCT, .of = &vhg_placement, .form = VHG_LIST), VHG_VALUE("offer", VHG_UINT64, .form = VHG_LIST)), .help = "The best next part, place and facing for a layout without flaws (see vh_layout_check()); the step adds none. `offer` lists part ids, and may repeat them. It changes nothing in the world."),
    VHG_METHOD("set_ship_strategy", run_ship_set_strategy, VHG_GIVES(VHG_STATUS), VHG_TAKES(VHG_VALUE("ship", VHG_UINT64), VHG_VALUE("strategy", VHG_STRUCT, .of = &vhg_strategy)), .help = "How a built ship builds under the order salvage. Until it is set, the ship uses a random strategy."),
    VHG_METHOD("get_ship_strategy", run_ship_get_strategy, VHG_GIVES(VHG_STRUCT, .of = &vhg_strategy), VHG_TAKES(VHG_VALUE("ship", VHG_UINT64))),
    VHG_METHOD("get_ship_build_step", run_ship_get_build_step, VHG_GIVES(VHG_STRUCT, .of = &vhg_build_step), VHG_TAKES(VHG_VALUE("ship", VHG_UINT64)), .help = "What the ship's open Voidhelm.REQUEST_FIT_PART would add to its layout."),
    VHG_METHOD("get_def", run_world_get, VHG_GIVES(VHG_STRUCT, .of = &vhg_world_def), .help = "The definition in force, with its three lengths resolved."),
    VHG_METHOD("report_error", run_world_report_error, VHG_GIVES(VHG_STATUS), VHG_TAKES(VHG_VALUE("message", VHG_STRING)), .help = "Makes a text the world's latest error, and logs it. For a library that is built on the world, as the simulator is, and has no object of its own yet in which to leave the cause of a refusal."),
    VHG_METHOD("think", run_world_think, VHG_GIVES(VHG_STATUS), VHG_TAKES(VHG_VALUE("dt", VHG_DOUBLE)), .help = "Every ship decides what to do for the next `dt` seconds (0 to 1), and the clock moves on by as much. Steps may be uneven. A `dt` of 0, or under 1e-12, is a pause: nothing is decided, the commands stay as they were, and no hardpoint fires."),
    VHG_METHOD("set_gravity", run_world_set_gravity, VHG_GIVES(VHG_STATUS), VHG_TAKES(VHG_VALUE("gravity", VHG_VECTOR)), .help = "The acceleration that pulls inertial and built ships everywhere; zero by default. The library only allows for it: the host's physics applies it."),
    VHG_METHOD("get_gravity", run_world_get_gravity, VHG_GIVES(VHG_VECTOR)),
    VHG_METHOD("has_gravity", run_world_has_gravity, VHG_GIVES(VHG_SWITCH), .help = "Whether the world or any object has gravity."),
    VHG_METHOD("get_pull", run_world_get_pull, VHG_GIVES(VHG_VECTOR), VHG_TAKES(VHG_VALUE("position", VHG_VECTOR)), .help = "The world's gravity plus that of its objects, as they stood at the latest think or vh_world_has_gravity(). Straight after either it changes nothing, so the host's own jobs may call it at the same time. Among more than 8 such objects, distant groups pull as one."),
    VHG_METHOD("set_bounds", run_world_set_bounds, VHG_GIVES(VHG_STATUS), VHG_TAKES(VHG_VALUE("min", VHG_VECTOR, .is_optional = true), VHG_VALUE("max", VHG_VECTOR, .is_optional = true)), .help = "Sets the corners of the arena, at any time. Ships stay inside it, but nothing enforces that. In 2D their height is ignored. Two nulls remove it. Optional: `min`, `max`."),
    VHG_METHOD("get_bounds", run_world_get_bounds, VHG_GIVES(VHG_STRUCT, .of = &vhg_bounds)),
    VHG_METHOD("shift_origin", run_world_shift_origin, VHG_GIVES(VHG_STATUS), VHG_TAKES(VHG_VALUE("origin", VHG_VECTOR)), .help = "Makes the point `origin` the new zero, by subtracting it from every position that the world holds: bodies, shots, goals, paths, routes, trails, the arena and all that ships remember. The host does the same to its own, between two ticks. It takes time in proportion to the world's size, and allocates nothing. A shift that would put a body beyond Voidhelm.MAX_MAGNITUDE is refused."),
    VHG_METHOD("get_first_origin", run_world_get_first_origin, VHG_GIVES(VHG_VECTOR), .help = "Where the zero that the world had before any shift lies now."),
    VHG_METHOD("time", run_world_time, VHG_GIVES(VHG_DOUBLE), .help = "The sum of every `dt` so far."),
    VHG_METHOD("hash", run_world_hash, VHG_GIVES(VHG_UINT64), .help = "A digest of everything that can affect a later decision."),
    VHG_METHOD("list", run_world_list, VHG_GIVES(VHG_UINT64, .form = VHG_LIST), VHG_TAKES(VHG_VALUE("kind", VHG_ENUM, .of = &IdKind)), .help = "Lists the ids of one kind, by rising vh_id_index(). `kind` is a Voidhelm.ID_*."),
    VHG_METHOD("has", run_world_has, VHG_GIVES(VHG_SWITCH), VHG_TAKES(VHG_VALUE("id", VHG_UINT64)), .help = "Whether the id names something that exists now."),
    VHG_METHOD("name", run_world_name, VHG_GIVES(VHG_STRING), VHG_TAKES(VHG_VALUE("id", VHG_UINT64)), .help = "The name given to it, or \"\". A removed ship or object keeps its name until its index is reused. Valid until the next call that adds, changes or removes something."),
    VHG_METHOD("tag", run_world_tag, VHG_GIVES(VHG_UINT64), VHG_TAKES(VHG_VALUE("id", VHG_UINT64)), .help = "The host's tag of a ship or an object, or 0. Like the name, it outlasts a removal until the index is reused, so it serves for an event's `other` too."),
    VHG_METHOD("find", run_world_find, VHG_GIVES(VHG_UINT64), VHG_TAKES(VHG_VALUE("kind", VHG_ENUM, .of = &IdKind), VHG_VALUE("name", VHG_STRING)), .help = "The first id that has this name, or 0. `kind` is a Voidhelm.ID_*. The search is linear: to find many, use vh_world_list() and vh_world_name()."),
    VHG_METHOD("find_tag", run_world_find_tag, VHG_GIVES(VHG_UINT64), VHG_TAKES(VHG_VALUE("tag", VHG_UINT64)), .help = "The first ship or object that has this tag, or 0; a tag of 0 is none. The search is linear."),
    VHG_METHOD("revision", run_world_revision, VHG_GIVES(VHG_UINT64), .help = "Goes up whenever a faction, relation, weapon, class, ship or object is added, changed or removed, or enters or leaves play, or a ship's handling starts or stops differing from its class's or its top speed rises further above that, or the origin shifts, so that a host knows when its own tables are out of date."),
    VHG_METHOD("set_setting", run_setting_set, VHG_GIVES(VHG_STATUS), VHG_TAKES(VHG_VALUE("scope", VHG_UINT64), VHG_VALUE("name", VHG_STRING), VHG_VALUE("value", VHG_DOUBLE)), .help = "A distance is set in the host's unit, and is not scaled."),
    VHG_METHOD("set_setting_word", run_setting_set_word, VHG_GIVES(VHG_STATUS), VHG_TAKES(VHG_VALUE("scope", VHG_UINT64), VHG_VALUE("name", VHG_STRING), VHG_VALUE("word", VHG_STRING)), .help = "Sets a choice by its word: vh_setting_set_word(world, ship, \"stance\", \"defensive\")."),
    VHG_METHOD("clear_setting", run_setting_clear, VHG_GIVES(VHG_STATUS), VHG_TAKES(VHG_VALUE("scope", VHG_UINT64), VHG_VALUE("name", VHG_STRING)), .help = "Takes the scope's own value away, so that it inherits again."),
    VHG_METHOD("get_setting", run_setting_get, VHG_GIVES(VHG_DOUBLE), VHG_TAKES(VHG_VALUE("scope", VHG_UINT64), VHG_VALUE("name", VHG_STRING)), .help = "The value in force at that scope."),
    VHG_METHOD("add_ship", run_ship_add, VHG_GIVES(VHG_UINT64), VHG_TAKES(VHG_VALUE("def", VHG_STRUCT, .of = &vhg_ship_def))),
    VHG_METHOD("get_ship", run_ship_get, VHG_GIVES(VHG_STRUCT, .of = &vhg_ship_def), VHG_TAKES(VHG_VALUE("ship", VHG_UINT64)), .help = "The definition, with the present position, motion and state."),
    VHG_METHOD("remove_ship", run_ship_remove, VHG_GIVES(VHG_STATUS), VHG_TAKES(VHG_VALUE("ship", VHG_UINT64)), .help = "For a ship that is destroyed or has left for good. Its orders go with it, without events."),
    VHG_METHOD("set_ship_class", run_ship_set_class, VHG_GIVES(VHG_STATUS), VHG_TAKES(VHG_VALUE("ship", VHG_UINT64), VHG_VALUE("ship_class", VHG_UINT64)), .help = "Hardpoints carry over as in vh_class_update()."),
    VHG_METHOD("set_ship_faction", run_ship_set_faction, VHG_GIVES(VHG_STATUS), VHG_TAKES(VHG_VALUE("ship", VHG_UINT64), VHG_VALUE("faction", VHG_UINT64))),
    VHG_METHOD("set_ship_tag", run_ship_set_tag, VHG_GIVES(VHG_STATUS), VHG_TAKES(VHG_VALUE("ship", VHG_UINT64), VHG_VALUE("tag", VHG_UINT64))),
    VHG_METHOD("set_ship_host_control", run_ship_set_host_control, VHG_GIVES(VHG_STATUS), VHG_TAKES(VHG_VALUE("ship", VHG_UINT64), VHG_VALUE("flags", VHG_FLAGS, .of = &HostControl)), .help = "`flags` holds Voidhelm.HOST_* flags."),
    VHG_METHOD("set_ship_carrier", run_ship_set_carrier, VHG_GIVES(VHG_STATUS), VHG_TAKES(VHG_VALUE("ship", VHG_UINT64), VHG_VALUE("carrier", VHG_UINT64)), .help = "Sets the ship's carrier, where it rearms: a ship or a station with ports; or 0."),
    VHG_METHOD("set_ship_docked", run_ship_set_docked, VHG_GIVES(VHG_STATUS), VHG_TAKES(VHG_VALUE("ship", VHG_UINT64), VHG_VALUE("host", VHG_UINT64)), .help = "Says that the ship is docked with a ship or an object, or with 0 that it is not: for a ship that starts docked, a player's ship, or one that the host ejects. It takes a docking port, and is refused if none is free."),
    VHG_METHOD("set_ship_blacklisted", run_ship_set_blacklisted, VHG_GIVES(VHG_STATUS), VHG_TAKES(VHG_VALUE("ship", VHG_UINT64), VHG_VALUE("faction", VHG_UINT64), VHG_VALUE("on", VHG_SWITCH)), .help = "A ship on a faction's blacklist is its enemy whatever their relation, and always a target of opportunity. A host-flown ship also gets there by hitting friends (the setting blacklist_hits)."),
    VHG_METHOD("get_ship_blacklisted", run_ship_get_blacklisted, VHG_GIVES(VHG_SWITCH), VHG_TAKES(VHG_VALUE("ship", VHG_UINT64), VHG_VALUE("faction", VHG_UINT64))),
    VHG_METHOD("set_ship_in_play", run_ship_set_in_play, VHG_GIVES(VHG_STATUS), VHG_TAKES(VHG_VALUE("ship", VHG_UINT64), VHG_VALUE("in_play", VHG_SWITCH)), .help = "A ship out of play, such as a reinforcement still on its way, has an id and can be given and named in orders, but does not think, is not seen and is not avoided."),
    VHG_METHOD("set_ship_sight", run_ship_set_sight, VHG_GIVES(VHG_STATUS), VHG_TAKES(VHG_VALUE("ship", VHG_UINT64), VHG_VALUE("faction", VHG_UINT64), VHG_VALUE("sight", VHG_ENUM, .of = &Sight))),
    VHG_METHOD("get_ship_sight", run_ship_get_sight, VHG_GIVES(VHG_ENUM, .of = &Sight), VHG_TAKES(VHG_VALUE("ship", VHG_UINT64), VHG_VALUE("faction", VHG_UINT64))),
    VHG_METHOD("get_ship_status", run_ship_get_status, VHG_GIVES(VHG_STRUCT, .of = &vhg_ship_status), VHG_TAKES(VHG_VALUE("ship", VHG_UINT64))),
    VHG_METHOD("add_squad", run_squad_add, VHG_GIVES(VHG_UINT64), VHG_TAKES(VHG_VALUE("name", VHG_STRING, .is_optional = true)), .help = "An empty squad in a wedge. It lasts until it is removed, with or without members. Optional: `name`."),
    VHG_METHOD("add_group", run_group_add, VHG_GIVES(VHG_UINT64), VHG_TAKES(VHG_VALUE("name", VHG_STRING, .is_optional = true)), .help = "An empty group. It may hold objects as well as ships. Optional: `name`."),
    VHG_METHOD("remove_squad", run_squad_remove, VHG_GIVES(VHG_STATUS), VHG_TAKES(VHG_VALUE("squad", VHG_UINT64)), .help = "Removes a squad or group. Its members stay, and orders that target it find it gone."),
    VHG_METHOD("add_squad_member", run_squad_add_member, VHG_GIVES(VHG_STATUS), VHG_TAKES(VHG_VALUE("squad", VHG_UINT64), VHG_VALUE("member", VHG_UINT64)), .help = "Puts a ship in a squad or group, even before it is in play. To join a squad is to leave any other. A ship that is removed from the world leaves by itself, and so does a squad's member that changes faction."),
    VHG_METHOD("remove_squad_member", run_squad_remove_member, VHG_GIVES(VHG_STATUS), VHG_TAKES(VHG_VALUE("squad", VHG_UINT64), VHG_VALUE("member", VHG_UINT64)), .help = "Takes a ship out of a squad or group."),
    VHG_METHOD("read_squad_members", run_squad_read_members, VHG_GIVES(VHG_UINT64, .form = VHG_LIST), VHG_TAKES(VHG_VALUE("squad", VHG_UINT64)), .help = "The members of a squad or group, by rising id. vh_world_list() lists the squads and groups."),
    VHG_METHOD("get_ship_squad", run_ship_get_squad, VHG_GIVES(VHG_UINT64), VHG_TAKES(VHG_VALUE("ship", VHG_UINT64)), .help = "The squad that the ship is in; or 0."),
    VHG_METHOD("copy_ship_squads", run_ship_copy_squads, VHG_GIVES(VHG_STATUS), VHG_TAKES(VHG_VALUE("from", VHG_UINT64), VHG_VALUE("to", VHG_UINT64)), .help = "Puts `to` in the squad and the groups that `from` is in: for a ship that replaces another."),
    VHG_METHOD("set_squad_formation", run_squad_set_formation, VHG_GIVES(VHG_STATUS), VHG_TAKES(VHG_VALUE("squad", VHG_UINT64), VHG_VALUE("formation", VHG_ENUM, .of = &Formation), VHG_VALUE("spacing", VHG_DOUBLE, .is_optional = true)), .help = "`formation` is a Voidhelm.FORMATION_*. `spacing` is the distance between neighbours; 0 is what suits the hulls. Optional: `spacing`."),
    VHG_METHOD("set_squad_slots", run_squad_set_slots, VHG_GIVES(VHG_STATUS), VHG_TAKES(VHG_VALUE("squad", VHG_UINT64), VHG_VALUE("slots", VHG_VECTOR, .form = VHG_LIST)), .help = "A shape of the host's own, in place of the formation: offsets from the squad's position, in the ship frame. A count of 0 brings the formation back."),
    VHG_METHOD("give_squad_orders", run_squad_give_orders, VHG_GIVES(VHG_STATUS), VHG_TAKES(VHG_VALUE("squad", VHG_UINT64), VHG_VALUE("how", VHG_ENUM, .of = &Queueing, .is_optional = true), VHG_VALUE("orders", VHG_STRUCT, .of = &vhg_order, .form = VHG_LIST)), .help = "As vh_ship_give_orders(). Events of these orders have the squad in `ship`. A member with orders of its own does those first. `how` is a Voidhelm.QUEUE_*. Optional: `how`."),
    VHG_METHOD("order_squad", run_squad_order, VHG_GIVES(VHG_STATUS), VHG_TAKES(VHG_VALUE("squad", VHG_UINT64), VHG_VALUE("kind", VHG_ENUM, .of = &OrderKind), VHG_VALUE("target", VHG_UINT64, .is_optional = true)), .help = "As vh_ship_order(). `kind` is a Voidhelm.ORDER_*. Optional: `target`."),
    VHG_METHOD("set_squad_repeat", run_squad_set_repeat, VHG_GIVES(VHG_STATUS), VHG_TAKES(VHG_VALUE("squad", VHG_UINT64), VHG_VALUE("on", VHG_SWITCH)), .help = "As vh_ship_set_repeat()."),
    VHG_METHOD("read_squad_path", run_squad_read_path, VHG_GIVES(VHG_STRUCT, .of = &vhg_waypoint, .form = VHG_LIST), VHG_TAKES(VHG_VALUE("squad", VHG_UINT64), VHG_VALUE("index", VHG_UINT32)), .help = "The path of the order at `index` in the queue."),
    VHG_METHOD("get_squad_status", run_squad_get_status, VHG_GIVES(VHG_STRUCT, .of = &vhg_squad_status), VHG_TAKES(VHG_VALUE("squad", VHG_UINT64)), .help = "The state of a squad or group. vh_ship_get_decision() and vh_ship_explain() take a squad too, and say why it does what it does."),
    VHG_METHOD("save", run_world_save, VHG_GIVES(VHG_BYTES), .help = "Writes the world as one chunk: every definition, ship, order, id, random stream and unread event. `length` gets its size. If that is over `capacity` the call returns Voidhelm.ERROR_CAPACITY; a null `buffer` gets only the size. It changes nothing."),
    VHG_METHOD("load", run_world_load, VHG_GIVES(VHG_STATUS), VHG_TAKES(VHG_VALUE("snapshot", VHG_BYTES)), .help = "Makes the world what the snapshot holds, all but its allocator, logger and parallel_for. A snapshot that is damaged, cut short or from a newer format is refused with Voidhelm.ERROR_FORMAT, and the world stays as it was. vh_world_revision() goes back too, so read your tables again."),
    VHG_METHOD("copy_from", run_world_copy, VHG_GIVES(VHG_STATUS), VHG_TAKES(VHG_VALUE("from", VHG_HANDLE, .of = &vhg_world_class)), .help = "Makes `to` equal to `from`, again all but its hooks: for rollback, and much quicker than saving. It allocates only if `from` has ever held more than `to`: the first time, and after ships were added."),
    VHG_METHOD("transfer_ship", run_ship_transfer, VHG_GIVES(VHG_UINT64), VHG_TAKES(VHG_VALUE("ship", VHG_UINT64), VHG_VALUE("to", VHG_HANDLE, .of = &vhg_world_class), VHG_VALUE("def", VHG_STRUCT, .of = &vhg_transfer_def, .is_optional = true)), .help = "Takes the ship out of `from` and adds it to `to`, where `arrival` is its id. `def` may be null. A refusal changes neither world, and leaves its cause in both. An open Voidhelm.REQUEST_JUMP counts as confirmed, so answer it only to refuse. The ship's class, its faction and a built ship's parts must have counterparts in `to`. It keeps its name, tag, hull, shield, cargo, own settings, tags and priorities, host control, repeat, layout and strategy, and stays in or out of play. It keeps its carrier, sight rules and places on blacklists where those have counterparts. A hardpoint keeps its ammunition and readiness if its index has the same weapon, by a pair or by name; any other starts full. Ships that are docked with it stay behind. Its orders go with it, and the first begins afresh. One whose target has no counterpart that suits it is dropped, with a Voidhelm.EVENT_ORDER_ENDED in `to` for Voidhelm.REASON_TARGET_GONE. So is one whose whole path has none; otherwise only those points are left out. An escort that follows its leader through a gate goes on escorting it. Positions and directions are turned into the axes of `to`, and flattened if that is 2D. Lengths are not scaled."),
    VHG_METHOD("add_weapon", run_weapon_add, VHG_GIVES(VHG_UINT64), VHG_TAKES(VHG_VALUE("def", VHG_STRUCT, .of = &vhg_weapon_def))),
    VHG_METHOD("update_weapon", run_weapon_update, VHG_GIVES(VHG_STATUS), VHG_TAKES(VHG_VALUE("weapon", VHG_UINT64), VHG_VALUE("def", VHG_STRUCT, .of = &vhg_weapon_def)), .help = "Ships that carry it keep their ammunition, as far as the new `ammo` allows."),
    VHG_METHOD("get_weapon", run_weapon_get, VHG_GIVES(VHG_STRUCT, .of = &vhg_weapon_def), VHG_TAKES(VHG_VALUE("weapon", VHG_UINT64))),
    VHG_METHOD("remove_weapon", run_weapon_remove, VHG_GIVES(VHG_STATUS), VHG_TAKES(VHG_VALUE("weapon", VHG_UINT64)), .help = "Refused while a class carries it."),
    VHG_METHOD("set_weapon_versus", run_weapon_set_versus, VHG_GIVES(VHG_STATUS), VHG_TAKES(VHG_VALUE("weapon", VHG_UINT64), VHG_VALUE("what", VHG_STRING), VHG_VALUE("factor", VHG_DOUBLE)), .help = "Multiplies the weapon's damage by `factor`, from 0 to Voidhelm.MAX_WEIGHT. `what` is \"shield\", \"hull\", or a tag of the target, as in priorities.h. A weapon has up to Voidhelm.MAX_TAGS factors, and keeps them through vh_weapon_update(). A factor of 1 takes the entry away."),
    VHG_METHOD("get_weapon_versus", run_weapon_get_versus, VHG_GIVES(VHG_DOUBLE), VHG_TAKES(VHG_VALUE("weapon", VHG_UINT64), VHG_VALUE("what", VHG_STRING)), .help = "1 if none was set."),
    VHG_METHOD("get_weapon_versus_name", run_weapon_get_versus_name, VHG_GIVES(VHG_STRING), VHG_TAKES(VHG_VALUE("weapon", VHG_UINT64), VHG_VALUE("index", VHG_UINT32)), .help = "One of the things for which the weapon has a factor; \"\" past the last. It lasts until the world next changes."),
    VHG_METHOD("get_weapon_damage", run_weapon_get_damage, VHG_GIVES(VHG_DOUBLE), VHG_TAKES(VHG_VALUE("weapon", VHG_UINT64), VHG_VALUE("target", VHG_UINT64), VHG_VALUE("damage", VHG_DOUBLE), VHG_VALUE("shield", VHG_DOUBLE)), .help = "What a shot of `damage` from this weapon is worth against a ship or an object, where it meets `shield` hit points of shield. Take the result off that shield, and the rest off the hull."),
    {0}};

const vhg_method vhg_scenario_methods[] = {
    VHG_METHOD("describe", run_scenario_describe, VHG_GIVES(VHG_STRUCT, .of = &vhg_scenario_info)),
    VHG_METHOD("document", run_scenario_document, VHG_GIVES(VHG_STRING), VHG_TAKES(VHG_VALUE("index", VHG_UINT32)), .help = "The path of each document that was read, the scenario's own first and embedded ones left out; null past the last. It lasts as long as the scenario."),
    VHG_METHOD("arrival", run_scenario_arrival, VHG_GIVES(VHG_DOUBLE), VHG_TAKES(VHG_VALUE("ship", VHG_STRING)), .help = "When the ship of this name arrives: 0 if it is there from the start, and negative if the scenario has no such ship. A game on its own physics calls vh_ship_set_in_play() at that time. It is Voidhelm.MAX_MAGNITUDE if the ship waits for a condition, which Voidhelm.EVENT_ARRIVAL_DUE then reports."),
    VHG_METHOD("describe_yard", run_scenario_describe_yard, VHG_GIVES(VHG_STRUCT, .of = &vhg_scenario_yard)),
    VHG_METHOD("strategy", run_scenario_strategy, VHG_GIVES(VHG_STRUCT, .of = &vhg_strategy), VHG_TAKES(VHG_VALUE("seed", VHG_UINT64)), .help = "The strategy of the top-level `shipwright`, with whatever it leaves open drawn from `seed`."),
    {0}};

const vhg_method vhg_simulator_methods[] = {
    VHG_METHOD("get_def", run_sim_get, VHG_GIVES(VHG_STRUCT, .of = &vhg_sim_def)),
    VHG_METHOD("update", run_sim_update, VHG_GIVES(VHG_STATUS), VHG_TAKES(VHG_VALUE("def", VHG_STRUCT, .of = &vhg_sim_def)), .help = "Changes the rules from the next step on; `tick_rate` only before the first. A run that has ended goes on if the new rules allow."),
    VHG_METHOD("step", run_sim_step, VHG_GIVES(VHG_STATUS), .help = "Plays one tick; once the run has ended it does nothing. If memory runs out in mid-tick, this and every later step return Voidhelm.ERROR_MEMORY."),
    VHG_METHOD("time", run_sim_time, VHG_GIVES(VHG_DOUBLE), .help = "The simulated seconds: the steps taken, divided by tick_rate."),
    VHG_METHOD("hash", run_sim_hash, VHG_GIVES(VHG_UINT64), .help = "A digest of the simulator's state and the world's: the same on every platform, and cheap enough for every tick. It does not depend on `report`."),
    VHG_METHOD("save", run_sim_save, VHG_GIVES(VHG_BYTES), .help = "Writes a snapshot (see state.h): the world's chunk, and then the simulator's, \"VHSM\", with its rules, script, shots, statistics and unread events. `length` gets the size. If that is over `capacity` the call returns Voidhelm.ERROR_CAPACITY; a null `buffer` gets only the size. It changes nothing."),
    VHG_METHOD("load", run_sim_load, VHG_GIVES(VHG_STATUS), VHG_TAKES(VHG_VALUE("snapshot", VHG_BYTES)), .help = "Makes the simulator and its world, which may be empty, what the snapshot holds; the world keeps its hooks. The run goes on with the same bits. A snapshot that is damaged, cut short or from a newer format is refused with Voidhelm.ERROR_FORMAT, and both stay as they were."),
    VHG_METHOD("copy_from", run_sim_copy, VHG_GIVES(VHG_STATUS), VHG_TAKES(VHG_VALUE("from", VHG_HANDLE, .of = &vhg_simulator_class)), .help = "Makes `to` and its world equal to `from` and its world, all but the hooks: for rollback. It allocates only if `from` has ever held more than `to`. A refusal leaves `to` as it was."),
    VHG_METHOD("refresh", run_sim_refresh, VHG_GIVES(VHG_STATUS), VHG_TAKES(VHG_VALUE("id", VHG_UINT64)), .help = "Takes the body and the condition of a ship or an object from the world again, after the caller has set them there (to teleport or to repair it). Otherwise the next step overwrites them."),
    VHG_METHOD("shift_origin", run_sim_shift_origin, VHG_GIVES(VHG_STATUS), VHG_TAKES(VHG_VALUE("origin", VHG_VECTOR)), .help = "As vh_world_shift_origin(), with the simulator's shots, script and unread events too. If that is called in its place, these follow only at the next step or the next call that schedules."),
    VHG_METHOD("schedule_arrival", run_sim_schedule_arrival, VHG_GIVES(VHG_STATUS), VHG_TAKES(VHG_VALUE("ship", VHG_UINT64), VHG_VALUE("time", VHG_DOUBLE)), .help = "Brings a ship that was added with `in_play` 0 into play. Until then it counts as a survivor."),
    VHG_METHOD("schedule_docked_arrival", run_sim_schedule_docked_arrival, VHG_GIVES(VHG_STATUS), VHG_TAKES(VHG_VALUE("ship", VHG_UINT64), VHG_VALUE("time", VHG_DOUBLE), VHG_VALUE("host", VHG_UINT64)), .help = "The same, but it arrives docked with `host`, and is put beside that unless it is there already. If no port is free it only lies beside it; if the host is gone it arrives as any ship does."),
    VHG_METHOD("schedule_orders", run_sim_schedule_orders, VHG_GIVES(VHG_STATUS), VHG_TAKES(VHG_VALUE("time", VHG_DOUBLE), VHG_VALUE("ship", VHG_UINT64), VHG_VALUE("how", VHG_ENUM, .of = &Queueing, .is_optional = true), VHG_VALUE("orders", VHG_STRUCT, .of = &vhg_order, .form = VHG_LIST)), .help = "As vh_ship_give_orders(). Paths are copied. A waypoint whose ship or object is gone by then is left out, and so is an order whose target or whole path is gone. `how` is a Voidhelm.QUEUE_*. Optional: `how`."),
    VHG_METHOD("schedule_hit", run_sim_schedule_hit, VHG_GIVES(VHG_STATUS), VHG_TAKES(VHG_VALUE("time", VHG_DOUBLE), VHG_VALUE("victim", VHG_UINT64), VHG_VALUE("attacker", VHG_UINT64), VHG_VALUE("damage", VHG_DOUBLE)), .help = "As if `attacker`, which may be 0, had fired from where it is."),
    VHG_METHOD("schedule_destroy", run_sim_schedule_destroy, VHG_GIVES(VHG_STATUS), VHG_TAKES(VHG_VALUE("time", VHG_DOUBLE), VHG_VALUE("target", VHG_UINT64))),
    VHG_METHOD("schedule_return", run_sim_schedule_return, VHG_GIVES(VHG_STATUS), VHG_TAKES(VHG_VALUE("ship", VHG_UINT64), VHG_VALUE("delay", VHG_DOUBLE), VHG_VALUE("host", VHG_UINT64, .is_optional = true), VHG_VALUE("orders", VHG_STRUCT, .of = &vhg_order, .form = VHG_LIST, .is_optional = true)), .help = "Whenever the ship has jumped out or been destroyed, an undamaged one with its name, class and settings arrives `delay` seconds later: where the ship is now, with the cargo and the carrier that it has now, docked with `host` unless that is 0, and with these orders. It has a new id, and counts as a survivor meanwhile. Where the orders name a ship that returns too, they mean its latest id. Optional: `host` and `orders`."),
    VHG_METHOD("schedule_regrowth", run_sim_schedule_regrowth, VHG_GIVES(VHG_STATUS), VHG_TAKES(VHG_VALUE("object", VHG_UINT64), VHG_VALUE("rate", VHG_DOUBLE), VHG_VALUE("most", VHG_DOUBLE)), .help = "From now on the object gains `rate` cargo a second, in whole units, while it has less than `most`."),
    VHG_METHOD("steer", run_sim_steer, VHG_GIVES(VHG_STATUS), VHG_TAKES(VHG_VALUE("command", VHG_STRUCT, .of = &vhg_command)), .help = "Holds the controls of `command->ship`, which must have Voidhelm.HOST_HELM, until they are set again. Reads only throttle, strafe, yaw, pitch, roll and boost. A built ship gets the throttles that vh_layout_steer() finds for them."),
    VHG_METHOD("fire", run_sim_fire, VHG_GIVES(VHG_STATUS), VHG_TAKES(VHG_VALUE("aim", VHG_STRUCT, .of = &vhg_aim)), .help = "Fires a hardpoint of `aim->ship`, which must have Voidhelm.HOST_TRIGGERS, in the next step if it is ready then. Reads only hardpoint, target, guided_shot and direction, so an entry from vh_world_read_aims() will do. The direction is held within the arc; zero is the arc's middle."),
    VHG_METHOD("next_event", run_sim_next_event, VHG_GIVES(VHG_STRUCT, .of = &vhg_sim_event, .is_optional = true), .help = "Takes the oldest unread event. Returns 0 if there is none."),
    VHG_METHOD("read_shots", run_sim_read_shots, VHG_GIVES(VHG_STRUCT, .of = &vhg_sim_shot, .form = VHG_LIST), .help = "Oldest first. `capacity` and `count` work as in vh_world_read_commands()."),
    VHG_METHOD("read_shots_packed", run_sim_read_shots, VHG_GIVES(VHG_STRUCT, .of = &vhg_sim_shot, .form = VHG_COLUMNS), .help = "Oldest first. `capacity` and `count` work as in vh_world_read_commands()."),
    VHG_METHOD("outcome", run_sim_outcome, VHG_GIVES(VHG_ENUM, .of = &SimOutcome), .help = "Returns a Voidhelm.SIM_*, from Voidhelm.SIM_RUNNING to Voidhelm.SIM_TIMEOUT."),
    VHG_METHOD("winner", run_sim_winner, VHG_GIVES(VHG_UINT64), .help = "The faction that won; 0 without a victory. Enemies of whom half or more escaped, counted by their hulls' hit points, are not beaten."),
    VHG_METHOD("margin", run_sim_margin, VHG_GIVES(VHG_DOUBLE), VHG_TAKES(VHG_VALUE("faction", VHG_UINT64)), .help = "The faction's margin of victory so far, from -1 to 1: the share of its side's worth that is left, less that of its enemies. Its side is itself and its friends. It is 0 if either has had no ships. A ship is worth its class's `cost`, times the share of its hull that is left. If any ship of those sides is unpriced, each class's hull plus shield stands for its cost. A ship that escaped or is yet to arrive is whole, and one that is disabled or captured is lost. Stations do not count. It looks at every ship, so do not call it in each tick."),
    VHG_METHOD("reason", run_sim_reason, VHG_GIVES(VHG_CHARS), .help = "Why the run ended, as a sentence in English; \"\" while it goes on. `length` gets the text's length without its terminator. If that does not fit in `capacity` the call returns Voidhelm.ERROR_CAPACITY; a null `text` gets only the length."),
    VHG_METHOD("notes", run_sim_notes, VHG_GIVES(VHG_CHARS), .help = "What a designer would want explained about the run so far, one note a line: failed orders, steps of the script that were refused, ships that never fired, fleets out of sensor range and so on. Like cases share a note, and there are at most 42. It looks at every ship, so do not call it in each tick. The text is returned as by vh_sim_reason(), and its wording may change."),
    VHG_METHOD("warnings", run_sim_warnings, VHG_GIVES(VHG_CHARS), .help = "The same for what can be seen before the first step: no enemies, fleets that will never see each other, orders that cannot be carried out, ships that start inside things and so on."),
    VHG_METHOD("read_stats", run_sim_read_stats, VHG_GIVES(VHG_STRUCT, .of = &vhg_sim_stats, .form = VHG_LIST), VHG_TAKES(VHG_VALUE("by", VHG_ENUM, .of = &StatsBy, .is_optional = true)), .help = "`by` is a Voidhelm.STATS_BY_*. Rows come by rising vh_id_index() of the faction, then of the class or weapon. `capacity` and `count` work as in vh_world_read_commands(). Optional: `by`."),
    {0}};

const vhg_method vhg_trace_methods[] = {
    VHG_METHOD("frame_due", run_trace_frame_due, VHG_GIVES(VHG_SWITCH), VHG_TAKES(VHG_VALUE("time", VHG_DOUBLE)), .help = "Whether there has been no frame yet, or `time` has reached a multiple of 1 / frame_rate since."),
    VHG_METHOD("write_frame", run_trace_write_frame, VHG_GIVES(VHG_STATUS), VHG_TAKES(VHG_VALUE("time", VHG_DOUBLE), VHG_VALUE("shots", VHG_STRUCT, .of = &vhg_trace_shot, .form = VHG_LIST, .is_optional = true)), .help = "Writes every ship in play, the objects that have changed, shapes, and `shots`, which may be null. Shots of projectile weapons are left out, because their events say where they are."),
    VHG_METHOD("draw", run_trace_draw, VHG_GIVES(VHG_STATUS), VHG_TAKES(VHG_VALUE("layer", VHG_STRING), VHG_VALUE("shapes", VHG_STRUCT, .of = &vhg_shape, .form = VHG_LIST)), .help = "Adds shapes of the host's own to the next frame, on a layer that the viewer offers under this name. A shape's `layer` is not read, and its `ship` may be 0."),
    VHG_METHOD("write_event", run_trace_write_event, VHG_GIVES(VHG_STATUS), VHG_TAKES(VHG_VALUE("event", VHG_STRUCT, .of = &vhg_trace_event)), .help = "A kind that this version does not know is skipped. Write a Voidhelm.EVENT_DECISION before the world thinks again: its text comes from the ship's record, which the next decision replaces."),
    VHG_METHOD("flush", run_trace_flush, VHG_GIVES(VHG_STATUS), .help = "Hands every finished line to `write`, for a reader that follows the battle live."),
    VHG_METHOD("finish", run_trace_finish, VHG_GIVES(VHG_STATUS), VHG_TAKES(VHG_VALUE("result", VHG_STRUCT, .of = &vhg_trace_result)), .help = "Writes the last line, and flushes. Nothing can be written after it."),
    {0}};
