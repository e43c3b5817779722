/** Lays a stuck pod's situation before the diagnosis rules, and gathers their findings. */
@NullMarked
package dev.schedlint.diagnosis;

import org.jspecify.annotations.NullMarked;
