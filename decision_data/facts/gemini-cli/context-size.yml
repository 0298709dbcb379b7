title: Reading the context size
subjects: [hideContextPercentage, /footer, context percentage]
statements:
  - seen: "0.72.0"
    recorded: 2027-01-02
    text: >-
      The footer can show how much of the context window is used, but hides it by default. Turn it on
      in `/footer`, or set `ui.footer.hideContextPercentage` to `false`.
    conditions: Once `ui.footer.items` is set, that list decides; the item is `context-used`.
    evidence:
      - kind: docs
        url: https://geminicli.com/docs/cli/settings#ui
        terms: [ui.footer.hideContextPercentage, 'true']
      - kind: source
        release: "0.72.0"
        terms: [footerCommand, context-used]
      - kind: experiment
        name: context-footer
        outcome: setting, item
      - kind: experiment
        name: footer-dialog
        outcome: shown
