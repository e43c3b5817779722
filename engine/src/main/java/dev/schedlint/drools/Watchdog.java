package dev.schedlint.drools;

import dev.schedlint.api.Words;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Notices rules that do not return. Java cannot stop a thread, so whoever is told has to end the process. */
public record Watchdog(Duration limit, Consumer<List<RuleFault>> onHang) {
    private static final ScheduledThreadPoolExecutor TIMER = new ScheduledThreadPoolExecutor(1, task -> {
        Thread thread = new Thread(task, "schedlint-watchdog");
        thread.setDaemon(true);
        return thread;
    });

    static {
        TIMER.setRemoveOnCancelPolicy(true);
    }

    /** Does some work on this thread, and reports the suspects from another if it outlasts the limit. */
    <T> T watch(Supplier<T> work, Supplier<List<String>> suspects) {
        Future<?> alarm = TIMER.schedule(() -> report(suspects.get()), limit.toMillis(), TimeUnit.MILLISECONDS);
        try {
            return work.get();
        } finally {
            alarm.cancel(false);
        }
    }

    private void report(List<String> suspects) {
        String cause = (suspects.size() == 1 ? "did" : "or another in its file did") + " not finish within "
                + Words.count(limit.toSeconds(), "second");
        onHang.accept(suspects.stream().map(rule -> new RuleFault(rule, cause)).toList());
    }
}
