package dev.sightline.bench;

import dev.sightline.io.unity.UnityFileBuilder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Times what reading the C# adds to an import. It runs one command on a project with its scripts, and one on the
 * same project without their source.
 */
final class ScriptBenchmark {
    private static final int SCRIPTS = 2000;
    private static final int GUARDS = 50;
    private static final double MAX_SECONDS = 3;

    private static final String GUARD = """
            public class Sentry : MonoBehaviour {
                public float reach, spread; public LayerMask walls; Transform player; float meter;
                void Start() { player = GameObject.FindWithTag("Player").transform; }
                void Update() { meter += (Sees() ? 1 : -1) * Time.deltaTime; if (meter > 2) Debug.Log("Halt"); }
                bool Sees() {
                    Vector3 way = player.position - transform.position;
                    return way.magnitude < reach && Vector3.Angle(transform.forward, way) < spread / 2
                        && !Physics.Linecast(transform.position, player.position, walls);
                }
            }
            """;

    private ScriptBenchmark() {}

    static void report(Consumer<ResultRow> table) throws IOException, InterruptedException {
        for (int used : new int[] {200, SCRIPTS}) {
            double with = seconds(used, true);
            double without = seconds(used, false);
            table.accept(new ResultRow(
                    "An import with 2,000 scripts, " + used + " in the scene",
                    ResultRow.formatNumber(with) + " s",
                    ResultRow.formatNumber(without) + " s",
                    "adds " + ResultRow.formatNumber(with - without) + " s",
                    "at most " + ResultRow.formatNumber(MAX_SECONDS) + " s",
                    with - without <= MAX_SECONDS,
                    "against the same project without source"));
        }
    }

    private static double seconds(int used, boolean withSource) throws IOException, InterruptedException {
        return ImportTimer.seconds(
                project -> save(project, used, withSource), List.of(), (withSource ? GUARDS : 0) + " sensors");
    }

    private static Path save(Path project, int used, boolean withSource) throws IOException {
        UnityFileBuilder scene = new UnityFileBuilder()
                .object(10, "Player", 0, "0 0 5", "0 0 0 1", "1 1 1", "m_Layer: 9|m_TagString: Player")
                .box(12, 10, "1 2 1");
        for (int i = 0; i < SCRIPTS; i++) {
            String name = i == 0 ? "Sentry" : "Prop" + i;
            Path file = UnityFileBuilder.save(project, name + ".cs", i == 0 ? GUARD : prop(i), "");
            if (!withSource) {
                Files.delete(file);
            }
            if (i > 0 && i < used) {
                scene.object(1000 + 10L * i, name, 0, i + " 0 -9")
                        .script(1002 + 10L * i, 1000 + 10L * i, name, "level: 1");
            }
        }
        for (int i = 0; i < GUARDS; i++) {
            scene.object(100 + 10L * i, "Post " + i, 0, i + " 0 0")
                    .script(102 + 10L * i, 100 + 10L * i, "Sentry", "reach: 9|spread: 90|walls:|  m_Bits: 1");
        }
        return scene.save(project, "Level.unity");
    }

    /** A script of about 130 lines that names another. One in ten has a trigger and a ray, and so must be executed. */
    private static String prop(int index) {
        String methods =
                IntStream.range(0, 20).mapToObj(i -> """
                            // Raises the level by a step that depends on the last one.
                            float Step%d(float by) {
                                if (level > %d) { level -= by; } else { level += by * Time.deltaTime; }
                                return level;
                            }

                        """.formatted(i, i)).collect(Collectors.joining());
        String physics = index % 10 != 0 ? "" : """
                    void OnTriggerEnter(Collider other) { if (other.CompareTag("Player")) Step1(2); }
                    void FixedUpdate() { if (Physics.Raycast(transform.position, Vector3.down, 1)) Step2(1); }
                """;
        return "using UnityEngine;\n\npublic class Prop%d : MonoBehaviour {\n    public float level;\n    public Prop%d next;\n    void Update() { Step0(1); }\n%s%s}\n"
                .formatted(index, index % (SCRIPTS - 1) + 1, physics, methods);
    }
}
