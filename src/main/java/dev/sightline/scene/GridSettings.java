package dev.sightline.scene;

import dev.sightline.geometry.Vec3;
import java.util.List;

/** Where the navigation grid lies, and the rules by which colliders cover its cells. */
public final class GridSettings extends Part<GridSettings> {
    public static final int MAX_SIDE = 4096;

    public enum FootprintRule {
        SHAPE,
        BOUNDS,
        EXACT
    }

    public enum Diagonals {
        NO_CORNER_CUTTING,
        ALWAYS,
        NEVER
    }

    public static final Schema<GridSettings> SCHEMA = new Schema<>("grid", GridSettings::new);
    public static final Field<GridSettings, Vec3> ORIGIN = SCHEMA.vector3("origin", "Origin", Range.COORDINATE)
            .orElse(Vec3.ZERO)
            .tooltip("The corner of cell (0, 0). Its height is the flat floor.");
    public static final Field<GridSettings, List<Long>> SIZE = SCHEMA.field(
                    "size",
                    "Cells",
                    new ValueType.ListOf<>(
                            new ValueType.Int(Range.from(1, MAX_SIDE, "").shownAs("cells")), 2, 2))
            .orElse(List.of(32L, 32L))
            .tooltip("How many cells along X and along Z.");
    public static final Field<GridSettings, Double> CELL_SIZE =
            SCHEMA.real("cellSize", "Cell size", Range.LENGTH).orElse(1.0).tooltip("The side of one cell.");
    public static final Field<GridSettings, FootprintRule> FOOTPRINT = SCHEMA.choice(
                    "footprint", "Footprint", FootprintRule.class)
            .orElse(FootprintRule.SHAPE)
            .since(2, FootprintRule.EXACT)
            .tooltip(
                    "Shape covers the cells that a collider reaches into. Bounds rounds its bounds, as games do. Exact measures from the collider itself, as Shape does on real floors.");
    public static final Field<GridSettings, List<Double>> ROUND_UP_AT = SCHEMA.field(
                    "roundUpAt",
                    "Round up at",
                    new ValueType.ListOf<>(
                            new ValueType.Real(Range.from(0, 1, "").shownAsPercent()), 2, 2))
            .orElse(List.of(0.8, 0.2))
            .when(g -> g.get(FOOTPRINT) == FootprintRule.BOUNDS)
            .tooltip("The fractions of a cell from which the low and the high edge round up.");
    public static final Field<GridSettings, Diagonals> DIAGONALS = SCHEMA.choice(
                    "diagonals", "Diagonals", Diagonals.class)
            .orElse(Diagonals.NO_CORNER_CUTTING)
            .tooltip("When a diagonal step is allowed.");
    public static final Field<GridSettings, Double> STEP_HEIGHT = SCHEMA.real(
                    "stepHeight", "Step height", Range.from(0, Range.WORLD_LIMIT, "m"))
            .orElse(0.3)
            .tooltip("Anything lower is stepped over.");
    public static final Field<GridSettings, Double> HEADROOM =
            SCHEMA.real("headroom", "Headroom", Range.LENGTH).orElse(2.0).tooltip("Anything higher is walked under.");
    public static final Field<GridSettings, Double> MAX_SLOPE = SCHEMA.real(
                    "maxSlope", "Max slope", Range.from(0, 90, "°").belowMax().slider(89))
            .orElse(45.0)
            .tooltip("Steeper ground is no floor.");
    public static final Field<GridSettings, List<String>> GROUND_MASK = SCHEMA.mask("groundMask", "Ground")
            .orElse(List.of())
            .tooltip("The layers that are walked on. With none, the floor is flat.");
    public static final Field<GridSettings, List<String>> OBSTACLE_MASK = SCHEMA.mask("obstacleMask", "Obstacles")
            .orElse(List.of(Scene.EVERY_LAYER))
            .tooltip("The layers that cover cells. Triggers and agents never do.");

    private GridSettings(FieldValues values) {
        super(values);
    }

    @Override
    public Schema<GridSettings> schema() {
        return SCHEMA;
    }
}
