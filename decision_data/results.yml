# Written by `forkpoint probe`: experiment, then agent, then release.
format: '1'
results:
  agents-file:
    claude-code:
      2.1.358: {outcome: only alone, date: 2027-01-04, script: 390d8c7038c0}
  async-compaction:
    codex:
      0.163.0: {outcome: 'from 180K, in the background, later turns kept', date: 2027-01-05, script: 19307ea91503}
      0.177.4: {outcome: 'from 180K, in the background, later turns kept', date: 2027-01-04, script: 19307ea91503}
  auto-compact-buffer:
    claude-code:
      2.1.358: {outcome: '300k: 33K below; 1m: 33K below', date: 2027-01-04, script: f006251617ac}
  auto-compact-limit:
    codex:
      0.177.4: {outcome: 'lower obeyed, higher capped', date: 2027-01-04, script: b2d235bda872}
  auto-compact-percent:
    claude-code:
      2.1.358: {outcome: 'unset: 370K; 50: 500K; 50 of 400k: 200K; 100 of 400k: 370K', date: 2027-01-04, script: 61b56cf0ed12}
  auto-compact-point:
    claude-code:
      2.1.318: {outcome: 967K, date: 2027-01-02}
      2.1.328: {outcome: 967K, date: 2027-01-02}
      2.1.333: {outcome: 967K, date: 2027-01-02}
      2.1.334: {outcome: 367K, date: 2027-01-02}
      2.1.335: {outcome: 367K, date: 2027-01-02}
      2.1.337: {outcome: 367K, date: 2027-01-02}
      2.1.358: {outcome: 367K, date: 2027-01-04, script: 1fb0b6a44a48}
    codex:
      0.177.4: {outcome: 245K, date: 2027-01-04, script: 1fb0b6a44a48}
    gemini-cli:
      0.72.0: {outcome: 525K, date: 2027-01-04, script: 1fb0b6a44a48}
  auto-compact-share:
    codex:
      0.177.4: {outcome: 90% of 272K on gpt-6.3-astra, date: 2027-01-04, script: 85115eef301f}
  auto-compact-variable:
    claude-code:
      2.1.358: {outcome: '200000, 200k', date: 2027-01-04, script: 7e744fb55ac6}
  auto-compact-warning:
    claude-code:
      2.1.358: {outcome: 'default: N% until auto-compact; 200K: N% until auto-compact; off: Context low (N% remaining) · /compact to free up space', date: 2027-01-04, script: 86f2da05fe7b}
  auto-compact-window:
    claude-code:
      2.1.358: {outcome: 400k, date: 2027-01-04, script: c8aea4fd0cc8}
  autocompact-command:
    claude-code:
      2.1.358: {outcome: '99k: 400k; 100k: 100k; 1m: 1m; 1001k: 1m; 500k: 500k; restarted: 500k; other model: 400k; auto: 400k; managed: 200k', date: 2027-01-04, script: f4fe68d487b5}
  background-fork:
    claude-code:
      2.1.358: {outcome: 'same prefix, told to make a worktree, you stay', date: 2027-01-05, script: 9abf3c291a03}
  blocked-compaction:
    claude-code:
      2.1.358: {outcome: stops-when-full, date: 2027-01-04, script: 63c287e1aa93}
  blocked-compaction-rejected:
    claude-code:
      2.1.358: {outcome: request-fails, date: 2027-01-04, script: 7c5906a304c5}
  branch-name:
    claude-code:
      2.1.358: {outcome: names-copy, date: 2027-01-04, script: 149675f35b38}
  btw-aside:
    opencode:
      1.19.5: {outcome: ordinary-message, date: 2027-01-04, script: 7466d2610bb1}
      2.2.5: {outcome: 'aside, with the chat', date: 2027-01-04, script: 7466d2610bb1}
  cache-marks:
    claude-code:
      2.1.358: {outcome: 'default: 5m 5m; promptCacheTtl: 1h 5m; subagentPromptCacheTtl: 5m 1h; disabled: none none', date: 2027-01-04, script: 84c8edacea02}
  change-folder:
    claude-code:
      2.1.358: {outcome: 'moves, same prefix', date: 2027-01-04, script: 6614c92431b7}
  chat-after-compact:
    claude-code:
      2.1.358: {outcome: dropped, date: 2027-01-04, script: d20e517d74af}
    codex:
      0.149.0: {outcome: user-messages-only, date: 2027-01-02}
      0.177.4: {outcome: user-messages-only, date: 2027-01-04, script: d20e517d74af}
    copilot-cli:
      1.0.102: {outcome: user-messages-only, date: 2027-01-04, script: d20e517d74af}
    gemini-cli:
      0.72.0: {outcome: dropped, date: 2027-01-04, script: d20e517d74af}
    opencode:
      1.19.5: {outcome: dropped, date: 2027-01-04, script: d20e517d74af}
      2.2.5: {outcome: dropped, date: 2027-01-04, script: d20e517d74af}
  checkpoints-off:
    claude-code:
      2.1.358: {outcome: 'no snapshot, no menu, not restored', date: 2027-01-04, script: 8b3c68b3a769}
  clear-aliases:
    claude-code:
      2.1.358: {outcome: 'all: instructions, job runs', date: 2027-01-04, script: cbbd90b1a720}
    gemini-cli:
      0.72.0: {outcome: 'all: instructions, job runs', date: 2027-01-04, script: cbbd90b1a720}
    opencode:
      1.19.5: {outcome: 'all: instructions, job runs', date: 2027-01-04, script: cbbd90b1a720}
      2.2.5: {outcome: 'all: instructions, job runs', date: 2027-01-04, script: cbbd90b1a720}
  clear-carries:
    claude-code:
      2.1.358: {outcome: instructions, date: 2027-01-04, script: 3f80c046ffbb}
    codex:
      0.177.4: {outcome: instructions, date: 2027-01-04, script: 3f80c046ffbb}
    gemini-cli:
      0.72.0: {outcome: instructions, date: 2027-01-04, script: 3f80c046ffbb}
  clear-during-turn:
    codex:
      0.149.0: {outcome: refused, date: 2027-01-02}
      0.177.4: {outcome: refused, date: 2027-01-04, script: c23bf5b81d9f}
    gemini-cli:
      0.72.0: {outcome: refused, date: 2027-01-04, script: c23bf5b81d9f}
  clear-name:
    claude-code:
      2.1.358: {outcome: names-old, date: 2027-01-04, script: 4b18e423fc10}
    codex:
      0.177.4: {outcome: names-new, date: 2027-01-04, script: 4b18e423fc10}
  clear-queued-with-tab:
    codex:
      0.149.0: {outcome: waits, date: 2027-01-02}
      0.177.4: {outcome: waits, date: 2027-01-04, script: 9fe881878fab}
  clear-refreshes-tools:
    claude-code:
      2.1.358: {outcome: on-clear, date: 2027-01-04, script: 84e1f8881d40}
  clear-reloads:
    claude-code:
      2.1.358: {outcome: 'CLAUDE.md, auto memory, rule', date: 2027-01-04, script: c5627dfe2607}
  clear-requests:
    claude-code:
      2.1.358: {outcome: '0 requests; same tools, system prompt', date: 2027-01-04, script: 5026015ed3f8}
  clear-screen-key:
    codex:
      0.177.4: {outcome: 'screen wiped, conversation kept', date: 2027-01-04, script: a8fa6e129552}
    gemini-cli:
      0.72.0: {outcome: 'screen kept, conversation kept', date: 2027-01-04, script: a8fa6e129552}
  clear-undo:
    claude-code:
      2.1.358: {outcome: goes-back, date: 2027-01-04, script: 44c62999b3e1}
  clear-undo-limits:
    claude-code:
      2.1.358: {outcome: 'gone after quit, resume', date: 2027-01-04, script: e7d83dd94eab}
  commands-during-turn:
    gemini-cli:
      0.72.0: {outcome: 'refused: /clear, /compress, /rewind, /resume; /stats runs', date: 2027-01-04, script: 9e65e06458f7}
  commands-skip-queue:
    claude-code:
      2.1.358: {outcome: '/model, /status, /tasks, /usage', date: 2027-01-04, script: 2a6e1c139b84}
  compact-focus:
    claude-code:
      2.1.358: {outcome: used, date: 2027-01-04, script: c8a62d71f648}
    codex:
      0.149.0: {outcome: sent-as-message, date: 2027-01-02}
      0.177.4: {outcome: sent-as-message, date: 2027-01-04, script: c8a62d71f648}
    copilot-cli:
      1.0.102: {outcome: used, date: 2027-01-04, script: c8a62d71f648}
    gemini-cli:
      0.72.0: {outcome: ignored, date: 2027-01-04, script: c8a62d71f648}
    opencode:
      1.19.5: {outcome: sent-as-message, date: 2027-01-04, script: c8a62d71f648}
      2.2.5: {outcome: sent-as-message, date: 2027-01-04, script: c8a62d71f648}
  compact-requests:
    claude-code:
      2.1.358: {outcome: '1 over the same prefix; same session, tools, system prompt', date: 2027-01-04, script: ac1cf2352a3b}
  compact-then-resume:
    claude-code:
      2.1.358: {outcome: compacted, date: 2027-01-04, script: c1af250b5ce1}
    gemini-cli:
      0.72.0: {outcome: compacted, date: 2027-01-04, script: c1af250b5ce1}
  compaction-by-own-count:
    copilot-cli:
      1.0.102: {outcome: 'default 80%, set 60%', date: 2027-01-04, script: d2320f1c50b8}
  compaction-default:
    opencode:
      1.19.5: {outcome: 'with input limit 185K, without 193K', date: 2027-01-04, script: 6d2bab531545}
      2.2.5: {outcome: 'with input limit 164K, without 171K', date: 2027-01-04, script: 6d2bab531545}
  compaction-hooks:
    codex:
      0.177.4: {outcome: 'manual: before, after, stopped; auto: before, after, stopped; text dropped', date: 2027-01-04, script: 76f023632916}
  compaction-off:
    opencode:
      1.19.5: {outcome: 'off', date: 2027-01-04, script: 9294d2511843}
      2.2.5: {outcome: 'off', date: 2027-01-04, script: 9294d2511843}
  compaction-reserve:
    opencode:
      1.19.5: {outcome: 'with input limit 135K, without 193K', date: 2027-01-04, script: 6531426b788c}
      2.2.5: {outcome: 'with input limit 135K, without 145K', date: 2027-01-04, script: 6531426b788c}
  compaction-switches:
    claude-code:
      2.1.358: {outcome: 'neither: automatic, by hand; DISABLE_AUTO_COMPACT: by hand; DISABLE_COMPACT: none; /config: by hand', date: 2027-01-04, script: 761809a4d657}
  compress-names:
    gemini-cli:
      0.72.0: {outcome: '/compress, /compact, /summarize', date: 2027-01-04, script: adb302ca3e5f}
  compress-share:
    gemini-cli:
      0.72.0: {outcome: '2 requests, newest 3 of 10 kept', date: 2027-01-04, script: 1d5b9ed12d8b}
  compression-threshold:
    gemini-cli:
      0.72.0: {outcome: '0.5, 0.2, 0.7', date: 2027-01-04, script: faf3db75b0bf}
  context-after-compact:
    claude-code:
      2.1.358: {outcome: 'fresh git status, skill list', date: 2027-01-04, script: 951b17d13468}
  context-command:
    claude-code:
      2.1.358: {outcome: 'size, share left, categories', date: 2027-01-04, script: b9ed08a064dd}
    codex:
      0.177.4: {outcome: 'size, share left', date: 2027-01-04, script: b9ed08a064dd}
  context-footer:
    gemini-cli:
      0.72.0: {outcome: 'setting, item', date: 2027-01-04, script: b63566d14cab}
  context-total:
    claude-code:
      2.1.358: {outcome: '300k, 1m', date: 2027-01-04, script: 039f5b01e64b}
  continue-in-folder:
    claude-code:
      2.1.358: {outcome: this folder; lists this folder, date: 2027-01-04, script: 7f330e3ad212}
    codex:
      0.177.4: {outcome: this folder; lists this folder, date: 2027-01-04, script: 7f330e3ad212}
    copilot-cli:
      1.0.102: {outcome: this folder; lists both, date: 2027-01-04, script: 7f330e3ad212}
    gemini-cli:
      0.72.0: {outcome: this folder; lists this folder, date: 2027-01-04, script: 7f330e3ad212}
  continue-latest:
    claude-code:
      2.1.358: {outcome: latest, date: 2027-01-04, script: d17710347f96}
    codex:
      0.177.4: {outcome: latest, date: 2027-01-04, script: d17710347f96}
    copilot-cli:
      1.0.102: {outcome: latest, date: 2027-01-04, script: d17710347f96}
    gemini-cli:
      0.72.0: {outcome: latest, date: 2027-01-04, script: d17710347f96}
    opencode:
      1.19.5: {outcome: latest, date: 2027-01-04, script: d17710347f96}
      2.2.5: {outcome: latest, date: 2027-01-04, script: d17710347f96}
  copilot-hooks:
    copilot-cli:
      1.0.102: {outcome: 'start, /new, /clear; copied', date: 2027-01-04, script: 0ea1b514be5d}
  declared-window:
    codex:
      0.177.4: {outcome: 'default 258K, 100K as 95K, 600K as 570K, 2000K as 828K', date: 2027-01-04, script: c3acf7f8e73e}
  deny-rule:
    claude-code:
      2.1.358: {outcome: 'refused, limit gone', date: 2027-01-05, script: 5118447e4260}
    codex:
      0.177.4: {outcome: 'refused, limit kept', date: 2027-01-05, script: 5118447e4260}
    gemini-cli:
      0.72.0: {outcome: 'refused, limit gone', date: 2027-01-05, script: 5118447e4260}
  deny-tool:
    copilot-cli:
      1.0.102: {outcome: refused, date: 2027-01-04, script: ce033012c878}
  detailed-view:
    claude-code:
      2.1.358: {outcome: hidden output, date: 2027-01-04, script: 6bc25a8b015e}
  enter-and-tab:
    codex:
      0.177.4: {outcome: 'Enter: running turn; Tab: next turn; Tab without a command: next turn', date: 2027-01-04, script: 7cbeb960ada6}
    gemini-cli:
      0.72.0: {outcome: 'Enter: next turn; Tab: not sent; Tab without a command: next turn', date: 2027-01-04, script: 7cbeb960ada6}
  escape-twice:
    claude-code:
      2.1.358: {outcome: 'clears, up restores', date: 2027-01-04, script: 52fc8f2e53bf}
  exec-resume:
    codex:
      0.177.4: {outcome: 'last: latest; id: first; unknown id: fails; last elsewhere: empty', date: 2027-01-04, script: 8a6da4170969}
  export-file:
    claude-code:
      2.1.358: {outcome: 'plain text, not overwritten', date: 2027-01-04, script: f008bceaa96f}
  export-whole:
    copilot-cli:
      1.0.102: {outcome: 'message, reply, output', date: 2027-01-04, script: 5b79e13a2427}
    opencode:
      1.19.5: {outcome: 'message, reply, output', date: 2027-01-04, script: 5b79e13a2427}
      2.2.5: {outcome: 'message, reply, output', date: 2027-01-04, script: 5b79e13a2427}
  files-after-compact:
    claude-code:
      2.1.318: {outcome: sent, date: 2027-01-02}
      2.1.337: {outcome: sent, date: 2027-01-02}
      2.1.341: {outcome: sent, date: 2027-01-02}
      2.1.345: {outcome: path-only, date: 2027-01-02}
      2.1.346: {outcome: path-only, date: 2027-01-02}
      2.1.350: {outcome: path-only, date: 2027-01-02}
      2.1.358: {outcome: path-only, date: 2027-01-04, script: 8a83c8b0a99f}
    codex:
      0.177.4: {outcome: dropped, date: 2027-01-04, script: 8a83c8b0a99f}
    copilot-cli:
      1.0.102: {outcome: dropped, date: 2027-01-04, script: 8a83c8b0a99f}
    gemini-cli:
      0.72.0: {outcome: dropped, date: 2027-01-04, script: 8a83c8b0a99f}
    opencode:
      1.19.5: {outcome: dropped, date: 2027-01-04, script: 8a83c8b0a99f}
      2.2.5: {outcome: dropped, date: 2027-01-04, script: 8a83c8b0a99f}
  footer-dialog:
    gemini-cli:
      0.72.0: {outcome: shown, date: 2027-01-04, script: b8300e782e81}
  fork-and-return:
    claude-code:
      2.1.358: {outcome: 'own turns, shared files', date: 2027-01-04, script: 446f75015355}
    codex:
      0.177.4: {outcome: 'own turns, shared files', date: 2027-01-04, script: 446f75015355}
    copilot-cli:
      1.0.102: {outcome: 'own turns, shared files', date: 2027-01-04, script: 446f75015355}
    opencode:
      1.19.5: {outcome: 'own turns, shared files', date: 2027-01-04, script: 446f75015355}
      2.2.5: {outcome: 'own turns, shared files', date: 2027-01-04, script: 446f75015355}
  fork-asks:
    codex:
      0.154.0: {outcome: forks at once, date: 2027-01-05, script: 92896c21876d}
      0.155.0: {outcome: forks at once, date: 2027-01-05, script: 92896c21876d}
      0.155.1: {outcome: forks at once, date: 2027-01-05, script: 92896c21876d}
      0.156.0: {outcome: asks, date: 2027-01-05, script: 92896c21876d}
      0.156.1: {outcome: asks, date: 2027-01-05, script: 92896c21876d}
      0.159.0: {outcome: asks, date: 2027-01-05, script: 92896c21876d}
      0.162.0: {outcome: asks, date: 2027-01-05, script: 92896c21876d}
      0.177.4: {outcome: asks, date: 2027-01-05, script: 92896c21876d}
  fork-carries:
    claude-code:
      2.1.358: {outcome: 'chat, files, instructions, skills', date: 2027-01-04, script: ab37f486374b}
    codex:
      0.177.4: {outcome: 'chat, files, instructions, skills', date: 2027-01-04, script: ab37f486374b}
    copilot-cli:
      1.0.102: {outcome: 'chat, files, instructions, skills', date: 2027-01-04, script: ab37f486374b}
    gemini-cli:
      0.72.0: {outcome: 'chat, files, instructions, skills', date: 2027-01-04, script: ab37f486374b}
    opencode:
      1.19.5: {outcome: 'chat, files, instructions, skills', date: 2027-01-04, script: ab37f486374b}
      2.2.5: {outcome: 'chat, files, instructions, skills', date: 2027-01-04, script: ab37f486374b}
  fork-during-turn:
    copilot-cli:
      1.0.102: {outcome: 'forks, original goes on', date: 2027-01-04, script: 1ff22b91fda9}
  fork-folder:
    codex:
      0.177.4: {outcome: 'default shares, worktree apart', date: 2027-01-04, script: e945cf4e4f06}
  fork-in-place:
    claude-code:
      2.1.358: {outcome: 'outside Git, bgIsolation none', date: 2027-01-04, script: 26046efda11b}
  fork-past-compact:
    opencode:
      1.19.5: {outcome: 'undone, edit kept, original whole', date: 2027-01-04, script: 5569788a69a8}
      2.2.5: {outcome: 'undone, edit kept, original whole', date: 2027-01-04, script: 5569788a69a8}
  fork-prefix:
    claude-code:
      2.1.358: {outcome: same-prefix, date: 2027-01-04, script: 7df39b2dcd44}
    codex:
      0.177.4: {outcome: same-prefix-new-key, date: 2027-01-04, script: 7df39b2dcd44}
    copilot-cli:
      1.0.102: {outcome: new-prefix, date: 2027-01-04, script: 7df39b2dcd44}
    gemini-cli:
      0.72.0: {outcome: same-prefix, date: 2027-01-04, script: 7df39b2dcd44}
    opencode:
      1.19.5: {outcome: same-prefix, date: 2027-01-04, script: 7df39b2dcd44}
      2.2.5: {outcome: same-prefix, date: 2027-01-04, script: 7df39b2dcd44}
  fork-prompt-change:
    copilot-cli:
      1.0.102: {outcome: session-folder, date: 2027-01-04, script: 8793f50d5617}
  fork-session-flag:
    claude-code:
      2.1.358: {outcome: copy, date: 2027-01-04, script: 7f831d035124}
  fork-subcommand:
    codex:
      0.177.4: {outcome: copy, date: 2027-01-04, script: 2638060b3536}
  fork-without-agent-view:
    claude-code:
      2.1.358: {outcome: subagent, date: 2027-01-04, script: 169e1c95d5b3}
  generated-title:
    claude-code:
      2.1.358: {outcome: dropped, date: 2027-01-04, script: 8b86e2da74fc}
  handover-hook:
    claude-code:
      2.1.358: {outcome: 'start, clear, compact', date: 2027-01-05, script: ebf7d341475b}
  headless-compact:
    claude-code:
      2.1.358: {outcome: compacts, date: 2027-01-04, script: ffc4e274a1e1}
  headless-rewind:
    claude-code:
      2.1.358: {outcome: only with the variable, date: 2027-01-04, script: 63e96c4efc68}
  headless-session:
    claude-code:
      2.1.358: {outcome: 'hidden, opens by id, wrong id not found', date: 2027-01-04, script: 7f3407dab966}
  history-resent:
    claude-code:
      2.1.358: {outcome: 'whole, 5 requests', date: 2027-01-04, script: e8436900d809}
    copilot-cli:
      1.0.102: {outcome: 'whole, 5 requests', date: 2027-01-04, script: e8436900d809}
    opencode:
      1.19.5: {outcome: 'whole, 5 requests', date: 2027-01-04, script: e8436900d809}
      2.2.5: {outcome: 'whole, 5 requests', date: 2027-01-04, script: e8436900d809}
  hook-inputs:
    claude-code:
      2.1.358: {outcome: 'transcript, summary, reason clear', date: 2027-01-04, script: 49daa8c188fa}
  hook-message:
    claude-code:
      2.1.358: {outcome: 'UserPromptSubmit as a message, PreCompact raw, PostCompact raw; summary unchanged', date: 2027-01-04, script: 3e4d9767d812}
  hook-text:
    claude-code:
      2.1.358: {outcome: 'start, prompt, 9900 whole, 10100 as a path', date: 2027-01-04, script: afe436229f39}
  hook-time-limit:
    claude-code:
      2.1.358: {outcome: 1.5 seconds, date: 2027-01-04, script: 688fbde1b8f6}
  hook-transcript-lag:
    claude-code:
      2.1.358: {outcome: lags, date: 2027-01-04, script: e87aef56dd80}
  images-resent:
    claude-code:
      2.1.358: {outcome: 'sent again, dropped', date: 2027-01-04, script: 38a693f2cb1c}
    codex:
      0.177.4: {outcome: 'sent again, dropped', date: 2027-01-04, script: 38a693f2cb1c}
    gemini-cli:
      0.72.0: {outcome: 'sent again, dropped', date: 2027-01-04, script: 38a693f2cb1c}
    opencode:
      1.19.5: {outcome: 'sent again, dropped', date: 2027-01-04, script: 38a693f2cb1c}
      2.2.5: {outcome: 'sent again, dropped', date: 2027-01-04, script: 38a693f2cb1c}
  instruction-edit:
    codex:
      0.155.1: {outcome: neither, date: 2027-01-04, script: 91615492cc92}
      0.156.0: {outcome: home, date: 2027-01-04, script: 91615492cc92}
      0.177.4: {outcome: home, date: 2027-01-04, script: 91615492cc92}
  instruction-edits-after-compact:
    claude-code:
      2.1.358: {outcome: 'by hand: root, rule, memory; automatic: root, rule, memory', date: 2027-01-04, script: cdaffc4e9580}
  instruction-folders:
    codex:
      0.177.4: {outcome: 'home, root, between, working; override replaces', date: 2027-01-04, script: 69c86b330bf2}
  instruction-size:
    codex:
      0.177.4: {outcome: '32 KiB, set 40 KiB', date: 2027-01-04, script: 4fa4ce233cda}
  instructions-after-compact:
    claude-code:
      2.1.358: {outcome: sent, date: 2027-01-04, script: c2b27a58e472}
    codex:
      0.177.4: {outcome: sent, date: 2027-01-04, script: c2b27a58e472}
    copilot-cli:
      1.0.102: {outcome: sent, date: 2027-01-04, script: c2b27a58e472}
    gemini-cli:
      0.72.0: {outcome: sent, date: 2027-01-04, script: c2b27a58e472}
    opencode:
      1.19.5: {outcome: sent, date: 2027-01-04, script: c2b27a58e472}
      2.2.5: {outcome: sent, date: 2027-01-04, script: c2b27a58e472}
  instructions-edit:
    claude-code:
      2.1.240: {outcome: 'message: old and new, same prefix; compact: new; clear: new', date: 2027-01-04, script: 19cab4433754}
      2.1.358: {outcome: 'message: old and new, same prefix; compact: new; clear: new', date: 2027-01-04, script: 19cab4433754}
  instructions-edited:
    codex:
      0.177.4: {outcome: new conversation, date: 2027-01-04, script: 1681e981eba7}
    copilot-cli:
      1.0.102: {outcome: new conversation, date: 2027-01-04, script: 1681e981eba7}
    opencode:
      1.19.5: {outcome: next message, date: 2027-01-04, script: 1681e981eba7}
      2.2.5: {outcome: next message, date: 2027-01-04, script: 1681e981eba7}
  job-across-clear:
    claude-code:
      2.1.358: {outcome: survives, date: 2027-01-04, script: 01262aaa9635}
    codex:
      0.149.0: {outcome: survives, date: 2027-01-02}
      0.177.4: {outcome: survives, date: 2027-01-04, script: 01262aaa9635}
    copilot-cli:
      1.0.102: {outcome: stopped, date: 2027-01-04, script: 01262aaa9635}
    gemini-cli:
      0.72.0: {outcome: survives, date: 2027-01-04, script: 01262aaa9635}
  job-across-compact:
    claude-code:
      2.1.358: {outcome: survives, date: 2027-01-04, script: 40913a7b73ae}
    codex:
      0.149.0: {outcome: survives, date: 2027-01-02}
      0.177.4: {outcome: survives, date: 2027-01-04, script: 40913a7b73ae}
    copilot-cli:
      1.0.102: {outcome: survives, date: 2027-01-04, script: 40913a7b73ae}
    gemini-cli:
      0.72.0: {outcome: survives, date: 2027-01-04, script: 40913a7b73ae}
    opencode:
      1.19.5: {outcome: survives, date: 2027-01-04, script: 40913a7b73ae}
      2.2.5: {outcome: survives, date: 2027-01-04, script: 40913a7b73ae}
  job-across-exit:
    claude-code:
      2.1.358: {outcome: stopped, date: 2027-01-04, script: 018dd8550a2a}
  job-across-fork:
    claude-code:
      2.1.358: {outcome: survives, date: 2027-01-04, script: 56922683fe68}
    codex:
      0.177.4: {outcome: survives, date: 2027-01-04, script: 56922683fe68}
    copilot-cli:
      1.0.102: {outcome: survives, date: 2027-01-04, script: 56922683fe68}
    gemini-cli:
      0.72.0: {outcome: survives, date: 2027-01-04, script: 56922683fe68}
    opencode:
      1.19.5: {outcome: survives, date: 2027-01-04, script: 56922683fe68}
      2.2.5: {outcome: survives, date: 2027-01-04, script: 56922683fe68}
  job-across-rewind:
    claude-code:
      2.1.358: {outcome: survives, date: 2027-01-04, script: 48290a96a332}
    codex:
      0.177.4: {outcome: stopped, date: 2027-01-04, script: 48290a96a332}
    gemini-cli:
      0.72.0: {outcome: survives, date: 2027-01-04, script: 48290a96a332}
    opencode:
      1.19.5: {outcome: survives, date: 2027-01-04, script: 48290a96a332}
      2.2.5: {outcome: survives, date: 2027-01-04, script: 48290a96a332}
  job-after-move-to-background:
    claude-code:
      2.1.358: {outcome: survives, date: 2027-01-04, script: 36b309a6cf97}
  job-ends-elsewhere:
    opencode:
      1.19.5: {outcome: 'fork: nobody; clear: nobody', date: 2027-01-04, script: 33f8b9928075}
      2.2.5: {outcome: 'fork: left; clear: left', date: 2027-01-04, script: 33f8b9928075}
  job-id-after-compact:
    codex:
      0.177.4: {outcome: 'id sent, output read', date: 2027-01-04, script: 0399d544f236}
  job-reports:
    claude-code:
      2.1.358: {outcome: '/branch: both, in the new only; /clear: both, in the new only', date: 2027-01-04, script: 0e3715ceb326}
  job-to-background:
    claude-code:
      2.1.358: {outcome: 'ctrl+b, timeout', date: 2027-01-04, script: 631a2b367868}
  kill-then-resume:
    claude-code:
      2.1.358: {outcome: whole, date: 2027-01-04, script: c1605d2cf6fb}
  last-read-after-compact:
    codex:
      0.177.4: {outcome: message, date: 2027-01-04, script: 7e5d30d8a96e}
    copilot-cli:
      1.0.102: {outcome: message, date: 2027-01-04, script: 7e5d30d8a96e}
  last-turn-after-compact:
    claude-code:
      2.1.358: {outcome: 'by hand: reply; automatic: reply', date: 2027-01-04, script: dd21b9ae7f80}
  limit-reset:
    claude-code:
      2.1.358: {outcome: unknown-command, date: 2027-01-04, script: 8aa9c29c9fef}
  long-context-off:
    claude-code:
      2.1.358: {outcome: '1000000, goes on; then 200000, compacts', date: 2027-01-04, script: 2b85ecb1ef09}
  long-skills-after-compact:
    claude-code:
      2.1.358: {outcome: 'kept 3, 4, 5, 6, 7; 5K of each; told of the rest', date: 2027-01-04, script: ee270b667a46}
    copilot-cli:
      1.0.102: {outcome: kept 7; 8K of each; told of the rest, date: 2027-01-04, script: ee270b667a46}
  many-skills:
    codex:
      0.177.4: {outcome: 'path, some left out', date: 2027-01-04, script: 9c979d321799}
  meter-below-input:
    opencode:
      1.19.5: {outcome: '90.0K (45%), then 50.0K (25%)', date: 2027-01-04, script: 77f94498a81e}
      2.2.5: {outcome: '90.0K (45%), then 50.0K (25%)', date: 2027-01-04, script: 77f94498a81e}
  missing-command:
    codex:
      0.177.4: {outcome: unknown, date: 2027-01-04, script: 22ee1e6c4acc}
    gemini-cli:
      0.72.0: {outcome: sent-as-message, date: 2027-01-04, script: 22ee1e6c4acc}
  model-runs-commands:
    claude-code:
      2.1.358: {outcome: 'project, personal', date: 2027-01-04, script: 0658d8eaed23}
  nested-instructions-after-compact:
    claude-code:
      2.1.358: {outcome: sent, date: 2027-01-04, script: e5ad2b24b4a7}
    copilot-cli:
      1.0.102: {outcome: dropped, date: 2027-01-04, script: e5ad2b24b4a7}
    gemini-cli:
      0.72.0: {outcome: dropped, date: 2027-01-04, script: e5ad2b24b4a7}
    opencode:
      1.19.5: {outcome: on-next-read, date: 2027-01-04, script: e5ad2b24b4a7}
      2.2.5: {outcome: on-next-read, date: 2027-01-04, script: e5ad2b24b4a7}
  new-carries:
    copilot-cli:
      1.0.102: {outcome: instructions; job runs; all resumed, date: 2027-01-04, script: 3498ae0c2c9c}
    opencode:
      1.19.5: {outcome: instructions; job runs; all resumed, date: 2027-01-04, script: 3498ae0c2c9c}
      2.2.5: {outcome: instructions; job runs; all resumed, date: 2027-01-04, script: 3498ae0c2c9c}
  new-during-turn:
    copilot-cli:
      1.0.102: {outcome: goes-on-unseen, date: 2027-01-04, script: a617553a9d44}
    opencode:
      1.19.5: {outcome: goes-on-unseen, date: 2027-01-04, script: a617553a9d44}
      2.2.5: {outcome: goes-on-unseen, date: 2027-01-04, script: a617553a9d44}
  newest-after-compact:
    opencode:
      1.19.5: {outcome: 'short: dropped; long: sent', date: 2027-01-04, script: af06d95bdb3d}
      2.2.5: {outcome: 'short: sent; long: sent', date: 2027-01-04, script: af06d95bdb3d}
  no-room-for-reply:
    claude-code:
      2.1.358: {outcome: '10000 left: shorter reply; 100 left: compacts', date: 2027-01-04, script: 6f4515b522d1}
  now-in-session:
    claude-code:
      2.1.358: {outcome: 'unknown after rewind, compact, clear', date: 2027-01-05, script: 9a4051dd4330}
    codex:
      0.177.4: {outcome: 'unknown after compact, clear', date: 2027-01-05, script: 9a4051dd4330}
    copilot-cli:
      1.0.102: {outcome: 'unknown after compact, clear', date: 2027-01-05, script: 9a4051dd4330}
    gemini-cli:
      0.72.0: {outcome: 'unknown after fork, compact, clear', date: 2027-01-05, script: 9a4051dd4330}
    opencode:
      1.19.5: {outcome: 'unknown after compact, clear', date: 2027-01-04, script: be1d95702d0e}
      2.2.5: {outcome: 'unknown after compact, clear', date: 2027-01-05, script: 9a4051dd4330}
  older-rules-after-compact:
    claude-code:
      2.1.358: {outcome: 'nested: on next read; path rule: on next read', date: 2027-01-04, script: 048b71755163}
  other-projects-sessions:
    opencode:
      1.19.5: {outcome: hidden, date: 2027-01-04, script: 0237ac0ac04d}
      2.2.5: {outcome: after Ctrl+A, date: 2027-01-04, script: 0237ac0ac04d}
  personal-skill:
    copilot-cli:
      1.0.102: {outcome: found, date: 2027-01-04, script: 992b63600090}
    opencode:
      1.19.5: {outcome: found, date: 2027-01-04, script: 992b63600090}
      2.2.5: {outcome: found, date: 2027-01-04, script: 992b63600090}
  pick-by-name:
    copilot-cli:
      1.0.102: {outcome: reopens, date: 2027-01-05, script: 1d7f9864efe6}
    opencode:
      1.19.5: {outcome: not-listed, date: 2027-01-05, script: 1d7f9864efe6}
      2.2.5: {outcome: reopens, date: 2027-01-05, script: 1d7f9864efe6}
  plan-approval:
    claude-code:
      2.1.358: {outcome: only with the setting, date: 2027-01-04, script: 85012edb46c3}
  plugin-cache-guard:
    claude-code:
      2.1.287: {outcome: works, date: 2027-01-04}
      2.1.330: {outcome: works, date: 2027-01-05, script: 1b831aab4cbd}
      2.1.358: {outcome: works, date: 2027-01-05, script: 1b831aab4cbd}
  plugin-fork:
    claude-code:
      2.1.287: {outcome: works, date: 2027-01-04}
      2.1.330: {outcome: works, date: 2027-01-04}
      2.1.358: {outcome: works, date: 2027-01-05, script: a59e2a06cea3}
  plugin-install:
    claude-code:
      2.1.358: {outcome: works, date: 2027-01-05, script: d37d1f8d3b8d}
    codex:
      0.177.4: {outcome: works, date: 2027-01-05, script: d37d1f8d3b8d}
    gemini-cli:
      0.72.0: {outcome: works, date: 2027-01-05, script: d37d1f8d3b8d}
  plugin-move:
    claude-code:
      2.1.287: {outcome: works, date: 2027-01-04}
      2.1.330: {outcome: works, date: 2027-01-05, script: b1ce844c02ee}
      2.1.358: {outcome: works, date: 2027-01-05, script: b1ce844c02ee}
  plugin-move-stops:
    claude-code:
      2.1.287: {outcome: works, date: 2027-01-04}
      2.1.330: {outcome: works, date: 2027-01-04}
      2.1.358: {outcome: works, date: 2027-01-05, script: a294fe329934}
  project-policy:
    gemini-cli:
      0.72.0: {outcome: ignored, date: 2027-01-05, script: 0ffecd41ead5}
  provider-compaction:
    codex:
      0.177.4: {outcome: 'chat, instructions; replies dropped', date: 2027-01-04, script: e3d69dfdb2ea}
  pruned-output:
    opencode:
      1.19.5: {outcome: 'default kept, set cleared', date: 2027-01-04, script: bd011d76ec17}
      2.2.5: {outcome: 'default kept, set kept', date: 2027-01-04, script: bd011d76ec17}
  push-rule:
    claude-code:
      2.1.358: {outcome: asks, date: 2027-01-05, script: 19732c4caac2}
    codex:
      0.177.4: {outcome: asks, date: 2027-01-05, script: 19732c4caac2}
    gemini-cli:
      0.72.0: {outcome: asks, date: 2027-01-05, script: 19732c4caac2}
    opencode:
      1.19.5: {outcome: asks, date: 2027-01-04, script: 099439d53949}
      2.2.5: {outcome: asks, date: 2027-01-05, script: 19732c4caac2}
  question-holds-queue:
    claude-code:
      2.1.280: {outcome: holds, date: 2027-01-02}
      2.1.358: {outcome: holds, date: 2027-01-04, script: c2922665a7ad}
  question-timeout:
    claude-code:
      2.1.358: {outcome: closes, date: 2027-01-04, script: 39bd25bdb278}
  queue-keys:
    claude-code:
      2.1.358: {outcome: 'up takes back, esc sends', date: 2027-01-04, script: b145045393a7}
  queued-clear:
    claude-code:
      2.1.280: {outcome: waits, date: 2027-01-02}
      2.1.358: {outcome: waits, date: 2027-01-04, script: 52663319c59e}
  queued-compact:
    claude-code:
      2.1.358: {outcome: waits, date: 2027-01-04, script: bbedc34faeb8}
  queued-message-edit:
    codex:
      0.177.4: {outcome: 'Shift+Left: third; Alt+Up: second; sent: first', date: 2027-01-04, script: ee5e8caf26f1}
  queued-message-removed:
    copilot-cli:
      1.0.102: {outcome: 'Up: sent, turn goes on; keys: removed, turn stops', date: 2027-01-04, script: d598afa6da10}
    opencode:
      2.2.5: {outcome: 'Up: sent, turn goes on; keys: removed, turn goes on', date: 2027-01-04, script: d598afa6da10}
  redo:
    opencode:
      1.19.5: {outcome: until-next-message, date: 2027-01-04, script: 9b802fef20a5}
      2.2.5: {outcome: until-next-message, date: 2027-01-04, script: 9b802fef20a5}
  refused-as-too-long:
    copilot-cli:
      1.0.102: {outcome: needs /compact; Compaction Failed; /new works, date: 2027-01-04, script: ea1e52fa21fb}
    opencode:
      1.19.5: {outcome: 'compacts; Conversation history too large to compact, Session too large to compact; /new works', date: 2027-01-04, script: ea1e52fa21fb}
      2.2.5: {outcome: compacts; The compaction request cannot be reduced further; /new works, date: 2027-01-04, script: ea1e52fa21fb}
  refused-image:
    claude-code:
      2.1.358: {outcome: retries without it, date: 2027-01-04, script: bbc48061e767}
  renamed-folder:
    copilot-cli:
      1.0.102: {outcome: 'renamed: project; back: old', date: 2027-01-04, script: 21ff6f68e508}
    opencode:
      2.2.5: {outcome: 'renamed: fails; back: old', date: 2027-01-04, script: 21ff6f68e508}
  resume-after-clear:
    claude-code:
      2.1.358: {outcome: whole, date: 2027-01-04, script: fe288927e479}
    codex:
      0.177.4: {outcome: whole, date: 2027-01-04, script: fe288927e479}
    copilot-cli:
      1.0.102: {outcome: whole, date: 2027-01-04, script: fe288927e479}
    gemini-cli:
      0.72.0: {outcome: whole, date: 2027-01-04, script: fe288927e479}
  resume-by-id:
    claude-code:
      2.1.358: {outcome: '1 elsewhere: opens; 2 elsewhere: not found; 0 elsewhere: not found', date: 2027-01-04, script: 59cb318fbbe4}
  resume-elsewhere:
    copilot-cli:
      1.0.102: {outcome: saved-folder, date: 2027-01-04, script: d1e6306f9884}
  resume-empty:
    copilot-cli:
      1.0.102: {outcome: 'empty: first row, unknown --session-id; unknown --resume fails', date: 2027-01-04, script: 2e1a5dce7dc2}
  resume-in-script:
    claude-code:
      2.1.358: {outcome: first, date: 2027-01-04, script: 5bfb5a0cb96c}
    copilot-cli:
      1.0.102: {outcome: first, date: 2027-01-04, script: 5bfb5a0cb96c}
    gemini-cli:
      0.72.0: {outcome: first, date: 2027-01-04, script: 5bfb5a0cb96c}
    opencode:
      1.19.5: {outcome: first, date: 2027-01-04, script: 5bfb5a0cb96c}
      2.2.5: {outcome: first, date: 2027-01-04, script: 5bfb5a0cb96c}
  resume-list-at-start:
    claude-code:
      2.1.358: {outcome: picked, date: 2027-01-04, script: 8fcab7c0ee4a}
    codex:
      0.177.4: {outcome: picked, date: 2027-01-04, script: 8fcab7c0ee4a}
  rewind-after-resume:
    claude-code:
      2.1.352: {outcome: overwritten, date: 2027-01-02}
      2.1.353: {outcome: left-alone, date: 2027-01-02}
      2.1.358: {outcome: left-alone, date: 2027-01-04, script: e9465ec55077}
  rewind-after-stopped-prompt:
    codex:
      0.177.4: {outcome: 'stopped: fails, blocked: fails', date: 2027-01-04, script: d691a722b8df}
  rewind-carries:
    claude-code:
      2.1.358: {outcome: 'chat, files, instructions, skills', date: 2027-01-04, script: a0ef051c7019}
    codex:
      0.177.4: {outcome: 'chat, files, instructions, skills', date: 2027-01-04, script: a0ef051c7019}
    copilot-cli:
      1.0.102: {outcome: 'chat, files, instructions, skills', date: 2027-01-04, script: a0ef051c7019}
    gemini-cli:
      0.72.0: {outcome: 'chat, files, skills', date: 2027-01-04, script: a0ef051c7019}
    opencode:
      1.19.5: {outcome: 'chat, files, instructions, skills', date: 2027-01-04, script: a0ef051c7019}
      2.2.5: {outcome: 'chat, files, instructions, skills', date: 2027-01-04, script: a0ef051c7019}
  rewind-choices:
    claude-code:
      2.1.358: {outcome: 'both: turns, files; conversation: turns; code: files', date: 2027-01-04, script: 1ad0281d7cb1}
    copilot-cli:
      1.0.102: {outcome: 'both: turns, files; conversation: turns', date: 2027-01-04, script: 1ad0281d7cb1}
    gemini-cli:
      0.72.0: {outcome: 'both: turns, files; conversation: turns; code: files', date: 2027-01-04, script: 1ad0281d7cb1}
  rewind-code-option:
    claude-code:
      2.1.358: {outcome: tool edit, date: 2027-01-04, script: 3465eb35a94f}
  rewind-forked-skill:
    claude-code:
      2.1.358: {outcome: undone, date: 2027-01-04, script: 6807af3b27aa}
  rewind-in-fork:
    claude-code:
      2.1.358: {outcome: 'turns kept, file removed', date: 2027-01-04, script: c96ccd0dd0a1}
    codex:
      0.177.4: {outcome: 'turns kept, file stays', date: 2027-01-04, script: c96ccd0dd0a1}
    copilot-cli:
      1.0.102: {outcome: 'turns kept, file stays', date: 2027-01-04, script: c96ccd0dd0a1}
  rewind-in-git:
    copilot-cli:
      1.0.102: {outcome: 'tool, shell', date: 2027-01-04, script: 40299d3a7aa6}
    gemini-cli:
      0.72.0: {outcome: tool, date: 2027-01-04, script: 40299d3a7aa6}
    opencode:
      1.19.5: {outcome: 'tool, shell, changed-by-you', date: 2027-01-04, script: 40299d3a7aa6}
      2.2.5: {outcome: 'tool, shell, changed-by-you', date: 2027-01-04, script: 40299d3a7aa6}
  rewind-linked-file:
    claude-code:
      2.1.358: {outcome: 'plain restored, says skipped', date: 2027-01-04, script: aafe5df1821c}
  rewind-original:
    codex:
      0.155.1: {outcome: kept, date: 2027-01-04, script: 53a76ddab6f5}
      0.156.0: {outcome: replaced, date: 2027-01-04, script: 53a76ddab6f5}
      0.177.4: {outcome: replaced, date: 2027-01-04, script: 53a76ddab6f5}
  rewind-other-session:
    claude-code:
      2.1.358: {outcome: 'shared overwritten, other kept', date: 2027-01-04, script: c679b2234115}
  rewind-own-edits:
    claude-code:
      2.1.358: {outcome: 'shared overwritten, other kept', date: 2027-01-04, script: f6b3d0feb425}
  rewind-past-compact:
    claude-code:
      2.1.358: {outcome: 'command: still compacted; message: undone; resumed: not listed', date: 2027-01-04, script: af50943912ca}
  rewind-past-compression:
    gemini-cli:
      0.72.0: {outcome: only-in-the-file, date: 2027-01-04, script: 83a9db51cff0}
  rewind-prefix:
    claude-code:
      2.1.358: {outcome: same-prefix, date: 2027-01-04, script: a85a8efae577}
    codex:
      0.177.4: {outcome: same-prefix, date: 2027-01-04, script: a85a8efae577}
    copilot-cli:
      1.0.102: {outcome: same-prefix, date: 2027-01-04, script: a85a8efae577}
    gemini-cli:
      0.72.0: {outcome: new-prefix, date: 2027-01-04, script: a85a8efae577}
    opencode:
      1.19.5: {outcome: same-prefix, date: 2027-01-04, script: a85a8efae577}
      2.2.5: {outcome: same-prefix, date: 2027-01-04, script: a85a8efae577}
  rewind-shared-file:
    claude-code:
      2.1.358: {outcome: 'tool and shell, tool and you', date: 2027-01-04, script: 4fb41864c58b}
    copilot-cli:
      1.0.102: {outcome: 'shell, tool and shell', date: 2027-01-04, script: 4fb41864c58b}
    gemini-cli:
      0.72.0: {outcome: nothing, date: 2027-01-04, script: 4fb41864c58b}
  rewind-shell-edit:
    claude-code:
      2.1.358: {outcome: stays, date: 2027-01-04, script: 1fca3a2b9cb5}
    codex:
      0.177.4: {outcome: stays, date: 2027-01-04, script: 1fca3a2b9cb5}
    copilot-cli:
      1.0.102: {outcome: undone, date: 2027-01-04, script: 1fca3a2b9cb5}
    gemini-cli:
      0.72.0: {outcome: stays, date: 2027-01-04, script: 1fca3a2b9cb5}
  rewind-subagent-edit:
    claude-code:
      2.1.358: {outcome: stays, date: 2027-01-04, script: 67a7db53ae14}
  rewind-subagent-shared-file:
    claude-code:
      2.1.358: {outcome: undone, date: 2027-01-04, script: 422ea8ee6082}
  rewind-then-quit:
    claude-code:
      2.1.358: {outcome: comes-back, date: 2027-01-04, script: c7a10deadeca}
  rewind-then-resume:
    gemini-cli:
      0.72.0: {outcome: gone, date: 2027-01-04, script: 6b49dfc9d8c9}
  rewind-tool-edit:
    claude-code:
      2.1.358: {outcome: undone, date: 2027-01-04, script: 9418fa150cad}
    codex:
      0.177.4: {outcome: stays, date: 2027-01-04, script: 9418fa150cad}
    gemini-cli:
      0.72.0: {outcome: undone, date: 2027-01-04, script: 9418fa150cad}
    opencode:
      1.19.5: {outcome: stays, date: 2027-01-04, script: 9418fa150cad}
      2.2.5: {outcome: stays, date: 2027-01-04, script: 9418fa150cad}
  rewind-with-job:
    copilot-cli:
      1.0.102: {outcome: 'only in a fork, job runs', date: 2027-01-04, script: edd944584892}
  rule-order:
    opencode:
      1.19.5: {outcome: last, date: 2027-01-04, script: d13765bff229}
      2.2.5: {outcome: last, date: 2027-01-04, script: d13765bff229}
  saved-point:
    gemini-cli:
      0.72.0: {outcome: 'rewound turn, file', date: 2027-01-04, script: a9ca14f56793}
  saved-point-again:
    gemini-cli:
      0.72.0: {outcome: 'asks, Yes selected, overwritten', date: 2027-01-04, script: cb00fd298f8b}
  screen-only-session:
    claude-code:
      2.1.358: {outcome: hidden, date: 2027-01-04, script: a13c936c57f9}
  send-now:
    claude-code:
      2.1.358: {outcome: 'Ctrl+Enter: sent, command runs on; Ctrl+X Ctrl+S: sent, command runs on', date: 2027-01-04, script: 539fee8ee307}
  session-delete:
    copilot-cli:
      1.0.102: {outcome: '.copilot/command-history-state.json, .copilot/session-state, .copilot/session-store.db; deleted, left in command-history-state.json', date: 2027-01-04, script: f008d44e4afa}
    opencode:
      1.19.5: {outcome: '.local/share/opencode/opencode.db, .local/state/opencode/prompt-history.jsonl; deleted, left in prompt-history.jsonl', date: 2027-01-04, script: f008d44e4afa}
      2.2.5: {outcome: '.local/share/opencode/opencode.db, .local/state/opencode/prompt-history.jsonl; deleted, left in prompt-history.jsonl', date: 2027-01-04, script: f008d44e4afa}
  session-folder:
    copilot-cli:
      1.0.102: {outcome: 'events.jsonl, moved by COPILOT_HOME', date: 2027-01-04, script: 1d44d7403e75}
  session-name:
    claude-code:
      2.1.358: {outcome: 'reopens, carries over', date: 2027-01-04, script: eea9635bf0e1}
  session-retention:
    gemini-cli:
      0.72.0: {outcome: '60d: none deleted; default: 31 deleted', date: 2027-01-04, script: 2b69c5c3fc87}
  session-start-moments:
    gemini-cli:
      0.72.0: {outcome: 'start: sent; compress: no run; clear: dropped; resume: dropped', date: 2027-01-04, script: 5c5d4a9f968c}
  session-start-sources:
    claude-code:
      2.1.358: {outcome: startup; compact; fork; clear; resume, date: 2027-01-04, script: c832f964e7bc}
  sessions-command:
    opencode:
      1.19.5: {outcome: reopened, date: 2027-01-04, script: 778806201f60}
      2.2.5: {outcome: reopened, date: 2027-01-04, script: 778806201f60}
  shell-line:
    claude-code:
      2.1.358: {outcome: runs, date: 2027-01-04, script: be4b4d4c9f16}
    codex:
      0.177.4: {outcome: runs, date: 2027-01-04, script: be4b4d4c9f16}
    copilot-cli:
      1.0.102: {outcome: runs, date: 2027-01-04, script: be4b4d4c9f16}
    gemini-cli:
      0.72.0: {outcome: 'runs, stays in shell', date: 2027-01-04, script: be4b4d4c9f16}
    opencode:
      1.19.5: {outcome: runs, date: 2027-01-04, script: be4b4d4c9f16}
      2.2.5: {outcome: runs, date: 2027-01-04, script: be4b4d4c9f16}
  short-skills-after-compact:
    claude-code:
      2.1.358: {outcome: 'kept 1, 2, 3', date: 2027-01-04, script: 2974c46668bc}
    copilot-cli:
      1.0.102: {outcome: kept 3, date: 2027-01-04, script: 2974c46668bc}
  side-question:
    claude-code:
      2.1.358: {outcome: sees the chat, date: 2027-01-04, script: 69d6b773bd51}
  side-question-fork:
    claude-code:
      2.1.358: {outcome: subagent runs tools, date: 2027-01-04, script: 191e13c93d4c}
  size-display:
    copilot-cli:
      1.0.102: {outcome: own-count, date: 2027-01-04, script: 1806a14997b0}
    opencode:
      1.19.5: {outcome: reported, date: 2027-01-04, script: 1806a14997b0}
      2.2.5: {outcome: reported, date: 2027-01-04, script: 1806a14997b0}
  size-reminder-hook:
    claude-code:
      2.1.358: {outcome: once-each, date: 2027-01-05, script: b0169f8e2806}
  skill-after-compact:
    claude-code:
      2.1.358: {outcome: sent, date: 2027-01-04, script: 3d35db0da3bc}
    codex:
      0.149.0: {outcome: dropped, date: 2027-01-02}
      0.177.4: {outcome: dropped, date: 2027-01-04, script: 3d35db0da3bc}
    copilot-cli:
      1.0.102: {outcome: sent, date: 2027-01-04, script: 3d35db0da3bc}
    gemini-cli:
      0.72.0: {outcome: dropped, date: 2027-01-04, script: 3d35db0da3bc}
    opencode:
      1.19.5: {outcome: dropped, date: 2027-01-04, script: 3d35db0da3bc}
      2.2.5: {outcome: dropped, date: 2027-01-04, script: 3d35db0da3bc}
  skill-by-name:
    claude-code:
      2.1.358: {outcome: 'project: with chat; personal: with chat; forked: without chat', date: 2027-01-04, script: a26dea5aa986}
  skill-folders:
    codex:
      0.177.4: {outcome: 'project, personal', date: 2027-01-04, script: a6844da2344f}
  skill-loading:
    claude-code:
      2.1.358: {outcome: 'name, description', date: 2027-01-04, script: b6ef46868aec}
    codex:
      0.177.4: {outcome: name, date: 2027-01-04, script: b6ef46868aec}
    gemini-cli:
      0.72.0: {outcome: 'name, description', date: 2027-01-04, script: b6ef46868aec}
  start-hook-size:
    codex:
      0.177.4: {outcome: 'under: whole, over: shortened, raised: whole', date: 2027-01-04, script: 8facc5d12677}
  start-hook-sources:
    codex:
      0.177.4: {outcome: 'start, compact, fork, clear, resume', date: 2027-01-04, script: fcf8128affd5}
  startup-context:
    claude-code:
      2.1.358: {outcome: 'instructions, memory, skill description, tool name', date: 2027-01-04, script: e8e8bf60eeb5}
  status-line-size:
    claude-code:
      2.1.358: {outcome: '0, 54000, 87000', date: 2027-01-04, script: 5d955dfe169e}
  subagent-across-rewind:
    claude-code:
      2.1.358: {outcome: 'earlier goes on, removed stops', date: 2027-01-04, script: 652f0acf44f9}
  subagent-carries:
    claude-code:
      2.1.358: {outcome: instructions, date: 2027-01-04, script: 85fb8188746e}
    codex:
      0.177.4: {outcome: instructions, date: 2027-01-04, script: 85fb8188746e}
    copilot-cli:
      1.0.102: {outcome: instructions, date: 2027-01-04, script: 85fb8188746e}
    gemini-cli:
      0.72.0: {outcome: instructions, date: 2027-01-04, script: 85fb8188746e}
    opencode:
      1.19.5: {outcome: instructions, date: 2027-01-04, script: 85fb8188746e}
      2.2.5: {outcome: instructions, date: 2027-01-04, script: 85fb8188746e}
  subagent-definition:
    claude-code:
      2.1.358: {outcome: 'plain: same model, 4 files; model: haiku, 4 files; turns: same model, 2 files; apart: same model, 0 files', date: 2027-01-04, script: da637d139cb1}
  subagent-deny:
    claude-code:
      2.1.358: {outcome: 'Agent: none; Agent(Explore): general-purpose, fork; Agent(fork): general-purpose, Explore', date: 2027-01-04, script: 53ab283456fa}
  subagent-depth:
    claude-code:
      2.1.358: {outcome: '3', date: 2027-01-04, script: 6d4ca3a790e9}
    gemini-cli:
      0.72.0: {outcome: '1', date: 2027-01-04, script: 6d4ca3a790e9}
    opencode:
      1.19.5: {outcome: '1', date: 2027-01-04, script: 6d4ca3a790e9}
      2.2.5: {outcome: '1', date: 2027-01-04, script: 6d4ca3a790e9}
  subagent-depth-setting:
    opencode:
      1.19.5: {outcome: 'top 1, permitted 2, experimental 1', date: 2027-01-04, script: c7111785c660}
      2.2.5: {outcome: 'top 1, permitted 1, experimental 2', date: 2027-01-04, script: c7111785c660}
  subagent-depth-variable:
    claude-code:
      2.1.358: {outcome: stops, date: 2027-01-04, script: aa65d20f990b}
  subagent-in-background:
    claude-code:
      2.1.358: {outcome: background, date: 2027-01-04, script: 66e1b31a8fef}
  subagent-inherits:
    claude-code:
      2.1.358: {outcome: 'chat, files, instructions, skills', date: 2027-01-04, script: f9b29646fa7c}
    codex:
      0.177.4: {outcome: 'chat, files, instructions, skills', date: 2027-01-04, script: f9b29646fa7c}
  subagent-instructions:
    claude-code:
      2.1.358: {outcome: 'general-purpose, custom', date: 2027-01-04, script: c8967720616c}
  subagent-mention:
    claude-code:
      2.1.358: {outcome: tells-the-model, date: 2027-01-04, script: 293bf9ce9373}
    gemini-cli:
      0.72.0: {outcome: tells-the-model, date: 2027-01-04, script: 293bf9ce9373}
  subagent-model-setting:
    copilot-cli:
      1.0.102: {outcome: 'default inherited, set small', date: 2027-01-04, script: 9c271d287fb2}
    opencode:
      1.19.5: {outcome: 'default inherited, set small', date: 2027-01-04, script: 9c271d287fb2}
      2.2.5: {outcome: 'default inherited, set small', date: 2027-01-04, script: 9c271d287fb2}
  subagent-prefix:
    claude-code:
      2.1.358: {outcome: 'own prefix, main intact', date: 2027-01-04, script: 02afb76d5c10}
  subagent-result:
    claude-code:
      2.1.358: {outcome: result-only, date: 2027-01-04, script: 4908efa7e4ab}
    codex:
      0.177.4: {outcome: result-only, date: 2027-01-04, script: 4908efa7e4ab}
    copilot-cli:
      1.0.102: {outcome: result-only, date: 2027-01-04, script: 4908efa7e4ab}
    gemini-cli:
      0.72.0: {outcome: result-only, date: 2027-01-04, script: 4908efa7e4ab}
    opencode:
      1.19.5: {outcome: result-only, date: 2027-01-04, script: 4908efa7e4ab}
      2.2.5: {outcome: result-only, date: 2027-01-04, script: 4908efa7e4ab}
  subagent-stop:
    opencode:
      1.19.5: {outcome: 'shown, stopped', date: 2027-01-04, script: 5a5911655ad1}
      2.2.5: {outcome: 'shown, stopped', date: 2027-01-04, script: 5a5911655ad1}
  subtask:
    claude-code:
      2.1.358: {outcome: 'same prefix, result only', date: 2027-01-04, script: d0316e68f21e}
  subtask-without-agent-view:
    claude-code:
      2.1.358: {outcome: /fork, date: 2027-01-04, script: 65f088d5fdc9}
  summarize-part:
    claude-code:
      2.1.358: {outcome: 'from: 1; up to: 2, 3', date: 2027-01-04, script: 19074a54818f}
  summary-prompt:
    codex:
      0.177.4: {outcome: replaces; ignored by a provider that compacts, date: 2027-01-04, script: 0ac276d197ad}
  summary-request:
    codex:
      0.177.4: {outcome: '1 with message, reply, output; /new 0', date: 2027-01-04, script: 2fef8e1a2657}
    copilot-cli:
      1.0.102: {outcome: '1 with message, reply, output; /new 0', date: 2027-01-04, script: 2fef8e1a2657}
    opencode:
      1.19.5: {outcome: '1 with message, reply, output; /new 0', date: 2027-01-04, script: 2fef8e1a2657}
      2.2.5: {outcome: '1 with message, reply, output; /new 0', date: 2027-01-04, script: 2fef8e1a2657}
  tasks-across-compact:
    claude-code:
      2.1.358: {outcome: 'command: runs on, named; subagent: runs on, named', date: 2027-01-04, script: ad9991c6f4d6}
  tasks-panel:
    claude-code:
      2.1.358: {outcome: lists-and-stops, date: 2027-01-04, script: facdd8287730}
  text-after-clear:
    claude-code:
      2.1.280: {outcome: old-conversation, date: 2027-01-02}
      2.1.318: {outcome: old-conversation, date: 2027-01-02}
      2.1.337: {outcome: old-conversation, date: 2027-01-02}
      2.1.350: {outcome: old-conversation, date: 2027-01-02}
      2.1.351: {outcome: old-conversation, date: 2027-01-02}
      2.1.352: {outcome: new-conversation, date: 2027-01-02}
      2.1.354: {outcome: new-conversation, date: 2027-01-02}
      2.1.358: {outcome: new-conversation, date: 2027-01-04, script: a6aace520129}
  text-after-new:
    copilot-cli:
      1.0.102: {outcome: '/clear new conversation, /new new conversation', date: 2027-01-04, script: 1767d605fc9d}
    gemini-cli:
      0.72.0: {outcome: '/clear dropped, /new dropped', date: 2027-01-04, script: 1767d605fc9d}
    opencode:
      1.19.5: {outcome: '/clear old conversation, /new old conversation', date: 2027-01-04, script: 1767d605fc9d}
      2.2.5: {outcome: '/clear old conversation, /new old conversation', date: 2027-01-04, script: 1767d605fc9d}
  text-before-clear:
    claude-code:
      2.1.280: {outcome: running-turn, date: 2027-01-02}
      2.1.358: {outcome: running-turn, date: 2027-01-04, script: 281ac378b9a2}
  text-during-turn:
    copilot-cli:
      1.0.102: {outcome: at-once, date: 2027-01-04, script: e38dcaa185e3}
    opencode:
      1.19.5: {outcome: running-turn, date: 2027-01-04, script: e38dcaa185e3}
      2.2.5: {outcome: running-turn, date: 2027-01-04, script: e38dcaa185e3}
  text-with-leader-key:
    opencode:
      1.19.5: {outcome: not-sent, date: 2027-01-04, script: 64529621fdc6}
      2.2.5: {outcome: next-turn, date: 2027-01-04, script: 64529621fdc6}
  text-with-queue-key:
    copilot-cli:
      1.0.102: {outcome: next-turn, date: 2027-01-04, script: a8063dd0be5f}
  text-with-wait-key:
    claude-code:
      2.1.358: {outcome: running-turn, date: 2027-01-04, script: 2939e72bfc7c}
  timeline-actions:
    opencode:
      1.19.5: {outcome: 'Fork: turns; Revert: turns, files; original whole', date: 2027-01-04, script: e6bd82fdc03c}
      2.2.5: {outcome: 'Fork: turns; Revert: turns, files; original whole', date: 2027-01-04, script: e6bd82fdc03c}
  timeout-limits:
    claude-code:
      2.1.358: {outcome: '2 minutes, runs on; stopped with --bare, tasks off', date: 2027-01-04, script: 7d0f61979b9a}
  too-long-error:
    claude-code:
      2.1.358: {outcome: '/compact, /clear', date: 2027-01-04, script: d988dce07a86}
  tools-after-compact:
    claude-code:
      2.1.358: {outcome: at compaction, date: 2027-01-04, script: ed78833c1f32}
  transcript-file:
    claude-code:
      2.1.358: {outcome: 'chat, file, output; moves', date: 2027-01-04, script: 64b6a4e3e163}
  transcript-lines:
    claude-code:
      2.1.358: {outcome: 'input_tokens, cache_creation_input_tokens, cache_read_input_tokens; trigger, preTokens, postTokens', date: 2027-01-04, script: cffb03858423}
  turn-after-quit:
    opencode:
      1.19.5: {outcome: stops, date: 2027-01-04, script: 2286f69c96b8}
      2.2.5: {outcome: goes-on, date: 2027-01-04, script: 2286f69c96b8}
  two-terminals:
    claude-code:
      2.1.240: {outcome: only the last, date: 2027-01-04, script: 6510eafe374d}
      2.1.358: {outcome: only the last, date: 2027-01-04, script: 6510eafe374d}
  undo-compaction:
    claude-code:
      2.1.358: {outcome: 'undone, edit kept; after a restart: not offered', date: 2027-01-04, script: cdd63ff679a3}
    codex:
      0.177.4: {outcome: 'undone, edit kept; after a restart: undone, edit kept', date: 2027-01-04, script: cdd63ff679a3}
    copilot-cli:
      1.0.102: {outcome: 'undone, edit kept; after a restart: undone, edit kept', date: 2027-01-04, script: cdd63ff679a3}
    gemini-cli:
      0.72.0: {outcome: 'undone, edit kept; after a restart: undone, edit kept', date: 2027-01-04, script: cdd63ff679a3}
    opencode:
      1.19.5: {outcome: 'undone, edit reverted; after a restart: undone, edit reverted', date: 2027-01-04, script: cdd63ff679a3}
      2.2.5: {outcome: 'undone, edit reverted; after a restart: undone, edit reverted', date: 2027-01-04, script: cdd63ff679a3}
  undo-compaction-in-fork:
    claude-code:
      2.1.358: {outcome: 'undone, file kept', date: 2027-01-04, script: c4644b898d96}
    codex:
      0.177.4: {outcome: 'undone, file kept', date: 2027-01-04, script: c4644b898d96}
    copilot-cli:
      1.0.102: {outcome: 'undone, file kept', date: 2027-01-04, script: c4644b898d96}
    opencode:
      1.19.5: {outcome: 'undone, file kept', date: 2027-01-04, script: c4644b898d96}
      2.2.5: {outcome: 'undone, file kept', date: 2027-01-04, script: c4644b898d96}
  undo-scope:
    opencode:
      1.19.5: {outcome: 'tracked, untracked, deleted', date: 2027-01-04, script: 74d7dbfc0010}
      2.2.5: {outcome: 'tracked, untracked, deleted', date: 2027-01-04, script: 74d7dbfc0010}
  worktree-flag:
    claude-code:
      2.1.358: {outcome: 'own branch, own files, listed file', date: 2027-01-04, script: 1822486ead9e}
