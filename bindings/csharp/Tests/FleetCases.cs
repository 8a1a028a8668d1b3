// The tests of what goes beyond one fight: handling, forces, squads, missions, traces and warnings.
using System;
using System.Collections.Generic;
using System.IO;
using Voidhelm;
using static Runner;

static partial class Cases
{
    static void Play(Game game, double seconds)
    {
        for (double end = game.World.Time + seconds; game.World.Time < end;)
            game.Frame();
    }

    public static void HandlingBoostAndGaugesAreHonoured()
    {
        using (var game = new Game(1, Relation.Neutral))
        {
            World world = game.World;
            ClassDef dart = world.GetClass(game.Dart);
            dart.Energy = 50;
            dart.BoostFactor = dart.BoostDuration = dart.BoostRecharge = 2;
            world.UpdateClass(game.Dart, dart);
            world.SetHandling(new[] { new HandlingFactors { Ship = game.First, MaxSpeed = 0.25 } });
            Equal(world.GetHandling(game.First).TurnRate, 1);
            world.SetGauges(new[] { new Gauges { Id = game.First, Given = Gauge.Energy, Energy = 7 } });
            Equal(world.GetGauges(game.First).Energy, 7);
            world.GiveOrder(game.First, new Order(OrderKind.GotoPos) { Position = new Vec3(5000, 0, 0) });
            Play(game, 3);
            double speed = game.Bodies[0].Velocity.Length;
            True(speed > 10 && speed < 31, $"it flies at {speed}");
            Command[] commands = null;
            Equal(world.ReadCommandRange(0, 1, ref commands), 1);
            world.SetShipHostControl(game.First, HostControl.Helm);
            world.SetGauges(new[] { new Gauges { Id = game.First, Given = Gauge.Boost, Boost = 2 } });
            world.HoldShipBoost(game.First, true);
            game.Frame();
            True(world.IsShipBoosting(game.First), "it does not boost");
        }
    }

    public static void GravityWallsAndBoundsFollowAShiftOfTheOrigin()
    {
        using (var game = new Game(1, Relation.Neutral))
        {
            World world = game.World;
            world.SetGravity(new Vec3(0, 0, -2));
            True(world.HasGravity(), "there is no gravity");
            Equal(world.GetPull(default(Vec3)), world.GetGravity());
            world.SetBounds(new Vec3(-900, -900, -900), new Vec3(900, 900, 900));
            ObjectId wall = world.AddObject(
                new ObjectDef { Kind = ObjectKind.Wall, Position = new Vec3(50, 0, 0), Size = new Vec3(4, 80, 80) });
            True(world.CheckShot(new PlayerAim { Ship = game.First }).InTheWay == wall, "the wall is not in the way");
            world.ShiftOrigin(new Vec3(100, 0, 0));
            new Simulator(world).ShiftOrigin(new Vec3(10, 0, 0));
            Equal(world.GetObject(wall).Position.X, -60);
            Equal(world.GetBounds().Max.X, 790);
            Equal(world.GetFirstOrigin().X, -110);
        }
    }

    public static void AnAceSidestepsAShot()
    {
        using (var game = new Game(2, Relation.Enemy))
        {
            World world = game.World;
            world.SetSettingWord(game.First, "pilot", "ace");
            world.SetShipInPlay((ShipId)game.Bodies[1].Id, false);
            game.Frame();
            True(world.WantsUnguidedShots, "nobody dodges");
            var bolt = new[] { new UnguidedShot { Faction = (FactionId)world.Find(IdKind.Faction, "red"), Damage = 90 } };
            bolt[0].Velocity = new Vec3(0, -100, 0);
            for (int i = 0; i < 120; i++)
            {
                bolt[0].Position = new Vec3(0, 200 - i * 100 / 60.0, 0);
                world.SetUnguidedShots(bolt);
                game.Frame();
            }
            True(game.Bodies[0].Position.Length > 1, "it stayed in the shot's way");
        }
    }

    public static void TagsWeighTargetsAndDamage()
    {
        using (var game = new Game(1, Relation.Neutral))
        {
            World world = game.World;
            WeaponId laser = world.GetClassHardpoint(game.Dart, 0).Weapon;
            world.AddTag(game.First, "soft");
            world.SetWeaponVersus(laser, "soft", 3);
            Equal(world.GetWeaponVersus(laser, world.GetWeaponVersusName(laser, 0)), 3);
            Equal(world.GetWeaponDamage(laser, game.First, 8, 0), 24);
            world.RemoveTag(game.First, "soft");
            Equal(world.HasTag(game.First, "soft"), false);
            world.SetPriority(game.Dart, "soft", 5);
            Equal(world.GetPriority(game.Dart, world.GetPriorityTag(game.Dart, 0)), 5);
            world.ClearPriority(game.Dart, "soft");
            Equal(world.GetPriority(game.Dart, "soft"), 1);
        }
    }

    public static void SquadsGroupsAndACommandersKnowledge()
    {
        using (var game = new Game(3, Relation.Enemy))
        {
            World world = game.World;
            SquadId squad = world.AddSquad("wing"), group = world.AddGroup("all");
            world.AddSquadMember(squad, game.First);
            world.AddSquadMember(group, game.First);
            world.CopyShipSquads(game.First, game.Bodies[2].Id);
            world.RemoveSquadMember(group, game.First);
            Id[] members = null;
            Equal(world.ReadSquadMembers(squad, ref members), 2);
            Equal(world.ReadSquadMembers(group, ref members), 1);
            world.RemoveSquad(group);
            world.SetSquadSlots(squad, new[] { default(Vec3), new Vec3(-20, 0, 0) });
            world.OrderSquad(squad, OrderKind.Attack, game.Bodies[1].Id);
            world.SetSquadRepeat(squad, true);
            True(world.GetSquadStatus(squad).Repeats && Library.OrderSuitsSquads(OrderKind.Attack), "no repeat");
            var red = (FactionId)world.Find(IdKind.Faction, "red");
            world.SetSettingWord(red, "commander", "balanced");
            Play(game, 3);
            KnownEnemy[] known = null;
            SquadTask[] plan = null;
            Equal(world.ReadKnownEnemies(red, ref known), 2);
            world.ReadCommanderPlan(red, ref plan);
            Equal(Library.SquadRoleName(plan[0].Role), "fighter");
            True(Library.TaskName(plan[0].Kind) != "", "the task has no name");
            True(world.GetCommanderDecision(red, plan[0].Squad).Reason != Reason.None, "it has no decision");
        }
    }

    public static void AMissionPlaysEveryKindOfStep()
    {
        using (var game = new Game(2, Relation.Neutral))
        {
            World world = game.World;
            var late = (ShipId)game.Bodies[1].Id;
            FactionId blue = world.GetShip(game.First).Faction, red = world.GetShip(late).Faction;
            world.SetShipInPlay(late, false);
            uint never = world.AddMissionCondition(new MissionCondition { Kind = ConditionKind.Time, Amount = 99 });
            uint now = world.CombineMissionConditions(ConditionKind.Not, new[] { never });
            uint objective = world.AddMissionObjective("Begin", blue);
            world.SetMissionObjective(objective, now, 0);
            world.ScheduleMissionArrival(now, 0, late, default(Id));
            world.ScheduleMissionOrders(now, 0, game.First, Queueing.Replace, new[] { new Order(OrderKind.Hold) });
            world.ScheduleMissionHit(now, 0, game.First, default(Id), 5);
            world.ScheduleMissionDestroy(now, 0, game.First);
            world.ScheduleMissionSetting(now, 0, blue, "juke", 0.25);
            world.ScheduleMissionPriority(now, 0, blue, "prize", 2);
            world.ScheduleMissionRelation(now, 0, blue, red, Relation.Enemy);
            world.UpdateMission();
            var kinds = new List<EventKind>();
            while (world.NextEvent(out Event happened))
                kinds.Add(happened.Kind);
            foreach (EventKind kind in new[] { EventKind.ArrivalDue, EventKind.HitDue, EventKind.DestructionDue })
                True(kinds.Contains(kind), $"no event {kind}");
            Equal(world.ReadOrders(game.First)[0].Kind, OrderKind.Hold);
            Equal(world.GetSetting(blue, "juke") * world.GetPriority(blue, "prize"), 0.5);
            Equal(world.GetFactionRelation(blue, red), Relation.Enemy);
            Equal(world.MissionFactionState(blue), ObjectiveState.Met);
            True(world.MissionConditionHolds(now) && world.ExplainMissionCondition(never).Contains("99"), "conditions");
            True(world.ExplainMission().Contains("Begin") && world.ExplainMissionObjective(objective) != "", "texts");
            world.ClearMission();
            Equal(world.GetMission().Steps, 0u);
        }
    }

    // test.sh hands the file to the viewer, which checks every line.
    public static void ABattleIsTraced()
    {
        using (Scenario scenario = Scenario.Load(Battle(0)[2]))
        using (World world = scenario.CreateWorld())
        using (Stream file = File.Create("trace.jsonl"))
        using (var trace = new TraceWriter(world, file, new TraceDef { Name = "Ægir" }))
        {
            Simulator sim = scenario.CreateSimulator(world, 20);
            SimShot[] shots = null;
            trace.Draw("mine", new[] { new Shape { Kind = ShapeKind.Circle, Radius = 5 } });
            while (sim.Outcome == SimOutcome.Running)
            {
                sim.Step();
                while (sim.NextEvent(out SimEvent happened))
                    trace.WriteEvent(happened);
                int count = sim.ReadShots(ref shots);
                if (trace.FrameDue(sim.Time))
                    trace.WriteFrame(sim.Time, shots.First(count));
            }
            trace.Finish(new TraceResult { Time = sim.Time, Outcome = "timeout" });
        }
        string text = File.ReadAllText("trace.jsonl");
        foreach (string word in new[] { "\"Ægir\"", "\"mine\"", "\"fired\"", "\"timeout\"" })
            True(text.Contains(word), $"the trace lacks {word}");
    }

    public static void ATraceReportsItsStreamsFailure()
    {
        using (var world = new World())
        {
            Refused<VoidhelmException>("frame_rate", () => new TraceWriter(world, Stream.Null, new TraceDef { FrameRate = 0 }));
            Refused<NotSupportedException>("", () => new TraceWriter(world, new MemoryStream(new byte[4])).Flush());
            var trace = new TraceWriter(world, Stream.Null);
            world.Dispose();
            Refused<ObjectDisposedException>("TraceWriter", trace.Flush);
        }
    }

    public static void AGameInTheWrongPlaneIsWarned()
    {
        Action<string> before = Library.Warn;
        string warnings = "";
        Library.Warn = message => warnings += message;
        using (var world = new World(new WorldDef { Dimensions = 2, UpAxis = UpAxis.Y }))
        {
            world.AddObject(new ObjectDef());
            world.AddObject(new ObjectDef { Position = new Vec3(0, 100, 0) });
        }
        Library.Warn = before;
        True(warnings.Contains("up_axis"), "there was no warning");
    }
}
