package dev.schedlint.lsp.assist;

import dev.schedlint.edit.Quoting;
import dev.schedlint.yaml.Layout;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Turns a choice into the text that replaces a word, in the style of what surrounds it. */
final class Typist {
    private final Word word;
    private final boolean json;
    private final String space;
    private final String indent;
    private final String lineEnd;

    Typist(String text, Word word) {
        int start = word.span().start();
        this.word = word;
        this.json = text.startsWith("{", Layout.skipBlank(text, 0));
        this.space = start > 0 && ":-".indexOf(text.charAt(start - 1)) >= 0 ? " " : "";
        this.indent = " ".repeat(start - Layout.lineStart(text, start) + space.length());
        this.lineEnd = Layout.lineBreak(text, start);
    }

    /** Between quotation marks there is room for one plain string only. */
    boolean canType(Choice.Insertion insertion) {
        if (word.quote().isEmpty()) {
            return true;
        }
        return !(insertion instanceof Choice.Item) && !string(insertion).matches("(?s).*['\"\\\\\\p{Cc}].*");
    }

    String type(Choice.Insertion insertion) {
        if (insertion instanceof Choice.Item item) {
            return space + item(item);
        }
        String colon = insertion instanceof Choice.Key && word.role() != Word.Role.KEY ? ": " : "";
        if (word.quote().isEmpty()) {
            return space + Quoting.scalar(string(insertion), json) + colon;
        }
        return string(insertion) + (word.closed() ? "" : word.quote() + colon);
    }

    private static String string(Choice.Insertion insertion) {
        return insertion instanceof Choice.Key key ? key.text() : ((Choice.Scalar) insertion).text();
    }

    private String item(Choice.Item item) {
        Stream<String> entries = item.entries().entrySet().stream()
                .map(entry -> Quoting.scalar(entry.getKey(), json) + ": " + Quoting.scalar(entry.getValue(), json));
        if (word.enclosure() != Word.Enclosure.BLOCK) {
            String all = entries.collect(Collectors.joining(", "));
            return word.enclosure() == Word.Enclosure.BRACES ? all : "{" + all + "}";
        }
        String dash = item.dash() ? "- " : "";
        return dash + entries.collect(Collectors.joining(lineEnd + indent + " ".repeat(dash.length())));
    }
}
