# Generated from the tables of fields and settings by `make api`. Do not edit.
@tool
class_name VoidhelmSettings
extends VoidhelmOverrides
## How ships think: settings for a world, a faction, a class or a ship.
##
## Each of those overrides the ones before it, but only in what has been set. In the inspector, such a
## setting has a revert arrow, which makes it inherit again. In a script, [code]null[/code] does that.
## [codeblock]
## settings.pilot = VoidhelmSettings.Pilot.ACE # or "ace"
## settings.evasion = false
## settings.evasion = null
## [/codeblock]

## The choices for [member stance].
enum Stance { AGGRESSIVE, DEFENSIVE, PASSIVE }
## The choices for [member commander].
enum Commander { NONE, BALANCED, AGGRESSIVE, DEFENSIVE }
## The choices for [member pilot].
enum Pilot { BASIC, ROOKIE, REGULAR, VETERAN, ACE }
## The choices for [member when_all_full].
enum WhenAllFull { RESERVE, JOIN }
## The choices for [member react_to_attack].
enum ReactToAttack { DEFAULT, CHASE, DETER, DETER_WITH_SECONDARIES, NONE }
## The choices for [member react_to_threat].
enum ReactToThreat { DEFAULT, CHASE, DETER, DETER_WITH_SECONDARIES, NONE }
## The choices for [member formation].
enum Formation { WEDGE, LINE, RING, COLUMN, WALL, SPHERE, RANKS }
## The choices for [member combat_style].
enum CombatStyle { AUTO, HEAD_ON, BROADSIDE, FLYBY, STAND_OFF, LINE, DOGFIGHT, KITE }
## The choices for [member personality].
enum Personality { FEARLESS, CAUTIOUS, COWARD, SUICIDAL }

@export_group("General")
## What a ship with no orders does: picks fights, stays put and fights back, or never fires.
@export_custom(PROPERTY_HINT_ENUM, "Aggressive,Defensive,Passive", PROPERTY_USAGE_EDITOR) var stance: Variant:
	get: return _get_shown("stance")
	set(value): set_value("stance", value)
## On a faction: who leads its ships that have no orders. On a class or a ship, none keeps it out
## of the plan.
@export_custom(PROPERTY_HINT_ENUM, "None,Balanced,Aggressive,Defensive", PROPERTY_USAGE_EDITOR) var commander: Variant:
	get: return _get_shown("commander")
	set(value): set_value("commander", value)
## How long a ship waits for the host to answer a request, and after a refusal.
@export_custom(PROPERTY_HINT_RANGE, "0.01,1000,0.001,or_greater,hide_slider,suffix:s", PROPERTY_USAGE_EDITOR) var request_timeout: Variant:
	get: return _get_shown("request_timeout")
	set(value): set_value("request_timeout", value)
## How near a ship must come when its order gives no radius. Until it is set it shows 0, and
## follows the size of the ships.
@export_custom(PROPERTY_HINT_RANGE, "0,1000,0.001,or_greater,hide_slider,suffix:units", PROPERTY_USAGE_EDITOR) var arrival_radius: Variant:
	get: return _get_shown("arrival_radius")
	set(value): set_value("arrival_radius", value)

@export_group("Pilot")
## How well the ship fights. It stands for a row of the other settings in this group.
@export_custom(PROPERTY_HINT_ENUM, "Basic,Rookie,Regular,Veteran,Ace", PROPERTY_USAGE_EDITOR) var pilot: Variant:
	get: return _get_shown("pilot")
	set(value): set_value("pilot", value)
## How long the pilot takes to notice a new target, a shot or a threat. Until it is set, it follows
## [member pilot].
@export_custom(PROPERTY_HINT_RANGE, "0,60,0.001,suffix:s", PROPERTY_USAGE_EDITOR) var reaction_time: Variant:
	get: return _get_shown("reaction_time")
	set(value): set_value("reaction_time", value)
## How far its aim wanders; it settles as the pilot tracks one target. Until it is set, it follows
## [member pilot].
@export_custom(PROPERTY_HINT_RANGE, "0,90,0.001,suffix:degrees", PROPERTY_USAGE_EDITOR) var aim_error: Variant:
	get: return _get_shown("aim_error")
	set(value): set_value("aim_error", value)
## The share of a target's observed acceleration that its lead allows for. Until it is set, it
## follows [member pilot].
@export_custom(PROPERTY_HINT_RANGE, "0,1,0.001", PROPERTY_USAGE_EDITOR) var lead_acceleration: Variant:
	get: return _get_shown("lead_acceleration")
	set(value): set_value("lead_acceleration", value)
## Under combat_style auto, small craft keep moving and fly for their foe's tail. Until it is set,
## it follows [member pilot].
@export_custom(PROPERTY_HINT_NONE, "", PROPERTY_USAGE_EDITOR) var dogfight: Variant:
	get: return _get_shown("dogfight")
	set(value): set_value("dogfight", value)
## How far from its foe an inertial hull dogfights. Until it is set, it follows [member pilot].
@export_custom(PROPERTY_HINT_RANGE, "0.1,1,0.001,suffix:of its effective range", PROPERTY_USAGE_EDITOR) var dogfight_range: Variant:
	get: return _get_shown("dogfight_range")
	set(value): set_value("dogfight_range", value)
## How hard it flies in a dogfight: how tightly it turns and circles, and how far it throttles back
## to stay behind. Until it is set, it follows [member pilot].
@export_custom(PROPERTY_HINT_RANGE, "0.1,1,0.001", PROPERTY_USAGE_EDITOR) var dogfight_effort: Variant:
	get: return _get_shown("dogfight_effort")
	set(value): set_value("dogfight_effort", value)
## How early it sees an attack coming. At 0 it answers only hits in a dogfight, and flanks only a
## hull that has fired. Until it is set, it follows [member pilot].
@export_custom(PROPERTY_HINT_RANGE, "0,1,0.001", PROPERTY_USAGE_EDITOR) var anticipation: Variant:
	get: return _get_shown("anticipation")
	set(value): set_value("anticipation", value)
## Small craft attack a large hull in runs, from the side with the fewest guns. Until it is set, it
## follows [member pilot].
@export_custom(PROPERTY_HINT_NONE, "", PROPERTY_USAGE_EDITOR) var attack_runs: Variant:
	get: return _get_shown("attack_runs")
	set(value): set_value("attack_runs", value)
## How far round a hull it flies to begin a run from a side with fewer guns. Until it is set, it
## follows [member pilot].
@export_custom(PROPERTY_HINT_RANGE, "0,180,0.001,suffix:degrees", PROPERTY_USAGE_EDITOR) var run_flanking: Variant:
	get: return _get_shown("run_flanking")
	set(value): set_value("run_flanking", value)
## How long a run holds its guided shots for those of friends, to swamp point defence. Until it is
## set, it follows [member pilot].
@export_custom(PROPERTY_HINT_RANGE, "0,1000,0.001,or_greater,hide_slider,suffix:s", PROPERTY_USAGE_EDITOR) var salvo_wait: Variant:
	get: return _get_shown("salvo_wait")
	set(value): set_value("salvo_wait", value)
## Capitals keep way on and their guns bearing, at the range that favours them. Until it is set, it
## follows [member pilot].
@export_custom(PROPERTY_HINT_NONE, "", PROPERTY_USAGE_EDITOR) var line_of_battle: Variant:
	get: return _get_shown("line_of_battle")
	set(value): set_value("line_of_battle", value)
## How far inside that reach a capital in line of battle stays. Until it is set, it follows [member
## pilot].
@export_custom(PROPERTY_HINT_RANGE, "0,0.9,0.001,suffix:of its guns' reach", PROPERTY_USAGE_EDITOR) var reach_margin: Variant:
	get: return _get_shown("reach_margin")
	set(value): set_value("reach_margin", value)
## How much of its guns' arcs such a capital leaves unused when it steers for the range. Until it
## is set, it follows [member pilot].
@export_custom(PROPERTY_HINT_RANGE, "0,1,0.001,suffix:of each half of the arc", PROPERTY_USAGE_EDITOR) var arc_margin: Variant:
	get: return _get_shown("arc_margin")
	set(value): set_value("arc_margin", value)
## A capital's main guns that do not bear on its foe, or reach it, fire at another enemy. Until it
## is set, it follows [member pilot].
@export_custom(PROPERTY_HINT_NONE, "", PROPERTY_USAGE_EDITOR) var both_flanks: Variant:
	get: return _get_shown("both_flanks")
	set(value): set_value("both_flanks", value)
## Sidestep shots that would hit, jink under aim and turn across missiles. Until it is set, it
## follows [member pilot].
@export_custom(PROPERTY_HINT_NONE, "", PROPERTY_USAGE_EDITOR) var evasion: Variant:
	get: return _get_shown("evasion")
	set(value): set_value("evasion", value)
## How much of its own damage it gives up, by turning its guns away, to escape one point of damage.
## Until it is set, it follows [member pilot].
@export_custom(PROPERTY_HINT_RANGE, "0,1000,0.001", PROPERTY_USAGE_EDITOR) var evasion_caution: Variant:
	get: return _get_shown("evasion_caution")
	set(value): set_value("evasion_caution", value)
## By how much it wants a shot to miss. Until it is set, it follows [member pilot].
@export_custom(PROPERTY_HINT_RANGE, "0,100,0.001,suffix:of its half width", PROPERTY_USAGE_EDITOR) var evasion_margin: Variant:
	get: return _get_shown("evasion_margin")
	set(value): set_value("evasion_margin", value)
## With more reach and speed, stay where only its own guns reach; outranged, close, hide or refuse
## the chase. Until it is set, it follows [member pilot].
@export_custom(PROPERTY_HINT_NONE, "", PROPERTY_USAGE_EDITOR) var kiting: Variant:
	get: return _get_shown("kiting")
	set(value): set_value("kiting", value)
## Where it kites, between the enemy's reach (0) and its own (1). Until it is set, it follows
## [member pilot].
@export_custom(PROPERTY_HINT_RANGE, "0.1,0.95,0.001", PROPERTY_USAGE_EDITOR) var kite_range: Variant:
	get: return _get_shown("kite_range")
	set(value): set_value("kite_range", value)
## Leave while the shield refills, if it can get away, and come back. Until it is set, it follows
## [member pilot].
@export_custom(PROPERTY_HINT_NONE, "", PROPERTY_USAGE_EDITOR) var falling_back: Variant:
	get: return _get_shown("falling_back")
	set(value): set_value("falling_back", value)
## It leaves when what it has left to lose falls to this many times the damage that it expects on
## the way out. Until it is set, it follows [member pilot].
@export_custom(PROPERTY_HINT_RANGE, "0,100,0.001", PROPERTY_USAGE_EDITOR) var retreat_margin: Variant:
	get: return _get_shown("retreat_margin")
	set(value): set_value("retreat_margin", value)
## Fire together on the enemy whose loss soonest cuts the damage coming in. Until it is set, it
## follows [member pilot].
@export_custom(PROPERTY_HINT_NONE, "", PROPERTY_USAGE_EDITOR) var concentration: Variant:
	get: return _get_shown("concentration")
	set(value): set_value("concentration", value)
## By how much another target must be better for a pilot that concentrates to switch to it. Until
## it is set, it follows [member pilot].
@export_custom(PROPERTY_HINT_RANGE, "0,100,0.001,suffix:of the lock's worth", PROPERTY_USAGE_EDITOR) var switch_margin: Variant:
	get: return _get_shown("switch_margin")
	set(value): set_value("switch_margin", value)
## How long a small craft must stay out of the pilot's view to shake it off; 0 is never. Until it
## is set, it follows [member pilot].
@export_custom(PROPERTY_HINT_RANGE, "0,1000,0.001,or_greater,hide_slider,suffix:s", PROPERTY_USAGE_EDITOR) var shake_off_time: Variant:
	get: return _get_shown("shake_off_time")
	set(value): set_value("shake_off_time", value)
## Keep with the wing, drag a chaser across its guns, and take a friend's chaser. Until it is set,
## it follows [member pilot].
@export_custom(PROPERTY_HINT_NONE, "", PROPERTY_USAGE_EDITOR) var teamwork: Variant:
	get: return _get_shown("teamwork")
	set(value): set_value("teamwork", value)
## How much sooner than its wing a pilot may reach the enemy. Until it is set, it follows [member
## pilot].
@export_custom(PROPERTY_HINT_RANGE, "0,1000,0.001,or_greater,hide_slider,suffix:s", PROPERTY_USAGE_EDITOR) var wing_lead: Variant:
	get: return _get_shown("wing_lead")
	set(value): set_value("wing_lead", value)
## How far an outgunned fighter backs away while its wing keeps firing; 0 leaves a wing's range to
## each ship's style. Until it is set, it follows [member pilot].
@export_custom(PROPERTY_HINT_RANGE, "0,10,0.001,suffix:of its chasers' reach", PROPERTY_USAGE_EDITOR) var drag_range: Variant:
	get: return _get_shown("drag_range")
	set(value): set_value("drag_range", value)
## How long it follows a target that keeps out of reach, while another is shooting. Until it is
## set, it follows [member pilot].
@export_custom(PROPERTY_HINT_RANGE, "0,1000,0.001,or_greater,hide_slider,suffix:s", PROPERTY_USAGE_EDITOR) var bait_patience: Variant:
	get: return _get_shown("bait_patience")
	set(value): set_value("bait_patience", value)
## Run a beaten enemy down, and do not wait for one that is also waiting. Until it is set, it
## follows [member pilot].
@export_custom(PROPERTY_HINT_NONE, "", PROPERTY_USAGE_EDITOR) var finishing: Variant:
	get: return _get_shown("finishing")
	set(value): set_value("finishing", value)
## How long neither side may go without firing before the pilot closes in.
@export_custom(PROPERTY_HINT_RANGE, "0,1000,0.001,or_greater,hide_slider,suffix:s", PROPERTY_USAGE_EDITOR) var stalemate_time: Variant:
	get: return _get_shown("stalemate_time")
	set(value): set_value("stalemate_time", value)

@export_group("Helm")
## The time in which the helm closes a small error of velocity or facing.
@export_custom(PROPERTY_HINT_RANGE, "0,10,0.001,suffix:s", PROPERTY_USAGE_EDITOR) var helm_response: Variant:
	get: return _get_shown("helm_response")
	set(value): set_value("helm_response", value)
## The share of its thrust on which a ship plans to brake; the rest is for corrections.
@export_custom(PROPERTY_HINT_RANGE, "0.1,1,0.001", PROPERTY_USAGE_EDITOR) var braking_share: Variant:
	get: return _get_shown("braking_share")
	set(value): set_value("braking_share", value)
## An error of velocity too small to turn the ship for.
@export_custom(PROPERTY_HINT_RANGE, "0,1,0.0001,suffix:of max_speed", PROPERTY_USAGE_EDITOR) var rest_speed: Variant:
	get: return _get_shown("rest_speed")
	set(value): set_value("rest_speed", value)
## Measure how late the host's physics answers the helm, and steer ahead by as much.
@export_custom(PROPERTY_HINT_NONE, "", PROPERTY_USAGE_EDITOR) var learn_turn_lag: Variant:
	get: return _get_shown("learn_turn_lag")
	set(value): set_value("learn_turn_lag", value)
## Measure any steady push or drag that the host has not declared, and allow for it.
@export_custom(PROPERTY_HINT_NONE, "", PROPERTY_USAGE_EDITOR) var learn_forces: Variant:
	get: return _get_shown("learn_forces")
	set(value): set_value("learn_forces", value)

@export_group("Detail")
## The time between a ship's decisions, while its helm and guns keep up; 0 is every tick.
@export_custom(PROPERTY_HINT_RANGE, "0,10,0.001,suffix:s", PROPERTY_USAGE_EDITOR) var think_interval: Variant:
	get: return _get_shown("think_interval")
	set(value): set_value("think_interval", value)
## The same far from every point of interest, if it is longer.
@export_custom(PROPERTY_HINT_RANGE, "0,10,0.001,suffix:s", PROPERTY_USAGE_EDITOR) var far_think_interval: Variant:
	get: return _get_shown("far_think_interval")
	set(value): set_value("far_think_interval", value)
## Within this of a point of interest, a ship goes by think_interval. Until it is set it shows 0,
## and follows the size of the ships.
@export_custom(PROPERTY_HINT_RANGE, "0,1000,0.001,or_greater,hide_slider,suffix:units", PROPERTY_USAGE_EDITOR) var near_think_distance: Variant:
	get: return _get_shown("near_think_distance")
	set(value): set_value("near_think_distance", value)
## Beyond this it goes by far_think_interval; on the way there the interval grows evenly. Until it
## is set it shows 0, and follows the size of the ships.
@export_custom(PROPERTY_HINT_RANGE, "0,1000,0.001,or_greater,hide_slider,suffix:units", PROPERTY_USAGE_EDITOR) var far_think_distance: Variant:
	get: return _get_shown("far_think_distance")
	set(value): set_value("far_think_distance", value)
## The most ships that decide in one tick, taking turns; 0 is no limit; only the world's value
## counts.
@export_custom(PROPERTY_HINT_RANGE, "0,1000,1,or_greater,hide_slider", PROPERTY_USAGE_EDITOR) var think_budget: Variant:
	get: return _get_shown("think_budget")
	set(value): set_value("think_budget", value)

@export_group("Sight")
## The time between a ship's searches for targets.
@export_custom(PROPERTY_HINT_RANGE, "0,60,0.001,suffix:s", PROPERTY_USAGE_EDITOR) var scan_interval: Variant:
	get: return _get_shown("scan_interval")
	set(value): set_value("scan_interval", value)
## Asteroids and planets hide what is behind them.
@export_custom(PROPERTY_HINT_NONE, "", PROPERTY_USAGE_EDITOR) var line_of_sight: Variant:
	get: return _get_shown("line_of_sight")
	set(value): set_value("line_of_sight", value)
## The ship also sees every enemy that another ship or station of its faction sees.
@export_custom(PROPERTY_HINT_NONE, "", PROPERTY_USAGE_EDITOR) var shared_sensors: Variant:
	get: return _get_shown("shared_sensors")
	set(value): set_value("shared_sensors", value)
## The finest cell of the spatial hash; only the world's value counts. Until it is set it shows 0,
## and follows the size of the ships.
@export_custom(PROPERTY_HINT_RANGE, "0,1000,0.001,or_greater,hide_slider,suffix:units", PROPERTY_USAGE_EDITOR) var grid_cell: Variant:
	get: return _get_shown("grid_cell")
	set(value): set_value("grid_cell", value)

@export_group("Targets")
## The pursuit class limits what a ship locks; off, all lock as fighters.
@export_custom(PROPERTY_HINT_NONE, "", PROPERTY_USAGE_EDITOR) var pursuit_classes: Variant:
	get: return _get_shown("pursuit_classes")
	set(value): set_value("pursuit_classes", value)
## How near small craft must come for a capital or bomber to engage them. Until it is set it shows
## 0, and follows the size of the ships.
@export_custom(PROPERTY_HINT_RANGE, "0,1000,0.001,or_greater,hide_slider,suffix:units", PROPERTY_USAGE_EDITOR) var close_range: Variant:
	get: return _get_shown("close_range")
	set(value): set_value("close_range", value)
## Locks from one faction on one target; 0 is no cap. On the world or a faction it limits the
## attackers; on a class or ship it is that target's own figure.
@export_custom(PROPERTY_HINT_RANGE, "0,1000,1,or_greater,hide_slider", PROPERTY_USAGE_EDITOR) var max_attackers: Variant:
	get: return _get_shown("max_attackers")
	set(value): set_value("max_attackers", value)
## A ship that cannot out-damage its target's shield leaves its place under the cap to one that
## can.
@export_custom(PROPERTY_HINT_NONE, "", PROPERTY_USAGE_EDITOR) var yield_place: Variant:
	get: return _get_shown("yield_place")
	set(value): set_value("yield_place", value)
## When every target has its fill of attackers: wait near the fight, or join the least contested.
@export_custom(PROPERTY_HINT_ENUM, "Reserve,Join", PROPERTY_USAGE_EDITOR) var when_all_full: Variant:
	get: return _get_shown("when_all_full")
	set(value): set_value("when_all_full", value)
## How far from the fight a reserve waits.
@export_custom(PROPERTY_HINT_RANGE, "0,1000,0.001,suffix:of weapon range", PROPERTY_USAGE_EDITOR) var reserve_distance: Variant:
	get: return _get_shown("reserve_distance")
	set(value): set_value("reserve_distance", value)
## A lock holds until another candidate is much nearer; off, the nearest always wins.
@export_custom(PROPERTY_HINT_NONE, "", PROPERTY_USAGE_EDITOR) var sticky_locks: Variant:
	get: return _get_shown("sticky_locks")
	set(value): set_value("sticky_locks", value)
## How much nearer that is.
@export_custom(PROPERTY_HINT_RANGE, "0,1,0.001,suffix:of the lock's distance", PROPERTY_USAGE_EDITOR) var sticky_switch_factor: Variant:
	get: return _get_shown("sticky_switch_factor")
	set(value): set_value("sticky_switch_factor", value)
## A ship with no orders and no enemy in sight searches for one.
@export_custom(PROPERTY_HINT_NONE, "", PROPERTY_USAGE_EDITOR) var hunt: Variant:
	get: return _get_shown("hunt")
	set(value): set_value("hunt", value)
## How many times as near this ship counts as, to every enemy that picks a target; 0 spares it.
@export_custom(PROPERTY_HINT_RANGE, "0,1000,0.001,or_greater,hide_slider", PROPERTY_USAGE_EDITOR) var attraction: Variant:
	get: return _get_shown("attraction")
	set(value): set_value("attraction", value)
## How long a chase of its own may make no progress, beyond the time to turn and gather speed; 0 is
## for ever.
@export_custom(PROPERTY_HINT_RANGE, "0,1000,0.001,or_greater,hide_slider,suffix:s", PROPERTY_USAGE_EDITOR) var chase_patience: Variant:
	get: return _get_shown("chase_patience")
	set(value): set_value("chase_patience", value)
## How much nearer counts as progress.
@export_custom(PROPERTY_HINT_RANGE, "0,1,0.001,suffix:of the distance", PROPERTY_USAGE_EDITOR) var chase_progress: Variant:
	get: return _get_shown("chase_progress")
	set(value): set_value("chase_progress", value)
## How long a ship leaves alone a target that it gave up, unless that comes within reach. One that
## outran it is left alone until it slows or comes back.
@export_custom(PROPERTY_HINT_RANGE, "0,1000,0.001,or_greater,hide_slider,suffix:s", PROPERTY_USAGE_EDITOR) var give_up_time: Variant:
	get: return _get_shown("give_up_time")
	set(value): set_value("give_up_time", value)
## How long a ship goes on toward where it last saw its last candidate; 0 never looks.
@export_custom(PROPERTY_HINT_RANGE, "0,1000,0.001,or_greater,hide_slider,suffix:s", PROPERTY_USAGE_EDITOR) var search_time: Variant:
	get: return _get_shown("search_time")
	set(value): set_value("search_time", value)
## How long after the last hit a ship goes on answering its attacker.
@export_custom(PROPERTY_HINT_RANGE, "0,1000,0.001,or_greater,hide_slider,suffix:s", PROPERTY_USAGE_EDITOR) var deter_time: Variant:
	get: return _get_shown("deter_time")
	set(value): set_value("deter_time", value)

@export_group("Reactions")
## How a ship answers a hit by an enemy; default is its order's own rule.
@export_custom(PROPERTY_HINT_ENUM, "Default,Chase,Deter,Deter with secondaries,None", PROPERTY_USAGE_EDITOR) var react_to_attack: Variant:
	get: return _get_shown("react_to_attack")
	set(value): set_value("react_to_attack", value)
## How it answers a visible enemy ship within threat_range.
@export_custom(PROPERTY_HINT_ENUM, "Default,Chase,Deter,Deter with secondaries,None", PROPERTY_USAGE_EDITOR) var react_to_threat: Variant:
	get: return _get_shown("react_to_threat")
	set(value): set_value("react_to_threat", value)
## Within which an enemy is a threat; also the length of a chase's leash. Until it is set it shows
## 0, and follows the size of the ships.
@export_custom(PROPERTY_HINT_RANGE, "0,1000,0.001,or_greater,hide_slider,suffix:units", PROPERTY_USAGE_EDITOR) var threat_range: Variant:
	get: return _get_shown("threat_range")
	set(value): set_value("threat_range", value)
## Turns off the orders' own answers to threats.
@export_custom(PROPERTY_HINT_NONE, "", PROPERTY_USAGE_EDITOR) var no_attack_on_threat: Variant:
	get: return _get_shown("no_attack_on_threat")
	set(value): set_value("no_attack_on_threat", value)
## How long after a hit the leash of guard, patrol, scavenge and wander gives way.
@export_custom(PROPERTY_HINT_RANGE, "0,1000,0.001,or_greater,hide_slider,suffix:s", PROPERTY_USAGE_EDITOR) var leash_grace: Variant:
	get: return _get_shown("leash_grace")
	set(value): set_value("leash_grace", value)
## How long after the last hit a ship that roams goes on chasing.
@export_custom(PROPERTY_HINT_RANGE, "0,1000,0.001,or_greater,hide_slider,suffix:s", PROPERTY_USAGE_EDITOR) var grudge_time: Variant:
	get: return _get_shown("grudge_time")
	set(value): set_value("grudge_time", value)
## The share of hits that hold, and a sentry that has a lock, answer.
@export_custom(PROPERTY_HINT_RANGE, "0,1,0.001", PROPERTY_USAGE_EDITOR) var hit_chance: Variant:
	get: return _get_shown("hit_chance")
	set(value): set_value("hit_chance", value)
## The least time between a ship's calls to its base.
@export_custom(PROPERTY_HINT_RANGE, "0,1000,0.001,or_greater,hide_slider,suffix:s", PROPERTY_USAGE_EDITOR) var call_interval: Variant:
	get: return _get_shown("call_interval")
	set(value): set_value("call_interval", value)
## How long a station is angry after an enemy's hit; only the world's value counts.
@export_custom(PROPERTY_HINT_RANGE, "0,1000,0.001,or_greater,hide_slider,suffix:s", PROPERTY_USAGE_EDITOR) var anger_time: Variant:
	get: return _get_shown("anger_time")
	set(value): set_value("anger_time", value)
## Hits on friends that put a host-flown ship on their blacklist; 0 is never. Only the world's
## value counts.
@export_custom(PROPERTY_HINT_RANGE, "0,8,1", PROPERTY_USAGE_EDITOR) var blacklist_hits: Variant:
	get: return _get_shown("blacklist_hits")
	set(value): set_value("blacklist_hits", value)
## The time within which they must fall; only the world's value counts.
@export_custom(PROPERTY_HINT_RANGE, "0,1000,0.001,or_greater,hide_slider,suffix:s", PROPERTY_USAGE_EDITOR) var blacklist_time: Variant:
	get: return _get_shown("blacklist_time")
	set(value): set_value("blacklist_time", value)

@export_group("Orders")
## Within which a sentry turns on an enemy. Until it is set it shows 0, and follows the size of the
## ships.
@export_custom(PROPERTY_HINT_RANGE, "0,1000,0.001,or_greater,hide_slider,suffix:units", PROPERTY_USAGE_EDITOR) var sentry_range: Variant:
	get: return _get_shown("sentry_range")
	set(value): set_value("sentry_range", value)
## The radius of attack_area when the order gives none. Until it is set it shows 0, and follows the
## size of the ships.
@export_custom(PROPERTY_HINT_RANGE, "0,1000,0.001,or_greater,hide_slider,suffix:units", PROPERTY_USAGE_EDITOR) var area_radius: Variant:
	get: return _get_shown("area_radius")
	set(value): set_value("area_radius", value)
## The radius of a patrol or an orbit when the order gives none. Until it is set it shows 0, and
## follows the size of the ships.
@export_custom(PROPERTY_HINT_RANGE, "0,1000,0.001,or_greater,hide_slider,suffix:units", PROPERTY_USAGE_EDITOR) var patrol_radius: Variant:
	get: return _get_shown("patrol_radius")
	set(value): set_value("patrol_radius", value)
## The room that attackers and wanderers keep from enemy stations; 0 is none. Until it is set it
## shows 0, and follows the size of the ships.
@export_custom(PROPERTY_HINT_RANGE, "0,1000,0.001,or_greater,hide_slider,suffix:units", PROPERTY_USAGE_EDITOR) var station_berth: Variant:
	get: return _get_shown("station_berth")
	set(value): set_value("station_berth", value)
## How far wander, scavenge and a hunt roam from where they began. Until it is set it shows 0, and
## follows the size of the ships.
@export_custom(PROPERTY_HINT_RANGE, "0,1000,0.001,or_greater,hide_slider,suffix:units", PROPERTY_USAGE_EDITOR) var roam_range: Variant:
	get: return _get_shown("roam_range")
	set(value): set_value("roam_range", value)
## What a miner takes.
@export_custom(PROPERTY_HINT_RANGE, "0.001,1000,0.001,or_greater,hide_slider,suffix:cargo a second", PROPERTY_USAGE_EDITOR) var mining_rate: Variant:
	get: return _get_shown("mining_rate")
	set(value): set_value("mining_rate", value)
## Within which scrap is on offer to a ship that salvages. Until it is set it shows 0, and follows
## the size of the ships.
@export_custom(PROPERTY_HINT_RANGE, "0,1000,0.001,or_greater,hide_slider,suffix:units", PROPERTY_USAGE_EDITOR) var salvage_range: Variant:
	get: return _get_shown("salvage_range")
	set(value): set_value("salvage_range", value)
## How long it takes to build one part in.
@export_custom(PROPERTY_HINT_RANGE, "0,1000,0.001,or_greater,hide_slider,suffix:s", PROPERTY_USAGE_EDITOR) var salvage_time: Variant:
	get: return _get_shown("salvage_time")
	set(value): set_value("salvage_time", value)
## The least time that a trader spends at a stop.
@export_custom(PROPERTY_HINT_RANGE, "0,1000,0.001,or_greater,hide_slider,suffix:s", PROPERTY_USAGE_EDITOR) var shortest_stay: Variant:
	get: return _get_shown("shortest_stay")
	set(value): set_value("shortest_stay", value)
## The most.
@export_custom(PROPERTY_HINT_RANGE, "0,1000,0.001,or_greater,hide_slider,suffix:s", PROPERTY_USAGE_EDITOR) var longest_stay: Variant:
	get: return _get_shown("longest_stay")
	set(value): set_value("longest_stay", value)

@export_group("Ports")
## How near to the surface a ship docks, loots and mines. Until it is set it shows 0, and follows
## the size of the ships.
@export_custom(PROPERTY_HINT_RANGE, "0,1000,0.001,or_greater,hide_slider,suffix:units", PROPERTY_USAGE_EDITOR) var docking_range: Variant:
	get: return _get_shown("docking_range")
	set(value): set_value("docking_range", value)
## The most at which it does.
@export_custom(PROPERTY_HINT_RANGE, "0.001,1,0.001,suffix:of max_speed", PROPERTY_USAGE_EDITOR) var docking_speed: Variant:
	get: return _get_shown("docking_speed")
	set(value): set_value("docking_speed", value)
## How long a boarder stays within docking range.
@export_custom(PROPERTY_HINT_RANGE, "0,1000,0.001,or_greater,hide_slider,suffix:s", PROPERTY_USAGE_EDITOR) var boarding_time: Variant:
	get: return _get_shown("boarding_time")
	set(value): set_value("boarding_time", value)
## How long a ship waits for a port in a queue that does not move; 0 is for ever.
@export_custom(PROPERTY_HINT_RANGE, "0,1000,0.001,or_greater,hide_slider,suffix:s", PROPERTY_USAGE_EDITOR) var port_patience: Variant:
	get: return _get_shown("port_patience")
	set(value): set_value("port_patience", value)
## A guard, or a ship that has finished loading or rearming, gives up its port to one that is
## waiting.
@export_custom(PROPERTY_HINT_NONE, "", PROPERTY_USAGE_EDITOR) var yield_port: Variant:
	get: return _get_shown("yield_port")
	set(value): set_value("yield_port", value)

@export_group("Wings")
## From the leader to an escort's slot when the order gives none. Until it is set it shows 0, and
## follows the size of the ships.
@export_custom(PROPERTY_HINT_RANGE, "0,1000,0.001,or_greater,hide_slider,suffix:units", PROPERTY_USAGE_EDITOR) var escort_distance: Variant:
	get: return _get_shown("escort_distance")
	set(value): set_value("escort_distance", value)
## On a leader: the shape of the slots that its escorts share out.
@export_custom(PROPERTY_HINT_ENUM, "Wedge,Line,Ring,Column,Wall,Sphere,Ranks", PROPERTY_USAGE_EDITOR) var formation: Variant:
	get: return _get_shown("formation")
	set(value): set_value("formation", value)
## On a leader: it flies no faster than its slowest able escort can follow.
@export_custom(PROPERTY_HINT_NONE, "", PROPERTY_USAGE_EDITOR) var wait_for_escorts: Variant:
	get: return _get_shown("wait_for_escorts")
	set(value): set_value("wait_for_escorts", value)

@export_group("Range and skill")
## The ideal range is the weapons' mean, weighted by damage per second; off, it is the shortest.
@export_custom(PROPERTY_HINT_NONE, "", PROPERTY_USAGE_EDITOR) var weighted_range: Variant:
	get: return _get_shown("weighted_range")
	set(value): set_value("weighted_range", value)
## The least that skill (own turn rate over the target's) counts as.
@export_custom(PROPERTY_HINT_RANGE, "0.001,1000,0.001", PROPERTY_USAGE_EDITOR) var skill_min: Variant:
	get: return _get_shown("skill_min")
	set(value): set_value("skill_min", value)
## The most that it counts as.
@export_custom(PROPERTY_HINT_RANGE, "0.001,1000,0.001", PROPERTY_USAGE_EDITOR) var skill_max: Variant:
	get: return _get_shown("skill_max")
	set(value): set_value("skill_max", value)
## The fighting range at the least skill.
@export_custom(PROPERTY_HINT_RANGE, "0.01,1,0.001,suffix:of the ideal range", PROPERTY_USAGE_EDITOR) var range_unskilled: Variant:
	get: return _get_shown("range_unskilled")
	set(value): set_value("range_unskilled", value)
## The fighting range at the most skill.
@export_custom(PROPERTY_HINT_RANGE, "0.01,1,0.001,suffix:of the ideal range", PROPERTY_USAGE_EDITOR) var range_skilled: Variant:
	get: return _get_shown("range_skilled")
	set(value): set_value("range_skilled", value)
## An error of range that is not worth turning the guns away for.
@export_custom(PROPERTY_HINT_RANGE, "0.001,1,0.001,suffix:of the fighting range", PROPERTY_USAGE_EDITOR) var range_tolerance: Variant:
	get: return _get_shown("range_tolerance")
	set(value): set_value("range_tolerance", value)
## The time between manoeuvres at skill 1; it is divided by the skill.
@export_custom(PROPERTY_HINT_RANGE, "0.01,1000,0.001,or_greater,hide_slider,suffix:s", PROPERTY_USAGE_EDITOR) var manoeuvre_time: Variant:
	get: return _get_shown("manoeuvre_time")
	set(value): set_value("manoeuvre_time", value)
## The longest time between manoeuvres.
@export_custom(PROPERTY_HINT_RANGE, "0.01,1000,0.001,or_greater,hide_slider,suffix:s", PROPERTY_USAGE_EDITOR) var manoeuvre_time_max: Variant:
	get: return _get_shown("manoeuvre_time_max")
	set(value): set_value("manoeuvre_time_max", value)

@export_group("Manoeuvres")
## How a ship fights. Under auto, the pilot's tactics choose by the two ships; where none suits, it
## is broadside with a weapon abeam, else head_on.
@export_custom(PROPERTY_HINT_ENUM, "Auto,Head on,Broadside,Flyby,Stand off,Line,Dogfight,Kite", PROPERTY_USAGE_EDITOR) var combat_style: Variant:
	get: return _get_shown("combat_style")
	set(value): set_value("combat_style", value)
## An inertial ship brakes before its target is in reach, and comes in with its guns on; off, it
## brakes at the last moment.
@export_custom(PROPERTY_HINT_NONE, "", PROPERTY_USAGE_EDITOR) var brake_early: Variant:
	get: return _get_shown("brake_early")
	set(value): set_value("brake_early", value)
## How far from square to the bow a weapon may face and count as abeam.
@export_custom(PROPERTY_HINT_RANGE, "0,89,0.001,suffix:degrees", PROPERTY_USAGE_EDITOR) var abeam_angle: Variant:
	get: return _get_shown("abeam_angle")
	set(value): set_value("abeam_angle", value)
## How far a broadside ship tilts its bow to correct the range, if its arcs allow.
@export_custom(PROPERTY_HINT_RANGE, "1,80,0.001,suffix:degrees", PROPERTY_USAGE_EDITOR) var broadside_tilt: Variant:
	get: return _get_shown("broadside_tilt")
	set(value): set_value("broadside_tilt", value)
## How much nearer the other broadside station must be for a ship to change to it.
@export_custom(PROPERTY_HINT_RANGE, "0,1,0.001", PROPERTY_USAGE_EDITOR) var station_hysteresis: Variant:
	get: return _get_shown("station_hysteresis")
	set(value): set_value("station_hysteresis", value)
## The line of sight that places the station is taken once a manoeuvre; off, every tick.
@export_custom(PROPERTY_HINT_NONE, "", PROPERTY_USAGE_EDITOR) var sample_bearing: Variant:
	get: return _get_shown("sample_bearing")
	set(value): set_value("sample_bearing", value)
## The widest random change of range in a broadside manoeuvre; 0 is none.
@export_custom(PROPERTY_HINT_RANGE, "0,1,0.001,suffix:of the ideal range", PROPERTY_USAGE_EDITOR) var juke: Variant:
	get: return _get_shown("juke")
	set(value): set_value("juke", value)
## Its width at the least skill.
@export_custom(PROPERTY_HINT_RANGE, "0,1,0.001,suffix:of juke", PROPERTY_USAGE_EDITOR) var juke_unskilled: Variant:
	get: return _get_shown("juke_unskilled")
	set(value): set_value("juke_unskilled", value)
## How far above or below its target a broadside ship fights in 3D; 0 is level. Until it is set it
## shows 0, and follows the size of the ships.
@export_custom(PROPERTY_HINT_RANGE, "0,1000,0.001,or_greater,hide_slider,suffix:units", PROPERTY_USAGE_EDITOR) var vertical_split: Variant:
	get: return _get_shown("vertical_split")
	set(value): set_value("vertical_split", value)
## The chance in each manoeuvre of changing between above and below.
@export_custom(PROPERTY_HINT_RANGE, "0,1,0.001,suffix:times skill", PROPERTY_USAGE_EDITOR) var vertical_flip: Variant:
	get: return _get_shown("vertical_flip")
	set(value): set_value("vertical_flip", value)
## How much earlier than it must a ship breaks off an attack run.
@export_custom(PROPERTY_HINT_RANGE, "1,100,0.001", PROPERTY_USAGE_EDITOR) var flyby_margin: Variant:
	get: return _get_shown("flyby_margin")
	set(value): set_value("flyby_margin", value)
## How near a target may come before a naval ship that stands off turns away.
@export_custom(PROPERTY_HINT_RANGE, "0,1,0.001,suffix:of the fighting range", PROPERTY_USAGE_EDITOR) var stand_off_flight: Variant:
	get: return _get_shown("stand_off_flight")
	set(value): set_value("stand_off_flight", value)

@export_group("Evasive roll")
## A broadside ship turns a battered flank away.
@export_custom(PROPERTY_HINT_NONE, "", PROPERTY_USAGE_EDITOR) var evasive_roll: Variant:
	get: return _get_shown("evasive_roll")
	set(value): set_value("evasive_roll", value)
## By how much the presented flank must lead.
@export_custom(PROPERTY_HINT_RANGE, "0.1,1000,0.001,or_greater,hide_slider,suffix:hits", PROPERTY_USAGE_EDITOR) var roll_lead: Variant:
	get: return _get_shown("roll_lead")
	set(value): set_value("roll_lead", value)
## The time in which the counts of hits halve.
@export_custom(PROPERTY_HINT_RANGE, "0.01,1000,0.001,or_greater,hide_slider,suffix:s", PROPERTY_USAGE_EDITOR) var roll_half_life: Variant:
	get: return _get_shown("roll_half_life")
	set(value): set_value("roll_half_life", value)
## The least time between rolls.
@export_custom(PROPERTY_HINT_RANGE, "0,1000,0.001,or_greater,hide_slider,suffix:s", PROPERTY_USAGE_EDITOR) var roll_cooldown: Variant:
	get: return _get_shown("roll_cooldown")
	set(value): set_value("roll_cooldown", value)

@export_group("Out of ammunition")
## A ship with no ammunition shelters beside the biggest friendly capital, or flees.
@export_custom(PROPERTY_HINT_NONE, "", PROPERTY_USAGE_EDITOR) var fall_back: Variant:
	get: return _get_shown("fall_back")
	set(value): set_value("fall_back", value)
## The room that it keeps from that capital. Until it is set it shows 0, and follows the size of
## the ships.
@export_custom(PROPERTY_HINT_RANGE, "0,1000,0.001,or_greater,hide_slider,suffix:units", PROPERTY_USAGE_EDITOR) var shelter_distance: Variant:
	get: return _get_shown("shelter_distance")
	set(value): set_value("shelter_distance", value)
## A drone with no ammunition rams a capital.
@export_custom(PROPERTY_HINT_NONE, "", PROPERTY_USAGE_EDITOR) var drones_ram: Variant:
	get: return _get_shown("drones_ram")
	set(value): set_value("drones_ram", value)
## What a ram does.
@export_custom(PROPERTY_HINT_RANGE, "0,1000,0.001,or_greater,hide_slider,suffix:hit points", PROPERTY_USAGE_EDITOR) var ram_damage: Variant:
	get: return _get_shown("ram_damage")
	set(value): set_value("ram_damage", value)

@export_group("Gunnery")
## Weapons aim where the target will be.
@export_custom(PROPERTY_HINT_NONE, "", PROPERTY_USAGE_EDITOR) var lead_targets: Variant:
	get: return _get_shown("lead_targets")
	set(value): set_value("lead_targets", value)
## Hold fire while a friend, a neutral or an obstacle is in the line or the blast.
@export_custom(PROPERTY_HINT_NONE, "", PROPERTY_USAGE_EDITOR) var clear_lines: Variant:
	get: return _get_shown("clear_lines")
	set(value): set_value("clear_lines", value)
## The room that a shot must leave round a ship that it passes.
@export_custom(PROPERTY_HINT_RANGE, "0,100,0.001,suffix:of its radius", PROPERTY_USAGE_EDITOR) var line_margin: Variant:
	get: return _get_shown("line_margin")
	set(value): set_value("line_margin", value)
## The time between looks at a blocked line.
@export_custom(PROPERTY_HINT_RANGE, "0,60,0.001,suffix:s", PROPERTY_USAGE_EDITOR) var line_recheck: Variant:
	get: return _get_shown("line_recheck")
	set(value): set_value("line_recheck", value)
## A ship that is attacking moves when its line stays blocked.
@export_custom(PROPERTY_HINT_NONE, "", PROPERTY_USAGE_EDITOR) var move_for_clear_shot: Variant:
	get: return _get_shown("move_for_clear_shot")
	set(value): set_value("move_for_clear_shot", value)
## How long it waits first.
@export_custom(PROPERTY_HINT_RANGE, "0,1000,0.001,or_greater,hide_slider,suffix:s", PROPERTY_USAGE_EDITOR) var blocked_patience: Variant:
	get: return _get_shown("blocked_patience")
	set(value): set_value("blocked_patience", value)
## No guided shot is launched at a target that those in flight will destroy, and no interceptor
## follows another.
@export_custom(PROPERTY_HINT_NONE, "", PROPERTY_USAGE_EDITOR) var avoid_overkill: Variant:
	get: return _get_shown("avoid_overkill")
	set(value): set_value("avoid_overkill", value)
## No shot is fired at a target that it cannot catch within its range.
@export_custom(PROPERTY_HINT_NONE, "", PROPERTY_USAGE_EDITOR) var avoid_outrun: Variant:
	get: return _get_shown("avoid_outrun")
	set(value): set_value("avoid_outrun", value)
## A bomber keeps its guided shots for large hulls and stations.
@export_custom(PROPERTY_HINT_NONE, "", PROPERTY_USAGE_EDITOR) var save_torpedoes: Variant:
	get: return _get_shown("save_torpedoes")
	set(value): set_value("save_torpedoes", value)
## A weapon whose target is blocked or doomed fires at another.
@export_custom(PROPERTY_HINT_NONE, "", PROPERTY_USAGE_EDITOR) var switch_gun_targets: Variant:
	get: return _get_shown("switch_gun_targets")
	set(value): set_value("switch_gun_targets", value)
## Scrap that can be broken does not block a line of fire.
@export_custom(PROPERTY_HINT_NONE, "", PROPERTY_USAGE_EDITOR) var shoot_through_scrap: Variant:
	get: return _get_shown("shoot_through_scrap")
	set(value): set_value("shoot_through_scrap", value)
## Point-defence weapons shoot guided shots down.
@export_custom(PROPERTY_HINT_NONE, "", PROPERTY_USAGE_EDITOR) var point_defence: Variant:
	get: return _get_shown("point_defence")
	set(value): set_value("point_defence", value)
## Point defence takes the guided shot that will hit its side soonest, not the nearest, and keeps
## limited ammunition for such shots.
@export_custom(PROPERTY_HINT_NONE, "", PROPERTY_USAGE_EDITOR) var threats_first: Variant:
	get: return _get_shown("threats_first")
	set(value): set_value("threats_first", value)
## Fire only at the foe that the ship is dealing with, never in passing.
@export_custom(PROPERTY_HINT_NONE, "", PROPERTY_USAGE_EDITOR) var no_targets_of_opportunity: Variant:
	get: return _get_shown("no_targets_of_opportunity")
	set(value): set_value("no_targets_of_opportunity", value)
## Under orders, secondaries also fire at enemies that have not fired.
@export_custom(PROPERTY_HINT_NONE, "", PROPERTY_USAGE_EDITOR) var aggressor: Variant:
	get: return _get_shown("aggressor")
	set(value): set_value("aggressor", value)
## How long an enemy that has fired stays a target of opportunity.
@export_custom(PROPERTY_HINT_RANGE, "0,1000,0.001,or_greater,hide_slider,suffix:s", PROPERTY_USAGE_EDITOR) var hostile_memory: Variant:
	get: return _get_shown("hostile_memory")
	set(value): set_value("hostile_memory", value)
## The ship never fires or chases.
@export_custom(PROPERTY_HINT_NONE, "", PROPERTY_USAGE_EDITOR) var non_combatant: Variant:
	get: return _get_shown("non_combatant")
	set(value): set_value("non_combatant", value)

@export_group("Navigation")
## Steer round what is in the way; off, the ship flies straight at its goal.
@export_custom(PROPERTY_HINT_NONE, "", PROPERTY_USAGE_EDITOR) var avoid_collisions: Variant:
	get: return _get_shown("avoid_collisions")
	set(value): set_value("avoid_collisions", value)
## The room that a ship likes to leave round what it passes.
@export_custom(PROPERTY_HINT_RANGE, "0,100,0.001,suffix:of own radius", PROPERTY_USAGE_EDITOR) var clearance: Variant:
	get: return _get_shown("clearance")
	set(value): set_value("clearance", value)
## The work that planning routes may take in one tick, for each thousand ships; only the world's
## value counts.
@export_custom(PROPERTY_HINT_RANGE, "1,1000,1,or_greater,hide_slider", PROPERTY_USAGE_EDITOR) var route_budget: Variant:
	get: return _get_shown("route_budget")
	set(value): set_value("route_budget", value)
## The work after which the search for one route is given up; only the world's value counts.
@export_custom(PROPERTY_HINT_RANGE, "1,1000,1,or_greater,hide_slider", PROPERTY_USAGE_EDITOR) var route_effort: Variant:
	get: return _get_shown("route_effort")
	set(value): set_value("route_effort", value)
## How soon a route that is still clear is planned again, if objects or the goal have moved.
@export_custom(PROPERTY_HINT_RANGE, "0,1000,0.001,or_greater,hide_slider,suffix:s", PROPERTY_USAGE_EDITOR) var route_refresh: Variant:
	get: return _get_shown("route_refresh")
	set(value): set_value("route_refresh", value)
## The longest chain of beacons that a ship takes; 0 ignores beacons.
@export_custom(PROPERTY_HINT_RANGE, "0,1000,0.001,or_greater,hide_slider,suffix:of the straight line", PROPERTY_USAGE_EDITOR) var beacon_detour: Variant:
	get: return _get_shown("beacon_detour")
	set(value): set_value("beacon_detour", value)
## A chaser whose straight way is blocked follows its target's trail; off, it plans a route.
@export_custom(PROPERTY_HINT_NONE, "", PROPERTY_USAGE_EDITOR) var follow_trails: Variant:
	get: return _get_shown("follow_trails")
	set(value): set_value("follow_trails", value)
## The longest way by a trail that a chaser takes.
@export_custom(PROPERTY_HINT_RANGE, "1,1000,0.001,or_greater,hide_slider,suffix:of the straight line", PROPERTY_USAGE_EDITOR) var trail_detour: Variant:
	get: return _get_shown("trail_detour")
	set(value): set_value("trail_detour", value)
## The change of direction at which a ship's trail gains a sample.
@export_custom(PROPERTY_HINT_RANGE, "0,180,0.001,suffix:degrees", PROPERTY_USAGE_EDITOR) var trail_turn: Variant:
	get: return _get_shown("trail_turn")
	set(value): set_value("trail_turn", value)
## The change of speed at which it gains one.
@export_custom(PROPERTY_HINT_RANGE, "0,1,0.001,suffix:of the speed", PROPERTY_USAGE_EDITOR) var trail_speed_change: Variant:
	get: return _get_shown("trail_speed_change")
	set(value): set_value("trail_speed_change", value)

@export_group("Traffic")
## Keep the rules for crossing, meeting head-on and overtaking.
@export_custom(PROPERTY_HINT_NONE, "", PROPERTY_USAGE_EDITOR) var give_way: Variant:
	get: return _get_shown("give_way")
	set(value): set_value("give_way", value)
## The least time for which a ship keeps the speed that it took to give way.
@export_custom(PROPERTY_HINT_RANGE, "0,1000,0.001,or_greater,hide_slider,suffix:s", PROPERTY_USAGE_EDITOR) var give_way_time: Variant:
	get: return _get_shown("give_way_time")
	set(value): set_value("give_way_time", value)
## How far ahead a ship looks for those to whom it must give way.
@export_custom(PROPERTY_HINT_RANGE, "1,100,0.001,suffix:of the dodge's", PROPERTY_USAGE_EDITOR) var give_way_horizon: Variant:
	get: return _get_shown("give_way_horizon")
	set(value): set_value("give_way_horizon", value)
## Swerve or brake for whatever the ship is about to hit.
@export_custom(PROPERTY_HINT_NONE, "", PROPERTY_USAGE_EDITOR) var dodge: Variant:
	get: return _get_shown("dodge")
	set(value): set_value("dodge", value)
## How far ahead it looks for that, in multiples of the time that it needs to get clear.
@export_custom(PROPERTY_HINT_RANGE, "0.1,100,0.001", PROPERTY_USAGE_EDITOR) var dodge_horizon: Variant:
	get: return _get_shown("dodge_horizon")
	set(value): set_value("dodge_horizon", value)
## A ship whose goal other ships have taken arrives at the nearest free spot; off, it insists on
## the goal.
@export_custom(PROPERTY_HINT_NONE, "", PROPERTY_USAGE_EDITOR) var share_goals: Variant:
	get: return _get_shown("share_goals")
	set(value): set_value("share_goals", value)
## How long traffic may hold a ship up, beyond the time to turn round, before it tries another way;
## 0 is for ever.
@export_custom(PROPERTY_HINT_RANGE, "0,1000,0.001,or_greater,hide_slider,suffix:s", PROPERTY_USAGE_EDITOR) var stuck_time: Variant:
	get: return _get_shown("stuck_time")
	set(value): set_value("stuck_time", value)

@export_group("Personality")
## What a ship does about danger: fights to the death, flees when hurt, flees at the first sight of
## an enemy, or rams.
@export_custom(PROPERTY_HINT_ENUM, "Fearless,Cautious,Coward,Suicidal", PROPERTY_USAGE_EDITOR) var personality: Variant:
	get: return _get_shown("personality")
	set(value): set_value("personality", value)
## The hull below which a cautious ship flees.
@export_custom(PROPERTY_HINT_RANGE, "0,1,0.001,suffix:of its hull", PROPERTY_USAGE_EDITOR) var flee_below: Variant:
	get: return _get_shown("flee_below")
	set(value): set_value("flee_below", value)
## A fleeing ship picks the gate and the heading that keep it out of enemy fire; off, it makes
## straight for the nearest gate.
@export_custom(PROPERTY_HINT_NONE, "", PROPERTY_USAGE_EDITOR) var safest_escape: Variant:
	get: return _get_shown("safest_escape")
	set(value): set_value("safest_escape", value)
## A cautious ship fights a pursuer from which it cannot get away.
@export_custom(PROPERTY_HINT_NONE, "", PROPERTY_USAGE_EDITOR) var last_stand: Variant:
	get: return _get_shown("last_stand")
	set(value): set_value("last_stand", value)


func _get_defaults(setting: String) -> Array:
	const DEFAULTS: Dictionary[String, Array] = {
		"stance": [Stance.AGGRESSIVE],
		"commander": [Commander.NONE],
		"request_timeout": [2.0],
		"arrival_radius": [0.0],
		"pilot": [Pilot.REGULAR],
		"reaction_time": [0.0, 1.0, 0.5, 0.25, 0.05],
		"aim_error": [0.0, 5.5, 3.2, 1.8, 0.0],
		"lead_acceleration": [0.0, 0.0, 0.0, 0.0, 1.0],
		"dogfight": [false, true, true, true, true],
		"dogfight_range": [0.7, 0.9, 0.9, 0.9, 1.0],
		"dogfight_effort": [0.8, 0.4, 0.75, 0.9, 1.0],
		"anticipation": [0.0, 0.0, 0.0, 0.6, 1.0],
		"attack_runs": [false, true, true, true, true],
		"run_flanking": [180.0, 0.0, 90.0, 180.0, 180.0],
		"salvo_wait": [6.0, 0.0, 3.0, 6.0, 6.0],
		"line_of_battle": [false, true, true, true, true],
		"reach_margin": [0.05, 0.3, 0.15, 0.06, 0.01],
		"arc_margin": [0.2, 0.6, 0.4, 0.2, 0.04],
		"both_flanks": [false, false, true, true, true],
		"evasion": [false, false, false, true, true],
		"evasion_caution": [1.0, 1.0, 1.0, 0.6, 1.0],
		"evasion_margin": [0.5, 0.5, 0.5, 0.2, 0.5],
		"kiting": [false, false, false, true, true],
		"kite_range": [0.7, 0.3, 0.4, 0.55, 0.7],
		"falling_back": [false, false, false, true, true],
		"retreat_margin": [1.3, 0.4, 0.6, 0.9, 1.3],
		"concentration": [false, false, false, true, true],
		"switch_margin": [0.3, 1.0, 1.0, 0.5, 0.2],
		"shake_off_time": [0.0, 1.0, 0.0, 0.0, 0.0],
		"teamwork": [false, false, true, true, true],
		"wing_lead": [1.0, 4.0, 2.0, 1.0, 0.0],
		"drag_range": [0.0, 0.0, 0.0, 0.9, 1.06],
		"bait_patience": [2.0, 8.0, 4.0, 2.0, 0.5],
		"finishing": [false, false, true, true, true],
		"stalemate_time": [15.0],
		"helm_response": [0.05],
		"braking_share": [0.9],
		"rest_speed": [0.0002],
		"learn_turn_lag": [true],
		"learn_forces": [true],
		"think_interval": [0.0],
		"far_think_interval": [0.5],
		"near_think_distance": [0.0],
		"far_think_distance": [0.0],
		"think_budget": [0],
		"scan_interval": [0.25],
		"line_of_sight": [true],
		"shared_sensors": [false],
		"grid_cell": [0.0],
		"pursuit_classes": [true],
		"close_range": [0.0],
		"max_attackers": [3],
		"yield_place": [true],
		"when_all_full": [WhenAllFull.RESERVE],
		"reserve_distance": [2.0],
		"sticky_locks": [true],
		"sticky_switch_factor": [0.7],
		"hunt": [false],
		"attraction": [1.0],
		"chase_patience": [20.0],
		"chase_progress": [0.02],
		"give_up_time": [30.0],
		"search_time": [60.0],
		"deter_time": [15.0],
		"react_to_attack": [ReactToAttack.DEFAULT],
		"react_to_threat": [ReactToThreat.DEFAULT],
		"threat_range": [0.0],
		"no_attack_on_threat": [false],
		"leash_grace": [5.0],
		"grudge_time": [30.0],
		"hit_chance": [0.3333333333333333],
		"call_interval": [5.0],
		"anger_time": [10.0],
		"blacklist_hits": [4],
		"blacklist_time": [20.0],
		"sentry_range": [0.0],
		"area_radius": [0.0],
		"patrol_radius": [0.0],
		"station_berth": [0.0],
		"roam_range": [0.0],
		"mining_rate": [1.0],
		"salvage_range": [0.0],
		"salvage_time": [0.75],
		"shortest_stay": [4.0],
		"longest_stay": [24.0],
		"docking_range": [0.0],
		"docking_speed": [0.05],
		"boarding_time": [5.0],
		"port_patience": [120.0],
		"yield_port": [true],
		"escort_distance": [0.0],
		"formation": [Formation.WEDGE],
		"wait_for_escorts": [false],
		"weighted_range": [true],
		"skill_min": [0.2],
		"skill_max": [5.0],
		"range_unskilled": [0.95],
		"range_skilled": [0.6],
		"range_tolerance": [0.05],
		"manoeuvre_time": [10.0],
		"manoeuvre_time_max": [20.0],
		"combat_style": [CombatStyle.AUTO],
		"brake_early": [true],
		"abeam_angle": [30.0],
		"broadside_tilt": [35.0],
		"station_hysteresis": [0.3],
		"sample_bearing": [true],
		"juke": [0.15],
		"juke_unskilled": [0.4],
		"vertical_split": [0.0],
		"vertical_flip": [0.04],
		"flyby_margin": [1.3],
		"stand_off_flight": [0.8],
		"evasive_roll": [true],
		"roll_lead": [3.0],
		"roll_half_life": [8.0],
		"roll_cooldown": [12.0],
		"fall_back": [true],
		"shelter_distance": [0.0],
		"drones_ram": [true],
		"ram_damage": [80.0],
		"lead_targets": [true],
		"clear_lines": [true],
		"line_margin": [0.25],
		"line_recheck": [0.1],
		"move_for_clear_shot": [true],
		"blocked_patience": [0.75],
		"avoid_overkill": [true],
		"avoid_outrun": [true],
		"save_torpedoes": [true],
		"switch_gun_targets": [true],
		"shoot_through_scrap": [true],
		"point_defence": [true],
		"threats_first": [true],
		"no_targets_of_opportunity": [false],
		"aggressor": [false],
		"hostile_memory": [30.0],
		"non_combatant": [false],
		"avoid_collisions": [true],
		"clearance": [1.0],
		"route_budget": [20000],
		"route_effort": [6000000],
		"route_refresh": [5.0],
		"beacon_detour": [10.0],
		"follow_trails": [true],
		"trail_detour": [3.0],
		"trail_turn": [15.0],
		"trail_speed_change": [0.25],
		"give_way": [true],
		"give_way_time": [3.0],
		"give_way_horizon": [2.5],
		"dodge": [true],
		"dodge_horizon": [1.0],
		"share_goals": [true],
		"stuck_time": [5.0],
		"personality": [Personality.FEARLESS],
		"flee_below": [0.35],
		"safest_escape": [true],
		"last_stand": [true],
	}
	return DEFAULTS.get(setting, [])


func _get_choices(setting: String) -> Dictionary:
	const CHOICES: Dictionary[String, Dictionary] = {
		"stance": Stance,
		"commander": Commander,
		"pilot": Pilot,
		"when_all_full": WhenAllFull,
		"react_to_attack": ReactToAttack,
		"react_to_threat": ReactToThreat,
		"formation": Formation,
		"combat_style": CombatStyle,
		"personality": Personality,
	}
	return CHOICES.get(setting, {})
