// What ships and objects share: a faction, hit points, cargo and hardpoints.
using System;
using System.Collections.Generic;
using UnityEngine;
using UnityEngine.Events;

namespace Voidhelm
{
    /// <summary>A ship, a station, a gate or an obstacle.</summary>
    [DisallowMultipleComponent]
    public abstract class VoidhelmEntity : VoidhelmMember
    {
        [Tooltip("Its side. A faction is made when it is first named. Empty: a player's ship is of player, any other of enemy, and an object of none.")]
        public string faction = "";

        [Tooltip("When it is destroyed or jumps, a spawned object is destroyed, and one of the scene is deactivated.")]
        public bool removeWhenDestroyed = true;

        [Tooltip("Once for each shot.")]
        public UnityEvent<FiredShot> fired = new UnityEvent<FiredShot>();

        [Tooltip("With the amount, and the attacker or null.")]
        public UnityEvent<float, VoidhelmEntity> damaged = new UnityEvent<float, VoidhelmEntity>();

        [Tooltip("With the attacker, or null.")]
        public UnityEvent<VoidhelmEntity> destroyed = new UnityEvent<VoidhelmEntity>();

        private protected Condition condition;
        private protected double mostHull, mostShield;
        VoidhelmHardpoint[] hardpoints = { };

        internal Mover Mover { get; private set; }
        internal FactionId Side { get; private protected set; }
        internal float Radius { get; private protected set; }
        internal bool HasColliders { get; private set; }
        internal bool ConditionChanged { get; set; }
        internal Condition Condition => condition;

        /// <summary>Where it was at the latest physics step.</summary>
        internal Vector3 Centre { get; private protected set; }

        /// <summary>The axis of its transform, and of its hardpoints', that points ahead.</summary>
        internal Vector3 BowAxis { get; private protected set; }

        /// <summary>Hit points. Setting them destroys nothing: TakeDamage does.</summary>
        public float Hull { get => Get(ref condition.Hull); set => Set(ref condition.Hull, value); }
        public float Shield { get => Get(ref condition.Shield); set => Set(ref condition.Shield, value); }
        public float Cargo { get => Get(ref condition.Cargo); set => Set(ref condition.Cargo, value); }

        /// <summary>0 for what cannot be destroyed.</summary>
        public float MaxHull => Get(ref mostHull);
        public float MaxShield => Get(ref mostShield);

        public IReadOnlyList<VoidhelmHardpoint> Hardpoints { get { Join(); return hardpoints; } }

        /// <summary>The entity to which a collider or any other component belongs, or null.</summary>
        public static VoidhelmEntity Of(Component part) => part != null ? part.GetComponentInParent<VoidhelmEntity>() : null;

        /// <summary>Takes it off the shield and then the hull, and destroys what has no hull left.</summary>
        public void TakeDamage(float amount, VoidhelmEntity attacker = null)
        {
            if (IsAlive)
                TakeHit(HitBy(attacker, amount));
        }

        /// <summary>Only makes it react, for a game that counts hit points itself and sets Hull and Shield.</summary>
        public void ReportHit(float amount, VoidhelmEntity attacker = null)
        {
            if (IsAlive)
                World.ReportHit(HitBy(attacker, amount));
        }

        /// <summary>Destroys it, whatever its hull.</summary>
        public void Kill(VoidhelmEntity attacker = null)
        {
            if (!IsAlive)
                return;
            VoidhelmWorld from = World;
            Depart(TraceEventKind.Destroyed, attacker);
            destroyed.Invoke(attacker);
            from.entityDestroyed.Invoke(this, attacker);
            DiscardIfWanted();
        }

        internal void TakeHit(Hit hit)
        {
            VoidhelmEntity attacker = World.GetEntity(hit.Attacker);
            if (!hit.Weapon.IsNone)
                hit.Damage = Api.GetWeaponDamage(hit.Weapon, hit.Victim, hit.Damage, condition.Shield);
            Home.ReportHit(hit);
            if (mostHull <= 0)
                return;
            double absorbed = Math.Min(hit.Damage, condition.Shield);
            condition.Shield -= absorbed;
            condition.Hull = Math.Max(condition.Hull - (hit.Damage - absorbed), 0);
            ConditionChanged = true;
            damaged.Invoke((float)hit.Damage, attacker);
            if (IsJoined && condition.Hull <= 0)
                Kill(attacker);
        }

        /// <summary>Adds its bodies to the world's list for this step. With a dt of 0 it measures nothing.</summary>
        internal abstract void Tell(Batch<Body> bodies, float dt);

        internal virtual void ShiftOrigin(Vector3 origin) => Mover.ShiftOrigin(origin);

        /// <summary>Null for a hardpoint of a class from a file that has no component.</summary>
        internal VoidhelmHardpoint HardpointAt(uint index) =>
            index < hardpoints.Length && hardpoints[index] != null ? hardpoints[index] : null;

        internal override void Read()
        {
            if (ConditionChanged && condition.Id == Ids[0])
                Api.SetConditions(new[] { condition });
            condition = Api.GetCondition(Ids[0]);
            ConditionChanged = false;
            hardpoints = FindHardpoints();
            for (uint i = 0; i < hardpoints.Length; i++)
                hardpoints[i].Index = i;
            HasColliders = GetComponentInChildren<Collider>() != null || GetComponentInChildren<Collider2D>() != null;
            Centre = transform.position;
        }

        internal void FindMover() => Mover = Mover.Of(this);

        internal bool Looks2D =>
            GetComponentInChildren<Collider2D>() != null || TryGetComponent(out Rigidbody2D _) ||
            (GetComponentInChildren<SpriteRenderer>() != null && GetComponentInChildren<Collider>() == null);

        private protected void CheckSpace(GameSpace space)
        {
            if (space != GameSpace.PlaneXY && (TryGetComponent(out Rigidbody2D _) || GetComponentInChildren<Collider2D>() != null))
                throw new InvalidOperationException($"it has 2D physics, but its world is {space}: set the world's Space to Plane XY");
        }

        private protected VoidhelmHardpoint[] FindHardpoints() =>
            Array.FindAll(GetComponentsInChildren<VoidhelmHardpoint>(), hardpoint => Of(hardpoint) == this);

        private protected HardpointDef[] DescribeHardpoints(VoidhelmWorld to, double radius, Vector3 forward, Vector3 up) =>
            Array.ConvertAll(FindHardpoints(), hardpoint => hardpoint.Describe(to, this, radius, forward, up));

        private protected void Depart(TraceEventKind how, VoidhelmEntity other)
        {
            Home.Recorder?.Write(new TraceEvent
            {
                Kind = how, Ship = Ids[0], Other = IdOf(other), Amount = Radius,
                Position = Mover.Position.ToVec3(), Vector = Mover.Velocity.ToVec3(),
            });
            Remove();
        }

        private protected void DiscardIfWanted()
        {
            if (this != null && IsRemoved && removeWhenDestroyed)
                Discard();
        }

        static Id IdOf(VoidhelmEntity entity) => entity != null && entity.IsAlive ? entity.Id : default;

        static void CheckAmount(float amount)
        {
            if (!(amount >= 0 && amount <= Library.MaxMagnitude))
                throw new ArgumentOutOfRangeException(nameof(amount), amount, "It must be finite, and at least 0.");
        }

        Hit HitBy(VoidhelmEntity attacker, float amount)
        {
            CheckAmount(amount);
            return new Hit { Victim = Id, Attacker = IdOf(attacker), Damage = amount };
        }

        // What is gone keeps its last figures, for a health bar that reads them a frame late.
        float Get(ref double figure)
        {
            if (!IsJoined && IsAlive)
                Join();
            return (float)figure;
        }

        void Set(ref double figure, float value)
        {
            Join();
            value = value < 0 ? 0 : value;
            CheckAmount(value);
            figure = value;
            ConditionChanged = true;
        }
    }
}
