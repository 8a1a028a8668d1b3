// The parts of TraceWriter that are not generated: its lifetime, its stream, and the events of a
// world or a simulator as they come.
using System;
using System.IO;
using System.Runtime.ExceptionServices;
using System.Runtime.InteropServices;

namespace Voidhelm
{
    /// <summary>Records a battle as JSON Lines, for the replay viewer. It only reads the world.</summary>
    public sealed unsafe partial class TraceWriter : IDisposable
    {
        [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
        delegate Status Callback(IntPtr context, IntPtr bytes, ulong length);

        // Apart from the writer, so that the handle which C holds does not keep a forgotten world alive.
        sealed class Output
        {
            public readonly byte[] Buffer = new byte[16384];
            public Stream Stream;
            public ExceptionDispatchInfo Failure; // kept for later, as it must not unwind through C
        }

        static readonly Callback write = Write;

        readonly Output output;
        GCHandle context;
        IntPtr handle;

        /// <param name="world">Disposing it disposes this writer too.</param>
        /// <param name="stream">It stays yours to close. What it throws comes out of the call that wrote.</param>
        /// <param name="def">Null for the defaults.</param>
        public TraceWriter(World world, Stream stream, TraceDef def = null)
        {
            World = world;
            output = new Output { Stream = stream ?? throw new ArgumentNullException(nameof(stream)) };
            context = GCHandle.Alloc(output);
            try
            {
                RawTraceDef raw = (def ?? new TraceDef()).ToRaw();
                raw.Write = Marshal.GetFunctionPointerForDelegate(write);
                raw.Context = (void*)GCHandle.ToIntPtr(context);
                IntPtr made;
                Status status = Native.vh_trace_create(world.Handle, &raw, (uint)sizeof(RawTraceDef), &made);
                output.Failure?.Throw();
                world.Check(status);
                handle = made;
            }
            catch { context.Free(); throw; }
            finally { Scratch.Release(); }
            world.Dependents.Add(this);
        }

        public World World { get; }

        /// <summary>The vh_trace pointer, for calls to Native.</summary>
        public IntPtr Handle =>
            handle != IntPtr.Zero ? handle : throw new ObjectDisposedException(nameof(TraceWriter));

        /// <summary>Writes nothing: call Finish or Flush first.</summary>
        public void Dispose()
        {
            if (handle == IntPtr.Zero)
                return;
            Native.vh_trace_destroy(handle);
            handle = IntPtr.Zero;
            context.Free();
            World.Dependents.Remove(this);
        }

        /// <summary>Writes an event of the world.</summary>
        public void WriteEvent(Event happened) => WriteEvent(&happened, sizeof(Event));

        /// <summary>Writes an event of the simulator.</summary>
        public void WriteEvent(SimEvent happened) => WriteEvent(&happened, sizeof(SimEvent));

        /// <summary>Writes a frame with no shots in it.</summary>
        public void WriteFrame(double time) => WriteFrame(time, default(ArraySlice<TraceShot>));

        /// <summary>Writes a frame with the simulator's shots.</summary>
        public void WriteFrame(double time, ArraySlice<SimShot> shots)
        {
            fixed (SimShot* start = shots.Items)
                Check(Native.vh_trace_write_frame(Handle, time, (TraceShot*)start, (uint)shots.Count, (uint)sizeof(SimShot)));
            GC.KeepAlive(this);
        }

        void WriteEvent(void* happened, int size)
        {
            Check(Native.vh_trace_write_event(Handle, (TraceEvent*)happened, (uint)size));
            GC.KeepAlive(this);
        }

        void Check(Status status)
        {
            if (status == Status.Ok)
                return;
            output.Failure?.Throw();
            throw new VoidhelmException(status, Utf8.Read(Native.vh_trace_error(Handle)));
        }

        [MonoPInvokeCallback(typeof(Callback))]
        static Status Write(IntPtr context, IntPtr bytes, ulong length)
        {
            var output = (Output)GCHandle.FromIntPtr(context).Target;
            try
            {
                for (ulong done = 0; done < length;)
                {
                    int count = (int)Math.Min(length - done, (ulong)output.Buffer.Length);
                    Marshal.Copy((IntPtr)((byte*)bytes + done), output.Buffer, 0, count);
                    output.Stream.Write(output.Buffer, 0, count);
                    done += (ulong)count;
                }
                return Status.Ok;
            }
            catch (Exception exception)
            {
                output.Failure = ExceptionDispatchInfo.Capture(exception);
                return Status.Io;
            }
        }
    }
}
