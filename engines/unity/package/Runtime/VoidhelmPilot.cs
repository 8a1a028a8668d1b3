// The component that makes a game object a ship: how it joins, flies, docks and answers requests.
using System;
using UnityEngine;
using UnityEngine.Events;

namespace Voidhelm
{
    /// <summary>Who flies a ship, and who fires.</summary>
    public enum PilotMode
    {
        AI,
        /// <summary>The game moves it or calls Steer, and calls Fire.</summary>
        Player,
        /// <summary>The game moves it or calls Steer, and the AI fires.</summary>
        PlayerHelm,
        /// <summary>The AI decides and fires, and the game moves it by its Command.</summary>
        Advise,
    }

    /// <summary>Flies the Rigidbody, Rigidbody2D, CharacterController or Transform of its game object.</summary>
    [AddComponentMenu("Voidhelm/Voidhelm Pilot")]
    public sealed class VoidhelmPilot : VoidhelmEntity, IOrderable
    {
        [Tooltip("Who flies it, and who fires.")]
        public PilotMode mode;

        [Tooltip("Empty: a fighter that suits the size of its colliders.")]
        public VoidhelmShipClass shipClass;

        [Tooltip("A class of the world's Definitions, with its own hardpoints, in place of Ship Class.")]
        public string classFromFile = "";

        [Tooltip("They override those of the world, the faction and the class.")]
        public VoidhelmSettings settings;

        [Tooltip("Empty: the squad above this object, if there is one.")]
        public VoidhelmSquad squad;

        [Tooltip("The axis that points ahead. Automatic is Up (y) in a 2D game, and else Forward (z).")]
        public Bow bow;

        [Tooltip("Turns Unity's gravity off for its rigidbody.")]
        public bool ignoreGravity = true;

        [Tooltip("Confirms and carries out docking, jumping and so on, unless a listener of Requested has answered.")]
        public bool answersRequests = true;

        public UnityEvent<OrderKind> orderStarted = new UnityEvent<OrderKind>();
        public UnityEvent<OrderKind, Outcome> orderFinished = new UnityEvent<OrderKind, Outcome>();

        [Tooltip("With its new target, or null.")]
        public UnityEvent<VoidhelmEntity> lockChanged = new UnityEvent<VoidhelmEntity>();

        public UnityEvent<VoidhelmEntity> docked = new UnityEvent<VoidhelmEntity>();
        public UnityEvent<VoidhelmEntity> undocked = new UnityEvent<VoidhelmEntity>();
        public UnityEvent<VoidhelmEntity> jumped = new UnityEvent<VoidhelmEntity>();

        [Tooltip("With what it asks, of whom, and the amount of cargo or damage.")]
        public UnityEvent<Request, VoidhelmEntity, float> requested = new UnityEvent<Request, VoidhelmEntity, float>();

        ClassDef figures;
        Command command;
        Vector3 backAxis, berth, steering;
        float throttle;
        bool isSteered, hasCommand;
        Id host;

        // What the library was last told, so that a change of a field is noticed.
        PilotMode toldMode;
        string toldFaction;
        Id toldSquad;

        public ShipId Ship => (ShipId)Id;
        public ShipStatus Status => Api.GetShipStatus(Ship);
        public Vector3 Velocity { get { Join(); return Mover.Velocity; } }

        /// <summary>What it is fighting, or null.</summary>
        public VoidhelmEntity Lock => World.GetEntity(Status.Lock);

        /// <summary>What it is docked with, or null.</summary>
        public VoidhelmEntity DockedWith => World.GetEntity(host);

        /// <summary>The AI's latest decision: for the glow of an engine, or to move a ship in the mode Advise.</summary>
        public Command Command => command;

        /// <summary>What it is doing and why, in English.</summary>
        public string Explain() => Api.Explain(Ship);

        public void SetSetting(string setting, double value) => Api.SetSetting(Id, setting, value);
        public void SetSetting(string setting, string word) => Api.SetSettingWord(Id, setting, word);

        /// <summary>
        /// Flies a player's ship within its class's limits, until the next call: it turns toward a
        /// direction, or stops turning if that is zero, and thrusts by 0 to 1.
        /// </summary>
        public void Steer(Vector3 direction, float thrust)
        {
            if (!float.IsFinite(direction.sqrMagnitude + thrust))
                throw new ArgumentException("The direction and the thrust must be finite.");
            Join();
            steering = direction;
            throttle = Mathf.Min(Mathf.Max(thrust, 0), 1);
            isSteered = true;
        }

        /// <summary>Fires a player's main weapons that are ready, leading a target that is in their arcs.</summary>
        /// <returns>Whether any fired.</returns>
        public bool Fire(Target target = default)
        {
            Join();
            bool any = false;
            for (uint i = 0; IsJoined && i < figures.Hardpoints.Length; i++)
                any |= !figures.Hardpoints[i].Secondary && Fire(i, target);
            return any;
        }

        /// <summary>Answers its open request, if it has one, and carries out what is confirmed.</summary>
        public void Answer(bool confirmed)
        {
            OpenRequest request = Api.GetShipRequest(Ship);
            if (request.Kind == Request.None)
                return;
            VoidhelmEntity other = Home.GetEntity(request.Other);
            // The components fly no ships that are built from parts.
            confirmed &= request.Kind == Request.Undock || (other != null && request.Kind != Request.FitPart);
            Api.Answer(Ship, confirmed);
            if (confirmed)
                CarryOut(request.Kind, other, (float)request.Amount);
        }

        void IOrderable.GiveOrders(Queueing how, ArraySlice<Order> orders) => Api.GiveOrders(Ship, how, orders);

        internal bool Fire(uint hardpoint, Target target)
        {
            World.TellNow(this);
            var wanted = new PlayerAim { Ship = Ship, Hardpoint = hardpoint, Target = target.IdOrNone };
            if (wanted.Target.IsNone && target.HasPosition)
                wanted.Direction = (target.Position - Mover.Position).ToVec3();
            Aim aim = Api.Fire(wanted);
            Home.Shots.Fire(aim);
            return aim.Shots > 0;
        }

        private protected override Id[] Add(VoidhelmWorld to)
        {
            CheckSpace(to.Space);
            FindAxes(to.Space);
            Vector3 forward = transform.rotation * BowAxis, up = transform.rotation * backAxis;
            if (to.Space.Level(forward) == Vector3.zero)
                throw new InvalidOperationException($"its Bow points out of the world's {to.Space}: choose another axis");
            if (string.IsNullOrEmpty(faction))
                faction = mode == PilotMode.Player || mode == PilotMode.PlayerHelm ? "player" : "enemy";
            if (squad == null)
                squad = GetComponentInParent<VoidhelmSquad>();
            var def = new ShipDef
            {
                Name = Catalogue.NameOf(this), Faction = to.GetFaction(faction),
                ShipClass = FindClass(to, forward, to.Space == GameSpace.Space3D ? up : to.Space.Up()),
                Position = transform.position.ToVec3(), Forward = forward.ToVec3(), Up = up.ToVec3(),
            };
            isSteered = hasCommand = false;
            return new Id[] { to.Api.AddShip(def) };
        }

        internal override void Read()
        {
            base.Read();
            ShipDef def = Api.GetShip(Ship);
            FindAxes(Home.Space);
            figures = Api.GetClass(def.ShipClass);
            (mostHull, mostShield, Radius, Side) = (figures.Hull, figures.Shield, (float)figures.Radius, def.Faction);
            foreach (HardpointDef mount in figures.Hardpoints)
                _ = Home.Catalogue[mount.Weapon]; // now, so that its first shot allocates nothing
            toldFaction = Api.Name(Side);
            toldSquad = Api.GetShipSquad(Ship);
            TellMode();
            Mover.Prepare(Home.Space, ignoreGravity, (float)(figures.TurnRate + figures.RollRate) * Mathf.Deg2Rad);
            Moor(Status.Docked);
        }

        internal override void ApplySettings()
        {
            if (settings != null)
                settings.ApplyTo(Api, Id);
        }

        internal override string FindMistake()
        {
            if (shipClass != null && !string.IsNullOrEmpty(classFromFile))
                return "it has both a Ship Class and a Class From File, and the first is ignored";
            bool isFlown = mode == PilotMode.AI;
            if (TryGetComponent(out Rigidbody2D flat))
                return bow == Bow.Forward ? "a Rigidbody2D cannot point along z: set Bow to Up or Right"
                    : isFlown && flat.bodyType == RigidbodyType2D.Static ? "a static Rigidbody2D cannot fly"
                    : isFlown && flat.freezeRotation ? "its Rigidbody2D has Freeze Rotation, so it cannot turn" : null;
            return isFlown && TryGetComponent(out Rigidbody body) && body.freezeRotation
                ? "its Rigidbody has every rotation frozen, so it cannot turn" : null;
        }

        internal override void Tell(Batch<Body> bodies, float dt)
        {
            TellChanges();
            if (Mover.IsGone)
                FindMover();
            if (dt > 0)
                Mover.Measure(dt);
            Quaternion rotation = Mover.Rotation;
            Centre = Mover.Position;
            bodies.Add(new Body
            {
                Id = Ids[0], Position = Centre.ToVec3(), Velocity = Mover.Velocity.ToVec3(), Spin = Mover.Spin.ToVec3(),
                Forward = (rotation * BowAxis).ToVec3(), Up = (rotation * backAxis).ToVec3(),
            });
        }

        internal void Take(in Command given)
        {
            command = given;
            hasCommand = true;
        }

        /// <summary>Its part of a step, after the world has thought.</summary>
        internal void Act(float dt, bool hasGravity)
        {
            Recover(ref condition.Shield, figures.ShieldRegen * dt, mostShield);
            bool isFlown = mode == PilotMode.AI, hadCommand = hasCommand;
            hasCommand = false;
            if (!host.IsNone && Api.Has(host))
                StayDocked(dt);
            else if (isFlown && hadCommand)
                Fly(dt, hasGravity);
            else if (isSteered && !isFlown && mode != PilotMode.Advise)
            {
                TakeSteering(dt);
                Fly(dt, hasGravity);
            }
        }

        internal void Handle(in Event happened, VoidhelmEntity other)
        {
            switch (happened.Kind)
            {
                case EventKind.OrderStarted: orderStarted.Invoke((OrderKind)happened.Detail); break;
                case EventKind.OrderEnded: orderFinished.Invoke((OrderKind)happened.Detail, happened.Outcome); break;
                case EventKind.LockChanged: lockChanged.Invoke(other); break;
                case EventKind.Docked:
                    Moor(Status.Docked);
                    Rearm();
                    docked.Invoke(other);
                    break;
                case EventKind.Undocked:
                    Moor(Status.Docked);
                    undocked.Invoke(other);
                    break;
                case EventKind.Request:
                    requested.Invoke((Request)happened.Detail, other, (float)happened.Amount);
                    if (IsJoined && answersRequests)
                        Answer(true);
                    break;
            }
        }

        void FindAxes(GameSpace space)
        {
            BowAxis = space.Axis(bow);
            backAxis = space.Back(BowAxis);
        }

        ClassId FindClass(VoidhelmWorld to, Vector3 forward, Vector3 up)
        {
            if (!string.IsNullOrEmpty(classFromFile))
                return (ClassId)to.Catalogue.Find(IdKind.Class, classFromFile);
            double radius = shipClass != null && shipClass.radius > 0
                ? shipClass.radius : Piece.Reach(Piece.Of(this, to.Space, false, true), transform, to.Space);
            return to.Catalogue.Class(shipClass != null ? shipClass : null, radius, DescribeHardpoints(to, radius, forward, up), true);
        }

        void TellMode()
        {
            toldMode = mode;
            Api.SetShipHostControl(Ship, mode == PilotMode.Player ? HostControl.Helm | HostControl.Triggers
                                       : mode == PilotMode.PlayerHelm ? HostControl.Helm : 0);
        }

        void TellChanges()
        {
            if (mode != toldMode)
                TellMode();
            if (faction != toldFaction && !string.IsNullOrEmpty(faction))
                Api.SetShipFaction(Ship, Side = Home.GetFaction(toldFaction = faction));
            Id wanted = squad != null && squad.Home == Home ? squad.Ids[0] : default;
            if (wanted == toldSquad)
                return;
            if (!wanted.IsNone)
                Api.AddSquadMember((SquadId)wanted, Ship);
            else if ((Id)Api.GetShipSquad(Ship) == toldSquad)
                Api.RemoveSquadMember((SquadId)toldSquad, Ship);
            toldSquad = wanted;
        }

        void TakeSteering(float dt)
        {
            command = Api.TurnToward(Ship, steering.ToVec3(), dt);
            command.Throttle = throttle;
            Vector3 velocity = Mover.Velocity;
            Vector3 next = velocity + Mover.Rotation * BowAxis * (float)(throttle * figures.Acceleration * dt);
            // Thrust adds no speed beyond the top speed, but a shove may have.
            next = Vector3.ClampMagnitude(next, Mathf.Max((float)figures.MaxSpeed, velocity.magnitude));
            command.Acceleration = ((next - velocity) / dt).ToVec3();
        }

        void Fly(float dt, bool hasGravity)
        {
            GameSpace space = Home.Space;
            Vector3 before = Mover.Velocity, velocity = space.Level(before) + command.Acceleration.ToVector3() * dt;
            Vector3 spin = figures.TurnAcceleration > 0
                ? Mover.Spin + command.SpinAcceleration.ToVector3() * dt : command.Spin.ToVector3();
            if (figures.Flight == Flight.Naval)
            {
                Vector3 forward = space.Level(Mover.Rotation * BowAxis).normalized;
                velocity = Axes.Turn(spin, dt) * forward * Mathf.Max(Vector3.Dot(velocity, forward), 0);
            }
            else
            {
                velocity /= 1 + (float)figures.Drag * dt;
                if (hasGravity)
                    velocity += Api.GetPull(Centre.ToVec3()).ToVector3() * dt;
            }
            Mover.Move(velocity + space.Height(before), spin, dt);
        }

        void Moor(Id to)
        {
            host = to;
            if (!host.IsNone)
                berth = (Api.GetBody(Id).Position - Api.GetBody(host).Position).ToVector3();
        }

        bool HostIsFriendly => DockedWith is VoidhelmEntity port && !port.Side.IsNone &&
                               (port.Side == Side || Api.GetFactionRelation(Side, port.Side) == Relation.Friend);

        void StayDocked(float dt)
        {
            if (HostIsFriendly)
                Recover(ref condition.Hull, Home.repairRate * mostHull * dt, mostHull);
            if (mode != PilotMode.AI)
                return;
            Body port = Api.GetBody(host);
            Vector3 gap = Home.Space.Level(port.Position.ToVector3() + berth - Centre);
            Mover.Move(port.Velocity.ToVector3() + Vector3.ClampMagnitude(gap / dt, (float)figures.MaxSpeed), Vector3.zero, dt);
        }

        void Recover(ref double figure, double gain, double most)
        {
            if (gain <= 0 || figure >= most)
                return;
            figure = Math.Min(figure + gain, most);
            ConditionChanged = true;
        }

        void Rearm()
        {
            for (uint i = 0; HostIsFriendly && i < figures.Hardpoints.Length; i++)
                Home.SetAmmo(Id, i, Home.Catalogue[figures.Hardpoints[i].Weapon].Ammo);
        }

        void CarryOut(Request request, VoidhelmEntity other, float amount)
        {
            switch (request)
            {
                case Request.Jump:
                    Depart(TraceEventKind.Gated, other);
                    jumped.Invoke(other);
                    DiscardIfWanted();
                    break;
                case Request.TakeCargo: MoveCargo(other, this, amount); break;
                case Request.DeliverCargo: MoveCargo(this, other, amount); break;
                case Request.Ram:
                    other.TakeDamage(amount, this);
                    Kill(other);
                    break;
                case Request.Board when other is VoidhelmPilot prize:
                    prize.faction = faction;
                    prize.squad = null;
                    break;
            }
        }

        static void MoveCargo(VoidhelmEntity from, VoidhelmEntity to, float most)
        {
            float amount = Mathf.Min(most, from.Cargo);
            from.Cargo -= amount;
            to.Cargo += amount;
        }
    }
}
