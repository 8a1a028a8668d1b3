// The component that makes colliders into things that ships steer round.
using System.Collections.Generic;
using UnityEngine;

namespace Voidhelm
{
    /// <summary>Every collider on or under its game object, but triggers and those of other entities.</summary>
    [AddComponentMenu("Voidhelm/Voidhelm Obstacle")]
    public sealed class VoidhelmObstacle : VoidhelmObject
    {
        public enum Kind { Asteroid, Wall, Planet, Wreck }

        [Tooltip("A wall keeps the outline of a polygon, and a planet is always round.")]
        public Kind kind;

        private protected override List<Piece> FindPieces(GameSpace space) => Piece.Of(this, space, kind == Kind.Wall, false);

        private protected override void Describe(VoidhelmWorld to, Piece piece, ObjectDef def)
        {
            if (kind == Kind.Planet)
                def.Size = default;
            def.Kind = kind == Kind.Planet ? ObjectKind.Planet
                : kind == Kind.Wreck ? ObjectKind.Wreck
                : kind == Kind.Wall && piece.Size != Vector3.zero ? ObjectKind.Wall : ObjectKind.Asteroid;
        }

        internal override string FindMistake() =>
            GetComponentInChildren<Collider>(true) == null && GetComponentInChildren<Collider2D>(true) == null
                ? "an obstacle takes its shape from colliders, and there is none on or under it" : null;
    }
}
