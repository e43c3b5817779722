package dev.schedlint.render;

import dev.schedlint.text.Location;
import dev.schedlint.text.PortablePaths;
import dev.schedlint.text.Position;
import dev.schedlint.text.SourceFile;
import dev.schedlint.yaml.Manifest;
import dev.schedlint.yaml.YamlReader;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Words the failures of rendering, and finds the line to blame. */
final class Failures {
    private static final int LONGEST_MESSAGE = 600;
    private static final Pattern TEMPLATE_LINE =
            Pattern.compile("[^\\s/()\"]++/((?:charts|templates)/[^\\s:()\"]++)(?::(\\d{1,7}))?");
    private static final Pattern NOT_AT_HAND = Pattern.compile(
            "execution error at|missing in charts/|don't meet the specifications|chart requires kubeVersion|external plugins disabled|unable to find plugin root|security; file|loading KV pairs");

    private final Recipe recipe;
    private final Texts texts;

    Failures(Recipe recipe, Texts texts) {
        this.recipe = recipe;
        this.texts = texts;
    }

    Failure notInstalled() {
        String programs = recipe instanceof Release ? "helm is not" : "neither kustomize nor kubectl is";
        return new Failure(anchor(), prefix() + programs + " on the PATH.", false);
    }

    Failure remote(Overlay.Remote remote) {
        return new Failure(
                mention(remote.reference()),
                prefix() + "it would download " + (remote.chart() ? "the chart " : "") + remote.reference()
                        + ". To allow that, set kustomize.fetch in .schedlint.yaml.",
                false);
    }

    Failure notRun(IOException cause) {
        return new Failure(anchor(), prefix() + cause.getMessage() + ".", false);
    }

    Failure refused(String program, String errors) {
        for (Path layer : recipe.layers()) {
            for (Manifest.Problem problem : YamlReader.read(texts.read(layer)).problems()) {
                return new Failure(
                        problem.location(),
                        problem.message() + " Until then the " + recipe.title() + " is not judged.",
                        true);
            }
        }
        String said = errors.lines()
                .filter(line ->
                        !line.startsWith("# Warning") && !line.startsWith("level=") && !line.startsWith("Use --debug"))
                .collect(Collectors.joining(" "))
                .replaceFirst("^(?i)\\s*error: ", "")
                .replace(
                        recipe.anchor().resolveSibling("").toString()
                                + recipe.anchor().getFileSystem().getSeparator(),
                        "")
                .replaceAll("\\s+", " ")
                .strip();
        // Go nests its errors, and the cause comes last.
        String cause =
                said.length() <= LONGEST_MESSAGE ? said : "..." + said.substring(said.length() - LONGEST_MESSAGE);
        return new Failure(
                blamed(said),
                prefix() + program + (said.isEmpty() ? " failed." : " says: " + cause),
                !NOT_AT_HAND.matcher(said).find());
    }

    private Location blamed(String said) {
        if (recipe instanceof Release release) {
            List<Path> inputs = release.inputs();
            for (Matcher named = TEMPLATE_LINE.matcher(said); named.find(); ) {
                for (Path input : inputs) {
                    if (PortablePaths.of(input).endsWith(release.chart().getFileName() + "/" + named.group(1))) {
                        SourceFile template = texts.read(input);
                        int line = named.group(2) == null ? 1 : Math.max(1, Integer.parseInt(named.group(2)));
                        return Landmarks.line(template, template.offset(new Position(line, 1)));
                    }
                }
            }
        }
        return anchor();
    }

    private Location mention(String text) {
        for (Path layer : recipe.layers()) {
            SourceFile file = texts.read(layer);
            if (file.text().contains(text)) {
                return Landmarks.line(file, file.text().indexOf(text));
            }
        }
        return anchor();
    }

    private Location anchor() {
        return Landmarks.top(texts.read(recipe.anchor()));
    }

    private String prefix() {
        return "The " + recipe.title() + " is not judged, because it cannot be rendered: ";
    }
}
