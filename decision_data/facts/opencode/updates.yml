title: How OpenCode 1 updates
subjects: [/update, opencode upgrade]
statements:
  - since: "1.19.0"
    recorded: 2027-01-04
    text: >-
      OpenCode 1 no longer updates by itself. `/update` installs an update, and `opencode upgrade --major`
      moves you to OpenCode 2.
    advice: Type `/update` now and then, or you will miss the fixes listed here.
    changes:
      - release: "1.19.2"
        text: >-
          Since 1.19.2 it skips its own updates where it came from Homebrew Core, which now has OpenCode
          2.
        advice: After `brew upgrade`, run `opencode --version` to see which OpenCode you have.
    evidence:
      - kind: changelog
        release: "1.19.0"
        terms: [/update, no longer installed automatically]
      - kind: changelog
        release: "1.19.0"
        terms: [opencode upgrade --major]
      - kind: changelog
        release: "1.19.2"
        terms: [Homebrew Core, track OpenCode 2]
