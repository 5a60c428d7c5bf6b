package dev.sightline.io.link;

import static dev.sightline.io.link.FakeGame.playerAt;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.gson.JsonObject;
import dev.sightline.io.scene.SceneFile;
import dev.sightline.scene.LinkSource;
import dev.sightline.scene.Scene;
import dev.sightline.scene.Sensor;
import java.io.InputStream;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LinkServerTest implements LinkServer.Listener {
    private final BlockingQueue<Recording> recordings = new LinkedBlockingQueue<>();
    private final BlockingQueue<LinkStatus> statuses = new LinkedBlockingQueue<>();
    private LinkServer server;

    @Override
    public void recorded(Recording recording) {
        recordings.add(recording);
    }

    @Override
    public void statusChanged(LinkStatus status) {
        statuses.add(status);
    }

    @BeforeEach
    void listen() throws Exception {
        server = LinkServer.listen(0, Duration.ofSeconds(60), this);
    }

    @AfterEach
    void close() {
        server.close();
    }

    private String await(LinkStatus.State state) throws InterruptedException {
        while (true) {
            LinkStatus status = statuses.poll(60, TimeUnit.SECONDS);
            assertThat(status).as("a status of " + state).isNotNull();
            if (status.state() == state) {
                return status.message();
            }
        }
    }

    private Recording nextRecording() throws InterruptedException {
        return Objects.requireNonNull(recordings.poll(60, TimeUnit.SECONDS));
    }

    @Test
    void sendsOnlyDeclaredSettingsAndPausesAndSteps() throws Exception {
        try (FakeGame game = FakeGame.connect(server.port()).sendYard().frame("")) {
            nextRecording();
            assertThat(server.set(new SettingKey("Guard", "eyes", Sensor.ANGLE), 10.0))
                    .isZero();
            assertThat(server.set(new SettingKey("Guard", "eyes", Sensor.DISTANCE), 4.5))
                    .isEqualTo(1);
            server.step();
            assertThat(Stream.of(game.receive(), game.receive(), game.receive()).map(JsonObject::toString))
                    .containsExactly(
                            "{\"type\":\"set\",\"edit\":1,\"watcher\":1,\"setting\":\"distance\",\"value\":4.5}",
                            "{\"type\":\"pause\",\"paused\":true}",
                            "{\"type\":\"step\"}");
            game.send(FakeGame.watcher(4.5)).frame("'edit': 1");
            assertThat(nextRecording().scene().get(Scene.LINK).get(LinkSource.EDITS))
                    .hasSize(1);
            assertThat(statuses).noneMatch(status -> status.state() == LinkStatus.State.PAUSED);
            game.send("{'type': 'paused'}");
            assertThat(await(LinkStatus.State.PAUSED)).isEqualTo("Yard is paused.");
            server.close();
            assertThat(game.receive()).isNull();
        }
    }

    @Test
    void aGameThatQuitsCanComeBackWithANewRecording() throws Exception {
        FakeGame.connect(server.port()).sendYard().frame("").close();
        assertThat(await(LinkStatus.State.QUIT)).isEqualTo("Yard has quit.");
        FakeGame.connect(server.port()).sendYard().frame("").close();
        assertThat(nextRecording().number()).isNotEqualTo(nextRecording().number());
    }

    @Test
    void aSilentGameIsReportedAndMayGoOn() throws Exception {
        server.close();
        server = LinkServer.listen(0, Duration.ofSeconds(1), this);
        try (FakeGame game = FakeGame.connect(server.port()).sendYard().frame("")) {
            assertThat(await(LinkStatus.State.SILENT)).contains("Yard is not responding");
            game.frame("");
            await(LinkStatus.State.CONNECTED);
            assertThat(List.of(nextRecording().lastTick(), nextRecording().lastTick()))
                    .containsExactly(0, 1);
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        what?                                                        | not a JSON object: "what?"
        [1, 2]                                                       | not a JSON object
        {'tick': 3}                                                  | without a "type"
        {'type': 'dance'}                                            | unexpected type "dance"
        {'type': 'frame', 'tick': 0}                                 | "tick" is 0, but must be above
        {'type': 'frame', 'tick': 'soon'}                            | where a number belongs
        {'type': 'frame', 'tick': 2000000}                           | The recording is full
        {'type': 'frame', 'tick': 1, 'poses': [4, 1]}                | not a multiple of 8
        {'type': 'frame', 'tick': 1, 'poses': '%%'}                  | Base64
        {'type': 'frame', 'tick': 1, 'poses': [9, 0,0,0, 0,0,0,1]}   | names the entity 9, which has not been sent
        {'type': 'frame', 'tick': 1, 'verdicts': [7, 4, 1]}          | names the watcher 7
        {'type': 'shape', 'id': 1, 'kind': 'plane'}                  | which another shape has
        {'type': 'shape', 'id': 9, 'kind': 'mesh', 'vertices': [0,0,0], 'indices': [0,1,2]} | "indices" has 1.0
        {'type': 'entity', 'id': 9, 'pose': [0,0,0,0,0,0,1], 'colliders': [{'shape': 8}]} | no shape has that id
        {'type': 'watcher', 'id': 2, 'entity': 3, 'settings': {}}    | "targets" is missing
        {'type': 'watcher', 'id': 2, 'entity': 3, 'settings': {'targets': [], 'shape': 'star'}} | The watcher on "Guard": "shape" is "star"
        """)
    void nonsenseIsNamedToBothSidesAndSparesTheRecording(String nonsense, String cause) throws Exception {
        try (FakeGame game = FakeGame.connect(server.port()).sendYard().frame(playerAt(0, 5, true))) {
            game.send(nonsense, "{'type': 'frame', 'tick': 5}");
            assertThat(await(LinkStatus.State.FAILED))
                    .startsWith("Yard was disconnected.")
                    .contains(cause);
            assertThat(game.receive().get("message").getAsString()).contains(cause);
            assertThat(recordings)
                    .singleElement()
                    .satisfies(kept -> assertThat(kept.scene().entities()).hasSize(4));
        }
    }

    @Test
    void whatIsNotAGameIsTurnedAwayAndAnotherVersionIsNamed() throws Exception {
        try (FakeGame browser = new FakeGame(server.port()).send("GET / HTTP/1.1")) {
            assertThat(await(LinkStatus.State.WAITING)).contains("not a game", "GET /");
            assertThat(browser.receive().get("type").getAsString()).isEqualTo("error");
        }
        new FakeGame(server.port())
                .send(FakeGame.HELLO.replace("'protocol': 1", "'protocol': 2"))
                .close();
        assertThat(await(LinkStatus.State.FAILED)).contains("version 2", "version 1");
    }

    @Test
    void aPortThatIsTakenIsAClearError() {
        assertThatThrownBy(() -> LinkServer.listen(server.port(), this))
                .isInstanceOf(LinkException.class)
                .hasMessageContaining("cannot listen on port " + server.port());
    }

    @Test
    void aMessageBeyondTheLimitIsRefusedBeforeItEnds() {
        InputStream endless = new InputStream() {
            @Override
            public int read() {
                return 'x';
            }

            @Override
            public int read(byte[] bytes, int offset, int length) {
                Arrays.fill(bytes, offset, offset + length, (byte) 'x');
                return length;
            }
        };
        assertThatThrownBy(new MessageReader(endless)::next).hasMessageContaining("limit of 64 MB");
    }

    /** Whatever is done to a good transcript, it is either refused in words or gives a scene that opens again. */
    @Test
    void damagedMessagesNeverCrashAndNeverGiveABrokenScene(@TempDir Path folder) throws Exception {
        String good = String.join("\n", FakeGame.yard())
                + "\n{'type': 'shape', 'id': 4, 'kind': 'convex', 'points': [0,0,0, 1,0,0, 0,1,0, 0,0,1]}"
                + "\n{'type': 'shape', 'id': 5, 'kind': 'heightmap', 'columns': 2, 'rows': 2, 'heights': [0, 1, 2, 3]}"
                + "\n{'type': 'frame', 'tick': 0}"
                + "\n{'type': 'entity', 'id': 5, 'parent': 3, 'pose': [1,2,3, 0,1,0,0], 'colliders': [{'shape': 4, 'transform': [2,0,0, 0,1,0, 0,0,1, 0,0,0]}, {'shape': 5}]}"
                + "\n{'type': 'frame', 'tick': 1, " + playerAt(0, 6, true) + "}"
                + "\n{'type': 'remove', 'ids': [3]}\n{'type': 'frame', 'tick': 2}";
        List<MatchResult> values = Pattern.compile("-?[\\d.]+|(?<=: )'\\w+'")
                .matcher(good)
                .results()
                .toList();
        List<String> odd =
                List.of("0", "-1", "1e-30", "99999", "1e30", "1e400", "4", "null", "''", "'*'", "[]", "{}", "true");
        Random random = new Random(7);
        int saved = 0;
        for (int trial = 0; trial < 500; trial++) {
            MatchResult value = values.get(random.nextInt(values.size()));
            String damaged = good.substring(0, value.start())
                    + odd.get(random.nextInt(odd.size()))
                    + good.substring(value.end());
            Transcript game = new Transcript();
            try {
                game.send(damaged.split("\n", -1));
            } catch (LinkException refused) {
                assertThat(refused.getMessage()).endsWith(".");
                continue;
            }
            Path file = folder.resolve("a.scene.json");
            SceneFile.save(game.level(), folder, file);
            assertThat(SceneFile.open(file).simulation().playTo(2, event -> {}).tick())
                    .isEqualTo(2);
            saved++;
        }
        assertThat(saved).isBetween(100, 450);
    }
}
