/** Turns a snapshot's Pending pods back into manifests, so that they are judged as any other. */
@NullMarked
package dev.schedlint.pending;

import org.jspecify.annotations.NullMarked;
