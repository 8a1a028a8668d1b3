// How a component enters and leaves a world, whatever the order in which Unity runs scripts.
using System;
using System.Collections.Generic;
using UnityEngine;

namespace Voidhelm
{
    /// <summary>
    /// A component that is in a world while it is enabled. It joins at the next physics step, or when it
    /// is first used, so a script can fill in its fields after Instantiate or AddComponent.
    /// </summary>
    public abstract class VoidhelmMember : MonoBehaviour
    {
        // OnDisable takes out what OnEnable put in, so it is empty after play, with or without a domain reload.
        internal static readonly List<VoidhelmMember> Waiting = new List<VoidhelmMember>();

        [Tooltip("Leave it empty unless there are several worlds. It is then the one above this object, or the first.")]
        public VoidhelmWorld world;

        /// <summary>The world that it is in now, or null.</summary>
        internal VoidhelmWorld Home { get; private set; }

        /// <summary>An obstacle has one for each of its pieces.</summary>
        internal Id[] Ids { get; private set; }

        /// <summary>What it is called in a saved game, and the world that gave it that name.</summary>
        [NonSerialized] internal string Key;
        [NonSerialized] internal VoidhelmWorld KeyedBy;

        /// <summary>Its id, for calls to World.Api.</summary>
        public Id Id { get { Join(); return Ids[0]; } }

        /// <summary>The world that it is in.</summary>
        public VoidhelmWorld World { get { Join(); return Home; } }

        /// <summary>Whether it is in a world, or will join one when it is used. Ask before using one that may be gone.</summary>
        public bool IsAlive => this != null && enabled && gameObject.activeInHierarchy && !IsRemoved;

        /// <summary>It has been destroyed or has jumped, but its game object is still there.</summary>
        internal bool IsRemoved { get; private set; }

        internal bool IsJoined => Ids != null;

        private protected World Api => World.Api;

        /// <summary>Adds it to the library's world.</summary>
        private protected abstract Id[] Add(VoidhelmWorld to);

        /// <summary>Reads what the library holds for it: after Add, a load, or an edit of an asset.</summary>
        internal virtual void Read() { }

        /// <summary>What is wrong with how it is set up, or null.</summary>
        internal virtual string FindMistake() => null;

        internal VoidhelmWorld FindWorld()
        {
            VoidhelmWorld found = world != null ? world : GetComponentInParent<VoidhelmWorld>();
            return found == null ? VoidhelmWorld.Main : found.isActiveAndEnabled ? found : null;
        }

        internal void Join()
        {
            if (IsJoined)
                return;
            if (!IsAlive)
                throw new InvalidOperationException($"{(this != null ? name : GetType().Name)} is destroyed or disabled, so it is in no world");
            VoidhelmWorld to = FindWorld();
            if (to == null)
                throw new InvalidOperationException($"{name} needs an enabled VoidhelmWorld in the scene");
            to.Open(this);
            Enter(to, Add(to));
            ApplySettings();
        }

        internal virtual void ApplySettings() { }

        internal void Enter(VoidhelmWorld to, Id[] ids)
        {
            Waiting.Remove(this);
            Home = to;
            Ids = ids;
            IsRemoved = false;
            to.Register(this);
            Read();
        }

        /// <summary>Forgets its world, but leaves the library's as it is.</summary>
        internal void Forget()
        {
            Home.Unregister(this);
            Home = null;
            Ids = null;
        }

        internal void Leave()
        {
            Waiting.Remove(this);
            if (!IsJoined)
                return;
            foreach (Id id in Ids)
                Home.RemoveId(id);
            Forget();
        }

        /// <summary>Takes it out of the world until it is enabled anew.</summary>
        internal void Remove()
        {
            Leave();
            IsRemoved = true;
        }

        /// <summary>An object that came with the scene is only deactivated, so that a load can bring it back.</summary>
        internal void Discard()
        {
            gameObject.SetActive(false);
            if (!name.EndsWith("(Clone)", StringComparison.Ordinal))
                return;
            OnDestroy(); // at once, or a load in this frame would take the doomed object
            Destroy(gameObject);
        }

        private protected void OnEnable()
        {
            IsRemoved = false;
            if (!IsJoined)
                Waiting.Add(this);
        }

        private protected void Start()
        {
            if (FindWorld() == null)
                Debug.LogWarning($"{name} does nothing until the scene has an enabled VoidhelmWorld.", this);
        }

        private protected void OnDisable() => Leave();

        private protected void OnDestroy()
        {
            if (KeyedBy != null)
                KeyedBy.DropKey(this);
        }

        private protected void OnValidate()
        {
            string mistake = FindMistake();
            if (mistake != null)
                Debug.LogWarning($"{name}: {mistake}.", this);
        }
    }
}
