// The command and the status line. Both pass the program's own figures to run.py and show what it prints.
// The command is not /now, which is one letter from /new, and that clears the conversation.

import type { EngineInterface, Register } from "claude-code";

let cacheTimer: { cancel(): void } | undefined;

/** The input is that of a `statusLine` command, so that one reader serves both. */
async function run($: EngineInterface, job: string, words = ""): Promise<string> {
  const { context } = await $.session.usage();
  const input = {
    transcript_path: (await $.session.info()).transcriptPath,
    cwd: await $.session.cwd(),
    version: (await $.session.version()).version,
    context_window: { total_input_tokens: context.tokens, context_window_size: context.window },
    arguments: words,
  };
  const script = `${$.plugin.root}/extension/run.py`;
  const command = ["python3", "-ES", script, "claude-code", job, "ask=/forkpoint-now"];
  const { stdout, stderr } = await $.process.run(command, { stdin: JSON.stringify(input) });
  return stdout || stderr;
}

async function showStatus($: EngineInterface) {
  try {
    $.ui.status(await run($, "status"));
    const expiry = (await $.session.usage()).promptCache?.expiresAt ?? 0;
    const left = expiry - (await $.clock.now());
    cacheTimer?.cancel();
    if (left > 0) cacheTimer = $.clock.after(left + 2000, () => showStatus($));
  } catch {
    $.ui.status(undefined);
  }
}

/** The session's file is written a moment after an event, and the agent is not kept waiting for us. */
function showStatusSoon($: EngineInterface) {
  $.clock.after(500, () => showStatus($));
}

export const register: Register = (on) => {
  on("session.start", async ($, event, next) => {
    await $.command.register({ name: "forkpoint-now", description: "Go on, compact, clear, fork or rewind?" });
    showStatusSoon($);
    return next(event);
  });
  on("session.measure", ($, event, next) => {
    showStatusSoon($);
    return next(event);
  });
  // A compaction ends with a change of state. A clear, a fork, a rewind and a resume are loads.
  on("session.state", ($, event, next) => {
    if (event.status === "idle") showStatusSoon($);
    return next(event);
  });
  on("session.load", async ($, event, next) => {
    const result = await next(event);
    showStatusSoon($);
    return result;
  });
  on("command.run", { command: "forkpoint-now" }, async ($, event) => ({
    text: await run($, "command", event.args),
    isTextDisplayOnly: true,
  }));
};
