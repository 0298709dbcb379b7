title: Going on from another device
subjects: [/remote-control]
statements:
  - seen: "2.1.240"
    recorded: 2027-01-02
    text: >-
      `/remote-control` lets you go on with a session from claude.ai or the Claude app on another device.
      The session keeps running on the first computer, with its files.
    conditions: It needs a claude.ai subscription. On Team and Enterprise plans an owner has to turn it on.
    evidence:
      - kind: docs
        url: https://code.claude.com/docs/en/remote-control#start-a-remote-control-session
        terms: [already in a Claude Code session, /remote-control]
      - kind: docs
        url: https://code.claude.com/docs/en/remote-control
        terms: [keeps running locally the entire time]
      - kind: docs
        url: https://code.claude.com/docs/en/remote-control#requirements
        terms: [Subscription, API keys are not supported]
      - kind: docs
        url: https://code.claude.com/docs/en/remote-control#requirements
        terms: [On Team and Enterprise, must first enable]
