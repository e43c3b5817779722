package dev.schedlint.policy;

import dev.schedlint.drools.RuleInfo;
import dev.schedlint.text.PortablePaths;
import dev.schedlint.text.SourceFile;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.jar.Attributes;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import java.util.zip.ZipException;
import org.jspecify.annotations.Nullable;

/**
 * A jar of rules. It holds their DRL and their pages and no classes, so that every later release can compile it for
 * itself.
 */
public final class PackJar {
    private static final int FORMAT = 1;
    private static final String FORMAT_KEY = "Schedlint-Pack-Format";
    private static final String SOURCES = "rules/";
    private static final String PAGES = "pages/";
    private static final String PAGE_EXTENSION = ".md";

    /** Fixed, so that the same rules give the same bytes. */
    private static final LocalDateTime WRITTEN = LocalDateTime.of(2000, 1, 1, 0, 0);

    private PackJar() {}

    /** The jar of a policy that was loaded from one folder. */
    public static byte[] write(Policy policy, Path folder, String name, String version) throws IOException {
        Map<String, String> entries = new TreeMap<>();
        for (SourceFile source : policy.sources()) {
            entries.put(SOURCES + PortablePaths.relative(folder, source.path()), source.text());
        }
        for (RuleInfo rule : policy.ownRules()) {
            policy.page(rule.from(name + " " + version))
                    .ifPresent(page -> entries.put(PAGES + rule.id() + PAGE_EXTENSION, page));
        }
        Manifest manifest = new Manifest();
        Attributes attributes = manifest.getMainAttributes();
        attributes.put(Attributes.Name.MANIFEST_VERSION, "1.0");
        attributes.putValue(FORMAT_KEY, String.valueOf(FORMAT));
        attributes.put(Attributes.Name.IMPLEMENTATION_TITLE, name);
        attributes.put(Attributes.Name.IMPLEMENTATION_VERSION, version);
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (JarOutputStream jar = new JarOutputStream(bytes)) {
            jar.putNextEntry(entry(JarFile.MANIFEST_NAME));
            manifest.write(jar);
            for (Map.Entry<String, String> file : entries.entrySet()) {
                jar.putNextEntry(entry(file.getKey()));
                jar.write(file.getValue().getBytes(StandardCharsets.UTF_8));
            }
        }
        return bytes.toByteArray();
    }

    private static JarEntry entry(String name) {
        JarEntry entry = new JarEntry(name);
        entry.setTimeLocal(WRITTEN);
        return entry;
    }

    static RuleFiles read(Path path) throws IOException {
        try (JarFile jar = new JarFile(path.toFile())) {
            String title = title(jar.getManifest());
            List<SourceFile> sources = new ArrayList<>();
            Map<String, String> pages = new HashMap<>();
            for (JarEntry entry : Collections.list(jar.entries())) {
                String name = entry.getName();
                if (name.startsWith(SOURCES) && name.endsWith(RuleFiles.EXTENSION)) {
                    sources.add(text(jar, entry));
                } else if (name.startsWith(PAGES) && name.endsWith(PAGE_EXTENSION)) {
                    String id = name.substring(PAGES.length(), name.length() - PAGE_EXTENSION.length());
                    pages.put(id, text(jar, entry).text());
                }
            }
            if (sources.isEmpty()) {
                throw new IOException("it holds no .drl file");
            }
            return new RuleFiles(title, sources, pages, List.of());
        } catch (ZipException damaged) {
            throw new IOException("it is not a jar, or it is damaged", damaged);
        }
    }

    private static String title(@Nullable Manifest manifest) throws IOException {
        Attributes attributes = manifest == null ? new Attributes() : manifest.getMainAttributes();
        String format = attributes.getValue(FORMAT_KEY);
        if (format == null) {
            throw new IOException("it was not made by `schedlint rules pack`");
        }
        if (!format.equals(String.valueOf(FORMAT))) {
            throw new IOException("it is in format " + format + ", which needs a newer schedlint");
        }
        return attributes.getValue(Attributes.Name.IMPLEMENTATION_TITLE) + " "
                + attributes.getValue(Attributes.Name.IMPLEMENTATION_VERSION);
    }

    private static SourceFile text(JarFile jar, JarEntry entry) throws IOException {
        try (InputStream in = jar.getInputStream(entry)) {
            return SourceFile.read(Path.of(jar.getName() + "!", entry.getName()), in);
        }
    }
}
