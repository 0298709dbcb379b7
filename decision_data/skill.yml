name: forkpoint
title: When to go on, compact, clear, fork, rewind or delegate
description: >-
  Decides whether this session should keep going, compact, clear, fork, rewind or delegate, saves what
  would be lost, and gives the person the exact line to type. Use when the person asks whether to compact
  or clear, wants a handover, switches to unrelated work, has corrected the same mistake twice, or a
  reminder says that the context is large.

procedure:
  - >-
    When the task changes, corrections fail or the context is large, review what is next, unfinished
    or only in this chat, `git status` and running jobs.
  - Take the size from the person's meter or a hook, never a guess. If it is unknown, say so and call it small.
  - Take the first rule that matches. Rules and steps are in the person's words.
  - Do what the saving prompts ask, check that the notes were written, and run any Git line yourself.
  - >-
    To keep going, finish the step or delegate, just do it. Otherwise say what you saved, and
    give your program's other lines, each after its warning. Only the person can type them.

limits:
  - Change no file that this session did not. Stage files only by name or with the Git line given here. Never stash or reset.
  - Commit only if the person lets you, and push nothing. Keep secrets out of commits.
  - If another session works here, undo your own edits and have only the conversation rewound.

typed: [compact, clear, fork, rewind]

install:
  claude-code:
    folder: ~/.claude/skills
    use: Type `/forkpoint`, or let the model pick it. For one project only, run the command in that project's folder with `./` for `~/`.
    facts: [claude-code/skills-folder, claude-code/model-runs-skills]
  codex:
    folder: ~/.agents/skills
    use: Ask it to use the forkpoint skill. For one project only, drop the `~/`.
    facts: [codex/skills-folder, codex/skills]
  gemini-cli:
    folder: ~/.gemini/skills
    use: Ask it to use the forkpoint skill. It also finds a copy that you installed for Codex.
    facts: [gemini-cli/skills-folder, gemini-cli/skills]
  copilot-cli:
    folder: ~/.agents/skills
    use: Ask it to use the forkpoint skill. It also finds a copy that you installed for Codex.
    facts: [copilot-cli/skills]
  opencode:
    folder: ~/.agents/skills
    use: Ask it to use the forkpoint skill. It also finds a copy that you installed for Codex.
    facts: [opencode/skills]
