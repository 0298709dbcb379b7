// What the other files need of Claude Code. Release 2.1.287 refuses a module that passes `$` to another file.

import type { EngineInterface as Engine, ModelForkResult, SessionUsage } from "claude-code";

/** The command is not /now, which is one letter from /new, and that clears the conversation. */
export const COMMAND = "forkpoint-now";

export type Program = {
  root: string;
  /** The input of a `statusLine` command, so that one reader serves both. */
  figures(): Promise<object>;
  usage(): Promise<SessionUsage>;
  sessionId(): Promise<string>;
  /** Differs once a message was sent, a turn has started, or the conversation is another. */
  position(): Promise<string>;
  commands(): Promise<string[]>;
  now(): Promise<number>;
  after: Engine["clock"]["after"];
  run: Engine["process"]["run"];
  read(path: string): Promise<string>;
  stored(key: string): Promise<unknown>;
  store(key: string, value: boolean): Promise<unknown>;
  ask(question: string, options: string[]): Promise<string>;
  draft(): Promise<string>;
  setDraft(text: string): Promise<unknown>;
  log(line: string): void;
  status(line: string | undefined): void;
  /** A request that is no part of the conversation. */
  aside(prompt: string, signal: AbortSignal): Promise<ModelForkResult>;
  submit(prompt: string): Promise<{ drop?: string }>;
  compact(instructions: string): Promise<{ skip?: string }>;
  command(name: string, args: string): Promise<{ text?: string }>;
  attach(text: string): Promise<{ deny?: string }>;
};

/** A log's line cannot hold a line break. */
export function tell(program: Program, text: string) {
  for (const line of text.split("\n").filter(Boolean)) program.log(line);
}

/** Without the name of the plugin and of the call, which the program puts first. */
export function reasonOf(error: unknown): string {
  const message = error instanceof Error ? error.message : String(error);
  return message
    .replace(/^\S+: \$\.[\w.]+:? /, "")
    .trim()
    .replace(/\.?$/, ".");
}
