// What a world does in each physics step: it tells the library the facts, has it think, and acts.
using System;
using System.Collections.Generic;
using UnityEngine;

namespace Voidhelm
{
    public sealed partial class VoidhelmWorld
    {
        readonly Batch<Body> bodies = new Batch<Body>();
        readonly Batch<Condition> conditions = new Batch<Condition>();
        readonly Batch<Hit> hits = new Batch<Hit>();
        readonly Batch<Vec3> places = new Batch<Vec3>();
        readonly HardpointState[] oneHardpoint = new HardpointState[1];
        readonly List<VoidhelmMember> arrivals = new List<VoidhelmMember>();
        Command[] commands;
        Aim[] aims;
        int seenEdits;
        bool membersChanged, hasTurrets, isStepping, followsPoints;

        // A listener may load a game or disable the world, and that has to wait for the end of the step.
        Action afterStep;

        internal void ReportHit(Hit hit)
        {
            hits.Add(hit);
            Recorder?.Write(new TraceEvent
            {
                Kind = TraceEventKind.Hit, Ship = hit.Victim, Other = hit.Attacker, Amount = hit.Damage, Weapon = hit.Weapon,
                Position = GetEntity(hit.Victim).Centre.ToVec3() + hit.Offset, Vector = hit.Direction,
            });
        }

        internal void SetAmmo(Id ship, uint hardpoint, int ammo)
        {
            oneHardpoint[0] = api.GetHardpoint(ship, hardpoint);
            oneHardpoint[0].Ammo = ammo;
            api.SetHardpoints(oneHardpoint);
        }

        /// <summary>Brings one ship up to date between steps, for a player's shot.</summary>
        internal void TellNow(VoidhelmPilot pilot)
        {
            SyncTransforms();
            pilot.Tell(bodies, 0);
            api.SetBodies(bodies.Take());
        }

        void FixedUpdate()
        {
            AdmitWaiting();
            if (api == null || paused)
                return;
            isStepping = true;
            try { Step(Mathf.Min(Time.fixedDeltaTime, 1)); }
            finally
            {
                Action postponed = afterStep;
                (isStepping, afterStep) = (false, null);
                postponed?.Invoke();
            }
        }

        void Update() => Shots?.Show(paused ? 0 : Time.time - Time.fixedTime);

        void Step(float dt)
        {
            if (seenEdits != VoidhelmDefinition.Edits)
                ReadEdits();
            if (membersChanged)
                NoteNewMembers();
            Tell(dt);
            TellPointsOfInterest();
            Shots.Tell();
            api.Think(dt);
            Recorder?.WriteFrame(Shots);
            Fly(dt);
            int count = api.ReadTriggers(ref aims);
            api.ReportShots(aims.First(count));
            for (int i = 0; i < count; i++)
                Shots.Fire(aims[i]);
            Shots.Fly(dt);
            if (hasTurrets)
                TurnTurrets();
            while (api.NextEvent(out Event happened))
                Dispatch(happened);
        }

        // In the order of the hierarchy, so that namesakes get the same keys in every run.
        void AdmitWaiting()
        {
            foreach (VoidhelmMember member in VoidhelmMember.Waiting)
                if (member.FindWorld() == this)
                    arrivals.Add(member);
            if (arrivals.Count == 0)
                return;
            arrivals.Sort((a, b) => a.transform.GetSiblingIndex().CompareTo(b.transform.GetSiblingIndex()));
            try
            {
                if (OpenOrDisable())
                    arrivals.ForEach(Admit);
            }
            finally { arrivals.Clear(); }
        }

        bool OpenOrDisable()
        {
            try { Open(null); }
            catch (VoidhelmException mistake)
            {
                Debug.LogError($"{name}: {mistake.Message}", this);
                enabled = false;
            }
            return api != null;
        }

        static void Admit(VoidhelmMember member)
        {
            try { member.Join(); }
            catch (Exception mistake) when (mistake is VoidhelmException || mistake is InvalidOperationException)
            {
                Expel(member, mistake);
            }
        }

        static void Expel(VoidhelmMember member, Exception cause)
        {
            Debug.LogError($"{member.name} is left out of its world: {cause.Message}", member);
            member.Remove();
        }

        void NoteNewMembers()
        {
            membersChanged = hasTurrets = false;
            foreach (VoidhelmMember member in members)
                for (int i = 0; member is VoidhelmEntity entity && i < entity.Hardpoints.Count; i++)
                    hasTurrets |= entity.Hardpoints[i].turret != null;
        }

        void ReadEdits()
        {
            seenEdits = VoidhelmDefinition.Edits;
            Tell(0);
            Catalogue.Update();
            ApplySettings();
            foreach (VoidhelmMember member in members)
            {
                member.ApplySettings();
                member.Read();
            }
        }

        void Tell(float dt)
        {
            SyncTransforms();
            bodies.Count = conditions.Count = 0;
            foreach (VoidhelmMember member in members)
            {
                if (!(member is VoidhelmEntity entity))
                {
                    ((VoidhelmSquad)member).TellChanges();
                    continue;
                }
                entity.Tell(bodies, dt);
                if (entity.ConditionChanged)
                    conditions.Add(entity.Condition);
                entity.ConditionChanged = false;
            }
            api.SetConditions(conditions.Take());
            TellBodies(bodies.Take());
            TellHits();
        }

        // Points that came from the definitions or through Api stand until a transform is named.
        void TellPointsOfInterest()
        {
            if (pointsOfInterest.Length == 0 && !followsPoints)
                return;
            followsPoints = pointsOfInterest.Length > 0;
            foreach (Transform point in pointsOfInterest)
                if (point != null && point.gameObject.activeInHierarchy && places.Count < Library.MaxPointsOfInterest)
                    places.Add(point.position.ToVec3());
            api.SetPointsOfInterest(places.Take());
        }

        // One bad body refuses them all, so it is found and left out, and the other ships fly on.
        void TellBodies(ArraySlice<Body> all)
        {
            try { api.SetBodies(all); }
            catch (VoidhelmException)
            {
                for (int i = 0; i < all.Count; i++)
                    try { api.SetBodies(new[] { all.Items[i] }); }
                    catch (VoidhelmException mistake)
                    {
                        if (GetMember(all.Items[i].Id) is VoidhelmMember member)
                            Expel(member, mistake);
                    }
            }
        }

        void TellHits()
        {
            int kept = 0;
            for (int i = 0; i < hits.Count; i++)
                if (memberOfId.ContainsKey(hits.Items[i].Victim))
                    hits.Items[kept++] = hits.Items[i];
            hits.Count = kept;
            api.ReportHits(hits.Take());
        }

        // By index, since a CharacterController calls the game as it moves, and that may remove a ship.
        void Fly(float dt)
        {
            int count = api.ReadCommands(ref commands);
            for (int i = 0; i < count; i++)
                (GetMember(commands[i].Ship) as VoidhelmPilot)?.Take(commands[i]);
            bool hasGravity = api.HasGravity();
            for (int i = 0; i < members.Count; i++)
                (members[i] as VoidhelmPilot)?.Act(dt, hasGravity);
        }

        void TurnTurrets()
        {
            int count = api.ReadAims(ref aims);
            for (int i = 0; i < count; i++)
            {
                VoidhelmEntity owner = GetEntity(aims[i].Ship);
                if (owner?.HardpointAt(aims[i].Hardpoint) is VoidhelmHardpoint hardpoint && hardpoint.turret != null)
                    hardpoint.turret.rotation = chosenSpace.Facing(owner.BowAxis, aims[i].Direction.ToVector3());
            }
        }

        void Dispatch(in Event happened)
        {
            Recorder?.Write(happened);
            VoidhelmMember subject = GetMember(happened.Ship);
            VoidhelmEntity entity = subject as VoidhelmEntity, other = GetEntity(happened.Other);
            (subject as VoidhelmPilot)?.Handle(happened, other);
            (subject as VoidhelmSquad)?.Handle(happened);
            switch (happened.Kind)
            {
                case EventKind.Said: said.Invoke(entity, api.MissionStepText(happened.Detail)); break;
                case EventKind.Objective:
                    objectiveEnded.Invoke(api.GetMissionObjective(happened.Detail).Name, happened.Outcome == Outcome.Done);
                    break;
                case EventKind.HitDue: entity?.TakeDamage((float)happened.Amount, other); break;
                case EventKind.DestructionDue: entity?.Kill(); break;
            }
            eventReceived.Invoke(happened);
        }
    }
}
