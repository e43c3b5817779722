package dev.schedlint.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Whatever becomes of the process, the snapshot that was there stays whole. */
@DisabledOnOs(OS.WINDOWS)
class SnapshotIT {
    private static final String NODES = "/api/v1/nodes";

    @TempDir
    Path folder;

    private MockApiServer server;
    private Program program;

    @BeforeEach
    void start() throws IOException {
        server = new MockApiServer();
        program = Program.in(folder)
                .env(
                        "KUBECONFIG",
                        server.kubeconfig(folder.resolve("kubeconfig"), "{token: abc}")
                                .toString());
        // The launcher writes its archive of classes on its first run, which must not be the one that is cut short.
        program.run("--version");
    }

    @AfterEach
    void stop() {
        server.close();
    }

    @Test
    void aKillInTheMiddleOfAListKeepsTheOldFile() throws Exception {
        Path file = Files.writeString(folder.resolve("cluster.json"), "old");
        server.page(NODES, "Node", "more", "{'metadata': {'name': 'one'}}");
        server.answer(NODES, MockApiServer.SILENCE, "");

        Process process = program.process("snapshot").start();
        try {
            CompletableFuture.anyOf(server.stalled, process.onExit()).get(5, TimeUnit.MINUTES);
            assertThat(server.requests).last().asString().endsWith("continue=more");
        } finally {
            process.destroyForcibly().waitFor();
        }

        assertThat(file).hasContent("old");
        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("kubeconfig", "cluster.json");
    }

    @ParameterizedTest
    @ValueSource(strings = {"cluster.json", "cluster.json.gz"})
    void aWriteThatRunsOutOfRoomKeepsTheOldFile(String name) throws IOException, InterruptedException {
        Path file = Files.writeString(folder.resolve(name), "old");
        server.page(
                NODES,
                "Node",
                "",
                new Random(1)
                        .longs(5_000)
                        .mapToObj(number -> "{'metadata': {'name': 'n" + number + "'}}")
                        .toArray(String[]::new));
        ProcessBuilder limited = program.process("snapshot", "--output", name).redirectErrorStream(true);
        limited.command().addAll(0, List.of("sh", "-c", "ulimit -f 8 && exec \"$@\"", "sh"));

        Process process = limited.start();

        assertThat(new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8))
                .contains("schedlint: Cannot write " + name);
        assertThat(process.waitFor()).isEqualTo(2);
        assertThat(file).hasContent("old");
        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("kubeconfig", name);
    }
}
