// Works the page's formula for the reader's figures. The address keeps what was changed.

import { readFigures } from "./calculator-figures.js";
import { showResults } from "./calculator-results.js";
import { fill, make } from "./page.js";
import { start } from "./start.js";

function preset(input, value = "") {
  input.defaultValue = value;
  input.value = value;
}

/** A model brings its prices and its kinds of cache, and a kind of cache brings the price of a write. */
function applyChoice(changed, { models, caches }) {
  const { model, cache, cache_write } = changed.form.elements;
  if (changed === model) {
    const rates = models[model.value];
    const kept = cache.value;
    cache.replaceChildren(...rates.caches.map((id) => new Option(caches[id].name, id, false, id === kept)));
    for (const name of ["input_price", "output_price", "cache_read"])
      preset(model.form.elements[name], rates[name]);
  }
  if (changed === model || changed === cache) preset(cache_write, caches[cache.value].write);
}

start(".fp-calculator", (form) => {
  const settings = JSON.parse(form.dataset.settings);
  // In this order, each choice comes before those that depend on it.
  const fields = [...form.querySelectorAll("select, input")];

  function update() {
    for (const alert of form.querySelectorAll("[data-choice]")) {
      alert.hidden = form.elements[alert.dataset.field].value !== alert.dataset.choice;
    }
    showResults(form, readFigures(form, settings), settings.words);
  }

  function restore(query) {
    for (const field of fields) {
      field.value = query.get(field.name) ?? field.defaultValue ?? field.options[0].value;
      if (field.selectedIndex < 0) {
        field.selectedIndex = 0;
        const notice = fill(settings.words.not_on_offer, { name: field.name, shown: field.options[0].text });
        form.querySelector(".outcome").prepend(make("p", { className: "fp-alert lapsed" }, notice));
      }
      applyChoice(field, settings);
    }
    update();
  }

  function keepInAddress(changed) {
    const url = new URL(location);
    url.search = new URLSearchParams(changed.map(({ name, value }) => [name, value]));
    history.replaceState(history.state, "", url);
    for (const notice of form.querySelectorAll(".lapsed")) notice.remove();
  }

  form.addEventListener("submit", (event) => event.preventDefault());
  form.addEventListener("input", ({ target }) => {
    applyChoice(target, settings);
    update();
    // A list has no default value, so a link names its model even if it is the first: newer ones will take that place.
    keepInAddress(fields.filter((field) => field.value !== field.defaultValue));
  });
  form.addEventListener("reset", (event) => {
    event.preventDefault();
    restore(new URLSearchParams());
    keepInAddress([]);
  });
  for (const fieldset of form.querySelectorAll("fieldset")) fieldset.disabled = false;
  restore(new URLSearchParams(location.search));
});
