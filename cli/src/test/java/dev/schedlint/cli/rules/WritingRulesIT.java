package dev.schedlint.cli.rules;

import static org.assertj.core.api.Assertions.assertThat;

import dev.schedlint.cli.Program;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Follows docs/writing-rules.md. A block of code is saved under the name that the text before it ends with, and a
 * console block is run: what it shows must be in the output, in order.
 */
class WritingRulesIT {
    private static final Pattern BLOCK = Pattern.compile("(?ms)(?:`([^`\\s]+)`:\\R+)?^```(\\w+)\\R(.*?)^```");

    @TempDir
    Path repository;

    @Test
    void everyStepDoesWhatTheGuideSays() throws IOException {
        String guide = Files.readString(Program.PROJECT.resolve("docs/writing-rules.md"));
        for (MatchResult block : BLOCK.matcher(guide).results().toList()) {
            if (block.group(2).equals("console")) {
                type(block.group(3));
            } else {
                Files.writeString(repository.resolve(block.group(1)), block.group(3));
            }
        }

        assertThat(repository.resolve("web.yaml")).content().contains("cpu: 250m", "memory: 256Mi");
    }

    private void type(String session) {
        List<String> steps = List.of(session.substring(2).split("(?m)^\\$ (?!echo)"));
        for (String step : steps) {
            List<String> lines = step.lines().toList();
            int echo = lines.indexOf("$ echo $?");
            List<String> words = List.of(lines.get(0).split(" "));
            assertThat(words).startsWith("schedlint");

            Program.Result result =
                    Program.in(repository).run(words.subList(1, words.size()).toArray(String[]::new));

            String output = result.out() + result.err();
            assertThat(result.status())
                    .as("%s%n%s", lines.get(0), output)
                    .isEqualTo(echo < 0 ? 0 : Integer.parseInt(lines.get(echo + 1)));
            List<String> shown = lines.subList(1, echo < 0 ? lines.size() : echo);
            if (!shown.isEmpty()) {
                assertThat(output.replace('\\', '/')).as(lines.get(0)).containsSubsequence(shown);
            }
        }
    }
}
