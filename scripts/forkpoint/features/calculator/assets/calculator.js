// Works the page's formula for the reader's figures. The page defines `calculator`, and the URL keeps what was changed.

const form = document.querySelector(".calculator");
const all = (selector) => [...form.querySelectorAll(selector)];
const format = (number, places = 0) => number.toLocaleString("en", { minimumFractionDigits: places, maximumFractionDigits: places });

function choose(changed) {
  const { model, cache, cache_write } = form.elements;
  const rates = calculator.models[model.value];
  const preset = (input, value = "") => (input.value = input.defaultValue = value);
  if (changed == model) {
    const kept = cache.value;
    cache.replaceChildren(...rates.caches.map((id) => new Option(calculator.caches[id][0], id, false, id == kept)));
    for (const name of ["input_price", "output_price", "cache_read"]) preset(form.elements[name], rates[name]);
  }
  if (changed == model || changed == cache) preset(cache_write, calculator.caches[cache.value][1]);
}

// "1,5" and a count of "250.000" mean different things in different countries, so they are refused.
function parse(text, isCount) {
  const [, digits, fraction = "", unit] = text.trim().match(/^\$?(\d*|[1-9]\d{0,2}(?:[,\s]\d{3})+)(\.\d*)?\s*([km]?)$/i) ?? [];
  if (!(digits || fraction[1]) || (isCount && fraction[1] && !unit)) return NaN;
  const number = Number(`${digits.replace(/\D/g, "")}${fraction}e${{ k: 3, m: 6 }[unit.toLowerCase()] ?? 0}`);
  return isCount && number % 1 ? NaN : number;
}

// The figures for the formula, or nothing if one of them is wrong.
function read() {
  const { model, warm, input_price, output_price } = form.elements;
  const values = { ...calculator.models[model.value], warm: +warm.value };
  const unpriced = [input_price, output_price].every(({ value }) => !value.trim());
  const faults = {};
  for (const input of all("input")) {
    const { name, value, dataset: { min, max } } = input;
    const isCount = input.inputMode == "numeric";
    const isPrice = input == input_price || input == output_price;
    values[name] = parse(value, isCount);
    if (isPrice && !value.trim()) faults[name] = unpriced ? "" : "Give both prices, or neither.";
    else if (!(values[name] >= min && values[name] <= max))
      faults[name] = `Write a ${isCount ? "whole number" : "number like 1.5,"} from ${min} to ${format(+max)}.`;
  }
  if (!faults.base && values.size < values.base) faults.size = `A new session already has ${format(values.base)} tokens.`;
  for (const input of all("input")) input.ariaInvalid = Boolean((input.nextElementSibling.textContent = faults[input.name] ?? ""));
  if (Object.values(faults).some(Boolean)) return;
  return unpriced ? { ...values, unpriced, input_price: 1, output_price: values.output_ratio } : values;
}

function show(values) {
  const tiles = all(".totals li");
  const fill = (tile, total, verdict) => ([tile.children[1].textContent, tile.children[2].textContent] = [total, verdict]);
  form.classList.toggle("faulty", !values);
  if (!values) return tiles.forEach((tile) => fill(tile, "–", "Correct the marked figure"));
  const { requests, unpriced } = values;
  const totals = calculator.formula(values).map((cost) => {
    let sum = 0;
    return Array.from({ length: requests + 1 }, (_, n) => (sum += cost(n)));
  });
  const [keep] = totals;
  const top = Math.max(...totals.map((series) => series[requests])) || 1;
  const share = (cost) => (keep[requests] ? `${format((100 * cost) / keep[requests])}%` : "–");
  const amount = unpriced ? share : (cost) => `$${format(cost, top < 1 ? 3 : 2)}`;
  totals.forEach((series, move) => {
    const points = series.map((cost, n) => [(100 * n) / requests, 100 - (100 * cost) / top].map((place) => place.toFixed(1)));
    const payback = 1 + series.findLastIndex((cost, n) => cost >= keep[n]);
    const pays = payback <= requests;
    const verdict = pays ? `Pays back at request ${payback}` : `Does not pay back by request ${requests}`;
    fill(tiles[move], amount(series[requests]), move ? verdict : "The baseline");
    const [line, dot] = all("g")[move].children;
    line.setAttribute("points", points.join(" "));
    dot.setAttribute("d", pays ? `M${points[payback]}h0` : "");
  });
  const labels = all(".chart span");
  [labels[0].textContent, labels[3].textContent] = [amount(top), `Request ${requests}`];
}

function update() {
  for (const alert of all("[data-choice]")) alert.hidden = form.elements[alert.dataset.field].value != alert.dataset.choice;
  show(read());
}

// Fields come in an order in which each choice is made before those that depend on it.
function restore(query) {
  for (const field of all("select, input")) {
    const { name, options } = field;
    field.value = query.get(name) ?? (options ? options[0].value : field.defaultValue);
    if (field.selectedIndex < 0) {
      field.selectedIndex = 0;
      form.querySelector(".outcome").prepend(Object.assign(document.createElement("p"), { className: "alert lapsed", textContent: `This link's ${name} is not on offer, so “${options[0].text}” is shown.` }));
    }
    choose(field);
  }
  update();
}

// A link names its model and cache even if they are the first, since newer ones will take that place.
function remember(fields) {
  const query = new URLSearchParams(fields.filter((field) => field.value != field.defaultValue).map(({ name, value }) => [name, value]));
  history.replaceState(null, "", location.pathname + (query.size ? `?${query}` : ""));
  for (const notice of all(".lapsed")) notice.remove();
}

if (form) {
  for (const fieldset of all("fieldset")) fieldset.disabled = false;
  form.onsubmit = (event) => event.preventDefault();
  form.oninput = ({ target }) => (choose(target), update(), remember(all("select, input")));
  form.onreset = (event) => (event.preventDefault(), restore(new URLSearchParams()), remember([]));
  restore(new URLSearchParams(location.search));
}
