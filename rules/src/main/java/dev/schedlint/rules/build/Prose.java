package dev.schedlint.rules.build;

import dev.schedlint.api.Severity;
import dev.schedlint.drools.RuleInfo;
import dev.schedlint.drools.RulePack;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The written part of a built-in rule's page: {@code pages/RULE-ID.md}. A rule that Java reports has no DRL to hold its
 * metadata, so its prose starts with that, as front matter.
 */
public record Prose(Optional<RuleInfo> reportedByJava, String sections) {
    private static final Pattern FRONT_MATTER = Pattern.compile("\\A---\\Rseverity: (\\w+)\\Rsummary: (.+)\\R---\\R");

    public static Prose read(Path file) throws IOException {
        String text = Files.readString(file);
        Matcher front = FRONT_MATTER.matcher(text);
        if (!front.find()) {
            return new Prose(Optional.empty(), text);
        }
        String id = String.valueOf(file.getFileName()).replaceFirst("\\.md$", "");
        Severity severity = Severity.valueOf(front.group(1).toUpperCase(Locale.ROOT));
        return new Prose(
                Optional.of(new RuleInfo(id, severity, front.group(2), "", RulePack.BUILT_IN, false, false)),
                text.substring(front.end()));
    }
}
