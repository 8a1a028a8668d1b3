// The spaces in which a game can lie, and how vectors pass between Unity and the library.
using UnityEngine;

namespace Voidhelm
{
    /// <summary>Where ships fly.</summary>
    public enum GameSpace
    {
        /// <summary>PlaneXY if a member has a 2D collider, a Rigidbody2D or a sprite, and else Space3D.</summary>
        Automatic,
        Space3D,
        /// <summary>Unity's 2D.</summary>
        PlaneXY,
        /// <summary>3D models that stay on one level.</summary>
        PlaneXZ,
    }

    /// <summary>The axis of a ship's transform that points ahead.</summary>
    public enum Bow
    {
        /// <summary>Up in PlaneXY, and else Forward.</summary>
        Automatic,
        Right,
        Up,
        Forward,
    }

    /// <summary>Converts vectors, for calls to VoidhelmWorld.Api. That world has Unity's own axes.</summary>
    public static class Vectors
    {
        public static Vec3 ToVec3(this Vector3 v) => new Vec3(v.x, v.y, v.z);
        public static Vector3 ToVector3(this Vec3 v) => new Vector3((float)v.X, (float)v.Y, (float)v.Z);
    }

    static class Axes
    {
        // With z up and right-handed, a positive spin is anticlockwise on the screen, as in Unity's 2D.
        public static void Describe(this GameSpace space, WorldDef def)
        {
            def.Dimensions = space == GameSpace.Space3D ? 3u : 2u;
            def.UpAxis = space == GameSpace.PlaneXY ? UpAxis.Z : UpAxis.Y;
            def.Handedness = space == GameSpace.PlaneXY ? Handedness.RightHanded : Handedness.LeftHanded;
        }

        public static Vector3 Up(this GameSpace space) => space == GameSpace.PlaneXY ? Vector3.forward : Vector3.up;

        public static Vector3 Port(this GameSpace space, Vector3 forward, Vector3 up) =>
            space == GameSpace.PlaneXY ? Vector3.Cross(up, forward) : Vector3.Cross(forward, up);

        /// <summary>The part of a vector that a 2D world drops.</summary>
        public static Vector3 Height(this GameSpace space, Vector3 v) =>
            space == GameSpace.Space3D ? Vector3.zero : space.Up() * Vector3.Dot(v, space.Up());

        public static Vector3 Level(this GameSpace space, Vector3 v) => v - space.Height(v);

        public static Vector3 Axis(this GameSpace space, Bow bow) => bow switch
        {
            Bow.Right => Vector3.right,
            Bow.Up => Vector3.up,
            Bow.Forward => Vector3.forward,
            _ => space == GameSpace.PlaneXY ? Vector3.up : Vector3.forward,
        };

        /// <summary>The axis of a model that points out of its back.</summary>
        public static Vector3 Back(this GameSpace space, Vector3 bow) =>
            bow != space.Up() ? space.Up() : space == GameSpace.PlaneXY ? Vector3.up : -Vector3.forward;

        /// <summary>The one of the six directions along the axes that is nearest to a vector.</summary>
        public static Vector3 Nearest(Vector3 v)
        {
            int longest = Mathf.Abs(v.x) > Mathf.Abs(v.y) ? 0 : 1;
            longest = Mathf.Abs(v.z) > Mathf.Abs(v[longest]) ? 2 : longest;
            return new Vector3 { [longest] = v[longest] < 0 ? -1 : 1 };
        }

        /// <summary>The upright rotation that points a model's bow in a direction.</summary>
        public static Quaternion Facing(this GameSpace space, Vector3 bow, Vector3 direction) =>
            Quaternion.LookRotation(direction, space.Up()) * Quaternion.Inverse(Quaternion.LookRotation(bow, space.Back(bow)));

        /// <summary>The rotation that a spin, in radians a second, makes in a time.</summary>
        public static Quaternion Turn(Vector3 spin, float time)
        {
            float rate = spin.magnitude;
            return rate > 0 ? Quaternion.AngleAxis(rate * time * Mathf.Rad2Deg, spin / rate) : Quaternion.identity;
        }
    }
}
