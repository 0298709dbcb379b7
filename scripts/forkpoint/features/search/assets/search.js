// Opens the search dialog, which is already in the page. All else loads while the reader types.

import { words } from "./settings.js";

const dialog = document.querySelector("#fp-search");
const [input, status] = dialog.querySelectorAll("input, p");

let loading;
let failures = 0;

function fail() {
  loading = null;
  failures++;
  status.textContent = words.search_failed;
  status.className = "doubt";
}

/** Every call waits for the same promise, so they keep their order. */
function ask(options) {
  if (!loading) {
    status.textContent = words.search_loading;
    // A browser never asks again for a module that failed, so each try has its own address.
    loading = import(`./search-results.js?try=${failures}`).then(({ asker }) => asker(fail), fail);
  }
  loading.then((answer) => answer?.(options));
}

function open() {
  dialog.showModal();
  input.select();
  ask();
}

/** The page's place in the history holds the question that led away from it. */
function keep(question) {
  history.replaceState({ question }, "");
}

function comeBack() {
  if (!history.state?.question) return;
  input.value = history.state.question;
  keep("");
  open();
}

input.addEventListener("input", () => ask());

input.form.addEventListener("submit", (event) => {
  event.preventDefault();
  ask({ opensFirst: true });
});

dialog.addEventListener("click", ({ target }) => {
  if (target.closest("a")) keep(input.value);
  if (target === dialog || target.closest("a, button")) dialog.close();
});

document.querySelector("#fp-open-search")?.addEventListener("click", open);

addEventListener("keydown", (event) => {
  if (event.key !== "/" || dialog.open || event.target.matches("input, select, textarea")) return;
  event.preventDefault();
  open();
});

addEventListener("online", () => dialog.open && ask());
addEventListener("pageshow", comeBack);
addEventListener("popstate", comeBack);
