package dev.sightline.sim;

import dev.sightline.geometry.Vec3;
import dev.sightline.text.Digest;
import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;

/**
 * Everything that one tick hands to the next, as one immutable value.
 *
 * @param agents in the order of {@link Simulation#agents()}
 * @param seen for each of {@link Simulation#watchers()}, the entities that its last look saw
 */
public record State(int tick, List<AgentState> agents, List<List<Integer>> seen) {

    /** Equal for states that are equal bit for bit, on any JDK. */
    public String hash() {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (DataOutputStream out = new DataOutputStream(bytes)) {
            out.writeInt(tick);
            for (AgentState agent : agents) {
                for (double value : new double[] {
                    agent.position().x(), agent.position().y(), agent.position().z(), agent.yaw(), agent.waitLeft()
                }) {
                    out.writeDouble(value);
                }
                out.writeLong(agent.stop());
                out.writeUTF(agent.phase().name());
                for (Vec3 point : agent.trip().map(Trip::ahead).orElse(List.of())) {
                    out.writeDouble(point.x());
                    out.writeDouble(point.y());
                    out.writeDouble(point.z());
                }
            }
            for (List<Integer> targets : seen) {
                out.writeInt(targets.size());
                for (int target : targets) {
                    out.writeInt(target);
                }
            }
        } catch (IOException impossibleInMemory) {
            throw new UncheckedIOException(impossibleInMemory);
        }
        return Digest.of(bytes.toByteArray());
    }
}
