package dev.sightline.overlay;

import dev.sightline.geometry.Aabb;
import dev.sightline.geometry.AabbFilter;
import dev.sightline.geometry.Basis;
import dev.sightline.geometry.Degrees;
import dev.sightline.geometry.Vec3;
import dev.sightline.replay.Frame;
import dev.sightline.scene.Entity;
import dev.sightline.scene.Scene;
import dev.sightline.sim.AgentState;
import dev.sightline.vision.SensorView;
import dev.sightline.world.Body;
import dev.sightline.world.Level;
import dev.sightline.world.World;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Chooses and poses the figures of a frame. Only what is shaped like a person is drawn as one. A cart or a turret keeps
 * its colliders, and gets a camera at its eye if it has a sensor.
 */
public final class FigureFinder {
    private static final Pattern PLAYER = Pattern.compile("(?i)player");
    private static final Pattern CAMERA = Pattern.compile("(?i:camera|cctv)|(Cam|(?<![A-Za-z])cam|CAM)(?![a-z])");

    /** With more bodies than this on the target layers, a capsule among them may as well be a barrel. */
    private static final int MAX_UNNAMED_TARGETS = 8;

    private static final int MAX_STATIC_TARGETS = 400;
    private static final double DEFAULT_HEIGHT = 1.8;
    private static final double EYE_HEIGHT_FRACTION = 0.9;
    private static final double CAMERA_LENGTH = 0.7;
    private static final double MAX_CAMERA_LENGTH = 1.2;

    /** A head turns no further than this many degrees. The body takes up the rest. */
    private static final double MAX_HEAD_YAW = 60;

    private final Frame frame;
    private final World world;
    private final Level level;
    private final Map<Integer, Figure> figures = new LinkedHashMap<>();
    private final Set<Integer> listedTargets;
    private final int targetLayers;
    /** A recording's player has no agent until it moves, and is no target in a game that declares no watcher. */
    private final OptionalInt recordedPlayer;

    private FigureFinder(Frame frame) {
        this.frame = frame;
        world = frame.world();
        level = frame.level();
        listedTargets = frame.listedTargets();
        targetLayers = frame.targetLayers();
        recordedPlayer = Stream.of("Player", "player")
                .mapToInt(level::indexOf)
                .filter(entity -> entity >= 0 && level.scene().has(Scene.LINK))
                .findFirst();
    }

    /** The figures by their entities. */
    static Map<Integer, Figure> find(Frame frame, List<GuardStatus> guards) {
        FigureFinder finder = new FigureFinder(frame);
        guards.forEach(finder::addGuard);
        finder.addOthers();
        return finder.figures;
    }

    /** The guards that are drawn as people, and not as cameras. */
    public static List<Integer> guardsOnFoot(Frame frame, DisplayNames names) {
        FigureFinder finder = new FigureFinder(frame);
        GuardStatus.allIn(frame, names).forEach(finder::addGuard);
        return finder.figures.values().stream()
                .filter(figure -> figure.kind() == Figure.Kind.GUARD)
                .map(Figure::entity)
                .toList();
    }

    private void addGuard(GuardStatus guard) {
        int entity = guard.entity();
        SensorView eye = guard.scans().stream()
                .map(Frame.SensorScan::view)
                .max(Comparator.comparing(
                                (SensorView view) -> view.resolvedSensor().isEnabled())
                        .thenComparingDouble(view -> view.volume().distance()))
                .orElseThrow();
        boolean walks = CharacterBody.walks(level, entity);
        Optional<CharacterBody> body = CharacterBody.of(level, entity);
        double eyeHeight =
                RuleRegion.viewpointOf(eye).y() - world.pose(entity).position().y();
        boolean isPerson = !isNamedCamera(entity, eye)
                && body.map(solid -> solid.isUpright(walks)).orElse(walks || eyeHeight >= 1);
        if (!isPerson) {
            figures.put(entity, camera(guard, eye, body));
            return;
        }
        // A statue's own axes may point anywhere, but an agent walks along its forward axis.
        double bodyYaw = walks ? yawOf(entity) : yawOf(eye.resolvedSensor().viewIn(world), entity);
        double gazeYaw = yawOf(eye, entity);
        double headYaw = Math.max(-MAX_HEAD_YAW, Math.min(MAX_HEAD_YAW, Degrees.deltaAngle(bodyYaw, gazeYaw)));
        double height = eyeHeight >= 1 ? eyeHeight / EYE_HEIGHT_FRACTION : DEFAULT_HEIGHT;
        figures.put(entity, person(entity, Figure.Kind.GUARD, body, height, gazeYaw - headYaw, headYaw, guard.role()));
    }

    /** An imported sensor has the name of its script. Whatever patrols is no camera, whatever it is called. */
    private boolean isNamedCamera(int entity, SensorView eye) {
        return level.entity(entity).route().isEmpty()
                && CAMERA.matcher(level.name(entity) + " " + eye.sensor().id()).find();
    }

    private double yawOf(int entity) {
        return Degrees.yawOf(world.pose(entity).rotation().forward());
    }

    /** An eye that looks straight up or down has no yaw, and takes the entity's. */
    private double yawOf(SensorView view, int entity) {
        Vec3 forward = view.frame().forward();
        return forward.withY(0).length() < 0.05 ? yawOf(entity) : Degrees.yawOf(forward);
    }

    private static Figure camera(GuardStatus guard, SensorView eye, Optional<CharacterBody> body) {
        Vec3 lens = RuleRegion.viewpointOf(eye);
        Optional<CharacterBody> housing =
                body.filter(solid -> solid.bounds().size().maxComponent() <= MAX_CAMERA_LENGTH
                        && solid.bounds().distanceTo(lens.x(), lens.y(), lens.z()) <= CAMERA_LENGTH);
        double length = Math.max(
                CAMERA_LENGTH,
                housing.map(solid -> solid.bounds().size().maxComponent()).orElse(0.0));
        return new Figure(
                guard.entity(),
                Figure.Kind.CAMERA,
                lens,
                length,
                length,
                eye.frame(),
                0,
                false,
                guard.role(),
                housing.map(FigureFinder::entitiesOf).orElse(List.of()));
    }

    /** {@code height} applies only to an entity that has no collider. */
    private Figure person(
            int entity,
            Figure.Kind kind,
            Optional<CharacterBody> body,
            double height,
            double yaw,
            double headYaw,
            ColourRole role) {
        List<Integer> replaced = new ArrayList<>(1);
        Aabb bounds = Aabb.EMPTY;
        for (Body part : body.map(CharacterBody::parts).orElse(List.of())) {
            replaced.add(part.entity());
            bounds = bounds.union(world.body(part.entity()).map(Body::bounds).orElse(Aabb.EMPTY));
        }
        if (bounds.isEmpty()) {
            bounds = Aabb.around(world.pose(entity).position().plus(0, height / 2, 0), new Vec3(0, height / 2, 0));
        }

        Vec3 middle = body.flatMap(solid -> world.body(solid.tallest().entity()))
                .map(Body::bounds)
                .orElse(bounds)
                .center();
        double standing = body.map(CharacterBody::height).orElse(height);
        // A collider is often far wider or thinner than the character in it.
        double width = Math.max(
                0.36 * standing,
                Math.min(0.46 * standing, body.map(CharacterBody::width).orElse(0.0)));
        // A collider far wider than the person who carries it is usually the mesh of a view cone, and would hide the
        // floor.
        for (Body carried : world.subtreeBodies(entity)) {
            if (!carried.trigger() && isWideAttachment(carried, standing)) {
                replaced.add(carried.entity());
            }
        }
        boolean crouching = frame.stateOf(entity).filter(AgentState::crouching).isPresent();
        return new Figure(
                entity,
                kind,
                middle.withY(bounds.minY()),
                bounds.size().y(),
                width,
                Basis.ofYaw(yaw),
                headYaw,
                crouching,
                role,
                List.copyOf(replaced));
    }

    static boolean isWideAttachment(Body body, double personHeight) {
        return body.bounds().size().maxComponent() > 2 * personHeight;
    }

    private static List<Integer> entitiesOf(CharacterBody body) {
        return body.parts().stream().map(Body::entity).toList();
    }

    private void addOthers() {
        List<Body> onTargetLayers = world.bodiesIn(AabbFilter.EVERYWHERE, targetLayers);
        NavigableSet<Integer> candidates = new TreeSet<>(listedTargets);
        onTargetLayers.stream().limit(MAX_STATIC_TARGETS).forEach(body -> candidates.add(body.entity()));
        candidates.addAll(frame.agents());
        recordedPlayer.ifPresent(candidates::add);
        candidates.stream()
                .filter(world::isPresent)
                .sorted(Comparator.comparingInt(level.hierarchy()::depthOf))
                .forEachOrdered(entity -> addOther(entity, onTargetLayers.size() <= MAX_UNNAMED_TARGETS));
    }

    private void addOther(int entity, boolean targetsAreFew) {
        boolean isAgent = level.entity(entity).has(Entity.AGENT);
        if (figures.containsKey(entity)
                || (RecordedProps.isProp(level, entity) && !listedTargets.contains(entity))
                || (!isAgent && figureOver(figures, level, entity).isPresent())) {
            return;
        }
        Optional<CharacterBody> body = CharacterBody.of(level, entity);
        boolean isPerson = body.map(solid -> isPerson(entity, solid, isAgent, targetsAreFew))
                .orElse(isAgent && level.subtreeOf(entity).length == 1);
        if (isPerson) {
            ColourRole role = hasTarget(entity) || recordedPlayer.equals(OptionalInt.of(entity))
                    ? ColourRole.TARGET
                    : ColourRole.NEUTRAL;
            figures.put(entity, person(entity, Figure.Kind.PERSON, body, DEFAULT_HEIGHT, yawOf(entity), 0, role));
        }
    }

    private boolean isPerson(int entity, CharacterBody body, boolean isAgent, boolean targetsAreFew) {
        for (Body part : body.parts()) {
            if (figures.containsKey(part.entity())) {
                return false;
            }
        }
        boolean isUpright = body.isUpright(CharacterBody.walks(level, entity));
        return (isUpright && (isAgent || (body.isCapsule() && (targetsAreFew || listedTargets.contains(entity)))))
                || ((isUpright || !body.isSquat()) && isNamedPlayer(entity));
    }

    private boolean isNamedPlayer(int entity) {
        return PLAYER.matcher(level.name(entity) + " " + level.scene().layerOf(level.entity(entity)))
                .find();
    }

    private boolean hasTarget(int entity) {
        for (int part : level.subtreeOf(entity)) {
            if (listedTargets.contains(part)
                    || (level.body(part).map(Body::layer).orElse(0) & targetLayers) != 0) {
                return true;
            }
        }
        return false;
    }

    /** The figure of the entity, or of the nearest ancestor that has one. */
    static Optional<Figure> figureOver(Map<Integer, Figure> figures, Level level, int entity) {
        for (int ancestor = entity; ancestor >= 0; ancestor = level.hierarchy().parentOf(ancestor)) {
            Figure figure = figures.get(ancestor);
            if (figure != null) {
                return Optional.of(figure);
            }
        }
        return Optional.empty();
    }
}
