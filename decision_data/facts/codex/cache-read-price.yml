title: The price of a cache read
subjects: [cached input, cache reads]
statements:
  - seen: "0.165.0"
    recorded: 2027-01-04
    text: On GPT-5.6 and later, a token read from the cache costs {value} times the normal input price.
    value: 0.1
    conditions: A few models are cheaper still. These are the API's prices.
    evidence:
      - kind: docs
        url: https://developers.openai.com/api/docs/guides/prompt-caching#how-caching-works-gpt-5-6-and-later
        terms: [Subsequent reads, 0.1×]
        note: An undated copy that names GPT-6.1 Terra.
