// BM25F: which pages have a term, and how much it says about each.
// Rare terms count most, above all those that some page is about. Titles count more than text.

const FIELD_WEIGHTS = { title: 8, keywords: 5, description: 2, headings: 2, text: 0.4 };
const SATURATION = 5;
const LENGTH_PENALTY = 0.3;

export function sum(numbers) {
  return numbers.reduce((total, number) => total + number, 0);
}

function saturated(count) {
  return count / (count + SATURATION);
}

export class Postings {
  #counts = new Map();
  #weights = new Map();
  #pages;

  /** `termsIn(page, field)` gives a list of terms. */
  constructor(pages, termsIn) {
    this.#pages = pages.length;
    for (const [field, weight] of Object.entries(FIELD_WEIGHTS)) {
      const fields = pages.map((page) => [page, termsIn(page, field)]).filter(([, terms]) => terms.length);
      const average = sum(fields.map(([, terms]) => terms.length)) / fields.length;
      for (const [page, terms] of fields) {
        const dilution = 1 - LENGTH_PENALTY + (LENGTH_PENALTY * terms.length) / average;
        for (const term of terms) {
          const counts = this.#counts.get(term) ?? new Map();
          this.#counts.set(term, counts.set(page, (counts.get(page) ?? 0) + weight / dilution));
        }
      }
    }
  }

  has(term) {
    return this.#counts.has(term);
  }

  /** With repeats. */
  pagesWith(terms) {
    return terms.flatMap((term) => [...(this.#counts.get(term)?.keys() ?? [])]);
  }

  /** A term that no page has weighs most. */
  #weight(term) {
    if (!this.#weights.has(term)) {
      const counts = [...(this.#counts.get(term)?.values() ?? [])];
      const stress = counts.length ? saturated(Math.max(...counts)) : 1;
      this.#weights.set(term, stress * Math.sqrt(Math.log(1 + this.#pages / (counts.length || 1))));
    }
    return this.#weights.get(term);
  }

  /** The score that a page would near by having each of the terms very often. */
  worth(terms) {
    return sum(terms.map((term) => this.#weight(term)));
  }

  score(terms, page) {
    return sum(terms.map((term) => this.#weight(term) * saturated(this.#counts.get(term)?.get(page) ?? 0)));
  }
}
