package dev.sightline.analysis.bulk;

import dev.sightline.geometry.Vec3;
import dev.sightline.vision.SensorView;
import dev.sightline.vision.Target;
import dev.sightline.vision.VisionScanner;
import dev.sightline.world.DoorStates;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiPredicate;

/**
 * Tests a proxy against one sensor's view. The proxy opens the doors that its entity would open by standing there, and
 * the real entity holds none open. Not thread-safe.
 */
public final class ProxySight {
    private final SensorView view;
    private final TargetProxy proxy;
    private final VisionScanner scanner;
    private final Vec3 authoredPosition;
    private final Set<Integer> heldOpen;
    private final BiPredicate<List<Target>, Vec3> awayFromDoors;
    private final Map<Set<Integer>, BiPredicate<List<Target>, Vec3>> byOpenedDoors = new HashMap<>();

    public ProxySight(SensorView view, TargetProxy proxy, VisionScanner scanner) {
        this.view = view;
        this.proxy = proxy;
        this.scanner = scanner;
        authoredPosition = proxy.authoredPosition();
        heldOpen = proxy.doorsOpenWithoutIt(view.world());
        awayFromDoors = withOpened(Set.of());
    }

    /** Whether the sensor would see any of {@link TargetProxy#targets} with the proxy at this position. */
    public boolean sees(List<Target> targets, Vec3 position) {
        DoorStates doors = view.world().doors();
        Set<Integer> opened = proxy.isInScene() ? doors.openedAt(proxy.entity(), position) : Set.of();
        return (opened.isEmpty() ? awayFromDoors : byOpenedDoors.computeIfAbsent(opened, this::withOpened))
                .test(targets, position.minus(authoredPosition));
    }

    private BiPredicate<List<Target>, Vec3> withOpened(Set<Integer> opened) {
        Set<Integer> open = new HashSet<>(heldOpen);
        open.addAll(opened);
        return scanner.wouldSee(
                open.equals(view.world().doors().open())
                        ? view
                        : view.inWorld(view.world().withOpenDoors(open)));
    }
}
