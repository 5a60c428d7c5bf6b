package dev.sightline.io.unity;

import dev.sightline.io.FileException;
import dev.sightline.io.unity.text.Property;
import dev.sightline.io.unity.text.UnityDocument;
import dev.sightline.io.unity.text.UnityFile;
import dev.sightline.task.Progress;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * The project's settings that decide what a physics query hits.
 *
 * @param found whether they were read from the project. Otherwise they are Unity's defaults.
 */
public record PhysicsSettings(boolean hitTriggers, boolean hitBackFaces, boolean found) {
    private static final PhysicsSettings DEFAULTS = new PhysicsSettings(true, false, false);
    private static final String TRIGGERS = "m_QueriesHitTriggers";
    private static final String TRIGGERS_BEFORE_UNITY_5_2 = "m_RaycastsHitTriggers";
    private static final String BACK_FACES = "m_QueriesHitBackfaces";

    static PhysicsSettings read(Path projectRoot) {
        try {
            UnityFile file = UnityFile.read(
                    projectRoot.resolve("ProjectSettings").resolve("DynamicsManager.asset"), Progress.NONE);
            Optional<UnityDocument> first = file.documents().stream().findFirst();
            if (first.isEmpty()) {
                return DEFAULTS;
            }
            Map<String, Property> values =
                    file.readFully(first.get(), Set.of(TRIGGERS, TRIGGERS_BEFORE_UNITY_5_2, BACK_FACES));
            return new PhysicsSettings(
                    !values.getOrDefault(TRIGGERS, values.getOrDefault(TRIGGERS_BEFORE_UNITY_5_2, Property.of("1")))
                            .text()
                            .equals("0"),
                    !values.getOrDefault(BACK_FACES, Property.of("0")).text().equals("0"),
                    true);
        } catch (FileException missing) {
            // A rule that depends on the defaults says so.
            return DEFAULTS;
        }
    }
}
