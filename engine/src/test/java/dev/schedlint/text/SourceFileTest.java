package dev.schedlint.text;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SourceFileTest {
    private static SourceFile read(byte[] bytes) throws IOException {
        return SourceFile.read(Path.of("a.yaml"), new ByteArrayInputStream(bytes));
    }

    @ParameterizedTest
    @CsvSource({"UTF-8,false", "UTF-8,true", "UTF-16LE,true", "UTF-16BE,true"})
    void writesAnEditedFileBackAsItCame(Charset charset, boolean marked) throws IOException {
        String mark = marked ? "\uFEFF" : "";
        SourceFile file = read((mark + "a: é😀\r\n").getBytes(charset));
        assertThat(file.text()).isEqualTo("a: é😀\r\n");
        SourceFile edited = file.edited(List.of(new TextEdit(new Location(file, new Span(0, 1)), "b")));
        assertThat(edited.bytes()).isEqualTo((mark + "b: é😀\r\n").getBytes(charset));
    }

    @Test
    void readsAnEmptyFile() throws IOException {
        assertThat(read(new byte[0]).bytes()).isEmpty();
    }

    @Test
    void refusesWhatItCouldNotWriteBack() {
        assertThatThrownBy(() -> read("# café\n".getBytes(StandardCharsets.ISO_8859_1)))
                .hasMessageContaining("save it as UTF-8");
        assertThatThrownBy(() -> read(new byte[SourceFile.MAX_SIZE + 1])).hasMessageContaining("16 MiB");
    }

    @Test
    void countsEveryKindOfLineEnd() {
        SourceFile file = new SourceFile(Path.of("a"), "a\r\nb\rc\n😀d");
        assertThat(file.position(9)).isEqualTo(new Position(4, 3));
        assertThat(file.offset(new Position(2, 9))).isEqualTo(4);
    }
}
