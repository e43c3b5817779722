/** Reads and validates {@code .schedlint.yaml}. */
@NullMarked
package dev.schedlint.config;

import org.jspecify.annotations.NullMarked;
