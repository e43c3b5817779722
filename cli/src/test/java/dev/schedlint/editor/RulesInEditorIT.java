package dev.schedlint.editor;

import static org.assertj.core.api.Assertions.assertThat;

import dev.schedlint.cli.Program;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** An organisation's rules in the language server. */
class RulesInEditorIT {
    @TempDir
    Path folder;

    static String rule(String action, String message) {
        return """
                rule "too-many-replicas"
                    @severity("warning")
                    @summary("More replicas than the platform team allows.")
                when
                    $workload : Workload(replicas > 2)
                then
                    %s
                    insert(Finding.at($workload.replicasField(), "%s"));
                end
                """.formatted(action, message);
    }

    @BeforeEach
    void writeWorkspace() throws IOException {
        Program.copyExample("incidents/anti-affinity", folder);
        Files.writeString(
                folder.resolve(".schedlint.yaml"), "clusters: {prod: {snapshot: cluster.yaml}}\nrules: [policy]\n");
        Files.createDirectory(folder.resolve("policy"));
    }

    private Path write(String rule) throws IOException {
        return Files.writeString(folder.resolve("policy/replicas.drl"), rule);
    }

    @Test
    void nothingLoadsWithoutTrust() throws IOException {
        write(rule("", "Ask first."));
        try (FakeEditor editor = FakeEditor.start(Program.in(folder))) {
            assertThat(editor.open(folder.resolve("web.yaml")).diagnostics())
                    .singleElement()
                    .asString()
                    .contains("2 of 3");
            editor.heard("window/showMessage", "trust");
        }
    }

    @Test
    void aRuleThatPrintsFiresAndIsReloadedAndTheLastGoodOneOutlivesAMistake() throws IOException {
        Path file = write(rule("System.out.println(\"not a message\");", "Ask first."));
        try (FakeEditor editor = FakeEditor.start(Program.in(folder), "--trust")) {
            Buffer web = editor.open(folder.resolve("web.yaml"));
            assertThat(web.awaitDiagnostic("Ask first.").has("codeDescription")).isTrue();

            Buffer rule = editor.open(file);
            rule.replace("Ask first.", "Two at most.");
            rule.save();
            web.awaitDiagnostic("Two at most.");

            rule.replace("(replicas >", "(replica >");
            rule.save();
            assertThat(rule.marked(rule.awaitDiagnostic("broken-rule"))).isEqualTo("replica");
            web.replace("replicas: 3", "replicas: 4");
            web.awaitDiagnostic("Two at most.");
        }
    }

    @Test
    void aRuleThatHangsEndsTheServerAndTheNextOneRunsWithoutIt() throws Exception {
        Path file = write(
                rule("while (System.nanoTime() != 0) { java.util.concurrent.locks.LockSupport.park(); }", "Never."));
        Program program = Program.in(folder).env("SCHEDLINT_RULE_TIMEOUT", "3");
        try (FakeEditor editor = FakeEditor.start(program, "--trust")) {
            editor.open(folder.resolve("web.yaml"));

            editor.heard("window/showMessage", "too-many-replicas");
            assertThat(editor.exitStatus()).isNotZero();
        }
        try (FakeEditor editor = FakeEditor.start(program, "--trust")) {
            editor.open(folder.resolve("web.yaml")).awaitDiagnostic("2 of 3");

            assertThat(editor.published(file.toUri().toString(), any -> true).toString())
                    .contains("did not finish");
        }
    }
}
