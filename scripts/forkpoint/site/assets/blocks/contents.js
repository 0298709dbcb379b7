// Keeps "On this page" to the headings that a filter has left, in our theme and in Material.

import { start } from "./start.js";

start(":is(nav.contents, .md-nav--secondary) li > a", (link, signal) => {
  const heading = document.getElementById(decodeURIComponent(link.hash.slice(1)));
  if (!heading) return;
  // A heading's size changes whenever it is hidden or shown, whichever script did that.
  const observer = new ResizeObserver(() => {
    link.parentElement.hidden = Boolean(heading.closest(".fp-other-agent, [hidden]"));
  });
  observer.observe(heading);
  signal.addEventListener("abort", () => observer.disconnect());
});
