name: resume
automatic: false
definition: To reopen a saved session and carry on with its history.
facts: [claude-code/resume, codex/resume, gemini-cli/resume, opencode/resume]
see: [session, cold-cache]
