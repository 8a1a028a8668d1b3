// The component for a place at which ships dock.
using System.Collections.Generic;
using UnityEngine;

namespace Voidhelm
{
    /// <summary>It repairs and rearms its friends. Hardpoints under it arm it; their arcs do not turn with it.</summary>
    [AddComponentMenu("Voidhelm/Voidhelm Station")]
    public sealed class VoidhelmStation : VoidhelmObject
    {
        [Tooltip("How many ships can dock at once."), Min(0)]
        public int ports = 4;

        [Tooltip("At 0 it is that of its colliders."), Min(0)]
        public float radius;

        private protected override List<Piece> FindPieces(GameSpace space) => Ball(space, radius);

        private protected override void Describe(VoidhelmWorld to, Piece piece, ObjectDef def)
        {
            def.Kind = ObjectKind.Station;
            def.Ports = ports;
            // To the library, a station's bow is +x.
            HardpointDef[] guns = DescribeHardpoints(to, piece.Radius, Vector3.right, to.Space.Up());
            if (guns.Length > 0)
                def.Armament = to.Catalogue.Class(null, piece.Radius, guns, false);
        }

        internal override string FindMistake() =>
            string.IsNullOrEmpty(faction) && FindHardpoints().Length > 0 ? "an armed station needs a faction" : null;
    }
}
