package dev.schedlint.cli.report;

import dev.schedlint.api.Severity;
import java.util.regex.Pattern;

/** Text for a terminal, in colour or without. */
public record Terminal(boolean colour) {
    private static final Pattern CONTROL = Pattern.compile("[\\p{Cc}\\u202A-\\u202E\\u2066-\\u2069&&[^\\t]]");

    /** Colour only where a person is looking, and has not asked for none. */
    public static Terminal detect() {
        return new Terminal(isInteractive()
                && System.getenv().getOrDefault("NO_COLOR", "").isEmpty()
                && !"dumb".equals(System.getenv("TERM")));
    }

    /** Whether standard output is a terminal. The launcher knows; Java only knows of input and output together. */
    @SuppressWarnings("SystemConsoleNull")
    public static boolean isInteractive() {
        String told = System.getProperty("schedlint.terminal");
        return told != null ? Boolean.parseBoolean(told) : System.console() != null;
    }

    /** One line that cannot move the cursor, start another line or change the terminal's state. */
    public static String plain(String text) {
        return CONTROL.matcher(text).replaceAll("\uFFFD");
    }

    String bold(String text) {
        return styled("1", text);
    }

    String faint(String text) {
        return styled("2", text);
    }

    String good(String text) {
        return styled("32", text);
    }

    String of(Severity severity, String text) {
        return styled(
                switch (severity) {
                    case ERROR -> "1;31";
                    case WARNING -> "1;33";
                    case INFO, HINT -> "1;36";
                },
                text);
    }

    private String styled(String code, String text) {
        return colour ? "\u001B[" + code + "m" + plain(text) + "\u001B[0m" : plain(text);
    }
}
