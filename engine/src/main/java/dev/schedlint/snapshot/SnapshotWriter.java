package dev.schedlint.snapshot;

import dev.schedlint.yaml.Field;
import dev.schedlint.yaml.YamlNode;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;
import org.yaml.snakeyaml.error.YAMLException;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.ObjectWriteContext;
import tools.jackson.core.json.JsonFactory;

/** Gathers the API server's lists, and saves them pruned and sorted, an object to a line, so that diffs are small. */
public final class SnapshotWriter {
    private static final JsonFactory JSON = new JsonFactory();

    private final Map<Kind, SortedMap<String, String>> lines = new EnumMap<>(Kind.class);

    /** Adds one page of a list, and returns the token of the next page; empty after the last. */
    public String add(InputStream page) throws IOException {
        try {
            List<Field> lists = ObjectStream.read(page, bytes -> {}, this::add);
            if (lists.isEmpty()) {
                throw new IOException("it is not a list");
            }
            return lists.get(0).at("metadata.continue").text();
        } catch (Malformed | JacksonException | YAMLException failure) {
            throw new IOException(Failures.reason(failure), failure);
        }
    }

    private void add(Field object) {
        Field metadata = object.get("metadata");
        lines.computeIfAbsent(Objects.requireNonNull(Kind.of(object)), first -> new TreeMap<>())
                .put(
                        metadata.get("namespace").text() + " "
                                + metadata.get("name").text(),
                        json(Trees.valueOf(object)));
    }

    public int count(Kind kind) {
        return lines.getOrDefault(kind, Collections.emptySortedMap()).size();
    }

    /** Forgets a kind whose list could not be read to its end. */
    public void discard(Kind kind) {
        lines.remove(kind);
    }

    public void write(Header header, OutputStream out) throws IOException {
        String fields = json(header.document());
        print(out, fields.substring(0, fields.length() - 1) + ",\"items\":[");
        String separator = "\n";
        for (SortedMap<String, String> ofKind : lines.values()) {
            for (String line : ofKind.values()) {
                print(out, separator + line);
                separator = ",\n";
            }
        }
        print(out, "\n]}\n");
    }

    private static void print(OutputStream out, String text) throws IOException {
        out.write(text.getBytes(StandardCharsets.UTF_8));
    }

    private static String json(YamlNode value) {
        StringWriter text = new StringWriter();
        try (JsonGenerator out = JSON.createGenerator(ObjectWriteContext.empty(), text)) {
            write(value, out);
        }
        return text.toString();
    }

    private static void write(YamlNode value, JsonGenerator out) {
        if (value instanceof YamlNode.Mapping mapping) {
            out.writeStartObject();
            mapping.entries().stream()
                    .sorted(Comparator.comparing(entry -> entry.key().text()))
                    .forEach(entry ->
                            write(entry.value(), out.writeName(entry.key().text())));
            out.writeEndObject();
        } else if (value instanceof YamlNode.Sequence list) {
            out.writeStartArray();
            list.items().forEach(item -> write(item, out));
            out.writeEndArray();
        } else if (value instanceof YamlNode.Scalar scalar) {
            switch (scalar.type()) {
                case STRING -> out.writeString(scalar.text());
                case NUMBER, BOOLEAN -> out.writeRawValue(scalar.text());
                case NULL -> out.writeNull();
            }
        }
    }
}
