/** The ways to accept a finding: a comment, an annotation, an entry in the config, and a baseline. */
@NullMarked
package dev.schedlint.suppression;

import org.jspecify.annotations.NullMarked;
