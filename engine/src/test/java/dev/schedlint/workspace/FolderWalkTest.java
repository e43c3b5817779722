package dev.schedlint.workspace;

import static org.assertj.core.api.Assertions.assertThat;

import dev.schedlint.config.Config;
import dev.schedlint.text.AtomicFile;
import dev.schedlint.text.PortablePaths;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class FolderWalkTest {
    @TempDir
    Path repo;

    private void create(String... files) throws IOException {
        for (String file : files) {
            Files.createDirectories(repo.resolve(file).getParent());
            Files.createFile(repo.resolve(file));
        }
    }

    private List<String> walk(String folder) {
        return new FolderWalk(repo.resolve(folder), Config.NONE.exclude())
                .files().stream()
                        .map(file -> PortablePaths.relative(repo, file))
                        .toList();
    }

    @Test
    void takesYamlAndJsonButNothingHidden() throws IOException {
        create(
                "a.yaml",
                "b.YML",
                "odd [name] #1/c.json",
                "notes.md",
                ".hidden.yaml",
                ".github/ci.yaml",
                "node_modules/x/p.json");

        assertThat(walk("")).containsExactly("a.yaml", "b.YML", "odd [name] #1/c.json");
    }

    @Test
    void obeysEachGitignoreFromTheRepositorysRootDown() throws IOException {
        create(".git/HEAD", "k8s/a.yaml", "k8s/out/b.yaml", "k8s/c.gen.yaml", "k8s/app/d.gen.yaml");
        Files.writeString(repo.resolve(".gitignore"), "out/\r\n*.gen.yaml\r\n");
        Files.writeString(repo.resolve("k8s/app/.gitignore"), "!d.gen.yaml\n");

        assertThat(walk("k8s")).containsExactly("k8s/a.yaml", "k8s/app/d.gen.yaml");
        assertThat(walk("k8s/out")).as("an ignored folder that is asked for").containsExactly("k8s/out/b.yaml");
    }

    @Test
    void stopsAtAFolderWithItsOwnConfig() throws IOException {
        create("a.yaml", "team/.schedlint.yaml", "team/b.yaml");

        assertThat(walk("")).containsExactly("a.yaml");
        assertThat(new FolderWalk(repo, Config.NONE.exclude()).governed()).containsExactly(repo.resolve("team"));
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void followsLinksAndTakesEachFileOnce() throws IOException {
        create("k8s/web.yaml", "shared/db.yaml", "other.yaml");
        Map<String, String> links = Map.of(
                "alias.yaml",
                "web.yaml",
                "loop",
                ".",
                "up",
                "..",
                "lib",
                "../shared",
                "self.yaml",
                "self.yaml",
                "gone.yaml",
                "nowhere");
        for (Map.Entry<String, String> link : links.entrySet()) {
            Files.createSymbolicLink(repo.resolve("k8s").resolve(link.getKey()), Path.of(link.getValue()));
        }

        assertThat(walk("k8s")).containsExactly("k8s/web.yaml", "k8s/lib/db.yaml");
    }

    @Test
    void takesNoDraftThatAKilledWriteWouldLeave() throws IOException {
        create("web.yaml");

        AtomicFile.write(repo.resolve("web.yaml"), out -> {
            assertThat(repo.toFile().list()).hasSize(2);
            assertThat(walk("")).containsExactly("web.yaml");
        });
    }
}
