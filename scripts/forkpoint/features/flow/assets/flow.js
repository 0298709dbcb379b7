// Walks the question graph that the page already holds. The URL's query is the only state;
// its fragment names the same node, so a shared link also works without JavaScript.

const flow = document.querySelector(".fp-flow");
const all = (selector, within = flow) => [...within.querySelectorAll(selector)];
const agents = all(".lane").map((lane) => lane.dataset.only);
const byId = (id) => document.getElementById(id);
const targetOf = (link) => byId(link.getAttribute("href").slice(1));
const agentOf = (node) => node?.id.split(":")[0];

function remember(agent) {
  try {
    if (agent) localStorage.agent = agent;
    return localStorage.agent;
  } catch {} // Storage is blocked, so the URL alone keeps the agent.
}

function address(agent, answers, node, ticked = []) {
  const query = new URLSearchParams([["agent", agent], ...answers, ...ticked.map((step) => ["save", step])]);
  return `${location.pathname}?${query}#${node?.id ?? agent}`;
}

// The agent, the answers that count, and the node they lead to.
function read() {
  const query = new URLSearchParams(location.search);
  const named = all("[id]").find(({ id }) => `#${encodeURI(id)}` === location.hash);
  const agent = [query.get("agent"), agentOf(named), remember(), agents[0]].find((id) => agents.includes(id));
  const steps = [];
  let node = byId(agent);
  const chosen = () =>
    all("[data-answer]", node).find((a) => a.dataset.answer === query.get(node.dataset.question));
  for (let link = chosen(); link; link = chosen()) {
    steps.push({ node, link });
    node = targetOf(link);
  }
  const answers = steps.map(({ node, link }) => [node.dataset.question, link.dataset.answer]);
  // A link made without JavaScript has no answers, only the node.
  if (!steps.length && agentOf(named) === agent) node = named;
  return { agent, steps, answers, node, ticked: query.getAll("save") };
}

function render() {
  const { agent, steps, answers, node, ticked } = read();
  const section = node.closest(".node");
  const parts = all(`[data-only="${agent}"]`).filter(
    (part) => node.id !== agent || !part.matches(".restart"),
  );
  for (const shown of all(".on")) shown.classList.remove("on");
  for (const shown of [section, node.closest(".why"), ...parts]) shown?.classList.add("on");
  for (const box of all("input", section)) box.checked = ticked.includes(box.value);
  const trail = steps.map((step, count) => {
    const item = document.createElement("li");
    const link = item.appendChild(document.createElement("a"));
    link.href = address(agent, answers.slice(0, count), step.node);
    link.textContent = step.link.textContent;
    link.title = `Change: ${link.textContent}`;
    return item;
  });
  flow.querySelector(".trail").replaceChildren(...trail);
  return section;
}

// Moving the focus makes a screen reader announce the new question or verdict.
function renderAndFocus() {
  render().querySelector("h2").focus({ preventScroll: true });
  if (flow.getBoundingClientRect().top < 0) flow.scrollIntoView();
}

// Where a link in the flow leads, or nothing if it leaves the flow.
function destination(link) {
  const { agent, answers, node, ticked } = read();
  if (link.closest(".trail")) return link.href;
  if (link.closest(".restart")) return address(agent, []);
  if (link.dataset.answer) {
    remember(agent);
    return address(agent, [...answers, [node.dataset.question, link.dataset.answer]], targetOf(link));
  }
  if (link.closest(".fp-switch")) {
    const other = targetOf(link).id;
    remember(other);
    return address(other, answers, byId(other + node.id.slice(agent.length)), ticked);
  }
}

flow.onclick = (event) => {
  const link = event.target.closest("a");
  const url = link && !(event.metaKey || event.ctrlKey || event.shiftKey) && destination(link);
  if (!url) return;
  event.preventDefault();
  history.pushState(null, "", url);
  renderAndFocus();
};

flow.onchange = ({ target }) => {
  const { agent, answers, node } = read();
  const ticked = all(":checked", target.closest(".save")).map((box) => box.value);
  history.replaceState(null, "", address(agent, answers, node, ticked));
};

// The browser moves the focus after this event, so wait for that. A link to a heading below the flow keeps it.
addEventListener("popstate", () => {
  const heading = byId(location.hash.slice(1));
  setTimeout(heading && !flow.contains(heading) ? render : renderAndFocus);
});
render();
