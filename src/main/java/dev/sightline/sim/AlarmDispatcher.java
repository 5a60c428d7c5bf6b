package dev.sightline.sim;

import dev.sightline.sim.AwarenessMeter.Contact;
import dev.sightline.world.World;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/**
 * Delivers one tick's alarms after all the trees have run, so that the order of the file decides nothing.
 *
 * <p>Guards that call while they are alert would keep one another alert for ever. So a caller who was itself only told of
 * the target adds nothing for a guard who has been told the same.
 */
final class AlarmDispatcher {
    /** With more brains than this, an alarm lists only those that it reaches. */
    private static final int MAX_EXPLAINED_RECEIVERS = 32;

    /** What a {@code raiseAlarm} node asks for. */
    record Call(int caller, double radius, AlarmStimulus stimulus) {}

    private final List<Integer> brainEntities;
    private final List<Brain> brains;

    AlarmDispatcher(List<Integer> brainEntities, List<Brain> brains) {
        this.brainEntities = brainEntities;
        this.brains = brains;
    }

    /** Fills the meters in {@code states}, and returns the alarms that are recent after this tick. */
    List<Alarm> deliver(
            List<Call> calls, List<Alarm> recent, List<BrainState> states, World world, TickContext tickContext) {
        if (calls.isEmpty() && recent.isEmpty()) {
            return recent;
        }
        List<Alarm.Receiver> everyone = calls.isEmpty() ? List.of() : receiversIn(world);
        List<Alarm> raised = new ArrayList<>();
        for (Call call : calls) {
            Alarm alarm = alarmOf(
                    call.caller(), call.stimulus().target(), call.radius(), everyone, world, tickContext.tick());
            raised.add(alarm);
            for (Alarm.Receiver receiver : alarm.receivers()) {
                if (alarm.reaches(receiver)) {
                    int index = Collections.binarySearch(brainEntities, receiver.entity());
                    states.set(index, receive(brains.get(index), states.get(index), call, tickContext));
                }
            }
        }
        return Stream.concat(
                        recent.stream()
                                .filter(alarm -> tickContext.secondsSince(alarm.tick()) <= SoundState.RECENT_SECONDS
                                        && calls.stream().noneMatch(call -> call.caller() == alarm.caller())),
                        raised.stream())
                .sorted(Comparator.comparingInt(Alarm::caller))
                .toList();
    }

    /** The alarm that an entity would raise about no target in particular. */
    Alarm preview(int caller, double radius, World world, int tick) {
        return alarmOf(caller, -1, radius, receiversIn(world), world, tick);
    }

    private List<Alarm.Receiver> receiversIn(World world) {
        return brainEntities.stream()
                .filter(world::isPresent)
                .map(entity -> new Alarm.Receiver(entity, world.middleOf(entity)))
                .toList();
    }

    private static Alarm alarmOf(
            int caller, int target, double radius, List<Alarm.Receiver> everyone, World world, int tick) {
        Alarm all = new Alarm(tick, caller, target, world.middleOf(caller), radius, everyone);
        return new Alarm(
                tick,
                caller,
                target,
                all.origin(),
                radius,
                everyone.stream()
                        .filter(receiver -> receiver.entity() != caller && receiver.entity() != target)
                        .filter(receiver -> everyone.size() <= MAX_EXPLAINED_RECEIVERS || all.reaches(receiver))
                        .toList());
    }

    private static BrainState receive(Brain brain, BrainState state, Call call, TickContext tickContext) {
        AwarenessMeter before = state.meterFor(call.stimulus().target());
        Contact told = call.stimulus().contact();
        if (told.sense() == Stimulus.Sense.ALARM
                && before.contact().sense() == Stimulus.Sense.ALARM
                && told.sensedTick() <= before.contact().sensedTick()) {
            return state;
        }
        AwarenessMeter after = before.receiving(call.stimulus(), 0, brain.awareness(), tickContext.tick());
        if (after.alertLevel(brain.awareness()) != before.alertLevel(brain.awareness())) {
            tickContext
                    .events()
                    .accept(new StealthEvent.Alerted(
                            tickContext.tick(),
                            brain.id(),
                            tickContext.level().id(call.caller()),
                            tickContext.level().id(after.target())));
        }
        brain.reportLevelChange(before, after, tickContext);
        return state.withMeter(after);
    }
}
