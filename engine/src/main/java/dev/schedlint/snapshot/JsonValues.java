package dev.schedlint.snapshot;

import dev.schedlint.text.Span;
import dev.schedlint.yaml.PlainScalars;
import dev.schedlint.yaml.YamlNode;
import dev.schedlint.yaml.YamlNode.Entry;
import dev.schedlint.yaml.YamlNode.Scalar;
import java.io.Reader;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.json.JsonFactory;

/** JSON values that follow one another. Most of a dump is pods' env and nodes' images, which it skips unread. */
final class JsonValues implements Values {
    private static final JsonFactory JSON = new JsonFactory();

    private final JsonParser parser;
    private int count;

    JsonValues(Reader text) {
        parser = JSON.createParser(ObjectReadContext.empty(), text);
    }

    @Override
    public boolean nextDocument() {
        return parser.nextToken() != null;
    }

    @Override
    public boolean enterMapping() {
        return parser.currentToken() == JsonToken.START_OBJECT;
    }

    @Override
    public @Nullable String nextKey() {
        String key = parser.nextName();
        if (key != null) {
            parser.nextToken();
        }
        return key;
    }

    @Override
    public boolean enterList() {
        return parser.currentToken() == JsonToken.START_ARRAY;
    }

    @Override
    public boolean nextItem() {
        return parser.nextToken() != JsonToken.END_ARRAY;
    }

    @Override
    public YamlNode value() {
        count = 0;
        return read(Shape.WHOLE, 0);
    }

    @Override
    public YamlNode object(String kind) {
        count = 0;
        return enterMapping() ? mapping(shapeOf(kind), 0) : value();
    }

    /** A controller's print is taken from its whole template. */
    private static Shape shapeOf(String name) {
        Kind kind = Kind.named(name);
        return kind == null || kind.isController() ? Shape.WHOLE : kind.shape();
    }

    private YamlNode read(Shape shape, int depth) {
        Limits.check(depth, ++count);
        return switch (parser.currentToken()) {
            case START_OBJECT -> mapping(shape, depth + 1);
            case START_ARRAY -> {
                List<YamlNode> items = new ArrayList<>(4);
                while (nextItem()) {
                    items.add(read(shape, depth + 1));
                }
                yield Trees.list(items);
            }
            case VALUE_STRING -> Trees.string(parser.getString());
            default -> PlainScalars.resolve(parser.getString(), Span.NONE);
        };
    }

    private YamlNode mapping(Shape given, int depth) {
        Shape shape = given;
        List<Entry> entries = new ArrayList<>(4);
        for (String key = nextKey(); key != null; key = nextKey()) {
            Shape inner = shape.field(key);
            if (inner == null) {
                parser.skipChildren();
                continue;
            }
            YamlNode value = read(inner, depth);
            entries.add(new Entry(Trees.string(key), value));
            if (depth == 0 && key.equals("kind") && value instanceof Scalar kind) {
                shape = shapeOf(kind.text());
            }
        }
        return Trees.mapping(entries);
    }

    @Override
    public int line() {
        return parser.currentTokenLocation().getLineNr();
    }
}
