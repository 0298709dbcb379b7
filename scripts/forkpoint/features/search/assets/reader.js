// Reads a question or a piece of a page into the terms that the two are compared by.

import { isContent, markedNames, pairs, stemsOf, unique, withNamesApart } from "./words.js";

export class Reader {
  #meanings = new Map();
  #longest = 1;
  #agents;

  /** `synonyms` is a list of `[meaning, phrases]`. A phrase that is listed twice has both meanings. */
  constructor({ agents, synonyms }) {
    this.#agents = agents.map(({ id, name }) => ({ id, name: stemsOf(name) }));
    for (const [meaning, phrases] of synonyms) {
      for (const words of phrases.map(stemsOf)) {
        const phrase = words.join(" ");
        this.#meanings.set(phrase, unique([...(this.#meanings.get(phrase) ?? []), ...stemsOf(meaning)]));
        this.#longest = Math.max(this.#longest, words.length);
      }
    }
  }

  /**
   * - `agents`: the ids of those that it names. An agent is known by the first word of its name.
   * - `mentions`: the same, as terms.
   * - `words`: its other words, in order and without their endings.
   * - `ideas`: what those stand for. `pairs` joins neighbouring ideas.
   * - `literal`: the very words, so that a synonym adds a meaning and never takes one away.
   */
  read(text) {
    const isAgent = (word) => this.#agents.some(({ name }) => name.includes(stemsOf(word)[0]));
    const all = stemsOf(withNamesApart(text, isAgent));
    const named = this.#agents.filter(({ name }) => all.includes(name[0]));
    const isInName = (word, place) =>
      named.some(({ name }) => name.includes(word) && all[place - name.indexOf(word)] === name[0]);
    const words = all.filter((word, place) => !isInName(word, place));
    const ideas = this.#ideas(words);
    const literal = [...words.filter(isContent), ...markedNames(text)].map((word) => `=${word}`);
    const agents = named.map(({ id }) => id);
    return { agents, mentions: agents.map((id) => `@${id}`), words, ideas, pairs: pairs(ideas), literal };
  }

  /** What the words stand for by the site's synonyms, in order. Where phrases overlap, the longest counts. */
  #ideas(words) {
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
