// The value types and exceptions that are not generated: ids, vector arithmetic and array slices.
using System;

namespace Voidhelm
{
    /// <summary>The id of anything in a world. The default is none.</summary>
    public struct Id : IEquatable<Id>
    {
        public readonly ulong Value;

        public Id(ulong value) { Value = value; }

        public bool IsNone => Value == 0;
        public IdKind Kind => Native.vh_id_kind(this);

        /// <summary>A small number for the game's own arrays, reused after a removal.</summary>
        public int Index => (int)Native.vh_id_index(this);

        public static bool operator ==(Id a, Id b) => a.Value == b.Value;
        public static bool operator !=(Id a, Id b) => a.Value != b.Value;
        public bool Equals(Id other) => Value == other.Value;
        public override bool Equals(object other) => other is Id && Equals((Id)other);
        public override int GetHashCode() => Value.GetHashCode();
        public override string ToString() => IsNone ? "None" : $"{Kind} {Index}";

        internal ulong ValueAs(IdKind kind)
        {
            if (!IsNone && Kind != kind)
                throw new InvalidCastException($"{this} is not of the kind {kind}");
            return Value;
        }
    }

    public partial struct Vec3
    {
        public Vec3(double x, double y, double z) { X = x; Y = y; Z = z; }

        public double Length => Math.Sqrt(Dot(this, this));

        public static Vec3 operator +(Vec3 a, Vec3 b) => new Vec3(a.X + b.X, a.Y + b.Y, a.Z + b.Z);
        public static Vec3 operator -(Vec3 a, Vec3 b) => new Vec3(a.X - b.X, a.Y - b.Y, a.Z - b.Z);
        public static Vec3 operator *(Vec3 a, double by) => new Vec3(a.X * by, a.Y * by, a.Z * by);
        public static double Dot(Vec3 a, Vec3 b) => a.X * b.X + a.Y * b.Y + a.Z * b.Z;

        public static Vec3 Cross(Vec3 a, Vec3 b) =>
            new Vec3(a.Y * b.Z - a.Z * b.Y, a.Z * b.X - a.X * b.Z, a.X * b.Y - a.Y * b.X);

        public override string ToString() => FormattableString.Invariant($"({X}, {Y}, {Z})");
    }

    /// <summary>The start of an array. Pass a whole array in its place, or array.First(count).</summary>
    public struct ArraySlice<T>
    {
        public readonly T[] Items;
        public readonly int Count;

        public ArraySlice(T[] items, int count)
        {
            if (count < 0 || count > Lists.Length(items))
                throw new ArgumentOutOfRangeException(nameof(count));
            Items = items;
            Count = count;
        }

        public static implicit operator ArraySlice<T>(T[] items) =>
            new ArraySlice<T>(items, Lists.Length(items));
    }

    public static class ArraySlices
    {
        public static ArraySlice<T> First<T>(this T[] items, int count) => new ArraySlice<T>(items, count);
    }

    /// <summary>A refused call, with the library's message. The call changed nothing.</summary>
    public class VoidhelmException : Exception
    {
        public Status Status { get; }

        public VoidhelmException(Status status, string message) : base(message) { Status = status; }
    }

    /// <summary>A mistake in a scenario. Line and Column count from 1, and are 0 if unknown.</summary>
    public sealed class ScenarioException : VoidhelmException
    {
        public string File { get; }
        public int Line { get; }
        public int Column { get; }

        internal ScenarioException(Status status, ref ScenarioError error) : base(status, error.Message)
        {
            File = error.File;
            Line = (int)error.Line;
            Column = (int)error.Column;
        }
    }
}
