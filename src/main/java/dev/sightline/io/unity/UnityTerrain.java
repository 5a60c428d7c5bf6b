package dev.sightline.io.unity;

import dev.sightline.geometry.Mesh;
import dev.sightline.io.unity.terrain.TerrainData;
import java.util.List;
import java.util.Map;

/**
 * What a TerrainCollider collides with.
 *
 * @param trees those that have colliders. It is empty if the component's tree colliders are off.
 * @param prototypes each kind of tree that is painted from a prefab, by the index that its trees give
 */
public record UnityTerrain(Mesh ground, List<TerrainData.Tree> trees, Map<Integer, TreePrototype> prototypes) {
    /** A tree's prefab, with those of its colliders that Unity gives to a terrain. */
    public record TreePrototype(GameObject root, List<TreeCollider> colliders) {}

    /** A box, sphere or capsule collider, and the object of the prefab that it is on. */
    public record TreeCollider(GameObject object, UnityObject component) {}
}
