/**
 * The rule API: the facts that rules match and the conclusions that they insert. Operators, effects and policies are
 * the strings that Kubernetes uses. A fact that a manifest states has the {@code field} where it stands.
 */
@NullMarked
package dev.schedlint.api;

import org.jspecify.annotations.NullMarked;
