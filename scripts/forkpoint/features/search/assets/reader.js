// Reads a question or a piece of a page into the terms that the two are compared by.

import { Thesaurus } from "./thesaurus.js";
import { isContent, markedNames, pairs, stemsOf } from "./words.js";

export class Reader {
  #thesaurus;
  #agents;

  constructor({ agents, synonyms }) {
    this.#thesaurus = new Thesaurus(synonyms);
    this.#agents = agents.map(({ id, name }) => ({ id, name: stemsOf(name) }));
  }

  /**
   * - `agents`: the ids of those that it names. An agent is known by the first word of its name.
   * - `mentions`: the same, as terms.
   * - `words`: its other words, in order and without their endings.
   * - `ideas`: what those stand for. `pairs` joins neighbouring ideas.
   * - `literal`: the very words, so that a synonym adds a meaning and never takes one away.
   */
  read(text) {
    const all = stemsOf(text);
    const named = this.#agents.filter(({ name }) => all.includes(name[0]));
    const isInName = (word, place) =>
      named.some(({ name }) => name.includes(word) && all[place - name.indexOf(word)] === name[0]);
    const words = all.filter((word, place) => !isInName(word, place));
    const ideas = this.#thesaurus.ideas(words);
    const literal = [...words.filter(isContent), ...markedNames(text)].map((word) => `=${word}`);
    const agents = named.map(({ id }) => id);
    return { agents, mentions: agents.map((id) => `@${id}`), words, ideas, pairs: pairs(ideas), literal };
  }
}
