// Finds what a shot strikes: a collider, or an entity that has none and counts as a sphere.
using System.Collections.Generic;
using UnityEngine;

namespace Voidhelm
{
    struct Contact
    {
        public bool IsHit;
        public float Share;           // of the step that was flown
        public VoidhelmEntity Entity; // null for a collider that is no member's
    }

    sealed class Rays
    {
        // Of the colliders along one step of a shot. Unity drops those beyond it.
        const int MostHits = 32;

        readonly VoidhelmWorld world;
        readonly RaycastHit[] hits = new RaycastHit[MostHits];
        readonly RaycastHit2D[] hits2D = new RaycastHit2D[MostHits];
        readonly List<VoidhelmEntity> spheres = new List<VoidhelmEntity>();

        public Rays(VoidhelmWorld world) { this.world = world; }

        /// <summary>The share of a step at which it enters a sphere that lies at `centre` from its start, or -1.</summary>
        public static float Enter(Vector3 centre, Vector3 step, float radius)
        {
            float outside = centre.sqrMagnitude - radius * radius, along = Vector3.Dot(centre, step);
            float square = along * along - step.sqrMagnitude * outside;
            if (outside <= 0)
                return 0;
            float share = along > 0 && square >= 0 ? (along - Mathf.Sqrt(square)) / step.sqrMagnitude : -1;
            return share <= 1 ? share : -1;
        }

        public void Refresh()
        {
            spheres.Clear();
            foreach (VoidhelmMember member in world.Members)
                if (member is VoidhelmEntity entity && !entity.HasColliders && !(entity is VoidhelmGate))
                    spheres.Add(entity);
        }

        /// <param name="hasFlown">
        /// A ship may then have moved over the shot. A 3D ray misses a collider in which it starts, so it starts a step back.
        /// </param>
        public Contact Cast(Vector3 from, Vector3 step, VoidhelmEntity shooter, bool hasFlown)
        {
            var nearest = new Contact { Share = 1 };
            float length = step.magnitude;
            if (length <= 0)
                return nearest;
            float back = hasFlown ? 1 : 0;
            int count = Physics.RaycastNonAlloc(from - step * back, step / length, hits, length * (1 + back), world.shotLayers,
                                                QueryTriggerInteraction.Collide);
            for (int i = 0; i < count; i++)
                Weigh(ref nearest, Mathf.Max(hits[i].distance / length - back, 0), VoidhelmEntity.Of(hits[i].collider),
                      hits[i].collider.isTrigger, shooter);
            var filter = new ContactFilter2D { useTriggers = true, useLayerMask = true, layerMask = world.shotLayers };
            count = world.Space == GameSpace.PlaneXY ? Physics2D.Raycast(from, step / length, filter, hits2D, length) : 0;
            for (int i = 0; i < count; i++)
                Weigh(ref nearest, hits2D[i].distance / length, VoidhelmEntity.Of(hits2D[i].collider), hits2D[i].collider.isTrigger, shooter);
            foreach (VoidhelmEntity entity in spheres)
            {
                float share = Enter(world.Space.Level(entity.Centre - from), step, entity.Radius);
                if (share >= 0 && entity.IsJoined)
                    Weigh(ref nearest, share, entity, false, shooter);
            }
            return nearest;
        }

        // Of triggers, only a ship's stops a shot.
        void Weigh(ref Contact nearest, float share, VoidhelmEntity entity, bool isTrigger, VoidhelmEntity shooter)
        {
            bool isMember = entity != null && entity.Home == world;
            if (share <= nearest.Share && !(isMember && entity == shooter) && (!isTrigger || (isMember && entity is VoidhelmPilot)))
                nearest = new Contact { IsHit = true, Share = share, Entity = isMember ? entity : null };
        }
    }
}
