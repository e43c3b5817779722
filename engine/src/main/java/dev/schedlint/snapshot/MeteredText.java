package dev.schedlint.snapshot;

import java.io.BufferedInputStream;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.util.function.LongConsumer;
import java.util.zip.GZIPInputStream;
import org.yaml.snakeyaml.reader.UnicodeReader;

/** The text of a snapshot, decompressed and decoded, held to the {@link Limits} on size as it is read. */
final class MeteredText extends Reader {
    private static final int BUFFER = 1 << 16;

    private final Reader text;
    private long bytes;
    private long chars;
    private long objectStart;

    /** Tells the listener how many bytes have been read so far. */
    MeteredText(InputStream in, LongConsumer listener) throws IOException {
        InputStream counted = new FilterInputStream(in) {
            @Override
            public int read(byte[] buffer, int offset, int length) throws IOException {
                int count = super.read(buffer, offset, length);
                bytes += Math.max(0, count);
                listener.accept(bytes);
                return count;
            }

            /** A pipe's channel throws when asked, and gzip stops at the end of a member when told 0. */
            @Override
            public int available() {
                return 1;
            }
        };
        InputStream raw = new BufferedInputStream(counted, BUFFER);
        raw.mark(2);
        boolean compressed = (raw.read() | raw.read() << 8) == GZIPInputStream.GZIP_MAGIC;
        raw.reset();
        text = new UnicodeReader(compressed ? new GZIPInputStream(raw, BUFFER) : raw);
    }

    void startObject() {
        objectStart = chars;
    }

    @Override
    public int read(char[] buffer, int offset, int length) throws IOException {
        int count = text.read(buffer, offset, length);
        chars += Math.max(0, count);
        if (chars > Limits.FILE_BYTES) {
            throw Limits.fileTooLarge();
        }
        if (chars - objectStart > Limits.OBJECT_CHARS) {
            throw new Malformed("one object is larger than the limit of " + (Limits.OBJECT_CHARS >> 20) + " MiB");
        }
        if (chars > Limits.OBJECT_CHARS && chars > bytes * Limits.COMPRESSION) {
            throw new Malformed("it unpacks to more than the limit of " + Limits.COMPRESSION + " times its size");
        }
        return count;
    }

    @Override
    public void close() throws IOException {
        text.close();
    }
}
