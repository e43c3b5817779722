package dev.schedlint.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.schedlint.analysis.Analyzer;
import dev.schedlint.fixture.FixtureRunner;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Each way of spoiling a sound fixture must fail it, on the right line. */
class FixtureRunnerTest {
    private static final String RULE = "unknown-node-label-value";
    private static final String CARETS = "#                           ^^^^ error " + RULE + ": node1\n";
    private static final String SOUND = """
            apiVersion: v1
            kind: Pod
            metadata: {name: web}
            spec:
              containers: [{name: main, image: nginx}]
              nodeSelector:
                kubernetes.io/hostname: nod1
            """ + CARETS + """
                    # fix: node1
                    # gives: kubernetes.io/hostname: node1
                    # expect web: unschedulable, placed 0
                    --- # given
                    nodes: [node1, worker]
                    """;
    private static final FixtureRunner RUNNER =
            new FixtureRunner(Analyzer.withInstalledRules(), (fixture, finding) -> false);

    @TempDir
    Path folder;

    private List<String> run(String fixture) throws IOException {
        return RUNNER.run(RULE, Files.writeString(folder.resolve("case.yaml"), fixture)).stream()
                .map(failure -> failure.location().start().line() + ": " + failure.message())
                .toList();
    }

    @Test
    void passesASoundFixtureHoweverItIsSaved() throws IOException {
        assertThat(run(SOUND)).isEmpty();
        assertThat(run("\uFEFF" + SOUND.replace("\n", " \r\n"))).isEmpty();
    }

    @Test
    void takesTheClusterFromASharedFile() throws IOException {
        Files.writeString(folder.resolve("shared.yaml"), "nodes: [node1, worker]\ninclude: shared.yaml\n");

        assertThat(run(SOUND.replace("nodes: [node1, worker]", "include: shared.yaml")))
                .isEmpty();
    }

    @Test
    void printsTheCaretLineForAnUnmarkedFinding() throws IOException {
        assertThat(run(SOUND.replace(CARETS, "")))
                .singleElement()
                .asString()
                .startsWith("7: No caret line marks this finding")
                .contains("nod1\n" + CARETS.substring(0, CARETS.indexOf(':')));
    }

    static Stream<Arguments> spoilings() {
        return Stream.of(
                arguments("^^^^", "^^^", "8: Expected this finding"),
                arguments("error", "warning", "8: Expected this finding"),
                arguments(RULE + ": node1", RULE + ": node2", "8: Expected this finding"),
                arguments("error", "eror", "8: Write a caret line"),
                arguments("fix: node1", "fix: node2", "9: No offered fix says this"),
                arguments("# fix: node1", "# fix: node1\n# no fix", "10: The fix"),
                arguments("# fix: node1", "# fix: node1\n# note: nonsense", "10: No note says this"),
                arguments("# fix: node1\n", "", "9: Name the fix first"),
                arguments("hostname: node1", "hostname: worker", "10: The fix does not give this text"),
                arguments("placed 0", "placed 1", "11: The outcome is: unschedulable, desired 1, placed 0"),
                arguments("expect web", "expect db", "11: This must name one workload"),
                arguments("nodes:", "node:", "13: Unknown key node. Did you mean nodes?"),
                arguments("worker]", "{name: worker, taints: [gpu]}]", "13: Write a taint as kubectl takes it"),
                arguments("worker]", "worker]\npools: {ml: {taints: [gpu]}}", "14: pools.ml.taints[0] must be a taint"),
                arguments("worker]", "worker]\npools: {ml: {mx: 4}}", "14: Unknown key mx."),
                arguments("worker]", "worker]\nonDemand: maybe", "14: onDemand must be true or false."),
                arguments("nodes: [node1, worker]", "nodes: 1000000", "13: Give a count"),
                arguments("nodes: [node1, worker]", "include: gone.yaml", "13: There is no file"),
                arguments("kind: Pod\nmetadata: {name: web}\n", "", "1: This fixture holds no Kubernetes object"));
    }

    @ParameterizedTest(name = "{2}")
    @MethodSource("spoilings")
    void failsASpoiltFixture(String sound, String spoilt, String failure) throws IOException {
        assertThat(run(SOUND.replace(sound, spoilt))).first().asString().startsWith(failure);
    }
}
