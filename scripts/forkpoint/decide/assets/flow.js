// Walks the question graph that the page already holds, by marking one node as current. CSS does the rest.
// The URL's query is the only state. Its fragment names the same node, so a link also works without JavaScript.

import { chooseAgent, chosenAgent } from "./agent.js";
import { make, recall, remember } from "./page.js";
import { agents } from "./settings.js";
import { start } from "./start.js";

const all = (selector, within) => [...within.querySelectorAll(selector)];
const byId = (id) => document.getElementById(id);
const nodeAt = (flow, hash) => all("[data-agent]", flow).find(({ id }) => `#${encodeURI(id)}` === hash);

function address({ agent, answers = [], node = byId(agent), ticked = [] }) {
  const query = new URLSearchParams([["agent", agent], ...answers, ...ticked.map((tick) => ["save", tick])]);
  return `${location.pathname}?${query}#${node.id}`;
}

/** What the URL says: the agent, the way taken with the answers that count, and the node that it leads to. */
function read(flow) {
  const query = new URLSearchParams(location.search);
  const named = nodeAt(flow, location.hash);
  const candidates = [query.get("agent"), named?.dataset.agent, chosenAgent(), agents[0].id];
  const agent = candidates.find((candidate) => agents.some(({ id }) => id === candidate));
  const answerTo = (node) =>
    all("[data-answer]", node).find((link) => link.dataset.answer === query.get(node.dataset.question));

  const way = [];
  let node = byId(agent);
  for (let link = answerTo(node); link; link = answerTo(node)) {
    way.push({ node, link });
    node = nodeAt(flow, link.hash);
  }
  // A link made without JavaScript has no answers, only the node.
  if (!way.length && named?.dataset.agent === agent) node = named;
  const answers = way.map((taken) => [taken.node.dataset.question, taken.link.dataset.answer]);
  return { agent, way, answers, node, ticked: query.getAll("save") };
}

/** An answer given, as a link back to its question. */
function chip({ agent, answers }, { node, link }, position) {
  const href = address({ agent, answers: answers.slice(0, position), node });
  const topic = make("span", {}, node.dataset.short);
  return make("li", {}, make("a", { href }, topic, " ", link.textContent));
}

function render(flow) {
  const state = read(flow);
  flow.classList.add("scripted");
  flow.classList.toggle("noticed", Boolean(recall("sessionStorage", `noticed ${state.agent}`)));
  flow.querySelector(".current").classList.remove("current");
  state.node.classList.add("current");
  const section = state.node.closest(".node");
  for (const box of all("input", section)) box.checked = state.ticked.includes(box.value);
  flow.querySelector(".trail").replaceChildren(...state.way.map((taken, n) => chip(state, taken, n)));
  return section;
}

/** Moving the focus makes a screen reader announce the new question or verdict. */
function renderAndFocus(flow) {
  render(flow).querySelector("h2").focus({ preventScroll: true });
  if (flow.getBoundingClientRect().top < 0) flow.scrollIntoView({ behavior: "instant" });
}

/** Where a link in the flow leads, or nothing if it leaves the flow. */
function destination(flow, link) {
  const { agent, answers, node, ticked } = read(flow);
  if (link.closest(".trail")) return link.href;
  if (link.closest(".restart")) return address({ agent });
  const target = nodeAt(flow, link.hash);
  if (link.dataset.answer) {
    const answer = [node.dataset.question, link.dataset.answer];
    return address({ agent, answers: [...answers, answer], node: target });
  }
  if (link.closest(".fp-switch")) {
    const counterpart = byId(target.id + node.id.slice(agent.length));
    return address({ agent: target.id, answers, node: counterpart ?? target, ticked });
  }
}

function follow(flow, event) {
  const link = event.target.closest("a");
  const opensElsewhere = event.metaKey || event.ctrlKey || event.shiftKey;
  const url = link && !opensElsewhere && destination(flow, link);
  if (!url) return;
  event.preventDefault();
  // Material's instant navigation would otherwise follow the link too.
  event.stopPropagation();
  // The agent's notice stood above this link, so it has been seen.
  remember("sessionStorage", `noticed ${read(flow).agent}`, "yes");
  history.pushState(null, "", url);
  chooseAgent(read(flow).agent);
  flow.classList.add("moved");
  renderAndFocus(flow);
}

start(".fp-flow", (flow, signal) => {
  const page = location.pathname;
  flow.addEventListener("click", (event) => follow(flow, event));
  flow.addEventListener("change", ({ target }) => {
    const ticked = all(":checked", target.closest(".ticks")).map((box) => box.value);
    history.replaceState(history.state, "", address({ ...read(flow), ticked }));
  });
  const onBackOrForward = () => {
    if (location.pathname !== page) return;
    // A link to a heading below the flow keeps the focus. The browser moves it after this event, so wait.
    const heading = byId(location.hash.slice(1));
    setTimeout(heading && !flow.contains(heading) ? render : renderAndFocus, 0, flow);
  };
  addEventListener("popstate", onBackOrForward, { signal });
  render(flow);
});
