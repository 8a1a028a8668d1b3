// Assets, YAML, saved games, lifetimes and mistakes.
using UnityEngine;
using Voidhelm;

sealed partial class Scene
{
    public void AssetsApplyAreSharedAndCanBeEditedInPlay()
    {
        var settings = ScriptableObject.CreateInstance<VoidhelmSettings>();
        settings.pilot = VoidhelmSettings.Pilot.Ace;
        VoidhelmShipClass shared = Class(asset => (asset.hull, asset.settings) = (40, settings));
        world.factions = new[] { new FactionEntry { name = "a", friends = new[] { "b" } } };
        VoidhelmPilot a = Ship("a", At(0, 0)), b = Ship("b", At(1234.5f, 77.7f));
        b.transform.rotation = Quaternion.AngleAxis(73, Is2D ? Vector3.forward : Vector3.up);
        a.shipClass = b.shipClass = shared;
        True(a.MaxHull == 40 && world.Api.GetSetting(a.Id, "evasion") == 1, "the assets are ignored");
        True(world.Api.GetShip(a.Ship).ShipClass == world.Api.GetShip(b.Ship).ShipClass, "like ships have two classes");
        True(world.GetRelation("a", "b") == Relation.Friend && world.GetRelation("a", "c") == Relation.Enemy, "the relations are wrong");
        (shared.hull, settings.evasion) = (70, false);
        shared.Apply();
        Stage.Frame();
        True(b.MaxHull == 70 && world.Api.GetSetting(b.Id, "evasion") == 0, "the edit is ignored");
    }

    public void ClassesComeFromYaml()
    {
        world.definitions = new TextAsset("include: [guns.yaml]\nclasses: {dart: {radius: 0.5, hull: 33, max_speed: 9, acceleration: 9, " +
                                          "turn_rate: 200, sensor_range: 99, hardpoints: [{weapon: lance}]}}");
        world.includes = new[] { new TextAsset("weapons: {lance: {kind: beam, damage: 12, reload: 1, range: 9}}") { name = "guns" } };
        VoidhelmPilot dart = Ship("a", At(0, 0), isArmed: false), target = Dummy("b", At(15, -15));
        dart.classFromFile = "dart";
        PlayUntil(() => target.Hull < 100, "it hits");
        True(dart.MaxHull == 33 && target.Hull == 88, $"{dart.MaxHull}, {target.Hull}");
    }

    VoidhelmPilot[] StartBattle()
    {
        VoidhelmPilot prefab = Ship("b", At(0, 0));
        prefab.gameObject.name = "Raider";
        prefab.gameObject.SetActive(false);
        world.prefabs = new[] { prefab.gameObject };
        return new[] { Ship("a", At(-10, 0)), Ship("a", At(-10, 5)), Ship("b", At(10, 9)) };
    }

    public void ASaveLoadsHereAndInANewScene()
    {
        VoidhelmPilot[] ships = StartBattle();
        Object.Instantiate(world.prefabs[0]).transform.position = At(12, -4);
        PlayUntil(() => ships[2].Hull < 100, "one is hit");
        world.SaveGame("saves/one", "wave 3");
        (float hull, Vector3 place) = (ships[2].Hull, ships[2].transform.position);
        Play(1);
        Vector3 later = ships[1].transform.position;
        foreach (VoidhelmPilot raider in world.GetPilots("b"))
            raider.Kill();
        GameObject latecomer = Object.Instantiate(world.prefabs[0]);
        Play(1);
        for (int scene = 0; scene < 2; scene++)
        {
            string extra = null;
            world.loaded.AddListener(text => extra = text);
            world.LoadGame("saves/one");
            True(extra == "wave 3" && ships[2].Hull == hull && Distance(ships[2], place) < 1e-4f, "it is not as it was saved");
            Play(1);
            True(world.GetPilots().Length == 4 && latecomer == null, $"there are {world.GetPilots().Length} ships");
            True(Distance(ships[1], later) < 0.05f, $"the battle went another way, by {Distance(ships[1], later)}");
            Stage.Unload();
            AddWorld();
            ships = StartBattle();
        }
    }

    public void ABadSaveChangesNothing()
    {
        VoidhelmPilot[] ships = StartBattle();
        Play(1);
        byte[] save = world.Save();
        Object.Destroy(ships[0].gameObject);
        Play(1);
        ulong hash = world.Api.Hash;
        Refused("'a' is in the save but not in the scene", () => world.Load(save));
        Refused("no whole save", () => world.Load(save[..^9]));
        Refused("no whole save", () => world.Load(world.Api.Save()));
        True(world.Api.Hash == hash && ships[1].IsAlive, "the world has changed");
    }

    public void ListenersMayLoadAndDisableInMidStep()
    {
        VoidhelmPilot[] ships = StartBattle();
        byte[] save = world.Save();
        int loads = 0;
        world.loaded.AddListener(text => loads++);
        ships[0].fired.AddListener(shot => ships[0].gameObject.SetActive(false));
        ships[2].destroyed.AddListener(attacker => world.Load(save));
        ships[1].destroyed.AddListener(attacker => world.Load(save));
        PlayUntil(() => loads > 0, "it loads");
        True(world.GetPilots().Length == 3, "the load lost a ship");
        world.eventReceived.AddListener(happened => world.enabled = false);
        PlayUntil(() => !world.enabled, "it is disabled");
        Refused("needs an enabled VoidhelmWorld", () => ships[1].Hold());

        // So it goes when scripts are reloaded in play.
        world.eventReceived = new UnityEngine.Events.UnityEvent<Voidhelm.Event>();
        world.enabled = true;
        PlayUntil(() => ships[1].Lock == ships[2], "they fight again");
    }

    public void MistakesAreNamedAndTheRestFlyOn()
    {
        VoidhelmPilot good = Ship("a", At(0, 0)), lost = Ship("a", At(9, 0)), gone = Ship("a", At(0, 9));
        Ship("a", At(5, 5)).classFromFile = "absent";
        new GameObject("Empty").AddComponent<VoidhelmObstacle>().SendMessage("OnValidate");
        Complained("takes its shape from colliders");
        Stage.Frame();
        Complained("no class 'absent'");
        Complained("Empty is left out");
        lost.transform.position = Vector3.one * float.NaN;
        Object.Destroy(gone.gameObject);
        Stage.Frame();
        Complained("is left out of its world");
        Refused("must be a live pilot", () => good.Attack(gone));
        Refused("must be a live pilot", () => good.Attack(new GameObject("Player")));
        Refused("destroyed or disabled", () => gone.Hold());
        Refused("finite", () => good.TakeDamage(float.NaN));
        gone.TakeDamage(5);
        Arrives(good, At(-20, -20));
        world.definitions = new TextAsset("clases: {}") { name = "fleet" };
        world.SendMessage("OnValidate");
        Complained("fleet.yaml:1:");
    }
}
