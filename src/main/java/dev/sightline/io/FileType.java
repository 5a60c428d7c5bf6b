package dev.sightline.io;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** The types of file that Sightline writes or must not write over. {@link FileTypeDetector} tells them apart. */
public enum FileType {
    SCENE("a Sightline scene", ".scene.json"),
    UNITY_SCENE("a Unity scene", ".unity"),
    UNITY_PREFAB("a Unity prefab", ".prefab"),
    UNITY_ASSET("a Unity asset", ".asset"),
    UNITY_META("a Unity .meta file", ".meta"),
    GLTF("a glTF model", ".gltf", ".glb"),
    GLTF_BUFFER("a glTF model's buffer", ".bin", ".glbin", ".glbuf"),
    OBJ("an OBJ model", ".obj"),
    FBX("an FBX model", ".fbx"),
    HEIGHTMAP("a heightmap", ".heightmap"),
    MOVING_AI_MAP("a Moving AI map", ".map"),
    MAPPING("a mapping"),
    PICTURE("a picture"),
    CLIP("a clip"),
    TRACE("a trace"),
    JUNIT_REPORT("a JUnit report"),
    REPORT("a report"),
    TUNING_SHEET("a tuning sheet"),
    ADD_ON("a file of the add-on"),
    GODOT_PROJECT("a Godot project's settings"),
    PREFERENCES("a preferences file"),
    VIEW_STATES("the remembered views");

    private final String phrase;

    @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
    private final List<String> extensions;

    /** Only scenes and the files of levels have extensions here. The others may have any name. */
    FileType(String phrase, String... extensions) {
        this.phrase = phrase;
        this.extensions = List.of(extensions);
    }

    /** The type of scene or level that a file's extension stands for, in any letter case. */
    public static Optional<FileType> ofName(Path file) {
        String name = String.valueOf(file.getFileName()).toLowerCase(Locale.ROOT);
        return Arrays.stream(values())
                .filter(type -> type.extensions.stream().anyMatch(name::endsWith))
                .findFirst();
    }

    /** The type's name with its article, for a message. */
    String phrase() {
        return phrase;
    }

    boolean isSceneOrLevel() {
        return !extensions.isEmpty();
    }

    /** Whether this is a Unity file that holds objects, as a .meta file does not. */
    public boolean holdsUnityObjects() {
        return this == UNITY_SCENE || this == UNITY_PREFAB || this == UNITY_ASSET;
    }
}
