// Ranks a site's pages for a question in plain words, or a pasted error.
//
// BM25F finds the candidates. Each then gains if one of its phrases says the same as the question,
// if it has a run of the question's words just as they were typed, and if its title quotes the error.

import { Postings, sum } from "./postings.js";
import { Reader } from "./reader.js";
import { Speller } from "./spelling.js";
import { spellings, stemsOf } from "./words.js";

// The kinds of term, which `reader.js` explains.
const TERM_WEIGHTS = { ideas: 1, literal: 0.3, pairs: 0.1, mentions: 0.2 };

const LIKENESS_GAIN = 0.6;
const GAIN_PER_QUOTED_WORD = 0.12;
const ERROR_MESSAGE_GAIN = 0.6;
const RUN_BY_CHANCE = 3;
const LONGEST_RUN = 10;

// What a page's score is multiplied by.
const GENERATED = 0.6; // A page that explains beats the bare fact that it cites.
const OWN_AGENT = 1.25;
const OTHER_AGENT = 0.4;
const LESS_LIKELY_AGENT = 0.7;

const CANDIDATES = 40;
const LONGEST_QUESTION = 2000;

function unique(list) {
  return [...new Set(list)];
}

function best(matches, count) {
  return matches.sort((a, b) => b.score - a.score).slice(0, count);
}

function readFields(page, reader) {
  const read = (text) => reader.read(text);
  return {
    title: [read(page.title)],
    keywords: page.keywords.map(read),
    description: [read(page.description)],
    headings: page.sections.map(({ heading }) => read(heading)),
    text: page.sections.map(({ text }) => read(text)),
  };
}

function termsByField(fields) {
  const terms = (piece) => Object.keys(TERM_WEIGHTS).flatMap((kind) => piece[kind]);
  return Object.fromEntries(Object.entries(fields).map(([name, pieces]) => [name, pieces.flatMap(terms)]));
}

/** The length of the longest run of `words` that stands in one of the fields. */
function longestRun(words, fields) {
  const pieces = Object.values(fields).flat();
  const text = ` ${pieces.map((piece) => piece.words.join(" ")).join(" | ")} `;
  let longest = 0;
  for (let start = 0; start + longest < words.length && longest < LONGEST_RUN; ) {
    if (text.includes(` ${words.slice(start, start + longest + 1).join(" ")} `)) longest++;
    else start++;
  }
  return longest;
}

/** Whether the question holds the whole of a message that the title quotes. */
function holdsMessage(title, question) {
  const typed = ` ${question.words.join(" ")} `;
  const messages = (title.match(/["“][^"”]+["”]/g) ?? []).map(stemsOf);
  return messages.some((words) => words.length >= RUN_BY_CHANCE && typed.includes(` ${words.join(" ")} `));
}

export class Ranker {
  #reader;
  #pages;
  #postings;
  #speller;
  #firstAgent;

  /** `index` is the content of `search-index.json`. */
  constructor(index) {
    this.#reader = new Reader(index);
    this.#pages = index.pages.map((page) => ({ ...page, fields: readFields(page, this.#reader) }));
    this.#postings = new Postings(this.#pages.map(({ fields }) => termsByField(fields)));
    const labels = index.pages.map(({ title, keywords, description }) => [title, keywords, description]);
    this.#speller = new Speller(spellings([labels, index.synonyms].flat(Infinity).join(" ")));
    this.#firstAgent = index.agents[0]?.id;
  }

  /** Reads a question, with each word that no page has taken as unfinished or mistyped. */
  question(typed) {
    const isKnown = (word) => this.#reader.read(word).ideas.every((idea) => this.#postings.has(idea));
    const read = this.#reader.read(this.#speller.mended(typed.slice(0, LONGEST_QUESTION), isKnown));
    return { ...read, ideas: unique(read.ideas), pairs: unique(read.pairs), literal: unique(read.literal) };
  }

  /** The best pages as `{page, fit}`, where `fit` is how much of the question the page is about. Near 1 is all of it. */
  rank(question, chosenAgent) {
    const terms = Object.keys(TERM_WEIGHTS).flatMap((kind) => question[kind]);
    const found = [...this.#postings.pagesWith(terms)].map((number) =>
      this.#match(number, question, chosenAgent),
    );
    const refined = best(found, CANDIDATES).map(({ page, score, fit }) => {
      const gain = this.#gain(page, question);
      return { page, score: score * gain, fit: fit * gain };
    });
    return best(refined, CANDIDATES);
  }

  #match(number, question, chosenAgent) {
    const page = this.#pages[number];
    const scoreOf = (kind) => this.#postings.score(question[kind], number);
    const score = sum(Object.entries(TERM_WEIGHTS).map(([kind, weight]) => weight * scoreOf(kind)));
    const standing = this.#audience(page, question, chosenAgent) * (page.sections.length ? 1 : GENERATED);
    const fit = question.ideas.length ? scoreOf("ideas") / this.#postings.worth(question.ideas) : 1;
    return { page, score: score * standing, fit };
  }

  /** The share of the question that a text takes up, from 0 to 1. */
  coverage(text, question) {
    const { ideas } = this.#reader.read(text);
    const shared = question.ideas.filter((idea) => ideas.includes(idea));
    return shared.length && this.#postings.worth(shared) / this.#postings.worth(question.ideas);
  }

  /** How nearly a phrase says the same as the question. To leave an idea out costs more than to add one. */
  #likeness({ ideas }, question) {
    const worth = (terms) => this.#postings.worth(terms);
    const said = unique(ideas);
    const asked = question.ideas.filter((idea) => this.#postings.has(idea));
    const shared = said.filter((idea) => asked.includes(idea));
    return shared.length && (3 * worth(shared)) / (2 * worth(asked) + worth(said));
  }

  #gain({ title, fields }, question) {
    const phrases = [...fields.title, ...fields.keywords, ...fields.description, ...fields.headings];
    const likeness = Math.max(...phrases.map((phrase) => this.#likeness(phrase, question)));
    const quoted = Math.max(0, longestRun(question.words, fields) - RUN_BY_CHANCE);
    const forMessage = holdsMessage(title, question) ? ERROR_MESSAGE_GAIN : 0;
    return (1 + LIKENESS_GAIN * likeness ** 2) * (1 + GAIN_PER_QUOTED_WORD * quoted + forMessage);
  }

  /** An agent that the question names counts before the reader's own. With neither, the first is the likeliest. */
  #audience(page, question, chosenAgent) {
    const inTitle = page.fields.title[0].agents;
    const covered = page.agents.length ? page.agents : inTitle;
    const wanted = question.agents.length ? question.agents : [chosenAgent].filter(Boolean);
    if (!covered.length) return 1;
    if (!wanted.length) return covered.includes(this.#firstAgent) ? 1 : LESS_LIKELY_AGENT;
    if (covered.some((agent) => wanted.includes(agent))) return inTitle.length ? OWN_AGENT : 1;
    return question.agents.length ? OTHER_AGENT : LESS_LIKELY_AGENT;
  }
}
