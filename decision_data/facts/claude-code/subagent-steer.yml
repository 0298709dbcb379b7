title: Sending a message to a running subagent
subjects: [subagent's view, subagent's open transcript, viewing a background agent]
statements:
  - seen: "2.1.240"
    recorded: 2027-01-02
    text: >-
      Messages typed in the view of a running subagent went to it, but built-in commands acted on the main
      conversation.
    evidence:
      - kind: docs
        url: https://code.claude.com/docs/en/sub-agents#observe-and-steer-running-forks
        terms: ["transcript open, follow-up messages", built-in commands still run in your main conversation]
  - since: "2.1.286"
    refines: true
    recorded: 2027-01-02
    text: >-
      Open a running subagent from the panel below the prompt to read its work. Messages that you type
      there go to it. `/compact`, `/clear` and `/rewind` typed there name their target and ask first.
    changes:
      - release: "2.1.314"
        text: Before 2.1.314, `/btw` asked there answered from the main conversation.
        advice: Update if you ask `/btw` about a subagent's work.
    advice: Read which conversation the dialog names before you say yes.
    evidence:
      - kind: changelog
        release: "2.1.286"
        terms: [names the target and asks first]
      - kind: changelog
        release: "2.1.314"
        terms: [/btw, answering from the main conversation]
      - kind: docs
        url: https://code.claude.com/docs/en/sub-agents#observe-and-steer-running-forks
        terms: ["transcript open, follow-up messages", go to that agent]
