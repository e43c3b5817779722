package dev.schedlint.controlplane;

import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;

/** Finds etcd and the Kubernetes programs: in {@code $KUBERNETES_BIN}, or else by installing them under target. */
public final class Programs {
    private static final String VERSION = "1.34.3";

    private Programs() {}

    public static synchronized Path folder() throws IOException {
        String given = System.getenv("KUBERNETES_BIN");
        if (given != null) {
            return Path.of(given).toAbsolutePath();
        }
        Path prefix = Path.of("target", "kubernetes-" + VERSION).toAbsolutePath();
        if (!Files.exists(prefix.resolve("bin/kube-scheduler"))) {
            install(prefix);
        }
        return prefix.resolve("bin");
    }

    private static void install(Path prefix) throws IOException {
        Path log = prefix.resolveSibling("micromamba.log");
        ProcessBuilder micromamba = new ProcessBuilder(
                "micromamba",
                "create",
                "-yq",
                "-p",
                prefix.toString(),
                "-c",
                "conda-forge",
                "etcd",
                "kubernetes-server=" + VERSION,
                "kubernetes-client=" + VERSION,
                "kubernetes-client=" + VERSION);
        micromamba
                .environment()
                .put("MAMBA_ROOT_PREFIX", prefix.resolveSibling("mamba").toString());
        micromamba.redirectErrorStream(true).redirectOutput(Redirect.to(log.toFile()));
        if (micromamba.start().onExit().join().exitValue() != 0) {
            throw new IOException("Cannot install Kubernetes. Set KUBERNETES_BIN to a folder with etcd and the kube-*"
                    + " programs of " + VERSION + ". micromamba said:\n" + Files.readString(log));
        }
    }
}
