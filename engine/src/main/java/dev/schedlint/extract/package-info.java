/** Reads typed facts out of Kubernetes objects. It applies defaults, tolerates anything malformed and judges nothing. */
@NullMarked
package dev.schedlint.extract;

import org.jspecify.annotations.NullMarked;
