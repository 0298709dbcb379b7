// Shows a term's definition on hover, on focus and on a first tap. A second tap follows the link.

import { make } from "./page.js";
import { start } from "./start.js";

const GAP = 6;
const MARGIN = 8;
const POINTER_TRAVEL_MS = 200;

// A popover lies above the whole page, so no table or tab can clip it.
const tip = make("div", { className: "fp-tip", role: "tooltip", popover: "manual" });
let shownFor = null;
let closing;

function clamp(value, lowest, highest) {
  return Math.max(lowest, Math.min(value, highest));
}

/** Below the term if there is room, and otherwise on the side that has more. */
function place() {
  const term = shownFor.getBoundingClientRect();
  const width = document.documentElement.clientWidth;
  const roomAbove = term.top - GAP - MARGIN;
  const roomBelow = innerHeight - term.bottom - GAP - MARGIN;
  const goesBelow = roomBelow >= Math.min(tip.scrollHeight, roomAbove);
  tip.style.maxHeight = `${goesBelow ? roomBelow : roomAbove}px`;
  tip.style.top = `${goesBelow ? term.bottom + GAP : term.top - GAP - tip.offsetHeight}px`;
  tip.style.left = `${clamp(term.left, MARGIN, width - tip.offsetWidth - MARGIN)}px`;
}

function show(term) {
  clearTimeout(closing);
  shownFor = term;
  tip.textContent = term.ariaDescription;
  const home = term.closest("main, [role=main]") ?? document.body;
  if (tip.parentNode !== home) home.append(tip);
  tip.togglePopover(true);
  place();
}

function hide() {
  if (shownFor) tip.remove();
  shownFor = null;
}

function hideUnlessReached({ pointerType }) {
  if (pointerType === "mouse") closing = setTimeout(hide, POINTER_TRAVEL_MS);
}

// The title serves readers without scripts. A copy without it is also rid of any tooltip that the theme gave it.
start("a.fp-term[title]", (titled) => {
  const term = titled.cloneNode(true);
  term.ariaDescription = term.title;
  term.removeAttribute("title");
  titled.replaceWith(term);
});

start("a.fp-term[aria-description]", (term, signal) => {
  let isFirstTap = false;
  term.addEventListener("pointerdown", ({ pointerType }) => {
    isFirstTap = pointerType !== "mouse" && shownFor !== term;
  });
  term.addEventListener("click", (event) => {
    if (!isFirstTap) return;
    isFirstTap = false;
    event.preventDefault();
    event.stopPropagation(); // Instant navigation would follow the link all the same.
    show(term);
  });
  term.addEventListener("pointerenter", ({ pointerType }) => pointerType === "mouse" && show(term));
  term.addEventListener("pointerleave", hideUnlessReached);
  term.addEventListener("focus", () => show(term));
  term.addEventListener("blur", hide);
  signal.addEventListener("abort", hide);
});

tip.addEventListener("pointerenter", () => clearTimeout(closing));
tip.addEventListener("pointerleave", hideUnlessReached);
addEventListener("click", ({ target }) => tip.contains(target) || hide());
addEventListener("keydown", ({ key }) => key === "Escape" && hide());
addEventListener("scroll", () => shownFor && place(), { capture: true, passive: true });
