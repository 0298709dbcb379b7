// Reads words as the ideas that they stand for, by the site's synonyms.

import { isContent, stemsOf } from "./words.js";

export class Thesaurus {
  #meanings = new Map();
  #longest = 1;

  /** `synonyms` is a list of `[meaning, phrases]`. A phrase that is listed twice has both meanings. */
  constructor(synonyms) {
    for (const [meaning, phrases] of synonyms) {
      for (const words of phrases.map(stemsOf)) {
        const key = words.join(" ");
        const known = this.#meanings.get(key) ?? [];
        this.#meanings.set(key, [...new Set([...known, ...stemsOf(meaning)])]);
        this.#longest = Math.max(this.#longest, words.length);
      }
    }
  }

  /** The ideas in a list of stems, in order. Where phrases overlap, the longest counts. */
  ideas(words) {
    const ideas = [];
    for (let place = 0; place < words.length; ) {
      const [length, meaning] = this.#phraseAt(words, place);
      ideas.push(...meaning);
      place += length;
    }
    return ideas.filter(isContent);
  }

  #phraseAt(words, place) {
    let found = [1, [words[place]]];
    let phrase = "";
    for (let length = 1; length <= this.#longest && place + length <= words.length; length++) {
      phrase += (phrase && " ") + words[place + length - 1];
      if (this.#meanings.has(phrase)) found = [length, this.#meanings.get(phrase)];
    }
    return found;
  }
}
