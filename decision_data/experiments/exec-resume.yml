question: Can a script continue a session with `codex exec resume`?
agents: [codex]
protocol:
  - In a Git project, run `codex exec --json` with a code word, and note the `thread_id` in its first line. Run `codex exec` with another word.
  - Run `codex exec resume --last` with a message, and see which word the request holds.
  - Run `codex exec resume` with the noted id and a message, and look again.
  - Run it with an id that no session has, and then with `--last` in another Git project, which has no sessions.
outcomes:
  "last: latest; id: first; unknown id: fails; last elsewhere: empty": Yes. `--last` continues the folder's latest session, and an id continues that session. An unknown id fails. Where there is no session, `--last` starts an empty one.
