/** Text with positions, and replacements in it. */
@NullMarked
package dev.schedlint.text;

import org.jspecify.annotations.NullMarked;
