package dev.schedlint.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.Writer;
import java.util.List;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.regex.Pattern;

/** Loads the classes that most runs need. The launcher has the JVM list them, and archives them for a quick start. */
final class Rehearsal {
    /** What the commands that cannot be rehearsed, such as the language server, load. */
    private static final Pattern WANTED =
            Pattern.compile("(dev/schedlint|org/eclipse/lsp4j|com/google/gson)/[\\w/$]+\\.class");

    private Rehearsal() {}

    /** Takes a folder of manifests to check. */
    public static void main(String[] args) throws IOException {
        PrintWriter nowhere = new PrintWriter(Writer.nullWriter());
        for (String format : List.of("text", "json")) {
            Main.run(nowhere, nowhere, "check", "--no-cache", "--untrusted", "--format", format, args[0]);
        }
        try (JarFile jar = new JarFile(System.getProperty("java.class.path"))) {
            jar.stream()
                    .map(JarEntry::getName)
                    .filter(WANTED.asMatchPredicate())
                    .forEach(Rehearsal::load);
        }
    }

    private static void load(String entry) {
        try {
            Class.forName(
                    entry.replaceFirst("\\.class$", "").replace('/', '.'), false, Rehearsal.class.getClassLoader());
        } catch (ClassNotFoundException | LinkageError optional) {
            // It needs a library that the program does not carry, so no run will load it either.
        }
    }
}
