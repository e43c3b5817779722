/** The facts from which rules decide whether a cluster can grow a node for a pod. */
@NullMarked
package dev.schedlint.api.growth;

import org.jspecify.annotations.NullMarked;
