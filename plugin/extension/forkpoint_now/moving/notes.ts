// Have the notes written, and save them before the move is offered.

import type { TurnCompleteInput } from "claude-code";
import { answerTo } from "./companion.ts";
import { giveUp, type Move, offerMove, requireSamePosition } from "./move.ts";
import type { Program } from "./program.ts";

/** The move whose notes are being written in a turn of the conversation, and that turn once it has started. */
let waiting: { move: Move; prompt: string; turnId?: string } | undefined;

/** Gives the text to show. Call it inside the command's hook: only there can Esc stop the request. */
export async function writeNotes(program: Program, move: Move, prompt: string, signal: AbortSignal) {
  await requireSamePosition(program, move);
  const reply = await program.aside(prompt, signal);
  signal.throwIfAborted();
  if (reply.isAnswered) {
    await saveAndOffer(program, move, reply.text);
    return `The notes:\n\n${reply.text}`;
  }
  if (reply.reason !== "nothing-to-fork") throw new Error(`The model wrote no notes (${reply.reason})`);
  askInATurn(program, move, prompt);
  return "Asking for the notes.";
}

/** Just after a resume, the program makes no aside. */
function askInATurn(program: Program, move: Move, prompt: string) {
  program.after(50, async () => {
    try {
      await requireSamePosition(program, move);
      waiting = { move, prompt };
      const { drop } = await program.submit(prompt);
      if (drop) throw new Error(drop);
    } catch (error) {
      waiting = undefined;
      giveUp(program, move, error);
    }
  });
}

/** Any other turn ends the wait, so that its reply is never taken for the notes. */
export function onTurnStart(text: string, turnId: string) {
  waiting = waiting && !waiting.turnId && text.includes(waiting.prompt) ? { ...waiting, turnId } : undefined;
}

/** So does a message that joins the turn. */
export function onMessageInTurn() {
  waiting = undefined;
}

export async function onTurnComplete(program: Program, turn: TurnCompleteInput) {
  if (!waiting || waiting.turnId !== turn.turnId) return;
  const { move } = waiting;
  waiting = undefined;
  try {
    if (turn.reason !== "answer") throw new Error(`The model wrote no notes (${turn.reason})`);
    await saveAndOffer(program, { ...move, position: await program.position() }, turn.answer);
  } catch (error) {
    giveUp(program, move, error);
  }
}

async function saveAndOffer(program: Program, move: Move, notes: string) {
  if (!notes.trim()) throw new Error("The model wrote no notes");
  offerMove(program, { ...move, notes: await answerTo(program, "save-notes", { notes }) });
}
