package dev.schedlint.yaml;

/** Ends the reading of a document, with a message for its author. */
final class Refusal extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final int offset;
    private final String reason;
    private final boolean pastLimit;

    private Refusal(int offset, String reason, boolean pastLimit) {
        super(reason, null, false, false);
        this.offset = offset;
        this.reason = reason;
        this.pastLimit = pastLimit;
    }

    static Refusal at(int offset, String reason) {
        return new Refusal(offset, reason, false);
    }

    /** A refusal after which the rest of the file is not read either. */
    static Refusal pastLimit(int offset, String reason) {
        return new Refusal(offset, reason, true);
    }

    int offset() {
        return offset;
    }

    String reason() {
        return reason;
    }

    boolean isPastLimit() {
        return pastLimit;
    }
}
