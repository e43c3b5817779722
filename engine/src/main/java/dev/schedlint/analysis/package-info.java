/** The engine's entry point: an apply set goes in, and verdicts, diagnostics and proven fixes come out. */
@NullMarked
package dev.schedlint.analysis;

import org.jspecify.annotations.NullMarked;
