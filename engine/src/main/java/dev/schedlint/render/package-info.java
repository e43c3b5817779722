/** Renders Helm charts and Kustomize overlays, and traces what they render back to the text that it came from. */
@NullMarked
package dev.schedlint.render;

import org.jspecify.annotations.NullMarked;
