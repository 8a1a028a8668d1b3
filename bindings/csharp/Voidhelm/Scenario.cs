// The parts of Scenario that are not generated: loading, and making a world and a simulator.
using System;
using System.Runtime.InteropServices;
using System.Text;

namespace Voidhelm
{
    /// <summary>A designer's YAML or JSON, fully checked. It never changes.</summary>
    public sealed unsafe partial class Scenario : IDisposable
    {
        static readonly uint ErrorSize = (uint)sizeof(ScenarioError);

        IntPtr handle;

        Scenario(IntPtr made) { handle = made; }

        ~Scenario() { Dispose(); }

        /// <summary>The vh_scenario pointer, for calls to Native.</summary>
        public IntPtr Handle =>
            handle != IntPtr.Zero ? handle : throw new ObjectDisposedException(nameof(Scenario));

        /// <summary>Worlds and simulators that were made from it live on.</summary>
        public void Dispose()
        {
            if (handle != IntPtr.Zero)
                Native.vh_scenario_destroy(handle);
            handle = IntPtr.Zero;
            GC.SuppressFinalize(this);
        }

        /// <summary>Reads a file. Each edit is "PATH=VALUE", such as "classes.frigate.hull=600".</summary>
        public static Scenario Load(string path, params string[] edits)
        {
            try
            {
                IntPtr made;
                var error = new ScenarioError();
                Check(Native.vh_scenario_load_file_edited(Scratch.Text(path), Scratch.Texts(edits),
                          (uint)Lists.Length(edits), &made, &error, ErrorSize), ref error);
                return new Scenario(made);
            }
            finally { Scratch.Release(); }
        }

        /// <summary>
        /// Reads text, such as an asset's. `include` gives the text of an included document, or null
        /// if there is none; it must not call Voidhelm.
        /// </summary>
        public static Scenario Parse(string text, string name = null, Func<string, string> include = null,
                                     params string[] edits)
        {
            var includer = new Includer(include);
            try
            {
                var source = new RawScenarioSource
                {
                    Name = Scratch.Text(name),
                    Bytes = Scratch.Text(text),
                    Length = (ulong)Encoding.UTF8.GetByteCount(text),
                };
                includer.Serve(ref source);
                IntPtr made;
                var error = new ScenarioError();
                Status status = Native.vh_scenario_load_edited(&source, (uint)sizeof(RawScenarioSource),
                    Scratch.Texts(edits), (uint)Lists.Length(edits), &made, &error, ErrorSize);
                includer.Rethrow();
                Check(status, ref error);
                return new Scenario(made);
            }
            finally { includer.Dispose(); Scratch.Release(); }
        }

        /// <summary>The scenario's seed, dimensions and scales, to change before CreateWorld.</summary>
        public WorldDef GetWorldDef()
        {
            RawWorldDef raw = new WorldDef().ToRaw();
            Check(Native.vh_scenario_world_def(Handle, &raw, (uint)sizeof(RawWorldDef)));
            GC.KeepAlive(this);
            return new WorldDef(raw);
        }

        /// <summary>A new world with everything in the scenario. A null def is the scenario's own.</summary>
        public World CreateWorld(WorldDef def = null)
        {
            var world = new World(def ?? GetWorldDef());
            try { Populate(world); }
            catch { world.Dispose(); throw; }
            return world;
        }

        /// <summary>Adds everything in the scenario to a world, which may hold other things.</summary>
        public void Populate(World world)
        {
            var error = new ScenarioError();
            Check(Native.vh_scenario_populate(Handle, world.Handle, &error, ErrorSize), ref error);
            GC.KeepAlive(this);
            GC.KeepAlive(world);
        }

        /// <summary>Applies to a running world what has changed since `previous`, or else every definition.</summary>
        public void Reload(World world, Scenario previous = null)
        {
            var error = new ScenarioError();
            IntPtr before = previous == null ? IntPtr.Zero : previous.Handle;
            Check(Native.vh_scenario_reload(Handle, world.Handle, before, &error, ErrorSize), ref error);
            GC.KeepAlive(this);
            GC.KeepAlive(world);
            GC.KeepAlive(previous);
        }

        /// <summary>For a world that it has filled. A negative duration is the scenario's own.</summary>
        public Simulator CreateSimulator(World world, double duration = -1)
        {
            IntPtr made;
            var error = new ScenarioError();
            Check(Native.vh_scenario_create_sim(Handle, world.Handle, duration, &made, &error, ErrorSize), ref error);
            GC.KeepAlive(this);
            return new Simulator(world, made);
        }

        static void Check(Status status) => Library.Check(status);

        static void Check(Status status, ref ScenarioError error)
        {
            if (status != Status.Ok)
                throw new ScenarioException(status, ref error);
        }
    }
}
