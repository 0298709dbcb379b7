// Puts the dialog's question to the worker, and lists what it finds.

import { chosenAgent } from "./agent.js";
import { fill, make } from "./page.js";
import { words } from "./settings.js";

const ROOT = new URL("../..", import.meta.url);

const dialog = document.querySelector("#fp-search");
const input = dialog.querySelector("input");
const status = dialog.querySelector("[role=status]");
const list = dialog.querySelector("ol");

let worker = null;
let unanswered = 0;
let opensFirstResult = false;

function say(message, { isWarning = false } = {}) {
  status.textContent = message;
  status.classList.toggle("doubt", isWarning);
}

function fail() {
  worker?.terminate();
  worker = null;
  unanswered = 0;
  say(words.search_failed, { isWarning: true });
}

function item({ url, title, excerpt }) {
  return make("li", {}, make("a", { href: new URL(url, ROOT) }, title, make("small", {}, excerpt)));
}

function show({ typed, results, fits }) {
  unanswered--;
  if (unanswered) return; // A later answer is on its way.
  list.dataset.question = typed;
  list.replaceChildren(...results.map(item));
  if (!typed.trim()) say("");
  else if (fits) say(fill(words.search_found, { count: results.length }));
  else say(results.length ? words.search_no_fit : words.search_nothing, { isWarning: true });
  if (opensFirstResult && fits && dialog.open) list.querySelector("a").click();
}

/** With `opensFirst`, the best result is opened when it comes, if it fits well. */
export function ask({ opensFirst = false } = {}) {
  opensFirstResult = opensFirst;
  if (!worker) {
    worker = new Worker(new URL("search-worker.js", import.meta.url), { type: "module" });
    worker.addEventListener("message", ({ data }) => (data.failed ? fail() : show(data)));
    worker.addEventListener("error", fail);
    say(words.search_loading);
  }
  unanswered++;
  worker.postMessage({ typed: input.value, agent: chosenAgent() });
}

dialog.addEventListener("keydown", (event) => {
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (!step) return;
  event.preventDefault();
  const stops = [input, ...list.querySelectorAll("a")];
  stops[stops.indexOf(document.activeElement) + step]?.focus();
});
