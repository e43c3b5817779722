/**
 * From paths to a report: finds each file's config and apply set, has the sets analysed, and keeps what has not
 * changed. The command line and the language server both call {@link dev.schedlint.workspace.Workspace}.
 */
@NullMarked
package dev.schedlint.workspace;

import org.jspecify.annotations.NullMarked;
