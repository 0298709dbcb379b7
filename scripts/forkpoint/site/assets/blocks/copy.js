// The buttons of a line to paste: one copies it, and one shows all of a folded one.

import { make } from "./page.js";
import { words } from "./settings.js";
import { start } from "./start.js";

const RESULT_SHOWN_MS = 1500;

// A button's new label is not read out, but a status is.
const status = make("div", { className: "fp-unseen", role: "status" });
document.body.append(status);

/** Makes `button` copy the text that `read` gives, at once or as a promise. */
export function copyOnClick(button, read) {
  const label = button.textContent;
  button.addEventListener("click", async () => {
    try {
      // Handing over a promise keeps Safari's permission alive while the text is fetched.
      const blob = Promise.resolve(read()).then((text) => new Blob([text], { type: "text/plain" }));
      await navigator.clipboard.write([new ClipboardItem({ "text/plain": blob })]);
      button.textContent = words.copied;
      status.textContent = words.copied;
    } catch {
      button.textContent = words.copy_failed;
      status.textContent = words.copy_by_hand;
    }
    setTimeout(() => {
      button.textContent = label;
      status.textContent = "";
    }, RESULT_SHOWN_MS);
  });
}

export function addCopyButton(box) {
  const button = make("button", { type: "button", className: "fp-copy" }, words.copy);
  if (box.dataset.copyLabel) button.ariaLabel = `${words.copy}: ${box.dataset.copyLabel}`;
  // biome-ignore lint/performance/useDomNodeTextContent: what is hidden, such as a sentence whose box is not ticked, must be left out.
  copyOnClick(button, () => box.querySelector("pre > code").innerText.trim());
  box.append(button);
}

function addUnfoldButton(box) {
  const button = make(
    "button",
    { type: "button", className: "fp-unfold", ariaLabel: box.dataset.unfold },
    "▾",
  );
  box.append(button);
  box.addEventListener("click", ({ target }) => {
    const copy = box.querySelector(".fp-copy");
    if (target === copy) return;
    if (target === button) copy.focus();
    delete box.dataset.unfold;
  });
}

start(".fp-paste[data-unfold]", addUnfoldButton);
start(".fp-paste", addCopyButton);
