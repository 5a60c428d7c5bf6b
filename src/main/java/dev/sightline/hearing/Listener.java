package dev.sightline.hearing;

import dev.sightline.geometry.Vec3;
import dev.sightline.scene.Entity;
import dev.sightline.scene.Hearing;
import dev.sightline.vision.ResolvedSensor;
import dev.sightline.world.Body;
import dev.sightline.world.Level;
import dev.sightline.world.World;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** An entity's hearing, resolved against one level. Immutable. */
public final class Listener {
    private final int entity;
    private final int owner;
    private final double sensitivity;
    private final double muffle;
    private final int blockMask;
    private final Optional<ResolvedSensor> sensor;
    private final Level level;
    private final Hearing settings;
    private final boolean ignoresCharacters;
    /** The owners of all the level's listeners. */
    private final BitSet listeningOwners;

    private Listener(Level level, int entity, Hearing settings, BitSet listeningOwners, boolean ignoresCharacters) {
        this.ignoresCharacters = ignoresCharacters;
        this.settings = settings;
        this.level = level;
        this.entity = entity;
        this.listeningOwners = listeningOwners;
        owner = ownerOf(level, entity);
        sensitivity = settings.get(Hearing.SENSITIVITY);
        muffle = settings.get(Hearing.MUFFLE);
        blockMask = level.scene().maskBits(settings.get(Hearing.BLOCK_MASK));
        sensor = IntStream.concat(IntStream.of(entity), Arrays.stream(level.subtreeOf(entity)))
                .filter(member -> level.isActive(member)
                        && !level.entity(member).sensors().isEmpty())
                .mapToObj(member -> ResolvedSensor.of(
                        level, member, level.entity(member).sensors().get(0)))
                .findFirst();
    }

    /** The active entities that have hearing, in file order. */
    public static List<Listener> allIn(Level level) {
        BitSet owners = new BitSet();
        level.activeWith(Entity.HEARING).forEach(entity -> owners.set(ownerOf(level, entity)));
        return level.activeWith(Entity.HEARING)
                .mapToObj(entity ->
                        new Listener(level, entity, level.entity(entity).get(Entity.HEARING), owners, false))
                .toList();
    }

    /** An entity as if it had the default hearing. It shows how far a noise carries in a scene where nobody listens. */
    public static Listener withDefaults(Level level, int entity) {
        return new Listener(level, entity, Hearing.SCHEMA.blank(), new BitSet(), false);
    }

    /** The nearest agent that the entity is a part of, or else the entity itself. That subtree never muffles it. */
    static int ownerOf(Level level, int entity) {
        int owner = entity;
        while (level.isAgentDriven(owner) && !level.entity(owner).has(Entity.AGENT)) {
            owner = level.hierarchy().parentOf(owner);
        }
        return owner;
    }

    /** The same listener, muffled by scenery alone. Its verdicts then stay the same while characters walk about. */
    public Listener ignoringCharacters() {
        return new Listener(level, entity, settings, listeningOwners, true);
    }

    boolean isMuffledBy(Body body) {
        return (ignoresCharacters ? level.isScenery(body) : !body.trigger())
                && !level.hierarchy().isInSubtree(body.entity(), owner);
    }

    public int entity() {
        return entity;
    }

    public int owner() {
        return owner;
    }

    public double sensitivity() {
        return sensitivity;
    }

    public double muffle() {
        return muffle;
    }

    public int blockMask() {
        return blockMask;
    }

    /** The entity whose awareness it feeds, or -1. */
    public int brainEntity() {
        return ResolvedSensor.brainEntityIn(level, entity, entity);
    }

    /** The eye of its first sensor, which may be on a descendant such as a head, or else its middle. */
    public Vec3 earIn(World world) {
        return sensor.isPresent() ? sensor.get().viewIn(world).eye() : world.middleOf(entity);
    }

    /** Nobody hears themselves, and listeners ignore one another's footsteps. */
    public boolean listensTo(int source, Noise.Kind kind) {
        return !level.hierarchy().isInSubtree(source, owner)
                && !(kind == Noise.Kind.FOOTSTEPS && listeningOwners.get(source));
    }
}
