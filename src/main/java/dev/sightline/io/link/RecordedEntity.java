package dev.sightline.io.link;

import dev.sightline.geometry.Vec3;
import dev.sightline.io.level.SceneBuilder;
import dev.sightline.scene.Agent;
import dev.sightline.scene.Collider;
import dev.sightline.scene.Entity;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Writes one of the game's entities into the scene: its colliders as they come and go, and its movement.
 *
 * <p>It has no log until it needs one. A solid needs one as soon as it moves. An eye or a trigger needs one only once it
 * moves against its parent, and until then the parent carries it.
 */
final class RecordedEntity {
    private static final int MAX_DRIFTING_COLLIDERS = 64;
    private static final int UPRIGHT_POSE_BYTES = 112;
    private static final int TILTED_POSE_BYTES = 130;

    final int index;
    final String id;
    final int firstTick;
    final @Nullable RecordedEntity parent;
    private final GameEntity game;
    private final RecordedScene scene;
    private final double tickRate;
    private final RigidPose firstPose;
    private final RigidPose local;
    private @Nullable PoseTrack track;

    /** For each of its present colliders, the entity that holds it, which may be this one. */
    private final Map<GameCollider, Integer> holders = new LinkedHashMap<>();

    /** The ids of those that have ever held one. */
    final Set<String> holderIds = new LinkedHashSet<>();

    RecordedEntity(GameEntity game, @Nullable RecordedEntity parent, RecordedScene scene, double tickRate, int tick)
            throws LinkException {
        this.game = game;
        this.parent = parent;
        this.scene = scene;
        this.tickRate = tickRate;
        firstTick = tick;
        firstPose = game.pose;
        local = parent == null ? game.pose : game.pose.relativeTo(parent.game.pose);
        Entity entity = SceneBuilder.withTransform(
                scene.newEntity(game.name, tick), SceneBuilder.rounded(local.position()), local.angles(), Vec3.ONE);
        id = entity.id();
        index = scene.add(parent == null ? entity : entity.with(Entity.PARENT, parent.id));
    }

    /**
     * Makes the game's present colliders those from this tick on, and returns whether any changed. Those that are as they
     * were stay, so that one changed cell of a large map does not replace the rest.
     */
    boolean updateColliders(ColliderConverter converter, int tick) throws LinkException {
        Set<GameCollider> present = new LinkedHashSet<>(game.colliders);
        // Finding those that have only drifted takes quadratic time, which only a large map would notice.
        if (present.size() <= MAX_DRIFTING_COLLIDERS) {
            for (GameCollider held : holders.keySet()) {
                if (present.removeIf(collider -> converter.isNearlyEqual(held, collider))) {
                    present.add(held);
                }
            }
        }
        if (present.equals(holders.keySet())) {
            return false;
        }
        for (Map.Entry<GameCollider, Integer> held : holders.entrySet()) {
            if (!present.contains(held.getKey())) {
                retire(held.getValue(), tick);
            }
        }
        holders.keySet().retainAll(present);
        for (GameCollider collider : present) {
            Optional<ColliderConverter.Placed> placed =
                    holders.containsKey(collider) ? Optional.empty() : converter.convert(collider, game);
            if (placed.isPresent()) {
                addCollider(collider, placed.get(), tick);
            }
        }
        return true;
    }

    private void addCollider(GameCollider collider, ColliderConverter.Placed placed, int tick) throws LinkException {
        Collider shape = SceneBuilder.withUnlessDefault(placed.collider(), Collider.TRIGGER, collider.trigger());
        String layer = scene.layerFor(collider.layers());
        if (tick == firstTick && game.colliders.size() == 1 && placed.isOnlyOffset()) {
            Collider centred = SceneBuilder.withUnlessDefault(shape, Collider.CENTER, placed.position());
            scene.update(index, entity -> entity.with(Entity.LAYER, layer).with(Entity.COLLIDER, centred));
            holders.put(collider, index);
            holderIds.add(id);
        } else {
            String name = game.colliders.size() == 1 || collider.name().isEmpty() ? "collider" : collider.name();
            Entity child = newChild(name, tick).with(Entity.LAYER, layer).with(Entity.COLLIDER, shape);
            holders.put(
                    collider,
                    scene.add(SceneBuilder.withTransform(child, placed.position(), placed.angles(), placed.scale())));
        }
    }

    private Entity newChild(String name, int tick) throws LinkException {
        Entity child = scene.newEntity(game.name + " " + name, tick).with(Entity.PARENT, id);
        holderIds.add(child.id());
        return tick == firstTick ? child.without(Entity.APPEAR_AT) : child;
    }

    /** Its own collider cannot vanish without it, so that one is handed to a child first. */
    private void retire(int holder, int tick) throws LinkException {
        if (holder != index) {
            scene.update(holder, entity -> entity.with(Entity.VANISH_AT, (long) tick));
            return;
        }
        Entity own = scene.get(index);
        holderIds.remove(id);
        scene.add(newChild("collider", firstTick)
                .with(Entity.LAYER, own.get(Entity.LAYER))
                .with(Entity.COLLIDER, own.get(Entity.COLLIDER))
                .with(Entity.VANISH_AT, (long) tick));
        scene.update(index, entity -> entity.without(Entity.COLLIDER));
    }

    void remove(int tick) {
        scene.update(index, entity -> entity.with(Entity.VANISH_AT, (long) tick));
    }

    /** Records where the game has it on this tick. Its ancestors must have been recorded first. */
    void updatePose(int tick, boolean mustBeExact) throws LinkException {
        if (tick == firstTick || (track == null && !needsLog())) {
            return;
        }
        int entries = track == null ? 0 : track.size();
        PoseTrack log = track == null ? trackSoFar(tick - 1) : track;
        track = log;
        log.move(tick, game.pose, mustBeExact);
        scene.grow((long) (log.size() - entries) * (log.isTilted() ? TILTED_POSE_BYTES : UPRIGHT_POSE_BYTES));
        scene.update(
                index, entity -> entity.with(Entity.AGENT, Agent.SCHEMA.blank().with(Agent.LOG, log.log())));
    }

    private boolean needsLog() {
        return !game.pose.isNear(parent == null ? local : parent.game.pose.child(local))
                || (game.isSolid() && !game.pose.isNear(firstPose));
    }

    /** A log is in world space, so it begins with the way on which its ancestors have carried it. */
    private PoseTrack trackSoFar(int lastTick) {
        int start = lastTick;
        for (RecordedEntity ancestor = parent; ancestor != null; ancestor = ancestor.parent) {
            start = ancestor.track == null ? start : Math.min(start, Math.max(firstTick, ancestor.track.firstTick));
        }
        PoseTrack carried = new PoseTrack(tickRate, start, poseOn(start));
        for (int tick = start + 1; tick <= lastTick; tick++) {
            carried.move(tick, poseOn(tick), false);
        }
        return carried;
    }

    private RigidPose poseOn(int tick) {
        if (track != null) {
            return track.poseOn(tick);
        }
        return parent == null ? local : parent.poseOn(tick).child(local);
    }
}
