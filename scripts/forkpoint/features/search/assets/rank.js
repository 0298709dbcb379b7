// Ranks a site's pages for a question in plain words, or a pasted error, and judges whether the best one fits.
//
// BM25F finds the candidates. Each then gains if one of its phrases says the same as the question,
// if it has a run of the question's words just as they were typed, if its title quotes the error,
// and if the best candidates link to it.

import { Postings, sum } from "./postings.js";
import { Reader } from "./reader.js";
import { speller, stemsOf, tally, unique } from "./words.js";

// The kinds of term, which `reader.js` explains.
const TERM_WEIGHTS = { ideas: 1, literal: 0.3, pairs: 0.1, mentions: 0.2 };

const LIKENESS_GAIN = 0.5;
const GAIN_PER_QUOTED_WORD = 0.08;
const ERROR_MESSAGE_GAIN = 0.6;
const LINK_GAIN = 0.1;
const LINKING_PAGES = 5;
const RUN_BY_CHANCE = 3;
const LONGEST_RUN = 10;

// What a page's score is multiplied by.
const GENERATED = 0.6; // A page that explains beats the bare fact that it cites.
const OWN_AGENT = 1.15;
const OTHER_AGENT = 0.4;
const NOT_CHOSEN_AGENT = 0.5;
const LESS_LIKELY_AGENT = 0.7;

// What is added to the logarithm of the best page's score, to give its fit.
const ON_SUBJECT = 0.45;
const IN_GLOSSARY = 2.5;
const NOT_ON_PAGE = -0.7;
const NOT_ON_SITE = -1.2;
const OTHER_ERROR = -1;
const GOOD_FIT = -0.27;

const ERROR_OR_STATUS = /^(error|[45]\d\d)$/;

const CANDIDATES = 40;
const LONGEST_QUESTION = 2000;

function mean(list, value) {
  return sum(list.map(value)) / (list.length || 1);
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
    // A step that each agent's tab repeats counts once.
    text: unique(page.sections.flatMap(({ passages }) => passages.map(([text]) => text))).map(read),
  };
}

function termsOf(piece) {
  return Object.keys(TERM_WEIGHTS).flatMap((kind) => piece[kind]);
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

/** Each of the best pages passes on a little of its score to those that it links to. */
function withLinks(matches) {
  const leaders = best(matches, LINKING_PAGES);
  return matches.map(({ page, score }) => {
    const linking = leaders.filter((leader) => leader.page.links.includes(page.url));
    const passedOn = sum(linking.map((leader) => leader.score / Math.sqrt(leader.page.links.length)));
    return { page, score: score + LINK_GAIN * passedOn };
  });
}

/** Gives how much more an idea is the site's subject than most: by the titles that have it, and the glossary. */
function subjectOf(pages, terms) {
  const inTitles = pages.flatMap(({ sections, fields }) => (sections.length ? fields.title[0].ideas : []));
  const counts = tally(inTitles);
  const standing = (idea) => Math.log(1 + (counts.get(idea) ?? 0)) + IN_GLOSSARY * terms.includes(idea);
  const usual = mean(inTitles, standing);
  return (idea) => standing(idea) - usual;
}

export class Ranker {
  #postings;
  #mended;
  #subject;
  #firstAgent;

  /** `index` is the content of `search-index.json`. */
  constructor(index) {
    this.reader = new Reader(index);
    const ideasOf = (text) => this.reader.read(text).ideas;
    const pages = index.pages.map((page) => ({ ...page, fields: readFields(page, this.reader) }));
    const labels = pages.map(({ title, keywords, description }) => [title, keywords, description]);
    const isKnown = (word) => ideasOf(word).every((idea) => this.#postings.has(idea));
    this.#postings = new Postings(pages, (page, field) => page.fields[field].flatMap(termsOf));
    this.#mended = speller([labels, index.synonyms].flat(Infinity).join(" "), isKnown);
    const terms = index.terms.map(({ names }) => ideasOf(names[0]).join(" "));
    this.#subject = subjectOf(pages, terms);
    this.#firstAgent = index.agents[0]?.id;
  }

  /** Reads a question, with each word that no page has taken as unfinished or mistyped. */
  question(typed) {
    const read = this.reader.read(this.#mended(typed.slice(0, LONGEST_QUESTION)));
    return { ...read, ideas: unique(read.ideas), pairs: unique(read.pairs), literal: unique(read.literal) };
  }

  /** The best pages as `{page, score}`. */
  rank(question, chosenAgent) {
    const found = this.#postings.pagesWith(termsOf(question));
    const matches = best(
      unique(found).map((page) => this.#match(page, question, chosenAgent)),
      CANDIDATES,
    );
    for (const match of matches) match.score *= this.#gain(match.page, question);
    return best(withLinks(matches), CANDIDATES);
  }

  /**
   * Whether a page answers the question, or only shares words with it. The score alone cannot tell, so it counts
   * for more if the question is on the site's subject, and for less with each word that is missing.
   */
  fits({ page, score }, question) {
    const { ideas, pairs, literal, words } = question;
    const isOnPage = (term) => this.#postings.score([term], page) > 0;
    if (this.#audience(page, question) === OTHER_AGENT) return false;
    // A page that has the whole question, in its title or side by side, is what was asked for.
    if (ideas.every((idea) => page.fields.title[0].ideas.includes(idea))) return true;
    if (pairs.length && pairs.every(isOnPage)) return true;
    const isError = words.some((word) => ERROR_OR_STATUS.test(word));
    const fit =
      Math.log(score) +
      ON_SUBJECT * mean(ideas, this.#subject) +
      mean(literal, (word) => NOT_ON_PAGE * !isOnPage(word) + NOT_ON_SITE * !this.#postings.has(word)) +
      OTHER_ERROR * (isError && longestRun(words, page.fields) <= RUN_BY_CHANCE);
    return fit >= GOOD_FIT;
  }

  #match(page, question, chosenAgent) {
    const scoreOf = (kind) => this.#postings.score(question[kind], page);
    const score = sum(Object.entries(TERM_WEIGHTS).map(([kind, weight]) => weight * scoreOf(kind)));
    const standing = this.#audience(page, question, chosenAgent) * (page.sections.length ? 1 : GENERATED);
    return { page, score: score * standing };
  }

  /** The share of the question that a text takes up, from 0 to 1. */
  coverage(text, question) {
    const { ideas } = this.reader.read(text);
    const shared = question.ideas.filter((idea) => ideas.includes(idea));
    return shared.length && this.#postings.worth(shared) / this.#postings.worth(question.ideas);
  }

  /** How nearly a phrase says the same as the question. */
  #likeness({ ideas }, question) {
    const worth = (terms) => this.#postings.worth(terms);
    const said = unique(ideas);
    const asked = question.ideas.filter((idea) => this.#postings.has(idea));
    const shared = said.filter((idea) => asked.includes(idea));
    return shared.length && (2 * worth(shared)) / (worth(asked) + worth(said));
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
    return question.agents.length ? OTHER_AGENT : NOT_CHOSEN_AGENT;
  }
}
