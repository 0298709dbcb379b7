// The reader's agent, chosen once for every page.
//
// A link with `?agent=` sets it for the tab that it opens in. The reader's own choice is also kept for later visits.

import { parameter, recall, remember, setParameter } from "./page.js";
import { agents } from "./settings.js";

const KEY = "agent";
const CHOSEN = "forkpoint:agent";
const ALL = "";

let onThisPage = null;

function isKnown(id) {
  return id === ALL || agents.some((agent) => agent.id === id);
}

/** The agent's id, or "" while the reader looks at all of them. */
export function chosenAgent() {
  const linked = parameter(KEY);
  return (
    [linked, recall("sessionStorage", KEY), recall("localStorage", KEY), onThisPage].find(isKnown) ?? ALL
  );
}

export function chooseAgent(id) {
  onThisPage = id;
  remember("sessionStorage", KEY, id);
  remember("localStorage", KEY, id);
  if (parameter(KEY) !== null) setParameter(KEY, id);
  dispatchEvent(new Event(CHOSEN));
}

/** Calls `listener(id)` after each choice, and when Back restores a page that may have missed one. */
export function onAgentChosen(listener, signal) {
  const notify = () => listener(chosenAgent());
  addEventListener(CHOSEN, notify, { signal });
  addEventListener("pageshow", (event) => event.persisted && notify(), { signal });
}

/** As `onAgentChosen`, and once at the start. */
export function followAgent(listener, signal) {
  listener(chosenAgent());
  onAgentChosen(listener, signal);
}

// Going back to an address that names an agent must not undo a later choice.
const isNewVisit = performance.getEntriesByType("navigation")[0]?.type === "navigate";
if (isNewVisit && isKnown(parameter(KEY))) remember("sessionStorage", KEY, parameter(KEY));
