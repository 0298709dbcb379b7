// Narrows a page to the reader's agent: the filters, what they hide, and content tabs named after agents.

import { chooseAgent, followAgent } from "./agent.js";
import { setParameter } from "./page.js";
import { agents } from "./settings.js";
import { start } from "./start.js";

/** Blocks above `control` grow or shrink with the choice, and must not move it from under the reader's finger. */
function chooseInPlace(id, control) {
  const before = control.getBoundingClientRect().top;
  chooseAgent(id);
  scrollBy({ top: control.getBoundingClientRect().top - before, behavior: "instant" });
}

start(".fp-filter", (form, signal) => {
  form.addEventListener("submit", (event) => event.preventDefault());
  form.addEventListener("input", ({ target }) => {
    if (target.name !== "agent") return;
    setParameter("agent", target.value);
    chooseInPlace(target.value, form);
  });
  followAgent((id) => {
    for (const radio of form.querySelectorAll("[name=agent]")) radio.checked = radio.value === id;
  }, signal);
});

// The flow always shows one agent, and sees to its own parts.
start("[data-only]:not(.fp-flow *)", (part, signal) => {
  const own = part.dataset.only.split(" ");
  followAgent((id) => part.classList.toggle("fp-other-agent", Boolean(id) && !own.includes(id)), signal);
});

start(".tabbed-set > input", (tab, signal) => {
  const label = tab.labels[0];
  const agent = agents.find(({ name }) => name === label?.textContent.trim());
  if (!agent) return;
  tab.addEventListener("input", () => chooseInPlace(agent.id, label));
  followAgent((id) => {
    if (id !== agent.id || tab.checked) return;
    tab.checked = true;
    // Material moves its marker under the label when it hears of a change.
    tab.dispatchEvent(new Event("change"));
  }, signal);
});
