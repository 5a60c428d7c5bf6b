package dev.sightline.engines;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sightline.io.addon.Installation;
import dev.sightline.io.link.LinkServer;
import dev.sightline.scene.Entity;
import dev.sightline.task.Progress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;
import org.junit.jupiter.api.io.TempDir;

@EnabledIfEnvironmentVariable(named = "GODOT", matches = ".+")
class InstalledGodotAddOnTest {
    @Test
    void aProjectLinksOnceTheEditorHasInstalledTheAddOn(@TempDir Path folder) throws Exception {
        Files.writeString(folder.resolve("project.godot"), """
                config_version=5

                [application]

                config/description="It has lines,
                [autoload]
                and one of them is no section."
                run/main_scene="res://main.tscn"

                [autoload]

                Score="*res://score.gd"

                [physics]

                common/physics_ticks_per_second=30
                """.replace("\n", "\r\n"));
        Files.writeString(folder.resolve("score.gd"), "extends Node\nfunc _ready(): print(Sightline.name)\n");
        Files.writeString(folder.resolve("main.tscn"), """
                [gd_scene format=3]
                [sub_resource type="BoxShape3D" id="1"]
                [node name="Crate" type="StaticBody3D"]
                [node name="Shape" type="CollisionShape3D" parent="."]
                shape = SubResource("1")
                """);
        Installation.plan(folder, Optional.empty(), Progress.NONE).install();

        LatestRecording latest = new LatestRecording();
        try (LinkServer server = LinkServer.listen(0, latest);
                GodotProcess godot = new GodotProject(folder).start(server.port(), List.of())) {
            godot.await("the level", () -> latest.satisfies(recording -> recording.lastTick() >= 5));
            assertThat(latest.get().scene().entity("Crate").orElseThrow().has(Entity.COLLIDER))
                    .isTrue();
            assertThat(latest.get().seconds() / latest.get().lastTick()).isBetween(0.033, 0.041);
            assertThat(godot.output()).contains("Sightline").noneMatch(line -> line.contains("ERROR"));
        }
    }
}
