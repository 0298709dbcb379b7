// BM25F: which pages have a term, and how much it says about each.
// Rare terms count most, and titles more than text.

const FIELD_WEIGHTS = { title: 8, keywords: 5, description: 2, headings: 1, text: 0.4 };
const SATURATION = 4;
const LENGTH_PENALTY = 0.3;
const RARITY_POWER = 0.6;

export function sum(numbers) {
  return numbers.reduce((total, number) => total + number, 0);
}

export class Postings {
  #counts = new Map();
  #pages;

  /** Each of `pages` gives a list of terms for each field, and is known by its place in the list. */
  constructor(pages) {
    this.#pages = pages.length;
    for (const [field, weight] of Object.entries(FIELD_WEIGHTS)) {
      const lengths = pages.map((page) => page[field].length).filter(Boolean);
      const average = sum(lengths) / lengths.length;
      pages.forEach((page, number) => {
        const dilution = 1 - LENGTH_PENALTY + (LENGTH_PENALTY * page[field].length) / average;
        for (const term of page[field]) this.#add(term, number, weight / dilution);
      });
    }
  }

  #add(term, page, weight) {
    if (!this.#counts.has(term)) this.#counts.set(term, new Map());
    const counts = this.#counts.get(term);
    counts.set(page, (counts.get(page) ?? 0) + weight);
  }

  has(term) {
    return this.#counts.has(term);
  }

  pagesWith(terms) {
    return new Set(terms.flatMap((term) => [...(this.#counts.get(term)?.keys() ?? [])]));
  }

  #rarity(term) {
    return Math.log(1 + this.#pages / (this.#counts.get(term)?.size ?? 1)) ** RARITY_POWER;
  }

  /** The score that a page would near by having each of the terms very often. */
  worth(terms) {
    return sum(terms.map((term) => this.#rarity(term)));
  }

  score(terms, page) {
    const scores = terms.map((term) => {
      const count = this.#counts.get(term)?.get(page) ?? 0;
      return count && (this.#rarity(term) * count) / (count + SATURATION);
    });
    return sum(scores);
  }
}
