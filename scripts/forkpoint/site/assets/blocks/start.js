// Starts a block's script. Instant navigation swaps a page's content without running its modules again,
// so this watches the document and needs to know nothing of the theme.

/**
 * Calls `setUp(element, signal)` for each element that matches, now and whenever one is added.
 * The signal aborts once the element has left the page: give it to listeners on `window` or `document`.
 */
export function start(selector, setUp) {
  const running = new Map();

  function update() {
    for (const [element, controller] of running) {
      if (element.isConnected) continue;
      running.delete(element);
      controller.abort();
    }
    for (const element of document.querySelectorAll(selector)) {
      if (running.has(element)) continue;
      const controller = new AbortController();
      running.set(element, controller);
      setUp(element, controller.signal);
    }
  }

  new MutationObserver(update).observe(document.documentElement, { childList: true, subtree: true });
  update();
}
