package dev.sightline.io.unity.reading;

import dev.sightline.geometry.Basis;
import dev.sightline.geometry.Degrees;
import dev.sightline.geometry.Vec3;
import dev.sightline.io.unity.GameObject;
import dev.sightline.io.unity.csharp.SyntaxNode;
import dev.sightline.io.unity.scripts.RulePart;
import dev.sightline.io.unity.symbolic.Amount;
import dev.sightline.io.unity.symbolic.Atom;
import dev.sightline.io.unity.symbolic.Scalar;
import dev.sightline.io.unity.symbolic.Vector;
import dev.sightline.io.unity.symbolic.VectorSymbol;
import dev.sightline.scene.Sensor;
import java.util.List;
import java.util.Optional;

/** Recognises, by what they test, the two algorithms for which a sensor has a method of its own. */
record BuiltInMethods(SensorDraft draft, View view, RayParts rays) {
    /** Returns false if the view is neither. */
    boolean apply() {
        return closestPoint() || fourCorners();
    }

    /** An overlap box, and a level ray toward the nearest point of each collider in it. */
    private boolean closestPoint() {
        Clause clause = view.first();
        Optional<Clause.OverlapTest> box = clause.overlaps.stream()
                .filter(test ->
                        test.query().halfExtents().filter(Vector::isKnown).isPresent())
                .findFirst();
        Optional<Clause.RayTest> ray = clause.ray()
                .filter(test -> test.direction()
                        .filter(direction -> direction.flat() && direction.to() instanceof VectorSymbol.NearestPoint)
                        .isPresent());
        Optional<Amount> length = ray.flatMap(test -> test.cast().length()).flatMap(Scalar::known);
        Optional<Amount> half = clause.angles.stream().findFirst().flatMap(Clause.AngleTest::halfAngle);
        if (box.isEmpty() || length.isEmpty() || half.isEmpty()) {
            return false;
        }
        SyntaxNode code = ray.orElseThrow().site().node();
        SyntaxNode boxCode = box.get().site().node();
        draft.sensor = draft.sensor
                .with(Sensor.SHAPE, Sensor.VolumeType.SECTOR)
                .with(Sensor.METHOD, Sensor.Method.CLOSEST_POINT);
        draft.number(Sensor.DISTANCE, length.get(), code);
        draft.number(
                Sensor.ANGLE, half.get().times(2), clause.angles.get(0).site().node());
        draft.number(
                Sensor.HALF_HEIGHT,
                box.get().query().halfExtents().orElseThrow().y().constant(),
                boxCode);
        box.get().query().capacity().ifPresent(size -> RangeParts.buffer(draft, size, boxCode));
        draft.read(RulePart.Kind.RANGE, boxCode);
        draft.read(RulePart.Kind.ANGLE, clause.angles.get(0).site().node());
        finish(ray.get());
        draft.sensor = draft.sensor.without(Sensor.CLEAR_WHEN);
        return true;
    }

    /** The target's bounds against the five planes of a frustum, and then a ray to each of four corners. */
    private boolean fourCorners() {
        Clause clause = view.first();
        if (clause.planes.isEmpty()) {
            return false;
        }
        SyntaxNode code = clause.sites.get(0).node();
        Optional<Clause.RayTest> ray = clause.ray();
        Optional<GameObject> frame = clause.planes
                .get(0)
                .plane()
                .b()
                .minus(clause.planes.get(0).plane().a())
                .frame();
        double distance = Double.NaN;
        double tanHorizontal = Double.NaN;
        double fov = Double.NaN;
        for (Atom.InsidePlane inside :
                frame.isPresent() && ray.isPresent() ? clause.planes : List.<Atom.InsidePlane>of()) {
            Basis axes = frame.orElseThrow().pose().rotation();
            Vec3 normal = axes.toLocal(inside.plane().normalAsSaved().orElse(Vec3.ZERO));
            if (normal.z() < -0.999) {
                distance = axes.toLocal(inside.plane()
                                .a()
                                .asSaved()
                                .orElse(Vec3.ZERO)
                                .minus(ray.orElseThrow().origin().asSaved()))
                        .z();
            } else if (Math.abs(normal.y()) < 1e-6 && Math.abs(normal.x()) > 1e-6) {
                tanHorizontal = normal.z() / Math.abs(normal.x());
            } else if (Math.abs(normal.x()) < 1e-6 && Math.abs(normal.y()) > 1e-6) {
                fov = 2 * Degrees.atan2(normal.z(), Math.abs(normal.y()));
            }
        }
        if (Double.isNaN(distance + tanHorizontal + fov)) {
            draft.unknown(
                    RulePart.Kind.ANGLE,
                    code,
                    "The script tests planes that were not recognised as a frustum, so the sensor sees all round.");
            return false;
        }
        draft.observer = frame.orElseThrow();
        draft.sensor = draft.sensor
                .without(Sensor.ANGLE)
                .with(Sensor.SHAPE, Sensor.VolumeType.FRUSTUM)
                .with(Sensor.METHOD, Sensor.Method.FOUR_CORNERS);
        draft.number(Sensor.DISTANCE, fieldWorth(distance).orElse(Amount.of(distance)), code);
        draft.number(Sensor.FOV, fieldWorth(fov).orElse(Amount.of(fov)), code);
        double ofAngles = Degrees.atan2(tanHorizontal * Degrees.cos(fov / 2), 1) / (fov / 2);
        double ofWidths = tanHorizontal / Degrees.tan(fov / 2);
        draft.set(
                Sensor.ASPECT_MODE,
                fieldWorth(ofAngles).isPresent() ? Sensor.AspectMode.ANGLE : Sensor.AspectMode.CAMERA);
        draft.number(
                Sensor.ASPECT,
                fieldWorth(ofAngles).or(() -> fieldWorth(ofWidths)).orElse(Amount.of(ofWidths)),
                code);
        draft.read(RulePart.Kind.RANGE, code);
        draft.read(RulePart.Kind.ANGLE, code);
        finish(ray.orElseThrow());
        if (view.rays().stream().map(Clause.RayTest::cast).distinct().count() != 4) {
            draft.part(
                    RulePart.Kind.RAY,
                    ray.get().site().node(),
                    "The script's rays are taken to be those to four corners of the target's bounds.");
        }
        return true;
    }

    /** The corners have been through rotations, so a field is known again only by its value. */
    private Optional<Amount> fieldWorth(double value) {
        return view.first().planes.stream()
                .flatMap(inside -> inside.plane().b().symbols().values().stream())
                .flatMap(factor -> factor.origins().stream()
                        .filter(origin -> Math.abs(origin.value() - value) < 1e-4)
                        .map(factor::narrowedTo))
                .findFirst();
    }

    /** These methods have their eye in the observer's own space. */
    private void finish(Clause.RayTest ray) {
        SyntaxNode code = ray.site().node();
        GuardPoint eye = ray.origin();
        RulePoints.alongAxes(eye, true)
                .filter(coordinates -> eye.object().equals(draft.observer))
                .ifPresentOrElse(
                        coordinates -> draft.vector(Sensor.EYE_OFFSET, coordinates, code),
                        () -> draft.vector(
                                Sensor.EYE_OFFSET,
                                draft.observer
                                        .pose()
                                        .localOffset(eye.asSaved()
                                                .minus(draft.observer.pose().position())),
                                code));
        draft.part(RulePart.Kind.EYE, code, RulePoints.doubtOf(eye, rays.run()));
        draft.read(RulePart.Kind.RAY, code);
        rays.blockers(ray);
    }
}
