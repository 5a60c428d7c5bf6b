package dev.sightline.task;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.ForkJoinTask;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.function.BiFunction;
import java.util.function.ObjIntConsumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A parallel for loop with dynamic scheduling: each worker takes the next index from a shared counter. The calling thread
 * is one worker, and the others run in the common fork-join pool, or in the caller's own if it has one. The caller never
 * waits for a worker that has not begun, so a long analysis that fills the pool cannot stall a tick.
 *
 * <p>Each worker keeps scratch space of type {@code S} from one loop to the next. No result may depend on it. An instance
 * runs one loop at a time.
 */
public final class ParallelLoop<S> {
    private final Supplier<S> newScratch;
    private final List<Worker> workers = new ArrayList<>();

    public ParallelLoop(Supplier<S> newScratch) {
        this.newScratch = newScratch;
    }

    /** Calls the body for each index below the count. It returns, or throws the first failure, once every call has ended. */
    public void forEach(int count, Progress progress, ObjIntConsumer<S> body) {
        forEach(count, count, progress, body);
    }

    /** Does the same on at most {@code maxThreads} threads, for indices that are cheap or scratch space that is large. */
    public void forEach(int count, int maxThreads, Progress progress, ObjIntConsumer<S> body) {
        int cores = ForkJoinTask.inForkJoinPool()
                ? ForkJoinTask.getPool().getParallelism()
                : Runtime.getRuntime().availableProcessors();
        int threads = Math.max(1, Math.min(maxThreads, cores));
        while (workers.size() < threads) {
            workers.add(new Worker());
        }
        Loop<S> loop = new Loop<>(count, progress, body, new AtomicInteger(), new AtomicReference<>());
        Deque<ForkJoinTask<?>> forked = new ArrayDeque<>();
        for (Worker worker : workers.subList(1, threads)) {
            forked.push(ForkJoinTask.adapt(() -> worker.drain(loop)).fork());
        }
        // The first call does the caller's part. Each later one finds no index left, and only waits for that worker's
        // lock.
        workers.subList(0, threads).forEach(worker -> worker.drain(loop));
        forked.forEach(ForkJoinTask::tryUnfork);
        Throwable failure = loop.failure().get();
        if (failure instanceof Error error) {
            throw error;
        } else if (failure instanceof RuntimeException exception) {
            throw exception;
        }
    }

    /** Returns the results in the order of their inputs. */
    public <T, R> List<R> map(List<T> inputs, Progress progress, BiFunction<S, T, R> function) {
        AtomicReferenceArray<R> results = new AtomicReferenceArray<>(inputs.size());
        forEach(inputs.size(), progress, (scratch, i) -> results.set(i, function.apply(scratch, inputs.get(i))));
        return IntStream.range(0, inputs.size()).mapToObj(results::get).toList();
    }

    /** Returns the scratch space that has been made so far. Call it between loops. */
    public Stream<S> scratch() {
        return workers.stream().map(worker -> worker.scratch).filter(Objects::nonNull);
    }

    private record Loop<S>(
            int count,
            Progress progress,
            ObjIntConsumer<S> body,
            AtomicInteger next,
            AtomicReference<@Nullable Throwable> failure) {}

    private final class Worker {
        private @Nullable S scratch;

        synchronized void drain(Loop<S> loop) {
            try {
                for (int i = loop.next.getAndIncrement(); i < loop.count; i = loop.next.getAndIncrement()) {
                    if (scratch == null) {
                        scratch = newScratch.get();
                    }
                    loop.progress.report((double) i / loop.count);
                    loop.body.accept(scratch, i);
                }
            } catch (RuntimeException | Error thrown) {
                loop.failure.compareAndSet(null, thrown);
                loop.next.set(loop.count);
            }
        }
    }
}
