// Narrows the changes to those after the reader's version. The address keeps the version.

import { chosenAgent, followAgent } from "./agent.js";
import { fill, parameter, setParameter } from "./page.js";
import { start } from "./start.js";
import { compareNumbers, mayBeAfter, readVersion } from "./version.js";

/** The agent that the page is narrowed to, with its newest known release. A guide may have only one. */
function shownAgent() {
  const all = [...document.querySelectorAll(".fp-coverage [data-newest]")].map(({ dataset }) => dataset);
  const shown = all.length === 1 ? all[0] : all.find(({ only }) => only === chosenAgent());
  return shown && { id: shown.only, newest: readVersion(shown.newest) };
}

/** The version to narrow by, or the name of the message that says why there is none. */
function interpret(typed, agent) {
  if (!typed.trim()) return {};
  if (!agent) return { fault: "pickAgent" };
  const version = readVersion(typed);
  // A bare 345 is more likely the end of 2.1.345 than a release of its own.
  const isPartial = version?.numbers.length === 1 && agent.newest?.numbers.length > 1;
  if (!version || isPartial) return { fault: "notAVersion" };
  if (agent.newest && compareNumbers(version, agent.newest) > 0) return { fault: "tooNew" };
  return { version };
}

start(".fp-filter [name=version]", (field, signal) => {
  const output = field.form.querySelector("output");

  function apply() {
    const agent = shownAgent();
    const { version, fault } = interpret(field.value, agent);
    let count = 0;
    for (const change of document.querySelectorAll(".fp-change")) {
      const { release, only } = change.dataset;
      change.hidden = Boolean(version) && !(release && mayBeAfter(change.dataset, version));
      if (!change.hidden && (!agent || only.split(" ").includes(agent.id))) count++;
    }
    const message = output.dataset[fault ?? (version ? "countSince" : "countAll")];
    const newest = agent?.newest?.text ?? "1.2.3";
    output.value = fill(message, { count, newest, version: readVersion(field.value)?.text });
  }

  field.value = parameter("version") ?? "";
  field.addEventListener("input", () => {
    setParameter("agent", chosenAgent());
    setParameter("version", field.value);
    apply();
  });
  followAgent(apply, signal);
});
