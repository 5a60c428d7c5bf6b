package dev.sightline.analysis.bulk;

import dev.sightline.geometry.Vec3;
import dev.sightline.vision.ProxyScan;
import dev.sightline.vision.SensorView;
import dev.sightline.vision.Target;
import dev.sightline.vision.VisionScanner;
import dev.sightline.vision.VisionScanner.SeenTarget;
import dev.sightline.world.DoorStates;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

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
    private final ProxyScan awayFromDoors;
    private final Map<Set<Integer>, ProxyScan> byOpenedDoors = new HashMap<>();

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
        return scanAt(position).isAnySeen(targets, position.minus(authoredPosition));
    }

    /** Returns those of {@link TargetProxy#separateTargets} that the sensor would see with the proxy at this position. */
    List<SeenTarget> measure(List<Target> targets, Vec3 position, boolean measureFractions) {
        return scanAt(position).measure(targets, position.minus(authoredPosition), measureFractions);
    }

    private ProxyScan scanAt(Vec3 position) {
        DoorStates doors = view.world().doors();
        Set<Integer> opened = proxy.isInScene() ? doors.openedAt(proxy.entity(), position) : Set.of();
        return opened.isEmpty() ? awayFromDoors : byOpenedDoors.computeIfAbsent(opened, this::withOpened);
    }

    private ProxyScan withOpened(Set<Integer> opened) {
        Set<Integer> open = new HashSet<>(heldOpen);
        open.addAll(opened);
        return scanner.proxyScan(
                open.equals(view.world().doors().open())
                        ? view
                        : view.inWorld(view.world().withOpenDoors(open)));
    }
}
