// Generated from include/voidhelm by `make api`. Do not edit.
using UnityEngine;

namespace Voidhelm
{
    /// <summary>A class of ship: its hull, and what its engines can do. Its weapons are each ship's hardpoints.</summary>
    [CreateAssetMenu(menuName = "Voidhelm/Ship Class", fileName = "Ship Class")]
    public sealed class VoidhelmShipClass : VoidhelmDefinition
    {
        [Tooltip("What it locks on its own.")]
        public Pursuit pursuitClass = Pursuit.Fighter;

        [Tooltip("An inertial ship keeps its velocity; a naval one moves along its bow.")]
        public Flight flight = Flight.Inertial;

        [Tooltip("What it takes to destroy. Unit: hit points.")]
        [Min(1e-12f)] public double hull = 100;

        [Tooltip("Its top speed. At 0 it is fitted to the ship. Unit: units/s.")]
        [Min(0f)] public double maxSpeed = 0;

        [Tooltip("What its main engine gives. At 0 it is fitted to the ship. Unit: units/s^2.")]
        [Min(0f)] public double acceleration = 0;

        [Tooltip("How fast its bow turns. At 0 it is fitted to the ship. Unit: degrees/s.")]
        [Min(0f)] public double turnRate = 0;

        [Tooltip("How far it sees, from its centre to the other's surface. At -1 it is worked out from the rest. Unit: units.")]
        [Min(-1f)] public double sensorRange = -1;

        [Tooltip("What one ship is worth, for balancing; 0 is unpriced. It changes no battle.")]
        [Min(0f)] public double cost = 0;

        [Header("Size")]
        [Tooltip("The radius of its hull. At 0 it is fitted to the ship. Unit: units.")]
        [Min(0f)] public double radius = 0;

        [Tooltip("Above 0, the hull is a capsule with a spine this long. Unit: units.")]
        [Min(0f)] public double length = 0;

        [Header("Handling")]
        [Tooltip("A naval ship never flies slower. Unit: units/s.")]
        [Min(0f)] public double minSpeed = 0;

        [Tooltip("What a boost multiplies acceleration and top speed by.")]
        [Min(1f)] public double boostFactor = 1;

        [Tooltip("How long a full reserve of boost lasts. Unit: s.")]
        [Min(0f)] public double boostDuration = 0;

        [Tooltip("The rest in which the boost refills from empty. Unit: s.")]
        [Min(0f)] public double boostRecharge = 0;

        [Tooltip("Acceleration of an inertial ship in any direction. Unit: units/s^2.")]
        [Min(0f)] public double strafe = 0;

        [Tooltip("Acceleration of an inertial ship astern. At -1 it is its strafe. Unit: units/s^2.")]
        [Min(-1f)] public double reverse = -1;

        [Tooltip("Acceleration of an inertial ship sideways or vertically. At -1 it is its strafe. Unit: units/s^2.")]
        [Min(-1f)] public double lateral = -1;

        [Tooltip("The share of its velocity that an inertial or built ship loses each second. Unit: 1/s.")]
        [Min(0f)] public double drag = 0;

        [Tooltip("How fast it rolls. At -1 it is its turn rate. Unit: degrees/s.")]
        [Min(-1f)] public double rollRate = -1;

        [Tooltip("How fast a turn builds up; 0 is unlimited. Unit: degrees/s^2.")]
        [Min(0f)] public double turnAcceleration = 0;

        [Header("Damage")]
        [Tooltip("Lost before the hull. Unit: hit points.")]
        [Min(0f)] public double shield = 0;

        [Tooltip("How fast the shield comes back. Unit: hit points/s.")]
        [Min(0f)] public double shieldRegen = 0;

        [Tooltip("Under this, it drifts, and neither thrusts nor fires. Unit: of its hull.")]
        [Range(0f, 0.99f)] public double disabledBelow = 0;

        [Header("Energy and heat")]
        [Tooltip("The store from which its weapons draw; at 0 their shots are free.")]
        [Min(0f)] public double energy = 0;

        [Tooltip("How fast its energy comes back. Unit: 1/s.")]
        [Min(0f)] public double energyRegen = 0;

        [Tooltip("Past this heat its weapons are dead, until it is at half; 0 is no limit.")]
        [Min(0f)] public double heatLimit = 0;

        [Tooltip("How fast it sheds heat. Unit: 1/s.")]
        [Min(0f)] public double cooling = 0;

        [Header("Other")]
        [Tooltip("Whether it rams a capital when out of ammunition.")]
        public bool drone = false;

        [Tooltip("The cargo that it can hold.")]
        [Min(0f)] public double cargoSpace = 0;

        [Tooltip("Ships that can dock with it at once.")]
        [Min(0f)] public int ports = 0;

        [Header("AI")]
        [Tooltip("They override those of the world and the faction.")]
        public VoidhelmSettings settings;
        [Tooltip("Words by which priorities and a weapon's versus name its ships.")]
        public string[] tags = { };

        /// <summary>What is to be fitted to the ship is still 0 in it.</summary>
        public ClassDef ToDef() => new ClassDef
        {
            PursuitClass = pursuitClass,
            Flight = flight,
            Hull = hull,
            MaxSpeed = maxSpeed,
            Acceleration = acceleration,
            TurnRate = turnRate,
            SensorRange = sensorRange,
            Cost = cost,
            Radius = radius,
            Length = length,
            MinSpeed = minSpeed,
            BoostFactor = boostFactor,
            BoostDuration = boostDuration,
            BoostRecharge = boostRecharge,
            Strafe = strafe,
            Reverse = reverse,
            Lateral = lateral,
            Drag = drag,
            RollRate = rollRate,
            TurnAcceleration = turnAcceleration,
            Shield = shield,
            ShieldRegen = shieldRegen,
            DisabledBelow = disabledBelow,
            Energy = energy,
            EnergyRegen = energyRegen,
            HeatLimit = heatLimit,
            Cooling = cooling,
            Drone = drone,
            CargoSpace = cargoSpace,
            Ports = (uint)ports,
        };
    }
}
