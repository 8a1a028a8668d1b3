// Shows a setting in the inspector as one line: a tick box, which overrides it, and its value.
using System;
using UnityEditor;
using UnityEngine;

namespace Voidhelm
{
    [CustomPropertyDrawer(typeof(SettingAttribute))]
    sealed class SettingDrawer : PropertyDrawer
    {
        public override void OnGUI(Rect position, SerializedProperty property, GUIContent label)
        {
            SerializedProperty overrides = property.FindPropertyRelative("overrides");
            SerializedProperty value = property.FindPropertyRelative("value");
            label = EditorGUI.BeginProperty(position, label, property);
            Rect field = EditorGUI.PrefixLabel(position, label);
            float box = field.height;
            EditorGUI.PropertyField(new Rect(field.x, field.y, box, box), overrides, GUIContent.none);
            EditorGUI.BeginDisabledGroup(!overrides.boolValue);
            EditorGUI.BeginChangeCheck();
            EditorGUI.PropertyField(new Rect(field.x + box, field.y, field.width - box, box), value, GUIContent.none);
            if (EditorGUI.EndChangeCheck())
                KeepInRange(value, (SettingAttribute)attribute);
            EditorGUI.EndDisabledGroup();
            EditorGUI.EndProperty();
        }

        static void KeepInRange(SerializedProperty value, SettingAttribute range)
        {
            if (value.propertyType == SerializedPropertyType.Float)
                value.doubleValue = Math.Clamp(value.doubleValue, range.Minimum, range.Maximum);
            else if (value.propertyType == SerializedPropertyType.Integer)
                value.intValue = (int)Math.Clamp(value.intValue, range.Minimum, range.Maximum);
        }
    }
}
