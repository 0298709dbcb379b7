title: Too many images for the model
subjects: [image-heavy, image limits]
statements:
  - seen: "1.0.85"
    recorded: 2027-01-04
    text: >-
      When a request has more images than the model allows, Copilot CLI removes some and says so. It keeps
      yours before those that a tool gave, and newer ones before older.
    evidence:
      - kind: changelog
        release: "1.0.85"
        terms: [image-heavy requests exceed model limits]
