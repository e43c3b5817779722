package dev.schedlint.lsp;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.jimfs.Configuration;
import com.google.common.jimfs.Jimfs;
import java.nio.file.FileSystem;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class FileUrisTest {
    private static final FileSystem WINDOWS = Jimfs.newFileSystem(Configuration.windows());
    private static final FileSystem UNIX = Jimfs.newFileSystem(Configuration.unix());

    @ParameterizedTest
    @CsvSource({
        "file:///c%3A/My%20Repo/web.yaml, C:\\My Repo\\web.yaml",
        "file:///C:/My Repo/sub/../WEB.yaml, C:\\My Repo\\web.yaml",
        "file:/C:/web.yaml, C:\\web.yaml",
        "file://localhost/C:/web.yaml, C:\\web.yaml",
        "file://wsl%24/Ubuntu/home/web.yaml, \\\\wsl$\\Ubuntu\\home\\web.yaml"
    })
    void readsWindowsUrisInEverySpelling(String uri, String path) {
        assertThat(FileUris.path(uri, WINDOWS)).contains(WINDOWS.getPath(path));
    }

    @ParameterizedTest
    @CsvSource({
        "file:///repo/c++/a%23b%25.yaml, /repo/c++/a#b%.yaml",
        "file:///d%C3%A9p%C3%B4t/web.yaml, /dépôt/web.yaml",
        "file:///dépôt/[env]/web.yaml, /dépôt/[env]/web.yaml"
    })
    void readsUnixUrisEscapedOrNot(String uri, String path) {
        assertThat(FileUris.path(uri, UNIX)).contains(UNIX.getPath(path));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "untitled:Untitled-1",
                "git:/repo/web.yaml?ref",
                "file://",
                "file:///",
                "file:///%zz",
                "file:///a%00"
            })
    void takesNothingElseForAFile(String uri) {
        assertThat(FileUris.path(uri, UNIX)).isEmpty();
        assertThat(FileUris.path(uri, WINDOWS)).isEmpty();
    }
}
