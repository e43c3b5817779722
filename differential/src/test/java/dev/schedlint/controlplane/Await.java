package dev.schedlint.controlplane;

import java.time.Duration;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;

/** Waits for conditions, so that a busy machine makes a test slower rather than wrong. */
public final class Await {
    private static final Duration PATIENCE = Duration.ofMinutes(3);
    private static final Duration FIRST_PAUSE = Duration.ofMillis(40);
    private static final Duration LONGEST_PAUSE = Duration.ofMillis(250);

    private Await() {}

    /** Returns once the condition holds, and throws if it does not within a few minutes. */
    public static void until(String what, BooleanSupplier condition) {
        long start = System.nanoTime();
        while (!condition.getAsBoolean()) {
            long waited = System.nanoTime() - start;
            if (waited > PATIENCE.toNanos()) {
                throw new IllegalStateException("Gave up waiting for " + what + ".");
            }
            LockSupport.parkNanos(Math.min(FIRST_PAUSE.toNanos() + waited / 4, LONGEST_PAUSE.toNanos()));
        }
    }
}
