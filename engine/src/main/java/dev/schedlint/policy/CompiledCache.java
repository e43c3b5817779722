package dev.schedlint.policy;

import dev.schedlint.drools.RuleFault;
import dev.schedlint.drools.RulePack;
import dev.schedlint.text.AtomicFile;
import java.io.BufferedInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.time.Duration;
import java.time.Instant;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import java.util.zip.ZipOutputStream;
import org.jspecify.annotations.Nullable;

/**
 * Compiled rules on disk, under a digest of their text and of the program, so that an entry is never stale. A cache that
 * cannot be read or written only costs time.
 */
final class CompiledCache {
    private static final Duration KEPT_FOR = Duration.ofDays(30);
    private static final String CLASSES = ".zip";
    private static final String HANGS = ".hangs";

    private final @Nullable Path folder;

    /** Keeps nothing where the folder is null. */
    CompiledCache(@Nullable Path cache) {
        this.folder = cache == null ? null : cache.resolve("rules-1");
    }

    Optional<Map<String, byte[]>> compiled(RuleGroup group) {
        if (folder == null) {
            return Optional.empty();
        }
        Map<String, byte[]> files = new HashMap<>();
        try (ZipInputStream zip = new ZipInputStream(
                new BufferedInputStream(Files.newInputStream(folder.resolve(key(group) + CLASSES))))) {
            for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
                files.put(entry.getName(), zip.readAllBytes());
            }
        } catch (IOException absentOrDamaged) {
            return Optional.empty();
        }
        return files.containsKey(RulePack.INDEX) ? Optional.of(files) : Optional.empty();
    }

    void keep(RuleGroup group, Map<String, byte[]> files) {
        // The index goes last, so that an entry which is cut short lacks it.
        List<String> names = files.keySet().stream()
                .sorted(Comparator.comparing(RulePack.INDEX::equals))
                .toList();
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
            for (String name : names) {
                zip.putNextEntry(new ZipEntry(name));
                zip.write(files.get(name));
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        write(group, CLASSES, bytes.toByteArray());
    }

    /** The rules that hung when this text last ran. */
    List<RuleFault> hangs(RuleGroup group) {
        try {
            return folder == null
                    ? List.of()
                    : Files.readAllLines(folder.resolve(key(group) + HANGS)).stream()
                            .map(line -> line.split("\t", 2))
                            .filter(columns -> columns.length == 2)
                            .map(columns -> new RuleFault(columns[1], columns[0]))
                            .toList();
        } catch (IOException none) {
            return List.of();
        }
    }

    void addHangs(RuleGroup group, List<RuleFault> faults) {
        String lines = Stream.concat(hangs(group).stream(), faults.stream())
                .map(fault -> fault.cause() + "\t" + fault.rule() + "\n")
                .collect(Collectors.joining());
        write(group, HANGS, lines.getBytes(StandardCharsets.UTF_8));
    }

    private void write(RuleGroup group, String extension, byte[] content) {
        if (folder == null) {
            return;
        }
        try {
            Files.createDirectories(folder);
            AtomicFile.write(folder.resolve(key(group) + extension), content);
            prune(folder);
        } catch (IOException unwritable) {
            // The next run does the work again.
        }
    }

    private static void prune(Path folder) throws IOException {
        FileTime oldest = FileTime.from(Instant.now().minus(KEPT_FOR));
        try (Stream<Path> entries = Files.list(folder)) {
            for (Path entry : entries.toList()) {
                if (Files.getLastModifiedTime(entry).compareTo(oldest) < 0) {
                    Files.deleteIfExists(entry);
                }
            }
        }
    }

    private static String key(RuleGroup group) {
        try {
            MessageDigest digest = MessageDigest.getInstance("SHA-256");
            for (String text : group.texts()) {
                digest.update((text.length() + ":" + text).getBytes(StandardCharsets.UTF_8));
            }
            return HexFormat.of().formatHex(digest.digest(ProgramPrint.VALUE.getBytes(StandardCharsets.UTF_8)));
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException(e);
        }
    }
}
