// The tests of the C# binding. Runner calls each public method.
using System;
using System.Reflection;
using System.Runtime.InteropServices;
using Voidhelm;
using static Runner;

static partial class Cases
{
    const BindingFlags AnyField =
        BindingFlags.Instance | BindingFlags.Public | BindingFlags.NonPublic | BindingFlags.IgnoreCase;

    static string[] Battle(int index) => Battles[index].Split(new[] { ' ' }, 3);

    static ulong Play(Simulator sim, int steps)
    {
        for (int i = 0; i < steps; i++)
            sim.Step();
        return sim.Hash;
    }

    static long Garbage(Action work)
    {
        long before = GC.GetAllocatedBytesForCurrentThread();
        work();
        return GC.GetAllocatedBytesForCurrentThread() - before;
    }

    public static void AnEditedScenarioIsReloaded()
    {
        const string text = "weapons: {gun: {kind: beam, damage: 5, reload: 1, range: 100}}";
        using (Scenario first = Scenario.Parse(text), edited = Scenario.Parse(text.Replace("5", "7")))
        using (World world = first.CreateWorld())
        {
            edited.Reload(world, first);
            Equal(world.GetWeapon((WeaponId)world.Find(IdKind.Weapon, "gun")).Damage, 7.0, "damage");
        }
    }

    public static void LayoutsAreTheCCompilers()
    {
        Assembly binding = typeof(World).Assembly;
        True(Layouts.Length > 0, "there are no layouts");
        foreach (string line in Layouts)
        {
            string[] words = line.Substring("vh_".Length).Replace("_", "").Split(' ');
            Type type = binding.GetType("Voidhelm.Raw" + words[0], false, true)
                ?? binding.GetType("Voidhelm." + words[0], true, true);
            int bytes = words[1] == "-" ? Marshal.SizeOf(type)
                : (int)Marshal.OffsetOf(type, type.GetField(words[1], AnyField).Name);
            Equal(bytes, int.Parse(words[2]), line);
        }
    }

    public static void EveryFunctionIsInItsLibrary()
    {
        Marshal.PrelinkAll(typeof(Native));
        Marshal.PrelinkAll(typeof(Native).GetNestedType(Form, BindingFlags.NonPublic));
    }

    public static void BattlesReachTheProgramsHash()
    {
        True(Battles.Length > 0, "there are no battles");
        for (int i = 0; i < Battles.Length; i++)
            using (Scenario scenario = Scenario.Load(Battle(i)[2]))
            using (World world = scenario.CreateWorld())
            {
                Simulator sim = scenario.CreateSimulator(world, int.Parse(Battle(i)[1]));
                while (sim.Outcome == SimOutcome.Running)
                    sim.Step();
                Equal(sim.Hash.ToString("x16"), Battle(i)[0], Battle(i)[2]);
            }
    }

    public static void DefinitionsKeepTheirDefaultsAndComeBack()
    {
        using (var game = new Game(1, Relation.Neutral))
        {
            World world = game.World;
            Equal(world.GetShip(game.First).Name, "Ægir 0");
            world.UpdateClass(game.Dart, world.GetClass(game.Dart));
            Equal(world.GetClass(game.Dart).Hull, 100);
            Equal(world.GetClassHardpoint(game.Dart, 0).Arc, 30);
            Equal(world.GetClassHardpoint(game.Dart, 1).Secondary, true);
            world.SetSettingWord(game.First, "stance", "defensive");
            uint index = 0;
            while (Library.DescribeSetting(index).Name != "stance")
                index++;
            Equal(Library.DescribeSetting(index).Words[(int)world.GetSetting(game.First, "stance")], "defensive");
        }
    }

    public static void PilotsTagsAndPrioritiesDecideTheLock()
    {
        using (var game = new Game(4, Relation.Enemy))
        {
            World world = game.World;
            Id far = game.Bodies[3].Id;
            world.SetSettingWord(game.First, "pilot", "ace");
            world.AddTag(far, "prize");
            world.SetPriority(game.First, "prize", 4);
            True(Library.PilotGetSetting("ace", "reaction_time", out double delay), "there is no row");
            Equal(world.GetSetting(game.First, "reaction_time"), delay);
            Equal(world.OwnTag(far, 0), "prize");
            Equal(world.WeighTarget(game.First, far), 4);
            while (world.Time < 1)
                game.Frame();
            Equal(world.GetShipStatus(game.First).Lock, far);
        }
    }

    public static void OrdersAreFlownOnTheGamesPhysics()
    {
        using (var game = new Game(1, Relation.Neutral))
        {
            var goal = new Vec3(200, 0, 50);
            Waypoint[] path = { new Waypoint { Position = new Vec3(100, 80, 0) }, new Waypoint { Position = goal } };
            game.World.GiveOrders(game.First, Queueing.Append,
                new[] { new Order(OrderKind.NavPath) { Path = path }, new Order(OrderKind.Wait) { Duration = 1 } });
            game.World.GiveOrders(game.First, Queueing.Replace, game.World.ReadOrders(game.First));
            while (game.World.NextEvent(out Event _)) { }
            Equal(game.World.ReadOrders(game.First)[1].Kind, OrderKind.Wait);
            Event ended = game.Await(EventKind.OrderEnded);
            Equal(ended.Outcome, Outcome.Done);
            Equal((OrderKind)ended.Detail, OrderKind.NavPath);
            True((game.Bodies[0].Position - goal).Length < 40, "it is far from the goal");
            True(game.World.Explain(game.First).Length > 0, "it explains nothing");
        }
    }

    public static void APlayerTurnsTestsAShotAndFires()
    {
        using (var game = new Game(1, Relation.Neutral))
        {
            World world = game.World;
            world.SetShipHostControl(game.First, HostControl.Helm | HostControl.Triggers);
            True(world.TurnToward(game.First, new Vec3(0, -1, 0), 0.02).Yaw < -0.99, "it does not turn to starboard");
            Equal(world.CheckShot(new PlayerAim { Ship = game.First, Direction = new Vec3(0, 1, 0) }).InArc, false);
            Equal(world.Fire(new PlayerAim { Ship = game.First }).Shots, 1u);
            Equal(world.Fire(new PlayerAim { Ship = game.First }).Shots, 0u);
            world.AppendOrder(game.First, OrderKind.Hold, default(Id));
            Equal(world.GetEventDecision(game.Await(EventKind.OrderStarted)).Reason, Reason.OrderBegun);
            FactionId side = world.GetShip(game.First).Faction;
            ShipId late = world.AddShip(new ShipDef { ShipClass = game.Dart, Faction = side, InPlay = false });
            Equal(world.GetShip(late).InPlay, false);
        }
    }

    public static void ARequestIsAnswered()
    {
        using (var game = new Game(1, Relation.Neutral))
        {
            ObjectId station = game.World.AddObject(
                new ObjectDef { Kind = ObjectKind.Station, Radius = 20, Position = new Vec3(150, 0, 0) });
            game.World.GiveOrder(game.First, new Order(OrderKind.Dock) { Target = station });
            Equal((Request)game.Await(EventKind.Request).Detail, Request.Dock);
            game.World.Answer(game.First, true);
            True(game.Await(EventKind.Docked).Other == station, "it docked elsewhere");
        }
    }

    public static void AShipMovesToAnotherWorldWithItsOrders()
    {
        using (Game from = new Game(1, Relation.Neutral), to = new Game(0, Relation.Neutral))
        {
            from.World.OrderShip(from.First, OrderKind.Wait, default(Id));
            ShipId arrival = from.World.TransferShip(from.First, to.World, new TransferDef
            {
                Relocates = true, Position = new Vec3(5, 6, 7),
                Pairs = new[] { new IdPair { From = from.Dart, To = to.Dart } },
            });
            Equal(from.World.Has(from.First), false);
            Equal(to.World.GetBody(arrival).Position.Z, 7);
            Equal(to.World.ReadOrders(arrival)[0].Kind, OrderKind.Wait);
        }
    }

    public static void AShipIsBuiltFromParts()
    {
        using (Scenario scenario = Scenario.Parse("include: [standard_parts]"))
        using (World world = scenario.CreateWorld())
        {
            Id[] parts = null;
            world.List(IdKind.Part, ref parts);
            var layout = new Placement[7];
            layout[0].Part = (PartId)world.Find(IdKind.Part, "core");
            for (int i = 1; i < 6; i++)
            {
                BuildStep step = world.ChoosePart(new Strategy(3, "raider"), layout.First(i),
                                                  Array.ConvertAll(parts, part => (PartId)part));
                layout[i] = new Placement { Part = step.Part, X = step.X, Y = step.Y, Facing = step.Facing };
            }
            Flaw[] flaws = null;
            Equal(world.CheckLayout(layout.First(6), ref flaws), 0);
            Throttle[] throttles = null;
            world.SteerLayout(layout.First(6), new Vec3(1, 0, 0), 0, ref throttles);
            Equal(throttles[5].Part, 5u);
            layout[6] = layout[5];
            True(world.CheckLayout(layout, ref flaws) > 0 && flaws[0].Text.Length > 0, "an overlap passed");
        }
    }

    public static void ErrorsNameTheirCause()
    {
        var game = new Game(1, Relation.Neutral);
        World world = game.World;
        Equal(Refused<VoidhelmException>("radius", () => world.AddClass(new ClassDef { Radius = -1 })).Status,
              Status.Argument);
        Refused<VoidhelmException>("dimensions", () => new World(new WorldDef { Dimensions = 4 }));
        Refused<VoidhelmException>("tick_rate", () => new Simulator(world, new SimDef { TickRate = 0 }));
        Refused<InvalidCastException>("Ship", () => world.RemoveShip((ShipId)(Id)game.Dart));
        Refused<ArgumentOutOfRangeException>("count", () => world.SetBodies(game.Bodies.First(2)));
        Equal(Refused<ScenarioException>("bad.yaml:2:", () => Scenario.Parse("name: x\nshps: []", "bad.yaml")).Line, 2);
        var sim = new Simulator(world);
        world.Dispose();
        world.Dispose();
        Refused<ObjectDisposedException>("World", () => world.Think(0.1));
        Refused<ObjectDisposedException>("Simulator", sim.Step);
    }

    public static void IncludesComeFromTheGame()
    {
        Func<string, string> include = path =>
            path == "fleet.yaml" ? "weapons: {lance: {kind: beam, damage: 12, reload: 1, range: 100}}" : null;
        using (Scenario scenario = Scenario.Parse("include: [fleet.yaml]", null, include, "seed=9"))
        using (World world = scenario.CreateWorld())
        {
            Equal(world.GetDef().Seed, 9ul);
            Equal(world.GetWeapon((WeaponId)world.Find(IdKind.Weapon, "lance")).Damage, 12);
        }
        Refused<ScenarioException>("absent.yaml", () => Scenario.Parse("include: [absent.yaml]", null, include));
        Refused<TimeoutException>("slow",
            () => Scenario.Parse("include: [a.yaml]", null, path => { throw new TimeoutException("slow"); }));
    }

    public static void AWorldIsSavedLoadedAndCopied()
    {
        using (var game = new Game(4, Relation.Enemy))
        using (World loaded = new World(), copied = new World())
        {
            game.Await(EventKind.LockChanged);
            byte[] snapshot = game.World.Save();
            loaded.Load(snapshot);
            copied.CopyFrom(game.World);
            Equal(Refused<VoidhelmException>("cut", () => loaded.Load(snapshot.First(snapshot.Length - 8))).Status,
                  Status.Format);
            Equal(loaded.Hash, game.World.Hash);
            Equal(copied.Hash, game.World.Hash);
        }
    }

    public static void ABattleIsSavedLoadedAndRolledBack()
    {
        using (Scenario scenario = Scenario.Load(Battle(0)[2]))
        using (World world = scenario.CreateWorld(), second = new World(), third = new World())
        {
            Simulator sim = scenario.CreateSimulator(world), loaded = new Simulator(second), kept = new Simulator(third);
            Play(sim, 200);
            loaded.Load(sim.Save());
            kept.CopyFrom(sim);
            ulong later = Play(sim, 60);
            Equal(Play(loaded, 60), later);
            sim.CopyFrom(kept);
            Equal(Play(sim, 60), later);
        }
    }

    public static void ASquadTakesOrdersAndACommanderMakesAPlan()
    {
        using (var game = new Game(2, Relation.Enemy))
        {
            World world = game.World;
            SquadId squad = world.AddSquad("wing");
            world.AddSquadMember(squad, game.First);
            world.SetSquadFormation(squad, Formation.Ranks, 0);
            var path = new[] { new Waypoint { Position = new Vec3(-5000, 0, 0) } };
            world.GiveSquadOrders(squad, Queueing.Append, new[] { new Order(OrderKind.NavPath) { Path = path } });
            FactionId red = (FactionId)world.Find(IdKind.Faction, "red");
            world.SetSettingWord(red, "commander", "balanced");
            for (int i = 0; i < 50; i++)
                world.Think(0.1);
            Equal(world.GetSquadStatus(squad).Formation, Formation.Ranks);
            Equal(world.ReadSquadOrders(squad)[0].Path[0].Position.X, -5000.0);
            SquadTask[] plan = null;
            Equal(world.ReadCommanderPlan(red, ref plan), 1);
            Equal(plan[0].Squad, world.GetShipSquad((ShipId)game.Bodies[1].Id));
            True(world.ExplainCommander(red) != "" && world.Explain(squad) != "", "one does not say why");
            True(world.GetSquadDecision(squad, Topic.Order).Reason != Reason.None, "it has no decision");
        }
    }

    public static void AMissionSpeaksAndItsObjectiveIsMet()
    {
        using (var world = new World())
        {
            uint due = world.AddMissionCondition(new MissionCondition { Kind = ConditionKind.Time, Amount = 1 });
            uint objective = world.AddMissionObjective("Hold out", world.AddFaction("blue"));
            world.SetMissionObjective(objective, due, 0);
            world.ScheduleMissionSay(due, 0, "Relief is here", default(Id));
            Equal(world.GetMissionObjective(objective).State, ObjectiveState.Open);
            for (int i = 0; i < 15; i++)
                world.Think(0.1);
            Event said;
            do
                True(world.NextEvent(out said), "nothing was said");
            while (said.Kind != EventKind.Said);
            Equal(world.MissionStepText(said.Detail), "Relief is here");
            Equal(world.GetMissionObjective(objective).State, ObjectiveState.Met);
        }
    }

    public static void AFrameMakesNoGarbage()
    {
        True(Garbage(() => GC.KeepAlive(new byte[1])) > 0, "the meter misses a small array");
        using (var game = new Game(12, Relation.Enemy))
        using (var kept = new World())
        {
            var order = new Order(OrderKind.NavPath) { Path = new Waypoint[2] };
            Action frames = () =>
            {
                game.World.GiveOrder(game.First, order);
                game.World.SetSetting(game.First, "arrival_radius", 20);
                for (int i = 0; i < 300; i++)
                {
                    game.Frame();
                    while (game.World.NextEvent(out Event happened))
                        game.World.GetShipStatus((ShipId)happened.Ship);
                    kept.CopyFrom(game.World);
                }
            };
            frames();
            Equal(Garbage(frames), 0, "bytes");
            True(game.Shots > 0, "nobody fired");
        }
    }
}
