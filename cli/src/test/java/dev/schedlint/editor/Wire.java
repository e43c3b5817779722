package dev.schedlint.editor;

import java.io.BufferedInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** The protocol's framing, read strictly, so that any stray output of the server fails a test. */
final class Wire {
    private static final Pattern HEADER = Pattern.compile("Content-Length: (\\d+)\r\n\r\n");

    private final InputStream in;
    private final OutputStream out;

    Wire(Process server) {
        in = new BufferedInputStream(server.getInputStream());
        out = server.getOutputStream();
    }

    synchronized void send(Map<String, ?> fields) {
        Map<String, Object> message = new HashMap<>(fields);
        message.put("jsonrpc", "2.0");
        byte[] body = JsonMapper.shared().writeValueAsBytes(message);
        try {
            out.write(("Content-Length: " + body.length + "\r\n\r\n").getBytes(StandardCharsets.UTF_8));
            out.write(body);
            out.flush();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    JsonNode receive() throws IOException {
        StringBuilder header = new StringBuilder();
        while (header.indexOf("\r\n\r\n") < 0) {
            int next = in.read();
            if (next < 0) {
                throw new EOFException("The server ended. " + header);
            }
            header.append((char) next);
        }
        Matcher length = HEADER.matcher(header);
        if (!length.matches()) {
            throw new IOException("Not a header: " + header);
        }
        return JsonMapper.shared().readTree(in.readNBytes(Integer.parseInt(length.group(1))));
    }
}
