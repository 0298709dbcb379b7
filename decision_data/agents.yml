claude-code:
  name: Claude Code
  changelog: https://raw.githubusercontent.com/anthropics/claude-code/main/CHANGELOG.md
  npm: "@anthropic-ai/claude-code"
  watch: [compaction, auto-compact, /compact, /clear, /branch, /fork, rewind, context window, prompt cache]
codex:
  name: Codex
  changelog: https://github.com/openai/codex/releases
  tag_prefix: rust-v
  npm: "@openai/codex"
  watch: [compaction, /compact, /clear, /fork, backtrack, rewind, context window, prompt cache]
gemini-cli:
  name: Gemini CLI
  changelog: https://github.com/google-gemini/gemini-cli/releases
  npm: "@google/gemini-cli"
  watch: [compression, /compress, /clear, /fork, rewind, context window, token caching]
  notice: gemini-cli/availability
copilot-cli:
  name: Copilot CLI
  changelog: https://raw.githubusercontent.com/github/copilot-cli/main/changelog.md
  npm: "@github/copilot"
  watch: [compaction, /compact, /clear, /new, /fork, rewind, context window, prompt cache]
# OpenCode 1 is the package opencode-ai, with its releases on the same page.
opencode:
  name: OpenCode
  changelog: https://github.com/anomalyco/opencode/releases
  npm: "@opencode/cli"
  watch: [compaction, /compact, /new, /undo, fork, revert, context window, prompt cache]
  notice: opencode/release-lines
