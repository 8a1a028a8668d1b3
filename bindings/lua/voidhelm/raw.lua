-- Generated from include/voidhelm by `make api`. Do not edit.
local here = (...):gsub("raw$", "")
require(here .. "lasting").declare([[
typedef struct vh_world vh_world;
typedef int32_t vh_status;
enum { VH_OK = 0, VH_ERROR_ARGUMENT = 1, VH_ERROR_ID = 2, VH_ERROR_LIMIT = 3, VH_ERROR_MEMORY = 4, VH_ERROR_IN_USE = 5, VH_ERROR_CAPACITY = 6, VH_ERROR_IO = 7, VH_ERROR_FORMAT = 8 };
typedef uint32_t vh_switch;
typedef uint64_t vh_id;
enum { VH_ID_NONE = 0, VH_ID_FACTION = 1, VH_ID_WEAPON = 2, VH_ID_CLASS = 3, VH_ID_SHIP = 4, VH_ID_OBJECT = 5, VH_ID_PART = 6, VH_ID_SQUAD = 7 };
enum { VH_MAX_SHIPS = 1000000, VH_MAX_OBJECTS = 1000000, VH_MAX_FACTIONS = 256, VH_MAX_WEAPONS = 65536, VH_MAX_CLASSES = 65536, VH_MAX_HARDPOINTS = 64, VH_MAX_ORDERS = 4096, VH_MAX_WAYPOINTS = 4096, VH_MAX_PART_KINDS = 65536, VH_MAX_PARTS = 1024, VH_MAX_PART_SIDE = 16, VH_MAX_GUIDED_SHOTS = 4000000, VH_MAX_UNGUIDED_SHOTS = 4000000, VH_MAX_TAGS = 64, VH_MAX_NAME = 255 };
typedef struct vh_vec3 { double x, y, z; } vh_vec3;
const char *vh_version(void);
uint32_t vh_behaviour_version(void);
const char *vh_status_text(vh_status status);
uint32_t vh_id_kind(vh_id id);
uint32_t vh_id_index(vh_id id);
enum { VH_PURSUIT_FIGHTER = 0, VH_PURSUIT_BOMBER = 1, VH_PURSUIT_CAPITAL = 2, VH_PURSUIT_UTILITY = 3 };
enum { VH_FLIGHT_INERTIAL = 0, VH_FLIGHT_NAVAL = 1, VH_FLIGHT_BUILT = 2 };
typedef struct vh_hardpoint_def { vh_id weapon; vh_vec3 position; double facing; double elevation; double arc; double traverse_rate; vh_switch secondary; uint32_t reserved; } vh_hardpoint_def;
typedef struct vh_class_def { uint32_t pursuit_class; uint32_t flight; vh_switch drone; uint32_t ports; double radius; double length; double mass; double hull; double shield; double shield_regen; double max_speed; double acceleration; double strafe; double turn_rate; double roll_rate; double turn_acceleration; double sensor_range; double cargo_space; const char *name; const vh_hardpoint_def *hardpoints; uint32_t hardpoint_count; uint32_t hardpoint_size; vh_switch is_initialised; uint32_t reserved; uint32_t shield_sides; uint32_t reserved_after_sides; double disabled_below; double energy; double energy_regen; double heat_limit; double cooling; double drag; double reverse, lateral; double min_speed; double boost_factor; double boost_duration; double boost_recharge; double cost; } vh_class_def;
void vh_hardpoint_def_init(vh_hardpoint_def *def, uint32_t size);
void vh_class_def_init(vh_class_def *def, uint32_t size);
vh_status vh_class_add(vh_world *world, const vh_class_def *def, uint32_t size, vh_id *ship_class);
vh_status vh_class_update(vh_world *world, vh_id ship_class, const vh_class_def *def, uint32_t size);
vh_status vh_class_get(vh_world *world, vh_id ship_class, vh_class_def *def, uint32_t size);
vh_status vh_class_get_hardpoint(vh_world *world, vh_id ship_class, uint32_t index, vh_hardpoint_def *def, uint32_t size);
vh_status vh_class_remove(vh_world *world, vh_id ship_class);
enum { VH_TOPIC_ORDER = 0, VH_TOPIC_LOCK = 1, VH_TOPIC_ACTIVITY = 2, VH_TOPIC_RANGE = 3, VH_TOPIC_FLANK = 4, VH_TOPIC_FIRE = 5, VH_TOPIC_COURSE = 6, VH_TOPIC_ROUTE = 7, VH_TOPIC_REACTION = 8 };
enum { VH_REASON_NONE = 0, VH_REASON_ORDER_BEGUN = 100, VH_REASON_ARRIVED = 101, VH_REASON_TIME_UP = 102, VH_REASON_TARGET_GONE = 103, VH_REASON_DISTANCE_FLOWN = 104, VH_REASON_CANNOT_MOVE = 105, VH_REASON_OUT_OF_AMMUNITION = 106, VH_REASON_REPLACED = 107, VH_REASON_INTERRUPTED = 108, VH_REASON_NO_ROUTE = 109, VH_REASON_DOCKED = 110, VH_REASON_JUMPED = 111, VH_REASON_FACING = 112, VH_REASON_NONE_LEFT = 113, VH_REASON_CARGO_TAKEN = 114, VH_REASON_CARGO_DELIVERED = 115, VH_REASON_HOLD_FULL = 116, VH_REASON_SIGHTED = 117, VH_REASON_WAS_ATTACKED = 118, VH_REASON_STATION_ALARMED = 119, VH_REASON_HAS_UNDOCKED = 120, VH_REASON_NO_GATE = 121, VH_REASON_NO_PORT = 122, VH_REASON_REFUSED = 123, VH_REASON_UNANSWERED = 124, VH_REASON_ENDED_BY_HOST = 125, VH_REASON_CANNOT_TURN = 126, VH_REASON_CANNOT_CATCH = 127, VH_REASON_NOT_BUILT = 128, VH_REASON_FULLY_BUILT = 129, VH_REASON_NO_SCRAP = 130, VH_REASON_PART_CHOSEN = 131, VH_REASON_CHANGED_SIDES = 132, VH_REASON_ARRIVED_NEARBY = 133, VH_REASON_DISABLED = 150, VH_REASON_TARGET_DISABLED = 151, VH_REASON_BOARDED = 152, VH_REASON_NEVER_DISABLED = 153, VH_REASON_CANNOT_DISABLE = 154, VH_REASON_CANNOT_MATCH = 155, VH_REASON_COMING_ALONGSIDE = 156, VH_REASON_BOARDING = 157, VH_REASON_NEAREST = 200, VH_REASON_NEARER_IS_FULL = 201, VH_REASON_MUCH_NEARER = 202, VH_REASON_LARGE_HULL = 203, VH_REASON_CAME_CLOSE = 204, VH_REASON_LEAST_CONTESTED = 205, VH_REASON_ORDERED = 206, VH_REASON_ATTACKED_BY = 207, VH_REASON_LOCK_GONE = 208, VH_REASON_LOST_SIGHT = 209, VH_REASON_NO_PROGRESS = 210, VH_REASON_MOVED_AWAY = 211, VH_REASON_STOOD_DOWN = 212, VH_REASON_NO_LONGER_ENEMY = 213, VH_REASON_REACTING = 214, VH_REASON_ON_WATCH = 215, VH_REASON_CANNOT_HURT = 216, VH_REASON_BETTER_SHOT = 217, VH_REASON_CANNOT_ESCAPE = 218, VH_REASON_SOONEST_KILL = 240, VH_REASON_IGNORING_BAIT = 241, VH_REASON_FRIENDS_CHASER = 242, VH_REASON_JOINING_IN = 243, VH_REASON_SHAKEN_OFF = 244, VH_REASON_OUTRUN = 245, VH_REASON_PRIORITY = 250, VH_REASON_SPARED = 251, VH_REASON_IMMUNE = 260, VH_REASON_LOCK_DISABLED = 265, VH_REASON_NOTHING_TO_DO = 300, VH_REASON_UNDER_ORDERS = 301, VH_REASON_GUNS_AHEAD = 302, VH_REASON_GUNS_ABEAM = 303, VH_REASON_STYLE_CHOSEN = 304, VH_REASON_BREAKING_OFF = 305, VH_REASON_STANDING_GROUND = 306, VH_REASON_CLEARING_LINE = 307, VH_REASON_ALL_FULL = 308, VH_REASON_LOOKING_FOR = 309, VH_REASON_SHELTERING = 310, VH_REASON_NO_SHELTER = 311, VH_REASON_SPENT_DRONE = 312, VH_REASON_SUICIDAL = 313, VH_REASON_COWARD = 314, VH_REASON_WOUNDED = 315, VH_REASON_ON_THE_TRAIL = 316, VH_REASON_AWAITING_PORT = 317, VH_REASON_CLEARED_TO_DOCK = 318, VH_REASON_IN_PORT = 319, VH_REASON_REARMING = 320, VH_REASON_MINING = 321, VH_REASON_CIRCLING = 322, VH_REASON_KEEPING_SLOT = 323, VH_REASON_ROAMING = 324, VH_REASON_BOUND_FOR = 325, VH_REASON_AWAITING_WING = 326, VH_REASON_SALVAGING = 327, VH_REASON_BEST_SIDE = 328, VH_REASON_TARGET_HIDDEN = 329, VH_REASON_MAKING_ROOM = 330, VH_REASON_BOUND_FOR_SPOT = 331, VH_REASON_SMALL_CRAFT = 340, VH_REASON_CIRCLE_STRAFING = 341, VH_REASON_GIVING_GROUND = 342, VH_REASON_LEAD_PURSUIT = 343, VH_REASON_PURE_PURSUIT = 344, VH_REASON_LAG_PURSUIT = 345, VH_REASON_BREAK_TURN = 346, VH_REASON_FORCING_OVERSHOOT = 347, VH_REASON_SCISSORS = 348, VH_REASON_EXTENDING = 349, VH_REASON_UNDER_WAY = 350, VH_REASON_IN_LINE = 351, VH_REASON_CROSSING_BOW = 352, VH_REASON_COMING_UP = 353, VH_REASON_BEST_RANGE = 354, VH_REASON_PRESSING = 355, VH_REASON_BETTER_SIDE = 356, VH_REASON_REGROUPING = 357, VH_REASON_SIDESTEPPING = 360, VH_REASON_JINKING = 361, VH_REASON_TURNING_ACROSS_MISSILE = 362, VH_REASON_KEEPING_WITH_WING = 370, VH_REASON_DRAGGING = 371, VH_REASON_RUNNING_DOWN = 372, VH_REASON_ENDING_STALEMATE = 373, VH_REASON_YET_TO_NOTICE = 374, VH_REASON_LEVEL_WITH_WING = 375, VH_REASON_STALKING = 376, VH_REASON_HUNTING_QUARRY = 380, VH_REASON_LOOKING_BEHIND = 381, VH_REASON_SWEEPING = 382, VH_REASON_SWEEPING_AGAIN = 383, VH_REASON_RECHARGING = 390, VH_REASON_TO_THE_REAR = 391, VH_REASON_KITING = 392, VH_REASON_CLOSING_IN = 393, VH_REASON_TAKING_COVER = 394, VH_REASON_REFUSING_CHASE = 395, VH_REASON_ATTACK_RUN = 396, VH_REASON_COMING_ROUND = 397, VH_REASON_AWAITING_SALVO = 398, VH_REASON_RANGE_CHOSEN = 400, VH_REASON_NEARER_STATION = 500, VH_REASON_LESS_TURNING = 501, VH_REASON_ONLY_ARMED_FLANK = 502, VH_REASON_FLANK_BATTERED = 503, VH_REASON_CAME_ABOUT = 504, VH_REASON_SAME_WAY = 505, VH_REASON_HEMMED_IN = 506, VH_REASON_STRONGER_SHIELD = 510, VH_REASON_FIRING = 600, VH_REASON_INTERCEPTING = 601, VH_REASON_OUT_OF_REACH = 602, VH_REASON_OUT_OF_ARC = 603, VH_REASON_LINE_BLOCKED = 604, VH_REASON_BLAST_ENDANGERS = 605, VH_REASON_OVERKILL = 606, VH_REASON_WOULD_OUTRUN = 607, VH_REASON_SAVING_TORPEDOES = 608, VH_REASON_FIRING_INSTEAD = 609, VH_REASON_FIRING_THROUGH_SCRAP = 610, VH_REASON_INTERCEPTOR_IN_FLIGHT = 611, VH_REASON_IGNORING_STRAY = 612, VH_REASON_SAVING_INTERCEPTORS = 613, VH_REASON_TAKING_AIM = 614, VH_REASON_LOW_ON_ENERGY = 620, VH_REASON_SAVING_ENERGY = 621, VH_REASON_TOO_HOT = 622, VH_REASON_SAVING_HEAT = 623, VH_REASON_OVERHEATED = 624, VH_REASON_LOCKING_ON = 625, VH_REASON_NO_EFFECT = 626, VH_REASON_SAVING_AMMUNITION = 627, VH_REASON_HOLDING_LOCK = 628, VH_REASON_WOULD_DESTROY = 640, VH_REASON_WAY_CLEAR = 700, VH_REASON_DODGING = 701, VH_REASON_CROSSING = 702, VH_REASON_HEAD_ON = 703, VH_REASON_OVERTAKING = 704, VH_REASON_PASSING_STILL = 705, VH_REASON_CROWD = 706, VH_REASON_STANDING_ON = 707, VH_REASON_PRESSING_ON = 708, VH_REASON_BACKING_OFF = 709, VH_REASON_PASSING_ASTERN = 710, VH_REASON_AGAINST_GRAVITY = 720, VH_REASON_AGAINST_DRAG = 721, VH_REASON_MEASURED_FORCE = 722, VH_REASON_KEEPING_FROM_WELL = 723, VH_REASON_COASTING_IN_ORBIT = 724, VH_REASON_WELL_TOO_DEEP = 725, VH_REASON_OUT_OF_BOUNDS = 730, VH_REASON_AT_THE_EDGE = 731, VH_REASON_COMING_INSIDE = 732, VH_REASON_HOLDING_PATTERN = 733, VH_REASON_MAKING_PASS = 734, VH_REASON_OPENING_RANGE = 735, VH_REASON_LINING_UP = 736, VH_REASON_FINAL_APPROACH = 737, VH_REASON_BOOSTING_TO_CATCH = 738, VH_REASON_BOOSTING_TO_FLEE = 739, VH_REASON_BOOSTING_TO_DODGE = 740, VH_REASON_BOOSTING_TO_BREAK = 741, VH_REASON_STRAIGHT = 800, VH_REASON_AWAITING_ROUTE = 801, VH_REASON_BY_BEACONS = 802, VH_REASON_OWN_WAY = 803, VH_REASON_NO_WAY = 804, VH_REASON_BY_TRAIL = 805, VH_REASON_BEACONS_TO_TRAIL = 806, VH_REASON_SEEKING_LINE = 820, VH_REASON_ANSWERING_ATTACK = 900, VH_REASON_ANSWERING_THREAT = 901, VH_REASON_ANSWERING_CALL = 902, VH_REASON_BEYOND_LEASH = 903, VH_REASON_IGNORING_ATTACK = 904, VH_REASON_UNSEEN_ATTACKER = 905, VH_REASON_NO_BETTER_FOE = 906, VH_REASON_NOT_THIS_HIT = 907, VH_REASON_SHIELD_DOWN = 908, VH_REASON_REACTION_OVER = 909, VH_REASON_IGNORING_THREAT = 910, VH_REASON_TOO_FAR_TO_DETER = 911, VH_REASON_SPARING_ATTACKER = 912, VH_REASON_SQUAD_IN_PLACE = 1000, VH_REASON_SQUAD_UNDER_WAY = 1001, VH_REASON_SQUAD_CLOSING = 1002, VH_REASON_SQUAD_FIGHTING = 1003, VH_REASON_SQUAD_DISPERSED = 1004, VH_REASON_SQUAD_ABSENT = 1005, VH_REASON_SQUAD_STAYING = 1006, VH_REASON_SQUAD_AWAITING = 1007, VH_REASON_IN_FORMATION = 1030, VH_REASON_FORMING_UP = 1031, VH_REASON_NARROWING = 1032, VH_REASON_FLEET_SCOUTING = 1100, VH_REASON_FLEET_SEARCHING = 1101, VH_REASON_FLEET_ADVANCING = 1102, VH_REASON_FLEET_HOLDING = 1103, VH_REASON_FLEET_ENGAGING = 1104, VH_REASON_FLEET_PURSUING = 1105, VH_REASON_FLEET_OUTMATCHED = 1106, VH_REASON_FLEET_IDLE = 1107, VH_REASON_KEEPING_WITH_FLEET = 1110, VH_REASON_BEST_MATCH = 1111, VH_REASON_FLANKING_ARTILLERY = 1112, VH_REASON_GUARDING_UNARMED = 1113, VH_REASON_SCOUTING = 1114, VH_REASON_PULLING_OUT = 1115, VH_REASON_LEAVING_BY_GATE = 1116, VH_REASON_STAYING_BEHIND = 1117, VH_REASON_OVERRULED = 1118, VH_REASON_COVERING_BOMBERS = 1119, };
typedef struct vh_decision { uint32_t topic; uint32_t reason; double time; vh_id subject; vh_id other; double values[3]; } vh_decision;
uint32_t vh_topic_count(void);
vh_status vh_ship_get_decision(vh_world *world, vh_id ship, uint32_t topic, vh_decision *decision, uint32_t size);
vh_status vh_decision_text(vh_world *world, const vh_decision *decision, uint32_t size, char *text, uint32_t capacity, uint32_t *length);
vh_status vh_ship_explain(vh_world *world, vh_id ship, char *text, uint32_t capacity, uint32_t *length);
vh_status vh_world_set_decision_events(vh_world *world, vh_switch on);
const char *vh_topic_name(uint32_t topic);
const char *vh_reason_name(uint32_t reason);
typedef struct vh_known_enemy { vh_id enemy; vh_id spotter; vh_vec3 position; double time; } vh_known_enemy;
vh_status vh_faction_read_known_enemies(vh_world *world, vh_id faction, vh_known_enemy *enemies, uint32_t capacity, uint32_t size, uint32_t *count);
enum { VH_SQUAD_ROLE_FIGHTER = 0, VH_SQUAD_ROLE_BOMBER = 1, VH_SQUAD_ROLE_CAPITAL = 2, VH_SQUAD_ROLE_ARTILLERY = 3, VH_SQUAD_ROLE_UNARMED = 4 };
enum { VH_TASK_WAIT = 0, VH_TASK_FORM_UP = 1, VH_TASK_ATTACK = 2, VH_TASK_FLANK = 3, VH_TASK_GUARD = 4, VH_TASK_SCOUT = 5, VH_TASK_WITHDRAW = 6, VH_TASK_OVERRULED = 7 };
typedef struct vh_squad_task { uint32_t kind; uint32_t role; vh_id squad; vh_id target; vh_vec3 position; } vh_squad_task;
vh_status vh_commander_read_plan(vh_world *world, vh_id faction, vh_squad_task *tasks, uint32_t capacity, uint32_t size, uint32_t *count);
vh_status vh_commander_get_decision(vh_world *world, vh_id faction, vh_id squad, vh_decision *decision, uint32_t size);
vh_status vh_commander_explain(vh_world *world, vh_id faction, char *text, uint32_t capacity, uint32_t *length);
const char *vh_squad_role_name(uint32_t role);
const char *vh_task_name(uint32_t kind);
typedef struct vh_command { vh_id ship; uint64_t tag; double throttle; vh_vec3 strafe; double yaw; double pitch; double roll; vh_vec3 acceleration; vh_vec3 spin; vh_vec3 spin_acceleration; vh_vec3 velocity; vh_vec3 forward; vh_vec3 up; vh_switch boost; uint32_t reserved; } vh_command;
vh_status vh_world_read_commands(vh_world *world, vh_command *commands, uint32_t capacity, uint32_t size, uint32_t *count);
vh_status vh_world_read_command_range(vh_world *world, uint32_t begin_index, uint32_t end_index, vh_command *commands, uint32_t capacity, uint32_t size, uint32_t *count);
typedef struct vh_aim { vh_id ship; uint32_t hardpoint; uint32_t shots; uint64_t tag; vh_id weapon; vh_id target; uint64_t guided_shot; vh_vec3 muzzle; vh_vec3 direction; double spread; } vh_aim;
vh_status vh_world_read_triggers(vh_world *world, vh_aim *aims, uint32_t capacity, uint32_t size, uint32_t *count);
vh_status vh_world_read_aims(vh_world *world, vh_aim *aims, uint32_t capacity, uint32_t size, uint32_t *count);
vh_status vh_ship_read_aims(vh_world *world, vh_id ship, vh_aim *aims, uint32_t capacity, uint32_t size, uint32_t *count);
vh_status vh_ship_get_lead(vh_world *world, vh_id ship, uint32_t hardpoint, vh_id target, vh_vec3 *point);
typedef struct vh_waypoint { vh_id id; vh_vec3 position; } vh_waypoint;
enum { VH_ROUTE_BY_BEACONS = 1, VH_ROUTE_OWN_WAY = 2 };
typedef struct vh_route_query { vh_vec3 start, goal; double berth; double tolerance; uint32_t means; uint32_t reserved; } vh_route_query;
void vh_route_query_init(vh_route_query *query, uint32_t size);
vh_status vh_world_find_route(vh_world *world, const vh_route_query *query, uint32_t query_size, vh_waypoint *waypoints, uint32_t capacity, uint32_t size, uint32_t *count);
vh_status vh_ship_read_route(vh_world *world, vh_id ship, vh_waypoint *waypoints, uint32_t capacity, uint32_t size, uint32_t *count);
vh_status vh_ship_read_trail(vh_world *world, vh_id ship, vh_waypoint *waypoints, uint32_t capacity, uint32_t size, uint32_t *count);
enum { VH_ORDER_NONE = 0, VH_ORDER_WAIT = 1, VH_ORDER_GOTO_POS = 2, VH_ORDER_ATTACK = 3, VH_ORDER_HOLD_COURSE = 4, VH_ORDER_NAV_PATH = 5, VH_ORDER_AIM = 6, VH_ORDER_APPROACH = 7, VH_ORDER_ATTACK_AREA = 8, VH_ORDER_ATTACK_HOLD = 9, VH_ORDER_ATTACK_NEAREST_TARGET = 10, VH_ORDER_ATTACK_STATION = 11, VH_ORDER_BOMBARD = 12, VH_ORDER_DOCK = 13, VH_ORDER_ESCORT = 14, VH_ORDER_FOLLOW = 15, VH_ORDER_GATE = 16, VH_ORDER_GATE_ON_STATION_DESTROYED = 17, VH_ORDER_GATE_ON_THREAT = 18, VH_ORDER_GOTO = 19, VH_ORDER_GUARD = 20, VH_ORDER_HOLD = 21, VH_ORDER_HOLD_AND_ATTACK = 22, VH_ORDER_LOOT = 23, VH_ORDER_MINE = 24, VH_ORDER_ORBIT = 25, VH_ORDER_ORBIT_EXACT = 26, VH_ORDER_ORBIT_PATROL = 27, VH_ORDER_PATROL = 28, VH_ORDER_SCAVENGE = 29, VH_ORDER_SENTRY = 30, VH_ORDER_TRADE_ROUTE = 31, VH_ORDER_TURN_TO = 32, VH_ORDER_WAIT_FOR_ENEMY = 33, VH_ORDER_WAIT_FOR_TARGET = 34, VH_ORDER_WAIT_FOR_THREAT = 35, VH_ORDER_WAIT_FOR_UNDOCK = 36, VH_ORDER_WANDER = 37, VH_ORDER_CUSTOM = 38, VH_ORDER_SALVAGE = 39, VH_ORDER_DISABLE = 40, VH_ORDER_BOARD = 41, VH_ORDER_ATTACK_MOVE = 42 };
enum { VH_ANY_ANGLE = -1000000 };
typedef struct vh_order { uint32_t kind; uint32_t code; double duration; double speed; vh_id target; vh_vec3 position; double radius; double heading; double distance; double angle; double period; double eccentricity; double periapsis; double inclination; double leave_chance; const vh_waypoint *path; uint32_t path_count; uint32_t path_size; const void *spare; } vh_order;
void vh_order_init(vh_order *order, uint32_t size, uint32_t kind);
enum { VH_QUEUE_APPEND = 0, VH_QUEUE_INTERRUPT = 1, VH_QUEUE_REPLACE = 2 };
vh_status vh_ship_give_orders(vh_world *world, vh_id ship, uint32_t how, const vh_order *orders, uint32_t count, uint32_t size);
vh_status vh_ship_order(vh_world *world, vh_id ship, uint32_t kind, vh_id target);
vh_status vh_ship_append_order(vh_world *world, vh_id ship, uint32_t kind, vh_id target);
vh_status vh_ship_set_repeat(vh_world *world, vh_id ship, vh_switch on);
vh_status vh_ship_end_order(vh_world *world, vh_id ship, uint32_t outcome);
vh_status vh_ship_read_orders(vh_world *world, vh_id ship, vh_order *orders, uint32_t capacity, uint32_t size, uint32_t *count);
vh_status vh_ship_read_path(vh_world *world, vh_id ship, uint32_t index, vh_waypoint *waypoints, uint32_t capacity, uint32_t size, uint32_t *count);
enum { VH_PARAMETER_DURATION = 1, VH_PARAMETER_SPEED = 2, VH_PARAMETER_TARGET = 4, VH_PARAMETER_POSITION = 8, VH_PARAMETER_RADIUS = 16, VH_PARAMETER_HEADING = 32, VH_PARAMETER_DISTANCE = 64, VH_PARAMETER_PATH = 128, VH_PARAMETER_ANGLE = 256, VH_PARAMETER_PERIOD = 512, VH_PARAMETER_ECCENTRICITY = 1024, VH_PARAMETER_PERIAPSIS = 2048, VH_PARAMETER_INCLINATION = 4096, VH_PARAMETER_STOPS = 8192, VH_PARAMETER_LEAVE_CHANCE = 16384, VH_PARAMETER_CODE = 32768 };
enum { VH_REACTION_NONE = 0, VH_REACTION_MARK = 1, VH_REACTION_SECONDARIES = 2, VH_REACTION_DETER = 3, VH_REACTION_CHASE = 4 };
enum { VH_PASSING_MAINS = 1, VH_PASSING_SECONDARIES = 2 };
typedef struct vh_order_info { uint32_t parameters; uint32_t required; vh_switch targets_ships; uint32_t target_objects; uint32_t fires; uint32_t when_attacked; uint32_t on_threat; uint32_t reserved; const char *name; const char *meaning; const char *done_when; const char *attack_rule; const char *threat_rule; const char *defaults; } vh_order_info;
uint32_t vh_order_kind_count(void);
vh_status vh_order_describe(uint32_t kind, vh_order_info *info, uint32_t size);
const char *vh_order_name(uint32_t kind);
const char *vh_reaction_name(uint32_t reaction);
enum { VH_MOVE_STOP = 0, VH_MOVE_TO = 1, VH_MOVE_ALONG = 2 };
typedef struct vh_custom_intent { uint32_t move; uint32_t fires; uint32_t engagement; uint32_t when_attacked; vh_id target; vh_vec3 position; vh_vec3 velocity; vh_vec3 facing; double radius; } vh_custom_intent;
vh_status vh_ship_set_intent(vh_world *world, vh_id ship, const vh_custom_intent *intent, uint32_t size);
enum { VH_MAX_POINTS_OF_INTEREST = 64 };
vh_status vh_world_set_points_of_interest(vh_world *world, const vh_vec3 *points, uint32_t count);
vh_status vh_world_get_points_of_interest(vh_world *world, vh_vec3 *points, uint32_t capacity, uint32_t *count);
vh_status vh_ship_wake(vh_world *world, vh_id ship);
vh_status vh_ship_get_decision_time(vh_world *world, vh_id ship, double *time);
enum { VH_LAYER_LOCK = 1, VH_LAYER_RANGE = 2, VH_LAYER_ARCS = 4, VH_LAYER_GOAL = 8, VH_LAYER_ROUTE = 16, VH_LAYER_LABEL = 32, VH_LAYER_COURSE = 64, VH_LAYER_GIVE_WAY = 128, VH_LAYER_TRAIL = 256, VH_LAYER_LEASH = 512, VH_LAYER_THREAT = 1024, VH_LAYER_ORDER = 2048, VH_LAYER_TACTICS = 4096, VH_LAYER_PLAN = 8192 };
enum { VH_SHAPE_LINE = 0, VH_SHAPE_CIRCLE = 1, VH_SHAPE_LABEL = 2 };
typedef struct vh_shape { uint32_t kind; uint32_t layer; vh_id ship; vh_vec3 position; vh_vec3 end; double radius; char text[32]; } vh_shape;
vh_status vh_world_draw(vh_world *world, vh_id ship, uint32_t layers, vh_shape *shapes, uint32_t capacity, uint32_t size, uint32_t *count);
const char *vh_layer_name(uint32_t layer);
enum { VH_EVENT_LOST = 1, VH_EVENT_ORDER_STARTED = 2, VH_EVENT_ORDER_ENDED = 3, VH_EVENT_LOCK_CHANGED = 4, VH_EVENT_ROLLED = 5, VH_EVENT_REQUEST = 6, VH_EVENT_DECISION = 7, VH_EVENT_GAVE_WAY = 8, VH_EVENT_DOCKED = 9, VH_EVENT_UNDOCKED = 10, VH_EVENT_MESSAGE = 11, VH_EVENT_BLACKLISTED = 12, VH_EVENT_DISABLED = 13, VH_EVENT_OVERHEATED = 14, VH_EVENT_SAID = 30, VH_EVENT_OBJECTIVE = 31, VH_EVENT_ARRIVAL_DUE = 32, VH_EVENT_HIT_DUE = 33, VH_EVENT_DESTRUCTION_DUE = 34, VH_EVENT_STEP_FAILED = 35 };
enum { VH_MESSAGE_ATTACK_DETER = 1 };
enum { VH_OUTCOME_NONE = 0, VH_OUTCOME_DONE = 1, VH_OUTCOME_FAILED = 2, VH_OUTCOME_CANCELLED = 3 };
enum { VH_REQUEST_NONE = 0, VH_REQUEST_RAM = 1, VH_REQUEST_JUMP = 2, VH_REQUEST_DOCK = 3, VH_REQUEST_UNDOCK = 4, VH_REQUEST_TAKE_CARGO = 5, VH_REQUEST_DELIVER_CARGO = 6, VH_REQUEST_FIT_PART = 7, VH_REQUEST_BOARD = 8 };
typedef struct vh_event { uint32_t kind; uint32_t detail; uint32_t outcome; uint32_t reason; double time; vh_id ship; uint64_t tag; vh_id other; double amount; } vh_event;
vh_switch vh_world_next_event(vh_world *world, vh_event *event, uint32_t size);
vh_status vh_event_get_decision(vh_world *world, const vh_event *event, uint32_t event_size, vh_decision *decision, uint32_t size);
typedef struct vh_open_request { uint32_t kind; uint32_t reserved; vh_id other; double amount; double expires_in; } vh_open_request;
vh_status vh_ship_get_request(vh_world *world, vh_id ship, vh_open_request *request, uint32_t size);
vh_status vh_ship_answer(vh_world *world, vh_id ship, vh_switch confirmed);
const char *vh_outcome_name(uint32_t outcome);
const char *vh_request_name(uint32_t request);
const char *vh_message_name(uint32_t message);
enum { VH_NEUTRAL = 0, VH_ENEMY = 1, VH_FRIEND = 2 };
vh_status vh_faction_add(vh_world *world, const char *name, vh_id *faction);
vh_status vh_faction_remove(vh_world *world, vh_id faction);
vh_status vh_faction_set_relation(vh_world *world, vh_id one, vh_id other, uint32_t relation);
vh_status vh_faction_get_relation(vh_world *world, vh_id one, vh_id other, uint32_t *relation);
typedef struct vh_body { vh_id id; vh_vec3 position; vh_vec3 velocity; vh_vec3 forward; vh_vec3 up; vh_vec3 spin; } vh_body;
vh_status vh_world_set_bodies(vh_world *world, const vh_body *bodies, uint32_t count, uint32_t size);
vh_status vh_world_get_body(vh_world *world, vh_id id, vh_body *body, uint32_t size);
typedef struct vh_condition { vh_id id; double hull; double shield; double cargo; } vh_condition;
vh_status vh_world_set_conditions(vh_world *world, const vh_condition *conditions, uint32_t count, uint32_t size);
vh_status vh_world_get_condition(vh_world *world, vh_id id, vh_condition *condition, uint32_t size);
enum { VH_GAUGE_ENERGY = 1, VH_GAUGE_HEAT = 2, VH_GAUGE_BOOST = 4, VH_GAUGE_SHIELD_SIDES = 8 };
typedef struct vh_gauges { vh_id id; uint32_t given; vh_switch is_overheated; double energy, heat; double boost; double shield_port, shield_starboard, shield_fore, shield_aft; } vh_gauges;
vh_status vh_world_set_gauges(vh_world *world, const vh_gauges *gauges, uint32_t count, uint32_t size);
vh_status vh_world_get_gauges(vh_world *world, vh_id id, vh_gauges *gauges, uint32_t size);
typedef struct vh_hit { vh_id victim; vh_id attacker; double damage; vh_vec3 direction; vh_id weapon; vh_vec3 offset; } vh_hit;
vh_status vh_world_report_hit(vh_world *world, const vh_hit *hit, uint32_t size);
vh_status vh_world_report_hits(vh_world *world, const vh_hit *hits, uint32_t count, uint32_t size);
typedef struct vh_shot { vh_id ship; uint32_t hardpoint; uint32_t shots; } vh_shot;
vh_status vh_world_report_shots(vh_world *world, const vh_shot *shots, uint32_t count, uint32_t size);
typedef struct vh_hardpoint_state { vh_id ship; uint32_t hardpoint; int32_t ammo; double ready_in; } vh_hardpoint_state;
vh_status vh_world_set_hardpoints(vh_world *world, const vh_hardpoint_state *states, uint32_t count, uint32_t size);
vh_status vh_world_get_hardpoint(vh_world *world, vh_id ship, uint32_t hardpoint, vh_hardpoint_state *state, uint32_t size);
typedef struct vh_guided_shot { uint64_t key; vh_id faction; vh_id target; vh_vec3 position; vh_vec3 velocity; double damage; double hull; vh_id weapon; } vh_guided_shot;
vh_status vh_world_set_guided_shots(vh_world *world, const vh_guided_shot *shots, uint32_t count, uint32_t size);
typedef struct vh_unguided_shot { vh_id faction; vh_vec3 position; vh_vec3 velocity; double damage; double radius; double life; } vh_unguided_shot;
vh_status vh_world_set_unguided_shots(vh_world *world, const vh_unguided_shot *shots, uint32_t count, uint32_t size);
vh_switch vh_world_wants_unguided_shots(const vh_world *world);
enum { VH_TABLE_WEAPON = 0, VH_TABLE_PART = 1, VH_TABLE_HARDPOINT = 2, VH_TABLE_CLASS = 3, VH_TABLE_OBJECT = 4, VH_TABLE_ORDER = 5 };
enum { VH_TYPE_SWITCH = 0, VH_TYPE_CHOICE = 1, VH_TYPE_COUNT = 2, VH_TYPE_INTEGER = 3, VH_TYPE_NUMBER = 4, VH_TYPE_DISTANCE = 5, VH_TYPE_POSITION = 6, VH_TYPE_VELOCITY = 7, VH_TYPE_OFFSET = 8, VH_TYPE_ID = 9, VH_TYPE_TAG = 10 };
enum { VH_FIELD_REQUIRED = 1, VH_FIELD_POSITIVE = 2, VH_FIELD_BELOW_MAXIMUM = 4, VH_FIELD_AUTOMATIC = 8, VH_FIELD_UNLIMITED = 16, VH_FIELD_FROM_LAYOUT = 32, VH_FIELD_WORKED_OUT = 64, VH_FIELD_API_ONLY = 128, VH_FIELD_UNHASHED = 256 };
typedef struct vh_field_info { double default_value, minimum, maximum; uint64_t orders; uint32_t type; uint32_t flags; uint32_t offset; uint32_t word_count; uint32_t id_kind; uint32_t parameter; const char *name; const char *unit; const char *meaning; const char *default_text; const char *const *words; const void *spare; } vh_field_info;
uint32_t vh_field_count(uint32_t table);
vh_status vh_field_describe(uint32_t table, uint32_t index, vh_field_info *info, uint32_t size);
enum { VH_MAX_FACTOR = 1000 };
typedef struct vh_handling_factors { vh_id ship; double max_speed; double acceleration; double strafe; double turn_rate; } vh_handling_factors;
void vh_handling_factors_init(vh_handling_factors *factors, uint32_t size);
vh_status vh_world_set_handling(vh_world *world, const vh_handling_factors *factors, uint32_t count, uint32_t size);
vh_status vh_world_get_handling(vh_world *world, vh_id ship, vh_handling_factors *factors, uint32_t size);
vh_status vh_ship_hold_boost(vh_world *world, vh_id ship, vh_switch on);
vh_switch vh_ship_is_boosting(const vh_world *world, vh_id ship);
void vh_sin_cos(double radians, double *sine, double *cosine);
double vh_atan2(double y, double x);
double vh_exp(double x);
uint64_t vh_random_stream(uint64_t seed, uint64_t stream);
double vh_random(uint64_t *stream);
enum { VH_MAX_CONDITIONS = 65536, VH_MAX_STEPS = 1000000, VH_MAX_OBJECTIVES = 256, VH_MAX_SPEECH = 4096 };
enum { VH_WHEN_DESTROYED = 1, VH_WHEN_GATED = 2, VH_WHEN_DOCKED = 3, VH_WHEN_DISABLED = 4, VH_WHEN_BOARDED = 5, VH_WHEN_ATTACKED = 6, VH_WHEN_HULL_BELOW = 7, VH_WHEN_NEAR = 8, VH_WHEN_SEEN = 9, VH_WHEN_TIME = 10, VH_WHEN_OBJECTIVE = 11, VH_WHEN_ALL = 12, VH_WHEN_ANY = 13, VH_WHEN_NOT = 14 };
typedef struct vh_mission_condition { uint32_t kind; uint32_t count; vh_id subject; vh_id other; vh_vec3 position; double amount; uint32_t objective; uint32_t reserved; } vh_mission_condition;
vh_status vh_mission_add_condition(vh_world *world, const vh_mission_condition *def, uint32_t size, uint32_t *condition);
vh_status vh_mission_combine(vh_world *world, uint32_t kind, const uint32_t *conditions, uint32_t count, uint32_t *condition);
vh_switch vh_mission_holds(const vh_world *world, uint32_t condition);
vh_status vh_mission_schedule_arrival(vh_world *world, uint32_t when, double delay, vh_id subject, vh_id host);
vh_status vh_mission_schedule_orders(vh_world *world, uint32_t when, double delay, vh_id subject, uint32_t how, const vh_order *orders, uint32_t count, uint32_t size);
vh_status vh_mission_schedule_hit(vh_world *world, uint32_t when, double delay, vh_id subject, vh_id attacker, double damage);
vh_status vh_mission_schedule_destroy(vh_world *world, uint32_t when, double delay, vh_id subject);
vh_status vh_mission_schedule_setting(vh_world *world, uint32_t when, double delay, vh_id scope, const char *name, double value);
vh_status vh_mission_schedule_priority(vh_world *world, uint32_t when, double delay, vh_id scope, const char *tag, double weight);
vh_status vh_mission_schedule_relation(vh_world *world, uint32_t when, double delay, vh_id one, vh_id other, uint32_t relation);
vh_status vh_mission_schedule_say(vh_world *world, uint32_t when, double delay, const char *text, vh_id speaker);
const char *vh_mission_step_text(const vh_world *world, uint32_t step);
enum { VH_OBJECTIVE_OPEN = 0, VH_OBJECTIVE_MET = 1, VH_OBJECTIVE_FAILED = 2 };
vh_status vh_mission_add_objective(vh_world *world, const char *name, vh_id faction, uint32_t *objective);
vh_status vh_mission_set_objective(vh_world *world, uint32_t objective, uint32_t when, uint32_t fails_when);
typedef struct vh_objective { vh_id faction; double time; uint32_t state; uint32_t when, fails_when; uint32_t reserved; const char *name; const void *spare; } vh_objective;
vh_status vh_mission_get_objective(vh_world *world, uint32_t objective, vh_objective *status, uint32_t size);
const char *vh_objective_state_name(uint32_t state);
uint32_t vh_mission_faction_state(const vh_world *world, vh_id faction);
typedef struct vh_mission_info { uint32_t conditions, steps, objectives; uint32_t steps_left; double last_arrival; } vh_mission_info;
vh_status vh_mission_get(vh_world *world, vh_mission_info *info, uint32_t size);
vh_status vh_mission_update(vh_world *world);
vh_status vh_mission_clear(vh_world *world);
vh_status vh_mission_explain_condition(vh_world *world, uint32_t condition, char *text, uint32_t capacity, uint32_t *length);
vh_status vh_mission_explain_objective(vh_world *world, uint32_t objective, char *text, uint32_t capacity, uint32_t *length);
vh_status vh_mission_explain(vh_world *world, char *text, uint32_t capacity, uint32_t *length);
enum { VH_OBJECT_ASTEROID = 0, VH_OBJECT_PLANET = 1, VH_OBJECT_STATION = 2, VH_OBJECT_GATE = 3, VH_OBJECT_BEACON = 4, VH_OBJECT_WRECK = 5, VH_OBJECT_SCRAP = 6, VH_OBJECT_WALL = 7 };
typedef struct vh_object_def { uint32_t kind; int32_t ports; vh_id faction; vh_id armament; vh_id part; uint64_t tag; vh_vec3 position; vh_vec3 velocity; double radius; double hull; double cargo; const char *name; const void *spare; vh_vec3 size; vh_vec3 forward, up; double heading; double gravity; } vh_object_def;
void vh_object_def_init(vh_object_def *def, uint32_t size);
vh_status vh_object_add(vh_world *world, const vh_object_def *def, uint32_t size, vh_id *object);
vh_status vh_object_update(vh_world *world, vh_id object, const vh_object_def *def, uint32_t size);
vh_status vh_object_get(vh_world *world, vh_id object, vh_object_def *def, uint32_t size);
vh_status vh_object_remove(vh_world *world, vh_id object);
const char *vh_object_kind_name(uint32_t kind);
vh_switch vh_object_kind_is_solid(uint32_t kind);
enum { VH_ROLE_ARMOUR = 0, VH_ROLE_CORE = 1, VH_ROLE_ENGINE = 2, VH_ROLE_WEAPON = 3 };
typedef struct vh_part_def { uint32_t role; uint32_t along, across; vh_switch secondary; double mass; double hull; double thrust; double torque; double arc; vh_id weapon; const char *name; const void *spare; } vh_part_def;
void vh_part_def_init(vh_part_def *def, uint32_t size);
vh_status vh_part_add(vh_world *world, const vh_part_def *def, uint32_t size, vh_id *part);
vh_status vh_part_get(vh_world *world, vh_id part, vh_part_def *def, uint32_t size);
vh_status vh_part_update(vh_world *world, vh_id part, const vh_part_def *def, uint32_t size);
vh_status vh_part_remove(vh_world *world, vh_id part);
const char *vh_role_name(uint32_t role);
typedef struct vh_placement { vh_id part; int32_t x, y; uint32_t facing; uint32_t reserved; } vh_placement;
enum { VH_FLAW_NO_CORE = 1, VH_FLAW_SECOND_CORE = 2, VH_FLAW_OVERLAP = 3, VH_FLAW_LOOSE = 4, VH_FLAW_IN_LINE_OF_FIRE = 5, VH_FLAW_IN_EXHAUST = 6, VH_FLAW_TOO_MANY_WEAPONS = 7 };
typedef struct vh_flaw { uint32_t kind; uint32_t part, other; uint32_t reserved; char text[192]; } vh_flaw;
vh_status vh_layout_check(vh_world *world, const vh_placement *layout, uint32_t count, uint32_t size, vh_flaw *flaws, uint32_t capacity, uint32_t flaw_size, uint32_t *flaw_count);
enum { VH_DIRECTION_FORE = 0, VH_DIRECTION_PORT = 1, VH_DIRECTION_AFT = 2, VH_DIRECTION_STARBOARD = 3 };
typedef struct vh_layout_figures { double mass, inertia, hull; double radius; vh_vec3 centre; double acceleration, best_direction, strafe; double turn_left, turn_right; double firepower[4]; uint32_t cells, engines, weapons; uint32_t best_side; } vh_layout_figures;
vh_status vh_layout_measure(vh_world *world, const vh_placement *layout, uint32_t count, uint32_t size, vh_layout_figures *figures, uint32_t figures_size);
typedef struct vh_throttle { vh_id ship; uint32_t part; uint32_t reserved; double thrust; double torque; uint64_t tag; } vh_throttle;
vh_status vh_layout_steer(vh_world *world, const vh_placement *layout, uint32_t count, uint32_t size, const vh_vec3 *acceleration, double turn, vh_throttle *throttles, uint32_t throttle_size);
vh_status vh_world_read_throttles(vh_world *world, vh_throttle *throttles, uint32_t capacity, uint32_t size, uint32_t *count);
vh_status vh_class_set_layout(vh_world *world, vh_id ship_class, const vh_placement *layout, uint32_t count, uint32_t size);
vh_status vh_ship_set_layout(vh_world *world, vh_id ship, const vh_placement *layout, uint32_t count, uint32_t size);
vh_status vh_world_read_layout(vh_world *world, vh_id id, vh_placement *layout, uint32_t capacity, uint32_t size, uint32_t *count);
vh_status vh_class_get_origin(vh_world *world, vh_id ship_class, vh_id *origin);
typedef struct vh_player_aim { vh_id ship; uint32_t hardpoint; uint32_t reserved; vh_id target; vh_vec3 direction; } vh_player_aim;
vh_status vh_ship_fire(vh_world *world, const vh_player_aim *wanted, uint32_t wanted_size, vh_aim *aim, uint32_t size);
typedef struct vh_shot_check { vh_switch is_ready; vh_switch in_arc; vh_switch in_reach; uint32_t reserved; vh_id in_the_way; vh_vec3 muzzle, direction; double lock_in; uint32_t loaded; uint32_t unused; } vh_shot_check;
vh_status vh_ship_check_shot(vh_world *world, const vh_player_aim *wanted, uint32_t wanted_size, vh_shot_check *result, uint32_t size);
vh_status vh_ship_turn_toward(vh_world *world, vh_id ship, const vh_vec3 *forward, double dt, vh_command *command, uint32_t size);
vh_status vh_world_add_tag(vh_world *world, vh_id owner, const char *tag);
vh_status vh_world_remove_tag(vh_world *world, vh_id owner, const char *tag);
vh_switch vh_world_has_tag(const vh_world *world, vh_id owner, const char *tag);
const char *vh_world_own_tag(const vh_world *world, vh_id owner, uint32_t index);
vh_status vh_priority_set(vh_world *world, vh_id scope, const char *tag, double weight);
vh_status vh_priority_clear(vh_world *world, vh_id scope, const char *tag);
vh_status vh_priority_get(vh_world *world, vh_id scope, const char *tag, double *weight);
const char *vh_priority_get_tag(const vh_world *world, vh_id scope, uint32_t index);
vh_status vh_world_weigh_target(vh_world *world, vh_id scope, vh_id target, double *weight);
enum { VH_SYMMETRY_X_AXIS = 0, VH_SYMMETRY_Y_AXIS = 1, VH_SYMMETRY_BOTH_AXIS = 2, VH_SYMMETRY_BEND = 3 };
typedef struct vh_strategy { uint64_t seed; double speed, damage, range, defence; double size; double symmetry; double direction[4]; double random_part; uint32_t preferred_symmetry; uint32_t max_parts; } vh_strategy;
void vh_strategy_init(vh_strategy *strategy, uint32_t size, uint64_t seed);
vh_status vh_strategy_init_playstyle(vh_strategy *strategy, uint32_t size, uint64_t seed, const char *playstyle);
const char *vh_playstyle_name(uint32_t index);
const char *vh_playstyle_meaning(uint32_t index);
const char *vh_symmetry_name(uint32_t symmetry);
enum { VH_MOTIVE_NONE = 0, VH_MOTIVE_SPEED = 1, VH_MOTIVE_DAMAGE = 2, VH_MOTIVE_RANGE = 3, VH_MOTIVE_DEFENCE = 4, VH_MOTIVE_SIZE = 5, VH_MOTIVE_SYMMETRY = 6, VH_MOTIVE_HANDLING = 7, VH_MOTIVE_UNARMED = 8 };
typedef struct vh_build_step { vh_id part; int32_t x, y; uint32_t facing; uint32_t reserved; uint32_t offered; uint32_t motive; double score; } vh_build_step;
vh_status vh_shipwright_choose(vh_world *world, const vh_strategy *strategy, uint32_t strategy_size, const vh_placement *layout, uint32_t count, uint32_t size, const vh_id *offer, uint32_t offer_count, vh_build_step *step, uint32_t step_size);
const char *vh_motive_name(uint32_t motive);
const char *vh_motive_text(uint32_t motive);
vh_status vh_ship_set_strategy(vh_world *world, vh_id ship, const vh_strategy *strategy, uint32_t size);
vh_status vh_ship_get_strategy(vh_world *world, vh_id ship, vh_strategy *strategy, uint32_t size);
vh_status vh_ship_get_build_step(vh_world *world, vh_id ship, vh_build_step *step, uint32_t size);
enum { VH_UP_Z = 0, VH_UP_Y = 1 };
enum { VH_RIGHT_HANDED = 0, VH_LEFT_HANDED = 1 };
enum { VH_LOG_WARNING = 1, VH_LOG_ERROR = 2 };
typedef void *(*vh_allocate_fn)(void *context, void *block, uint64_t old_size, uint64_t new_size);
typedef void (*vh_log_fn)(void *context, uint32_t level, const char *message);
typedef void (*vh_job_fn)(void *job_context, uint32_t index);
typedef void (*vh_parallel_for_fn)(void *context, vh_job_fn job, void *job_context, uint32_t count);
typedef struct vh_world_def { uint64_t seed; double length_scale; double light_second; double cell_size; uint32_t dimensions; uint32_t up_axis; uint32_t handedness; uint32_t max_events; vh_allocate_fn allocate; vh_log_fn log; vh_parallel_for_fn parallel_for; void *context; } vh_world_def;
void vh_world_def_init(vh_world_def *def, uint32_t size);
vh_status vh_world_create(const vh_world_def *def, uint32_t size, vh_world **world);
void vh_world_destroy(vh_world *world);
vh_status vh_world_def_check(const vh_world_def *def, uint32_t size, char *text, uint32_t capacity, uint32_t *length);
vh_status vh_world_get(vh_world *world, vh_world_def *def, uint32_t size);
const char *vh_world_error(const vh_world *world);
vh_status vh_world_report_error(vh_world *world, const char *message);
vh_status vh_world_think(vh_world *world, double dt);
vh_status vh_world_set_gravity(vh_world *world, const vh_vec3 *gravity);
vh_status vh_world_get_gravity(vh_world *world, vh_vec3 *gravity);
vh_status vh_world_has_gravity(vh_world *world, vh_switch *has_gravity);
vh_status vh_world_get_pull(vh_world *world, const vh_vec3 *position, vh_vec3 *pull);
vh_status vh_world_set_bounds(vh_world *world, const vh_vec3 *min, const vh_vec3 *max);
typedef struct vh_bounds { vh_vec3 min, max; vh_switch has_bounds; uint32_t reserved; } vh_bounds;
vh_status vh_world_get_bounds(vh_world *world, vh_bounds *bounds, uint32_t size);
vh_status vh_world_shift_origin(vh_world *world, const vh_vec3 *origin);
vh_status vh_world_get_first_origin(vh_world *world, vh_vec3 *position);
double vh_world_time(const vh_world *world);
uint64_t vh_world_hash(const vh_world *world);
vh_status vh_world_list(vh_world *world, uint32_t kind, vh_id *ids, uint32_t capacity, uint32_t *count);
vh_switch vh_world_has(const vh_world *world, vh_id id);
const char *vh_world_name(const vh_world *world, vh_id id);
uint64_t vh_world_tag(const vh_world *world, vh_id id);
vh_id vh_world_find(const vh_world *world, uint32_t kind, const char *name);
vh_id vh_world_find_tag(const vh_world *world, uint64_t tag);
uint64_t vh_world_revision(const vh_world *world);
typedef struct vh_scenario vh_scenario;
typedef struct vh_scenario_error { uint32_t line; uint32_t column; char file[1024]; char cause[1024]; char message[2080]; } vh_scenario_error;
vh_status vh_scenario_load_file(const char *path, vh_scenario **scenario, vh_scenario_error *error, uint32_t error_size);
typedef vh_status (*vh_include_fn)(void *context, const char *path, const void **bytes, uint64_t *length);
typedef struct vh_scenario_source { const char *name; const void *bytes; uint64_t length; vh_include_fn include; void *context; } vh_scenario_source;
vh_status vh_scenario_load(const vh_scenario_source *source, uint32_t size, vh_scenario **scenario, vh_scenario_error *error, uint32_t error_size);
vh_status vh_scenario_load_file_edited(const char *path, const char *const *edits, uint32_t edit_count, vh_scenario **scenario, vh_scenario_error *error, uint32_t error_size);
vh_status vh_scenario_load_edited(const vh_scenario_source *source, uint32_t size, const char *const *edits, uint32_t edit_count, vh_scenario **scenario, vh_scenario_error *error, uint32_t error_size);
void vh_scenario_destroy(vh_scenario *scenario);
typedef struct vh_scenario_info { uint64_t seed; double duration; double tick_rate; uint32_t dimensions; uint32_t factions; uint32_t weapons; uint32_t classes; uint32_t objects; uint32_t ships; uint32_t late_ships; uint32_t script_steps; const char *name; const void *spare; } vh_scenario_info;
vh_status vh_scenario_describe(const vh_scenario *scenario, vh_scenario_info *info, uint32_t size);
const char *vh_scenario_document(const vh_scenario *scenario, uint32_t index);
vh_status vh_scenario_world_def(const vh_scenario *scenario, vh_world_def *def, uint32_t size);
vh_status vh_scenario_populate(const vh_scenario *scenario, vh_world *world, vh_scenario_error *error, uint32_t error_size);
vh_status vh_scenario_reload(const vh_scenario *scenario, vh_world *world, const vh_scenario *previous, vh_scenario_error *error, uint32_t error_size);
double vh_scenario_arrival(const vh_scenario *scenario, const char *ship);
vh_status vh_scenario_create_sim(const vh_scenario *scenario, vh_world *world, double duration, struct vh_sim **sim, vh_scenario_error *error, uint32_t error_size);
typedef struct vh_scenario_yard { uint32_t reach; uint32_t heaps; const char *core; const char *playstyle; } vh_scenario_yard;
vh_status vh_scenario_describe_yard(const vh_scenario *scenario, vh_scenario_yard *yard, uint32_t size);
const char *vh_scenario_heap(const vh_scenario *scenario, uint32_t index, uint32_t *count);
vh_status vh_scenario_strategy(const vh_scenario *scenario, uint64_t seed, vh_strategy *strategy, uint32_t size);
uint32_t vh_scenario_schema(char *text, uint32_t capacity);
uint32_t vh_scenario_edit_distance(const char *one, const char *other);
const char *vh_scenario_standard_fleet(void);
const char *vh_scenario_standard_parts(void);
enum { VH_SETTING_SWITCH = 0, VH_SETTING_CHOICE = 1, VH_SETTING_COUNT = 2, VH_SETTING_NUMBER = 3, VH_SETTING_DISTANCE = 4, VH_SETTING_LIGHT_SECONDS = 5 };
typedef struct vh_setting_info { double default_value, minimum, maximum; uint32_t type; uint32_t word_count; const char *name; const char *group; const char *unit; const char *meaning; const char *const *words; const void *spare; } vh_setting_info;
uint32_t vh_setting_count(void);
vh_status vh_setting_describe(uint32_t index, vh_setting_info *info, uint32_t size);
vh_switch vh_pilot_get_setting(const char *pilot, const char *name, double *value);
vh_status vh_setting_set(vh_world *world, vh_id scope, const char *name, double value);
vh_status vh_setting_set_word(vh_world *world, vh_id scope, const char *name, const char *word);
vh_status vh_setting_clear(vh_world *world, vh_id scope, const char *name);
vh_status vh_setting_get(vh_world *world, vh_id scope, const char *name, double *value);
enum { VH_HOST_HELM = 1, VH_HOST_TRIGGERS = 2 };
typedef struct vh_ship_def { vh_id ship_class; vh_id faction; uint64_t tag; vh_vec3 position; vh_vec3 velocity; vh_vec3 forward; vh_vec3 up; uint32_t host_control; vh_switch in_play; const char *name; const void *spare; vh_switch is_initialised; uint32_t reserved; } vh_ship_def;
void vh_ship_def_init(vh_ship_def *def, uint32_t size);
vh_status vh_ship_add(vh_world *world, const vh_ship_def *def, uint32_t size, vh_id *ship);
vh_status vh_ship_get(vh_world *world, vh_id ship, vh_ship_def *def, uint32_t size);
vh_status vh_ship_remove(vh_world *world, vh_id ship);
vh_status vh_ship_set_class(vh_world *world, vh_id ship, vh_id ship_class);
vh_status vh_ship_set_faction(vh_world *world, vh_id ship, vh_id faction);
vh_status vh_ship_set_tag(vh_world *world, vh_id ship, uint64_t tag);
vh_status vh_ship_set_host_control(vh_world *world, vh_id ship, uint32_t flags);
vh_status vh_ship_set_carrier(vh_world *world, vh_id ship, vh_id carrier);
vh_status vh_ship_set_docked(vh_world *world, vh_id ship, vh_id host);
vh_status vh_ship_set_blacklisted(vh_world *world, vh_id ship, vh_id faction, vh_switch on);
vh_status vh_ship_get_blacklisted(vh_world *world, vh_id ship, vh_id faction, vh_switch *on);
vh_status vh_ship_set_in_play(vh_world *world, vh_id ship, vh_switch in_play);
enum { VH_SIGHT_NORMAL = 0, VH_SIGHT_HIDDEN = 1, VH_SIGHT_REVEALED = 2 };
vh_status vh_ship_set_sight(vh_world *world, vh_id ship, vh_id faction, uint32_t sight);
vh_status vh_ship_get_sight(vh_world *world, vh_id ship, vh_id faction, uint32_t *sight);
enum { VH_ACTIVITY_IDLE = 0, VH_ACTIVITY_TRAVEL = 1, VH_ACTIVITY_HEAD_ON = 2, VH_ACTIVITY_BROADSIDE = 3, VH_ACTIVITY_FLYBY = 4, VH_ACTIVITY_STAND_OFF = 5, VH_ACTIVITY_DETER = 6, VH_ACTIVITY_CLEAR_SHOT = 7, VH_ACTIVITY_RESERVE = 8, VH_ACTIVITY_SEARCH = 9, VH_ACTIVITY_SHELTER = 10, VH_ACTIVITY_FLEE = 11, VH_ACTIVITY_RAM = 12, VH_ACTIVITY_TRAIL = 13, VH_ACTIVITY_QUEUE = 14, VH_ACTIVITY_DOCKING = 15, VH_ACTIVITY_DOCKED = 16, VH_ACTIVITY_MINING = 17, VH_ACTIVITY_ORBIT = 18, VH_ACTIVITY_FORMATION = 19, VH_ACTIVITY_ROAM = 20, VH_ACTIVITY_SALVAGE = 21, VH_ACTIVITY_DOGFIGHT = 22, VH_ACTIVITY_LINE = 23, VH_ACTIVITY_KITE = 24, VH_ACTIVITY_EVADE = 25, VH_ACTIVITY_RECHARGE = 26, VH_ACTIVITY_DRAG = 27, VH_ACTIVITY_HUNT = 28, VH_ACTIVITY_DISABLED = 29, VH_ACTIVITY_BOARDING = 30 };
enum { VH_SIDE_NONE = 0, VH_SIDE_PORT = 1, VH_SIDE_STARBOARD = 2, VH_SIDE_FORE = 3, VH_SIDE_AFT = 4 };
const char *vh_activity_name(uint32_t activity);
const char *vh_side_name(uint32_t side);
typedef struct vh_ship_status { vh_id lock; uint32_t order; uint32_t activity; uint32_t flank; uint32_t order_count; vh_vec3 goal; double ideal_range; double fighting_range; double skill; vh_id docked; vh_id carrier; uint32_t reaction; vh_switch repeats; vh_id order_target; uint32_t order_code; uint32_t reserved; vh_id attacker; vh_id attacker_weapon; double attacked_at; } vh_ship_status;
vh_status vh_ship_get_status(vh_world *world, vh_id ship, vh_ship_status *status, uint32_t size);
typedef struct vh_sim vh_sim;
enum { VH_UNTIL_VICTORY = 0, VH_UNTIL_DURATION = 1, VH_UNTIL_DESTROYED = 2, VH_UNTIL_GATED = 3, VH_UNTIL_OBJECTIVES = 4 };
enum { VH_SIM_REPORT_SHOTS = 1, VH_SIM_REPORT_HITS = 2, VH_SIM_REPORT_BODIES = 4, VH_SIM_REPORT_MINDS = 8, VH_SIM_REPORT_ALL = 15 };
typedef struct vh_sim_def { double tick_rate; double duration; double stalemate; double collision_damage; uint32_t until; vh_switch collisions; vh_id until_target; uint32_t report; uint32_t max_events; double repair_rate; double rearm_time; double wreck_time; } vh_sim_def;
void vh_sim_def_init(vh_sim_def *def, uint32_t size);
vh_status vh_sim_create(vh_world *world, const vh_sim_def *def, uint32_t size, vh_sim **sim);
void vh_sim_destroy(vh_sim *sim);
vh_status vh_sim_get(vh_sim *sim, vh_sim_def *def, uint32_t size);
vh_status vh_sim_update(vh_sim *sim, const vh_sim_def *def, uint32_t size);
vh_world *vh_sim_world(const vh_sim *sim);
const char *vh_sim_error(const vh_sim *sim);
vh_status vh_sim_step(vh_sim *sim);
double vh_sim_time(const vh_sim *sim);
uint64_t vh_sim_hash(const vh_sim *sim);
vh_status vh_sim_save(vh_sim *sim, void *buffer, uint64_t capacity, uint64_t *length);
vh_status vh_sim_load(vh_sim *sim, const void *snapshot, uint64_t length);
vh_status vh_sim_copy(vh_sim *to, const vh_sim *from);
vh_status vh_sim_refresh(vh_sim *sim, vh_id id);
vh_status vh_sim_shift_origin(vh_sim *sim, const vh_vec3 *origin);
vh_status vh_sim_schedule_arrival(vh_sim *sim, vh_id ship, double time);
vh_status vh_sim_schedule_docked_arrival(vh_sim *sim, vh_id ship, double time, vh_id host);
vh_status vh_sim_schedule_orders(vh_sim *sim, double time, vh_id ship, uint32_t how, const vh_order *orders, uint32_t count, uint32_t size);
vh_status vh_sim_schedule_hit(vh_sim *sim, double time, vh_id victim, vh_id attacker, double damage);
vh_status vh_sim_schedule_destroy(vh_sim *sim, double time, vh_id target);
vh_status vh_sim_schedule_return(vh_sim *sim, vh_id ship, double delay, vh_id host, const vh_order *orders, uint32_t count, uint32_t size);
vh_status vh_sim_schedule_regrowth(vh_sim *sim, vh_id object, double rate, double most);
vh_status vh_sim_steer(vh_sim *sim, const vh_command *command, uint32_t size);
vh_status vh_sim_fire(vh_sim *sim, const vh_aim *aim, uint32_t size);
enum { VH_SIM_EVENT_FIRED = 1000, VH_SIM_EVENT_SHOT_ENDED = 1001, VH_SIM_EVENT_BLAST = 1002, VH_SIM_EVENT_HIT = 1003, VH_SIM_EVENT_DESTROYED = 1004, VH_SIM_EVENT_COLLIDED = 1005, VH_SIM_EVENT_RAMMED = 1006, VH_SIM_EVENT_ARRIVED = 1007, VH_SIM_EVENT_GATED = 1008, VH_SIM_EVENT_CARGO = 1009, VH_SIM_EVENT_PART_ADDED = 1010, VH_SIM_EVENT_PART_LOST = 1011, VH_SIM_EVENT_BOARDED = 1013 };
enum { VH_PART_DESTROYED = 1, VH_PART_CUT_OFF = 2 };
enum { VH_SHOT_STRUCK = 1, VH_SHOT_EXPIRED = 2, VH_SHOT_INTERCEPTED = 3 };
typedef struct vh_sim_event { uint32_t kind; uint32_t detail; uint32_t outcome; uint32_t reason; double time; vh_id ship; uint64_t tag; vh_id other; double amount; vh_id weapon; uint64_t shot; vh_vec3 position; vh_vec3 vector; vh_placement placement; vh_id scrap; } vh_sim_event;
vh_switch vh_sim_next_event(vh_sim *sim, vh_sim_event *event, uint32_t size);
typedef struct vh_sim_shot { uint64_t key; vh_id ship; vh_id faction; vh_id weapon; vh_id target; vh_vec3 position; vh_vec3 velocity; } vh_sim_shot;
vh_status vh_sim_read_shots(vh_sim *sim, vh_sim_shot *shots, uint32_t capacity, uint32_t size, uint32_t *count);
enum { VH_SIM_RUNNING = 0, VH_SIM_VICTORY = 1, VH_SIM_DRAW = 2, VH_SIM_TIMEOUT = 3 };
uint32_t vh_sim_outcome(const vh_sim *sim);
vh_id vh_sim_winner(const vh_sim *sim);
vh_status vh_sim_margin(vh_sim *sim, vh_id faction, double *margin);
const char *vh_sim_outcome_name(uint32_t outcome);
vh_status vh_sim_reason(vh_sim *sim, char *text, uint32_t capacity, uint32_t *length);
vh_status vh_sim_notes(vh_sim *sim, char *text, uint32_t capacity, uint32_t *length);
vh_status vh_sim_warnings(vh_sim *sim, char *text, uint32_t capacity, uint32_t *length);
enum { VH_STATS_BY_FACTION = 0, VH_STATS_BY_CLASS = 1, VH_STATS_BY_WEAPON = 2 };
typedef struct vh_sim_stats { vh_id faction; vh_id ship_class; vh_id weapon; uint64_t ships; uint64_t survivors; uint64_t escaped; uint64_t losses; uint64_t kills; uint64_t shots; uint64_t hits; uint64_t friendly_hits; double damage_dealt; double damage_taken; } vh_sim_stats;
vh_status vh_sim_read_stats(vh_sim *sim, uint32_t by, vh_sim_stats *rows, uint32_t capacity, uint32_t size, uint32_t *count);
enum { VH_MAX_SQUADS = 65536, VH_MAX_SQUAD_SLOTS = 4096 };
enum { VH_FORMATION_WEDGE = 0, VH_FORMATION_LINE = 1, VH_FORMATION_RING = 2, VH_FORMATION_COLUMN = 3, VH_FORMATION_WALL = 4, VH_FORMATION_SPHERE = 5, VH_FORMATION_RANKS = 6 };
vh_status vh_squad_add(vh_world *world, const char *name, vh_id *squad);
vh_status vh_group_add(vh_world *world, const char *name, vh_id *group);
vh_status vh_squad_remove(vh_world *world, vh_id squad);
vh_status vh_squad_add_member(vh_world *world, vh_id squad, vh_id member);
vh_status vh_squad_remove_member(vh_world *world, vh_id squad, vh_id member);
vh_status vh_squad_read_members(vh_world *world, vh_id squad, vh_id *members, uint32_t capacity, uint32_t *count);
vh_status vh_ship_get_squad(vh_world *world, vh_id ship, vh_id *squad);
vh_status vh_ship_copy_squads(vh_world *world, vh_id from, vh_id to);
vh_status vh_squad_set_formation(vh_world *world, vh_id squad, uint32_t formation, double spacing);
vh_status vh_squad_set_slots(vh_world *world, vh_id squad, const vh_vec3 *slots, uint32_t count);
vh_status vh_squad_give_orders(vh_world *world, vh_id squad, uint32_t how, const vh_order *orders, uint32_t count, uint32_t size);
vh_status vh_squad_order(vh_world *world, vh_id squad, uint32_t kind, vh_id target);
vh_status vh_squad_set_repeat(vh_world *world, vh_id squad, vh_switch on);
vh_status vh_squad_read_orders(vh_world *world, vh_id squad, vh_order *orders, uint32_t capacity, uint32_t size, uint32_t *count);
vh_status vh_squad_read_path(vh_world *world, vh_id squad, uint32_t index, vh_waypoint *waypoints, uint32_t capacity, uint32_t size, uint32_t *count);
vh_switch vh_order_suits_squads(uint32_t kind);
typedef struct vh_squad_status { vh_switch is_group; uint32_t formation; uint32_t member_count; uint32_t in_play_count; uint32_t order; vh_switch is_fighting; vh_switch repeats; uint32_t order_count; double spacing; vh_vec3 position; double radius; vh_id faction; vh_id foe; } vh_squad_status;
vh_status vh_squad_get_status(vh_world *world, vh_id squad, vh_squad_status *status, uint32_t size);
const char *vh_formation_name(uint32_t formation);
vh_status vh_world_save(vh_world *world, void *buffer, uint64_t capacity, uint64_t *length);
vh_status vh_world_load(vh_world *world, const void *snapshot, uint64_t length);
vh_status vh_world_copy(vh_world *to, const vh_world *from);
enum { VH_CHUNK_HEAD = 24 };
uint64_t vh_chunk_size(uint64_t payload_length);
void vh_chunk_write(void *chunk, const char *tag, uint32_t version, const void *payload, uint64_t payload_length);
void vh_chunk_seal(void *chunk, const char *tag, uint32_t version, uint64_t payload_length);
typedef struct vh_chunk { uint64_t offset; uint64_t length; uint32_t version; uint32_t reserved; char cause[96]; } vh_chunk;
vh_status vh_chunk_find(const void *snapshot, uint64_t length, const char *tag, vh_chunk *chunk, uint32_t size);
enum { VH_TRACE_FORMAT = 1 };
typedef struct vh_trace vh_trace;
typedef vh_status (*vh_trace_write_fn)(void *context, const void *bytes, uint64_t length);
typedef struct vh_trace_def { double frame_rate; vh_trace_write_fn write; void *context; const char *name; uint32_t layers; uint32_t reserved; const void *spare; } vh_trace_def;
void vh_trace_def_init(vh_trace_def *def, uint32_t size);
vh_status vh_trace_create(vh_world *world, const vh_trace_def *def, uint32_t size, vh_trace **trace);
void vh_trace_destroy(vh_trace *trace);
const char *vh_trace_error(const vh_trace *trace);
typedef struct vh_trace_shot { uint64_t key; vh_id ship; vh_id faction; vh_id weapon; vh_id target; vh_vec3 position; vh_vec3 velocity; } vh_trace_shot;
vh_switch vh_trace_frame_due(const vh_trace *trace, double time);
vh_status vh_trace_write_frame(vh_trace *trace, double time, const vh_trace_shot *shots, uint32_t count, uint32_t size);
vh_status vh_trace_draw(vh_trace *trace, const char *layer, const vh_shape *shapes, uint32_t count, uint32_t size);
enum { VH_TRACE_FIRED = 1000, VH_TRACE_SHOT_ENDED = 1001, VH_TRACE_BLAST = 1002, VH_TRACE_HIT = 1003, VH_TRACE_DESTROYED = 1004, VH_TRACE_COLLIDED = 1005, VH_TRACE_RAMMED = 1006, VH_TRACE_ARRIVED = 1007, VH_TRACE_GATED = 1008, VH_TRACE_CARGO = 1009, VH_TRACE_PART_ADDED = 1010, VH_TRACE_PART_LOST = 1011, VH_TRACE_BOARDED = 1013 };
enum { VH_TRACE_PART_DESTROYED = 1, VH_TRACE_PART_CUT_OFF = 2 };
enum { VH_TRACE_SHOT_STRUCK = 1, VH_TRACE_SHOT_EXPIRED = 2, VH_TRACE_SHOT_INTERCEPTED = 3 };
typedef struct vh_trace_event { uint32_t kind; uint32_t detail; uint32_t outcome; uint32_t reason; double time; vh_id ship; uint64_t tag; vh_id other; double amount; vh_id weapon; uint64_t shot; vh_vec3 position; vh_vec3 vector; vh_placement placement; vh_id scrap; } vh_trace_event;
vh_status vh_trace_write_event(vh_trace *trace, const vh_trace_event *event, uint32_t size);
vh_status vh_trace_flush(vh_trace *trace);
typedef struct vh_trace_result { double time; vh_id winner; const char *outcome; const char *more; } vh_trace_result;
vh_status vh_trace_finish(vh_trace *trace, const vh_trace_result *result, uint32_t size);
typedef struct vh_id_pair { vh_id from; vh_id to; } vh_id_pair;
typedef struct vh_transfer_def { vh_switch relocates; uint32_t reserved; vh_vec3 position; vh_vec3 velocity; vh_vec3 forward; vh_vec3 up; const vh_id_pair *pairs; uint32_t pair_count; uint32_t pair_size; const void *spare; } vh_transfer_def;
vh_status vh_ship_transfer(vh_world *from, vh_id ship, vh_world *to, const vh_transfer_def *def, uint32_t size, vh_id *arrival);
enum { VH_WEAPON_BEAM = 0, VH_WEAPON_PROJECTILE = 1, VH_WEAPON_GUIDED = 2 };
enum { VH_UNLIMITED_AMMO = -1 };
typedef struct vh_weapon_def { uint32_t kind; int32_t ammo; vh_switch inherits_velocity; vh_switch point_defence; double damage; double reload; double range; double speed; double spread; double turn_rate; double blast_radius; const char *name; const void *spare; vh_switch is_initialised; uint32_t reserved; double energy; double heat; double magazine_reload; double lock_time; double hull; uint32_t magazine; uint32_t unused; } vh_weapon_def;
void vh_weapon_def_init(vh_weapon_def *def, uint32_t size);
vh_status vh_weapon_add(vh_world *world, const vh_weapon_def *def, uint32_t size, vh_id *weapon);
vh_status vh_weapon_update(vh_world *world, vh_id weapon, const vh_weapon_def *def, uint32_t size);
vh_status vh_weapon_get(vh_world *world, vh_id weapon, vh_weapon_def *def, uint32_t size);
vh_status vh_weapon_remove(vh_world *world, vh_id weapon);
vh_status vh_weapon_set_versus(vh_world *world, vh_id weapon, const char *what, double factor);
vh_status vh_weapon_get_versus(vh_world *world, vh_id weapon, const char *what, double *factor);
const char *vh_weapon_get_versus_name(const vh_world *world, vh_id weapon, uint32_t index);
vh_status vh_weapon_get_damage(vh_world *world, vh_id weapon, vh_id target, double damage, double shield, double *result);
]])

local raw = { enums = {}, structs = {} }

raw.flags = { Route = true, Parameter = true, Passing = true, Layer = true, Gauge = true, FieldFlags = true, HostControl = true, SimReport = true }
raw.enums.Status = {
    ok = 0,
    argument = 1,
    id = 2,
    limit = 3,
    memory = 4,
    in_use = 5,
    capacity = 6,
    io = 7,
    format = 8,
}
raw.enums.IdKind = {
    none = 0,
    faction = 1,
    weapon = 2,
    class = 3,
    ship = 4,
    object = 5,
    part = 6,
    squad = 7,
}
--- What a ship locks on its own.
raw.enums.Pursuit = {
    fighter = 0,
    bomber = 1,
    capital = 2,
    utility = 3,
}
raw.enums.Flight = {
    inertial = 0,
    naval = 1,
    built = 2,
}
--- A ship keeps its latest decision on each topic.
raw.enums.Topic = {
    order = 0,
    lock = 1,
    activity = 2,
    range = 3,
    flank = 4,
    fire = 5,
    course = 6,
    route = 7,
    reaction = 8,
}
--- A reason's comment says what the decision holds: first its `subject`, then `other` and `values` by name. A note such as "as for all of these" applies up to the next blank line.
raw.enums.Reason = {
    none = 0,
    order_begun = 100,
    arrived = 101,
    time_up = 102,
    target_gone = 103,
    distance_flown = 104,
    cannot_move = 105,
    out_of_ammunition = 106,
    replaced = 107,
    interrupted = 108,
    no_route = 109,
    docked = 110,
    jumped = 111,
    facing = 112,
    none_left = 113,
    cargo_taken = 114,
    cargo_delivered = 115,
    hold_full = 116,
    sighted = 117,
    was_attacked = 118,
    station_alarmed = 119,
    has_undocked = 120,
    no_gate = 121,
    no_port = 122,
    refused = 123,
    unanswered = 124,
    ended_by_host = 125,
    cannot_turn = 126,
    cannot_catch = 127,
    not_built = 128,
    fully_built = 129,
    no_scrap = 130,
    part_chosen = 131,
    changed_sides = 132,
    arrived_nearby = 133,
    disabled = 150,
    target_disabled = 151,
    boarded = 152,
    never_disabled = 153,
    cannot_disable = 154,
    cannot_match = 155,
    coming_alongside = 156,
    boarding = 157,
    nearest = 200,
    nearer_is_full = 201,
    much_nearer = 202,
    large_hull = 203,
    came_close = 204,
    least_contested = 205,
    ordered = 206,
    attacked_by = 207,
    lock_gone = 208,
    lost_sight = 209,
    no_progress = 210,
    moved_away = 211,
    stood_down = 212,
    no_longer_enemy = 213,
    reacting = 214,
    on_watch = 215,
    cannot_hurt = 216,
    better_shot = 217,
    cannot_escape = 218,
    soonest_kill = 240,
    ignoring_bait = 241,
    friends_chaser = 242,
    joining_in = 243,
    shaken_off = 244,
    outrun = 245,
    priority = 250,
    spared = 251,
    immune = 260,
    lock_disabled = 265,
    nothing_to_do = 300,
    under_orders = 301,
    guns_ahead = 302,
    guns_abeam = 303,
    style_chosen = 304,
    breaking_off = 305,
    standing_ground = 306,
    clearing_line = 307,
    all_full = 308,
    looking_for = 309,
    sheltering = 310,
    no_shelter = 311,
    spent_drone = 312,
    suicidal = 313,
    coward = 314,
    wounded = 315,
    on_the_trail = 316,
    awaiting_port = 317,
    cleared_to_dock = 318,
    in_port = 319,
    rearming = 320,
    mining = 321,
    circling = 322,
    keeping_slot = 323,
    roaming = 324,
    bound_for = 325,
    awaiting_wing = 326,
    salvaging = 327,
    best_side = 328,
    target_hidden = 329,
    making_room = 330,
    bound_for_spot = 331,
    small_craft = 340,
    circle_strafing = 341,
    giving_ground = 342,
    lead_pursuit = 343,
    pure_pursuit = 344,
    lag_pursuit = 345,
    break_turn = 346,
    forcing_overshoot = 347,
    scissors = 348,
    extending = 349,
    under_way = 350,
    in_line = 351,
    crossing_bow = 352,
    coming_up = 353,
    best_range = 354,
    pressing = 355,
    better_side = 356,
    regrouping = 357,
    sidestepping = 360,
    jinking = 361,
    turning_across_missile = 362,
    keeping_with_wing = 370,
    dragging = 371,
    running_down = 372,
    ending_stalemate = 373,
    yet_to_notice = 374,
    level_with_wing = 375,
    stalking = 376,
    hunting_quarry = 380,
    looking_behind = 381,
    sweeping = 382,
    sweeping_again = 383,
    recharging = 390,
    to_the_rear = 391,
    kiting = 392,
    closing_in = 393,
    taking_cover = 394,
    refusing_chase = 395,
    attack_run = 396,
    coming_round = 397,
    awaiting_salvo = 398,
    range_chosen = 400,
    nearer_station = 500,
    less_turning = 501,
    only_armed_flank = 502,
    flank_battered = 503,
    came_about = 504,
    same_way = 505,
    hemmed_in = 506,
    stronger_shield = 510,
    firing = 600,
    intercepting = 601,
    out_of_reach = 602,
    out_of_arc = 603,
    line_blocked = 604,
    blast_endangers = 605,
    overkill = 606,
    would_outrun = 607,
    saving_torpedoes = 608,
    firing_instead = 609,
    firing_through_scrap = 610,
    interceptor_in_flight = 611,
    ignoring_stray = 612,
    saving_interceptors = 613,
    taking_aim = 614,
    low_on_energy = 620,
    saving_energy = 621,
    too_hot = 622,
    saving_heat = 623,
    overheated = 624,
    locking_on = 625,
    no_effect = 626,
    saving_ammunition = 627,
    holding_lock = 628,
    would_destroy = 640,
    way_clear = 700,
    dodging = 701,
    crossing = 702,
    head_on = 703,
    overtaking = 704,
    passing_still = 705,
    crowd = 706,
    standing_on = 707,
    pressing_on = 708,
    backing_off = 709,
    passing_astern = 710,
    against_gravity = 720,
    against_drag = 721,
    measured_force = 722,
    keeping_from_well = 723,
    coasting_in_orbit = 724,
    well_too_deep = 725,
    out_of_bounds = 730,
    at_the_edge = 731,
    coming_inside = 732,
    holding_pattern = 733,
    making_pass = 734,
    opening_range = 735,
    lining_up = 736,
    final_approach = 737,
    boosting_to_catch = 738,
    boosting_to_flee = 739,
    boosting_to_dodge = 740,
    boosting_to_break = 741,
    straight = 800,
    awaiting_route = 801,
    by_beacons = 802,
    own_way = 803,
    no_way = 804,
    by_trail = 805,
    beacons_to_trail = 806,
    seeking_line = 820,
    answering_attack = 900,
    answering_threat = 901,
    answering_call = 902,
    beyond_leash = 903,
    ignoring_attack = 904,
    unseen_attacker = 905,
    no_better_foe = 906,
    not_this_hit = 907,
    shield_down = 908,
    reaction_over = 909,
    ignoring_threat = 910,
    too_far_to_deter = 911,
    sparing_attacker = 912,
    squad_in_place = 1000,
    squad_under_way = 1001,
    squad_closing = 1002,
    squad_fighting = 1003,
    squad_dispersed = 1004,
    squad_absent = 1005,
    squad_staying = 1006,
    squad_awaiting = 1007,
    in_formation = 1030,
    forming_up = 1031,
    narrowing = 1032,
    fleet_scouting = 1100,
    fleet_searching = 1101,
    fleet_advancing = 1102,
    fleet_holding = 1103,
    fleet_engaging = 1104,
    fleet_pursuing = 1105,
    fleet_outmatched = 1106,
    fleet_idle = 1107,
    keeping_with_fleet = 1110,
    best_match = 1111,
    flanking_artillery = 1112,
    guarding_unarmed = 1113,
    scouting = 1114,
    pulling_out = 1115,
    leaving_by_gate = 1116,
    staying_behind = 1117,
    overruled = 1118,
    covering_bombers = 1119,
}
--- What a ship is good for, as a commander tells from its class.
raw.enums.SquadRole = {
    fighter = 0,
    bomber = 1,
    capital = 2,
    artillery = 3,
    unarmed = 4,
}
raw.enums.Task = {
    wait = 0,
    form_up = 1,
    attack = 2,
    flank = 3,
    guard = 4,
    scout = 5,
    withdraw = 6,
    overruled = 7,
}
--- How a route may be found, as flags. Beacons are tried first.
raw.enums.Route = {
    by_beacons = 1,
    own_way = 2,
}
--- docs/reference/orders.md says what each does, as does vh_order_describe().
raw.enums.OrderKind = {
    none = 0,
    wait = 1,
    goto_pos = 2,
    attack = 3,
    hold_course = 4,
    nav_path = 5,
    aim = 6,
    approach = 7,
    attack_area = 8,
    attack_hold = 9,
    attack_nearest_target = 10,
    attack_station = 11,
    bombard = 12,
    dock = 13,
    escort = 14,
    follow = 15,
    gate = 16,
    gate_on_station_destroyed = 17,
    gate_on_threat = 18,
    ["goto"] = 19,
    guard = 20,
    hold = 21,
    hold_and_attack = 22,
    loot = 23,
    mine = 24,
    orbit = 25,
    orbit_exact = 26,
    orbit_patrol = 27,
    patrol = 28,
    scavenge = 29,
    sentry = 30,
    trade_route = 31,
    turn_to = 32,
    wait_for_enemy = 33,
    wait_for_target = 34,
    wait_for_threat = 35,
    wait_for_undock = 36,
    wander = 37,
    custom = 38,
    salvage = 39,
    disable = 40,
    board = 41,
    attack_move = 42,
}
raw.enums.Queueing = {
    append = 0,
    interrupt = 1,
    replace = 2,
}
--- The fields of vh_order, as flags. Every order takes a duration and a speed.
raw.enums.Parameter = {
    duration = 1,
    speed = 2,
    target = 4,
    position = 8,
    radius = 16,
    heading = 32,
    distance = 64,
    path = 128,
    angle = 256,
    period = 512,
    eccentricity = 1024,
    periapsis = 2048,
    inclination = 4096,
    stops = 8192,
    leave_chance = 16384,
    code = 32768,
}
--- What a ship does about an enemy, from least to most.
raw.enums.Reaction = {
    none = 0,
    mark = 1,
    secondaries = 2,
    deter = 3,
    chase = 4,
}
--- What a ship fires in passing, as flags.
raw.enums.Passing = {
    mains = 1,
    secondaries = 2,
}
raw.enums.Move = {
    stop = 0,
    to = 1,
    along = 2,
}
--- Layers, as flags. Later versions add more.
raw.enums.Layer = {
    lock = 1,
    range = 2,
    arcs = 4,
    goal = 8,
    route = 16,
    label = 32,
    course = 64,
    give_way = 128,
    trail = 256,
    leash = 512,
    threat = 1024,
    order = 2048,
    tactics = 4096,
    plan = 8192,
}
raw.enums.ShapeKind = {
    line = 0,
    circle = 1,
    label = 2,
}
--- Later versions add kinds: skip those that you do not know.
raw.enums.EventKind = {
    lost = 1,
    order_started = 2,
    order_ended = 3,
    lock_changed = 4,
    rolled = 5,
    request = 6,
    decision = 7,
    gave_way = 8,
    docked = 9,
    undocked = 10,
    message = 11,
    blacklisted = 12,
    disabled = 13,
    overheated = 14,
    said = 30,
    objective = 31,
    arrival_due = 32,
    hit_due = 33,
    destruction_due = 34,
    step_failed = 35,
}
--- A call for help: the guards, patrols and sentries of the base react as if they had been hit.
raw.enums.Message = {
    attack_deter = 1,
}
raw.enums.Outcome = {
    none = 0,
    done = 1,
    failed = 2,
    cancelled = 3,
}
raw.enums.Request = {
    none = 0,
    ram = 1,
    jump = 2,
    dock = 3,
    undock = 4,
    take_cargo = 5,
    deliver_cargo = 6,
    fit_part = 7,
    board = 8,
}
raw.enums.Relation = {
    neutral = 0,
    enemy = 1,
    friend = 2,
}
raw.enums.Gauge = {
    energy = 1,
    heat = 2,
    boost = 4,
    shield_sides = 8,
}
raw.enums.FieldTable = {
    weapon = 0,
    part = 1,
    hardpoint = 2,
    class = 3,
    object = 4,
    order = 5,
}
raw.enums.FieldType = {
    switch = 0,
    choice = 1,
    count = 2,
    integer = 3,
    number = 4,
    distance = 5,
    position = 6,
    velocity = 7,
    offset = 8,
    id = 9,
    tag = 10,
}
--- What else holds for a field, as flags.
raw.enums.FieldFlags = {
    required = 1,
    positive = 2,
    below_maximum = 4,
    automatic = 8,
    unlimited = 16,
    from_layout = 32,
    worked_out = 64,
    api_only = 128,
    unhashed = 256,
}
--- The first six are things that have happened since the subject was first named in a condition.
raw.enums.ConditionKind = {
    destroyed = 1,
    gated = 2,
    docked = 3,
    disabled = 4,
    boarded = 5,
    attacked = 6,
    hull_below = 7,
    near = 8,
    seen = 9,
    time = 10,
    objective = 11,
    all = 12,
    any = 13,
    ["not"] = 14,
}
raw.enums.ObjectiveState = {
    open = 0,
    met = 1,
    failed = 2,
}
--- Asteroids, planets and walls block sight. All but gates and beacons are solid.
raw.enums.ObjectKind = {
    asteroid = 0,
    planet = 1,
    station = 2,
    gate = 3,
    beacon = 4,
    wreck = 5,
    scrap = 6,
    wall = 7,
}
raw.enums.Role = {
    armour = 0,
    core = 1,
    engine = 2,
    weapon = 3,
}
raw.enums.FlawKind = {
    no_core = 1,
    second_core = 2,
    overlap = 3,
    loose = 4,
    in_line_of_fire = 5,
    in_exhaust = 6,
    too_many_weapons = 7,
}
--- The sides of a ship, as a facing over 90.
raw.enums.Direction = {
    fore = 0,
    port = 1,
    aft = 2,
    starboard = 3,
}
raw.enums.Symmetry = {
    x_axis = 0,
    y_axis = 1,
    both_axis = 2,
    bend = 3,
}
--- The main reason for a choice of part.
raw.enums.Motive = {
    none = 0,
    speed = 1,
    damage = 2,
    range = 3,
    defence = 4,
    size = 5,
    symmetry = 6,
    handling = 7,
    unarmed = 8,
}
raw.enums.UpAxis = {
    z = 0,
    y = 1,
}
raw.enums.Handedness = {
    right_handed = 0,
    left_handed = 1,
}
raw.enums.LogLevel = {
    warning = 1,
    error = 2,
}
raw.enums.SettingType = {
    switch = 0,
    choice = 1,
    count = 2,
    number = 3,
    distance = 4,
    light_seconds = 5,
}
--- What the host controls itself for a player, as flags. The AI still does the rest.
raw.enums.HostControl = {
    helm = 1,
    triggers = 2,
}
--- Overrides whether one faction's sensors see a ship.
raw.enums.Sight = {
    normal = 0,
    hidden = 1,
    revealed = 2,
}
raw.enums.Activity = {
    idle = 0,
    travel = 1,
    head_on = 2,
    broadside = 3,
    flyby = 4,
    stand_off = 5,
    deter = 6,
    clear_shot = 7,
    reserve = 8,
    search = 9,
    shelter = 10,
    flee = 11,
    ram = 12,
    trail = 13,
    queue = 14,
    docking = 15,
    docked = 16,
    mining = 17,
    orbit = 18,
    formation = 19,
    roam = 20,
    salvage = 21,
    dogfight = 22,
    line = 23,
    kite = 24,
    evade = 25,
    recharge = 26,
    drag = 27,
    hunt = 28,
    disabled = 29,
    boarding = 30,
}
--- Only a shield has a fore and an aft side.
raw.enums.Side = {
    none = 0,
    port = 1,
    starboard = 2,
    fore = 3,
    aft = 4,
}
--- What ends a run before its duration is up.
raw.enums.Until = {
    victory = 0,
    duration = 1,
    destroyed = 2,
    gated = 3,
    objectives = 4,
}
--- Which events are queued, as flags. One that is not wanted costs nothing.
raw.enums.SimReport = {
    shots = 1,
    hits = 2,
    bodies = 4,
    minds = 8,
    all = 15,
}
--- Events. Kinds below 1000 are the world's VH_EVENT_*. Skip those that you do not know.
raw.enums.SimEventKind = {
    lost = 1,
    order_started = 2,
    order_ended = 3,
    lock_changed = 4,
    rolled = 5,
    request = 6,
    decision = 7,
    gave_way = 8,
    docked = 9,
    undocked = 10,
    message = 11,
    blacklisted = 12,
    disabled = 13,
    overheated = 14,
    said = 30,
    objective = 31,
    arrival_due = 32,
    hit_due = 33,
    destruction_due = 34,
    step_failed = 35,
    fired = 1000,
    shot_ended = 1001,
    blast = 1002,
    hit = 1003,
    destroyed = 1004,
    collided = 1005,
    rammed = 1006,
    arrived = 1007,
    gated = 1008,
    cargo = 1009,
    part_added = 1010,
    part_lost = 1011,
    boarded = 1013,
}
raw.enums.PartLoss = {
    destroyed = 1,
    cut_off = 2,
}
raw.enums.ShotEnd = {
    struck = 1,
    expired = 2,
    intercepted = 3,
}
raw.enums.SimOutcome = {
    running = 0,
    victory = 1,
    draw = 2,
    timeout = 3,
}
raw.enums.StatsBy = {
    faction = 0,
    class = 1,
    weapon = 2,
}
raw.enums.Formation = {
    wedge = 0,
    line = 1,
    ring = 2,
    column = 3,
    wall = 4,
    sphere = 5,
    ranks = 6,
}
--- What happens on the host's side. Kinds below 1000 are the world's own VH_EVENT_*.
raw.enums.TraceEventKind = {
    lost = 1,
    order_started = 2,
    order_ended = 3,
    lock_changed = 4,
    rolled = 5,
    request = 6,
    decision = 7,
    gave_way = 8,
    docked = 9,
    undocked = 10,
    message = 11,
    blacklisted = 12,
    disabled = 13,
    overheated = 14,
    said = 30,
    objective = 31,
    arrival_due = 32,
    hit_due = 33,
    destruction_due = 34,
    step_failed = 35,
    fired = 1000,
    shot_ended = 1001,
    blast = 1002,
    hit = 1003,
    destroyed = 1004,
    collided = 1005,
    rammed = 1006,
    arrived = 1007,
    gated = 1008,
    cargo = 1009,
    part_added = 1010,
    part_lost = 1011,
    boarded = 1013,
}
raw.enums.TracePart = {
    destroyed = 1,
    cut_off = 2,
}
raw.enums.TraceShotKind = {
    struck = 1,
    expired = 2,
    intercepted = 3,
}
raw.enums.WeaponKind = {
    beam = 0,
    projectile = 1,
    guided = 2,
}

raw.structs[#raw.structs + 1] = {
    name = "vh_vec3",
    { name = "x", type = "double" },
    { name = "y", type = "double" },
    { name = "z", type = "double" },
}
raw.structs[#raw.structs + 1] = {
    name = "vh_hardpoint_def",
    init = { library = "core", name = "vh_hardpoint_def_init" },
    { name = "weapon", type = "vh_id" },
    { name = "position", type = "vh_vec3" },
    { name = "facing", type = "double" },
    { name = "elevation", type = "double" },
    { name = "arc", type = "double" },
    { name = "traverse_rate", type = "double" },
    { name = "secondary", type = "bool" },
}
raw.structs[#raw.structs + 1] = {
    name = "vh_class_def",
    init = { library = "core", name = "vh_class_def_init" },
    { name = "pursuit_class", type = "Pursuit" },
    { name = "flight", type = "Flight" },
    { name = "drone", type = "bool" },
    { name = "ports", type = "uint32_t" },
    { name = "radius", type = "double" },
    { name = "length", type = "double" },
    { name = "mass", type = "double" },
    { name = "hull", type = "double" },
    { name = "shield", type = "double" },
    { name = "shield_regen", type = "double" },
    { name = "max_speed", type = "double" },
    { name = "acceleration", type = "double" },
    { name = "strafe", type = "double" },
    { name = "turn_rate", type = "double" },
    { name = "roll_rate", type = "double" },
    { name = "turn_acceleration", type = "double" },
    { name = "sensor_range", type = "double" },
    { name = "cargo_space", type = "double" },
    { name = "name", type = "char" },
    { name = "hardpoints", type = "vh_hardpoint_def", count = "hardpoint_count", size = "hardpoint_size" },
    { name = "is_initialised", type = "bool" },
    { name = "shield_sides", type = "uint32_t" },
    { name = "disabled_below", type = "double" },
    { name = "energy", type = "double" },
    { name = "energy_regen", type = "double" },
    { name = "heat_limit", type = "double" },
    { name = "cooling", type = "double" },
    { name = "drag", type = "double" },
    { name = "reverse", type = "double" },
    { name = "lateral", type = "double" },
    { name = "min_speed", type = "double" },
    { name = "boost_factor", type = "double" },
    { name = "boost_duration", type = "double" },
    { name = "boost_recharge", type = "double" },
    { name = "cost", type = "double" },
}
raw.structs[#raw.structs + 1] = {
    name = "vh_decision",
    { name = "topic", type = "Topic" },
    { name = "reason", type = "Reason" },
    { name = "time", type = "double" },
    { name = "subject", type = "vh_id" },
    { name = "other", type = "vh_id" },
    { name = "values", type = "double", length = 3 },
}
raw.structs[#raw.structs + 1] = {
    name = "vh_known_enemy",
    { name = "enemy", type = "vh_id" },
    { name = "spotter", type = "vh_id" },
    { name = "position", type = "vh_vec3" },
    { name = "time", type = "double" },
}
raw.structs[#raw.structs + 1] = {
    name = "vh_squad_task",
    { name = "kind", type = "Task" },
    { name = "role", type = "SquadRole" },
    { name = "squad", type = "vh_id" },
    { name = "target", type = "vh_id" },
    { name = "position", type = "vh_vec3" },
}
raw.structs[#raw.structs + 1] = {
    name = "vh_command",
    { name = "ship", type = "vh_id" },
    { name = "tag", type = "uint64_t" },
    { name = "throttle", type = "double" },
    { name = "strafe", type = "vh_vec3" },
    { name = "yaw", type = "double" },
    { name = "pitch", type = "double" },
    { name = "roll", type = "double" },
    { name = "acceleration", type = "vh_vec3" },
    { name = "spin", type = "vh_vec3" },
    { name = "spin_acceleration", type = "vh_vec3" },
    { name = "velocity", type = "vh_vec3" },
    { name = "forward", type = "vh_vec3" },
    { name = "up", type = "vh_vec3" },
    { name = "boost", type = "bool" },
}
raw.structs[#raw.structs + 1] = {
    name = "vh_aim",
    { name = "ship", type = "vh_id" },
    { name = "hardpoint", type = "uint32_t" },
    { name = "shots", type = "uint32_t" },
    { name = "tag", type = "uint64_t" },
    { name = "weapon", type = "vh_id" },
    { name = "target", type = "vh_id" },
    { name = "guided_shot", type = "uint64_t" },
    { name = "muzzle", type = "vh_vec3" },
    { name = "direction", type = "vh_vec3" },
    { name = "spread", type = "double" },
}
raw.structs[#raw.structs + 1] = {
    name = "vh_waypoint",
    { name = "id", type = "vh_id" },
    { name = "position", type = "vh_vec3" },
}
raw.structs[#raw.structs + 1] = {
    name = "vh_route_query",
    init = { library = "core", name = "vh_route_query_init" },
    { name = "start", type = "vh_vec3" },
    { name = "goal", type = "vh_vec3" },
    { name = "berth", type = "double" },
    { name = "tolerance", type = "double" },
    { name = "means", type = "Route" },
}
raw.structs[#raw.structs + 1] = {
    name = "vh_order",
    init = { library = "core", name = "vh_order_init", argument = "kind" },
    { name = "kind", type = "OrderKind" },
    { name = "code", type = "uint32_t" },
    { name = "duration", type = "double" },
    { name = "speed", type = "double" },
    { name = "target", type = "vh_id" },
    { name = "position", type = "vh_vec3" },
    { name = "radius", type = "double" },
    { name = "heading", type = "double" },
    { name = "distance", type = "double" },
    { name = "angle", type = "double" },
    { name = "period", type = "double" },
    { name = "eccentricity", type = "double" },
    { name = "periapsis", type = "double" },
    { name = "inclination", type = "double" },
    { name = "leave_chance", type = "double" },
    { name = "path", type = "vh_waypoint", count = "path_count", size = "path_size" },
}
raw.structs[#raw.structs + 1] = {
    name = "vh_order_info",
    { name = "parameters", type = "Parameter" },
    { name = "required", type = "Parameter" },
    { name = "targets_ships", type = "bool" },
    { name = "target_objects", type = "uint32_t" },
    { name = "fires", type = "Passing" },
    { name = "when_attacked", type = "Reaction" },
    { name = "on_threat", type = "Reaction" },
    { name = "name", type = "char" },
    { name = "meaning", type = "char" },
    { name = "done_when", type = "char" },
    { name = "attack_rule", type = "char" },
    { name = "threat_rule", type = "char" },
    { name = "defaults", type = "char" },
}
raw.structs[#raw.structs + 1] = {
    name = "vh_custom_intent",
    { name = "move", type = "Move" },
    { name = "fires", type = "Passing" },
    { name = "engagement", type = "Reaction" },
    { name = "when_attacked", type = "Reaction" },
    { name = "target", type = "vh_id" },
    { name = "position", type = "vh_vec3" },
    { name = "velocity", type = "vh_vec3" },
    { name = "facing", type = "vh_vec3" },
    { name = "radius", type = "double" },
}
raw.structs[#raw.structs + 1] = {
    name = "vh_shape",
    { name = "kind", type = "ShapeKind" },
    { name = "layer", type = "Layer" },
    { name = "ship", type = "vh_id" },
    { name = "position", type = "vh_vec3" },
    { name = "end", type = "vh_vec3" },
    { name = "radius", type = "double" },
    { name = "text", type = "char", length = 32 },
}
raw.structs[#raw.structs + 1] = {
    name = "vh_event",
    { name = "kind", type = "EventKind" },
    { name = "detail", type = "uint32_t" },
    { name = "outcome", type = "Outcome" },
    { name = "reason", type = "Reason" },
    { name = "time", type = "double" },
    { name = "ship", type = "vh_id" },
    { name = "tag", type = "uint64_t" },
    { name = "other", type = "vh_id" },
    { name = "amount", type = "double" },
}
raw.structs[#raw.structs + 1] = {
    name = "vh_open_request",
    { name = "kind", type = "Request" },
    { name = "other", type = "vh_id" },
    { name = "amount", type = "double" },
    { name = "expires_in", type = "double" },
}
raw.structs[#raw.structs + 1] = {
    name = "vh_body",
    { name = "id", type = "vh_id" },
    { name = "position", type = "vh_vec3" },
    { name = "velocity", type = "vh_vec3" },
    { name = "forward", type = "vh_vec3" },
    { name = "up", type = "vh_vec3" },
    { name = "spin", type = "vh_vec3" },
}
raw.structs[#raw.structs + 1] = {
    name = "vh_condition",
    { name = "id", type = "vh_id" },
    { name = "hull", type = "double" },
    { name = "shield", type = "double" },
    { name = "cargo", type = "double" },
}
raw.structs[#raw.structs + 1] = {
    name = "vh_gauges",
    { name = "id", type = "vh_id" },
    { name = "given", type = "Gauge" },
    { name = "is_overheated", type = "bool" },
    { name = "energy", type = "double" },
    { name = "heat", type = "double" },
    { name = "boost", type = "double" },
    { name = "shield_port", type = "double" },
    { name = "shield_starboard", type = "double" },
    { name = "shield_fore", type = "double" },
    { name = "shield_aft", type = "double" },
}
raw.structs[#raw.structs + 1] = {
    name = "vh_hit",
    { name = "victim", type = "vh_id" },
    { name = "attacker", type = "vh_id" },
    { name = "damage", type = "double" },
    { name = "direction", type = "vh_vec3" },
    { name = "weapon", type = "vh_id" },
    { name = "offset", type = "vh_vec3" },
}
raw.structs[#raw.structs + 1] = {
    name = "vh_shot",
    { name = "ship", type = "vh_id" },
    { name = "hardpoint", type = "uint32_t" },
    { name = "shots", type = "uint32_t" },
}
raw.structs[#raw.structs + 1] = {
    name = "vh_hardpoint_state",
    { name = "ship", type = "vh_id" },
    { name = "hardpoint", type = "uint32_t" },
    { name = "ammo", type = "int32_t" },
    { name = "ready_in", type = "double" },
}
raw.structs[#raw.structs + 1] = {
    name = "vh_guided_shot",
    { name = "key", type = "uint64_t" },
    { name = "faction", type = "vh_id" },
    { name = "target", type = "vh_id" },
    { name = "position", type = "vh_vec3" },
    { name = "velocity", type = "vh_vec3" },
    { name = "damage", type = "double" },
    { name = "hull", type = "double" },
    { name = "weapon", type = "vh_id" },
}
raw.structs[#raw.structs + 1] = {
    name = "vh_unguided_shot",
    { name = "faction", type = "vh_id" },
    { name = "position", type = "vh_vec3" },
    { name = "velocity", type = "vh_vec3" },
    { name = "damage", type = "double" },
    { name = "radius", type = "double" },
    { name = "life", type = "double" },
}
raw.structs[#raw.structs + 1] = {
    name = "vh_field_info",
    { name = "default_value", type = "double" },
    { name = "minimum", type = "double" },
    { name = "maximum", type = "double" },
    { name = "orders", type = "uint64_t" },
    { name = "type", type = "FieldType" },
    { name = "flags", type = "FieldFlags" },
    { name = "offset", type = "uint32_t" },
    { name = "word_count", type = "uint32_t" },
    { name = "id_kind", type = "IdKind" },
    { name = "parameter", type = "Parameter" },
    { name = "name", type = "char" },
    { name = "unit", type = "char" },
    { name = "meaning", type = "char" },
    { name = "default_text", type = "char" },
    { name = "words", type = "char", count = "word_count" },
}
raw.structs[#raw.structs + 1] = {
    name = "vh_handling_factors",
    init = { library = "core", name = "vh_handling_factors_init" },
    { name = "ship", type = "vh_id" },
    { name = "max_speed", type = "double" },
    { name = "acceleration", type = "double" },
    { name = "strafe", type = "double" },
    { name = "turn_rate", type = "double" },
}
raw.structs[#raw.structs + 1] = {
    name = "vh_mission_condition",
    { name = "kind", type = "ConditionKind" },
    { name = "count", type = "uint32_t" },
    { name = "subject", type = "vh_id" },
    { name = "other", type = "vh_id" },
    { name = "position", type = "vh_vec3" },
    { name = "amount", type = "double" },
    { name = "objective", type = "uint32_t" },
}
raw.structs[#raw.structs + 1] = {
    name = "vh_objective",
    { name = "faction", type = "vh_id" },
    { name = "time", type = "double" },
    { name = "state", type = "ObjectiveState" },
    { name = "when", type = "uint32_t" },
    { name = "fails_when", type = "uint32_t" },
    { name = "name", type = "char" },
}
raw.structs[#raw.structs + 1] = {
    name = "vh_mission_info",
    { name = "conditions", type = "uint32_t" },
    { name = "steps", type = "uint32_t" },
    { name = "objectives", type = "uint32_t" },
    { name = "steps_left", type = "uint32_t" },
    { name = "last_arrival", type = "double" },
}
raw.structs[#raw.structs + 1] = {
    name = "vh_object_def",
    init = { library = "core", name = "vh_object_def_init" },
    { name = "kind", type = "ObjectKind" },
    { name = "ports", type = "int32_t" },
    { name = "faction", type = "vh_id" },
    { name = "armament", type = "vh_id" },
    { name = "part", type = "vh_id" },
    { name = "tag", type = "uint64_t" },
    { name = "position", type = "vh_vec3" },
    { name = "velocity", type = "vh_vec3" },
    { name = "radius", type = "double" },
    { name = "hull", type = "double" },
    { name = "cargo", type = "double" },
    { name = "name", type = "char" },
    { name = "size", type = "vh_vec3" },
    { name = "forward", type = "vh_vec3" },
    { name = "up", type = "vh_vec3" },
    { name = "heading", type = "double" },
    { name = "gravity", type = "double" },
}
raw.structs[#raw.structs + 1] = {
    name = "vh_part_def",
    init = { library = "core", name = "vh_part_def_init" },
    { name = "role", type = "Role" },
    { name = "along", type = "uint32_t" },
    { name = "across", type = "uint32_t" },
    { name = "secondary", type = "bool" },
    { name = "mass", type = "double" },
    { name = "hull", type = "double" },
    { name = "thrust", type = "double" },
    { name = "torque", type = "double" },
    { name = "arc", type = "double" },
    { name = "weapon", type = "vh_id" },
    { name = "name", type = "char" },
}
raw.structs[#raw.structs + 1] = {
    name = "vh_placement",
    { name = "part", type = "vh_id" },
    { name = "x", type = "int32_t" },
    { name = "y", type = "int32_t" },
    { name = "facing", type = "uint32_t" },
}
raw.structs[#raw.structs + 1] = {
    name = "vh_flaw",
    { name = "kind", type = "FlawKind" },
    { name = "part", type = "uint32_t" },
    { name = "other", type = "uint32_t" },
    { name = "text", type = "char", length = 192 },
}
raw.structs[#raw.structs + 1] = {
    name = "vh_layout_figures",
    { name = "mass", type = "double" },
    { name = "inertia", type = "double" },
    { name = "hull", type = "double" },
    { name = "radius", type = "double" },
    { name = "centre", type = "vh_vec3" },
    { name = "acceleration", type = "double" },
    { name = "best_direction", type = "double" },
    { name = "strafe", type = "double" },
    { name = "turn_left", type = "double" },
    { name = "turn_right", type = "double" },
    { name = "firepower", type = "double", length = 4 },
    { name = "cells", type = "uint32_t" },
    { name = "engines", type = "uint32_t" },
    { name = "weapons", type = "uint32_t" },
    { name = "best_side", type = "Direction" },
}
raw.structs[#raw.structs + 1] = {
    name = "vh_throttle",
    { name = "ship", type = "vh_id" },
    { name = "part", type = "uint32_t" },
    { name = "thrust", type = "double" },
    { name = "torque", type = "double" },
    { name = "tag", type = "uint64_t" },
}
raw.structs[#raw.structs + 1] = {
    name = "vh_player_aim",
    { name = "ship", type = "vh_id" },
    { name = "hardpoint", type = "uint32_t" },
    { name = "target", type = "vh_id" },
    { name = "direction", type = "vh_vec3" },
}
raw.structs[#raw.structs + 1] = {
    name = "vh_shot_check",
    { name = "is_ready", type = "bool" },
    { name = "in_arc", type = "bool" },
    { name = "in_reach", type = "bool" },
    { name = "in_the_way", type = "vh_id" },
    { name = "muzzle", type = "vh_vec3" },
    { name = "direction", type = "vh_vec3" },
    { name = "lock_in", type = "double" },
    { name = "loaded", type = "uint32_t" },
    { name = "unused", type = "uint32_t" },
}
raw.structs[#raw.structs + 1] = {
    name = "vh_strategy",
    init = { library = "core", name = "vh_strategy_init", argument = "seed" },
    { name = "seed", type = "uint64_t" },
    { name = "speed", type = "double" },
    { name = "damage", type = "double" },
    { name = "range", type = "double" },
    { name = "defence", type = "double" },
    { name = "size", type = "double" },
    { name = "symmetry", type = "double" },
    { name = "direction", type = "double", length = 4 },
    { name = "random_part", type = "double" },
    { name = "preferred_symmetry", type = "Symmetry" },
    { name = "max_parts", type = "uint32_t" },
}
raw.structs[#raw.structs + 1] = {
    name = "vh_build_step",
    { name = "part", type = "vh_id" },
    { name = "x", type = "int32_t" },
    { name = "y", type = "int32_t" },
    { name = "facing", type = "uint32_t" },
    { name = "offered", type = "uint32_t" },
    { name = "motive", type = "Motive" },
    { name = "score", type = "double" },
}
raw.structs[#raw.structs + 1] = {
    name = "vh_world_def",
    init = { library = "core", name = "vh_world_def_init" },
    { name = "seed", type = "uint64_t" },
    { name = "length_scale", type = "double" },
    { name = "light_second", type = "double" },
    { name = "cell_size", type = "double" },
    { name = "dimensions", type = "uint32_t" },
    { name = "up_axis", type = "UpAxis" },
    { name = "handedness", type = "Handedness" },
    { name = "max_events", type = "uint32_t" },
}
raw.structs[#raw.structs + 1] = {
    name = "vh_bounds",
    { name = "min", type = "vh_vec3" },
    { name = "max", type = "vh_vec3" },
    { name = "has_bounds", type = "bool" },
}
raw.structs[#raw.structs + 1] = {
    name = "vh_scenario_error",
    { name = "line", type = "uint32_t" },
    { name = "column", type = "uint32_t" },
    { name = "file", type = "char", length = 1024 },
    { name = "cause", type = "char", length = 1024 },
    { name = "message", type = "char", length = 2080 },
}
raw.structs[#raw.structs + 1] = {
    name = "vh_scenario_source",
    { name = "name", type = "char" },
    { name = "length", type = "uint64_t" },
}
raw.structs[#raw.structs + 1] = {
    name = "vh_scenario_info",
    { name = "seed", type = "uint64_t" },
    { name = "duration", type = "double" },
    { name = "tick_rate", type = "double" },
    { name = "dimensions", type = "uint32_t" },
    { name = "factions", type = "uint32_t" },
    { name = "weapons", type = "uint32_t" },
    { name = "classes", type = "uint32_t" },
    { name = "objects", type = "uint32_t" },
    { name = "ships", type = "uint32_t" },
    { name = "late_ships", type = "uint32_t" },
    { name = "script_steps", type = "uint32_t" },
    { name = "name", type = "char" },
}
raw.structs[#raw.structs + 1] = {
    name = "vh_scenario_yard",
    { name = "reach", type = "uint32_t" },
    { name = "heaps", type = "uint32_t" },
    { name = "core", type = "char" },
    { name = "playstyle", type = "char" },
}
raw.structs[#raw.structs + 1] = {
    name = "vh_setting_info",
    { name = "default_value", type = "double" },
    { name = "minimum", type = "double" },
    { name = "maximum", type = "double" },
    { name = "type", type = "SettingType" },
    { name = "word_count", type = "uint32_t" },
    { name = "name", type = "char" },
    { name = "group", type = "char" },
    { name = "unit", type = "char" },
    { name = "meaning", type = "char" },
    { name = "words", type = "char", count = "word_count" },
}
raw.structs[#raw.structs + 1] = {
    name = "vh_ship_def",
    init = { library = "core", name = "vh_ship_def_init" },
    { name = "ship_class", type = "vh_id" },
    { name = "faction", type = "vh_id" },
    { name = "tag", type = "uint64_t" },
    { name = "position", type = "vh_vec3" },
    { name = "velocity", type = "vh_vec3" },
    { name = "forward", type = "vh_vec3" },
    { name = "up", type = "vh_vec3" },
    { name = "host_control", type = "HostControl" },
    { name = "in_play", type = "bool" },
    { name = "name", type = "char" },
    { name = "is_initialised", type = "bool" },
}
raw.structs[#raw.structs + 1] = {
    name = "vh_ship_status",
    { name = "lock", type = "vh_id" },
    { name = "order", type = "OrderKind" },
    { name = "activity", type = "Activity" },
    { name = "flank", type = "Side" },
    { name = "order_count", type = "uint32_t" },
    { name = "goal", type = "vh_vec3" },
    { name = "ideal_range", type = "double" },
    { name = "fighting_range", type = "double" },
    { name = "skill", type = "double" },
    { name = "docked", type = "vh_id" },
    { name = "carrier", type = "vh_id" },
    { name = "reaction", type = "Reaction" },
    { name = "repeats", type = "bool" },
    { name = "order_target", type = "vh_id" },
    { name = "order_code", type = "uint32_t" },
    { name = "attacker", type = "vh_id" },
    { name = "attacker_weapon", type = "vh_id" },
    { name = "attacked_at", type = "double" },
}
raw.structs[#raw.structs + 1] = {
    name = "vh_sim_def",
    init = { library = "sim", name = "vh_sim_def_init" },
    { name = "tick_rate", type = "double" },
    { name = "duration", type = "double" },
    { name = "stalemate", type = "double" },
    { name = "collision_damage", type = "double" },
    { name = "until", type = "Until" },
    { name = "collisions", type = "bool" },
    { name = "until_target", type = "vh_id" },
    { name = "report", type = "SimReport" },
    { name = "max_events", type = "uint32_t" },
    { name = "repair_rate", type = "double" },
    { name = "rearm_time", type = "double" },
    { name = "wreck_time", type = "double" },
}
raw.structs[#raw.structs + 1] = {
    name = "vh_sim_event",
    { name = "kind", type = "SimEventKind" },
    { name = "detail", type = "uint32_t" },
    { name = "outcome", type = "Outcome" },
    { name = "reason", type = "Reason" },
    { name = "time", type = "double" },
    { name = "ship", type = "vh_id" },
    { name = "tag", type = "uint64_t" },
    { name = "other", type = "vh_id" },
    { name = "amount", type = "double" },
    { name = "weapon", type = "vh_id" },
    { name = "shot", type = "uint64_t" },
    { name = "position", type = "vh_vec3" },
    { name = "vector", type = "vh_vec3" },
    { name = "placement", type = "vh_placement" },
    { name = "scrap", type = "vh_id" },
}
raw.structs[#raw.structs + 1] = {
    name = "vh_sim_shot",
    { name = "key", type = "uint64_t" },
    { name = "ship", type = "vh_id" },
    { name = "faction", type = "vh_id" },
    { name = "weapon", type = "vh_id" },
    { name = "target", type = "vh_id" },
    { name = "position", type = "vh_vec3" },
    { name = "velocity", type = "vh_vec3" },
}
raw.structs[#raw.structs + 1] = {
    name = "vh_sim_stats",
    { name = "faction", type = "vh_id" },
    { name = "ship_class", type = "vh_id" },
    { name = "weapon", type = "vh_id" },
    { name = "ships", type = "uint64_t" },
    { name = "survivors", type = "uint64_t" },
    { name = "escaped", type = "uint64_t" },
    { name = "losses", type = "uint64_t" },
    { name = "kills", type = "uint64_t" },
    { name = "shots", type = "uint64_t" },
    { name = "hits", type = "uint64_t" },
    { name = "friendly_hits", type = "uint64_t" },
    { name = "damage_dealt", type = "double" },
    { name = "damage_taken", type = "double" },
}
raw.structs[#raw.structs + 1] = {
    name = "vh_squad_status",
    { name = "is_group", type = "bool" },
    { name = "formation", type = "Formation" },
    { name = "member_count", type = "uint32_t" },
    { name = "in_play_count", type = "uint32_t" },
    { name = "order", type = "OrderKind" },
    { name = "is_fighting", type = "bool" },
    { name = "repeats", type = "bool" },
    { name = "order_count", type = "uint32_t" },
    { name = "spacing", type = "double" },
    { name = "position", type = "vh_vec3" },
    { name = "radius", type = "double" },
    { name = "faction", type = "vh_id" },
    { name = "foe", type = "vh_id" },
}
raw.structs[#raw.structs + 1] = {
    name = "vh_chunk",
    { name = "offset", type = "uint64_t" },
    { name = "length", type = "uint64_t" },
    { name = "version", type = "uint32_t" },
    { name = "cause", type = "char", length = 96 },
}
raw.structs[#raw.structs + 1] = {
    name = "vh_trace_def",
    init = { library = "trace", name = "vh_trace_def_init" },
    { name = "frame_rate", type = "double" },
    { name = "name", type = "char" },
    { name = "layers", type = "Layer" },
}
raw.structs[#raw.structs + 1] = {
    name = "vh_trace_shot",
    { name = "key", type = "uint64_t" },
    { name = "ship", type = "vh_id" },
    { name = "faction", type = "vh_id" },
    { name = "weapon", type = "vh_id" },
    { name = "target", type = "vh_id" },
    { name = "position", type = "vh_vec3" },
    { name = "velocity", type = "vh_vec3" },
}
raw.structs[#raw.structs + 1] = {
    name = "vh_trace_event",
    { name = "kind", type = "TraceEventKind" },
    { name = "detail", type = "uint32_t" },
    { name = "outcome", type = "Outcome" },
    { name = "reason", type = "Reason" },
    { name = "time", type = "double" },
    { name = "ship", type = "vh_id" },
    { name = "tag", type = "uint64_t" },
    { name = "other", type = "vh_id" },
    { name = "amount", type = "double" },
    { name = "weapon", type = "vh_id" },
    { name = "shot", type = "uint64_t" },
    { name = "position", type = "vh_vec3" },
    { name = "vector", type = "vh_vec3" },
    { name = "placement", type = "vh_placement" },
    { name = "scrap", type = "vh_id" },
}
raw.structs[#raw.structs + 1] = {
    name = "vh_trace_result",
    { name = "time", type = "double" },
    { name = "winner", type = "vh_id" },
    { name = "outcome", type = "char" },
    { name = "more", type = "char" },
}
raw.structs[#raw.structs + 1] = {
    name = "vh_id_pair",
    { name = "from", type = "vh_id" },
    { name = "to", type = "vh_id" },
}
raw.structs[#raw.structs + 1] = {
    name = "vh_transfer_def",
    { name = "relocates", type = "bool" },
    { name = "position", type = "vh_vec3" },
    { name = "velocity", type = "vh_vec3" },
    { name = "forward", type = "vh_vec3" },
    { name = "up", type = "vh_vec3" },
    { name = "pairs", type = "vh_id_pair", count = "pair_count", size = "pair_size" },
}
raw.structs[#raw.structs + 1] = {
    name = "vh_weapon_def",
    init = { library = "core", name = "vh_weapon_def_init" },
    { name = "kind", type = "WeaponKind" },
    { name = "ammo", type = "int32_t" },
    { name = "inherits_velocity", type = "bool" },
    { name = "point_defence", type = "bool" },
    { name = "damage", type = "double" },
    { name = "reload", type = "double" },
    { name = "range", type = "double" },
    { name = "speed", type = "double" },
    { name = "spread", type = "double" },
    { name = "turn_rate", type = "double" },
    { name = "blast_radius", type = "double" },
    { name = "name", type = "char" },
    { name = "is_initialised", type = "bool" },
    { name = "energy", type = "double" },
    { name = "heat", type = "double" },
    { name = "magazine_reload", type = "double" },
    { name = "lock_time", type = "double" },
    { name = "hull", type = "double" },
    { name = "magazine", type = "uint32_t" },
    { name = "unused", type = "uint32_t" },
}

return raw
