package dev.schedlint.cli.live;

import dev.schedlint.workspace.CheckException;
import io.fabric8.kubernetes.client.Config;
import io.fabric8.kubernetes.client.KubernetesClientException;
import io.fabric8.kubernetes.client.http.HttpClient;
import io.fabric8.kubernetes.client.http.HttpRequest;
import io.fabric8.kubernetes.client.http.HttpResponse;
import io.fabric8.kubernetes.client.jdkhttp.JdkHttpClientFactory;
import java.net.ConnectException;
import java.net.http.HttpTimeoutException;
import java.nio.channels.UnresolvedAddressException;
import java.time.Duration;
import java.util.Objects;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javax.net.ssl.SSLException;
import org.apache.commons.lang3.exception.ExceptionUtils;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** A connection to one API server. It can only GET. */
final class ApiServer implements AutoCloseable {
    private static final int RETRIES = 4;
    private static final int UNAUTHORIZED = 401;

    private final Supplier<Config> login;
    private final Duration patience;
    private Config config;
    private HttpClient http;

    /** An answer, which may be a refusal. */
    @SuppressWarnings("ArrayRecordComponent") // A page is megabytes, and is read once.
    record Reply(int status, byte[] body) {
        /** The text at a JSON pointer; empty where there is none. */
        String text(String pointer) {
            try {
                JsonNode value = JsonMapper.shared().readTree(body).at(pointer);
                return value.isString() ? value.asString() : "";
            } catch (JacksonException notJson) {
                return "";
            }
        }
    }

    ApiServer(Supplier<Config> login, Duration patience) {
        this.login = login;
        this.patience = patience;
        this.config = login.get();
        this.http = connect(config);
    }

    private static HttpClient connect(Config config) {
        config.setRequestRetryBackoffLimit(RETRIES);
        config.setUserAgent("schedlint");
        config.setHttp2Disable(true);
        try {
            return new JdkHttpClientFactory().newBuilder(config).build();
        } catch (KubernetesClientException | IllegalArgumentException unusable) {
            throw new CheckException("Cannot use the kubeconfig's certificates or proxy: " + cause(unusable) + ".");
        }
    }

    String address() {
        return config.getMasterUrl().replaceFirst("/+$", "");
    }

    Reply get(String path) {
        Reply reply = send(path);
        if (reply.status() == UNAUTHORIZED) {
            // A token may expire while a large cluster is read.
            http.close();
            config = login.get();
            http = connect(config);
            reply = send(path);
        }
        if (reply.status() == UNAUTHORIZED) {
            throw new CheckException("The cluster at " + address() + " refused the credentials. Log in again.");
        }
        return reply;
    }

    private Reply send(String path) {
        try {
            HttpRequest.Builder request = http.newHttpRequestBuilder()
                    .uri(address() + path)
                    .header("Accept", "application/json")
                    .timeout(patience.toMillis(), TimeUnit.MILLISECONDS);
            if (config.getImpersonateUsername() != null) {
                request.header("Impersonate-User", config.getImpersonateUsername());
                Stream.of(config.getImpersonateGroups()).forEach(group -> request.header("Impersonate-Group", group));
            }
            HttpResponse<byte[]> response =
                    http.sendAsync(request.build(), byte[].class).get(patience.toMillis(), TimeUnit.MILLISECONDS);
            return new Reply(response.code(), Objects.requireNonNullElse(response.body(), new byte[0]));
        } catch (ExecutionException | TimeoutException | IllegalArgumentException failure) {
            throw new CheckException("Cannot reach the cluster at " + address() + ": " + reason(failure) + ".");
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
            throw new CancellationException();
        }
    }

    private String reason(Throwable failure) {
        String reason = cause(failure);
        for (Throwable link : ExceptionUtils.getThrowableList(failure)) {
            if (link instanceof TimeoutException || link instanceof HttpTimeoutException) {
                return "it did not answer in " + patience.toSeconds() + " s. Allow more with --timeout";
            } else if (link instanceof SSLException) {
                return "TLS failed: " + cause(link);
            } else if (link instanceof UnresolvedAddressException) {
                return "its name is not known";
            } else if (link instanceof ConnectException) {
                reason = "the connection was refused";
            }
        }
        return reason;
    }

    private static String cause(Throwable failure) {
        Throwable root = ExceptionUtils.getRootCause(failure);
        return Objects.requireNonNullElse(root.getMessage(), root.getClass().getSimpleName());
    }

    @Override
    public void close() {
        http.close();
    }
}
