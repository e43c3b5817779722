package dev.schedlint.api.validation;

import dev.schedlint.text.Location;
import java.util.regex.Pattern;

/** A document of the apply set that cannot be read, perhaps because it is being typed. Only its words are known. */
public record Unreadable(String file, String text) {
    private static final Pattern STATED_KIND = Pattern.compile("\\bkind[\"']?:\\h*+[\"']?\\w");

    /** The document in which a problem lies. */
    public static Unreadable around(Location problem) {
        String all = problem.file().text();
        int end = all.indexOf("\n---", problem.span().start());
        int start = all.lastIndexOf("\n---", problem.span().start() - 1);
        return new Unreadable(
                String.valueOf(problem.file().path().getFileName()),
                all.substring(Math.max(0, start), end < 0 ? all.length() : end));
    }

    /** An empty name stands for any. */
    public boolean mayDefine(String kind, String name) {
        return (mayHold(kind) || !STATED_KIND.matcher(text).find()) && mayHold(name);
    }

    /** Whether it has a word. */
    public boolean mayHold(String word) {
        return word.isEmpty()
                || Pattern.compile("(?<![\\w.-])" + Pattern.quote(word) + "(?![\\w.-])")
                        .matcher(text)
                        .find();
    }

    @Override
    public String toString() {
        return "a document of " + file + " that cannot be read";
    }
}
