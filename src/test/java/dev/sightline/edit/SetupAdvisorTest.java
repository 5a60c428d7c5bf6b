package dev.sightline.edit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sightline.Scenes;
import dev.sightline.geometry.Vec3;
import dev.sightline.overlay.DisplayNames;
import dev.sightline.replay.Frame;
import dev.sightline.scene.Entity;
import dev.sightline.scene.Presets;
import dev.sightline.scene.Scene;
import dev.sightline.scene.Sensor;
import dev.sightline.scene.SharedTrees;
import dev.sightline.sim.Simulation;
import dev.sightline.sim.SimulationEvent;
import dev.sightline.sim.StealthEvent;
import dev.sightline.task.Progress;
import dev.sightline.vision.VisionScanner;
import dev.sightline.world.Level;
import dev.sightline.world.World;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;

class SetupAdvisorTest {
    /** As in an imported game, the sensors are on heads, name their target, and share a guard type. */
    private static final Scene GAME = Scenes.level("""
            'presets': [{'id': 'Sentry', 'targets': ['hero']}], 'entities': [
            {'id': 'hero', 'position': [0, 0, -30], 'collider': {'type': 'capsule'}},
            {'id': 'guard', 'collider': {'type': 'capsule', 'center': [0, 1, 0]}},
            {'id': 'head', 'parent': 'guard', 'position': [0, 1.7, 0], 'sensors': [{'id': 's', 'preset': 'Sentry'}]},
            {'id': 'laser', 'position': [9, 1, 0], 'sensors': [{'id': 's', 'method': 'rule', 'ray': 'ahead', 'targets': ['hero']}]},
            {'id': 'camera', 'position': [5, 3, 0], 'sensors': [{'id': 's', 'preset': 'Sentry'}]}]""").scene();

    private Scene scene = GAME;

    private static Simulation simulationOf(Scene played) {
        return new Simulation(Level.of(played, Map.of()));
    }

    private List<SetupAdvice> advice() {
        Simulation simulation = simulationOf(scene);
        Frame frame =
                Frame.of(simulation, simulation.playTo(0, event -> {}), Set.of(), new VisionScanner(), Progress.NONE);
        return new SetupAdvisor(frame, DisplayNames.of(frame.level()))
                .about(frame.level().indexOf("new"));
    }

    /** Creates an entity and takes each fix that is offered, which must be these and must settle the matter. */
    private void assertFixes(EntityTemplate template, String... labels) {
        scene = template.addTo(scene, "new", new Vec3(0, 0.2, -5));
        for (String label : labels) {
            SetupAdvice.Fix fix = advice().get(0).fix().orElseThrow();
            assertThat(fix.label()).isEqualTo(label);
            scene = fix.edit().apply(scene);
        }
        assertThat(advice()).isEmpty();
    }

    @Test
    void afterANoisesFixesTheGuardGoesToLookAndTheCameraStaysDeaf() {
        assertFixes(EntityTemplate.NOISE, "Give the guard hearing", "Give the guard the Guard behaviour");
        assertThat(scene.entities().stream().filter(entity -> entity.has(Entity.HEARING)))
                .extracting(Entity::id)
                .containsExactly("guard");
        Simulation simulation = simulationOf(scene);
        Frame frame =
                Frame.of(simulation, simulation.playTo(250, event -> {}), Set.of(), new VisionScanner(), Progress.NONE);
        assertThat(frame.world().pose(1).position().z()).isLessThan(-2);
    }

    @Test
    void aLampNeedsNightAndDarkSightWhichGoesIntoTheGuardType() {
        assertFixes(EntityTemplate.LAMP, "Make it night", "Let guards see less in the dark");
        Sensor sensor = scene.entity("head").orElseThrow().sensors().get(0);
        assertThat(sensor.get(Sensor.DARK_SIGHT)).isEqualTo(0.4);
        assertThat(Presets.overrides(sensor)).isEmpty();
        assertThat(scene.entity("laser").orElseThrow().sensors().get(0).get(Sensor.DARK_SIGHT))
                .isEqualTo(1);
    }

    @Test
    void aPersonWhoCastsOneRayAheadIsNoLaser() {
        scene = PartRef.entity("head")
                .item(Entity.SENSORS, 0)
                .update(
                        scene,
                        eyes -> eyes.with(Sensor.METHOD, Sensor.Method.RULE).with(Sensor.RAY, Sensor.RayMode.AHEAD));
        assertFixes(EntityTemplate.LAMP, "Make it night", "Let guards see less in the dark");
        assertThat(scene.entity("head").orElseThrow().sensors().get(0).get(Sensor.DARK_SIGHT))
                .isEqualTo(0.4);
    }

    @Test
    void anAlarmNeedsAGuardWhoAnswers() {
        assertFixes(EntityTemplate.ALARM_CAMERA, "Give the guard the Guard behaviour");
    }

    @Test
    void aGuardWhoOnlyCallsKeepsItsAlarmWhenItLearnsToAnswer() {
        scene = PartRef.entity("guard").update(scene, AlarmEdits::withAlarm);
        assertThat(PartRef.entity("guard").update(scene, AlarmEdits::withoutAlarm))
                .isEqualTo(GAME);
        assertFixes(EntityTemplate.ALARM_CAMERA, "Give the guard the Guard behaviour");
        Entity guard = scene.entity("guard").orElseThrow();
        assertThat(SharedTrees.alarmRadiiOf(scene, guard)).containsExactly(10.0);
        assertThat(AlarmEdits.treeBehindAlarm(guard)).contains(BehaviourTemplate.GUARD.tree());
    }

    @Test
    void anAddedAlarmCallsTheOthersAndTheGuardStillChases() {
        scene = EntityTemplate.PLAYER.addTo(EntityTemplate.emptyScene(), "player", new Vec3(0, 0, 6));
        scene = EntityTemplate.GUARD.addTo(scene, "caller", Vec3.ZERO);
        scene = EntityTemplate.GUARD.addTo(scene, "other", SpawnPoint.of(new Vec3(0, 0, -5), 180));
        scene = PartRef.entities(List.of("caller", "other")).update(scene, BehaviourTemplate.GUARD::applyTo);
        Simulation simulation = simulationOf(PartRef.entity("caller").update(scene, AlarmEdits::withAlarm));
        List<SimulationEvent> events = new ArrayList<>();
        World end = simulation.world(simulation.playTo(250, events::add));
        assertThat(events).anyMatch(StealthEvent.Alerted.class::isInstance);
        assertThat(end.pose(1).position().z()).isGreaterThan(3);
    }

    @Test
    void aPlayerNeedsToBeHeardAndLookedFor() {
        assertFixes(EntityTemplate.PLAYER, "Give the guard hearing", "Add it to their targets");
    }

    @Test
    void aLockerWorksAtOnce() {
        assertFixes(EntityTemplate.LOCKER);
    }
}
