// Fills the totals and the chart, which `results.py` built for the opening figures.

import { format } from "./calculator-figures.js";
import { moves } from "./calculator-formula.js";
import { fill } from "./page.js";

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

export function showResults(form, figures, words) {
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
