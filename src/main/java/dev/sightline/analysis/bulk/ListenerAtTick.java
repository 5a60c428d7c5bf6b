package dev.sightline.analysis.bulk;

import dev.sightline.geometry.Aabb;
import dev.sightline.geometry.Vec3;
import dev.sightline.hearing.Listener;
import dev.sightline.world.World;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BooleanSupplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * One listener's ear on one tick, with what it has been found to hear of a proxy's footsteps. The same instance serves
 * from tick to tick until the ear, or something within earshot, changes. Thread-safe.
 */
public final class ListenerAtTick {
    /** The answers are forgotten when there are more than this. */
    private static final int MAX_ANSWERS = 100_000;

    record Step(Vec3 position, Stance stance) {}

    private final int index;
    private final Listener listener;
    private final World world;
    private final int tick;
    private final Vec3 ear;
    private final List<Object> inputs;
    private final Map<Set<Integer>, World> byOpenedDoors = new ConcurrentHashMap<>();
    private final Map<Step, Boolean> answers = new ConcurrentHashMap<>();

    /**
     * Takes the ear from a world that lacks the proxy's entity.
     *
     * @param index a small number that tells it from the other listeners
     * @param epoch that of the grid on the tick
     */
    public ListenerAtTick(int index, Listener listener, World world, int tick, long epoch, TargetProxy proxy) {
        this.index = index;
        this.listener = listener;
        this.world = world;
        this.tick = tick;
        ear = listener.earIn(world);
        double loudest = Math.max(AudibilityQuery.radiusOf(proxy, false), AudibilityQuery.radiusOf(proxy, true));
        Aabb earshot = Aabb.around(ear, Vec3.ZERO).expanded(loudest * listener.sensitivity());
        inputs = List.of(ear, epoch, world.dynamicBodiesIn(earshot));
    }

    public int index() {
        return index;
    }

    /** Whether another tick of the same listener would give the same answers. */
    public boolean isStillValidFor(ListenerAtTick later) {
        return inputs.equals(later.inputs);
    }

    Listener listener() {
        return listener;
    }

    Vec3 ear() {
        return ear;
    }

    int tick() {
        return tick;
    }

    /** The world with the doors open that the proxy would open by standing at a position. */
    World worldWith(TargetProxy proxy, Vec3 position) {
        Set<Integer> opened = world.doors().openedAt(proxy.entity(), position);
        return opened.isEmpty()
                ? world
                : byOpenedDoors.computeIfAbsent(
                        opened,
                        more -> world.withOpenDoors(Stream.concat(world.doors().open().stream(), more.stream())
                                .collect(Collectors.toSet())));
    }

    boolean hears(Step step, BooleanSupplier judge) {
        Boolean known = answers.get(step);
        if (known != null) {
            return known;
        }
        if (answers.size() > MAX_ANSWERS) {
            answers.clear();
        }
        boolean heard = judge.getAsBoolean();
        answers.put(step, heard);
        return heard;
    }
}
