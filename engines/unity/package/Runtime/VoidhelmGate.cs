// The component for a way out of the world.
using System.Collections.Generic;
using UnityEngine;

namespace Voidhelm
{
    /// <summary>A ship with the order Gate flies here, and jumps.</summary>
    [AddComponentMenu("Voidhelm/Voidhelm Gate")]
    public sealed class VoidhelmGate : VoidhelmObject
    {
        [Tooltip("At 0 it is that of its colliders, which should be triggers."), Min(0)]
        public float radius;

        private protected override List<Piece> FindPieces(GameSpace space) => Ball(space, radius);

        private protected override void Describe(VoidhelmWorld to, Piece piece, ObjectDef def) => def.Kind = ObjectKind.Gate;
    }
}
