// The parts of Simulator that are not generated: its lifetime and its errors.
using System;

namespace Voidhelm
{
    /// <summary>Flight, shots, damage and collisions, for a game with no physics of its own.</summary>
    public sealed unsafe partial class Simulator : IDisposable
    {
        IntPtr handle;

        /// <param name="world">Disposing it disposes this simulator too.</param>
        /// <param name="def">Null for the defaults.</param>
        public Simulator(World world, SimDef def = null) : this(world, Create(world, def ?? new SimDef())) { }

        internal Simulator(World world, IntPtr made)
        {
            handle = made;
            World = world;
            world.Dependents.Add(this);
        }

        public World World { get; }

        /// <summary>The vh_sim pointer, for calls to Native.</summary>
        public IntPtr Handle =>
            handle != IntPtr.Zero ? handle : throw new ObjectDisposedException(nameof(Simulator));

        /// <summary>Leaves the world as it is.</summary>
        public void Dispose()
        {
            if (handle != IntPtr.Zero)
                Native.vh_sim_destroy(handle);
            handle = IntPtr.Zero;
            World.Dependents.Remove(this);
        }

        /// <summary>A snapshot in a new array.</summary>
        public byte[] Save()
        {
            byte[] snapshot = null;
            Save(ref snapshot);
            return snapshot;
        }

        static IntPtr Create(World world, SimDef def)
        {
            RawSimDef raw = def.ToRaw();
            IntPtr made;
            world.Check(Native.vh_sim_create(world.Handle, &raw, (uint)sizeof(RawSimDef), &made));
            return made;
        }

        void Check(Status status)
        {
            if (status != Status.Ok)
                throw new VoidhelmException(status, Utf8.Read(Native.vh_sim_error(Handle)));
        }
    }
}
