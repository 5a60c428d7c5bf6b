package dev.sightline.io.unity.scripts;

import dev.sightline.io.unity.UnityProject;
import java.nio.file.Path;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.StreamSupport;

/** Who wrote a script, as far as a scene and its project show it. */
public enum ScriptOrigin {
    GAME,
    /** A package that the project does not hold. Most of those are Unity's own. */
    PACKAGE,
    UNITY;

    private static final Pattern UNITY_CLASS =
            Pattern.compile("(^|::?)(Unity|UnityEngine|UnityEditor|Cinemachine|TMPro)[.:]");
    private static final Pattern UNITY_FOLDER =
            Pattern.compile("com\\.unity\\..*|Cinemachine|TextMesh Pro|PostProcessing");

    public static ScriptOrigin of(ScriptClass script) {
        ScriptInstance first = script.instances().get(0);
        UnityProject project = first.scene().project();
        Optional<Path> file = project.scriptFile(script.guid());
        if (file.isPresent()) {
            boolean unitys = StreamSupport.stream(
                            project.root().relativize(file.get()).spliterator(), false)
                    .anyMatch(folder -> UNITY_FOLDER.matcher(folder.toString()).matches());
            return unitys ? UNITY : GAME;
        }
        String identifier = first.component().text("m_EditorClassIdentifier");
        if (identifier.startsWith("Assembly-CSharp")) {
            return GAME;
        }
        if (UNITY_CLASS.matcher(identifier).find()) {
            return UNITY;
        }
        // A scene that came without its scripts has no file for any of them. Unity's way of naming fields is then the
        // only sign.
        long prefixed = script.fields().stream()
                .filter(field -> field.path().startsWith("m_"))
                .count();
        return !project.sourceFiles().isEmpty()
                        || 2 * prefixed > script.fields().size()
                ? PACKAGE
                : GAME;
    }
}
