/** The commands for people who write rules. */
@NullMarked
package dev.schedlint.cli.rules;

import org.jspecify.annotations.NullMarked;
