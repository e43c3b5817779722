/** The formats in which a report is written. In each, the user's text stays text. */
@NullMarked
package dev.schedlint.cli.report;

import org.jspecify.annotations.NullMarked;
