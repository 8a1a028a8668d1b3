// What is seen of shots: pooled copies of a hardpoint's prefab, or plain lines.
using System;
using System.Collections.Generic;
using UnityEngine;
using Object = UnityEngine.Object;

namespace Voidhelm
{
    sealed class Visual
    {
        public Transform Transform;
        public Vector3 Scale;
        public LineRenderer Line; // of a plain one
        public TrailRenderer Trail;
        public Stack<Visual> Pool;
    }

    sealed class Visuals : IDisposable
    {
        // A plain shot's size, as shares of its weapon's range.
        const float Length = 0.04f, Width = 0.005f;

        readonly GameSpace space;
        readonly Vector3 bow;
        readonly Stack<Visual> lines = new Stack<Visual>();
        readonly Dictionary<GameObject, Stack<Visual>> pools = new Dictionary<GameObject, Stack<Visual>>();
        GameObject folder;
        Material material;

        public Visuals(GameSpace space)
        {
            this.space = space;
            bow = space.Axis(Bow.Automatic);
        }

        public void Dispose()
        {
            Object.Destroy(folder);
            Object.Destroy(material);
        }

        public Visual Show(VoidhelmHardpoint hardpoint, in FlyingShot shot)
        {
            GameObject prefab = hardpoint != null ? hardpoint.projectile : null;
            Visual visual = Take(prefab);
            float range = (float)shot.Def.Range;
            float length = shot.Def.Kind == WeaponKind.Beam ? shot.Velocity.magnitude : prefab != null ? 1 : Length * range;
            visual.Transform.localScale = Vector3.Scale(visual.Scale, Vector3.one + bow * (length - 1));
            Place(visual, shot.Position, shot.Velocity);
            visual.Transform.gameObject.SetActive(true);
            if (visual.Line != null)
            {
                visual.Line.widthMultiplier = Width * range;
                visual.Line.startColor = visual.Line.endColor = hardpoint != null ? hardpoint.color : Color.yellow;
            }
            if (visual.Trail != null)
                visual.Trail.Clear();
            return visual;
        }

        // The game may have destroyed it, or unloaded its scene.
        public void Place(Visual visual, Vector3 position, Vector3 direction)
        {
            if (visual != null && visual.Transform != null)
                visual.Transform.SetPositionAndRotation(position, direction != Vector3.zero ? space.Facing(bow, direction) : Quaternion.identity);
        }

        public void Hide(Visual visual)
        {
            if (visual == null || visual.Transform == null)
                return;
            visual.Transform.gameObject.SetActive(false);
            visual.Pool.Push(visual);
        }

        Visual Take(GameObject prefab)
        {
            Stack<Visual> pool = lines;
            if (prefab != null && !pools.TryGetValue(prefab, out pool))
                pools[prefab] = pool = new Stack<Visual>();
            while (pool.Count > 0)
                if (pool.Pop() is Visual spare && spare.Transform != null)
                    return spare;
            if (folder == null)
                folder = new GameObject("Voidhelm shots");
            GameObject made = prefab != null ? Object.Instantiate(prefab) : new GameObject("Shot");
            made.transform.SetParent(folder.transform, false);
            return new Visual
            {
                Transform = made.transform, Scale = made.transform.localScale, Pool = pool,
                Line = prefab != null ? null : AddLine(made), Trail = made.GetComponentInChildren<TrailRenderer>(),
            };
        }

        LineRenderer AddLine(GameObject to)
        {
            // A new project includes this shader in every build, and each render pipeline draws it.
            if (material == null && Shader.Find("Sprites/Default") is Shader shader)
                material = new Material(shader);
            LineRenderer line = to.AddComponent<LineRenderer>();
            line.sharedMaterial = material;
            line.useWorldSpace = false;
            line.positionCount = 2;
            line.SetPositions(new[] { Vector3.zero, bow });
            return line;
        }
    }
}
