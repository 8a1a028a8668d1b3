// Generated from include/voidhelm by `make api`. Do not edit.
using UnityEngine;

namespace Voidhelm
{
    /// <summary>How ships think. Those of a ship override its class's, its faction's and the world's, where they are ticked.</summary>
    [CreateAssetMenu(menuName = "Voidhelm/Settings", fileName = "Settings")]
    public sealed class VoidhelmSettings : VoidhelmDefinition
    {
        public enum Stance { Aggressive, Defensive, Passive }
        public enum Commander { None, Balanced, Aggressive, Defensive }
        public enum Pilot { Basic, Rookie, Regular, Veteran, Ace }
        public enum WhenAllFull { Reserve, Join }
        public enum ReactToAttack { Default, Chase, Deter, DeterWithSecondaries, None }
        public enum ReactToThreat { Default, Chase, Deter, DeterWithSecondaries, None }
        public enum Formation { Wedge, Line, Ring, Column, Wall, Sphere, Ranks }
        public enum CombatStyle { Auto, HeadOn, Broadside, Flyby, StandOff, Line, Dogfight, Kite }
        public enum Personality { Fearless, Cautious, Coward, Suicidal }

        [Header("General")]
        [Tooltip("What a ship with no orders does: picks fights, stays put and fights back, or never fires.")]
        [Setting(0, 2)] public Setting<Stance> stance = Setting<Stance>.Inherited(Stance.Aggressive);

        [Tooltip("On a faction: who leads its ships that have no orders. On a class or a ship, none keeps it out of the plan.")]
        [Setting(0, 3)] public Setting<Commander> commander = Setting<Commander>.Inherited(Commander.None);

        [Tooltip("How long a ship waits for the host to answer a request, and after a refusal. Unit: s.")]
        [Setting(0.01, 3600)] public Setting<double> requestTimeout = Setting<double>.Inherited(2);

        [Tooltip("How near a ship must come when its order gives no radius. Unless it is ticked, it follows the size of the ships. Unit: units.")]
        [Setting(0, 1000000000000)] public Setting<double> arrivalRadius = Setting<double>.Inherited(1);

        [Header("Pilot")]
        [Tooltip("How well the ship fights. It stands for a row of the other settings in this group.")]
        [Setting(0, 4)] public Setting<Pilot> pilot = Setting<Pilot>.Inherited(Pilot.Basic);

        [Tooltip("How long the pilot takes to notice a new target, a shot or a threat. Unless it is ticked, it follows the pilot. Unit: s.")]
        [Setting(0, 60)] public Setting<double> reactionTime = Setting<double>.Inherited(0);

        [Tooltip("How far its aim wanders; it settles as the pilot tracks one target. Unless it is ticked, it follows the pilot. Unit: degrees.")]
        [Setting(0, 90)] public Setting<double> aimError = Setting<double>.Inherited(0);

        [Tooltip("The share of a target's observed acceleration that its lead allows for. Unless it is ticked, it follows the pilot.")]
        [Setting(0, 1)] public Setting<double> leadAcceleration = Setting<double>.Inherited(0);

        [Tooltip("Under combat_style auto, small craft keep moving and fly for their foe's tail. Unless it is ticked, it follows the pilot.")]
        [Setting(0, 1)] public Setting<bool> dogfight = Setting<bool>.Inherited(false);

        [Tooltip("How far from its foe an inertial hull dogfights. Unless it is ticked, it follows the pilot. Unit: of its effective range.")]
        [Setting(0.1, 1)] public Setting<double> dogfightRange = Setting<double>.Inherited(0.7);

        [Tooltip("How hard it flies in a dogfight: how tightly it turns and circles, and how far it throttles back to stay behind. Unless it is ticked, it follows the pilot.")]
        [Setting(0.1, 1)] public Setting<double> dogfightEffort = Setting<double>.Inherited(0.8);

        [Tooltip("How early it sees an attack coming. At 0 it answers only hits in a dogfight, and flanks only a hull that has fired. Unless it is ticked, it follows the pilot.")]
        [Setting(0, 1)] public Setting<double> anticipation = Setting<double>.Inherited(0);

        [Tooltip("Small craft attack a large hull in runs, from the side with the fewest guns. Unless it is ticked, it follows the pilot.")]
        [Setting(0, 1)] public Setting<bool> attackRuns = Setting<bool>.Inherited(false);

        [Tooltip("How far round a hull it flies to begin a run from a side with fewer guns. Unless it is ticked, it follows the pilot. Unit: degrees.")]
        [Setting(0, 180)] public Setting<double> runFlanking = Setting<double>.Inherited(180);

        [Tooltip("How long a run holds its guided shots for those of friends, to swamp point defence. Unless it is ticked, it follows the pilot. Unit: s.")]
        [Setting(0, 3600)] public Setting<double> salvoWait = Setting<double>.Inherited(6);

        [Tooltip("Capitals keep way on and their guns bearing, at the range that favours them. Unless it is ticked, it follows the pilot.")]
        [Setting(0, 1)] public Setting<bool> lineOfBattle = Setting<bool>.Inherited(false);

        [Tooltip("How far inside that reach a capital in line of battle stays. Unless it is ticked, it follows the pilot. Unit: of its guns' reach.")]
        [Setting(0, 0.9)] public Setting<double> reachMargin = Setting<double>.Inherited(0.05);

        [Tooltip("How much of its guns' arcs such a capital leaves unused when it steers for the range. Unless it is ticked, it follows the pilot. Unit: of each half of the arc.")]
        [Setting(0, 1)] public Setting<double> arcMargin = Setting<double>.Inherited(0.2);

        [Tooltip("A capital's main guns that do not bear on its foe, or reach it, fire at another enemy. Unless it is ticked, it follows the pilot.")]
        [Setting(0, 1)] public Setting<bool> bothFlanks = Setting<bool>.Inherited(false);

        [Tooltip("Sidestep shots that would hit, jink under aim and turn across missiles. Unless it is ticked, it follows the pilot.")]
        [Setting(0, 1)] public Setting<bool> evasion = Setting<bool>.Inherited(false);

        [Tooltip("How much of its own damage it gives up, by turning its guns away, to escape one point of damage. Unless it is ticked, it follows the pilot.")]
        [Setting(0, 1000)] public Setting<double> evasionCaution = Setting<double>.Inherited(1);

        [Tooltip("By how much it wants a shot to miss. Unless it is ticked, it follows the pilot. Unit: of its half width.")]
        [Setting(0, 100)] public Setting<double> evasionMargin = Setting<double>.Inherited(0.5);

        [Tooltip("With more reach and speed, stay where only its own guns reach; outranged, close, hide or refuse the chase. Unless it is ticked, it follows the pilot.")]
        [Setting(0, 1)] public Setting<bool> kiting = Setting<bool>.Inherited(false);

        [Tooltip("Where it kites, between the enemy's reach (0) and its own (1). Unless it is ticked, it follows the pilot.")]
        [Setting(0.1, 0.95)] public Setting<double> kiteRange = Setting<double>.Inherited(0.7);

        [Tooltip("Leave while the shield refills, if it can get away, and come back. Unless it is ticked, it follows the pilot.")]
        [Setting(0, 1)] public Setting<bool> fallingBack = Setting<bool>.Inherited(false);

        [Tooltip("It leaves when what it has left to lose falls to this many times the damage that it expects on the way out. Unless it is ticked, it follows the pilot.")]
        [Setting(0, 100)] public Setting<double> retreatMargin = Setting<double>.Inherited(1.3);

        [Tooltip("Fire together on the enemy whose loss soonest cuts the damage coming in. Unless it is ticked, it follows the pilot.")]
        [Setting(0, 1)] public Setting<bool> concentration = Setting<bool>.Inherited(false);

        [Tooltip("By how much another target must be better for a pilot that concentrates to switch to it. Unless it is ticked, it follows the pilot. Unit: of the lock's worth.")]
        [Setting(0, 100)] public Setting<double> switchMargin = Setting<double>.Inherited(0.3);

        [Tooltip("How long a small craft must stay out of the pilot's view to shake it off; 0 is never. Unless it is ticked, it follows the pilot. Unit: s.")]
        [Setting(0, 3600)] public Setting<double> shakeOffTime = Setting<double>.Inherited(0);

        [Tooltip("Keep with the wing, drag a chaser across its guns, and take a friend's chaser. Unless it is ticked, it follows the pilot.")]
        [Setting(0, 1)] public Setting<bool> teamwork = Setting<bool>.Inherited(false);

        [Tooltip("How much sooner than its wing a pilot may reach the enemy. Unless it is ticked, it follows the pilot. Unit: s.")]
        [Setting(0, 3600)] public Setting<double> wingLead = Setting<double>.Inherited(1);

        [Tooltip("How far an outgunned fighter backs away while its wing keeps firing; 0 leaves a wing's range to each ship's style. Unless it is ticked, it follows the pilot. Unit: of its chasers' reach.")]
        [Setting(0, 10)] public Setting<double> dragRange = Setting<double>.Inherited(0);

        [Tooltip("How long it follows a target that keeps out of reach, while another is shooting. Unless it is ticked, it follows the pilot. Unit: s.")]
        [Setting(0, 3600)] public Setting<double> baitPatience = Setting<double>.Inherited(2);

        [Tooltip("Run a beaten enemy down, and do not wait for one that is also waiting. Unless it is ticked, it follows the pilot.")]
        [Setting(0, 1)] public Setting<bool> finishing = Setting<bool>.Inherited(false);

        [Tooltip("How long neither side may go without firing before the pilot closes in. Unit: s.")]
        [Setting(0, 3600)] public Setting<double> stalemateTime = Setting<double>.Inherited(15);

        [Header("Helm")]
        [Tooltip("The time in which the helm closes a small error of velocity or facing. Unit: s.")]
        [Setting(0, 10)] public Setting<double> helmResponse = Setting<double>.Inherited(0.05);

        [Tooltip("The share of its thrust on which a ship plans to brake; the rest is for corrections.")]
        [Setting(0.1, 1)] public Setting<double> brakingShare = Setting<double>.Inherited(0.9);

        [Tooltip("An error of velocity too small to turn the ship for. Unit: of max_speed.")]
        [Setting(0, 1)] public Setting<double> restSpeed = Setting<double>.Inherited(0.0002);

        [Tooltip("Measure how late the host's physics answers the helm, and steer ahead by as much.")]
        [Setting(0, 1)] public Setting<bool> learnTurnLag = Setting<bool>.Inherited(true);

        [Tooltip("Measure any steady push or drag that the host has not declared, and allow for it.")]
        [Setting(0, 1)] public Setting<bool> learnForces = Setting<bool>.Inherited(true);

        [Header("Detail")]
        [Tooltip("The time between a ship's decisions, while its helm and guns keep up; 0 is every tick. Unit: s.")]
        [Setting(0, 10)] public Setting<double> thinkInterval = Setting<double>.Inherited(0);

        [Tooltip("The same far from every point of interest, if it is longer. Unit: s.")]
        [Setting(0, 10)] public Setting<double> farThinkInterval = Setting<double>.Inherited(0.5);

        [Tooltip("Within this of a point of interest, a ship goes by think_interval. Unless it is ticked, it follows the size of the ships. Unit: units.")]
        [Setting(0, 1000000000000)] public Setting<double> nearThinkDistance = Setting<double>.Inherited(1000);

        [Tooltip("Beyond this it goes by far_think_interval; on the way there the interval grows evenly. Unless it is ticked, it follows the size of the ships. Unit: units.")]
        [Setting(0, 1000000000000)] public Setting<double> farThinkDistance = Setting<double>.Inherited(3000);

        [Tooltip("The most ships that decide in one tick, taking turns; 0 is no limit; only the world's value counts.")]
        [Setting(0, 1000000000)] public Setting<int> thinkBudget = Setting<int>.Inherited(0);

        [Header("Sight")]
        [Tooltip("The time between a ship's searches for targets. Unit: s.")]
        [Setting(0, 60)] public Setting<double> scanInterval = Setting<double>.Inherited(0.25);

        [Tooltip("Asteroids and planets hide what is behind them.")]
        [Setting(0, 1)] public Setting<bool> lineOfSight = Setting<bool>.Inherited(true);

        [Tooltip("The ship also sees every enemy that another ship or station of its faction sees.")]
        [Setting(0, 1)] public Setting<bool> sharedSensors = Setting<bool>.Inherited(false);

        [Tooltip("The finest cell of the spatial hash; only the world's value counts. Unless it is ticked, it follows the size of the ships. Unit: units.")]
        [Setting(0, 1000000000000)] public Setting<double> gridCell = Setting<double>.Inherited(120);

        [Header("Targets")]
        [Tooltip("The pursuit class limits what a ship locks; off, all lock as fighters.")]
        [Setting(0, 1)] public Setting<bool> pursuitClasses = Setting<bool>.Inherited(true);

        [Tooltip("How near small craft must come for a capital or bomber to engage them. Unless it is ticked, it follows the size of the ships. Unit: units.")]
        [Setting(0, 1000000000000)] public Setting<double> closeRange = Setting<double>.Inherited(50);

        [Tooltip("Locks from one faction on one target; 0 is no cap. On the world or a faction it limits the attackers; on a class or ship it is that target's own figure.")]
        [Setting(0, 1000000)] public Setting<int> maxAttackers = Setting<int>.Inherited(3);

        [Tooltip("A ship that cannot out-damage its target's shield leaves its place under the cap to one that can.")]
        [Setting(0, 1)] public Setting<bool> yieldPlace = Setting<bool>.Inherited(true);

        [Tooltip("When every target has its fill of attackers: wait near the fight, or join the least contested.")]
        [Setting(0, 1)] public Setting<WhenAllFull> whenAllFull = Setting<WhenAllFull>.Inherited(WhenAllFull.Reserve);

        [Tooltip("How far from the fight a reserve waits. Unit: of weapon range.")]
        [Setting(0, 1000)] public Setting<double> reserveDistance = Setting<double>.Inherited(2);

        [Tooltip("A lock holds until another candidate is much nearer; off, the nearest always wins.")]
        [Setting(0, 1)] public Setting<bool> stickyLocks = Setting<bool>.Inherited(true);

        [Tooltip("How much nearer that is. Unit: of the lock's distance.")]
        [Setting(0, 1)] public Setting<double> stickySwitchFactor = Setting<double>.Inherited(0.7);

        [Tooltip("A ship with no orders and no enemy in sight searches for one.")]
        [Setting(0, 1)] public Setting<bool> hunt = Setting<bool>.Inherited(false);

        [Tooltip("How many times as near this ship counts as, to every enemy that picks a target; 0 spares it.")]
        [Setting(0, 1000000)] public Setting<double> attraction = Setting<double>.Inherited(1);

        [Tooltip("How long a chase of its own may make no progress, beyond the time to turn and gather speed; 0 is for ever. Unit: s.")]
        [Setting(0, 1000000)] public Setting<double> chasePatience = Setting<double>.Inherited(20);

        [Tooltip("How much nearer counts as progress. Unit: of the distance.")]
        [Setting(0, 1)] public Setting<double> chaseProgress = Setting<double>.Inherited(0.02);

        [Tooltip("How long a ship leaves alone a target that it gave up, unless that comes within reach. One that outran it is left alone until it slows or comes back. Unit: s.")]
        [Setting(0, 1000000)] public Setting<double> giveUpTime = Setting<double>.Inherited(30);

        [Tooltip("How long a ship goes on toward where it last saw its last candidate; 0 never looks. Unit: s.")]
        [Setting(0, 1000000)] public Setting<double> searchTime = Setting<double>.Inherited(60);

        [Tooltip("How long after the last hit a ship goes on answering its attacker. Unit: s.")]
        [Setting(0, 1000000)] public Setting<double> deterTime = Setting<double>.Inherited(15);

        [Header("Reactions")]
        [Tooltip("How a ship answers a hit by an enemy; default is its order's own rule.")]
        [Setting(0, 4)] public Setting<ReactToAttack> reactToAttack = Setting<ReactToAttack>.Inherited(ReactToAttack.Default);

        [Tooltip("How it answers a visible enemy ship within threat_range.")]
        [Setting(0, 4)] public Setting<ReactToThreat> reactToThreat = Setting<ReactToThreat>.Inherited(ReactToThreat.Default);

        [Tooltip("Within which an enemy is a threat; also the length of a chase's leash. Unless it is ticked, it follows the size of the ships. Unit: units.")]
        [Setting(0, 1000000000000)] public Setting<double> threatRange = Setting<double>.Inherited(30);

        [Tooltip("Turns off the orders' own answers to threats.")]
        [Setting(0, 1)] public Setting<bool> noAttackOnThreat = Setting<bool>.Inherited(false);

        [Tooltip("How long after a hit the leash of guard, patrol, scavenge and wander gives way. Unit: s.")]
        [Setting(0, 1000000)] public Setting<double> leashGrace = Setting<double>.Inherited(5);

        [Tooltip("How long after the last hit a ship that roams goes on chasing. Unit: s.")]
        [Setting(0, 1000000)] public Setting<double> grudgeTime = Setting<double>.Inherited(30);

        [Tooltip("The share of hits that hold, and a sentry that has a lock, answer.")]
        [Setting(0, 1)] public Setting<double> hitChance = Setting<double>.Inherited(0.3333333333333333);

        [Tooltip("The least time between a ship's calls to its base. Unit: s.")]
        [Setting(0, 1000000)] public Setting<double> callInterval = Setting<double>.Inherited(5);

        [Tooltip("How long a station is angry after an enemy's hit; only the world's value counts. Unit: s.")]
        [Setting(0, 1000000)] public Setting<double> angerTime = Setting<double>.Inherited(10);

        [Tooltip("Hits on friends that put a host-flown ship on their blacklist; 0 is never. Only the world's value counts.")]
        [Setting(0, 8)] public Setting<int> blacklistHits = Setting<int>.Inherited(4);

        [Tooltip("The time within which they must fall; only the world's value counts. Unit: s.")]
        [Setting(0, 1000000)] public Setting<double> blacklistTime = Setting<double>.Inherited(20);

        [Header("Orders")]
        [Tooltip("Within which a sentry turns on an enemy. Unless it is ticked, it follows the size of the ships. Unit: units.")]
        [Setting(0, 1000000000000)] public Setting<double> sentryRange = Setting<double>.Inherited(20);

        [Tooltip("The radius of attack_area when the order gives none. Unless it is ticked, it follows the size of the ships. Unit: units.")]
        [Setting(0, 1000000000000)] public Setting<double> areaRadius = Setting<double>.Inherited(100);

        [Tooltip("The radius of a patrol or an orbit when the order gives none. Unless it is ticked, it follows the size of the ships. Unit: units.")]
        [Setting(0, 1000000000000)] public Setting<double> patrolRadius = Setting<double>.Inherited(10);

        [Tooltip("The room that attackers and wanderers keep from enemy stations; 0 is none. Unless it is ticked, it follows the size of the ships. Unit: units.")]
        [Setting(0, 1000000000000)] public Setting<double> stationBerth = Setting<double>.Inherited(20);

        [Tooltip("How far wander, scavenge and a hunt roam from where they began. Unless it is ticked, it follows the size of the ships. Unit: units.")]
        [Setting(0, 1000000000000)] public Setting<double> roamRange = Setting<double>.Inherited(100);

        [Tooltip("What a miner takes. Unit: cargo a second.")]
        [Setting(0.000001, 1000000000000)] public Setting<double> miningRate = Setting<double>.Inherited(1);

        [Tooltip("Within which scrap is on offer to a ship that salvages. Unless it is ticked, it follows the size of the ships. Unit: units.")]
        [Setting(0, 1000000000000)] public Setting<double> salvageRange = Setting<double>.Inherited(3);

        [Tooltip("How long it takes to build one part in. Unit: s.")]
        [Setting(0, 1000000)] public Setting<double> salvageTime = Setting<double>.Inherited(0.75);

        [Tooltip("The least time that a trader spends at a stop. Unit: s.")]
        [Setting(0, 1000000)] public Setting<double> shortestStay = Setting<double>.Inherited(4);

        [Tooltip("The most. Unit: s.")]
        [Setting(0, 1000000)] public Setting<double> longestStay = Setting<double>.Inherited(24);

        [Header("Ports")]
        [Tooltip("How near to the surface a ship docks, loots and mines. Unless it is ticked, it follows the size of the ships. Unit: units.")]
        [Setting(0, 1000000000000)] public Setting<double> dockingRange = Setting<double>.Inherited(1);

        [Tooltip("The most at which it does. Unit: of max_speed.")]
        [Setting(0.001, 1)] public Setting<double> dockingSpeed = Setting<double>.Inherited(0.05);

        [Tooltip("How long a boarder stays within docking range. Unit: s.")]
        [Setting(0, 1000000)] public Setting<double> boardingTime = Setting<double>.Inherited(5);

        [Tooltip("How long a ship waits for a port in a queue that does not move; 0 is for ever. Unit: s.")]
        [Setting(0, 1000000)] public Setting<double> portPatience = Setting<double>.Inherited(120);

        [Tooltip("A guard, or a ship that has finished loading or rearming, gives up its port to one that is waiting.")]
        [Setting(0, 1)] public Setting<bool> yieldPort = Setting<bool>.Inherited(true);

        [Header("Wings")]
        [Tooltip("From the leader to an escort's slot when the order gives none. Unless it is ticked, it follows the size of the ships. Unit: units.")]
        [Setting(0, 1000000000000)] public Setting<double> escortDistance = Setting<double>.Inherited(6);

        [Tooltip("On a leader: the shape of the slots that its escorts share out.")]
        [Setting(0, 6)] public Setting<Formation> formation = Setting<Formation>.Inherited(Formation.Wedge);

        [Tooltip("On a leader: it flies no faster than its slowest able escort can follow.")]
        [Setting(0, 1)] public Setting<bool> waitForEscorts = Setting<bool>.Inherited(false);

        [Header("Range and skill")]
        [Tooltip("The ideal range is the weapons' mean, weighted by damage per second; off, it is the shortest.")]
        [Setting(0, 1)] public Setting<bool> weightedRange = Setting<bool>.Inherited(true);

        [Tooltip("The least that skill (own turn rate over the target's) counts as.")]
        [Setting(0.001, 1000)] public Setting<double> skillMin = Setting<double>.Inherited(0.2);

        [Tooltip("The most that it counts as.")]
        [Setting(0.001, 1000)] public Setting<double> skillMax = Setting<double>.Inherited(5);

        [Tooltip("The fighting range at the least skill. Unit: of the ideal range.")]
        [Setting(0.01, 1)] public Setting<double> rangeUnskilled = Setting<double>.Inherited(0.95);

        [Tooltip("The fighting range at the most skill. Unit: of the ideal range.")]
        [Setting(0.01, 1)] public Setting<double> rangeSkilled = Setting<double>.Inherited(0.6);

        [Tooltip("An error of range that is not worth turning the guns away for. Unit: of the fighting range.")]
        [Setting(0.001, 1)] public Setting<double> rangeTolerance = Setting<double>.Inherited(0.05);

        [Tooltip("The time between manoeuvres at skill 1; it is divided by the skill. Unit: s.")]
        [Setting(0.01, 1000000)] public Setting<double> manoeuvreTime = Setting<double>.Inherited(10);

        [Tooltip("The longest time between manoeuvres. Unit: s.")]
        [Setting(0.01, 1000000)] public Setting<double> manoeuvreTimeMax = Setting<double>.Inherited(20);

        [Header("Manoeuvres")]
        [Tooltip("How a ship fights. Under auto, the pilot's tactics choose by the two ships; where none suits, it is broadside with a weapon abeam, else head_on.")]
        [Setting(0, 7)] public Setting<CombatStyle> combatStyle = Setting<CombatStyle>.Inherited(CombatStyle.Auto);

        [Tooltip("An inertial ship brakes before its target is in reach, and comes in with its guns on; off, it brakes at the last moment.")]
        [Setting(0, 1)] public Setting<bool> brakeEarly = Setting<bool>.Inherited(true);

        [Tooltip("How far from square to the bow a weapon may face and count as abeam. Unit: degrees.")]
        [Setting(0, 89)] public Setting<double> abeamAngle = Setting<double>.Inherited(30);

        [Tooltip("How far a broadside ship tilts its bow to correct the range, if its arcs allow. Unit: degrees.")]
        [Setting(1, 80)] public Setting<double> broadsideTilt = Setting<double>.Inherited(35);

        [Tooltip("How much nearer the other broadside station must be for a ship to change to it.")]
        [Setting(0, 1)] public Setting<double> stationHysteresis = Setting<double>.Inherited(0.3);

        [Tooltip("The line of sight that places the station is taken once a manoeuvre; off, every tick.")]
        [Setting(0, 1)] public Setting<bool> sampleBearing = Setting<bool>.Inherited(true);

        [Tooltip("The widest random change of range in a broadside manoeuvre; 0 is none. Unit: of the ideal range.")]
        [Setting(0, 1)] public Setting<double> juke = Setting<double>.Inherited(0.15);

        [Tooltip("Its width at the least skill. Unit: of juke.")]
        [Setting(0, 1)] public Setting<double> jukeUnskilled = Setting<double>.Inherited(0.4);

        [Tooltip("How far above or below its target a broadside ship fights in 3D; 0 is level. Unless it is ticked, it follows the size of the ships. Unit: units.")]
        [Setting(0, 1000000000000)] public Setting<double> verticalSplit = Setting<double>.Inherited(30);

        [Tooltip("The chance in each manoeuvre of changing between above and below. Unit: times skill.")]
        [Setting(0, 1)] public Setting<double> verticalFlip = Setting<double>.Inherited(0.04);

        [Tooltip("How much earlier than it must a ship breaks off an attack run.")]
        [Setting(1, 100)] public Setting<double> flybyMargin = Setting<double>.Inherited(1.3);

        [Tooltip("How near a target may come before a naval ship that stands off turns away. Unit: of the fighting range.")]
        [Setting(0, 1)] public Setting<double> standOffFlight = Setting<double>.Inherited(0.8);

        [Header("Evasive roll")]
        [Tooltip("A broadside ship turns a battered flank away.")]
        [Setting(0, 1)] public Setting<bool> evasiveRoll = Setting<bool>.Inherited(true);

        [Tooltip("By how much the presented flank must lead. Unit: hits.")]
        [Setting(0.1, 1000000)] public Setting<double> rollLead = Setting<double>.Inherited(3);

        [Tooltip("The time in which the counts of hits halve. Unit: s.")]
        [Setting(0.01, 1000000)] public Setting<double> rollHalfLife = Setting<double>.Inherited(8);

        [Tooltip("The least time between rolls. Unit: s.")]
        [Setting(0, 1000000)] public Setting<double> rollCooldown = Setting<double>.Inherited(12);

        [Header("Out of ammunition")]
        [Tooltip("A ship with no ammunition shelters beside the biggest friendly capital, or flees.")]
        [Setting(0, 1)] public Setting<bool> fallBack = Setting<bool>.Inherited(true);

        [Tooltip("The room that it keeps from that capital. Unless it is ticked, it follows the size of the ships. Unit: units.")]
        [Setting(0, 1000000000000)] public Setting<double> shelterDistance = Setting<double>.Inherited(40);

        [Tooltip("A drone with no ammunition rams a capital.")]
        [Setting(0, 1)] public Setting<bool> dronesRam = Setting<bool>.Inherited(true);

        [Tooltip("What a ram does. Unit: hit points.")]
        [Setting(0, 1000000000000)] public Setting<double> ramDamage = Setting<double>.Inherited(80);

        [Header("Gunnery")]
        [Tooltip("Weapons aim where the target will be.")]
        [Setting(0, 1)] public Setting<bool> leadTargets = Setting<bool>.Inherited(true);

        [Tooltip("Hold fire while a friend, a neutral or an obstacle is in the line or the blast.")]
        [Setting(0, 1)] public Setting<bool> clearLines = Setting<bool>.Inherited(true);

        [Tooltip("The room that a shot must leave round a ship that it passes. Unit: of its radius.")]
        [Setting(0, 100)] public Setting<double> lineMargin = Setting<double>.Inherited(0.25);

        [Tooltip("The time between looks at a blocked line. Unit: s.")]
        [Setting(0, 60)] public Setting<double> lineRecheck = Setting<double>.Inherited(0.1);

        [Tooltip("A ship that is attacking moves when its line stays blocked.")]
        [Setting(0, 1)] public Setting<bool> moveForClearShot = Setting<bool>.Inherited(true);

        [Tooltip("How long it waits first. Unit: s.")]
        [Setting(0, 1000000)] public Setting<double> blockedPatience = Setting<double>.Inherited(0.75);

        [Tooltip("No guided shot is launched at a target that those in flight will destroy, and no interceptor follows another.")]
        [Setting(0, 1)] public Setting<bool> avoidOverkill = Setting<bool>.Inherited(true);

        [Tooltip("No shot is fired at a target that it cannot catch within its range.")]
        [Setting(0, 1)] public Setting<bool> avoidOutrun = Setting<bool>.Inherited(true);

        [Tooltip("A bomber keeps its guided shots for large hulls and stations.")]
        [Setting(0, 1)] public Setting<bool> saveTorpedoes = Setting<bool>.Inherited(true);

        [Tooltip("A weapon whose target is blocked or doomed fires at another.")]
        [Setting(0, 1)] public Setting<bool> switchGunTargets = Setting<bool>.Inherited(true);

        [Tooltip("Scrap that can be broken does not block a line of fire.")]
        [Setting(0, 1)] public Setting<bool> shootThroughScrap = Setting<bool>.Inherited(true);

        [Tooltip("Point-defence weapons shoot guided shots down.")]
        [Setting(0, 1)] public Setting<bool> pointDefence = Setting<bool>.Inherited(true);

        [Tooltip("Point defence takes the guided shot that will hit its side soonest, not the nearest, and keeps limited ammunition for such shots.")]
        [Setting(0, 1)] public Setting<bool> threatsFirst = Setting<bool>.Inherited(true);

        [Tooltip("Fire only at the foe that the ship is dealing with, never in passing.")]
        [Setting(0, 1)] public Setting<bool> noTargetsOfOpportunity = Setting<bool>.Inherited(false);

        [Tooltip("Under orders, secondaries also fire at enemies that have not fired.")]
        [Setting(0, 1)] public Setting<bool> aggressor = Setting<bool>.Inherited(false);

        [Tooltip("How long an enemy that has fired stays a target of opportunity. Unit: s.")]
        [Setting(0, 1000000)] public Setting<double> hostileMemory = Setting<double>.Inherited(30);

        [Tooltip("The ship never fires or chases.")]
        [Setting(0, 1)] public Setting<bool> nonCombatant = Setting<bool>.Inherited(false);

        [Header("Navigation")]
        [Tooltip("Steer round what is in the way; off, the ship flies straight at its goal.")]
        [Setting(0, 1)] public Setting<bool> avoidCollisions = Setting<bool>.Inherited(true);

        [Tooltip("The room that a ship likes to leave round what it passes. Unit: of own radius.")]
        [Setting(0, 100)] public Setting<double> clearance = Setting<double>.Inherited(1);

        [Tooltip("The work that planning routes may take in one tick, for each thousand ships; only the world's value counts.")]
        [Setting(1, 1000000000)] public Setting<int> routeBudget = Setting<int>.Inherited(20000);

        [Tooltip("The work after which the search for one route is given up; only the world's value counts.")]
        [Setting(1, 1000000000)] public Setting<int> routeEffort = Setting<int>.Inherited(6000000);

        [Tooltip("How soon a route that is still clear is planned again, if objects or the goal have moved. Unit: s.")]
        [Setting(0, 1000000)] public Setting<double> routeRefresh = Setting<double>.Inherited(5);

        [Tooltip("The longest chain of beacons that a ship takes; 0 ignores beacons. Unit: of the straight line.")]
        [Setting(0, 1000000)] public Setting<double> beaconDetour = Setting<double>.Inherited(10);

        [Tooltip("A chaser whose straight way is blocked follows its target's trail; off, it plans a route.")]
        [Setting(0, 1)] public Setting<bool> followTrails = Setting<bool>.Inherited(true);

        [Tooltip("The longest way by a trail that a chaser takes. Unit: of the straight line.")]
        [Setting(1, 1000000)] public Setting<double> trailDetour = Setting<double>.Inherited(3);

        [Tooltip("The change of direction at which a ship's trail gains a sample. Unit: degrees.")]
        [Setting(0, 180)] public Setting<double> trailTurn = Setting<double>.Inherited(15);

        [Tooltip("The change of speed at which it gains one. Unit: of the speed.")]
        [Setting(0, 1)] public Setting<double> trailSpeedChange = Setting<double>.Inherited(0.25);

        [Header("Traffic")]
        [Tooltip("Keep the rules for crossing, meeting head-on and overtaking.")]
        [Setting(0, 1)] public Setting<bool> giveWay = Setting<bool>.Inherited(true);

        [Tooltip("The least time for which a ship keeps the speed that it took to give way. Unit: s.")]
        [Setting(0, 1000000)] public Setting<double> giveWayTime = Setting<double>.Inherited(3);

        [Tooltip("How far ahead a ship looks for those to whom it must give way. Unit: of the dodge's.")]
        [Setting(1, 100)] public Setting<double> giveWayHorizon = Setting<double>.Inherited(2.5);

        [Tooltip("Swerve or brake for whatever the ship is about to hit.")]
        [Setting(0, 1)] public Setting<bool> dodge = Setting<bool>.Inherited(true);

        [Tooltip("How far ahead it looks for that, in multiples of the time that it needs to get clear.")]
        [Setting(0.1, 100)] public Setting<double> dodgeHorizon = Setting<double>.Inherited(1);

        [Tooltip("A ship whose goal other ships have taken arrives at the nearest free spot; off, it insists on the goal.")]
        [Setting(0, 1)] public Setting<bool> shareGoals = Setting<bool>.Inherited(true);

        [Tooltip("How long traffic may hold a ship up, beyond the time to turn round, before it tries another way; 0 is for ever. Unit: s.")]
        [Setting(0, 1000000)] public Setting<double> stuckTime = Setting<double>.Inherited(5);

        [Header("Personality")]
        [Tooltip("What a ship does about danger: fights to the death, flees when hurt, flees at the first sight of an enemy, or rams.")]
        [Setting(0, 3)] public Setting<Personality> personality = Setting<Personality>.Inherited(Personality.Fearless);

        [Tooltip("The hull below which a cautious ship flees. Unit: of its hull.")]
        [Setting(0, 1)] public Setting<double> fleeBelow = Setting<double>.Inherited(0.35);

        [Tooltip("A fleeing ship picks the gate and the heading that keep it out of enemy fire; off, it makes straight for the nearest gate.")]
        [Setting(0, 1)] public Setting<bool> safestEscape = Setting<bool>.Inherited(true);

        [Tooltip("A cautious ship fights a pursuer from which it cannot get away.")]
        [Setting(0, 1)] public Setting<bool> lastStand = Setting<bool>.Inherited(true);

        [Header("Priorities")]
        [Tooltip("A target with the tag counts as so many times as near; 0 spares it.")]
        public TagWeight[] priorities = { };

        /// <summary>Sets what is overridden: for a faction, a class, a ship or, with no id, the world.</summary>
        public void ApplyTo(World world, Id scope)
        {
            if (stance.overrides) world.SetSetting(scope, "stance", (int)stance.value);
            if (commander.overrides) world.SetSetting(scope, "commander", (int)commander.value);
            if (requestTimeout.overrides) world.SetSetting(scope, "request_timeout", requestTimeout.value);
            if (arrivalRadius.overrides) world.SetSetting(scope, "arrival_radius", arrivalRadius.value);
            if (pilot.overrides) world.SetSetting(scope, "pilot", (int)pilot.value);
            if (reactionTime.overrides) world.SetSetting(scope, "reaction_time", reactionTime.value);
            if (aimError.overrides) world.SetSetting(scope, "aim_error", aimError.value);
            if (leadAcceleration.overrides) world.SetSetting(scope, "lead_acceleration", leadAcceleration.value);
            if (dogfight.overrides) world.SetSetting(scope, "dogfight", dogfight.value ? 1 : 0);
            if (dogfightRange.overrides) world.SetSetting(scope, "dogfight_range", dogfightRange.value);
            if (dogfightEffort.overrides) world.SetSetting(scope, "dogfight_effort", dogfightEffort.value);
            if (anticipation.overrides) world.SetSetting(scope, "anticipation", anticipation.value);
            if (attackRuns.overrides) world.SetSetting(scope, "attack_runs", attackRuns.value ? 1 : 0);
            if (runFlanking.overrides) world.SetSetting(scope, "run_flanking", runFlanking.value);
            if (salvoWait.overrides) world.SetSetting(scope, "salvo_wait", salvoWait.value);
            if (lineOfBattle.overrides) world.SetSetting(scope, "line_of_battle", lineOfBattle.value ? 1 : 0);
            if (reachMargin.overrides) world.SetSetting(scope, "reach_margin", reachMargin.value);
            if (arcMargin.overrides) world.SetSetting(scope, "arc_margin", arcMargin.value);
            if (bothFlanks.overrides) world.SetSetting(scope, "both_flanks", bothFlanks.value ? 1 : 0);
            if (evasion.overrides) world.SetSetting(scope, "evasion", evasion.value ? 1 : 0);
            if (evasionCaution.overrides) world.SetSetting(scope, "evasion_caution", evasionCaution.value);
            if (evasionMargin.overrides) world.SetSetting(scope, "evasion_margin", evasionMargin.value);
            if (kiting.overrides) world.SetSetting(scope, "kiting", kiting.value ? 1 : 0);
            if (kiteRange.overrides) world.SetSetting(scope, "kite_range", kiteRange.value);
            if (fallingBack.overrides) world.SetSetting(scope, "falling_back", fallingBack.value ? 1 : 0);
            if (retreatMargin.overrides) world.SetSetting(scope, "retreat_margin", retreatMargin.value);
            if (concentration.overrides) world.SetSetting(scope, "concentration", concentration.value ? 1 : 0);
            if (switchMargin.overrides) world.SetSetting(scope, "switch_margin", switchMargin.value);
            if (shakeOffTime.overrides) world.SetSetting(scope, "shake_off_time", shakeOffTime.value);
            if (teamwork.overrides) world.SetSetting(scope, "teamwork", teamwork.value ? 1 : 0);
            if (wingLead.overrides) world.SetSetting(scope, "wing_lead", wingLead.value);
            if (dragRange.overrides) world.SetSetting(scope, "drag_range", dragRange.value);
            if (baitPatience.overrides) world.SetSetting(scope, "bait_patience", baitPatience.value);
            if (finishing.overrides) world.SetSetting(scope, "finishing", finishing.value ? 1 : 0);
            if (stalemateTime.overrides) world.SetSetting(scope, "stalemate_time", stalemateTime.value);
            if (helmResponse.overrides) world.SetSetting(scope, "helm_response", helmResponse.value);
            if (brakingShare.overrides) world.SetSetting(scope, "braking_share", brakingShare.value);
            if (restSpeed.overrides) world.SetSetting(scope, "rest_speed", restSpeed.value);
            if (learnTurnLag.overrides) world.SetSetting(scope, "learn_turn_lag", learnTurnLag.value ? 1 : 0);
            if (learnForces.overrides) world.SetSetting(scope, "learn_forces", learnForces.value ? 1 : 0);
            if (thinkInterval.overrides) world.SetSetting(scope, "think_interval", thinkInterval.value);
            if (farThinkInterval.overrides) world.SetSetting(scope, "far_think_interval", farThinkInterval.value);
            if (nearThinkDistance.overrides) world.SetSetting(scope, "near_think_distance", nearThinkDistance.value);
            if (farThinkDistance.overrides) world.SetSetting(scope, "far_think_distance", farThinkDistance.value);
            if (thinkBudget.overrides) world.SetSetting(scope, "think_budget", thinkBudget.value);
            if (scanInterval.overrides) world.SetSetting(scope, "scan_interval", scanInterval.value);
            if (lineOfSight.overrides) world.SetSetting(scope, "line_of_sight", lineOfSight.value ? 1 : 0);
            if (sharedSensors.overrides) world.SetSetting(scope, "shared_sensors", sharedSensors.value ? 1 : 0);
            if (gridCell.overrides) world.SetSetting(scope, "grid_cell", gridCell.value);
            if (pursuitClasses.overrides) world.SetSetting(scope, "pursuit_classes", pursuitClasses.value ? 1 : 0);
            if (closeRange.overrides) world.SetSetting(scope, "close_range", closeRange.value);
            if (maxAttackers.overrides) world.SetSetting(scope, "max_attackers", maxAttackers.value);
            if (yieldPlace.overrides) world.SetSetting(scope, "yield_place", yieldPlace.value ? 1 : 0);
            if (whenAllFull.overrides) world.SetSetting(scope, "when_all_full", (int)whenAllFull.value);
            if (reserveDistance.overrides) world.SetSetting(scope, "reserve_distance", reserveDistance.value);
            if (stickyLocks.overrides) world.SetSetting(scope, "sticky_locks", stickyLocks.value ? 1 : 0);
            if (stickySwitchFactor.overrides) world.SetSetting(scope, "sticky_switch_factor", stickySwitchFactor.value);
            if (hunt.overrides) world.SetSetting(scope, "hunt", hunt.value ? 1 : 0);
            if (attraction.overrides) world.SetSetting(scope, "attraction", attraction.value);
            if (chasePatience.overrides) world.SetSetting(scope, "chase_patience", chasePatience.value);
            if (chaseProgress.overrides) world.SetSetting(scope, "chase_progress", chaseProgress.value);
            if (giveUpTime.overrides) world.SetSetting(scope, "give_up_time", giveUpTime.value);
            if (searchTime.overrides) world.SetSetting(scope, "search_time", searchTime.value);
            if (deterTime.overrides) world.SetSetting(scope, "deter_time", deterTime.value);
            if (reactToAttack.overrides) world.SetSetting(scope, "react_to_attack", (int)reactToAttack.value);
            if (reactToThreat.overrides) world.SetSetting(scope, "react_to_threat", (int)reactToThreat.value);
            if (threatRange.overrides) world.SetSetting(scope, "threat_range", threatRange.value);
            if (noAttackOnThreat.overrides) world.SetSetting(scope, "no_attack_on_threat", noAttackOnThreat.value ? 1 : 0);
            if (leashGrace.overrides) world.SetSetting(scope, "leash_grace", leashGrace.value);
            if (grudgeTime.overrides) world.SetSetting(scope, "grudge_time", grudgeTime.value);
            if (hitChance.overrides) world.SetSetting(scope, "hit_chance", hitChance.value);
            if (callInterval.overrides) world.SetSetting(scope, "call_interval", callInterval.value);
            if (angerTime.overrides) world.SetSetting(scope, "anger_time", angerTime.value);
            if (blacklistHits.overrides) world.SetSetting(scope, "blacklist_hits", blacklistHits.value);
            if (blacklistTime.overrides) world.SetSetting(scope, "blacklist_time", blacklistTime.value);
            if (sentryRange.overrides) world.SetSetting(scope, "sentry_range", sentryRange.value);
            if (areaRadius.overrides) world.SetSetting(scope, "area_radius", areaRadius.value);
            if (patrolRadius.overrides) world.SetSetting(scope, "patrol_radius", patrolRadius.value);
            if (stationBerth.overrides) world.SetSetting(scope, "station_berth", stationBerth.value);
            if (roamRange.overrides) world.SetSetting(scope, "roam_range", roamRange.value);
            if (miningRate.overrides) world.SetSetting(scope, "mining_rate", miningRate.value);
            if (salvageRange.overrides) world.SetSetting(scope, "salvage_range", salvageRange.value);
            if (salvageTime.overrides) world.SetSetting(scope, "salvage_time", salvageTime.value);
            if (shortestStay.overrides) world.SetSetting(scope, "shortest_stay", shortestStay.value);
            if (longestStay.overrides) world.SetSetting(scope, "longest_stay", longestStay.value);
            if (dockingRange.overrides) world.SetSetting(scope, "docking_range", dockingRange.value);
            if (dockingSpeed.overrides) world.SetSetting(scope, "docking_speed", dockingSpeed.value);
            if (boardingTime.overrides) world.SetSetting(scope, "boarding_time", boardingTime.value);
            if (portPatience.overrides) world.SetSetting(scope, "port_patience", portPatience.value);
            if (yieldPort.overrides) world.SetSetting(scope, "yield_port", yieldPort.value ? 1 : 0);
            if (escortDistance.overrides) world.SetSetting(scope, "escort_distance", escortDistance.value);
            if (formation.overrides) world.SetSetting(scope, "formation", (int)formation.value);
            if (waitForEscorts.overrides) world.SetSetting(scope, "wait_for_escorts", waitForEscorts.value ? 1 : 0);
            if (weightedRange.overrides) world.SetSetting(scope, "weighted_range", weightedRange.value ? 1 : 0);
            if (skillMin.overrides) world.SetSetting(scope, "skill_min", skillMin.value);
            if (skillMax.overrides) world.SetSetting(scope, "skill_max", skillMax.value);
            if (rangeUnskilled.overrides) world.SetSetting(scope, "range_unskilled", rangeUnskilled.value);
            if (rangeSkilled.overrides) world.SetSetting(scope, "range_skilled", rangeSkilled.value);
            if (rangeTolerance.overrides) world.SetSetting(scope, "range_tolerance", rangeTolerance.value);
            if (manoeuvreTime.overrides) world.SetSetting(scope, "manoeuvre_time", manoeuvreTime.value);
            if (manoeuvreTimeMax.overrides) world.SetSetting(scope, "manoeuvre_time_max", manoeuvreTimeMax.value);
            if (combatStyle.overrides) world.SetSetting(scope, "combat_style", (int)combatStyle.value);
            if (brakeEarly.overrides) world.SetSetting(scope, "brake_early", brakeEarly.value ? 1 : 0);
            if (abeamAngle.overrides) world.SetSetting(scope, "abeam_angle", abeamAngle.value);
            if (broadsideTilt.overrides) world.SetSetting(scope, "broadside_tilt", broadsideTilt.value);
            if (stationHysteresis.overrides) world.SetSetting(scope, "station_hysteresis", stationHysteresis.value);
            if (sampleBearing.overrides) world.SetSetting(scope, "sample_bearing", sampleBearing.value ? 1 : 0);
            if (juke.overrides) world.SetSetting(scope, "juke", juke.value);
            if (jukeUnskilled.overrides) world.SetSetting(scope, "juke_unskilled", jukeUnskilled.value);
            if (verticalSplit.overrides) world.SetSetting(scope, "vertical_split", verticalSplit.value);
            if (verticalFlip.overrides) world.SetSetting(scope, "vertical_flip", verticalFlip.value);
            if (flybyMargin.overrides) world.SetSetting(scope, "flyby_margin", flybyMargin.value);
            if (standOffFlight.overrides) world.SetSetting(scope, "stand_off_flight", standOffFlight.value);
            if (evasiveRoll.overrides) world.SetSetting(scope, "evasive_roll", evasiveRoll.value ? 1 : 0);
            if (rollLead.overrides) world.SetSetting(scope, "roll_lead", rollLead.value);
            if (rollHalfLife.overrides) world.SetSetting(scope, "roll_half_life", rollHalfLife.value);
            if (rollCooldown.overrides) world.SetSetting(scope, "roll_cooldown", rollCooldown.value);
            if (fallBack.overrides) world.SetSetting(scope, "fall_back", fallBack.value ? 1 : 0);
            if (shelterDistance.overrides) world.SetSetting(scope, "shelter_distance", shelterDistance.value);
            if (dronesRam.overrides) world.SetSetting(scope, "drones_ram", dronesRam.value ? 1 : 0);
            if (ramDamage.overrides) world.SetSetting(scope, "ram_damage", ramDamage.value);
            if (leadTargets.overrides) world.SetSetting(scope, "lead_targets", leadTargets.value ? 1 : 0);
            if (clearLines.overrides) world.SetSetting(scope, "clear_lines", clearLines.value ? 1 : 0);
            if (lineMargin.overrides) world.SetSetting(scope, "line_margin", lineMargin.value);
            if (lineRecheck.overrides) world.SetSetting(scope, "line_recheck", lineRecheck.value);
            if (moveForClearShot.overrides) world.SetSetting(scope, "move_for_clear_shot", moveForClearShot.value ? 1 : 0);
            if (blockedPatience.overrides) world.SetSetting(scope, "blocked_patience", blockedPatience.value);
            if (avoidOverkill.overrides) world.SetSetting(scope, "avoid_overkill", avoidOverkill.value ? 1 : 0);
            if (avoidOutrun.overrides) world.SetSetting(scope, "avoid_outrun", avoidOutrun.value ? 1 : 0);
            if (saveTorpedoes.overrides) world.SetSetting(scope, "save_torpedoes", saveTorpedoes.value ? 1 : 0);
            if (switchGunTargets.overrides) world.SetSetting(scope, "switch_gun_targets", switchGunTargets.value ? 1 : 0);
            if (shootThroughScrap.overrides) world.SetSetting(scope, "shoot_through_scrap", shootThroughScrap.value ? 1 : 0);
            if (pointDefence.overrides) world.SetSetting(scope, "point_defence", pointDefence.value ? 1 : 0);
            if (threatsFirst.overrides) world.SetSetting(scope, "threats_first", threatsFirst.value ? 1 : 0);
            if (noTargetsOfOpportunity.overrides) world.SetSetting(scope, "no_targets_of_opportunity", noTargetsOfOpportunity.value ? 1 : 0);
            if (aggressor.overrides) world.SetSetting(scope, "aggressor", aggressor.value ? 1 : 0);
            if (hostileMemory.overrides) world.SetSetting(scope, "hostile_memory", hostileMemory.value);
            if (nonCombatant.overrides) world.SetSetting(scope, "non_combatant", nonCombatant.value ? 1 : 0);
            if (avoidCollisions.overrides) world.SetSetting(scope, "avoid_collisions", avoidCollisions.value ? 1 : 0);
            if (clearance.overrides) world.SetSetting(scope, "clearance", clearance.value);
            if (routeBudget.overrides) world.SetSetting(scope, "route_budget", routeBudget.value);
            if (routeEffort.overrides) world.SetSetting(scope, "route_effort", routeEffort.value);
            if (routeRefresh.overrides) world.SetSetting(scope, "route_refresh", routeRefresh.value);
            if (beaconDetour.overrides) world.SetSetting(scope, "beacon_detour", beaconDetour.value);
            if (followTrails.overrides) world.SetSetting(scope, "follow_trails", followTrails.value ? 1 : 0);
            if (trailDetour.overrides) world.SetSetting(scope, "trail_detour", trailDetour.value);
            if (trailTurn.overrides) world.SetSetting(scope, "trail_turn", trailTurn.value);
            if (trailSpeedChange.overrides) world.SetSetting(scope, "trail_speed_change", trailSpeedChange.value);
            if (giveWay.overrides) world.SetSetting(scope, "give_way", giveWay.value ? 1 : 0);
            if (giveWayTime.overrides) world.SetSetting(scope, "give_way_time", giveWayTime.value);
            if (giveWayHorizon.overrides) world.SetSetting(scope, "give_way_horizon", giveWayHorizon.value);
            if (dodge.overrides) world.SetSetting(scope, "dodge", dodge.value ? 1 : 0);
            if (dodgeHorizon.overrides) world.SetSetting(scope, "dodge_horizon", dodgeHorizon.value);
            if (shareGoals.overrides) world.SetSetting(scope, "share_goals", shareGoals.value ? 1 : 0);
            if (stuckTime.overrides) world.SetSetting(scope, "stuck_time", stuckTime.value);
            if (personality.overrides) world.SetSetting(scope, "personality", (int)personality.value);
            if (fleeBelow.overrides) world.SetSetting(scope, "flee_below", fleeBelow.value);
            if (safestEscape.overrides) world.SetSetting(scope, "safest_escape", safestEscape.value ? 1 : 0);
            if (lastStand.overrides) world.SetSetting(scope, "last_stand", lastStand.value ? 1 : 0);
            foreach (TagWeight priority in priorities) world.SetPriority(scope, priority.tag, priority.weight);
        }
    }
}
