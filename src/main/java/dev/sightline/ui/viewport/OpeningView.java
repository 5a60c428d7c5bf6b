package dev.sightline.ui.viewport;

import static java.util.Objects.requireNonNull;

import dev.sightline.geometry.Aabb;
import dev.sightline.geometry.Degrees;
import dev.sightline.geometry.Vec3;
import dev.sightline.replay.Frame;
import dev.sightline.ui.settings.ViewSettings;
import dev.sightline.world.Body;
import dev.sightline.world.Raycaster;
import dev.sightline.world.World;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/**
 * How a scene is first shown, in the editor, in the import dialog's preview and by the {@code render} command.
 *
 * @param bounds what the camera frames
 * @param openings the holes in the roofs that the cut cannot remove
 * @param hidden the ids of the solids that enclose the guards
 * @param groundHeight where the ground grid lies, which is below zero if the guards are
 */
public record OpeningView(
        Aabb bounds,
        double yaw,
        double pitch,
        double cutHeight,
        Openings openings,
        Set<String> hidden,
        double groundHeight) {
    private record Direction(double yaw, double pitch) {}

    /** In order of preference. The first is from the south-east and above, so that +X is to the right and +Z away. */
    private static final List<Direction> DIRECTIONS = List.of(
            new Direction(-20, 48),
            new Direction(-20, 62),
            new Direction(70, 55),
            new Direction(-110, 55),
            new Direction(160, 55),
            new Direction(-20, 76));

    /** The first direction is taken from which this fraction of the guards is seen, or else the best. */
    private static final double ENOUGH_SEEN = 0.8;

    /** The view of the selected entities, or of the whole scene if there are none. */
    public static OpeningView of(Frame frame, List<Integer> selected) {
        SubjectFinder finder = new SubjectFinder(frame);
        CameraFraming.Framed framed = selected.isEmpty()
                ? CameraFraming.frame(frame, finder)
                : new CameraFraming.Framed(
                        selected.stream()
                                .map(entity -> CameraFraming.entityBounds(frame, entity))
                                .reduce(Aabb.EMPTY, Aabb::union),
                        finder.among(selected),
                        List.of());
        Candidate best = withCut(frame, finder, framed, RoofCut.heightFor(framed.main(), framed.others()));
        if (best.seen() < ENOUGH_SEEN && best.view().cutHeight() == ViewSettings.NO_CUT) {
            Candidate cut = withCut(frame, finder, framed, RoofCut.aboveAll(framed.main()));
            best = cut.seen() > best.seen() ? cut : best;
        }
        return best.view();
    }

    private record Candidate(OpeningView view, double seen) {}

    private static Candidate withCut(Frame frame, SubjectFinder finder, CameraFraming.Framed framed, double cut) {
        Set<String> hidden = RoofCut.enclosingSolids(frame.world(), finder::isScenery, framed.main());
        Aabb all = framed.bounds();
        Aabb bounds = new Aabb(
                all.minX(),
                all.minY(),
                all.minZ(),
                all.maxX(),
                Math.max(all.minY(), Math.min(all.maxY(), cut)),
                all.maxZ());
        double lowest = framed.main().stream()
                .mapToDouble(subject -> subject.feet().y())
                .min()
                .orElse(all.maxY() < 0 ? all.minY() : 0);
        Predicate<Body> blocks =
                body -> finder.isScenery(body) && !hidden.contains(frame.level().id(body.entity()));
        Candidate best = null;
        for (Direction direction : DIRECTIONS) {
            Openings openings = RoofCut.openingsFor(
                    framed.main(), cut, Degrees.heading(direction.yaw()).times(-1 / Degrees.tan(direction.pitch())));
            OpeningView view = new OpeningView(
                    bounds, direction.yaw(), direction.pitch(), cut, openings, hidden, lowest < -0.25 ? lowest : 0);
            double seen = view.fractionSeen(frame.world(), framed.main(), blocks);
            best = best == null || (seen > best.seen() && best.seen() < ENOUGH_SEEN) ? new Candidate(view, seen) : best;
        }
        return requireNonNull(best);
    }

    private double fractionSeen(World world, List<Subject> subjects, Predicate<Body> blocks) {
        Vec3 eye = aim(new OrbitCamera(Vec3.ZERO, 0, 0, 1, 1280, 720, false)).eye();
        Raycaster caster = new Raycaster();
        return subjects.stream()
                .map(Subject::chest)
                .mapToInt(chest -> {
                    double fractionUnderCut = eye.y() > cutHeight ? (cutHeight - chest.y()) / (eye.y() - chest.y()) : 1;
                    Optional<Vec3> hit = openings.cast(
                            caster,
                            world,
                            chest,
                            eye.minus(chest).normalised(),
                            Math.max(0, fractionUnderCut) * eye.distance(chest),
                            body -> blocks.test(body) && !body.shape().contains(chest.x(), chest.y(), chest.z()));
                    return hit.isEmpty() ? 1 : 0;
                })
                .average()
                .orElse(1);
    }

    /** Gives a view this cutaway and ground grid. */
    public void cut(SceneView view) {
        view.setCutaway(cutHeight, openings);
        view.setGroundHeight(groundHeight);
    }

    /** Turns and moves a camera to this view. */
    public OrbitCamera aim(OrbitCamera camera) {
        return camera.facing(yaw, pitch).framing(bounds);
    }
}
