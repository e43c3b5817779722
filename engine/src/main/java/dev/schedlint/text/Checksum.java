package dev.schedlint.text;

import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.CodeSource;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import java.util.zip.CRC32C;
import org.jspecify.annotations.Nullable;

/**
 * Tells one content of some files from another. Two CRCs with different polynomials miss a change as seldom as any
 * 64-bit hash, and run at the speed of the disk cache, where SHA-256 would take seconds on a large dump.
 */
public final class Checksum {
    private static @Nullable String program;

    private Checksum() {}

    public static String of(List<Path> files) throws IOException {
        CRC32 first = new CRC32();
        CRC32C second = new CRC32C();
        ByteBuffer buffer = ByteBuffer.allocateDirect(1 << 17);
        long sizes = 0;
        for (Path file : files) {
            try (FileChannel channel = FileChannel.open(file)) {
                sizes = sizes * 31 + channel.size();
                while (channel.read(buffer.clear()) > 0) {
                    first.update(buffer.flip());
                    second.update(buffer.rewind());
                }
            }
        }
        return Long.toHexString(first.getValue() << 32 | second.getValue()) + "-" + Long.toHexString(sizes);
    }

    /** Of the jar, or the folder of classes, that this code runs from. */
    public static synchronized String ofProgram() throws IOException {
        if (program == null) {
            program = of(programFiles());
        }
        return program;
    }

    private static List<Path> programFiles() throws IOException {
        CodeSource source = Checksum.class.getProtectionDomain().getCodeSource();
        if (source == null || !source.getLocation().getProtocol().equals("file")) {
            throw new IOException("The engine does not run from a file.");
        }
        try (Stream<Path> files = Files.walk(Path.of(source.getLocation().toURI()))) {
            return files.filter(Files::isRegularFile).sorted().toList();
        } catch (URISyntaxException notAPath) {
            throw new IOException(notAPath);
        }
    }
}
