title: How skills enter the context
subjects: [SKILL.md]
statements:
  - seen: "0.177.4"
    recorded: 2027-01-02
    text: >-
      A conversation starts with only each skill's name, description and path. The full `SKILL.md` is read
      when the skill is used.
    conditions: >-
      With many skills, descriptions are shortened and some skills can be left out. In one run against a
      scripted model, the list had no descriptions.
    evidence:
      - kind: docs
        url: https://learn.chatgpt.com/docs/build-skills
        terms: [start with each skill's name and description]
        note: Read in an excerpt of an undated copy from the second half of 2026.
      - kind: docs
        url: https://learn.chatgpt.com/docs/build-skills
        terms: [initial list also includes, file path]
      - kind: docs
        url: https://learn.chatgpt.com/docs/build-skills
        terms: [may omit some skills]
      - kind: docs
        url: https://learn.chatgpt.com/docs/build-skills
        terms: [selects a skill, full SKILL.md]
