package dev.sightline.io.unity;

import dev.sightline.io.ConflictMarkers;
import dev.sightline.io.FileException;
import dev.sightline.io.InputLimits;
import dev.sightline.io.SkippedItem;
import dev.sightline.io.unity.text.UnityFile;
import dev.sightline.task.Progress;
import dev.sightline.text.Phrases;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.BinaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The Unity project that contains a scene. It finds assets by guid, and reads each only once.
 */
public final class UnityProject {
    private static final String MISSING_ASSET_ADVICE =
            "Import the scene from inside its project, with the .meta files, or name the project with --project.";

    private static final int GUID_LINE = 2;
    private static final Pattern GUID = Pattern.compile("(?m)^guid: *(\\w{32})");
    /** Outside a project the search could otherwise run through a whole disk. */
    private static final int MAX_LOOSE_FILES = 20_000;

    private final Path root;
    private final Progress progress;
    private final Map<String, Path> assets = new HashMap<>();
    private final Map<String, UnityFile> files = new LinkedHashMap<>();
    private final Map<String, FileException> unreadable = new HashMap<>();
    private final Map<String, ModelAsset> models = new HashMap<>();
    private final Map<String, Map<String, String>> humanBones = new HashMap<>();
    private final SortedSet<Path> sourceFiles = new TreeSet<>();
    /** The .meta files that are only Git LFS pointers, whose assets therefore cannot be found. */
    private final SortedSet<Path> pointerMetaFiles = new TreeSet<>();

    /** The .meta files with a merge conflict around their guid, which therefore has two values. */
    private final SortedSet<Path> conflictedMetaFiles = new TreeSet<>();

    private boolean searchedPackageCache;

    /**
     * Uses the given project folder, or else the folder above {@code Assets}. Without either, the scene's own folder is
     * searched for assets.
     */
    UnityProject(Path scene, Optional<Path> givenRoot, Progress progress) throws FileException {
        this.progress = progress;
        if (givenRoot.isPresent() && !Files.isDirectory(givenRoot.get().resolve("Assets"))) {
            throw FileException.of(givenRoot.get(), "it is not a Unity project, which has an Assets folder.");
        }
        root = ProjectPaths.rootFor(scene, givenRoot);
        if (givenRoot.isPresent() || ProjectPaths.findRoot(scene).isPresent()) {
            indexAssets(root.resolve("Assets"), Integer.MAX_VALUE);
            indexAssets(root.resolve("Packages"), Integer.MAX_VALUE);
        } else {
            indexAssets(root, MAX_LOOSE_FILES);
        }
    }

    private UnityProject(UnityProject other) {
        root = other.root;
        progress = other.progress;
        assets.putAll(other.assets);
        searchedPackageCache = true;
    }

    /** The same project, for reading assets that are no part of the level. */
    UnityProject withNothingRead() {
        return new UnityProject(this);
    }

    /** The files of the project's own prefabs, by guid. */
    Map<String, Path> prefabs() {
        return assets.entrySet().stream()
                .filter(asset -> asset.getValue().toString().endsWith(".prefab")
                        && projectAsset(asset.getKey()).isPresent())
                .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue));
    }

    private void indexAssets(Path folder, int maxFiles) throws FileException {
        try {
            Files.walkFileTree(folder, Set.of(FileVisitOption.FOLLOW_LINKS), 64, new SimpleFileVisitor<>() {
                private int seen;

                @Override
                public FileVisitResult preVisitDirectory(Path directory, BasicFileAttributes attributes) {
                    progress.report(0);
                    String name = String.valueOf(directory.getFileName());
                    return !directory.equals(folder) && (name.startsWith(".") || name.endsWith("~"))
                            ? FileVisitResult.SKIP_SUBTREE
                            : FileVisitResult.CONTINUE;
                }

                @Override
                public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
                    if (attributes.isRegularFile() && file.toString().endsWith(".meta")) {
                        indexMetaFile(file);
                    } else if (attributes.isRegularFile() && file.toString().endsWith(".cs") && !searchedPackageCache) {
                        sourceFiles.add(file);
                    }
                    return ++seen < maxFiles ? FileVisitResult.CONTINUE : FileVisitResult.TERMINATE;
                }

                @Override
                public FileVisitResult visitFileFailed(Path file, IOException failure) {
                    return FileVisitResult.CONTINUE;
                }
            });
        } catch (IOException failure) {
            throw FileException.of(folder, "searched", failure);
        }
    }

    private void indexMetaFile(Path meta) {
        try (InputStream in = Files.newInputStream(meta)) {
            byte[] head = in.readNBytes(256);
            Matcher guid = GUID.matcher(new String(head, StandardCharsets.ISO_8859_1));
            if (InputLimits.isLfsPointer(head)) {
                pointerMetaFiles.add(meta);
            }
            if (ConflictMarkers.firstLine(head).stream().anyMatch(line -> line <= GUID_LINE)) {
                conflictedMetaFiles.add(meta);
                return;
            }
            String name = String.valueOf(meta.getFileName());
            if (guid.find()) {
                // A copied .meta file repeats a guid. The choice must not depend on the order of a folder's listing.
                assets.merge(
                        guid.group(1),
                        meta.resolveSibling(name.substring(0, name.length() - ".meta".length())),
                        BinaryOperator.minBy(Comparator.comparing((Path asset) -> !Files.exists(asset))
                                .thenComparing(Path::toString)));
            }
        } catch (IOException | InvalidPathException unusable) {
            // Whatever needs this asset will list it as missing.
        }
    }

    public Path root() {
        return root;
    }

    /** The exception's message, with its paths made relative to the project. */
    String relativeMessage(FileException error) {
        return error.getMessage().replace(root + root.getFileSystem().getSeparator(), "");
    }

    /** What to do about a guid that no asset has. */
    String missingAssetAdvice() {
        List<String> causes = new ArrayList<>();
        if (!conflictedMetaFiles.isEmpty()) {
            causes.add("Its .meta file may be among those that have an unresolved merge conflict: "
                    + namesOf(conflictedMetaFiles) + ". Resolve that first.");
        }
        if (!pointerMetaFiles.isEmpty()) {
            causes.add("Its .meta file may be among those that are only Git LFS pointers: " + namesOf(pointerMetaFiles)
                    + ". Fetch the files themselves with \"git lfs pull\".");
        }
        return causes.isEmpty() ? MISSING_ASSET_ADVICE : String.join(" ", causes);
    }

    /** The scripts that no object can be known to use, because the guid in their .meta files cannot be read. */
    public List<SkippedItem> unidentifiedScripts() {
        return Stream.concat(
                        unidentifiedScripts(
                                conflictedMetaFiles, "has an unresolved merge conflict. Resolve that first."),
                        unidentifiedScripts(
                                pointerMetaFiles,
                                "is only a Git LFS pointer. Fetch the file itself with \"git lfs pull\"."))
                .toList();
    }

    private static Stream<SkippedItem> unidentifiedScripts(SortedSet<Path> metaFiles, String fault) {
        return metaFiles.stream()
                .map(meta -> String.valueOf(meta.getFileName()))
                .filter(name -> name.endsWith(".cs.meta"))
                .map(name -> new SkippedItem(
                        "The script " + Phrases.quote(name.substring(0, name.length() - ".meta".length())),
                        "The objects that use it cannot be found, because " + name + " " + fault));
    }

    private static String namesOf(SortedSet<Path> files) {
        return Phrases.list(
                files.stream().map(file -> String.valueOf(file.getFileName())).toList());
    }

    /** The package cache is large and seldom needed, so it is searched only once something is missing. */
    Optional<Path> asset(String guid) throws FileException {
        if (!assets.containsKey(guid) && !searchedPackageCache) {
            searchedPackageCache = true;
            indexAssets(root.resolve("Library").resolve("PackageCache"), Integer.MAX_VALUE);
        }
        return Optional.ofNullable(assets.get(guid));
    }

    Optional<Path> projectAsset(String guid) {
        return Optional.ofNullable(assets.get(guid)).filter(path -> !path.startsWith(root.resolve("Library")));
    }

    /** The class name of a script that belongs to the project itself and not to the package cache. */
    public Optional<String> scriptName(String guid) {
        return scriptFile(guid)
                .map(path -> String.valueOf(path.getFileName()))
                .map(name -> name.substring(0, name.length() - ".cs".length()));
    }

    /** Where the .meta file with this guid says that a script's source is. The file itself may be missing. */
    public Optional<Path> scriptFile(String guid) {
        return projectAsset(guid).filter(path -> path.toString().endsWith(".cs"));
    }

    public Optional<String> guidOf(Path asset) {
        return assets.entrySet().stream()
                .filter(entry -> entry.getValue().equals(asset))
                .map(Map.Entry::getKey)
                .findFirst();
    }

    /** The project's own C# files, in order of their paths. */
    public List<Path> sourceFiles() {
        return List.copyOf(sourceFiles);
    }

    /** The text asset at a path that {@link #asset} gave for this guid. */
    UnityFile file(String guid, Path path) throws FileException {
        return cached(files, guid, path, () -> UnityFile.read(path, fraction -> progress.report(1)));
    }

    ModelAsset model(String guid, Path path) throws FileException {
        return cached(models, guid, path, () -> ModelAsset.read(path, fraction -> progress.report(1)));
    }

    static void requirePresent(Path asset) throws FileException {
        if (!Files.exists(asset)) {
            throw FileException.of(
                    asset,
                    "the file is absent, although its .meta file is there. Restore it from version control, or from whoever has it, and import again.");
        }
    }

    public boolean hasReadModels() {
        return !models.isEmpty();
    }

    /** The project's own scenes but one, by their paths from its folder, in order. */
    public List<String> scenesOtherThan(Path scene) {
        return assets.values().stream()
                .filter(asset -> asset.toString().endsWith(".unity") && !asset.startsWith(root.resolve("Library")))
                .map(asset -> ProjectPaths.pathFrom(root, asset))
                .filter(path -> !path.equals(ProjectPaths.pathFrom(root, scene)))
                .sorted()
                .toList();
    }

    private interface AssetReader<T> {
        T read() throws FileException;
    }

    private <T> T cached(Map<String, T> cache, String guid, Path path, AssetReader<T> reader) throws FileException {
        if (unreadable.containsKey(guid)) {
            throw unreadable.get(guid);
        }
        try {
            T known = cache.get(guid);
            if (known == null) {
                requirePresent(path);
            }
            T asset = known != null ? known : reader.read();
            cache.put(guid, asset);
            return asset;
        } catch (FileException error) {
            unreadable.put(guid, error);
            throw error;
        }
    }

    /** The prefabs and assets that have been read, by guid. */
    public Map<String, UnityFile> files() {
        return Collections.unmodifiableMap(files);
    }

    /** The name that an avatar's model has for a humanoid bone, such as Head. Call it only while the level is being read. */
    public Optional<String> humanBone(String avatarGuid, String bone) {
        return Optional.ofNullable(humanBones
                .computeIfAbsent(avatarGuid, guid -> {
                    try {
                        Optional<Path> model = asset(guid);
                        return model.isEmpty()
                                ? Map.of()
                                : ModelSettings.of(model.get()).humanBones();
                    } catch (FileException unreadable) {
                        // The bone is then guessed from the names of the objects, and the rule says so.
                        return Map.of();
                    }
                })
                .get(bone));
    }

    /** Every prefab, asset and model that reading was tried on, whether or not it succeeded. */
    public Stream<Path> assetsRead() {
        return Stream.of(files.keySet(), models.keySet(), unreadable.keySet())
                .flatMap(Set::stream)
                .flatMap(guid -> Stream.ofNullable(assets.get(guid)));
    }
}
