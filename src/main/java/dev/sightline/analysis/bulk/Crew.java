package dev.sightline.analysis.bulk;

import dev.sightline.task.Progress;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.ForkJoinTask;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.function.BiFunction;
import java.util.function.ObjIntConsumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Shares numbered tasks out among all cores, or among the threads of the fork-join pool that it is made in. Each hand
 * keeps scratch space of its own, on which no answer may depend.
 */
public final class Crew<S> {
    private final Supplier<S> newScratch;
    private final List<@Nullable S> scratch;

    public Crew(Supplier<S> newScratch) {
        this.newScratch = newScratch;
        int hands = ForkJoinTask.inForkJoinPool()
                ? ForkJoinTask.getPool().getParallelism()
                : Runtime.getRuntime().availableProcessors();
        scratch = new ArrayList<>(Collections.nCopies(hands, null));
    }

    /** Returns, or throws the first failure, only once every hand has stopped. */
    public void forEach(int tasks, Progress progress, ObjIntConsumer<S> work) {
        AtomicInteger next = new AtomicInteger();
        AtomicReference<@Nullable RuntimeException> failure = new AtomicReference<>();
        IntStream.range(0, Math.min(tasks, scratch.size())).parallel().forEach(hand -> {
            try {
                S own = scratchOf(hand);
                for (int task = next.getAndIncrement();
                        task < tasks && failure.get() == null;
                        task = next.getAndIncrement()) {
                    progress.report((double) task / tasks);
                    work.accept(own, task);
                }
            } catch (RuntimeException thrown) {
                failure.compareAndSet(null, thrown);
            }
        });
        RuntimeException first = failure.get();
        if (first != null) {
            throw first;
        }
    }

    /** The answers in the order of their questions. */
    public <Q, A> List<A> map(List<Q> questions, Progress progress, BiFunction<S, Q, A> answer) {
        AtomicReferenceArray<A> answers = new AtomicReferenceArray<>(questions.size());
        forEach(questions.size(), progress, (own, task) -> answers.set(task, answer.apply(own, questions.get(task))));
        return IntStream.range(0, questions.size()).mapToObj(answers::get).toList();
    }

    private S scratchOf(int hand) {
        S own = scratch.get(hand);
        if (own == null) {
            own = newScratch.get();
            scratch.set(hand, own);
        }
        return own;
    }
}
