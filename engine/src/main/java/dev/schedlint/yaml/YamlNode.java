package dev.schedlint.yaml;

import dev.schedlint.text.Span;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A value in a document. Its span covers its content, without trailing comments or blank lines. */
public sealed interface YamlNode {
    Span span();

    /** The value itself, where this is an alias of it. */
    default YamlNode resolved() {
        return this;
    }

    /** What a scalar is to kubectl, which reads YAML 1.1. */
    enum Type {
        STRING,
        NUMBER,
        BOOLEAN,
        NULL
    }

    /** A single value. The text of a number or boolean is as JSON would have it: {@code 010} is 8, {@code yes} true. */
    record Scalar(String text, Type type, Span span) implements YamlNode {}

    /** A key and its value. */
    record Entry(Scalar key, YamlNode value) {
        /** Whether this is a plain {@code <<}, which brings in the entries of other mappings. */
        public boolean isMerge() {
            return key.text().equals("<<") && key.span().end() - key.span().start() == 2;
        }
    }

    /**
     * A mapping.
     *
     * @param entries those that count: merge keys are applied, and of two equal keys the later is kept
     * @param written those in the text, with {@code <<} and every duplicate
     */
    record Mapping(List<Entry> entries, List<Entry> written, boolean flow, Span span) implements YamlNode {
        public Mapping(List<Entry> entries, boolean flow, Span span) {
            this(entries, entries, flow, span);
        }

        public @Nullable Entry entry(String key) {
            for (int i = 0; i < entries.size(); i++) {
                if (entries.get(i).key().text().equals(key)) {
                    return entries.get(i);
                }
            }
            return null;
        }
    }

    /** A list. */
    record Sequence(List<YamlNode> items, boolean flow, Span span) implements YamlNode {}

    /** A use of an anchored value; the span is that of {@code *name}. */
    record Alias(YamlNode target, Span span) implements YamlNode {
        @Override
        public YamlNode resolved() {
            return target;
        }
    }
}
