// Ask once before a message re-reads a big session on an expired cache.

import { answerTo } from "./companion.ts";
import { makeAgreedMove } from "./move.ts";
import { COMMAND, type Program } from "./program.ts";

const IS_OFF = "isGuardOff";
const HOLD = "Hold it";
const SEND = "Send it";
const SEND_ALWAYS = "Send it, and never ask again";

/** The position at which the user was last asked. */
let askedAt: string | undefined;

export async function switchGuard(program: Program, isOn: boolean): Promise<string> {
  await program.store(IS_OFF, !isOn);
  return `The cache guard is ${isOn ? "on" : "off"}. To undo: /${COMMAND} guard ${isOn ? "off" : "on"}`;
}

/** Why the message is held, or undefined to send it. */
export async function reasonToHold(program: Program, message: string): Promise<string | undefined> {
  if ((await program.usage()).promptCache?.isWarm || (await program.stored(IS_OFF))) return;
  const position = await program.position();
  const cold = position !== askedAt && (await answerTo(program, "cold-cache"));
  if (!cold) return;
  askedAt = position;
  // The cheaper move is agreed to here. Once the draft is back in the input box, no menu can be answered.
  const { text, cheaper } = cold;
  const options = [HOLD, ...(cheaper ? [cheaper.label] : []), SEND, SEND_ALWAYS];
  const chosen = await program.ask(`${text}\nSend it?`, options).catch(() => HOLD);
  if (chosen === SEND_ALWAYS) program.log(await switchGuard(program, false));
  if (chosen === SEND || chosen === SEND_ALWAYS) return;
  keepDraft(program, message);
  if (chosen !== cheaper?.label)
    return `${text.replaceAll("\n", " ")} Enter sends it. For other moves: /${COMMAND}`;
  makeAgreedMove(program, { plan: cheaper.plan, words: cheaper.words, position });
  return "Your draft is kept.";
}

/** Newer releases put a held message back by themselves. */
function keepDraft(program: Program, message: string) {
  program.after(300, async () => (await program.draft()) || program.setDraft(message));
}
