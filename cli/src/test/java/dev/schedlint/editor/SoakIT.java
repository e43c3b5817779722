package dev.schedlint.editor;

import static org.assertj.core.api.Assertions.assertThat;

import dev.schedlint.cli.Program;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

/**
 * Edits in bursts, with requests cancelled and the snapshot and a rule swapped or cut short underneath. Each version
 * has its own typo on its own line, so an answer about any other version shows.
 */
@Tag("soak")
class SoakIT {
    private static final int EDITS = 10_000;
    private static final int WARM_UP = 3_000;
    private static final long GROWTH_ALLOWED = 4 << 20;
    private static final int CONTENT_MODIFIED = -32801;
    private static final int CANCELLED = -32800;

    private final Random random = new Random(7);
    private final List<String> faults = new CopyOnWriteArrayList<>();
    private int lastPublished;
    private int findingsChecked;
    private int fixesChecked;

    @TempDir
    Path folder;

    private static String text(int version) {
        return "#\n".repeat(version % 50) + """
                apiVersion: apps/v1
                kind: Deployment
                metadata: {name: web}
                spec:
                  replicas: 3
                  selector: {matchLabels: {app: web}}
                  template:
                    metadata: {labels: {app: web}}
                    spec:
                      containers: [{name: web, image: web}]
                      nodeSelector: {kubernetes.io/hostname: typo-%dx}
                """.formatted(version);
    }

    private static int typoLine(int version) {
        return version % 50 + 10;
    }

    /** A snapshot that is cut short may still parse, with a node that takes no pods. That is blamed on the count. */
    private static boolean isAtFault(JsonNode line, int version) {
        return line.asInt() == typoLine(version) || line.asInt() == typoLine(version) - 6;
    }

    @Test
    void nothingIsStaleAndNothingGrows() throws Exception {
        Program.copyExample("incidents/hostname-typo", folder);
        Files.writeString(
                folder.resolve(".schedlint.yaml"), "clusters: {prod: {snapshot: cluster.yaml}}\nrules: [own.drl]\n");
        String cluster = Files.readString(folder.resolve("cluster.yaml"));
        Files.writeString(folder.resolve("own.drl"), RulesInEditorIT.rule("", "First."));
        Path file = Files.writeString(folder.resolve("debug.yaml"), text(1));

        try (FakeEditor editor = FakeEditor.start(Program.in(folder), "--trust")) {
            editor.onPublish(params -> checkDiagnostics(params, file));
            Buffer buffer = editor.open(file);
            long warm = 0;
            for (int edit = 1; edit <= EDITS; edit++) {
                buffer.type(text(buffer.version() + 1));
                askForFixes(editor, buffer);
                if (edit % 100 == 0) {
                    Files.writeString(
                            folder.resolve("cluster.yaml"), maybeCut(cluster.replace("worker-b", "worker-" + edit)));
                }
                if (edit % 500 == 250) {
                    Files.writeString(
                            folder.resolve("own.drl"), maybeCut(RulesInEditorIT.rule("", "Edit " + edit + ".")));
                }
                if (edit == WARM_UP) {
                    settle(buffer, cluster, "Warm.");
                    warm = liveBytes(editor);
                }
            }
            settle(buffer, cluster, "Last.");
            long end = liveBytes(editor);

            System.out.printf(
                    "Live heap %,d -> %,d bytes; %,d findings and %,d fixes checked%n",
                    warm, end, findingsChecked, fixesChecked);
            assertThat(faults).isEmpty();
            assertThat(findingsChecked).isGreaterThan(EDITS / 10);
            assertThat(fixesChecked).isGreaterThan(EDITS / 10);
            assertThat(end - warm).isLessThan(GROWTH_ALLOWED);
        }
    }

    private String maybeCut(String text) {
        return random.nextInt(3) == 0 ? text.substring(0, random.nextInt(text.length())) : text;
    }

    /** One request in four is waited for, one is cancelled, and the rest race the next edit. */
    private void askForFixes(FakeEditor editor, Buffer buffer) throws Exception {
        int version = buffer.version();
        Map<String, Integer> place = Map.of("line", typoLine(version), "character", 0);
        FakeEditor.Call call = editor.call(
                "textDocument/codeAction",
                Map.of(
                        "textDocument",
                        buffer.id(),
                        "range",
                        Map.of("start", place, "end", place),
                        "context",
                        Map.of("diagnostics", List.of())));
        CompletableFuture<Void> checked = call.response().thenAccept(response -> checkFixes(response, version));
        switch (random.nextInt(4)) {
            case 0 -> checked.get(2, TimeUnit.MINUTES);
            case 1 -> editor.tell("$/cancelRequest", Map.of("id", call.id()));
            default -> Thread.sleep(random.nextInt(3));
        }
    }

    private void checkDiagnostics(JsonNode params, Path file) {
        if (!params.path("uri").asString().equals(file.toUri().toString())) {
            return;
        }
        int version = params.path("version").asInt();
        expect(version >= lastPublished, params);
        lastPublished = version;
        for (JsonNode diagnostic : params.path("diagnostics")) {
            String message = diagnostic.path("message").asString();
            expect(!message.contains("Internal error"), params);
            if (message.contains("typo-")) {
                findingsChecked++;
                expect(
                        message.contains("typo-" + version + "x")
                                && isAtFault(diagnostic.at("/range/start/line"), version),
                        params);
            }
        }
    }

    private synchronized void checkFixes(JsonNode response, int version) {
        expect(
                Set.of(0, CONTENT_MODIFIED, CANCELLED)
                        .contains(response.at("/error/code").asInt(0)),
                response);
        for (JsonNode action : response.path("result")) {
            for (JsonNode change : action.at("/edit/documentChanges")) {
                fixesChecked++;
                expect(
                        change.at("/textDocument/version").asInt() == version
                                && isAtFault(action.at("/diagnostics/0/range/start/line"), version),
                        response);
            }
        }
    }

    private void expect(boolean holds, JsonNode message) {
        if (!holds && faults.size() < 5) {
            faults.add(message.toString());
        }
    }

    /** With no further edit, the server must come to the files as they end up. */
    private void settle(Buffer buffer, String cluster, String message) throws IOException {
        Files.writeString(folder.resolve("own.drl"), RulesInEditorIT.rule("", message));
        Files.writeString(folder.resolve("cluster.yaml"), cluster.replace("node1", "typo-" + buffer.version() + "x"));
        buffer.awaitDiagnostic(message);
        buffer.awaitNo("\"severity\":1");
    }

    private static long liveBytes(FakeEditor editor) throws IOException {
        String jcmd = Path.of(System.getProperty("java.home"), "bin", "jcmd").toString();
        Process histogram =
                new ProcessBuilder(jcmd, String.valueOf(editor.server().pid()), "GC.class_histogram").start();
        String table = new String(histogram.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        Matcher total = Pattern.compile("Total +\\d+ +(\\d+)").matcher(table);
        assertThat(total.find()).as(table).isTrue();
        return Long.parseLong(total.group(1));
    }
}
