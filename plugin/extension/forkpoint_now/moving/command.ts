// The command: ask in menus what was not measured, then offer the move or show the card.

import { answerTo, type Menu, textOf } from "./companion.ts";
import { offerMove } from "./move.ts";
import { writeNotes } from "./notes.ts";
import { type Program, reasonOf } from "./program.ts";

const MENU_ROWS = 4;
const MORE = "More answers";
const WRITE = "Write the notes, and show me (one request)";
const BY_HAND = "Show the steps";

/** Gives the text to show. Any failure ends with the card, so that the user can go on by hand. */
export async function runCommand(program: Program, typed: string[], signal: AbortSignal): Promise<string> {
  const words = [...typed];
  const card = () => textOf(program, "command", words);
  try {
    const position = await program.position();
    let { menu, plan } = await answerTo(program, "next-step", { words });
    while (menu) {
      const word = await choose(program, menu);
      if (!word) return await card();
      words.push(word);
      ({ menu, plan } = await answerTo(program, "next-step", { words }));
    }
    if (!(plan && (await program.commands()).includes(plan.command))) return await card();
    const move = { plan, position, words };
    if (!plan.notes) {
      const shown = await card();
      offerMove(program, move);
      return shown;
    }
    const chosen = await program.ask(`${plan.advice}\nWrite the notes first?`, [WRITE, BY_HAND]);
    return chosen === WRITE ? await writeNotes(program, move, plan.notes.prompt, signal) : await card();
  } catch (error) {
    if (signal.aborted || isEscape(error)) return "Nothing was changed.";
    return `${await card()}\n\nNothing was changed. ${reasonOf(error)}`;
  }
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
