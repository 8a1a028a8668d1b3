-- Generated from include/voidhelm by `make api`. Do not edit.
local here = (...):gsub("api$", "")
local raw = require(here .. "raw")
local codec = require(here .. "codec")
local libraries = require(here .. "libraries")
local calls = require(here .. "calls")
local types, blocks, handle, check = codec.types, codec.blocks, calls.handle, calls.check

---@alias voidhelm.Status "ok"|"argument"|"id"|"limit"|"memory"|"in_use"|"capacity"|"io"|"format"|integer
---@alias voidhelm.IdKind "none"|"faction"|"weapon"|"class"|"ship"|"object"|"part"|"squad"|integer
---@alias voidhelm.Pursuit "fighter"|"bomber"|"capital"|"utility"|integer
---@alias voidhelm.Flight "inertial"|"naval"|"built"|integer
---@alias voidhelm.Topic "order"|"lock"|"activity"|"range"|"flank"|"fire"|"course"|"route"|"reaction"|integer
---@alias voidhelm.Reason "none"|"order_begun"|"arrived"|"time_up"|"target_gone"|"distance_flown"|"cannot_move"|"out_of_ammunition"|"replaced"|"interrupted"|"no_route"|"docked"|"jumped"|"facing"|"none_left"|"cargo_taken"|"cargo_delivered"|"hold_full"|"sighted"|"was_attacked"|"station_alarmed"|"has_undocked"|"no_gate"|"no_port"|"refused"|"unanswered"|"ended_by_host"|"cannot_turn"|"cannot_catch"|"not_built"|"fully_built"|"no_scrap"|"part_chosen"|"changed_sides"|"arrived_nearby"|"disabled"|"target_disabled"|"boarded"|"never_disabled"|"cannot_disable"|"cannot_match"|"coming_alongside"|"boarding"|"nearest"|"nearer_is_full"|"much_nearer"|"large_hull"|"came_close"|"least_contested"|"ordered"|"attacked_by"|"lock_gone"|"lost_sight"|"no_progress"|"moved_away"|"stood_down"|"no_longer_enemy"|"reacting"|"on_watch"|"cannot_hurt"|"better_shot"|"cannot_escape"|"soonest_kill"|"ignoring_bait"|"friends_chaser"|"joining_in"|"shaken_off"|"outrun"|"priority"|"spared"|"immune"|"lock_disabled"|"nothing_to_do"|"under_orders"|"guns_ahead"|"guns_abeam"|"style_chosen"|"breaking_off"|"standing_ground"|"clearing_line"|"all_full"|"looking_for"|"sheltering"|"no_shelter"|"spent_drone"|"suicidal"|"coward"|"wounded"|"on_the_trail"|"awaiting_port"|"cleared_to_dock"|"in_port"|"rearming"|"mining"|"circling"|"keeping_slot"|"roaming"|"bound_for"|"awaiting_wing"|"salvaging"|"best_side"|"target_hidden"|"making_room"|"bound_for_spot"|"small_craft"|"circle_strafing"|"giving_ground"|"lead_pursuit"|"pure_pursuit"|"lag_pursuit"|"break_turn"|"forcing_overshoot"|"scissors"|"extending"|"under_way"|"in_line"|"crossing_bow"|"coming_up"|"best_range"|"pressing"|"better_side"|"regrouping"|"sidestepping"|"jinking"|"turning_across_missile"|"keeping_with_wing"|"dragging"|"running_down"|"ending_stalemate"|"yet_to_notice"|"level_with_wing"|"stalking"|"hunting_quarry"|"looking_behind"|"sweeping"|"sweeping_again"|"recharging"|"to_the_rear"|"kiting"|"closing_in"|"taking_cover"|"refusing_chase"|"attack_run"|"coming_round"|"awaiting_salvo"|"range_chosen"|"nearer_station"|"less_turning"|"only_armed_flank"|"flank_battered"|"came_about"|"same_way"|"hemmed_in"|"stronger_shield"|"firing"|"intercepting"|"out_of_reach"|"out_of_arc"|"line_blocked"|"blast_endangers"|"overkill"|"would_outrun"|"saving_torpedoes"|"firing_instead"|"firing_through_scrap"|"interceptor_in_flight"|"ignoring_stray"|"saving_interceptors"|"taking_aim"|"low_on_energy"|"saving_energy"|"too_hot"|"saving_heat"|"overheated"|"locking_on"|"no_effect"|"saving_ammunition"|"holding_lock"|"would_destroy"|"way_clear"|"dodging"|"crossing"|"head_on"|"overtaking"|"passing_still"|"crowd"|"standing_on"|"pressing_on"|"backing_off"|"passing_astern"|"against_gravity"|"against_drag"|"measured_force"|"keeping_from_well"|"coasting_in_orbit"|"well_too_deep"|"out_of_bounds"|"at_the_edge"|"coming_inside"|"holding_pattern"|"making_pass"|"opening_range"|"lining_up"|"final_approach"|"boosting_to_catch"|"boosting_to_flee"|"boosting_to_dodge"|"boosting_to_break"|"straight"|"awaiting_route"|"by_beacons"|"own_way"|"no_way"|"by_trail"|"beacons_to_trail"|"seeking_line"|"answering_attack"|"answering_threat"|"answering_call"|"beyond_leash"|"ignoring_attack"|"unseen_attacker"|"no_better_foe"|"not_this_hit"|"shield_down"|"reaction_over"|"ignoring_threat"|"too_far_to_deter"|"sparing_attacker"|"squad_in_place"|"squad_under_way"|"squad_closing"|"squad_fighting"|"squad_dispersed"|"squad_absent"|"squad_staying"|"squad_awaiting"|"in_formation"|"forming_up"|"narrowing"|"fleet_scouting"|"fleet_searching"|"fleet_advancing"|"fleet_holding"|"fleet_engaging"|"fleet_pursuing"|"fleet_outmatched"|"fleet_idle"|"keeping_with_fleet"|"best_match"|"flanking_artillery"|"guarding_unarmed"|"scouting"|"pulling_out"|"leaving_by_gate"|"staying_behind"|"overruled"|"covering_bombers"|integer
---@alias voidhelm.SquadRole "fighter"|"bomber"|"capital"|"artillery"|"unarmed"|integer
---@alias voidhelm.Task "wait"|"form_up"|"attack"|"flank"|"guard"|"scout"|"withdraw"|"overruled"|integer
---@alias voidhelm.Route "by_beacons"|"own_way"|integer
---@alias voidhelm.OrderKind "none"|"wait"|"goto_pos"|"attack"|"hold_course"|"nav_path"|"aim"|"approach"|"attack_area"|"attack_hold"|"attack_nearest_target"|"attack_station"|"bombard"|"dock"|"escort"|"follow"|"gate"|"gate_on_station_destroyed"|"gate_on_threat"|"goto"|"guard"|"hold"|"hold_and_attack"|"loot"|"mine"|"orbit"|"orbit_exact"|"orbit_patrol"|"patrol"|"scavenge"|"sentry"|"trade_route"|"turn_to"|"wait_for_enemy"|"wait_for_target"|"wait_for_threat"|"wait_for_undock"|"wander"|"custom"|"salvage"|"disable"|"board"|"attack_move"|integer
---@alias voidhelm.Queueing "append"|"interrupt"|"replace"|integer
---@alias voidhelm.Parameter "duration"|"speed"|"target"|"position"|"radius"|"heading"|"distance"|"path"|"angle"|"period"|"eccentricity"|"periapsis"|"inclination"|"stops"|"leave_chance"|"code"|integer
---@alias voidhelm.Reaction "none"|"mark"|"secondaries"|"deter"|"chase"|integer
---@alias voidhelm.Passing "mains"|"secondaries"|integer
---@alias voidhelm.Move "stop"|"to"|"along"|integer
---@alias voidhelm.Layer "lock"|"range"|"arcs"|"goal"|"route"|"label"|"course"|"give_way"|"trail"|"leash"|"threat"|"order"|"tactics"|"plan"|integer
---@alias voidhelm.ShapeKind "line"|"circle"|"label"|integer
---@alias voidhelm.EventKind "lost"|"order_started"|"order_ended"|"lock_changed"|"rolled"|"request"|"decision"|"gave_way"|"docked"|"undocked"|"message"|"blacklisted"|"disabled"|"overheated"|"said"|"objective"|"arrival_due"|"hit_due"|"destruction_due"|"step_failed"|integer
---@alias voidhelm.Message "attack_deter"|integer
---@alias voidhelm.Outcome "none"|"done"|"failed"|"cancelled"|integer
---@alias voidhelm.Request "none"|"ram"|"jump"|"dock"|"undock"|"take_cargo"|"deliver_cargo"|"fit_part"|"board"|integer
---@alias voidhelm.Relation "neutral"|"enemy"|"friend"|integer
---@alias voidhelm.Gauge "energy"|"heat"|"boost"|"shield_sides"|integer
---@alias voidhelm.FieldTable "weapon"|"part"|"hardpoint"|"class"|"object"|"order"|integer
---@alias voidhelm.FieldType "switch"|"choice"|"count"|"integer"|"number"|"distance"|"position"|"velocity"|"offset"|"id"|"tag"|integer
---@alias voidhelm.FieldFlags "required"|"positive"|"below_maximum"|"automatic"|"unlimited"|"from_layout"|"worked_out"|"api_only"|"unhashed"|integer
---@alias voidhelm.ConditionKind "destroyed"|"gated"|"docked"|"disabled"|"boarded"|"attacked"|"hull_below"|"near"|"seen"|"time"|"objective"|"all"|"any"|"not"|integer
---@alias voidhelm.ObjectiveState "open"|"met"|"failed"|integer
---@alias voidhelm.ObjectKind "asteroid"|"planet"|"station"|"gate"|"beacon"|"wreck"|"scrap"|"wall"|integer
---@alias voidhelm.Role "armour"|"core"|"engine"|"weapon"|integer
---@alias voidhelm.FlawKind "no_core"|"second_core"|"overlap"|"loose"|"in_line_of_fire"|"in_exhaust"|"too_many_weapons"|integer
---@alias voidhelm.Direction "fore"|"port"|"aft"|"starboard"|integer
---@alias voidhelm.Symmetry "x_axis"|"y_axis"|"both_axis"|"bend"|integer
---@alias voidhelm.Motive "none"|"speed"|"damage"|"range"|"defence"|"size"|"symmetry"|"handling"|"unarmed"|integer
---@alias voidhelm.UpAxis "z"|"y"|integer
---@alias voidhelm.Handedness "right_handed"|"left_handed"|integer
---@alias voidhelm.LogLevel "warning"|"error"|integer
---@alias voidhelm.SettingType "switch"|"choice"|"count"|"number"|"distance"|"light_seconds"|integer
---@alias voidhelm.HostControl "helm"|"triggers"|integer
---@alias voidhelm.Sight "normal"|"hidden"|"revealed"|integer
---@alias voidhelm.Activity "idle"|"travel"|"head_on"|"broadside"|"flyby"|"stand_off"|"deter"|"clear_shot"|"reserve"|"search"|"shelter"|"flee"|"ram"|"trail"|"queue"|"docking"|"docked"|"mining"|"orbit"|"formation"|"roam"|"salvage"|"dogfight"|"line"|"kite"|"evade"|"recharge"|"drag"|"hunt"|"disabled"|"boarding"|integer
---@alias voidhelm.Side "none"|"port"|"starboard"|"fore"|"aft"|integer
---@alias voidhelm.Until "victory"|"duration"|"destroyed"|"gated"|"objectives"|integer
---@alias voidhelm.SimReport "shots"|"hits"|"bodies"|"minds"|"all"|integer
---@alias voidhelm.SimEventKind "lost"|"order_started"|"order_ended"|"lock_changed"|"rolled"|"request"|"decision"|"gave_way"|"docked"|"undocked"|"message"|"blacklisted"|"disabled"|"overheated"|"said"|"objective"|"arrival_due"|"hit_due"|"destruction_due"|"step_failed"|"fired"|"shot_ended"|"blast"|"hit"|"destroyed"|"collided"|"rammed"|"arrived"|"gated"|"cargo"|"part_added"|"part_lost"|"boarded"|integer
---@alias voidhelm.PartLoss "destroyed"|"cut_off"|integer
---@alias voidhelm.ShotEnd "struck"|"expired"|"intercepted"|integer
---@alias voidhelm.SimOutcome "running"|"victory"|"draw"|"timeout"|integer
---@alias voidhelm.StatsBy "faction"|"class"|"weapon"|integer
---@alias voidhelm.Formation "wedge"|"line"|"ring"|"column"|"wall"|"sphere"|"ranks"|integer
---@alias voidhelm.TraceEventKind "lost"|"order_started"|"order_ended"|"lock_changed"|"rolled"|"request"|"decision"|"gave_way"|"docked"|"undocked"|"message"|"blacklisted"|"disabled"|"overheated"|"said"|"objective"|"arrival_due"|"hit_due"|"destruction_due"|"step_failed"|"fired"|"shot_ended"|"blast"|"hit"|"destroyed"|"collided"|"rammed"|"arrived"|"gated"|"cargo"|"part_added"|"part_lost"|"boarded"|integer
---@alias voidhelm.TracePart "destroyed"|"cut_off"|integer
---@alias voidhelm.TraceShotKind "struck"|"expired"|"intercepted"|integer
---@alias voidhelm.WeaponKind "beam"|"projectile"|"guided"|integer

--- In the host's own axes (see vh_world_def), unless a field says "ship frame": there x is the bow, y is port and z is the ship's up, for every host.
---@class voidhelm.Vec3
---@field x number
---@field y number
---@field z number

---@class voidhelm.HardpointDef
---@field weapon? voidhelm.Id
---@field position? voidhelm.Vec3|number[] of the muzzle, in the ship frame
---@field facing? number degrees from the bow: 90 is port, 270 starboard
---@field elevation? number degrees above the ship's plane, -90 to 90
---@field arc? number degrees: the cone's whole width; 360 is a turret; default 30
---@field traverse_rate? number degrees a second; 0, the default, aims at once
---@field secondary? boolean it picks its own targets; a main weapon fires at the lock

---@class voidhelm.ClassDef
---@field pursuit_class? voidhelm.Pursuit VH_PURSUIT_*; default fighter
---@field flight? voidhelm.Flight VH_FLIGHT_*; default inertial
---@field drone? boolean out of ammunition, it rams a capital
---@field ports? integer ships that can dock with it at once
---@field radius? number above 0; default 1
---@field length? number above 0 the hull is a capsule: a spine this long, plus radius
---@field mass? number for the host's collisions; 0, the default, goes by volume
---@field hull? number hit points; above 0; default 100
---@field shield? number hit points that are lost first
---@field shield_regen? number hit points a second
---@field max_speed? number 0 makes a fixed platform
---@field acceleration? number of the main engine
---@field strafe? number acceleration of an inertial ship in any direction
---@field turn_rate? number degrees a second
---@field roll_rate? number degrees a second; negative, the default, is turn_rate
---@field turn_acceleration? number degrees a second squared; 0, the default, is unlimited
---@field sensor_range? number From the centre to the other's surface. At 0 it sees only what the host reveals. Negative, the default, is the longest of: 8 times its longest weapon's range, 15 s of flight, and 10 times the hull's whole length.
---@field cargo_space? number
---@field name? string may be null
---@field hardpoints? voidhelm.HardpointDef[] null when read back: see vh_class_get_hardpoint()
---@field is_initialised? boolean vh_class_def_init() turns it on. Without it, weapons with a `sensor_range` of 0 are taken for a mistake.
---@field shield_sides? integer 1, the default; 2 for port and starboard; 4 for fore and aft too. They share `shield` and `shield_regen` equally.
---@field disabled_below? number under this share of its hull a ship drifts, and does not fire
---@field energy? number the store from which shots draw; at 0, the default, they are free
---@field energy_regen? number energy a second
---@field heat_limit? number past it, the weapons are dead until the heat is at half; 0 is none
---@field cooling? number heat a second
---@field drag? number Of an inertial or built ship: the share of its velocity that it loses each second.
---@field reverse? number An inertial ship's acceleration astern, and sideways or vertically. Negative, the default, is `strafe`.
---@field lateral? number An inertial ship's acceleration astern, and sideways or vertically. Negative, the default, is `strafe`.
---@field min_speed? number a naval ship never flies slower, unless docked; at most max_speed
---@field boost_factor? number A boost multiplies acceleration and max_speed by `boost_factor` (default 1: none) for up to `boost_duration` seconds, and refills from empty in `boost_recharge` seconds of rest.
---@field boost_duration? number
---@field boost_recharge? number
---@field cost? number What one ship is worth, in any unit; 0, the default, is unpriced. It changes no battle, and weighs vh_sim_margin().

---@class voidhelm.Decision
---@field topic? voidhelm.Topic VH_TOPIC_*
---@field reason? voidhelm.Reason VH_REASON_*; none if the ship has nothing to say on the topic
---@field time? number when it was made
---@field subject? voidhelm.Id or 0; may be stale
---@field other? voidhelm.Id or 0; may be stale
---@field values? number[]

--- An enemy ship or armed station that some member of a faction has seen.
---@class voidhelm.KnownEnemy
---@field enemy voidhelm.Id
---@field spotter voidhelm.Id a member that sees it; the faction if it is revealed; 0 if it is lost
---@field position voidhelm.Vec3 where it was last seen
---@field time number when that was

--- One squad's part in its commander's plan.
---@class voidhelm.SquadTask
---@field kind voidhelm.Task VH_TASK_*
---@field role voidhelm.SquadRole VH_SQUAD_ROLE_*
---@field squad voidhelm.Id
---@field target voidhelm.Id or 0; may be stale
---@field position voidhelm.Vec3

--- A ship's movement for this tick, in three equivalent forms. A host uses whichever suits its physics.
---@class voidhelm.Command
---@field ship? voidhelm.Id
---@field tag? voidhelm.Uint64
---@field throttle? number As a pilot's controls, each from -1 to 1 of what the class can do. A built ship's are in vh_world_read_throttles() instead. the main engine; only a naval ship goes below 0, to shed speed
---@field strafe? voidhelm.Vec3|number[] In the ship frame, and at most 1 long. Forward it is a share of the class's `strafe`, astern of its `reverse`, and across of its `lateral`.
---@field yaw? number of turn_rate; positive swings the bow to port
---@field pitch? number of turn_rate; positive lifts the bow. With yaw, at most 1 long
---@field roll? number of roll_rate; positive lifts the port side
---@field acceleration? voidhelm.Vec3|number[] As the motion that those controls give, within the class's limits. A naval ship's velocity swings round with its bow; `acceleration` is only its change of speed. It is the thrust alone: the host adds drag and gravity.
---@field spin? voidhelm.Vec3|number[] radians a second, as in vh_body
---@field spin_acceleration? voidhelm.Vec3|number[] radians a second squared, toward that spin
---@field velocity? voidhelm.Vec3|number[] As what the ship is trying to reach, for a host with a controller of its own.
---@field forward? voidhelm.Vec3|number[]
---@field up? voidhelm.Vec3|number[]
---@field boost? boolean One more control. While it is on, the ship's acceleration and max_speed are multiplied by its boost_factor: `throttle` is a share of that, and `acceleration` includes it.

--- Its first fields are a vh_shot, so an array of these can go to vh_world_report_shots().
---@class voidhelm.Aim
---@field ship? voidhelm.Id
---@field hardpoint? integer
---@field shots? integer to fire now; above 1 only when the reload is shorter than the tick
---@field tag? voidhelm.Uint64 the ship's
---@field weapon? voidhelm.Id
---@field target? voidhelm.Id a ship or an object; or 0
---@field guided_shot? voidhelm.Uint64 the key of the guided shot that it aims at instead; or 0
---@field muzzle? voidhelm.Vec3|number[] where the shot starts
---@field direction? voidhelm.Vec3|number[] unit, within the arc, and leading the target
---@field spread? number Degrees: the whole width of the cone round `direction` in which the host is to scatter each shot. The library adds no scatter, but allows for it when it keeps shots clear of friends.

--- A place: an object or a ship, wherever that is, or else a position.
---@class voidhelm.Waypoint
---@field id? voidhelm.Id or 0
---@field position? voidhelm.Vec3|number[] going in, ignored if there is an id

---@class voidhelm.RouteQuery
---@field start? voidhelm.Vec3|number[]
---@field goal? voidhelm.Vec3|number[]
---@field berth? number the clearance to keep from every solid object's surface
---@field tolerance? number how far from a goal that is too near an object the route may end
---@field means? integer|voidhelm.Route[] VH_ROUTE_* flags; default both

--- An order ignores the fields that are not its parameters.
---@class voidhelm.Order
---@field kind? voidhelm.OrderKind VH_ORDER_*
---@field code? integer the host's own, to tell its custom orders apart
---@field duration? number seconds after which it is done; negative, the default, is never
---@field speed? number a cap on cruising, above 0; negative, the default, is none
---@field target? voidhelm.Id a ship, an object, a squad or a group
---@field position? voidhelm.Vec3|number[]
---@field radius? number above 0; negative, the default, is the order's own
---@field heading? number degrees
---@field distance? number negative, the default, is the order's own
---@field angle? number Degrees: an escort's bearing from its leader's bow (90 is port), or an orbit's mean anomaly at time 0. VH_ANY_ANGLE, the default, shares the slots out; an orbit takes it for 0.
---@field period? number seconds for one orbit; negative, the default, is what suits the ship
---@field eccentricity? number from 0 up to but not including 1
---@field periapsis? number degrees: the heading from the target to the orbit's nearest point
---@field inclination? number degrees by which the orbit is tilted about its long axis; 3D only
---@field leave_chance? number from 0 to 1, after each stop
---@field path? voidhelm.Waypoint[] The points of a path, or the stops of a tour. Null when read back: see vh_ship_read_path().

--- The strings are the library's own, and last for ever.
---@class voidhelm.OrderInfo
---@field parameters integer VH_PARAMETER_* flags: those that it takes
---@field required integer VH_PARAMETER_* flags: those among them that have no default
---@field targets_ships boolean
---@field target_objects integer 1 << VH_OBJECT_* for each kind that can be its target
---@field fires integer VH_PASSING_* flags
---@field when_attacked voidhelm.Reaction VH_REACTION_*: the most that it does by default
---@field on_threat voidhelm.Reaction VH_REACTION_*: the same, before it is attacked
---@field name string
---@field meaning string
---@field done_when string "" if only its duration ends it
---@field attack_rule string its default answers in words; "" for none
---@field threat_rule string
---@field defaults string of its parameters, in words; may be ""

--- All zero stops the ship and holds its fire, which is also what it does until it is told.
---@class voidhelm.CustomIntent
---@field move? voidhelm.Move VH_MOVE_*
---@field fires? integer|voidhelm.Passing[] VH_PASSING_* flags
---@field engagement? voidhelm.Reaction VH_REACTION_*: what it does about `target`; a chase overrides `move`
---@field when_attacked? voidhelm.Reaction VH_REACTION_*, unless react_to_attack says otherwise
---@field target? voidhelm.Id A ship or an object; or 0. It counts as 0 once it is gone, while it is hidden, and while it is less hostile than it has been since this intent was set.
---@field position? voidhelm.Vec3|number[]
---@field velocity? voidhelm.Vec3|number[]
---@field facing? voidhelm.Vec3|number[] for the bow, while thrust needs no other; or zero
---@field radius? number 0 is the setting arrival_radius

---@class voidhelm.Shape
---@field kind? voidhelm.ShapeKind VH_SHAPE_*
---@field layer? voidhelm.Layer one VH_LAYER_*
---@field ship? voidhelm.Id the ship or squad that it belongs to
---@field position? voidhelm.Vec3|number[]
---@field end? voidhelm.Vec3|number[]
---@field radius? number
---@field text? string in plain ASCII, with a terminator

---@class voidhelm.Event
---@field kind? voidhelm.EventKind VH_EVENT_*
---@field detail? integer
---@field outcome? voidhelm.Outcome VH_OUTCOME_*
---@field reason? voidhelm.Reason VH_REASON_*
---@field time? number
---@field ship? voidhelm.Id or the squad, for its orders and decisions
---@field tag? voidhelm.Uint64 the ship's
---@field other? voidhelm.Id
---@field amount? number

---@class voidhelm.OpenRequest
---@field kind voidhelm.Request VH_REQUEST_*; none, with all else 0, if the ship awaits no answer
---@field other voidhelm.Id
---@field amount number
---@field expires_in number seconds until it counts as refused

--- Where a ship or an object is. `forward` and `up` need not be unit or exactly perpendicular.
---@class voidhelm.Body
---@field id? voidhelm.Id
---@field position? voidhelm.Vec3|number[]
---@field velocity? voidhelm.Vec3|number[]
---@field forward? voidhelm.Vec3|number[] along the bow; ignored for a round object. Zero leaves a box as it lies
---@field up? voidhelm.Vec3|number[] ignored in 2D, and for a round object
---@field spin? voidhelm.Vec3|number[] Radians a second, such that `forward` changes at cross(spin, forward). Left at zero, it is worked out from how `forward` and `up` changed.

---@class voidhelm.Condition
---@field id? voidhelm.Id
---@field hull? number a ship at 0 fights on until the host removes it
---@field shield? number
---@field cargo? number

--- What a ship or an armed station has in reserve.
---@class voidhelm.Gauges
---@field id? voidhelm.Id
---@field given? integer|voidhelm.Gauge[] VH_GAUGE_*: the members that count. When read, those that it has
---@field is_overheated? boolean it goes with `heat`: the weapons are dead until that is at half
---@field energy? number
---@field heat? number
---@field boost? number the seconds of it that are left
---@field shield_port? number
---@field shield_starboard? number
---@field shield_fore? number
---@field shield_aft? number

---@class voidhelm.Hit
---@field victim? voidhelm.Id
---@field attacker? voidhelm.Id or 0. A shot can outlive its shooter, so a stale id counts as 0
---@field damage? number
---@field direction? voidhelm.Vec3|number[] in which the shot travelled; zero: straight from the attacker
---@field weapon? voidhelm.Id that made it; or 0. It may have been removed since
---@field offset? voidhelm.Vec3|number[] Where it struck, from the victim's centre. It tells which flank was hit; zero leaves that to `direction`.

---@class voidhelm.Shot
---@field ship? voidhelm.Id
---@field hardpoint? integer
---@field shots? integer

---@class voidhelm.HardpointState
---@field ship? voidhelm.Id
---@field hardpoint? integer
---@field ammo? integer or VH_UNLIMITED_AMMO
---@field ready_in? number seconds until it can fire; 0 if it can now

---@class voidhelm.GuidedShot
---@field key? voidhelm.Uint64 the host's own id for it: not 0, and the same for its whole flight
---@field faction? voidhelm.Id that launched it
---@field target? voidhelm.Id or 0; a stale id counts as 0
---@field position? voidhelm.Vec3|number[]
---@field velocity? voidhelm.Vec3|number[]
---@field damage? number
---@field hull? number the hit points that it has left; at 0, any hit stops it
---@field weapon? voidhelm.Id whose `versus` applies to its damage; or 0. A stale id counts as 0

---@class voidhelm.UnguidedShot
---@field faction? voidhelm.Id that fired it
---@field position? voidhelm.Vec3|number[]
---@field velocity? voidhelm.Vec3|number[]
---@field damage? number
---@field radius? number within which it strikes a hull; 0 is a point
---@field life? number the seconds for which it flies on; 0 if that is not known

--- The strings are the library's own, and last for ever.
---@class voidhelm.FieldInfo
---@field default_value number of a vector: for each of its numbers
---@field minimum number of a vector: for each of its numbers
---@field maximum number of a vector: for each of its numbers
---@field orders voidhelm.Uint64 Of a field of vh_order: 1 << VH_ORDER_* for each kind that takes it. For `target` it is 0: see vh_order_describe().
---@field type voidhelm.FieldType VH_TYPE_*
---@field flags integer VH_FIELD_* flags
---@field offset integer in its struct, in bytes
---@field word_count integer of a choice
---@field id_kind voidhelm.IdKind VH_ID_* of an id; VH_ID_NONE stands for a ship or an object
---@field parameter integer VH_PARAMETER_* of a field of vh_order
---@field name string of the struct's member, and of the key in a scenario
---@field unit string may be ""
---@field meaning string
---@field default_text string what leaving it out does, where no value says that; else null
---@field words string[] of a choice

--- Multiplies the figures of a ship's class: for damage, cargo or a power-up. Each is from 0 to VH_MAX_FACTOR, and 1 changes nothing. They outlast a change of class or layout.
---@class voidhelm.HandlingFactors
---@field ship? voidhelm.Id
---@field max_speed? number a min_speed above the result is lowered to it
---@field acceleration? number of the main engine; of a built ship, its net force in any direction
---@field strafe? number also `reverse` and `lateral`; a built ship ignores it
---@field turn_rate? number also roll_rate and turn_acceleration; of a built ship, its net torque

--- A condition ignores the fields that its kind does not use. All default to 0.
---@class voidhelm.MissionCondition
---@field kind? voidhelm.ConditionKind VH_WHEN_*
---@field count? integer of the subject's ships of which it must be true; 0 is all
---@field subject? voidhelm.Id a ship, an object, a squad, a group or a faction
---@field other? voidhelm.Id
---@field position? voidhelm.Vec3|number[]
---@field amount? number
---@field objective? integer

---@class voidhelm.Objective
---@field faction voidhelm.Id
---@field time number at which it was met or failed; negative while it is open
---@field state voidhelm.ObjectiveState VH_OBJECTIVE_*
---@field when integer
---@field fails_when integer
---@field name string valid until the world next changes

---@class voidhelm.MissionInfo
---@field conditions integer
---@field steps integer
---@field objectives integer
---@field steps_left integer that have yet to happen
---@field last_arrival number the latest time for which an arrival is set; 0 if there is none

---@class voidhelm.ObjectDef
---@field kind? voidhelm.ObjectKind VH_OBJECT_*; default asteroid
---@field ports? integer negative, the default: 4 on a station or a planet, 1 on a wreck, else 0
---@field faction? voidhelm.Id or 0
---@field armament? voidhelm.Id A class whose hardpoints and sensor range a station uses, with +x as its bow; or 0. An armed station needs a faction, and appears in vh_aim as a ship does.
---@field part? voidhelm.Id that a piece of scrap is, for ships that salvage; or 0
---@field tag? voidhelm.Uint64 the host's own
---@field position? voidhelm.Vec3|number[]
---@field velocity? voidhelm.Vec3|number[]
---@field radius? number above 0; default 1. A box ignores it, and reports half its shortest edge
---@field hull? number hit points when whole; 0, the default, cannot be destroyed
---@field cargo? number
---@field name? string may be null
---@field size? voidhelm.Vec3|number[] The full edges of a box: along its `forward`, across, and along its `up`, which 2D ignores. Zero, the default, is a sphere. A wall needs it; a station, an asteroid or a wreck may have it.
---@field forward? voidhelm.Vec3|number[] Its axes, which need not be unit or exactly perpendicular. Zero, the default, is +x and the world's up.
---@field up? voidhelm.Vec3|number[] Its axes, which need not be unit or exactly perpendicular. Zero, the default, is +x and the world's up.
---@field heading? number degrees by which those are then turned to port, about the world's up
---@field gravity? number the pull at `radius`; it falls with the square of the distance

---@class voidhelm.PartDef
---@field role? voidhelm.Role VH_ROLE_*; default armour
---@field along? integer cells, along and across its facing; default 1
---@field across? integer cells, along and across its facing; default 1
---@field secondary? boolean a weapon's, as for a hardpoint
---@field mass? number above 0; default 1
---@field hull? number hit points; above 0; default 10
---@field thrust? number an engine's force, at its middle and toward its facing
---@field torque? number of a reaction wheel in it: force times distance, either way round
---@field arc? number a weapon's, in degrees; default 30
---@field weapon? voidhelm.Id a weapon's
---@field name? string may be null

--- A layout is an array of these. The core comes first, at 0, 0.
---@class voidhelm.Placement
---@field part? voidhelm.Id
---@field x? integer its lowest cell, each within 4,096 of 0
---@field y? integer its lowest cell, each within 4,096 of 0
---@field facing? integer 0, 90, 180 or 270 degrees from the bow. A weapon fires and an engine pushes that way

---@class voidhelm.Flaw
---@field kind voidhelm.FlawKind VH_FLAW_*
---@field part integer indices in the layout
---@field other integer indices in the layout
---@field text string the same in English, cut to fit

---@class voidhelm.LayoutFigures
---@field mass number
---@field inertia number
---@field hull number
---@field radius number from the centre of mass to the furthest corner
---@field centre voidhelm.Vec3 of mass, from the middle of the cell 0, 0
---@field acceleration number Without turning: the most that it has, which way that is in degrees from the bow, and what it has in its worst direction.
---@field best_direction number Without turning: the most that it has, which way that is in degrees from the bow, and what it has in its worst direction.
---@field strafe number Without turning: the most that it has, which way that is in degrees from the bow, and what it has in its worst direction.
---@field turn_left number degrees a second squared
---@field turn_right number degrees a second squared
---@field firepower number[] damage a second, by VH_DIRECTION_*
---@field cells integer
---@field engines integer
---@field weapons integer
---@field best_side voidhelm.Direction VH_DIRECTION_*: from which it fights

---@class voidhelm.Throttle
---@field ship voidhelm.Id 0 from vh_layout_steer()
---@field part integer its index in the layout
---@field thrust number 0 to 1
---@field torque number -1 to 1 of its wheel; positive turns to port
---@field tag voidhelm.Uint64 the ship's

--- Where a player points a hardpoint. It leads `target` if that brings it within its arc. Otherwise it points along `direction`, as near as its arc allows. Its traverse_rate is the host's to apply.
---@class voidhelm.PlayerAim
---@field ship? voidhelm.Id
---@field hardpoint? integer
---@field target? voidhelm.Id a ship or an object; or 0. One that is gone counts as 0
---@field direction? voidhelm.Vec3|number[] of any length; zero is the middle of the arc

---@class voidhelm.ShotCheck
---@field is_ready boolean It has reloaded, has ammunition, energy and a lock, and is not overheated.
---@field in_arc boolean the lead on the target is; with no target, the direction
---@field in_reach boolean the target is within the weapon's range; off with no target
---@field in_the_way voidhelm.Id The first ship or solid object, other than the target, that a straight shot would strike before it got there or ran out of range; 0 if the line is clear.
---@field muzzle voidhelm.Vec3 as vh_ship_fire() would give them
---@field direction voidhelm.Vec3 as vh_ship_fire() would give them
---@field lock_in number seconds for which the target must still be held, by the `lock_time`
---@field loaded integer shots left before the weapon's next `magazine_reload`; 0 if it has none
---@field unused integer

--- A builder's preferences. Each weight is 0 or more, and 1 is average.
---@class voidhelm.Strategy
---@field seed? voidhelm.Uint64 of its random noise: equal strategies make equal choices
---@field speed? number
---@field damage? number
---@field range? number
---@field defence? number
---@field size? number more and larger parts
---@field symmetry? number
---@field direction? number[] by VH_DIRECTION_*: where the ship grows and points its weapons
---@field random_part? number noise in the score
---@field preferred_symmetry? voidhelm.Symmetry VH_SYMMETRY_*
---@field max_parts? integer the core included; default 24

---@class voidhelm.BuildStep
---@field part voidhelm.Id Its first fields are a vh_placement.
---@field x integer
---@field y integer
---@field facing integer
---@field offered integer the part's index in the offer
---@field motive voidhelm.Motive VH_MOTIVE_*
---@field score number

--- Headings count from the host's +x, counter-clockwise as seen from above. In 2D the world is the plane across the up axis; the library takes altitude to be 0 and `up` to be the up axis. So a 2D game in the XY plane has z as its up axis, even if y is up on its screen. One that seems to lie in another plane than its world gets a warning, in the log and from vh_ship_explain().
---@class voidhelm.WorldDef
---@field seed? voidhelm.Uint64 of every random choice; default 1
---@field length_scale? number Multiplies every default distance. 0, the default, takes it from the ships: 1 for ships of the usual size and speed. The first think that has a ship that can move fixes it for good.
---@field light_second? number as a length; 0, the default, is 10 x length_scale
---@field cell_size? number the side of a built ship's cells; 0, the default, is 2 x a given length_scale, or 2
---@field dimensions? integer 2 or 3; default 3
---@field up_axis? voidhelm.UpAxis VH_UP_*; default z
---@field handedness? voidhelm.Handedness VH_*_HANDED; default right
---@field max_events? integer unread events to keep (see VH_EVENT_LOST); default 4,194,304

---@class voidhelm.Bounds
---@field min voidhelm.Vec3 zero if there is no arena
---@field max voidhelm.Vec3 zero if there is no arena
---@field has_bounds boolean

--- Why a call was refused. Every call takes null for it, if the cause is of no interest.
---@class voidhelm.ScenarioError
---@field line integer from 1; 0 if the fault has no place in a document
---@field column integer from 1, in characters
---@field file string the document at fault, which may be an included one; or ""
---@field cause string
---@field message string "FILE:LINE:COLUMN: cause", less whatever is unknown

---@class voidhelm.ScenarioSource
---@field name string for messages, and the base of includes; null is "scenario"
---@field length voidhelm.Uint64 in bytes

---@class voidhelm.ScenarioInfo
---@field seed voidhelm.Uint64
---@field duration number seconds
---@field tick_rate number ticks a second
---@field dimensions integer
---@field factions integer
---@field weapons integer included ones too
---@field classes integer included ones too, but not the armaments of stations
---@field objects integer
---@field ships integer with every `count` multiplied out, late arrivals too
---@field late_ships integer those that arrive after time 0
---@field script_steps integer
---@field name string "" if it has none; lasts as long as the scenario

--- What the top-level `pile` and `shipwright` say. Names last as long as the scenario.
---@class voidhelm.ScenarioYard
---@field reach integer parts on offer at a time
---@field heaps integer kinds of part in the pile
---@field core string the part from which to start; "" if none has that role
---@field playstyle string "" if it has none

--- The strings are the library's own, and last for ever.
---@class voidhelm.SettingInfo
---@field default_value number
---@field minimum number
---@field maximum number
---@field type voidhelm.SettingType VH_SETTING_*
---@field word_count integer of a choice
---@field name string in lower case, with underscores
---@field group string the heading under which the reference lists it
---@field unit string may be ""
---@field meaning string
---@field words string[] of a choice

--- A ship starts with its class's full hull, shield and ammunition.
---@class voidhelm.ShipDef
---@field ship_class? voidhelm.Id
---@field faction? voidhelm.Id
---@field tag? voidhelm.Uint64 the host's own; it comes back in commands and events
---@field position? voidhelm.Vec3|number[]
---@field velocity? voidhelm.Vec3|number[]
---@field forward? voidhelm.Vec3|number[] zero, the default, is +x
---@field up? voidhelm.Vec3|number[] zero, the default, is as upright as `forward` allows
---@field host_control? integer|voidhelm.HostControl[] VH_HOST_* flags
---@field in_play? boolean default 1; see vh_ship_set_in_play()
---@field name? string for explanations; may be null
---@field is_initialised? boolean vh_ship_def_init() turns it on. Without it an `in_play` of 0 is taken for a mistake.

---@class voidhelm.ShipStatus
---@field lock voidhelm.Id or 0
---@field order voidhelm.OrderKind VH_ORDER_*
---@field activity voidhelm.Activity VH_ACTIVITY_*
---@field flank voidhelm.Side VH_SIDE_*: the one that it presents in a broadside
---@field order_count integer in its queue, the present one included
---@field goal voidhelm.Vec3 the point that it steers for; its own position if none
---@field ideal_range number of the weapons that still have ammunition; 0 if none has
---@field fighting_range number what it keeps from the surface of the one it fights; else 0
---@field skill number against the one it fights; else 0
---@field docked voidhelm.Id the ship or object that it is docked with; or 0
---@field carrier voidhelm.Id or 0
---@field reaction voidhelm.Reaction VH_REACTION_*: what it is doing about an attack or a threat
---@field repeats boolean see vh_ship_set_repeat()
---@field order_target voidhelm.Id of the present order; or 0. May be stale
---@field order_code integer of the present order, if that is a custom one
---@field attacker voidhelm.Id the last enemy to hit it; or 0. May be stale
---@field attacker_weapon voidhelm.Id with which, if the vh_hit said; or 0. May be stale
---@field attacked_at number as vh_world_time(); 0 with no attacker

---@class voidhelm.SimDef
---@field tick_rate? number steps a second, 1 to 10,000; default 60
---@field duration? number seconds; negative is endless; default 600
---@field stalemate? number Under VH_UNTIL_VICTORY, the seconds without damage, after the first hit and the last arrival, that make a draw once no ship is closing with an enemy; 0 is never; default 120.
---@field collision_damage? number Hit points that each of two equal masses loses for each length_scale a second of closing speed. Between unequal masses the lighter takes more of the same total. Default 0.5.
---@field until? voidhelm.Until VH_UNTIL_*; default victory
---@field collisions? boolean default 1; 0 lets hulls pass through each other
---@field until_target? voidhelm.Id a ship; under VH_UNTIL_DESTROYED it may be an object
---@field report? integer|voidhelm.SimReport[] VH_SIM_REPORT_* flags; default all
---@field max_events? integer unread events to keep (see VH_EVENT_LOST); default 1,048,576
---@field repair_rate? number At a friendly port: the share of its whole hull that a ship regains in a second (default 0.05), and the seconds after which its ammunition is refilled (default 5).
---@field rearm_time? number
---@field wreck_time? number seconds for which a laden ship's wreck or a shed part lasts; default 600

--- Its first fields are those of a vh_event. `ship` and `other` may be objects, and may be stale.
---@class voidhelm.SimEvent
---@field kind voidhelm.SimEventKind VH_SIM_EVENT_* or VH_EVENT_*
---@field detail integer
---@field outcome voidhelm.Outcome
---@field reason voidhelm.Reason
---@field time number as vh_sim_time(): the start or the end of a tick; never falls
---@field ship voidhelm.Id
---@field tag voidhelm.Uint64 the ship's; 0 for a shooter that is gone
---@field other voidhelm.Id
---@field amount number
---@field weapon voidhelm.Id or 0
---@field shot voidhelm.Uint64 the shot's key, which no other shot of the run has; or 0
---@field position voidhelm.Vec3
---@field vector voidhelm.Vec3
---@field placement voidhelm.Placement
---@field scrap voidhelm.Id

--- A projectile or a guided shot in flight.
---@class voidhelm.SimShot
---@field key voidhelm.Uint64
---@field ship voidhelm.Id that fired it; may be stale
---@field faction voidhelm.Id
---@field weapon voidhelm.Id
---@field target voidhelm.Id that a guided shot pursues; else 0
---@field position voidhelm.Vec3
---@field velocity voidhelm.Vec3

--- Damage is what shields and hulls really lost. A weapon's row has no ships and takes no damage.
---@class voidhelm.SimStats
---@field faction voidhelm.Id
---@field ship_class voidhelm.Id by class; else 0. A station counts under its armament, as no ship, and a built ship under vh_class_get_origin()
---@field weapon voidhelm.Id by weapon; else 0
---@field ships voidhelm.Uint64 survivors + escaped + losses
---@field survivors voidhelm.Uint64 still in the world, those yet to arrive included
---@field escaped voidhelm.Uint64 left the world undestroyed, by a gate, or removed by the caller
---@field losses voidhelm.Uint64
---@field kills voidhelm.Uint64 enemy ships and objects to which it dealt the last blow
---@field shots voidhelm.Uint64
---@field hits voidhelm.Uint64 shots that struck an enemy or its guided shot, each counted once
---@field friendly_hits voidhelm.Uint64 shots that struck a friend, each counted once
---@field damage_dealt number to enemies, by shots and rams
---@field damage_taken number from any cause

---@class voidhelm.SquadStatus
---@field is_group boolean
---@field formation voidhelm.Formation VH_FORMATION_*
---@field member_count integer
---@field in_play_count integer
---@field order voidhelm.OrderKind VH_ORDER_*: the present one
---@field is_fighting boolean
---@field repeats boolean
---@field order_count integer
---@field spacing number as it was set
---@field position voidhelm.Vec3 the mean of its members in play
---@field radius number from there to the furthest of them
---@field faction voidhelm.Id of its first member; or 0
---@field foe voidhelm.Id that it fights, or closes on; or 0

---@class voidhelm.Chunk
---@field offset voidhelm.Uint64 of its payload in the snapshot
---@field length voidhelm.Uint64 of its payload
---@field version integer
---@field cause string of a refusal

---@class voidhelm.TraceDef
---@field frame_rate? number frames a second, above 0 and at most 1,000,000; default 10
---@field name? string of the battle; may be null
---@field layers? integer|voidhelm.Layer[] The VH_LAYER_* whose shapes frames carry. The default is all but lock, range, arcs, goal and label, which the viewer works out from the rest of a frame.

--- A shot in flight. It has the layout of a vh_sim_shot, so an array of those can be cast.
---@class voidhelm.TraceShot
---@field key? voidhelm.Uint64 as in the event that fired it
---@field ship? voidhelm.Id that fired it; may be stale, or 0
---@field faction? voidhelm.Id
---@field weapon? voidhelm.Id or 0
---@field target? voidhelm.Id or 0
---@field position? voidhelm.Vec3|number[]
---@field velocity? voidhelm.Vec3|number[]

--- Zero it, and fill in what the kind needs. It begins as a vh_event does and has the layout and the kinds of a vh_sim_event, so either can be cast and passed with its own size. Ids may be stale.
---@class voidhelm.TraceEvent
---@field kind? voidhelm.TraceEventKind VH_TRACE_* or VH_EVENT_*
---@field detail? integer
---@field outcome? voidhelm.Outcome
---@field reason? voidhelm.Reason
---@field time? number
---@field ship? voidhelm.Id
---@field tag? voidhelm.Uint64 not written
---@field other? voidhelm.Id
---@field amount? number
---@field weapon? voidhelm.Id or 0
---@field shot? voidhelm.Uint64 the host's key for the shot, below 2^53; or 0
---@field position? voidhelm.Vec3|number[]
---@field vector? voidhelm.Vec3|number[]
---@field placement? voidhelm.Placement
---@field scrap? voidhelm.Id

---@class voidhelm.TraceResult
---@field time? number
---@field winner? voidhelm.Id a faction, or 0
---@field outcome? string "victory", "draw", "timeout" or the host's own word; may be null
---@field more? string The text of a JSON object, whose members are added to the line; may be null. Their names must not be type, time, outcome or winner.

--- Maps an id to its counterpart in the other world.
---@class voidhelm.IdPair
---@field from? voidhelm.Id may be stale, as is the id of a leader that went first
---@field to? voidhelm.Id of the same kind, ships and objects counting as one; or 0 for nothing

--- All zero is the default.
---@class voidhelm.TransferDef
---@field relocates? boolean 0 keeps the ship's place and motion. Otherwise it gets the four vectors below, which are in the other world's axes and work as in vh_ship_def.
---@field position? voidhelm.Vec3|number[]
---@field velocity? voidhelm.Vec3|number[]
---@field forward? voidhelm.Vec3|number[]
---@field up? voidhelm.Vec3|number[]
---@field pairs? voidhelm.IdPair[] what these do not list is found as by vh_world_find()

--- Set `damage`, `reload`, `range` and, unless it is a beam, `speed`.
---@class voidhelm.WeaponDef
---@field kind? voidhelm.WeaponKind VH_WEAPON_*; default beam
---@field ammo? integer shots for each hardpoint; default VH_UNLIMITED_AMMO
---@field inherits_velocity? boolean a projectile adds the shooter's velocity; default 1
---@field point_defence? boolean it shoots guided shots down; default 0
---@field damage? number of one shot
---@field reload? number seconds between shots; at least 0.001; default 1
---@field range? number how far a shot flies from the muzzle; above 0
---@field speed? number of a projectile or a guided shot; above 0
---@field spread? number degrees: the whole width of the cone in which shots scatter
---@field turn_rate? number degrees a second, of a guided shot; default 90
---@field blast_radius? number it damages every hull this near to where it strikes
---@field name? string may be null
---@field is_initialised? boolean vh_weapon_def_init() turns it on. Without it an `ammo` of 0 is taken for a mistake.
---@field energy? number that a shot takes from a ship whose class has `energy`
---@field heat? number that a shot adds to a ship whose class has a `heat_limit`
---@field magazine_reload? number seconds from the last shot of a magazine to the first of the next
---@field lock_time? number seconds for which a guided weapon must hold its target first
---@field hull? number hit points of a guided shot; at 0, the default, any hit stops it
---@field magazine? integer shots between two pauses; 0, the default, never pauses
---@field unused? integer

---@class voidhelm.Library
local Library = {}

---@class voidhelm.World
local World = {}

---@class voidhelm.Scenario
local Scenario = {}

---@class voidhelm.Simulator
local Simulator = {}

---@class voidhelm.Trace
local Trace = {}

Library.Status = raw.enums.Status
Library.IdKind = raw.enums.IdKind
Library.Pursuit = raw.enums.Pursuit
Library.Flight = raw.enums.Flight
Library.Topic = raw.enums.Topic
Library.Reason = raw.enums.Reason
Library.SquadRole = raw.enums.SquadRole
Library.Task = raw.enums.Task
Library.Route = raw.enums.Route
Library.OrderKind = raw.enums.OrderKind
Library.Queueing = raw.enums.Queueing
Library.Parameter = raw.enums.Parameter
Library.Reaction = raw.enums.Reaction
Library.Passing = raw.enums.Passing
Library.Move = raw.enums.Move
Library.Layer = raw.enums.Layer
Library.ShapeKind = raw.enums.ShapeKind
Library.EventKind = raw.enums.EventKind
Library.Message = raw.enums.Message
Library.Outcome = raw.enums.Outcome
Library.Request = raw.enums.Request
Library.Relation = raw.enums.Relation
Library.Gauge = raw.enums.Gauge
Library.FieldTable = raw.enums.FieldTable
Library.FieldType = raw.enums.FieldType
Library.FieldFlags = raw.enums.FieldFlags
Library.ConditionKind = raw.enums.ConditionKind
Library.ObjectiveState = raw.enums.ObjectiveState
Library.ObjectKind = raw.enums.ObjectKind
Library.Role = raw.enums.Role
Library.FlawKind = raw.enums.FlawKind
Library.Direction = raw.enums.Direction
Library.Symmetry = raw.enums.Symmetry
Library.Motive = raw.enums.Motive
Library.UpAxis = raw.enums.UpAxis
Library.Handedness = raw.enums.Handedness
Library.LogLevel = raw.enums.LogLevel
Library.SettingType = raw.enums.SettingType
Library.HostControl = raw.enums.HostControl
Library.Sight = raw.enums.Sight
Library.Activity = raw.enums.Activity
Library.Side = raw.enums.Side
Library.Until = raw.enums.Until
Library.SimReport = raw.enums.SimReport
Library.SimEventKind = raw.enums.SimEventKind
Library.PartLoss = raw.enums.PartLoss
Library.ShotEnd = raw.enums.ShotEnd
Library.SimOutcome = raw.enums.SimOutcome
Library.StatsBy = raw.enums.StatsBy
Library.Formation = raw.enums.Formation
Library.TraceEventKind = raw.enums.TraceEventKind
Library.TracePart = raw.enums.TracePart
Library.TraceShotKind = raw.enums.TraceShotKind
Library.WeaponKind = raw.enums.WeaponKind
Library.MAX_SHIPS = 1000000
Library.MAX_OBJECTS = 1000000
Library.MAX_FACTIONS = 256
Library.MAX_WEAPONS = 65536
Library.MAX_CLASSES = 65536
Library.MAX_HARDPOINTS = 64
Library.MAX_ORDERS = 4096
Library.MAX_WAYPOINTS = 4096
Library.MAX_PART_KINDS = 65536
Library.MAX_PARTS = 1024
Library.MAX_PART_SIDE = 16
Library.MAX_GUIDED_SHOTS = 4000000
Library.MAX_UNGUIDED_SHOTS = 4000000
Library.MAX_TAGS = 64
Library.MAX_NAME = 255
Library.MAX_MAGNITUDE = 1000000000000
Library.MAX_WEIGHT = 1000000
Library.ANY_ANGLE = -1000000
Library.MAX_POINTS_OF_INTEREST = 64
Library.LEAST_POSITIVE = 1e-12
Library.MAX_FACTOR = 1000
Library.MAX_CONDITIONS = 65536
Library.MAX_STEPS = 1000000
Library.MAX_OBJECTIVES = 256
Library.MAX_SPEECH = 4096
Library.MAX_SQUADS = 65536
Library.MAX_SQUAD_SLOTS = 4096
Library.CHUNK_HEAD = 24
Library.TRACE_FORMAT = 1
Library.UNLIMITED_AMMO = -1

--- The version of the library that is linked, such as "1.2.0".
---@return string
function Library.version()
    return types.char.convert(libraries.core.vh_version())
end

--- Equal input gives equal bits on every platform as long as this number is equal.
---@return integer
function Library.behaviour_version()
    return types.uint32_t.convert(libraries.core.vh_behaviour_version())
end

--- A short text for a status, for when there is no world to give vh_world_error().
---@param status voidhelm.Status
---@return string
function Library.status_text(status)
    return types.char.convert(libraries.core.vh_status_text(types.Status.check(status, "status")))
end

--- Returns a VH_ID_*.
---@param id voidhelm.Id
---@return voidhelm.IdKind
function Library.id_kind(id)
    return types.IdKind.convert(libraries.core.vh_id_kind(types.vh_id.check(id, "id")))
end

--- A small number, for indexing the host's own arrays. It is unique among existing ids of its kind (ships and objects count as one kind), and is reused after a removal.
---@param id voidhelm.Id
---@return integer
function Library.id_index(id)
    return types.uint32_t.convert(libraries.core.vh_id_index(types.vh_id.check(id, "id")))
end

---@param def voidhelm.ClassDef
---@return voidhelm.Id
function World:add_class(def)
    check(self, libraries.core.vh_class_add(handle(self, "World"), codec.pack(blocks[1], types.vh_class_def, def, "def"), types.vh_class_def.size, blocks[2]:reserve(types.vh_id.size)))
    return types.vh_id.read(blocks[2], 0)
end

--- Changes every ship of the class. A hardpoint that keeps its index and its weapon keeps its ammunition and readiness; any other starts full. With `hardpoints` null and `hardpoint_count` unchanged, as vh_class_get() gives them, the class keeps its hardpoints. A built class keeps its layout, and all that follows from that.
---@param ship_class voidhelm.Id
---@param def voidhelm.ClassDef
function World:update_class(ship_class, def)
    check(self, libraries.core.vh_class_update(handle(self, "World"), types.vh_id.check(ship_class, "ship_class"), codec.pack(blocks[2], types.vh_class_def, def, "def"), types.vh_class_def.size))
end

---@param ship_class voidhelm.Id
---@param index integer
---@param into? voidhelm.HardpointDef filled and returned, in place of a new table
---@return voidhelm.HardpointDef
function World:get_class_hardpoint(ship_class, index, into)
    check(self, libraries.core.vh_class_get_hardpoint(handle(self, "World"), types.vh_id.check(ship_class, "ship_class"), types.uint32_t.check(index, "index"), blocks[3]:reserve(types.vh_hardpoint_def.size), types.vh_hardpoint_def.size))
    return types.vh_hardpoint_def.read(blocks[3], 0, into)
end

--- Refused while a ship or a station has it.
---@param ship_class voidhelm.Id
function World:remove_class(ship_class)
    check(self, libraries.core.vh_class_remove(handle(self, "World"), types.vh_id.check(ship_class, "ship_class")))
end

--- Topics run from 0 up to but not including this.
---@return integer
function Library.topic_count()
    return types.uint32_t.convert(libraries.core.vh_topic_count())
end

---@param ship voidhelm.Id
---@param topic voidhelm.Topic
---@param into? voidhelm.Decision filled and returned, in place of a new table
---@return voidhelm.Decision
function World:get_ship_decision(ship, topic, into)
    check(self, libraries.core.vh_ship_get_decision(handle(self, "World"), types.vh_id.check(ship, "ship"), types.Topic.check(topic, "topic"), blocks[3]:reserve(types.vh_decision.size), types.vh_decision.size))
    return types.vh_decision.read(blocks[3], 0, into)
end

--- One decision as a sentence in English, such as "Locked red-4 at 312: red-2 is nearer (240) but has 3 attackers." It is made from the record alone, and is UTF-8 if the names are. `length` gets the text's length without its terminator. If that does not fit in `capacity` the call returns VH_ERROR_CAPACITY, with as many whole characters as fit; a null `text` gets only the length.
---@param decision voidhelm.Decision
---@return string
function World:decision_text(decision)
    local status
    repeat
        status = libraries.core.vh_decision_text(handle(self, "World"), codec.pack(blocks[1], types.vh_decision, decision, "decision"), types.vh_decision.size, blocks[2].pointer, blocks[2]:capacity(1), blocks[2]:counter())
    until not blocks[2]:grew(status, 1)
    check(self, status)
    return codec.unpack_bytes(blocks[2])
end

--- What the ship is doing and why: its latest decision on each topic that still matters, one a line, each with the time at which it was made. The text is returned as by vh_decision_text().
---@param ship voidhelm.Id
---@return string
function World:explain(ship)
    local status
    repeat
        status = libraries.core.vh_ship_explain(handle(self, "World"), types.vh_id.check(ship, "ship"), blocks[2].pointer, blocks[2]:capacity(1), blocks[2]:counter())
    until not blocks[2]:grew(status, 1)
    check(self, status)
    return codec.unpack_bytes(blocks[2])
end

--- Turns VH_EVENT_DECISION on or off: one for each new decision. It starts off.
---@param on boolean
function World:set_decision_events(on)
    check(self, libraries.core.vh_world_set_decision_events(handle(self, "World"), types.bool.check(on, "on")))
end

--- "lock", "target_gone" and so on; "" for a value that is not listed.
---@param topic voidhelm.Topic
---@return string
function Library.topic_name(topic)
    return types.char.convert(libraries.core.vh_topic_name(types.Topic.check(topic, "topic")))
end

---@param reason voidhelm.Reason
---@return string
function Library.reason_name(reason)
    return types.char.convert(libraries.core.vh_reason_name(types.Reason.check(reason, "reason")))
end

--- Empty for a faction that has neither shared sensors nor a commander.
---@param faction voidhelm.Id
---@param into? voidhelm.KnownEnemy[] filled and returned, in place of a new table
---@return voidhelm.KnownEnemy[]
function World:read_known_enemies(faction, into)
    local status
    repeat
        status = libraries.core.vh_faction_read_known_enemies(handle(self, "World"), types.vh_id.check(faction, "faction"), blocks[2].pointer, blocks[2]:capacity(types.vh_known_enemy.size), types.vh_known_enemy.size, blocks[2]:counter())
    until not blocks[2]:grew(status, types.vh_known_enemy.size)
    check(self, status)
    return codec.unpack_list(blocks[2], types.vh_known_enemy, into)
end

--- A task for each squad that the faction's commander leads; empty if it has no commander.
---@param faction voidhelm.Id
---@param into? voidhelm.SquadTask[] filled and returned, in place of a new table
---@return voidhelm.SquadTask[]
function World:read_commander_plan(faction, into)
    local status
    repeat
        status = libraries.core.vh_commander_read_plan(handle(self, "World"), types.vh_id.check(faction, "faction"), blocks[2].pointer, blocks[2]:capacity(types.vh_squad_task.size), types.vh_squad_task.size, blocks[2]:counter())
    until not blocks[2]:grew(status, types.vh_squad_task.size)
    check(self, status)
    return codec.unpack_list(blocks[2], types.vh_squad_task, into)
end

--- Why the commander gave that squad its task or, if `squad` is 0, what it means to do with the whole fleet. The topic is VH_TOPIC_ORDER. There is no reason if it does not lead the squad. Optional: `squad`.
---@param faction voidhelm.Id
---@param squad? voidhelm.Id
---@param into? voidhelm.Decision filled and returned, in place of a new table
---@return voidhelm.Decision
function World:get_commander_decision(faction, squad, into)
    squad = squad or 0
    check(self, libraries.core.vh_commander_get_decision(handle(self, "World"), types.vh_id.check(faction, "faction"), types.vh_id.check(squad, "squad"), blocks[3]:reserve(types.vh_decision.size), types.vh_decision.size))
    return types.vh_decision.read(blocks[3], 0, into)
end

--- All of those decisions, one a line. The text is returned as by vh_decision_text().
---@param faction voidhelm.Id
---@return string
function World:explain_commander(faction)
    local status
    repeat
        status = libraries.core.vh_commander_explain(handle(self, "World"), types.vh_id.check(faction, "faction"), blocks[2].pointer, blocks[2]:capacity(1), blocks[2]:counter())
    until not blocks[2]:grew(status, 1)
    check(self, status)
    return codec.unpack_bytes(blocks[2])
end

--- "bomber", "form_up" and so on; "" for a value that is not listed.
---@param role voidhelm.SquadRole
---@return string
function Library.squad_role_name(role)
    return types.char.convert(libraries.core.vh_squad_role_name(types.SquadRole.check(role, "role")))
end

---@param kind voidhelm.Task
---@return string
function Library.task_name(kind)
    return types.char.convert(libraries.core.vh_task_name(types.Task.check(kind, "kind")))
end

--- One for each ship that was in play at the latest think, unless it has VH_HOST_HELM.
---@param into? voidhelm.Command[] filled and returned, in place of a new table
---@return voidhelm.Command[]
function World:read_commands(into)
    local status
    repeat
        status = libraries.core.vh_world_read_commands(handle(self, "World"), blocks[1].pointer, blocks[1]:capacity(types.vh_command.size), types.vh_command.size, blocks[1]:counter())
    until not blocks[1]:grew(status, types.vh_command.size)
    check(self, status)
    return codec.unpack_list(blocks[1], types.vh_command, into)
end

--- The same for the ships whose vh_id_index() is at least `begin_index` and below `end_index`, so that a large fleet can be read through a small buffer. It starts no jobs, and unless it refuses it changes nothing, so the host's own jobs may call it at the same time.
---@param begin_index integer
---@param end_index integer
---@param into? voidhelm.Command[] filled and returned, in place of a new table
---@return voidhelm.Command[]
function World:read_command_range(begin_index, end_index, into)
    local status
    repeat
        status = libraries.core.vh_world_read_command_range(handle(self, "World"), types.uint32_t.check(begin_index, "begin_index"), types.uint32_t.check(end_index, "end_index"), blocks[3].pointer, blocks[3]:capacity(types.vh_command.size), types.vh_command.size, blocks[3]:counter())
    until not blocks[3]:grew(status, types.vh_command.size)
    check(self, status)
    return codec.unpack_list(blocks[3], types.vh_command, into)
end

--- The hardpoints that fire now.
---@param into? voidhelm.Aim[] filled and returned, in place of a new table
---@return voidhelm.Aim[]
function World:read_triggers(into)
    local status
    repeat
        status = libraries.core.vh_world_read_triggers(handle(self, "World"), blocks[1].pointer, blocks[1]:capacity(types.vh_aim.size), types.vh_aim.size, blocks[1]:counter())
    until not blocks[1]:grew(status, types.vh_aim.size)
    check(self, status)
    return codec.unpack_list(blocks[1], types.vh_aim, into)
end

--- Every hardpoint in play, firing or not: for drawing turrets, and for a player's guns.
---@param into? voidhelm.Aim[] filled and returned, in place of a new table
---@return voidhelm.Aim[]
function World:read_aims(into)
    local status
    repeat
        status = libraries.core.vh_world_read_aims(handle(self, "World"), blocks[1].pointer, blocks[1]:capacity(types.vh_aim.size), types.vh_aim.size, blocks[1]:counter())
    until not blocks[1]:grew(status, types.vh_aim.size)
    check(self, status)
    return codec.unpack_list(blocks[1], types.vh_aim, into)
end

--- The same for one ship or station.
---@param ship voidhelm.Id
---@param into? voidhelm.Aim[] filled and returned, in place of a new table
---@return voidhelm.Aim[]
function World:read_ship_aims(ship, into)
    local status
    repeat
        status = libraries.core.vh_ship_read_aims(handle(self, "World"), types.vh_id.check(ship, "ship"), blocks[2].pointer, blocks[2]:capacity(types.vh_aim.size), types.vh_aim.size, blocks[2]:counter())
    until not blocks[2]:grew(status, types.vh_aim.size)
    check(self, status)
    return codec.unpack_list(blocks[2], types.vh_aim, into)
end

--- Where the hardpoint must aim to hit a ship or an object, whatever its arc and range: the place for a player's lead marker.
---@param ship voidhelm.Id
---@param hardpoint integer
---@param target voidhelm.Id
---@return voidhelm.Vec3
function World:get_ship_lead(ship, hardpoint, target)
    check(self, libraries.core.vh_ship_get_lead(handle(self, "World"), types.vh_id.check(ship, "ship"), types.uint32_t.check(hardpoint, "hardpoint"), types.vh_id.check(target, "target"), blocks[4]:reserve(types.vh_vec3.size)))
    return types.vh_vec3.read(blocks[4], 0)
end

--- Plans a whole route at once, among the objects where they are now. The waypoints run from the first after the start to the goal; a beacon has its id. `count` is 0 if there is no way, or none within the setting route_effort. A start that is nearer to an object than `berth` may stay as near to that one.
---@param query voidhelm.RouteQuery
---@param into? voidhelm.Waypoint[] filled and returned, in place of a new table
---@return voidhelm.Waypoint[]
function World:find_route(query, into)
    local status
    repeat
        status = libraries.core.vh_world_find_route(handle(self, "World"), codec.pack(blocks[1], types.vh_route_query, query, "query"), types.vh_route_query.size, blocks[2].pointer, blocks[2]:capacity(types.vh_waypoint.size), types.vh_waypoint.size, blocks[2]:counter())
    until not blocks[2]:grew(status, types.vh_waypoint.size)
    check(self, status)
    return codec.unpack_list(blocks[2], types.vh_waypoint, into)
end

--- What is left of the route that the ship is flying; empty if it flies straight to its goal.
---@param ship voidhelm.Id
---@param into? voidhelm.Waypoint[] filled and returned, in place of a new table
---@return voidhelm.Waypoint[]
function World:read_ship_route(ship, into)
    local status
    repeat
        status = libraries.core.vh_ship_read_route(handle(self, "World"), types.vh_id.check(ship, "ship"), blocks[2].pointer, blocks[2]:capacity(types.vh_waypoint.size), types.vh_waypoint.size, blocks[2]:counter())
    until not blocks[2]:grew(status, types.vh_waypoint.size)
    check(self, status)
    return codec.unpack_list(blocks[2], types.vh_waypoint, into)
end

--- The samples that chasers can follow, oldest first. A ship leaves a trail from the time that it is first locked in a world that has solid objects.
---@param ship voidhelm.Id
---@param into? voidhelm.Waypoint[] filled and returned, in place of a new table
---@return voidhelm.Waypoint[]
function World:read_ship_trail(ship, into)
    local status
    repeat
        status = libraries.core.vh_ship_read_trail(handle(self, "World"), types.vh_id.check(ship, "ship"), blocks[2].pointer, blocks[2]:capacity(types.vh_waypoint.size), types.vh_waypoint.size, blocks[2]:counter())
    until not blocks[2]:grew(status, types.vh_waypoint.size)
    check(self, status)
    return codec.unpack_list(blocks[2], types.vh_waypoint, into)
end

--- `how` is a VH_QUEUE_*. Optional: `how`.
---@param ship voidhelm.Id
---@param how? voidhelm.Queueing
---@param orders voidhelm.Order[]
function World:give_orders(ship, how, orders)
    how = how or 0
    check(self, libraries.core.vh_ship_give_orders(handle(self, "World"), types.vh_id.check(ship, "ship"), types.Queueing.check(how, "how"), codec.pack_list(blocks[3], types.vh_order, orders, "orders"), #orders, types.vh_order.size))
end

--- Replaces the queue by one order with its defaults. `target` is 0 for an order that takes none. An order that needs a position or a path is refused. Optional: `target`.
---@param ship voidhelm.Id
---@param kind voidhelm.OrderKind
---@param target? voidhelm.Id
function World:order_ship(ship, kind, target)
    target = target or 0
    check(self, libraries.core.vh_ship_order(handle(self, "World"), types.vh_id.check(ship, "ship"), types.OrderKind.check(kind, "kind"), types.vh_id.check(target, "target")))
end

--- The same, but after the orders that the ship has. Optional: `target`.
---@param ship voidhelm.Id
---@param kind voidhelm.OrderKind
---@param target? voidhelm.Id
function World:append_order(ship, kind, target)
    target = target or 0
    check(self, libraries.core.vh_ship_append_order(handle(self, "World"), types.vh_id.check(ship, "ship"), types.OrderKind.check(kind, "kind"), types.vh_id.check(target, "target")))
end

--- While this is on, an order that is done goes to the back of the queue, unless its target is gone. One that fails is dropped all the same. It starts off.
---@param ship voidhelm.Id
---@param on boolean
function World:set_ship_repeat(ship, on)
    check(self, libraries.core.vh_ship_set_repeat(handle(self, "World"), types.vh_id.check(ship, "ship"), types.bool.check(on, "on")))
end

--- Ends the present order, which must have begun, as VH_OUTCOME_DONE, _FAILED or _CANCELLED.
---@param ship voidhelm.Id
---@param outcome voidhelm.Outcome
function World:end_order(ship, outcome)
    check(self, libraries.core.vh_ship_end_order(handle(self, "World"), types.vh_id.check(ship, "ship"), types.Outcome.check(outcome, "outcome")))
end

--- The path of the order at `index` in the queue.
---@param ship voidhelm.Id
---@param index integer
---@param into? voidhelm.Waypoint[] filled and returned, in place of a new table
---@return voidhelm.Waypoint[]
function World:read_ship_path(ship, index, into)
    local status
    repeat
        status = libraries.core.vh_ship_read_path(handle(self, "World"), types.vh_id.check(ship, "ship"), types.uint32_t.check(index, "index"), blocks[3].pointer, blocks[3]:capacity(types.vh_waypoint.size), types.vh_waypoint.size, blocks[3]:counter())
    until not blocks[3]:grew(status, types.vh_waypoint.size)
    check(self, status)
    return codec.unpack_list(blocks[3], types.vh_waypoint, into)
end

--- Kinds run from 1 up to and including this.
---@return integer
function Library.order_kind_count()
    return types.uint32_t.convert(libraries.core.vh_order_kind_count())
end

---@param kind voidhelm.OrderKind
---@param into? voidhelm.OrderInfo filled and returned, in place of a new table
---@return voidhelm.OrderInfo
function Library.describe_order(kind, into)
    check(nil, libraries.core.vh_order_describe(types.OrderKind.check(kind, "kind"), blocks[2]:reserve(types.vh_order_info.size), types.vh_order_info.size))
    return types.vh_order_info.read(blocks[2], 0, into)
end

--- "goto_pos" and so on; "" for VH_ORDER_NONE and for a value that is not listed.
---@param kind voidhelm.OrderKind
---@return string
function Library.order_name(kind)
    return types.char.convert(libraries.core.vh_order_name(types.OrderKind.check(kind, "kind")))
end

--- "deter" and so on; "" for a value that is not listed.
---@param reaction voidhelm.Reaction
---@return string
function Library.reaction_name(reaction)
    return types.char.convert(libraries.core.vh_reaction_name(types.Reaction.check(reaction, "reaction")))
end

--- Refused unless the first order in the ship's queue is VH_ORDER_CUSTOM.
---@param ship voidhelm.Id
---@param intent voidhelm.CustomIntent
function World:set_ship_intent(ship, intent)
    check(self, libraries.core.vh_ship_set_intent(handle(self, "World"), types.vh_id.check(ship, "ship"), codec.pack(blocks[2], types.vh_custom_intent, intent, "intent"), types.vh_custom_intent.size))
end

--- Names the places that matter, such as the game's cameras, in place of those named before. A ship decides by its `think_interval` near one, and by its `far_think_interval` far from all. With none, as at first, every ship counts as near. It is cheap enough to call in every tick.
---@param points voidhelm.Vec3[]|number[][]
function World:set_points_of_interest(points)
    check(self, libraries.core.vh_world_set_points_of_interest(handle(self, "World"), codec.pack_list(blocks[1], types.vh_vec3, points, "points"), #points))
end

---@param into? voidhelm.Vec3[] filled and returned, in place of a new table
---@return voidhelm.Vec3[]
function World:get_points_of_interest(into)
    local status
    repeat
        status = libraries.core.vh_world_get_points_of_interest(handle(self, "World"), blocks[1].pointer, blocks[1]:capacity(types.vh_vec3.size), blocks[1]:counter())
    until not blocks[1]:grew(status, types.vh_vec3.size)
    check(self, status)
    return codec.unpack_list(blocks[1], types.vh_vec3, into)
end

--- Has the ship decide in the next think, for a reason that only the game knows of.
---@param ship voidhelm.Id
function World:wake_ship(ship)
    check(self, libraries.core.vh_ship_wake(handle(self, "World"), types.vh_id.check(ship, "ship")))
end

--- The world's time at the start of the think in which the ship last decided; -1 if it has not since it entered play.
---@param ship voidhelm.Id
---@return number
function World:get_ship_decision_time(ship)
    check(self, libraries.core.vh_ship_get_decision_time(handle(self, "World"), types.vh_id.check(ship, "ship"), blocks[2]:reserve(types.double.size)))
    return types.double.read(blocks[2], 0)
end

--- The shapes on `layers` of one ship or squad, or of all in play if `ship` is 0. Optional: `ship`.
---@param ship? voidhelm.Id
---@param layers integer|voidhelm.Layer[]
---@param into? voidhelm.Shape[] filled and returned, in place of a new table
---@return voidhelm.Shape[]
function World:draw(ship, layers, into)
    ship = ship or 0
    local status
    repeat
        status = libraries.core.vh_world_draw(handle(self, "World"), types.vh_id.check(ship, "ship"), types.Layer.check(layers, "layers"), blocks[3].pointer, blocks[3]:capacity(types.vh_shape.size), types.vh_shape.size, blocks[3]:counter())
    until not blocks[3]:grew(status, types.vh_shape.size)
    check(self, status)
    return codec.unpack_list(blocks[3], types.vh_shape, into)
end

--- "lock" and so on, for one flag; "" for any other value.
---@param layer voidhelm.Layer
---@return string
function Library.layer_name(layer)
    return types.char.convert(libraries.core.vh_layer_name(types.Layer.check(layer, "layer")))
end

--- Takes the oldest unread event. Returns 0 if there is none.
---@param into? voidhelm.Event filled and returned, in place of a new table
---@return voidhelm.Event?
function World:next_event(into)
    return libraries.core.vh_world_next_event(handle(self, "World"), blocks[1]:reserve(types.vh_event.size), types.vh_event.size) ~= 0 and types.vh_event.read(blocks[1], 0, into) or nil
end

--- The details of an event: the decision behind it, with its numbers, for vh_decision_text(). Events of orders, locks, rolls, giving way and decisions have one. A ship keeps only its latest on each topic, so ask before the next think. The decision's `reason` is none if there is no such decision, or a later one has replaced it; that of an order's start or end is never lost.
---@param event voidhelm.Event
---@param into? voidhelm.Decision filled and returned, in place of a new table
---@return voidhelm.Decision
function World:get_event_decision(event, into)
    check(self, libraries.core.vh_event_get_decision(handle(self, "World"), codec.pack(blocks[1], types.vh_event, event, "event"), types.vh_event.size, blocks[2]:reserve(types.vh_decision.size), types.vh_decision.size))
    return types.vh_decision.read(blocks[2], 0, into)
end

--- What the ship's latest VH_EVENT_REQUEST asked, while that is unanswered: for a host that answers later, or has just loaded a snapshot.
---@param ship voidhelm.Id
---@param into? voidhelm.OpenRequest filled and returned, in place of a new table
---@return voidhelm.OpenRequest
function World:get_ship_request(ship, into)
    check(self, libraries.core.vh_ship_get_request(handle(self, "World"), types.vh_id.check(ship, "ship"), blocks[2]:reserve(types.vh_open_request.size), types.vh_open_request.size))
    return types.vh_open_request.read(blocks[2], 0, into)
end

--- Confirms or refuses the ship's open request. One that stays unanswered for the setting request_timeout counts as refused. A refusal fails the order that asked.
---@param ship voidhelm.Id
---@param confirmed boolean
function World:answer(ship, confirmed)
    check(self, libraries.core.vh_ship_answer(handle(self, "World"), types.vh_id.check(ship, "ship"), types.bool.check(confirmed, "confirmed")))
end

--- "done" and so on; "" for a value that is not listed.
---@param outcome voidhelm.Outcome
---@return string
function Library.outcome_name(outcome)
    return types.char.convert(libraries.core.vh_outcome_name(types.Outcome.check(outcome, "outcome")))
end

---@param request voidhelm.Request
---@return string
function Library.request_name(request)
    return types.char.convert(libraries.core.vh_request_name(types.Request.check(request, "request")))
end

---@param message voidhelm.Message
---@return string
function Library.message_name(message)
    return types.char.convert(libraries.core.vh_message_name(types.Message.check(message, "message")))
end

--- A new faction is its own friend, and neutral to all others.
---@param name string
---@return voidhelm.Id
function World:add_faction(name)
    check(self, libraries.core.vh_faction_add(handle(self, "World"), types.char.check(name, "name"), blocks[2]:reserve(types.vh_id.size)))
    return types.vh_id.read(blocks[2], 0)
end

--- Refused while a ship or an object belongs to it.
---@param faction voidhelm.Id
function World:remove_faction(faction)
    check(self, libraries.core.vh_faction_remove(handle(self, "World"), types.vh_id.check(faction, "faction")))
end

--- Relations are mutual. A faction's relation to itself cannot change.
---@param one voidhelm.Id
---@param other voidhelm.Id
---@param relation voidhelm.Relation
function World:set_faction_relation(one, other, relation)
    check(self, libraries.core.vh_faction_set_relation(handle(self, "World"), types.vh_id.check(one, "one"), types.vh_id.check(other, "other"), types.Relation.check(relation, "relation")))
end

---@param one voidhelm.Id
---@param other voidhelm.Id
---@return voidhelm.Relation
function World:get_faction_relation(one, other)
    check(self, libraries.core.vh_faction_get_relation(handle(self, "World"), types.vh_id.check(one, "one"), types.vh_id.check(other, "other"), blocks[3]:reserve(types.Relation.size)))
    return types.Relation.read(blocks[3], 0)
end

---@param bodies voidhelm.Body[]
function World:set_bodies(bodies)
    check(self, libraries.core.vh_world_set_bodies(handle(self, "World"), codec.pack_list(blocks[1], types.vh_body, bodies, "bodies"), #bodies, types.vh_body.size))
end

---@param id voidhelm.Id
---@param into? voidhelm.Body filled and returned, in place of a new table
---@return voidhelm.Body
function World:get_body(id, into)
    check(self, libraries.core.vh_world_get_body(handle(self, "World"), types.vh_id.check(id, "id"), blocks[2]:reserve(types.vh_body.size), types.vh_body.size))
    return types.vh_body.read(blocks[2], 0, into)
end

---@param conditions voidhelm.Condition[]
function World:set_conditions(conditions)
    check(self, libraries.core.vh_world_set_conditions(handle(self, "World"), codec.pack_list(blocks[1], types.vh_condition, conditions, "conditions"), #conditions, types.vh_condition.size))
end

---@param id voidhelm.Id
---@param into? voidhelm.Condition filled and returned, in place of a new table
---@return voidhelm.Condition
function World:get_condition(id, into)
    check(self, libraries.core.vh_world_get_condition(handle(self, "World"), types.vh_id.check(id, "id"), blocks[2]:reserve(types.vh_condition.size), types.vh_condition.size))
    return types.vh_condition.read(blocks[2], 0, into)
end

--- Overrides the library's count, which goes on from there by the class's rates and the shots that are reported. The values are those after the shots of the last think, whichever of the two is reported first. A gauge that the class lacks is ignored.
---@param gauges voidhelm.Gauges[]
function World:set_gauges(gauges)
    check(self, libraries.core.vh_world_set_gauges(handle(self, "World"), codec.pack_list(blocks[1], types.vh_gauges, gauges, "gauges"), #gauges, types.vh_gauges.size))
end

---@param id voidhelm.Id
---@param into? voidhelm.Gauges filled and returned, in place of a new table
---@return voidhelm.Gauges
function World:get_gauges(id, into)
    check(self, libraries.core.vh_world_get_gauges(handle(self, "World"), types.vh_id.check(id, "id"), blocks[2]:reserve(types.vh_gauges.size), types.vh_gauges.size))
    return types.vh_gauges.read(blocks[2], 0, into)
end

--- Tells the victim of a hit, so that it can react. Report its new hull and shield with vh_world_set_conditions().
---@param hit voidhelm.Hit
function World:report_hit(hit)
    check(self, libraries.core.vh_world_report_hit(handle(self, "World"), codec.pack(blocks[1], types.vh_hit, hit, "hit"), types.vh_hit.size))
end

--- The same for many, which is quicker in a large battle.
---@param hits voidhelm.Hit[]
function World:report_hits(hits)
    check(self, libraries.core.vh_world_report_hits(handle(self, "World"), codec.pack_list(blocks[1], types.vh_hit, hits, "hits"), #hits, types.vh_hit.size))
end

--- Shots that were really fired since the last think, a player's too. The library counts ammunition and reloading from them; a hardpoint whose shot is not reported stays ready. While a `ready_in` that the host gave is running, a shot changes neither that nor the ammunition.
---@param shots voidhelm.Shot[]
function World:report_shots(shots)
    check(self, libraries.core.vh_world_report_shots(handle(self, "World"), codec.pack_list(blocks[1], types.vh_shot, shots, "shots"), #shots, types.vh_shot.size))
end

--- Overrides the library's count, for a host with its own rules of heat, energy or rearming. An `ammo` of 0 with a `ready_in` above 0 is a magazine that is being reloaded, and the ship fights on. It counts as spent if no ammunition is reported by 1 s after that time.
---@param states voidhelm.HardpointState[]
function World:set_hardpoints(states)
    check(self, libraries.core.vh_world_set_hardpoints(handle(self, "World"), codec.pack_list(blocks[1], types.vh_hardpoint_state, states, "states"), #states, types.vh_hardpoint_state.size))
end

---@param ship voidhelm.Id
---@param hardpoint integer
---@param into? voidhelm.HardpointState filled and returned, in place of a new table
---@return voidhelm.HardpointState
function World:get_hardpoint(ship, hardpoint, into)
    check(self, libraries.core.vh_world_get_hardpoint(handle(self, "World"), types.vh_id.check(ship, "ship"), types.uint32_t.check(hardpoint, "hardpoint"), blocks[3]:reserve(types.vh_hardpoint_state.size), types.vh_hardpoint_state.size))
    return types.vh_hardpoint_state.read(blocks[3], 0, into)
end

--- Replaces the list of guided shots in flight, which point defence shoots at and launchers count so as not to overkill.
---@param shots voidhelm.GuidedShot[]
function World:set_guided_shots(shots)
    check(self, libraries.core.vh_world_set_guided_shots(handle(self, "World"), codec.pack_list(blocks[1], types.vh_guided_shot, shots, "shots"), #shots, types.vh_guided_shot.size))
end

--- Replaces the list of unguided shots in flight, which pilots with `evasion` sidestep. A host that reports them does so before every think, also when there are none. Until the first call, pilots go by who is pointing at them.
---@param shots voidhelm.UnguidedShot[]
function World:set_unguided_shots(shots)
    check(self, libraries.core.vh_world_set_unguided_shots(handle(self, "World"), codec.pack_list(blocks[1], types.vh_unguided_shot, shots, "shots"), #shots, types.vh_unguided_shot.size))
end

--- Whether some ship may have `evasion`, as of the last think. If none has, the host can save itself the work of reporting unguided shots.
---@return boolean
function World:wants_unguided_shots()
    return types.bool.convert(libraries.core.vh_world_wants_unguided_shots(handle(self, "World")))
end

--- `table` is a VH_TABLE_*. Gives 0 for one that is not listed.
---@param table voidhelm.FieldTable
---@return integer
function Library.field_count(table)
    return types.uint32_t.convert(libraries.core.vh_field_count(types.FieldTable.check(table, "table")))
end

--- `table` is a VH_TABLE_*.
---@param table voidhelm.FieldTable
---@param index integer
---@param into? voidhelm.FieldInfo filled and returned, in place of a new table
---@return voidhelm.FieldInfo
function Library.field_describe(table, index, into)
    check(nil, libraries.core.vh_field_describe(types.FieldTable.check(table, "table"), types.uint32_t.check(index, "index"), blocks[3]:reserve(types.vh_field_info.size), types.vh_field_info.size))
    return types.vh_field_info.read(blocks[3], 0, into)
end

--- The pilots plan by the new figures from the next think on, and the controls in their commands are shares of them. One bad entry refuses the whole call.
---@param factors voidhelm.HandlingFactors[]
function World:set_handling(factors)
    check(self, libraries.core.vh_world_set_handling(handle(self, "World"), codec.pack_list(blocks[1], types.vh_handling_factors, factors, "factors"), #factors, types.vh_handling_factors.size))
end

--- Unless it refuses it changes nothing, so the host's own jobs may call it at the same time.
---@param ship voidhelm.Id
---@param into? voidhelm.HandlingFactors filled and returned, in place of a new table
---@return voidhelm.HandlingFactors
function World:get_handling(ship, into)
    check(self, libraries.core.vh_world_get_handling(handle(self, "World"), types.vh_id.check(ship, "ship"), blocks[2]:reserve(types.vh_handling_factors.size), types.vh_handling_factors.size))
    return types.vh_handling_factors.read(blocks[2], 0, into)
end

--- Works the boost of a ship that has VH_HOST_HELM; any other ship's pilot does that. The control stays as it is set, and while it is held the reserve does not refill. Each think counts the reserve down or up, and vh_world_set_gauges() overrides the count. Under the simulator, use vh_sim_steer() instead.
---@param ship voidhelm.Id
---@param on boolean
function World:hold_ship_boost(ship, on)
    check(self, libraries.core.vh_ship_hold_boost(handle(self, "World"), types.vh_id.check(ship, "ship"), types.bool.check(on, "on")))
end

--- Whether it boosts in the tick of the latest think: the control is on, and it has the reserve.
---@param ship voidhelm.Id
---@return boolean
function World:is_ship_boosting(ship)
    return types.bool.convert(libraries.core.vh_ship_is_boosting(handle(self, "World"), types.vh_id.check(ship, "ship")))
end

---@param y number
---@param x number
---@return number
function Library.atan2(y, x)
    return types.double.convert(libraries.core.vh_atan2(types.double.check(y, "y"), types.double.check(x, "x")))
end

---@param x number
---@return number
function Library.exp(x)
    return types.double.convert(libraries.core.vh_exp(types.double.check(x, "x")))
end

--- The start of one of the many independent random streams that a seed has.
---@param seed voidhelm.Uint64
---@param stream voidhelm.Uint64
---@return voidhelm.Uint64
function Library.random_stream(seed, stream)
    return types.uint64_t.convert(libraries.core.vh_random_stream(types.uint64_t.check(seed, "seed"), types.uint64_t.check(stream, "stream")))
end

---@param def voidhelm.MissionCondition
---@return integer
function World:add_mission_condition(def)
    check(self, libraries.core.vh_mission_add_condition(handle(self, "World"), codec.pack(blocks[1], types.vh_mission_condition, def, "def"), types.vh_mission_condition.size, blocks[2]:reserve(types.uint32_t.size)))
    return types.uint32_t.read(blocks[2], 0)
end

--- Adds a condition that holds when all, any or none of these earlier ones do. `kind` is a VH_WHEN_*: one of the last three.
---@param kind voidhelm.ConditionKind
---@param conditions integer[]
---@return integer
function World:combine_mission_conditions(kind, conditions)
    check(self, libraries.core.vh_mission_combine(handle(self, "World"), types.ConditionKind.check(kind, "kind"), codec.pack_list(blocks[2], types.uint32_t, conditions, "conditions"), #conditions, blocks[3]:reserve(types.uint32_t.size)))
    return types.uint32_t.read(blocks[3], 0)
end

--- As of the latest update. False for a number that is no condition's.
---@param condition integer
---@return boolean
function World:mission_condition_holds(condition)
    return types.bool.convert(libraries.core.vh_mission_holds(handle(self, "World"), types.uint32_t.check(condition, "condition")))
end

--- Asks the host to bring ships that are out of play into it, docked with `host` unless that is 0. Optional: `host`.
---@param when integer
---@param delay number
---@param subject voidhelm.Id
---@param host? voidhelm.Id
function World:schedule_mission_arrival(when, delay, subject, host)
    host = host or 0
    check(self, libraries.core.vh_mission_schedule_arrival(handle(self, "World"), types.uint32_t.check(when, "when"), types.double.check(delay, "delay"), types.vh_id.check(subject, "subject"), types.vh_id.check(host, "host")))
end

--- A squad gets the orders itself. Paths are copied. A waypoint whose ship or object is gone by then is left out, and so is an order whose target or whole path is gone. `how` is a VH_QUEUE_*. Optional: `how`.
---@param when integer
---@param delay number
---@param subject voidhelm.Id
---@param how? voidhelm.Queueing
---@param orders voidhelm.Order[]
function World:schedule_mission_orders(when, delay, subject, how, orders)
    how = how or 0
    check(self, libraries.core.vh_mission_schedule_orders(handle(self, "World"), types.uint32_t.check(when, "when"), types.double.check(delay, "delay"), types.vh_id.check(subject, "subject"), types.Queueing.check(how, "how"), codec.pack_list(blocks[5], types.vh_order, orders, "orders"), #orders, types.vh_order.size))
end

--- Asks the host for a hit, as if `attacker`, which may be 0, had fired from where it is.
---@param when integer
---@param delay number
---@param subject voidhelm.Id
---@param attacker voidhelm.Id
---@param damage number
function World:schedule_mission_hit(when, delay, subject, attacker, damage)
    check(self, libraries.core.vh_mission_schedule_hit(handle(self, "World"), types.uint32_t.check(when, "when"), types.double.check(delay, "delay"), types.vh_id.check(subject, "subject"), types.vh_id.check(attacker, "attacker"), types.double.check(damage, "damage")))
end

---@param when integer
---@param delay number
---@param subject voidhelm.Id
function World:schedule_mission_destroy(when, delay, subject)
    check(self, libraries.core.vh_mission_schedule_destroy(handle(self, "World"), types.uint32_t.check(when, "when"), types.double.check(delay, "delay"), types.vh_id.check(subject, "subject")))
end

---@param when integer
---@param delay number
---@param scope voidhelm.Id
---@param tag string
---@param weight number
function World:schedule_mission_priority(when, delay, scope, tag, weight)
    check(self, libraries.core.vh_mission_schedule_priority(handle(self, "World"), types.uint32_t.check(when, "when"), types.double.check(delay, "delay"), types.vh_id.check(scope, "scope"), types.char.check(tag, "tag"), types.double.check(weight, "weight")))
end

--- As vh_faction_set_relation().
---@param when integer
---@param delay number
---@param one voidhelm.Id
---@param other voidhelm.Id
---@param relation voidhelm.Relation
function World:schedule_mission_relation(when, delay, one, other, relation)
    check(self, libraries.core.vh_mission_schedule_relation(handle(self, "World"), types.uint32_t.check(when, "when"), types.double.check(delay, "delay"), types.vh_id.check(one, "one"), types.vh_id.check(other, "other"), types.Relation.check(relation, "relation")))
end

--- Sends VH_EVENT_SAID. A `speaker` is a ship or an object, and says nothing once it is gone. Optional: `speaker`.
---@param when integer
---@param delay number
---@param text string
---@param speaker? voidhelm.Id
function World:schedule_mission_say(when, delay, text, speaker)
    speaker = speaker or 0
    check(self, libraries.core.vh_mission_schedule_say(handle(self, "World"), types.uint32_t.check(when, "when"), types.double.check(delay, "delay"), types.char.check(text, "text"), types.vh_id.check(speaker, "speaker")))
end

--- What a step says, or why it failed; else the name of its setting or tag, or "". Valid until the world next changes.
---@param step integer
---@return string
function World:mission_step_text(step)
    return types.char.convert(libraries.core.vh_mission_step_text(handle(self, "World"), types.uint32_t.check(step, "step")))
end

--- It stays open until vh_mission_set_objective() has given it conditions.
---@param name string
---@param faction voidhelm.Id
---@return integer
function World:add_mission_objective(name, faction)
    check(self, libraries.core.vh_mission_add_objective(handle(self, "World"), types.char.check(name, "name"), types.vh_id.check(faction, "faction"), blocks[3]:reserve(types.uint32_t.size)))
    return types.uint32_t.read(blocks[3], 0)
end

--- It is met once `when` holds, and fails if `fails_when` holds before or with that. One of the two may be 0; without `when` it is met with the last of its faction's other objectives. Conditions that lead back to the objective are refused. Optional: `fails_when`.
---@param objective integer
---@param when integer
---@param fails_when? integer
function World:set_mission_objective(objective, when, fails_when)
    fails_when = fails_when or 0
    check(self, libraries.core.vh_mission_set_objective(handle(self, "World"), types.uint32_t.check(objective, "objective"), types.uint32_t.check(when, "when"), types.uint32_t.check(fails_when, "fails_when")))
end

---@param objective integer
---@param into? voidhelm.Objective filled and returned, in place of a new table
---@return voidhelm.Objective
function World:get_mission_objective(objective, into)
    check(self, libraries.core.vh_mission_get_objective(handle(self, "World"), types.uint32_t.check(objective, "objective"), blocks[2]:reserve(types.vh_objective.size), types.vh_objective.size))
    return types.vh_objective.read(blocks[2], 0, into)
end

--- "open", "met" or "failed"; "" for a value that is not listed. `state` is a VH_OBJECTIVE_*.
---@param state voidhelm.ObjectiveState
---@return string
function Library.objective_state_name(state)
    return types.char.convert(libraries.core.vh_objective_state_name(types.ObjectiveState.check(state, "state")))
end

--- Failed if one of the faction's objectives has, and met if it has some and all are. Returns a VH_OBJECTIVE_*.
---@param faction voidhelm.Id
---@return voidhelm.ObjectiveState
function World:mission_faction_state(faction)
    return types.ObjectiveState.convert(libraries.core.vh_mission_faction_state(handle(self, "World"), types.vh_id.check(faction, "faction")))
end

---@param into? voidhelm.MissionInfo filled and returned, in place of a new table
---@return voidhelm.MissionInfo
function World:get_mission(into)
    check(self, libraries.core.vh_mission_get(handle(self, "World"), blocks[1]:reserve(types.vh_mission_info.size), types.vh_mission_info.size))
    return types.vh_mission_info.read(blocks[1], 0, into)
end

--- Tests the conditions, settles objectives and plays the steps that are due. vh_world_think() does this first, unless it has been done since the last think. Call it yourself to answer its events before ships think.
function World:update_mission()
    check(self, libraries.core.vh_mission_update(handle(self, "World")))
end

--- Removes every condition, step and objective. Numbers start from 1 again.
function World:clear_mission()
    check(self, libraries.core.vh_mission_clear(handle(self, "World")))
end

--- Why a condition holds or not, or how an objective stands, as of the latest update: a sentence in English. The last gives a line for each objective, and for each step that has yet to happen. The text is returned as by vh_ship_explain().
---@param condition integer
---@return string
function World:explain_mission_condition(condition)
    local status
    repeat
        status = libraries.core.vh_mission_explain_condition(handle(self, "World"), types.uint32_t.check(condition, "condition"), blocks[2].pointer, blocks[2]:capacity(1), blocks[2]:counter())
    until not blocks[2]:grew(status, 1)
    check(self, status)
    return codec.unpack_bytes(blocks[2])
end

---@param objective integer
---@return string
function World:explain_mission_objective(objective)
    local status
    repeat
        status = libraries.core.vh_mission_explain_objective(handle(self, "World"), types.uint32_t.check(objective, "objective"), blocks[2].pointer, blocks[2]:capacity(1), blocks[2]:counter())
    until not blocks[2]:grew(status, 1)
    check(self, status)
    return codec.unpack_bytes(blocks[2])
end

---@return string
function World:explain_mission()
    local status
    repeat
        status = libraries.core.vh_mission_explain(handle(self, "World"), blocks[1].pointer, blocks[1]:capacity(1), blocks[1]:counter())
    until not blocks[1]:grew(status, 1)
    check(self, status)
    return codec.unpack_bytes(blocks[1])
end

---@param def voidhelm.ObjectDef
---@return voidhelm.Id
function World:add_object(def)
    check(self, libraries.core.vh_object_add(handle(self, "World"), codec.pack(blocks[1], types.vh_object_def, def, "def"), types.vh_object_def.size, blocks[2]:reserve(types.vh_id.size)))
    return types.vh_id.read(blocks[2], 0)
end

--- Keeps the id, and the damage that it has taken.
---@param object voidhelm.Id
---@param def voidhelm.ObjectDef
function World:update_object(object, def)
    check(self, libraries.core.vh_object_update(handle(self, "World"), types.vh_id.check(object, "object"), codec.pack(blocks[2], types.vh_object_def, def, "def"), types.vh_object_def.size))
end

---@param object voidhelm.Id
---@param into? voidhelm.ObjectDef filled and returned, in place of a new table
---@return voidhelm.ObjectDef
function World:get_object(object, into)
    check(self, libraries.core.vh_object_get(handle(self, "World"), types.vh_id.check(object, "object"), blocks[2]:reserve(types.vh_object_def.size), types.vh_object_def.size))
    return types.vh_object_def.read(blocks[2], 0, into)
end

---@param object voidhelm.Id
function World:remove_object(object)
    check(self, libraries.core.vh_object_remove(handle(self, "World"), types.vh_id.check(object, "object")))
end

--- "asteroid" and so on; "" for a value that is not listed.
---@param kind voidhelm.ObjectKind
---@return string
function Library.object_kind_name(kind)
    return types.char.convert(libraries.core.vh_object_kind_name(types.ObjectKind.check(kind, "kind")))
end

---@param kind voidhelm.ObjectKind
---@return boolean
function Library.object_kind_is_solid(kind)
    return types.bool.convert(libraries.core.vh_object_kind_is_solid(types.ObjectKind.check(kind, "kind")))
end

---@param def voidhelm.PartDef
---@return voidhelm.Id
function World:add_part(def)
    check(self, libraries.core.vh_part_add(handle(self, "World"), codec.pack(blocks[1], types.vh_part_def, def, "def"), types.vh_part_def.size, blocks[2]:reserve(types.vh_id.size)))
    return types.vh_id.read(blocks[2], 0)
end

---@param part voidhelm.Id
---@param into? voidhelm.PartDef filled and returned, in place of a new table
---@return voidhelm.PartDef
function World:get_part(part, into)
    check(self, libraries.core.vh_part_get(handle(self, "World"), types.vh_id.check(part, "part"), blocks[2]:reserve(types.vh_part_def.size), types.vh_part_def.size))
    return types.vh_part_def.read(blocks[2], 0, into)
end

--- Changes every class that has the part, as vh_class_set_layout() would. Its role and its size, on which a layout's soundness depends, can change only while no class and no piece of scrap has it.
---@param part voidhelm.Id
---@param def voidhelm.PartDef
function World:update_part(part, def)
    check(self, libraries.core.vh_part_update(handle(self, "World"), types.vh_id.check(part, "part"), codec.pack(blocks[2], types.vh_part_def, def, "def"), types.vh_part_def.size))
end

--- Refused while a class or a piece of scrap has it.
---@param part voidhelm.Id
function World:remove_part(part)
    check(self, libraries.core.vh_part_remove(handle(self, "World"), types.vh_id.check(part, "part")))
end

--- "engine" and so on; "" for a value that is not listed.
---@param role voidhelm.Role
---@return string
function Library.role_name(role)
    return types.char.convert(libraries.core.vh_role_name(types.Role.check(role, "role")))
end

--- Lists what is unsound, at most one flaw a part; a sound layout gives a `flaw_count` of 0.
---@param layout voidhelm.Placement[]
---@param into? voidhelm.Flaw[] filled and returned, in place of a new table
---@return voidhelm.Flaw[]
function World:check_layout(layout, into)
    local status
    repeat
        status = libraries.core.vh_layout_check(handle(self, "World"), codec.pack_list(blocks[1], types.vh_placement, layout, "layout"), #layout, types.vh_placement.size, blocks[2].pointer, blocks[2]:capacity(types.vh_flaw.size), types.vh_flaw.size, blocks[2]:counter())
    until not blocks[2]:grew(status, types.vh_flaw.size)
    check(self, status)
    return codec.unpack_list(blocks[2], types.vh_flaw, into)
end

---@param layout voidhelm.Placement[]
---@param into? voidhelm.LayoutFigures filled and returned, in place of a new table
---@return voidhelm.LayoutFigures
function World:measure_layout(layout, into)
    check(self, libraries.core.vh_layout_measure(handle(self, "World"), codec.pack_list(blocks[1], types.vh_placement, layout, "layout"), #layout, types.vh_placement.size, blocks[2]:reserve(types.vh_layout_figures.size), types.vh_layout_figures.size))
    return types.vh_layout_figures.read(blocks[2], 0, into)
end

--- One for each engine and wheel of each built ship that has a vh_command, as in commands.h.
---@param into? voidhelm.Throttle[] filled and returned, in place of a new table
---@return voidhelm.Throttle[]
function World:read_throttles(into)
    local status
    repeat
        status = libraries.core.vh_world_read_throttles(handle(self, "World"), blocks[1].pointer, blocks[1]:capacity(types.vh_throttle.size), types.vh_throttle.size, blocks[1]:counter())
    until not blocks[1]:grew(status, types.vh_throttle.size)
    check(self, status)
    return codec.unpack_list(blocks[1], types.vh_throttle, into)
end

--- Makes the class a built one, or changes its layout. From then on its flight, mass, hull, radius, handling and hardpoints (its weapons, in layout order) follow from the layout, which must be sound.
---@param ship_class voidhelm.Id
---@param layout voidhelm.Placement[]
function World:set_class_layout(ship_class, layout)
    check(self, libraries.core.vh_class_set_layout(handle(self, "World"), types.vh_id.check(ship_class, "ship_class"), codec.pack_list(blocks[2], types.vh_placement, layout, "layout"), #layout, types.vh_placement.size))
end

--- For one built ship that has won or lost parts. It gets a class of its own, which goes with it: see vh_class_get_origin(). Weapons that stay keep their ammunition. The host moves the ship by as much as its centre of mass has moved, and reports its hull.
---@param ship voidhelm.Id
---@param layout voidhelm.Placement[]
function World:set_ship_layout(ship, layout)
    check(self, libraries.core.vh_ship_set_layout(handle(self, "World"), types.vh_id.check(ship, "ship"), codec.pack_list(blocks[2], types.vh_placement, layout, "layout"), #layout, types.vh_placement.size))
end

--- Of a class or a ship; nothing if it is not built.
---@param id voidhelm.Id
---@param into? voidhelm.Placement[] filled and returned, in place of a new table
---@return voidhelm.Placement[]
function World:read_layout(id, into)
    local status
    repeat
        status = libraries.core.vh_world_read_layout(handle(self, "World"), types.vh_id.check(id, "id"), blocks[2].pointer, blocks[2]:capacity(types.vh_placement.size), types.vh_placement.size, blocks[2]:counter())
    until not blocks[2]:grew(status, types.vh_placement.size)
    check(self, status)
    return codec.unpack_list(blocks[2], types.vh_placement, into)
end

--- The class from which one ship's own was made, whose name and settings it has; else the class itself.
---@param ship_class voidhelm.Id
---@return voidhelm.Id
function World:get_class_origin(ship_class)
    check(self, libraries.core.vh_class_get_origin(handle(self, "World"), types.vh_id.check(ship_class, "ship_class"), blocks[2]:reserve(types.vh_id.size)))
    return types.vh_id.read(blocks[2], 0)
end

--- Pulls the trigger of a ship that has VH_HOST_TRIGGERS: call it in each frame in which the button is down. The host fires `aim->shots`, which is 0 while the hardpoint is reloading or empty, and does not report them, for they are counted already. Under the simulator, use vh_sim_fire() instead.
---@param wanted voidhelm.PlayerAim
---@param into? voidhelm.Aim filled and returned, in place of a new table
---@return voidhelm.Aim
function World:fire(wanted, into)
    check(self, libraries.core.vh_ship_fire(handle(self, "World"), codec.pack(blocks[1], types.vh_player_aim, wanted, "wanted"), types.vh_player_aim.size, blocks[2]:reserve(types.vh_aim.size), types.vh_aim.size))
    return types.vh_aim.read(blocks[2], 0, into)
end

--- What a shot would do, for a gunsight or a safety catch. It works for any ship or armed station, and changes nothing. The search for what is in the way is linear.
---@param wanted voidhelm.PlayerAim
---@param into? voidhelm.ShotCheck filled and returned, in place of a new table
---@return voidhelm.ShotCheck
function World:check_shot(wanted, into)
    check(self, libraries.core.vh_ship_check_shot(handle(self, "World"), codec.pack(blocks[1], types.vh_player_aim, wanted, "wanted"), types.vh_player_aim.size, blocks[2]:reserve(types.vh_shot_check.size), types.vh_shot_check.size))
    return types.vh_shot_check.read(blocks[2], 0, into)
end

--- The command with which the ship's own helm would, over the next `dt` seconds, swing its bow toward `forward` and roll upright: for steering by mouse or stick. A zero `forward` stops the turn. It has no thrust, so add the player's own. It can go to vh_sim_steer(). It changes nothing.
---@param ship voidhelm.Id
---@param forward voidhelm.Vec3|number[]
---@param dt number
---@param into? voidhelm.Command filled and returned, in place of a new table
---@return voidhelm.Command
function World:turn_toward(ship, forward, dt, into)
    check(self, libraries.core.vh_ship_turn_toward(handle(self, "World"), types.vh_id.check(ship, "ship"), codec.pack(blocks[2], types.vh_vec3, forward, "forward"), types.double.check(dt, "dt"), blocks[4]:reserve(types.vh_command.size), types.vh_command.size))
    return types.vh_command.read(blocks[4], 0, into)
end

--- `owner` is a class, a ship or an object. A tag is a name that is not empty, and an owner has up to VH_MAX_TAGS. Adding one twice, or removing one that is not there, changes nothing.
---@param owner voidhelm.Id
---@param tag string
function World:add_tag(owner, tag)
    check(self, libraries.core.vh_world_add_tag(handle(self, "World"), types.vh_id.check(owner, "owner"), types.char.check(tag, "tag")))
end

---@param owner voidhelm.Id
---@param tag string
function World:remove_tag(owner, tag)
    check(self, libraries.core.vh_world_remove_tag(handle(self, "World"), types.vh_id.check(owner, "owner"), types.char.check(tag, "tag")))
end

--- Whether a class, ship or object carries the tag. Beside its own, a ship carries the tags and the name of its class, and the name of its pursuit class. An `owner` of 0 asks whether anything does.
---@param owner voidhelm.Id
---@param tag string
---@return boolean
function World:has_tag(owner, tag)
    return types.bool.convert(libraries.core.vh_world_has_tag(handle(self, "World"), types.vh_id.check(owner, "owner"), types.char.check(tag, "tag")))
end

--- One of the tags that were added to the owner itself; "" past the last. It lasts until the world next changes.
---@param owner voidhelm.Id
---@param index integer
---@return string
function World:own_tag(owner, index)
    return types.char.convert(libraries.core.vh_world_own_tag(handle(self, "World"), types.vh_id.check(owner, "owner"), types.uint32_t.check(index, "index")))
end

--- A target that carries the tag counts as `weight` times as near, up to VH_MAX_WEIGHT. 0 spares it, unless an order names it. The weights of a target's tags are multiplied. `scope` is 0, a faction, a class or a ship, as for a setting, and each overrides those before it tag by tag. It may also be a weapon, whose weights then multiply those of the ship for each hardpoint that has it. A scope gives weights to up to VH_MAX_TAGS tags.
---@param scope voidhelm.Id
---@param tag string
---@param weight number
function World:set_priority(scope, tag, weight)
    check(self, libraries.core.vh_priority_set(handle(self, "World"), types.vh_id.check(scope, "scope"), types.char.check(tag, "tag"), types.double.check(weight, "weight")))
end

--- Takes the scope's own weight away, so that it inherits again.
---@param scope voidhelm.Id
---@param tag string
function World:clear_priority(scope, tag)
    check(self, libraries.core.vh_priority_clear(handle(self, "World"), types.vh_id.check(scope, "scope"), types.char.check(tag, "tag")))
end

--- The weight in force at that scope; 1 if none was set.
---@param scope voidhelm.Id
---@param tag string
---@return number
function World:get_priority(scope, tag)
    check(self, libraries.core.vh_priority_get(handle(self, "World"), types.vh_id.check(scope, "scope"), types.char.check(tag, "tag"), blocks[3]:reserve(types.double.size)))
    return types.double.read(blocks[3], 0)
end

--- One of the tags to which the scope itself gives a weight; "" past the last. It lasts until the world next changes.
---@param scope voidhelm.Id
---@param index integer
---@return string
function World:get_priority_tag(scope, index)
    return types.char.convert(libraries.core.vh_priority_get_tag(handle(self, "World"), types.vh_id.check(scope, "scope"), types.uint32_t.check(index, "index")))
end

--- The product of the weights in force at that scope, over the tags of a ship or an object. It leaves out the target's setting `attraction`.
---@param scope voidhelm.Id
---@param target voidhelm.Id
---@return number
function World:weigh_target(scope, target)
    check(self, libraries.core.vh_world_weigh_target(handle(self, "World"), types.vh_id.check(scope, "scope"), types.vh_id.check(target, "target"), blocks[3]:reserve(types.double.size)))
    return types.double.read(blocks[3], 0)
end

--- From index 0 up; "" past the last.
---@param index integer
---@return string
function Library.playstyle_name(index)
    return types.char.convert(libraries.core.vh_playstyle_name(types.uint32_t.check(index, "index")))
end

---@param index integer
---@return string
function Library.playstyle_meaning(index)
    return types.char.convert(libraries.core.vh_playstyle_meaning(types.uint32_t.check(index, "index")))
end

---@param symmetry voidhelm.Symmetry
---@return string
function Library.symmetry_name(symmetry)
    return types.char.convert(libraries.core.vh_symmetry_name(types.Symmetry.check(symmetry, "symmetry")))
end

--- The best next part, place and facing for a layout without flaws (see vh_layout_check()); the step adds none. `offer` lists part ids, and may repeat them. It changes nothing in the world.
---@param strategy voidhelm.Strategy
---@param layout voidhelm.Placement[]
---@param offer voidhelm.Id[]
---@param into? voidhelm.BuildStep filled and returned, in place of a new table
---@return voidhelm.BuildStep
function World:choose_part(strategy, layout, offer, into)
    check(self, libraries.core.vh_shipwright_choose(handle(self, "World"), codec.pack(blocks[1], types.vh_strategy, strategy, "strategy"), types.vh_strategy.size, codec.pack_list(blocks[2], types.vh_placement, layout, "layout"), #layout, types.vh_placement.size, codec.pack_list(blocks[3], types.vh_id, offer, "offer"), #offer, blocks[4]:reserve(types.vh_build_step.size), types.vh_build_step.size))
    return types.vh_build_step.read(blocks[4], 0, into)
end

--- "handling", and "it could not yet travel or turn both ways"; "" for a value that is not listed.
---@param motive voidhelm.Motive
---@return string
function Library.motive_name(motive)
    return types.char.convert(libraries.core.vh_motive_name(types.Motive.check(motive, "motive")))
end

---@param motive voidhelm.Motive
---@return string
function Library.motive_text(motive)
    return types.char.convert(libraries.core.vh_motive_text(types.Motive.check(motive, "motive")))
end

--- How a built ship builds under the order salvage. Until it is set, the ship uses a random strategy.
---@param ship voidhelm.Id
---@param strategy voidhelm.Strategy
function World:set_ship_strategy(ship, strategy)
    check(self, libraries.core.vh_ship_set_strategy(handle(self, "World"), types.vh_id.check(ship, "ship"), codec.pack(blocks[2], types.vh_strategy, strategy, "strategy"), types.vh_strategy.size))
end

---@param ship voidhelm.Id
---@param into? voidhelm.Strategy filled and returned, in place of a new table
---@return voidhelm.Strategy
function World:get_ship_strategy(ship, into)
    check(self, libraries.core.vh_ship_get_strategy(handle(self, "World"), types.vh_id.check(ship, "ship"), blocks[2]:reserve(types.vh_strategy.size), types.vh_strategy.size))
    return types.vh_strategy.read(blocks[2], 0, into)
end

--- What the ship's open VH_REQUEST_FIT_PART would add to its layout.
---@param ship voidhelm.Id
---@param into? voidhelm.BuildStep filled and returned, in place of a new table
---@return voidhelm.BuildStep
function World:get_ship_build_step(ship, into)
    check(self, libraries.core.vh_ship_get_build_step(handle(self, "World"), types.vh_id.check(ship, "ship"), blocks[2]:reserve(types.vh_build_step.size), types.vh_build_step.size))
    return types.vh_build_step.read(blocks[2], 0, into)
end

--- Why vh_world_create() refuses this definition; an empty text if it does not. The text is returned as by vh_decision_text(), and is under 256 bytes long. It calls none of the def's hooks.
---@param def voidhelm.WorldDef
---@return string
function Library.check_world_def(def)
    local status
    repeat
        status = libraries.core.vh_world_def_check(codec.pack(blocks[1], types.vh_world_def, def, "def"), types.vh_world_def.size, blocks[2].pointer, blocks[2]:capacity(1), blocks[2]:counter())
    until not blocks[2]:grew(status, 1)
    check(nil, status)
    return codec.unpack_bytes(blocks[2])
end

--- The definition in force, with its three lengths resolved.
---@param into? voidhelm.WorldDef filled and returned, in place of a new table
---@return voidhelm.WorldDef
function World:get_def(into)
    check(self, libraries.core.vh_world_get(handle(self, "World"), blocks[1]:reserve(types.vh_world_def.size), types.vh_world_def.size))
    return types.vh_world_def.read(blocks[1], 0, into)
end

--- Makes a text the world's latest error, and logs it. For a library that is built on the world, as the simulator is, and has no object of its own yet in which to leave the cause of a refusal.
---@param message string
function World:report_error(message)
    check(self, libraries.core.vh_world_report_error(handle(self, "World"), types.char.check(message, "message")))
end

--- Every ship decides what to do for the next `dt` seconds (0 to 1), and the clock moves on by as much. Steps may be uneven. A `dt` of 0, or under 1e-12, is a pause: nothing is decided, the commands stay as they were, and no hardpoint fires.
---@param dt number
function World:think(dt)
    check(self, libraries.core.vh_world_think(handle(self, "World"), types.double.check(dt, "dt")))
end

--- The acceleration that pulls inertial and built ships everywhere; zero by default. The library only allows for it: the host's physics applies it.
---@param gravity voidhelm.Vec3|number[]
function World:set_gravity(gravity)
    check(self, libraries.core.vh_world_set_gravity(handle(self, "World"), codec.pack(blocks[1], types.vh_vec3, gravity, "gravity")))
end

---@return voidhelm.Vec3
function World:get_gravity()
    check(self, libraries.core.vh_world_get_gravity(handle(self, "World"), blocks[1]:reserve(types.vh_vec3.size)))
    return types.vh_vec3.read(blocks[1], 0)
end

--- Whether the world or any object has gravity.
---@return boolean
function World:has_gravity()
    check(self, libraries.core.vh_world_has_gravity(handle(self, "World"), blocks[1]:reserve(types.bool.size)))
    return types.bool.read(blocks[1], 0)
end

--- The world's gravity plus that of its objects, as they stood at the latest think or vh_world_has_gravity(). Straight after either it changes nothing, so the host's own jobs may call it at the same time. Among more than 8 such objects, distant groups pull as one.
---@param position voidhelm.Vec3|number[]
---@return voidhelm.Vec3
function World:get_pull(position)
    check(self, libraries.core.vh_world_get_pull(handle(self, "World"), codec.pack(blocks[1], types.vh_vec3, position, "position"), blocks[2]:reserve(types.vh_vec3.size)))
    return types.vh_vec3.read(blocks[2], 0)
end

--- Sets the corners of the arena, at any time. Ships stay inside it, but nothing enforces that. In 2D their height is ignored. Two nulls remove it. Optional: `min`, `max`.
---@param min? voidhelm.Vec3|number[]
---@param max? voidhelm.Vec3|number[]
function World:set_bounds(min, max)
    check(self, libraries.core.vh_world_set_bounds(handle(self, "World"), min and codec.pack(blocks[1], types.vh_vec3, min, "min"), max and codec.pack(blocks[2], types.vh_vec3, max, "max")))
end

---@param into? voidhelm.Bounds filled and returned, in place of a new table
---@return voidhelm.Bounds
function World:get_bounds(into)
    check(self, libraries.core.vh_world_get_bounds(handle(self, "World"), blocks[1]:reserve(types.vh_bounds.size), types.vh_bounds.size))
    return types.vh_bounds.read(blocks[1], 0, into)
end

--- Makes the point `origin` the new zero, by subtracting it from every position that the world holds: bodies, shots, goals, paths, routes, trails, the arena and all that ships remember. The host does the same to its own, between two ticks. It takes time in proportion to the world's size, and allocates nothing. A shift that would put a body beyond VH_MAX_MAGNITUDE is refused.
---@param origin voidhelm.Vec3|number[]
function World:shift_origin(origin)
    check(self, libraries.core.vh_world_shift_origin(handle(self, "World"), codec.pack(blocks[1], types.vh_vec3, origin, "origin")))
end

--- Where the zero that the world had before any shift lies now.
---@return voidhelm.Vec3
function World:get_first_origin()
    check(self, libraries.core.vh_world_get_first_origin(handle(self, "World"), blocks[1]:reserve(types.vh_vec3.size)))
    return types.vh_vec3.read(blocks[1], 0)
end

--- The sum of every `dt` so far.
---@return number
function World:time()
    return types.double.convert(libraries.core.vh_world_time(handle(self, "World")))
end

--- A digest of everything that can affect a later decision.
---@return string
function World:hash()
    return types.hash.convert(libraries.core.vh_world_hash(handle(self, "World")))
end

--- Lists the ids of one kind, by rising vh_id_index(). `kind` is a VH_ID_*.
---@param kind voidhelm.IdKind
---@param into? voidhelm.Id[] filled and returned, in place of a new table
---@return voidhelm.Id[]
function World:list(kind, into)
    local status
    repeat
        status = libraries.core.vh_world_list(handle(self, "World"), types.IdKind.check(kind, "kind"), blocks[2].pointer, blocks[2]:capacity(types.vh_id.size), blocks[2]:counter())
    until not blocks[2]:grew(status, types.vh_id.size)
    check(self, status)
    return codec.unpack_list(blocks[2], types.vh_id, into)
end

--- Whether the id names something that exists now.
---@param id voidhelm.Id
---@return boolean
function World:has(id)
    return types.bool.convert(libraries.core.vh_world_has(handle(self, "World"), types.vh_id.check(id, "id")))
end

--- The name given to it, or "". A removed ship or object keeps its name until its index is reused. Valid until the next call that adds, changes or removes something.
---@param id voidhelm.Id
---@return string
function World:name(id)
    return types.char.convert(libraries.core.vh_world_name(handle(self, "World"), types.vh_id.check(id, "id")))
end

--- The host's tag of a ship or an object, or 0. Like the name, it outlasts a removal until the index is reused, so it serves for an event's `other` too.
---@param id voidhelm.Id
---@return voidhelm.Uint64
function World:tag(id)
    return types.uint64_t.convert(libraries.core.vh_world_tag(handle(self, "World"), types.vh_id.check(id, "id")))
end

--- The first id that has this name, or 0. `kind` is a VH_ID_*. The search is linear: to find many, use vh_world_list() and vh_world_name().
---@param kind voidhelm.IdKind
---@param name string
---@return voidhelm.Id
function World:find(kind, name)
    return types.vh_id.convert(libraries.core.vh_world_find(handle(self, "World"), types.IdKind.check(kind, "kind"), types.char.check(name, "name")))
end

--- The first ship or object that has this tag, or 0; a tag of 0 is none. The search is linear.
---@param tag voidhelm.Uint64
---@return voidhelm.Id
function World:find_tag(tag)
    return types.vh_id.convert(libraries.core.vh_world_find_tag(handle(self, "World"), types.uint64_t.check(tag, "tag")))
end

--- Goes up whenever a faction, relation, weapon, class, ship or object is added, changed or removed, or enters or leaves play, or a ship's handling starts or stops differing from its class's or its top speed rises further above that, or the origin shifts, so that a host knows when its own tables are out of date.
---@return voidhelm.Uint64
function World:revision()
    return types.uint64_t.convert(libraries.core.vh_world_revision(handle(self, "World")))
end

---@param into? voidhelm.ScenarioInfo filled and returned, in place of a new table
---@return voidhelm.ScenarioInfo
function Scenario:describe(into)
    check(self, libraries.scenario.vh_scenario_describe(handle(self, "Scenario"), blocks[1]:reserve(types.vh_scenario_info.size), types.vh_scenario_info.size))
    return types.vh_scenario_info.read(blocks[1], 0, into)
end

--- The path of each document that was read, the scenario's own first and embedded ones left out; null past the last. It lasts as long as the scenario.
---@param index integer
---@return string
function Scenario:document(index)
    return types.char.convert(libraries.scenario.vh_scenario_document(handle(self, "Scenario"), types.uint32_t.check(index, "index")))
end

--- When the ship of this name arrives: 0 if it is there from the start, and negative if the scenario has no such ship. A game on its own physics calls vh_ship_set_in_play() at that time. It is VH_MAX_MAGNITUDE if the ship waits for a condition, which VH_EVENT_ARRIVAL_DUE then reports.
---@param ship string
---@return number
function Scenario:arrival(ship)
    return types.double.convert(libraries.scenario.vh_scenario_arrival(handle(self, "Scenario"), types.char.check(ship, "ship")))
end

---@param into? voidhelm.ScenarioYard filled and returned, in place of a new table
---@return voidhelm.ScenarioYard
function Scenario:describe_yard(into)
    check(self, libraries.scenario.vh_scenario_describe_yard(handle(self, "Scenario"), blocks[1]:reserve(types.vh_scenario_yard.size), types.vh_scenario_yard.size))
    return types.vh_scenario_yard.read(blocks[1], 0, into)
end

--- The strategy of the top-level `shipwright`, with whatever it leaves open drawn from `seed`.
---@param seed voidhelm.Uint64
---@param into? voidhelm.Strategy filled and returned, in place of a new table
---@return voidhelm.Strategy
function Scenario:strategy(seed, into)
    check(self, libraries.scenario.vh_scenario_strategy(handle(self, "Scenario"), types.uint64_t.check(seed, "seed"), blocks[2]:reserve(types.vh_strategy.size), types.vh_strategy.size))
    return types.vh_strategy.read(blocks[2], 0, into)
end

--- How many letters must be added, dropped, changed or swapped to make one word into the other: the measure behind the reader's "did you mean". As in keys, case, underscores, hyphens and spaces do not count; nor do letters after the 63rd.
---@param one string
---@param other string
---@return integer
function Library.scenario_edit_distance(one, other)
    return types.uint32_t.convert(libraries.scenario.vh_scenario_edit_distance(types.char.check(one, "one"), types.char.check(other, "other")))
end

--- The YAML that `include: [standard]` reads. It lasts for ever.
---@return string
function Library.scenario_standard_fleet()
    return types.char.convert(libraries.scenario.vh_scenario_standard_fleet())
end

--- The same for `include: [standard_parts]`.
---@return string
function Library.scenario_standard_parts()
    return types.char.convert(libraries.scenario.vh_scenario_standard_parts())
end

---@return integer
function Library.setting_count()
    return types.uint32_t.convert(libraries.core.vh_setting_count())
end

---@param index integer
---@param into? voidhelm.SettingInfo filled and returned, in place of a new table
---@return voidhelm.SettingInfo
function Library.describe_setting(index, into)
    check(nil, libraries.core.vh_setting_describe(types.uint32_t.check(index, "index"), blocks[2]:reserve(types.vh_setting_info.size), types.vh_setting_info.size))
    return types.vh_setting_info.read(blocks[2], 0, into)
end

--- The ladder: the value that a word of the setting `pilot` gives the setting `name`. Returns 0 if there is no such pilot, or the pilots' rows leave that setting alone.
---@param pilot string
---@param name string
---@return number?
function Library.pilot_get_setting(pilot, name)
    return libraries.core.vh_pilot_get_setting(types.char.check(pilot, "pilot"), types.char.check(name, "name"), blocks[3]:reserve(types.double.size)) ~= 0 and types.double.read(blocks[3], 0) or nil
end

--- Sets a choice by its word: vh_setting_set_word(world, ship, "stance", "defensive").
---@param scope voidhelm.Id
---@param name string
---@param word string
function World:set_setting_word(scope, name, word)
    check(self, libraries.core.vh_setting_set_word(handle(self, "World"), types.vh_id.check(scope, "scope"), types.char.check(name, "name"), types.char.check(word, "word")))
end

--- Takes the scope's own value away, so that it inherits again.
---@param scope voidhelm.Id
---@param name string
function World:clear_setting(scope, name)
    check(self, libraries.core.vh_setting_clear(handle(self, "World"), types.vh_id.check(scope, "scope"), types.char.check(name, "name")))
end

--- The value in force at that scope.
---@param scope voidhelm.Id
---@param name string
---@return number
function World:get_setting(scope, name)
    check(self, libraries.core.vh_setting_get(handle(self, "World"), types.vh_id.check(scope, "scope"), types.char.check(name, "name"), blocks[3]:reserve(types.double.size)))
    return types.double.read(blocks[3], 0)
end

---@param def voidhelm.ShipDef
---@return voidhelm.Id
function World:add_ship(def)
    check(self, libraries.core.vh_ship_add(handle(self, "World"), codec.pack(blocks[1], types.vh_ship_def, def, "def"), types.vh_ship_def.size, blocks[2]:reserve(types.vh_id.size)))
    return types.vh_id.read(blocks[2], 0)
end

--- The definition, with the present position, motion and state.
---@param ship voidhelm.Id
---@param into? voidhelm.ShipDef filled and returned, in place of a new table
---@return voidhelm.ShipDef
function World:get_ship(ship, into)
    check(self, libraries.core.vh_ship_get(handle(self, "World"), types.vh_id.check(ship, "ship"), blocks[2]:reserve(types.vh_ship_def.size), types.vh_ship_def.size))
    return types.vh_ship_def.read(blocks[2], 0, into)
end

--- For a ship that is destroyed or has left for good. Its orders go with it, without events.
---@param ship voidhelm.Id
function World:remove_ship(ship)
    check(self, libraries.core.vh_ship_remove(handle(self, "World"), types.vh_id.check(ship, "ship")))
end

--- Hardpoints carry over as in vh_class_update().
---@param ship voidhelm.Id
---@param ship_class voidhelm.Id
function World:set_ship_class(ship, ship_class)
    check(self, libraries.core.vh_ship_set_class(handle(self, "World"), types.vh_id.check(ship, "ship"), types.vh_id.check(ship_class, "ship_class")))
end

---@param ship voidhelm.Id
---@param faction voidhelm.Id
function World:set_ship_faction(ship, faction)
    check(self, libraries.core.vh_ship_set_faction(handle(self, "World"), types.vh_id.check(ship, "ship"), types.vh_id.check(faction, "faction")))
end

---@param ship voidhelm.Id
---@param tag voidhelm.Uint64
function World:set_ship_tag(ship, tag)
    check(self, libraries.core.vh_ship_set_tag(handle(self, "World"), types.vh_id.check(ship, "ship"), types.uint64_t.check(tag, "tag")))
end

--- `flags` holds VH_HOST_* flags.
---@param ship voidhelm.Id
---@param flags integer|voidhelm.HostControl[]
function World:set_ship_host_control(ship, flags)
    check(self, libraries.core.vh_ship_set_host_control(handle(self, "World"), types.vh_id.check(ship, "ship"), types.HostControl.check(flags, "flags")))
end

--- Sets the ship's carrier, where it rearms: a ship or a station with ports; or 0.
---@param ship voidhelm.Id
---@param carrier voidhelm.Id
function World:set_ship_carrier(ship, carrier)
    check(self, libraries.core.vh_ship_set_carrier(handle(self, "World"), types.vh_id.check(ship, "ship"), types.vh_id.check(carrier, "carrier")))
end

--- Says that the ship is docked with a ship or an object, or with 0 that it is not: for a ship that starts docked, a player's ship, or one that the host ejects. It takes a docking port, and is refused if none is free.
---@param ship voidhelm.Id
---@param host voidhelm.Id
function World:set_ship_docked(ship, host)
    check(self, libraries.core.vh_ship_set_docked(handle(self, "World"), types.vh_id.check(ship, "ship"), types.vh_id.check(host, "host")))
end

--- A ship on a faction's blacklist is its enemy whatever their relation, and always a target of opportunity. A host-flown ship also gets there by hitting friends (the setting blacklist_hits).
---@param ship voidhelm.Id
---@param faction voidhelm.Id
---@param on boolean
function World:set_ship_blacklisted(ship, faction, on)
    check(self, libraries.core.vh_ship_set_blacklisted(handle(self, "World"), types.vh_id.check(ship, "ship"), types.vh_id.check(faction, "faction"), types.bool.check(on, "on")))
end

---@param ship voidhelm.Id
---@param faction voidhelm.Id
---@return boolean
function World:get_ship_blacklisted(ship, faction)
    check(self, libraries.core.vh_ship_get_blacklisted(handle(self, "World"), types.vh_id.check(ship, "ship"), types.vh_id.check(faction, "faction"), blocks[3]:reserve(types.bool.size)))
    return types.bool.read(blocks[3], 0)
end

--- A ship out of play, such as a reinforcement still on its way, has an id and can be given and named in orders, but does not think, is not seen and is not avoided.
---@param ship voidhelm.Id
---@param in_play boolean
function World:set_ship_in_play(ship, in_play)
    check(self, libraries.core.vh_ship_set_in_play(handle(self, "World"), types.vh_id.check(ship, "ship"), types.bool.check(in_play, "in_play")))
end

---@param ship voidhelm.Id
---@param faction voidhelm.Id
---@param sight voidhelm.Sight
function World:set_ship_sight(ship, faction, sight)
    check(self, libraries.core.vh_ship_set_sight(handle(self, "World"), types.vh_id.check(ship, "ship"), types.vh_id.check(faction, "faction"), types.Sight.check(sight, "sight")))
end

---@param ship voidhelm.Id
---@param faction voidhelm.Id
---@return voidhelm.Sight
function World:get_ship_sight(ship, faction)
    check(self, libraries.core.vh_ship_get_sight(handle(self, "World"), types.vh_id.check(ship, "ship"), types.vh_id.check(faction, "faction"), blocks[3]:reserve(types.Sight.size)))
    return types.Sight.read(blocks[3], 0)
end

--- "broadside", "port" and so on; "" for a value that is not listed.
---@param activity voidhelm.Activity
---@return string
function Library.activity_name(activity)
    return types.char.convert(libraries.core.vh_activity_name(types.Activity.check(activity, "activity")))
end

---@param side voidhelm.Side
---@return string
function Library.side_name(side)
    return types.char.convert(libraries.core.vh_side_name(types.Side.check(side, "side")))
end

---@param ship voidhelm.Id
---@param into? voidhelm.ShipStatus filled and returned, in place of a new table
---@return voidhelm.ShipStatus
function World:get_ship_status(ship, into)
    check(self, libraries.core.vh_ship_get_status(handle(self, "World"), types.vh_id.check(ship, "ship"), blocks[2]:reserve(types.vh_ship_status.size), types.vh_ship_status.size))
    return types.vh_ship_status.read(blocks[2], 0, into)
end

---@param into? voidhelm.SimDef filled and returned, in place of a new table
---@return voidhelm.SimDef
function Simulator:get_def(into)
    check(self, libraries.sim.vh_sim_get(handle(self, "Simulator"), blocks[1]:reserve(types.vh_sim_def.size), types.vh_sim_def.size))
    return types.vh_sim_def.read(blocks[1], 0, into)
end

--- Changes the rules from the next step on; `tick_rate` only before the first. A run that has ended goes on if the new rules allow.
---@param def voidhelm.SimDef
function Simulator:update(def)
    check(self, libraries.sim.vh_sim_update(handle(self, "Simulator"), codec.pack(blocks[1], types.vh_sim_def, def, "def"), types.vh_sim_def.size))
end

--- Plays one tick; once the run has ended it does nothing. If memory runs out in mid-tick, this and every later step return VH_ERROR_MEMORY.
function Simulator:step()
    check(self, libraries.sim.vh_sim_step(handle(self, "Simulator")))
end

--- The simulated seconds: the steps taken, divided by tick_rate.
---@return number
function Simulator:time()
    return types.double.convert(libraries.sim.vh_sim_time(handle(self, "Simulator")))
end

--- A digest of the simulator's state and the world's: the same on every platform, and cheap enough for every tick. It does not depend on `report`.
---@return string
function Simulator:hash()
    return types.hash.convert(libraries.sim.vh_sim_hash(handle(self, "Simulator")))
end

--- Writes a snapshot (see state.h): the world's chunk, and then the simulator's, "VHSM", with its rules, script, shots, statistics and unread events. `length` gets the size. If that is over `capacity` the call returns VH_ERROR_CAPACITY; a null `buffer` gets only the size. It changes nothing.
---@return string
function Simulator:save()
    local status
    repeat
        status = libraries.sim.vh_sim_save(handle(self, "Simulator"), blocks[1].pointer, blocks[1]:capacity(1), blocks[1]:counter())
    until not blocks[1]:grew(status, 1)
    check(self, status)
    return codec.unpack_bytes(blocks[1])
end

--- Makes the simulator and its world, which may be empty, what the snapshot holds; the world keeps its hooks. The run goes on with the same bits. A snapshot that is damaged, cut short or from a newer format is refused with VH_ERROR_FORMAT, and both stay as they were.
---@param snapshot string
function Simulator:load(snapshot)
    check(self, libraries.sim.vh_sim_load(handle(self, "Simulator"), types.char.check(snapshot, "snapshot"), #snapshot))
end

--- Makes `to` and its world equal to `from` and its world, all but the hooks: for rollback. It allocates only if `from` has ever held more than `to`. A refusal leaves `to` as it was.
---@param from voidhelm.Simulator
function Simulator:copy_from(from)
    check(self, libraries.sim.vh_sim_copy(handle(self, "Simulator"), handle(from, "Simulator")))
end

--- Takes the body and the condition of a ship or an object from the world again, after the caller has set them there (to teleport or to repair it). Otherwise the next step overwrites them.
---@param id voidhelm.Id
function Simulator:refresh(id)
    check(self, libraries.sim.vh_sim_refresh(handle(self, "Simulator"), types.vh_id.check(id, "id")))
end

--- As vh_world_shift_origin(), with the simulator's shots, script and unread events too. If that is called in its place, these follow only at the next step or the next call that schedules.
---@param origin voidhelm.Vec3|number[]
function Simulator:shift_origin(origin)
    check(self, libraries.sim.vh_sim_shift_origin(handle(self, "Simulator"), codec.pack(blocks[1], types.vh_vec3, origin, "origin")))
end

--- Brings a ship that was added with `in_play` 0 into play. Until then it counts as a survivor.
---@param ship voidhelm.Id
---@param time number
function Simulator:schedule_arrival(ship, time)
    check(self, libraries.sim.vh_sim_schedule_arrival(handle(self, "Simulator"), types.vh_id.check(ship, "ship"), types.double.check(time, "time")))
end

--- The same, but it arrives docked with `host`, and is put beside that unless it is there already. If no port is free it only lies beside it; if the host is gone it arrives as any ship does.
---@param ship voidhelm.Id
---@param time number
---@param host voidhelm.Id
function Simulator:schedule_docked_arrival(ship, time, host)
    check(self, libraries.sim.vh_sim_schedule_docked_arrival(handle(self, "Simulator"), types.vh_id.check(ship, "ship"), types.double.check(time, "time"), types.vh_id.check(host, "host")))
end

--- As vh_ship_give_orders(). Paths are copied. A waypoint whose ship or object is gone by then is left out, and so is an order whose target or whole path is gone. `how` is a VH_QUEUE_*. Optional: `how`.
---@param time number
---@param ship voidhelm.Id
---@param how? voidhelm.Queueing
---@param orders voidhelm.Order[]
function Simulator:schedule_orders(time, ship, how, orders)
    how = how or 0
    check(self, libraries.sim.vh_sim_schedule_orders(handle(self, "Simulator"), types.double.check(time, "time"), types.vh_id.check(ship, "ship"), types.Queueing.check(how, "how"), codec.pack_list(blocks[4], types.vh_order, orders, "orders"), #orders, types.vh_order.size))
end

--- As if `attacker`, which may be 0, had fired from where it is.
---@param time number
---@param victim voidhelm.Id
---@param attacker voidhelm.Id
---@param damage number
function Simulator:schedule_hit(time, victim, attacker, damage)
    check(self, libraries.sim.vh_sim_schedule_hit(handle(self, "Simulator"), types.double.check(time, "time"), types.vh_id.check(victim, "victim"), types.vh_id.check(attacker, "attacker"), types.double.check(damage, "damage")))
end

---@param time number
---@param target voidhelm.Id
function Simulator:schedule_destroy(time, target)
    check(self, libraries.sim.vh_sim_schedule_destroy(handle(self, "Simulator"), types.double.check(time, "time"), types.vh_id.check(target, "target")))
end

--- Whenever the ship has jumped out or been destroyed, an undamaged one with its name, class and settings arrives `delay` seconds later: where the ship is now, with the cargo and the carrier that it has now, docked with `host` unless that is 0, and with these orders. It has a new id, and counts as a survivor meanwhile. Where the orders name a ship that returns too, they mean its latest id. Optional: `host` and `orders`.
---@param ship voidhelm.Id
---@param delay number
---@param host? voidhelm.Id
---@param orders? voidhelm.Order[]
function Simulator:schedule_return(ship, delay, host, orders)
    host = host or 0
    orders = orders or {}
    check(self, libraries.sim.vh_sim_schedule_return(handle(self, "Simulator"), types.vh_id.check(ship, "ship"), types.double.check(delay, "delay"), types.vh_id.check(host, "host"), codec.pack_list(blocks[4], types.vh_order, orders, "orders"), #orders, types.vh_order.size))
end

--- From now on the object gains `rate` cargo a second, in whole units, while it has less than `most`.
---@param object voidhelm.Id
---@param rate number
---@param most number
function Simulator:schedule_regrowth(object, rate, most)
    check(self, libraries.sim.vh_sim_schedule_regrowth(handle(self, "Simulator"), types.vh_id.check(object, "object"), types.double.check(rate, "rate"), types.double.check(most, "most")))
end

--- Holds the controls of `command->ship`, which must have VH_HOST_HELM, until they are set again. Reads only throttle, strafe, yaw, pitch, roll and boost. A built ship gets the throttles that vh_layout_steer() finds for them.
---@param command voidhelm.Command
function Simulator:steer(command)
    check(self, libraries.sim.vh_sim_steer(handle(self, "Simulator"), codec.pack(blocks[1], types.vh_command, command, "command"), types.vh_command.size))
end

--- Fires a hardpoint of `aim->ship`, which must have VH_HOST_TRIGGERS, in the next step if it is ready then. Reads only hardpoint, target, guided_shot and direction, so an entry from vh_world_read_aims() will do. The direction is held within the arc; zero is the arc's middle.
---@param aim voidhelm.Aim
function Simulator:fire(aim)
    check(self, libraries.sim.vh_sim_fire(handle(self, "Simulator"), codec.pack(blocks[1], types.vh_aim, aim, "aim"), types.vh_aim.size))
end

--- Takes the oldest unread event. Returns 0 if there is none.
---@param into? voidhelm.SimEvent filled and returned, in place of a new table
---@return voidhelm.SimEvent?
function Simulator:next_event(into)
    return libraries.sim.vh_sim_next_event(handle(self, "Simulator"), blocks[1]:reserve(types.vh_sim_event.size), types.vh_sim_event.size) ~= 0 and types.vh_sim_event.read(blocks[1], 0, into) or nil
end

--- Oldest first. `capacity` and `count` work as in vh_world_read_commands().
---@param into? voidhelm.SimShot[] filled and returned, in place of a new table
---@return voidhelm.SimShot[]
function Simulator:read_shots(into)
    local status
    repeat
        status = libraries.sim.vh_sim_read_shots(handle(self, "Simulator"), blocks[1].pointer, blocks[1]:capacity(types.vh_sim_shot.size), types.vh_sim_shot.size, blocks[1]:counter())
    until not blocks[1]:grew(status, types.vh_sim_shot.size)
    check(self, status)
    return codec.unpack_list(blocks[1], types.vh_sim_shot, into)
end

--- Returns a VH_SIM_*, from VH_SIM_RUNNING to VH_SIM_TIMEOUT.
---@return voidhelm.SimOutcome
function Simulator:outcome()
    return types.SimOutcome.convert(libraries.sim.vh_sim_outcome(handle(self, "Simulator")))
end

--- The faction that won; 0 without a victory. Enemies of whom half or more escaped, counted by their hulls' hit points, are not beaten.
---@return voidhelm.Id
function Simulator:winner()
    return types.vh_id.convert(libraries.sim.vh_sim_winner(handle(self, "Simulator")))
end

--- The faction's margin of victory so far, from -1 to 1: the share of its side's worth that is left, less that of its enemies. Its side is itself and its friends. It is 0 if either has had no ships. A ship is worth its class's `cost`, times the share of its hull that is left. If any ship of those sides is unpriced, each class's hull plus shield stands for its cost. A ship that escaped or is yet to arrive is whole, and one that is disabled or captured is lost. Stations do not count. It looks at every ship, so do not call it in each tick.
---@param faction voidhelm.Id
---@return number
function Simulator:margin(faction)
    check(self, libraries.sim.vh_sim_margin(handle(self, "Simulator"), types.vh_id.check(faction, "faction"), blocks[2]:reserve(types.double.size)))
    return types.double.read(blocks[2], 0)
end

--- "running", "victory", "draw" or "timeout"; "" for a value that is not listed. `outcome` is a VH_SIM_*.
---@param outcome voidhelm.SimOutcome
---@return string
function Library.sim_outcome_name(outcome)
    return types.char.convert(libraries.sim.vh_sim_outcome_name(types.SimOutcome.check(outcome, "outcome")))
end

--- Why the run ended, as a sentence in English; "" while it goes on. `length` gets the text's length without its terminator. If that does not fit in `capacity` the call returns VH_ERROR_CAPACITY; a null `text` gets only the length.
---@return string
function Simulator:reason()
    local status
    repeat
        status = libraries.sim.vh_sim_reason(handle(self, "Simulator"), blocks[1].pointer, blocks[1]:capacity(1), blocks[1]:counter())
    until not blocks[1]:grew(status, 1)
    check(self, status)
    return codec.unpack_bytes(blocks[1])
end

--- What a designer would want explained about the run so far, one note a line: failed orders, steps of the script that were refused, ships that never fired, fleets out of sensor range and so on. Like cases share a note, and there are at most 42. It looks at every ship, so do not call it in each tick. The text is returned as by vh_sim_reason(), and its wording may change.
---@return string
function Simulator:notes()
    local status
    repeat
        status = libraries.sim.vh_sim_notes(handle(self, "Simulator"), blocks[1].pointer, blocks[1]:capacity(1), blocks[1]:counter())
    until not blocks[1]:grew(status, 1)
    check(self, status)
    return codec.unpack_bytes(blocks[1])
end

--- The same for what can be seen before the first step: no enemies, fleets that will never see each other, orders that cannot be carried out, ships that start inside things and so on.
---@return string
function Simulator:warnings()
    local status
    repeat
        status = libraries.sim.vh_sim_warnings(handle(self, "Simulator"), blocks[1].pointer, blocks[1]:capacity(1), blocks[1]:counter())
    until not blocks[1]:grew(status, 1)
    check(self, status)
    return codec.unpack_bytes(blocks[1])
end

--- `by` is a VH_STATS_BY_*. Rows come by rising vh_id_index() of the faction, then of the class or weapon. `capacity` and `count` work as in vh_world_read_commands(). Optional: `by`.
---@param by? voidhelm.StatsBy
---@param into? voidhelm.SimStats[] filled and returned, in place of a new table
---@return voidhelm.SimStats[]
function Simulator:read_stats(by, into)
    by = by or 0
    local status
    repeat
        status = libraries.sim.vh_sim_read_stats(handle(self, "Simulator"), types.StatsBy.check(by, "by"), blocks[2].pointer, blocks[2]:capacity(types.vh_sim_stats.size), types.vh_sim_stats.size, blocks[2]:counter())
    until not blocks[2]:grew(status, types.vh_sim_stats.size)
    check(self, status)
    return codec.unpack_list(blocks[2], types.vh_sim_stats, into)
end

--- An empty squad in a wedge. It lasts until it is removed, with or without members. Optional: `name`.
---@param name? string
---@return voidhelm.Id
function World:add_squad(name)
    name = name or ""
    check(self, libraries.core.vh_squad_add(handle(self, "World"), types.char.check(name, "name"), blocks[2]:reserve(types.vh_id.size)))
    return types.vh_id.read(blocks[2], 0)
end

--- An empty group. It may hold objects as well as ships. Optional: `name`.
---@param name? string
---@return voidhelm.Id
function World:add_group(name)
    name = name or ""
    check(self, libraries.core.vh_group_add(handle(self, "World"), types.char.check(name, "name"), blocks[2]:reserve(types.vh_id.size)))
    return types.vh_id.read(blocks[2], 0)
end

--- Removes a squad or group. Its members stay, and orders that target it find it gone.
---@param squad voidhelm.Id
function World:remove_squad(squad)
    check(self, libraries.core.vh_squad_remove(handle(self, "World"), types.vh_id.check(squad, "squad")))
end

--- Puts a ship in a squad or group, even before it is in play. To join a squad is to leave any other. A ship that is removed from the world leaves by itself, and so does a squad's member that changes faction.
---@param squad voidhelm.Id
---@param member voidhelm.Id
function World:add_squad_member(squad, member)
    check(self, libraries.core.vh_squad_add_member(handle(self, "World"), types.vh_id.check(squad, "squad"), types.vh_id.check(member, "member")))
end

--- Takes a ship out of a squad or group.
---@param squad voidhelm.Id
---@param member voidhelm.Id
function World:remove_squad_member(squad, member)
    check(self, libraries.core.vh_squad_remove_member(handle(self, "World"), types.vh_id.check(squad, "squad"), types.vh_id.check(member, "member")))
end

--- The members of a squad or group, by rising id. vh_world_list() lists the squads and groups.
---@param squad voidhelm.Id
---@param into? voidhelm.Id[] filled and returned, in place of a new table
---@return voidhelm.Id[]
function World:read_squad_members(squad, into)
    local status
    repeat
        status = libraries.core.vh_squad_read_members(handle(self, "World"), types.vh_id.check(squad, "squad"), blocks[2].pointer, blocks[2]:capacity(types.vh_id.size), blocks[2]:counter())
    until not blocks[2]:grew(status, types.vh_id.size)
    check(self, status)
    return codec.unpack_list(blocks[2], types.vh_id, into)
end

--- The squad that the ship is in; or 0.
---@param ship voidhelm.Id
---@return voidhelm.Id
function World:get_ship_squad(ship)
    check(self, libraries.core.vh_ship_get_squad(handle(self, "World"), types.vh_id.check(ship, "ship"), blocks[2]:reserve(types.vh_id.size)))
    return types.vh_id.read(blocks[2], 0)
end

--- Puts `to` in the squad and the groups that `from` is in: for a ship that replaces another.
---@param from voidhelm.Id
---@param to voidhelm.Id
function World:copy_ship_squads(from, to)
    check(self, libraries.core.vh_ship_copy_squads(handle(self, "World"), types.vh_id.check(from, "from"), types.vh_id.check(to, "to")))
end

--- `formation` is a VH_FORMATION_*. `spacing` is the distance between neighbours; 0 is what suits the hulls. Optional: `spacing`.
---@param squad voidhelm.Id
---@param formation voidhelm.Formation
---@param spacing? number
function World:set_squad_formation(squad, formation, spacing)
    spacing = spacing or 0
    check(self, libraries.core.vh_squad_set_formation(handle(self, "World"), types.vh_id.check(squad, "squad"), types.Formation.check(formation, "formation"), types.double.check(spacing, "spacing")))
end

--- A shape of the host's own, in place of the formation: offsets from the squad's position, in the ship frame. A count of 0 brings the formation back.
---@param squad voidhelm.Id
---@param slots voidhelm.Vec3[]|number[][]
function World:set_squad_slots(squad, slots)
    check(self, libraries.core.vh_squad_set_slots(handle(self, "World"), types.vh_id.check(squad, "squad"), codec.pack_list(blocks[2], types.vh_vec3, slots, "slots"), #slots))
end

--- As vh_ship_give_orders(). Events of these orders have the squad in `ship`. A member with orders of its own does those first. `how` is a VH_QUEUE_*. Optional: `how`.
---@param squad voidhelm.Id
---@param how? voidhelm.Queueing
---@param orders voidhelm.Order[]
function World:give_squad_orders(squad, how, orders)
    how = how or 0
    check(self, libraries.core.vh_squad_give_orders(handle(self, "World"), types.vh_id.check(squad, "squad"), types.Queueing.check(how, "how"), codec.pack_list(blocks[3], types.vh_order, orders, "orders"), #orders, types.vh_order.size))
end

--- As vh_ship_order(). `kind` is a VH_ORDER_*. Optional: `target`.
---@param squad voidhelm.Id
---@param kind voidhelm.OrderKind
---@param target? voidhelm.Id
function World:order_squad(squad, kind, target)
    target = target or 0
    check(self, libraries.core.vh_squad_order(handle(self, "World"), types.vh_id.check(squad, "squad"), types.OrderKind.check(kind, "kind"), types.vh_id.check(target, "target")))
end

--- As vh_ship_set_repeat().
---@param squad voidhelm.Id
---@param on boolean
function World:set_squad_repeat(squad, on)
    check(self, libraries.core.vh_squad_set_repeat(handle(self, "World"), types.vh_id.check(squad, "squad"), types.bool.check(on, "on")))
end

--- The path of the order at `index` in the queue.
---@param squad voidhelm.Id
---@param index integer
---@param into? voidhelm.Waypoint[] filled and returned, in place of a new table
---@return voidhelm.Waypoint[]
function World:read_squad_path(squad, index, into)
    local status
    repeat
        status = libraries.core.vh_squad_read_path(handle(self, "World"), types.vh_id.check(squad, "squad"), types.uint32_t.check(index, "index"), blocks[3].pointer, blocks[3]:capacity(types.vh_waypoint.size), types.vh_waypoint.size, blocks[3]:counter())
    until not blocks[3]:grew(status, types.vh_waypoint.size)
    check(self, status)
    return codec.unpack_list(blocks[3], types.vh_waypoint, into)
end

--- Whether a squad can be given this order. `kind` is a VH_ORDER_*.
---@param kind voidhelm.OrderKind
---@return boolean
function Library.order_suits_squads(kind)
    return types.bool.convert(libraries.core.vh_order_suits_squads(types.OrderKind.check(kind, "kind")))
end

--- The state of a squad or group. vh_ship_get_decision() and vh_ship_explain() take a squad too, and say why it does what it does.
---@param squad voidhelm.Id
---@param into? voidhelm.SquadStatus filled and returned, in place of a new table
---@return voidhelm.SquadStatus
function World:get_squad_status(squad, into)
    check(self, libraries.core.vh_squad_get_status(handle(self, "World"), types.vh_id.check(squad, "squad"), blocks[2]:reserve(types.vh_squad_status.size), types.vh_squad_status.size))
    return types.vh_squad_status.read(blocks[2], 0, into)
end

--- "wedge" and so on; "" for a value that is not listed.
---@param formation voidhelm.Formation
---@return string
function Library.formation_name(formation)
    return types.char.convert(libraries.core.vh_formation_name(types.Formation.check(formation, "formation")))
end

--- Writes the world as one chunk: every definition, ship, order, id, random stream and unread event. `length` gets its size. If that is over `capacity` the call returns VH_ERROR_CAPACITY; a null `buffer` gets only the size. It changes nothing.
---@return string
function World:save()
    local status
    repeat
        status = libraries.core.vh_world_save(handle(self, "World"), blocks[1].pointer, blocks[1]:capacity(1), blocks[1]:counter())
    until not blocks[1]:grew(status, 1)
    check(self, status)
    return codec.unpack_bytes(blocks[1])
end

--- Makes the world what the snapshot holds, all but its allocator, logger and parallel_for. A snapshot that is damaged, cut short or from a newer format is refused with VH_ERROR_FORMAT, and the world stays as it was. vh_world_revision() goes back too, so read your tables again.
---@param snapshot string
function World:load(snapshot)
    check(self, libraries.core.vh_world_load(handle(self, "World"), types.char.check(snapshot, "snapshot"), #snapshot))
end

--- Makes `to` equal to `from`, again all but its hooks: for rollback, and much quicker than saving. It allocates only if `from` has ever held more than `to`: the first time, and after ships were added.
---@param from voidhelm.World
function World:copy_from(from)
    check(self, libraries.core.vh_world_copy(handle(self, "World"), handle(from, "World")))
end

--- Whether there has been no frame yet, or `time` has reached a multiple of 1 / frame_rate since.
---@param time number
---@return boolean
function Trace:frame_due(time)
    return types.bool.convert(libraries.trace.vh_trace_frame_due(handle(self, "Trace"), types.double.check(time, "time")))
end

--- Writes every ship in play, the objects that have changed, shapes, and `shots`, which may be null. Shots of projectile weapons are left out, because their events say where they are.
---@param time number
---@param shots? voidhelm.TraceShot[]
function Trace:write_frame(time, shots)
    shots = shots or {}
    check(self, libraries.trace.vh_trace_write_frame(handle(self, "Trace"), types.double.check(time, "time"), codec.pack_list(blocks[2], types.vh_trace_shot, shots, "shots"), #shots, types.vh_trace_shot.size))
end

--- Adds shapes of the host's own to the next frame, on a layer that the viewer offers under this name. A shape's `layer` is not read, and its `ship` may be 0.
---@param layer string
---@param shapes voidhelm.Shape[]
function Trace:draw(layer, shapes)
    check(self, libraries.trace.vh_trace_draw(handle(self, "Trace"), types.char.check(layer, "layer"), codec.pack_list(blocks[2], types.vh_shape, shapes, "shapes"), #shapes, types.vh_shape.size))
end

--- A kind that this version does not know is skipped. Write a VH_EVENT_DECISION before the world thinks again: its text comes from the ship's record, which the next decision replaces.
---@param event voidhelm.TraceEvent
function Trace:write_event(event)
    check(self, libraries.trace.vh_trace_write_event(handle(self, "Trace"), codec.pack(blocks[1], types.vh_trace_event, event, "event"), types.vh_trace_event.size))
end

--- Hands every finished line to `write`, for a reader that follows the battle live.
function Trace:flush()
    check(self, libraries.trace.vh_trace_flush(handle(self, "Trace")))
end

--- Writes the last line, and flushes. Nothing can be written after it.
---@param result voidhelm.TraceResult
function Trace:finish(result)
    check(self, libraries.trace.vh_trace_finish(handle(self, "Trace"), codec.pack(blocks[1], types.vh_trace_result, result, "result"), types.vh_trace_result.size))
end

--- Takes the ship out of `from` and adds it to `to`, where `arrival` is its id. `def` may be null. A refusal changes neither world, and leaves its cause in both. An open VH_REQUEST_JUMP counts as confirmed, so answer it only to refuse. The ship's class, its faction and a built ship's parts must have counterparts in `to`. It keeps its name, tag, hull, shield, cargo, own settings, tags and priorities, host control, repeat, layout and strategy, and stays in or out of play. It keeps its carrier, sight rules and places on blacklists where those have counterparts. A hardpoint keeps its ammunition and readiness if its index has the same weapon, by a pair or by name; any other starts full. Ships that are docked with it stay behind. Its orders go with it, and the first begins afresh. One whose target has no counterpart that suits it is dropped, with a VH_EVENT_ORDER_ENDED in `to` for VH_REASON_TARGET_GONE. So is one whose whole path has none; otherwise only those points are left out. An escort that follows its leader through a gate goes on escorting it. Positions and directions are turned into the axes of `to`, and flattened if that is 2D. Lengths are not scaled.
---@param ship voidhelm.Id
---@param to voidhelm.World
---@param def? voidhelm.TransferDef
---@return voidhelm.Id
function World:transfer_ship(ship, to, def)
    check(self, libraries.core.vh_ship_transfer(handle(self, "World"), types.vh_id.check(ship, "ship"), handle(to, "World"), def and codec.pack(blocks[3], types.vh_transfer_def, def, "def"), types.vh_transfer_def.size, blocks[4]:reserve(types.vh_id.size)))
    return types.vh_id.read(blocks[4], 0)
end

---@param def voidhelm.WeaponDef
---@return voidhelm.Id
function World:add_weapon(def)
    check(self, libraries.core.vh_weapon_add(handle(self, "World"), codec.pack(blocks[1], types.vh_weapon_def, def, "def"), types.vh_weapon_def.size, blocks[2]:reserve(types.vh_id.size)))
    return types.vh_id.read(blocks[2], 0)
end

--- Ships that carry it keep their ammunition, as far as the new `ammo` allows.
---@param weapon voidhelm.Id
---@param def voidhelm.WeaponDef
function World:update_weapon(weapon, def)
    check(self, libraries.core.vh_weapon_update(handle(self, "World"), types.vh_id.check(weapon, "weapon"), codec.pack(blocks[2], types.vh_weapon_def, def, "def"), types.vh_weapon_def.size))
end

---@param weapon voidhelm.Id
---@param into? voidhelm.WeaponDef filled and returned, in place of a new table
---@return voidhelm.WeaponDef
function World:get_weapon(weapon, into)
    check(self, libraries.core.vh_weapon_get(handle(self, "World"), types.vh_id.check(weapon, "weapon"), blocks[2]:reserve(types.vh_weapon_def.size), types.vh_weapon_def.size))
    return types.vh_weapon_def.read(blocks[2], 0, into)
end

--- Refused while a class carries it.
---@param weapon voidhelm.Id
function World:remove_weapon(weapon)
    check(self, libraries.core.vh_weapon_remove(handle(self, "World"), types.vh_id.check(weapon, "weapon")))
end

--- Multiplies the weapon's damage by `factor`, from 0 to VH_MAX_WEIGHT. `what` is "shield", "hull", or a tag of the target, as in priorities.h. A weapon has up to VH_MAX_TAGS factors, and keeps them through vh_weapon_update(). A factor of 1 takes the entry away.
---@param weapon voidhelm.Id
---@param what string
---@param factor number
function World:set_weapon_versus(weapon, what, factor)
    check(self, libraries.core.vh_weapon_set_versus(handle(self, "World"), types.vh_id.check(weapon, "weapon"), types.char.check(what, "what"), types.double.check(factor, "factor")))
end

--- 1 if none was set.
---@param weapon voidhelm.Id
---@param what string
---@return number
function World:get_weapon_versus(weapon, what)
    check(self, libraries.core.vh_weapon_get_versus(handle(self, "World"), types.vh_id.check(weapon, "weapon"), types.char.check(what, "what"), blocks[3]:reserve(types.double.size)))
    return types.double.read(blocks[3], 0)
end

--- One of the things for which the weapon has a factor; "" past the last. It lasts until the world next changes.
---@param weapon voidhelm.Id
---@param index integer
---@return string
function World:get_weapon_versus_name(weapon, index)
    return types.char.convert(libraries.core.vh_weapon_get_versus_name(handle(self, "World"), types.vh_id.check(weapon, "weapon"), types.uint32_t.check(index, "index")))
end

--- What a shot of `damage` from this weapon is worth against a ship or an object, where it meets `shield` hit points of shield. Take the result off that shield, and the rest off the hull.
---@param weapon voidhelm.Id
---@param target voidhelm.Id
---@param damage number
---@param shield number
---@return number
function World:get_weapon_damage(weapon, target, damage, shield)
    check(self, libraries.core.vh_weapon_get_damage(handle(self, "World"), types.vh_id.check(weapon, "weapon"), types.vh_id.check(target, "target"), types.double.check(damage, "damage"), types.double.check(shield, "shield"), blocks[5]:reserve(types.double.size)))
    return types.double.read(blocks[5], 0)
end

return { Library = Library, World = World, Scenario = Scenario, Simulator = Simulator, Trace = Trace }
