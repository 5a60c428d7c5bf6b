package dev.sightline.ui.shell;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sightline.io.OperatingSystem;
import org.junit.jupiter.api.Test;

class WindowDialogsTest {
    @Test
    void allFilesHasThePatternThatMatchesEverythingOnEachSystem() {
        assertThat(WindowDialogs.allFiles(OperatingSystem.MAC).getExtensions()).containsExactly("*.*");
        assertThat(WindowDialogs.allFiles(OperatingSystem.WINDOWS).getExtensions())
                .containsExactly("*.*");
        assertThat(WindowDialogs.allFiles(OperatingSystem.LINUX).getExtensions())
                .containsExactly("*");
    }
}
