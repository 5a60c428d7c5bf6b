package dev.sightline.io.report;

import dev.sightline.geometry.Aabb;
import dev.sightline.geometry.Degrees;
import dev.sightline.geometry.Vec3;
import dev.sightline.overlay.ColourRole;
import dev.sightline.overlay.DisplayNames;
import dev.sightline.overlay.Figure;
import dev.sightline.text.Numbers;
import dev.sightline.world.World;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * How a guard, a camera or another person is drawn on a plan: a disc or a square, with a point where it faces.
 *
 * @param floor a point of the floor that it belongs to: where it stands, or else where it looks
 * @param number a guard's number, or empty for anyone else
 */
record ActorSymbol(
        Vec3 position,
        Optional<Vec3> floor,
        double yaw,
        boolean isCamera,
        ColourRole role,
        String name,
        Optional<Integer> number) {
    private static final double GUARD_RADIUS = 8.5;
    private static final double PERSON_RADIUS = 6;
    private static final double CROWD_RADIUS = 3;

    /** Those who are there on tick 0: each figure, and each guard, agent or target that has none, such as a cart. */
    static List<ActorSymbol> allIn(
            StartOverlay overlay, List<Guard> guards, Optional<Integer> target, DisplayNames names) {
        Map<Integer, Integer> numbers = guards.stream().collect(Collectors.toMap(Guard::entity, Guard::number));
        World world = overlay.frame().world();
        List<ActorSymbol> symbols = new ArrayList<>();
        for (Figure figure : overlay.drawList().figures()) {
            symbols.add(new ActorSymbol(
                    figure.position(),
                    floorOf(figure, overlay),
                    Degrees.yawOf(figure.axes().forward()) + figure.headYaw(),
                    figure.kind() == Figure.Kind.CAMERA,
                    figure.role(),
                    names.name(figure.entity()),
                    Optional.ofNullable(numbers.remove(figure.entity()))));
        }
        guards.stream()
                .filter(guard -> numbers.containsKey(guard.entity()) && world.isPresent(guard.entity()))
                .forEach(guard -> symbols.add(new ActorSymbol(
                        world.pose(guard.entity()).position(),
                        Optional.empty(),
                        Degrees.yawOf(world.pose(guard.entity()).rotation().forward()),
                        true,
                        ColourRole.CALM,
                        guard.name(),
                        Optional.of(guard.number()))));
        Set<Integer> drawn = Stream.concat(
                        guards.stream().map(Guard::entity),
                        overlay.drawList().figures().stream()
                                .flatMap(figure ->
                                        Stream.concat(Stream.of(figure.entity()), figure.replaced().stream())))
                .collect(Collectors.toSet());
        Stream.concat(target.stream(), overlay.frame().agents().stream())
                .distinct()
                .filter(entity -> world.isPresent(entity)
                        && world.level().hierarchy().subtree(entity).noneMatch(drawn::contains))
                .forEach(entity -> symbols.add(new ActorSymbol(
                        world.pose(entity).position(),
                        Optional.of(world.pose(entity).position()),
                        Degrees.yawOf(world.pose(entity).rotation().forward()),
                        false,
                        target.equals(Optional.of(entity)) ? ColourRole.TARGET : ColourRole.NEUTRAL,
                        names.name(entity),
                        Optional.empty())));
        return symbols;
    }

    /**
     * A camera, or a sentry on a tower, belongs with the floor that it looks down on. One of the lowest points of its cone
     * stands for that, since the higher ones are often on crates and on top of walls.
     */
    private static Optional<Vec3> floorOf(Figure figure, StartOverlay overlay) {
        Aabb around = figure.bounds().expanded(figure.width() / 2);
        List<Vec3> cone = overlay.drawList().fills().stream()
                .filter(fill -> fill.centre()
                        .filter(eye -> around.distanceTo(eye.x(), eye.y(), eye.z()) == 0)
                        .isPresent())
                .flatMap(fill -> fill.polygons().stream())
                .map(polygon -> Aabb.of(polygon).center())
                .sorted(Comparator.comparingDouble(Vec3::y))
                .toList();
        boolean isSentry =
                overlay.frame().level().entity(figure.entity()).route().isEmpty()
                        && !cone.isEmpty()
                        && cone.get(cone.size() * 3 / 4).y() < figure.position().y() - figure.height();
        return figure.kind() == Figure.Kind.CAMERA || isSentry
                ? cone.stream().skip(cone.size() / 10).findFirst()
                : Optional.of(figure.position());
    }

    /** The point that decides which storey's plan it is on. */
    Vec3 anchor() {
        return floor.orElse(position);
    }

    boolean isBystander() {
        return number.isEmpty() && role != ColourRole.TARGET;
    }

    static Element sample(boolean isCamera, ColourRole role, Optional<Integer> number) {
        return new ActorSymbol(Vec3.ZERO, Optional.empty(), 90, isCamera, role, "", number)
                .draw(false)
                .set("transform", "scale(0.85)");
    }

    double radius(boolean inCrowd) {
        return inCrowd ? CROWD_RADIUS : number.isPresent() ? GUARD_RADIUS : PERSON_RADIUS;
    }

    /** Draws it around the origin. In a crowd it is a mere dot. */
    Element draw(boolean inCrowd) {
        double r = radius(inCrowd);
        Element group = Element.of("g").styled("actor").set("fill", Swatches.colour(role));
        if (!name.isEmpty()) {
            group.add(Element.of("title", name));
        }
        if (!inCrowd) {
            group.add(Swatches.path("M0 -" + Numbers.exact(r + 6) + "l5 8h-10z")
                    .set("transform", "rotate(" + Numbers.rounded(yaw, 0) + ")"));
        }
        group.add(isCamera ? Swatches.rectangle(-r, -r, 2 * r, 2 * r) : Swatches.circle(r));
        number.filter(shown -> !inCrowd).ifPresent(shown -> group.add(Swatches.text(0, 3.6, shown.toString())));
        return group;
    }
}
