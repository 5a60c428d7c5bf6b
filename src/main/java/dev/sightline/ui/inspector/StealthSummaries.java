package dev.sightline.ui.inspector;

import dev.sightline.scene.Agent;
import dev.sightline.scene.Door;
import dev.sightline.scene.Entity;
import dev.sightline.scene.Hearing;
import dev.sightline.scene.Light;
import dev.sightline.scene.Scene;
import dev.sightline.scene.ScheduledNoise;
import dev.sightline.scene.Sensor;
import dev.sightline.text.Numbers;
import dev.sightline.text.Phrases;
import java.util.List;
import java.util.Optional;

/** Says how hearing, an alarm, noises, a lamp, a hiding place or a door is set, in a few words. */
final class StealthSummaries {
    private StealthSummaries() {}

    static String hearing(Hearing hearing) {
        double muffle = hearing.get(Hearing.MUFFLE);
        return Numbers.rounded(hearing.get(Hearing.SENSITIVITY), 2) + "×, "
                + (muffle == 1 || hearing.get(Hearing.BLOCK_MASK).isEmpty()
                        ? "walls do not muffle"
                        : muffle == 0 ? "a wall stops all sound" : "a wall leaves " + Numbers.percent(muffle));
    }

    static String alarm(List<Double> radii) {
        return "carries "
                + Phrases.list(radii.stream().map(StealthSummaries::metres).toList());
    }

    static String noises(List<ScheduledNoise> noises, double tickRate) {
        return noises.size() == 1
                ? metres(noises.get(0).get(ScheduledNoise.RADIUS)) + " at "
                        + Numbers.seconds(noises.get(0).get(ScheduledNoise.TICK).doubleValue() / tickRate)
                : Phrases.count(noises.size(), "noise");
    }

    static String playing(Agent agent) {
        return "runs " + Numbers.rounded(agent.get(Agent.RUN_SPEED), 2) + "×, throws "
                + metres(agent.get(Agent.THROW_DISTANCE));
    }

    static String light(Light light) {
        double angle = light.get(Light.ANGLE);
        return metres(light.get(Light.RANGE)) + (angle < 360 ? ", a spot of " + Numbers.degrees(angle) : " all round");
    }

    static String hidingPlace(Entity entity) {
        return entity.getIfSet(Entity.CONCEALS).equals(Optional.of(Entity.Conceals.CROUCHING))
                ? "hides whoever crouches"
                : "hides whoever is inside";
    }

    static String door(Door door) {
        List<String> layers = door.get(Door.OPENS_FOR);
        return layers.isEmpty()
                ? "never opens"
                : "opens for " + (layers.contains(Scene.EVERY_LAYER) ? "anyone" : Phrases.list(layers)) + " within "
                        + metres(door.get(Door.WITHIN));
    }

    static String darkAndHiding(Sensor sensor) {
        double darkSight = Sensor.DARK_SIGHT.appliesTo(sensor) ? sensor.get(Sensor.DARK_SIGHT) : 1;
        return (darkSight == 1 ? "needs no light" : metres(darkSight * sensor.get(Sensor.DISTANCE)) + " in the dark")
                + ", finds at " + metres(sensor.get(Sensor.REVEAL_WITHIN));
    }

    private static String metres(double value) {
        return Numbers.rounded(value, 2) + " m";
    }
}
