// Turns colliders into the spheres and boxes that the library steers round.
using System.Collections.Generic;
using UnityEngine;

namespace Voidhelm
{
    /// <summary>A sphere or a box that is fixed to a transform.</summary>
    sealed class Piece
    {
        // A mesh counts as round unless one edge of its bounds is this many times another.
        const float Oblong = 1.5f;

        // The thickness of a 2D edge, as a share of its length.
        const float EdgeThickness = 0.02f;

        public Transform Transform;
        public Vector3 Offset;                                  // of its centre, in the transform's space
        public Vector3 Along = Vector3.right, Top = Vector3.up; // a box's first and third edges, likewise
        public Vector3 Size;                                    // in the world's units; zero for a sphere
        public float Radius;                                    // half the longest edge of a box
        public bool HasBody;
        public Vector3 LastCentre, Velocity;

        public Vector3 Centre => Transform.TransformPoint(Offset);

        public static Piece Sphere(Transform transform, Vector3 offset, float radius) =>
            new Piece { Transform = transform, Offset = offset, Radius = radius };

        /// <summary>The enabled colliders under an entity, but those of other entities.</summary>
        public static List<Piece> Of(VoidhelmEntity entity, GameSpace space, bool isWall, bool withTriggers)
        {
            var pieces = new List<Piece>();
            foreach (Collider collider in entity.GetComponentsInChildren<Collider>())
                if (collider.enabled && (withTriggers || !collider.isTrigger) && VoidhelmEntity.Of(collider) == entity)
                    Add(pieces, new[] { Read(collider, space, isWall) }, collider.attachedRigidbody != null);
            foreach (Collider2D collider in entity.GetComponentsInChildren<Collider2D>())
                if (collider.enabled && (withTriggers || !collider.isTrigger) && VoidhelmEntity.Of(collider) == entity &&
                    collider.composite == null)
                    Add(pieces, Read(collider, isWall),
                        collider.attachedRigidbody != null && collider.attachedRigidbody.bodyType != RigidbodyType2D.Static);
            return pieces;
        }

        /// <summary>How far pieces reach from a transform; with none, half its scale.</summary>
        public static float Reach(List<Piece> pieces, Transform from, GameSpace space)
        {
            float reach = 0;
            foreach (Piece piece in pieces)
                reach = Mathf.Max(reach, space.Level(piece.Centre - from.position).magnitude + piece.Radius);
            return reach > 0 ? reach : Longest(space.Level(Scale(from))) / 2;
        }

        static void Add(List<Piece> pieces, IEnumerable<Piece> more, bool hasBody)
        {
            foreach (Piece piece in more)
            {
                piece.HasBody = hasBody;
                if (piece.Radius > 0)
                    pieces.Add(piece);
            }
        }

        static Piece Read(Collider collider, GameSpace space, bool isWall)
        {
            Transform at = collider.transform;
            switch (collider)
            {
                case SphereCollider sphere:
                    return Sphere(at, sphere.center, sphere.radius * Longest(Scale(at)));
                case BoxCollider box:
                    return Box(at, box.center, box.size, space);
                case CapsuleCollider capsule:
                    Vector3 size = Vector3.one * (2 * capsule.radius);
                    size[capsule.direction] = Mathf.Max(capsule.height, 2 * capsule.radius);
                    return Box(at, capsule.center, size, space);
                case CharacterController controller:
                    return Sphere(at, controller.center, controller.radius * Longest(Scale(at)));
                case MeshCollider mesh when mesh.sharedMesh != null:
                    Piece bounds = Box(at, mesh.sharedMesh.bounds.center, mesh.sharedMesh.bounds.size, space);
                    float shortest = Mathf.Min(bounds.Size.x, Mathf.Min(bounds.Size.y, bounds.Size.z));
                    return isWall || 2 * bounds.Radius > Oblong * shortest ? bounds : Sphere(at, bounds.Offset, bounds.Radius);
                default:
                    VoidhelmWorld.SyncTransforms();
                    return Enclosing(at, collider.bounds, space);
            }
        }

        static IEnumerable<Piece> Read(Collider2D collider, bool isWall)
        {
            const GameSpace Space = GameSpace.PlaneXY;
            Transform at = collider.transform;
            var pieces = new List<Piece>();
            switch (collider)
            {
                case CircleCollider2D circle:
                    return new[] { Sphere(at, circle.offset, circle.radius * Longest(Space.Level(Scale(at)))) };
                case BoxCollider2D box:
                    return new[] { Box(at, box.offset, box.size, Space) };
                case CapsuleCollider2D capsule:
                    return new[] { Box(at, capsule.offset, capsule.size, Space) };
                case EdgeCollider2D edge:
                    AddEdges(pieces, edge, edge.points, false);
                    return pieces;
                case PolygonCollider2D polygon:
                    for (int i = 0; i < polygon.pathCount; i++)
                        if (isWall)
                            AddEdges(pieces, polygon, polygon.GetPath(i), true);
                        else
                            pieces.Add(Circle(polygon, polygon.GetPath(i)));
                    return pieces;
                case CompositeCollider2D composite:
                    for (int i = 0; i < composite.pathCount; i++)
                    {
                        var path = new Vector2[composite.GetPathPointCount(i)];
                        composite.GetPath(i, path);
                        AddEdges(pieces, composite, path, true);
                    }
                    return pieces;
                default:
                    VoidhelmWorld.SyncTransforms();
                    return new[] { Enclosing(at, collider.bounds, Space) };
            }
        }

        // A 2D world drops a box's third edge, so that must be the one that stands upright.
        static Piece Box(Transform at, Vector3 offset, Vector3 size, GameSpace space)
        {
            Vector3 edges = Vector3.Scale(size, Scale(at)), up = Abs(Quaternion.Inverse(at.rotation) * space.Up());
            int top = up.y >= up.x && up.y >= up.z ? 1 : up.z >= up.x ? 2 : 0, along = (top + 1) % 3;
            var piece = new Piece { Transform = at, Offset = offset, Along = Vector3.zero, Top = Vector3.zero };
            piece.Along[along] = piece.Top[top] = 1;
            piece.Size = new Vector3(edges[along], edges[3 - top - along], space == GameSpace.Space3D ? edges[top] : edges[along]);
            piece.Radius = Longest(piece.Size) / 2;
            // A plane has no thickness, but a box must.
            for (int i = 0; i < 3; i++)
                piece.Size[i] = piece.Size[i] > 0 ? piece.Size[i] : piece.Radius * EdgeThickness;
            return piece;
        }

        static Piece Enclosing(Transform at, UnityEngine.Bounds bounds, GameSpace space)
        {
            Quaternion back = Quaternion.Inverse(at.rotation);
            Vector3 size = space == GameSpace.PlaneXY ? new Vector3(bounds.size.x, bounds.size.y, bounds.size.x)
                                                      : new Vector3(bounds.size.x, bounds.size.z, bounds.size.y);
            return new Piece
            {
                Transform = at, Offset = at.InverseTransformPoint(bounds.center), Size = size, Radius = Longest(size) / 2,
                Along = back * Vector3.right, Top = back * space.Up(),
            };
        }

        static Piece Circle(Collider2D collider, Vector2[] path)
        {
            Piece circle = Sphere(collider.transform, collider.offset, 0);
            foreach (Vector3 point in path)
                circle.Offset += point / path.Length;
            foreach (Vector3 point in path)
                circle.Radius = Mathf.Max(circle.Radius,
                    (collider.transform.TransformPoint(point + (Vector3)collider.offset) - circle.Centre).magnitude);
            return circle;
        }

        static void AddEdges(List<Piece> pieces, Collider2D collider, Vector2[] path, bool isClosed)
        {
            Transform at = collider.transform;
            for (int i = isClosed ? 0 : 1; i < path.Length; i++)
            {
                Vector3 from = path[(i + path.Length - 1) % path.Length], to = path[i];
                Vector3 edge = at.TransformPoint(to) - at.TransformPoint(from);
                float length = edge.magnitude;
                pieces.Add(new Piece
                {
                    Transform = at, Offset = (from + to) / 2 + (Vector3)collider.offset, Radius = length / 2,
                    Along = Quaternion.Inverse(at.rotation) * edge, Top = Vector3.forward,
                    Size = new Vector3(length, length * EdgeThickness, length),
                });
            }
        }

        static Vector3 Abs(Vector3 v) => new Vector3(Mathf.Abs(v.x), Mathf.Abs(v.y), Mathf.Abs(v.z));
        static Vector3 Scale(Transform transform) => Abs(transform.lossyScale);
        static float Longest(Vector3 v) => Mathf.Max(v.x, Mathf.Max(v.y, v.z));
    }
}
