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
 * A parallel for loop over numbered tasks. It uses all cores, or the threads of the fork-join pool that it is created
 * in. Workers take the next task from a shared counter. Each keeps its own scratch object of type {@code S} between
 * calls. No result may depend on that object's history, since any worker may get any task.
 */
public final class ParallelLoop<S> {
    private final Supplier<S> newScratch;
    private final List<@Nullable S> scratch;

    public ParallelLoop(Supplier<S> newScratch) {
        this.newScratch = newScratch;
        int workers = ForkJoinTask.inForkJoinPool()
                ? ForkJoinTask.getPool().getParallelism()
                : Runtime.getRuntime().availableProcessors();
        scratch = new ArrayList<>(Collections.nCopies(workers, null));
    }

    /** Runs the tasks. It returns, or throws the first failure, only once every worker has stopped. */
    public void forEach(int tasks, Progress progress, ObjIntConsumer<S> work) {
        AtomicInteger next = new AtomicInteger();
        AtomicReference<@Nullable RuntimeException> failure = new AtomicReference<>();
        IntStream.range(0, Math.min(tasks, scratch.size())).parallel().forEach(worker -> {
            try {
                S workerScratch = scratchOf(worker);
                for (int task = next.getAndIncrement();
                        task < tasks && failure.get() == null;
                        task = next.getAndIncrement()) {
                    progress.report((double) task / tasks);
                    work.accept(workerScratch, task);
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

    /** Applies a function to each input in parallel, and returns the results in the order of the inputs. */
    public <Q, A> List<A> map(List<Q> inputs, Progress progress, BiFunction<S, Q, A> function) {
        AtomicReferenceArray<A> results = new AtomicReferenceArray<>(inputs.size());
        forEach(
                inputs.size(),
                progress,
                (workerScratch, task) -> results.set(task, function.apply(workerScratch, inputs.get(task))));
        return IntStream.range(0, inputs.size()).mapToObj(results::get).toList();
    }

    private S scratchOf(int worker) {
        S workerScratch = scratch.get(worker);
        if (workerScratch == null) {
            workerScratch = newScratch.get();
            scratch.set(worker, workerScratch);
        }
        return workerScratch;
    }
}
