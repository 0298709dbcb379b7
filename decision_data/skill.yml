name: forkpoint
title: When to go on, compact, clear, fork, rewind or delegate
description: >-
  Decides whether this session should keep going, compact, clear, fork, rewind or delegate, saves what
  would be lost, and gives the person the exact line to type. Use when the person asks whether to compact
  or clear, wants a handover, switches to unrelated work, has corrected the same mistake twice, or a
  reminder says that the context is large.

procedure:
  - When the task changes, corrections fail or the context is large, review what is next and what is unsaved.
  - Take the size from the person's meter or a hook. If it is unknown, say so and call it small.
  - Take the first rule that matches. To keep going, finish the step or delegate, just do it.
  - >-
    Otherwise save first: do what the prompts ask, and check the notes. Before any undo or other approach, run the Git
    line and give its ID. It skips ignored files. Stop if it fails.
  - Then give the person the other lines, each after its warning. Only they can type them.
  - Skip the notes if they say that there is nothing to keep. For unrelated work, give no line that reads the notes.

limits:
  - Change no file that this session did not. Commit only if asked, and never push, stash or reset.
  - If another session works here, undo your own edits, and have only the conversation rewound.

tools:
  - If `forkpoint` is installed, run `forkpoint now` for the size. Add the answers that it offers for the verdict.

typed: [compact, clear, fork, rewind]

install:
  claude-code:
    folder: ~/.claude/skills
    use: Type `/forkpoint`, or let the model pick it.
    facts: [claude-code/skills-folder, claude-code/model-runs-skills]
  codex:
    folder: ~/.agents/skills
    use: Ask it to use the forkpoint skill.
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
