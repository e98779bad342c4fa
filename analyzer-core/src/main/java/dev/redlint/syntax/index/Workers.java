package dev.redlint.syntax.index;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.concurrent.SynchronousQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntConsumer;

/** Runs work on threads whose stacks are deep enough for generated code, such as a 50,000-term concatenation. */
public final class Workers {
    private static final long STACK_BYTES = 512L << 20;

    /** A thread costs more to start than most tasks take, so an idle one waits a moment for the next. */
    private static final ExecutorService THREADS = new ThreadPoolExecutor(
            0, Integer.MAX_VALUE, 1, TimeUnit.SECONDS, new SynchronousQueue<>(), Workers::thread);

    private Workers() {}

    /** Starts work that nobody waits for, and whose failure does not matter. */
    public static void inBackground(Runnable work) {
        THREADS.execute(new FutureTask<>(work, true));
    }

    public static <T> T onDeepStack(Callable<T> work) {
        return await(THREADS.submit(work));
    }

    /** Runs the task for each number below {@code count} on every core, the caller's thread among them. */
    public static void inParallel(int count, IntConsumer task) {
        AtomicInteger next = new AtomicInteger();
        Runnable drain = () -> {
            for (int i = next.getAndIncrement(); i < count; i = next.getAndIncrement()) {
                task.accept(i);
            }
        };
        List<Future<?>> others = new ArrayList<>();
        for (int i = 1; i < Math.min(count, Runtime.getRuntime().availableProcessors()); i++) {
            others.add(THREADS.submit(drain));
        }
        drain.run();
        for (Future<?> other : others) {
            await(other);
        }
    }

    private static Thread thread(Runnable work) {
        Thread thread = new Thread(null, work, "redlint", STACK_BYTES);
        thread.setDaemon(true);
        return thread;
    }

    private static <T> T await(Future<T> task) {
        try {
            return task.get();
        } catch (InterruptedException e) {
            task.cancel(true);
            Thread.currentThread().interrupt();
            throw new CancellationException("interrupted");
        } catch (ExecutionException e) {
            if (e.getCause() instanceof Error error) {
                throw error;
            }
            throw e.getCause() instanceof RuntimeException unchecked ? unchecked : new IllegalStateException(e);
        }
    }
}
