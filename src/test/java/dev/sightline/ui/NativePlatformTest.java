package dev.sightline.ui;

import static dev.sightline.io.OperatingSystem.LINUX;
import static dev.sightline.io.OperatingSystem.MAC;
import static dev.sightline.io.OperatingSystem.WINDOWS;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class NativePlatformTest {
    @TempDir
    Path folder;

    private Optional<NativePlatform> platformOf(String file, String header) throws IOException {
        Path jar = Files.createTempDirectory(folder, "jar");
        Files.write(jar.resolve(file), Arrays.copyOf(HexFormat.of().parseHex(header), 64));
        try (URLClassLoader loader = new URLClassLoader(new URL[] {jar.toUri().toURL()}, null)) {
            return NativePlatform.ofLibrariesIn(loader);
        }
    }

    @Test
    void theLibrariesSayWhichPlatformAJarIsFor() throws IOException {
        String elf = "7f454c46020101000000000000000000" + "0300";
        assertThat(platformOf("libglass.dylib", "cffaedfe07000001")).contains(new NativePlatform(MAC, false));
        assertThat(platformOf("libglass.dylib", "cffaedfe0c000001")).contains(new NativePlatform(MAC, true));
        assertThat(platformOf("libglass.so", elf + "3e00")).contains(new NativePlatform(LINUX, false));
        assertThat(platformOf("libglass.so", elf + "b700")).contains(new NativePlatform(LINUX, true));
        assertThat(platformOf("glass.dll", "4d5a")).contains(new NativePlatform(WINDOWS, false));
        assertThat(platformOf("other.dll", "4d5a")).isEmpty();
        assertThat(NativePlatform.ofLibrariesIn(getClass().getClassLoader())).contains(NativePlatform.ofRunningJava());
    }

    @Test
    void aMismatchNamesBothPlatformsAndTheRightDownload() {
        NativePlatform intelMac = new NativePlatform(MAC, false);
        assertThat(intelMac.mismatchWith(intelMac)).isEmpty();
        assertThat(intelMac.mismatchWith(new NativePlatform(MAC, true)))
                .contains("this jar is for an Intel Mac, and cannot draw with a Java for a Mac with Apple silicon."
                        + " Use sightline-mac-apple-silicon.jar.");
        assertThat(intelMac.mismatchWith(new NativePlatform(WINDOWS, false)).orElseThrow())
                .endsWith("a Java for Windows. Use sightline-windows.jar.");
    }
}
