package dev.schedlint.snapshot;

/** Stops the reading of a snapshot. The message is a clause that names the cause. */
final class Malformed extends RuntimeException {
    private static final long serialVersionUID = 1L;

    Malformed(String reason) {
        super(reason);
    }
}
