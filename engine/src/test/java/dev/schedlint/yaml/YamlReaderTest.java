package dev.schedlint.yaml;

import static org.assertj.core.api.Assertions.assertThat;

import dev.schedlint.text.SourceFile;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class YamlReaderTest {
    private static Documents read(String text) {
        return YamlReader.read(new SourceFile(Path.of("a.yaml"), text));
    }

    private static Field only(String text) {
        Documents documents = read(text);
        assertThat(documents.problems()).isEmpty();
        assertThat(documents.roots()).hasSize(1);
        return documents.roots().get(0);
    }

    private static String source(Field field) {
        return field.file().slice(field.written().span());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            yes          | BOOLEAN | true
            Off          | BOOLEAN | false
            n            | BOOLEAN | false
            oN           | STRING  | oN
            "yes"        | STRING  | yes
            010          | NUMBER  | 8
            0o10         | NUMBER  | 8
            08           | NUMBER  | 8
            0x1F         | NUMBER  | 31
            -0b11        | NUMBER  | -3
            1_000        | NUMBER  | 1000
            1e3          | NUMBER  | 1000
            1.10         | NUMBER  | 1.1
            .5           | NUMBER  | 0.5
            0.0          | NUMBER  | 0
            1e21         | NUMBER  | 1e+21
            1e999999999  | STRING  | 1e999999999
            1e-999999999 | NUMBER  | 0
            1:30         | STRING  | 1:30
            2024-01-01   | STRING  | 2024-01-01
            1.2.3        | STRING  | 1.2.3
            100m         | STRING  | 100m
            !!str 12     | STRING  | 12
            !!int "12"   | NUMBER  | 12
            ~            | NULL    | ``
            """)
    void readsScalarsAsKubectlDoes(String written, YamlNode.Type type, String text) {
        YamlNode.Scalar scalar =
                (YamlNode.Scalar) only("a: " + written).get("a").node();
        assertThat(scalar.type()).isEqualTo(type);
        assertThat(scalar.text()).isEqualTo(text);
    }

    @Test
    void laterKeysOverwriteEarlierOnesMergedOrNot() {
        Field root = only("""
                a: &a {k: a, l: a, m: a}
                b: &b {k: b, o: b}
                c: {l: before, <<: [*a, *b], m: after}
                d: {k: 1}
                d: {l: "2"}
                """);
        assertThat(root.get("c").value()).isEqualTo(Map.of("k", "a", "l", "a", "m", "after", "o", "b"));
        assertThat(root.get("d").value()).isEqualTo(Map.of("l", "2"));
    }

    @Test
    void spansCoverContentInUtf16Units() {
        Field root = only(
                "# 😀\r\n---\r\na: &x !!str 😀b # c\r\nb: &y # c\r\n  - [k: v]\r\n  - |\r\n    t\r\n\r\n# end\r\nc: *y\r\n");
        assertThat(source(root.get("a"))).isEqualTo("😀b");
        assertThat(source(root.get("b"))).isEqualTo("- [k: v]\r\n  - |\r\n    t");
        assertThat(source(root.get("b").item(0).item(0))).isEqualTo("k: v");
        assertThat(source(root.get("c"))).isEqualTo("*y");
    }

    @Test
    void readsConcatenatedJsonWithTabs() {
        List<Field> roots = read("---\n{\n\t\"a\\/\":\t[1.0, \"x\\\"\", null ]\n}{\"b\": true}")
                .roots();
        assertThat(roots).hasSize(2);
        Field list = roots.get(0).get("a/");
        assertThat(list.items()).map(YamlReaderTest::source).containsExactly("1.0", "\"x\\\"\"", "null");
        assertThat(source(list)).isEqualTo("[1.0, \"x\\\"\", null ]");
        assertThat(list.file().slice(list.keyLocation().span())).isEqualTo("\"a\\/\"");
        assertThat(roots.get(1).get("b").isTrue()).isTrue();
    }

    @Test
    void readsYamlThatStartsLikeJson() {
        assertThat(only("{\"a\": b} # c").get("a").text()).isEqualTo("b");
        assertThat(only("{\"a\": \"b\"} # c").get("a").text()).isEqualTo("b");
    }

    @Test
    void acceptsWhatKubectlDoesAndTheYamlLibraryDoesNot() {
        assertThat(only("a: \"b\\'c\"\nd: \"e\\\\'\"\nf: 'g\\'").value())
                .isEqualTo(Map.of("a", "b'c", "d", "e\\'", "f", "g\\"));
        assertThat(only("a: [\n\t  b,\n \t c]").get("a").texts()).containsExactly("b", "c");
        assertThat(only("a: b\n  \t\nc: d").value()).isEqualTo(Map.of("a", "b", "c", "d"));
        assertThat(only("a: b\n...\nignored").value()).isEqualTo(Map.of("a", "b"));
    }

    @Test
    void allowsTabsOutsideIndentation() {
        assertThat(only("a:\tb\tc\t# d\ne: \"f\tg\"\t\nh: |\n  \ti\tj\n").value())
                .isEqualTo(Map.of("a", "b\tc", "e", "f\tg", "h", "\ti\tj\n"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            a:⏎→b: 1                       | 2 | indented with a tab
            a:⏎  b: 1⏎→c: 2                | 3 | indented with a tab
            a: "b⏎c: d                     | 1 | quote is never closed
            a: [b⏎c: d                     | 1 | bracket is never closed
            a: 1⏎repl⏎b: 2                 | 2 | A colon
            a:⏎    b: 1⏎  c: 2             | 3 | does not line up
            a: 1⏎  b: 2                    | 2 | cannot start here
            a:⏎\u00A0\u00A0b: 1               | 2 | no-break spaces
            a: *b                          | 1 | anchor &b
            a: &a [*a]                     | 1 | anchor &a
            a: "\\q"                       | 1 | backslash
            a: @b                          | 1 | needs quotes
            <<: 1                          | 1 | merge key
            a: 1⏎<<<<<<< HEAD⏎b: 2⏎======= | 2 | merge conflict
            NAME   STATUS   AGE⏎n1 Ready 1d | 1 | -o yaml
            --- a: 1                       | 1 | Only a comment
            {"a": 1⏎"b": 2}                | 2 | not valid JSON
            {⏎  // b⏎  "a": 1}              | 2 | This is a comment
            {"a": [1,                      | 1 | JSON
            """)
    void namesTheCauseAndReadsTheOtherDocuments(String text, int line, String cause) {
        Documents documents = read(text.replace('⏎', '\n').replace('→', '\t') + "\n---\nnext: 1\n");
        assertThat(documents.problems()).singleElement().satisfies(problem -> {
            assertThat(problem.message()).contains(cause);
            assertThat(problem.location().start().line()).isEqualTo(line);
        });
        assertThat(documents.roots()).map(root -> root.get("next").text()).containsExactly("1");
    }

    @Test
    void refusesInputPastEachLimit() {
        StringBuilder laughs = new StringBuilder("a0: &a0 [x, x]\n");
        StringBuilder tower = new StringBuilder("a0: &a0 x\n");
        for (int i = 1; i < 300; i++) {
            laughs.append("a%d: &a%<d [*a%d, *a%<d]\n".formatted(i, i - 1));
            tower.append("a%d: &a%<d [*a%d]\n".formatted(i, i - 1));
        }
        Map.of(
                        laughs.toString(), "400,000 keys and values",
                        tower.toString(), "200 levels",
                        "[".repeat(100_000), "200 levels",
                        "{\"a\":".repeat(100_000), "200 levels",
                        "---\n".repeat(20_001), "20,000 documents",
                        "#".repeat(SourceFile.MAX_SIZE + 1), "16 MiB")
                .forEach((text, limit) -> assertThat(read(text).problems())
                        .singleElement()
                        .satisfies(problem -> assertThat(problem.message()).contains(limit)));
    }
}
