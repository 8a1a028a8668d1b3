// Runs each public method of Scene in each space, in a new scene; and builds what those need.
using System;
using System.Reflection;
using UnityEngine;
using Voidhelm;

sealed partial class Scene
{
    readonly GameSpace space;
    VoidhelmWorld world;

    Scene(GameSpace space)
    {
        this.space = space;
        AddWorld();
    }

    bool Is2D => space == GameSpace.PlaneXY;
    Vector3 Ahead => Is2D ? Vector3.up : Vector3.forward;

    static int Main()
    {
        int status = 0;
        foreach (MethodInfo test in typeof(Scene).GetMethods(BindingFlags.Public | BindingFlags.Instance | BindingFlags.DeclaredOnly))
            foreach (GameSpace space in new[] { GameSpace.PlaneXY, GameSpace.Space3D, GameSpace.PlaneXZ })
            {
                try
                {
                    test.Invoke(new Scene(space), null);
                    Stage.Unload();
                    True(Stage.Complaints.Count == 0, string.Join("\n", Stage.Complaints));
                    Console.WriteLine($"ok    {test.Name} in {space}");
                }
                catch (Exception failure)
                {
                    Console.WriteLine($"FAIL  {test.Name} in {space}\n{failure.InnerException ?? failure}");
                    Stage.Unload();
                    status = 1;
                }
                Stage.Complaints.Clear();
            }
        return status;
    }

    static void True(bool holds, string otherwise)
    {
        if (!holds)
            throw new InvalidOperationException(otherwise);
    }

    static void Refused(string words, Action call)
    {
        string message = "nothing";
        try { call(); }
        catch (Exception refusal) { message = refusal.Message; }
        True(message.Contains(words), $"expected a refusal with '{words}', and got: {message}");
    }

    static void Complained(string words) =>
        True(Stage.Complaints.RemoveAll(line => line.Contains(words)) > 0, $"the console lacks '{words}'");

    static void Play(float seconds)
    {
        for (float time = 0; time < seconds; time += Time.fixedDeltaTime)
            Stage.Frame();
    }

    static void PlayUntil(Func<bool> isDone, string what)
    {
        for (int frame = 0; !isDone(); frame++)
        {
            True(frame < 6000, $"in two minutes, not: {what}");
            Stage.Frame();
        }
    }

    // The world is left to find out by itself whether the game is 2D or 3D.
    void AddWorld()
    {
        world = new GameObject("World").AddComponent<VoidhelmWorld>();
        world.space = space == GameSpace.PlaneXZ ? space : GameSpace.Automatic;
    }

    // No game lies at a height of 0, so that a height which is lost shows.
    Vector3 At(float x, float ahead) =>
        Is2D ? new Vector3(x, ahead, 3) : new Vector3(x, space == GameSpace.PlaneXZ ? 5 : 5 + (x + ahead) / 4, ahead);

    GameObject Ball(string name, Vector3 position, float radius)
    {
        var ball = new GameObject(name);
        ball.transform.position = position;
        if (Is2D)
            ball.AddComponent<CircleCollider2D>().radius = radius;
        else
            ball.AddComponent<SphereCollider>().radius = radius;
        return ball;
    }

    VoidhelmPilot Ship(string faction, Vector3 position, bool isArmed = true, bool isKinematic = false)
    {
        GameObject ship = Ball(faction, position, 0.5f);
        if (Is2D)
            ship.AddComponent<Rigidbody2D>().bodyType = isKinematic ? RigidbodyType2D.Kinematic : RigidbodyType2D.Dynamic;
        else
            ship.AddComponent<Rigidbody>().isKinematic = isKinematic;
        if (isArmed)
            ship.AddComponent<VoidhelmHardpoint>();
        var pilot = ship.AddComponent<VoidhelmPilot>();
        pilot.faction = faction;
        return pilot;
    }

    VoidhelmPilot Dummy(string faction, Vector3 position, bool isArmed = false)
    {
        VoidhelmPilot pilot = Ship(faction, position, isArmed);
        pilot.mode = PilotMode.Player;
        return pilot;
    }

    static VoidhelmHardpoint Mount(Component owner, Vector3 offset, Action<VoidhelmWeapon> edit)
    {
        var hardpoint = new GameObject("Gun").AddComponent<VoidhelmHardpoint>();
        hardpoint.transform.SetParent(owner.transform, false);
        hardpoint.transform.localPosition = offset;
        edit(hardpoint.weapon = ScriptableObject.CreateInstance<VoidhelmWeapon>());
        return hardpoint;
    }

    static VoidhelmShipClass Class(Action<VoidhelmShipClass> edit)
    {
        var shipClass = ScriptableObject.CreateInstance<VoidhelmShipClass>();
        edit(shipClass);
        return shipClass;
    }

    static float Distance(Component from, Vector3 to) => (from.transform.position - to).magnitude;
}
