// Saved games: the library's snapshot, and after it a chunk that says which component has which id.
using System;
using System.Collections.Generic;
using System.IO;
using System.Text.RegularExpressions;
using UnityEngine;

namespace Voidhelm
{
    public sealed partial class VoidhelmWorld
    {
        /// <summary>Writes the whole battle, with some text of the game's own. A relative path is in persistentDataPath.</summary>
        public void SaveGame(string path, string extra = "")
        {
            byte[] save = Save(extra);
            using var file = new AtomicFile(InDataFolder(path));
            file.Stream.Write(save, 0, save.Length);
            file.Commit();
        }

        /// <summary>Puts everything back as it was saved, and then invokes `loaded`. A refusal throws, and changes nothing.</summary>
        public void LoadGame(string path) => Load(File.ReadAllBytes(InDataFolder(path)));

        /// <summary>As SaveGame, for a game that keeps the bytes in a file of its own.</summary>
        public byte[] Save(string extra = "")
        {
            AdmitWaiting();
            Open(null);
            Tell(0);
            var save = new SavedGame { Space = chosenSpace, Extra = extra ?? "", Members = members.ConvertAll(Describe) };
            save.Shots.AddRange(Shots.Save());
            return save.Write(api.Save());
        }

        /// <summary>As LoadGame.</summary>
        public void Load(byte[] bytes)
        {
            SavedGame save = SavedGame.Read(bytes);
            AdmitWaiting();
            if (save.Space != Space)
                throw new VoidhelmException(Status.Format, $"the game was saved in {save.Space}, but this world is {Space}");
            foreach (SavedMember saved in save.Members)
                if (!memberOfKey.ContainsKey(saved.Key) && FindPrefab(saved) == null)
                    throw new VoidhelmException(Status.Argument,
                        $"'{saved.Name}' is in the save but not in the scene: add its prefab to the world's Prefabs");
            if (isStepping)
                afterStep += () => { if (api != null) Load(bytes); };
            else
                Restore(bytes, save);
        }

        static SavedMember Describe(VoidhelmMember member)
        {
            var saved = new SavedMember { Key = member.Key, Name = member.name, Type = member.GetType().Name, Ids = member.Ids };
            if (member is VoidhelmEntity entity)
                (saved.Position, saved.Rotation, saved.Velocity, saved.Spin) =
                    (entity.Mover.Position, entity.Mover.Rotation, entity.Mover.Velocity, entity.Mover.Spin);
            saved.Mode = member is VoidhelmPilot pilot ? pilot.mode : default;
            return saved;
        }

        // Unity names a copy "Fighter(Clone)" in play, and "Fighter (2)" in the editor.
        GameObject FindPrefab(SavedMember saved)
        {
            string wanted = Regex.Replace(saved.Name, @"(\(Clone\)| \(\d+\))+$", "");
            return Array.Find(prefabs, prefab => prefab != null && prefab.name == wanted && MemberOn(prefab, saved) != null);
        }

        static VoidhelmMember MemberOn(GameObject holder, SavedMember saved) =>
            Array.Find(holder.GetComponents<VoidhelmMember>(), member => member.GetType().Name == saved.Type);

        void Restore(byte[] bytes, SavedGame save)
        {
            using (var snapshot = new World())
            {
                snapshot.Load(bytes);
                StopRecording();
                api.CopyFrom(snapshot);
            }
            var unsaved = new HashSet<VoidhelmMember>(members);
            while (members.Count > 0)
                members[members.Count - 1].Forget();
            hits.Count = 0;
            Catalogue = new Catalogue(api);

            List<VoidhelmMember> restored = save.Members.ConvertAll(FindOrSpawn);
            for (int i = 0; i < restored.Count; i++)
                Restore(restored[i], save.Members[i]);
            unsaved.ExceptWith(restored);
            foreach (VoidhelmMember member in unsaved)
            {
                member.Remove();
                if (member is VoidhelmEntity)
                    member.Discard();
            }
            restored.ForEach(RestoreLinks);
            SyncTransforms();
            Shots.Load(save.Shots);
            loaded.Invoke(save.Extra);
        }

        VoidhelmMember FindOrSpawn(SavedMember saved)
        {
            if (memberOfKey.TryGetValue(saved.Key, out VoidhelmMember member))
                return member;
            member = MemberOn(Instantiate(FindPrefab(saved)), saved);
            member.world = this;
            SetKey(member, saved.Key);
            return member;
        }

        void Restore(VoidhelmMember member, SavedMember saved)
        {
            member.enabled = true;
            member.gameObject.SetActive(true);
            if (member.IsJoined) // a script of the game used it as it woke
                member.Leave();
            if (member is VoidhelmPilot pilot)
                pilot.mode = saved.Mode;
            var entity = member as VoidhelmEntity;
            if (entity != null)
            {
                entity.ConditionChanged = false;
                entity.transform.SetPositionAndRotation(saved.Position, saved.Rotation);
            }
            member.Enter(this, saved.Ids);
            entity?.Mover.Restore(saved.Position, saved.Rotation, saved.Velocity, saved.Spin);
        }

        void RestoreLinks(VoidhelmMember member)
        {
            if (member is VoidhelmPilot pilot)
                (pilot.faction, pilot.squad) = (api.Name(pilot.Side), GetMember(api.GetShipSquad(pilot.Ship)) as VoidhelmSquad);
            else if (member is VoidhelmSquad squad)
                (squad.formation, squad.spacing) = (squad.Status.Formation, (float)squad.Status.Spacing);
        }
    }
}
