package dev.schedlint.edit;

/** Gives up on a change that would not do what was asked, or would do more. */
final class Unsafe extends RuntimeException {
    private static final long serialVersionUID = 1L;

    Unsafe() {
        super(null, null, false, false);
    }

    static void unless(boolean safe) {
        if (!safe) {
            throw new Unsafe();
        }
    }
}
