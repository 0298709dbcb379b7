title: How a key is billed
subjects: [pay-as-you-go]
statements:
  - seen: "0.72.0"
    recorded: 2027-01-04
    text: >-
      A paid Gemini API key or Vertex AI is billed by how much you use, and not by a plan's fixed price.
    evidence:
      - kind: docs
        url: https://geminicli.com/docs/resources/quota-and-pricing#pay-as-you-go
        terms: [pay for the specific amount of processing]
      - kind: docs
        url: https://geminicli.com/docs/resources/quota-and-pricing#pay-as-you-go
        terms: [log in using a Gemini API key or Vertex AI]
