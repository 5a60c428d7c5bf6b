package dev.sightline.ui;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sightline.edit.FieldEdits;
import dev.sightline.edit.PartRef;
import dev.sightline.geometry.Vec3;
import dev.sightline.io.Imports;
import dev.sightline.io.unity.UnityFileBuilder;
import dev.sightline.scene.Entity;
import dev.sightline.scene.ImportMapping;
import dev.sightline.scene.ImportSource;
import dev.sightline.scene.Scene;
import dev.sightline.scene.Sensor;
import java.nio.file.Files;
import java.nio.file.Path;
import javafx.scene.Node;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import org.junit.jupiter.api.Test;

class ImportExportWindowTest extends EditorDriver {
    private boolean isShown(String query) {
        return lookup(query).tryQuery().filter(Node::isVisible).isPresent();
    }

    private void awaitText(String query, String words) {
        await(() -> lookup(query)
                .tryQueryAs(Label.class)
                .filter(label -> label.getText().contains(words))
                .isPresent());
    }

    private void pressOk() {
        await(() -> isShown("#go") && !lookup("#go").query().isDisabled());
        press("#go");
    }

    private void press(String query) {
        Node button = lookup(query).query();
        interact(((ButtonBase) button)::fire);
    }

    private double distanceOf(String id) {
        return Imports.sensor(workspace().document().scene(), id).get(Sensor.DISTANCE);
    }

    @Test
    void aUnitySceneIsMappedTunedWrittenBackAndImportedAgain() throws Exception {
        Path level = UnityFileBuilder.yard(folder);
        interact(() -> window.importExport().importFrom(level));
        awaitText("#summary", "3 sensors · 1 patrol");
        awaitText("#warning", "1 guess is not confirmed");
        await(() -> isShown("#correct-angle"));
        press("#correct-angle");
        press("#map-halfAngle");
        press("#confirm");
        assertThat(lookup("#warning").queryAs(Label.class).getText()).isEmpty();
        chosenFile = folder.resolve("yard.scene.json");
        pressOk();
        await(() -> workspace().document().file().isPresent());
        assertThat(Imports.sensor(scene(), "Head").get(Sensor.ANGLE)).isEqualTo(35);

        interact(() -> workspace()
                .tryEdit(
                        "Tune",
                        scene -> FieldEdits.set(
                                FieldEdits.set(scene, Imports.sensorOf("Head"), Sensor.DISTANCE, 14.0),
                                PartRef.entity("Wall"),
                                Entity.POSITION,
                                Vec3.ONE)));
        interact(window.importExport()::writeBack);
        await(() -> isShown("#all-in-prefabs"));
        press("#all-in-prefabs");
        await(() -> lookup("#diff").<String>queryListView().getItems().contains("+  sightRange: 14"));
        assertThat(lookup("#remarks").queryListView().getItems().toString()).contains("Wall: position");
        chosenFile = folder.resolve("copy.prefab");
        pressOk();
        await(() -> Files.exists(chosenFile));
        assertThat(chosenFile)
                .hasContent(Files.readString(level.resolveSibling("Guard.prefab"))
                        .replace("sightRange: 9", "sightRange: 14"));

        UnityFileBuilder.change(level.resolveSibling("Guard.prefab"), "sightRange: 9", "sightRange: 5");
        interact(window.importExport()::importAgain);
        pressOk();
        await(() -> isShown("#clash-dialog") && isShown(".theirs"));
        pressOk();
        await(() -> distanceOf("Head 2") == 5);
        assertThat(onFx(() -> distanceOf("Head"))).isEqualTo(14);
        interact(workspace().document()::undo);
        assertThat(onFx(() -> distanceOf("Head 2"))).isEqualTo(9);

        settle();
        interact(window.importExport()::export);
        chosenFile = folder.resolve("sheet");
        pressOk();
        await(() -> Files.exists(folder.resolve("sheet.json")));
        assertThat(Files.readString(folder.resolve("sheet.json"))).contains("\"viewRadius\": 14");
    }

    @Test
    void aScriptThatIsReadShowsItsLinesNeedsNoConfirmingAndCanBeCorrected() throws Exception {
        UnityFileBuilder.save(folder, "Lookout.cs", """
                using UnityEngine;
                public class Lookout : MonoBehaviour {
                    public float reach;
                    public bool alarmed;
                    public Transform thief;
                    void Update() {
                        Vector3 offset = thief.position - transform.position;
                        if (offset.magnitude > reach) return;
                        if (Vector3.Angle(transform.forward, offset) > 55) return;
                        alarmed = !Physics.Linecast(transform.position, thief.position, 1 << 8);
                    }
                }""", "");
        Path level = new UnityFileBuilder()
                .object(10, "Door", 0, "5 0 0")
                .script(12, 10, "Hinge", "swing: 90")
                .object(20, "Guard", 0, "0 0 0")
                .script(22, 20, "Lookout", "reach: 12|alarmed: 0|thief: {fileID: 41}")
                .object(30, "Lamp", 20, "0 2 0")
                .component(108, 32, "Light", 30, "m_SpotAngle: 64")
                .object(40, "Player", 0, "0 0 4", "0 0 0 1", "1 1 1", "m_Layer: 9|m_TagString: Player")
                .box(42, 40, "1 1 1")
                .save(folder, "Post.unity");
        interact(() -> window.importExport().importFrom(level));
        awaitText(".sentence", "Sees \"Player\" within 12 m and 55° to each side");
        await(() -> textIn("#part-range").contains("Lookout.cs"));
        assertThat(textIn("#part-range")).contains("Read", "Lookout.cs:8", "offset.magnitude > reach");
        assertThat(isShown("#confirm") || isShown("#map-angle")).isFalse();

        press("#correct-angle");
        ComboBox<String> angle = lookup("#map-angle").queryComboBox();
        assertThat(angle.getItems()).containsExactly("", "reach", "Lamp@Light.m_SpotAngle");
        interact(() -> angle.setValue("wide"));
        awaitText("#summary", "cannot be imported");
        interact(() -> angle.setValue("Lamp@Light.m_SpotAngle"));
        awaitText(".sentence", "32° to each side");
        await(() -> textIn("#part-angle").contains("Corrected"));
        chosenFile = folder.resolve("post.scene.json");
        pressOk();
        await(() -> workspace().document().file().isPresent());
        assertThat(Imports.sensor(scene(), "Guard").get(Sensor.ANGLE)).isEqualTo(64);

        interact(window.importExport()::importAgain);
        awaitText(".sentence", "32° to each side");
        press("#guess");
        awaitText(".sentence", "55° to each side");
        pressOk();
        await(() -> Imports.sensor(workspace().document().scene(), "Guard").get(Sensor.ANGLE) == 110);
        assertThat(scene().get(Scene.SOURCE).has(ImportSource.MAPPING)).isFalse();
    }

    @Test
    void aSpawnedPlayerIsPlacedOnRequest() throws Exception {
        Path level = UnityFileBuilder.levelWithoutPlayer(folder);
        interact(() -> window.importExport().importFrom(level));
        awaitText("#summary", "2 objects");
        assertThat(lookup("#remarks").queryListView().getItems().subList(0, 2).toString())
                .contains("looks for nobody")
                .doesNotContain("isWarning=false");
        press("#place");
        awaitText("#summary", "3 objects");
        interact(() -> lookup("#place-at").queryTextInputControl().setText("1, 0"));
        assertThat(lookup("#go").query().isDisabled()).isTrue();
        interact(() -> lookup("#place-at").queryTextInputControl().setText("1, 0, 4"));
        chosenFile = folder.resolve("gatehouse.scene.json");
        pressOk();
        await(() -> workspace().document().file().isPresent());
        assertThat(Imports.entity(scene(), "Hero").get(Entity.POSITION)).isEqualTo(new Vec3(1, 0, 4));
    }

    @Test
    void anotherSceneIsTickedAndAFarLevelIsRecentred() throws Exception {
        UnityFileBuilder.save(folder, "FieldOfView.cs", "", "");
        Path art = new UnityFileBuilder()
                .object(10, "Wall", 0, "300000 0 3")
                .box(12, 10, "4 4 1")
                .save(folder, "Art.unity");
        new UnityFileBuilder()
                .object(10, "Guard", 0, "300002 0 0")
                .script(12, 10, "FieldOfView", UnityFileBuilder.CONE_FIELDS)
                .save(folder, "Guards.unity");
        interact(() -> window.importExport().importFrom(art));
        awaitText("#summary", "0 objects");
        assertThat(lookup("#recentre").query().isVisible()).isTrue();
        press("#recentre");
        awaitText("#summary", "1 object · 0 sensors");

        press("#other-scenes");
        await(() -> isShown("#other-scenes-dialog .check-box"));
        press("#other-scenes-dialog .check-box");
        press("#other-scenes-dialog #go");
        awaitText("#summary", "2 objects · 1 sensor");
        chosenFile = folder.resolve("level.scene.json");
        pressOk();
        await(() -> workspace().document().file().isPresent());
        assertThat(Imports.entity(scene(), "Guard").get(Entity.POSITION)).isEqualTo(new Vec3(2, 0, 0));
        assertThat(scene().get(Scene.SOURCE).mapping().get(ImportMapping.SCENES))
                .containsExactly("Assets/Guards.unity");
    }

    @Test
    void aModelShowsItsSizeAndAnErrorLeavesTheOpenSceneAlone() throws Exception {
        Scene before = scene();
        Path level = Files.writeString(folder.resolve("hall.obj"), "v 0 0 0\nv 200000 0 0\nv 0 3000 0\nf 1 2 3");
        interact(() -> window.importExport().importFrom(level));
        awaitText("#summary", "cannot be imported");
        assertThat(lookup("#go").query().isDisabled()).isTrue();
        interact(() -> lookup("#scale").queryTextInputControl().setText("0,001"));
        awaitText("#summary", "200 × 0 m and 3 m high");
        press("#cancel");

        Path binary = Files.write(folder.resolve("old.unity"), new byte[64]);
        interact(() -> window.importExport().importFrom(binary));
        await(() -> isShown(".alert"));
        assertThat(textIn(".alert")).contains("Force Text");
        press(".alert .button");
        assertThat(scene()).isEqualTo(before);
    }
}
