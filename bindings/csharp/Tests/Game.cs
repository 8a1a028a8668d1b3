// A small game with its own physics, which the tests play.
using System;
using Voidhelm;

/// <summary>A game with physics of its own. A ship's tag is its index in Bodies.</summary>
sealed class Game : IDisposable
{
    const double Dt = 1.0 / 60;

    public readonly World World = new World(new WorldDef { Seed = 7 });
    public readonly Body[] Bodies;
    public readonly ClassId Dart;
    public int Shots;

    readonly Condition[] conditions;
    Command[] commands;
    Aim[] triggers;

    public Game(int ships, Relation relation)
    {
        WeaponId laser = World.AddWeapon(new WeaponDef { Damage = 8, Reload = 0.5, Range = 120 });
        Dart = World.AddClass(new ClassDef
        {
            MaxSpeed = 60, Acceleration = 40, TurnRate = 120, SensorRange = 1000,
            Hardpoints = new[]
            {
                new HardpointDef { Weapon = laser },
                new HardpointDef { Weapon = laser, Arc = 360, Secondary = true },
            },
        });
        FactionId[] sides = { World.AddFaction("blue"), World.AddFaction("red") };
        World.SetFactionRelation(sides[0], sides[1], relation);
        Bodies = new Body[ships];
        conditions = new Condition[ships];
        triggers = new Aim[2 * ships];
        for (int i = 0; i < ships; i++)
        {
            ShipId ship = World.AddShip(new ShipDef
            {
                ShipClass = Dart, Faction = sides[i % 2], Tag = (ulong)i, Name = "Ægir " + i,
                Position = new Vec3(i % 2 * 300, 30 * i, 0),
            });
            Bodies[i] = World.GetBody(ship);
            conditions[i] = World.GetCondition(ship);
        }
    }

    public ShipId First => (ShipId)Bodies[0].Id;

    public void Dispose() => World.Dispose();

    public void Frame()
    {
        World.SetBodies(Bodies);
        World.SetConditions(conditions);
        World.Think(Dt);
        int count = World.ReadCommands(ref commands);
        for (int i = 0; i < count; i++)
            Move(ref Bodies[commands[i].Tag], ref commands[i]);
        count = World.ReadTriggers(ref triggers);
        World.ReportShots(triggers.First(count));
        Shots += count;
    }

    public Event Await(EventKind kind)
    {
        while (World.Time < 60)
        {
            while (World.NextEvent(out Event happened))
                if (happened.Kind == kind)
                    return happened;
            Frame();
        }
        throw new TimeoutException($"no event {kind}");
    }

    static void Move(ref Body body, ref Command command)
    {
        body.Forward += Vec3.Cross(command.Spin, body.Forward) * Dt;
        body.Up += Vec3.Cross(command.Spin, body.Up) * Dt;
        body.Velocity += command.Acceleration * Dt;
        body.Position += body.Velocity * Dt;
    }
}
