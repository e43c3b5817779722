package dev.schedlint.text;

import java.util.List;

/** Replaces the text at a location. */
public record TextEdit(Location location, String text) {
    /** Each file that some edits are to, with them made. */
    public static List<SourceFile> apply(List<TextEdit> edits) {
        return edits.stream()
                .map(edit -> edit.location.file())
                .distinct()
                .map(file -> file.edited(edits))
                .toList();
    }
}
