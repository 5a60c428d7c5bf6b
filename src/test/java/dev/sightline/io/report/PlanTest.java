package dev.sightline.io.report;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.sightline.analysis.encounter.EncounterRequest;
import dev.sightline.geometry.Aabb;
import dev.sightline.geometry.Vec3;
import dev.sightline.io.scene.SceneFile;
import dev.sightline.overlay.ColourRole;
import dev.sightline.task.Progress;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PlanTest {
    @TempDir
    Path folder;

    private static String box(String id, String position, String size) {
        return "{'id': '%s', 'position': [%s], 'collider': {'type': 'box', 'size': [%s]}}"
                .formatted(id, position, size);
    }

    private static String guard(String id, String position) {
        return ("{'id': '%s', 'position': [%s], 'agent': {}, 'collider': {'type': 'capsule', 'center': [0, 0.9, 0],"
                        + " 'radius': 0.3, 'height': 1.8}, 'sensors': [{'id': 'eyes', 'method': 'points', 'distance': 3,"
                        + " 'eyeOffset': [0, 1.6, 0], 'blockMask': ['Default']}]}")
                .formatted(id, position);
    }

    private ParsedPage report(String... entities) throws Exception {
        Path file = Files.writeString(
                folder.resolve("a.scene.json"),
                ("{'format': 'sightline-scene', 'version': 2, 'layers': ['Default', 'Glass'], 'tickRate': 1, 'entities': ["
                                + String.join(",", entities) + "]}")
                        .replace('\'', '"'));
        return ParsedPage.of(
                ReportPage.of(SceneFile.open(file), "", EncounterRequest.FROM_SCENE, Optional.empty(), Progress.NONE)
                        .html());
    }

    /** Where the plan has the point that lies some metres from a guard, going by the plan's own scale bar. */
    private static Point2D near(ParsedPage page, String guard, double east, double north) {
        String[] at = page.texts("//section[@id='plan']//g[title='" + guard + "']/@transform")
                .get(0)
                .split("[( )]", -1);
        double pixels = Double.parseDouble(
                page.texts("//path[@class='scale']/@d").get(0).replaceAll(".*H|V-5$", ""));
        double metres = Double.parseDouble(
                page.texts("//path[@class='scale']/../text").get(0).replace(" m", ""));
        return new Point2D.Double(
                Double.parseDouble(at[1]) + east * pixels / metres,
                Double.parseDouble(at[2]) - north * pixels / metres);
    }

    @Test
    void showsWallsAndCoverToScaleWithPlusZUpAndNoRoof() throws Exception {
        ParsedPage page = report(
                guard("a", "0, 0, 0"),
                box("floor", "0, -0.1, 0", "20, 0.2, 20"),
                box("roof", "0, 3.1, 0", "20, 0.2, 20"),
                box("wall", "0, 1.5, 6", "8, 3, 0.4"),
                box("pane", "-5, 1.5, 0", "1, 3, 4").replace("{'id'", "{'layer': 'Glass', 'id'"),
                box("crate", "5, 0.5, -2", "1, 1, 1"));
        Path2D walls = page.shape("//path[@class='wall']");

        assertThat(page.nodes("//section[@id='plan']/figure")).hasSize(1);
        assertThat(walls.getBounds2D().getMinX())
                .isCloseTo(near(page, "a", -4, 0).getX(), within(0.5));
        assertThat(walls.getBounds2D().getMinY())
                .isCloseTo(near(page, "a", 0, 6.2).getY(), within(0.5));
        assertThat(walls.contains(near(page, "a", 0, 3))).isFalse();
        assertThat(page.shape("//defs//path[@class='cover']").contains(near(page, "a", 5, -2)))
                .isTrue();
        assertThat(page.shape("//defs//path[@class='glass']").contains(near(page, "a", -5, 0)))
                .isTrue();
        Path2D cone = page.shape("//section[@id='plan']/figure/svg/path[@fill-opacity]");
        assertThat(cone.contains(near(page, "a", 0, 2))).isTrue();
        assertThat(cone.contains(near(page, "a", 0, -2))).isFalse();
    }

    @Test
    void eachStoreyHasItsOwnGuardsAndWalls() throws Exception {
        ParsedPage page = report(
                guard("below", "0, 0, 0"),
                guard("above", "0, 3, 0"),
                box("floor", "0, -0.1, 0", "20, 0.2, 20"),
                box("cart", "6, 0.5, 6", "2, 1, 3").replace("{'id'", "{'agent': {}, 'id'"),
                box("gallery", "0, 2.9, 0", "10, 0.2, 10"),
                box("sky", "0, 0, 0", "500, 500, 500"),
                box("pillar", "3, 1.4, 0", "1, 2.8, 1"),
                box("statue", "-3, 4, 0", "1, 2, 1"));

        assertThat(page.texts("//section[@id='plan']//figcaption"))
                .containsExactly("Floor at 0 m · Tick 0", "Floor at 3 m · Tick 0");
        assertThat(page.texts("//section[@id='plan']/figure[2]//title")).containsExactly("above");
        assertThat(page.texts("//section[@id='plan']/figure[1]//title")).containsExactly("below", "cart");
        Path2D upper = page.shape("//g[@id='walls-1']/path");
        assertThat(upper.contains(near(page, "above", -3, 0))).isTrue();
        assertThat(upper.contains(near(page, "above", 3, 0))).isFalse();
        assertThat(page.shape("//g[@id='walls-0']/path").contains(near(page, "below", 3, 0)))
                .isTrue();
    }

    @Test
    void aHillInOneMeshHasOnePlanWithTheWallsThatStandHighOnIt() throws Exception {
        Files.writeString(folder.resolve("hill.obj"), """
                v -20 0 -20
                v 20 0 -20
                v 20 12 20
                v -20 12 20
                v -3 10.5 15
                v 3 10.5 15
                v 3 14 15
                v -3 14 15
                f 1 4 3 2
                f 5 6 7 8
                """);
        Path mesh = folder.resolve("hill.obj");
        ParsedPage page = report(
                guard("low", "0, 1.5, -15"),
                guard("lower", "5, 1.5, -15"),
                guard("high", "0, 9, 10"),
                "{'id': 'hill', 'collider': {'type': 'mesh', 'file': '" + mesh.getFileName() + "'}}");

        assertThat(page.nodes("//section[@id='plan']/figure")).hasSize(1);
        Rectangle2D wall = page.shape("//path[@class='wall outline']").getBounds2D();
        assertThat(wall.getMinX()).isCloseTo(near(page, "high", -3, 5).getX(), within(0.5));
        assertThat(wall.getMaxY()).isCloseTo(near(page, "high", 3, 5).getY(), within(0.5));
    }

    @Test
    void theOutlineOfRandomTrianglesHoldsWhatTheyCover() throws Exception {
        SplittableRandom random = new SplittableRandom(1);
        Projection projection = Projection.fitting(Aabb.around(Vec3.ZERO, Vec3.ONE));
        for (int round = 0; round < 5; round++) {
            PolygonUnion union = new PolygonUnion(projection);
            List<Path2D> triangles = new ArrayList<>();
            for (int i = 0; i < 6; i++) {
                List<Vec3> corners = IntStream.range(0, 3)
                        .mapToObj(corner -> new Vec3(random.nextDouble(-2, 2), 0, random.nextDouble(-2, 2)))
                        .toList();
                union.add(corners);
                Path2D triangle = new Path2D.Double();
                triangle.moveTo(projection.x(corners.get(2)), projection.y(corners.get(2)));
                corners.forEach(corner -> triangle.lineTo(projection.x(corner), projection.y(corner)));
                triangles.add(triangle);
            }
            String html = union.toElement().toHtml();
            Path2D outline = ParsedPage.of(html).shape("//path");
            assertThat(html.length()).isLessThan(5000);
            for (int i = 0; i < 500; i++) {
                Rectangle2D spot = new Rectangle2D.Double(
                        random.nextInt(Projection.WIDTH - 3), random.nextInt(projection.height() - 3), 3, 3);
                boolean isDrawn = outline.contains(spot.getCenterX(), spot.getCenterY());
                assertThat(triangles.stream()
                                .anyMatch(triangle -> isDrawn ? triangle.intersects(spot) : triangle.contains(spot)))
                        .isEqualTo(isDrawn);
            }
        }
    }

    @Test
    void aLabelWithNoFreeSideIsLeftOut() {
        LabelLayout labels = new LabelLayout(400, 400);
        long placed = IntStream.range(0, 20)
                .filter(i -> labels.place(200, 200, "A guard", ColourRole.CALM).isPresent())
                .count();
        assertThat(placed).isBetween(2L, 8L);
        assertThat(labels.place(900, 200, "A guard", ColourRole.CALM)).isEmpty();
    }
}
