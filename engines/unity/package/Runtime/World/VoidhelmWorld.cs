// The world component: its fields, its lifetime, its factions and its members. Step.cs has what it
// does in each physics step, and Saves.cs its saved games.
using System;
using System.Collections.Generic;
using System.IO;
using UnityEngine;
using UnityEngine.Events;

namespace Voidhelm
{
    /// <summary>A faction's relations and settings.</summary>
    [Serializable]
    public sealed class FactionEntry
    {
        public string name = "";
        public string[] enemies = { }, friends = { }, neutrals = { };
        public VoidhelmSettings settings;
    }

    /// <summary>Thinks for every ship in each physics step. A scene needs one. Disabling it forgets all orders.</summary>
    // It runs early, so that it is there for other scripts' Awake, and they see this step's commands.
    [AddComponentMenu("Voidhelm/Voidhelm World"), DisallowMultipleComponent, DefaultExecutionOrder(-100)]
    public sealed partial class VoidhelmWorld : MonoBehaviour
    {
        // OnDisable takes out what OnEnable put in, so it is empty after play, with or without a domain reload.
        static readonly List<VoidhelmWorld> worlds = new List<VoidhelmWorld>();

        [Tooltip("Automatic is Plane XY if a member has 2D physics or a sprite, and else Space 3D.")]
        public GameSpace space;

        [Tooltip("Different factions are enemies, unless Factions or the Definitions say otherwise.")]
        public bool hostileByDefault = true;

        public FactionEntry[] factions = { };

        [Tooltip("For every ship.")]
        public VoidhelmSettings settings;

        [Tooltip("A .yaml file of classes, weapons, factions and settings. Its ships and objects are left out.")]
        public TextAsset definitions;

        [Tooltip("The files that it includes, which are found by name.")]
        public TextAsset[] includes = { };

        [Tooltip("What a load may spawn, for ships that are no longer there. They are found by name.")]
        public GameObject[] prefabs = { };

        [Tooltip("The layers whose colliders stop shots.")]
        public LayerMask shotLayers = Physics.DefaultRaycastLayers;

        [Tooltip("The share of its hull that a ship regains in each second at a friendly port."), Min(0)]
        public float repairRate = 0.05f;

        [Tooltip("The size of the arena that ships keep within, round this object. Zero is none.")]
        public Vector3 arena;

        [Tooltip("Such as cameras. Far from them all, ships decide less often. With none, every ship counts as near.")]
        public Transform[] pointsOfInterest = { };

        [Tooltip("Multiplies the AI's default distances. At 0 it follows the size of the ships."), Min(0)]
        public float lengthScale;

        public int randomSeed = 1;

        [Tooltip("Stops the AI and its shots. Unity's physics goes on: Time.timeScale stops both.")]
        public bool paused;

        [Tooltip("With what was destroyed, and the attacker or null.")]
        public UnityEvent<VoidhelmEntity, VoidhelmEntity> entityDestroyed = new UnityEvent<VoidhelmEntity, VoidhelmEntity>();

        [Tooltip("Every event of the library.")]
        public UnityEvent<Event> eventReceived = new UnityEvent<Event>();

        [Tooltip("A mission's speech, with its speaker or null.")]
        public UnityEvent<VoidhelmEntity, string> said = new UnityEvent<VoidhelmEntity, string>();

        [Tooltip("With the objective's name, and whether it was met.")]
        public UnityEvent<string, bool> objectiveEnded = new UnityEvent<string, bool>();

        [Tooltip("With the game's own text from the save.")]
        public UnityEvent<string> loaded = new UnityEvent<string>();

        readonly List<VoidhelmMember> members = new List<VoidhelmMember>();
        readonly Dictionary<Id, VoidhelmMember> memberOfId = new Dictionary<Id, VoidhelmMember>();
        readonly Dictionary<string, VoidhelmMember> memberOfKey = new Dictionary<string, VoidhelmMember>();
        readonly Dictionary<string, int> namesakes = new Dictionary<string, int>();
        World api;
        GameSpace chosenSpace;

        /// <summary>The first world that is enabled, or null.</summary>
        public static VoidhelmWorld Main => worlds.Count > 0 ? worlds[0] : null;

        /// <summary>The whole library, in Unity's axes. Do not dispose it, think with it or take its events.</summary>
        public World Api { get { if (api == null) Open(null); return api; } }

        /// <summary>The space in force, which is never Automatic.</summary>
        public GameSpace Space { get { if (api == null) Open(null); return chosenSpace; } }

        internal bool IsOpen => api != null;
        internal Catalogue Catalogue { get; private set; }
        internal Shots Shots { get; private set; }
        internal Recorder Recorder { get; private set; }
        internal List<VoidhelmMember> Members => members;

        /// <summary>The id of a faction, which is made if it is new.</summary>
        public FactionId GetFaction(string faction)
        {
            var id = (FactionId)Api.Find(IdKind.Faction, faction ?? throw new ArgumentNullException(nameof(faction)));
            if (!id.IsNone)
                return id;
            Id[] others = null;
            int count = api.List(IdKind.Faction, ref others);
            id = api.AddFaction(faction);
            for (int i = 0; hostileByDefault && i < count; i++)
                api.SetFactionRelation(id, (FactionId)others[i], Relation.Enemy);
            return id;
        }

        public void SetRelation(string one, string other, Relation relation) =>
            Api.SetFactionRelation(GetFaction(one), GetFaction(other), relation);

        public Relation GetRelation(string one, string other) => Api.GetFactionRelation(GetFaction(one), GetFaction(other));

        public void SetSetting(string setting, double value) => Api.SetSetting(default, setting, value);
        public void SetSetting(string setting, string word) => Api.SetSettingWord(default, setting, word);
        public void SetFactionSetting(string faction, string setting, double value) => Api.SetSetting(GetFaction(faction), setting, value);
        public void SetFactionSetting(string faction, string setting, string word) => Api.SetSettingWord(GetFaction(faction), setting, word);

        /// <summary>The component that has an id, or null.</summary>
        public VoidhelmMember GetMember(Id id) => memberOfId.TryGetValue(id, out VoidhelmMember member) ? member : null;
        public VoidhelmEntity GetEntity(Id id) => GetMember(id) as VoidhelmEntity;

        /// <summary>A new array of the pilots of a faction, or of all.</summary>
        public VoidhelmPilot[] GetPilots(string faction = null)
        {
            AdmitWaiting();
            return members.FindAll(member => member is VoidhelmPilot pilot && (faction == null || pilot.faction == faction))
                .ConvertAll(member => (VoidhelmPilot)member).ToArray();
        }

        /// <summary>Call it when you have subtracted `origin` from the positions of all your objects.</summary>
        public void ShiftOrigin(Vector3 origin)
        {
            Api.ShiftOrigin(origin.ToVec3());
            Shots.ShiftOrigin(origin);
            foreach (VoidhelmMember member in members)
                (member as VoidhelmEntity)?.ShiftOrigin(origin);
            SyncTransforms();
        }

        /// <summary>Records a trace for `voidhelm view`. The file appears when the recording stops.</summary>
        public void StartRecording(string path)
        {
            StopRecording();
            AdmitWaiting();
            Recorder = new Recorder(Api, InDataFolder(path));
        }

        /// <summary>A load, and the end of play, stop it too.</summary>
        public void StopRecording()
        {
            Recorder stopped = Recorder;
            Recorder = null;
            stopped?.Finish();
        }

        /// <summary>Makes the library's world, if that has not been done. `first` is a member that is about to join.</summary>
        internal void Open(VoidhelmMember first)
        {
            if (api != null)
                return;
            if (this == null || !enabled || !gameObject.activeInHierarchy)
                throw new InvalidOperationException("The VoidhelmWorld is destroyed or disabled.");
            Library.Warn = Debug.LogWarning;
            chosenSpace = space != GameSpace.Automatic ? space : GuessSpace(first);
            using Scenario file = ReadDefinitions();
            WorldDef def = file?.GetWorldDef() ?? new WorldDef();
            chosenSpace.Describe(def);
            def.Seed = (uint)randomSeed;
            def.LengthScale = lengthScale > 0 ? lengthScale : def.LengthScale;
            api = new World(def);
            Catalogue = new Catalogue(api);
            Shots = new Shots(this);
            seenEdits = VoidhelmDefinition.Edits;
            try { SetUp(file); }
            catch { Close(); throw; }
        }

        internal void Register(VoidhelmMember member)
        {
            members.Add(member);
            foreach (Id id in member.Ids)
                memberOfId[id] = member;
            SetKey(member, member.KeyedBy == this ? member.Key : NewKey(member));
            (member as VoidhelmEntity)?.FindMover();
            membersChanged = true;
        }

        internal void Unregister(VoidhelmMember member)
        {
            members.RemoveAt(members.LastIndexOf(member));
            foreach (Id id in member.Ids)
                memberOfId.Remove(id);
        }

        internal void RemoveId(Id id)
        {
            if (!api.Has(id))
                return;
            if (id.Kind == IdKind.Ship)
                api.RemoveShip((ShipId)id);
            else if (id.Kind == IdKind.Squad)
                api.RemoveSquad((SquadId)id);
            else
                api.RemoveObject((ObjectId)id);
        }

        internal void DropKey(VoidhelmMember member)
        {
            if (member.Key != null && memberOfKey.TryGetValue(member.Key, out VoidhelmMember holder) && ReferenceEquals(holder, member))
                memberOfKey.Remove(member.Key);
        }

        static string InDataFolder(string path) => Path.Combine(Application.persistentDataPath, path);

        // Bodies, colliders and rays would otherwise see a moved transform only after the next physics step,
        // and a pilot that flew on from the old place would undo the move.
        internal static void SyncTransforms()
        {
            Physics.SyncTransforms();
            Physics2D.SyncTransforms();
        }

        void OnEnable() => worlds.Add(this);

        // This also comes before a reload of scripts, so no native memory outlives its domain.
        void OnDisable()
        {
            worlds.Remove(this);
            if (isStepping)
                afterStep += Close;
            else
                Close();
        }

        void OnValidate()
        {
            if (definitions == null)
                return;
            try { ReadDefinitions().Dispose(); }
            catch (ScenarioException mistake) { Debug.LogWarning(mistake.Message, this); }
        }

        void Close()
        {
            if (api == null)
                return;
            try { StopRecording(); }
            finally
            {
                while (members.Count > 0)
                {
                    VoidhelmMember.Waiting.Add(members[members.Count - 1]);
                    members[members.Count - 1].Forget();
                }
                hits.Count = 0;
                Shots.Dispose();
                api.Dispose();
                api = null;
            }
        }

        GameSpace GuessSpace(VoidhelmMember first)
        {
            List<VoidhelmMember> known = VoidhelmMember.Waiting.FindAll(member => member is VoidhelmEntity && member.FindWorld() == this);
            if (first is VoidhelmEntity)
                known.Add(first);
            bool is2D = known.Count > 0 ? known.Exists(member => ((VoidhelmEntity)member).Looks2D) : HasCamera2D();
            return is2D ? GameSpace.PlaneXY : GameSpace.Space3D;
        }

        // With no member to go by, a camera without perspective that looks along z gives a 2D game away.
        static bool HasCamera2D() =>
            Camera.main != null && Camera.main.orthographic && Camera.main.transform.rotation * Vector3.forward == Vector3.forward;

        Scenario ReadDefinitions()
        {
            if (definitions == null)
                return null;
            string Include(string path)
            {
                TextAsset found = Array.Find(includes, file => file != null && file.name == Path.GetFileNameWithoutExtension(path));
                return found != null ? found.text : null;
            }
            GameSpace inForce = chosenSpace != GameSpace.Automatic ? chosenSpace : space;
            string[] edits = inForce == GameSpace.Automatic ? null : new[] { inForce == GameSpace.Space3D ? "dimensions=3" : "dimensions=2" };
            return Scenario.Parse(definitions.text, definitions.name + ".yaml", Include, edits);
        }

        void SetUp(Scenario file)
        {
            file?.Reload(api);
            if (arena != Vector3.zero)
                api.SetBounds((transform.position - arena / 2).ToVec3(), (transform.position + arena / 2).ToVec3());
            foreach (FactionEntry entry in factions)
            {
                Array.ForEach(entry.enemies, other => SetRelation(entry.name, other, Relation.Enemy));
                Array.ForEach(entry.friends, other => SetRelation(entry.name, other, Relation.Friend));
                Array.ForEach(entry.neutrals, other => SetRelation(entry.name, other, Relation.Neutral));
            }
            ApplySettings();
        }

        void ApplySettings()
        {
            if (settings != null)
                settings.ApplyTo(api, default);
            foreach (FactionEntry entry in factions)
                if (entry.settings != null)
                    entry.settings.ApplyTo(api, GetFaction(entry.name));
        }

        // Its path in the hierarchy, numbered if others have had the same.
        string NewKey(VoidhelmMember member)
        {
            string path = member.name, key;
            for (Transform above = member.transform.parent; above != null; above = above.parent)
                path = $"{above.name}/{path}";
            namesakes.TryGetValue(path, out int count);
            do
                key = $"{path} {member.GetType().Name} {++count}";
            while (memberOfKey.ContainsKey(key));
            namesakes[path] = count;
            return key;
        }

        void SetKey(VoidhelmMember member, string key)
        {
            DropKey(member);
            (member.Key, member.KeyedBy, memberOfKey[key]) = (key, this, member);
        }
    }
}
