// A stand-in for Unity's objects: the hierarchy, the messages that scripts get, and destruction,
// after which an object equals null and throws when it is used.
using System;
using System.Collections.Generic;
using System.Reflection;

namespace UnityEngine
{
    public class Object
    {
        internal bool isDestroyed;

        public virtual string name { get; set; } = "";

        public static bool operator ==(Object a, Object b) => ReferenceEquals(a?.Living, b?.Living);
        public static bool operator !=(Object a, Object b) => !(a == b);
        public override bool Equals(object other) => this == other as Object;
        public override int GetHashCode() => base.GetHashCode();
        public static void Destroy(Object doomed) { if (doomed != null) Stage.Doomed.Enqueue(doomed); }

        /// <summary>It copies the public fields of one game object's components, but for events.</summary>
        public static GameObject Instantiate(GameObject original)
        {
            var copy = new GameObject(original.name + "(Clone)");
            foreach (Component part in original.components.GetRange(1, original.components.Count - 1))
            {
                Component made = copy.Attach((Component)Activator.CreateInstance(part.GetType()));
                foreach (FieldInfo field in part.GetType().GetFields())
                    if (!field.FieldType.Name.StartsWith("UnityEvent"))
                        field.SetValue(made, field.GetValue(part));
            }
            return copy;
        }

        Object Living => isDestroyed ? null : this;
    }

    public class ScriptableObject : Object
    {
        public static T CreateInstance<T>() where T : ScriptableObject => Activator.CreateInstance<T>();
    }

    public sealed class GameObject : Object
    {
        internal readonly List<Component> components = new List<Component>();

        public GameObject(string name)
        {
            this.name = name;
            transform = AddComponent<Transform>();
        }

        public Transform transform { get; }
        public bool activeSelf { get; private set; } = true;
        public bool activeInHierarchy => activeSelf && (transform.parent == null || transform.parent.gameObject.activeInHierarchy);

        public T AddComponent<T>() where T : Component, new() => (T)Attach(new T());
        public T[] GetComponents<T>() => components.FindAll(part => part is T).ConvertAll(part => (T)(object)part).ToArray();
        public T GetComponentInChildren<T>() where T : class => transform.GetComponentInChildren<T>();

        public void SetActive(bool active)
        {
            activeSelf = active;
            Refresh();
        }

        internal Component Attach(Component part)
        {
            part.owner = this;
            components.Add(part);
            Stage.Add(part);
            return part;
        }

        void Refresh()
        {
            for (int i = 0; i < components.Count; i++)
                (components[i] as MonoBehaviour)?.Refresh();
            for (int i = 0; i < transform.children.Count; i++)
                transform.children[i].gameObject.Refresh();
        }
    }

    public class Component : Object
    {
        internal GameObject owner;

        public GameObject gameObject => isDestroyed ? throw new InvalidOperationException($"a destroyed {GetType()} was used") : owner;
        public Transform transform => gameObject.transform;
        public override string name => gameObject.name;

        public bool TryGetComponent<T>(out T found) where T : class
        {
            foreach (Component part in gameObject.components)
                if ((found = part as T) != null)
                    return true;
            found = null;
            return false;
        }

        public T GetComponentInParent<T>(bool includeInactive = false) where T : class =>
            (includeInactive || gameObject.activeInHierarchy) && TryGetComponent(out T found)
                ? found : transform.parent?.GetComponentInParent<T>(includeInactive);

        public T GetComponentInChildren<T>(bool includeInactive = false) where T : class =>
            Array.Find(GetComponentsInChildren<T>(includeInactive), _ => true);

        public T[] GetComponentsInChildren<T>(bool includeInactive = false)
        {
            var found = new List<T>(gameObject.GetComponents<T>());
            foreach (Transform child in transform.children)
                if (includeInactive || child.gameObject.activeSelf)
                    found.AddRange(child.GetComponentsInChildren<T>(includeInactive));
            return found.ToArray();
        }
    }

    public sealed class Transform : Component
    {
        internal readonly List<Transform> children = new List<Transform>();
        public Vector3 localPosition, localScale = Vector3.one;
        public Quaternion localRotation = Quaternion.identity;

        public Transform parent { get; private set; }
        public Vector3 lossyScale => parent == null ? localScale : Vector3.Scale(parent.lossyScale, localScale);

        public Vector3 position
        {
            get => parent?.TransformPoint(localPosition) ?? localPosition;
            set => localPosition = parent?.InverseTransformPoint(value) ?? value;
        }

        public Quaternion rotation
        {
            get => parent == null ? localRotation : parent.rotation * localRotation;
            set => localRotation = parent == null ? value : Quaternion.Inverse(parent.rotation) * value;
        }

        public void SetPositionAndRotation(Vector3 to, Quaternion facing) => (position, rotation) = (to, facing);
        public int GetSiblingIndex() => parent?.children.IndexOf(this) ?? Stage.Components.IndexOf(this);
        public Vector3 TransformPoint(Vector3 point) => position + rotation * Vector3.Scale(lossyScale, point);

        public Vector3 InverseTransformPoint(Vector3 point) =>
            Vector3.From((Quaternion.Inverse(rotation) * (point - position)).Plain / lossyScale.Plain);

        public void SetParent(Transform above, bool worldPositionStays)
        {
            (Vector3 at, Quaternion facing) = (position, rotation);
            parent?.children.Remove(this);
            (parent = above)?.children.Add(this);
            if (worldPositionStays)
                SetPositionAndRotation(at, facing);
        }
    }

    public class MonoBehaviour : Component
    {
        readonly Dictionary<string, Action> messages = new Dictionary<string, Action>();
        bool isEnabled = true;
        internal bool hasStarted;

        public bool enabled { get => isEnabled; set { isEnabled = value; Refresh(); } }
        public bool isActiveAndEnabled { get; private set; }

        public void SendMessage(string message)
        {
            if (!messages.TryGetValue(message, out Action method))
                messages[message] = method = (Action)GetType().GetMethod(message, BindingFlags.Instance | BindingFlags.NonPublic)
                    ?.CreateDelegate(typeof(Action), this);
            method?.Invoke();
        }

        internal void Refresh()
        {
            if (isActiveAndEnabled != (enabled && gameObject.activeInHierarchy))
                SendMessage((isActiveAndEnabled = !isActiveAndEnabled) ? "OnEnable" : "OnDisable");
        }
    }

    /// <summary>The scene and the player loop, which Unity has under no such name.</summary>
    public static class Stage
    {
        public static readonly List<Component> Components = new List<Component>();
        public static readonly List<string> Complaints = new List<string>();
        internal static readonly Queue<Object> Doomed = new Queue<Object>();
        internal static readonly List<Component> Colliders = new List<Component>();

        public static void Frame()
        {
            for (int i = 0; i < Components.Count; i++)
                if (Components[i] is MonoBehaviour { isActiveAndEnabled: true, hasStarted: false } script)
                {
                    script.hasStarted = true;
                    script.SendMessage("Start");
                }
            Broadcast("FixedUpdate");
            Physics.SyncTransforms();
            Physics2D.SyncTransforms();
            foreach (Component part in Components)
                if (part is IStepped body && part.gameObject.activeInHierarchy)
                    body.Step(Time.fixedDeltaTime);
            Broadcast("Update");
            while (Doomed.Count > 0)
                Finish(Doomed.Dequeue());
        }

        /// <summary>Ends play. Static fields stay, as they do when domain reload is off.</summary>
        public static void Unload()
        {
            while (Components.Count > 0)
                Finish(Components[0].gameObject);
        }

        public static void Broadcast(string message)
        {
            for (int i = 0; i < Components.Count; i++)
                if (Components[i] is MonoBehaviour { isActiveAndEnabled: true } script)
                    script.SendMessage(message);
        }

        internal static void Add(Component part)
        {
            Components.Add(part);
            (part as Placed)?.Sync();
            if (part is Collider || part is Collider2D)
                Colliders.Add(part);
            (part as MonoBehaviour)?.Refresh();
        }

        static void Finish(Object doomed)
        {
            if (doomed.isDestroyed)
                return;
            if (doomed is GameObject whole)
            {
                whole.SetActive(false);
                while (whole.transform.children.Count > 0)
                    Finish(whole.transform.children[0].gameObject);
                whole.transform.SetParent(null, false);
                while (whole.components.Count > 0)
                    Finish(whole.components[whole.components.Count - 1]);
            }
            else if (doomed is Component part)
            {
                (part as MonoBehaviour)?.SendMessage("OnDestroy");
                part.owner.components.Remove(part);
                Components.Remove(part);
                Colliders.Remove(part);
            }
            doomed.isDestroyed = true;
        }
    }
}
