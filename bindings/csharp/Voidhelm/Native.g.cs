// Generated from include/voidhelm by `make api`. Do not edit.
using System;
using System.Runtime.InteropServices;

namespace Voidhelm
{
    public enum Status : int
    {
        Ok = 0,
        /// <summary>a null, a NaN, or a value outside its range</summary>
        Argument = 1,
        /// <summary>an id that is stale, made up or of the wrong kind</summary>
        Id = 2,
        /// <summary>more than the limits below allow</summary>
        Limit = 3,
        /// <summary>the allocator refused</summary>
        Memory = 4,
        /// <summary>something else still depends on what was to be removed</summary>
        InUse = 5,
        /// <summary>the caller's buffer is too small; the count says what it takes</summary>
        Capacity = 6,
        /// <summary>a file or a write callback failed (never from the core)</summary>
        Io = 7,
        /// <summary>a document is not what it should be</summary>
        Format = 8,
    }

    public enum IdKind : uint
    {
        None = 0,
        Faction = 1,
        Weapon = 2,
        Class = 3,
        Ship = 4,
        Object = 5,
        Part = 6,
        /// <summary>or a group</summary>
        Squad = 7,
    }

    /// <summary>What a ship locks on its own.</summary>
    public enum Pursuit : uint
    {
        /// <summary>the nearest enemy</summary>
        Fighter = 0,
        /// <summary>capital and utility hulls; small craft only when they come close</summary>
        Bomber = 1,
        /// <summary>as a bomber</summary>
        Capital = 2,
        /// <summary>nothing</summary>
        Utility = 3,
    }

    public enum Flight : uint
    {
        /// <summary>keeps its velocity, and turns round to brake</summary>
        Inertial = 0,
        /// <summary>moves along its bow, like a boat</summary>
        Naval = 1,
        /// <summary>pushed by the engines of its layout: see vh_class_set_layout()</summary>
        Built = 2,
    }

    /// <summary>A ship keeps its latest decision on each topic.</summary>
    public enum Topic : uint
    {
        Order = 0,
        Lock = 1,
        Activity = 2,
        Range = 3,
        Flank = 4,
        Fire = 5,
        /// <summary>giving way and avoidance</summary>
        Course = 6,
        Route = 7,
        Reaction = 8,
    }

    /// <summary>A reason's comment says what the decision holds: first its `subject`, then `other` and `values` by name. A note such as "as for all of these" applies up to the next blank line.</summary>
    public enum Reason : uint
    {
        None = 0,
        /// <summary>the target; values: the VH_ORDER_* (as for all of these)</summary>
        OrderBegun = 100,
        Arrived = 101,
        TimeUp = 102,
        /// <summary>the target</summary>
        TargetGone = 103,
        DistanceFlown = 104,
        CannotMove = 105,
        OutOfAmmunition = 106,
        Replaced = 107,
        Interrupted = 108,
        NoRoute = 109,
        Docked = 110,
        Jumped = 111,
        Facing = 112,
        NoneLeft = 113,
        CargoTaken = 114,
        CargoDelivered = 115,
        HoldFull = 116,
        /// <summary>other: whom</summary>
        Sighted = 117,
        /// <summary>other: by whom</summary>
        WasAttacked = 118,
        StationAlarmed = 119,
        HasUndocked = 120,
        NoGate = 121,
        /// <summary>none came free in time</summary>
        NoPort = 122,
        Refused = 123,
        Unanswered = 124,
        EndedByHost = 125,
        CannotTurn = 126,
        CannotCatch = 127,
        NotBuilt = 128,
        FullyBuilt = 129,
        NoScrap = 130,
        /// <summary>the scrap; values: the order, the VH_MOTIVE_*</summary>
        PartChosen = 131,
        /// <summary>the target</summary>
        ChangedSides = 132,
        /// <summary>other ships left no room any nearer</summary>
        ArrivedNearby = 133,
        /// <summary>the ship itself is; also on the topics of lock and activity</summary>
        Disabled = 150,
        TargetDisabled = 151,
        Boarded = 152,
        /// <summary>the target's class has no `disabled_below`</summary>
        NeverDisabled = 153,
        /// <summary>no shot would hurt the target without destroying it</summary>
        CannotDisable = 154,
        /// <summary>it cannot keep beside the target</summary>
        CannotMatch = 155,
        /// <summary>the target; on the topic of activity</summary>
        ComingAlongside = 156,
        /// <summary>the same; values: boarding_time</summary>
        Boarding = 157,
        /// <summary>the lock; values: its distance (as for all new locks)</summary>
        Nearest = 200,
        /// <summary>other: the one passed over; values: its distance, locks</summary>
        NearerIsFull = 201,
        /// <summary>other: the old lock; values: its distance</summary>
        MuchNearer = 202,
        /// <summary>the nearest capital or utility hull</summary>
        LargeHull = 203,
        /// <summary>small craft, while no larger hull is free</summary>
        CameClose = 204,
        /// <summary>values: the locks that it had</summary>
        LeastContested = 205,
        Ordered = 206,
        AttackedBy = 207,
        /// <summary>the old lock (as for all dropped locks)</summary>
        LockGone = 208,
        LostSight = 209,
        /// <summary>values: its distance, the seconds without progress</summary>
        NoProgress = 210,
        /// <summary>small craft that left; values: its distance</summary>
        MovedAway = 211,
        /// <summary>the ship's order, stance or ammunition ended the fight</summary>
        StoodDown = 212,
        NoLongerEnemy = 213,
        /// <summary>to a threat or a call; values: its distance</summary>
        Reacting = 214,
        /// <summary>a sentry's; values: the same</summary>
        OnWatch = 215,
        /// <summary>the old lock, which it left to a ship that can</summary>
        CannotHurt = 216,
        /// <summary>other: the old lock, which is doomed or screened</summary>
        BetterShot = 217,
        /// <summary>the pursuer; values: its distance</summary>
        CannotEscape = 218,
        /// <summary>the lock; values: its distance, the seconds to destroy it</summary>
        SoonestKill = 240,
        /// <summary>the lock; other: the bait; values: the lock's distance</summary>
        IgnoringBait = 241,
        /// <summary>the lock; other: the friend; values: the same</summary>
        FriendsChaser = 242,
        /// <summary>the lock; values: its distance, the locks that it had</summary>
        JoiningIn = 243,
        /// <summary>the old lock; values: its distance</summary>
        ShakenOff = 244,
        /// <summary>the same</summary>
        Outrun = 245,
        /// <summary>other: the one passed over; values: the distance, both weights</summary>
        Priority = 250,
        /// <summary>the old lock</summary>
        Spared = 251,
        /// <summary>the old lock</summary>
        Immune = 260,
        /// <summary>the old lock</summary>
        LockDisabled = 265,
        NothingToDo = 300,
        UnderOrders = 301,
        /// <summary>the one that it fights (as for most of these)</summary>
        GunsAhead = 302,
        GunsAbeam = 303,
        /// <summary>values: the VH_ACTIVITY_*</summary>
        StyleChosen = 304,
        /// <summary>values: its distance</summary>
        BreakingOff = 305,
        StandingGround = 306,
        /// <summary>other: what is in the line</summary>
        ClearingLine = 307,
        /// <summary>the nearest; values: its distance, its locks</summary>
        AllFull = 308,
        LookingFor = 309,
        /// <summary>the capital beside which it shelters</summary>
        Sheltering = 310,
        /// <summary>the enemy from which it runs</summary>
        NoShelter = 311,
        SpentDrone = 312,
        Suicidal = 313,
        /// <summary>the enemy that it saw; other: the gate, if there is one</summary>
        Coward = 314,
        /// <summary>the same; values: its hull, the hull below which it flees</summary>
        Wounded = 315,
        /// <summary>other: what is in the straight way</summary>
        OnTheTrail = 316,
        /// <summary>the host (as for the next three); values: the ships ahead</summary>
        AwaitingPort = 317,
        ClearedToDock = 318,
        InPort = 319,
        Rearming = 320,
        /// <summary>the asteroid</summary>
        Mining = 321,
        /// <summary>the centre; values: the radius</summary>
        Circling = 322,
        /// <summary>the leader; values: the slot's bearing and distance</summary>
        KeepingSlot = 323,
        Roaming = 324,
        /// <summary>where</summary>
        BoundFor = 325,
        /// <summary>values: the speed that it keeps to</summary>
        AwaitingWing = 326,
        /// <summary>the scrap; values: its parts, the most</summary>
        Salvaging = 327,
        BestSide = 328,
        /// <summary>the target</summary>
        TargetHidden = 329,
        /// <summary>the dock that it has left</summary>
        MakingRoom = 330,
        /// <summary>values: from the free spot to the goal</summary>
        BoundForSpot = 331,
        /// <summary>its foe (as for most of these)</summary>
        SmallCraft = 340,
        /// <summary>values: the range that it keeps</summary>
        CircleStrafing = 341,
        /// <summary>the enemy that comes on; values: the same</summary>
        GivingGround = 342,
        LeadPursuit = 343,
        PurePursuit = 344,
        LagPursuit = 345,
        /// <summary>the enemy on its tail (as for the next two)</summary>
        BreakTurn = 346,
        ForcingOvershoot = 347,
        Scissors = 348,
        Extending = 349,
        /// <summary>its foe (as for the next six); values: the range that it keeps</summary>
        UnderWay = 350,
        /// <summary>other: the friend ahead; values: the same</summary>
        InLine = 351,
        /// <summary>values: the foe's firepower on it, and at the foe's best</summary>
        CrossingBow = 352,
        /// <summary>values: the range that it makes for</summary>
        ComingUp = 353,
        /// <summary>values: the range, its own firepower there, the foe's</summary>
        BestRange = 354,
        /// <summary>values: the range</summary>
        Pressing = 355,
        /// <summary>values: the VH_SIDE_* presented</summary>
        BetterSide = 356,
        /// <summary>the enemy that it cannot catch</summary>
        Regrouping = 357,
        Sidestepping = 360,
        /// <summary>the ship that points at it</summary>
        Jinking = 361,
        TurningAcrossMissile = 362,
        /// <summary>its foe; values: the speed that it keeps to</summary>
        KeepingWithWing = 370,
        /// <summary>the chaser; other: the friend</summary>
        Dragging = 371,
        /// <summary>its foe; values: its distance</summary>
        RunningDown = 372,
        /// <summary>the same</summary>
        EndingStalemate = 373,
        YetToNotice = 374,
        /// <summary>its foe; values: the range that it keeps</summary>
        LevelWithWing = 375,
        /// <summary>its foe</summary>
        Stalking = 376,
        /// <summary>the enemy that it saw</summary>
        HuntingQuarry = 380,
        /// <summary>the asteroid or planet</summary>
        LookingBehind = 381,
        /// <summary>values: how far it may go</summary>
        Sweeping = 382,
        /// <summary>the same</summary>
        SweepingAgain = 383,
        /// <summary>the enemy that it left; values: its shield, the most</summary>
        Recharging = 390,
        /// <summary>the same; other: the friend behind which it goes</summary>
        ToTheRear = 391,
        /// <summary>its foe; values: its own reach, the foe's</summary>
        Kiting = 392,
        /// <summary>the enemy that outranges it; values: the same</summary>
        ClosingIn = 393,
        /// <summary>the same; other: the obstacle</summary>
        TakingCover = 394,
        /// <summary>the same</summary>
        RefusingChase = 395,
        /// <summary>its foe</summary>
        AttackRun = 396,
        /// <summary>the same</summary>
        ComingRound = 397,
        /// <summary>the target; on the topic of fire</summary>
        AwaitingSalvo = 398,
        /// <summary>values: the fighting range, the ideal range, the skill</summary>
        RangeChosen = 400,
        /// <summary>values: the VH_SIDE_* presented (as for all of these)</summary>
        NearerStation = 500,
        LessTurning = 501,
        OnlyArmedFlank = 502,
        /// <summary>values: the hits by which the other flank led</summary>
        FlankBattered = 503,
        /// <summary>so that its engine slows its drift round the target</summary>
        CameAbout = 504,
        /// <summary>so that it runs beside a target that it has had to catch</summary>
        SameWay = 505,
        /// <summary>it does not circle; other: the obstacle; no values</summary>
        HemmedIn = 506,
        /// <summary>values: the side, its shield, that of the side turned away</summary>
        StrongerShield = 510,
        /// <summary>the target (as for all of these); values: its distance</summary>
        Firing = 600,
        /// <summary>values: the guided shot's distance</summary>
        Intercepting = 601,
        /// <summary>values: its distance, the weapon's range</summary>
        OutOfReach = 602,
        OutOfArc = 603,
        /// <summary>other: what is in the line</summary>
        LineBlocked = 604,
        /// <summary>other: what is in the blast</summary>
        BlastEndangers = 605,
        /// <summary>values: the damage in flight, the hit points left</summary>
        Overkill = 606,
        /// <summary>values: the target's speed, the shot's</summary>
        WouldOutrun = 607,
        SavingTorpedoes = 608,
        /// <summary>other: the one passed over; values: the distance</summary>
        FiringInstead = 609,
        /// <summary>other: the scrap; values: the distance</summary>
        FiringThroughScrap = 610,
        /// <summary>values: the guided shot's distance</summary>
        InterceptorInFlight = 611,
        /// <summary>values: the guided shot's distance</summary>
        IgnoringStray = 612,
        SavingInterceptors = 613,
        TakingAim = 614,
        /// <summary>values: the energy that it has, that of a shot</summary>
        LowOnEnergy = 620,
        /// <summary>values: the same</summary>
        SavingEnergy = 621,
        /// <summary>values: its heat, the limit</summary>
        TooHot = 622,
        /// <summary>values: the same</summary>
        SavingHeat = 623,
        /// <summary>values: the same</summary>
        Overheated = 624,
        /// <summary>values: the seconds to go, the weapon's lock_time</summary>
        LockingOn = 625,
        NoEffect = 626,
        SavingAmmunition = 627,
        /// <summary>an activity's: the target; values: the seconds to go</summary>
        HoldingLock = 628,
        /// <summary>a target that its side means to disable</summary>
        WouldDestroy = 640,
        WayClear = 700,
        /// <summary>the other (as for all of these); values: the seconds to go</summary>
        Dodging = 701,
        /// <summary>values: the seconds to go, the speed that it takes</summary>
        Crossing = 702,
        /// <summary>values: the seconds to go, the degrees that it turns</summary>
        HeadOn = 703,
        /// <summary>values: as for head-on (and for the next two)</summary>
        Overtaking = 704,
        PassingStill = 705,
        /// <summary>values: the speed that it takes, the degrees that it turns</summary>
        Crowd = 706,
        /// <summary>values: the seconds to go</summary>
        StandingOn = 707,
        /// <summary>values: the seconds for which it was stuck</summary>
        PressingOn = 708,
        /// <summary>values: the same</summary>
        BackingOff = 709,
        /// <summary>values: as for head-on</summary>
        PassingAstern = 710,
        /// <summary>values: the pull, its percentage of the ship's thrust</summary>
        AgainstGravity = 720,
        /// <summary>values: the ship's real top speed</summary>
        AgainstDrag = 721,
        /// <summary>values: the push, the drag</summary>
        MeasuredForce = 722,
        /// <summary>the object; values: the distance from its centre</summary>
        KeepingFromWell = 723,
        /// <summary>the object; values: the size of the orbit</summary>
        CoastingInOrbit = 724,
        /// <summary>the object; values: as for keeping from it</summary>
        WellTooDeep = 725,
        /// <summary>on the topic of the order; values: the VH_ORDER_*</summary>
        OutOfBounds = 730,
        AtTheEdge = 731,
        ComingInside = 732,
        /// <summary>values: its least speed (as for the next four)</summary>
        HoldingPattern = 733,
        MakingPass = 734,
        OpeningRange = 735,
        LiningUp = 736,
        FinalApproach = 737,
        /// <summary>values: its reserve (as for the next three)</summary>
        BoostingToCatch = 738,
        BoostingToFlee = 739,
        BoostingToDodge = 740,
        BoostingToBreak = 741,
        Straight = 800,
        /// <summary>what is in the straight way (as for all of these)</summary>
        AwaitingRoute = 801,
        /// <summary>values: the route's length, its waypoints</summary>
        ByBeacons = 802,
        /// <summary>values: the same</summary>
        OwnWay = 803,
        NoWay = 804,
        /// <summary>other: whose; values: the samples in it</summary>
        ByTrail = 805,
        /// <summary>values: as for beacons</summary>
        BeaconsToTrail = 806,
        /// <summary>the target that a box hides</summary>
        SeekingLine = 820,
        /// <summary>The enemy; values: the VH_ORDER_* (0 for the stance), the VH_REACTION_*, and 1 if a setting chose that in place of the order's own rule (as for all of these).</summary>
        AnsweringAttack = 900,
        AnsweringThreat = 901,
        /// <summary>other: the base or the leader</summary>
        AnsweringCall = 902,
        BeyondLeash = 903,
        IgnoringAttack = 904,
        UnseenAttacker = 905,
        /// <summary>other: the one that it has</summary>
        NoBetterFoe = 906,
        /// <summary>the rule answers one hit in three</summary>
        NotThisHit = 907,
        ShieldDown = 908,
        ReactionOver = 909,
        IgnoringThreat = 910,
        TooFarToDeter = 911,
        SparingAttacker = 912,
        /// <summary>A squad's activity. values: its ships</summary>
        SquadInPlace = 1000,
        /// <summary>values: its ships, the distance left</summary>
        SquadUnderWay = 1001,
        /// <summary>the foe; values: its ships, the foe's distance</summary>
        SquadClosing = 1002,
        /// <summary>the same</summary>
        SquadFighting = 1003,
        /// <summary>values: the VH_ORDER_*, its ships</summary>
        SquadDispersed = 1004,
        /// <summary>no member is with it</summary>
        SquadAbsent = 1005,
        /// <summary>after a move; values: its ships</summary>
        SquadStaying = 1006,
        /// <summary>the target, which is not in play yet</summary>
        SquadAwaiting = 1007,
        /// <summary>the squad; values: the slot's number, the squad's speed</summary>
        InFormation = 1030,
        /// <summary>the squad; values: the slot's number and distance</summary>
        FormingUp = 1031,
        /// <summary>the squad; values: the ships abreast, the width of the gap</summary>
        Narrowing = 1032,
        /// <summary>A commander has these, for its whole fleet and then for one squad.</summary>
        FleetScouting = 1100,
        /// <summary>the enemy that it saw last; values: the seconds since</summary>
        FleetSearching = 1101,
        /// <summary>the nearest enemy; values: the odds, the fleet's pace</summary>
        FleetAdvancing = 1102,
        /// <summary>the nearest enemy; values: the odds (also the next three)</summary>
        FleetHolding = 1103,
        FleetEngaging = 1104,
        FleetPursuing = 1105,
        FleetOutmatched = 1106,
        FleetIdle = 1107,
        /// <summary>values: its speed</summary>
        KeepingWithFleet = 1110,
        /// <summary>the enemy; values: the seconds to destroy it, other squads</summary>
        BestMatch = 1111,
        /// <summary>the artillery; other: what covers it</summary>
        FlankingArtillery = 1112,
        /// <summary>the ship</summary>
        GuardingUnarmed = 1113,
        /// <summary>values: how far from where the search began</summary>
        Scouting = 1114,
        /// <summary>the enemy that it outruns</summary>
        PullingOut = 1115,
        /// <summary>the gate</summary>
        LeavingByGate = 1116,
        StayingBehind = 1117,
        Overruled = 1118,
        /// <summary>the target of the bombers</summary>
        CoveringBombers = 1119,
    }

    /// <summary>What a ship is good for, as a commander tells from its class.</summary>
    public enum SquadRole : uint
    {
        /// <summary>a small craft with guns</summary>
        Fighter = 0,
        /// <summary>a small craft that is armed against large hulls</summary>
        Bomber = 1,
        /// <summary>a large hull that fights at close range</summary>
        Capital = 2,
        /// <summary>it stands off and fires from afar</summary>
        Artillery = 3,
        /// <summary>it starts no fight, or has nothing left to fight with</summary>
        Unarmed = 4,
    }

    public enum Task : uint
    {
        /// <summary>it has no orders</summary>
        Wait = 0,
        /// <summary>it keeps its place in the fleet, at `position`</summary>
        FormUp = 1,
        /// <summary>`target`, or the enemies round it</summary>
        Attack = 2,
        /// <summary>it goes by `position`, round the enemies that cover `target`</summary>
        Flank = 3,
        /// <summary>`target`</summary>
        Guard = 4,
        /// <summary>toward `position`</summary>
        Scout = 5,
        /// <summary>toward `position`, or through the gate `target`</summary>
        Withdraw = 6,
        /// <summary>it has orders from the host, and is left alone until they are done</summary>
        Overruled = 7,
    }

    /// <summary>How a route may be found, as flags. Beacons are tried first.</summary>
    [Flags]
    public enum Route : uint
    {
        /// <summary>the shortest chain of beacons whose legs are clear</summary>
        ByBeacons = 1,
        /// <summary>a path planned round the solid objects</summary>
        OwnWay = 2,
    }

    /// <summary>docs/reference/orders.md says what each does, as does vh_order_describe().</summary>
    public enum OrderKind : uint
    {
        None = 0,
        Wait = 1,
        GotoPos = 2,
        Attack = 3,
        HoldCourse = 4,
        NavPath = 5,
        Aim = 6,
        Approach = 7,
        AttackArea = 8,
        AttackHold = 9,
        AttackNearestTarget = 10,
        AttackStation = 11,
        Bombard = 12,
        Dock = 13,
        Escort = 14,
        Follow = 15,
        Gate = 16,
        GateOnStationDestroyed = 17,
        GateOnThreat = 18,
        Goto = 19,
        Guard = 20,
        Hold = 21,
        HoldAndAttack = 22,
        Loot = 23,
        Mine = 24,
        Orbit = 25,
        OrbitExact = 26,
        OrbitPatrol = 27,
        Patrol = 28,
        Scavenge = 29,
        Sentry = 30,
        TradeRoute = 31,
        TurnTo = 32,
        WaitForEnemy = 33,
        WaitForTarget = 34,
        WaitForThreat = 35,
        WaitForUndock = 36,
        Wander = 37,
        /// <summary>the host's own: see custom.h</summary>
        Custom = 38,
        Salvage = 39,
        Disable = 40,
        Board = 41,
        AttackMove = 42,
    }

    public enum Queueing : uint
    {
        /// <summary>after the orders that it has</summary>
        Append = 0,
        /// <summary>before them; the present one starts again afterwards</summary>
        Interrupt = 1,
        /// <summary>instead of them; a count of 0 clears the queue</summary>
        Replace = 2,
    }

    /// <summary>The fields of vh_order, as flags. Every order takes a duration and a speed.</summary>
    [Flags]
    public enum Parameter : uint
    {
        Duration = 1,
        Speed = 2,
        Target = 4,
        Position = 8,
        Radius = 16,
        Heading = 32,
        Distance = 64,
        Path = 128,
        Angle = 256,
        Period = 512,
        Eccentricity = 1024,
        Periapsis = 2048,
        Inclination = 4096,
        /// <summary>`path`, in which each point is a station, a planet or a carrier</summary>
        Stops = 8192,
        LeaveChance = 16384,
        Code = 32768,
    }

    /// <summary>What a ship does about an enemy, from least to most.</summary>
    public enum Reaction : uint
    {
        None = 0,
        /// <summary>locks it, and fires what bears</summary>
        Mark = 1,
        /// <summary>fires its secondaries at it</summary>
        Secondaries = 2,
        /// <summary>turns to shoot, without closing</summary>
        Deter = 3,
        Chase = 4,
    }

    /// <summary>What a ship fires in passing, as flags.</summary>
    [Flags]
    public enum Passing : uint
    {
        /// <summary>at the nearest enemy, when they happen to bear</summary>
        Mains = 1,
        /// <summary>at targets of opportunity</summary>
        Secondaries = 2,
    }

    public enum Move : uint
    {
        Stop = 0,
        /// <summary>to `position`, which moves on at `velocity`, and stays within `radius`</summary>
        To = 1,
        /// <summary>at `velocity`</summary>
        Along = 2,
    }

    /// <summary>Layers, as flags. Later versions add more.</summary>
    [Flags]
    public enum Layer : uint
    {
        /// <summary>a line to its lock</summary>
        Lock = 1,
        /// <summary>its fighting range round its opponent, and its sensor range</summary>
        Range = 2,
        /// <summary>the edges of each weapon's arc, out to its range</summary>
        Arcs = 4,
        /// <summary>a line to the point that it steers for</summary>
        Goal = 8,
        /// <summary>the way that it has planned</summary>
        Route = 16,
        /// <summary>its activity</summary>
        Label = 32,
        /// <summary>the course that it projects, and its avoidance</summary>
        Course = 64,
        /// <summary>a line to the ship to which it gives way</summary>
        GiveWay = 128,
        /// <summary>the samples of the trail that it follows</summary>
        Trail = 256,
        /// <summary>how far from its anchor it chases</summary>
        Leash = 512,
        /// <summary>within which it answers a threat</summary>
        Threat = 1024,
        /// <summary>the orbit, area, slot or port of its order; a squad's goal</summary>
        Order = 2048,
        /// <summary>what its pilot is flying for, and away from</summary>
        Tactics = 4096,
        /// <summary>its squad's task, and who spots its lock for it</summary>
        Plan = 8192,
    }

    public enum ShapeKind : uint
    {
        /// <summary>from `position` to `end`</summary>
        Line = 0,
        /// <summary>of `radius` round `position`, level; in 3D it stands for a sphere</summary>
        Circle = 1,
        /// <summary>`text` at `position`</summary>
        Label = 2,
    }

    /// <summary>Later versions add kinds: skip those that you do not know.</summary>
    public enum EventKind : uint
    {
        /// <summary>`amount` events were dropped here, beyond max_events unread</summary>
        Lost = 1,
        /// <summary>`detail` is the VH_ORDER_*, `other` its target</summary>
        OrderStarted = 2,
        /// <summary>`detail` is the VH_ORDER_*; also `other`, `outcome`, `reason`</summary>
        OrderEnded = 3,
        /// <summary>`other` is the new lock or 0, with `reason`</summary>
        LockChanged = 4,
        /// <summary>`detail` is the VH_SIDE_* now presented</summary>
        Rolled = 5,
        /// <summary>`detail` is the VH_REQUEST_*; see vh_ship_answer()</summary>
        Request = 6,
        /// <summary>`detail` is the VH_TOPIC_*; see vh_world_set_decision_events()</summary>
        Decision = 7,
        /// <summary>to `other`; `reason` says by which rule</summary>
        GaveWay = 8,
        /// <summary>with `other`</summary>
        Docked = 9,
        /// <summary>from `other`, which may be gone</summary>
        Undocked = 10,
        /// <summary>to `other`; `detail` is the VH_MESSAGE_*</summary>
        Message = 11,
        /// <summary>by the faction `other`, for hitting its ships</summary>
        Blacklisted = 12,
        /// <summary>Its hull is under its class's `disabled_below`. `other` is the last enemy to hit it, or 0.</summary>
        Disabled = 13,
        /// <summary>`amount` is its heat; its weapons are dead until half the limit</summary>
        Overheated = 14,
        /// <summary>The mission's step number `detail` speaks: see vh_mission_step_text(). `ship` may be 0.</summary>
        Said = 30,
        /// <summary>The objective number `detail`, of the faction `other`, has the `outcome` done or failed.</summary>
        Objective = 31,
        /// <summary>The mission asks the host to bring the ship into play, docked with `other` unless that is 0 or gone. In this and the next three, `detail` numbers the step.</summary>
        ArrivalDue = 32,
        /// <summary>it asks for `amount` damage to `ship`, from `other` or 0</summary>
        HitDue = 33,
        /// <summary>it asks the host to destroy `ship`, which may be an object</summary>
        DestructionDue = 34,
        /// <summary>A step for `other` was not carried out in full: vh_mission_step_text() says why.</summary>
        StepFailed = 35,
    }

    /// <summary>A call for help: the guards, patrols and sentries of the base react as if they had been hit.</summary>
    public enum Message : uint
    {
        AttackDeter = 1,
    }

    public enum Outcome : uint
    {
        None = 0,
        Done = 1,
        Failed = 2,
        Cancelled = 3,
    }

    public enum Request : uint
    {
        None = 0,
        /// <summary>The ship is about to strike `other`. A host that confirms does `amount` damage to that, and removes the ship.</summary>
        Ram = 1,
        /// <summary>The ship touches the gate `other`. A host that confirms then takes it out of the world.</summary>
        Jump = 2,
        /// <summary>The ship has a port at `other`, and lies beside it nearly at rest. From when the host confirms, it counts as docked; the host holds it there, and repairs and rearms it.</summary>
        Dock = 3,
        Undock = 4,
        /// <summary>A host that confirms moves up to `amount` of cargo from `other` to the ship, or the other way, and reports both holds through vh_world_set_conditions().</summary>
        TakeCargo = 5,
        DeliverCargo = 6,
        /// <summary>The ship would build the scrap `other` in, as vh_ship_get_build_step() says. A host that confirms then removes the scrap, and calls vh_ship_set_layout() with the step added.</summary>
        FitPart = 7,
        /// <summary>The ship has lain beside the disabled ship `other` for boarding_time. A host that confirms decides what becomes of that, such as with vh_ship_set_faction().</summary>
        Board = 8,
    }

    public enum Relation : uint
    {
        Neutral = 0,
        Enemy = 1,
        Friend = 2,
    }

    [Flags]
    public enum Gauge : uint
    {
        Energy = 1,
        Heat = 2,
        Boost = 4,
        ShieldSides = 8,
    }

    public enum FieldTable : uint
    {
        /// <summary>vh_weapon_def</summary>
        Weapon = 0,
        /// <summary>vh_part_def</summary>
        Part = 1,
        /// <summary>vh_hardpoint_def</summary>
        Hardpoint = 2,
        /// <summary>vh_class_def</summary>
        Class = 3,
        /// <summary>vh_object_def</summary>
        Object = 4,
        /// <summary>vh_order</summary>
        Order = 5,
    }

    public enum FieldType : uint
    {
        /// <summary>uint32_t; any but 0 is on</summary>
        Switch = 0,
        /// <summary>uint32_t: the index of one of its words</summary>
        Choice = 1,
        /// <summary>uint32_t</summary>
        Count = 2,
        /// <summary>int32_t</summary>
        Integer = 3,
        /// <summary>double</summary>
        Number = 4,
        /// <summary>double</summary>
        Distance = 5,
        /// <summary>vh_vec3 in the host's axes</summary>
        Position = 6,
        /// <summary>vh_vec3 in the host's axes</summary>
        Velocity = 7,
        /// <summary>vh_vec3 in the ship frame</summary>
        Offset = 8,
        /// <summary>vh_id; 0 is none</summary>
        Id = 9,
        /// <summary>uint64_t: the host's own</summary>
        Tag = 10,
    }

    /// <summary>What else holds for a field, as flags.</summary>
    [Flags]
    public enum FieldFlags : uint
    {
        /// <summary>a scenario must give it; an id may not be 0</summary>
        Required = 1,
        /// <summary>it must be above 0, so `minimum` is VH_LEAST_POSITIVE</summary>
        Positive = 2,
        /// <summary>`maximum` itself is refused</summary>
        BelowMaximum = 4,
        /// <summary>a negative value is taken too, and leaves it to the library</summary>
        Automatic = 8,
        /// <summary>-1 is taken too, and means no limit</summary>
        Unlimited = 16,
        /// <summary>a built class takes it from its layout</summary>
        FromLayout = 32,
        /// <summary>what the library works out for it may lie outside the range</summary>
        WorkedOut = 64,
        /// <summary>a scenario has no key of this name</summary>
        ApiOnly = 128,
        /// <summary>it changes no battle, so the hash leaves it out</summary>
        Unhashed = 256,
    }

    /// <summary>The first six are things that have happened since the subject was first named in a condition.</summary>
    public enum ConditionKind : uint
    {
        /// <summary>it was removed, but not at a gate; or it has become a wreck</summary>
        Destroyed = 1,
        /// <summary>it was removed after a jump, its own or its carrier's</summary>
        Gated = 2,
        /// <summary>a ship that only started docked has not</summary>
        Docked = 3,
        Disabled = 4,
        /// <summary>a boarding was confirmed, or it changed sides while disabled</summary>
        Boarded = 5,
        /// <summary>it was hit, and not by a friend</summary>
        Attacked = 6,
        /// <summary>under the share `amount` of its hull is left, or it is destroyed</summary>
        HullBelow = 7,
        /// <summary>within `amount` of `other`, or of `position` if that is 0</summary>
        Near = 8,
        /// <summary>by a ship or an armed station of the faction `other`</summary>
        Seen = 9,
        /// <summary>vh_world_time() has reached `amount`</summary>
        Time = 10,
        /// <summary>`objective` is met</summary>
        Objective = 11,
        /// <summary>these three are made by vh_mission_combine()</summary>
        All = 12,
        Any = 13,
        Not = 14,
    }

    public enum ObjectiveState : uint
    {
        Open = 0,
        Met = 1,
        Failed = 2,
    }

    /// <summary>Asteroids, planets and walls block sight. All but gates and beacons are solid.</summary>
    public enum ObjectKind : uint
    {
        Asteroid = 0,
        Planet = 1,
        Station = 2,
        Gate = 3,
        Beacon = 4,
        Wreck = 5,
        Scrap = 6,
        /// <summary>a box that also shields from blasts</summary>
        Wall = 7,
    }

    public enum Role : uint
    {
        Armour = 0,
        Core = 1,
        Engine = 2,
        Weapon = 3,
    }

    public enum FlawKind : uint
    {
        /// <summary>the first part is not a core at 0, 0</summary>
        NoCore = 1,
        SecondCore = 2,
        /// <summary>with `other`</summary>
        Overlap = 3,
        /// <summary>it is not joined to the core, edge to edge</summary>
        Loose = 4,
        /// <summary>of the weapon `other`</summary>
        InLineOfFire = 5,
        /// <summary>in the 3 cells behind the engine `other`</summary>
        InExhaust = 6,
        TooManyWeapons = 7,
    }

    /// <summary>The sides of a ship, as a facing over 90.</summary>
    public enum Direction : uint
    {
        Fore = 0,
        Port = 1,
        Aft = 2,
        Starboard = 3,
    }

    public enum Symmetry : uint
    {
        /// <summary>y to -y</summary>
        XAxis = 0,
        /// <summary>x to -x</summary>
        YAxis = 1,
        BothAxis = 2,
        /// <summary>x and y swap</summary>
        Bend = 3,
    }

    /// <summary>The main reason for a choice of part.</summary>
    public enum Motive : uint
    {
        /// <summary>nothing was chosen: the ship is full, or nothing on offer fits</summary>
        None = 0,
        Speed = 1,
        Damage = 2,
        Range = 3,
        Defence = 4,
        Size = 5,
        Symmetry = 6,
        /// <summary>it could not yet travel, or turn both ways</summary>
        Handling = 7,
        Unarmed = 8,
    }

    public enum UpAxis : uint
    {
        Z = 0,
        Y = 1,
    }

    public enum Handedness : uint
    {
        RightHanded = 0,
        LeftHanded = 1,
    }

    public enum LogLevel : uint
    {
        Warning = 1,
        Error = 2,
    }

    public enum SettingType : uint
    {
        /// <summary>0 or 1</summary>
        Switch = 0,
        /// <summary>the index of one of its words</summary>
        Choice = 1,
        /// <summary>a whole number</summary>
        Count = 2,
        Number = 3,
        /// <summary>its default is multiplied by the world's length_scale</summary>
        Distance = 4,
        /// <summary>a distance whose default is given in light-seconds</summary>
        LightSeconds = 5,
    }

    /// <summary>What the host controls itself for a player, as flags. The AI still does the rest.</summary>
    [Flags]
    public enum HostControl : uint
    {
        /// <summary>the ship gets no vh_command</summary>
        Helm = 1,
        /// <summary>its hardpoints aim, but never fire</summary>
        Triggers = 2,
    }

    /// <summary>Overrides whether one faction's sensors see a ship.</summary>
    public enum Sight : uint
    {
        Normal = 0,
        /// <summary>never seen</summary>
        Hidden = 1,
        /// <summary>seen at any range, and through anything</summary>
        Revealed = 2,
    }

    public enum Activity : uint
    {
        Idle = 0,
        Travel = 1,
        HeadOn = 2,
        Broadside = 3,
        Flyby = 4,
        StandOff = 5,
        /// <summary>turning to shoot, without closing</summary>
        Deter = 6,
        /// <summary>moving until nothing is in its line of fire</summary>
        ClearShot = 7,
        Reserve = 8,
        Search = 9,
        Shelter = 10,
        Flee = 11,
        Ram = 12,
        /// <summary>following its target's trail</summary>
        Trail = 13,
        /// <summary>waiting for a port</summary>
        Queue = 14,
        Docking = 15,
        Docked = 16,
        Mining = 17,
        Orbit = 18,
        Formation = 19,
        Roam = 20,
        Salvage = 21,
        Dogfight = 22,
        /// <summary>in a line of battle</summary>
        Line = 23,
        Kite = 24,
        Evade = 25,
        /// <summary>out of the fight, until its shield is up</summary>
        Recharge = 26,
        /// <summary>leading its chaser across the guns of its friends</summary>
        Drag = 27,
        Hunt = 28,
        Disabled = 29,
        Boarding = 30,
    }

    /// <summary>Only a shield has a fore and an aft side.</summary>
    public enum Side : uint
    {
        None = 0,
        Port = 1,
        Starboard = 2,
        Fore = 3,
        Aft = 4,
    }

    /// <summary>What ends a run before its duration is up.</summary>
    public enum Until : uint
    {
        /// <summary>no two enemy factions both have ships left or still to arrive</summary>
        Victory = 0,
        /// <summary>nothing</summary>
        Duration = 1,
        /// <summary>`until_target` is gone; if by a gate, its faction wins</summary>
        Destroyed = 2,
        /// <summary>the same, for a ship that is meant to reach a gate</summary>
        Gated = 3,
        /// <summary>A faction has met all its objectives (see missions.h), and wins. Or one has failed, and the strongest enemy that has none of its own wins.</summary>
        Objectives = 4,
    }

    /// <summary>Which events are queued, as flags. One that is not wanted costs nothing.</summary>
    [Flags]
    public enum SimReport : uint
    {
        /// <summary>fired, shot ended and blast</summary>
        Shots = 1,
        /// <summary>hit</summary>
        Hits = 2,
        /// <summary>destroyed, collided, rammed, arrived, gated, cargo, parts</summary>
        Bodies = 4,
        /// <summary>the world's own VH_EVENT_*</summary>
        Minds = 8,
        All = 15,
    }

    /// <summary>Events. Kinds below 1000 are the world's VH_EVENT_*. Skip those that you do not know.</summary>
    public enum SimEventKind : uint
    {
        /// <summary>`amount` events were dropped here, beyond max_events unread</summary>
        Lost = 1,
        /// <summary>`detail` is the VH_ORDER_*, `other` its target</summary>
        OrderStarted = 2,
        /// <summary>`detail` is the VH_ORDER_*; also `other`, `outcome`, `reason`</summary>
        OrderEnded = 3,
        /// <summary>`other` is the new lock or 0, with `reason`</summary>
        LockChanged = 4,
        /// <summary>`detail` is the VH_SIDE_* now presented</summary>
        Rolled = 5,
        /// <summary>`detail` is the VH_REQUEST_*; see vh_ship_answer()</summary>
        Request = 6,
        /// <summary>`detail` is the VH_TOPIC_*; see vh_world_set_decision_events()</summary>
        Decision = 7,
        /// <summary>to `other`; `reason` says by which rule</summary>
        GaveWay = 8,
        /// <summary>with `other`</summary>
        Docked = 9,
        /// <summary>from `other`, which may be gone</summary>
        Undocked = 10,
        /// <summary>to `other`; `detail` is the VH_MESSAGE_*</summary>
        Message = 11,
        /// <summary>by the faction `other`, for hitting its ships</summary>
        Blacklisted = 12,
        /// <summary>Its hull is under its class's `disabled_below`. `other` is the last enemy to hit it, or 0.</summary>
        Disabled = 13,
        /// <summary>`amount` is its heat; its weapons are dead until half the limit</summary>
        Overheated = 14,
        /// <summary>The mission's step number `detail` speaks: see vh_mission_step_text(). `ship` may be 0.</summary>
        Said = 30,
        /// <summary>The objective number `detail`, of the faction `other`, has the `outcome` done or failed.</summary>
        Objective = 31,
        /// <summary>The mission asks the host to bring the ship into play, docked with `other` unless that is 0 or gone. In this and the next three, `detail` numbers the step.</summary>
        ArrivalDue = 32,
        /// <summary>it asks for `amount` damage to `ship`, from `other` or 0</summary>
        HitDue = 33,
        /// <summary>it asks the host to destroy `ship`, which may be an object</summary>
        DestructionDue = 34,
        /// <summary>A step for `other` was not carried out in full: vh_mission_step_text() says why.</summary>
        StepFailed = 35,
        /// <summary>`ship` fired `weapon` from hardpoint `detail` at `other` (0 for a guided shot, or for nothing). `position` is the muzzle; `vector` is the shot's velocity, or where a beam ends.</summary>
        Fired = 1000,
        /// <summary>A projectile or a guided shot of `ship` ended at `position`. `detail` is the VH_SHOT_*, and `other` what it struck or who shot it down. A beam has no such event.</summary>
        ShotEnded = 1001,
        /// <summary>A shot of `ship` burst at `position`; `amount` is the radius.</summary>
        Blast = 1002,
        /// <summary>`ship` took `amount` damage from `other` at `position`. `vector` is the shot's direction. A scripted hit has no weapon and no shot.</summary>
        Hit = 1003,
        /// <summary>`ship` was destroyed by `other` (or 0) at `position`, moving at `vector`; `amount` is its radius. Its id is stale, but vh_world_name() knows it until something is added. A station keeps its id, and is a wreck from then on.</summary>
        Destroyed = 1004,
        /// <summary>`ship` and `other` began to touch at `position`; `amount` is the closing speed, and `vector` the unit normal toward `other`. Once for the pair.</summary>
        Collided = 1005,
        /// <summary>`ship`, at `position`, rammed `other` for `amount` damage; in place of hit and collided.</summary>
        Rammed = 1006,
        /// <summary>`ship` came into play at `position`, moving at `vector`.</summary>
        Arrived = 1007,
        /// <summary>`ship` jumped out through the gate `other` at `position`, moving at `vector`; `amount` is its radius. Its id is stale, as after VH_SIM_EVENT_DESTROYED.</summary>
        Gated = 1008,
        /// <summary>`ship` took `amount` of cargo from `other`; or, if that is negative, delivered it.</summary>
        Cargo = 1009,
        /// <summary>`ship` built `scrap` in as `placement`, now the last of its layout, whose middle is at `position`. The scrap's id is stale.</summary>
        PartAdded = 1010,
        /// <summary>`ship` lost `placement` to `other` (or 0) at `position`. `detail` is the VH_PART_*, and `scrap` what the part has become, or 0. A ship that is destroyed has no such events.</summary>
        PartLost = 1011,
        /// <summary>`ship` boarded `other`, which is of its faction from now on.</summary>
        Boarded = 1013,
    }

    public enum PartLoss : uint
    {
        Destroyed = 1,
        CutOff = 2,
    }

    public enum ShotEnd : uint
    {
        Struck = 1,
        Expired = 2,
        Intercepted = 3,
    }

    public enum SimOutcome : uint
    {
        Running = 0,
        Victory = 1,
        Draw = 2,
        Timeout = 3,
    }

    public enum StatsBy : uint
    {
        /// <summary>a row for every faction, its stations' fire included</summary>
        Faction = 0,
        /// <summary>a row for each faction and class that it has fielded</summary>
        Class = 1,
        /// <summary>a row for each faction and weapon that it has carried</summary>
        Weapon = 2,
    }

    public enum Formation : uint
    {
        Wedge = 0,
        Line = 1,
        Ring = 2,
        Column = 3,
        Wall = 4,
        Sphere = 5,
        /// <summary>tough ships in front, long-ranged and unarmed ones behind</summary>
        Ranks = 6,
    }

    /// <summary>What happens on the host's side. Kinds below 1000 are the world's own VH_EVENT_*.</summary>
    public enum TraceEventKind : uint
    {
        /// <summary>`amount` events were dropped here, beyond max_events unread</summary>
        Lost = 1,
        /// <summary>`detail` is the VH_ORDER_*, `other` its target</summary>
        OrderStarted = 2,
        /// <summary>`detail` is the VH_ORDER_*; also `other`, `outcome`, `reason`</summary>
        OrderEnded = 3,
        /// <summary>`other` is the new lock or 0, with `reason`</summary>
        LockChanged = 4,
        /// <summary>`detail` is the VH_SIDE_* now presented</summary>
        Rolled = 5,
        /// <summary>`detail` is the VH_REQUEST_*; see vh_ship_answer()</summary>
        Request = 6,
        /// <summary>`detail` is the VH_TOPIC_*; see vh_world_set_decision_events()</summary>
        Decision = 7,
        /// <summary>to `other`; `reason` says by which rule</summary>
        GaveWay = 8,
        /// <summary>with `other`</summary>
        Docked = 9,
        /// <summary>from `other`, which may be gone</summary>
        Undocked = 10,
        /// <summary>to `other`; `detail` is the VH_MESSAGE_*</summary>
        Message = 11,
        /// <summary>by the faction `other`, for hitting its ships</summary>
        Blacklisted = 12,
        /// <summary>Its hull is under its class's `disabled_below`. `other` is the last enemy to hit it, or 0.</summary>
        Disabled = 13,
        /// <summary>`amount` is its heat; its weapons are dead until half the limit</summary>
        Overheated = 14,
        /// <summary>The mission's step number `detail` speaks: see vh_mission_step_text(). `ship` may be 0.</summary>
        Said = 30,
        /// <summary>The objective number `detail`, of the faction `other`, has the `outcome` done or failed.</summary>
        Objective = 31,
        /// <summary>The mission asks the host to bring the ship into play, docked with `other` unless that is 0 or gone. In this and the next three, `detail` numbers the step.</summary>
        ArrivalDue = 32,
        /// <summary>it asks for `amount` damage to `ship`, from `other` or 0</summary>
        HitDue = 33,
        /// <summary>it asks the host to destroy `ship`, which may be an object</summary>
        DestructionDue = 34,
        /// <summary>A step for `other` was not carried out in full: vh_mission_step_text() says why.</summary>
        StepFailed = 35,
        /// <summary>`ship` fired `weapon` from hardpoint `detail` at `other` (or 0). `position` is the muzzle; `vector` is the shot's velocity, or the point where a beam ends.</summary>
        Fired = 1000,
        /// <summary>The shot ended at `position`. `detail` is a VH_TRACE_SHOT_*; `other` struck it, or it did.</summary>
        ShotEnded = 1001,
        /// <summary>a shot of `ship` burst at `position`; `amount` is the radius</summary>
        Blast = 1002,
        /// <summary>`ship` took `amount` from `other`; `vector` is the direction</summary>
        Hit = 1003,
        /// <summary>by `other`; `vector` is its velocity and `amount` its radius</summary>
        Destroyed = 1004,
        /// <summary>with `other`, closing at `amount`; `vector` is the normal</summary>
        Collided = 1005,
        /// <summary>`ship` rammed `other` for `amount` damage</summary>
        Rammed = 1006,
        /// <summary>`ship` came into play; `vector` is its velocity</summary>
        Arrived = 1007,
        /// <summary>`ship` left by the gate `other`; the rest as for destroyed</summary>
        Gated = 1008,
        /// <summary>`ship` took `amount` from `other`; negative if it delivered</summary>
        Cargo = 1009,
        /// <summary>`ship` built `scrap` (or 0) in as `placement`, whose middle is at `position`.</summary>
        PartAdded = 1010,
        /// <summary>It lost `placement` to `other`. `detail` is how, and `scrap` what the part has become.</summary>
        PartLost = 1011,
        /// <summary>it boarded `other`, which is of its faction from now on</summary>
        Boarded = 1013,
    }

    public enum TracePart : uint
    {
        Destroyed = 1,
        CutOff = 2,
    }

    public enum TraceShotKind : uint
    {
        Struck = 1,
        Expired = 2,
        Intercepted = 3,
    }

    public enum WeaponKind : uint
    {
        Beam = 0,
        Projectile = 1,
        Guided = 2,
    }

    public static partial class Library
    {
        public const int MaxShips = 1000000;
        public const int MaxObjects = 1000000;
        public const int MaxFactions = 256;
        public const int MaxWeapons = 65536;
        public const int MaxClasses = 65536;
        /// <summary>on one class</summary>
        public const int MaxHardpoints = 64;
        /// <summary>in one ship's queue</summary>
        public const int MaxOrders = 4096;
        /// <summary>in one order's path</summary>
        public const int MaxWaypoints = 4096;
        public const int MaxPartKinds = 65536;
        /// <summary>in one layout</summary>
        public const int MaxParts = 1024;
        /// <summary>cells</summary>
        public const int MaxPartSide = 16;
        public const int MaxGuidedShots = 4000000;
        public const int MaxUnguidedShots = 4000000;
        /// <summary>that one thing carries, or that one scope gives weights to</summary>
        public const int MaxTags = 64;
        /// <summary>bytes, without the terminator</summary>
        public const int MaxName = 255;
        /// <summary>No coordinate, length, speed or other quantity may be larger than this.</summary>
        public const double MaxMagnitude = 1000000000000;
        /// <summary>The greatest weight of a tag.</summary>
        public const double MaxWeight = 1000000;
        public const int AnyAngle = -1000000;
        public const int MaxPointsOfInterest = 64;
        /// <summary>The smallest number that a field takes for above 0. Smaller lengths and rates would underflow when they are squared and multiplied.</summary>
        public const double LeastPositive = 1e-12;
        public const int MaxFactor = 1000;
        public const int MaxConditions = 65536;
        public const int MaxSteps = 1000000;
        public const int MaxObjectives = 256;
        /// <summary>bytes that one step says, without the terminator</summary>
        public const int MaxSpeech = 4096;
        /// <summary>and groups, together</summary>
        public const int MaxSquads = 65536;
        public const int MaxSquadSlots = 4096;
        public const int ChunkHead = 24;
        public const int TraceFormat = 1;
        public const int UnlimitedAmmo = -1;
    }

    /// <summary>In the host's own axes (see vh_world_def), unless a field says "ship frame": there x is the bow, y is port and z is the ship's up, for every host.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public unsafe partial struct Vec3
    {
        public double X;
        public double Y;
        public double Z;
    }

    [StructLayout(LayoutKind.Sequential)]
    public unsafe partial struct RawHardpointDef
    {
        public WeaponId Weapon;
        /// <summary>of the muzzle, in the ship frame</summary>
        public Vec3 Position;
        /// <summary>degrees from the bow: 90 is port, 270 starboard</summary>
        public double Facing;
        /// <summary>degrees above the ship's plane, -90 to 90</summary>
        public double Elevation;
        /// <summary>degrees: the cone's whole width; 360 is a turret; default 30</summary>
        public double Arc;
        /// <summary>degrees a second; 0, the default, aims at once</summary>
        public double TraverseRate;
        /// <summary>it picks its own targets; a main weapon fires at the lock</summary>
        public uint Secondary;
        public uint Reserved;
    }

    [StructLayout(LayoutKind.Sequential)]
    public unsafe partial struct RawClassDef
    {
        /// <summary>VH_PURSUIT_*; default fighter</summary>
        public Pursuit PursuitClass;
        /// <summary>VH_FLIGHT_*; default inertial</summary>
        public Flight Flight;
        /// <summary>out of ammunition, it rams a capital</summary>
        public uint Drone;
        /// <summary>ships that can dock with it at once</summary>
        public uint Ports;
        /// <summary>above 0; default 1</summary>
        public double Radius;
        /// <summary>above 0 the hull is a capsule: a spine this long, plus radius</summary>
        public double Length;
        /// <summary>for the host's collisions; 0, the default, goes by volume</summary>
        public double Mass;
        /// <summary>hit points; above 0; default 100</summary>
        public double Hull;
        /// <summary>hit points that are lost first</summary>
        public double Shield;
        /// <summary>hit points a second</summary>
        public double ShieldRegen;
        /// <summary>0 makes a fixed platform</summary>
        public double MaxSpeed;
        /// <summary>of the main engine</summary>
        public double Acceleration;
        /// <summary>acceleration of an inertial ship in any direction</summary>
        public double Strafe;
        /// <summary>degrees a second</summary>
        public double TurnRate;
        /// <summary>degrees a second; negative, the default, is turn_rate</summary>
        public double RollRate;
        /// <summary>degrees a second squared; 0, the default, is unlimited</summary>
        public double TurnAcceleration;
        /// <summary>From the centre to the other's surface. At 0 it sees only what the host reveals. Negative, the default, is the longest of: 8 times its longest weapon's range, 15 s of flight, and 10 times the hull's whole length.</summary>
        public double SensorRange;
        public double CargoSpace;
        /// <summary>may be null</summary>
        public byte* Name;
        /// <summary>null when read back: see vh_class_get_hardpoint()</summary>
        public RawHardpointDef* Hardpoints;
        public uint HardpointCount;
        /// <summary>sizeof *hardpoints</summary>
        public uint HardpointSize;
        /// <summary>vh_class_def_init() turns it on. Without it, weapons with a `sensor_range` of 0 are taken for a mistake.</summary>
        public uint IsInitialised;
        public uint Reserved;
        /// <summary>1, the default; 2 for port and starboard; 4 for fore and aft too. They share `shield` and `shield_regen` equally.</summary>
        public uint ShieldSides;
        public uint ReservedAfterSides;
        /// <summary>under this share of its hull a ship drifts, and does not fire</summary>
        public double DisabledBelow;
        /// <summary>the store from which shots draw; at 0, the default, they are free</summary>
        public double Energy;
        /// <summary>energy a second</summary>
        public double EnergyRegen;
        /// <summary>past it, the weapons are dead until the heat is at half; 0 is none</summary>
        public double HeatLimit;
        /// <summary>heat a second</summary>
        public double Cooling;
        /// <summary>Of an inertial or built ship: the share of its velocity that it loses each second.</summary>
        public double Drag;
        /// <summary>An inertial ship's acceleration astern, and sideways or vertically. Negative, the default, is `strafe`.</summary>
        public double Reverse;
        /// <summary>An inertial ship's acceleration astern, and sideways or vertically. Negative, the default, is `strafe`.</summary>
        public double Lateral;
        /// <summary>a naval ship never flies slower, unless docked; at most max_speed</summary>
        public double MinSpeed;
        /// <summary>A boost multiplies acceleration and max_speed by `boost_factor` (default 1: none) for up to `boost_duration` seconds, and refills from empty in `boost_recharge` seconds of rest.</summary>
        public double BoostFactor;
        public double BoostDuration;
        public double BoostRecharge;
        /// <summary>What one ship is worth, in any unit; 0, the default, is unpriced. It changes no battle, and weighs vh_sim_margin().</summary>
        public double Cost;
    }

    [StructLayout(LayoutKind.Sequential)]
    public unsafe partial struct Decision
    {
        /// <summary>VH_TOPIC_*</summary>
        public Topic Topic;
        /// <summary>VH_REASON_*; none if the ship has nothing to say on the topic</summary>
        public Reason Reason;
        /// <summary>when it was made</summary>
        public double Time;
        /// <summary>or 0; may be stale</summary>
        public Id Subject;
        /// <summary>or 0; may be stale</summary>
        public Id Other;
        public fixed double Values[3];
        public double ValuesAt(int index) { fixed (double* start = Values) return start[Lists.Index(index, 3)]; }
    }

    /// <summary>An enemy ship or armed station that some member of a faction has seen.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public unsafe partial struct KnownEnemy
    {
        public Id Enemy;
        /// <summary>a member that sees it; the faction if it is revealed; 0 if it is lost</summary>
        public Id Spotter;
        /// <summary>where it was last seen</summary>
        public Vec3 Position;
        /// <summary>when that was</summary>
        public double Time;
    }

    /// <summary>One squad's part in its commander's plan.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public unsafe partial struct SquadTask
    {
        /// <summary>VH_TASK_*</summary>
        public Task Kind;
        /// <summary>VH_SQUAD_ROLE_*</summary>
        public SquadRole Role;
        public SquadId Squad;
        /// <summary>or 0; may be stale</summary>
        public Id Target;
        public Vec3 Position;
    }

    /// <summary>A ship's movement for this tick, in three equivalent forms. A host uses whichever suits its physics.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public unsafe partial struct Command
    {
        public ShipId Ship;
        public ulong Tag;
        /// <summary>As a pilot's controls, each from -1 to 1 of what the class can do. A built ship's are in vh_world_read_throttles() instead. the main engine; only a naval ship goes below 0, to shed speed</summary>
        public double Throttle;
        /// <summary>In the ship frame, and at most 1 long. Forward it is a share of the class's `strafe`, astern of its `reverse`, and across of its `lateral`.</summary>
        public Vec3 Strafe;
        /// <summary>of turn_rate; positive swings the bow to port</summary>
        public double Yaw;
        /// <summary>of turn_rate; positive lifts the bow. With yaw, at most 1 long</summary>
        public double Pitch;
        /// <summary>of roll_rate; positive lifts the port side</summary>
        public double Roll;
        /// <summary>As the motion that those controls give, within the class's limits. A naval ship's velocity swings round with its bow; `acceleration` is only its change of speed. It is the thrust alone: the host adds drag and gravity.</summary>
        public Vec3 Acceleration;
        /// <summary>radians a second, as in vh_body</summary>
        public Vec3 Spin;
        /// <summary>radians a second squared, toward that spin</summary>
        public Vec3 SpinAcceleration;
        /// <summary>As what the ship is trying to reach, for a host with a controller of its own.</summary>
        public Vec3 Velocity;
        public Vec3 Forward;
        public Vec3 Up;
        /// <summary>One more control. While it is on, the ship's acceleration and max_speed are multiplied by its boost_factor: `throttle` is a share of that, and `acceleration` includes it.</summary>
        public bool Boost { get { return boost != 0; } set { boost = value ? 1u : 0u; } }
        uint boost;
        public uint Reserved;
    }

    /// <summary>Its first fields are a vh_shot, so an array of these can go to vh_world_report_shots().</summary>
    [StructLayout(LayoutKind.Sequential)]
    public unsafe partial struct Aim
    {
        public Id Ship;
        public uint Hardpoint;
        /// <summary>to fire now; above 1 only when the reload is shorter than the tick</summary>
        public uint Shots;
        /// <summary>the ship's</summary>
        public ulong Tag;
        public WeaponId Weapon;
        /// <summary>a ship or an object; or 0</summary>
        public Id Target;
        /// <summary>the key of the guided shot that it aims at instead; or 0</summary>
        public ulong GuidedShot;
        /// <summary>where the shot starts</summary>
        public Vec3 Muzzle;
        /// <summary>unit, within the arc, and leading the target</summary>
        public Vec3 Direction;
        /// <summary>Degrees: the whole width of the cone round `direction` in which the host is to scatter each shot. The library adds no scatter, but allows for it when it keeps shots clear of friends.</summary>
        public double Spread;
    }

    /// <summary>A place: an object or a ship, wherever that is, or else a position.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public unsafe partial struct Waypoint
    {
        /// <summary>or 0</summary>
        public Id Id;
        /// <summary>going in, ignored if there is an id</summary>
        public Vec3 Position;
    }

    [StructLayout(LayoutKind.Sequential)]
    public unsafe partial struct RawRouteQuery
    {
        public Vec3 Start;
        public Vec3 Goal;
        /// <summary>the clearance to keep from every solid object's surface</summary>
        public double Berth;
        /// <summary>how far from a goal that is too near an object the route may end</summary>
        public double Tolerance;
        /// <summary>VH_ROUTE_* flags; default both</summary>
        public Route Means;
        public uint Reserved;
    }

    /// <summary>An order ignores the fields that are not its parameters.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public unsafe partial struct RawOrder
    {
        /// <summary>VH_ORDER_*</summary>
        public OrderKind Kind;
        /// <summary>the host's own, to tell its custom orders apart</summary>
        public uint Code;
        /// <summary>seconds after which it is done; negative, the default, is never</summary>
        public double Duration;
        /// <summary>a cap on cruising, above 0; negative, the default, is none</summary>
        public double Speed;
        /// <summary>a ship, an object, a squad or a group</summary>
        public Id Target;
        public Vec3 Position;
        /// <summary>above 0; negative, the default, is the order's own</summary>
        public double Radius;
        /// <summary>degrees</summary>
        public double Heading;
        /// <summary>negative, the default, is the order's own</summary>
        public double Distance;
        /// <summary>Degrees: an escort's bearing from its leader's bow (90 is port), or an orbit's mean anomaly at time 0. VH_ANY_ANGLE, the default, shares the slots out; an orbit takes it for 0.</summary>
        public double Angle;
        /// <summary>seconds for one orbit; negative, the default, is what suits the ship</summary>
        public double Period;
        /// <summary>from 0 up to but not including 1</summary>
        public double Eccentricity;
        /// <summary>degrees: the heading from the target to the orbit's nearest point</summary>
        public double Periapsis;
        /// <summary>degrees by which the orbit is tilted about its long axis; 3D only</summary>
        public double Inclination;
        /// <summary>from 0 to 1, after each stop</summary>
        public double LeaveChance;
        /// <summary>The points of a path, or the stops of a tour. Null when read back: see vh_ship_read_path().</summary>
        public Waypoint* Path;
        public uint PathCount;
        /// <summary>sizeof *path</summary>
        public uint PathSize;
        public void* Spare;
    }

    /// <summary>The strings are the library's own, and last for ever.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public unsafe partial struct RawOrderInfo
    {
        /// <summary>VH_PARAMETER_* flags: those that it takes</summary>
        public Parameter Parameters;
        /// <summary>VH_PARAMETER_* flags: those among them that have no default</summary>
        public Parameter Required;
        public uint TargetsShips;
        /// <summary>1 &lt;&lt; VH_OBJECT_* for each kind that can be its target</summary>
        public uint TargetObjects;
        /// <summary>VH_PASSING_* flags</summary>
        public Passing Fires;
        /// <summary>VH_REACTION_*: the most that it does by default</summary>
        public Reaction WhenAttacked;
        /// <summary>VH_REACTION_*: the same, before it is attacked</summary>
        public Reaction OnThreat;
        public uint Reserved;
        public byte* Name;
        public byte* Meaning;
        /// <summary>"" if only its duration ends it</summary>
        public byte* DoneWhen;
        /// <summary>its default answers in words; "" for none</summary>
        public byte* AttackRule;
        public byte* ThreatRule;
        /// <summary>of its parameters, in words; may be ""</summary>
        public byte* Defaults;
    }

    /// <summary>All zero stops the ship and holds its fire, which is also what it does until it is told.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public unsafe partial struct CustomIntent
    {
        /// <summary>VH_MOVE_*</summary>
        public Move Move;
        /// <summary>VH_PASSING_* flags</summary>
        public Passing Fires;
        /// <summary>VH_REACTION_*: what it does about `target`; a chase overrides `move`</summary>
        public Reaction Engagement;
        /// <summary>VH_REACTION_*, unless react_to_attack says otherwise</summary>
        public Reaction WhenAttacked;
        /// <summary>A ship or an object; or 0. It counts as 0 once it is gone, while it is hidden, and while it is less hostile than it has been since this intent was set.</summary>
        public Id Target;
        public Vec3 Position;
        public Vec3 Velocity;
        /// <summary>for the bow, while thrust needs no other; or zero</summary>
        public Vec3 Facing;
        /// <summary>0 is the setting arrival_radius</summary>
        public double Radius;
    }

    [StructLayout(LayoutKind.Sequential)]
    public unsafe partial struct Shape
    {
        /// <summary>VH_SHAPE_*</summary>
        public ShapeKind Kind;
        /// <summary>one VH_LAYER_*</summary>
        public Layer Layer;
        /// <summary>the ship or squad that it belongs to</summary>
        public ShipId Ship;
        public Vec3 Position;
        public Vec3 End;
        public double Radius;
        /// <summary>in plain ASCII, with a terminator</summary>
        public string Text { get { fixed (byte* start = text) return Utf8.Read(start); } }
        fixed byte text[32];
    }

    [StructLayout(LayoutKind.Sequential)]
    public unsafe partial struct Event
    {
        /// <summary>VH_EVENT_*</summary>
        public EventKind Kind;
        public uint Detail;
        /// <summary>VH_OUTCOME_*</summary>
        public Outcome Outcome;
        /// <summary>VH_REASON_*</summary>
        public Reason Reason;
        public double Time;
        /// <summary>or the squad, for its orders and decisions</summary>
        public Id Ship;
        /// <summary>the ship's</summary>
        public ulong Tag;
        public Id Other;
        public double Amount;
    }

    [StructLayout(LayoutKind.Sequential)]
    public unsafe partial struct OpenRequest
    {
        /// <summary>VH_REQUEST_*; none, with all else 0, if the ship awaits no answer</summary>
        public Request Kind;
        public uint Reserved;
        public Id Other;
        public double Amount;
        /// <summary>seconds until it counts as refused</summary>
        public double ExpiresIn;
    }

    /// <summary>Where a ship or an object is. `forward` and `up` need not be unit or exactly perpendicular.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public unsafe partial struct Body
    {
        public Id Id;
        public Vec3 Position;
        public Vec3 Velocity;
        /// <summary>along the bow; ignored for a round object. Zero leaves a box as it lies</summary>
        public Vec3 Forward;
        /// <summary>ignored in 2D, and for a round object</summary>
        public Vec3 Up;
        /// <summary>Radians a second, such that `forward` changes at cross(spin, forward). Left at zero, it is worked out from how `forward` and `up` changed.</summary>
        public Vec3 Spin;
    }

    [StructLayout(LayoutKind.Sequential)]
    public unsafe partial struct Condition
    {
        public Id Id;
        /// <summary>a ship at 0 fights on until the host removes it</summary>
        public double Hull;
        public double Shield;
        public double Cargo;
    }

    /// <summary>What a ship or an armed station has in reserve.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public unsafe partial struct Gauges
    {
        public Id Id;
        /// <summary>VH_GAUGE_*: the members that count. When read, those that it has</summary>
        public Gauge Given;
        /// <summary>it goes with `heat`: the weapons are dead until that is at half</summary>
        public bool IsOverheated { get { return isOverheated != 0; } set { isOverheated = value ? 1u : 0u; } }
        uint isOverheated;
        public double Energy;
        public double Heat;
        /// <summary>the seconds of it that are left</summary>
        public double Boost;
        public double ShieldPort;
        public double ShieldStarboard;
        public double ShieldFore;
        public double ShieldAft;
    }

    [StructLayout(LayoutKind.Sequential)]
    public unsafe partial struct Hit
    {
        public Id Victim;
        /// <summary>or 0. A shot can outlive its shooter, so a stale id counts as 0</summary>
        public Id Attacker;
        public double Damage;
        /// <summary>in which the shot travelled; zero: straight from the attacker</summary>
        public Vec3 Direction;
        /// <summary>that made it; or 0. It may have been removed since</summary>
        public WeaponId Weapon;
        /// <summary>Where it struck, from the victim's centre. It tells which flank was hit; zero leaves that to `direction`.</summary>
        public Vec3 Offset;
    }

    [StructLayout(LayoutKind.Sequential)]
    public unsafe partial struct Shot
    {
        public Id Ship;
        public uint Hardpoint;
        public uint Shots;
    }

    [StructLayout(LayoutKind.Sequential)]
    public unsafe partial struct HardpointState
    {
        public Id Ship;
        public uint Hardpoint;
        /// <summary>or VH_UNLIMITED_AMMO</summary>
        public int Ammo;
        /// <summary>seconds until it can fire; 0 if it can now</summary>
        public double ReadyIn;
    }

    [StructLayout(LayoutKind.Sequential)]
    public unsafe partial struct GuidedShot
    {
        /// <summary>the host's own id for it: not 0, and the same for its whole flight</summary>
        public ulong Key;
        /// <summary>that launched it</summary>
        public FactionId Faction;
        /// <summary>or 0; a stale id counts as 0</summary>
        public Id Target;
        public Vec3 Position;
        public Vec3 Velocity;
        public double Damage;
        /// <summary>the hit points that it has left; at 0, any hit stops it</summary>
        public double Hull;
        /// <summary>whose `versus` applies to its damage; or 0. A stale id counts as 0</summary>
        public WeaponId Weapon;
    }

    [StructLayout(LayoutKind.Sequential)]
    public unsafe partial struct UnguidedShot
    {
        /// <summary>that fired it</summary>
        public FactionId Faction;
        public Vec3 Position;
        public Vec3 Velocity;
        public double Damage;
        /// <summary>within which it strikes a hull; 0 is a point</summary>
        public double Radius;
        /// <summary>the seconds for which it flies on; 0 if that is not known</summary>
        public double Life;
    }

    /// <summary>The strings are the library's own, and last for ever.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public unsafe partial struct RawFieldInfo
    {
        /// <summary>of a vector: for each of its numbers</summary>
        public double DefaultValue;
        /// <summary>of a vector: for each of its numbers</summary>
        public double Minimum;
        /// <summary>of a vector: for each of its numbers</summary>
        public double Maximum;
        /// <summary>Of a field of vh_order: 1 &lt;&lt; VH_ORDER_* for each kind that takes it. For `target` it is 0: see vh_order_describe().</summary>
        public ulong Orders;
        /// <summary>VH_TYPE_*</summary>
        public FieldType Type;
        /// <summary>VH_FIELD_* flags</summary>
        public FieldFlags Flags;
        /// <summary>in its struct, in bytes</summary>
        public uint Offset;
        /// <summary>of a choice</summary>
        public uint WordCount;
        /// <summary>VH_ID_* of an id; VH_ID_NONE stands for a ship or an object</summary>
        public IdKind IdKind;
        /// <summary>VH_PARAMETER_* of a field of vh_order</summary>
        public Parameter Parameter;
        /// <summary>of the struct's member, and of the key in a scenario</summary>
        public byte* Name;
        /// <summary>may be ""</summary>
        public byte* Unit;
        public byte* Meaning;
        /// <summary>what leaving it out does, where no value says that; else null</summary>
        public byte* DefaultText;
        /// <summary>of a choice</summary>
        public byte** Words;
        public void* Spare;
    }

    /// <summary>Multiplies the figures of a ship's class: for damage, cargo or a power-up. Each is from 0 to VH_MAX_FACTOR, and 1 changes nothing. They outlast a change of class or layout.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public unsafe partial struct RawHandlingFactors
    {
        public ShipId Ship;
        /// <summary>a min_speed above the result is lowered to it</summary>
        public double MaxSpeed;
        /// <summary>of the main engine; of a built ship, its net force in any direction</summary>
        public double Acceleration;
        /// <summary>also `reverse` and `lateral`; a built ship ignores it</summary>
        public double Strafe;
        /// <summary>also roll_rate and turn_acceleration; of a built ship, its net torque</summary>
        public double TurnRate;
    }

    /// <summary>A condition ignores the fields that its kind does not use. All default to 0.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public unsafe partial struct MissionCondition
    {
        /// <summary>VH_WHEN_*</summary>
        public ConditionKind Kind;
        /// <summary>of the subject's ships of which it must be true; 0 is all</summary>
        public uint Count;
        /// <summary>a ship, an object, a squad, a group or a faction</summary>
        public Id Subject;
        public Id Other;
        public Vec3 Position;
        public double Amount;
        public uint Objective;
        public uint Reserved;
    }

    [StructLayout(LayoutKind.Sequential)]
    public unsafe partial struct RawObjective
    {
        public FactionId Faction;
        /// <summary>at which it was met or failed; negative while it is open</summary>
        public double Time;
        /// <summary>VH_OBJECTIVE_*</summary>
        public ObjectiveState State;
        public uint When;
        public uint FailsWhen;
        public uint Reserved;
        /// <summary>valid until the world next changes</summary>
        public byte* Name;
        public void* Spare;
    }

    [StructLayout(LayoutKind.Sequential)]
    public unsafe partial struct MissionInfo
    {
        public uint Conditions;
        public uint Steps;
        public uint Objectives;
        /// <summary>that have yet to happen</summary>
        public uint StepsLeft;
        /// <summary>the latest time for which an arrival is set; 0 if there is none</summary>
        public double LastArrival;
    }

    [StructLayout(LayoutKind.Sequential)]
    public unsafe partial struct RawObjectDef
    {
        /// <summary>VH_OBJECT_*; default asteroid</summary>
        public ObjectKind Kind;
        /// <summary>negative, the default: 4 on a station or a planet, 1 on a wreck, else 0</summary>
        public int Ports;
        /// <summary>or 0</summary>
        public FactionId Faction;
        /// <summary>A class whose hardpoints and sensor range a station uses, with +x as its bow; or 0. An armed station needs a faction, and appears in vh_aim as a ship does.</summary>
        public ClassId Armament;
        /// <summary>that a piece of scrap is, for ships that salvage; or 0</summary>
        public PartId Part;
        /// <summary>the host's own</summary>
        public ulong Tag;
        public Vec3 Position;
        public Vec3 Velocity;
        /// <summary>above 0; default 1. A box ignores it, and reports half its shortest edge</summary>
        public double Radius;
        /// <summary>hit points when whole; 0, the default, cannot be destroyed</summary>
        public double Hull;
        public double Cargo;
        /// <summary>may be null</summary>
        public byte* Name;
        public void* Spare;
        /// <summary>The full edges of a box: along its `forward`, across, and along its `up`, which 2D ignores. Zero, the default, is a sphere. A wall needs it; a station, an asteroid or a wreck may have it.</summary>
        public Vec3 Size;
        /// <summary>Its axes, which need not be unit or exactly perpendicular. Zero, the default, is +x and the world's up.</summary>
        public Vec3 Forward;
        /// <summary>Its axes, which need not be unit or exactly perpendicular. Zero, the default, is +x and the world's up.</summary>
        public Vec3 Up;
        /// <summary>degrees by which those are then turned to port, about the world's up</summary>
        public double Heading;
        /// <summary>the pull at `radius`; it falls with the square of the distance</summary>
        public double Gravity;
    }

    [StructLayout(LayoutKind.Sequential)]
    public unsafe partial struct RawPartDef
    {
        /// <summary>VH_ROLE_*; default armour</summary>
        public Role Role;
        /// <summary>cells, along and across its facing; default 1</summary>
        public uint Along;
        /// <summary>cells, along and across its facing; default 1</summary>
        public uint Across;
        /// <summary>a weapon's, as for a hardpoint</summary>
        public uint Secondary;
        /// <summary>above 0; default 1</summary>
        public double Mass;
        /// <summary>hit points; above 0; default 10</summary>
        public double Hull;
        /// <summary>an engine's force, at its middle and toward its facing</summary>
        public double Thrust;
        /// <summary>of a reaction wheel in it: force times distance, either way round</summary>
        public double Torque;
        /// <summary>a weapon's, in degrees; default 30</summary>
        public double Arc;
        /// <summary>a weapon's</summary>
        public WeaponId Weapon;
        /// <summary>may be null</summary>
        public byte* Name;
        public void* Spare;
    }

    /// <summary>A layout is an array of these. The core comes first, at 0, 0.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public unsafe partial struct Placement
    {
        public PartId Part;
        /// <summary>its lowest cell, each within 4,096 of 0</summary>
        public int X;
        /// <summary>its lowest cell, each within 4,096 of 0</summary>
        public int Y;
        /// <summary>0, 90, 180 or 270 degrees from the bow. A weapon fires and an engine pushes that way</summary>
        public uint Facing;
        public uint Reserved;
    }

    [StructLayout(LayoutKind.Sequential)]
    public unsafe partial struct Flaw
    {
        /// <summary>VH_FLAW_*</summary>
        public FlawKind Kind;
        /// <summary>indices in the layout</summary>
        public uint Part;
        /// <summary>indices in the layout</summary>
        public uint Other;
        public uint Reserved;
        /// <summary>the same in English, cut to fit</summary>
        public string Text { get { fixed (byte* start = text) return Utf8.Read(start); } }
        fixed byte text[192];
    }

    [StructLayout(LayoutKind.Sequential)]
    public unsafe partial struct LayoutFigures
    {
        public double Mass;
        public double Inertia;
        public double Hull;
        /// <summary>from the centre of mass to the furthest corner</summary>
        public double Radius;
        /// <summary>of mass, from the middle of the cell 0, 0</summary>
        public Vec3 Centre;
        /// <summary>Without turning: the most that it has, which way that is in degrees from the bow, and what it has in its worst direction.</summary>
        public double Acceleration;
        /// <summary>Without turning: the most that it has, which way that is in degrees from the bow, and what it has in its worst direction.</summary>
        public double BestDirection;
        /// <summary>Without turning: the most that it has, which way that is in degrees from the bow, and what it has in its worst direction.</summary>
        public double Strafe;
        /// <summary>degrees a second squared</summary>
        public double TurnLeft;
        /// <summary>degrees a second squared</summary>
        public double TurnRight;
        /// <summary>damage a second, by VH_DIRECTION_*</summary>
        public fixed double Firepower[4];
        public double FirepowerAt(int index) { fixed (double* start = Firepower) return start[Lists.Index(index, 4)]; }
        public uint Cells;
        public uint Engines;
        public uint Weapons;
        /// <summary>VH_DIRECTION_*: from which it fights</summary>
        public Direction BestSide;
    }

    [StructLayout(LayoutKind.Sequential)]
    public unsafe partial struct Throttle
    {
        /// <summary>0 from vh_layout_steer()</summary>
        public ShipId Ship;
        /// <summary>its index in the layout</summary>
        public uint Part;
        public uint Reserved;
        /// <summary>0 to 1</summary>
        public double Thrust;
        /// <summary>-1 to 1 of its wheel; positive turns to port</summary>
        public double Torque;
        /// <summary>the ship's</summary>
        public ulong Tag;
    }

    /// <summary>Where a player points a hardpoint. It leads `target` if that brings it within its arc. Otherwise it points along `direction`, as near as its arc allows. Its traverse_rate is the host's to apply.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public unsafe partial struct PlayerAim
    {
        public Id Ship;
        public uint Hardpoint;
        public uint Reserved;
        /// <summary>a ship or an object; or 0. One that is gone counts as 0</summary>
        public Id Target;
        /// <summary>of any length; zero is the middle of the arc</summary>
        public Vec3 Direction;
    }

    [StructLayout(LayoutKind.Sequential)]
    public unsafe partial struct ShotCheck
    {
        /// <summary>It has reloaded, has ammunition, energy and a lock, and is not overheated.</summary>
        public bool IsReady { get { return isReady != 0; } set { isReady = value ? 1u : 0u; } }
        uint isReady;
        /// <summary>the lead on the target is; with no target, the direction</summary>
        public bool InArc { get { return inArc != 0; } set { inArc = value ? 1u : 0u; } }
        uint inArc;
        /// <summary>the target is within the weapon's range; off with no target</summary>
        public bool InReach { get { return inReach != 0; } set { inReach = value ? 1u : 0u; } }
        uint inReach;
        public uint Reserved;
        /// <summary>The first ship or solid object, other than the target, that a straight shot would strike before it got there or ran out of range; 0 if the line is clear.</summary>
        public Id InTheWay;
        /// <summary>as vh_ship_fire() would give them</summary>
        public Vec3 Muzzle;
        /// <summary>as vh_ship_fire() would give them</summary>
        public Vec3 Direction;
        /// <summary>seconds for which the target must still be held, by the `lock_time`</summary>
        public double LockIn;
        /// <summary>shots left before the weapon's next `magazine_reload`; 0 if it has none</summary>
        public uint Loaded;
        public uint Unused;
    }

    /// <summary>A builder's preferences. Each weight is 0 or more, and 1 is average.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public unsafe partial struct RawStrategy
    {
        /// <summary>of its random noise: equal strategies make equal choices</summary>
        public ulong Seed;
        public double Speed;
        public double Damage;
        public double Range;
        public double Defence;
        /// <summary>more and larger parts</summary>
        public double Size;
        public double Symmetry;
        /// <summary>by VH_DIRECTION_*: where the ship grows and points its weapons</summary>
        public fixed double Direction[4];
        public double DirectionAt(int index) { fixed (double* start = Direction) return start[Lists.Index(index, 4)]; }
        /// <summary>noise in the score</summary>
        public double RandomPart;
        /// <summary>VH_SYMMETRY_*</summary>
        public Symmetry PreferredSymmetry;
        /// <summary>the core included; default 24</summary>
        public uint MaxParts;
    }

    [StructLayout(LayoutKind.Sequential)]
    public unsafe partial struct BuildStep
    {
        /// <summary>Its first fields are a vh_placement.</summary>
        public PartId Part;
        public int X;
        public int Y;
        public uint Facing;
        public uint Reserved;
        /// <summary>the part's index in the offer</summary>
        public uint Offered;
        /// <summary>VH_MOTIVE_*</summary>
        public Motive Motive;
        public double Score;
    }

    /// <summary>Headings count from the host's +x, counter-clockwise as seen from above. In 2D the world is the plane across the up axis; the library takes altitude to be 0 and `up` to be the up axis. So a 2D game in the XY plane has z as its up axis, even if y is up on its screen. One that seems to lie in another plane than its world gets a warning, in the log and from vh_ship_explain().</summary>
    [StructLayout(LayoutKind.Sequential)]
    public unsafe partial struct RawWorldDef
    {
        /// <summary>of every random choice; default 1</summary>
        public ulong Seed;
        /// <summary>Multiplies every default distance. 0, the default, takes it from the ships: 1 for ships of the usual size and speed. The first think that has a ship that can move fixes it for good.</summary>
        public double LengthScale;
        /// <summary>as a length; 0, the default, is 10 x length_scale</summary>
        public double LightSecond;
        /// <summary>the side of a built ship's cells; 0, the default, is 2 x a given length_scale, or 2</summary>
        public double CellSize;
        /// <summary>2 or 3; default 3</summary>
        public uint Dimensions;
        /// <summary>VH_UP_*; default z</summary>
        public UpAxis UpAxis;
        /// <summary>VH_*_HANDED; default right</summary>
        public Handedness Handedness;
        /// <summary>unread events to keep (see VH_EVENT_LOST); default 4,194,304</summary>
        public uint MaxEvents;
        /// <summary>null: the C library's</summary>
        public IntPtr Allocate;
        /// <summary>null: no log. Gets refused calls and warnings</summary>
        public IntPtr Log;
        /// <summary>null: everything runs on the calling thread</summary>
        public IntPtr ParallelFor;
        /// <summary>handed to all three</summary>
        public void* Context;
    }

    [StructLayout(LayoutKind.Sequential)]
    public unsafe partial struct Bounds
    {
        /// <summary>zero if there is no arena</summary>
        public Vec3 Min;
        /// <summary>zero if there is no arena</summary>
        public Vec3 Max;
        public bool HasBounds { get { return hasBounds != 0; } set { hasBounds = value ? 1u : 0u; } }
        uint hasBounds;
        public uint Reserved;
    }

    /// <summary>Why a call was refused. Every call takes null for it, if the cause is of no interest.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public unsafe partial struct ScenarioError
    {
        /// <summary>from 1; 0 if the fault has no place in a document</summary>
        public uint Line;
        /// <summary>from 1, in characters</summary>
        public uint Column;
        /// <summary>the document at fault, which may be an included one; or ""</summary>
        public string File { get { fixed (byte* start = file) return Utf8.Read(start); } }
        fixed byte file[1024];
        public string Cause { get { fixed (byte* start = cause) return Utf8.Read(start); } }
        fixed byte cause[1024];
        /// <summary>"FILE:LINE:COLUMN: cause", less whatever is unknown</summary>
        public string Message { get { fixed (byte* start = message) return Utf8.Read(start); } }
        fixed byte message[2080];
    }

    [StructLayout(LayoutKind.Sequential)]
    public unsafe partial struct RawScenarioSource
    {
        /// <summary>for messages, and the base of includes; null is "scenario"</summary>
        public byte* Name;
        /// <summary>UTF-8, or UTF-16</summary>
        public void* Bytes;
        /// <summary>in bytes</summary>
        public ulong Length;
        /// <summary>null: only embedded documents can be included</summary>
        public IntPtr Include;
        /// <summary>handed to `include`</summary>
        public void* Context;
    }

    [StructLayout(LayoutKind.Sequential)]
    public unsafe partial struct RawScenarioInfo
    {
        public ulong Seed;
        /// <summary>seconds</summary>
        public double Duration;
        /// <summary>ticks a second</summary>
        public double TickRate;
        public uint Dimensions;
        public uint Factions;
        /// <summary>included ones too</summary>
        public uint Weapons;
        /// <summary>included ones too, but not the armaments of stations</summary>
        public uint Classes;
        public uint Objects;
        /// <summary>with every `count` multiplied out, late arrivals too</summary>
        public uint Ships;
        /// <summary>those that arrive after time 0</summary>
        public uint LateShips;
        public uint ScriptSteps;
        /// <summary>"" if it has none; lasts as long as the scenario</summary>
        public byte* Name;
        public void* Spare;
    }

    /// <summary>What the top-level `pile` and `shipwright` say. Names last as long as the scenario.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public unsafe partial struct RawScenarioYard
    {
        /// <summary>parts on offer at a time</summary>
        public uint Reach;
        /// <summary>kinds of part in the pile</summary>
        public uint Heaps;
        /// <summary>the part from which to start; "" if none has that role</summary>
        public byte* Core;
        /// <summary>"" if it has none</summary>
        public byte* Playstyle;
    }

    /// <summary>The strings are the library's own, and last for ever.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public unsafe partial struct RawSettingInfo
    {
        public double DefaultValue;
        public double Minimum;
        public double Maximum;
        /// <summary>VH_SETTING_*</summary>
        public SettingType Type;
        /// <summary>of a choice</summary>
        public uint WordCount;
        /// <summary>in lower case, with underscores</summary>
        public byte* Name;
        /// <summary>the heading under which the reference lists it</summary>
        public byte* Group;
        /// <summary>may be ""</summary>
        public byte* Unit;
        public byte* Meaning;
        /// <summary>of a choice</summary>
        public byte** Words;
        public void* Spare;
    }

    /// <summary>A ship starts with its class's full hull, shield and ammunition.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public unsafe partial struct RawShipDef
    {
        public ClassId ShipClass;
        public FactionId Faction;
        /// <summary>the host's own; it comes back in commands and events</summary>
        public ulong Tag;
        public Vec3 Position;
        public Vec3 Velocity;
        /// <summary>zero, the default, is +x</summary>
        public Vec3 Forward;
        /// <summary>zero, the default, is as upright as `forward` allows</summary>
        public Vec3 Up;
        /// <summary>VH_HOST_* flags</summary>
        public HostControl HostControl;
        /// <summary>default 1; see vh_ship_set_in_play()</summary>
        public uint InPlay;
        /// <summary>for explanations; may be null</summary>
        public byte* Name;
        public void* Spare;
        /// <summary>vh_ship_def_init() turns it on. Without it an `in_play` of 0 is taken for a mistake.</summary>
        public uint IsInitialised;
        public uint Reserved;
    }

    [StructLayout(LayoutKind.Sequential)]
    public unsafe partial struct ShipStatus
    {
        /// <summary>or 0</summary>
        public Id Lock;
        /// <summary>VH_ORDER_*</summary>
        public OrderKind Order;
        /// <summary>VH_ACTIVITY_*</summary>
        public Activity Activity;
        /// <summary>VH_SIDE_*: the one that it presents in a broadside</summary>
        public Side Flank;
        /// <summary>in its queue, the present one included</summary>
        public uint OrderCount;
        /// <summary>the point that it steers for; its own position if none</summary>
        public Vec3 Goal;
        /// <summary>of the weapons that still have ammunition; 0 if none has</summary>
        public double IdealRange;
        /// <summary>what it keeps from the surface of the one it fights; else 0</summary>
        public double FightingRange;
        /// <summary>against the one it fights; else 0</summary>
        public double Skill;
        /// <summary>the ship or object that it is docked with; or 0</summary>
        public Id Docked;
        /// <summary>or 0</summary>
        public Id Carrier;
        /// <summary>VH_REACTION_*: what it is doing about an attack or a threat</summary>
        public Reaction Reaction;
        /// <summary>see vh_ship_set_repeat()</summary>
        public bool Repeats { get { return repeats != 0; } set { repeats = value ? 1u : 0u; } }
        uint repeats;
        /// <summary>of the present order; or 0. May be stale</summary>
        public Id OrderTarget;
        /// <summary>of the present order, if that is a custom one</summary>
        public uint OrderCode;
        public uint Reserved;
        /// <summary>the last enemy to hit it; or 0. May be stale</summary>
        public Id Attacker;
        /// <summary>with which, if the vh_hit said; or 0. May be stale</summary>
        public Id AttackerWeapon;
        /// <summary>as vh_world_time(); 0 with no attacker</summary>
        public double AttackedAt;
    }

    [StructLayout(LayoutKind.Sequential)]
    public unsafe partial struct RawSimDef
    {
        /// <summary>steps a second, 1 to 10,000; default 60</summary>
        public double TickRate;
        /// <summary>seconds; negative is endless; default 600</summary>
        public double Duration;
        /// <summary>Under VH_UNTIL_VICTORY, the seconds without damage, after the first hit and the last arrival, that make a draw once no ship is closing with an enemy; 0 is never; default 120.</summary>
        public double Stalemate;
        /// <summary>Hit points that each of two equal masses loses for each length_scale a second of closing speed. Between unequal masses the lighter takes more of the same total. Default 0.5.</summary>
        public double CollisionDamage;
        /// <summary>VH_UNTIL_*; default victory</summary>
        public Until Until;
        /// <summary>default 1; 0 lets hulls pass through each other</summary>
        public uint Collisions;
        /// <summary>a ship; under VH_UNTIL_DESTROYED it may be an object</summary>
        public Id UntilTarget;
        /// <summary>VH_SIM_REPORT_* flags; default all</summary>
        public SimReport Report;
        /// <summary>unread events to keep (see VH_EVENT_LOST); default 1,048,576</summary>
        public uint MaxEvents;
        /// <summary>At a friendly port: the share of its whole hull that a ship regains in a second (default 0.05), and the seconds after which its ammunition is refilled (default 5).</summary>
        public double RepairRate;
        public double RearmTime;
        /// <summary>seconds for which a laden ship's wreck or a shed part lasts; default 600</summary>
        public double WreckTime;
    }

    /// <summary>Its first fields are those of a vh_event. `ship` and `other` may be objects, and may be stale.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public unsafe partial struct SimEvent
    {
        /// <summary>VH_SIM_EVENT_* or VH_EVENT_*</summary>
        public SimEventKind Kind;
        public uint Detail;
        public Outcome Outcome;
        public Reason Reason;
        /// <summary>as vh_sim_time(): the start or the end of a tick; never falls</summary>
        public double Time;
        public Id Ship;
        /// <summary>the ship's; 0 for a shooter that is gone</summary>
        public ulong Tag;
        public Id Other;
        public double Amount;
        /// <summary>or 0</summary>
        public WeaponId Weapon;
        /// <summary>the shot's key, which no other shot of the run has; or 0</summary>
        public ulong Shot;
        public Vec3 Position;
        public Vec3 Vector;
        public Placement Placement;
        public Id Scrap;
    }

    /// <summary>A projectile or a guided shot in flight.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public unsafe partial struct SimShot
    {
        public ulong Key;
        /// <summary>that fired it; may be stale</summary>
        public Id Ship;
        public FactionId Faction;
        public WeaponId Weapon;
        /// <summary>that a guided shot pursues; else 0</summary>
        public Id Target;
        public Vec3 Position;
        public Vec3 Velocity;
    }

    /// <summary>Damage is what shields and hulls really lost. A weapon's row has no ships and takes no damage.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public unsafe partial struct SimStats
    {
        public FactionId Faction;
        /// <summary>by class; else 0. A station counts under its armament, as no ship, and a built ship under vh_class_get_origin()</summary>
        public ClassId ShipClass;
        /// <summary>by weapon; else 0</summary>
        public WeaponId Weapon;
        /// <summary>survivors + escaped + losses</summary>
        public ulong Ships;
        /// <summary>still in the world, those yet to arrive included</summary>
        public ulong Survivors;
        /// <summary>left the world undestroyed, by a gate, or removed by the caller</summary>
        public ulong Escaped;
        public ulong Losses;
        /// <summary>enemy ships and objects to which it dealt the last blow</summary>
        public ulong Kills;
        public ulong Shots;
        /// <summary>shots that struck an enemy or its guided shot, each counted once</summary>
        public ulong Hits;
        /// <summary>shots that struck a friend, each counted once</summary>
        public ulong FriendlyHits;
        /// <summary>to enemies, by shots and rams</summary>
        public double DamageDealt;
        /// <summary>from any cause</summary>
        public double DamageTaken;
    }

    [StructLayout(LayoutKind.Sequential)]
    public unsafe partial struct SquadStatus
    {
        public bool IsGroup { get { return isGroup != 0; } set { isGroup = value ? 1u : 0u; } }
        uint isGroup;
        /// <summary>VH_FORMATION_*</summary>
        public Formation Formation;
        public uint MemberCount;
        public uint InPlayCount;
        /// <summary>VH_ORDER_*: the present one</summary>
        public OrderKind Order;
        public bool IsFighting { get { return isFighting != 0; } set { isFighting = value ? 1u : 0u; } }
        uint isFighting;
        public bool Repeats { get { return repeats != 0; } set { repeats = value ? 1u : 0u; } }
        uint repeats;
        public uint OrderCount;
        /// <summary>as it was set</summary>
        public double Spacing;
        /// <summary>the mean of its members in play</summary>
        public Vec3 Position;
        /// <summary>from there to the furthest of them</summary>
        public double Radius;
        /// <summary>of its first member; or 0</summary>
        public FactionId Faction;
        /// <summary>that it fights, or closes on; or 0</summary>
        public Id Foe;
    }

    [StructLayout(LayoutKind.Sequential)]
    public unsafe partial struct Chunk
    {
        /// <summary>of its payload in the snapshot</summary>
        public ulong Offset;
        /// <summary>of its payload</summary>
        public ulong Length;
        public uint Version;
        public uint Reserved;
        /// <summary>of a refusal</summary>
        public string Cause { get { fixed (byte* start = cause) return Utf8.Read(start); } }
        fixed byte cause[96];
    }

    [StructLayout(LayoutKind.Sequential)]
    public unsafe partial struct RawTraceDef
    {
        /// <summary>frames a second, above 0 and at most 1,000,000; default 10</summary>
        public double FrameRate;
        public IntPtr Write;
        /// <summary>handed to `write`</summary>
        public void* Context;
        /// <summary>of the battle; may be null</summary>
        public byte* Name;
        /// <summary>The VH_LAYER_* whose shapes frames carry. The default is all but lock, range, arcs, goal and label, which the viewer works out from the rest of a frame.</summary>
        public Layer Layers;
        public uint Reserved;
        public void* Spare;
    }

    /// <summary>A shot in flight. It has the layout of a vh_sim_shot, so an array of those can be cast.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public unsafe partial struct TraceShot
    {
        /// <summary>as in the event that fired it</summary>
        public ulong Key;
        /// <summary>that fired it; may be stale, or 0</summary>
        public Id Ship;
        public FactionId Faction;
        /// <summary>or 0</summary>
        public WeaponId Weapon;
        /// <summary>or 0</summary>
        public Id Target;
        public Vec3 Position;
        public Vec3 Velocity;
    }

    /// <summary>Zero it, and fill in what the kind needs. It begins as a vh_event does and has the layout and the kinds of a vh_sim_event, so either can be cast and passed with its own size. Ids may be stale.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public unsafe partial struct TraceEvent
    {
        /// <summary>VH_TRACE_* or VH_EVENT_*</summary>
        public TraceEventKind Kind;
        public uint Detail;
        public Outcome Outcome;
        public Reason Reason;
        public double Time;
        public Id Ship;
        /// <summary>not written</summary>
        public ulong Tag;
        public Id Other;
        public double Amount;
        /// <summary>or 0</summary>
        public WeaponId Weapon;
        /// <summary>the host's key for the shot, below 2^53; or 0</summary>
        public ulong Shot;
        public Vec3 Position;
        public Vec3 Vector;
        public Placement Placement;
        public Id Scrap;
    }

    [StructLayout(LayoutKind.Sequential)]
    public unsafe partial struct RawTraceResult
    {
        public double Time;
        /// <summary>a faction, or 0</summary>
        public Id Winner;
        /// <summary>"victory", "draw", "timeout" or the host's own word; may be null</summary>
        public byte* Outcome;
        /// <summary>The text of a JSON object, whose members are added to the line; may be null. Their names must not be type, time, outcome or winner.</summary>
        public byte* More;
    }

    /// <summary>Maps an id to its counterpart in the other world.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public unsafe partial struct IdPair
    {
        /// <summary>may be stale, as is the id of a leader that went first</summary>
        public Id From;
        /// <summary>of the same kind, ships and objects counting as one; or 0 for nothing</summary>
        public Id To;
    }

    /// <summary>All zero is the default.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public unsafe partial struct RawTransferDef
    {
        /// <summary>0 keeps the ship's place and motion. Otherwise it gets the four vectors below, which are in the other world's axes and work as in vh_ship_def.</summary>
        public uint Relocates;
        public uint Reserved;
        public Vec3 Position;
        public Vec3 Velocity;
        public Vec3 Forward;
        public Vec3 Up;
        /// <summary>what these do not list is found as by vh_world_find()</summary>
        public IdPair* Pairs;
        public uint PairCount;
        /// <summary>sizeof *pairs</summary>
        public uint PairSize;
        public void* Spare;
    }

    /// <summary>Set `damage`, `reload`, `range` and, unless it is a beam, `speed`.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public unsafe partial struct RawWeaponDef
    {
        /// <summary>VH_WEAPON_*; default beam</summary>
        public WeaponKind Kind;
        /// <summary>shots for each hardpoint; default VH_UNLIMITED_AMMO</summary>
        public int Ammo;
        /// <summary>a projectile adds the shooter's velocity; default 1</summary>
        public uint InheritsVelocity;
        /// <summary>it shoots guided shots down; default 0</summary>
        public uint PointDefence;
        /// <summary>of one shot</summary>
        public double Damage;
        /// <summary>seconds between shots; at least 0.001; default 1</summary>
        public double Reload;
        /// <summary>how far a shot flies from the muzzle; above 0</summary>
        public double Range;
        /// <summary>of a projectile or a guided shot; above 0</summary>
        public double Speed;
        /// <summary>degrees: the whole width of the cone in which shots scatter</summary>
        public double Spread;
        /// <summary>degrees a second, of a guided shot; default 90</summary>
        public double TurnRate;
        /// <summary>it damages every hull this near to where it strikes</summary>
        public double BlastRadius;
        /// <summary>may be null</summary>
        public byte* Name;
        public void* Spare;
        /// <summary>vh_weapon_def_init() turns it on. Without it an `ammo` of 0 is taken for a mistake.</summary>
        public uint IsInitialised;
        public uint Reserved;
        /// <summary>that a shot takes from a ship whose class has `energy`</summary>
        public double Energy;
        /// <summary>that a shot adds to a ship whose class has a `heat_limit`</summary>
        public double Heat;
        /// <summary>seconds from the last shot of a magazine to the first of the next</summary>
        public double MagazineReload;
        /// <summary>seconds for which a guided weapon must hold its target first</summary>
        public double LockTime;
        /// <summary>hit points of a guided shot; at 0, the default, any hit stops it</summary>
        public double Hull;
        /// <summary>shots between two pauses; 0, the default, never pauses</summary>
        public uint Magazine;
        public uint Unused;
    }

    public static unsafe partial class Native
    {
        [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
        public static extern byte* vh_version();
        [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
        public static extern uint vh_behaviour_version();
        [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
        public static extern byte* vh_status_text(Status status);
        [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
        public static extern IdKind vh_id_kind(Id id);
        [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
        public static extern uint vh_id_index(Id id);
        [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
        public static extern void vh_hardpoint_def_init(RawHardpointDef* def, uint size);
        [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
        public static extern void vh_class_def_init(RawClassDef* def, uint size);
        [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status vh_class_add(IntPtr world, RawClassDef* def, uint size, ClassId* shipClass);
        [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status vh_class_update(IntPtr world, ClassId shipClass, RawClassDef* def, uint size);
        [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status vh_class_get(IntPtr world, ClassId shipClass, RawClassDef* def, uint size);
        [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status vh_class_get_hardpoint(IntPtr world, ClassId shipClass, uint index, RawHardpointDef* def, uint size);
        [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status vh_class_remove(IntPtr world, ClassId shipClass);
        [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
        public static extern uint vh_topic_count();
        [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status vh_ship_get_decision(IntPtr world, ShipId ship, Topic topic, Decision* decision, uint size);
        [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status vh_decision_text(IntPtr world, Decision* decision, uint size, byte* text, uint capacity, uint* length);
        [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status vh_ship_explain(IntPtr world, ShipId ship, byte* text, uint capacity, uint* length);
        [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status vh_world_set_decision_events(IntPtr world, uint on);
        [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
        public static extern byte* vh_topic_name(Topic topic);
        [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
        public static extern byte* vh_reason_name(Reason reason);
        [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status vh_faction_read_known_enemies(IntPtr world, FactionId faction, KnownEnemy* enemies, uint capacity, uint size, uint* count);
        [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status vh_commander_read_plan(IntPtr world, FactionId faction, SquadTask* tasks, uint capacity, uint size, uint* count);
        [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status vh_commander_get_decision(IntPtr world, FactionId faction, SquadId squad, Decision* decision, uint size);
        [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status vh_commander_explain(IntPtr world, FactionId faction, byte* text, uint capacity, uint* length);
        [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
        public static extern byte* vh_squad_role_name(Role role);
        [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
        public static extern byte* vh_task_name(uint kind);
        [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status vh_world_read_commands(IntPtr world, Command* commands, uint capacity, uint size, uint* count);
        [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status vh_world_read_command_range(IntPtr world, uint beginIndex, uint endIndex, Command* commands, uint capacity, uint size, uint* count);
        [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status vh_world_read_triggers(IntPtr world, Aim* aims, uint capacity, uint size, uint* count);
        [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status vh_world_read_aims(IntPtr world, Aim* aims, uint capacity, uint size, uint* count);
        [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status vh_ship_read_aims(IntPtr world, Id ship, Aim* aims, uint capacity, uint size, uint* count);
        [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status vh_ship_get_lead(IntPtr world, ShipId ship, uint hardpoint, Id target, Vec3* point);
        [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
        public static extern void vh_route_query_init(RawRouteQuery* query, uint size);
        [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status vh_world_find_route(IntPtr world, RawRouteQuery* query, uint querySize, Waypoint* waypoints, uint capacity, uint size, uint* count);
        [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status vh_ship_read_route(IntPtr world, ShipId ship, Waypoint* waypoints, uint capacity, uint size, uint* count);
        [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status vh_ship_read_trail(IntPtr world, ShipId ship, Waypoint* waypoints, uint capacity, uint size, uint* count);
        [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
        public static extern void vh_order_init(RawOrder* order, uint size, OrderKind kind);
        [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status vh_ship_give_orders(IntPtr world, ShipId ship, Queueing how, RawOrder* orders, uint count, uint size);
        [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status vh_ship_order(IntPtr world, ShipId ship, OrderKind kind, Id target);
        [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status vh_ship_append_order(IntPtr world, ShipId ship, OrderKind kind, Id target);
        [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status vh_ship_set_repeat(IntPtr world, ShipId ship, uint on);
        [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status vh_ship_end_order(IntPtr world, ShipId ship, Outcome outcome);
        [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status vh_ship_read_orders(IntPtr world, ShipId ship, RawOrder* orders, uint capacity, uint size, uint* count);
        [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status vh_ship_read_path(IntPtr world, ShipId ship, uint index, Waypoint* waypoints, uint capacity, uint size, uint* count);
        [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
        public static extern uint vh_order_kind_count();
        [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status vh_order_describe(OrderKind kind, RawOrderInfo* info, uint size);
        [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
        public static extern byte* vh_order_name(OrderKind kind);
        [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
        public static extern byte* vh_reaction_name(Reaction reaction);
        [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status vh_ship_set_intent(IntPtr world, ShipId ship, CustomIntent* intent, uint size);
        [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status vh_world_set_points_of_interest(IntPtr world, Vec3* points, uint count);
        [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status vh_world_get_points_of_interest(IntPtr world, Vec3* points, uint capacity, uint* count);
        [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status vh_ship_wake(IntPtr world, ShipId ship);
        [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status vh_ship_get_decision_time(IntPtr world, ShipId ship, double* time);
        [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status vh_world_draw(IntPtr world, ShipId ship, Layer layers, Shape* shapes, uint capacity, uint size, uint* count);
        [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
        public static extern byte* vh_layer_name(Layer layer);
        [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
        public static extern uint vh_world_next_event(IntPtr world, Event* @event, uint size);
        [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status vh_event_get_decision(IntPtr world, Event* @event, uint eventSize, Decision* decision, uint size);
        [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status vh_ship_get_request(IntPtr world, ShipId ship, OpenRequest* request, uint size);
        [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status vh_ship_answer(IntPtr world, ShipId ship, uint confirmed);
        [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
        public static extern byte* vh_outcome_name(Outcome outcome);
        [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
        public static extern byte* vh_request_name(Request request);
        [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
        public static extern byte* vh_message_name(Message message);
        [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status vh_faction_add(IntPtr world, byte* name, FactionId* faction);
        [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status vh_faction_remove(IntPtr world, FactionId faction);
        [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status vh_faction_set_relation(IntPtr world, FactionId one, FactionId other, Relation relation);
        [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status vh_faction_get_relation(IntPtr world, FactionId one, FactionId other, Relation* relation);
        [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status vh_world_set_bodies(IntPtr world, Body* bodies, uint count, uint size);
        [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status vh_world_get_body(IntPtr world, Id id, Body* body, uint size);
        [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status vh_world_set_conditions(IntPtr world, Condition* conditions, uint count, uint size);
        [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status vh_world_get_condition(IntPtr world, Id id, Condition* condition, uint size);
        [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status vh_world_set_gauges(IntPtr world, Gauges* gauges, uint count, uint size);
        [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status vh_world_get_gauges(IntPtr world, Id id, Gauges* gauges, uint size);
        [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status vh_world_report_hit(IntPtr world, Hit* hit, uint size);
        [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status vh_world_report_hits(IntPtr world, Hit* hits, uint count, uint size);
        [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status vh_world_report_shots(IntPtr world, Shot* shots, uint count, uint size);
        [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status vh_world_set_hardpoints(IntPtr world, HardpointState* states, uint count, uint size);
        [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status vh_world_get_hardpoint(IntPtr world, Id ship, uint hardpoint, HardpointState* state, uint size);
        [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status vh_world_set_guided_shots(IntPtr world, GuidedShot* shots, uint count, uint size);
        [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status vh_world_set_unguided_shots(IntPtr world, UnguidedShot* shots, uint count, uint size);
        [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
        public static extern uint vh_world_wants_unguided_shots(IntPtr world);
        [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
        public static extern uint vh_field_count(FieldTable table);
        [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status vh_field_describe(FieldTable table, uint index, RawFieldInfo* info, uint size);
        [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
        public static extern void vh_handling_factors_init(RawHandlingFactors* factors, uint size);
        [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status vh_world_set_handling(IntPtr world, RawHandlingFactors* factors, uint count, uint size);
        [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status vh_world_get_handling(IntPtr world, ShipId ship, RawHandlingFactors* factors, uint size);
        [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status vh_ship_hold_boost(IntPtr world, ShipId ship, uint on);
        [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
        public static extern uint vh_ship_is_boosting(IntPtr world, ShipId ship);
        [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
        public static extern void vh_sin_cos(double radians, double* sine, double* cosine);
        [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
        public static extern double vh_atan2(double y, double x);
        [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
        public static extern double vh_exp(double x);
        [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
        public static extern ulong vh_random_stream(ulong seed, ulong stream);
        [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
        public static extern double vh_random(ulong* stream);
        [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status vh_mission_add_condition(IntPtr world, MissionCondition* def, uint size, uint* condition);
        [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status vh_mission_combine(IntPtr world, ConditionKind kind, uint* conditions, uint count, uint* condition);
        [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
        public static extern uint vh_mission_holds(IntPtr world, uint condition);
        [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status vh_mission_schedule_arrival(IntPtr world, uint when, double delay, Id subject, Id host);
        [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status vh_mission_schedule_orders(IntPtr world, uint when, double delay, Id subject, Queueing how, RawOrder* orders, uint count, uint size);
        [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status vh_mission_schedule_hit(IntPtr world, uint when, double delay, Id subject, Id attacker, double damage);
        [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status vh_mission_schedule_destroy(IntPtr world, uint when, double delay, Id subject);
        [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status vh_mission_schedule_setting(IntPtr world, uint when, double delay, Id scope, byte* name, double value);
        [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status vh_mission_schedule_priority(IntPtr world, uint when, double delay, Id scope, byte* tag, double weight);
        [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status vh_mission_schedule_relation(IntPtr world, uint when, double delay, FactionId one, FactionId other, Relation relation);
        [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status vh_mission_schedule_say(IntPtr world, uint when, double delay, byte* text, Id speaker);
        [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
        public static extern byte* vh_mission_step_text(IntPtr world, uint step);
        [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status vh_mission_add_objective(IntPtr world, byte* name, FactionId faction, uint* objective);
        [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status vh_mission_set_objective(IntPtr world, uint objective, uint when, uint failsWhen);
        [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status vh_mission_get_objective(IntPtr world, uint objective, RawObjective* status, uint size);
        [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
        public static extern byte* vh_objective_state_name(ObjectiveState state);
        [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
        public static extern ObjectiveState vh_mission_faction_state(IntPtr world, FactionId faction);
        [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status vh_mission_get(IntPtr world, MissionInfo* info, uint size);
        [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status vh_mission_update(IntPtr world);
        [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status vh_mission_clear(IntPtr world);
        [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status vh_mission_explain_condition(IntPtr world, uint condition, byte* text, uint capacity, uint* length);
        [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status vh_mission_explain_objective(IntPtr world, uint objective, byte* text, uint capacity, uint* length);
        [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status vh_mission_explain(IntPtr world, byte* text, uint capacity, uint* length);
        [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
        public static extern void vh_object_def_init(RawObjectDef* def, uint size);
        [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status vh_object_add(IntPtr world, RawObjectDef* def, uint size, ObjectId* @object);
        [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status vh_object_update(IntPtr world, ObjectId @object, RawObjectDef* def, uint size);
        [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status vh_object_get(IntPtr world, ObjectId @object, RawObjectDef* def, uint size);
        [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status vh_object_remove(IntPtr world, ObjectId @object);
        [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
        public static extern byte* vh_object_kind_name(ObjectKind kind);
        [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
        public static extern uint vh_object_kind_is_solid(ObjectKind kind);
        [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
        public static extern void vh_part_def_init(RawPartDef* def, uint size);
        [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status vh_part_add(IntPtr world, RawPartDef* def, uint size, PartId* part);
        [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status vh_part_get(IntPtr world, PartId part, RawPartDef* def, uint size);
        [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status vh_part_update(IntPtr world, PartId part, RawPartDef* def, uint size);
        [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status vh_part_remove(IntPtr world, PartId part);
        [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
        public static extern byte* vh_role_name(Role role);
        [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status vh_layout_check(IntPtr world, Placement* layout, uint count, uint size, Flaw* flaws, uint capacity, uint flawSize, uint* flawCount);
        [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status vh_layout_measure(IntPtr world, Placement* layout, uint count, uint size, LayoutFigures* figures, uint figuresSize);
        [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status vh_layout_steer(IntPtr world, Placement* layout, uint count, uint size, Vec3* acceleration, double turn, Throttle* throttles, uint throttleSize);
        [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status vh_world_read_throttles(IntPtr world, Throttle* throttles, uint capacity, uint size, uint* count);
        [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status vh_class_set_layout(IntPtr world, ClassId shipClass, Placement* layout, uint count, uint size);
        [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status vh_ship_set_layout(IntPtr world, ShipId ship, Placement* layout, uint count, uint size);
        [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status vh_world_read_layout(IntPtr world, Id id, Placement* layout, uint capacity, uint size, uint* count);
        [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status vh_class_get_origin(IntPtr world, ClassId shipClass, ClassId* origin);
        [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status vh_ship_fire(IntPtr world, PlayerAim* wanted, uint wantedSize, Aim* aim, uint size);
        [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status vh_ship_check_shot(IntPtr world, PlayerAim* wanted, uint wantedSize, ShotCheck* result, uint size);
        [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status vh_ship_turn_toward(IntPtr world, ShipId ship, Vec3* forward, double dt, Command* command, uint size);
        [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status vh_world_add_tag(IntPtr world, Id owner, byte* tag);
        [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status vh_world_remove_tag(IntPtr world, Id owner, byte* tag);
        [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
        public static extern uint vh_world_has_tag(IntPtr world, Id owner, byte* tag);
        [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
        public static extern byte* vh_world_own_tag(IntPtr world, Id owner, uint index);
        [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status vh_priority_set(IntPtr world, Id scope, byte* tag, double weight);
        [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status vh_priority_clear(IntPtr world, Id scope, byte* tag);
        [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status vh_priority_get(IntPtr world, Id scope, byte* tag, double* weight);
        [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
        public static extern byte* vh_priority_get_tag(IntPtr world, Id scope, uint index);
        [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status vh_world_weigh_target(IntPtr world, Id scope, Id target, double* weight);
        [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
        public static extern void vh_strategy_init(RawStrategy* strategy, uint size, ulong seed);
        [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status vh_strategy_init_playstyle(RawStrategy* strategy, uint size, ulong seed, byte* playstyle);
        [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
        public static extern byte* vh_playstyle_name(uint index);
        [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
        public static extern byte* vh_playstyle_meaning(uint index);
        [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
        public static extern byte* vh_symmetry_name(Symmetry symmetry);
        [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status vh_shipwright_choose(IntPtr world, RawStrategy* strategy, uint strategySize, Placement* layout, uint count, uint size, PartId* offer, uint offerCount, BuildStep* step, uint stepSize);
        [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
        public static extern byte* vh_motive_name(Motive motive);
        [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
        public static extern byte* vh_motive_text(Motive motive);
        [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status vh_ship_set_strategy(IntPtr world, ShipId ship, RawStrategy* strategy, uint size);
        [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status vh_ship_get_strategy(IntPtr world, ShipId ship, RawStrategy* strategy, uint size);
        [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status vh_ship_get_build_step(IntPtr world, ShipId ship, BuildStep* step, uint size);
        [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
        public static extern void vh_world_def_init(RawWorldDef* def, uint size);
        [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status vh_world_create(RawWorldDef* def, uint size, IntPtr* world);
        [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
        public static extern void vh_world_destroy(IntPtr world);
        [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status vh_world_def_check(RawWorldDef* def, uint size, byte* text, uint capacity, uint* length);
        [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status vh_world_get(IntPtr world, RawWorldDef* def, uint size);
        [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
        public static extern byte* vh_world_error(IntPtr world);
        [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status vh_world_report_error(IntPtr world, byte* message);
        [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status vh_world_think(IntPtr world, double dt);
        [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status vh_world_set_gravity(IntPtr world, Vec3* gravity);
        [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status vh_world_get_gravity(IntPtr world, Vec3* gravity);
        [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status vh_world_has_gravity(IntPtr world, uint* hasGravity);
        [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status vh_world_get_pull(IntPtr world, Vec3* position, Vec3* pull);
        [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status vh_world_set_bounds(IntPtr world, Vec3* min, Vec3* max);
        [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status vh_world_get_bounds(IntPtr world, Bounds* bounds, uint size);
        [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status vh_world_shift_origin(IntPtr world, Vec3* origin);
        [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status vh_world_get_first_origin(IntPtr world, Vec3* position);
        [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
        public static extern double vh_world_time(IntPtr world);
        [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
        public static extern ulong vh_world_hash(IntPtr world);
        [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status vh_world_list(IntPtr world, IdKind kind, Id* ids, uint capacity, uint* count);
        [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
        public static extern uint vh_world_has(IntPtr world, Id id);
        [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
        public static extern byte* vh_world_name(IntPtr world, Id id);
        [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
        public static extern ulong vh_world_tag(IntPtr world, Id id);
        [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
        public static extern Id vh_world_find(IntPtr world, IdKind kind, byte* name);
        [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
        public static extern Id vh_world_find_tag(IntPtr world, ulong tag);
        [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
        public static extern ulong vh_world_revision(IntPtr world);
        public static Status vh_scenario_load_file(byte* path, IntPtr* scenario, ScenarioError* error, uint errorSize)
            => IsCombined ? Combined.vh_scenario_load_file(path, scenario, error, errorSize) : Separate.vh_scenario_load_file(path, scenario, error, errorSize);
        public static Status vh_scenario_load(RawScenarioSource* source, uint size, IntPtr* scenario, ScenarioError* error, uint errorSize)
            => IsCombined ? Combined.vh_scenario_load(source, size, scenario, error, errorSize) : Separate.vh_scenario_load(source, size, scenario, error, errorSize);
        public static Status vh_scenario_load_file_edited(byte* path, byte** edits, uint editCount, IntPtr* scenario, ScenarioError* error, uint errorSize)
            => IsCombined ? Combined.vh_scenario_load_file_edited(path, edits, editCount, scenario, error, errorSize) : Separate.vh_scenario_load_file_edited(path, edits, editCount, scenario, error, errorSize);
        public static Status vh_scenario_load_edited(RawScenarioSource* source, uint size, byte** edits, uint editCount, IntPtr* scenario, ScenarioError* error, uint errorSize)
            => IsCombined ? Combined.vh_scenario_load_edited(source, size, edits, editCount, scenario, error, errorSize) : Separate.vh_scenario_load_edited(source, size, edits, editCount, scenario, error, errorSize);
        public static void vh_scenario_destroy(IntPtr scenario)
            { if (IsCombined) Combined.vh_scenario_destroy(scenario); else Separate.vh_scenario_destroy(scenario); }
        public static Status vh_scenario_describe(IntPtr scenario, RawScenarioInfo* info, uint size)
            => IsCombined ? Combined.vh_scenario_describe(scenario, info, size) : Separate.vh_scenario_describe(scenario, info, size);
        public static byte* vh_scenario_document(IntPtr scenario, uint index)
            => IsCombined ? Combined.vh_scenario_document(scenario, index) : Separate.vh_scenario_document(scenario, index);
        public static Status vh_scenario_world_def(IntPtr scenario, RawWorldDef* def, uint size)
            => IsCombined ? Combined.vh_scenario_world_def(scenario, def, size) : Separate.vh_scenario_world_def(scenario, def, size);
        public static Status vh_scenario_populate(IntPtr scenario, IntPtr world, ScenarioError* error, uint errorSize)
            => IsCombined ? Combined.vh_scenario_populate(scenario, world, error, errorSize) : Separate.vh_scenario_populate(scenario, world, error, errorSize);
        public static Status vh_scenario_reload(IntPtr scenario, IntPtr world, IntPtr previous, ScenarioError* error, uint errorSize)
            => IsCombined ? Combined.vh_scenario_reload(scenario, world, previous, error, errorSize) : Separate.vh_scenario_reload(scenario, world, previous, error, errorSize);
        public static double vh_scenario_arrival(IntPtr scenario, byte* ship)
            => IsCombined ? Combined.vh_scenario_arrival(scenario, ship) : Separate.vh_scenario_arrival(scenario, ship);
        public static Status vh_scenario_create_sim(IntPtr scenario, IntPtr world, double duration, IntPtr* sim, ScenarioError* error, uint errorSize)
            => IsCombined ? Combined.vh_scenario_create_sim(scenario, world, duration, sim, error, errorSize) : Separate.vh_scenario_create_sim(scenario, world, duration, sim, error, errorSize);
        public static Status vh_scenario_describe_yard(IntPtr scenario, RawScenarioYard* yard, uint size)
            => IsCombined ? Combined.vh_scenario_describe_yard(scenario, yard, size) : Separate.vh_scenario_describe_yard(scenario, yard, size);
        public static byte* vh_scenario_heap(IntPtr scenario, uint index, uint* count)
            => IsCombined ? Combined.vh_scenario_heap(scenario, index, count) : Separate.vh_scenario_heap(scenario, index, count);
        public static Status vh_scenario_strategy(IntPtr scenario, ulong seed, RawStrategy* strategy, uint size)
            => IsCombined ? Combined.vh_scenario_strategy(scenario, seed, strategy, size) : Separate.vh_scenario_strategy(scenario, seed, strategy, size);
        public static uint vh_scenario_schema(byte* text, uint capacity)
            => IsCombined ? Combined.vh_scenario_schema(text, capacity) : Separate.vh_scenario_schema(text, capacity);
        public static uint vh_scenario_edit_distance(byte* one, byte* other)
            => IsCombined ? Combined.vh_scenario_edit_distance(one, other) : Separate.vh_scenario_edit_distance(one, other);
        public static byte* vh_scenario_standard_fleet()
            => IsCombined ? Combined.vh_scenario_standard_fleet() : Separate.vh_scenario_standard_fleet();
        public static byte* vh_scenario_standard_parts()
            => IsCombined ? Combined.vh_scenario_standard_parts() : Separate.vh_scenario_standard_parts();
        [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
        public static extern uint vh_setting_count();
        [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status vh_setting_describe(uint index, RawSettingInfo* info, uint size);
        [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
        public static extern uint vh_pilot_get_setting(byte* pilot, byte* name, double* value);
        [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status vh_setting_set(IntPtr world, Id scope, byte* name, double value);
        [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status vh_setting_set_word(IntPtr world, Id scope, byte* name, byte* word);
        [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status vh_setting_clear(IntPtr world, Id scope, byte* name);
        [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status vh_setting_get(IntPtr world, Id scope, byte* name, double* value);
        [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
        public static extern void vh_ship_def_init(RawShipDef* def, uint size);
        [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status vh_ship_add(IntPtr world, RawShipDef* def, uint size, ShipId* ship);
        [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status vh_ship_get(IntPtr world, ShipId ship, RawShipDef* def, uint size);
        [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status vh_ship_remove(IntPtr world, ShipId ship);
        [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status vh_ship_set_class(IntPtr world, ShipId ship, ClassId shipClass);
        [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status vh_ship_set_faction(IntPtr world, ShipId ship, FactionId faction);
        [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status vh_ship_set_tag(IntPtr world, ShipId ship, ulong tag);
        [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status vh_ship_set_host_control(IntPtr world, ShipId ship, HostControl flags);
        [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status vh_ship_set_carrier(IntPtr world, ShipId ship, Id carrier);
        [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status vh_ship_set_docked(IntPtr world, ShipId ship, Id host);
        [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status vh_ship_set_blacklisted(IntPtr world, ShipId ship, FactionId faction, uint on);
        [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status vh_ship_get_blacklisted(IntPtr world, ShipId ship, FactionId faction, uint* on);
        [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status vh_ship_set_in_play(IntPtr world, ShipId ship, uint inPlay);
        [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status vh_ship_set_sight(IntPtr world, ShipId ship, FactionId faction, Sight sight);
        [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status vh_ship_get_sight(IntPtr world, ShipId ship, FactionId faction, Sight* sight);
        [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
        public static extern byte* vh_activity_name(Activity activity);
        [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
        public static extern byte* vh_side_name(Side side);
        [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status vh_ship_get_status(IntPtr world, ShipId ship, ShipStatus* status, uint size);
        public static void vh_sim_def_init(RawSimDef* def, uint size)
            { if (IsCombined) Combined.vh_sim_def_init(def, size); else Separate.vh_sim_def_init(def, size); }
        public static Status vh_sim_create(IntPtr world, RawSimDef* def, uint size, IntPtr* sim)
            => IsCombined ? Combined.vh_sim_create(world, def, size, sim) : Separate.vh_sim_create(world, def, size, sim);
        public static void vh_sim_destroy(IntPtr sim)
            { if (IsCombined) Combined.vh_sim_destroy(sim); else Separate.vh_sim_destroy(sim); }
        public static Status vh_sim_get(IntPtr sim, RawSimDef* def, uint size)
            => IsCombined ? Combined.vh_sim_get(sim, def, size) : Separate.vh_sim_get(sim, def, size);
        public static Status vh_sim_update(IntPtr sim, RawSimDef* def, uint size)
            => IsCombined ? Combined.vh_sim_update(sim, def, size) : Separate.vh_sim_update(sim, def, size);
        public static IntPtr vh_sim_world(IntPtr sim)
            => IsCombined ? Combined.vh_sim_world(sim) : Separate.vh_sim_world(sim);
        public static byte* vh_sim_error(IntPtr sim)
            => IsCombined ? Combined.vh_sim_error(sim) : Separate.vh_sim_error(sim);
        public static Status vh_sim_step(IntPtr sim)
            => IsCombined ? Combined.vh_sim_step(sim) : Separate.vh_sim_step(sim);
        public static double vh_sim_time(IntPtr sim)
            => IsCombined ? Combined.vh_sim_time(sim) : Separate.vh_sim_time(sim);
        public static ulong vh_sim_hash(IntPtr sim)
            => IsCombined ? Combined.vh_sim_hash(sim) : Separate.vh_sim_hash(sim);
        public static Status vh_sim_save(IntPtr sim, void* buffer, ulong capacity, ulong* length)
            => IsCombined ? Combined.vh_sim_save(sim, buffer, capacity, length) : Separate.vh_sim_save(sim, buffer, capacity, length);
        public static Status vh_sim_load(IntPtr sim, void* snapshot, ulong length)
            => IsCombined ? Combined.vh_sim_load(sim, snapshot, length) : Separate.vh_sim_load(sim, snapshot, length);
        public static Status vh_sim_copy(IntPtr to, IntPtr from)
            => IsCombined ? Combined.vh_sim_copy(to, from) : Separate.vh_sim_copy(to, from);
        public static Status vh_sim_refresh(IntPtr sim, Id id)
            => IsCombined ? Combined.vh_sim_refresh(sim, id) : Separate.vh_sim_refresh(sim, id);
        public static Status vh_sim_shift_origin(IntPtr sim, Vec3* origin)
            => IsCombined ? Combined.vh_sim_shift_origin(sim, origin) : Separate.vh_sim_shift_origin(sim, origin);
        public static Status vh_sim_schedule_arrival(IntPtr sim, ShipId ship, double time)
            => IsCombined ? Combined.vh_sim_schedule_arrival(sim, ship, time) : Separate.vh_sim_schedule_arrival(sim, ship, time);
        public static Status vh_sim_schedule_docked_arrival(IntPtr sim, ShipId ship, double time, Id host)
            => IsCombined ? Combined.vh_sim_schedule_docked_arrival(sim, ship, time, host) : Separate.vh_sim_schedule_docked_arrival(sim, ship, time, host);
        public static Status vh_sim_schedule_orders(IntPtr sim, double time, ShipId ship, Queueing how, RawOrder* orders, uint count, uint size)
            => IsCombined ? Combined.vh_sim_schedule_orders(sim, time, ship, how, orders, count, size) : Separate.vh_sim_schedule_orders(sim, time, ship, how, orders, count, size);
        public static Status vh_sim_schedule_hit(IntPtr sim, double time, Id victim, Id attacker, double damage)
            => IsCombined ? Combined.vh_sim_schedule_hit(sim, time, victim, attacker, damage) : Separate.vh_sim_schedule_hit(sim, time, victim, attacker, damage);
        public static Status vh_sim_schedule_destroy(IntPtr sim, double time, Id target)
            => IsCombined ? Combined.vh_sim_schedule_destroy(sim, time, target) : Separate.vh_sim_schedule_destroy(sim, time, target);
        public static Status vh_sim_schedule_return(IntPtr sim, ShipId ship, double delay, Id host, RawOrder* orders, uint count, uint size)
            => IsCombined ? Combined.vh_sim_schedule_return(sim, ship, delay, host, orders, count, size) : Separate.vh_sim_schedule_return(sim, ship, delay, host, orders, count, size);
        public static Status vh_sim_schedule_regrowth(IntPtr sim, ObjectId @object, double rate, double most)
            => IsCombined ? Combined.vh_sim_schedule_regrowth(sim, @object, rate, most) : Separate.vh_sim_schedule_regrowth(sim, @object, rate, most);
        public static Status vh_sim_steer(IntPtr sim, Command* command, uint size)
            => IsCombined ? Combined.vh_sim_steer(sim, command, size) : Separate.vh_sim_steer(sim, command, size);
        public static Status vh_sim_fire(IntPtr sim, Aim* aim, uint size)
            => IsCombined ? Combined.vh_sim_fire(sim, aim, size) : Separate.vh_sim_fire(sim, aim, size);
        public static uint vh_sim_next_event(IntPtr sim, SimEvent* @event, uint size)
            => IsCombined ? Combined.vh_sim_next_event(sim, @event, size) : Separate.vh_sim_next_event(sim, @event, size);
        public static Status vh_sim_read_shots(IntPtr sim, SimShot* shots, uint capacity, uint size, uint* count)
            => IsCombined ? Combined.vh_sim_read_shots(sim, shots, capacity, size, count) : Separate.vh_sim_read_shots(sim, shots, capacity, size, count);
        public static SimOutcome vh_sim_outcome(IntPtr sim)
            => IsCombined ? Combined.vh_sim_outcome(sim) : Separate.vh_sim_outcome(sim);
        public static FactionId vh_sim_winner(IntPtr sim)
            => IsCombined ? Combined.vh_sim_winner(sim) : Separate.vh_sim_winner(sim);
        public static Status vh_sim_margin(IntPtr sim, FactionId faction, double* margin)
            => IsCombined ? Combined.vh_sim_margin(sim, faction, margin) : Separate.vh_sim_margin(sim, faction, margin);
        public static byte* vh_sim_outcome_name(SimOutcome outcome)
            => IsCombined ? Combined.vh_sim_outcome_name(outcome) : Separate.vh_sim_outcome_name(outcome);
        public static Status vh_sim_reason(IntPtr sim, byte* text, uint capacity, uint* length)
            => IsCombined ? Combined.vh_sim_reason(sim, text, capacity, length) : Separate.vh_sim_reason(sim, text, capacity, length);
        public static Status vh_sim_notes(IntPtr sim, byte* text, uint capacity, uint* length)
            => IsCombined ? Combined.vh_sim_notes(sim, text, capacity, length) : Separate.vh_sim_notes(sim, text, capacity, length);
        public static Status vh_sim_warnings(IntPtr sim, byte* text, uint capacity, uint* length)
            => IsCombined ? Combined.vh_sim_warnings(sim, text, capacity, length) : Separate.vh_sim_warnings(sim, text, capacity, length);
        public static Status vh_sim_read_stats(IntPtr sim, StatsBy by, SimStats* rows, uint capacity, uint size, uint* count)
            => IsCombined ? Combined.vh_sim_read_stats(sim, by, rows, capacity, size, count) : Separate.vh_sim_read_stats(sim, by, rows, capacity, size, count);
        [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status vh_squad_add(IntPtr world, byte* name, SquadId* squad);
        [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status vh_group_add(IntPtr world, byte* name, SquadId* group);
        [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status vh_squad_remove(IntPtr world, SquadId squad);
        [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status vh_squad_add_member(IntPtr world, SquadId squad, Id member);
        [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status vh_squad_remove_member(IntPtr world, SquadId squad, Id member);
        [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status vh_squad_read_members(IntPtr world, SquadId squad, Id* members, uint capacity, uint* count);
        [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status vh_ship_get_squad(IntPtr world, ShipId ship, SquadId* squad);
        [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status vh_ship_copy_squads(IntPtr world, Id from, Id to);
        [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status vh_squad_set_formation(IntPtr world, SquadId squad, Formation formation, double spacing);
        [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status vh_squad_set_slots(IntPtr world, SquadId squad, Vec3* slots, uint count);
        [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status vh_squad_give_orders(IntPtr world, SquadId squad, Queueing how, RawOrder* orders, uint count, uint size);
        [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status vh_squad_order(IntPtr world, SquadId squad, OrderKind kind, Id target);
        [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status vh_squad_set_repeat(IntPtr world, SquadId squad, uint on);
        [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status vh_squad_read_orders(IntPtr world, SquadId squad, RawOrder* orders, uint capacity, uint size, uint* count);
        [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status vh_squad_read_path(IntPtr world, SquadId squad, uint index, Waypoint* waypoints, uint capacity, uint size, uint* count);
        [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
        public static extern uint vh_order_suits_squads(OrderKind kind);
        [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status vh_squad_get_status(IntPtr world, SquadId squad, SquadStatus* status, uint size);
        [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
        public static extern byte* vh_formation_name(Formation formation);
        [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status vh_world_save(IntPtr world, void* buffer, ulong capacity, ulong* length);
        [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status vh_world_load(IntPtr world, void* snapshot, ulong length);
        [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status vh_world_copy(IntPtr to, IntPtr from);
        [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
        public static extern ulong vh_chunk_size(ulong payloadLength);
        [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
        public static extern void vh_chunk_write(void* chunk, byte* tag, uint version, void* payload, ulong payloadLength);
        [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
        public static extern void vh_chunk_seal(void* chunk, byte* tag, uint version, ulong payloadLength);
        [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status vh_chunk_find(void* snapshot, ulong length, byte* tag, Chunk* chunk, uint size);
        public static void vh_trace_def_init(RawTraceDef* def, uint size)
            { if (IsCombined) Combined.vh_trace_def_init(def, size); else Separate.vh_trace_def_init(def, size); }
        public static Status vh_trace_create(IntPtr world, RawTraceDef* def, uint size, IntPtr* trace)
            => IsCombined ? Combined.vh_trace_create(world, def, size, trace) : Separate.vh_trace_create(world, def, size, trace);
        public static void vh_trace_destroy(IntPtr trace)
            { if (IsCombined) Combined.vh_trace_destroy(trace); else Separate.vh_trace_destroy(trace); }
        public static byte* vh_trace_error(IntPtr trace)
            => IsCombined ? Combined.vh_trace_error(trace) : Separate.vh_trace_error(trace);
        public static uint vh_trace_frame_due(IntPtr trace, double time)
            => IsCombined ? Combined.vh_trace_frame_due(trace, time) : Separate.vh_trace_frame_due(trace, time);
        public static Status vh_trace_write_frame(IntPtr trace, double time, TraceShot* shots, uint count, uint size)
            => IsCombined ? Combined.vh_trace_write_frame(trace, time, shots, count, size) : Separate.vh_trace_write_frame(trace, time, shots, count, size);
        public static Status vh_trace_draw(IntPtr trace, byte* layer, Shape* shapes, uint count, uint size)
            => IsCombined ? Combined.vh_trace_draw(trace, layer, shapes, count, size) : Separate.vh_trace_draw(trace, layer, shapes, count, size);
        public static Status vh_trace_write_event(IntPtr trace, TraceEvent* @event, uint size)
            => IsCombined ? Combined.vh_trace_write_event(trace, @event, size) : Separate.vh_trace_write_event(trace, @event, size);
        public static Status vh_trace_flush(IntPtr trace)
            => IsCombined ? Combined.vh_trace_flush(trace) : Separate.vh_trace_flush(trace);
        public static Status vh_trace_finish(IntPtr trace, RawTraceResult* result, uint size)
            => IsCombined ? Combined.vh_trace_finish(trace, result, size) : Separate.vh_trace_finish(trace, result, size);
        [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status vh_ship_transfer(IntPtr from, ShipId ship, IntPtr to, RawTransferDef* def, uint size, ShipId* arrival);
        [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
        public static extern void vh_weapon_def_init(RawWeaponDef* def, uint size);
        [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status vh_weapon_add(IntPtr world, RawWeaponDef* def, uint size, WeaponId* weapon);
        [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status vh_weapon_update(IntPtr world, WeaponId weapon, RawWeaponDef* def, uint size);
        [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status vh_weapon_get(IntPtr world, WeaponId weapon, RawWeaponDef* def, uint size);
        [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status vh_weapon_remove(IntPtr world, WeaponId weapon);
        [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status vh_weapon_set_versus(IntPtr world, WeaponId weapon, byte* what, double factor);
        [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status vh_weapon_get_versus(IntPtr world, WeaponId weapon, byte* what, double* factor);
        [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
        public static extern byte* vh_weapon_get_versus_name(IntPtr world, WeaponId weapon, uint index);
        [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status vh_weapon_get_damage(IntPtr world, WeaponId weapon, Id target, double damage, double shield, double* result);

        static class Combined
        {
            [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
            public static extern Status vh_scenario_load_file(byte* path, IntPtr* scenario, ScenarioError* error, uint errorSize);
            [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
            public static extern Status vh_scenario_load(RawScenarioSource* source, uint size, IntPtr* scenario, ScenarioError* error, uint errorSize);
            [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
            public static extern Status vh_scenario_load_file_edited(byte* path, byte** edits, uint editCount, IntPtr* scenario, ScenarioError* error, uint errorSize);
            [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
            public static extern Status vh_scenario_load_edited(RawScenarioSource* source, uint size, byte** edits, uint editCount, IntPtr* scenario, ScenarioError* error, uint errorSize);
            [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
            public static extern void vh_scenario_destroy(IntPtr scenario);
            [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
            public static extern Status vh_scenario_describe(IntPtr scenario, RawScenarioInfo* info, uint size);
            [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
            public static extern byte* vh_scenario_document(IntPtr scenario, uint index);
            [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
            public static extern Status vh_scenario_world_def(IntPtr scenario, RawWorldDef* def, uint size);
            [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
            public static extern Status vh_scenario_populate(IntPtr scenario, IntPtr world, ScenarioError* error, uint errorSize);
            [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
            public static extern Status vh_scenario_reload(IntPtr scenario, IntPtr world, IntPtr previous, ScenarioError* error, uint errorSize);
            [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
            public static extern double vh_scenario_arrival(IntPtr scenario, byte* ship);
            [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
            public static extern Status vh_scenario_create_sim(IntPtr scenario, IntPtr world, double duration, IntPtr* sim, ScenarioError* error, uint errorSize);
            [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
            public static extern Status vh_scenario_describe_yard(IntPtr scenario, RawScenarioYard* yard, uint size);
            [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
            public static extern byte* vh_scenario_heap(IntPtr scenario, uint index, uint* count);
            [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
            public static extern Status vh_scenario_strategy(IntPtr scenario, ulong seed, RawStrategy* strategy, uint size);
            [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
            public static extern uint vh_scenario_schema(byte* text, uint capacity);
            [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
            public static extern uint vh_scenario_edit_distance(byte* one, byte* other);
            [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
            public static extern byte* vh_scenario_standard_fleet();
            [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
            public static extern byte* vh_scenario_standard_parts();
            [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
            public static extern void vh_sim_def_init(RawSimDef* def, uint size);
            [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
            public static extern Status vh_sim_create(IntPtr world, RawSimDef* def, uint size, IntPtr* sim);
            [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
            public static extern void vh_sim_destroy(IntPtr sim);
            [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
            public static extern Status vh_sim_get(IntPtr sim, RawSimDef* def, uint size);
            [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
            public static extern Status vh_sim_update(IntPtr sim, RawSimDef* def, uint size);
            [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
            public static extern IntPtr vh_sim_world(IntPtr sim);
            [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
            public static extern byte* vh_sim_error(IntPtr sim);
            [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
            public static extern Status vh_sim_step(IntPtr sim);
            [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
            public static extern double vh_sim_time(IntPtr sim);
            [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
            public static extern ulong vh_sim_hash(IntPtr sim);
            [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
            public static extern Status vh_sim_save(IntPtr sim, void* buffer, ulong capacity, ulong* length);
            [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
            public static extern Status vh_sim_load(IntPtr sim, void* snapshot, ulong length);
            [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
            public static extern Status vh_sim_copy(IntPtr to, IntPtr from);
            [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
            public static extern Status vh_sim_refresh(IntPtr sim, Id id);
            [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
            public static extern Status vh_sim_shift_origin(IntPtr sim, Vec3* origin);
            [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
            public static extern Status vh_sim_schedule_arrival(IntPtr sim, ShipId ship, double time);
            [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
            public static extern Status vh_sim_schedule_docked_arrival(IntPtr sim, ShipId ship, double time, Id host);
            [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
            public static extern Status vh_sim_schedule_orders(IntPtr sim, double time, ShipId ship, Queueing how, RawOrder* orders, uint count, uint size);
            [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
            public static extern Status vh_sim_schedule_hit(IntPtr sim, double time, Id victim, Id attacker, double damage);
            [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
            public static extern Status vh_sim_schedule_destroy(IntPtr sim, double time, Id target);
            [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
            public static extern Status vh_sim_schedule_return(IntPtr sim, ShipId ship, double delay, Id host, RawOrder* orders, uint count, uint size);
            [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
            public static extern Status vh_sim_schedule_regrowth(IntPtr sim, ObjectId @object, double rate, double most);
            [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
            public static extern Status vh_sim_steer(IntPtr sim, Command* command, uint size);
            [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
            public static extern Status vh_sim_fire(IntPtr sim, Aim* aim, uint size);
            [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
            public static extern uint vh_sim_next_event(IntPtr sim, SimEvent* @event, uint size);
            [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
            public static extern Status vh_sim_read_shots(IntPtr sim, SimShot* shots, uint capacity, uint size, uint* count);
            [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
            public static extern SimOutcome vh_sim_outcome(IntPtr sim);
            [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
            public static extern FactionId vh_sim_winner(IntPtr sim);
            [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
            public static extern Status vh_sim_margin(IntPtr sim, FactionId faction, double* margin);
            [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
            public static extern byte* vh_sim_outcome_name(SimOutcome outcome);
            [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
            public static extern Status vh_sim_reason(IntPtr sim, byte* text, uint capacity, uint* length);
            [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
            public static extern Status vh_sim_notes(IntPtr sim, byte* text, uint capacity, uint* length);
            [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
            public static extern Status vh_sim_warnings(IntPtr sim, byte* text, uint capacity, uint* length);
            [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
            public static extern Status vh_sim_read_stats(IntPtr sim, StatsBy by, SimStats* rows, uint capacity, uint size, uint* count);
            [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
            public static extern void vh_trace_def_init(RawTraceDef* def, uint size);
            [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
            public static extern Status vh_trace_create(IntPtr world, RawTraceDef* def, uint size, IntPtr* trace);
            [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
            public static extern void vh_trace_destroy(IntPtr trace);
            [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
            public static extern byte* vh_trace_error(IntPtr trace);
            [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
            public static extern uint vh_trace_frame_due(IntPtr trace, double time);
            [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
            public static extern Status vh_trace_write_frame(IntPtr trace, double time, TraceShot* shots, uint count, uint size);
            [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
            public static extern Status vh_trace_draw(IntPtr trace, byte* layer, Shape* shapes, uint count, uint size);
            [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
            public static extern Status vh_trace_write_event(IntPtr trace, TraceEvent* @event, uint size);
            [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
            public static extern Status vh_trace_flush(IntPtr trace);
            [DllImport(CoreLibrary, CallingConvention = CallingConvention.Cdecl)]
            public static extern Status vh_trace_finish(IntPtr trace, RawTraceResult* result, uint size);
        }

        static class Separate
        {
            [DllImport(ScenarioLibrary, CallingConvention = CallingConvention.Cdecl)]
            public static extern Status vh_scenario_load_file(byte* path, IntPtr* scenario, ScenarioError* error, uint errorSize);
            [DllImport(ScenarioLibrary, CallingConvention = CallingConvention.Cdecl)]
            public static extern Status vh_scenario_load(RawScenarioSource* source, uint size, IntPtr* scenario, ScenarioError* error, uint errorSize);
            [DllImport(ScenarioLibrary, CallingConvention = CallingConvention.Cdecl)]
            public static extern Status vh_scenario_load_file_edited(byte* path, byte** edits, uint editCount, IntPtr* scenario, ScenarioError* error, uint errorSize);
            [DllImport(ScenarioLibrary, CallingConvention = CallingConvention.Cdecl)]
            public static extern Status vh_scenario_load_edited(RawScenarioSource* source, uint size, byte** edits, uint editCount, IntPtr* scenario, ScenarioError* error, uint errorSize);
            [DllImport(ScenarioLibrary, CallingConvention = CallingConvention.Cdecl)]
            public static extern void vh_scenario_destroy(IntPtr scenario);
            [DllImport(ScenarioLibrary, CallingConvention = CallingConvention.Cdecl)]
            public static extern Status vh_scenario_describe(IntPtr scenario, RawScenarioInfo* info, uint size);
            [DllImport(ScenarioLibrary, CallingConvention = CallingConvention.Cdecl)]
            public static extern byte* vh_scenario_document(IntPtr scenario, uint index);
            [DllImport(ScenarioLibrary, CallingConvention = CallingConvention.Cdecl)]
            public static extern Status vh_scenario_world_def(IntPtr scenario, RawWorldDef* def, uint size);
            [DllImport(ScenarioLibrary, CallingConvention = CallingConvention.Cdecl)]
            public static extern Status vh_scenario_populate(IntPtr scenario, IntPtr world, ScenarioError* error, uint errorSize);
            [DllImport(ScenarioLibrary, CallingConvention = CallingConvention.Cdecl)]
            public static extern Status vh_scenario_reload(IntPtr scenario, IntPtr world, IntPtr previous, ScenarioError* error, uint errorSize);
            [DllImport(ScenarioLibrary, CallingConvention = CallingConvention.Cdecl)]
            public static extern double vh_scenario_arrival(IntPtr scenario, byte* ship);
            [DllImport(ScenarioLibrary, CallingConvention = CallingConvention.Cdecl)]
            public static extern Status vh_scenario_create_sim(IntPtr scenario, IntPtr world, double duration, IntPtr* sim, ScenarioError* error, uint errorSize);
            [DllImport(ScenarioLibrary, CallingConvention = CallingConvention.Cdecl)]
            public static extern Status vh_scenario_describe_yard(IntPtr scenario, RawScenarioYard* yard, uint size);
            [DllImport(ScenarioLibrary, CallingConvention = CallingConvention.Cdecl)]
            public static extern byte* vh_scenario_heap(IntPtr scenario, uint index, uint* count);
            [DllImport(ScenarioLibrary, CallingConvention = CallingConvention.Cdecl)]
            public static extern Status vh_scenario_strategy(IntPtr scenario, ulong seed, RawStrategy* strategy, uint size);
            [DllImport(ScenarioLibrary, CallingConvention = CallingConvention.Cdecl)]
            public static extern uint vh_scenario_schema(byte* text, uint capacity);
            [DllImport(ScenarioLibrary, CallingConvention = CallingConvention.Cdecl)]
            public static extern uint vh_scenario_edit_distance(byte* one, byte* other);
            [DllImport(ScenarioLibrary, CallingConvention = CallingConvention.Cdecl)]
            public static extern byte* vh_scenario_standard_fleet();
            [DllImport(ScenarioLibrary, CallingConvention = CallingConvention.Cdecl)]
            public static extern byte* vh_scenario_standard_parts();
            [DllImport(SimLibrary, CallingConvention = CallingConvention.Cdecl)]
            public static extern void vh_sim_def_init(RawSimDef* def, uint size);
            [DllImport(SimLibrary, CallingConvention = CallingConvention.Cdecl)]
            public static extern Status vh_sim_create(IntPtr world, RawSimDef* def, uint size, IntPtr* sim);
            [DllImport(SimLibrary, CallingConvention = CallingConvention.Cdecl)]
            public static extern void vh_sim_destroy(IntPtr sim);
            [DllImport(SimLibrary, CallingConvention = CallingConvention.Cdecl)]
            public static extern Status vh_sim_get(IntPtr sim, RawSimDef* def, uint size);
            [DllImport(SimLibrary, CallingConvention = CallingConvention.Cdecl)]
            public static extern Status vh_sim_update(IntPtr sim, RawSimDef* def, uint size);
            [DllImport(SimLibrary, CallingConvention = CallingConvention.Cdecl)]
            public static extern IntPtr vh_sim_world(IntPtr sim);
            [DllImport(SimLibrary, CallingConvention = CallingConvention.Cdecl)]
            public static extern byte* vh_sim_error(IntPtr sim);
            [DllImport(SimLibrary, CallingConvention = CallingConvention.Cdecl)]
            public static extern Status vh_sim_step(IntPtr sim);
            [DllImport(SimLibrary, CallingConvention = CallingConvention.Cdecl)]
            public static extern double vh_sim_time(IntPtr sim);
            [DllImport(SimLibrary, CallingConvention = CallingConvention.Cdecl)]
            public static extern ulong vh_sim_hash(IntPtr sim);
            [DllImport(SimLibrary, CallingConvention = CallingConvention.Cdecl)]
            public static extern Status vh_sim_save(IntPtr sim, void* buffer, ulong capacity, ulong* length);
            [DllImport(SimLibrary, CallingConvention = CallingConvention.Cdecl)]
            public static extern Status vh_sim_load(IntPtr sim, void* snapshot, ulong length);
            [DllImport(SimLibrary, CallingConvention = CallingConvention.Cdecl)]
            public static extern Status vh_sim_copy(IntPtr to, IntPtr from);
            [DllImport(SimLibrary, CallingConvention = CallingConvention.Cdecl)]
            public static extern Status vh_sim_refresh(IntPtr sim, Id id);
            [DllImport(SimLibrary, CallingConvention = CallingConvention.Cdecl)]
            public static extern Status vh_sim_shift_origin(IntPtr sim, Vec3* origin);
            [DllImport(SimLibrary, CallingConvention = CallingConvention.Cdecl)]
            public static extern Status vh_sim_schedule_arrival(IntPtr sim, ShipId ship, double time);
            [DllImport(SimLibrary, CallingConvention = CallingConvention.Cdecl)]
            public static extern Status vh_sim_schedule_docked_arrival(IntPtr sim, ShipId ship, double time, Id host);
            [DllImport(SimLibrary, CallingConvention = CallingConvention.Cdecl)]
            public static extern Status vh_sim_schedule_orders(IntPtr sim, double time, ShipId ship, Queueing how, RawOrder* orders, uint count, uint size);
            [DllImport(SimLibrary, CallingConvention = CallingConvention.Cdecl)]
            public static extern Status vh_sim_schedule_hit(IntPtr sim, double time, Id victim, Id attacker, double damage);
            [DllImport(SimLibrary, CallingConvention = CallingConvention.Cdecl)]
            public static extern Status vh_sim_schedule_destroy(IntPtr sim, double time, Id target);
            [DllImport(SimLibrary, CallingConvention = CallingConvention.Cdecl)]
            public static extern Status vh_sim_schedule_return(IntPtr sim, ShipId ship, double delay, Id host, RawOrder* orders, uint count, uint size);
            [DllImport(SimLibrary, CallingConvention = CallingConvention.Cdecl)]
            public static extern Status vh_sim_schedule_regrowth(IntPtr sim, ObjectId @object, double rate, double most);
            [DllImport(SimLibrary, CallingConvention = CallingConvention.Cdecl)]
            public static extern Status vh_sim_steer(IntPtr sim, Command* command, uint size);
            [DllImport(SimLibrary, CallingConvention = CallingConvention.Cdecl)]
            public static extern Status vh_sim_fire(IntPtr sim, Aim* aim, uint size);
            [DllImport(SimLibrary, CallingConvention = CallingConvention.Cdecl)]
            public static extern uint vh_sim_next_event(IntPtr sim, SimEvent* @event, uint size);
            [DllImport(SimLibrary, CallingConvention = CallingConvention.Cdecl)]
            public static extern Status vh_sim_read_shots(IntPtr sim, SimShot* shots, uint capacity, uint size, uint* count);
            [DllImport(SimLibrary, CallingConvention = CallingConvention.Cdecl)]
            public static extern SimOutcome vh_sim_outcome(IntPtr sim);
            [DllImport(SimLibrary, CallingConvention = CallingConvention.Cdecl)]
            public static extern FactionId vh_sim_winner(IntPtr sim);
            [DllImport(SimLibrary, CallingConvention = CallingConvention.Cdecl)]
            public static extern Status vh_sim_margin(IntPtr sim, FactionId faction, double* margin);
            [DllImport(SimLibrary, CallingConvention = CallingConvention.Cdecl)]
            public static extern byte* vh_sim_outcome_name(SimOutcome outcome);
            [DllImport(SimLibrary, CallingConvention = CallingConvention.Cdecl)]
            public static extern Status vh_sim_reason(IntPtr sim, byte* text, uint capacity, uint* length);
            [DllImport(SimLibrary, CallingConvention = CallingConvention.Cdecl)]
            public static extern Status vh_sim_notes(IntPtr sim, byte* text, uint capacity, uint* length);
            [DllImport(SimLibrary, CallingConvention = CallingConvention.Cdecl)]
            public static extern Status vh_sim_warnings(IntPtr sim, byte* text, uint capacity, uint* length);
            [DllImport(SimLibrary, CallingConvention = CallingConvention.Cdecl)]
            public static extern Status vh_sim_read_stats(IntPtr sim, StatsBy by, SimStats* rows, uint capacity, uint size, uint* count);
            [DllImport(TraceLibrary, CallingConvention = CallingConvention.Cdecl)]
            public static extern void vh_trace_def_init(RawTraceDef* def, uint size);
            [DllImport(TraceLibrary, CallingConvention = CallingConvention.Cdecl)]
            public static extern Status vh_trace_create(IntPtr world, RawTraceDef* def, uint size, IntPtr* trace);
            [DllImport(TraceLibrary, CallingConvention = CallingConvention.Cdecl)]
            public static extern void vh_trace_destroy(IntPtr trace);
            [DllImport(TraceLibrary, CallingConvention = CallingConvention.Cdecl)]
            public static extern byte* vh_trace_error(IntPtr trace);
            [DllImport(TraceLibrary, CallingConvention = CallingConvention.Cdecl)]
            public static extern uint vh_trace_frame_due(IntPtr trace, double time);
            [DllImport(TraceLibrary, CallingConvention = CallingConvention.Cdecl)]
            public static extern Status vh_trace_write_frame(IntPtr trace, double time, TraceShot* shots, uint count, uint size);
            [DllImport(TraceLibrary, CallingConvention = CallingConvention.Cdecl)]
            public static extern Status vh_trace_draw(IntPtr trace, byte* layer, Shape* shapes, uint count, uint size);
            [DllImport(TraceLibrary, CallingConvention = CallingConvention.Cdecl)]
            public static extern Status vh_trace_write_event(IntPtr trace, TraceEvent* @event, uint size);
            [DllImport(TraceLibrary, CallingConvention = CallingConvention.Cdecl)]
            public static extern Status vh_trace_flush(IntPtr trace);
            [DllImport(TraceLibrary, CallingConvention = CallingConvention.Cdecl)]
            public static extern Status vh_trace_finish(IntPtr trace, RawTraceResult* result, uint size);
        }
    }
}
