// Keeps "On this page" to the headings that a filter has left, in our theme and in Material.

import { start } from "./start.js";

start("nav.contents, .md-nav--secondary", (contents, signal) => {
  function keepToShown() {
    // Unlike setting `hidden`, toggling it to the state that it has does not wake the observer again.
    for (const link of contents.querySelectorAll("li > a")) {
      const heading = document.getElementById(decodeURIComponent(link.hash.slice(1)));
      link.parentElement.toggleAttribute("hidden", Boolean(heading?.closest(".fp-other-agent, [hidden]")));
    }
    if (contents.matches(".contents"))
      contents.toggleAttribute("hidden", !contents.querySelector("li:not([hidden])"));
  }

  const observer = new MutationObserver(keepToShown);
  observer.observe(document.body, { subtree: true, attributeFilter: ["class", "hidden"] });
  signal.addEventListener("abort", () => observer.disconnect());
  keepToShown();
});
