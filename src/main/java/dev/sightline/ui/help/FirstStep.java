package dev.sightline.ui.help;

import dev.sightline.replay.Frame;
import dev.sightline.scene.Scene;
import dev.sightline.scene.Sensor;
import dev.sightline.ui.model.Workspace;
import dev.sightline.world.Level;
import java.util.List;
import java.util.Optional;

/** The three things to try in the courtyard sample. */
enum FirstStep {
    WIDEN("Widen a guard’s view", "Select the gate guard, and drag FOV in the inspector until it sees the player."),
    PLAY("Watch the chase", "Press Space. The guard’s meter fills, and then it runs."),
    SNEAK("Sneak past yourself", "Go back to tick 0, then press P. Walk with W A S D, and stop with Esc.");

    private static final String GUARD = "gate-guard";

    final String title;
    final String hint;

    FirstStep(String title, String hint) {
        this.title = title;
        this.hint = hint;
    }

    /** Whether the scene is the courtyard, or a copy of it. */
    static boolean appliesTo(Scene scene) {
        return scene.getIfSet(Scene.NAME).equals(Optional.of("Courtyard")) && scene.indexOf(GUARD) >= 0;
    }

    /** Whether the designer is doing this step now. */
    boolean isHappeningIn(Workspace workspace) {
        Frame frame = workspace.snapshot().frame();
        boolean driving =
                workspace.inputRecorder().controlledAgentProperty().get().isPresent();
        return appliesTo(frame.level().scene())
                && switch (this) {
                    case WIDEN ->
                        !sensorsOfGuard(frame.level())
                                        .equals(sensorsOfGuard(workspace
                                                .document()
                                                .session()
                                                .source()
                                                .level()))
                                && frame.verdicts()
                                        .anyMatch(verdict -> verdict.seen()
                                                && frame.level()
                                                        .id(verdict.observer())
                                                        .equals(GUARD));
                    case PLAY ->
                        workspace.playback().playingProperty().get()
                                && !driving
                                && frame.tick() >= frame.level().scene().get(Scene.TICK_RATE);
                    case SNEAK -> driving;
                };
    }

    private static List<Sensor> sensorsOfGuard(Level level) {
        return level.indexOf(GUARD) < 0
                ? List.of()
                : level.entity(level.indexOf(GUARD)).sensors();
    }
}
