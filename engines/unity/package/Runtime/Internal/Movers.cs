// Reads and moves a game object, by whichever of Unity's bodies it has.
using UnityEngine;

namespace Voidhelm
{
    /// <summary>Moves a plain Transform. Every spin here is in radians a second.</summary>
    class Mover
    {
        // A game that moves an object in Update does so in some physics steps and not in others, so
        // a measured velocity is averaged over this many seconds.
        const float Smoothing = 0.06f;

        protected readonly Transform transform;
        Vector3 lastPosition, velocity, spin;
        bool wasMoved;

        protected Mover(Transform transform)
        {
            this.transform = transform;
            lastPosition = transform.position;
        }

        public static Mover Of(Component owner) =>
            owner.TryGetComponent(out Rigidbody body) ? new RigidbodyMover(body)
            : owner.TryGetComponent(out Rigidbody2D flat) ? new Rigidbody2DMover(flat)
            : owner.TryGetComponent(out CharacterController controller) ? new CharacterMover(controller)
            : new Mover(owner.transform);

        public static Vector3 Smooth(Vector3 velocity, Vector3 step, float dt) =>
            velocity + (step / dt - velocity) * Mathf.Min(dt / Smoothing, 1);

        public virtual Vector3 Position => transform.position;
        public virtual Quaternion Rotation => transform.rotation;
        public virtual Vector3 Velocity { get => velocity; protected set => velocity = value; }
        public virtual Vector3 Spin { get => spin; protected set => spin = value; }

        /// <summary>Whether Unity's physics moves it, and knows its velocity.</summary>
        protected virtual bool IsDynamic => false;

        /// <summary>Whether the game has destroyed the component through which it moves.</summary>
        public virtual bool IsGone => false;

        public virtual void Prepare(GameSpace space, bool ignoresGravity, float fastestSpin) { }

        /// <summary>Works out the velocity of an object that the game has moved itself.</summary>
        public void Measure(float dt)
        {
            if (IsDynamic)
                return;
            Vector3 position = Position;
            if (!wasMoved)
            {
                velocity = Smooth(velocity, position - lastPosition, dt);
                spin = Vector3.zero; // the library then works it out
            }
            lastPosition = position;
            wasMoved = false;
        }

        public void Move(Vector3 newVelocity, Vector3 newSpin, float dt)
        {
            Velocity = newVelocity;
            Spin = newSpin;
            wasMoved = true;
            if (!IsDynamic)
                Step(newVelocity * dt, Axes.Turn(newSpin, dt), dt);
        }

        public void Restore(Vector3 position, Quaternion rotation, Vector3 newVelocity, Vector3 newSpin)
        {
            Teleport(position, rotation);
            lastPosition = position;
            Velocity = newVelocity;
            Spin = newSpin;
            wasMoved = true;
        }

        public void ShiftOrigin(Vector3 origin) => lastPosition -= origin;

        protected virtual void Step(Vector3 step, Quaternion turn, float dt) =>
            transform.SetPositionAndRotation(Position + step, (turn * Rotation).normalized);

        protected virtual void Teleport(Vector3 position, Quaternion rotation) =>
            transform.SetPositionAndRotation(position, rotation);
    }

    // The pose is the body's, since with interpolation the transform's lags behind it.
    sealed class RigidbodyMover : Mover
    {
        // In a plane, a tilt from a collision dies away over about this many seconds.
        const float RightingTime = 0.2f;

        readonly Rigidbody body;
        GameSpace space;
        Vector3 upright; // the body's own axis that stands out of the plane

        public RigidbodyMover(Rigidbody body) : base(body.transform) { this.body = body; }

        public override Vector3 Position => body.position;
        public override Quaternion Rotation => body.rotation;
        public override bool IsGone => body == null;
        protected override bool IsDynamic => !body.isKinematic;

        public override Vector3 Velocity
        {
            get => IsDynamic ? LinearVelocity : base.Velocity;
            protected set { if (IsDynamic) LinearVelocity = value; else base.Velocity = value; }
        }

        public override Vector3 Spin
        {
            get => IsDynamic ? body.angularVelocity : base.Spin;
            protected set { if (IsDynamic) body.angularVelocity = Righted(value); else base.Spin = value; }
        }

#if UNITY_6000_0_OR_NEWER
        Vector3 LinearVelocity { get => body.linearVelocity; set => body.linearVelocity = value; }
#else
        Vector3 LinearVelocity { get => body.velocity; set => body.velocity = value; }
#endif

        public override void Prepare(GameSpace space, bool ignoresGravity, float fastestSpin)
        {
            body.useGravity &= !ignoresGravity;
            body.maxAngularVelocity = Mathf.Max(body.maxAngularVelocity, fastestSpin);
            this.space = space;
            upright = Axes.Nearest(Quaternion.Inverse(transform.rotation) * space.Up());
            if (ignoresGravity && space != GameSpace.Space3D)
                body.constraints |= space == GameSpace.PlaneXY ? RigidbodyConstraints.FreezePositionZ : RigidbodyConstraints.FreezePositionY;
        }

        // Constraints cannot do this: they freeze the axes of the inertia tensor, which need not be the ship's.
        Vector3 Righted(Vector3 spin) =>
            space == GameSpace.Space3D ? spin
            : space.Height(spin) + Vector3.Cross(body.rotation * upright, space.Up()) / Mathf.Max(RightingTime, Time.fixedDeltaTime);

        protected override void Step(Vector3 step, Quaternion turn, float dt)
        {
            body.MovePosition(Position + step);
            body.MoveRotation((turn * Rotation).normalized);
        }

        protected override void Teleport(Vector3 position, Quaternion rotation)
        {
            base.Teleport(position, rotation);
            body.position = position;
            body.rotation = rotation;
        }
    }

    // A Rigidbody2D counts in degrees.
    sealed class Rigidbody2DMover : Mover
    {
        readonly Rigidbody2D body;

        public Rigidbody2DMover(Rigidbody2D body) : base(body.transform) { this.body = body; }

        public override Vector3 Position => new Vector3(body.position.x, body.position.y, transform.position.z);
        public override Quaternion Rotation => Quaternion.AngleAxis(body.rotation, Vector3.forward);
        public override bool IsGone => body == null;
        protected override bool IsDynamic => body.bodyType == RigidbodyType2D.Dynamic;

        public override Vector3 Velocity
        {
            get => IsDynamic ? (Vector3)LinearVelocity : base.Velocity;
            protected set { if (IsDynamic) LinearVelocity = value; else base.Velocity = value; }
        }

        public override Vector3 Spin
        {
            get => IsDynamic ? new Vector3(0, 0, body.angularVelocity * Mathf.Deg2Rad) : base.Spin;
            protected set { if (IsDynamic) body.angularVelocity = value.z * Mathf.Rad2Deg; else base.Spin = value; }
        }

#if UNITY_6000_0_OR_NEWER
        Vector2 LinearVelocity { get => body.linearVelocity; set => body.linearVelocity = value; }
#else
        Vector2 LinearVelocity { get => body.velocity; set => body.velocity = value; }
#endif

        public override void Prepare(GameSpace space, bool ignoresGravity, float fastestSpin)
        {
            if (ignoresGravity)
                body.gravityScale = 0;
        }

        protected override void Step(Vector3 step, Quaternion turn, float dt)
        {
            body.MovePosition(Position + step);
            body.MoveRotation(body.rotation + Spin.z * dt * Mathf.Rad2Deg);
        }

        protected override void Teleport(Vector3 position, Quaternion rotation)
        {
            base.Teleport(position, rotation);
            Vector3 right = rotation * Vector3.right;
            body.position = position;
            body.rotation = Mathf.Atan2(right.y, right.x) * Mathf.Rad2Deg;
        }
    }

    sealed class CharacterMover : Mover
    {
        readonly CharacterController controller;

        public CharacterMover(CharacterController controller) : base(controller.transform) { this.controller = controller; }

        public override bool IsGone => controller == null;

        // It would ignore the first small steps of a ship that starts from rest.
        public override void Prepare(GameSpace space, bool ignoresGravity, float fastestSpin) => controller.minMoveDistance = 0;

        protected override void Step(Vector3 step, Quaternion turn, float dt)
        {
            Vector3 before = Position;
            if (controller.Move(step) != CollisionFlags.None)
                Velocity = (Position - before) / dt;
            transform.rotation = (turn * Rotation).normalized;
        }
    }
}
