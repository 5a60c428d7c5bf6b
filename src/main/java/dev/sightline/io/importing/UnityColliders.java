package dev.sightline.io.importing;

import dev.sightline.geometry.Aabb;
import dev.sightline.geometry.Box;
import dev.sightline.geometry.Mesh;
import dev.sightline.geometry.PlacedMesh;
import dev.sightline.geometry.Pose;
import dev.sightline.geometry.Vec3;
import dev.sightline.io.FileRefusal;
import dev.sightline.io.Skipped;
import dev.sightline.io.unity.GameObject;
import dev.sightline.io.unity.UnityObject;
import dev.sightline.io.unity.UnityScene;
import dev.sightline.io.unity.text.ClassIds;
import dev.sightline.scene.Collider;
import dev.sightline.scene.Entity;
import dev.sightline.scene.Range;
import dev.sightline.text.Phrases;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Converts a GameObject's colliders. An entity has at most one, so each further or disabled collider becomes a child
 * entity.
 */
final class UnityColliders {
    /** The smallest collider dimension, in metres. Unity allows 0, but a scene does not. */
    private static final double THINNEST = 1e-5;

    private record Found(UnityObject component, Collider collider) {
        boolean isEnabled() {
            return component.flag("m_Enabled", true);
        }
    }

    private final UnityScene scene;
    private final Draft draft;

    UnityColliders(UnityScene scene, Draft draft) {
        this.scene = scene;
        this.draft = draft;
    }

    /** Adds the entity, and the children that it needs. */
    void add(GameObject object, Entity entity) throws FileRefusal {
        List<Found> found = new ArrayList<>();
        for (UnityObject component : object.components()) {
            Optional<Collider> collider = ClassIds.isCollider(component.classId()) ? read(component) : Optional.empty();
            if (collider.isPresent() && fits(object, collider.get(), scene.meshOf(component))) {
                found.add(new Found(
                        component,
                        Draft.set(
                                collider.get(),
                                Collider.TRIGGER,
                                component.classId() != ClassIds.CHARACTER_CONTROLLER
                                        && component.flag("m_IsTrigger", false))));
            } else if (collider.isPresent()) {
                draft.skipped.add(new Skipped(
                        "The " + component.document().kind() + " of " + Phrases.quote(object.name()),
                        "It reaches beyond the limit of 100 km from the origin. Make it smaller in Unity."));
            }
        }
        // An object with nothing but a disabled collider can itself be inactive, and needs no child.
        boolean bare = found.size() == 1
                && object.children().isEmpty()
                && object.components(ClassIds.SCRIPT).isEmpty()
                && object.components(ClassIds.NAV_MESH_AGENT).isEmpty();
        Optional<Found> own = found.stream()
                .filter(one -> one.isEnabled() || bare)
                .min(Comparator.comparing(one -> one.collider().get(Collider.TRIGGER)));
        draft.put(own.map(one -> carrying(entity, one)).orElse(entity));
        own.ifPresent(found::remove);
        for (Found other : found) {
            draft.put(carrying(
                    draft.begin(
                                    other.component().key(),
                                    object.name() + " ("
                                            + other.component().document().kind() + ")")
                            .with(Entity.PARENT, entity.id())
                            .with(Entity.LAYER, entity.get(Entity.LAYER)),
                    other));
        }
    }

    private static Entity carrying(Entity entity, Found found) {
        return Draft.set(entity.with(Entity.COLLIDER, found.collider()), Entity.ACTIVE, found.isEnabled());
    }

    private Optional<Collider> read(UnityObject component) throws FileRefusal {
        if (component.classId() == ClassIds.MESH_COLLIDER) {
            return scene.meshOf(component).map(draft::colliderOf);
        }
        Collider collider;
        if (component.classId() == ClassIds.BOX_COLLIDER) {
            Vec3 size = component.vector("m_Size", Vec3.ONE);
            collider = Draft.set(
                    Collider.of(Collider.Type.BOX),
                    Collider.SIZE,
                    new Vec3(length(size.x()), length(size.y()), length(size.z())));
        } else if (component.classId() == ClassIds.SPHERE_COLLIDER) {
            collider =
                    Collider.of(Collider.Type.SPHERE).with(Collider.RADIUS, length(component.number("m_Radius", 0.5)));
        } else {
            collider = Draft.set(
                    Collider.of(Collider.Type.CAPSULE)
                            .with(Collider.RADIUS, length(component.number("m_Radius", 0.5)))
                            .with(Collider.HEIGHT, length(component.number("m_Height", 2))),
                    Collider.AXIS,
                    switch ((int) component.number("m_Direction", 1)) {
                        case 0 -> Collider.Axis.X;
                        case 2 -> Collider.Axis.Z;
                        default -> Collider.Axis.Y;
                    });
        }
        return Optional.of(Draft.set(collider, Collider.CENTER, component.vector("m_Center", Vec3.ZERO)));
    }

    private static double length(double unity) {
        return Math.max(THINNEST, Math.abs(unity));
    }

    /**
     * Whether the collider is within the world's limits. One that is not, such as a kill plane a thousand kilometres
     * wide, is skipped so that it does not fail the whole import.
     */
    private static boolean fits(GameObject object, Collider collider, Optional<Mesh> mesh) {
        Vec3 half = collider.is(Collider.Type.BOX)
                ? collider.get(Collider.SIZE).times(0.5)
                : Vec3.ONE.times(Math.max(collider.get(Collider.RADIUS), collider.get(Collider.HEIGHT) / 2));
        Box local = mesh.map(own -> PlacedMesh.of(own, Pose.ORIGIN, Vec3.ZERO).bounds())
                .orElse(Aabb.around(collider.get(Collider.CENTER), half))
                .asBox();
        boolean inRange = Stream.of(Collider.SIZE, Collider.CENTER)
                        .allMatch(
                                field -> field.type().fault(collider.get(field)).isEmpty())
                && Stream.of(Collider.RADIUS, Collider.HEIGHT)
                        .allMatch(
                                field -> field.type().fault(collider.get(field)).isEmpty());
        return inRange
                && IntStream.range(0, 8)
                        .allMatch(corner ->
                                object.pose().point(local.corner(corner)).abs().largest() <= Range.WORLD_LIMIT);
    }
}
