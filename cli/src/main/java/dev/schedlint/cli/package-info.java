/** The commands of {@code schedlint}. */
@NullMarked
package dev.schedlint.cli;

import org.jspecify.annotations.NullMarked;
