// Narrows a page to the reader's agent: the filters, what they hide, and content tabs named after agents.

import { chooseAgent, chosenAgent, followAgent } from "./agent.js";
import { parameter, setParameter } from "./page.js";
import { agents } from "./settings.js";
import { start } from "./start.js";

const COMPARED = "forkpoint:compared";

/** The agents that the reader has ticked to see beside their own. The page's address keeps them. */
function compared() {
  return parameter("with")?.split(" ") ?? [];
}

/** Blocks above `control` grow or shrink with a choice, and must not move it from under the reader's finger. */
function holdInPlace(control, choose) {
  const before = control.getBoundingClientRect().top;
  choose();
  scrollBy({ top: control.getBoundingClientRect().top - before, behavior: "instant" });
}

function followChoices(listener, signal) {
  followAgent(listener, signal);
  addEventListener(COMPARED, () => listener(chosenAgent()), { signal });
}

function choose({ name, value, form }) {
  if (name === "agent") {
    setParameter("agent", value);
    chooseAgent(value);
  } else if (name === "with") {
    setParameter("agent", chosenAgent());
    setParameter("with", new FormData(form).getAll("with").join(" "));
    dispatchEvent(new Event(COMPARED));
  }
}

start(".fp-filter", (form, signal) => {
  form.addEventListener("submit", (event) => event.preventDefault());
  form.addEventListener("input", ({ target }) => holdInPlace(form, () => choose(target)));
  followChoices((id) => {
    for (const radio of form.querySelectorAll("[name=agent]")) radio.checked = radio.value === id;
    for (const box of form.querySelectorAll("[name=with]")) {
      box.checked = compared().includes(box.value);
      box.disabled = box.value === id;
    }
  }, signal);
});

// The flow always shows one agent, and sees to its own parts.
start("[data-only]:not(.fp-flow *)", (part, signal) => {
  const own = part.dataset.only.split(" ");
  followChoices((id) => {
    const isWanted = !id || [id, ...compared()].some((agent) => own.includes(agent));
    part.classList.toggle("fp-other-agent", !isWanted);
  }, signal);
});

start(".tabbed-set > input", (tab, signal) => {
  const label = tab.labels[0];
  const agent = agents.find(({ name }) => name === label?.textContent.trim());
  if (!agent) return;
  tab.addEventListener("input", () => holdInPlace(label, () => chooseAgent(agent.id)));
  followAgent((id) => {
    if (id !== agent.id || tab.checked) return;
    tab.checked = true;
    // Material moves its marker under the label when it hears of a change.
    tab.dispatchEvent(new Event("change"));
  }, signal);
});
