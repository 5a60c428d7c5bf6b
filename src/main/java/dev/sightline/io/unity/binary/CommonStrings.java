package dev.sightline.io.unity.binary;

import java.util.HashMap;
import java.util.Map;

/**
 * The names that Unity leaves out of its type trees. A tree gives one by its offset in a table in which each name ends
 * with a zero byte. New releases only add to the table's end.
 */
final class CommonStrings {
    private static final String NAMES = """
            AABB, AnimationClip, AnimationCurve, AnimationState, Array, Base, BitField, bitset, bool, char,
            ColorRGBA, Component, data, deque, double, dynamic_array, FastPropertyName, first, float, Font,
            GameObject, Generic Mono, GradientNEW, GUID, GUIStyle, int, list, long long, map, Matrix4x4f, MdFour,
            MonoBehaviour, MonoScript, m_ByteSize, m_Curve, m_EditorClassIdentifier, m_EditorHideFlags, m_Enabled,
            m_ExtensionPtr, m_GameObject, m_Index, m_IsArray, m_IsStatic, m_MetaFlag, m_Name, m_ObjectHideFlags,
            m_PrefabInternal, m_PrefabParentObject, m_Script, m_StaticEditorFlags, m_Type, m_Version, Object, pair,
            PPtr<Component>, PPtr<GameObject>, PPtr<Material>, PPtr<MonoBehaviour>, PPtr<MonoScript>, PPtr<Object>,
            PPtr<Prefab>, PPtr<Sprite>, PPtr<TextAsset>, PPtr<Texture>, PPtr<Texture2D>, PPtr<Transform>, Prefab,
            Quaternionf, Rectf, RectInt, RectOffset, second, set, short, size, SInt16, SInt32, SInt64, SInt8,
            staticvector, string, TextAsset, TextMesh, Texture, Texture2D, Transform, TypelessData, UInt16, UInt32,
            UInt64, UInt8, unsigned int, unsigned long long, unsigned short, vector, Vector2f, Vector3f, Vector4f,
            m_ScriptingClassIdentifier, Gradient, Type*, int2_storage, int3_storage, BoundsInt,
            m_CorrespondingSourceObject, m_PrefabInstance, m_PrefabAsset, FileSize, Hash128, RenderingLayerMask""";

    private static final Map<Integer, String> BY_OFFSET = index();

    private CommonStrings() {}

    private static Map<Integer, String> index() {
        Map<Integer, String> names = new HashMap<>();
        int offset = 0;
        for (String name : NAMES.split(",\\s", -1)) {
            names.put(offset, name);
            offset += name.length() + 1;
        }
        return Map.copyOf(names);
    }

    /** A name from a newer release gets a placeholder, since a tree gives a value's layout without its name. */
    static String at(int offset) {
        return BY_OFFSET.getOrDefault(offset, "unnamed" + offset);
    }
}
