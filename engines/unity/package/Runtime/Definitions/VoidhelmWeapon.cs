// Generated from include/voidhelm by `make api`. Do not edit.
using UnityEngine;

namespace Voidhelm
{
    /// <summary>A kind of weapon, for a hardpoint to fire.</summary>
    [CreateAssetMenu(menuName = "Voidhelm/Weapon", fileName = "Weapon")]
    public sealed class VoidhelmWeapon : VoidhelmDefinition
    {
        [Tooltip("A beam strikes at once, a projectile flies straight, a guided shot steers.")]
        public WeaponKind kind = WeaponKind.Projectile;

        [Tooltip("The damage of one shot. Unit: hit points.")]
        [Min(0f)] public double damage = 5;

        [Tooltip("The time between shots. Unit: s.")]
        [Min(0.001f)] public double reload = 0.25;

        [Tooltip("How far a shot flies: from the muzzle to the target's surface. At 0 it is fitted to the ship. Unit: units.")]
        [Min(0f)] public double range = 0;

        [Tooltip("The speed of a projectile or a guided shot. At 0 it is fitted to the ship. Unit: units/s.")]
        [Min(0f)] public double speed = 0;

        [Tooltip("The whole width of the cone in which shots scatter. Unit: degrees.")]
        [Range(0f, 360f)] public double spread = 0;

        [Tooltip("Whether a projectile adds the shooter's velocity to its own.")]
        public bool inheritsVelocity = true;

        [Tooltip("It damages every hull this near to where it strikes. Unit: units.")]
        [Min(0f)] public double blastRadius = 0;

        [Tooltip("Whether it shoots guided shots down.")]
        public bool pointDefence = false;

        [Header("Guided shots")]
        [Tooltip("How fast a guided shot turns. Unit: degrees/s.")]
        [Min(0f)] public double turnRate = 90;

        [Tooltip("How long a guided weapon must keep its target in arc and range before it fires. Unit: s.")]
        [Min(0f)] public double lockTime = 0;

        [Tooltip("What it takes to shoot a guided shot down; at 0 any hit does. Unit: hit points.")]
        [Min(0f)] public double hull = 0;

        [Header("Ammunition")]
        [Tooltip("What each hardpoint carries. -1 is no limit. Unit: shots.")]
        [Min(-1f)] public int ammo = -1;

        [Tooltip("What a shot takes from the ship's energy.")]
        [Min(0f)] public double energy = 0;

        [Tooltip("What a shot adds to the heat of a ship that has a heat limit.")]
        [Min(0f)] public double heat = 0;

        [Tooltip("After so many it pauses for magazine reload; 0 never pauses. Unit: shots.")]
        [Min(0f)] public int magazine = 0;

        [Tooltip("From the last shot of a magazine to the first of the next. Unit: s.")]
        [Min(0f)] public double magazineReload = 0;

        [Header("Targets")]
        [Tooltip("Factors of its damage: to shield, to hull, and to whatever has a tag.")]
        public TagWeight[] versus = { };

        /// <summary>What is to be fitted to the ship is still 0 in it.</summary>
        public WeaponDef ToDef() => new WeaponDef
        {
            Kind = kind,
            Damage = damage,
            Reload = reload,
            Range = range,
            Speed = speed,
            Spread = spread,
            InheritsVelocity = inheritsVelocity,
            BlastRadius = blastRadius,
            PointDefence = pointDefence,
            TurnRate = turnRate,
            LockTime = lockTime,
            Hull = hull,
            Ammo = ammo,
            Energy = energy,
            Heat = heat,
            Magazine = (uint)magazine,
            MagazineReload = magazineReload,
        };
    }
}
