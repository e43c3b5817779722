package dev.schedlint.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class LauncherIT {
    private static final Path INSTALLED = Program.install("launcher-test");
    private static final Path LIB = INSTALLED.resolve("lib");

    @TempDir
    Path folder;

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "That launcher makes no archive.")
    void aDamagedClassArchiveIsMadeAgainAndOldOnesAreDropped() throws IOException {
        Program program = Program.in(Program.copyExample("healthy", folder)).from(INSTALLED);
        assertThat(program.run("--version").status()).isZero();
        Path archive = archives().get(0);
        try (RandomAccessFile file = new RandomAccessFile(archive.toFile(), "rw")) {
            file.setLength(file.length() / 2);
        }
        for (int old = 1; old <= 3; old++) {
            Files.setLastModifiedTime(
                    Files.createFile(LIB.resolve("classes-old" + old + ".jsa")), FileTime.fromMillis(old * 1000L));
        }

        assertThat(program.env("SCHEDLINT_JAVA_OPTS", "-Xlog:class+load:file=loaded.log")
                        .run("check")
                        .out())
                .contains("1 schedulable");

        assertThat(Files.readAllLines(folder.resolve("loaded.log")))
                .anyMatch(line -> line.endsWith("dev.schedlint.cli.CheckCommand source: shared objects file"));
        assertThat(archives())
                .containsExactlyInAnyOrder(archive, LIB.resolve("classes-old2.jsa"), LIB.resolve("classes-old3.jsa"));
    }

    @Test
    void theUsersHeapLimitOverridesEveryTuning() {
        Program program = Program.in(folder).env("SCHEDLINT_JAVA_OPTS", "-Xmx96m");

        for (String command : List.of("check", "lsp", "why")) {
            Program.Result help = program.run(command, "--help");
            assertThat(help.out()).startsWith("Usage: schedlint " + command);
            assertThat(help.err()).isEmpty();
        }
    }

    private static List<Path> archives() throws IOException {
        try (Stream<Path> files = Files.list(LIB)) {
            return files.filter(file -> file.toString().endsWith(".jsa")).toList();
        }
    }
}
