package dev.schedlint.snapshot;

import static org.assertj.core.api.Assertions.assertThat;

import dev.schedlint.api.ObjectId;
import dev.schedlint.cluster.Catalog;
import dev.schedlint.cluster.Resident;
import dev.schedlint.cluster.Snapshot;
import dev.schedlint.extract.TemplatePrint;
import dev.schedlint.yaml.Field;
import dev.schedlint.yaml.ManifestReader;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SnapshotWriterTest {
    private static final Header HEADER =
            new Header(Instant.parse("2026-01-05T09:30:00Z"), "v1.34.3", "prod", Set.of("Pod", "Node"));

    /** Users have committed files like this one. It must never be edited. */
    private static final Path VERSION_1 = Dumps.FOLDER.resolve("version-1.json");

    @TempDir
    Path folder;

    @Test
    void aSavedSnapshotReadsAsTheDumpDoes() throws Exception {
        Path saved = Files.writeString(folder.resolve("saved"), save(Dumps.SAMPLE));

        assertThat(Dumps.contents(Dumps.read(saved))).isEqualTo(Dumps.contents(Dumps.read(Dumps.SAMPLE)));
        assertThat(SnapshotReader.header(saved)).contains(HEADER);
    }

    @Test
    void savesNothingSecret() throws IOException {
        assertThat(save(Dumps.SAMPLE)).contains("postgres:17").doesNotContain("hunter2", "PASSWORD");
    }

    @Test
    void savesOneSortedObjectToALine() throws IOException {
        List<String> lines = save(Dumps.SAMPLE).lines().toList();

        assertThat(lines.get(1)).startsWith("{").contains("\"name\":\"node-a\"").endsWith("},");
        assertThat(lines.get(2)).contains("\"name\":\"node-b\"");
        assertThat(save(Files.writeString(folder.resolve("dump.json"), Dumps.json()))
                        .lines())
                .isEqualTo(lines);
    }

    @Test
    void readsVersion1AndItsTemplatePrints() throws Exception {
        Snapshot snapshot = Dumps.read(VERSION_1);
        ObjectId db = new ObjectId("Deployment", "shop", "db");
        Field template =
                Catalog.of(ManifestReader.read(Dumps.SAMPLE).objects()).live(db).at("spec.template");
        String print = Catalog.of(snapshot.objects())
                .live(db)
                .at("metadata.annotations")
                .get(TemplatePrint.ANNOTATION)
                .text();

        assertThat(snapshot.takenAt()).isEqualTo(HEADER.takenAt());
        assertThat(snapshot.listedKinds()).isEqualTo(HEADER.listedKinds());
        assertThat(snapshot.nodes()).map(node -> node.allocatable("cpu")).containsExactly(4000L, 3920L);
        assertThat(snapshot.pods()).map(Resident::name).containsExactly("db-7d4b9-x2x5k", "waiting");
        assertThat(TemplatePrint.parse(print)).isEqualTo(TemplatePrint.ofTemplate(template));
    }

    private static String save(Path dump) throws IOException {
        SnapshotWriter writer = new SnapshotWriter();
        try (InputStream in = Files.newInputStream(dump)) {
            writer.add(in);
        }
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        writer.write(HEADER, out);
        return out.toString(StandardCharsets.UTF_8);
    }
}
