/** Draws an {@link dev.schedlint.analysis.Explanation} as text or as one self-contained HTML page. */
@NullMarked
package dev.schedlint.explain;

import org.jspecify.annotations.NullMarked;
