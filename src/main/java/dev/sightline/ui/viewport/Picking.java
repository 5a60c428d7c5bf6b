package dev.sightline.ui.viewport;

import dev.sightline.geometry.Aabb;
import dev.sightline.geometry.Vec3;
import dev.sightline.nav.Grid;
import dev.sightline.nav.GridRules;
import dev.sightline.overlay.Focus;
import dev.sightline.overlay.GridView;
import dev.sightline.overlay.Ink;
import dev.sightline.overlay.Sketch;
import dev.sightline.overlay.Tone;
import dev.sightline.overlay.Wires;
import dev.sightline.scene.Entity;
import dev.sightline.ui.model.PathQuery;
import dev.sightline.ui.model.Workspace;
import dev.sightline.world.Level;
import java.util.Optional;
import java.util.OptionalInt;

/** What a click in the viewport chooses, and what hovering there says. */
final class Picking {
    private final Workspace workspace;

    Picking(Workspace workspace) {
        this.workspace = workspace;
    }

    /** The guard or agent that an entity is part of, or -1. */
    private static int wholeOf(Level level, int entity) {
        int whole = entity;
        while (whole >= 0
                && level.entity(whole).sensors().isEmpty()
                && !level.entity(whole).has(Entity.AGENT)) {
            whole = level.hierarchy().parentOf(whole);
        }
        return whole;
    }

    /** A click on part of a guard selects the guard, and a second click the part. */
    void select(OptionalInt picked) {
        if (picked.isEmpty()) {
            workspace.focusProperty().set(Focus.NONE);
            return;
        }
        Level level = workspace.picture().level();
        int whole = wholeOf(level, picked.getAsInt());
        boolean takeWhole = whole >= 0 && !workspace.selected().equals(Optional.of(level.id(whole)));
        workspace.select(level.id(takeWhole ? whole : picked.getAsInt()));
    }

    /** An agent becomes the one who walks, unless {@code asTarget}; any other object, or the ground, becomes the goal. */
    void aim(Pointer pointer, OptionalInt picked, boolean asTarget) {
        Level level = pointer.picture().level();
        int whole = picked.isPresent() ? wholeOf(level, picked.getAsInt()) : -1;
        if (whole >= 0 && level.entity(whole).has(Entity.AGENT) && !asTarget) {
            workspace.select(level.id(whole));
            return;
        }
        Optional<Vec3> floor = pointer.floor(body -> true);
        double step = pointer.picture()
                .grid()
                .map(view -> view.grid().rules().stepHeight())
                .orElse(0.0);
        boolean isGround = picked.isEmpty()
                || (whole < 0
                        && pointer.hit(body -> !body.trigger())
                                .flatMap(hit -> floor.map(at -> hit.point().y() - at.y() <= step))
                                .orElse(true));
        Optional<PathQuery.Aim> aim = isGround
                ? floor.map(PathQuery.AtPoint::new)
                : Optional.of(new PathQuery.AtEntity(level.id(picked.getAsInt())));
        aim.ifPresent(goal ->
                workspace.pathProperty().set(workspace.pathProperty().get().toward(aim)));
    }

    /** Outlines the cell under the pointer and says what it is. */
    static void describeCell(Pointer pointer, Sketch sketch) {
        GridView view = pointer.picture().grid().orElse(null);
        Level level = pointer.picture().level();
        Optional<Vec3> floor = pointer.floor(body -> true);
        Vec3 at = pointer.hit(body -> !body.trigger() && !level.isWalking(body.entity()))
                .map(hit -> hit.point().along(pointer.direction(), 0.01))
                .filter(point -> floor.isEmpty() || point.y() > floor.get().y())
                .or(() -> floor)
                .orElse(null);
        if (view == null || at == null) {
            return;
        }
        GridRules rules = view.grid().rules();
        int i = rules.column(at.x());
        int j = rules.row(at.z());
        if (rules.all().contains(i, j)) {
            int node = view.grid().floorAt(at.withY(floor.orElse(at).y()));
            Vec3 center =
                    node == Grid.NONE ? rules.center(i, j, at.y()) : view.grid().center(node);
            Wires.edges(Aabb.around(center, new Vec3(rules.cellSize() / 2, 0, rules.cellSize() / 2))
                            .asBox())
                    .forEach(edge -> sketch.line(
                            edge.from(), edge.to(), Ink.SELECTION.pen().onTop()));
            sketch.note(
                    at.along(pointer.lens().axes().up(), 16 * pointer.lens().metresPerPixel(at)),
                    view.describe(i, j, node, level),
                    Tone.SELECTED,
                    20);
        }
    }
}
