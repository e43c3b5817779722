package dev.schedlint.manual;

import java.util.regex.Pattern;

/** Keeps text from being read as Markdown. */
public final class Markdown {
    private static final Pattern MARKUP = Pattern.compile("[\\\\`*_\\[\\]<>&|#~!]");
    private static final Pattern BACKTICKS = Pattern.compile("`+");

    private Markdown() {}

    public static String literal(String plain) {
        return MARKUP.matcher(plain).replaceAll("\\\\$0");
    }

    /** The fewest backticks, and at least so many, that the code cannot break out of. */
    public static String fence(String code, int least) {
        return "`"
                .repeat(BACKTICKS
                        .matcher(code)
                        .results()
                        .mapToInt(run -> run.group().length() + 1)
                        .reduce(least, Math::max));
    }
}
