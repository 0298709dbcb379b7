// Ask the Python companion, which has the rules, the cards and their wording.

import { COMMAND, type Program } from "./program.ts";

export type Row = { word: string; label: string };
export type Menu = { ask: string; rows: Row[] };

/** A card that we can carry out. plan.py makes it. */
export type Plan = {
  name: string;
  advice: string;
  command: string;
  arguments: string;
  notes: { prompt: string; attach: boolean } | null;
  files: { line: string; limits: string; way_back: string } | null;
  cautions: string[];
  /** The steps that are left to the user after the move. */
  rest: string;
};

export type NotesFile = { path: string; shown: string };

type Answers = {
  "next-step": { menu?: Menu; plan?: Plan; other_answers?: Row[] };
  "cold-cache": { text: string; cheaper: { label: string; plan: Plan; words: string[] } | null } | null;
  "save-notes": NotesFile;
  "save-files": { id: string };
};

/** The longest that the program allows. Stopping the line that saves the files would leave them all staged. */
const SAVING_FILES_MS = 600_000;
const OTHER_JOBS_MS = 10_000;

async function python(program: Program, words: string[], more: object, timeoutMs = OTHER_JOBS_MS) {
  const stdin = JSON.stringify({ ...(await program.figures()), ...more });
  return program.run(["python3", "-ES", ...words], { cwd: `${program.root}/extension`, stdin, timeoutMs });
}

/** Throws if the job fails. */
export async function answerTo<Job extends keyof Answers>(
  program: Program,
  job: Job,
  more: object = {},
): Promise<Answers[Job]> {
  const words = ["-m", "forkpoint_now.moving", "claude-code", job];
  const done = await python(program, words, more, job === "save-files" ? SAVING_FILES_MS : undefined);
  if (done.exitCode) throw new Error(done.stderr.trim().split("\n").at(-1));
  return JSON.parse(done.stdout);
}

/** The status line, or the question or card that these words lead to. */
export async function textOf(program: Program, job: "status" | "command", words: string[] = []) {
  const script = ["run.py", "claude-code", job, `ask=/${COMMAND}`];
  const { stdout, stderr } = await python(program, script, { arguments: words.join(" ") });
  return stdout || stderr;
}
