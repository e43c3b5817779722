/** Reads a live cluster. No other package touches the network or a kubeconfig. */
@NullMarked
package dev.schedlint.cli.live;

import org.jspecify.annotations.NullMarked;
