/** Holds schedlint's answers against those of Kubernetes. */
@NullMarked
package dev.schedlint.differential;

import org.jspecify.annotations.NullMarked;
