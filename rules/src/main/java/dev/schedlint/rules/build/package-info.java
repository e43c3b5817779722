/** The build step that compiles the built-in rules. */
@NullMarked
package dev.schedlint.rules.build;

import org.jspecify.annotations.NullMarked;
