package dev.schedlint.explain;

import java.util.List;
import java.util.Map;
import org.apache.commons.text.StringEscapeUtils;

/** Writes HTML in which every text and attribute value is escaped. */
final class Html {
    private final StringBuilder markup = new StringBuilder();

    /** An element with children. The attributes are name, value, name, value. */
    void element(String tag, Runnable children, String... attributes) {
        markup.append('<').append(tag);
        for (int i = 0; i < attributes.length; i += 2) {
            markup.append(' ').append(attributes[i]).append("=\"");
            text(attributes[i + 1]);
            markup.append('"');
        }
        markup.append('>');
        children.run();
        markup.append("</").append(tag).append('>');
    }

    void element(String tag, String text, String... attributes) {
        element(tag, () -> text(text), attributes);
    }

    void text(String text) {
        markup.append(StringEscapeUtils.escapeHtml4(text));
    }

    /** A stacked bar. It is SVG because a content security policy forbids widths in {@code style} attributes. */
    void bar(int total, List<Map.Entry<String, Integer>> widthsByClass) {
        Runnable segments = () -> {
            long x = 0;
            for (Map.Entry<String, Integer> segment : widthsByClass) {
                String width = String.valueOf(segment.getValue());
                element("rect", "", "class", segment.getKey(), "x", String.valueOf(x), "width", width, "height", "1");
                x += segment.getValue();
            }
        };
        String box = "0 0 " + Math.max(1, total) + " 1";
        element("svg", segments, "class", "bar", "viewBox", box, "preserveAspectRatio", "none", "aria-hidden", "true");
    }

    @Override
    public String toString() {
        return markup.toString();
    }
}
