package dev.schedlint.editor;

import static org.assertj.core.api.Assertions.assertThat;

import dev.schedlint.cli.Program;
import java.util.List;
import org.junit.jupiter.api.Test;

class ServerLifeIT {
    private final Program program = Program.in(Program.PROJECT);

    @Test
    void endsCleanlyWhenAskedTo() throws Exception {
        try (FakeEditor editor = FakeEditor.start(program, "--stdio")) {
            editor.ask("shutdown", List.of());
            editor.tell("exit", List.of());

            assertThat(editor.exitStatus()).isZero();
        }
    }

    @Test
    void endsWhenItsInputDoes() throws Exception {
        try (FakeEditor editor = FakeEditor.start(program)) {
            editor.open(Program.PROJECT.resolve("examples/healthy/web.yaml"));

            editor.server().getOutputStream().close();

            assertThat(editor.exitStatus()).isOne();
        }
    }

    @Test
    void endsWhenTheEditorDiesWithThePipeStillOpen() throws Exception {
        Process standIn = program.process("lsp").start();
        try (FakeEditor editor = FakeEditor.start(program, standIn.pid())) {
            standIn.destroyForcibly();

            assertThat(editor.exitStatus()).isOne();
        } finally {
            standIn.destroyForcibly();
        }
    }
}
