/** Makes small random clusters and workloads from a seed. */
@NullMarked
package dev.schedlint.generator;

import org.jspecify.annotations.NullMarked;
