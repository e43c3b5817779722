package dev.schedlint.controlplane;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandlers;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.security.cert.Certificate;
import java.security.cert.CertificateFactory;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CancellationException;
import javax.net.ssl.SSLContext;
import javax.net.ssl.TrustManagerFactory;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** An administrator's client for one API server. A refused request throws {@link ApiException}. */
public final class Api {
    private static final JsonNode AT_ONCE = Json.object("gracePeriodSeconds", 0, "propagationPolicy", "Background");

    private final String server;
    private final String token;
    private final HttpClient http;

    Api(String server, String token, Path certificates) throws IOException, GeneralSecurityException {
        this.server = server;
        this.token = token;
        this.http = HttpClient.newBuilder()
                .version(HttpClient.Version.HTTP_1_1)
                .proxy(HttpClient.Builder.NO_PROXY)
                .sslContext(trusting(certificates))
                .build();
    }

    /** Sends a request. The body of a PATCH is a merge patch. */
    public ObjectNode call(String method, String path, @Nullable JsonNode body) {
        HttpRequest request = HttpRequest.newBuilder(URI.create(server + path))
                .timeout(Duration.ofMinutes(2))
                .header("Authorization", "Bearer " + token)
                .header("Content-Type", method.equals("PATCH") ? "application/merge-patch+json" : "application/json")
                .method(method, body == null ? BodyPublishers.noBody() : BodyPublishers.ofString(body.toString()))
                .build();
        HttpResponse<String> response;
        try {
            response = http.send(request, BodyHandlers.ofString());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CancellationException();
        }
        ObjectNode reply = response.body().startsWith("{")
                ? (ObjectNode) Json.MAPPER.readTree(response.body())
                : Json.object("message", response.body());
        if (response.statusCode() >= 400) {
            throw new ApiException(response.statusCode(), Json.text(reply, "/message"));
        }
        return reply;
    }

    /** Sends a request that may lose a race with a controller: the object may be gone, or there already. */
    public void attempt(String method, String path, JsonNode body) {
        try {
            call(method, path, body);
        } catch (ApiException e) {
            if (e.status() != 404 && e.status() != 409) {
                throw e;
            }
        }
    }

    public ObjectNode get(String path) {
        return call("GET", path, null);
    }

    /** The objects of a kind in all namespaces. */
    public List<ObjectNode> list(Kind kind) {
        return get(kind.collection(""))
                .path("items")
                .valueStream()
                .map(item -> kind.typed((ObjectNode) item))
                .toList();
    }

    /** Creates an object, or replaces the one of that name. Unknown fields are refused, as kubectl has it. */
    public ObjectNode apply(JsonNode object) {
        String strictly = "?fieldValidation=Strict";
        try {
            return call("POST", Kind.of(object).collection(Json.namespace(object)) + strictly, object);
        } catch (ApiException e) {
            if (e.status() != 409) {
                throw e;
            }
            return call("PUT", Kind.address(object) + strictly, object);
        }
    }

    /** Deletes an object or a collection without a grace period. */
    public void delete(String path) {
        attempt("DELETE", path, AT_ONCE);
    }

    private static SSLContext trusting(Path certificates) throws IOException, GeneralSecurityException {
        KeyStore store = KeyStore.getInstance(KeyStore.getDefaultType());
        store.load(null, null);
        try (InputStream in = Files.newInputStream(certificates)) {
            for (Certificate certificate :
                    CertificateFactory.getInstance("X.509").generateCertificates(in)) {
                store.setCertificateEntry("certificate-" + store.size(), certificate);
            }
        }
        TrustManagerFactory trust = TrustManagerFactory.getInstance(TrustManagerFactory.getDefaultAlgorithm());
        trust.init(store);
        SSLContext context = SSLContext.getInstance("TLS");
        context.init(null, trust.getTrustManagers(), null);
        return context;
    }
}
