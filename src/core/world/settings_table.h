/* The one table of settings. It drives the struct that the rules read, the API, the scenario
 * reader and docs/reference/settings.md. Each row is one of:
 *
 *   SWITCH(group, name, default, meaning)
 *   CHOICE(group, name, default, meaning), whose words are NAME_words in settings.c
 *   COUNT(group, name, default, minimum, maximum, meaning)
 *   NUMBER(group, name, default, minimum, maximum, unit, meaning)
 *   DISTANCE(group, name, default, meaning), scaled by length_scale
 *   LIGHT_SECONDS(group, name, default, meaning)
 */
#ifndef VH_WORLD_SETTINGS_TABLE_H
#define VH_WORLD_SETTINGS_TABLE_H

/* clang-format off */
#define VH_SETTINGS(SWITCH, CHOICE, COUNT, NUMBER, DISTANCE, LIGHT_SECONDS) \
    CHOICE("General", stance, VH_STANCE_AGGRESSIVE, \
           "What a ship with no orders does: picks fights, stays put and fights back, or never fires") \
    CHOICE("General", commander, VH_COMMANDER_NONE, \
           "On a faction: who leads its ships that have no orders. On a class or a ship, none keeps it out of the plan") \
    NUMBER("General", request_timeout, 2, 0.01, 3600, "s", \
           "How long a ship waits for the host to answer a request, and after a refusal") \
    LIGHT_SECONDS("General", arrival_radius, 1, "How near a ship must come when its order gives no radius") \
    \
    CHOICE("Pilot", pilot, VH_PILOT_BASIC, \
           "How well the ship fights. It stands for a row of the other settings in this group") \
    NUMBER("Pilot", reaction_time, 0, 0, 60, "s", "How long the pilot takes to notice a new target, a shot or a threat") \
    NUMBER("Pilot", aim_error, 0, 0, 90, "degrees", "How far its aim wanders; it settles as the pilot tracks one target") \
    NUMBER("Pilot", lead_acceleration, 0, 0, 1, "", "The share of a target's observed acceleration that its lead allows for") \
    SWITCH("Pilot", dogfight, 0, "Under combat_style auto, small craft keep moving and fly for their foe's tail") \
    NUMBER("Pilot", dogfight_range, 0.7, 0.1, 1, "of its effective range", "How far from its foe an inertial hull dogfights") \
    NUMBER("Pilot", dogfight_effort, 0.8, 0.1, 1, "", "How hard it flies in a dogfight: how tightly it turns and circles, and how far it throttles back to stay behind") \
    NUMBER("Pilot", anticipation, 0, 0, 1, "", "How early it sees an attack coming. At 0 it answers only hits in a dogfight, and flanks only a hull that has fired") \
    SWITCH("Pilot", attack_runs, 0, "Small craft attack a large hull in runs, from the side with the fewest guns") \
    NUMBER("Pilot", run_flanking, 180, 0, 180, "degrees", "How far round a hull it flies to begin a run from a side with fewer guns") \
    NUMBER("Pilot", salvo_wait, 6, 0, 3600, "s", "How long a run holds its guided shots for those of friends, to swamp point defence") \
    SWITCH("Pilot", line_of_battle, 0, "Capitals keep way on and their guns bearing, at the range that favours them") \
    NUMBER("Pilot", reach_margin, 0.05, 0, 0.9, "of its guns' reach", "How far inside that reach a capital in line of battle stays") \
    NUMBER("Pilot", arc_margin, 0.2, 0, 1, "of each half of the arc", "How much of its guns' arcs such a capital leaves unused when it steers for the range") \
    SWITCH("Pilot", both_flanks, 0, "A capital's main guns that do not bear on its foe, or reach it, fire at another enemy") \
    SWITCH("Pilot", evasion, 0, "Sidestep shots that would hit, jink under aim and turn across missiles") \
    NUMBER("Pilot", evasion_caution, 1, 0, 1000, "", "How much of its own damage it gives up, by turning its guns away, to escape one point of damage") \
    NUMBER("Pilot", evasion_margin, 0.5, 0, 100, "of its half width", "By how much it wants a shot to miss") \
    SWITCH("Pilot", kiting, 0, "With more reach and speed, stay where only its own guns reach; outranged, close, hide or refuse the chase") \
    NUMBER("Pilot", kite_range, 0.7, 0.1, 0.95, "", "Where it kites, between the enemy's reach (0) and its own (1)") \
    SWITCH("Pilot", falling_back, 0, "Leave while the shield refills, if it can get away, and come back") \
    NUMBER("Pilot", retreat_margin, 1.3, 0, 100, "", "It leaves when what it has left to lose falls to this many times the damage that it expects on the way out") \
    SWITCH("Pilot", concentration, 0, "Fire together on the enemy whose loss soonest cuts the damage coming in") \
    NUMBER("Pilot", switch_margin, 0.3, 0, 100, "of the lock's worth", "By how much another target must be better for a pilot that concentrates to switch to it") \
    NUMBER("Pilot", shake_off_time, 0, 0, 3600, "s", "How long a small craft must stay out of the pilot's view to shake it off; 0 is never") \
    SWITCH("Pilot", teamwork, 0, "Keep with the wing, drag a chaser across its guns, and take a friend's chaser") \
    NUMBER("Pilot", wing_lead, 1, 0, 3600, "s", "How much sooner than its wing a pilot may reach the enemy") \
    NUMBER("Pilot", drag_range, 0, 0, 10, "of its chasers' reach", "How far an outgunned fighter backs away while its wing keeps firing; 0 leaves a wing's range to each ship's style") \
    NUMBER("Pilot", bait_patience, 2, 0, 3600, "s", "How long it follows a target that keeps out of reach, while another is shooting") \
    SWITCH("Pilot", finishing, 0, "Run a beaten enemy down, and do not wait for one that is also waiting") \
    NUMBER("Pilot", stalemate_time, 15, 0, 3600, "s", "How long neither side may go without firing before the pilot closes in") \
    \
    NUMBER("Helm", helm_response, 0.05, 0, 10, "s", \
           "The time in which the helm closes a small error of velocity or facing") \
    NUMBER("Helm", braking_share, 0.9, 0.1, 1, "", \
           "The share of its thrust on which a ship plans to brake; the rest is for corrections") \
    NUMBER("Helm", rest_speed, 0.0002, 0, 1, "of max_speed", \
           "An error of velocity too small to turn the ship for") \
    SWITCH("Helm", learn_turn_lag, 1, \
           "Measure how late the host's physics answers the helm, and steer ahead by as much") \
    SWITCH("Helm", learn_forces, 1, \
           "Measure any steady push or drag that the host has not declared, and allow for it") \
    \
    NUMBER("Detail", think_interval, 0, 0, 10, "s", \
           "The time between a ship's decisions, while its helm and guns keep up; 0 is every tick") \
    NUMBER("Detail", far_think_interval, 0.5, 0, 10, "s", "The same far from every point of interest, if it is longer") \
    DISTANCE("Detail", near_think_distance, 1000, "Within this of a point of interest, a ship goes by think_interval") \
    DISTANCE("Detail", far_think_distance, 3000, "Beyond this it goes by far_think_interval; on the way there the interval grows evenly") \
    COUNT("Detail", think_budget, 0, 0, 1000000000, \
          "The most ships that decide in one tick, taking turns; 0 is no limit; only the world's value counts") \
    \
    NUMBER("Sight", scan_interval, 0.25, 0, 60, "s", "The time between a ship's searches for targets") \
    SWITCH("Sight", line_of_sight, 1, "Asteroids and planets hide what is behind them") \
    SWITCH("Sight", shared_sensors, 0, "The ship also sees every enemy that another ship or station of its faction sees") \
    DISTANCE("Sight", grid_cell, 120, "The finest cell of the spatial hash; only the world's value counts") \
    \
    SWITCH("Targets", pursuit_classes, 1, "The pursuit class limits what a ship locks; off, all lock as fighters") \
    DISTANCE("Targets", close_range, 50, "How near small craft must come for a capital or bomber to engage them") \
    COUNT("Targets", max_attackers, 3, 0, VH_MAX_SHIPS, \
          "Locks from one faction on one target; 0 is no cap. On the world or a faction it limits the attackers; on a class or ship it is that target's own figure") \
    SWITCH("Targets", yield_place, 1, "A ship that cannot out-damage its target's shield leaves its place under the cap to one that can") \
    CHOICE("Targets", when_all_full, VH_FULL_RESERVE, \
           "When every target has its fill of attackers: wait near the fight, or join the least contested") \
    NUMBER("Targets", reserve_distance, 2, 0, 1000, "of weapon range", "How far from the fight a reserve waits") \
    SWITCH("Targets", sticky_locks, 1, "A lock holds until another candidate is much nearer; off, the nearest always wins") \
    NUMBER("Targets", sticky_switch_factor, 0.7, 0, 1, "of the lock's distance", "How much nearer that is") \
    SWITCH("Targets", hunt, 0, "A ship with no orders and no enemy in sight searches for one") \
    NUMBER("Targets", attraction, 1, 0, 1e6, "", "How many times as near this ship counts as, to every enemy that picks a target; 0 spares it") \
    NUMBER("Targets", chase_patience, 20, 0, 1e6, "s", \
           "How long a chase of its own may make no progress, beyond the time to turn and gather speed; 0 is for ever") \
    NUMBER("Targets", chase_progress, 0.02, 0, 1, "of the distance", "How much nearer counts as progress") \
    NUMBER("Targets", give_up_time, 30, 0, 1e6, "s", "How long a ship leaves alone a target that it gave up, unless that comes within reach. One that outran it is left alone until it slows or comes back") \
    NUMBER("Targets", search_time, 60, 0, 1e6, "s", "How long a ship goes on toward where it last saw its last candidate; 0 never looks") \
    NUMBER("Targets", deter_time, 15, 0, 1e6, "s", "How long after the last hit a ship goes on answering its attacker") \
    \
    CHOICE("Reactions", react_to_attack, VH_REACT_DEFAULT, "How a ship answers a hit by an enemy; default is its order's own rule") \
    CHOICE("Reactions", react_to_threat, VH_REACT_DEFAULT, "How it answers a visible enemy ship within threat_range") \
    LIGHT_SECONDS("Reactions", threat_range, 30, "Within which an enemy is a threat; also the length of a chase's leash") \
    SWITCH("Reactions", no_attack_on_threat, 0, "Turns off the orders' own answers to threats") \
    NUMBER("Reactions", leash_grace, 5, 0, 1e6, "s", "How long after a hit the leash of guard, patrol, scavenge and wander gives way") \
    NUMBER("Reactions", grudge_time, 30, 0, 1e6, "s", "How long after the last hit a ship that roams goes on chasing") \
    NUMBER("Reactions", hit_chance, 1.0 / 3, 0, 1, "", "The share of hits that hold, and a sentry that has a lock, answer") \
    NUMBER("Reactions", call_interval, 5, 0, 1e6, "s", "The least time between a ship's calls to its base") \
    NUMBER("Reactions", anger_time, 10, 0, 1e6, "s", "How long a station is angry after an enemy's hit; only the world's value counts") \
    COUNT("Reactions", blacklist_hits, 4, 0, 8, "Hits on friends that put a host-flown ship on their blacklist; 0 is never. Only the world's value counts") \
    NUMBER("Reactions", blacklist_time, 20, 0, 1e6, "s", "The time within which they must fall; only the world's value counts") \
    \
    LIGHT_SECONDS("Orders", sentry_range, 20, "Within which a sentry turns on an enemy") \
    LIGHT_SECONDS("Orders", area_radius, 100, "The radius of attack_area when the order gives none") \
    LIGHT_SECONDS("Orders", patrol_radius, 10, "The radius of a patrol or an orbit when the order gives none") \
    LIGHT_SECONDS("Orders", station_berth, 20, "The room that attackers and wanderers keep from enemy stations; 0 is none") \
    LIGHT_SECONDS("Orders", roam_range, 100, "How far wander, scavenge and a hunt roam from where they began") \
    NUMBER("Orders", mining_rate, 1, 1e-6, 1e12, "cargo a second", "What a miner takes") \
    LIGHT_SECONDS("Orders", salvage_range, 3, "Within which scrap is on offer to a ship that salvages") \
    NUMBER("Orders", salvage_time, 0.75, 0, 1e6, "s", "How long it takes to build one part in") \
    NUMBER("Orders", shortest_stay, 4, 0, 1e6, "s", "The least time that a trader spends at a stop") \
    NUMBER("Orders", longest_stay, 24, 0, 1e6, "s", "The most") \
    \
    LIGHT_SECONDS("Ports", docking_range, 1, "How near to the surface a ship docks, loots and mines") \
    NUMBER("Ports", docking_speed, 0.05, 0.001, 1, "of max_speed", "The most at which it does") \
    NUMBER("Ports", boarding_time, 5, 0, 1e6, "s", "How long a boarder stays within docking range") \
    NUMBER("Ports", port_patience, 120, 0, 1e6, "s", "How long a ship waits for a port in a queue that does not move; 0 is for ever") \
    SWITCH("Ports", yield_port, 1, "A guard, or a ship that has finished loading or rearming, gives up its port to one that is waiting") \
    \
    LIGHT_SECONDS("Wings", escort_distance, 6, "From the leader to an escort's slot when the order gives none") \
    CHOICE("Wings", formation, VH_FORMATION_WEDGE, "On a leader: the shape of the slots that its escorts share out") \
    SWITCH("Wings", wait_for_escorts, 0, "On a leader: it flies no faster than its slowest able escort can follow") \
    \
    SWITCH("Range and skill", weighted_range, 1, \
           "The ideal range is the weapons' mean, weighted by damage per second; off, it is the shortest") \
    NUMBER("Range and skill", skill_min, 0.2, 0.001, 1000, "", "The least that skill (own turn rate over the target's) counts as") \
    NUMBER("Range and skill", skill_max, 5, 0.001, 1000, "", "The most that it counts as") \
    NUMBER("Range and skill", range_unskilled, 0.95, 0.01, 1, "of the ideal range", "The fighting range at the least skill") \
    NUMBER("Range and skill", range_skilled, 0.6, 0.01, 1, "of the ideal range", "The fighting range at the most skill") \
    NUMBER("Range and skill", range_tolerance, 0.05, 0.001, 1, "of the fighting range", "An error of range that is not worth turning the guns away for") \
    NUMBER("Range and skill", manoeuvre_time, 10, 0.01, 1e6, "s", "The time between manoeuvres at skill 1; it is divided by the skill") \
    NUMBER("Range and skill", manoeuvre_time_max, 20, 0.01, 1e6, "s", "The longest time between manoeuvres") \
    \
    CHOICE("Manoeuvres", combat_style, VH_STYLE_AUTO, "How a ship fights. Under auto, the pilot's tactics choose by the two ships; where none suits, it is broadside with a weapon abeam, else head_on") \
    SWITCH("Manoeuvres", brake_early, 1, "An inertial ship brakes before its target is in reach, and comes in with its guns on; off, it brakes at the last moment") \
    NUMBER("Manoeuvres", abeam_angle, 30, 0, 89, "degrees", "How far from square to the bow a weapon may face and count as abeam") \
    NUMBER("Manoeuvres", broadside_tilt, 35, 1, 80, "degrees", "How far a broadside ship tilts its bow to correct the range, if its arcs allow") \
    NUMBER("Manoeuvres", station_hysteresis, 0.3, 0, 1, "", "How much nearer the other broadside station must be for a ship to change to it") \
    SWITCH("Manoeuvres", sample_bearing, 1, "The line of sight that places the station is taken once a manoeuvre; off, every tick") \
    NUMBER("Manoeuvres", juke, 0.15, 0, 1, "of the ideal range", "The widest random change of range in a broadside manoeuvre; 0 is none") \
    NUMBER("Manoeuvres", juke_unskilled, 0.4, 0, 1, "of juke", "Its width at the least skill") \
    DISTANCE("Manoeuvres", vertical_split, 30, "How far above or below its target a broadside ship fights in 3D; 0 is level") \
    NUMBER("Manoeuvres", vertical_flip, 0.04, 0, 1, "times skill", "The chance in each manoeuvre of changing between above and below") \
    NUMBER("Manoeuvres", flyby_margin, 1.3, 1, 100, "", "How much earlier than it must a ship breaks off an attack run") \
    NUMBER("Manoeuvres", stand_off_flight, 0.8, 0, 1, "of the fighting range", "How near a target may come before a naval ship that stands off turns away") \
    \
    SWITCH("Evasive roll", evasive_roll, 1, "A broadside ship turns a battered flank away") \
    NUMBER("Evasive roll", roll_lead, 3, 0.1, 1e6, "hits", "By how much the presented flank must lead") \
    NUMBER("Evasive roll", roll_half_life, 8, 0.01, 1e6, "s", "The time in which the counts of hits halve") \
    NUMBER("Evasive roll", roll_cooldown, 12, 0, 1e6, "s", "The least time between rolls") \
    \
    SWITCH("Out of ammunition", fall_back, 1, "A ship with no ammunition shelters beside the biggest friendly capital, or flees") \
    DISTANCE("Out of ammunition", shelter_distance, 40, "The room that it keeps from that capital") \
    SWITCH("Out of ammunition", drones_ram, 1, "A drone with no ammunition rams a capital") \
    NUMBER("Out of ammunition", ram_damage, 80, 0, VH_MAX_MAGNITUDE, "hit points", "What a ram does") \
    \
    SWITCH("Gunnery", lead_targets, 1, "Weapons aim where the target will be") \
    SWITCH("Gunnery", clear_lines, 1, "Hold fire while a friend, a neutral or an obstacle is in the line or the blast") \
    NUMBER("Gunnery", line_margin, 0.25, 0, 100, "of its radius", "The room that a shot must leave round a ship that it passes") \
    NUMBER("Gunnery", line_recheck, 0.1, 0, 60, "s", "The time between looks at a blocked line") \
    SWITCH("Gunnery", move_for_clear_shot, 1, "A ship that is attacking moves when its line stays blocked") \
    NUMBER("Gunnery", blocked_patience, 0.75, 0, 1e6, "s", "How long it waits first") \
    SWITCH("Gunnery", avoid_overkill, 1, "No guided shot is launched at a target that those in flight will destroy, and no interceptor follows another") \
    SWITCH("Gunnery", avoid_outrun, 1, "No shot is fired at a target that it cannot catch within its range") \
    SWITCH("Gunnery", save_torpedoes, 1, "A bomber keeps its guided shots for large hulls and stations") \
    SWITCH("Gunnery", switch_gun_targets, 1, "A weapon whose target is blocked or doomed fires at another") \
    SWITCH("Gunnery", shoot_through_scrap, 1, "Scrap that can be broken does not block a line of fire") \
    SWITCH("Gunnery", point_defence, 1, "Point-defence weapons shoot guided shots down") \
    SWITCH("Gunnery", threats_first, 1, "Point defence takes the guided shot that will hit its side soonest, not the nearest, and keeps limited ammunition for such shots") \
    SWITCH("Gunnery", no_targets_of_opportunity, 0, "Fire only at the foe that the ship is dealing with, never in passing") \
    SWITCH("Gunnery", aggressor, 0, "Under orders, secondaries also fire at enemies that have not fired") \
    NUMBER("Gunnery", hostile_memory, 30, 0, 1e6, "s", "How long an enemy that has fired stays a target of opportunity") \
    SWITCH("Gunnery", non_combatant, 0, "The ship never fires or chases") \
    \
    SWITCH("Navigation", avoid_collisions, 1, "Steer round what is in the way; off, the ship flies straight at its goal") \
    NUMBER("Navigation", clearance, 1, 0, 100, "of own radius", "The room that a ship likes to leave round what it passes") \
    COUNT("Navigation", route_budget, 20000, 1, 1000000000, \
          "The work that planning routes may take in one tick, for each thousand ships; only the world's value counts") \
    COUNT("Navigation", route_effort, 6000000, 1, 1000000000, \
          "The work after which the search for one route is given up; only the world's value counts") \
    NUMBER("Navigation", route_refresh, 5, 0, 1e6, "s", "How soon a route that is still clear is planned again, if objects or the goal have moved") \
    NUMBER("Navigation", beacon_detour, 10, 0, 1e6, "of the straight line", "The longest chain of beacons that a ship takes; 0 ignores beacons") \
    SWITCH("Navigation", follow_trails, 1, "A chaser whose straight way is blocked follows its target's trail; off, it plans a route") \
    NUMBER("Navigation", trail_detour, 3, 1, 1e6, "of the straight line", "The longest way by a trail that a chaser takes") \
    NUMBER("Navigation", trail_turn, 15, 0, 180, "degrees", "The change of direction at which a ship's trail gains a sample") \
    NUMBER("Navigation", trail_speed_change, 0.25, 0, 1, "of the speed", "The change of speed at which it gains one") \
    \
    SWITCH("Traffic", give_way, 1, "Keep the rules for crossing, meeting head-on and overtaking") \
    NUMBER("Traffic", give_way_time, 3, 0, 1e6, "s", "The least time for which a ship keeps the speed that it took to give way") \
    NUMBER("Traffic", give_way_horizon, 2.5, 1, 100, "of the dodge's", "How far ahead a ship looks for those to whom it must give way") \
    SWITCH("Traffic", dodge, 1, "Swerve or brake for whatever the ship is about to hit") \
    NUMBER("Traffic", dodge_horizon, 1, 0.1, 100, "", "How far ahead it looks for that, in multiples of the time that it needs to get clear") \
    SWITCH("Traffic", share_goals, 1, "A ship whose goal other ships have taken arrives at the nearest free spot; off, it insists on the goal") \
    NUMBER("Traffic", stuck_time, 5, 0, 1e6, "s", "How long traffic may hold a ship up, beyond the time to turn round, before it tries another way; 0 is for ever") \
    \
    CHOICE("Personality", personality, VH_FEARLESS, "What a ship does about danger: fights to the death, flees when hurt, flees at the first sight of an enemy, or rams") \
    NUMBER("Personality", flee_below, 0.35, 0, 1, "of its hull", "The hull below which a cautious ship flees") \
    SWITCH("Personality", safest_escape, 1, "A fleeing ship picks the gate and the heading that keep it out of enemy fire; off, it makes straight for the nearest gate") \
    SWITCH("Personality", last_stand, 1, "A cautious ship fights a pursuer from which it cannot get away")
/* clang-format on */

#endif
