package dev.schedlint.lsp;

import dev.schedlint.lsp.judging.Session;
import dev.schedlint.workspace.Options;
import dev.schedlint.workspace.Progress;
import dev.schedlint.workspace.Workspace;
import java.util.Objects;

/** The parts of a server that has been initialised. */
record Connection(
        Editor editor,
        Workspace workspace,
        Session session,
        Publisher publisher,
        Features features,
        Commands commands) {
    static Connection open(Editor editor, Options options) {
        Workspace workspace = new Workspace(
                options.withProgress(editor.abilities().showsProgress() ? new ProgressBars(editor) : Progress.NONE));
        Pages pages = new Pages(Objects.requireNonNullElseGet(options.cache(), Options::userCache)
                .resolve("pages"));
        Diagnostics diagnostics = new Diagnostics(pages);
        Publisher publisher = new Publisher(editor, diagnostics);
        Session session = new Session(workspace, publisher);
        Requests requests = new Requests(session);
        QuickFixes quickFixes =
                new QuickFixes(session, diagnostics, editor.abilities().versionedEdits());
        return new Connection(
                editor,
                workspace,
                session,
                publisher,
                new Features(session, requests, quickFixes),
                new Commands(editor, session, requests, pages));
    }
}
