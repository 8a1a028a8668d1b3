// Makes the library's classes and weapons from assets and hardpoints, and shares them among like ships.
using System;
using System.Collections.Generic;
using System.Text;
using UnityEngine;

namespace Voidhelm
{
    sealed class Catalogue
    {
        // What is left at 0 is fitted to the ship, in its own radii, so that any size of model flies alike.
        const double SpeedInRadii = 16, RangeInRadii = 30;
        const double SecondsToTopSpeed = 1, TurnRate = 180;
        const double ShotSeconds = 0.5, GuidedShotSeconds = 1.2; // to fly the weapon's range

        readonly World world;
        readonly Dictionary<(object Asset, string Fit), Id> made = new Dictionary<(object, string), Id>();
        readonly Dictionary<WeaponId, WeaponDef> weapons = new Dictionary<WeaponId, WeaponDef>();
        readonly List<Action> updates = new List<Action>();

        public Catalogue(World world) { this.world = world; }

        /// <summary>An object's name, cut to what the library takes.</summary>
        public static string NameOf(UnityEngine.Object named)
        {
            string name = named.name;
            while (Encoding.UTF8.GetByteCount(name) > Library.MaxName)
                name = name.Substring(0, name.Length - 1);
            return name;
        }

        public WeaponDef this[WeaponId weapon] =>
            weapons.TryGetValue(weapon, out WeaponDef def) ? def : weapons[weapon] = world.GetWeapon(weapon);

        /// <summary>Reads the assets again.</summary>
        public void Update()
        {
            weapons.Clear();
            foreach (Action update in updates)
                update();
        }

        public Id Find(IdKind kind, string name)
        {
            Id id = world.Find(kind, name);
            return !id.IsNone ? id : throw new VoidhelmException(Status.Argument,
                $"the world's Definitions have no {kind.ToString().ToLowerInvariant()} '{name}'");
        }

        public WeaponId Weapon(VoidhelmWeapon asset, double radius)
        {
            if (!made.TryGetValue((asset, $"weapon {radius:g3}"), out Id id))
            {
                made[(asset, $"weapon {radius:g3}")] = id = world.AddWeapon(Fit(asset, radius));
                Keep(asset, () =>
                {
                    world.UpdateWeapon((WeaponId)id, Fit(asset, radius));
                    foreach (TagWeight factor in asset.versus)
                        world.SetWeaponVersus((WeaponId)id, factor.tag, factor.weight);
                });
            }
            return (WeaponId)id;
        }

        public ClassId Class(VoidhelmShipClass asset, double radius, HardpointDef[] hardpoints, bool moves)
        {
            var fit = new StringBuilder($"class {radius:g3} {moves}");
            foreach (HardpointDef mount in hardpoints)
                fit.Append($" {mount.Weapon.Value} {mount.Position} {mount.Facing} {mount.Elevation}")
                    .Append($" {mount.Arc} {mount.TraverseRate} {mount.Secondary}");
            if (!made.TryGetValue((asset, fit.ToString()), out Id id))
            {
                made[(asset, fit.ToString())] = id = world.AddClass(Fit(asset, radius, hardpoints, moves));
                Keep(asset, () =>
                {
                    world.UpdateClass((ClassId)id, Fit(asset, radius, hardpoints, moves));
                    foreach (string tag in asset.tags)
                        world.AddTag(id, tag);
                    if (asset.settings != null)
                        asset.settings.ApplyTo(world, id);
                });
            }
            return (ClassId)id;
        }

        void Keep(VoidhelmDefinition asset, Action update)
        {
            if (asset == null)
                return;
            update();
            updates.Add(() => { if (asset != null) update(); });
        }

        // Without an asset, the values are those of a new one.
        static TDef Read<T, TDef>(T asset, Func<T, TDef> toDef) where T : VoidhelmDefinition
        {
            if (asset != null)
                return toDef(asset);
            T blank = ScriptableObject.CreateInstance<T>();
            UnityEngine.Object.Destroy(blank);
            return toDef(blank);
        }

        static double Or(double given, double fitted) => given > 0 ? given : fitted;

        static WeaponDef Fit(VoidhelmWeapon asset, double radius)
        {
            WeaponDef def = Read(asset, weapon => weapon.ToDef());
            def.Name = asset != null ? NameOf(asset) : "gun";
            def.Range = Or(def.Range, RangeInRadii * radius);
            def.Speed = Or(def.Speed, def.Range / (def.Kind == WeaponKind.Guided ? GuidedShotSeconds : ShotSeconds));
            return def;
        }

        static ClassDef Fit(VoidhelmShipClass asset, double radius, HardpointDef[] hardpoints, bool moves)
        {
            ClassDef def = Read(asset, shipClass => shipClass.ToDef());
            def.Name = asset != null ? NameOf(asset) : moves ? "fighter" : "armament";
            def.Hardpoints = hardpoints;
            def.Radius = radius;
            if (moves)
            {
                def.MaxSpeed = Or(def.MaxSpeed, SpeedInRadii * radius);
                def.Acceleration = Or(def.Acceleration, def.MaxSpeed / SecondsToTopSpeed);
                def.TurnRate = Or(def.TurnRate, TurnRate);
            }
            return def;
        }
    }
}
