// Flies the shots of a world: it fires, steers and ends them, and tells the library where they are.
using System;
using System.Collections.Generic;
using UnityEngine;

namespace Voidhelm
{
    struct FlyingShot
    {
        public ulong Key;
        public ulong Quarry; // the key of the guided shot that it is to stop, or 0
        public Id Shooter, Target;
        public FactionId Faction;
        public WeaponId Weapon;
        public uint Hardpoint;
        public Vector3 Position, Velocity;
        public float Life, Hull;
        public bool IsHarmless; // it stands for a shot of the game's own, so that pilots dodge that
        public bool IsOver;
        public WeaponDef Def;
        public Visual Visual;
    }

    sealed class Shots : IDisposable
    {
        // How long a beam is seen, in seconds.
        const float BeamTime = 0.08f;

        // Point defence stops a guided shot when it passes within this share of its own range.
        const float InterceptShare = 0.03f;

        readonly VoidhelmWorld world;
        readonly Rays rays;
        readonly Visuals visuals;
        readonly System.Random random;
        readonly Batch<FlyingShot> flying = new Batch<FlyingShot>();
        readonly Batch<GuidedShot> guided = new Batch<GuidedShot>();
        readonly Batch<UnguidedShot> unguided = new Batch<UnguidedShot>();
        readonly List<VoidhelmEntity> blasted = new List<VoidhelmEntity>(64);
        ulong lastKey;

        public Shots(VoidhelmWorld world)
        {
            this.world = world;
            rays = new Rays(world);
            visuals = new Visuals(world.Space);
            random = new System.Random(world.randomSeed);
        }

        public void Dispose()
        {
            flying.Count = 0;
            visuals.Dispose();
        }

        /// <summary>Listeners may remove the shooter between two shots.</summary>
        public void Fire(in Aim aim)
        {
            for (uint i = 0; i < aim.Shots && world.GetEntity(aim.Ship) is VoidhelmEntity shooter; i++)
                FireOne(aim, shooter);
        }

        public void Tell()
        {
            bool wantsUnguided = world.Api.WantsUnguidedShots;
            for (int i = 0; i < flying.Count; i++)
            {
                ref FlyingShot shot = ref flying.Items[i];
                Vec3 position = shot.Position.ToVec3(), velocity = shot.Velocity.ToVec3();
                if (!shot.IsOver && shot.Def.Kind == WeaponKind.Guided)
                    guided.Add(new GuidedShot
                    {
                        Key = shot.Key, Faction = shot.Faction, Target = shot.Target, Weapon = shot.Weapon,
                        Position = position, Velocity = velocity, Damage = shot.Def.Damage, Hull = shot.Hull,
                    });
                else if (!shot.IsOver && wantsUnguided)
                    unguided.Add(new UnguidedShot
                    {
                        Faction = shot.Faction, Position = position, Velocity = velocity, Damage = shot.Def.Damage, Life = shot.Life,
                    });
            }
            world.Api.SetGuidedShots(guided.Take());
            if (wantsUnguided)
                world.Api.SetUnguidedShots(unguided.Take());
            rays.Refresh();
        }

        public void Fly(float dt)
        {
            for (int i = 0; i < flying.Count; i++)
                if (flying.Items[i].IsOver)
                    flying.Items[i].Life -= dt;
                else
                    FlyOne(i, dt);
            int kept = 0;
            for (int i = 0; i < flying.Count; i++)
                if (flying.Items[i].Life > 0)
                    flying.Items[kept++] = flying.Items[i];
                else
                    visuals.Hide(flying.Items[i].Visual);
            flying.Count = kept;
        }

        /// <summary>Places what is seen of them. Like interpolated bodies, that is up to one step behind.</summary>
        public void Show(float sinceStep)
        {
            for (int i = 0; i < flying.Count; i++)
            {
                ref FlyingShot shot = ref flying.Items[i];
                if (!shot.IsOver)
                    visuals.Place(shot.Visual, shot.Position + shot.Velocity * (sinceStep - Time.fixedDeltaTime), shot.Velocity);
            }
        }

        public void ShiftOrigin(Vector3 origin)
        {
            for (int i = 0; i < flying.Count; i++)
                flying.Items[i].Position -= origin;
        }

        public void Describe(Batch<TraceShot> list)
        {
            for (int i = 0; i < flying.Count; i++)
            {
                ref FlyingShot shot = ref flying.Items[i];
                if (!shot.IsOver)
                    list.Add(new TraceShot
                    {
                        Key = shot.Key, Ship = shot.Shooter, Faction = shot.Faction, Weapon = shot.Weapon, Target = shot.Target,
                        Position = shot.Position.ToVec3(), Velocity = shot.Velocity.ToVec3(),
                    });
            }
        }

        public IEnumerable<FlyingShot> Save()
        {
            for (int i = 0; i < flying.Count; i++)
                if (!flying.Items[i].IsOver)
                    yield return flying.Items[i];
        }

        public void Load(List<FlyingShot> saved)
        {
            while (flying.Count > 0)
                visuals.Hide(flying.Items[--flying.Count].Visual);
            foreach (FlyingShot shot in saved)
            {
                lastKey = Math.Max(lastKey, shot.Key);
                Launch(shot, world.GetEntity(shot.Shooter));
            }
        }

        static float FlightTime(WeaponDef def) => (float)(def.Range / def.Speed);

        void FireOne(in Aim aim, VoidhelmEntity shooter)
        {
            WeaponDef def = world.Catalogue[aim.Weapon];
            VoidhelmHardpoint hardpoint = shooter.HardpointAt(aim.Hardpoint);
            Vector3 direction = Scatter(aim.Direction.ToVector3(), (float)aim.Spread);
            var shot = new FlyingShot
            {
                Key = ++lastKey, Quarry = aim.GuidedShot, Shooter = aim.Ship, Target = aim.Target, Faction = shooter.Side,
                Weapon = aim.Weapon, Hardpoint = aim.Hardpoint, Hull = (float)def.Hull, Def = def,
                Position = aim.Muzzle.ToVector3() + world.Space.Height(shooter.Centre),
                IsHarmless = hardpoint != null && !hardpoint.makesShots,
            };
            bool isBeam = def.Kind == WeaponKind.Beam;
            Contact contact = isBeam ? AimBeam(ref shot, direction) : default;
            if (!isBeam)
            {
                bool inherits = def.InheritsVelocity && def.Kind == WeaponKind.Projectile;
                shot.Velocity = direction * (float)def.Speed + (inherits ? world.Space.Level(shooter.Mover.Velocity) : Vector3.zero);
                shot.Life = FlightTime(def);
            }
            Launch(shot, shooter);
            Record(TraceEventKind.Fired, shot, aim.Hardpoint, aim.Target, isBeam ? shot.Position + shot.Velocity : shot.Velocity);
            var fired = new FiredShot
            {
                Shooter = shooter, Target = world.GetEntity(aim.Target), Hardpoint = hardpoint, Weapon = def,
                Muzzle = shot.Position, Velocity = shot.Velocity,
            };
            if (isBeam && contact.IsHit)
            {
                shot.Position += shot.Velocity;
                Strike(shot, contact.Entity);
            }
            hardpoint?.fired.Invoke(fired);
            shooter.fired.Invoke(fired);
        }

        // A beam is over at once. Its velocity reaches to its end, and it stays in the list to be seen.
        Contact AimBeam(ref FlyingShot beam, Vector3 direction)
        {
            (beam.Velocity, beam.Life, beam.IsOver) = (direction * (float)beam.Def.Range, BeamTime, true);
            Contact contact = rays.Cast(beam.Position, beam.Velocity, world.GetEntity(beam.Shooter), hasFlown: false);
            beam.Velocity *= contact.Share;
            float reached = Intercept(beam, beam.Velocity, 0);
            if (reached < 0)
                return contact;
            beam.Velocity *= reached;
            return default;
        }

        void Launch(FlyingShot shot, VoidhelmEntity shooter)
        {
            shot.Def = world.Catalogue[shot.Weapon];
            if (!shot.IsHarmless)
                shot.Visual = visuals.Show(shooter?.HardpointAt(shot.Hardpoint), shot);
            flying.Add(shot);
        }

        Vector3 Scatter(Vector3 direction, float spread)
        {
            if (spread <= 0)
                return direction;
            float angle = spread * ((float)random.NextDouble() - 0.5f);
            if (world.Space != GameSpace.Space3D)
                return Quaternion.AngleAxis(angle, world.Space.Up()) * direction;
            Vector3 across = Quaternion.LookRotation(direction, Vector3.up) * Vector3.right;
            return Quaternion.AngleAxis(angle, Quaternion.AngleAxis(360 * (float)random.NextDouble(), direction) * across) * direction;
        }

        void FlyOne(int index, float dt)
        {
            ref FlyingShot shot = ref flying.Items[index];
            if (shot.Def.Kind == WeaponKind.Guided && world.GetEntity(shot.Target) is VoidhelmEntity target)
                shot.Velocity = Home(shot, target, dt);
            Vector3 step = shot.Velocity * Mathf.Min(dt, shot.Life);
            Contact contact = rays.Cast(shot.Position, step, world.GetEntity(shot.Shooter), hasFlown: shot.Life < FlightTime(shot.Def));
            bool intercepted = !contact.IsHit && Intercept(shot, step, dt) >= 0;
            shot.Position += step * contact.Share;
            shot.Life -= dt;
            if (!contact.IsHit && !intercepted && shot.Life > 0)
                return;
            End(ref shot, contact.IsHit || intercepted ? TraceShotKind.Struck : TraceShotKind.Expired, contact.Entity?.Ids[0] ?? default);
            // A copy, since listeners may fire more shots, and so move the list.
            if (contact.IsHit)
                Strike(shot, contact.Entity);
        }

        Vector3 Home(in FlyingShot shot, VoidhelmEntity target, float dt)
        {
            Vector3 gap = target.Centre - shot.Position;
            Vector3 lead = world.Space.Level(gap + target.Mover.Velocity * (gap.magnitude / (float)shot.Def.Speed));
            float angle = Mathf.Min(Vector3.Angle(shot.Velocity, lead), (float)shot.Def.TurnRate * dt);
            Vector3 axis = Vector3.Cross(shot.Velocity, lead).normalized;
            return Quaternion.AngleAxis(angle, axis != Vector3.zero ? axis : world.Space.Up()) * shot.Velocity;
        }

        /// <summary>Damages its quarry if it passes that in this step. Returns the share of the step, or -1.</summary>
        float Intercept(in FlyingShot shot, Vector3 step, float dt)
        {
            for (int i = 0; shot.Quarry != 0 && i < flying.Count; i++)
            {
                ref FlyingShot quarry = ref flying.Items[i];
                if (quarry.Key != shot.Quarry || quarry.IsOver)
                    continue;
                float share = Rays.Enter(world.Space.Level(quarry.Position - shot.Position), step - quarry.Velocity * dt,
                                         InterceptShare * (float)shot.Def.Range);
                if (share >= 0 && (quarry.Hull -= (float)shot.Def.Damage) <= 0)
                    End(ref quarry, TraceShotKind.Intercepted, shot.Shooter);
                return share;
            }
            return -1;
        }

        void End(ref FlyingShot shot, TraceShotKind how, Id other)
        {
            (shot.IsOver, shot.Life) = (true, 0);
            Record(TraceEventKind.ShotEnded, shot, (uint)how, other, shot.Velocity);
        }

        void Strike(FlyingShot shot, VoidhelmEntity struck)
        {
            if (shot.IsHarmless)
                return;
            int first = blasted.Count;
            if (struck != null)
                blasted.Add(struck);
            if (shot.Def.BlastRadius > 0)
                Blast(shot, struck);
            try
            {
                for (int i = blasted.Count - 1; i >= first; i--)
                    if (blasted[i].IsJoined)
                        blasted[i].TakeHit(new Hit
                        {
                            Victim = blasted[i].Id, Attacker = shot.Shooter, Weapon = shot.Weapon, Damage = shot.Def.Damage,
                            Direction = shot.Velocity.normalized.ToVec3(), Offset = (shot.Position - blasted[i].Centre).ToVec3(),
                        });
            }
            finally { blasted.RemoveRange(first, blasted.Count - first); }
        }

        void Blast(in FlyingShot shot, VoidhelmEntity struck)
        {
            Record(TraceEventKind.Blast, shot, 0, default, Vector3.zero);
            foreach (VoidhelmMember member in world.Members)
                if (member is VoidhelmEntity entity && entity != struck && entity.MaxHull > 0 &&
                    world.Space.Level(entity.Centre - shot.Position).magnitude < entity.Radius + shot.Def.BlastRadius)
                    blasted.Add(entity);
        }

        void Record(TraceEventKind kind, in FlyingShot shot, uint detail, Id other, Vector3 vector) =>
            world.Recorder?.Write(new TraceEvent
            {
                Kind = kind, Detail = detail, Ship = shot.Shooter, Other = other, Weapon = shot.Weapon, Shot = shot.Key,
                Amount = shot.Def.BlastRadius, Position = shot.Position.ToVec3(), Vector = vector.ToVec3(),
            });
    }
}
