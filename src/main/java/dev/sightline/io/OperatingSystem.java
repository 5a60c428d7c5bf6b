package dev.sightline.io;

/** The kinds of system that Sightline tells apart. Any Unix other than macOS counts as Linux. */
public enum OperatingSystem {
    LINUX,
    WINDOWS,
    MAC;

    public static final OperatingSystem CURRENT = named(System.getProperty("os.name"));

    private static OperatingSystem named(String name) {
        return name.startsWith("Windows") ? WINDOWS : name.startsWith("Mac") ? MAC : LINUX;
    }
}
