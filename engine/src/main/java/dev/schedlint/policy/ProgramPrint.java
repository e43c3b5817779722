package dev.schedlint.policy;

import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import java.util.zip.ZipFile;

/** Tells one build of the program from another by its content, since compiled rules link against its classes. */
final class ProgramPrint {
    static final String VALUE = compute();

    private ProgramPrint() {}

    private static String compute() {
        try {
            Path code = Path.of(ProgramPrint.class
                    .getProtectionDomain()
                    .getCodeSource()
                    .getLocation()
                    .toURI());
            return Runtime.version().feature() + "-" + (Files.isDirectory(code) ? ofFolder(code) : ofJar(code));
        } catch (IOException | URISyntaxException e) {
            throw new IllegalStateException("Cannot read the program's own classes.", e);
        }
    }

    private static long ofJar(Path file) throws IOException {
        try (ZipFile jar = new ZipFile(file.toFile())) {
            return jar.stream().mapToLong(entry -> entry.getCrc()).reduce(0, (sum, next) -> sum * 31 + next);
        }
    }

    private static long ofFolder(Path folder) throws IOException {
        CRC32 sum = new CRC32();
        try (Stream<Path> files = Files.walk(folder)) {
            for (Path file : files.filter(Files::isRegularFile).sorted().toList()) {
                sum.update(Files.readAllBytes(file));
            }
        }
        return sum.getValue();
    }
}
