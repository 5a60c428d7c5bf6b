package dev.sightline.ui.tools;

import dev.sightline.edit.DoorEdits;
import dev.sightline.edit.DoorwayFinder;
import dev.sightline.edit.DoorwayFinder.Doorway;
import dev.sightline.edit.EntityTemplate;
import dev.sightline.edit.SpawnPoint;
import dev.sightline.engine.EngineSnapshot;
import dev.sightline.geometry.Aabb;
import dev.sightline.geometry.Vec3;
import dev.sightline.text.Numbers;
import dev.sightline.world.Level;
import dev.sightline.world.World;
import java.util.Optional;
import java.util.Set;

/**
 * The gesture that places a door: into the gap beside the pointer, through the wall under it, or else standing free.
 *
 * @param before the level without the preview, whose cut wall would otherwise pass for a gap
 */
record DoorGesture(String id, EngineSnapshot before, double unit) implements Gesture {
    /** A pointer on a wall means the gap beside it within this many metres, and further away a new doorway. */
    private static final double WALL_END = 0.8;

    @Override
    public String label() {
        return "Create " + EntityTemplate.DOOR.label();
    }

    @Override
    public String hint() {
        return "Click a gap to fit the door into it, or a wall to cut a doorway  ·  Shift stands it free  ·  Esc cancels";
    }

    @Override
    public boolean isPlacing() {
        return true;
    }

    @Override
    public Optional<String> createdEntity() {
        return Optional.of(id);
    }

    @Override
    public Optional<Change> changeAt(PointerRay previewed) {
        PointerRay pointer = previewed.in(before);
        Level level = before.level();
        Optional<PointerRay.Hit> hit = pointer.raycast(level::isScenery);
        Optional<DoorEdits.Cut> cut = hit.flatMap(wall -> DoorEdits.cutAt(level, wall.body(), wall.point(), unit));
        return hit.flatMap(this::footOfWallTop)
                .or(() -> pointer.standingPoint(level::isScenery))
                .map(floor -> pointer.shiftDown()
                        ? standingFree(pointer.snap(floor))
                        : new DoorwayFinder(new World(level).withOpenDoors(Set.of()), unit)
                                .near(floor)
                                .filter(gap ->
                                        cut.isEmpty() || isBeside(gap, cut.get().doorway(), floor))
                                .map(this::fitted)
                                .or(() -> cut.map(this::cutting))
                                .orElseGet(() -> standingFree(pointer.snap(floor))));
    }

    /** The point under a hit on top of a wall, which is a body that is much taller than it is thick. */
    private Optional<Vec3> footOfWallTop(PointerRay.Hit hit) {
        Aabb bounds = hit.body().bounds();
        Vec3 half = hit.body().shape().orientedBounds().halfExtents().abs();
        double thickness = 2 * Math.min(half.x(), Math.min(half.y(), half.z()));
        return hit.normal().y() > 0.99 && bounds.size().y() > Math.max(1.5 * thickness, unit)
                ? Optional.of(hit.point().withY(bounds.minY()))
                : Optional.empty();
    }

    /** Whether a gap continues the wall close to the pointer. A corridor along the wall does not. */
    private boolean isBeside(Doorway gap, Doorway cut, Vec3 pointer) {
        double alignment = gap.to()
                .minus(gap.from())
                .normalised()
                .dot(cut.to().minus(cut.from()).normalised());
        return Math.abs(alignment) > 0.7 && gap.distanceTo(pointer) <= WALL_END * unit;
    }

    private Change fitted(Doorway gap) {
        return new Change(
                scene -> DoorEdits.add(scene, id, gap, unit), "Fills the gap of " + Numbers.metres(gap.width()));
    }

    private Change cutting(DoorEdits.Cut cut) {
        return new Change(
                scene -> DoorEdits.addThrough(scene, id, cut, unit),
                "Cuts a doorway into " + before.level().nameOf(cut.wall()));
    }

    private Change standingFree(Vec3 feet) {
        return new Change(
                scene -> EntityTemplate.DOOR.addTo(scene, id, new SpawnPoint(feet, 0, unit, 0)), "Stands free");
    }
}
