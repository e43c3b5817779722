package dev.schedlint.policy;

import dev.schedlint.analysis.Diagnostic;
import java.time.Duration;
import java.util.Objects;
import java.util.function.Consumer;

/**
 * What becomes of a rule that does not return.
 *
 * @param remembered whether later runs set it aside until its file changes, as a server that restarts needs
 * @param stop ends the process, since nothing else ends the rule; it is called on a thread of its own
 */
public record HangHandling(Duration limit, boolean remembered, Consumer<Diagnostic> stop) {
    /** The limit, unless {@code SCHEDLINT_RULE_TIMEOUT} gives another number of seconds. */
    private static final int SECONDS = 15;

    /** Waits for the rule. */
    public static final HangHandling NONE = new HangHandling(Duration.ofSeconds(SECONDS), false, hung -> {});

    /** With the limit that the environment sets. */
    public static HangHandling of(boolean remembered, Consumer<Diagnostic> stop) {
        String given = Objects.toString(System.getenv("SCHEDLINT_RULE_TIMEOUT"), "");
        int seconds = given.matches("[1-9][0-9]{0,5}") ? Integer.parseInt(given) : SECONDS;
        return new HangHandling(Duration.ofSeconds(seconds), remembered, stop);
    }
}
