# Written by `forkpoint probe`: experiment, then agent, then release.
format: '1'
results:
  auto-compact-point:
    claude-code:
      2.1.318: {outcome: 967K, date: 2027-01-02}
      2.1.328: {outcome: 967K, date: 2027-01-02}
      2.1.333: {outcome: 967K, date: 2027-01-02}
      2.1.334: {outcome: 367K, date: 2027-01-02}
      2.1.335: {outcome: 367K, date: 2027-01-02}
      2.1.337: {outcome: 367K, date: 2027-01-02}
      2.1.358: {outcome: 367K, date: 2027-01-02}
    codex:
      0.177.4: {outcome: 245K, date: 2027-01-02}
    gemini-cli:
      0.72.0: {outcome: 525K, date: 2027-01-02}
  blocked-compaction:
    claude-code:
      2.1.358: {outcome: stops-when-full, date: 2027-01-02}
  chat-after-compact:
    claude-code:
      2.1.358: {outcome: dropped, date: 2027-01-02}
    codex:
      0.149.0: {outcome: user-messages-only, date: 2027-01-02}
      0.177.4: {outcome: user-messages-only, date: 2027-01-02}
    gemini-cli:
      0.72.0: {outcome: dropped, date: 2027-01-02}
  clear-carries:
    claude-code:
      2.1.358: {outcome: instructions, date: 2027-01-02}
    codex:
      0.177.4: {outcome: instructions, date: 2027-01-02}
    gemini-cli:
      0.72.0: {outcome: instructions, date: 2027-01-02}
  clear-during-turn:
    codex:
      0.149.0: {outcome: refused, date: 2027-01-02}
      0.177.4: {outcome: refused, date: 2027-01-02}
    gemini-cli:
      0.72.0: {outcome: refused, date: 2027-01-02}
  clear-queued-with-tab:
    codex:
      0.149.0: {outcome: waits, date: 2027-01-02}
      0.177.4: {outcome: waits, date: 2027-01-02}
  commands-skip-queue:
    claude-code:
      2.1.358: {outcome: '/model, /status, /tasks, /usage', date: 2027-01-02}
  compact-focus:
    claude-code:
      2.1.358: {outcome: used, date: 2027-01-02}
    codex:
      0.149.0: {outcome: sent-as-message, date: 2027-01-02}
      0.177.4: {outcome: sent-as-message, date: 2027-01-02}
    copilot-cli:
      1.0.102: {outcome: used, date: 2027-01-02}
    gemini-cli:
      0.72.0: {outcome: ignored, date: 2027-01-02}
    opencode:
      1.19.5: {outcome: sent-as-message, date: 2027-01-02}
  compaction-by-own-count:
    copilot-cli:
      1.0.102: {outcome: 'default 80%, set 60%', date: 2027-01-02}
  files-after-compact:
    claude-code:
      2.1.318: {outcome: sent, date: 2027-01-02}
      2.1.337: {outcome: sent, date: 2027-01-02}
      2.1.341: {outcome: sent, date: 2027-01-02}
      2.1.345: {outcome: path-only, date: 2027-01-02}
      2.1.346: {outcome: path-only, date: 2027-01-02}
      2.1.350: {outcome: path-only, date: 2027-01-02}
      2.1.358: {outcome: path-only, date: 2027-01-02}
    codex:
      0.177.4: {outcome: dropped, date: 2027-01-02}
    gemini-cli:
      0.72.0: {outcome: dropped, date: 2027-01-02}
  fork-carries:
    claude-code:
      2.1.358: {outcome: 'chat, files, instructions, skills', date: 2027-01-02}
    codex:
      0.177.4: {outcome: 'chat, files, instructions, skills', date: 2027-01-02}
    gemini-cli:
      0.72.0: {outcome: 'chat, files, instructions, skills', date: 2027-01-02}
  fork-prefix:
    claude-code:
      2.1.358: {outcome: same-prefix, date: 2027-01-02}
    codex:
      0.177.4: {outcome: same-prefix-new-key, date: 2027-01-02}
    copilot-cli:
      1.0.102: {outcome: new-prefix, date: 2027-01-02}
    gemini-cli:
      0.72.0: {outcome: same-prefix, date: 2027-01-02}
    opencode:
      1.19.5: {outcome: same-prefix, date: 2027-01-02}
  handover-hook:
    claude-code:
      2.1.358: {outcome: 'start, clear, compact', date: 2027-01-02}
  instructions-after-compact:
    claude-code:
      2.1.358: {outcome: sent, date: 2027-01-02}
    codex:
      0.177.4: {outcome: sent, date: 2027-01-02}
    gemini-cli:
      0.72.0: {outcome: sent, date: 2027-01-02}
  job-across-clear:
    claude-code:
      2.1.358: {outcome: survives, date: 2027-01-02}
    codex:
      0.149.0: {outcome: survives, date: 2027-01-02}
      0.177.4: {outcome: survives, date: 2027-01-02}
    gemini-cli:
      0.72.0: {outcome: survives, date: 2027-01-02}
  job-across-compact:
    claude-code:
      2.1.358: {outcome: survives, date: 2027-01-02}
    codex:
      0.149.0: {outcome: survives, date: 2027-01-02}
      0.177.4: {outcome: survives, date: 2027-01-02}
    gemini-cli:
      0.72.0: {outcome: survives, date: 2027-01-02}
  job-across-fork:
    claude-code:
      2.1.358: {outcome: survives, date: 2027-01-02}
    codex:
      0.177.4: {outcome: survives, date: 2027-01-02}
    gemini-cli:
      0.72.0: {outcome: survives, date: 2027-01-02}
  job-across-rewind:
    claude-code:
      2.1.358: {outcome: survives, date: 2027-01-02}
    codex:
      0.177.4: {outcome: stopped, date: 2027-01-02}
    gemini-cli:
      0.72.0: {outcome: survives, date: 2027-01-02}
  nested-instructions-after-compact:
    claude-code:
      2.1.358: {outcome: sent, date: 2027-01-02}
    copilot-cli:
      1.0.102: {outcome: dropped, date: 2027-01-02}
    gemini-cli:
      0.72.0: {outcome: dropped, date: 2027-01-02}
    opencode:
      1.19.5: {outcome: on-next-read, date: 2027-01-02}
  new-carries:
    opencode:
      1.19.5: {outcome: instructions; job runs; all resumed, date: 2027-01-02}
  new-during-turn:
    copilot-cli:
      1.0.102: {outcome: goes-on-unseen, date: 2027-01-02}
    opencode:
      1.19.5: {outcome: goes-on-unseen, date: 2027-01-02}
  personal-skill:
    copilot-cli:
      1.0.102: {outcome: found, date: 2027-01-02}
    opencode:
      1.19.5: {outcome: found, date: 2027-01-02}
  push-rule:
    claude-code:
      2.1.358: {outcome: asks, date: 2027-01-02}
    codex:
      0.177.4: {outcome: asks, date: 2027-01-02}
    gemini-cli:
      0.72.0: {outcome: asks, date: 2027-01-02}
  question-holds-queue:
    claude-code:
      2.1.280: {outcome: holds, date: 2027-01-02}
      2.1.358: {outcome: holds, date: 2027-01-02}
  queued-clear:
    claude-code:
      2.1.280: {outcome: waits, date: 2027-01-02}
      2.1.358: {outcome: waits, date: 2027-01-02}
  redo:
    opencode:
      1.19.5: {outcome: until-next-message, date: 2027-01-02}
  rewind-carries:
    claude-code:
      2.1.358: {outcome: 'chat, files, instructions, skills', date: 2027-01-02}
    codex:
      0.177.4: {outcome: 'chat, files, instructions, skills', date: 2027-01-02}
    gemini-cli:
      0.72.0: {outcome: 'chat, files, skills', date: 2027-01-02}
  rewind-in-fork:
    copilot-cli:
      1.0.102: {outcome: 'turns kept, file stays', date: 2027-01-02}
  rewind-in-git:
    copilot-cli:
      1.0.102: {outcome: 'tool, shell', date: 2027-01-02}
    opencode:
      1.19.5: {outcome: 'tool, shell, changed-by-you', date: 2027-01-02}
  rewind-prefix:
    claude-code:
      2.1.358: {outcome: same-prefix, date: 2027-01-02}
    codex:
      0.177.4: {outcome: same-prefix, date: 2027-01-02}
    gemini-cli:
      0.72.0: {outcome: new-prefix, date: 2027-01-02}
    opencode:
      1.19.5: {outcome: same-prefix, date: 2027-01-02}
  rewind-shell-edit:
    claude-code:
      2.1.358: {outcome: stays, date: 2027-01-02}
    codex:
      0.177.4: {outcome: stays, date: 2027-01-02}
    gemini-cli:
      0.72.0: {outcome: stays, date: 2027-01-02}
  rewind-tool-edit:
    claude-code:
      2.1.358: {outcome: undone, date: 2027-01-02}
    codex:
      0.177.4: {outcome: stays, date: 2027-01-02}
    gemini-cli:
      0.72.0: {outcome: undone, date: 2027-01-02}
  rewind-with-job:
    copilot-cli:
      1.0.102: {outcome: 'only in a fork, job runs', date: 2027-01-02}
  size-reminder-hook:
    claude-code:
      2.1.358: {outcome: once-each, date: 2027-01-02}
  skill-after-compact:
    claude-code:
      2.1.358: {outcome: sent, date: 2027-01-02}
    codex:
      0.149.0: {outcome: dropped, date: 2027-01-02}
      0.177.4: {outcome: dropped, date: 2027-01-02}
    copilot-cli:
      1.0.102: {outcome: sent, date: 2027-01-02}
    gemini-cli:
      0.72.0: {outcome: dropped, date: 2027-01-02}
    opencode:
      1.19.5: {outcome: dropped, date: 2027-01-02}
  subagent-carries:
    copilot-cli:
      1.0.102: {outcome: instructions, date: 2027-01-02}
    opencode:
      1.19.5: {outcome: instructions, date: 2027-01-02}
  text-after-clear:
    claude-code:
      2.1.280: {outcome: old-conversation, date: 2027-01-02}
      2.1.318: {outcome: old-conversation, date: 2027-01-02}
      2.1.337: {outcome: old-conversation, date: 2027-01-02}
      2.1.350: {outcome: old-conversation, date: 2027-01-02}
      2.1.351: {outcome: old-conversation, date: 2027-01-02}
      2.1.352: {outcome: new-conversation, date: 2027-01-02}
      2.1.354: {outcome: new-conversation, date: 2027-01-02}
      2.1.358: {outcome: new-conversation, date: 2027-01-02}
  text-before-clear:
    claude-code:
      2.1.280: {outcome: running-turn, date: 2027-01-02}
      2.1.358: {outcome: running-turn, date: 2027-01-02}
  text-with-wait-key:
    claude-code:
      2.1.358: {outcome: running-turn, date: 2027-01-02}
  timeline-actions:
    opencode:
      1.19.5: {outcome: 'Fork: turns; Revert: turns, files; original whole', date: 2027-01-02}
