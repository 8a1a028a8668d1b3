// A battle that builds itself, so that it needs no art. In your own game, add the same components in
// the inspector.
using UnityEngine;

namespace Voidhelm.Samples
{
    /// <summary>Two squads fight among rocks, while a freighter docks. Its context menu saves, loads and records.</summary>
    public sealed class Skirmish : MonoBehaviour
    {
        public bool is2D;
        [Range(1, 12)] public int shipsInSquad = 4;

        VoidhelmWorld world;
        Material material;

        [ContextMenu("Save")] public void Save() => world.SaveGame("skirmish.save");
        [ContextMenu("Load")] public void Load() => world.LoadGame("skirmish.save");
        [ContextMenu("Record")] public void Record() => world.StartRecording("skirmish.jsonl");

        void Start()
        {
            material = new Material(Shader.Find("Sprites/Default"));
            world = gameObject.AddComponent<VoidhelmWorld>();
            world.space = is2D ? GameSpace.PlaneXY : GameSpace.Space3D;
            world.arena = new Vector3(100, 56, 56);
            world.SetSetting("pilot", "veteran");
            world.SetRelation("traders", "blue", Relation.Neutral);
            world.SetRelation("traders", "red", Relation.Neutral);
            world.entityDestroyed.AddListener((victim, attacker) => Debug.Log($"{victim.name} is destroyed"));
            gameObject.AddComponent<VoidhelmDebugDraw>();
            AddCamera();

            for (int i = 0; i < 7; i++)
                AddBall($"Rock {i}", Place(17 * Mathf.Sin(2.4f * i), 6 * i - 14), 1.5f + i % 3, Color.gray).AddComponent<VoidhelmObstacle>();
            VoidhelmSquad blue = AddSquad("blue", -40, Color.cyan), red = AddSquad("red", 40, Color.red);
            blue.Attack(red);
            red.Attack(blue);

            var station = AddBall("Station", Place(36, -20), 3, Color.green).AddComponent<VoidhelmStation>();
            station.faction = "traders";
            VoidhelmPilot freighter = AddShip("Freighter", "traders", Place(-40, -20), Color.green);
            freighter.shipClass = ScriptableObject.CreateInstance<VoidhelmShipClass>();
            freighter.shipClass.pursuitClass = Pursuit.Utility;
            freighter.shipClass.maxSpeed = 7;
            freighter.docked.AddListener(host => Debug.Log($"The freighter has docked with {host.name}"));
            freighter.Dock(station);
        }

        void OnDestroy() => Destroy(material);

        // A 2D game lies in XY. The 3D one is spread over XZ, at several heights.
        Vector3 Place(float across, float along) => is2D ? new Vector3(across, along, 0) : new Vector3(across, 4 * Mathf.Sin(along), along);

        VoidhelmSquad AddSquad(string faction, float across, Color colour)
        {
            var squad = new GameObject(faction).AddComponent<VoidhelmSquad>();
            for (int i = 0; i < shipsInSquad; i++)
            {
                VoidhelmPilot ship = AddShip($"{faction} {i + 1}", faction, Place(across, 3 * i - 6), colour);
                ship.squad = squad;
                ship.gameObject.AddComponent<VoidhelmHardpoint>().color = colour;
            }
            return squad;
        }

        VoidhelmPilot AddShip(string title, string faction, Vector3 position, Color colour)
        {
            Vector3 bow = is2D ? Vector3.up : Vector3.forward, wing = Vector3.right * 0.6f;
            GameObject ship = AddOutline(title, position, 0.7f, colour, new[] { bow, wing - bow * 0.6f, bow * -0.2f, -wing - bow * 0.6f });
            if (is2D)
                ship.AddComponent<Rigidbody2D>().interpolation = RigidbodyInterpolation2D.Interpolate;
            else
                ship.AddComponent<Rigidbody>().interpolation = RigidbodyInterpolation.Interpolate;
            var pilot = ship.AddComponent<VoidhelmPilot>();
            pilot.faction = faction;
            return pilot;
        }

        GameObject AddBall(string title, Vector3 position, float radius, Color colour)
        {
            var ring = new Vector3[24];
            for (int i = 0; i < ring.Length; i++)
                ring[i] = View * Quaternion.AngleAxis(360f * i / ring.Length, Vector3.forward) * Vector3.right * radius;
            return AddOutline(title, position, radius, colour, ring);
        }

        GameObject AddOutline(string title, Vector3 position, float radius, Color colour, Vector3[] points)
        {
            var made = new GameObject(title);
            made.transform.position = position;
            if (is2D)
                made.AddComponent<CircleCollider2D>().radius = radius;
            else
                made.AddComponent<SphereCollider>().radius = radius;
            var line = made.AddComponent<LineRenderer>();
            line.sharedMaterial = material;
            line.startColor = line.endColor = colour;
            line.widthMultiplier = 0.2f;
            line.useWorldSpace = false;
            line.loop = true;
            line.positionCount = points.Length;
            line.SetPositions(points);
            return made;
        }

        Quaternion View => Quaternion.AngleAxis(is2D ? 0 : 55, Vector3.right);

        void AddCamera()
        {
            var view = new GameObject("Camera").AddComponent<Camera>();
            view.transform.SetPositionAndRotation(View * Vector3.forward * -70, View);
            view.orthographic = is2D;
            view.orthographicSize = 30;
            view.clearFlags = CameraClearFlags.SolidColor;
            view.backgroundColor = Color.black;
        }
    }
}
