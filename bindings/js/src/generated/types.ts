// Generated from include/voidhelm by `make api`. Do not edit.
export type Id = number;

export const constants = {
  OK: 0,
  ERROR_ARGUMENT: 1,
  ERROR_ID: 2,
  ERROR_LIMIT: 3,
  ERROR_MEMORY: 4,
  ERROR_IN_USE: 5,
  ERROR_CAPACITY: 6,
  ERROR_IO: 7,
  ERROR_FORMAT: 8,
  ID_NONE: 0,
  ID_FACTION: 1,
  ID_WEAPON: 2,
  ID_CLASS: 3,
  ID_SHIP: 4,
  ID_OBJECT: 5,
  ID_PART: 6,
  ID_SQUAD: 7,
  MAX_SHIPS: 1000000,
  MAX_OBJECTS: 1000000,
  MAX_FACTIONS: 256,
  MAX_WEAPONS: 65536,
  MAX_CLASSES: 65536,
  MAX_HARDPOINTS: 64,
  MAX_ORDERS: 4096,
  MAX_WAYPOINTS: 4096,
  MAX_PART_KINDS: 65536,
  MAX_PARTS: 1024,
  MAX_PART_SIDE: 16,
  MAX_GUIDED_SHOTS: 4000000,
  MAX_UNGUIDED_SHOTS: 4000000,
  MAX_TAGS: 64,
  MAX_NAME: 255,
  MAX_MAGNITUDE: 1000000000000,
  MAX_WEIGHT: 1000000,
  PURSUIT_FIGHTER: 0,
  PURSUIT_BOMBER: 1,
  PURSUIT_CAPITAL: 2,
  PURSUIT_UTILITY: 3,
  FLIGHT_INERTIAL: 0,
  FLIGHT_NAVAL: 1,
  FLIGHT_BUILT: 2,
  TOPIC_ORDER: 0,
  TOPIC_LOCK: 1,
  TOPIC_ACTIVITY: 2,
  TOPIC_RANGE: 3,
  TOPIC_FLANK: 4,
  TOPIC_FIRE: 5,
  TOPIC_COURSE: 6,
  TOPIC_ROUTE: 7,
  TOPIC_REACTION: 8,
  REASON_NONE: 0,
  REASON_ORDER_BEGUN: 100,
  REASON_ARRIVED: 101,
  REASON_TIME_UP: 102,
  REASON_TARGET_GONE: 103,
  REASON_DISTANCE_FLOWN: 104,
  REASON_CANNOT_MOVE: 105,
  REASON_OUT_OF_AMMUNITION: 106,
  REASON_REPLACED: 107,
  REASON_INTERRUPTED: 108,
  REASON_NO_ROUTE: 109,
  REASON_DOCKED: 110,
  REASON_JUMPED: 111,
  REASON_FACING: 112,
  REASON_NONE_LEFT: 113,
  REASON_CARGO_TAKEN: 114,
  REASON_CARGO_DELIVERED: 115,
  REASON_HOLD_FULL: 116,
  REASON_SIGHTED: 117,
  REASON_WAS_ATTACKED: 118,
  REASON_STATION_ALARMED: 119,
  REASON_HAS_UNDOCKED: 120,
  REASON_NO_GATE: 121,
  REASON_NO_PORT: 122,
  REASON_REFUSED: 123,
  REASON_UNANSWERED: 124,
  REASON_ENDED_BY_HOST: 125,
  REASON_CANNOT_TURN: 126,
  REASON_CANNOT_CATCH: 127,
  REASON_NOT_BUILT: 128,
  REASON_FULLY_BUILT: 129,
  REASON_NO_SCRAP: 130,
  REASON_PART_CHOSEN: 131,
  REASON_CHANGED_SIDES: 132,
  REASON_ARRIVED_NEARBY: 133,
  REASON_DISABLED: 150,
  REASON_TARGET_DISABLED: 151,
  REASON_BOARDED: 152,
  REASON_NEVER_DISABLED: 153,
  REASON_CANNOT_DISABLE: 154,
  REASON_CANNOT_MATCH: 155,
  REASON_COMING_ALONGSIDE: 156,
  REASON_BOARDING: 157,
  REASON_NEAREST: 200,
  REASON_NEARER_IS_FULL: 201,
  REASON_MUCH_NEARER: 202,
  REASON_LARGE_HULL: 203,
  REASON_CAME_CLOSE: 204,
  REASON_LEAST_CONTESTED: 205,
  REASON_ORDERED: 206,
  REASON_ATTACKED_BY: 207,
  REASON_LOCK_GONE: 208,
  REASON_LOST_SIGHT: 209,
  REASON_NO_PROGRESS: 210,
  REASON_MOVED_AWAY: 211,
  REASON_STOOD_DOWN: 212,
  REASON_NO_LONGER_ENEMY: 213,
  REASON_REACTING: 214,
  REASON_ON_WATCH: 215,
  REASON_CANNOT_HURT: 216,
  REASON_BETTER_SHOT: 217,
  REASON_CANNOT_ESCAPE: 218,
  REASON_SOONEST_KILL: 240,
  REASON_IGNORING_BAIT: 241,
  REASON_FRIENDS_CHASER: 242,
  REASON_JOINING_IN: 243,
  REASON_SHAKEN_OFF: 244,
  REASON_OUTRUN: 245,
  REASON_PRIORITY: 250,
  REASON_SPARED: 251,
  REASON_IMMUNE: 260,
  REASON_LOCK_DISABLED: 265,
  REASON_NOTHING_TO_DO: 300,
  REASON_UNDER_ORDERS: 301,
  REASON_GUNS_AHEAD: 302,
  REASON_GUNS_ABEAM: 303,
  REASON_STYLE_CHOSEN: 304,
  REASON_BREAKING_OFF: 305,
  REASON_STANDING_GROUND: 306,
  REASON_CLEARING_LINE: 307,
  REASON_ALL_FULL: 308,
  REASON_LOOKING_FOR: 309,
  REASON_SHELTERING: 310,
  REASON_NO_SHELTER: 311,
  REASON_SPENT_DRONE: 312,
  REASON_SUICIDAL: 313,
  REASON_COWARD: 314,
  REASON_WOUNDED: 315,
  REASON_ON_THE_TRAIL: 316,
  REASON_AWAITING_PORT: 317,
  REASON_CLEARED_TO_DOCK: 318,
  REASON_IN_PORT: 319,
  REASON_REARMING: 320,
  REASON_MINING: 321,
  REASON_CIRCLING: 322,
  REASON_KEEPING_SLOT: 323,
  REASON_ROAMING: 324,
  REASON_BOUND_FOR: 325,
  REASON_AWAITING_WING: 326,
  REASON_SALVAGING: 327,
  REASON_BEST_SIDE: 328,
  REASON_TARGET_HIDDEN: 329,
  REASON_MAKING_ROOM: 330,
  REASON_BOUND_FOR_SPOT: 331,
  REASON_SMALL_CRAFT: 340,
  REASON_CIRCLE_STRAFING: 341,
  REASON_GIVING_GROUND: 342,
  REASON_LEAD_PURSUIT: 343,
  REASON_PURE_PURSUIT: 344,
  REASON_LAG_PURSUIT: 345,
  REASON_BREAK_TURN: 346,
  REASON_FORCING_OVERSHOOT: 347,
  REASON_SCISSORS: 348,
  REASON_EXTENDING: 349,
  REASON_UNDER_WAY: 350,
  REASON_IN_LINE: 351,
  REASON_CROSSING_BOW: 352,
  REASON_COMING_UP: 353,
  REASON_BEST_RANGE: 354,
  REASON_PRESSING: 355,
  REASON_BETTER_SIDE: 356,
  REASON_REGROUPING: 357,
  REASON_SIDESTEPPING: 360,
  REASON_JINKING: 361,
  REASON_TURNING_ACROSS_MISSILE: 362,
  REASON_KEEPING_WITH_WING: 370,
  REASON_DRAGGING: 371,
  REASON_RUNNING_DOWN: 372,
  REASON_ENDING_STALEMATE: 373,
  REASON_YET_TO_NOTICE: 374,
  REASON_LEVEL_WITH_WING: 375,
  REASON_STALKING: 376,
  REASON_HUNTING_QUARRY: 380,
  REASON_LOOKING_BEHIND: 381,
  REASON_SWEEPING: 382,
  REASON_SWEEPING_AGAIN: 383,
  REASON_RECHARGING: 390,
  REASON_TO_THE_REAR: 391,
  REASON_KITING: 392,
  REASON_CLOSING_IN: 393,
  REASON_TAKING_COVER: 394,
  REASON_REFUSING_CHASE: 395,
  REASON_ATTACK_RUN: 396,
  REASON_COMING_ROUND: 397,
  REASON_AWAITING_SALVO: 398,
  REASON_RANGE_CHOSEN: 400,
  REASON_NEARER_STATION: 500,
  REASON_LESS_TURNING: 501,
  REASON_ONLY_ARMED_FLANK: 502,
  REASON_FLANK_BATTERED: 503,
  REASON_CAME_ABOUT: 504,
  REASON_SAME_WAY: 505,
  REASON_HEMMED_IN: 506,
  REASON_STRONGER_SHIELD: 510,
  REASON_FIRING: 600,
  REASON_INTERCEPTING: 601,
  REASON_OUT_OF_REACH: 602,
  REASON_OUT_OF_ARC: 603,
  REASON_LINE_BLOCKED: 604,
  REASON_BLAST_ENDANGERS: 605,
  REASON_OVERKILL: 606,
  REASON_WOULD_OUTRUN: 607,
  REASON_SAVING_TORPEDOES: 608,
  REASON_FIRING_INSTEAD: 609,
  REASON_FIRING_THROUGH_SCRAP: 610,
  REASON_INTERCEPTOR_IN_FLIGHT: 611,
  REASON_IGNORING_STRAY: 612,
  REASON_SAVING_INTERCEPTORS: 613,
  REASON_TAKING_AIM: 614,
  REASON_LOW_ON_ENERGY: 620,
  REASON_SAVING_ENERGY: 621,
  REASON_TOO_HOT: 622,
  REASON_SAVING_HEAT: 623,
  REASON_OVERHEATED: 624,
  REASON_LOCKING_ON: 625,
  REASON_NO_EFFECT: 626,
  REASON_SAVING_AMMUNITION: 627,
  REASON_HOLDING_LOCK: 628,
  REASON_WOULD_DESTROY: 640,
  REASON_WAY_CLEAR: 700,
  REASON_DODGING: 701,
  REASON_CROSSING: 702,
  REASON_HEAD_ON: 703,
  REASON_OVERTAKING: 704,
  REASON_PASSING_STILL: 705,
  REASON_CROWD: 706,
  REASON_STANDING_ON: 707,
  REASON_PRESSING_ON: 708,
  REASON_BACKING_OFF: 709,
  REASON_PASSING_ASTERN: 710,
  REASON_AGAINST_GRAVITY: 720,
  REASON_AGAINST_DRAG: 721,
  REASON_MEASURED_FORCE: 722,
  REASON_KEEPING_FROM_WELL: 723,
  REASON_COASTING_IN_ORBIT: 724,
  REASON_WELL_TOO_DEEP: 725,
  REASON_OUT_OF_BOUNDS: 730,
  REASON_AT_THE_EDGE: 731,
  REASON_COMING_INSIDE: 732,
  REASON_HOLDING_PATTERN: 733,
  REASON_MAKING_PASS: 734,
  REASON_OPENING_RANGE: 735,
  REASON_LINING_UP: 736,
  REASON_FINAL_APPROACH: 737,
  REASON_BOOSTING_TO_CATCH: 738,
  REASON_BOOSTING_TO_FLEE: 739,
  REASON_BOOSTING_TO_DODGE: 740,
  REASON_BOOSTING_TO_BREAK: 741,
  REASON_STRAIGHT: 800,
  REASON_AWAITING_ROUTE: 801,
  REASON_BY_BEACONS: 802,
  REASON_OWN_WAY: 803,
  REASON_NO_WAY: 804,
  REASON_BY_TRAIL: 805,
  REASON_BEACONS_TO_TRAIL: 806,
  REASON_SEEKING_LINE: 820,
  REASON_ANSWERING_ATTACK: 900,
  REASON_ANSWERING_THREAT: 901,
  REASON_ANSWERING_CALL: 902,
  REASON_BEYOND_LEASH: 903,
  REASON_IGNORING_ATTACK: 904,
  REASON_UNSEEN_ATTACKER: 905,
  REASON_NO_BETTER_FOE: 906,
  REASON_NOT_THIS_HIT: 907,
  REASON_SHIELD_DOWN: 908,
  REASON_REACTION_OVER: 909,
  REASON_IGNORING_THREAT: 910,
  REASON_TOO_FAR_TO_DETER: 911,
  REASON_SPARING_ATTACKER: 912,
  REASON_SQUAD_IN_PLACE: 1000,
  REASON_SQUAD_UNDER_WAY: 1001,
  REASON_SQUAD_CLOSING: 1002,
  REASON_SQUAD_FIGHTING: 1003,
  REASON_SQUAD_DISPERSED: 1004,
  REASON_SQUAD_ABSENT: 1005,
  REASON_SQUAD_STAYING: 1006,
  REASON_SQUAD_AWAITING: 1007,
  REASON_IN_FORMATION: 1030,
  REASON_FORMING_UP: 1031,
  REASON_NARROWING: 1032,
  REASON_FLEET_SCOUTING: 1100,
  REASON_FLEET_SEARCHING: 1101,
  REASON_FLEET_ADVANCING: 1102,
  REASON_FLEET_HOLDING: 1103,
  REASON_FLEET_ENGAGING: 1104,
  REASON_FLEET_PURSUING: 1105,
  REASON_FLEET_OUTMATCHED: 1106,
  REASON_FLEET_IDLE: 1107,
  REASON_KEEPING_WITH_FLEET: 1110,
  REASON_BEST_MATCH: 1111,
  REASON_FLANKING_ARTILLERY: 1112,
  REASON_GUARDING_UNARMED: 1113,
  REASON_SCOUTING: 1114,
  REASON_PULLING_OUT: 1115,
  REASON_LEAVING_BY_GATE: 1116,
  REASON_STAYING_BEHIND: 1117,
  REASON_OVERRULED: 1118,
  REASON_COVERING_BOMBERS: 1119,
  SQUAD_ROLE_FIGHTER: 0,
  SQUAD_ROLE_BOMBER: 1,
  SQUAD_ROLE_CAPITAL: 2,
  SQUAD_ROLE_ARTILLERY: 3,
  SQUAD_ROLE_UNARMED: 4,
  TASK_WAIT: 0,
  TASK_FORM_UP: 1,
  TASK_ATTACK: 2,
  TASK_FLANK: 3,
  TASK_GUARD: 4,
  TASK_SCOUT: 5,
  TASK_WITHDRAW: 6,
  TASK_OVERRULED: 7,
  ROUTE_BY_BEACONS: 1,
  ROUTE_OWN_WAY: 2,
  ORDER_NONE: 0,
  ORDER_WAIT: 1,
  ORDER_GOTO_POS: 2,
  ORDER_ATTACK: 3,
  ORDER_HOLD_COURSE: 4,
  ORDER_NAV_PATH: 5,
  ORDER_AIM: 6,
  ORDER_APPROACH: 7,
  ORDER_ATTACK_AREA: 8,
  ORDER_ATTACK_HOLD: 9,
  ORDER_ATTACK_NEAREST_TARGET: 10,
  ORDER_ATTACK_STATION: 11,
  ORDER_BOMBARD: 12,
  ORDER_DOCK: 13,
  ORDER_ESCORT: 14,
  ORDER_FOLLOW: 15,
  ORDER_GATE: 16,
  ORDER_GATE_ON_STATION_DESTROYED: 17,
  ORDER_GATE_ON_THREAT: 18,
  ORDER_GOTO: 19,
  ORDER_GUARD: 20,
  ORDER_HOLD: 21,
  ORDER_HOLD_AND_ATTACK: 22,
  ORDER_LOOT: 23,
  ORDER_MINE: 24,
  ORDER_ORBIT: 25,
  ORDER_ORBIT_EXACT: 26,
  ORDER_ORBIT_PATROL: 27,
  ORDER_PATROL: 28,
  ORDER_SCAVENGE: 29,
  ORDER_SENTRY: 30,
  ORDER_TRADE_ROUTE: 31,
  ORDER_TURN_TO: 32,
  ORDER_WAIT_FOR_ENEMY: 33,
  ORDER_WAIT_FOR_TARGET: 34,
  ORDER_WAIT_FOR_THREAT: 35,
  ORDER_WAIT_FOR_UNDOCK: 36,
  ORDER_WANDER: 37,
  ORDER_CUSTOM: 38,
  ORDER_SALVAGE: 39,
  ORDER_DISABLE: 40,
  ORDER_BOARD: 41,
  ORDER_ATTACK_MOVE: 42,
  ANY_ANGLE: -1000000,
  QUEUE_APPEND: 0,
  QUEUE_INTERRUPT: 1,
  QUEUE_REPLACE: 2,
  PARAMETER_DURATION: 1,
  PARAMETER_SPEED: 2,
  PARAMETER_TARGET: 4,
  PARAMETER_POSITION: 8,
  PARAMETER_RADIUS: 16,
  PARAMETER_HEADING: 32,
  PARAMETER_DISTANCE: 64,
  PARAMETER_PATH: 128,
  PARAMETER_ANGLE: 256,
  PARAMETER_PERIOD: 512,
  PARAMETER_ECCENTRICITY: 1024,
  PARAMETER_PERIAPSIS: 2048,
  PARAMETER_INCLINATION: 4096,
  PARAMETER_STOPS: 8192,
  PARAMETER_LEAVE_CHANCE: 16384,
  PARAMETER_CODE: 32768,
  REACTION_NONE: 0,
  REACTION_MARK: 1,
  REACTION_SECONDARIES: 2,
  REACTION_DETER: 3,
  REACTION_CHASE: 4,
  PASSING_MAINS: 1,
  PASSING_SECONDARIES: 2,
  MOVE_STOP: 0,
  MOVE_TO: 1,
  MOVE_ALONG: 2,
  MAX_POINTS_OF_INTEREST: 64,
  LAYER_LOCK: 1,
  LAYER_RANGE: 2,
  LAYER_ARCS: 4,
  LAYER_GOAL: 8,
  LAYER_ROUTE: 16,
  LAYER_LABEL: 32,
  LAYER_COURSE: 64,
  LAYER_GIVE_WAY: 128,
  LAYER_TRAIL: 256,
  LAYER_LEASH: 512,
  LAYER_THREAT: 1024,
  LAYER_ORDER: 2048,
  LAYER_TACTICS: 4096,
  LAYER_PLAN: 8192,
  SHAPE_LINE: 0,
  SHAPE_CIRCLE: 1,
  SHAPE_LABEL: 2,
  EVENT_LOST: 1,
  EVENT_ORDER_STARTED: 2,
  EVENT_ORDER_ENDED: 3,
  EVENT_LOCK_CHANGED: 4,
  EVENT_ROLLED: 5,
  EVENT_REQUEST: 6,
  EVENT_DECISION: 7,
  EVENT_GAVE_WAY: 8,
  EVENT_DOCKED: 9,
  EVENT_UNDOCKED: 10,
  EVENT_MESSAGE: 11,
  EVENT_BLACKLISTED: 12,
  EVENT_DISABLED: 13,
  EVENT_OVERHEATED: 14,
  EVENT_SAID: 30,
  EVENT_OBJECTIVE: 31,
  EVENT_ARRIVAL_DUE: 32,
  EVENT_HIT_DUE: 33,
  EVENT_DESTRUCTION_DUE: 34,
  EVENT_STEP_FAILED: 35,
  MESSAGE_ATTACK_DETER: 1,
  OUTCOME_NONE: 0,
  OUTCOME_DONE: 1,
  OUTCOME_FAILED: 2,
  OUTCOME_CANCELLED: 3,
  REQUEST_NONE: 0,
  REQUEST_RAM: 1,
  REQUEST_JUMP: 2,
  REQUEST_DOCK: 3,
  REQUEST_UNDOCK: 4,
  REQUEST_TAKE_CARGO: 5,
  REQUEST_DELIVER_CARGO: 6,
  REQUEST_FIT_PART: 7,
  REQUEST_BOARD: 8,
  NEUTRAL: 0,
  ENEMY: 1,
  FRIEND: 2,
  GAUGE_ENERGY: 1,
  GAUGE_HEAT: 2,
  GAUGE_BOOST: 4,
  GAUGE_SHIELD_SIDES: 8,
  TABLE_WEAPON: 0,
  TABLE_PART: 1,
  TABLE_HARDPOINT: 2,
  TABLE_CLASS: 3,
  TABLE_OBJECT: 4,
  TABLE_ORDER: 5,
  TYPE_SWITCH: 0,
  TYPE_CHOICE: 1,
  TYPE_COUNT: 2,
  TYPE_INTEGER: 3,
  TYPE_NUMBER: 4,
  TYPE_DISTANCE: 5,
  TYPE_POSITION: 6,
  TYPE_VELOCITY: 7,
  TYPE_OFFSET: 8,
  TYPE_ID: 9,
  TYPE_TAG: 10,
  FIELD_REQUIRED: 1,
  FIELD_POSITIVE: 2,
  FIELD_BELOW_MAXIMUM: 4,
  FIELD_AUTOMATIC: 8,
  FIELD_UNLIMITED: 16,
  FIELD_FROM_LAYOUT: 32,
  FIELD_WORKED_OUT: 64,
  FIELD_API_ONLY: 128,
  FIELD_UNHASHED: 256,
  LEAST_POSITIVE: 1e-12,
  MAX_FACTOR: 1000,
  MAX_CONDITIONS: 65536,
  MAX_STEPS: 1000000,
  MAX_OBJECTIVES: 256,
  MAX_SPEECH: 4096,
  WHEN_DESTROYED: 1,
  WHEN_GATED: 2,
  WHEN_DOCKED: 3,
  WHEN_DISABLED: 4,
  WHEN_BOARDED: 5,
  WHEN_ATTACKED: 6,
  WHEN_HULL_BELOW: 7,
  WHEN_NEAR: 8,
  WHEN_SEEN: 9,
  WHEN_TIME: 10,
  WHEN_OBJECTIVE: 11,
  WHEN_ALL: 12,
  WHEN_ANY: 13,
  WHEN_NOT: 14,
  OBJECTIVE_OPEN: 0,
  OBJECTIVE_MET: 1,
  OBJECTIVE_FAILED: 2,
  OBJECT_ASTEROID: 0,
  OBJECT_PLANET: 1,
  OBJECT_STATION: 2,
  OBJECT_GATE: 3,
  OBJECT_BEACON: 4,
  OBJECT_WRECK: 5,
  OBJECT_SCRAP: 6,
  OBJECT_WALL: 7,
  ROLE_ARMOUR: 0,
  ROLE_CORE: 1,
  ROLE_ENGINE: 2,
  ROLE_WEAPON: 3,
  FLAW_NO_CORE: 1,
  FLAW_SECOND_CORE: 2,
  FLAW_OVERLAP: 3,
  FLAW_LOOSE: 4,
  FLAW_IN_LINE_OF_FIRE: 5,
  FLAW_IN_EXHAUST: 6,
  FLAW_TOO_MANY_WEAPONS: 7,
  DIRECTION_FORE: 0,
  DIRECTION_PORT: 1,
  DIRECTION_AFT: 2,
  DIRECTION_STARBOARD: 3,
  SYMMETRY_X_AXIS: 0,
  SYMMETRY_Y_AXIS: 1,
  SYMMETRY_BOTH_AXIS: 2,
  SYMMETRY_BEND: 3,
  MOTIVE_NONE: 0,
  MOTIVE_SPEED: 1,
  MOTIVE_DAMAGE: 2,
  MOTIVE_RANGE: 3,
  MOTIVE_DEFENCE: 4,
  MOTIVE_SIZE: 5,
  MOTIVE_SYMMETRY: 6,
  MOTIVE_HANDLING: 7,
  MOTIVE_UNARMED: 8,
  UP_Z: 0,
  UP_Y: 1,
  RIGHT_HANDED: 0,
  LEFT_HANDED: 1,
  LOG_WARNING: 1,
  LOG_ERROR: 2,
  SETTING_SWITCH: 0,
  SETTING_CHOICE: 1,
  SETTING_COUNT: 2,
  SETTING_NUMBER: 3,
  SETTING_DISTANCE: 4,
  SETTING_LIGHT_SECONDS: 5,
  HOST_HELM: 1,
  HOST_TRIGGERS: 2,
  SIGHT_NORMAL: 0,
  SIGHT_HIDDEN: 1,
  SIGHT_REVEALED: 2,
  ACTIVITY_IDLE: 0,
  ACTIVITY_TRAVEL: 1,
  ACTIVITY_HEAD_ON: 2,
  ACTIVITY_BROADSIDE: 3,
  ACTIVITY_FLYBY: 4,
  ACTIVITY_STAND_OFF: 5,
  ACTIVITY_DETER: 6,
  ACTIVITY_CLEAR_SHOT: 7,
  ACTIVITY_RESERVE: 8,
  ACTIVITY_SEARCH: 9,
  ACTIVITY_SHELTER: 10,
  ACTIVITY_FLEE: 11,
  ACTIVITY_RAM: 12,
  ACTIVITY_TRAIL: 13,
  ACTIVITY_QUEUE: 14,
  ACTIVITY_DOCKING: 15,
  ACTIVITY_DOCKED: 16,
  ACTIVITY_MINING: 17,
  ACTIVITY_ORBIT: 18,
  ACTIVITY_FORMATION: 19,
  ACTIVITY_ROAM: 20,
  ACTIVITY_SALVAGE: 21,
  ACTIVITY_DOGFIGHT: 22,
  ACTIVITY_LINE: 23,
  ACTIVITY_KITE: 24,
  ACTIVITY_EVADE: 25,
  ACTIVITY_RECHARGE: 26,
  ACTIVITY_DRAG: 27,
  ACTIVITY_HUNT: 28,
  ACTIVITY_DISABLED: 29,
  ACTIVITY_BOARDING: 30,
  SIDE_NONE: 0,
  SIDE_PORT: 1,
  SIDE_STARBOARD: 2,
  SIDE_FORE: 3,
  SIDE_AFT: 4,
  UNTIL_VICTORY: 0,
  UNTIL_DURATION: 1,
  UNTIL_DESTROYED: 2,
  UNTIL_GATED: 3,
  UNTIL_OBJECTIVES: 4,
  SIM_REPORT_SHOTS: 1,
  SIM_REPORT_HITS: 2,
  SIM_REPORT_BODIES: 4,
  SIM_REPORT_MINDS: 8,
  SIM_REPORT_ALL: 15,
  SIM_EVENT_FIRED: 1000,
  SIM_EVENT_SHOT_ENDED: 1001,
  SIM_EVENT_BLAST: 1002,
  SIM_EVENT_HIT: 1003,
  SIM_EVENT_DESTROYED: 1004,
  SIM_EVENT_COLLIDED: 1005,
  SIM_EVENT_RAMMED: 1006,
  SIM_EVENT_ARRIVED: 1007,
  SIM_EVENT_GATED: 1008,
  SIM_EVENT_CARGO: 1009,
  SIM_EVENT_PART_ADDED: 1010,
  SIM_EVENT_PART_LOST: 1011,
  SIM_EVENT_BOARDED: 1013,
  PART_DESTROYED: 1,
  PART_CUT_OFF: 2,
  SHOT_STRUCK: 1,
  SHOT_EXPIRED: 2,
  SHOT_INTERCEPTED: 3,
  SIM_RUNNING: 0,
  SIM_VICTORY: 1,
  SIM_DRAW: 2,
  SIM_TIMEOUT: 3,
  STATS_BY_FACTION: 0,
  STATS_BY_CLASS: 1,
  STATS_BY_WEAPON: 2,
  MAX_SQUADS: 65536,
  MAX_SQUAD_SLOTS: 4096,
  FORMATION_WEDGE: 0,
  FORMATION_LINE: 1,
  FORMATION_RING: 2,
  FORMATION_COLUMN: 3,
  FORMATION_WALL: 4,
  FORMATION_SPHERE: 5,
  FORMATION_RANKS: 6,
  CHUNK_HEAD: 24,
  TRACE_FORMAT: 1,
  TRACE_FIRED: 1000,
  TRACE_SHOT_ENDED: 1001,
  TRACE_BLAST: 1002,
  TRACE_HIT: 1003,
  TRACE_DESTROYED: 1004,
  TRACE_COLLIDED: 1005,
  TRACE_RAMMED: 1006,
  TRACE_ARRIVED: 1007,
  TRACE_GATED: 1008,
  TRACE_CARGO: 1009,
  TRACE_PART_ADDED: 1010,
  TRACE_PART_LOST: 1011,
  TRACE_BOARDED: 1013,
  TRACE_PART_DESTROYED: 1,
  TRACE_PART_CUT_OFF: 2,
  TRACE_SHOT_STRUCK: 1,
  TRACE_SHOT_EXPIRED: 2,
  TRACE_SHOT_INTERCEPTED: 3,
  WEAPON_BEAM: 0,
  WEAPON_PROJECTILE: 1,
  WEAPON_GUIDED: 2,
  UNLIMITED_AMMO: -1,
} as const;

export const words = {
  Status: {"ok":0,"argument":1,"id":2,"limit":3,"memory":4,"in_use":5,"capacity":6,"io":7,"format":8},
  IdKind: {"none":0,"faction":1,"weapon":2,"class":3,"ship":4,"object":5,"part":6,"squad":7},
  PursuitClass: {"fighter":0,"bomber":1,"capital":2,"utility":3},
  Flight: {"inertial":0,"naval":1,"built":2},
  Topic: {"order":0,"lock":1,"activity":2,"range":3,"flank":4,"fire":5,"course":6,"route":7,"reaction":8},
  Reason: {"none":0,"order_begun":100,"arrived":101,"time_up":102,"target_gone":103,"distance_flown":104,"cannot_move":105,"out_of_ammunition":106,"replaced":107,"interrupted":108,"no_route":109,"docked":110,"jumped":111,"facing":112,"none_left":113,"cargo_taken":114,"cargo_delivered":115,"hold_full":116,"sighted":117,"was_attacked":118,"station_alarmed":119,"has_undocked":120,"no_gate":121,"no_port":122,"refused":123,"unanswered":124,"ended_by_host":125,"cannot_turn":126,"cannot_catch":127,"not_built":128,"fully_built":129,"no_scrap":130,"part_chosen":131,"changed_sides":132,"arrived_nearby":133,"disabled":150,"target_disabled":151,"boarded":152,"never_disabled":153,"cannot_disable":154,"cannot_match":155,"coming_alongside":156,"boarding":157,"nearest":200,"nearer_is_full":201,"much_nearer":202,"large_hull":203,"came_close":204,"least_contested":205,"ordered":206,"attacked_by":207,"lock_gone":208,"lost_sight":209,"no_progress":210,"moved_away":211,"stood_down":212,"no_longer_enemy":213,"reacting":214,"on_watch":215,"cannot_hurt":216,"better_shot":217,"cannot_escape":218,"soonest_kill":240,"ignoring_bait":241,"friends_chaser":242,"joining_in":243,"shaken_off":244,"outrun":245,"priority":250,"spared":251,"immune":260,"lock_disabled":265,"nothing_to_do":300,"under_orders":301,"guns_ahead":302,"guns_abeam":303,"style_chosen":304,"breaking_off":305,"standing_ground":306,"clearing_line":307,"all_full":308,"looking_for":309,"sheltering":310,"no_shelter":311,"spent_drone":312,"suicidal":313,"coward":314,"wounded":315,"on_the_trail":316,"awaiting_port":317,"cleared_to_dock":318,"in_port":319,"rearming":320,"mining":321,"circling":322,"keeping_slot":323,"roaming":324,"bound_for":325,"awaiting_wing":326,"salvaging":327,"best_side":328,"target_hidden":329,"making_room":330,"bound_for_spot":331,"small_craft":340,"circle_strafing":341,"giving_ground":342,"lead_pursuit":343,"pure_pursuit":344,"lag_pursuit":345,"break_turn":346,"forcing_overshoot":347,"scissors":348,"extending":349,"under_way":350,"in_line":351,"crossing_bow":352,"coming_up":353,"best_range":354,"pressing":355,"better_side":356,"regrouping":357,"sidestepping":360,"jinking":361,"turning_across_missile":362,"keeping_with_wing":370,"dragging":371,"running_down":372,"ending_stalemate":373,"yet_to_notice":374,"level_with_wing":375,"stalking":376,"hunting_quarry":380,"looking_behind":381,"sweeping":382,"sweeping_again":383,"recharging":390,"to_the_rear":391,"kiting":392,"closing_in":393,"taking_cover":394,"refusing_chase":395,"attack_run":396,"coming_round":397,"awaiting_salvo":398,"range_chosen":400,"nearer_station":500,"less_turning":501,"only_armed_flank":502,"flank_battered":503,"came_about":504,"same_way":505,"hemmed_in":506,"stronger_shield":510,"firing":600,"intercepting":601,"out_of_reach":602,"out_of_arc":603,"line_blocked":604,"blast_endangers":605,"overkill":606,"would_outrun":607,"saving_torpedoes":608,"firing_instead":609,"firing_through_scrap":610,"interceptor_in_flight":611,"ignoring_stray":612,"saving_interceptors":613,"taking_aim":614,"low_on_energy":620,"saving_energy":621,"too_hot":622,"saving_heat":623,"overheated":624,"locking_on":625,"no_effect":626,"saving_ammunition":627,"holding_lock":628,"would_destroy":640,"way_clear":700,"dodging":701,"crossing":702,"head_on":703,"overtaking":704,"passing_still":705,"crowd":706,"standing_on":707,"pressing_on":708,"backing_off":709,"passing_astern":710,"against_gravity":720,"against_drag":721,"measured_force":722,"keeping_from_well":723,"coasting_in_orbit":724,"well_too_deep":725,"out_of_bounds":730,"at_the_edge":731,"coming_inside":732,"holding_pattern":733,"making_pass":734,"opening_range":735,"lining_up":736,"final_approach":737,"boosting_to_catch":738,"boosting_to_flee":739,"boosting_to_dodge":740,"boosting_to_break":741,"straight":800,"awaiting_route":801,"by_beacons":802,"own_way":803,"no_way":804,"by_trail":805,"beacons_to_trail":806,"seeking_line":820,"answering_attack":900,"answering_threat":901,"answering_call":902,"beyond_leash":903,"ignoring_attack":904,"unseen_attacker":905,"no_better_foe":906,"not_this_hit":907,"shield_down":908,"reaction_over":909,"ignoring_threat":910,"too_far_to_deter":911,"sparing_attacker":912,"squad_in_place":1000,"squad_under_way":1001,"squad_closing":1002,"squad_fighting":1003,"squad_dispersed":1004,"squad_absent":1005,"squad_staying":1006,"squad_awaiting":1007,"in_formation":1030,"forming_up":1031,"narrowing":1032,"fleet_scouting":1100,"fleet_searching":1101,"fleet_advancing":1102,"fleet_holding":1103,"fleet_engaging":1104,"fleet_pursuing":1105,"fleet_outmatched":1106,"fleet_idle":1107,"keeping_with_fleet":1110,"best_match":1111,"flanking_artillery":1112,"guarding_unarmed":1113,"scouting":1114,"pulling_out":1115,"leaving_by_gate":1116,"staying_behind":1117,"overruled":1118,"covering_bombers":1119},
  SquadRole: {"fighter":0,"bomber":1,"capital":2,"artillery":3,"unarmed":4},
  Task: {"wait":0,"form_up":1,"attack":2,"flank":3,"guard":4,"scout":5,"withdraw":6,"overruled":7},
  RouteMeans: {"by_beacons":1,"own_way":2},
  OrderKind: {"none":0,"wait":1,"goto_pos":2,"attack":3,"hold_course":4,"nav_path":5,"aim":6,"approach":7,"attack_area":8,"attack_hold":9,"attack_nearest_target":10,"attack_station":11,"bombard":12,"dock":13,"escort":14,"follow":15,"gate":16,"gate_on_station_destroyed":17,"gate_on_threat":18,"goto":19,"guard":20,"hold":21,"hold_and_attack":22,"loot":23,"mine":24,"orbit":25,"orbit_exact":26,"orbit_patrol":27,"patrol":28,"scavenge":29,"sentry":30,"trade_route":31,"turn_to":32,"wait_for_enemy":33,"wait_for_target":34,"wait_for_threat":35,"wait_for_undock":36,"wander":37,"custom":38,"salvage":39,"disable":40,"board":41,"attack_move":42},
  Queueing: {"append":0,"interrupt":1,"replace":2},
  Parameter: {"duration":1,"speed":2,"target":4,"position":8,"radius":16,"heading":32,"distance":64,"path":128,"angle":256,"period":512,"eccentricity":1024,"periapsis":2048,"inclination":4096,"stops":8192,"leave_chance":16384,"code":32768},
  Reaction: {"none":0,"mark":1,"secondaries":2,"deter":3,"chase":4},
  Passing: {"mains":1,"secondaries":2},
  Move: {"stop":0,"to":1,"along":2},
  Layer: {"lock":1,"range":2,"arcs":4,"goal":8,"route":16,"label":32,"course":64,"give_way":128,"trail":256,"leash":512,"threat":1024,"order":2048,"tactics":4096,"plan":8192},
  ShapeKind: {"line":0,"circle":1,"label":2},
  EventKind: {"lost":1,"order_started":2,"order_ended":3,"lock_changed":4,"rolled":5,"request":6,"decision":7,"gave_way":8,"docked":9,"undocked":10,"message":11,"blacklisted":12,"disabled":13,"overheated":14,"said":30,"objective":31,"arrival_due":32,"hit_due":33,"destruction_due":34,"step_failed":35},
  Message: {"attack_deter":1},
  Outcome: {"none":0,"done":1,"failed":2,"cancelled":3},
  RequestKind: {"none":0,"ram":1,"jump":2,"dock":3,"undock":4,"take_cargo":5,"deliver_cargo":6,"fit_part":7,"board":8},
  Relation: {"neutral":0,"enemy":1,"friend":2},
  Gauge: {"energy":1,"heat":2,"boost":4,"shield_sides":8},
  FieldTable: {"weapon":0,"part":1,"hardpoint":2,"class":3,"object":4,"order":5},
  FieldType: {"switch":0,"choice":1,"count":2,"integer":3,"number":4,"distance":5,"position":6,"velocity":7,"offset":8,"id":9,"tag":10},
  FieldFlags: {"required":1,"positive":2,"below_maximum":4,"automatic":8,"unlimited":16,"from_layout":32,"worked_out":64,"api_only":128,"unhashed":256},
  ConditionKind: {"destroyed":1,"gated":2,"docked":3,"disabled":4,"boarded":5,"attacked":6,"hull_below":7,"near":8,"seen":9,"time":10,"objective":11,"all":12,"any":13,"not":14},
  ObjectiveState: {"open":0,"met":1,"failed":2},
  ObjectKind: {"asteroid":0,"planet":1,"station":2,"gate":3,"beacon":4,"wreck":5,"scrap":6,"wall":7},
  Role: {"armour":0,"core":1,"engine":2,"weapon":3},
  FlawKind: {"no_core":1,"second_core":2,"overlap":3,"loose":4,"in_line_of_fire":5,"in_exhaust":6,"too_many_weapons":7},
  Direction: {"fore":0,"port":1,"aft":2,"starboard":3},
  Symmetry: {"x_axis":0,"y_axis":1,"both_axis":2,"bend":3},
  Motive: {"none":0,"speed":1,"damage":2,"range":3,"defence":4,"size":5,"symmetry":6,"handling":7,"unarmed":8},
  UpAxis: {"z":0,"y":1},
  Handedness: {"right":0,"left":1},
  LogLevel: {"warning":1,"error":2},
  SettingType: {"switch":0,"choice":1,"count":2,"number":3,"distance":4,"light_seconds":5},
  HostControl: {"helm":1,"triggers":2},
  Sight: {"normal":0,"hidden":1,"revealed":2},
  Activity: {"idle":0,"travel":1,"head_on":2,"broadside":3,"flyby":4,"stand_off":5,"deter":6,"clear_shot":7,"reserve":8,"search":9,"shelter":10,"flee":11,"ram":12,"trail":13,"queue":14,"docking":15,"docked":16,"mining":17,"orbit":18,"formation":19,"roam":20,"salvage":21,"dogfight":22,"line":23,"kite":24,"evade":25,"recharge":26,"drag":27,"hunt":28,"disabled":29,"boarding":30},
  Side: {"none":0,"port":1,"starboard":2,"fore":3,"aft":4},
  Until: {"victory":0,"duration":1,"destroyed":2,"gated":3,"objectives":4},
  Report: {"shots":1,"hits":2,"bodies":4,"minds":8},
  SimEventKind: {"lost":1,"order_started":2,"order_ended":3,"lock_changed":4,"rolled":5,"request":6,"decision":7,"gave_way":8,"docked":9,"undocked":10,"message":11,"blacklisted":12,"disabled":13,"overheated":14,"said":30,"objective":31,"arrival_due":32,"hit_due":33,"destruction_due":34,"step_failed":35,"fired":1000,"shot_ended":1001,"blast":1002,"hit":1003,"destroyed":1004,"collided":1005,"rammed":1006,"arrived":1007,"gated":1008,"cargo":1009,"part_added":1010,"part_lost":1011,"boarded":1013},
  PartLoss: {"destroyed":1,"cut_off":2},
  ShotEnd: {"struck":1,"expired":2,"intercepted":3},
  SimOutcome: {"running":0,"victory":1,"draw":2,"timeout":3},
  StatsGrouping: {"faction":0,"class":1,"weapon":2},
  Formation: {"wedge":0,"line":1,"ring":2,"column":3,"wall":4,"sphere":5,"ranks":6},
  TraceEventKind: {"lost":1,"order_started":2,"order_ended":3,"lock_changed":4,"rolled":5,"request":6,"decision":7,"gave_way":8,"docked":9,"undocked":10,"message":11,"blacklisted":12,"disabled":13,"overheated":14,"said":30,"objective":31,"arrival_due":32,"hit_due":33,"destruction_due":34,"step_failed":35,"fired":1000,"shot_ended":1001,"blast":1002,"hit":1003,"destroyed":1004,"collided":1005,"rammed":1006,"arrived":1007,"gated":1008,"cargo":1009,"part_added":1010,"part_lost":1011,"boarded":1013},
  TracePart: {"destroyed":1,"cut_off":2},
  TraceShotKind: {"struck":1,"expired":2,"intercepted":3},
  WeaponKind: {"beam":0,"projectile":1,"guided":2},
} as const;

export const details = {
  order_started: "OrderKind",
  order_ended: "OrderKind",
  rolled: "Side",
  request: "RequestKind",
  decision: "Topic",
  message: "Message",
  shot_ended: "ShotEnd",
  part_lost: "PartLoss",
} as const;

export const layouts = {
  Vec3: {"size":24,"fields":{"x":{"offset":0,"kind":"f64"},"y":{"offset":8,"kind":"f64"},"z":{"offset":16,"kind":"f64"}}},
  HardpointDef: {"size":72,"init":"vh_hardpoint_def_init","fields":{"weapon":{"offset":0,"kind":"u64"},"position":{"offset":8,"kind":"struct","of":"Vec3"},"facing":{"offset":32,"kind":"f64"},"elevation":{"offset":40,"kind":"f64"},"arc":{"offset":48,"kind":"f64"},"traverseRate":{"offset":56,"kind":"f64"},"secondary":{"offset":64,"kind":"boolean"}}},
  ClassDef: {"size":264,"init":"vh_class_def_init","fields":{"pursuitClass":{"offset":0,"kind":"word","of":"PursuitClass"},"flight":{"offset":4,"kind":"word","of":"Flight"},"drone":{"offset":8,"kind":"boolean"},"ports":{"offset":12,"kind":"u32"},"radius":{"offset":16,"kind":"f64"},"length":{"offset":24,"kind":"f64"},"mass":{"offset":32,"kind":"f64"},"hull":{"offset":40,"kind":"f64"},"shield":{"offset":48,"kind":"f64"},"shieldRegen":{"offset":56,"kind":"f64"},"maxSpeed":{"offset":64,"kind":"f64"},"acceleration":{"offset":72,"kind":"f64"},"strafe":{"offset":80,"kind":"f64"},"turnRate":{"offset":88,"kind":"f64"},"rollRate":{"offset":96,"kind":"f64"},"turnAcceleration":{"offset":104,"kind":"f64"},"sensorRange":{"offset":112,"kind":"f64"},"cargoSpace":{"offset":120,"kind":"f64"},"name":{"offset":128,"kind":"string"},"hardpoints":{"offset":132,"kind":"list","item":{"kind":"struct","of":"HardpointDef"},"countAt":136,"sizeAt":140},"isInitialised":{"offset":144,"kind":"boolean"},"shieldSides":{"offset":152,"kind":"u32"},"disabledBelow":{"offset":160,"kind":"f64"},"energy":{"offset":168,"kind":"f64"},"energyRegen":{"offset":176,"kind":"f64"},"heatLimit":{"offset":184,"kind":"f64"},"cooling":{"offset":192,"kind":"f64"},"drag":{"offset":200,"kind":"f64"},"reverse":{"offset":208,"kind":"f64"},"lateral":{"offset":216,"kind":"f64"},"minSpeed":{"offset":224,"kind":"f64"},"boostFactor":{"offset":232,"kind":"f64"},"boostDuration":{"offset":240,"kind":"f64"},"boostRecharge":{"offset":248,"kind":"f64"},"cost":{"offset":256,"kind":"f64"}}},
  Decision: {"size":56,"fields":{"topic":{"offset":0,"kind":"word","of":"Topic"},"reason":{"offset":4,"kind":"word","of":"Reason"},"time":{"offset":8,"kind":"f64"},"subject":{"offset":16,"kind":"u64"},"other":{"offset":24,"kind":"u64"},"values":{"offset":32,"kind":"array","item":{"kind":"f64"},"length":3}}},
  KnownEnemy: {"size":48,"fields":{"enemy":{"offset":0,"kind":"u64"},"spotter":{"offset":8,"kind":"u64"},"position":{"offset":16,"kind":"struct","of":"Vec3"},"time":{"offset":40,"kind":"f64"}}},
  SquadTask: {"size":48,"fields":{"kind":{"offset":0,"kind":"word","of":"Task"},"role":{"offset":4,"kind":"word","of":"SquadRole"},"squad":{"offset":8,"kind":"u64"},"target":{"offset":16,"kind":"u64"},"position":{"offset":24,"kind":"struct","of":"Vec3"}}},
  Command: {"size":224,"fields":{"ship":{"offset":0,"kind":"u64"},"tag":{"offset":8,"kind":"u64"},"throttle":{"offset":16,"kind":"f64"},"strafe":{"offset":24,"kind":"struct","of":"Vec3"},"yaw":{"offset":48,"kind":"f64"},"pitch":{"offset":56,"kind":"f64"},"roll":{"offset":64,"kind":"f64"},"acceleration":{"offset":72,"kind":"struct","of":"Vec3"},"spin":{"offset":96,"kind":"struct","of":"Vec3"},"spinAcceleration":{"offset":120,"kind":"struct","of":"Vec3"},"velocity":{"offset":144,"kind":"struct","of":"Vec3"},"forward":{"offset":168,"kind":"struct","of":"Vec3"},"up":{"offset":192,"kind":"struct","of":"Vec3"},"boost":{"offset":216,"kind":"boolean"}}},
  Aim: {"size":104,"fields":{"ship":{"offset":0,"kind":"u64"},"hardpoint":{"offset":8,"kind":"u32"},"shots":{"offset":12,"kind":"u32"},"tag":{"offset":16,"kind":"u64"},"weapon":{"offset":24,"kind":"u64"},"target":{"offset":32,"kind":"u64"},"guidedShot":{"offset":40,"kind":"u64"},"muzzle":{"offset":48,"kind":"struct","of":"Vec3"},"direction":{"offset":72,"kind":"struct","of":"Vec3"},"spread":{"offset":96,"kind":"f64"}}},
  Waypoint: {"size":32,"fields":{"id":{"offset":0,"kind":"u64"},"position":{"offset":8,"kind":"struct","of":"Vec3"}}},
  RouteQuery: {"size":72,"init":"vh_route_query_init","fields":{"start":{"offset":0,"kind":"struct","of":"Vec3"},"goal":{"offset":24,"kind":"struct","of":"Vec3"},"berth":{"offset":48,"kind":"f64"},"tolerance":{"offset":56,"kind":"f64"},"means":{"offset":64,"kind":"flags","of":"RouteMeans"}}},
  Order: {"size":144,"init":"vh_order_init","initField":"kind","fields":{"kind":{"offset":0,"kind":"word","of":"OrderKind"},"code":{"offset":4,"kind":"u32"},"duration":{"offset":8,"kind":"f64"},"speed":{"offset":16,"kind":"f64"},"target":{"offset":24,"kind":"u64"},"position":{"offset":32,"kind":"struct","of":"Vec3"},"radius":{"offset":56,"kind":"f64"},"heading":{"offset":64,"kind":"f64"},"distance":{"offset":72,"kind":"f64"},"angle":{"offset":80,"kind":"f64"},"period":{"offset":88,"kind":"f64"},"eccentricity":{"offset":96,"kind":"f64"},"periapsis":{"offset":104,"kind":"f64"},"inclination":{"offset":112,"kind":"f64"},"leaveChance":{"offset":120,"kind":"f64"},"path":{"offset":128,"kind":"list","item":{"kind":"struct","of":"Waypoint"},"countAt":132,"sizeAt":136}}},
  OrderInfo: {"size":56,"fields":{"parameters":{"offset":0,"kind":"flags","of":"Parameter"},"required":{"offset":4,"kind":"flags","of":"Parameter"},"targetsShips":{"offset":8,"kind":"boolean"},"targetObjects":{"offset":12,"kind":"u32"},"fires":{"offset":16,"kind":"flags","of":"Passing"},"whenAttacked":{"offset":20,"kind":"word","of":"Reaction"},"onThreat":{"offset":24,"kind":"word","of":"Reaction"},"name":{"offset":32,"kind":"string"},"meaning":{"offset":36,"kind":"string"},"doneWhen":{"offset":40,"kind":"string"},"attackRule":{"offset":44,"kind":"string"},"threatRule":{"offset":48,"kind":"string"},"defaults":{"offset":52,"kind":"string"}}},
  CustomIntent: {"size":104,"fields":{"move":{"offset":0,"kind":"word","of":"Move"},"fires":{"offset":4,"kind":"flags","of":"Passing"},"engagement":{"offset":8,"kind":"word","of":"Reaction"},"whenAttacked":{"offset":12,"kind":"word","of":"Reaction"},"target":{"offset":16,"kind":"u64"},"position":{"offset":24,"kind":"struct","of":"Vec3"},"velocity":{"offset":48,"kind":"struct","of":"Vec3"},"facing":{"offset":72,"kind":"struct","of":"Vec3"},"radius":{"offset":96,"kind":"f64"}}},
  Shape: {"size":104,"fields":{"kind":{"offset":0,"kind":"word","of":"ShapeKind"},"layer":{"offset":4,"kind":"word","of":"Layer"},"ship":{"offset":8,"kind":"u64"},"position":{"offset":16,"kind":"struct","of":"Vec3"},"end":{"offset":40,"kind":"struct","of":"Vec3"},"radius":{"offset":64,"kind":"f64"},"text":{"offset":72,"kind":"characters","length":32}}},
  Event: {"size":56,"fields":{"kind":{"offset":0,"kind":"word","of":"EventKind"},"detail":{"offset":4,"kind":"u32"},"outcome":{"offset":8,"kind":"word","of":"Outcome"},"reason":{"offset":12,"kind":"word","of":"Reason"},"time":{"offset":16,"kind":"f64"},"ship":{"offset":24,"kind":"u64"},"tag":{"offset":32,"kind":"u64"},"other":{"offset":40,"kind":"u64"},"amount":{"offset":48,"kind":"f64"}}},
  OpenRequest: {"size":32,"fields":{"kind":{"offset":0,"kind":"word","of":"RequestKind"},"other":{"offset":8,"kind":"u64"},"amount":{"offset":16,"kind":"f64"},"expiresIn":{"offset":24,"kind":"f64"}}},
  Body: {"size":128,"fields":{"id":{"offset":0,"kind":"u64"},"position":{"offset":8,"kind":"struct","of":"Vec3"},"velocity":{"offset":32,"kind":"struct","of":"Vec3"},"forward":{"offset":56,"kind":"struct","of":"Vec3"},"up":{"offset":80,"kind":"struct","of":"Vec3"},"spin":{"offset":104,"kind":"struct","of":"Vec3"}}},
  Condition: {"size":32,"fields":{"id":{"offset":0,"kind":"u64"},"hull":{"offset":8,"kind":"f64"},"shield":{"offset":16,"kind":"f64"},"cargo":{"offset":24,"kind":"f64"}}},
  Gauges: {"size":72,"fields":{"id":{"offset":0,"kind":"u64"},"given":{"offset":8,"kind":"flags","of":"Gauge"},"isOverheated":{"offset":12,"kind":"boolean"},"energy":{"offset":16,"kind":"f64"},"heat":{"offset":24,"kind":"f64"},"boost":{"offset":32,"kind":"f64"},"shieldPort":{"offset":40,"kind":"f64"},"shieldStarboard":{"offset":48,"kind":"f64"},"shieldFore":{"offset":56,"kind":"f64"},"shieldAft":{"offset":64,"kind":"f64"}}},
  Hit: {"size":80,"fields":{"victim":{"offset":0,"kind":"u64"},"attacker":{"offset":8,"kind":"u64"},"damage":{"offset":16,"kind":"f64"},"direction":{"offset":24,"kind":"struct","of":"Vec3"},"weapon":{"offset":48,"kind":"u64"},"offset":{"offset":56,"kind":"struct","of":"Vec3"}}},
  Shot: {"size":16,"fields":{"ship":{"offset":0,"kind":"u64"},"hardpoint":{"offset":8,"kind":"u32"},"shots":{"offset":12,"kind":"u32"}}},
  HardpointState: {"size":24,"fields":{"ship":{"offset":0,"kind":"u64"},"hardpoint":{"offset":8,"kind":"u32"},"ammo":{"offset":12,"kind":"i32"},"readyIn":{"offset":16,"kind":"f64"}}},
  GuidedShot: {"size":96,"fields":{"key":{"offset":0,"kind":"u64"},"faction":{"offset":8,"kind":"u64"},"target":{"offset":16,"kind":"u64"},"position":{"offset":24,"kind":"struct","of":"Vec3"},"velocity":{"offset":48,"kind":"struct","of":"Vec3"},"damage":{"offset":72,"kind":"f64"},"hull":{"offset":80,"kind":"f64"},"weapon":{"offset":88,"kind":"u64"}}},
  UnguidedShot: {"size":80,"fields":{"faction":{"offset":0,"kind":"u64"},"position":{"offset":8,"kind":"struct","of":"Vec3"},"velocity":{"offset":32,"kind":"struct","of":"Vec3"},"damage":{"offset":56,"kind":"f64"},"radius":{"offset":64,"kind":"f64"},"life":{"offset":72,"kind":"f64"}}},
  FieldInfo: {"size":80,"fields":{"defaultValue":{"offset":0,"kind":"f64"},"minimum":{"offset":8,"kind":"f64"},"maximum":{"offset":16,"kind":"f64"},"orders":{"offset":24,"kind":"u64"},"type":{"offset":32,"kind":"word","of":"FieldType"},"flags":{"offset":36,"kind":"flags","of":"FieldFlags"},"offset":{"offset":40,"kind":"u32"},"wordCount":{"offset":44,"kind":"u32"},"idKind":{"offset":48,"kind":"word","of":"IdKind"},"parameter":{"offset":52,"kind":"flags","of":"Parameter"},"name":{"offset":56,"kind":"string"},"unit":{"offset":60,"kind":"string"},"meaning":{"offset":64,"kind":"string"},"defaultText":{"offset":68,"kind":"string"},"words":{"offset":72,"kind":"list","item":{"kind":"string"},"countAt":44}}},
  HandlingFactors: {"size":40,"init":"vh_handling_factors_init","fields":{"ship":{"offset":0,"kind":"u64"},"maxSpeed":{"offset":8,"kind":"f64"},"acceleration":{"offset":16,"kind":"f64"},"strafe":{"offset":24,"kind":"f64"},"turnRate":{"offset":32,"kind":"f64"}}},
  MissionCondition: {"size":64,"fields":{"kind":{"offset":0,"kind":"word","of":"ConditionKind"},"count":{"offset":4,"kind":"u32"},"subject":{"offset":8,"kind":"u64"},"other":{"offset":16,"kind":"u64"},"position":{"offset":24,"kind":"struct","of":"Vec3"},"amount":{"offset":48,"kind":"f64"},"objective":{"offset":56,"kind":"u32"}}},
  Objective: {"size":40,"fields":{"faction":{"offset":0,"kind":"u64"},"time":{"offset":8,"kind":"f64"},"state":{"offset":16,"kind":"word","of":"ObjectiveState"},"when":{"offset":20,"kind":"u32"},"failsWhen":{"offset":24,"kind":"u32"},"name":{"offset":32,"kind":"string"}}},
  MissionInfo: {"size":24,"fields":{"conditions":{"offset":0,"kind":"u32"},"steps":{"offset":4,"kind":"u32"},"objectives":{"offset":8,"kind":"u32"},"stepsLeft":{"offset":12,"kind":"u32"},"lastArrival":{"offset":16,"kind":"f64"}}},
  ObjectDef: {"size":208,"init":"vh_object_def_init","fields":{"kind":{"offset":0,"kind":"word","of":"ObjectKind"},"ports":{"offset":4,"kind":"i32"},"faction":{"offset":8,"kind":"u64"},"armament":{"offset":16,"kind":"u64"},"part":{"offset":24,"kind":"u64"},"tag":{"offset":32,"kind":"u64"},"position":{"offset":40,"kind":"struct","of":"Vec3"},"velocity":{"offset":64,"kind":"struct","of":"Vec3"},"radius":{"offset":88,"kind":"f64"},"hull":{"offset":96,"kind":"f64"},"cargo":{"offset":104,"kind":"f64"},"name":{"offset":112,"kind":"string"},"size":{"offset":120,"kind":"struct","of":"Vec3"},"forward":{"offset":144,"kind":"struct","of":"Vec3"},"up":{"offset":168,"kind":"struct","of":"Vec3"},"heading":{"offset":192,"kind":"f64"},"gravity":{"offset":200,"kind":"f64"}}},
  PartDef: {"size":72,"init":"vh_part_def_init","fields":{"role":{"offset":0,"kind":"word","of":"Role"},"along":{"offset":4,"kind":"u32"},"across":{"offset":8,"kind":"u32"},"secondary":{"offset":12,"kind":"boolean"},"mass":{"offset":16,"kind":"f64"},"hull":{"offset":24,"kind":"f64"},"thrust":{"offset":32,"kind":"f64"},"torque":{"offset":40,"kind":"f64"},"arc":{"offset":48,"kind":"f64"},"weapon":{"offset":56,"kind":"u64"},"name":{"offset":64,"kind":"string"}}},
  Placement: {"size":24,"fields":{"part":{"offset":0,"kind":"u64"},"x":{"offset":8,"kind":"i32"},"y":{"offset":12,"kind":"i32"},"facing":{"offset":16,"kind":"u32"}}},
  Flaw: {"size":208,"fields":{"kind":{"offset":0,"kind":"word","of":"FlawKind"},"part":{"offset":4,"kind":"u32"},"other":{"offset":8,"kind":"u32"},"text":{"offset":16,"kind":"characters","length":192}}},
  LayoutFigures: {"size":144,"fields":{"mass":{"offset":0,"kind":"f64"},"inertia":{"offset":8,"kind":"f64"},"hull":{"offset":16,"kind":"f64"},"radius":{"offset":24,"kind":"f64"},"centre":{"offset":32,"kind":"struct","of":"Vec3"},"acceleration":{"offset":56,"kind":"f64"},"bestDirection":{"offset":64,"kind":"f64"},"strafe":{"offset":72,"kind":"f64"},"turnLeft":{"offset":80,"kind":"f64"},"turnRight":{"offset":88,"kind":"f64"},"firepower":{"offset":96,"kind":"array","item":{"kind":"f64"},"length":4},"cells":{"offset":128,"kind":"u32"},"engines":{"offset":132,"kind":"u32"},"weapons":{"offset":136,"kind":"u32"},"bestSide":{"offset":140,"kind":"word","of":"Direction"}}},
  Throttle: {"size":40,"fields":{"ship":{"offset":0,"kind":"u64"},"part":{"offset":8,"kind":"u32"},"thrust":{"offset":16,"kind":"f64"},"torque":{"offset":24,"kind":"f64"},"tag":{"offset":32,"kind":"u64"}}},
  PlayerAim: {"size":48,"fields":{"ship":{"offset":0,"kind":"u64"},"hardpoint":{"offset":8,"kind":"u32"},"target":{"offset":16,"kind":"u64"},"direction":{"offset":24,"kind":"struct","of":"Vec3"}}},
  ShotCheck: {"size":88,"fields":{"isReady":{"offset":0,"kind":"boolean"},"inArc":{"offset":4,"kind":"boolean"},"inReach":{"offset":8,"kind":"boolean"},"inTheWay":{"offset":16,"kind":"u64"},"muzzle":{"offset":24,"kind":"struct","of":"Vec3"},"direction":{"offset":48,"kind":"struct","of":"Vec3"},"lockIn":{"offset":72,"kind":"f64"},"loaded":{"offset":80,"kind":"u32"},"unused":{"offset":84,"kind":"u32"}}},
  Strategy: {"size":104,"init":"vh_strategy_init","initField":"seed","fields":{"seed":{"offset":0,"kind":"bigint"},"speed":{"offset":8,"kind":"f64"},"damage":{"offset":16,"kind":"f64"},"range":{"offset":24,"kind":"f64"},"defence":{"offset":32,"kind":"f64"},"size":{"offset":40,"kind":"f64"},"symmetry":{"offset":48,"kind":"f64"},"direction":{"offset":56,"kind":"array","item":{"kind":"f64"},"length":4},"randomPart":{"offset":88,"kind":"f64"},"preferredSymmetry":{"offset":96,"kind":"word","of":"Symmetry"},"maxParts":{"offset":100,"kind":"u32"}}},
  BuildStep: {"size":40,"fields":{"part":{"offset":0,"kind":"u64"},"x":{"offset":8,"kind":"i32"},"y":{"offset":12,"kind":"i32"},"facing":{"offset":16,"kind":"u32"},"offered":{"offset":24,"kind":"u32"},"motive":{"offset":28,"kind":"word","of":"Motive"},"score":{"offset":32,"kind":"f64"}}},
  WorldDef: {"size":64,"init":"vh_world_def_init","fields":{"seed":{"offset":0,"kind":"bigint"},"lengthScale":{"offset":8,"kind":"f64"},"lightSecond":{"offset":16,"kind":"f64"},"cellSize":{"offset":24,"kind":"f64"},"dimensions":{"offset":32,"kind":"u32"},"upAxis":{"offset":36,"kind":"word","of":"UpAxis"},"handedness":{"offset":40,"kind":"word","of":"Handedness"},"maxEvents":{"offset":44,"kind":"u32"},"allocate":{"offset":48,"kind":"pointer"},"log":{"offset":52,"kind":"pointer"},"parallelFor":{"offset":56,"kind":"pointer"},"context":{"offset":60,"kind":"pointer"}}},
  Bounds: {"size":56,"fields":{"min":{"offset":0,"kind":"struct","of":"Vec3"},"max":{"offset":24,"kind":"struct","of":"Vec3"},"hasBounds":{"offset":48,"kind":"boolean"}}},
  ScenarioError: {"size":4136,"fields":{"line":{"offset":0,"kind":"u32"},"column":{"offset":4,"kind":"u32"},"file":{"offset":8,"kind":"characters","length":1024},"cause":{"offset":1032,"kind":"characters","length":1024},"message":{"offset":2056,"kind":"characters","length":2080}}},
  ScenarioSource: {"size":24,"fields":{"name":{"offset":0,"kind":"string"},"bytes":{"offset":4,"kind":"pointer"},"length":{"offset":8,"kind":"u64"},"include":{"offset":16,"kind":"pointer"},"context":{"offset":20,"kind":"pointer"}}},
  ScenarioInfo: {"size":64,"fields":{"seed":{"offset":0,"kind":"bigint"},"duration":{"offset":8,"kind":"f64"},"tickRate":{"offset":16,"kind":"f64"},"dimensions":{"offset":24,"kind":"u32"},"factions":{"offset":28,"kind":"u32"},"weapons":{"offset":32,"kind":"u32"},"classes":{"offset":36,"kind":"u32"},"objects":{"offset":40,"kind":"u32"},"ships":{"offset":44,"kind":"u32"},"lateShips":{"offset":48,"kind":"u32"},"scriptSteps":{"offset":52,"kind":"u32"},"name":{"offset":56,"kind":"string"}}},
  ScenarioYard: {"size":16,"fields":{"reach":{"offset":0,"kind":"u32"},"heaps":{"offset":4,"kind":"u32"},"core":{"offset":8,"kind":"string"},"playstyle":{"offset":12,"kind":"string"}}},
  SettingInfo: {"size":56,"fields":{"defaultValue":{"offset":0,"kind":"f64"},"minimum":{"offset":8,"kind":"f64"},"maximum":{"offset":16,"kind":"f64"},"type":{"offset":24,"kind":"word","of":"SettingType"},"wordCount":{"offset":28,"kind":"u32"},"name":{"offset":32,"kind":"string"},"group":{"offset":36,"kind":"string"},"unit":{"offset":40,"kind":"string"},"meaning":{"offset":44,"kind":"string"},"words":{"offset":48,"kind":"list","item":{"kind":"string"},"countAt":28}}},
  ShipDef: {"size":144,"init":"vh_ship_def_init","fields":{"shipClass":{"offset":0,"kind":"u64"},"faction":{"offset":8,"kind":"u64"},"tag":{"offset":16,"kind":"u64"},"position":{"offset":24,"kind":"struct","of":"Vec3"},"velocity":{"offset":48,"kind":"struct","of":"Vec3"},"forward":{"offset":72,"kind":"struct","of":"Vec3"},"up":{"offset":96,"kind":"struct","of":"Vec3"},"hostControl":{"offset":120,"kind":"flags","of":"HostControl"},"inPlay":{"offset":124,"kind":"boolean"},"name":{"offset":128,"kind":"string"},"isInitialised":{"offset":136,"kind":"boolean"}}},
  ShipStatus: {"size":136,"fields":{"lock":{"offset":0,"kind":"u64"},"order":{"offset":8,"kind":"word","of":"OrderKind"},"activity":{"offset":12,"kind":"word","of":"Activity"},"flank":{"offset":16,"kind":"word","of":"Side"},"orderCount":{"offset":20,"kind":"u32"},"goal":{"offset":24,"kind":"struct","of":"Vec3"},"idealRange":{"offset":48,"kind":"f64"},"fightingRange":{"offset":56,"kind":"f64"},"skill":{"offset":64,"kind":"f64"},"docked":{"offset":72,"kind":"u64"},"carrier":{"offset":80,"kind":"u64"},"reaction":{"offset":88,"kind":"word","of":"Reaction"},"repeats":{"offset":92,"kind":"boolean"},"orderTarget":{"offset":96,"kind":"u64"},"orderCode":{"offset":104,"kind":"u32"},"attacker":{"offset":112,"kind":"u64"},"attackerWeapon":{"offset":120,"kind":"u64"},"attackedAt":{"offset":128,"kind":"f64"}}},
  SimDef: {"size":80,"init":"vh_sim_def_init","fields":{"tickRate":{"offset":0,"kind":"f64"},"duration":{"offset":8,"kind":"f64"},"stalemate":{"offset":16,"kind":"f64"},"collisionDamage":{"offset":24,"kind":"f64"},"until":{"offset":32,"kind":"word","of":"Until"},"collisions":{"offset":36,"kind":"boolean"},"untilTarget":{"offset":40,"kind":"u64"},"report":{"offset":48,"kind":"flags","of":"Report"},"maxEvents":{"offset":52,"kind":"u32"},"repairRate":{"offset":56,"kind":"f64"},"rearmTime":{"offset":64,"kind":"f64"},"wreckTime":{"offset":72,"kind":"f64"}}},
  SimEvent: {"size":152,"fields":{"kind":{"offset":0,"kind":"word","of":"SimEventKind"},"detail":{"offset":4,"kind":"u32"},"outcome":{"offset":8,"kind":"word","of":"Outcome"},"reason":{"offset":12,"kind":"word","of":"Reason"},"time":{"offset":16,"kind":"f64"},"ship":{"offset":24,"kind":"u64"},"tag":{"offset":32,"kind":"u64"},"other":{"offset":40,"kind":"u64"},"amount":{"offset":48,"kind":"f64"},"weapon":{"offset":56,"kind":"u64"},"shot":{"offset":64,"kind":"u64"},"position":{"offset":72,"kind":"struct","of":"Vec3"},"vector":{"offset":96,"kind":"struct","of":"Vec3"},"placement":{"offset":120,"kind":"struct","of":"Placement"},"scrap":{"offset":144,"kind":"u64"}}},
  SimShot: {"size":88,"fields":{"key":{"offset":0,"kind":"u64"},"ship":{"offset":8,"kind":"u64"},"faction":{"offset":16,"kind":"u64"},"weapon":{"offset":24,"kind":"u64"},"target":{"offset":32,"kind":"u64"},"position":{"offset":40,"kind":"struct","of":"Vec3"},"velocity":{"offset":64,"kind":"struct","of":"Vec3"}}},
  SimStats: {"size":104,"fields":{"faction":{"offset":0,"kind":"u64"},"shipClass":{"offset":8,"kind":"u64"},"weapon":{"offset":16,"kind":"u64"},"ships":{"offset":24,"kind":"u64"},"survivors":{"offset":32,"kind":"u64"},"escaped":{"offset":40,"kind":"u64"},"losses":{"offset":48,"kind":"u64"},"kills":{"offset":56,"kind":"u64"},"shots":{"offset":64,"kind":"u64"},"hits":{"offset":72,"kind":"u64"},"friendlyHits":{"offset":80,"kind":"u64"},"damageDealt":{"offset":88,"kind":"f64"},"damageTaken":{"offset":96,"kind":"f64"}}},
  SquadStatus: {"size":88,"fields":{"isGroup":{"offset":0,"kind":"boolean"},"formation":{"offset":4,"kind":"word","of":"Formation"},"memberCount":{"offset":8,"kind":"u32"},"inPlayCount":{"offset":12,"kind":"u32"},"order":{"offset":16,"kind":"word","of":"OrderKind"},"isFighting":{"offset":20,"kind":"boolean"},"repeats":{"offset":24,"kind":"boolean"},"orderCount":{"offset":28,"kind":"u32"},"spacing":{"offset":32,"kind":"f64"},"position":{"offset":40,"kind":"struct","of":"Vec3"},"radius":{"offset":64,"kind":"f64"},"faction":{"offset":72,"kind":"u64"},"foe":{"offset":80,"kind":"u64"}}},
  Chunk: {"size":120,"fields":{"offset":{"offset":0,"kind":"u64"},"length":{"offset":8,"kind":"u64"},"version":{"offset":16,"kind":"u32"},"cause":{"offset":24,"kind":"characters","length":96}}},
  TraceDef: {"size":32,"init":"vh_trace_def_init","fields":{"frameRate":{"offset":0,"kind":"f64"},"write":{"offset":8,"kind":"pointer"},"context":{"offset":12,"kind":"pointer"},"name":{"offset":16,"kind":"string"},"layers":{"offset":20,"kind":"flags","of":"Layer"}}},
  TraceShot: {"size":88,"fields":{"key":{"offset":0,"kind":"u64"},"ship":{"offset":8,"kind":"u64"},"faction":{"offset":16,"kind":"u64"},"weapon":{"offset":24,"kind":"u64"},"target":{"offset":32,"kind":"u64"},"position":{"offset":40,"kind":"struct","of":"Vec3"},"velocity":{"offset":64,"kind":"struct","of":"Vec3"}}},
  TraceEvent: {"size":152,"fields":{"kind":{"offset":0,"kind":"word","of":"TraceEventKind"},"detail":{"offset":4,"kind":"u32"},"outcome":{"offset":8,"kind":"word","of":"Outcome"},"reason":{"offset":12,"kind":"word","of":"Reason"},"time":{"offset":16,"kind":"f64"},"ship":{"offset":24,"kind":"u64"},"tag":{"offset":32,"kind":"u64"},"other":{"offset":40,"kind":"u64"},"amount":{"offset":48,"kind":"f64"},"weapon":{"offset":56,"kind":"u64"},"shot":{"offset":64,"kind":"u64"},"position":{"offset":72,"kind":"struct","of":"Vec3"},"vector":{"offset":96,"kind":"struct","of":"Vec3"},"placement":{"offset":120,"kind":"struct","of":"Placement"},"scrap":{"offset":144,"kind":"u64"}}},
  TraceResult: {"size":24,"fields":{"time":{"offset":0,"kind":"f64"},"winner":{"offset":8,"kind":"u64"},"outcome":{"offset":16,"kind":"string"},"more":{"offset":20,"kind":"string"}}},
  IdPair: {"size":16,"fields":{"from":{"offset":0,"kind":"u64"},"to":{"offset":8,"kind":"u64"}}},
  TransferDef: {"size":120,"fields":{"relocates":{"offset":0,"kind":"boolean"},"position":{"offset":8,"kind":"struct","of":"Vec3"},"velocity":{"offset":32,"kind":"struct","of":"Vec3"},"forward":{"offset":56,"kind":"struct","of":"Vec3"},"up":{"offset":80,"kind":"struct","of":"Vec3"},"pairs":{"offset":104,"kind":"list","item":{"kind":"struct","of":"IdPair"},"countAt":108,"sizeAt":112}}},
  WeaponDef: {"size":136,"init":"vh_weapon_def_init","fields":{"kind":{"offset":0,"kind":"word","of":"WeaponKind"},"ammo":{"offset":4,"kind":"i32"},"inheritsVelocity":{"offset":8,"kind":"boolean"},"pointDefence":{"offset":12,"kind":"boolean"},"damage":{"offset":16,"kind":"f64"},"reload":{"offset":24,"kind":"f64"},"range":{"offset":32,"kind":"f64"},"speed":{"offset":40,"kind":"f64"},"spread":{"offset":48,"kind":"f64"},"turnRate":{"offset":56,"kind":"f64"},"blastRadius":{"offset":64,"kind":"f64"},"name":{"offset":72,"kind":"string"},"isInitialised":{"offset":80,"kind":"boolean"},"energy":{"offset":88,"kind":"f64"},"heat":{"offset":96,"kind":"f64"},"magazineReload":{"offset":104,"kind":"f64"},"lockTime":{"offset":112,"kind":"f64"},"hull":{"offset":120,"kind":"f64"},"magazine":{"offset":128,"kind":"u32"},"unused":{"offset":132,"kind":"u32"}}},
} as const;

export type Status = keyof typeof words.Status;
export type IdKind = keyof typeof words.IdKind;
export type PursuitClass = keyof typeof words.PursuitClass;
export type Flight = keyof typeof words.Flight;
export type Topic = keyof typeof words.Topic;
export type Reason = keyof typeof words.Reason;
export type SquadRole = keyof typeof words.SquadRole;
export type Task = keyof typeof words.Task;
export type RouteMeans = keyof typeof words.RouteMeans;
export type OrderKind = keyof typeof words.OrderKind;
export type Queueing = keyof typeof words.Queueing;
export type Parameter = keyof typeof words.Parameter;
export type Reaction = keyof typeof words.Reaction;
export type Passing = keyof typeof words.Passing;
export type Move = keyof typeof words.Move;
export type Layer = keyof typeof words.Layer;
export type ShapeKind = keyof typeof words.ShapeKind;
export type EventKind = keyof typeof words.EventKind;
export type Message = keyof typeof words.Message;
export type Outcome = keyof typeof words.Outcome;
export type RequestKind = keyof typeof words.RequestKind;
export type Relation = keyof typeof words.Relation;
export type Gauge = keyof typeof words.Gauge;
export type FieldTable = keyof typeof words.FieldTable;
export type FieldType = keyof typeof words.FieldType;
export type FieldFlags = keyof typeof words.FieldFlags;
export type ConditionKind = keyof typeof words.ConditionKind;
export type ObjectiveState = keyof typeof words.ObjectiveState;
export type ObjectKind = keyof typeof words.ObjectKind;
export type Role = keyof typeof words.Role;
export type FlawKind = keyof typeof words.FlawKind;
export type Direction = keyof typeof words.Direction;
export type Symmetry = keyof typeof words.Symmetry;
export type Motive = keyof typeof words.Motive;
export type UpAxis = keyof typeof words.UpAxis;
export type Handedness = keyof typeof words.Handedness;
export type LogLevel = keyof typeof words.LogLevel;
export type SettingType = keyof typeof words.SettingType;
export type HostControl = keyof typeof words.HostControl;
export type Sight = keyof typeof words.Sight;
export type Activity = keyof typeof words.Activity;
export type Side = keyof typeof words.Side;
export type Until = keyof typeof words.Until;
export type Report = keyof typeof words.Report;
export type SimEventKind = keyof typeof words.SimEventKind;
export type PartLoss = keyof typeof words.PartLoss;
export type ShotEnd = keyof typeof words.ShotEnd;
export type SimOutcome = keyof typeof words.SimOutcome;
export type StatsGrouping = keyof typeof words.StatsGrouping;
export type Formation = keyof typeof words.Formation;
export type TraceEventKind = keyof typeof words.TraceEventKind;
export type TracePart = keyof typeof words.TracePart;
export type TraceShotKind = keyof typeof words.TraceShotKind;
export type WeaponKind = keyof typeof words.WeaponKind;

/** In the host's own axes (see vh_world_def), unless a field says "ship frame": there x is the bow, y is port and z is the ship's up, for every host. */
export interface Vec3 {
  x: number;
  y: number;
  z: number;
}

export interface HardpointDef {
  weapon: Id;
  /** of the muzzle, in the ship frame */
  position: Vec3;
  /** degrees from the bow: 90 is port, 270 starboard */
  facing: number;
  /** degrees above the ship's plane, -90 to 90 */
  elevation: number;
  /** degrees: the cone's whole width; 360 is a turret; default 30 */
  arc: number;
  /** degrees a second; 0, the default, aims at once */
  traverseRate: number;
  /** it picks its own targets; a main weapon fires at the lock */
  secondary: boolean;
}

export interface ClassDef {
  /** VH_PURSUIT_*; default fighter */
  pursuitClass: PursuitClass;
  /** VH_FLIGHT_*; default inertial */
  flight: Flight;
  /** out of ammunition, it rams a capital */
  drone: boolean;
  /** ships that can dock with it at once */
  ports: number;
  /** above 0; default 1 */
  radius: number;
  /** above 0 the hull is a capsule: a spine this long, plus radius */
  length: number;
  /** for the host's collisions; 0, the default, goes by volume */
  mass: number;
  /** hit points; above 0; default 100 */
  hull: number;
  /** hit points that are lost first */
  shield: number;
  /** hit points a second */
  shieldRegen: number;
  /** 0 makes a fixed platform */
  maxSpeed: number;
  /** of the main engine */
  acceleration: number;
  /** acceleration of an inertial ship in any direction */
  strafe: number;
  /** degrees a second */
  turnRate: number;
  /** degrees a second; negative, the default, is turn_rate */
  rollRate: number;
  /** degrees a second squared; 0, the default, is unlimited */
  turnAcceleration: number;
  /** From the centre to the other's surface. At 0 it sees only what the host reveals. Negative, the default, is the longest of: 8 times its longest weapon's range, 15 s of flight, and 10 times the hull's whole length. */
  sensorRange: number;
  cargoSpace: number;
  /** may be null */
  name: string;
  /** null when read back: see vh_class_get_hardpoint() */
  hardpoints: HardpointDef[];
  /** vh_class_def_init() turns it on. Without it, weapons with a `sensor_range` of 0 are taken for a mistake. */
  isInitialised: boolean;
  /** 1, the default; 2 for port and starboard; 4 for fore and aft too. They share `shield` and `shield_regen` equally. */
  shieldSides: number;
  /** under this share of its hull a ship drifts, and does not fire */
  disabledBelow: number;
  /** the store from which shots draw; at 0, the default, they are free */
  energy: number;
  /** energy a second */
  energyRegen: number;
  /** past it, the weapons are dead until the heat is at half; 0 is none */
  heatLimit: number;
  /** heat a second */
  cooling: number;
  /** Of an inertial or built ship: the share of its velocity that it loses each second. */
  drag: number;
  /** An inertial ship's acceleration astern, and sideways or vertically. Negative, the default, is `strafe`. */
  reverse: number;
  /** An inertial ship's acceleration astern, and sideways or vertically. Negative, the default, is `strafe`. */
  lateral: number;
  /** a naval ship never flies slower, unless docked; at most max_speed */
  minSpeed: number;
  /** A boost multiplies acceleration and max_speed by `boost_factor` (default 1: none) for up to `boost_duration` seconds, and refills from empty in `boost_recharge` seconds of rest. */
  boostFactor: number;
  boostDuration: number;
  boostRecharge: number;
  /** What one ship is worth, in any unit; 0, the default, is unpriced. It changes no battle, and weighs vh_sim_margin(). */
  cost: number;
}

export interface Decision {
  /** VH_TOPIC_* */
  topic: Topic;
  /** VH_REASON_*; none if the ship has nothing to say on the topic */
  reason: Reason;
  /** when it was made */
  time: number;
  /** or 0; may be stale */
  subject: Id;
  /** or 0; may be stale */
  other: Id;
  values: number[];
}

/** An enemy ship or armed station that some member of a faction has seen. */
export interface KnownEnemy {
  enemy: Id;
  /** a member that sees it; the faction if it is revealed; 0 if it is lost */
  spotter: Id;
  /** where it was last seen */
  position: Vec3;
  /** when that was */
  time: number;
}

/** One squad's part in its commander's plan. */
export interface SquadTask {
  /** VH_TASK_* */
  kind: Task;
  /** VH_SQUAD_ROLE_* */
  role: SquadRole;
  squad: Id;
  /** or 0; may be stale */
  target: Id;
  position: Vec3;
}

/** A ship's movement for this tick, in three equivalent forms. A host uses whichever suits its physics. */
export interface Command {
  ship: Id;
  tag: number;
  /** As a pilot's controls, each from -1 to 1 of what the class can do. A built ship's are in vh_world_read_throttles() instead. the main engine; only a naval ship goes below 0, to shed speed */
  throttle: number;
  /** In the ship frame, and at most 1 long. Forward it is a share of the class's `strafe`, astern of its `reverse`, and across of its `lateral`. */
  strafe: Vec3;
  /** of turn_rate; positive swings the bow to port */
  yaw: number;
  /** of turn_rate; positive lifts the bow. With yaw, at most 1 long */
  pitch: number;
  /** of roll_rate; positive lifts the port side */
  roll: number;
  /** As the motion that those controls give, within the class's limits. A naval ship's velocity swings round with its bow; `acceleration` is only its change of speed. It is the thrust alone: the host adds drag and gravity. */
  acceleration: Vec3;
  /** radians a second, as in vh_body */
  spin: Vec3;
  /** radians a second squared, toward that spin */
  spinAcceleration: Vec3;
  /** As what the ship is trying to reach, for a host with a controller of its own. */
  velocity: Vec3;
  forward: Vec3;
  up: Vec3;
  /** One more control. While it is on, the ship's acceleration and max_speed are multiplied by its boost_factor: `throttle` is a share of that, and `acceleration` includes it. */
  boost: boolean;
}

/** Its first fields are a vh_shot, so an array of these can go to vh_world_report_shots(). */
export interface Aim {
  ship: Id;
  hardpoint: number;
  /** to fire now; above 1 only when the reload is shorter than the tick */
  shots: number;
  /** the ship's */
  tag: number;
  weapon: Id;
  /** a ship or an object; or 0 */
  target: Id;
  /** the key of the guided shot that it aims at instead; or 0 */
  guidedShot: number;
  /** where the shot starts */
  muzzle: Vec3;
  /** unit, within the arc, and leading the target */
  direction: Vec3;
  /** Degrees: the whole width of the cone round `direction` in which the host is to scatter each shot. The library adds no scatter, but allows for it when it keeps shots clear of friends. */
  spread: number;
}

/** A place: an object or a ship, wherever that is, or else a position. */
export interface Waypoint {
  /** or 0 */
  id: Id;
  /** going in, ignored if there is an id */
  position: Vec3;
}

export interface RouteQuery {
  start: Vec3;
  goal: Vec3;
  /** the clearance to keep from every solid object's surface */
  berth: number;
  /** how far from a goal that is too near an object the route may end */
  tolerance: number;
  /** VH_ROUTE_* flags; default both */
  means: RouteMeans[];
}

/** An order ignores the fields that are not its parameters. */
export interface Order {
  /** VH_ORDER_* */
  kind: OrderKind;
  /** the host's own, to tell its custom orders apart */
  code: number;
  /** seconds after which it is done; negative, the default, is never */
  duration: number;
  /** a cap on cruising, above 0; negative, the default, is none */
  speed: number;
  /** a ship, an object, a squad or a group */
  target: Id;
  position: Vec3;
  /** above 0; negative, the default, is the order's own */
  radius: number;
  /** degrees */
  heading: number;
  /** negative, the default, is the order's own */
  distance: number;
  /** Degrees: an escort's bearing from its leader's bow (90 is port), or an orbit's mean anomaly at time 0. VH_ANY_ANGLE, the default, shares the slots out; an orbit takes it for 0. */
  angle: number;
  /** seconds for one orbit; negative, the default, is what suits the ship */
  period: number;
  /** from 0 up to but not including 1 */
  eccentricity: number;
  /** degrees: the heading from the target to the orbit's nearest point */
  periapsis: number;
  /** degrees by which the orbit is tilted about its long axis; 3D only */
  inclination: number;
  /** from 0 to 1, after each stop */
  leaveChance: number;
  /** The points of a path, or the stops of a tour. Null when read back: see vh_ship_read_path(). */
  path: Waypoint[];
}

/** The strings are the library's own, and last for ever. */
export interface OrderInfo {
  /** VH_PARAMETER_* flags: those that it takes */
  parameters: Parameter[];
  /** VH_PARAMETER_* flags: those among them that have no default */
  required: Parameter[];
  targetsShips: boolean;
  /** 1 << VH_OBJECT_* for each kind that can be its target */
  targetObjects: number;
  /** VH_PASSING_* flags */
  fires: Passing[];
  /** VH_REACTION_*: the most that it does by default */
  whenAttacked: Reaction;
  /** VH_REACTION_*: the same, before it is attacked */
  onThreat: Reaction;
  name: string;
  meaning: string;
  /** "" if only its duration ends it */
  doneWhen: string;
  /** its default answers in words; "" for none */
  attackRule: string;
  threatRule: string;
  /** of its parameters, in words; may be "" */
  defaults: string;
}

/** All zero stops the ship and holds its fire, which is also what it does until it is told. */
export interface CustomIntent {
  /** VH_MOVE_* */
  move: Move;
  /** VH_PASSING_* flags */
  fires: Passing[];
  /** VH_REACTION_*: what it does about `target`; a chase overrides `move` */
  engagement: Reaction;
  /** VH_REACTION_*, unless react_to_attack says otherwise */
  whenAttacked: Reaction;
  /** A ship or an object; or 0. It counts as 0 once it is gone, while it is hidden, and while it is less hostile than it has been since this intent was set. */
  target: Id;
  position: Vec3;
  velocity: Vec3;
  /** for the bow, while thrust needs no other; or zero */
  facing: Vec3;
  /** 0 is the setting arrival_radius */
  radius: number;
}

export interface Shape {
  /** VH_SHAPE_* */
  kind: ShapeKind;
  /** one VH_LAYER_* */
  layer: Layer;
  /** the ship or squad that it belongs to */
  ship: Id;
  position: Vec3;
  end: Vec3;
  radius: number;
  /** in plain ASCII, with a terminator */
  text: string;
}

export interface Event {
  /** VH_EVENT_* */
  kind: EventKind;
  detail: number;
  /** VH_OUTCOME_* */
  outcome: Outcome;
  /** VH_REASON_* */
  reason: Reason;
  time: number;
  /** or the squad, for its orders and decisions */
  ship: Id;
  /** the ship's */
  tag: number;
  other: Id;
  amount: number;
}

export interface OpenRequest {
  /** VH_REQUEST_*; none, with all else 0, if the ship awaits no answer */
  kind: RequestKind;
  other: Id;
  amount: number;
  /** seconds until it counts as refused */
  expiresIn: number;
}

/** Where a ship or an object is. `forward` and `up` need not be unit or exactly perpendicular. */
export interface Body {
  id: Id;
  position: Vec3;
  velocity: Vec3;
  /** along the bow; ignored for a round object. Zero leaves a box as it lies */
  forward: Vec3;
  /** ignored in 2D, and for a round object */
  up: Vec3;
  /** Radians a second, such that `forward` changes at cross(spin, forward). Left at zero, it is worked out from how `forward` and `up` changed. */
  spin: Vec3;
}

export interface Condition {
  id: Id;
  /** a ship at 0 fights on until the host removes it */
  hull: number;
  shield: number;
  cargo: number;
}

/** What a ship or an armed station has in reserve. */
export interface Gauges {
  id: Id;
  /** VH_GAUGE_*: the members that count. When read, those that it has */
  given: Gauge[];
  /** it goes with `heat`: the weapons are dead until that is at half */
  isOverheated: boolean;
  energy: number;
  heat: number;
  /** the seconds of it that are left */
  boost: number;
  shieldPort: number;
  shieldStarboard: number;
  shieldFore: number;
  shieldAft: number;
}

export interface Hit {
  victim: Id;
  /** or 0. A shot can outlive its shooter, so a stale id counts as 0 */
  attacker: Id;
  damage: number;
  /** in which the shot travelled; zero: straight from the attacker */
  direction: Vec3;
  /** that made it; or 0. It may have been removed since */
  weapon: Id;
  /** Where it struck, from the victim's centre. It tells which flank was hit; zero leaves that to `direction`. */
  offset: Vec3;
}

export interface Shot {
  ship: Id;
  hardpoint: number;
  shots: number;
}

export interface HardpointState {
  ship: Id;
  hardpoint: number;
  /** or VH_UNLIMITED_AMMO */
  ammo: number;
  /** seconds until it can fire; 0 if it can now */
  readyIn: number;
}

export interface GuidedShot {
  /** the host's own id for it: not 0, and the same for its whole flight */
  key: number;
  /** that launched it */
  faction: Id;
  /** or 0; a stale id counts as 0 */
  target: Id;
  position: Vec3;
  velocity: Vec3;
  damage: number;
  /** the hit points that it has left; at 0, any hit stops it */
  hull: number;
  /** whose `versus` applies to its damage; or 0. A stale id counts as 0 */
  weapon: Id;
}

export interface UnguidedShot {
  /** that fired it */
  faction: Id;
  position: Vec3;
  velocity: Vec3;
  damage: number;
  /** within which it strikes a hull; 0 is a point */
  radius: number;
  /** the seconds for which it flies on; 0 if that is not known */
  life: number;
}

/** The strings are the library's own, and last for ever. */
export interface FieldInfo {
  /** of a vector: for each of its numbers */
  defaultValue: number;
  /** of a vector: for each of its numbers */
  minimum: number;
  /** of a vector: for each of its numbers */
  maximum: number;
  /** Of a field of vh_order: 1 << VH_ORDER_* for each kind that takes it. For `target` it is 0: see vh_order_describe(). */
  orders: number;
  /** VH_TYPE_* */
  type: FieldType;
  /** VH_FIELD_* flags */
  flags: FieldFlags[];
  /** in its struct, in bytes */
  offset: number;
  /** of a choice */
  wordCount: number;
  /** VH_ID_* of an id; VH_ID_NONE stands for a ship or an object */
  idKind: IdKind;
  /** VH_PARAMETER_* of a field of vh_order */
  parameter: Parameter[];
  /** of the struct's member, and of the key in a scenario */
  name: string;
  /** may be "" */
  unit: string;
  meaning: string;
  /** what leaving it out does, where no value says that; else null */
  defaultText: string;
  /** of a choice */
  words: string[];
}

/** Multiplies the figures of a ship's class: for damage, cargo or a power-up. Each is from 0 to VH_MAX_FACTOR, and 1 changes nothing. They outlast a change of class or layout. */
export interface HandlingFactors {
  ship: Id;
  /** a min_speed above the result is lowered to it */
  maxSpeed: number;
  /** of the main engine; of a built ship, its net force in any direction */
  acceleration: number;
  /** also `reverse` and `lateral`; a built ship ignores it */
  strafe: number;
  /** also roll_rate and turn_acceleration; of a built ship, its net torque */
  turnRate: number;
}

/** A condition ignores the fields that its kind does not use. All default to 0. */
export interface MissionCondition {
  /** VH_WHEN_* */
  kind: ConditionKind;
  /** of the subject's ships of which it must be true; 0 is all */
  count: number;
  /** a ship, an object, a squad, a group or a faction */
  subject: Id;
  other: Id;
  position: Vec3;
  amount: number;
  objective: number;
}

export interface Objective {
  faction: Id;
  /** at which it was met or failed; negative while it is open */
  time: number;
  /** VH_OBJECTIVE_* */
  state: ObjectiveState;
  when: number;
  failsWhen: number;
  /** valid until the world next changes */
  name: string;
}

export interface MissionInfo {
  conditions: number;
  steps: number;
  objectives: number;
  /** that have yet to happen */
  stepsLeft: number;
  /** the latest time for which an arrival is set; 0 if there is none */
  lastArrival: number;
}

export interface ObjectDef {
  /** VH_OBJECT_*; default asteroid */
  kind: ObjectKind;
  /** negative, the default: 4 on a station or a planet, 1 on a wreck, else 0 */
  ports: number;
  /** or 0 */
  faction: Id;
  /** A class whose hardpoints and sensor range a station uses, with +x as its bow; or 0. An armed station needs a faction, and appears in vh_aim as a ship does. */
  armament: Id;
  /** that a piece of scrap is, for ships that salvage; or 0 */
  part: Id;
  /** the host's own */
  tag: number;
  position: Vec3;
  velocity: Vec3;
  /** above 0; default 1. A box ignores it, and reports half its shortest edge */
  radius: number;
  /** hit points when whole; 0, the default, cannot be destroyed */
  hull: number;
  cargo: number;
  /** may be null */
  name: string;
  /** The full edges of a box: along its `forward`, across, and along its `up`, which 2D ignores. Zero, the default, is a sphere. A wall needs it; a station, an asteroid or a wreck may have it. */
  size: Vec3;
  /** Its axes, which need not be unit or exactly perpendicular. Zero, the default, is +x and the world's up. */
  forward: Vec3;
  /** Its axes, which need not be unit or exactly perpendicular. Zero, the default, is +x and the world's up. */
  up: Vec3;
  /** degrees by which those are then turned to port, about the world's up */
  heading: number;
  /** the pull at `radius`; it falls with the square of the distance */
  gravity: number;
}

export interface PartDef {
  /** VH_ROLE_*; default armour */
  role: Role;
  /** cells, along and across its facing; default 1 */
  along: number;
  /** cells, along and across its facing; default 1 */
  across: number;
  /** a weapon's, as for a hardpoint */
  secondary: boolean;
  /** above 0; default 1 */
  mass: number;
  /** hit points; above 0; default 10 */
  hull: number;
  /** an engine's force, at its middle and toward its facing */
  thrust: number;
  /** of a reaction wheel in it: force times distance, either way round */
  torque: number;
  /** a weapon's, in degrees; default 30 */
  arc: number;
  /** a weapon's */
  weapon: Id;
  /** may be null */
  name: string;
}

/** A layout is an array of these. The core comes first, at 0, 0. */
export interface Placement {
  part: Id;
  /** its lowest cell, each within 4,096 of 0 */
  x: number;
  /** its lowest cell, each within 4,096 of 0 */
  y: number;
  /** 0, 90, 180 or 270 degrees from the bow. A weapon fires and an engine pushes that way */
  facing: number;
}

export interface Flaw {
  /** VH_FLAW_* */
  kind: FlawKind;
  /** indices in the layout */
  part: number;
  /** indices in the layout */
  other: number;
  /** the same in English, cut to fit */
  text: string;
}

export interface LayoutFigures {
  mass: number;
  inertia: number;
  hull: number;
  /** from the centre of mass to the furthest corner */
  radius: number;
  /** of mass, from the middle of the cell 0, 0 */
  centre: Vec3;
  /** Without turning: the most that it has, which way that is in degrees from the bow, and what it has in its worst direction. */
  acceleration: number;
  /** Without turning: the most that it has, which way that is in degrees from the bow, and what it has in its worst direction. */
  bestDirection: number;
  /** Without turning: the most that it has, which way that is in degrees from the bow, and what it has in its worst direction. */
  strafe: number;
  /** degrees a second squared */
  turnLeft: number;
  /** degrees a second squared */
  turnRight: number;
  /** damage a second, by VH_DIRECTION_* */
  firepower: number[];
  cells: number;
  engines: number;
  weapons: number;
  /** VH_DIRECTION_*: from which it fights */
  bestSide: Direction;
}

export interface Throttle {
  /** 0 from vh_layout_steer() */
  ship: Id;
  /** its index in the layout */
  part: number;
  /** 0 to 1 */
  thrust: number;
  /** -1 to 1 of its wheel; positive turns to port */
  torque: number;
  /** the ship's */
  tag: number;
}

/** Where a player points a hardpoint. It leads `target` if that brings it within its arc. Otherwise it points along `direction`, as near as its arc allows. Its traverse_rate is the host's to apply. */
export interface PlayerAim {
  ship: Id;
  hardpoint: number;
  /** a ship or an object; or 0. One that is gone counts as 0 */
  target: Id;
  /** of any length; zero is the middle of the arc */
  direction: Vec3;
}

export interface ShotCheck {
  /** It has reloaded, has ammunition, energy and a lock, and is not overheated. */
  isReady: boolean;
  /** the lead on the target is; with no target, the direction */
  inArc: boolean;
  /** the target is within the weapon's range; off with no target */
  inReach: boolean;
  /** The first ship or solid object, other than the target, that a straight shot would strike before it got there or ran out of range; 0 if the line is clear. */
  inTheWay: Id;
  /** as vh_ship_fire() would give them */
  muzzle: Vec3;
  /** as vh_ship_fire() would give them */
  direction: Vec3;
  /** seconds for which the target must still be held, by the `lock_time` */
  lockIn: number;
  /** shots left before the weapon's next `magazine_reload`; 0 if it has none */
  loaded: number;
  unused: number;
}

/** A builder's preferences. Each weight is 0 or more, and 1 is average. */
export interface Strategy {
  /** of its random noise: equal strategies make equal choices */
  seed: bigint;
  speed: number;
  damage: number;
  range: number;
  defence: number;
  /** more and larger parts */
  size: number;
  symmetry: number;
  /** by VH_DIRECTION_*: where the ship grows and points its weapons */
  direction: number[];
  /** noise in the score */
  randomPart: number;
  /** VH_SYMMETRY_* */
  preferredSymmetry: Symmetry;
  /** the core included; default 24 */
  maxParts: number;
}

export interface BuildStep {
  /** Its first fields are a vh_placement. */
  part: Id;
  x: number;
  y: number;
  facing: number;
  /** the part's index in the offer */
  offered: number;
  /** VH_MOTIVE_* */
  motive: Motive;
  score: number;
}

/** Headings count from the host's +x, counter-clockwise as seen from above. In 2D the world is the plane across the up axis; the library takes altitude to be 0 and `up` to be the up axis. So a 2D game in the XY plane has z as its up axis, even if y is up on its screen. One that seems to lie in another plane than its world gets a warning, in the log and from vh_ship_explain(). */
export interface WorldDef {
  /** of every random choice; default 1 */
  seed: bigint;
  /** Multiplies every default distance. 0, the default, takes it from the ships: 1 for ships of the usual size and speed. The first think that has a ship that can move fixes it for good. */
  lengthScale: number;
  /** as a length; 0, the default, is 10 x length_scale */
  lightSecond: number;
  /** the side of a built ship's cells; 0, the default, is 2 x a given length_scale, or 2 */
  cellSize: number;
  /** 2 or 3; default 3 */
  dimensions: number;
  /** VH_UP_*; default z */
  upAxis: UpAxis;
  /** VH_*_HANDED; default right */
  handedness: Handedness;
  /** unread events to keep (see VH_EVENT_LOST); default 4,194,304 */
  maxEvents: number;
}

export interface Bounds {
  /** zero if there is no arena */
  min: Vec3;
  /** zero if there is no arena */
  max: Vec3;
  hasBounds: boolean;
}

/** Why a call was refused. Every call takes null for it, if the cause is of no interest. */
export interface ScenarioError {
  /** from 1; 0 if the fault has no place in a document */
  line: number;
  /** from 1, in characters */
  column: number;
  /** the document at fault, which may be an included one; or "" */
  file: string;
  cause: string;
  /** "FILE:LINE:COLUMN: cause", less whatever is unknown */
  message: string;
}

export interface ScenarioSource {
  /** for messages, and the base of includes; null is "scenario" */
  name: string;
  /** in bytes */
  length: number;
}

export interface ScenarioInfo {
  seed: bigint;
  /** seconds */
  duration: number;
  /** ticks a second */
  tickRate: number;
  dimensions: number;
  factions: number;
  /** included ones too */
  weapons: number;
  /** included ones too, but not the armaments of stations */
  classes: number;
  objects: number;
  /** with every `count` multiplied out, late arrivals too */
  ships: number;
  /** those that arrive after time 0 */
  lateShips: number;
  scriptSteps: number;
  /** "" if it has none; lasts as long as the scenario */
  name: string;
}

/** What the top-level `pile` and `shipwright` say. Names last as long as the scenario. */
export interface ScenarioYard {
  /** parts on offer at a time */
  reach: number;
  /** kinds of part in the pile */
  heaps: number;
  /** the part from which to start; "" if none has that role */
  core: string;
  /** "" if it has none */
  playstyle: string;
}

/** The strings are the library's own, and last for ever. */
export interface SettingInfo {
  defaultValue: number;
  minimum: number;
  maximum: number;
  /** VH_SETTING_* */
  type: SettingType;
  /** of a choice */
  wordCount: number;
  /** in lower case, with underscores */
  name: string;
  /** the heading under which the reference lists it */
  group: string;
  /** may be "" */
  unit: string;
  meaning: string;
  /** of a choice */
  words: string[];
}

/** A ship starts with its class's full hull, shield and ammunition. */
export interface ShipDef {
  shipClass: Id;
  faction: Id;
  /** the host's own; it comes back in commands and events */
  tag: number;
  position: Vec3;
  velocity: Vec3;
  /** zero, the default, is +x */
  forward: Vec3;
  /** zero, the default, is as upright as `forward` allows */
  up: Vec3;
  /** VH_HOST_* flags */
  hostControl: HostControl[];
  /** default 1; see vh_ship_set_in_play() */
  inPlay: boolean;
  /** for explanations; may be null */
  name: string;
  /** vh_ship_def_init() turns it on. Without it an `in_play` of 0 is taken for a mistake. */
  isInitialised: boolean;
}

export interface ShipStatus {
  /** or 0 */
  lock: Id;
  /** VH_ORDER_* */
  order: OrderKind;
  /** VH_ACTIVITY_* */
  activity: Activity;
  /** VH_SIDE_*: the one that it presents in a broadside */
  flank: Side;
  /** in its queue, the present one included */
  orderCount: number;
  /** the point that it steers for; its own position if none */
  goal: Vec3;
  /** of the weapons that still have ammunition; 0 if none has */
  idealRange: number;
  /** what it keeps from the surface of the one it fights; else 0 */
  fightingRange: number;
  /** against the one it fights; else 0 */
  skill: number;
  /** the ship or object that it is docked with; or 0 */
  docked: Id;
  /** or 0 */
  carrier: Id;
  /** VH_REACTION_*: what it is doing about an attack or a threat */
  reaction: Reaction;
  /** see vh_ship_set_repeat() */
  repeats: boolean;
  /** of the present order; or 0. May be stale */
  orderTarget: Id;
  /** of the present order, if that is a custom one */
  orderCode: number;
  /** the last enemy to hit it; or 0. May be stale */
  attacker: Id;
  /** with which, if the vh_hit said; or 0. May be stale */
  attackerWeapon: Id;
  /** as vh_world_time(); 0 with no attacker */
  attackedAt: number;
}

export interface SimDef {
  /** steps a second, 1 to 10,000; default 60 */
  tickRate: number;
  /** seconds; negative is endless; default 600 */
  duration: number;
  /** Under VH_UNTIL_VICTORY, the seconds without damage, after the first hit and the last arrival, that make a draw once no ship is closing with an enemy; 0 is never; default 120. */
  stalemate: number;
  /** Hit points that each of two equal masses loses for each length_scale a second of closing speed. Between unequal masses the lighter takes more of the same total. Default 0.5. */
  collisionDamage: number;
  /** VH_UNTIL_*; default victory */
  until: Until;
  /** default 1; 0 lets hulls pass through each other */
  collisions: boolean;
  /** a ship; under VH_UNTIL_DESTROYED it may be an object */
  untilTarget: Id;
  /** VH_SIM_REPORT_* flags; default all */
  report: Report[];
  /** unread events to keep (see VH_EVENT_LOST); default 1,048,576 */
  maxEvents: number;
  /** At a friendly port: the share of its whole hull that a ship regains in a second (default 0.05), and the seconds after which its ammunition is refilled (default 5). */
  repairRate: number;
  rearmTime: number;
  /** seconds for which a laden ship's wreck or a shed part lasts; default 600 */
  wreckTime: number;
}

/** Its first fields are those of a vh_event. `ship` and `other` may be objects, and may be stale. */
export interface SimEvent {
  /** VH_SIM_EVENT_* or VH_EVENT_* */
  kind: SimEventKind;
  detail: number;
  outcome: Outcome;
  reason: Reason;
  /** as vh_sim_time(): the start or the end of a tick; never falls */
  time: number;
  ship: Id;
  /** the ship's; 0 for a shooter that is gone */
  tag: number;
  other: Id;
  amount: number;
  /** or 0 */
  weapon: Id;
  /** the shot's key, which no other shot of the run has; or 0 */
  shot: number;
  position: Vec3;
  vector: Vec3;
  placement: Placement;
  scrap: Id;
}

/** A projectile or a guided shot in flight. */
export interface SimShot {
  key: number;
  /** that fired it; may be stale */
  ship: Id;
  faction: Id;
  weapon: Id;
  /** that a guided shot pursues; else 0 */
  target: Id;
  position: Vec3;
  velocity: Vec3;
}

/** Damage is what shields and hulls really lost. A weapon's row has no ships and takes no damage. */
export interface SimStats {
  faction: Id;
  /** by class; else 0. A station counts under its armament, as no ship, and a built ship under vh_class_get_origin() */
  shipClass: Id;
  /** by weapon; else 0 */
  weapon: Id;
  /** survivors + escaped + losses */
  ships: number;
  /** still in the world, those yet to arrive included */
  survivors: number;
  /** left the world undestroyed, by a gate, or removed by the caller */
  escaped: number;
  losses: number;
  /** enemy ships and objects to which it dealt the last blow */
  kills: number;
  shots: number;
  /** shots that struck an enemy or its guided shot, each counted once */
  hits: number;
  /** shots that struck a friend, each counted once */
  friendlyHits: number;
  /** to enemies, by shots and rams */
  damageDealt: number;
  /** from any cause */
  damageTaken: number;
}

export interface SquadStatus {
  isGroup: boolean;
  /** VH_FORMATION_* */
  formation: Formation;
  memberCount: number;
  inPlayCount: number;
  /** VH_ORDER_*: the present one */
  order: OrderKind;
  isFighting: boolean;
  repeats: boolean;
  orderCount: number;
  /** as it was set */
  spacing: number;
  /** the mean of its members in play */
  position: Vec3;
  /** from there to the furthest of them */
  radius: number;
  /** of its first member; or 0 */
  faction: Id;
  /** that it fights, or closes on; or 0 */
  foe: Id;
}

export interface Chunk {
  /** of its payload in the snapshot */
  offset: number;
  /** of its payload */
  length: number;
  version: number;
  /** of a refusal */
  cause: string;
}

export interface TraceDef {
  /** frames a second, above 0 and at most 1,000,000; default 10 */
  frameRate: number;
  /** of the battle; may be null */
  name: string;
  /** The VH_LAYER_* whose shapes frames carry. The default is all but lock, range, arcs, goal and label, which the viewer works out from the rest of a frame. */
  layers: Layer[];
}

/** A shot in flight. It has the layout of a vh_sim_shot, so an array of those can be cast. */
export interface TraceShot {
  /** as in the event that fired it */
  key: number;
  /** that fired it; may be stale, or 0 */
  ship: Id;
  faction: Id;
  /** or 0 */
  weapon: Id;
  /** or 0 */
  target: Id;
  position: Vec3;
  velocity: Vec3;
}

/** Zero it, and fill in what the kind needs. It begins as a vh_event does and has the layout and the kinds of a vh_sim_event, so either can be cast and passed with its own size. Ids may be stale. */
export interface TraceEvent {
  /** VH_TRACE_* or VH_EVENT_* */
  kind: TraceEventKind;
  detail: number;
  outcome: Outcome;
  reason: Reason;
  time: number;
  ship: Id;
  /** not written */
  tag: number;
  other: Id;
  amount: number;
  /** or 0 */
  weapon: Id;
  /** the host's key for the shot, below 2^53; or 0 */
  shot: number;
  position: Vec3;
  vector: Vec3;
  placement: Placement;
  scrap: Id;
}

export interface TraceResult {
  time: number;
  /** a faction, or 0 */
  winner: Id;
  /** "victory", "draw", "timeout" or the host's own word; may be null */
  outcome: string;
  /** The text of a JSON object, whose members are added to the line; may be null. Their names must not be type, time, outcome or winner. */
  more: string;
}

/** Maps an id to its counterpart in the other world. */
export interface IdPair {
  /** may be stale, as is the id of a leader that went first */
  from: Id;
  /** of the same kind, ships and objects counting as one; or 0 for nothing */
  to: Id;
}

/** All zero is the default. */
export interface TransferDef {
  /** 0 keeps the ship's place and motion. Otherwise it gets the four vectors below, which are in the other world's axes and work as in vh_ship_def. */
  relocates: boolean;
  position: Vec3;
  velocity: Vec3;
  forward: Vec3;
  up: Vec3;
  /** what these do not list is found as by vh_world_find() */
  pairs: IdPair[];
}

/** Set `damage`, `reload`, `range` and, unless it is a beam, `speed`. */
export interface WeaponDef {
  /** VH_WEAPON_*; default beam */
  kind: WeaponKind;
  /** shots for each hardpoint; default VH_UNLIMITED_AMMO */
  ammo: number;
  /** a projectile adds the shooter's velocity; default 1 */
  inheritsVelocity: boolean;
  /** it shoots guided shots down; default 0 */
  pointDefence: boolean;
  /** of one shot */
  damage: number;
  /** seconds between shots; at least 0.001; default 1 */
  reload: number;
  /** how far a shot flies from the muzzle; above 0 */
  range: number;
  /** of a projectile or a guided shot; above 0 */
  speed: number;
  /** degrees: the whole width of the cone in which shots scatter */
  spread: number;
  /** degrees a second, of a guided shot; default 90 */
  turnRate: number;
  /** it damages every hull this near to where it strikes */
  blastRadius: number;
  /** may be null */
  name: string;
  /** vh_weapon_def_init() turns it on. Without it an `ammo` of 0 is taken for a mistake. */
  isInitialised: boolean;
  /** that a shot takes from a ship whose class has `energy` */
  energy: number;
  /** that a shot adds to a ship whose class has a `heat_limit` */
  heat: number;
  /** seconds from the last shot of a magazine to the first of the next */
  magazineReload: number;
  /** seconds for which a guided weapon must hold its target first */
  lockTime: number;
  /** hit points of a guided shot; at 0, the default, any hit stops it */
  hull: number;
  /** shots between two pauses; 0, the default, never pauses */
  magazine: number;
  unused: number;
}

export interface Structs {
  Vec3: Vec3;
  HardpointDef: HardpointDef;
  ClassDef: ClassDef;
  Decision: Decision;
  KnownEnemy: KnownEnemy;
  SquadTask: SquadTask;
  Command: Command;
  Aim: Aim;
  Waypoint: Waypoint;
  RouteQuery: RouteQuery;
  Order: Order;
  OrderInfo: OrderInfo;
  CustomIntent: CustomIntent;
  Shape: Shape;
  Event: Event;
  OpenRequest: OpenRequest;
  Body: Body;
  Condition: Condition;
  Gauges: Gauges;
  Hit: Hit;
  Shot: Shot;
  HardpointState: HardpointState;
  GuidedShot: GuidedShot;
  UnguidedShot: UnguidedShot;
  FieldInfo: FieldInfo;
  HandlingFactors: HandlingFactors;
  MissionCondition: MissionCondition;
  Objective: Objective;
  MissionInfo: MissionInfo;
  ObjectDef: ObjectDef;
  PartDef: PartDef;
  Placement: Placement;
  Flaw: Flaw;
  LayoutFigures: LayoutFigures;
  Throttle: Throttle;
  PlayerAim: PlayerAim;
  ShotCheck: ShotCheck;
  Strategy: Strategy;
  BuildStep: BuildStep;
  WorldDef: WorldDef;
  Bounds: Bounds;
  ScenarioError: ScenarioError;
  ScenarioSource: ScenarioSource;
  ScenarioInfo: ScenarioInfo;
  ScenarioYard: ScenarioYard;
  SettingInfo: SettingInfo;
  ShipDef: ShipDef;
  ShipStatus: ShipStatus;
  SimDef: SimDef;
  SimEvent: SimEvent;
  SimShot: SimShot;
  SimStats: SimStats;
  SquadStatus: SquadStatus;
  Chunk: Chunk;
  TraceDef: TraceDef;
  TraceShot: TraceShot;
  TraceEvent: TraceEvent;
  TraceResult: TraceResult;
  IdPair: IdPair;
  TransferDef: TransferDef;
  WeaponDef: WeaponDef;
}

export type RowName = 'Vec3' | 'KnownEnemy' | 'SquadTask' | 'Command' | 'Aim' | 'Waypoint' | 'Shape' | 'Body' | 'Condition' | 'Gauges' | 'Hit' | 'Shot' | 'HardpointState' | 'GuidedShot' | 'UnguidedShot' | 'HandlingFactors' | 'Placement' | 'Flaw' | 'Throttle' | 'SimShot' | 'SimStats' | 'TraceShot';

export interface Functions {
  vh_version(): number;
  vh_behaviour_version(): number;
  vh_status_text(status: number): number;
  vh_id_kind(id: bigint): number;
  vh_id_index(id: bigint): number;
  vh_hardpoint_def_init(def: number, size: number): void;
  vh_class_def_init(def: number, size: number): void;
  vh_class_add(world: number, def: number, size: number, ship_class: number): number;
  vh_class_update(world: number, ship_class: bigint, def: number, size: number): number;
  vh_class_get(world: number, ship_class: bigint, def: number, size: number): number;
  vh_class_get_hardpoint(world: number, ship_class: bigint, index: number, def: number, size: number): number;
  vh_class_remove(world: number, ship_class: bigint): number;
  vh_topic_count(): number;
  vh_ship_get_decision(world: number, ship: bigint, topic: number, decision: number, size: number): number;
  vh_decision_text(world: number, decision: number, size: number, text: number, capacity: number, length: number): number;
  vh_ship_explain(world: number, ship: bigint, text: number, capacity: number, length: number): number;
  vh_world_set_decision_events(world: number, on: number): number;
  vh_topic_name(topic: number): number;
  vh_reason_name(reason: number): number;
  vh_faction_read_known_enemies(world: number, faction: bigint, enemies: number, capacity: number, size: number, count: number): number;
  vh_commander_read_plan(world: number, faction: bigint, tasks: number, capacity: number, size: number, count: number): number;
  vh_commander_get_decision(world: number, faction: bigint, squad: bigint, decision: number, size: number): number;
  vh_commander_explain(world: number, faction: bigint, text: number, capacity: number, length: number): number;
  vh_squad_role_name(role: number): number;
  vh_task_name(kind: number): number;
  vh_world_read_commands(world: number, commands: number, capacity: number, size: number, count: number): number;
  vh_world_read_command_range(world: number, begin_index: number, end_index: number, commands: number, capacity: number, size: number, count: number): number;
  vh_world_read_triggers(world: number, aims: number, capacity: number, size: number, count: number): number;
  vh_world_read_aims(world: number, aims: number, capacity: number, size: number, count: number): number;
  vh_ship_read_aims(world: number, ship: bigint, aims: number, capacity: number, size: number, count: number): number;
  vh_ship_get_lead(world: number, ship: bigint, hardpoint: number, target: bigint, point: number): number;
  vh_route_query_init(query: number, size: number): void;
  vh_world_find_route(world: number, query: number, query_size: number, waypoints: number, capacity: number, size: number, count: number): number;
  vh_ship_read_route(world: number, ship: bigint, waypoints: number, capacity: number, size: number, count: number): number;
  vh_ship_read_trail(world: number, ship: bigint, waypoints: number, capacity: number, size: number, count: number): number;
  vh_order_init(order: number, size: number, kind: number): void;
  vh_ship_give_orders(world: number, ship: bigint, how: number, orders: number, count: number, size: number): number;
  vh_ship_order(world: number, ship: bigint, kind: number, target: bigint): number;
  vh_ship_append_order(world: number, ship: bigint, kind: number, target: bigint): number;
  vh_ship_set_repeat(world: number, ship: bigint, on: number): number;
  vh_ship_end_order(world: number, ship: bigint, outcome: number): number;
  vh_ship_read_orders(world: number, ship: bigint, orders: number, capacity: number, size: number, count: number): number;
  vh_ship_read_path(world: number, ship: bigint, index: number, waypoints: number, capacity: number, size: number, count: number): number;
  vh_order_kind_count(): number;
  vh_order_describe(kind: number, info: number, size: number): number;
  vh_order_name(kind: number): number;
  vh_reaction_name(reaction: number): number;
  vh_ship_set_intent(world: number, ship: bigint, intent: number, size: number): number;
  vh_world_set_points_of_interest(world: number, points: number, count: number): number;
  vh_world_get_points_of_interest(world: number, points: number, capacity: number, count: number): number;
  vh_ship_wake(world: number, ship: bigint): number;
  vh_ship_get_decision_time(world: number, ship: bigint, time: number): number;
  vh_world_draw(world: number, ship: bigint, layers: number, shapes: number, capacity: number, size: number, count: number): number;
  vh_layer_name(layer: number): number;
  vh_world_next_event(world: number, event: number, size: number): number;
  vh_event_get_decision(world: number, event: number, event_size: number, decision: number, size: number): number;
  vh_ship_get_request(world: number, ship: bigint, request: number, size: number): number;
  vh_ship_answer(world: number, ship: bigint, confirmed: number): number;
  vh_outcome_name(outcome: number): number;
  vh_request_name(request: number): number;
  vh_message_name(message: number): number;
  vh_faction_add(world: number, name: number, faction: number): number;
  vh_faction_remove(world: number, faction: bigint): number;
  vh_faction_set_relation(world: number, one: bigint, other: bigint, relation: number): number;
  vh_faction_get_relation(world: number, one: bigint, other: bigint, relation: number): number;
  vh_world_set_bodies(world: number, bodies: number, count: number, size: number): number;
  vh_world_get_body(world: number, id: bigint, body: number, size: number): number;
  vh_world_set_conditions(world: number, conditions: number, count: number, size: number): number;
  vh_world_get_condition(world: number, id: bigint, condition: number, size: number): number;
  vh_world_set_gauges(world: number, gauges: number, count: number, size: number): number;
  vh_world_get_gauges(world: number, id: bigint, gauges: number, size: number): number;
  vh_world_report_hit(world: number, hit: number, size: number): number;
  vh_world_report_hits(world: number, hits: number, count: number, size: number): number;
  vh_world_report_shots(world: number, shots: number, count: number, size: number): number;
  vh_world_set_hardpoints(world: number, states: number, count: number, size: number): number;
  vh_world_get_hardpoint(world: number, ship: bigint, hardpoint: number, state: number, size: number): number;
  vh_world_set_guided_shots(world: number, shots: number, count: number, size: number): number;
  vh_world_set_unguided_shots(world: number, shots: number, count: number, size: number): number;
  vh_world_wants_unguided_shots(world: number): number;
  vh_field_count(table: number): number;
  vh_field_describe(table: number, index: number, info: number, size: number): number;
  vh_handling_factors_init(factors: number, size: number): void;
  vh_world_set_handling(world: number, factors: number, count: number, size: number): number;
  vh_world_get_handling(world: number, ship: bigint, factors: number, size: number): number;
  vh_ship_hold_boost(world: number, ship: bigint, on: number): number;
  vh_ship_is_boosting(world: number, ship: bigint): number;
  vh_sin_cos(radians: number, sine: number, cosine: number): void;
  vh_atan2(y: number, x: number): number;
  vh_exp(x: number): number;
  vh_random_stream(seed: bigint, stream: bigint): bigint;
  vh_random(stream: number): number;
  vh_mission_add_condition(world: number, def: number, size: number, condition: number): number;
  vh_mission_combine(world: number, kind: number, conditions: number, count: number, condition: number): number;
  vh_mission_holds(world: number, condition: number): number;
  vh_mission_schedule_arrival(world: number, when: number, delay: number, subject: bigint, host: bigint): number;
  vh_mission_schedule_orders(world: number, when: number, delay: number, subject: bigint, how: number, orders: number, count: number, size: number): number;
  vh_mission_schedule_hit(world: number, when: number, delay: number, subject: bigint, attacker: bigint, damage: number): number;
  vh_mission_schedule_destroy(world: number, when: number, delay: number, subject: bigint): number;
  vh_mission_schedule_setting(world: number, when: number, delay: number, scope: bigint, name: number, value: number): number;
  vh_mission_schedule_priority(world: number, when: number, delay: number, scope: bigint, tag: number, weight: number): number;
  vh_mission_schedule_relation(world: number, when: number, delay: number, one: bigint, other: bigint, relation: number): number;
  vh_mission_schedule_say(world: number, when: number, delay: number, text: number, speaker: bigint): number;
  vh_mission_step_text(world: number, step: number): number;
  vh_mission_add_objective(world: number, name: number, faction: bigint, objective: number): number;
  vh_mission_set_objective(world: number, objective: number, when: number, fails_when: number): number;
  vh_mission_get_objective(world: number, objective: number, status: number, size: number): number;
  vh_objective_state_name(state: number): number;
  vh_mission_faction_state(world: number, faction: bigint): number;
  vh_mission_get(world: number, info: number, size: number): number;
  vh_mission_update(world: number): number;
  vh_mission_clear(world: number): number;
  vh_mission_explain_condition(world: number, condition: number, text: number, capacity: number, length: number): number;
  vh_mission_explain_objective(world: number, objective: number, text: number, capacity: number, length: number): number;
  vh_mission_explain(world: number, text: number, capacity: number, length: number): number;
  vh_object_def_init(def: number, size: number): void;
  vh_object_add(world: number, def: number, size: number, object: number): number;
  vh_object_update(world: number, object: bigint, def: number, size: number): number;
  vh_object_get(world: number, object: bigint, def: number, size: number): number;
  vh_object_remove(world: number, object: bigint): number;
  vh_object_kind_name(kind: number): number;
  vh_object_kind_is_solid(kind: number): number;
  vh_part_def_init(def: number, size: number): void;
  vh_part_add(world: number, def: number, size: number, part: number): number;
  vh_part_get(world: number, part: bigint, def: number, size: number): number;
  vh_part_update(world: number, part: bigint, def: number, size: number): number;
  vh_part_remove(world: number, part: bigint): number;
  vh_role_name(role: number): number;
  vh_layout_check(world: number, layout: number, count: number, size: number, flaws: number, capacity: number, flaw_size: number, flaw_count: number): number;
  vh_layout_measure(world: number, layout: number, count: number, size: number, figures: number, figures_size: number): number;
  vh_layout_steer(world: number, layout: number, count: number, size: number, acceleration: number, turn: number, throttles: number, throttle_size: number): number;
  vh_world_read_throttles(world: number, throttles: number, capacity: number, size: number, count: number): number;
  vh_class_set_layout(world: number, ship_class: bigint, layout: number, count: number, size: number): number;
  vh_ship_set_layout(world: number, ship: bigint, layout: number, count: number, size: number): number;
  vh_world_read_layout(world: number, id: bigint, layout: number, capacity: number, size: number, count: number): number;
  vh_class_get_origin(world: number, ship_class: bigint, origin: number): number;
  vh_ship_fire(world: number, wanted: number, wanted_size: number, aim: number, size: number): number;
  vh_ship_check_shot(world: number, wanted: number, wanted_size: number, result: number, size: number): number;
  vh_ship_turn_toward(world: number, ship: bigint, forward: number, dt: number, command: number, size: number): number;
  vh_world_add_tag(world: number, owner: bigint, tag: number): number;
  vh_world_remove_tag(world: number, owner: bigint, tag: number): number;
  vh_world_has_tag(world: number, owner: bigint, tag: number): number;
  vh_world_own_tag(world: number, owner: bigint, index: number): number;
  vh_priority_set(world: number, scope: bigint, tag: number, weight: number): number;
  vh_priority_clear(world: number, scope: bigint, tag: number): number;
  vh_priority_get(world: number, scope: bigint, tag: number, weight: number): number;
  vh_priority_get_tag(world: number, scope: bigint, index: number): number;
  vh_world_weigh_target(world: number, scope: bigint, target: bigint, weight: number): number;
  vh_strategy_init(strategy: number, size: number, seed: bigint): void;
  vh_strategy_init_playstyle(strategy: number, size: number, seed: bigint, playstyle: number): number;
  vh_playstyle_name(index: number): number;
  vh_playstyle_meaning(index: number): number;
  vh_symmetry_name(symmetry: number): number;
  vh_shipwright_choose(world: number, strategy: number, strategy_size: number, layout: number, count: number, size: number, offer: number, offer_count: number, step: number, step_size: number): number;
  vh_motive_name(motive: number): number;
  vh_motive_text(motive: number): number;
  vh_ship_set_strategy(world: number, ship: bigint, strategy: number, size: number): number;
  vh_ship_get_strategy(world: number, ship: bigint, strategy: number, size: number): number;
  vh_ship_get_build_step(world: number, ship: bigint, step: number, size: number): number;
  vh_world_def_init(def: number, size: number): void;
  vh_world_create(def: number, size: number, world: number): number;
  vh_world_destroy(world: number): void;
  vh_world_def_check(def: number, size: number, text: number, capacity: number, length: number): number;
  vh_world_get(world: number, def: number, size: number): number;
  vh_world_error(world: number): number;
  vh_world_report_error(world: number, message: number): number;
  vh_world_think(world: number, dt: number): number;
  vh_world_set_gravity(world: number, gravity: number): number;
  vh_world_get_gravity(world: number, gravity: number): number;
  vh_world_has_gravity(world: number, has_gravity: number): number;
  vh_world_get_pull(world: number, position: number, pull: number): number;
  vh_world_set_bounds(world: number, min: number, max: number): number;
  vh_world_get_bounds(world: number, bounds: number, size: number): number;
  vh_world_shift_origin(world: number, origin: number): number;
  vh_world_get_first_origin(world: number, position: number): number;
  vh_world_time(world: number): number;
  vh_world_hash(world: number): bigint;
  vh_world_list(world: number, kind: number, ids: number, capacity: number, count: number): number;
  vh_world_has(world: number, id: bigint): number;
  vh_world_name(world: number, id: bigint): number;
  vh_world_tag(world: number, id: bigint): bigint;
  vh_world_find(world: number, kind: number, name: number): bigint;
  vh_world_find_tag(world: number, tag: bigint): bigint;
  vh_world_revision(world: number): bigint;
  vh_scenario_load_file(path: number, scenario: number, error: number, error_size: number): number;
  vh_scenario_load(source: number, size: number, scenario: number, error: number, error_size: number): number;
  vh_scenario_load_file_edited(path: number, edits: number, edit_count: number, scenario: number, error: number, error_size: number): number;
  vh_scenario_load_edited(source: number, size: number, edits: number, edit_count: number, scenario: number, error: number, error_size: number): number;
  vh_scenario_destroy(scenario: number): void;
  vh_scenario_describe(scenario: number, info: number, size: number): number;
  vh_scenario_document(scenario: number, index: number): number;
  vh_scenario_world_def(scenario: number, def: number, size: number): number;
  vh_scenario_populate(scenario: number, world: number, error: number, error_size: number): number;
  vh_scenario_reload(scenario: number, world: number, previous: number, error: number, error_size: number): number;
  vh_scenario_arrival(scenario: number, ship: number): number;
  vh_scenario_create_sim(scenario: number, world: number, duration: number, sim: number, error: number, error_size: number): number;
  vh_scenario_describe_yard(scenario: number, yard: number, size: number): number;
  vh_scenario_heap(scenario: number, index: number, count: number): number;
  vh_scenario_strategy(scenario: number, seed: bigint, strategy: number, size: number): number;
  vh_scenario_schema(text: number, capacity: number): number;
  vh_scenario_edit_distance(one: number, other: number): number;
  vh_scenario_standard_fleet(): number;
  vh_scenario_standard_parts(): number;
  vh_setting_count(): number;
  vh_setting_describe(index: number, info: number, size: number): number;
  vh_pilot_get_setting(pilot: number, name: number, value: number): number;
  vh_setting_set(world: number, scope: bigint, name: number, value: number): number;
  vh_setting_set_word(world: number, scope: bigint, name: number, word: number): number;
  vh_setting_clear(world: number, scope: bigint, name: number): number;
  vh_setting_get(world: number, scope: bigint, name: number, value: number): number;
  vh_ship_def_init(def: number, size: number): void;
  vh_ship_add(world: number, def: number, size: number, ship: number): number;
  vh_ship_get(world: number, ship: bigint, def: number, size: number): number;
  vh_ship_remove(world: number, ship: bigint): number;
  vh_ship_set_class(world: number, ship: bigint, ship_class: bigint): number;
  vh_ship_set_faction(world: number, ship: bigint, faction: bigint): number;
  vh_ship_set_tag(world: number, ship: bigint, tag: bigint): number;
  vh_ship_set_host_control(world: number, ship: bigint, flags: number): number;
  vh_ship_set_carrier(world: number, ship: bigint, carrier: bigint): number;
  vh_ship_set_docked(world: number, ship: bigint, host: bigint): number;
  vh_ship_set_blacklisted(world: number, ship: bigint, faction: bigint, on: number): number;
  vh_ship_get_blacklisted(world: number, ship: bigint, faction: bigint, on: number): number;
  vh_ship_set_in_play(world: number, ship: bigint, in_play: number): number;
  vh_ship_set_sight(world: number, ship: bigint, faction: bigint, sight: number): number;
  vh_ship_get_sight(world: number, ship: bigint, faction: bigint, sight: number): number;
  vh_activity_name(activity: number): number;
  vh_side_name(side: number): number;
  vh_ship_get_status(world: number, ship: bigint, status: number, size: number): number;
  vh_sim_def_init(def: number, size: number): void;
  vh_sim_create(world: number, def: number, size: number, sim: number): number;
  vh_sim_destroy(sim: number): void;
  vh_sim_get(sim: number, def: number, size: number): number;
  vh_sim_update(sim: number, def: number, size: number): number;
  vh_sim_world(sim: number): number;
  vh_sim_error(sim: number): number;
  vh_sim_step(sim: number): number;
  vh_sim_time(sim: number): number;
  vh_sim_hash(sim: number): bigint;
  vh_sim_save(sim: number, buffer: number, capacity: bigint, length: number): number;
  vh_sim_load(sim: number, snapshot: number, length: bigint): number;
  vh_sim_copy(to: number, from: number): number;
  vh_sim_refresh(sim: number, id: bigint): number;
  vh_sim_shift_origin(sim: number, origin: number): number;
  vh_sim_schedule_arrival(sim: number, ship: bigint, time: number): number;
  vh_sim_schedule_docked_arrival(sim: number, ship: bigint, time: number, host: bigint): number;
  vh_sim_schedule_orders(sim: number, time: number, ship: bigint, how: number, orders: number, count: number, size: number): number;
  vh_sim_schedule_hit(sim: number, time: number, victim: bigint, attacker: bigint, damage: number): number;
  vh_sim_schedule_destroy(sim: number, time: number, target: bigint): number;
  vh_sim_schedule_return(sim: number, ship: bigint, delay: number, host: bigint, orders: number, count: number, size: number): number;
  vh_sim_schedule_regrowth(sim: number, object: bigint, rate: number, most: number): number;
  vh_sim_steer(sim: number, command: number, size: number): number;
  vh_sim_fire(sim: number, aim: number, size: number): number;
  vh_sim_next_event(sim: number, event: number, size: number): number;
  vh_sim_read_shots(sim: number, shots: number, capacity: number, size: number, count: number): number;
  vh_sim_outcome(sim: number): number;
  vh_sim_winner(sim: number): bigint;
  vh_sim_margin(sim: number, faction: bigint, margin: number): number;
  vh_sim_outcome_name(outcome: number): number;
  vh_sim_reason(sim: number, text: number, capacity: number, length: number): number;
  vh_sim_notes(sim: number, text: number, capacity: number, length: number): number;
  vh_sim_warnings(sim: number, text: number, capacity: number, length: number): number;
  vh_sim_read_stats(sim: number, by: number, rows: number, capacity: number, size: number, count: number): number;
  vh_squad_add(world: number, name: number, squad: number): number;
  vh_group_add(world: number, name: number, group: number): number;
  vh_squad_remove(world: number, squad: bigint): number;
  vh_squad_add_member(world: number, squad: bigint, member: bigint): number;
  vh_squad_remove_member(world: number, squad: bigint, member: bigint): number;
  vh_squad_read_members(world: number, squad: bigint, members: number, capacity: number, count: number): number;
  vh_ship_get_squad(world: number, ship: bigint, squad: number): number;
  vh_ship_copy_squads(world: number, from: bigint, to: bigint): number;
  vh_squad_set_formation(world: number, squad: bigint, formation: number, spacing: number): number;
  vh_squad_set_slots(world: number, squad: bigint, slots: number, count: number): number;
  vh_squad_give_orders(world: number, squad: bigint, how: number, orders: number, count: number, size: number): number;
  vh_squad_order(world: number, squad: bigint, kind: number, target: bigint): number;
  vh_squad_set_repeat(world: number, squad: bigint, on: number): number;
  vh_squad_read_orders(world: number, squad: bigint, orders: number, capacity: number, size: number, count: number): number;
  vh_squad_read_path(world: number, squad: bigint, index: number, waypoints: number, capacity: number, size: number, count: number): number;
  vh_order_suits_squads(kind: number): number;
  vh_squad_get_status(world: number, squad: bigint, status: number, size: number): number;
  vh_formation_name(formation: number): number;
  vh_world_save(world: number, buffer: number, capacity: bigint, length: number): number;
  vh_world_load(world: number, snapshot: number, length: bigint): number;
  vh_world_copy(to: number, from: number): number;
  vh_chunk_size(payload_length: bigint): bigint;
  vh_chunk_write(chunk: number, tag: number, version: number, payload: number, payload_length: bigint): void;
  vh_chunk_seal(chunk: number, tag: number, version: number, payload_length: bigint): void;
  vh_chunk_find(snapshot: number, length: bigint, tag: number, chunk: number, size: number): number;
  vh_trace_def_init(def: number, size: number): void;
  vh_trace_create(world: number, def: number, size: number, trace: number): number;
  vh_trace_destroy(trace: number): void;
  vh_trace_error(trace: number): number;
  vh_trace_frame_due(trace: number, time: number): number;
  vh_trace_write_frame(trace: number, time: number, shots: number, count: number, size: number): number;
  vh_trace_draw(trace: number, layer: number, shapes: number, count: number, size: number): number;
  vh_trace_write_event(trace: number, event: number, size: number): number;
  vh_trace_flush(trace: number): number;
  vh_trace_finish(trace: number, result: number, size: number): number;
  vh_ship_transfer(from: number, ship: bigint, to: number, def: number, size: number, arrival: number): number;
  vh_weapon_def_init(def: number, size: number): void;
  vh_weapon_add(world: number, def: number, size: number, weapon: number): number;
  vh_weapon_update(world: number, weapon: bigint, def: number, size: number): number;
  vh_weapon_get(world: number, weapon: bigint, def: number, size: number): number;
  vh_weapon_remove(world: number, weapon: bigint): number;
  vh_weapon_set_versus(world: number, weapon: bigint, what: number, factor: number): number;
  vh_weapon_get_versus(world: number, weapon: bigint, what: number, factor: number): number;
  vh_weapon_get_versus_name(world: number, weapon: bigint, index: number): number;
  vh_weapon_get_damage(world: number, weapon: bigint, target: bigint, damage: number, shield: number, result: number): number;
}
