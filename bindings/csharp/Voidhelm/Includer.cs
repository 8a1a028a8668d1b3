// The callback through which the scenario reader asks a game for included documents.
using System;
using System.Runtime.ExceptionServices;
using System.Runtime.InteropServices;
using System.Text;

namespace Voidhelm
{
    /// <summary>Hands the scenario reader the documents that a game supplies.</summary>
    sealed unsafe class Includer : IDisposable
    {
        [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
        delegate Status Callback(IntPtr context, byte* path, byte** bytes, ulong* length);

        static readonly Callback supply = Supply;

        readonly Func<string, string> include;
        GCHandle self;
        ExceptionDispatchInfo failure; // kept for later, as it must not unwind through C

        public Includer(Func<string, string> include) { this.include = include; }

        public void Serve(ref RawScenarioSource source)
        {
            if (include == null)
                return;
            self = GCHandle.Alloc(this);
            source.Include = Marshal.GetFunctionPointerForDelegate(supply);
            source.Context = (void*)GCHandle.ToIntPtr(self);
        }

        public void Rethrow() => failure?.Throw();

        public void Dispose()
        {
            if (self.IsAllocated)
                self.Free();
        }

        [MonoPInvokeCallback(typeof(Callback))]
        static Status Supply(IntPtr context, byte* path, byte** bytes, ulong* length)
        {
            var includer = (Includer)GCHandle.FromIntPtr(context).Target;
            try
            {
                string text = includer.include(Utf8.Read(path));
                if (text == null)
                    return Status.Io;
                *bytes = Scratch.Text(text);
                *length = (ulong)Encoding.UTF8.GetByteCount(text);
                return Status.Ok;
            }
            catch (Exception exception)
            {
                includer.failure = ExceptionDispatchInfo.Capture(exception);
                return Status.Io;
            }
        }
    }
}
