package dev.schedlint.editor;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.schedlint.cli.InstalledPrograms;
import dev.schedlint.cli.Program;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

/** Values files and patches in the editor. It is skipped without helm or kustomize. */
class RenderedSourcesIT {
    private static final String ERROR = "\"severity\":1";

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({
        "helm,      prod.yaml,                         genral,                                         general",
        "kustomize, overlays/prod/separate-nodes.yaml, requiredDuringSchedulingIgnoredDuringExecution, podAffinityTerm"
    })
    void theSquiggleFollowsUnsavedText(String tool, String file, String marked, String fix) throws IOException {
        assumeTrue(new InstalledPrograms().run(List.of(tool, "version")).isPresent(), tool + " is not on the PATH");
        Path source = Program.copyExample(tool, folder).resolve(file);
        String saved = Files.readString(source);
        try (FakeEditor editor = FakeEditor.start(Program.in(folder), "--trust")) {
            Buffer buffer = editor.open(source);
            JsonNode squiggle = buffer.awaitDiagnostic(ERROR);
            assertThat(buffer.marked(squiggle)).isEqualTo(marked);

            buffer.apply(buffer.fix(squiggle, fix));
            buffer.awaitNo(ERROR);

            buffer.type(saved + "half: \"typed");
            buffer.awaitDiagnostic("never closed");
        }
        assertThat(source).hasContent(saved);
    }
}
