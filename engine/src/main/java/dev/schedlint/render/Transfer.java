package dev.schedlint.render;

import dev.schedlint.text.TextEdit;
import java.util.List;

/** Edits to a recipe's inputs, and what it renders with them. */
record Transfer(List<TextEdit> edits, Rendering result) {}
