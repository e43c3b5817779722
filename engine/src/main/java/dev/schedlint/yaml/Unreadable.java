package dev.schedlint.yaml;

/** Ends the reading of a document, with a message for its author. */
final class Unreadable extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final int offset;
    private final String reason;
    private final boolean pastLimit;

    private Unreadable(int offset, String reason, boolean pastLimit) {
        super(reason, null, false, false);
        this.offset = offset;
        this.reason = reason;
        this.pastLimit = pastLimit;
    }

    static Unreadable at(int offset, String reason) {
        return new Unreadable(offset, reason, false);
    }

    static Unreadable controlCharacter(int offset, char c) {
        return at(offset, "This is a control character (U+%04X), which YAML does not allow.".formatted((int) c));
    }

    /** One that refuses the whole file. */
    static Unreadable pastLimit(int offset, String reason) {
        return new Unreadable(offset, reason, true);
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
