// What the `forkpoint` theme adds to every page.

import "./blocks.js";
import { followAgent } from "./agent.js";
import { addCopyButton, copyOnClick } from "./copy.js";
import { fill, remember } from "./page.js";
import { agents, words } from "./settings.js";

// An escape, a code span and a fence are matched so that what only looks like a link in them is left alone.
const RELATIVE_LINK = /\\.|(`+)(?!`)[\s\S]*?(?<!`)\1(?!`)|\]\((?![\w+.-]+:)([^\s)]+)\)/g;

function switchScheme() {
  const { style } = document.documentElement;
  const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  style.colorScheme = (style.colorScheme || system) === "dark" ? "light" : "dark";
  remember("localStorage", "scheme", style.colorScheme);
}

/** A site with no public address has relative links, which would lead nowhere once pasted. */
async function fetchMirror(url) {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url} gave ${response.status}`);
  const absolute = (match, _, link) => (link ? `](${new URL(link, response.url)})` : match);
  return (await response.text()).replace(RELATIVE_LINK, absolute);
}

/** Tells a reader whose agent is not among those of the page's front matter. */
function warnOfOtherAgent(notice, chosen) {
  const covered = notice.dataset.agents.split(" ");
  const names = (ids) => agents.filter(({ id }) => ids.includes(id)).map(({ name }) => name);
  notice.hidden = !chosen || covered.includes(chosen);
  notice.textContent = fill(words.other_agent, {
    covered: names(covered).join(", "),
    chosen: names([chosen]),
  });
}

document.querySelector("#fp-scheme")?.addEventListener("click", switchScheme);

for (const block of document.querySelectorAll(".highlight:not(.fp-paste):has(pre > code)"))
  addCopyButton(block);

// A keyboard can scroll a wide table only if it can reach it.
for (const table of document.querySelectorAll("table:not([class])")) table.tabIndex = 0;

const copyPage = document.querySelector("#fp-copy-page");
if (copyPage) copyOnClick(copyPage, () => fetchMirror(copyPage.dataset.mirror));

const notice = document.querySelector("#fp-other-agent");
if (notice) followAgent((chosen) => warnOfOtherAgent(notice, chosen));

const currentTab = document.querySelector(".tabs [aria-current]");
if (currentTab) currentTab.parentNode.scrollLeft = currentTab.offsetLeft - innerWidth / 2;
