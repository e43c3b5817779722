package dev.schedlint.lsp;

import dev.schedlint.lsp.judging.Document;
import dev.schedlint.lsp.judging.Session;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.eclipse.lsp4j.jsonrpc.ResponseErrorException;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseError;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseErrorCode;
import org.jspecify.annotations.Nullable;

/** Answers requests about a document off the thread that reads messages, and never with an answer about older text. */
final class Requests {
    private final ExecutorService workers = Executors.newCachedThreadPool(job -> new Thread(job, "schedlint-request"));
    private final Session session;

    Requests(Session session) {
        this.session = session;
    }

    /**
     * Waits for something that the session knows of the document, and works out the answer from it. Cancelling the
     * request interrupts that work.
     *
     * @param none the answer for a document that is not open
     */
    <K, T extends @Nullable Object> CompletableFuture<T> answer(
            String uri,
            @Nullable T none,
            Function<Document, CompletableFuture<K>> needs,
            BiFunction<Document, K, T> work) {
        Document document = FileUris.path(uri).flatMap(session::document).orElse(null);
        if (document == null) {
            return CompletableFuture.completedFuture(none);
        }
        CompletableFuture<T> answer = new CompletableFuture<>();
        CompletableFuture<K> known = needs.apply(document);
        Future<?> job = workers.submit(() -> {
            try {
                T result = work.apply(document, known.get());
                if (isCurrent(document)) {
                    answer.complete(result);
                } else {
                    answer.completeExceptionally(outdated());
                }
            } catch (Exception | VirtualMachineError | LinkageError failure) {
                answer.completeExceptionally(isCurrent(document) ? failure : outdated());
            }
        });
        var unused = answer.whenComplete((result, failure) -> job.cancel(answer.isCancelled()));
        return answer;
    }

    private boolean isCurrent(Document document) {
        return session.document(document.path()).filter(document::equals).isPresent();
    }

    private static ResponseErrorException outdated() {
        return new ResponseErrorException(
                new ResponseError(ResponseErrorCode.ContentModified, "The text has changed.", null));
    }
}
