// Walks the question graph that the page already holds, by marking one node as current. CSS does the rest.
// The URL's query is the only state. Its fragment names the same node, so a link also works without JavaScript.

import { announceAgent, chosenAgent, followAgent, shownAgent } from "./agent.js";
import { make, recall, remember } from "./page.js";
import { start } from "./start.js";

const all = (selector, within) => [...within.querySelectorAll(selector)];
const byId = (id) => document.getElementById(id);
const nodeAt = (flow, hash) => all("[data-agent]", flow).find(({ id }) => `#${encodeURI(id)}` === hash);
const isVerdict = (node) => !node.dataset.question;

function address({ agent, answers = [], node = byId(agent), ticked = [] }) {
  const query = new URLSearchParams([["agent", agent], ...answers, ...ticked.map((tick) => ["save", tick])]);
  return `${location.pathname}?${query}#${node.id}`;
}

/** The node that the fragment names. Another agent's verdict stands for this agent's same verdict. */
function namedNode(flow, agent) {
  const named = nodeAt(flow, location.hash);
  if (!named || named.dataset.agent === agent) return named;
  return isVerdict(named) ? byId(agent + named.id.slice(named.dataset.agent.length)) : null;
}

function leadsTo(flow, start, goal) {
  const reached = new Set([start]);
  for (const node of reached)
    for (const link of all("[data-answer]", node)) reached.add(nodeAt(flow, link.hash));
  return reached.has(goal);
}

/** What the URL says: the agent, the way taken with the answers that count, and the node that it leads to. */
function read(flow) {
  const query = new URLSearchParams(location.search);
  const agent = shownAgent();
  const answerTo = (node) =>
    all("[data-answer]", node).find((link) => link.dataset.answer === query.get(node.dataset.question));

  const way = [];
  let node = byId(agent);
  for (let link = answerTo(node); link; link = answerTo(node)) {
    way.push({ node, link });
    node = nodeAt(flow, link.hash);
  }
  // A link made without JavaScript has no answers, and an older link lacks those to questions added since.
  const named = namedNode(flow, agent);
  if (named && (!way.length || isVerdict(named)) && leadsTo(flow, node, named)) node = named;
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
  flow.querySelector(".change").open = false;
  // After a change of agent, the fragment would show the former one to a reader without JavaScript.
  const named = nodeAt(flow, location.hash);
  if (named && named.dataset.agent !== state.agent) history.replaceState(history.state, "", address(state));
  return section;
}

/** A verdict starts at the top of the window, and a question at least within it. */
function bringIntoView(flow, section) {
  if (section.matches(".fp-card") || flow.getBoundingClientRect().top < 0)
    flow.scrollIntoView({ behavior: "instant" });
}

/** Moving the focus makes a screen reader announce the new question or verdict. */
function renderAndFocus(flow) {
  const section = render(flow);
  section.querySelector("h2").focus({ preventScroll: true });
  bringIntoView(flow, section);
}

/** Where a link in the flow leads, or nothing if it leaves the flow. */
function destination(flow, link) {
  const { agent, answers, node } = read(flow);
  if (link.closest(".trail")) return link.href;
  // After a colleague's verdict, the reader starts again with their own agent.
  if (link.matches(".restart")) return address({ agent: chosenAgent() || agent });
  if (link.dataset.answer) {
    const answer = [node.dataset.question, link.dataset.answer];
    return address({ agent, answers: [...answers, answer], node: nodeAt(flow, link.hash) });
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
  // The agent's notice stood by this link, so it has been seen.
  remember("sessionStorage", `noticed ${shownAgent()}`, "yes");
  history.pushState(null, "", url);
  announceAgent();
  flow.classList.add("moved");
  renderAndFocus(flow);
}

start(".fp-flow", (flow, signal) => {
  const page = location.pathname;
  flow.addEventListener("click", (event) => follow(flow, event));
  flow.addEventListener("change", ({ target }) => {
    if (target.type !== "checkbox") return;
    const ticked = all("input:checked", target.closest(".node")).map((box) => box.value);
    history.replaceState(history.state, "", address({ ...read(flow), ticked }));
  });
  const onBackOrForward = () => {
    // A link to a heading below the flow keeps the focus. The browser moves it after this event, so wait.
    const heading = byId(location.hash.slice(1));
    if (location.pathname === page && (!heading || flow.contains(heading)))
      setTimeout(renderAndFocus, 0, flow);
  };
  addEventListener("popstate", onBackOrForward, { signal });
  followAgent(() => location.pathname === page && render(flow), signal);
});
