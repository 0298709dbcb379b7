title: The price of a cache read
subjects: [implicit caching, cached tokens]
statements:
  - seen: "0.72.0"
    recorded: 2027-01-02
    text: >-
      On Vertex AI, a token read from the automatic cache costs {value} times the normal input price.
    value: 0.1
    conditions: No lifetime for this cache was found.
    evidence:
      - kind: docs
        url: https://docs.cloud.google.com/vertex-ai/generative-ai/docs/context-cache/context-cache-overview#implicit-caching
        terms: [Implicit caching, 90% discount]
        note: An undated excerpt. A discount of 90% leaves 0.1 of the price.
