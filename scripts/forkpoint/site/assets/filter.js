// Narrows a page to one agent and, among changes, to those after the reader's version. The URL keeps the choice.

const form = document.querySelector(".filter");
const numbers = (version) => version.match(/\d+(\.\d+)*/)?.[0].split(".").map(Number);

function isAfter(release, own) {
  const theirs = numbers(release);
  const differences = [...theirs, ...own].map((_, place) => (theirs[place] ?? 0) - (own[place] ?? 0));
  return differences.find(Boolean) > 0;
}

function apply() {
  const { agent, version } = form.elements;
  const own = agent.value && version && numbers(version.value);
  for (const item of document.querySelectorAll("[data-only]")) {
    const { only, release } = item.dataset;
    const isOthers = agent.value && !only.split(" ").includes(agent.value);
    item.hidden = Boolean(isOthers || (own && !(release && isAfter(release, own))));
  }
  if (!version) return;
  const count = document.querySelectorAll("[data-only]:not([hidden])").length;
  const summary = `${count || "No"} recorded change${count == 1 ? "" : "s"}${own ? ` since ${own.join(".")}` : ""}.`;
  const remedy = agent.value ? "Write the version like 1.2.3." : "Pick an agent to see what changed since that version.";
  form.querySelector("output").value = version.value.trim() && !own ? remedy : summary;
}

if (form) {
  for (const [name, value] of new URLSearchParams(location.search)) {
    if (["agent", "version"].includes(name) && form.elements[name]) form.elements[name].value = value;
  }
  form.onsubmit = (event) => event.preventDefault();
  form.oninput = () => {
    const query = new URLSearchParams([...new FormData(form)].filter(([, value]) => value));
    history.replaceState(null, "", location.pathname + (query.size ? `?${query}` : ""));
    apply();
  };
  apply();
}
