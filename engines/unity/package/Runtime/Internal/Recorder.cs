// Writes a replay. Its clock starts at 0, whenever the recording began.
using System;
using System.IO;
using UnityEngine;

namespace Voidhelm
{
    sealed class Recorder
    {
        readonly World world;
        readonly AtomicFile file;
        readonly TraceWriter trace;
        readonly Batch<TraceShot> flying = new Batch<TraceShot>();
        readonly double start;

        // A full disk ends the recording, and not the game.
        Exception failure;

        public Recorder(World world, string path)
        {
            this.world = world;
            start = world.Time;
            file = new AtomicFile(path);
            try { trace = new TraceWriter(world, file.Stream, new TraceDef { Name = Path.GetFileNameWithoutExtension(path) }); }
            catch { file.Dispose(); throw; }
        }

        double Now => world.Time - start;

        public void Write(Event happened) => Write(new TraceEvent
        {
            Kind = (TraceEventKind)happened.Kind, Detail = happened.Detail, Outcome = happened.Outcome, Reason = happened.Reason,
            Ship = happened.Ship, Other = happened.Other, Amount = happened.Amount,
        });

        public void Write(TraceEvent happened)
        {
            happened.Time = Now;
            try { if (failure == null) trace.WriteEvent(happened); }
            catch (IOException cause) { Fail(cause); }
        }

        public void WriteFrame(Shots shots)
        {
            if (failure != null || !trace.FrameDue(Now))
                return;
            shots.Describe(flying);
            try { trace.WriteFrame(Now, flying.Take()); }
            catch (IOException cause) { Fail(cause); }
        }

        public void Finish()
        {
            using (file)
            using (trace)
            {
                if (failure != null)
                    return;
                trace.WriteFrame(Now);
                trace.Finish(new TraceResult { Time = Now, Outcome = "stopped" });
                file.Commit();
            }
        }

        void Fail(Exception cause)
        {
            failure = cause;
            Debug.LogError($"Voidhelm's recording is lost: {cause.Message}");
        }
    }
}
