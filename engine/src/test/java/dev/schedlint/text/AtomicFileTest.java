package dev.schedlint.text;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class AtomicFileTest {
    @TempDir
    Path folder;

    @Test
    void aWriteThatFailsHalfWayLeavesTheOldFileAndNothingElse() throws IOException {
        Path file = Files.writeString(folder.resolve("web.yaml"), "old");

        assertThatIOException()
                .isThrownBy(() -> AtomicFile.write(file, out -> {
                    out.write(new byte[1 << 20]);
                    // This is what a process that is killed now leaves.
                    assertThat(file).hasContent("old");
                    throw new IOException("No space left on device");
                }))
                .withMessage("No space left on device");

        assertThat(file).hasContent("old");
        assertThat(folder.toFile().list()).containsExactly("web.yaml");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void keepsALinkAndTheMode() throws IOException {
        Path file = Files.writeString(folder.resolve("web.yaml"), "old");
        Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rwxr-----"));
        Path link = Files.createSymbolicLink(folder.resolve("link.yaml"), file.getFileName());

        AtomicFile.write(link, "new");

        assertThat(link).isSymbolicLink();
        assertThat(file).hasContent("new");
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
                .isEqualTo("rwxr-----");
    }

    @Test
    void refusesToReplaceWhatIsNoFile() {
        assertThatIOException()
                .isThrownBy(() -> AtomicFile.write(folder, new byte[0]))
                .withMessageContaining("not a regular file");
    }

    @Test
    void aProcessThatIsKilledHalfWayLeavesTheOldFile() throws IOException, InterruptedException {
        Path file = Files.writeString(folder.resolve("web.yaml"), "old");
        Process writer = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-cp",
                        System.getProperty("java.class.path"),
                        Stalling.class.getName(),
                        file.toString())
                .start();
        try {
            assertThat(writer.inputReader().readLine()).isEqualTo("half-way");
        } finally {
            writer.destroyForcibly().waitFor();
        }

        assertThat(file).hasContent("old");
        assertThat(folder.toFile().list()).as("the file and the draft").hasSize(2);
        AtomicFile.write(file, "new");
        assertThat(file).hasContent("new");
    }

    static final class Stalling {
        private Stalling() {}

        public static void main(String[] args) throws IOException {
            AtomicFile.write(Path.of(args[0]), out -> {
                out.write(new byte[1 << 20]);
                System.out.println("half-way");
                // The parent's end of the pipe stays open until the kill.
                out.write(System.in.read());
            });
        }
    }
}
