/**
 * Background work: progress, cancellation, errors and threads. Start at {@link dev.sightline.task.Progress}, through which
 * all long work reports and is cancelled. {@link dev.sightline.task.TaskQueue} runs tasks in order off the calling thread,
 * {@link dev.sightline.task.LatestTask} runs only the newest of a stream of requests on such a queue, and
 * {@link dev.sightline.task.ParallelLoop} spreads one task over the cores. {@link dev.sightline.task.Failure} turns
 * whatever they throw into a message.
 */
@NullMarked
package dev.sightline.task;

import org.jspecify.annotations.NullMarked;
