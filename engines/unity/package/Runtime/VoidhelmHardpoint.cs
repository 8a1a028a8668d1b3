// The component for one weapon of a ship or a station.
using System;
using UnityEngine;
using UnityEngine.Events;

namespace Voidhelm
{
    /// <summary>One shot, as it leaves the muzzle.</summary>
    public struct FiredShot
    {
        public VoidhelmEntity Shooter;

        /// <summary>It may be null.</summary>
        public VoidhelmEntity Target;

        /// <summary>Null if the class comes from a file, and the ship has no component for this hardpoint.</summary>
        public VoidhelmHardpoint Hardpoint;

        /// <summary>Its damage, range and so on. Do not change it.</summary>
        public WeaponDef Weapon;

        public Vector3 Muzzle;

        /// <summary>With the scatter in it. For a beam, it reaches from the muzzle to where the beam ends.</summary>
        public Vector3 Velocity;
    }

    /// <summary>Its transform is the muzzle, and points along the middle of the arc, by the same axis as the ship's Bow.</summary>
    [AddComponentMenu("Voidhelm/Voidhelm Hardpoint")]
    public sealed class VoidhelmHardpoint : MonoBehaviour
    {
        [Tooltip("Empty: a gun that suits the ship.")]
        public VoidhelmWeapon weapon;

        [Tooltip("A weapon of the world's Definitions, in place of Weapon.")]
        public string weaponFromFile = "";

        [Tooltip("The whole width of its cone of fire, in degrees. 360 is a turret."), Range(0, 360)]
        public float arc = 30;

        [Tooltip("How fast its aim moves, in degrees a second. At 0 it aims at once."), Min(0)]
        public float traverseRate;

        [Tooltip("It picks its own targets, instead of firing at the ship's lock.")]
        public bool secondary;

        [Tooltip("What a shot looks like: a prefab without colliders, which is pooled. That of a beam is 1 long. Empty: a line.")]
        public GameObject projectile;

        [Tooltip("Of the line that is drawn without a Projectile.")]
        public Color color = Color.yellow;

        [Tooltip("Turn it off if your game makes each shot in Fired. The world then neither draws them nor deals their damage.")]
        public bool makesShots = true;

        [Tooltip("A model that is turned to the aim.")]
        public Transform turret;

        [Tooltip("Once for each shot.")]
        public UnityEvent<FiredShot> fired = new UnityEvent<FiredShot>();

        internal uint Index { get; set; }

        /// <summary>The ship or the station that carries it.</summary>
        public VoidhelmEntity Owner
        {
            get
            {
                VoidhelmEntity owner = VoidhelmEntity.Of(this);
                if (owner == null)
                    throw new InvalidOperationException($"{name} is under no pilot or station");
                owner.Join();
                return owner.HardpointAt(Index) == this
                    ? owner : throw new InvalidOperationException($"{name} was added after {owner.name} joined its world");
            }
        }

        /// <summary>The shots that it has left, or -1 for no limit.</summary>
        public int Ammo
        {
            get => Owner.World.Api.GetHardpoint(Owner.Id, Index).Ammo;
            set => Owner.World.SetAmmo(Owner.Id, Index, value);
        }

        /// <summary>Fires it if it is ready, on a ship in the mode Player. Returns whether it fired.</summary>
        public bool Fire(Target target = default) => Pilot.Fire(Index, target);

        /// <summary>Where it must aim to hit a target: the place for a lead marker.</summary>
        public Vector3 GetLead(Target target) =>
            Pilot.World.Api.GetShipLead(Pilot.Ship, Index, target.IdOrNone).ToVector3() + Pilot.World.Space.Height(transform.position);

        VoidhelmPilot Pilot => Owner as VoidhelmPilot ?? throw new InvalidOperationException($"{name} is not on a ship");

        // Figures are rounded, so that like ships share one class wherever they were spawned.
        internal HardpointDef Describe(VoidhelmWorld world, VoidhelmEntity owner, double radius, Vector3 forward, Vector3 up)
        {
            Vector3 port = world.Space.Port(forward, up);
            Vector3 InShipFrame(Vector3 v) => new Vector3(Vector3.Dot(v, forward), Vector3.Dot(v, port), Vector3.Dot(v, up));
            Vector3 at = InShipFrame(world.Space.Level(transform.position - owner.transform.position));
            Vector3 aim = InShipFrame(world.Space.Level(transform.rotation * owner.BowAxis));
            double grain = Math.Pow(10, Math.Floor(Math.Log10(radius)) - 2);
            double Round(double value, double step) => Math.Round(value / step) * step + 0;
            double Degrees(double y, double x) => Round(Math.Atan2(y, x) * 180 / Math.PI, 0.125);
            return new HardpointDef
            {
                Weapon = string.IsNullOrEmpty(weaponFromFile) ? world.Catalogue.Weapon(weapon != null ? weapon : null, radius)
                                                              : (WeaponId)world.Catalogue.Find(IdKind.Weapon, weaponFromFile),
                Position = new Vec3(Round(at.x, grain), Round(at.y, grain), Round(at.z, grain)),
                Facing = (Degrees(aim.y, aim.x) + 360) % 360, Elevation = Degrees(aim.z, Math.Sqrt(aim.x * aim.x + aim.y * aim.y)),
                Arc = arc, TraverseRate = traverseRate, Secondary = secondary,
            };
        }

        void OnValidate()
        {
            VoidhelmEntity owner = GetComponentInParent<VoidhelmEntity>(true);
            if (transform.parent != null && !(owner is VoidhelmPilot || owner is VoidhelmStation))
                Debug.LogWarning($"{name}: a hardpoint must be on or under a pilot or a station.", this);
            if (makesShots && projectile != null &&
                (projectile.GetComponentInChildren<Collider>() != null || projectile.GetComponentInChildren<Collider2D>() != null))
                Debug.LogWarning($"{name}: the Projectile has a collider, which would stop its own shot. Remove that, " +
                                 "or turn Makes Shots off and spawn it in Fired.", this);
        }
    }
}
