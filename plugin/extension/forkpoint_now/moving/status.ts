// Keep the status line current.

import { textOf } from "./companion.ts";
import type { Program } from "./program.ts";

/** The session's file is written a moment after an event, and the agent is not kept waiting for us. */
const FILE_DELAY_MS = 500;

let timer: { cancel(): void } | undefined;

export function showStatusSoon(program: Program, delay = FILE_DELAY_MS) {
  timer?.cancel();
  timer = program.after(delay, () => showStatus(program).catch(() => program.status(undefined)));
}

async function showStatus(program: Program) {
  const shown = timer;
  program.status((await textOf(program, "status")).trim() || undefined);
  const untilExpiry = ((await program.usage()).promptCache?.expiresAt ?? 0) - (await program.now());
  if (untilExpiry > 0 && timer === shown) showStatusSoon(program, untilExpiry + 2000);
}
