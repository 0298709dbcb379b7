// Which agent a page shows. The reader chooses one for every page, and nothing else replaces that choice.

import { parameter, recall, remember, setParameter } from "./page.js";
import { agents } from "./settings.js";

const KEY = "agent";
const CHANGED = "forkpoint:agent";
const ids = agents.map(({ id }) => id);

function firstKnown(...candidates) {
  return candidates.find((id) => ids.includes(id)) ?? "";
}

/** The agents that have the part that the address leads to. None if that part is for all. */
function agentsOfTarget() {
  const target = document.getElementById(location.hash.slice(1));
  const { agent, only } = target?.closest("[data-agent], [data-only]")?.dataset ?? {};
  return (agent ?? only)?.split(" ");
}

/** The reader's own choice, or "" if they have made none. */
export function chosenAgent() {
  return firstKnown(recall("localStorage", KEY));
}

/** The agent that the address asks for, or else the reader's, or else the likeliest. */
export function shownAgent() {
  const chosen = chosenAgent();
  const usual = firstKnown(chosen, recall("sessionStorage", KEY), ...ids);
  const ofPage = chosen ? undefined : document.querySelector("[data-agents]")?.dataset.agents.split(" ");
  const fitting = agentsOfTarget() ?? ofPage ?? ids;
  return firstKnown(parameter(KEY), fitting.includes(usual) && usual, ...fitting, usual);
}

/** Only the chooser calls this. */
export function chooseAgent(id) {
  remember("localStorage", KEY, id);
  // The address may ask for another agent, and storage may be blocked.
  if (shownAgent() !== id) setParameter(KEY, id);
  announceAgent();
}

/** For a script that has changed the address. */
export function announceAgent() {
  dispatchEvent(new Event(CHANGED));
}

/** Calls `listener(id)` with the shown agent: at once, and whenever that may have changed. */
export function followAgent(listener, signal) {
  const notify = () => listener(shownAgent());
  for (const event of [CHANGED, "popstate"]) addEventListener(event, notify, { signal });
  addEventListener("pageshow", (event) => event.persisted && notify(), { signal });
  notify();
}

// Until the reader chooses, the agent that a link asked for goes with them from page to page in this tab.
followAgent((id) => {
  if (parameter(KEY) === id || agentsOfTarget()) remember("sessionStorage", KEY, id);
});
