package dev.schedlint.cli;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Runs the built archive's launcher in a folder, with a home, cache and kubeconfig of the test run's own. */
public final class Program {
    /** The root of the checkout. */
    public static final Path PROJECT = Path.of("..").toAbsolutePath().normalize();

    private static final Path SCRATCH = unpack("test installation");
    private static final boolean WINDOWS = System.getProperty("os.name").startsWith("Windows");

    private final Path folder;
    private final Map<String, String> environment = new HashMap<>();
    private String input = "";
    private Path installation = installation();

    public record Result(int status, String out, String err) {
        public JsonNode json() {
            return JsonMapper.shared().readTree(out);
        }
    }

    private Program(Path folder) {
        this.folder = folder;
    }

    public static Program in(Path folder) {
        return new Program(folder);
    }

    /** The folder that the archive was unpacked as. */
    public static Path installation() {
        return SCRATCH.resolve("schedlint-" + System.getProperty("schedlint.version"));
    }

    /** An installation of the caller's own. With a space in the name, Java 17 would archive only its own classes. */
    public static Path install(String name) {
        return unpack(name).resolve(installation().getFileName());
    }

    public Program from(Path installed) {
        installation = installed;
        return this;
    }

    /** Copies a folder of examples/ into another, for a test that changes it. */
    public static Path copyExample(String name, Path to) {
        copy(PROJECT.resolve("examples").resolve(name), to);
        return to;
    }

    public Program env(String name, String value) {
        environment.put(name, value);
        return this;
    }

    public Program input(String text) {
        input = text;
        return this;
    }

    /** The process, for a test that talks to it while it runs. */
    public ProcessBuilder process(String... args) {
        String launcher = installation.resolve("bin/schedlint").toString();
        List<String> command = new ArrayList<>(WINDOWS ? List.of(launcher + ".cmd") : List.of("sh", launcher));
        command.addAll(List.of(args));
        ProcessBuilder process = new ProcessBuilder(command).directory(folder.toFile());
        process.environment()
                .putAll(Map.of(
                        "JAVA_HOME", System.getProperty("java.home"),
                        "HOME", SCRATCH.toString(),
                        "KUBECONFIG", SCRATCH.resolve("no-kubeconfig").toString(),
                        "SCHEDLINT_CACHE_DIR", SCRATCH.resolve("cache").toString()));
        process.environment().keySet().removeIf(name -> name.startsWith("KUBERNETES_") || name.equals("CI"));
        process.environment().putAll(environment);
        return process;
    }

    public Result run(String... args) {
        try {
            Path streams = Files.createTempDirectory(SCRATCH, "run");
            Process process = process(args)
                    .redirectInput(
                            Files.writeString(streams.resolve("in"), input).toFile())
                    .redirectOutput(streams.resolve("out").toFile())
                    .redirectError(streams.resolve("err").toFile())
                    .start();
            if (!process.waitFor(5, TimeUnit.MINUTES)) {
                process.destroyForcibly();
                throw new AssertionError("schedlint " + String.join(" ", args) + " did not end");
            }
            return new Result(
                    process.exitValue(),
                    Files.readString(streams.resolve("out")),
                    Files.readString(streams.resolve("err")));
        } catch (IOException | InterruptedException e) {
            throw new AssertionError(e);
        }
    }

    private static Path unpack(String name) {
        Path target = Path.of("target").toAbsolutePath();
        Path archive = target.resolve("schedlint-" + System.getProperty("schedlint.version") + ".zip");
        try (FileSystem zip = FileSystems.newFileSystem(archive)) {
            Path scratch = target.resolve(name);
            if (Files.exists(scratch)) {
                try (Stream<Path> old = Files.walk(scratch)) {
                    old.sorted(Comparator.reverseOrder())
                            .forEach(path -> path.toFile().delete());
                }
            }
            copy(zip.getPath("/"), scratch);
            return scratch;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static void copy(Path from, Path to) {
        try (Stream<Path> paths = Files.walk(from)) {
            for (Path path : paths.filter(Files::isRegularFile).toList()) {
                Path copy = to.resolve(from.relativize(path).toString());
                Files.createDirectories(copy.getParent());
                Files.copy(path, copy);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
