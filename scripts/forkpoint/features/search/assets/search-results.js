// Puts the dialog's question to the worker, and lists what it finds.

import { chosenAgent } from "./agent.js";
import { fill, make, recall } from "./page.js";
import { words } from "./settings.js";

const NEAREST = 3;

const dialog = document.querySelector("#fp-search");
const [input, status, list] = dialog.querySelectorAll("input, p, ol");

function item({ url, title, excerpt }, agent) {
  const href = new URL(`../../${url}`, import.meta.url);
  if (agent) href.search = `agent=${agent}`;
  return make("li", {}, make("a", { href }, title, make("small", {}, excerpt)));
}

function show({ typed, results, fits, agent }) {
  const count = results.length;
  const doubt = count ? words.search_no_fit : words.search_nothing;
  list.dataset.question = typed;
  list.replaceChildren(...results.slice(0, fits ? count : NEAREST).map((result) => item(result, agent)));
  status.textContent = typed.trim() && (fits ? fill(words.search_found, { count }) : doubt);
  status.className = fits ? "" : "doubt";
}

/** Gives the function that asks. With `opensFirst`, the best result is opened when it comes, if it fits. */
export function asker(fail) {
  const worker = new Worker(new URL("search-worker.js", import.meta.url), { type: "module" });
  let unanswered = 0;
  let opensFirst;
  worker.onerror = () => {
    worker.terminate();
    fail();
  };
  worker.onmessage = ({ data }) => {
    if (!data) return worker.onerror();
    if (--unanswered) return; // A later answer is on its way.
    show(data);
    if (opensFirst && data.fits && dialog.open) list.querySelector("a").click();
  };
  return (options) => {
    opensFirst = options?.opensFirst;
    unanswered++;
    // Until the reader chooses, pages show the agent that a link last asked for in this tab.
    worker.postMessage([input.value, chosenAgent() || recall("sessionStorage", "agent")]);
  };
}

// A property, so that a second try at loading replaces it.
dialog.onkeydown = (event) => {
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (!step) return;
  event.preventDefault();
  const stops = [input, ...list.querySelectorAll("a")];
  stops[stops.indexOf(document.activeElement) + step]?.focus();
};
