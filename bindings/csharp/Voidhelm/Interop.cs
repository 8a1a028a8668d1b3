// What the generated code needs to call C: library names, temporary memory, strings and lists.
using System;
using System.Collections.Generic;
using System.Runtime.InteropServices;
using System.Text;

namespace Voidhelm
{
    /// <summary>The C API as it is, for whatever the classes leave out.</summary>
    public static partial class Native
    {
#if (UNITY_IOS || UNITY_WEBGL) && !UNITY_EDITOR
        const string CoreLibrary = "__Internal", SimLibrary = CoreLibrary;
        const string TraceLibrary = CoreLibrary, ScenarioLibrary = CoreLibrary;
#else
        const string CoreLibrary = "voidhelm", SimLibrary = "voidhelm-sim";
        const string TraceLibrary = "voidhelm-trace", ScenarioLibrary = "voidhelm-scenario";
#endif
        static int form; // 0 until it is known, 1 if combined and 2 if separate

        // The library `voidhelm` is built in two forms: with everything in it, or as the core alone.
        static bool IsCombined => (form != 0 ? form : form = FindForm()) == 1;

        static int FindForm()
        {
            try { Combined.vh_sim_destroy(IntPtr.Zero); }
            catch (EntryPointNotFoundException) { return 2; }
            return 1;
        }
    }

    /// <summary>Constants, and the calls that need no world.</summary>
    public static unsafe partial class Library
    {
        [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
        delegate void LogCallback(IntPtr context, LogLevel level, byte* message);

        static readonly LogCallback log = Log;

        /// <summary>
        /// Gets the warnings of every world that has no Log of its own. By default they go to standard
        /// error. It must not call Voidhelm, and what it throws is dropped.
        /// </summary>
        public static Action<string> Warn { get; set; } = message => Console.Error.WriteLine("Voidhelm: " + message);

        /// <summary>"bomber" and so on.</summary>
        public static string SquadRoleName(SquadRole role) => SquadRoleName((Role)role);

        /// <summary>"form_up" and so on.</summary>
        public static string TaskName(Task kind) => TaskName((uint)kind);

        internal static IntPtr LogHook => Marshal.GetFunctionPointerForDelegate(log);

        // Errors are left out, since each becomes an exception.
        [MonoPInvokeCallback(typeof(LogCallback))]
        static void Log(IntPtr context, LogLevel level, byte* message)
        {
            try
            {
                if (level == LogLevel.Warning)
                    Warn?.Invoke(Utf8.Read(message));
            }
            catch (Exception) { } // it must not unwind through C
        }

        internal static void Check(Status status)
        {
            if (status != Status.Ok)
                throw new VoidhelmException(status, StatusText(status));
        }
    }

    /// <summary>Ahead-of-time compilers know a callback by an attribute of this name.</summary>
    [AttributeUsage(AttributeTargets.Method)]
    sealed class MonoPInvokeCallbackAttribute : Attribute
    {
        public MonoPInvokeCallbackAttribute(Type type) { }
    }

    /// <summary>Memory for the arguments of one call. It is unmanaged, so it makes no garbage.</summary>
    static unsafe class Scratch
    {
        [ThreadStatic] static List<IntPtr> blocks;

        public static void* Take(int count, int size)
        {
            if (count == 0)
                return null;
            blocks = blocks ?? new List<IntPtr>();
            IntPtr block = Marshal.AllocHGlobal(checked(count * size));
            blocks.Add(block);
            return (void*)block;
        }

        public static byte* Text(string text)
        {
            if (text == null)
                return null;
            int length = Encoding.UTF8.GetByteCount(text);
            var bytes = (byte*)Take(length + 1, 1);
            fixed (char* start = text)
                Encoding.UTF8.GetBytes(start, text.Length, bytes, length);
            bytes[length] = 0;
            return bytes;
        }

        public static byte** Texts(string[] texts)
        {
            var list = (byte**)Take(Lists.Length(texts), sizeof(byte*));
            for (int i = 0; i < Lists.Length(texts); i++)
                list[i] = Text(texts[i]);
            return list;
        }

        public static void* Copy<T>(T[] items, int size) where T : struct
        {
            void* copy = Take(Lists.Length(items), size);
            if (copy == null)
                return null;
            GCHandle pin = GCHandle.Alloc(items, GCHandleType.Pinned);
            long length = (long)items.Length * size;
            Buffer.MemoryCopy((void*)pin.AddrOfPinnedObject(), copy, length, length);
            pin.Free();
            return copy;
        }

        public static void Release()
        {
            if (blocks == null)
                return;
            foreach (IntPtr block in blocks)
                Marshal.FreeHGlobal(block);
            blocks.Clear();
        }
    }

    static unsafe class Utf8
    {
        public static string Read(byte[] text, int length) => Encoding.UTF8.GetString(text, 0, length);

        public static string Read(byte* text)
        {
            if (text == null)
                return null;
            int length = 0;
            while (text[length] != 0)
                length++;
            return Encoding.UTF8.GetString(text, length);
        }

        public static string[] ReadAll(byte** texts, uint count)
        {
            var all = new string[count];
            for (int i = 0; i < count; i++)
                all[i] = Read(texts[i]);
            return all;
        }
    }

    static class Lists
    {
        public static int Length<T>(T[] items) => items == null ? 0 : items.Length;

        public static int Index(int index, int length)
        {
            if (index < 0 || index >= length)
                throw new ArgumentOutOfRangeException(nameof(index));
            return index;
        }

        /// <summary>Replaces an array that a read found too short, and says whether to read again.</summary>
        public static bool Grew<T>(ref T[] items, ulong needed, Status status)
        {
            items = items ?? Array.Empty<T>();
            if (needed <= (ulong)items.Length || (status != Status.Ok && status != Status.Capacity))
                return false;
            items = new T[Math.Max(checked((int)needed), 2L * items.Length)];
            return true;
        }
    }
}
