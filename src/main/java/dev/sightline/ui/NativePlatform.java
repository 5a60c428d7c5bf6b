package dev.sightline.ui;

import dev.sightline.io.OperatingSystem;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.Optional;

/** A system and a processor. A jar holds JavaFX's native libraries for one such pair. */
record NativePlatform(OperatingSystem system, boolean isArm) {
    /** Where a Mach-O header and an ELF header name the processor, and the first byte of 64-bit ARM's number in each. */
    private static final int MACH_O_PROCESSOR_OFFSET = 4;

    private static final byte MACH_O_ARM = 0x0C;
    private static final int ELF_PROCESSOR_OFFSET = 18;
    private static final byte ELF_ARM = (byte) 0xB7;

    /** The processor is Java's, and not the computer's: an Intel Java on Apple silicon needs the Intel libraries. */
    static NativePlatform ofRunningJava() {
        return new NativePlatform(
                OperatingSystem.CURRENT, System.getProperty("os.arch").equals("aarch64"));
    }

    /** It is empty if JavaFX's libraries are not on the class path, as with a Java that comes with JavaFX. */
    static Optional<NativePlatform> ofLibrariesIn(ClassLoader loader) {
        return Arrays.stream(OperatingSystem.values())
                .flatMap(system -> ofLibraryFor(system, loader).stream())
                .findFirst();
    }

    private static Optional<NativePlatform> ofLibraryFor(OperatingSystem system, ClassLoader loader) {
        String name = switch (system) {
            case LINUX -> "libglass.so";
            case WINDOWS -> "glass.dll";
            case MAC -> "libglass.dylib";
        };
        try (InputStream library = loader.getResourceAsStream(name)) {
            if (library == null) {
                return Optional.empty();
            }
            byte[] header = library.readNBytes(ELF_PROCESSOR_OFFSET + 1);
            boolean isArm = switch (system) {
                case LINUX -> header[ELF_PROCESSOR_OFFSET] == ELF_ARM;
                case WINDOWS -> false;
                case MAC -> header[MACH_O_PROCESSOR_OFFSET] == MACH_O_ARM;
            };
            return Optional.of(new NativePlatform(system, isArm));
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    /** Says why a jar for this platform cannot draw on another, and what to use there. */
    Optional<String> mismatchWith(NativePlatform running) {
        return equals(running)
                ? Optional.empty()
                : Optional.of("this jar is for %s, and cannot draw with a Java for %s. %s"
                        .formatted(label(), running.label(), running.advice()));
    }

    private String label() {
        return switch (system) {
            case LINUX -> isArm ? "Linux on ARM" : "Linux";
            case WINDOWS -> isArm ? "Windows on ARM" : "Windows";
            case MAC -> isArm ? "a Mac with Apple silicon" : "an Intel Mac";
        };
    }

    /** The names are those that scripts/package-jars gives. */
    private String advice() {
        return switch (system) {
            case LINUX -> isArm ? "Build Sightline on this computer with scripts/run." : "Use sightline-linux.jar.";
            case WINDOWS -> isArm ? "Use sightline-windows.zip." : "Use sightline-windows.jar.";
            case MAC -> isArm ? "Use sightline-mac-apple-silicon.jar." : "Use sightline-mac-intel.jar.";
        };
    }
}
