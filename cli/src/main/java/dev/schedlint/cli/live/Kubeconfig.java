package dev.schedlint.cli.live;

import dev.schedlint.workspace.CheckException;
import io.fabric8.kubernetes.api.model.AuthInfo;
import io.fabric8.kubernetes.api.model.Context;
import io.fabric8.kubernetes.api.model.NamedAuthInfo;
import io.fabric8.kubernetes.api.model.NamedContext;
import io.fabric8.kubernetes.client.Config;
import io.fabric8.kubernetes.client.internal.KubeConfigUtils;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The kubeconfig files that kubectl would read. Of two entries with one name, that in the earlier file counts. */
public final class Kubeconfig {
    private final List<Path> searched;
    private final Map<String, String> environment;
    private final Map<Path, io.fabric8.kubernetes.api.model.Config> files = new LinkedHashMap<>();

    private Kubeconfig(List<Path> searched, Map<String, String> environment) {
        this.searched = searched;
        this.environment = environment;
    }

    /** Reads the given file, or else those that the environment names. It contacts nothing and runs nothing. */
    public static Kubeconfig load(@Nullable Path given, Map<String, String> environment) {
        if (given != null && !Files.isRegularFile(given)) {
            throw new CheckException("Cannot read the kubeconfig " + given + ": no such file.");
        }
        Kubeconfig config = new Kubeconfig(given != null ? List.of(given) : usualPlaces(environment), environment);
        config.searched.stream()
                .filter(file -> file.toFile().length() > 0)
                .forEach(file -> config.files.put(file, parse(file)));
        return config;
    }

    private static List<Path> usualPlaces(Map<String, String> environment) {
        List<Path> named = Pattern.compile(File.pathSeparator)
                .splitAsStream(environment.getOrDefault("KUBECONFIG", ""))
                .filter(name -> !name.isEmpty())
                .map(Path::of)
                .toList();
        return named.isEmpty()
                ? List.of(Path.of(environment.getOrDefault("HOME", System.getProperty("user.home")), ".kube", "config"))
                : named;
    }

    private static io.fabric8.kubernetes.api.model.Config parse(Path file) {
        try {
            return Objects.requireNonNullElseGet(
                    KubeConfigUtils.parseConfig(file.toFile()), io.fabric8.kubernetes.api.model.Config::new);
        } catch (RuntimeException broken) {
            // The parser's message quotes the file, which holds credentials.
            throw new CheckException("Cannot read the kubeconfig " + file + ": "
                    + (Files.isReadable(file) ? "it is not a valid kubeconfig." : "permission denied."));
        }
    }

    /** The current context first, and then the others by name. */
    public List<String> contexts() {
        return namedContexts()
                .map(NamedContext::getName)
                .distinct()
                .sorted(Comparator.comparing((String name) -> !name.equals(current()))
                        .thenComparing(name -> name))
                .toList();
    }

    /** The context to use where the user names none; empty inside a pod that has no kubeconfig. */
    String current() {
        return files.values().stream()
                .map(io.fabric8.kubernetes.api.model.Config::getCurrentContext)
                .filter(name -> name != null && !name.isEmpty())
                .findFirst()
                .orElse("");
    }

    /** The namespace that a context names; empty for none. */
    String namespace(String context) {
        return find(context).map(Context::getNamespace).orElse("");
    }

    /** The server and fresh credentials of a context. */
    Config resolve(String name, Duration patience) {
        if (files.isEmpty() && name.isEmpty() && environment.containsKey("KUBERNETES_SERVICE_HOST")) {
            return Config.autoConfigure(null);
        }
        // Given a context or cluster that it cannot find, the library would go on with another.
        Context context = find(name).orElseThrow(() -> new CheckException(missing(name)));
        if (files.values().stream()
                .flatMap(file -> entries(file.getClusters()))
                .noneMatch(cluster -> Objects.equals(cluster.getName(), context.getCluster())
                        && cluster.getCluster() != null
                        && cluster.getCluster().getServer() != null)) {
            throw new CheckException("The kubeconfig gives no server for the context " + name + ".");
        }
        Config config = Config.empty();
        // While it has a provider, the library runs no credential plugin of its own accord.
        config.setOauthTokenProvider(() -> "");
        KubeConfigUtils.merge(config, name, files.values().toArray(io.fabric8.kubernetes.api.model.Config[]::new));
        config.setOauthTokenProvider(null);
        authenticate(config, context.getUser(), patience);
        useProxies(config);
        return config;
    }

    private void authenticate(Config config, @Nullable String user, Duration patience) {
        for (var file : files.entrySet()) {
            Optional<AuthInfo> found = entries(file.getValue().getUsers())
                    .filter(entry -> Objects.equals(entry.getName(), user))
                    .map(NamedAuthInfo::getUser)
                    .filter(Objects::nonNull)
                    .findFirst();
            if (found.isPresent()) {
                new Credentials(file.getKey(), found.get()).applyTo(config, patience);
                return;
            }
        }
    }

    private void useProxies(Config config) {
        if (config.getHttpProxy() == null && config.getHttpsProxy() == null) {
            config.setHttpProxy(variable("HTTP_PROXY"));
            config.setHttpsProxy(variable("HTTPS_PROXY"));
            config.setNoProxy(("localhost,127.0.0.1," + Objects.toString(variable("NO_PROXY"), "")).split("[, ]+"));
        }
    }

    private @Nullable String variable(String name) {
        String value = environment.getOrDefault(name, environment.getOrDefault(name.toLowerCase(Locale.ROOT), ""));
        return value.isEmpty() ? null : value;
    }

    private String missing(String name) {
        if (files.isEmpty()) {
            return "There is no kubeconfig at "
                    + searched.stream().map(Path::toString).collect(Collectors.joining(" or "))
                    + ". Name one with --kubeconfig.";
        }
        String known = contexts().isEmpty() ? "" : " It has " + String.join(", ", contexts()) + ".";
        return name.isEmpty()
                ? "The kubeconfig has no current context; name one with --context." + known
                : "The kubeconfig has no context " + name + "." + known;
    }

    private Optional<Context> find(String name) {
        return namedContexts()
                .filter(context -> context.getName().equals(name))
                .findFirst()
                .map(NamedContext::getContext);
    }

    private Stream<NamedContext> namedContexts() {
        return files.values().stream()
                .flatMap(file -> entries(file.getContexts()))
                .filter(context -> context.getName() != null);
    }

    private static <T> Stream<T> entries(@Nullable List<T> list) {
        return list == null ? Stream.empty() : list.stream();
    }
}
