// Ask once more, then save the files, make the move and attach the notes.

import { answerTo, type NotesFile, type Plan } from "./companion.ts";
import { COMMAND, type Program, reasonOf, tell } from "./program.ts";

export type Move = {
  plan: Plan;
  /** Where the conversation stood when the answers were given and the notes written. */
  position: string;
  /** Those that lead to the card. */
  words: string[];
  notes?: NotesFile;
};

/** It comes first, so that an Enter meant for something else moves nothing. */
const CANCEL = "Not now";

/** The program refuses a move inside a hook, so this waits until the hook has ended. */
export function offerMove(program: Program, move: Move) {
  program.after(50, async () => {
    const yes = `${move.plan.name} now`;
    if ((await program.ask(question(move), [CANCEL, yes]).catch(() => CANCEL)) !== yes) {
      tell(program, `Nothing was changed.\n${whereNotesAre(move)}`);
      return;
    }
    await carryOut(program, move).catch((error) => giveUp(program, move, error));
  });
}

/** For a move that was agreed to inside a hook. The wait lets a turn that the hook held back start first. */
export function makeAgreedMove(program: Program, move: Move) {
  program.after(500, () => carryOut(program, move).catch((error) => giveUp(program, move, error)));
}

export function giveUp(program: Program, move: Move, error: unknown) {
  const steps = `To do it by hand: /${COMMAND} ${[...move.words, "steps"].join(" ")}`;
  tell(program, [`Stopped. ${reasonOf(error)}`, whereNotesAre(move), steps].join("\n"));
}

export async function requireSamePosition(program: Program, move: Move) {
  if ((await program.position()) !== move.position) throw new Error("The conversation went on meanwhile");
}

function whereNotesAre({ notes }: Move): string {
  return notes ? `Notes: ${notes.shown}` : "";
}

function question(move: Move): string {
  const { advice, notes, files, cautions, name } = move.plan;
  const lines = [
    notes ? whereNotesAre(move) : advice,
    notes?.attach && "They go with your next message. Edit the file first if you like.",
    notes && !notes.attach && "They stay in that file. The new task does not get them.",
    files && `Git saves your files first, under an ID. ${files.limits}`,
    ...cautions,
    `${name} now?`,
  ];
  return lines.filter(Boolean).join("\n");
}

async function carryOut(program: Program, move: Move) {
  const { plan } = move;
  await requireSamePosition(program, move);
  const notes = move.notes && (await program.read(move.notes.path)).trim();
  if (notes === "") throw new Error("The notes are empty");
  const saved = await saveFiles(program, plan);
  try {
    await requireSamePosition(program, move);
    await makeMove(program, plan);
  } finally {
    // Not earlier, since a move empties the screen.
    tell(program, saved);
  }
  if (notes) tell(program, `${await handOver(program, plan, notes)}\n${whereNotesAre(move)}`);
  if (plan.rest) tell(program, `Left for you:\n${plan.rest}`);
}

async function saveFiles(program: Program, { files }: Plan): Promise<string> {
  if (!files) return "";
  const { id } = await answerTo(program, "save-files", { line: files.line });
  const text = `Your files' ID: ${id}\n${files.limits}\nThe way back: /${COMMAND} ${files.way_back}`;
  const { shown } = await answerTo(program, "save-notes", { notes: text });
  return `${text}\nAlso noted in ${shown}`;
}

/** Throws unless the move was made, and its conversation is the one that is open. */
async function makeMove(program: Program, plan: Plan) {
  const before = await program.sessionId();
  if (plan.command === "compact") {
    const { skip } = await program.compact(plan.arguments);
    if (skip) throw new Error(skip);
    if ((await program.sessionId()) !== before) throw new Error("Another conversation is open now");
  } else {
    const { text } = await program.command(plan.command, plan.arguments);
    if ((await program.sessionId()) === before) throw new Error(text || `/${plan.command} did nothing`);
  }
}

/** The program keeps them with this conversation, also over a restart, and sends them once. */
async function handOver(program: Program, plan: Plan, notes: string): Promise<string> {
  if (!plan.notes?.attach) return "Done. The notes were not attached, since the task is new.";
  const text = `Your notes on this task, which the user has approved:\n\n${notes}`;
  const { deny } = await program.attach(text).catch((error) => ({ deny: reasonOf(error) }));
  if (deny) return `Done, but the notes could not be attached: ${deny}\nHave the model read their file.`;
  return "Done. The notes go with your next message.";
}
