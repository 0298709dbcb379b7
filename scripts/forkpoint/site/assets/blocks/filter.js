// Narrows a page to the shown agent: the chooser, the parts that are for some agents, lists, and content tabs.

import { chooseAgent, chosenAgent, followAgent, shownAgent } from "./agent.js";
import { fill, make } from "./page.js";
import { agents, words } from "./settings.js";
import { start } from "./start.js";

function nameOf(id) {
  return agents.find((agent) => agent.id === id).name;
}

function nothingFor(id) {
  return fill(words.nothing_for, { agent: nameOf(id) });
}

start(".fp-chooser", (select, signal) => {
  select.addEventListener("change", () => chooseAgent(select.value));
  followAgent((id) => {
    const chosen = chosenAgent();
    const isBorrowed = Boolean(chosen) && chosen !== id;
    select.value = id;
    select.classList.toggle("borrowed", isBorrowed);
    for (const option of select.options) {
      const agent = nameOf(option.value);
      option.text = isBorrowed && option.value === chosen ? fill(words.your_agent, { agent }) : agent;
    }
  }, signal);
});

start(".fp-filter", (form) => form.addEventListener("submit", (event) => event.preventDefault()));

// The flow sees to its own parts, since it also does so without scripts.
start("[data-only]:not(.fp-flow *)", (part, signal) => {
  const own = part.dataset.only.split(" ");
  followAgent((id) => part.classList.toggle("fp-other-agent", !own.includes(id)), signal);
});

start("[data-agent-column]", (cell, signal) => {
  followAgent((id) => cell.classList.toggle("fp-own-agent", cell.dataset.agentColumn === id), signal);
});

/** Shows the items that are about agent `id`, and folds the rest. `none` is shown if there are no such items. */
function ownFirst(block, list, items, id, none) {
  const listOf = (some) => make("ul", { className: list.className }, ...some);
  const own = items.filter(({ dataset }) => dataset.about === id);
  const others = items.filter((item) => !own.includes(item));
  const count = new Set(others.map(({ dataset }) => dataset.about)).size;
  if (!own.length && !none) return block.replaceChildren(listOf(items));
  block.replaceChildren(own.length ? listOf(own) : make("p", { className: "fp-none" }, none));
  if (count)
    block.append(
      make(
        "details",
        { className: "fp-plain" },
        make("summary", {}, fill(words.other_agents, { count })),
        listOf(others),
      ),
    );
}

start(".fp-by-agent, .fp-sources", (block, signal) => {
  const list = block.querySelector("ul");
  const items = [...list.children];
  let arrangedFor;
  const arrange = (id, none) => {
    if (id !== arrangedFor) ownFirst(block, list, items, id, none);
    arrangedFor = id;
  };
  if (block.popover) block.addEventListener("beforetoggle", () => arrange(shownAgent()));
  else followAgent((id) => arrange(id, nothingFor(id)), signal);
});

/** The agents that a content tab is for: the one whose name is its label, or all those that its label names. */
function agentsOfTab(tab) {
  const label = tab.labels[0]?.textContent.trim() ?? "";
  const named = agents.filter(({ name }) => label.includes(name));
  const exact = named.filter(({ name }) => name === label);
  return (exact.length ? exact : named).map(({ id }) => id);
}

// Opening another agent's tab is a peek: it changes nothing else.
start(".tabbed-set", (set, signal) => {
  const tabs = [...set.querySelectorAll(":scope > input")];
  if (agents.length < 2 || !tabs.some((tab) => agentsOfTab(tab).length)) return;
  const none = make("p", { className: "fp-none" });
  set.addEventListener("change", () => none.remove());
  let openedFor;
  followAgent((id) => {
    if (id === openedFor) return;
    openedFor = id;
    const own =
      tabs.find((tab) => agentsOfTab(tab).includes(id)) ?? tabs.find((tab) => !agentsOfTab(tab).length);
    for (const tab of tabs) tab.checked = tab === own;
    // Material moves its marker under the label when it hears of a change.
    own?.dispatchEvent(new Event("change"));
    const label = own?.labels[0];
    if (label) label.parentNode.scrollLeft = label.offsetLeft - label.offsetWidth;
    none.textContent = nothingFor(id);
    if (own) none.remove();
    else set.after(none);
  }, signal);
});
