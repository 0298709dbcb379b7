// The command: ask in menus what was not measured, then offer the move or show the card.

import { answerTo, type Menu, type Row, textOf } from "./companion.ts";
import { offerMove } from "./move.ts";
import { writeNotes } from "./notes.ts";
import { type Program, reasonOf } from "./program.ts";

const MENU_ROWS = 4;
const MORE = "More answers";
const WRITE: Row = { word: "write", label: "Write the notes, and show me (one request)" };
const BY_HAND: Row = { word: "steps", label: "Show the steps" };

/** Gives the text to show. Any failure ends with the card, so that the user can go on by hand. */
export async function runCommand(program: Program, typed: string[], signal: AbortSignal): Promise<string> {
  const words = [...typed];
  try {
    return await goOn(program, words, await program.position(), signal);
  } catch (error) {
    if (signal.aborted || isEscape(error)) return "Nothing was changed.";
    return `${await textOf(program, "command", words)}\n\nNothing was changed. ${reasonOf(error)}`;
  }
}

/** Adds each answer to `words`. */
async function goOn(
  program: Program,
  words: string[],
  position: string,
  signal: AbortSignal,
): Promise<string> {
  const { menu, plan, other_answers = [] } = await answerTo(program, "next-step", { words });
  const move = plan && (await program.commands()).includes(plan.command) && { plan, position, words };
  let word: string | undefined;
  if (menu) {
    word = await choose(program, menu);
  } else if (move && plan.notes) {
    const rows = [WRITE, ...other_answers, BY_HAND];
    word = await choose(program, { ask: `${plan.advice}\nWrite the notes first?`, rows });
    if (word === WRITE.word) return writeNotes(program, move, plan.notes.prompt, signal);
  }
  if (word) {
    words.push(word);
    return goOn(program, words, position, signal);
  }
  const card = await textOf(program, "command", words);
  if (move && !plan.notes) offerMove(program, move);
  return card;
}

/** The word of the chosen row. Undefined if the user typed something of their own. */
async function choose(program: Program, { ask, rows }: Menu): Promise<string | undefined> {
  const page = rows.length > MENU_ROWS ? rows.slice(0, MENU_ROWS - 1) : rows;
  const others = rows.slice(page.length);
  const chosen = await program.ask(ask, [...page.map((row) => row.label), ...(others.length ? [MORE] : [])]);
  if (others.length && chosen === MORE) return choose(program, { ask, rows: others });
  return page.find((row) => row.label === chosen)?.word;
}

function isEscape(error: unknown): boolean {
  return /dismiss|doesn't want to proceed/i.test(String(error));
}
