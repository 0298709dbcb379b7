// Claude Code's entry: its events, and every call on `$`.
// One event that a release does not know refuses the whole module. So name only those that 2.1.287 has.

import type { EngineInterface, Register } from "claude-code";
import { runCommand } from "./moving/command.ts";
import { textOf } from "./moving/companion.ts";
import { reasonToHold, switchGuard } from "./moving/guard.ts";
import { onMessageInTurn, onTurnComplete, onTurnStart } from "./moving/notes.ts";
import { type Program, reasonOf } from "./moving/program.ts";
import { showStatusSoon } from "./moving/status.ts";

let isAtTerminal = false;
/** Counts each message that is sent and each turn that starts. */
let activity = 0;
let transcript: string | undefined;

async function figures($: EngineInterface) {
  const { context } = await $.session.usage({ breakdown: "summary" }); // which sends no request
  return {
    session_id: await $.session.id(),
    transcript_path: await transcriptPath($),
    cwd: await $.session.cwd(),
    version: (await $.session.version()).version,
    compacts_at:
      context.breakdown?.isAutoCompactEnabled === false ? 0 : context.breakdown?.autoCompactThreshold,
    context_window: { total_input_tokens: context.tokens, context_window_size: context.window },
  };
}

async function transcriptPath($: EngineInterface) {
  try {
    return (await $.session.info()).transcriptPath;
  } catch {
    return transcript; // 2.1.287 has no such call
  }
}

function programOf($: EngineInterface): Program {
  return {
    root: $.plugin.root,
    figures: () => figures($),
    usage: () => $.session.usage(),
    sessionId: () => $.session.id(),
    position: async () => [await $.session.id(), await $.session.turns(), activity].join(),
    commands: async () => (await $.command.list()).map((command) => command.name),
    now: () => $.clock.now(),
    after: (delay, action) => $.clock.after(delay, action),
    run: (command, options) => $.process.run(command, options),
    read: (path) => $.fs.read(path),
    stored: (key) => $.store.get(key),
    store: (key, value) => $.store.set(key, value),
    ask: (question, options) => $.ui.ask(question, { options, header: "Forkpoint" }),
    draft: async () => (await $.prompt.read()).text,
    setDraft: (text) => $.prompt.fill({ text }),
    log: (line) => $.ui.log(line),
    status: (line) => $.ui.status(line),
    aside: (prompt, signal) => $.model.fork({ prompt }, { signal }),
    submit: (text) => $.prompt.submit({ text }),
    compact: (instructions) => $.session.compact({ instructions }),
    command: (command, args) => $.command.run({ command, args }),
    attach: (text) => $.session.append({ message: { type: "user", content: [{ type: "text", text }] } }),
  };
}

function answer(program: Program, typed: string, signal: AbortSignal): Promise<string> {
  // An offered line ends in its label, as a comment. Answers from the menus must not land behind that.
  const words = typed.replace(/#.*/s, "").split(/\s+/).filter(Boolean);
  const [, guard] = words.join(" ").match(/^guard (on|off)$/) ?? [];
  if (guard) return switchGuard(program, guard === "on");
  return isAtTerminal ? runCommand(program, words, signal) : textOf(program, "command", words);
}

export const register: Register = (on) => {
  on("session.start", async ($, event, next) => {
    isAtTerminal = event.isInteractive && event.surface === "terminal";
    await $.command.register({
      name: "forkpoint-now",
      description: "Go on, compact, clear, fork or rewind?",
    });
    showStatusSoon(programOf($));
    return next(event);
  });
  // This also comes after a clear, a compaction, a fork and a resume.
  on("classic.SessionStart", ($, event, next) => {
    transcript = event.transcript_path;
    showStatusSoon(programOf($));
    return next(event);
  });
  on("session.measure", ($, event, next) => {
    showStatusSoon(programOf($));
    return next(event);
  });
  // This is `session.state`, where a release has it. Nothing else tells of a rewind.
  on("session.*", { status: "idle" }, ($, event, next) => {
    showStatusSoon(programOf($));
    return next(event);
  });
  on("turn.start", (_, event, next) => {
    if (!event.agentId) {
      activity += 1;
      onTurnStart(event.text, event.turnId);
    }
    return next(event);
  });
  on("turn.complete", async ($, event, next) => {
    const result = await next(event);
    await onTurnComplete(programOf($), event);
    return result;
  });
  on("prompt.submit", async ($, event, next) => {
    const isTyped = isAtTerminal && event.origin.kind === "composer" && !event.turnId;
    // An image could not be put back into the draft.
    const mayHold = isTyped && !event.attachments?.length;
    const drop = mayHold && (await reasonToHold(programOf($), event.text).catch(() => undefined));
    if (drop) return { drop };
    activity += 1;
    if (event.turnId) onMessageInTurn();
    return next(event);
  });
  on("command.run", { command: "forkpoint-now" }, async ($, event, next) => ({
    text: await answer(programOf($), event.args, next.signal).catch(reasonOf),
    isTextDisplayOnly: true,
  }));
};
