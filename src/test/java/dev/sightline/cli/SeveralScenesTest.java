package dev.sightline.cli;

import static dev.sightline.io.Imports.sensorOf;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sightline.Scenes;
import dev.sightline.io.Imports;
import dev.sightline.io.unity.UnityFileBuilder;
import dev.sightline.scene.Entity;
import dev.sightline.scene.Sensor;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A level in two Unity scenes, whose objects have the same file ids. */
class SeveralScenesTest {
    private static final String LOOKOUT = """
            public class Lookout : UnityEngine.MonoBehaviour {
                public float range;
                void Update() {
                    var player = GameObject.FindWithTag("Player").transform;
                    Vector3 way = player.position - transform.position;
                    if (way.magnitude < range && Vector3.Angle(transform.forward, way) < 40
                        && !Physics.Linecast(transform.position, player.position, 256)) Debug.Log("Seen");
                }
                void Start() { SceneManager.LoadScene("Guards", LoadSceneMode.Additive); }
            }
            """;

    @TempDir
    Path project;

    private Path art;
    private Path guards;
    private Path out;

    @BeforeEach
    void saveTheScenes() throws Exception {
        UnityFileBuilder.save(project, "Lookout.cs", LOOKOUT, "");
        art = new UnityFileBuilder()
                .object(10, "Wall", 0, "0 0 3", "0 0 0 1", "1 1 1", "m_Layer: 8")
                .box(12, 10, "4 4 0.2")
                .object(20, "Player", 0, "0 0 6", "0 0 0 1", "1 1 1", "m_Layer: 9|m_TagString: Player")
                .box(22, 20, "1 1 1")
                .save(project, "Art.unity");
        guards = new UnityFileBuilder()
                .object(10, "Guard", 0, "0 0 0")
                .script(12, 10, "Lookout", "range: 9")
                .save(project, "Guards.unity");
        out = project.resolve("level.scene.json");
    }

    private Cli importing(Object... args) {
        Object[] all = new Object[args.length + 3];
        System.arraycopy(new Object[] {"import", "--out", out}, 0, all, 0, 3);
        System.arraycopy(args, 0, all, 3, args.length);
        return Cli.run(all);
    }

    @Test
    void aGuardOfOneSceneFindsThePlayerAndTheWallOfTheOther() throws Exception {
        assertThat(importing(art).err()).containsPattern("loaded additively by Lookout.cs.*Other scenes");

        Cli both = importing(art, guards, art);
        assertThat(both.out()).contains("3 objects, 1 sensor", "It includes Assets/Guards.unity.");
        assertThat(both.err()).doesNotContain("additively");
        assertThat(Cli.run("look", out, "--json").out()).containsPattern("\"blockedBy\":\\s*\\[\\s*\"Wall\"");
    }

    @Test
    void theScenesStayInAnyOrderOrIfOnlyTheFirstIsGivenUntilTheyAreTakenOut() throws Exception {
        importing(art, guards);

        assertThat(importing(guards, art).out()).contains("0 objects updated, 0 added and 0 removed");
        assertThat(importing(art).out()).contains("0 removed", "It includes Assets/Guards.unity.");
        Files.delete(guards);
        assertThat(importing(art).err()).containsPattern("Guards.unity: this scene of the level is absent.*--alone");
        assertThat(importing(art, "--alone").out()).contains("1 removed");
        assertThat(Scenes.open(out).scene().entities()).extracting(Entity::id).containsExactly("Wall", "Player");
    }

    @Test
    void anEditGoesBackToTheSceneThatHoldsIt() throws Exception {
        importing(art, guards);
        String artText = Files.readString(art);
        Imports.edit(out, sensorOf("Guard"), Sensor.DISTANCE, 5.0);

        assertThat(Cli.run("write-back", out, "--replace").status()).isZero();
        assertThat(Files.readString(guards)).contains("range: 5");
        assertThat(art).hasContent(artText);
        assertThat(Cli.run("write-back", out).out()).contains("There is no edit to write back.");
    }

    @Test
    void filesThatAreNotScenesOfOneProjectAreRefused(@TempDir Path elsewhere) throws Exception {
        Path foreign = new UnityFileBuilder().object(10, "A", 0, "0 0 0").save(elsewhere, "Other.unity");

        assertThat(importing(art, foreign).err()).contains("not in the same Unity project as Art.unity");
        assertThat(importing(art, "hut.obj").err()).contains("only Unity scenes", "hut.obj");
        assertThat(Cli.run("import", art, guards, "--out", guards).status()).isEqualTo(2);
        assertThat(out).doesNotExist();
    }
}
