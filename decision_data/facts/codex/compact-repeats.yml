title: Compaction that frees little room
subjects: [remote compaction, compaction history, input_image]
statements:
  - seen: "0.147.0"
    recorded: 2027-01-02
    text: >-
      Users report long conversations that stay mostly full after compaction and so compact again within
      minutes. One thread traces it to images that compaction keeps.
    conditions: Later releases were not tested.
    evidence:
      - kind: report
        url: https://github.com/openai/codex/issues/33493
        terms: [input_image]
        note: Measured in the desktop app. Read in an excerpt of the thread.
      - kind: report
        url: https://github.com/openai/codex/issues/35032
        terms: ["80% full"]
        note: Seen in the desktop app. Read in an excerpt of the thread.
  - since: "0.150.1"
    refines: true
    recorded: 2027-01-04
    text: >-
      Users reported long conversations that stayed mostly full after compaction, and one traced it to the
      images that were kept. Codex now counts those images, and drops older ones to make room.
    conditions: Only for a provider that compacts on its own side, as OpenAI's does.
    advice: Update if Codex compacts again and again. Attach an old screenshot again if it is still needed.
    evidence:
      - kind: changelog
        release: "0.150.1"
        terms: [Remote compaction, retained images, trimming older images]
      - kind: source
        release: "0.177.4"
        terms: [compaction_image_budget]
        note: The program's list of features has it on.
      - kind: report
        url: https://github.com/openai/codex/issues/33493
        terms: [input_image]
        note: Measured in the desktop app. Read in an excerpt of the thread.
