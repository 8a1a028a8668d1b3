// The parts of World that are not generated: its lifetime, and methods that take several C calls.
using System;
using System.Collections.Generic;

namespace Voidhelm
{
    /// <summary>Everything the AI knows. One world takes one call at a time.</summary>
    public sealed unsafe partial class World : IDisposable
    {
        internal readonly List<IDisposable> Dependents = new List<IDisposable>();
        IntPtr handle;

        /// <param name="def">Null for the defaults.</param>
        public World(WorldDef def = null)
        {
            def = def ?? new WorldDef();
            RawWorldDef raw = def.ToRaw();
            if (raw.Log == IntPtr.Zero)
                raw.Log = Library.LogHook;
            IntPtr made;
            Status status = Native.vh_world_create(&raw, (uint)sizeof(RawWorldDef), &made);
            if (status != Status.Ok)
                throw new VoidhelmException(status, status == Status.Memory ? Library.StatusText(status) : Library.CheckWorldDef(def));
            handle = made;
        }

        ~World() { Dispose(); }

        /// <summary>The vh_world pointer, for calls to Native.</summary>
        public IntPtr Handle =>
            handle != IntPtr.Zero ? handle : throw new ObjectDisposedException(nameof(World));

        /// <summary>Disposes its simulators and trace writers too, since they cannot outlive it.</summary>
        public void Dispose()
        {
            while (Dependents.Count > 0)
                Dependents[0].Dispose();
            if (handle != IntPtr.Zero)
                Native.vh_world_destroy(handle);
            handle = IntPtr.Zero;
            GC.SuppressFinalize(this);
        }

        /// <summary>A snapshot in a new array.</summary>
        public byte[] Save()
        {
            byte[] snapshot = null;
            Save(ref snapshot);
            return snapshot;
        }

        public void GiveOrder(ShipId ship, Order order, Queueing how = Queueing.Replace)
        {
            try
            {
                RawOrder raw = order.ToRaw();
                Check(Native.vh_ship_give_orders(Handle, ship, how, &raw, 1, (uint)sizeof(RawOrder)));
            }
            finally { Scratch.Release(); GC.KeepAlive(this); }
        }

        /// <summary>The class with its hardpoints, ready to change and pass to UpdateClass.</summary>
        public ClassDef GetClass(ClassId shipClass)
        {
            RawClassDef raw;
            Check(Native.vh_class_get(Handle, shipClass, &raw, (uint)sizeof(RawClassDef)));
            var def = new ClassDef(raw) { Hardpoints = new HardpointDef[raw.HardpointCount] };
            for (uint i = 0; i < raw.HardpointCount; i++)
                def.Hardpoints[i] = GetClassHardpoint(shipClass, i);
            GC.KeepAlive(this);
            return def;
        }

        /// <summary>The queue from the present order on, with paths, ready to be given again.</summary>
        public Order[] ReadOrders(ShipId ship)
        {
            var raw = new RawOrder[GetShipStatus(ship).OrderCount];
            uint count;
            fixed (RawOrder* start = raw)
                Check(Native.vh_ship_read_orders(Handle, ship, start, (uint)raw.Length, (uint)sizeof(RawOrder), &count));
            Order[] orders = Array.ConvertAll(raw, order => new Order(order));
            for (uint i = 0; i < orders.Length; i++)
                ReadShipPath(ship, i, ref orders[i].Path);
            GC.KeepAlive(this);
            return orders;
        }

        /// <summary>The same for a squad.</summary>
        public Order[] ReadSquadOrders(SquadId squad)
        {
            uint count;
            Check(Native.vh_squad_read_orders(Handle, squad, null, 0, (uint)sizeof(RawOrder), &count));
            var raw = new RawOrder[count];
            fixed (RawOrder* start = raw)
                Check(Native.vh_squad_read_orders(Handle, squad, start, count, (uint)sizeof(RawOrder), &count));
            Order[] orders = Array.ConvertAll(raw, order => new Order(order));
            for (uint i = 0; i < orders.Length; i++)
                ReadSquadPath(squad, i, ref orders[i].Path);
            GC.KeepAlive(this);
            return orders;
        }

        /// <summary>What the squad is doing and why.</summary>
        public string Explain(SquadId squad) => Explain(new ShipId(squad.Value));

        /// <summary>The squad's latest decision on a topic.</summary>
        public Decision GetSquadDecision(SquadId squad, Topic topic) => GetShipDecision(new ShipId(squad.Value), topic);

        /// <summary>Reports that these triggers were all fired.</summary>
        public void ReportShots(ArraySlice<Aim> fired)
        {
            fixed (Aim* start = fired.Items)
                Check(Native.vh_world_report_shots(Handle, (Shot*)start, (uint)fired.Count, (uint)sizeof(Aim)));
            GC.KeepAlive(this);
        }

        /// <summary>Fills in one throttle for each part, as near as can be to this acceleration and turn.</summary>
        public void SteerLayout(ArraySlice<Placement> layout, Vec3 acceleration, double turn, ref Throttle[] throttles)
        {
            Lists.Grew(ref throttles, (ulong)layout.Count, Status.Ok);
            fixed (Placement* parts = layout.Items)
            fixed (Throttle* start = throttles)
                Check(Native.vh_layout_steer(Handle, parts, (uint)layout.Count, (uint)sizeof(Placement),
                                             &acceleration, turn, start, (uint)sizeof(Throttle)));
            GC.KeepAlive(this);
        }

        internal void Check(Status status)
        {
            if (status != Status.Ok)
                throw new VoidhelmException(status, Utf8.Read(Native.vh_world_error(Handle)));
        }
    }

    public sealed unsafe partial class Strategy
    {
        /// <summary>Draws the weights within the ranges of a playstyle, such as "raider".</summary>
        public Strategy(ulong seed, string playstyle)
        {
            try
            {
                RawStrategy raw;
                Status status = Native.vh_strategy_init_playstyle(&raw, (uint)sizeof(RawStrategy), seed, Scratch.Text(playstyle));
                if (status != Status.Ok)
                    throw new VoidhelmException(status, $"there is no playstyle '{playstyle}'");
                Read(raw);
            }
            finally { Scratch.Release(); }
        }
    }
}
