/** Decides what is judged when, and hands on only results that are of the text as it stands. It knows no protocol. */
@NullMarked
package dev.schedlint.lsp.judging;

import org.jspecify.annotations.NullMarked;
