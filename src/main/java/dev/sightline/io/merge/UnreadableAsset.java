package dev.sightline.io.merge;

import dev.sightline.io.SkippedItem;
import java.util.List;

/**
 * A place in a level where an import could not read the prefab, model, mesh or terrain.
 *
 * @param key the key of the object that lacks its collider, or that stands in for the whole instance
 * @param reason names the file and the way round it
 */
public record UnreadableAsset(String key, boolean wholeInstance, String reason) {
    public static List<UnreadableAsset> allIn(List<SkippedItem> skipped) {
        return skipped.stream()
                .filter(item -> item.loss() != SkippedItem.Loss.NONE)
                .flatMap(item -> item.objectKey().stream()
                        .map(key -> new UnreadableAsset(
                                key.get(), item.loss() == SkippedItem.Loss.INSTANCE, item.reason())))
                .toList();
    }

    /** How the keys of an instance's objects begin: with the ids of the instances that enclose them. */
    String keyPrefix() {
        return key.substring(0, key.lastIndexOf('/') + 1);
    }

    /** Whether an object with this key would come from the instance. */
    public boolean holds(String objectKey) {
        return wholeInstance && objectKey.startsWith(keyPrefix());
    }
}
