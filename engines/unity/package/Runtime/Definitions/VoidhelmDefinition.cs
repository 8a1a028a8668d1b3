// What the generated assets for weapons, classes and settings are made of.
using System;
using UnityEngine;

namespace Voidhelm
{
    /// <summary>An asset that a running world reads again when it is edited.</summary>
    public abstract class VoidhelmDefinition : ScriptableObject
    {
        /// <summary>How many edits there have been. Worlds only compare it, so it never needs a reset.</summary>
        internal static int Edits;

        /// <summary>Call it after a script has changed an asset that ships already use.</summary>
        public void Apply() => Edits++;

        void OnValidate() => Apply();
    }

    /// <summary>A setting that is either inherited or overridden. To assign a value is to override it.</summary>
    [Serializable]
    public struct Setting<T>
    {
        public bool overrides;
        public T value;

        internal static Setting<T> Inherited(T shown) => new Setting<T> { value = shown };

        public static implicit operator Setting<T>(T value) => new Setting<T> { overrides = true, value = value };
    }

    /// <summary>Marks a Setting for the inspector, and gives its range.</summary>
    public sealed class SettingAttribute : PropertyAttribute
    {
        public readonly double Minimum, Maximum;

        public SettingAttribute(double minimum, double maximum) { Minimum = minimum; Maximum = maximum; }
    }

    /// <summary>A number that goes with a tag.</summary>
    [Serializable]
    public struct TagWeight
    {
        public string tag;
        [Min(0)] public double weight;
    }
}
