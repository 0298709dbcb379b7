title: Requests with large images are tried again
subjects: [oversized, downscaling]
statements:
  - seen: "1.0.100"
    recorded: 2027-01-04
    text: >-
      When a provider rejects a request with images as too large, Copilot CLI tries again with a smaller one.
    conditions: The notes name Anthropic and Responses requests.
    evidence:
      - kind: changelog
        release: "1.0.100"
        terms: [Retry image-bearing Responses requests]
      - kind: changelog
        release: "1.0.92"
        terms: [retry after downscaling images]
