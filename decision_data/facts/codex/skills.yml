title: How skills enter the context
subjects: [SKILL.md]
statements:
  - seen: "0.177.4"
    recorded: 2027-01-02
    text: >-
      A conversation starts with only a list of the skills, with each one's name and path. The full
      `SKILL.md` is read when the skill is used.
    conditions: >-
      With the default model, the list has no descriptions. With many skills, some can be left out.
    advice: Give a skill a name that says when to use it, or name it in your message.
    evidence:
      - kind: docs
        url: https://learn.chatgpt.com/docs/build-skills
        terms: [start with each skill's name and description]
        note: >-
          The page says that the list has descriptions too. Read in an excerpt of an undated copy from the
          second half of 2026.
      - kind: docs
        url: https://learn.chatgpt.com/docs/build-skills
        terms: [initial list also includes, file path]
      - kind: docs
        url: https://learn.chatgpt.com/docs/build-skills
        terms: [may omit some skills]
      - kind: docs
        url: https://learn.chatgpt.com/docs/build-skills
        terms: [selects a skill, full SKILL.md]
      - kind: experiment
        name: skill-loading
        outcome: name
      - kind: experiment
        name: many-skills
        outcome: path, some left out
