package dev.sightline.ui.viewstate;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sightline.geometry.Aabb;
import dev.sightline.geometry.Vec3;
import dev.sightline.io.FileException;
import dev.sightline.replay.Breakpoint;
import dev.sightline.ui.viewport.CameraState;
import dev.sightline.ui.viewport.ViewContent;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ViewStateFileTest {
    private static final ViewState STATE = new ViewState(
            new CameraState(
                    new Vec3(1, 2, 3),
                    10,
                    45,
                    20,
                    true,
                    new CameraState.Cutaway(2.5, List.of(new Aabb(0, 0, 0, 1, 1, 1))),
                    ViewContent.CHARACTERS),
            Set.of("屋根 \"1\""),
            Set.of("floor"),
            Set.of(
                    new Breakpoint(Breakpoint.Kind.ALERT, Set.of("ann", "bob")),
                    new Breakpoint(Breakpoint.Kind.LOSS, Set.of())));

    @TempDir
    Path folder;

    @Test
    void theScenesUsedLastAreKept() throws FileException {
        ViewStateFile file = new ViewStateFile(folder.resolve("views.json"));
        for (int scene = 0; scene < ViewStateFile.MAX_SCENES; scene++) {
            file.write("scene " + scene, STATE);
        }
        file.write("scene 0", STATE);
        file.write("one more", STATE);
        assertThat(file.read("scene 0")).isEqualTo(STATE);
        assertThat(file.read("scene 1")).isEqualTo(ViewState.NONE);
        assertThat(file.read("scene 2")).isEqualTo(STATE);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "[1]",
                "{'a': {'locked': ['x",
                "{'a': 3}",
                "{'a': null}",
                "{'a': {}}",
                "{'a': {'locked': [null], 'breakpoints': []}}",
                "{'a': {'locked': [], 'breakpoints': [{'kind': 'SNEEZE', 'entities': []}]}}",
                "{'a': {'locked': [], 'breakpoints': [], 'camera': {'content': 'SCENERY', 'distance': 1}}}",
                "{'a': {'locked': [], 'breakpoints': [], 'camera': {'content': 'SCENERY', 'distance': 1, 'pivot': {'x': 1e999}}}}"
            })
    void damageIsReportedAndMendedByTheNextWrite(String text) throws IOException, FileException {
        ViewStateFile file =
                new ViewStateFile(Files.writeString(folder.resolve("views.json"), text.replace('\'', '"')));
        assertThatThrownBy(() -> file.read("a"))
                .isInstanceOf(FileException.class)
                .hasMessageContaining("damaged");
        file.write("a", STATE);
        assertThat(file.read("a")).isEqualTo(STATE);
    }

    @Test
    void aBreakpointGoesWithItsLastEntityAndDoesNotWidenToEveryone() {
        assertThat(STATE.retaining("ann"::equals).breakpoints())
                .contains(new Breakpoint(Breakpoint.Kind.ALERT, Set.of("ann")));
        assertThat(STATE.retaining(id -> false))
                .isEqualTo(new ViewState(
                        STATE.camera(), Set.of(), Set.of(), Set.of(new Breakpoint(Breakpoint.Kind.LOSS, Set.of()))));
    }
}
