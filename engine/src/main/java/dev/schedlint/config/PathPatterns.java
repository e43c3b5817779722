package dev.schedlint.config;

import dev.schedlint.text.PortablePaths;
import java.nio.file.Path;
import java.util.List;
import org.eclipse.jgit.ignore.FastIgnoreRule;

/** Patterns in the syntax of {@code .gitignore}, relative to a folder. One that names a folder covers all in it. */
public final class PathPatterns {
    private final Path root;
    private final List<FastIgnoreRule> rules;

    PathPatterns(Path root, List<String> patterns) {
        this.root = root;
        this.rules = patterns.stream()
                .map(pattern -> pattern.replaceFirst("^\\./?$", "*").replaceFirst("^(!?)\\./", "$1/"))
                .map(FastIgnoreRule::new)
                .toList();
    }

    /** Whether the last pattern that matches is not a negated one. */
    public boolean matches(Path path, boolean folder) {
        if (rules.isEmpty() || !path.startsWith(root)) {
            return false;
        }
        String relative = PortablePaths.relative(root, path);
        boolean matched = false;
        for (FastIgnoreRule rule : rules) {
            if (rule.isMatch(relative, folder)) {
                matched = rule.getResult();
            }
        }
        return matched;
    }

    /** As {@link #matches} for a file, where no patterns at all stand for every file. */
    public boolean covers(Path file) {
        return rules.isEmpty() || matches(file, false);
    }
}
