/** The page that each rule has, in Markdown. */
@NullMarked
package dev.schedlint.manual;

import org.jspecify.annotations.NullMarked;
