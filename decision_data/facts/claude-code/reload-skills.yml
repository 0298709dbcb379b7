title: What `/reload-skills` sends
subjects: [/reload-skills]
statements:
  - seen: "2.1.299"
    recorded: 2027-01-02
    text: '`/reload-skills` sent the model the whole list of skills.'
    evidence:
      - kind: changelog
        release: "2.1.299"
        terms: [/reload-skills, full skill list]
  - since: "2.1.304"
    recorded: 2027-01-02
    text: '`/reload-skills` sends the model only the skills that are new or have changed.'
    advice: Use it after you add or edit a skill, not to remind the model of the others.
    evidence:
      - kind: changelog
        release: "2.1.304"
        terms: [/reload-skills, new or changed skills]
