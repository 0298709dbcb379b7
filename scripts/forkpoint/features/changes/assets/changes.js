// Narrows the changes to those after the reader's version. The address keeps the version.

import { followAgent, shownAgent } from "./agent.js";
import { bringIn } from "./overflow.js";
import { fill, parameter, setParameter } from "./page.js";
import { start } from "./start.js";
import { compareNumbers, mayBeAfter, readVersion } from "./version.js";

const ITEMS = ".fp-change, .fp-overflow";

/** The version to narrow by, or the name of the message that says why there is none. */
function interpret(typed, newest) {
  if (!typed.trim()) return {};
  const version = readVersion(typed);
  // A bare 345 is more likely the end of 2.1.345 than a release of its own.
  const isPartial = version?.numbers.length === 1 && newest?.numbers.length > 1;
  if (!version || isPartial) return { fault: "notAVersion" };
  if (newest && compareNumbers(version, newest) > 0) return { fault: "tooNew" };
  return { version };
}

function isForShownAgent({ dataset }) {
  return dataset.only?.split(" ").includes(shownAgent()) ?? true;
}

function shownIn(part, selector) {
  return [...part.querySelectorAll(selector)].filter((item) => !item.hidden && isForShownAgent(item));
}

function narrow(block, version) {
  for (const item of block.querySelectorAll(ITEMS))
    item.hidden = Boolean(version) && !(item.dataset.release && mayBeAfter(item.dataset, version));
  for (const section of block.querySelectorAll("section")) section.hidden = !shownIn(section, ITEMS).length;
}

/** What is set apart may have come before the reader's version, so it has a count of its own. */
function counts(block, phrases, version) {
  const noticed = shownIn(block, ".fp-noticed .fp-change").length;
  const count = shownIn(block, ".fp-change").length - noticed;
  return [
    fill(version ? phrases.countSince : phrases.countAll, { count, version: version?.text }),
    noticed && fill(phrases.countNoticed, { count: noticed }),
    shownIn(block, ".fp-overflow").length && phrases.moreBelow,
  ]
    .filter(Boolean)
    .join(" ");
}

start(".fp-changes", (block, signal) => {
  const field = block.querySelector("[name=version]");
  const output = block.querySelector("output");

  function apply() {
    const newest = readVersion(shownIn(block, "[data-newest]")[0]?.dataset.newest ?? "");
    const { version, fault } = interpret(field.value, newest);
    narrow(block, version);
    output.value = fault
      ? fill(output.dataset[fault], {
          newest: newest?.text ?? "1.2.3",
          version: readVersion(field.value)?.text,
        })
      : counts(block, output.dataset, version);
    for (const overflow of version ? shownIn(block, ".fp-overflow") : [])
      bringIn(overflow).then((hasArrived) => hasArrived && apply());
  }

  field.value = parameter("version") ?? "";
  field.addEventListener("input", () => {
    setParameter("agent", shownAgent());
    setParameter("version", field.value);
    apply();
  });
  followAgent(apply, signal);
});
