/* Generated from include/voidhelm by `make api`. Do not edit. */
/* clang-format off */
#include "world.h"

static const vhg_enum IdKind = {"IdKind", (const vhg_member[]){
    {"ID_NONE", "none", 0},
    {"ID_FACTION", "faction", 1},
    {"ID_WEAPON", "weapon", 2},
    {"ID_CLASS", "class", 3},
    {"ID_SHIP", "ship", 4},
    {"ID_OBJECT", "object", 5},
    {"ID_PART", "part", 6},
    {"ID_SQUAD", "squad", 7},
    {0}}, NULL, false};
static const vhg_enum vh_max_ships = {"", (const vhg_member[]){
    {"MAX_SHIPS", "", 1000000},
    {"MAX_OBJECTS", "", 1000000},
    {"MAX_FACTIONS", "", 256},
    {"MAX_WEAPONS", "", 65536},
    {"MAX_CLASSES", "", 65536},
    {"MAX_HARDPOINTS", "", 64},
    {"MAX_ORDERS", "", 4096},
    {"MAX_WAYPOINTS", "", 4096},
    {"MAX_PART_KINDS", "", 65536},
    {"MAX_PARTS", "", 1024},
    {"MAX_PART_SIDE", "", 16},
    {"MAX_GUIDED_SHOTS", "", 4000000},
    {"MAX_UNGUIDED_SHOTS", "", 4000000},
    {"MAX_TAGS", "", 64},
    {"MAX_NAME", "", 255},
    {0}}, NULL, false};
static const vhg_enum vh_max_magnitude = {"", (const vhg_member[]){
    {"MAX_MAGNITUDE", "", 1000000000000},
    {0}}, NULL, false};
static const vhg_enum vh_max_weight = {"", (const vhg_member[]){
    {"MAX_WEIGHT", "", 1000000},
    {0}}, NULL, false};
static const vhg_enum Pursuit = {"Pursuit", (const vhg_member[]){
    {"PURSUIT_FIGHTER", "fighter", 0},
    {"PURSUIT_BOMBER", "bomber", 1},
    {"PURSUIT_CAPITAL", "capital", 2},
    {"PURSUIT_UTILITY", "utility", 3},
    {0}}, NULL, false};
static const vhg_enum Flight = {"Flight", (const vhg_member[]){
    {"FLIGHT_INERTIAL", "inertial", 0},
    {"FLIGHT_NAVAL", "naval", 1},
    {"FLIGHT_BUILT", "built", 2},
    {0}}, NULL, false};
static const vhg_enum Topic = {"Topic", (const vhg_member[]){
    {"TOPIC_ORDER", "order", 0},
    {"TOPIC_LOCK", "lock", 1},
    {"TOPIC_ACTIVITY", "activity", 2},
    {"TOPIC_RANGE", "range", 3},
    {"TOPIC_FLANK", "flank", 4},
    {"TOPIC_FIRE", "fire", 5},
    {"TOPIC_COURSE", "course", 6},
    {"TOPIC_ROUTE", "route", 7},
    {"TOPIC_REACTION", "reaction", 8},
    {0}}, NULL, false};
static const vhg_enum Reason = {"Reason", (const vhg_member[]){
    {"REASON_NONE", "none", 0},
    {"REASON_ORDER_BEGUN", "order_begun", 100},
    {"REASON_ARRIVED", "arrived", 101},
    {"REASON_TIME_UP", "time_up", 102},
    {"REASON_TARGET_GONE", "target_gone", 103},
    {"REASON_DISTANCE_FLOWN", "distance_flown", 104},
    {"REASON_CANNOT_MOVE", "cannot_move", 105},
    {"REASON_OUT_OF_AMMUNITION", "out_of_ammunition", 106},
    {"REASON_REPLACED", "replaced", 107},
    {"REASON_INTERRUPTED", "interrupted", 108},
    {"REASON_NO_ROUTE", "no_route", 109},
    {"REASON_DOCKED", "docked", 110},
    {"REASON_JUMPED", "jumped", 111},
    {"REASON_FACING", "facing", 112},
    {"REASON_NONE_LEFT", "none_left", 113},
    {"REASON_CARGO_TAKEN", "cargo_taken", 114},
    {"REASON_CARGO_DELIVERED", "cargo_delivered", 115},
    {"REASON_HOLD_FULL", "hold_full", 116},
    {"REASON_SIGHTED", "sighted", 117},
    {"REASON_WAS_ATTACKED", "was_attacked", 118},
    {"REASON_STATION_ALARMED", "station_alarmed", 119},
    {"REASON_HAS_UNDOCKED", "has_undocked", 120},
    {"REASON_NO_GATE", "no_gate", 121},
    {"REASON_NO_PORT", "no_port", 122},
    {"REASON_REFUSED", "refused", 123},
    {"REASON_UNANSWERED", "unanswered", 124},
    {"REASON_ENDED_BY_HOST", "ended_by_host", 125},
    {"REASON_CANNOT_TURN", "cannot_turn", 126},
    {"REASON_CANNOT_CATCH", "cannot_catch", 127},
    {"REASON_NOT_BUILT", "not_built", 128},
    {"REASON_FULLY_BUILT", "fully_built", 129},
    {"REASON_NO_SCRAP", "no_scrap", 130},
    {"REASON_PART_CHOSEN", "part_chosen", 131},
    {"REASON_CHANGED_SIDES", "changed_sides", 132},
    {"REASON_ARRIVED_NEARBY", "arrived_nearby", 133},
    {"REASON_DISABLED", "disabled", 150},
    {"REASON_TARGET_DISABLED", "target_disabled", 151},
    {"REASON_BOARDED", "boarded", 152},
    {"REASON_NEVER_DISABLED", "never_disabled", 153},
    {"REASON_CANNOT_DISABLE", "cannot_disable", 154},
    {"REASON_CANNOT_MATCH", "cannot_match", 155},
    {"REASON_COMING_ALONGSIDE", "coming_alongside", 156},
    {"REASON_BOARDING", "boarding", 157},
    {"REASON_NEAREST", "nearest", 200},
    {"REASON_NEARER_IS_FULL", "nearer_is_full", 201},
    {"REASON_MUCH_NEARER", "much_nearer", 202},
    {"REASON_LARGE_HULL", "large_hull", 203},
    {"REASON_CAME_CLOSE", "came_close", 204},
    {"REASON_LEAST_CONTESTED", "least_contested", 205},
    {"REASON_ORDERED", "ordered", 206},
    {"REASON_ATTACKED_BY", "attacked_by", 207},
    {"REASON_LOCK_GONE", "lock_gone", 208},
    {"REASON_LOST_SIGHT", "lost_sight", 209},
    {"REASON_NO_PROGRESS", "no_progress", 210},
    {"REASON_MOVED_AWAY", "moved_away", 211},
    {"REASON_STOOD_DOWN", "stood_down", 212},
    {"REASON_NO_LONGER_ENEMY", "no_longer_enemy", 213},
    {"REASON_REACTING", "reacting", 214},
    {"REASON_ON_WATCH", "on_watch", 215},
    {"REASON_CANNOT_HURT", "cannot_hurt", 216},
    {"REASON_BETTER_SHOT", "better_shot", 217},
    {"REASON_CANNOT_ESCAPE", "cannot_escape", 218},
    {"REASON_SOONEST_KILL", "soonest_kill", 240},
    {"REASON_IGNORING_BAIT", "ignoring_bait", 241},
    {"REASON_FRIENDS_CHASER", "friends_chaser", 242},
    {"REASON_JOINING_IN", "joining_in", 243},
    {"REASON_SHAKEN_OFF", "shaken_off", 244},
    {"REASON_OUTRUN", "outrun", 245},
    {"REASON_PRIORITY", "priority", 250},
    {"REASON_SPARED", "spared", 251},
    {"REASON_IMMUNE", "immune", 260},
    {"REASON_LOCK_DISABLED", "lock_disabled", 265},
    {"REASON_NOTHING_TO_DO", "nothing_to_do", 300},
    {"REASON_UNDER_ORDERS", "under_orders", 301},
    {"REASON_GUNS_AHEAD", "guns_ahead", 302},
    {"REASON_GUNS_ABEAM", "guns_abeam", 303},
    {"REASON_STYLE_CHOSEN", "style_chosen", 304},
    {"REASON_BREAKING_OFF", "breaking_off", 305},
    {"REASON_STANDING_GROUND", "standing_ground", 306},
    {"REASON_CLEARING_LINE", "clearing_line", 307},
    {"REASON_ALL_FULL", "all_full", 308},
    {"REASON_LOOKING_FOR", "looking_for", 309},
    {"REASON_SHELTERING", "sheltering", 310},
    {"REASON_NO_SHELTER", "no_shelter", 311},
    {"REASON_SPENT_DRONE", "spent_drone", 312},
    {"REASON_SUICIDAL", "suicidal", 313},
    {"REASON_COWARD", "coward", 314},
    {"REASON_WOUNDED", "wounded", 315},
    {"REASON_ON_THE_TRAIL", "on_the_trail", 316},
    {"REASON_AWAITING_PORT", "awaiting_port", 317},
    {"REASON_CLEARED_TO_DOCK", "cleared_to_dock", 318},
    {"REASON_IN_PORT", "in_port", 319},
    {"REASON_REARMING", "rearming", 320},
    {"REASON_MINING", "mining", 321},
    {"REASON_CIRCLING", "circling", 322},
    {"REASON_KEEPING_SLOT", "keeping_slot", 323},
    {"REASON_ROAMING", "roaming", 324},
    {"REASON_BOUND_FOR", "bound_for", 325},
    {"REASON_AWAITING_WING", "awaiting_wing", 326},
    {"REASON_SALVAGING", "salvaging", 327},
    {"REASON_BEST_SIDE", "best_side", 328},
    {"REASON_TARGET_HIDDEN", "target_hidden", 329},
    {"REASON_MAKING_ROOM", "making_room", 330},
    {"REASON_BOUND_FOR_SPOT", "bound_for_spot", 331},
    {"REASON_SMALL_CRAFT", "small_craft", 340},
    {"REASON_CIRCLE_STRAFING", "circle_strafing", 341},
    {"REASON_GIVING_GROUND", "giving_ground", 342},
    {"REASON_LEAD_PURSUIT", "lead_pursuit", 343},
    {"REASON_PURE_PURSUIT", "pure_pursuit", 344},
    {"REASON_LAG_PURSUIT", "lag_pursuit", 345},
    {"REASON_BREAK_TURN", "break_turn", 346},
    {"REASON_FORCING_OVERSHOOT", "forcing_overshoot", 347},
    {"REASON_SCISSORS", "scissors", 348},
    {"REASON_EXTENDING", "extending", 349},
    {"REASON_UNDER_WAY", "under_way", 350},
    {"REASON_IN_LINE", "in_line", 351},
    {"REASON_CROSSING_BOW", "crossing_bow", 352},
    {"REASON_COMING_UP", "coming_up", 353},
    {"REASON_BEST_RANGE", "best_range", 354},
    {"REASON_PRESSING", "pressing", 355},
    {"REASON_BETTER_SIDE", "better_side", 356},
    {"REASON_REGROUPING", "regrouping", 357},
    {"REASON_SIDESTEPPING", "sidestepping", 360},
    {"REASON_JINKING", "jinking", 361},
    {"REASON_TURNING_ACROSS_MISSILE", "turning_across_missile", 362},
    {"REASON_KEEPING_WITH_WING", "keeping_with_wing", 370},
    {"REASON_DRAGGING", "dragging", 371},
    {"REASON_RUNNING_DOWN", "running_down", 372},
    {"REASON_ENDING_STALEMATE", "ending_stalemate", 373},
    {"REASON_YET_TO_NOTICE", "yet_to_notice", 374},
    {"REASON_LEVEL_WITH_WING", "level_with_wing", 375},
    {"REASON_STALKING", "stalking", 376},
    {"REASON_HUNTING_QUARRY", "hunting_quarry", 380},
    {"REASON_LOOKING_BEHIND", "looking_behind", 381},
    {"REASON_SWEEPING", "sweeping", 382},
    {"REASON_SWEEPING_AGAIN", "sweeping_again", 383},
    {"REASON_RECHARGING", "recharging", 390},
    {"REASON_TO_THE_REAR", "to_the_rear", 391},
    {"REASON_KITING", "kiting", 392},
    {"REASON_CLOSING_IN", "closing_in", 393},
    {"REASON_TAKING_COVER", "taking_cover", 394},
    {"REASON_REFUSING_CHASE", "refusing_chase", 395},
    {"REASON_ATTACK_RUN", "attack_run", 396},
    {"REASON_COMING_ROUND", "coming_round", 397},
    {"REASON_AWAITING_SALVO", "awaiting_salvo", 398},
    {"REASON_RANGE_CHOSEN", "range_chosen", 400},
    {"REASON_NEARER_STATION", "nearer_station", 500},
    {"REASON_LESS_TURNING", "less_turning", 501},
    {"REASON_ONLY_ARMED_FLANK", "only_armed_flank", 502},
    {"REASON_FLANK_BATTERED", "flank_battered", 503},
    {"REASON_CAME_ABOUT", "came_about", 504},
    {"REASON_SAME_WAY", "same_way", 505},
    {"REASON_HEMMED_IN", "hemmed_in", 506},
    {"REASON_STRONGER_SHIELD", "stronger_shield", 510},
    {"REASON_FIRING", "firing", 600},
    {"REASON_INTERCEPTING", "intercepting", 601},
    {"REASON_OUT_OF_REACH", "out_of_reach", 602},
    {"REASON_OUT_OF_ARC", "out_of_arc", 603},
    {"REASON_LINE_BLOCKED", "line_blocked", 604},
    {"REASON_BLAST_ENDANGERS", "blast_endangers", 605},
    {"REASON_OVERKILL", "overkill", 606},
    {"REASON_WOULD_OUTRUN", "would_outrun", 607},
    {"REASON_SAVING_TORPEDOES", "saving_torpedoes", 608},
    {"REASON_FIRING_INSTEAD", "firing_instead", 609},
    {"REASON_FIRING_THROUGH_SCRAP", "firing_through_scrap", 610},
    {"REASON_INTERCEPTOR_IN_FLIGHT", "interceptor_in_flight", 611},
    {"REASON_IGNORING_STRAY", "ignoring_stray", 612},
    {"REASON_SAVING_INTERCEPTORS", "saving_interceptors", 613},
    {"REASON_TAKING_AIM", "taking_aim", 614},
    {"REASON_LOW_ON_ENERGY", "low_on_energy", 620},
    {"REASON_SAVING_ENERGY", "saving_energy", 621},
    {"REASON_TOO_HOT", "too_hot", 622},
    {"REASON_SAVING_HEAT", "saving_heat", 623},
    {"REASON_OVERHEATED", "overheated", 624},
    {"REASON_LOCKING_ON", "locking_on", 625},
    {"REASON_NO_EFFECT", "no_effect", 626},
    {"REASON_SAVING_AMMUNITION", "saving_ammunition", 627},
    {"REASON_HOLDING_LOCK", "holding_lock", 628},
    {"REASON_WOULD_DESTROY", "would_destroy", 640},
    {"REASON_WAY_CLEAR", "way_clear", 700},
    {"REASON_DODGING", "dodging", 701},
    {"REASON_CROSSING", "crossing", 702},
    {"REASON_HEAD_ON", "head_on", 703},
    {"REASON_OVERTAKING", "overtaking", 704},
    {"REASON_PASSING_STILL", "passing_still", 705},
    {"REASON_CROWD", "crowd", 706},
    {"REASON_STANDING_ON", "standing_on", 707},
    {"REASON_PRESSING_ON", "pressing_on", 708},
    {"REASON_BACKING_OFF", "backing_off", 709},
    {"REASON_PASSING_ASTERN", "passing_astern", 710},
    {"REASON_AGAINST_GRAVITY", "against_gravity", 720},
    {"REASON_AGAINST_DRAG", "against_drag", 721},
    {"REASON_MEASURED_FORCE", "measured_force", 722},
    {"REASON_KEEPING_FROM_WELL", "keeping_from_well", 723},
    {"REASON_COASTING_IN_ORBIT", "coasting_in_orbit", 724},
    {"REASON_WELL_TOO_DEEP", "well_too_deep", 725},
    {"REASON_OUT_OF_BOUNDS", "out_of_bounds", 730},
    {"REASON_AT_THE_EDGE", "at_the_edge", 731},
    {"REASON_COMING_INSIDE", "coming_inside", 732},
    {"REASON_HOLDING_PATTERN", "holding_pattern", 733},
    {"REASON_MAKING_PASS", "making_pass", 734},
    {"REASON_OPENING_RANGE", "opening_range", 735},
    {"REASON_LINING_UP", "lining_up", 736},
    {"REASON_FINAL_APPROACH", "final_approach", 737},
    {"REASON_BOOSTING_TO_CATCH", "boosting_to_catch", 738},
    {"REASON_BOOSTING_TO_FLEE", "boosting_to_flee", 739},
    {"REASON_BOOSTING_TO_DODGE", "boosting_to_dodge", 740},
    {"REASON_BOOSTING_TO_BREAK", "boosting_to_break", 741},
    {"REASON_STRAIGHT", "straight", 800},
    {"REASON_AWAITING_ROUTE", "awaiting_route", 801},
    {"REASON_BY_BEACONS", "by_beacons", 802},
    {"REASON_OWN_WAY", "own_way", 803},
    {"REASON_NO_WAY", "no_way", 804},
    {"REASON_BY_TRAIL", "by_trail", 805},
    {"REASON_BEACONS_TO_TRAIL", "beacons_to_trail", 806},
    {"REASON_SEEKING_LINE", "seeking_line", 820},
    {"REASON_ANSWERING_ATTACK", "answering_attack", 900},
    {"REASON_ANSWERING_THREAT", "answering_threat", 901},
    {"REASON_ANSWERING_CALL", "answering_call", 902},
    {"REASON_BEYOND_LEASH", "beyond_leash", 903},
    {"REASON_IGNORING_ATTACK", "ignoring_attack", 904},
    {"REASON_UNSEEN_ATTACKER", "unseen_attacker", 905},
    {"REASON_NO_BETTER_FOE", "no_better_foe", 906},
    {"REASON_NOT_THIS_HIT", "not_this_hit", 907},
    {"REASON_SHIELD_DOWN", "shield_down", 908},
    {"REASON_REACTION_OVER", "reaction_over", 909},
    {"REASON_IGNORING_THREAT", "ignoring_threat", 910},
    {"REASON_TOO_FAR_TO_DETER", "too_far_to_deter", 911},
    {"REASON_SPARING_ATTACKER", "sparing_attacker", 912},
    {"REASON_SQUAD_IN_PLACE", "squad_in_place", 1000},
    {"REASON_SQUAD_UNDER_WAY", "squad_under_way", 1001},
    {"REASON_SQUAD_CLOSING", "squad_closing", 1002},
    {"REASON_SQUAD_FIGHTING", "squad_fighting", 1003},
    {"REASON_SQUAD_DISPERSED", "squad_dispersed", 1004},
    {"REASON_SQUAD_ABSENT", "squad_absent", 1005},
    {"REASON_SQUAD_STAYING", "squad_staying", 1006},
    {"REASON_SQUAD_AWAITING", "squad_awaiting", 1007},
    {"REASON_IN_FORMATION", "in_formation", 1030},
    {"REASON_FORMING_UP", "forming_up", 1031},
    {"REASON_NARROWING", "narrowing", 1032},
    {"REASON_FLEET_SCOUTING", "fleet_scouting", 1100},
    {"REASON_FLEET_SEARCHING", "fleet_searching", 1101},
    {"REASON_FLEET_ADVANCING", "fleet_advancing", 1102},
    {"REASON_FLEET_HOLDING", "fleet_holding", 1103},
    {"REASON_FLEET_ENGAGING", "fleet_engaging", 1104},
    {"REASON_FLEET_PURSUING", "fleet_pursuing", 1105},
    {"REASON_FLEET_OUTMATCHED", "fleet_outmatched", 1106},
    {"REASON_FLEET_IDLE", "fleet_idle", 1107},
    {"REASON_KEEPING_WITH_FLEET", "keeping_with_fleet", 1110},
    {"REASON_BEST_MATCH", "best_match", 1111},
    {"REASON_FLANKING_ARTILLERY", "flanking_artillery", 1112},
    {"REASON_GUARDING_UNARMED", "guarding_unarmed", 1113},
    {"REASON_SCOUTING", "scouting", 1114},
    {"REASON_PULLING_OUT", "pulling_out", 1115},
    {"REASON_LEAVING_BY_GATE", "leaving_by_gate", 1116},
    {"REASON_STAYING_BEHIND", "staying_behind", 1117},
    {"REASON_OVERRULED", "overruled", 1118},
    {"REASON_COVERING_BOMBERS", "covering_bombers", 1119},
    {0}}, NULL, false};
static const vhg_enum SquadRole = {"SquadRole", (const vhg_member[]){
    {"SQUAD_ROLE_FIGHTER", "fighter", 0},
    {"SQUAD_ROLE_BOMBER", "bomber", 1},
    {"SQUAD_ROLE_CAPITAL", "capital", 2},
    {"SQUAD_ROLE_ARTILLERY", "artillery", 3},
    {"SQUAD_ROLE_UNARMED", "unarmed", 4},
    {0}}, NULL, false};
static const vhg_enum Task = {"Task", (const vhg_member[]){
    {"TASK_WAIT", "wait", 0},
    {"TASK_FORM_UP", "form_up", 1},
    {"TASK_ATTACK", "attack", 2},
    {"TASK_FLANK", "flank", 3},
    {"TASK_GUARD", "guard", 4},
    {"TASK_SCOUT", "scout", 5},
    {"TASK_WITHDRAW", "withdraw", 6},
    {"TASK_OVERRULED", "overruled", 7},
    {0}}, NULL, false};
static const vhg_enum Route = {"Route", (const vhg_member[]){
    {"ROUTE_BY_BEACONS", "by_beacons", 1},
    {"ROUTE_OWN_WAY", "own_way", 2},
    {0}}, NULL, true};
static const vhg_enum OrderKind = {"OrderKind", (const vhg_member[]){
    {"ORDER_NONE", "none", 0},
    {"ORDER_WAIT", "wait", 1},
    {"ORDER_GOTO_POS", "goto_pos", 2},
    {"ORDER_ATTACK", "attack", 3},
    {"ORDER_HOLD_COURSE", "hold_course", 4},
    {"ORDER_NAV_PATH", "nav_path", 5},
    {"ORDER_AIM", "aim", 6},
    {"ORDER_APPROACH", "approach", 7},
    {"ORDER_ATTACK_AREA", "attack_area", 8},
    {"ORDER_ATTACK_HOLD", "attack_hold", 9},
    {"ORDER_ATTACK_NEAREST_TARGET", "attack_nearest_target", 10},
    {"ORDER_ATTACK_STATION", "attack_station", 11},
    {"ORDER_BOMBARD", "bombard", 12},
    {"ORDER_DOCK", "dock", 13},
    {"ORDER_ESCORT", "escort", 14},
    {"ORDER_FOLLOW", "follow", 15},
    {"ORDER_GATE", "gate", 16},
    {"ORDER_GATE_ON_STATION_DESTROYED", "gate_on_station_destroyed", 17},
    {"ORDER_GATE_ON_THREAT", "gate_on_threat", 18},
    {"ORDER_GOTO", "goto", 19},
    {"ORDER_GUARD", "guard", 20},
    {"ORDER_HOLD", "hold", 21},
    {"ORDER_HOLD_AND_ATTACK", "hold_and_attack", 22},
    {"ORDER_LOOT", "loot", 23},
    {"ORDER_MINE", "mine", 24},
    {"ORDER_ORBIT", "orbit", 25},
    {"ORDER_ORBIT_EXACT", "orbit_exact", 26},
    {"ORDER_ORBIT_PATROL", "orbit_patrol", 27},
    {"ORDER_PATROL", "patrol", 28},
    {"ORDER_SCAVENGE", "scavenge", 29},
    {"ORDER_SENTRY", "sentry", 30},
    {"ORDER_TRADE_ROUTE", "trade_route", 31},
    {"ORDER_TURN_TO", "turn_to", 32},
    {"ORDER_WAIT_FOR_ENEMY", "wait_for_enemy", 33},
    {"ORDER_WAIT_FOR_TARGET", "wait_for_target", 34},
    {"ORDER_WAIT_FOR_THREAT", "wait_for_threat", 35},
    {"ORDER_WAIT_FOR_UNDOCK", "wait_for_undock", 36},
    {"ORDER_WANDER", "wander", 37},
    {"ORDER_CUSTOM", "custom", 38},
    {"ORDER_SALVAGE", "salvage", 39},
    {"ORDER_DISABLE", "disable", 40},
    {"ORDER_BOARD", "board", 41},
    {"ORDER_ATTACK_MOVE", "attack_move", 42},
    {0}}, NULL, false};
static const vhg_enum vh_any_angle = {"", (const vhg_member[]){
    {"ANY_ANGLE", "", -1000000},
    {0}}, NULL, false};
static const vhg_enum Queueing = {"Queueing", (const vhg_member[]){
    {"QUEUE_APPEND", "append", 0},
    {"QUEUE_INTERRUPT", "interrupt", 1},
    {"QUEUE_REPLACE", "replace", 2},
    {0}}, NULL, false};
static const vhg_enum Parameter = {"Parameter", (const vhg_member[]){
    {"PARAMETER_DURATION", "duration", 1},
    {"PARAMETER_SPEED", "speed", 2},
    {"PARAMETER_TARGET", "target", 4},
    {"PARAMETER_POSITION", "position", 8},
    {"PARAMETER_RADIUS", "radius", 16},
    {"PARAMETER_HEADING", "heading", 32},
    {"PARAMETER_DISTANCE", "distance", 64},
    {"PARAMETER_PATH", "path", 128},
    {"PARAMETER_ANGLE", "angle", 256},
    {"PARAMETER_PERIOD", "period", 512},
    {"PARAMETER_ECCENTRICITY", "eccentricity", 1024},
    {"PARAMETER_PERIAPSIS", "periapsis", 2048},
    {"PARAMETER_INCLINATION", "inclination", 4096},
    {"PARAMETER_STOPS", "stops", 8192},
    {"PARAMETER_LEAVE_CHANCE", "leave_chance", 16384},
    {"PARAMETER_CODE", "code", 32768},
    {0}}, NULL, true};
static const vhg_enum Reaction = {"Reaction", (const vhg_member[]){
    {"REACTION_NONE", "none", 0},
    {"REACTION_MARK", "mark", 1},
    {"REACTION_SECONDARIES", "secondaries", 2},
    {"REACTION_DETER", "deter", 3},
    {"REACTION_CHASE", "chase", 4},
    {0}}, NULL, false};
static const vhg_enum Passing = {"Passing", (const vhg_member[]){
    {"PASSING_MAINS", "mains", 1},
    {"PASSING_SECONDARIES", "secondaries", 2},
    {0}}, NULL, true};
static const vhg_enum Move = {"Move", (const vhg_member[]){
    {"MOVE_STOP", "stop", 0},
    {"MOVE_TO", "to", 1},
    {"MOVE_ALONG", "along", 2},
    {0}}, NULL, false};
static const vhg_enum Layer = {"Layer", (const vhg_member[]){
    {"LAYER_LOCK", "lock", 1},
    {"LAYER_RANGE", "range", 2},
    {"LAYER_ARCS", "arcs", 4},
    {"LAYER_GOAL", "goal", 8},
    {"LAYER_ROUTE", "route", 16},
    {"LAYER_LABEL", "label", 32},
    {"LAYER_COURSE", "course", 64},
    {"LAYER_GIVE_WAY", "give_way", 128},
    {"LAYER_TRAIL", "trail", 256},
    {"LAYER_LEASH", "leash", 512},
    {"LAYER_THREAT", "threat", 1024},
    {"LAYER_ORDER", "order", 2048},
    {"LAYER_TACTICS", "tactics", 4096},
    {"LAYER_PLAN", "plan", 8192},
    {0}}, NULL, true};
static const vhg_enum ShapeKind = {"ShapeKind", (const vhg_member[]){
    {"SHAPE_LINE", "line", 0},
    {"SHAPE_CIRCLE", "circle", 1},
    {"SHAPE_LABEL", "label", 2},
    {0}}, NULL, false};
static const vhg_enum EventKind = {"EventKind", (const vhg_member[]){
    {"EVENT_LOST", "lost", 1},
    {"EVENT_ORDER_STARTED", "order_started", 2},
    {"EVENT_ORDER_ENDED", "order_ended", 3},
    {"EVENT_LOCK_CHANGED", "lock_changed", 4},
    {"EVENT_ROLLED", "rolled", 5},
    {"EVENT_REQUEST", "request", 6},
    {"EVENT_DECISION", "decision", 7},
    {"EVENT_GAVE_WAY", "gave_way", 8},
    {"EVENT_DOCKED", "docked", 9},
    {"EVENT_UNDOCKED", "undocked", 10},
    {"EVENT_MESSAGE", "message", 11},
    {"EVENT_BLACKLISTED", "blacklisted", 12},
    {"EVENT_DISABLED", "disabled", 13},
    {"EVENT_OVERHEATED", "overheated", 14},
    {"EVENT_SAID", "said", 30},
    {"EVENT_OBJECTIVE", "objective", 31},
    {"EVENT_ARRIVAL_DUE", "arrival_due", 32},
    {"EVENT_HIT_DUE", "hit_due", 33},
    {"EVENT_DESTRUCTION_DUE", "destruction_due", 34},
    {"EVENT_STEP_FAILED", "step_failed", 35},
    {0}}, NULL, false};
static const vhg_enum Message = {"Message", (const vhg_member[]){
    {"MESSAGE_ATTACK_DETER", "attack_deter", 1},
    {0}}, NULL, false};
static const vhg_enum Outcome = {"Outcome", (const vhg_member[]){
    {"OUTCOME_NONE", "none", 0},
    {"OUTCOME_DONE", "done", 1},
    {"OUTCOME_FAILED", "failed", 2},
    {"OUTCOME_CANCELLED", "cancelled", 3},
    {0}}, NULL, false};
static const vhg_enum Request = {"Request", (const vhg_member[]){
    {"REQUEST_NONE", "none", 0},
    {"REQUEST_RAM", "ram", 1},
    {"REQUEST_JUMP", "jump", 2},
    {"REQUEST_DOCK", "dock", 3},
    {"REQUEST_UNDOCK", "undock", 4},
    {"REQUEST_TAKE_CARGO", "take_cargo", 5},
    {"REQUEST_DELIVER_CARGO", "deliver_cargo", 6},
    {"REQUEST_FIT_PART", "fit_part", 7},
    {"REQUEST_BOARD", "board", 8},
    {0}}, NULL, false};
static const vhg_enum Relation = {"Relation", (const vhg_member[]){
    {"NEUTRAL", "neutral", 0},
    {"ENEMY", "enemy", 1},
    {"FRIEND", "friend", 2},
    {0}}, NULL, false};
static const vhg_enum Gauge = {"Gauge", (const vhg_member[]){
    {"GAUGE_ENERGY", "energy", 1},
    {"GAUGE_HEAT", "heat", 2},
    {"GAUGE_BOOST", "boost", 4},
    {"GAUGE_SHIELD_SIDES", "shield_sides", 8},
    {0}}, NULL, false};
static const vhg_enum FieldTable = {"FieldTable", (const vhg_member[]){
    {"TABLE_WEAPON", "weapon", 0},
    {"TABLE_PART", "part", 1},
    {"TABLE_HARDPOINT", "hardpoint", 2},
    {"TABLE_CLASS", "class", 3},
    {"TABLE_OBJECT", "object", 4},
    {"TABLE_ORDER", "order", 5},
    {0}}, NULL, false};
static const vhg_enum FieldType = {"FieldType", (const vhg_member[]){
    {"TYPE_SWITCH", "switch", 0},
    {"TYPE_CHOICE", "choice", 1},
    {"TYPE_COUNT", "count", 2},
    {"TYPE_INTEGER", "integer", 3},
    {"TYPE_NUMBER", "number", 4},
    {"TYPE_DISTANCE", "distance", 5},
    {"TYPE_POSITION", "position", 6},
    {"TYPE_VELOCITY", "velocity", 7},
    {"TYPE_OFFSET", "offset", 8},
    {"TYPE_ID", "id", 9},
    {"TYPE_TAG", "tag", 10},
    {0}}, NULL, false};
static const vhg_enum FieldFlags = {"FieldFlags", (const vhg_member[]){
    {"FIELD_REQUIRED", "required", 1},
    {"FIELD_POSITIVE", "positive", 2},
    {"FIELD_BELOW_MAXIMUM", "below_maximum", 4},
    {"FIELD_AUTOMATIC", "automatic", 8},
    {"FIELD_UNLIMITED", "unlimited", 16},
    {"FIELD_FROM_LAYOUT", "from_layout", 32},
    {"FIELD_WORKED_OUT", "worked_out", 64},
    {"FIELD_API_ONLY", "api_only", 128},
    {0}}, NULL, true};
static const vhg_enum vh_max_factor = {"", (const vhg_member[]){
    {"MAX_FACTOR", "", 1000},
    {0}}, NULL, false};
static const vhg_enum vh_max_conditions = {"", (const vhg_member[]){
    {"MAX_CONDITIONS", "", 65536},
    {"MAX_STEPS", "", 1000000},
    {"MAX_OBJECTIVES", "", 256},
    {"MAX_SPEECH", "", 4096},
    {0}}, NULL, false};
static const vhg_enum ConditionKind = {"ConditionKind", (const vhg_member[]){
    {"WHEN_DESTROYED", "destroyed", 1},
    {"WHEN_GATED", "gated", 2},
    {"WHEN_DOCKED", "docked", 3},
    {"WHEN_DISABLED", "disabled", 4},
    {"WHEN_BOARDED", "boarded", 5},
    {"WHEN_ATTACKED", "attacked", 6},
    {"WHEN_HULL_BELOW", "hull_below", 7},
    {"WHEN_NEAR", "near", 8},
    {"WHEN_SEEN", "seen", 9},
    {"WHEN_TIME", "time", 10},
    {"WHEN_OBJECTIVE", "objective", 11},
    {"WHEN_ALL", "all", 12},
    {"WHEN_ANY", "any", 13},
    {"WHEN_NOT", "not", 14},
    {0}}, NULL, false};
static const vhg_enum ObjectiveState = {"ObjectiveState", (const vhg_member[]){
    {"OBJECTIVE_OPEN", "open", 0},
    {"OBJECTIVE_MET", "met", 1},
    {"OBJECTIVE_FAILED", "failed", 2},
    {0}}, NULL, false};
static const vhg_enum ObjectKind = {"ObjectKind", (const vhg_member[]){
    {"OBJECT_ASTEROID", "asteroid", 0},
    {"OBJECT_PLANET", "planet", 1},
    {"OBJECT_STATION", "station", 2},
    {"OBJECT_GATE", "gate", 3},
    {"OBJECT_BEACON", "beacon", 4},
    {"OBJECT_WRECK", "wreck", 5},
    {"OBJECT_SCRAP", "scrap", 6},
    {"OBJECT_WALL", "wall", 7},
    {0}}, NULL, false};
static const vhg_enum Role = {"Role", (const vhg_member[]){
    {"ROLE_ARMOUR", "armour", 0},
    {"ROLE_CORE", "core", 1},
    {"ROLE_ENGINE", "engine", 2},
    {"ROLE_WEAPON", "weapon", 3},
    {0}}, NULL, false};
static const vhg_enum FlawKind = {"FlawKind", (const vhg_member[]){
    {"FLAW_NO_CORE", "no_core", 1},
    {"FLAW_SECOND_CORE", "second_core", 2},
    {"FLAW_OVERLAP", "overlap", 3},
    {"FLAW_LOOSE", "loose", 4},
    {"FLAW_IN_LINE_OF_FIRE", "in_line_of_fire", 5},
    {"FLAW_IN_EXHAUST", "in_exhaust", 6},
    {"FLAW_TOO_MANY_WEAPONS", "too_many_weapons", 7},
    {0}}, NULL, false};
static const vhg_enum Direction = {"Direction", (const vhg_member[]){
    {"DIRECTION_FORE", "fore", 0},
    {"DIRECTION_PORT", "port", 1},
    {"DIRECTION_AFT", "aft", 2},
    {"DIRECTION_STARBOARD", "starboard", 3},
    {0}}, NULL, false};
static const vhg_enum Symmetry = {"Symmetry", (const vhg_member[]){
    {"SYMMETRY_X_AXIS", "x_axis", 0},
    {"SYMMETRY_Y_AXIS", "y_axis", 1},
    {"SYMMETRY_BOTH_AXIS", "both_axis", 2},
    {"SYMMETRY_BEND", "bend", 3},
    {0}}, NULL, false};
static const vhg_enum Motive = {"Motive", (const vhg_member[]){
    {"MOTIVE_NONE", "none", 0},
    {"MOTIVE_SPEED", "speed", 1},
    {"MOTIVE_DAMAGE", "damage", 2},
    {"MOTIVE_RANGE", "range", 3},
    {"MOTIVE_DEFENCE", "defence", 4},
    {"MOTIVE_SIZE", "size", 5},
    {"MOTIVE_SYMMETRY", "symmetry", 6},
    {"MOTIVE_HANDLING", "handling", 7},
    {"MOTIVE_UNARMED", "unarmed", 8},
    {0}}, NULL, false};
static const vhg_enum UpAxis = {"UpAxis", (const vhg_member[]){
    {"UP_Z", "z", 0},
    {"UP_Y", "y", 1},
    {0}}, NULL, false};
static const vhg_enum Handedness = {"Handedness", (const vhg_member[]){
    {"RIGHT_HANDED", "right_handed", 0},
    {"LEFT_HANDED", "left_handed", 1},
    {0}}, NULL, false};
static const vhg_enum LogLevel = {"LogLevel", (const vhg_member[]){
    {"LOG_WARNING", "warning", 1},
    {"LOG_ERROR", "error", 2},
    {0}}, NULL, false};
static const vhg_enum SettingType = {"SettingType", (const vhg_member[]){
    {"SETTING_SWITCH", "switch", 0},
    {"SETTING_CHOICE", "choice", 1},
    {"SETTING_COUNT", "count", 2},
    {"SETTING_NUMBER", "number", 3},
    {"SETTING_DISTANCE", "distance", 4},
    {"SETTING_LIGHT_SECONDS", "light_seconds", 5},
    {0}}, NULL, false};
static const vhg_enum HostControl = {"HostControl", (const vhg_member[]){
    {"HOST_HELM", "helm", 1},
    {"HOST_TRIGGERS", "triggers", 2},
    {0}}, NULL, true};
static const vhg_enum Sight = {"Sight", (const vhg_member[]){
    {"SIGHT_NORMAL", "normal", 0},
    {"SIGHT_HIDDEN", "hidden", 1},
    {"SIGHT_REVEALED", "revealed", 2},
    {0}}, NULL, false};
static const vhg_enum Activity = {"Activity", (const vhg_member[]){
    {"ACTIVITY_IDLE", "idle", 0},
    {"ACTIVITY_TRAVEL", "travel", 1},
    {"ACTIVITY_HEAD_ON", "head_on", 2},
    {"ACTIVITY_BROADSIDE", "broadside", 3},
    {"ACTIVITY_FLYBY", "flyby", 4},
    {"ACTIVITY_STAND_OFF", "stand_off", 5},
    {"ACTIVITY_DETER", "deter", 6},
    {"ACTIVITY_CLEAR_SHOT", "clear_shot", 7},
    {"ACTIVITY_RESERVE", "reserve", 8},
    {"ACTIVITY_SEARCH", "search", 9},
    {"ACTIVITY_SHELTER", "shelter", 10},
    {"ACTIVITY_FLEE", "flee", 11},
    {"ACTIVITY_RAM", "ram", 12},
    {"ACTIVITY_TRAIL", "trail", 13},
    {"ACTIVITY_QUEUE", "queue", 14},
    {"ACTIVITY_DOCKING", "docking", 15},
    {"ACTIVITY_DOCKED", "docked", 16},
    {"ACTIVITY_MINING", "mining", 17},
    {"ACTIVITY_ORBIT", "orbit", 18},
    {"ACTIVITY_FORMATION", "formation", 19},
    {"ACTIVITY_ROAM", "roam", 20},
    {"ACTIVITY_SALVAGE", "salvage", 21},
    {"ACTIVITY_DOGFIGHT", "dogfight", 22},
    {"ACTIVITY_LINE", "line", 23},
    {"ACTIVITY_KITE", "kite", 24},
    {"ACTIVITY_EVADE", "evade", 25},
    {"ACTIVITY_RECHARGE", "recharge", 26},
    {"ACTIVITY_DRAG", "drag", 27},
    {"ACTIVITY_HUNT", "hunt", 28},
    {"ACTIVITY_DISABLED", "disabled", 29},
    {"ACTIVITY_BOARDING", "boarding", 30},
    {0}}, NULL, false};
static const vhg_enum Side = {"Side", (const vhg_member[]){
    {"SIDE_NONE", "none", 0},
    {"SIDE_PORT", "port", 1},
    {"SIDE_STARBOARD", "starboard", 2},
    {"SIDE_FORE", "fore", 3},
    {"SIDE_AFT", "aft", 4},
    {0}}, NULL, false};
static const vhg_enum Until = {"Until", (const vhg_member[]){
    {"UNTIL_VICTORY", "victory", 0},
    {"UNTIL_DURATION", "duration", 1},
    {"UNTIL_DESTROYED", "destroyed", 2},
    {"UNTIL_GATED", "gated", 3},
    {"UNTIL_OBJECTIVES", "objectives", 4},
    {0}}, NULL, false};
static const vhg_enum SimReport = {"SimReport", (const vhg_member[]){
    {"SIM_REPORT_SHOTS", "shots", 1},
    {"SIM_REPORT_HITS", "hits", 2},
    {"SIM_REPORT_BODIES", "bodies", 4},
    {"SIM_REPORT_MINDS", "minds", 8},
    {"SIM_REPORT_ALL", "all", 15},
    {0}}, NULL, true};
static const vhg_enum SimEventKind = {"SimEventKind", (const vhg_member[]){
    {"SIM_EVENT_FIRED", "fired", 1000},
    {"SIM_EVENT_SHOT_ENDED", "shot_ended", 1001},
    {"SIM_EVENT_BLAST", "blast", 1002},
    {"SIM_EVENT_HIT", "hit", 1003},
    {"SIM_EVENT_DESTROYED", "destroyed", 1004},
    {"SIM_EVENT_COLLIDED", "collided", 1005},
    {"SIM_EVENT_RAMMED", "rammed", 1006},
    {"SIM_EVENT_ARRIVED", "arrived", 1007},
    {"SIM_EVENT_GATED", "gated", 1008},
    {"SIM_EVENT_CARGO", "cargo", 1009},
    {"SIM_EVENT_PART_ADDED", "part_added", 1010},
    {"SIM_EVENT_PART_LOST", "part_lost", 1011},
    {"SIM_EVENT_BOARDED", "boarded", 1013},
    {0}}, &EventKind, false};
static const vhg_enum PartLoss = {"PartLoss", (const vhg_member[]){
    {"PART_DESTROYED", "destroyed", 1},
    {"PART_CUT_OFF", "cut_off", 2},
    {0}}, NULL, false};
static const vhg_enum ShotEnd = {"ShotEnd", (const vhg_member[]){
    {"SHOT_STRUCK", "struck", 1},
    {"SHOT_EXPIRED", "expired", 2},
    {"SHOT_INTERCEPTED", "intercepted", 3},
    {0}}, NULL, false};
static const vhg_enum SimOutcome = {"SimOutcome", (const vhg_member[]){
    {"SIM_RUNNING", "running", 0},
    {"SIM_VICTORY", "victory", 1},
    {"SIM_DRAW", "draw", 2},
    {"SIM_TIMEOUT", "timeout", 3},
    {0}}, NULL, false};
static const vhg_enum StatsBy = {"StatsBy", (const vhg_member[]){
    {"STATS_BY_FACTION", "faction", 0},
    {"STATS_BY_CLASS", "class", 1},
    {"STATS_BY_WEAPON", "weapon", 2},
    {0}}, NULL, false};
static const vhg_enum vh_max_squads = {"", (const vhg_member[]){
    {"MAX_SQUADS", "", 65536},
    {"MAX_SQUAD_SLOTS", "", 4096},
    {0}}, NULL, false};
static const vhg_enum Formation = {"Formation", (const vhg_member[]){
    {"FORMATION_WEDGE", "wedge", 0},
    {"FORMATION_LINE", "line", 1},
    {"FORMATION_RING", "ring", 2},
    {"FORMATION_COLUMN", "column", 3},
    {"FORMATION_WALL", "wall", 4},
    {"FORMATION_SPHERE", "sphere", 5},
    {"FORMATION_RANKS", "ranks", 6},
    {0}}, NULL, false};
static const vhg_enum vh_chunk_head = {"", (const vhg_member[]){
    {"CHUNK_HEAD", "", 24},
    {0}}, NULL, false};
static const vhg_enum vh_trace_format = {"", (const vhg_member[]){
    {"TRACE_FORMAT", "", 1},
    {0}}, NULL, false};
static const vhg_enum TraceEventKind = {"TraceEventKind", (const vhg_member[]){
    {"TRACE_FIRED", "fired", 1000},
    {"TRACE_SHOT_ENDED", "shot_ended", 1001},
    {"TRACE_BLAST", "blast", 1002},
    {"TRACE_HIT", "hit", 1003},
    {"TRACE_DESTROYED", "destroyed", 1004},
    {"TRACE_COLLIDED", "collided", 1005},
    {"TRACE_RAMMED", "rammed", 1006},
    {"TRACE_ARRIVED", "arrived", 1007},
    {"TRACE_GATED", "gated", 1008},
    {"TRACE_CARGO", "cargo", 1009},
    {"TRACE_PART_ADDED", "part_added", 1010},
    {"TRACE_PART_LOST", "part_lost", 1011},
    {"TRACE_BOARDED", "boarded", 1013},
    {0}}, &EventKind, false};
static const vhg_enum TracePart = {"TracePart", (const vhg_member[]){
    {"TRACE_PART_DESTROYED", "destroyed", 1},
    {"TRACE_PART_CUT_OFF", "cut_off", 2},
    {0}}, NULL, false};
static const vhg_enum TraceShotKind = {"TraceShotKind", (const vhg_member[]){
    {"TRACE_SHOT_STRUCK", "struck", 1},
    {"TRACE_SHOT_EXPIRED", "expired", 2},
    {"TRACE_SHOT_INTERCEPTED", "intercepted", 3},
    {0}}, NULL, false};
static const vhg_enum WeaponKind = {"WeaponKind", (const vhg_member[]){
    {"WEAPON_BEAM", "beam", 0},
    {"WEAPON_PROJECTILE", "projectile", 1},
    {"WEAPON_GUIDED", "guided", 2},
    {0}}, NULL, false};
static const vhg_enum vh_unlimited_ammo = {"", (const vhg_member[]){
    {"UNLIMITED_AMMO", "", -1},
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
    VHG_VALUE("position", VHG_VECTOR, .offset = offsetof(vh_hardpoint_def, position)),
    VHG_VALUE("facing", VHG_DOUBLE, .offset = offsetof(vh_hardpoint_def, facing)),
    VHG_VALUE("elevation", VHG_DOUBLE, .offset = offsetof(vh_hardpoint_def, elevation)),
    VHG_VALUE("arc", VHG_DOUBLE, .offset = offsetof(vh_hardpoint_def, arc)),
    VHG_VALUE("traverse_rate", VHG_DOUBLE, .offset = offsetof(vh_hardpoint_def, traverse_rate)),
    VHG_VALUE("secondary", VHG_SWITCH, .offset = offsetof(vh_hardpoint_def, secondary))),
    init_hardpoint_def, NULL};
static void init_class_def(void *item) { vh_class_def_init(item, sizeof(vh_class_def)); }
const vhg_struct vhg_class_def = {"class_def", sizeof(vh_class_def), VHG_VALUES(
    VHG_VALUE("pursuit_class", VHG_ENUM, .of = &Pursuit, .offset = offsetof(vh_class_def, pursuit_class)),
    VHG_VALUE("flight", VHG_ENUM, .of = &Flight, .offset = offsetof(vh_class_def, flight)),
    VHG_VALUE("drone", VHG_SWITCH, .offset = offsetof(vh_class_def, drone)),
    VHG_VALUE("ports", VHG_UINT32, .offset = offsetof(vh_class_def, ports)),
    VHG_VALUE("radius", VHG_DOUBLE, .offset = offsetof(vh_class_def, radius)),
    VHG_VALUE("length", VHG_DOUBLE, .offset = offsetof(vh_class_def, length)),
    VHG_VALUE("mass", VHG_DOUBLE, .offset = offsetof(vh_class_def, mass)),
    VHG_VALUE("hull", VHG_DOUBLE, .offset = offsetof(vh_class_def, hull)),
    VHG_VALUE("shield", VHG_DOUBLE, .offset = offsetof(vh_class_def, shield)),
    VHG_VALUE("shield_regen", VHG_DOUBLE, .offset = offsetof(vh_class_def, shield_regen)),
    VHG_VALUE("max_speed", VHG_DOUBLE, .offset = offsetof(vh_class_def, max_speed)),
    VHG_VALUE("acceleration", VHG_DOUBLE, .offset = offsetof(vh_class_def, acceleration)),
    VHG_VALUE("strafe", VHG_DOUBLE, .offset = offsetof(vh_class_def, strafe)),
    VHG_VALUE("turn_rate", VHG_DOUBLE, .offset = offsetof(vh_class_def, turn_rate)),
    VHG_VALUE("roll_rate", VHG_DOUBLE, .offset = offsetof(vh_class_def, roll_rate)),
    VHG_VALUE("turn_acceleration", VHG_DOUBLE, .offset = offsetof(vh_class_def, turn_acceleration)),
    VHG_VALUE("sensor_range", VHG_DOUBLE, .offset = offsetof(vh_class_def, sensor_range)),
    VHG_VALUE("cargo_space", VHG_DOUBLE, .offset = offsetof(vh_class_def, cargo_space)),
    VHG_VALUE("name", VHG_STRING, .offset = offsetof(vh_class_def, name)),
    VHG_VALUE("hardpoints", VHG_STRUCT, .of = &vhg_hardpoint_def, .offset = offsetof(vh_class_def, hardpoints), .count_offset = offsetof(vh_class_def, hardpoint_count), .stride_offset = offsetof(vh_class_def, hardpoint_size), .form = VHG_LIST),
    VHG_VALUE("is_initialised", VHG_SWITCH, .offset = offsetof(vh_class_def, is_initialised)),
    VHG_VALUE("shield_sides", VHG_UINT32, .offset = offsetof(vh_class_def, shield_sides)),
    VHG_VALUE("disabled_below", VHG_DOUBLE, .offset = offsetof(vh_class_def, disabled_below)),
    VHG_VALUE("energy", VHG_DOUBLE, .offset = offsetof(vh_class_def, energy)),
    VHG_VALUE("energy_regen", VHG_DOUBLE, .offset = offsetof(vh_class_def, energy_regen)),
    VHG_VALUE("heat_limit", VHG_DOUBLE, .offset = offsetof(vh_class_def, heat_limit)),
    VHG_VALUE("cooling", VHG_DOUBLE, .offset = offsetof(vh_class_def, cooling)),
    VHG_VALUE("drag", VHG_DOUBLE, .offset = offsetof(vh_class_def, drag)),
    VHG_VALUE("reverse", VHG_DOUBLE, .offset = offsetof(vh_class_def, reverse)),
    VHG_VALUE("lateral", VHG_DOUBLE, .offset = offsetof(vh_class_def, lateral)),
    VHG_VALUE("min_speed", VHG_DOUBLE, .offset = offsetof(vh_class_def, min_speed)),
    VHG_VALUE("boost_factor", VHG_DOUBLE, .offset = offsetof(vh_class_def, boost_factor)),
    VHG_VALUE("boost_duration", VHG_DOUBLE, .offset = offsetof(vh_class_def, boost_duration)),
    VHG_VALUE("boost_recharge", VHG_DOUBLE, .offset = offsetof(vh_class_def, boost_recharge))),
    init_class_def, NULL};
const vhg_struct vhg_decision = {"decision", sizeof(vh_decision), VHG_VALUES(
    VHG_VALUE("topic", VHG_ENUM, .of = &Topic, .offset = offsetof(vh_decision, topic)),
    VHG_VALUE("reason", VHG_ENUM, .of = &Reason, .offset = offsetof(vh_decision, reason)),
    VHG_VALUE("time", VHG_DOUBLE, .offset = offsetof(vh_decision, time)),
    VHG_VALUE("subject", VHG_UINT64, .offset = offsetof(vh_decision, subject)),
    VHG_VALUE("other", VHG_UINT64, .offset = offsetof(vh_decision, other)),
    VHG_VALUE("values", VHG_DOUBLE, .offset = offsetof(vh_decision, values), .form = VHG_LIST, .length = 3)),
    NULL, NULL};
const vhg_struct vhg_known_enemy = {"known_enemy", sizeof(vh_known_enemy), VHG_VALUES(
    VHG_VALUE("enemy", VHG_UINT64, .offset = offsetof(vh_known_enemy, enemy)),
    VHG_VALUE("spotter", VHG_UINT64, .offset = offsetof(vh_known_enemy, spotter)),
    VHG_VALUE("position", VHG_VECTOR, .offset = offsetof(vh_known_enemy, position)),
    VHG_VALUE("time", VHG_DOUBLE, .offset = offsetof(vh_known_enemy, time))),
    NULL, NULL};
const vhg_struct vhg_squad_task = {"squad_task", sizeof(vh_squad_task), VHG_VALUES(
    VHG_VALUE("kind", VHG_ENUM, .of = &Task, .offset = offsetof(vh_squad_task, kind)),
    VHG_VALUE("role", VHG_ENUM, .of = &SquadRole, .offset = offsetof(vh_squad_task, role)),
    VHG_VALUE("squad", VHG_UINT64, .offset = offsetof(vh_squad_task, squad)),
    VHG_VALUE("target", VHG_UINT64, .offset = offsetof(vh_squad_task, target)),
    VHG_VALUE("position", VHG_VECTOR, .offset = offsetof(vh_squad_task, position))),
    NULL, NULL};
const vhg_struct vhg_command = {"command", sizeof(vh_command), VHG_VALUES(
    VHG_VALUE("ship", VHG_UINT64, .offset = offsetof(vh_command, ship)),
    VHG_VALUE("tag", VHG_UINT64, .offset = offsetof(vh_command, tag)),
    VHG_VALUE("throttle", VHG_DOUBLE, .offset = offsetof(vh_command, throttle)),
    VHG_VALUE("strafe", VHG_VECTOR, .offset = offsetof(vh_command, strafe)),
    VHG_VALUE("yaw", VHG_DOUBLE, .offset = offsetof(vh_command, yaw)),
    VHG_VALUE("pitch", VHG_DOUBLE, .offset = offsetof(vh_command, pitch)),
    VHG_VALUE("roll", VHG_DOUBLE, .offset = offsetof(vh_command, roll)),
    VHG_VALUE("acceleration", VHG_VECTOR, .offset = offsetof(vh_command, acceleration)),
    VHG_VALUE("spin", VHG_VECTOR, .offset = offsetof(vh_command, spin)),
    VHG_VALUE("spin_acceleration", VHG_VECTOR, .offset = offsetof(vh_command, spin_acceleration)),
    VHG_VALUE("velocity", VHG_VECTOR, .offset = offsetof(vh_command, velocity)),
    VHG_VALUE("forward", VHG_VECTOR, .offset = offsetof(vh_command, forward)),
    VHG_VALUE("up", VHG_VECTOR, .offset = offsetof(vh_command, up)),
    VHG_VALUE("boost", VHG_SWITCH, .offset = offsetof(vh_command, boost))),
    NULL, NULL};
const vhg_struct vhg_aim = {"aim", sizeof(vh_aim), VHG_VALUES(
    VHG_VALUE("ship", VHG_UINT64, .offset = offsetof(vh_aim, ship)),
    VHG_VALUE("hardpoint", VHG_UINT32, .offset = offsetof(vh_aim, hardpoint)),
    VHG_VALUE("shots", VHG_UINT32, .offset = offsetof(vh_aim, shots)),
    VHG_VALUE("tag", VHG_UINT64, .offset = offsetof(vh_aim, tag)),
    VHG_VALUE("weapon", VHG_UINT64, .offset = offsetof(vh_aim, weapon)),
    VHG_VALUE("target", VHG_UINT64, .offset = offsetof(vh_aim, target)),
    VHG_VALUE("guided_shot", VHG_UINT64, .offset = offsetof(vh_aim, guided_shot)),
    VHG_VALUE("muzzle", VHG_VECTOR, .offset = offsetof(vh_aim, muzzle)),
    VHG_VALUE("direction", VHG_VECTOR, .offset = offsetof(vh_aim, direction)),
    VHG_VALUE("spread", VHG_DOUBLE, .offset = offsetof(vh_aim, spread))),
    NULL, NULL};
const vhg_struct vhg_waypoint = {"waypoint", sizeof(vh_waypoint), VHG_VALUES(
    VHG_VALUE("id", VHG_UINT64, .offset = offsetof(vh_waypoint, id)),
    VHG_VALUE("position", VHG_VECTOR, .offset = offsetof(vh_waypoint, position))),
    NULL, NULL};
static void init_route_query(void *item) { vh_route_query_init(item, sizeof(vh_route_query)); }
const vhg_struct vhg_route_query = {"route_query", sizeof(vh_route_query), VHG_VALUES(
    VHG_VALUE("start", VHG_VECTOR, .offset = offsetof(vh_route_query, start)),
    VHG_VALUE("goal", VHG_VECTOR, .offset = offsetof(vh_route_query, goal)),
    VHG_VALUE("berth", VHG_DOUBLE, .offset = offsetof(vh_route_query, berth)),
    VHG_VALUE("tolerance", VHG_DOUBLE, .offset = offsetof(vh_route_query, tolerance)),
    VHG_VALUE("means", VHG_FLAGS, .of = &Route, .offset = offsetof(vh_route_query, means))),
    init_route_query, NULL};
static void init_order(void *item) { vh_order_init(item, sizeof(vh_order), ((vh_order *)item)->kind); }
const vhg_struct vhg_order = {"order", sizeof(vh_order), VHG_VALUES(
    VHG_VALUE("kind", VHG_ENUM, .of = &OrderKind, .offset = offsetof(vh_order, kind)),
    VHG_VALUE("code", VHG_UINT32, .offset = offsetof(vh_order, code)),
    VHG_VALUE("duration", VHG_DOUBLE, .offset = offsetof(vh_order, duration)),
    VHG_VALUE("speed", VHG_DOUBLE, .offset = offsetof(vh_order, speed)),
    VHG_VALUE("target", VHG_UINT64, .offset = offsetof(vh_order, target)),
    VHG_VALUE("position", VHG_VECTOR, .offset = offsetof(vh_order, position)),
    VHG_VALUE("radius", VHG_DOUBLE, .offset = offsetof(vh_order, radius)),
    VHG_VALUE("heading", VHG_DOUBLE, .offset = offsetof(vh_order, heading)),
    VHG_VALUE("distance", VHG_DOUBLE, .offset = offsetof(vh_order, distance)),
    VHG_VALUE("angle", VHG_DOUBLE, .offset = offsetof(vh_order, angle)),
    VHG_VALUE("period", VHG_DOUBLE, .offset = offsetof(vh_order, period)),
    VHG_VALUE("eccentricity", VHG_DOUBLE, .offset = offsetof(vh_order, eccentricity)),
    VHG_VALUE("periapsis", VHG_DOUBLE, .offset = offsetof(vh_order, periapsis)),
    VHG_VALUE("inclination", VHG_DOUBLE, .offset = offsetof(vh_order, inclination)),
    VHG_VALUE("leave_chance", VHG_DOUBLE, .offset = offsetof(vh_order, leave_chance)),
    VHG_VALUE("path", VHG_STRUCT, .of = &vhg_waypoint, .offset = offsetof(vh_order, path), .count_offset = offsetof(vh_order, path_count), .stride_offset = offsetof(vh_order, path_size), .form = VHG_LIST)),
    init_order, "kind"};
const vhg_struct vhg_order_info = {"order_info", sizeof(vh_order_info), VHG_VALUES(
    VHG_VALUE("parameters", VHG_FLAGS, .of = &Parameter, .offset = offsetof(vh_order_info, parameters)),
    VHG_VALUE("required", VHG_FLAGS, .of = &Parameter, .offset = offsetof(vh_order_info, required)),
    VHG_VALUE("targets_ships", VHG_SWITCH, .offset = offsetof(vh_order_info, targets_ships)),
    VHG_VALUE("target_objects", VHG_UINT32, .offset = offsetof(vh_order_info, target_objects)),
    VHG_VALUE("fires", VHG_FLAGS, .of = &Passing, .offset = offsetof(vh_order_info, fires)),
    VHG_VALUE("when_attacked", VHG_ENUM, .of = &Reaction, .offset = offsetof(vh_order_info, when_attacked)),
    VHG_VALUE("on_threat", VHG_ENUM, .of = &Reaction, .offset = offsetof(vh_order_info, on_threat)),
    VHG_VALUE("name", VHG_STRING, .offset = offsetof(vh_order_info, name)),
    VHG_VALUE("meaning", VHG_STRING, .offset = offsetof(vh_order_info, meaning)),
    VHG_VALUE("done_when", VHG_STRING, .offset = offsetof(vh_order_info, done_when)),
    VHG_VALUE("attack_rule", VHG_STRING, .offset = offsetof(vh_order_info, attack_rule)),
    VHG_VALUE("threat_rule", VHG_STRING, .offset = offsetof(vh_order_info, threat_rule)),
    VHG_VALUE("defaults", VHG_STRING, .offset = offsetof(vh_order_info, defaults))),
    NULL, NULL};
const vhg_struct vhg_custom_intent = {"custom_intent", sizeof(vh_custom_intent), VHG_VALUES(
    VHG_VALUE("move", VHG_ENUM, .of = &Move, .offset = offsetof(vh_custom_intent, move)),
    VHG_VALUE("fires", VHG_FLAGS, .of = &Passing, .offset = offsetof(vh_custom_intent, fires)),
    VHG_VALUE("engagement", VHG_ENUM, .of = &Reaction, .offset = offsetof(vh_custom_intent, engagement)),
    VHG_VALUE("when_attacked", VHG_ENUM, .of = &Reaction, .offset = offsetof(vh_custom_intent, when_attacked)),
    VHG_VALUE("target", VHG_UINT64, .offset = offsetof(vh_custom_intent, target)),
    VHG_VALUE("position", VHG_VECTOR, .offset = offsetof(vh_custom_intent, position)),
    VHG_VALUE("velocity", VHG_VECTOR, .offset = offsetof(vh_custom_intent, velocity)),
    VHG_VALUE("facing", VHG_VECTOR, .offset = offsetof(vh_custom_intent, facing)),
    VHG_VALUE("radius", VHG_DOUBLE, .offset = offsetof(vh_custom_intent, radius))),
    NULL, NULL};
const vhg_struct vhg_shape = {"shape", sizeof(vh_shape), VHG_VALUES(
    VHG_VALUE("kind", VHG_ENUM, .of = &ShapeKind, .offset = offsetof(vh_shape, kind)),
    VHG_VALUE("layer", VHG_ENUM, .of = &Layer, .offset = offsetof(vh_shape, layer)),
    VHG_VALUE("ship", VHG_UINT64, .offset = offsetof(vh_shape, ship)),
    VHG_VALUE("position", VHG_VECTOR, .offset = offsetof(vh_shape, position)),
    VHG_VALUE("end", VHG_VECTOR, .offset = offsetof(vh_shape, end)),
    VHG_VALUE("radius", VHG_DOUBLE, .offset = offsetof(vh_shape, radius)),
    VHG_VALUE("text", VHG_CHARS, .offset = offsetof(vh_shape, text), .length = 32)),
    NULL, NULL};
const vhg_struct vhg_event = {"event", sizeof(vh_event), VHG_VALUES(
    VHG_VALUE("kind", VHG_ENUM, .of = &EventKind, .offset = offsetof(vh_event, kind)),
    VHG_VALUE("detail", VHG_UINT32, .offset = offsetof(vh_event, detail)),
    VHG_VALUE("outcome", VHG_ENUM, .of = &Outcome, .offset = offsetof(vh_event, outcome)),
    VHG_VALUE("reason", VHG_ENUM, .of = &Reason, .offset = offsetof(vh_event, reason)),
    VHG_VALUE("time", VHG_DOUBLE, .offset = offsetof(vh_event, time)),
    VHG_VALUE("ship", VHG_UINT64, .offset = offsetof(vh_event, ship)),
    VHG_VALUE("tag", VHG_UINT64, .offset = offsetof(vh_event, tag)),
    VHG_VALUE("other", VHG_UINT64, .offset = offsetof(vh_event, other)),
    VHG_VALUE("amount", VHG_DOUBLE, .offset = offsetof(vh_event, amount))),
    NULL, NULL};
const vhg_struct vhg_open_request = {"open_request", sizeof(vh_open_request), VHG_VALUES(
    VHG_VALUE("kind", VHG_ENUM, .of = &Request, .offset = offsetof(vh_open_request, kind)),
    VHG_VALUE("other", VHG_UINT64, .offset = offsetof(vh_open_request, other)),
    VHG_VALUE("amount", VHG_DOUBLE, .offset = offsetof(vh_open_request, amount)),
    VHG_VALUE("expires_in", VHG_DOUBLE, .offset = offsetof(vh_open_request, expires_in))),
    NULL, NULL};
const vhg_struct vhg_body = {"body", sizeof(vh_body), VHG_VALUES(
    VHG_VALUE("id", VHG_UINT64, .offset = offsetof(vh_body, id)),
    VHG_VALUE("position", VHG_VECTOR, .offset = offsetof(vh_body, position)),
    VHG_VALUE("velocity", VHG_VECTOR, .offset = offsetof(vh_body, velocity)),
    VHG_VALUE("forward", VHG_VECTOR, .offset = offsetof(vh_body, forward)),
    VHG_VALUE("up", VHG_VECTOR, .offset = offsetof(vh_body, up)),
    VHG_VALUE("spin", VHG_VECTOR, .offset = offsetof(vh_body, spin))),
    NULL, NULL};
const vhg_struct vhg_condition = {"condition", sizeof(vh_condition), VHG_VALUES(
    VHG_VALUE("id", VHG_UINT64, .offset = offsetof(vh_condition, id)),
    VHG_VALUE("hull", VHG_DOUBLE, .offset = offsetof(vh_condition, hull)),
    VHG_VALUE("shield", VHG_DOUBLE, .offset = offsetof(vh_condition, shield)),
    VHG_VALUE("cargo", VHG_DOUBLE, .offset = offsetof(vh_condition, cargo))),
    NULL, NULL};
const vhg_struct vhg_gauges = {"gauges", sizeof(vh_gauges), VHG_VALUES(
    VHG_VALUE("id", VHG_UINT64, .offset = offsetof(vh_gauges, id)),
    VHG_VALUE("given", VHG_ENUM, .of = &Gauge, .offset = offsetof(vh_gauges, given)),
    VHG_VALUE("is_overheated", VHG_SWITCH, .offset = offsetof(vh_gauges, is_overheated)),
    VHG_VALUE("energy", VHG_DOUBLE, .offset = offsetof(vh_gauges, energy)),
    VHG_VALUE("heat", VHG_DOUBLE, .offset = offsetof(vh_gauges, heat)),
    VHG_VALUE("boost", VHG_DOUBLE, .offset = offsetof(vh_gauges, boost)),
    VHG_VALUE("shield_port", VHG_DOUBLE, .offset = offsetof(vh_gauges, shield_port)),
    VHG_VALUE("shield_starboard", VHG_DOUBLE, .offset = offsetof(vh_gauges, shield_starboard)),
    VHG_VALUE("shield_fore", VHG_DOUBLE, .offset = offsetof(vh_gauges, shield_fore)),
    VHG_VALUE("shield_aft", VHG_DOUBLE, .offset = offsetof(vh_gauges, shield_aft))),
    NULL, NULL};
const vhg_struct vhg_hit = {"hit", sizeof(vh_hit), VHG_VALUES(
    VHG_VALUE("victim", VHG_UINT64, .offset = offsetof(vh_hit, victim)),
    VHG_VALUE("attacker", VHG_UINT64, .offset = offsetof(vh_hit, attacker)),
    VHG_VALUE("damage", VHG_DOUBLE, .offset = offsetof(vh_hit, damage)),
    VHG_VALUE("direction", VHG_VECTOR, .offset = offsetof(vh_hit, direction)),
    VHG_VALUE("weapon", VHG_UINT64, .offset = offsetof(vh_hit, weapon)),
    VHG_VALUE("offset", VHG_VECTOR, .offset = offsetof(vh_hit, offset))),
    NULL, NULL};
const vhg_struct vhg_shot = {"shot", sizeof(vh_shot), VHG_VALUES(
    VHG_VALUE("ship", VHG_UINT64, .offset = offsetof(vh_shot, ship)),
    VHG_VALUE("hardpoint", VHG_UINT32, .offset = offsetof(vh_shot, hardpoint)),
    VHG_VALUE("shots", VHG_UINT32, .offset = offsetof(vh_shot, shots))),
    NULL, NULL};
const vhg_struct vhg_hardpoint_state = {"hardpoint_state", sizeof(vh_hardpoint_state), VHG_VALUES(
    VHG_VALUE("ship", VHG_UINT64, .offset = offsetof(vh_hardpoint_state, ship)),
    VHG_VALUE("hardpoint", VHG_UINT32, .offset = offsetof(vh_hardpoint_state, hardpoint)),
    VHG_VALUE("ammo", VHG_INT32, .offset = offsetof(vh_hardpoint_state, ammo)),
    VHG_VALUE("ready_in", VHG_DOUBLE, .offset = offsetof(vh_hardpoint_state, ready_in))),
    NULL, NULL};
const vhg_struct vhg_guided_shot = {"guided_shot", sizeof(vh_guided_shot), VHG_VALUES(
    VHG_VALUE("key", VHG_UINT64, .offset = offsetof(vh_guided_shot, key)),
    VHG_VALUE("faction", VHG_UINT64, .offset = offsetof(vh_guided_shot, faction)),
    VHG_VALUE("target", VHG_UINT64, .offset = offsetof(vh_guided_shot, target)),
    VHG_VALUE("position", VHG_VECTOR, .offset = offsetof(vh_guided_shot, position)),
    VHG_VALUE("velocity", VHG_VECTOR, .offset = offsetof(vh_guided_shot, velocity)),
    VHG_VALUE("damage", VHG_DOUBLE, .offset = offsetof(vh_guided_shot, damage)),
    VHG_VALUE("hull", VHG_DOUBLE, .offset = offsetof(vh_guided_shot, hull)),
    VHG_VALUE("weapon", VHG_UINT64, .offset = offsetof(vh_guided_shot, weapon))),
    NULL, NULL};
const vhg_struct vhg_unguided_shot = {"unguided_shot", sizeof(vh_unguided_shot), VHG_VALUES(
    VHG_VALUE("faction", VHG_UINT64, .offset = offsetof(vh_unguided_shot, faction)),
    VHG_VALUE("position", VHG_VECTOR, .offset = offsetof(vh_unguided_shot, position)),
    VHG_VALUE("velocity", VHG_VECTOR, .offset = offsetof(vh_unguided_shot, velocity)),
    VHG_VALUE("damage", VHG_DOUBLE, .offset = offsetof(vh_unguided_shot, damage)),
    VHG_VALUE("radius", VHG_DOUBLE, .offset = offsetof(vh_unguided_shot, radius)),
    VHG_VALUE("life", VHG_DOUBLE, .offset = offsetof(vh_unguided_shot, life))),
    NULL, NULL};
const vhg_struct vhg_field_info = {"field_info", sizeof(vh_field_info), VHG_VALUES(
    VHG_VALUE("default_value", VHG_DOUBLE, .offset = offsetof(vh_field_info, default_value)),
    VHG_VALUE("minimum", VHG_DOUBLE, .offset = offsetof(vh_field_info, minimum)),
    VHG_VALUE("maximum", VHG_DOUBLE, .offset = offsetof(vh_field_info, maximum)),
    VHG_VALUE("orders", VHG_UINT64, .offset = offsetof(vh_field_info, orders)),
    VHG_VALUE("type", VHG_ENUM, .of = &FieldType, .offset = offsetof(vh_field_info, type)),
    VHG_VALUE("flags", VHG_FLAGS, .of = &FieldFlags, .offset = offsetof(vh_field_info, flags)),
    VHG_VALUE("offset", VHG_UINT32, .offset = offsetof(vh_field_info, offset)),
    VHG_VALUE("word_count", VHG_UINT32, .offset = offsetof(vh_field_info, word_count)),
    VHG_VALUE("id_kind", VHG_ENUM, .of = &IdKind, .offset = offsetof(vh_field_info, id_kind)),
    VHG_VALUE("parameter", VHG_FLAGS, .of = &Parameter, .offset = offsetof(vh_field_info, parameter)),
    VHG_VALUE("name", VHG_STRING, .offset = offsetof(vh_field_info, name)),
    VHG_VALUE("unit", VHG_STRING, .offset = offsetof(vh_field_info, unit)),
    VHG_VALUE("meaning", VHG_STRING, .offset = offsetof(vh_field_info, meaning)),
    VHG_VALUE("default_text", VHG_STRING, .offset = offsetof(vh_field_info, default_text)),
    VHG_VALUE("words", VHG_STRING, .offset = offsetof(vh_field_info, words), .count_offset = offsetof(vh_field_info, word_count), .form = VHG_LIST)),
    NULL, NULL};
static void init_handling_factors(void *item) { vh_handling_factors_init(item, sizeof(vh_handling_factors)); }
const vhg_struct vhg_handling_factors = {"handling_factors", sizeof(vh_handling_factors), VHG_VALUES(
    VHG_VALUE("ship", VHG_UINT64, .offset = offsetof(vh_handling_factors, ship)),
    VHG_VALUE("max_speed", VHG_DOUBLE, .offset = offsetof(vh_handling_factors, max_speed)),
    VHG_VALUE("acceleration", VHG_DOUBLE, .offset = offsetof(vh_handling_factors, acceleration)),
    VHG_VALUE("strafe", VHG_DOUBLE, .offset = offsetof(vh_handling_factors, strafe)),
    VHG_VALUE("turn_rate", VHG_DOUBLE, .offset = offsetof(vh_handling_factors, turn_rate))),
    init_handling_factors, NULL};
const vhg_struct vhg_mission_condition = {"mission_condition", sizeof(vh_mission_condition), VHG_VALUES(
    VHG_VALUE("kind", VHG_ENUM, .of = &ConditionKind, .offset = offsetof(vh_mission_condition, kind)),
    VHG_VALUE("count", VHG_UINT32, .offset = offsetof(vh_mission_condition, count)),
    VHG_VALUE("subject", VHG_UINT64, .offset = offsetof(vh_mission_condition, subject)),
    VHG_VALUE("other", VHG_UINT64, .offset = offsetof(vh_mission_condition, other)),
    VHG_VALUE("position", VHG_VECTOR, .offset = offsetof(vh_mission_condition, position)),
    VHG_VALUE("amount", VHG_DOUBLE, .offset = offsetof(vh_mission_condition, amount)),
    VHG_VALUE("objective", VHG_UINT32, .offset = offsetof(vh_mission_condition, objective))),
    NULL, NULL};
const vhg_struct vhg_objective = {"objective", sizeof(vh_objective), VHG_VALUES(
    VHG_VALUE("faction", VHG_UINT64, .offset = offsetof(vh_objective, faction)),
    VHG_VALUE("time", VHG_DOUBLE, .offset = offsetof(vh_objective, time)),
    VHG_VALUE("state", VHG_ENUM, .of = &ObjectiveState, .offset = offsetof(vh_objective, state)),
    VHG_VALUE("when", VHG_UINT32, .offset = offsetof(vh_objective, when)),
    VHG_VALUE("fails_when", VHG_UINT32, .offset = offsetof(vh_objective, fails_when)),
    VHG_VALUE("name", VHG_STRING, .offset = offsetof(vh_objective, name))),
    NULL, NULL};
const vhg_struct vhg_mission_info = {"mission_info", sizeof(vh_mission_info), VHG_VALUES(
    VHG_VALUE("conditions", VHG_UINT32, .offset = offsetof(vh_mission_info, conditions)),
    VHG_VALUE("steps", VHG_UINT32, .offset = offsetof(vh_mission_info, steps)),
    VHG_VALUE("objectives", VHG_UINT32, .offset = offsetof(vh_mission_info, objectives)),
    VHG_VALUE("steps_left", VHG_UINT32, .offset = offsetof(vh_mission_info, steps_left)),
    VHG_VALUE("last_arrival", VHG_DOUBLE, .offset = offsetof(vh_mission_info, last_arrival))),
    NULL, NULL};
static void init_object_def(void *item) { vh_object_def_init(item, sizeof(vh_object_def)); }
const vhg_struct vhg_object_def = {"object_def", sizeof(vh_object_def), VHG_VALUES(
    VHG_VALUE("kind", VHG_ENUM, .of = &ObjectKind, .offset = offsetof(vh_object_def, kind)),
    VHG_VALUE("ports", VHG_INT32, .offset = offsetof(vh_object_def, ports)),
    VHG_VALUE("faction", VHG_UINT64, .offset = offsetof(vh_object_def, faction)),
    VHG_VALUE("armament", VHG_UINT64, .offset = offsetof(vh_object_def, armament)),
    VHG_VALUE("part", VHG_UINT64, .offset = offsetof(vh_object_def, part)),
    VHG_VALUE("tag", VHG_UINT64, .offset = offsetof(vh_object_def, tag)),
    VHG_VALUE("position", VHG_VECTOR, .offset = offsetof(vh_object_def, position)),
    VHG_VALUE("velocity", VHG_VECTOR, .offset = offsetof(vh_object_def, velocity)),
    VHG_VALUE("radius", VHG_DOUBLE, .offset = offsetof(vh_object_def, radius)),
    VHG_VALUE("hull", VHG_DOUBLE, .offset = offsetof(vh_object_def, hull)),
    VHG_VALUE("cargo", VHG_DOUBLE, .offset = offsetof(vh_object_def, cargo)),
    VHG_VALUE("name", VHG_STRING, .offset = offsetof(vh_object_def, name)),
    VHG_VALUE("size", VHG_VECTOR, .offset = offsetof(vh_object_def, size)),
    VHG_VALUE("forward", VHG_VECTOR, .offset = offsetof(vh_object_def, forward)),
    VHG_VALUE("up", VHG_VECTOR, .offset = offsetof(vh_object_def, up)),
    VHG_VALUE("heading", VHG_DOUBLE, .offset = offsetof(vh_object_def, heading)),
    VHG_VALUE("gravity", VHG_DOUBLE, .offset = offsetof(vh_object_def, gravity))),
    init_object_def, NULL};
static void init_part_def(void *item) { vh_part_def_init(item, sizeof(vh_part_def)); }
const vhg_struct vhg_part_def = {"part_def", sizeof(vh_part_def), VHG_VALUES(
    VHG_VALUE("role", VHG_ENUM, .of = &Role, .offset = offsetof(vh_part_def, role)),
    VHG_VALUE("along", VHG_UINT32, .offset = offsetof(vh_part_def, along)),
    VHG_VALUE("across", VHG_UINT32, .offset = offsetof(vh_part_def, across)),
    VHG_VALUE("secondary", VHG_SWITCH, .offset = offsetof(vh_part_def, secondary)),
    VHG_VALUE("mass", VHG_DOUBLE, .offset = offsetof(vh_part_def, mass)),
    VHG_VALUE("hull", VHG_DOUBLE, .offset = offsetof(vh_part_def, hull)),
    VHG_VALUE("thrust", VHG_DOUBLE, .offset = offsetof(vh_part_def, thrust)),
    VHG_VALUE("torque", VHG_DOUBLE, .offset = offsetof(vh_part_def, torque)),
    VHG_VALUE("arc", VHG_DOUBLE, .offset = offsetof(vh_part_def, arc)),
    VHG_VALUE("weapon", VHG_UINT64, .offset = offsetof(vh_part_def, weapon)),
    VHG_VALUE("name", VHG_STRING, .offset = offsetof(vh_part_def, name))),
    init_part_def, NULL};
const vhg_struct vhg_placement = {"placement", sizeof(vh_placement), VHG_VALUES(
    VHG_VALUE("part", VHG_UINT64, .offset = offsetof(vh_placement, part)),
    VHG_VALUE("x", VHG_INT32, .offset = offsetof(vh_placement, x)),
    VHG_VALUE("y", VHG_INT32, .offset = offsetof(vh_placement, y)),
    VHG_VALUE("facing", VHG_UINT32, .offset = offsetof(vh_placement, facing))),
    NULL, NULL};
const vhg_struct vhg_flaw = {"flaw", sizeof(vh_flaw), VHG_VALUES(
    VHG_VALUE("kind", VHG_ENUM, .of = &FlawKind, .offset = offsetof(vh_flaw, kind)),
    VHG_VALUE("part", VHG_UINT32, .offset = offsetof(vh_flaw, part)),
    VHG_VALUE("other", VHG_UINT32, .offset = offsetof(vh_flaw, other)),
    VHG_VALUE("text", VHG_CHARS, .offset = offsetof(vh_flaw, text), .length = 192)),
    NULL, NULL};
const vhg_struct vhg_layout_figures = {"layout_figures", sizeof(vh_layout_figures), VHG_VALUES(
    VHG_VALUE("mass", VHG_DOUBLE, .offset = offsetof(vh_layout_figures, mass)),
    VHG_VALUE("inertia", VHG_DOUBLE, .offset = offsetof(vh_layout_figures, inertia)),
    VHG_VALUE("hull", VHG_DOUBLE, .offset = offsetof(vh_layout_figures, hull)),
    VHG_VALUE("radius", VHG_DOUBLE, .offset = offsetof(vh_layout_figures, radius)),
    VHG_VALUE("centre", VHG_VECTOR, .offset = offsetof(vh_layout_figures, centre)),
    VHG_VALUE("acceleration", VHG_DOUBLE, .offset = offsetof(vh_layout_figures, acceleration)),
    VHG_VALUE("best_direction", VHG_DOUBLE, .offset = offsetof(vh_layout_figures, best_direction)),
    VHG_VALUE("strafe", VHG_DOUBLE, .offset = offsetof(vh_layout_figures, strafe)),
    VHG_VALUE("turn_left", VHG_DOUBLE, .offset = offsetof(vh_layout_figures, turn_left)),
    VHG_VALUE("turn_right", VHG_DOUBLE, .offset = offsetof(vh_layout_figures, turn_right)),
    VHG_VALUE("firepower", VHG_DOUBLE, .offset = offsetof(vh_layout_figures, firepower), .form = VHG_LIST, .length = 4),
    VHG_VALUE("cells", VHG_UINT32, .offset = offsetof(vh_layout_figures, cells)),
    VHG_VALUE("engines", VHG_UINT32, .offset = offsetof(vh_layout_figures, engines)),
    VHG_VALUE("weapons", VHG_UINT32, .offset = offsetof(vh_layout_figures, weapons)),
    VHG_VALUE("best_side", VHG_ENUM, .of = &Direction, .offset = offsetof(vh_layout_figures, best_side))),
    NULL, NULL};
const vhg_struct vhg_throttle = {"throttle", sizeof(vh_throttle), VHG_VALUES(
    VHG_VALUE("ship", VHG_UINT64, .offset = offsetof(vh_throttle, ship)),
    VHG_VALUE("part", VHG_UINT32, .offset = offsetof(vh_throttle, part)),
    VHG_VALUE("thrust", VHG_DOUBLE, .offset = offsetof(vh_throttle, thrust)),
    VHG_VALUE("torque", VHG_DOUBLE, .offset = offsetof(vh_throttle, torque)),
    VHG_VALUE("tag", VHG_UINT64, .offset = offsetof(vh_throttle, tag))),
    NULL, NULL};
const vhg_struct vhg_player_aim = {"player_aim", sizeof(vh_player_aim), VHG_VALUES(
    VHG_VALUE("ship", VHG_UINT64, .offset = offsetof(vh_player_aim, ship)),
    VHG_VALUE("hardpoint", VHG_UINT32, .offset = offsetof(vh_player_aim, hardpoint)),
    VHG_VALUE("target", VHG_UINT64, .offset = offsetof(vh_player_aim, target)),
    VHG_VALUE("direction", VHG_VECTOR, .offset = offsetof(vh_player_aim, direction))),
    NULL, NULL};
const vhg_struct vhg_shot_check = {"shot_check", sizeof(vh_shot_check), VHG_VALUES(
    VHG_VALUE("is_ready", VHG_SWITCH, .offset = offsetof(vh_shot_check, is_ready)),
    VHG_VALUE("in_arc", VHG_SWITCH, .offset = offsetof(vh_shot_check, in_arc)),
    VHG_VALUE("in_reach", VHG_SWITCH, .offset = offsetof(vh_shot_check, in_reach)),
    VHG_VALUE("in_the_way", VHG_UINT64, .offset = offsetof(vh_shot_check, in_the_way)),
    VHG_VALUE("muzzle", VHG_VECTOR, .offset = offsetof(vh_shot_check, muzzle)),
    VHG_VALUE("direction", VHG_VECTOR, .offset = offsetof(vh_shot_check, direction)),
    VHG_VALUE("lock_in", VHG_DOUBLE, .offset = offsetof(vh_shot_check, lock_in)),
    VHG_VALUE("loaded", VHG_UINT32, .offset = offsetof(vh_shot_check, loaded)),
    VHG_VALUE("unused", VHG_UINT32, .offset = offsetof(vh_shot_check, unused))),
    NULL, NULL};
static void init_strategy(void *item) { vh_strategy_init(item, sizeof(vh_strategy), ((vh_strategy *)item)->seed); }
const vhg_struct vhg_strategy = {"strategy", sizeof(vh_strategy), VHG_VALUES(
    VHG_VALUE("seed", VHG_UINT64, .offset = offsetof(vh_strategy, seed)),
    VHG_VALUE("speed", VHG_DOUBLE, .offset = offsetof(vh_strategy, speed)),
    VHG_VALUE("damage", VHG_DOUBLE, .offset = offsetof(vh_strategy, damage)),
    VHG_VALUE("range", VHG_DOUBLE, .offset = offsetof(vh_strategy, range)),
    VHG_VALUE("defence", VHG_DOUBLE, .offset = offsetof(vh_strategy, defence)),
    VHG_VALUE("size", VHG_DOUBLE, .offset = offsetof(vh_strategy, size)),
    VHG_VALUE("symmetry", VHG_DOUBLE, .offset = offsetof(vh_strategy, symmetry)),
    VHG_VALUE("direction", VHG_DOUBLE, .offset = offsetof(vh_strategy, direction), .form = VHG_LIST, .length = 4),
    VHG_VALUE("random_part", VHG_DOUBLE, .offset = offsetof(vh_strategy, random_part)),
    VHG_VALUE("preferred_symmetry", VHG_ENUM, .of = &Symmetry, .offset = offsetof(vh_strategy, preferred_symmetry)),
    VHG_VALUE("max_parts", VHG_UINT32, .offset = offsetof(vh_strategy, max_parts))),
    init_strategy, "seed"};
const vhg_struct vhg_build_step = {"build_step", sizeof(vh_build_step), VHG_VALUES(
    VHG_VALUE("part", VHG_UINT64, .offset = offsetof(vh_build_step, part)),
    VHG_VALUE("x", VHG_INT32, .offset = offsetof(vh_build_step, x)),
    VHG_VALUE("y", VHG_INT32, .offset = offsetof(vh_build_step, y)),
    VHG_VALUE("facing", VHG_UINT32, .offset = offsetof(vh_build_step, facing)),
    VHG_VALUE("offered", VHG_UINT32, .offset = offsetof(vh_build_step, offered)),
    VHG_VALUE("motive", VHG_ENUM, .of = &Motive, .offset = offsetof(vh_build_step, motive)),
    VHG_VALUE("score", VHG_DOUBLE, .offset = offsetof(vh_build_step, score))),
    NULL, NULL};
static void init_world_def(void *item) { vhg_init_world_def(item); }
const vhg_struct vhg_world_def = {"world_def", sizeof(vh_world_def), VHG_VALUES(
    VHG_VALUE("seed", VHG_UINT64, .offset = offsetof(vh_world_def, seed)),
    VHG_VALUE("length_scale", VHG_DOUBLE, .offset = offsetof(vh_world_def, length_scale)),
    VHG_VALUE("light_second", VHG_DOUBLE, .offset = offsetof(vh_world_def, light_second)),
    VHG_VALUE("cell_size", VHG_DOUBLE, .offset = offsetof(vh_world_def, cell_size)),
    VHG_VALUE("dimensions", VHG_UINT32, .offset = offsetof(vh_world_def, dimensions)),
    VHG_VALUE("up_axis", VHG_ENUM, .of = &UpAxis, .offset = offsetof(vh_world_def, up_axis)),
    VHG_VALUE("handedness", VHG_ENUM, .of = &Handedness, .offset = offsetof(vh_world_def, handedness)),
    VHG_VALUE("max_events", VHG_UINT32, .offset = offsetof(vh_world_def, max_events))),
    init_world_def, "dimensions"};
const vhg_struct vhg_bounds = {"bounds", sizeof(vh_bounds), VHG_VALUES(
    VHG_VALUE("min", VHG_VECTOR, .offset = offsetof(vh_bounds, min)),
    VHG_VALUE("max", VHG_VECTOR, .offset = offsetof(vh_bounds, max)),
    VHG_VALUE("has_bounds", VHG_SWITCH, .offset = offsetof(vh_bounds, has_bounds))),
    NULL, NULL};
const vhg_struct vhg_scenario_info = {"scenario_info", sizeof(vh_scenario_info), VHG_VALUES(
    VHG_VALUE("seed", VHG_UINT64, .offset = offsetof(vh_scenario_info, seed)),
    VHG_VALUE("duration", VHG_DOUBLE, .offset = offsetof(vh_scenario_info, duration)),
    VHG_VALUE("tick_rate", VHG_DOUBLE, .offset = offsetof(vh_scenario_info, tick_rate)),
    VHG_VALUE("dimensions", VHG_UINT32, .offset = offsetof(vh_scenario_info, dimensions)),
    VHG_VALUE("factions", VHG_UINT32, .offset = offsetof(vh_scenario_info, factions)),
    VHG_VALUE("weapons", VHG_UINT32, .offset = offsetof(vh_scenario_info, weapons)),
    VHG_VALUE("classes", VHG_UINT32, .offset = offsetof(vh_scenario_info, classes)),
    VHG_VALUE("objects", VHG_UINT32, .offset = offsetof(vh_scenario_info, objects)),
    VHG_VALUE("ships", VHG_UINT32, .offset = offsetof(vh_scenario_info, ships)),
    VHG_VALUE("late_ships", VHG_UINT32, .offset = offsetof(vh_scenario_info, late_ships)),
    VHG_VALUE("script_steps", VHG_UINT32, .offset = offsetof(vh_scenario_info, script_steps)),
    VHG_VALUE("name", VHG_STRING, .offset = offsetof(vh_scenario_info, name))),
    NULL, NULL};
const vhg_struct vhg_scenario_yard = {"scenario_yard", sizeof(vh_scenario_yard), VHG_VALUES(
    VHG_VALUE("reach", VHG_UINT32, .offset = offsetof(vh_scenario_yard, reach)),
    VHG_VALUE("heaps", VHG_UINT32, .offset = offsetof(vh_scenario_yard, heaps)),
    VHG_VALUE("core", VHG_STRING, .offset = offsetof(vh_scenario_yard, core)),
    VHG_VALUE("playstyle", VHG_STRING, .offset = offsetof(vh_scenario_yard, playstyle))),
    NULL, NULL};
const vhg_struct vhg_setting_info = {"setting_info", sizeof(vh_setting_info), VHG_VALUES(
    VHG_VALUE("default_value", VHG_DOUBLE, .offset = offsetof(vh_setting_info, default_value)),
    VHG_VALUE("minimum", VHG_DOUBLE, .offset = offsetof(vh_setting_info, minimum)),
    VHG_VALUE("maximum", VHG_DOUBLE, .offset = offsetof(vh_setting_info, maximum)),
    VHG_VALUE("type", VHG_ENUM, .of = &SettingType, .offset = offsetof(vh_setting_info, type)),
    VHG_VALUE("word_count", VHG_UINT32, .offset = offsetof(vh_setting_info, word_count)),
    VHG_VALUE("name", VHG_STRING, .offset = offsetof(vh_setting_info, name)),
    VHG_VALUE("group", VHG_STRING, .offset = offsetof(vh_setting_info, group)),
    VHG_VALUE("unit", VHG_STRING, .offset = offsetof(vh_setting_info, unit)),
    VHG_VALUE("meaning", VHG_STRING, .offset = offsetof(vh_setting_info, meaning)),
    VHG_VALUE("words", VHG_STRING, .offset = offsetof(vh_setting_info, words), .count_offset = offsetof(vh_setting_info, word_count), .form = VHG_LIST)),
    NULL, NULL};
static void init_ship_def(void *item) { vh_ship_def_init(item, sizeof(vh_ship_def)); }
const vhg_struct vhg_ship_def = {"ship_def", sizeof(vh_ship_def), VHG_VALUES(
    VHG_VALUE("ship_class", VHG_UINT64, .offset = offsetof(vh_ship_def, ship_class)),
    VHG_VALUE("faction", VHG_UINT64, .offset = offsetof(vh_ship_def, faction)),
    VHG_VALUE("tag", VHG_UINT64, .offset = offsetof(vh_ship_def, tag)),
    VHG_VALUE("position", VHG_VECTOR, .offset = offsetof(vh_ship_def, position)),
    VHG_VALUE("velocity", VHG_VECTOR, .offset = offsetof(vh_ship_def, velocity)),
    VHG_VALUE("forward", VHG_VECTOR, .offset = offsetof(vh_ship_def, forward)),
    VHG_VALUE("up", VHG_VECTOR, .offset = offsetof(vh_ship_def, up)),
    VHG_VALUE("host_control", VHG_FLAGS, .of = &HostControl, .offset = offsetof(vh_ship_def, host_control)),
    VHG_VALUE("in_play", VHG_SWITCH, .offset = offsetof(vh_ship_def, in_play)),
    VHG_VALUE("name", VHG_STRING, .offset = offsetof(vh_ship_def, name)),
    VHG_VALUE("is_initialised", VHG_SWITCH, .offset = offsetof(vh_ship_def, is_initialised))),
    init_ship_def, NULL};
const vhg_struct vhg_ship_status = {"ship_status", sizeof(vh_ship_status), VHG_VALUES(
    VHG_VALUE("lock", VHG_UINT64, .offset = offsetof(vh_ship_status, lock)),
    VHG_VALUE("order", VHG_ENUM, .of = &OrderKind, .offset = offsetof(vh_ship_status, order)),
    VHG_VALUE("activity", VHG_ENUM, .of = &Activity, .offset = offsetof(vh_ship_status, activity)),
    VHG_VALUE("flank", VHG_ENUM, .of = &Side, .offset = offsetof(vh_ship_status, flank)),
    VHG_VALUE("order_count", VHG_UINT32, .offset = offsetof(vh_ship_status, order_count)),
    VHG_VALUE("goal", VHG_VECTOR, .offset = offsetof(vh_ship_status, goal)),
    VHG_VALUE("ideal_range", VHG_DOUBLE, .offset = offsetof(vh_ship_status, ideal_range)),
    VHG_VALUE("fighting_range", VHG_DOUBLE, .offset = offsetof(vh_ship_status, fighting_range)),
    VHG_VALUE("skill", VHG_DOUBLE, .offset = offsetof(vh_ship_status, skill)),
    VHG_VALUE("docked", VHG_UINT64, .offset = offsetof(vh_ship_status, docked)),
    VHG_VALUE("carrier", VHG_UINT64, .offset = offsetof(vh_ship_status, carrier)),
    VHG_VALUE("reaction", VHG_ENUM, .of = &Reaction, .offset = offsetof(vh_ship_status, reaction)),
    VHG_VALUE("repeats", VHG_SWITCH, .offset = offsetof(vh_ship_status, repeats)),
    VHG_VALUE("order_target", VHG_UINT64, .offset = offsetof(vh_ship_status, order_target)),
    VHG_VALUE("order_code", VHG_UINT32, .offset = offsetof(vh_ship_status, order_code)),
    VHG_VALUE("attacker", VHG_UINT64, .offset = offsetof(vh_ship_status, attacker)),
    VHG_VALUE("attacker_weapon", VHG_UINT64, .offset = offsetof(vh_ship_status, attacker_weapon)),
    VHG_VALUE("attacked_at", VHG_DOUBLE, .offset = offsetof(vh_ship_status, attacked_at))),
    NULL, NULL};
static void init_sim_def(void *item) { vh_sim_def_init(item, sizeof(vh_sim_def)); }
const vhg_struct vhg_sim_def = {"sim_def", sizeof(vh_sim_def), VHG_VALUES(
    VHG_VALUE("tick_rate", VHG_DOUBLE, .offset = offsetof(vh_sim_def, tick_rate)),
    VHG_VALUE("duration", VHG_DOUBLE, .offset = offsetof(vh_sim_def, duration)),
    VHG_VALUE("stalemate", VHG_DOUBLE, .offset = offsetof(vh_sim_def, stalemate)),
    VHG_VALUE("collision_damage", VHG_DOUBLE, .offset = offsetof(vh_sim_def, collision_damage)),
    VHG_VALUE("until", VHG_ENUM, .of = &Until, .offset = offsetof(vh_sim_def, until)),
    VHG_VALUE("collisions", VHG_SWITCH, .offset = offsetof(vh_sim_def, collisions)),
    VHG_VALUE("until_target", VHG_UINT64, .offset = offsetof(vh_sim_def, until_target)),
    VHG_VALUE("report", VHG_FLAGS, .of = &SimReport, .offset = offsetof(vh_sim_def, report)),
    VHG_VALUE("max_events", VHG_UINT32, .offset = offsetof(vh_sim_def, max_events)),
    VHG_VALUE("repair_rate", VHG_DOUBLE, .offset = offsetof(vh_sim_def, repair_rate)),
    VHG_VALUE("rearm_time", VHG_DOUBLE, .offset = offsetof(vh_sim_def, rearm_time)),
    VHG_VALUE("wreck_time", VHG_DOUBLE, .offset = offsetof(vh_sim_def, wreck_time))),
    init_sim_def, NULL};
const vhg_struct vhg_sim_event = {"sim_event", sizeof(vh_sim_event), VHG_VALUES(
    VHG_VALUE("kind", VHG_ENUM, .of = &SimEventKind, .offset = offsetof(vh_sim_event, kind)),
    VHG_VALUE("detail", VHG_UINT32, .offset = offsetof(vh_sim_event, detail)),
    VHG_VALUE("outcome", VHG_ENUM, .of = &Outcome, .offset = offsetof(vh_sim_event, outcome)),
    VHG_VALUE("reason", VHG_ENUM, .of = &Reason, .offset = offsetof(vh_sim_event, reason)),
    VHG_VALUE("time", VHG_DOUBLE, .offset = offsetof(vh_sim_event, time)),
    VHG_VALUE("ship", VHG_UINT64, .offset = offsetof(vh_sim_event, ship)),
    VHG_VALUE("tag", VHG_UINT64, .offset = offsetof(vh_sim_event, tag)),
    VHG_VALUE("other", VHG_UINT64, .offset = offsetof(vh_sim_event, other)),
    VHG_VALUE("amount", VHG_DOUBLE, .offset = offsetof(vh_sim_event, amount)),
    VHG_VALUE("weapon", VHG_UINT64, .offset = offsetof(vh_sim_event, weapon)),
    VHG_VALUE("shot", VHG_UINT64, .offset = offsetof(vh_sim_event, shot)),
    VHG_VALUE("position", VHG_VECTOR, .offset = offsetof(vh_sim_event, position)),
    VHG_VALUE("vector", VHG_VECTOR, .offset = offsetof(vh_sim_event, vector)),
    VHG_VALUE("placement", VHG_STRUCT, .of = &vhg_placement, .offset = offsetof(vh_sim_event, placement)),
    VHG_VALUE("scrap", VHG_UINT64, .offset = offsetof(vh_sim_event, scrap))),
    NULL, NULL};
const vhg_struct vhg_sim_shot = {"sim_shot", sizeof(vh_sim_shot), VHG_VALUES(
    VHG_VALUE("key", VHG_UINT64, .offset = offsetof(vh_sim_shot, key)),
    VHG_VALUE("ship", VHG_UINT64, .offset = offsetof(vh_sim_shot, ship)),
    VHG_VALUE("faction", VHG_UINT64, .offset = offsetof(vh_sim_shot, faction)),
    VHG_VALUE("weapon", VHG_UINT64, .offset = offsetof(vh_sim_shot, weapon)),
    VHG_VALUE("target", VHG_UINT64, .offset = offsetof(vh_sim_shot, target)),
    VHG_VALUE("position", VHG_VECTOR, .offset = offsetof(vh_sim_shot, position)),
    VHG_VALUE("velocity", VHG_VECTOR, .offset = offsetof(vh_sim_shot, velocity))),
    NULL, NULL};
const vhg_struct vhg_sim_stats = {"sim_stats", sizeof(vh_sim_stats), VHG_VALUES(
    VHG_VALUE("faction", VHG_UINT64, .offset = offsetof(vh_sim_stats, faction)),
    VHG_VALUE("ship_class", VHG_UINT64, .offset = offsetof(vh_sim_stats, ship_class)),
    VHG_VALUE("weapon", VHG_UINT64, .offset = offsetof(vh_sim_stats, weapon)),
    VHG_VALUE("ships", VHG_UINT64, .offset = offsetof(vh_sim_stats, ships)),
    VHG_VALUE("survivors", VHG_UINT64, .offset = offsetof(vh_sim_stats, survivors)),
    VHG_VALUE("escaped", VHG_UINT64, .offset = offsetof(vh_sim_stats, escaped)),
    VHG_VALUE("losses", VHG_UINT64, .offset = offsetof(vh_sim_stats, losses)),
    VHG_VALUE("kills", VHG_UINT64, .offset = offsetof(vh_sim_stats, kills)),
    VHG_VALUE("shots", VHG_UINT64, .offset = offsetof(vh_sim_stats, shots)),
    VHG_VALUE("hits", VHG_UINT64, .offset = offsetof(vh_sim_stats, hits)),
    VHG_VALUE("friendly_hits", VHG_UINT64, .offset = offsetof(vh_sim_stats, friendly_hits)),
    VHG_VALUE("damage_dealt", VHG_DOUBLE, .offset = offsetof(vh_sim_stats, damage_dealt)),
    VHG_VALUE("damage_taken", VHG_DOUBLE, .offset = offsetof(vh_sim_stats, damage_taken))),
    NULL, NULL};
const vhg_struct vhg_squad_status = {"squad_status", sizeof(vh_squad_status), VHG_VALUES(
    VHG_VALUE("is_group", VHG_SWITCH, .offset = offsetof(vh_squad_status, is_group)),
    VHG_VALUE("formation", VHG_ENUM, .of = &Formation, .offset = offsetof(vh_squad_status, formation)),
    VHG_VALUE("member_count", VHG_UINT32, .offset = offsetof(vh_squad_status, member_count)),
    VHG_VALUE("in_play_count", VHG_UINT32, .offset = offsetof(vh_squad_status, in_play_count)),
    VHG_VALUE("order", VHG_ENUM, .of = &OrderKind, .offset = offsetof(vh_squad_status, order)),
    VHG_VALUE("is_fighting", VHG_SWITCH, .offset = offsetof(vh_squad_status, is_fighting)),
    VHG_VALUE("repeats", VHG_SWITCH, .offset = offsetof(vh_squad_status, repeats)),
    VHG_VALUE("order_count", VHG_UINT32, .offset = offsetof(vh_squad_status, order_count)),
    VHG_VALUE("spacing", VHG_DOUBLE, .offset = offsetof(vh_squad_status, spacing)),
    VHG_VALUE("position", VHG_VECTOR, .offset = offsetof(vh_squad_status, position)),
    VHG_VALUE("radius", VHG_DOUBLE, .offset = offsetof(vh_squad_status, radius)),
    VHG_VALUE("faction", VHG_UINT64, .offset = offsetof(vh_squad_status, faction)),
    VHG_VALUE("foe", VHG_UINT64, .offset = offsetof(vh_squad_status, foe))),
    NULL, NULL};
static void init_trace_def(void *item) { vh_trace_def_init(item, sizeof(vh_trace_def)); }
const vhg_struct vhg_trace_def = {"trace_def", sizeof(vh_trace_def), VHG_VALUES(
    VHG_VALUE("frame_rate", VHG_DOUBLE, .offset = offsetof(vh_trace_def, frame_rate)),
    VHG_VALUE("name", VHG_STRING, .offset = offsetof(vh_trace_def, name)),
    VHG_VALUE("layers", VHG_FLAGS, .of = &Layer, .offset = offsetof(vh_trace_def, layers))),
    init_trace_def, NULL};
const vhg_struct vhg_trace_shot = {"trace_shot", sizeof(vh_trace_shot), VHG_VALUES(
    VHG_VALUE("key", VHG_UINT64, .offset = offsetof(vh_trace_shot, key)),
    VHG_VALUE("ship", VHG_UINT64, .offset = offsetof(vh_trace_shot, ship)),
    VHG_VALUE("faction", VHG_UINT64, .offset = offsetof(vh_trace_shot, faction)),
    VHG_VALUE("weapon", VHG_UINT64, .offset = offsetof(vh_trace_shot, weapon)),
    VHG_VALUE("target", VHG_UINT64, .offset = offsetof(vh_trace_shot, target)),
    VHG_VALUE("position", VHG_VECTOR, .offset = offsetof(vh_trace_shot, position)),
    VHG_VALUE("velocity", VHG_VECTOR, .offset = offsetof(vh_trace_shot, velocity))),
    NULL, NULL};
const vhg_struct vhg_trace_event = {"trace_event", sizeof(vh_trace_event), VHG_VALUES(
    VHG_VALUE("kind", VHG_ENUM, .of = &TraceEventKind, .offset = offsetof(vh_trace_event, kind)),
    VHG_VALUE("detail", VHG_UINT32, .offset = offsetof(vh_trace_event, detail)),
    VHG_VALUE("outcome", VHG_ENUM, .of = &Outcome, .offset = offsetof(vh_trace_event, outcome)),
    VHG_VALUE("reason", VHG_ENUM, .of = &Reason, .offset = offsetof(vh_trace_event, reason)),
    VHG_VALUE("time", VHG_DOUBLE, .offset = offsetof(vh_trace_event, time)),
    VHG_VALUE("ship", VHG_UINT64, .offset = offsetof(vh_trace_event, ship)),
    VHG_VALUE("tag", VHG_UINT64, .offset = offsetof(vh_trace_event, tag)),
    VHG_VALUE("other", VHG_UINT64, .offset = offsetof(vh_trace_event, other)),
    VHG_VALUE("amount", VHG_DOUBLE, .offset = offsetof(vh_trace_event, amount)),
    VHG_VALUE("weapon", VHG_UINT64, .offset = offsetof(vh_trace_event, weapon)),
    VHG_VALUE("shot", VHG_UINT64, .offset = offsetof(vh_trace_event, shot)),
    VHG_VALUE("position", VHG_VECTOR, .offset = offsetof(vh_trace_event, position)),
    VHG_VALUE("vector", VHG_VECTOR, .offset = offsetof(vh_trace_event, vector)),
    VHG_VALUE("placement", VHG_STRUCT, .of = &vhg_placement, .offset = offsetof(vh_trace_event, placement)),
    VHG_VALUE("scrap", VHG_UINT64, .offset = offsetof(vh_trace_event, scrap))),
    NULL, NULL};
const vhg_struct vhg_trace_result = {"trace_result", sizeof(vh_trace_result), VHG_VALUES(
    VHG_VALUE("time", VHG_DOUBLE, .offset = offsetof(vh_trace_result, time)),
    VHG_VALUE("winner", VHG_UINT64, .offset = offsetof(vh_trace_result, winner)),
    VHG_VALUE("outcome", VHG_STRING, .offset = offsetof(vh_trace_result, outcome)),
    VHG_VALUE("more", VHG_STRING, .offset = offsetof(vh_trace_result, more))),
    NULL, NULL};
const vhg_struct vhg_id_pair = {"id_pair", sizeof(vh_id_pair), VHG_VALUES(
    VHG_VALUE("from", VHG_UINT64, .offset = offsetof(vh_id_pair, from)),
    VHG_VALUE("to", VHG_UINT64, .offset = offsetof(vh_id_pair, to))),
    NULL, NULL};
const vhg_struct vhg_transfer_def = {"transfer_def", sizeof(vh_transfer_def), VHG_VALUES(
    VHG_VALUE("relocates", VHG_SWITCH, .offset = offsetof(vh_transfer_def, relocates)),
    VHG_VALUE("position", VHG_VECTOR, .offset = offsetof(vh_transfer_def, position)),
    VHG_VALUE("velocity", VHG_VECTOR, .offset = offsetof(vh_transfer_def, velocity)),
    VHG_VALUE("forward", VHG_VECTOR, .offset = offsetof(vh_transfer_def, forward)),
    VHG_VALUE("up", VHG_VECTOR, .offset = offsetof(vh_transfer_def, up)),
    VHG_VALUE("pairs", VHG_STRUCT, .of = &vhg_id_pair, .offset = offsetof(vh_transfer_def, pairs), .count_offset = offsetof(vh_transfer_def, pair_count), .stride_offset = offsetof(vh_transfer_def, pair_size), .form = VHG_LIST)),
    NULL, NULL};
static void init_weapon_def(void *item) { vh_weapon_def_init(item, sizeof(vh_weapon_def)); }
const vhg_struct vhg_weapon_def = {"weapon_def", sizeof(vh_weapon_def), VHG_VALUES(
    VHG_VALUE("kind", VHG_ENUM, .of = &WeaponKind, .offset = offsetof(vh_weapon_def, kind)),
    VHG_VALUE("ammo", VHG_INT32, .offset = offsetof(vh_weapon_def, ammo)),
    VHG_VALUE("inherits_velocity", VHG_SWITCH, .offset = offsetof(vh_weapon_def, inherits_velocity)),
    VHG_VALUE("point_defence", VHG_SWITCH, .offset = offsetof(vh_weapon_def, point_defence)),
    VHG_VALUE("damage", VHG_DOUBLE, .offset = offsetof(vh_weapon_def, damage)),
    VHG_VALUE("reload", VHG_DOUBLE, .offset = offsetof(vh_weapon_def, reload)),
    VHG_VALUE("range", VHG_DOUBLE, .offset = offsetof(vh_weapon_def, range)),
    VHG_VALUE("speed", VHG_DOUBLE, .offset = offsetof(vh_weapon_def, speed)),
    VHG_VALUE("spread", VHG_DOUBLE, .offset = offsetof(vh_weapon_def, spread)),
    VHG_VALUE("turn_rate", VHG_DOUBLE, .offset = offsetof(vh_weapon_def, turn_rate)),
    VHG_VALUE("blast_radius", VHG_DOUBLE, .offset = offsetof(vh_weapon_def, blast_radius)),
    VHG_VALUE("name", VHG_STRING, .offset = offsetof(vh_weapon_def, name)),
    VHG_VALUE("is_initialised", VHG_SWITCH, .offset = offsetof(vh_weapon_def, is_initialised)),
    VHG_VALUE("energy", VHG_DOUBLE, .offset = offsetof(vh_weapon_def, energy)),
    VHG_VALUE("heat", VHG_DOUBLE, .offset = offsetof(vh_weapon_def, heat)),
    VHG_VALUE("magazine_reload", VHG_DOUBLE, .offset = offsetof(vh_weapon_def, magazine_reload)),
    VHG_VALUE("lock_time", VHG_DOUBLE, .offset = offsetof(vh_weapon_def, lock_time)),
    VHG_VALUE("hull", VHG_DOUBLE, .offset = offsetof(vh_weapon_def, hull)),
    VHG_VALUE("magazine", VHG_UINT32, .offset = offsetof(vh_weapon_def, magazine)),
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
    VHG_METHOD("version", run_version, VHG_GIVES(VHG_STRING), .is_static = true),
    VHG_METHOD("behaviour_version", run_behaviour_version, VHG_GIVES(VHG_UINT32), .is_static = true),
    VHG_METHOD("id_kind", run_id_kind, VHG_GIVES(VHG_ENUM, .of = &IdKind), VHG_TAKES(VHG_VALUE("id", VHG_UINT64)), .is_static = true),
    VHG_METHOD("id_index", run_id_index, VHG_GIVES(VHG_UINT32), VHG_TAKES(VHG_VALUE("id", VHG_UINT64)), .is_static = true),
    VHG_METHOD("topic_count", run_topic_count, VHG_GIVES(VHG_UINT32), .is_static = true),
    VHG_METHOD("topic_name", run_topic_name, VHG_GIVES(VHG_STRING), VHG_TAKES(VHG_VALUE("topic", VHG_ENUM, .of = &Topic)), .is_static = true),
    VHG_METHOD("reason_name", run_reason_name, VHG_GIVES(VHG_STRING), VHG_TAKES(VHG_VALUE("reason", VHG_ENUM, .of = &Reason)), .is_static = true),
    VHG_METHOD("squad_role_name", run_squad_role_name, VHG_GIVES(VHG_STRING), VHG_TAKES(VHG_VALUE("role", VHG_ENUM, .of = &Role)), .is_static = true),
    VHG_METHOD("task_name", run_task_name, VHG_GIVES(VHG_STRING), VHG_TAKES(VHG_VALUE("kind", VHG_UINT32)), .is_static = true),
    VHG_METHOD("order_kind_count", run_order_kind_count, VHG_GIVES(VHG_UINT32), .is_static = true),
    VHG_METHOD("describe_order", run_order_describe, VHG_GIVES(VHG_STRUCT, .of = &vhg_order_info), VHG_TAKES(VHG_VALUE("kind", VHG_ENUM, .of = &OrderKind)), .is_static = true),
    VHG_METHOD("order_name", run_order_name, VHG_GIVES(VHG_STRING), VHG_TAKES(VHG_VALUE("kind", VHG_ENUM, .of = &OrderKind)), .is_static = true),
    VHG_METHOD("reaction_name", run_reaction_name, VHG_GIVES(VHG_STRING), VHG_TAKES(VHG_VALUE("reaction", VHG_ENUM, .of = &Reaction)), .is_static = true),
    VHG_METHOD("layer_name", run_layer_name, VHG_GIVES(VHG_STRING), VHG_TAKES(VHG_VALUE("layer", VHG_ENUM, .of = &Layer)), .is_static = true),
    VHG_METHOD("outcome_name", run_outcome_name, VHG_GIVES(VHG_STRING), VHG_TAKES(VHG_VALUE("outcome", VHG_ENUM, .of = &Outcome)), .is_static = true),
    VHG_METHOD("request_name", run_request_name, VHG_GIVES(VHG_STRING), VHG_TAKES(VHG_VALUE("request", VHG_ENUM, .of = &Request)), .is_static = true),
    VHG_METHOD("message_name", run_message_name, VHG_GIVES(VHG_STRING), VHG_TAKES(VHG_VALUE("message", VHG_ENUM, .of = &Message)), .is_static = true),
    VHG_METHOD("field_count", run_field_count, VHG_GIVES(VHG_UINT32), VHG_TAKES(VHG_VALUE("table", VHG_ENUM, .of = &FieldTable)), .is_static = true),
    VHG_METHOD("field_describe", run_field_describe, VHG_GIVES(VHG_STRUCT, .of = &vhg_field_info), VHG_TAKES(VHG_VALUE("table", VHG_ENUM, .of = &FieldTable), VHG_VALUE("index", VHG_UINT32)), .is_static = true),
    VHG_METHOD("atan2", run_atan2, VHG_GIVES(VHG_DOUBLE), VHG_TAKES(VHG_VALUE("y", VHG_DOUBLE), VHG_VALUE("x", VHG_DOUBLE)), .is_static = true),
    VHG_METHOD("exp", run_exp, VHG_GIVES(VHG_DOUBLE), VHG_TAKES(VHG_VALUE("x", VHG_DOUBLE)), .is_static = true),
    VHG_METHOD("random_stream", run_random_stream, VHG_GIVES(VHG_UINT64), VHG_TAKES(VHG_VALUE("seed", VHG_UINT64), VHG_VALUE("stream", VHG_UINT64)), .is_static = true),
    VHG_METHOD("objective_state_name", run_objective_state_name, VHG_GIVES(VHG_STRING), VHG_TAKES(VHG_VALUE("state", VHG_ENUM, .of = &ObjectiveState)), .is_static = true),
    VHG_METHOD("object_kind_name", run_object_kind_name, VHG_GIVES(VHG_STRING), VHG_TAKES(VHG_VALUE("kind", VHG_ENUM, .of = &ObjectKind)), .is_static = true),
    VHG_METHOD("object_kind_is_solid", run_object_kind_is_solid, VHG_GIVES(VHG_SWITCH), VHG_TAKES(VHG_VALUE("kind", VHG_ENUM, .of = &ObjectKind)), .is_static = true),
    VHG_METHOD("role_name", run_role_name, VHG_GIVES(VHG_STRING), VHG_TAKES(VHG_VALUE("role", VHG_ENUM, .of = &Role)), .is_static = true),
    VHG_METHOD("playstyle_name", run_playstyle_name, VHG_GIVES(VHG_STRING), VHG_TAKES(VHG_VALUE("index", VHG_UINT32)), .is_static = true),
    VHG_METHOD("playstyle_meaning", run_playstyle_meaning, VHG_GIVES(VHG_STRING), VHG_TAKES(VHG_VALUE("index", VHG_UINT32)), .is_static = true),
    VHG_METHOD("symmetry_name", run_symmetry_name, VHG_GIVES(VHG_STRING), VHG_TAKES(VHG_VALUE("symmetry", VHG_ENUM, .of = &Symmetry)), .is_static = true),
    VHG_METHOD("motive_name", run_motive_name, VHG_GIVES(VHG_STRING), VHG_TAKES(VHG_VALUE("motive", VHG_ENUM, .of = &Motive)), .is_static = true),
    VHG_METHOD("motive_text", run_motive_text, VHG_GIVES(VHG_STRING), VHG_TAKES(VHG_VALUE("motive", VHG_ENUM, .of = &Motive)), .is_static = true),
    VHG_METHOD("check_world_def", run_world_def_check, VHG_GIVES(VHG_CHARS), VHG_TAKES(VHG_VALUE("def", VHG_STRUCT, .of = &vhg_world_def)), .is_static = true),
    VHG_METHOD("scenario_edit_distance", run_scenario_edit_distance, VHG_GIVES(VHG_UINT32), VHG_TAKES(VHG_VALUE("one", VHG_STRING), VHG_VALUE("other", VHG_STRING)), .is_static = true),
    VHG_METHOD("scenario_standard_fleet", run_scenario_standard_fleet, VHG_GIVES(VHG_STRING), .is_static = true),
    VHG_METHOD("scenario_standard_parts", run_scenario_standard_parts, VHG_GIVES(VHG_STRING), .is_static = true),
    VHG_METHOD("setting_count", run_setting_count, VHG_GIVES(VHG_UINT32), .is_static = true),
    VHG_METHOD("describe_setting", run_setting_describe, VHG_GIVES(VHG_STRUCT, .of = &vhg_setting_info), VHG_TAKES(VHG_VALUE("index", VHG_UINT32)), .is_static = true),
    VHG_METHOD("pilot_get_setting", run_pilot_get_setting, VHG_GIVES(VHG_DOUBLE, .is_optional = true), VHG_TAKES(VHG_VALUE("pilot", VHG_STRING), VHG_VALUE("name", VHG_STRING)), .is_static = true),
    VHG_METHOD("activity_name", run_activity_name, VHG_GIVES(VHG_STRING), VHG_TAKES(VHG_VALUE("activity", VHG_ENUM, .of = &Activity)), .is_static = true),
    VHG_METHOD("side_name", run_side_name, VHG_GIVES(VHG_STRING), VHG_TAKES(VHG_VALUE("side", VHG_ENUM, .of = &Side)), .is_static = true),
    VHG_METHOD("sim_outcome_name", run_sim_outcome_name, VHG_GIVES(VHG_STRING), VHG_TAKES(VHG_VALUE("outcome", VHG_ENUM, .of = &SimOutcome)), .is_static = true),
    VHG_METHOD("order_suits_squads", run_order_suits_squads, VHG_GIVES(VHG_SWITCH), VHG_TAKES(VHG_VALUE("kind", VHG_ENUM, .of = &OrderKind)), .is_static = true),
    VHG_METHOD("formation_name", run_formation_name, VHG_GIVES(VHG_STRING), VHG_TAKES(VHG_VALUE("formation", VHG_ENUM, .of = &Formation)), .is_static = true),
    {0}};

const vhg_method vhg_world_methods[] = {
    VHG_METHOD("add_class", run_class_add, VHG_GIVES(VHG_UINT64), VHG_TAKES(VHG_VALUE("def", VHG_STRUCT, .of = &vhg_class_def))),
    VHG_METHOD("update_class", run_class_update, VHG_GIVES(VHG_STATUS), VHG_TAKES(VHG_VALUE("ship_class", VHG_UINT64), VHG_VALUE("def", VHG_STRUCT, .of = &vhg_class_def))),
    VHG_METHOD("get_class_hardpoint", run_class_get_hardpoint, VHG_GIVES(VHG_STRUCT, .of = &vhg_hardpoint_def), VHG_TAKES(VHG_VALUE("ship_class", VHG_UINT64), VHG_VALUE("index", VHG_UINT32))),
    VHG_METHOD("remove_class", run_class_remove, VHG_GIVES(VHG_STATUS), VHG_TAKES(VHG_VALUE("ship_class", VHG_UINT64))),
    VHG_METHOD("get_ship_decision", run_ship_get_decision, VHG_GIVES(VHG_STRUCT, .of = &vhg_decision), VHG_TAKES(VHG_VALUE("ship", VHG_UINT64), VHG_VALUE("topic", VHG_ENUM, .of = &Topic))),
    VHG_METHOD("decision_text", run_decision_text, VHG_GIVES(VHG_CHARS), VHG_TAKES(VHG_VALUE("decision", VHG_STRUCT, .of = &vhg_decision))),
    VHG_METHOD("explain", run_ship_explain, VHG_GIVES(VHG_CHARS), VHG_TAKES(VHG_VALUE("ship", VHG_UINT64))),
    VHG_METHOD("set_decision_events", run_world_set_decision_events, VHG_GIVES(VHG_STATUS), VHG_TAKES(VHG_VALUE("on", VHG_SWITCH))),
    VHG_METHOD("read_known_enemies", run_faction_read_known_enemies, VHG_GIVES(VHG_STRUCT, .of = &vhg_known_enemy, .form = VHG_LIST), VHG_TAKES(VHG_VALUE("faction", VHG_UINT64))),
    VHG_METHOD("read_commander_plan", run_commander_read_plan, VHG_GIVES(VHG_STRUCT, .of = &vhg_squad_task, .form = VHG_LIST), VHG_TAKES(VHG_VALUE("faction", VHG_UINT64))),
    VHG_METHOD("get_commander_decision", run_commander_get_decision, VHG_GIVES(VHG_STRUCT, .of = &vhg_decision), VHG_TAKES(VHG_VALUE("faction", VHG_UINT64), VHG_VALUE("squad", VHG_UINT64, .is_optional = true))),
    VHG_METHOD("explain_commander", run_commander_explain, VHG_GIVES(VHG_CHARS), VHG_TAKES(VHG_VALUE("faction", VHG_UINT64))),
    VHG_METHOD("read_commands", run_world_read_commands, VHG_GIVES(VHG_STRUCT, .of = &vhg_command, .form = VHG_LIST)),
    VHG_METHOD("read_commands_packed", run_world_read_commands, VHG_GIVES(VHG_STRUCT, .of = &vhg_command, .form = VHG_COLUMNS)),
    VHG_METHOD("read_command_range", run_world_read_command_range, VHG_GIVES(VHG_STRUCT, .of = &vhg_command, .form = VHG_LIST), VHG_TAKES(VHG_VALUE("begin_index", VHG_UINT32), VHG_VALUE("end_index", VHG_UINT32))),
    VHG_METHOD("read_triggers", run_world_read_triggers, VHG_GIVES(VHG_STRUCT, .of = &vhg_aim, .form = VHG_LIST)),
    VHG_METHOD("read_triggers_packed", run_world_read_triggers, VHG_GIVES(VHG_STRUCT, .of = &vhg_aim, .form = VHG_COLUMNS)),
    VHG_METHOD("read_aims", run_world_read_aims, VHG_GIVES(VHG_STRUCT, .of = &vhg_aim, .form = VHG_LIST)),
    VHG_METHOD("read_aims_packed", run_world_read_aims, VHG_GIVES(VHG_STRUCT, .of = &vhg_aim, .form = VHG_COLUMNS)),
    VHG_METHOD("read_ship_aims", run_ship_read_aims, VHG_GIVES(VHG_STRUCT, .of = &vhg_aim, .form = VHG_LIST), VHG_TAKES(VHG_VALUE("ship", VHG_UINT64))),
    VHG_METHOD("get_ship_lead", run_ship_get_lead, VHG_GIVES(VHG_VECTOR), VHG_TAKES(VHG_VALUE("ship", VHG_UINT64), VHG_VALUE("hardpoint", VHG_UINT32), VHG_VALUE("target", VHG_UINT64))),
    VHG_METHOD("find_route", run_world_find_route, VHG_GIVES(VHG_STRUCT, .of = &vhg_waypoint, .form = VHG_LIST), VHG_TAKES(VHG_VALUE("query", VHG_STRUCT, .of = &vhg_route_query))),
    VHG_METHOD("read_ship_route", run_ship_read_route, VHG_GIVES(VHG_STRUCT, .of = &vhg_waypoint, .form = VHG_LIST), VHG_TAKES(VHG_VALUE("ship", VHG_UINT64))),
    VHG_METHOD("read_ship_trail", run_ship_read_trail, VHG_GIVES(VHG_STRUCT, .of = &vhg_waypoint, .form = VHG_LIST), VHG_TAKES(VHG_VALUE("ship", VHG_UINT64))),
    VHG_METHOD("give_orders", run_ship_give_orders, VHG_GIVES(VHG_STATUS), VHG_TAKES(VHG_VALUE("ship", VHG_UINT64), VHG_VALUE("how", VHG_ENUM, .of = &Queueing, .is_optional = true), VHG_VALUE("orders", VHG_STRUCT, .of = &vhg_order, .form = VHG_LIST))),
    VHG_METHOD("order_ship", run_ship_order, VHG_GIVES(VHG_STATUS), VHG_TAKES(VHG_VALUE("ship", VHG_UINT64), VHG_VALUE("kind", VHG_ENUM, .of = &OrderKind), VHG_VALUE("target", VHG_UINT64, .is_optional = true))),
    VHG_METHOD("append_order", run_ship_append_order, VHG_GIVES(VHG_STATUS), VHG_TAKES(VHG_VALUE("ship", VHG_UINT64), VHG_VALUE("kind", VHG_ENUM, .of = &OrderKind), VHG_VALUE("target", VHG_UINT64, .is_optional = true))),
    VHG_METHOD("set_ship_repeat", run_ship_set_repeat, VHG_GIVES(VHG_STATUS), VHG_TAKES(VHG_VALUE("ship", VHG_UINT64), VHG_VALUE("on", VHG_SWITCH))),
    VHG_METHOD("end_order", run_ship_end_order, VHG_GIVES(VHG_STATUS), VHG_TAKES(VHG_VALUE("ship", VHG_UINT64), VHG_VALUE("outcome", VHG_ENUM, .of = &Outcome))),
    VHG_METHOD("read_ship_path", run_ship_read_path, VHG_GIVES(VHG_STRUCT, .of = &vhg_waypoint, .form = VHG_LIST), VHG_TAKES(VHG_VALUE("ship", VHG_UINT64), VHG_VALUE("index", VHG_UINT32))),
    VHG_METHOD("set_ship_intent", run_ship_set_intent, VHG_GIVES(VHG_STATUS), VHG_TAKES(VHG_VALUE("ship", VHG_UINT64), VHG_VALUE("intent", VHG_STRUCT, .of = &vhg_custom_intent))),
    VHG_METHOD("draw", run_world_draw, VHG_GIVES(VHG_STRUCT, .of = &vhg_shape, .form = VHG_LIST), VHG_TAKES(VHG_VALUE("ship", VHG_UINT64, .is_optional = true), VHG_VALUE("layers", VHG_FLAGS, .of = &Layer))),
    VHG_METHOD("draw_packed", run_world_draw, VHG_GIVES(VHG_STRUCT, .of = &vhg_shape, .form = VHG_COLUMNS), VHG_TAKES(VHG_VALUE("ship", VHG_UINT64, .is_optional = true), VHG_VALUE("layers", VHG_FLAGS, .of = &Layer))),
    VHG_METHOD("next_event", run_world_next_event, VHG_GIVES(VHG_STRUCT, .of = &vhg_event, .is_optional = true)),
    VHG_METHOD("get_event_decision", run_event_get_decision, VHG_GIVES(VHG_STRUCT, .of = &vhg_decision), VHG_TAKES(VHG_VALUE("event", VHG_STRUCT, .of = &vhg_event))),
    VHG_METHOD("get_ship_request", run_ship_get_request, VHG_GIVES(VHG_STRUCT, .of = &vhg_open_request), VHG_TAKES(VHG_VALUE("ship", VHG_UINT64))),
    VHG_METHOD("answer", run_ship_answer, VHG_GIVES(VHG_STATUS), VHG_TAKES(VHG_VALUE("ship", VHG_UINT64), VHG_VALUE("confirmed", VHG_SWITCH))),
    VHG_METHOD("add_faction", run_faction_add, VHG_GIVES(VHG_UINT64), VHG_TAKES(VHG_VALUE("name", VHG_STRING))),
    VHG_METHOD("remove_faction", run_faction_remove, VHG_GIVES(VHG_STATUS), VHG_TAKES(VHG_VALUE("faction", VHG_UINT64))),
    VHG_METHOD("set_faction_relation", run_faction_set_relation, VHG_GIVES(VHG_STATUS), VHG_TAKES(VHG_VALUE("one", VHG_UINT64), VHG_VALUE("other", VHG_UINT64), VHG_VALUE("relation", VHG_ENUM, .of = &Relation))),
    VHG_METHOD("get_faction_relation", run_faction_get_relation, VHG_GIVES(VHG_ENUM, .of = &Relation), VHG_TAKES(VHG_VALUE("one", VHG_UINT64), VHG_VALUE("other", VHG_UINT64))),
    VHG_METHOD("set_bodies", run_world_set_bodies, VHG_GIVES(VHG_STATUS), VHG_TAKES(VHG_VALUE("bodies", VHG_STRUCT, .of = &vhg_body, .form = VHG_LIST))),
    VHG_METHOD("get_body", run_world_get_body, VHG_GIVES(VHG_STRUCT, .of = &vhg_body), VHG_TAKES(VHG_VALUE("id", VHG_UINT64))),
    VHG_METHOD("set_conditions", run_world_set_conditions, VHG_GIVES(VHG_STATUS), VHG_TAKES(VHG_VALUE("conditions", VHG_STRUCT, .of = &vhg_condition, .form = VHG_LIST))),
    VHG_METHOD("get_condition", run_world_get_condition, VHG_GIVES(VHG_STRUCT, .of = &vhg_condition), VHG_TAKES(VHG_VALUE("id", VHG_UINT64))),
    VHG_METHOD("set_gauges", run_world_set_gauges, VHG_GIVES(VHG_STATUS), VHG_TAKES(VHG_VALUE("gauges", VHG_STRUCT, .of = &vhg_gauges, .form = VHG_LIST))),
    VHG_METHOD("get_gauges", run_world_get_gauges, VHG_GIVES(VHG_STRUCT, .of = &vhg_gauges), VHG_TAKES(VHG_VALUE("id", VHG_UINT64))),
    VHG_METHOD("report_hit", run_world_report_hit, VHG_GIVES(VHG_STATUS), VHG_TAKES(VHG_VALUE("hit", VHG_STRUCT, .of = &vhg_hit))),
    VHG_METHOD("report_hits", run_world_report_hits, VHG_GIVES(VHG_STATUS), VHG_TAKES(VHG_VALUE("hits", VHG_STRUCT, .of = &vhg_hit, .form = VHG_LIST))),
    VHG_METHOD("report_shots", run_world_report_shots, VHG_GIVES(VHG_STATUS), VHG_TAKES(VHG_VALUE("shots", VHG_STRUCT, .of = &vhg_shot, .form = VHG_LIST))),
    VHG_METHOD("set_hardpoints", run_world_set_hardpoints, VHG_GIVES(VHG_STATUS), VHG_TAKES(VHG_VALUE("states", VHG_STRUCT, .of = &vhg_hardpoint_state, .form = VHG_LIST))),
    VHG_METHOD("get_hardpoint", run_world_get_hardpoint, VHG_GIVES(VHG_STRUCT, .of = &vhg_hardpoint_state), VHG_TAKES(VHG_VALUE("ship", VHG_UINT64), VHG_VALUE("hardpoint", VHG_UINT32))),
    VHG_METHOD("set_guided_shots", run_world_set_guided_shots, VHG_GIVES(VHG_STATUS), VHG_TAKES(VHG_VALUE("shots", VHG_STRUCT, .of = &vhg_guided_shot, .form = VHG_LIST))),
    VHG_METHOD("set_unguided_shots", run_world_set_unguided_shots, VHG_GIVES(VHG_STATUS), VHG_TAKES(VHG_VALUE("shots", VHG_STRUCT, .of = &vhg_unguided_shot, .form = VHG_LIST))),
    VHG_METHOD("wants_unguided_shots", run_world_wants_unguided_shots, VHG_GIVES(VHG_SWITCH)),
    VHG_METHOD("set_handling", run_world_set_handling, VHG_GIVES(VHG_STATUS), VHG_TAKES(VHG_VALUE("factors", VHG_STRUCT, .of = &vhg_handling_factors, .form = VHG_LIST))),
    VHG_METHOD("get_handling", run_world_get_handling, VHG_GIVES(VHG_STRUCT, .of = &vhg_handling_factors), VHG_TAKES(VHG_VALUE("ship", VHG_UINT64))),
    VHG_METHOD("hold_ship_boost", run_ship_hold_boost, VHG_GIVES(VHG_STATUS), VHG_TAKES(VHG_VALUE("ship", VHG_UINT64), VHG_VALUE("on", VHG_SWITCH))),
    VHG_METHOD("is_ship_boosting", run_ship_is_boosting, VHG_GIVES(VHG_SWITCH), VHG_TAKES(VHG_VALUE("ship", VHG_UINT64))),
    VHG_METHOD("add_mission_condition", run_mission_add_condition, VHG_GIVES(VHG_UINT32), VHG_TAKES(VHG_VALUE("def", VHG_STRUCT, .of = &vhg_mission_condition))),
    VHG_METHOD("combine_mission_conditions", run_mission_combine, VHG_GIVES(VHG_UINT32), VHG_TAKES(VHG_VALUE("kind", VHG_ENUM, .of = &ConditionKind), VHG_VALUE("conditions", VHG_UINT32, .form = VHG_LIST))),
    VHG_METHOD("mission_condition_holds", run_mission_holds, VHG_GIVES(VHG_SWITCH), VHG_TAKES(VHG_VALUE("condition", VHG_UINT32))),
    VHG_METHOD("schedule_mission_arrival", run_mission_schedule_arrival, VHG_GIVES(VHG_STATUS), VHG_TAKES(VHG_VALUE("when", VHG_UINT32), VHG_VALUE("delay", VHG_DOUBLE), VHG_VALUE("subject", VHG_UINT64), VHG_VALUE("host", VHG_UINT64, .is_optional = true))),
    VHG_METHOD("schedule_mission_orders", run_mission_schedule_orders, VHG_GIVES(VHG_STATUS), VHG_TAKES(VHG_VALUE("when", VHG_UINT32), VHG_VALUE("delay", VHG_DOUBLE), VHG_VALUE("subject", VHG_UINT64), VHG_VALUE("how", VHG_ENUM, .of = &Queueing, .is_optional = true), VHG_VALUE("orders", VHG_STRUCT, .of = &vhg_order, .form = VHG_LIST))),
    VHG_METHOD("schedule_mission_hit", run_mission_schedule_hit, VHG_GIVES(VHG_STATUS), VHG_TAKES(VHG_VALUE("when", VHG_UINT32), VHG_VALUE("delay", VHG_DOUBLE), VHG_VALUE("subject", VHG_UINT64), VHG_VALUE("attacker", VHG_UINT64), VHG_VALUE("damage", VHG_DOUBLE))),
    VHG_METHOD("schedule_mission_destroy", run_mission_schedule_destroy, VHG_GIVES(VHG_STATUS), VHG_TAKES(VHG_VALUE("when", VHG_UINT32), VHG_VALUE("delay", VHG_DOUBLE), VHG_VALUE("subject", VHG_UINT64))),
    VHG_METHOD("schedule_mission_setting", run_mission_schedule_setting, VHG_GIVES(VHG_STATUS), VHG_TAKES(VHG_VALUE("when", VHG_UINT32), VHG_VALUE("delay", VHG_DOUBLE), VHG_VALUE("scope", VHG_UINT64), VHG_VALUE("name", VHG_STRING), VHG_VALUE("value", VHG_DOUBLE))),
    VHG_METHOD("schedule_mission_priority", run_mission_schedule_priority, VHG_GIVES(VHG_STATUS), VHG_TAKES(VHG_VALUE("when", VHG_UINT32), VHG_VALUE("delay", VHG_DOUBLE), VHG_VALUE("scope", VHG_UINT64), VHG_VALUE("tag", VHG_STRING), VHG_VALUE("weight", VHG_DOUBLE))),
    VHG_METHOD("schedule_mission_relation", run_mission_schedule_relation, VHG_GIVES(VHG_STATUS), VHG_TAKES(VHG_VALUE("when", VHG_UINT32), VHG_VALUE("delay", VHG_DOUBLE), VHG_VALUE("one", VHG_UINT64), VHG_VALUE("other", VHG_UINT64), VHG_VALUE("relation", VHG_ENUM, .of = &Relation))),
    VHG_METHOD("schedule_mission_say", run_mission_schedule_say, VHG_GIVES(VHG_STATUS), VHG_TAKES(VHG_VALUE("when", VHG_UINT32), VHG_VALUE("delay", VHG_DOUBLE), VHG_VALUE("text", VHG_STRING), VHG_VALUE("speaker", VHG_UINT64, .is_optional = true))),
    VHG_METHOD("mission_step_text", run_mission_step_text, VHG_GIVES(VHG_STRING), VHG_TAKES(VHG_VALUE("step", VHG_UINT32))),
    VHG_METHOD("add_mission_objective", run_mission_add_objective, VHG_GIVES(VHG_UINT32), VHG_TAKES(VHG_VALUE("name", VHG_STRING), VHG_VALUE("faction", VHG_UINT64))),
    VHG_METHOD("set_mission_objective", run_mission_set_objective, VHG_GIVES(VHG_STATUS), VHG_TAKES(VHG_VALUE("objective", VHG_UINT32), VHG_VALUE("when", VHG_UINT32), VHG_VALUE("fails_when", VHG_UINT32, .is_optional = true))),
    VHG_METHOD("get_mission_objective", run_mission_get_objective, VHG_GIVES(VHG_STRUCT, .of = &vhg_objective), VHG_TAKES(VHG_VALUE("objective", VHG_UINT32))),
    VHG_METHOD("mission_faction_state", run_mission_faction_state, VHG_GIVES(VHG_ENUM, .of = &ObjectiveState), VHG_TAKES(VHG_VALUE("faction", VHG_UINT64))),
    VHG_METHOD("get_mission", run_mission_get, VHG_GIVES(VHG_STRUCT, .of = &vhg_mission_info)),
    VHG_METHOD("update_mission", run_mission_update, VHG_GIVES(VHG_STATUS)),
    VHG_METHOD("clear_mission", run_mission_clear, VHG_GIVES(VHG_STATUS)),
    VHG_METHOD("explain_mission_condition", run_mission_explain_condition, VHG_GIVES(VHG_CHARS), VHG_TAKES(VHG_VALUE("condition", VHG_UINT32))),
    VHG_METHOD("explain_mission_objective", run_mission_explain_objective, VHG_GIVES(VHG_CHARS), VHG_TAKES(VHG_VALUE("objective", VHG_UINT32))),
    VHG_METHOD("explain_mission", run_mission_explain, VHG_GIVES(VHG_CHARS)),
    VHG_METHOD("add_object", run_object_add, VHG_GIVES(VHG_UINT64), VHG_TAKES(VHG_VALUE("def", VHG_STRUCT, .of = &vhg_object_def))),
    VHG_METHOD("update_object", run_object_update, VHG_GIVES(VHG_STATUS), VHG_TAKES(VHG_VALUE("object", VHG_UINT64), VHG_VALUE("def", VHG_STRUCT, .of = &vhg_object_def))),
    VHG_METHOD("get_object", run_object_get, VHG_GIVES(VHG_STRUCT, .of = &vhg_object_def), VHG_TAKES(VHG_VALUE("object", VHG_UINT64))),
    VHG_METHOD("remove_object", run_object_remove, VHG_GIVES(VHG_STATUS), VHG_TAKES(VHG_VALUE("object", VHG_UINT64))),
    VHG_METHOD("add_part", run_part_add, VHG_GIVES(VHG_UINT64), VHG_TAKES(VHG_VALUE("def", VHG_STRUCT, .of = &vhg_part_def))),
    VHG_METHOD("get_part", run_part_get, VHG_GIVES(VHG_STRUCT, .of = &vhg_part_def), VHG_TAKES(VHG_VALUE("part", VHG_UINT64))),
    VHG_METHOD("update_part", run_part_update, VHG_GIVES(VHG_STATUS), VHG_TAKES(VHG_VALUE("part", VHG_UINT64), VHG_VALUE("def", VHG_STRUCT, .of = &vhg_part_def))),
    VHG_METHOD("remove_part", run_part_remove, VHG_GIVES(VHG_STATUS), VHG_TAKES(VHG_VALUE("part", VHG_UINT64))),
    VHG_METHOD("check_layout", run_layout_check, VHG_GIVES(VHG_STRUCT, .of = &vhg_flaw, .form = VHG_LIST), VHG_TAKES(VHG_VALUE("layout", VHG_STRUCT, .of = &vhg_placement, .form = VHG_LIST))),
    VHG_METHOD("measure_layout", run_layout_measure, VHG_GIVES(VHG_STRUCT, .of = &vhg_layout_figures), VHG_TAKES(VHG_VALUE("layout", VHG_STRUCT, .of = &vhg_placement, .form = VHG_LIST))),
    VHG_METHOD("read_throttles", run_world_read_throttles, VHG_GIVES(VHG_STRUCT, .of = &vhg_throttle, .form = VHG_LIST)),
    VHG_METHOD("set_class_layout", run_class_set_layout, VHG_GIVES(VHG_STATUS), VHG_TAKES(VHG_VALUE("ship_class", VHG_UINT64), VHG_VALUE("layout", VHG_STRUCT, .of = &vhg_placement, .form = VHG_LIST))),
    VHG_METHOD("set_ship_layout", run_ship_set_layout, VHG_GIVES(VHG_STATUS), VHG_TAKES(VHG_VALUE("ship", VHG_UINT64), VHG_VALUE("layout", VHG_STRUCT, .of = &vhg_placement, .form = VHG_LIST))),
    VHG_METHOD("read_layout", run_world_read_layout, VHG_GIVES(VHG_STRUCT, .of = &vhg_placement, .form = VHG_LIST), VHG_TAKES(VHG_VALUE("id", VHG_UINT64))),
    VHG_METHOD("get_class_origin", run_class_get_origin, VHG_GIVES(VHG_UINT64), VHG_TAKES(VHG_VALUE("ship_class", VHG_UINT64))),
    VHG_METHOD("fire", run_ship_fire, VHG_GIVES(VHG_STRUCT, .of = &vhg_aim), VHG_TAKES(VHG_VALUE("wanted", VHG_STRUCT, .of = &vhg_player_aim))),
    VHG_METHOD("check_shot", run_ship_check_shot, VHG_GIVES(VHG_STRUCT, .of = &vhg_shot_check), VHG_TAKES(VHG_VALUE("wanted", VHG_STRUCT, .of = &vhg_player_aim))),
    VHG_METHOD("turn_toward", run_ship_turn_toward, VHG_GIVES(VHG_STRUCT, .of = &vhg_command), VHG_TAKES(VHG_VALUE("ship", VHG_UINT64), VHG_VALUE("forward", VHG_VECTOR), VHG_VALUE("dt", VHG_DOUBLE))),
    VHG_METHOD("add_tag", run_world_add_tag, VHG_GIVES(VHG_STATUS), VHG_TAKES(VHG_VALUE("owner", VHG_UINT64), VHG_VALUE("tag", VHG_STRING))),
    VHG_METHOD("remove_tag", run_world_remove_tag, VHG_GIVES(VHG_STATUS), VHG_TAKES(VHG_VALUE("owner", VHG_UINT64), VHG_VALUE("tag", VHG_STRING))),
    VHG_METHOD("has_tag", run_world_has_tag, VHG_GIVES(VHG_SWITCH), VHG_TAKES(VHG_VALUE("owner", VHG_UINT64), VHG_VALUE("tag", VHG_STRING))),
    VHG_METHOD("own_tag", run_world_own_tag, VHG_GIVES(VHG_STRING), VHG_TAKES(VHG_VALUE("owner", VHG_UINT64), VHG_VALUE("index", VHG_UINT32))),
    VHG_METHOD("set_priority", run_priority_set, VHG_GIVES(VHG_STATUS), VHG_TAKES(VHG_VALUE("scope", VHG_UINT64), VHG_VALUE("tag", VHG_STRING), VHG_VALUE("weight", VHG_DOUBLE))),
    VHG_METHOD("clear_priority", run_priority_clear, VHG_GIVES(VHG_STATUS), VHG_TAKES(VHG_VALUE("scope", VHG_UINT64), VHG_VALUE("tag", VHG_STRING))),
    VHG_METHOD("get_priority", run_priority_get, VHG_GIVES(VHG_DOUBLE), VHG_TAKES(VHG_VALUE("scope", VHG_UINT64), VHG_VALUE("tag", VHG_STRING))),
    VHG_METHOD("get_priority_tag", run_priority_get_tag, VHG_GIVES(VHG_STRING), VHG_TAKES(VHG_VALUE("scope", VHG_UINT64), VHG_VALUE("index", VHG_UINT32))),
    VHG_METHOD("weigh_target", run_world_weigh_target, VHG_GIVES(VHG_DOUBLE), VHG_TAKES(VHG_VALUE("scope", VHG_UINT64), VHG_VALUE("target", VHG_UINT64))),
    VHG_METHOD("choose_part", run_shipwright_choose, VHG_GIVES(VHG_STRUCT, .of = &vhg_build_step), VHG_TAKES(VHG_VALUE("strategy", VHG_STRUCT, .of = &vhg_strategy), VHG_VALUE("layout", VHG_STRUCT, .of = &vhg_placement, .form = VHG_LIST), VHG_VALUE("offer", VHG_UINT64, .form = VHG_LIST))),
    VHG_METHOD("set_ship_strategy", run_ship_set_strategy, VHG_GIVES(VHG_STATUS), VHG_TAKES(VHG_VALUE("ship", VHG_UINT64), VHG_VALUE("strategy", VHG_STRUCT, .of = &vhg_strategy))),
    VHG_METHOD("get_ship_strategy", run_ship_get_strategy, VHG_GIVES(VHG_STRUCT, .of = &vhg_strategy), VHG_TAKES(VHG_VALUE("ship", VHG_UINT64))),
    VHG_METHOD("get_ship_build_step", run_ship_get_build_step, VHG_GIVES(VHG_STRUCT, .of = &vhg_build_step), VHG_TAKES(VHG_VALUE("ship", VHG_UINT64))),
    VHG_METHOD("get_def", run_world_get, VHG_GIVES(VHG_STRUCT, .of = &vhg_world_def)),
    VHG_METHOD("report_error", run_world_report_error, VHG_GIVES(VHG_STATUS), VHG_TAKES(VHG_VALUE("message", VHG_STRING))),
    VHG_METHOD("think", run_world_think, VHG_GIVES(VHG_STATUS), VHG_TAKES(VHG_VALUE("dt", VHG_DOUBLE))),
    VHG_METHOD("set_gravity", run_world_set_gravity, VHG_GIVES(VHG_STATUS), VHG_TAKES(VHG_VALUE("gravity", VHG_VECTOR))),
    VHG_METHOD("get_gravity", run_world_get_gravity, VHG_GIVES(VHG_VECTOR)),
    VHG_METHOD("has_gravity", run_world_has_gravity, VHG_GIVES(VHG_SWITCH)),
    VHG_METHOD("get_pull", run_world_get_pull, VHG_GIVES(VHG_VECTOR), VHG_TAKES(VHG_VALUE("position", VHG_VECTOR))),
    VHG_METHOD("set_bounds", run_world_set_bounds, VHG_GIVES(VHG_STATUS), VHG_TAKES(VHG_VALUE("min", VHG_VECTOR, .is_optional = true), VHG_VALUE("max", VHG_VECTOR, .is_optional = true))),
    VHG_METHOD("get_bounds", run_world_get_bounds, VHG_GIVES(VHG_STRUCT, .of = &vhg_bounds)),
    VHG_METHOD("shift_origin", run_world_shift_origin, VHG_GIVES(VHG_STATUS), VHG_TAKES(VHG_VALUE("origin", VHG_VECTOR))),
    VHG_METHOD("get_first_origin", run_world_get_first_origin, VHG_GIVES(VHG_VECTOR)),
    VHG_METHOD("time", run_world_time, VHG_GIVES(VHG_DOUBLE)),
    VHG_METHOD("hash", run_world_hash, VHG_GIVES(VHG_UINT64)),
    VHG_METHOD("list", run_world_list, VHG_GIVES(VHG_UINT64, .form = VHG_LIST), VHG_TAKES(VHG_VALUE("kind", VHG_ENUM, .of = &IdKind))),
    VHG_METHOD("has", run_world_has, VHG_GIVES(VHG_SWITCH), VHG_TAKES(VHG_VALUE("id", VHG_UINT64))),
    VHG_METHOD("name", run_world_name, VHG_GIVES(VHG_STRING), VHG_TAKES(VHG_VALUE("id", VHG_UINT64))),
    VHG_METHOD("tag", run_world_tag, VHG_GIVES(VHG_UINT64), VHG_TAKES(VHG_VALUE("id", VHG_UINT64))),
    VHG_METHOD("find", run_world_find, VHG_GIVES(VHG_UINT64), VHG_TAKES(VHG_VALUE("kind", VHG_ENUM, .of = &IdKind), VHG_VALUE("name", VHG_STRING))),
    VHG_METHOD("find_tag", run_world_find_tag, VHG_GIVES(VHG_UINT64), VHG_TAKES(VHG_VALUE("tag", VHG_UINT64))),
    VHG_METHOD("revision", run_world_revision, VHG_GIVES(VHG_UINT64)),
    VHG_METHOD("set_setting", run_setting_set, VHG_GIVES(VHG_STATUS), VHG_TAKES(VHG_VALUE("scope", VHG_UINT64), VHG_VALUE("name", VHG_STRING), VHG_VALUE("value", VHG_DOUBLE))),
    VHG_METHOD("set_setting_word", run_setting_set_word, VHG_GIVES(VHG_STATUS), VHG_TAKES(VHG_VALUE("scope", VHG_UINT64), VHG_VALUE("name", VHG_STRING), VHG_VALUE("word", VHG_STRING))),
    VHG_METHOD("clear_setting", run_setting_clear, VHG_GIVES(VHG_STATUS), VHG_TAKES(VHG_VALUE("scope", VHG_UINT64), VHG_VALUE("name", VHG_STRING))),
    VHG_METHOD("get_setting", run_setting_get, VHG_GIVES(VHG_DOUBLE), VHG_TAKES(VHG_VALUE("scope", VHG_UINT64), VHG_VALUE("name", VHG_STRING))),
    VHG_METHOD("add_ship", run_ship_add, VHG_GIVES(VHG_UINT64), VHG_TAKES(VHG_VALUE("def", VHG_STRUCT, .of = &vhg_ship_def))),
    VHG_METHOD("get_ship", run_ship_get, VHG_GIVES(VHG_STRUCT, .of = &vhg_ship_def), VHG_TAKES(VHG_VALUE("ship", VHG_UINT64))),
    VHG_METHOD("remove_ship", run_ship_remove, VHG_GIVES(VHG_STATUS), VHG_TAKES(VHG_VALUE("ship", VHG_UINT64))),
    VHG_METHOD("set_ship_class", run_ship_set_class, VHG_GIVES(VHG_STATUS), VHG_TAKES(VHG_VALUE("ship", VHG_UINT64), VHG_VALUE("ship_class", VHG_UINT64))),
    VHG_METHOD("set_ship_faction", run_ship_set_faction, VHG_GIVES(VHG_STATUS), VHG_TAKES(VHG_VALUE("ship", VHG_UINT64), VHG_VALUE("faction", VHG_UINT64))),
    VHG_METHOD("set_ship_tag", run_ship_set_tag, VHG_GIVES(VHG_STATUS), VHG_TAKES(VHG_VALUE("ship", VHG_UINT64), VHG_VALUE("tag", VHG_UINT64))),
    VHG_METHOD("set_ship_host_control", run_ship_set_host_control, VHG_GIVES(VHG_STATUS), VHG_TAKES(VHG_VALUE("ship", VHG_UINT64), VHG_VALUE("flags", VHG_FLAGS, .of = &HostControl))),
    VHG_METHOD("set_ship_carrier", run_ship_set_carrier, VHG_GIVES(VHG_STATUS), VHG_TAKES(VHG_VALUE("ship", VHG_UINT64), VHG_VALUE("carrier", VHG_UINT64))),
    VHG_METHOD("set_ship_docked", run_ship_set_docked, VHG_GIVES(VHG_STATUS), VHG_TAKES(VHG_VALUE("ship", VHG_UINT64), VHG_VALUE("host", VHG_UINT64))),
    VHG_METHOD("set_ship_blacklisted", run_ship_set_blacklisted, VHG_GIVES(VHG_STATUS), VHG_TAKES(VHG_VALUE("ship", VHG_UINT64), VHG_VALUE("faction", VHG_UINT64), VHG_VALUE("on", VHG_SWITCH))),
    VHG_METHOD("get_ship_blacklisted", run_ship_get_blacklisted, VHG_GIVES(VHG_SWITCH), VHG_TAKES(VHG_VALUE("ship", VHG_UINT64), VHG_VALUE("faction", VHG_UINT64))),
    VHG_METHOD("set_ship_in_play", run_ship_set_in_play, VHG_GIVES(VHG_STATUS), VHG_TAKES(VHG_VALUE("ship", VHG_UINT64), VHG_VALUE("in_play", VHG_SWITCH))),
    VHG_METHOD("set_ship_sight", run_ship_set_sight, VHG_GIVES(VHG_STATUS), VHG_TAKES(VHG_VALUE("ship", VHG_UINT64), VHG_VALUE("faction", VHG_UINT64), VHG_VALUE("sight", VHG_ENUM, .of = &Sight))),
    VHG_METHOD("get_ship_sight", run_ship_get_sight, VHG_GIVES(VHG_ENUM, .of = &Sight), VHG_TAKES(VHG_VALUE("ship", VHG_UINT64), VHG_VALUE("faction", VHG_UINT64))),
    VHG_METHOD("get_ship_status", run_ship_get_status, VHG_GIVES(VHG_STRUCT, .of = &vhg_ship_status), VHG_TAKES(VHG_VALUE("ship", VHG_UINT64))),
    VHG_METHOD("add_squad", run_squad_add, VHG_GIVES(VHG_UINT64), VHG_TAKES(VHG_VALUE("name", VHG_STRING, .is_optional = true))),
    VHG_METHOD("add_group", run_group_add, VHG_GIVES(VHG_UINT64), VHG_TAKES(VHG_VALUE("name", VHG_STRING, .is_optional = true))),
    VHG_METHOD("remove_squad", run_squad_remove, VHG_GIVES(VHG_STATUS), VHG_TAKES(VHG_VALUE("squad", VHG_UINT64))),
    VHG_METHOD("add_squad_member", run_squad_add_member, VHG_GIVES(VHG_STATUS), VHG_TAKES(VHG_VALUE("squad", VHG_UINT64), VHG_VALUE("member", VHG_UINT64))),
    VHG_METHOD("remove_squad_member", run_squad_remove_member, VHG_GIVES(VHG_STATUS), VHG_TAKES(VHG_VALUE("squad", VHG_UINT64), VHG_VALUE("member", VHG_UINT64))),
    VHG_METHOD("read_squad_members", run_squad_read_members, VHG_GIVES(VHG_UINT64, .form = VHG_LIST), VHG_TAKES(VHG_VALUE("squad", VHG_UINT64))),
    VHG_METHOD("get_ship_squad", run_ship_get_squad, VHG_GIVES(VHG_UINT64), VHG_TAKES(VHG_VALUE("ship", VHG_UINT64))),
    VHG_METHOD("copy_ship_squads", run_ship_copy_squads, VHG_GIVES(VHG_STATUS), VHG_TAKES(VHG_VALUE("from", VHG_UINT64), VHG_VALUE("to", VHG_UINT64))),
    VHG_METHOD("set_squad_formation", run_squad_set_formation, VHG_GIVES(VHG_STATUS), VHG_TAKES(VHG_VALUE("squad", VHG_UINT64), VHG_VALUE("formation", VHG_ENUM, .of = &Formation), VHG_VALUE("spacing", VHG_DOUBLE, .is_optional = true))),
    VHG_METHOD("set_squad_slots", run_squad_set_slots, VHG_GIVES(VHG_STATUS), VHG_TAKES(VHG_VALUE("squad", VHG_UINT64), VHG_VALUE("slots", VHG_VECTOR, .form = VHG_LIST))),
    VHG_METHOD("give_squad_orders", run_squad_give_orders, VHG_GIVES(VHG_STATUS), VHG_TAKES(VHG_VALUE("squad", VHG_UINT64), VHG_VALUE("how", VHG_ENUM, .of = &Queueing, .is_optional = true), VHG_VALUE("orders", VHG_STRUCT, .of = &vhg_order, .form = VHG_LIST))),
    VHG_METHOD("order_squad", run_squad_order, VHG_GIVES(VHG_STATUS), VHG_TAKES(VHG_VALUE("squad", VHG_UINT64), VHG_VALUE("kind", VHG_ENUM, .of = &OrderKind), VHG_VALUE("target", VHG_UINT64, .is_optional = true))),
    VHG_METHOD("set_squad_repeat", run_squad_set_repeat, VHG_GIVES(VHG_STATUS), VHG_TAKES(VHG_VALUE("squad", VHG_UINT64), VHG_VALUE("on", VHG_SWITCH))),
    VHG_METHOD("read_squad_path", run_squad_read_path, VHG_GIVES(VHG_STRUCT, .of = &vhg_waypoint, .form = VHG_LIST), VHG_TAKES(VHG_VALUE("squad", VHG_UINT64), VHG_VALUE("index", VHG_UINT32))),
    VHG_METHOD("get_squad_status", run_squad_get_status, VHG_GIVES(VHG_STRUCT, .of = &vhg_squad_status), VHG_TAKES(VHG_VALUE("squad", VHG_UINT64))),
    VHG_METHOD("save", run_world_save, VHG_GIVES(VHG_BYTES)),
    VHG_METHOD("load", run_world_load, VHG_GIVES(VHG_STATUS), VHG_TAKES(VHG_VALUE("snapshot", VHG_BYTES))),
    VHG_METHOD("copy_from", run_world_copy, VHG_GIVES(VHG_STATUS), VHG_TAKES(VHG_VALUE("from", VHG_HANDLE, .of = &vhg_world_class))),
    VHG_METHOD("transfer_ship", run_ship_transfer, VHG_GIVES(VHG_UINT64), VHG_TAKES(VHG_VALUE("ship", VHG_UINT64), VHG_VALUE("to", VHG_HANDLE, .of = &vhg_world_class), VHG_VALUE("def", VHG_STRUCT, .of = &vhg_transfer_def, .is_optional = true))),
    VHG_METHOD("add_weapon", run_weapon_add, VHG_GIVES(VHG_UINT64), VHG_TAKES(VHG_VALUE("def", VHG_STRUCT, .of = &vhg_weapon_def))),
    VHG_METHOD("update_weapon", run_weapon_update, VHG_GIVES(VHG_STATUS), VHG_TAKES(VHG_VALUE("weapon", VHG_UINT64), VHG_VALUE("def", VHG_STRUCT, .of = &vhg_weapon_def))),
    VHG_METHOD("get_weapon", run_weapon_get, VHG_GIVES(VHG_STRUCT, .of = &vhg_weapon_def), VHG_TAKES(VHG_VALUE("weapon", VHG_UINT64))),
    VHG_METHOD("remove_weapon", run_weapon_remove, VHG_GIVES(VHG_STATUS), VHG_TAKES(VHG_VALUE("weapon", VHG_UINT64))),
    VHG_METHOD("set_weapon_versus", run_weapon_set_versus, VHG_GIVES(VHG_STATUS), VHG_TAKES(VHG_VALUE("weapon", VHG_UINT64), VHG_VALUE("what", VHG_STRING), VHG_VALUE("factor", VHG_DOUBLE))),
    VHG_METHOD("get_weapon_versus", run_weapon_get_versus, VHG_GIVES(VHG_DOUBLE), VHG_TAKES(VHG_VALUE("weapon", VHG_UINT64), VHG_VALUE("what", VHG_STRING))),
    VHG_METHOD("get_weapon_versus_name", run_weapon_get_versus_name, VHG_GIVES(VHG_STRING), VHG_TAKES(VHG_VALUE("weapon", VHG_UINT64), VHG_VALUE("index", VHG_UINT32))),
    VHG_METHOD("get_weapon_damage", run_weapon_get_damage, VHG_GIVES(VHG_DOUBLE), VHG_TAKES(VHG_VALUE("weapon", VHG_UINT64), VHG_VALUE("target", VHG_UINT64), VHG_VALUE("damage", VHG_DOUBLE), VHG_VALUE("shield", VHG_DOUBLE))),
    {0}};

const vhg_method vhg_scenario_methods[] = {
    VHG_METHOD("describe", run_scenario_describe, VHG_GIVES(VHG_STRUCT, .of = &vhg_scenario_info)),
    VHG_METHOD("document", run_scenario_document, VHG_GIVES(VHG_STRING), VHG_TAKES(VHG_VALUE("index", VHG_UINT32))),
    VHG_METHOD("arrival", run_scenario_arrival, VHG_GIVES(VHG_DOUBLE), VHG_TAKES(VHG_VALUE("ship", VHG_STRING))),
    VHG_METHOD("describe_yard", run_scenario_describe_yard, VHG_GIVES(VHG_STRUCT, .of = &vhg_scenario_yard)),
    VHG_METHOD("strategy", run_scenario_strategy, VHG_GIVES(VHG_STRUCT, .of = &vhg_strategy), VHG_TAKES(VHG_VALUE("seed", VHG_UINT64))),
    {0}};

const vhg_method vhg_simulator_methods[] = {
    VHG_METHOD("get_def", run_sim_get, VHG_GIVES(VHG_STRUCT, .of = &vhg_sim_def)),
    VHG_METHOD("update", run_sim_update, VHG_GIVES(VHG_STATUS), VHG_TAKES(VHG_VALUE("def", VHG_STRUCT, .of = &vhg_sim_def))),
    VHG_METHOD("step", run_sim_step, VHG_GIVES(VHG_STATUS)),
    VHG_METHOD("time", run_sim_time, VHG_GIVES(VHG_DOUBLE)),
    VHG_METHOD("hash", run_sim_hash, VHG_GIVES(VHG_UINT64)),
    VHG_METHOD("save", run_sim_save, VHG_GIVES(VHG_BYTES)),
    VHG_METHOD("load", run_sim_load, VHG_GIVES(VHG_STATUS), VHG_TAKES(VHG_VALUE("snapshot", VHG_BYTES))),
    VHG_METHOD("copy_from", run_sim_copy, VHG_GIVES(VHG_STATUS), VHG_TAKES(VHG_VALUE("from", VHG_HANDLE, .of = &vhg_simulator_class))),
    VHG_METHOD("refresh", run_sim_refresh, VHG_GIVES(VHG_STATUS), VHG_TAKES(VHG_VALUE("id", VHG_UINT64))),
    VHG_METHOD("shift_origin", run_sim_shift_origin, VHG_GIVES(VHG_STATUS), VHG_TAKES(VHG_VALUE("origin", VHG_VECTOR))),
    VHG_METHOD("schedule_arrival", run_sim_schedule_arrival, VHG_GIVES(VHG_STATUS), VHG_TAKES(VHG_VALUE("ship", VHG_UINT64), VHG_VALUE("time", VHG_DOUBLE))),
    VHG_METHOD("schedule_docked_arrival", run_sim_schedule_docked_arrival, VHG_GIVES(VHG_STATUS), VHG_TAKES(VHG_VALUE("ship", VHG_UINT64), VHG_VALUE("time", VHG_DOUBLE), VHG_VALUE("host", VHG_UINT64))),
    VHG_METHOD("schedule_orders", run_sim_schedule_orders, VHG_GIVES(VHG_STATUS), VHG_TAKES(VHG_VALUE("time", VHG_DOUBLE), VHG_VALUE("ship", VHG_UINT64), VHG_VALUE("how", VHG_ENUM, .of = &Queueing, .is_optional = true), VHG_VALUE("orders", VHG_STRUCT, .of = &vhg_order, .form = VHG_LIST))),
    VHG_METHOD("schedule_hit", run_sim_schedule_hit, VHG_GIVES(VHG_STATUS), VHG_TAKES(VHG_VALUE("time", VHG_DOUBLE), VHG_VALUE("victim", VHG_UINT64), VHG_VALUE("attacker", VHG_UINT64), VHG_VALUE("damage", VHG_DOUBLE))),
    VHG_METHOD("schedule_destroy", run_sim_schedule_destroy, VHG_GIVES(VHG_STATUS), VHG_TAKES(VHG_VALUE("time", VHG_DOUBLE), VHG_VALUE("target", VHG_UINT64))),
    VHG_METHOD("schedule_return", run_sim_schedule_return, VHG_GIVES(VHG_STATUS), VHG_TAKES(VHG_VALUE("ship", VHG_UINT64), VHG_VALUE("delay", VHG_DOUBLE), VHG_VALUE("host", VHG_UINT64, .is_optional = true), VHG_VALUE("orders", VHG_STRUCT, .of = &vhg_order, .form = VHG_LIST, .is_optional = true))),
    VHG_METHOD("schedule_regrowth", run_sim_schedule_regrowth, VHG_GIVES(VHG_STATUS), VHG_TAKES(VHG_VALUE("object", VHG_UINT64), VHG_VALUE("rate", VHG_DOUBLE), VHG_VALUE("most", VHG_DOUBLE))),
    VHG_METHOD("steer", run_sim_steer, VHG_GIVES(VHG_STATUS), VHG_TAKES(VHG_VALUE("command", VHG_STRUCT, .of = &vhg_command))),
    VHG_METHOD("fire", run_sim_fire, VHG_GIVES(VHG_STATUS), VHG_TAKES(VHG_VALUE("aim", VHG_STRUCT, .of = &vhg_aim))),
    VHG_METHOD("next_event", run_sim_next_event, VHG_GIVES(VHG_STRUCT, .of = &vhg_sim_event, .is_optional = true)),
    VHG_METHOD("read_shots", run_sim_read_shots, VHG_GIVES(VHG_STRUCT, .of = &vhg_sim_shot, .form = VHG_LIST)),
    VHG_METHOD("read_shots_packed", run_sim_read_shots, VHG_GIVES(VHG_STRUCT, .of = &vhg_sim_shot, .form = VHG_COLUMNS)),
    VHG_METHOD("outcome", run_sim_outcome, VHG_GIVES(VHG_ENUM, .of = &SimOutcome)),
    VHG_METHOD("winner", run_sim_winner, VHG_GIVES(VHG_UINT64)),
    VHG_METHOD("reason", run_sim_reason, VHG_GIVES(VHG_CHARS)),
    VHG_METHOD("notes", run_sim_notes, VHG_GIVES(VHG_CHARS)),
    VHG_METHOD("warnings", run_sim_warnings, VHG_GIVES(VHG_CHARS)),
    VHG_METHOD("read_stats", run_sim_read_stats, VHG_GIVES(VHG_STRUCT, .of = &vhg_sim_stats, .form = VHG_LIST), VHG_TAKES(VHG_VALUE("by", VHG_ENUM, .of = &StatsBy, .is_optional = true))),
    {0}};

const vhg_method vhg_trace_methods[] = {
    VHG_METHOD("frame_due", run_trace_frame_due, VHG_GIVES(VHG_SWITCH), VHG_TAKES(VHG_VALUE("time", VHG_DOUBLE))),
    VHG_METHOD("write_frame", run_trace_write_frame, VHG_GIVES(VHG_STATUS), VHG_TAKES(VHG_VALUE("time", VHG_DOUBLE), VHG_VALUE("shots", VHG_STRUCT, .of = &vhg_trace_shot, .form = VHG_LIST, .is_optional = true))),
    VHG_METHOD("draw", run_trace_draw, VHG_GIVES(VHG_STATUS), VHG_TAKES(VHG_VALUE("layer", VHG_STRING), VHG_VALUE("shapes", VHG_STRUCT, .of = &vhg_shape, .form = VHG_LIST))),
    VHG_METHOD("write_event", run_trace_write_event, VHG_GIVES(VHG_STATUS), VHG_TAKES(VHG_VALUE("event", VHG_STRUCT, .of = &vhg_trace_event))),
    VHG_METHOD("flush", run_trace_flush, VHG_GIVES(VHG_STATUS)),
    VHG_METHOD("finish", run_trace_finish, VHG_GIVES(VHG_STATUS), VHG_TAKES(VHG_VALUE("result", VHG_STRUCT, .of = &vhg_trace_result))),
    {0}};
