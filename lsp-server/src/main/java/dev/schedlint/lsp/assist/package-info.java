/** Hover and completion from a snapshot. They work on text that is still being typed, and need no analysis. */
@NullMarked
package dev.schedlint.lsp.assist;

import org.jspecify.annotations.NullMarked;
