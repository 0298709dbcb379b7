// Works the page's formula for the reader's figures, into the totals and the chart that `results.py` built.
// The address keeps what was changed.

import { format, readFigures } from "./calculator-figures.js";
import { moves } from "./calculator-formula.js";
import { fill, make } from "./page.js";
import { start } from "./start.js";

const NO_AMOUNT = "–";

/** The cost so far after the move itself and after each request. */
function runningTotals(costOf, requests) {
  const totals = [costOf(0)];
  for (let request = 1; request <= requests; request++) totals.push(totals.at(-1) + costOf(request));
  return totals;
}

function fillTile(tile, amount, verdict) {
  tile.querySelector("b").textContent = amount;
  tile.querySelector("b + span").textContent = verdict;
}

/** The chart is 100 units wide and high, with `top` at its upper edge. A dot marks the request that pays back. */
function drawLine(group, totals, top, payback) {
  const points = totals.map((cost, request) => {
    const x = (100 * request) / (totals.length - 1);
    const y = 100 - (100 * cost) / top;
    return `${x.toFixed(1)},${y.toFixed(1)}`;
  });
  group.querySelector("polyline").setAttribute("points", points.join(" "));
  group.querySelector("path").setAttribute("d", payback < points.length ? `M${points[payback]}h0` : "");
}

function showResults(form, figures, words) {
  const tiles = form.querySelectorAll(".totals li");
  form.classList.toggle("faulty", !figures);
  if (!figures) {
    for (const tile of tiles) fillTile(tile, NO_AMOUNT, words.correct);
    return;
  }
  const { requests, unpriced } = figures;
  const totalsByMove = moves(figures).map((costOf) => runningTotals(costOf, requests));
  const [baseline] = totalsByMove;
  const top = Math.max(...totalsByMove.map((totals) => totals.at(-1))) || 1;

  function amount(cost) {
    if (!unpriced) return `$${format(cost, top < 1 ? 3 : 2)}`;
    return baseline.at(-1) ? `${format((100 * cost) / baseline.at(-1))}%` : NO_AMOUNT;
  }

  totalsByMove.forEach((totals, move) => {
    const payback = 1 + totals.findLastIndex((cost, request) => cost >= baseline[request]);
    const verdict =
      payback <= requests
        ? fill(words.pays, { request: payback })
        : fill(words.does_not_pay, { request: requests });
    fillTile(tiles[move], amount(totals.at(-1)), totals === baseline ? words.baseline : verdict);
    drawLine(form.querySelectorAll(".chart g")[move], totals, top, payback);
  });
  form.querySelector(".chart svg + span").textContent = amount(top);
  form.querySelector(".chart span:last-child").textContent = fill(words.chart_end, { request: requests });
}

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
