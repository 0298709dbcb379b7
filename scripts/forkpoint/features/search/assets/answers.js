// Turns a question into the list that the reader sees: a link, a title and an excerpt for each page.

import { Ranker } from "./rank.js";
import { isContent, stemsOf } from "./words.js";

const RESULTS = 10;
const EXCERPT_LENGTH = 220;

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

/**
 * Leads to the page, or to a section of it that has much more of the question than its title and summary do.
 * It quotes nothing that is meant for other agents alone, unless the whole page is.
 */
function resultFor({ url, title, description, sections, agents }, coverage, isForReader) {
  const summary = description || sections[0]?.passages[0]?.[0] || "";
  const suits = isForReader(summary) || !isForReader("", agents);
  let shown = { share: suits ? coverage(`${title}. ${summary}`) + PASSAGE_MARGIN : -1, excerpt: summary };
  for (const { anchor, heading, passages, isRoutine } of sections) {
    if (isRoutine && !coverage(heading)) continue;
    for (const [text, owners] of passages) {
      const share = coverage(`${heading}. ${text}`);
      if (share > shown.share && isForReader(text, owners)) shown = { share, excerpt: text, anchor, heading };
    }
  }
  return {
    url: shown.anchor ? `${url}#${shown.anchor}` : url,
    title: shown.anchor ? `${title} › ${shown.heading}` : title,
    excerpt: shortened(shown.excerpt),
  };
}

/**
 * Gives a function from a question and the reader's agent to `{results, fits, agent}`.
 * That `agent` is the one that the question names, if it names only one.
 */
export function answerer(index) {
  const ranker = new Ranker(index);
  return (typed, chosenAgent = "") => {
    const question = ranker.question(typed);
    const agent = question.agents.length === 1 ? question.agents[0] : "";
    const matches = ranker.rank(question, chosenAgent).slice(0, RESULTS);
    const results = matches.map(({ page }) => {
      const shownAgent = agent || chosenAgent || page.agents[0] || index.agents[0]?.id;
      const isForReader = (text, owners) => {
        const agents = owners?.length ? owners : ranker.reader.read(text).agents;
        return !agents.length || agents.includes(shownAgent);
      };
      return resultFor(page, (text) => ranker.coverage(text, question), isForReader);
    });
    const definition = definitionFor(typed, index.terms);
    if (!definition) return { results, agent, fits: matches.length > 0 && ranker.fits(matches[0], question) };
    const others = results.filter(({ url }) => url !== definition.url);
    return { results: [definition, ...others].slice(0, RESULTS), agent, fits: true };
  };
}
