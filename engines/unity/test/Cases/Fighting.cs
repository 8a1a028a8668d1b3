// Ships, players and stations shoot; and a frame of that allocates nothing.
using System;
using UnityEngine;
using Voidhelm;

sealed partial class Scene
{
    public void TwoShipsFightWithNoScript()
    {
        VoidhelmPilot a = Ship("a", At(-10, -15)), b = Ship("b", At(10, 15));
        VoidhelmEntity loser = null, winner = null;
        world.entityDestroyed.AddListener((victim, attacker) => (loser, winner) = (victim, attacker));
        world.gameObject.AddComponent<VoidhelmDebugDraw>();
        Play(1);
        Gizmos.LinesDrawn = 0;
        Stage.Broadcast("OnDrawGizmos");
        True(a.Lock == b && Gizmos.LinesDrawn > 0, $"no lock is drawn: {a.Explain()}");
        PlayUntil(() => loser != null, "one is destroyed");
        True(winner != loser && !loser.gameObject.activeSelf && loser.Hull == 0, "the loser is still there");
    }

    public void AnEnemyAttacksThePlayerWithNoFactionsGiven()
    {
        VoidhelmPilot enemy = Ship("", At(10, 20)), player = Dummy("", At(0, 0));
        PlayUntil(() => player.Hull < 100, "the player is hit");
        True(enemy.faction == "enemy" && player.faction == "player", $"they are of {enemy.faction} and {player.faction}");
    }

    public void APlayerSteersAndFiresFromTheRightPlace()
    {
        VoidhelmPilot player = Dummy("player", At(0, 0)), target = Dummy("b", At(0, 0) + Vector3.right * 10);
        VoidhelmHardpoint gun = Mount(player, Ahead + Vector3.right * 0.25f, weapon => (weapon.kind, weapon.ammo) = (WeaponKind.Beam, 3));
        FiredShot shot = default;
        gun.fired.AddListener(fired => shot = fired);
        player.Steer(Vector3.right, 0);
        Play(2);
        True(Vector3.Angle(player.transform.rotation * Ahead, Vector3.right) < 1, "it has not turned");
        True(player.Fire(target) && !player.Fire(target) && gun.Ammo == 2, "it did not fire just once");
        True(Distance(gun, shot.Muzzle) < 0.01f && target.Hull == 95, $"it fired from {shot.Muzzle}, and left {target.Hull}");
        player.Steer(-Vector3.right, 1);
        Play(4);
        True(Mathf.Abs(player.Velocity.magnitude - 8) < 0.1f && player.Velocity.x < -7, $"it flies at {player.Velocity}");
    }

    public void NoShotPassesThroughAShipThatComesHeadOn()
    {
        VoidhelmPilot player = Dummy("a", At(0, 0)), target = Dummy("b", At(0, 0) + Ahead * 45);
        Mount(player, default, weapon => (weapon.range, weapon.speed, weapon.reload, weapon.damage) = (60, 20, 0.07, 1));
        target.transform.rotation = Quaternion.AngleAxis(180, Is2D ? Vector3.forward : Vector3.up);
        target.Steer(-Ahead, 1);
        for (int shots = 0; shots < 20; Stage.Frame())
            shots += player.Fire() ? 1 : 0;
        Play(2.5f);
        True(target.Hull == 80, $"{100 - target.Hull} of 20 hit");
    }

    public void AStationTurnsItsTurretAndAGameMakesItsOwnShots()
    {
        var station = Ball("Station", At(0, 0), 2).AddComponent<VoidhelmStation>();
        station.faction = "a";
        VoidhelmHardpoint gun = Mount(station, Ahead * 2.5f, weapon => weapon.damage = 1);
        (gun.arc, gun.makesShots, gun.turret) = (180, false, new GameObject("Turret").transform);
        VoidhelmPilot target = Dummy("b", At(12, 16));
        gun.fired.AddListener(shot => shot.Target.TakeDamage(30, shot.Shooter));
        PlayUntil(() => target.Hull < 100, "it fires");
        True(Vector3.Angle(gun.turret.rotation * Ahead, target.transform.position - gun.transform.position) < 5, "the turret points away");
        PlayUntil(() => target.Hull < 20, "it fires on");
        True(target.Hull == 10, "the world dealt damage too");
    }

    public void MissilesHomeBurstAndAreShotDown()
    {
        VoidhelmPilot player = Dummy("a", At(0, 0)), target = Dummy("b", At(8, 25)), bystander = Dummy("b", At(10, 26));
        Mount(player, default, weapon => (weapon.kind, weapon.range, weapon.speed, weapon.blastRadius) = (WeaponKind.Guided, 60, 12, 4));
        True(player.Fire(target), "it did not fire");
        Play(4);
        True(target.Hull == 95 && bystander.Hull == 95, $"they have {target.Hull} and {bystander.Hull}");
        VoidhelmPilot escort = Dummy("b", At(4, 22));
        VoidhelmHardpoint guard = Mount(escort, default, weapon => (weapon.kind, weapon.pointDefence) = (WeaponKind.Beam, true));
        (escort.mode, guard.arc, guard.secondary) = (PilotMode.PlayerHelm, 360, true);
        player.Fire(target);
        Play(4);
        True(target.Hull == 95, "the missile got through");
    }

    public void AFrameAllocatesNothing()
    {
        int shots = 0;
        VoidhelmShipClass tough = Class(asset => (asset.hull, asset.shield, asset.shieldRegen) = (1e6, 20, 1));
        for (int i = 0; i < 12; i++)
        {
            VoidhelmPilot pilot = Ship(i % 2 == 0 ? "a" : "b", At(i % 2 * 20, 3 * i));
            pilot.shipClass = tough;
            pilot.fired.AddListener(shot => shots++);
            Mount(pilot, default, weapon => (weapon.kind, weapon.spread) = (WeaponKind.Beam, 3)).turret = new GameObject("Turret").transform;
        }
        world.SetSetting("pilot", "ace");
        Ball("Rock", At(10, 10), 2).AddComponent<VoidhelmObstacle>().moves = true;
        Play(4);
        // Once it has been through the same frames, every pool and list is large enough.
        byte[] save = world.Save();
        long bytes = 0;
        for (int round = 0; round < 3; round++)
        {
            world.Load(save);
            Play(1);
            (shots, bytes) = (0, GC.GetAllocatedBytesForCurrentThread());
            Play(6);
            bytes = GC.GetAllocatedBytesForCurrentThread() - bytes;
        }
        True(bytes == 0 && shots > 50, $"{bytes} bytes, with {shots} shots");
    }

    public void TheSampleFightsAndDocks()
    {
        if (space == GameSpace.PlaneXZ)
            return;
        world.gameObject.SetActive(false);
        var sample = new GameObject("Sample").AddComponent<Voidhelm.Samples.Skirmish>();
        sample.is2D = Is2D;
        Stage.Frame();
        sample.Record();
        sample.Save();
        VoidhelmWorld own = VoidhelmWorld.Main;
        PlayUntil(() => own.GetPilots().Length < 8 && own.GetPilots("traders")[0].DockedWith != null, "two die and one docks");
        sample.Load();
        True(own.GetPilots().Length == 9, "the load did not bring them back");
        string trace = System.IO.File.ReadAllText("skirmish.jsonl");
        foreach (string word in new[] { "fired", "hit", "destroyed", "docked", "result" })
            True(trace.Contains($"\"{word}\""), $"the replay lacks {word}");
    }
}
