/** A real Kubernetes control plane on loopback, for tests. */
@NullMarked
package dev.schedlint.controlplane;

import org.jspecify.annotations.NullMarked;
