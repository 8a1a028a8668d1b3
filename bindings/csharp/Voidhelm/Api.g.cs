// Generated from include/voidhelm by `make api`. Do not edit.
using System;

namespace Voidhelm
{
    /// <summary>The id of one faction. It converts to Id by itself, and from Id by a cast.</summary>
    public struct FactionId : IEquatable<FactionId>
    {
        public readonly ulong Value;
        public FactionId(ulong value) { Value = value; }
        public bool IsNone => Value == 0;
        public int Index => (int)Native.vh_id_index(this);
        public static implicit operator Id(FactionId id) => new Id(id.Value);
        public static explicit operator FactionId(Id id) => new FactionId(id.ValueAs(IdKind.Faction));
        public static bool operator ==(FactionId a, FactionId b) => a.Value == b.Value;
        public static bool operator !=(FactionId a, FactionId b) => a.Value != b.Value;
        public bool Equals(FactionId other) => Value == other.Value;
        public override bool Equals(object other) => other is FactionId && Equals((FactionId)other);
        public override int GetHashCode() => Value.GetHashCode();
        public override string ToString() => ((Id)this).ToString();
    }

    /// <summary>The id of one weapon. It converts to Id by itself, and from Id by a cast.</summary>
    public struct WeaponId : IEquatable<WeaponId>
    {
        public readonly ulong Value;
        public WeaponId(ulong value) { Value = value; }
        public bool IsNone => Value == 0;
        public int Index => (int)Native.vh_id_index(this);
        public static implicit operator Id(WeaponId id) => new Id(id.Value);
        public static explicit operator WeaponId(Id id) => new WeaponId(id.ValueAs(IdKind.Weapon));
        public static bool operator ==(WeaponId a, WeaponId b) => a.Value == b.Value;
        public static bool operator !=(WeaponId a, WeaponId b) => a.Value != b.Value;
        public bool Equals(WeaponId other) => Value == other.Value;
        public override bool Equals(object other) => other is WeaponId && Equals((WeaponId)other);
        public override int GetHashCode() => Value.GetHashCode();
        public override string ToString() => ((Id)this).ToString();
    }

    /// <summary>The id of one class. It converts to Id by itself, and from Id by a cast.</summary>
    public struct ClassId : IEquatable<ClassId>
    {
        public readonly ulong Value;
        public ClassId(ulong value) { Value = value; }
        public bool IsNone => Value == 0;
        public int Index => (int)Native.vh_id_index(this);
        public static implicit operator Id(ClassId id) => new Id(id.Value);
        public static explicit operator ClassId(Id id) => new ClassId(id.ValueAs(IdKind.Class));
        public static bool operator ==(ClassId a, ClassId b) => a.Value == b.Value;
        public static bool operator !=(ClassId a, ClassId b) => a.Value != b.Value;
        public bool Equals(ClassId other) => Value == other.Value;
        public override bool Equals(object other) => other is ClassId && Equals((ClassId)other);
        public override int GetHashCode() => Value.GetHashCode();
        public override string ToString() => ((Id)this).ToString();
    }

    /// <summary>The id of one ship. It converts to Id by itself, and from Id by a cast.</summary>
    public struct ShipId : IEquatable<ShipId>
    {
        public readonly ulong Value;
        public ShipId(ulong value) { Value = value; }
        public bool IsNone => Value == 0;
        public int Index => (int)Native.vh_id_index(this);
        public static implicit operator Id(ShipId id) => new Id(id.Value);
        public static explicit operator ShipId(Id id) => new ShipId(id.ValueAs(IdKind.Ship));
        public static bool operator ==(ShipId a, ShipId b) => a.Value == b.Value;
        public static bool operator !=(ShipId a, ShipId b) => a.Value != b.Value;
        public bool Equals(ShipId other) => Value == other.Value;
        public override bool Equals(object other) => other is ShipId && Equals((ShipId)other);
        public override int GetHashCode() => Value.GetHashCode();
        public override string ToString() => ((Id)this).ToString();
    }

    /// <summary>The id of one object. It converts to Id by itself, and from Id by a cast.</summary>
    public struct ObjectId : IEquatable<ObjectId>
    {
        public readonly ulong Value;
        public ObjectId(ulong value) { Value = value; }
        public bool IsNone => Value == 0;
        public int Index => (int)Native.vh_id_index(this);
        public static implicit operator Id(ObjectId id) => new Id(id.Value);
        public static explicit operator ObjectId(Id id) => new ObjectId(id.ValueAs(IdKind.Object));
        public static bool operator ==(ObjectId a, ObjectId b) => a.Value == b.Value;
        public static bool operator !=(ObjectId a, ObjectId b) => a.Value != b.Value;
        public bool Equals(ObjectId other) => Value == other.Value;
        public override bool Equals(object other) => other is ObjectId && Equals((ObjectId)other);
        public override int GetHashCode() => Value.GetHashCode();
        public override string ToString() => ((Id)this).ToString();
    }

    /// <summary>The id of one part. It converts to Id by itself, and from Id by a cast.</summary>
    public struct PartId : IEquatable<PartId>
    {
        public readonly ulong Value;
        public PartId(ulong value) { Value = value; }
        public bool IsNone => Value == 0;
        public int Index => (int)Native.vh_id_index(this);
        public static implicit operator Id(PartId id) => new Id(id.Value);
        public static explicit operator PartId(Id id) => new PartId(id.ValueAs(IdKind.Part));
        public static bool operator ==(PartId a, PartId b) => a.Value == b.Value;
        public static bool operator !=(PartId a, PartId b) => a.Value != b.Value;
        public bool Equals(PartId other) => Value == other.Value;
        public override bool Equals(object other) => other is PartId && Equals((PartId)other);
        public override int GetHashCode() => Value.GetHashCode();
        public override string ToString() => ((Id)this).ToString();
    }

    /// <summary>The id of one squad. It converts to Id by itself, and from Id by a cast.</summary>
    public struct SquadId : IEquatable<SquadId>
    {
        public readonly ulong Value;
        public SquadId(ulong value) { Value = value; }
        public bool IsNone => Value == 0;
        public int Index => (int)Native.vh_id_index(this);
        public static implicit operator Id(SquadId id) => new Id(id.Value);
        public static explicit operator SquadId(Id id) => new SquadId(id.ValueAs(IdKind.Squad));
        public static bool operator ==(SquadId a, SquadId b) => a.Value == b.Value;
        public static bool operator !=(SquadId a, SquadId b) => a.Value != b.Value;
        public bool Equals(SquadId other) => Value == other.Value;
        public override bool Equals(object other) => other is SquadId && Equals((SquadId)other);
        public override int GetHashCode() => Value.GetHashCode();
        public override string ToString() => ((Id)this).ToString();
    }

    public sealed unsafe partial class HardpointDef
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
        public bool Secondary;

        /// <summary>Starts from the library's defaults.</summary>
        public HardpointDef()
        {
            RawHardpointDef raw;
            Native.vh_hardpoint_def_init(&raw, (uint)sizeof(RawHardpointDef));
            Read(raw);
        }

        internal HardpointDef(RawHardpointDef raw) { Read(raw); }

        void Read(RawHardpointDef raw)
        {
            Weapon = raw.Weapon;
            Position = raw.Position;
            Facing = raw.Facing;
            Elevation = raw.Elevation;
            Arc = raw.Arc;
            TraverseRate = raw.TraverseRate;
            Secondary = raw.Secondary != 0;
        }

        internal RawHardpointDef ToRaw()
        {
            var raw = new RawHardpointDef();
            raw.Weapon = Weapon;
            raw.Position = Position;
            raw.Facing = Facing;
            raw.Elevation = Elevation;
            raw.Arc = Arc;
            raw.TraverseRate = TraverseRate;
            raw.Secondary = Secondary ? 1u : 0u;
            return raw;
        }

        internal static RawHardpointDef* ToRaw(HardpointDef[] items, int count)
        {
            var raw = (RawHardpointDef*)Scratch.Take(count, sizeof(RawHardpointDef));
            for (int i = 0; i < count; i++) raw[i] = items[i].ToRaw();
            return raw;
        }
    }

    public sealed unsafe partial class ClassDef
    {
        /// <summary>VH_PURSUIT_*; default fighter</summary>
        public Pursuit PursuitClass;
        /// <summary>VH_FLIGHT_*; default inertial</summary>
        public Flight Flight;
        /// <summary>out of ammunition, it rams a capital</summary>
        public bool Drone;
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
        public string Name;
        /// <summary>null when read back: see vh_class_get_hardpoint()</summary>
        public HardpointDef[] Hardpoints;
        /// <summary>vh_class_def_init() turns it on. Without it, weapons with a `sensor_range` of 0 are taken for a mistake.</summary>
        public bool IsInitialised;
        /// <summary>1, the default; 2 for port and starboard; 4 for fore and aft too. They share `shield` and `shield_regen` equally.</summary>
        public uint ShieldSides;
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

        /// <summary>Starts from the library's defaults.</summary>
        public ClassDef()
        {
            RawClassDef raw;
            Native.vh_class_def_init(&raw, (uint)sizeof(RawClassDef));
            Read(raw);
        }

        internal ClassDef(RawClassDef raw) { Read(raw); }

        void Read(RawClassDef raw)
        {
            PursuitClass = raw.PursuitClass;
            Flight = raw.Flight;
            Drone = raw.Drone != 0;
            Ports = raw.Ports;
            Radius = raw.Radius;
            Length = raw.Length;
            Mass = raw.Mass;
            Hull = raw.Hull;
            Shield = raw.Shield;
            ShieldRegen = raw.ShieldRegen;
            MaxSpeed = raw.MaxSpeed;
            Acceleration = raw.Acceleration;
            Strafe = raw.Strafe;
            TurnRate = raw.TurnRate;
            RollRate = raw.RollRate;
            TurnAcceleration = raw.TurnAcceleration;
            SensorRange = raw.SensorRange;
            CargoSpace = raw.CargoSpace;
            Name = Utf8.Read(raw.Name);
            Hardpoints = null;
            IsInitialised = raw.IsInitialised != 0;
            ShieldSides = raw.ShieldSides;
            DisabledBelow = raw.DisabledBelow;
            Energy = raw.Energy;
            EnergyRegen = raw.EnergyRegen;
            HeatLimit = raw.HeatLimit;
            Cooling = raw.Cooling;
            Drag = raw.Drag;
            Reverse = raw.Reverse;
            Lateral = raw.Lateral;
            MinSpeed = raw.MinSpeed;
            BoostFactor = raw.BoostFactor;
            BoostDuration = raw.BoostDuration;
            BoostRecharge = raw.BoostRecharge;
            Cost = raw.Cost;
        }

        internal RawClassDef ToRaw()
        {
            var raw = new RawClassDef();
            raw.PursuitClass = PursuitClass;
            raw.Flight = Flight;
            raw.Drone = Drone ? 1u : 0u;
            raw.Ports = Ports;
            raw.Radius = Radius;
            raw.Length = Length;
            raw.Mass = Mass;
            raw.Hull = Hull;
            raw.Shield = Shield;
            raw.ShieldRegen = ShieldRegen;
            raw.MaxSpeed = MaxSpeed;
            raw.Acceleration = Acceleration;
            raw.Strafe = Strafe;
            raw.TurnRate = TurnRate;
            raw.RollRate = RollRate;
            raw.TurnAcceleration = TurnAcceleration;
            raw.SensorRange = SensorRange;
            raw.CargoSpace = CargoSpace;
            raw.Name = Scratch.Text(Name);
            raw.Hardpoints = HardpointDef.ToRaw(Hardpoints, Lists.Length(Hardpoints));
            raw.HardpointCount = (uint)Lists.Length(Hardpoints);
            raw.HardpointSize = (uint)sizeof(RawHardpointDef);
            raw.IsInitialised = IsInitialised ? 1u : 0u;
            raw.ShieldSides = ShieldSides;
            raw.DisabledBelow = DisabledBelow;
            raw.Energy = Energy;
            raw.EnergyRegen = EnergyRegen;
            raw.HeatLimit = HeatLimit;
            raw.Cooling = Cooling;
            raw.Drag = Drag;
            raw.Reverse = Reverse;
            raw.Lateral = Lateral;
            raw.MinSpeed = MinSpeed;
            raw.BoostFactor = BoostFactor;
            raw.BoostDuration = BoostDuration;
            raw.BoostRecharge = BoostRecharge;
            raw.Cost = Cost;
            return raw;
        }

        internal static RawClassDef* ToRaw(ClassDef[] items, int count)
        {
            var raw = (RawClassDef*)Scratch.Take(count, sizeof(RawClassDef));
            for (int i = 0; i < count; i++) raw[i] = items[i].ToRaw();
            return raw;
        }
    }

    public sealed unsafe partial class RouteQuery
    {
        public Vec3 Start;
        public Vec3 Goal;
        /// <summary>the clearance to keep from every solid object's surface</summary>
        public double Berth;
        /// <summary>how far from a goal that is too near an object the route may end</summary>
        public double Tolerance;
        /// <summary>VH_ROUTE_* flags; default both</summary>
        public Route Means;

        /// <summary>Starts from the library's defaults.</summary>
        public RouteQuery()
        {
            RawRouteQuery raw;
            Native.vh_route_query_init(&raw, (uint)sizeof(RawRouteQuery));
            Read(raw);
        }

        internal RouteQuery(RawRouteQuery raw) { Read(raw); }

        void Read(RawRouteQuery raw)
        {
            Start = raw.Start;
            Goal = raw.Goal;
            Berth = raw.Berth;
            Tolerance = raw.Tolerance;
            Means = raw.Means;
        }

        internal RawRouteQuery ToRaw()
        {
            var raw = new RawRouteQuery();
            raw.Start = Start;
            raw.Goal = Goal;
            raw.Berth = Berth;
            raw.Tolerance = Tolerance;
            raw.Means = Means;
            return raw;
        }

        internal static RawRouteQuery* ToRaw(RouteQuery[] items, int count)
        {
            var raw = (RawRouteQuery*)Scratch.Take(count, sizeof(RawRouteQuery));
            for (int i = 0; i < count; i++) raw[i] = items[i].ToRaw();
            return raw;
        }
    }

    /// <summary>An order ignores the fields that are not its parameters.</summary>
    public sealed unsafe partial class Order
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
        public Waypoint[] Path;

        /// <summary>`position` has no default: an order that takes one is refused until you set it.</summary>
        public Order(OrderKind kind)
        {
            RawOrder raw;
            Native.vh_order_init(&raw, (uint)sizeof(RawOrder), kind);
            Read(raw);
        }

        internal Order(RawOrder raw) { Read(raw); }

        void Read(RawOrder raw)
        {
            Kind = raw.Kind;
            Code = raw.Code;
            Duration = raw.Duration;
            Speed = raw.Speed;
            Target = raw.Target;
            Position = raw.Position;
            Radius = raw.Radius;
            Heading = raw.Heading;
            Distance = raw.Distance;
            Angle = raw.Angle;
            Period = raw.Period;
            Eccentricity = raw.Eccentricity;
            Periapsis = raw.Periapsis;
            Inclination = raw.Inclination;
            LeaveChance = raw.LeaveChance;
            Path = null;
        }

        internal RawOrder ToRaw()
        {
            var raw = new RawOrder();
            raw.Kind = Kind;
            raw.Code = Code;
            raw.Duration = Duration;
            raw.Speed = Speed;
            raw.Target = Target;
            raw.Position = Position;
            raw.Radius = Radius;
            raw.Heading = Heading;
            raw.Distance = Distance;
            raw.Angle = Angle;
            raw.Period = Period;
            raw.Eccentricity = Eccentricity;
            raw.Periapsis = Periapsis;
            raw.Inclination = Inclination;
            raw.LeaveChance = LeaveChance;
            raw.Path = (Waypoint*)Scratch.Copy(Path, sizeof(Waypoint));
            raw.PathCount = (uint)Lists.Length(Path);
            raw.PathSize = (uint)sizeof(Waypoint);
            return raw;
        }

        internal static RawOrder* ToRaw(Order[] items, int count)
        {
            var raw = (RawOrder*)Scratch.Take(count, sizeof(RawOrder));
            for (int i = 0; i < count; i++) raw[i] = items[i].ToRaw();
            return raw;
        }
    }

    /// <summary>The strings are the library's own, and last for ever.</summary>
    public sealed unsafe partial class OrderInfo
    {
        /// <summary>VH_PARAMETER_* flags: those that it takes</summary>
        public Parameter Parameters;
        /// <summary>VH_PARAMETER_* flags: those among them that have no default</summary>
        public Parameter Required;
        public bool TargetsShips;
        /// <summary>1 &lt;&lt; VH_OBJECT_* for each kind that can be its target</summary>
        public uint TargetObjects;
        /// <summary>VH_PASSING_* flags</summary>
        public Passing Fires;
        /// <summary>VH_REACTION_*: the most that it does by default</summary>
        public Reaction WhenAttacked;
        /// <summary>VH_REACTION_*: the same, before it is attacked</summary>
        public Reaction OnThreat;
        public string Name;
        public string Meaning;
        /// <summary>"" if only its duration ends it</summary>
        public string DoneWhen;
        /// <summary>its default answers in words; "" for none</summary>
        public string AttackRule;
        public string ThreatRule;
        /// <summary>of its parameters, in words; may be ""</summary>
        public string Defaults;

        internal OrderInfo(RawOrderInfo raw) { Read(raw); }

        void Read(RawOrderInfo raw)
        {
            Parameters = raw.Parameters;
            Required = raw.Required;
            TargetsShips = raw.TargetsShips != 0;
            TargetObjects = raw.TargetObjects;
            Fires = raw.Fires;
            WhenAttacked = raw.WhenAttacked;
            OnThreat = raw.OnThreat;
            Name = Utf8.Read(raw.Name);
            Meaning = Utf8.Read(raw.Meaning);
            DoneWhen = Utf8.Read(raw.DoneWhen);
            AttackRule = Utf8.Read(raw.AttackRule);
            ThreatRule = Utf8.Read(raw.ThreatRule);
            Defaults = Utf8.Read(raw.Defaults);
        }

        internal RawOrderInfo ToRaw()
        {
            var raw = new RawOrderInfo();
            raw.Parameters = Parameters;
            raw.Required = Required;
            raw.TargetsShips = TargetsShips ? 1u : 0u;
            raw.TargetObjects = TargetObjects;
            raw.Fires = Fires;
            raw.WhenAttacked = WhenAttacked;
            raw.OnThreat = OnThreat;
            raw.Name = Scratch.Text(Name);
            raw.Meaning = Scratch.Text(Meaning);
            raw.DoneWhen = Scratch.Text(DoneWhen);
            raw.AttackRule = Scratch.Text(AttackRule);
            raw.ThreatRule = Scratch.Text(ThreatRule);
            raw.Defaults = Scratch.Text(Defaults);
            return raw;
        }

        internal static RawOrderInfo* ToRaw(OrderInfo[] items, int count)
        {
            var raw = (RawOrderInfo*)Scratch.Take(count, sizeof(RawOrderInfo));
            for (int i = 0; i < count; i++) raw[i] = items[i].ToRaw();
            return raw;
        }
    }

    /// <summary>The strings are the library's own, and last for ever.</summary>
    public sealed unsafe partial class FieldInfo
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
        public string Name;
        /// <summary>may be ""</summary>
        public string Unit;
        public string Meaning;
        /// <summary>what leaving it out does, where no value says that; else null</summary>
        public string DefaultText;
        /// <summary>of a choice</summary>
        public string[] Words;

        internal FieldInfo(RawFieldInfo raw) { Read(raw); }

        void Read(RawFieldInfo raw)
        {
            DefaultValue = raw.DefaultValue;
            Minimum = raw.Minimum;
            Maximum = raw.Maximum;
            Orders = raw.Orders;
            Type = raw.Type;
            Flags = raw.Flags;
            Offset = raw.Offset;
            WordCount = raw.WordCount;
            IdKind = raw.IdKind;
            Parameter = raw.Parameter;
            Name = Utf8.Read(raw.Name);
            Unit = Utf8.Read(raw.Unit);
            Meaning = Utf8.Read(raw.Meaning);
            DefaultText = Utf8.Read(raw.DefaultText);
            Words = Utf8.ReadAll(raw.Words, raw.WordCount);
        }

        internal RawFieldInfo ToRaw()
        {
            var raw = new RawFieldInfo();
            raw.DefaultValue = DefaultValue;
            raw.Minimum = Minimum;
            raw.Maximum = Maximum;
            raw.Orders = Orders;
            raw.Type = Type;
            raw.Flags = Flags;
            raw.Offset = Offset;
            raw.WordCount = WordCount;
            raw.IdKind = IdKind;
            raw.Parameter = Parameter;
            raw.Name = Scratch.Text(Name);
            raw.Unit = Scratch.Text(Unit);
            raw.Meaning = Scratch.Text(Meaning);
            raw.DefaultText = Scratch.Text(DefaultText);
            return raw;
        }

        internal static RawFieldInfo* ToRaw(FieldInfo[] items, int count)
        {
            var raw = (RawFieldInfo*)Scratch.Take(count, sizeof(RawFieldInfo));
            for (int i = 0; i < count; i++) raw[i] = items[i].ToRaw();
            return raw;
        }
    }

    /// <summary>Multiplies the figures of a ship's class: for damage, cargo or a power-up. Each is from 0 to VH_MAX_FACTOR, and 1 changes nothing. They outlast a change of class or layout.</summary>
    public sealed unsafe partial class HandlingFactors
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

        /// <summary>Sets every factor to 1.</summary>
        public HandlingFactors()
        {
            RawHandlingFactors raw;
            Native.vh_handling_factors_init(&raw, (uint)sizeof(RawHandlingFactors));
            Read(raw);
        }

        internal HandlingFactors(RawHandlingFactors raw) { Read(raw); }

        void Read(RawHandlingFactors raw)
        {
            Ship = raw.Ship;
            MaxSpeed = raw.MaxSpeed;
            Acceleration = raw.Acceleration;
            Strafe = raw.Strafe;
            TurnRate = raw.TurnRate;
        }

        internal RawHandlingFactors ToRaw()
        {
            var raw = new RawHandlingFactors();
            raw.Ship = Ship;
            raw.MaxSpeed = MaxSpeed;
            raw.Acceleration = Acceleration;
            raw.Strafe = Strafe;
            raw.TurnRate = TurnRate;
            return raw;
        }

        internal static RawHandlingFactors* ToRaw(HandlingFactors[] items, int count)
        {
            var raw = (RawHandlingFactors*)Scratch.Take(count, sizeof(RawHandlingFactors));
            for (int i = 0; i < count; i++) raw[i] = items[i].ToRaw();
            return raw;
        }
    }

    public sealed unsafe partial class Objective
    {
        public FactionId Faction;
        /// <summary>at which it was met or failed; negative while it is open</summary>
        public double Time;
        /// <summary>VH_OBJECTIVE_*</summary>
        public ObjectiveState State;
        public uint When;
        public uint FailsWhen;
        /// <summary>valid until the world next changes</summary>
        public string Name;

        internal Objective(RawObjective raw) { Read(raw); }

        void Read(RawObjective raw)
        {
            Faction = raw.Faction;
            Time = raw.Time;
            State = raw.State;
            When = raw.When;
            FailsWhen = raw.FailsWhen;
            Name = Utf8.Read(raw.Name);
        }

        internal RawObjective ToRaw()
        {
            var raw = new RawObjective();
            raw.Faction = Faction;
            raw.Time = Time;
            raw.State = State;
            raw.When = When;
            raw.FailsWhen = FailsWhen;
            raw.Name = Scratch.Text(Name);
            return raw;
        }

        internal static RawObjective* ToRaw(Objective[] items, int count)
        {
            var raw = (RawObjective*)Scratch.Take(count, sizeof(RawObjective));
            for (int i = 0; i < count; i++) raw[i] = items[i].ToRaw();
            return raw;
        }
    }

    public sealed unsafe partial class ObjectDef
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
        public string Name;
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

        /// <summary>Starts from the library's defaults.</summary>
        public ObjectDef()
        {
            RawObjectDef raw;
            Native.vh_object_def_init(&raw, (uint)sizeof(RawObjectDef));
            Read(raw);
        }

        internal ObjectDef(RawObjectDef raw) { Read(raw); }

        void Read(RawObjectDef raw)
        {
            Kind = raw.Kind;
            Ports = raw.Ports;
            Faction = raw.Faction;
            Armament = raw.Armament;
            Part = raw.Part;
            Tag = raw.Tag;
            Position = raw.Position;
            Velocity = raw.Velocity;
            Radius = raw.Radius;
            Hull = raw.Hull;
            Cargo = raw.Cargo;
            Name = Utf8.Read(raw.Name);
            Size = raw.Size;
            Forward = raw.Forward;
            Up = raw.Up;
            Heading = raw.Heading;
            Gravity = raw.Gravity;
        }

        internal RawObjectDef ToRaw()
        {
            var raw = new RawObjectDef();
            raw.Kind = Kind;
            raw.Ports = Ports;
            raw.Faction = Faction;
            raw.Armament = Armament;
            raw.Part = Part;
            raw.Tag = Tag;
            raw.Position = Position;
            raw.Velocity = Velocity;
            raw.Radius = Radius;
            raw.Hull = Hull;
            raw.Cargo = Cargo;
            raw.Name = Scratch.Text(Name);
            raw.Size = Size;
            raw.Forward = Forward;
            raw.Up = Up;
            raw.Heading = Heading;
            raw.Gravity = Gravity;
            return raw;
        }

        internal static RawObjectDef* ToRaw(ObjectDef[] items, int count)
        {
            var raw = (RawObjectDef*)Scratch.Take(count, sizeof(RawObjectDef));
            for (int i = 0; i < count; i++) raw[i] = items[i].ToRaw();
            return raw;
        }
    }

    public sealed unsafe partial class PartDef
    {
        /// <summary>VH_ROLE_*; default armour</summary>
        public Role Role;
        /// <summary>cells, along and across its facing; default 1</summary>
        public uint Along;
        /// <summary>cells, along and across its facing; default 1</summary>
        public uint Across;
        /// <summary>a weapon's, as for a hardpoint</summary>
        public bool Secondary;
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
        public string Name;

        /// <summary>Starts from the library's defaults.</summary>
        public PartDef()
        {
            RawPartDef raw;
            Native.vh_part_def_init(&raw, (uint)sizeof(RawPartDef));
            Read(raw);
        }

        internal PartDef(RawPartDef raw) { Read(raw); }

        void Read(RawPartDef raw)
        {
            Role = raw.Role;
            Along = raw.Along;
            Across = raw.Across;
            Secondary = raw.Secondary != 0;
            Mass = raw.Mass;
            Hull = raw.Hull;
            Thrust = raw.Thrust;
            Torque = raw.Torque;
            Arc = raw.Arc;
            Weapon = raw.Weapon;
            Name = Utf8.Read(raw.Name);
        }

        internal RawPartDef ToRaw()
        {
            var raw = new RawPartDef();
            raw.Role = Role;
            raw.Along = Along;
            raw.Across = Across;
            raw.Secondary = Secondary ? 1u : 0u;
            raw.Mass = Mass;
            raw.Hull = Hull;
            raw.Thrust = Thrust;
            raw.Torque = Torque;
            raw.Arc = Arc;
            raw.Weapon = Weapon;
            raw.Name = Scratch.Text(Name);
            return raw;
        }

        internal static RawPartDef* ToRaw(PartDef[] items, int count)
        {
            var raw = (RawPartDef*)Scratch.Take(count, sizeof(RawPartDef));
            for (int i = 0; i < count; i++) raw[i] = items[i].ToRaw();
            return raw;
        }
    }

    /// <summary>A builder's preferences. Each weight is 0 or more, and 1 is average.</summary>
    public sealed unsafe partial class Strategy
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
        public readonly double[] Direction = new double[4];
        /// <summary>noise in the score</summary>
        public double RandomPart;
        /// <summary>VH_SYMMETRY_*</summary>
        public Symmetry PreferredSymmetry;
        /// <summary>the core included; default 24</summary>
        public uint MaxParts;

        /// <summary>Draws each weight from 0.5 to 1.5, and the symmetry as x_axis three times in four.</summary>
        public Strategy(ulong seed)
        {
            RawStrategy raw;
            Native.vh_strategy_init(&raw, (uint)sizeof(RawStrategy), seed);
            Read(raw);
        }

        internal Strategy(RawStrategy raw) { Read(raw); }

        void Read(RawStrategy raw)
        {
            Seed = raw.Seed;
            Speed = raw.Speed;
            Damage = raw.Damage;
            Range = raw.Range;
            Defence = raw.Defence;
            Size = raw.Size;
            Symmetry = raw.Symmetry;
            for (int i = 0; i < 4; i++) Direction[i] = raw.Direction[i];
            RandomPart = raw.RandomPart;
            PreferredSymmetry = raw.PreferredSymmetry;
            MaxParts = raw.MaxParts;
        }

        internal RawStrategy ToRaw()
        {
            var raw = new RawStrategy();
            raw.Seed = Seed;
            raw.Speed = Speed;
            raw.Damage = Damage;
            raw.Range = Range;
            raw.Defence = Defence;
            raw.Size = Size;
            raw.Symmetry = Symmetry;
            for (int i = 0; i < 4; i++) raw.Direction[i] = Direction[i];
            raw.RandomPart = RandomPart;
            raw.PreferredSymmetry = PreferredSymmetry;
            raw.MaxParts = MaxParts;
            return raw;
        }

        internal static RawStrategy* ToRaw(Strategy[] items, int count)
        {
            var raw = (RawStrategy*)Scratch.Take(count, sizeof(RawStrategy));
            for (int i = 0; i < count; i++) raw[i] = items[i].ToRaw();
            return raw;
        }
    }

    /// <summary>Headings count from the host's +x, counter-clockwise as seen from above. In 2D the world is the plane across the up axis; the library takes altitude to be 0 and `up` to be the up axis. So a 2D game in the XY plane has z as its up axis, even if y is up on its screen. One that seems to lie in another plane than its world gets a warning, in the log and from vh_ship_explain().</summary>
    public sealed unsafe partial class WorldDef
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
        public IntPtr Context;

        /// <summary>Starts from the library's defaults.</summary>
        public WorldDef()
        {
            RawWorldDef raw;
            Native.vh_world_def_init(&raw, (uint)sizeof(RawWorldDef));
            Read(raw);
        }

        internal WorldDef(RawWorldDef raw) { Read(raw); }

        void Read(RawWorldDef raw)
        {
            Seed = raw.Seed;
            LengthScale = raw.LengthScale;
            LightSecond = raw.LightSecond;
            CellSize = raw.CellSize;
            Dimensions = raw.Dimensions;
            UpAxis = raw.UpAxis;
            Handedness = raw.Handedness;
            MaxEvents = raw.MaxEvents;
            Allocate = raw.Allocate;
            Log = raw.Log;
            ParallelFor = raw.ParallelFor;
            Context = (IntPtr)raw.Context;
        }

        internal RawWorldDef ToRaw()
        {
            var raw = new RawWorldDef();
            raw.Seed = Seed;
            raw.LengthScale = LengthScale;
            raw.LightSecond = LightSecond;
            raw.CellSize = CellSize;
            raw.Dimensions = Dimensions;
            raw.UpAxis = UpAxis;
            raw.Handedness = Handedness;
            raw.MaxEvents = MaxEvents;
            raw.Allocate = Allocate;
            raw.Log = Log;
            raw.ParallelFor = ParallelFor;
            raw.Context = (void*)Context;
            return raw;
        }

        internal static RawWorldDef* ToRaw(WorldDef[] items, int count)
        {
            var raw = (RawWorldDef*)Scratch.Take(count, sizeof(RawWorldDef));
            for (int i = 0; i < count; i++) raw[i] = items[i].ToRaw();
            return raw;
        }
    }

    public sealed unsafe partial class ScenarioInfo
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
        public string Name;

        internal ScenarioInfo(RawScenarioInfo raw) { Read(raw); }

        void Read(RawScenarioInfo raw)
        {
            Seed = raw.Seed;
            Duration = raw.Duration;
            TickRate = raw.TickRate;
            Dimensions = raw.Dimensions;
            Factions = raw.Factions;
            Weapons = raw.Weapons;
            Classes = raw.Classes;
            Objects = raw.Objects;
            Ships = raw.Ships;
            LateShips = raw.LateShips;
            ScriptSteps = raw.ScriptSteps;
            Name = Utf8.Read(raw.Name);
        }

        internal RawScenarioInfo ToRaw()
        {
            var raw = new RawScenarioInfo();
            raw.Seed = Seed;
            raw.Duration = Duration;
            raw.TickRate = TickRate;
            raw.Dimensions = Dimensions;
            raw.Factions = Factions;
            raw.Weapons = Weapons;
            raw.Classes = Classes;
            raw.Objects = Objects;
            raw.Ships = Ships;
            raw.LateShips = LateShips;
            raw.ScriptSteps = ScriptSteps;
            raw.Name = Scratch.Text(Name);
            return raw;
        }

        internal static RawScenarioInfo* ToRaw(ScenarioInfo[] items, int count)
        {
            var raw = (RawScenarioInfo*)Scratch.Take(count, sizeof(RawScenarioInfo));
            for (int i = 0; i < count; i++) raw[i] = items[i].ToRaw();
            return raw;
        }
    }

    /// <summary>What the top-level `pile` and `shipwright` say. Names last as long as the scenario.</summary>
    public sealed unsafe partial class ScenarioYard
    {
        /// <summary>parts on offer at a time</summary>
        public uint Reach;
        /// <summary>kinds of part in the pile</summary>
        public uint Heaps;
        /// <summary>the part from which to start; "" if none has that role</summary>
        public string Core;
        /// <summary>"" if it has none</summary>
        public string Playstyle;

        internal ScenarioYard(RawScenarioYard raw) { Read(raw); }

        void Read(RawScenarioYard raw)
        {
            Reach = raw.Reach;
            Heaps = raw.Heaps;
            Core = Utf8.Read(raw.Core);
            Playstyle = Utf8.Read(raw.Playstyle);
        }

        internal RawScenarioYard ToRaw()
        {
            var raw = new RawScenarioYard();
            raw.Reach = Reach;
            raw.Heaps = Heaps;
            raw.Core = Scratch.Text(Core);
            raw.Playstyle = Scratch.Text(Playstyle);
            return raw;
        }

        internal static RawScenarioYard* ToRaw(ScenarioYard[] items, int count)
        {
            var raw = (RawScenarioYard*)Scratch.Take(count, sizeof(RawScenarioYard));
            for (int i = 0; i < count; i++) raw[i] = items[i].ToRaw();
            return raw;
        }
    }

    /// <summary>The strings are the library's own, and last for ever.</summary>
    public sealed unsafe partial class SettingInfo
    {
        public double DefaultValue;
        public double Minimum;
        public double Maximum;
        /// <summary>VH_SETTING_*</summary>
        public SettingType Type;
        /// <summary>of a choice</summary>
        public uint WordCount;
        /// <summary>in lower case, with underscores</summary>
        public string Name;
        /// <summary>the heading under which the reference lists it</summary>
        public string Group;
        /// <summary>may be ""</summary>
        public string Unit;
        public string Meaning;
        /// <summary>of a choice</summary>
        public string[] Words;

        internal SettingInfo(RawSettingInfo raw) { Read(raw); }

        void Read(RawSettingInfo raw)
        {
            DefaultValue = raw.DefaultValue;
            Minimum = raw.Minimum;
            Maximum = raw.Maximum;
            Type = raw.Type;
            WordCount = raw.WordCount;
            Name = Utf8.Read(raw.Name);
            Group = Utf8.Read(raw.Group);
            Unit = Utf8.Read(raw.Unit);
            Meaning = Utf8.Read(raw.Meaning);
            Words = Utf8.ReadAll(raw.Words, raw.WordCount);
        }

        internal RawSettingInfo ToRaw()
        {
            var raw = new RawSettingInfo();
            raw.DefaultValue = DefaultValue;
            raw.Minimum = Minimum;
            raw.Maximum = Maximum;
            raw.Type = Type;
            raw.WordCount = WordCount;
            raw.Name = Scratch.Text(Name);
            raw.Group = Scratch.Text(Group);
            raw.Unit = Scratch.Text(Unit);
            raw.Meaning = Scratch.Text(Meaning);
            return raw;
        }

        internal static RawSettingInfo* ToRaw(SettingInfo[] items, int count)
        {
            var raw = (RawSettingInfo*)Scratch.Take(count, sizeof(RawSettingInfo));
            for (int i = 0; i < count; i++) raw[i] = items[i].ToRaw();
            return raw;
        }
    }

    /// <summary>A ship starts with its class's full hull, shield and ammunition.</summary>
    public sealed unsafe partial class ShipDef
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
        public bool InPlay;
        /// <summary>for explanations; may be null</summary>
        public string Name;
        /// <summary>vh_ship_def_init() turns it on. Without it an `in_play` of 0 is taken for a mistake.</summary>
        public bool IsInitialised;

        /// <summary>Starts from the library's defaults.</summary>
        public ShipDef()
        {
            RawShipDef raw;
            Native.vh_ship_def_init(&raw, (uint)sizeof(RawShipDef));
            Read(raw);
        }

        internal ShipDef(RawShipDef raw) { Read(raw); }

        void Read(RawShipDef raw)
        {
            ShipClass = raw.ShipClass;
            Faction = raw.Faction;
            Tag = raw.Tag;
            Position = raw.Position;
            Velocity = raw.Velocity;
            Forward = raw.Forward;
            Up = raw.Up;
            HostControl = raw.HostControl;
            InPlay = raw.InPlay != 0;
            Name = Utf8.Read(raw.Name);
            IsInitialised = raw.IsInitialised != 0;
        }

        internal RawShipDef ToRaw()
        {
            var raw = new RawShipDef();
            raw.ShipClass = ShipClass;
            raw.Faction = Faction;
            raw.Tag = Tag;
            raw.Position = Position;
            raw.Velocity = Velocity;
            raw.Forward = Forward;
            raw.Up = Up;
            raw.HostControl = HostControl;
            raw.InPlay = InPlay ? 1u : 0u;
            raw.Name = Scratch.Text(Name);
            raw.IsInitialised = IsInitialised ? 1u : 0u;
            return raw;
        }

        internal static RawShipDef* ToRaw(ShipDef[] items, int count)
        {
            var raw = (RawShipDef*)Scratch.Take(count, sizeof(RawShipDef));
            for (int i = 0; i < count; i++) raw[i] = items[i].ToRaw();
            return raw;
        }
    }

    public sealed unsafe partial class SimDef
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
        public bool Collisions;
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

        /// <summary>Starts from the library's defaults.</summary>
        public SimDef()
        {
            RawSimDef raw;
            Native.vh_sim_def_init(&raw, (uint)sizeof(RawSimDef));
            Read(raw);
        }

        internal SimDef(RawSimDef raw) { Read(raw); }

        void Read(RawSimDef raw)
        {
            TickRate = raw.TickRate;
            Duration = raw.Duration;
            Stalemate = raw.Stalemate;
            CollisionDamage = raw.CollisionDamage;
            Until = raw.Until;
            Collisions = raw.Collisions != 0;
            UntilTarget = raw.UntilTarget;
            Report = raw.Report;
            MaxEvents = raw.MaxEvents;
            RepairRate = raw.RepairRate;
            RearmTime = raw.RearmTime;
            WreckTime = raw.WreckTime;
        }

        internal RawSimDef ToRaw()
        {
            var raw = new RawSimDef();
            raw.TickRate = TickRate;
            raw.Duration = Duration;
            raw.Stalemate = Stalemate;
            raw.CollisionDamage = CollisionDamage;
            raw.Until = Until;
            raw.Collisions = Collisions ? 1u : 0u;
            raw.UntilTarget = UntilTarget;
            raw.Report = Report;
            raw.MaxEvents = MaxEvents;
            raw.RepairRate = RepairRate;
            raw.RearmTime = RearmTime;
            raw.WreckTime = WreckTime;
            return raw;
        }

        internal static RawSimDef* ToRaw(SimDef[] items, int count)
        {
            var raw = (RawSimDef*)Scratch.Take(count, sizeof(RawSimDef));
            for (int i = 0; i < count; i++) raw[i] = items[i].ToRaw();
            return raw;
        }
    }

    public sealed unsafe partial class TraceDef
    {
        /// <summary>frames a second, above 0 and at most 1,000,000; default 10</summary>
        public double FrameRate;
        /// <summary>of the battle; may be null</summary>
        public string Name;
        /// <summary>The VH_LAYER_* whose shapes frames carry. The default is all but lock, range, arcs, goal and label, which the viewer works out from the rest of a frame.</summary>
        public Layer Layers;

        /// <summary>Starts from the library's defaults.</summary>
        public TraceDef()
        {
            RawTraceDef raw;
            Native.vh_trace_def_init(&raw, (uint)sizeof(RawTraceDef));
            Read(raw);
        }

        internal TraceDef(RawTraceDef raw) { Read(raw); }

        void Read(RawTraceDef raw)
        {
            FrameRate = raw.FrameRate;
            Name = Utf8.Read(raw.Name);
            Layers = raw.Layers;
        }

        internal RawTraceDef ToRaw()
        {
            var raw = new RawTraceDef();
            raw.FrameRate = FrameRate;
            raw.Name = Scratch.Text(Name);
            raw.Layers = Layers;
            return raw;
        }

        internal static RawTraceDef* ToRaw(TraceDef[] items, int count)
        {
            var raw = (RawTraceDef*)Scratch.Take(count, sizeof(RawTraceDef));
            for (int i = 0; i < count; i++) raw[i] = items[i].ToRaw();
            return raw;
        }
    }

    public sealed unsafe partial class TraceResult
    {
        public double Time;
        /// <summary>a faction, or 0</summary>
        public Id Winner;
        /// <summary>"victory", "draw", "timeout" or the host's own word; may be null</summary>
        public string Outcome;
        /// <summary>The text of a JSON object, whose members are added to the line; may be null. Their names must not be type, time, outcome or winner.</summary>
        public string More;

        public TraceResult() { }

        internal TraceResult(RawTraceResult raw) { Read(raw); }

        void Read(RawTraceResult raw)
        {
            Time = raw.Time;
            Winner = raw.Winner;
            Outcome = Utf8.Read(raw.Outcome);
            More = Utf8.Read(raw.More);
        }

        internal RawTraceResult ToRaw()
        {
            var raw = new RawTraceResult();
            raw.Time = Time;
            raw.Winner = Winner;
            raw.Outcome = Scratch.Text(Outcome);
            raw.More = Scratch.Text(More);
            return raw;
        }

        internal static RawTraceResult* ToRaw(TraceResult[] items, int count)
        {
            var raw = (RawTraceResult*)Scratch.Take(count, sizeof(RawTraceResult));
            for (int i = 0; i < count; i++) raw[i] = items[i].ToRaw();
            return raw;
        }
    }

    /// <summary>All zero is the default.</summary>
    public sealed unsafe partial class TransferDef
    {
        /// <summary>0 keeps the ship's place and motion. Otherwise it gets the four vectors below, which are in the other world's axes and work as in vh_ship_def.</summary>
        public bool Relocates;
        public Vec3 Position;
        public Vec3 Velocity;
        public Vec3 Forward;
        public Vec3 Up;
        /// <summary>what these do not list is found as by vh_world_find()</summary>
        public IdPair[] Pairs;

        public TransferDef() { }

        internal TransferDef(RawTransferDef raw) { Read(raw); }

        void Read(RawTransferDef raw)
        {
            Relocates = raw.Relocates != 0;
            Position = raw.Position;
            Velocity = raw.Velocity;
            Forward = raw.Forward;
            Up = raw.Up;
            Pairs = null;
        }

        internal RawTransferDef ToRaw()
        {
            var raw = new RawTransferDef();
            raw.Relocates = Relocates ? 1u : 0u;
            raw.Position = Position;
            raw.Velocity = Velocity;
            raw.Forward = Forward;
            raw.Up = Up;
            raw.Pairs = (IdPair*)Scratch.Copy(Pairs, sizeof(IdPair));
            raw.PairCount = (uint)Lists.Length(Pairs);
            raw.PairSize = (uint)sizeof(IdPair);
            return raw;
        }

        internal static RawTransferDef* ToRaw(TransferDef[] items, int count)
        {
            var raw = (RawTransferDef*)Scratch.Take(count, sizeof(RawTransferDef));
            for (int i = 0; i < count; i++) raw[i] = items[i].ToRaw();
            return raw;
        }
    }

    /// <summary>Set `damage`, `reload`, `range` and, unless it is a beam, `speed`.</summary>
    public sealed unsafe partial class WeaponDef
    {
        /// <summary>VH_WEAPON_*; default beam</summary>
        public WeaponKind Kind;
        /// <summary>shots for each hardpoint; default VH_UNLIMITED_AMMO</summary>
        public int Ammo;
        /// <summary>a projectile adds the shooter's velocity; default 1</summary>
        public bool InheritsVelocity;
        /// <summary>it shoots guided shots down; default 0</summary>
        public bool PointDefence;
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
        public string Name;
        /// <summary>vh_weapon_def_init() turns it on. Without it an `ammo` of 0 is taken for a mistake.</summary>
        public bool IsInitialised;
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

        /// <summary>Starts from the library's defaults.</summary>
        public WeaponDef()
        {
            RawWeaponDef raw;
            Native.vh_weapon_def_init(&raw, (uint)sizeof(RawWeaponDef));
            Read(raw);
        }

        internal WeaponDef(RawWeaponDef raw) { Read(raw); }

        void Read(RawWeaponDef raw)
        {
            Kind = raw.Kind;
            Ammo = raw.Ammo;
            InheritsVelocity = raw.InheritsVelocity != 0;
            PointDefence = raw.PointDefence != 0;
            Damage = raw.Damage;
            Reload = raw.Reload;
            Range = raw.Range;
            Speed = raw.Speed;
            Spread = raw.Spread;
            TurnRate = raw.TurnRate;
            BlastRadius = raw.BlastRadius;
            Name = Utf8.Read(raw.Name);
            IsInitialised = raw.IsInitialised != 0;
            Energy = raw.Energy;
            Heat = raw.Heat;
            MagazineReload = raw.MagazineReload;
            LockTime = raw.LockTime;
            Hull = raw.Hull;
            Magazine = raw.Magazine;
            Unused = raw.Unused;
        }

        internal RawWeaponDef ToRaw()
        {
            var raw = new RawWeaponDef();
            raw.Kind = Kind;
            raw.Ammo = Ammo;
            raw.InheritsVelocity = InheritsVelocity ? 1u : 0u;
            raw.PointDefence = PointDefence ? 1u : 0u;
            raw.Damage = Damage;
            raw.Reload = Reload;
            raw.Range = Range;
            raw.Speed = Speed;
            raw.Spread = Spread;
            raw.TurnRate = TurnRate;
            raw.BlastRadius = BlastRadius;
            raw.Name = Scratch.Text(Name);
            raw.IsInitialised = IsInitialised ? 1u : 0u;
            raw.Energy = Energy;
            raw.Heat = Heat;
            raw.MagazineReload = MagazineReload;
            raw.LockTime = LockTime;
            raw.Hull = Hull;
            raw.Magazine = Magazine;
            raw.Unused = Unused;
            return raw;
        }

        internal static RawWeaponDef* ToRaw(WeaponDef[] items, int count)
        {
            var raw = (RawWeaponDef*)Scratch.Take(count, sizeof(RawWeaponDef));
            for (int i = 0; i < count; i++) raw[i] = items[i].ToRaw();
            return raw;
        }
    }

    public static unsafe partial class Library
    {
        /// <summary>The version of the library that is linked, such as "1.2.0".</summary>
        public static string Version
        {
            get
            {
                byte* returned;
                returned = Native.vh_version();
                return Utf8.Read(returned);
            }
        }

        /// <summary>Equal input gives equal bits on every platform as long as this number is equal.</summary>
        public static uint BehaviourVersion
        {
            get
            {
                uint returned;
                returned = Native.vh_behaviour_version();
                return returned;
            }
        }

        /// <summary>A short text for a status, for when there is no world to give vh_world_error().</summary>
        public static string StatusText(Status status)
        {
            byte* returned;
            returned = Native.vh_status_text(status);
            return Utf8.Read(returned);
        }

        /// <summary>Returns a VH_ID_*.</summary>
        public static IdKind IdKind(Id id)
        {
            IdKind returned;
            returned = Native.vh_id_kind(id);
            return returned;
        }

        /// <summary>A small number, for indexing the host's own arrays. It is unique among existing ids of its kind (ships and objects count as one kind), and is reused after a removal.</summary>
        public static uint IdIndex(Id id)
        {
            uint returned;
            returned = Native.vh_id_index(id);
            return returned;
        }

        /// <summary>Topics run from 0 up to but not including this.</summary>
        public static uint TopicCount
        {
            get
            {
                uint returned;
                returned = Native.vh_topic_count();
                return returned;
            }
        }

        /// <summary>"lock", "target_gone" and so on; "" for a value that is not listed.</summary>
        public static string TopicName(Topic topic)
        {
            byte* returned;
            returned = Native.vh_topic_name(topic);
            return Utf8.Read(returned);
        }

        public static string ReasonName(Reason reason)
        {
            byte* returned;
            returned = Native.vh_reason_name(reason);
            return Utf8.Read(returned);
        }

        /// <summary>"bomber", "form_up" and so on; "" for a value that is not listed.</summary>
        public static string SquadRoleName(Role role)
        {
            byte* returned;
            returned = Native.vh_squad_role_name(role);
            return Utf8.Read(returned);
        }

        public static string TaskName(uint kind)
        {
            byte* returned;
            returned = Native.vh_task_name(kind);
            return Utf8.Read(returned);
        }

        /// <summary>Kinds run from 1 up to and including this.</summary>
        public static uint OrderKindCount
        {
            get
            {
                uint returned;
                returned = Native.vh_order_kind_count();
                return returned;
            }
        }

        public static OrderInfo DescribeOrder(OrderKind kind)
        {
            var result = default(RawOrderInfo);
            Status returned;
            returned = Native.vh_order_describe(kind, &result, (uint)sizeof(RawOrderInfo));
            Check(returned);
            return new OrderInfo(result);
        }

        /// <summary>"goto_pos" and so on; "" for VH_ORDER_NONE and for a value that is not listed.</summary>
        public static string OrderName(OrderKind kind)
        {
            byte* returned;
            returned = Native.vh_order_name(kind);
            return Utf8.Read(returned);
        }

        /// <summary>"deter" and so on; "" for a value that is not listed.</summary>
        public static string ReactionName(Reaction reaction)
        {
            byte* returned;
            returned = Native.vh_reaction_name(reaction);
            return Utf8.Read(returned);
        }

        /// <summary>"lock" and so on, for one flag; "" for any other value.</summary>
        public static string LayerName(Layer layer)
        {
            byte* returned;
            returned = Native.vh_layer_name(layer);
            return Utf8.Read(returned);
        }

        /// <summary>"done" and so on; "" for a value that is not listed.</summary>
        public static string OutcomeName(Outcome outcome)
        {
            byte* returned;
            returned = Native.vh_outcome_name(outcome);
            return Utf8.Read(returned);
        }

        public static string RequestName(Request request)
        {
            byte* returned;
            returned = Native.vh_request_name(request);
            return Utf8.Read(returned);
        }

        public static string MessageName(Message message)
        {
            byte* returned;
            returned = Native.vh_message_name(message);
            return Utf8.Read(returned);
        }

        /// <summary>`table` is a VH_TABLE_*. Gives 0 for one that is not listed.</summary>
        public static uint FieldCount(FieldTable table)
        {
            uint returned;
            returned = Native.vh_field_count(table);
            return returned;
        }

        /// <summary>`table` is a VH_TABLE_*.</summary>
        public static FieldInfo FieldDescribe(FieldTable table, uint index)
        {
            var result = default(RawFieldInfo);
            Status returned;
            returned = Native.vh_field_describe(table, index, &result, (uint)sizeof(RawFieldInfo));
            Check(returned);
            return new FieldInfo(result);
        }

        public static double Atan2(double y, double x)
        {
            double returned;
            returned = Native.vh_atan2(y, x);
            return returned;
        }

        public static double Exp(double x)
        {
            double returned;
            returned = Native.vh_exp(x);
            return returned;
        }

        /// <summary>The start of one of the many independent random streams that a seed has.</summary>
        public static ulong RandomStream(ulong seed, ulong stream)
        {
            ulong returned;
            returned = Native.vh_random_stream(seed, stream);
            return returned;
        }

        /// <summary>"open", "met" or "failed"; "" for a value that is not listed. `state` is a VH_OBJECTIVE_*.</summary>
        public static string ObjectiveStateName(ObjectiveState state)
        {
            byte* returned;
            returned = Native.vh_objective_state_name(state);
            return Utf8.Read(returned);
        }

        /// <summary>"asteroid" and so on; "" for a value that is not listed.</summary>
        public static string ObjectKindName(ObjectKind kind)
        {
            byte* returned;
            returned = Native.vh_object_kind_name(kind);
            return Utf8.Read(returned);
        }

        public static bool ObjectKindIsSolid(ObjectKind kind)
        {
            uint returned;
            returned = Native.vh_object_kind_is_solid(kind);
            return returned != 0;
        }

        /// <summary>"engine" and so on; "" for a value that is not listed.</summary>
        public static string RoleName(Role role)
        {
            byte* returned;
            returned = Native.vh_role_name(role);
            return Utf8.Read(returned);
        }

        /// <summary>From index 0 up; "" past the last.</summary>
        public static string PlaystyleName(uint index)
        {
            byte* returned;
            returned = Native.vh_playstyle_name(index);
            return Utf8.Read(returned);
        }

        public static string PlaystyleMeaning(uint index)
        {
            byte* returned;
            returned = Native.vh_playstyle_meaning(index);
            return Utf8.Read(returned);
        }

        public static string SymmetryName(Symmetry symmetry)
        {
            byte* returned;
            returned = Native.vh_symmetry_name(symmetry);
            return Utf8.Read(returned);
        }

        /// <summary>"handling", and "it could not yet travel or turn both ways"; "" for a value that is not listed.</summary>
        public static string MotiveName(Motive motive)
        {
            byte* returned;
            returned = Native.vh_motive_name(motive);
            return Utf8.Read(returned);
        }

        public static string MotiveText(Motive motive)
        {
            byte* returned;
            returned = Native.vh_motive_text(motive);
            return Utf8.Read(returned);
        }

        /// <summary>Why vh_world_create() refuses this definition; an empty text if it does not. The text is returned as by vh_decision_text(), and is under 256 bytes long. It calls none of the def's hooks.</summary>
        public static string CheckWorldDef(WorldDef def)
        {
            try
            {
                RawWorldDef defRaw = def.ToRaw();
                byte[] text = null;
                uint textCount = 0;
                Status returned;
                do
                    fixed (byte* textStart = text)
                    returned = Native.vh_world_def_check(&defRaw, (uint)sizeof(RawWorldDef), textStart, (uint)Lists.Length(text), &textCount);
                while (Lists.Grew(ref text, textCount + 1, returned));
                Check(returned);
                return Utf8.Read(text, (int)textCount);
            }
            finally { Scratch.Release(); }
        }

        /// <summary>How many letters must be added, dropped, changed or swapped to make one word into the other: the measure behind the reader's "did you mean". As in keys, case, underscores, hyphens and spaces do not count; nor do letters after the 63rd.</summary>
        public static uint ScenarioEditDistance(string one, string other)
        {
            try
            {
                uint returned;
                returned = Native.vh_scenario_edit_distance(Scratch.Text(one), Scratch.Text(other));
                return returned;
            }
            finally { Scratch.Release(); }
        }

        /// <summary>The YAML that `include: [standard]` reads. It lasts for ever.</summary>
        public static string ScenarioStandardFleet
        {
            get
            {
                byte* returned;
                returned = Native.vh_scenario_standard_fleet();
                return Utf8.Read(returned);
            }
        }

        /// <summary>The same for `include: [standard_parts]`.</summary>
        public static string ScenarioStandardParts
        {
            get
            {
                byte* returned;
                returned = Native.vh_scenario_standard_parts();
                return Utf8.Read(returned);
            }
        }

        public static uint SettingCount
        {
            get
            {
                uint returned;
                returned = Native.vh_setting_count();
                return returned;
            }
        }

        public static SettingInfo DescribeSetting(uint index)
        {
            var result = default(RawSettingInfo);
            Status returned;
            returned = Native.vh_setting_describe(index, &result, (uint)sizeof(RawSettingInfo));
            Check(returned);
            return new SettingInfo(result);
        }

        /// <summary>The ladder: the value that a word of the setting `pilot` gives the setting `name`. Returns 0 if there is no such pilot, or the pilots' rows leave that setting alone.</summary>
        public static bool PilotGetSetting(string pilot, string name, out double value)
        {
            try
            {
                var result = default(double);
                uint returned;
                returned = Native.vh_pilot_get_setting(Scratch.Text(pilot), Scratch.Text(name), &result);
                value = result;
                return returned != 0;
            }
            finally { Scratch.Release(); }
        }

        /// <summary>"broadside", "port" and so on; "" for a value that is not listed.</summary>
        public static string ActivityName(Activity activity)
        {
            byte* returned;
            returned = Native.vh_activity_name(activity);
            return Utf8.Read(returned);
        }

        public static string SideName(Side side)
        {
            byte* returned;
            returned = Native.vh_side_name(side);
            return Utf8.Read(returned);
        }

        /// <summary>"running", "victory", "draw" or "timeout"; "" for a value that is not listed. `outcome` is a VH_SIM_*.</summary>
        public static string SimOutcomeName(SimOutcome outcome)
        {
            byte* returned;
            returned = Native.vh_sim_outcome_name(outcome);
            return Utf8.Read(returned);
        }

        /// <summary>Whether a squad can be given this order. `kind` is a VH_ORDER_*.</summary>
        public static bool OrderSuitsSquads(OrderKind kind)
        {
            uint returned;
            returned = Native.vh_order_suits_squads(kind);
            return returned != 0;
        }

        /// <summary>"wedge" and so on; "" for a value that is not listed.</summary>
        public static string FormationName(Formation formation)
        {
            byte* returned;
            returned = Native.vh_formation_name(formation);
            return Utf8.Read(returned);
        }
    }

    public sealed unsafe partial class World
    {
        public ClassId AddClass(ClassDef def)
        {
            try
            {
                RawClassDef defRaw = def.ToRaw();
                var result = default(ClassId);
                Status returned;
                returned = Native.vh_class_add(Handle, &defRaw, (uint)sizeof(RawClassDef), &result);
                Check(returned);
                return result;
            }
            finally { Scratch.Release(); GC.KeepAlive(this); }
        }

        /// <summary>Changes every ship of the class. A hardpoint that keeps its index and its weapon keeps its ammunition and readiness; any other starts full. With `hardpoints` null and `hardpoint_count` unchanged, as vh_class_get() gives them, the class keeps its hardpoints. A built class keeps its layout, and all that follows from that.</summary>
        public void UpdateClass(ClassId shipClass, ClassDef def)
        {
            try
            {
                RawClassDef defRaw = def.ToRaw();
                Status returned;
                returned = Native.vh_class_update(Handle, shipClass, &defRaw, (uint)sizeof(RawClassDef));
                Check(returned);
            }
            finally { Scratch.Release(); GC.KeepAlive(this); }
        }

        public HardpointDef GetClassHardpoint(ClassId shipClass, uint index)
        {
            try
            {
                var result = default(RawHardpointDef);
                Status returned;
                returned = Native.vh_class_get_hardpoint(Handle, shipClass, index, &result, (uint)sizeof(RawHardpointDef));
                Check(returned);
                return new HardpointDef(result);
            }
            finally { GC.KeepAlive(this); }
        }

        /// <summary>Refused while a ship or a station has it.</summary>
        public void RemoveClass(ClassId shipClass)
        {
            try
            {
                Status returned;
                returned = Native.vh_class_remove(Handle, shipClass);
                Check(returned);
            }
            finally { GC.KeepAlive(this); }
        }

        public Decision GetShipDecision(ShipId ship, Topic topic)
        {
            try
            {
                var result = default(Decision);
                Status returned;
                returned = Native.vh_ship_get_decision(Handle, ship, topic, &result, (uint)sizeof(Decision));
                Check(returned);
                return result;
            }
            finally { GC.KeepAlive(this); }
        }

        /// <summary>One decision as a sentence in English, such as "Locked red-4 at 312: red-2 is nearer (240) but has 3 attackers." It is made from the record alone, and is UTF-8 if the names are. `length` gets the text's length without its terminator. If that does not fit in `capacity` the call returns VH_ERROR_CAPACITY, with as many whole characters as fit; a null `text` gets only the length.</summary>
        public string DecisionText(Decision decision)
        {
            try
            {
                byte[] text = null;
                uint textCount = 0;
                Status returned;
                do
                    fixed (byte* textStart = text)
                    returned = Native.vh_decision_text(Handle, &decision, (uint)sizeof(Decision), textStart, (uint)Lists.Length(text), &textCount);
                while (Lists.Grew(ref text, textCount + 1, returned));
                Check(returned);
                return Utf8.Read(text, (int)textCount);
            }
            finally { GC.KeepAlive(this); }
        }

        /// <summary>What the ship is doing and why: its latest decision on each topic that still matters, one a line, each with the time at which it was made. The text is returned as by vh_decision_text().</summary>
        public string Explain(ShipId ship)
        {
            try
            {
                byte[] text = null;
                uint textCount = 0;
                Status returned;
                do
                    fixed (byte* textStart = text)
                    returned = Native.vh_ship_explain(Handle, ship, textStart, (uint)Lists.Length(text), &textCount);
                while (Lists.Grew(ref text, textCount + 1, returned));
                Check(returned);
                return Utf8.Read(text, (int)textCount);
            }
            finally { GC.KeepAlive(this); }
        }

        /// <summary>Turns VH_EVENT_DECISION on or off: one for each new decision. It starts off.</summary>
        public void SetDecisionEvents(bool on)
        {
            try
            {
                Status returned;
                returned = Native.vh_world_set_decision_events(Handle, on ? 1u : 0u);
                Check(returned);
            }
            finally { GC.KeepAlive(this); }
        }

        /// <summary>Empty for a faction that has neither shared sensors nor a commander.</summary>
        public int ReadKnownEnemies(FactionId faction, ref KnownEnemy[] enemies)
        {
            try
            {
                uint enemiesCount = 0;
                Status returned;
                do
                    fixed (KnownEnemy* enemiesStart = enemies)
                    returned = Native.vh_faction_read_known_enemies(Handle, faction, enemiesStart, (uint)Lists.Length(enemies), (uint)sizeof(KnownEnemy), &enemiesCount);
                while (Lists.Grew(ref enemies, enemiesCount, returned));
                Check(returned);
                return (int)enemiesCount;
            }
            finally { GC.KeepAlive(this); }
        }

        /// <summary>A task for each squad that the faction's commander leads; empty if it has no commander.</summary>
        public int ReadCommanderPlan(FactionId faction, ref SquadTask[] tasks)
        {
            try
            {
                uint tasksCount = 0;
                Status returned;
                do
                    fixed (SquadTask* tasksStart = tasks)
                    returned = Native.vh_commander_read_plan(Handle, faction, tasksStart, (uint)Lists.Length(tasks), (uint)sizeof(SquadTask), &tasksCount);
                while (Lists.Grew(ref tasks, tasksCount, returned));
                Check(returned);
                return (int)tasksCount;
            }
            finally { GC.KeepAlive(this); }
        }

        /// <summary>Why the commander gave that squad its task or, if `squad` is 0, what it means to do with the whole fleet. The topic is VH_TOPIC_ORDER. There is no reason if it does not lead the squad. Optional: `squad`.</summary>
        public Decision GetCommanderDecision(FactionId faction, SquadId squad)
        {
            try
            {
                var result = default(Decision);
                Status returned;
                returned = Native.vh_commander_get_decision(Handle, faction, squad, &result, (uint)sizeof(Decision));
                Check(returned);
                return result;
            }
            finally { GC.KeepAlive(this); }
        }

        /// <summary>All of those decisions, one a line. The text is returned as by vh_decision_text().</summary>
        public string ExplainCommander(FactionId faction)
        {
            try
            {
                byte[] text = null;
                uint textCount = 0;
                Status returned;
                do
                    fixed (byte* textStart = text)
                    returned = Native.vh_commander_explain(Handle, faction, textStart, (uint)Lists.Length(text), &textCount);
                while (Lists.Grew(ref text, textCount + 1, returned));
                Check(returned);
                return Utf8.Read(text, (int)textCount);
            }
            finally { GC.KeepAlive(this); }
        }

        /// <summary>One for each ship that was in play at the latest think, unless it has VH_HOST_HELM.</summary>
        public int ReadCommands(ref Command[] commands)
        {
            try
            {
                uint commandsCount = 0;
                Status returned;
                do
                    fixed (Command* commandsStart = commands)
                    returned = Native.vh_world_read_commands(Handle, commandsStart, (uint)Lists.Length(commands), (uint)sizeof(Command), &commandsCount);
                while (Lists.Grew(ref commands, commandsCount, returned));
                Check(returned);
                return (int)commandsCount;
            }
            finally { GC.KeepAlive(this); }
        }

        /// <summary>The same for the ships whose vh_id_index() is at least `begin_index` and below `end_index`, so that a large fleet can be read through a small buffer. It starts no jobs, and unless it refuses it changes nothing, so the host's own jobs may call it at the same time.</summary>
        public int ReadCommandRange(uint beginIndex, uint endIndex, ref Command[] commands)
        {
            try
            {
                uint commandsCount = 0;
                Status returned;
                do
                    fixed (Command* commandsStart = commands)
                    returned = Native.vh_world_read_command_range(Handle, beginIndex, endIndex, commandsStart, (uint)Lists.Length(commands), (uint)sizeof(Command), &commandsCount);
                while (Lists.Grew(ref commands, commandsCount, returned));
                Check(returned);
                return (int)commandsCount;
            }
            finally { GC.KeepAlive(this); }
        }

        /// <summary>The hardpoints that fire now.</summary>
        public int ReadTriggers(ref Aim[] aims)
        {
            try
            {
                uint aimsCount = 0;
                Status returned;
                do
                    fixed (Aim* aimsStart = aims)
                    returned = Native.vh_world_read_triggers(Handle, aimsStart, (uint)Lists.Length(aims), (uint)sizeof(Aim), &aimsCount);
                while (Lists.Grew(ref aims, aimsCount, returned));
                Check(returned);
                return (int)aimsCount;
            }
            finally { GC.KeepAlive(this); }
        }

        /// <summary>Every hardpoint in play, firing or not: for drawing turrets, and for a player's guns.</summary>
        public int ReadAims(ref Aim[] aims)
        {
            try
            {
                uint aimsCount = 0;
                Status returned;
                do
                    fixed (Aim* aimsStart = aims)
                    returned = Native.vh_world_read_aims(Handle, aimsStart, (uint)Lists.Length(aims), (uint)sizeof(Aim), &aimsCount);
                while (Lists.Grew(ref aims, aimsCount, returned));
                Check(returned);
                return (int)aimsCount;
            }
            finally { GC.KeepAlive(this); }
        }

        /// <summary>The same for one ship or station.</summary>
        public int ReadShipAims(Id ship, ref Aim[] aims)
        {
            try
            {
                uint aimsCount = 0;
                Status returned;
                do
                    fixed (Aim* aimsStart = aims)
                    returned = Native.vh_ship_read_aims(Handle, ship, aimsStart, (uint)Lists.Length(aims), (uint)sizeof(Aim), &aimsCount);
                while (Lists.Grew(ref aims, aimsCount, returned));
                Check(returned);
                return (int)aimsCount;
            }
            finally { GC.KeepAlive(this); }
        }

        /// <summary>Where the hardpoint must aim to hit a ship or an object, whatever its arc and range: the place for a player's lead marker.</summary>
        public Vec3 GetShipLead(ShipId ship, uint hardpoint, Id target)
        {
            try
            {
                var result = default(Vec3);
                Status returned;
                returned = Native.vh_ship_get_lead(Handle, ship, hardpoint, target, &result);
                Check(returned);
                return result;
            }
            finally { GC.KeepAlive(this); }
        }

        /// <summary>Plans a whole route at once, among the objects where they are now. The waypoints run from the first after the start to the goal; a beacon has its id. `count` is 0 if there is no way, or none within the setting route_effort. A start that is nearer to an object than `berth` may stay as near to that one.</summary>
        public int FindRoute(RouteQuery query, ref Waypoint[] waypoints)
        {
            try
            {
                RawRouteQuery queryRaw = query.ToRaw();
                uint waypointsCount = 0;
                Status returned;
                do
                    fixed (Waypoint* waypointsStart = waypoints)
                    returned = Native.vh_world_find_route(Handle, &queryRaw, (uint)sizeof(RawRouteQuery), waypointsStart, (uint)Lists.Length(waypoints), (uint)sizeof(Waypoint), &waypointsCount);
                while (Lists.Grew(ref waypoints, waypointsCount, returned));
                Check(returned);
                return (int)waypointsCount;
            }
            finally { Scratch.Release(); GC.KeepAlive(this); }
        }

        /// <summary>What is left of the route that the ship is flying; empty if it flies straight to its goal.</summary>
        public int ReadShipRoute(ShipId ship, ref Waypoint[] waypoints)
        {
            try
            {
                uint waypointsCount = 0;
                Status returned;
                do
                    fixed (Waypoint* waypointsStart = waypoints)
                    returned = Native.vh_ship_read_route(Handle, ship, waypointsStart, (uint)Lists.Length(waypoints), (uint)sizeof(Waypoint), &waypointsCount);
                while (Lists.Grew(ref waypoints, waypointsCount, returned));
                Check(returned);
                return (int)waypointsCount;
            }
            finally { GC.KeepAlive(this); }
        }

        /// <summary>The samples that chasers can follow, oldest first. A ship leaves a trail from the time that it is first locked in a world that has solid objects.</summary>
        public int ReadShipTrail(ShipId ship, ref Waypoint[] waypoints)
        {
            try
            {
                uint waypointsCount = 0;
                Status returned;
                do
                    fixed (Waypoint* waypointsStart = waypoints)
                    returned = Native.vh_ship_read_trail(Handle, ship, waypointsStart, (uint)Lists.Length(waypoints), (uint)sizeof(Waypoint), &waypointsCount);
                while (Lists.Grew(ref waypoints, waypointsCount, returned));
                Check(returned);
                return (int)waypointsCount;
            }
            finally { GC.KeepAlive(this); }
        }

        /// <summary>`how` is a VH_QUEUE_*. Optional: `how`.</summary>
        public void GiveOrders(ShipId ship, Queueing how, ArraySlice<Order> orders)
        {
            try
            {
                Status returned;
                returned = Native.vh_ship_give_orders(Handle, ship, how, Order.ToRaw(orders.Items, orders.Count), (uint)orders.Count, (uint)sizeof(RawOrder));
                Check(returned);
            }
            finally { Scratch.Release(); GC.KeepAlive(this); }
        }

        /// <summary>Replaces the queue by one order with its defaults. `target` is 0 for an order that takes none. An order that needs a position or a path is refused. Optional: `target`.</summary>
        public void OrderShip(ShipId ship, OrderKind kind, Id target)
        {
            try
            {
                Status returned;
                returned = Native.vh_ship_order(Handle, ship, kind, target);
                Check(returned);
            }
            finally { GC.KeepAlive(this); }
        }

        /// <summary>The same, but after the orders that the ship has. Optional: `target`.</summary>
        public void AppendOrder(ShipId ship, OrderKind kind, Id target)
        {
            try
            {
                Status returned;
                returned = Native.vh_ship_append_order(Handle, ship, kind, target);
                Check(returned);
            }
            finally { GC.KeepAlive(this); }
        }

        /// <summary>While this is on, an order that is done goes to the back of the queue, unless its target is gone. One that fails is dropped all the same. It starts off.</summary>
        public void SetShipRepeat(ShipId ship, bool on)
        {
            try
            {
                Status returned;
                returned = Native.vh_ship_set_repeat(Handle, ship, on ? 1u : 0u);
                Check(returned);
            }
            finally { GC.KeepAlive(this); }
        }

        /// <summary>Ends the present order, which must have begun, as VH_OUTCOME_DONE, _FAILED or _CANCELLED.</summary>
        public void EndOrder(ShipId ship, Outcome outcome)
        {
            try
            {
                Status returned;
                returned = Native.vh_ship_end_order(Handle, ship, outcome);
                Check(returned);
            }
            finally { GC.KeepAlive(this); }
        }

        /// <summary>The path of the order at `index` in the queue.</summary>
        public int ReadShipPath(ShipId ship, uint index, ref Waypoint[] waypoints)
        {
            try
            {
                uint waypointsCount = 0;
                Status returned;
                do
                    fixed (Waypoint* waypointsStart = waypoints)
                    returned = Native.vh_ship_read_path(Handle, ship, index, waypointsStart, (uint)Lists.Length(waypoints), (uint)sizeof(Waypoint), &waypointsCount);
                while (Lists.Grew(ref waypoints, waypointsCount, returned));
                Check(returned);
                return (int)waypointsCount;
            }
            finally { GC.KeepAlive(this); }
        }

        /// <summary>Refused unless the first order in the ship's queue is VH_ORDER_CUSTOM.</summary>
        public void SetShipIntent(ShipId ship, CustomIntent intent)
        {
            try
            {
                Status returned;
                returned = Native.vh_ship_set_intent(Handle, ship, &intent, (uint)sizeof(CustomIntent));
                Check(returned);
            }
            finally { GC.KeepAlive(this); }
        }

        /// <summary>Names the places that matter, such as the game's cameras, in place of those named before. A ship decides by its `think_interval` near one, and by its `far_think_interval` far from all. With none, as at first, every ship counts as near. It is cheap enough to call in every tick.</summary>
        public void SetPointsOfInterest(ArraySlice<Vec3> points)
        {
            try
            {
                Status returned;
                fixed (Vec3* pointsStart = points.Items)
                returned = Native.vh_world_set_points_of_interest(Handle, pointsStart, (uint)points.Count);
                Check(returned);
            }
            finally { GC.KeepAlive(this); }
        }

        public int GetPointsOfInterest(ref Vec3[] points)
        {
            try
            {
                uint pointsCount = 0;
                Status returned;
                do
                    fixed (Vec3* pointsStart = points)
                    returned = Native.vh_world_get_points_of_interest(Handle, pointsStart, (uint)Lists.Length(points), &pointsCount);
                while (Lists.Grew(ref points, pointsCount, returned));
                Check(returned);
                return (int)pointsCount;
            }
            finally { GC.KeepAlive(this); }
        }

        /// <summary>Has the ship decide in the next think, for a reason that only the game knows of.</summary>
        public void WakeShip(ShipId ship)
        {
            try
            {
                Status returned;
                returned = Native.vh_ship_wake(Handle, ship);
                Check(returned);
            }
            finally { GC.KeepAlive(this); }
        }

        /// <summary>The world's time at the start of the think in which the ship last decided; -1 if it has not since it entered play.</summary>
        public double GetShipDecisionTime(ShipId ship)
        {
            try
            {
                var result = default(double);
                Status returned;
                returned = Native.vh_ship_get_decision_time(Handle, ship, &result);
                Check(returned);
                return result;
            }
            finally { GC.KeepAlive(this); }
        }

        /// <summary>The shapes on `layers` of one ship or squad, or of all in play if `ship` is 0. Optional: `ship`.</summary>
        public int Draw(ShipId ship, Layer layers, ref Shape[] shapes)
        {
            try
            {
                uint shapesCount = 0;
                Status returned;
                do
                    fixed (Shape* shapesStart = shapes)
                    returned = Native.vh_world_draw(Handle, ship, layers, shapesStart, (uint)Lists.Length(shapes), (uint)sizeof(Shape), &shapesCount);
                while (Lists.Grew(ref shapes, shapesCount, returned));
                Check(returned);
                return (int)shapesCount;
            }
            finally { GC.KeepAlive(this); }
        }

        /// <summary>Takes the oldest unread event. Returns 0 if there is none.</summary>
        public bool NextEvent(out Event @event)
        {
            try
            {
                var result = default(Event);
                uint returned;
                returned = Native.vh_world_next_event(Handle, &result, (uint)sizeof(Event));
                @event = result;
                return returned != 0;
            }
            finally { GC.KeepAlive(this); }
        }

        /// <summary>The details of an event: the decision behind it, with its numbers, for vh_decision_text(). Events of orders, locks, rolls, giving way and decisions have one. A ship keeps only its latest on each topic, so ask before the next think. The decision's `reason` is none if there is no such decision, or a later one has replaced it; that of an order's start or end is never lost.</summary>
        public Decision GetEventDecision(Event @event)
        {
            try
            {
                var result = default(Decision);
                Status returned;
                returned = Native.vh_event_get_decision(Handle, &@event, (uint)sizeof(Event), &result, (uint)sizeof(Decision));
                Check(returned);
                return result;
            }
            finally { GC.KeepAlive(this); }
        }

        /// <summary>What the ship's latest VH_EVENT_REQUEST asked, while that is unanswered: for a host that answers later, or has just loaded a snapshot.</summary>
        public OpenRequest GetShipRequest(ShipId ship)
        {
            try
            {
                var result = default(OpenRequest);
                Status returned;
                returned = Native.vh_ship_get_request(Handle, ship, &result, (uint)sizeof(OpenRequest));
                Check(returned);
                return result;
            }
            finally { GC.KeepAlive(this); }
        }

        /// <summary>Confirms or refuses the ship's open request. One that stays unanswered for the setting request_timeout counts as refused. A refusal fails the order that asked.</summary>
        public void Answer(ShipId ship, bool confirmed)
        {
            try
            {
                Status returned;
                returned = Native.vh_ship_answer(Handle, ship, confirmed ? 1u : 0u);
                Check(returned);
            }
            finally { GC.KeepAlive(this); }
        }

        /// <summary>A new faction is its own friend, and neutral to all others.</summary>
        public FactionId AddFaction(string name)
        {
            try
            {
                var result = default(FactionId);
                Status returned;
                returned = Native.vh_faction_add(Handle, Scratch.Text(name), &result);
                Check(returned);
                return result;
            }
            finally { Scratch.Release(); GC.KeepAlive(this); }
        }

        /// <summary>Refused while a ship or an object belongs to it.</summary>
        public void RemoveFaction(FactionId faction)
        {
            try
            {
                Status returned;
                returned = Native.vh_faction_remove(Handle, faction);
                Check(returned);
            }
            finally { GC.KeepAlive(this); }
        }

        /// <summary>Relations are mutual. A faction's relation to itself cannot change.</summary>
        public void SetFactionRelation(FactionId one, FactionId other, Relation relation)
        {
            try
            {
                Status returned;
                returned = Native.vh_faction_set_relation(Handle, one, other, relation);
                Check(returned);
            }
            finally { GC.KeepAlive(this); }
        }

        public Relation GetFactionRelation(FactionId one, FactionId other)
        {
            try
            {
                var result = default(Relation);
                Status returned;
                returned = Native.vh_faction_get_relation(Handle, one, other, &result);
                Check(returned);
                return result;
            }
            finally { GC.KeepAlive(this); }
        }

        public void SetBodies(ArraySlice<Body> bodies)
        {
            try
            {
                Status returned;
                fixed (Body* bodiesStart = bodies.Items)
                returned = Native.vh_world_set_bodies(Handle, bodiesStart, (uint)bodies.Count, (uint)sizeof(Body));
                Check(returned);
            }
            finally { GC.KeepAlive(this); }
        }

        public Body GetBody(Id id)
        {
            try
            {
                var result = default(Body);
                Status returned;
                returned = Native.vh_world_get_body(Handle, id, &result, (uint)sizeof(Body));
                Check(returned);
                return result;
            }
            finally { GC.KeepAlive(this); }
        }

        public void SetConditions(ArraySlice<Condition> conditions)
        {
            try
            {
                Status returned;
                fixed (Condition* conditionsStart = conditions.Items)
                returned = Native.vh_world_set_conditions(Handle, conditionsStart, (uint)conditions.Count, (uint)sizeof(Condition));
                Check(returned);
            }
            finally { GC.KeepAlive(this); }
        }

        public Condition GetCondition(Id id)
        {
            try
            {
                var result = default(Condition);
                Status returned;
                returned = Native.vh_world_get_condition(Handle, id, &result, (uint)sizeof(Condition));
                Check(returned);
                return result;
            }
            finally { GC.KeepAlive(this); }
        }

        /// <summary>Overrides the library's count, which goes on from there by the class's rates and the shots that are reported. The values are those after the shots of the last think, whichever of the two is reported first. A gauge that the class lacks is ignored.</summary>
        public void SetGauges(ArraySlice<Gauges> gauges)
        {
            try
            {
                Status returned;
                fixed (Gauges* gaugesStart = gauges.Items)
                returned = Native.vh_world_set_gauges(Handle, gaugesStart, (uint)gauges.Count, (uint)sizeof(Gauges));
                Check(returned);
            }
            finally { GC.KeepAlive(this); }
        }

        public Gauges GetGauges(Id id)
        {
            try
            {
                var result = default(Gauges);
                Status returned;
                returned = Native.vh_world_get_gauges(Handle, id, &result, (uint)sizeof(Gauges));
                Check(returned);
                return result;
            }
            finally { GC.KeepAlive(this); }
        }

        /// <summary>Tells the victim of a hit, so that it can react. Report its new hull and shield with vh_world_set_conditions().</summary>
        public void ReportHit(Hit hit)
        {
            try
            {
                Status returned;
                returned = Native.vh_world_report_hit(Handle, &hit, (uint)sizeof(Hit));
                Check(returned);
            }
            finally { GC.KeepAlive(this); }
        }

        /// <summary>The same for many, which is quicker in a large battle.</summary>
        public void ReportHits(ArraySlice<Hit> hits)
        {
            try
            {
                Status returned;
                fixed (Hit* hitsStart = hits.Items)
                returned = Native.vh_world_report_hits(Handle, hitsStart, (uint)hits.Count, (uint)sizeof(Hit));
                Check(returned);
            }
            finally { GC.KeepAlive(this); }
        }

        /// <summary>Shots that were really fired since the last think, a player's too. The library counts ammunition and reloading from them; a hardpoint whose shot is not reported stays ready. While a `ready_in` that the host gave is running, a shot changes neither that nor the ammunition.</summary>
        public void ReportShots(ArraySlice<Shot> shots)
        {
            try
            {
                Status returned;
                fixed (Shot* shotsStart = shots.Items)
                returned = Native.vh_world_report_shots(Handle, shotsStart, (uint)shots.Count, (uint)sizeof(Shot));
                Check(returned);
            }
            finally { GC.KeepAlive(this); }
        }

        /// <summary>Overrides the library's count, for a host with its own rules of heat, energy or rearming. An `ammo` of 0 with a `ready_in` above 0 is a magazine that is being reloaded, and the ship fights on. It counts as spent if no ammunition is reported by 1 s after that time.</summary>
        public void SetHardpoints(ArraySlice<HardpointState> states)
        {
            try
            {
                Status returned;
                fixed (HardpointState* statesStart = states.Items)
                returned = Native.vh_world_set_hardpoints(Handle, statesStart, (uint)states.Count, (uint)sizeof(HardpointState));
                Check(returned);
            }
            finally { GC.KeepAlive(this); }
        }

        public HardpointState GetHardpoint(Id ship, uint hardpoint)
        {
            try
            {
                var result = default(HardpointState);
                Status returned;
                returned = Native.vh_world_get_hardpoint(Handle, ship, hardpoint, &result, (uint)sizeof(HardpointState));
                Check(returned);
                return result;
            }
            finally { GC.KeepAlive(this); }
        }

        /// <summary>Replaces the list of guided shots in flight, which point defence shoots at and launchers count so as not to overkill.</summary>
        public void SetGuidedShots(ArraySlice<GuidedShot> shots)
        {
            try
            {
                Status returned;
                fixed (GuidedShot* shotsStart = shots.Items)
                returned = Native.vh_world_set_guided_shots(Handle, shotsStart, (uint)shots.Count, (uint)sizeof(GuidedShot));
                Check(returned);
            }
            finally { GC.KeepAlive(this); }
        }

        /// <summary>Replaces the list of unguided shots in flight, which pilots with `evasion` sidestep. A host that reports them does so before every think, also when there are none. Until the first call, pilots go by who is pointing at them.</summary>
        public void SetUnguidedShots(ArraySlice<UnguidedShot> shots)
        {
            try
            {
                Status returned;
                fixed (UnguidedShot* shotsStart = shots.Items)
                returned = Native.vh_world_set_unguided_shots(Handle, shotsStart, (uint)shots.Count, (uint)sizeof(UnguidedShot));
                Check(returned);
            }
            finally { GC.KeepAlive(this); }
        }

        /// <summary>Whether some ship may have `evasion`, as of the last think. If none has, the host can save itself the work of reporting unguided shots.</summary>
        public bool WantsUnguidedShots
        {
            get
            {
                try
                {
                    uint returned;
                    returned = Native.vh_world_wants_unguided_shots(Handle);
                    return returned != 0;
                }
                finally { GC.KeepAlive(this); }
            }
        }

        /// <summary>The pilots plan by the new figures from the next think on, and the controls in their commands are shares of them. One bad entry refuses the whole call.</summary>
        public void SetHandling(ArraySlice<HandlingFactors> factors)
        {
            try
            {
                Status returned;
                returned = Native.vh_world_set_handling(Handle, HandlingFactors.ToRaw(factors.Items, factors.Count), (uint)factors.Count, (uint)sizeof(RawHandlingFactors));
                Check(returned);
            }
            finally { Scratch.Release(); GC.KeepAlive(this); }
        }

        /// <summary>Unless it refuses it changes nothing, so the host's own jobs may call it at the same time.</summary>
        public HandlingFactors GetHandling(ShipId ship)
        {
            try
            {
                var result = default(RawHandlingFactors);
                Status returned;
                returned = Native.vh_world_get_handling(Handle, ship, &result, (uint)sizeof(RawHandlingFactors));
                Check(returned);
                return new HandlingFactors(result);
            }
            finally { GC.KeepAlive(this); }
        }

        /// <summary>Works the boost of a ship that has VH_HOST_HELM; any other ship's pilot does that. The control stays as it is set, and while it is held the reserve does not refill. Each think counts the reserve down or up, and vh_world_set_gauges() overrides the count. Under the simulator, use vh_sim_steer() instead.</summary>
        public void HoldShipBoost(ShipId ship, bool on)
        {
            try
            {
                Status returned;
                returned = Native.vh_ship_hold_boost(Handle, ship, on ? 1u : 0u);
                Check(returned);
            }
            finally { GC.KeepAlive(this); }
        }

        /// <summary>Whether it boosts in the tick of the latest think: the control is on, and it has the reserve.</summary>
        public bool IsShipBoosting(ShipId ship)
        {
            try
            {
                uint returned;
                returned = Native.vh_ship_is_boosting(Handle, ship);
                return returned != 0;
            }
            finally { GC.KeepAlive(this); }
        }

        public uint AddMissionCondition(MissionCondition def)
        {
            try
            {
                var result = default(uint);
                Status returned;
                returned = Native.vh_mission_add_condition(Handle, &def, (uint)sizeof(MissionCondition), &result);
                Check(returned);
                return result;
            }
            finally { GC.KeepAlive(this); }
        }

        /// <summary>Adds a condition that holds when all, any or none of these earlier ones do. `kind` is a VH_WHEN_*: one of the last three.</summary>
        public uint CombineMissionConditions(ConditionKind kind, ArraySlice<uint> conditions)
        {
            try
            {
                var result = default(uint);
                Status returned;
                fixed (uint* conditionsStart = conditions.Items)
                returned = Native.vh_mission_combine(Handle, kind, conditionsStart, (uint)conditions.Count, &result);
                Check(returned);
                return result;
            }
            finally { GC.KeepAlive(this); }
        }

        /// <summary>As of the latest update. False for a number that is no condition's.</summary>
        public bool MissionConditionHolds(uint condition)
        {
            try
            {
                uint returned;
                returned = Native.vh_mission_holds(Handle, condition);
                return returned != 0;
            }
            finally { GC.KeepAlive(this); }
        }

        /// <summary>Asks the host to bring ships that are out of play into it, docked with `host` unless that is 0. Optional: `host`.</summary>
        public void ScheduleMissionArrival(uint when, double delay, Id subject, Id host)
        {
            try
            {
                Status returned;
                returned = Native.vh_mission_schedule_arrival(Handle, when, delay, subject, host);
                Check(returned);
            }
            finally { GC.KeepAlive(this); }
        }

        /// <summary>A squad gets the orders itself. Paths are copied. A waypoint whose ship or object is gone by then is left out, and so is an order whose target or whole path is gone. `how` is a VH_QUEUE_*. Optional: `how`.</summary>
        public void ScheduleMissionOrders(uint when, double delay, Id subject, Queueing how, ArraySlice<Order> orders)
        {
            try
            {
                Status returned;
                returned = Native.vh_mission_schedule_orders(Handle, when, delay, subject, how, Order.ToRaw(orders.Items, orders.Count), (uint)orders.Count, (uint)sizeof(RawOrder));
                Check(returned);
            }
            finally { Scratch.Release(); GC.KeepAlive(this); }
        }

        /// <summary>Asks the host for a hit, as if `attacker`, which may be 0, had fired from where it is.</summary>
        public void ScheduleMissionHit(uint when, double delay, Id subject, Id attacker, double damage)
        {
            try
            {
                Status returned;
                returned = Native.vh_mission_schedule_hit(Handle, when, delay, subject, attacker, damage);
                Check(returned);
            }
            finally { GC.KeepAlive(this); }
        }

        public void ScheduleMissionDestroy(uint when, double delay, Id subject)
        {
            try
            {
                Status returned;
                returned = Native.vh_mission_schedule_destroy(Handle, when, delay, subject);
                Check(returned);
            }
            finally { GC.KeepAlive(this); }
        }

        /// <summary>As vh_setting_set() and vh_priority_set(). A faction gets it itself, and so its later ships do.</summary>
        public void ScheduleMissionSetting(uint when, double delay, Id scope, string name, double value)
        {
            try
            {
                Status returned;
                returned = Native.vh_mission_schedule_setting(Handle, when, delay, scope, Scratch.Text(name), value);
                Check(returned);
            }
            finally { Scratch.Release(); GC.KeepAlive(this); }
        }

        public void ScheduleMissionPriority(uint when, double delay, Id scope, string tag, double weight)
        {
            try
            {
                Status returned;
                returned = Native.vh_mission_schedule_priority(Handle, when, delay, scope, Scratch.Text(tag), weight);
                Check(returned);
            }
            finally { Scratch.Release(); GC.KeepAlive(this); }
        }

        /// <summary>As vh_faction_set_relation().</summary>
        public void ScheduleMissionRelation(uint when, double delay, FactionId one, FactionId other, Relation relation)
        {
            try
            {
                Status returned;
                returned = Native.vh_mission_schedule_relation(Handle, when, delay, one, other, relation);
                Check(returned);
            }
            finally { GC.KeepAlive(this); }
        }

        /// <summary>Sends VH_EVENT_SAID. A `speaker` is a ship or an object, and says nothing once it is gone. Optional: `speaker`.</summary>
        public void ScheduleMissionSay(uint when, double delay, string text, Id speaker)
        {
            try
            {
                Status returned;
                returned = Native.vh_mission_schedule_say(Handle, when, delay, Scratch.Text(text), speaker);
                Check(returned);
            }
            finally { Scratch.Release(); GC.KeepAlive(this); }
        }

        /// <summary>What a step says, or why it failed; else the name of its setting or tag, or "". Valid until the world next changes.</summary>
        public string MissionStepText(uint step)
        {
            try
            {
                byte* returned;
                returned = Native.vh_mission_step_text(Handle, step);
                return Utf8.Read(returned);
            }
            finally { GC.KeepAlive(this); }
        }

        /// <summary>It stays open until vh_mission_set_objective() has given it conditions.</summary>
        public uint AddMissionObjective(string name, FactionId faction)
        {
            try
            {
                var result = default(uint);
                Status returned;
                returned = Native.vh_mission_add_objective(Handle, Scratch.Text(name), faction, &result);
                Check(returned);
                return result;
            }
            finally { Scratch.Release(); GC.KeepAlive(this); }
        }

        /// <summary>It is met once `when` holds, and fails if `fails_when` holds before or with that. One of the two may be 0; without `when` it is met with the last of its faction's other objectives. Conditions that lead back to the objective are refused. Optional: `fails_when`.</summary>
        public void SetMissionObjective(uint objective, uint when, uint failsWhen)
        {
            try
            {
                Status returned;
                returned = Native.vh_mission_set_objective(Handle, objective, when, failsWhen);
                Check(returned);
            }
            finally { GC.KeepAlive(this); }
        }

        public Objective GetMissionObjective(uint objective)
        {
            try
            {
                var result = default(RawObjective);
                Status returned;
                returned = Native.vh_mission_get_objective(Handle, objective, &result, (uint)sizeof(RawObjective));
                Check(returned);
                return new Objective(result);
            }
            finally { GC.KeepAlive(this); }
        }

        /// <summary>Failed if one of the faction's objectives has, and met if it has some and all are. Returns a VH_OBJECTIVE_*.</summary>
        public ObjectiveState MissionFactionState(FactionId faction)
        {
            try
            {
                ObjectiveState returned;
                returned = Native.vh_mission_faction_state(Handle, faction);
                return returned;
            }
            finally { GC.KeepAlive(this); }
        }

        public MissionInfo GetMission()
        {
            try
            {
                var result = default(MissionInfo);
                Status returned;
                returned = Native.vh_mission_get(Handle, &result, (uint)sizeof(MissionInfo));
                Check(returned);
                return result;
            }
            finally { GC.KeepAlive(this); }
        }

        /// <summary>Tests the conditions, settles objectives and plays the steps that are due. vh_world_think() does this first, unless it has been done since the last think. Call it yourself to answer its events before ships think.</summary>
        public void UpdateMission()
        {
            try
            {
                Status returned;
                returned = Native.vh_mission_update(Handle);
                Check(returned);
            }
            finally { GC.KeepAlive(this); }
        }

        /// <summary>Removes every condition, step and objective. Numbers start from 1 again.</summary>
        public void ClearMission()
        {
            try
            {
                Status returned;
                returned = Native.vh_mission_clear(Handle);
                Check(returned);
            }
            finally { GC.KeepAlive(this); }
        }

        /// <summary>Why a condition holds or not, or how an objective stands, as of the latest update: a sentence in English. The last gives a line for each objective, and for each step that has yet to happen. The text is returned as by vh_ship_explain().</summary>
        public string ExplainMissionCondition(uint condition)
        {
            try
            {
                byte[] text = null;
                uint textCount = 0;
                Status returned;
                do
                    fixed (byte* textStart = text)
                    returned = Native.vh_mission_explain_condition(Handle, condition, textStart, (uint)Lists.Length(text), &textCount);
                while (Lists.Grew(ref text, textCount + 1, returned));
                Check(returned);
                return Utf8.Read(text, (int)textCount);
            }
            finally { GC.KeepAlive(this); }
        }

        public string ExplainMissionObjective(uint objective)
        {
            try
            {
                byte[] text = null;
                uint textCount = 0;
                Status returned;
                do
                    fixed (byte* textStart = text)
                    returned = Native.vh_mission_explain_objective(Handle, objective, textStart, (uint)Lists.Length(text), &textCount);
                while (Lists.Grew(ref text, textCount + 1, returned));
                Check(returned);
                return Utf8.Read(text, (int)textCount);
            }
            finally { GC.KeepAlive(this); }
        }

        public string ExplainMission()
        {
            try
            {
                byte[] text = null;
                uint textCount = 0;
                Status returned;
                do
                    fixed (byte* textStart = text)
                    returned = Native.vh_mission_explain(Handle, textStart, (uint)Lists.Length(text), &textCount);
                while (Lists.Grew(ref text, textCount + 1, returned));
                Check(returned);
                return Utf8.Read(text, (int)textCount);
            }
            finally { GC.KeepAlive(this); }
        }

        public ObjectId AddObject(ObjectDef def)
        {
            try
            {
                RawObjectDef defRaw = def.ToRaw();
                var result = default(ObjectId);
                Status returned;
                returned = Native.vh_object_add(Handle, &defRaw, (uint)sizeof(RawObjectDef), &result);
                Check(returned);
                return result;
            }
            finally { Scratch.Release(); GC.KeepAlive(this); }
        }

        /// <summary>Keeps the id, and the damage that it has taken.</summary>
        public void UpdateObject(ObjectId @object, ObjectDef def)
        {
            try
            {
                RawObjectDef defRaw = def.ToRaw();
                Status returned;
                returned = Native.vh_object_update(Handle, @object, &defRaw, (uint)sizeof(RawObjectDef));
                Check(returned);
            }
            finally { Scratch.Release(); GC.KeepAlive(this); }
        }

        public ObjectDef GetObject(ObjectId @object)
        {
            try
            {
                var result = default(RawObjectDef);
                Status returned;
                returned = Native.vh_object_get(Handle, @object, &result, (uint)sizeof(RawObjectDef));
                Check(returned);
                return new ObjectDef(result);
            }
            finally { GC.KeepAlive(this); }
        }

        public void RemoveObject(ObjectId @object)
        {
            try
            {
                Status returned;
                returned = Native.vh_object_remove(Handle, @object);
                Check(returned);
            }
            finally { GC.KeepAlive(this); }
        }

        public PartId AddPart(PartDef def)
        {
            try
            {
                RawPartDef defRaw = def.ToRaw();
                var result = default(PartId);
                Status returned;
                returned = Native.vh_part_add(Handle, &defRaw, (uint)sizeof(RawPartDef), &result);
                Check(returned);
                return result;
            }
            finally { Scratch.Release(); GC.KeepAlive(this); }
        }

        public PartDef GetPart(PartId part)
        {
            try
            {
                var result = default(RawPartDef);
                Status returned;
                returned = Native.vh_part_get(Handle, part, &result, (uint)sizeof(RawPartDef));
                Check(returned);
                return new PartDef(result);
            }
            finally { GC.KeepAlive(this); }
        }

        /// <summary>Changes every class that has the part, as vh_class_set_layout() would. Its role and its size, on which a layout's soundness depends, can change only while no class and no piece of scrap has it.</summary>
        public void UpdatePart(PartId part, PartDef def)
        {
            try
            {
                RawPartDef defRaw = def.ToRaw();
                Status returned;
                returned = Native.vh_part_update(Handle, part, &defRaw, (uint)sizeof(RawPartDef));
                Check(returned);
            }
            finally { Scratch.Release(); GC.KeepAlive(this); }
        }

        /// <summary>Refused while a class or a piece of scrap has it.</summary>
        public void RemovePart(PartId part)
        {
            try
            {
                Status returned;
                returned = Native.vh_part_remove(Handle, part);
                Check(returned);
            }
            finally { GC.KeepAlive(this); }
        }

        /// <summary>Lists what is unsound, at most one flaw a part; a sound layout gives a `flaw_count` of 0.</summary>
        public int CheckLayout(ArraySlice<Placement> layout, ref Flaw[] flaws)
        {
            try
            {
                uint flawsCount = 0;
                Status returned;
                do
                    fixed (Placement* layoutStart = layout.Items)
                    fixed (Flaw* flawsStart = flaws)
                    returned = Native.vh_layout_check(Handle, layoutStart, (uint)layout.Count, (uint)sizeof(Placement), flawsStart, (uint)Lists.Length(flaws), (uint)sizeof(Flaw), &flawsCount);
                while (Lists.Grew(ref flaws, flawsCount, returned));
                Check(returned);
                return (int)flawsCount;
            }
            finally { GC.KeepAlive(this); }
        }

        public LayoutFigures MeasureLayout(ArraySlice<Placement> layout)
        {
            try
            {
                var result = default(LayoutFigures);
                Status returned;
                fixed (Placement* layoutStart = layout.Items)
                returned = Native.vh_layout_measure(Handle, layoutStart, (uint)layout.Count, (uint)sizeof(Placement), &result, (uint)sizeof(LayoutFigures));
                Check(returned);
                return result;
            }
            finally { GC.KeepAlive(this); }
        }

        /// <summary>One for each engine and wheel of each built ship that has a vh_command, as in commands.h.</summary>
        public int ReadThrottles(ref Throttle[] throttles)
        {
            try
            {
                uint throttlesCount = 0;
                Status returned;
                do
                    fixed (Throttle* throttlesStart = throttles)
                    returned = Native.vh_world_read_throttles(Handle, throttlesStart, (uint)Lists.Length(throttles), (uint)sizeof(Throttle), &throttlesCount);
                while (Lists.Grew(ref throttles, throttlesCount, returned));
                Check(returned);
                return (int)throttlesCount;
            }
            finally { GC.KeepAlive(this); }
        }

        /// <summary>Makes the class a built one, or changes its layout. From then on its flight, mass, hull, radius, handling and hardpoints (its weapons, in layout order) follow from the layout, which must be sound.</summary>
        public void SetClassLayout(ClassId shipClass, ArraySlice<Placement> layout)
        {
            try
            {
                Status returned;
                fixed (Placement* layoutStart = layout.Items)
                returned = Native.vh_class_set_layout(Handle, shipClass, layoutStart, (uint)layout.Count, (uint)sizeof(Placement));
                Check(returned);
            }
            finally { GC.KeepAlive(this); }
        }

        /// <summary>For one built ship that has won or lost parts. It gets a class of its own, which goes with it: see vh_class_get_origin(). Weapons that stay keep their ammunition. The host moves the ship by as much as its centre of mass has moved, and reports its hull.</summary>
        public void SetShipLayout(ShipId ship, ArraySlice<Placement> layout)
        {
            try
            {
                Status returned;
                fixed (Placement* layoutStart = layout.Items)
                returned = Native.vh_ship_set_layout(Handle, ship, layoutStart, (uint)layout.Count, (uint)sizeof(Placement));
                Check(returned);
            }
            finally { GC.KeepAlive(this); }
        }

        /// <summary>Of a class or a ship; nothing if it is not built.</summary>
        public int ReadLayout(Id id, ref Placement[] layout)
        {
            try
            {
                uint layoutCount = 0;
                Status returned;
                do
                    fixed (Placement* layoutStart = layout)
                    returned = Native.vh_world_read_layout(Handle, id, layoutStart, (uint)Lists.Length(layout), (uint)sizeof(Placement), &layoutCount);
                while (Lists.Grew(ref layout, layoutCount, returned));
                Check(returned);
                return (int)layoutCount;
            }
            finally { GC.KeepAlive(this); }
        }

        /// <summary>The class from which one ship's own was made, whose name and settings it has; else the class itself.</summary>
        public ClassId GetClassOrigin(ClassId shipClass)
        {
            try
            {
                var result = default(ClassId);
                Status returned;
                returned = Native.vh_class_get_origin(Handle, shipClass, &result);
                Check(returned);
                return result;
            }
            finally { GC.KeepAlive(this); }
        }

        /// <summary>Pulls the trigger of a ship that has VH_HOST_TRIGGERS: call it in each frame in which the button is down. The host fires `aim->shots`, which is 0 while the hardpoint is reloading or empty, and does not report them, for they are counted already. Under the simulator, use vh_sim_fire() instead.</summary>
        public Aim Fire(PlayerAim wanted)
        {
            try
            {
                var result = default(Aim);
                Status returned;
                returned = Native.vh_ship_fire(Handle, &wanted, (uint)sizeof(PlayerAim), &result, (uint)sizeof(Aim));
                Check(returned);
                return result;
            }
            finally { GC.KeepAlive(this); }
        }

        /// <summary>What a shot would do, for a gunsight or a safety catch. It works for any ship or armed station, and changes nothing. The search for what is in the way is linear.</summary>
        public ShotCheck CheckShot(PlayerAim wanted)
        {
            try
            {
                var result = default(ShotCheck);
                Status returned;
                returned = Native.vh_ship_check_shot(Handle, &wanted, (uint)sizeof(PlayerAim), &result, (uint)sizeof(ShotCheck));
                Check(returned);
                return result;
            }
            finally { GC.KeepAlive(this); }
        }

        /// <summary>The command with which the ship's own helm would, over the next `dt` seconds, swing its bow toward `forward` and roll upright: for steering by mouse or stick. A zero `forward` stops the turn. It has no thrust, so add the player's own. It can go to vh_sim_steer(). It changes nothing.</summary>
        public Command TurnToward(ShipId ship, Vec3 forward, double dt)
        {
            try
            {
                var result = default(Command);
                Status returned;
                returned = Native.vh_ship_turn_toward(Handle, ship, &forward, dt, &result, (uint)sizeof(Command));
                Check(returned);
                return result;
            }
            finally { GC.KeepAlive(this); }
        }

        /// <summary>`owner` is a class, a ship or an object. A tag is a name that is not empty, and an owner has up to VH_MAX_TAGS. Adding one twice, or removing one that is not there, changes nothing.</summary>
        public void AddTag(Id owner, string tag)
        {
            try
            {
                Status returned;
                returned = Native.vh_world_add_tag(Handle, owner, Scratch.Text(tag));
                Check(returned);
            }
            finally { Scratch.Release(); GC.KeepAlive(this); }
        }

        public void RemoveTag(Id owner, string tag)
        {
            try
            {
                Status returned;
                returned = Native.vh_world_remove_tag(Handle, owner, Scratch.Text(tag));
                Check(returned);
            }
            finally { Scratch.Release(); GC.KeepAlive(this); }
        }

        /// <summary>Whether a class, ship or object carries the tag. Beside its own, a ship carries the tags and the name of its class, and the name of its pursuit class. An `owner` of 0 asks whether anything does.</summary>
        public bool HasTag(Id owner, string tag)
        {
            try
            {
                uint returned;
                returned = Native.vh_world_has_tag(Handle, owner, Scratch.Text(tag));
                return returned != 0;
            }
            finally { Scratch.Release(); GC.KeepAlive(this); }
        }

        /// <summary>One of the tags that were added to the owner itself; "" past the last. It lasts until the world next changes.</summary>
        public string OwnTag(Id owner, uint index)
        {
            try
            {
                byte* returned;
                returned = Native.vh_world_own_tag(Handle, owner, index);
                return Utf8.Read(returned);
            }
            finally { GC.KeepAlive(this); }
        }

        /// <summary>A target that carries the tag counts as `weight` times as near, up to VH_MAX_WEIGHT. 0 spares it, unless an order names it. The weights of a target's tags are multiplied. `scope` is 0, a faction, a class or a ship, as for a setting, and each overrides those before it tag by tag. It may also be a weapon, whose weights then multiply those of the ship for each hardpoint that has it. A scope gives weights to up to VH_MAX_TAGS tags.</summary>
        public void SetPriority(Id scope, string tag, double weight)
        {
            try
            {
                Status returned;
                returned = Native.vh_priority_set(Handle, scope, Scratch.Text(tag), weight);
                Check(returned);
            }
            finally { Scratch.Release(); GC.KeepAlive(this); }
        }

        /// <summary>Takes the scope's own weight away, so that it inherits again.</summary>
        public void ClearPriority(Id scope, string tag)
        {
            try
            {
                Status returned;
                returned = Native.vh_priority_clear(Handle, scope, Scratch.Text(tag));
                Check(returned);
            }
            finally { Scratch.Release(); GC.KeepAlive(this); }
        }

        /// <summary>The weight in force at that scope; 1 if none was set.</summary>
        public double GetPriority(Id scope, string tag)
        {
            try
            {
                var result = default(double);
                Status returned;
                returned = Native.vh_priority_get(Handle, scope, Scratch.Text(tag), &result);
                Check(returned);
                return result;
            }
            finally { Scratch.Release(); GC.KeepAlive(this); }
        }

        /// <summary>One of the tags to which the scope itself gives a weight; "" past the last. It lasts until the world next changes.</summary>
        public string GetPriorityTag(Id scope, uint index)
        {
            try
            {
                byte* returned;
                returned = Native.vh_priority_get_tag(Handle, scope, index);
                return Utf8.Read(returned);
            }
            finally { GC.KeepAlive(this); }
        }

        /// <summary>The product of the weights in force at that scope, over the tags of a ship or an object. It leaves out the target's setting `attraction`.</summary>
        public double WeighTarget(Id scope, Id target)
        {
            try
            {
                var result = default(double);
                Status returned;
                returned = Native.vh_world_weigh_target(Handle, scope, target, &result);
                Check(returned);
                return result;
            }
            finally { GC.KeepAlive(this); }
        }

        /// <summary>The best next part, place and facing for a layout without flaws (see vh_layout_check()); the step adds none. `offer` lists part ids, and may repeat them. It changes nothing in the world.</summary>
        public BuildStep ChoosePart(Strategy strategy, ArraySlice<Placement> layout, ArraySlice<PartId> offer)
        {
            try
            {
                RawStrategy strategyRaw = strategy.ToRaw();
                var result = default(BuildStep);
                Status returned;
                fixed (Placement* layoutStart = layout.Items)
                fixed (PartId* offerStart = offer.Items)
                returned = Native.vh_shipwright_choose(Handle, &strategyRaw, (uint)sizeof(RawStrategy), layoutStart, (uint)layout.Count, (uint)sizeof(Placement), offerStart, (uint)offer.Count, &result, (uint)sizeof(BuildStep));
                Check(returned);
                return result;
            }
            finally { Scratch.Release(); GC.KeepAlive(this); }
        }

        /// <summary>How a built ship builds under the order salvage. Until it is set, the ship uses a random strategy.</summary>
        public void SetShipStrategy(ShipId ship, Strategy strategy)
        {
            try
            {
                RawStrategy strategyRaw = strategy.ToRaw();
                Status returned;
                returned = Native.vh_ship_set_strategy(Handle, ship, &strategyRaw, (uint)sizeof(RawStrategy));
                Check(returned);
            }
            finally { Scratch.Release(); GC.KeepAlive(this); }
        }

        public Strategy GetShipStrategy(ShipId ship)
        {
            try
            {
                var result = default(RawStrategy);
                Status returned;
                returned = Native.vh_ship_get_strategy(Handle, ship, &result, (uint)sizeof(RawStrategy));
                Check(returned);
                return new Strategy(result);
            }
            finally { GC.KeepAlive(this); }
        }

        /// <summary>What the ship's open VH_REQUEST_FIT_PART would add to its layout.</summary>
        public BuildStep GetShipBuildStep(ShipId ship)
        {
            try
            {
                var result = default(BuildStep);
                Status returned;
                returned = Native.vh_ship_get_build_step(Handle, ship, &result, (uint)sizeof(BuildStep));
                Check(returned);
                return result;
            }
            finally { GC.KeepAlive(this); }
        }

        /// <summary>The definition in force, with its three lengths resolved.</summary>
        public WorldDef GetDef()
        {
            try
            {
                var result = default(RawWorldDef);
                Status returned;
                returned = Native.vh_world_get(Handle, &result, (uint)sizeof(RawWorldDef));
                Check(returned);
                return new WorldDef(result);
            }
            finally { GC.KeepAlive(this); }
        }

        /// <summary>Makes a text the world's latest error, and logs it. For a library that is built on the world, as the simulator is, and has no object of its own yet in which to leave the cause of a refusal.</summary>
        public void ReportError(string message)
        {
            try
            {
                Status returned;
                returned = Native.vh_world_report_error(Handle, Scratch.Text(message));
                Check(returned);
            }
            finally { Scratch.Release(); GC.KeepAlive(this); }
        }

        /// <summary>Every ship decides what to do for the next `dt` seconds (0 to 1), and the clock moves on by as much. Steps may be uneven. A `dt` of 0, or under 1e-12, is a pause: nothing is decided, the commands stay as they were, and no hardpoint fires.</summary>
        public void Think(double dt)
        {
            try
            {
                Status returned;
                returned = Native.vh_world_think(Handle, dt);
                Check(returned);
            }
            finally { GC.KeepAlive(this); }
        }

        /// <summary>The acceleration that pulls inertial and built ships everywhere; zero by default. The library only allows for it: the host's physics applies it.</summary>
        public void SetGravity(Vec3 gravity)
        {
            try
            {
                Status returned;
                returned = Native.vh_world_set_gravity(Handle, &gravity);
                Check(returned);
            }
            finally { GC.KeepAlive(this); }
        }

        public Vec3 GetGravity()
        {
            try
            {
                var result = default(Vec3);
                Status returned;
                returned = Native.vh_world_get_gravity(Handle, &result);
                Check(returned);
                return result;
            }
            finally { GC.KeepAlive(this); }
        }

        /// <summary>Whether the world or any object has gravity.</summary>
        public bool HasGravity()
        {
            try
            {
                var result = default(uint);
                Status returned;
                returned = Native.vh_world_has_gravity(Handle, &result);
                Check(returned);
                return result != 0;
            }
            finally { GC.KeepAlive(this); }
        }

        /// <summary>The world's gravity plus that of its objects, as they stood at the latest think or vh_world_has_gravity(). Straight after either it changes nothing, so the host's own jobs may call it at the same time. Among more than 8 such objects, distant groups pull as one.</summary>
        public Vec3 GetPull(Vec3 position)
        {
            try
            {
                var result = default(Vec3);
                Status returned;
                returned = Native.vh_world_get_pull(Handle, &position, &result);
                Check(returned);
                return result;
            }
            finally { GC.KeepAlive(this); }
        }

        /// <summary>Sets the corners of the arena, at any time. Ships stay inside it, but nothing enforces that. In 2D their height is ignored. Two nulls remove it. Optional: `min`, `max`.</summary>
        public void SetBounds(Vec3 min, Vec3 max)
        {
            try
            {
                Status returned;
                returned = Native.vh_world_set_bounds(Handle, &min, &max);
                Check(returned);
            }
            finally { GC.KeepAlive(this); }
        }

        public Bounds GetBounds()
        {
            try
            {
                var result = default(Bounds);
                Status returned;
                returned = Native.vh_world_get_bounds(Handle, &result, (uint)sizeof(Bounds));
                Check(returned);
                return result;
            }
            finally { GC.KeepAlive(this); }
        }

        /// <summary>Makes the point `origin` the new zero, by subtracting it from every position that the world holds: bodies, shots, goals, paths, routes, trails, the arena and all that ships remember. The host does the same to its own, between two ticks. It takes time in proportion to the world's size, and allocates nothing. A shift that would put a body beyond VH_MAX_MAGNITUDE is refused.</summary>
        public void ShiftOrigin(Vec3 origin)
        {
            try
            {
                Status returned;
                returned = Native.vh_world_shift_origin(Handle, &origin);
                Check(returned);
            }
            finally { GC.KeepAlive(this); }
        }

        /// <summary>Where the zero that the world had before any shift lies now.</summary>
        public Vec3 GetFirstOrigin()
        {
            try
            {
                var result = default(Vec3);
                Status returned;
                returned = Native.vh_world_get_first_origin(Handle, &result);
                Check(returned);
                return result;
            }
            finally { GC.KeepAlive(this); }
        }

        /// <summary>The sum of every `dt` so far.</summary>
        public double Time
        {
            get
            {
                try
                {
                    double returned;
                    returned = Native.vh_world_time(Handle);
                    return returned;
                }
                finally { GC.KeepAlive(this); }
            }
        }

        /// <summary>A digest of everything that can affect a later decision.</summary>
        public ulong Hash
        {
            get
            {
                try
                {
                    ulong returned;
                    returned = Native.vh_world_hash(Handle);
                    return returned;
                }
                finally { GC.KeepAlive(this); }
            }
        }

        /// <summary>Lists the ids of one kind, by rising vh_id_index(). `kind` is a VH_ID_*.</summary>
        public int List(IdKind kind, ref Id[] ids)
        {
            try
            {
                uint idsCount = 0;
                Status returned;
                do
                    fixed (Id* idsStart = ids)
                    returned = Native.vh_world_list(Handle, kind, idsStart, (uint)Lists.Length(ids), &idsCount);
                while (Lists.Grew(ref ids, idsCount, returned));
                Check(returned);
                return (int)idsCount;
            }
            finally { GC.KeepAlive(this); }
        }

        /// <summary>Whether the id names something that exists now.</summary>
        public bool Has(Id id)
        {
            try
            {
                uint returned;
                returned = Native.vh_world_has(Handle, id);
                return returned != 0;
            }
            finally { GC.KeepAlive(this); }
        }

        /// <summary>The name given to it, or "". A removed ship or object keeps its name until its index is reused. Valid until the next call that adds, changes or removes something.</summary>
        public string Name(Id id)
        {
            try
            {
                byte* returned;
                returned = Native.vh_world_name(Handle, id);
                return Utf8.Read(returned);
            }
            finally { GC.KeepAlive(this); }
        }

        /// <summary>The host's tag of a ship or an object, or 0. Like the name, it outlasts a removal until the index is reused, so it serves for an event's `other` too.</summary>
        public ulong Tag(Id id)
        {
            try
            {
                ulong returned;
                returned = Native.vh_world_tag(Handle, id);
                return returned;
            }
            finally { GC.KeepAlive(this); }
        }

        /// <summary>The first id that has this name, or 0. `kind` is a VH_ID_*. The search is linear: to find many, use vh_world_list() and vh_world_name().</summary>
        public Id Find(IdKind kind, string name)
        {
            try
            {
                Id returned;
                returned = Native.vh_world_find(Handle, kind, Scratch.Text(name));
                return returned;
            }
            finally { Scratch.Release(); GC.KeepAlive(this); }
        }

        /// <summary>The first ship or object that has this tag, or 0; a tag of 0 is none. The search is linear.</summary>
        public Id FindTag(ulong tag)
        {
            try
            {
                Id returned;
                returned = Native.vh_world_find_tag(Handle, tag);
                return returned;
            }
            finally { GC.KeepAlive(this); }
        }

        /// <summary>Goes up whenever a faction, relation, weapon, class, ship or object is added, changed or removed, or enters or leaves play, or a ship's handling starts or stops differing from its class's or its top speed rises further above that, or the origin shifts, so that a host knows when its own tables are out of date.</summary>
        public ulong Revision
        {
            get
            {
                try
                {
                    ulong returned;
                    returned = Native.vh_world_revision(Handle);
                    return returned;
                }
                finally { GC.KeepAlive(this); }
            }
        }

        /// <summary>A distance is set in the host's unit, and is not scaled.</summary>
        public void SetSetting(Id scope, string name, double value)
        {
            try
            {
                Status returned;
                returned = Native.vh_setting_set(Handle, scope, Scratch.Text(name), value);
                Check(returned);
            }
            finally { Scratch.Release(); GC.KeepAlive(this); }
        }

        /// <summary>Sets a choice by its word: vh_setting_set_word(world, ship, "stance", "defensive").</summary>
        public void SetSettingWord(Id scope, string name, string word)
        {
            try
            {
                Status returned;
                returned = Native.vh_setting_set_word(Handle, scope, Scratch.Text(name), Scratch.Text(word));
                Check(returned);
            }
            finally { Scratch.Release(); GC.KeepAlive(this); }
        }

        /// <summary>Takes the scope's own value away, so that it inherits again.</summary>
        public void ClearSetting(Id scope, string name)
        {
            try
            {
                Status returned;
                returned = Native.vh_setting_clear(Handle, scope, Scratch.Text(name));
                Check(returned);
            }
            finally { Scratch.Release(); GC.KeepAlive(this); }
        }

        /// <summary>The value in force at that scope.</summary>
        public double GetSetting(Id scope, string name)
        {
            try
            {
                var result = default(double);
                Status returned;
                returned = Native.vh_setting_get(Handle, scope, Scratch.Text(name), &result);
                Check(returned);
                return result;
            }
            finally { Scratch.Release(); GC.KeepAlive(this); }
        }

        public ShipId AddShip(ShipDef def)
        {
            try
            {
                RawShipDef defRaw = def.ToRaw();
                var result = default(ShipId);
                Status returned;
                returned = Native.vh_ship_add(Handle, &defRaw, (uint)sizeof(RawShipDef), &result);
                Check(returned);
                return result;
            }
            finally { Scratch.Release(); GC.KeepAlive(this); }
        }

        /// <summary>The definition, with the present position, motion and state.</summary>
        public ShipDef GetShip(ShipId ship)
        {
            try
            {
                var result = default(RawShipDef);
                Status returned;
                returned = Native.vh_ship_get(Handle, ship, &result, (uint)sizeof(RawShipDef));
                Check(returned);
                return new ShipDef(result);
            }
            finally { GC.KeepAlive(this); }
        }

        /// <summary>For a ship that is destroyed or has left for good. Its orders go with it, without events.</summary>
        public void RemoveShip(ShipId ship)
        {
            try
            {
                Status returned;
                returned = Native.vh_ship_remove(Handle, ship);
                Check(returned);
            }
            finally { GC.KeepAlive(this); }
        }

        /// <summary>Hardpoints carry over as in vh_class_update().</summary>
        public void SetShipClass(ShipId ship, ClassId shipClass)
        {
            try
            {
                Status returned;
                returned = Native.vh_ship_set_class(Handle, ship, shipClass);
                Check(returned);
            }
            finally { GC.KeepAlive(this); }
        }

        public void SetShipFaction(ShipId ship, FactionId faction)
        {
            try
            {
                Status returned;
                returned = Native.vh_ship_set_faction(Handle, ship, faction);
                Check(returned);
            }
            finally { GC.KeepAlive(this); }
        }

        public void SetShipTag(ShipId ship, ulong tag)
        {
            try
            {
                Status returned;
                returned = Native.vh_ship_set_tag(Handle, ship, tag);
                Check(returned);
            }
            finally { GC.KeepAlive(this); }
        }

        /// <summary>`flags` holds VH_HOST_* flags.</summary>
        public void SetShipHostControl(ShipId ship, HostControl flags)
        {
            try
            {
                Status returned;
                returned = Native.vh_ship_set_host_control(Handle, ship, flags);
                Check(returned);
            }
            finally { GC.KeepAlive(this); }
        }

        /// <summary>Sets the ship's carrier, where it rearms: a ship or a station with ports; or 0.</summary>
        public void SetShipCarrier(ShipId ship, Id carrier)
        {
            try
            {
                Status returned;
                returned = Native.vh_ship_set_carrier(Handle, ship, carrier);
                Check(returned);
            }
            finally { GC.KeepAlive(this); }
        }

        /// <summary>Says that the ship is docked with a ship or an object, or with 0 that it is not: for a ship that starts docked, a player's ship, or one that the host ejects. It takes a docking port, and is refused if none is free.</summary>
        public void SetShipDocked(ShipId ship, Id host)
        {
            try
            {
                Status returned;
                returned = Native.vh_ship_set_docked(Handle, ship, host);
                Check(returned);
            }
            finally { GC.KeepAlive(this); }
        }

        /// <summary>A ship on a faction's blacklist is its enemy whatever their relation, and always a target of opportunity. A host-flown ship also gets there by hitting friends (the setting blacklist_hits).</summary>
        public void SetShipBlacklisted(ShipId ship, FactionId faction, bool on)
        {
            try
            {
                Status returned;
                returned = Native.vh_ship_set_blacklisted(Handle, ship, faction, on ? 1u : 0u);
                Check(returned);
            }
            finally { GC.KeepAlive(this); }
        }

        public bool GetShipBlacklisted(ShipId ship, FactionId faction)
        {
            try
            {
                var result = default(uint);
                Status returned;
                returned = Native.vh_ship_get_blacklisted(Handle, ship, faction, &result);
                Check(returned);
                return result != 0;
            }
            finally { GC.KeepAlive(this); }
        }

        /// <summary>A ship out of play, such as a reinforcement still on its way, has an id and can be given and named in orders, but does not think, is not seen and is not avoided.</summary>
        public void SetShipInPlay(ShipId ship, bool inPlay)
        {
            try
            {
                Status returned;
                returned = Native.vh_ship_set_in_play(Handle, ship, inPlay ? 1u : 0u);
                Check(returned);
            }
            finally { GC.KeepAlive(this); }
        }

        public void SetShipSight(ShipId ship, FactionId faction, Sight sight)
        {
            try
            {
                Status returned;
                returned = Native.vh_ship_set_sight(Handle, ship, faction, sight);
                Check(returned);
            }
            finally { GC.KeepAlive(this); }
        }

        public Sight GetShipSight(ShipId ship, FactionId faction)
        {
            try
            {
                var result = default(Sight);
                Status returned;
                returned = Native.vh_ship_get_sight(Handle, ship, faction, &result);
                Check(returned);
                return result;
            }
            finally { GC.KeepAlive(this); }
        }

        public ShipStatus GetShipStatus(ShipId ship)
        {
            try
            {
                var result = default(ShipStatus);
                Status returned;
                returned = Native.vh_ship_get_status(Handle, ship, &result, (uint)sizeof(ShipStatus));
                Check(returned);
                return result;
            }
            finally { GC.KeepAlive(this); }
        }

        /// <summary>An empty squad in a wedge. It lasts until it is removed, with or without members. Optional: `name`.</summary>
        public SquadId AddSquad(string name)
        {
            try
            {
                var result = default(SquadId);
                Status returned;
                returned = Native.vh_squad_add(Handle, Scratch.Text(name), &result);
                Check(returned);
                return result;
            }
            finally { Scratch.Release(); GC.KeepAlive(this); }
        }

        /// <summary>An empty group. It may hold objects as well as ships. Optional: `name`.</summary>
        public SquadId AddGroup(string name)
        {
            try
            {
                var result = default(SquadId);
                Status returned;
                returned = Native.vh_group_add(Handle, Scratch.Text(name), &result);
                Check(returned);
                return result;
            }
            finally { Scratch.Release(); GC.KeepAlive(this); }
        }

        /// <summary>Removes a squad or group. Its members stay, and orders that target it find it gone.</summary>
        public void RemoveSquad(SquadId squad)
        {
            try
            {
                Status returned;
                returned = Native.vh_squad_remove(Handle, squad);
                Check(returned);
            }
            finally { GC.KeepAlive(this); }
        }

        /// <summary>Puts a ship in a squad or group, even before it is in play. To join a squad is to leave any other. A ship that is removed from the world leaves by itself, and so does a squad's member that changes faction.</summary>
        public void AddSquadMember(SquadId squad, Id member)
        {
            try
            {
                Status returned;
                returned = Native.vh_squad_add_member(Handle, squad, member);
                Check(returned);
            }
            finally { GC.KeepAlive(this); }
        }

        /// <summary>Takes a ship out of a squad or group.</summary>
        public void RemoveSquadMember(SquadId squad, Id member)
        {
            try
            {
                Status returned;
                returned = Native.vh_squad_remove_member(Handle, squad, member);
                Check(returned);
            }
            finally { GC.KeepAlive(this); }
        }

        /// <summary>The members of a squad or group, by rising id. vh_world_list() lists the squads and groups.</summary>
        public int ReadSquadMembers(SquadId squad, ref Id[] members)
        {
            try
            {
                uint membersCount = 0;
                Status returned;
                do
                    fixed (Id* membersStart = members)
                    returned = Native.vh_squad_read_members(Handle, squad, membersStart, (uint)Lists.Length(members), &membersCount);
                while (Lists.Grew(ref members, membersCount, returned));
                Check(returned);
                return (int)membersCount;
            }
            finally { GC.KeepAlive(this); }
        }

        /// <summary>The squad that the ship is in; or 0.</summary>
        public SquadId GetShipSquad(ShipId ship)
        {
            try
            {
                var result = default(SquadId);
                Status returned;
                returned = Native.vh_ship_get_squad(Handle, ship, &result);
                Check(returned);
                return result;
            }
            finally { GC.KeepAlive(this); }
        }

        /// <summary>Puts `to` in the squad and the groups that `from` is in: for a ship that replaces another.</summary>
        public void CopyShipSquads(Id from, Id to)
        {
            try
            {
                Status returned;
                returned = Native.vh_ship_copy_squads(Handle, from, to);
                Check(returned);
            }
            finally { GC.KeepAlive(this); }
        }

        /// <summary>`formation` is a VH_FORMATION_*. `spacing` is the distance between neighbours; 0 is what suits the hulls. Optional: `spacing`.</summary>
        public void SetSquadFormation(SquadId squad, Formation formation, double spacing)
        {
            try
            {
                Status returned;
                returned = Native.vh_squad_set_formation(Handle, squad, formation, spacing);
                Check(returned);
            }
            finally { GC.KeepAlive(this); }
        }

        /// <summary>A shape of the host's own, in place of the formation: offsets from the squad's position, in the ship frame. A count of 0 brings the formation back.</summary>
        public void SetSquadSlots(SquadId squad, ArraySlice<Vec3> slots)
        {
            try
            {
                Status returned;
                fixed (Vec3* slotsStart = slots.Items)
                returned = Native.vh_squad_set_slots(Handle, squad, slotsStart, (uint)slots.Count);
                Check(returned);
            }
            finally { GC.KeepAlive(this); }
        }

        /// <summary>As vh_ship_give_orders(). Events of these orders have the squad in `ship`. A member with orders of its own does those first. `how` is a VH_QUEUE_*. Optional: `how`.</summary>
        public void GiveSquadOrders(SquadId squad, Queueing how, ArraySlice<Order> orders)
        {
            try
            {
                Status returned;
                returned = Native.vh_squad_give_orders(Handle, squad, how, Order.ToRaw(orders.Items, orders.Count), (uint)orders.Count, (uint)sizeof(RawOrder));
                Check(returned);
            }
            finally { Scratch.Release(); GC.KeepAlive(this); }
        }

        /// <summary>As vh_ship_order(). `kind` is a VH_ORDER_*. Optional: `target`.</summary>
        public void OrderSquad(SquadId squad, OrderKind kind, Id target)
        {
            try
            {
                Status returned;
                returned = Native.vh_squad_order(Handle, squad, kind, target);
                Check(returned);
            }
            finally { GC.KeepAlive(this); }
        }

        /// <summary>As vh_ship_set_repeat().</summary>
        public void SetSquadRepeat(SquadId squad, bool on)
        {
            try
            {
                Status returned;
                returned = Native.vh_squad_set_repeat(Handle, squad, on ? 1u : 0u);
                Check(returned);
            }
            finally { GC.KeepAlive(this); }
        }

        /// <summary>The path of the order at `index` in the queue.</summary>
        public int ReadSquadPath(SquadId squad, uint index, ref Waypoint[] waypoints)
        {
            try
            {
                uint waypointsCount = 0;
                Status returned;
                do
                    fixed (Waypoint* waypointsStart = waypoints)
                    returned = Native.vh_squad_read_path(Handle, squad, index, waypointsStart, (uint)Lists.Length(waypoints), (uint)sizeof(Waypoint), &waypointsCount);
                while (Lists.Grew(ref waypoints, waypointsCount, returned));
                Check(returned);
                return (int)waypointsCount;
            }
            finally { GC.KeepAlive(this); }
        }

        /// <summary>The state of a squad or group. vh_ship_get_decision() and vh_ship_explain() take a squad too, and say why it does what it does.</summary>
        public SquadStatus GetSquadStatus(SquadId squad)
        {
            try
            {
                var result = default(SquadStatus);
                Status returned;
                returned = Native.vh_squad_get_status(Handle, squad, &result, (uint)sizeof(SquadStatus));
                Check(returned);
                return result;
            }
            finally { GC.KeepAlive(this); }
        }

        /// <summary>Writes the world as one chunk: every definition, ship, order, id, random stream and unread event. `length` gets its size. If that is over `capacity` the call returns VH_ERROR_CAPACITY; a null `buffer` gets only the size. It changes nothing.</summary>
        public int Save(ref byte[] buffer)
        {
            try
            {
                ulong bufferCount = 0;
                Status returned;
                do
                    fixed (byte* bufferStart = buffer)
                    returned = Native.vh_world_save(Handle, bufferStart, (uint)Lists.Length(buffer), &bufferCount);
                while (Lists.Grew(ref buffer, bufferCount, returned));
                Check(returned);
                return (int)bufferCount;
            }
            finally { GC.KeepAlive(this); }
        }

        /// <summary>Makes the world what the snapshot holds, all but its allocator, logger and parallel_for. A snapshot that is damaged, cut short or from a newer format is refused with VH_ERROR_FORMAT, and the world stays as it was. vh_world_revision() goes back too, so read your tables again.</summary>
        public void Load(ArraySlice<byte> snapshot)
        {
            try
            {
                Status returned;
                fixed (byte* snapshotStart = snapshot.Items)
                returned = Native.vh_world_load(Handle, snapshotStart, (uint)snapshot.Count);
                Check(returned);
            }
            finally { GC.KeepAlive(this); }
        }

        /// <summary>Makes `to` equal to `from`, again all but its hooks: for rollback, and much quicker than saving. It allocates only if `from` has ever held more than `to`: the first time, and after ships were added.</summary>
        public void CopyFrom(World from)
        {
            try
            {
                Status returned;
                returned = Native.vh_world_copy(Handle, from.Handle);
                Check(returned);
            }
            finally { GC.KeepAlive(this); GC.KeepAlive(from); }
        }

        /// <summary>Takes the ship out of `from` and adds it to `to`, where `arrival` is its id. `def` may be null. A refusal changes neither world, and leaves its cause in both. An open VH_REQUEST_JUMP counts as confirmed, so answer it only to refuse. The ship's class, its faction and a built ship's parts must have counterparts in `to`. It keeps its name, tag, hull, shield, cargo, own settings, tags and priorities, host control, repeat, layout and strategy, and stays in or out of play. It keeps its carrier, sight rules and places on blacklists where those have counterparts. A hardpoint keeps its ammunition and readiness if its index has the same weapon, by a pair or by name; any other starts full. Ships that are docked with it stay behind. Its orders go with it, and the first begins afresh. One whose target has no counterpart that suits it is dropped, with a VH_EVENT_ORDER_ENDED in `to` for VH_REASON_TARGET_GONE. So is one whose whole path has none; otherwise only those points are left out. An escort that follows its leader through a gate goes on escorting it. Positions and directions are turned into the axes of `to`, and flattened if that is 2D. Lengths are not scaled.</summary>
        public ShipId TransferShip(ShipId ship, World to, TransferDef def)
        {
            try
            {
                RawTransferDef defRaw = def.ToRaw();
                var result = default(ShipId);
                Status returned;
                returned = Native.vh_ship_transfer(Handle, ship, to.Handle, &defRaw, (uint)sizeof(RawTransferDef), &result);
                Check(returned);
                return result;
            }
            finally { Scratch.Release(); GC.KeepAlive(this); GC.KeepAlive(to); }
        }

        public WeaponId AddWeapon(WeaponDef def)
        {
            try
            {
                RawWeaponDef defRaw = def.ToRaw();
                var result = default(WeaponId);
                Status returned;
                returned = Native.vh_weapon_add(Handle, &defRaw, (uint)sizeof(RawWeaponDef), &result);
                Check(returned);
                return result;
            }
            finally { Scratch.Release(); GC.KeepAlive(this); }
        }

        /// <summary>Ships that carry it keep their ammunition, as far as the new `ammo` allows.</summary>
        public void UpdateWeapon(WeaponId weapon, WeaponDef def)
        {
            try
            {
                RawWeaponDef defRaw = def.ToRaw();
                Status returned;
                returned = Native.vh_weapon_update(Handle, weapon, &defRaw, (uint)sizeof(RawWeaponDef));
                Check(returned);
            }
            finally { Scratch.Release(); GC.KeepAlive(this); }
        }

        public WeaponDef GetWeapon(WeaponId weapon)
        {
            try
            {
                var result = default(RawWeaponDef);
                Status returned;
                returned = Native.vh_weapon_get(Handle, weapon, &result, (uint)sizeof(RawWeaponDef));
                Check(returned);
                return new WeaponDef(result);
            }
            finally { GC.KeepAlive(this); }
        }

        /// <summary>Refused while a class carries it.</summary>
        public void RemoveWeapon(WeaponId weapon)
        {
            try
            {
                Status returned;
                returned = Native.vh_weapon_remove(Handle, weapon);
                Check(returned);
            }
            finally { GC.KeepAlive(this); }
        }

        /// <summary>Multiplies the weapon's damage by `factor`, from 0 to VH_MAX_WEIGHT. `what` is "shield", "hull", or a tag of the target, as in priorities.h. A weapon has up to VH_MAX_TAGS factors, and keeps them through vh_weapon_update(). A factor of 1 takes the entry away.</summary>
        public void SetWeaponVersus(WeaponId weapon, string what, double factor)
        {
            try
            {
                Status returned;
                returned = Native.vh_weapon_set_versus(Handle, weapon, Scratch.Text(what), factor);
                Check(returned);
            }
            finally { Scratch.Release(); GC.KeepAlive(this); }
        }

        /// <summary>1 if none was set.</summary>
        public double GetWeaponVersus(WeaponId weapon, string what)
        {
            try
            {
                var result = default(double);
                Status returned;
                returned = Native.vh_weapon_get_versus(Handle, weapon, Scratch.Text(what), &result);
                Check(returned);
                return result;
            }
            finally { Scratch.Release(); GC.KeepAlive(this); }
        }

        /// <summary>One of the things for which the weapon has a factor; "" past the last. It lasts until the world next changes.</summary>
        public string GetWeaponVersusName(WeaponId weapon, uint index)
        {
            try
            {
                byte* returned;
                returned = Native.vh_weapon_get_versus_name(Handle, weapon, index);
                return Utf8.Read(returned);
            }
            finally { GC.KeepAlive(this); }
        }

        /// <summary>What a shot of `damage` from this weapon is worth against a ship or an object, where it meets `shield` hit points of shield. Take the result off that shield, and the rest off the hull.</summary>
        public double GetWeaponDamage(WeaponId weapon, Id target, double damage, double shield)
        {
            try
            {
                var result = default(double);
                Status returned;
                returned = Native.vh_weapon_get_damage(Handle, weapon, target, damage, shield, &result);
                Check(returned);
                return result;
            }
            finally { GC.KeepAlive(this); }
        }
    }

    public sealed unsafe partial class Scenario
    {
        public ScenarioInfo Describe()
        {
            try
            {
                var result = default(RawScenarioInfo);
                Status returned;
                returned = Native.vh_scenario_describe(Handle, &result, (uint)sizeof(RawScenarioInfo));
                Check(returned);
                return new ScenarioInfo(result);
            }
            finally { GC.KeepAlive(this); }
        }

        /// <summary>The path of each document that was read, the scenario's own first and embedded ones left out; null past the last. It lasts as long as the scenario.</summary>
        public string Document(uint index)
        {
            try
            {
                byte* returned;
                returned = Native.vh_scenario_document(Handle, index);
                return Utf8.Read(returned);
            }
            finally { GC.KeepAlive(this); }
        }

        /// <summary>When the ship of this name arrives: 0 if it is there from the start, and negative if the scenario has no such ship. A game on its own physics calls vh_ship_set_in_play() at that time. It is VH_MAX_MAGNITUDE if the ship waits for a condition, which VH_EVENT_ARRIVAL_DUE then reports.</summary>
        public double Arrival(string ship)
        {
            try
            {
                double returned;
                returned = Native.vh_scenario_arrival(Handle, Scratch.Text(ship));
                return returned;
            }
            finally { Scratch.Release(); GC.KeepAlive(this); }
        }

        public ScenarioYard DescribeYard()
        {
            try
            {
                var result = default(RawScenarioYard);
                Status returned;
                returned = Native.vh_scenario_describe_yard(Handle, &result, (uint)sizeof(RawScenarioYard));
                Check(returned);
                return new ScenarioYard(result);
            }
            finally { GC.KeepAlive(this); }
        }

        /// <summary>The strategy of the top-level `shipwright`, with whatever it leaves open drawn from `seed`.</summary>
        public Strategy Strategy(ulong seed)
        {
            try
            {
                var result = default(RawStrategy);
                Status returned;
                returned = Native.vh_scenario_strategy(Handle, seed, &result, (uint)sizeof(RawStrategy));
                Check(returned);
                return new Strategy(result);
            }
            finally { GC.KeepAlive(this); }
        }
    }

    public sealed unsafe partial class Simulator
    {
        public SimDef GetDef()
        {
            try
            {
                var result = default(RawSimDef);
                Status returned;
                returned = Native.vh_sim_get(Handle, &result, (uint)sizeof(RawSimDef));
                Check(returned);
                return new SimDef(result);
            }
            finally { GC.KeepAlive(this); }
        }

        /// <summary>Changes the rules from the next step on; `tick_rate` only before the first. A run that has ended goes on if the new rules allow.</summary>
        public void Update(SimDef def)
        {
            try
            {
                RawSimDef defRaw = def.ToRaw();
                Status returned;
                returned = Native.vh_sim_update(Handle, &defRaw, (uint)sizeof(RawSimDef));
                Check(returned);
            }
            finally { Scratch.Release(); GC.KeepAlive(this); }
        }

        /// <summary>Plays one tick; once the run has ended it does nothing. If memory runs out in mid-tick, this and every later step return VH_ERROR_MEMORY.</summary>
        public void Step()
        {
            try
            {
                Status returned;
                returned = Native.vh_sim_step(Handle);
                Check(returned);
            }
            finally { GC.KeepAlive(this); }
        }

        /// <summary>The simulated seconds: the steps taken, divided by tick_rate.</summary>
        public double Time
        {
            get
            {
                try
                {
                    double returned;
                    returned = Native.vh_sim_time(Handle);
                    return returned;
                }
                finally { GC.KeepAlive(this); }
            }
        }

        /// <summary>A digest of the simulator's state and the world's: the same on every platform, and cheap enough for every tick. It does not depend on `report`.</summary>
        public ulong Hash
        {
            get
            {
                try
                {
                    ulong returned;
                    returned = Native.vh_sim_hash(Handle);
                    return returned;
                }
                finally { GC.KeepAlive(this); }
            }
        }

        /// <summary>Writes a snapshot (see state.h): the world's chunk, and then the simulator's, "VHSM", with its rules, script, shots, statistics and unread events. `length` gets the size. If that is over `capacity` the call returns VH_ERROR_CAPACITY; a null `buffer` gets only the size. It changes nothing.</summary>
        public int Save(ref byte[] buffer)
        {
            try
            {
                ulong bufferCount = 0;
                Status returned;
                do
                    fixed (byte* bufferStart = buffer)
                    returned = Native.vh_sim_save(Handle, bufferStart, (uint)Lists.Length(buffer), &bufferCount);
                while (Lists.Grew(ref buffer, bufferCount, returned));
                Check(returned);
                return (int)bufferCount;
            }
            finally { GC.KeepAlive(this); }
        }

        /// <summary>Makes the simulator and its world, which may be empty, what the snapshot holds; the world keeps its hooks. The run goes on with the same bits. A snapshot that is damaged, cut short or from a newer format is refused with VH_ERROR_FORMAT, and both stay as they were.</summary>
        public void Load(ArraySlice<byte> snapshot)
        {
            try
            {
                Status returned;
                fixed (byte* snapshotStart = snapshot.Items)
                returned = Native.vh_sim_load(Handle, snapshotStart, (uint)snapshot.Count);
                Check(returned);
            }
            finally { GC.KeepAlive(this); }
        }

        /// <summary>Makes `to` and its world equal to `from` and its world, all but the hooks: for rollback. It allocates only if `from` has ever held more than `to`. A refusal leaves `to` as it was.</summary>
        public void CopyFrom(Simulator from)
        {
            try
            {
                Status returned;
                returned = Native.vh_sim_copy(Handle, from.Handle);
                Check(returned);
            }
            finally { GC.KeepAlive(this); GC.KeepAlive(from); }
        }

        /// <summary>Takes the body and the condition of a ship or an object from the world again, after the caller has set them there (to teleport or to repair it). Otherwise the next step overwrites them.</summary>
        public void Refresh(Id id)
        {
            try
            {
                Status returned;
                returned = Native.vh_sim_refresh(Handle, id);
                Check(returned);
            }
            finally { GC.KeepAlive(this); }
        }

        /// <summary>As vh_world_shift_origin(), with the simulator's shots, script and unread events too. If that is called in its place, these follow only at the next step or the next call that schedules.</summary>
        public void ShiftOrigin(Vec3 origin)
        {
            try
            {
                Status returned;
                returned = Native.vh_sim_shift_origin(Handle, &origin);
                Check(returned);
            }
            finally { GC.KeepAlive(this); }
        }

        /// <summary>Brings a ship that was added with `in_play` 0 into play. Until then it counts as a survivor.</summary>
        public void ScheduleArrival(ShipId ship, double time)
        {
            try
            {
                Status returned;
                returned = Native.vh_sim_schedule_arrival(Handle, ship, time);
                Check(returned);
            }
            finally { GC.KeepAlive(this); }
        }

        /// <summary>The same, but it arrives docked with `host`, and is put beside that unless it is there already. If no port is free it only lies beside it; if the host is gone it arrives as any ship does.</summary>
        public void ScheduleDockedArrival(ShipId ship, double time, Id host)
        {
            try
            {
                Status returned;
                returned = Native.vh_sim_schedule_docked_arrival(Handle, ship, time, host);
                Check(returned);
            }
            finally { GC.KeepAlive(this); }
        }

        /// <summary>As vh_ship_give_orders(). Paths are copied. A waypoint whose ship or object is gone by then is left out, and so is an order whose target or whole path is gone. `how` is a VH_QUEUE_*. Optional: `how`.</summary>
        public void ScheduleOrders(double time, ShipId ship, Queueing how, ArraySlice<Order> orders)
        {
            try
            {
                Status returned;
                returned = Native.vh_sim_schedule_orders(Handle, time, ship, how, Order.ToRaw(orders.Items, orders.Count), (uint)orders.Count, (uint)sizeof(RawOrder));
                Check(returned);
            }
            finally { Scratch.Release(); GC.KeepAlive(this); }
        }

        /// <summary>As if `attacker`, which may be 0, had fired from where it is.</summary>
        public void ScheduleHit(double time, Id victim, Id attacker, double damage)
        {
            try
            {
                Status returned;
                returned = Native.vh_sim_schedule_hit(Handle, time, victim, attacker, damage);
                Check(returned);
            }
            finally { GC.KeepAlive(this); }
        }

        public void ScheduleDestroy(double time, Id target)
        {
            try
            {
                Status returned;
                returned = Native.vh_sim_schedule_destroy(Handle, time, target);
                Check(returned);
            }
            finally { GC.KeepAlive(this); }
        }

        /// <summary>Whenever the ship has jumped out or been destroyed, an undamaged one with its name, class and settings arrives `delay` seconds later: where the ship is now, with the cargo and the carrier that it has now, docked with `host` unless that is 0, and with these orders. It has a new id, and counts as a survivor meanwhile. Where the orders name a ship that returns too, they mean its latest id. Optional: `host` and `orders`.</summary>
        public void ScheduleReturn(ShipId ship, double delay, Id host, ArraySlice<Order> orders)
        {
            try
            {
                Status returned;
                returned = Native.vh_sim_schedule_return(Handle, ship, delay, host, Order.ToRaw(orders.Items, orders.Count), (uint)orders.Count, (uint)sizeof(RawOrder));
                Check(returned);
            }
            finally { Scratch.Release(); GC.KeepAlive(this); }
        }

        /// <summary>From now on the object gains `rate` cargo a second, in whole units, while it has less than `most`.</summary>
        public void ScheduleRegrowth(ObjectId @object, double rate, double most)
        {
            try
            {
                Status returned;
                returned = Native.vh_sim_schedule_regrowth(Handle, @object, rate, most);
                Check(returned);
            }
            finally { GC.KeepAlive(this); }
        }

        /// <summary>Holds the controls of `command->ship`, which must have VH_HOST_HELM, until they are set again. Reads only throttle, strafe, yaw, pitch, roll and boost. A built ship gets the throttles that vh_layout_steer() finds for them.</summary>
        public void Steer(Command command)
        {
            try
            {
                Status returned;
                returned = Native.vh_sim_steer(Handle, &command, (uint)sizeof(Command));
                Check(returned);
            }
            finally { GC.KeepAlive(this); }
        }

        /// <summary>Fires a hardpoint of `aim->ship`, which must have VH_HOST_TRIGGERS, in the next step if it is ready then. Reads only hardpoint, target, guided_shot and direction, so an entry from vh_world_read_aims() will do. The direction is held within the arc; zero is the arc's middle.</summary>
        public void Fire(Aim aim)
        {
            try
            {
                Status returned;
                returned = Native.vh_sim_fire(Handle, &aim, (uint)sizeof(Aim));
                Check(returned);
            }
            finally { GC.KeepAlive(this); }
        }

        /// <summary>Takes the oldest unread event. Returns 0 if there is none.</summary>
        public bool NextEvent(out SimEvent @event)
        {
            try
            {
                var result = default(SimEvent);
                uint returned;
                returned = Native.vh_sim_next_event(Handle, &result, (uint)sizeof(SimEvent));
                @event = result;
                return returned != 0;
            }
            finally { GC.KeepAlive(this); }
        }

        /// <summary>Oldest first. `capacity` and `count` work as in vh_world_read_commands().</summary>
        public int ReadShots(ref SimShot[] shots)
        {
            try
            {
                uint shotsCount = 0;
                Status returned;
                do
                    fixed (SimShot* shotsStart = shots)
                    returned = Native.vh_sim_read_shots(Handle, shotsStart, (uint)Lists.Length(shots), (uint)sizeof(SimShot), &shotsCount);
                while (Lists.Grew(ref shots, shotsCount, returned));
                Check(returned);
                return (int)shotsCount;
            }
            finally { GC.KeepAlive(this); }
        }

        /// <summary>Returns a VH_SIM_*, from VH_SIM_RUNNING to VH_SIM_TIMEOUT.</summary>
        public SimOutcome Outcome
        {
            get
            {
                try
                {
                    SimOutcome returned;
                    returned = Native.vh_sim_outcome(Handle);
                    return returned;
                }
                finally { GC.KeepAlive(this); }
            }
        }

        /// <summary>The faction that won; 0 without a victory. Enemies of whom half or more escaped, counted by their hulls' hit points, are not beaten.</summary>
        public FactionId Winner
        {
            get
            {
                try
                {
                    FactionId returned;
                    returned = Native.vh_sim_winner(Handle);
                    return returned;
                }
                finally { GC.KeepAlive(this); }
            }
        }

        /// <summary>The faction's margin of victory so far, from -1 to 1: the share of its side's worth that is left, less that of its enemies. Its side is itself and its friends. It is 0 if either has had no ships. A ship is worth its class's `cost`, times the share of its hull that is left. If any ship of those sides is unpriced, each class's hull plus shield stands for its cost. A ship that escaped or is yet to arrive is whole, and one that is disabled or captured is lost. Stations do not count. It looks at every ship, so do not call it in each tick.</summary>
        public double Margin(FactionId faction)
        {
            try
            {
                var result = default(double);
                Status returned;
                returned = Native.vh_sim_margin(Handle, faction, &result);
                Check(returned);
                return result;
            }
            finally { GC.KeepAlive(this); }
        }

        /// <summary>Why the run ended, as a sentence in English; "" while it goes on. `length` gets the text's length without its terminator. If that does not fit in `capacity` the call returns VH_ERROR_CAPACITY; a null `text` gets only the length.</summary>
        public string Reason()
        {
            try
            {
                byte[] text = null;
                uint textCount = 0;
                Status returned;
                do
                    fixed (byte* textStart = text)
                    returned = Native.vh_sim_reason(Handle, textStart, (uint)Lists.Length(text), &textCount);
                while (Lists.Grew(ref text, textCount + 1, returned));
                Check(returned);
                return Utf8.Read(text, (int)textCount);
            }
            finally { GC.KeepAlive(this); }
        }

        /// <summary>What a designer would want explained about the run so far, one note a line: failed orders, steps of the script that were refused, ships that never fired, fleets out of sensor range and so on. Like cases share a note, and there are at most 42. It looks at every ship, so do not call it in each tick. The text is returned as by vh_sim_reason(), and its wording may change.</summary>
        public string Notes()
        {
            try
            {
                byte[] text = null;
                uint textCount = 0;
                Status returned;
                do
                    fixed (byte* textStart = text)
                    returned = Native.vh_sim_notes(Handle, textStart, (uint)Lists.Length(text), &textCount);
                while (Lists.Grew(ref text, textCount + 1, returned));
                Check(returned);
                return Utf8.Read(text, (int)textCount);
            }
            finally { GC.KeepAlive(this); }
        }

        /// <summary>The same for what can be seen before the first step: no enemies, fleets that will never see each other, orders that cannot be carried out, ships that start inside things and so on.</summary>
        public string Warnings()
        {
            try
            {
                byte[] text = null;
                uint textCount = 0;
                Status returned;
                do
                    fixed (byte* textStart = text)
                    returned = Native.vh_sim_warnings(Handle, textStart, (uint)Lists.Length(text), &textCount);
                while (Lists.Grew(ref text, textCount + 1, returned));
                Check(returned);
                return Utf8.Read(text, (int)textCount);
            }
            finally { GC.KeepAlive(this); }
        }

        /// <summary>`by` is a VH_STATS_BY_*. Rows come by rising vh_id_index() of the faction, then of the class or weapon. `capacity` and `count` work as in vh_world_read_commands(). Optional: `by`.</summary>
        public int ReadStats(StatsBy by, ref SimStats[] rows)
        {
            try
            {
                uint rowsCount = 0;
                Status returned;
                do
                    fixed (SimStats* rowsStart = rows)
                    returned = Native.vh_sim_read_stats(Handle, by, rowsStart, (uint)Lists.Length(rows), (uint)sizeof(SimStats), &rowsCount);
                while (Lists.Grew(ref rows, rowsCount, returned));
                Check(returned);
                return (int)rowsCount;
            }
            finally { GC.KeepAlive(this); }
        }
    }

    public sealed unsafe partial class TraceWriter
    {
        /// <summary>Whether there has been no frame yet, or `time` has reached a multiple of 1 / frame_rate since.</summary>
        public bool FrameDue(double time)
        {
            try
            {
                uint returned;
                returned = Native.vh_trace_frame_due(Handle, time);
                return returned != 0;
            }
            finally { GC.KeepAlive(this); }
        }

        /// <summary>Writes every ship in play, the objects that have changed, shapes, and `shots`, which may be null. Shots of projectile weapons are left out, because their events say where they are.</summary>
        public void WriteFrame(double time, ArraySlice<TraceShot> shots)
        {
            try
            {
                Status returned;
                fixed (TraceShot* shotsStart = shots.Items)
                returned = Native.vh_trace_write_frame(Handle, time, shotsStart, (uint)shots.Count, (uint)sizeof(TraceShot));
                Check(returned);
            }
            finally { GC.KeepAlive(this); }
        }

        /// <summary>Adds shapes of the host's own to the next frame, on a layer that the viewer offers under this name. A shape's `layer` is not read, and its `ship` may be 0.</summary>
        public void Draw(string layer, ArraySlice<Shape> shapes)
        {
            try
            {
                Status returned;
                fixed (Shape* shapesStart = shapes.Items)
                returned = Native.vh_trace_draw(Handle, Scratch.Text(layer), shapesStart, (uint)shapes.Count, (uint)sizeof(Shape));
                Check(returned);
            }
            finally { Scratch.Release(); GC.KeepAlive(this); }
        }

        /// <summary>A kind that this version does not know is skipped. Write a VH_EVENT_DECISION before the world thinks again: its text comes from the ship's record, which the next decision replaces.</summary>
        public void WriteEvent(TraceEvent @event)
        {
            try
            {
                Status returned;
                returned = Native.vh_trace_write_event(Handle, &@event, (uint)sizeof(TraceEvent));
                Check(returned);
            }
            finally { GC.KeepAlive(this); }
        }

        /// <summary>Hands every finished line to `write`, for a reader that follows the battle live.</summary>
        public void Flush()
        {
            try
            {
                Status returned;
                returned = Native.vh_trace_flush(Handle);
                Check(returned);
            }
            finally { GC.KeepAlive(this); }
        }

        /// <summary>Writes the last line, and flushes. Nothing can be written after it.</summary>
        public void Finish(TraceResult result)
        {
            try
            {
                RawTraceResult resultRaw = result.ToRaw();
                Status returned;
                returned = Native.vh_trace_finish(Handle, &resultRaw, (uint)sizeof(RawTraceResult));
                Check(returned);
            }
            finally { Scratch.Release(); GC.KeepAlive(this); }
        }
    }
}
