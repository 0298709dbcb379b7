// Guesses the word that an unfinished or mistyped one was meant to be.

import { spellings } from "./words.js";

const SHORTEST_MISTYPED = 5;
const LONGEST = 40;

/** The word, and each form of it that lacks one letter. Two words that share a form differ by one slip. */
function slips(word) {
  return [word, ...[...word].map((_, place) => word.slice(0, place) + word.slice(place + 1))];
}

export class Speller {
  #words;

  /** `words` are those of the site, with repeats: of two guesses, the commoner word wins. */
  constructor(words) {
    const counts = new Map();
    for (const word of words) counts.set(word, (counts.get(word) ?? 0) + 1);
    this.#words = [...counts.keys()].sort((a, b) => counts.get(b) - counts.get(a));
  }

  /** `text` with a guess for each word that fails `isKnown`. Only the last word can be unfinished. */
  mended(text, isKnown) {
    return text.replace(/[\p{L}\p{M}\d]+/gu, (typed, place) => {
      const [word, ...more] = spellings(typed);
      if (!word || more.length || /\d/.test(word) || isKnown(word)) return typed;
      const isLast = place + typed.length === text.length;
      return (isLast && this.#completed(word)) || this.#corrected(word) || typed;
    });
  }

  #completed(start) {
    return this.#words.find((word) => word.startsWith(start));
  }

  #corrected(typed) {
    if (typed.length < SHORTEST_MISTYPED || typed.length > LONGEST) return undefined;
    const forms = new Set(slips(typed));
    return this.#words.find((word) => word[0] === typed[0] && slips(word).some((form) => forms.has(form)));
  }
}
