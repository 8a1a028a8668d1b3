// The orders that pilots and squads both take, and the targets that those name.
using System;
using UnityEngine;

namespace Voidhelm
{
    /// <summary>A pilot or a squad. Its order methods are in Orders.</summary>
    public interface IOrderable
    {
        void GiveOrders(Queueing how, ArraySlice<Order> orders);
    }

    /// <summary>A member, any component or game object under one, an id or a point. Each converts to this by itself.</summary>
    public readonly struct Target
    {
        readonly Component component;
        readonly Vector3? point;
        readonly Id id;

        Target(Component component, Vector3? point, Id id) { this.component = component; this.point = point; this.id = id; }

        public static implicit operator Target(Component component) => new Target(component, null, default);
        public static implicit operator Target(GameObject named) => named != null ? named.transform : null;
        public static implicit operator Target(Vector3 point) => new Target(null, point, default);
        public static implicit operator Target(Vector2 point) => (Vector3)point;
        public static implicit operator Target(Id id) => new Target(null, null, id);

        internal bool HasPosition => point.HasValue || component != null;
        internal Vector3 Position => point ?? component.transform.position;

        /// <summary>None for a point, for what is no member, and for what is gone.</summary>
        internal Id IdOrNone
        {
            get
            {
                if (component == null)
                    return id;
                VoidhelmMember member = component as VoidhelmMember ?? component.GetComponentInParent<VoidhelmMember>();
                return member != null && member.IsAlive ? member.Id : default;
            }
        }
    }

    /// <summary>All but QueueOrder replace the orders that the pilot or the squad has.</summary>
    public static class Orders
    {
        public static void Attack(this IOrderable who, Target target) => who.Order(OrderKind.Attack, target);
        public static void Escort(this IOrderable who, Target leader) => who.Order(OrderKind.Escort, leader);
        public static void Patrol(this IOrderable who, Target centre) => who.Order(OrderKind.Patrol, centre);
        public static void Dock(this IOrderable who, Target host) => who.Order(OrderKind.Dock, host);
        public static void Hold(this IOrderable who) => who.Order(OrderKind.Hold);
        public static void ClearOrders(this IOrderable who) => who.GiveOrders(Queueing.Replace, default);

        /// <summary>Flies to a member, or else to where the target is now.</summary>
        public static void MoveTo(this IOrderable who, Target goal) =>
            who.Order(goal.IdOrNone.IsNone ? OrderKind.GotoPos : OrderKind.Goto, goal);

        public static void FollowPath(this IOrderable who, params Vector3[] points) =>
            who.Order(new Order(OrderKind.NavPath) { Path = Array.ConvertAll(points, point => new Waypoint { Position = point.ToVec3() }) });

        public static void Order(this IOrderable who, OrderKind kind, Target target = default) => who.Order(Make(kind, target));
        public static void QueueOrder(this IOrderable who, OrderKind kind, Target target = default) => who.QueueOrder(Make(kind, target));

        /// <summary>For an order with parameters of its own.</summary>
        public static void Order(this IOrderable who, Order order) => who.GiveOrders(Queueing.Replace, new[] { order });
        public static void QueueOrder(this IOrderable who, Order order) => who.GiveOrders(Queueing.Append, new[] { order });

        static Order Make(OrderKind kind, Target target)
        {
            OrderInfo info = Library.DescribeOrder(kind);
            var order = new Order(kind) { Target = target.IdOrNone };
            if (target.HasPosition && (info.Parameters & Parameter.Position) != 0)
                order.Position = target.Position.ToVec3();
            else if (order.Target.IsNone && (target.HasPosition || (info.Required & Parameter.Target) != 0))
                throw new ArgumentException($"The target of {kind} must be a live pilot, squad, station, gate or obstacle. " +
                                            "Give a player's ship a VoidhelmPilot in the mode Player.");
            return order;
        }
    }
}
