/** Loads an organisation's rules from folders, files and jars, and keeps the last good ones running. */
@NullMarked
package dev.schedlint.policy;

import org.jspecify.annotations.NullMarked;
