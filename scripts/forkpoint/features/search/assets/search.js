// Opens the search dialog, which is already in the page. All else loads while the reader types.

const dialog = document.querySelector("#fp-search");
const input = dialog.querySelector("input");

let loading;

/** Every call waits for the same promise, so they keep their order. */
function ask(options) {
  loading ??= import("./search-results.js");
  loading.then((results) => results.ask(options));
}

function open() {
  dialog.showModal();
  input.select();
  ask();
}

input.addEventListener("input", () => ask());

input.form.addEventListener("submit", (event) => {
  event.preventDefault();
  ask({ opensFirst: true });
});

dialog.addEventListener("click", ({ target }) => {
  if (target === dialog || target.closest("a, button")) dialog.close();
});

document.querySelector("#fp-open-search")?.addEventListener("click", open);

addEventListener("keydown", (event) => {
  if (event.key !== "/" || dialog.open || event.target.matches("input, select, textarea")) return;
  event.preventDefault();
  open();
});
