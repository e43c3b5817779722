declare function acquireVsCodeApi(): { postMessage(message: string): void };

let shown = "";

/** Replaces the drawing, and keeps what the reader has unfolded and where their keyboard is. */
function redraw(main: HTMLElement, body: string): void {
  const unfolded = new Set([...main.querySelectorAll<HTMLElement>("details[open]")].map((one) => one.dataset.key));
  const focused = document.activeElement?.closest("details")?.dataset.key;
  main.innerHTML = body;
  for (const details of main.querySelectorAll("details")) {
    details.open = unfolded.has(details.dataset.key);
    if (details.dataset.key === focused) {
      details.querySelector("summary")?.focus({ preventScroll: true });
    }
  }
}

window.addEventListener("message", ({ data: body }: MessageEvent<string | null>) => {
  document.getElementById("stale")?.toggleAttribute("hidden", body !== null);
  const main = document.querySelector("main");
  if (main && body !== null && body !== shown) {
    shown = body;
    redraw(main, body);
  }
});

acquireVsCodeApi().postMessage("loaded");
