title: The price of a cache write
subjects: [implicit caching]
statements:
  - seen: "0.72.0"
    recorded: 2027-01-02
    text: >-
      On Vertex AI, a token written to the automatic cache costs the normal input price, with no fee for
      storage.
    value: 1
    evidence:
      - kind: docs
        url: https://docs.cloud.google.com/vertex-ai/generative-ai/docs/context-cache/context-cache-overview
        terms: [create the cache, standard input token price]
        note: An undated excerpt. The standard price is a factor of 1.
      - kind: docs
        url: https://docs.cloud.google.com/vertex-ai/generative-ai/docs/context-cache/context-cache-overview
        terms: [no storage costs, implicit caching]
        note: An undated excerpt.
