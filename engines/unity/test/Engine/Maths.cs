// A stand-in for Unity's vectors and rotations, on System.Numerics.
using System;
using Numerics = System.Numerics;

namespace UnityEngine
{
    public static class Mathf
    {
        public const float Deg2Rad = MathF.PI / 180, Rad2Deg = 180 / MathF.PI;
        public static float Abs(float x) => MathF.Abs(x);
        public static float Min(float a, float b) => MathF.Min(a, b);
        public static float Max(float a, float b) => MathF.Max(a, b);
        public static float Sqrt(float x) => MathF.Sqrt(x);
        public static float Sin(float x) => MathF.Sin(x);
        public static float Atan2(float y, float x) => MathF.Atan2(y, x);
        public static float Log(float x, float radix) => MathF.Log(x, radix);
    }

    public struct Vector2
    {
        public float x, y;
        public Vector2(float x, float y) { this.x = x; this.y = y; }
        public static implicit operator Vector3(Vector2 v) => new Vector3(v.x, v.y, 0);
        public static implicit operator Vector2(Vector3 v) => new Vector2(v.x, v.y);

        // With these, mixing the two kinds of vector is ambiguous here as it is in Unity.
        public static Vector2 operator +(Vector2 a, Vector2 b) => new Vector2(a.x + b.x, a.y + b.y);
        public static Vector2 operator -(Vector2 a, Vector2 b) => new Vector2(a.x - b.x, a.y - b.y);
    }

    public struct Vector3
    {
        public float x, y, z;
        public Vector3(float x, float y, float z) { this.x = x; this.y = y; this.z = z; }

        public static Vector3 zero => default;
        public static Vector3 one => new Vector3(1, 1, 1);
        public static Vector3 right => new Vector3(1, 0, 0);
        public static Vector3 up => new Vector3(0, 1, 0);
        public static Vector3 forward => new Vector3(0, 0, 1);
        public float sqrMagnitude => Dot(this, this);
        public float magnitude => MathF.Sqrt(sqrMagnitude);
        public Vector3 normalized => magnitude > 1e-5f ? this / magnitude : zero;

        public float this[int i]
        {
            get => i == 0 ? x : i == 1 ? y : z;
            set => this = new Vector3(i == 0 ? value : x, i == 1 ? value : y, i == 2 ? value : z);
        }

        public static Vector3 operator +(Vector3 a, Vector3 b) => new Vector3(a.x + b.x, a.y + b.y, a.z + b.z);
        public static Vector3 operator -(Vector3 a, Vector3 b) => a + -b;
        public static Vector3 operator -(Vector3 a) => a * -1;
        public static Vector3 operator *(Vector3 a, float by) => new Vector3(a.x * by, a.y * by, a.z * by);
        public static Vector3 operator /(Vector3 a, float by) => a * (1 / by);
        public static bool operator ==(Vector3 a, Vector3 b) => (a - b).sqrMagnitude < 1e-10f;
        public static bool operator !=(Vector3 a, Vector3 b) => !(a == b);
        public static float Dot(Vector3 a, Vector3 b) => a.x * b.x + a.y * b.y + a.z * b.z;
        public static Vector3 Cross(Vector3 a, Vector3 b) => From(Numerics.Vector3.Cross(a.Plain, b.Plain));
        public static Vector3 Scale(Vector3 a, Vector3 b) => From(a.Plain * b.Plain);
        public static Vector3 ClampMagnitude(Vector3 v, float most) => v.magnitude > most ? v.normalized * most : v;
        public static float Angle(Vector3 a, Vector3 b) => MathF.Atan2(Cross(a, b).magnitude, Dot(a, b)) * Mathf.Rad2Deg;
        public override bool Equals(object other) => other is Vector3 v && Plain == v.Plain;
        public override int GetHashCode() => Plain.GetHashCode();
        public override string ToString() => Plain.ToString();

        internal Numerics.Vector3 Plain => new Numerics.Vector3(x, y, z);
        internal static Vector3 From(Numerics.Vector3 v) => new Vector3(v.X, v.Y, v.Z);
    }

    public struct Quaternion
    {
        public float x, y, z, w;
        public Quaternion(float x, float y, float z, float w) { this.x = x; this.y = y; this.z = z; this.w = w; }

        public static Quaternion identity => new Quaternion(0, 0, 0, 1);
        public Quaternion normalized => From(Numerics.Quaternion.Normalize(Plain));
        public static Quaternion Inverse(Quaternion q) => From(Numerics.Quaternion.Inverse(q.Plain));
        public static Quaternion operator *(Quaternion a, Quaternion b) => From(a.Plain * b.Plain);
        public static Vector3 operator *(Quaternion q, Vector3 v) => Vector3.From(Numerics.Vector3.Transform(v.Plain, q.Plain));

        public static Quaternion AngleAxis(float degrees, Vector3 axis) =>
            From(Numerics.Quaternion.CreateFromAxisAngle(axis.normalized.Plain, degrees * Mathf.Deg2Rad)).normalized;

        public static Quaternion LookRotation(Vector3 forward, Vector3 up) =>
            Vector3.Cross(forward.normalized, up) == Vector3.zero ? LookRotation(forward, new Vector3(up.y, up.z, up.x))
            : From(Numerics.Quaternion.CreateFromRotationMatrix(Numerics.Matrix4x4.CreateWorld(default, -forward.Plain, up.Plain)));

        Numerics.Quaternion Plain => new Numerics.Quaternion(x, y, z, w);
        static Quaternion From(Numerics.Quaternion q) => new Quaternion(q.X, q.Y, q.Z, q.W);
    }

    public struct Bounds { public Vector3 center, size; }
}
