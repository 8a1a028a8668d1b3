// Ships fly on each kind of body, steer round colliders, dock, and keep formation.
using UnityEngine;
using Voidhelm;

sealed partial class Scene
{
    static void Arrives(VoidhelmPilot pilot, Vector3 goal, Component obstacle = null)
    {
        Outcome outcome = Outcome.None;
        pilot.orderFinished.AddListener((kind, how) => outcome = how);
        pilot.MoveTo(goal);
        double topSpeed = pilot.World.Api.GetClass(pilot.World.Api.GetShip(pilot.Ship).ShipClass).MaxSpeed;
        PlayUntil(() =>
        {
            True(obstacle == null || Physics.Gap(obstacle, pilot.transform.position) > 0.5f, "it touched the obstacle");
            True(pilot.Velocity.magnitude < 1.05 * topSpeed, $"it flies at {pilot.Velocity.magnitude}, over {topSpeed}");
            return outcome != Outcome.None;
        }, "it arrives");
        Play(2);
        True(outcome == Outcome.Done && Distance(pilot, goal) < 3, $"{outcome}, {Distance(pilot, goal)} from the goal");
        pilot.gameObject.SetActive(false);
    }

    public void EveryKindOfBodyArrives()
    {
        Arrives(Ship("a", At(0, 0)), At(25, -30));
        True(world.Space == space, $"the world took itself for {world.Space}");
        Arrives(Ship("a", At(0, 0), isKinematic: true), At(25, -30));
        foreach (Bow bow in new[] { Bow.Automatic, Bow.Right })
        {
            var plain = new GameObject("Plain").AddComponent<VoidhelmPilot>();
            (plain.transform.position, plain.bow) = (At(0, 0), bow);
            if (bow == Bow.Right)
                plain.gameObject.AddComponent<CharacterController>();
            Arrives(plain, At(-25, 30));
        }
    }

    public void AShipFarFromEveryCameraDecidesLessOften()
    {
        VoidhelmPilot pilot = Ship("a", At(0, 0));
        Transform camera = new GameObject("Camera").transform;
        camera.position = At(90000, 0);
        world.pointsOfInterest = new[] { camera, null };
        Play(1);
        True(world.Api.Explain(pilot.Ship).Contains("far from every point"), "it counts as near");
        camera.position = At(0, 0);
        Play(1);
        True(!world.Api.Explain(pilot.Ship).Contains("far from every point"), "it counts as far");
    }

    public void ABoatAndAHeavyShipArrive()
    {
        VoidhelmPilot boat = Ship("a", At(0, 0)), heavy = Ship("a", At(0, 60));
        boat.shipClass = Class(asset => asset.flight = Flight.Naval);
        heavy.shipClass = Class(asset => (asset.turnAcceleration, asset.drag) = (200, 0.3));
        Arrives(boat, At(25, -30));
        Arrives(heavy, At(25, 20));
    }

    public void AShipStaysWhereTheGamePutsIt()
    {
        VoidhelmPilot character = new GameObject("Character").AddComponent<VoidhelmPilot>();
        character.faction = "a";
        character.gameObject.AddComponent<CharacterController>();
        VoidhelmPilot[] ships = { Ship("a", At(10, 0)), Ship("a", At(20, 0), isKinematic: true), character };
        foreach (VoidhelmPilot ship in ships)
        {
            ship.MoveTo(At(0, 90));
            Play(0.2f);
            ship.transform.position = At(-200, 0);
            Stage.Frame();
            True(Distance(ship, At(-200, 0)) < 1, $"it is back at {ship.transform.position}");
            ship.gameObject.SetActive(false);
        }
    }

    public void ACollisionLeavesARigidbodyInItsPlane()
    {
        if (space == GameSpace.Space3D)
            return;
        world.space = space;
        Vector3 up = Is2D ? Vector3.forward : Vector3.up;
        var body = new GameObject("Heavy").AddComponent<Rigidbody>();
        var ship = body.gameObject.AddComponent<VoidhelmPilot>();
        ship.shipClass = Class(asset => asset.turnAcceleration = 200);
        ship.MoveTo(Vector3.right * 40);
        Play(0.2f);
        (body.linearVelocity, body.angularVelocity) = (up * 3, Vector3.right * 2);
        body.rotation = Quaternion.AngleAxis(20, Vector3.right) * body.rotation;
        Play(2);
        float height = Vector3.Dot(body.position, up), tilt = Vector3.Angle(body.rotation * up, up);
        True(Mathf.Abs(height) < 0.01f && tilt < 1, $"it is {height} out of the plane, and tilted by {tilt} degrees");
    }

    public void ARockIsAvoided()
    {
        var rock = Ball("Rock", At(0, 20), 6).AddComponent<VoidhelmObstacle>();
        Arrives(Ship("a", At(0, 0)), At(0, 40), Is2D ? rock.GetComponentInChildren<Collider2D>() : (Component)rock.GetComponentInChildren<Collider>());
    }

    public void ATurnedWallIsAvoided()
    {
        var wall = new GameObject("Wall");
        wall.transform.SetPositionAndRotation(At(0, 20), Quaternion.AngleAxis(25, Is2D ? Vector3.forward : Vector3.up));
        Component box = Is2D ? wall.AddComponent<BoxCollider2D>() : (Component)wall.AddComponent<BoxCollider>();
        if (box is BoxCollider2D flat)
            flat.size = new Vector2(24, 2);
        else
            ((BoxCollider)box).size = new Vector3(24, 12, 2);
        wall.AddComponent<VoidhelmObstacle>().kind = VoidhelmObstacle.Kind.Wall;
        Arrives(Ship("a", At(0, 0)), At(0, 40), box);
    }

    public void AnObstacleHasAPieceForEachShapeAndFollowsThem()
    {
        var rocks = new GameObject("Rocks").AddComponent<VoidhelmObstacle>();
        (rocks.moves, rocks.transform.localScale) = (true, Vector3.one * 2);
        Ball("Rock", Vector3.right * 10, 3).transform.SetParent(rocks.transform, false);
        if (Is2D)
            rocks.gameObject.AddComponent<EdgeCollider2D>().points = new[] { new Vector2(0, 0), new Vector2(0, 5), new Vector2(3, 5) };
        else
            rocks.gameObject.AddComponent<CapsuleCollider>().height = 5;
        Play(0.1f);
        rocks.transform.position = Vector3.right * 7;
        Play(0.1f);
        Id[] ids = null;
        int count = world.Api.List(IdKind.Object, ref ids);
        ObjectDef first = world.Api.GetObject((ObjectId)ids[0]), rock = world.Api.GetObject((ObjectId)ids[count - 1]);
        True(count == (Is2D ? 3 : 2) && rock.Radius == 6 && rock.Position.X == 27, $"{count} pieces; {rock.Radius} at {rock.Position}");
        True((Is2D ? first.Size.X : space == GameSpace.Space3D ? first.Size.Z : 5 * first.Size.X) == 10, $"the first is {first.Size}");
    }

    public void AShipDocksIsRepairedAndLeavesByAGate()
    {
        var station = Ball("Station", At(20, 25), 4).AddComponent<VoidhelmStation>();
        var gate = new GameObject("Gate").AddComponent<VoidhelmGate>();
        (station.faction, station.moves, gate.radius, gate.transform.position) = ("a", true, 2, At(-20, 0));
        VoidhelmPilot ship = Ship("a", At(0, 0));
        VoidhelmEntity dockedWith = null, jumpedAt = null;
        ship.docked.AddListener(host => dockedWith = host);
        ship.jumped.AddListener(through => jumpedAt = through);
        ship.Hull = 50;
        ship.Dock(station.gameObject);
        PlayUntil(() => dockedWith == station, "it docks");
        float berth = Distance(ship, station.transform.position);
        for (int i = 0; i < 700; i++, Stage.Frame())
            station.transform.position += Vector3.right * 0.02f;
        True(berth > 4 && Mathf.Abs(Distance(ship, station.transform.position) - berth) < 0.3f, "it is not held at its berth");
        True(ship.Hull == 100 && ship.DockedWith == station, $"its hull is {ship.Hull}");
        ship.Order(OrderKind.Gate, gate);
        PlayUntil(() => jumpedAt == gate, "it jumps");
        True(!ship.IsAlive && !ship.gameObject.activeSelf, "it is still there");
    }

    public void ARefusedRequestFailsTheOrder()
    {
        VoidhelmPilot ship = Ship("a", At(0, 0));
        Outcome outcome = Outcome.None;
        ship.requested.AddListener((request, other, amount) => ship.Answer(false));
        ship.orderFinished.AddListener((kind, how) => outcome = how);
        ship.Dock(Ball("Station", At(0, 15), 4).AddComponent<VoidhelmStation>());
        PlayUntil(() => outcome != Outcome.None, "the order ends");
        True(outcome == Outcome.Failed && ship.DockedWith == null, $"it is {outcome}");
    }

    public void ASquadTravelsAsOneThroughAShiftOfTheOrigin()
    {
        var squad = new GameObject("Wing").AddComponent<VoidhelmSquad>();
        squad.formation = Formation.Line;
        for (int i = 0; i < 3; i++)
            Ship("a", At(3 * i, 0)).transform.SetParent(squad.transform, true);
        bool isThere = false;
        squad.orderFinished.AddListener((kind, how) => isThere = how == Outcome.Done);
        squad.MoveTo(At(10, 60));
        Play(2);
        squad.transform.position -= Vector3.right * 500;
        world.ShiftOrigin(Vector3.right * 500);
        PlayUntil(() => isThere, "the squad arrives");
        True(squad.Status.MemberCount == 3 && squad.Status.Formation == Formation.Line, "it is not three in a line");
        foreach (VoidhelmPilot pilot in squad.GetPilots())
            True(Distance(pilot, At(10, 60) - Vector3.right * 500) < 12, $"one is at {pilot.transform.position}");
    }
}
