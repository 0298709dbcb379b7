title: The price of a long-lived cache write
subjects: [cache writes, prompt_cache_options]
statements:
  - seen: "0.165.0"
    recorded: 2027-01-04
    text: >-
      On GPT-5.6 and later, a write to the optional 12-hour cache costs {value} times the normal input
      price.
    value: 2.5
    conditions: Whether Codex can ask for this lifetime is unknown. These are the API's prices.
    evidence:
      - kind: docs
        url: https://developers.openai.com/api/docs/guides/prompt-caching#how-caching-works-gpt-5-6-and-later
        terms: [12-hour minimum lifetime, 2.5×]
        note: An undated copy that names GPT-6.1 Terra.
