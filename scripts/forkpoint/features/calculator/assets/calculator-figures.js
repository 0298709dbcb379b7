// Reads the figures that the reader typed, and marks those that are wrong.

import { fill } from "./page.js";

const NUMBER = /^\$?(?<whole>\d*|[1-9]\d{0,2}(?:[,\s]\d{3})+)(?:\.(?<fraction>\d*))?\s*(?<unit>[km]?)$/i;
const EXPONENTS = { "": 0, k: 3, m: 6 };

export function format(number, places = 0) {
  return number.toLocaleString("en", { minimumFractionDigits: places, maximumFractionDigits: places });
}

function isCount(input) {
  return input.inputMode === "numeric";
}

/** "1,5" and a count of "250.000" mean different things in different countries, so they give NaN. */
function parse(input) {
  const { whole = "", fraction = "", unit = "" } = input.value.trim().match(NUMBER)?.groups ?? {};
  if (!whole && !fraction) return Number.NaN;
  const number = Number(`${whole.replace(/\D/g, "")}.${fraction}e${EXPONENTS[unit.toLowerCase()]}`);
  const isWhole = Number.isInteger(number) && (unit || !fraction);
  return isCount(input) && !isWhole ? Number.NaN : number;
}

function faultIn(input, figures, words) {
  const { name, value, dataset } = input;
  if (name.endsWith("_price") && !value.trim()) return figures.unpriced ? "" : words.both_prices;
  if (!(figures[name] >= Number(dataset.min) && figures[name] <= Number(dataset.max))) {
    const limits = { min: dataset.min, max: format(Number(dataset.max)) };
    return fill(isCount(input) ? words.not_a_count : words.not_a_number, limits);
  }
  if (name === "size" && figures.size < figures.base)
    return fill(words.below_base, { base: format(figures.base) });
  return "";
}

/** The figures for the formula, or null if one of them is wrong. With no prices, they are relative. */
export function readFigures(form, { models, words }) {
  const { model, warm, input_price, output_price } = form.elements;
  const inputs = [...form.querySelectorAll("input")];
  const figures = {
    ...models[model.value],
    ...Object.fromEntries(inputs.map((input) => [input.name, parse(input)])),
    warm: Number(warm.value),
    unpriced: !input_price.value.trim() && !output_price.value.trim(),
  };
  const faults = inputs.map((input) => faultIn(input, figures, words));
  inputs.forEach((input, place) => {
    input.nextElementSibling.textContent = faults[place];
    input.ariaInvalid = Boolean(faults[place]);
  });
  if (faults.some(Boolean)) return null;
  return figures.unpriced ? { ...figures, input_price: 1, output_price: figures.output_ratio } : figures;
}
