// The entries that a long list has no room for are on pages of their own, behind an `.fp-overflow` link.

import { start } from "./start.js";

/** Puts the changes of the linked page in the link's place. If they cannot be fetched, the link stays. */
export async function bringIn(overflow) {
  if (overflow.ariaBusy) return false;
  overflow.ariaBusy = "true";
  try {
    const response = await fetch(overflow.querySelector("a").href);
    const page = new DOMParser().parseFromString(await response.text(), "text/html");
    const changes = page.querySelectorAll(".fp-change");
    if (!changes.length) return false;
    for (const change of changes) {
      change.dataset.only = overflow.dataset.only;
      for (const link of change.querySelectorAll("a"))
        link.href = new URL(link.getAttribute("href"), response.url);
    }
    overflow.replaceWith(...changes);
    return true;
  } catch {
    return false;
  } finally {
    overflow.ariaBusy = null;
  }
}

// The link holds the anchors of the entries that have moved.
start(".fp-overflow", (overflow, signal) => {
  function followAnchor() {
    const isWanted = ({ id }) => `#${encodeURIComponent(id)}` === location.hash;
    if ([...overflow.querySelectorAll("[id]")].some(isWanted))
      location.replace(overflow.querySelector("a").href + location.hash);
  }
  addEventListener("hashchange", followAnchor, { signal });
  followAnchor();
});
