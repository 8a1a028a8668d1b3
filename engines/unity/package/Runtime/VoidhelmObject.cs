// What obstacles, stations and gates share: each is some spheres and boxes, which may move.
using System;
using System.Collections.Generic;
using UnityEngine;

namespace Voidhelm
{
    /// <summary>An entity that is not a ship.</summary>
    public abstract class VoidhelmObject : VoidhelmEntity
    {
        [Tooltip("Its hit points. At 0 it cannot be destroyed."), Min(0)]
        public float maxHull;

        [Tooltip("What it holds at first, for ships to mine or to load."), Min(0)]
        public float startingCargo;

        [Tooltip("Tick it if a script or an animation moves it. What has a rigidbody is followed anyway.")]
        public bool moves;

        List<Piece> pieces;
        bool hasBody;

        /// <summary>Reads its colliders again. It gets a new id, so orders that name it end.</summary>
        public void Rebuild()
        {
            Leave();
            Join();
        }

        private protected abstract List<Piece> FindPieces(GameSpace space);

        private protected abstract void Describe(VoidhelmWorld to, Piece piece, ObjectDef def);

        /// <summary>One sphere, as large as its colliders unless a radius is given.</summary>
        private protected List<Piece> Ball(GameSpace space, float radius)
        {
            List<Piece> colliders = Piece.Of(this, space, false, true);
            Piece ball = Piece.Sphere(transform, Vector3.zero, radius > 0 ? radius : Piece.Reach(colliders, transform, space));
            ball.HasBody = colliders.Exists(piece => piece.HasBody);
            return new List<Piece> { ball };
        }

        private protected override Id[] Add(VoidhelmWorld to)
        {
            CheckSpace(to.Space);
            BowAxis = to.Space.Axis(Bow.Automatic);
            List<Piece> found = FindPieces(to.Space);
            if (found.Count == 0)
                throw new InvalidOperationException("it has no enabled collider that is not a trigger");
            var ids = new List<Id>();
            try
            {
                foreach (Piece piece in found)
                    ids.Add(to.Api.AddObject(Define(to, piece, ids.Count == 0)));
            }
            catch
            {
                ids.ForEach(to.RemoveId);
                throw;
            }
            return ids.ToArray();
        }

        internal override void Read()
        {
            base.Read();
            BowAxis = Home.Space.Axis(Bow.Automatic);
            ObjectDef def = Api.GetObject((ObjectId)Ids[0]);
            (mostHull, Radius, Side) = (def.Hull, (float)def.Radius, def.Faction);
            pieces = FindPieces(Home.Space);
            hasBody = pieces.Exists(piece => piece.HasBody);
            for (int i = 0; i < pieces.Count && i < Ids.Length; i++)
                (pieces[i].LastCentre, pieces[i].Velocity) = (pieces[i].Centre, Api.GetBody(Ids[i]).Velocity.ToVector3());
        }

        internal override void Tell(Batch<Body> bodies, float dt)
        {
            if (!moves && !hasBody)
                return;
            if (Mover.IsGone)
                FindMover();
            Centre = transform.position;
            for (int i = 0; i < pieces.Count && i < Ids.Length; i++)
            {
                Piece piece = pieces[i];
                if (!(moves || piece.HasBody) || piece.Transform == null)
                    continue;
                Vector3 centre = piece.Centre;
                if (dt > 0)
                {
                    piece.Velocity = Mover.Smooth(piece.Velocity, centre - piece.LastCentre, dt);
                    piece.LastCentre = centre;
                }
                Quaternion rotation = piece.Transform.rotation;
                bodies.Add(new Body
                {
                    Id = Ids[i], Position = centre.ToVec3(), Velocity = piece.Velocity.ToVec3(),
                    Forward = (rotation * piece.Along).ToVec3(), Up = (rotation * piece.Top).ToVec3(),
                });
            }
        }

        internal override void ShiftOrigin(Vector3 origin)
        {
            Centre -= origin;
            foreach (Piece piece in pieces)
                piece.LastCentre -= origin;
        }

        ObjectDef Define(VoidhelmWorld to, Piece piece, bool isFirst)
        {
            var def = new ObjectDef
            {
                Name = Catalogue.NameOf(this), Position = piece.Centre.ToVec3(), Radius = piece.Radius, Size = piece.Size.ToVec3(),
                Faction = string.IsNullOrEmpty(faction) ? default : to.GetFaction(faction),
                Hull = isFirst ? maxHull : 0, Cargo = isFirst ? startingCargo : 0,
            };
            if (piece.Size != Vector3.zero)
                (def.Forward, def.Up) = ((piece.Transform.rotation * piece.Along).ToVec3(), (piece.Transform.rotation * piece.Top).ToVec3());
            Describe(to, piece, def);
            return def;
        }
    }
}
