title: Who can still use Gemini CLI
subjects: [Antigravity, free tier]
statements:
  - seen: "0.72.0"
    recorded: 2027-01-02
    text: >-
      Gemini CLI now serves only Code Assist Standard and Enterprise licences, Code Assist for GitHub,
      and older paid API or Vertex keys. Free, Pro and Ultra accounts moved to Antigravity CLI on {value}.
    value: 18 June 2026
    conditions: We have not run Antigravity CLI.
    contradicts: Anyone with a Google account can use Gemini CLI for free.
    evidence:
      - kind: docs
        url: https://github.com/google-gemini/gemini-cli
        terms: [Free individual access, Antigravity CLI, 'June 18, 2026']
        note: The README in the package of 0.72.0.
      - kind: docs
        url: https://github.com/google-gemini/gemini-cli
        terms: [Code Assist Standard, legacy paid API]
