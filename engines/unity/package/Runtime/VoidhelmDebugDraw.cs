// Draws what ships are thinking, as gizmos.
using UnityEngine;

namespace Voidhelm
{
    /// <summary>Put it beside the world for all ships, or on one pilot or squad. The Game view needs Gizmos on.</summary>
    [AddComponentMenu("Voidhelm/Voidhelm Debug Draw")]
    public sealed class VoidhelmDebugDraw : MonoBehaviour
    {
        const int CircleSides = 48;

        // Steps round the colour wheel by the golden ratio, so that no two layers look alike.
        const float HueStep = 0.618f;

        // An int, since the inspector's Everything is -1.
        [System.Flags]
        public enum Layers
        {
            Lock = (int)Layer.Lock, Range = (int)Layer.Range, Arcs = (int)Layer.Arcs, Goal = (int)Layer.Goal,
            Route = (int)Layer.Route, Label = (int)Layer.Label, Course = (int)Layer.Course, GiveWay = (int)Layer.GiveWay,
            Trail = (int)Layer.Trail, Leash = (int)Layer.Leash, Threat = (int)Layer.Threat, Order = (int)Layer.Order,
            Tactics = (int)Layer.Tactics, Plan = (int)Layer.Plan,
        }

        [Tooltip("What to draw.")]
        public Layers layers = Layers.Lock | Layers.Goal | Layers.Route | Layers.Label;

        Shape[] shapes;

        // It gives the component its tick box in the inspector.
        void OnDisable() => shapes = null;

        void OnDrawGizmos()
        {
            bool isOne = TryGetComponent(out VoidhelmMember member) && member is IOrderable;
            VoidhelmWorld world = isOne ? member.Home : TryGetComponent(out VoidhelmWorld own) ? own : VoidhelmWorld.Main;
            if (!enabled || world == null || !world.IsOpen)
                return;
            int count = world.Api.Draw(new ShipId(isOne ? member.Id.Value : 0), (Layer)layers & (Layer)(2 * (int)Layers.Plan - 1), ref shapes);
            for (int i = 0; i < count; i++)
                Draw(shapes[i], world);
        }

        static void Draw(Shape shape, VoidhelmWorld world)
        {
            VoidhelmEntity ship = world.GetEntity(shape.Ship);
            Vector3 height = ship != null ? world.Space.Height(ship.Centre) : Vector3.zero, at = shape.Position.ToVector3() + height;
            Gizmos.color = Color.HSVToRGB(Mathf.Log((uint)shape.Layer, 2) * HueStep % 1, 0.7f, 1);
            if (shape.Kind == ShapeKind.Line)
                Gizmos.DrawLine(at, shape.End.ToVector3() + height);
            else if (shape.Kind == ShapeKind.Circle)
                DrawCircle(at, Vector3.right * (float)shape.Radius, world.Space.Up());
#if UNITY_EDITOR
            else
                UnityEditor.Handles.Label(at, shape.Text);
#endif
        }

        static void DrawCircle(Vector3 centre, Vector3 spoke, Vector3 axis)
        {
            Quaternion step = Quaternion.AngleAxis(360f / CircleSides, axis);
            for (int i = 0; i < CircleSides; i++, spoke = step * spoke)
                Gizmos.DrawLine(centre + spoke, centre + step * spoke);
        }
    }
}
