// Narrows the changes to those after the reader's version. The address keeps the version.

import { chosenAgent, followAgent } from "./agent.js";
import { parameter, setParameter } from "./page.js";
import { start } from "./start.js";

function numbers(version) {
  return version
    .match(/\d+(\.\d+)*/)?.[0]
    .split(".")
    .map(Number);
}

function isAfter(release, own) {
  const theirs = numbers(release);
  const differences = [...theirs, ...own].map((_, place) => (theirs[place] ?? 0) - (own[place] ?? 0));
  return differences.find(Boolean) > 0;
}

start(".fp-filter [name=version]", (field, signal) => {
  function apply() {
    const agent = chosenAgent();
    const own = agent && numbers(field.value);
    const changes = [...document.querySelectorAll(".fp-change")];
    for (const change of changes) {
      const { release } = change.dataset;
      change.hidden = Boolean(own) && !(release && isAfter(release, own));
    }
    const count = changes.filter(
      ({ hidden, dataset }) => !hidden && (!agent || dataset.only.split(" ").includes(agent)),
    ).length;
    const summary = `${count || "No"} recorded change${count === 1 ? "" : "s"}${own ? ` since ${own.join(".")}` : ""}.`;
    const remedy = agent
      ? "Write the version like 1.2.3."
      : "Pick an agent to see what changed since that version.";
    field.form.querySelector("output").value = field.value.trim() && !own ? remedy : summary;
  }

  field.value = parameter("version") ?? "";
  field.addEventListener("input", () => {
    setParameter("agent", chosenAgent());
    setParameter("version", field.value);
    apply();
  });
  followAgent(apply, signal);
});
