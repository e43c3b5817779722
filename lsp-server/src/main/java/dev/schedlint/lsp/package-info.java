/** The language server: the only code that knows LSP. {@link dev.schedlint.lsp.ServerProcess} runs it. */
@NullMarked
package dev.schedlint.lsp;

import org.jspecify.annotations.NullMarked;
