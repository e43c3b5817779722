/** YAML and JSON as kubectl reads them, in a tree that keeps positions. */
@NullMarked
package dev.schedlint.yaml;

import org.jspecify.annotations.NullMarked;
