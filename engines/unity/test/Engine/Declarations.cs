// The rest of Unity that the package names. Events and the log work; what draws does nothing.
using System;

namespace UnityEngine
{
    public abstract class PropertyAttribute : Attribute { }
    public sealed class TooltipAttribute : PropertyAttribute { public TooltipAttribute(string text) { } }
    public sealed class HeaderAttribute : PropertyAttribute { public HeaderAttribute(string text) { } }
    public sealed class MinAttribute : PropertyAttribute { public MinAttribute(float least) { } }
    public sealed class RangeAttribute : PropertyAttribute { public RangeAttribute(float least, float most) { } }
    public sealed class CreateAssetMenuAttribute : Attribute { public string menuName, fileName; }
    public sealed class AddComponentMenu : Attribute { public AddComponentMenu(string path) { } }
    public sealed class ContextMenu : Attribute { public ContextMenu(string item) { } }
    public sealed class DefaultExecutionOrder : Attribute { public DefaultExecutionOrder(int order) { } }
    public sealed class DisallowMultipleComponent : Attribute { }

    // These are here for their names, which clash with Voidhelm's or System's.
    public sealed class Event { }
    public static class Random { }
    public enum Space { World }

    public static class Application { public static string persistentDataPath => Environment.CurrentDirectory; }
    public static class Time { public static float time, fixedTime, fixedDeltaTime = 0.02f; }

    public static class Debug
    {
        public static void Log(object message) { }
        public static void LogWarning(object message) => Stage.Complaints.Add(message.ToString());
        public static void LogWarning(object message, Object context) => LogWarning(message);
        public static void LogError(object message, Object context = null) => LogWarning(message);
    }

    public sealed class TextAsset : Object
    {
        public TextAsset(string text) { this.text = text; }
        public string text { get; }
    }

    public struct Color
    {
        public static Color black, gray, red, green, cyan, yellow;
        public static Color HSVToRGB(float hue, float saturation, float value) => default;
    }

    public static class Gizmos
    {
        public static Color color;
        public static int LinesDrawn; // not Unity's
        public static void DrawLine(Vector3 from, Vector3 to) => LinesDrawn++;
    }

    public enum CameraClearFlags { SolidColor }

    public sealed class Camera : Component
    {
        public static Camera main;
        public bool orthographic;
        public float orthographicSize;
        public CameraClearFlags clearFlags;
        public Color backgroundColor;
    }

    public sealed class Shader : Object { public static Shader Find(string name) => new Shader(); }
    public sealed class Material : Object { public Material(Shader shader) { } }
    public sealed class SpriteRenderer : Component { }
    public sealed class TrailRenderer : Component { public void Clear() { } }

    public sealed class LineRenderer : Component
    {
        public Material sharedMaterial;
        public bool useWorldSpace, loop;
        public Color startColor, endColor;
        public float widthMultiplier;
        public int positionCount;
        public void SetPositions(Vector3[] points) { }
    }

    public sealed class GUIContent { public static GUIContent none; }

    public struct Rect
    {
        public float x, y, width, height;
        public Rect(float x, float y, float width, float height) { (this.x, this.y, this.width, this.height) = (x, y, width, height); }
    }
}

namespace UnityEngine.Events
{
    public class UnityEvent<A>
    {
        Action<A> listeners;
        public void AddListener(Action<A> listener) => listeners += listener;
        public void Invoke(A a) => listeners?.Invoke(a);
    }

    public class UnityEvent<A, B>
    {
        Action<A, B> listeners;
        public void AddListener(Action<A, B> listener) => listeners += listener;
        public void Invoke(A a, B b) => listeners?.Invoke(a, b);
    }

    public class UnityEvent<A, B, C>
    {
        Action<A, B, C> listeners;
        public void AddListener(Action<A, B, C> listener) => listeners += listener;
        public void Invoke(A a, B b, C c) => listeners?.Invoke(a, b, c);
    }
}

#if UNITY_EDITOR
namespace UnityEditor
{
    using UnityEngine;

    public enum SerializedPropertyType { Integer, Float }
    public sealed class CustomPropertyDrawer : Attribute { public CustomPropertyDrawer(Type type) { } }
    public static class Handles { public static void Label(Vector3 position, string text) { } }

    public abstract class PropertyDrawer
    {
        public PropertyAttribute attribute;
        public abstract void OnGUI(Rect position, SerializedProperty property, GUIContent label);
    }

    public abstract class SerializedProperty
    {
        public SerializedPropertyType propertyType;
        public bool boolValue;
        public int intValue;
        public double doubleValue;
        public abstract SerializedProperty FindPropertyRelative(string path);
    }

    public static class EditorGUI
    {
        public static GUIContent BeginProperty(Rect position, GUIContent label, SerializedProperty property) => label;
        public static Rect PrefixLabel(Rect position, GUIContent label) => position;
        public static bool PropertyField(Rect position, SerializedProperty property, GUIContent label) => false;
        public static void BeginDisabledGroup(bool disabled) { }
        public static void BeginChangeCheck() { }
        public static bool EndChangeCheck() => false;
        public static void EndDisabledGroup() { }
        public static void EndProperty() { }
    }
}
#endif
