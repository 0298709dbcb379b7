question: Which `AGENTS.md` files does Codex read when it starts in a subfolder?
agents: [codex]
protocol:
  - Put an `AGENTS.md` with a code word in `~/.codex`, at the root of a Git project, and in `a`, `a/b`, `a/b/c` and `other`.
  - Start Codex in `a/b`, send a message, and look for the words in the request.
  - Add an `AGENTS.override.md` to `a`, start again and look once more.
outcomes:
  home, root, between, working; override replaces: >-
    Those in `~/.codex` and from the root down to the working folder. An override takes the place of the file beside it.
