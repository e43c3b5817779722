/** A snapshot as a compact, indexed, immutable cluster. */
@NullMarked
package dev.schedlint.cluster;

import org.jspecify.annotations.NullMarked;
