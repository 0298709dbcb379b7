experiments:
  edited: The experiment has been edited since, and not run again.
  not_run: Unknown. It has not been run.
  more: More experiments, page {number}
  by_release: By release
  by_hand: Repeat it by hand
  by_command: Repeat it with one command
  limits: Limits
  method: >-
    The real program ran against a scripted model, with no account and no network. That shows what the
    client does. It says nothing about summary quality, real cache hits, bills or per-account settings.
  facts: Facts that rest on it
  no_result: No result is recorded.
  description: An experiment on {agents}.
