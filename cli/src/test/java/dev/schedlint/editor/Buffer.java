package dev.schedlint.editor;

import static org.assertj.core.api.Assertions.assertThat;

import dev.schedlint.text.Location;
import dev.schedlint.text.Position;
import dev.schedlint.text.SourceFile;
import dev.schedlint.text.Span;
import dev.schedlint.text.TextEdit;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import tools.jackson.databind.JsonNode;

/** A file that is open in a {@link FakeEditor}. */
final class Buffer {
    private final FakeEditor editor;
    private final String uri;
    private String text;
    private int version = 1;

    Buffer(FakeEditor editor, String uri, String text) {
        this.editor = editor;
        this.uri = uri;
        this.text = text;
        editor.tell(
                "textDocument/didOpen",
                Map.of("textDocument", Map.of("uri", uri, "languageId", "yaml", "version", version, "text", text)));
    }

    String text() {
        return text;
    }

    int version() {
        return version;
    }

    Map<String, String> id() {
        return Map.of("uri", uri);
    }

    void type(String changed) {
        text = changed;
        editor.tell(
                "textDocument/didChange",
                Map.of(
                        "textDocument",
                        Map.of("uri", uri, "version", ++version),
                        "contentChanges",
                        List.of(Map.of("text", text))));
    }

    void replace(String old, String changed) {
        assertThat(text).contains(old);
        type(text.replace(old, changed));
    }

    void save() throws IOException {
        Files.writeString(Path.of(java.net.URI.create(uri)), text);
        editor.tell("textDocument/didSave", Map.of("textDocument", id()));
    }

    void close() {
        editor.tell("textDocument/didClose", Map.of("textDocument", id()));
    }

    /** Those of the current version. */
    List<JsonNode> diagnostics() {
        return diagnostics(any -> true);
    }

    /** Waits for a diagnostic of the current version that holds some text. */
    JsonNode awaitDiagnostic(String part) {
        Predicate<JsonNode> wanted = one -> one.toString().contains(part);
        return diagnostics(all -> all.stream().anyMatch(wanted)).stream()
                .filter(wanted)
                .findFirst()
                .orElseThrow();
    }

    /** Waits until no diagnostic of the current version holds some text. */
    void awaitNo(String part) {
        diagnostics(all -> !all.toString().contains(part));
    }

    private List<JsonNode> diagnostics(Predicate<List<JsonNode>> wanted) {
        return list(editor.published(
                uri, params -> params.path("version").asInt(-1) == version && wanted.test(list(params))));
    }

    private static List<JsonNode> list(JsonNode params) {
        return params.path("diagnostics").valueStream().toList();
    }

    String marked(JsonNode diagnostic) {
        Span span = span(diagnostic.path("range"));
        return text.substring(span.start(), span.end());
    }

    JsonNode fix(JsonNode diagnostic, String title) {
        JsonNode actions = editor.ask(
                "textDocument/codeAction",
                Map.of(
                        "textDocument",
                        id(),
                        "range",
                        diagnostic.path("range"),
                        "context",
                        Map.of("diagnostics", List.of(diagnostic))));
        return actions.valueStream()
                .filter(action -> action.toString().contains(title))
                .findFirst()
                .orElseThrow(() -> new AssertionError("No " + title + " in " + actions));
    }

    /** Applies an action's edit, which must be for this version of this file. */
    void apply(JsonNode action) {
        JsonNode change = action.at("/edit/documentChanges/0");
        assertThat(change.at("/textDocument/uri").asString()).isEqualTo(uri);
        assertThat(change.at("/textDocument/version").asInt()).isEqualTo(version);
        SourceFile file = source();
        type(file.edited(change.path("edits")
                        .valueStream()
                        .map(edit -> new TextEdit(
                                new Location(file, span(edit.path("range"))),
                                edit.path("newText").asString()))
                        .toList())
                .text());
    }

    /** Asks about the place just after some text. */
    JsonNode askAfter(String method, String part) {
        Position at = source().position(text.lastIndexOf(part) + part.length());
        return editor.ask(
                method,
                Map.of("textDocument", id(), "position", Map.of("line", at.line() - 1, "character", at.column() - 1)));
    }

    List<JsonNode> lenses() {
        return editor.ask("textDocument/codeLens", Map.of("textDocument", id()))
                .valueStream()
                .map(lens -> lens.path("command"))
                .toList();
    }

    private Span span(JsonNode range) {
        return new Span(offset(range.path("start")), offset(range.path("end")));
    }

    private int offset(JsonNode position) {
        return source().offset(new Position(
                position.path("line").asInt() + 1, position.path("character").asInt() + 1));
    }

    private SourceFile source() {
        return new SourceFile(Path.of("buffer"), text);
    }
}
