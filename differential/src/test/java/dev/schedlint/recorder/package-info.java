/** Puts scenarios to a real control plane and writes down what it does. */
@NullMarked
package dev.schedlint.recorder;

import org.jspecify.annotations.NullMarked;
