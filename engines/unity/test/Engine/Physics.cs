// A stand-in for Unity's physics. Bodies move and rays strike spheres and boxes, but nothing collides.
using System;

namespace UnityEngine
{
    interface IStepped { void Step(float dt); }

    /// <summary>Not Unity's name. As there, physics sees a moved transform only at its next step, or SyncTransforms.</summary>
    public abstract class Placed : Component
    {
        internal Vector3 Place { get; private set; }

        internal void Sync() => Place = transform.position;
        internal void MoveTo(Vector3 to) => transform.position = Place = to;
    }

    [Flags] public enum RigidbodyConstraints { FreezePositionY = 4, FreezePositionZ = 8 }

    public enum RigidbodyType2D { Dynamic, Kinematic, Static }
    public enum RigidbodyInterpolation { None, Interpolate }
    public enum RigidbodyInterpolation2D { None, Interpolate }
    public enum QueryTriggerInteraction { Collide }
    public enum CollisionFlags { None }

    public sealed class Rigidbody : Placed, IStepped
    {
        public bool isKinematic, freezeRotation, useGravity = true;
        public float maxAngularVelocity = 7;
        public RigidbodyInterpolation interpolation;
        public RigidbodyConstraints constraints;
        public Vector3 angularVelocity; // radians a second
        Vector3 motion;
#if UNITY_6000_0_OR_NEWER
        public Vector3 linearVelocity { get => motion; set => motion = value; }
#else
        public Vector3 velocity { get => motion; set => motion = value; }
#endif
        public Vector3 position { get => Place; set => MoveTo(value); }
        public Quaternion rotation { get => transform.rotation; set => transform.rotation = value; }
        public void MovePosition(Vector3 to) => position = to;
        public void MoveRotation(Quaternion to) => rotation = to;

        void IStepped.Step(float dt)
        {
            if (isKinematic)
                return;
            motion -= Vector3.up * (useGravity ? 9.81f * dt : 0);
            motion.y = (constraints & RigidbodyConstraints.FreezePositionY) != 0 ? 0 : motion.y;
            motion.z = (constraints & RigidbodyConstraints.FreezePositionZ) != 0 ? 0 : motion.z;
            position += motion * dt;
            float turn = Mathf.Min(angularVelocity.magnitude, maxAngularVelocity) * dt * Mathf.Rad2Deg;
            rotation = (Quaternion.AngleAxis(turn, angularVelocity) * rotation).normalized;
        }
    }

    public sealed class Rigidbody2D : Placed, IStepped
    {
        public RigidbodyType2D bodyType;
        public RigidbodyInterpolation2D interpolation;
        public bool freezeRotation;
        public float gravityScale = 1, angularVelocity; // degrees a second
        Vector3 motion;
#if UNITY_6000_0_OR_NEWER
        public Vector2 linearVelocity { get => motion; set => motion = value; }
#else
        public Vector2 velocity { get => motion; set => motion = value; }
#endif
        public Vector2 position { get => Place; set => MoveTo(new Vector3(value.x, value.y, transform.position.z)); }

        public float rotation
        {
            get => 2 * Mathf.Atan2(transform.rotation.z, transform.rotation.w) * Mathf.Rad2Deg;
            set => transform.rotation = Quaternion.AngleAxis(value, Vector3.forward);
        }

        public void MovePosition(Vector2 to) => position = to;
        public void MoveRotation(float to) => rotation = to;

        void IStepped.Step(float dt)
        {
            if (bodyType != RigidbodyType2D.Dynamic)
                return;
            motion -= Vector3.up * (9.81f * gravityScale * dt);
            MoveTo(Place + motion * dt);
            rotation += angularVelocity * dt;
        }
    }

    public class Collider : Placed
    {
        public bool enabled = true, isTrigger;
        public Bounds bounds;
        public Rigidbody attachedRigidbody => GetComponentInParent<Rigidbody>();
    }

    public sealed class SphereCollider : Collider { public Vector3 center; public float radius = 0.5f; }
    public sealed class BoxCollider : Collider { public Vector3 center, size = Vector3.one; }
    public sealed class CapsuleCollider : Collider { public Vector3 center; public float radius = 0.5f, height = 2; public int direction = 1; }
    public sealed class MeshCollider : Collider { public Mesh sharedMesh; }
    public sealed class Mesh : Object { public Bounds bounds; }

    public sealed class CharacterController : Collider
    {
        public Vector3 center;
        public float radius = 0.5f, minMoveDistance = 0.001f;

        public CollisionFlags Move(Vector3 step)
        {
            MoveTo(Place + step);
            return CollisionFlags.None;
        }
    }

    public class Collider2D : Component
    {
        public bool enabled = true, isTrigger;
        public Vector2 offset;
        public Bounds bounds;
        public CompositeCollider2D composite;
        public Rigidbody2D attachedRigidbody => GetComponentInParent<Rigidbody2D>();
    }

    public sealed class CircleCollider2D : Collider2D { public float radius = 0.5f; }
    public sealed class BoxCollider2D : Collider2D { public Vector2 size = new Vector2(1, 1); }
    public sealed class CapsuleCollider2D : Collider2D { public Vector2 size; }
    public sealed class EdgeCollider2D : Collider2D { public Vector2[] points; }

    public sealed class PolygonCollider2D : Collider2D
    {
        public Vector2[] points;
        public int pathCount => 1;
        public Vector2[] GetPath(int index) => points;
    }

    public sealed class CompositeCollider2D : Collider2D
    {
        public int pathCount => 0;
        public int GetPathPointCount(int index) => throw new ArgumentOutOfRangeException(nameof(index));
        public int GetPath(int index, Vector2[] points) => throw new ArgumentOutOfRangeException(nameof(index));
    }

    public struct RaycastHit { public Collider collider; public float distance; }
    public struct RaycastHit2D { public Collider2D collider; public float distance; }
    public struct ContactFilter2D { public bool useTriggers, useLayerMask; public LayerMask layerMask; }

    public struct LayerMask
    {
        int value;
        public static implicit operator int(LayerMask mask) => mask.value;
        public static implicit operator LayerMask(int value) => new LayerMask { value = value };
    }

    public static class Physics
    {
        public const int DefaultRaycastLayers = -5;

        public static void SyncTransforms()
        {
            foreach (Component part in Stage.Components)
                if (!(part is Rigidbody2D))
                    (part as Placed)?.Sync();
        }

        // As in Unity, it misses a collider in which it starts.
        public static int RaycastNonAlloc(Vector3 from, Vector3 direction, RaycastHit[] hits, float length, int layers,
                                          QueryTriggerInteraction triggers)
        {
            int count = 0;
            foreach (Component part in Stage.Colliders)
                if (part is Collider collider && Strikes(part, from, direction, length, out float distance) && distance > 0)
                    hits[count++] = new RaycastHit { collider = collider, distance = distance };
            return count;
        }

        // It walks along the ray in short steps, which is slow but serves every shape.
        internal static bool Strikes(Component collider, Vector3 from, Vector3 direction, float length, out float distance)
        {
            bool isNear = collider.gameObject.activeInHierarchy && Gap(collider, from) <= length;
            for (distance = 0; isNear && distance <= length; distance += 0.05f)
                if (Gap(collider, from + direction * distance) <= 0)
                    return true;
            return false;
        }

        /// <summary>Not Unity's: how far a point is outside a collider that is not scaled.</summary>
        public static float Gap(Component collider, Vector3 point)
        {
            Vector3 at = collider.transform.InverseTransformPoint(point), level = (Vector2)at;
            return collider switch
            {
                SphereCollider sphere => at.magnitude - sphere.radius,
                CharacterController controller => at.magnitude - controller.radius,
                CircleCollider2D circle => level.magnitude - circle.radius,
                BoxCollider box => BoxGap(at, box.size),
                BoxCollider2D box => BoxGap(level, box.size),
                _ => float.MaxValue,
            };
        }

        static float BoxGap(Vector3 at, Vector3 size) =>
            System.Numerics.Vector3.Max(System.Numerics.Vector3.Abs(at.Plain) - size.Plain / 2, default).Length();
    }

    public static class Physics2D
    {
        public static void SyncTransforms()
        {
            foreach (Component part in Stage.Components)
                (part as Rigidbody2D)?.Sync();
        }

        public static int Raycast(Vector2 from, Vector2 direction, ContactFilter2D filter, RaycastHit2D[] hits, float length)
        {
            int count = 0;
            foreach (Component part in Stage.Colliders)
                if (part is Collider2D collider && Physics.Strikes(part, from, direction, length, out float distance))
                    hits[count++] = new RaycastHit2D { collider = collider, distance = distance };
            return count;
        }
    }
}
