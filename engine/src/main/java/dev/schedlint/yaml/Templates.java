package dev.schedlint.yaml;

import dev.schedlint.text.SourceFile;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * Tells a template, whose {@code {{ }}} some tool has yet to fill in, from a manifest that only carries such text for
 * a program in the cluster, as alerting rules and ConfigMaps do.
 */
final class Templates {
    private static final Set<String> FREE_TEXT = Set.of(
            "annotations",
            "data",
            "stringData",
            "args",
            "command",
            "env",
            "httpHeaders",
            "volumeAttributes",
            "options",
            "status");
    private static final Pattern BLOCK_SCALAR = Pattern.compile("[:-]\\h++[|>][-+\\d]{0,2}\\h*+(?:#.*)?$");
    private static final Pattern HELM_OBJECT =
            Pattern.compile("\\.(?:Values|Release|Chart)\\b|\\{\\{-?\\h*+(?:include|template|tpl)\\b");

    private Templates() {}

    static boolean isTemplate(SourceFile file, Documents documents) {
        return file.text().contains("{{")
                && (documents.broken().stream()
                                .anyMatch(broken -> broken.syntax() && hasAction(file.slice(broken.text())))
                        || documents.roots().stream().anyMatch(Templates::hasPlaceholder));
    }

    /** In a document that does not parse, only its lines can show whether the braces are outside every string. */
    private static boolean hasAction(String document) {
        int scalarIndent = Integer.MAX_VALUE;
        for (String line : document.lines().toList()) {
            int indent = Layout.skipSpaces(line, 0);
            if (indent > scalarIndent || indent == line.length() || line.charAt(indent) == '#') {
                continue;
            }
            int braces = line.indexOf("{{");
            if (braces >= 0
                    && (isBare(line.substring(0, braces))
                            || HELM_OBJECT.matcher(line).find())) {
                return true;
            }
            scalarIndent = BLOCK_SCALAR.matcher(line).find() ? indent : Integer.MAX_VALUE;
        }
        return false;
    }

    private static boolean isBare(String before) {
        return before.indexOf('"') < 0 && before.indexOf('\'') < 0 && !before.contains(" #");
    }

    /** A template can be valid YAML. It then has braces where Kubernetes would accept none. */
    private static boolean hasPlaceholder(Field object) {
        if (object.get("items").exists()) {
            return object.get("items").items().stream().anyMatch(Templates::hasPlaceholder);
        }
        boolean workload =
                WorkloadKinds.API_VERSIONS.contains(object.get("apiVersion").text());
        return holdsBraces(object.get("apiVersion")) || holdsBraces(workload ? object : object.get("metadata"));
    }

    private static boolean holdsBraces(Field field) {
        return !FREE_TEXT.contains(field.name())
                && (field.text().contains("{{")
                        || field.entries().stream().anyMatch(Templates::holdsBraces)
                        || field.items().stream().anyMatch(Templates::holdsBraces));
    }
}
