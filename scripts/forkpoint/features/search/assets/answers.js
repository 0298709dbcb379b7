// Turns a question into the list that the reader sees: a link, a title and an excerpt for each page.

import { Ranker } from "./rank.js";
import { isContent, stemsOf } from "./words.js";

const RESULTS = 10;
const EXCERPT_LENGTH = 220;

// Below this share of the question, the best page is only the nearest.
const GOOD_FIT = 0.27;

// How much more of the question a passage must have than the page's summary, to be shown in its place.
const PASSAGE_MARGIN = 0.2;

const ASKS_FOR_MEANING = /^\s*(what(['’]?s| is| are)|define|explain)\b|\b(means?|meaning|definition)\b/gi;

function shortened(text) {
  return text.length > EXCERPT_LENGTH ? `${text.slice(0, EXCERPT_LENGTH).replace(/ \S*$/, "")}…` : text;
}

function contentOf(text) {
  return stemsOf(text).filter(isContent).join(" ");
}

/** The glossary's entry, if the question asks what one of its terms means. */
function definitionFor(typed, terms) {
  const subject = typed.replace(ASKS_FOR_MEANING, "");
  if (subject === typed) return undefined;
  const asked = contentOf(subject);
  const term = terms.find(({ names }) => names.some((name) => contentOf(name) === asked));
  return term && { url: term.url, title: term.title, excerpt: shortened(term.definition) };
}

/** Leads to the page, or to a section of it that has much more of the question than its title and summary do. */
function resultFor({ url, title, description, sections }, coverage) {
  const summary = description || sections[0]?.text.split("\n")[0] || "";
  let shown = { share: coverage(`${title}. ${summary}`) + PASSAGE_MARGIN, excerpt: summary };
  for (const { anchor, heading, text } of sections) {
    for (const passage of text.split("\n")) {
      const share = coverage(`${heading}. ${passage}`);
      if (share > shown.share) shown = { share, excerpt: passage, anchor, heading };
    }
  }
  return {
    url: shown.anchor ? `${url}#${shown.anchor}` : url,
    title: shown.anchor ? `${title} › ${shown.heading}` : title,
    excerpt: shortened(shown.excerpt),
  };
}

/** Gives a function from a question and the reader's agent to `{results, fits}`. */
export function answerer(index) {
  const ranker = new Ranker(index);
  return (typed, chosenAgent = "") => {
    const question = ranker.question(typed);
    const matches = ranker.rank(question, chosenAgent).slice(0, RESULTS);
    const results = matches.map(({ page }) => resultFor(page, (text) => ranker.coverage(text, question)));
    const definition = definitionFor(typed, index.terms);
    if (!definition) return { results, fits: matches[0]?.fit >= GOOD_FIT };
    const others = results.filter(({ url }) => url !== definition.url);
    return { results: [definition, ...others].slice(0, RESULTS), fits: true };
  };
}
