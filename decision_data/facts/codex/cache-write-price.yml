title: The price of a cache write
subjects: [cache writes, cache write]
statements:
  - seen: "0.165.0"
    recorded: 2027-01-04
    text: >-
      On GPT-5.6 and later, a token written to the cache costs {value} times the normal input price.
      Earlier models add no charge.
    value: 1.25
    conditions: These are the API's prices. ChatGPT credits have no such charge.
    contradicts: OpenAI never charges extra for writing to the prompt cache.
    evidence:
      - kind: docs
        url: https://developers.openai.com/api/docs/guides/prompt-caching#how-caching-works-gpt-5-6-and-later
        terms: [cache writes cost, 1.25×]
        note: An undated copy that names GPT-6.1 Terra.
      - kind: docs
        url: https://developers.openai.com/api/docs/guides/prompt-caching#summary-of-model-differences
        terms: [No additional cache-write charge]
      - kind: docs
        url: https://learn.chatgpt.com/docs/pricing#token-rates
        terms: [credit billing, no separate cache-write charge]
        note: An undated copy that names GPT-6.1 Terra.
